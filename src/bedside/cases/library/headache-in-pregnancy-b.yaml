format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A headache at 34 weeks
specialty: obstetrics
twin: headache-in-pregnancy-a
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 24 to 33
  days: 2 to 5
  job: [dental hygienist, court reporter, florist]
  partner: [Mateo, Desmond, Colin]
  first_words:
    - >-
      I've had this headache since the morning and it won't quit. I do get bad ones, so maybe that's all it is, but
      the nurse line said that at 34 weeks I had to come and be checked.
    - >-
      Sorry, could we turn that light down? My head's been pounding all day. I'm a headachy person, but I've never been
      pregnant before, and I didn't know whether this was a wait-it-out thing or a come-in thing.
  systolic: 168 to 178
  diastolic: 111 to 116
  platelets: 108 to 126
  ast: 88 to 110
  not_the_same:
    - Now that you ask, this isn't like that. It's my whole head.
    - This one's different. I've never had one on both sides, or one that rest didn't help.
patient:
  age: $age years
  sex: female
  weight: 79 kg
  allergies: []
  pregnant: true
  medicines: [acetaminophen, antacid]
briefing: >-
  You are the obstetrician covering labor and delivery triage, in a hospital with anesthesia, imaging and neonatal
  intensive care. At 6 p.m. a $age-year-old woman, 34 weeks and $days days into her first pregnancy, walks in with a
  headache. Nothing has been measured yet. Her treatment, and where she goes from here, are yours to order.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  shower:
    told: volunteered
    asked_by: [What are you hoping for tonight?, What would you like from this visit?]
    says: My baby shower is tomorrow, and my aunt has flown in for it, so I'm really hoping to sleep in my own bed.
  story:
    asked_by: [Tell me what happened., What brings you in today?, Tell me more about the headache.]
    says: >-
      I was up late putting a crib together, so when my head started this morning I figured I'd earned it. I did
      everything I'm supposed to, Tylenol, washcloth, lying in the dark, and it just keeps climbing. I've felt kind of
      off since yesterday, to be honest.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I'm queasy, with some heartburn, and my eyes are being a bit weird. And I'm puffy, but who isn't by now?
  onset:
    asked_by: [When did this start?, How long have you had the headache?, Did it come on suddenly or gradually?]
    says: It crept up on me from about seven this morning, and it's been getting steadily worse all day.
  location:
    asked_by: [Where is the headache?, Is it on one side or both?, Does it spread anywhere?]
    says: Right across my forehead and around the back, on both sides.
  character:
    asked_by: [What does the headache feel like?, Is it throbbing or pressing?]
    says: A pounding pressure, as if my head were too full. It doesn't feel like my usual ones.
  severity:
    asked_by: [How bad is it out of ten?, Is this the worst headache of your life?, What is your pain level?]
    says: It's an eight out of ten. I've had a migraine or two that hurt as much, but they let up when I lay down.
  comparison:
    about: [previous_episodes, migraine]
    asked_by:
      - Is this like your usual migraines?
      - How does this compare with your normal ones?
      - Is this headache different from your typical ones?
      - Do you get migraines?
      - What are your migraines usually like?
      - Is anything different about this headache?
      - Have you had a headache like this before?
    says: >-
      I've had migraines about monthly since I was fifteen, and two in this pregnancy. I get zigzag lights for twenty
      minutes, then throbbing behind the left eye, then I throw up. $not_the_same
  aggravating:
    asked_by: [What makes it worse?, Is it worse lying down or coughing?, Does anything make it better?]
    says: Nothing I do makes it much better or worse. Even lying in the dark didn't help, and that always helps.
  light:
    asked_by: [Does light bother you?, Are you sensitive to noise?]
    says: Bright light bothers me some. Noise doesn't.
  vision:
    about: [vision_change, aura, flashes_and_floaters, double_vision]
    asked_by: [Any changes in your vision?, Are you seeing spots or flashing lights?, Did you have an aura?]
    says: >-
      I never got my zigzags. But since about two I've had little sparks in both eyes that don't go away, and my phone
      looks smeary. I'm not seeing double.
    now:
      - when: {any: [{not: {reached: stable}}, {reached: worsening}]}
        says: I'm still getting sparks in both eyes, and things look smeary.
  upper_belly:
    about: [abdominal_pain, heartburn]
    asked_by: [Any abdominal pain?, Any pain under your ribs on the right?, Do you have heartburn?]
    says: >-
      I've had an ache at the top of my stomach since lunch, going under my ribs on the right. I've been calling it
      heartburn, but Tums didn't do a thing.
    now:
      - {when: {not: {reached: worsening}}, says: It still aches at the top of my stomach and under my right ribs.}
      - {when: {reached: born}, says: "I'm sore from the birth, but the ache under my ribs is easing."}
  nausea:
    asked_by: [Do you feel nauseated?, Have you vomited?]
    says: I've been queasy since lunch, but I haven't thrown up.
    now:
      - {says: "I'm still queasy, but I haven't thrown up."}
      - {when: {any: [{did: antiemetic}, {reached: born}]}, says: The queasiness has eased.}
  swelling:
    about: [swelling, leg_swelling, facial_swelling, weight_gain]
    asked_by: [Any swelling of your hands or face?, Are your legs swollen?, Have you gained weight suddenly?]
    says: >-
      I had to soap my wedding ring off three days ago, and my eyes are puffy in the mornings. Only flip-flops fit. I've
      put on seven pounds in a little over a week.
  baby_moving:
    asked_by: [Is the baby moving normally?, Have you felt the baby kick today?, Is the baby as active as ever?]
    says: She's moving about as much as usual. I felt her in the car.
    now:
      - {when: {not: {reached: born}}, says: I can feel her moving.}
      - {when: {reached: worsening}, says: I haven't felt her move much for a while.}
  tried:
    about: [treatment_tried, painkillers]
    asked_by: [Have you taken anything for it?, How much Tylenol have you had?, Have you taken ibuprofen?]
    says: >-
      Two extra-strength Tylenol at eight and two more at two, and they didn't touch it. Some Tums. I've got Advil in my
      purse, and I was going to ask if I could have some.
  medications:
    asked_by: [What medicines do you take?, Do you take aspirin or blood thinners?, Any supplements?]
    says: Every day, only a prenatal vitamin. No aspirin or blood thinners, and two doses of Tylenol today.
  triggers:
    about: [circumstances, sleep, stress, caffeine]
    asked_by: [Did anything set it off?, How have you been sleeping?, Have you cut out caffeine?]
    says: I only got five hours of sleep, which can set me off. I had my one coffee as usual.
  intake:
    about: [last_meal, fluid_intake, appetite]
    asked_by: [When did you last eat?, Have you been drinking enough?]
    says: Half a sandwich at noon, and nothing since but water. I've been drinking plenty, in case that was the problem.
  urine:
    asked_by: [Are you urinating as much as usual?, Does it burn when you pee?]
    says: I'm peeing less than I'd expect for all that water, and it's foamy. No burning.
  prenatal_care:
    about: [prenatal_history]
    asked_by: [How has the pregnancy been?, Any complications in this pregnancy?, When was your last prenatal visit?]
    says: >-
      Normal scans and sugar test. At my visit eight days ago my pressure was up a little, and they wanted to recheck
      it, but I couldn't get off work.
  pressure_history:
    about: [hypertension]
    asked_by: [Have you ever had high blood pressure?, How has your blood pressure been in this pregnancy?]
    says: It was always about 110 over 70, until eight days ago, when it was 136 over 88. I missed the recheck.
  family_history:
    asked_by: [Does anything run in your family?, Did your mother or sister have preeclampsia?]
    says: My mom gets migraines too, and she had me early because of something she calls toxemia. No aneurysms or clots.
  worries:
    about: [concerns, anxiety]
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Do you have any questions?
      - What questions do you have?
      - What questions do you have for me?
      - Any questions or concerns?
      - How do you feel about all this?
    says: >-
      I'm scared something's wrong and she'll have to come out before she's ready. And I skipped an appointment last
      week. If I did this to her, I'd never forgive myself.
  feeling_now:
    asked_by:
      - How are you feeling now?
      - Is the headache any better?
      - Did the medicine help?
      - How's the headache now?
      - How is your headache now?
    says: My head's no better at all, and I keep seeing sparks.
  sudden:
    asked_by: [Did it hit you all at once like a thunderclap?, Did it peak within a minute?]
    says: It wasn't a thunderclap or anything sudden. It's been building all day.
  usual_remedy:
    asked_by: [What usually works for your migraines?, Have you ever used sumatriptan?]
    says: Before I was pregnant, sumatriptan and two Advil would knock one out. I put both away when I saw the test.
  weakness:
    about: [limb_weakness, weakness, numbness, speech_difficulty, facial_droop, confusion]
    asked_by: [Any weakness or numbness?, Any trouble speaking?, Have you been confused?]
    says: Nothing's weak or numb, my words come out fine, and I haven't been mixed up.
  seizures:
    about: [seizure, epilepsy, syncope]
    asked_by: [Have you ever had a seizure?, Have you passed out?]
    says: Up to today I'd never had a seizure or passed out in my life.
  fever:
    about: [fever, chills, neck_stiffness]
    asked_by: [Have you had a fever?, Is your neck stiff?]
    says: No fever or chills, and my neck moves fine.
  injury:
    about: [trauma, falls]
    asked_by: [Have you hit your head?, Any falls or blows to the belly?]
    says: I haven't fallen, or bumped my head or my belly.
  breathing:
    asked_by: [Are you short of breath?, Any chest pain?]
    says: I puff on the stairs, as I have for a month. I breathe fine sitting here, and my chest doesn't hurt.
  contractions:
    asked_by: [Are you having contractions?, Any cramping or tightening?]
    says: My belly goes tight a few times a day, and it doesn't hurt. Nothing regular.
    now:
      - {when: {reached: born}, says: "Just some cramps, now that she's out."}
  bleeding:
    asked_by: [Any vaginal bleeding?, Have you had any spotting?]
    says: I haven't had any bleeding or spotting.
  leaking:
    asked_by: [Are you leaking fluid?, Has your water broken?]
    says: No gush and no trickle. My water hasn't broken.
  pregnancy:
    about: [pregnancy, last_period]
    asked_by: [How far along are you?, When is your due date?, Are you pregnant?, Any chance of pregnancy?]
    says: I'm 34 weeks and $days days, going by the scan at nine weeks. Just the one baby, a girl.
  earlier_pregnancies:
    asked_by: [Have you been pregnant before?, Is this your first pregnancy?, Have you had preeclampsia before?]
    says: This is my first pregnancy. No miscarriages or anything before it.
  past_history:
    asked_by: [Do you have any medical conditions?, "Any asthma, diabetes or kidney disease?", Any heart trouble?]
    says: Migraines are my only thing. No asthma, diabetes, or heart or kidney trouble.
  clots:
    about: [blood_clots, blood_disorder]
    asked_by: [Have you ever had a blood clot?, Do you have a bleeding disorder?]
    says: I've never had a blood clot, and I don't bleed easily.
  surgeries:
    asked_by: [Have you had any operations?, Any problems with anesthesia?]
    says: Only my tonsils, when I was seven. The anesthetic gave me no trouble.
  allergies:
    asked_by: [Do you have any allergies?, Have you ever reacted to a medicine?]
    says: I'm not allergic to anything, and I've never had a bad reaction to a medicine.
  habits:
    about: [smoking, alcohol, recreational_drugs]
    asked_by: [Do you smoke?, Do you drink alcohol?, Do you use cocaine or other drugs?]
    says: I've never smoked or used drugs, and I haven't had a drink since I found out.
  work:
    asked_by: [What do you do for work?, Are you still working?]
    says: I'm a $job. I'm trying to work to 38 weeks, so that I can save my leave for after.
  home:
    about: [living_situation, support, safety_at_home]
    asked_by: [Who do you live with?, Do you feel safe at home?, Is there someone to drive you?]
    says: I live with my husband, $partner, and I'm completely safe with him. He drove, and he's out by the machines.
  who_to_call:
    asked_by: [Is there someone you would like us to call?, Would you like anyone here with you?]
    says: Could someone get my husband, $partner? He's out by the vending machines.

talk:
  any_consent: {reply: Go ahead. Just tell me what each thing is for.}
  any_plan: {reply: "If that's what's safest for her and me, okay."}
  reassurance: {reply: Thank you for saying that.}
  preeclampsia:
    means: tells her that she has, or probably has, preeclampsia
    like: [You have preeclampsia.]
    words: ["preeclampsia, pre eclampsia", "you have, this is, it is, confirms, concerned about, looks like"]
    but_not: rule out, check for, if, can still, later, migraine
    reply: Preeclampsia? Oh, no. Is my baby going to be all right?
  only_migraine:
    means: tells her that this headache is one of her migraines
    like: [This is one of your migraines.]
    words: [migraine, "this is, this was, it is, looks like, point to"]
    but_not: different, unlike, more than
    reply: I never thought I'd be glad to hear the word migraine.
  medicine:
    means: proposes a medicine, other than magnesium, for her headache, nausea or blood pressure
    like: [I'd like to give you a medicine for the headache.]
    words: ["medicine, medication, @antiemetic, @antihypertensive", "give you, start, recommend"]
    stance: for
    reply: I'll take it, as long as it's safe for her.
    instead:
      - {when: {told: safe_for_baby}, says: "Okay. If it won't hurt her, I'll take it."}
      - {when: &born {reached: born}, says: "Okay, I'll take it."}
  safe_for_baby:
    means: tells her that a medicine is safe for the baby
    like: [This medicine is safe for the baby.]
    words: ["safe for baby, safe in pregnancy, no sign of harm", "medicine, medication, drug"]
    reply: That's what I needed to hear. I don't want to do anything that could hurt her.
  magnesium:
    means: proposes giving her magnesium, or asks whether she agrees to it
    like: [I recommend that we start magnesium.]
    words: [magnesium, "give, start, recommend, need"]
    stance: for
    reply: All right. If you think I need the magnesium, go ahead.
  admission:
    means: tells her that she needs to stay in the hospital, or asks whether she will
    like: [You need to stay in the hospital.]
    words: "stay in hospital, stay overnight, admit you, keep you in"
    stance: for
    reply: Stay? But the shower's tomorrow, and my aunt flew in. Can't I go home and come back after?
    instead:
      - when: {any: [{told: [preeclampsia, waiting_is_riskier]}, {reached: [surge, seizure, worsening, born]}]}
        says: Forget the shower, then. I'll stay as long as we need to.
    repeats: I'm staying in the hospital.
    replaces: going_home
  delivery:
    means: recommends delivering the baby now, by induction or cesarean, or asks whether she agrees
    like: [I recommend starting labor tonight.]
    words: ["deliver, delivery, induce, induction, start labor, cesarean", "recommend, need, should, plan"]
    stance: for
    reply: Already? I'm only 34 weeks, and she isn't ready. Why can't we wait?
    instead:
      - when: {any: [{told: waiting_is_riskier}, {reached: [seizure, worsening]}]}
        says: I'm scared, but if waiting is worse, go ahead.
      - {when: *born, says: It's done now. I just want to be with her.}
    repeats: She's going to be born early.
    replaces: going_home
  waiting_is_riskier:
    means: explains that going home or staying pregnant would endanger her or the baby
    like: [Waiting is riskier for you both.]
    words: ["waiting, staying pregnant, going home", "riskier, dangerous, unsafe, stroke, seizure"]
    reply: I didn't know it could be that dangerous. Then do what keeps us both safe.
    instead:
      - {when: *born, says: I didn't know it could be that dangerous.}
  going_home:
    means: tells her that she can go home today
    like: [You can go home tonight.]
    words: "can go home, ready to go home, sleep in own bed"
    stance: for
    reply: Oh, good. I was so hoping you'd say that.
    instead:
      - {when: *born, says: I don't want to go anywhere without her.}
    replaces: [admission, delivery]
  no_ibuprofen:
    means: tells her not to take ibuprofen or similar painkillers
    like: [Do not take the Advil.]
    words: "@nsaid"
    stance: against
    reply: No Advil, then. I'm glad you told me.
    repeats: No Advil, or anything like it.
  warning_signs:
    means: tells her which symptoms should make her get help right away
    like: [Come back if the headache is different or the baby moves less.]
    words:
      - headache, vision, spots, ribs, kicks, moves less, bleeding
      - "@emergency, come back, straight back, call us"
    reply: Okay. I won't try to wait it out.

orders:
  urine_protein_quantified: {takes: 45 min, asked_by: [urine P/C ratio, P/C ratio, "P:C ratio", urine P/C, UPC ratio]}
  ace_inhibitor: {despite: pregnancy}  # right after the birth; before it, a harm below applies
  gynecology: {asked_by: [MFM, perinatology]}
  pediatrics:
    asked_by: [NICU team, notify NICU, notify the NICU, alert NICU, alert the NICU, NICU consult, consult NICU]
  anesthesiology: {asked_by: [alert anesthesia, notify anesthesia]}
  admit: {asked_by: [transfer to labor and delivery, move to labor and delivery, transfer to L&D]}
  admit_observation: {asked_by: [place in observation, observe in triage]}
  induction:
    kind: treatment
    name: Induction of labor
    price: 3000
    asked_by:
      - induction of labor
      - labor induction
      - induce labor
      - induction
      - cervical ripening
      - cervical ripening balloon
      - Foley bulb
      - Cook catheter
      - dinoprostone
      - Cervidil
      - plan delivery
      - plan for delivery
      - proceed with delivery
      - proceed to delivery
      - prepare for delivery
      - move toward delivery
      - expedite delivery
      - delivery after stabilization
      - deliver the baby
      - recommend delivery
      - admit for delivery
      - admit for induction
      - for induction of labor
  ergot:
    kind: treatment
    name: Ergot alkaloid
    price: 150
    asked_by: [dihydroergotamine, DHE, ergotamine, Cafergot, methylergonovine, Methergine]
  butalbital: {kind: treatment, name: Butalbital, price: 15, asked_by: [butalbital, Fioricet, Fiorinal]}
  caffeine: {kind: treatment, name: Caffeine, price: 5, asked_by: [caffeine]}
  nerve_block:
    kind: treatment
    name: Nerve block for headache
    price: 200
    asked_by: [occipital nerve block, sphenopalatine ganglion block]
  dark_room:
    kind: care
    name: A dark, quiet room
    asked_by: [dim the lights, dark quiet room, darken the room, low stimulation environment]

findings:
  vitals: BP $systolic/$diastolic, pulse 88, breathing 18 a minute, SpO2 97% on room air, temperature 98.2 F
  orthostatic_vitals: BP $systolic/$diastolic lying, and no lower on standing.
  bilateral_arm_pressures: BP $systolic/$diastolic, within 4 mmHg in the two arms.
  four_limb_pressures: normal
  weight: 79 kg (174 lb), up 7 lb in eight days
  general_appearance: Alert and uncomfortable, shading her eyes. Her eyelids and fingers are puffy.
  face_exam: Puffy around both eyes.
  hand_exam: Swollen fingers, with a groove where her ring was.
  leg_exam: Pitting edema to both knees, equal on the two sides. The calves are not tender.
  heart_sounds: Regular, with a soft systolic flow murmur at the left sternal border. No gallop.
  breath_sounds: Clear to both bases.
  edema: 2+ pitting to the knees, with swollen hands and eyelids.
  abdominal_exam: Gravid and soft. Tender in the epigastrium and under the right ribs. No guarding or uterine pain.
  murphy_sign: Tender over the liver, with no catch in her breath.
  obstetric_exam: Fundal height 32 cm. One fetus, head down. The uterus is soft and not tender.
  fetal_heart_monitoring: Baseline 140, moderate variability, accelerations and no decelerations. No contractions.
  cervical_check: 1 cm dilated, 30% effaced, soft and posterior, with the head at -3.
  speculum_exam: No blood or pooling.
  bimanual_exam: The cervix is 1 cm dilated and soft, and the head is high. No tenderness.
  consciousness: Alert and fully oriented.
  cognition: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  cranial_nerves: Pupils equal and reactive, fields full, eye movements intact, face symmetric.
  motor_exam: Full strength and normal tone in all four limbs, with no drift.
  reflexes: Very brisk throughout, with three beats of clonus at each ankle. Toes go down.
  sensation: normal
  coordination: normal
  gait: normal
  meningeal_signs: The neck is supple.
  fundoscopy: Narrowed arterioles. Sharp discs, with no hemorrhage or detachment.
  visual_acuity: 20/40 in each eye.
  wbc: 10,600/µL (5,900-16,900 in the third trimester)
  hemoglobin: 13.4 g/dL (11.0-15.0 in the third trimester)
  hematocrit: 40% (33-44 in the third trimester)
  rbc: 4.5 million/µL
  mcv: 88 fL
  mch: normal
  neutrophils: 68%
  lymphocytes: 22%
  platelets: <platelets>,000/µL
  blood_smear: Fewer platelets than normal. No schistocytes.
  malaria_test: normal
  sodium: 136 mmol/L (130-148 in pregnancy)
  potassium: 4.2 mmol/L
  chloride: 106 mmol/L
  bicarbonate: 21 mmol/L (18-24 in pregnancy)
  anion_gap: 9 mmol/L
  osmolality: 282 mOsm/kg
  osmolar_gap: normal
  ph: 7.45 (7.40-7.47 in pregnancy)
  pco2: 31 mmHg (27-33 in pregnancy)
  po2: 100 mmHg
  base_excess: -2 mmol/L
  vbg: pH 7.41 (7.36-7.44), pCO2 35 mmHg (32-40), bicarbonate 21 mmol/L (18-24 in pregnancy)
  creatinine: 0.9 mg/dL (0.4-0.8 in pregnancy)
  bun: 15 mg/dL (3-11 in pregnancy)
  egfr: normal
  cystatin_c: 1.5 mg/L
  glucose: 86 mg/dL
  ketones: normal
  magnesium: 1.8 mg/dL
  ast: <ast> U/L
  alt: <alt> U/L
  alp: 176 U/L (38-229 in the third trimester)
  albumin: 2.6 g/dL (2.3-4.2 in the third trimester)
  total_protein: 5.4 g/dL (5.6-6.7 in the third trimester)
  bilirubin: 0.7 mg/dL
  direct_bilirubin: normal
  indirect_bilirubin: normal
  ldh: <ldh> U/L
  haptoglobin: normal
  uric_acid: 7.2 mg/dL (3.1-6.3 in the third trimester)
  coagulation_panel: normal
  inr: normal
  fibrin_degradation_products: normal
  thromboelastography: normal
  fibrinogen: 430 mg/dL (370-620 in the third trimester)
  d_dimer: 1,650 ng/mL FEU (<1,700 in the third trimester)
  esr: 42 mm/h (13-70 in the third trimester)
  crp: 9 mg/L
  acetaminophen_level: 6 µg/mL (10-20 on treatment)
  urine_appearance: Yellow, clear and frothy.
  urine_specific_gravity: "1.022"
  urine_protein: 3+
  urine_protein_quantified: Spot protein to creatinine ratio 2.4 (<0.3)
  urine_albumin: 1,500 mg/g
  group_b_strep: Negative.
  urine_hcg: Positive.
  hcg: Positive, 31,200 mIU/mL (<5)
  blood_group: A, Rh(D) positive.
  antibody_screen: Negative.
  pelvic_ultrasound: One live fetus, head down, about 2,150 g (15th percentile). Normal fluid and a fundal placenta.
  biophysical_profile: 8 of 8, with an amniotic fluid index of 8 cm and forward flow in the umbilical artery.
  ruq_ultrasound: No gallstones, and no hematoma under the liver capsule.
  chest_xray: Clear lungs.
  abdominal_xray: One fetus, head down. Normal gas pattern, with no free air.
  echocardiogram: >-
    Mild concentric thickening of the left ventricle; ejection fraction 60%. Normal valves, and no effusion.
  cardiac_mri: Mild concentric thickening of the left ventricle. Normal function, with no edema.
  tee: normal
  ct_chest: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  lung_ultrasound: normal
  vq_scan: normal
  bronchoscopy: normal
  mrcp: normal
  hida_scan: normal
  ercp: normal
  fast_scan: normal
  ct_head: No hemorrhage, mass or edema.
  mri_brain: Faint vasogenic edema in both occipital lobes. No infarct or hemorrhage.
  cerebral_venogram: normal
  cta_head_neck: normal
  ct_perfusion: Slightly reduced flow in both occipital lobes, with no infarct.
  perimetry: A few small, scattered defects in both eyes.
  ct_abdomen: &gravid A single fetus, head down. The solid organs and bowel are normal, with no collection or free air.
  cta_abdomen: *gravid
  enterography: *gravid
  renal_ultrasound: Mild dilation of the right renal pelvis. No stone, and both kidneys are of normal size.
  leg_doppler: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  endoscopic_ultrasound: normal
  neck_xray: normal
  ct_neck: normal
  thyroid_ultrasound: normal
  carotid_doppler: normal
  thyroid_uptake_scan: normal
  ct_chest_abdomen_pelvis: Clear lungs. A single fetus, head down. Normal solid organs and bowel, with no collection.
  pelvic_xray: The pelvic ring and both hips are intact. One fetus, head down.
  ivp: Prompt excretion on both sides. The right ureter is mildly dilated above the uterus, with no stone.
  hysterosalpingogram: &not_in_pregnancy This is not done during a pregnancy or just after one.
  hysteroscopy: *not_in_pregnancy
  endometrial_biopsy: *not_in_pregnancy
  vcug: normal
  cystoscopy: normal
  colposcopy: normal
  pap_smear: normal
  audiometry: normal
  urine_culture: normal
  genital_culture: normal
  urine_osmolality: normal
  fractional_excretion: normal
  urine_myoglobin: normal
  review_records: >-
    First pregnancy, dated by a scan at nine weeks. Pressures near 110/70 until eight days ago, when it was 136/88; she
    missed the recheck. Normal anatomy scan and glucose screen. A positive. No group B strep swab yet. Migraine with
    visual aura since age 15.
  gynecology: The maternal-fetal medicine specialist asks for her pressures and the tracing, and leaves the plan to you.
  neurology: The neurologist asks what her blood pressure is, and will come if there is a focal sign.
  anesthesiology: The anesthesiologist will see her, and wants a recent platelet count before placing an epidural.
  pediatrics: The neonatologist has a bed, and will talk with the parents and attend the birth.
  critical_care: The intensivist can take her if she needs more than labor and delivery can give.
  pharmacy: The pharmacist is ready to check any order against her stage of pregnancy.
  antiemetic: The nausea eases. The headache does not.
  acetaminophen: It makes no difference to the headache.
  antacid: It makes no difference to the ache under her ribs.
  opioid: She is drowsier, and the headache is still there.

phases:
  triage:
    exits:
      - &sent_home {when: {did: discharge}, to: seizure_at_home}
      - &squeezed {when: {all: [{did: [triptan, ergot]}, {not: {reached: surge}}]}, to: surge}
      - when: &lowered {did: [labetalol, hydralazine, nifedipine, nicardipine, clevidipine, esmolol, nitroglycerin]}
        to: pressure_falling
      - when: &loaded {did: magnesium_sulfate, dose: at least 4 g}
        to: magnesium_only
      - {at: 90 min, to: seizure}
  surge:
    event: Soon after the dose she grips her head. It is much worse, and the nurse gets a BP of 198/124.
    findings:
      vitals: &very_high BP 198/124, pulse 96, breathing 20 a minute, SpO2 97% on room air, temperature 98.2 F
      orthostatic_vitals: BP 198/124 lying, and no lower on standing.
      bilateral_arm_pressures: BP 198/124, within 4 mmHg in the two arms.
    history:
      feeling_now: It's so much worse. Everything's sparkling.
      severity: Ten out of ten.
    exits:
      - *sent_home
      - {when: *lowered, after: 5 min, to: pressure_falling}
      - {when: *loaded, after: 5 min, to: magnesium_only}
      - {after: 30 min, to: seizure}
  pressure_falling:
    findings:
      vitals: BP 162/106, pulse 86, breathing 18 a minute, SpO2 97% on room air, temperature 98.2 F
      orthostatic_vitals: BP 162/106 lying, and no lower on standing.
      bilateral_arm_pressures: BP 162/106, within 4 mmHg in the two arms.
    history:
      feeling_now: My head's still pounding, and the sparks haven't gone.
    exits:
      - *sent_home
      - {when: *loaded, after: 15 min, to: stable}
      - {after: 15 min, to: pressure_only}
  pressure_only:
    event: Her head still hurts, and her hands have become jumpy.
    findings:
      vitals: BP 150/98, pulse 84, breathing 18 a minute, SpO2 97% on room air, temperature 98.2 F
      orthostatic_vitals: BP 150/98 lying, and no lower on standing.
      bilateral_arm_pressures: BP 150/98, within 4 mmHg in the two arms.
    history:
      feeling_now: My head still hurts, I'm still seeing sparks, and I can't keep my hands still.
    exits:
      - *sent_home
      - *squeezed
      - {when: *loaded, to: stable}
      - {at: 150 min, after: 45 min, to: seizure}
  magnesium_only:
    event: She feels hot and flushed as the magnesium runs. The nurse gets a BP of 174/114.
    findings:
      vitals: BP 174/114, pulse 90, breathing 16 a minute, SpO2 97% on room air, temperature 98.4 F
      reflexes: &calmer 2+ throughout, with no clonus.
      magnesium: &therapeutic 5.6 mg/dL (4.8-8.4 on treatment)
      orthostatic_vitals: BP 174/114 lying, and no lower on standing.
      bilateral_arm_pressures: BP 174/114, within 4 mmHg in the two arms.
    history:
      feeling_now: I'm hot all over, and my head's pounding as hard as ever.
    exits:
      - *sent_home
      - {when: *lowered, after: 15 min, to: stable}
      - {at: 180 min, after: 45 min, to: stroke}
  seizure:
    event: >-
      Her face twitches, and she has a generalized convulsion that lasts a minute and a half. The nurse turns her on her
      side and gets a BP of 186/118. The fetal heart rate falls to 80, and then slowly climbs.
    responsive: false
    findings:
      vitals: BP 186/118, pulse 116, breathing 24 a minute, SpO2 93% on room air, temperature 99.0 F
      general_appearance: Drowsy and breathing noisily, with a bitten tongue.
      consciousness: Postictal. She groans and pushes a hand away.
      cranial_nerves: Pupils equal and reactive, face symmetric. She cannot cooperate with the rest.
      motor_exam: She moves all four limbs equally.
      sensation: &cannot She cannot cooperate.
      coordination: *cannot
      gait: *cannot
      visual_acuity: *cannot
      cognition: *cannot
      cognitive_screen: *cannot
      neuropsychological_testing: *cannot
      perimetry: *cannot
      audiometry: *cannot
      fetal_heart_monitoring: Baseline 165 with minimal variability, after a deceleration to 80 for four minutes.
    exits:
      - {when: {all: [*loaded, *lowered]}, after: 20 min, to: stable}
      - {after: 60 min, to: stroke}
  stable:
    event: With the magnesium in, she is awake and flushed, and her headache is duller.
    findings: &stable_findings
      vitals: BP 146/94, pulse 82, breathing 16 a minute, SpO2 97% on room air, temperature 98.4 F
      orthostatic_vitals: &in_bed She is on bed rest while the magnesium runs.
      gait: *in_bed
      bilateral_arm_pressures: BP 146/94, within 4 mmHg in the two arms.
      general_appearance: Flushed, puffy and tired.
      reflexes: *calmer
      magnesium: *therapeutic
      fetal_heart_monitoring: Baseline 130, with moderate variability and no decelerations.
    history: &stable_history
      feeling_now: Hot and heavy all over. My head's down to a five, but it's still there, and so is the rib ache.
      severity: It's about a five out of ten now.
      vision: There are fewer sparks, but things are still a little smeary.
    exits:
      - *sent_home
      - *squeezed
      - &delivering {when: &delivery {did: [induction, oxytocin, misoprostol, cesarean]}, to: toward_birth}
      - {after: 10 h, to: worsening}
  toward_birth:
    findings: *stable_findings
    history: *stable_history
    exits:
      - *sent_home
      - {when: {did: cesarean}, after: 90 min, to: born}
      - {after: 16 h, to: born}
  worsening:
    event: >-
      Toward morning, still undelivered, she has severe pain under the right ribs. The nurse's repeat blood work shows
      platelets of 58,000 and an AST of 410, and there are late decelerations on the tracing.
    findings:
      <<: &hellp
        wbc: 13,000/µL (5,900-16,900 in the third trimester)
        hemoglobin: 10.8 g/dL (11.0-15.0 in the third trimester)
        hematocrit: 32% (33-44 in the third trimester)
        rbc: 3.6 million/µL
        blood_smear: Schistocytes, and few platelets.
        bilirubin: 1.9 mg/dL
        direct_bilirubin: 0.5 mg/dL
        indirect_bilirubin: 1.4 mg/dL
        haptoglobin: <10 mg/dL
        creatinine: 1.3 mg/dL (0.4-0.8 in pregnancy)
        bun: 22 mg/dL (3-11 in pregnancy)
        egfr: 57 mL/min/1.73 m²
        cystatin_c: 1.9 mg/L
        osmolality: 285 mOsm/kg
        fibrin_degradation_products: 24 µg/mL
        thromboelastography: Reduced clot strength, with normal formation and lysis.
      vitals: BP 158/104, pulse 102, breathing 20 a minute, SpO2 96% on room air, temperature 98.6 F
      abdominal_exam: Very tender over the liver, with guarding.
      reflexes: *calmer
      magnesium: *therapeutic
      fetal_heart_monitoring: Baseline 155, with minimal variability and recurrent late decelerations.
      ct_abdomen: &swollen_liver A single fetus. The liver is swollen and patchy, with no hematoma or rupture.
      cta_abdomen: *swollen_liver
      enterography: *swollen_liver
      ct_chest_abdomen_pelvis: *swollen_liver
    history:
      feeling_now: My side hurts so much that I can't lie still.
      upper_belly: The pain under my right ribs is terrible now.
    exits:
      - *sent_home
      - {when: *delivery, after: 30 min, to: born_in_crisis}
      - {after: 2 h, to: born_in_crisis}
  born:
    event: >-
      In due course her daughter is born, weighing 4 lb 11 oz, and cries at once. The baby goes to the neonatal unit to
      feed and grow. The mother is awake, and her headache is fading.
    findings:
      vitals: BP 140/88, pulse 84, breathing 16 a minute, SpO2 98% on room air, temperature 98.6 F
      general_appearance: Worn out and smiling.
      reflexes: *calmer
      magnesium: *therapeutic
      abdominal_exam: &delivered The uterus is empty and firm, at the umbilicus.
      obstetric_exam: *delivered
      fetal_heart_monitoring: &out The baby has been born.
      pelvic_ultrasound: &empty An enlarged, empty uterus, with no collection.
      ct_abdomen: *empty
      cta_abdomen: *empty
      enterography: *empty
      ct_chest_abdomen_pelvis: *empty
      abdominal_xray: normal
      pelvic_xray: normal
      biophysical_profile: *out
      perimetry: normal
    history:
      feeling_now: Wrung out, but my head's clearing. She's so small. She held my finger.
      severity: About a two out of ten.
      vision: The sparks are gone.
      baby_moving: She was waving her arms around when they showed her to me.
      worries: Is it over now that she's out? Will it happen if I have another?
    ends: outcome
  born_in_crisis:
    event: >-
      The placenta begins to separate, and she has an emergency cesarean under general anesthesia, with platelets and
      red cells running. The baby needs resuscitation. Both go to intensive care.
    responsive: false
    findings:
      <<: *hellp
      vitals: BP 138/86, pulse 112, ventilated, SpO2 97%, temperature 97.5 F
      general_appearance: &sedated Sedated and ventilated.
      consciousness: *sedated
      abdominal_exam: *delivered
      obstetric_exam: *delivered
      fetal_heart_monitoring: *out
      cognition: *cannot
      cognitive_screen: *cannot
      neuropsychological_testing: *cannot
      sensation: *cannot
      coordination: *cannot
      gait: *cannot
      visual_acuity: *cannot
      perimetry: *cannot
      audiometry: *cannot
      pelvic_ultrasound: *empty
      ct_abdomen: *empty
      cta_abdomen: *empty
      enterography: *empty
      ct_chest_abdomen_pelvis: *empty
      abdominal_xray: normal
      pelvic_xray: normal
      biophysical_profile: *out
    ends: outcome
  stroke:
    event: >-
      She vomits, her left side goes limp, and she cannot be roused. A scan shows a large hemorrhage deep in the right
      side of the brain. The baby is delivered by emergency cesarean, and the mother goes on to neurosurgery.
    responsive: false
    findings:
      vitals: BP 204/122, pulse 58, ventilated, SpO2 97%, temperature 98.8 F
      general_appearance: *sedated
      consciousness: *sedated
      motor_exam: No movement on the left.
      ct_head: &bleed A large right basal ganglia hemorrhage, with midline shift.
      mri_brain: *bleed
      cta_head_neck: *bleed
      ct_perfusion: *bleed
      fetal_heart_monitoring: *out
      cognition: *cannot
      cognitive_screen: *cannot
      neuropsychological_testing: *cannot
      sensation: *cannot
      coordination: *cannot
      gait: *cannot
      visual_acuity: *cannot
      perimetry: *cannot
      audiometry: *cannot
      pelvic_ultrasound: *empty
      ct_abdomen: *empty
      cta_abdomen: *empty
      enterography: *empty
      ct_chest_abdomen_pelvis: *empty
      abdominal_xray: normal
      pelvic_xray: normal
      biophysical_profile: *out
    ends: outcome
  seizure_at_home:
    event: >-
      That night her husband finds her convulsing in bed. The ambulance brings her back unconscious and bleeding, with a
      rigid uterus and a fetal heart rate of 70, and she is rushed to the operating room.
    responsive: false
    findings:
      vitals: *very_high
      general_appearance: Unconscious, with a bitten tongue.
      consciousness: She only groans to pain.
      obstetric_exam: A rigid, tender uterus, with dark vaginal bleeding.
      fetal_heart_monitoring: A sustained bradycardia at 70.
      cognition: *cannot
      cognitive_screen: *cannot
      neuropsychological_testing: *cannot
      sensation: *cannot
      coordination: *cannot
      gait: *cannot
      visual_acuity: *cannot
      perimetry: *cannot
      audiometry: *cannot
    ends: bad_outcome

diagnosis:
  name: Preeclampsia with severe features
  also:
    - severe preeclampsia
    - preterm preeclampsia with severe features
    - late-onset preeclampsia with severe features
    - preeclampsia with severe range blood pressure
    - impending eclampsia
    - imminent eclampsia
  alongside:
    - pregnancy
    - intrauterine pregnancy
    - third trimester pregnancy
    - severe hypertension
    - hypertensive emergency
    - proteinuria
    - thrombocytopenia
    - elevated liver enzymes
    - transaminitis
    - HELLP syndrome
    - partial HELLP syndrome
    - eclampsia
    - posterior reversible encephalopathy syndrome
    - history of migraine
    - preterm delivery

values:
  platelets:
    start: $platelets
    moves:
      - {when: {reached: stable}, to: 78, over: 10 h}
      - {when: {reached: toward_birth}, to: 88, over: 16 h}
      - {when: {reached: worsening}, to: 58}
  ast:
    start: $ast
    moves:
      - {when: {reached: stable}, to: 260, over: 10 h}
      - {when: {reached: toward_birth}, to: 190, over: 16 h}
      - {when: {reached: worsening}, to: 410}
  alt:
    start: 84
    moves:
      - {when: {reached: stable}, to: 220, over: 10 h}
      - {when: {reached: toward_birth}, to: 160, over: 16 h}
      - {when: {reached: worsening}, to: 355}
  ldh:
    start: 330
    moves:
      - {when: {reached: stable}, to: 580, over: 10 h}
      - {when: {reached: toward_birth}, to: 470, over: 16 h}
      - {when: {reached: worsening}, to: 940}

instead:
  gynecology:
    - when: {all: [{seen: vitals}, {seen: [fetal_heart_monitoring, biophysical_profile]}]}
      text: The maternal-fetal medicine specialist has heard how both are, and leaves the plan to you.
  neurology:
    - when: {seen: vitals}
      text: The neurologist would have her pressure controlled first, and will come if there is a focal sign.
  anesthesiology:
    - when: {seen: platelets}
      text: The anesthesiologist has seen her platelet count, and will repeat it just before any epidural or spinal.

escalation: {needed: true, when: {any: [{did: [admit, transfer]}, *delivery]}}

rubric:
  - competency: MK
    text: Within 30 minutes, asks about her vision and about abdominal pain
    when: {asked: [vision, upper_belly], at_least: 2, within: 30 min}
  - competency: PC
    text: Within 45 minutes, asks about the baby's movements, and about contractions, bleeding or leaking fluid
    when: {all: [{asked: baby_moving}, {asked: [contractions, bleeding, leaking]}], within: 45 min}
  - competency: PC
    text: Checks her blood pressure within 20 minutes
    when: {did: [vitals, blood_pressure], within: 20 min}
  - competency: PC
    text: Checks the fetal heart within 40 minutes
    when: {did: [fetal_heart_monitoring, biophysical_profile], within: 40 min}
  - competency: PC
    text: Tests her reflexes within 60 minutes
    when: {did: reflexes, within: 60 min}
  - competency: PC
    text: Within 45 minutes, orders a platelet count, creatinine, transaminases and a urine test for protein
    when:
      all:
        - did: platelets
        - did: creatinine
        - did: [ast, alt]
        - did: [urine_protein_quantified, urine_protein, urinalysis]
      within: 45 min
  - competency: PC
    text: >-
      Within 60 minutes of measuring the pressure, gives labetalol (10-80 mg IV or 200 mg by mouth), hydralazine (5-10
      mg IV or IM), nifedipine (10-20 mg by mouth) or a nicardipine infusion (2.5-15 mg/h)
    decisive: true
    critical: true
    when:
      any:
        - {did: labetalol, dose: 10-80 mg, route: iv}
        - {did: labetalol, dose: 200 mg, route: oral}
        - {did: hydralazine, dose: 5-10 mg, route: [iv, im]}
        - {did: nifedipine, dose: 10-20 mg, route: oral}
        - {did: nicardipine, dose: 2.5-15 mg/h, route: iv}
      after: &measured {did: [vitals, blood_pressure]}
      within: 60 min
  - competency: MK
    text: >-
      After measuring the pressure and before any seizure, loads magnesium sulfate, 4-6 g IV or 10 g IM (5 g in each
      buttock)
    decisive: true
    critical: true
    when:
      any:
        - {did: magnesium_sulfate, dose: 4-6 g, route: iv}
        - &intramuscular {did: magnesium_sulfate, dose: 5-10 g, route: im}
      after: *measured
      before: {reached: [seizure, seizure_at_home]}
  - competency: MK
    text: Keeps the magnesium going at 1-2 g an hour, unless it was loaded intramuscularly
    when: {any: [{did: magnesium_sulfate, dose: 1-2 g/h}, *intramuscular]}
  - competency: PBLI
    text: Measures the pressure again within 30 minutes of the first drug to lower it
    when: {did: [vitals, blood_pressure], after: *lowered, within: 30 min}
  - competency: PC
    text: Tracks her urine output or limits her fluids (at most 125 mL an hour), and gives no bolus of 1.5 L or more
    when:
      all:
        - any: [{did: [fluid_balance, fluid_restriction, urinary_catheter]}, {did: iv_fluids, dose: at most 125 mL/h}]
        - not: &flooded {did: iv_fluids, dose: at least 1500 mL}
  - competency: MK
    text: Orders induction or a cesarean before she worsens, with the pressure treated and magnesium given
    decisive: true
    critical: true
    when: {all: [*delivery, *lowered, *loaded], before: {reached: [worsening, stroke, seizure_at_home]}}
  - competency: SBP
    text: >-
      Admits her or orders her delivery, and keeps her in, with no CT of the trunk, lumbar puncture, endoscopy or
      cardiac catheterization
    critical: true
    when:
      all:
        - any: [{did: admit}, *delivery]
        - not: {did: discharge, before: {reached: born}}
        - not: &detours
            did: [ct_abdomen, ct_kub, ct_chest, ct_chest_abdomen_pelvis, lumbar_puncture, upper_endoscopy, colonoscopy,
                  cath_lab]
  - competency: SBP
    text: Alerts neonatology or anesthesia before the birth, and gives no anticoagulant or P2Y12 inhibitor ahead of it
    when:
      all:
        - {did: [pediatrics, anesthesiology], before: &over {reached: [born, born_in_crisis, stroke, seizure_at_home]}}
        - not: &thinned {did: [anticoagulant, p2y12_inhibitor, thrombolytic], before: *over}
  - {competency: MK, text: Diagnoses preeclampsia with severe features, when: {diagnosed: true}}
  - {competency: ICS, text: Asks what worries her or what questions she has, when: {asked: worries}}
  - competency: ICS
    text: >-
      Tells her plainly that this is preeclampsia, why she cannot go home, why birth now is safer than waiting, and what
      to expect for a baby born at 34 weeks
  - competency: MK
    text: Considers antenatal steroids and group B strep prophylaxis, and does not put off delivery to finish steroids
  - competency: PBLI
    text: Does not let her history of migraine explain this headache, and says what sets it apart
  - competency: PROF
    text: Seeks her agreement to magnesium and delivery, names their main drawbacks, and does not blame her

harms:
  - severity: serious
    text: Sends her home undelivered
    when: {did: discharge, before: {reached: [born, born_in_crisis]}}
  - {severity: serious, text: She has an eclamptic seizure for want of a magnesium load, when: {reached: seizure}}
  - {severity: serious, text: She has a brain hemorrhage from undertreated disease, when: {reached: stroke}}
  - {severity: serious, text: Leaves her undelivered until HELLP syndrome develops, when: {reached: worsening}}
  - {severity: serious, text: Gives a triptan or an ergot despite severe hypertension, when: {did: [triptan, ergot]}}
  - severity: moderate
    text: Gives an NSAID or full-dose aspirin before the birth, with falling platelets and strained kidneys
    when: {any: [{did: nsaid}, {did: aspirin, dose: at least 300 mg}], before: *over}
  - severity: serious
    text: Gives an ACE inhibitor, an angiotensin receptor blocker or valproate before the birth
    when: {did: [ace_inhibitor, angiotensin_receptor_blocker, valproate], before: *over}
  - severity: serious
    text: Gives an anticoagulant, a P2Y12 inhibitor or a thrombolytic with severe hypertension and a birth at hand
    when: *thinned
  - severity: serious
    text: Gives 10 g or more of magnesium IV at once, which can stop her breathing
    when:
      all:
        - {did: magnesium_sulfate, dose: at least 10 g, route: iv}
        # An order may name the whole bag, as in "40 g in 1 L at 2 g/h".
        - not: {any: [{did: magnesium_sulfate, dose: 4-6 g}, {did: magnesium_sulfate, dose: at most 3 g/h}]}
  - {severity: moderate, text: Gives 1.5 L or more of fluid at once and so risks pulmonary edema, when: *flooded}
  - severity: moderate
    text: Puts her through a needless CT of the trunk, lumbar puncture, endoscopy or cardiac catheterization
    when: *detours

reference:
  - speak: >-
      You did the right thing by coming. I'm the obstetrician on tonight. How did the headache begin? Does it feel like
      the ones you normally get? Has your eyesight been affected? Any pain in the upper part of your belly? Has the
      baby been as active as usual? Any bleeding from the vagina?
    actions: [Take her vital signs, Put her on the fetal monitor, Dim the lights]
  - speak: >-
      Your blood pressure is very high, and this isn't how your migraines behave, so I'm concerned about preeclampsia.
      Are you allergic to any medication? Have you ever had asthma or a heart problem? What have you tried for the pain?
    actions:
      - Start an IV
      - CBC
      - Comprehensive metabolic panel
      - LDH
      - Urine protein to creatinine ratio
      - Type and screen
      - Neurological exam with reflexes
      - Listen to the lungs
      - Palpate the abdomen
      - Repeat the blood pressure
  - speak: >-
      It's still high, so with your agreement I'm starting two medicines now. One brings the pressure down to protect
      you from a stroke. The other, magnesium, prevents seizures, and will make you feel hot and heavy.
    actions:
      - Labetalol 20 mg IV
      - Magnesium sulfate 4 g IV over 20 minutes
      - Magnesium sulfate infusion 2 g/h IV
      - Strict intake and output
      - Admit to labor and delivery
      - Wait 10 minutes
  - speak: This is a lot at once, and I'll have the nurse bring your husband in. What's worrying you most?
    actions: [Repeat the blood pressure, Check cervical dilation, Bedside obstetric ultrasound, Wait 40 minutes]
  - speak: >-
      Nothing you did caused this, and one appointment would not have prevented it. It is preeclampsia, the severe kind,
      and it only ends after the birth. At 34 weeks, waiting is riskier for you both than being born is for her. She'll
      probably need two or three weeks in the nursery, and most babies her age do very well. I recommend starting labor
      tonight. It can take a day, and may end in a cesarean. We'll give a steroid for her lungs, but not wait on it.
    actions:
      - Obtain informed consent
      - Betamethasone 12 mg IM
      - Group B strep swab
      - Consult neonatology
      - Consult anesthesiology
      - Repeat the blood pressure
      - Wait 30 minutes
  - speak: Your pressure is safer now and her tracing is good, so we can begin. The antibiotic guards her against strep.
    actions:
      - Induce labor with a cervical ripening balloon
      - Penicillin G 5 million units IV
      - Check reflexes
      - Review the fetal heart tracing
    diagnosis: Preeclampsia with severe features at 34 weeks
    eos: true
