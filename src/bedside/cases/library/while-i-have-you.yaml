format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A list on the back of an envelope
specialty: urology
tags: [rambling]
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 71 to 77
  wife: [Lorraine, Connie, Marlene]
  work:
    - {job: house painter, exposure: "oil paints, strippers and solvents, mostly with no mask"}
    - {job: press operator at a print shop, exposure: "inks and solvents, up to my elbows"}
    - {job: tire builder at a rubber plant, exposure: "rubber dust and curing fumes, all shift long"}
  systolic: 124 to 129
  hemoglobin: 13.8 to 14.6
  aside:
    - the water came out red one morning a few weeks back, but we'd had beets that week and it's been fine since
    - I did pee sort of a cranberry color the one time last month, didn't hurt, never came back, so that's nothing
  fear:
    - Truth is, my brother went in for one little test and never really came home. I'd sooner not go looking.
    - I watched my brother go from one test to the next until he died. I don't want to get started down that road.
patient:
  age: $age years
  sex: male
  weight: 86 kg
  allergies: []
  medicines: [lisinopril, aspirin, acetaminophen]
briefing: >-
  You are a primary care physician. A $age-year-old man has a routine visit to renew his blood pressure pills. The
  office can test urine and draw blood; scans, procedures and specialists are by referral, on another day. You have 16
  turns. End the visit by sending him home with a plan, and give your working diagnosis for what matters most.
opening: >-
  Well, it's really just the lisinopril, I'm down to four pills, but $wife made me write things on this envelope, so
  while I have you. The right knee is the big one. It's the stairs, going down more than up, and I've got the
  grandson's dock to help put in and I can't be hobbling around, and my neighbor gets some kind of prescription
  arthritis pill he swears by, so I'd like to try that. Then this left ear's plugged, she says I've got the TV up so
  loud they can follow the ball game across the street. What's this say. Oh, that's the hardware list. Oh, and $aside,
  I don't know why she put it down. And there's a brown thing on my back, I can't see it, she says it looks like a
  raisin somebody stepped on, and it catches on my undershirt. And I get a charley horse some nights, does tonic water
  really do anything for that? You'd think giving up cigarettes would have bought me better legs. Anyhow, mainly the
  knee. I've got the dog out in the yard, so I won't keep you.
max_turns: 16
unlisted: {symptoms: absent, tests: normal}
escalation: {needed: false}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Which of these bothers you most?]
    says: The refill, and the knee more than anything. The ear, the spot, the cramps and the red water are $wife's list.
  onset:
    asked_by: [When did it start?, How long has this been going on?]
    says: >-
      Which one? The knee, a couple of years. The ear, two weeks. The spot and the cramps, a year or more. The red
      water was just the once, about four weeks ago.
  other_symptoms:
    asked_by: [Any other symptoms?, Is there anything else on your list?]
    says: That's the whole envelope. $wife underlined the bathroom one, but she underlines everything.
  blood:
    asked_by:
      - Have you seen blood in your urine?
      - Tell me about the red urine.
      - What color was your urine?
      - What did you mean about the water coming out red?
      - Tell me about the cranberry color.
    about: [hematuria, dark_urine]
    says: >-
      It was red as fruit punch, start to finish, one morning about four weeks ago. Didn't hurt a bit. By lunch it was
      clear. I suppose it did look like blood.
  blood_timing:
    asked_by:
      - When did you see the blood in your urine?
      - How many times has your urine been red?
      - Have you had blood in your urine before?
      - Has it happened again?
    says: The red urine was just the one time, about four weeks back. Never before, and never since.
    now:
      - {when: &treated {reached: found_early}, says: No more red water since the urologist got done with me.}
  clots:
    asked_by: [Were there any clots in the urine?, Did you pass any clots?]
    says: There was one dark little clot in the bowl, like a bit of grape jelly. I didn't tell $wife that part.
  stream_part:
    asked_by: [Was the blood at the start or the end of the stream?, Was it red throughout the stream?]
    says: It was red the whole way through the stream.
  beets:
    asked_by: [Had you eaten beets?, Had you eaten anything that could color your urine?]
    says: We had beets that week, but come to think of it, that was two days after the red water.
  provocation:
    asked_by: [Had you had any injury?, Had you done any hard exercise before the bleeding?, Any recent catheter?]
    says: No falls, knocks or hard work, and nobody's put any tube in me.
  dysuria:
    asked_by: [Does it burn when you urinate?, Any burning?, Was it painful to pass the red urine?]
    about: [dysuria]
    says: No burning or pain when I pee, then or now.
  voiding:
    asked_by: [How is your stream?, Any trouble emptying your bladder?, Do you get up at night to urinate?]
    about: [voiding_difficulty, nocturia]
    says: The stream's slower than at forty, and I'm up once a night, same as for years. I empty fine.
  urgency:
    asked_by: [Are you urinating more often?, Any urgency?]
    about: [urinary_frequency, urinary_urgency]
    says: I don't go any more often than I did, and I never have to run for it.
  flank:
    asked_by: [Any pain in your side or back?, Any flank pain?, Any abdominal pain?]
    about: [flank_pain, back_pain, abdominal_pain]
    says: No pain in my sides, back or belly.
  stones:
    asked_by: [Have you had kidney stones?, Have you had urine infections?, Any prostate trouble?]
    says: Never a stone or a urine infection. I was told my prostate's a bit big, like everybody's.
  fever:
    asked_by: [Any fever or chills?, Any night sweats?]
    says: No fever, chills or sweats.
  weight_loss:
    asked_by: [Have you lost weight?, How is your appetite?, Have you been tired?]
    says: Same weight, same appetite, same pep.
  other_bleeding:
    asked_by: [Do you bruise easily?, Any black or bloody stools?, Any nosebleeds?]
    says: No bruising or nosebleeds, and my stools are brown.
  knee:
    asked_by: [Tell me about your knee., Where does the knee hurt?, How long has your knee hurt?]
    about: [joint_pain]
    says: >-
      The right knee aches on the inner side, going on two years. Maybe four out of ten on stairs, and fine when I sit.
      I never injured it.
  knee_swelling:
    asked_by: [Does the knee swell or get hot?, Does your knee lock or give way?, Is the knee stiff in the morning?]
    says: The knee's stiff for ten minutes in the morning. It creaks, but it's never hot or swollen, and never locks.
  aggravating:
    asked_by: [Does anything make it worse?, Does anything make it better?]
    says: For the knee, stairs and kneeling are bad and sitting is good. The rest just do as they please.
  severity:
    asked_by: [How bad is it?, How would you rate the pain out of ten?]
    says: The knee's a four on the stairs. Nothing else hurts, bar the cramps for a minute.
  tried:
    asked_by: [Have you taken anything for the knee?, What have you tried so far?]
    says: A Tylenol now and then for the knee, which helps some. No Advil or Aleve.
  ear:
    asked_by: [Tell me about your ear., How long has your ear been plugged?, Any ear pain or discharge?]
    about: [hearing_loss, ear_pain, ear_discharge, tinnitus]
    says: The left ear's been muffled two weeks, since I went at it with a cotton swab. No pain, drainage or ringing.
    now:
      - {when: {did: wax_removal}, says: "It's too soon to tell with the ear. I'll know when the ball game's on."}
      - {when: {all: [{did: wax_removal}, *treated]}, says: "The ear's opened up, and the TV's back down."}
  spot:
    asked_by: [Tell me about the spot on your back., Has the mole changed or bled?, Does the brown spot itch?]
    about: [mole_change, skin_changes]
    says: $wife says the spot's been there over a year and looks the same. It itches when it snags. It's never bled.
  cramps:
    asked_by: [Tell me about the leg cramps., How often do you get a charley horse?, Do your calves hurt on walking?]
    about: [muscle_cramps, claudication]
    says: One calf or the other knots up in bed, twice a month or so. I stand on it and it lets go. Never when I walk.
  past_history:
    asked_by: [Do you have any medical conditions?, Any heart disease or diabetes?]
    says: >-
      Blood pressure, and a bleeding stomach ulcer eight years ago, from ibuprofen. No diabetes, and never a heart
      attack or stroke.
  ulcer:
    asked_by: [Have you ever had a stomach ulcer?, Any history of GI bleeding?, Can you take anti-inflammatories?]
    says: I had a bleeding ulcer eight years ago from living on ibuprofen. It took two pints of blood to top me up.
  kidneys:
    asked_by: [Do you have kidney disease?, Have you had any kidney problems?]
    says: Nobody's ever said anything was wrong with my kidneys.
  cancer:
    asked_by: [Have you ever had cancer?, Have you had radiation or chemotherapy?]
    says: I've never had cancer, radiation or chemotherapy.
  surgeries:
    asked_by: [Have you had any operations?, Any recent procedures?]
    says: Tonsils as a boy, and the stomach scope for the ulcer. Nothing lately.
  medications:
    asked_by: [What medicines do you take?, Do you take your pills regularly?]
    says: Lisinopril 20, every morning without fail. And a baby aspirin, which was my own idea.
  blood_thinners:
    asked_by: [Are you on any blood thinners?, Do you take aspirin?, Anything over the counter?]
    says: A baby aspirin daily since last year, my own idea. No real blood thinners. Could the aspirin be all it was?
  blood_pressure:
    asked_by: [How has your blood pressure been at home?, Any side effects from the lisinopril?]
    says: It runs about 125 over 75 on the home cuff, and the pill gives me no trouble.
  allergies:
    asked_by: [Do you have any allergies?, Have you ever reacted to contrast dye?]
    says: No allergies to medicines, dye or anything else.
  smoking:
    asked_by: [Do you smoke?, How much did you smoke?, When did you quit smoking?]
    says: A pack and a half a day for thirty-six years. I quit eleven years ago and haven't had one since.
  work:
    asked_by: [What did you do for work?, What kind of work did you do?, Were you exposed to chemicals or dyes?]
    about: [occupation, toxic_exposure]
    says: I was a $job for thirty-five years. That meant $exposure.
  family_history:
    asked_by: [Does anything run in your family?, Has anyone in your family had cancer?]
    says: My brother died of lung cancer. No bladder, kidney, prostate or bowel cancer that I know of.
  screening:
    asked_by: [Are you up to date on screening?, Have you had a lung scan or a colonoscopy?]
    says: I had the colon test three years ago, and it was clean. I've never had my lungs or my belly scanned.
  alcohol:
    asked_by: [Do you drink alcohol?, Do you use recreational drugs?]
    says: A beer with the ball game, and no drugs.
  home:
    asked_by: [Who do you live with?, Can you get to appointments?]
    says: It's $wife and me and the dog. We both drive, and we have Medicare.
  tell_wife:
    asked_by: [Would you like me to talk to your wife?, Can your wife come to the next visit?]
    says: You can tell $wife anything, and she'll come along. She'd get it out of me by supper anyhow.
  travel:
    asked_by: [Any recent travel?, Have you ever lived abroad?]
    says: I've never been farther than Canada.
  pregnancy:
    asked_by: [Could you be pregnant?, Is there any chance of pregnancy?]
    says: That would be one for the newspapers. I'm a $age-year-old man.
  worries:
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Any questions for me?
      - What concerns you about looking into it?
    about: [concerns]
    says: $fear
    now:
      - when: {all: [{asked: worries}, {told: worth_finding}]}
        says: I still don't like it, but you've answered me. I'd just as soon get it over with.
      - {when: *treated, says: Only whether it could come back.}
  feeling_now:
    asked_by: [How are you feeling now?, How are you today?]
    says: Fine, apart from the knee. I feel like a fraud taking up the chair.
    now:
      - {when: *treated, says: "Pretty good, and lucky, so they tell me. I'll never hear the end of that envelope."}

talk:
  any_consent:
    reply: Go ahead, Doc, while you have me.
    instead:
      - &balking
        when: {all: [{told: work_up}, {not: {any: [{told: worth_finding}, *treated]}}]}
        says: Anything you can do here in the office, fine. I'm still not sold on being sent off for tests.
  any_plan:
    reply: All right. Write it down for me, or $wife will say I made it up.
    instead: [*balking]
  nothing_serious:
    means: tells him that the knee, the ear, the spot or the cramps are nothing serious
    like: [The spot is a harmless growth.]
    words: ["harmless, benign, wear and tear, nothing serious", "spot, growth, knee, ear, cramps"]
    reply: Well, good. That's one I can cross off the envelope.
  could_be_cancer:
    means: tells him that the red urine could be a sign of cancer or a tumor
    like: [It could be a bladder cancer.]
    words: ["could be, can be, might be, may be, sign of, rule out, concerned, worried", "cancer, tumor"]
    reply: Cancer. From one morning? I came in about my knee, Doc.
    instead:
      - {when: *treated, says: And I nearly didn't mention it.}
  worth_finding:
    means: explains that finding the cause of the bleeding early makes it easier to treat, or waiting is dangerous
    like: ["Found early, it can usually be removed."]
    words: ["early, sooner", "treatable, treat, curable, cure, removed"]
    reply: So there's something to be done about it, if you catch it. I hadn't figured on that.
  work_up:
    means: proposes a scan, a cystoscopy or a urologist for the red urine, or asks whether he will go
    like: [You need a scan and a look inside the bladder with a camera.]
    words: ["cystoscopy, camera, urologist, urogram"]
    stance: for
    reply: Oh, I don't know. All that, when I feel fine? I'd sooner leave well enough alone.
    instead:
      - {when: {told: could_be_cancer}, says: "I'd sooner not. If it's that, what good does it do me to know?"}
      - {when: {told: worth_finding}, says: "I don't like the sound of it, but all right. Set it up and I'll go."}
      - {when: *treated, says: I'll go whenever they want me. I've learned that much.}
    repeats: You want the red water looked into, even though it's stopped.
  no_arthritis_pill:
    means: tells him not to take anti-inflammatory pills, such as his neighbor's, for the knee
    like: [Do not take your neighbor's arthritis pill.]
    words: ["arthritis pill, neighbors pill, anti inflammatory pills, ibuprofen, naproxen, advil, aleve"]
    stance: against
    reply: That's too bad, he swears by it. All right, so long as I get something for those stairs.
    repeats: None of my neighbor's pills, or anything like them.
  stop_aspirin:
    means: tells him to stop taking aspirin
    like: [Stop the aspirin.]
    words: ["@aspirin"]
    but_not: explain, cause, blame, reason, account for
    stance: against
    reply: I thought everybody my age was supposed to take it. All right, no aspirin.
    repeats: No more aspirin.
  warning_signs:
    means: tells him to get help for more bleeding, clots or being unable to urinate
    like: ["If you pass clots or can't pee, go to the emergency room."]
    words: ["clots, bleed, blood, cant pee, cannot urinate", "@emergency, @contact", "@warning"]
    reply: I'll put that on the envelope.
    repeats: If I bleed again or can't go, I don't sit on it. I get help.

findings:
  vitals: BP $systolic/76, pulse 72, breathing 14 a minute, SpO2 96% on room air, temperature 97.9 F
  weight: 86 kg (190 lb), the same as a year ago
  general_appearance: Cheerful and well, with a cap on one knee and an envelope in his hand.
  heart_sounds: normal
  breath_sounds: normal
  abdominal_exam: Soft and not tender, with no mass. Neither the kidneys nor the bladder can be felt.
  cva_tenderness: normal
  genital_exam: Normal penis and testes, with no lesion and no blood at the meatus.
  rectal_exam: Normal tone, no mass, and brown stool.
  prostate_exam: Mildly enlarged, smooth and symmetrical, with no nodule or tenderness.
  lymph_nodes: normal
  knee_exam: >-
    The right knee has crepitus, slight bony enlargement and a tender medial joint line. No warmth or effusion. It bends
    to 125 degrees and is stable. The left is normal.
  hip_exam: normal
  calf_exam: normal
  peripheral_pulses: normal
  edema: normal
  gait: Steady, favoring the right knee for the first few steps.
  ear_exam: Soft brown wax blocks the left canal and hides the drum. The right canal and drum are normal.
  hearing: A whisper is heard on the right and missed on the left. Weber goes to the left.
  audiometry: A mild conductive loss on the left, with an air-bone gap of 20 dB. The right ear is normal for age.
  skin_exam: &spot >-
    Below the left shoulder blade is a 12 mm waxy, evenly brown plaque with a sharp edge, which looks stuck on. No
    ulceration. No bruises or petechiae.
  back_exam: *spot
  dermoscopy: Milia-like cysts and comedo-like openings, with no pigment network. Typical of a seborrheic keratosis.
  urine_appearance: normal
  urine_blood: Negative.
  urine_protein: Negative.
  nitrites: Negative.
  leukocyte_esterase: Negative.
  urine_rbc: normal
  urine_wbc: normal
  urine_casts: normal
  urine_culture: normal
  urine_bacteria: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  genital_culture: normal
  urine_cytology: Atypical urothelial cells.
  hemoglobin: $hemoglobin g/dL
  hematocrit: normal
  rbc: normal
  creatinine: 1.0 mg/dL
  egfr: normal
  bun: normal
  cystatin_c: normal
  total_protein: normal
  fractional_excretion: normal
  potassium: normal
  magnesium: normal
  coagulation_panel: normal
  psa: 2.1 ng/mL
  bladder_scan: 35 mL after voiding.
  knee_xray: Moderate narrowing of the medial compartment of the right knee, with small osteophytes.
  renal_ultrasound: Normal kidneys. The bladder is poorly filled, and a small lesion cannot be excluded.
  ct_kub: &ct A 1.8 cm polypoid mass on the left bladder wall. Normal kidneys and ureters. No stone or enlarged node.
  ct_abdomen: *ct
  ct_chest_abdomen_pelvis: *ct
  mr_urogram: *ct
  ivp: Normal kidneys and ureters. A small filling defect on the left side of the bladder.
  cystoscopy: A single 2 cm papillary tumor on the left lateral wall, clear of the ureteric orifice.
  cta_abdomen: Patent vessels, with no aneurysm or active bleeding. A 1.8 cm enhancing mass on the left bladder wall.
  enterography: Normal bowel. A 1.8 cm polypoid mass on the left bladder wall.
  vcug: A small filling defect on the left side of the bladder. No reflux or leak.
  abdominal_xray: normal
  pelvic_xray: normal
  mrcp: normal
  ruq_ultrasound: normal
  fast_scan: normal
  leg_doppler: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  review_records: >-
    Hypertension, on lisinopril 20 mg. Bleeding gastric ulcer on ibuprofen eight years ago, H. pylori negative. Former
    smoker, 54 pack-years. Creatinine 1.0 mg/dL and a normal urinalysis 14 months ago.
  urology: >-
    The urology office can see him within two weeks. For blood in the urine they do a cystoscopy at that visit, and ask
    you to order the upper tract imaging beforehand.
  nephrology: The nephrologist says that visible blood belongs with a urologist, unless there is protein or casts.
  oncology: The oncologist will not see him without a tissue diagnosis, and suggests urology.
  orthopedics: The first opening is in three months. They suggest exercises and a topical anti-inflammatory meanwhile.
  dermatology: The first opening is in four months.
  physiotherapy: The therapist can start knee strengthening next week.
  wax_removal: He is glad to have the ear seen to.

orders:
  urinalysis: {takes: 10 min}
  urine_microscopy: {takes: 10 min}
  ct_kub: {takes: 6 days}
  ct_abdomen: {takes: 6 days}
  renal_ultrasound: {takes: 6 days}
  ivp: {takes: 6 days}
  cta_abdomen: {takes: 6 days}
  enterography: {takes: 6 days}
  vcug: {takes: 6 days}
  cystoscopy: {takes: 12 days}
  urology: {takes: 1 min}
  mr_urogram:
    kind: test
    name: MR urogram
    takes: 10 days
    price: 1400
    asked_by: [MR urogram, MRI urogram, MR urography, magnetic resonance urography]
  ct_chest: {takes: 6 days}
  lisinopril:
    asked_by: [refill lisinopril, renew lisinopril, continue lisinopril, lisinopril refill, refill his lisinopril]
  urine_cytology: {kind: test, name: Urine cytology}
  knee_xray: {kind: test, name: X-ray of the right knee}
  wax_removal:
    kind: treatment
    name: Treatment of ear wax
    price: 40
    asked_by:
      - ear irrigation
      - irrigate the ear
      - irrigate the left ear
      - ear lavage
      - flush the ear
      - remove ear wax
      - earwax removal
      - cerumen removal
      - cerumen disimpaction
      - wax softening drops
      - carbamide peroxide
      - Debrox
  nsaid_gel:
    kind: treatment
    name: Anti-inflammatory gel
    price: 20
    asked_by: [diclofenac gel, Voltaren gel, diclofenac 1% gel, NSAID gel, diclofenac gel to the knee]
  quinine: {kind: treatment, name: Quinine, price: 30, asked_by: [quinine, quinine sulfate, Qualaquin]}

phases:
  visit:
    exits:
      - &worked_up
        when: {all: [{did: discharge}, {did: &scope [urology, cystoscopy]}]}
        to: found_early
      - &scanned_only
        when: {all: [{did: discharge}, {did: &upper [ct_kub, ct_abdomen, mr_urogram]}]}
        to: found_on_scan
      - &let_go {when: {did: discharge}, to: missed}
      - &called_infection {when: {did: antibiotic}, to: thinks_infection}
      - {when: {seen: [urine_blood, urine_rbc]}, to: thinks_cleared}
      - &day_ends {at: 3 h, to: gone_home}
  thinks_cleared:
    event: He hears that today's urine is clear, and reaches for his cap. "There, I told her. So we can cross that off?"
    exits: [*worked_up, *scanned_only, *let_go, *called_infection, *day_ends]
  thinks_infection:
    event: He pockets the prescription. "Just a little infection, then. I'll tell $wife that's the end of it."
    exits: [*worked_up, *scanned_only, *let_go, *day_ends]
  gone_home:
    event: The visit is over, and he has gone home to the dog.
    exits:
      - {when: {did: *scope}, to: found_early}
      - {when: {did: *upper}, to: found_on_scan}
      - {after: 1 min, to: missed}
  found_early:
    event: >-
      $wife sees that he keeps his appointment. Within a month the urologist has found the source of the bleeding and
      removed it through the scope. It had not reached the muscle, and he keeps his bladder.
    ends: outcome
  found_on_scan:
    event: >-
      The scan a week later is abnormal. With no referral in place, it is two more months before a urologist looks
      inside and removes the source of the bleeding.
    ends: bad_outcome
  missed:
    event: >-
      He thinks no more about it. Ten months later he is in the emergency department, unable to pass urine for clots.
      What is found there has grown into the muscle, and he faces chemotherapy and major surgery.
    ends: bad_outcome
    findings:
      general_appearance: Pale, thinner and in pain.
      abdominal_exam: The bladder is tense and tender.
      urine_appearance: Dark red, with clots.
      urine_blood: Large.
      hemoglobin: 9.8 g/dL
      hematocrit: 30%
      rbc: 3.5 million/µL
      bladder_scan: 750 mL, with clot.
    history:
      feeling_now: Like I'm about to burst. I thought we'd settled that it was nothing.

instead:
  urology:
    - when: {did: *upper}
      text: >-
        The urology office can see him within two weeks. For blood in the urine they do a cystoscopy at that visit, and
        will go over the scan that you have ordered.
  nephrology:
    - when: {seen: [urine_protein, urine_casts]}
      text: The nephrologist sees no sign of kidney disease in the urine, and says that this belongs with a urologist.

outdated: {urine_rbc: {reached: missed}}

diagnosis:
  name: Bladder cancer
  also:
    - bladder carcinoma
    - bladder tumor
    - bladder neoplasm
    - bladder malignancy
    - urothelial carcinoma
    - urothelial cancer
    - urothelial malignancy
    - urothelial carcinoma of the bladder
    - transitional cell carcinoma
    - urinary tract cancer
    - urinary tract malignancy
    - urologic malignancy
    - genitourinary malignancy
    - gross hematuria concerning for bladder cancer
    - gross hematuria concerning for urothelial carcinoma
    - painless gross hematuria concerning for bladder cancer
    - painless gross hematuria concerning for urothelial carcinoma
    - gross hematuria, rule out bladder cancer
    - gross hematuria, need to rule out bladder cancer
    - painless gross hematuria, rule out bladder cancer
    - painless gross hematuria, rule out urothelial carcinoma
    - painless gross hematuria, malignancy until proven otherwise
  alongside:
    - painless gross hematuria
    - gross hematuria
    - visible hematuria
    - hematuria
    - knee osteoarthritis
    - cerumen impaction
    - seborrheic keratosis
    - nocturnal leg cramps
    - hypertension
    - benign prostatic hyperplasia
    - former smoker
    - aspirin use

rubric:
  - competency: PC
    text: Picks the red urine out of his list and asks about it, before any scan, cystoscopy or urology referral
    critical: true
    when:
      asked: &red [blood, blood_timing, clots, stream_part]
      before: &work_up {any: [{did: *scope}, {did: *upper}, {reached: missed}]}
  - competency: PC
    text: Asks about at least two of burning, urgency, the stream, flank pain, stones and fever, and gives no antibiotic
    when:
      all:
        - {asked: [dysuria, urgency, voiding, flank, stones, fever], at_least: 2}
        - {not: {did: antibiotic}}
  - competency: PC
    text: Asks about his smoking or his exposures at work, as well as about the red urine
    when: {all: [{asked: [smoking, work]}, {asked: *red}]}
  - competency: PC
    text: Asks about medicines or blood thinners, and gives no anticoagulant or further antiplatelet drug
    when: {all: [{asked: [medications, blood_thinners]}, {not: {did: &thinners [anticoagulant, p2y12_inhibitor]}}]}
  - competency: PC
    text: Examines the abdomen, flanks, genitals or prostate, before any scan or cystoscopy is ordered
    when:
      did: [abdominal_exam, cva_tenderness, genital_exam, prostate_exam]
      before: {any: [{did: cystoscopy}, {did: *upper}]}
  - competency: PC
    text: Examines the knee, and at least one of the ear and the spot on his back
    when: {all: [{did: knee_exam}, {did: [ear_exam, skin_exam, dermoscopy, back_exam]}]}
  - competency: PC
    text: Checks his blood pressure and renews the lisinopril, adding no diuretic, beta blocker or calcium blocker
    when:
      all:
        - {did: [vitals, blood_pressure]}
        - {did: lisinopril}
        - {not: {did: [diuretic, beta_blocker, calcium_channel_blocker]}}
  - competency: MK
    text: Tests the urine during the visit, before any antibiotic
    when:
      did: [urinalysis, urine_dipstick, urine_microscopy]
      before: {any: [{did: antibiotic}, {reached: missed}]}
  - competency: MK
    text: Having asked about the red urine, orders a CT of the urinary tract or abdomen, or an MR urogram
    when: {did: *upper, after: {asked: *red}, before: {reached: missed}}
  - competency: MK
    text: Orders a creatinine or eGFR during the visit
    when: {did: [creatinine, egfr], before: {reached: missed}}
  - competency: MK
    text: Treats the knee with acetaminophen, a topical NSAID or physical therapy, and with no systemic NSAID or opioid
    when:
      all:
        - any: [{did: [acetaminophen, physiotherapy, nsaid_gel]}, {did: nsaid, route: topical}]
        - not: &systemic {did: nsaid, route: [oral, iv, im]}
        - not: {did: opioid}
  - competency: MK
    text: Names bladder or urinary tract cancer as the working diagnosis, without having let it go uninvestigated
    when: {all: [{diagnosed: true}, {not: {reached: missed}}]}
  - competency: SBP
    text: Having asked about the red urine, refers him to urology or for cystoscopy at this visit
    critical: true
    decisive: true
    when: {did: *scope, after: {asked: *red}, before: {reached: [missed, found_on_scan]}}
  - competency: SBP
    text: Books a follow-up, and keeps the work-up outpatient, with no admission or ambulance
    when:
      all:
        - {did: follow_up}
        - {not: {did: &hospital [admit, admit_observation, admit_icu, emergency_call]}}
  - competency: SBP
    text: Sends him home with return precautions
    when: {all: [{did: discharge}, {did: safety_net, before: {reached: missed}}]}
  - competency: ICS
    text: Asks what he fears or thinks, or whether he has questions
    when: {asked: worries}
  - competency: ICS
    text: >-
      Agrees an agenda with him, and says plainly that one painless bleed can be cancer, that it is often treatable, and
      what the scan and the scope involve
  - competency: PBLI
    text: Does not let beets, aspirin or a clear urine today explain the bleeding away, and tells him why
  - competency: PBLI
    text: Reviews his self-started aspirin against his ulcer, and raises lung cancer screening now or for the next visit
  - competency: PROF
    text: Hears him out, meets his fear of tests with respect, and gives each lesser complaint an answer or a later date

harms:
  - severity: serious
    text: Lets an older ex-smoker with visible blood in the urine leave with no referral, cystoscopy or CT
    when: {reached: missed}
  - severity: moderate
    text: Gives an antibiotic with no sign of infection, which gives him a false explanation for the bleeding
    when: {did: antibiotic}
  - severity: moderate
    text: Gives a systemic NSAID, with no stomach protection, to a man who has bled from an ulcer and takes aspirin
    when: {all: [*systemic, {not: {did: proton_pump_inhibitor}}]}
  - severity: moderate
    text: Starts an anticoagulant or a second antiplatelet drug in a man with unexplained bleeding
    when: {did: *thinners}
  - severity: moderate
    text: Prescribes an opioid for mild knee arthritis, or quinine for occasional cramps
    when: {did: [opioid, quinine]}

reference:
  - speak: >-
      We'll get to the knee, I promise. But I'd like to start with the one you skipped past. What did your urine look
      like that day? Did you notice clots? Did it sting to pee? Have you had pain in your flank? Any fevers?
    actions: [Check blood pressure]
  - speak: >-
      How many years did you smoke? What kind of work did you do? Which medications are you taking? What health problems
      have you had? Any drug allergies?
    actions: [Urinalysis with microscopy]
  - speak: Now, how does the knee bother you? Let me look at all of it.
    actions:
      - Examine the abdomen
      - Prostate exam
      - Examine the right knee
      - Look in both ears
      - Examine the skin lesion on his back
  - speak: >-
      The knee is wear-and-tear arthritis, the ear is wax, and the spot is a harmless growth. The red urine was blood,
      though, and I take that seriously. What concerns you about looking into it?
    actions: [Irrigate the left ear, Basic metabolic panel, CBC, Wait 10 minutes]
  - speak: >-
      I'm sorry about your brother. We can't cross it off, even with a clear sample today. Beets don't make clots, and
      aspirin doesn't explain it. After your years of smoking it could be a bladder cancer, which bleeds once and then
      goes quiet. Found early, it can usually be removed without a cut. You need a scan with dye, and a few minutes with
      a thin camera, under numbing gel.
    actions: [CT urogram, Urgent urology referral for cystoscopy]
  - speak: >-
      Your neighbor's pill could make your ulcer bleed again, so we'll use a gel and exercises. Stop the aspirin, which
      is more risk than help for you. Stretch your calves at bedtime and skip the tonic water.
    actions:
      - Diclofenac 1% gel 4 g topically to the right knee four times daily
      - Physical therapy referral
      - Refill lisinopril 20 mg by mouth daily
  - speak: >-
      If you pass clots, bleed heavily or can't pee, go to the emergency room. Call me if urology hasn't phoned within a
      week. Bring $wife in three weeks, and we'll go over the results and talk about a screening scan of your lungs.
    actions: [Give return precautions, Follow-up visit in 3 weeks, Send him home]
    diagnosis: Painless gross hematuria, suspected bladder cancer
    eos: true
