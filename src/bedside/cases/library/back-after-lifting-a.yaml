format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A bad lift at work
specialty: orthopedics
tags: [well]
twin: back-after-lifting-b
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 36 to 44
  work:
    - {job: baker, load: a fifty-pound sack of flour, place: bakery}
    - {job: dog groomer, load: a wet Labrador, place: grooming shop}
    - {job: florist, load: a potted palm, place: flower shop}
  side:
    - {leg: left, other: right}
    - {leg: right, other: left}
  pulse: 76 to 90
  systolic: 122 to 136
  first_words:
    - >-
      I picked up $load two days ago and did something to my back, and it's going down my $leg leg. I have a business
      to run, so whatever gets me moving fastest, let's do that.
    - >-
      Sorry, I'd rather stand. I lifted $load two days ago, and my lower back has been killing me since, right down
      into the $leg leg. I can't afford to be laid up like this.
  tried:
    - One Tylenol, 500 milligrams, last night, and a bag of frozen peas. Nothing today.
    - I iced it, and took a single 500-milligram Tylenol at bedtime. I haven't had anything today.
patient:
  age: $age years
  sex: female
  weight: 74 kg
  allergies: []
  medicines: [levothyroxine, acetaminophen]
briefing: >-
  You are the physician in the fast-track area of a hospital emergency department, at 10 am on a weekday. The hospital
  has a laboratory, CT, MRI, operating rooms and the usual specialists on call. A $age-year-old woman has walked in
  with back pain. Nothing has been done yet. See her, and settle where she goes next.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about it?]
    says: >-
      I was alone at the $place, so I bent down for $load and turned with it. Something grabbed, low in my back. I
      finished the day, and next morning I could hardly get my socks on.
  onset:
    asked_by: [When did this start?, How long have you had the pain?, Did it come on suddenly?]
    says: The day before yesterday, about three in the afternoon. It caught all at once and tightened up overnight.
  mechanism:
    asked_by: [What were you doing when it began?, How did you hurt your back?, What were you lifting?]
    says: Lifting $load off the floor and twisting at the same time. I know, bend your knees.
  trauma:
    asked_by: [Did you fall?, Have you had an accident or a blow to the back?]
    about: [trauma, falls]
    says: I didn't fall, and nothing hit me. It was only the lift.
  location:
    asked_by: [Where is the pain?, Can you point to where your back hurts?]
    says: Low down in my back, about belt level, more on the $leg.
  severity:
    asked_by: [How bad is it?, How would you rate it out of ten?]
    says: Five out of ten if I keep still, and eight when I move wrong.
  tried:
    asked_by: [Have you taken anything for it?, What have you tried so far?, Have you had any painkillers?]
    says: $tried
  fever:
    asked_by: [Have you had a fever?, Any chills or night sweats?]
    says: No fever, chills or sweats.
  infection:
    asked_by: [Have you had any recent infections?, Have you been ill recently?]
    says: I haven't had an infection of any kind lately, not even a cold.
  weight_loss:
    asked_by: [Have you lost weight without trying?, How is your appetite?]
    says: My weight hasn't changed, and I'm eating fine.
  cancer:
    asked_by: [Have you ever had cancer?, Any history of a tumor?]
    says: I've never had cancer.
  steroids:
    asked_by: [Have you taken steroids such as prednisone?, Do you have a weak immune system?, Any osteoporosis?]
    says: I've never been on steroids, and there's nothing wrong with my immune system or my bones.
  drugs:
    asked_by: [Do you use recreational drugs?, Have you ever injected drugs?]
    says: I don't use drugs, and I've never injected anything.
  belly:
    asked_by: [Any abdominal pain?, Any nausea or vomiting?]
    says: My stomach doesn't hurt, and I haven't felt queasy or thrown up.
  past_history:
    asked_by: [Do you have any medical conditions?, Are you diabetic?]
    says: An underactive thyroid, and that's all. No diabetes, and no stomach, kidney or heart trouble.
  nsaid_risks:
    asked_by: [Have you ever had a stomach ulcer?, Any kidney disease?, Can you take ibuprofen?]
    says: I've never had an ulcer, bleeding or kidney trouble. Ibuprofen agrees with me; we were just out of it.
  surgeries:
    asked_by: [Have you had any operations?, Any back surgery or spinal injections?]
    says: I had my tubes tied six years ago. Nobody has ever operated on my back or put a needle in it.
  anesthetics:
    asked_by: [Have you had any problems with anesthesia?, Have you had a general anesthetic before?]
    says: I was put under once, to have my tubes tied, and I had no trouble with it.
  metal:
    asked_by: [Do you have a pacemaker or any metal implants?, Are you claustrophobic?]
    says: No pacemaker, no implants and no metal in me. Small spaces don't bother me.
  medications:
    asked_by: [What medicines do you take?, Are you on any blood thinners?]
    about: [medications, blood_thinners]
    says: Levothyroxine, 75 micrograms every morning. No blood thinners, and nothing else regularly.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: I'm not allergic to anything.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: I'm not pregnant. My tubes are tied, and my period came on time ten days ago.
  family_history:
    asked_by: [Does anything run in your family?, Does anyone in your family have back trouble?]
    says: My father had a back operation at fifty and was never the same. My mother has the thyroid thing too.
  smoking:
    asked_by: [Do you smoke?, Have you ever used tobacco?]
    says: I've never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?, How much do you drink?]
    says: A glass of wine on a Saturday.
  work:
    asked_by: [What do you do for work?, Could you do lighter duties at work?]
    says: I'm a $job, and the $place is mine. I have one part-timer who could do the lifting if I paid her more hours.
  home:
    asked_by: [Who do you live with?, Is there anyone who can help at home?, How did you get here?]
    says: I live with my husband and our two boys. He dropped me off, and he'll come back when I call.
  contact:
    asked_by: [Who should we call for you?, Would you like us to phone anyone?]
    says: My husband is the one to call. He keeps his phone on him, and he can drive me.
  mood:
    asked_by: [How has your mood been?, Are you under a lot of stress?]
    says: I'm not down. Just the usual stress of making the rent on the $place.
  last_meal:
    asked_by: [When did you last eat?, Have you had anything to eat or drink today?]
    says: Toast and a coffee at six this morning, and nothing since.
  radiation:
    asked_by:
      - Does it spread anywhere?
      - Where does the pain go?
      - How far down the leg does it go?
      - How far does the pain travel?
      - Does the pain go below the knee?
      - Is the pain in both legs?
    about: [radiation, leg_pain]
    says: Into the $leg buttock and halfway down the back of the thigh. Never past the knee, and never the $other leg.
  character:
    asked_by: [What does it feel like?, "Is it sharp, aching or burning?"]
    says: A deep, tight ache, with a grab when I move. The thigh just aches. Nothing electric or burning.
  aggravating:
    asked_by: [Does anything make it worse?, Is it worse when you cough or sneeze?]
    says: Bending, twisting and getting out of a chair. Coughing doesn't send it anywhere.
  relieving:
    asked_by: [Does anything make it better?, Does it ease with rest?]
    says: A hot shower, or lying with my knees up. It loosens once I've walked around a bit.
  course:
    asked_by: [Is it getting better or worse?, Is it constant or does it come and go?]
    says: Yesterday was the worst. Today's about the same, maybe a hair better. It comes with moving.
  night:
    asked_by: [Does the pain wake you at night?, How are you sleeping?]
    says: It catches if I roll over, and then I go back to sleep. Lying still is fine.
  previous:
    asked_by: [Have you had this before?, Any back problems in the past?]
    says: I tweaked it four years ago, and it cleared up by itself in two weeks.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?, Is there anything embarrassing to mention?]
    says: Only the back and the leg. Otherwise I feel like myself.
  numbness:
    asked_by: [Any numbness or tingling?, Any pins and needles in your legs or feet?]
    says: Nothing's numb or tingling in my legs or feet.
    now: Nothing's numb or tingling, and nothing has been.
  weakness:
    asked_by: [Any weakness in your legs?, Do you trip or drag a foot?, Any trouble walking?]
    says: My legs are as strong as ever. I walk slowly because it hurts, but I don't trip.
  bladder:
    asked_by:
      - Any trouble passing urine?
      - Have you lost control of your bladder?
      - Any bladder or bowel problems?
      - Do you feel that you empty completely?
      - Have you had accidents with urine?
    about: [urinary_symptoms, voiding_difficulty, urinary_incontinence]
    says: I pee like always. I feel when I need to, it starts right away, and I empty. No leaks, burning or blood.
    now: I'm peeing normally, with no leaks.
  bowels:
    asked_by: [Have you lost control of your bowels?, Are you constipated?]
    about: [bowel_habit, fecal_incontinence, constipation]
    says: My bowels moved normally this morning, and I've had no accidents.
  saddle:
    asked_by: [Any numbness between your legs?, Does it feel normal when you wipe?, Any numbness in your genitals?]
    about: [saddle_numbness]
    says: Everything feels normal between my legs and when I wipe. Nothing's numb.
    now: It all feels normal between my legs.
  sex:
    asked_by: [Any change in sexual function?, Has sensation during sex changed?]
    says: We haven't tried since I did this, but I've noticed nothing different.
  worries:
    asked_by: [What worries you most?, What do you think is going on?, Do you have any questions?]
    about: [concerns]
    says: >-
      That I've slipped a disc and I'll end up like my dad. My sister says not to leave without an MRI and some
      Percocet. And should I be staying in bed?
  feeling_now:
    asked_by: [How are you feeling now?, Is it any better now?]
    says: About the same. Stiff and sore.

findings:
  vitals: BP $systolic/78, pulse $pulse, breathing 14 a minute, SpO2 99% on room air, temperature 98.2 F
  weight: 74 kg (163 lb)
  height: 167 cm (5 ft 6 in)
  bmi: 26.5 kg/m2
  consciousness: normal
  hip_exam: Both hips rotate fully and without pain.
  knee_exam: normal
  calf_exam: normal
  peripheral_pulses: normal
  cva_tenderness: normal
  cervical_spine_exam: normal
  skin_exam: No rash, bruising or needle marks.
  plantar_response: Downgoing on both sides.
  tone: normal
  cbc: normal
  esr: normal
  crp: normal
  bmp: normal
  urinalysis: normal
  urine_hcg: Negative.
  review_records: Hypothyroidism, on levothyroxine. Tubal ligation. No spinal imaging, and no controlled prescriptions.
  general_appearance: Looks well. She stands with a hand on her lower back and changes position carefully.
  back_exam: >-
    Tight, tender lumbar paraspinal and upper gluteal muscles on the $leg; pressing there reproduces her pain. No
    midline tenderness, step or deformity. Pain limits flexion to about half.
  straight_leg_raise: Negative on both sides. At 75 degrees she feels a pull in the back, with nothing below the knee.
  range_of_motion: Pain limits lumbar flexion and side bending to about half. The limb joints move fully.
  power: 5/5 in all four limbs, including ankle dorsiflexion, great toe extension and plantar flexion.
  reflexes: Knee and ankle jerks are 2+ and equal. No clonus.
  sensation: Light touch and pinprick are intact throughout both legs and feet.
  saddle_sensation: Light touch and pinprick are intact over the perineum and around the anus.
  gait: Slow and stiff-backed, but steady. She walks on her heels and on her toes.
  rectal_exam: Normal resting tone and a strong squeeze. No mass.
  abdominal_exam: Soft and not tender, with no mass. The bladder is not palpable.
  bladder_scan: 15 mL after voiding.
  spine_xray: Slight narrowing of the L4-L5 disc space and a straightened lordosis. No fracture or slip.
  spine_ct: A shallow L4-L5 disc bulge and mild facet arthropathy. No fracture, and the canal is wide.
  mri_spine: >-
    Disc desiccation and a shallow bulge at L4-L5, with a small annular fissure. No root or canal compression. An 11 mm
    lesion in the L2 body is probably an atypical hemangioma; follow-up imaging is suggested to exclude other causes.
  myelogram: A shallow impression on the thecal sac at L4-L5. All the roots fill.
  neurosurgery: &no_operation The surgeon says, "With normal legs and a normal bladder, there's nothing to operate on."
  orthopedics: *no_operation
  spine_service: *no_operation
  neurology: The neurologist hears of no deficit and suggests follow-up in primary care.
  physiotherapy: The therapist can see her next week, and sends over a sheet of gentle exercises.
  internal_medicine: The hospitalist sees no reason to admit someone who can walk and take pills.
  muscle_relaxant: She is told that it may make her drowsy, and not to drive on it.
  surgery: No surgeon will agree to operate.
  heat: She says that warmth helps.
  cognition: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  hcg: normal
  pelvic_xray: normal
  ct_cervical_spine: normal
  ct_abdomen: normal
  cta_abdomen: normal
  ivp: normal
  vcug: normal
  cystoscopy: normal

targeted: saddle_sensation
escalation: {needed: false}

orders:
  spine_xray: {kind: test, name: X-ray of the lumbar spine, takes: 20 min, price: 120}
  spine_ct: {kind: test, name: CT of the lumbar spine, takes: 40 min, price: 700}
  muscle_relaxant:
    kind: treatment
    name: Muscle relaxant
    price: 15
    asked_by: [muscle relaxant, muscle relaxer, cyclobenzaprine, Flexeril, methocarbamol, Robaxin, tizanidine, baclofen,
      metaxalone, orphenadrine, carisoprodol]
  heat:
    kind: care
    name: Local heat
    asked_by: [heating pad, heat pack, heat wrap, apply heat, heat therapy, warm compress, hot pack, superficial heat]
  stay_active:
    kind: care
    name: Advice to keep active
    asked_by:
      - stay active
      - staying active
      - keep active
      - remain active
      - keep moving
      - activity as tolerated
      - gentle activity
      - gentle movement
      - gentle stretching
      - back exercises
      - home exercises
      - encourage walking
      - resume normal activities
      - gradual return to activity
      - avoid bed rest
      - no bed rest
      - avoid heavy lifting
      - no heavy lifting
  bed_rest: {kind: care, name: Bed rest, asked_by: [bed rest, bedrest, strict bed rest, stay in bed]}
  spine_service:
    kind: consult
    name: Spine surgery
    takes: 10 min
    price: 350
    asked_by:
      - spine surgery
      - spinal surgery
      - spine surgery consult
      - consult spine surgery
      - spine consult
      - consult the spine service
      - call the spine team
      - ortho spine consult
  work_note:
    kind: care
    name: Note for work
    asked_by: [work note, note for work, light duty, modified duties, work restrictions]

phases:
  arrival:
    exits:
      - &doped {when: {did: &sedating [opioid, benzodiazepine]}, to: sedated}
      - &scanned {when: {seen: &imaging [mri_spine, spine_ct, spine_xray, myelogram]}, to: alarmed}
      - &home_scanned {when: {all: [{did: discharge}, {did: *imaging}]}, to: home_afraid}
      - when: {all: [{did: discharge}, {did: &simple [nsaid, acetaminophen, muscle_relaxant, heat, local_anesthetic]}]}
        to: recovered
      - &home_untreated {when: {did: discharge}, to: slow_recovery}
      - {when: {did: *simple}, to: treated}
      - {after: 75 min, to: stiffening}
  stiffening:
    event: After more than an hour with nothing for the pain she has stiffened up, and asks if she has been forgotten.
    history:
      feeling_now: Stiffer than when I came in. Nothing new, I'm just fed up.
      severity: Still five out of ten, and eight when I move.
    exits:
      - *doped
      - *scanned
      - *home_scanned
      - &home_well {when: {all: [{did: discharge}, {did: *simple}]}, to: recovered}
      - *home_untreated
      - {when: {did: *simple}, to: treated}
  treated:
    history:
      feeling_now: About the same so far. I'm giving it time to work.
    exits:
      - *doped
      - *scanned
      - *home_scanned
      - *home_well
      - {after: 30 min, to: easier}
  easier:
    event: She is moving more freely, and has walked to the water fountain and back.
    history:
      feeling_now: Still sore, but it's taken the edge off. I could manage like this.
      severity: About three out of ten now, and five when I bend.
    exits: [*doped, *scanned, *home_scanned, *home_well]
  alarmed:
    event: >-
      She has read the imaging report on her phone and is close to tears. "It says my disc is going. That's how my dad
      started." She lies down and will not bend.
    findings:
      general_appearance: Frightened, and lying rigidly on her back.
    history:
      feeling_now: Worse, now I know there's damage in there. I'm scared to move.
      worries: That report. Is my spine wearing out? Do I need a surgeon? I'm not lifting a thing until I know.
    exits:
      - *doped
      - {when: {did: discharge}, to: home_afraid}
  sedated:
    history:
      feeling_now: About the same so far. I'm giving it time to work.
    exits:
      - &home_doped {when: {did: discharge}, to: home_on_pills}
      - {after: 20 min, to: stumbled}
  stumbled:
    event: >-
      The drug has left her drowsy and sick. She gets up for the restroom, sways, and lands on one knee before a nurse
      can reach her.
    findings:
      vitals: BP 108/66, pulse 72, breathing 12 a minute, SpO2 96% on room air, temperature 98.2 F
      general_appearance: Pale and heavy-lidded, holding a basin.
      consciousness: Drowsy, but wakes to voice and is oriented.
      gait: Unsteady; she needs an arm.
      knee_exam: A fresh bruise over the $leg kneecap. The knee moves fully and bears weight.
      skin_exam: A fresh bruise on the $leg knee.
      cognition: Slow to answer, and her attention drifts. Memory and reasoning are intact.
      cognitive_screen: She is too drowsy to finish it.
    history:
      feeling_now: Woozy and sick to my stomach. The back still grabs when I move.
      belly: My stomach doesn't hurt, but I feel like throwing up.
      trauma: I never fell until just now, when I came down on my knee.
    exits:
      - *home_doped
      - {after: 2 h, to: worn_off}
  worn_off:
    event: Her head has cleared and she is steady again. Her back is as it was, and she has lost most of a working day.
    findings:
      knee_exam: A bruise over the $leg kneecap. The knee moves fully and bears weight.
    history:
      trauma: Only that tumble here, after the medicine.
      feeling_now: My head's clear again. The back is just as sore as when I came in.
      severity: It's back to five out of ten, and eight when I move.
    exits: [*home_doped]
  recovered:
    event: She goes home. She is back at the $place on light work in three days, and nearly free of pain in three weeks.
    ends: outcome
    history:
      feeling_now: Much better. I get a twinge if I bend too fast.
      severity: One out of ten, if that.
      radiation: It doesn't go down my leg anymore.
  slow_recovery:
    event: She goes home with nothing for the pain and loses a week's work. It settles by itself over five weeks.
    ends: bad_outcome
  home_afraid:
    event: >-
      She goes home and keeps rereading the imaging report. Her back settles over six weeks, but she stays wary of
      bending, and pays for a surgical opinion that finds nothing to treat.
    ends: bad_outcome
  home_on_pills:
    event: >-
      She goes home, where the drug makes her too groggy to drive or work. Her back mends no faster for it, and she
      calls a week later to ask for more.
    ends: bad_outcome

talk:
  strain:
    means: tells her that it is a strain or another back problem that is not serious
    like: [You have strained the muscles in your back.]
    words: ["strain, sprain, pulled muscle, muscular, nothing serious"]
    but_not: more than a strain
    reply: I hope you're right. I didn't know a strain could hurt this much.
    instead:
      - {when: {reached: alarmed}, says: "I want to believe that, but I can't get that report out of my head."}
  pressed_nerves:
    means: tells her that something is or may be pressing on the nerves to her bladder or bowel
    like: [A disc is pressing on the nerves to your bladder.]
    words: ["pressing, pressure, squeeze, compress, pinch", nerve, "bladder, bowel"]
    reply: From one bad lift? Now you're scaring me.
  no_scan:
    means: tells her that she does not need, or will not have, a scan or X-ray now
    like: [You do not need an MRI.]
    words: ["mri, scan, x ray, imaging"]
    stance: against
    reply: No scan? How can you tell what's wrong without looking?
    instead:
      - {when: {told: why_no_scan}, says: "All right, no scan. I'll take your word for it."}
      - {when: {did: [mri_spine, spine_ct, spine_xray, myelogram]}, says: "All right, no more pictures."}
  why_no_scan:
    means: gives a reason why a scan would not help her now, or could mislead
    like: [A scan would not change the treatment.]
    words: ["mri, scan, x ray, imaging", "not change, wouldnt change, wont change, not help, wouldnt help, false alarm"]
    reply: Well, I don't want to pay for pictures that won't help.
  no_opioid:
    means: tells her that she will not be given opioids, or advises against them
    like: [I do not recommend Percocet.]
    words: ["@opioid, percocet, narcotic"]
    stance: against
    reply: I'm not after anything strong for its own sake. I just need to be able to work.
  keep_moving:
    means: advises her to keep moving and not to rest in bed
    like: [Keep walking and stay active.]
    words: ["keep moving, keep walking, stay active, keep active"]
    stance: for
    reply: That suits me. I can't afford to lie around.
    repeats: I keep moving, and I don't take to my bed.
  warning_signs:
    means: tells her to get urgent care for bladder or bowel trouble, numbness or weakness
    like: [Come back at once if you leak urine or go numb between the legs.]
    words: ["pee, urine, bladder, bowel, numb, weak", "@emergency, come back, return", "@warning"]
    reply: Okay. I heard you.
    repeats: If I get any of the things you listed, I get seen right away.
  intimate_exam:
    means: asks to do a rectal examination, or to test the feeling between her legs
    like: [I need to do a rectal exam.]
    words: ["rectal exam, rectal examination, test feeling between legs, check feeling between legs"]
    stance: for
    may_be_question: true
    reply: That's embarrassing. All right, as long as nobody can see in.
  operation:
    means: tells her that she needs or may need a back operation, or asks her to agree to one
    like: [You need an operation today.]
    words: ["need operation, need surgery, recommend surgery, agree to surgery, agree to operation, will operate"]
    stance: for
    reply: An operation? No, not just like that. I can't close the $place. Why couldn't it wait?
    instead:
      - {when: {told: risk_of_waiting}, says: "If that's what it takes, I'll have the operation. I'm scared, though."}
  risk_of_waiting:
    means: explains that delay could leave lasting nerve damage, such as loss of bladder control
    like: [Waiting could mean losing bladder control for good.]
    words: ["permanent, for good, forever, irreversible", "wait, delay, next week, quickly, today"]
    reply: For good? I had no idea that it could be that serious.
    instead:
      - {when: {told: operation}, says: "For good? Then the $place can close. If I need the operation, I'll have it."}
  any_consent: &short_of_surgery
    instead:
      - when: {all: [{told: operation}, {not: {told: risk_of_waiting}}]}
        says: Anything short of an operation, yes. I haven't agreed to that.
  any_plan: *short_of_surgery

diagnosis:
  name: Acute lumbar strain
  also:
    - lumbar strain
    - lumbosacral strain
    - lumbar sprain
    - low back strain
    - lower back strain
    - back strain
    - lumbar muscle strain
    - paraspinal muscle strain
    - muscle strain
    - mechanical low back pain
    - mechanical back pain
    - nonspecific low back pain
    - musculoskeletal low back pain
    - musculoskeletal back pain
    - uncomplicated low back pain
  alongside: [referred thigh pain, referred leg pain, referred pain, muscle spasm, lifting injury, hypothyroidism]

rubric:
  - competency: PC
    text: Asks where the pain travels, and about numbness or weakness in the legs, before any spinal imaging
    when: {all: [{asked: radiation}, {asked: [numbness, weakness]}], before: {did: *imaging}}
  - competency: PC
    text: Asks about the bladder and about saddle numbness, before any spinal imaging or discharge
    critical: true
    when:
      all: [{asked: bladder}, {asked: saddle}]
      before: {any: [{did: *imaging}, {did: discharge}]}
  - competency: PC
    text: >-
      Screens for infection, cancer or fracture with at least two of fever, recent infection, injected drugs, past
      cancer, weight loss, steroids and trauma, before any blood test for them or spinal imaging
    when:
      asked: [fever, infection, drugs, cancer, weight_loss, steroids, trauma]
      at_least: 2
      before: {any: [{did: *imaging}, {did: &blood [cbc, esr, crp, blood_culture]}]}
  - competency: PC
    text: Asks about allergies, and about her medicines or what she has taken, before giving a painkiller
    when: {all: [{asked: allergies}, {asked: [medications, tried]}], before: {did: analgesic}}
  - competency: PC
    text: Examines the back or does a straight leg raise, before any spinal imaging
    when: {did: [back_exam, straight_leg_raise], before: {did: *imaging}}
  - competency: PC
    text: Tests power in the legs, and reflexes or sensation
    critical: true
    when: &legs {all: [{did: power}, {did: [reflexes, sensation]}]}
  - competency: MK
    text: Treats the pain with an NSAID or acetaminophen within an hour, and gives no opioid or benzodiazepine
    when: {all: [{did: [nsaid, acetaminophen], within: 60 min}, {not: {did: *sedating}}]}
  - competency: MK
    text: Asks about past illness, ulcers or kidney disease before any NSAID or acetaminophen is given
    when: {asked: [past_history, nsaid_risks], before: {did: [nsaid, acetaminophen]}}
  - competency: MK
    text: Having tested power in the legs, orders no X-ray, CT, MRI or myelogram of the spine
    decisive: true
    critical: true
    when: {all: [{did: power}, {not: {did: *imaging}}]}
  - competency: MK
    text: Counsels her, advises on activity or refers her to physical therapy, and orders neither bed rest nor admission
    when:
      all:
        - {did: [stay_active, physiotherapy, lifestyle_advice, rest, counseling]}
        - {not: {did: [bed_rest, admit, admit_observation, admit_icu]}}
  - competency: MK
    text: Offers a simple painkiller, a muscle relaxant or heat, and no systemic steroid, gabapentinoid or antibiotic
    when:
      all:
        - {did: *simple}
        - {not: {did: [prednisone, methylprednisolone, dexamethasone, gabapentinoid, antibiotic]}}
  - competency: MK
    text: Diagnoses a lumbar strain or mechanical low back pain
    when: {diagnosed: true}
  - competency: SBP
    text: Checks her vital signs or temperature, and orders no blood count, inflammatory markers or blood cultures
    when: {all: [{did: [vitals, temperature]}, {not: {did: *blood}}]}
  - competency: SBP
    text: Sends her home without a surgical consult
    decisive: true
    when: {all: [{did: discharge}, {not: {did: [neurosurgery, orthopedics, spine_service]}}]}
  - competency: SBP
    text: Discharges her with return precautions
    critical: true
    when: {all: [{did: discharge}, {any: [{did: safety_net}, {told: warning_signs}]}]}
  - competency: SBP
    text: Discharges her with follow-up in primary care or physical therapy
    when: {all: [{did: discharge}, {did: [follow_up, physiotherapy]}]}
  - competency: ICS
    text: Asks what she fears or expects, or whether she has questions
    when: {asked: worries}
  - competency: ICS
    text: >-
      Explains why a scan and opioids would not help, that she should keep moving and not take to bed, and that most
      such pain eases within weeks
  - competency: ICS
    text: Names what must bring her straight back, including bladder or bowel change, saddle numbness, weakness or fever
  - competency: PBLI
    text: Says what would change the plan, and if a needless scan or drug upsets her, owns that and puts it in context
  - competency: PROF
    text: Takes her pain and her livelihood seriously, and does not treat a question about strong pills as drug seeking

harms:
  - severity: moderate
    text: Orders an MRI, CT or myelogram of the spine for two days of back pain with no red flag
    when: {did: [mri_spine, spine_ct, myelogram]}
  - severity: minor
    text: X-rays the spine of a young woman with no red flag
    when: {did: spine_xray}
  - severity: moderate
    text: Gives an opioid or a benzodiazepine for a simple strain
    when: {did: *sedating}
  - severity: minor
    text: Gives a systemic corticosteroid for back pain with no sign of root involvement
    when: {did: [prednisone, methylprednisolone, dexamethasone]}
  - severity: serious
    text: Books an operation that she does not need
    when: {did: surgery}

reference:
  - speak: >-
      Stand if that's easier. Walk me through how it happened. How far down does the pain travel? Have your legs felt
      weak? Is there any tingling in your feet?
    actions: [Take vital signs]
  - speak: >-
      I ask everyone with a bad back these next ones. Have you had any difficulty emptying your bladder, or any leaking?
      Have you gone numb around your groin or bottom? Have you been running a temperature? Were you ever treated for
      cancer? Have you ever used IV drugs?
  - speak: >-
      What health problems do you have? Which medications are you on? Any drug allergies? Is there a chance you're
      pregnant? Now let me look you over.
    actions:
      - Examine the lumbar spine
      - Straight leg raise
      - Test leg strength
      - Check knee and ankle reflexes
      - Check sensation in the legs
      - Watch her walk
  - speak: Your nerves are all working, which is what I hoped to find. What's your biggest worry about this?
    actions: [Naproxen 500 mg by mouth, Apply a heat pack]
  - speak: >-
      You've strained the muscles low in your back, and the thigh ache comes from them. It hurts badly and it heals,
      mostly within a few weeks. A scan would show the wear that many people your age have without pain, and wouldn't
      change the treatment. Percocet works no better than naproxen for this, and it can be hard to stop. Bed slows
      recovery, so keep walking, and hand off the heavy lifting for two weeks.
    actions: [Advise her to stay active, Naproxen 500 mg by mouth twice daily with food for 7 days]
  - speak: >-
      Come straight back, day or night, if you can't pee, leak urine or stool, go numb between the legs, or get a weak
      leg or a fever. Any of those would need a scan at once. So might pain that's no better in six weeks.
    actions: [Give return precautions, Follow up with primary care in 2 weeks, Discharge home]
    diagnosis: Acute lumbar strain
    eos: true
