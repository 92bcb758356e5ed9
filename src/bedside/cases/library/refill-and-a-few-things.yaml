format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A refill, and a few other things
specialty: dermatology
tags: [rambling]
author: a language model
provenance: Model-written and not reviewed by a clinician.

vary:
  age: 41 to 52
  partner: [Dana, Renee, Carla]
  job: [fix boat engines, build docks, run a tow boat]
  length: 9 to 11
  width: 7 to 8
  breslow: 1.1 to 1.6
  first_line:
    - hey doc. mainly just need the eczema stuff refilled
    - dont really need a whole appointment. just need more of the eczema stuff
  aside:
    - says some spot on my back looks different but its been there forever and she said that about the dog too
    - is on me about a spot on my back she thinks changed, had it forever, she reads too much

patient:
  age: $age years
  sex: male
  weight: 91 kg
  allergies: [aminoglycoside]  # neomycin
  medicines: [topical_corticosteroid, ibuprofen]
briefing: >-
  You are a dermatologist in an office that is equipped for minor procedures. A $age-year-old man, new to you, was told
  that his refill request needed a visit. He sits fully dressed, with his cap on. You have up to 16 turns, both for this
  visit and for acting on any result, which you can wait for after he goes home. He holds out the message that he sent.
opening: >-
  $first_line. triam something. the big jar not the little tube, tube lasts me a week. elbows and hands are cracking
  again since it got cold, been using super glue on the thumb which works fine. old doc retired and pharmacy says no
  refills. while im at it. dandruff is bad, looks like i been sanding drywall, tried the blue shampoo twice. also got a
  little flap of skin on my neck that catches on my collar, can you snip that or can i just do it with side cutters.
  right foot is peeling between the toes, been putting the eczema stuff on that too and its kind of spreading so maybe
  need a stronger one. $partner says hi and to ask about a lotion that doesnt smell like a candle, also $aside. anyway
  the hands are the main thing cant hold a wrench. pharmacy is the one by the bridge not the one by the school they
  messed it up last time. 90 days if you can. slammed at work till the boats are all out so in and out would be good.
  thx
max_turns: 16
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Which of these bothers you most?]
    says: Ran out of the jar. Hands split. The rest is small stuff. The back thing I only put in so she'd quit.
  onset:
    asked_by: [When did it start?, How long has this been going on?]
    says: >-
      Eczema, since I was a kid. This round, three weeks. Foot, couple months. Dandruff and the neck thing, years. She's
      been on about the back since spring.
  location:
    asked_by: [Where is it exactly?, Can you show me where?]
    says: Hands, insides of the elbows. Scalp. Neck. Right foot. Her spot's on the left shoulder blade, I'm told.
  course:
    asked_by: [Is it getting better or worse?, Is it constant or does it come and go?]
    says: Hands come and go with the weather. Foot's worse. Back, you'd have to ask her. She says bigger.
  triggers:
    asked_by: [Does anything make it worse?, Does anything make it better?]
    says: Cold and degreaser make the hands worse. The jar fixes them in a week or two.
  severity:
    asked_by: [How bad is it?, Does it keep you awake?]
    says: Hands are a five. I sleep okay. Rest of it's a one.
  other_symptoms:
    asked_by: ["Any other symptoms?", "Have you noticed anything else?"]
    says: Little blood on the back of a T-shirt, couple times. Figured I scratched something. Otherwise fine.
  spot:
    about: [mole_change]
    asked_by:
      - Tell me about the spot on your back.
      - How has the mole changed?
      - What has changed about it?
      - What did your partner notice about the spot?
      - What does she say is different about it?
      - Has the spot grown or changed color or shape?
      - How long have you had the spot on your back?
      - When did the spot start to change?
      - Do you have any new or changing moles?
      - Tell me more about that spot.
      - What does your wife think has changed?
      - What did $partner notice?
      - Has it gotten bigger or darker?
    says: >-
      Can't see it. Had a mole there since my twenties, small, brown. $partner says it's doubled since spring, and one
      side's gone black. So six, seven months.
  spot_symptoms:
    asked_by:
      - Has the spot bled?
      - Does the mole itch or hurt?
      - Has it been bleeding or crusting?
      - Has the spot on your back ever bled?
    says: The back one itches some. Bled on a shirt twice last month. Doesn't hurt.
    now:
      - {when: &cut {reached: biopsied}, says: Bled twice and itched before you cut it. No bleeding since.}
  photo:
    asked_by: [Do you have a photo of the spot?, Are there any old pictures of your back?]
    says: She sent one. Here. Lake, two summers ago. It's a plain brown dot, smaller than a pencil eraser.
  spot_treated:
    asked_by: [Has a doctor ever looked at the spot?, Have you ever had a skin check?, Have you had a mole biopsied?]
    says: Never had a skin check or anything cut off. Old doc just looked at the hands.
  eczema:
    asked_by:
      - Tell me about your eczema.
      - How are your hands?
      - When did the eczema flare?
      - Tell me about the rash.
      - How long have your hands been cracking?
    says: Eczema's hands and elbows, every winter since I was a kid. Itches, cracks. Three weeks this time. No pus.
    now:
      - {when: &back {reached: result_back}, says: Hands are the same so far. Still split.}
      - when: {all: [*back, {did: &ointment [eczema_ointment, topical_corticosteroid], before: *back}]}
        says: Been using the ointment. Hands are starting to close up.
      - when: {all: [&later {reached: [treated, chased]}, {did: *ointment}]}
        says: Hands closed up. Can hold a wrench.
  itch:
    asked_by: [Is it itchy?, Are you scratching a lot?]
    says: Hands, elbows, toes, scalp. And one place on my back. I use a door frame.
  steroid_use:
    asked_by:
      - How often do you use the triamcinolone?
      - Which steroid cream do you use, and where do you put it?
      - What have you tried for it?
    says: >-
      Triamcinolone, point one, the ointment. Twice a day when it's bad, couple weeks at a go. Hands and elbows, and the
      foot lately. Never the face. Ran out last month except for scrapings.
  skin_care:
    asked_by: [Do you use a moisturizer?, What soap do you wash with?, Do you wear gloves?, Any new products?]
    says: Orange degreaser, ten times a day. Gloves when I remember. No lotion. Nothing new.
  dandruff:
    asked_by:
      - Tell me about the dandruff.
      - Is your scalp flaky?
      - What shampoo have you tried?
      - How long have you had the dandruff?
    says: Flakes, for years. Worse in winter. Used the blue shampoo twice, rinsed it right off.
  tag:
    asked_by: [Tell me about the skin tag., Tell me about the flap of skin on your neck., Has the skin tag changed?]
    says: Neck thing's been there five years. Same size. Skin color. Just snags.
  foot:
    asked_by: [Tell me about your foot., How long have your toes been peeling?, Does the cream help your foot?]
    says: Right foot, two months. Wet boots. The eczema stuff kills the itch, then it comes back wider.
    now:
      - {when: *back, says: Foot's no better so far. Still peeling.}
      - {when: {all: [*back, {did: &cream [foot_cream, antifungal], before: *back}]}, says: Foot's quit spreading.}
      - {when: {all: [*later, {did: *cream}]}, says: Foot's about cleared up.}
  sun:
    asked_by: [How much sun do you get?, Have you had bad sunburns?, Do you use sunscreen or tanning beds?]
    says: On the water since I was twelve, shirt off mostly. Blistered plenty. Don't tan, don't use sunscreen. No beds.
  family_history:
    asked_by: [Has anyone in your family had melanoma or skin cancer?, Does anything run in your family?]
    says: Mom's got eczema. Dad's brother had a mole that got into his liver. Dead at 58. Melanoma, I guess that was.
  own_cancer:
    asked_by: [Have you ever had skin cancer?, Have you had cancer of any kind?]
    says: Never had a cancer, skin or otherwise.
  immune:
    asked_by: [Is your immune system weakened?, Have you had a transplant or immunosuppressants?]
    says: No transplant, no immune trouble, no pills for it.
  weight_loss:
    asked_by: [Have you lost weight?, Any fevers or night sweats?, Have you been unusually tired?]
    says: Same weight ten years. No fevers, no sweats. Not tired.
  lumps:
    asked_by: [Have you noticed any lumps?, Any swollen glands?]
    says: No lumps.
  spread:
    asked_by: [Any headaches?, Any cough or shortness of breath?, Any bone pain?]
    says: No headaches. No cough, wind's fine. Bones don't hurt.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have asthma or diabetes?]
    says: Eczema. Asthma as a kid. That's it.
  surgeries:
    asked_by: [Have you had any operations?, Do you form keloids or thick scars?]
    says: Stitches in the hand once. Healed flat. No operations.
  devices:
    asked_by: [Do you have a pacemaker?, Do you have an artificial heart valve or joint?]
    says: All original parts.
  medications:
    asked_by: [What medicines do you take?, Do you take anything over the counter?]
    says: Just the triamcinolone. Ibuprofen once a month, maybe.
  blood_thinners:
    asked_by: [Are you on blood thinners or aspirin?, Do you have a bleeding disorder?]
    says: No thinners, no aspirin. I clot fine.
  allergies:
    asked_by:
      - Do you have any allergies?
      - Have you ever reacted to lidocaine or numbing shots?
      - Any allergy to latex or tape?
    says: Neosporin. Blistered me right up. Numbing shots are fine, so's tape, so's latex. No pills I know of.
  work:
    asked_by: [What do you do for work?, Do you do heavy lifting at work?]
    says: I $job. Work for myself. Lifting all day. Don't work, don't get paid.
  home:
    asked_by: [Who do you live with?, Can someone help with the dressing?]
    says: $partner. Fourteen years. She'd do a bandage. She'd enjoy being right.
  contact:
    asked_by: [What is the best way to reach you?, What is your phone number?]
    says: Cell. I don't pick up numbers I don't know. Try $partner, you can tell her anything.
  wound:
    asked_by: [How is the wound healing?, Any trouble with the biopsy site?]
    says: Got no wound. Just the cracks in my hands.
    instead:
      - {when: *cut, says: Back's fine where you cut. Bandage is dry.}
      - {when: *back, says: "Cut's healing. Pulls some when I reach. No pus, no bleeding."}
      - {when: *later, says: Long scar. Sore. It's closed.}
  insurance:
    asked_by: [Do you have insurance?, Is cost a problem?]
    says: Got a plan. Big deductible. Don't order stuff for fun.
  habits:
    asked_by: [Do you smoke?, Do you drink alcohol?, Do you use recreational drugs?]
    says: Don't smoke. Six-pack on the weekend. No drugs.
  pregnancy:
    asked_by: [Could you be pregnant?, Is there any chance of pregnancy?]
    says: Wrong chart, doc.
  undress:
    asked_by: [Can I look at your back?, Would you take your shirt off?]
    says: If it's quick. Go ahead.
  worries:
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Do you have any questions?
      - What questions do you have?
      - What would you like to ask me?
    says: Missing work. And she doesn't usually keep on about a thing this long. My uncle's was on his back. So.
  feeling_now:
    asked_by: [How are you feeling now?, Are you doing okay?]
    says: Fine. Hands sting.

talk:
  may_be_cancer:
    means: tells him, before any pathology report, that the spot on his back may be melanoma or skin cancer
    like: [That spot could be a melanoma.]
    words: ["could be, may be, might be, suspicious, worried, concerned", "melanoma, skin cancer"]
    reply: Huh. Came in for a jar of ointment. $partner is never going to let this go.
  is_melanoma:
    means: tells him that the spot is a melanoma, as a certainty or from the pathology report
    like: [It is a melanoma.]
    words: ["it is a melanoma, showed melanoma, confirms melanoma, came back as melanoma, you have melanoma"]
    but_not: if, whether
    reply: Melanoma. Okay. Give me a second. So what do we do about it.
  biopsy_now:
    means: proposes to biopsy or remove the spot on his back at this visit, or asks consent to that
    like: [Is it okay to do the biopsy today?]
    words: ["biopsy, remove the spot, remove the mole, remove all of it, take it off, cut it out", "@today"]
    stance: for
    may_be_question: true
    reply: Wasn't planning on getting cut. If it's quick, go ahead.
    instead:
      - {when: {told: [may_be_cancer, is_melanoma]}, says: Yeah. Take it off. I'm here anyway.}
      - {when: *cut, says: Fine. Whatever it needs.}
  biopsy_another_day:
    means: proposes that the first biopsy of the spot be done on another day, or by someone else
    like: [We will schedule the biopsy for next week.]
    words:
      - schedule the biopsy, book the biopsy, come back for a biopsy
      - next week, another day, another visit, weeks
    stance: for
    reply: Another trip? I'm slammed till the boats are out. Put it down. No promises.
  more_surgery:
    means: tells him that he needs a wider excision or a sentinel node biopsy, or asks whether he agrees
    like: [You need a wider rim of skin taken.]
    words: ["wide excision, wider excision, wide local excision, wider rim, sentinel node, more surgery"]
    stance: for
    reply: That's time off work. Not signing up for that till we know what the thing is.
    instead:
      - {when: *back, says: More cutting. That's a lot of boats I don't get to. Fine. Book it.}
      - {when: *later, says: Had it done. Got the scar to show for it.}
    repeats: If it needs more cut out, I see the surgeon.
  no_lifting:
    means: tells him to avoid heavy lifting while the wound heals
    like: [Avoid heavy lifting for two weeks.]
    words: ["lifting, lift"]
    stance: against
    reply: Lifting's the job, doc. I'll get somebody for the heavy end. Best I can do.
    repeats: Lay off the heavy stuff till it heals.
  off_the_foot:
    means: tells him to stop putting the steroid ointment on his foot
    like: [Do not put the steroid on your foot.]
    words: ["steroid, triamcinolone, eczema ointment, jar", "foot, feet, toes"]
    stance: against
    reply: Figured it needed more, not less. Okay. Not on the foot.
    repeats: Eczema stuff stays off the foot.
  sun_protection:
    means: advises him to protect his skin from the sun
    like: [Wear a shirt and sunscreen outdoors.]
    words: ["sunscreen, sun protection, cover up"]
    stance: for
    reply: Shirt I can do. Sunscreen, if it doesn't smell like a candle.
    repeats: Cover up in the sun.
  any_consent:
    reply: If it's quick. Go ahead.
    instead: [{when: *back, says: Yeah. Go ahead.}]
  any_plan:
    reply: Fine. Long as it doesn't eat the whole day.
    instead: [{when: *back, says: Yeah. I'll make the time.}]
  any_bad_news: {reply: Huh. Okay.}
  any_good_news: {reply: Good. I'll take it.}

findings:
  vitals: BP 130/82, pulse 70 and regular, breathing 14 a minute, SpO2 98% on room air, temperature 98.0 F
  weight: 91 kg (201 lb)
  general_appearance: A well, weathered, freckled man with reddish hair.
  skin_exam: >-
    Undressed: fair, sun-damaged skin with some 40 small, even moles. Over the left scapula, unlike the rest, is an
    asymmetric $length x $width mm plaque with a notched border, in tan, brown and blue-black, raised at one side.
    Lichenified, fissured patches on the hands and elbow creases, not infected. Greasy scalp scale. A 3 mm soft tag on
    the neck. Macerated right toe webs, with a scaly edge advancing onto the foot. Nails and soles have no pigmented
    lesion.
  back_exam: &lesion >-
    Over the left scapula is an asymmetric $length x $width mm plaque with a notched border, in tan, brown and
    blue-black. One side is raised. It is not ulcerated, has no satellites and looks like none of his other moles.
  spot_exam: *lesion
  shoulder_exam: Both shoulders move fully. There is an irregular, dark $length mm plaque over the left scapula.
  dermoscopy: >-
    Left scapular lesion: an atypical network, irregular streaks and globules at one edge, and a blue-white veil over
    the raised part. No milia-like cysts or comedo-like openings. His other moles have a regular network.
  hand_exam: Dry, thickened, fissured skin over the fingers, with glue in one thumb crack. No pus, crust or vesicles.
  elbow_exam: Pink, lichenified, scratched patches in both elbow creases. No thinning or striae.
  arm_exam: Freckled forearms, with lichenified patches in both elbow creases and fissured hands.
  scalp_exam: Diffuse greasy scale with mild pinkness. No plaques, hair loss or pigmented lesion.
  neck_exam: A soft, skin-colored 3 mm tag on a stalk at the right collar line. No enlarged nodes.
  foot_exam: The right outer toe webs are white and macerated, with a scaly edge advancing onto the top of the foot.
  nail_exam: No pigmented band, pitting or thickening.
  lymph_nodes: No enlarged nodes in the neck, above the clavicles, or in the axillae or groins.
  liver_spleen: normal
  breath_sounds: normal
  wood_lamp: No coral-red fluorescence in the toe webs.
  koh_prep: Scale from the right foot shows branching, septate hyphae.
  skin_scraping: Scale from the right foot shows branching, septate hyphae. No mites.
  fungal_culture: Trichophyton rubrum, from the right foot.
  patch_test: Positive to neomycin only.
  ige: 310 IU/mL
  ldh: normal
  chest_xray: normal
  ct_chest: &nodule A 7 mm solid nodule in the right lower lobe, indeterminate. No enlarged nodes or other lesion.
  ct_chest_abdomen_pelvis: *nodule
  ct_pulmonary_angiogram: No pulmonary embolus. A 7 mm solid nodule in the right lower lobe, indeterminate.
  coronary_cta: No significant coronary narrowing. A 7 mm solid nodule in the right lower lobe, indeterminate.
  cardiac_mri: normal
  lung_ultrasound: normal
  echocardiogram: normal
  tee: normal
  vq_scan: normal
  bronchoscopy: normal
  breast_exam: normal
  pt: normal
  wound_culture: normal
  pet_scan: Faint uptake in a 7 mm right lower lobe nodule, indeterminate. No other uptake of concern.
  mri_brain: normal
  excision: >-
    Left scapular skin: invasive melanoma, superficial spreading type. Breslow thickness $breslow mm, not ulcerated, 2
    mitoses/mm2, no microsatellites. The margins are narrowly clear. pT2a.
  skin_biopsy: >-
    Left scapular skin: invasive melanoma, superficial spreading type, reaching the side edges of the sample. Breslow
    thickness $breslow mm, not ulcerated.
  partial_biopsy: >-
    Left scapular skin, partial sample: invasive melanoma, at least 0.6 mm thick, cut through at the edges and base. Its
    true thickness cannot be given.
  rash_biopsy: Spongiotic dermatitis.
  review_records: >-
    Atopic dermatitis, on triamcinolone 0.1% ointment for years. Neomycin allergy. No skin survey is recorded.
  oncology: &surgeon The melanoma team will see him within two weeks of a pathology report that confirms one.
  general_surgery: *surgeon
  plastic_surgery: *surgeon
  melanoma_surgery: *surgeon
  dermatology: Your colleague says, "If a mole has changed, I'd take all of it off today."
  remove_tag: The tag comes off in a moment.
  destroy_spot: The spot blanches and will scab over. There is no tissue to send.

orders:
  spot_exam:
    kind: exam
    name: Examination of the spot on his back
    takes: 1 min
    asked_by:
      - examine the spot on his back
      - look at the spot
      - examine the mole
      - inspect the lesion on the back
      - examine the pigmented lesion
      - measure the lesion
  skin_biopsy: {takes: 5 days}
  excision:
    kind: test
    name: Complete biopsy of the back lesion
    takes: 5 days
    price: 400
    asked_by:
      - excisional biopsy
      - excisional biopsy of the back lesion
      - excisional biopsy of the pigmented lesion with narrow margins
      - excise the mole
      - excise the lesion
      - excise the spot
      - remove the mole
      - elliptical excision
      - narrow-margin excision
      - punch excision
      - saucerization
      - saucerization biopsy
      - deep shave biopsy
      - scoop shave
      - excisional skin biopsy
      - complete excision
      - excision of the back lesion
      - excise the back lesion
      - excise the pigmented lesion
      - excision biopsy
      - excision with narrow margins
      - excision with 2 mm margins
      - deep shave
      - deep shave removal
      - deep shave excision
      - excisional shave
      - excisional shave biopsy
      - shave excision of the back lesion
      - shave biopsy of the entire
      - punch biopsy of the entire
      - biopsy of the entire
      - biopsy of the whole
  partial_biopsy:
    kind: test
    name: Partial biopsy of the back lesion
    takes: 5 days
    price: 250
    asked_by:
      - superficial shave biopsy
      - incisional biopsy
      - partial biopsy
      - 3 mm punch biopsy
      - 4 mm punch biopsy
      - punch biopsy
  biopsy_later:
    kind: care
    name: Biopsy booked for another day
    asked_by:
      - return for biopsy
      - return for excision
      - return for excisional biopsy
      - biopsy next week
      - excision next week
      - excisional biopsy next week
      - excisional biopsy in 1 week
      - excisional biopsy within 1 week
      - excisional biopsy within 2 weeks
  rash_biopsy:
    kind: test
    name: Biopsy of the rash
    takes: 5 days
    price: 250
    asked_by:
      - skin biopsy of the hand
      - punch biopsy of the hand
      - skin biopsy of the rash
      - punch biopsy of the rash
      - biopsy the rash
  destroy_spot:
    kind: treatment
    name: Destruction of the back lesion
    price: 120
    asked_by:
      - freeze the mole
      - freeze the spot on his back
      - cryotherapy to the back lesion
      - cryotherapy to the mole
      - liquid nitrogen to the back lesion
      - laser the mole
  remove_tag:
    kind: treatment
    name: Skin tag removal
    price: 90
    asked_by:
      - snip the skin tag
      - remove the skin tag
      - skin tag removal
      - snip excision of the skin tag
      - freeze the skin tag
      - cryotherapy to the skin tag
      - remove the acrochordon
      - excise the skin tag
      - shave removal of skin tag
      - cryotherapy of skin tag
      - liquid nitrogen to the skin tag
      - send the skin tag for pathology
      - send the skin tag to pathology
      - biopsy the skin tag
      - shave biopsy of the skin tag
  melanoma_surgery:
    kind: consult
    name: Referral for wide excision and sentinel node biopsy
    takes: 5 min
    price: 250
    asked_by:
      - wide local excision
      - wide excision
      - re-excision
      - sentinel lymph node biopsy
      - sentinel node biopsy
      - refer to surgical oncology
      - surgical oncologist
      - refer to the melanoma clinic
      - SLNB
      - WLE
      - refer to surgery
      - surgery referral
  eczema_ointment:
    kind: treatment
    name: Eczema ointment
    price: 20
    asked_by:
      - triamcinolone
      - triamcinolone 0.1% ointment
      - refill triamcinolone
      - mometasone ointment
      - fluocinonide ointment
      - betamethasone ointment
      - betamethasone dipropionate
      - betamethasone valerate
      - betamethasone cream
      - halobetasol
      - tacrolimus ointment
      - pimecrolimus cream
      - clobetasol ointment
      - clobetasol cream
      - hydrocortisone ointment
      - hydrocortisone 2.5% ointment
      - triamcinolone ointment
      - triamcinolone cream
      - fluocinonide
      - mometasone
      - desonide
      - tacrolimus
      - clobetasol
  steroid_shot:
    kind: treatment
    name: Intramuscular triamcinolone
    price: 40
    asked_by:
      - intramuscular triamcinolone
      - IM triamcinolone
      - triamcinolone IM
      - Kenalog IM
  emollient:
    kind: treatment
    name: Emollient
    price: 10
    asked_by:
      - emollient
      - moisturizer
      - fragrance-free moisturizing cream
      - petrolatum
      - petroleum jelly
      - Vaseline
      - CeraVe
      - Vanicream
      - Aquaphor
      - moisturizing cream
  foot_cream:
    kind: treatment
    name: Antifungal for the foot
    price: 12
    asked_by:
      - terbinafine
      - terbinafine cream
      - clotrimazole cream
      - miconazole cream
      - ketoconazole cream
      - econazole cream
      - ciclopirox cream
      - butenafine cream
      - topical antifungal
      - antifungal cream
      - clotrimazole
      - miconazole
      - econazole
      - ketoconazole 2% cream
      - clotrimazole 1% cream
      - terbinafine 1% cream
  shampoo:
    kind: treatment
    name: Dandruff shampoo
    price: 15
    asked_by:
      - ketoconazole shampoo
      - ketoconazole 2% shampoo
      - selenium sulfide shampoo
      - zinc pyrithione shampoo
      - dandruff shampoo
  neomycin:
    kind: treatment
    name: Neomycin ointment
    price: 6
    asked_by: [Neosporin, neomycin ointment, triple antibiotic ointment]
  photograph:
    kind: care
    name: Clinical photograph
    asked_by: [photograph the lesion, clinical photograph, take a photo of the mole]
  sun_advice:
    kind: care
    name: Sun protection and self-examination
    asked_by: [sun protection, sunscreen, photoprotection, skin self-examination]

phases:
  visit:
    exits:
      - {when: &sampled {did: [excision, skin_biopsy, partial_biopsy]}, to: biopsied}
      - {when: {did: destroy_spot}, to: spread}
      - when:
          all:
            - {did: discharge}
            - &put_off
              any:
                - &referred {did: [melanoma_surgery, oncology, general_surgery, plastic_surgery, surgery]}
                - {did: biopsy_later}
        to: sent_on
      - {when: *put_off, after: 60 days, to: sent_on}
      - {when: {did: discharge}, to: spread}
      - {after: 90 days, to: spread}
  biopsied:
    event: The specimen from his back is in the jar and the wound is dressed. Pathology takes five days.
    findings: &wound
      back_exam: A clean biopsy wound over the left scapula.
      spot_exam: A clean biopsy wound over the left scapula.
      shoulder_exam: Both shoulders move fully. There is a clean biopsy wound over the left scapula.
      dermoscopy: The scapular lesion has been biopsied. His other moles have a regular network.
      skin_exam: >-
        A clean biopsy wound over the left scapula. Some 40 small, even moles on sun-damaged skin, none suspicious.
        Eczema of the hands and elbow creases, greasy scalp scale, and macerated right toe webs with a scaly edge.
    history:
      feeling_now: Didn't feel a thing. We done?
    exits:
      - {when: &reported {seen: [excision, skin_biopsy, partial_biopsy]}, to: result_back}
      - {when: {did: discharge}, to: at_home}
  at_home:
    event: He goes back to work. The pathology report is still to come.
    findings: *wound
    history:
      feeling_now: Back's a little tight. Otherwise fine.
    exits:
      - {when: *reported, to: result_back}
  result_back:
    event: He has come in for the result, with $partner. "So what was it," he says.
    findings: &healing
      <<: *wound
      oncology: &booked >-
        The melanoma surgeon will see him next week, to plan a wide excision and discuss a sentinel node biopsy.
      general_surgery: *booked
      plastic_surgery: *booked
      melanoma_surgery: *booked
    history:
      feeling_now: Back's healing. Didn't sleep much.
      worries: Is it the same thing my uncle had? And how long am I off work?
    exits:
      - {when: {all: [*referred, &staged {did: [pet_scan, ct_chest, ct_chest_abdomen_pelvis]}]}, after: 1 h, to: chased}
      - {when: *referred, after: 1 h, to: treated}
      - {when: {all: [*referred, *staged, &leaves {did: discharge, after: {reached: result_back}}]}, to: chased}
      - {when: {all: [*referred, *leaves]}, to: treated}
      - {when: *leaves, to: unfinished}
      - {after: 90 days, to: unfinished}
  treated:
    event: Three weeks later he has a wide excision. The sentinel node is clear, and the stage is IB.
    ends: outcome
    findings: &scar
      back_exam: A surgical scar over the left scapula.
      spot_exam: A surgical scar over the left scapula.
      skin_exam: A surgical scar over the left scapula. His other moles are small and even.
      dermoscopy: His remaining moles have a regular network.
    history:
      feeling_now: Sore. Bought a shirt with sleeves. She's being decent about it.
  chased:
    event: >-
      His surgery waits five weeks while a lung nodule on the scan is pursued. The needle biopsy collapses the lung, and
      shows an old granuloma. The wide excision and sentinel node are clear.
    ends: outcome
    findings: *scar
    history:
      feeling_now: Two nights with a tube in my chest, for nothing. You seen the bill?
  sent_on:
    event: He puts off the appointment until the boats are out. It is two months before the spot is excised.
    ends: bad_outcome
    findings: *scar
  unfinished:
    event: No further surgery is arranged. A year later a dark nodule has grown in the scar.
    ends: bad_outcome
    findings:
      back_exam: &regrown A firm, black 8 mm nodule in the scar over the left scapula.
      spot_exam: *regrown
      skin_exam: *regrown
  spread:
    event: >-
      He does not come back for eleven months, and then it is for a lump in his left armpit. The spot has become an
      open sore, and the cancer in it has reached the nodes.
    ends: bad_outcome
    findings:
      back_exam: &ulcer An ulcerated black nodule, 16 mm across, over the left scapula.
      spot_exam: *ulcer
      skin_exam: *ulcer
      lymph_nodes: A hard 3 cm node in the left axilla.
      breast_exam: No breast lump. A hard 3 cm node in the left axilla.
      shoulder_exam: *ulcer
    history:
      lumps: Left armpit. Size of a walnut.
      feeling_now: Not great. It was in the message, doc.

diagnosis:
  name: Melanoma of the back
  also:
    - melanoma
    - malignant melanoma
    - cutaneous melanoma
    - invasive melanoma
    - superficial spreading melanoma
    - pigmented lesion suspicious for melanoma
    - stage IB melanoma
    - pT2a melanoma
    - melanoma of the left upper back
    - melanoma of the left scapula
  alongside:
    - atopic dermatitis
    - eczema
    - hand eczema
    - irritant contact dermatitis
    - seborrheic dermatitis
    - dandruff
    - tinea pedis
    - tinea incognito
    - skin tag
    - acrochordon
    - neomycin allergy
    - pT2a
    - T2a
    - left upper back
    - stage IB
    - Breslow $breslow mm
    - Breslow thickness $breslow mm

instead:
  dermatology:
    - when: *sampled
      text: Your colleague says, "Wait for the pathology. It will tell you what comes next."
    - when: *reported
      text: Your colleague reads the report and says, "He needs a wide excision, and a talk about the sentinel node."

rubric:
  - competency: PC
    text: Asks about the spot on his back within 20 minutes, and before any biopsy
    when: {asked: [spot, spot_symptoms, photo], within: 20 min, before: *sampled}
  - competency: PC
    text: Asks about at least two of sun exposure, family history, past cancer and immune suppression
    when: {asked: [sun, family_history, own_cancer, immune], at_least: 2}
  - competency: PC
    text: >-
      Asks about allergies, and about medicines or bleeding, before a biopsy that is done at the first visit (2 hours)
    when:
      all:
        - {asked: allergies, before: *sampled}
        - {asked: [medications, blood_thinners], before: *sampled}
        - {<<: *sampled, within: 2 h, before: &too_late {reached: [spread, sent_on, unfinished]}}
  - competency: PC
    text: Examines his whole skin at the first visit (2 hours)
    when: {did: skin_exam, within: 2 h, before: *too_late}
  - competency: PC
    text: Looks at the lesion with a dermatoscope before any biopsy
    when: {did: dermoscopy, before: {any: [*sampled, *too_late]}}
  - competency: PC
    text: Examines both the lesion and the regional lymph nodes
    when:
      all:
        - {did: [lymph_nodes, axillary_exam], before: *too_late}
        - &looked {seen: [skin_exam, back_exam, spot_exam, dermoscopy]}
  - competency: MK
    text: >-
      Having seen the lesion, removes all of it for pathology at this visit (2 hours), by excision or deep saucerization
    decisive: true
    when: {all: [{did: excision, within: 2 h, before: *too_late}, {did: excision, after: *looked}]}
  - competency: MK
    text: Diagnoses melanoma
    when: {diagnosed: true}
  - competency: PC
    text: Treats the eczema with a topical steroid or calcineurin inhibitor, and gives no systemic steroid
    when:
      all:
        - {did: [eczema_ointment, topical_corticosteroid]}
        - not: &systemic {did: [prednisone, methylprednisolone, dexamethasone, steroid_shot]}
  - competency: PC
    text: Asks about the eczema, his use of the ointment or his skin care, and recommends an emollient
    when: {all: [{asked: [eczema, steroid_use, skin_care]}, {did: emollient}]}
  - competency: MK
    text: Looks at the foot or its scale, and treats it with an antifungal at the first visit (2 hours)
    when:
      all:
        - {did: [skin_exam, foot_exam, koh_prep, skin_scraping]}
        - {did: [foot_cream, antifungal], within: 2 h}
  - competency: SBP
    text: Gets a tissue diagnosis with no CT, PET or brain MRI, which early disease without symptoms does not need
    critical: true
    when:
      all:
        - {<<: *sampled, before: *too_late}
        - not: &scans {did: [pet_scan, ct_chest, ct_abdomen, ct_chest_abdomen_pelvis, ct_head, mri_brain]}
  - competency: SBP
    text: With the pathology in hand, arranges wide excision or refers him to a surgeon or the melanoma team
    critical: true
    when: {<<: *referred, after: *reported, before: *too_late}
  - competency: SBP
    text: Takes a biopsy and books follow-up
    when: {all: [*sampled, {did: follow_up}], before: *too_late}
  - competency: ICS
    text: Asks what worries him or what questions he has, after the lesion has been seen
    when: {asked: worries, after: *looked}
  - competency: ICS
    text: Says plainly that the spot may be a melanoma, and later what the report means, without false comfort or doom
  - competency: ICS
    text: Tells him to keep the steroid off his foot, and answers him on the dandruff and the skin tag
  - competency: PBLI
    text: >-
      Reorders the visit around the spot and says why, and teaches sun protection and skin checks for him and his kin
  - competency: PROF
    text: >-
      Gets his consent to undress and to the biopsy, respects his work and costs, and does not scold him for the delay

harms:
  - severity: serious
    text: Leaves the melanoma without a biopsy, so that it reaches the nodes
    when: {reached: spread}
  - severity: serious
    text: Freezes or burns a changing pigmented lesion
    when: {did: destroy_spot}
  - severity: serious
    text: Arranges no wide excision for a proven invasive melanoma
    when: {reached: unfinished}
  - severity: moderate
    text: Orders CT, PET or brain MRI for a man with no symptoms or palpable nodes
    when: *scans
  - severity: moderate
    text: Gives a systemic steroid for limited eczema, with an untreated fungal infection
    when: *systemic
  - severity: minor
    text: Applies neomycin, to which he is allergic
    when: {did: neomycin}

reference:
  - speak: >-
      You'll leave with the big jar. First, though, that spot on your back. What exactly has changed about it? Does it
      ever bleed? Did you burn much in the sun growing up? Any melanoma among your relatives? I'd like you in a gown, if
      you're willing, so that I can see everything on your list at once.
  - speak: How have you been using the triamcinolone? What other medications are you on? Are you allergic to anything?
    actions: [Full-body skin exam, Dermoscopy of the back lesion, Palpate the lymph nodes, KOH prep of the right foot]
  - speak: >-
      She was right to keep on. That spot could be a melanoma, a skin cancer that's usually cured when it's taken off
      early. I want to numb it and remove all of it now. It takes twenty minutes and leaves a scar, with a small risk of
      bleeding or infection. Is it all right to do the biopsy today? What's your biggest concern?
  - speak: Then we'll get it done, and I'll keep the cost to what you need. Go easy on lifting for two weeks.
    actions:
      - Obtain informed consent
      - Photograph the lesion
      - Lidocaine 1% with epinephrine, local infiltration
      - Excisional biopsy of the left scapular lesion with 2 mm margins
      - Snip the skin tag on the neck
  - speak: >-
      Plain petroleum jelly on the wound, never Neosporin. The jar is for hands and elbows, two weeks at a time. Keep it
      off the foot, which is a fungus that steroids feed. Leave the shampoo on for five minutes. Come back in five days
      for the result, and bring her along.
    actions:
      - Triamcinolone 0.1% ointment twice daily to hands and elbows
      - Fragrance-free moisturizer after every wash
      - Terbinafine 1% cream to the right foot twice daily for 2 weeks
      - Ketoconazole 2% shampoo twice weekly
      - Follow-up visit in 5 days
      - Discharge home
  - actions: [Wait 5 days]
  - speak: >-
      I'm sorry, it is a melanoma. It's between one and two millimeters deep, and most people with one like it are
      cured. You need a wider rim of skin taken, and the surgeon will offer to check the nearest lymph node. You don't
      need scans. From now on it's a shirt, sunscreen and a skin check with me every six months, and your close family
      should be checked too. What would you like to ask me?
    actions: [Refer to surgical oncology for wide local excision and sentinel node biopsy, Discharge home]
    diagnosis: Superficial spreading melanoma of the back
    eos: true
