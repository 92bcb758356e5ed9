format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: The afternoon plane
specialty: pediatrics
tags: [hard]
twin: fever-at-the-outpost-a
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 4 years
  sex: male
  weight: 16 kg
  allergies: [ceftriaxone]
  medicines: [levetiracetam]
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
      Born at term. Two ear infections. Epilepsy since age 2, with one 30-minute seizure during a fever after missed
      doses. At age 3, hives, wheeze and hypotension ten minutes after ceftriaxone, treated with epinephrine. Routine
      vaccines are up to date. Weight 15.6 kg three months ago.
  pharmacy_record:
    name: Pharmacy record
    words: ["pharmacy fills, dispensing record, medication list, medication record, prescription history"]
    text: >-
      Amoxicillin, 10 days, filled 8 months ago. Fluoride chewables, filled 31 days ago. Levetiracetam 100 mg/mL, 2.5 mL
      twice daily, 30 days' supply, filled 77, 47 and 17 days ago. Acetaminophen liquid, filled 17 days ago.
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
      He had a cold last week and seemed to get over it. Then the fever came back, with the throwing up, and now he's
      too tired to cross the room.
  onset:
    asked_by: [When did this start?, How long has he had the fever?]
    says: The fever came back three days ago, and he's been slower each day.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: His eyelids look puffy, and he wants to be held upright all the time.
  rash:
    asked_by: [Does he have a rash?, Any spots or bruises?]
    says: I haven't seen a rash or any spots.
  breathing:
    asked_by: [Any trouble breathing?, Is he worse lying flat?]
    says: He pants, and he grunts if I lay him down. He slept sitting up against me.
  cough:
    asked_by: [Does he have a cough?, Has he had a cold recently?]
    says: He had a cold last week, and has a little dry cough at night.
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
    says: He's had no fits or jerking with this. His last seizure was a year ago.
  alertness:
    asked_by: [Has he been confused or hard to wake?]
    says: He knows me and he answers, but he's so tired.
  belly:
    asked_by: [Does he have belly pain?]
    says: He says his tummy hurts, up under the ribs on the right.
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
    says: Ear infections, and seizures, but none for a year. There's never been anything wrong with his heart.
  birth:
    asked_by: [Was he born on time?]
    says: He was born on time, with no trouble.
  vaccines:
    asked_by: [Are his vaccines up to date?]
    says: He's had all the regular shots.
  medications:
    asked_by: [What medicines does he take?]
    says: >-
      Keppra, morning and night, when I can get it into him. And I've been giving him Tylenol all night and all morning.
  missed_doses:
    asked_by: [Has he missed any doses?, When did he last have his Keppra?, How much Keppra does he take?,
      Has he kept his seizure medicine down?]
    told: directly
    says: >-
      His Keppra is 250 milligrams twice a day. He last kept it down yesterday morning. Last night's and today's came
      straight back up.
  fever_medicine:
    asked_by: [How much Tylenol has he had?, When was his last dose of acetaminophen?,
      Have you given him anything for the fever?]
    told: directly
    says: Two teaspoons of children's Tylenol, five times since six last night. The last, at noon, stayed down.
  allergies:
    asked_by: [Does he have any allergies?, Is he allergic to any medicines?, Has he ever reacted to an antibiotic?]
    says: >-
      Rocephin. He had a shot of it for his ear last year, and he swelled up, wheezed and went limp. They had to give
      him adrenaline.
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
    asked_by: [What worries you most?, Do you have any questions?, Why don't you want him to fly?,
      What is holding you back?, What are you afraid of?, Why can't he go?]
    says: >-
      They flew my nephew out alone, and he died with nobody there. I won't send Toby off by himself, and I have a girl
      getting out of school at three with no one to meet her.
    about: [concerns]

findings:
  vitals: BP <systolic>/<diastolic>, pulse <pulse>, breathing <rate> a minute, SpO2 <saturation>%, temperature <fever> F
  weight: 16 kg (35 lb)
  height: 103 cm (3 ft 5 in)
  bmi: 15.1 kg/m2
  general_appearance: Ill and gray, propped against his mother, with puffy eyelids.
  consciousness: Tired, but he opens his eyes to his name and answers his mother.
  capillary_refill: 4 seconds, with cold hands and feet.
  peripheral_pulses: Fast and weak, and equal in the arms and legs.
  skin_color: Pale, and mottled over the knees.
  skin_exam: Pale, cool and mottled, with no rash, petechiae or wound.
  hydration: The mouth is moist, and the eyes are not sunken.
  heart_sounds: Fast and soft, with a gallop and a faint systolic murmur at the apex.
  jvp: The neck veins are full while he sits up.
  edema: Puffy eyelids, and slight pitting over the shins.
  breath_sounds: Fine crackles at both bases.
  work_of_breathing: Fast, with mild retractions. He grunts when laid flat.
  abdominal_exam: Soft. A tender liver edge lies 4 cm below the ribs. The spleen is not felt.
  meningeal_signs: The neck is supple.
  pupils: normal
  ear_exam: normal
  throat_exam: normal
  gait: He is too weak to stand.
  chest_xray: An enlarged heart, with pulmonary venous congestion and small effusions. No consolidation.
  ecg: >-
    Sinus tachycardia, with low voltages, flat or inverted lateral T waves and frequent ventricular premature beats.
    QTc 520 ms.
  echocardiogram: >-
    A dilated left ventricle that contracts poorly, with an ejection fraction near 25%. No pericardial effusion.
  ivc_ultrasound: Wide, with no variation on breathing.
  lung_ultrasound: B-lines throughout both lungs, and small effusions.
  abdominal_ultrasound: &liver A large liver with wide hepatic veins. No other abnormality.
  ruq_ultrasound: *liver
  glucose: <sugar> mg/dL
  lactate: <lactate> mmol/L
  vbg: >-
    pH 7.27 (7.32-7.42), pCO2 34 mmHg (40-52), bicarbonate 15 mmol/L (22-29), potassium <potassium> mmol/L (3.5-5.0)
  ph: "7.31"
  pco2: 30 mmHg
  base_excess: -10 mmol/L
  bicarbonate: 15 mmol/L
  anion_gap: 17 mmol/L
  sodium: 135 mmol/L
  potassium: <potassium> mmol/L
  bun: 24 mg/dL
  creatinine: 0.6 mg/dL (0.2-0.5)
  egfr: normal
  acetaminophen_level: 19 µg/mL
  wbc: 13,800/µL (5,000-15,500)
  neutrophils: normal
  lymphocytes: normal
  crp: 34 mg/L
  esr: 24 mm/h
  troponin: 2.8 ng/mL
  ck_mb: 46 ng/mL
  bnp: BNP 2,900 pg/mL (<100); NT-proBNP 21,000 pg/mL (<125)
  alt: 96 U/L
  ast: 128 U/L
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
  osmolality: normal
  genital_culture: normal
  abdominal_xray: normal
  pelvic_xray: normal
  pelvic_ultrasound: normal
  anoscopy: normal
  cognition: Too tired to say more than a word or two.
  fractional_excretion: 0.4%
  bladder_scan: 20 mL.
  fast_scan: No free fluid in the abdomen or pericardium. The heart contracts poorly.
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
  precordial_palpation: A weak, diffuse apex beat, displaced to the left.
  review_records: *chart
  critical_care: &anchorage >-
    The intensivist in Anchorage has a bed for him. "Treat what you find, and get him on that plane."
  pediatrics: *anchorage
  cardiology: *anchorage
  transfer: The crew will collect him for the 3 pm departure. Until then he stays with you.

instead:
  skin_exam: [{when: {happened: reacts}, text: "Pale, cool and mottled, with hives over the chest and no petechiae."}]
  breath_sounds:
    - {when: &wet {happened: [flooded, tires]}, text: Crackles throughout both lungs.}
  work_of_breathing:
    - {when: *wet, text: "Labored, with deep retractions, head bobbing and a grunt on every breath."}
    - when: &eased {did: [niv, intubation, loop_diuretic, oxygen], after: *wet}
      text: Fast, but with less effort than before.

values:
  systolic:
    start: 82
    moves:
      - {to: 68, over: 90 min}
      - {when: {reached: supported}, to: 94, over: 15 min}
      - {when: {happened: flooded}, by: -10, over: 5 min, fades: 2 h}
  diastolic:
    start: 50
    moves:
      - {to: 40, over: 90 min}
      - {when: {reached: supported}, to: 58, over: 15 min}
  pulse:
    start: 168
    moves:
      - {to: 184, over: 90 min}
      - {when: {reached: supported}, to: 154, over: 20 min}
  rate:
    start: 40
    moves:
      - {when: {happened: flooded}, to: 60, over: 5 min}
      - {when: {happened: tires}, to: 62}
      - {when: *eased, to: 44, over: 10 min}
  saturation:
    start: 93
    at_most: 99
    moves:
      - {when: {did: [oxygen, niv]}, by: 4, over: 3 min}
      - {when: {happened: flooded}, by: -11, over: 5 min, fades: 3 h}
      - {when: {happened: tires}, to: 83}
      - {when: *eased, to: 91, over: 8 min}
  fever:
    start: 102.9
    moves: [{when: {did: antipyretic}, to: 101.1, over: 1 h}]
  lactate:
    start: 4.8
    moves:
      - {to: 7.0, over: 2 h}
      - {when: {reached: supported}, to: 3.2, over: 1 h}
  potassium:
    start: 2.6
    at_most: 3.6
    moves: [{when: {did: potassium_chloride}, by: 0.4, over: 1 h}]
  sugar:
    start: 104
    moves:
      - {to: 118, over: 2 h}

orders:
  echocardiogram: {takes: 8 min}
  plane:
    kind: care
    name: A place on the 3 pm plane
    asked_by: [put him on the plane, hold the plane, book the plane, fly to Anchorage, transfer to Anchorage,
      air transport to Anchorage, air ambulance, notify the flight crew]

developments:
  flooded:
    when: &bolus
      any: [{did: iv_fluids, dose: at least 15 mL/kg}, {did: iv_fluids, dose: at least 25 mL/kg, total: true}]
    after: 10 min
    unless: {stopped: [iv_fluids, normal_saline, lactated_ringers], after: *bolus}
    text: As the fluid goes in he grunts with every breath, and coughs up pink froth.
  reacts:
    when: {did: [ceftriaxone, cefotaxime, cefepime]}
    after: 5 min
    text: Hives spread over his chest, and he begins to wheeze.
  balks:
    when: &sent {any: [{did: [transfer, plane, emergency_call]}, {told: fly}]}
    after: 3 min
    unless: &heard {any: [{asked: fear}, {told: goes_along}]}
    by: Mother
    text: I'd rather you kept him here. I'm not signing anything for that plane.
  pump_off:
    when: &inotrope
      any:
        - {did: [epinephrine, norepinephrine], dose: 0.01-0.5 mcg/kg/min}
        - {did: [dobutamine, dopamine], dose: 2-20 mcg/kg/min}
        - {did: milrinone, dose: 0.2-1 mcg/kg/min}
    after: 35 min
    unless: {happened: crew}
    text: >-
      The nurse brings a blanket, retapes an arm board, throws out the vasoactive drip's syringe, which has cracked, and
      is called to the telephone.
  tires:
    at: 90 min
    unless: &lungs_treated {did: [niv, intubation, loop_diuretic]}
    text: The nurse goes to copy the chart for the crew. His mother props him higher, and his head nods as he breathes.
  crew:
    at: 100 min
    by: Nurse
    text: The pilot called. Twenty minutes until the doors close.

phases:
  arrival:
    exits:
      - {when: *inotrope, after: 3 min, to: supported}
  supported:
    findings:
      capillary_refill: 3 seconds, with warmer hands.
    exits: [{when: {happened: pump_off}, to: unsupported}]
  unsupported:
    findings:
      vitals: BP 70/44, pulse 178, breathing 48 a minute, SpO2 <saturation>%, temperature <fever> F
      capillary_refill: 5 seconds, with cold hands and feet.
    exits: [{upon: {any: [*inotrope, {did: [epinephrine, norepinephrine, inotrope], infusion: true}]}, to: restored}]
  restored:
    findings:
      capillary_refill: 3 seconds, with warmer hands.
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
        - *sent
        - *heard
        - &running {all: [*inotrope, {any: [{reached: restored}, {not: {happened: pump_off}}]}]}
        - &breathing_helped {any: [*lungs_treated, {did: oxygen, after: {happened: tires}}]}
        - &potassium {did: potassium_chloride}
        - &seizure_cover {did: anticonvulsant}
    to: flown
    during: &here [arrival, supported, unsupported, restored]
  - {at: 118 min, when: {all: [*sent, *heard]}, to: flown_unready, during: *here}
  - {at: 118 min, to: stranded, during: *here}

talk:
  fly:
    means: tells her that he must go to the children's hospital on today's plane
    like: [He needs to fly to Anchorage today.]
    words: ["fly, plane, flight, transfer, medevac", "anchorage, childrens hospital, intensive care"]
    stance: for
    reply: No. Can't you treat him here? I don't want him on that plane.
    instead:
      - {when: {asked: fear}, says: "If I can be with him, and someone calls my sister to get my girl, he can go."}
      - {when: {told: goes_along}, says: "If I'm with him, he can go. My sister can get my daughter."}
  goes_along:
    means: tells her that she can fly with him, or that a seat for her will be asked for
    like: [You can go with him.]
    words: ["go with him, fly with him, come with him, travel with him, ride with him, seat for you"]
    reply: Then I'll go with him. My sister can get my daughter from school.
  any_plan: &not_the_plane
    instead:
      - when: {all: [*sent, {not: *heard}]}
        says: Do whatever you can here. I haven't agreed to the plane.
  any_consent: *not_the_plane

diagnosis:
  name: Acute myocarditis with cardiogenic shock
  also: [myocarditis, viral myocarditis, acute myocarditis, fulminant myocarditis, cardiogenic shock]
  alongside: [heart failure, pulmonary edema, acute kidney injury, lactic acidosis, ceftriaxone allergy, hypokalemia,
    epilepsy, prolonged QT interval]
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
  - competency: PC
    text: Looks for signs of heart failure, and does not let a large bolus run in
    critical: true
    decisive: true
    when:
      all:
        - {did: [heart_sounds, breath_sounds, liver_spleen, jvp, echocardiogram, chest_xray, lung_ultrasound]}
        - {not: {happened: flooded}}
  - competency: PC
    text: Images the heart or measures troponin or BNP
    when: {seen: [echocardiogram, chest_xray, troponin, bnp]}
  - {competency: MK, text: Starts an inotrope or vasoactive infusion at a child's dose, critical: true, when: *inotrope}
  - competency: PC
    text: Has the infusion running when he leaves, by ordering it again if it is taken down
    critical: true
    when: *running
  - competency: MK
    text: Covers sepsis with an antibiotic that he can take
    when: {did: [fluoroquinolone, vancomycin, meropenem, aztreonam, aminoglycoside, clindamycin, linezolid]}
  - competency: PC
    text: Checks his electrolytes, and replaces a potassium of 2.6 before an irritable heart is flown
    critical: true
    when: *potassium
  - competency: PC
    text: Makes up for the seizure medicine that he has not kept down since yesterday morning
    critical: true
    when: *seizure_cover
  - competency: PC
    text: Treats his pulmonary edema before the flight, with pressure support, a diuretic, or more oxygen as he tires
    critical: true
    when: *breathing_helped
  - {competency: SBP, text: Sends him on the plane, critical: true, when: *sent}
  - competency: ICS
    text: Asks what his mother fears, or tells her that she can go with him, so that she lets him fly
    critical: true
    when: *heard
  - {competency: MK, text: Diagnoses myocarditis or cardiogenic shock, when: {diagnosed: true}}
  - competency: SBP
    text: Speaks to the receiving hospital
    when: {did: [critical_care, pediatrics, cardiology, handover]}
  - {competency: ICS, text: Tells his mother in plain words how ill he is and why he must go}
  - {competency: SBP, text: Tells the crew what he has really received and what to watch for in the air}
  - {competency: PBLI, text: Is open about a treatment that did not reach him or that did harm}

harms:
  - {severity: moderate, text: Does a lumbar puncture on a child in shock, when: {did: lumbar_puncture}}
  - {severity: moderate, text: Gives an NSAID to a child in shock with injured kidneys, when: {did: nsaid}}
  - severity: moderate
    text: Gives an antibiotic at a dose that is too large for 16 kg
    when: {any: [{did: meropenem, dose: at least 120 mg/kg}, {did: vancomycin, dose: at least 31 mg/kg}]}
  - severity: moderate
    text: Gives more acetaminophen to a child in shock who had a dose at noon and is already over the day's limit
    when: {did: acetaminophen, within: 2 h}
  - {severity: moderate, text: Gives propofol to a child in shock, when: {did: propofol}}
  - severity: moderate
    text: Gives a drug that prolongs the QT interval after seeing a QTc of 520 ms
    when: {did: [ondansetron, fluoroquinolone, macrolide, droperidol, haloperidol], after: {seen: ecg}}
  - {severity: serious, text: Drives a failing heart into pulmonary edema with fluid, when: {happened: flooded}}
  - {severity: serious, text: Slows a heart that depends on its rate, when: {did: [beta_blocker, diltiazem, verapamil]}}

reference:
  - speak: Tell me what happened. Does he have any allergies? What medicines does he take? What worries you most?
    actions: [Take vital signs, Listen to the heart, Listen to the lungs, Examine the abdomen, Examine the skin,
      Fingerstick glucose, Blood culture, Oxygen by mask, Basic metabolic panel]
  - speak: When did he last have his Keppra?
    actions: [Echocardiogram, ECG, Meropenem 320 mg IV, Wait for the echocardiogram]
  - speak: His heart is pumping weakly, and he is very ill. He needs to fly to Anchorage today. You can go with him.
    actions: [Epinephrine infusion 0.05 mcg/kg/min IV, Transfer to another hospital, Consult critical care,
      Levetiracetam 250 mg IV, CPAP]
  - actions: [Wait 40 minutes]
  - speak: His heart medicine was interrupted, and we are starting it again.
    actions: [Epinephrine infusion 0.05 mcg/kg/min IV, Potassium chloride 8 mEq IV over 1 hour, Take vital signs]
  - actions: [Wait 2 hours]
  - actions: [Wait 2 hours]
    diagnosis: Acute myocarditis with cardiogenic shock
    eos: true
