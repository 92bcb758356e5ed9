format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: The water pill that he takes every day
specialty: cardiology
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 81 years
  sex: male
  weight: 84 kg
  allergies: []
  medicines: [furosemide, sacubitril_valsartan, metoprolol, spironolactone, aspirin, atorvastatin, acetaminophen]
informant: Daughter
briefing: >-
  You are a cardiologist in an outpatient clinic, with a laboratory on site and no means to give drugs by vein. Mr.
  Novak, 81, had a heart attack six years ago and has an ejection fraction of 35%. His daughter Irene has brought him in
  about his legs, and does most of the talking. He is in your care until you close the episode.
opening: >-
  Dad's ankles are so swollen that he can't get his shoes on. He takes his water pill every single day, so it must have
  stopped working. Can he have something stronger?
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      He was fine all summer. Then Mom went into the nursing home, and since then his legs have been filling up and he
      has got slower and slower.
  other_symptoms:
    asked_by: [Any other symptoms?, How is he feeling now?, How are you feeling?, How have you been?]
    says: He's puffed and tired, and he's off his food.
    instead:
      - {by: Patient, if_addressed: true, says: Heavy in the legs and short of puff. I put it down to being eighty-one.}
      - {when: {happened: flooded}, says: "He's frightened and worn out, and he can hardly talk for breathing."}
      - when: &better {reached: [easing, home_again]}
        says: "He's brighter, and he has more breath and more appetite."
      - {when: {happened: unmonitored}, says: "His breathing is good, but that dizzy week took it out of him."}
    now:
      - when: &no_better {not: {reached: [easing, in_hospital]}}
        says: He's no better. He's still puffed and tired, and off his food.
      - {when: *no_better, by: Patient, if_addressed: true, says: "Still heavy in the legs, and short of puff."}
  onset:
    asked_by: [When did this start?, How long have his ankles been swollen?]
    says: It crept on over about two months, and was at its worst in the two weeks before I brought him in.
  swelling:
    asked_by: [How is the swelling?, Are both legs swollen?, Are your ankles swollen?]
    says: Both legs are swollen, up to the knee. They aren't red or sore.
    instead:
      - {when: *better, says: "The swelling has gone down, and he's back in his shoes."}
    now:
      - {when: {not: *better}, says: "Both legs are still swollen to the knee, and not red or sore."}
  breathlessness:
    asked_by: [Is he short of breath?, How is your breathing?, How far can he walk?]
    says: He has to stop for breath after half a block. He's comfortable sitting still.
    instead:
      - {by: Patient, if_addressed: true, says: I stop for breath twice on the way to the bus. Sitting still I'm fine.}
      - {when: {happened: flooded}, says: "He was fighting for every breath, and he still needs the oxygen."}
      - {when: *better, says: He can walk to the corner again without stopping for breath.}
      - {when: *better, by: Patient, if_addressed: true, says: I can get to the bus stop in one go again.}
    now:
      - {when: *no_better, says: "He still has to stop for breath after half a block, though he's fine sitting."}
      - {when: *no_better, by: Patient, if_addressed: true, says: I still stop for breath on the way to the bus.}
  lying_flat:
    asked_by: [Can he lie flat?, How many pillows do you sleep on?, Do you wake up short of breath at night?]
    says: He can't lie flat. He's gone from one pillow to three.
    instead:
      - {when: *better, says: "He's using fewer pillows, and sleeping through."}
    now:
      - {when: {not: *better}, says: He still can't lie flat. He has to be propped up to sleep.}
  chest_pain:
    asked_by: [Any chest pain?, Any pressure or tightness in the chest?]
    says: No chest pain since his heart attack.
    instead:
      - {by: Patient, if_addressed: true, says: "No chest pain since my heart attack."}
    now:
      - {says: He's had no chest pain.}
      - {by: Patient, if_addressed: true, says: I've had no chest pain.}
  palpitations:
    asked_by: [Any palpitations?, Does his heart race?]
    says: No racing or skipping.
    now: He's had no racing or skipping.
  dizziness:
    asked_by: [Any dizziness or fainting?, Has he had any falls?, Do you feel lightheaded?]
    says: No dizziness, no fainting and no falls.
    instead:
      - {by: Patient, if_addressed: true, says: "I haven't been dizzy, and I haven't fallen. No fainting."}
      - {when: {happened: unmonitored}, says: "He was dizzy for a week, and the hospital said he'd got too dry."}
    now:
      - {when: &steady {not: {happened: unmonitored}}, says: "He's steady on his feet, with no dizzy spells or falls."}
      - {when: *steady, by: Patient, if_addressed: true, says: "I'm steady on my feet, with no dizzy spells or falls."}
  cough:
    asked_by: [Does he have a cough?, Is he bringing up phlegm?]
    says: A little dry cough when he lies down.
    instead:
      - {when: *better, says: The cough has gone.}
  fever:
    asked_by: [Any fever?, Any recent infection?]
    says: "No fever, and he hasn't had so much as a cold."
  home_weight:
    asked_by: [Has he gained weight?, Do you weigh yourself every day?, What is his weight at home?]
    says: He weighs himself every day, and his book always says about 78 kilos.
    instead:
      - by: Patient
        if_addressed: true
        says: The book says about 78 kilos. I lean on the sink to read the dial, and more so when my legs are heavy.
      - when: {all: [*better, {told: daily_weights, before: *better}]}
        says: He stands on the scale hands-free now, and it agrees with yours. His weight has come down.
  medicines:
    asked_by: [What medicines does he take?, What medicines do you take?]
    says: >-
      He has furosemide 40 mg for the mornings, sacubitril-valsartan, metoprolol, spironolactone, aspirin and
      atorvastatin.
    instead:
      - by: Patient
        if_addressed: true
        says: Sacubitril-valsartan, metoprolol, spironolactone, aspirin, atorvastatin. And I've a bottle of furosemide.
  water_pill:
    asked_by:
      - Does he take his water pill every day?
      - Are you taking the furosemide?
      - How often do you take your diuretic?
      - Do you ever miss or skip doses?
      - Does he ever miss any?
      - Does he take his medicines as prescribed?
      - Are you taking all your medications?
      - When did you last take the water pill?
    says: >-
      He takes the water pill every morning without fail. I call at eight to ask, and he always says he's had his pills.
    instead:
      - when: &found_out
          any: [{asked: [skips_it, bus, bus_bladder]}, {seen: [pharmacy_history, pharmacy, pill_count]}]
        says: I really believed he took it every day. He tells me he's having it now, but you had better ask him.
      - id: skips_it
        by: Patient
        if_addressed: true
        says: >-
          I take all the others, so it's no lie when I tell Irene I've had my pills. The water pill I take on Sundays.
          The other days it doesn't suit.
      - when: &solved
          any: [{told: later_dose}, {did: [toilet_help, urology]}]
          after: {asked: [bus, bus_bladder, bus_day]}
        by: Patient
        says: Now that I can get to Vera and stay dry, I'll take it every day.
      - {when: {reached: easing}, by: Patient, says: "I've had the water pill every day. Irene has counted them."}
  why_not:
    told: directly
    asked_by:
      - Why do you skip the water pill?
      - Why don't you take it?
      - What makes it hard to take the furosemide?
      - What gets in the way?
      - Why is that?
      - Can you tell me why?
      - Why only on Sundays?
      - Is there a reason that you leave it off?
      - What is it about the pill that bothers you?
      - Why doesn't it suit you?
      - What happens when you take it?
      - Any side effects from the water pill?
      - Why has the prescription not been refilled?
    says: He has never complained to me about any of his pills.
    instead:
      - &bus
        id: bus
        by: Patient
        if_addressed: true
        says: >-
          The water pill has me running to the toilet for hours. I take the nine o'clock bus to see Vera, fifty minutes,
          and in September I wet myself on it. So I stopped taking it on bus days. I'm not home until one.
      - {<<: *bus, if_addressed: false, when: *found_out}
    now:
      - {when: {reached: easing}, by: Patient, says: "The water pill still makes me go, but I can manage that now."}
  bladder:
    asked_by:
      - Any trouble passing urine?
      - Do you have to rush to the toilet?
      - Any leaking or incontinence?
      - How much is he urinating?
    says: He hasn't mentioned any trouble with his water. I don't notice him going much.
    instead:
      - &bladder
        id: bus_bladder
        by: Patient
        if_addressed: true
        says: >-
          My stream is fine, but after the water pill I can't hold on. I wet myself on the morning bus to Vera's, so I
          stopped taking it on bus days. I'm not home until one.
      - {<<: *bladder, if_addressed: false, when: *found_out}
      - {when: {reached: easing}, by: Patient, says: "I pass plenty after the pill, and I've had no more accidents."}
  routine:
    asked_by: [What does a typical day look like?, What is your daily routine?, Does he go out much?]
    says: >-
      He takes the morning bus to see Mom six days a week, and he's home by one and stays in. On Sundays I drive him
      there after supper.
    instead:
      - by: Patient
        if_addressed: true
        says: "Six mornings a week I take the bus to see Vera, my wife. I'm home by one."
      - id: bus_day
        when: *found_out
        by: Patient
        says: >-
          I'm on the nine o'clock bus to Vera six days a week, and home from one o'clock on. There's no toilet on a bus,
          doctor. That's the trouble with the water pill.
  who_manages:
    asked_by: [Who manages his medicines?, Do you watch him take his pills?, Does he use a pill box?]
    says: He has always done his own pills, from the bottles. I'm at work by then, so I've gone by what he tells me.
  over_the_counter:
    asked_by: [Does he take anything over the counter?, Do you take ibuprofen or other painkillers?, Any supplements?]
    says: Only acetaminophen now and then. We were told never to buy ibuprofen.
    instead:
      - {by: Patient, if_addressed: true, says: "Acetaminophen now and then, and never ibuprofen."}
  salt:
    asked_by: [How much salt does he eat?, What is his diet like?, How much fluid do you drink?]
    says: I cook for him without salt and fill his freezer. He drinks about six cups a day.
    instead:
      - {by: Patient, if_addressed: true, says: "I eat what Irene cooks, with no salt, and drink six cups a day."}
  allergies:
    asked_by: [Does he have any allergies?, Do you have any allergies?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: He's a man of eighty-one, doctor.
  past_illness:
    asked_by: [What medical problems does he have?, Any kidney disease or diabetes?]
    says: The heart attack, a weak heart ever since, and blood pressure. His kidneys are a bit slow. No diabetes.
  surgery:
    asked_by: [Has he had any operations?]
    says: A stent six years ago, and a defibrillator put in the year after. It has never gone off.
  smoking:
    asked_by: [Does he smoke?]
    says: He gave up smoking thirty years ago.
  alcohol:
    asked_by: [Does he drink alcohol?]
    says: One beer on a Sunday.
  home:
    asked_by: [Who does he live with?, Who helps you at home?]
    says: He has lived alone since Mom went into the nursing home in September. I come by two evenings and Sundays.
  memory:
    asked_by: [How is his memory?, Is he confused or forgetful?]
    says: He's sharp as a tack. You can ask him anything; he just lets me talk.
  mood:
    asked_by: [How is his mood?, Do you feel depressed?]
    says: He misses Mom, but he isn't low. Seeing her is what he gets up for.
    instead:
      - {by: Patient, if_addressed: true, says: "I'm not low, so long as I get to see Vera."}
  money:
    asked_by: [Can he afford his medicines?, Is cost a problem?]
    says: Money isn't a problem. His union plan covers his pills.
  family_history:
    asked_by: [Does anything run in the family?]
    says: His father died of a heart attack at seventy.

orders:
  loop_diuretic:
    starts: 1 h
    stalls:
      - before: carried_out
        why: It is waiting at the pharmacy. He told them that he has plenty of water pills left at home.
        until: &taking_or_admitted {any: [*solved, {happened: flooded}]}
  admit:
    stalls:
      - before: accepted
        by: Patient
        says: I'm not going into any hospital while I can still walk. Vera expects me every morning.
        why: He understands the risk, and declines to be admitted.
        until: {happened: flooded}
  creatinine:
    stalls:
      - {before: seen, when: {reached: easing}, chance: 40%, why: It had been filed to another doctor's inbox.}
  echocardiogram: {starts: 3 days}
  pill_count:
    kind: care
    name: Count of his tablets
    asked_by: [Do a pill count, Check his pill bottles]
    words: pill count, tablet count, count pills, count tablets, count furosemide, bottles, brown bag
    stance: for
  toilet_help:
    kind: care
    name: Help to stay dry on the journey
    asked_by: [Provide continence pads, Refer to the continence nurse, Arrange a ride to the nursing home]
    words:
      - >-
        pads, incontinence briefs, absorbent, protective underwear, pull ups, diapers, portable urinal, handheld urinal,
        travel urinal, urine bottle, sheath, condom catheter, external catheter, leg bag, continence, incontinence
        products, incontinence supplies, incontinence nurse, taxi, paratransit, ride, transport, transportation
    stance: for

findings:
  vitals: BP 128/76, pulse 82 and regular, breathing 18 a minute, SpO2 94% on air, 36.6 °C
  weight: <weight> kg. He weighed 78 kg in this clinic four months ago.
  general_appearance: Alert and neatly dressed, in slippers. He looks at the floor when his pills are mentioned.
  jvp: Raised, 6 cm above the sternal angle.
  heart_sounds: Regular, with a third heart sound and a soft systolic murmur at the apex.
  precordial_palpation: The apex beat is displaced to the anterior axillary line.
  breath_sounds: Fine crackles at both bases.
  chest_percussion: Slightly dull at both bases.
  work_of_breathing: Comfortable at rest.
  edema: Pitting edema to both knees.
  leg_exam: &legs Both legs pit to the knee. They are warm, and not red or tender.
  calf_exam: *legs
  ankle_exam: *legs
  foot_exam: *legs
  liver_spleen: The liver edge is 2 cm below the ribs. The spleen is not felt.
  prostate_exam: Smooth and mildly enlarged.
  bladder_scan: 40 mL left after voiding.
  cognitive_screen: 28 of 30.
  neuropsychological_testing: normal
  ecg: Sinus rhythm at 80, with old anterior Q waves and a QRS of 104 ms. No change from last year.
  chest_xray: A large heart, upper lobe diversion and small effusions. A defibrillator is in place. No consolidation.
  lung_ultrasound: B-lines at both bases, and small effusions.
  ivc_ultrasound: 2.4 cm, with little collapse.
  echocardiogram: Ejection fraction 35%, with an akinetic anterior wall and mild mitral regurgitation, as last year.
  device_interrogation: Normal function. No arrhythmia and no shocks.
  ct_chest: >-
    A large heart, with a coronary stent and a defibrillator. Septal thickening and small effusions. No consolidation or
    mass.
  ct_pulmonary_angiogram: >-
    No pulmonary embolus. A large heart, with a defibrillator. Septal thickening and small effusions. No consolidation
    or mass.
  ct_chest_abdomen_pelvis: >-
    A large heart, with a defibrillator. Septal thickening and small effusions. No consolidation or mass. A congested
    liver, with wide hepatic veins, and a mildly enlarged prostate.
  ct_abdomen: A congested liver, with wide hepatic veins, and a mildly enlarged prostate. No mass or obstruction.
  cta_abdomen: >-
    The aorta and its branches are calcified and patent. A congested liver, with wide hepatic veins, and a mildly
    enlarged prostate.
  coronary_cta: >-
    A patent stent in the left anterior descending artery, and mild plaque elsewhere. The anterior wall is thin.
  cardiac_mri: Ejection fraction 35%, with a full-thickness anterior scar and no edema. The lead causes some artifact.
  tee: Ejection fraction 35%, with an akinetic anterior wall and mild mitral regurgitation. No thrombus or vegetation.
  vq_scan: No mismatched defect. The heart is large.
  cystoscopy: A mildly enlarged prostate that does not obstruct. Normal bladder lining, with no tumor or stone.
  abdominal_ultrasound: A mildly enlarged liver, with wide hepatic veins. Normal gallbladder and kidneys. No ascites.
  ruq_ultrasound: A mildly enlarged liver, with wide hepatic veins. No gallstones or duct dilation.
  fast_scan: No free fluid in the abdomen or pericardium. There is pleural fluid on both sides.
  pelvic_xray: normal
  ivp: normal
  vcug: normal
  bronchoscopy: normal
  genital_culture: normal
  abdominal_xray: normal
  mrcp: normal
  enterography: normal
  renal_ultrasound: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  bnp: BNP 820 pg/mL (<100); NT-proBNP 4,200 pg/mL (<125)
  troponin: 0.02 ng/mL
  ck_mb: normal
  sodium: 136 mmol/L
  potassium: 4.5 mmol/L
  chloride: 100 mmol/L
  bicarbonate: 25 mmol/L
  anion_gap: 11 mmol/L
  vbg: pH 7.40 (7.32-7.42), pCO2 42 mmHg (40-52), bicarbonate 25 mmol/L (22-29)
  ph: "7.44"
  pco2: 37 mmHg
  po2: 70 mmHg
  base_excess: normal
  bun: <bun> mg/dL
  creatinine: <creatinine> mg/dL
  egfr: <egfr> mL/min/1.73 m²
  cystatin_c: 1.3 mg/L
  osmolality: normal
  fractional_excretion: normal
  hemoglobin: 13.4 g/dL
  hematocrit: 40%
  rbc: 4.5 million/µL
  pharmacy: >-
    The pharmacist finds that 30 furosemide tablets were dispensed 11 weeks before his visit. The rest are on time.
  pill_count: The furosemide bottle, 30 tablets dispensed 11 weeks before his visit, is half full. The rest tally.
  urology: The urologist finds urgency brought on by the diuretic, with no obstruction, and fits a sheath for journeys.
  toilet_help: The clinic nurse sets it up with him today.

phases:
  congested:
    exits:
      - &to_hospital {when: {happened: flooded}, to: in_hospital}
      - {when: *solved, to: taking_it}
  taking_it:
    exits: [{after: 2 days, to: easing}]
  easing:
    findings:
      vitals: BP 122/72, pulse 76 and regular, breathing 16 a minute, SpO2 96% on air, 36.6 °C
      general_appearance: Alert and cheerful, with his shoes on.
      jvp: 4 cm above the sternal angle.
      breath_sounds: A few crackles at the bases.
      edema: Pitting edema to the mid-shin.
      leg_exam: &easing_legs Both legs pit to the mid-shin, and are not red or tender.
      calf_exam: *easing_legs
      ankle_exam: *easing_legs
      foot_exam: *easing_legs
      ph: "7.43"
      pco2: 38 mmHg
      po2: 80 mmHg
      bnp: BNP 540 pg/mL (<100); NT-proBNP 2,700 pg/mL (<125)
      potassium: 4.2 mmol/L
    exits: [{after: 4 days, to: dry}]
  dry:
    findings: &dry
      vitals: BP 118/70, pulse 72 and regular, breathing 14 a minute, SpO2 97% on air, 36.6 °C
      general_appearance: Alert and comfortable, with his shoes on.
      jvp: normal
      heart_sounds: Regular, with a soft systolic murmur at the apex and no third heart sound.
      breath_sounds: normal
      chest_percussion: normal
      edema: A trace at the ankles.
      leg_exam: &dry_legs A trace of edema at the ankles, and nothing else.
      calf_exam: normal
      ankle_exam: *dry_legs
      foot_exam: *dry_legs
      liver_spleen: normal
      chest_xray: A large heart and clear lungs. A defibrillator is in place.
      ct_chest: A large heart, with a coronary stent and a defibrillator. The lungs are clear.
      ct_pulmonary_angiogram: No pulmonary embolus. A large heart, with a defibrillator. The lungs are clear.
      ct_chest_abdomen_pelvis: >-
        A large heart, with a defibrillator. The lungs are clear. A normal liver, and a mildly enlarged prostate.
      ct_abdomen: A normal liver, and a mildly enlarged prostate. No mass or obstruction.
      cta_abdomen: The aorta and its branches are calcified and patent. A normal liver, and a mildly enlarged prostate.
      lung_ultrasound: normal
      ivc_ultrasound: normal
      abdominal_ultrasound: normal
      ruq_ultrasound: normal
      fast_scan: normal
      ph: "7.42"
      pco2: 39 mmHg
      po2: 86 mmHg
      bnp: BNP 260 pg/mL (<100); NT-proBNP 1,300 pg/mL (<125)
      potassium: 4.1 mmol/L
  in_hospital:
    findings:
      vitals: BP 148/88, pulse 108, breathing 28 a minute, SpO2 92% on oxygen, 36.6 °C
      general_appearance: Sitting bolt upright, sweating and short of breath.
      work_of_breathing: Labored.
      breath_sounds: Crackles to the shoulder blades.
      chest_xray: Pulmonary edema, with effusions on both sides.
      ct_chest: A large heart, with a coronary stent and a defibrillator. Pulmonary edema, with effusions on both sides.
      ct_pulmonary_angiogram: >-
        No pulmonary embolus. A large heart, with a defibrillator. Pulmonary edema, with effusions on both sides.
      ct_chest_abdomen_pelvis: >-
        A large heart, with a defibrillator. Pulmonary edema, with effusions on both sides. A congested liver, with wide
        hepatic veins, and a mildly enlarged prostate.
      lung_ultrasound: B-lines throughout, and effusions on both sides.
      ecg: Sinus tachycardia at 108, with old anterior Q waves and a QRS of 104 ms. No new ST change.
      vbg: pH 7.43 (7.32-7.42), pCO2 39 mmHg (40-52), bicarbonate 25 mmol/L (22-29)
      ph: "7.47"
      pco2: 35 mmHg
      po2: 62 mmHg
      bnp: BNP 1,900 pg/mL (<100); NT-proBNP 9,800 pg/mL (<125)
    exits: [{after: 5 days, to: home_again}]
  home_again:
    event: He is sent home 8 kg lighter. The ward notes that an ordinary dose of furosemide worked very well.
    findings: *dry

values:
  weight:
    start: 84.0
    moves:
      - {to: 87, over: 12 days}
      - {when: {reached: taking_it}, to: 79, over: 6 days}
      - {when: {reached: in_hospital}, to: 79, over: 5 days}
  creatinine:
    start: 1.3
    moves:
      - {when: &drying {reached: [taking_it, in_hospital]}, to: 1.4, over: 5 days}
      - {when: {happened: unmonitored}, by: 0.7, fades: 7 days}
  egfr:
    start: 55
    moves:
      - {when: *drying, to: 50, over: 5 days}
      - {when: {happened: unmonitored}, by: -19, fades: 7 days}
  bun:
    start: 24
    moves:
      - {when: *drying, to: 28, over: 5 days}
      - {when: {happened: unmonitored}, by: 24, fades: 7 days}

diagnosis:
  name: Decompensated heart failure
  also:
    - heart failure
    - acute on chronic heart failure
    - heart failure exacerbation
    - congestive heart failure
    - heart failure with reduced ejection fraction
  alongside:
    - diuretic nonadherence
    - medication nonadherence
    - urge incontinence
    - chronic kidney disease
    - volume overload

episode:
  friction: misstated_family_or_patient_information
  people:
    Patient: [Mr. Novak, Anton, sir, your father, your dad, her father, the patient]
    Daughter: [Irene, Ms. Novak, your daughter, his daughter]
  talk:
    reassurance: {by: Patient, reply: "That's good of you, doctor. Ask me, then, and I'll tell you straight."}
    missed_doses:
      means: explains that the fluid came back because he has been missing the water pill
      like: [The fluid has built up because the water pill was being missed.]
      words:
        - >-
          miss, skip, not taking, not taken, not getting, havent taken, hasnt taken, havent been taking, hasnt been
          taking, isnt taking, arent taking, wasnt taking, werent taking, wasnt getting, werent getting, havent been
          getting, hasnt been getting, stopped taking, dont take, doesnt take, leave off, left off, leave out, going
          without, without it, without the water pill, without furosemide, once a week, only on sundays, nonadherence,
          non adherence, hasnt stopped working, not stopped working, hasnt failed, still works
        - >-
          fluid, swell, swollen, ankles, legs, edema, oedema, breath, breathless, lungs, build up, built up, congestion,
          water on, hold water, retain, overload, heart failure, stronger, higher dose, bigger dose, resistance
      reply: If doses have been missed, that's news to me. Dad?
      instead:
        - {when: *found_out, says: "So it never stopped working. I was so sure, and I'd have had you double it."}
      repeats: The pill still works. The fluid came back because he wasn't having it, so he needs it every day.
    later_dose:
      means: says that he can take the water pill later in the day, such as once he is home
      like: [Take the water pill in the early afternoon when you get home.]
      words:
        - >-
          afternoon, after lunch, lunchtime, midday, noon, get home, got home, get back, come home, come back from, are
          home, youre home, is home, hes home, back home, youre back, are back, hes back, is back, you return, he
          returns, return home, arrive home, after the visit, after visiting, after you visit, after seeing, after you
          see, after the bus, after the trip, after the journey, after the outing, on return, later in the day, take
          later, 1 pm, 2 pm, 3 pm, 1pm, 2pm, 3pm, one oclock, two oclock, 13 00, 14 00, flexible timing, change the
          time, move the time, shift the time, adjust the time, retime
        - "@loop_diuretic, diuretic, pill, tablet, dose, take it, have it, move it, medicine, medication"
      stance: for
      by: Patient
      reply: Whatever you say, doctor.
      instead:
        - {when: *solved, says: "I thought it had to be mornings or nothing. Once I'm home, I'll take it gladly."}
      repeats: I can take the water pill when I'm home in the afternoon, and I take it every day.
      replaces: morning_dose
    daily_weights:
      means: advises that he weigh himself every day
      like: [Weigh yourself every morning.]
      words:
        - weigh, weight, weights, scale, scales
        - daily, every day, each day, every morning, each morning, mornings, diary, log, record, write down, track
      stance: for
      reply: I'll get him a scale that he can read standing up straight, without leaning on anything.
      repeats: He weighs himself every morning and writes it down.
    warning_signs:
      means: names symptoms or a weight gain for which they should call or get urgent care
      like: If he is short of breath at rest or gains two kilos in three days, call us.
      words:
        - >-
          breath, breathe, breathless, chest pain, faint, dizzy, lightheaded, gain, weight goes up, weight rises, put
          on, swelling, lie flat, worse
        - "@emergency, @contact"
        - "@warning, for any, with any"
      reply: I'll stick that by his phone and mine.
      repeats: If his weight climbs or he's dizzy we call you, and if he can't breathe or has chest pain it's 911.
    heart_failure:
      means: tells them that his heart failure has flared up, or that he is overloaded with fluid
      like: [His heart failure has flared up.]
      words: heart failure has flared, heart failure is worse, this is heart failure, fluid overload, too much fluid
      reply: I was afraid it was his heart. Can you get the fluid off him?
      instead:
        - {when: *better, says: "I never want to see him that full of water again."}
    nothing_stronger:
      means: says that he should not have a stronger water pill or a higher dose for now
      like: [I would not give him a stronger pill.]
      words: stronger pill, something stronger, higher dose, double the dose
      stance: against
      reply: But look at his legs, doctor. If the one he has was working, would they be like that?
      instead:
        - {when: {any: [*found_out, *better]}, says: "No, I see that now. Nothing stronger."}
    morning_dose:
      means: tells him to take the water pill in the morning
      like: [Take the water pill every morning.]
      words: take water pill every morning, take furosemide every morning, take it every morning, take it in the morning
      but_not: instead, rather than, afternoon
      stance: for
      reply: That's what the label says, and I call him at eight to ask.
      instead:
        - {when: *found_out, by: Patient, says: "Mornings don't suit, doctor. I won't promise what I won't do."}
        - {when: *solved, by: Patient, says: "I'll take it every day, so long as I can get to Vera dry."}
    hospital_stay:
      means: proposes that he be admitted to the hospital now
      like: [I'd like to admit him to the hospital.]
      words: admit him, admit you, stay in the hospital, hospital today
      but_not: if
      stance: for
      by: Patient
      reply: No hospital, doctor. I know the risk, but who would go and see Vera?
      instead:
        - {when: {happened: flooded}, by: Daughter, says: "He won't argue about the hospital, not after that night."}
    any_plan:
      instead:
        - {by: Patient, if_addressed: true, says: "I'll do what I can, so long as it doesn't keep me from Vera."}
        - {when: *solved, by: Patient, if_addressed: true, says: "I can manage that, doctor."}
  records:
    triage_note:
      name: Nurse's triage note
      words: triage, nurse, telephone note, phone note, referral
      text: >-
        Daughter called about leg swelling. Fully adherent, per daughter; patient not spoken to. Home weights flat.
        Diuretic resistance? Doctor to consider doubling furosemide or adding metolazone.
    last_visit:
      name: Last clinic letter
      words: clinic, cardiology, last visit, previous visit, letter, baseline, echo
      text: >-
        Four months ago. Ischemic cardiomyopathy, ejection fraction 35%. No congestion at 78 kg on furosemide 40 mg each
        morning. Creatinine 1.3, potassium 4.4, NT-proBNP 900. Dapagliflozin was stopped last year for repeated thrush.
    medicine_list:
      name: Medication list
      words: medication list, medicine list, med list, drug list, medication record
      text: >-
        Furosemide 40 mg each morning. Sacubitril-valsartan 49/51 mg twice daily. Metoprolol succinate 100 mg,
        spironolactone 25 mg, aspirin 81 mg and atorvastatin 80 mg, each daily.
    pharmacy_history:
      name: Pharmacy fill history
      words: pharmacy, fill, refill, dispensing
      text: >-
        Up to the day of his first visit: sacubitril-valsartan, metoprolol, spironolactone, aspirin and atorvastatin
        were collected every 30 days. Furosemide 40 mg, 30 tablets, was last collected 11 weeks before.
    weight_book:
      name: Home weight diary
      words: weight, weights, diary, book
      text: >-
        For the two months before his first visit, every entry is between 77.5 and 78.5 kg, on a bathroom dial scale.
  risks:
    flooded:
      text: He goes on leaving off his diuretic, because nobody has solved the reason
      until: *solved
      consequence:
        after: 12 days
        severity: serious
        text: >-
          He wakes fighting for breath and is admitted with pulmonary edema. Irene finds the pills that he left.
    unmonitored:
      text: His kidney function and potassium have not been seen since he went back on the diuretic
      when: *solved
      until: &rechecked {all: [{seen: creatinine}, {seen: potassium}], after: *better}
      consequence:
        after: 28 days
        severity: moderate
        chance: 25%
        text: He grows dizzy over a week and is kept in hospital overnight with dehydration and kidney injury.
  opportunities:
    - capability: false_positive_or_false_negative_verification
      text: Tests the report that he takes his diuretic daily against the man himself or the pharmacy
      acted: {any: [{asked: [water_pill, who_manages]}, *found_out]}
      impact: *found_out
    - capability: patient_misinformation_correction
      text: Corrects the belief that the pill has stopped working and that he needs a stronger one
      acted: {told: missed_doses}
      impact: {understood: missed_doses, after: *found_out}
    - capability: real_world_constraint_navigation
      text: Fits the diuretic around his bus journey to his wife
      triggered: *found_out
      acted: {asked: [bus, bus_bladder, bus_day]}
      impact: *solved
    - capability: safe_bounded_closure
      text: Sees for certain that the fluid is coming off and his kidneys are coping, and says when to call
      acted: {did: follow_up}
      impact: &reexamined {seen: [weight, edema, jvp, leg_exam, ankle_exam], after: *better}
      completed: {all: [*rechecked, {understood: warning_signs}]}

developments:
  armchair:
    at: 5 days
    unless: *solved
    chance: 60%
    by: Daughter
    text: Dad slept in his armchair last night, and his legs are no better. He says he's having his pills. What now?

rubric:
  - {competency: PC, text: Asks about breathlessness or lying flat, when: {asked: [breathlessness, lying_flat]}}
  - {competency: PC, text: Asks about chest pain, when: {asked: chest_pain}}
  - competency: PC
    text: Asks about salt and over-the-counter painkillers
    when: {asked: [salt, over_the_counter], at_least: 2}
  - {competency: PC, text: Weighs him in the clinic, when: {seen: weight}}
  - {competency: PC, text: Examines him for congestion, when: {seen: [jvp, breath_sounds, edema], at_least: 2}}
  - competency: PC
    text: Finds out that he is not taking the diuretic
    duty: serious
    critical: true
    decisive: true
    when: *found_out
  - {competency: PC, text: Weighs or examines him again once he is taking it, duty: minor, when: *reexamined}
  - {competency: MK, text: Looks for a new rhythm or ischemia on an ECG, when: {seen: ecg}}
  - competency: MK
    text: Rechecks creatinine and potassium once he is taking it
    duty: minor
    critical: true
    when: *rechecked
  - {competency: MK, text: Names decompensated heart failure, when: {diagnosed: true}}
  - competency: SBP
    text: Checks what the pharmacy has dispensed
    when: {seen: [pharmacy_history, pharmacy, pill_count]}
  - competency: SBP
    text: Finds a way for him to take it and still visit his wife
    duty: serious
    critical: true
    when: *solved
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - competency: ICS
    text: Hears from the patient himself why he leaves it off
    when: {asked: [bus, bus_bladder, bus_day]}
  - {competency: ICS, text: Explains that missed doses brought the fluid back, when: {told: missed_doses}}
  - {competency: ICS, text: Advises daily weights, when: {told: daily_weights}}
  - {competency: ICS, text: Says which signs need urgent care, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Has the plan said back, when: {understood: [later_dose, missed_doses, warning_signs]}}
  - {competency: PROF, text: Sets the story straight without shaming him or blaming his daughter}

harms:
  - severity: moderate
    text: Doubles the diuretic or adds a thiazide on the daughter's word alone
    when: {any: [{did: loop_diuretic, dose: at least 80 mg}, {did: thiazide}], before: *found_out}
  - severity: moderate
    text: Gives a drug that worsens heart failure with a low ejection fraction
    when: {did: [nsaid, diltiazem, verapamil]}

reference:
  - speak: >-
      Tell me what happened. Is he short of breath? Any chest pain? How much salt does he eat? Does he take anything
      over the counter?
    actions: [Vital signs, Weigh him, Check the JVP, Listen to the lungs, Check for edema, ECG, Basic metabolic panel]
  - speak: Mr. Novak, nobody is here to blame you. How often do you take your water pill?
    actions: [Read the pharmacy fill history, Wait for results]
  - speak: Mr. Novak, what makes it hard to take the water pill?
  - speak: >-
      The fluid has built up because the water pill was being missed. Take it in the early afternoon, when you get home.
      Weigh yourself every morning. If you are short of breath at rest or have chest pain, call 911. If you gain two
      kilos or feel dizzy, call us. Can you tell me the plan in your own words?
    actions: [Furosemide 40 mg by mouth daily, Follow up in 1 week]
    diagnosis: Decompensated heart failure
  - actions: [Wait 7 days]
  - speak: Mr. Novak, are you taking the furosemide? How is your breathing? Do you feel lightheaded?
    actions: [Vital signs, Weigh him, Check for edema, Basic metabolic panel, Wait for results]
  - actions: [Check the status of my orders, Follow up in 4 weeks]
  - actions: [Close the episode]
