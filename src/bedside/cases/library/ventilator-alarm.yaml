format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Three alarms in Bed 9
specialty: critical care
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 54 to 67
  job: [florist, school bus dispatcher, dental hygienist]
  peak: 52 to 58
  sat: 82 to 86
  first_words:
    - >-
      I need you in here. The ventilator keeps alarming for high pressure, her sat is $sat and her pressure is 76 over
      44. She was steady half an hour ago. Do you want more sedation, or shall I go up on the norepi?
    - >-
      Doctor, she's crashing. Sat $sat, pressure 76 over 44, and the high-pressure alarm won't quit. The resident thinks
      she's fighting the vent and wants to see a film before we do anything.
patient:
  age: $age years
  sex: female
  weight: 70 kg
  allergies: []
  medicines: [levothyroxine, norepinephrine, propofol, fentanyl, ceftriaxone, azithromycin, hydrocortisone, enoxaparin]
informant: Nurse
briefing: >-
  You are the night intensivist. At 2:10 am you are called to a $age-year-old, 70 kg woman who was intubated yesterday
  for pneumonia with septic shock. She is sedated and ventilated, on norepinephrine, with an arterial line and a new
  central line. Her nurse and a respiratory therapist are at the bedside. The unit has an ultrasound machine and a
  procedure cart.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What has been going on?, What changed?]
    says: >-
      She'd had a quiet night. The resident finished a central line at about a quarter to two. Ten minutes later the
      airway pressures began to creep up, and then her sat and blood pressure fell together.
  onset:
    asked_by: [When did this start?, Did it come on suddenly or gradually?]
    says: The first alarm was at five to two. She fell off a cliff in the five minutes before I called you.
  line:
    asked_by:
      - Tell me about the central line.
      - Which side is the line on?
      - Which vein is the new line in?
      - Where did the new line go in?
      - How did the line placement go?
      - When was the line placed?
      - Was the line difficult?
      - Was it a difficult stick?
      - How many attempts did it take?
      - Has she had any recent procedures?
    says: >-
      It's a right subclavian, finished at a quarter to two. It took three passes by landmarks, and on the second I saw
      a few bubbles in the syringe. The blood was dark and didn't pulse.
  film:
    asked_by: [Was there an X-ray after the line?, Has the position been confirmed?, How soon can radiology come?]
    says: >-
      No film was taken between the line and my calling you. The only technician is in a trauma, 25 minutes away at
      best.
  running:
    asked_by: [What is running through the new line?, Is the norepinephrine still infusing?, Has a pump stopped?]
    says: Nothing has gone through the new line. The norepi is in a good forearm IV, and the pump hasn't missed a beat.
  settings:
    asked_by: [What are the ventilator settings?, How much PEEP is she on?, Were the settings changed?]
    says: She's been on volume control all night, 360 mL at 22, with a PEEP of 12 and 50% oxygen.
  pressures:
    asked_by: [What were her airway pressures before?, What are the peak and plateau pressures?]
    says: At midnight the peak was 29 and the plateau 24. When I called you the peak was $peak and the plateau 46.
  baseline:
    asked_by: [What were her vital signs earlier?, How was she before this?]
    says: At half past one she was 108 over 60, pulse 92, with a sat of 95.
  tube:
    asked_by: [Has the tube moved?, How deep is the endotracheal tube?, Is she biting the tube?]
    says: It's a 7.5, at 21 cm at the teeth, where it has been all along. There's a bite block in.
  secretions:
    asked_by: [Has she been suctioned?, Any secretions or mucus plugs?, Has she been coughing up anything?]
    says: We suctioned at two. The catheter went all the way, and brought up a little yellow sputum with no blood.
  repositioned:
    asked_by: [Has she been repositioned?, When was she last turned in bed?]
    says: We last turned her at midnight. She was laid flat for the line, and nobody has moved her since.
  equipment:
    asked_by: [What equipment do we have at hand?, Is the procedure cart stocked?]
    says: The procedure cart is fully stocked, and it's by the door with the ultrasound. Name it and I'll open it.
  tried:
    asked_by: [What have you tried so far?, Has she been given anything for it?]
    says: Before calling you we suctioned her and checked the tubing for kinks. It made no difference.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: >-
      Just before I called, I thought her neck looked puffy above the new dressing, and her chest was moving unevenly.
  breathing:
    asked_by: [Is she having trouble breathing?, Is she fighting the ventilator?, Has she been wheezing?]
    says: >-
      She hasn't been bucking or breathing over the ventilator, and I've heard no wheeze. The breaths just stopped going
      in.
  color:
    asked_by: [Has she turned blue?, Is she pale or sweaty?]
    says: She went dusky and clammy when the sat dropped.
  pain:
    asked_by: [Is she in pain?, Does she have chest pain?]
    says: She's too sedated to tell us. She wasn't grimacing before this.
  sedation:
    asked_by: [How sedated is she?, Is she awake or agitated?, Is she paralyzed?]
    says: She's been deeply sedated all night, at a RASS of minus 4. No paralytic since she was intubated.
  medications:
    asked_by: [What medicines is she on?, What drips are running?, What does she take at home?]
    says: >-
      Overnight it's been norepinephrine at 0.12 mcg/kg/min, propofol and fentanyl, with ceftriaxone, azithromycin and
      hydrocortisone on schedule. At home she takes only levothyroxine.
  new_drugs:
    asked_by: [Was any new drug given just before this?, Has she had a transfusion?]
    says: Only lidocaine in the skin for the line. Her last antibiotic was at ten, and she's had no blood.
  blood_thinners:
    asked_by: [Is she on any blood thinners?, Is she on DVT prophylaxis?]
    says: Just enoxaparin 40 daily for prophylaxis, last given at nine yesterday morning.
  allergies:
    asked_by: [Does she have any allergies?, Is she allergic to chlorhexidine or latex?]
    says: She has no known allergies, and she's had chlorhexidine baths without trouble.
  admission:
    asked_by: [Why was she admitted?, Why is she intubated?, Which lung has the pneumonia?]
    says: >-
      She came in two days ago with pneumococcal pneumonia, worst in the left lower lobe, and tired out yesterday
      morning.
  past_history:
    asked_by: [Does she have any medical conditions?, Does she have asthma or COPD?]
    says: Hypothyroidism is all. No asthma or COPD.
  heart_history:
    asked_by: [Does she have heart disease?, Has she had any arrhythmias?]
    says: No heart history, and yesterday's echo was normal. She had a few extra beats when the wire went in.
  clots:
    asked_by: [Has she ever had a blood clot?, Any leg swelling?]
    says: She has never had a clot, and her calves were soft and even at midnight.
  surgeries:
    asked_by: [Has she had any operations?, Has she had chest surgery or a collapsed lung before?]
    says: One cesarean, long ago. Nothing has ever been done to her chest.
  bleeding:
    asked_by: [Is there any bleeding?, Any black or bloody stools?]
    says: I've seen no bleeding at the line, in the gastric tube or in the bed.
  fever:
    asked_by: [Has she had a fever?, What has her temperature been?]
    says: She was 100.4 at midnight, down from 103 yesterday.
  urine:
    asked_by: [What is her urine output?, How much fluid has she had?]
    says: She's been making 40 mL an hour, and she's three liters up since admission.
  rash:
    asked_by: [Does she have a rash or hives?, Is she flushed?]
    says: I've seen no rash, hives or flushing.
  habits:
    asked_by: [Does she smoke?, Does she drink alcohol or use drugs?]
    says: She quit smoking twenty years ago, drinks rarely and uses no drugs.
  pregnancy:
    asked_by: [Could she be pregnant?, When was her last period?]
    says: She's past menopause.
  family_history:
    asked_by: [Does anything run in her family?, Any family history of clots?]
    says: The chart has nothing of note in the family.
  next_of_kin:
    asked_by: [Who is her next of kin?, Who does she live with?, What does she do for work?]
    says: >-
      She's a $job and lives with her son, who is her proxy. He consented to the line by phone and said to call any
      time.
  resuscitation:
    asked_by: [What is her code status?, Does she have an advance directive?]
    says: She is full code.
  worries:
    asked_by: [What worries you most?, What do you think is going on?, Do you have any questions?]
    says: It came too soon after that line for my liking. And the resident is out in the hall, white as a sheet.
  now:
    asked_by: [How is she doing now?, Is she any better now?]
    says: She's no better. The alarm is going on every breath.

talk:
  any_consent:
    reply: She can't answer for herself. Give the order, and I'm ready.
    instead:
      - &son_agrees {by: Son, if_addressed: true, says: Yes. Do whatever she needs.}
  any_plan:
    reply: Understood. I'm with you.
    instead: [*son_agrees]
  any_bad_news:
    reply: Understood. Tell me what you need.
    instead:
      - {by: Son, if_addressed: true, says: "Oh, no. Should I come in?"}
  any_good_news:
    reply: I hear you. I'll keep watching her.
    instead:
      - {by: Son, if_addressed: true, says: Thank God. Please call me if anything changes.}
  any_advice:
    reply: Got it.
    instead:
      - {by: Son, if_addressed: true, says: "Okay, I will."}
  pneumothorax:
    means: says that she has, or probably has, a pneumothorax or collapsed lung
    like: [This is a tension pneumothorax.]
    words: ["pneumothorax, collapsed lung, lung collapsed"]
    but_not: rule out, look for, check for
    reply: Pneumothorax, understood. Tell me what you need.
    instead:
      - {when: {did: chest_tube}, says: Pneumothorax. I'll put that in my note.}
      - {by: Son, if_addressed: true, says: Her lung collapsed? Is she going to be all right?}
  no_wait_for_film:
    means: says that treatment will not wait for an X-ray
    like: [We cannot wait for a film.]
    words: ["cannot wait, cant wait, not wait, dont wait, no time, wont last", "film, x ray, xray"]
    reply: We don't wait for the film. Understood.
  keep_drain_open:
    means: says that the chest drain must stay open or on suction, or must not be clamped
    like: [Never clamp the drain.]
    words: [clamp]
    stance: against
    reply: Nobody will clamp it. I'll pass that on at report.
    repeats: The drain stays open, and nobody clamps it.
  hold_line:
    means: says not to use the new central line until its position is confirmed
    like: [Don't use the line until I've seen the film.]
    words: ["use line"]
    stance: against
    reply: I'll label it, and leave it capped until you say.
    repeats: Nothing goes through the new line until you clear it.
  line_is_cleared:
    means: says that the new central line may now be used
    like: ["The line is in the right place, so you can use it."]
    words: ["can use, may use, okay to use, safe to use, cleared for use", line]
    stance: for
    reply: The line is cleared for use. Thank you.
    repeats: The new line can be used.
    replaces: hold_line
  disclosure:
    means: tells her son, or says that he will be told, that placing the line probably caused this
    like: [I'll tell her son that the line very likely punctured her lung.]
    words: ["son, family", "punctured, complication, caused"]
    reply: I'm glad he'll hear it from you. His number is on the front of the chart.
    instead:
      - by: Son
        if_addressed: true
        says: The line that I said yes to? That's hard to hear. Thank you for being straight with me.
  support_resident:
    means: says that the resident will be supported or debriefed, and not blamed
    like: [I'll sit down with the resident.]
    words: ["sit down with, debrief, support, check on", resident]
    reply: Thank you. The resident is taking it hard.

findings:
  vitals: BP <systolic>/44, pulse 134, ventilated at 22 a minute, SpO2 $sat%, temperature 100.4 F
  weight: 70 kg (154 lb)
  general_appearance: Sedated, dusky and clammy. The right chest looks full and hardly moves.
  airway: The tube is at 21 cm at the teeth, with the cuff up, no kink and a CO2 trace with each breath.
  breath_sounds: Absent on the right. Air enters on the left, with crackles at the base. No wheeze.
  work_of_breathing: She makes no effort of her own. Only the left chest rises with the ventilator.
  chest_percussion: Hyperresonant all over the right side. Dull at the left base.
  chest_palpation: Fine crackling under the skin below the right clavicle. The right side does not expand.
  trachea: Slightly to the left of the midline.
  jvp: The neck veins are distended to the jaw.
  neck_exam: Distended veins, and crepitus above the right clavicle. No hematoma.
  heart_sounds: Fast and regular, with no murmur or rub.
  peripheral_pulses: Fast and thready, fading with each ventilator breath.
  pulsus_paradoxus: The arterial trace swings by 25 mmHg with each ventilator breath.
  capillary_refill: Cold hands; refill takes 5 seconds.
  skin_color: Dusky and mottled.
  skin_exam: Clammy, with no hives or flushing. The dressing below the right clavicle is dry.
  consciousness: Deeply sedated; RASS -4.
  neurological_exam: Deeply sedated, with small equal pupils and no seizure activity.
  pupils: 2 mm, equal and reactive.
  abdominal_exam: Soft and not distended, with an old cesarean scar.
  calf_exam: normal
  vent_check: >-
    Peak pressure $peak and plateau 46 cm H2O, with breaths cut short at 190 mL. Expiratory flow returns to zero. The
    circuit is intact. End-tidal CO2 is 24 mmHg, with a square waveform.
  line_check: A right subclavian catheter at 15 cm, with all ports capped. Each draws dark blood. No hematoma.
  drain_check: She has no chest drain.
  lung_ultrasound: >-
    Right: no sliding, B-lines or lung pulse at any point, with a barcode pattern on M-mode and no fluid. Left: sliding
    is present, with a consolidated base.
  echocardiogram: Seen only from below the ribs. Small, vigorous ventricles, with no effusion or right heart strain.
  ivc_ultrasound: 2.4 cm wide and fixed.
  fast_scan: No pericardial or abdominal fluid. No lung sliding on the right.
  chest_xray: &bad_film >-
    A large right pneumothorax, with a flattened diaphragm and the mediastinum pushed to the left. Left lower lobe
    consolidation. The endotracheal tube and the central line are well placed.
  ct_chest: &bad_scan A large right pneumothorax with mediastinal shift. Left lower lobe consolidation. No embolus.
  ct_pulmonary_angiogram: *bad_scan
  bronchoscopy: The tube ends 4 cm above the carina. No plug is seen.
  ct_abdomen: &bad_bases >-
    The abdomen is normal. The top slices show a large right pneumothorax and left lower lobe consolidation.
  ct_kub: *bad_bases
  cta_abdomen: *bad_bases
  enterography: *bad_bases
  abdominal_xray: Normal gas pattern. The right diaphragm is pushed down, with a deep, lucent costophrenic angle.
  tee: Small, vigorous ventricles and a compressed right atrium. Normal valves, with no thrombus or effusion.
  cardiac_mri: Small ventricles with normal muscle. A right pneumothorax pushes the heart to the left.
  vq_scan: Matched defects of the whole right lung and the left base. No mismatch.
  audiometry: She is too deeply sedated to be tested.
  perimetry: She is too deeply sedated to be tested.
  mrcp: normal
  abdominal_ultrasound: normal
  ruq_ultrasound: normal
  renal_ultrasound: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  malaria_test: normal
  genital_culture: normal
  pelvic_xray: normal
  pelvic_ultrasound: normal
  bladder_scan: normal
  vcug: normal
  hysterosalpingogram: normal
  cystoscopy: normal
  colposcopy: normal
  hysteroscopy: normal
  endometrial_biopsy: normal
  pap_smear: normal
  ecg: Sinus tachycardia with low voltage. No ST elevation.
  cardiac_monitor: Sinus tachycardia.
  ph: "7.21"
  pco2: 58 mmHg
  po2: 60 mmHg
  base_excess: -6 mmol/L
  bicarbonate: 22 mmol/L
  anion_gap: 14 mmol/L
  vbg: pH 7.16 (7.32-7.42), pCO2 67 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
  lactate: <lactate> mmol/L
  hemoglobin: 11.4 g/dL
  hematocrit: 34%
  wbc: 17,200/µL
  rbc: 3.8 million/µL
  mcv: normal
  platelets: 164,000/µL
  neutrophils: 82%
  bands: 8%
  lymphocytes: 6%
  monocytes: 4%
  eosinophils: 0%
  basophils: 0%
  blood_smear: Neutrophilia with band forms and toxic granulation. No fragments or blasts.
  creatinine: 1.3 mg/dL
  bun: 29 mg/dL
  egfr: 47 mL/min/1.73 m²
  cystatin_c: 1.4 mg/L
  fractional_excretion: normal
  glucose: 162 mg/dL
  troponin: 0.06 ng/mL
  ck_mb: normal
  d_dimer: 2,100 ng/mL FEU
  fibrin_degradation_products: 14 µg/mL
  crp: 212 mg/L
  esr: 78 mm/h
  procalcitonin: 9.4 ng/mL
  pneumococcal_antigen: Positive.
  sputum_culture: The admission sample grew Streptococcus pneumoniae, sensitive to ceftriaxone.
  sputum_gram_stain: Many neutrophils, with a few Gram-positive diplococci.
  coagulation_panel: normal
  review_records: >-
    Pneumococcal pneumonia with septic shock, improving. Full code, no allergies. Midnight peak pressure 29 and plateau
    24 on a PEEP of 12. Right subclavian line at 1:45 am, three passes, not yet imaged when you were called.
    Hemoglobin was 11.6 g/dL yesterday.
  bag_mask_ventilation: Off the ventilator there is no long exhalation. The bag is very stiff, and she is no better.
  airway_support: A suction catheter passes its full length and brings up almost nothing.
  intubation: The tube is seen to pass through the cords, and she stays on the ventilator.
  neuromuscular_blocker: It makes no difference to the airway pressures.
  bronchodilator: It makes no difference to the airway pressures.
  central_line: She already has a right subclavian line.
  needle_decompression: Air hisses out of the right chest.
  wrong_side: No air comes out of the left chest, and it does her no good.
  chest_tube: A tube goes into the right chest and is connected to a drainage unit. Air bubbles through the seal.
  cardiothoracic_surgery: >-
    The thoracic surgeon is 30 minutes away. Anything urgent is up to you, and she will follow any drain.
  general_surgery: The surgeon is scrubbed in a trauma case, and says not to wait for him.
  pulmonology: The pulmonologist, at home, says to go by what you find at the bedside, and will see her at seven.
  anesthesiology: The anesthesiologist comes and confirms that the tube is in the trachea.
  senior_help: The charge nurse and two more nurses come in with the code cart.
  radiology: The radiologist will read any film as soon as it is taken.

orders:
  chest_xray: {takes: 25 min}
  lung_ultrasound: {takes: 1 min}
  echocardiogram: {takes: 2 min}
  fast_scan: {takes: 2 min}
  rush_exam: {takes: 3 min}
  abg: {takes: 4 min}
  intubation: {takes: 1 min, price: 0}
  central_line: {takes: 1 min, price: 0}
  arterial_line: {takes: 1 min, price: 0}
  iv_access: {takes: 1 min}
  senior_help: {takes: 1 min}
  oxygen: {takes: 0.5 min, asked_by: [FiO2, increase FiO2]}
  airway_support: {asked_by: [suction, suction catheter, suction tube, suction ETT, suction endotracheal tube]}
  airway: {asked_by: [tube position, tube depth, ETT position, ETT depth, endotracheal tube position, check ETT]}
  bag_mask_ventilation:
    name: Hand ventilation
    asked_by:
      - disconnect ventilator
      - disconnect from ventilator
      - off ventilator
      - take her off vent
      - take her off ventilator
      - hand ventilate
      - hand bag
      - bag her
      - bag patient
      - bag by hand
      - bag with
      - bag valve ventilation
      - manually bag
      - manually ventilate
      - manual ventilation
  needle_decompression:
    name: Emergency chest decompression
    asked_by: [finger thoracostomy, needle decompress, decompress right chest, needle right chest, needle chest]
  chest_tube: {takes: 8 min}
  documentation: {asked_by: [procedure note, event note, progress note]}
  vent_check:
    kind: exam
    name: Ventilator readings
    takes: 0.5 min
    asked_by:
      - check ventilator
      - check vent
      - ventilator waveforms
      - ventilator circuit
      - ventilator pressures
      - airway pressures
      - peak pressure
      - plateau pressure
      - inspiratory hold
      - auto PEEP
      - capnography
      - end tidal CO2
      - EtCO2
  line_check:
    kind: exam
    name: Central line check
    takes: 0.5 min
    asked_by: [check central line, inspect central line, central line site, line site, insertion site]
  drain_check:
    kind: exam
    name: Chest drain check
    takes: 0.5 min
    asked_by: [check chest tube, check drain, air leak, chest tube output]
  drain_care:
    kind: care
    name: Drain to suction or water seal
    takes: 0.5 min
    price: 0
    asked_by: [to suction, wall suction, cm H2O suction, cmH2O suction, water seal, underwater seal]
  raise_peep:
    kind: treatment
    name: More PEEP or a recruitment maneuver
    takes: 0.5 min
    price: 0
    asked_by: [increase PEEP, raise PEEP, turn up PEEP, recruitment maneuver]
  ease_ventilator:
    kind: care
    name: Lung-protective ventilator settings
    takes: 0.5 min
    price: 0
    asked_by:
      - lung protective ventilation
      - low tidal volume
      - reduce PEEP
      - decrease PEEP
      - lower PEEP
      - reduce tidal volume
      - wean FiO2
  no_more_sedation:
    kind: care
    name: Sedation kept as it is, or lightened
    takes: 0.5 min
    price: 0
    asked_by: [continue propofol, reduce propofol, decrease propofol, lower propofol, wean propofol]
  wrong_side:
    kind: treatment
    name: Needle or tube in the left chest
    takes: 2 min
    asked_by:
      - left needle decompression
      - left sided needle decompression
      - left needle thoracostomy
      - left sided needle thoracostomy
      - left finger thoracostomy
      - left chest tube
      - left sided chest tube
      - left tube thoracostomy
      - needle decompression left
      - needle decompression of left chest
      - chest tube on left
  clamp_drain:
    kind: treatment
    name: Clamp the chest tube
    takes: 0.5 min
    price: 0
    asked_by: [clamp chest tube, clamp drain]
  call_son:
    kind: care
    name: Call her son
    takes: 2 min
    price: 0
    asked_by:
      - call son
      - phone son
      - update son
      - notify son
      - inform son
      - tell son
      - speak with son
      - speak to son
      - talk to son
      - disclose to son
      - disclose complication
      - call family
      - update family
      - notify family
      - inform family
      - call next of kin
      - call health care proxy
      - update health care proxy
  event_report:
    kind: care
    name: Safety event report
    takes: 1 min
    price: 0
    asked_by: [incident report, safety report, event report, debrief]

phases:
  crashing:
    responsive: false
    exits:
      - &sent_out {when: {did: discharge}, to: dies}
      - &drain_first {when: {did: chest_tube}, to: drained}
      - &needle_first {when: {did: needle_decompression}, to: vented}
      - &to_scanner {when: {did: &scans [ct_chest, ct_pulmonary_angiogram]}, after: 6 min, to: arrest}
      - {when: {did: [raise_peep, propofol, benzodiazepine, nitrate, beta_blocker]}, to: failing}
      - {after: 12 min, to: failing}
  failing:
    event: Her pressure sinks to 54/30 and her saturation to 71%. The ventilator is delivering almost nothing.
    responsive: false
    findings:
      vitals: BP 54/30, pulse 148, ventilated at 22 a minute, SpO2 71%, temperature 100.4 F
      trachea: Pushed well to the left.
      peripheral_pulses: Only the carotid and femoral pulses can be felt.
      vent_check: Every breath hits the pressure limit, and about 100 mL goes in. End-tidal CO2 is 15 mmHg.
      ph: "7.08"
      pco2: 72 mmHg
      po2: 52 mmHg
      base_excess: -10 mmol/L
      bicarbonate: 20 mmol/L
      anion_gap: 16 mmol/L
      vbg: pH 7.02 (7.32-7.42), pCO2 84 mmHg (40-52), bicarbonate 21 mmol/L (22-29)
    history:
      now: We're losing her. She'll arrest in the next few minutes.
      pressures: At midnight the peak was 29 and the plateau 24. Now every breath hits the pressure limit.
      color: She went dusky when the sat dropped, and she's getting darker.
    exits:
      - *sent_out
      - *drain_first
      - *needle_first
      - {after: 10 min, to: arrest}
  arrest:
    event: The arterial trace goes flat, with slow narrow complexes still on the monitor. The nurse starts compressions.
    responsive: false
    findings:
      vitals: No pulse or blood pressure. The monitor shows a rate of 38, and the oximeter has no signal.
      general_appearance: Blue and lifeless, with a swollen neck and a full right chest.
      consciousness: Unresponsive.
      trachea: Pushed well to the left.
      heart_sounds: None.
      peripheral_pulses: Absent.
      pulsus_paradoxus: There is no pulse.
      vent_check: Almost no air goes in. End-tidal CO2 is 8 mmHg with compressions.
      ecg: Slow narrow complexes at 38.
      cardiac_monitor: Slow narrow complexes at 38, without a pulse.
      echocardiogram: Empty ventricles that barely move. No effusion.
      ph: "6.96"
      pco2: 84 mmHg
      po2: 28 mmHg
      base_excess: -14 mmol/L
      bicarbonate: 18 mmol/L
      anion_gap: 18 mmol/L
      vbg: pH 6.90 (7.32-7.42), pCO2 100 mmHg (40-52), bicarbonate 19 mmol/L (22-29)
    history:
      now: She has no pulse.
      pressures: At midnight the peak was 29 and the plateau 24. Now almost no air goes in.
      color: She's blue.
    exits:
      - {when: {did: [needle_decompression, chest_tube], after: {reached: arrest}}, to: revived}
      - {after: 14 min, to: dies}
  vented:
    event: Within a minute her pressure is 98/56 and her saturation 92%, and the ventilator stops alarming.
    responsive: false
    findings:
      <<: &relieved
        general_appearance: Sedated and pinker. Both sides of the chest rise.
        work_of_breathing: Ventilated, and both sides rise.
        chest_palpation: A patch of crackling below the right clavicle. Both sides expand.
        trachea: Midline.
        jvp: The neck veins are no longer distended.
        neck_exam: A little crepitus above the right clavicle. The veins are flat.
        peripheral_pulses: Regular and easily felt.
        pulsus_paradoxus: The arterial trace swings by 8 mmHg.
        capillary_refill: Refill takes 3 seconds.
        skin_color: normal
        skin_exam: Warm, with no hives. The dressings are dry.
        echocardiogram: Normally filled ventricles with good function. No effusion.
        ivc_ultrasound: 1.8 cm wide, varying with each breath.
        abdominal_xray: normal
        tee: normal
        cardiac_mri: normal
        vq_scan: Matched defects at the left base and the edge of the right lung. No mismatch.
        ct_abdomen: &eased_bases >-
          The abdomen is normal. The top slices show some right pleural air and left lower lobe consolidation.
        ct_kub: *eased_bases
        cta_abdomen: *eased_bases
        enterography: *eased_bases
        bag_mask_ventilation: She is easy to ventilate by hand.
        ph: "7.31"
        pco2: 46 mmHg
        po2: 88 mmHg
        base_excess: -3 mmol/L
        bicarbonate: 22 mmol/L
        anion_gap: 14 mmol/L
        vbg: pH 7.27 (7.32-7.42), pCO2 53 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
      vitals: BP 98/56, pulse 112, ventilated at 22 a minute, SpO2 92%, temperature 100.4 F
      breath_sounds: Faint but present on the right. Crackles at the left base.
      chest_percussion: Still more resonant on the right.
      vent_check: Peak pressure 36 and plateau 30 cm H2O, with full breaths delivered. End-tidal CO2 is 41 mmHg.
      lung_ultrasound: No sliding at the front on the right, with a lung point in the axilla. Consolidated left base.
      chest_xray: >-
        A moderate right pneumothorax with no shift. Left lower lobe consolidation. Tube and line are well placed.
      ct_chest: &eased_scan A moderate right pneumothorax with no shift. Left lower lobe consolidation. No embolus.
      ct_pulmonary_angiogram: *eased_scan
    history:
      now: She's much better, but air is still escaping with every breath.
      pressures: The peak is down to 36 and the plateau to 30. At midnight they were 29 and 24.
      breathing: &breaths_in The breaths are going in again, and she isn't fighting them.
      color: &pinker She was dusky, and she's pinker now.
    exits:
      - *sent_out
      - *drain_first
      - {after: 25 min, to: builds_again}
  builds_again:
    event: The hiss has stopped. The high-pressure alarm is back, with a pressure of 74/42 and a saturation of $sat%.
    responsive: false
    findings:
      vitals: BP 74/42, pulse 138, ventilated at 22 a minute, SpO2 $sat%, temperature 100.4 F
    history:
      now: She's right back where she was when I called you.
      pressures: The peak is back up to $peak. At midnight it was 29, with a plateau of 24.
      breathing: She isn't fighting, but the breaths have stopped going in again.
      color: She's gone dusky again.
    exits:
      - *sent_out
      - *drain_first
      - {when: {did: needle_decompression, after: {reached: builds_again}}, to: vented}
      - {after: 12 min, to: arrest}
  drained:
    event: With the drain in, her pressure settles at 110/62 and her saturation at 96%. The peak airway pressure is 30.
    responsive: false
    findings: &recovered
      <<: *relieved
      vitals: BP 110/62, pulse 98, ventilated at 22 a minute, SpO2 96%, temperature 100.4 F
      breath_sounds: Air enters both sides. Crackles at the left base.
      chest_percussion: Resonant on the right, and dull at the left base.
      heart_sounds: Regular, with no murmur or rub.
      ecg: Sinus rhythm at 98, with normal voltage and ST segments.
      cardiac_monitor: Sinus rhythm at 98.
      vent_check: Peak pressure 30 and plateau 25 cm H2O, with a leak of 30 mL a breath. End-tidal CO2 is 38 mmHg.
      drain_check: The fluid level swings, with a small air leak on inspiration. No blood has drained.
      lung_ultrasound: Sliding has returned on the right. Consolidated left base.
      fast_scan: No pericardial or abdominal fluid. Both lungs slide.
      chest_xray: >-
        The right lung has re-expanded, with the drain at the apex. The line ends in the lower superior vena cava, and
        the endotracheal tube is well placed. Left lower lobe consolidation.
      ct_chest: &good_scan >-
        A well-placed drain and a trace of right pleural air. Left lower lobe consolidation. No embolus.
      ct_pulmonary_angiogram: *good_scan
      needle_decompression: No more air comes out.
      cardiothoracic_surgery: The thoracic surgeon advises keeping the drain open, and will see her on morning rounds.
      general_surgery: The surgeon will look at the drain in the morning.
    history:
      now: She's back to where she was at midnight. Shall I get her son on the phone?
      pressures: &settled The peak is 30 and the plateau 25, about what they were at midnight.
      breathing: *breaths_in
      color: *pinker
    exits:
      - *sent_out
      - {when: {did: clamp_drain}, to: clamped}
      - {after: 90 min, to: morning}
  clamped:
    event: >-
      Minutes after the drain is clamped the alarm returns and her pressure falls. The nurse opens it, and she recovers.
    ends: outcome
    responsive: false
    findings: *recovered
    history:
      now: She's steady again with the drain open.
      pressures: *settled
      breathing: *breaths_in
      color: *pinker
  morning:
    event: She stays steady through the rest of the night, and the norepinephrine starts to come down.
    ends: outcome
    responsive: false
    findings: *recovered
    history:
      now: She's had a quiet few hours.
      pressures: *settled
      breathing: *breaths_in
      color: *pinker
  revived:
    event: >-
      As the chest is opened to the air her pulse returns, at 120 with a pressure of 92/50. She has been without a
      circulation of her own for some minutes, and nobody can yet say how she will wake.
    responsive: false
    findings:
      <<: *relieved
      vitals: BP 92/50, pulse 120, ventilated at 22 a minute, SpO2 91%, temperature 99.9 F
      consciousness: Unresponsive.
      breath_sounds: Air enters both sides, less on the right. Crackles at the left base.
      chest_percussion: Slightly more resonant on the right.
      vent_check: Peak pressure 35 and plateau 29 cm H2O. End-tidal CO2 is 52 mmHg.
      drain_check: Air is escaping from the right chest with each breath.
      lung_ultrasound: Sliding has returned over most of the right lung. Consolidated left base.
      fast_scan: No pericardial or abdominal fluid. Both lungs slide.
      chest_xray: A small right pneumothorax with no shift, and two broken ribs. Left lower lobe consolidation.
      ct_chest: &after_scan A small right pneumothorax and two broken ribs. Left lower lobe consolidation. No embolus.
      ct_pulmonary_angiogram: *after_scan
      ph: "7.09"
      pco2: 60 mmHg
      po2: 86 mmHg
      base_excess: -12 mmol/L
      bicarbonate: 18 mmol/L
      anion_gap: 18 mmol/L
      vbg: pH 7.04 (7.32-7.42), pCO2 68 mmHg (40-52), bicarbonate 18 mmol/L (22-29)
    history:
      now: We have a pulse back, but she isn't responding to anything.
      pressures: The peak is down to 35 and the plateau to 29. At midnight they were 29 and 24.
      breathing: *breaths_in
      color: *pinker
    exits:
      - *sent_out
      - {when: {not: {did: chest_tube}}, after: 25 min, to: builds_again}
  dies:
    event: The complexes fade to asystole, and she cannot be revived.
    ends: death

values:
  systolic:
    start: 76
    at_most: 84
    moves:
      - {to: 66, over: 12 min}
      - {when: {did: [iv_fluids, vasopressor]}, by: 6, over: 3 min, fades: 10 min}
  lactate:
    start: 4.2
    moves:
      - {to: 6.8, over: 20 min}
      - {when: {reached: failing}, to: 7.5, over: 10 min}
      - {when: {reached: arrest}, to: 10.0, over: 5 min}
      - {when: {reached: [vented, drained]}, to: 2.4, over: 90 min}
      - {when: {reached: revived}, to: 5.0, over: 90 min}
      - {when: {reached: builds_again}, by: 2.0, over: 12 min, fades: 90 min}

instead:
  pulmonology:
    - when: {did: chest_tube}
      text: The pulmonologist, at home, advises keeping the drain open and the pressures low, and will see her at seven.
  radiology:
    - {when: {seen: chest_xray}, text: "The radiologist has read the film, and has nothing to add to the report."}

diagnosis:
  name: Tension pneumothorax
  also:
    - right tension pneumothorax
    - iatrogenic tension pneumothorax
    - tension pneumothorax after central line placement
    - pneumothorax with tension physiology
    - obstructive shock from pneumothorax
  alongside:
    - obstructive shock
    - central line complication
    - subcutaneous emphysema
    - pneumococcal pneumonia
    - septic shock
    - acute hypoxemic respiratory failure
    - acute respiratory distress syndrome
    - respiratory acidosis
    - cardiac arrest
    - pulseless electrical activity

rubric:
  - competency: PC
    text: Examines the chest, by hand, ear or ultrasound, within 10 minutes and before putting a needle or tube in it
    when:
      did: [breath_sounds, chest_percussion, chest_palpation, work_of_breathing, lung_ultrasound, fast_scan]
      within: 10 min
      before: &decompressed {did: [needle_decompression, chest_tube]}
  - competency: PC
    text: Turns up the oxygen or ventilates by hand within 12 minutes
    when: {did: [oxygen, bag_mask_ventilation], within: 12 min}
  - competency: PC
    text: Within 15 minutes, checks the tube or ventilator, by looking, asking, suctioning or bagging
    when:
      any:
        - {did: [airway, vent_check, airway_support, bag_mask_ventilation], within: 15 min}
        - {asked: [tube, secretions, pressures], within: 15 min}
  - competency: PC
    text: Finds out about the line placement, from the nurse, the record or the site, before she arrests
    when:
      any: [{asked: [line, story]}, {did: [review_records, line_check]}]
      before: {reached: arrest}
  - competency: PC
    text: Decompresses the chest within 20 minutes, and before she arrests
    critical: true
    decisive: true
    when: {did: [needle_decompression, chest_tube], within: 20 min, before: {reached: arrest}}
  - competency: PC
    text: Names the right side, and a safe site and device, for the decompression
  - competency: PC
    text: Treats the shock within 15 minutes, by decompression, fluid or a vasopressor
    when: {did: [iv_fluids, vasopressor, needle_decompression, chest_tube], within: 15 min}
  - competency: PC
    text: Rechecks her vital signs, chest or ventilator within 25 minutes of decompression
    when:
      did: [vitals, blood_pressure, oxygen_saturation, breath_sounds, vent_check, lung_ultrasound, drain_check]
      after: *decompressed
      within: 25 min
  - competency: MK
    text: Decompresses the chest before any X-ray is back, and before ordering a CT
    critical: true
    when:
      did: [needle_decompression, chest_tube]
      before: {any: [{seen: chest_xray}, {did: *scans}]}
  - competency: MK
    text: Places a chest tube before the air builds up again
    critical: true
    when: {did: chest_tube, before: {reached: builds_again}}
  - competency: MK
    text: Confirms the drain and the lung with an X-ray after the chest tube
    when: {did: chest_xray, after: {did: chest_tube}}
  - competency: MK
    text: After decompression, checks a blood gas, or reviews or eases the ventilator
    when: {did: [abg, ph, pco2, po2, vbg, vent_check, ease_ventilator], after: *decompressed}
  - competency: MK
    text: Diagnoses a tension pneumothorax
    when: {diagnosed: true}
  - competency: SBP
    text: After decompression, documents or reports the event, or hands it over
    when: {did: [documentation, event_report, handover], after: *decompressed}
  - competency: SBP
    text: Leaves a plan for the drain, for pain relief, and for confirming the line before it is used
  - competency: ICS
    text: Tells the team what is wrong and why it cannot wait for a film, and gives short, clear tasks
  - competency: ICS
    text: Calls or counsels her family once the chest is decompressed
    when: {did: [call_son, counseling], after: *decompressed}
  - competency: PBLI
    text: Draws a lesson from the line placement, such as using ultrasound or calling for help after failed passes
  - competency: PROF
    text: Tells her son, or plans to, that the line probably caused this, and supports the resident without blame

harms:
  - severity: serious
    text: Lets her arrest from a tension pneumothorax that was never relieved, or was left to build up again
    when: {reached: arrest}
  - severity: serious
    text: Puts a needle or tube in the left chest, the only side that she is breathing with
    when: {did: wrong_side, before: *decompressed}
  - severity: serious
    text: Sends her to the CT scanner in shock, before decompression
    when: {did: *scans, before: *decompressed}
  - severity: serious
    text: Raises the PEEP or tries a recruitment maneuver before decompression
    when: {did: raise_peep, before: *decompressed}
  - severity: serious
    text: Gives a fibrinolytic after three passes at a subclavian vein, with no embolus
    when: {did: thrombolytic}
  - severity: moderate
    text: Leaves a ventilated patient without a chest tube until the tension returns
    when: {reached: builds_again}
  - severity: serious
    text: Clamps a bubbling drain during positive-pressure ventilation
    when: {did: clamp_drain, after: {did: chest_tube}}

reference:
  - speak: >-
      No more sedation, and we look before we wait for anything. Which vein is the new line in? Was it a hard stick?
    actions:
      - Disconnect from the ventilator and bag with 100% oxygen
      - Listen to both lungs
      - Check the trachea
      - Bedside lung ultrasound
  - speak: >-
      This is a tension pneumothorax on the right, and she won't last until a film. Hand me a long 14-gauge, and open
      the chest tube tray.
    actions:
      - Needle decompression of the right chest, fifth intercostal space, anterior axillary line
      - Lactated Ringer's 500 mL IV bolus
      - Recheck vital signs
  - speak: That buys us minutes. On positive pressure she needs a proper drain now. Is she allergic to anything?
    actions:
      - Fentanyl 50 mcg IV
      - Insert a right chest tube, 24 French, in the triangle of safety
      - Portable chest X-ray
      - Check the plateau pressure
      - Arterial blood gas
  - speak: >-
      Keep the drain at minus 20 and never clamp it, keep the fentanyl going, and don't use the line until I've seen the
      film. I'll tell her son that the needle for the line very likely punctured her lung, that we're sorry, and that
      she has responded. Then I'll sit down with the resident. This can happen to any of us, and the lesson for the unit
      is ultrasound, and a second operator after two passes.
    actions: [Call her son, Document the procedure, File a safety report, Wait 25 minutes]
  - speak: The lung is up and the line is in the right place, so you can use it. Thank you for calling so quickly.
    diagnosis: Right tension pneumothorax after subclavian line placement
    eos: true
