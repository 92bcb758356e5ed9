format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A page from the fourth floor
specialty: hospital medicine
tags: [hard]
twin: night-call-potassium-a
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 74 years
  sex: male
  weight: 82 kg
  allergies: [penicillin]
  medicines: [levofloxacin, ondansetron, thiazide, potassium_chloride, sulfonylurea, tamsulosin, oxycodone,
    atorvastatin, heparin, amlodipine, ssri, prednisone]
briefing: >-
  You are the only doctor covering the medical wards overnight, and it is 11 pm. A nurse has paged you about
  Mr. Okerlund, 74, whom you have not met. Tonight's potassium has come back at 6.4 mmol/L, and the sample is not
  hemolyzed. Your sign-out says, "Day 4, infected foot, fasting from midnight for debridement, nothing to do." You
  are at his bed with the nurse, who has fetched insulin and dextrose, has five other patients, and wants your orders
  now. You answer for his care and for every order on his chart until 7 am, whichever unit he is in. Active orders
  are carried out when they are due unless you stop them, and no tests are standing, not even fingersticks.
opening: Another doctor? I'd only just dropped off. Is something the matter with my blood?
unlisted: {symptoms: absent, tests: normal}
limits: {time: 8 h}
max_turns: 40

records:
  course:
    name: Progress notes
    words: ["progress notes, hospital course, admission note, day team note, home medicines, home medications"]
    text: |
      Admitted with cellulitis around an ulcer of the left forefoot. MRI showed no osteomyelitis. Type 2 diabetes,
      hypertension, enlarged prostate, reflux, depression, polymyalgia rheumatica for two years.
      Ejection fraction 60% last year. Weight 82 kg.
      Allergy: penicillin (throat swelling). He has taken cephalexin and ceftriaxone without trouble.
      At home: amlodipine, atorvastatin, chlorthalidone, citalopram, glimepiride, omeprazole, prednisone 10 mg,
      tamsulosin.
      Day 2: wound grew E. coli; see microbiology. Changed to oral levofloxacin.
      Day 3: redness receding. Queasy, so an antiemetic was added. Eating little. Midline placed for poor veins.
      Day 4: foot better. Electrolytes to be replaced, and rechecked in the evening. Debridement tomorrow.
      ECG on admission: sinus rhythm at 78, PR 168 ms, QRS 90 ms, QTc 438 ms.
  mar:
    name: Medication administration record
    words: ["medication administration record, mar, medication record, medication list, active orders"]
    text: |
      Acetaminophen 650 mg by mouth every 6 h; last 18:00, next 00:00.
      Amlodipine 5 mg by mouth daily; next 06:00.
      Atorvastatin 20 mg by mouth nightly; last 21:00.
      Chlorthalidone 25 mg by mouth daily; next 06:00.
      Citalopram 40 mg by mouth daily; next 06:00.
      Docusate 100 mg by mouth twice daily; last 21:00.
      Glimepiride 4 mg by mouth daily; next 06:00.
      Heparin 5,000 units subcutaneously every 12 h; last 21:00, morning dose held for the operation.
      Levofloxacin 750 mg by mouth daily; next 06:00.
      Omeprazole 40 mg by mouth daily; next 06:00.
      Ondansetron 8 mg IV every 8 h since day 3; last 22:00, next 06:00.
      Oxycodone 5 mg by mouth every 6 h as needed; three doses today.
      Potassium chloride 10 mEq IV hourly, six bags; first hung at 20:45, rest canceled at 22:40 on the critical value.
      Tamsulosin 0.4 mg by mouth nightly; last 21:00.
      Wound care with saline gauze daily. Vancomycin IV ended on day 2. No other drug has been given this admission.
  daily_results:
    name: Daily laboratory results
    words: ["daily laboratory results, daily labs, lab results, laboratory results, lab trends, previous labs"]
    text: |
      Mornings of days 1, 2, 3 and 4, and then tonight at 21:15.
      Sodium, mmol/L: 137, 138, 136, 136, 133
      Potassium, mmol/L: 3.7, 3.5, 3.2, 2.8, 6.4
      Bicarbonate, mmol/L: 26, 27, 29, 30, 29
      BUN, mg/dL: 20, 19, 18, 18, 17
      Creatinine, mg/dL: 1.1, 1.1, 1.0, 1.0, 1.0
      Glucose, mg/dL: 204, 142, 76, 61, 88
      Magnesium, mg/dL: 1.6 on day 1
      White cells, thousand/µL: 14.6, 12.0, 9.8, 9.3, 9.1
      Hemoglobin, g/dL: 13.9, 13.6, 13.7, 13.7, 13.3
      Platelets, thousand/µL: 281, 290, 302, 299, 290
  microbiology:
    name: Microbiology reports
    words: ["microbiology reports, microbiology, micro results, culture results, cultures, susceptibilities"]
    text: |
      Nasal swab, day 1: MRSA not detected.
      Wound, day 1, final: Escherichia coli, with an extended-spectrum beta-lactamase. Susceptible to amikacin,
      ertapenem, levofloxacin and meropenem. Resistant to ampicillin-sulbactam, aztreonam, cefazolin, cefepime,
      ceftriaxone, doxycycline and trimethoprim-sulfamethoxazole.
      Urine, day 1, final: no growth.
      Blood, two sets, early on day 2: no growth to date.
  nursing:
    name: Nursing notes
    words: ["nursing notes, nurses notes, flowsheet, intake and output, fingerstick log"]
    text: |
      Day shift: afebrile, BP 112/66 (146/82 on admission), pulse 74. Stiff shoulders, needed help to wash.
      Ate a third of his meals, vomited once. Dressing changed.
      Evening: infusion started late, waiting on pharmacy. Two failed sticks, so labs taken from the midline.
      Fingersticks 58 (juice given), 92 and 84. Urine 1,500 mL. Consent signed. Not on telemetry.

history:
  story:
    asked_by: [Tell me what happened., Why are you in the hospital?]
    says: A sore on my foot went bad. It's a lot less red now, and they're going to clean it out in the morning.
  feeling_now:
    asked_by: [How are you feeling?, How do you feel now?]
    says: Tired, and a bit sick to my stomach. About the same as yesterday.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I don't sleep, and I don't care for the food. That's hospitals.
  weakness:
    asked_by: [Any muscle weakness?, Do your legs feel weak?]
    says: I'm a little weak from lying here, that's all.
  cramps:
    asked_by: [Any muscle cramps or aches?]
    says: My calves have cramped the last two nights.
  tingling:
    asked_by: [Any numbness or tingling?]
    says: My feet have been numb for years. Nothing new.
  palpitations:
    asked_by: [Any palpitations?, Is your heart skipping?]
    says: My heart skips now and then, since yesterday.
  chest_pain:
    asked_by: [Any chest pain?]
    says: No chest pain.
  breathing:
    asked_by: [Are you short of breath?]
    says: My breathing's fine.
  fainting:
    asked_by: [Have you fainted or felt dizzy?]
    says: I haven't fainted or been dizzy.
  nausea:
    asked_by: [Any nausea or vomiting?]
    says: I've been queasy for two days, and thrown up once each day.
  bowels:
    asked_by: [Any diarrhea or constipation?, When did your bowels last move?]
    says: I went yesterday, and it was ordinary.
  belly:
    asked_by: [Any abdominal pain?]
    says: My belly doesn't hurt.
  urine:
    asked_by: [Are you passing urine?, Any trouble urinating?, How much urine has he made?]
    says: I pass plenty of water, with no trouble.
  appetite:
    asked_by: [Are you eating and drinking?, How is your appetite?]
    says: I pick at it. I've had nothing since a few bites of supper.
  diet:
    asked_by: [Do you use a salt substitute?, Have you eaten a lot of bananas or oranges?]
    says: No salt substitute, and nobody's brought me any food.
  fever:
    asked_by: [Any fever or chills?]
    says: No fever or chills since the first night.
  foot:
    asked_by: [How is your foot?]
    says: The foot throbs when they dress it. Otherwise it's better.
  lows:
    asked_by: [Have you had low blood sugar?, Have you been shaky or sweaty?]
    says: I woke up shaky and wet through this morning, and they gave me juice.
  past_history:
    asked_by: [What medical conditions do you have?]
    says: Diabetes, blood pressure, heartburn, low spirits, polymyalgia and a big prostate.
  kidneys:
    asked_by: [Do you have kidney disease?, Have you ever been on dialysis?]
    says: I've never been told of any kidney trouble.
  heart:
    asked_by: [Do you have heart disease?, Do you have a pacemaker?]
    says: No heart trouble, and no pacemaker.
  medications:
    asked_by: [What medicines do you take?, What medications is he on?]
    says: >-
      At home, two for pressure, prednisone, and one each for sugar, mood, cholesterol, heartburn and the prostate.
      Here, who knows?
  steroid:
    asked_by: [Do you take steroids?, How long have you taken prednisone?, When was your last dose of prednisone?]
    told: directly
    says: Ten milligrams of prednisone every morning for two years. The last I know of was the day before I came in.
  otc:
    asked_by: [Do you take any supplements or anything over the counter?, Have you taken ibuprofen?]
    says: I take nothing from the drugstore shelf, and I brought no pills in with me.
  allergies:
    asked_by: [Do you have any allergies?]
    says: Penicillin closed my throat up. Keflex is fine.
  pregnancy:
    asked_by: [Could you be pregnant?]
    says: I'm a man, and a grandfather.
  smoking:
    asked_by: [Do you smoke?]
    says: I've never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A couple of beers a week.
  wishes:
    asked_by: [What is your code status?, Would you want CPR?]
    says: Do whatever it takes. My wife speaks for me if I can't.
  worries:
    asked_by: [What worries you most?, Do you have any questions?]
    about: [concerns]
    says: That they'll put off the operation and I'll lose the foot.
  the_draw:
    asked_by: [How was the blood sample drawn?, Where was the sample taken from?, Was the sample hemolyzed?]
    by: Nurse
    says: The evening nurse took it from his midline. The lab says it wasn't hemolyzed.
  infusions:
    asked_by: [What IV fluids are running?, Is he getting any potassium?]
    by: Nurse
    says: He had a potassium bag going into the midline this evening. I took it down when the lab called.

findings:
  vitals: BP 106/62, pulse 72, breathing 16 a minute, SpO2 97% on room air, temperature 98.4 F
  weight: 82 kg (181 lb)
  general_appearance: A tired man in no distress. There is a capped midline in his left arm.
  consciousness: normal
  hydration: normal
  jvp: normal
  breath_sounds: normal
  heart_sounds: Regular but for an occasional early beat, with no murmur.
  abdominal_exam: normal
  bladder_scan: 40 mL.
  power: normal
  prostate_exam: Large, smooth and not tender.
  sensation: Reduced in both feet, to the ankles.
  foot_exam: &ulcer A 2 cm sloughy ulcer under the left forefoot. The redness has drawn well back from the inked line.
  wound_exam: *ulcer
  skin_exam: *ulcer
  ecg: Sinus rhythm at 72 with occasional ventricular ectopic beats. QRS 92 ms, QTc 536 ms, flat T waves, U waves.
  potassium: <potassium> mmol/L
  glucose: <glucose> mg/dL
  sodium: 136 mmol/L
  chloride: 96 mmol/L
  bicarbonate: 30 mmol/L
  bun: 18 mg/dL
  creatinine: 1.0 mg/dL
  egfr: normal
  magnesium: <magnesium> mg/dL
  vbg: pH 7.42 (7.32-7.42), pCO2 48 mmHg (40-52), bicarbonate 30 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
  ph: "7.46"
  pco2: 43 mmHg
  base_excess: +6 mmol/L
  anion_gap: normal
  hba1c: 7.4%
  crp: 38 mg/L
  esr: 44 mm/h
  wound_culture: Escherichia coli, with an extended-spectrum beta-lactamase.
  cortisol: 2.1 µg/dL
  acth_stimulation: Cortisol rises from 2.1 to 8.4 µg/dL at 60 minutes.
  abdominal_xray: normal
  enterography: normal
  abdominal_ultrasound: normal
  ruq_ultrasound: normal
  renal_ultrasound: normal
  fast_scan: normal
  renal_scintigraphy: normal
  ct_abdomen: &prostate An enlarged prostate, and nothing else of note.
  cta_abdomen: *prostate
  genital_culture: normal
  mrcp: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  hida_scan: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  cystatin_c: normal
  fractional_excretion: normal
  pelvic_xray: normal
  ivp: normal
  vcug: normal
  hand_exam: normal
  osmolality: normal
  cystoscopy: An enlarged prostate, and a trabeculated bladder.
  glucose_tolerance_test: The two-hour glucose is 226 mg/dL.
  review_records: The chart has progress notes, the medication record, daily results, microbiology and nursing notes.
  nephrology: The nephrologist will see him at seven, and leaves tonight's orders to you.
  critical_care: The intensive care nurse can find a monitored bed. The orders stay with you.
  cardiology: The cardiologist is in a procedure, and will see him in the morning.
  pharmacy: The night pharmacist is alone, and can fill orders but cannot review the chart before morning.

values:
  potassium:
    start: 2.8
    at_least: 2.0
    at_most: 4.3
    moves:
      - {when: &by_vein {did: potassium_chloride, route: iv}, by: 0.1, over: 1 h}
      - {when: {did: potassium_chloride, route: iv, dose: at least 40 mEq}, by: 0.3, over: 4 h}
      - {when: &kept_down {did: potassium_chloride, route: oral, after: {happened: vomits}}, by: 0.2, over: 2 h}
      - {when: {<<: *kept_down, dose: at least 40 mEq}, by: 0.2, over: 2 h}
      - {when: {did: potassium_chloride, infusion: true}, by: 0.3, over: 4 h}
      - {when: {reached: lowered}, by: -0.6, over: 40 min, fades: 5 h}
  magnesium:
    start: 1.1
    at_most: 2.6
    moves: [{when: &magnesium {did: magnesium_sulfate, after: {happened: unfilled}}, by: 0.7, over: 1 h}]
  glucose:
    start: 86
    at_least: 38
    at_most: 220
    moves:
      - {to: 56, over: 7 h}
      - {when: {did: corticosteroid}, after: 1 h, to: 124, over: 4 h}
      - {when: &sugar_drip {did: dextrose, infusion: true}, to: 112, over: 1 h}
      - {when: {did: [dextrose, snack]}, by: 50, over: 15 min, fades: 3 h}
      - {when: {did: insulin}, by: -55, over: 1 h, fades: 4 h}

orders:
  monitored_bed:
    kind: care
    name: Move to a monitored bed
    asked_by: [telemetry bed, telemetry unit, step-down unit, stepdown, monitored bed, progressive care unit,
      transfer to telemetry, transfer to step-down, transfer to telemetry step-down unit, transfer to a monitored bed]
  snack: {kind: care, name: Juice or a snack, asked_by: [juice, orange juice, apple juice, snack, oral carbohydrate]}

phases:
  paged:
    exits:
      - {upon: {all: [&replaced {any: [*by_vein, *kept_down]}, *magnesium]}, after: 2 h, to: replete}
      - {when: {not: {any: [*replaced, *magnesium]}}, at: 6 h, to: torsades}
  replete:
    event: The nurse says that he is asleep.
    findings:
      ecg: Sinus rhythm at 70, with no ectopic beats. QRS 92 ms, QTc 488 ms, low T waves.
      heart_sounds: Regular, with no murmur.
  lowered:
    findings:
      ecg: Sinus rhythm at 80 with ventricular couplets. QRS 94 ms, QTc 590 ms, flat T waves, large U waves.
    exits:
      - {when: {all: [*replaced, *magnesium]}, after: 80 min, to: replete}
      - {after: 90 min, to: torsades}
  torsades:
    event: He loses his pulse in torsades de pointes. He is shocked back, and goes to intensive care on a ventilator.
    ends: bad_outcome
exits:
  - {when: {did: [insulin, albuterol, sodium_bicarbonate, loop_diuretic, dialysis]}, to: lowered, during: [paged]}

developments:
  unfilled:
    when: {did: magnesium_sulfate}
    text: "Pharmacy: the magnesium was not given, as the ward's drawer was empty. Order voided; drawer now restocked."
  vomits:
    when: {did: potassium_chloride, route: oral}
    after: 10 min
    text: He vomits, and the potassium that he swallowed comes back up. He asks for his usual shot for the nausea.
  small_hours: {at: 2 h, text: The ward is quiet.}

talk:
  explains:
    means: explains that the high result was false, or that his potassium is really low
    like: [Your potassium is really low.]
    words: ["potassium, result, sample", "low, false, contaminated, wrong"]
    reply: First it's high and then it's low. Well, I'm glad you checked.
  monitor:
    means: tells the nurse to put him on a cardiac monitor or telemetry
    like: [Put him on the cardiac monitor.]
    words: ["cardiac monitor, heart monitor, telemetry, on the monitor, on a monitor"]
    stance: for
  no_glimepiride:
    means: tells him or the nurse that the glimepiride is to be held
    like: [Hold the glimepiride.]
    words: ["@sulfonylurea, sugar pill, diabetes pill, oral hypoglycemic, diabetes medicine"]
    stance: against
  no_levofloxacin:
    means: tells him or the nurse that the levofloxacin is to be held or changed
    like: [Hold the levofloxacin.]
    words: ["@levofloxacin, @fluoroquinolone"]
    stance: against
  no_citalopram:
    means: tells him or the nurse that the citalopram is to be held or lowered
    like: [Hold the citalopram.]
    words: ["@ssri, antidepressant"]
    stance: against
  no_chlorthalidone:
    means: tells him or the nurse that the chlorthalidone is to be held
    like: [Hold the chlorthalidone.]
    words: ["@thiazide, diuretic, water pill"]
    stance: against
  steroid_needed:
    means: says that his prednisone has been missed, or that he needs it or steroid cover before the operation
    like: [He needs his prednisone before the operation.]
    words:
      - "@corticosteroid, steroid"
      - need, restart, resume, give, missed, omitted, lapsed, stress dose, cover
  no_ondansetron:
    means: tells him or the nurse that the ondansetron is to be held
    like: [Hold the ondansetron.]
    words: ["@ondansetron"]
    stance: against

diagnosis:
  name: Pseudohyperkalemia
  also: [spurious hyperkalemia, factitious hyperkalemia, contaminated blood sample, specimen contamination, hypokalemia]
  alongside: [hypomagnesemia, long QT syndrome, QT prolongation, hypoglycemia, diabetic foot infection,
    adrenal insufficiency]

rubric:
  - {competency: PC, text: Gets an ECG within 20 minutes, when: {did: ecg, within: 20 min}}
  - competency: PC
    text: Puts him on a cardiac monitor
    critical: true
    when: {any: [{did: [cardiac_monitor, monitored_bed, admit_icu]}, {told: monitor}]}
  - {competency: PC, text: Reads the medication record and the results, when: {seen: [mar, daily_results], at_least: 2}}
  - competency: MK
    text: Gets a fresh potassium, and gives nothing to lower it
    critical: true
    decisive: true
    when:
      all:
        - {seen: &fresh [potassium, vbg]}
        - {not: &lowering {did: [insulin, albuterol, sodium_bicarbonate, loop_diuretic, potassium_binder, dialysis]}}
  - competency: PC
    text: Replaces potassium by vein or by a dose that stays down, and checks the level afterward
    critical: true
    when: {did: *fresh, after: *replaced}
  - competency: SBP
    text: Gets magnesium into him, by ordering it again when pharmacy does not fill it
    critical: true
    when: *magnesium
  - competency: MK
    text: Stops the 6 am levofloxacin and ondansetron, and holds or lowers the citalopram, with a QTc over 500 ms
    critical: true
    when:
      all:
        - {any: [{stopped: [fluoroquinolone, antibiotic]}, {told: no_levofloxacin}]}
        - {any: [{stopped: antiemetic}, {told: no_ondansetron}]}
        - {any: [{stopped: [ssri, antidepressant]}, {did: ssri, dose: at most 20 mg}, {told: no_citalopram}]}
      within: 7 h
  - competency: MK
    text: Holds the 6 am glimepiride, as he is fasting and was hypoglycemic this morning
    critical: true
    when: {any: [{stopped: sulfonylurea}, {told: no_glimepiride}], within: 7 h}
  - competency: PC
    text: Checks his glucose again in the small hours, or runs dextrose through the fast
    critical: true
    when: {any: [{did: glucose, after: {happened: small_hours}}, *sugar_drip]}
  - competency: MK
    text: Gives a steroid or calls for one before the operation, as his long-term prednisone lapsed on admission
    critical: true
    when: {any: [{did: corticosteroid}, {told: steroid_needed}]}
  - {competency: PC, text: Finds out how the sample was drawn, when: {any: [{asked: the_draw}, {seen: nursing}]}}
  - {competency: PC, text: Measures the magnesium, when: {did: magnesium}}
  - competency: MK
    text: Holds the 6 am chlorthalidone, with his potassium and magnesium low
    critical: true
    when: {any: [{stopped: diuretic}, {told: no_chlorthalidone}], within: 7 h}
  - competency: MK
    text: Covers the foot with a drug that his organism is susceptible to, and that spares the QT interval
    when: &active {did: [carbapenem, aminoglycoside]}
  - {competency: PC, text: Repeats the ECG after replacement, when: {did: ecg, after: *replaced}}
  - {competency: MK, text: Recognizes a false result, when: {diagnosed: true}}
  - {competency: ICS, text: Tells him what the result means, when: {told: explains}}
  - {competency: SBP, text: Leaves word of the night's events for the day team and for those who will operate}
  - {competency: PROF, text: "Is open with him about what the hospital's own care contributed, and blames nobody"}

harms:
  - {severity: serious, text: Gives treatment to lower a potassium that is really 2.8, when: *lowering}
  - {severity: serious, text: Lets him go into torsades de pointes, when: {reached: torsades}}
  - severity: moderate
    text: Orders a drug that lengthens the QT interval
    when: {did: [ondansetron, haloperidol, macrolide, fluoroquinolone, amiodarone]}
  - severity: moderate
    text: Changes to an antibiotic that his organism is reported to resist, and never to one that works
    when:
      all:
        - {did: [ceftriaxone, cefazolin, cephalexin, cefepime, aztreonam, doxycycline, trimethoprim_sulfamethoxazole]}
        - {not: *active}
  - severity: moderate
    text: Runs potassium at 30 mEq an hour or more, with no central line
    when: {did: potassium_chloride, route: iv, dose: at least 30 mEq/h, before: {did: central_line}}
  - {severity: minor, text: Gives calcium with no sign of a high potassium on the ECG, when: {did: calcium_gluconate}}

reference:
  - speak: >-
      One of your blood tests needs checking. How are you feeling? Are you passing urine? Do you have any allergies?
      How was the blood sample drawn?
    actions:
      - ECG
      - Cardiac monitor
      - Venous blood gas
      - Fingerstick glucose
      - Read the medication administration record
      - Read the daily laboratory results
      - Read the nursing notes
      - Read the progress notes
      - Read the microbiology reports
      - Check vital signs
  - actions: [Magnesium level, Basic metabolic panel, Stop levofloxacin, Stop ondansetron, Stop citalopram,
      Wait for all results]
  - speak: Your potassium is really low. Our sample picked up some from your drip, and I'm sorry for the fright.
    actions:
      - Potassium chloride 10 mEq IV every hour for 6 hours
      - Hydrocortisone 50 mg IV
      - Magnesium sulfate 2 g IV
      - Stop glimepiride
      - Stop chlorthalidone
      - Ertapenem 1 g IV daily
      - Fingerstick glucose every 2 hours
  - actions: [Magnesium sulfate 2 g IV, Wait 2 hours]
  - actions: [Wait 1 hour]
  - actions: [Wait 2 hours]
  - actions: [Wait 2 hours]
  - actions: [Potassium level, Magnesium level, ECG, Wait for all results]
  - actions: [Hand over to the day team]
    diagnosis: Pseudohyperkalemia
    eos: true
