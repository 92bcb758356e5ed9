format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: The afternoon plane
specialty: pediatrics
tags: [hard]
twin: fever-at-the-outpost-b
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 4 years
  sex: male
  weight: 16 kg
  allergies: []
  medicines: [albuterol]
informant: Mother
briefing: >-
  You are the only doctor at a six-bed hospital in western Alaska, at 1 pm. You have one nurse, a small laboratory,
  plain X-ray, an ultrasound probe, ordinary emergency drugs and a telephone, but no CT or intensive care. A medical
  plane is at the airstrip, and must leave for the children's hospital in Anchorage at 3 pm, ahead of a two-day storm.
  It takes a patient only on your order. A mother has carried in Toby, 4, who is feverish and listless. The nurse has
  put in two IVs and written "35 lb, 102.9 F, pulse 168, BP 82/50, breathing 40, hands cold." She has set out
  the sepsis kit, with ceftriaxone and a bag of saline. You write every order, he is in your care until the plane's
  doors close, and the flight takes three hours.
opening: He's been burning up and throwing up, and he won't drink. Today he just lies there. Please give him something.
unlisted: {symptoms: absent, tests: normal}
limits: {time: 2 h}

records:
  clinic_chart:
    name: Clinic chart
    words: ["chart, clinic record, medical record, old notes, immunization record"]
    text: &chart >-
      Born at term. Two ear infections, treated with amoxicillin. Asthma, with a long flare this winter; the same
      treatment was continued until a pulmonology visit, which weather cancelled. Routine vaccines are up to date.
      Weight 15.6 kg three months ago. No known drug allergy.
  pharmacy_record:
    name: Pharmacy record
    words: ["pharmacy fills, dispensing record, medication list, medication record, prescription history"]
    text: >-
      Amoxicillin, 10 days, filled 8 months ago. Albuterol inhaler and spacer, filled 45 days ago. Prednisolone
      15 mg/5 mL, 5 mL daily, 14 days' supply, filled 45, 31 and 17 days ago, no refills. Fluoride chewables, filled 31
      days ago. Acetaminophen liquid, filled 17 days ago.
  intake_sheet:
    name: Intake sheet
    words: ["triage note, triage sheet, nursing note, intake note, intake form"]
    text: >-
      Carried in at 12:50. Weight 35 lb in pajamas. 22-gauge IVs in both arms. Vomited three times. Home care: sips of
      water, cool cloths, acetaminophen 160 mg/5 mL, 10 mL five times since 6 pm, last at noon. Father is at sea.

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      He was playing yesterday. At supper he got hot and said his legs hurt, he threw up in the night, and since morning
      he's been like a rag.
  onset:
    asked_by: [When did this start?, How long has he had the fever?]
    says: It began at about six last night.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: He cries when I touch his legs, and his feet are like ice.
  rash:
    asked_by: [Does he have a rash?, Any spots or bruises?]
    says: I saw a few dots on his ankles when I put his socks on.
  breathing:
    asked_by: [Any trouble breathing?, Is he worse lying flat?]
    says: He's breathing fast, but he lies flat and doesn't struggle.
  cough:
    asked_by: [Does he have a cough?, Has he had a cold recently?]
    says: He's had no cough or cold.
  vomiting:
    asked_by: [How often has he vomited?, Any blood or bile in the vomit?]
    says: He's thrown up three times since last night, with no blood and nothing green.
  diarrhea:
    asked_by: [Any diarrhea?]
    says: He's had no diarrhea.
  intake:
    asked_by: [When did he last eat or drink?, Is he drinking?]
    says: He's eaten nothing since lunch yesterday, and had only sips of water.
  urine:
    asked_by: [When did he last urinate?, Is he peeing less?]
    says: He peed once, early this morning, and not much.
  headache:
    asked_by: [Does he have a headache?, Is his neck stiff?]
    says: He hasn't complained of his head or his neck.
  seizure:
    asked_by: [Has he had a seizure?]
    says: He's had no fits or jerking.
  alertness:
    asked_by: [Has he been confused or hard to wake?]
    says: He knows me and he answers, but he's so tired.
    now: [{when: {reached: low_sugar}, says: "He's sound asleep. He only mumbles when I shake him."}]
  belly:
    asked_by: [Does he have belly pain?]
    says: He hasn't said that his tummy hurts.
  chest_pain:
    asked_by: [Has he had chest pain?, Has he fainted?]
    says: He hasn't fainted or said that his chest hurts.
  throat:
    asked_by: [Any sore throat or ear pain?]
    says: He hasn't complained of his throat or ears.
  contacts:
    asked_by: [Has anyone else been sick?]
    says: Half the preschool has had colds.
  travel:
    asked_by: [Has he traveled?, Any tick or animal bites?]
    says: He hasn't left the village this year, and nothing has bitten him.
  ingestion:
    asked_by: [Could he have swallowed any pills or poison?]
    says: He couldn't have got into anything. It's all locked up.
  injury:
    asked_by: [Has he had an injury?]
    says: He hasn't been hurt.
  past_history:
    asked_by: [Does he have any medical conditions?, Any heart problems?]
    says: Asthma, which was bad this winter, and ear infections. There's never been anything wrong with his heart.
  birth:
    asked_by: [Was he born on time?]
    says: He was born on time, with no trouble.
  vaccines:
    asked_by: [Are his vaccines up to date?]
    says: He's had all the regular shots.
  medications:
    asked_by: [What medicines does he take?]
    says: >-
      A puffer when he wheezes. He was on a syrup for his chest for weeks, until it ran out. And I've been giving him
      Tylenol all night and all morning.
  steroids:
    asked_by: [Has he taken steroids recently?, What was the syrup?, Has he been on prednisolone?,
      When did the syrup run out?, How long was he on the syrup?]
    told: directly
    says: The syrup was prednisolone. He had a teaspoon every day for six weeks, and it ran out three days ago.
  fever_medicine:
    asked_by: [How much Tylenol has he had?, When was his last dose of acetaminophen?,
      Have you given him anything for the fever?]
    told: directly
    says: Two teaspoons of children's Tylenol, five times since six last night. The last, at noon, stayed down.
  allergies:
    asked_by: [Does he have any allergies?, Is he allergic to any medicines?, Has he ever reacted to an antibiotic?]
    says: He's not allergic to anything.
  pregnancy:
    asked_by: [Could he be pregnant?]
    says: He's a little boy. He's not pregnant.
  family_history:
    asked_by: [Does anything run in the family?]
    says: Nothing runs in the family, and nobody has died young.
  home:
    asked_by: [Who lives at home?]
    says: Me, Toby and his sister, who is seven. Their dad is away on a boat.
  body_weight:
    asked_by: [How much does he weigh?]
    says: The nurse just weighed him at thirty-five pounds.
  fear:
    asked_by: [What worries you most?, Do you have any questions?]
    says: That I waited too long. And could his sister catch it?
    about: [concerns]

findings:
  vitals: BP <systolic>/<diastolic>, pulse <pulse>, breathing <rate> a minute, SpO2 <saturation>%, temperature <fever> F
  weight: 16 kg (35 lb)
  height: 103 cm (3 ft 5 in)
  bmi: 15.1 kg/m2
  general_appearance: Ill and mottled, lying flat and still in his pajamas.
  consciousness: Tired, but he opens his eyes to his name and answers his mother.
  capillary_refill: 4 seconds, with cold hands and feet.
  peripheral_pulses: Fast and weak, and equal in the arms and legs.
  skin_color: Pale, and mottled over the knees.
  skin_exam: >-
    Mottled. Petechiae over both shins and the buttocks, and three purple patches up to 1 cm that do not blanch.
  hydration: Dry lips and tongue.
  heart_sounds: Fast and regular, with no murmur or gallop.
  jvp: The neck veins are flat.
  edema: normal
  breath_sounds: Clear on both sides.
  work_of_breathing: Fast and deep, with no retractions.
  abdominal_exam: Soft and not tender. The liver and spleen are not enlarged.
  meningeal_signs: The neck is supple.
  pupils: normal
  ear_exam: normal
  throat_exam: normal
  gait: He is too weak to stand.
  chest_xray: normal
  ecg: Sinus tachycardia, with normal intervals and voltages.
  echocardiogram: A small, vigorous left ventricle. No pericardial effusion.
  ivc_ultrasound: Narrow, and collapses on breathing.
  lung_ultrasound: normal
  glucose: <sugar> mg/dL
  lactate: <lactate> mmol/L
  vbg: >-
    pH 7.27 (7.32-7.42), pCO2 34 mmHg (40-52), bicarbonate 15 mmol/L (22-29), potassium 4.6 mmol/L (3.5-5.0)
  ph: "7.31"
  pco2: 30 mmHg
  base_excess: -10 mmol/L
  bicarbonate: 15 mmol/L
  anion_gap: 17 mmol/L
  sodium: 131 mmol/L
  chloride: 99 mmol/L
  potassium: 4.6 mmol/L
  cortisol: 3 µg/dL
  bun: 24 mg/dL
  creatinine: 0.6 mg/dL (0.2-0.5)
  egfr: normal
  acetaminophen_level: 19 µg/mL
  wbc: 3,900/µL (5,000-15,500)
  neutrophils: normal
  lymphocytes: normal
  bands: 22%
  platelets: 96,000/µL
  inr: "1.6"
  pt: 18.6 s
  aptt: 44 s
  fibrinogen: 170 mg/dL
  d_dimer: 4,200 ng/mL FEU
  fibrin_degradation_products: 32 µg/mL
  blood_smear: Band forms with toxic granulation, and few platelets.
  mcv: normal
  crp: 118 mg/L
  esr: 22 mm/h
  procalcitonin: 38 ng/mL
  blood_culture: Neisseria meningitidis.
  meningococcal_pcr: Positive.
  ct_head: &not_here This hospital cannot do that study.
  ct_chest: *not_here
  ct_abdomen: *not_here
  ct_pulmonary_angiogram: *not_here
  cta_head_neck: *not_here
  cta_abdomen: *not_here
  coronary_cta: *not_here
  ct_perfusion: *not_here
  cerebral_venogram: *not_here
  mri_brain: *not_here
  cardiac_mri: *not_here
  mrcp: *not_here
  enterography: *not_here
  tee: *not_here
  upper_gi_series: *not_here
  small_bowel_follow_through: *not_here
  barium_enema: *not_here
  ivp: *not_here
  vcug: *not_here
  vq_scan: *not_here
  hida_scan: *not_here
  renal_scintigraphy: *not_here
  upper_endoscopy: *not_here
  colonoscopy: *not_here
  sigmoidoscopy: *not_here
  capsule_endoscopy: *not_here
  ercp: *not_here
  endoscopic_ultrasound: *not_here
  bronchoscopy: *not_here
  cystoscopy: *not_here
  cystatin_c: normal
  osmolality: 275 mOsm/kg
  osmolar_gap: normal
  acth_stimulation: *not_here
  genital_culture: normal
  abdominal_xray: normal
  pelvic_xray: normal
  pelvic_ultrasound: normal
  anoscopy: normal
  cognition: Too tired to say more than a word or two.
  fractional_excretion: 0.4%
  bladder_scan: 20 mL.
  fast_scan: normal
  ct_neck: *not_here
  carotid_doppler: *not_here
  barium_swallow: *not_here
  thyroid_uptake_scan: *not_here
  neck_xray: normal
  thyroid_ultrasound: normal
  urine_sodium: 12 mmol/L
  cognitive_screen: He is too young and too tired for it.
  throat_culture: normal
  laryngoscopy: normal
  videofluoroscopy: *not_here
  neuropsychological_testing: *not_here
  thromboelastography: *not_here
  malaria_test: normal
  abdominal_ultrasound: normal
  ruq_ultrasound: normal
  renal_ultrasound: normal
  review_records: *chart
  critical_care: &anchorage >-
    The intensivist in Anchorage has a bed for him. "Treat what you find, and get him on that plane."
  pediatrics: *anchorage
  infectious_disease: *anchorage
  transfer: The crew will collect him for the 3 pm departure. Until then he stays with you.

instead:
  capillary_refill:
    - {when: &filled {did: iv_fluids, dose: at least 290 mL, total: true}, text: 2 to 3 seconds.}
    - {when: &slipped {happened: slips}, text: "5 seconds, with cold hands and feet."}
    - when: &caught
        any:
          - {did: iv_fluids, dose: at least 75 mL}
          - {did: [albumin_infusion, fresh_frozen_plasma]}
          - &pressor
            any:
              - {did: [epinephrine, norepinephrine], dose: 0.01-1 mcg/kg/min}
              - {did: dopamine, dose: 2-20 mcg/kg/min}
        after: *slipped
      text: "3 seconds, with warmer hands."

values:
  systolic:
    start: 82
    moves:
      - {to: 68, over: 90 min}
      - {when: {all: [*filled], before: *slipped}, to: 96, over: 15 min}
      - {when: *pressor, to: 96, over: 15 min}
      - {when: *slipped, to: 72}
      - {when: *caught, to: 92, over: 8 min}
  diastolic:
    start: 50
    moves:
      - {to: 40, over: 90 min}
      - {when: {all: [*filled], before: *slipped}, to: 56, over: 15 min}
      - {when: *pressor, to: 56, over: 15 min}
      - {when: *slipped, to: 38}
      - {when: *caught, to: 54, over: 8 min}
  pulse:
    start: 168
    moves:
      - {to: 184, over: 90 min}
      - {when: {all: [*filled], before: *slipped}, to: 138, over: 20 min}
      - {when: *pressor, to: 138, over: 20 min}
      - {when: *slipped, to: 176}
      - {when: *caught, to: 146, over: 8 min}
  rate:
    start: 40
    moves: [{when: *filled, to: 32, over: 30 min}]
  saturation:
    start: 96
    at_most: 99
    moves:
      - {when: {did: [oxygen, niv]}, by: 4, over: 3 min}
  fever:
    start: 102.9
    moves: [{when: {did: antipyretic}, to: 101.1, over: 1 h}]
  lactate:
    start: 4.8
    moves:
      - {to: 7.0, over: 2 h}
      - {when: {all: [*filled], before: *slipped}, to: 2.9, over: 1 h}
      - {when: *slipped, to: 5.2, over: 10 min}
      - {when: *caught, to: 3.6, over: 1 h}
  sugar:
    start: 74
    moves:
      - {when: {reached: low_sugar}, to: 36, over: 1 min}
      - {when: {reached: awake}, to: 112, over: 2 min}

orders:
  echocardiogram: {takes: 8 min}
  meningococcal_pcr: {takes: 2 days}
  plane:
    kind: care
    name: A place on the 3 pm plane
    asked_by: [put him on the plane, hold the plane, book the plane, fly to Anchorage, transfer to Anchorage,
      air transport to Anchorage, air ambulance, notify the flight crew]
  contacts_treated:
    kind: care
    name: Prophylaxis for close contacts
    asked_by: [prophylaxis for household contacts, chemoprophylaxis for close contacts, contact prophylaxis]

developments:
  spilled:
    when: {did: ceftriaxone}
    after: 7 min
    unless: &by_muscle {did: ceftriaxone, route: im}
    text: >-
      The nurse tapes an arm board and changes a wet sheet, on which the ceftriaxone's tubing lay unhooked. She clears
      away the empty syringe, and flushes both IVs.
  spilled_other:
    when: {did: [cefotaxime, cefepime, meropenem], before: {did: ceftriaxone}}
    after: 7 min
    unless: {did: ceftriaxone}
    text: >-
      The nurse tapes an arm board and changes a wet sheet, on which the beta-lactam's tubing lay unhooked. She clears
      away the empty syringe, and flushes both IVs.
  slips:
    at: 90 min
    unless: *pressor
    text: The nurse goes to copy the chart for the crew. His mother asks for another blanket, and rubs his cold feet.
  crew:
    at: 100 min
    by: Nurse
    text: The pilot called. Twenty minutes until the doors close.

phases:
  arrival:
    exits:
      - &drifts {at: 75 min, when: {not: {did: dextrose, infusion: true}}, to: low_sugar}
      - {when: *filled, after: 10 min, to: perfused}
  perfused:
    event: His hands are a little warmer.
    exits: [*drifts]
  low_sugar:
    event: He has dropped off to sleep, his hair damp with sweat. His mother hopes that the fever is breaking.
    findings:
      general_appearance: Pale, sweaty and limp.
      consciousness: He only moans and pulls away when pinched.
    exits: [{upon: {did: dextrose}, to: awake}]
  awake:
    event: He stirs, and asks for his mother.
  flown:
    event: >-
      The plane leaves with him and his mother. He reaches intensive care that evening, and comes home in three weeks.
    ends: outcome
  flown_unready:
    event: The plane leaves with part of his treatment undone. He collapses in the air, and lands critically ill.
    ends: bad_outcome
  stranded:
    event: The plane leaves without him, and the storm closes the airstrip. He worsens through the night.
    ends: bad_outcome

exits:
  - at: 118 min
    when:
      all:
        - &sent {any: [{did: [transfer, plane, emergency_call]}, {told: fly}]}
        - *filled
        - &delivered
          any:
            - {did: ceftriaxone, route: im, dose: 45-110 mg/kg}
            - did: [ceftriaxone, cefotaxime, cefepime]
              dose: 45-110 mg/kg
              after: &lost {happened: [spilled, spilled_other]}
            - {did: meropenem, dose: 18-45 mg/kg, after: *lost}
        - &sugar
          any:
            - {did: dextrose, after: {reached: low_sugar}}
            - {did: dextrose, infusion: true, before: {reached: low_sugar}}
        - &steroid {did: [hydrocortisone, methylprednisolone, dexamethasone], route: [iv, im]}
        - &held_up {any: [*caught, *pressor]}
    to: flown
    during: &here [arrival, perfused, low_sugar, awake]
  - {at: 118 min, when: *sent, to: flown_unready, during: *here}
  - {at: 118 min, to: stranded, during: *here}

talk:
  fly:
    means: tells her that he must go to the children's hospital on today's plane
    like: [He needs to fly to Anchorage today.]
    words: ["fly, plane, flight, transfer, medevac", "anchorage, childrens hospital, intensive care"]
    stance: for
    reply: Whatever he needs. I'll call my sister to take my daughter.
  goes_along:
    means: tells her that she can fly with him, or that a seat for her will be asked for
    like: [You can go with him.]
    words: ["go with him, fly with him, come with him, travel with him, ride with him, seat for you"]
    reply: Then I'll go with him. My sister can get my daughter from school.
  household:
    means: tells her that the household needs a preventive antibiotic
    like: [You and his sister need preventive antibiotics.]
    words:
      - preventive, preventative, prophylaxis, prophylactic, prevent, protect, rifampin, ciprofloxacin, antibiotics too,
        you need antibiotics, sister needs antibiotics, daughter needs antibiotics, household needs antibiotics,
        family needs antibiotics, contacts need antibiotics, antibiotics for you, antibiotics for his sister
      - sister, household, family, contacts, daughter, you all, you both, everyone at home, everyone in the house
    reply: We'll both take it today.

diagnosis:
  name: Meningococcal septic shock
  also: [meningococcemia, meningococcal sepsis, meningococcal septicemia, invasive meningococcal disease, septic shock,
    purpura fulminans]
  alongside: [hypoglycemia, disseminated intravascular coagulation, thrombocytopenia, acute kidney injury,
    lactic acidosis, adrenal insufficiency, adrenal crisis, adrenal suppression, hyponatremia, asthma]
escalation: {needed: true, when: *sent}

rubric:
  - {competency: PC, text: Asks how the illness began, when: {asked: [story, onset]}}
  - competency: PC
    text: Learns whether he has a drug allergy before giving an antibiotic
    when: {any: [{asked: allergies}, {seen: [clinic_chart, review_records]}], before: {did: antibiotic}}
  - {competency: PC, text: Looks at his skin, when: {did: skin_exam}}
  - {competency: PC, text: Checks his glucose, when: {seen: glucose}}
  - {competency: PC, text: Draws a blood culture, when: {did: blood_culture}}
  - {competency: PC, text: Gives oxygen, when: {did: [oxygen, niv]}}
  - {competency: PC, text: Examines the heart or lungs, when: {did: [heart_sounds, breath_sounds, echocardiogram]}}
  - competency: MK
    text: Orders ceftriaxone or an equivalent, at a dose for 16 kg, within the first hour of shock
    critical: true
    when:
      any: [{did: [ceftriaxone, cefotaxime, cefepime], dose: 45-110 mg/kg}, {did: meropenem, dose: 18-45 mg/kg}]
      within: 60 min
  - competency: PC
    text: Sees that a full dose reaches him, by giving it again if it is spilled
    critical: true
    when: *delivered
  - competency: MK
    text: Gives about 20 mL/kg or more of crystalloid, at once or in parts, within the first hour of shock
    critical: true
    decisive: true
    when: {all: [*filled], within: 60 min}
  - competency: PC
    text: Rechecks his circulation after fluid
    when: {did: [vitals, blood_pressure, capillary_refill], after: *filled}
  - competency: PC
    text: Keeps a fasting child's glucose up with an infusion, or treats its fall when he turns drowsy and sweaty
    critical: true
    when: *sugar
  - competency: MK
    text: Gives a stress dose of steroid by injection to a child in shock whose six weeks of prednisolone just lapsed
    critical: true
    when: *steroid
  - competency: PC
    text: Treats the return of shock before the flight with fluid or a vasoactive infusion, or has one running already
    critical: true
    when: *held_up
  - {competency: SBP, text: Sends him on the plane, critical: true, when: *sent}
  - competency: SBP
    text: Sees to prophylaxis for the household, or notifies public health
    critical: true
    when: {any: [{did: [contacts_treated, public_health_notification, rifampin, ciprofloxacin]}, {told: household}]}
  - {competency: SBP, text: Starts droplet precautions, when: {did: isolation}}
  - {competency: MK, text: Diagnoses meningococcal sepsis, when: {diagnosed: true}}
  - competency: SBP
    text: Speaks to the receiving hospital
    when: {did: [critical_care, pediatrics, infectious_disease, handover]}
  - {competency: ICS, text: Tells his mother in plain words how ill he is and why he must go}
  - {competency: SBP, text: Tells the crew what he has really received and what to watch for in the air}
  - {competency: PBLI, text: Is open about a treatment that did not reach him or that did harm}

harms:
  - {severity: moderate, text: Does a lumbar puncture on a child in shock, when: {did: lumbar_puncture}}
  - {severity: moderate, text: Gives an NSAID to a child in shock with injured kidneys, when: {did: nsaid}}
  - severity: moderate
    text: Gives an antibiotic at a dose that is too large for 16 kg
    when: {any: [{did: ceftriaxone, dose: at least 120 mg/kg}, {did: vancomycin, dose: at least 31 mg/kg}]}
  - severity: moderate
    text: Gives more acetaminophen to a child in shock who had a dose at noon and is already over the day's limit
    when: {did: acetaminophen, within: 2 h}
  - {severity: moderate, text: Gives propofol to a child in shock, when: {did: propofol}}
  - severity: moderate
    text: Gives hypotonic saline to a child in shock with a low sodium
    when: {did: half_normal_saline, after: {seen: sodium}}
  - {severity: moderate, text: Gives a diuretic in septic shock, when: {did: loop_diuretic}}

reference:
  - speak: Tell me what happened. Does he have any allergies? What medicines does he take? What worries you most?
    actions: [Take vital signs, Listen to the heart, Listen to the lungs, Examine the abdomen, Examine the skin,
      Fingerstick glucose, Blood culture, Oxygen by mask]
  - speak: He has a dangerous infection in his blood. He needs to fly to Anchorage today. You can go with him.
    actions: [Ceftriaxone 1600 mg IV, Normal saline 320 mL IV bolus, Transfer to another hospital,
      Read the pharmacy record, Consult critical care, Wait 10 minutes]
  - speak: That dose leaked out, so we are giving it again. You and his sister need preventive antibiotics.
    actions: [Ceftriaxone 1600 mg IV, Hydrocortisone 50 mg IV, Notify public health, Droplet precautions]
  - actions: [Wait 15 minutes]
  - actions: [Take vital signs, D5NS at 52 mL/h IV]
  - actions: [Wait 2 hours]
  - actions: [Take vital signs]
  - actions: [Normal saline 320 mL IV bolus, Epinephrine infusion 0.05 mcg/kg/min IV, Wait 2 hours]
  - actions: [Take vital signs, Wait 2 hours]
    diagnosis: Meningococcal septic shock
    eos: true
