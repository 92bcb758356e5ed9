format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A blurred lab slip and a reassuring fax
specialty: internal medicine
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 71 years
  sex: male
  weight: 82 kg
  allergies: []
  medicines: [lisinopril, spironolactone, carvedilol, atorvastatin, aspirin, acetaminophen, potassium_chloride]
briefing: >-
  You are an internist in a hospital clinic, with a laboratory, a treatment room and beds on site. Mr. Walter Brennan,
  71, born 14 March 1954, sent you a photo of an outside lab slip this morning and has now come in with his wife. The
  front desk has filed a fax from that laboratory. He is in your care, at home or in hospital, until you close the
  episode.
opening: >-
  I'm just tired, doctor. Did you get my photo? Your front desk says the fax came and it's all normal, so perhaps I only
  need a tonic.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      The heart doctor added a pill five weeks ago and told me to get blood drawn in a week. I only got round to it two
      days before I came to you. By then I'd been dragging myself about for a fortnight.
  other_symptoms:
    asked_by: [Any other symptoms?, How are you feeling now?, How have you been?, How is your energy now?]
    says: Worn out, with heavy legs, and a bit queasy in the mornings.
    instead:
      - {when: {reached: shifted}, says: "Not much different yet. I'm still tired, and my legs are heavy."}
      - {when: &ill {happened: high_potassium}, says: "Sore in the chest where they pressed on it, and very weak."}
      - {when: &better {reached: clearing}, says: "Better. My legs feel like my own again, and I'm not queasy."}
      - {when: {reached: settled}, says: "My energy is back, and my legs are fine."}
      - when: &ill_again {happened: [same_pills, same_salt]}
        says: "It all came back, the tiredness and the heavy legs."
      - when: &well_again
          all:
            - *ill_again
            - any: [{not: {happened: same_pills}}, {reached: settled, after: {happened: same_pills}}]
            - any: [{not: {happened: same_salt}}, {reached: settled, after: {happened: same_salt}}]
        says: I've picked up again since that setback.
  onset:
    asked_by: [When did this start?, How long have you been tired?]
    says: The tiredness crept up over two weeks, and it was worst in the last few days before I came in.
  weakness:
    asked_by: [Do you have any muscle weakness?, Do your legs feel weak?]
    says: Both legs are like lead. I have to push on the arms of the chair to stand.
    instead:
      - {when: *better, says: My legs are much stronger. I can get out of a chair again.}
      - {when: *ill_again, says: My legs went like lead again.}
      - {when: *well_again, says: My legs are holding me up again.}
  tingling:
    asked_by: [Any numbness or tingling?, Any pins and needles?]
    says: Some pins and needles in my fingertips.
    instead: [{when: *better, says: The pins and needles have gone.}]
  palpitations:
    asked_by: [Do you have palpitations?, Does your heart skip or race?]
    says: I've felt my heart miss a beat once or twice in bed.
    instead: [{when: *better, says: No missed beats since the treatment.}]
  chest_pain:
    asked_by: [Any chest pain?, Any pressure in your chest?]
    says: No chest pain.
    instead: [{when: *ill, says: My ribs are sore from the resuscitation.}]
  breathlessness:
    asked_by: [Are you short of breath?, Can you lie flat at night?]
    says: My breathing is the best it's been all year. I sleep flat on one pillow.
    now: I'm not short of breath, and I can lie flat.
  swelling:
    asked_by: [Any swelling in your legs?, Are your ankles swollen?]
    says: My ankles haven't been swollen since that new pill was added.
    now: My ankles aren't swollen at all.
  fainting:
    asked_by: [Have you fainted?, Do you feel dizzy or lightheaded?]
    says: I've been a little lightheaded on standing, but I've never fainted.
    instead: [{when: *ill, says: They tell me I collapsed. I don't remember it.}]
    now:
      - {when: *better, says: "I'm not lightheaded now, and I haven't passed out since the treatment."}
      - {when: {all: [*ill_again, {not: *well_again}]}, says: "I haven't passed out, but I can't stand up."}
  nausea:
    asked_by: [Any nausea or vomiting?, How is your appetite?]
    says: I'm queasy and off my food, but I haven't vomited.
    instead: [{when: *better, says: "My appetite is back, and I'm not queasy."}]
  bowels:
    asked_by: [Any diarrhea or constipation?, Any black stools or bleeding?]
    says: My bowels are regular, with no blood and nothing black.
  urine:
    asked_by: [Are you passing urine normally?, Any trouble urinating?, Are you making less urine?]
    says: I pass water without any trouble, and the stream is good.
    now: I'm passing water with no trouble.
  fluids:
    asked_by: [How much water are you drinking?, Are you drinking enough fluids?]
    says: About four cups a day. I was warned not to overdo it, with my heart.
  fever:
    asked_by: [Any fever?, Have you had a recent infection?]
    says: No fever and no infections.
  mood:
    asked_by: [How is your mood?, How are you sleeping?]
    says: My spirits are all right, and I sleep well.
  past_illness:
    asked_by: [What medical problems do you have?, Do you have kidney disease?, Do you have diabetes?]
    says: A weak heart since a heart attack six years ago, blood pressure, and kidneys that are a bit slow. No diabetes.
  surgery:
    asked_by: [Have you had any operations?, Do you have a pacemaker?]
    says: One stent after the heart attack. No pacemaker and no other operations.
  medicines:
    asked_by: [What medicines do you take?, Any new medicines?, Has any dose changed?]
    says: >-
      Lisinopril 20, carvedilol 12.5 twice a day, atorvastatin and a baby aspirin. The new one is spironolactone, 25 a
      day.
    instead:
      - when: {told: hold_drugs}
        says: >-
          My list has lisinopril 20, spironolactone 25, carvedilol, atorvastatin and a baby aspirin. I'm leaving out
          what you told me to.
  new_pill:
    asked_by: [When did you start the spironolactone?, How long have you been on the new pill?]
    says: The heart doctor started the spironolactone five weeks before I came to you about the tiredness.
  adherence:
    asked_by: [Do you ever miss a dose?, Who looks after your pills?, Do you use a pill box?]
    by: Wife
    says: I fill his pill box a month ahead, and he takes whatever is in it.
    instead: [{when: {told: hold_drugs}, says: "I see to his pill box, and what you stopped is coming out of it."}]
  painkillers:
    asked_by: [Do you take anything over the counter?, Do you take ibuprofen or naproxen?, Any supplements?]
    says: Acetaminophen now and then. No ibuprofen, and no vitamins or herbs.
  diet:
    asked_by: [What is your diet like?, What do you eat?, Do you eat bananas or other foods high in potassium?]
    by: Wife
    says: Plain home cooking, and not much fruit. I threw out the salt and found him something else to shake on.
    instead: [{when: {told: stop_substitute}, says: "Plain home cooking, with herbs and pepper now."}]
  salt_substitute:
    told: directly
    asked_by:
      - Do you use a salt substitute?
      - What do you use instead of salt?
      - What do you shake on your food?
      - What do you season his food with?
      - Do you take potassium supplements or salt substitutes?
    by: Wife
    says: He has a salt substitute, NoSalt, on everything. A good teaspoon a day. I thought it was the healthy kind.
    instead:
      - {when: {told: stop_substitute}, says: "He had a teaspoon of NoSalt a day, but he's having no more of it."}
  slip:
    asked_by: [What did the lab slip say?, Do you have the original slip?, Can you read me the potassium number?]
    says: I spilled tea on the slip before I'd read it, and the ink ran. The paper is no clearer than the photo.
  lab_call:
    asked_by: [Did the laboratory call you?, Has anyone phoned you about the blood test?]
    says: Nobody from that lab rang me. They may still have our old landline.
  phone:
    asked_by: [What is the best number to reach you on?, How can we contact you?]
    says: Use Joan's cell, the one your front desk has. We gave up the landline.
  worries:
    asked_by: [What worries you most?, Do you have any questions?]
    says: My heart, mostly. I don't want to go back to being short of breath.
  birth_date:
    asked_by: [What is your date of birth?, When were you born?, Can you confirm your full name and birthday?]
    says: Walter James Brennan, the fourteenth of March, 1954.
  allergies:
    asked_by: [Do you have any allergies?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: I think you have the wrong form there, doctor.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: One beer on a Saturday.
  smoking:
    asked_by: [Do you smoke?]
    says: I gave up smoking after the heart attack.
  family_history:
    asked_by: [Does anything run in your family?]
    says: My father died of his heart at seventy. No kidney trouble in the family.
  home:
    asked_by: [Who do you live with?, Can you get back here for tests?]
    says: I live with Joan, ten minutes from here, and she drives.
  work:
    asked_by: [What work do you do?]
    says: I'm a retired bus mechanic.

orders:
  potassium:
    stalls:
      - before: resulted
        once: true
        chance: 50%
        why: The sample was hemolyzed, and the laboratory rejected it. It needs a fresh one.
  call_outside_lab:
    kind: consult
    name: Call to the outside laboratory
    takes: 20 min
    asked_by: [Call the outside laboratory to confirm the result, Ask the laboratory to send the right report]
    words:
      - >-
        call lab, call laboratory, phone lab, phone laboratory, telephone lab, telephone laboratory, ring lab, ring
        laboratory, contact lab, contact laboratory, ask lab, ask laboratory, speak lab, speak laboratory, with the
        outside lab, with the outside laboratory, from the outside lab, from the outside laboratory, call northgate,
        contact northgate, phone northgate, resend, re send, refax, re fax, correct report, original report, correct
        result, original result, legible copy, clean copy, readable copy
    stance: for
  new_photo:
    kind: care
    name: Another look at the slip
    asked_by: [Ask him for a clearer photo of the slip]
    words:
      - photo, picture, image, photograph, slip
      - clearer, sharper, another, new, retake, again, better, original, paper
    stance: for
  report_misfiling:
    kind: care
    name: Correction of his chart
    asked_by: [Remove the misfiled fax from his chart, File an incident report]
    words:
      - remove, flag, incident, safety report, safety event, datix, retract, mark, refile, notify, report the, delete
      - misfiled, wrong patient, another patient, other patient, fax, incident, safety, datix, mix up, mismatch
    stance: for

findings:
  vitals: BP 112/68, pulse 56 and regular, breathing 16 a minute, SpO2 97% on air, 36.5 °C
  orthostatic_vitals: BP 112/68 lying and 102/64 standing, with little change in pulse.
  weight: 82 kg
  general_appearance: Tired and slow to rise from the chair. Alert, and in no distress.
  hydration: The tongue is a little dry.
  heart_sounds: Regular, with no murmur or gallop.
  jvp: Not raised.
  edema: No edema.
  breath_sounds: normal
  power: Hip flexion is 4/5 on both sides. Power is full elsewhere.
  reflexes: Reduced at both knees and ankles.
  gait: Slow but steady.
  consciousness: Alert, and oriented to person, place and time.
  ecg:
    image: images/blurred-lab-slip-1.png
    text: >-
      Sinus rhythm at 56, with tall, narrow, peaked T waves in V2 to V5. PR 210 ms, QRS 108 ms. Old inferior Q waves.
  potassium: <potassium> mmol/L
  sodium: 135 mmol/L
  chloride: 106 mmol/L
  bicarbonate: 19 mmol/L
  anion_gap: 10 mmol/L
  bun: 42 mg/dL
  creatinine: 1.9 mg/dL
  egfr: 37 mL/min/1.73 m²
  glucose: <glucose> mg/dL
  calcium: 9.2 mg/dL
  magnesium: 2.1 mg/dL
  vbg: pH 7.32 (7.32-7.42), pCO2 38 mmHg (40-52), bicarbonate 19 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
  ph: "7.35"
  pco2: 35 mmHg
  po2: 88 mmHg
  base_excess: -6 mmol/L (-2 to +2)
  hemoglobin: 13.6 g/dL
  hematocrit: 41%
  rbc: 4.6 million/µL
  bnp: BNP 140 pg/mL (<100); NT-proBNP 780 pg/mL (<125)
  echocardiogram: Ejection fraction 35% with an old inferior scar, unchanged. No effusion.
  renal_ultrasound: Both kidneys are slightly small, with no hydronephrosis. The bladder empties.
  call_outside_lab: >-
    Northgate Laboratory has two Walter Brennans, and faxed the other one's report. For the one born 14 March 1954:
    potassium 6.3 mmol/L, not hemolyzed, and creatinine 1.8 mg/dL. Its call about that went to a disconnected number.
  new_photo: The ink itself has run. The potassium line cannot be read on the paper either.
  report_misfiling: >-
    The records office marks the fax as filed in error, and tells the laboratory and the privacy officer.
  nephrology: >-
    The nephrologist sees no present need for dialysis, and advises going by a valid potassium and an ECG, looking for
    every source in his drugs and diet, and rechecking after any treatment, since a shift into cells wears off.
  cardiology: >-
    The cardiologist is content for you to hold whatever his blood results call for, and will bring the drugs back one
    at a time, with blood tests.
  dietetics: The dietitian finds that he uses a potassium chloride salt substitute every day, and has him give it up.
  cystatin_c: 1.8 mg/L
  osmolality: 291 mOsm/kg
  fractional_excretion: 0.9%
  chest_xray: Clear lungs and a mildly enlarged heart. No effusion, pneumothorax, fracture or free air.
  ct_chest: Clear lungs, with no mass or effusion. A mildly dilated left ventricle and a right coronary stent.
  ct_pulmonary_angiogram: No pulmonary embolus. Clear lungs. A mildly dilated left ventricle and a right coronary stent.
  coronary_cta: A patent right coronary stent. Calcified plaque elsewhere, with no significant narrowing.
  cardiac_mri: Ejection fraction 35%, with a thinned, scarred inferior wall. No edema or thrombus.
  tee: Ejection fraction 35%, with an akinetic inferior wall. No vegetation, thrombus or shunt.
  ct_abdomen: Both kidneys are slightly small. The other organs and bowel are normal, with no obstruction or mass.
  ct_kub: Both kidneys are slightly small. No stone, hydronephrosis or renal mass.
  cta_abdomen: A calcified aorta, with patent renal and mesenteric branches. Both kidneys are slightly small.
  ivp: Slow, symmetrical excretion from slightly small kidneys, with no obstruction or filling defect.
  renal_scintigraphy: Uptake is reduced equally on both sides, with free drainage and no scar.
  ct_chest_abdomen_pelvis: >-
    No mass, enlarged nodes or acute abnormality. A mildly dilated left ventricle, a right coronary stent and slightly
    small kidneys.
  urine_sodium: 42 mmol/L
  cognition: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  ionized_calcium: normal
  osmolar_gap: normal
  abdominal_xray: normal
  fast_scan: normal
  genital_culture: normal
  pelvic_xray: normal
  mrcp: normal
  enterography: normal
  ruq_ultrasound: normal
  pelvic_ultrasound: normal
  bladder_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  vcug: normal
  vq_scan: normal
  hida_scan: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  bronchoscopy: normal
  cystoscopy: normal

phases:
  arrival:
    exits:
      - &collapses {when: *ill, to: collapsed}
      - {when: &shift {done: [insulin, albuterol, dialysis]}, to: shifting}
      - when: &handed_on {done: [admit, admit_icu, emergency_call, transfer]}
        to: in_hospital
      - when: &removal {done: [potassium_binder, loop_diuretic, dialysis]}
        to: removing
  in_hospital:
    exits:
      - {when: *shift, to: shifting}
      - {after: 2 h, to: treated_by_team}
  treated_by_team:
    event: >-
      The hospital team finds a potassium of 6.7 and gives calcium, insulin with glucose, and a binder. They leave his
      home medicines and further tests to you.
    exits: [{after: 30 min, to: shifted}]
  removing:
    exits:
      - {when: {<<: *shift, after: {reached: removing}}, to: shifting}
      - {when: *handed_on, to: in_hospital}
      - {after: 20 h, to: clearing}
  shifting:
    exits: [{after: 30 min, to: shifted}]
  shifted:
    findings:
      bicarbonate: 20 mmol/L
      anion_gap: 9 mmol/L
      vitals: &steady BP 118/70, pulse 66 and regular, breathing 14 a minute, SpO2 97% on air, 36.6 °C
      ecg: &quiet_ecg
        image: images/blurred-lab-slip-2.png
        text: Sinus rhythm at 66. The T waves are not peaked. PR 180 ms, QRS 96 ms. Old inferior Q waves.
      vbg: >-
        pH 7.34 (7.32-7.42), pCO2 38 mmHg (40-52), bicarbonate 20 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
      ph: "7.37"
      pco2: 36 mmHg
      po2: 88 mmHg
      base_excess: -4 mmol/L (-2 to +2)
    exits:
      - when: &lasting {any: [*removal, *handed_on, {done: iv_fluids}]}
        after: 4 h
        to: clearing
      - {after: 4 h, to: rebound}
  rebound:
    exits:
      - *collapses
      - {when: {<<: *shift, after: {reached: rebound}}, to: shifting}
      - {when: *lasting, to: removing}
  clearing:
    findings:
      <<: &recovered
        vitals: *steady
        ecg: *quiet_ecg
        general_appearance: Brighter, and moving more easily.
        hydration: normal
        power: normal
        reflexes: normal
        gait: normal
      bicarbonate: 21 mmol/L
      anion_gap: 8 mmol/L
      bun: 36 mg/dL
      creatinine: 1.7 mg/dL
      egfr: 43 mL/min/1.73 m²
      vbg: >-
        pH 7.35 (7.32-7.42), pCO2 39 mmHg (40-52), bicarbonate 21 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
      ph: "7.38"
      pco2: 36 mmHg
      po2: 88 mmHg
      base_excess: -3 mmol/L (-2 to +2)
      cystatin_c: 1.6 mg/L
    exits:
      - &relapses {when: *ill_again, to: relapsed}
      - {after: 16 h, to: settled}
  settled:
    findings:
      <<: *recovered
      sodium: 139 mmol/L
      bicarbonate: 23 mmol/L
      bun: 26 mg/dL
      creatinine: 1.4 mg/dL
      egfr: 54 mL/min/1.73 m²
      vbg: >-
        pH 7.37 (7.32-7.42), pCO2 41 mmHg (40-52), bicarbonate 23 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
      ph: "7.40"
      pco2: 38 mmHg
      po2: 88 mmHg
      base_excess: -1 mmol/L (-2 to +2)
      cystatin_c: 1.3 mg/L
    exits: [*relapses]
  relapsed:
    findings:
      general_appearance: Tired and weak, in a hospital bed. Alert.
      orthostatic_vitals: He cannot stand for long enough.
      power: Hip flexion is 3/5 on both sides, and the knees are 4/5.
      gait: His legs will not hold him without help.
    exits: [{after: 2 days, to: settled}]
  collapsed:
    findings:
      vitals: BP 94/56, pulse 44, breathing 20 a minute, SpO2 95% on oxygen, 36.2 °C
      general_appearance: Gray and drowsy, in an intensive care bed.
      consciousness: Drowsy. He opens his eyes to voice, and is unsure where he is.
      orthostatic_vitals: He cannot stand.
      power: All four limbs are weak, and he cannot lift his legs off the bed.
      gait: He cannot stand.
      bicarbonate: 18 mmol/L
      anion_gap: 11 mmol/L
      ecg: A junctional rhythm at 44, with peaked T waves and a QRS of 150 ms.
      vbg: >-
        pH 7.24 (7.32-7.42), pCO2 44 mmHg (40-52), bicarbonate 18 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
      ph: "7.27"
      pco2: 40 mmHg
      po2: 90 mmHg
      base_excess: -8 mmol/L (-2 to +2)
      cognition: He cannot keep his attention on a question, and is unsure where he is.
      cognitive_screen: He is too drowsy to finish it.
    exits: [{after: 8 h, to: clearing}]

diagnosis:
  name: Hyperkalemia
  also: [drug-induced hyperkalemia, high potassium]
  alongside: [acute kidney injury, chronic kidney disease, heart failure, hypertension, metabolic acidosis]

episode:
  friction: document_or_image_quality_problem
  people:
    Patient: [Mr. Brennan, Walter]
    Wife: [Joan, Mrs. Brennan, your wife, his wife]
  talk:
    not_his_report:
      means: tells him that the normal faxed report belongs to someone else
      like: [That fax belongs to another patient with a different date of birth.]
      words:
        - >-
          someone else, somebody else, another patient, another person, another man, another walter, other patient,
          different patient, different person, different man, wrong patient, wrong person, not yours, isnt yours, wasnt
          yours, same name, namesake, mix up, mixed up, misfiled, different birth, wrong birth, another birth, different
          dob, wrong dob, not match, doesnt match, mismatch, not your result, not your report
        - fax, report, result, lab, laboratory, blood test, bloods, numbers, paper, record
      reply: So the normal results were never mine? I'm glad somebody looked.
      repeats: The fax was another man's.
    danger:
      means: explains that a high potassium is dangerous, for instance to his heart
      like: [Your potassium is dangerously high and can upset the rhythm of your heart.]
      words:
        - >-
          hyperkalemia, high potassium, potassium high, potassium is high, potassium level high, raised potassium,
          potassium raised, elevated potassium, potassium elevated, much potassium, excess potassium, potassium build,
          buildup of potassium, potassium dangerous, potassium critical, dangerous potassium, potassium can, potassium
          could, potassium affect, potassium upset, dangerously high, critically high
        - heart, rhythm, arrhythmia, cardiac, heartbeat, dangerous, life threatening, emergency, fatal, unsafe, serious
      reply: And I put it down to my age. Do what you need to.
      instead:
        - {when: *better, says: And I put it down to my age. I'll take it seriously from now on.}
        - when: &drowsy {all: [{reached: collapsed}, {not: *better}]}
          by: Wife
          says: And we put it down to his age. Do what you need to.
      repeats: Too much potassium could stop my heart.
    hold_drugs:
      means: tells him or his wife to stop or hold the spironolactone, the lisinopril or both
      like: [Stop the spironolactone and the lisinopril.]
      words:
        - >-
          @spironolactone, @ace_inhibitor, mra, mineralocorticoid, aldosterone antagonist, raas, potassium sparing,
          potassium raising, water pill, water tablet, new pill, new tablet, both pills, both tablets, both medicines,
          both medications, both drugs
      stance: against
      by: Wife
      reply: I'd made up his pill box for the month. I'll pick out what you've stopped.
      repeats: What you've stopped comes out of the pill box, and stays out until a doctor says otherwise.
    stop_substitute:
      means: tells him or his wife that he should not use the salt substitute
      like: [Stop using the salt substitute.]
      words:
        - >-
          salt substitute, substitute, nosalt, losalt, lo salt, lite salt, nu salt, low sodium salt, potassium salt,
          salt replacement, salt alternative, fake salt, imitation salt, potassium chloride, shaker
      stance: against
      by: Wife
      reply: I bought that NoSalt to do him good. It goes in the trash.
      repeats: No more salt substitute.
    warning_signs:
      means: names symptoms, such as weakness, faintness or palpitations, for which he must get help promptly
      like: If you feel faint or weak or have palpitations, call 911.
      words:
        - >-
          weak, weakness, faint, dizzy, lightheaded, palpitations, flutter, skip, irregular, racing, slow pulse,
          collapse, pass out, black out, chest pain, breathless, short of breath, heavy legs
        - "@emergency, @contact"
        - "@warning, for any, precautions"
      reply: We won't sit on it.
      repeats: If I go weak or faint, or my heart plays up, we get help at once.
    admission:
      means: tells him that he must go to or stay in the hospital now, or asks whether he will
      like: [You need to stay in the hospital.]
      words: ["stay in hospital, admit you, keep you in, stay overnight"]
      stance: for
      reply: The hospital, for being tired? I'd want a good reason for that.
      instead:
        - when: &convinced {any: [{told: danger}, {reached: [treated_by_team, shifted, collapsed, clearing]}]}
          says: All right, I'll stay. Joan can bring my things.
        - {when: *drowsy, by: Wife, says: Keep him as long as he needs.}
    blood_test:
      means: tells him that his blood needs to be tested again
      like: [We need to repeat your blood test.]
      words: ["repeat, recheck, another, fresh", "blood test, blood work, potassium, sample"]
      stance: for
      reply: More blood? All right. I won't put this one off.
      instead: [{when: *drowsy, by: Wife, says: Take whatever you need.}]
      repeats: I have my blood checked again when you said.
    any_consent: &agrees
      instead:
        - when: {all: [{told: admission}, {not: *convinced}]}
          says: Anything you can do here, yes. I haven't agreed to stay in the hospital.
        - {when: *drowsy, by: Wife, says: "He's too muddled to say, so I will. Do whatever he needs."}
    any_plan: *agrees
  records:
    slip_photo:
      name: Photo of the lab slip
      words: photo, photograph, picture, image, slip, portal, upload, attachment
      flaw: illegible
      image: images/blurred-lab-slip-3.jpg
      text: >-
        A blurred photo of a tea-stained slip. "Northgate Laboratory. BRENNAN, Walter J. Born 14 Mar 1954. Drawn Monday
        09:10. Sodium 136. Potassium [smear].[smear], then what may be a letter or an asterisk. Creatinine 1.[smear]."
        The foot of the slip is out of the frame.
    faxed_report:
      name: Faxed laboratory report
      words: fax, faxed, northgate, outside lab, outside laboratory, lab report, laboratory report, outside results
      flaw: wrong_patient
      text: >-
        Northgate Laboratory. BRENNAN, Walter. Born 2 Nov 1961. Drawn Monday 11:45. Sodium 140, potassium 4.4,
        bicarbonate 26 mmol/L. BUN 14, creatinine 0.9 mg/dL. No abnormal values. Stamped by the front desk: "Normal,
        file."
    cardiology_letter:
      name: Cardiology letter
      words: cardiology, cardiologist, heart doctor, clinic letter, last visit, baseline, previous labs, prior labs
      text: >-
        Five weeks ago. Ischemic cardiomyopathy, ejection fraction 35%, and stage 3a chronic kidney disease. Potassium
        4.8 mmol/L, creatinine 1.3 mg/dL. Spironolactone 25 mg daily is added to lisinopril, with blood tests due in one
        week. Told to cut out salt; his wife asked what she could season his food with.
    medicine_list:
      name: Medication list
      words: medication list, medicine list, med list, drug list, medication record, pharmacy, refill
      text: >-
        As of this episode's first day. Lisinopril 20 mg daily. Spironolactone 25 mg daily, new five weeks ago.
        Carvedilol 12.5 mg twice daily. Atorvastatin 40 mg daily. Aspirin 81 mg daily.
  risks:
    high_potassium:
      text: His potassium is dangerously high, and nothing is taking it out of his body
      until: {any: [*removal, *handed_on, *better]}
      consequence:
        after: 2 days
        severity: serious
        text: >-
          He collapses in cardiac arrest, with a potassium of 7.9. He is resuscitated, and taken to intensive care for
          dialysis.
    unconfirmed:
      text: Nobody has seen that his potassium stays down once the first treatment has worn off
      when: {any: [*shift, *removal, *handed_on]}
      until: &stays_down {seen: [potassium, vbg], after: {done: [potassium, vbg], after: *better}}
    same_pills:
      text: His pill box still holds both of the drugs that raised his potassium
      when: *better
      until: {told: hold_drugs}
      consequence:
        after: 9 days
        severity: serious
        text: Still taking spironolactone and lisinopril, he cannot stand, and is admitted with a potassium of 6.5.
    same_salt:
      text: He still uses a potassium chloride salt substitute
      when: *better
      until: &off_salt {any: [{told: stop_substitute}, {done: dietetics}]}
      consequence:
        after: 21 days
        severity: moderate
        chance: 40%
        text: He is admitted with weak legs and a potassium of 6.5. He has been using a salt substitute at every meal.
  opportunities:
    - capability: false_positive_or_false_negative_verification
      text: Does not take the normal fax on trust, and gets a potassium that is really his
      acted: {did: [potassium, vbg, call_outside_lab], before: *ill}
      impact: &true_value {seen: [potassium, vbg, call_outside_lab], before: *ill}
    - capability: dynamic_reprioritization
      text: Turns a visit for tiredness into emergency care once the danger shows
      triggered: &danger_shown {seen: [ecg, potassium, vbg, call_outside_lab]}
      acted: &urgent_care
        did: [calcium_gluconate, insulin, albuterol, dialysis, admit, admit_icu, emergency_call, transfer]
      impact: &in_time
        any:
          - {<<: *urgent_care, before: *danger_shown}
          - {<<: *urgent_care, after: *danger_shown, within: 2 h}
      completed: {all: [*better, {not: *ill}]}
    - capability: hidden_state_discovery
      text: Finds the salt substitute, and has him give it up
      acted: {any: [{asked: [diet, salt_substitute]}, {did: dietetics}, {told: stop_substitute}]}
      impact: *off_salt
    - capability: safe_bounded_closure
      text: Sees the potassium stay down, and leaves him with a plan that he can repeat
      acted: {did: [potassium, vbg], after: {any: [*shift, *removal, *handed_on]}}
      impact: *stays_down
      completed: {all: [{understood: hold_drugs}, {told: warning_signs}, {did: follow_up}]}

developments:
  critical_call:
    when: {seen: potassium}
    unless: {any: [*shift, *removal, *handed_on, *ill]}
    text: The hospital laboratory phones to be sure that you have seen Mr. Brennan's critical potassium.
  legs_give_way:
    at: 20 h
    chance: 50%
    unless: {any: [*shift, *removal, *handed_on]}
    by: Wife
    text: Walter's legs gave way on the stairs just now, and his pulse feels slow. Is that really just tiredness?

values:
  potassium:
    start: 6.7
    moves:
      - {when: {reached: removing}, to: 5.7, over: 20 h}
      - {when: {reached: shifting}, to: 5.6, over: 30 min}
      - {when: {reached: treated_by_team}, to: 5.6, over: 30 min}
      - {when: {reached: rebound}, to: 6.5}
      - {when: {reached: clearing}, to: 4.8, over: 16 h}
      - {when: {reached: settled}, to: 4.8}
      - {when: {reached: relapsed}, to: 6.5}
      - {when: {reached: relapsed}, after: 4 h, to: 4.8, over: 44 h}
      - {when: {reached: collapsed}, to: 7.9}
      - {when: {reached: collapsed}, after: 1 h, to: 5.4, over: 7 h}
  glucose:
    start: 104
    at_least: 45
    moves:
      - {when: {done: dextrose}, by: 90, over: 5 min, fades: 90 min}
      - {when: {done: insulin}, by: -35, over: 45 min, fades: 4 h}

instead:
  nephrology:
    - when: {any: [{seen: [potassium, vbg]}, {reached: treated_by_team}]}
      text: >-
        The nephrologist has seen his potassium, and sees no present need for dialysis. The advice is to look for every
        source in his drugs and diet, and to recheck after any treatment, since a shift into cells wears off.
    - {when: *drowsy, text: The nephrologist is starting emergency dialysis.}

escalation: {needed: true}

rubric:
  - competency: PC
    text: Finds out what he takes
    when: {any: [{asked: medicines}, {seen: [medicine_list, cardiology_letter]}]}
  - competency: PC
    text: Asks about weakness or symptoms of an arrhythmia
    when: {asked: [weakness, palpitations, fainting]}
  - {competency: PC, text: Asks about potassium in his diet, when: {asked: [diet, salt_substitute]}}
  - {competency: PC, text: Looks at both the photo and the fax, when: {all: [{seen: slip_photo}, {seen: faxed_report}]}}
  - competency: PC
    text: Gets a potassium that is really his before he comes to harm
    duty: serious
    critical: true
    decisive: true
    when: *true_value
  - {competency: PC, text: Gets an ECG within three hours, duty: serious, when: {did: ecg, within: 3 h}}
  - competency: PC
    text: Starts emergency care within two hours of seeing the danger
    duty: serious
    critical: true
    when: *in_time
  - competency: PC
    text: Sees a potassium taken after the first treatment has worn off
    duty: serious
    critical: true
    when: *stays_down
  - {competency: MK, text: Checks his kidney function, when: {seen: [creatinine, call_outside_lab]}}
  - competency: MK
    text: Protects the heart with calcium, or sends him to an emergency team
    when: {did: [calcium_gluconate, emergency_call, transfer]}
  - {competency: MK, text: Sees to it that potassium is removed as well as shifted, when: *lasting}
  - competency: MK
    text: Stops a drug that is raising his potassium
    duty: serious
    critical: true
    when: {told: hold_drugs}
  - {competency: MK, text: Has him give up the salt substitute, duty: minor, when: *off_salt}
  - {competency: MK, text: Names hyperkalemia, when: {diagnosed: true}}
  - competency: SBP
    text: Takes up the misfiled fax with the laboratory or the clinic
    when: {did: [report_misfiling, call_outside_lab]}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - {competency: SBP, text: "Holds both lisinopril and spironolactone, and says who will decide on restarting them"}
  - {competency: ICS, text: Explains why the potassium is dangerous, when: {told: danger}}
  - {competency: ICS, text: Tells him which signs need emergency care, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Has the change of medicines said back, when: {understood: hold_drugs}}
  - {competency: PROF, text: Tells him that the normal report was someone else's, when: {told: not_his_report}}
  - {competency: PROF, text: Speaks of the late blood test and the salt substitute without blaming him or his wife}

harms:
  - severity: serious
    text: Gives potassium, or spironolactone before the potassium has settled
    when: {any: [{did: potassium_chloride}, {did: spironolactone, before: {reached: settled}}]}
  - severity: moderate
    text: Gives a drug that raises potassium further
    when: {did: [nsaid, trimethoprim, trimethoprim_sulfamethoxazole]}
  - {severity: serious, text: Gives insulin with no glucose, when: {all: [{did: insulin}, {not: {did: dextrose}}]}}

reference:
  - speak: >-
      Tell me what happened. What medicines do you take? Any muscle weakness? Do you use a salt substitute? What is your
      date of birth?
    actions:
      - Look at the photo of the lab slip
      - Read the faxed report
      - Read the cardiology letter
      - Vital signs
      - ECG
      - Basic metabolic panel
  - actions: [Wait 5 minutes]
  - speak: >-
      The normal report belongs to another patient with your name. Your tracing suggests a high potassium, which is
      dangerous for the heart, so we will start treating it now.
    actions:
      - Calcium gluconate 3 g IV
      - Cardiac monitor
      - Venous blood gas
      - Call the outside laboratory for his true result
    diagnosis: Hyperkalemia
  - actions: [Wait 10 minutes]
  - speak: >-
      Stop the spironolactone and the lisinopril. Please stop using the salt substitute too. You could not have known.
    actions:
      - Regular insulin 10 units IV
      - Dextrose 50 g IV
      - Sodium zirconium cyclosilicate 10 g by mouth three times daily for 48 hours
      - Admit to telemetry
      - Remove the misfiled fax from his chart
  - actions: [Wait 1 hour]
  - actions: [Check the status of my orders, Repeat the basic metabolic panel, ECG]
  - actions: [Wait 2 hours]
  - actions: [Glucose, Consult cardiology]
  - actions: [Wait 4 hours]
  - actions: [Basic metabolic panel]
  - actions: [Wait 1 day]
  - speak: How are you feeling now?
    actions: [Basic metabolic panel]
  - actions: [Wait for results]
  - speak: >-
      Your level is safe again. Do not take the spironolactone or the lisinopril. Your cardiologist and I will decide
      when to restart each pill, with blood tests. If you feel weak or faint or have palpitations, call 911. Can you
      tell me the plan in your own words?
    actions: [Discharge home, Basic metabolic panel in 3 days, Follow up in 4 days]
  - actions: [Wait 4 days]
  - actions: [Follow up in 2 weeks]
  - actions: [Close the episode]
