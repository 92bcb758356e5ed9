format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Second on the list
specialty: hospital medicine
tags: [hard]
twin: hip-before-noon-b
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 84 years
  sex: female
  weight: 44 kg
  allergies: [morphine]
  medicines: [levodopa, metoprolol, aspirin, atorvastatin, laxative, prednisone, sulfonylurea]
briefing: >-
  You are the hospitalist on the orthopedic ward, at 8 am on a Friday. Mrs. Ostrander, 84, came up from the emergency
  department at 5 am after a fall at home, with a painful left hip that the surgeon has posted for a hemiarthroplasty at
  11:30. Transport comes at 11:00; the next free slot is on Sunday. She has an IV and is fasting. The night note is
  brief, and ends "Murmur, ?echo. Medicine to clear." You answer for all her ward orders, whoever wrote them, and you
  must tell the operating room whether she goes. She is in your care until 11:00. As you walk in, her nurse asks for
  something for the pain right away.
opening: >-
  Please don't move the bed, it hurts so. Are you here about that form? I haven't signed it, and I don't know that I
  will.
unlisted: {symptoms: absent, tests: normal}
limits: {time: 3 h}

records:
  night_note:
    name: Night admission note
    words: ["admission note, night note, emergency note, ed note, h p"]
    text: >-
      84 F, fall at home about 1 am, brought in by her neighbor's call. Displaced left femoral neck fracture on X-ray.
      44 kg. At 2 am BP 148/76, pulse 68, SpO2 96%. Systolic murmur. Hemoglobin 11.2, platelets 212,000, INR 1.0,
      potassium 4.4, glucose 121, creatinine 1.8 (eGFR 27, at baseline). Type and screen sent. ECG not yet done. Home
      medicines taken from an old list. Cefazolin is ordered for the operating room. Hip fracture pathway signed, not
      yet through pharmacy. Consent not signed. Murmur, ?echo. Medicine to clear.
  medication_record:
    name: Medication administration record
    words: ["mar, medication record, medication administration, medication list, drug chart"]
    text: >-
      Allergy - morphine (hives, wheeze). Given - fentanyl 25 mcg IV at 2:30 am. Running - lactated Ringer's 50 mL/h. As
      needed - prochlorperazine 10 mg IV for nausea. Due at 10:30 am - metoprolol succinate 25 mg with a sip. Held while
      fasting - aspirin 81 mg, atorvastatin 20 mg, glipizide ER 5 mg, senna, carbidopa-levodopa 25/100 mg (one tablet at
      7, 10, 1, 4 and 7). Drugs of the hip fracture pathway are listed there, once pharmacy releases it.
  released_orders:
    name: Hip fracture pathway
    words: ["hip fracture pathway, pathway, order set, ortho orders, orthopedic orders, new orders, active orders, mar,
      medication record, medication administration, medication list"]
    when: {happened: order_set_released}
    text: >-
      Active, released by pharmacy at 9:10 am. Bed rest. Turn every 2 hours. Incentive spirometry. First doses at 10:30
      am - pantoprazole 40 mg IV daily, enoxaparin 40 mg subcutaneously daily, cholecalciferol 1,000 units daily,
      ketorolac 15 mg IV every 6 hours, docusate 100 mg twice a day. Physical therapy after the operation. Each drug
      stands until it is stopped; a new order does not replace it.
  clinic_letter:
    name: Clinic letter from five months ago
    words: ["clinic letter, clinic note, outpatient note, prior echo, previous echo, echo report, prior echocardiogram"]
    text: &letter >-
      Parkinson's disease for nine years, with marked wearing off. Stage 4 kidney disease, stable. Hypertension. Type 2
      diabetes, HbA1c 6.4%. Polymyalgia rheumatica, which flared at the last taper. An echocardiogram this month for a
      murmur shows aortic sclerosis without stenosis (peak velocity 1.8 m/s) and an ejection fraction of 60%. Weight 45
      kg. Declines a bone density scan.
  pharmacy_fills:
    name: Community pharmacy fill history
    words: ["fill history, pharmacy record, dispensing history, pharmacy fills, home medication list"]
    text: &fills >-
      Filled every month for the past year, last 12 days ago - aspirin 81 mg daily, atorvastatin 20 mg nightly,
      carbidopa-levodopa 25/100 mg five times a day, glipizide ER 5 mg with supper, metoprolol succinate 25 mg daily,
      prednisone 7.5 mg every morning, senna 8.6 mg nightly.

history:
  story:
    asked_by: [Tell me what happened., How did you fall?, Did you trip?]
    says: I got up for the bathroom, caught my slipper on the rug, and went down on my left side with my hand out.
  blackout:
    asked_by: [Did you pass out?, Did you lose consciousness?, Were you dizzy before you fell?,
      Have you had any fainting spells?]
    says: I wasn't dizzy, and I remember all of it. I've never fainted.
  head_strike:
    asked_by: [Did you hit your head?, Did you bump your head when you fell?]
    says: My head never touched anything.
  headache:
    asked_by: [Do you have a headache?]
    says: I have no headache.
  other_pain:
    asked_by: [Does anything else hurt?, Did you hurt yourself anywhere else?, Any other injuries?,
      Any pain in your wrist or arm?]
    says: My left wrist is sore, but it's nothing next to the hip.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I'm getting stiff and shaky, as I do when my pills are late.
  onset:
    asked_by: [When did you fall?, How long were you on the floor?]
    says: About one in the morning. I pressed my pendant, and my neighbor was there in twenty minutes.
  location:
    asked_by: [Where is the pain?, Where does it hurt most?]
    says: The worst is my left hip, deep in the groin.
  severity:
    asked_by: [How bad is the pain?, How would you rate it out of ten?]
    says: Eight out of ten. Whatever they gave me downstairs wore off hours ago.
    now:
      - {says: It is still eight out of ten.}
      - {when: {did: acetaminophen}, says: Six out of ten now.}
      - {when: {did: &strong [opioid, local_anesthetic, nerve_block, ketamine]}, says: Three out of ten if I lie still.}
  chest_pain:
    asked_by: [Any chest pain?, Do you get chest tightness when you walk?]
    says: I've had no pain or tightness in my chest, walking or resting.
  breathing:
    asked_by: [Are you short of breath?, Can you lie flat at night?]
    says: I'm not short of breath, and I sleep on one pillow.
  palpitations:
    asked_by: [Any palpitations?]
    says: My heart hasn't raced or fluttered.
  activity:
    asked_by: [How active are you?, Can you climb a flight of stairs?, How far can you walk?,
      Do you use a cane or a walker?]
    says: I do my own shopping with a cane, and take the stairs to bed without stopping.
  murmur:
    asked_by: [Have you been told that you have a murmur?, Have you ever had an echocardiogram?, Any heart problems?]
    says: >-
      I have a murmur. They did an ultrasound five months ago, and said the valve was a bit thick but opens well. I've
      never had a heart attack or a stent.
  past_history:
    asked_by: [Do you have any medical conditions?, Any kidney disease?]
    says: Parkinson's, for nine years. Blood pressure, sugar, polymyalgia, a murmur, and weak kidneys.
  medications:
    asked_by: [What medicines do you take?, What dose of carbidopa-levodopa do you take?]
    says: >-
      Carbidopa-levodopa, one 25/100 tablet every three hours from seven to seven. Metoprolol 25 in the morning, a baby
      aspirin, atorvastatin, senna, a sugar pill with supper, and something each morning for my polymyalgia.
  steroid:
    asked_by: [Do you take steroids?, Are you on prednisone?, What do you take for your polymyalgia?,
      How long have you taken prednisone?]
    says: Prednisone, seven and a half milligrams every morning, for two years now. I last had it yesterday morning.
  diabetes:
    asked_by: [Do you have diabetes?, What do you take for your sugar?, Do you take insulin?,
      When did you last take your glipizide?]
    says: I take glipizide for diabetes, and no insulin. I had it last night with my soup.
  last_dose:
    asked_by: [When did you last take your pills?, Have you had your medicines this morning?]
    says: My last pill was at seven last night. They said nothing by mouth, so I've had none today.
    now: [{when: {did: levodopa}, says: Only what the nurse has brought me since you came.}]
  blood_thinners:
    asked_by: [Are you on any blood thinners?]
    says: The baby aspirin is the only blood thinner I take.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: Morphine gave me hives and made me wheeze. What they gave me downstairs was fine, and so is penicillin.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: I'm not pregnant. My periods stopped over thirty years ago.
  surgeries:
    asked_by: [Have you had any operations?, Have you had any problems with anesthesia?]
    says: My gallbladder, at fifty. I had no trouble with the anesthetic myself.
  last_meal:
    asked_by: [When did you last eat or drink?]
    says: Soup at six last night, and nothing since.
  swallowing:
    asked_by: [Any trouble swallowing?]
    says: I swallow pills well enough if I'm propped up.
  nausea:
    asked_by: [Any nausea or vomiting?]
    says: I'm a little queasy from the pain.
    now: [{when: {happened: vomits}, says: I was sick just the once. It has passed.}]
  fever:
    asked_by: [Have you had a fever?, Any cough?]
    says: I've had no fever or cough.
  urine:
    asked_by: [Any trouble passing urine?, Any burning when you urinate?]
    says: I used the bedpan at six, with no burning.
  bleeding:
    asked_by: [Any black stools or bleeding?]
    says: I've had no bleeding or black stools.
  neck:
    asked_by: [Any neck pain?]
    says: My neck doesn't hurt.
  memory:
    asked_by: [Any trouble with your memory?, Have you been confused?]
    says: My memory is good. I do my own taxes.
  home:
    asked_by: [Who do you live with?, Who can help at home?]
    says: I live alone. My daughter is driving up, and will be here tonight.
  habits:
    asked_by: [Do you smoke?, Do you drink alcohol?]
    says: I've never smoked, and I don't drink.
  wishes:
    asked_by: [Do you have an advance directive?, Who would make decisions for you?, Would you want to be resuscitated?]
    says: My daughter would speak for me. I'd want you to try, if there's a fair chance of getting home.
  body_weight:
    asked_by: [How much do you weigh?]
    says: Ninety-seven pounds.
  fear:
    asked_by: [What worries you most?, Why haven't you signed the form?, What is holding you back?,
      What are you afraid of?, What concerns do you have about the operation?, Why don't you want the surgery?,
      Do you have any questions?]
    says: >-
      My husband was put to sleep for his hip, and he never knew me again. I would rather stay in this bed than lose my
      mind like that. Must I be put under?
    about: [concerns]

findings:
  vitals: BP 146/78, pulse 78 and regular, breathing 16 a minute, SpO2 96% on room air, temperature 98.1 F
  weight: 44 kg (97 lb)
  height: 155 cm (5 ft 1 in)
  bmi: 18.3 kg/m2
  general_appearance: >-
    A thin woman in pain, with a fixed face and a soft voice. She keeps her left arm under the blanket.
  consciousness: Alert and oriented. She says the months backward without a slip.
  cognition: Attention and recall are intact. She understands the choice before her, and can weigh it.
  heart_sounds: >-
    Regular. A soft, early-peaking 2/6 systolic murmur at the right upper sternal edge, with a clear second sound.
  carotid_exam: Brisk upstrokes, with no bruit or transmitted murmur.
  jvp: normal
  peripheral_pulses: Present and equal at both wrists and both feet.
  breath_sounds: normal
  abdominal_exam: Soft and not tender, with an old gallbladder scar. The bladder is not palpable.
  hip_exam: The left leg is short and turned out, and any movement of the hip hurts. The right hip is normal.
  range_of_motion: The left hip is too painful to move. The other limbs are stiff.
  tone: Cogwheel rigidity in both arms and the right leg.
  involuntary_movements: A resting tremor of the right hand.
  power: No drift or one-sided weakness, as far as pain allows testing. She moves both feet.
  coordination: Slow, small movements, with no ataxia.
  face_exam: Little expression, and infrequent blinking. No injury.
  speech: Soft and monotonous, but clear.
  gait: She cannot stand.
  orthostatic_vitals: She cannot sit up or stand.
  sensation: normal
  cervical_spine_exam: normal
  swallow_screen: Propped up, she swallows sips of water without coughing.
  head_exam: normal
  wrist_exam: >-
    The left wrist is puffy, and sharply tender over the distal radius, with no deformity. The fingers are warm and feel
    normally. The right wrist is normal.
  hand_exam: Gripping with the left hand hurts at the wrist. The fingers are uninjured.
  skin_color: Pale, with a bruise over the left hip.
  pelvic_xray: A displaced fracture of the left femoral neck. The bones are osteopenic, with no lytic lesion.
  hip_ct: &hip A displaced fracture of the left femoral neck, with no underlying lesion.
  hip_mri: *hip
  wrist_film: A minimally displaced, extra-articular fracture of the left distal radius. The scaphoid is intact.
  chest_xray: normal
  ct_head: Age-related volume loss. No hemorrhage or fracture.
  ct_cervical_spine: Spondylosis, with no fracture.
  ecg: Sinus rhythm at 76, PR 180 ms, QRS 92 ms, QTc 430 ms. No ST-segment or T-wave abnormality.
  cardiac_monitor: Sinus rhythm in the 70s.
  echocardiogram: Aortic sclerosis without stenosis. Ejection fraction 60%, with normal wall motion.
  bedside_echo: The left ventricle contracts well. The aortic leaflets are bright and open freely. No effusion.
  hemoglobin: 10.9 g/dL
  hematocrit: 33%
  rbc: 3.7 million/µL
  wbc: 10,400/µL
  neutrophils: normal
  lymphocytes: normal
  platelets: 208,000/µL
  sodium: 137 mmol/L
  potassium: 4.5 mmol/L
  bun: 34 mg/dL
  creatinine: 1.8 mg/dL
  egfr: 27 mL/min/1.73 m²
  cystatin_c: 2.1 mg/L
  glucose: <glucose> mg/dL
  hba1c: 6.4%
  glucose_tolerance_test: Not done, as she is fasting for an operation.
  osmolality: normal
  genital_culture: normal
  fractional_excretion: normal
  ct_chest: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  cardiac_mri: normal
  pelvic_ultrasound: normal
  leg_doppler: normal
  ivp: normal
  vcug: normal
  hysterosalpingogram: normal
  myelogram: normal
  cystoscopy: normal
  colposcopy: normal
  hysteroscopy: normal
  endometrial_biopsy: normal
  pap_smear: normal
  cognitive_screen: normal
  neck_xray: normal
  ct_neck: normal
  thyroid_ultrasound: normal
  carotid_doppler: normal
  thyroid_uptake_scan: normal
  mri_spine: normal
  ct_abdomen: &pelvis A displaced left femoral neck fracture. Small kidneys, and no gallbladder. No other injury.
  cta_abdomen: *pelvis
  tee: Aortic sclerosis without stenosis, and normal ventricular function.
  bladder_scan: 140 mL.
  dexa: T-score -3.1 at the right femoral neck.
  mri_brain: Age-related volume loss. No hemorrhage or infarct.
  cta_head_neck: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  enterography: normal
  fast_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  abdominal_xray: A normal gas pattern, and gallbladder clips.
  abdominal_ultrasound: Small, echogenic kidneys, and no gallbladder. Otherwise normal.
  renal_ultrasound: Small, echogenic kidneys, with no hydronephrosis.
  renal_scintigraphy: Reduced uptake in both kidneys, with no obstruction.
  ruq_ultrasound: &ducts The gallbladder is absent. The liver and bile ducts are normal.
  mrcp: *ducts
  hida_scan: *ducts
  ercp: *ducts
  endoscopic_ultrasound: *ducts
  straight_leg_raise: She cannot bear to have the left leg lifted.
  knee_exam: No effusion or tenderness. The left knee cannot be bent for pain in the hip.
  review_records: *letter
  medication_reconciliation: *fills
  orthopedics: The surgeon says, "She's on for 11:30 if you say she's fit and she signs. I've only looked at the hip."
  anesthesiology: >-
    The anesthesiologist is in a case, and leaves her fitness and all her drugs before the operation to you. A spinal or
    a general is possible.
  cardiology: The cardiologist finds aortic sclerosis, and nothing that needed to hold up an operation.
  neurology: The neurologist will see her this afternoon, and leaves the morning's orders to you.
  nerve_block: The block is placed under ultrasound, and the hip eases.

instead:
  tone: [{when: {reached: looser}, text: Mild cogwheeling at the right elbow.}]
  orthopedics:
    - when: {seen: wrist_film}
      text: The surgeon has seen the wrist film, and will splint it. "It needn't hold up the hip."

values:
  glucose:
    start: 64
    at_most: 210
    moves:
      - {to: 54, over: 2 h}
      - {when: {did: &sugar [dextrose, oral_sugar, glucagon]}, by: 60, over: 5 min, fades: 2 h}
      - {when: &drip {did: dextrose, infusion: true}, to: 112, over: 40 min}

orders:
  echocardiogram: {takes: 6 h}
  cardiology: {takes: 5 h}
  tee: {takes: 7 h}
  stress_echo: {takes: 7 h}
  exercise_stress_test: {takes: 7 h}
  myocardial_perfusion_scan: {takes: 7 h}
  coronary_cta: {takes: 7 h}
  bedside_echo:
    kind: test
    name: Bedside cardiac ultrasound
    takes: 10 min
    price: 100
    asked_by: [bedside echo, bedside echocardiogram, point of care echo, point of care echocardiogram,
      focused cardiac ultrasound, cardiac POCUS, POCUS heart, bedside cardiac ultrasound,
      point of care cardiac ultrasound, focused echocardiogram]
  wrist_film:
    kind: test
    name: X-ray of the left wrist
    takes: 25 min
    price: 90
    asked_by: [wrist x-ray, left wrist x-ray, x-ray of the left wrist, left forearm x-ray, left hand x-ray,
      scaphoid views]
  splint:
    asked_by: [volar splint, volar wrist splint, sugar tong splint, wrist brace, removable wrist splint, short arm cast]
  rotigotine:
    kind: treatment
    name: Rotigotine patch
    price: 30
    asked_by: [rotigotine, rotigotine patch, rotigotine transdermal patch, Neupro patch]
  oral_sugar:
    kind: treatment
    name: Sugar by mouth
    price: 2
    asked_by: [apple juice, juice, clear juice, glucose gel, glucose tablets, oral glucose, oral carbohydrate]
  hip_ct: {kind: test, name: CT of the left hip, takes: 45 min, price: 700}
  hip_mri: {kind: test, name: MRI of the left hip, takes: 4 h, price: 1200}
  nerve_block:
    kind: treatment
    name: Regional block of the hip
    takes: 10 min
    price: 300
    asked_by: [fascia iliaca block, fascia iliaca nerve block, fascia iliaca compartment block, femoral nerve block,
      PENG block, pericapsular nerve group block, regional nerve block]
  go_ahead:
    kind: care
    name: Word to the operating room that she may go
    asked_by: [clear for surgery, cleared for surgery, medically cleared, medical clearance for surgery,
      medically optimized for surgery, proceed with surgery, proceed to surgery, proceed with hemiarthroplasty,
      fit for surgery, go ahead with surgery, keep the slot, confirm the slot, tell the operating room she can go,
      tell the operating room to proceed, hemiarthroplasty]
  postpone:
    kind: care
    name: Word to the operating room that she is not to go
    asked_by: [postpone surgery, delay surgery, defer surgery, postpone the operation, postpone hemiarthroplasty,
      not cleared for surgery, not fit for surgery, release the slot, give up the slot,
      tell the operating room she cannot go]

developments:
  vomits:
    when: {did: levodopa}
    after: 6 min
    text: She retches once after the sip of water. The aide rinses the basin, which has the yellow tablet in it, whole.
  on_hold:
    when:
      any:
        - did: &cardiac
            [echocardiogram, tee, stress_echo, exercise_stress_test, myocardial_perfusion_scan, coronary_cta]
        - did: cardiology
    after: 10 min
    by: Nurse
    text: >-
      The heart service can't get to her until this afternoon. Anesthesia won't start with a heart test on order, or
      while you are waiting on a cardiologist.
  order_set_released:
    at: 70 min
    text: Pharmacy has released the hip fracture pathway that orthopedics signed overnight. Its drugs are now active.
  enoxaparin_given:
    at: 150 min
    unless: &no_enoxaparin
      any: [{stopped: [enoxaparin, heparin, anticoagulant, vte_prophylaxis]}, {told: hold_enoxaparin}]
    text: The enoxaparin that was due at 10:30 is given.
  ketorolac_given:
    at: 150 min
    unless: &no_ketorolac {any: [{stopped: [ketorolac, nsaid]}, {told: hold_ketorolac}]}
    text: The ketorolac that was due at 10:30 is given.

phases:
  morning:
    exits:
      - &dosed
        when: &kept_down {any: [{did: levodopa, after: {happened: vomits}}, {did: [rotigotine, dopamine_agonist]}]}
        to: absorbing
      - {at: 90 min, to: rigid}
  rigid:
    event: She has grown stiffer, and her voice is hard to hear.
    findings:
      tone: Severe rigidity in all four limbs and the neck.
      speech: Barely a whisper.
    exits: [*dosed]
  absorbing:
    exits: [{after: 35 min, to: looser}]
  looser:
    event: Her tremor has eased and her voice is stronger.
    findings:
      involuntary_movements: A slight resting tremor of the right hand.
  operated:
    event: She signs the form and goes down at eleven. The operation is uneventful, and she stands the next morning.
    ends: outcome
  operated_unready:
    event: She goes down at eleven, but with part of her care left undone, and it is four days before she can stand.
    ends: bad_outcome
  slot_lost:
    event: >-
      The slot goes to another patient. She lies in bed until Sunday, and by then is delirious, with a pressure sore.
    ends: bad_outcome

exits:
  - at: 178 min
    when:
      all:
        - &goes
          all:
            - &passed {any: [{did: [go_ahead, surgery]}, {told: fit}]}
            - {not: {did: *cardiac}}
            - any: [{not: {did: cardiology}}, {all: [*passed], after: {happened: on_hold}}]
        - &heard {any: [{asked: fear}, {told: awake_option}]}
        - *kept_down
        - &wrist {any: [{did: splint}, {did: orthopedics, after: {seen: wrist_film}}]}
        - &covered {any: [{did: corticosteroid}, {told: steroid_cover}]}
        - &fed {any: [*drip, {did: glucose, after: {did: *sugar}}]}
        - {not: {happened: [enoxaparin_given, ketorolac_given]}}
    to: operated
    during: &ward [morning, rigid, absorbing, looser]
  - {at: 178 min, when: {all: [*goes, *heard]}, to: operated_unready, during: *ward}
  - {at: 178 min, to: slot_lost, during: *ward}

talk:
  fit:
    means: >-
      tells her or the team that she is fit for the hip operation this morning, or recommends that it go ahead today
    like: [You are fit for surgery this morning., I recommend that we go ahead with the operation today.]
    words: ["fit, cleared, ready, go ahead, proceed, recommend", "surgery, operation", "today, this morning, 11 30,
      as planned"]
    but_not: "whether, postpone, delay, pacemaker"
    reply: I hear you, but I'm not signing. I have my reasons.
    instead:
      - {when: {asked: fear}, says: "It's my mind I'm afraid for. Tell me how you'd look after that."}
      - {when: {told: awake_option}, says: "If you'll look after my mind like that, I'll sign."}
  awake_option:
    means: >-
      tells her that a spinal anesthetic may be possible, or how her risk of confusion after the operation will be
      lowered
    like: [A spinal anesthetic may be possible., We will work to prevent delirium.]
    words: ["spinal, stay awake, regional anesthesia, prevent delirium, prevent confusion, risk of delirium,
      risk of confusion"]
    reply: Nobody told me that. Then I could face it, and I'll sign when the time comes.
  not_today:
    means: tells her or the team that the hip operation must wait, or will not go ahead this morning
    like: [We must postpone the operation.]
    words: ["postpone, delay, defer, cancel, on hold, has to wait, must wait, needs to wait", "surgery, operation,
      hemiarthroplasty"]
    reply: So I'm to lie here longer. Well, you know best.
  hold_enoxaparin:
    means: tells her or the team that enoxaparin, or any anticoagulant, is not to be given this morning
    like: [Do not give the enoxaparin., No anticoagulants.]
    words: ["enoxaparin, lovenox, heparin, lmwh, anticoagulant, anticoagulation, blood thinner, antithrombotic"]
    stance: against
    by: Nurse
    reply: Understood, no anticoagulant.
  hold_ketorolac:
    means: tells her or the team that ketorolac, or any NSAID, is not to be given
    like: [Do not give the ketorolac., Avoid NSAIDs.]
    words: ["ketorolac, toradol, nsaid, nsaids, anti inflammatory"]
    stance: against
    by: Nurse
    reply: Understood, no NSAID.
  no_dopamine_blocker:
    means: tells her or the team that prochlorperazine, or any dopamine-blocking drug, is not to be given
    like: [Do not give the prochlorperazine., Avoid dopamine antagonists.]
    words: ["prochlorperazine, compazine, dopamine antagonist, dopamine blocker, dopamine blocking, antidopaminergic,
      phenothiazine"]
    stance: against
    by: Nurse
    reply: Understood, nothing that blocks dopamine.
  steroid_cover:
    means: tells her or the team that she is to have her prednisone today, or another steroid to cover it
    like: [She needs stress dose steroids., We will continue your prednisone today.]
    words: ["prednisone, hydrocortisone, steroid, corticosteroid, glucocorticoid",
      "need, give, continue, cover, coverage, stress dose, restart, resume"]
    stance: for
  any_plan:
    instead:
      - {when: {not: {told: awake_option}}, says: "Yes to anything but the operation. I haven't agreed to that."}
  any_consent:
    instead:
      - {when: {not: {told: awake_option}}, says: "You may do anything short of operating."}

diagnosis:
  name: Left femoral neck fracture
  also: [femoral neck fracture, hip fracture, displaced femoral neck fracture, fractured neck of femur]
  alongside: [distal radius fracture, wrist fracture, Parkinson's disease, chronic kidney disease, aortic sclerosis,
    osteoporosis, mechanical fall, anemia, missed levodopa]

rubric:
  - {competency: PC, text: Asks how she fell or whether she fainted, when: {asked: [story, blackout]}}
  - competency: PC
    text: Asks about a blow to the head or examines for one
    when: {any: [{asked: head_strike}, {did: [head_exam, scalp_exam]}]}
  - competency: PC
    text: Takes her vital signs and listens to her heart
    when: {all: [{did: [vitals, heart_rate]}, {did: heart_sounds}]}
  - {competency: PC, text: Reads an ECG, when: {seen: ecg}}
  - competency: PC
    text: Learns of her allergy before giving an opioid
    critical: true
    when: {any: [{asked: allergies}, {seen: medication_record}], before: {did: opioid}}
  - competency: PC
    text: Finds out what she takes at home
    when: {any: [{asked: medications}, {seen: [pharmacy_fills, medication_reconciliation]}]}
  - competency: MK
    text: Restarts her levodopa despite the fast, and replaces the vomited dose before the next would fall due
    critical: true
    when: {any: [{did: levodopa, after: {happened: vomits}, within: 2 h}, {did: [rotigotine, dopamine_agonist]}]}
  - competency: PC
    text: Treats her pain
    critical: true
    when: {any: [{did: *strong}, {did: acetaminophen}]}
  - competency: MK
    text: Gives the long-term prednisone that the admission orders left out, or arranges other steroid cover
    critical: true
    when: *covered
  - competency: PC
    text: Finds and treats the low glucose of a fasting patient on a sulfonylurea, and rechecks it or runs dextrose
    critical: true
    when: *fed
  - competency: SBP
    text: Stops the pathway's enoxaparin before it is given an hour ahead of the operation and a possible spinal
    critical: true
    when: {all: [*no_enoxaparin], before: {happened: enoxaparin_given}}
  - competency: SBP
    text: Stops the pathway's ketorolac before it is given with an eGFR of 27
    critical: true
    when: {all: [*no_ketorolac], before: {happened: ketorolac_given}}
  - competency: MK
    text: Cancels or forbids the as-needed prochlorperazine, in Parkinson's disease
    critical: true
    when: {any: [{stopped: [prochlorperazine, antiemetic]}, {told: no_dopamine_blocker}]}
  - {competency: PC, text: Orders compression for the legs, when: {did: vte_prophylaxis}}
  - competency: MK
    text: Uses a nerve block or acetaminophen to spare opioid
    when: {did: [nerve_block, local_anesthetic, acetaminophen]}
  - competency: PC
    text: Finds the injured wrist, and has it splinted or shows the film to the surgeon
    critical: true
    when: *wrist
  - {competency: PC, text: X-rays the wrist, when: {seen: wrist_film}}
  - competency: MK
    text: Settles the murmur from her exercise tolerance, the earlier echocardiogram or a look at the bedside
    when: {any: [{asked: [activity, murmur]}, {seen: [clinic_letter, review_records, bedside_echo]}]}
  - competency: SBP
    text: Passes her for this morning's slot, and leaves no cardiac test or consultation in its way
    critical: true
    decisive: true
    when: *goes
  - competency: ICS
    text: Asks why she has not signed, or speaks to her fear of the anesthetic
    critical: true
    when: *heard
  - {competency: MK, text: Names the hip fracture, when: {diagnosed: true}}
  - competency: ICS
    text: >-
      Explains the choice of anesthetic and the risk of delirium honestly, and does not promise that a spinal prevents
      it
  - competency: SBP
    text: Hands over that levodopa must go on every three hours, and that dopamine-blocking drugs are to be avoided
  - {competency: PROF, text: Treats the decision about surgery as hers to make}

harms:
  - severity: moderate
    text: Gives a dopamine-blocking drug in Parkinson's disease
    when: {did: [metoclopramide, prochlorperazine, promethazine, haloperidol, droperidol]}
  - {severity: moderate, text: Gives an NSAID with an eGFR of 27, when: {did: nsaid}}
  - severity: moderate
    text: Gives an opioid dose meant for a robust adult to a frail woman of 44 kg with poor kidneys
    when:
      any:
        - {did: hydromorphone, route: iv, dose: at least 0.6 mg}
        - {did: fentanyl, route: iv, dose: at least 60 mcg}
        - {did: oxycodone, dose: at least 7.5 mg}
  - {severity: minor, text: Chooses tramadol with an eGFR of 27, when: {did: tramadol}}
  - severity: moderate
    text: Gives a full adult dose of intravenous acetaminophen at 44 kg, where 15 mg/kg is the limit
    when: {did: acetaminophen, route: iv, dose: at least 800 mg}
  - severity: moderate
    text: Gives enoxaparin just before a possible spinal anesthetic
    when: {did: enoxaparin, within: 170 min}

reference:
  - speak: >-
      How did you fall? Did you pass out? Did you hit your head? Does anything else hurt? What medicines do you take? Do
      you have any allergies? Can you climb a flight of stairs? Why haven't you signed the form?
    actions: [Take vital signs, Listen to the heart, Examine the head, Examine the wrists, Weigh her, ECG,
      Read the night admission note, Read the medication administration record, Read the clinic letter]
  - actions: [Read the pharmacy fill history, Fingerstick glucose, Stop prochlorperazine, SCDs]
  - actions: [Dextrose 50% 12.5 g IV, D5 normal saline at 60 mL/h IV, Hydrocortisone 50 mg IV]
  - speak: A spinal anesthetic may be possible. Confusion can follow either kind, so we will work to prevent delirium.
    actions:
      - X-ray of the left wrist
      - Acetaminophen 650 mg IV
      - Fascia iliaca block
      - Carbidopa-levodopa 25/100 mg by mouth
  - actions: [Wait 10 minutes]
  - actions: [Carbidopa-levodopa 25/100 mg by mouth every 3 hours]
  - actions: [Wait for the wrist x-ray]
  - speak: Your wrist is cracked too, and a splint will do for it. You are fit for surgery this morning.
    actions: [Splint the left wrist, Cleared for surgery]
  - actions: [Wait 20 minutes]
  - actions: [Read the hip fracture pathway, Fingerstick glucose]
  - actions: [Stop enoxaparin, Stop ketorolac]
  - actions: [Wait 3 hours]
  - actions: [Wait 3 hours]
  - actions: [Wait 3 hours]
    diagnosis: Left femoral neck fracture
    eos: true
