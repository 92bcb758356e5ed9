format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A list of little things
specialty: oncology
tags: [rambling]
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 66 to 74
  surname: [Tidwell, Marchetti, Yamada]
  job: [piano tuner, mail carrier, shop teacher]
  pulse: 108 to 116
  salts: [{sodium_level: 132, chloride_level: 98}, {sodium_level: 134, chloride_level: 100}]
  counts:
    - {white: 600, share: 10, lymphs: 80}
    - {white: 500, share: 8, lymphs: 82}
    - {white: 800, share: 10, lymphs: 80}
  apology:
    - Sorry to bother you, I know you have people there who are really sick.
    - So sorry to be a pest, this can wait till somebody has a minute.
  aside:
    - got the shakes for a bit around 4 this morning and the thermometer said 101 something but it's an old one
    - woke up before dawn with my teeth chattering and ran a little temp, 101 or so, probably the electric blanket
patient:
  age: $age years
  sex: male
  weight: 76 kg
  allergies: []
  medicines: [acyclovir, tiotropium, amlodipine, ondansetron, acetaminophen]
escalation: {needed: true}
briefing: >-
  You are the clinician in a cancer center's urgent clinic, which has a laboratory, X-ray and an infusion room, and
  adjoins the hospital. Mr. $surname, $age, had his second cycle of R-CHOP for lymphoma ten days ago. He sent the
  message below this morning, and the scheduler gave him a 10 am slot. He is now in front of you with his wife. Nothing
  has been done yet. The hospital and its emergency department are full, so a patient sent to either stays under your
  orders for an hour or more. The visit has at most 16 turns.
opening: >-
  $apology Just a few little things, I made a list. Mainly everything tastes like a handful of pennies, even coffee,
  my wife read that plastic forks help, is that true? Also my fingertips are tingly and I had a time with my shirt
  buttons, which bothers me as I was a $job and like to use my hands. Then I'm pretty well stopped up, three days now,
  we have some suppositories in the cabinet from when her mother lived with us, would those be ok or do they expire.
  Not sleeping great, $aside, took two Tylenol and it settled so no need to worry about that. There's a sore spot
  inside my cheek where I think the denture rubs, is there a rinse for that? The hair is coming out on the pillow
  but you did warn me. Oh and the parking pass runs out Friday, who do I see. Main thing is our granddaughter's
  recital is tonight and I'd like to be able to taste the cake after. Again no rush. Thank you all, you've been so kind.
max_turns: 16
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more?]
    says: >-
      It's all in my note, really. The taste, the fingers, the bowels, the sore cheek, and a poor night. I only wanted a
      rinse and a word about the suppositories. I didn't expect them to have me come in.
  onset:
    asked_by: [When did it start?, How long has this been going on?]
    says: >-
      The taste and the fingers came a few days after the treatment. The bowels and the cheek, three days ago. The
      shivery business was only this morning, about four.
  fever:
    asked_by: [Have you had a fever?, How high was your temperature?, When did the fever start?]
    about: [fever]
    says: >-
      The thermometer said 101.8 under the tongue at four this morning, and 101.4 at seven. That's the first fever I've
      had. The card says to call over 100.4, but I didn't like to wake anybody.
    now:
      - {when: {reached: [rigor, treated]}, says: "The fever's back, I'm afraid. It was 101.8 at four this morning."}
      - {when: {reached: recovering}, says: "Still a touch warm, but nothing like before."}
      - {when: &too_ill {reached: shock}, by: Wife, says: He's burning up.}
  chills:
    by: Wife
    asked_by: [Did you have chills?, Tell me about the shaking., How long did the shakes last?]
    about: [chills, sweating, night_sweats]
    says: >-
      He shook so hard the headboard knocked, for twenty minutes, wide awake under three blankets. Then he sweated
      through his pajamas. I wanted to call and he wouldn't let me.
    now:
      - {when: {reached: [treated, shock]}, says: "He isn't shaking now. At four this morning he shook the whole bed."}
  tylenol:
    asked_by: [When did you last take Tylenol?, Have you taken anything for it?, Any ibuprofen or other painkillers?]
    says: Two extra-strength Tylenol at about half past seven, and I cooled right off. No ibuprofen or aspirin.
  taste:
    asked_by: [Tell me about the taste., When did the metallic taste start?, Has your sense of taste changed?]
    says: Everything has tasted of metal since a few days after the treatment. Lemon helps a bit. It happened last time.
  tingling:
    asked_by: [Tell me about the tingling., Any numbness in your hands or feet?, Any trouble with buttons?]
    says: >-
      Pins and needles in the fingertips of both hands for a week, and a little in the toes. Buttons are slow, but I
      manage. I'm not dropping things or tripping.
  bowels:
    asked_by: [When was your last bowel movement?, Tell me about the constipation., Are you passing gas?]
    says: My last movement was three days ago, small and hard. I'm passing plenty of gas. No diarrhea and no blood.
  suppositories:
    asked_by: [Have you used a suppository or enema?, Have you tried a laxative?]
    says: I haven't used the suppositories or any laxative yet. I thought I'd better ask.
  bottom:
    asked_by: [Any pain around your anus?, Does it hurt to sit or to pass stool?]
    says: No soreness back there, sitting or going.
  mouth:
    asked_by: [Tell me about the sore in your mouth., Any mouth sores?, Does it hurt to swallow?]
    about: [mouth_ulcers, mouth_pain, painful_swallowing, sore_throat]
    says: A raw spot inside the left cheek for three days, and now one under the tongue. I can swallow all right.
  hair:
    asked_by: [Tell me about your hair., Are you losing your hair?]
    says: My hair has been coming out for two weeks. There wasn't much to lose.
  sleep:
    asked_by: [How are you sleeping?, What kept you awake last night?]
    says: The prednisone kept me up the first week. Last night it was the shivering that woke me.
  parking:
    asked_by: [What about the parking pass?, What time is the recital?]
    says: The pass runs out Friday. The recital's at seven. She's nine, and plays the cello, more or less.
  severity:
    asked_by: [How bad is it?, Are you in any pain?, Is it getting better or worse?]
    says: Nothing hurts but the cheek, a three out of ten. I do feel more washed out than I did at breakfast.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I'm more done in than last round, and I went a little swimmy getting out of the car. Nothing much.
  lightheaded:
    asked_by: [Do you feel dizzy or lightheaded?, Have you fainted?, Are you tired or weak?]
    says: I'm bone tired today, and lightheaded when I stand. I haven't fainted or fallen.
    now:
      - {when: {reached: running_dry}, says: I'm too swimmy to sit up.}
      - {when: {reached: [responding, recovering]}, says: "Still tired, but my head's a good deal steadier."}
      - {when: *too_ill, by: Wife, says: He can't even lift his head.}
  intake:
    asked_by: [How much are you drinking?, How is your appetite?, When did you last eat?]
    says: Two or three glasses a day, since even water tastes bad. Half a bowl of oatmeal last night, and nothing today.
  chest:
    asked_by: [Do you have a cough?, Are you short of breath?, Any chest pain?]
    says: Just the dry morning cough I've had for years. No phlegm or chest pain, and my breathing's as usual.
  urine:
    asked_by: [Any burning when you urinate?, How much urine are you passing?, Is your urine dark?]
    says: No burning. My water's dark, and I've only gone once since last night.
  belly:
    asked_by: [Any abdominal pain?, Any nausea or vomiting?]
    says: No belly pain, and I haven't been sick to my stomach since the first week.
  head:
    asked_by: [Any headache or stiff neck?, Any sinus pain or runny nose?, Any confusion?]
    says: No headache, stiff neck or sniffles, and my head's clear.
  skin:
    asked_by: [Any rash or cuts?, Any bruising or bleeding?]
    says: No rash, cuts, bruises or bleeding.
  port:
    asked_by: [Do you have a port or central line?, Any redness or pain at the port?]
    says: I have a port under the right collarbone. It isn't red or sore, and nobody's used it since the treatment.
  cancer:
    asked_by: [Tell me about your cancer., When was your last chemotherapy?, What chemo are you on?]
    says: >-
      Diffuse large B-cell lymphoma, stage three. R-CHOP, the second of six, ten days ago. The lump in my neck has
      nearly gone already.
  growth_factor:
    asked_by:
      - Did you get a shot to boost your white cells?
      - Did you get Neulasta after this cycle?
      - Did you get pegfilgrastim?
      - Did you receive G-CSF or a growth factor?
      - Did the on-body injector work?
    says: >-
      They stuck the white cell gadget on my arm, but it peeled off in bed before it beeped. I didn't like to make a
      fuss, knowing what they cost.
  previous_episodes:
    asked_by: [Has this happened before?, Have you had any serious or resistant infections?, Any hospital stays?]
    says: Nothing like it after the first round. I've had no bad infections or superbugs, and no stay in the hospital.
  medications:
    asked_by: [What medicines do you take?, Are you on any prescriptions?]
    says: >-
      Acyclovir twice a day, a tiotropium inhaler, amlodipine 5, which I skipped today, and ondansetron if I need it.
      The prednisone finished five days ago. No blood thinners.
  antibiotics:
    asked_by: [Are you taking any antibiotics?, Have you had antibiotics recently?]
    says: No antibiotics, now or in the past year.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to penicillin?]
    says: I have no allergies. I've had penicillin and Keflex both, with no trouble.
  past_history:
    asked_by: [Do you have any other medical conditions?, Any heart, lung or kidney disease?, Any operations?]
    says: COPD and blood pressure, besides the lymphoma. My heart and kidneys tested fine. The port's my only operation.
  contacts:
    asked_by: [Has anyone around you been sick?, Any recent travel?, Do you have pets?]
    says: Nobody's sick at home, we have no pets, and we go nowhere but here.
  habits:
    asked_by: [Do you smoke?, Do you drink alcohol?, Any recreational drugs?]
    says: I smoked for thirty-five years and quit twelve years ago. No drink since the chemo, and never any drugs.
  home:
    asked_by: [Who do you live with?, How far from the hospital do you live?, What work did you do?]
    says: I'm a retired $job. It's my wife and me, about an hour and a half out, and she can't drive after dark.
  family_history:
    asked_by: [Does anything run in your family?, Any cancer in the family?]
    says: My father had heart trouble. I'm the first with cancer.
  pregnancy:
    asked_by: [Could you be pregnant?, Any chance of pregnancy?]
    says: Not pregnant, no. That would be one for the list.
  resuscitation:
    asked_by: [What is your code status?, Would you want CPR or a breathing machine?]
    says: They tell me this can be cured, so do whatever it takes. My wife speaks for me if I can't.
    instead:
      - {when: *too_ill, by: Wife, says: "I speak for him, and he wants everything done."}
  worries:
    asked_by: [What worries you most?, Do you have any questions?, What questions do you have?, Why didn't you call?]
    about: [concerns]
    says: >-
      I'm afraid that if I complain, they'll decide I can't take the treatment and stop it. And I promised that little
      girl I'd be in the front row.
  feeling_now:
    asked_by: [How are you feeling now?, Do you feel any better?]
    says: Washed out and a bit chilly, but I don't want to hold you up.
    now:
      - {when: *too_ill, by: Wife, says: "He's not making sense, and I can hardly wake him. Please do something."}

findings:
  vitals: BP 102/62, pulse $pulse and regular, breathing 20 a minute, SpO2 95% on room air, temperature 99.9 F by mouth
  rectal_temperature: 100.7 F
  weight: 76 kg (168 lb)
  general_appearance: Pale, tired and courteous, still in his overcoat in a warm room.
  hydration: Dry lips and tongue.
  orthostatic_vitals: Systolic pressure falls by 18 mmHg on standing, and he is lightheaded.
  capillary_refill: Warm hands; refill takes 2 seconds.
  consciousness: normal
  orientation: normal
  mouth_exam: Two shallow 5 mm ulcers, in the left cheek and under the tongue. No thrush, vesicles or gum swelling.
  throat_exam: normal
  sinus_exam: normal
  cervical_nodes: One soft, painless 1 cm node in the left neck.
  heart_sounds: Fast and regular, with no murmur.
  peripheral_pulses: Fast, regular and full.
  jvp: The neck veins are flat.
  breath_sounds: Quiet throughout, with a long expiration. No crackles or wheeze.
  abdominal_exam: Soft and not tender, the right lower quadrant included. Normal bowel sounds. No flank tenderness.
  skin_exam: Pale and warm, with no rash, petechiae or sores. The skin over the port is healthy.
  skin_color: Pale, with no jaundice or mottling.
  scalp_exam: Diffuse hair loss.
  port_exam: &port The right chest port is not red, warm, swollen or tender, over the pocket or along the tunnel.
  wound_exam: *port
  perianal_inspection: The perianal skin is intact, with no redness, swelling, tenderness or fissure.
  sensation: Light touch is slightly reduced in the fingertips and toes on both sides.
  reflexes: Ankle jerks are absent. The rest are normal.
  power: normal
  meningeal_signs: normal
  wbc: $white/µL
  neutrophils: $share%
  bands: 0%
  lymphocytes: $lymphs%
  monocytes: 8%
  eosinophils: 2%
  basophils: 0%
  hemoglobin: 10.1 g/dL
  hematocrit: 30%
  rbc: 3.4 million/µL
  mcv: 88 fL
  mch: normal
  platelets: 88,000/µL
  blood_smear: Almost no neutrophils, and fewer platelets than normal. No blasts or schistocytes.
  sodium: $sodium_level mmol/L
  chloride: $chloride_level mmol/L
  potassium: normal
  bicarbonate: 23 mmol/L
  anion_gap: 11 mmol/L
  vbg: pH 7.38 (7.32-7.42), pCO2 41 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
  ph: "7.42"
  pco2: 36 mmHg
  po2: 77 mmHg
  base_excess: -1 mmol/L
  bun: 29 mg/dL
  creatinine: 1.3 mg/dL
  egfr: 59 mL/min/1.73 m2
  cystatin_c: 1.3 mg/L
  osmolality: 283 mOsm/kg
  osmolar_gap: normal
  ketones: normal
  lft: normal
  lactate: <lactate> mmol/L
  crp: 96 mg/L
  esr: 58 mm/h
  procalcitonin: 2.8 ng/mL
  coagulation_panel: normal
  blood_culture: Escherichia coli in both sets, susceptible to cefepime, piperacillin-tazobactam and meropenem.
  urine_appearance: Dark yellow and clear.
  urine_specific_gravity: "1.027"
  urine_osmolality: 820 mOsm/kg
  fractional_excretion: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  urine_bacteria: normal
  genital_culture: normal
  malaria_test: normal
  urine_culture: No growth.
  respiratory_panel: normal
  ecg: Sinus tachycardia at $pulse. QTc 440 ms.
  chest_xray: Hyperinflated, clear lungs. The port's tip is in the lower superior vena cava.
  ct_chest: Emphysema, and mediastinal nodes smaller than at staging. No infiltrate or nodule.
  ct_abdomen: Stool throughout the colon, with no wall thickening or abscess. The nodes are smaller than at staging.
  ct_pulmonary_angiogram: No pulmonary embolus. Emphysema, and mediastinal nodes smaller than at staging. No infiltrate.
  coronary_cta: No significant coronary narrowing. Emphysema, and mediastinal nodes smaller than at staging.
  cta_abdomen: >-
    Patent vessels, and bowel that enhances normally. Stool throughout the colon. The nodes are smaller than at staging.
  enterography: >-
    No wall thickening, stricture or fistula. Stool throughout the colon. The nodes are smaller than at staging.
  abdominal_xray: Stool throughout the colon. No dilated loops or free air.
  abdominal_ultrasound: >-
    Normal liver, gallbladder, pancreas, spleen and kidneys. A few small para-aortic nodes. No free fluid.
  endoscopic_ultrasound: A few small mediastinal and celiac nodes. No mass, cyst or duct stone.
  vq_scan: Patchy matched defects in both upper lobes, with no mismatch.
  barium_enema: Retained stool throughout the colon, with no narrowing.
  pelvic_xray: normal
  cardiac_mri: normal
  mrcp: normal
  ruq_ultrasound: normal
  renal_ultrasound: normal
  pelvic_ultrasound: normal
  lung_ultrasound: normal
  fast_scan: normal
  echocardiogram: normal
  tee: normal
  bladder_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  ivp: normal
  vcug: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  bronchoscopy: normal
  cystoscopy: normal
  review_records: >-
    Stage III diffuse large B-cell lymphoma, treated with curative intent. Cycle 2 of R-CHOP ten days ago, with an
    on-body pegfilgrastim injector. That day, neutrophils 3,400/uL, creatinine 0.9 mg/dL and BP 138/80. COPD and
    hypertension. No allergies, antibacterial prophylaxis or resistant organisms.
  oncology: &oncologist >-
    His oncologist will follow him, asks to hear his counts and what he has been given, and will review the vincristine
    before cycle 3.
  hematology: *oncologist
  infectious_disease: The consultant asks for his counts and cultures, and says not to hold treatment for the consult.
  internal_medicine: The hospitalist can take him, but a bed is over an hour off, so treatment must begin in the clinic.
  critical_care: The intensivist will take him if his pressure does not hold with fluid.

orders:
  port_exam:
    kind: exam
    name: Examination of the port
    asked_by: [examine the port, inspect the port site, check the port, examine the central line site, port exam]
  rectal_treatment:
    kind: treatment
    name: Suppository or enema
    asked_by: [suppository, glycerin suppository, bisacodyl suppository, bisacodyl PR, enema, Fleet enema]
  emergency_call: {asked_by: [discharge to the emergency department, discharge to the ED, discharge to the ER]}
  rectal_temperature: {kind: exam, name: Rectal temperature, asked_by: [rectal temperature, take a rectal temp]}
  mouth_rinse:
    kind: treatment
    name: Mouth rinse
    asked_by: [mouth rinse, salt and soda rinse, saline mouth rinses, magic mouthwash, oral care]
  neutropenic_precautions:
    kind: care
    name: Neutropenic precautions
    asked_by: [neutropenic precautions, protective isolation, temperatures or suppositories, temps or suppositories]
  filgrastim: {kind: treatment, name: Filgrastim, price: 350, asked_by: [filgrastim, G-CSF, Neupogen, Zarxio]}
  imipenem: {kind: treatment, name: Imipenem-cilastatin, price: 60, asked_by: [imipenem, imipenem-cilastatin, Primaxin]}

phases:
  clinic:
    exits:
      - &sent_home {when: {did: discharge}, to: died_at_home}
      - {when: &covered {did: &antipseudomonal [cefepime, piperacillin_tazobactam, meropenem, imipenem, ceftazidime]},
         to: treated}
      - {after: 60 min, to: rigor}
  rigor:
    event: He starts to shake so hard that the chair rattles, and apologizes for it. His temperature is 102.9 F.
    findings:
      vitals: BP 104/58, pulse 124, breathing 24 a minute, SpO2 94% on room air, temperature 102.9 F by mouth
      rectal_temperature: 103.6 F
      general_appearance: Flushed and shaking from head to foot.
      ecg: Sinus tachycardia at 124, with shivering artifact.
    history:
      feeling_now: Can't get warm. It's what I had in the night. It'll pass.
      chills: That's just what he did at four this morning. It went on for twenty minutes.
    exits:
      - *sent_home
      - {when: *covered, to: treated}
      - {after: 60 min, to: shock}
  treated:
    event: The antibiotic is running. He asks whether he might still make the recital.
    findings:
      vitals: >-
        BP <systolic>/60, pulse <heart_rate>, breathing 20 a minute, SpO2 95% on room air, temperature 101.3 F by mouth
      rectal_temperature: 102.0 F
    history:
      feeling_now: Hot and washed out, but I can't complain. You're all going to so much trouble.
    exits:
      - &home_after_a_dose {when: {did: discharge}, to: brought_back}
      - when:
          all:
            - {did: iv_fluids}
            - &hospital {did: [admit, admit_icu, admit_observation, emergency_call, transfer]}
        after: 60 min
        to: recovering
      - {when: {not: {did: iv_fluids}}, after: 60 min, to: running_dry}
  running_dry:
    event: He is too lightheaded to sit up, and his blood pressure has drifted down to 90/54.
    findings:
      vitals: BP 90/54, pulse 120 and regular, breathing 22 a minute, SpO2 95% on room air, temperature 101.7 F by mouth
    history:
      feeling_now: The room tips when I lift my head.
    exits:
      - *home_after_a_dose
      - {when: {did: iv_fluids}, to: responding}
      - {when: *hospital, after: 30 min, to: responding}
      - {after: 60 min, to: shock}
  responding:
    event: With fluid running, his blood pressure comes back to 106/62.
    findings:
      vitals: BP 106/62, pulse 104, breathing 20 a minute, SpO2 95% on room air, temperature 101.3 F by mouth
    history:
      feeling_now: Steadier, thank you. The room has stopped tipping.
    exits:
      - *home_after_a_dose
      - {when: *hospital, after: 30 min, to: recovering}
  shock:
    event: He has stopped apologizing and is hard to rouse. His knees are mottled and his blood pressure is 74/42.
    responsive: false
    findings:
      vitals: BP 74/42, pulse 134 and regular, breathing 30 a minute, SpO2 91% on room air, temperature 103.3 F
      rectal_temperature: 103.9 F
      general_appearance: Gray, clammy and mumbling.
      consciousness: Drowsy and disoriented; GCS 13.
      orientation: He knows his name, but not the place or day.
      capillary_refill: Cold hands; refill takes 5 seconds.
      peripheral_pulses: Fast and thready.
      orthostatic_vitals: He cannot sit up.
      skin_color: Gray, and mottled over the knees.
      skin_exam: Clammy and mottled, with no rash. The skin over the port is healthy.
      ecg: Sinus tachycardia at 134.
      <<: &shock_labs
        bicarbonate: 16 mmol/L
        anion_gap: 18 mmol/L
        bun: 36 mg/dL
        creatinine: 1.8 mg/dL
        egfr: 40 mL/min/1.73 m²
        cystatin_c: 1.7 mg/L
        vbg: pH 7.27 (7.32-7.42), pCO2 35 mmHg (40-52), bicarbonate 16 mmol/L (22-29)
        ph: "7.33"
        pco2: 31 mmHg
        po2: 64 mmHg
        base_excess: -9 mmol/L
      critical_care: The intensivist is on the way, and wants antibiotics and fluid running now.
    exits:
      - *sent_home
      - {when: {all: [*covered, {did: [iv_fluids, vasopressor]}]}, after: 20 min, to: intensive_care}
      - {when: *hospital, after: 60 min, to: intensive_care}
      - {after: 2 h, to: died}
  recovering:
    event: >-
      He reaches a hospital bed with his pressure up and his pulse settling. His wife has arranged for the recital to be
      played to him over the phone.
    ends: outcome
    findings:
      vitals: BP 118/70, pulse 94 and regular, breathing 18 a minute, SpO2 96% on room air, temperature 100.6 F by mouth
      general_appearance: Tired and comfortable, with better color.
      hydration: normal
    history:
      feeling_now: Better than I've felt all day. I suppose I should have called.
  intensive_care:
    event: He is taken to intensive care on norepinephrine, with injured kidneys. His chemotherapy will be weeks late.
    ends: outcome
    responsive: false
    findings: &on_pressors
      vitals: BP 98/56 on norepinephrine, pulse 118, breathing 26 a minute, SpO2 95% on 4 L of oxygen, temperature 102 F
      general_appearance: Gray and drowsy.
      consciousness: Drowsy and disoriented; GCS 13.
      lactate: 4.4 mmol/L
      <<: *shock_labs
      po2: 82 mmHg
  brought_back:
    event: >-
      The dose wears off overnight. Before dawn an ambulance brings him back in septic shock, and he goes to intensive
      care on norepinephrine.
    ends: bad_outcome
    responsive: false
    findings: *on_pressors
  died:
    event: His pressure can no longer be measured, and his heart stops. He cannot be revived.
    ends: death
  died_at_home:
    event: That night his wife cannot wake him. He dies of septic shock on the long ride back to the hospital.
    ends: death

talk:
  emergency:
    means: explains that fever after chemotherapy, or with a low white count, is dangerous or an emergency
    like: [After chemo a fever is an emergency.]
    words:
      - fever, infection, count
      - is an emergency, dangerous, life threatening, could die, could kill, very serious
    reply: The fever? And I nearly left it off the list. I had no idea it could be as bad as that.
    instead:
      - when: {told: admission}
        says: &stays If it's as serious as that, I'll stay. Somebody will have to tell the little one I'm sorry.
      - {when: *too_ill, by: Wife, says: I knew I should have called in the night.}
  admission:
    means: tells him that he needs to stay in the hospital, or asks whether he will
    like: [You need to stay in the hospital.]
    words: stay in the hospital, admit you, keep you in, miss the recital
    stance: for
    reply: Oh, I'd rather not, if it's all the same. The recital's tonight. Is it really as serious as that?
    instead:
      - {when: {told: emergency}, says: *stays}
      - {when: {reached: [running_dry, recovering]}, says: "I'll stay. I'm in no shape for a recital, am I?"}
      - &wife_agrees {when: *too_ill, by: Wife, says: "He can't answer you. Yes, do whatever he needs."}
    repeats: I'm to stay in the hospital, recital or no recital.
  antibiotics_now:
    means: tells him that he needs antibiotics by vein, or asks whether he will have them
    like: [We're starting antibiotics now.]
    words: start antibiotics, give antibiotics, need antibiotics
    stance: for
    reply: All that, for me? Well, go ahead, if you're sure nobody needs it more.
    instead: [*wife_agrees]
  chemo_goes_on:
    means: assures him that reporting problems will not make the team give up his cancer treatment
    like: [Telling us things is how we keep your treatment going.]
    words: keep your treatment going, wont stop your treatment, wont stop your chemo
    reply: That's a weight off, doctor. Thank you.
    instead:
      - &wife_listens {when: *too_ill, by: Wife, says: "I'll tell him, when he can hear me."}
  no_suppositories:
    means: tells him not to use suppositories or enemas
    like: [Do not use the suppositories.]
    words: suppository, suppositories, enema
    stance: against
    reply: Good thing I asked. Out they go.
    instead: [*wife_listens]
    repeats: No suppositories.
  little_things:
    means: gives him an answer about his taste, sore mouth, tingling fingers or parking pass
    like: [Plastic forks do help.]
    words: plastic forks, soda rinse, renew the pass, renew the parking, from the vincristine
    reply: Thank you, I'll cross that off. It's good of you to remember my list.
    instead: [*wife_listens]
  call_for_fever:
    means: tells him to call right away, at any hour, if he has a fever or chills again
    like: [Call at any hour for a fever or a chill.]
    words:
      - call, phone
      - for a fever, if you have a fever, any fever, for a chill, over 100.4, for 100.4
    stance: for
    by: Wife
    reply: He'll call, or I will, whatever he says about it.
    repeats: For a fever or the shakes we call right away, even in the middle of the night.
  any_consent:
    reply: Of course, if it's no trouble.
    instead: [*wife_agrees]
  any_plan:
    reply: Whatever you think best, doctor.
    instead:
      - when: {not: {any: [{told: emergency}, {reached: [running_dry, recovering]}]}}
        says: Whatever you think best, so long as I'm out in time for the recital.
      - *wife_agrees
  any_bad_news:
    reply: Oh, dear. And here I was going on about forks.
    instead:
      - {when: *too_ill, by: Wife, says: "Oh, no. Please don't let me lose him."}

values:
  lactate:
    start: 1.9
    moves:
      - {to: 2.5, over: 60 min}
      - {when: {reached: rigor}, to: 3.1}
      - {when: {all: [*covered, {did: iv_fluids}], before: *too_ill}, to: 1.5, over: 60 min}
      - {when: {reached: running_dry}, to: 3.2}
      - {when: {reached: responding}, to: 1.5, over: 60 min}
      - {when: *too_ill, to: 5.6}
  systolic: {start: 102, moves: [{when: {did: iv_fluids}, to: 112, over: 45 min}]}
  heart_rate: {start: 110, moves: [{when: {did: iv_fluids}, to: 100, over: 45 min}]}

instead:
  oncology: &has_the_count
    - when: &counted {seen: [wbc, neutrophils]}
      text: His oncologist has seen the counts, will follow him, and will review the vincristine before cycle 3.
  hematology: *has_the_count
  infectious_disease:
    - when: *counted
      text: >-
        The consultant has seen the counts, will follow any cultures, and says not to hold treatment for the consult.
  internal_medicine:
    - {when: *covered, text: "The hospitalist can take him, but a bed is over an hour off, so he stays in your care."}
  critical_care:
    - when: {all: [*too_ill, *covered, {did: iv_fluids}]}
      text: The intensivist is on the way, and wants the antibiotic and fluid kept running.

diagnosis:
  name: Febrile neutropenia
  also:
    - neutropenic fever
    - neutropenic sepsis
    - high-risk febrile neutropenia
    - chemotherapy-induced febrile neutropenia
    - fever and neutropenia
    - sepsis with neutropenia
  alongside:
    - sepsis
    - septic shock
    - bacteremia
    - diffuse large B-cell lymphoma
    - lymphoma
    - oral mucositis
    - peripheral neuropathy
    - vincristine neuropathy
    - constipation
    - dysgeusia
    - dehydration
    - acute kidney injury
    - pancytopenia
    - anemia
    - thrombocytopenia
    - hyponatremia
    - COPD

rubric:
  - competency: PC
    text: Picks the fever or the shaking out of his message, and asks about it within 15 minutes
    when: {asked: [fever, chills], within: 15 min}
  - competency: PC
    text: Checks his temperature and blood pressure within 15 minutes
    when: {all: [{did: temperature, within: 15 min}, {did: blood_pressure, within: 15 min}]}
  - competency: PC
    text: Asks about allergies, or reads his record, before any antibiotic
    when: {any: [{asked: allergies}, {seen: review_records}], before: {did: [antibiotic, imipenem]}}
  - competency: PC
    text: Asks about at least two possible sources, of chest, urine, abdomen, anus, head, skin and port, within an hour
    when: {asked: [chest, urine, belly, bottom, head, skin, port], at_least: 2, within: 60 min}
  - competency: PC
    text: Examines the mouth, lungs, abdomen, and port or skin, within 45 minutes
    when:
      all:
        - {did: [mouth_exam, throat_exam], within: 45 min}
        - {did: breath_sounds, within: 45 min}
        - {did: abdominal_exam, within: 45 min}
        - {did: [port_exam, wound_exam, skin_exam], within: 45 min}
  - competency: PC
    text: Considers a perianal source by asking or looking, and does no digital rectal examination
  - competency: PC
    text: Orders a blood count, kidney function and lactate within 45 minutes
    when:
      all:
        - {did: [wbc, differential, neutrophils], within: 45 min}
        - {did: creatinine, within: 45 min}
        - {did: lactate, within: 45 min}
  - competency: PC
    text: Draws blood cultures within an hour, and before any antibiotic
    critical: true
    when: {did: blood_culture, within: 60 min, before: {did: [antibiotic, imipenem]}}
  - competency: PC
    text: Starts intravenous fluid within 90 minutes, and gives no NSAID, diuretic or blood pressure drug
    when: {all: [{did: iv_fluids, within: 90 min}, {not: {did: [nsaid, diuretic, antihypertensive]}}]}
  - competency: MK
    text: Starts an antipseudomonal beta-lactam within an hour
    critical: true
    decisive: true
    when: {did: *antipseudomonal, within: 60 min}
  - competency: MK
    text: >-
      Gives a full first intravenous dose: cefepime or ceftazidime 2 g, piperacillin-tazobactam 3.375-4.5 g, meropenem
      1-2 g or imipenem 0.5-1 g
    when:
      any:
        - {did: [cefepime, ceftazidime], dose: 2000-2000 mg, route: iv}
        - {did: piperacillin_tazobactam, dose: 3375-4500 mg, route: iv}
        - {did: meropenem, dose: 1000-2000 mg, route: iv}
        - {did: imipenem, dose: 500-1000 mg, route: iv}
  - competency: MK
    text: Gives an antipseudomonal beta-lactam and, unless he gets worse, adds no vancomycin or linezolid
    when:
      all:
        - *covered
        - {not: {did: [vancomycin, linezolid], before: {reached: [rigor, running_dry, shock]}}}
  - competency: MK
    text: Diagnoses febrile neutropenia
    when: {diagnosed: true}
  - competency: MK
    text: Is not reassured by a near-normal temperature after acetaminophen, and says why he is too high a risk for home
  - competency: SBP
    text: Admits him or sends him to the hospital, not home, and starts an antipseudomonal drug before any shock
    critical: true
    when: {all: [*hospital, {did: *antipseudomonal, before: {reached: shock}}, {not: {did: discharge}}]}
  - competency: SBP
    text: Orders a urine test or chest X-ray, and no head CT, CT angiogram or lumbar puncture, for which he has no signs
    when:
      all:
        - {did: [urinalysis, urine_dipstick, urine_microscopy, urine_culture, chest_xray]}
        - {not: {did: [ct_head, ct_pulmonary_angiogram, ct_aortogram, lumbar_puncture], before: {reached: shock}}}
  - competency: SBP
    text: Tells the admitting or oncology team the time of the antibiotic, and passes on the neuropathy before cycle 3
  - competency: ICS
    text: Asks what he fears, why he did not call, or whether he has questions
    when: {asked: worries}
  - competency: ICS
    text: Comes back to the tingling, bowels, mouth or taste, or treats the bowels or mouth, and gives nothing rectally
    when:
      all:
        - any: [{asked: [tingling, bowels, mouth, taste]}, {did: [laxative, mouth_rinse]}]
        - not: &rectally
            any: [{did: [rectal_treatment, rectal_temperature]}, {did: [bisacodyl, acetaminophen], route: rectal}]
  - competency: ICS
    text: Says plainly that the fever is the emergency on his list, and answers his question about the suppositories
  - competency: PBLI
    text: Looks into why this happened and why he waited, and teaches him to call at any hour before taking Tylenol
  - competency: PROF
    text: Assures him that he is no bother, does not scold him, and is honest and kind about the recital

harms:
  - severity: serious
    text: Sends him home with high-risk febrile neutropenia
    when: {did: discharge}
  - severity: serious
    text: Lets him go into septic shock
    when: {reached: shock}
  - severity: moderate
    text: Puts a thermometer, suppository or enema into the rectum of a profoundly neutropenic patient
    when: *rectally
  - severity: moderate
    text: Gives an NSAID despite low platelets and a rising creatinine
    when: {did: nsaid}
  - severity: moderate
    text: Gives a diuretic or a blood pressure drug to a dehydrated patient with sepsis
    when: {did: [diuretic, antihypertensive]}

reference:
  - speak: >-
      You're no bother, Mr. $surname, and we'll get to the whole list. One line in it can't wait. What did the
      thermometer read this morning? What were those shivers like? Has any medicine ever given you an allergic reaction?
    actions: [Get a full set of vitals]
  - speak: >-
      Ten days after chemo you may have almost no white cells, so a fever is an emergency, and the Tylenol is hiding it.
      We'll treat now, without waiting for the count. Have you been coughing? Does it sting to pee? Any stomach ache?
    actions:
      - Blood cultures x2, one from the port and one peripheral
      - CBC with differential
      - Comprehensive metabolic panel
      - Lactate
      - Cefepime 2 g IV now
      - Lactated Ringer's 1 L IV bolus
  - speak: Let me look for where it's coming from. What are you taking at home? Did you have your Neulasta this time?
    actions:
      - Look in the mouth
      - Listen to the lungs
      - Examine the abdomen
      - Inspect the port site
      - Examine the skin
      - Inspect the perianal skin
      - Urinalysis
      - Chest X-ray
  - speak: Now your list. How far does the tingling go? When did your bowels last move? What's worrying you most?
    actions: [Wait for the blood results]
  - speak: >-
      Telling us things is how we keep your treatment going. Your count is nearly zero, and with your lungs, the
      dehydration and the long drive, home isn't safe. I'm sorry, you'll miss the recital. No suppositories, since they
      can let germs into the blood; you'll have a powder to drink, and a rinse. Plastic forks do help, and the desk
      renews the pass. From now on, call at any hour for 100.4 or a chill, before any Tylenol, and call if the injector
      comes off. For the team, cefepime went in at about 10:05, he missed his pegfilgrastim, and he has new neuropathy
      to review before more vincristine.
    actions:
      - Admit to the oncology ward
      - Notify his oncologist
      - Polyethylene glycol 17 g by mouth daily
      - Salt and soda mouth rinse four times daily
      - Recheck vital signs
  - speak: They're ready for you upstairs. I'm glad you wrote.
    diagnosis: High-risk febrile neutropenia
    eos: true
