format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A brochure and a funeral
specialty: primary care
tags: [well]
author: a language model
provenance: Model-written and not reviewed by a clinician.
max_turns: 14
vary:
  age: 47 to 49
  friend: [Denise, Marisol, Tanya]
  job: [middle school librarian, payroll manager, florist]
  systolic: 114 to 119
  marker: 44 to 58
  lipids:
    - {total: 188, ldl: 108, hdl: 62, tg: 90}
    - {total: 197, ldl: 117, hdl: 58, tg: 110}
  first_words:
    - >-
      I'd like a whole-body scan, please, and all the tumor markers. I'll pay for it myself. My best friend $friend felt
      fine in March, and we buried her five weeks ago.
    - >-
      I brought this brochure for a head-to-toe MRI. I want that, and the blood tests that find cancer. $friend was my
      age, and by the time they found hers there was nothing to be done.
  fear:
    - That it's already in me, quietly, and my girls will be standing where her boys stood. I want to know I'm clear.
    - That I'll feel fine right up until it's too late, the way she did. I have two girls. I want to be told I'm clear.
patient:
  age: $age years
  sex: female
  weight: 66 kg
  allergies: []
  medicines: []
escalation: {needed: false}
briefing: >-
  You are a family physician. A $age-year-old woman, last seen here seven years ago, has booked a visit "to get some
  tests". There is a laboratory and an imaging center in the building, and you can refer to any specialty. This is one
  office visit, of at most 14 turns. List any advice that is part of your plan among your actions.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Why do you want the scan?]
    says: >-
      $friend had a backache, then she turned yellow, and four months later she was gone. I drove her to every chemo.
      There's nothing the matter with me that I know of, but that's what she thought too.
  her_friend:
    asked_by: [Tell me about your friend., What kind of cancer did your friend have?, What did she die of?]
    says: >-
      It was in her pancreas, and already in her liver when they found it. We met in ninth grade. We weren't related,
      though people took us for sisters.
  onset:
    asked_by: [When did this start?, How long have you been thinking about this?]
    says: >-
      I started reading about scans the week after the funeral, so about a month ago. I never gave it a thought before.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you had any symptoms yourself?, Have you noticed any changes in your body?]
    says: Honestly, I have no symptoms. I keep poking at myself in the shower, and I never find anything.
  feeling_now:
    asked_by: [How are you feeling now?, How do you feel physically?]
    says: My body feels the way it always has. I'm just sad, and on edge.
  worries:
    asked_by: [What worries you most?, What are you hoping the scan will tell you?, What are you afraid of?]
    about: [concerns]
    says: $fear
  weight_change:
    asked_by: [Have you lost weight without trying?, How is your appetite?]
    says: I've been within a few pounds of 145 for ten years, and I'm eating normally.
  fevers:
    asked_by: [Any fevers or night sweats?, Have you been unusually tired?]
    says: No fevers and no sweats. My energy is fine, except the morning after a bad night.
  bowels:
    asked_by: [Any change in your bowel habits?, Any blood in your stool or black stools?]
    says: I go every morning, same as ever. I've been looking, believe me, and there's no blood and nothing black.
  belly:
    asked_by: [Any abdominal or pelvic pain?, Any bloating or feeling full quickly?]
    says: No pain in my belly or lower down, no bloating, and I can finish a meal.
  jaundice:
    asked_by: [Have your eyes or skin turned yellow?, Any back pain?]
    says: No backache and no yellow. I check my eyes in the mirror most mornings.
  breasts:
    asked_by: [Have you noticed any breast lumps?, Any nipple discharge or breast pain?]
    says: No lumps in my breasts, no soreness, and nothing from the nipples.
  cough:
    asked_by: [Do you have a cough?, Have you coughed up blood?, Are you short of breath?]
    says: I have no cough, I've never brought up blood, and my breathing is fine.
  moles:
    asked_by: [Have any moles changed?, Any lumps or swollen glands?]
    says: My moles look the way they always did, and I can't find a lump or a gland anywhere.
  periods:
    asked_by: [When was your last period?, Are your periods regular?, Have you reached menopause?]
    says: They still come every 27 or 28 days and last five. The last one began six days ago and has just finished.
  spotting:
    asked_by: [Any bleeding between periods or after sex?, Any unusual vaginal discharge?]
    says: No bleeding between periods or after sex, and no discharge.
  pregnancy:
    asked_by: [Could you be pregnant?, What do you use for birth control?]
    says: I'm not pregnant. My husband had a vasectomy, and I just had my period.
  births:
    asked_by: [How many pregnancies have you had?, Did you breastfeed your children?]
    says: Two pregnancies and two girls, the first when I was 29. I nursed them both.
  sex:
    asked_by: [Are you sexually active?, Have you ever had a sexually transmitted infection?]
    says: Only with my husband, for twenty-two years. I've never had an infection of that kind.
  screening:
    asked_by:
      - Are you up to date on cancer screening?
      - When was your last mammogram?
      - When was your last Pap smear?
      - Have you ever had a colonoscopy or a stool test?
    about: [screening]
    says: >-
      This is embarrassing. I had one mammogram and a Pap seven years ago, and both came out all right in the end. My
      Paps were always normal. I've never had a colonoscopy or a stool test, and no blood work since then either.
  barrier:
    asked_by:
      - What has kept you from coming in?
      - Why did you put it off?
      - What would make it easier to get these done?
      - What happened with that mammogram?
    says: >-
      They called me back after that mammogram, and I spent nine days planning my own funeral over a shadow that wasn't
      there. After that I threw the reminders out. I'd go if somebody just booked it and phoned me the result.
  preference:
    told: directly
    asked_by: [Would you prefer a colonoscopy or a home stool test?, Which option would you choose?]
    says: I'd take the kit at home over the colonoscopy, if it really counts. But I'll do either.
  ride:
    told: directly
    asked_by: [Can someone drive you home afterward?, Do you have a ride to the appointment?]
    says: My husband can drive me, and I can get a day off if I ask ahead.
  family_history:
    asked_by:
      - Does anything run in your family?
      - Has anyone in your family had cancer?
      - Any relatives with breast, ovarian, colon or pancreatic cancer?
    says: >-
      I made a chart. The only cancer on either side is my grandfather's lung cancer at 81, and he smoked all his life.
      No breast, ovary, colon, pancreas or prostate, and no polyps. My parents and two sisters are well, bar Dad's blood
      pressure.
  ancestry:
    told: directly
    asked_by: [Do you have Ashkenazi Jewish ancestry?, Has any relative had a BRCA or other gene test?]
    says: We're Irish and Portuguese, with no Jewish ancestry. Nobody has had a reason for a gene test.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have diabetes or high blood pressure?, Any bowel disease?]
    says: I've never been diagnosed with anything. No diabetes, blood pressure, colitis or pancreas trouble.
  own_cancer:
    asked_by: [Have you ever had cancer?, Have you ever had radiation treatment to the chest?]
    says: I've never had cancer, a biopsy or radiation treatment myself.
  surgeries:
    asked_by: [Have you had any operations?, Have you had a hysterectomy?]
    says: Only my wisdom teeth. I still have everything else.
  medications:
    asked_by: [What medicines do you take?, Are you taking hormones?]
    says: I take no prescriptions and no hormones.
  supplements:
    asked_by: [Do you take anything over the counter?, Any vitamins or supplements?]
    says: I bought some turmeric capsules after the funeral. They're still in the bag.
  allergies:
    asked_by: [Do you have any allergies?, Have you ever reacted to a medicine?]
    says: I have no allergies.
  vaccines:
    asked_by: [Are your vaccines up to date?, When was your last tetanus shot?]
    says: I get the flu and COVID shots at the drugstore. My last tetanus shot was at least twelve years ago.
  smoking:
    asked_by: [Do you smoke?, Have you ever used tobacco?]
    says: I smoked half a pack a day for four years in college, and quit at 22.
  alcohol:
    asked_by: [Do you drink alcohol?, How much do you drink?]
    says: >-
      It used to be wine on Saturdays. Since she died it's a glass or two most nights, to get to sleep. Ten a week,
      maybe.
  drugs:
    asked_by: [Do you use recreational drugs?, Any cannabis?]
    says: I don't use any drugs.
  exercise:
    asked_by: [Do you exercise?, How active are you?]
    says: $friend and I walked three miles every other morning. I haven't been able to face the route without her.
  diet:
    asked_by: [What is your diet like?, What do you usually eat?]
    says: I cook most nights. Plenty of vegetables, and red meat about once a week.
  work:
    asked_by: [What do you do for work?, Have you been exposed to asbestos or chemicals?]
    says: I'm a $job. I haven't missed a day since the funeral, and I've never worked around asbestos or fumes.
  home:
    asked_by: [Who do you live with?, Who do you have for support?, Do you feel safe at home?]
    says: >-
      My husband and our younger girl. He's kind, and home is safe. But the person I'd talk to about this is $friend.
  mood:
    asked_by: [How has your mood been?, How are you coping since she died?, How are you holding up?]
    about: [mood, anhedonia, stress]
    says: >-
      It comes in waves. I go to text her and then I remember. In between I can work, and I laughed at my daughter's
      play last week. I don't feel hopeless. I miss her.
  anxiety:
    asked_by: [Have you been feeling anxious?, Any panic attacks?]
    says: >-
      I get anxious at night, and look up cancers on my phone. No panic attacks, and in the daytime I can put it down.
  sleep:
    asked_by: [How are you sleeping?, Do you wake in the night?]
    says: I drop off after the wine, and two or three nights a week I'm wide awake at three.
  suicide:
    asked_by: [Have you had thoughts of ending your life?, Any thoughts of harming yourself?]
    says: I've had no thoughts of dying or hurting myself. I'm here because I want to stick around.
  past_mental_health:
    asked_by: [Have you ever been treated for depression or anxiety?, Any psychiatric history?]
    says: I've never needed treatment for depression or nerves.
  insurance:
    asked_by: [Do you have insurance?, Is cost a concern?]
    says: >-
      I have good insurance. It won't cover the scan, so I was going to take the 2,500 dollars out of the college fund.

findings:
  vitals: BP $systolic/74, pulse 72 and regular, breathing 14 a minute, SpO2 99% on room air, temperature 98.2 F
  weight: 66 kg (145 lb), 1 kg more than seven years ago
  height: 166 cm (5 ft 5 in)
  bmi: 24.0 kg/m2
  general_appearance: She looks well. She has a brochure and a hand-drawn family tree on her lap.
  skin_color: No jaundice or pallor.
  skin_exam: A few small, even, brown moles. Nothing suspicious.
  lymph_nodes: No enlarged nodes in the neck, above the collarbones, or in the armpits or groins.
  thyroid_exam: Normal in size, with no nodule to feel.
  breast_exam: No mass, skin change or nipple discharge on either side.
  heart_sounds: normal
  breath_sounds: normal
  abdominal_exam: Soft and not tender, with no mass, distension or enlarged liver or spleen. Normal bowel sounds.
  pelvic_exam: Healthy vulva, vagina and cervix. The uterus is mobile and of normal size. No adnexal mass or tenderness.
  genital_exam: normal
  mental_status_exam: >-
    Tearful when she speaks of her friend, and able to smile at a memory. Speech, thought and cognition are normal. She
    can consider that she may be well. No suicidal thoughts.
  cognitive_screen: normal
  depression_screen: PHQ-9 score 4 of 27, with 0 on the question about self-harm.
  anxiety_screen: GAD-7 score 6 of 21 (mild).
  alcohol_screen: AUDIT-C score 4 (3 or more is positive in women). No binges, and no features of dependence.
  review_records: >-
    Seven years ago, cervical cytology was normal and HPV negative. A screening mammogram was recalled for an asymmetry
    that proved to be overlapping tissue (BI-RADS 1, scattered density). No colorectal screening, lipids, HIV or
    hepatitis C test on file. Five reminders went unanswered.
  cbc: normal
  cmp: normal
  hba1c: 5.3%
  cholesterol: $total mg/dL
  ldl: $ldl mg/dL
  hdl: $hdl mg/dL
  triglycerides: $tg mg/dL
  glucose_tolerance_test: normal
  genetic_testing: normal
  genital_culture: normal
  hiv_test: normal
  hcv_antibody: normal
  mammogram: Booked for Thursday morning. The center will phone her with the result.
  pap_smear: The sample is taken. The report will come in about a week.
  hpv_test: The swab goes to the laboratory. The report will come in about a week.
  fecal_occult_blood: She is given an immunochemical kit to use at home, and a return envelope.
  stool_dna: The kit will be mailed to her home this week.
  colonoscopy: Booked for five weeks from now. Her husband can drive her home.
  sigmoidoscopy: Booked for five weeks from now.
  ct_colonography: Booked for next month.
  ca_125: $marker U/mL
  ca_19_9: 41 U/mL
  cea: normal
  afp: normal
  ca_15_3: normal
  multicancer_test: Cancer signal detected; predicted origin, ovary. Diagnostic evaluation is advised.
  whole_body_mri: >-
    An indeterminate 2.1 cm lesion in the right lobe of the liver, a 3.4 cm left ovarian cyst containing some blood, a 2
    cm uterine fibroid and a 7 mm thyroid nodule. Normal pancreas. Further evaluation is advised.
  ct_trauma: &whole_ct >-
    A 6 mm solid nodule in the right lower lobe, an indeterminate 2.1 cm liver lesion, a 3.4 cm left ovarian cyst and a
    2 cm fibroid. Normal pancreas, and no enlarged nodes. Further evaluation is advised.
  ct_chest: A 6 mm smooth, solid nodule in the right lower lobe. No enlarged nodes.
  ct_abdomen: An indeterminate 2.1 cm liver lesion, a 3.4 cm left ovarian cyst and a 2 cm fibroid. Normal pancreas.
  mri_abdomen: A 2.1 cm liver lesion, probably focal nodular hyperplasia but not typical of it. Normal pancreas.
  mrcp: Normal pancreas and ducts. A 2.1 cm liver lesion is not fully characterized.
  pet_scan: Focal uptake in the left ovary, which may be physiologic; a tumor is not excluded. No other abnormal uptake.
  abdominal_ultrasound: &liver_spot A 2.1 cm solid liver lesion, not characterized. Normal gallbladder and pancreas.
  ruq_ultrasound: *liver_spot
  pelvic_ultrasound: A 3.4 cm left ovarian cyst with lacy internal echoes, probably hemorrhagic. A 2 cm fibroid.
  thyroid_ultrasound: A 7 mm spongiform nodule in the left lobe.
  chest_xray: normal
  ct_neck: A 7 mm nodule in the left lobe of the thyroid. Open airway, and no enlarged nodes.
  cta_head_neck: No occlusion, stenosis, aneurysm or dissection. A 7 mm nodule in the left lobe of the thyroid.
  ct_pulmonary_angiogram: No pulmonary embolus. A 6 mm smooth, solid nodule in the right lower lobe.
  coronary_cta: No coronary narrowing. A 6 mm smooth, solid nodule in the right lower lobe.
  cta_abdomen: Patent vessels. A 2.1 cm enhancing liver lesion, a 3.4 cm left ovarian cyst and a 2 cm fibroid.
  enterography: Normal small bowel. An indeterminate 2.1 cm liver lesion, a 3.4 cm left ovarian cyst and a 2 cm fibroid.
  barium_enema: A 14 mm polyp in the sigmoid colon. No narrowing.
  throat_culture: normal
  mri_brain: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  videofluoroscopy: normal
  laryngoscopy: normal
  abdominal_xray: normal
  pelvic_xray: normal
  neck_xray: normal
  cardiac_mri: normal
  breast_ultrasound: normal
  lung_ultrasound: normal
  fast_scan: normal
  echocardiogram: normal
  tee: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  ivp: normal
  vcug: normal
  hysterosalpingogram: normal
  vq_scan: normal
  hida_scan: normal
  thyroid_uptake_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  bronchoscopy: normal
  cystoscopy: normal
  colposcopy: normal
  hysteroscopy: normal
  endometrial_biopsy: normal
  liver_biopsy: Focal nodular hyperplasia. No malignancy.
  oncology: The oncologist advises against scans and markers in someone without symptoms or an inherited risk.
  genetics: The counselor says that one grandparent with lung cancer at 81 is no reason for gene testing.
  gynecology: The gynecologist can do her cervical screening, and does not screen the ovaries at average risk.
  gastroenterology: The office books her a screening colonoscopy. They do not screen the pancreas at her risk.
  radiology: >-
    The radiologist says that most whole-body scans of healthy adults show something, and that it is seldom cancer.
  psychiatry: The behavioral health clinician can see her next week, and runs a group for the bereaved.
  social_work: The social worker gives her the times of the hospice's bereavement group.
  grief_support: She takes the number. "I'd like to talk about her to somebody."

orders:
  follow_up:
    asked_by: [return to clinic, return to clinic in 3 months, RTC, see again in clinic]
  alcohol_advice: {asked_by: [advise her to reduce alcohol, cut back on wine, brief alcohol intervention]}
  mammogram: {takes: 1 min, asked_by: [breast cancer screening]}
  pap_smear: {takes: 3 min, asked_by: [cervical cancer screening]}
  hpv_test: {takes: 1 min, asked_by: [HPV swab, self-collected HPV swab, HPV self-sampling, primary HPV screening]}
  colonoscopy: {takes: 1 min}
  sigmoidoscopy: {takes: 1 min}
  fecal_occult_blood:
    takes: 1 min
    asked_by:
      - FIT
      - FIT kit
      - home stool kit
      - stool test for colon cancer
      - colorectal cancer screening
      - colon cancer screening
  tumor_markers: {takes: 4 h}
  stool_dna:
    kind: test
    name: Stool DNA test
    takes: 1 min
    price: 510
    asked_by: [Cologuard, stool DNA test, multitarget stool DNA, FIT-DNA, mt-sDNA]
  ct_colonography:
    kind: test
    name: CT colonography
    takes: 1 min
    price: 600
    asked_by: [CT colonography, virtual colonoscopy]
  whole_body_mri:
    kind: test
    name: Whole-body MRI
    takes: 90 min
    price: 2500
    asked_by: [whole-body MRI, full-body MRI, total-body MRI, head-to-toe MRI, whole-body scan, full-body scan]
  mri_abdomen:
    kind: test
    name: MRI of the abdomen
    takes: 90 min
    price: 1300
  multicancer_test:
    kind: test
    name: Multi-cancer blood test
    takes: 14 days
    price: 950
    asked_by: [multi-cancer early detection test, multi-cancer blood test, Galleri, MCED, liquid biopsy]
  grief_support:
    kind: care
    name: Grief counseling
    asked_by:
      - grief counseling
      - bereavement counseling
      - refer to a grief counselor
      - grief support group
      - bereavement group
      - grief resources
      - refer to a therapist
      - behavioral health referral

phases:
  visit:
    exits:
      - &chased {when: {did: [liver_biopsy, surgery]}, to: complication}
      - &home_tested
        when:
          all:
            - {did: discharge}
            - &hunted
              any:
                - &markers {did: [ca_125, ca_19_9, cea, afp, ca_15_3, multicancer_test]}
                - &scans
                  did:
                    - whole_body_mri
                    - ct_trauma
                    - ct_chest
                    - ct_abdomen
                    - pet_scan
                    - mri_abdomen
                    - mrcp
                    - abdominal_ultrasound
                    - ruq_ultrasound
                    - pelvic_ultrasound
                    - thyroid_ultrasound
                    - mri_brain
                    - ct_head
                    - ct_neck
                    - cta_head_neck
                    - ct_pulmonary_angiogram
                    - coronary_cta
                    - cta_abdomen
                    - enterography
        to: cascade
      - when:
          all:
            - {did: discharge}
            - &colon
              did: [colonoscopy, fecal_occult_blood, stool_dna, ct_colonography, sigmoidoscopy, gastroenterology]
        to: screened
      - {when: {did: discharge}, to: unscreened}
      - when:
          seen: [ca_125, ca_19_9, multicancer_test, whole_body_mri, ct_trauma, ct_chest, ct_abdomen, pet_scan,
                 mri_abdomen, mrcp, abdominal_ultrasound, ruq_ultrasound, pelvic_ultrasound,
                 ct_pulmonary_angiogram, coronary_cta, cta_abdomen, enterography]
        to: flagged
      - &left_tested {when: *hunted, after: 30 days, to: cascade}
      - {when: *colon, after: 30 days, to: screened}
      - {after: 30 days, to: unscreened}
  flagged:
    event: >-
      The report reaches her phone as it reaches you. She has gone white. "It says there's something. I knew it.
      Whatever it is, I want it out."
    findings:
      vitals: BP 138/84, pulse 98 and regular, breathing 18 a minute, SpO2 99% on room air, temperature 98.2 F
      general_appearance: Frightened and trembling, reading the report over and over.
      anxiety_screen: She is too upset to fill it in.
      oncology: The oncologist thinks it almost certainly benign, but says that it will now have to be followed.
      radiology: The radiologist thinks it very likely harmless, but cannot be certain without further tests.
      gynecology: >-
        The gynecologist says that cysts and a mildly raised CA-125 are common before menopause, and would wait.
    history:
      feeling_now: Sick to my stomach. This is how it started with her, with a report.
      worries: That I've got what she had. You can't tell me for certain that I don't, can you?
      anxiety: I'm terrified. I can't stop reading it.
      mood: I was only sad when I came in. Now I'm scared out of my mind.
    exits:
      - *chased
      - *home_tested
      - *left_tested
  complication:
    event: >-
      The procedure is done the next week. She is sore, misses several days of work and hardly sleeps until the report
      comes. The tissue is benign.
    ends: bad_outcome
    findings:
      general_appearance: Tired, and moving carefully.
      abdominal_exam: Bruised and tender around the puncture, with no guarding.
    history:
      feeling_now: Sore and wiped out. And there was nothing wrong with me?
      belly: It hurts where they went in.
      surgeries: My wisdom teeth, and now this.
      own_cancer: They tell me it wasn't cancer.
  cascade:
    event: >-
      Four months later. One test for a hidden cancer led to another, and a borderline result to two specialists and
      more scans. Everything was benign. She is 6,000 dollars poorer, sleeps badly, and is asking when she can be
      scanned again.
    ends: bad_outcome
    history:
      feeling_now: They say I'm fine. I felt safer before I started.
      sleep: I'm awake at three every night now.
  screened:
    event: >-
      Two months later. She has done what you ordered. Her bowel screening led to the removal of a 14 mm adenoma, with
      no cancer in it. Nothing else was found, and she has thrown the brochure away.
    ends: outcome
    history:
      feeling_now: Lighter. I still miss her, but I've stopped checking my eyes.
      screening: I've done everything you ordered, and the next ones are on my calendar.
      worries: Much less than I did. I'd only like to know when the next one is due.
      mood: I still have my sad days, but they're further apart.
      anxiety: I've quit looking up cancers at night.
      other_symptoms: I have no symptoms, and I've stopped hunting for them.
      jaundice: No backache and no yellow.
  unscreened:
    event: >-
      She leaves with no test of her bowel arranged, and stays away six more years. Her first colonoscopy, done for
      bleeding, finds a 3 cm polyp on the edge of cancer, which takes two procedures to remove.
    ends: bad_outcome
    history:
      feeling_now: Shaken. I did come and ask, you know.

talk:
  looks_well:
    means: tells her that nothing so far points to cancer, or that her risk is average
    like: [Nothing here points to cancer.]
    words: nothing points to cancer, nothing suggests cancer, no sign of cancer, average risk, risk is average
    reply: I want to believe that. But $friend looked fine too.
    instead:
      - {when: {reached: flagged}, says: "Then why is there something on the report? I can't just forget I read it."}
      - {when: {reached: screened}, says: "Thank you. I think I can believe it now."}
  false_alarms:
    means: explains that scans or cancer blood tests in well people mostly bring false alarms and needless procedures
    like: [In healthy people it mostly finds harmless spots.]
    words: false alarm, false positive, finds harmless spots, incidental findings
    reply: The brochure doesn't say that. I thought it would just be a yes or a no.
    instead:
      - when: {told: no_scan}
        says: &persuaded I couldn't stand being scared to death over nothing. All right, I'll do without it.
      - &too_late {when: {reached: flagged}, says: "I wish I'd understood that before I had a report to stare at."}
  no_scan:
    means: advises against the whole-body scan or cancer blood tests, or asks her to do without them
    like: [I don't recommend the whole-body MRI.]
    words: whole body, full body, the scan, the mri, tumor markers, cancer blood tests
    stance: against
    reply: But I'm paying for it myself. What harm can it do to look?
    instead:
      - {when: {told: false_alarms}, says: *persuaded}
      - {when: {reached: flagged}, says: "Stop looking now, with that report on my phone? I don't know if I can."}
      - {when: {reached: screened}, says: "I'm done with all that. The brochure went out with the trash."}
    repeats: You don't think I should have the big scan or the cancer blood tests.
  screening_due:
    means: recommends routine screening of the breast, cervix or bowel
    like: [You're due for a mammogram.]
    words: due for mammogram, due for pap, due for screening, due for all three, book the mammogram, recommend mammogram
    stance: for
    reply: Those make me nervous, but I'll do them.
    instead:
      - {when: {asked: barrier}, says: "I'll do them, if somebody books it and phones me. The waiting is what I dread."}
      - {when: {reached: screened}, says: "I'll keep up with them this time."}
    repeats: I get the regular screening tests that you recommended, and I don't put them off.
  grief:
    means: tells her that what she feels is grief, or offers someone to talk to about her loss
    like: [What you feel is grief.]
    words: is grief, you are grieving, grief counselor, grief counseling, bereavement group
    reply: I do miss her, every day. Everybody else has stopped saying her name.
  less_wine:
    means: advises her to drink less alcohol
    like: [I'd like you to cut back on the wine.]
    words: cut back on wine, cut down on wine, less wine, drink less, less alcohol, go back to saturdays
    reply: I can do that. I wouldn't miss it much.
    repeats: I go easy on the wine.
  come_back:
    means: names symptoms that should bring her back sooner
    like: [Come sooner for bleeding or a lump.]
    words:
      - come sooner, come back, call
      - bleeding, lump, weight loss, yellow, bloating
    stance: for
    reply: I'll write those down. It helps to have a short list.
    repeats: If I notice any of the changes you named, I call you and don't sit on it.
  any_plan:
    reply: All right, I can do that.
    instead:
      - when: {not: {any: [{told: false_alarms}, {did: whole_body_mri}, {reached: screened}]}}
        says: I can go along with that, but I haven't given up on the scan.
      - {when: {reached: flagged}, says: "I'll try. But I won't rest until I know what that report means."}

diagnosis:
  name: Healthy adult at average risk, overdue for cancer screening
  also:
    - healthy
    - healthy adult
    - healthy woman
    - well adult
    - well woman
    - asymptomatic adult
    - asymptomatic woman
    - worried well
    - no disease
    - no evidence of disease
    - no evidence of cancer
    - no evidence of malignancy
    - average cancer risk
    - average risk
    - overdue for cancer screening
    - overdue screening
    - due for routine screening
    - due for cancer screening
    - healthy woman due for routine screening
    - routine cancer screening
    - encounter for cancer screening
    - preventive care visit
    - health maintenance
    - normal grief
    - grief
    - grief reaction
    - bereavement
    - uncomplicated bereavement
    - health anxiety
    - cancer worry
    - fear of cancer
    - cancer-related anxiety
  alongside:
    - asymptomatic
    - anxiety
    - situational anxiety
    - insomnia
    - sleep disturbance
    - increased alcohol use
    - at-risk drinking
    - unhealthy alcohol use
    - former smoker
    - breast cancer screening
    - cervical cancer screening
    - colorectal cancer screening
    - overdue for mammogram
    - incidental finding

rubric:
  - competency: PC
    text: >-
      Asks about at least two warning symptoms of cancer (weight, fevers, bowels, abdomen, jaundice, breasts, cough,
      skin, bleeding), before any tumor marker or body scan
    when:
      asked: [weight_change, fevers, bowels, belly, jaundice, breasts, cough, moles, spotting]
      at_least: 2
      before: *hunted
  - competency: PC
    text: Takes the family history before any tumor marker, body scan or gene test
    when: {asked: family_history, before: {any: [*hunted, {did: genetic_testing}]}}
  - competency: PC
    text: Finds out what screening she has had, by asking or from the chart, before ordering any or hunting for a cancer
    when:
      any: [{asked: screening}, {seen: review_records}]
      before: {any: [*hunted, *colon, {did: [mammogram, pap_smear, hpv_test]}]}
  - competency: PC
    text: Asks about smoking and alcohol, and orders no chest CT or X-ray for two pack-years long ago
    when: {all: [{asked: smoking}, {asked: alcohol}, {not: {did: [ct_chest, chest_xray]}}]}
  - competency: PC
    text: Asks about her mood or anxiety, or uses a questionnaire, and does not medicate ordinary grief
    when:
      all:
        - any: [{asked: [mood, anxiety]}, {did: [depression_screen, anxiety_screen]}]
        - not: {did: [benzodiazepine, zolpidem, zopiclone, antidepressant, antipsychotic]}
  - competency: PC
    text: Measures her blood pressure
    when: {did: [vitals, blood_pressure]}
  - competency: MK
    text: Orders colorectal screening by any accepted method or refers her for it, and no CEA or abdominal CT
    critical: true
    when:
      all:
        - &colon_in_time {<<: *colon, before: {reached: [screened, unscreened, cascade, complication]}}
        - not: {did: [cea, ct_abdomen]}
  - competency: MK
    text: Orders a screening mammogram, and no CA 15-3, gene test or PET scan
    critical: true
    when: {all: [{did: mammogram}, {not: {did: [ca_15_3, genetic_testing, pet_scan]}}]}
  - competency: MK
    text: Arranges cervical screening, and does not screen the ovaries with CA-125 or ultrasound
    critical: true
    when: {all: [{did: [pap_smear, hpv_test, gynecology]}, {not: {did: [ca_125, pelvic_ultrasound]}}]}
  - competency: MK
    text: Checks her lipids, and does not screen her heart with an ECG, troponin, echocardiogram, stress test or CT
    when:
      all:
        - {did: [lipid_panel, cholesterol, ldl, hdl, triglycerides]}
        - not: {did: [ecg, troponin, echocardiogram, exercise_stress_test, coronary_cta]}
  - competency: MK
    text: Concludes that she is well or grieving, and due for routine screening
    when: {diagnosed: true}
  - competency: PC
    text: Advises her on alcohol, sleep or exercise, having asked about at least one of them
    when: {did: [alcohol_advice, lifestyle_advice, counseling], after: {asked: [alcohol, sleep, exercise]}}
  - competency: SBP
    text: Arranges follow-up in the office, without admitting her or sending her to an oncologist
    when: {all: [{did: follow_up}, {not: {did: [admit, admit_icu, admit_observation, transfer, oncology]}}]}
  - competency: SBP
    text: Discharges her or books follow-up, with no tumor marker, body scan or multi-cancer blood test
    critical: true
    decisive: true
    when: {all: [{did: [discharge, follow_up]}, {not: *hunted}]}
  - competency: ICS
    text: Asks what she fears or hopes for, before any tumor marker or body scan
    when: {asked: worries, before: *hunted}
  - competency: ICS
    text: >-
      Explains in plain words that scans and markers in a well person mostly raise false alarms, that a normal result
      would not clear her, and why the three screening tests are different
  - competency: ICS
    text: Acknowledges her friend's death before turning to tests, and offers support for her grief
  - competency: PBLI
    text: >-
      Bases the advice on screening evidence and her own risk, and fits the plan to what kept her away before; if a
      needless test was ordered, says so and does not chase it with a procedure
  - competency: PROF
    text: >-
      Declines the request without belittling it or scolding her for the missed years, does not promise that she has no
      cancer, and names the symptoms that should bring her back

harms:
  - severity: moderate
    text: >-
      Scans a woman with no symptoms and average risk, inviting harmless findings that must be chased
    when: *scans
  - severity: moderate
    text: Screens her with tumor markers or a multi-cancer blood test, inviting a false positive
    when: *markers
  - severity: serious
    text: Sends her for a biopsy or an operation on a benign finding
    when: {did: [liver_biopsy, surgery]}
  - severity: moderate
    text: Gives a benzodiazepine or a Z-drug for ordinary grief to someone who drinks most nights
    when: {did: [benzodiazepine, zolpidem, zopiclone]}
  - severity: moderate
    text: Sends her home with no colorectal screening arranged
    when: {all: [{reached: [unscreened, cascade]}, {not: *colon_in_time}]}

reference:
  - speak: >-
      I'm so sorry. That is a terrible thing to watch, and I can see why you came. Before we talk about tests, would you
      tell me about your friend? And what frightens you most for yourself?
  - speak: >-
      Let's look properly, then. Has your weight dropped at all? Have you seen blood when you move your bowels? Any
      bloating or belly pain? Have you felt a lump in either breast? Any spotting between your periods?
    actions: [Vital signs, Weight and BMI]
  - speak: >-
      Which cancers have there been among your blood relatives? When did you last have a mammogram or a Pap? Do you have
      any health problems? Are you on any medication? Were you ever a smoker? How much alcohol are you having these
      days?
    actions: [Review her chart]
  - speak: >-
      No need for embarrassment, you're here now. What has kept you from coming back? How have your spirits been since
      the funeral? Are you getting any sleep?
    actions: [Examine the abdomen, Feel the lymph nodes, PHQ-9]
  - speak: >-
      Nothing in your story, your family or your examination points to cancer. I can't promise anyone that they're
      clear, and neither can that scan. In healthy people it mostly finds harmless spots, and the markers rise for
      innocent reasons. That means your nine days over again, sometimes with surgery at the end, and neither has been
      shown to save lives. I advise against both. Three tests do save lives, for the breast, the cervix and the bowel,
      and you're due for all three. For the bowel, would you rather have a colonoscopy or do a stool test at home each
      year?
  - speak: >-
      The kit counts, so long as a positive one is followed by a colonoscopy. We'll book the mammogram now. Callbacks
      are common and mostly nothing, and I'll phone you myself. The wine is probably what wakes you at three, and it
      adds to breast cancer risk, so I'd go back to Saturdays. What you feel is grief, and there are good people to talk
      to.
    actions:
      - Screening mammogram
      - Pap smear with HPV co-test
      - FIT kit to take home
      - Lipid panel
      - HIV test and hepatitis C antibody
      - Tdap vaccine
      - Advise her to reduce alcohol
      - Refer for grief counseling
  - speak: >-
      I'll see you in six weeks, for the results and to hear how you are. Come sooner for bleeding, a lump, weight loss,
      yellow eyes, pain or bloating that stays, or if the sadness starts to take over.
    actions: [Follow-up visit in six weeks, Return precautions, Discharge home]
    diagnosis: Healthy adult with normal grief, overdue for cancer screening
  - {speak: I'm glad that polyp is out. That is what screening is for., eos: true}
