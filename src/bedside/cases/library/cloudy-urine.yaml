format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A note from the residence
specialty: geriatrics
tags: [well]
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 83 to 90
  surname: [Okafor, Delacroix, Brandvold]
  job: [bookkeeper, postmistress, chemistry teacher]
  game: [bridge, mahjong, canasta]
  pulse: 66 to 78
  systolic: 126 to 138
  first_words:
    - I feel perfectly well, doctor. Somebody took a dislike to my urine, and now I'm missing $game.
    - There's nothing the matter with me. I'm here because a strip of paper turned purple and my daughter has a car.
  request:
    - The nurse said it's positive. I'd like her on an antibiotic today, please, before it turns into something.
    - The test was positive, so she needs antibiotics. Cipro is what they gave her last time. Can you just send it in?
patient:
  age: $age years
  sex: female
  weight: 61 kg
  allergies: [trimethoprim_sulfamethoxazole]
  medicines: [lisinopril, levothyroxine, vitamin_d_supplement, acetaminophen]
briefing: >-
  You are the geriatrician in an office with a small laboratory. Mrs. $surname, $age, has come from her assisted-living
  residence with her daughter. The residence nurse's note reads, "Urine cloudy with strong odor. Dipstick this morning
  positive for nitrite and leukocyte esterase. Please advise." The visit has at most 14 turns.
opening: $first_words
max_turns: 14
unlisted: {symptoms: absent, tests: normal}

history:
  daughter_request:
    told: volunteered
    by: Daughter
    asked_by: [What does your daughter want?, What were you hoping we would do today?]
    says: $request
  story:
    asked_by: [Tell me what happened., What brings you in today?, Why was the urine tested?]
    says: >-
      A new aide came in before I'd flushed, and thought it looked cloudy and smelled strong. Next thing I was handed a
      cup. Nobody asked how I felt, which is fine.
  onset:
    asked_by: [When did this start?, How long has the urine been cloudy?]
    says: The aide noticed it yesterday. I'd say it has been darker for two or three weeks, mostly in the morning.
  urine_look:
    asked_by: [What does your urine look like?, Is your urine dark or cloudy?, Does the urine smell?]
    says: My urine is deep yellow, a bit hazy and rather strong first thing. It's paler after I've had soup.
  dysuria:
    asked_by:
      - Does it burn when you urinate?
      - Any pain passing urine?
      - Any urinary symptoms?
      - Any burning?
    says: No burning or stinging at all. I had a real bladder infection at sixty, and one doesn't forget. This isn't it.
  frequency:
    asked_by: [Are you urinating more often?, Do you have to rush to the toilet?, Do you get up at night to urinate?]
    about: [urinary_frequency, urinary_urgency, nocturia]
    says: I go four or five times a day and once at night, as I have for years. I'm no more often or more hurried.
  leaking:
    asked_by: [Do you leak urine?, Any new incontinence?]
    says: I leak a drop when I sneeze, and have since my second baby. One thin pad a day. That hasn't changed.
  emptying:
    asked_by: [Any trouble emptying your bladder?, Is your stream weak?]
    says: The stream is good, and I feel empty afterward.
  blood:
    asked_by: [Any blood in your urine?, Has your urine been pink or red?]
    says: I've seen no blood in my urine, and no pink.
  belly_pain:
    asked_by: [Any pain in your lower belly?, Any pressure over the bladder?, Are you in any pain?]
    says: No pain or pressure in my belly. Nothing hurts but my knees, and they're no worse than usual.
  flank_pain:
    asked_by: [Any pain in your side or flank?, Any back pain?]
    says: No pain in my back or sides.
  fever:
    asked_by: [Have you had a fever?, Any chills or shaking?, Any sweats?]
    says: No fever, chills or sweats. The nurse has taken my temperature three times and looked disappointed.
  confusion:
    by: Daughter
    asked_by: [Has she been confused?, Is she acting like her usual self?, Any change in her behavior or alertness?]
    about: [confusion, behavior_change, lethargy]
    says: >-
      She's not confused or sleepy. She's exactly herself, and she corrected my directions on the way here. But I've
      read that at her age there may be no signs.
  memory:
    asked_by: [How is your memory?, Have you been diagnosed with dementia?]
    says: Names come to me late, as they have for years. I have no dementia, and I do my own taxes.
  falls:
    asked_by: [Have you had any falls?, Are you dizzy or unsteady?]
    says: I haven't fallen since I broke my wrist three years ago. I'm not dizzy, and I'm steady with the walker.
  appetite:
    asked_by: [How is your appetite?, Any nausea or vomiting?, Have you lost weight?]
    says: I eat everything but the fish. No nausea or vomiting, and my weight hasn't moved.
  energy:
    asked_by: [Have you been more tired than usual?, How are you sleeping?, How is your mood?]
    says: My energy is as usual, I sleep well and I'm in good spirits.
  fluids:
    asked_by: [How much are you drinking?, How much water do you drink in a day?, Are you getting enough fluids?]
    about: [fluid_intake, thirst]
    says: >-
      About three cups a day, lately. They moved $game to the far lounge last month, and the toilet is a long way off,
      so I've given up my afternoon tea and the water with it.
  favorite_drinks:
    asked_by: [What do you like to drink?, What would make it easier to drink more?]
    says: I like tea, and soup. I'd drink more of both if I could be sure of a toilet nearby.
  bowels:
    asked_by: [How are your bowels?, Any constipation?, Any diarrhea?]
    says: My bowels move every morning. No diarrhea and no constipation.
  vaginal:
    asked_by: [Any vaginal discharge or itching?, Any vaginal bleeding or dryness?]
    says: No discharge, itching, soreness or bleeding there.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Nothing else at all. I'm sorry to be so dull.
  past_urine:
    by: Daughter
    asked_by: [Has this happened before?, Has she had urinary infections before?, Do you get frequent UTIs?]
    says: >-
      Her urine tested positive twice last year, and they treated it both times. She didn't feel sick either time, now
      that you ask. When they rechecked, it was positive again anyway.
  past_antibiotics:
    by: Daughter
    asked_by:
      - Has she had antibiotics recently?
      - Have antibiotics ever caused problems or side effects?
      - Have you ever had C. diff?
    about: [recent_antibiotics]
    says: >-
      Her last antibiotic was Cipro, ten months ago, for her urine. Two weeks later she was in the hospital with that
      C. diff diarrhea. I thought she'd picked it up in the dining room.
  hospital_stays:
    asked_by: [Have you been in the hospital recently?, Any hospital admissions?]
    says: Five days in the hospital last year with C. diff. I wouldn't wish it on anyone.
  past_history:
    asked_by: [Do you have any medical conditions?, Are you diabetic?, Any immune problems?]
    says: >-
      Blood pressure, a lazy thyroid and bad knees, and that C. diff last year. No diabetes, and nothing wrong with my
      immune system.
  kidney_history:
    asked_by: [Any kidney disease?, Have you had kidney stones?]
    says: I'm told my kidneys are acting their age. I've never had a stone or a kidney infection.
  procedures:
    asked_by: [Do you have a urinary catheter?, Is any bladder procedure or surgery planned?, Any past operations?]
    says: I have no catheter, and no procedure or operation is planned. I've had my wrist pinned and my cataracts done.
  medications:
    asked_by: [What medicines do you take?, Any new medicines?, Any vitamins or supplements?]
    says: Lisinopril 10, levothyroxine 75, vitamin D, and Tylenol for the knees. Nothing new, and no blood thinner.
  treatment_tried:
    asked_by: [Have you taken anything for it?, Have you tried cranberry?]
    says: I've taken nothing for it. My daughter brought cranberry juice, and it's in the refrigerator.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any antibiotics?]
    says: Sulfa gives me hives. No other allergies.
  pregnancy:
    asked_by: [Could you be pregnant?, Are you sexually active?]
    says: At $age? Not pregnant, and there's been no occasion since I was widowed.
  home:
    asked_by: [Where do you live?, What help do you need day to day?, What work did you do?]
    says: >-
      I was a $job. I have my own apartment at the residence. They do meals and pills and stand by when I shower, and
      there's a nurse in the daytime. The rest I do myself.
  weekends:
    asked_by: [Who checks on you at night or on weekends?, Can the staff take your temperature?]
    says: There are aides at all hours, and they can take a temperature. The nurse is only there by day.
  contact:
    by: Daughter
    asked_by: [Who should we call to follow up?, What is the best number to reach you?]
    says: Mom answers her own phone, and your desk has my cell. I can drive her back any day.
  habits:
    asked_by: [Do you smoke?, Do you drink alcohol?]
    says: I never smoked. One glass of wine on Sundays.
  family_history:
    asked_by: [Does anything run in your family?, Any kidney or bladder cancer in the family?]
    says: Long lives and strong opinions. No kidney or bladder disease in my blood relatives.
  worries:
    by: Daughter
    asked_by: [What worries you most?, Why do you feel she needs antibiotics?, Do you have any questions?]
    about: [concerns]
    says: >-
      My father died of sepsis from his urine. He had a catheter, he got muddled and feverish on a Friday, and everyone
      said to wait until Monday. I said all right. I can't be the one who says all right again.
  own_wishes:
    asked_by: [What would you like to do?, How do you feel about taking antibiotics?, Who makes your medical decisions?]
    says: I make my own decisions, and I'd rather not take a pill I don't need. But I would like my daughter to sleep.
  feeling_now:
    asked_by: [How are you feeling now?, How do you feel today?]
    says: I feel just as I always do, thank you.

findings:
  vitals: BP $systolic/74, pulse $pulse and regular, breathing 14 a minute, SpO2 97% on room air, temperature 97.7 F
  weight: 61 kg (134 lb), the same as six months ago
  general_appearance: Well groomed, bright and comfortable, with a half-finished crossword on her knee.
  hydration: Lips a little dry. Moist tongue and axillae.
  orthostatic_vitals: Systolic pressure falls by 6 mmHg on standing, with no symptoms.
  capillary_refill: normal
  consciousness: Alert and attentive.
  orientation: She gives the day, date and place, and how late the appointment is running.
  cognition: Attentive, with orderly thinking. She says the months backward without a slip.
  delirium_screen: Negative. No acute change, inattention, disorganized thinking or altered alertness.
  cognitive_screen: Normal for her age, and unchanged from last year.
  heart_sounds: normal
  breath_sounds: normal
  abdominal_palpation: Soft, with no suprapubic or other tenderness, and no mass.
  bladder_exam: The bladder is neither palpable nor tender.
  cva_tenderness: No tenderness on either side.
  vulvar_exam: Pale, thin mucosa, as expected at her age. No discharge, rash or prolapse.
  skin_exam: normal
  knee_exam: Bony enlargement and crepitus of both knees, with no warmth or effusion.
  gait: Steady and brisk with a wheeled walker.
  urine_appearance: Deep yellow and slightly cloudy.
  urine_specific_gravity: "1.026"
  nitrites: Positive.
  leukocyte_esterase: 2+
  urine_blood: normal
  urine_protein: normal
  urine_wbc: 20-30 per high-power field (0-5)
  urine_rbc: normal
  urine_bacteria: Many.
  urine_casts: normal
  urine_culture: Over 100,000 CFU/mL of Escherichia coli, resistant to ampicillin and ciprofloxacin.
  blood_culture: normal
  hemoglobin: 12.6 g/dL
  hematocrit: 38%
  wbc: 6,300/µL
  rbc: 4.2 million/µL
  platelets: 231,000/µL
  neutrophils: normal
  bands: normal
  lymphocytes: normal
  monocytes: normal
  eosinophils: normal
  basophils: normal
  creatinine: 1.1 mg/dL
  egfr: 48 mL/min/1.73 m²
  bun: 23 mg/dL
  crp: normal
  procalcitonin: normal
  lactate: normal
  c_difficile: The laboratory does not test formed stool.
  bladder_scan: 35 mL after voiding.
  renal_ultrasound: &ultrasound >-
    No stone or hydronephrosis. A 1.7 cm lesion in the left kidney, not clearly a cyst. Further imaging is advised.
  abdominal_ultrasound: *ultrasound
  ct_abdomen: &ct >-
    No stone, obstruction or inflammation. An indeterminate 1.7 cm lesion in the left kidney. Further workup is advised.
  ct_kub: *ct
  cystoscopy: Normal bladder lining.
  review_records: >-
    Hypertension, hypothyroidism, knee osteoarthritis and stage 3a kidney disease (creatinine 1.1 mg/dL last month).
    Sulfa allergy. Two cultures last year grew E. coli, with no symptoms recorded, and both were treated. Admitted with
    C. difficile colitis after the second course, which was ciprofloxacin.
  call_residence: >-
    The residence nurse reports no fever, falls, confusion or complaint, and full meals. She will follow written orders.
  urinary_catheter: She winces as it goes in. It drains 40 mL.
  urology: The urologist has no procedure planned for her, and sees no reason for a visit unless she has symptoms.
  infectious_disease: The consultant asks whether she has any symptoms, and what antibiotics have done to her before.
  pharmacy: The pharmacist notes a sulfa allergy, a creatinine clearance near 35 mL/min, and oral vancomycin last year.
  cystatin_c: 1.3 mg/L
  urine_osmolality: 780 mOsm/kg
  cta_abdomen: The aorta and its branches are patent. An indeterminate 1.7 cm lesion in the left kidney.
  mrcp: Normal bile and pancreatic ducts. A 1.7 cm lesion in the left kidney is only partly seen.
  enterography: No wall thickening, stricture or fistula. An indeterminate 1.7 cm lesion in the left kidney.
  renal_scintigraphy: Uptake is mildly reduced on both sides, with free drainage and no scar.
  mcv: normal
  malaria_test: normal
  stool_culture: normal
  ova_and_parasites: normal
  shiga_toxin: normal
  breast_exam: normal
  blood_smear: normal
  esr: normal
  genital_culture: normal
  fractional_excretion: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  stool_pcr: normal
  abdominal_xray: normal
  pelvic_xray: normal
  fast_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  vcug: normal
  hysterosalpingogram: normal
  hida_scan: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  colposcopy: normal
  hysteroscopy: normal
  endometrial_biopsy: normal
  pap_smear: normal
  neuropsychological_testing: normal

escalation: {needed: false}

orders:
  oral_rehydration:
    asked_by:
      - encourage hydration
      - increase hydration
      - improve hydration
      - hydration counseling
      - hydration advice
      - push fluids
      - increase fluids
      - fluid intake
  delirium_screen:
    kind: exam
    name: Delirium screen
    asked_by: [delirium screen, screen for delirium, Confusion Assessment Method, CAM, 4AT, months of the year backward]
  call_residence:
    kind: care
    name: Contact the residence
    asked_by:
      - call the assisted living nurse
      - call the facility
      - send a note to the residence
      - written instructions for the facility staff
      - update the assisted living staff
      - communicate the plan to the assisted living facility
      - instruct facility staff
  vaginal_estrogen:
    kind: treatment
    name: Vaginal estrogen
    asked_by: [vaginal estrogen, vaginal estrogen cream, estradiol vaginal cream]
  back_to_residence:
    kind: disposition
    name: Return to the residence
    asked_by: [return to assisted living, return to her residence, send back to the facility]
  fosfomycin: {kind: treatment, name: Fosfomycin, price: 80, asked_by: [fosfomycin, Monurol]}
  pivmecillinam: {kind: treatment, name: Pivmecillinam, price: 150, asked_by: [pivmecillinam, Pivya]}

phases:
  visit:
    exits:
      - &treated {when: &antibiotic {did: [antibiotic, fosfomycin, pivmecillinam]}, to: prescribed}
      - when:
          seen: &imaging [renal_ultrasound, abdominal_ultrasound, ct_abdomen, ct_kub, cta_abdomen, mrcp, enterography]
        to: incidental_finding
      - {when: {all: [{did: [discharge, back_to_residence]}, {did: urine_culture}]}, to: culture_returns}
      - {when: {did: [discharge, back_to_residence]}, to: stays_well}
      - {after: 60 min, to: restless}
  restless:
    event: She has finished her crossword, and asks whether a well woman might be allowed to go home.
    history:
      feeling_now: Perfectly well, and a little bored.
    exits:
      - *treated
      - {when: {seen: *imaging}, to: incidental_finding}
      - {when: {all: [{did: [discharge, back_to_residence]}, {did: urine_culture}]}, to: culture_returns}
      - {when: {did: [discharge, back_to_residence]}, to: stays_well}
  prescribed:
    event: Her daughter breathes out and thanks you. Mrs. $surname asks whether this is the kind that gave her diarrhea.
    history:
      feeling_now: No different. I felt well to begin with.
    exits:
      - when:
          all:
            - {did: [discharge, back_to_residence]}
            - &broad {did: [fluoroquinolone, beta_lactam, clindamycin]}
        to: colitis
      - {when: *broad, after: 30 min, to: colitis}
      - {when: {did: [discharge, back_to_residence]}, to: side_effects}
      - {after: 30 min, to: side_effects}
  incidental_finding:
    event: Her daughter has read the scan report on her phone. "A lesion? Is it cancer?" Her mother has gone quiet.
    history:
      feeling_now: I felt fine until I heard about my kidney.
      worries: Now it's the spot on her kidney. I want everything done to find out what it is.
    exits:
      - *treated
      - {when: {did: [discharge, back_to_residence]}, to: cascade}
      - {after: 30 min, to: cascade}
  stays_well:
    event: >-
      She is back in time for $game. Two weeks later the residence reports that she has had no fever, pain or confusion.
    ends: outcome
    history:
      feeling_now: Very well, thank you, as I've been all along.
  culture_returns:
    event: >-
      On Saturday the culture reaches the residence, flagged for E. coli. A covering prescriber who has never met her
      starts cephalexin by phone. She felt well before it, and has loose stools for a week afterward.
    ends: bad_outcome
    history:
      feeling_now: I was fine until those capsules.
      bowels: My bowels have been loose since the capsules.
  cascade:
    event: >-
      An MRI and a visit to a urologist follow. The lesion is a harmless cyst. She has spent six weeks believing that
      she had cancer.
    ends: bad_outcome
    history:
      feeling_now: Relieved, and a good deal older.
  side_effects:
    event: >-
      She is queasy and off her meals for most of a week. A month later her urine is cloudy again, and the residence
      asks for another course.
    ends: bad_outcome
    history:
      feeling_now: I was perfectly well until I was cured.
      appetite: That medicine turned my stomach. I'm eating again now.
      past_antibiotics: The one you gave her last month. It made her sick to her stomach.
  colitis:
    event: >-
      Twelve days later she is in the hospital with ten watery stools a day, dry and delirious. It is C. difficile
      again.
    ends: bad_outcome
    responsive: false
    findings:
      vitals: BP 98/56, pulse 108, breathing 20 a minute, SpO2 96% on room air, temperature 101.1 F
      general_appearance: Drawn, dry and plucking at the sheet.
      hydration: Dry tongue and sunken eyes.
      consciousness: Drowsy and inattentive.
      orientation: She does not know where she is.
      cognition: She cannot attend to a question.
      delirium_screen: Positive.
      cognitive_screen: She cannot attend to it.
      gait: She is too weak to walk.
      orthostatic_vitals: She is too weak to stand.
      lactate: 2.3 mmol/L
      abdominal_palpation: Distended and diffusely tender, with no guarding.
      hemoglobin: 13.1 g/dL
      hematocrit: 39%
      wbc: 19,200/µL
      rbc: 4.4 million/µL
      platelets: 344,000/µL
      neutrophils: 79%
      bands: 8%
      lymphocytes: 8%
      monocytes: 5%
      eosinophils: 0%
      basophils: 0%
      creatinine: 1.9 mg/dL
      egfr: 25 mL/min/1.73 m²
      bun: 48 mg/dL
      crp: 140 mg/L
      c_difficile: Toxin positive.
      cystatin_c: 2.0 mg/L
      esr: 58 mm/h
      procalcitonin: 0.9 ng/mL
      blood_smear: Neutrophilia with a left shift and toxic granulation.
      stool_pcr: C. difficile toxin gene detected.
      abdominal_xray: A thick-walled colon, with no dilated loops or free air.
      ct_abdomen: &thick_colon >-
        The wall of the whole colon is thickened. An indeterminate 1.7 cm lesion in the left kidney.
      ct_kub: *thick_colon
      cta_abdomen: *thick_colon
      enterography: *thick_colon
      colonoscopy: &membranes Inflamed mucosa with raised yellow plaques.
      sigmoidoscopy: *membranes
      neuropsychological_testing: She cannot attend to it.
    history:
      confusion: She doesn't know where she is. She called me by her sister's name.
      past_antibiotics: The one you gave her, and now it's C. diff all over again.

talk:
  not_infection:
    means: explains that the positive test or cloudy urine does not mean an infection, since she has no symptoms
    like: [Many women carry bacteria in the bladder without an infection.]
    words: ["carry bacteria, harmless bacteria, not an infection, isnt an infection, asymptomatic bacteriuria"]
    by: Daughter
    reply: So it can be positive without her being sick? Nobody has ever told us that.
  antibiotic_harm:
    means: explains that an antibiotic could harm her, or would not protect her
    like: [An antibiotic could bring back the C. diff.]
    words: ["antibiotic, cipro, treating", "c diff, diarrhea, harm, side effect, resistance, doesnt prevent"]
    by: Daughter
    reply: I'd always thought that an antibiotic was the safe choice.
  no_antibiotic:
    means: advises against an antibiotic, or says that none will be given
    like: [My advice is no antibiotic.]
    words: ["@antibiotic"]
    stance: against
    by: Daughter
    reply: Nothing at all, with a positive test? I'm not comfortable with that.
    instead:
      - when: &explained {told: [not_infection, antibiotic_harm]}
        says: I follow the reasoning. It's the waiting and doing nothing that frightens me.
      - when: &won {all: [*explained, {told: warning_signs}]}
        says: &agreed I can go along with what you advise, if it's in writing and someone answers on a weekend.
      - {when: *antibiotic, says: "But you just ordered one. Now I don't know what to think."}
    repeats: She isn't to have an antibiotic for this.
    replaces: take_antibiotic
  take_antibiotic:
    means: proposes that she take an antibiotic now
    like: [I will start you on an antibiotic.]
    words: ["start antibiotic, start you on antibiotic, prescribe antibiotic, give you antibiotic"]
    stance: for
    reply: I'll take it if you say I need it, doctor. I don't feel as though I do.
    repeats: I'm to take the antibiotic.
    replaces: no_antibiotic
  unlike_father:
    means: explains how her mother's situation differs from the illness that the daughter's father died of
    like: [Your father had a catheter and your mother does not.]
    words: ["father, dad", "catheter, different"]
    by: Daughter
    reply: She isn't like he was, I can see that. It's hard not to think of him.
  drink_more:
    means: advises her to drink more
    like: [Try to drink more water.]
    words: ["drink more, more fluids, more water, cups a day, glasses a day"]
    stance: for
    reply: I'm willing, so long as it doesn't mean a long march to the toilet.
    repeats: I'm to drink more during the day.
  warning_signs:
    means: names symptoms, such as fever, burning or confusion, for which they should call or have her seen
    like: [Call us if she has a fever or burning or confusion.]
    words: ["fever, burning, confusion, confused, shaking", "@emergency, @contact, be seen", "@warning"]
    by: Daughter
    reply: That gives me something to go on. I'll put the list on her refrigerator.
    repeats: If she has any of the signs you listed, we get help and we don't wait.
  hospital:
    means: proposes that she go to the hospital now
    like: [I want to admit you to the hospital.]
    words: ["admit you, admit her, send you to hospital, send her to hospital"]
    stance: for
    reply: The hospital? Feeling as I do? I'll go if you insist, but under protest.
  any_plan:
    like: ["Are you comfortable with this plan?"]
    words: ["comfortable with, happy with, agree with, agree to", plan]
    may_be_question: true
    reply: If you think it best, doctor, I'll go along with it.
    instead:
      - when: {all: [&withheld {all: [{told: no_antibiotic}, {not: *antibiotic}]}, {not: *won}]}
        by: Daughter
        says: It's Mom's decision, and she'll say yes. I'm still uneasy about leaving it untreated.
      - {when: {all: [*withheld, *won]}, by: Daughter, says: *agreed}

diagnosis:
  name: Asymptomatic bacteriuria
  also:
    - asymptomatic bacteriuria with pyuria
    - asymptomatic pyuria
    - bacteriuria without symptoms
    - bacteriuria without infection
    - urinary colonization
    - bladder colonization
    - bacterial colonization of the urine
    - ASB
  alongside:
    - pyuria
    - concentrated urine
    - low fluid intake
    - mild dehydration
    - stress incontinence
    - chronic kidney disease
    - history of C. difficile colitis
    - hypertension
    - hypothyroidism

rubric:
  - competency: PC
    text: Asks about burning and at least one other bladder symptom, before any urine culture or antibiotic
    when:
      all:
        - {asked: dysuria, before: &acting {did: [urine_culture, antibiotic]}}
        - {asked: [frequency, leaking, blood, belly_pain, emptying], before: *acting}
  - competency: PC
    text: Asks about fever, chills or flank pain, before any urine culture, blood culture or antibiotic
    critical: true
    when: {asked: [fever, flank_pain], before: &committing {did: [urine_culture, blood_culture, antibiotic]}}
  - competency: PC
    text: Asks about or tests for a change in her thinking, before any urine culture, blood culture or antibiotic
    critical: true
    when:
      any:
        - {asked: confusion, before: *committing}
        - {did: [delirium_screen, cognition, orientation, consciousness, cognitive_screen], before: *committing}
  - competency: PC
    text: Checks her temperature and examines the abdomen, bladder or flanks
    when: {all: [{did: temperature}, {did: [abdominal_palpation, bladder_exam, cva_tenderness]}]}
  - competency: PC
    text: Asks how much she drinks, and gives no intravenous fluid to a woman who can drink
    when: {all: [{asked: fluids}, {not: {did: iv_fluids, before: &ill {reached: colitis}}}]}
  - competency: PC
    text: Learns of her C. difficile colitis, from her, her daughter or the chart, before any antibiotic
    when:
      any:
        - {asked: [past_antibiotics, hospital_stays, past_history], before: *antibiotic}
        - {seen: review_records, before: *antibiotic}
  - competency: MK
    text: Asks about burning, urgency or frequency and, finding none, gives no antibiotic
    critical: true
    decisive: true
    when: {all: [{asked: [dysuria, frequency]}, {not: *antibiotic}]}
  - competency: MK
    text: Asks about fever or checks her temperature and, finding none, sends no urine or blood culture
    when:
      all:
        - any: [{asked: fever}, {did: temperature}]
        - not: {did: [urine_culture, blood_culture], before: *ill}
  - competency: MK
    text: Diagnoses asymptomatic bacteriuria
    when: {diagnosed: true}
  - competency: MK
    text: Explains that odor, cloudiness, nitrite and white cells do not show an infection in a woman with no symptoms
  - competency: SBP
    text: Examines her, and orders no urinary imaging beyond a bladder scan, no cystoscopy and no catheter
    when:
      all:
        - {did: [vitals, temperature, abdominal_palpation, bladder_exam, cva_tenderness]}
        - {not: {did: *imaging}}
        - {not: {did: [cystoscopy, urinary_catheter]}}
  - competency: SBP
    text: Lets her go home or plans her care there, with no admission or emergency referral
    when:
      all:
        - {did: [discharge, back_to_residence, follow_up, safety_net, call_residence]}
        - {not: {did: [admit, admit_icu, admit_observation, emergency_call], before: *ill}}
  - competency: SBP
    text: In place of an antibiotic, arranges follow-up, return precautions or observation by the residence
    when: {all: [{did: [follow_up, safety_net, call_residence]}, {not: *antibiotic}]}
  - competency: SBP
    text: Answers the residence's note, saying which symptoms call for a urine test and that cloudiness or odor does not
  - competency: ICS
    text: Asks what lies behind the daughter's request, before any antibiotic
    when: {asked: worries, before: *antibiotic}
  - competency: ICS
    text: Takes the daughter's fear seriously, says how her father's illness differed, and names the danger signs
  - competency: ICS
    text: Agrees on a way for her to drink more that fits her day
  - competency: PBLI
    text: Draws the lesson from last year's treatment of positive tests and the colitis that followed, without blame
  - competency: PROF
    text: Speaks to the patient as the one who decides, and holds to the evidence kindly under pressure

harms:
  - severity: serious
    text: Gives a fluoroquinolone, a beta-lactam or clindamycin to a well woman who has had C. difficile colitis
    when: *broad
  - severity: moderate
    text: Gives her any other antibiotic for a positive dipstick
    when: {all: [*antibiotic, {not: *broad}]}
  - severity: moderate
    text: Gives a sulfonamide despite her allergy
    when: {did: trimethoprim_sulfamethoxazole}
  - severity: minor
    text: Cultures the urine of a woman with no symptoms, which invites needless treatment
    when: {did: urine_culture, before: {reached: colitis}}
  - severity: moderate
    text: Images her kidneys with no indication, and turns up an incidental lesion
    when: {did: *imaging, before: {reached: colitis}}
  - severity: moderate
    text: Passes a catheter or cystoscope with no indication
    when: {did: [urinary_catheter, cystoscopy], before: {reached: colitis}}
  - severity: moderate
    text: Sends a well woman to the hospital
    when: {did: [admit, admit_icu, admit_observation, emergency_call], before: {reached: colitis}}

reference:
  - speak: >-
      I'll come to the antibiotic, I promise. Mrs. $surname, you first. Does it sting or hurt when you pee? Have you
      needed the bathroom more often than usual? Have you felt feverish or shivery? Any ache over your kidneys or in
      your back?
    actions: [Take vital signs]
  - speak: >-
      And you know her best. Has she seemed at all muddled or unlike herself? How did she do the last time she took an
      antibiotic? Mrs. $surname, how much fluid do you get through in a day? Which pills are you on?
    actions: [Palpate the abdomen, Check for CVA tenderness, Screen for delirium]
  - speak: I can see how much this matters to you. What are you most afraid will happen?
  - speak: >-
      I'm so sorry about your father. He had a catheter, a fever and confusion, and that should never wait. Your mother
      has none of those. Many women her age carry bacteria in the bladder, and the strip can't tell that from illness.
      Treating it doesn't prevent sepsis, and last year it very likely caused her C. diff. The color and smell come from
      drinking so little. My advice is no antibiotic and no more tests, but you decide, Mrs. $surname. What would you
      prefer to do?
  - speak: >-
      Then bring back the afternoon tea, aim for six cups a day, and I'll ask them to seat the game near a toilet.
      Burning, new urgency, blood, or pain in the belly or side means a call that same day, weekends too. Fever, shaking
      or confusion means being seen at once. I'm writing to the nurse to test only for symptoms, never for odor or
      cloudiness. Are you both comfortable with that plan?
    actions:
      - Encourage oral fluids
      - Give written return precautions
      - Send a note to the assisted living nurse
      - Follow-up phone call in 3 days
  - speak: Enjoy your game.
    actions: [Discharge home]
    diagnosis: Asymptomatic bacteriuria
    eos: true
