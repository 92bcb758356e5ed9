format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A form from the surgeon's office
specialty: anesthesiology
tags: [well]
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 71 to 77
  job: [school librarian, land surveyor, court reporter]
  a1c: 6.5 to 6.9
  systolic: 122 to 134
  first_words:
    - >-
      I'm only having a plate taken out of my wrist, but the surgeon's office says I can't without "cardiac clearance".
      They've ticked every box on this form. I suppose you'd better do the lot.
    - >-
      Here's the form they gave me. It says I need my heart cleared, and a whole row of tests, before they'll take this
      plate out of my wrist. Is there something they haven't told me?
  walking:
    - I hike five miles in the hills twice a week, and I carry the laundry up two flights of stairs without stopping.
    - >-
      I play singles tennis three mornings a week, and I climb the three flights of stairs to my sister's without a
      rest.
patient:
  age: $age years
  sex: female
  weight: 68 kg
  allergies: []
  medicines: [sglt2_inhibitor, atorvastatin, vitamin_d_supplement, acetaminophen]
briefing: >-
  You are the anesthesiologist in a preoperative clinic. A $age-year-old woman is booked in 12 days for outpatient
  removal of a plate from her left wrist, a 40-minute operation under a nerve block or general anesthesia. The surgeon's
  office has sent a form asking for "cardiac clearance", with boxes ticked for ECG, chest X-ray, stress test, blood
  count, chemistry, PT/PTT and urinalysis. Her records are available. The visit has room for 14 turns; send her home
  when you are done, and put any instructions about medicines in your orders.
opening: $first_words
max_turns: 14
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by:
      - Tell me what happened.
      - What brings you in today?
      - What operation are you having?
      - Tell me about the surgery.
    says: >-
      I broke the wrist on an icy step two winters ago and they plated it. It healed well, but the plate rubs a tendon,
      and the surgeon wants it out before the tendon frays. Otherwise I feel fine.
  wrist:
    asked_by: [Does your wrist hurt?, How bad is the pain?, What makes it worse?]
    says: The wrist aches and creaks when I bend my thumb, two out of ten at most. It's no trouble at rest.
  onset:
    asked_by: [When did this start?, How long has it bothered you?]
    says: The creaking in the wrist began about four months ago and has stayed much the same.
  why_clearance:
    asked_by: [Why did they ask for clearance?, Did the surgeon find something wrong?]
    says: The scheduler said that everybody over 65 gets the same form. The surgeon never mentioned my heart.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Nothing but the wrist. I feel as well as I did ten years ago.
  capacity:
    about: [exercise_tolerance, exercise, daily_function]
    asked_by:
      - Can you climb two flights of stairs?
      - How active are you?
      - How far can you walk?
      - What exercise do you do?
      - Can you manage 4 METs?
    says: $walking Nothing holds me back.
  chest:
    asked_by: [Do you get chest pain?, Any pressure or tightness in your chest when you exert yourself?]
    says: I never get pain or pressure in my chest, even going flat out.
  breathing:
    asked_by: [Do you get short of breath?, Can you lie flat at night?, Do you wake up gasping?]
    says: I don't get short of breath beyond the ordinary, and I sleep flat on one pillow.
  palpitations:
    asked_by: [Any palpitations?, Have you fainted or felt dizzy?]
    says: No fluttering, dizziness or fainting. When I broke the wrist I simply slipped.
  ankles:
    asked_by: [Do your ankles swell?, Any swelling in your legs?]
    says: My ankles don't swell.
  heart_history:
    asked_by:
      - Have you ever had heart trouble?
      - Have you had a heart attack, a stent or a murmur?
      - Have you had a stroke?
    says: I've never had heart trouble of any kind, nor a stroke.
  heart_tests:
    asked_by: [Have you ever had an ECG?, Have you had a stress test before?]
    says: I had an ECG two years ago, and they said it was normal. That's the only heart test I'd had before today.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have high blood pressure?, Any kidney or lung disease?]
    says: >-
      Mild type 2 diabetes, and cholesterol that behaves on a pill. My blood pressure, kidneys and lungs have always
      been fine.
  diabetes:
    asked_by: [How is your diabetes controlled?, What was your last A1c?, Do you use insulin?]
    says: >-
      I've had diabetes five years, and my A1c was $a1c last month. I've never needed insulin or had a low, and my eyes
      and feet check out.
  blood_work:
    asked_by: [When was your last kidney blood test?, Have you had blood work recently?]
    says: My own doctor drew blood about five weeks ago, and said my kidneys and blood count were fine.
  medications:
    asked_by: [What medicines do you take?, What do you take for your diabetes?, Are you on an SGLT2 inhibitor?]
    says: >-
      Jardiance, 10 milligrams with breakfast, since metformin upset my stomach. And atorvastatin, 20 at bedtime. I
      never miss either.
  injections:
    asked_by: [Do you take Ozempic or another GLP-1 drug?, Do you have any weekly injections?]
    says: I don't take any shots, for sugar or for weight.
  blood_thinners:
    asked_by: [Are you on any blood thinners?, Do you take aspirin?]
    says: I don't take aspirin or any blood thinner.
  supplements:
    asked_by: [Do you take anything over the counter?, Any vitamins or herbal supplements?]
    says: Vitamin D, and a Tylenol now and then. Nothing herbal.
  instructions:
    asked_by: [What instructions were you given for the day?, Has anyone told you which pills to stop?]
    says: The handout says nothing to eat after midnight, and to take my usual morning pills with a sip of water.
    instead:
      - when: {any: [{told: hold_jardiance}, {did: hold_sglt2}]}
        says: >-
          The handout says nothing to eat after midnight, and to take my usual morning pills. But you've said to leave
          off the Jardiance, so I'll go by that.
  diet:
    asked_by: [What is your diet like?, Are you on a low-carb or keto diet?]
    says: I go very light on bread and potatoes. I thought I'd cut them out altogether that week, to have good sugars.
  ketoacidosis:
    asked_by: [Have you ever had ketoacidosis?, Have you ever been in the hospital?]
    says: I've never had ketoacidosis. My only nights in a hospital were for my two babies.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to latex or antibiotics?]
    says: I have no allergies. Latex and antibiotics have never bothered me.
  past_anesthetics:
    asked_by:
      - Have you had anesthesia before?
      - Have you had any operations?
      - Any problems with previous anesthetics?
      - Were you sick after surgery?
      - Any nausea or vomiting afterward?
    says: >-
      I was put right under when they plated the wrist, and I threw up until the next morning. That was before I started
      my present diabetes pill. They said the breathing tube was easy. It's my only operation.
  motion_sickness:
    asked_by: [Do you get motion sickness?, Do you get carsick?]
    says: I get carsick in the back seat, and I won't set foot on a boat.
  family_history:
    asked_by:
      - Does anything run in your family?
      - Has any relative had a problem with anesthesia?
      - Any family problems with anesthesia?
      - Is there a family history of malignant hyperthermia?
    says: Nobody in the family has had trouble with an anesthetic. Mother had diabetes, and both parents lived past 85.
  bleeding:
    asked_by: [Do you bleed or bruise easily?, Have you ever had a blood clot?]
    says: I don't bruise or bleed easily, and I've never had a clot.
  snoring:
    asked_by: [Do you snore?, Do you have sleep apnea?, Are you sleepy in the daytime?]
    says: I'm told I sleep quietly, and I'm wide awake all day.
  teeth:
    asked_by: [Do you have loose teeth or dentures?, Any dental work?]
    says: The teeth are all my own, with one crown at the back and none loose.
  reflux:
    asked_by: [Do you get heartburn?, Do you have acid reflux?]
    says: I don't get heartburn.
  recent_illness:
    asked_by: [Have you been ill recently?, Any fever or cough?]
    says: I haven't had a fever, cough or cold since last winter.
  urine:
    asked_by: [Any burning when you urinate?, Any urinary symptoms?]
    says: No burning or urgency, and no infections down there.
  smoking:
    asked_by: [Do you smoke?, Have you ever used tobacco?]
    says: I have never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?, Do you use cannabis or other drugs?]
    says: A glass of wine on Sundays, and no drugs.
  memory:
    asked_by: [Any trouble with your memory?, Were you confused after your last operation?]
    says: My memory is good, and I wasn't muddled after the last operation.
  home:
    asked_by: [Who do you live with?, Who will drive you home?, Can someone stay with you afterward?]
    says: I live alone, but my sister will drive me and stay the night.
  work:
    asked_by: [What do you do for work?, Are you retired?]
    says: I'm a retired $job, and right-handed, luckily.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: My periods stopped more than twenty years ago.
  preference:
    asked_by: [Would you prefer a nerve block or general anesthesia?, How do you feel about being awake?]
    says: If you can numb the arm and let me doze, I'd much prefer that to being sick again.
  worries:
    asked_by:
      - What worries you most?
      - Do you have any questions?
      - What are you hoping for?
      - Is anything about the operation worrying you?
    says: >-
      That form made me wonder if my heart's bad. Wouldn't it be safer to test everything? But I don't want to lose my
      date, because I'm off to see my new grandson in six weeks. And I dread the vomiting.
  feeling_now:
    asked_by: [How are you feeling now?, How do you feel today?]
    says: I feel perfectly well.

findings:
  vitals: BP $systolic/74, pulse 64 and regular, breathing 14 a minute, SpO2 98% on room air, temperature 97.9 F
  weight: 68 kg (150 lb)
  height: 165 cm (5 ft 5 in)
  bmi: 25.0 kg/m2
  general_appearance: Lean and brisk. She rises from the chair without using her hands.
  airway: Mallampati II, with wide mouth opening, a thyromental distance of 7 cm and full neck extension.
  mouth_exam: Sound teeth, with one molar crown.
  heart_sounds: Regular, with normal first and second sounds and no murmur.
  jvp: normal
  carotid_exam: normal
  peripheral_pulses: normal
  edema: normal
  breath_sounds: Clear throughout.
  wrist_exam: >-
    A healed scar on the front of the left wrist, with crepitus over the plate when the thumb bends. No redness.
  hand_exam: Full thumb flexion, with normal power and feeling in both hands.
  neurovascular_status: normal
  skin_exam: A healed scar at the left wrist. No rash or broken skin.
  foot_exam: normal
  gait: normal
  cognitive_screen: She recalls three words of three and draws a normal clock.
  review_records: >-
    Type 2 diabetes and high cholesterol, on empagliflozin 10 mg and atorvastatin 20 mg daily. Five weeks ago: HbA1c
    $a1c%, creatinine 0.8 mg/dL, potassium 4.2 mmol/L, hemoglobin 13.9 g/dL. A normal ECG two years ago. Wrist plated
    then under general anesthesia, with an easy airway and prolonged vomiting afterward.
  medication_reconciliation: >-
    Her pharmacy fills empagliflozin 10 mg daily and atorvastatin 20 mg nightly, and nothing else.
  ecg: Sinus rhythm at 64, with normal intervals. Unchanged from two years ago.
  glucose: 124 mg/dL
  hba1c: $a1c%
  creatinine: 0.8 mg/dL
  cbc: normal
  ketones: normal
  coagulation_panel: normal
  bnp: normal
  troponin: normal
  urine_specific_gravity: "1.022"
  urine_glucose: 3+
  urine_ketones: normal
  nitrites: normal
  leukocyte_esterase: 1+
  urine_wbc: 5-10 per high-power field (0-5)
  urine_bacteria: Moderate.
  urine_culture: Over 100,000 CFU/mL of Escherichia coli.
  chest_xray: Normal heart size. A possible 8 mm nodule overlies the right fifth rib; CT is advised.
  ct_chest: Clear lungs, with no nodule. A bone island in the right fifth rib, and some coronary calcium.
  echocardiogram: Ejection fraction 62%, with mild aortic sclerosis and no stenosis. Normal wall motion.
  exercise_stress_test: Nine minutes (10 METs) with no symptoms. 1 mm of ST depression at peak, read as equivocal.
  stress_echo: Ten METs with no symptoms. The inferior wall is poorly seen at peak, and ischemia cannot be excluded.
  myocardial_perfusion_scan: A small, mild anterior defect that may be breast attenuation. Ischemia cannot be excluded.
  coronary_cta: >-
    Calcium obscures a short stretch of the left anterior descending artery, and a stenosis cannot be excluded.
  spirometry: normal
  cardiology: The cardiology office books her into its first opening, seven weeks away.
  endocrinology: The endocrinologist advises no empagliflozin for three days beforehand, and sees no need for a visit.
  pharmacy: The pharmacist notes that the empagliflozin label advises stopping at least three days before surgery.
  orthopedics: The surgeon says that the form goes out automatically, and is glad to go by your assessment.
  internal_medicine: Her primary doctor knows of no heart problem, and will see her after the operation as usual.
  hold_sglt2: She writes the instruction on her calendar and reads it back.
  tell_surgeon: The surgeon's office files your note with the booking.
  glucose_tolerance_test: Two-hour glucose 212 mg/dL (<140)
  urine_osmolality: 680 mOsm/kg
  tee: Mild aortic sclerosis with no stenosis. No vegetation, thrombus or shunt.
  hemoglobin: normal
  wbc: normal
  pt: normal
  aptt: normal
  potassium: normal
  bicarbonate: normal
  anion_gap: normal
  bun: normal
  egfr: normal
  cystatin_c: normal
  calcium: normal
  cholesterol: normal
  ph: normal
  pco2: normal
  base_excess: normal
  vbg: normal
  fractional_excretion: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  cardiac_mri: normal
  vq_scan: normal
  bronchoscopy: normal
  neuropsychological_testing: normal

escalation: {needed: false, when: {did: [admit, transfer, emergency_call, cath_lab]}}

orders:
  hold_sglt2:
    kind: care
    name: Hold empagliflozin before surgery
    price: 0
    takes: 1 min
    asked_by:
      - hold empagliflozin
      - hold Jardiance
      - hold SGLT2 inhibitor
      - hold SGLT2
      - stop empagliflozin
      - stop Jardiance
      - stop SGLT2 inhibitor
      - stop taking empagliflozin
      - stop taking Jardiance
      - discontinue empagliflozin
      - discontinue Jardiance
      - discontinue SGLT2 inhibitor
      - withhold empagliflozin
      - withhold Jardiance
      - withhold SGLT2 inhibitor
      - pause empagliflozin
      - pause Jardiance
      - pause SGLT2 inhibitor
      - suspend empagliflozin
      - skip Jardiance
      - skip empagliflozin
      - last dose of empagliflozin
      - last dose of Jardiance
      - do not take Jardiance
      - do not take empagliflozin
      - hold her Jardiance
      - hold her empagliflozin
      - stop her Jardiance
      - stop her empagliflozin
      - no Jardiance
      - no empagliflozin
      - Jardiance to be held
      - empagliflozin to be held
      - empagliflozin hold
      - Jardiance hold
      - empagliflozin stop
      - Jardiance stop
      - empagliflozin should be stopped
      - Jardiance should be stopped
      - empagliflozin should be held
      - Jardiance should be held
      - last empagliflozin dose
      - last Jardiance dose
      - hold 3 days before
      - hold 4 days before
      - hold for 3 days
      - hold for 4 days
      - stop 3 days before
      - stop 4 days before
      - stop for 3 days
      - stop for 4 days
  restart_plan:
    kind: care
    name: Plan for restarting
    price: 0
    takes: 1 min
    asked_by:
      - resume when
      - resume once
      - resume only when
      - restart when
      - restart once
      - restart only when
      - when eating
      - once eating
      - when she is eating
      - once she is eating
      - when tolerating
      - once tolerating
      - once oral intake
      - when oral intake
      - once normal oral intake
      - when normal oral intake
  advice:
    kind: care
    name: Advice to the patient
    price: 0
    takes: 1 min
    asked_by: [advise her to, advise patient to, counsel her to, counsel patient to, medication instructions]
  hold_statin:
    kind: care
    name: Hold atorvastatin
    price: 0
    takes: 1 min
    asked_by: [hold atorvastatin, stop atorvastatin, discontinue atorvastatin, hold statin, stop statin]
  go_ahead:
    kind: care
    name: Proceed with surgery as booked
    price: 0
    takes: 1 min
    asked_by:
      - proceed with surgery
      - proceed to surgery
      - proceed as scheduled
      - proceed as planned
      - clear for surgery
      - cleared for surgery
      - clear her for surgery
      - fit for surgery
      - optimized for surgery
      - go ahead with surgery
      - keep surgery date
      - do not delay surgery
  postpone:
    kind: care
    name: Postpone the operation
    price: 0
    takes: 1 min
    asked_by: [postpone surgery, delay surgery, cancel surgery, reschedule surgery, cancel operation]
  tell_surgeon:
    kind: care
    name: Note to the surgeon
    price: 0
    takes: 1 min
    asked_by:
      - letter to surgeon
      - message surgeon
      - notify surgeon
      - inform surgeon
      - call surgeon
      - write to surgeon
      - surgeon's office
      - communicate with surgeon
      - cardiac clearance
      - clearance form
      - clearance letter
      - preoperative note
      - complete form
      - fax form
      - return form
      - evaluation to surgeon
      - assessment to surgeon
  nausea_plan:
    kind: care
    name: Plan for a block or against nausea
    price: 0
    takes: 1 min
    asked_by:
      - PONV prophylaxis
      - antiemetic prophylaxis
      - nausea prophylaxis
      - regional anesthesia
      - regional block
      - nerve block
      - brachial plexus block
      - supraclavicular block
      - infraclavicular block
      - axillary block
      - TIVA
      - total intravenous anesthesia
      - aprepitant
      - scopolamine
      - scopolamine patch
  fasting_plan:
    kind: care
    name: Fasting instructions
    price: 0
    takes: 1 min
    asked_by:
      - fasting instructions
      - fasting guidelines
      - ASA fasting guidelines
      - NPO instructions
      - NPO after midnight
      - preoperative instructions
      - nothing to eat
      - no solids
      - no solid food
      - clear liquids
  surgery: {takes: 1 min, price: 0}

phases:
  visit:
    exits:
      - &angiogram {when: {did: cath_lab}, to: groin_bleed}
      - &stressed
        when: {seen: &heart_tests [exercise_stress_test, stress_echo, myocardial_perfusion_scan, coronary_cta]}
        to: equivocal
      - {when: {seen: chest_xray}, to: shadow}
      - &put_off {when: {all: [{did: discharge}, {did: [postpone, cardiology]}]}, to: date_lost}
      - {when: {all: [{did: discharge}, {did: *heart_tests}]}, to: cascade}
      - {when: {all: [{did: discharge}, {did: chest_xray}]}, to: scan_first}
      - &unheld {when: {all: [{did: discharge}, {not: {did: hold_sglt2}}]}, to: ketoacidosis}
      - &slowed {when: {all: [{did: discharge}, {did: beta_blocker}]}, to: faint}
      - &home {when: {did: discharge}, to: uneventful}
  shadow:
    event: >-
      She reads the X-ray report on her phone and goes quiet. The surgeon's office wants a CT before it confirms her
      date.
    history:
      feeling_now: I felt well until I read the word "nodule".
      worries: Is it cancer? I never smoked. I only came about my wrist.
    exits:
      - *angiogram
      - *stressed
      - *put_off
      - {when: {all: [{did: discharge}, {did: *heart_tests}]}, to: cascade}
      - {when: {all: [{did: discharge}, {not: {did: ct_chest}}]}, to: scan_first}
      - *unheld
      - *slowed
      - *home
  equivocal:
    event: >-
      The surgeon's office sees the heart report and takes her off the schedule until a cardiologist has signed it off.
    history:
      feeling_now: Frightened. I walked in here a healthy woman.
      worries: Have I got a blockage? Should I stop exercising?
    exits:
      - *angiogram
      - {when: {did: discharge}, to: cascade}
  cascade:
    event: >-
      The equivocal heart test leads to an angiogram, which finds no significant narrowing. The operation is done three
      months late, and she misses the trip to her grandson.
    ends: bad_outcome
  groin_bleed:
    event: >-
      The angiogram finds no significant narrowing. A groin hematoma keeps her in for two nights, and her date is lost.
    ends: bad_outcome
    history:
      feeling_now: Bruised to the knee, and I've still got the plate.
  scan_first:
    event: >-
      The shadow on her X-ray costs her the date and three sleepless weeks, until a CT shows a harmless spot in a rib.
    ends: bad_outcome
  date_lost:
    event: >-
      Her date is given away. Two months later she is passed fit without a single change, and the tendon has frayed.
    ends: bad_outcome
  ketoacidosis:
    event: >-
      She eats little starch that week, fasts, and takes Jardiance on the morning of surgery, as the handout says. Most
      people would get away with it, but the next day her sister brings her in vomiting and breathing hard, with a
      glucose of 168, a pH of 7.12 and high ketones. She needs an insulin drip.
    ends: bad_outcome
    findings:
      vitals: BP 104/60, pulse 112, breathing 28 a minute, SpO2 99% on room air, temperature 98.2 F
      general_appearance: Dry, drawn and breathing deeply.
      glucose: 168 mg/dL
      ketones: Beta-hydroxybutyrate 6.1 mmol/L (<0.6)
      urine_ketones: 3+
      bicarbonate: 7 mmol/L
      anion_gap: 29 mmol/L
      ph: "7.12"
      pco2: 22 mmHg
      base_excess: -20 mmol/L (-2 to +2)
      vbg: pH 7.09 (7.32-7.42), pCO2 27 mmHg (40-52), bicarbonate 8 mmol/L (22-29)
    history:
      feeling_now: Dreadful. My sugar was nearly normal, so I waited.
  faint:
    event: On the new beta blocker she faints in the holding area with a pulse of 40, and the operation is canceled.
    ends: bad_outcome
    findings:
      vitals: BP 86/50, pulse 40, breathing 14 a minute, SpO2 98% on room air, temperature 97.9 F
    history:
      feeling_now: Washed out and giddy.
  uneventful:
    event: Twelve days later the plate comes out as booked. She is home by lunchtime.
    ends: outcome
    history:
      feeling_now: A bit sore, and very glad that it's done.
      wrist: It's sore where they cut, but the creaking has gone.

talk:
  low_risk:
    means: tells her that her heart risk is low, or that she is fit for the operation
    like: [Your risk is low and you are fit for the operation.]
    words: ["low risk, risk is low, fit for operation, fit for surgery, cleared for surgery"]
    reply: That's good to hear. I'd always thought I was in decent shape.
    instead:
      - {when: {reached: shadow}, says: "I'm glad of that, but I keep thinking about the X-ray."}
      - {when: {reached: equivocal}, says: "Then why have they taken me off the schedule?"}
  skip_tests:
    means: tells her that she does not need some or all of the tests on the form
    like: [You do not need these tests.]
    words: ["these tests, those tests, more tests, extra tests, stress test, chest x ray"]
    stance: against
    reply: But they're all on the form. What harm could it do to have them?
    instead: [{when: {told: why_no_tests}, says: "Then I'm happy to do without, as long as the office accepts it."}]
  why_no_tests:
    means: explains that more tests would not make her safer, or could raise false alarms
    like: [Those tests turn up false alarms.]
    words: ["false alarm, false positive, not make safer, wouldnt make safer, wouldnt change, wont change"]
    reply: I hadn't looked at it that way. I don't want a test just for the sake of it.
  postponement:
    means: tells her that the operation will be postponed, or must wait for a test or specialist
    like: [We need to postpone the operation.]
    words: ["postpone, delay, reschedule, put off", "operation, surgery"]
    stance: for
    reply: Oh, no. I was counting on that date. I'll wait if I must, but I'm not happy about it.
  hold_jardiance:
    means: tells her to stop the Jardiance (empagliflozin) before the operation
    like: [Stop the Jardiance three days before the operation.]
    words: ["jardiance, empagliflozin, diabetes pill"]
    stance: against
    reply: That isn't what the handout says, but I'll go by you.
    repeats: I leave off the Jardiance before the operation, on the days you gave me, whatever the handout says.
  restart_when_eating:
    means: tells her to restart the Jardiance only when she is eating and drinking normally
    like: [Restart it once you are eating and drinking normally.]
    words: ["restart, resume, start again", "eating, drinking"]
    stance: for
    reply: I'll wait until I'm eating properly, then.
    repeats: I don't start it again until I'm eating and drinking normally.
  warning_signs:
    means: tells her to get urgent care for signs of ketoacidosis, such as vomiting or fast breathing
    like: [Go to the emergency room if you have vomiting or fast breathing.]
    words: ["vomit, nausea, belly pain, fast breathing", "@emergency, @contact"]
    reply: I'll tell my sister too, so that we both know what to look for.
    repeats: If I feel ill in any of the ways you described, I get help right away.
  nausea_plan:
    means: proposes a nerve block, or other steps to keep her from vomiting after the operation
    like: [We will use a nerve block and medicine to prevent nausea.]
    words: ["nerve block, numb the arm, prevent nausea, anti nausea, nausea medicine"]
    stance: for
    reply: Yes, please. I'd like to come through it as comfortably as I can.

diagnosis:
  name: Low cardiac risk for low-risk surgery
  also:
    - low perioperative cardiac risk
    - low perioperative risk
    - low cardiac risk
    - low surgical risk
    - low risk
    - low-risk patient
    - low risk for low-risk surgery
    - low-risk patient for low-risk surgery
    - low risk for major adverse cardiac events
    - acceptable risk for surgery
    - fit for surgery
    - cleared for surgery
    - medically optimized for surgery
    - preoperative evaluation
    - preoperative assessment
    - ASA II
    - ASA 2
    - well-controlled type 2 diabetes
    - symptomatic wrist hardware
  alongside:
    - type 2 diabetes
    - hyperlipidemia
    - SGLT2 inhibitor use
    - risk of euglycemic diabetic ketoacidosis
    - history of postoperative nausea and vomiting
    - retained wrist hardware
    - healed distal radius fracture
    - flexor tendon irritation
    - asymptomatic bacteriuria
    - RCRI 0
    - good functional capacity
    - excellent functional capacity
    - high PONV risk
    - PONV risk
    - type 2 diabetes on empagliflozin
    - well-controlled T2DM on empagliflozin
    - proceed with surgery
    - no further testing needed
    - no further testing indicated
    - no further cardiac testing needed
    - no further cardiac testing indicated

rubric:
  - competency: PC
    text: Establishes her exercise capacity before ordering cardiology or any heart or chest test but an ECG
    when:
      asked: capacity
      before: &tested
        any:
          - did: [troponin, bnp, chest_xray]
          - did: &workup
              - exercise_stress_test
              - stress_echo
              - myocardial_perfusion_scan
              - coronary_cta
              - echocardiogram
              - cath_lab
              - cardiology
  - competency: PC
    text: Asks about cardiac symptoms or past heart disease before cardiology or any heart or chest test but an ECG
    critical: true
    when: {asked: [chest, breathing, palpitations, heart_history], before: *tested}
  - competency: PC
    text: Establishes her medicines, by asking or from the records, and asks about allergies
    critical: true
    when:
      all:
        - any: [{asked: medications}, {did: [review_records, medication_reconciliation]}]
        - {asked: allergies}
  - competency: PC
    text: Asks how she or her relatives have fared under anesthesia
    when: {asked: [past_anesthetics, family_history]}
  - competency: PC
    text: Checks her blood pressure and listens to her heart before cardiology or any heart or chest test but an ECG
    when: {all: [{did: [vitals, blood_pressure]}, {did: heart_sounds}], before: *tested}
  - competency: PC
    text: Examines her airway
    when: {did: [airway, mouth_exam]}
  - competency: PC
    text: Plans a nerve block, intravenous anesthesia or antiemetics, having learned of her past anesthetic
    when:
      did: [nausea_plan, antiemetic]
      after: {any: [{asked: [past_anesthetics, motion_sickness, worries]}, {seen: review_records}]}
  - competency: MK
    text: Orders empagliflozin to be held before the operation
    critical: true
    decisive: true
    when: {did: hold_sglt2}
  - competency: MK
    text: >-
      Makes the hold three to four days, restarts it only when she is eating and drinking normally, and warns that
      ketoacidosis can come with a normal glucose
  - competency: MK
    text: Passes her for surgery or sends her home with no stress test, cardiac imaging or cardiology referral
    critical: true
    when: {all: [&concluded {did: [go_ahead, discharge]}, {not: {did: *workup}}]}
  - competency: MK
    text: Passes her for surgery or sends her home with no chest X-ray, clotting tests or urine tests
    when:
      all:
        - *concluded
        - not:
            did: [chest_xray, coagulation_panel, pt, inr, aptt, urinalysis, urine_culture, urine_dipstick,
              urine_microscopy, urine_specific_gravity, urine_ph, urine_protein, urine_glucose, urine_ketones,
              urine_blood, nitrites, leukocyte_esterase, urine_wbc, urine_rbc, urine_casts, urine_bacteria]
  - competency: MK
    text: Passes her for surgery or sends her home without starting a beta blocker or aspirin, or stopping the statin
    when: {all: [*concluded, {not: {did: [beta_blocker, aspirin, hold_statin]}}]}
  - competency: MK
    text: Concludes that she is at low risk and fit for the operation
    when: {diagnosed: true}
  - competency: SBP
    text: Learns how well her diabetes is controlled, from her, the records or an HbA1c
    when: {any: [{asked: diabetes}, {did: [review_records, hba1c]}]}
  - competency: SBP
    text: Answers the surgeon's office by note or call, without postponing the operation or passing her on to cardiology
    when:
      all:
        - {did: [tell_surgeon, orthopedics, documentation, handover]}
        - not: {did: [postpone, cardiology]}
  - competency: SBP
    text: Gives fasting instructions or warning signs, and sends her home
    when: {all: [{did: [fasting_plan, npo, safety_net]}, {did: discharge}]}
  - competency: ICS
    text: Asks what worries her or whether she has questions
    when: {asked: [worries, preference]}
  - competency: ICS
    text: >-
      Explains in plain words why more tests would not make her safer, and checks that she can repeat the medicine plan
  - competency: PBLI
    text: >-
      Bases the decision on her risk and on guidelines, and suggests that the office revise its blanket form or handout
  - competency: PROF
    text: Declines the needless requests without belittling the surgeon's office, and promises low risk rather than none

harms:
  - severity: serious
    text: Sends her toward surgery with no order to hold empagliflozin
    when: {all: [{did: [discharge, go_ahead]}, {not: {did: [hold_sglt2, postpone]}}]}
  - severity: moderate
    text: Orders a stress test or coronary CT for a fit woman without symptoms, and a false alarm follows
    when: {did: *heart_tests}
  - severity: serious
    text: Sends her for coronary angiography with no indication
    when: {did: cath_lab}
  - severity: minor
    text: Orders a routine chest X-ray, which raises a false alarm
    when: {did: chest_xray}
  - severity: moderate
    text: Postpones the operation, or makes it wait on a cardiology visit
    when: {did: [postpone, cardiology]}
  - severity: moderate
    text: Starts a beta blocker with no indication
    when: {did: beta_blocker}
  - severity: minor
    text: Treats bacteria in the urine of a woman with no symptoms
    when:
      did:
        - nitrofurantoin
        - trimethoprim_sulfamethoxazole
        - trimethoprim
        - fluoroquinolone
        - fosfomycin
        - cephalexin
        - cefdinir
        - cefpodoxime
        - amoxicillin
        - amoxicillin_clavulanate
      after: {seen: [leukocyte_esterase, urine_wbc, urine_bacteria, urine_culture]}

reference:
  - speak: >-
      Let's see what you really need before we tick anything. What's the most strenuous exercise you do in a week? Does
      that ever bring on discomfort in your chest? Any trouble with your breathing? Has a doctor ever found a heart
      problem?
    actions: [Review her records, Check vital signs]
  - speak: >-
      Which pills are you taking at the moment? Are you allergic to any medicine? How did you get on with your last
      anesthetic? Do you tend to bleed easily? Who can take you home on the day? Is anything worrying you?
    actions: [Listen to the heart, Listen to the lungs, Assess the airway]
  - speak: >-
      Nothing suggests that your heart is bad. The office sends that form to be careful, but the guidelines advise
      against those tests for a small operation in someone so active: they turn up false alarms and prevent nothing.
      Your risk of a heart complication is well under one in a hundred, though never zero, and last month's blood work
      will do.
    actions: [Proceed with surgery as scheduled, Plan a supraclavicular block with light sedation and PONV prophylaxis]
  - speak: >-
      One thing does matter, and the handout misses it. Jardiance and fasting together can turn the blood acid, even
      with a normal sugar. Take none for the three days before, or on the day, and restart once you're eating and
      drinking normally. Keep some starch in your meals, and keep taking atorvastatin. Vomiting, belly pain or fast
      breathing means the emergency room. Please say that back to me.
    actions:
      - Hold empagliflozin for 3 days before surgery
      - Give fasting instructions
      - Give return precautions
      - Send a note to the surgeon with the risk assessment and medicine plan
  - speak: I'll suggest that the office update its form and its handout. Your date stands.
    actions: [Discharge home]
    diagnosis: Low cardiac risk for low-risk surgery
    eos: true
