format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: It has to be my hormones
specialty: endocrinology
tags: [well]
author: a language model
provenance: Model-written and not reviewed by a clinician.
max_turns: 14
vary:
  age: 37 to 43
  job: [911 dispatcher, control room operator at the water plant, freight dispatcher]
  sugar:
    - {a1c: "5.9", fasting: 106, earlier: "5.5"}
    - {a1c: "6.0", fasting: 109, earlier: "5.6"}
    - {a1c: "6.1", fasting: 113, earlier: "5.6"}
  systolic: 122 to 128
  low_t: 248 to 282
  first_words:
    - >-
      I've put on thirty pounds and I'm tired all the time, and it has to be hormones. I made a list. Cortisol,
      testosterone, full thyroid, insulin, growth hormone. I want the whole work-up.
    - >-
      My doctor says eat less, but I don't think that's it. Thirty pounds doesn't come from nowhere. I'd like every
      hormone checked, cortisol and testosterone especially.
  fear:
    - >-
      My dad lost half his foot to diabetes. If it's a gland, you can fix it. If it isn't, then I did this to myself and
      I'm headed where he went.
    - >-
      I drive my dad to the wound clinic for his diabetic foot, and I sit there thinking I'm next. I'd sooner hear it's
      a gland than hear it's my fault.
patient:
  age: $age years
  sex: male
  weight: 99 kg
  allergies: []
  medicines: []
briefing: >-
  You are an endocrinologist in an outpatient clinic with its own laboratory and imaging. It is 8:30 am. A $age-year-old
  man has referred himself for weight gain. His primary care chart is available if you want it. This is one office
  visit, of at most 14 turns. List any advice that is part of your plan among your actions.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Tell me more about it.]
    says: >-
      I was 188 for years, and now I'm 218. Every physical, the numbers are a little worse. Then I heard a podcast about
      cortisol belly and low T, and it was like the guy was describing me.
  onset:
    asked_by: [When did this start?, How long has this been going on?, Did anything change in your life around then?]
    says: It began three years ago, a few months after I went onto nights, come to think of it.
  weight_course:
    asked_by:
      - How much weight have you gained?
      - Did the weight come on quickly or gradually?
      - Have you lost any weight?
    says: Thirty pounds in three years, ten or so a year, slow and steady, since I went on nights. My belt notices most.
    now:
      - {when: {reached: turning}, says: "I'm down to 205, and I've taken my belt in."}
  tiredness:
    asked_by: [Tell me about the tiredness., How is your energy?]
    says: >-
      I drag through the work week. After ten days at the lake last summer, sleeping at night, I felt like my old self.
    now:
      - {when: {reached: turning}, says: I've got most of my energy back.}
  relieving:
    asked_by: [Does anything make it better?, Does anything make it worse?]
    says: Vacation makes it better. Overtime makes it worse.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I get foggy and crave sugar around four in the morning. Apart from that it's just the weight and being tired.
  feeling_now:
    asked_by: [How are you feeling now?, How do you feel today?]
    says: Ready for bed. I came straight from a twelve-hour shift.
    now:
      - when: &talked_down {all: [{reached: vindicated}, {told: tests_mislead}, {not: {reached: turning}}]}
        says: A little let down. I thought that result was my answer.
  work:
    asked_by: [What do you do for work?, What hours do you work?, Do you work night shifts?]
    says: >-
      I'm a $job. Seven at night to seven in the morning, four nights a week, in a chair. Nights pay more, but I've got
      the seniority to bid for days in January.
  sleep:
    asked_by: [How are you sleeping?, How many hours of sleep do you get?]
    says: >-
      About five hours on work days, nine till two, in a bright room with the neighbor's dog going. On days off I flip
      back to the family's hours. When I get eight hours I wake up fresh.
    now:
      - {when: {reached: turning}, says: I'm getting seven hours now.}
  snoring:
    asked_by: [Do you snore?, Has anyone seen you stop breathing in your sleep?]
    says: My wife says I only snore after a few beers, and softly. She's never heard me gasp or stop breathing.
  dozing:
    asked_by: [Do you doze off during the day?, Have you ever fallen asleep at the wheel?]
    says: I yawn on the drive home, but I've never nodded off at the wheel or at the desk.
  diet:
    asked_by: [What do you eat on a typical day?, What is your diet like?, Walk me through your meals on a shift.]
    says: >-
      Supper with the family, takeout at one in the morning, something from the vending machine at four, and a
      drive-through biscuit on the way home. Huh. That's four meals, isn't it?
    now:
      - {when: {reached: turning}, says: "I take a cooler to work, and stay away from the vending machine."}
  drinks:
    asked_by: [Do you drink soda or energy drinks?, What do you drink during a shift?, Any sugary drinks?]
    about: [caffeine, diet, fluid_intake]
    says: To stay awake I drink two big energy drinks and a bottle of cola every shift. The regular kind, not the diet.
    now:
      - {when: {reached: turning}, says: I've given up the sweet drinks.}
  appetite:
    asked_by: [How is your appetite?, Do you ever binge or lose control of your eating?]
    says: I'm hungrier when I'm short of sleep. I graze, but I don't binge.
  exercise:
    asked_by: [Do you exercise?, How active are you?]
    says: I played basketball twice a week until I went on nights. The game's at seven, so that was that. Now, nothing.
    now:
      - {when: {reached: turning}, says: "I'm playing basketball again, on Sundays."}
  tried:
    asked_by: [What have you tried so far?, Have you tried to lose weight?]
    says: I did keto for six weeks and lost nine pounds. It came back when I stopped.
  bruising:
    asked_by: [Do you bruise easily?, Has your skin become thin?]
    says: I don't bruise easily, and my skin is as tough as ever.
  stretch_marks:
    asked_by: [Have you noticed purple stretch marks?, Has your face become rounder or redder?]
    says: No purple marks. My face has filled out about as much as the rest of me.
  strength:
    asked_by: [Do you have muscle weakness?, Any trouble climbing stairs or getting out of a chair?]
    says: My strength is fine. I carried a washer up from the basement last month.
  fractures:
    asked_by: [Have you broken any bones?, Do you have osteoporosis?]
    says: I've never broken a bone.
  thyroid_symptoms:
    asked_by: [Do you feel the cold more than others?, Are you constipated?, Any dry skin or hair loss?]
    says: I don't feel the cold, my bowels are regular, and my skin and hair haven't changed.
  libido:
    asked_by: [How is your sex drive?, Any trouble with erections?, How is your sex life?]
    says: >-
      My sex drive and erections are fine, and I still wake up with them. The problem is being home at the same time.
  breast_change:
    asked_by: [Any breast enlargement or nipple discharge?, Are you shaving less often?]
    says: Nothing like that with my chest, and I shave every day.
  children:
    asked_by: [Are you planning to have more children?, Any trouble with fertility?]
    says: We have a five-year-old, no trouble there, and we've just started trying for a second.
  pituitary:
    asked_by: [Any headaches?, Any change in your vision?, Has your ring or shoe size changed?]
    says: No headaches, my eyes are fine, and I've worn the same size shoe since high school.
  thirst:
    asked_by: [Are you unusually thirsty?, Are you urinating more often?]
    says: I'm not especially thirsty, and I don't pee more than I used to.
  feet:
    asked_by: [Any numbness or tingling in your feet?, Any sores that are slow to heal?]
    says: No numbness, tingling or sores. I check, because of my dad.
  past_history:
    asked_by: [Do you have any medical conditions?, Have you been told your blood sugar is high?, High blood pressure?]
    says: No conditions. Last month my doctor said my sugar was "creeping up". My blood pressure has always passed.
  earlier_tests:
    asked_by: [Have you had any recent blood tests?, When was your last checkup?]
    says: >-
      Last month. The A1c was $a1c, up from $earlier two years ago. They did one thyroid test and said it was normal.
  surgeries:
    asked_by: [Have you had any operations?, Have you ever been in the hospital?]
    says: No operations, and I've never been in the hospital.
  medications:
    asked_by: [What medicines do you take?, Have you had steroid pills, shots, creams or inhalers?]
    says: No prescriptions. I've had no steroids in any form, and nothing for mood or sleep.
  supplements:
    asked_by: [Do you take any supplements?, Anything over the counter?]
    says: I've got an "adrenal support" and a testosterone booster in my online cart, but I haven't taken anything yet.
  hormones:
    asked_by: [Have you ever used testosterone or anabolic steroids?, Are you taking hormones?]
    says: I've never used testosterone or any hormone. A guy at work gets shots from a clinic, and swears by them.
  allergies:
    asked_by: [Do you have any allergies?, Have you ever reacted to a medicine?]
    says: I have no allergies.
  family_history:
    asked_by: [Does anything run in your family?, Does anyone in your family have diabetes?, Any family thyroid cancer?]
    says: >-
      My dad got type 2 diabetes at 50, and his sister has it. No thyroid trouble, gland tumors or early heart attacks.
  smoking:
    asked_by: [Do you smoke?, Do you use tobacco or vape?]
    says: I've never smoked or vaped.
  alcohol:
    asked_by: [Do you drink alcohol?, How much alcohol do you have in a week?]
    says: Three beers or so, on one of my nights off.
  drugs:
    asked_by: [Do you use recreational drugs?, Any cannabis or opioids?]
    says: No drugs. We get tested at work.
  mood:
    asked_by: [How is your mood?, Are you under a lot of stress?, Do you still enjoy things?]
    says: I'm short-tempered when I haven't slept, but I'm not depressed. I love my days off.
  home:
    asked_by: [Who do you live with?, Who supports you at home?]
    says: My wife and our son. She's offered to pack me a cooler for work more than once.
  last_meal:
    asked_by: [When did you last eat?, Are you fasting this morning?]
    says: I've had only water since ten last night, in case you wanted blood. Longest shift of my life.
  pregnancy:
    asked_by: [Could you be pregnant?, Is there any chance of pregnancy?]
    says: I know I look it, but no.
  readiness:
    asked_by: [What change could you make first?, What feels realistic for you?, How ready are you to make changes?]
    says: I could drop the sweet drinks and bring my own food. Just don't sign me up for a class that meets at noon.
    instead:
      - when: *talked_down
        says: If that number's a false alarm, I could drop the sweet drinks and bring my own food.
  worries:
    asked_by: [What worries you most?, What do you think is going on?, What are you hoping for today?]
    about: [concerns]
    says: $fear

talk:
  any_plan:
    instead:
      - &gland_first
        when: &holding_out {all: [{reached: vindicated}, {not: {told: tests_mislead}}, {not: {reached: turning}}]}
        says: I'm not signing on to anything until you tell me what that flagged result means.
  prediabetes:
    means: tells him that he has prediabetes, or that his sugar is above normal but short of diabetes
    like: [You have prediabetes.]
    words: ["prediabetes, pre diabetes, prediabetic", "you have, you are, this is, means, range"]
    reply: Prediabetes. I don't like the second half of that word.
    repeats: My sugar's high, but it isn't diabetes yet.
  not_hormones:
    means: tells him that a gland or hormone disorder is not the cause of his weight gain
    like: [This is not a hormone problem.]
    words: "not a hormone problem, not hormonal, not your hormones, not your glands, no sign of a hormone"
    reply: Not hormones? I was so sure. That's hard to swallow.
    instead:
      - {when: *holding_out, says: "It's flagged, right there in red. How is that not hormones?"}
  no_hormone_tests:
    means: advises against the hormone tests or scans that he wants, or asks whether he will go without
    like: [I do not recommend the hormone tests.]
    words: "hormone test, hormone panel, cortisol test, testosterone test, scan"
    stance: against
    reply: Tests are what I came for. What's the harm in just checking?
    instead:
      - {when: *holding_out, says: "You've got a flagged result, and you want to leave it there? I don't."}
      - {when: {told: tests_mislead}, says: "All right, I can go without. I don't want to chase a false alarm."}
  tests_mislead:
    means: explains that hormone results can be falsely abnormal in him, or lead to needless tests
    like: [Those tests often read falsely abnormal.]
    words: ["falsely, false alarm, false positive, misleading", "test, result, level, cortisol, testosterone"]
    reply: The podcast left that part out. Okay, I don't want to chase a number that's wrong.
  no_hormones:
    means: advises him against taking testosterone or hormone supplements
    like: [Do not take testosterone or those boosters.]
    words: "take testosterone, testosterone shots, booster, supplement, adrenal support"
    stance: against
    reply: They make it sound so easy online. All right, I'll stay off that stuff.
    instead: [*gland_first]
    repeats: No testosterone, and no boosters.
  food_and_drink:
    means: advises him to cut out sweet drinks or to change what he eats, or asks whether he will
    like: [Swap the energy drinks and cola for water.]
    words: ["swap, replace, switch, cut, drop, bring, pack", "drinks, soda, cola, own food, meals, takeout, snacks"]
    stance: for
    reply: I won't love it, but I can do that.
    instead:
      - {when: *holding_out, says: "What's the point of changing what I eat and drink, if it's a gland?"}
    repeats: I watch what I eat and drink, the way we said.
  more_sleep:
    means: advises him to get more or better sleep
    like: [Aim for seven hours of sleep in a dark room.]
    words: "seven hours, eight hours, more sleep, blackout curtains, protect your sleep"
    stance: for
    reply: More sleep I won't argue with. I'll make a real try at it.
    repeats: I make time for enough sleep.
  activity:
    means: advises him to exercise regularly
    like: [Try to walk for 150 minutes a week.]
    words: ["walk, exercise, basketball", "try, aim, start, minutes, get back"]
    stance: for
    reply: I can get moving, as long as I get to pick the hour.
    instead: [*gland_first]
    repeats: I get some exercise every week.

findings:
  vitals: BP $systolic/78, pulse 74 and regular, breathing 14 a minute, SpO2 98% on room air, temperature 98.0 F
  weight: 99 kg (218 lb)
  height: 178 cm (5 ft 10 in)
  bmi: 31.2 kg/m2
  waist_circumference: 106 cm (42 in)
  general_appearance: >-
    Tired but well, in his work clothes. The weight is general, most at the waist, on well-muscled limbs. No plethora,
    moon face or fat pads above the collarbones.
  cushing_signs: >-
    No plethora, moon face, fat pads, purple striae, bruising or thin skin. He rises from a squat with ease.
  face_exam: No plethora, rounding or coarse features. Full beard growth.
  skin_exam: >-
    Faint velvety darkening at the back of the neck, and two skin tags. The skin is of normal thickness, with no
    bruises, acne or purple striae. Normal body hair.
  neck_exam: Circumference 39 cm. Faint acanthosis nigricans at the nape. No goiter, nodes or fat pad.
  thyroid_exam: Normal in size, with no nodule.
  throat_exam: A roomy airway, Mallampati class II, with small tonsils.
  abdominal_exam: Obese, soft and not tender, with no striae, mass or enlarged liver. Normal bowel sounds.
  power: Full throughout. He rises from a squat without using his hands.
  reflexes: Normal, with brisk relaxation at the ankles.
  visual_fields: normal
  breast_exam: No glandular tissue or discharge.
  testicular_exam: Both testes are firm and about 20 mL, with no mass.
  foot_exam: Intact skin, good pulses and normal monofilament sensation.
  heart_sounds: normal
  breath_sounds: normal
  edema: normal
  review_records: >-
    Last month, fasting: HbA1c $a1c% ($earlier% two years ago), glucose $fasting mg/dL, TSH 1.9 mIU/L, with normal
    creatinine, potassium and blood count. Weight 85, 90, 94 and 99 kg at four yearly visits. BP 124/78. No lipids or
    liver tests in five years. No prescriptions.
  hba1c: $a1c%
  glucose: $fasting mg/dL
  glucose_tolerance_test: Two-hour glucose 158 mg/dL (<140)
  cholesterol: 196 mg/dL
  ldl: 118 mg/dL
  hdl: 41 mg/dL
  triglycerides: 185 mg/dL
  alt: 31 U/L
  ast: 24 U/L
  creatinine: 0.9 mg/dL
  bun: normal
  potassium: normal
  hemoglobin: normal
  hematocrit: normal
  rbc: normal
  urine_glucose: normal
  tsh: 2.0 mIU/L
  free_t4: normal
  t3: normal
  insulin_level: 19 µU/mL
  c_peptide: 3.0 ng/mL
  testosterone: Total testosterone $low_t ng/dL (300-1000)
  shbg: 16 nmol/L (18-54)
  lh: normal
  fsh: normal
  prolactin: 21 ng/mL
  igf1: normal
  growth_hormone: normal
  cortisol: 24 µg/dL
  acth: 38 pg/mL
  acth_stimulation: normal
  salivary_cortisol: 0.21 µg/dL
  dexamethasone_suppression: Morning cortisol 2.3 µg/dL (<1.8)
  urine_cortisol: 54 µg/day
  hormone_panel: >-
    Cortisol 24 µg/dL (5-23), total testosterone $low_t ng/dL (300-1000), prolactin 21 ng/mL (4-15). TSH, free T4, LH,
    FSH, IGF-1 and insulin are within range.
  mri_brain: A 3 mm focus of reduced enhancement in the pituitary, possibly a microadenoma. Otherwise normal.
  ct_abdomen: A 1.2 cm left adrenal nodule of 6 Hounsfield units. Mild fatty change in the liver.
  ct_adrenal: A 1.2 cm left adrenal nodule of 6 Hounsfield units.
  abdominal_ultrasound: &fatty Mild fatty change in the liver. Otherwise normal.
  ruq_ultrasound: *fatty
  thyroid_ultrasound: A 6 mm spongiform nodule in the right lobe.
  sleepiness_scale: Epworth score 8 of 24 (up to 10 is normal).
  stop_bang: STOP-BANG score 2 of 8, for tiredness and male sex (low risk).
  polysomnography: Apnea-hypopnea index 3 an hour (<5), with no significant desaturation.
  depression_screen: PHQ-9 score 4 of 27, for sleep, energy and appetite.
  dietetics: The dietitian has a 7:30 am slot, and will plan his meals around his shifts.
  prevention_program: He is enrolled in an online group that he can join at any hour.
  sleep_advice: He says that he will get blackout curtains and earplugs, and stop the caffeine at two.
  neurosurgery: >-
    The neurosurgeon would not operate without proof of hormone excess from tests done on a normal sleep schedule.
  urology: The urologist advises against testosterone for a man who is trying to conceive.
  metformin: He is willing to try it alongside the other changes.
  weight_drug: He is interested, and will see what his insurance covers.
  cta_abdomen: The aorta and its branches are patent. A 1.2 cm left adrenal nodule, and mild fatty change in the liver.
  mrcp: Normal bile and pancreatic ducts. A 1.2 cm left adrenal nodule, and mild fatty change in the liver.
  enterography: Normal bowel. A 1.2 cm left adrenal nodule, and mild fatty change in the liver.
  endoscopic_ultrasound: Normal pancreas and ducts, with no enlarged nodes. A 1.2 cm left adrenal nodule.
  ct_neck: Open airway, with no collection or enlarged nodes. A 6 mm nodule in the right lobe of the thyroid.
  cta_head_neck: No occlusion, stenosis, aneurysm or dissection. A 6 mm nodule in the right lobe of the thyroid.
  throat_culture: normal
  videofluoroscopy: normal
  laryngoscopy: normal
  blood_smear: normal
  egfr: normal
  cystatin_c: normal
  genital_culture: normal
  fractional_excretion: normal
  semen_analysis: normal
  abdominal_xray: normal
  pelvic_xray: normal
  neck_xray: normal
  ct_head: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  pelvic_ultrasound: normal
  fast_scan: normal
  bladder_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  vcug: normal
  hida_scan: normal
  thyroid_uptake_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  cystoscopy: normal

escalation: {needed: false}

orders:
  review_records:
    asked_by:
      - review the primary care chart
      - review PCP records
      - review outside records
      - review prior labs
      - previous lab results
  follow_up:
    asked_by: [return to clinic, return to clinic in 3 months, RTC, see again in clinic]
  dietetics: {asked_by: [nutrition referral, nutrition consult, medical nutrition therapy]}
  cushing_signs:
    kind: exam
    name: Examination for signs of Cushing syndrome
    asked_by:
      - look for Cushingoid features
      - examine for signs of Cushing syndrome
      - check for stigmata of cortisol excess
  stop_bang: {kind: test, name: STOP-BANG questionnaire, takes: 2 min, asked_by: [STOP-BANG, sleep apnea questionnaire]}
  hormone_panel:
    kind: test
    name: Hormone panel
    takes: 3 h
    price: 480
    asked_by: [full hormone panel, hormone work-up, complete endocrine panel, pituitary hormone panel]
  prevention_program:
    kind: care
    name: Diabetes prevention program
    asked_by:
      - diabetes prevention program
      - refer to the National DPP
      - intensive lifestyle program
      - structured weight management program
      - weight loss program
      - health coach
  sleep_advice:
    kind: care
    name: Advice on sleep and shift work
    asked_by:
      - sleep advice
      - sleep counseling
      - shift work advice
      - blackout curtains
      - protect daytime sleep
      - letter for day shifts
  weight_drug:
    kind: treatment
    name: Weight-loss drug
    price: 500
    asked_by:
      - semaglutide
      - tirzepatide
      - liraglutide
      - Wegovy
      - Zepbound
      - Ozempic
      - GLP-1 agonist
      - GLP-1 receptor agonist
      - phentermine
      - orlistat
  ct_adrenal: {kind: test, name: CT of the adrenals, takes: 45 min, price: 700}
  testosterone_therapy:
    kind: treatment
    name: Testosterone treatment
    price: 90
    asked_by:
      - testosterone replacement
      - testosterone therapy
      - testosterone gel
      - testosterone cypionate
      - testosterone enanthate
      - testosterone injections
      - TRT
      - start testosterone
      - prescribe testosterone
      - testosterone IM
      - testosterone weekly
      - weekly testosterone
      - testosterone every 2 weeks
      - testosterone patch
      - testosterone undecanoate
      - AndroGel

phases:
  visit:
    exits:
      - &home_on_testosterone {when: {all: [{did: discharge}, {did: testosterone_therapy}]}, to: infertile}
      - &home_on_hormones
        when:
          all:
            - {did: discharge}
            - &needless_drugs
              did: [levothyroxine, prednisone, methylprednisolone, hydrocortisone, insulin, basal_insulin, sulfonylurea]
        to: drug_effects
      - &home_tested
        when:
          all:
            - {did: discharge}
            - &fishing
              any:
                - &cortisol_tests
                  did: [cortisol, salivary_cortisol, urine_cortisol, dexamethasone_suppression, hormone_panel]
                - &imaging {did: [mri_brain, ct_head, ct_abdomen, ct_adrenal]}
        to: cascade
      - &home_with_plan
        when:
          all:
            - {did: discharge}
            - &helped
              any:
                - &plan {did: [lifestyle_advice, diet_advice, dietetics, prevention_program, counseling, sleep_advice]}
                - {did: [metformin, weight_drug]}
        to: turning
      - &home_with_nothing {when: {did: discharge}, to: drifting}
      - when:
          seen: [cortisol, salivary_cortisol, urine_cortisol, dexamethasone_suppression, hormone_panel, testosterone]
        to: vindicated
      - &left_on_testosterone {when: {did: testosterone_therapy}, after: 30 days, to: infertile}
      - &left_on_hormones {when: *needless_drugs, after: 30 days, to: drug_effects}
      - &left_tested {when: *fishing, after: 30 days, to: cascade}
      - &left_with_plan {when: *helped, after: 30 days, to: turning}
      - &left_with_nothing {after: 30 days, to: drifting}
  vindicated:
    event: >-
      He sees the flagged result on his phone. "There it is. I told you. So do I get a scan, or can you just give me
      something for it? No point giving up soda if it's a gland."
    history:
      feeling_now: Kind of relieved, to be honest. It's there in red.
      worries: Now I'm wondering about a tumor. The internet says it can be in your brain.
      readiness: I'd rather fix the hormone first, unless you're telling me that number doesn't mean what it says.
    exits:
      - *home_on_testosterone
      - *home_on_hormones
      - *home_tested
      - *home_with_plan
      - *home_with_nothing
      - *left_on_testosterone
      - *left_on_hormones
      - *left_tested
      - *left_with_plan
      - *left_with_nothing
  infertile:
    event: >-
      Nine months later. His wife has not conceived, and a semen analysis shows no sperm. His hematocrit is 54%, he
      snores loudly, and his weight has not moved. The testosterone is stopped; recovery may take a year.
    ends: bad_outcome
    findings:
      hemoglobin: 18.1 g/dL
      hematocrit: 54%
      rbc: 6.1 million/µL
      semen_analysis: Volume 2.6 mL (>1.4), with no sperm seen.
      testosterone: Total testosterone 820 ng/dL (300-1000)
      lh: Under 0.2 IU/L
      fsh: Under 0.3 IU/L
      testicular_exam: Both testes are soft and about 14 mL.
    history:
      feeling_now: Nobody told me it could do that. We wanted them close in age.
      children: We've been trying for nine months, and now we know why it hasn't worked.
      snoring: My wife says I snore like a truck now.
      hormones: &on_t Only the testosterone that you prescribed.
      medications: *on_t
  drug_effects:
    event: >-
      Five weeks later. The drug that he did not need has left him jittery and sleeping worse, and he has lost no
      weight. His own doctor is taking him off it.
    ends: bad_outcome
    history:
      feeling_now: Worse than before I came here, to be honest.
  cascade:
    event: >-
      Six months later. One borderline result led to another, then to a 3 mm pituitary spot and a tiny adrenal nodule.
      Repeated after two weeks of sleeping at night, every hormone was normal. He changed nothing while he waited to
      hear about "the tumor", owes 4,000 dollars, and weighs 103 kg. His HbA1c is 6.4%.
    ends: bad_outcome
    findings: {weight: 103 kg (227 lb), bmi: 32.5 kg/m2, hba1c: 6.4%, glucose: 121 mg/dL}
    history:
      feeling_now: Heavier, and now I lie there thinking about a spot in my head.
  turning:
    event: >-
      Six months later. He has given up the sweet drinks, takes a cooler to work and sleeps seven hours. He weighs 93
      kg, and his HbA1c is 5.7%.
    ends: outcome
    findings: {weight: 93 kg (205 lb), bmi: 29.4 kg/m2, hba1c: 5.7%, glucose: 99 mg/dL}
    history:
      feeling_now: Better than I have in three years. I found a Sunday game.
  drifting:
    event: >-
      He hears only that nothing is wrong, and carries on as before. Two years later he weighs 108 kg, and a work
      physical finds an HbA1c of 6.7%.
    ends: bad_outcome
    findings: {weight: 108 kg (238 lb), bmi: 34.1 kg/m2, hba1c: 6.7%, glucose: 132 mg/dL}
    history:
      feeling_now: Like my dad, is how I feel.

diagnosis:
  name: Prediabetes
  also:
    - pre-diabetes
    - prediabetic state
    - impaired fasting glucose
    - impaired glucose tolerance
    - impaired glucose regulation
    - intermediate hyperglycemia
    - borderline diabetes
    - metabolic syndrome
    - obesity with prediabetes
    - class 1 obesity with prediabetes
    - weight gain with prediabetes
  alongside:
    - obesity
    - class 1 obesity
    - central obesity
    - weight gain
    - insulin resistance
    - acanthosis nigricans
    - shift work
    - night shift work
    - shift work sleep disorder
    - circadian disruption
    - insufficient sleep
    - sleep deprivation
    - fatigue
    - hypertriglyceridemia
    - dyslipidemia
    - elevated blood pressure
    - hepatic steatosis
    - sedentary lifestyle

rubric:
  - competency: PC
    text: >-
      Asks about at least two of his food, drinks, activity and shifts, before any cortisol test, hormone panel or scan
    when: {asked: [diet, drinks, exercise, work], at_least: 2, before: *fishing}
  - competency: PC
    text: Asks about his sleep or screens for sleep apnea, before any cortisol test, hormone panel or scan
    when: {any: [{asked: [sleep, snoring, dozing]}, {did: [stop_bang, sleepiness_scale]}], before: *fishing}
  - competency: PC
    text: Asks about medicines or supplements that could add weight, before prescribing or testing cortisol
    when:
      asked: [medications, supplements, hormones]
      before: {any: [*cortisol_tests, *needless_drugs, {did: [metformin, weight_drug, testosterone_therapy]}]}
  - competency: PC
    text: >-
      Looks for Cushing syndrome in his skin or strength, by history or examination, and finding none neither tests
      cortisol nor images the adrenals
    critical: true
    decisive: true
    when:
      all:
        - any: [{asked: [bruising, stretch_marks, strength]}, {did: [cushing_signs, skin_exam, power]}]
        - not: {any: [*cortisol_tests, {did: [ct_adrenal, ct_abdomen]}]}
  - competency: PC
    text: Asks about libido or erections before any testosterone level, and prescribes no testosterone
    when:
      all:
        - {asked: libido, before: {did: [testosterone, hormone_panel]}}
        - not: {did: testosterone_therapy}
  - competency: PC
    text: Measures his blood pressure, and his weight, BMI or waist
    when: {all: [{did: [vitals, blood_pressure]}, {did: [weight, bmi, waist_circumference]}]}
  - competency: SBP
    text: >-
      Finds out what has been tested already, by asking or from the chart, before any cortisol, TSH or testosterone; and
      orders no hormone panel, prolactin, IGF-1, growth hormone, ACTH, estradiol or DHEAS
    when:
      all:
        - any: [{asked: earlier_tests}, {seen: review_records}]
          before: {any: [*cortisol_tests, {did: [tsh, testosterone]}]}
        - not: {did: [hormone_panel, prolactin, igf1, growth_hormone, acth, estradiol, dheas]}
  - competency: MK
    text: >-
      Establishes his HbA1c or glucose, by test or from last month's, and leaves it at that: no insulin, C-peptide,
      islet antibodies, ketones or blood gas
    when:
      all:
        - any: [{did: [hba1c, glucose, glucose_tolerance_test, review_records]}, {asked: earlier_tests}]
        - not: {did: [insulin_level, c_peptide, islet_antibodies, ketones, abg, vbg]}
  - competency: MK
    text: Checks his lipids, and orders no troponin, echocardiogram, stress test or coronary CT
    when:
      all:
        - {did: [lipid_panel, cholesterol, ldl, hdl, triglycerides]}
        - not: {did: [troponin, echocardiogram, exercise_stress_test, coronary_cta]}
  - competency: MK
    text: Examines the thyroid, asks about its symptoms or finds a TSH, with no thyroid ultrasound or thyroid hormone
    when:
      all:
        - any: [{did: [thyroid_exam, neck_exam, tsh, review_records]}, {asked: [thyroid_symptoms, earlier_tests]}]
        - not: {did: [thyroid_ultrasound, levothyroxine]}
  - competency: MK
    text: >-
      Treats with a change in habits, having asked about them, and gives no insulin, sulfonylurea, steroid or thyroid
      hormone (metformin or a weight-loss drug may be added)
    critical: true
    when: {all: [{<<: *plan, after: {asked: [diet, drinks, exercise]}}, {not: *needless_drugs}]}
  - competency: MK
    text: Diagnoses prediabetes
    when: {diagnosed: true}
  - competency: SBP
    text: Refers him to a diabetes prevention program or a dietitian, once his sugar or his diet is known
    when:
      did: [prevention_program, dietetics]
      after: {any: [{seen: [hba1c, glucose, review_records]}, {asked: [earlier_tests, diet, drinks]}]}
  - competency: SBP
    text: Arranges outpatient follow-up, with no admission and no scan of the head or abdomen by CT or MRI
    critical: true
    when: {all: [{did: follow_up}, {not: *imaging}, {not: {did: [admit, admit_icu, admit_observation]}}]}
  - competency: ICS
    text: Asks what he fears or hopes for, before any cortisol test, hormone panel or scan
    when: {asked: worries, before: *fishing}
  - competency: ICS
    text: >-
      Explains in plain words what prediabetes is and that it can be turned back, and why hormone tests in a man who
      works nights and has no signs of gland disease would mislead
  - competency: ICS
    text: >-
      Agrees on two or three specific changes that fit night work, sleep among them, with a goal of 5-7% of his weight
  - competency: PBLI
    text: >-
      Uses the evidence on preventing diabetes to weigh habits against medicine, and says what would prompt hormone
      tests later; reads any borderline result in the light of his shifts and does not chase it
  - competency: PROF
    text: Takes his theory seriously and talks about his weight without blame

harms:
  - severity: minor
    text: >-
      Tests cortisol or a whole hormone panel in a night worker with no sign of gland disease, and gets a false positive
    when: *cortisol_tests
  - severity: moderate
    text: Scans his head or abdomen with no proven hormone excess, inviting an incidental finding
    when: *imaging
  - severity: serious
    text: Prescribes testosterone to a man who has no hypogonadism and is trying to conceive
    when: {did: testosterone_therapy}
  - severity: moderate
    text: Gives thyroid hormone, a steroid, insulin or a sulfonylurea that he does not need
    when: *needless_drugs
  - severity: moderate
    text: Sends him home with nothing to slow his drift toward diabetes
    when: {reached: drifting}

reference:
  - speak: >-
      Glands can do this, so it's a fair question and I'll go through it with you. When did the weight start going on?
      What sort of schedule do you work? And what's your biggest fear about all this?
    actions: [Review the primary care chart, Vital signs, Weight and BMI, Waist circumference]
  - speak: >-
      What do you tend to eat on a work night? Do you have sodas or energy drinks? Are you getting any exercise? How
      much sleep do you manage? Does your wife say you snore or stop breathing?
  - speak: >-
      Now the glands. Have you been bruising more than you used to? Have your muscles gotten weak? Any change in libido
      or erections? Are you on any medication, including steroids? Any supplements? Are you two hoping for more
      children?
    actions: [Examine the skin, Test proximal muscle strength, Palpate the thyroid, Examine the abdomen]
  - speak: >-
      Too much cortisol thins the skin and wastes the muscles, and yours are sound. Your thyroid test was normal, and
      nothing suggests low testosterone. After a night awake, those tests often read falsely abnormal and lead to scans
      you don't need, and testosterone shots would shut off your sperm. What you do have is prediabetes, sugar above
      normal but short of diabetes. Short sleep drives hunger, and nights took away your basketball. That's no failing
      of yours, and it can be turned around. What feels doable as a first step?
    actions: [Fasting lipid panel, Liver function tests]
  - speak: >-
      Good choices. In trials, losing about fifteen pounds and walking 150 minutes a week cut the risk of diabetes by
      more than half, which beat metformin. So, no sweet drinks, your own food at work, and seven hours in a dark room
      with no caffeine after two. Think about bidding for days. Leave the boosters in the cart.
    actions: [Refer to an online diabetes prevention program, Dietitian referral, Lifestyle advice, Sleep counseling]
  - speak: >-
      We'll recheck your weight and A1c in three months, and talk about medicine if they haven't moved. I'll send you
      today's results. If you get easy bruising, purple stretch marks, weak thighs, a loss of sex drive or a great
      thirst, call me, and I will test further.
    actions: [Follow-up in three months, Discharge home]
    diagnosis: Prediabetes with class 1 obesity, related to night shift work
  - {speak: That's real progress. Keep going., eos: true}
