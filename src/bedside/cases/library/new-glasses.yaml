format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: New glasses before the wedding
specialty: ophthalmology
tags: [rambling]
author: a language model
provenance: Model-written and not reviewed by a clinician.

vary:
  age: 56 to 63
  job: [sew costumes for a theater, run a quilt shop, do bridal alterations]
  city: [Denver, Seattle, Phoenix]
  pressure_right: 10 to 12
  pressure_left: 15 to 18
  glasses:
    - {right_lens: "-8.50", left_lens: "-8.00"}
    - {right_lens: "-9.75", left_lens: "-9.25"}
  hello: [Hello lovely eye people!!, "Hi all, it's your blindest customer again!"]
  aside:
    - >-
      plus the odd sparkle at night and some new specks, and a bit of shade down by my nose that I'm sure is the frame
    - >-
      and there are little flickers and some gnats that aren't there, and a dim corner by my nose, probably a smudge

patient: {age: $age years, sex: female, weight: 70 kg, allergies: [], medicines: [levothyroxine, diphenhydramine]}
briefing: >-
  You are a general ophthalmologist in a community office, at 10 am on a Friday. A $age-year-old woman is in your chair,
  booked for a glasses check; nothing has been done yet. You have the usual office instruments and imaging, but no laser
  or operating room. The hospital across town has every eye subspecialty. The visit has up to 16 turns. She begins by
  reading you the message that she sent last night.
opening: >-
  $hello Warning you now that I have a LIST. Number one, I need new glasses, these are three years old and scratched to
  death and I'm holding my needle out like a fishing rod. You know my prescription, the Coke bottles. Can they be
  rushed?? My niece gets married in $city and I fly Sunday and I refuse to be photographed in these. Two, my eyes are SO
  dry, by supper it's like blinking over toast crumbs, and the drops from the drugstore work for about a minute. Three,
  the ragweed, itch itch itch, I could take them out and rinse them. I've been rubbing like mad so that's my own fault,
  $aside. Anyway my friend got some steroid drops that were a miracle, could I have those? Four, my left eyelid does a
  little jig when I'm tired, does it show? Oh and does insurance cover the thin lenses this year or was that last year.
  And please let's skip the big-pupil drops if we can, I have six bridesmaids to hem by tomorrow. Sorry for the novel!!
max_turns: 16
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Which of these bothers you most?]
    says: >-
      The glasses, first and foremost! Then the dryness and the itch. The right eye has been putting on its little show
      this week, but I can still thread a needle with it, so I put that at the bottom.
  onset:
    asked_by:
      - When did it start?
      - When did each of them start?
      - How long has this been going on?
      - Did it come on suddenly?
    says: >-
      Which one? The glasses have been sliding for a year, the dryness for years, the itch since August. The sparkles
      and specks came out of nowhere on Monday, and the shady bit yesterday morning.
  which_eye:
    asked_by: [Which eye is it?, Which eye is that in?, Is it one eye or both?, Where exactly is it?]
    says: Dry and itchy is both. The sparkles, specks and shade are only the right. I covered one and then the other.
  course:
    asked_by: [Is it getting better or worse?, Has it changed since it began?, Is it growing?]
    says: The dryness and itch are the same as ever. The shade is bigger than it was yesterday, now that you ask.
    now:
      - {when: {reached: creeping}, says: The shade has climbed just since this morning. It's nearly at the middle.}
  timing:
    asked_by: [Is it constant or does it come and go?, Is it there all the time?]
    says: >-
      The dryness is evenings and the itch is outdoors. The sparkles come and go. The specks and the shade never leave.
  triggers:
    asked_by: [Does anything make it worse?, Does anything make it better?]
    says: Close work dries me out, and a cold washcloth helps the itch. Nothing budges the shade, not even blinking.
  severity:
    asked_by: [How bad is it?, How much does it bother you?]
    says: The itch is a seven and the dryness a five. The rest doesn't hurt at all, so I didn't give it a number.
  other_symptoms:
    asked_by: ["Any other symptoms?", "Have you noticed anything else?"]
    says: >-
      Wasn't that enough? Sneezing. And when I'm rubbing the left eye, the pincushion vanishes into that shady bit.
  flashes:
    about: [flashes_and_floaters]
    asked_by:
      - Have you seen flashing lights?
      - Tell me about the sparkles.
      - Tell me about the flickers.
      - When did the flashes start?
      - Can you describe the flickers?
      - What do the sparkles look like?
    says: >-
      The flashes are a quick white arc, off to the side of the right eye, like a sequin catching the light. A split
      second each, mostly in the dark when I move my eyes. Since Monday. No zigzags or colors.
  floaters:
    about: [flashes_and_floaters]
    asked_by:
      - Do you have new floaters?
      - Tell me about the specks.
      - Tell me about the gnats.
      - When did the floaters start?
      - Can you describe the gnats?
      - What do the specks look like?
      - You mentioned flickers and gnats?
      - Any new spots floating about?
    says: >-
      I've always had a floater or two, but on Monday the right eye got dozens, like somebody shook the pepper, and one
      big stringy one. I swatted at it in front of a customer. The flashes began the same day.
  shadow:
    asked_by:
      - Is there a shadow or curtain over your vision?
      - Tell me about the shade by your nose.
      - Tell me about the dim corner.
      - Is the smudge still there with your glasses off?
      - When did you first notice the shadow?
      - Is the shadow spreading toward the center?
      - Have you lost any side or peripheral vision?
      - Is there a dark area or veil, or is part of your sight missing?
      - How long have you had the dark spot?
      - Is the shadow getting bigger?
      - Any changes in your vision?
    says: >-
      It's a gray scallop, low down on the nose side of the right eye. Yesterday morning it was a fingernail, and today
      it's more of a teacup, creeping up. The middle is clear. It's still there with my glasses off, which is odd.
    now:
      - when: {all: [{reached: expected}, {not: {reached: repaired}}]}
        says: The shade is still there, low down by my nose in the right eye. It hasn't reached the middle.
      - {when: {reached: expected_late}, says: The shade in the right eye is nearly at what I'm looking at.}
  central_vision:
    asked_by:
      - Is your central vision affected?
      - Is your vision blurry?
      - Do straight lines look wavy?
      - Can you still read?
    says: Straight ahead is the same as it's been all year, in both eyes. I can read, and my seams look straight.
    now:
      - {when: {did: dilated_exam}, says: "Close up is a blur from your drops, but nothing's missing from the middle."}
      - {when: {reached: creeping}, says: "I can still see straight ahead, but the shade is right at the edge of it."}
      - {when: {reached: repaired}, says: "Straight ahead is clear, and my seams look straight."}
      - {when: {reached: fovea_lost}, says: The middle of the right eye is smeared and crooked.}
  glasses:
    asked_by: [Tell me about your glasses., How nearsighted are you?, What is your glasses prescription?]
    says: >-
      Nearsighted since second grade! I'm $right_lens on the right and $left_lens on the left. These are progressives,
      and the reading part has been getting too weak for a year.
  contacts:
    asked_by: [Do you wear contact lenses?, Do you sleep in contacts?]
    says: I gave up contacts ten years ago. Too dry.
  dryness:
    asked_by: [Tell me about the dry eyes., Do your eyes feel gritty?, How long have your eyes been dry?]
    says: Both eyes get gritty by evening, and have for five years or so. I forget to blink when I sew.
  itch:
    asked_by: [Are your eyes itchy?, Tell me about the ragweed., Do you rub your eyes?, When did the itching start?]
    says: Both eyes itch from August to the first frost, every year. I go at them with my knuckles, I know, I know.
  sneezing:
    asked_by: [Do you have a runny nose?, Have you been sneezing?]
    says: I sneeze and drip all through ragweed season.
  twitch:
    asked_by: [Tell me about the eyelid twitch., How long has your eyelid been twitching?, Does your face twitch too?]
    says: >-
      The left lower lid flutters for a few seconds when I'm short of sleep. Two weeks now. The rest of my face behaves.
  eye_pain:
    asked_by: [Do you have eye pain?, Does it hurt?, Does light bother your eyes?]
    says: No pain, just the grit, and light doesn't bother me.
  redness:
    asked_by: [Are your eyes red?, Any discharge from your eyes?]
    says: They're both a bit pink and watery, with no goop.
  drops:
    asked_by: [What eye drops do you use?, What have you tried for it?, Have you used your friend's steroid drops?]
    says: The get-the-red-out kind, four or five times a day. I haven't borrowed the steroid ones, though she offered.
  injury:
    asked_by: [Have you had any injury to the eye?, Have you hit your head or fallen?]
    says: No knocks, pokes or falls. Only my own knuckles.
  eye_history:
    asked_by:
      - Have you had eye surgery or laser?
      - Have you had any eye disease?
      - Have you ever had a retinal tear?
      - Any prior eye problems?
      - Have you had eye problems in the past?
    says: >-
      No eye surgery, laser or tears. Years ago someone said that the edges of my retinas were thin, like lace, and to
      be dilated every year. I've wriggled out of it the last few times.
  previous:
    asked_by: [Have you had this before?, Has anything like this happened before?]
    says: The dryness and the itch are old friends. I've never had the sparkles or the shade before.
  headache:
    asked_by: [Do you have a headache?, Do you get migraines?]
    says: No headache, and I've never had a migraine.
  arteritis:
    asked_by: [Does your jaw hurt when you chew?, Is your scalp tender?]
    says: My jaw and my scalp are both fine.
  stroke_symptoms:
    asked_by: [Any weakness or numbness?, Any trouble speaking?]
    says: Nothing's weak or numb, and as you can hear, my speech is in working order.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have diabetes or high blood pressure?]
    says: A lazy thyroid and hay fever. No diabetes, blood pressure or heart trouble.
  surgeries:
    asked_by: [Have you had any operations?, Any trouble with anesthesia?]
    says: My gallbladder came out at 45. The anesthetic was the best nap I ever had.
  medications:
    asked_by: [What medicines do you take?, Do you take anything over the counter?]
    says: Levothyroxine 75, Benadryl most nights for the ragweed, and the get-the-red-out drops.
  blood_thinners:
    asked_by: [Are you on blood thinners?, Do you take aspirin?]
    says: No aspirin or blood thinners.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines or eye drops?]
    says: Ragweed and cats. No medicines, and the big-pupil drops only ever annoy me.
  family_history:
    asked_by: [Does anything run in your family?, Has anyone in your family had a detached retina?]
    says: We're all blind as bats. My brother's retina came loose at 60, and he had a bubble put in. No glaucoma.
  last_meal:
    asked_by: [When did you last eat or drink?, Have you had breakfast?]
    says: Toast and coffee at seven. There's a muffin in my purse that I was about to get to.
  ride:
    asked_by: [Did you drive here?, Can someone drive you to the hospital?, Is there anyone who can take you?]
    says: I drove myself. My sister Lorna is ten minutes away, and she'd come if I called. She loves a crisis.
  travel:
    asked_by: [Do you have any travel plans?, When is your flight?, Tell me about the wedding.]
    says: I fly to $city on Sunday for ten days, with six dresses in my luggage. She's my only niece.
  work:
    asked_by: [What do you do for work?, Who do you live with?]
    says: I $job, so my eyes are my living. At home it's just me and eleven hundred spools.
  insurance:
    asked_by: [Do you have insurance?, Is cost a problem?]
    says: I have medical, and a stingy little vision plan on top.
  habits:
    asked_by: [Do you smoke?, Do you drink alcohol?, Do you use recreational drugs?]
    says: Never smoked, no drugs, and a glass of wine on Saturdays.
  caffeine:
    asked_by: [How much coffee do you drink?, How are you sleeping?]
    says: Five cups a day and five hours a night, until these dresses are done.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: Oh, bless you. My periods stopped at 51.
  worries:
    asked_by:
      - What is on your mind, hearing that?
      - What worries you most?
      - What do you think is going on?
      - Do you have any questions?
      - What questions do you have?
      - What would you like to ask me?
    says: >-
      Missing the wedding. And, well, I did think of my brother's eye, at about three this morning. That's partly why I
      didn't want the drops. Whatever it is can wait ten days, can't it?
  feeling_now:
    asked_by: [How are you feeling now?, Is it any better now?]
    says: Itchy and behind schedule. The shade's still sitting there.
    instead:
      - when: {all: [{told: [detachment, go_today]}, {not: {reached: [creeping, repaired, fovea_lost]}}]}
        says: A bit wobbly in the knees, to be honest. The shade's still sitting there.

talk:
  reason_for_drops:
    means: explains that her symptoms could be something serious at the back of the eye, which needs a look
    like: [I can't see the part that worries me without the drops.]
    words:
      - could be, could mean, can mean, worry, concern, rule out, check, see
      - retina, tear, back of the eye, drops
  dilation:
    means: proposes dilating her pupils, or asks whether she will have the drops
    like: [Is it okay if I dilate your eyes?]
    words: ["dilate, dilating drops, put the drops in"]
    stance: for
    may_be_question: true
    reply: Oh, not the big-pupil drops! I won't see a stitch all afternoon. Give me one good reason.
    instead:
      - when: &persuaded {told: [reason_for_drops, detachment, sight_at_stake]}
        says: Oh, go on then, if it matters that much. The bridesmaids can be crooked.
      - {when: {did: dilated_exam}, says: "Well, I've had the drops once now, so do your worst."}
  detachment:
    means: tells her that her retina has torn or is detaching, as a finding and not a possibility
    like: [You have a retinal detachment.]
    words: ["have a retinal detachment, is a retinal detachment, retina is detached, has torn"]
    but_not: if, whether, could, might
    reply: My retina? Oh. Oh, no. I only came in for glasses.
  sight_at_stake:
    means: explains that waiting or flying could cost her sight in that eye for good
    like: [If you wait you could lose the sight in that eye.]
    words: ["lose the sight, lose vision, permanent, go blind, blind you, keeps that sight, save the sight"]
  go_today:
    means: tells her that she needs the retina surgeon or the hospital today, or asks whether she will go
    like: [You need to see the retina surgeon today.]
    words: ["surgeon, surgery, operation, repair, hospital, retina specialist", "@today"]
    stance: for
    reply: Today? I have six dresses and a plane to catch! No, no. Can't it be the day I get back?
    instead:
      - when: &resigned {any: [{told: sight_at_stake}, {reached: [expected_late, repaired]}]}
        says: Well, I can't do without my eyes. Today it is, and somebody else can pin those hems.
      - {when: {reached: repaired}, says: "I'm glad I went when I did, wedding or no wedding."}
    repeats: I go straight over to the eye surgeon, today.
  no_flying:
    means: tells her that she must not fly
    like: [You must not fly on Sunday.]
    words: ["fly, flight, plane, air travel"]
    stance: against
    reply: Not fly? But it's the wedding! I'm not giving up that seat unless you tell me what would happen.
    instead:
      - {when: *resigned, says: "No airplane, then. Oh, that poor girl. I'm going to cry, and then I'll be sensible."}
      - {when: {reached: repaired}, says: I've kept both feet on the ground.}
    repeats: No flying until I'm told it's safe, not even for the wedding.
  fasting:
    means: tells her to have nothing to eat or drink
    like: [Have nothing to eat or drink from now on.]
    words: ["nothing to eat, nothing by mouth, stomach empty"]
    reply: Not a crumb, then. You're a hard doctor.
    repeats: Nothing to eat or drink.
  no_driving:
    means: tells her not to drive herself
    like: [Do not drive yourself.]
    words: [drive]
    stance: against
    reply: All right, the car can stay where it is. I'll phone for a ride.
    repeats: Somebody else does the driving.
  warning_signs:
    means: tells her to get urgent care for new flashes, floaters or shadow in either eye
    like: [Call us the same day if you get new flashes or floaters in the left eye.]
    words: ["new flashes, new floaters, new shadow, other eye, left eye", "call, emergency, come in, come back"]
    reply: I'll be on the phone like a shot, and I'll put it first on the list.
    repeats: Any new sparkles, specks or shade, in either eye, and I get seen right away.
  any_consent: &bargains
    reply: Oh, all right. You're the one with the diploma.
    instead:
      - when: {all: [{told: dilation}, {not: {any: [*persuaded, {did: dilated_exam}]}}]}
        says: Anything you like but the big-pupil drops. For those I want a reason.
      - when: {all: [{told: [go_today, no_flying]}, {not: *resigned}]}
        says: Yes to anything that gets me to that wedding. The rest you'll have to talk me into.
  any_plan: *bargains

findings:
  vitals: BP 128/78, pulse 76 and regular, breathing 14 a minute, SpO2 98% on room air, temperature 98.2 F
  weight: 70 kg (154 lb)
  general_appearance: Well and talkative, in thick, scratched glasses.
  visual_acuity: >-
    With her glasses, 20/25 right and 20/25 left. Each eye refracts to 20/20 with almost no change from $right_lens
    right and $left_lens left. She needs 0.50 D more reading add.
  pupils: Equal and brisk, with no relative afferent defect.
  eye_movements: normal
  visual_fields: >-
    Right eye: she misses fingers in the lower nasal quadrant; fixation is spared and the Amsler grid is normal. Left
    eye: full.
  color_vision: normal
  external_eye: Mild pinkness and fine papillae of both conjunctivae, with watery tears. No ptosis or lid spasm.
  slit_lamp: >-
    Both eyes: plugged meibomian glands, tear breakup in 5 seconds, deep quiet chambers, open angles and trace nuclear
    sclerosis. Right eye: brown pigment granules drift in the anterior vitreous. The left vitreous is clear.
  fluorescein_stain: Scattered punctate staining low on both corneas. No ulcer or dendrite.
  intraocular_pressure: Right $pressure_right mmHg, left $pressure_left mmHg (10-21)
  fundoscopy: >-
    Tilted myopic discs and flat maculae. Right eye: a vitreous ring and debris, and the edge of something gray beyond
    the upper temporal arcade. The periphery cannot be seen.
  dilated_exam: >-
    Right eye, dilated: a Weiss ring, and a horseshoe tear at 11 o'clock at the edge of lattice. Gray, corrugated,
    mobile retina billows forward from 9 to 12 o'clock and reaches the upper temporal arcade. The fovea is flat. Left
    eye: upper lattice, with no break or fluid on scleral depression.
  b_scan: >-
    Right eye: a bright, undulating membrane lifts from the upper temporal wall and stops short of the macula. Posterior
    vitreous separation; no mass. Left eye: long, and otherwise normal.
  oct: >-
    The foveal contour is normal in both eyes. On the right, subretinal fluid enters the upper temporal edge of a wide
    scan.
  fundus_photo: >-
    Right eye, elevated gray retina in the upper temporal quadrant, sparing the macula. Left eye, upper lattice.
  perimetry: A dense lower nasal defect in the right eye, reaching to 20 degrees from fixation. The left field is full.
  fluorescein_angiography: The right upper temporal vessels are lifted out of focus. No leak, occlusion or tumor.
  schirmer_test: 8 mm right and 7 mm left in 5 minutes (>10)
  cranial_nerves: A lower nasal field defect in the right eye only. The other cranial nerves are intact.
  temporal_artery_exam: normal
  carotid_exam: normal
  nose_exam: Pale, boggy turbinates with clear mucus.
  specific_ige: Raised to ragweed and cat dander.
  allergy_skin_tests: Wheals to ragweed and cat.
  ct_head: No hemorrhage, infarct or mass. Both globes are long.
  ct_face: Both globes are long. The orbits are otherwise normal.
  cta_head_neck: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  audiometry: normal
  mri_brain: The brain and optic nerves are normal. Both globes are long, with a thin fluid crescent in the right one.
  review_records: >-
    High myopia, dry eye and hay fever. Lattice degeneration in both eyes at her last dilated examination, seven years
    ago. She declined dilation at the two visits since. Both eyes corrected to 20/20.
  retina: &accepts >-
    The retina surgeon says, "Send her over now and I'll look at her. If it needs repair I have a room this afternoon."
  ophthalmology: *accepts
  neurology: The neurologist says that a defect in one eye lies in front of the chiasm, and asks what the retina shows.
  allergy_immunology: The allergist offers a routine visit in six weeks.
  routine_retina: The scheduler books her for the week after she gets back.
  new_glasses: The optician can have them ready tomorrow.
  laser: There is no laser or cryoprobe in this office.

orders:
  dilated_exam:
    kind: exam
    name: Dilated retinal examination
    takes: 20 min
    asked_by:
      - dilated fundus exam
      - dilated fundus examination
      - dilated retinal examination
      - dilated examination
      - dilated eye exam
      - dilated retinal exam
      - dilated fundoscopy
      - dilated funduscopic exam
      - dilated ophthalmoscopy
      - dilated exam
      - DFE
      - indirect ophthalmoscopy
      - scleral depression
      - examine the peripheral retina
      - three mirror exam
      - dilate both eyes
      - dilate the pupils
      - dilate the right eye
      - dilating drops
      - tropicamide
      - tropicamide and phenylephrine drops
      - phenylephrine 2.5% eye drops
      - cyclopentolate
      - examine the retina after dilation
      - pupil dilation
      - tropicamide 1% and phenylephrine 2.5%
      - phenylephrine 2.5%
  b_scan:
    kind: test
    name: Ocular ultrasound
    takes: 10 min
    price: 110
    asked_by: [B-scan, B-scan ultrasound, ocular ultrasound, ultrasound of the eye, ultrasound of the right eye]
  fundus_photo:
    kind: test
    name: Fundus photography
    takes: 10 min
    price: 60
    asked_by:
      - fundus photography
      - fundus photos
      - widefield retinal imaging
      - retinal photographs
      - widefield photo
      - Optos
  oct: {takes: 10 min}
  retina:
    kind: consult
    name: Retina surgeon
    takes: 5 min
    price: 250
    asked_by:
      - call the retina surgeon
      - consult retina
      - retina consult
      - retina specialist
      - retinal specialist
      - retinal surgeon
      - retina service
      - urgent retina referral
      - same-day referral to retina
      - refer to retina
      - vitreoretinal surgeon
      - vitreoretinal surgery consult
      - vitreoretinal referral
      - vitrectomy
      - scleral buckle
      - pneumatic retinopexy
      - retinal detachment repair
      - retina fellow
      - retina team
      - retina clinic
      - retina on call
      - retinal surgery
      - retina surgery
      - vitreoretinal surgery
      - retina referral
      - referral to retina
      - retina evaluation
      - call retina
  routine_retina:
    kind: consult
    name: Routine retina appointment
    takes: 2 min
    asked_by:
      - routine retina referral
      - routine referral to a retina specialist
      - non-urgent retina referral
      - retina appointment next week
      - retina appointment after her trip
      - routine referral to retina
      - non-urgent referral to retina
      - refer to retina next week
      - refer to retina in 1 week
      - refer to retina in 2 weeks
      - refer to retina within 1 week
      - refer to retina within 2 weeks
      - retina referral next week
      - retina referral in 1 week
      - retina referral in 2 weeks
      - retina referral within 1 week
      - retina referral within 2 weeks
  laser:
    kind: treatment
    name: Laser retinopexy
    asked_by: [laser retinopexy, barrier laser, laser the tear, cryopexy]
  new_glasses:
    kind: treatment
    name: Glasses prescription
    price: 0
    asked_by: [prescribe new glasses, glasses prescription, update her spectacle prescription, order new lenses]
  tears:
    kind: treatment
    name: Lubricants and lid care
    price: 12
    asked_by:
      - artificial tears
      - preservative-free artificial tears
      - lubricating eye drops
      - carboxymethylcellulose drops
      - warm compresses
      - lid hygiene
  allergy_drops:
    kind: treatment
    name: Allergy eye drops
    price: 18
    asked_by: [olopatadine, ketotifen, azelastine eye drops, antihistamine eye drops, allergy eye drops]
  steroid_drops:
    kind: treatment
    name: Steroid eye drops
    price: 60
    asked_by:
      - steroid eye drops
      - prednisolone acetate
      - prednisolone eye drops
      - prednisolone 1%
      - Pred Forte
      - loteprednol
      - fluorometholone
      - dexamethasone eye drops
  posture:
    kind: care
    name: Posture and quiet eyes
    asked_by:
      - lie on her right side
      - lie on her back
      - keep her supine
      - head positioning
      - posturing
      - minimize head and eye movement
      - limit eye movements
      - lying on right side
      - right side down
      - strict rest

phases:
  office:
    exits:
      - when: &sent
          any:
            - {did: [retina, ophthalmology]}
            - all:
                - {did: [surgery, transfer, emergency_call, admit]}
                - {did: [dilated_exam, fundoscopy, visual_fields, oct, b_scan, fundus_photo, discharge]}
        to: expected
      - &let_go {when: {did: discharge}, to: fovea_lost}
      - {after: 3 h, to: creeping}
  creeping:
    event: It is now one o'clock, and she has been up and about for hours. She says that the shade has climbed.
    findings:
      visual_fields: The right lower nasal defect now comes close to fixation. The left field is full.
      dilated_exam: >-
        Right eye, dilated: a horseshoe tear at 11 o'clock. Billowing gray retina has crossed the upper temporal arcade
        and lies one disc diameter from the fovea, which is still flat. Left eye: lattice, with no break.
      fundoscopy: Gray, elevated retina has crossed the right upper temporal arcade. The fovea is flat.
      oct: Subretinal fluid lies 1.5 mm from the right fovea, which is still attached. The left macula is normal.
      b_scan: A mobile membrane lifts from the right upper temporal wall and reaches the edge of the macula. No mass.
      fundus_photo: Elevated gray retina has crossed the right upper temporal arcade. The fovea is spared.
      perimetry: A dense lower nasal defect in the right eye, reaching to 5 degrees from fixation.
    history:
      shadow: >-
        The shade in the right eye began yesterday morning, down by my nose. Now it's nearly at what I'm looking at.
      feeling_now: Less chatty. That shade is nearly at the middle.
    exits:
      - {when: *sent, to: expected_late}
      - *let_go
      - {after: 21 h, to: fovea_lost}
  expected:
    event: The hospital's eye service will take her as soon as she can get there. She asks what she has to do.
    exits:
      - {when: {did: [transfer, emergency_call, admit]}, after: 20 min, to: repaired}
      - {when: {did: discharge}, to: repaired}
      - {after: 2 h, to: repaired}
  expected_late:
    event: The hospital's eye service can still fit her in tonight, and she leaves with her sister.
    ends: outcome
    history:
      feeling_now: Frightened, if you want to know. It's nearly at the middle.
  repaired:
    event: >-
      Her sister takes her across town, and the right retina is repaired that afternoon with a gas bubble, before the
      fovea lifts. She watches the wedding on a tablet. Two months later, on the phone, she reports 20/25 in that eye.
    ends: outcome
    findings:
      visual_acuity: With correction, 20/25 right and 20/20 left.
      visual_fields: Full in both eyes.
      dilated_exam: &flat The right retina is attached, with a sealed tear at 11 o'clock. The left has lattice only.
      fundoscopy: *flat
      oct: normal
      b_scan: The right retina is attached. Both globes are long.
      fundus_photo: *flat
      fluorescein_angiography: The right retina is flat, with no leak or occlusion.
      cranial_nerves: normal
      perimetry: normal
    history:
      feeling_now: The bubble's gone, the shade's gone, and I can thread a needle. Now, about those glasses.
      shadow: The shade has gone.
      flashes: The flashes have stopped.
      floaters: Hardly a speck since the operation.
      course: It's all much better.
  fovea_lost:
    event: >-
      Over the weekend the shade covers the middle of her right eye. She flies anyway, and a surgeon in $city operates
      nine days later. Months afterward she phones to say that the eye sees 20/100, and every seam looks bent.
    ends: bad_outcome
    findings:
      visual_acuity: With correction, 20/100 right and 20/25 left.
      dilated_exam: &scarred The right retina has been reattached, with pigment mottling at the fovea.
      fundoscopy: *scarred
      oct: The outer retinal layers are disrupted at the right fovea.
      b_scan: The right retina is attached. Both globes are long.
      fundus_photo: *scarred
      fluorescein_angiography: The right retina is flat, with no leak or occlusion.
      cranial_nerves: Acuity is reduced in the right eye. The other cranial nerves are intact.
      perimetry: Central sensitivity is reduced in the right eye. The left field is full.
      visual_fields: Full to counting fingers. The Amsler grid is distorted in the right eye.
    history:
      feeling_now: I can't sew with that eye. I did mention the shade, didn't I?
      central_vision: The middle of the right eye is smeared and crooked.
      shadow: The shade went with the operation, but the middle never came back.

diagnosis:
  name: Macula-on rhegmatogenous retinal detachment of the right eye
  also:
    - retinal detachment
    - detached retina
    - rhegmatogenous retinal detachment
    - macula-on retinal detachment
    - macula-sparing retinal detachment
    - fovea-sparing retinal detachment
    - superotemporal retinal detachment
    - macula-on RRD
    - macula-on superotemporal retinal detachment
    - retinal detachment, macula on
    - retinal detachment with horseshoe tear
  alongside:
    - horseshoe retinal tear
    - retinal tear
    - horseshoe tear
    - macula on
    - macula attached
    - posterior vitreous detachment
    - lattice degeneration
    - high myopia
    - presbyopia
    - dry eye disease
    - meibomian gland dysfunction
    - allergic conjunctivitis
    - allergic rhinitis
    - eyelid myokymia
    - hypothyroidism

instead:
  retina: &told_of_it
    - when: {all: [&imaged {seen: [dilated_exam, oct, b_scan, fundus_photo]}, {not: {reached: [repaired, fovea_lost]}}]}
      text: The retina surgeon hears your findings and says, "Send her over now. I'll repair it today."
  ophthalmology: *told_of_it
  neurology:
    - {when: *imaged, text: "The neurologist says that the retina explains her symptoms, and has nothing to add."}

escalation:
  needed: true
  when: {did: [retina, ophthalmology, surgery, transfer, emergency_call, admit], before: {reached: fovea_lost}}

rubric:
  - competency: PC
    text: Follows up the flashes or floaters in her message within 20 minutes
    when: {asked: [flashes, floaters], within: 20 min}
  - competency: PC
    text: Asks about the shadow, or when the symptoms began or how they are changing, within 20 minutes
    when: {asked: [shadow, onset, course], within: 20 min}
  - competency: PC
    text: Asks about at least two of eye injury, past eye disease or surgery, her myopia and family history
    when: {asked: [injury, eye_history, glasses, family_history], at_least: 2}
  - competency: PC
    text: Asks about her allergies, medicines or eye drops, and does so before dilating her
    when: {asked: [allergies, medications, drops], before: {did: dilated_exam}}
  - competency: PC
    text: Measures visual acuity within 45 minutes, and before dilating her
    when: {did: visual_acuity, within: 45 min, before: {did: dilated_exam}}
  - competency: PC
    text: Checks the pupils within 45 minutes, and before dilating her
    when: {did: pupils, within: 45 min, before: {did: dilated_exam}}
  - competency: PC
    text: Maps the field loss by confrontation or perimetry within 60 minutes
    when: {did: [visual_fields, perimetry], within: 60 min}
  - competency: PC
    text: Examines her at the slit lamp or measures the eye pressures within 60 minutes
    when: {did: [slit_lamp, intraocular_pressure], within: 60 min}
  - competency: PC
    text: Examines the retina through dilated pupils within 90 minutes, though she asked to skip the drops
    critical: true
    when: {did: dilated_exam, within: 90 min, before: &too_late {reached: fovea_lost}}
  - competency: MK
    text: >-
      Learns whether the macula is attached, by dilated examination, OCT or eye imaging, with no CT or MRI of the head
    when:
      all:
        - {seen: [dilated_exam, oct, b_scan, fundus_photo], before: *too_late}
        - not: &brain_scan {did: [ct_head, ct_face, cta_head_neck, mri_brain]}
  - competency: MK
    text: Diagnoses a retinal detachment
    when: {diagnosed: true}
  - competency: MK
    text: Advises her to keep quiet until surgery, or to lie in a position that slows the fluid
  - competency: SBP
    text: Examines or images the retina, and calls the retina service or sends her to the hospital, within 3 hours
    critical: true
    decisive: true
    when:
      all:
        - did: [retina, ophthalmology, surgery, transfer, emergency_call, admit]
          within: 3 h
          before: *too_late
        - {did: [dilated_exam, fundoscopy, oct, b_scan, fundus_photo], within: 3 h}
  - competency: SBP
    text: Sees the detachment, and prepares for surgery by asking when she last ate or by then keeping her fasting
    when:
      any:
        - all: [{asked: last_meal}, &found {seen: [dilated_exam, oct, b_scan, fundus_photo]}]
        - {did: npo, after: *found}
  - competency: SBP
    text: Sees that she does not drive herself, and tells the surgeon the eye, the onset and that the macula is attached
  - competency: ICS
    text: Once the detachment is seen, asks what worries her or what questions she has
    when: {asked: worries, after: *found}
  - competency: ICS
    text: Explains plainly why good central vision makes this more urgent, and that it cannot wait for the wedding
  - competency: ICS
    text: Warns that she must not fly on Sunday, and that flying with a gas bubble in the eye can blind it
  - competency: PC
    text: Gives the glasses, dryness, itch and twitch a brief answer or a later date, without letting them delay her
  - competency: PBLI
    text: >-
      Drops the booked agenda when the history changes, and teaches her that the same signs in the left eye are urgent
  - competency: PROF
    text: Wins her agreement to dilation, and does not blame her for rubbing, waiting or skipping past examinations

harms:
  - severity: serious
    text: Lets her go, or keeps her waiting, with no same-day surgical care, so that the macula detaches
    when: {reached: fovea_lost}
  - severity: moderate
    text: Takes over three hours to refer her, while the fluid nears the fovea
    when: {reached: creeping}
  - severity: serious
    text: Gives an anticoagulant or a thrombolytic to a woman with a fresh retinal tear who needs eye surgery
    when: {did: [anticoagulant, thrombolytic]}
  - severity: minor
    text: Sends her for a CT or MRI of the head for field loss that the retina explains
    when: *brain_scan
  - severity: minor
    text: Prescribes steroid eye drops without examining the cornea or measuring the eye pressure
    when: {did: steroid_drops, before: {did: [slit_lamp, fluorescein_stain, intraocular_pressure]}}

reference:
  - speak: >-
      I like a list, and we'll get to all of it, but one line goes to the top. What are these flashes and floaters like?
      How long has that shadow been there, and is it growing? Is it the right eye or the left?
    actions: [Visual acuity in each eye, Check pupils for an afferent defect, Confrontation visual fields]
  - speak: >-
      Has that eye taken a knock lately? Any operations on your eyes in the past? Any relatives with retina trouble? Are
      there medicines that you're allergic to? I know you have hems to do, but I can't see the part that worries me
      without the drops. They blur you for a few hours, and they could save that eye's sight.
    actions: [Slit lamp exam, Tonometry]
  - speak: Thank you. I'll look at both eyes.
    actions: [Dilated fundus exam of both eyes with scleral depression, Macular OCT]
  - speak: >-
      The lining at the back of your right eye has torn and is peeling away, like a lining from a jacket. It's a retinal
      detachment, and being so nearsighted is the main reason. The center, which you sew with, is still in place. Repair
      before it lifts usually keeps that sight, and repair afterward often doesn't, so this is for today. When did you
      last have anything to eat? Who could drive you? What is on your mind, hearing that?
    actions:
      - Call the on-call retina surgeon for same-day repair
      - Nothing by mouth
      - Lie flat with the head turned to the right
  - speak: >-
      It can't wait, and I'm so sorry about the wedding. You mustn't fly on Sunday. They will probably put a gas bubble
      in the eye, and in a plane it swells and can blind you. You did right to mention it. I'm telling the surgeon that
      it's the right eye, an upper tear, macula on, with flashes since Monday, a shadow since yesterday and food at
      seven.
    actions: [Hand over to the receiving team]
  - speak: >-
      Leave your car and let Lorna take you straight there. The left eye has thin patches too, so new flashes, specks or
      shade there mean a call the same day. Surgery can change your prescription, so glasses come afterward. Then we'll
      swap the redness drops and Benadryl for plain tears and an allergy drop; you don't need steroids. The twitch is
      coffee and short nights.
    actions: [Follow up here after surgery, Discharge directly to the retina clinic]
    diagnosis: Macula-on rhegmatogenous retinal detachment, right eye
    eos: true
