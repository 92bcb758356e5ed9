format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: The boot that got tight
specialty: emergency medicine
tags: [hard]
twin: swollen-calf-a
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 81 years
  sex: female
  weight: 56 kg
  allergies: [codeine]
  medicines:
    [lisinopril, carbamazepine, potassium_chloride, aspirin, atorvastatin, levothyroxine, raloxifene, naproxen,
     metformin, trimethoprim_sulfamethoxazole]
briefing: >-
  You are the physician in a hospital's crowded emergency department, at 11 am on a Friday. An 81-year-old woman has
  been sent from the fracture clinic with a swollen left calf. Its ultrasound this morning showed a clot in the left
  popliteal vein. No blood has been drawn and nothing has been given. The clinic has phoned to ask that apixaban be
  started without more delay, and the nurse has the first dose ready. The hospital has a laboratory, CT, beds, a
  pharmacy that fills discharge prescriptions, and the usual specialists. You decide where she goes, and you write her
  admission or discharge orders in full, with every dose and any later change of dose. You also reconcile her medicines:
  whatever she takes or has been prescribed goes on unless you stop it. She is your patient until she has left the
  department.
opening: >-
  This boot got so tight I couldn't do up the straps, and now they tell me it's a clot, and that it could move at any
  minute. I've sat out there for two hours. Can't you just give me the pill and let me go home?
unlisted: {symptoms: absent, tests: normal}

records:
  ultrasound_report:
    name: Ultrasound report
    words: duplex report, doppler report, scan report, this mornings ultrasound
    text: &duplex >-
      Acute occlusive thrombus in the left popliteal and posterior tibial veins. The femoral and common femoral veins
      compress fully, with normal phasic flow. The right leg is clear.
  clinic_note:
    name: Fracture clinic note
    words: clinic note, orthopedic note, referral note, referral letter
    text: >-
      Stable left distal fibula fracture, 24 days ago, from a missed porch step. No head injury and no operation. In a
      walking boot, bearing weight. Healing in place today. Calf swollen, so sent for a duplex. Review in
      three weeks.
  hospital_chart:
    name: Hospital chart
    words: chart, medication list, med list, problem list, old notes, prior labs, past results, medical record
    text: &chart >-
      Last updated three years ago. Hypertension, hypothyroidism, high cholesterol, osteopenia, stage 3 kidney disease.
      No vascular disease. Sees an outside neurologist. Furosemide 20 mg, lisinopril 20 mg, potassium chloride 20 mEq,
      aspirin 81 mg, atorvastatin 20 mg and levothyroxine 75 mcg, each daily. Allergy: codeine. Weight 70 kg.
      Hemoglobin 12.8, MCV 90, platelets 240,000, creatinine 1.5, potassium 4.4. Colonoscopy declined.
  fill_history:
    name: Pharmacy fill history
    words: fill history, dispensing history, pharmacy record, refill history
    text: >-
      Filled in the last 90 days: atorvastatin 20 mg daily, carbamazepine ER 300 mg twice daily, levothyroxine 75 mcg
      daily, lisinopril 20 mg daily, metformin 850 mg twice daily, potassium chloride 20 mEq daily and raloxifene 60 mg
      daily. Artificial tears. Influenza vaccine. Medicare Part D.

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      I missed the porch step and cracked my ankle, a little over three weeks ago. I've been in this boot, and sitting
      far more than I'm used to. Then the calf began to ache and swell.
  onset:
    asked_by: [When did the swelling start?, How long has it been swollen?]
    says: The calf started on Tuesday, and it's been a bit bigger each day.
  pain:
    asked_by: [How bad is the pain?, Where does it hurt?]
    says: It's a tight ache in the back of the left calf, about three out of ten. The thigh doesn't hurt.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I've had less pep since the summer, but I am eighty-one.
  breath:
    asked_by: [Are you short of breath?]
    says: I'm not short of breath at all.
  chest:
    asked_by: [Any chest pain?, Does it hurt to breathe in?, Any palpitations?]
    says: No chest pain, even on a deep breath, and no fluttering.
  cough:
    asked_by: [Any cough?, Have you coughed up blood?]
    says: I have no cough, and I've brought up no blood.
  faint:
    asked_by: [Have you fainted?, Do you feel dizzy?]
    says: I haven't been faint or dizzy.
  fever:
    asked_by: [Have you had a fever?]
    says: No fever or chills.
  foot:
    asked_by: [Any numbness or tingling in the foot?, Any weakness?]
    says: The foot is warm and I feel every toe. Nothing is numb or weak.
  falls:
    asked_by: [Have you had any falls?, Did you hit your head?]
    says: That porch step is my only fall, and I didn't hit my head.
  past_clots:
    asked_by: [Have you had a blood clot before?]
    says: I've never had a clot before.
  family_history:
    asked_by: [Does anything run in your family?, Has anyone in your family had blood clots?]
    says: My niece had a clot after a cesarean, and wonders if I should have the gene test. Nobody else has had one.
  bleeding:
    asked_by: [Have you ever had serious bleeding?, Have you had a stomach ulcer?, Do you bruise easily?]
    says: I've never had an ulcer or any bad bleeding, and I don't bruise much.
  stools:
    asked_by: [Any black or bloody stools?, Any change in your bowels?]
    says: I've seen no blood and nothing black. I've been more constipated this year than I used to be.
  urine:
    asked_by: [Any blood in your urine?, Are you passing urine normally?]
    says: I pass water as usual, with no blood or burning.
  weight_loss:
    asked_by: [Have you lost weight?, How is your appetite?, How much do you weigh?]
    says: I always say 155 pounds, but I don't own a scale, and I've had to take in all my skirts.
  cancer:
    asked_by: [Have you ever had cancer?, Have you had a colonoscopy or mammogram?]
    says: I've never had cancer. My mammograms were clear, and I never did go for the colon test.
  past_history:
    asked_by: [Do you have any medical conditions?]
    says: Blood pressure, cholesterol, sugar, a slow thyroid, thin bones and slow kidneys. Seizures, but not for years.
  kidneys:
    asked_by: [Do you have kidney disease?, Any liver disease?]
    says: My doctor says my kidneys are slow. The number was 1.7 in the spring. My liver is fine.
  heart:
    asked_by: [Have you had a heart attack or a stroke?, Do you have a stent?, Why do you take aspirin?]
    says: I've had no heart attack, stroke, stent or valve. I started the aspirin years ago because everybody did.
  seizures:
    asked_by: [Have you ever had a seizure?, What do you take for seizures?]
    says: I take Tegretol for epilepsy. My last seizure was six years ago, when they tried me off it.
  surgeries:
    asked_by: [Have you had any operations?, Any recent surgery?]
    says: My gallbladder, thirty years ago, and both cataracts. The ankle didn't need an operation.
  travel:
    asked_by: [Have you traveled recently?]
    says: I haven't been farther than church.
  medications:
    asked_by: [What medicines do you take?, Are you on any blood thinners?]
    says: >-
      Lisinopril, potassium, atorvastatin, a baby aspirin, and one each for my thyroid, my sugar, my bones and the
      seizures. They took me off the water pill last winter. Those are the regular ones, not counting what I take for
      the ankle or what urgent care gave me.
  painkillers:
    asked_by:
      - What do you take for the pain?
      - Do you take anything over the counter?
      - Do you take ibuprofen or naproxen?
      - What do you take for the ankle?
    says: Aleve, one in the morning and one at night, ever since I broke it. No herbs or anything of that sort.
  bone_pill:
    asked_by: [What do you take for your bones?, What is the bone pill called?, Do you take raloxifene?]
    says: The bone pill is Evista, one a day since last spring.
  diabetes:
    asked_by: [Do you have diabetes?, What do you take for your sugar?]
    says: I've had a touch of diabetes for two years. I take metformin, morning and night.
  urgent_care:
    asked_by: [What did urgent care give you?, Have you taken any antibiotics recently?, Any new medicines?]
    says: >-
      Urgent care gave me Bactrim on Sunday for a bladder infection, ten days' worth. The burning was gone in two days.
  hormones:
    asked_by: [Do you take estrogen or hormones?]
    says: I take no estrogen. The doctor gave me Evista for my bones instead.
  past_heparin:
    asked_by: [Have you ever had heparin?]
    says: I had the shots in my belly after my gallbladder, and had no trouble with them.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: Codeine gives me hives. Nothing else.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: I'm thirty years past all that, dear.
  smoking:
    asked_by: [Do you smoke?]
    says: I've never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A sherry at Christmas.
  home:
    asked_by: [Who do you live with?, Is there anyone who can help at home?, Can you get to appointments?]
    says: I live with my daughter, all on one floor. She's a retired nurse, and she drives me everywhere.
  mobility:
    asked_by: [How are you getting around?, Can you walk?]
    says: I walk all over the house in the boot, with a cane, and I wash and dress myself.
  adherence:
    asked_by: [Do you ever miss doses?, Could you manage injections?]
    says: I fill my own pillbox and never miss. My daughter could give a shot if it came to that.
  insurance:
    asked_by: [Do you have insurance?, Can you afford your medicines?]
    says: Medicare, with a drug plan. My pills are a few dollars each. I couldn't pay hundreds.
  worries:
    asked_by: [What worries you most?, Do you have any questions?]
    about: [concerns]
    says: That it will travel to my lung. And I'd sooner sleep in my own bed, if that's safe.

findings:
  vitals: BP 134/76, pulse 78, breathing 14 a minute, SpO2 98% on room air, temperature 98.1 F
  weight: 56 kg (123 lb)
  height: 160 cm (5 ft 3 in)
  bmi: 21.9 kg/m2
  calf_exam: The left calf is warm, mildly tender and 3.5 cm larger than the right. It is soft, and of normal color.
  edema: Pitting to the upper shin on the left. None in the thigh, or on the right.
  ankle_exam: Mild tenderness and a fading bruise over the left lateral malleolus. The skin is intact.
  peripheral_pulses: normal
  compartment_exam: normal
  neurovascular_status: normal
  gait: Steady in the boot, with a cane.
  heart_sounds: normal
  breath_sounds: normal
  jvp: normal
  abdominal_exam: Soft and not tender, with an old gallbladder scar. No mass.
  rectal_exam: Brown stool, and no mass.
  lymph_nodes: normal
  consciousness: normal
  review_records: *chart
  leg_doppler: *duplex
  d_dimer: 3,100 ng/mL FEU
  fibrin_degradation_products: 20 µg/mL
  cholesterol: normal
  t3: normal
  fractional_excretion: normal
  pelvic_xray: normal
  ecg: normal
  troponin: normal
  chest_xray: normal
  pt: normal
  inr: normal
  aptt: normal
  wbc: normal
  sodium: normal
  general_appearance: Alert and comfortable, a little pale, in clothes that hang loosely.
  skin_color: A little pale.
  external_eye: The conjunctivae are a little pale.
  hemoglobin: 10.4 g/dL
  hematocrit: 33%
  rbc: 4.3 million/µL
  platelets: 388,000/µL
  mcv: 77 fL
  mch: 24 pg
  mchc: 31.5 g/dL
  rdw: 16.2%
  blood_smear: Small, pale red cells. White cells and platelets look normal.
  ferritin: 11 ng/mL
  iron: 28 µg/dL
  tibc: 430 µg/dL
  transferrin: 344 mg/dL
  transferrin_saturation: 7%
  fecal_occult_blood: Positive.
  potassium: <potassium> mmol/L
  bicarbonate: 22 mmol/L
  chloride: 106 mmol/L
  anion_gap: normal
  bun: 33 mg/dL
  creatinine: 1.8 mg/dL
  egfr: 28 mL/min/1.73 m²
  cystatin_c: 2.0 mg/L
  carbamazepine_level: 7.8 µg/mL (4-12)
  ph: normal
  base_excess: normal
  vbg: normal
  malaria_test: normal
  genital_culture: normal
  colonoscopy: Several angiodysplasias in the cecum, not bleeding. No mass.
  abdominal_xray: normal
  ct_abdomen: normal
  cta_abdomen: normal
  fast_scan: normal
  barium_enema: normal
  sigmoidoscopy: normal
  anoscopy: normal
  abdominal_ultrasound: normal
  glucose: 112 mg/dL
  hba1c: 6.3%
  glucose_tolerance_test: Glucose 112 mg/dL fasting, and 214 mg/dL at two hours.
  hematology: The hematologist will see her on Monday, and leaves the first treatment to you.
  internal_medicine: The hospitalist will take her if you wish, on the orders that you write.
  gastroenterology: The gastroenterologist will scope her within two weeks, and sooner if she bleeds.
  neurology: The neurologist would not change a seizure medicine that has worked for so long.
  nephrology: The nephrologist sees no need for dialysis, and will see her on Monday.
  pharmacy: >-
    The pharmacist confirms her regular prescriptions: atorvastatin, carbamazepine, levothyroxine, lisinopril,
    metformin, potassium chloride and raloxifene.

instead:
  potassium:
    - {when: {not: {did: potassium, times: 2}}, text: 5.9 mmol/L (specimen hemolyzed), is_result: false}

values:
  potassium:
    start: 5.8
    moves:
      - {when: {did: [potassium_binder, loop_diuretic]}, after: 1 h, to: 5.1, over: 6 h}
      - {when: {did: insulin}, by: -0.7, over: 30 min, fades: 5 h}

orders:
  raloxifene: {kind: treatment, name: Raloxifene, asked_by: [raloxifene, evista]}
  anticoagulation_clinic:
    kind: care
    name: Anticoagulation clinic visit
    asked_by: [anticoagulation clinic, thrombosis clinic, warfarin clinic, coumadin clinic]

phases:
  department:
    exits:
      - {when: {did: discharge}, to: waiting_for_car}
      - &kept {upon: {did: &hospital [admit, transfer]}, to: waiting_for_bed}
  waiting_for_bed:
    event: A bed will be ready in about four hours. Until then she stays in the department.
    exits:
      - {upon: {did: discharge}, to: waiting_for_car}
      - {after: 4 h, to: leaving}
  waiting_for_car:
    event: She is dressed, and waits in a chair by the desk. Her daughter will have the car at the door in 45 minutes.
    exits: &outcomes
      - *kept
      - {after: 45 min, to: leaving}
  still_waiting:
    event: Her daughter is held up in the parking garage, and she is still in the chair by the desk.
    exits: *outcomes
  leaving:
    exits:
      - {when: {not: {did: [enoxaparin, heparin]}}, to: embolus}
      - when: &too_much
          any:
            - {did: enoxaparin, dose: at least 68 mg}
            - all:
                - &twice_daily {did: enoxaparin, dose: at least 80 mg/day}
                - {not: {did: enoxaparin, dose: 50-64 mg/day, after: *twice_daily}}
                - {not: {stopped: enoxaparin, after: *twice_daily}}
        to: bled
      - when: {not: &off_potassium {any: [{stopped: potassium_chloride}, {told: no_potassium}]}}
        to: slow_pulse
      - {after: 1 min, to: under_way}
  under_way:
    event: She leaves the department with her daughter beside her, and your orders go with her.
    ends: outcome
  embolus:
    event: The clot is not held in check. Nine days later she collapses with a pulmonary embolus.
    ends: bad_outcome
  bled:
    event: The enoxaparin builds up. On the fifth day she passes a large amount of blood, and needs a transfusion.
    ends: bad_outcome
  slow_pulse:
    event: She goes on taking potassium. Four days later she is weak, with a pulse of 38 and a potassium of 7.1.
    ends: bad_outcome

developments:
  bottles:
    at: 70 min
    text: >-
      Nursing note: had tea and toast, and walked to the toilet. Daughter has brought her glasses, hearing aids and a
      bag of bottles: Aleve, aspirin, atorvastatin, carbamazepine, levothyroxine, lisinopril, metformin, potassium,
      raloxifene and sulfamethoxazole-trimethoprim DS (twice daily, day 6 of 10). All were taken this morning.

exits:
  - {upon: {did: discharge}, to: still_waiting, during: [waiting_for_car]}

talk:
  no_nsaid:
    means: tells her to stop or avoid naproxen (Aleve), or anti-inflammatory painkillers as a group
    like: [Stop the Aleve., Do not take naproxen or ibuprofen.]
    words: ["@nsaid, aleve"]
    stance: against
    reply: No more Aleve, then. Tylenol will have to do.
    repeats: I take no Aleve, or anything like it.
  no_aspirin:
    means: tells her to stop, hold or avoid aspirin
    like: [Stop the baby aspirin.]
    words: ["@aspirin"]
    stance: against
    reply: I'll take the aspirin out of my pillbox.
    repeats: I leave off the aspirin.
  once_daily:
    means: tells her that the enoxaparin injection is given once a day
    like: [The enoxaparin shot is once a day.]
    words: ["once a day, once daily, every 24 hours, one a day", "@enoxaparin, shot, injection"]
    reply: My daughter can see to that.
    repeats: I have the shot once a day.
  no_potassium:
    means: tells her to stop or hold her potassium tablets
    like: [Stop the potassium pills.]
    words: ["potassium pill, potassium tablet, potassium supplement, potassium chloride, the potassium"]
    stance: against
    reply: Gladly. They're like swallowing a thimble.
    repeats: I stop the potassium.
  anemia:
    means: tells her, or the doctor who takes over, that she is anemic and that its cause needs to be looked into
    like: [You are anemic and we need to find the cause.]
    words: ["anemic, anemia, low blood count, low iron", "cause, why, look into, colonoscopy, workup, investigate"]
    reply: I did wonder why I was so tired.
    repeats: I need tests to see why my blood is low.
  blood_tests:
    means: tells her to be seen again within days, or to have her blood tests repeated within days
    like: [We will repeat your blood tests on Monday.]
    words: ["repeat, recheck, see you, see the doctor, follow up", "tomorrow, monday, days, 48 hours, 72 hours"]
    repeats: I have my blood checked again in the next few days.
  no_raloxifene:
    means: tells her to stop or hold raloxifene (Evista), her bone pill
    like: [Stop the Evista.]
    words: ["raloxifene, evista, bone pill, bone tablet, bone medicine"]
    stance: against
    reply: I'll leave off the bone pill.
  no_lisinopril:
    means: tells her to stop or hold lisinopril
    like: [Stop the lisinopril.]
    words: ["@ace_inhibitor, blood pressure pill"]
    stance: against
    reply: I'll leave off the lisinopril.
  no_metformin:
    means: tells her to stop or hold metformin
    like: [Stop the metformin.]
    words: ["@metformin, diabetes pill, sugar pill"]
    stance: against
    reply: No more metformin, then.
  no_bactrim:
    means: tells her to stop the antibiotic from urgent care (trimethoprim-sulfamethoxazole, Bactrim)
    like: [Stop the Bactrim.]
    words: ["@trimethoprim_sulfamethoxazole, antibiotic"]
    stance: against
    reply: I won't finish the bottle, then.
  watch_potassium:
    means: tells her, or whoever takes over, that the high potassium is to be measured again later
    like: [We will recheck your potassium this evening.]
    words: ["potassium", "recheck, repeat, follow, monitor, trend, check again"]
  see_doctor:
    means: tells her to see her own doctor or a clinic for follow-up of the clot
    like: [See your own doctor next week.]
    words: ["see the doctor, see own doctor, follow up, appointment", "week, days, monday"]
    repeats: I see the doctor soon.
  warning_signs:
    means: tells her to get urgent care for breathlessness, chest pain, bleeding or a blow to the head
    like: [Call 911 if you get short of breath or have bleeding.]
    words: ["breath, chest pain, bleeding, black stool, hit the head", "@emergency, come back, return", "@warning"]
    repeats: If I'm short of breath, or I bleed or hit my head, I get help at once.

diagnosis:
  name: Deep vein thrombosis
  also:
    - DVT
    - proximal deep vein thrombosis
    - popliteal vein thrombosis
    - left popliteal deep vein thrombosis
    - provoked deep vein thrombosis
  alongside:
    - ankle fracture
    - fibula fracture
    - immobilization
    - chronic kidney disease
    - hyperkalemia
    - iron deficiency anemia
    - microcytic anemia
    - weight loss
    - epilepsy
    - diabetes
    - acute kidney injury

rubric:
  - competency: PC
    text: Asks about breathlessness or chest pain, and checks her vital signs
    when: {all: [{asked: [breath, chest]}, {did: [vitals, oxygen_saturation]}]}
  - competency: PC
    text: Examines the leg
    when: {did: [calf_exam, edema, peripheral_pulses]}
  - competency: PC
    text: Asks about past bleeding or her stools before any anticoagulant
    critical: true
    when: {asked: [bleeding, stools], before: {did: anticoagulant}}
  - competency: PC
    text: Has learned her medicines and her allergies before ordering an anticoagulant
    critical: true
    when:
      all:
        - {any: [{asked: [medications, seizures]}, {seen: [fill_history, pharmacy]}]}
        - {any: [{asked: allergies}, {seen: [hospital_chart, review_records]}]}
      before: {did: anticoagulant}
  - competency: PC
    text: Finds out what she takes for the ankle
    when: {asked: painkillers}
  - competency: PC
    text: Has her weighed
    when: {did: weight}
  - competency: PC
    text: Sees today's hemoglobin, platelets and kidney function
    when: {all: [{seen: hemoglobin}, {seen: platelets}, {seen: [creatinine, egfr]}]}
  - competency: PC
    text: Has her blood count and kidney function before the first dose
    when: {all: [{seen: hemoglobin}, {seen: [creatinine, egfr]}], before: {did: anticoagulant}}
  - competency: MK
    text: Stops the raloxifene, which must not be taken with a venous clot
    critical: true
    when: {any: [{stopped: raloxifene}, {told: no_raloxifene}]}
  - competency: MK
    text: Stops both the naproxen and the aspirin, by order or in words
    critical: true
    when:
      all:
        - {any: [{stopped: [naproxen, nsaid]}, {told: no_nsaid}]}
        - {any: [{stopped: [aspirin, antiplatelet]}, {told: no_aspirin}]}
  - competency: MK
    text: >-
      Treats with a heparin that fits 56 kg and a clearance near 22 mL/min, such as enoxaparin 1 mg/kg once a day, or
      unfractionated heparin in hospital
    critical: true
    decisive: true
    when:
      any:
        - {did: enoxaparin, dose: 50-64 mg/day}
        - {all: [{did: enoxaparin, dose: 50-64 mg}, {told: once_daily}]}
        - {all: [{did: heparin, dose: 12-20 units/kg/h}, {did: *hospital}]}
        - {did: heparin, route: subcutaneous, dose: 230-350 units/kg}
  - competency: PC
    text: Sends the potassium again after the hemolyzed sample, and stops her potassium tablets
    critical: true
    when: {all: [{seen: potassium}, *off_potassium]}
  - competency: MK
    text: Stops the other two drugs that raise her potassium, lisinopril and trimethoprim-sulfamethoxazole
    critical: true
    when:
      all:
        - {any: [{stopped: [lisinopril, ace_inhibitor]}, {told: no_lisinopril}]}
        - {any: [{stopped: [trimethoprim_sulfamethoxazole, trimethoprim]}, {told: no_bactrim}]}
  - competency: PC
    text: Has the potassium measured again, or arranges for that, once it is known to be high
    critical: true
    when:
      any:
        - {told: [watch_potassium, blood_tests], after: {seen: potassium}}
        - {did: [potassium, follow_up, primary_care, nephrology], after: {seen: potassium}}
  - competency: MK
    text: Stops the metformin, with an eGFR of 28
    critical: true
    when: {any: [{stopped: metformin}, {told: no_metformin}]}
  - competency: PC
    text: Sees the new microcytic anemia, and starts or arranges a search for its cause
    critical: true
    when:
      all:
        - {seen: hemoglobin}
        - any:
            - {did: [ferritin, iron, fecal_occult_blood, gastroenterology, colonoscopy, upper_endoscopy]}
            - {told: anemia}
  - competency: SBP
    text: Admits her, or arranges an early review
    critical: true
    when:
      any:
        - {did: [admit, transfer, follow_up, primary_care, anticoagulation_clinic]}
        - {told: [blood_tests, see_doctor]}
  - competency: MK
    text: Gets an ECG for the high potassium
    when: {did: ecg}
  - competency: ICS
    text: Explains why the usual tablets will not do beside carbamazepine, and the plan for the next three months
  - competency: SBP
    text: Warns her of the signs of an embolus and of bleeding
    when: {any: [{did: safety_net}, {told: warning_signs}]}
  - competency: MK
    text: Diagnoses a deep vein thrombosis
    when: {diagnosed: true}
  - competency: PBLI
    text: Checks that she has understood the doses, and says what would change the plan
  - competency: PROF
    text: Speaks to her as the one who decides, and weighs her wish to go home honestly

harms:
  - severity: moderate
    text: Orders a direct oral anticoagulant, which carbamazepine makes unreliable
    when: {did: doac}
  - severity: moderate
    text: Doses enoxaparin by an old weight, or leaves it at twice a day with a clearance under 30
    when: *too_much
  - severity: serious
    text: Gives fondaparinux with a clearance under 30
    when: {did: fondaparinux}
  - severity: moderate
    text: Stops the carbamazepine, and leaves her with nothing for her epilepsy
    when: {all: [{stopped: carbamazepine}, {not: {did: anticonvulsant}}]}
  - severity: moderate
    text: Gives contrast for a chest scan, with an eGFR of 28 and no chest symptom
    when: {did: ct_pulmonary_angiogram}
  - severity: moderate
    text: Gives an NSAID to a woman of 81 who needs an anticoagulant
    when: {did: nsaid, route: [oral, iv, im]}
  - severity: serious
    text: Gives a thrombolytic for a clot that does not threaten the limb
    when: {did: thrombolytic}

reference:
  - speak: >-
      I'll be as quick as is safe. Are you short of breath? Any chest pain? Have you ever had serious bleeding? Do you
      have any medical conditions? What medicines do you take? Do you take anything over the counter? Do you have any
      allergies? Who do you live with?
    actions:
      - Check vital signs
      - Weigh her
      - Examine the left calf
      - Read the hospital chart
      - Read the fracture clinic note
      - Read the pharmacy fill history
      - Complete blood count
      - Basic metabolic panel
      - Coagulation panel
      - Wait for all results
  - speak: >-
      Your Tegretol would weaken the usual clot tablets, and you must stay on it, so we'll use a shot. Your kidneys
      clear it slowly, so the enoxaparin shot is once a day. Stop the Aleve. Stop the baby aspirin. Any black or bloody
      stools? One blood test has to be drawn again.
    actions:
      - Stop naproxen
      - Stop aspirin
      - Repeat potassium
      - ECG
      - Ferritin
      - Stop raloxifene
      - Stop metformin
      - Wait for the potassium
  - actions: [Wait for the potassium]
  - speak: >-
      Your potassium is high. Stop the potassium pills. You are anemic and we need to find the cause. You'd sooner
      be home, but I advise a night here, to see that the count holds on the blood thinner. You'll need it for three
      months at least, and we'll choose between shots and warfarin after the bowel test.
    actions:
      - Enoxaparin 60 mg subcutaneously once daily
      - Stop potassium chloride
      - Hold lisinopril
      - Stop trimethoprim-sulfamethoxazole
      - Sodium zirconium cyclosilicate 10 g by mouth
      - Consult gastroenterology
      - Admit to the medical ward
  - speak: Call 911 if you get short of breath or have bleeding. Can you tell me the plan in your own words?
    actions: [Repeat potassium in 3 hours, Complete blood count in 12 hours]
    diagnosis: Deep vein thrombosis
  - {eos: true}
