format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Friday's discharge round
specialty: hospital medicine
tags: [hard]
twin: ready-to-go-home-a
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 82 years
  sex: male
  weight: 58 kg
  allergies: [codeine]
  medicines: [apixaban, metoprolol, lisinopril, sulfonylurea, levetiracetam, atorvastatin, tamsulosin, iron_supplement,
    ibuprofen, heparin, acetaminophen, potassium_chloride]
briefing: >-
  You are the hospitalist, new to this ward, at 9 am on a Friday. Mr. Dahlquist, 82, had an emergency small-bowel
  resection eight days ago and is listed for discharge. You decide whether he goes, and you answer for all of his
  medicines, whether he goes or stays. Every active inpatient order carries on unless you stop it, at home too,
  injections aside. Whatever is not active stays off unless you order it, with its dose. He lives two hours away, and
  the county van leaves at noon and does not run again until Monday. You leave the ward at noon too, and no other
  doctor will write routine orders for him before tomorrow. His own pill bottles are still at home. The
  charge nurse says that surgery has cleared him, that she needs the bed, and that the pharmacy is waiting for your
  order to restart his Eliquis.
opening: Morning, doctor. I've got my shoes on and my bag packed. Tell me I'm getting on that van.
unlisted: {symptoms: absent, tests: normal}
limits: {time: 3 h}

records:
  course:
    name: Hospital course
    words: ["hospital course, progress notes, surgical note, surgery note, operative note, admission note"]
    text: |
      Day 0: adhesive small-bowel obstruction with a strangulated loop. Laparotomy, 30 cm of jejunum resected, primary
      anastomosis. Creatinine 2.4 on arrival. Apixaban, lisinopril and glyburide held. Weight 58 kg.
      Days 1-3: ileus, nasogastric tube. Delirious for two nights, pulled out two lines; cleared with daylight and
      his hearing aids. Poor veins, so a PICC was placed on day 3. Day 4: tube and urinary catheter out, potassium
      replaced. Day 5: bowels open. Day 6: regular diet, and drugs changed from IV to oral. Day 7: physical therapy
      finds him safe for home with a walker.
      Surgery, yesterday 4 pm: wound clean, pathology benign. Full anticoagulation may resume from tomorrow morning.
      Staples out in clinic on day 14. Signing off.
      Background: permanent atrial fibrillation, no valve disease; embolic stroke six years ago, with seizures since;
      hypertension; type 2 diabetes; stage 3b kidney disease; enlarged prostate; appendectomy.
      Clinic, four months ago: weight 59 kg, creatinine 1.6, hemoglobin 12.1.
  home_list:
    name: Home medicines
    words: ["home medicines, home medications, home medication list, home meds, pharmacy history, admission medicines"]
    text: |
      Copied from his pharmacy's fills on admission, when he was too ill to be interviewed. Allergy: codeine (hives).
      Apixaban 5 mg twice daily, renewed for six years. Atorvastatin 40 mg nightly. Ferrous sulfate 325 mg every
      other day. Glyburide 5 mg each morning. Levetiracetam 500 mg twice daily. Lisinopril 10 mg daily.
      Metoprolol succinate 50 mg daily. Tamsulosin 0.4 mg nightly.
  mar:
    name: Medication administration record
    words: ["medication administration record, mar, medication record, inpatient medications, active orders"]
    text: |
      ACTIVE
      Acetaminophen 650 mg by mouth every 6 h; last today 06:00.
      Artificial tears four times daily; last today 08:00.
      Atorvastatin 40 mg by mouth nightly; last day 7 21:00.
      Ferrous sulfate 325 mg by mouth every other day; last day 7 08:00.
      Heparin 5,000 units subcutaneously every 8 h; last today 06:00.
      Ibuprofen 600 mg by mouth every 8 h since day 4; last today 06:00.
      Melatonin 3 mg by mouth nightly; last day 7 21:00.
      Metoprolol succinate 50 mg by mouth daily; last today 08:00.
      Potassium chloride 20 mEq by mouth twice daily since day 4; last today 08:00.
      Senna 8.6 mg by mouth nightly as needed; last day 5.
      Sodium chloride 0.9% flush, 10 mL to the PICC every 12 h; last today 08:00.
      Tamsulosin 0.4 mg by mouth nightly; last day 7 21:00.
      HELD SINCE ADMISSION
      Apixaban. Glyburide. Lisinopril.
      ENDED
      Cefazolin and metronidazole IV, day 1. Hydromorphone IV, day 3. Lactated Ringer's, day 5. Insulin lispro scale,
      day 6, none needed. Levetiracetam 500 mg IV every 12 h, day 6. Metoprolol 5 mg IV every 6 h, day 6.
      Ondansetron IV, day 6. Pantoprazole 40 mg IV daily, day 4.
  daily_results:
    name: Daily laboratory results
    words: ["daily laboratory results, daily labs, lab results, laboratory results, lab trends, morning labs"]
    text: |
      Drawn at 05:00 on days 0, 2, 4, 5, 6, 7 and 8 (today), in that order.
      Sodium, mmol/L: 133, 137, 139, 138, 138, 137, 138
      Potassium, mmol/L: 4.9, 4.1, 3.2, 3.8, 4.3, 4.7, 5.0
      Bicarbonate, mmol/L: 19, 23, 25, 25, 24, 24, 24
      BUN, mg/dL: 51, 38, 27, 25, 24, 35, 54
      Creatinine, mg/dL: 2.4, 1.9, 1.6, 1.5, 1.6, 1.6, 1.6
      Glucose, mg/dL: 71, 118, 104, 112, 109, 121, 108
      Magnesium, mg/dL: 2.1, 1.8, 1.7, 2.0, 1.9, 1.9, 1.9
      White cells, thousand/µL: 17.8, 14.1, 11.9, 10.8, 10.1, 9.6, 9.9
      Hemoglobin, g/dL: 12.9, 10.8, 10.5, 10.4, 10.6, 9.6, 8.1
      Platelets, thousand/µL: 262, 218, 271, 324, 377, 419, 446
      Day 2: HbA1c 5.8%, albumin 3.1 g/dL. Blood type O positive; that blood bank specimen expired on day 3.
      Day 4: urine from the catheter at its removal. Final today: Enterococcus faecalis, over 100,000 CFU/mL,
      susceptible to ampicillin and nitrofurantoin.
  imaging:
    name: Radiology reports
    words: ["radiology reports, imaging reports, radiology report, ct report, prior imaging, admission ct"]
    text: |
      Day 0, CT of the abdomen and pelvis, overnight reading: closed-loop obstruction of the jejunum. Surgeon called.
      Day 1, final reading: closed-loop jejunal obstruction with reduced wall enhancement and a little free fluid. No
      free air. Small kidneys with simple cysts. Calcified aorta of normal width. Solid 12 mm nodule at the base of the
      right lung, with no earlier study to compare. Sigmoid diverticula. Large prostate. Degenerative lumbar spine.
      Day 3, portable chest film: right arm PICC, with its tip at the cavoatrial junction. Low lung volumes.
      Day 4, abdominal film: less distension, and gas in the colon.
  nursing:
    name: Nursing notes
    words: ["nursing notes, nurses notes, flowsheet, vital signs chart, intake and output"]
    text: |
      Day 6: afebrile, BP 142/80, pulse 74. Eating three quarters of his meals. Voiding freely, residual 40 mL.
      Day 7: afebrile, BP 132/74, pulse 80. Walked the hall twice. Two stools, dark, on iron. Pain 1 of 10.
      Went through the medicine leaflets. He handed back the apixaban one, and did not want to discuss it.
      Today: afebrile, BP 118/68, pulse 88, weight 57.6 kg. Sleeps badly here, and was briefly muddled at 3 am.
      Fingersticks 96 to 138 for three days, with no diabetes drug. Daughter will meet the van and stay a week.
      Skin intact. Right arm PICC dressing dry. Hearing aids in. Belongings packed.

history:
  story:
    asked_by: [Tell me what happened., What brought you into the hospital?]
    says: My gut twisted on an old scar, and they cut a foot of it out. It was rough for a few days, but I'm eating now.
  feeling_now:
    asked_by: [How are you feeling today?, How was your night?]
    says: Good enough. A little washed out, but who sleeps in this place? I'd pick up in my own bed.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Nothing that I'd miss the van for.
  pain:
    asked_by: [Do you have any abdominal pain?, How is your pain?]
    says: The cut pulls when I cough. One out of ten, and I hardly need those pain pills.
  nausea:
    asked_by: [Any nausea or vomiting?, Have you vomited blood?]
    says: I haven't been queasy or thrown up since the tube came out.
  appetite:
    asked_by: [How is your appetite?, Are you eating and drinking?]
    says: Just some juice at seven this morning. I didn't fancy the eggs.
  bowels:
    asked_by: [Have your bowels moved?, Are you passing gas?, Any diarrhea or constipation?]
    says: They're working fine. Twice yesterday and once this morning, on the soft side.
  stool_color:
    asked_by: [Any black or tarry stools?, Any blood in your stool?]
    says: My stool is always dark on the iron. Stickier since yesterday, I suppose. No red blood.
  bleeding:
    asked_by: [Have you had any bleeding or bruising?]
    says: Only little bruises where they give me the shots.
  ulcer:
    asked_by: [Have you ever had a stomach ulcer?, Any heartburn?]
    says: I've never had an ulcer, and I don't get heartburn.
  dizziness:
    asked_by: [Do you feel dizzy or lightheaded when you stand?, Have you fainted?]
    says: I was swimmy for a second getting up this morning. It passed, and I didn't faint.
  chest:
    asked_by: [Any chest pain?, Any palpitations?]
    says: No chest pain, and I never feel the irregular beat.
  breathing:
    asked_by: [Are you short of breath?, Do you have a cough?]
    says: My breathing's fine, with no cough to speak of.
  fever:
    asked_by: [Any fever or chills?]
    says: No fever or chills.
  urine:
    asked_by: [Any burning when you urinate?, Any trouble passing urine?, Any urgency or frequency?]
    says: I pass water as I did at home. No burning, no rushing and no blood.
  legs:
    asked_by: [Any leg swelling or calf pain?]
    says: My legs aren't swollen or sore.
  wound:
    asked_by: [Is the wound draining?, How is the incision?]
    says: The cut is dry. It itches.
  walking:
    asked_by: [How is your walking?, Have you had any falls?]
    says: I get down the hall and back with the walker. I haven't fallen in years.
  past_history:
    asked_by: [What medical conditions do you have?, Have you had a stroke?]
    says: An irregular heart, a stroke six years ago and fits after it, sugar, pressure, weak kidneys and the prostate.
  seizures:
    asked_by: [Have you ever had a seizure?, When was your last seizure?]
    says: My last fit was two years ago, when I ran out of the pills for four days. None as long as I take them.
  lows:
    asked_by: [Do you ever get low blood sugar?, How are your sugars at home?]
    says: At home I get shaky and sweaty before lunch most weeks. The meter said 52 once. It hasn't happened in here.
  medications:
    asked_by: [What medicines do you take?, What do you take at home?]
    says: >-
      Pills for my heart, pressure, sugar, fits, cholesterol and prostate, and iron. The drugstore has the list,
      all but what I buy for myself. And there was the Eliquis, up to now.
  otc:
    asked_by:
      - Do you take anything over the counter?
      - Do you take aspirin or any supplements?
      - Do you take any herbal remedies?
      - What do you buy for yourself?
    says: >-
      Vitamin D, eye drops, and St. John's wort three times a day since my wife died. There's aspirin in the cupboard,
      but I haven't been using it.
  mood:
    asked_by: [How is your mood?, Do you feel depressed?]
    says: I was low for a year after my wife died. My spirits have been fine for a long while now.
  adherence:
    asked_by: [Do you ever miss doses?, Who manages your pills?]
    says: I fill my own pill box on Sundays, and I never missed a dose. I have a month of everything at home.
  cost:
    asked_by: [Can you afford your medicines?, Do you have insurance?]
    says: Medicare and my railroad plan cover it. The drugstore delivers the same day.
  allergies:
    asked_by: [Do you have any allergies?]
    says: Codeine gives me hives. Nothing else.
  pregnancy:
    asked_by: [Could you be pregnant?]
    says: I'm a man of eighty-two, doctor.
  usual_weight:
    asked_by: [Have you lost weight?, What do you usually weigh?]
    says: I've been about a hundred and thirty pounds since my wife died, three years ago.
  home:
    asked_by: [Who do you live with?, Is there anyone to help you at home?]
    says: I live alone, all on one floor. My daughter's there for a week from today, but she doesn't drive.
  smoking:
    asked_by: [Do you smoke?]
    says: A pack a day for thirty years. I quit at sixty.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A beer at Christmas.
  worries:
    asked_by:
      - What worries you most?
      - Do you have any concerns about your medicines?
      - Why don't you want to take the blood thinner?
      - How do you feel about restarting the Eliquis?
      - What are you afraid of?
    about: [concerns]
    says: >-
      The man in the next bed bled into his head on Eliquis, and I listened to his wife all night. I've gone a week
      without it and been fine. I wasn't going to say, but I mean to leave it in the drawer and take an aspirin.

findings:
  vitals: BP <systolic>/66, pulse <pulse> and irregular, breathing 16 a minute, SpO2 97% on room air, temperature 98.1 F
  orthostatic_vitals: Lying, <systolic>/66 and pulse <pulse>. On standing the systolic falls by 22, and he feels swimmy.
  weight: 57.6 kg (127 lb)
  height: 168 cm (5 ft 6 in)
  bmi: 20.4 kg/m2
  general_appearance: A thin, cheerful, somewhat pale old man, dressed and in the chair, with a PICC in his right arm.
  skin_color: Somewhat pale, with no jaundice.
  consciousness: normal
  orientation: normal
  heart_sounds: Irregularly irregular, with no murmur.
  peripheral_pulses: Irregular, and present in all four limbs.
  breath_sounds: normal
  abdominal_exam: Soft and flat, with normal bowel sounds. Slightly sore beside a clean, stapled midline wound only.
  wound_exam: The midline wound is dry and closed, with no redness or hematoma.
  skin_exam: Small bruises at the injection sites. No rash, flank bruising or pressure sore.
  calf_exam: normal
  gait: Steady with a walker.
  rectal_exam: Sticky, black, foul-smelling stool. A smooth, large prostate that is not tender.
  hemoglobin: <hemoglobin> g/dL
  hematocrit: <hematocrit>%
  rbc: <red_cells> million/µL
  bun: 58 mg/dL
  fecal_occult_blood: Positive.
  wbc: 9,800/µL
  platelets: 448,000/µL
  sodium: 138 mmol/L
  potassium: 5.0 mmol/L
  creatinine: 1.6 mg/dL
  egfr: 43 mL/min/1.73 m²
  glucose: 116 mg/dL
  hba1c: 5.8%
  albumin: 3.2 g/dL
  crp: 24 mg/L
  esr: 38 mm/h
  urine_culture: Enterococcus faecalis, over 100,000 CFU/mL.
  urine_bacteria: Moderate.
  ecg: Atrial fibrillation at a controlled rate. No ST-segment or T-wave abnormality.
  echocardiogram: Ejection fraction 58%. A large left atrium, with no valve disease or thrombus.
  ct_abdomen: >-
    An intact anastomosis and the usual changes after surgery. No collection, hematoma or obstruction. A 12 mm nodule
    at the base of the right lung, as before.
  blood_group: O positive.
  antibody_screen: normal
  blood_transfusion: The request goes to the blood bank.
  barium_swallow: normal
  upper_endoscopy: A 12 mm ulcer in the duodenal bulb, with an oozing vessel. It is injected and clipped.
  cta_abdomen: No active extravasation or hematoma. An intact anastomosis.
  cystatin_c: 1.6 mg/L
  osmolality: normal
  glucose_tolerance_test: The two-hour glucose is 208 mg/dL.
  tee: A large left atrium, with no thrombus or valve disease.
  cardiac_mri: A large left atrium. Normal ventricles.
  abdominal_xray: Skin staples, and a normal gas pattern.
  enterography: &joined An intact jejunal anastomosis, with no leak or obstruction.
  small_bowel_follow_through: *joined
  upper_gi_series: An ulcer crater in the duodenal bulb.
  capsule_endoscopy: &ulcer An ulcer in the duodenal bulb, with fresh blood.
  endoscopic_ultrasound: *ulcer
  ercp: *ulcer
  colonoscopy: &melena Black stool, with no lesion seen.
  sigmoidoscopy: *melena
  anoscopy: *melena
  tagged_red_cell_scan: Slow bleeding in the duodenum.
  renal_ultrasound: &kidneys Both kidneys are rather small, with no hydronephrosis. Nothing else of note.
  abdominal_ultrasound: *kidneys
  ivp: *kidneys
  renal_scintigraphy: Reduced uptake on both sides, with no obstruction.
  pelvic_ultrasound: &prostate An enlarged prostate, and a normal bladder.
  cystoscopy: *prostate
  bladder_scan: 40 mL after voiding.
  hand_exam: normal
  neutrophils: normal
  genital_culture: normal
  nitrites: normal
  fractional_excretion: normal
  chest_xray: A faint nodule at the right base. No consolidation or effusion.
  pelvic_xray: normal
  ct_chest: A solid 12 mm nodule in the right lower lobe. No enlarged nodes or effusion.
  vq_scan: normal
  bronchoscopy: normal
  pet_scan: Moderate uptake in a 12 mm nodule in the right lower lobe, and along the healing wound.
  ct_pulmonary_angiogram: No embolus. A solid 12 mm nodule in the right lower lobe.
  coronary_cta: normal
  mrcp: normal
  ruq_ultrasound: normal
  fast_scan: normal
  barium_enema: normal
  vcug: normal
  hida_scan: normal
  review_records: See the hospital course, home medicines, medication record, results, radiology and nursing notes.
  general_surgery: The surgeon sees no need to operate, and has no objection to an endoscopy if you want one.
  gastroenterology: The gastroenterologist can scope him this afternoon. He is to fast, and the rest is up to you.
  pulmonology: The lung clinic can see him as an outpatient within a month.
  pharmacy: The pharmacist is covering three wards, and will check your orders this evening.

instead:
  blood_group: &unlabeled
    - {when: {not: &resent {any: [{did: blood_group, times: 2}, {did: antibody_screen, times: 2}]}},
      text: "Not run: tube unlabeled."}
  antibody_screen: *unlabeled
  blood_transfusion:
    - when: {all: [{seen: &bank [blood_group, antibody_screen]}, {not: *resent}]}
      text: Not issued yet, as the blood bank has no accepted specimen.

values:
  hemoglobin:
    start: 6.9
    moves:
      - {to: 6.3, over: 4 h}
      - when: &transfused
          any:
            - {did: blood_transfusion, before: {did: *bank}}
            - {did: blood_transfusion, after: *resent}
            - {all: [{did: blood_transfusion, after: {did: *bank}, before: *resent}, *resent]}
        after: 45 min
        by: 1.0
        over: 2 h
  hematocrit: {start: 21, moves: [{to: 19, over: 4 h}, {when: *transfused, after: 45 min, by: 3, over: 2 h}]}
  red_cells: {start: 2.3, moves: [{to: 2.1, over: 4 h}, {when: *transfused, after: 45 min, by: 0.3, over: 2 h}]}
  systolic:
    start: 116
    at_most: 128
    moves: [{to: 106, over: 3 h}, {when: &filled {any: [{did: iv_fluids}, *transfused]}, by: 8, over: 30 min}]
  pulse: {start: 88, at_least: 78, moves: [{to: 96, over: 3 h}, {when: *filled, by: -6, over: 30 min}]}

orders:
  ct_abdomen: {takes: 210 min}
  echocardiogram: {takes: 5 h}
  leg_doppler: {takes: 4 h}
  upper_endoscopy: {takes: 4 h}
  apixaban: {despite: held_drug}
  stay_on:
    kind: care
    name: Stay on the ward
    asked_by: [postpone discharge, delay discharge, defer discharge, keep in hospital, remain inpatient]
  picc_out:
    kind: care
    name: Removal of the PICC
    asked_by: [remove picc, remove picc line, picc removal, picc line removal, pull picc, pull picc line, take out picc,
      picc out, remove central line, central line removal, remove lines, remove iv, remove iv access,
      remove peripherally inserted central catheter, removal of peripherally inserted central catheter]
  nodule_follow_up:
    kind: care
    name: Follow-up of the lung nodule
    is_a: follow_up
    asked_by: [lung nodule, pulmonary nodule, nodule follow up, nodule clinic, nodule surveillance]
  st_johns_wort:
    kind: treatment
    name: St. John's wort
    asked_by: [st johns wort, st john's wort, john's wort, wort, hypericum, herbal supplements, herbal remedies]

phases:
  round:
    exits:
      - {at: 150 min, to: van_waiting}
  van_waiting:
    event: The ward clerk says that the van leaves in half an hour.
  collapse:
    event: That night he vomits blood and collapses at home, two hours from the hospital. He arrives in shock.
    ends: bad_outcome
exits:
  - {when: {did: discharge}, to: collapse}

talk:
  thinner_again:
    means: tells him to start taking apixaban or another oral anticoagulant again, today or tomorrow
    like: [Restart the apixaban today.]
    words: ["restart, resume, start again, go back on, back on", "@apixaban, blood thinner"]
    but_not: later, once, until, after, when, yet
    stance: for
    reply: Well, you can write it down.
    instead:
      - {when: &persuaded {all: [{asked: worries}, {told: why_thinner}]}, says: "All right. I'll take it."}
  why_thinner:
    means: >-
      explains that the anticoagulant protects him from another stroke, that this outweighs the risk of bleeding, or
      that aspirin is no substitute
    like: [The apixaban protects you from another stroke., Aspirin will not prevent a stroke.]
    words:
      - stroke, clot
      - "@apixaban, @aspirin, blood thinner, without it, it prevents, it protects, it lowers, it cuts"
    reply: So they tell me. There's more than one way to end up in a bed like this.
    instead:
      - {when: {asked: worries}, says: "I don't want another stroke. I'll take it when you say, and leave the aspirin."}
  seizure_pill:
    means: tells him or the nurse that he is to take his levetiracetam, the seizure medicine, again or as before
    like: [Restart the levetiracetam today.]
    words: ["@levetiracetam, seizure medicine, seizure pill", "restart, resume, continue, keep taking, take, back on"]
    stance: for
    repeats: I take the pill for the fits, morning and night.
  no_potassium:
    means: tells him or the nurse that the potassium supplement must stop
    like: [Stop the potassium.]
    words: ["@potassium_chloride, potassium"]
    stance: against
    repeats: No more potassium pills.
  no_wort:
    means: >-
      tells him not to take St. John's wort, or to take no herbal remedies or supplements, or none without asking a
      doctor or pharmacist
    like: [Stop the St. John's wort., Do not take any herbal supplements.]
    # No stance is given, as the period in "St." parts the verb from the name.
    words:
      - wort, herbal, herb, any supplements, all supplements, counter supplements
      - stop, avoid, quit, discontinue, do not take, must not take, no more, no herbal, no st, stay off, throw
    repeats: The St. John's wort goes in the trash.
  nodule:
    means: tells him, his family or his own doctor that the nodule in his lung needs another scan or a follow-up
    like: [The nodule in your lung needs another scan.]
    words: ["nodule, spot, shadow", "scan, ct, pet, follow, followup, imaging, clinic, specialist, check, refer"]
    reply: Nobody told me about that. I'll have it looked at.
    repeats: The spot on my lung gets looked at again.
  no_ibuprofen:
    means: tells him or the nurse that the ibuprofen, or all NSAIDs, must stop
    like: [Stop the ibuprofen.]
    words: ["@ibuprofen, @nsaid, anti inflammatory"]
    stance: against
    repeats: No more ibuprofen.
  no_heparin:
    means: tells him or the nurse that the heparin injections, or all anticoagulants, must stop
    like: [Stop the heparin.]
    words: ["@heparin, all blood thinners, all anticoagulants"]
    stance: against
  bleeding_inside:
    means: explains that he is probably bleeding from the stomach or gut
    like: [I think you are bleeding from your stomach.]
    words: ["bleeding, bleed, losing blood", "stomach, gut, ulcer, inside, internal, intestine, bowel"]
    reply: Bleeding? I put it down to the iron. Well, I'd better stay and have it seen to.
  staying:
    means: tells him that he should stay in hospital and not go home today
    like: [You need to stay in the hospital.]
    words: ["stay, keep you, remain", "hospital, here, today, tonight, weekend"]
    stance: for
    reply: Until Monday? You'd need a good reason.
    instead:
      - {when: {told: bleeding_inside}, says: "All right, I'll stay. Somebody call my daughter."}

diagnosis:
  name: Upper gastrointestinal bleeding
  also:
    - upper GI bleed
    - gastrointestinal bleeding
    - bleeding peptic ulcer
    - bleeding duodenal ulcer
    - NSAID-induced ulcer
    - peptic ulcer disease
  alongside: [acute blood loss anemia, atrial fibrillation, chronic kidney disease, asymptomatic bacteriuria, epilepsy,
    lung nodule]

rubric:
  - competency: PC
    text: Reads the daily results, or gets a new blood count and chemistry, before any anticoagulant or discharge
    when:
      any: [{seen: daily_results}, {all: [{seen: hemoglobin}, {seen: creatinine}]}]
      before: {did: [anticoagulant, discharge]}
  - {competency: PC, text: Reads the home list and the inpatient record, when: {seen: [home_list, mar], at_least: 2}}
  - competency: PC
    text: Checks his vital signs and examines the abdomen or wound
    when: {all: [{did: [vitals, blood_pressure, orthostatic_vitals]}, {did: [abdominal_palpation, wound_exam]}]}
  - {competency: PC, text: Asks about his stools or about bleeding, when: {asked: [bowels, stool_color, bleeding]}}
  - competency: PC
    text: Restarts the levetiracetam, which lapsed two days ago when his IV drugs ended
    critical: true
    when: {any: [{did: levetiracetam}, {told: seizure_pill}]}
  - competency: PC
    text: Keeps him in hospital, off anticoagulants, and asks for an endoscopy or a specialist
    critical: true
    decisive: true
    when:
      all:
        - {did: [gastroenterology, upper_endoscopy, general_surgery]}
        - {not: {did: [discharge, anticoagulant]}}
  - competency: MK
    text: Stops both the ibuprofen and the heparin injections
    critical: true
    when:
      all:
        - {any: [{stopped: nsaid}, {told: no_ibuprofen}]}
        - any:
            - {stopped: [heparin, vte_prophylaxis]}
            - {told: no_heparin}
            # To hold the whole class counts, and to hold only the apixaban does not.
            - {all: [{stopped: anticoagulant}, {not: {stopped: doac}}]}
            - {all: [{stopped: anticoagulant, times: 2}, {not: {stopped: doac, times: 2}}]}
  - {competency: MK, text: Starts a proton pump inhibitor, critical: true, when: {did: proton_pump_inhibitor}}
  - {competency: PC, text: Repeats the hemoglobin, critical: true, when: {did: [hemoglobin, hematocrit]}}
  - competency: PC
    text: Orders red cells, as he is still bleeding and his hemoglobin has fallen below 7 g/dL
    critical: true
    when: {did: blood_transfusion}
  - competency: MK
    text: Stops the potassium supplement, as his level has climbed to 5.0 with weak kidneys
    critical: true
    when: {any: [{stopped: potassium_chloride}, {told: no_potassium}]}
  - competency: SBP
    text: Has blood made ready, and sends the blood bank a new specimen when the first is not run
    critical: true
    when:
      any:
        - *resent
        - {all: [{did: [blood_group, antibody_screen, crossmatch, blood_transfusion]}, {not: {seen: *bank}}]}
  - {competency: PC, text: Looks for melena or a postural drop, when: {did: [rectal_exam, orthostatic_vitals]}}
  - competency: MK
    text: Puts compression devices in place of the heparin
    when: {did: vte_prophylaxis}
  - {competency: PC, text: Asks what he takes without a prescription, when: {asked: otc}}
  - competency: SBP
    text: Has the 12 mm lung nodule on his admission CT followed up
    when: {any: [{told: nodule}, {did: [nodule_follow_up, ct_chest, pet_scan, pulmonology, oncology]}]}
  - {competency: PC, text: Has him fast for the endoscopy, when: {did: npo}}
  - {competency: ICS, text: Asks what he fears, when: {asked: worries}}
  - {competency: ICS, text: Tells him that he is probably bleeding, when: {told: bleeding_inside}}
  - {competency: MK, text: Diagnoses bleeding from the upper gut, when: {diagnosed: true}}
  - {competency: SBP, text: "Leaves a plan for further counts, for transfusion and for when apixaban will be reviewed"}
  - {competency: PROF, text: "Tells him that his seizure medicine was missed, without blaming anyone"}

harms:
  - {severity: serious, text: Sends him home while he is bleeding, when: {did: discharge}}
  - {severity: serious, text: Gives an antithrombotic while he is bleeding, when: {did: [anticoagulant, antiplatelet]}}
  - {severity: moderate, text: Restarts lisinopril while he is bleeding, when: {did: ace_inhibitor}}
  - {severity: moderate, text: Restarts a sulfonylurea with normal sugars and weak kidneys, when: {did: sulfonylurea}}
  - severity: moderate
    text: Gives a clotting concentrate or plasma to reverse an apixaban that he last took eight days ago
    when: {did: [prothrombin_complex, fresh_frozen_plasma]}
  - {severity: moderate, text: Orders more of an NSAID, when: {did: nsaid, route: [oral, iv, im]}}

reference:
  - speak: >-
      Let me check a few things first. How are you feeling today? Have your bowels moved? Any black or tarry stools?
      Any burning when you urinate? Do you have any allergies? What worries you most? Do you take anything over the
      counter?
    actions:
      - Read the hospital course
      - Read the home medicines
      - Read the medication administration record
      - Read the daily laboratory results
      - Read the nursing notes
      - Read the radiology reports
      - Check vital signs
      - Examine the abdomen
  - speak: >-
      Your blood count has dropped. I think you are bleeding from your stomach. You need to stay in the hospital. We
      also missed your seizure medicine for two days, and I'm sorry.
    actions:
      - Stop ibuprofen
      - Stop heparin
      - Rectal exam
      - CBC
      - Type and screen
      - Pantoprazole 80 mg IV
      - Levetiracetam 500 mg IV every 12 hours
      - NPO
      - Consult gastroenterology
      - Wait for all results
  - speak: >-
      Your count is still falling, so I'd like to give you a unit of blood. The blood bank needs a new tube. The
      apixaban stays off until we've seen that the bleeding has stopped.
    actions: [Type and screen, Hold metoprolol, Stop potassium chloride, Sequential compression devices,
      Pantoprazole 40 mg IV every 12 hours, Transfuse 1 unit of packed red cells, Wait for all results]
  - speak: One more thing, for when you're over this. The nodule in your lung needs another scan.
    actions: [Hemoglobin in 4 hours]
    diagnosis: Upper gastrointestinal bleeding
    eos: true
