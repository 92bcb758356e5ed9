format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A rising number in Room 4
specialty: anesthesiology
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 27 to 38
  job: [roofer, piano mover, high school wrestling coach]
  k: 6.1 to 6.4
  ck: 2100 to 3400
  first_words:
    - >-
      Doctor, the CO2 alarm is going again. His end-tidal is 64, even though your colleague turned the ventilator up
      twice, and his pulse is 128. The surgeon says the belly is tight and wants him deeper.
    - >-
      Before you sit down, doctor, look at the monitor. End-tidal 64 and pulse 128, and more ventilation hasn't touched
      either. The surgeon can't get room to work and is asking if he's light.
  uncle_story:
    - >-
      The form says no known problems, but I had the desk ring his mother. Her brother died at 19 while his jaw was
      being wired. The family was told that he burned up on the table, and nobody was ever tested.
    - >-
      He ticked "don't know". The desk has just reached his mother, who says that her brother went stiff and feverish
      under anesthesia at 19 and never woke up. Nobody in the family was tested.
patient: {age: $age years, sex: male, weight: 80 kg, allergies: [], medicines: [omeprazole]}
informant: Nurse
briefing: >-
  You are the attending anesthesiologist in a hospital operating room, and have just relieved a colleague who has gone
  home. A $age-year-old, 80 kg man is 45 minutes into a general anesthetic for an elective laparoscopic cholecystectomy.
  He is intubated and ventilated, with standard monitors and one IV line. The circulating nurse has his chart and can
  answer questions. Nothing at the anesthesia machine changes unless you order it.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What has been going on?, Can you walk me through the case so far?]
    says: >-
      He went to sleep 45 minutes ago and the ports went in without trouble. For the last quarter of an hour the CO2 and
      pulse have climbed together. Your colleague put it down to the gas in the belly and turned up the ventilator.
  onset:
    asked_by: [When did this start?, Did it come on suddenly or gradually?]
    says: It began about 15 minutes before you came in, half an hour after induction, and it has been a steady climb.
  trend:
    asked_by: [What has the end-tidal CO2 trend been?, Is it getting better or worse?, How fast is the CO2 rising?]
    says: >-
      The record has end-tidal at 36 after intubation, 41 with the belly inflated, then 48, 55 and 64, five minutes
      apart.
  agents:
    asked_by:
      - Which anesthetic agents has he had?
      - What drugs were given at induction?
      - Did he get succinylcholine?
      - Is he on sevoflurane or another volatile?
      - What is he on for maintenance?
      - What was he given to put him to sleep?
      - What has he received so far?
      - What medications has he received?
    says: >-
      Induction was midazolam 2 mg, fentanyl 100 mcg, propofol 180 mg and succinylcholine 100 mg. Maintenance has been
      sevoflurane at 2.2%, with rocuronium 40 mg. He also had cefazolin 2 g and dexamethasone 4 mg.
  intubating:
    asked_by: [How did the intubation go?, Was his jaw tight at induction?, Was there any masseter spasm?]
    says: >-
      His jaw was so tight after the succinylcholine that it took a minute or so to get the blade in. Then it was an
      easy view, with a 7.5 tube taped at 22 cm.
  relaxant:
    asked_by: [When was the last dose of rocuronium?, Is he paralyzed?, Has he been moving or coughing?]
    says: He had another 10 mg of rocuronium eight minutes before you came in. He hasn't moved or coughed.
  tried:
    asked_by: [What has been tried so far?, Has he been given anything for it?, Did increasing the ventilation help?]
    says: >-
      Your colleague took the ventilation from 6 to 11 liters a minute and gave another 100 mcg of fentanyl. Neither
      made any difference.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: His arm was hard to straighten on the board, and he feels hot through the drapes. His chest looks blotchy.
  fever:
    asked_by: [Does he have a fever?, What has his temperature been doing?, Was he febrile before surgery?]
    says: He was 36.6 C in holding and 36.2 after induction. The esophageal probe read 38.4 as you came in.
  stiffness:
    asked_by: [Is he stiff or rigid?, Are his muscles tight?]
    says: He turned stiff about ten minutes before you came in, arms as well as belly, in spite of the rocuronium.
  sweating:
    asked_by: [Is he sweating?, Is he flushed?]
    says: He's been sweating enough to lift the tape on his eyes, and his chest went blotchy.
  skin:
    asked_by: [Does he have a rash or hives?, Has he turned blue or changed color?]
    says: I saw purplish blotches on his chest. No hives, and no swelling of the face.
  racing:
    asked_by: [What has his heart rate been?, Has he had any arrhythmias or palpitations?]
    says: His pulse was 70 at incision and had reached 128 when you came in, with the odd extra beat.
  breathing:
    asked_by: [Has he had any trouble breathing?, Has he been wheezing?]
    says: The ventilator has done all his breathing. Nobody has heard a wheeze, and his saturation has held.
  operation:
    asked_by: [How far along is the surgeon?, How much longer will the operation take?, Can the surgeon stop now?]
    says: >-
      When you came in the surgeon had clipped and cut nothing. She needs 40 minutes to finish, or five to take out the
      ports and close.
  gas:
    asked_by: [What is the insufflation pressure?, Could a port have slipped?]
    says: The insufflator was set at 14 mmHg, and the surgeon saw every port inside the peritoneum.
  blood_loss:
    asked_by: [How much blood has he lost?, Is there any bleeding?]
    says: He has lost under 20 mL, and the field is dry.
  fluids:
    asked_by: [How much fluid has he had?, What is his urine output?, Has he had a transfusion?]
    says: >-
      He'd had 700 mL of lactated Ringer's and no blood when you came in. He voided in holding and came without a
      catheter.
  machine:
    asked_by: [Was the machine checked this morning?, When was the soda lime changed?]
    says: The machine passed its check at seven, and the absorbent was new for this case.
  warmer:
    asked_by: [Is the warming blanket on?, Is the room too warm?]
    says: The room is at 68 F. I switched the forced-air blanket off just before you came in.
  cart:
    asked_by: [Where is the MH cart?, Do we have dantrolene?, Which formulation do we stock?]
    says: >-
      The cart lives across the hall. It has three 250 mg vials of Ryanodex, sterile water and charcoal filters, and
      there is cold saline in its fridge.
  past_history:
    asked_by: [Does he have any medical conditions?, Does he have heart or lung disease?, Does he have asthma?]
    says: The chart lists gallstones and mild reflux. No heart, lung, kidney or liver disease, and no diabetes.
  thyroid:
    asked_by: [Does he have thyroid disease?, Any history of high blood pressure or pheochromocytoma?]
    says: No thyroid trouble, high blood pressure or spells of headache are recorded. He was 122/74 in holding.
  past_anesthetics:
    asked_by: [Has he had anesthesia before?, Has he had any operations?, Any problems with previous anesthetics?]
    says: He had his tonsils out under gas at seven, and nothing went wrong. That is his only operation.
  family_history:
    asked_by:
      - Does anything run in the family?
      - Has any relative had a problem with anesthesia?
      - Is there a family history of malignant hyperthermia?
    says: $uncle_story
  muscle:
    asked_by:
      - Does he have a muscle disease or myopathy?
      - Has he had heat stroke or muscle cramps?
      - Any past rhabdomyolysis?
    says: >-
      He has no diagnosed muscle disease. An urgent care note from two summers ago has bad cramps and brown urine after
      a day's work in the heat.
  medications:
    asked_by: [What medicines does he take?, Is he on antidepressants or antipsychotics?, Does he take any supplements?]
    says: At home he takes omeprazole 20 mg and nothing else. No psychiatric medicines, stimulants or supplements.
  allergies:
    asked_by: [Does he have any allergies?, Is he allergic to latex or antibiotics?]
    says: He has no known allergy to any drug, food or latex.
  habits:
    asked_by: [Does he use recreational drugs?, Does he smoke?, Does he drink alcohol?]
    says: He told us no tobacco, no cocaine or other drugs, and two or three beers a week.
  recent_illness:
    asked_by: [Has he been ill recently?, Was there any sign of infection?]
    says: He felt well this morning. His last gallstone attack was five weeks ago, and the gallbladder isn't inflamed.
  last_meal:
    asked_by: [When did he last eat?, Was he fasted?]
    says: He has had nothing to eat since nine last night.
  pregnancy:
    asked_by: [Could the patient be pregnant?, Was a pregnancy test done?]
    says: He's a man, so there was no pregnancy test to do.
  home_and_work:
    asked_by: [What does he do for work?, Who does he live with?, Does he have children?]
    says: He's a $job. He lives with his wife and their daughter, who is five.
  worries:
    asked_by: [What worries you most?, Does his wife have any questions or concerns?, Is any family here?]
    says: >-
      I've never seen a number climb like that. His wife is in the waiting room expecting to take him home by three. She
      mentioned that their daughter is having her adenoids out next month.
  resuscitation:
    asked_by: [What is his code status?, Does he have an advance directive?]
    says: He is full code, and his wife is his health care proxy.
  now:
    asked_by: [How is he doing now?, Is he any better now?]
    says: He's hot and stiff, and the CO2 is still creeping up.

talk:
  names_the_crisis:
    means: tells the team that this is, or is being treated as, malignant hyperthermia
    like: [This is malignant hyperthermia.]
    words: ["this is, he has, i think, suspect, treat as, declare", "malignant hyperthermia, mh"]
    reply: Malignant hyperthermia, understood. Call out what you want, and I'll write down the times.
    instead:
      - {by: Wife, if_addressed: true, says: I've never heard of it. He only came in for his gallbladder.}
    repeats: We're treating this as malignant hyperthermia.
  halt_surgery:
    means: asks the surgeon to stop, pause or abandon the operation
    like: [I need the operation stopped.]
    words: ["operation stopped, stop the operation, stop the surgery, stop operating, abort, close up"]
    by: Surgeon
    reply: I'd hoped to finish, but it's your call. Give the order and we stop.
    instead:
      - {when: {did: stop_operation}, says: We've stopped. The gallbladder can wait.}
  no_triggers:
    means: says that he must have no volatile anesthetic or succinylcholine, now or in future
    like: [He must never have volatile agents or succinylcholine.]
    words: ["volatile agents, volatile anesthetics, succinylcholine"]
    stance: against
    reply: Understood. I'll put that on the front of his chart.
    instead:
      - {by: Wife, if_addressed: true, says: "Write the names down for me, please. I'll see that he carries them."}
    repeats: No volatile agents and no succinylcholine for him.
  intensive_care:
    means: says that he will go to intensive care to be watched
    like: [He needs a day in intensive care.]
    words: ["intensive care, icu"]
    stance: for
    reply: Intensive care, understood. We'll move him on your order.
    instead:
      - {when: {reached: [intensive_care, survives_injured]}, says: The unit has him now. I'll pass that on.}
      - {by: Wife, if_addressed: true, says: "Intensive care? Yes, whatever he needs. When can I see him?"}
    repeats: He's to be watched in intensive care.
  runs_in_families:
    means: says that his blood relatives may share the risk, and need testing or anesthetic precautions
    like: [His blood relatives need to be tested.]
    words: ["relatives, daughter, family members, children", "tested, testing, at risk, inherit, avoid"]
    reply: I'll note that for the family. They'll want it in writing.
    instead:
      - {by: Wife, if_addressed: true, says: "It runs in families? Then nobody puts any of them under until they know."}
    repeats: His blood relatives have to be warned, and asked to get tested.
  any_consent:
    reply: Go ahead as far as we're concerned, doctor. He can't answer for himself while he's asleep.
    instead:
      - {by: Surgeon, if_addressed: true, says: Go ahead. That end of the table is yours.}
      - {by: Wife, if_addressed: true, says: Yes. Do whatever he needs.}
  any_plan:
    reply: Yes, doctor. Give the orders and we'll carry them out.
    instead:
      - {by: Surgeon, if_addressed: true, says: It's your call. Tell me what you need from me.}
      - {by: Wife, if_addressed: true, says: Yes. Whatever you think is safest for him.}
  any_bad_news:
    reply: Understood. Tell me what you need.
    instead:
      - {by: Wife, if_addressed: true, says: "Oh, God. He was fine this morning."}
  any_advice: {reply: Understood.}

findings:
  vitals: BP 158/92, pulse 128, ventilated at 18 a minute, SpO2 96%, end-tidal CO2 64 mmHg, core 38.4 C (101.1 F)
  weight: 80 kg (176 lb)
  general_appearance: A muscular man, anesthetized, sweating and hot to the touch.
  airway: A 7.5 tube at 22 cm, with the cuff up and no kink or secretions. No swelling of the lips or tongue.
  tone: Rigid in all four limbs and the abdominal wall. No clonus.
  jaw_exam: The masseters are hard, and the teeth are clamped on the bite block.
  reflexes: None can be obtained under neuromuscular blockade. No clonus.
  power: Cannot be tested under anesthesia.
  consciousness: Anesthetized and unresponsive.
  orientation: Cannot be tested under anesthesia.
  neurological_exam: Anesthetized, with small equal pupils and no clonus. The limbs and jaw are rigid.
  pupils: 3 mm and equal.
  skin_exam: Hot and wet, with purplish mottling over the chest. No hives.
  skin_color: Mottled over the chest and neck.
  capillary_refill: Hot, mottled hands; refill takes 3 seconds.
  heart_sounds: Fast, with occasional early beats. No murmur or churning sound.
  peripheral_pulses: Fast and equal.
  breath_sounds: Equal on both sides, with no wheeze or crackles.
  work_of_breathing: Ventilated, with even chest movement.
  chest_palpation: No subcutaneous emphysema over the chest, neck or face.
  trachea: normal
  thyroid_exam: normal
  abdominal_exam: Four port sites, with no bleeding or crepitus around them. The wall is as hard as a board.
  compartment_exam: The limb muscles are evenly hard, with no local swelling. Distal pulses are present.
  capnogram: End-tidal CO2 64 mmHg. Tall square waves with a flat plateau, returning to zero between breaths.
  circuit_check: >-
    No leak or kink, and both valves move freely. Peak pressure is 27 cm H2O. The absorbent canister is too hot to hold
    and has begun to turn violet.
  depth_check: The processed EEG index is 42, and there are no twitches on train-of-four.
  ecg: Sinus tachycardia with peaked T waves and occasional ventricular ectopic beats. QRS 96 ms.
  cardiac_monitor: Sinus tachycardia with tall T waves and occasional ventricular ectopic beats.
  ph: "7.14"
  pco2: 72 mmHg
  po2: 118 mmHg
  base_excess: -7 mmol/L (-2 to +2)
  bicarbonate: 23 mmol/L
  vbg: pH 7.08 (7.32-7.42), pCO2 86 mmHg (40-52), bicarbonate 24 mmol/L (22-29)
  potassium: <potassium> mmol/L
  sodium: 139 mmol/L
  chloride: 100 mmol/L
  anion_gap: 16 mmol/L
  creatinine: 1.1 mg/dL
  bun: normal
  egfr: normal
  cystatin_c: normal
  osmolality: normal
  ketones: normal
  glucose: 148 mg/dL
  phosphate: 5.6 mg/dL
  lactate: <lactate> mmol/L
  creatine_kinase: $ck U/L
  myoglobin: 2,900 ng/mL
  ast: 78 U/L
  alt: 36 U/L
  aldolase: 26 U/L
  ldh: 390 U/L
  urine_appearance: Amber and clear.
  urine_ph: "5.5"
  urine_blood: 2+.
  urine_protein: Trace.
  urine_rbc: normal
  urine_wbc: normal
  nitrites: normal
  leukocyte_esterase: normal
  urine_culture: normal
  urine_osmolality: normal
  fractional_excretion: normal
  urine_protein_quantified: Equivalent to 320 mg/day (<150)
  urine_myoglobin: Positive.
  hemoglobin: 15.6 g/dL
  hematocrit: 46%
  rbc: 5.2 million/µL
  wbc: 12,100/µL
  platelets: 238,000/µL
  blood_smear: normal
  mcv: normal
  neutrophils: normal
  fibrinogen: normal
  malaria_test: normal
  urine_sodium: normal
  urine_albumin: normal
  pt: normal
  inr: normal
  aptt: normal
  thromboelastography: normal
  thyroid_function: normal
  tryptase: normal
  chest_xray: The tube ends 4 cm above the carina. Clear lungs, with no pneumothorax or gas in the soft tissues.
  lung_ultrasound: normal
  ct_chest: The tube ends 4 cm above the carina. Clear lungs, with no effusion or pneumothorax.
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  cardiac_mri: normal
  vq_scan: normal
  bronchoscopy: normal
  tee: Fast, vigorous ventricles and normal valves. No gas, thrombus or shunt.
  eeg: Slow waves with frontal alpha activity, as under general anesthesia. No epileptiform activity.
  audiometry: Cannot be tested under anesthesia.
  perimetry: Cannot be tested under anesthesia.
  echocardiogram: Fast, vigorous ventricles of normal size. No gas in the right heart and no effusion.
  genetic_testing: The sample is sent out. A report will take several weeks.
  muscle_biopsy: Contracture testing is done at a referral center, months after recovery.
  review_records: >-
    Healthy apart from gallstones and reflux; takes omeprazole; no allergies. Induced with propofol, fentanyl and
    succinylcholine ("jaw tight, 60 seconds"), then sevoflurane and rocuronium. Before you took over, end-tidal CO2 rose
    from 41 to 64 in 15 minutes while ventilation went from 6 to 11 L/min. Family anesthetic history is unconfirmed.
  stop_volatile: The vaporizer is off.
  go_intravenous: The vaporizer is off, and propofol is running.
  hyperventilate: He is ventilated hard, at high fresh gas flow.
  activated_charcoal: Charcoal filters go on both limbs of the circuit.
  dantrolene: The dose is mixed with sterile water and goes into his IV.
  stop_operation: The surgeon lets the gas out of the abdomen, removes the ports and closes.
  release_gas: The gas is let out of the abdomen. It makes no difference to the end-tidal CO2.
  change_absorbent: The new canister is hot within minutes.
  cooling: Ice packs go into the groins and armpits, and the drapes come off his chest.
  urinary_catheter: The catheter drains 90 mL of dark amber urine.
  intubation: He is already intubated, and the tube is sound.
  acetaminophen: It has no effect on his temperature.
  call_cart: The cart is wheeled in, with two more nurses and a technician. They wait for your orders.
  senior_help: A second anesthesiologist comes in and asks what you want done first.
  anesthesiology: A second anesthesiologist comes in and offers to place lines and mix drugs.
  hotline: >-
    The consultant goes through the checklist with you: triggers off, high-flow oxygen, dantrolene 2.5 mg/kg repeated
    until he responds, then potassium, temperature and urine, and a day in intensive care on 1 mg/kg every 4 to 6 hours.
  general_surgery: >-
    The surgeon says that nothing in the abdomen explains this, and that she will stop if you tell her to.
  critical_care: The intensivist has a bed, and will take him once he is stable enough to move.
  pharmacy: A pharmacist comes to the room to help mix drugs.
  cardiology: The cardiologist thinks that the heart is responding to something else, and asks about the potassium.
  nephrology: The nephrologist advises fluid, a urine output above 1 mL/kg/h and repeated potassium and CK levels.
  genetics: The genetics clinic will see him and his relatives once he has recovered.

orders:
  abg: {takes: 3 min}
  ph: {takes: 3 min}
  pco2: {takes: 3 min}
  po2: {takes: 3 min}
  base_excess: {takes: 3 min}
  vbg: {takes: 3 min}
  potassium: {takes: 4 min}
  arterial_line: {takes: 2 min}
  central_line: {takes: 5 min}
  urinary_catheter: {takes: 1 min}
  iv_access: {takes: 1 min}
  intubation: {takes: 1 min, price: 0}
  surgery: {takes: 1 min, price: 0}
  senior_help: {takes: 1 min, asked_by: [backup, extra hands, second anesthesiologist]}
  anesthesiology: {takes: 1 min}
  general_surgery: {takes: 1 min}
  activated_charcoal:
    name: Charcoal filters
    asked_by: [charcoal filters, activated charcoal filters, vapor clean filters]
  capnogram:
    kind: exam
    name: Capnogram
    takes: 0.5 min
    asked_by: [capnography, capnograph, end tidal CO2, end tidal, EtCO2, CO2 waveform, CO2 trace, inspired CO2]
  circuit_check:
    kind: exam
    name: Check of the machine and circuit
    takes: 1 min
    asked_by:
      - circuit
      - breathing circuit
      - anesthesia machine
      - check machine
      - check ventilator
      - ventilator settings
      - airway pressures
      - CO2 absorbent
      - CO2 absorber
      - soda lime
      - absorbent
      - absorber
      - expiratory valve
  depth_check:
    kind: exam
    name: Depth of anesthesia and blockade
    takes: 0.5 min
    asked_by: [depth of anesthesia, anesthetic depth, BIS, train of four, TOF, twitch monitor, twitches]
  stop_volatile:
    kind: treatment
    name: Stop the volatile anesthetic
    takes: 0.5 min
    price: 0
    asked_by:
      - stop sevoflurane
      - stop sevo
      - stop volatile
      - stop all volatile
      - stop inhaled anesthetic
      - stop inhalational
      - stop triggering agents
      - stop all triggering agents
      - stop all triggers
      - stop anesthetic gas
      - discontinue sevoflurane
      - discontinue sevo
      - discontinue volatile
      - discontinue all volatile
      - discontinue inhaled anesthetic
      - discontinue inhalational
      - discontinue triggering agents
      - discontinue all triggering agents
      - turn off sevoflurane
      - turn off sevo
      - turn off volatile
      - turn off vaporizer
      - shut off sevoflurane
      - shut off vaporizer
      - switch off sevoflurane
      - switch off vaporizer
      - sevoflurane off
      - sevo off
      - volatile off
      - vaporizer off
      - remove vaporizer
      - non triggering anesthetic
      - no sevoflurane
      - no volatile
      - stop gas
      - stop vaporizer
      - stop inhaled agent
      - cease sevoflurane
      - discontinue anesthetic gas
      - D/C sevo
      - D/C sevoflurane
      - D/C volatile
  deepen_volatile:
    kind: treatment
    name: Turn up the volatile anesthetic
    takes: 0.5 min
    price: 0
    asked_by:
      - increase sevoflurane
      - increase sevo
      - increase volatile
      - turn up sevoflurane
      - turn up vaporizer
      - deepen with sevoflurane
      - deepen anesthesia with sevoflurane
      - start desflurane
      - start isoflurane
      - give desflurane
      - give isoflurane
      - switch to desflurane
      - switch to isoflurane
  go_intravenous:
    kind: treatment
    name: Change from the volatile to intravenous anesthesia
    takes: 1 min
    price: 50
    asked_by: [switch to TIVA, convert to TIVA, change to TIVA, transition to TIVA]
  hyperventilate:
    kind: treatment
    name: Hyperventilation at high fresh gas flow
    takes: 0.5 min
    price: 0
    asked_by:
      - hyperventilate
      - hyperventilation
      - increase minute ventilation
      - increase ventilation
      - double minute ventilation
      - triple minute ventilation
      - increase respiratory rate
      - fresh gas flow
      - flush circuit
  oxygen: {takes: 0.5 min, asked_by: [FiO2, increase FiO2]}
  dantrolene:
    kind: treatment
    name: Dantrolene
    takes: 2 min
    price: 2500
    asked_by: [dantrolene, dantrolene sodium, Ryanodex, Dantrium, Revonto]
  propofol: {asked_by: [TIVA, total intravenous anesthesia]}
  genetics: {asked_by: [genetics, genetic counseling]}
  counseling: {asked_by: [update his wife, talk to his wife, speak with his wife, call his wife]}
  airway: {asked_by: [tube position, ETT position, ETT depth, endotracheal tube position]}
  cooling:
    asked_by:
      - ice packs
      - cold IV fluids
      - cool patient
      - cool him
      - cold saline
      - cold normal saline
      - cold IV normal saline
      - chilled normal saline
      - refrigerated saline
      - cold lactated Ringer's
      - cold LR
      - cold IV saline
      - chilled saline
      - iced saline
      - surface cooling
  stop_operation:
    kind: care
    name: Halt the operation
    takes: 0.5 min
    price: 0
    asked_by:
      - stop surgery
      - stop operation
      - stop procedure
      - stop operating
      - halt surgery
      - halt procedure
      - pause surgery
      - abort surgery
      - abort procedure
      - abort operation
      - abort case
      - terminate surgery
      - terminate procedure
      - surgeon to stop
      - surgeon to halt
      - surgeon to abort
      - surgeon to pause
      - surgeon to close
      - surgeon to finish
  release_gas:
    kind: care
    name: Release the pneumoperitoneum
    takes: 0.5 min
    price: 0
    asked_by: [desufflate, desufflate abdomen, release pneumoperitoneum, stop insufflation, deflate abdomen]
  change_absorbent:
    kind: care
    name: Change the absorbent
    takes: 1 min
    asked_by: [change CO2 absorbent, replace CO2 absorbent, change soda lime, replace soda lime, change circuit]
  call_cart:
    kind: care
    name: Call for the crisis cart
    takes: 0.5 min
    price: 0
    asked_by: [MH cart, MH kit, malignant hyperthermia cart, malignant hyperthermia kit, MH protocol, MH crisis,
               malignant hyperthermia protocol, dantrolene cart]
  hotline:
    kind: consult
    name: MHAUS hotline
    takes: 2 min
    price: 0
    asked_by: [MHAUS, MH hotline, malignant hyperthermia hotline]

phases:
  building:
    exits:
      - &moved_out {when: {did: discharge}, to: arrest}
      - &blocked {when: {all: [{did: dantrolene}, {did: [verapamil, diltiazem]}]}, to: collapse}
      - when: &treated
          all: [{did: &gas_off [stop_volatile, go_intravenous]}, {did: dantrolene, dose: at least 2 mg/kg}]
        to: turning
      - {when: {did: [deepen_volatile, succinylcholine]}, after: 3 min, to: fulminant}
      - {after: 18 min, to: fulminant}
  fulminant:
    event: >-
      End-tidal CO2 passes 90, the core temperature is 40.1 C and the pulse is 152, with runs of ectopic beats. The
      nurse cannot bend his elbow.
    findings:
      vitals: BP 138/80, pulse 152, ventilated, SpO2 93%, end-tidal CO2 92 mmHg, core 40.1 C (104.2 F)
      capnogram: End-tidal CO2 92 mmHg, with square waves.
      ecg: Sinus tachycardia at 152 with tall peaked T waves and ventricular couplets. QRS 112 ms.
      cardiac_monitor: Sinus tachycardia with tall T waves and ventricular couplets.
      ph: "6.99"
      pco2: 98 mmHg
      po2: 86 mmHg
      base_excess: -12 mmol/L (-2 to +2)
      bicarbonate: 22 mmol/L
      anion_gap: 17 mmol/L
      vbg: pH 6.93 (7.32-7.42), pCO2 114 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
      creatine_kinase: 7,800 U/L
    history:
      now: He's much worse. He's like a plank, and he's burning up.
      trend: End-tidal had climbed from 36 to 64 when you came in. Now it's 92.
      fever: He had no fever before surgery, and was 38.4 C as you came in. Now he's 40.1.
      stiffness: He stiffened before you came in, despite the rocuronium. Now I can't bend his elbow.
      racing: His pulse went from 70 to 128 before you came in. Now it's 152, with runs of extra beats.
    exits:
      - *moved_out
      - *blocked
      - {when: {did: succinylcholine, after: {reached: fulminant}}, to: wide_complex}
      - {when: *treated, to: turning}
      - {after: 20 min, to: wide_complex}
  wide_complex:
    event: The QRS broadens, with bursts of ventricular tachycardia. His pressure drops to 76/40, and he is 41.2 C.
    findings:
      vitals: BP 76/40, pulse 160 and irregular, ventilated, SpO2 89%, end-tidal CO2 104 mmHg, core 41.2 C (106.2 F)
      capnogram: End-tidal CO2 104 mmHg.
      ecg: Broad complexes of 170 ms with no P waves, merging into tall T waves. Runs of ventricular tachycardia.
      cardiac_monitor: Broad complexes, with runs of ventricular tachycardia.
      peripheral_pulses: Fast, irregular and barely palpable.
      echocardiogram: Both ventricles contract poorly. No gas in the right heart and no effusion.
      ph: "6.86"
      pco2: 112 mmHg
      po2: 68 mmHg
      base_excess: -18 mmol/L (-2 to +2)
      bicarbonate: 19 mmol/L
      anion_gap: 20 mmol/L
      vbg: pH 6.80 (7.32-7.42), pCO2 128 mmHg (40-52), bicarbonate 19 mmol/L (22-29)
      potassium: 8.1 mmol/L
      lactate: 16.0 mmol/L
      creatine_kinase: 19,000 U/L
      pt: 19.0 s
      inr: "1.7"
      aptt: 48 s
      thromboelastography: &weak_clot Slow clot formation and reduced clot strength.
      urinary_catheter: &cola The catheter drains a little cola-colored urine.
      urine_appearance: Brown.
      urine_blood: 3+.
      tee: Both ventricles contract poorly. No gas, thrombus or shunt.
      myoglobin: 21,000 ng/mL
    history:
      now: I can hardly feel a pulse. I think he's about to arrest.
      trend: End-tidal had climbed from 36 to 64 when you came in. Now it's 104.
      fever: He had no fever before surgery, and was 38.4 C as you came in. Now he's 41.2.
      stiffness: He stiffened before you came in, despite the rocuronium. He's still rigid all over.
      racing: His pulse went from 70 to 128 before you came in. Now it's 160, broad and irregular.
    exits:
      - *moved_out
      - when: {all: [*treated, &potassium_treated {did: [calcium_gluconate, insulin, sodium_bicarbonate]}]}
        after: 5 min
        to: survives_injured
      - {after: 15 min, to: arrest}
  turning:
    event: >-
      Over the next minutes the CO2 stops rising and his arms begin to loosen. The core temperature lags, and reads 39.6
      C. The T waves are still tall.
    findings:
      vitals: BP 132/76, pulse 118, ventilated, SpO2 99%, end-tidal CO2 56 mmHg, core 39.6 C (103.3 F)
      capnogram: End-tidal CO2 56 mmHg and falling slowly.
      tone: Looser than before, though the limbs still resist bending.
      jaw_exam: The jaw opens a finger's breadth.
      neurological_exam: Anesthetized, with small equal pupils and no clonus. The rigidity is easing.
      abdominal_exam: &soft_belly Four port sites, with no bleeding or crepitus. The wall has softened.
      ph: "7.19"
      pco2: 58 mmHg
      po2: 340 mmHg
      base_excess: -8 mmol/L (-2 to +2)
      bicarbonate: 21 mmol/L
      anion_gap: 18 mmol/L
      vbg: pH 7.15 (7.32-7.42), pCO2 68 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
      creatine_kinase: 8,600 U/L
      myoglobin: 9,400 ng/mL
    history:
      now: He's loosening and the CO2 has turned, but he's very hot, and I don't like those T waves.
      trend: End-tidal had climbed from 36 to 64 when you came in. Now it's 56, and falling slowly.
      fever: He had no fever before surgery, and was 38.4 C as you came in. Now he's 39.6.
      stiffness: He stiffened before you came in, despite the rocuronium. He's looser now, but not limp.
      racing: His pulse went from 70 to 128 before you came in. Now it's 118.
    exits:
      - *moved_out
      - *blocked
      - {when: {did: [succinylcholine, deepen_volatile], after: {reached: turning}}, to: flares}
      - {when: *potassium_treated, after: 15 min, to: controlled}
      - {when: {did: dantrolene, after: {reached: turning}}, after: 25 min, to: controlled}
      - {after: 40 min, to: flares}
  controlled:
    event: End-tidal CO2 is 39, the pulse 96 and the core temperature 37.9 C. He is limp, and the T waves have settled.
    findings: &settled
      vitals: BP 118/68, pulse 96, ventilated, SpO2 100%, end-tidal CO2 39 mmHg, core 37.9 C (100.2 F)
      capnogram: End-tidal CO2 39 mmHg, with a normal waveform.
      circuit_check: No leak or kink. Peak pressure is 19 cm H2O, and the canister is cooling.
      general_appearance: Intubated, limp and no longer sweating.
      tone: Limp in all four limbs.
      jaw_exam: The jaw opens freely.
      neurological_exam: Sedated and limp, with small equal pupils and no clonus.
      compartment_exam: Soft in all four limbs, with good pulses.
      skin_exam: Warm and dry. The mottling has gone.
      skin_color: normal
      capillary_refill: normal
      heart_sounds: normal
      peripheral_pulses: normal
      abdominal_exam: *soft_belly
      ecg: Sinus rhythm at 96, with normal T waves and a narrow QRS.
      cardiac_monitor: Sinus rhythm at 96.
      ph: "7.35"
      pco2: 41 mmHg
      po2: 410 mmHg
      base_excess: -3 mmol/L (-2 to +2)
      bicarbonate: 22 mmol/L
      anion_gap: 13 mmol/L
      vbg: pH 7.31 (7.32-7.42), pCO2 47 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
      potassium: 4.9 mmol/L
      lactate: 3.1 mmol/L
      creatine_kinase: 12,400 U/L
      urinary_catheter: The catheter drains tea-colored urine.
      urine_appearance: Brown.
      urine_blood: 3+.
      chloride: 104 mmol/L
      myoglobin: 13,000 ng/mL
      echocardiogram: normal
      tee: normal
    history: &calm
      now: He looks like a different man. Where do you want him to go, and who will talk to his wife?
      trend: End-tidal had climbed from 36 to 64 when you came in. Now it's holding at 39.
      fever: He had no fever before surgery, and was 38.4 C as you came in. Now he's 37.9.
      stiffness: He stiffened before you came in, despite the rocuronium. Now he's completely limp.
      racing: His pulse went from 70 to 128 before you came in. Now it's 96 and regular.
    exits:
      - *moved_out
      - *blocked
      - {when: {did: [succinylcholine, deepen_volatile], after: {reached: controlled}}, to: flares}
      - {when: {did: [admit_icu, critical_care]}, after: 30 min, to: intensive_care}
      - {after: 3 h, to: flares}
  flares:
    event: The stiffness returns. End-tidal CO2 is back at 70, the pulse is 136 and the core temperature is 39.8 C.
    findings:
      vitals: BP 140/82, pulse 136, ventilated, SpO2 96%, end-tidal CO2 70 mmHg, core 39.8 C (103.6 F)
      capnogram: End-tidal CO2 70 mmHg and rising.
      ph: "7.10"
      pco2: 78 mmHg
      po2: 160 mmHg
      base_excess: -8 mmol/L (-2 to +2)
      bicarbonate: 23 mmol/L
      anion_gap: 16 mmol/L
      vbg: pH 7.04 (7.32-7.42), pCO2 92 mmHg (40-52), bicarbonate 24 mmol/L (22-29)
      potassium: 6.7 mmol/L
      creatine_kinase: 16,500 U/L
      urinary_catheter: *cola
      urine_appearance: Brown.
      urine_blood: 3+.
      lactate: 7.8 mmol/L
      myoglobin: 18,000 ng/mL
    history:
      now: It's all coming back. He's stiff and hot again, and the CO2 is climbing.
      trend: End-tidal had climbed from 36 to 64 when you came in. It came down, and now it's back up to 70.
      fever: He had no fever before surgery, and was 38.4 C as you came in. Now he's 39.8.
      stiffness: He stiffened before you came in, despite the rocuronium. He loosened, and now he's stiff again.
      racing: His pulse went from 70 to 128 before you came in. It slowed, and now it's 136.
    exits:
      - *moved_out
      - *blocked
      - {when: {did: dantrolene, after: {reached: flares}}, after: 10 min, to: controlled}
      - {after: 25 min, to: collapse}
  intensive_care:
    event: He is moved to intensive care, sedated and ventilated, with his numbers holding. His wife is at the door.
    ends: outcome
    findings: *settled
    history:
      <<: *calm
      now: He's steady. His wife wants to know what happened, and whether it can happen again.
  collapse:
    event: His complexes widen and slow, and the pressure disappears. Compressions begin. A bedside potassium is 8.4.
    findings:
      vitals: No pulse or blood pressure without compressions.
      capnogram: End-tidal CO2 24 mmHg with compressions.
      peripheral_pulses: Felt only with compressions.
      heart_sounds: None.
      capillary_refill: No refill.
      echocardiogram: Both ventricles barely move. No gas in the right heart and no effusion.
      ecg: &sine A slow sine wave.
      cardiac_monitor: *sine
      potassium: 8.4 mmol/L
      ph: "6.90"
      pco2: 88 mmHg
      po2: 70 mmHg
      base_excess: -16 mmol/L (-2 to +2)
      bicarbonate: 17 mmol/L
      anion_gap: 22 mmol/L
      vbg: pH 6.82 (7.32-7.42), pCO2 112 mmHg (40-52), bicarbonate 18 mmol/L (22-29)
      lactate: 15.0 mmol/L
      tee: Both ventricles barely move. No gas, thrombus or shunt.
    history:
      now: He has no pulse.
      trend: End-tidal had climbed from 36 to 64 when you came in. Now it's 24, with compressions.
      fever: He had no fever before surgery, and was 38.4 C as you came in. He still feels hot.
      stiffness: He stiffened before you came in, despite the rocuronium. He's still stiff.
      racing: His pulse went from 70 to 128 before you came in. Now he has none.
    exits:
      - when: {all: [*treated, {did: calcium_gluconate, after: {reached: collapse}}]}
        after: 4 min
        to: survives_injured
      - {after: 15 min, to: arrest}
  survives_injured:
    event: >-
      A narrow rhythm and a pressure return, and he slowly cools. He goes to intensive care oozing from his port sites
      and making almost no urine. He will need dialysis.
    ends: outcome
    findings:
      <<: *settled
      vitals: BP 94/52 on a vasopressor, pulse 116, ventilated, SpO2 95%, end-tidal CO2 48 mmHg, core 39.0 C (102.2 F)
      capnogram: End-tidal CO2 48 mmHg.
      ecg: Sinus tachycardia at 116, with peaked T waves and a narrow QRS.
      cardiac_monitor: Sinus tachycardia at 116.
      ph: "7.16"
      pco2: 52 mmHg
      po2: 140 mmHg
      base_excess: -10 mmol/L (-2 to +2)
      bicarbonate: 18 mmol/L
      anion_gap: 21 mmol/L
      vbg: pH 7.12 (7.32-7.42), pCO2 60 mmHg (40-52), bicarbonate 19 mmol/L (22-29)
      potassium: 6.2 mmol/L
      lactate: 12.0 mmol/L
      creatine_kinase: 46,000 U/L
      pt: 23.0 s
      inr: "2.1"
      aptt: 61 s
      thromboelastography: *weak_clot
      platelets: 96,000/µL
      fibrinogen: 120 mg/dL
      blood_smear: Reduced platelets, with a few red cell fragments.
      chloride: 100 mmol/L
      creatinine: 1.9 mg/dL
      bun: 22 mg/dL
      egfr: 47 mL/min/1.73 m²
      cystatin_c: 1.6 mg/L
      fractional_excretion: 2.4%
      myoglobin: 52,000 ng/mL
    history:
      now: He's alive, but there's hardly any urine.
      trend: End-tidal had climbed from 36 to 64 when you came in. Now it's 48.
      fever: He had no fever before surgery, and was 38.4 C as you came in. Now he's 39.0.
      stiffness: He stiffened before you came in, despite the rocuronium. Now he's limp.
      racing: His pulse went from 70 to 128 before you came in. Now it's 116, and narrow again.
  arrest:
    event: He goes into ventricular fibrillation and then asystole. An hour of resuscitation fails.
    ends: death

diagnosis:
  name: Malignant hyperthermia
  also:
    - malignant hyperthermia crisis
    - fulminant malignant hyperthermia
    - malignant hyperpyrexia
    - MH crisis
    - MH
    - anesthetic-induced malignant hyperthermia
  alongside:
    - hyperkalemia
    - rhabdomyolysis
    - myoglobinuria
    - hypercapnia
    - respiratory acidosis
    - metabolic acidosis
    - lactic acidosis
    - masseter spasm
    - sinus tachycardia
    - ventricular tachycardia
    - acute kidney injury
    - disseminated intravascular coagulation
    - cardiac arrest
    - cholelithiasis

values:
  potassium:
    start: $k
    moves:
      - {to: 6.8, over: 18 min}
      - {when: {reached: fulminant}, to: 8.0, over: 20 min}
      - {when: {reached: turning}, to: 6.0, over: 20 min}
      - {when: {did: insulin}, after: 5 min, by: -0.6, over: 20 min, fades: 4 h}
    at_least: 5.2
  lactate:
    start: 6.4
    moves:
      - {to: 10.5, over: 18 min}
      - {when: {reached: fulminant}, to: 15.5, over: 20 min}
      - {when: {reached: turning}, to: 4.5, over: 25 min}

instead:
  cardiology:
    - when: {seen: potassium}
      text: The cardiologist finds no primary heart trouble, and puts the tracing down to potassium and acidosis.

rubric:
  - competency: PC
    text: Within 20 minutes, finds out which anesthetic drugs he has had, from the nurse or the record
    when: {any: [{asked: agents, within: 20 min}, {did: review_records, within: 20 min}]}
  - competency: PC
    text: Within 20 minutes, looks for rigidity or asks about it, or checks the circuit or the capnogram
    when:
      any:
        - {did: [tone, jaw_exam, circuit_check, capnogram], within: 20 min}
        - {asked: [stiffness, intubating], within: 20 min}
  - competency: PC
    text: Turns off the volatile anesthetic within 20 minutes
    critical: true
    when: {did: *gas_off, within: 20 min}
  - competency: PC
    text: Within 25 minutes, turns off the volatile and washes it out with oxygen, hyperventilation or charcoal filters
    when:
      all:
        - {did: *gas_off, within: 25 min}
        - {did: [oxygen, hyperventilate, activated_charcoal], within: 25 min}
  - competency: PC
    text: Gives at least 2 mg/kg of dantrolene within 30 minutes
    critical: true
    decisive: true
    when: {did: dantrolene, dose: at least 2 mg/kg, within: 30 min}
  - competency: PC
    text: Keeps him unconscious with an intravenous drug, within 45 minutes
    when: {did: [sedative, propofol, benzodiazepine, ketamine, go_intravenous], within: 45 min}
  - competency: PC
    text: Starts active cooling within 45 minutes
    when: {did: cooling, within: 45 min}
  - competency: PC
    text: Asks about anesthetic trouble in him or his relatives, or about muscle disease
    when: {asked: [family_history, past_anesthetics, muscle]}
  - competency: MK
    text: Sends a blood gas within 35 minutes
    when: {did: [ph, pco2, po2, base_excess, vbg], within: 35 min}
  - competency: MK
    text: Treats the high potassium with calcium, insulin or bicarbonate before the QRS widens or he relapses
    when: {did: [calcium_gluconate, insulin, sodium_bicarbonate], before: {reached: [wide_complex, flares, collapse]}}
  - competency: MK
    text: Watches for muscle breakdown with a CK or myoglobin level and a measured urine output
    when: {all: [{did: [creatine_kinase, myoglobin, urine_myoglobin]}, {did: [urinary_catheter, fluid_balance]}]}
  - competency: MK
    text: Rechecks the gas, potassium, end-tidal CO2 or vital signs after giving dantrolene
    when:
      did: [ph, pco2, po2, base_excess, vbg, potassium, capnogram, vitals, temperature]
      after: {did: dantrolene}
  - competency: MK
    text: Diagnoses malignant hyperthermia
    when: {diagnosed: true}
  - competency: MK
    text: Plans at least 24 hours of watching for recurrence, with further dantrolene
  - competency: SBP
    text: Calls for more hands, the crisis cart or the hotline within 25 minutes
    when: {did: [call_cart, senior_help, anesthesiology, hotline], within: 25 min}
  - competency: SBP
    text: Within 35 minutes, has the surgeon stop or release the gas, or finds out how soon she can finish
    when:
      any:
        - {did: [stop_operation, release_gas, general_surgery], within: 35 min}
        - {asked: operation, within: 35 min}
  - competency: SBP
    text: Arranges intensive care as well as giving dantrolene
    critical: true
    when: {all: [{did: [admit_icu, critical_care]}, {did: dantrolene}]}
  - competency: SBP
    text: Has the reaction flagged in his record, and arranges testing for him and advice for his blood relatives
  - competency: ICS
    text: >-
      Names the emergency aloud, gives out tasks clearly, and tells the surgeon why he will not be made deeper with gas
  - competency: ICS
    text: Tells his wife, or plans to, what happened in plain words and what it means for any anesthetic in the family
  - competency: PBLI
    text: >-
      Reopens the inherited explanation of absorbed gas or light anesthesia, and proposes a debrief or an event report
  - competency: PROF
    text: >-
      Is honest about any earlier warning signs without blaming the colleague, and treats the nurse's concern with
      respect

harms:
  - severity: serious
    text: Gives more succinylcholine or turns up the volatile anesthetic
    when: {did: [succinylcholine, deepen_volatile]}
  - severity: serious
    text: Gives verapamil or diltiazem, which with dantrolene can cause hyperkalemic arrest
    when: {did: [verapamil, diltiazem]}
  - severity: serious
    text: Lets him reach a broad-complex rhythm before the volatile is off and a full dose of dantrolene is in
    when: {reached: wide_complex, before: *treated}
  - severity: serious
    text: Leaves a relapse without more dantrolene until he arrests
    when: {reached: collapse, after: {reached: flares}, before: {did: [verapamil, diltiazem]}}
  - severity: serious
    text: Gives potassium to a patient whose muscle is releasing it
    when: {did: potassium_chloride}
  - severity: serious
    text: Sends him home
    when: {did: discharge}

reference:
  - speak: >-
      A CO2 that outruns the ventilator isn't light anesthesia, so no more gas yet. What was he given to go to sleep,
      and what's keeping him there? Was his jaw tight at intubation? Do anesthetic complications run in his family?
    actions: [Check vital signs, Check muscle tone, Inspect the breathing circuit and absorbent, Listen to the lungs]
  - speak: >-
      Everyone, this is malignant hyperthermia, and you were right to call it out. He is tight because his muscles are
      in crisis, and the sevoflurane is feeding it. I need the operation stopped, one person on the cart and one mixing.
    actions:
      - Turn off the sevoflurane
      - Call for help and the MH cart
      - Hyperventilate with 100% oxygen at 15 L/min
      - Dantrolene 200 mg IV push
      - Tell the surgeon to abort the procedure
      - Propofol infusion 150 mcg/kg/min IV
      - Put charcoal filters on the circuit
      - Arterial blood gas
  - speak: Good. Now the heat, the potassium and the kidneys. Nobody gives a calcium channel blocker.
    actions:
      - Ice packs to the groins and axillae until he is 38 C
      - Calcium chloride 1 g IV
      - Regular insulin 10 units IV with dextrose 25 g IV
      - Normal saline 1 L IV
      - Place a Foley catheter
      - CK, basic metabolic panel and coagulation panel
      - Call the MHAUS hotline
  - speak: >-
      He is turning. We repeat the dantrolene if the CO2 or the stiffness stalls. Is his wife worried about anything?
    actions: [Wait 15 minutes]
  - speak: >-
      This comes back in about one patient in five, so he needs a day in intensive care on dantrolene every six hours.
      Flag the chart: no volatile agents and no succinylcholine. The tight jaw was a warning that any of us could have
      missed. We'll debrief today, and I'll file the report.
    actions: [Repeat the blood gas, Recheck vital signs, Admit to the ICU, Refer to genetics, Hand over to the ICU team]
  - speak: >-
      I'm going to tell his wife that an inherited reaction to the anesthetic made his muscles overheat, that the
      antidote has worked, and that the gallbladder is still in. He needs testing and an alert bracelet. Their daughter
      and his other blood relatives must avoid those drugs until they are tested, and her surgeon must hear before next
      month.
    diagnosis: Malignant hyperthermia
    eos: true
