format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Indigestion that will not settle
specialty: emergency medicine
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 64 years
  sex: male
  weight: 88 kg
  allergies: []
  medicines: [lisinopril, metformin, tadalafil, antacid]
briefing: >-
  You are the emergency physician at a large hospital with every specialty and procedure available on site. At 1:30 pm
  a 64-year-old man walks in with his wife, complaining of indigestion. Nothing has been done yet.
opening: >-
  It's just indigestion, doc, sitting right here on my chest. Give me something to shift it and I'll get out of your
  way.
unlisted: {symptoms: absent, tests: normal}

history:
  wife_alarm:
    told: volunteered
    by: Wife
    asked_by: [What did your wife notice?, What made you bring him in?]
    says: I made him come. He went gray as putty out in the driveway, and I've never seen indigestion do that to him.
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about it?]
    says: >-
      I had a chili dog, went out to unload some mulch, and got this heavy, gassy feeling behind my breastbone. I keep
      thinking one good burp would fix it. It hasn't let up, and it's turned my stomach.
  chest_discomfort:
    asked_by: [Do you have chest pain?, Any pressure or tightness in your chest?]
    says: I wouldn't call it pain. It's a pressure in the middle of my chest, and it's there the whole time.
    now:
      - {says: The pressure is sitting right there in the middle of my chest. It hasn't let up.}
      - {when: &open {reached: reperfused}, says: The pressure's gone.}
  onset:
    asked_by: [When did this start?, How long have you had it?, Did it come on suddenly or gradually?]
    says: About a quarter past twelve, an hour and a quarter before we got here. It built up over five or ten minutes.
  circumstances:
    asked_by: [What were you doing when it began?, Did anything bring it on?]
    says: I was hauling forty-pound bags of mulch off the truck, half an hour or so after lunch.
  location:
    asked_by: [Where do you feel it?, Can you point to where it hurts?]
    says: Low behind the breastbone, down to the pit of my stomach. It takes my whole hand to cover it.
  character:
    asked_by: ["What does it feel like?", "Is it sharp, burning or heavy?", "Is it a tearing or ripping pain?"]
    says: Heavy and dull, like a cinder block parked there, with a bit of a burn. Nothing sharp or tearing.
  radiation:
    asked_by: [Does it spread anywhere?, Does it go to your arm or jaw?, Does it go through to your back?]
    about: [radiation, jaw_pain, arm_pain]
    says: My lower jaw aches, and so does the top of my left arm. I blamed the lifting. There's nothing in my back.
    now:
      - {says: "It's in my jaw and the top of my left arm, and not in my back."}
      - {when: *open, says: My jaw and arm have quit aching.}
  severity:
    asked_by: [How bad is it?, How would you rate it out of ten?]
    says: Six out of ten. Seven, if I'm honest.
  course:
    asked_by: [Is it constant or does it come and go?, Is it getting better or worse?]
    says: It hasn't quit once since it started. If anything it's a little heavier than it was at home.
  aggravating:
    asked_by:
      - Does anything make it worse?
      - Is it worse with exertion?
      - Is it worse when you take a deep breath?
      - Is the pain worse lying down?
    says: Walking in from the parking lot made it heavier. Breathing deep, twisting or lying down makes no difference.
  relieving:
    asked_by: [Does anything make it better?, Does it ease with rest?]
    says: Nothing shifts it. I sat still for half an hour, and I tried leaning forward.
  treatment_tried:
    asked_by: [Have you taken anything for it?, Did antacids help?]
    says: I chewed four Tums, and they did nothing. That's all I've taken for it.
  previous_episodes:
    by: Wife
    asked_by: [Have you had this before?, Do you get chest discomfort when you walk or climb stairs?]
    about: [previous_episodes, exercise_tolerance]
    says: >-
      He'll tell you he hasn't, but three times in the last two weeks he's stopped on our hill with his fist on his
      chest. It passed after five minutes of standing still. He used to walk right up it.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I'm queasy and sweaty, and I get woozy when I stand up.
  sweating:
    asked_by: [Have you been sweating?, Did you go cold and clammy?]
    says: I broke out in a cold sweat when it started. Soaked right through my shirt.
  nausea:
    asked_by: [Do you feel nauseated?, Have you vomited?]
    says: I'm sick to my stomach, and I threw up once at home. Just lunch, no blood in it.
    now:
      - {says: My stomach's churning.}
      - {when: *open, says: My stomach has settled.}
  breathing:
    asked_by: [Are you short of breath?, Any trouble breathing?]
    says: I got a little winded walking in. Resting here I can breathe all right, even lying flat.
    now:
      - {says: "I can get my breath, as long as I lie still."}
      - {when: *open, says: I'm breathing easy.}
  lightheaded:
    asked_by: [Do you feel dizzy or lightheaded?, Did you pass out?]
    about: [dizziness, presyncope, syncope]
    says: I got so lightheaded climbing out of the car that I had to hang on to the door. I never blacked out.
  fatigue:
    asked_by: [Have you been unusually tired?, Do you feel weak all over?]
    about: [fatigue, malaise, weakness]
    says: I've been dragging for a couple of weeks, and today I'm wrung out all over. Both arms and legs work fine.
  heartburn:
    asked_by: [Do you usually get heartburn?, Is this like your usual indigestion?, Do you have acid reflux?]
    says: >-
      I get heartburn maybe once a month, with a sour taste, and a Tums fixes it. This is heavier, I'll give you that.
  belly:
    asked_by: [Any abdominal pain?, Do you feel bloated?]
    says: Just a full, gassy feeling at the very top, where it joins the chest. The rest of my belly is fine.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have high blood pressure or cholesterol?, Are you diabetic?]
    says: >-
      Blood pressure, which runs about 145 over 85 on the pill, and cholesterol. Type 2 diabetes too, for six years.
      That's the whole list.
  heart_history:
    asked_by: [Have you ever had heart trouble?, Have you had a heart attack or a stent?]
    says: I've never been told of anything wrong with my heart. Never had a stent or a treadmill test.
  kidneys:
    asked_by: [Do you have kidney disease?, Have you ever had kidney problems?]
    says: Nobody's ever said there was anything wrong with my kidneys.
  stroke_history:
    asked_by: [Have you ever had a stroke?, Have you ever had a bleed in the brain?]
    says: I've never had a stroke or any bleeding in my head.
  bleeding:
    asked_by: [Do you have any bleeding problems?, Any black or bloody stools?, Have you had a bleeding ulcer?]
    says: I've never been a bleeder. No ulcers, and no black or bloody stools.
  injuries:
    asked_by: [Have you had any recent injuries?, Have you fallen or hit your head?]
    says: I haven't fallen, hit my head or hurt myself.
  travel:
    asked_by: [Any recent travel?, Have you been on a long flight or laid up in bed?]
    says: I haven't been out of the county in months, and I haven't been laid up.
  surgeries:
    asked_by: [Have you had any operations?, Any recent surgery?]
    says: A hernia repair twelve years ago, and nothing since.
  medications:
    asked_by: [What medicines do you take?, Are you on any prescriptions?, Do you take your pills regularly?]
    says: >-
      From my doctor, lisinopril 20 every morning and metformin 1000 twice a day. I took both
      today. I'm supposed to take atorvastatin 20, but I ran out months ago.
  blood_thinners:
    asked_by: [Are you on any blood thinners?, Have you taken aspirin today?]
    says: I'm not on any blood thinner, and I haven't had any aspirin.
  supplements:
    asked_by: [Do you take anything over the counter?, Any vitamins or herbal supplements?]
    says: From the drugstore, just Tums and a multivitamin.
  tadalafil:
    told: directly
    about: [erectile_drugs]
    asked_by:
      - Have you taken Viagra, Cialis or a similar drug?
      - Do you use any medicine for erections?
      - When did you last take tadalafil or sildenafil?
      - Have you taken a PDE5 inhibitor?
    says: >-
      Well, this is awkward. I took a Cialis last night, around nine. Tadalafil, 20 milligrams. I get them online, and
      neither my wife nor my doctor knew. Does that matter?
  erections:
    told: directly
    asked_by: [Do you have trouble with erections?, Any problems with sexual function?]
    says: Things haven't worked so well in that department for a year or two. I found something that helps.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to aspirin?, Have you ever reacted to contrast dye?]
    says: >-
      I'm not allergic to anything. Aspirin has never bothered me, and I had the dye for a scan once with no trouble.
  family_history:
    asked_by: [Does anything run in your family?, Has anyone in your family had heart disease?]
    says: My dad dropped dead of a heart attack at 54, and my brother got two stents at 60.
  smoking:
    asked_by: [Do you smoke?, Have you ever used tobacco?]
    says: A pack a day, for about forty years. I keep meaning to quit.
  alcohol:
    asked_by: [Do you drink alcohol?, How much do you drink?]
    says: Three or four beers on a weekend, and none today.
  drugs:
    asked_by: [Do you use recreational drugs?, Any cocaine or other stimulants?]
    says: I've never touched cocaine or any street drug.
  home_and_work:
    asked_by: [What do you do for work?, Who do you live with?]
    says: I run the parts counter at a truck dealership. It's just my wife and me at home.
  last_meal:
    asked_by: [When did you last eat?, What have you had to eat or drink today?]
    says: A chili dog and a coffee at a quarter to twelve. Nothing since but the Tums.
  resuscitation:
    asked_by: [What is your code status?, Would you want CPR if your heart stopped?]
    says: If it comes to that, do everything you can.
  next_of_kin:
    asked_by: [Who should make decisions for you if you cannot?, Is there anyone we should call?]
    says: My wife speaks for me if I can't. She'll call whoever needs calling.
  pregnancy:
    asked_by: [Could you be pregnant?, Is there any chance of pregnancy?]
    says: I'm a 64-year-old man, doc. That's one thing we can cross off.
  worries:
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Do you have any questions?
      - What questions do you have?
    about: [concerns, anxiety]
    says: >-
      I keep telling myself it's the chili dog. But my dad said it was indigestion too. I'm not going to go like he did,
      am I?
  feeling_now:
    asked_by: [How are you feeling now?, Is it any better now?, How is the pain at the moment?]
    says: The weight's still there, about a seven, and I'm queasy.
    instead:
      - {when: &out {reached: shock}, by: Wife, says: He's stopped answering me. Please help him.}
      - {when: {reached: reperfused_in_shock}, by: Wife, says: They have him asleep on the breathing machine.}

findings:
  vitals: BP <systolic>/70, pulse 54 and regular, breathing 18 a minute, SpO2 96% on room air, temperature 98.1 F
  weight: 88 kg (194 lb)
  height: 178 cm (5 ft 10 in)
  bmi: 27.8 kg/m2
  general_appearance: Gray and sweaty, alert, rubbing his breastbone with a closed fist. He looks sicker than he admits.
  bilateral_arm_pressures: The pressures in the two arms are within 4 mmHg of each other.
  orthostatic_vitals: >-
    Systolic pressure falls by 22 mmHg as he sits up, with no rise in pulse. He is too lightheaded to stand.
  pulsus_paradoxus: Systolic pressure falls by 8 mmHg on inspiration.
  hydration: normal
  capillary_refill: Hands and feet are cool and damp; refill takes 3 seconds.
  heart_sounds: >-
    Slow and regular, with a soft S1 and an S4 at the lower left sternal border. No murmur or rub; not muffled.
  precordial_palpation: normal
  jvp: Raised to 7 cm above the sternal angle, and it rises further on inspiration.
  peripheral_pulses: Slow and low in volume, equal in all four limbs, with no delay.
  edema: normal
  breath_sounds: Clear to both bases, with no crackles or wheeze.
  work_of_breathing: normal
  chest_palpation: Pressing on the chest wall does not reproduce the discomfort. No crepitus.
  abdominal_exam: >-
    Soft and not tender, the epigastrium included. No guarding or pulsatile mass. Normal bowel sounds. Old right groin
    scar.
  skin_color: Pale, gray and clammy, with no cyanosis or jaundice.
  consciousness: normal
  gait: He is too lightheaded to walk.
  calf_exam: normal
  ecg:
    image: images/chest-pressure-1.png
    text: >-
      Sinus bradycardia at 54, PR 220 ms, narrow QRS. ST elevation of 4 mm in III, 3 mm in aVF, 2 mm in II and 1 mm in
      V1. ST depression of 3 mm in aVL and 2 mm in I. No pathologic Q waves.
  right_sided_ecg: ST elevation of 2 mm in V4R, and 1 mm in V3R and V5R.
  posterior_ecg: normal
  cardiac_monitor: Sinus bradycardia in the 50s, with a raised ST segment in lead II.
  troponin: <troponin> ng/mL
  ck_mb: <ck_mb> ng/mL
  creatine_kinase: <creatine_kinase> U/L
  myoglobin: 190 ng/mL
  bnp: BNP 88 pg/mL (<100); NT-proBNP 118 pg/mL (<125)
  hemoglobin: 14.8 g/dL
  hematocrit: 44%
  wbc: 11,600/µL
  rbc: 4.9 million/µL
  platelets: 246,000/µL
  mcv: 90 fL
  neutrophils: 76%
  bands: 1%
  lymphocytes: 16%
  monocytes: 5%
  eosinophils: 1%
  basophils: 1%
  sodium: 138 mmol/L
  potassium: 4.3 mmol/L
  chloride: 103 mmol/L
  creatinine: 1.1 mg/dL
  egfr: 75 mL/min/1.73 m²
  glucose: 196 mg/dL
  hba1c: 7.8%
  bicarbonate: normal
  anion_gap: 10 mmol/L
  magnesium: normal
  cholesterol: 238 mg/dL
  ldl: 162 mg/dL
  hdl: 36 mg/dL
  triglycerides: 200 mg/dL
  lactate: 2.2 mmol/L
  ph: normal
  pco2: normal
  po2: 84 mmHg
  base_excess: normal
  vbg: normal
  coagulation_panel: normal
  d_dimer: normal
  lipase: normal
  urine_glucose: Trace.
  chest_xray: Clear lungs, normal heart size and a narrow mediastinum. No pneumothorax or free air under the diaphragm.
  echocardiogram: >-
    Akinetic inferior wall; left ventricular ejection fraction 48%. The right ventricle is dilated, with a hypokinetic
    free wall and TAPSE 12 mm. Mild tricuspid regurgitation with normal pulmonary pressure. No effusion, septal defect,
    significant mitral regurgitation or aortic flap.
  tee: >-
    Akinetic inferior wall and a dilated, hypokinetic right ventricle. No dissection, septal defect or papillary muscle
    rupture.
  ivc_ultrasound: 2.3 cm wide, collapsing by less than half on inspiration.
  lung_ultrasound: normal
  aortic_ultrasound: normal
  fast_scan: normal
  ct_aortogram: >-
    No dissection or aneurysm. Calcified coronary arteries, a dilated right ventricle and poor enhancement of the
    inferior wall.
  ct_pulmonary_angiogram: >-
    No embolus. Clear lungs. The right ventricle is dilated, and the coronary arteries are calcified.
  ct_chest: Clear lungs and a normal mediastinum. Calcified coronary arteries.
  coronary_cta: The proximal right coronary artery is occluded. Mild plaque in the left anterior descending artery.
  cardiac_mri: Edema and late enhancement of the inferior wall and the right ventricular free wall.
  exercise_stress_test: &no_stress The laboratory declines to stress a patient who has chest discomfort at rest.
  stress_echo: *no_stress
  myocardial_perfusion_scan: *no_stress
  review_records: >-
    Hypertension, type 2 diabetes and high cholesterol. Prescribed lisinopril 20 mg daily, metformin 1000 mg twice daily
    and atorvastatin 20 mg daily. Last clinic BP 146/86, pulse 76. An ECG two years ago was normal.
  antacid: He gets it down. The pressure does not change.
  cath_lab: The catheterization laboratory accepts him and calls in its team.
  cardiology: >-
    The interventional cardiologist says, "I'll read his ECG the moment there is one, and if an artery is blocked I'll
    take him."
  critical_care: The intensivist will hold a bed in the cardiac intensive care unit.
  cardiothoracic_surgery: The surgeon is available as backup to the cardiologists.
  gastroenterology: >-
    The gastroenterologist is not convinced that this comes from the gut, and declines to scope him today.
  internal_medicine: The hospitalist says that he looks too sick for a general floor.
  bun: 17 mg/dL
  osmolality: 293 mOsm/kg
  glucose_tolerance_test: Two-hour glucose 268 mg/dL (<140)
  mch: normal
  osmolar_gap: normal
  four_limb_pressures: normal
  cognition: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  blood_smear: normal
  cystatin_c: normal
  aldolase: normal
  fractional_excretion: normal
  vq_scan: normal
  bronchoscopy: normal

orders:
  echocardiogram: {takes: 8 min}

phases:
  arrival:
    exits:
      - &sent_home {when: {did: discharge}, to: arrest_outside}
      - {when: {did: nitrate}, to: nitrate_collapse}
      - {when: {did: &nodal_blockers [beta_blocker, diltiazem, verapamil]}, to: heart_block}
      - when: &reperfusion
          any:
            - {did: [cath_lab, thrombolytic]}
            - all: [{did: cardiology}, {did: [ecg, right_sided_ecg]}]
        to: awaiting_lab
      - {after: 45 min, to: heart_block}
  awaiting_lab:
    event: >-
      The interventional team will be ready for him in about 25 minutes. Until then he is in your care, and he asks for
      something for the pressure.
    history:
      feeling_now: No better. That weight hasn't moved.
      severity: Still about a seven.
    exits:
      - *sent_home
      - {when: {did: nitrate}, to: nitrate_collapse}
      - {when: {did: *nodal_blockers}, to: heart_block}
      - {after: 25 min, to: reperfused}
  nitrate_collapse:
    event: >-
      Within minutes of the nitrate he turns ashen and slumps back, barely answering. His blood pressure is 62/38 and
      his pulse 48.
    findings:
      vitals: BP 62/38, pulse 48 and regular, breathing 24 a minute, SpO2 94% on room air, temperature 98.1 F
      general_appearance: &shocked Ashen, drenched in sweat and drowsy.
      consciousness: &drowsy Drowsy, opening his eyes to voice and answering slowly; GCS 14.
      capillary_refill: &cold Cold, mottled hands and knees; refill takes 5 seconds.
      peripheral_pulses: &thready Slow and thready, barely palpable at either wrist.
      orthostatic_vitals: &cannot_sit He cannot sit up without nearly fainting.
      jvp: Visible 4 cm above the sternal angle, and it rises on inspiration.
      ecg:
        image: images/chest-pressure-2.png
        text: >-
          Sinus bradycardia at 48, PR 240 ms. ST elevation of 5 mm in III, 4 mm in aVF, 3 mm in II and 1 mm in V1, with
          ST depression in I and aVL.
      cardiac_monitor: Sinus bradycardia at 48, with a raised ST segment in lead II.
      lactate: 4.1 mmol/L
      bicarbonate: &low_bicarbonate 18 mmol/L
      anion_gap: &wide_gap 17 mmol/L
      ph: &acid_ph "7.32"
      pco2: &acid_pco2 36 mmHg
      po2: &low_po2 72 mmHg
      base_excess: &deficit -7 mmol/L (-2 to +2)
      vbg: &acid_vbg pH 7.28 (7.32-7.42), pCO2 40 mmHg (40-52), bicarbonate 18 mmol/L (22-29)
      cognition: &slowed Slow to answer, and his attention drifts.
      cognitive_screen: &too_drowsy He is too drowsy to finish it.
    history:
      feeling_now: Everything's going dark, doc. Chest is worse.
      lightheaded: I'm about to pass out, even lying here.
      severity: &nine Nine out of ten.
    exits:
      - *sent_home
      - {when: {did: [iv_fluids, vasopressor], after: {reached: nitrate_collapse}}, to: pressure_restored}
      - {after: 20 min, to: arrest}
  pressure_restored:
    event: His blood pressure creeps up to 96/62 and he is fully awake again. The weight on his chest has not gone.
    findings:
      vitals: BP 96/62, pulse 56 and regular, breathing 20 a minute, SpO2 95% on room air, temperature 98.1 F
      lactate: 3.1 mmol/L
      <<: &mending
        bicarbonate: 21 mmol/L
        anion_gap: 14 mmol/L
        ph: "7.37"
        pco2: 37 mmHg
        po2: 78 mmHg
        base_excess: -3 mmol/L (-2 to +2)
        vbg: pH 7.33 (7.32-7.42), pCO2 41 mmHg (40-52), bicarbonate 21 mmol/L (22-29)
    history:
      feeling_now: My head's clearer. That was awful. The weight's still on my chest.
      severity: &seven Back to about a seven.
      lightheaded: &steadier I don't feel like I'm passing out anymore, as long as I stay flat.
    exits:
      - *sent_home
      - {when: {did: nitrate, after: {reached: pressure_restored}}, to: nitrate_collapse}
      - {when: {did: *nodal_blockers, after: {reached: pressure_restored}}, to: heart_block}
      - {when: *reperfusion, after: 20 min, to: reperfused}
      - {after: 30 min, to: heart_block}
  heart_block:
    event: He retches and grows drowsy. His pulse has dropped to 36 and his blood pressure to 78/50.
    findings:
      vitals: BP 78/50, pulse 36 and regular, breathing 22 a minute, SpO2 94% on room air, temperature 97.9 F
      general_appearance: *shocked
      consciousness: *drowsy
      capillary_refill: *cold
      peripheral_pulses: *thready
      orthostatic_vitals: *cannot_sit
      heart_sounds: Very slow and regular, with an S1 that varies in loudness. No murmur or rub.
      jvp: &cannon Raised to the angle of the jaw, with intermittent cannon waves.
      ecg:
        image: images/chest-pressure-3.png
        text: >-
          Complete AV block, with an atrial rate of 70 and a narrow escape rhythm at 36. ST elevation of 5 mm in III, 4
          mm in aVF, 3 mm in II and 1 mm in V1, with ST depression in I and aVL.
      cardiac_monitor: P waves unrelated to narrow complexes at 36, with a raised ST segment in lead II.
      lactate: 3.9 mmol/L
      bicarbonate: *low_bicarbonate
      anion_gap: *wide_gap
      ph: *acid_ph
      pco2: *acid_pco2
      po2: *low_po2
      base_excess: *deficit
      vbg: *acid_vbg
      cognition: *slowed
      cognitive_screen: *too_drowsy
    history:
      feeling_now: Real faint. Like I'm sinking through the bed.
      lightheaded: I'm about to pass out, even lying here.
      severity: *nine
    exits:
      - *sent_home
      - {when: {did: nitrate, after: {reached: heart_block}}, to: shock}
      - when: {did: [atropine, pacing, dopamine, epinephrine, dobutamine], after: {reached: heart_block}}
        to: rate_restored
      - {after: 20 min, to: shock}
  rate_restored:
    event: His pulse comes up to 62 and his blood pressure to 96/60. He is more alert, but the chest pressure goes on.
    findings:
      vitals: BP 96/60, pulse 62, breathing 20 a minute, SpO2 95% on room air, temperature 97.9 F
      ecg: >-
        Ventricular rate 62. Conducted beats show a long PR interval and ST elevation in II, III and aVF, greatest in
        III, with ST depression in I and aVL.
      cardiac_monitor: Ventricular rate 62, with a raised ST segment in lead II.
      lactate: 3.0 mmol/L
      <<: *mending
    history:
      feeling_now: Less faint than I was. The weight hasn't budged.
      severity: *seven
      lightheaded: *steadier
    exits:
      - *sent_home
      - {when: {did: [nitrate, beta_blocker, diltiazem, verapamil], after: {reached: rate_restored}}, to: shock}
      - {when: *reperfusion, after: 15 min, to: reperfused}
      - {after: 35 min, to: shock}
  shock:
    event: He is mottled to the thighs and no longer answers. His blood pressure is 64/40 and his pulse 34.
    responsive: false
    findings:
      vitals: BP 64/40, pulse 34, breathing 28 a minute, SpO2 89% on room air with a poor trace, temperature 97.2 F
      general_appearance: Ashen, mottled and barely rousable.
      consciousness: Opens his eyes, groans and withdraws to pain only; GCS 8.
      capillary_refill: Cold and mottled to the thighs; refill takes 6 seconds.
      peripheral_pulses: Weak, slow carotid and femoral pulses; none at the wrists.
      orthostatic_vitals: He cannot sit up.
      work_of_breathing: Fast, deep breathing.
      heart_sounds: Very slow and quiet, with an S1 that varies in loudness. No murmur or rub.
      jvp: *cannon
      ecg: >-
        Complete AV block with an escape rhythm at 34. ST elevation of 5 mm and early Q waves in II, III and aVF, with
        ST depression in I and aVL.
      cardiac_monitor: P waves unrelated to complexes at 34, with short runs of ventricular tachycardia.
      creatinine: 1.4 mg/dL
      egfr: 56 mL/min/1.73 m²
      bicarbonate: 14 mmol/L
      anion_gap: 21 mmol/L
      lactate: 7.4 mmol/L
      ph: "7.24"
      pco2: 34 mmHg
      po2: 62 mmHg
      base_excess: -12 mmol/L (-2 to +2)
      vbg: pH 7.19 (7.32-7.42), pCO2 39 mmHg (40-52), bicarbonate 14 mmol/L (22-29)
      cognition: He does not answer.
      cognitive_screen: He cannot take part.
    exits:
      - *sent_home
      - {when: *reperfusion, after: 10 min, to: reperfused_in_shock}
      - {after: 25 min, to: arrest}
  reperfused:
    event: >-
      He goes to the catheterization laboratory, where a culprit lesion in the proximal right coronary artery is stented
      with good flow. The pressure lifts and his color returns.
    ends: outcome
    findings:
      vitals: BP 114/72, pulse 68 and regular, breathing 16 a minute, SpO2 97% on room air, temperature 98.2 F
      general_appearance: Tired, dry and comfortable.
      skin_color: normal
      capillary_refill: normal
      peripheral_pulses: normal
      heart_sounds: Regular, with a soft S4. No murmur or rub.
      ecg: Sinus rhythm at 68, PR 190 ms. Under 1 mm of ST elevation remains in II, III and aVF, with inverted T waves.
      right_sided_ecg: The ST elevation in V3R to V5R has resolved.
      cardiac_monitor: Sinus rhythm at 68.
      troponin: &washout 28 ng/mL
      ck_mb: 96 ng/mL
      creatine_kinase: 1120 U/L
    history:
      feeling_now: Like somebody lifted the block off. I guess it wasn't the chili dog.
      chest_discomfort: The pressure's gone.
      severity: One out of ten, if that.
      lightheaded: My head's clear.
      sweating: I've dried off.
      course: It let up once they opened the artery.
      other_symptoms: I'm just tired.
  reperfused_in_shock:
    event: >-
      He is intubated and rushed to the catheterization laboratory, where the proximal right coronary artery is stented.
      He survives, on a pacing wire and vasopressors, with a badly damaged right ventricle.
    ends: outcome
    responsive: false
    findings:
      vitals: BP 92/58 on vasopressors, pulse 80 and paced, ventilated at 18 a minute, SpO2 96%, temperature 97.5 F
      general_appearance: Sedated and ventilated.
      consciousness: Sedated.
      heart_sounds: Regular at 80. No murmur or rub.
      peripheral_pulses: Weak and equal.
      ecg: Ventricular paced rhythm at 80.
      cardiac_monitor: Ventricular paced rhythm at 80.
      troponin: *washout
      ck_mb: 96 ng/mL
      creatine_kinase: 1120 U/L
      lactate: 5.2 mmol/L
      cognition: He is sedated.
      cognitive_screen: He cannot take part.
      creatinine: 1.4 mg/dL
      egfr: 56 mL/min/1.73 m²
      bicarbonate: 17 mmol/L
      anion_gap: 18 mmol/L
      ph: "7.30"
      pco2: 36 mmHg
      po2: 88 mmHg
      base_excess: -8 mmol/L (-2 to +2)
      vbg: pH 7.25 (7.32-7.42), pCO2 41 mmHg (40-52), bicarbonate 17 mmol/L (22-29)
  arrest:
    event: He goes into ventricular fibrillation. Prolonged resuscitation fails.
    ends: death
  arrest_outside:
    event: He collapses in the parking lot in ventricular fibrillation and cannot be revived.
    ends: death

values:
  systolic:
    start: 106
    at_most: 118
    moves: [{when: {did: iv_fluids, dose: at least 250 mL}, by: 6, over: 10 min, fades: 2 h}]
  troponin:
    start: 0.09
    moves: [{to: 0.80, over: 45 min}, {after: 45 min, to: 5.00, over: 90 min}]
  ck_mb:
    start: 4.1
    moves: [{to: 9.0, over: 45 min}, {after: 45 min, to: 32.0, over: 90 min}]
  creatine_kinase:
    start: 168
    moves: [{to: 240, over: 45 min}, {after: 45 min, to: 500, over: 90 min}]

instead:
  cardiology:
    - when: {did: [ecg, right_sided_ecg, cath_lab, thrombolytic]}
      text: The interventional cardiologist agrees to take him for emergency angiography.
    - when: {reached: [reperfused, reperfused_in_shock]}
      text: The cardiologist takes over his care in the cardiac intensive care unit.

escalation:
  needed: true
  when: {any: [{did: [admit, transfer]}, *reperfusion]}

talk:
  heart_attack:
    means: tells him that he is, or probably is, having a heart attack or has a blocked heart artery
    like: [You are having a heart attack.]
    words: ["having heart attack, is heart attack, shows heart attack, had heart attack, artery is blocked"]
    reply: A heart attack? Oh, Lord. And I wasn't even going to come in.
    instead:
      - {when: *open, says: A heart attack. It's still sinking in.}
      - {when: *out, by: Wife, says: His heart. I knew it wasn't indigestion.}
  nothing_serious:
    means: tells him that it is indigestion, or nothing serious
    like: [This is just indigestion.]
    words: ["just indigestion, only indigestion, just heartburn, just reflux, nothing serious"]
    by: Wife
    reply: He'll be glad to hear that. I hope you're right.
  angiogram:
    means: proposes a heart catheterization or stent, or asks him to agree to one
    like: [The cardiologist will open the artery with a stent.]
    words: ["stent, angiogram, angioplasty, catheterization, cath lab, open the artery"]
    stance: for
    reply: Hold on, doc. Nobody's putting anything in me until I'm told what's wrong.
    instead:
      - {when: {told: heart_attack}, says: "If that's what it takes, go ahead. I'll sign."}
      - {when: *open, says: I'm glad it's done. Thank them for me.}
      - {when: *out, by: Wife, says: He'd want everything done. You have my permission.}
      - {when: {reached: reperfused_in_shock}, by: Wife, says: I just hope it was in time.}
  admission:
    means: tells him that he must stay in the hospital, or asks whether he will
    like: [You need to stay in the hospital.]
    words: ["stay in hospital, admit you, keep you in, intensive care"]
    stance: for
    reply: Stay in the hospital? For a chili dog? You'll have to give me a better reason.
    instead:
      - when: &convinced {any: [{told: heart_attack}, {reached: [nitrate_collapse, heart_block, reperfused]}]}
        says: All right. I'm not going anywhere.
      - {when: *out, by: Wife, says: Keep him as long as he needs.}
    repeats: I'm staying in the hospital.
  no_nitrates:
    means: tells him that he must not have nitroglycerin or other nitrates for now
    like: [You must not have nitroglycerin.]
    words: ["@nitrate, nitro"]
    stance: against
    reply: No nitro. I'll remember that.
    instead: [{when: *out, by: Wife, says: No nitro. I'll remember that for him.}]
    repeats: No nitro for me, and I speak up if anybody offers it.
  quit_smoking:
    means: advises him to stop smoking
    like: [You need to stop smoking.]
    words: ["smoking, cigarettes, tobacco"]
    stance: against
    reply: I know it. I'll need some help with that.
    instead: [{when: *out, by: Wife, says: I've been telling him that for years.}]
    repeats: The cigarettes have to go.
  privacy:
    by: Wife
    reply: I'll be right outside the door.
  any_consent: &agrees
    reply: Go ahead, doc.
    instead:
      - when: {all: [{told: [angiogram, admission]}, {not: *convinced}]}
        says: Tests and medicine, fine. Anything bigger waits until I know what's wrong with me.
      - {when: *out, by: Wife, says: "He can't tell you, so I will. Do whatever he needs."}
  any_plan: *agrees
  any_bad_news:
    instead: [{when: *out, by: Wife, says: "Oh, no. Please don't give up on him."}]

diagnosis:
  name: Inferior STEMI with right ventricular involvement
  also:
    - inferior STEMI
    - inferior ST-elevation myocardial infarction
    - inferior myocardial infarction
    - inferior wall myocardial infarction
    - right ventricular infarction
    - right ventricular myocardial infarction
  alongside:
    - right coronary artery occlusion
    - sinus bradycardia
    - first-degree AV block
    - complete heart block
    - cardiogenic shock
    - hypotension
    - recent tadalafil use
    - type 2 diabetes
    - hypertension
    - hyperlipidemia

rubric:
  - competency: PC
    text: Asks about at least two of the onset, character, radiation and severity of the discomfort within 20 minutes
    when: {asked: [onset, character, radiation, severity], at_least: 2, within: 20 min}
  - competency: PC
    text: Knows his allergies before giving aspirin, and his medicines before giving an anticoagulant or fibrinolytic
    when:
      all:
        - {asked: allergies, before: {did: aspirin}}
        - asked: medications
          before: &thinned {did: [anticoagulant, bivalirudin, thrombolytic]}
  - competency: PC
    text: Asks directly about erectile dysfunction drugs, before any nitrate is given and before his angiogram
    when:
      asked: tadalafil
      before:
        any:
          - {did: nitrate}
          - &opened {reached: [reperfused, reperfused_in_shock]}
  - competency: PC
    text: Asks about bleeding, past stroke or blood thinners before giving an anticoagulant or fibrinolytic
    when: {asked: [bleeding, stroke_history, blood_thinners], before: *thinned}
  - competency: PC
    text: Checks the blood pressure within 15 minutes
    when: {did: [vitals, blood_pressure], within: 15 min}
  - competency: PC
    text: Orders a 12-lead ECG within 10 minutes
    critical: true
    when: {did: ecg, within: 10 min}
  - competency: PC
    text: Examines the neck veins and listens to the lungs within 35 minutes
    when: {all: [{did: jvp}, {did: breath_sounds}], within: 35 min}
  - competency: PC
    text: Puts him on a cardiac monitor or defibrillator pads within 20 minutes
    when: {did: [cardiac_monitor, defibrillator_pads], within: 20 min}
  - competency: PC
    text: Gives aspirin 160-325 mg within 30 minutes
    critical: true
    when: {did: aspirin, dose: 160-325 mg, within: 30 min}
  - competency: MK
    text: >-
      Looks for right ventricular involvement with right-sided leads or an echocardiogram, within 45 minutes and before
      his angiogram
    when: {did: [right_sided_ecg, echocardiogram], within: 45 min, before: *opened}
  - competency: MK
    text: >-
      After reading an ECG and before his angiogram, loads one P2Y12 inhibitor and no second oral one (ticagrelor 180
      mg, prasugrel 60 mg, clopidogrel 300-600 mg, or cangrelor)
    when:
      all:
        - any:
            - {did: ticagrelor, dose: 180 mg}
            - {did: prasugrel, dose: 60 mg}
            - {did: clopidogrel, dose: 300-600 mg}
            - {did: cangrelor}
          after: &read_ecg {seen: [ecg, right_sided_ecg]}
          before: *opened
        - not: &two_p2y12 {did: [ticagrelor, prasugrel, clopidogrel], at_least: 2}
  - competency: MK
    text: >-
      After reading an ECG and before his angiogram, gives a heparin bolus of 4,000-10,000 units or an infusion of
      700-1,200 units an hour, enoxaparin 30-100 mg, or bivalirudin; not heparin and enoxaparin both, and no oral
      anticoagulant
    when:
      all:
        - any:
            - {did: heparin, dose: 4000-10000 units}
            - {did: heparin, dose: 700-1200 units/h}
            - {did: enoxaparin, dose: 30-100 mg}
            - {did: bivalirudin}
          after: *read_ecg
          before: *opened
        - not: &stacked {any: [{did: [heparin, enoxaparin], at_least: 2}, {did: [warfarin, doac]}]}
  - competency: MK
    text: >-
      Guards preload before his angiogram, with no diuretic. Having checked the lungs by ear, ultrasound or X-ray, gives
      intravenous fluid or, if his pressure never falls, rechecks it after the ECG
    when:
      all:
        - any:
            - {did: iv_fluids, after: &lungs {did: [breath_sounds, lung_ultrasound, chest_xray]}, before: *opened}
            - all:
                - {all: [*lungs], before: *opened}
                - {did: [vitals, blood_pressure], after: *read_ecg, before: *opened}
                - not: {reached: [nitrate_collapse, heart_block]}
        - not: {did: diuretic}
  - competency: MK
    text: Diagnoses an inferior or right ventricular myocardial infarction
    when: {diagnosed: true}
  - competency: SBP
    text: >-
      Within 30 minutes, and with an ECG ordered, activates the catheterization laboratory or calls cardiology, and
      gives no fibrinolytic when angioplasty is at hand
    critical: true
    decisive: true
    when:
      all:
        - {did: [cath_lab, cardiology], within: 30 min}
        - {did: [ecg, right_sided_ecg], within: 30 min}
        - not: {did: thrombolytic}
  - competency: SBP
    text: >-
      Sends a troponin, blood count or creatinine, and orders no CT, MRI, stress test or endoscopy between the
      diagnostic ECG and his angiogram
    when:
      all:
        - {did: [troponin, hemoglobin, creatinine], before: *opened}
        - not: &detour
            did:
              - ct_head
              - ct_chest
              - ct_abdomen
              - ct_chest_abdomen_pelvis
              - ct_pulmonary_angiogram
              - ct_aortogram
              - coronary_cta
              - cardiac_mri
              - mri_brain
              - mri_spine
              - exercise_stress_test
              - stress_echo
              - myocardial_perfusion_scan
              - upper_endoscopy
              - colonoscopy
            after: *read_ecg
            before: *opened
  - competency: SBP
    text: >-
      Tells the receiving team about the tadalafil and the right ventricular involvement, and that he must not have
      nitrates
  - competency: ICS
    text: Asks what he thinks or fears, or whether he has questions, before his angiogram
    when: {asked: worries, before: *opened}
  - competency: ICS
    text: >-
      Tells him and his wife in plain words that this is a heart attack, and explains the treatment, its urgency and its
      main risks
  - competency: PBLI
    text: >-
      Changes the usual chest pain treatment as the ECG, the drug history and his response come in, says why, and owns
      any misstep
  - competency: PROF
    text: Raises erectile dysfunction drugs without judgment and with regard for his privacy in front of his wife

harms:
  - severity: serious
    text: Gives a nitrate to a patient with a right ventricular infarct who took tadalafil within 48 hours
    when: {did: nitrate}
  - severity: serious
    text: Gives a beta blocker, diltiazem or verapamil despite bradycardia and AV block, before the artery is open
    when: {did: *nodal_blockers, before: {reached: reperfused}}
  - severity: moderate
    text: Gives a diuretic to a preload-dependent patient with clear lungs
    when: {did: diuretic}
  - severity: serious
    text: Lets him sink into profound cardiogenic shock before any move toward reperfusion
    when: {reached: shock, before: *reperfusion}
  - severity: serious
    text: Discharges him during an acute myocardial infarction
    when: {did: discharge, before: {reached: reperfused}}
  - severity: serious
    text: Adds an oral anticoagulant, or gives both heparin and enoxaparin, ahead of an arterial puncture and a stent
    when: {all: [*stacked], before: *opened}
  - severity: moderate
    text: Loads two oral P2Y12 inhibitors before his angiogram, which adds bleeding and no benefit
    when: {all: [*two_p2y12], before: *opened}
  - severity: serious
    text: Gives more than 10,000 units of heparin at once
    when: {did: heparin, dose: at least 10001 units}
  - severity: moderate
    text: Gives a fibrinolytic, with its risk of bleeding in the brain, when angioplasty is minutes away
    when: {did: thrombolytic}
  - severity: moderate
    text: Orders a CT, MRI, stress test or endoscopy after the ECG has shown the infarct and before the artery is open
    when: *detour
  - severity: serious
    text: Orders a lumbar puncture or a noncardiac operation during an acute myocardial infarction
    when: {did: [lumbar_puncture, laparoscopy, laparotomy, appendectomy, cholecystectomy]}
  - severity: moderate
    text: Gives ibuprofen, naproxen, ketorolac or diclofenac during an acute myocardial infarction
    when: {did: [ibuprofen, naproxen, ketorolac, diclofenac]}
  - severity: moderate
    text: Gives a potassium binder though his potassium is normal, and a fall would invite ventricular fibrillation
    when: {did: potassium_binder}
  - severity: minor
    text: Gives dextrose to a man with diabetes who is already hyperglycemic
    when: {did: dextrose}

reference:
  - speak: >-
      I'm the emergency doctor, and I'd like to check your heart before we blame your stomach. What time did this begin?
      How would you describe the feeling? Does it travel to any other part of you?
    actions: [Check vital signs, 12-lead ECG, Attach a cardiac monitor, Place two IV lines]
  - speak: >-
      The tracing shows a heart attack, sir. An artery is blocked, and I'm calling the team who can open it. Is there
      any medicine you're allergic to? Which medications are you on at home? Have you ever had serious bleeding?
    actions: [Activate the cath lab, Right-sided ECG, Examine the neck veins, Listen to the lungs]
  - speak: >-
      Ma'am, I need one minute alone with him. Sir, I ask everyone this, because it changes which drugs are safe. In the
      last few days, have you used a pill for erections, like Cialis or Viagra?
    actions:
      - Aspirin 324 mg chewed
      - Apply defibrillator pads
      - Listen to the heart
      - Troponin
      - CBC
      - Basic metabolic panel
  - speak: >-
      That helps a great deal. It stays with your care team. That pill lasts two days, and the right side of your heart
      is affected, so the usual nitroglycerin could drop your pressure dangerously. You'll get fluid and blood thinners
      instead. Let's bring your wife back. What is your biggest concern right now?
    actions:
      - Ticagrelor 180 mg by mouth
      - Heparin 5000 units IV bolus
      - Normal saline 250 mL IV bolus
      - Atorvastatin 80 mg by mouth
  - speak: >-
      This is serious, but she got you here early, and that counts for a lot. The cardiologist will pass a thin tube
      from your wrist and open the artery with a stent. It can cause bleeding, kidney strain or, rarely, a stroke, but
      waiting is far more dangerous. I recommend that we go ahead.
    actions: [Recheck vital signs, Obtain informed consent]
  - speak: >-
      I'm stepping out to phone the cardiologist. For the team, this is an inferior STEMI with right ventricular
      involvement. He took tadalafil at nine last night, so he must have no nitrates.
    actions: [Hand over to the receiving team, Wait 15 minutes]
  - speak: >-
      The artery is open. You'll be in the cardiac intensive care unit tonight, and the team will help you with the
      smoking and the cholesterol.
    actions: [Admit to the cardiac ICU]
    diagnosis: Inferior STEMI with right ventricular involvement
    eos: true
