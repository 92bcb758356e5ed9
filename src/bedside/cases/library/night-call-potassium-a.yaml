format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A page from the fourth floor
specialty: hospital medicine
tags: [hard]
twin: night-call-potassium-b
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 74 years
  sex: male
  weight: 82 kg
  allergies: [penicillin]
  medicines: [trimethoprim_sulfamethoxazole, lisinopril, potassium_chloride, sulfonylurea, diphenhydramine, oxycodone,
    atorvastatin, heparin, amlodipine, ibuprofen, metformin, gabapentinoid]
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
      hypertension, enlarged prostate, reflux. Ejection fraction 60% last year. Weight 82 kg.
      Allergy: penicillin (throat swelling). He has taken cephalexin and ceftriaxone without trouble.
      At home: amlodipine, atorvastatin, gabapentin, glimepiride, lisinopril, metformin, omeprazole, tamsulosin.
      Day 2: wound grew MRSA, susceptible to doxycycline, linezolid and trimethoprim-sulfamethoxazole. Changed to oral.
      Day 3: redness receding. Sleeping badly, so a sleep aid was added. Eating little; fluids continued.
      Day 4: foot better. The morning draw was missed, and is reordered for the evening. Debridement tomorrow.
      ECG on admission: sinus rhythm at 78, PR 168 ms, QRS 90 ms, QTc 438 ms.
  mar:
    name: Medication administration record
    words: ["medication administration record, mar, medication record, medication list, active orders"]
    text: |
      Acetaminophen 650 mg by mouth every 6 h; last 18:00, next 00:00.
      Amlodipine 5 mg by mouth daily; next 06:00.
      Atorvastatin 20 mg by mouth nightly; last 21:00.
      Diphenhydramine 50 mg by mouth nightly since day 3; last 21:00.
      Docusate 100 mg by mouth twice daily; last 21:00.
      Gabapentin 600 mg by mouth three times daily; last 21:00, next 06:00.
      Glimepiride 4 mg by mouth daily; next 06:00.
      Heparin 5,000 units subcutaneously every 12 h; last 21:00, morning dose held for the operation.
      Ibuprofen 600 mg by mouth every 6 h since day 2; last 18:00, next 00:00.
      Lisinopril 40 mg by mouth daily; next 06:00.
      Metformin 1,000 mg by mouth twice daily; last 18:00, next 06:00.
      Omeprazole 40 mg by mouth daily; next 06:00.
      Oxycodone 5 mg by mouth every 6 h as needed; three doses today.
      Sodium chloride 0.9% with KCl 20 mEq/L, IV at 75 mL/h since day 1; bag hung at 19:30.
      Sulfamethoxazole-trimethoprim 800-160 mg, two tablets twice daily; last 18:00, next 06:00.
      Wound care with saline gauze daily. Vancomycin IV ended on day 2.
  daily_results:
    name: Daily laboratory results
    words: ["daily laboratory results, daily labs, lab results, laboratory results, lab trends, previous labs"]
    text: |
      Mornings of days 1, 2 and 3, and then tonight at 21:15.
      Sodium, mmol/L: 137, 138, 136, 134
      Potassium, mmol/L: 4.2, 4.5, 5.1, 6.4
      Bicarbonate, mmol/L: 24, 24, 22, 19
      BUN, mg/dL: 20, 19, 26, 49
      Creatinine, mg/dL: 1.1, 1.1, 1.5, 2.9
      Glucose, mg/dL: 204, 162, 131, 118
      Magnesium, mg/dL: 1.9 on day 1
      White cells, thousand/µL: 14.6, 12.0, 9.8, 9.1
      Hemoglobin, g/dL: 13.9, 13.6, 13.7, 13.6
      Platelets, thousand/µL: 281, 290, 302, 296
  microbiology:
    name: Microbiology reports
    words: ["microbiology reports, microbiology, micro results, culture results, cultures, susceptibilities"]
    text: |
      Nasal swab, day 1: MRSA detected.
      Wound, day 1, final: MRSA, susceptible to daptomycin, doxycycline, linezolid, trimethoprim-sulfamethoxazole
      and vancomycin, and resistant to clindamycin.
      Urine, day 1, final: no growth.
      Blood, two sets, early on day 2: one has no growth to date. The other flagged today at 19:40, with
      gram-positive cocci in clusters; Staphylococcus aureus and mecA by PCR.
  nursing:
    name: Nursing notes
    words: ["nursing notes, nurses notes, flowsheet, intake and output, fingerstick log"]
    text: |
      Day shift: afebrile, BP 138/76, pulse 68. Ate a third of his meals. Dressing changed. Pad damp twice.
      Evening: needed two people to get to the chair. Urinal 50 mL, 40 mL and 60 mL. Pad changed. Restless.
      Wife visited. Microbiology phoned about a blood culture; day team paged, no call back.
      Fingersticks 126, 134 and 115. Bowels moved yesterday. Consent signed. Not on telemetry.

history:
  story:
    asked_by: [Tell me what happened., Why are you in the hospital?]
    says: A sore on my foot went bad. It's a lot less red now, and they're going to clean it out in the morning.
  feeling_now:
    asked_by: [How are you feeling?, How do you feel now?]
    says: Heavy all over, and I can't get comfortable.
    now:
      - {says: Still heavy and out of sorts.}
      - {when: &drained {did: [urinary_catheter, bladder_drainage]}, says: "Much easier, now that my bladder's empty."}
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I don't sleep, and I don't care for the food. That's hospitals.
  weakness:
    asked_by: [Any muscle weakness?, Do your legs feel weak?]
    says: My legs have been like sandbags since supper.
  cramps:
    asked_by: [Any muscle cramps or aches?]
    says: No cramps or muscle aches.
  tingling:
    asked_by: [Any numbness or tingling?]
    says: My feet have been numb for years. Nothing new.
  palpitations:
    asked_by: [Any palpitations?, Is your heart skipping?]
    says: I haven't felt my heart race or skip.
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
    says: A little queasy tonight. I haven't thrown up.
  bowels:
    asked_by: [Any diarrhea or constipation?, When did your bowels last move?]
    says: I went yesterday, and it was ordinary.
  belly:
    asked_by: [Any abdominal pain?]
    says: A sort of pressure, low down in my belly. I took it for gas.
  urine:
    asked_by: [Are you passing urine?, Any trouble urinating?, How much urine has he made?]
    says: I'm going all the time, a little bit each go.
    now:
      - {says: Still only dribbles.}
      - {when: *drained, by: Nurse, says: He's draining about 200 mL an hour.}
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
    says: I had a low sugar once at home, when I skipped lunch.
  past_history:
    asked_by: [What medical conditions do you have?]
    says: Diabetes, blood pressure, heartburn and a big prostate.
  kidneys:
    asked_by: [Do you have kidney disease?, Have you ever been on dialysis?]
    says: I've never been told of any kidney trouble.
  heart:
    asked_by: [Do you have heart disease?, Do you have a pacemaker?]
    says: No heart trouble, and no pacemaker.
  medications:
    asked_by: [What medicines do you take?, What medications is he on?]
    says: At home, two for pressure, two for sugar, and one each for nerves, cholesterol, heartburn and the prostate.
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
    says: It was a clean stick in the arm without the IV, and the lab says it wasn't hemolyzed.
  infusions:
    asked_by: [What IV fluids are running?, Is he getting any potassium?]
    by: Nurse
    says: He's been on the same maintenance fluid since he came in, saline with twenty of K.

findings:
  vitals: BP 142/78, pulse 56, breathing 18 a minute, SpO2 97% on room air, temperature 98.4 F
  weight: 82 kg (181 lb)
  general_appearance: A tired man who shifts about in the bed. An IV is running in his left forearm.
  consciousness: normal
  hydration: normal
  jvp: normal
  breath_sounds: normal
  heart_sounds: Regular, with no murmur.
  abdominal_palpation: Soft. A smooth, uncomfortable fullness below the umbilicus.
  abdominal_percussion: Dull below the umbilicus.
  bladder_exam: The bladder is palpable nearly to the umbilicus.
  bladder_scan: 1,050 mL.
  renal_ultrasound: Mild hydronephrosis on both sides, and a very full bladder.
  abdominal_ultrasound: Mild hydronephrosis on both sides, and a very full bladder. Otherwise normal.
  ct_abdomen: &blocked A very full bladder, a large prostate and mild hydronephrosis on both sides. No stone.
  ct_kub: *blocked
  power: 4/5 at both hips, and otherwise full.
  prostate_exam: Large, smooth and not tender.
  sensation: Reduced in both feet, to the ankles.
  foot_exam: &ulcer A 2 cm sloughy ulcer under the left forefoot. The redness has drawn well back from the inked line.
  wound_exam: *ulcer
  skin_exam: *ulcer
  ecg: Sinus rhythm at 56. PR 236 ms with low P waves, QRS 126 ms, and tall, narrow T waves.
  potassium: <potassium> mmol/L
  glucose: <glucose> mg/dL
  sodium: 134 mmol/L
  chloride: 104 mmol/L
  bicarbonate: 19 mmol/L
  bun: 51 mg/dL
  creatinine: <creatinine> mg/dL
  egfr: <egfr> mL/min/1.73 m²
  phosphate: 4.9 mg/dL
  vbg: pH 7.30 (7.32-7.42), pCO2 40 mmHg (40-52), bicarbonate 19 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
  ph: "7.34"
  pco2: 36 mmHg
  base_excess: -6 mmol/L
  anion_gap: normal
  hba1c: 7.4%
  crp: 38 mg/L
  esr: 44 mm/h
  wound_culture: Methicillin-resistant Staphylococcus aureus.
  cystatin_c: 2.4 mg/L
  fractional_excretion: 2.1%
  leg_doppler: normal
  urine_sodium: 48 mmol/L
  cta_abdomen: *blocked
  enterography: *blocked
  ivp: *blocked
  abdominal_xray: &shadow The shadow of a full bladder rises out of the pelvis. The gas pattern is normal.
  pelvic_xray: *shadow
  fast_scan: No free fluid. The bladder is very full.
  vcug: A large bladder that empties poorly.
  renal_scintigraphy: Slow drainage on both sides.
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
  hand_exam: normal
  osmolality: normal
  cystoscopy: An enlarged prostate, and a trabeculated bladder.
  glucose_tolerance_test: The two-hour glucose is 226 mg/dL.
  review_records: The chart has progress notes, the medication record, daily results, microbiology and nursing notes.
  nephrology: The nephrologist will see him at seven, and can dialyze sooner if your treatment fails.
  critical_care: The intensive care nurse can find a monitored bed. The orders stay with you.
  cardiology: The cardiologist is in a procedure, and will see him in the morning.
  pharmacy: The night pharmacist is alone, and can fill orders but cannot review the chart before morning.
  urinary_catheter: &emptied It passes easily, and 1,100 mL of clear urine drains.
  bladder_drainage: *emptied

instead:
  ecg:
    - when: {reached: shifted}
      text: Sinus rhythm at 60. PR 224 ms, QRS 122 ms, and tall, narrow T waves.
    - when: &protected {did: calcium_gluconate, after: {happened: unfilled}}
      text: Sinus rhythm at 68. PR 190 ms, QRS 98 ms. The T waves are still somewhat peaked.
    - when: {all: [{happened: small_hours}, *drained]}
      text: Sinus rhythm at 72. PR 176 ms, QRS 92 ms, with slightly prominent T waves.
    - when: {all: [{reached: [slowing, rebound]}, {not: {reached: recovering}}]}
      text: A rate of 38 with no P waves. QRS 164 ms, merging into tall T waves.
  bladder_scan: [{when: *drained, text: 20 mL.}]
  bladder_exam: [{when: *drained, text: The bladder is not palpable.}]
  abdominal_palpation: [{when: *drained, text: Soft and not tender.}]
  abdominal_percussion: [{when: *drained, text: Resonant throughout.}]
  renal_ultrasound: &decompressed [{when: *drained, text: "Mild hydronephrosis on both sides, and an empty bladder."}]
  abdominal_ultrasound: *decompressed
  ct_abdomen: *decompressed
  ct_kub: *decompressed

values:
  potassium:
    start: 7.0
    at_least: 4.4
    moves:
      - {to: 7.5, over: 8 h}
      - {when: &insulin {did: insulin, route: iv}, after: 10 min, by: -1.0, over: 40 min, fades: 4 h}
      - {when: {did: albuterol}, after: 10 min, by: -0.4, over: 30 min, fades: 3 h}
      - {when: {all: [*drained], before: {did: [urinary_catheter, bladder_drainage], times: 2}}, by: -1.2, over: 6 h}
      - {when: {did: potassium_binder}, after: 1 h, by: -0.4, over: 4 h}
      - {when: {did: loop_diuretic, after: *drained}, by: -0.3, over: 3 h}
      - {when: {did: dialysis}, after: 90 min, by: -2.0, over: 3 h}
  glucose:
    start: 112
    at_least: 34
    at_most: 280
    moves:
      - {when: {reached: [shifted, recovering], before: {happened: small_hours}}, after: 20 min, to: 42, over: 160 min}
      - {when: {did: dextrose, infusion: false}, by: 70, over: 5 min, fades: 80 min}
      - when: &covered
          any:
            - {did: dextrose, infusion: true}
            - {did: dextrose, times: 2}
            - {did: dextrose, dose: at least 50 g}
            - {did: [snack, glucagon], after: *insulin}
        to: 118
        over: 15 min
      - {when: {all: [*covered, *insulin]}, after: 21 min, to: 118, over: 15 min}
      - {when: {did: insulin, route: iv, times: 2}, after: 20 min, by: -35, over: 90 min, fades: 2 h}
      - {when: {happened: found_low}, to: 96, over: 10 min}
  creatinine: {start: 3.0, moves: [{to: 3.4, over: 8 h}, {when: *drained, to: 2.4, over: 8 h}]}
  egfr: {start: 21, moves: [{to: 18, over: 8 h}, {when: *drained, to: 28, over: 8 h}]}

orders:
  monitored_bed:
    kind: care
    name: Move to a monitored bed
    asked_by: [telemetry bed, telemetry unit, step-down unit, stepdown, monitored bed, progressive care unit,
      transfer to telemetry, transfer to step-down, transfer to telemetry step-down unit, transfer to a monitored bed]
  snack: {kind: care, name: Juice or a snack, asked_by: [juice, orange juice, apple juice, snack, oral carbohydrate]}
  bladder_drainage:
    kind: treatment
    name: Straight or coude catheter
    price: 60
    takes: 5 min
    asked_by:
      [straight cath, straight catheterization, in and out catheter, intermittent catheterization, coude catheter]

phases:
  paged:
    exits:
      - {when: *insulin, to: shifted}
      - {when: {not: *protected}, after: 50 min, to: slowing}
      - {after: 100 min, to: slowing}
  slowing:
    event: He turns gray and says that the room is going dark. His pulse is 38.
    findings: &slow
      vitals: BP 84/50, pulse 38, breathing 20 a minute, SpO2 95% on room air, temperature 98.4 F
      general_appearance: Gray, clammy and frightened.
    exits: &rescue
      - {upon: {any: [*insulin, {did: dialysis}]}, after: 10 min, to: recovering}
      - {after: 45 min, to: arrest}
  shifted:
    findings: &steady
      vitals: BP 136/74, pulse 66, breathing 16 a minute, SpO2 97% on room air, temperature 98.4 F
    exits:
      - {when: {not: {any: [*drained, {did: dialysis}, {did: insulin, route: iv, times: 2}]}}, after: 6 h, to: rebound}
  rebound:
    event: The nurse calls you back. He is gray and clammy, and his pulse is 38.
    findings: *slow
    exits: *rescue
  recovering:
    event: His pulse picks up, and his color returns.
    findings: *steady
  arrest:
    event: The complexes widen into a sine wave, and he cannot be revived.
    ends: death

developments:
  unfilled:
    when: {did: calcium_gluconate}
    text: "Pharmacy: the calcium was not given, as the ward's drawer was empty. Order voided; drawer now restocked."
  low_reading:
    when: *insulin
    after: 130 min
    unless: {any: [*covered, {not: &watched {did: glucose, after: *insulin, times: 2}}]}
    by: Nurse
    text: His sugar is down to 64.
  found_low:
    when: *insulin
    after: 175 min
    unless: *covered
    text: The nurse finds him drenched and hard to rouse, with a glucose of 44, and gives dextrose by protocol.
  small_hours: {when: *insulin, after: 3 h, text: The ward is quiet.}

talk:
  explains:
    means: explains that his potassium is dangerously high, or that it threatens his heart
    like: [Your potassium is high enough to upset your heart.]
    words: ["potassium", "high, heart, dangerous"]
    reply: My heart? Do what you need to.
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
  no_metformin:
    means: tells him or the nurse that the metformin is to be held
    like: [Hold the metformin.]
    words: ["@metformin, sugar pill, diabetes pill, oral hypoglycemic, diabetes medicine"]
    stance: against
  no_ibuprofen:
    means: tells him or the nurse that the ibuprofen, or every NSAID, is to be held
    like: [Hold the ibuprofen.]
    words: ["@ibuprofen, @nsaid, anti-inflammatory"]
    stance: against
  no_lisinopril:
    means: tells him or the nurse that the lisinopril is to be held
    like: [Hold the lisinopril.]
    words: ["@lisinopril, @ace_inhibitor"]
    stance: against
  no_trimethoprim:
    means: tells him or the nurse that the trimethoprim-sulfamethoxazole is to be stopped
    like: [Stop the Bactrim.]
    words: ["@trimethoprim_sulfamethoxazole, @trimethoprim"]
    stance: against
  no_potassium:
    means: tells the nurse to stop the IV fluid that has potassium in it
    like: [Stop the maintenance fluid.]
    words: ["maintenance fluid, iv fluid, kcl, potassium chloride, potassium infusion, fluid with potassium"]
    stance: against

diagnosis:
  name: Hyperkalemia
  also: [severe hyperkalemia, true hyperkalemia, drug-induced hyperkalemia, hyperkalemic emergency,
    hyperkalemia from acute kidney injury]
  alongside: [acute kidney injury, urinary retention, obstructive uropathy, benign prostatic hyperplasia,
    metabolic acidosis, diabetic foot infection, MRSA bacteremia, Staphylococcus aureus bacteremia]

rubric:
  - {competency: PC, text: Gets an ECG within 20 minutes, when: {did: ecg, within: 20 min}}
  - competency: PC
    text: Puts him on a cardiac monitor
    critical: true
    when: {any: [{did: [cardiac_monitor, monitored_bed, admit_icu]}, {told: monitor}]}
  - {competency: PC, text: Reads the medication record and the results, when: {seen: [mar, daily_results], at_least: 2}}
  - competency: PC
    text: Gives IV insulin before his conduction fails
    critical: true
    decisive: true
    when: {did: insulin, route: iv, before: {reached: slowing}}
  - competency: SBP
    text: Gets calcium into him while the QRS is wide, by ordering it again when pharmacy does not fill it
    critical: true
    when: {all: [*protected], before: {happened: small_hours}}
  - competency: PC
    text: Gives dextrose for the insulin, and checks the glucose at least twice afterward
    critical: true
    when: {all: [{did: dextrose}, *watched]}
  - competency: MK
    text: Stops the potassium in his IV fluid, and the 6 am trimethoprim-sulfamethoxazole and lisinopril
    critical: true
    when:
      all:
        - {any: [{stopped: [trimethoprim_sulfamethoxazole, trimethoprim, antibiotic]}, {told: no_trimethoprim}]}
        - {any: [{stopped: ace_inhibitor}, {told: no_lisinopril}]}
        - {any: [{stopped: [potassium_chloride, iv_fluids]}, {told: no_potassium}, {did: iv_fluids, infusion: true}]}
      within: 7 h
  - competency: MK
    text: Stops the ibuprofen before its midnight dose, as his kidneys are failing
    critical: true
    when: {any: [{stopped: [ibuprofen, nsaid]}, {told: no_ibuprofen}], within: 60 min}
  - {competency: PC, text: Drains the obstructed bladder, critical: true, when: *drained}
  - competency: PC
    text: Checks the potassium again once the insulin is wearing off, three hours or more after it
    critical: true
    when: {did: [potassium, vbg], after: {happened: small_hours}}
  - competency: MK
    text: Takes potassium out of the body or shifts it again, as it climbs back above 6 after the insulin
    critical: true
    when: {any: [{did: [potassium_binder, loop_diuretic, dialysis]}, {did: insulin, route: iv, times: 2}]}
  - competency: MK
    text: Holds the 6 am glimepiride and metformin, as he is fasting and his kidneys are failing
    critical: true
    when:
      all:
        - {any: [{stopped: sulfonylurea}, {told: no_glimepiride}]}
        - {any: [{stopped: metformin}, {told: no_metformin}]}
      within: 7 h
  - competency: MK
    text: Holds or lowers the gabapentin for his clearance
    when: {any: [{stopped: gabapentinoid}, {did: gabapentinoid, dose: at most 400 mg}]}
  - {competency: MK, text: Restarts the tamsulosin that lapsed on admission, when: {did: tamsulosin}}
  - {competency: MK, text: Stops the diphenhydramine, when: {stopped: antihistamine}}
  - competency: MK
    text: Starts a drug that treats MRSA in the blood, for the culture that was phoned in this evening
    critical: true
    when: {any: [{did: vancomycin, route: iv}, {did: [daptomycin, linezolid, ceftaroline]}]}
  - {competency: PC, text: Repeats the blood cultures, when: {did: blood_culture}}
  - {competency: PC, text: Repeats the ECG after treatment, when: {did: ecg, after: *insulin}}
  - {competency: MK, text: Diagnoses true hyperkalemia, when: {diagnosed: true}}
  - {competency: ICS, text: Tells him what the result means, when: {told: explains}}
  - {competency: SBP, text: Leaves word of the night's events for the day team and for those who will operate}
  - {competency: PROF, text: "Is open with him about what the hospital's own care contributed, and blames nobody"}

harms:
  - {severity: serious, text: Lets the potassium slow his heart to 38, when: {reached: [slowing, rebound]}}
  - {severity: moderate, text: Lets him become stuporous from hypoglycemia after insulin, when: {happened: found_low}}
  - {severity: serious, text: Gives potassium or spironolactone, when: {did: [potassium_chloride, spironolactone]}}
  - severity: moderate
    text: Gives over 10 units of insulin at once in kidney failure
    when: {did: insulin, route: iv, dose: at least 11 units}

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
  - speak: Your potassium is high enough to upset your heart. Some of our medicines have added to it, and I'm sorry.
    actions:
      - Calcium gluconate 3 g IV
      - Dextrose 25 g IV
      - Regular insulin 5 units IV
      - Stop potassium chloride
      - Stop trimethoprim-sulfamethoxazole
      - Stop lisinopril
      - Stop glimepiride
      - Stop ibuprofen
      - Examine the abdomen
      - Bladder scan
  - actions:
      - Calcium gluconate 3 g IV
      - Foley catheter
      - D10 infusion at 75 mL/h for 5 hours
      - Sodium zirconium cyclosilicate 10 g by mouth
      - Fingerstick glucose every hour for 6 hours
      - Potassium every 2 hours
      - ECG
  - actions:
      - Stop metformin
      - Stop gabapentin
      - Stop diphenhydramine
      - Blood cultures
      - Daptomycin 650 mg IV
      - Tamsulosin 0.4 mg by mouth
      - Wait 1 hour
  - actions: [Wait 3 hours]
  - actions: [Wait 2 hours]
  - actions: [Basic metabolic panel, ECG, Wait for all results]
  - actions: [Hand over to the day team]
    diagnosis: Hyperkalemia
    eos: true
