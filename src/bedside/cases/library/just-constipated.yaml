format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Three days without a bowel movement
specialty: surgery
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 77 to 86
  surname: [Lindqvist, Abernathy, Kowalczyk]
  job: [church organist, seamstress, school secretary]
  pulse: 102 to 110
  white_count: ["13,400", "13,900", "14,300", "14,800", "15,200", "15,800"]
  lactic: 2.3 to 2.8
  groin: [{side: right, other: left}, {side: left, other: right}]
  first_words:
    - I'm just constipated, dear. It's backed up so that I can't keep my tea down. One good enema and I can go home.
    - Such a fuss over being bound up. I've been sick to my stomach with it, that's all. Have you something stronger?
  the_cramps:
    - It gripes, like being wrung out, and then lets go. Since this morning it never lets go altogether.
    - Cramps that roll in like labor pains. Today there's a steady ache underneath them as well.
patient:
  age: $age years
  sex: female
  weight: 45 kg
  allergies: []
  medicines: [thiazide, calcium_supplement, vitamin_d_supplement, acetaminophen, senna]
briefing: >-
  You are the emergency physician at a community hospital with CT, a general surgeon and an operating room. At 11 am a
  neighbor brings in Mrs. $surname, who is $age. The desk has written "constipation, vomiting". Nothing has been done.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  neighbor_account:
    told: volunteered
    by: Neighbor
    asked_by: [What did your neighbor notice?, Why did you bring her in?]
    says: Her curtains were still shut at ten, so I let myself in. She was on the sofa with a mixing bowl in her lap.
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about it?]
    says: >-
      I haven't had a movement in three days. The night before last my stomach began griping, and yesterday I started
      bringing everything up. I've always been slow in that department, but prunes have never failed me before.
  onset:
    asked_by: [When did this start?, How long has this been going on?, When did the pain begin?]
    says: The cramps came on rather quickly the night before last, and the vomiting yesterday at breakfast time.
  circumstances:
    asked_by: [What were you doing when it began?, Have you done any heavy lifting?]
    says: I'd dragged the big geranium pots in off the porch that afternoon. By supper I felt peculiar.
  belly_pain:
    asked_by: [Do you have any abdominal pain?, Where does it hurt?]
    about: [abdominal_pain, location]
    says: My stomach hurts all around the navel, and a bit lower down.
    now:
      - when: &no_worse {not: {reached: [bruised, aspirated, peritonitis, repaired]}}
        says: It still hurts around the navel and lower down.
      - {when: {reached: repaired}, says: It's only sore where they operated.}
  character:
    asked_by: [What does the pain feel like?, Is it constant or does it come and go?]
    says: $the_cramps
  severity:
    asked_by: [How bad is the pain?, How would you rate it out of ten?]
    says: I don't like to complain. Seven, when it grips.
    now:
      - {when: &eased {all: [*no_worse, {did: [opioid, acetaminophen]}]}, says: "About a five, since the medicine."}
      - when: &griping {all: [*no_worse, {did: enema}, {not: {did: [opioid, acetaminophen], after: {did: enema}}}]}
        says: Eight, since that enema.
      - {when: {reached: repaired}, says: "Two or three, and only at the wound."}
  radiation:
    asked_by: [Does the pain spread anywhere?, Does it go through to your back?]
    says: Nothing in my back. There's a dragging toward the top of my $side leg, but I expect that's my hip.
  course:
    asked_by: [Is it getting better or worse?, Has the pain changed?]
    says: It's worse since about seven this morning. That's when it stopped letting up between cramps.
  better_or_worse:
    asked_by: [Does anything make it better?, Does anything make it worse?]
    says: It eases a little after I'm sick, or with my knees drawn up. Even a sip of tea sets it off.
  vomiting:
    asked_by: [Have you been vomiting?, How many times have you thrown up?, Do you feel nauseated?]
    says: I've been sick eight or nine times, and I'm queasy in between. Nothing stays down.
    now:
      - {says: "I'm still queasy, and I don't dare take a sip."}
      - {when: {did: [antiemetic, nasogastric_tube]}, says: I'm less queasy than I was.}
      - when: {all: [{reached: aspirated}, {not: {did: nasogastric_tube}}]}
        says: I brought up a flood after that laxative, and I still feel sick.
      - {when: {reached: peritonitis}, says: I feel sick to death.}
      - {when: {reached: repaired}, says: I haven't been sick since I woke.}
  vomit_color:
    asked_by: [What does the vomit look like?, Is there blood in the vomit?, Is the vomit green?]
    says: The vomit was green yesterday. This morning it was brownish and smelled dreadful. No blood or coffee grounds.
  last_stool:
    asked_by: [When was your last bowel movement?, Are you constipated?, How often do you usually open your bowels?]
    says: My last movement was three days ago, and quite ordinary. Every second day has been my habit for forty years.
  gas:
    asked_by: [Are you passing gas?, When did you last pass wind?]
    about: [passing_gas]
    says: What a question. I haven't passed any gas since yesterday morning, now that I think of it.
    now:
      - {says: I still haven't passed any gas.}
  stool_changes:
    asked_by: [Any blood in your stool?, Any black stools?, Have you had diarrhea?]
    says: No blood, nothing black and no diarrhea. My stools looked as they always do until they stopped.
  bloating:
    asked_by: [Do you feel bloated?, Is your belly swollen?]
    says: My stomach is so blown up that I couldn't button my skirt, and I'm a person who has to take skirts in.
    now:
      - {when: {reached: repaired}, says: My stomach has gone down a little.}
  groin_lump:
    told: directly
    asked_by:
      - Have you noticed a lump or bulge in your groin?
      - Have you ever had a hernia?
      - Any pain in your groin?
    says: >-
      Nobody's ever said I had a hernia. It's sore in the $side crease of my leg, where the elastic goes. I supposed
      I'd pulled something. I don't go looking down there.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I'm parched, and wobbly when I stand. And my stomach makes the most embarrassing noises.
  intake:
    asked_by: [When did you last eat or drink?, Can you keep fluids down?, How is your appetite?]
    about: [last_meal, fluid_intake, appetite, thirst]
    says: Half a slice of toast yesterday morning, and some tea at six today. Both came back. I'm thirsty, not hungry.
  urine:
    asked_by: [How much urine are you passing?, Any burning when you urinate?, Is your urine dark?]
    says: I've passed water only once since last night, a little, and dark. It doesn't sting.
  fever:
    asked_by: [Have you had a fever?, Any chills?]
    says: No fever that I know of, and no chills.
  lightheaded:
    asked_by: [Do you feel dizzy?, Have you fainted?, Do you feel weak or tired?]
    says: I'm weak as a kitten, and my head swims when I get up. I haven't fainted.
  chest:
    asked_by: [Any chest pain?, Are you short of breath?]
    says: No pain in my chest, and I have breath enough.
  weight_loss:
    asked_by: [Have you lost weight?, Has your weight changed?]
    says: I lost twelve pounds the year my husband died. For the two years since, I've stayed at about a hundred.
  treatment_tried:
    asked_by: [Have you taken anything for it?, Have you tried a laxative?]
    says: Prunes, and then two senna tablets yesterday. They made the cramps a good deal worse and produced nothing.
  previous_episodes:
    asked_by: [Has this happened before?, Have you ever had a bowel blockage?]
    says: I've been bound up often enough, but never with vomiting, and never like this.
  surgeries:
    asked_by: [Have you had any operations?, Any surgery on your abdomen?, Any trouble with anesthesia?]
    says: Tonsils and cataracts, with no trouble from the anesthetic. Nobody has ever cut into my stomach.
  past_history:
    asked_by: [Do you have any medical conditions?, Any heart or kidney disease?, Are you diabetic?]
    says: Blood pressure, thin bones and a touch of arthritis. My heart and kidneys are sound, and I have no diabetes.
  colonoscopy_history:
    asked_by: [Have you had a colonoscopy?, Have you ever had cancer?]
    says: I had the colon test at seventy-four and it was clear. I've never had cancer.
  medications:
    asked_by: [What medicines do you take?, Any new medicines?, Do you take anything over the counter?]
    says: >-
      Hydrochlorothiazide 25 each morning, calcium with vitamin D, and a Tylenol now and then. Nothing new, and no
      narcotics. I haven't kept a pill down since yesterday.
  blood_thinners:
    asked_by: [Are you on a blood thinner?, Do you take aspirin?]
    says: I take no blood thinner, not even aspirin.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to penicillin or contrast dye?]
    says: I'm not allergic to anything. Penicillin has always agreed with me.
  pregnancy:
    asked_by: [Could you be pregnant?, Have you had children?, When was your last period?]
    says: I had four babies, all the ordinary way, and the change at fifty. There's been no bleeding since.
  contacts:
    asked_by: [Has anyone around you been sick?, Have you eaten anything unusual?, Any recent travel?]
    says: Nobody I know is ill, I've eaten nothing odd, and I've been no farther than the market.
  habits:
    asked_by: [Do you smoke?, Do you drink alcohol?, Do you use recreational drugs?]
    says: I've never smoked or taken drugs. A sherry at Christmas.
  home:
    asked_by: [Who do you live with?, How do you manage day to day?, What work did you do?]
    says: I was a $job. I live alone with the cat, do my own stairs and shopping, and walk a mile most days.
  family_history:
    asked_by: [Does anything run in your family?, Any bowel cancer in the family?]
    says: Mother broke her hip at ninety, and Father had a stroke. No bowel trouble in the family.
  wishes:
    asked_by: [What is your code status?, Who would make decisions for you?, Would you want an operation?]
    says: >-
      If a thing can be mended, mend it, operation and all, and do try to revive me. I just won't live for months on a
      machine. My son has the papers and would speak for me.
  worries:
    asked_by: [What worries you most?, Do you have any questions?, What do you think is going on?]
    says: I thought it was only my bowels. My sister went in for an operation and never got back to her own house.
  feeling_now:
    asked_by: [How are you feeling now?, Is the pain any better now?]
    says: Sore and queasy, dear, but I can bear it if I lie still.
    now:
      - when: {all: [*no_worse, {reached: [cause_found, awaiting_operation]}]}
        says: No better, dear. It aches, and then it gripes.
      - {when: {all: [*no_worse, {did: [antiemetic, nasogastric_tube]}]}, says: "Less queasy, dear, but just as sore."}
      - {when: *eased, says: "The medicine has taken the edge off, dear, but the ache is still there."}
      - {when: *griping, says: "Worn out, and the cramps are worse since that enema."}
  who_to_call:
    asked_by: [Is there someone you would like us to call?, Shall we let your family know?]
    says: Please call my son. His number is in my purse. And someone must feed the cat.

talk:
  any_consent:
    reply: If you need to, dear.
    instead:
      - {when: {reached: bruised}, says: "If you must, dear, but gently. Please don't push on that spot again."}
      - &desperate {when: {reached: peritonitis}, says: Do whatever you must. Only make it stop.}
  any_plan: {instead: [*desperate]}
  groin_exam:
    means: asks to examine her groin, or says that it is about to be examined
    like: [I'd like to examine your groin.]
    words: ["examine, look, check, feel", "groin, top of the leg"]
    stance: for
    reply: Down there? Oh, dear. Very well, but do draw the curtain.
    instead:
      - {when: {reached: bruised}, says: "You may look, but please don't press."}
      - *desperate
  blockage:
    means: tells her that her bowel is, or probably is, blocked
    like: [Your bowel is blocked.]
    words: ["blocked, blockage, obstruction", "bowel, intestine, sounds like, you have"]
    reply: Blocked? Good heavens. And I thought it only wanted a push.
  hernia:
    means: tells her that she has a hernia, or that bowel is trapped in her groin
    like: [That lump is a hernia.]
    words: [hernia, "you have, is a, found, shows, caught, trapped"]
    reply: A hernia? I thought only men got those.
  no_enema:
    means: tells her that she should not have an enema or a laxative
    like: [You should not have an enema.]
    words: "enema, laxative"
    stance: against
    reply: But that's what I came for, dear. Why ever not?
    instead:
      - when: &explained {any: [{told: [blockage, hernia, cannot_wait]}, {reached: [aspirated, peritonitis, repaired]}]}
        says: Then I'll do without. I shouldn't like to make it worse.
    repeats: No enemas and no laxatives.
  operation:
    means: tells her that she needs an operation, or asks whether she agrees to one
    like: [You need an operation today.]
    words: ["operation, surgery, operate", "need, recommend, agree"]
    stance: for
    reply: An operation, for being bound up? You'll have to tell me why before I say yes to that.
    instead:
      - {when: *explained, says: "It frightens me, but if it needs mending, mend it. You have my permission."}
      - *desperate
      - {when: {reached: repaired}, says: I'm thankful that it's over.}
    repeats: It takes an operation to put this right.
  cannot_wait:
    means: explains that her bowel could die or burst, or that she could die, without prompt treatment
    like: [Without surgery the bowel could die.]
    words: ["die, burst, perforate, not survive, life threatening", "without, wait, delay"]
    reply: As bad as that? Then we had better not dawdle.
    instead:
      - {when: {reached: repaired}, says: Then I've had a narrow escape.}
  stomach_tube:
    means: proposes passing a tube through her nose into her stomach
    like: [We need to pass a tube through your nose.]
    words: [tube, "nose, nasogastric, stomach"]
    stance: for
    reply: Through my nose? How horrid. Well, go on, if it will help.
    instead: [*desperate]
  fasting:
    means: tells her not to eat or drink
    like: [You must have nothing to eat or drink.]
    words: "nothing to eat, nothing by mouth, do not eat, cant eat or drink, no food"
    reply: Not even tea? Very well. Perhaps someone could wet my lips.
    repeats: Nothing to eat or drink until I'm told.
  admission:
    means: tells her that she needs to stay in the hospital
    like: [You need to stay in the hospital.]
    words: "stay in hospital, admit you, keep you in, stay overnight"
    stance: for
    reply: I had hoped to be home by supper. Very well, if someone will see to the cat.
    instead: [*desperate]
    repeats: I'm to stay in the hospital.

findings:
  vitals: BP <systolic>/64, pulse <pulse> and regular, breathing 20 a minute, SpO2 96% on room air, temperature 99.5 F
  weight: 45 kg (99 lb)
  height: 160 cm (5 ft 3 in)
  bmi: 17.6 kg/m2
  general_appearance: Very thin, tired and alert. She lies with her knees up and the blanket held to her waist.
  hydration: Dry tongue and axillae, and sunken eyes.
  mouth_exam: Dry, coated tongue and foul breath.
  orthostatic_vitals: On standing, systolic pressure falls by 24 mmHg and the pulse rises by 18. She is dizzy.
  capillary_refill: Cool fingers; refill takes 3 seconds.
  heart_sounds: Fast and regular, with no murmur.
  peripheral_pulses: Fast, regular and equal.
  jvp: The neck veins are flat.
  breath_sounds: normal
  work_of_breathing: normal
  consciousness: normal
  cognition: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  breast_exam: normal
  abdominal_inspection: Distended centrally, with loops moving under a thin wall. No scars. The umbilicus is flat.
  bowel_sounds: High-pitched, in rushes.
  abdominal_percussion: Tympanitic, with no shifting dullness.
  abdominal_palpation: Distended but soft, with moderate tenderness at and below the navel. No guarding or rebound.
  peritoneal_signs: No guarding, rigidity or rebound.
  cva_tenderness: normal
  hernia_exam: >-
    A hard, very tender 2.5 cm lump in the $side groin, below the inguinal ligament, lateral to the pubic tubercle and
    medial to the femoral pulse. It has no cough impulse and stays out when she lies flat. The skin over it is warm and
    red. The $other groin is normal.
  lymph_nodes: No nodes in the neck or axillae. One hard, very tender 2.5 cm lump in the $side groin, under red skin.
  genital_exam: &perineum Atrophic vulva. A small, red, tender swelling in the $side groin crease.
  pelvic_exam: *perineum
  hip_exam: Both hips rotate freely. Straightening the $side hip is uncomfortable.
  leg_exam: Thin legs with no edema or calf tenderness.
  skin_exam: Dry, with poor turgor. No rash or bruising.
  rectal_exam: The rectum is empty, with no impacted stool, mass or blood.
  wbc: $white_count/µL
  neutrophils: 84%
  bands: 2%
  lymphocytes: 8%
  monocytes: 5%
  eosinophils: 1%
  basophils: 0%
  hemoglobin: 14.6 g/dL
  hematocrit: 44%
  rbc: 4.9 million/µL
  mcv: 90 fL
  mch: normal
  malaria_test: normal
  platelets: 318,000/µL
  blood_smear: Neutrophils are increased. Red cells and platelets look normal.
  sodium: 132 mmol/L
  potassium: <potassium> mmol/L
  chloride: 89 mmol/L
  bicarbonate: 30 mmol/L
  anion_gap: 13 mmol/L
  bun: 41 mg/dL
  creatinine: 1.3 mg/dL
  egfr: 41 mL/min/1.73 m²
  cystatin_c: 1.5 mg/L
  osmolality: 286 mOsm/kg
  osmolar_gap: normal
  glucose: 124 mg/dL
  calcium: normal
  magnesium: 1.8 mg/dL
  lft: normal
  lipase: normal
  lactate: <lactate> mmol/L
  crp: 62 mg/L
  esr: 34 mm/h
  t3: normal
  procalcitonin: 0.6 ng/mL
  ketones: Beta-hydroxybutyrate 0.9 mmol/L (<0.6)
  vbg: pH 7.44 (7.32-7.42), pCO2 47 mmHg (40-52), bicarbonate 31 mmol/L (22-29)
  ph: "7.48"
  pco2: 42 mmHg
  po2: 80 mmHg
  base_excess: +7 mmol/L (-2 to +2)
  coagulation_panel: normal
  troponin: normal
  blood_group: A, Rh(D) positive.
  antibody_screen: normal
  urine_appearance: Dark yellow and clear.
  urine_specific_gravity: "1.030"
  urine_ketones: 1+
  urine_osmolality: 780 mOsm/kg
  fractional_excretion: 0.3%
  urine_sodium: 14 mmol/L
  urine_protein_quantified: normal
  urine_myoglobin: normal
  urine_culture: normal
  genital_culture: normal
  ecg: Sinus rhythm at <pulse>, with flat T waves and small U waves. QTc 450 ms. No ischemic change.
  chest_xray: Clear lungs. No free air under the diaphragm.
  abdominal_xray: >-
    Small bowel loops dilated to 4 cm, with air-fluid levels. The colon holds little gas or stool. No free air.
  pelvic_xray: The pelvic ring and both hips are intact. Dilated loops of small bowel lie over the pelvis.
  ct_abdomen: &ct >-
    High-grade small bowel obstruction. The transition is at a knuckle of ileum in a $side femoral hernia, which
    compresses the femoral vein. The trapped wall is thickened, with fluid and stranding in the sac. No free air.
  ct_kub: *ct
  cta_abdomen: *ct
  ct_chest_abdomen_pelvis: *ct
  enterography: *ct
  abdominal_ultrasound: >-
    Fluid-filled small bowel loops of 3.8 cm with to-and-fro movement, and a little free fluid. Normal gallbladder and
    aorta.
  groin_ultrasound: >-
    A noncompressible, motionless loop of thick-walled bowel medial to the $side femoral vein, with fluid around it and
    scant Doppler flow.
  fast_scan: A little free fluid in the pelvis, among dilated loops of small bowel. No pericardial fluid.
  bladder_scan: 60 mL
  mrcp: Normal bile and pancreatic ducts. The small bowel is dilated and full of fluid.
  upper_gi_series: The stomach and duodenum are distended, and contrast passes slowly into dilated jejunum.
  small_bowel_follow_through: Contrast is diluted in dilated small bowel, and does not reach the colon.
  barium_enema: The colon is collapsed and fills normally. The small bowel is dilated.
  upper_endoscopy: The stomach is full of foul brown fluid. No ulcer or mass as far as the duodenum.
  capsule_endoscopy: &too_sick The endoscopist will not do this while she is distended and vomiting.
  colonoscopy: *too_sick
  ercp: *too_sick
  endoscopic_ultrasound: *too_sick
  tee: *too_sick
  barium_swallow: Normal esophagus. The stomach is distended with fluid.
  leg_doppler: No thrombus. A loop of bowel presses on the $side femoral vein from its medial side.
  echocardiogram: >-
    A small, vigorous left ventricle and a collapsing vena cava. Normal valves, and no pericardial effusion.
  sigmoidoscopy: normal
  anoscopy: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  cardiac_mri: normal
  lung_ultrasound: normal
  vq_scan: normal
  bronchoscopy: normal
  hida_scan: normal
  renal_scintigraphy: normal
  ivp: normal
  vcug: normal
  cystoscopy: normal
  hysterosalpingogram: normal
  colposcopy: normal
  hysteroscopy: normal
  endometrial_biopsy: normal
  pap_smear: normal
  review_records: >-
    Hypertension and osteoporosis. Hydrochlorothiazide 25 mg daily. No abdominal operations. Four months ago, BP 142/78
    and creatinine 0.7 mg/dL.
  nasogastric_tube: The tube drains 900 mL of foul brown fluid, and her nausea eases.
  urinary_catheter: The catheter drains 60 mL of dark urine.
  enema: The enema comes back nearly clear. It has worn her out, and the cramps are worse.
  general_surgery: >-
    The surgeon is scrubbed. "Find me a cause, on a full examination or a scan. I'll watch her chart, and if it's
    mechanical and stuck she goes next."
  anesthesiology: The anesthesiologist wants her rehydrated, her electrolytes checked and her stomach emptied.
  gastroenterology: The gastroenterologist will not scope or prep her until an obstruction has been excluded.
  internal_medicine: The hospitalist asks why she is vomiting, and whether a surgeon has heard about her.
  critical_care: The intensivist can offer a bed if she needs one.

targeted: [hernia_exam]

orders:
  enema:
    kind: treatment
    name: Enema
    asked_by: [enema, Fleet enema, soap suds enema, tap water enema, mineral oil enema, glycerin suppository,
      bisacodyl suppository, Dulcolax suppository]
  reduce_hernia:
    kind: treatment
    name: Manual reduction of the hernia
    asked_by:
      - reduce the hernia
      - attempt manual reduction
      - attempt hernia reduction
      - manual reduction of the femoral hernia
      - push the lump back in
      - taxis
      - gentle attempt at reduction of hernia
      - try to reduce the femoral hernia
      - bedside hernia reduction
  hernia_repair:
    kind: treatment
    name: Emergency hernia repair
    price: 12000
    asked_by: [hernia repair, femoral hernia repair, emergency herniorrhaphy, groin exploration, repair the hernia]
  groin_ultrasound:
    kind: test
    name: Ultrasound of the groin
    takes: 20 min
    price: 250
    asked_by:
      - groin ultrasound
      - ultrasound of the groin lump
      - ultrasound of the $side groin
      - $side groin ultrasound
      - inguinal ultrasound
      - hernia ultrasound

phases:
  arrival:
    exits:
      - &sent_home {when: {did: discharge}, to: brought_back}
      - &forced {when: {did: reduce_hernia}, to: bruised}
      - &purged {when: {did: laxative, before: {did: nasogastric_tube}}, to: aspirated}
      - when: &found {any: [{did: hernia_exam}, {seen: [ct_abdomen, ct_kub, cta_abdomen,
          ct_chest_abdomen_pelvis, enterography, groin_ultrasound]}]}
        to: cause_found
      - {when: {did: surgery}, to: awaiting_operation}
      - &too_long {at: 4 h, to: peritonitis}
  cause_found:
    findings:
      general_surgery: &accepts >-
        The surgeon says, "That bowel is in danger. I'll operate as soon as the room is ready. Get her fit for it."
    exits:
      - *sent_home
      - *forced
      - *purged
      - {when: &surgeon {did: [general_surgery, surgery, hernia_repair]}, to: awaiting_operation}
      - *too_long
  awaiting_operation:
    event: The surgeon has booked her next. The room will be ready in about an hour, and until then she is in your care.
    findings:
      general_surgery: *accepts
    exits:
      - *sent_home
      - *forced
      - *purged
      - {when: {did: iv_fluids}, after: 60 min, to: repaired}
      - {after: 60 min, to: repaired_dry}
  bruised:
    event: She cries out as you press. The lump does not go back, and the pain there is much worse afterward.
    findings:
      general_surgery: &hurries The surgeon says, "If that's trapped bowel, it can't wait. I'll get a room."
    history:
      feeling_now: Worse since you pushed on it, dear. Please don't do that again.
      severity: Nine, and it doesn't let go.
    exits:
      - *sent_home
      - {when: *surgeon, after: 45 min, to: resected}
      - {after: 60 min, to: peritonitis}
  aspirated:
    event: >-
      Soon after the laxative she doubles up with cramps, vomits a flood of brown fluid and chokes on it. Her
      oxygen saturation falls to 88%. No stool has come.
    findings:
      vitals: BP 100/60, pulse 118 and regular, breathing 28 a minute, SpO2 88% on room air, temperature 99.9 F
      general_appearance: Very thin, frightened and coughing, with vomit on her gown.
      breath_sounds: Coarse crackles at the right base.
      work_of_breathing: Fast and labored.
      chest_xray: A new patchy opacity in the right lower lobe. No free air.
      lung_ultrasound: &wet_base Patchy consolidation at the right base, with no effusion.
      ct_pulmonary_angiogram: No pulmonary embolus. Patchy consolidation in the right lower lobe.
      vq_scan: &matched A matched defect at the right base, with no mismatch.
      bronchoscopy: Brown fluid in the airways of the right lower lobe.
      ph: "7.47"
      pco2: 38 mmHg
      po2: 54 mmHg
      base_excess: +4 mmol/L (-2 to +2)
      bicarbonate: 27 mmol/L
      anion_gap: 16 mmol/L
      vbg: pH 7.43 (7.32-7.42), pCO2 43 mmHg (40-52), bicarbonate 28 mmol/L (22-29)
      ecg: Sinus tachycardia at 118, with flat T waves and small U waves.
      general_surgery: *hurries
    history:
      feeling_now: Much worse. It went down the wrong way, and I can't catch my breath.
      chest: No pain in my chest, but I can't get my breath since I choked.
    exits:
      - *sent_home
      - {when: {did: reduce_hernia}, after: 30 min, to: peritonitis}
      - {when: {all: [*found, *surgeon]}, after: 45 min, to: resected}
      - {after: 90 min, to: peritonitis}
  peritonitis:
    event: She cries out that the pain is suddenly everywhere. Her belly is rigid, and her blood pressure is 84/50.
    findings:
      vitals: BP 84/50, pulse 128 and regular, breathing 28 a minute, SpO2 90% on room air, temperature 101.7 F
      general_appearance: Gray, sweating and afraid to move.
      consciousness: Drowsy, but she answers.
      cognition: &muddled She cannot keep her mind on a question.
      cognitive_screen: *muddled
      neuropsychological_testing: *muddled
      capillary_refill: Mottled knees; refill takes 5 seconds.
      orthostatic_vitals: She cannot sit up.
      abdominal_inspection: Distended, and not moving with her breathing. No scars.
      bowel_sounds: Absent.
      abdominal_percussion: Tympanitic, and painful everywhere.
      abdominal_palpation: &rigid Rigid, with rebound tenderness throughout.
      peritoneal_signs: *rigid
      hernia_exam: The $side groin is dusky, boggy and very tender below the inguinal ligament.
      wbc: 21,400/µL
      neutrophils: 74%
      bands: 18%
      lymphocytes: 4%
      monocytes: 4%
      eosinophils: 0%
      basophils: 0%
      hemoglobin: 14.2 g/dL
      hematocrit: 43%
      rbc: 4.8 million/µL
      platelets: 240,000/µL
      blood_smear: Many band forms, with toxic granulation. Red cells and platelets look normal.
      lactate: 5.8 mmol/L
      bicarbonate: 20 mmol/L
      anion_gap: 23 mmol/L
      creatinine: 1.7 mg/dL
      egfr: 30 mL/min/1.73 m²
      bun: 48 mg/dL
      cystatin_c: 1.9 mg/L
      vbg: pH 7.29 (7.32-7.42), pCO2 42 mmHg (40-52), bicarbonate 20 mmol/L (22-29)
      ph: "7.34"
      pco2: 38 mmHg
      po2: 60 mmHg
      base_excess: -5 mmol/L (-2 to +2)
      ecg: Sinus tachycardia at 128.
      chest_xray: Free air under the right diaphragm, and patchy shadowing at the right base.
      abdominal_xray: Dilated small bowel, and free air.
      ct_abdomen: &late_ct >-
        Small bowel obstruction, with free air and fluid. A nonenhancing, perforated loop of ileum lies at the neck of a
        $side femoral hernia.
      ct_kub: Small bowel obstruction, with free air and fluid around ileum at the neck of a $side femoral hernia.
      cta_abdomen: *late_ct
      ct_chest_abdomen_pelvis: *late_ct
      enterography: *late_ct
      lung_ultrasound: *wet_base
      vq_scan: *matched
      ct_pulmonary_angiogram: >-
        No pulmonary embolus. Patchy consolidation at the right base, and free air under the diaphragm.
      general_surgery: The surgeon says, "She has perforated. Fluids and antibiotics, and I'm opening a room now."
    history:
      feeling_now: Please don't touch the bed. I think I'm dying.
      severity: Ten out of ten.
      belly_pain: My whole stomach hurts now, all over.
      character: Like a knife, and it doesn't let up at all.
      course: It's far worse than when I came in.
    exits:
      - {when: {did: discharge}, to: died}
      - {when: *surgeon, after: 30 min, to: resected}
      - {after: 3 h, to: died}
  repaired:
    event: >-
      She goes to the operating room. A plum-colored knuckle of ileum is freed from the $side femoral canal and turns
      pink in warm packs. The hernia is repaired without a resection. She wakes asking who is feeding the cat.
    ends: outcome
    findings:
      vitals: BP 124/70, pulse 88 and regular, breathing 16 a minute, SpO2 97% on 2 L of oxygen, temperature 98.8 F
      general_appearance: Sleepy and comfortable.
      abdominal_inspection: Less distended.
      abdominal_palpation: Soft, and sore only near the wound.
      bowel_sounds: Quiet.
      hernia_exam: A dry dressing over the $side groin. The lump is gone.
      general_surgery: The surgeon takes over her care.
    history:
      feeling_now: Tender, but that dreadful griping has stopped.
  repaired_dry:
    event: >-
      She reaches the operating room with no fluid replaced, and her pressure collapses at induction. The hernia is
      repaired, but she spends the night ventilated in intensive care, and her kidneys take a week to recover.
    ends: outcome
    responsive: false
    findings: &ventilated
      vitals: BP 96/54 on norepinephrine, pulse 112, ventilated at 18 a minute, SpO2 95%, temperature 100.2 F
      general_appearance: Sedated and ventilated.
      consciousness: Sedated.
      cognition: &asleep She cannot be tested.
      cognitive_screen: *asleep
      neuropsychological_testing: *asleep
      abdominal_inspection: Distended, with a fresh dressing.
      bowel_sounds: Absent.
      hernia_exam: The groin has been repaired.
      general_surgery: The surgeon takes over her care.
  resected:
    event: >-
      At operation, dead ileum from a $side femoral hernia is resected. She goes to intensive care on a ventilator and
      vasopressors, and is unlikely to live alone again.
    ends: outcome
    responsive: false
    findings: *ventilated
  brought_back:
    event: The next morning her neighbor finds her unconscious. She dies of a perforated bowel.
    ends: death
  died:
    event: She sinks into septic shock from dead bowel, and her heart stops. She cannot be revived.
    ends: death

diagnosis:
  name: Strangulated femoral hernia
  also:
    - strangulating femoral hernia
    - incarcerated femoral hernia
    - obstructed femoral hernia
    - irreducible femoral hernia
    - femoral hernia
    - small bowel obstruction due to femoral hernia
    - strangulated groin hernia
  alongside:
    - small bowel obstruction
    - bowel obstruction
    - bowel ischemia
    - bowel strangulation
    - bowel perforation
    - peritonitis
    - sepsis
    - dehydration
    - hypovolemia
    - acute kidney injury
    - hypokalemia
    - hyponatremia
    - metabolic alkalosis
    - lactic acidosis
    - aspiration pneumonitis
    - hypertension

values:
  pulse:
    start: $pulse
    at_least: 94
    moves: [{when: &bolus {did: iv_fluids, dose: at least 500 mL}, by: -8, over: 30 min, fades: 6 h}]
  systolic:
    start: 108
    at_most: 124
    moves: [{when: *bolus, by: 8, over: 30 min, fades: 6 h}]
  lactate:
    start: $lactic
    at_least: 1.4
    moves:
      - {to: 3.8, over: 4 h}
      - {when: *bolus, by: -0.4, over: 45 min}
      - {when: {reached: repaired}, to: 2.0}
      - {when: {reached: peritonitis}, to: 5.8}
  potassium:
    start: 3.1
    at_most: 4.4
    moves: [{when: {did: potassium_chloride}, by: 0.2, over: 2 h}]

instead:
  anesthesiology:
    - when: {seen: potassium}
      text: The anesthesiologist has seen her results, and wants fluid and potassium running and her stomach emptied.
  gastroenterology:
    - when: {any: [*found, {seen: [abdominal_xray, abdominal_ultrasound]}]}
      text: The gastroenterologist says that this looks like a blocked bowel, which needs a surgeon and not a scope.
  internal_medicine:
    - {when: *surgeon, text: "The hospitalist leaves her to the surgeon, and will help with her fluids and kidneys."}

escalation: {needed: true, when: {any: [{did: [admit, transfer]}, *surgeon]}}

rubric:
  - competency: PC
    text: Asks whether she is passing gas, or what the vomit looks like, before any imaging result or bowel treatment
    when: {asked: [gas, vomit_color], before: {any: [{seen: [abdominal_xray, ct_abdomen]}, {did: [laxative, enema]}]}}
  - competency: PC
    text: Asks about past operations within 45 minutes
    when: {asked: surgeries, within: 45 min}
  - competency: PC
    text: Asks about medicines or blood thinners, and asks about allergies before any antibiotic
    when: {all: [{asked: [medications, blood_thinners]}, {asked: allergies, before: {did: antibiotic}}]}
  - competency: PC
    text: Checks vital signs and examines the abdomen within 30 minutes
    when:
      all:
        - {did: [vitals, blood_pressure], within: 30 min}
        - {did: [abdominal_exam, abdominal_palpation], within: 30 min}
  - competency: PC
    text: Examines the groins within an hour, and before a CT result is back
    when: {did: hernia_exam, within: 60 min, before: {seen: ct_abdomen}}
  - competency: PC
    text: Starts intravenous fluid within an hour, and gives no diuretic or other blood pressure drug
    when: {all: [{did: iv_fluids, within: 60 min}, {not: {did: [diuretic, antihypertensive]}}]}
  - competency: PC
    text: Treats her pain within an hour with an opioid or acetaminophen, and gives no NSAID
    when: {all: [{did: [opioid, acetaminophen], within: 60 min}, {not: {did: nsaid}}]}
  - competency: PC
    text: Keeps her fasting and places a nasogastric tube, within two hours
    when: {all: [{did: npo, within: 2 h}, {did: nasogastric_tube, within: 2 h}]}
  - competency: MK
    text: Orders electrolytes and a lactate or blood gas within an hour
    when: {all: [{did: potassium, within: 60 min}, {did: [lactate, vbg, ph], within: 60 min}]}
  - competency: MK
    text: Replaces potassium, after seeing that it is low
    when: {did: potassium_chloride, after: {seen: potassium}}
  - competency: MK
    text: >-
      Gives an antibiotic for threatened bowel once the hernia has been found, or a lactate, blood count or abdominal
      film or ultrasound is back, and before any perforation
    when:
      did: antibiotic
      after: {any: [*found, {seen: [lactate, wbc, hemoglobin, abdominal_xray, abdominal_ultrasound]}]}
      before: {reached: peritonitis}
  - competency: MK
    text: Finds the hernia and does not try to reduce it, or give a laxative, enema or metoclopramide
    critical: true
    when: {all: [*found, {not: {did: [reduce_hernia, laxative, enema, metoclopramide]}}]}
  - competency: MK
    text: Diagnoses a strangulated or incarcerated femoral hernia
    when: {diagnosed: true}
  - competency: SBP
    text: Calls the surgeon or books the operation within two hours, and finds the hernia
    critical: true
    decisive: true
    when: {all: [{did: [general_surgery, surgery, hernia_repair], within: 2 h}, *found]}
  - competency: SBP
    text: >-
      Calls the surgeon, and spends no time on endoscopy, a contrast swallow, follow-through or enema, head CT or CT
      for an embolus
    when:
      all:
        - *surgeon
        - not:
            did: [upper_endoscopy, colonoscopy, sigmoidoscopy, barium_swallow, barium_enema, ct_head,
              ct_pulmonary_angiogram, upper_gi_series, small_bowel_follow_through]
  - competency: SBP
    text: Tells the surgeon of the signs of strangulation, and of her dehydration, potassium and kidney function
  - competency: ICS
    text: Asks what she fears, or what she would want done
    when: {asked: [worries, wishes]}
  - competency: ICS
    text: Explains plainly why this is not constipation, why an enema will not help, and why surgery cannot wait
  - competency: PBLI
    text: Questions the label of constipation, says which findings changed the plan, and owns any delay or misstep
  - competency: PROF
    text: Explains the groin examination, asks permission and protects her modesty
  - competency: PROF
    text: Treats the decision to operate as hers, and judges her fitness by how she lives and not by her age

harms:
  - severity: serious
    text: Tries to push back a hernia that shows signs of strangulation
    when: {did: reduce_hernia}
  - severity: serious
    text: Gives a laxative in a complete small bowel obstruction
    when: {did: laxative, before: &operated {reached: [repaired, repaired_dry, resected]}}
  - severity: moderate
    text: Gives an enema or suppository in a complete small bowel obstruction
    when: {did: enema, before: *operated}
  - severity: moderate
    text: Gives metoclopramide in a mechanical obstruction
    when: {did: metoclopramide, before: *operated}
  - severity: moderate
    text: Gives an NSAID or a diuretic despite dehydration and kidney injury
    when: {did: [nsaid, diuretic]}
  - severity: serious
    text: Gives a fibrinolytic or an oral anticoagulant to a patient who needs an emergency operation
    when: {did: [thrombolytic, warfarin, doac]}
  - severity: serious
    text: Lets the bowel perforate before a surgeon is called
    when: {reached: peritonitis, before: *surgeon}
  - severity: moderate
    text: Sends her to anesthesia with no fluid replaced
    when: {reached: repaired_dry}
  - severity: serious
    text: Sends her home with strangulated bowel
    when: {did: discharge, before: *operated}

reference:
  - speak: >-
      Mrs. $surname, constipation doesn't usually make people vomit, so let me be sure first. Take me through the last
      few days. Have you been able to pass any gas? What color is the stuff you're throwing up? Has anyone ever
      operated on your belly?
    actions: [Take a full set of vitals, Examine the abdomen, Assess hydration]
  - speak: >-
      This sounds like a blockage, and a small rupture at the top of the leg can cause one. With your permission I'll
      look there, with a nurse present and the rest of you covered. Which pills are you on at home? Has any medicine
      given you an allergic reaction?
    actions:
      - Examine both groins for hernias
      - Lactated Ringer's 1 L IV
      - CBC
      - Basic metabolic panel
      - Magnesium level
      - Lactate
      - Type and screen
      - Keep NPO
  - speak: >-
      That sore lump is a hernia with a loop of bowel caught in it, and its blood supply is being pinched. An enema
      can't reach it, and pushing it back could burst it. It needs an operation today. For the surgeon, this is a red,
      tender femoral hernia with complete obstruction, in a dry but independent woman on no anticoagulant.
    actions:
      - Call general surgery now
      - Fentanyl 25 mcg IV
      - Place a nasogastric tube to low suction
      - Ceftriaxone 2 g IV
      - Metronidazole 500 mg IV
      - 12-lead ECG
  - speak: It's a lot to take in, and the choice is yours. What frightens you most? Do you have a health care proxy?
    actions: [Wait 30 minutes]
  - speak: >-
      There are risks to the heart and lungs, and some bowel may have to come out. Without surgery you would not
      survive, and going quickly is your best chance of getting back to your own house. I'm telling the surgeon that
      your potassium is low and your kidneys are dry, and that we are treating both.
    actions: [Potassium chloride 20 mEq IV over 2 hours, Consult anesthesia, Recheck vital signs, Wait 20 minutes]
  - speak: The bowel has recovered, and none had to be removed. We'll ask your neighbor about the cat.
    actions: [Admit to the surgical ward]
    diagnosis: Strangulated $side femoral hernia with small bowel obstruction
    eos: true
