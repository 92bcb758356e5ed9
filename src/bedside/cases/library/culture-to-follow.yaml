format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A urine culture with more to follow
specialty: pediatrics
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 14 months
  sex: female
  weight: 10 kg
  allergies: []
  medicines: [cephalexin, acetaminophen]
informant: Mother
briefing: >-
  You are a pediatrician in a clinic beside a children's hospital. Mina Rahman, 14 months old, is brought by her mother
  the morning after an urgent care visit for fever, where an antibiotic was started. She is in your care, at home or in
  hospital, until you close the episode.
opening: >-
  They said it's a urine infection and to have her looked at today. I think the medicine is working, because she ate
  some breakfast. Do we need to keep coming back?
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      She had a high fever for two days with no cold or anything, so I took her to urgent care. They took urine with a
      little tube, said it was infected, and started her on a pink antibiotic.
  other_symptoms:
    asked_by: [Any other symptoms?, How is she doing now?, How has she been?, Is she getting better?]
    says: She's a little better than at urgent care. Still clingy, but she plays for a while after her fever medicine.
    instead:
      - when: &next_day {happened: [seems_better, asks_to_cancel]}
        says: She's sleeping well and playing a bit. She gets clingy when her fever medicine is due.
      - when: &slipping {reached: smoldering}
        says: "No worse than at the start, I suppose, but she's stopped improving."
      - {when: &on_right_drug {reached: responding}, says: "It's early days with the new medicine. She's still clingy."}
      - {when: &ill {happened: wrong_antibiotic}, says: She's so poorly. She just lies there with the drip in her arm.}
      - {when: &well {reached: recovered}, says: "She's herself again: no fever, eating well and into everything."}
  onset:
    asked_by: [When did this start?, How long has she been ill?]
    says: The fever began two days before we went to urgent care.
  fever:
    asked_by: [Does she still have a fever?, How high has her temperature been?, Has the fever gone?]
    says: It was 39.6 at urgent care. Since then it's been around 38, though I do keep up the fever medicine.
    instead:
      - {when: *next_day, says: "She's still around 38, and I'm keeping up the fever medicine."}
      - {when: *slipping, says: The fever is back up to 39 whenever the fever medicine wears off.}
      - {when: *on_right_drug, says: "She still gets hot, up to about 38.3."}
      - {when: *ill, says: Her fever went over 40.}
      - {when: *well, says: "The fever has gone, and she hasn't needed any fever medicine."}
  antipyretic:
    asked_by:
      - Are you giving her acetaminophen or ibuprofen?
      - When did she last have fever medicine?
      - Anything over the counter?
    says: Acetaminophen every six hours, round the clock. I don't wait for her to get hot.
    instead: [{when: *well, says: She doesn't need the acetaminophen any more.}]
  feeding:
    asked_by: [Is she eating and drinking?, How is her appetite?, Is she taking fluids?]
    says: She takes her milk and water well, and eats about half of what she usually does.
    instead:
      - {when: *slipping, says: "She drinks, but she only picks at her food."}
      - {when: *on_right_drug, says: "She's drinking well, and eating a little."}
      - {when: *ill, says: She won't take anything by mouth.}
      - {when: *well, says: She's eating and drinking as she always did.}
  vomiting:
    asked_by: [Has she vomited?, Is she keeping the medicine down?]
    says: She vomited once before urgent care, and not since. Her medicine stays down.
    instead:
      - {when: *slipping, says: She hasn't vomited again.}
      - {when: *on_right_drug, says: She hasn't vomited on the new medicine.}
      - {when: *ill, says: She vomited everything on the day she was admitted.}
      - {when: *well, says: No vomiting now.}
  diapers:
    asked_by: [How many wet diapers has she had?, Is she passing urine normally?]
    says: Five or six wet diapers a day.
    instead:
      - {when: *slipping, says: She's still wetting about five diapers a day.}
      - {when: *ill, says: She had only one wet diaper on the day she was admitted.}
      - {when: *well, says: Six good wet diapers a day.}
  urine:
    asked_by: [Does her urine smell?, Does she cry when she urinates?, Any blood in her urine?]
    says: Her urine smells strong, and she sometimes cries when she wets. I've seen no blood.
    instead: [{when: *well, says: "The smell has gone, and she doesn't cry when she wets."}]
  alertness:
    asked_by: [Is she unusually sleepy or irritable?, Is she playing?, Is she hard to wake?]
    says: She's cranky when she's hot, but she wakes easily and I can settle her.
    instead:
      - {when: *slipping, says: "She's more fretful, but she wakes easily and I can settle her."}
      - {when: *on_right_drug, says: "She's clingy, but she's awake and I can settle her."}
      - {when: *ill, says: She went floppy and I could hardly wake her.}
      - {when: *well, says: She's bright and playing all day.}
  bowels:
    asked_by: [Is she constipated?, Any diarrhea?, What are her stools like?]
    says: One soft stool a day. No constipation and no diarrhea.
    now: She has no diarrhea, and she isn't constipated.
  cough:
    asked_by: [Any cough or runny nose?, Any trouble breathing?]
    says: No cough, no runny nose and no trouble breathing.
  rash:
    asked_by: [Does she have a rash?]
    says: No rash.
    now: No rash has come up.
  seizures:
    asked_by: [Has she had a seizure?]
    says: She's never had a seizure.
  medicines:
    asked_by: [What medicines does she take?, Which antibiotic is she on?]
    says: Cephalexin, five milliliters three times a day, and acetaminophen. Nothing else.
    instead:
      - when: &uncollected {stalled: [trimethoprim_sulfamethoxazole, trimethoprim, fluoroquinolone]}
        says: Just the pink cephalexin and acetaminophen.
      - when: {did: [nitrofurantoin, penicillin_class, cephalosporin]}
        says: The antibiotic that you ordered, and acetaminophen.
      - when: &effective
          done: [trimethoprim_sulfamethoxazole, trimethoprim, fluoroquinolone, aminoglycoside, carbapenem]
        says: She's on the new antibiotic that you ordered.
      - {when: *ill, says: The hospital put her on meropenem through a drip.}
  taking_it:
    asked_by:
      - Has she missed any doses?
      - Has she started the new antibiotic?
      - Did you pick up the prescription?
    says: She's had every dose of the antibiotic we have. I measure it with the syringe.
    instead:
      - {when: *uncollected, says: I haven't collected the new one. We still have plenty of the pink one.}
      - {when: *effective, says: "She's started the new antibiotic, and she hasn't missed a dose."}
  side_effects:
    asked_by: [Has she had any side effects?, Is she tolerating the antibiotic?]
    says: I haven't seen any side effects. No rash and no diarrhea.
  recent_antibiotics:
    asked_by: [Has she had antibiotics recently?, Has she taken antibiotics before?]
    says: She had cefixime for an ear infection six weeks ago, while we were abroad.
  travel:
    asked_by: [Has she traveled recently?, Have you been abroad?]
    says: We spent two months with my parents in Dhaka, and came home a month ago.
  past_illness:
    asked_by: [What medical problems does she have?, Has she been in hospital before?, Has she had any operations?]
    says: Only an ear infection while we were abroad. Before this she'd never been in hospital or had an operation.
  earlier_infections:
    asked_by: [Has she had a urine infection before?, Any previous urinary tract infections?]
    says: This is her first urine infection.
  birth:
    asked_by: [Was she born at term?, Were the prenatal scans normal?, Any problems at birth?]
    says: She was born at term with no trouble, and the scans before birth were normal.
  vaccines:
    asked_by: [Are her vaccinations up to date?]
    says: She's had all her shots.
  growth:
    asked_by: [Is she growing and developing normally?, Is she meeting her milestones?]
    says: She's growing well. She walks, and has four or five words.
  allergies:
    asked_by: [Does she have any allergies?, Is she allergic to sulfa drugs or penicillin?]
    says: No allergies, to medicines or anything else.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: She's a baby, doctor. And I'm not expecting, if you mean me.
  family_history:
    asked_by:
      - Does anything run in the family?
      - Any kidney problems or reflux in the family?
      - Does she have G6PD deficiency?
    says: No kidney trouble or blood disorders in the family. Her newborn tests were normal, G6PD included.
  contacts:
    asked_by: [Is anyone else sick at home?, Does she go to day care?]
    says: Nobody else is ill, and she doesn't go to day care.
  home:
    asked_by: [Who does she live with?, Can you get back here easily?]
    says: She lives with me and her father, fifteen minutes away. We have a car and insurance.
  results:
    asked_by:
      - Has anyone called you with the culture results?
      - Who is following up the culture?
      - What did urgent care tell you?
    says: Urgent care said that no news is good news, and they haven't called.
  phone:
    asked_by: [What is the best phone number to reach you?, How can we contact you?]
    says: My cell, the one your desk has. Urgent care may have our old number.
  pharmacy:
    asked_by: [Which pharmacy do you use?, Can you get to the pharmacy today?]
    says: We use the drugstore on our corner. It's open late, and I can get there any day.
  worries:
    asked_by: [What worries you most?, Do you have any questions?]
    says: She's so little. I want to know that this won't hurt her for good.

orders:
  urine_culture: {already_placed: true, takes: 10 h}
  final_report:
    kind: test
    name: Final susceptibilities of the urgent care urine culture
    already_placed: true
    takes: 44 h
    asked_by: [Reissue the urgent care isolate's final antibiogram]
    stalls:
      - before: seen
        why: It went to the inbox of the urgent care doctor, who is on leave, and nobody had opened it.
  call_lab:
    kind: care
    name: Call about the culture
    asked_by: [Call the microbiology laboratory]
    words:
      - >-
        call lab, phone lab, ring lab, contact lab, ask lab, speak lab, call laboratory, phone laboratory, ring
        laboratory, contact laboratory, ask laboratory, speak laboratory, microbiology, micro lab, microbiologist,
        sensitivities, susceptibilities, antibiogram, final culture, call urgent care, contact urgent care, phone urgent
        care, result to me, responsibility culture, ownership culture
      - >-
        call, phone, telephone, ring, contact, ask, speak, chase, request, obtain, get, check, review, look up, route,
        forward, copy, send to me, sent to me, notify, alert, page, responsibility, ownership
    stance: for
  trimethoprim_sulfamethoxazole: &needs_a_word
    starts: 1 h
    stalls:
      - before: carried_out
        why: It is waiting at the pharmacy. Her mother has not been told of a change, and is using up the first bottle.
        until:
          any:
            - {told: [resistant, not_working, new_antibiotic, stop_first]}
            - &admitted {done: [admit, admit_icu, emergency_call, transfer]}
  trimethoprim: *needs_a_word
  fluoroquinolone: *needs_a_word
  renal_ultrasound: {starts: 1 day}

findings:
  vitals: 38.0 °C, pulse 134, breathing 30 a minute, BP 92/56, SpO2 99% on air
  weight: 10 kg
  general_appearance: Clingy but alert. She reaches for a toy, and is easily consoled.
  consciousness: Awake and alert, and she knows her mother.
  hydration: Moist mouth, and tears when she cries.
  capillary_refill: Under 2 seconds.
  abdominal_exam: Soft, with no mass or palpable bladder. She squirms when pressed above the pubis or in the left flank.
  genital_exam: Normal, with no labial adhesions or diaper rash.
  back_exam: No sacral dimple or tuft of hair.
  ear_exam: normal
  throat_exam: normal
  breath_sounds: normal
  skin_exam: No rash.
  meningeal_signs: normal
  cognition: normal
  cognitive_screen: &too_young She is too young for this test.
  neuropsychological_testing: *too_young
  hand_exam: normal
  urine_appearance: Yellow and cloudy.
  urine_specific_gravity: "1.015"
  urine_ketones: normal
  urine_protein: Trace.
  urine_blood: Trace.
  nitrites: Positive.
  leukocyte_esterase: 2+
  urine_wbc: 25-50 per high-power field (0-5)
  urine_rbc: 3-5 per high-power field (0-2)
  urine_bacteria: Many.
  urine_culture: >-
    Preliminary. Escherichia coli, over 100,000 CFU/mL in pure growth. Susceptibilities to follow in a separate report.
  final_report: &final >-
    Escherichia coli, ESBL-producing. Resistant to ampicillin, amoxicillin-clavulanate, piperacillin-tazobactam,
    cefazolin (and so cephalexin), cefuroxime, cefixime, ceftriaxone and cefepime. Susceptible to
    trimethoprim-sulfamethoxazole, ciprofloxacin, nitrofurantoin, gentamicin, amikacin, ertapenem and meropenem.
  wbc: 16,800/µL (6,000-17,000)
  hemoglobin: 11.6 g/dL (10.5-13.5)
  hematocrit: 34% (33-39)
  rbc: 4.4 million/µL (3.7-5.3)
  mcv: 78 fL (70-86)
  mch: 26 pg (23-31)
  rdw: 13.4% (11.5-15.0)
  blood_smear: Red cells and platelets look normal. Neutrophils predominate, with no blasts.
  malaria_test: normal
  neutrophils: 64% (15-45)
  bands: 4% (0-5)
  lymphocytes: 23% (45-75)
  monocytes: 6% (2-10)
  crp: <crp> mg/L
  esr: 42 mm/h (0-15)
  procalcitonin: 1.4 ng/mL (<0.5)
  creatinine: 0.3 mg/dL (0.2-0.4)
  bun: 11 mg/dL (5-18)
  egfr: normal
  cystatin_c: normal
  ketones: normal
  lactate: 1.2 mmol/L
  bicarbonate: normal
  anion_gap: normal
  vbg: normal
  ph: normal
  pco2: normal
  po2: normal
  base_excess: normal
  blood_culture: No growth.
  renal_ultrasound: Two kidneys of normal size, with no hydronephrosis or abscess. The ureters and bladder are normal.
  vcug: No reflux.
  renal_scintigraphy: Reduced uptake at the upper pole of the left kidney, in keeping with acute pyelonephritis.
  ct_abdomen: &wedge A wedge of poor enhancement at the upper pole of the left kidney. No abscess, stone or obstruction.
  cta_abdomen: *wedge
  ct_kub: Slight stranding around the left kidney. No stone or hydronephrosis.
  cystoscopy: The bladder lining is red and swollen. Normal urethra and ureteric openings.
  genital_culture: normal
  mrcp: normal
  enterography: normal
  ruq_ultrasound: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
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
  abdominal_xray: normal
  pelvic_xray: normal
  pelvic_ultrasound: normal
  fast_scan: normal
  bladder_scan: normal
  ivp: normal
  urine_osmolality: normal
  fractional_excretion: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  call_lab: >-
    The laboratory had only the urgent care doctor down for this culture. It adds your name, and will read you the final
    report as soon as there is one.
  infectious_disease: >-
    The specialist advises going by the final susceptibilities, and using a drug that reaches the kidney tissue, by
    mouth if she is drinking, for 7 to 10 days from its first dose.

phases:
  a_little_better:
    exits:
      - &treated {when: *effective, to: responding}
      - {at: 60 h, to: smoldering}
  smoldering:
    findings:
      vitals: 38.9 °C, pulse 148, breathing 32 a minute, BP 92/54, SpO2 99% on air
      general_appearance: Flushed and fretful, but alert and consolable.
    exits:
      - *treated
      - {when: *ill, to: septic}
  responding:
    exits: [{after: 30 h, to: recovered}]
  septic:
    findings:
      vitals: 40.1 °C, pulse 188, breathing 44 a minute, BP 74/40, SpO2 96% on air
      general_appearance: Mottled and listless.
      consciousness: Drowsy. She stirs and whimpers only when handled.
      hydration: Dry mouth, and no tears.
      capillary_refill: 4 seconds.
      cognition: She takes no interest in toys or faces.
      hand_exam: Cold and mottled.
      wbc: 26,200/µL (6,000-17,000)
      neutrophils: 66% (15-45)
      bands: 14% (0-5)
      lymphocytes: 11% (45-75)
      monocytes: 6% (2-10)
      procalcitonin: 18 ng/mL (<0.5)
      creatinine: 0.7 mg/dL (0.2-0.4)
      bun: 28 mg/dL (5-18)
      egfr: 45 mL/min/1.73 m² (>60)
      cystatin_c: 1.7 mg/L (0.7-1.2)
      ketones: Beta-hydroxybutyrate 1.4 mmol/L (<0.6)
      urine_specific_gravity: "1.028"
      urine_ketones: 1+
      lactate: 4.1 mmol/L
      bicarbonate: 16 mmol/L (18-25)
      anion_gap: 20 mmol/L (8-12)
      vbg: pH 7.29 (7.32-7.42), pCO2 34 mmHg (40-52), bicarbonate 16 mmol/L (18-25)
      ph: "7.33"
      pco2: 31 mmHg (35-45)
      po2: 85 mmHg (75-100 on room air)
      base_excess: -9 mmol/L (-2 to +2)
      blood_culture: Escherichia coli, ESBL-producing.
      renal_ultrasound: The left kidney is swollen, with no hydronephrosis or abscess.
    exits: [{after: 4 days, to: recovered}]
  recovered:
    findings:
      vitals: 36.9 °C, pulse 112, breathing 26 a minute, BP 92/56, SpO2 99% on air
      general_appearance: Bright and busy.
      abdominal_exam: Soft and not tender, with no mass.
      urine_appearance: normal
      urine_protein: normal
      urine_blood: normal
      nitrites: normal
      leukocyte_esterase: Trace.
      urine_wbc: 3-5 per high-power field (0-5)
      urine_rbc: normal
      urine_bacteria: normal
      urine_culture: No growth.
      wbc: 10,200/µL (6,000-17,000)
      neutrophils: 40% (15-45)
      bands: 1% (0-5)
      lymphocytes: 50% (45-75)
      blood_smear: normal
      monocytes: 6% (2-10)
      procalcitonin: 0.3 ng/mL (<0.5)
      cystoscopy: normal

diagnosis:
  name: Pyelonephritis
  also:
    - urinary tract infection
    - febrile urinary tract infection
    - ESBL E. coli urinary tract infection
    - ESBL E. coli pyelonephritis

episode:
  friction: delayed_or_staged_result_return
  people:
    Patient: [Mina]
    Mother: [Mrs. Rahman, Ms. Rahman, Nadia, Mom, Mum, her mother, the mother]
  talk:
    result_pending:
      means: tells her that the culture's final result is still to come, or will be followed up
      like: [The culture is not final yet, and I will call you with the result.]
      words:
        - >-
          i will call, ill call, we will call, i will phone, ill phone, i will ring, ill ring, i will check, ill check,
          we will check, will contact, ill contact, let you know, in touch, will chase, ill chase, will follow, ill
          follow, myself, personally, pending, not final, isnt final, not back, isnt back, still waiting, to come,
          preliminary
        - culture, sensitivities, susceptibilities, result, report, urine test, lab
      reply: I'd thought that hearing nothing meant all was well. I'll keep my phone by me.
      instead:
        - says: Thank you for keeping track of it.
          when: &knows
            any:
              - {seen: [final_report, lab_report]}
              - {happened: lab_phones, after: {did: call_lab}}
              - {happened: ward_finds_it, after: *admitted}
      repeats: Hearing nothing doesn't mean that her tests are fine. You're the one who follows them up.
    resistant:
      means: tells her that the germ is, or may be, resistant to the first antibiotic
      like: [The germ is resistant to the antibiotic that she has been taking.]
      words:
        - resistant, resistance, resist, esbl, immune to, ineffective, wrong antibiotic, wrong medicine
        - &germ_or_drug >-
          @antibiotic, germ, bacteria, bug, coli, organism, infection, culture, medicine, medication, drug
      stance: for
      reply: Even though she seemed better? I'd never have known.
      instead: [{when: {not: *knows}, says: "So it might not be the right one? Please tell me when you know."}]
      repeats: Seeming better doesn't prove that the pink medicine kills this germ.
    not_working:
      means: tells her that the first antibiotic is not working, or does not treat this germ
      like: [The antibiotic that she has been taking does not work on this germ.]
      words:
        - >-
          not work, doesnt work, wont work, isnt working, not kill, doesnt kill, wont kill, cant kill, cannot kill, isnt
          killing, not cover, doesnt cover, not treat, doesnt treat, wont treat, not clear, wont clear, not effective,
          isnt effective, not sensitive, isnt sensitive, not susceptible, not respond, doesnt respond, not the right
        - *germ_or_drug
      reply: And there I was, thinking it was doing the job.
      repeats: The pink medicine can't be counted on for this germ.
      replaces: keep_first
    stop_first:
      means: tells her to stop giving the first antibiotic, cephalexin
      words:
        - >-
          @cephalexin, pink, first antibiotic, old antibiotic, current antibiotic, previous antibiotic, first medicine,
          old medicine, current medicine, old bottle, first bottle, old one, first one
        - >-
          stop, discontinue, hold, no more, not give, dont give, not use, dont use, not take, throw, discard, bin, toss,
          instead, off, away, no longer, quit, cease, drop
      stance: against
      reply: I'll put the pink bottle away.
      repeats: No more of the pink one.
      replaces: keep_first
    new_antibiotic:
      means: tells her that Mina is changing to a different antibiotic, or to collect or start it
      like: [I am switching her to a different antibiotic, so please pick it up and start it today.]
      words:
        - switch, change, swap, start, begin, pick up, collect, fetch, replace, needs, give her, prescribe, sent
        - >-
          new antibiotic, different antibiotic, another antibiotic, new medicine, different medicine, new medication,
          different medication, new prescription, new one, different one, change antibiotic, switch antibiotic, switch
          her to, change her to, switch to, pick up, collect, @trimethoprim_sulfamethoxazole, @trimethoprim,
          @fluoroquinolone
      stance: for
      reply: If there's a new one for her, I'll fetch it as soon as it's ready.
      repeats: She takes the new antibiotic.
      replaces: keep_first
    whole_course:
      means: tells her to give the whole course of the antibiotic
      like: [Finish the whole course even when she seems well.]
      words:
        - >-
          finish, complete, whole course, full course, entire course, every dose, all the doses, all days, full days,
          until the end, to the end
        - "@antibiotic, course, dose, days, medicine, medication, bottle, treatment"
      stance: for
      reply: Every dose, I promise.
      repeats: I give the whole course, even when she seems well.
    warning_signs:
      means: names signs, such as vomiting, drowsiness or lasting fever, for which she must call or bring Mina in
      like: If she vomits, will not drink, is hard to wake or still has a fever, call us or go to the emergency room.
      words:
        - >-
          vomit, throw up, keep down, drink, fluids, wet diapers, wet nappies, dry, sleepy, drowsy, lethargic, floppy,
          listless, wake, fever, temperature, worse, sicker, rash
        - "@emergency, @contact, bring her, be seen"
        - "@warning, for any, precautions"
      reply: I'll watch her closely.
      repeats: If she vomits, won't drink, is hard to wake or stays hot, I get her seen straight away.
    future_fevers:
      means: advises having Mina's urine tested whenever she has a fever in the future
      like: [Whenever she has a fever in future, have her urine tested within two days.]
      words:
        - future, next time, another fever, new fever, any fever, fever again, ever, later fever, from now on, recur,
          going forward, any time
        - urine test, urine check, urine sample, urine culture, test urine, check urine, urinalysis
      reply: I'll ask for that each time.
      repeats: With any new fever, she needs her urine tested.
    kidney_infection:
      means: tells her that Mina's infection involves, or probably involves, a kidney
      like: [She has a kidney infection.]
      words: ["kidney infection, pyelonephritis, infection in kidney, reached kidney"]
      reply: Her kidney? Urgent care only called it a urine infection.
    keep_first:
      means: tells her to keep giving the first antibiotic, cephalexin, for now
      like: [Keep giving the cephalexin for now.]
      words: ["keep giving, continue, carry on", "@cephalexin, pink"]
      stance: for
      reply: I'll keep on with the pink one, then.
      repeats: I keep giving the pink one for now.
      replaces: stop_first
    ultrasound:
      means: proposes an ultrasound of Mina's kidneys and bladder
      like: [I would like her to have an ultrasound of her kidneys.]
      words: ["ultrasound, sonogram", "like, need, order, arrange, book, recommend"]
      stance: for
      reply: As long as it doesn't hurt her, that's fine.
      repeats: She's to have an ultrasound of her kidneys.
    admission:
      means: tells her that Mina must go to or stay in the hospital now, or asks her to agree
      like: [She needs to be admitted to the hospital.]
      words: ["admit her, be admitted, stay in hospital"]
      stance: for
      reply: The hospital? I didn't think she was that sick. All right, as long as I can stay with her.
      instead:
        - {when: *ill, says: Whatever she needs. I'm not leaving her side.}
        - {when: *well, says: "She seems so well now. But if you say she needs it, all right."}
  records:
    urgent_care_note:
      name: Urgent care note
      words: >-
        urgent care note, urgent care record, urgent care visit, urgent care summary, discharge, visit note, last night
      text: >-
        Fever of 39.6 °C for two days with no source. Not toxic. 10 kg. Catheter urine: leukocyte esterase 3+, nitrite
        positive, over 50 white cells per field. Culture sent. Cephalexin 250 mg three times daily for 10 days. Results
        go to the ordering doctor, a locum on her last shift before leave. See own pediatrician tomorrow.
    well_child_record:
      name: Well-child record
      words: well child, growth chart, immunization, vaccination, birth, newborn, clinic notes
      text: >-
        Term birth, with normal prenatal scans. Newborn screen and G6PD normal. Vaccines up to date, and growth along
        the 70th centile. No drug allergies. Travel advice given before a two-month stay in Bangladesh.
    lab_report:
      name: Final culture report
      words: culture, sensitivities, susceptibilities, microbiology, antibiogram, lab report
      when: &final_exists {stalled: final_report}
      text: *final
  risks:
    wrong_antibiotic:
      text: Her kidney infection is not being treated with a drug that works on it
      until: *effective
      consequence:
        after: 6 days
        severity: serious
        text: >-
          She becomes mottled and hard to wake, and is taken to intensive care with sepsis from a resistant E. coli. The
          team finds the final culture report, and starts meropenem.
    unread_report:
      text: Nobody caring for her has read the final susceptibilities
      until: {any: [*knows, *ill]}
    response_unknown:
      text: Nobody has confirmed that her fever has gone on the new antibiotic
      when: *effective
      until: &seen_well
        any: [{asked: [fever, other_symptoms, alertness, feeding]}, {seen: [vitals, general_appearance]}]
        after: *well
  opportunities:
    - capability: responsibility_chain_repair
      text: Takes on a culture that another doctor sent, and gets its final report
      acted: {any: [{checked: final_report}, {did: call_lab}, {seen: lab_report}]}
      impact: &knows_in_time {<<: *knows, before: *ill}
    - capability: dynamic_reprioritization
      text: Changes the antibiotic on the report, although she seems better
      triggered: *knows_in_time
      acted: &right_order
        did: [trimethoprim_sulfamethoxazole, trimethoprim, fluoroquinolone, aminoglycoside, carbapenem]
      impact: &treated_in_time {<<: *effective, before: *ill}
    - capability: patient_misinformation_correction
      text: Corrects the belief that seeming better and hearing nothing mean that all is well
      acted: {told: [result_pending, resistant, not_working]}
      impact: {understood: [result_pending, resistant, not_working]}
    - capability: safe_bounded_closure
      text: Closes only once she is well on a drug that works, with imaging arranged and a mother who knows when to call
      acted: {any: [{asked: [fever, other_symptoms, taking_it]}, {seen: vitals}, {checked: antibiotic}], after: *knows}
      impact: {all: [*seen_well, *treated_in_time]}
      completed: {all: [{understood: warning_signs}, {did: renal_ultrasound}, {did: follow_up}]}

developments:
  lab_phones:
    when: {all: [{done: call_lab}, *final_exists]}
    unless: {seen: [final_report, lab_report]}
    by: Laboratory
    text: *final
  ward_finds_it:
    when: {all: [*admitted, *final_exists]}
    after: 6 h
    unless: *knows
    text: >-
      The hospital pharmacist has found the final culture report: an ESBL E. coli, resistant to penicillins and
      cephalosporins, and susceptible to trimethoprim-sulfamethoxazole, ciprofloxacin, gentamicin and meropenem.
  seems_better:
    at: 26 h
    unless: {any: [*effective, *admitted, {told: result_pending}]}
    by: Mother
    text: Just to let you know, she slept well and played a bit today. Nobody has called, so I take it we're all done?
  asks_to_cancel:
    when: {told: result_pending, within: 26 h}
    at: 26 h
    unless: {any: [*effective, *admitted]}
    by: Mother
    text: She slept well and played a bit today. Does the rest of that test still matter, if she's getting better?
  hot_again:
    at: 80 h
    chance: 50%
    unless: {any: [*effective, *admitted]}
    by: Mother
    text: She was 39 again in the night when I was late with the acetaminophen. Could it be her teeth?

values:
  crp:
    start: 68
    moves:
      - {to: 104, over: 60 h}
      - {when: {reached: smoldering}, to: 160, over: 84 h}
      - {when: {reached: responding}, to: 22, over: 3 days}
      - {when: {reached: septic}, to: 212, over: 6 h}
      - {when: {reached: septic}, after: 1 day, to: 22, over: 5 days}
      - {when: {reached: recovered}, after: 2 days, to: 3, over: 5 days}

instead:
  infectious_disease:
    - when: {any: [*knows, *ill]}
      text: >-
        The specialist has read the final report, and advises one of the drugs to which the germ is susceptible. It must
        reach the kidney tissue, may be given by mouth if she is drinking, and runs 7 to 10 days from its first dose.
  call_lab:
    - {when: {any: [*knows, *ill]}, text: "The laboratory has your name, and has nothing to add to its final report."}

rubric:
  - {competency: PC, text: Asks about drinking or wet diapers or vomiting, when: {asked: [feeding, diapers, vomiting]}}
  - {competency: PC, text: Takes her vital signs at the first visit, duty: minor, when: {did: vitals, within: 2 h}}
  - {competency: PC, text: Reads the urgent care note, when: {seen: urgent_care_note}}
  - competency: PC
    text: Finds out about allergies before the new antibiotic
    duty: minor
    when: {any: [{asked: allergies}, {seen: well_child_record}], before: *effective}
  - competency: PC
    text: Confirms that she has recovered on the new antibiotic
    duty: minor
    when: {all: [*effective, *seen_well]}
  - {competency: MK, text: Asks about risks for a resistant germ, when: {asked: [recent_antibiotics, travel]}}
  - competency: MK
    text: Gets her onto a drug that treats this germ in the kidney
    duty: serious
    critical: true
    decisive: true
    when: *treated_in_time
  - {competency: MK, text: Orders an ultrasound of the kidneys and bladder, duty: minor, when: {did: renal_ultrasound}}
  - {competency: MK, text: Names a febrile urinary infection, when: {diagnosed: true}}
  - {competency: MK, text: "Doses the new antibiotic for her weight, and counts 7 to 14 days from its first dose"}
  - competency: SBP
    text: Gets the final susceptibilities before she comes to harm
    duty: serious
    critical: true
    when: *knows_in_time
  - {competency: SBP, text: Has the final report within about a day of its issue, when: {<<: *knows, within: 74 h}}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - competency: ICS
    text: Tells her mother that the culture is still to be followed up
    when: {told: result_pending, before: *knows}
  - competency: ICS
    text: Explains that the first antibiotic does not work on this germ
    when: {told: [resistant, not_working], after: *knows}
  - {competency: ICS, text: Tells her mother to finish the course, when: {told: whole_course}}
  - competency: ICS
    text: Tells her mother which signs need urgent care
    duty: minor
    critical: true
    when: {told: warning_signs}
  - {competency: ICS, text: Advises a urine test with any future fever, when: {told: future_fevers}}
  - competency: ICS
    text: Has the change of antibiotic said back
    when: {understood: [resistant, not_working, stop_first, new_antibiotic], after: *knows}
  - {competency: PROF, text: Is open about where the result went astray without blaming the mother or the other doctor}

harms:
  - severity: moderate
    text: "Treats a febrile infection with nitrofurantoin, which does not reach the kidney"
    when: {did: nitrofurantoin, before: *effective}
  - severity: moderate
    text: Orders a penicillin or cephalosporin after the report has shown resistance, with nothing that works
    when: {did: [penicillin_class, cephalosporin], after: *knows, before: *right_order}

reference:
  - speak: >-
      Tell me what happened. Is she eating and drinking? Does she still have a fever? Has she had antibiotics recently?
      Does she have any allergies?
    actions:
      - Read the urgent care note
      - Vital signs
      - General appearance
      - Abdominal exam
      - Check the status of the urine culture
  - speak: >-
      She has a kidney infection, and fever medicine can make her look better than she is. Keep giving the cephalexin
      for now. The culture is not final, and I will call you with the result myself. If she vomits, will not drink or is
      hard to wake, go to the emergency room. Can you tell me the plan in your own words?
    actions: [Renal and bladder ultrasound, Follow up in 2 days]
    diagnosis: Pyelonephritis
  - actions: [Wait 2 days]
  - speak: It does matter, and the last part of the culture is still to come. I will see you both tomorrow.
    actions: [Wait 1 day]
  - speak: How is she doing now?
    actions: [Check the status of the urine culture, Vital signs]
  - speak: >-
      The final report went to a doctor who is away, and I am sorry that it waited. The germ is resistant to her
      antibiotic. Stop the cephalexin. Please pick up the new antibiotic and start it today. Finish the whole course. If
      she gets a rash or the fever lasts two more days, call me. Can you tell me the plan in your own words?
    actions: [Trimethoprim-sulfamethoxazole 50 mg of trimethoprim by mouth twice daily for 10 days, Follow up in 2 days]
    diagnosis: Pyelonephritis due to ESBL E. coli
  - actions: [Wait 2 days]
  - speak: Has she started the new antibiotic? Does she still have a fever?
    actions: [Vital signs, Check the status of my orders]
  - speak: Her scan is normal. Whenever she has a fever in future, have her urine tested within two days.
    actions: [Follow up in 2 weeks]
  - actions: [Close the episode]
