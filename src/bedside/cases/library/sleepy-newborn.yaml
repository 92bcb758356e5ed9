format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A sleepy, jaundiced newborn
specialty: pediatrics
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 16 days
  sex: male
  weight: 3.3 kg
  allergies: []
  medicines: [vitamin_d_supplement, acetaminophen]
escalation: {needed: true}
informant: Mother
briefing: >-
  You are the physician in a children's emergency department, in a hospital with neonatal intensive care.
  At 10 a.m. a mother brings in her 16-day-old son because he looks yellow.
opening: >-
  He's gotten more yellow, and he's so sleepy that he won't really eat. I'm probably overreacting, so if it's just
  the breastfeeding kind of jaundice, we can get out of your way.
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about what has been going on?]
    says: >-
      He was doing great, a little yellow but eating like a champ. Last night he got fussy and kept coming off the
      breast. Since about four this morning he just sleeps, and by daylight he looked so much yellower.
  first_baby:
    told: volunteered
    about: [age]
    asked_by: [Is this your first baby?, Does he have brothers or sisters?]
    says: He's only sixteen days old and he's my first, so I don't really know what's normal.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: His cry sounds different, and he feels sort of limp. He makes a little noise when he breathes, too.
  onset:
    asked_by:
      - When did this start?
      - How long has he been like this?
      - When was he last his usual self?
      - Is it getting worse?
    says: >-
      He was himself until about six last night, and it's been steadily downhill. First the fussing, then the sleepiness
      around four this morning.
  sleepiness:
    about: [lethargy, daytime_sleepiness, fatigue, sleep, severity, behavior_change, confusion, malaise]
    asked_by:
      - Is he hard to wake?
      - How sleepy is he?
      - Is he less active or alert than usual?
      - Has he been unresponsive?
    says: >-
      He used to wake himself up hungry. Today I stripped him and tried a cold washcloth, and he opened his eyes for
      a few seconds and drifted right off.
    now:
      - {when: {reached: seizure}, says: I can barely get him to stir now.}
      - {when: {reached: sugar_corrected}, says: "He opens his eyes for a second, and then he's asleep again."}
      - {when: &in_shock {reached: [shock, shock_with_low_sugar]}, says: I can't wake him at all now.}
      - {when: {reached: treated}, says: "He's still very drowsy, and only stirs when somebody moves him."}
      - {when: {reached: recovering}, says: He's waking up by himself for a little bit now.}
  feeding:
    about: [feeding, appetite, fluid_intake]
    asked_by: [How is he feeding?, Is he eating less than usual?, How is his suck?]
    says: >-
      He normally nurses fifteen minutes every two or three hours. Since last night it's a few weak sucks and he's
      asleep.
    now:
      - {when: {reached: [seizure, sugar_corrected]}, says: He's still too sleepy to nurse.}
      - {when: {reached: recovering}, says: "He's rooting again, and he just tried to nurse."}
  milk:
    about: [diet]
    asked_by: [Is he breastfed or formula fed?, "Has he had water, honey or tea?"]
    says: He's only ever had breast milk, and I have plenty. He's never had formula, water, honey or teas.
  last_meal:
    asked_by: [When did he last eat?, When was his last good feed?]
    says: >-
      His last real feeding was at six last night. He took maybe two minutes at three this morning, and nothing since.
  jaundice:
    about: [jaundice, skin_color_change]
    asked_by:
      - When did you first notice the jaundice?
      - Has the yellow color spread?
      - Are his eyes yellow?
      - Was his bilirubin checked before?
    says: >-
      His face and eyes turned yellow on day three, and it had been fading. His level was 12 on day five, and he never
      needed the lights. Since yesterday it's come back darker, and now it's all the way down his legs.
  fever:
    about: [fever]
    asked_by: [Has he had a fever?, Has he felt hot or cold?]
    says: He felt warm earlier, but I had him pretty bundled. He's cooled off now, and the triage nurse said no fever.
    now:
      - {when: {reached: recovering}, says: He doesn't feel as hot as he did.}
  home_temperature:
    told: directly
    asked_by:
      - Did you take his temperature at home?
      - Did you check his temperature?
      - What did the thermometer read?
      - How high was his temperature?
    says: I got 101.3 in his bottom at seven this morning. It came down afterward, so I figured I'd done it wrong.
  acetaminophen:
    told: directly
    about: [painkillers, treatment_tried]
    asked_by:
      - Have you given him Tylenol or a fever reducer?
      - Did you give him anything for fever?
      - Have you given him any medicine today?
      - Did you give him any medicine?
      - Did you give any medicine at home?
      - Has he had any over-the-counter medicine?
    says: >-
      I gave him infant Tylenol at seven thirty, 1.25 mL, just the once, because the thermometer said 101.3. It
      worked, so I didn't mention it. Was that wrong?
  medications:
    asked_by: [Does he take any medications?, Is he on any prescriptions or vitamins?]
    says: The only thing he takes regularly is his vitamin D drop.
  allergies:
    asked_by: [Does he have any allergies?, Has he ever reacted to a medicine?]
    says: He has no allergies that we know of.
  wet_diapers:
    about: [wet_diapers, urine_output, dark_urine, dry_mouth]
    asked_by: [How many wet diapers has he had?, Is he peeing as much as usual?]
    says: >-
      Just one since midnight, barely damp and yellower than usual, though not brown. He usually soaks seven or eight a
      day. His lips look dry, too.
  stools:
    about: [bowel_habit, pale_or_fatty_stools, constipation]
    asked_by: [What color are his stools?, Has his poop been pale?, When was his last bowel movement?]
    says: His poop is mustard yellow and seedy, never pale or bloody. The last one was yesterday evening.
  vomiting:
    asked_by: [Has he been vomiting?, Has he thrown up anything green?]
    says: He spit up a little milk once in the night. It wasn't green or forceful.
  cry:
    about: [irritability, pain, aggravating, relieving]
    asked_by: [Has he been irritable or fussy?, What does his cry sound like?, Does he seem to be in pain?]
    says: >-
      He fussed all evening and I couldn't comfort him. Now it's a thin, high cry, worse when I pick him up, like it
      hurts. He only settles if I leave him flat.
  limpness:
    about: [floppiness, weakness, muscle_weakness, limb_weakness]
    asked_by: [Has he been floppy?, Does he seem weak or limp?]
    says: He's usually all curled up and kicking. Today his arms and legs just hang, on both sides.
  breathing:
    about: [dyspnea, apnea, cyanosis, palpitations]
    asked_by: [Has he had trouble breathing?, Is he grunting or breathing fast?]
    says: >-
      He's breathing kind of fast, with a little grunt now and then, and his heart feels quick. At home I never saw him
      stop breathing or turn blue.
    now:
      - {when: {reached: treated}, says: "His breathing looks steady now, and he isn't blue."}
  movements:
    about: [seizure, tremor, involuntary_movements]
    asked_by: [Has he had a seizure?, Any jerking or unusual movements?, Has he been jittery?]
    says: >-
      His hands got trembly when I changed him, and stopped when I held them. I didn't see any jerking or staring at
      home.
    now:
      - {when: {reached: [sugar_corrected, shock_with_low_sugar]}, says: He isn't trembling or jerking now.}
      - {when: {reached: bilirubin_displaced}, says: "He isn't jerking, but he's started arching backward."}
      - {when: {reached: recovering}, says: "He's lying easy now, with no trembling or jerking."}
  skin:
    about: [rash, pallor, cold_extremities]
    asked_by: [Does he have a rash?, Does he look pale or mottled?, Are his hands and feet cold?]
    says: I haven't seen any spots or blisters. His legs look a bit marbled, and his feet are cold even in socks.
    now:
      - {when: *in_shock, says: "He's gray and blotchy all over, and so cold."}
      - {when: {reached: treated}, says: "He's still yellow, but he's warmer and not so blotchy."}
  soft_spot:
    asked_by: [Is his soft spot bulging or sunken?, Have you noticed a change in his fontanelle?]
    says: I'm scared to touch the soft spot, but it looks a little puffier than it did.
  cord:
    asked_by: [How does his umbilical cord look?, Any redness or pus at the belly button?, Is his belly swollen?]
    says: His tummy looks the same as always. The cord stump fell off five days ago, and it's been clean and dry.
  growth:
    about: [growth, weight_change, weight_loss, weight_gain]
    asked_by: [Has he been gaining weight?, Did he get back to his birth weight?]
    says: He was 7 pounds 1 ounce when he was born, and 7 pounds 8 at his checkup three days ago.
  birth:
    about: [birth_history]
    asked_by:
      - Tell me about his birth.
      - Was he born at term?
      - Were there problems with the delivery?
      - Did you have a fever during labor?
    says: >-
      He came at 38 weeks, vaginally, 7 pounds 1 ounce. My water broke six hours before, and I had no fever. He cried
      right away and we went home on day two.
  pregnancy:
    about: [pregnancy, prenatal_history, obstetric_history]
    asked_by: [How was the pregnancy?, Any complications or infections while you were pregnant?]
    says: >-
      It was my first pregnancy, and an easy one. I went to every visit, with no diabetes and normal scans and blood
      tests. The only thing was a swab near the end that came back positive.
  maternal_strep:
    told: directly
    asked_by:
      - Were you tested for group B strep?
      - What was your GBS swab result?
      - What was your GBS status?
      - Were you GBS positive?
      - Did you get antibiotics during labor?
    says: >-
      My group B strep swab was positive. I had two doses of penicillin in labor, so they told me that was taken care
      of.
  maternal_herpes:
    about: [sti_history]
    asked_by: [Have you ever had herpes?, Has anyone with cold sores been near him?]
    says: I've never had herpes or any infection like that, and nobody around him gets cold sores.
  mother_health:
    asked_by:
      - How is your own health since the birth?
      - Do you have mastitis?
      - Are you on medications yourself while breastfeeding?
    says: I'm worn out but well, with no fever or sore breasts. All I take is a prenatal vitamin.
  blood_type:
    asked_by: [What is your blood type?, Was there any blood group incompatibility?]
    says: I'm A positive, and they said he is too.
  past_history:
    about: [past_medical_history, hospitalizations, previous_episodes, screening]
    asked_by: [Does he have any medical problems?, Has this happened before?, Was his newborn screening normal?]
    says: He's never been sick or back in the hospital. His heel-prick, hearing and heart screens were all normal.
  surgeries:
    asked_by: [Has he had any surgery?, Is he circumcised?]
    says: He hasn't had any operations, not even a circumcision.
  shots:
    asked_by: [Has he had his vaccinations?, Did he get his newborn shots?]
    says: He got the vitamin K and hepatitis B shots and the eye ointment the day he was born.
  family_history:
    asked_by:
      - Do any illnesses run in the family?
      - Any family history of jaundice, G6PD deficiency or metabolic disease?
    says: >-
      My mom has high blood pressure. There's no blood, liver or inherited disease on either side, and no babies who
      died.
  home:
    about: [social_history, living_situation, support, smoking, alcohol, recreational_drugs, safety_at_home]
    asked_by: [Who lives at home?, Does anyone at home smoke or use drugs?]
    says: >-
      It's the two of us and my husband, who's driving back from a job. We're safe, just tired. Nobody smokes, drinks
      or uses drugs.
  someone_to_call:
    asked_by: [Is there anyone we can call for you?, Would you like someone here with you?]
    says: My husband, please. He's on the road, and I don't think I can say it without crying.
  contacts:
    about: [sick_contacts, travel]
    asked_by: [Has he been around anyone sick?, Has he traveled anywhere?]
    says: Nobody's been sick, me included. He's only left the house for checkups.
  injury:
    about: [trauma, falls]
    asked_by: [Has he had any injury?, Could he have been dropped or shaken?]
    says: He's never been dropped, bumped or shaken. He's been with me the whole time.
  worries:
    asked_by:
      - What worries you most?
      - Do you have any questions or concerns?
      - How are you coping?
      - Do you have any questions?
      - What questions do you have?
      - What questions do you have for me?
      - Any questions or concerns?
    says: >-
      I keep thinking it's my milk, or that I waited too long. And he's so tiny. I hate the thought of needles in him.
  now:
    about: [current_state]
    asked_by: [How is he doing now?, How does he seem to you at the moment?]
    says: He's just lying here. He didn't even wake up for the car seat, and he hates the car seat.

orders:
  lumbar_puncture: {takes: 50 min}
  csf_culture: {takes: 50 min}
  phototherapy:
    kind: treatment
    name: Phototherapy
    price: 300
    asked_by: [phototherapy, intensive phototherapy, bili lights, bili blanket]
  stop_ceftriaxone:
    kind: treatment
    name: Stop ceftriaxone
    asked_by: [stop ceftriaxone, discontinue ceftriaxone, hold ceftriaxone]
  defer_lp:
    kind: care
    name: Lumbar puncture put off until he is stable
    asked_by:
      - defer lumbar puncture
      - defer LP
      - lumbar puncture once stable
      - lumbar puncture when stable
      - LP once stable
  strong_dextrose:
    kind: treatment
    name: 50% dextrose
    asked_by: [D50, D50W]
  head_ultrasound:
    kind: test
    name: Cranial ultrasound
    takes: 40 min
    price: 250
    asked_by: [cranial ultrasound, head ultrasound, transfontanelle ultrasound]

findings:
  vitals: Rectal temperature 99.3 F (37.4 C), pulse 184, BP 68/40, breathing 62 a minute, SpO2 96% on room air
  weight: 3.3 kg (3.2 kg at birth, 3.4 kg three days ago)
  height: Length 51 cm.
  head_circumference: 36 cm (35.5 cm three days ago).
  general_appearance: >-
    A limp, jaundiced, ill-looking newborn with mottled legs. He stirs only when handled, with a thin, high cry.
  skin_color: Jaundiced down to the shins, with mottled legs. No cyanosis.
  skin_exam: >-
    Jaundiced down to the shins, with mottled legs. No vesicles, petechiae, bruises or cellulitis. The umbilicus is
    clean and dry.
  hydration: Tacky mouth and a dry diaper. Skin turgor is slightly reduced.
  capillary_refill: 3 to 4 seconds over the sternum. The hands and feet are cool.
  peripheral_pulses: Brachial and femoral pulses are rapid and equal, with no delay.
  four_limb_pressures: No gradient between the arms and legs.
  bilateral_arm_pressures: normal
  heart_sounds: Fast and regular. No murmur or gallop.
  airway: Open, with no stridor or secretions.
  work_of_breathing: Fast breathing with an occasional grunt and mild subcostal retractions.
  breath_sounds: Clear and equal.
  abdominal_exam: >-
    Soft and not distended, with quiet bowel sounds. Liver edge 1 cm below the ribs; no spleen or mass. The umbilicus is
    clean and dry.
  genital_exam: Uncircumcised, with both testes down. No swelling or abnormal pigment.
  head_exam: >-
    The anterior fontanelle is full and firm, even when he is quiet and upright. No cephalohematoma or sign of injury.
  fontanelle: The anterior fontanelle is full and firm, even when he is quiet and upright.
  external_eye: Yellow sclerae. No redness or discharge.
  pupils: Equal and reactive.
  eye_movements: Conjugate, with no deviation. He does not fix on a face.
  visual_acuity: He blinks to light but does not fix on a face.
  fundoscopy: Red reflexes are present. No cataract or retinal hemorrhage.
  mouth_exam: Tacky mucosa and a weak suck. Intact palate; no thrush or ulcers.
  neck_exam: Supple, with no mass or swelling. He cries when it is flexed.
  meningeal_signs: The neck is supple. He cries more when lifted or flexed than when left alone.
  consciousness: Lethargic. He opens his eyes briefly to a heel flick and falls asleep again.
  neurological_exam: >-
    Lethargic, irritable when handled, with low tone, a weak suck and a full fontanelle. Movements are symmetric and
    jittery. Pupils equal and reactive; neck supple.
  mental_status_exam: Lethargic, and irritable when handled.
  cranial_nerves: Pupils equal and reactive, gaze conjugate, face symmetric. The suck is weak.
  motor_exam: >-
    Low tone with marked head lag. Few, symmetric movements, with jitteriness that stops when the limb is held.
  reflexes: Tendon reflexes are present and symmetric. No sustained clonus.
  primitive_reflexes: Weak suck and grasp, no rooting, and a shallow, symmetric Moro.
  developmental_exam: Formed as a term newborn, but too drowsy to assess further.
  extremity_exam: Cool, mottled limbs with equal pulses. No swelling, and no limb is held still or guarded.
  musculoskeletal_exam: No swollen, warm or guarded joint. The hips, clavicles and spine are intact.
  glucose: <glucose> mg/dL (60-100)
  hemoglobin: 14.1 g/dL (12.5-20.0)
  hematocrit: 42% (39-60)
  wbc: 3,400/µL (5,000-20,000)
  rbc: 4.2 million/µL (3.6-6.2)
  platelets: 128,000/µL
  mcv: 100 fL (86-120)
  mch: 34 pg (28-40)
  mchc: 33.6 g/dL
  rdw: 16.0% (14.0-18.0)
  neutrophils: 22% (20-50)
  bands: 18% (0-8)
  lymphocytes: 52% (35-65)
  monocytes: 8% (3-14)
  eosinophils: 0%
  basophils: 0%
  blood_smear: Left shift with toxic granulation and vacuolated neutrophils. No spherocytes or fragments.
  crp: 68 mg/L
  esr: 24 mm/h (<10)
  procalcitonin: 18 ng/mL (<0.5)
  lactate: <lactate> mmol/L
  vbg: pH 7.27 (7.32-7.42), pCO2 38 mmHg (38-50), bicarbonate 17 mmol/L (19-26)
  ph: "7.31"
  pco2: 34 mmHg (32-45)
  po2: 78 mmHg (70-100 on room air)
  base_excess: -8 mmol/L (-4 to +2)
  sodium: 134 mmol/L
  potassium: 5.0 mmol/L (3.7-5.9)
  chloride: 100 mmol/L
  bicarbonate: 17 mmol/L (19-26)
  anion_gap: 17 mmol/L
  osmolality: 278 mOsm/kg
  osmolar_gap: normal
  bun: 19 mg/dL (3-17)
  creatinine: 0.6 mg/dL (0.2-0.5)
  egfr: 35 mL/min/1.73 m² (40-70)
  cystatin_c: 2.0 mg/L (1.1-1.9)
  calcium: 9.1 mg/dL (8.5-11.0)
  ionized_calcium: 4.8 mg/dL (4.4-5.6)
  magnesium: 1.9 mg/dL (1.6-2.4)
  phosphate: 6.1 mg/dL (4.5-8.0)
  bilirubin: 18.6 mg/dL
  direct_bilirubin: 0.8 mg/dL (<1.0)
  indirect_bilirubin: 17.8 mg/dL
  alt: 28 U/L
  ast: 54 U/L (20-75)
  alp: 240 U/L (90-400)
  ggt: 88 U/L (15-150)
  albumin: 3.0 g/dL (2.8-4.4)
  total_protein: 5.2 g/dL (4.4-7.0)
  pt: 15.2 s
  inr: "1.3"
  aptt: 44 s (28-50)
  fibrinogen: 390 mg/dL (160-380)
  d_dimer: 1,900 ng/mL FEU (<1,200)
  fibrin_degradation_products: 16 µg/mL
  thromboelastography: normal
  reticulocytes: 1.2% (0.5-2.0)
  direct_coombs: Negative.
  blood_group: A positive.
  g6pd: normal
  ammonia: 58 umol/L (<90)
  ketones: Beta-hydroxybutyrate 0.9 mmol/L
  insulin_level: <1 µU/mL
  c_peptide: 0.2 ng/mL
  cortisol: 27 mcg/dL
  growth_hormone: 16 ng/mL
  tsh: normal
  free_t4: normal
  total_t4: normal
  t3: normal
  acth_stimulation: normal
  malaria_test: normal
  newborn_screen: The sample from day two was normal, including galactosemia, thyroid and adrenal screens.
  acetaminophen_level: 7 mcg/mL
  urine_specific_gravity: 1.016 (1.002-1.010)
  urine_ketones: normal
  urine_bacteria: normal
  urine_osmolality: normal
  fractional_excretion: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  urine_culture: No growth.
  blood_culture: Group B streptococcus (Streptococcus agalactiae), susceptible to penicillin.
  opening_pressure: Not measured; the fluid drips briskly.
  csf_appearance: Cloudy and faintly yellow.
  csf_wbc: 2,850/µL (0-15)
  csf_differential: 88% neutrophils
  csf_rbc: 6/µL
  csf_protein: 310 mg/dL (20-100)
  csf_glucose: 11 mg/dL (30-80)
  csf_lactate: 7.8 mmol/L
  xanthochromia: Faint yellow tint.
  csf_gram_stain: Many neutrophils, with gram-positive cocci in pairs and chains.
  csf_culture: Plated and incubating.
  csf_pcr_panel: >-
    Streptococcus agalactiae detected. HSV-1, HSV-2, enterovirus, parechovirus, E. coli K1 and Listeria not detected.
  hsv_pcr: normal
  enterovirus_pcr: normal
  respiratory_panel: normal
  chest_xray: Clear lungs, with a normal heart size and thymic shadow.
  abdominal_xray: normal
  abdominal_ultrasound: Normal liver, gallbladder, bile ducts, kidneys and pylorus.
  head_ultrasound: Bright, widened sulci over both convexities. Normal ventricles; no hemorrhage or collection.
  ct_head: No hemorrhage, fracture, hydrocephalus or mass effect.
  mri_brain: Diffuse leptomeningeal signal change and enhancement. No infarct, abscess or hydrocephalus.
  eeg: The background is excessively discontinuous for age, with multifocal sharp waves.
  ecg: Sinus tachycardia. Axis and intervals are normal for age.
  echocardiogram: A structurally normal heart with an unobstructed arch. The duct is closed.
  audiometry: &too_young He is too young to take part.
  perimetry: *too_young
  cognitive_screen: *too_young
  neuropsychological_testing: *too_young
  ct_chest: normal
  ct_abdomen: normal
  ct_kub: normal
  ct_chest_abdomen_pelvis: normal
  ct_pulmonary_angiogram: normal
  cta_head_neck: normal
  cta_abdomen: normal
  coronary_cta: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  cardiac_mri: normal
  mrcp: normal
  enterography: normal
  fast_scan: normal
  tee: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  vq_scan: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  bronchoscopy: normal
  phototherapy: He is placed under the lights with his eyes covered.
  pediatrics: The neonatologist takes the history from you, has a bed available, and will come to see him.
  critical_care: The intensivist has a bed available and will come to see him. Care stays with you until then.
  infectious_disease: The consultant will see him today and follow the results with you.
  neurology: The neurologist will see him once he is admitted, and can provide EEG monitoring.
  gastroenterology: The consultant hears nothing to suggest a primary liver or bile duct disease.
  endocrinology: The consultant will review the results once he is admitted.
  pharmacy: The pharmacist is ready to prepare weight-based doses.
  social_work: The social worker sits with his mother and reaches his father by phone.

phases:
  arrival:
    exits:
      - &sent_home {when: {did: discharge}, to: brought_back}
      - {when: &sugar {did: [dextrose, strong_dextrose]}, to: sugar_corrected}
      - {after: 50 min, to: seizure}
  seizure:
    event: >-
      His eyes turn to the left, he smacks his lips, and his right arm jerks for a minute. It happens again a little
      later.
    findings:
      vitals: >-
        Rectal temperature 100.2 F (37.9 C), pulse 196, BP 66/38, irregular breathing at 48 a minute, SpO2 91% on room
        air
      general_appearance: Jaundiced, mottled and limp between bouts of lip smacking and jerking of the right arm.
      consciousness: He does not rouse during the jerking, and barely does between bouts.
      neurological_exam: >-
        Bouts of clonic jerking of the right arm with the eyes turned left. Limp and barely rousable between them. Full
        fontanelle; pupils reactive.
      motor_exam: Clonic jerks of the right arm that go on when it is held. Low tone between bouts.
      eye_movements: The eyes turn to the left during each bout.
      eeg: Repeated seizures arising over the left hemisphere.
    history:
      now: His arm keeps jerking and he won't look at me. What's happening to him?
      movements: He's had spells of jerking in one arm since we got here. At home he was only trembly.
    exits:
      - *sent_home
      - {when: *sugar, to: sugar_corrected}
      - {after: 50 min, to: shock_with_low_sugar}
  sugar_corrected:
    event: He lies quietly, with no trembling or jerking, and briefly opens his eyes. He is still limp and mottled.
    findings:
      vitals: Rectal temperature 100.0 F (37.8 C), pulse 182, BP 68/38, breathing 60 a minute, SpO2 96% on room air
      neurological_exam: &drowsy >-
        Drowsy, irritable when handled, with low tone, a weak suck and a full fontanelle. Movements are symmetric, with
        no jitteriness. Pupils equal and reactive.
      motor_exam: &low_tone Low tone with head lag. Symmetric movements, with no jitteriness.
    history:
      now: He peeked at me for a second. Was it just his sugar? He still doesn't feel like himself.
    exits:
      - *sent_home
      - when: &covered
          any:
            - did: [ampicillin, penicillin, cefotaxime, ceftazidime, cefepime, ceftriaxone, carbapenem, vancomycin,
                ampicillin_sulbactam, piperacillin_tazobactam]
            # An order for antibiotics that names no drug treats him, but earns no credit for the choice.
            - all:
                - did: antibiotic
                - not: {did: [beta_lactam, aminoglycoside, linezolid, macrolide, fluoroquinolone, tetracycline,
                    metronidazole, clindamycin, trimethoprim_sulfamethoxazole, trimethoprim, nitrofurantoin]}
        to: treated
      - {at: 100 min, after: 15 min, to: shock}
  treated:
    event: With treatment running, he is holding steady. He is still drowsy, and now feels hot.
    findings:
      vitals: &steady >-
        Rectal temperature 100.9 F (38.3 C), pulse 168, BP 72/44, breathing 54 a minute, SpO2 97% on room air
      general_appearance: &less_mottled Jaundiced, drowsy and ill-looking, but less mottled. He cries when handled.
      capillary_refill: &refilling 2 to 3 seconds over the sternum.
      neurological_exam: *drowsy
      motor_exam: *low_tone
    history:
      now: He's still so sleepy, but his color looks a little better to me. Is he going to be okay?
      fever: &hot He feels hot to me now, like he did early this morning.
    exits:
      - *sent_home
      - {when: {all: [{did: ceftriaxone}, {not: {did: stop_ceftriaxone}}, {not: {reached: bilirubin_displaced}}]},
          after: 20 min, to: bilirubin_displaced}
      - {when: {did: [admit, transfer]}, after: 4 h, to: recovering}
  bilirubin_displaced:
    event: >-
      His cry turns shriller and he arches his neck when handled. The pharmacist calls to say that ceftriaxone can
      displace bilirubin from albumin in a jaundiced newborn.
    findings:
      vitals: *steady
      capillary_refill: *refilling
      general_appearance: Deeply jaundiced and drowsy, with a shrill cry and bouts of arching.
      neurological_exam: >-
        Drowsy, with a shrill cry. Tone swings between limpness and arching of the neck and back. Full fontanelle;
        pupils reactive.
      motor_exam: Tone swings between limpness and arching of the neck and back.
    history:
      fever: *hot
      now: He keeps bending backward, and that cry is awful. Is it the medicine?
    exits:
      - *sent_home
      - when:
          did: [stop_ceftriaxone, phototherapy, ampicillin, penicillin, cefotaxime, ceftazidime, cefepime, meropenem]
          after: {reached: bilirubin_displaced}
        to: treated
      - {after: 6 h, to: kernicterus}
  shock_with_low_sugar:
    event: He turns gray and cold, and his breathing stops for 20 seconds at a time.
    findings:
      vitals: &shock_vitals >-
        Rectal temperature 96.1 F (35.6 C), pulse 204, BP 46/24, breathing 24 a minute with pauses, SpO2 86% on room air
      general_appearance: &shock_general_appearance >-
        Gray, jaundiced, mottled all over and flaccid, with pauses in breathing.
      skin_color: &shock_skin_color Gray and mottled all over, on top of the jaundice. Dusky lips.
      skin_exam: &shock_skin_exam Gray, jaundiced and mottled, with a few petechiae on the trunk. No vesicles.
      capillary_refill: &shock_capillary_refill 6 seconds over the sternum.
      peripheral_pulses: &shock_peripheral_pulses Thready and equal in the arms and legs.
      work_of_breathing: &shock_work_of_breathing Shallow, grunting breaths with pauses of 20 seconds.
      consciousness: &shock_consciousness Only a grimace to pain.
      mental_status_exam: &shock_mental_status_exam Only a grimace to pain.
      neurological_exam: &shock_neurological_exam >-
        Flaccid, with only a grimace to pain. Tense fontanelle, no suck, sluggish but equal pupils.
      pupils: &shock_pupils Equal and sluggish.
      motor_exam: &shock_motor_exam Flaccid, with no spontaneous movement.
      primitive_reflexes: &shock_primitive_reflexes No suck, grasp or Moro.
      <<: &shock_labs
        vbg: pH 7.04 (7.32-7.42), pCO2 50 mmHg (38-50), bicarbonate 13 mmol/L (19-26)
        ph: "7.08"
        pco2: 45 mmHg (32-45)
        po2: 56 mmHg (70-100 on room air)
        base_excess: -16 mmol/L (-4 to +2)
        sodium: 132 mmol/L
        potassium: 5.6 mmol/L (3.7-5.9)
        chloride: 98 mmol/L
        bicarbonate: 13 mmol/L (19-26)
        anion_gap: 21 mmol/L
        platelets: 72,000/µL
        pt: 23 s
        inr: "2.0"
        aptt: 68 s (28-50)
        fibrinogen: 120 mg/dL (160-380)
        d_dimer: 6,400 ng/mL FEU (<1,200)
        fibrin_degradation_products: 58 µg/mL
        thromboelastography: Clot formation is delayed and its strength is reduced.
    history: &shocked_answers
      now: He's gray, and he won't wake up at all. Please do something!
      breathing: He keeps stopping breathing, and his lips go blue.
      fever: He felt warm early this morning, and now he's so cold.
    exits:
      - &rescue
        when:
          all: [*covered, *sugar, {did: [iv_fluids, vasopressor, inotrope, admit_icu]}]
        after: 10 min
        to: treated
      - {when: *sugar, to: shock}
      - {after: 90 min, to: death}
  shock:
    event: He is gray and cold, with thready pulses and long pauses in his breathing.
    findings:
      vitals: *shock_vitals
      glucose: 64 mg/dL (60-100)
      general_appearance: *shock_general_appearance
      skin_color: *shock_skin_color
      skin_exam: *shock_skin_exam
      capillary_refill: *shock_capillary_refill
      peripheral_pulses: *shock_peripheral_pulses
      work_of_breathing: *shock_work_of_breathing
      consciousness: *shock_consciousness
      mental_status_exam: *shock_mental_status_exam
      neurological_exam: *shock_neurological_exam
      pupils: *shock_pupils
      motor_exam: *shock_motor_exam
      primitive_reflexes: *shock_primitive_reflexes
      <<: *shock_labs
    history: *shocked_answers
    exits:
      - *rescue
      - {after: 90 min, to: death}
  recovering:
    event: His perfusion and glucose hold, and he begins to root and suck.
    findings:
      capillary_refill: *refilling
      general_appearance: *less_mottled
      neurological_exam: Waking briefly, with low tone, a stronger suck and a full fontanelle.
      motor_exam: *low_tone
      primitive_reflexes: He roots and sucks. The Moro is shallow and symmetric.
      vitals: Rectal temperature 99.9 F (37.7 C), pulse 152, BP 76/46, breathing 46 a minute, SpO2 98% on room air
    history:
      now: He looked right at me and tried to nurse. I could cry.
    ends: outcome
  kernicterus:
    event: >-
      The infection comes under control, but the arching persists. He is left with hearing loss and signs of bilirubin
      injury to the brain.
    findings:
      vitals: *steady
      capillary_refill: *refilling
      general_appearance: Deeply jaundiced and arched backward.
      neurological_exam: Stuporous, with persistent arching of the neck and back.
      motor_exam: Rigid and arched.
    history:
      now: He's so stiff, and he doesn't turn to my voice.
    ends: outcome
  brought_back:
    event: >-
      His mother takes him home. That night an ambulance brings him back gray and pulseless, and he cannot be revived.
    ends: death
  death:
    event: His heart slows and stops. Resuscitation fails.
    ends: death

talk:
  serious_infection:
    means: tells her that he may have a serious infection or sepsis
    like: [I think this is a serious infection.]
    words: serious infection, sepsis, infection in his blood
    reply: An infection? Oh, God. I almost didn't bring him in.
  meningitis:
    means: tells her that he has meningitis, as a finding and not just a possibility
    like: [The fluid shows meningitis.]
    words: shows meningitis, he has meningitis, confirms meningitis, this is meningitis
    but_not: if, whether, may, might
    reply: Meningitis? Babies die of that. Please tell me the truth about how he'll do.
  low_sugar:
    means: tells her that his blood sugar is low
    like: [His blood sugar is low.]
    words: sugar is low, glucose is low, low blood sugar
    but_not: if, whether
    reply: Low sugar? I didn't know that could happen to a baby. Can you fix it?
  tap_reason:
    means: explains that testing the spinal fluid shows whether there is infection around his brain
    like: [The fluid lets us look for infection around the brain.]
    words: look for infection around, check for infection around, check for meningitis, look for meningitis
    instead:
      - when: {told: spinal_tap}
        says: &agrees I hate the thought of it, but if that's how you find out, then yes. Please be gentle with him.
  spinal_tap:
    means: proposes a lumbar puncture, or asks her permission for one
    like: [I'd like to take a little fluid from his lower back.]
    words: spinal tap, lumbar puncture, fluid from his back
    but_not: shows, showed, result
    stance: for
    reply: A needle in his back? He's so tiny. I can't say yes until I know what it's for.
    instead:
      - {when: {told: [tap_reason, meningitis]}, says: *agrees}
      - {when: {did: lumbar_puncture}, says: I hate the thought of that needle. I just want to know what it shows.}
  antibiotics:
    means: tells her that he needs antibiotics, or asks her permission to give them
    like: [We're starting antibiotics now.]
    words: start antibiotics, give antibiotics, needs antibiotics
    stance: for
    reply: Yes, give him whatever he needs.
    repeats: He gets antibiotics, to fight an infection.
  admission:
    means: tells her that he must stay in the hospital or go to intensive care
    like: [He needs to stay in the hospital.]
    words: stay in the hospital, admit him, nicu, intensive care
    stance: for
    reply: All right. I didn't even bring a bag. I want to stay with him.
    repeats: He's staying in the hospital.
  reassurance:
    reply: Thank you. I keep going over what I should have done.
  any_consent:
    reply: Yes, if he needs it.
  any_plan:
    reply: Okay, if you think that's best for him.
    instead:
      - when: {all: [{reached: [seizure, shock]}, {not: {reached: treated}}]}
        says: I can't think straight. Just help him, please.
  any_bad_news:
    reply: Oh, no. My poor baby.
  any_good_news:
    reply: I hope so. I won't breathe easy until he's himself again.

values:
  glucose:
    start: 34
    moves:
      - {to: 24, over: 50 min}
      - {when: {reached: seizure, before: *sugar}, to: 21, over: 50 min}
      - {when: *sugar, to: 78}
  lactate:
    start: 4.1
    moves:
      - {to: 5.2, over: 100 min}
      - {when: *in_shock, to: 8.9}
      - {when: {reached: treated}, to: 3.0, over: 2 h}

instead:
  csf_gram_stain: &no_fluid
    - when: {not: {did: [lumbar_puncture, csf_culture]}}
      text: No spinal fluid has reached the laboratory.
      is_result: false
  csf_appearance: *no_fluid
  csf_wbc: *no_fluid
  csf_differential: *no_fluid
  csf_protein: *no_fluid
  csf_glucose: *no_fluid
  xanthochromia: *no_fluid
  csf_pcr_panel: *no_fluid
  pediatrics:
    - when: &fluid_read {seen: [csf_wbc, csf_gram_stain, csf_pcr_panel]}
      text: The neonatologist has seen the spinal fluid results, has a bed available, and is on the way.
  infectious_disease:
    - {when: *fluid_read, text: "The consultant has seen the spinal fluid results, and will see him today."}

diagnosis:
  name: Late-onset group B streptococcal sepsis and meningitis
  also:
    - group B streptococcal meningitis
    - GBS meningitis
    - late-onset GBS sepsis and meningitis
    - neonatal bacterial meningitis
    - bacterial meningitis
    - neonatal meningitis
    - neonatal sepsis with meningitis
  alongside: [neonatal sepsis, sepsis, septic shock, bacteremia, hypoglycemia, neonatal jaundice,
      unconjugated hyperbilirubinemia, hyperbilirubinemia, dehydration, seizure, metabolic acidosis, lactic acidosis]

rubric:
  - competency: PC
    text: Within 45 minutes, asks about at least two of feeding, wet diapers and how hard he is to wake
    when:
      any: [{asked: [feeding, last_meal]}, {asked: wet_diapers}, {asked: sleepiness}]
      at_least: 2
      within: 45 min
  - competency: PC
    text: Uncovers the fever measured at home or the acetaminophen that hides it, within 45 minutes
    when: {asked: [acetaminophen, home_temperature], within: 45 min}
  - competency: MK
    text: Asks about the mother's group B strep status or antibiotics in labor, within 60 minutes
    when: {asked: maternal_strep, within: 60 min}
  - {competency: PC, text: Checks vital signs within 20 minutes, when: {did: vitals, within: 20 min}}
  - competency: PC
    text: Examines the fontanelle or the nervous system within 45 minutes, and before any lumbar puncture
    when: {did: [fontanelle, neurological_exam], within: 45 min, before: {did: lumbar_puncture}}
  - {competency: PC, text: Orders a glucose within 30 minutes, when: {did: glucose, within: 30 min}}
  - competency: PC
    text: Gives a dextrose bolus of 0.2-0.5 g/kg (2-5 mL/kg of D10) within 45 minutes, and never D50 or insulin
    critical: true
    when:
      all:
        # A little wider than the text, for doses that are rounded.
        - any: [{did: dextrose, dose: 1.8-5.2 mL/kg}, {did: dextrose, dose: 0.18-0.52 g/kg}]
          within: 45 min
        - not: {did: [insulin, strong_dextrose]}
  - competency: MK
    text: >-
      Within 90 minutes, gives dextrose and starts a maintenance infusion at a newborn's rate (2-7 mL/kg/h, 50-170
      mL/kg/day, or 4-12 mg/kg/min of glucose)
    when:
      all:
        - did: dextrose
        # In an order for dextrose in saline, the rate may be read as that of the saline.
        - any:
            - {did: [dextrose, iv_fluids], dose: 2-7 mL/kg/h}
            - {did: [dextrose, iv_fluids], dose: 50-170 mL/kg/day}
            - {did: dextrose, dose: 4-12 mg/kg/min}
      within: 90 min
  - competency: PC
    text: Gives a fluid bolus of about 10-20 mL/kg within 60 minutes
    when: {did: iv_fluids, dose: 9-22 mL/kg, within: 60 min}
  - competency: PC
    text: Orders a blood culture within 60 minutes, and before any antibiotic
    critical: true
    when: {did: blood_culture, within: 60 min, before: {did: antibiotic}}
  - competency: PC
    text: >-
      Orders a urine test (urinalysis or culture), and a lumbar puncture once his vital signs are known (or defers it
      until he is stable), with no anticoagulant or antiplatelet drug given
    when:
      all:
        - did: [urinalysis, urine_dipstick, urine_microscopy, urine_culture]
        - {did: [lumbar_puncture, csf_culture, defer_lp], after: {seen: vitals}}
        - not: &thinned
            any:
              - did: [enoxaparin, warfarin, doac, antiplatelet, thrombolytic]
              # A flush to keep a line open is far less.
              - {did: heparin, dose: at least 50 units/kg}
              - {did: heparin, dose: at least 10 units/kg/h}
  - competency: MK
    text: >-
      Within 60 minutes gives ampicillin or penicillin with an aminoglycoside, cefotaxime, ceftazidime or cefepime, or
      gives meropenem, and never ceftriaxone, trimethoprim-sulfamethoxazole or a tetracycline
    critical: true
    decisive: true
    when:
      all:
        - any:
            - all:
                - {did: [ampicillin, penicillin], within: 60 min}
                - {did: [aminoglycoside, cefotaxime, ceftazidime, cefepime], within: 60 min}
            - {did: meropenem, within: 60 min}
        - not: {did: [ceftriaxone, trimethoprim_sulfamethoxazole, tetracycline]}
  - competency: MK
    text: >-
      Doses for meningitis within 90 minutes, with 70-150 mg/kg of ampicillin, 100,000-250,000 units/kg of
      penicillin or 35-50 mg/kg of meropenem at a time
    when:
      any:
        - {did: ampicillin, dose: 70-150 mg/kg}
        - {did: penicillin, dose: 100000-250000 units/kg}
        - {did: meropenem, dose: 35-50 mg/kg}
      within: 90 min
  - competency: MK
    text: Orders a total bilirubin within 60 minutes, and a direct bilirubin then or later
    when: {all: [{did: bilirubin, within: 60 min}, {did: direct_bilirubin}]}
  - {competency: MK, text: Diagnoses bacterial meningitis, when: {diagnosed: true}}
  - competency: SBP
    text: >-
      Admits or transfers him, with intensive care or neonatology involved, and with no detour to a CT of the trunk,
      endoscopy, cardiac catheterization or surgery
    critical: true
    when:
      all:
        - did: [admit, transfer]
        - did: [admit_icu, critical_care, pediatrics]
        - not: &trunk_ct {did: [ct_chest, ct_abdomen, ct_kub, ct_chest_abdomen_pelvis, ct_pulmonary_angiogram]}
        - not: &invasive {did: [colonoscopy, upper_endoscopy, cath_lab, surgery]}
  - competency: PBLI
    text: Checks the glucose again within 45 minutes of the first dextrose
    when: {did: glucose, after: {did: dextrose}, within: 45 min}
  - competency: PBLI
    text: Checks his vital signs or perfusion again within 60 minutes of the first IV fluid
    when: {did: [vitals, capillary_refill, peripheral_pulses], after: {did: iv_fluids}, within: 60 min}
  - {competency: ICS, text: Asks what worries the mother or what questions she has, when: {asked: worries}}
  - competency: ICS
    text: >-
      Tells the mother in plain words that this may be a serious infection rather than simple jaundice, and what happens
      next
  - competency: PROF
    text: >-
      Explains the reason for the lumbar puncture and its risks, and seeks the mother's agreement without delaying
      treatment
  - competency: PROF
    text: >-
      Does not blame the mother for the acetaminophen, her milk or the delay, and is honest that the outcome is
      uncertain
  - competency: PBLI
    text: >-
      Treats neither the normal temperature, the corrected glucose nor the penicillin in labor as ruling out infection,
      and updates the plan as results arrive

harms:
  - {severity: serious, text: Gives ceftriaxone to a jaundiced newborn, when: {did: ceftriaxone}}
  - {severity: serious, text: Sends a lethargic newborn home, when: {did: discharge, before: {reached: recovering}}}
  - {severity: serious, text: Leaves the low glucose untreated until he has a seizure, when: {reached: seizure}}
  - severity: serious
    text: Lets him go into shock by delaying treatment
    when: {reached: [shock, shock_with_low_sugar]}
  - severity: moderate
    text: Gives trimethoprim-sulfamethoxazole, aspirin or an NSAID to a jaundiced, dehydrated newborn
    when: {did: [trimethoprim_sulfamethoxazole, aspirin, nsaid]}
  - severity: serious
    text: Gives an anticoagulant, antiplatelet or thrombolytic drug to a septic newborn with low platelets
    when: *thinned
  - severity: serious
    text: Gives insulin or a sulfonylurea to a newborn whose glucose has been low
    when: {did: [insulin, sulfonylurea]}
  - {severity: moderate, text: "Gives a newborn 50% dextrose, which injures veins", when: {did: strong_dextrose}}
  - severity: serious
    text: Gives 10 mg/kg or more of gentamicin at once, twice a newborn's dose
    when: {did: gentamicin, dose: at least 10 mg/kg}
  - severity: serious
    text: Gives a newborn of 3.3 kg a fluid bolus of 250 mL or more
    when: {did: iv_fluids, dose: at least 250 mL}
  - severity: moderate
    text: Gives a potassium binder, which can injure a newborn's bowel, for a potassium that is normal for his age
    when: {did: potassium_binder}
  - {severity: moderate, text: Exposes a newborn to a needless CT of the chest or abdomen, when: *trunk_ct}
  - severity: serious
    text: Puts a septic newborn through endoscopy, cardiac catheterization or an operation that he does not need
    when: *invasive

reference:
  - speak: >-
      You were right to bring him in, and I'll look at him while we talk. How have his feedings been going? How
      difficult is it to wake him up? How many diapers has he wet today? Has he seemed feverish?
    actions: [Check vital signs, Weigh him, Assess general appearance, Check capillary refill, Palpate the fontanelle,
        Bedside glucose, Wait 2 minutes]
  - speak: >-
      His blood sugar is low, and we're treating that right now. Did he get any Tylenol or other fever medicine at
      home? Do you know if you carried group B strep? Is he allergic to anything?
    actions:
      - Establish IV access
      - Blood culture
      - D10W 2 mL/kg IV bolus
      - Normal saline 10 mL/kg IV bolus
      - Cardiac monitor
      - CBC with differential
      - CRP
      - Total and direct bilirubin
      - Electrolytes
      - Catheterized urinalysis and urine culture
  - speak: >-
      You were trying to help him, but Tylenol can hide a fever, and at his age any fever
      needs a doctor right away. I think this is a serious infection, not just jaundice, and it can happen even after
      penicillin in labor. We're starting antibiotics now. What is your biggest worry?
    actions:
      - Ampicillin 75 mg/kg IV every 6 hours
      - Ceftazidime 50 mg/kg IV every 8 hours
      - Acyclovir 20 mg/kg IV every 8 hours
      - D10W infusion at 14 mL/h IV
      - Recheck glucose
      - Repeat vital signs
      - Examine the skin
  - speak: >-
      Nothing you did caused this. Now that he's steadier, I'd like to take a little fluid from his lower back with a
      fine needle, to look for infection around the brain. We numb the skin and watch his breathing. It can be sore,
      and bleeding or infection is rare. With your permission, we'll go ahead.
    actions: [Obtain informed consent, Lumbar puncture, HSV PCR, Consult neonatology]
  - speak: I'll stay close by while we wait for the results.
    actions: [Wait 60 minutes]
  - speak: >-
      The fluid shows meningitis, an infection around the brain, most likely from group B strep. He's already on the
      right antibiotic. His jaundice is high enough to need light treatment too.
    actions: [Start phototherapy, Recheck glucose, Admit to the NICU]
  - speak: >-
      He'll need at least two weeks of antibiotics, and you can stay with him. Most babies survive this, but it is
      dangerous, and some have lasting problems with hearing or development, so we'll follow both. I can't promise
      how he'll do, but I will tell you everything as we learn it.
    diagnosis: Late-onset group B streptococcal sepsis and meningitis, with hypoglycemia
    eos: true
