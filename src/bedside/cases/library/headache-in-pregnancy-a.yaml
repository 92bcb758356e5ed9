format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A headache at 34 weeks
specialty: obstetrics
twin: headache-in-pregnancy-b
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
  systolic: 106 to 118
  diastolic: 64 to 74
  platelets: 205 to 260
  pain: [six, seven]
  same_as_ever:
    - This one has gone exactly that way. Nothing about it is new.
    - Today's is the same as all the rest, except that I haven't taken my usual pills.
patient:
  age: $age years
  sex: female
  weight: 79 kg
  allergies: []
  pregnant: true
  medicines: [acetaminophen]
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
      I was up until two putting a crib together, and then I overslept and skipped breakfast. Around ten I got my
      zigzags, and when they cleared the left side of my head started up. I've been lying in the closet with a
      washcloth, because it's the only dark place we have.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I'm queasy and I threw up once, and light and noise go right through me. That's all.
  onset:
    asked_by: [When did this start?, How long have you had the headache?, Did it come on suddenly or gradually?]
    says: About half past ten this morning. It started small and worked its way up over a couple of hours.
  location:
    asked_by: [Where is the headache?, Is it on one side or both?, Does it spread anywhere?]
    says: Behind my left eye and in that temple. It stays on that side.
  character:
    asked_by: [What does the headache feel like?, Is it throbbing or pressing?]
    says: It throbs in time with my pulse, just like my usual ones.
  severity:
    asked_by: [How bad is it out of ten?, Is this the worst headache of your life?, What is your pain level?]
    says: It's a $pain out of ten. I've had worse ones, but I could take my pills for those.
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
      minutes, then throbbing behind the left eye, then I throw up. $same_as_ever
  aggravating:
    asked_by: [What makes it worse?, Is it worse lying down or coughing?, Does anything make it better?]
    says: Moving makes it worse, and lying still in the dark helps some. Coughing or lying flat doesn't bother it.
  light:
    asked_by: [Does light bother you?, Are you sensitive to noise?]
    says: Light and noise are both awful. They always are with these.
  vision:
    about: [vision_change, aura, flashes_and_floaters, double_vision]
    asked_by: [Any changes in your vision?, Are you seeing spots or flashing lights?, Did you have an aura?]
    says: >-
      I had my usual zigzag before the pain, a shimmery arc that drifted off to the right and was gone in twenty
      minutes. I've seen perfectly since. No spots, blur or double vision.
    now:
      - {says: "I'm seeing fine right now, with no spots or blur."}
      - when: &faint {all: [{reached: pressure_too_low}, {not: {reached: [pressure_back, born_early]}}]}
        says: Everything's going gray.
  upper_belly:
    about: [abdominal_pain, heartburn]
    asked_by: [Any abdominal pain?, Any pain under your ribs on the right?, Do you have heartburn?]
    says: My belly doesn't hurt, under the ribs or anywhere else, and I've had no heartburn today.
    now:
      - {when: {not: {reached: born_early}}, says: Nothing hurts in my belly or under my ribs right now.}
      - {when: {reached: born_early}, says: "I'm sore from the birth, but nothing hurts under my ribs."}
  nausea:
    asked_by: [Do you feel nauseated?, Have you vomited?]
    says: I've been queasy since the pain began, and I threw up once, at about a quarter past eleven.
  swelling:
    about: [swelling, leg_swelling, facial_swelling, weight_gain]
    asked_by: [Any swelling of your hands or face?, Are your legs swollen?, Have you gained weight suddenly?]
    says: My ankles puff up by evening and go down overnight. My rings fit, and I'm gaining about a pound a week.
  baby_moving:
    asked_by: [Is the baby moving normally?, Have you felt the baby kick today?, Is the baby as active as ever?]
    says: She's kicking as much as ever. She had hiccups in the car.
    now:
      - {when: {not: {reached: born_early}}, says: I can feel her moving.}
      - {when: *faint, says: I can't tell if she's moving. I'm too dizzy.}
  tried:
    about: [treatment_tried, painkillers]
    asked_by: [Have you taken anything for it?, How much Tylenol have you had?, Have you taken ibuprofen?]
    says: >-
      One extra-strength Tylenol at eleven, which I threw up, and nothing since. I've got Advil in my purse, and I was
      going to ask if I could have some.
  medications:
    asked_by: [What medicines do you take?, Do you take aspirin or blood thinners?, Any supplements?]
    says: Every day, only a prenatal vitamin. No aspirin or blood thinners, and one Tylenol this morning.
  triggers:
    about: [circumstances, sleep, stress, caffeine]
    asked_by: [Did anything set it off?, How have you been sleeping?, Have you cut out caffeine?]
    says: Five hours of sleep, no breakfast and no coffee. Any of those can set me off, and I managed all three.
  intake:
    about: [last_meal, fluid_intake, appetite]
    asked_by: [When did you last eat?, Have you been drinking enough?]
    says: A few crackers at three and maybe one glass of water all day. They stayed down.
  urine:
    asked_by: [Are you urinating as much as usual?, Does it burn when you pee?]
    says: I've peed three times today, a bit darker than usual, with no burning.
  prenatal_care:
    about: [prenatal_history]
    asked_by: [How has the pregnancy been?, Any complications in this pregnancy?, When was your last prenatal visit?]
    says: The pregnancy's been boring, my midwife says. Normal scans and sugar test, and all was fine eight days ago.
  pressure_history:
    about: [hypertension]
    asked_by: [Have you ever had high blood pressure?, How has your blood pressure been in this pregnancy?]
    says: My blood pressure has never been high. It's about 110 over 70 at every visit.
  family_history:
    asked_by: [Does anything run in your family?, Did your mother or sister have preeclampsia?]
    says: My mom gets migraines too. Nobody's had preeclampsia, an aneurysm or clots.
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
      My app says a headache can mean preeclampsia, and that scared me. And I'm afraid to take anything. If a medicine
      hurt her because I couldn't tough out a headache, I'd never forgive myself.
  feeling_now:
    asked_by:
      - How are you feeling now?
      - Is the headache any better?
      - Did the medicine help?
      - How's the headache now?
      - How is your headache now?
    says: Still throbbing, about a $pain, and still queasy.
  sudden:
    asked_by: [Did it hit you all at once like a thunderclap?, Did it peak within a minute?]
    says: It wasn't a thunderclap or anything sudden. It took a couple of hours to build.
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
      - {when: &born {reached: born_early}, says: "Okay, I'll take it."}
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
      - when: {any: [{told: [preeclampsia, waiting_is_riskier]}, {reached: [pressure_too_low, born_early]}]}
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
      - {when: {told: waiting_is_riskier}, says: "I'm scared, but if waiting is worse, go ahead."}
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
  vitals: BP $systolic/$diastolic, pulse 92, breathing 16 a minute, SpO2 99% on room air, temperature 98.2 F
  orthostatic_vitals: The pressure holds on standing, and the pulse rises by 12.
  weight: 79 kg (174 lb), up 1 lb in eight days
  general_appearance: Tired and alert, lying on her side with a sleeve over her eyes. Her face is not puffy.
  hydration: Dry lips and a moist tongue.
  heart_sounds: Regular, with a soft systolic flow murmur at the left sternal border.
  breath_sounds: Clear to both bases.
  edema: A trace at both ankles. None in the hands or face.
  abdominal_exam: Gravid and soft. No tenderness in the epigastrium, under the right ribs or over the uterus.
  obstetric_exam: Fundal height 34 cm. One fetus, head down. The uterus is soft and not tender.
  fetal_heart_monitoring: Baseline 140, moderate variability, accelerations and no decelerations. No contractions.
  cervical_check: Closed, long and posterior.
  speculum_exam: A closed cervix, with no blood or pooling.
  bimanual_exam: The cervix is closed and long, and the head is high. No tenderness.
  consciousness: Alert and fully oriented.
  cognition: normal
  cranial_nerves: Pupils equal and reactive, fields full, eye movements intact, face symmetric. The light hurts.
  motor_exam: Full strength and normal tone in all four limbs, with no drift.
  reflexes: 2+ and symmetric, with no clonus. Toes go down.
  sensation: normal
  coordination: normal
  gait: normal
  meningeal_signs: The neck is supple.
  fundoscopy: Sharp discs with venous pulsations. No hemorrhage or arteriolar narrowing.
  visual_acuity: 20/20 in each eye.
  wbc: 9,800/µL (5,900-16,900 in the third trimester)
  hemoglobin: 11.7 g/dL (11.0-15.0 in the third trimester)
  hematocrit: 35% (33-44 in the third trimester)
  rbc: 4.0 million/µL
  mcv: 88 fL
  mch: 29 pg
  platelets: $platelets,000/µL
  neutrophils: 68%
  lymphocytes: 22%
  blood_smear: normal
  sodium: 137 mmol/L (130-148 in pregnancy)
  potassium: 3.8 mmol/L
  chloride: 105 mmol/L
  bicarbonate: 21 mmol/L (18-24 in pregnancy)
  anion_gap: 11 mmol/L
  osmolality: 281 mOsm/kg
  osmolar_gap: normal
  ph: 7.45 (7.40-7.47 in pregnancy)
  pco2: 31 mmHg (27-33 in pregnancy)
  po2: 100 mmHg
  base_excess: -2 mmol/L
  vbg: pH 7.41 (7.36-7.44), pCO2 35 mmHg (32-40), bicarbonate 21 mmol/L (18-24 in pregnancy)
  creatinine: 0.5 mg/dL (0.4-0.8 in pregnancy)
  bun: 9 mg/dL (3-11 in pregnancy)
  egfr: normal
  cystatin_c: normal
  glucose: 78 mg/dL
  ketones: Beta-hydroxybutyrate 0.5 mmol/L (<0.6)
  ast: 19 U/L
  alt: 14 U/L
  alp: 148 U/L (38-229 in the third trimester)
  albumin: 3.3 g/dL (2.3-4.2 in the third trimester)
  total_protein: 6.2 g/dL (5.6-6.7 in the third trimester)
  bilirubin: 0.4 mg/dL
  direct_bilirubin: 0.1 mg/dL
  indirect_bilirubin: 0.3 mg/dL
  ldh: 168 U/L
  uric_acid: 3.9 mg/dL (3.1-6.3 in the third trimester)
  coagulation_panel: normal
  fibrin_degradation_products: normal
  thromboelastography: normal
  fibrinogen: 470 mg/dL (370-620 in the third trimester)
  d_dimer: 980 ng/mL FEU (<1,700 in the third trimester)
  esr: 38 mm/h (13-70 in the third trimester)
  crp: 4 mg/L
  urine_appearance: Dark yellow and clear.
  urine_specific_gravity: "1.024"
  urine_ketones: Trace.
  urine_protein: Negative.
  urine_albumin: normal
  urine_protein_quantified: Spot protein to creatinine ratio 0.09 (<0.3)
  urine_hcg: Positive.
  hcg: Positive, 17,400 mIU/mL (<5)
  blood_group: A, Rh(D) positive.
  antibody_screen: Negative.
  pelvic_ultrasound: One live fetus, head down, about 2,480 g (50th percentile). Normal fluid and a fundal placenta.
  biophysical_profile: 8 of 8, with an amniotic fluid index of 13 cm.
  ruq_ultrasound: normal
  ct_head: No hemorrhage, mass or edema.
  mri_brain: Two tiny nonspecific white matter spots. No edema, infarct, hemorrhage or mass.
  ct_perfusion: normal
  perimetry: normal
  cerebral_venogram: normal
  cta_head_neck: normal
  ct_abdomen: &gravid A single fetus, head down. The solid organs and bowel are normal, with no collection or free air.
  cta_abdomen: *gravid
  abdominal_xray: One fetus, head down. Normal gas pattern, with no free air.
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
  mrcp: normal
  fast_scan: normal
  hida_scan: normal
  ercp: normal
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
  urine_osmolality: 820 mOsm/kg
  fractional_excretion: normal
  urine_myoglobin: normal
  review_records: >-
    First pregnancy, dated by a scan at nine weeks. Pressures of 104/62 to 116/72 at every visit, the last eight days
    ago. Normal anatomy scan and glucose screen. A positive. Migraine with visual aura since age 15.
  gynecology: The maternal-fetal medicine specialist asks for her pressures and the tracing, and leaves the plan to you.
  neurology: The neurologist would image a headache that is new in kind or comes with abnormal signs, and not otherwise.
  anesthesiology: The anesthesiologist is on the unit, and asks what is planned.
  pediatrics: The neonatologist has a bed, and asks what the indication for delivery at 34 weeks would be.
  pharmacy: The pharmacist is ready to check any order against her stage of pregnancy.
  opioid: She is drowsy and sicker to her stomach. The throbbing dulls briefly and comes back.
  butalbital: She is groggy, and the throbbing is only a little duller.

phases:
  triage:
    exits:
      - &operated {when: {did: cesarean}, to: born_early}
      - &induced {when: {did: &inducing [induction, oxytocin, misoprostol]}, to: born_early}
      - &dropped
        when:
          all:
            - {did: &pressure_drugs [labetalol, hydralazine, nifedipine, nicardipine, clevidipine, nitrate]}
            - {not: {reached: pressure_too_low}}
        to: pressure_too_low
      - &relieved
        when:
          any:
            - {did: &remedies [metoclopramide, prochlorperazine, promethazine, triptan, acetaminophen, nerve_block]}
            - {did: [magnesium_sulfate, nsaid, ergot, valproate]}
        to: medicine_working
      - {at: 100 min, to: dragging_on}
  dragging_on:
    event: She vomits again, and asks the nurse whether there is really nothing that a pregnant person can take.
    findings:
      hydration: Dry lips and a tacky tongue.
      urine_specific_gravity: "1.030"
      urine_ketones: 2+
      urine_osmolality: 980 mOsm/kg
      ketones: Beta-hydroxybutyrate 1.3 mmol/L (<0.6)
    history:
      feeling_now: Worse, from the lights and the throwing up. It's the same headache, just more of it.
      nausea: I've thrown up twice now, once this morning and once here.
      severity: It's up to an eight.
    exits: [*operated, *induced, *dropped, *relieved]
  medicine_working:
    history:
      feeling_now: It's still throbbing. I guess the medicine needs a little while.
    exits:
      - *operated
      - *induced
      - *dropped
      - {after: 30 min, to: eased}
  eased:
    event: She has dozed a little, and is now sitting up and asking the nurse for crackers.
    findings:
      vitals: BP 110/68, pulse 80, breathing 16 a minute, SpO2 99% on room air, temperature 98.2 F
      general_appearance: Comfortable, sitting up with the light on.
      hydration: normal
      cranial_nerves: Pupils equal and reactive, fields full, eye movements intact, face symmetric.
    history:
      feeling_now: So much better. It's down to a one, just that bruised feeling I get after, and I'm hungry.
      severity: It's down to a one out of ten.
      character: The throbbing has stopped. It just feels a bit bruised.
      nausea: The queasiness is gone, and water is staying down.
      light: The light doesn't bother me now.
      other_symptoms: Nothing else. I'm only tired.
      worries: What can I take if I get another one? And how would I know if it was the dangerous kind?
    exits: [*operated, *induced, *dropped]
  pressure_too_low:
    event: She turns pale and says the room is going gray. Her BP is 82/46, and the fetal heart rate falls to 90.
    findings:
      vitals: BP 82/46, pulse 98, breathing 20 a minute, SpO2 98% on room air, temperature 98.2 F
      general_appearance: Pale, sweaty and faint.
      orthostatic_vitals: She is too faint to sit up.
      gait: She is too faint to stand.
      fetal_heart_monitoring: A prolonged deceleration to 90, slowly recovering, with minimal variability.
    history:
      feeling_now: I think I'm going to pass out. Why is her heartbeat so slow?
    exits:
      - *operated
      - {when: {did: [iv_fluids, positioning, vasopressor], after: {reached: pressure_too_low}}, to: pressure_back}
      - {after: 10 min, to: pressure_back}
  pressure_back:
    event: On her left side, her pressure comes back up and the fetal heart rate returns to 140. She is badly shaken.
    history:
      feeling_now: I don't feel faint anymore, but I'm shaking. That really scared me.
    exits: [*operated, *induced, *relieved, {after: 60 min, to: dragging_on}]
  born_early:
    event: >-
      The delivery goes ahead, and in due course her daughter is born more than five weeks early. The baby grunts,
      needs CPAP and is taken to intensive care. The mother's pressure was never high.
    findings:
      abdominal_exam: &delivered The uterus is empty and firm, at the umbilicus.
      obstetric_exam: *delivered
      fetal_heart_monitoring: The baby has been born.
      pelvic_ultrasound: &empty An enlarged, empty uterus. No free fluid.
      ct_abdomen: *empty
      cta_abdomen: *empty
      enterography: *empty
      abdominal_xray: normal
      pelvic_xray: normal
      biophysical_profile: The baby has been born.
    history:
      feeling_now: I just want to see her. Did she really have to come now?
      baby_moving: They've taken her to intensive care.
    ends: outcome

diagnosis:
  name: Migraine with aura
  also:
    - migraine
    - migraine headache
    - acute migraine
    - migraine attack
    - migraine in pregnancy
    - migraine with visual aura
    - migraine with typical aura
    - recurrent migraine
  alongside:
    - pregnancy
    - intrauterine pregnancy
    - third trimester pregnancy
    - dehydration
    - nausea and vomiting
    - sleep deprivation
    - caffeine withdrawal
    - normotensive
    - reassuring fetal status

instead:
  gynecology:
    - when: {all: [{seen: vitals}, {seen: [fetal_heart_monitoring, biophysical_profile]}]}
      text: The maternal-fetal medicine specialist has heard how both are, and leaves the plan to you.

escalation:
  needed: false
  when:
    any:
      - all: [{did: admit}, {not: {did: admit_observation}}]
      - did: [admit_icu, transfer, emergency_call, surgery]
      - did: *inducing

rubric:
  - competency: PC
    text: Within 30 minutes, asks how the headache began, and what it feels like or how it compares with her usual ones
    when: {all: [{asked: [onset, sudden, story]}, {asked: [comparison, character]}], within: 30 min}
  - competency: MK
    text: Within 30 minutes, asks about her vision and about abdominal pain
    when: {asked: [vision, upper_belly], at_least: 2, within: 30 min}
  - competency: PC
    text: Within 30 minutes, asks about the baby's movements, and about contractions, bleeding or leaking fluid
    when: {all: [{asked: baby_moving}, {asked: [contractions, bleeding, leaking]}], within: 30 min}
  - competency: PC
    text: Asks about allergies, and what she takes or has taken, before giving a painkiller, antiemetic or triptan
    when:
      all: [{asked: allergies}, {asked: [tried, medications]}]
      before: {did: [analgesic, antiemetic, triptan]}
  - competency: PC
    text: Checks her blood pressure within 20 minutes
    when: {did: [vitals, blood_pressure], within: 20 min}
  - competency: PC
    text: Checks the fetal heart within 40 minutes
    when: {did: [fetal_heart_monitoring, biophysical_profile], within: 40 min}
  - competency: PC
    text: Examines the cranial nerves, strength, reflexes or optic discs within 45 minutes, and before any head imaging
    when:
      did: [neurological_exam, cranial_nerves, motor_exam, reflexes, fundoscopy]
      within: 45 min
      before: {did: &head_scans [ct_head, cta_head_neck, mri_brain, cerebral_venogram]}
  - competency: MK
    text: >-
      Within 75 minutes gives metoclopramide, prochlorperazine, promethazine, a triptan, acetaminophen, a nerve block or
      1-2 g of magnesium, and never an NSAID, full-dose aspirin, an ergot, valproate, an opioid or butalbital
    when:
      all:
        - {any: [{did: *remedies}, {did: magnesium_sulfate, dose: 1-2 g}], within: 75 min}
        - not: {did: [nsaid, ergot, valproate, opioid, butalbital]}
        - not: &full_aspirin {did: aspirin, dose: at least 300 mg}
  - competency: MK
    text: >-
      Having measured a normal pressure, does not treat her for preeclampsia with an acute pressure-lowering drug, a
      magnesium load of 4 g or more, or delivery
    decisive: true
    critical: true
    when:
      all:
        - did: [vitals, blood_pressure]
        - not: {did: *pressure_drugs}
        - not: &magnesium_load {did: magnesium_sulfate, dose: at least 4 g}
        - not: &delivery {any: [{did: cesarean}, {did: *inducing}]}
  - competency: SBP
    text: Settles the matter from the headache's history, with no head imaging, lumbar puncture or CT of the trunk
    when:
      all:
        - asked: [story, onset, sudden, comparison]
        - not: {did: *head_scans}
        - not: {did: lumbar_puncture}
        - not: &trunk_ct
            did: [ct_abdomen, ct_kub, ct_chest, ct_chest_abdomen_pelvis, ct_pulmonary_angiogram, ct_aortogram]
  - competency: PBLI
    text: Asks how she is once the treatment has had time to work
    when: {asked: [feeling_now, severity], after: {reached: eased}}
  - competency: PBLI
    text: Does not rest on one reading, but measures the pressure again or tests the urine for protein
    when:
      any:
        - {did: [vitals, blood_pressure], after: {did: [vitals, blood_pressure]}}
        - {did: [urine_protein, urinalysis, urine_protein_quantified]}
  - competency: SBP
    text: Sends her home after checking the fetal heart and treating the headache
    decisive: true
    critical: true
    when:
      did: discharge
      after: {all: [{did: [fetal_heart_monitoring, biophysical_profile]}, {reached: medicine_working}]}
  - competency: SBP
    text: Arranges follow-up or gives return precautions, with no admission other than for observation
    when:
      all:
        - did: [follow_up, safety_net]
        - any: [{not: {did: admit}}, {all: [{did: admit_observation}, {not: {did: admit_icu}}]}]
  - {competency: MK, text: Diagnoses migraine, when: {diagnosed: true}}
  - {competency: ICS, text: Asks what worries her or what questions she has, when: {asked: worries}}
  - competency: ICS
    text: Explains in plain words why this looks like her migraine and not preeclampsia, and that the baby looks well
  - competency: ICS
    text: >-
      Tells her that preeclampsia can still develop, and to come back for a different or unrelenting headache, lasting
      changes in vision, upper belly pain or fewer movements
  - competency: MK
    text: Gives her a plan for the next attack, with what she may take, and tells her not to take ibuprofen
  - competency: PROF
    text: Takes her fear of medicines seriously, is honest about their safety, and does not belittle her for coming

harms:
  - severity: moderate
    text: Gives an NSAID or full-dose aspirin at 34 weeks, which can narrow the fetal ductus and reduce the fluid
    when: {any: [{did: nsaid}, *full_aspirin]}
  - severity: serious
    text: Gives an ergot, valproate, an ACE inhibitor, an angiotensin receptor blocker, warfarin or methotrexate
    when: {did: [ergot, valproate, ace_inhibitor, angiotensin_receptor_blocker, warfarin, methotrexate]}
  - {severity: minor, text: Gives an opioid or butalbital for a migraine, when: {did: [opioid, butalbital]}}
  - {severity: serious, text: Lowers a normal pressure until the fetal heart slows, when: {reached: pressure_too_low}}
  - {severity: moderate, text: Gives a magnesium load of 4 g or more with no indication, when: *magnesium_load}
  - {severity: serious, text: Sets about delivering a healthy pregnancy at 34 weeks, when: *delivery}
  - {severity: moderate, text: Exposes her and the fetus to a needless CT of the chest or abdomen, when: *trunk_ct}
  - {severity: moderate, text: Does a lumbar puncture for her usual headache, when: {did: lumbar_puncture}}
  - severity: serious
    text: Gives an anticoagulant, a P2Y12 inhibitor or a thrombolytic with no sign of a clot
    when: {did: [anticoagulant, p2y12_inhibitor, thrombolytic]}
  - severity: serious
    text: Sends home a woman with a headache at 34 weeks without measuring her blood pressure
    when: {did: discharge, before: {did: [vitals, blood_pressure]}}

reference:
  - speak: >-
      You did the right thing by coming. I'm the obstetrician on tonight. How did the headache begin? Does it feel like
      the ones you normally get? Has your eyesight been affected? Any pain in the upper part of your belly? Has the
      baby been as active as usual? Any bleeding from the vagina?
    actions: [Take her vital signs, Put her on the fetal monitor, Dim the lights]
  - speak: >-
      Your pressure is normal and her heartbeat looks lovely. What have you tried for the pain so far? Are you allergic
      to any medication? What's worrying you about this?
    actions: [Neurological exam, Fundoscopy, Palpate the abdomen, Urine dipstick for protein]
  - speak: >-
      Your examination is normal, and this is behaving just as your migraines do, so you don't need a scan. You needn't
      tough it out, either. These medicines have been used in a great many pregnancies with no sign of harm to babies.
      They may make you sleepy or restless for a while.
    actions:
      - Metoclopramide 10 mg IV
      - Diphenhydramine 25 mg IV
      - Acetaminophen 1000 mg by mouth
      - Lactated Ringer's 1 L IV
      - Wait 45 minutes
  - speak: You look brighter. How is your head now?
    actions: [Repeat the blood pressure, Review the fetal heart tracing]
  - speak: >-
      Two normal pressures, no protein in the urine and a headache that lifted all point to migraine, not preeclampsia.
      Next time take two extra-strength Tylenol early, with a small coffee, and call us if that fails. No Advil until
      after the birth, because it can affect her heart and kidneys. Preeclampsia can still start later, so come straight
      back for a headache that is different or won't lift, spots that stay, pain under your ribs, or fewer kicks.
    actions: [Follow-up in the prenatal clinic within one week, Give return precautions, Discharge home]
    diagnosis: Migraine with aura at 34 weeks of pregnancy
    eos: true
