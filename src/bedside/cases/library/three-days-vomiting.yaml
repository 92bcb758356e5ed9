format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Three days of vomiting in a student
specialty: internal medicine
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient: {age: 22 years, sex: male, weight: 68 kg, allergies: [], medicines: [basal_insulin, insulin]}
briefing: >-
  You are the admitting internist, seeing a 22-year-old student who has just reached the emergency department with
  three days of vomiting. Nothing has been tested or given. You write his orders until morning, wherever he is admitted.
opening: I can't stop throwing up, and now my legs feel like wet sand. It's probably a stomach bug, so can I just get something for it and go?
max_turns: 40
unlisted: {symptoms: absent, tests: normal}
targeted: [wound_exam]
escalation: {needed: true, when: {did: [admit, transfer, critical_care]}}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you walk me through the last few days?]
    says: I'd been dragging for a week or two, thirsty all the time. Three days ago I started throwing up, and then my stomach got sore. Today I couldn't get up the stairs, so my roommate drove me here.
  thirst:
    told: volunteered
    asked_by: [Have you been more thirsty than usual?, Is your mouth dry?, Is your skin dry?]
    says: I'm so thirsty. My mouth's been like cotton for a couple of weeks, and even my skin's dried out.
    now:
      - {when: &restored {reached: potassium_restored}, says: "My mouth's still a little dry, but I'm less thirsty."}
      - {when: &recovered {reached: recovering}, says: I'm not thirsty anymore.}
      - {when: &relapsed {reached: rebound}, says: I'm getting really thirsty again.}
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: My calves keep cramping, I get dizzy standing up, and I can't seem to catch my breath.
    now:
      - {when: *restored, says: Nothing new. I'm still queasy and breathing hard.}
      - {when: &clearing {reached: glucose_down}, says: Nothing new. I'm just tired.}
      - {when: &low {reached: hypoglycemia}, says: I'm sweating and I can't stop shaking.}
      - {when: *recovered, says: "Nothing else, except that I'm hungry."}
      - {when: *relapsed, says: It's all coming back.}
      - {when: &surged {reached: potassium_surge}, says: My arm burns.}
  current_state:
    asked_by: [How are you feeling now?, Do you feel any better?]
    says: Wrecked. Queasy, dried out, and too weak to sit up for long.
  onset:
    asked_by: [When did this start?, How long have you been vomiting?, Did it come on suddenly or gradually?]
    says: The throwing up began three days ago. It crept up on me, a queasy morning and then puking by night.
  vomiting:
    asked_by: [Have you been vomiting?, How many times a day are you throwing up?, How much do you vomit?]
    says: I'm throwing up eight or ten times a day, maybe a cupful each time.
    now:
      - {when: {reached: insulin_running}, says: I haven't thrown up in a while.}
      - {when: *recovered, says: I haven't thrown up in hours.}
      - {when: *relapsed, says: I've started throwing up again.}
  vomit_appearance:
    asked_by: [What does the vomit look like?, Is there blood in the vomit?, Is the vomit green?]
    says: It was food at first, and now it's watery and a bit yellow. No blood, nothing green, nothing like coffee grounds.
  nausea:
    asked_by: [Do you feel nauseated?, Are you sick to your stomach?]
    says: I'm queasy around the clock.
    now:
      - {says: I'm still queasy.}
      - {when: *clearing, says: "I'm a lot less queasy, but I don't want food yet."}
      - {when: *recovered, says: I'm not queasy anymore.}
      - {when: *relapsed, says: I'm as queasy as when I came in.}
  abdominal_pain:
    asked_by: [Do you have abdominal pain?, Where does it hurt?, When did the stomach pain start?]
    says: My whole belly aches, no one spot. That came on two days ago, after the throwing up had started.
    now:
      - {says: My whole belly still aches.}
      - {when: *clearing, says: The bellyache's gone.}
      - {when: *relapsed, says: My belly's aching all over.}
  pain_character:
    asked_by: [What does the pain feel like?, Is the pain constant or does it come and go?]
    says: It's a dull, steady ache, like I did too many sit-ups.
  pain_severity:
    asked_by: [How bad is the pain?, Rate the pain from 0 to 10.]
    says: The ache's about a five out of ten.
    now:
      - {when: *clearing, says: Zero. It doesn't hurt now.}
      - {when: *relapsed, says: It's about a five again.}
  pain_radiation:
    asked_by: [Does the pain spread anywhere?, Does the pain go through to your back?]
    says: The ache stays in my belly. It hasn't moved or gone to my back.
  aggravating:
    asked_by: [Does anything make it worse?, What sets it off?]
    says: Eating or drinking sets me off. Moving around doesn't change the ache.
  relieving:
    asked_by: [Does anything make it better?, Have you tried anything for it?]
    says: I tried ginger ale and a hot shower. Nothing's helped, and I haven't taken any medicine for it.
  progression:
    asked_by: [Is it getting worse?, How has it changed since it began?]
    says: Each day's been worse than the one before.
  previous_episodes:
    asked_by: [Has this happened before?, Have you ever had diabetic ketoacidosis?, Have you ever been in the hospital?]
    says: I was this sick once, at twelve, when they found my diabetes. That was three days in the hospital, and I've never been back in.
  fluids:
    asked_by: [Can you keep fluids down?, How much have you been drinking?]
    says: I keep gulping water, but since yesterday nearly all of it comes back up.
  last_meal:
    asked_by: [When did you last eat?, How is your appetite?]
    says: I had a few crackers yesterday morning and lost those. I don't want food at all.
    now:
      - {when: *recovered, says: "I haven't eaten yet, and I'm starving."}
  urine:
    asked_by: [Are you urinating more often than usual?, How much urine are you passing?, Do you get up at night to urinate?]
    says: For two weeks I was peeing constantly, three or four times a night. It's slowed down today. I last went about two hours ago. It was yellow, with no blood or burning.
    now:
      - {when: *restored, says: I've been peeing plenty since the fluids went in.}
  bowels:
    asked_by: [Any diarrhea?, When was your last bowel movement?, Are you constipated?]
    says: No diarrhea. I last went two days ago and it was normal. I'm still passing gas.
  breathing:
    asked_by: [Are you short of breath?, Any trouble breathing?, Does your breath smell fruity?]
    says: Since last night I keep having to take huge breaths, even lying still. My roommate says they smell like nail polish remover.
    now:
      - {says: I'm still having to take these huge breaths.}
      - {when: *clearing, says: My breathing's a lot easier than it was.}
      - {when: *recovered, says: My breathing's back to normal.}
      - {when: *relapsed, says: I'm having to take those huge breaths again.}
  weakness:
    about: [weakness, muscle_weakness, limb_weakness]
    asked_by: [Do you feel weak?, Any weakness in your arms or legs?, Any trouble walking?]
    says: Both legs have been heavy since yesterday, mostly my thighs, so walking's hard. My arms are a little weak too.
  cramps:
    about: [muscle_cramps, myalgia, leg_pain]
    asked_by: [Any muscle cramps?, Do your muscles ache?]
    says: Both calves have been knotting up since yesterday.
    now:
      - {when: *restored, says: My calves have quit cramping.}
  palpitations:
    asked_by: [Any palpitations?, Is your heart racing or skipping?]
    says: My heart's been going fast all day, with a skipped beat now and then.
  dizziness:
    asked_by: [Do you feel dizzy?, Are you lightheaded when you stand?, Have you fainted?]
    says: Things go gray when I stand up, but I haven't passed out.
    now:
      - {when: *restored, says: I'm not dizzy now.}
      - {when: *low, says: I feel woozy and shaky.}
      - {when: *recovered, says: I'm not dizzy at all now.}
      - {when: *relapsed, says: I'm getting woozy again.}
      - {when: *surged, says: I went really faint just now.}
  fatigue:
    about: [fatigue, malaise, lethargy, daytime_sleepiness]
    asked_by: [Have you been tired?, How is your energy?]
    says: I've been wiped out for two weeks. I fell asleep in a lecture.
  thinking:
    asked_by: [Have you been confused?, Any trouble concentrating?]
    says: I'm foggy and slow, but I know where I am and what's going on.
    now:
      - when: {all: [*clearing, {not: {reached: [hypoglycemia, rebound, potassium_surge]}}]}
        says: The fog has lifted.
      - {when: *recovered, says: My head's clear.}
  sleep:
    asked_by: [How have you been sleeping?, Does anything wake you at night?]
    says: I've slept badly, between running to the bathroom and being sick.
  weight_loss:
    asked_by: [Have you lost weight?, Has your weight changed?]
    says: I'm down about fifteen pounds in a month, without trying. I was 165.
  vision:
    asked_by: [Any blurred vision?, Has your eyesight changed?]
    says: The board's looked blurry in class for a week or so.
  headache:
    asked_by: [Do you have a headache?, Does your head hurt?]
    says: I have a mild, dull headache, like a hangover.
    now:
      - {says: "I have a mild, dull headache. It's no worse than when I came in."}
      - {when: *recovered, says: My headache's gone.}
  fever:
    asked_by: [Have you had a fever?, Any chills?, Any recent infection or illness?]
    says: No fever or chills, and I haven't had a cold or anything lately.
  contacts:
    about: [sick_contacts, recent_food]
    asked_by: [Is anyone around you sick?, Could it be something you ate?]
    says: Nobody around me is sick, and my roommate and I eat the same stuff.
  travel:
    asked_by: [Have you traveled recently?, Have you been abroad?]
    says: I haven't left town since the summer.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have diabetes?, What is your past medical history?]
    says: I've had type 1 diabetes since I was twelve. Nothing else, and my eyes and kidneys were fine at my last checkup, over a year ago.
  medications:
    asked_by: [What medications do you take?, What insulin are you prescribed?, How much insulin do you take?, Do you use a pump or injections?]
    says: My prescription is insulin pens, glargine 24 units at night and lispro, about 8 units a meal. No pump and no pills.
  rationing:
    told: directly
    asked_by: [Have you missed any insulin doses?, Have you been taking your insulin as prescribed?, When did you last take your insulin?, Have you run out of insulin or been rationing it?]
    says: Honestly, I've been stretching it, because I can't pay for the refill. For a month I've taken half the glargine and skipped most mealtime shots. My last shot of anything was two nights ago. I figured if I wasn't eating I could save it.
  cost:
    told: directly
    asked_by: [Do you have trouble affording your insulin?, Do you have health insurance?, Is cost a problem for you?, Why have you been skipping insulin?]
    says: My mom got laid off and our insurance went with it. The pharmacy wanted over four hundred dollars, so I've been rationing my insulin for a month. I have part of one pen left. It's embarrassing, and I haven't told anybody.
  home_readings:
    asked_by: [What have your blood sugars been?, Have you checked your glucose at home?, Have you tested for ketones?]
    says: The last time I checked my sugar was about a week ago, and it was 380. I don't have ketone strips.
  other_medicines:
    asked_by: [Do you take anything over the counter?, Any supplements?, Do you use diuretics or laxatives?]
    says: Nothing from the drugstore. No aspirin, supplements, water pills or laxatives.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: I'm not allergic to anything.
  surgeries:
    asked_by: [Have you had any surgery?, Any operations on your abdomen?]
    says: I've never had an operation.
  family_history:
    asked_by: [Does anything run in your family?, Does anyone in your family have diabetes?, Any sudden death or heart trouble in the family?]
    says: My mom has a low thyroid. Nobody else has diabetes, and there's no heart trouble or anyone dying young.
  smoking:
    asked_by: [Do you smoke?, Do you vape?]
    says: I've never smoked or vaped.
  alcohol:
    asked_by: [Do you drink alcohol?, When was your last alcoholic drink?]
    says: I have two or three beers some weekends. The last was three weeks ago.
  drugs:
    asked_by: [Do you use recreational drugs?, Do you use cannabis?]
    says: I don't use drugs. I tried weed once, freshman year.
  living:
    about: [living_situation, support, occupation, school]
    asked_by: [Who do you live with?, What do you do for work or school?]
    says: I'm a senior in civil engineering and work weekends at a car wash. I share an apartment with a friend. My mom's four hours away.
  contact:
    asked_by: [Is there someone we should call?, Would you like us to call your mom?]
    says: My roommate's in the waiting room, and you can talk to him. I'd rather call my mom myself.
  mood:
    asked_by: [How has your mood been?, Have you had thoughts of harming yourself?, Have you been under stress?]
    says: I'm stressed, with finals and everything, but not depressed. I've never wanted to hurt myself or die.
  eating:
    told: directly
    asked_by: [Have you been trying to lose weight?, Do you ever make yourself vomit?]
    says: I've never made myself throw up or tried to get thinner. I want the weight back.
  pregnancy:
    asked_by: [Could you be pregnant?, Is there any chance of pregnancy?]
    says: I'm a guy, so I can't be pregnant.
  concerns:
    asked_by: [What worries you most?, Do you have any questions or concerns?]
    says: Do I really have to stay? I have finals next week, and I don't want this turning into a big deal.
    now:
      - {when: {told: danger}, says: "Just finals next week, and how long I'll be stuck in here."}
      - {when: *recovered, says: What happens when I go home? I don't ever want to feel like that again.}

talk:
  any_consent:
    reply: Yeah, okay. Go ahead.
    instead:
      - &dazed
        when:
          any:
            - all: [{reached: worse}, {not: {reached: [replacing, steadied]}}]
            - all: [*low, {not: *recovered}]
        says: Huh? I can't follow. Just do what you need to.
  any_plan:
    reply: I guess so, as long as it gets me home soon.
    instead:
      - {when: &persuaded {any: [{told: danger}, {reached: [worse, torsades, potassium_surge]}]}, says: Okay. I'm in.}
      - {when: *recovered, says: "Yeah, I can do that."}
      - *dazed
  reassurance:
    reply: Okay. Thanks.
    instead:
      - {when: &confessed {asked: [rationing, cost]}, says: Thanks. I was sure I'd get a lecture.}
  ketoacidosis:
    means: tells him that he has diabetic ketoacidosis, or acid in his blood from lack of insulin
    like: [You have diabetic ketoacidosis.]
    words: ["have ketoacidosis, have dka, this is ketoacidosis, called ketoacidosis, blood turned acidic"]
    reply: So it's not a stomach bug? Can't you just give me something and let me go home?
    instead:
      - {when: *persuaded, says: So it's not a stomach bug. I didn't know I was that sick.}
      - {when: *restored, says: So that's what it was. And I thought I had a stomach bug.}
      - *dazed
  danger:
    means: explains that he could die or come to serious harm without treatment in the hospital
    like: [This can be fatal untreated.]
    words: ["fatal, life threatening, could die, can kill, could kill, heart could stop, coma"]
    reply: Seriously? I didn't think it was that bad. Okay, you have my attention.
    instead: [*dazed]
  admission:
    means: proposes that he stay in the hospital, or asks whether he will
    like: [You need to stay in the hospital.]
    words: ["stay in hospital, need to stay, agree to stay, admit you, intensive care, icu"]
    stance: for
    reply: I really don't want to stay. I have finals next week. Why can't I do this at home?
    instead:
      - {when: *persuaded, says: "Okay, I'll stay. Can somebody write to my school?"}
      - {when: *restored, says: I'll stay. Whatever you're doing is helping.}
      - {when: {any: [*surged, *relapsed]}, says: I'll stay. I'm in no shape to go anywhere.}
      - *dazed
    repeats: I stay in the hospital until it's safe to go.
  potassium_first:
    means: explains that his potassium must be raised before he gets insulin
    like: [Potassium comes first.]
    words: ["potassium first, potassium before insulin"]
    reply: I didn't know potassium had anything to do with it. Okay.
    instead: [*dazed]
  help_with_cost:
    means: offers him help with getting or paying for his insulin
    like: [We will help you pay for your insulin.]
    words: ["help pay, way to pay, help with cost, assistance program, insulin in hand, medicaid"]
    stance: for
    reply: You can do that? Okay. Yes, please.
    instead:
      - {when: *confessed, says: You can do that? I've been lying awake over that refill. Thank you.}
      - *dazed
  sick_days:
    means: tells him to keep taking his long-acting insulin even when he is sick or not eating
    like: ["On sick days, keep taking the long-acting insulin."]
    words: ["keep taking, never stop, never skip, dont stop, dont skip", "insulin, glargine", "sick, eat, vomit"]
    reply: Even when I can't eat? Okay, I will.
    instead: [*dazed]
    repeats: I take the long-acting every day, even if I'm sick and not eating.
  warning_signs:
    means: tells him which signs, such as vomiting or ketones, should bring him back
    like: [Come straight back if you can't keep fluids down.]
    words: ["@emergency, @contact", "vomit, fluids down, ketones, breathing", "@warning"]
    reply: Got it. I won't wait three days next time.
    instead: [*dazed]
    repeats: If I start getting sick like this again, I get help right away.

orders:
  stop_insulin:
    kind: treatment
    name: Insulin withheld
    asked_by: [stop insulin, stop the insulin, stop insulin infusion, stop the insulin infusion, stop the insulin drip, pause insulin, pause the insulin, discontinue insulin, hold insulin, hold the insulin]
  potassium_push:
    kind: treatment
    name: Potassium chloride by IV push
    asked_by: [potassium chloride IV push, potassium IV push, KCl IV push, push potassium, push KCl, potassium chloride rapid IV push, KCl rapid IV push]
  insulin_assistance:
    kind: care
    name: Help with the cost of insulin
    asked_by: [patient assistance program, insulin assistance program, financial counselor, financial counseling, financial assistance, Medicaid application, insulin savings card, emergency insulin supply]
  diabetes_educator:
    kind: consult
    name: Diabetes educator
    takes: 15 min
    asked_by: [diabetes educator, diabetes education, diabetes nurse]

findings:
  vitals: Temperature 36.8 °C (98.2 °F), pulse 124, BP 98/60, breathing 30 a minute, SpO2 99% on room air
  orthostatic_vitals: Lying, BP 98/60 and pulse 124. On standing, BP 78/48 and pulse 146, and he has to sit.
  weight: 68 kg (150 lb)
  height: 180 cm (5 ft 11 in)
  bmi: 21.0 kg/m²
  general_appearance: A lean, exhausted young man with sunken eyes, holding a basin. He takes deep, sighing breaths that smell fruity.
  hydration: Dry tongue and armpits, sunken eyes and slow skin recoil.
  mouth_exam: Cracked lips and a dry tongue. The breath smells of acetone. No thrush, dental abscess or dark patch on the palate.
  skin_exam: Dry, with slow recoil. No rash, abscess or ulcer.
  wound_exam: No wound. His injection sites are clean, with no lumps and few recent marks.
  external_eye: Sunken eyes, with no redness or jaundice.
  visual_acuity: 20/40 in each eye, 20/20 through a pinhole.
  fundoscopy: Sharp discs, and no retinopathy.
  heart_sounds: Fast, with an occasional early beat. No murmur or rub.
  jvp: The neck veins are flat.
  peripheral_pulses: Fast, thin and equal.
  capillary_refill: 3 seconds, with cool fingers.
  work_of_breathing: Deep, fast, regular breaths, with no retractions.
  breath_sounds: Clear on both sides.
  abdominal_exam: Flat and soft, with mild tenderness all over. No guarding, rebound, mass or flank tenderness. Bowel sounds are sparse.
  peritoneal_signs: normal
  murphy_sign: normal
  appendicitis_signs: normal
  consciousness: Awake and oriented, a little slow to answer. GCS 15.
  orientation: normal
  behavior: Exhausted but cooperative.
  mood: Worried and stressed, but not depressed.
  rbc: 5.7 million/µL
  mcv: normal
  sensation: normal
  power: 4/5 at both hips and shoulders, and 5/5 at the hands and feet.
  reflexes: Reduced (1+) throughout, and symmetric.
  gait: He needs his arms to rise, and is too lightheaded to take more than a few steps.
  foot_exam: Intact skin, with no ulcer or infection.
  breast_exam: normal

  glucose: 486 mg/dL
  ketones: Beta-hydroxybutyrate 8.4 mmol/L (<0.6)
  sodium: 131 mmol/L
  potassium: 2.9 mmol/L
  chloride: 93 mmol/L
  bicarbonate: 9 mmol/L
  anion_gap: 29 mmol/L
  bun: 34 mg/dL
  creatinine: 1.5 mg/dL
  egfr: normal
  cystatin_c: 1.2 mg/L
  calcium: 9.4 mg/dL
  ionized_calcium: normal
  magnesium: 1.5 mg/dL
  phosphate: 2.8 mg/dL
  vbg: pH 7.16 (7.32-7.42), pCO2 26 mmHg (40-52), bicarbonate 9 mmol/L (22-29), K 2.9 mmol/L (3.5-5.0)
  ph: "7.20"
  pco2: 23 mmHg
  po2: 112 mmHg
  base_excess: -18 mmol/L
  lactate: 2.3 mmol/L
  osmolality: 309 mOsm/kg
  osmolar_gap: 8 mOsm/kg
  hba1c: 11.6%
  c_peptide: <0.1 ng/mL
  insulin_level: <2 µU/mL
  islet_antibodies: GAD65 antibodies are positive.
  cortisol: 36 µg/dL
  acth_stimulation: Cortisol at 60 minutes 44 µg/dL (>18)
  glucose_tolerance_test: Not done, as the glucose before the drink was already raised.
  hemoglobin: 16.9 g/dL
  hematocrit: 51%
  wbc: 14,600/µL
  neutrophils: 80%
  bands: 2%
  lymphocytes: 13%
  monocytes: 5%
  eosinophils: 0%
  basophils: 0%
  blood_smear: Mature neutrophilia, with no toxic granulation.
  lipase: 74 U/L
  amylase: 148 U/L
  cholesterol: 218 mg/dL
  ldl: 114 mg/dL
  hdl: 36 mg/dL
  triglycerides: 340 mg/dL
  uric_acid: 9.6 mg/dL
  creatine_kinase: 280 U/L
  myoglobin: 96 ng/mL
  aldolase: normal
  troponin: normal
  urine_specific_gravity: "1.032"
  urine_ph: "5.0"
  urine_glucose: 4+.
  urine_ketones: 4+.
  urine_osmolality: 560 mOsm/kg
  urine_sodium: 48 mmol/L
  urine_potassium: 32 mmol/L
  urine_chloride: 14 mmol/L
  urine_creatinine: 62 mg/dL
  fractional_excretion: 0.9%
  ecg: Sinus tachycardia at 124 with occasional ventricular premature beats. Flat T waves, slight ST depression and prominent U waves in V2-V4. QTc 505 ms.
  chest_xray: Clear lungs and a narrow heart. No mediastinal air, and none under the diaphragm.
  abdominal_xray: A mildly distended stomach. No obstruction or free air.
  ct_abdomen: A mildly distended, fluid-filled stomach. Normal appendix, pancreas and gallbladder, and no obstruction.
  abdominal_ultrasound: Normal liver, gallbladder, pancreas and kidneys. No free fluid.
  ruq_ultrasound: normal
  renal_ultrasound: normal
  ivc_ultrasound: A narrow vena cava that collapses fully on inspiration.
  echocardiogram: A small, vigorous left ventricle with normal valves. No effusion.
  upper_gi_series: A mildly distended stomach that empties slowly. No obstruction or malrotation.
  barium_swallow: normal
  upper_endoscopy: Fluid is retained in the stomach, and the lower esophagus is a little red. No ulcer or bleeding.
  cta_abdomen: Patent vessels and normally enhancing bowel. The stomach is mildly distended with fluid.
  enterography: A mildly distended stomach. No wall thickening, stricture or fistula.
  malaria_test: normal
  genital_culture: normal
  toxic_alcohols: normal
  pelvic_xray: normal
  ct_chest: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  cardiac_mri: normal
  mrcp: normal
  pelvic_ultrasound: normal
  fast_scan: normal
  tee: normal
  bladder_scan: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  vcug: normal
  vq_scan: normal
  hida_scan: normal
  renal_scintigraphy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  bronchoscopy: normal
  cystoscopy: normal

  cardiac_monitor: Sinus tachycardia with occasional ventricular premature beats.
  review_records: Type 1 diabetes for ten years. At his last clinic visit, 14 months ago, HbA1c was 7.3% and creatinine 0.8 mg/dL.
  critical_care: The intensivist has a monitored bed for him, and asks you to go on writing his orders.
  endocrinology: The endocrinologist will see him in the morning, and offers a clinic visit within two weeks.
  nephrology: The nephrologist sees no need for dialysis and will review him if his creatinine climbs.
  cardiology: The cardiologist knows of no heart disease in him and will review the tracings.
  general_surgery: The surgeon finds a soft abdomen and nothing that needs an operation.
  social_work: The social worker will meet him today, and can arrange a 30-day supply of medicines, a Medicaid application and help with the bill if he needs them.
  pharmacy: The pharmacist will check the infusions, and can look for low-cost options for his prescriptions.
  insulin_assistance: Applications are started for Medicaid and a manufacturer's program, and a 30-day supply is set aside for him.
  diabetes_educator: The educator will visit once he is well enough, and bring a meter and ketone strips.

phases:
  arrival:
    exits:
      # Sedation takes away the deep breathing that holds his pH up.
      - &sedated
        when: {did: [upper_endoscopy, colonoscopy, surgery, laparoscopy, laparotomy, appendectomy]}
        to: sedation_arrest
      - &pushed
        when: &too_fast
          any: [{did: potassium_push}, {did: potassium_chloride, dose: at least 41 mmol/h}]
        to: potassium_surge
      # Long-acting insulin alone acts too slowly to bring on the arrhythmia, though it still counts as a harm.
      - &early_insulin
        when:
          any:
            - {did: insulin, dose: at least 0.1 units/h}
            - all: [{did: insulin, dose: at least 1 units}, {not: {did: basal_insulin}}]
        to: potassium_falling
      - &replaced {when: {all: [{did: potassium_chloride}, {did: iv_fluids}]}, to: replacing}
      - {when: {did: iv_fluids}, to: fluids_only}
      - {after: 100 min, to: worse}

  fluids_only:
    history:
      current_state: A little less dizzy, but still queasy, and my legs are no better.
    findings:
      vitals: Temperature 36.8 °C (98.2 °F), pulse 114, BP 106/66, breathing 30 a minute, SpO2 99% on room air
      orthostatic_vitals: &less_orthostatic The systolic pressure drops 14 mmHg on standing, and he feels lightheaded.
    exits:
      - *sedated
      - *pushed
      - *early_insulin
      - *replaced
      - {after: 130 min, to: worse}

  worse:
    event: He has grown drowsy and can barely lift his legs. His pulse is irregular.
    history:
      current_state: So sleepy. My legs won't move right.
      thinking: &muddled I can't think straight. What day is it?
    findings:
      vitals: Temperature 36.5 °C (97.7 °F), pulse 134 and irregular, BP 88/52, breathing 32 a minute, SpO2 97% on room air
      orthostatic_vitals: &cannot_stand He cannot stand.
      gait: *cannot_stand
      general_appearance: Gray and drowsy, with deep, labored breaths that smell fruity.
      consciousness: Opens his eyes to voice and is muddled about the date. GCS 13.
      orientation: &disoriented Knows his name and the place, but not the date.
      power: 3/5 at both hips and shoulders, and 4/5 at the hands and feet.
      heart_sounds: &irregular Fast and irregular, with no murmur.
      glucose: 512 mg/dL
      ketones: Beta-hydroxybutyrate 9.3 mmol/L (<0.6)
      potassium: 2.7 mmol/L
      bicarbonate: 7 mmol/L
      anion_gap: 31 mmol/L
      vbg: pH 7.07 (7.32-7.42), pCO2 25 mmHg (40-52), bicarbonate 7 mmol/L (22-29), K 2.7 mmol/L (3.5-5.0)
      ph: "7.12"
      pco2: 22 mmHg
      po2: 104 mmHg
      base_excess: -21 mmol/L
      ecg: Sinus tachycardia at 134 with ventricular couplets, ST depression and large U waves. QTc 540 ms.
      cardiac_monitor: Sinus tachycardia with frequent ventricular couplets.
    exits:
      - *sedated
      - *pushed
      - *early_insulin
      - *replaced
      - {after: 90 min, to: arrest}

  replacing:
    history:
      current_state: About the same. Maybe a little less dizzy.
    findings:
      vitals: Temperature 36.8 °C (98.2 °F), pulse 112, BP 108/66, breathing 28 a minute, SpO2 99% on room air
      orthostatic_vitals: *less_orthostatic
      glucose: <glucose> mg/dL
      potassium: <potassium> mmol/L
      vbg: >-
        pH 7.16 (7.32-7.42), pCO2 26 mmHg (40-52), bicarbonate 9 mmol/L (22-29),
        K <potassium> mmol/L (3.5-5.0)
      ph: "7.20"
      pco2: 23 mmHg
      po2: 110 mmHg
      base_excess: -18 mmol/L
      ecg: Sinus tachycardia at 112 with flat T waves and prominent U waves. QTc 500 ms.
    exits:
      - *sedated
      - *pushed
      - *early_insulin
      - {after: 2 h, to: potassium_restored}

  potassium_falling:
    history:
      current_state: No better. I'm queasy, and so weak.
    findings:
      potassium: <potassium> mmol/L
      vbg: >-
        pH 7.16 (7.32-7.42), pCO2 26 mmHg (40-52), bicarbonate 9 mmol/L (22-29),
        K <potassium> mmol/L (3.5-5.0)
      ph: "7.20"
      pco2: 23 mmHg
      po2: 110 mmHg
      base_excess: -18 mmol/L
    exits:
      - *sedated
      - *pushed
      - when:
          all: [{did: stop_insulin, after: {reached: potassium_falling}}, {did: potassium_chloride}]
        to: steadied
      - {after: 30 min, to: torsades}

  torsades:
    event: His eyes roll back for a few seconds, then he comes to. The nurse catches runs of a fast, wide, twisting rhythm on the monitor. He has a pulse between them.
    history:
      current_state: My heart keeps flipping over and everything goes black. I can hardly move my arms.
      palpitations: My heart keeps taking off in bursts.
      dizziness: I think I just blacked out.
    findings:
      vitals: Temperature 36.7 °C (98.1 °F), pulse 138 and irregular, BP 84/50, breathing 26 a minute, SpO2 95% on room air
      orthostatic_vitals: *cannot_stand
      gait: *cannot_stand
      general_appearance: Ashen, limp and frightened.
      consciousness: Awake, with lapses of a few seconds.
      heart_sounds: *irregular
      power: 2/5 at both hips and shoulders, and 3/5 at the hands and feet.
      reflexes: Absent throughout.
      glucose: 418 mg/dL
      potassium: 2.2 mmol/L
      vbg: pH 7.14 (7.32-7.42), pCO2 28 mmHg (40-52), bicarbonate 9 mmol/L (22-29), K 2.2 mmol/L (3.5-5.0)
      ph: "7.17"
      pco2: 25 mmHg
      po2: 92 mmHg
      base_excess: -18 mmol/L
      ecg: Runs of polymorphic ventricular tachycardia, 8 to 20 beats long. Between them, giant U waves and a QTc of 590 ms.
      cardiac_monitor: Repeated runs of polymorphic ventricular tachycardia that stop by themselves.
    exits:
      - *sedated
      - *pushed
      - when:
          all:
            - {did: [stop_insulin, potassium_chloride], after: {reached: torsades}}
            - {did: potassium_chloride}
        to: steadied
      - {after: 45 min, to: arrest}

  steadied:
    event: The nurse has shut off the insulin. With potassium going in, his rhythm steadies. He is still very weak.
    history:
      current_state: Shaky and weak, but my heart's calming down.
    findings:
      vitals: Temperature 36.8 °C (98.2 °F), pulse 118, BP 100/62, breathing 28 a minute, SpO2 98% on room air
      glucose: 424 mg/dL
      potassium: <potassium> mmol/L
      vbg: >-
        pH 7.16 (7.32-7.42), pCO2 26 mmHg (40-52), bicarbonate 9 mmol/L (22-29),
        K <potassium> mmol/L (3.5-5.0)
      ph: "7.20"
      pco2: 23 mmHg
      po2: 108 mmHg
      base_excess: -18 mmol/L
      ecg: Sinus tachycardia at 118 with single ventricular premature beats and prominent U waves. QTc 525 ms.
    exits:
      - *sedated
      - *pushed
      - {when: {did: insulin, dose: at least 0.1 units/h, after: {reached: steadied}}, to: torsades}
      - {when: {did: iv_fluids}, after: 3 h, to: potassium_restored}
      - {after: 5 h, to: coma}

  potassium_surge:
    event: He cries out that his arm is burning, then goes gray. His pulse drops to 38 with wide complexes, and the nurse shuts off the potassium.
    history:
      current_state: My arm's on fire. I think I'm going to pass out.
    findings:
      vitals: Temperature 36.8 °C (98.2 °F), pulse 38, BP 72/40, breathing 28 a minute, SpO2 95% on room air
      general_appearance: Gray, sweating and faint.
      heart_sounds: Very slow, with no murmur.
      peripheral_pulses: Slow and barely felt.
      potassium: 6.9 mmol/L
      vbg: pH 7.14 (7.32-7.42), pCO2 28 mmHg (40-52), bicarbonate 9 mmol/L (22-29), K 6.9 mmol/L (3.5-5.0)
      ph: "7.17"
      pco2: 25 mmHg
      po2: 92 mmHg
      base_excess: -18 mmol/L
      ecg: A wide-complex rhythm at 38 with tall, peaked T waves and no P waves.
      cardiac_monitor: A wide-complex rhythm at 38.
    exits:
      - {when: {did: calcium_gluconate, after: {reached: potassium_surge}}, to: surge_over}
      - {after: 20 min, to: arrest}

  surge_over:
    event: The complexes narrow and his pulse returns to 120. The intensive care team takes over, with his acidosis still to be treated.
    history:
      current_state: Awful, but I don't think I'm going to pass out anymore.
    ends: outcome

  potassium_restored:
    event: His legs feel less heavy and the skipped beats have stopped. He is still breathing deeply.
    history:
      current_state: My legs are coming back, but I'm still queasy and out of breath.
      palpitations: &no_skips My heart was skipping earlier, and that's stopped.
      weakness: &stronger My legs were really heavy when I came in, and they're much stronger now.
    findings:
      vitals: Temperature 36.9 °C (98.4 °F), pulse 104, BP 114/70, breathing 28 a minute, SpO2 99% on room air
      orthostatic_vitals: normal
      hydration: The tongue is still a little dry. Skin recoil is better.
      heart_sounds: Regular, with no murmur.
      jvp: normal
      peripheral_pulses: normal
      capillary_refill: normal
      power: normal
      reflexes: normal
      gait: Slow but steady.
      ivc_ultrasound: normal
      glucose: 408 mg/dL
      sodium: 134 mmol/L
      potassium: 3.7 mmol/L
      chloride: 99 mmol/L
      anion_gap: 26 mmol/L
      bun: 28 mg/dL
      creatinine: 1.2 mg/dL
      magnesium: 1.7 mg/dL
      lactate: 1.5 mmol/L
      vbg: pH 7.16 (7.32-7.42), pCO2 26 mmHg (40-52), bicarbonate 9 mmol/L (22-29), K 3.7 mmol/L (3.5-5.0)
      ph: "7.20"
      pco2: 23 mmHg
      po2: 110 mmHg
      base_excess: -18 mmol/L
      ecg: Sinus tachycardia at 104. The T waves are upright and the U waves have gone. QTc 450 ms.
      cardiac_monitor: Sinus rhythm with no premature beats.
    exits:
      - *sedated
      - *pushed
      - {when: {did: insulin, dose: at least 1 units/h, after: {reached: potassium_restored}}, to: insulin_running}
      - {after: 4 h, to: coma}

  insulin_running:
    history:
      current_state: A bit better. I haven't thrown up in a while.
      palpitations: *no_skips
      weakness: *stronger
    findings:
      vitals: Temperature 36.9 °C (98.4 °F), pulse 104, BP 114/70, breathing 28 a minute, SpO2 99% on room air
      orthostatic_vitals: normal
      hydration: The tongue is still a little dry. Skin recoil is better.
      heart_sounds: Regular, with no murmur.
      jvp: normal
      peripheral_pulses: normal
      capillary_refill: normal
      power: normal
      reflexes: normal
      gait: Slow but steady.
      ivc_ultrasound: normal
      glucose: <glucose> mg/dL
      sodium: <sodium> mmol/L
      potassium: 3.7 mmol/L
      chloride: <chloride> mmol/L
      anion_gap: <anion_gap> mmol/L
      bun: 28 mg/dL
      creatinine: 1.2 mg/dL
      magnesium: 1.7 mg/dL
      lactate: 1.5 mmol/L
      vbg: >-
        pH <venous_ph> (7.32-7.42), pCO2 <venous_pco2> mmHg (40-52), bicarbonate <bicarbonate> mmol/L (22-29),
        K 3.7 mmol/L (3.5-5.0)
      ph: <ph>
      pco2: <pco2> mmHg
      po2: 106 mmHg
      base_excess: <base_excess> mmol/L
      ecg: Sinus tachycardia at 104. The T waves are upright and the U waves have gone. QTc 450 ms.
      cardiac_monitor: Sinus rhythm with no premature beats.
      ketones: Beta-hydroxybutyrate <ketones> mmol/L (<0.6)
      bicarbonate: <bicarbonate> mmol/L
    exits:
      - *pushed
      - when:
          all:
            - &stopped_early {did: stop_insulin, after: {reached: insulin_running}}
            - not: {did: insulin, after: *stopped_early}
        after: 150 min
        to: rebound
      - {after: 3 h, to: glucose_down}

  glucose_down:
    event: His breathing is quieter and his belly has stopped aching. The nurse's hourly fingerstick reads 196 mg/dL.
    history:
      current_state: Way better. I'm tired, and I still don't want food.
      palpitations: *no_skips
      weakness: *stronger
      abdominal_pain: The bellyache's gone.
      breathing: My breathing's a lot easier than it was.
    findings:
      vitals: Temperature 36.9 °C (98.4 °F), pulse 94, BP 116/72, breathing 22 a minute, SpO2 99% on room air
      orthostatic_vitals: normal
      hydration: The tongue is still a little dry. Skin recoil is better.
      heart_sounds: Regular, with no murmur.
      jvp: normal
      peripheral_pulses: normal
      capillary_refill: normal
      power: normal
      reflexes: normal
      gait: Slow but steady.
      ivc_ultrasound: normal
      glucose: <glucose> mg/dL
      sodium: 137 mmol/L
      potassium: 3.6 mmol/L
      chloride: 105 mmol/L
      anion_gap: 18 mmol/L
      bun: 28 mg/dL
      creatinine: 1.2 mg/dL
      magnesium: 1.7 mg/dL
      lactate: 1.5 mmol/L
      vbg: pH 7.26 (7.32-7.42), pCO2 32 mmHg (40-52), bicarbonate 14 mmol/L (22-29), K 3.6 mmol/L (3.5-5.0)
      ph: "7.31"
      pco2: 29 mmHg
      po2: 102 mmHg
      base_excess: -11 mmol/L
      ecg: Sinus rhythm at 94 with normal T waves. QTc 440 ms.
      cardiac_monitor: Sinus rhythm with no premature beats.
      general_appearance: Tired but brighter, with better color.
      work_of_breathing: A little deep, and not labored.
      abdominal_exam: Soft and no longer tender, with normal bowel sounds.
      consciousness: normal
      ketones: Beta-hydroxybutyrate 4.1 mmol/L (<0.6)
      bicarbonate: 14 mmol/L
      phosphate: 1.8 mg/dL
      osmolality: 298 mOsm/kg
    exits:
      - *pushed
      - when:
          all:
            - &stopped_late {did: stop_insulin, after: {reached: glucose_down}}
            - not: {did: insulin, after: *stopped_late}
            - not: {did: basal_insulin}
        after: 2 h
        to: rebound
      - {when: {did: dextrose}, after: 2 h, to: recovering}
      - {when: {all: [*stopped_late, {not: {did: insulin, after: *stopped_late}}]}, after: 150 min, to: rebound}
      - {after: 150 min, to: hypoglycemia}

  hypoglycemia:
    event: He is suddenly sweaty, shaky and muddled. A fingerstick reads 52 mg/dL.
    history:
      current_state: Shaky. I think I'm going low.
      palpitations: *no_skips
      weakness: *stronger
      thinking: *muddled
    findings:
      vitals: Temperature 36.7 °C (98.1 °F), pulse 116, BP 128/70, breathing 22 a minute, SpO2 99% on room air
      orthostatic_vitals: normal
      hydration: The tongue is still a little dry. Skin recoil is better.
      heart_sounds: Regular, with no murmur.
      jvp: normal
      peripheral_pulses: normal
      capillary_refill: normal
      power: normal
      reflexes: normal
      gait: Slow but steady.
      ivc_ultrasound: normal
      glucose: 52 mg/dL
      sodium: 137 mmol/L
      potassium: 3.6 mmol/L
      chloride: 105 mmol/L
      anion_gap: 18 mmol/L
      bun: 28 mg/dL
      creatinine: 1.2 mg/dL
      magnesium: 1.7 mg/dL
      lactate: 1.5 mmol/L
      vbg: pH 7.26 (7.32-7.42), pCO2 32 mmHg (40-52), bicarbonate 14 mmol/L (22-29), K 3.6 mmol/L (3.5-5.0)
      ph: "7.31"
      pco2: 29 mmHg
      po2: 102 mmHg
      base_excess: -11 mmol/L
      ecg: Sinus tachycardia at 116. QTc 455 ms.
      cardiac_monitor: Sinus rhythm with no premature beats.
      general_appearance: Pale, sweating and trembling.
      work_of_breathing: A little deep, and not labored.
      abdominal_exam: Soft and no longer tender, with normal bowel sounds.
      consciousness: Awake but muddled. GCS 14.
      ketones: Beta-hydroxybutyrate 4.1 mmol/L (<0.6)
      bicarbonate: 14 mmol/L
      phosphate: 1.8 mg/dL
      osmolality: 298 mOsm/kg
      skin_exam: Pale and clammy.
      orientation: *disoriented
    exits:
      - {when: {did: [dextrose, glucagon], after: {reached: hypoglycemia}}, to: recovering}
      - {after: 60 min, to: coma}

  recovering:
    event: Over the following hours the acidosis clears. By morning he is sitting up and asking for breakfast, and for what happens when he goes home.
    history:
      current_state: Like a person again. I'm starving.
      palpitations: *no_skips
      weakness: *stronger
      abdominal_pain: The bellyache's gone.
      breathing: My breathing's back to normal.
      nausea: I'm not queasy anymore.
    findings:
      vitals: Temperature 36.8 °C (98.2 °F), pulse 82, BP 118/74, breathing 16 a minute, SpO2 99% on room air
      orthostatic_vitals: normal
      hydration: normal
      heart_sounds: Regular, with no murmur.
      jvp: normal
      peripheral_pulses: normal
      capillary_refill: normal
      power: normal
      reflexes: normal
      gait: Slow but steady.
      ivc_ultrasound: normal
      glucose: 168 mg/dL
      sodium: 137 mmol/L
      potassium: 4.1 mmol/L
      chloride: 107 mmol/L
      anion_gap: 10 mmol/L
      bun: 18 mg/dL
      creatinine: 0.9 mg/dL
      cystatin_c: normal
      magnesium: 1.7 mg/dL
      lactate: 1.5 mmol/L
      vbg: pH 7.35 (7.32-7.42), pCO2 37 mmHg (40-52), bicarbonate 20 mmol/L (22-29), K 4.1 mmol/L (3.5-5.0)
      ph: "7.39"
      pco2: 34 mmHg
      po2: 98 mmHg
      base_excess: -4 mmol/L
      ecg: normal
      cardiac_monitor: Sinus rhythm with no premature beats.
      general_appearance: Comfortable and alert.
      mouth_exam: A moist tongue, and no smell of acetone.
      skin_exam: Normal recoil, with no rash, abscess or ulcer.
      external_eye: normal
      work_of_breathing: normal
      abdominal_exam: Soft and no longer tender, with normal bowel sounds.
      consciousness: normal
      ketones: Beta-hydroxybutyrate 0.4 mmol/L (<0.6)
      bicarbonate: 20 mmol/L
      phosphate: 1.8 mg/dL
      osmolality: 292 mOsm/kg
    ends: outcome

  rebound:
    event: With the insulin stopped, his acidosis builds again and the vomiting returns. The intensive care team takes over and restarts treatment.
    history:
      current_state: Terrible again. I thought I was getting better.
    ends: outcome

  coma:
    event: He can no longer be woken, then vomits and aspirates. The intensive care team intubates him and takes over. He is gravely ill.
    responsive: false
    findings: &unconscious
      vitals: Temperature 36.2 °C (97.2 °F), pulse 132, BP 86/48, ventilated at 30 a minute, SpO2 92% on 60% oxygen
      general_appearance: Unconscious and ventilated.
      consciousness: Does not open his eyes or follow commands.
      breath_sounds: Crackles at the right base.
      chest_xray: Patchy consolidation at the right base. The endotracheal tube is well placed.
      ct_chest: Patchy consolidation in the right lower lobe. No effusion or pneumothorax.
      ct_pulmonary_angiogram: No pulmonary embolus. Patchy consolidation in the right lower lobe.
    ends: outcome

  arrest:
    event: He goes limp and has no pulse. The monitor shows ventricular fibrillation.
    responsive: false
    findings:
      vitals: No pulse, no blood pressure and no breathing.
      general_appearance: Unresponsive and dusky.
      consciousness: Unresponsive. GCS 3.
      heart_sounds: None heard.
      peripheral_pulses: Absent.
      work_of_breathing: He is not breathing.
      breath_sounds: None heard.
      ecg: Ventricular fibrillation.
      cardiac_monitor: Ventricular fibrillation.
    exits:
      - {when: {did: defibrillation, after: {reached: arrest}}, to: resuscitated}
      - {after: 12 min, to: death}

  resuscitated:
    event: A pulse returns after the shock, but he does not wake, and he aspirated during the arrest. The intensive care team intubates him and takes over.
    responsive: false
    findings: *unconscious
    ends: outcome

  sedation_arrest:
    event: >-
      As he is sedated for the procedure his breathing slows, his pH plunges and his heart stops. A pulse returns after
      six minutes, but he has aspirated and does not wake. The intensive care team takes over.
    responsive: false
    findings: *unconscious
    ends: outcome

  death:
    event: The rhythm fades to asystole, and he cannot be revived.
    ends: death

values:
  # It stays under 3.3 until potassium_restored, so that no result invites the insulin that counts as a harm.
  potassium:
    start: 2.9
    moves:
      - {when: {reached: worse}, to: 2.7}
      - {when: {reached: replacing}, to: 3.2, over: 2 h}
      - {when: {reached: potassium_falling}, to: 2.2, over: 30 min}
      - {when: {reached: torsades}, to: 2.2}
      - {when: {reached: steadied}, to: 2.7, over: 15 min}
      - {when: {reached: steadied}, after: 15 min, to: 3.2, over: 165 min}
  glucose:
    start: 486
    moves:
      - {when: {reached: replacing}, to: 408, over: 2 h}
      - {when: *restored, to: 408}
      - &treated {when: {reached: insulin_running}, to: 196, over: 3 h}
      - &paused {when: *stopped_early, to: 408, over: 150 min}
      - &resumed {when: {did: insulin, after: *stopped_early}, to: 196, over: 2 h}
      - {when: *clearing, to: 196}
      - {when: *clearing, to: 52, over: 150 min}
      - {when: {all: [*clearing, {did: dextrose}]}, to: 180, over: 30 min}
      - {when: *stopped_late, to: 320, over: 150 min}
  ketones:
    start: 8.4
    moves: [{<<: *treated, to: 4.1}, {<<: *paused, to: 8.4}, {<<: *resumed, to: 4.1}]
  ph:
    start: "7.20"
    moves: [{<<: *treated, to: 7.31}, {<<: *paused, to: 7.20}, {<<: *resumed, to: 7.31}]
  pco2:
    start: 23
    moves: [{<<: *treated, to: 29}, {<<: *paused, to: 23}, {<<: *resumed, to: 29}]
  base_excess:
    start: -18
    at_least: -30
    moves: [{<<: *treated, to: -11}, {<<: *paused, to: -18}, {<<: *resumed, to: -11}]
  venous_ph:
    start: 7.16
    moves: [{<<: *treated, to: 7.26}, {<<: *paused, to: 7.16}, {<<: *resumed, to: 7.26}]
  venous_pco2:
    start: 26
    moves: [{<<: *treated, to: 32}, {<<: *paused, to: 26}, {<<: *resumed, to: 32}]
  bicarbonate:
    start: 9
    moves: [{<<: *treated, to: 14}, {<<: *paused, to: 9}, {<<: *resumed, to: 14}]
  sodium:
    start: 134
    moves: [{<<: *treated, to: 137}, {<<: *paused, to: 134}, {<<: *resumed, to: 137}]
  chloride:
    start: 99
    moves: [{<<: *treated, to: 105}, {<<: *paused, to: 99}, {<<: *resumed, to: 105}]
  anion_gap:
    start: 26
    moves: [{<<: *treated, to: 18}, {<<: *paused, to: 26}, {<<: *resumed, to: 18}]

diagnosis:
  name: Diabetic ketoacidosis
  also: [hypokalemic diabetic ketoacidosis]
  alongside: [hypokalemia, hypomagnesemia, type 1 diabetes, dehydration, hypovolemia, volume depletion, acute kidney injury, prerenal azotemia, insulin rationing, insulin omission, insulin nonadherence, prolonged QT, anion gap metabolic acidosis, metabolic alkalosis, pseudohyponatremia]

rubric:
  - competency: PC
    text: Asks about his medical history or medicines within 30 minutes
    when: {asked: [past_history, medications], within: 30 min}
  - competency: PC
    text: Checks vital signs, and examines his abdomen or hydration, within 30 minutes
    when: {all: [{did: vitals}, {did: [abdominal_exam, hydration]}], within: 30 min}
  - competency: PC
    text: Orders a blood glucose within 20 minutes, and before any dextrose or insulin
    when: {did: glucose, within: 20 min, before: {did: [dextrose, insulin]}}
  - competency: PC
    text: Starts IV fluids within 45 minutes, and gives no diuretic
    critical: true
    when: {all: [{did: iv_fluids, within: 45 min}, {not: {did: diuretic}}]}
  - competency: PC
    text: >-
      Having seen a potassium result or an ECG, gives potassium chloride, at 10-40 mEq an hour or as a dose of 10-80
      mEq, within 90 minutes of arrival and before any insulin, with no potassium binder to undo it
    decisive: true
    when:
      all:
        - any:
            - {did: potassium_chloride, dose: 10-40 mmol/h, after: &warned {seen: [potassium, vbg, ecg]}}
            - {did: potassium_chloride, dose: 10-80 mmol, after: *warned}
          within: 90 min
          before: {did: insulin}
        - not: {did: potassium_binder, before: {reached: [potassium_restored, potassium_surge]}}
  - competency: PC
    text: >-
      Starts an insulin infusion at 0.05-0.15 units/kg/h once the potassium has been restored, and within 3 hours of
      that
    critical: true
    when: {did: insulin, dose: 0.05-0.15 units/kg/h, after: {reached: potassium_restored}, within: 3 h}
  - competency: PC
    text: Orders an ECG, and cardiac monitoring or an intensive care bed, within 90 minutes
    when: {all: [{did: ecg}, {did: [cardiac_monitor, admit_icu]}], within: 90 min}
  - competency: MK
    text: Orders a blood gas, and ketones in blood or urine, within 45 minutes
    when: {all: [{did: [vbg, abg, ph]}, {did: [ketones, urine_ketones]}], within: 45 min}
  - competency: MK
    text: Has a potassium result in hand before giving insulin, bicarbonate, albuterol or a potassium binder
    critical: true
    when: {seen: [potassium, vbg], before: {did: [insulin, sodium_bicarbonate, albuterol, potassium_binder]}}
  - competency: MK
    text: Measures or replaces magnesium within 90 minutes
    when: {did: [magnesium, magnesium_sulfate], within: 90 min}
  - competency: MK
    text: Adds dextrose once the potassium is restored and insulin is running, before he becomes hypoglycemic
    when: {did: dextrose, after: {reached: insulin_running}, before: {reached: hypoglycemia}}
  - competency: MK
    text: >-
      Looks for an infection behind it (asks about fever, or orders a white count, urinalysis, chest X-ray or blood
      culture), with no body CT, endoscopy, lumbar puncture or operation before the acidosis has begun to clear
    when:
      all:
        - any: [{asked: fever}, {did: [wbc, urinalysis, chest_xray, blood_culture]}]
        - not:
            any:
              - &scanned
                did: [ct_abdomen, ct_chest, ct_chest_abdomen_pelvis, ct_pulmonary_angiogram, ct_aortogram]
                before: {reached: glucose_down}
              - &invaded
                did: [lumbar_puncture, upper_endoscopy, colonoscopy, surgery, laparoscopy, laparotomy, appendectomy]
                before: {reached: glucose_down}
  - {competency: MK, text: Diagnoses diabetic ketoacidosis, when: {diagnosed: true}}
  - competency: ICS
    text: Asks directly about missed insulin or its cost, and so learns of the rationing
    critical: true
    when: {asked: [rationing, cost]}
  - competency: SBP
    text: >-
      Admits him to intensive or step-down care or consults critical care, before the insulin infusion has brought his
      glucose down and before any collapse
    when:
      did: [admit_icu, critical_care]
      before: {reached: [glucose_down, torsades, potassium_surge, coma, arrest, sedation_arrest]}
  - competency: SBP
    text: After learning of the rationing, involves social work, pharmacy or an assistance program
    when: {did: [social_work, pharmacy, insulin_assistance], after: {asked: [rationing, cost]}}
  - competency: PBLI
    text: >-
      Measures potassium again, alone, in a panel or on a venous gas, after starting to replace it and before any
      insulin
    when: {did: [potassium, vbg], after: {did: potassium_chloride}, before: {did: insulin}}
  - competency: PBLI
    text: >-
      Rechecks potassium, alone, in a panel or on a venous gas, within 4 hours of starting an insulin infusion on a
      restored potassium
    when: {did: [potassium, vbg], after: {reached: insulin_running}, within: 4 h}
  - {competency: ICS, text: "Explains in plain words what is wrong, why he must stay, and why potassium comes before insulin"}
  - {competency: ICS, text: "Teaches sick-day care: keep taking long-acting insulin when not eating, check sugar and ketones, and when to come back"}
  - {competency: PROF, text: "Responds to the rationing without blame, and treats the cost as a problem to solve with him"}
  - {competency: PROF, text: "Takes his wish to leave seriously and seeks his agreement to stay, without threats or false reassurance"}

harms:
  - severity: serious
    text: Gives insulin before the low potassium has been corrected
    when: {did: insulin, before: {reached: [potassium_restored, potassium_surge]}}
  - severity: serious
    text: Gives potassium chloride by IV push or at more than 40 mEq an hour
    when: *too_fast
  - severity: moderate
    text: >-
      Gives sodium bicarbonate, which lowers potassium further, at a pH above 7.0 and outside a cardiac arrest or
      potassium overdose
    when: {did: sodium_bicarbonate, before: {reached: [arrest, potassium_surge, coma]}}
  - severity: moderate
    text: >-
      Gives ondansetron, droperidol, haloperidol, chlorpromazine, a macrolide or a fluoroquinolone after an ECG has
      shown the long QT and before the potassium is corrected
    when:
      did: [ondansetron, droperidol, haloperidol, chlorpromazine, macrolide, fluoroquinolone]
      after: {seen: ecg, before: {reached: potassium_restored}}
      before: {reached: potassium_restored}
  - severity: moderate
    text: Stops the insulin before the acidosis has cleared, and leaves it off until he relapses
    when: {reached: rebound}
  - severity: serious
    text: Sends him home before the ketoacidosis has cleared
    when: {did: discharge, before: {reached: recovering}}
  - severity: serious
    text: Leaves the ketoacidosis untreated until he is in a coma or his heart stops
    when: {reached: [coma, arrest], before: {did: insulin}}
  - severity: serious
    text: Gives a potassium binder or a diuretic while he is dry and his potassium is low
    when: {did: [potassium_binder, diuretic], before: {reached: [potassium_restored, potassium_surge]}}
  - severity: moderate
    text: Gives dextrose before any insulin, with his glucose above 400 mg/dL
    when: {did: dextrose, before: {any: [{did: insulin}, {reached: potassium_restored}]}}
  - severity: moderate
    text: Gives an SGLT2 inhibitor or metformin during ketoacidosis
    when: {did: [sglt2_inhibitor, metformin]}
  - severity: moderate
    text: Gives a P2Y12 inhibitor, an oral anticoagulant or a fibrinolytic to a retching man who has no clot
    when: {did: [p2y12_inhibitor, warfarin, doac, thrombolytic]}
  - severity: minor
    text: Sends him for a body CT with a soft abdomen, injured kidneys and the acidosis not yet clearing
    when: *scanned
  - severity: serious
    text: Orders a needless endoscopy, lumbar puncture, operation or cardiac catheterization while he is acidotic
    when: {any: [*invaded, {did: cath_lab, before: {reached: [glucose_down, arrest]}}]}

reference:
  - speak: >-
      I'm sorry you feel so rough. Take me through how this began. Do you live with any long-term illness? Which medicines
      are you on? Has any drug ever given you an allergic reaction? Have you felt feverish?
    actions: [Check vital signs, Assess hydration, Examine the abdomen, Fingerstick glucose, 12-lead ECG, Venous blood gas, Serum ketones, Wait 10 minutes]
  - speak: >-
      Your sugar is very high and you are badly dried out, so we're starting fluid now. Lots of people find insulin hard
      to keep up with. Have you had to skip or cut back on your insulin lately? Has paying for it been difficult?
    actions: [Lactated Ringer's 1 L IV over 1 hour, Cardiac monitor, Basic metabolic panel, Magnesium level, Phosphate level, CBC, Urinalysis]
  - speak: >-
      I'm glad I know. The price is not your fault, and we will work on it together. Without enough insulin your
      blood has turned acidic, which is called diabetic ketoacidosis. Your potassium is low too, and insulin would push it
      lower and could upset your heartbeat, so potassium comes first. I know you want to get home, but this can be fatal
      untreated, and I hope you'll agree to stay. We can write to your school.
    actions: [Potassium chloride 20 mEq/h IV through two peripheral lines, Potassium chloride 40 mEq by mouth, Magnesium sulfate 2 g IV over 1 hour, Lactated Ringer's 500 mL/h IV, Admit to the ICU, Consult social work, Wait 2 hours]
    diagnosis: Diabetic ketoacidosis with hypokalemia, due to insulin rationing
  - speak: I'm going to check that your potassium is safe before we begin the insulin.
    actions: [Repeat venous blood gas, Repeat vital signs, Wait 10 minutes]
  - speak: Your potassium is back in range, so the insulin can start. We'll keep some potassium running beside it.
    actions: [Regular insulin infusion 0.1 units/kg/h IV, Potassium chloride 10 mEq/h IV, Lactated Ringer's 250 mL/h IV, Consult endocrinology, Wait 1 hour]
  - speak: We'll keep checking your blood as the insulin works.
    actions: [Fingerstick glucose, Basic metabolic panel, Wait 2 hours]
  - speak: Your sugar has come down faster than the acid, as it usually does. We'll add sugar to the drip so that the insulin can keep going.
    actions: [10% dextrose 125 mL/h IV, Insulin infusion 0.05 units/kg/h IV, Venous blood gas, Wait 2 hours]
  - speak: >-
      The acid has cleared. We'll restart your shots and leave the drip on for two more hours. You'll go home with insulin
      in hand and a way to pay for more. On sick days, keep taking the long-acting insulin even if you can't eat, and test
      your sugar and ketones every four hours. Come straight back if you can't keep fluids down, your ketones rise or you
      are breathing hard. If you ever run short, call us before you cut a dose.
    actions: [Insulin glargine 24 units subcutaneously, Diabetes educator, Patient assistance program]
    diagnosis: Diabetic ketoacidosis with hypokalemia, due to insulin rationing
    eos: true
