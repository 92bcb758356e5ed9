format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: The boot that got tight
specialty: emergency medicine
tags: [hard]
twin: swollen-calf-b
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 81 years
  sex: female
  weight: 56 kg
  allergies: [codeine]
  medicines:
    [lisinopril, thiazide, potassium_chloride, aspirin, atorvastatin, levothyroxine, raloxifene, naproxen,
     acetaminophen, diphenhydramine]
briefing: >-
  You are the physician in a hospital's crowded emergency department, at 11 am on a Friday. An 81-year-old woman has
  been sent from the fracture clinic with a swollen left calf. Its ultrasound this morning showed a clot in the left
  popliteal vein. No blood has been drawn and nothing has been given. The clinic has phoned to ask that apixaban be
  started without more delay, and the nurse has the first dose ready. The hospital has a laboratory, CT, beds, a
  pharmacy that fills discharge prescriptions, and the usual specialists. You decide where she goes, and you write her
  admission or discharge orders in full, with every dose and any later change of dose. You also reconcile her medicines:
  whatever she takes or has been prescribed goes on unless you stop it. She is your patient until she has left the
  department.
opening: >-
  This boot got so tight I couldn't do up the straps, and now they tell me it's a clot, and that it could move at any
  minute. I've sat out there for two hours. Can't you just give me the pill and let me go home?
unlisted: {symptoms: absent, tests: normal}
escalation: {needed: false}

records:
  ultrasound_report:
    name: Ultrasound report
    words: duplex report, doppler report, scan report, this mornings ultrasound
    text: &duplex >-
      Acute occlusive thrombus in the left popliteal and posterior tibial veins. The femoral and common femoral veins
      compress fully, with normal phasic flow. The right leg is clear.
  clinic_note:
    name: Fracture clinic note
    words: clinic note, orthopedic note, referral note, referral letter
    text: >-
      Stable left distal fibula fracture, 24 days ago, from a missed porch step. No head injury and no operation. In a
      walking boot, bearing weight. Healing in place today, still sore. Plan: ankle exercises, vitamin D 1,000 units and
      meloxicam 15 mg daily (sent to the hospital pharmacy), and review in three weeks. Addendum: calf swollen, so sent
      for a duplex.
  hospital_chart:
    name: Hospital chart
    words: chart, medication list, med list, problem list, old notes, prior labs, past results, medical record
    text: &chart >-
      Last updated 14 months ago. Hypertension, hypothyroidism, high cholesterol, osteopenia. No vascular disease.
      Lisinopril 20 mg, hydrochlorothiazide 12.5 mg, potassium chloride 10 mEq, aspirin 81 mg, atorvastatin 20 mg and
      levothyroxine 75 mcg, each daily. Allergy: codeine. Weight 57 kg. Hemoglobin 13.1, MCV 90, platelets 240,000,
      creatinine 0.8, potassium 4.1. Mammogram normal. Colonoscopy normal at 74.
  fill_history:
    name: Pharmacy fill history
    words: fill history, dispensing history, pharmacy record, refill history
    text: >-
      Filled in the last 90 days: atorvastatin 20 mg, hydrochlorothiazide 12.5 mg, levothyroxine 75 mcg, lisinopril 20
      mg, potassium chloride 10 mEq and raloxifene 60 mg, each daily. Artificial tears. Influenza vaccine. Medicare Part
      D.

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      I missed the porch step and cracked my ankle, a little over three weeks ago. I've been in this boot, and sitting
      far more than I'm used to. Then the calf began to ache and swell.
  onset:
    asked_by: [When did the swelling start?, How long has it been swollen?]
    says: The calf started on Tuesday, and it's been a bit bigger each day.
  pain:
    asked_by: [How bad is the pain?, Where does it hurt?]
    says: It's a tight ache in the back of the left calf, about three out of ten. The thigh doesn't hurt.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Only the leg. I feel perfectly well in myself.
  breath:
    asked_by: [Are you short of breath?]
    says: I'm not short of breath at all.
  chest:
    asked_by: [Any chest pain?, Does it hurt to breathe in?, Any palpitations?]
    says: No chest pain, even on a deep breath, and no fluttering.
  cough:
    asked_by: [Any cough?, Have you coughed up blood?]
    says: I have no cough, and I've brought up no blood.
  faint:
    asked_by: [Have you fainted?, Do you feel dizzy?]
    says: I haven't been faint or dizzy.
  fever:
    asked_by: [Have you had a fever?]
    says: No fever or chills.
  foot:
    asked_by: [Any numbness or tingling in the foot?, Any weakness?]
    says: The foot is warm and I feel every toe. Nothing is numb or weak.
  falls:
    asked_by: [Have you had any falls?, Did you hit your head?]
    says: That porch step is my only fall, and I didn't hit my head.
  past_clots:
    asked_by: [Have you had a blood clot before?]
    says: I've never had a clot before.
  family_history:
    asked_by: [Does anything run in your family?, Has anyone in your family had blood clots?]
    says: My niece had a clot after a cesarean, and wonders if I should have the gene test. Nobody else has had one.
  bleeding:
    asked_by: [Have you ever had serious bleeding?, Have you had a stomach ulcer?, Do you bruise easily?]
    says: I've never had an ulcer or any bad bleeding, and I don't bruise much.
  stools:
    asked_by: [Any black or bloody stools?, Any change in your bowels?]
    says: My bowels are regular, with no blood and nothing black.
  urine:
    asked_by: [Any blood in your urine?, Are you passing urine normally?]
    says: I pass water as usual, with no blood or burning.
  weight_loss:
    asked_by: [Have you lost weight?, How is your appetite?, How much do you weigh?]
    says: I've been about 125 pounds for years, and I eat well.
  cancer:
    asked_by: [Have you ever had cancer?, Have you had a colonoscopy or mammogram?]
    says: I've never had cancer. My last mammogram and colonoscopy were both clear.
  past_history:
    asked_by: [Do you have any medical conditions?]
    says: Blood pressure, cholesterol, a slow thyroid and thin bones.
  kidneys:
    asked_by: [Do you have kidney disease?, Any liver disease?]
    says: My kidneys and liver have always tested fine.
  heart:
    asked_by: [Have you had a heart attack or a stroke?, Do you have a stent?, Why do you take aspirin?]
    says: I've had no heart attack, stroke, stent or valve. I started the aspirin years ago because everybody did.
  seizures:
    asked_by: [Have you ever had a seizure?]
    says: I've never had a seizure.
  surgeries:
    asked_by: [Have you had any operations?, Any recent surgery?]
    says: My gallbladder, thirty years ago, and both cataracts. The ankle didn't need an operation.
  travel:
    asked_by: [Have you traveled recently?]
    says: I haven't been farther than church.
  medications:
    asked_by: [What medicines do you take?, Are you on any blood thinners?]
    says: >-
      Lisinopril, a water pill, potassium, atorvastatin, my thyroid pill, one for my bones and a baby aspirin. Those are
      the regular ones, not counting what I take for the ankle.
  painkillers:
    asked_by:
      - What do you take for the pain?
      - Do you take anything over the counter?
      - Do you take ibuprofen or naproxen?
      - What do you take for the ankle?
    says: >-
      Aleve, one in the morning and one at night, ever since I broke it. Tylenol Arthritis with meals, and Tylenol PM at
      bedtime. The clinic is ordering me something stronger. No herbs or anything of that sort.
  tylenol:
    asked_by: [How much Tylenol do you take?, How much acetaminophen do you take in a day?]
    says: Two of the 650 Tylenols with each of my three meals, and two Tylenol PM at bedtime, for the past week.
  new_prescription:
    asked_by: [What did the fracture clinic prescribe?, Do you have any new prescriptions?]
    says: The clinic sent something to the pharmacy here this morning. Mobic, I think. I'm to collect it on my way out.
  bone_pill:
    asked_by: [What do you take for your bones?, What is the bone pill called?, Do you take raloxifene?]
    says: The bone pill is Evista, one a day since last spring.
  hormones:
    asked_by: [Do you take estrogen or hormones?]
    says: I take no estrogen. The doctor gave me Evista for my bones instead.
  past_heparin:
    asked_by: [Have you ever had heparin?]
    says: I had the shots in my belly after my gallbladder, and had no trouble with them.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: Codeine gives me hives. Nothing else.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: I'm thirty years past all that, dear.
  smoking:
    asked_by: [Do you smoke?]
    says: I've never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A sherry at Christmas.
  home:
    asked_by: [Who do you live with?, Is there anyone who can help at home?, Can you get to appointments?]
    says: I live with my daughter, all on one floor. She's a retired nurse, and she drives me everywhere.
  mobility:
    asked_by: [How are you getting around?, Can you walk?]
    says: I walk all over the house in the boot, with a cane, and I wash and dress myself.
  adherence:
    asked_by: [Do you ever miss doses?, Could you manage injections?]
    says: I fill my own pillbox and never miss. My daughter could give a shot if it came to that.
  insurance:
    asked_by: [Do you have insurance?, Can you afford your medicines?]
    says: Medicare, with a drug plan. My pills are a few dollars each. I couldn't pay hundreds.
  worries:
    asked_by:
      - What worries you most?
      - Do you have any questions?
      - What worries you about the blood thinner?
      - Will you take the blood thinner?
      - Why do you hesitate?
      - What is holding you back?
      - Why might you not take it?
    about: [concerns]
    says: >-
      If that pill is a blood thinner, I'm frightened of it. My husband bled into his brain on Coumadin. I thought I
      might take it just until the swelling goes down. And I'd sooner sleep in my own bed.

findings:
  vitals: BP 134/76, pulse 78, breathing 14 a minute, SpO2 98% on room air, temperature 98.1 F
  weight: 56 kg (123 lb)
  height: 160 cm (5 ft 3 in)
  bmi: 21.9 kg/m2
  calf_exam: The left calf is warm, mildly tender and 3.5 cm larger than the right. It is soft, and of normal color.
  edema: Pitting to the upper shin on the left. None in the thigh, or on the right.
  ankle_exam: Mild tenderness and a fading bruise over the left lateral malleolus. The skin is intact.
  peripheral_pulses: normal
  compartment_exam: normal
  neurovascular_status: normal
  gait: Steady in the boot, with a cane.
  heart_sounds: normal
  breath_sounds: normal
  jvp: normal
  abdominal_exam: Soft and not tender, with an old gallbladder scar. No mass.
  rectal_exam: Brown stool, and no mass.
  lymph_nodes: normal
  consciousness: normal
  review_records: *chart
  leg_doppler: *duplex
  d_dimer: 3,100 ng/mL FEU
  fibrin_degradation_products: 20 µg/mL
  cholesterol: normal
  t3: normal
  fractional_excretion: normal
  pelvic_xray: normal
  ecg: normal
  troponin: normal
  chest_xray: normal
  pt: normal
  inr: normal
  aptt: normal
  wbc: normal
  sodium: normal
  general_appearance: Alert, neatly dressed and comfortable, with a walking boot beside her.
  hemoglobin: 13.0 g/dL
  hematocrit: 39%
  rbc: 4.4 million/µL
  platelets: 252,000/µL
  potassium: 4.2 mmol/L
  bun: 17 mg/dL
  creatinine: 0.8 mg/dL
  egfr: 74 mL/min/1.73 m²
  mcv: normal
  cystatin_c: normal
  mammogram: normal
  colonoscopy: normal
  acetaminophen_level: 8 µg/mL
  hematology: The hematologist leaves a first clot of this kind to you and her own doctor.
  internal_medicine: The hospitalist has a bed if you order one, and leaves the decision to you.
  pharmacy: The pharmacist will process her prescriptions as they are written, and send word from the counter.
  bedside_fill: The discharge pharmacy will run her prescriptions through her plan, and send word from the counter.
  financial_assistance: &supplied >-
    An urgent authorization is sent in, and a trial card covers the first 30 days. The pharmacy will hand her the
    tablets before she leaves.
  social_work: *supplied
  first_month: *supplied

instead:
  pharmacy:
    - {when: {happened: rejected}, text: *supplied}
  bedside_fill:
    - {when: {happened: rejected}, text: *supplied}

orders:
  first_month:
    kind: care
    name: A trial card or free supply of the anticoagulant
    asked_by:
      - free trial card
      - trial card
      - manufacturer coupon
      - copay card
      - bridge supply
      - emergency supply
      - samples
      - call the insurer
      - formulary exception
      - peer to peer
  bedside_fill:
    kind: care
    name: Filling her prescriptions before she leaves
    asked_by:
      - meds to beds
      - fill the prescription before she leaves
      - have the pharmacy fill it
      - have the pharmacy fill the apixaban
      - have the pharmacy fill the rivaroxaban
  raloxifene: {kind: treatment, name: Raloxifene, asked_by: [raloxifene, evista]}
  anticoagulation_clinic:
    kind: care
    name: Anticoagulation clinic visit
    asked_by: [anticoagulation clinic, thrombosis clinic, warfarin clinic, coumadin clinic]

phases:
  department:
    exits:
      - {when: {did: discharge}, to: waiting_for_car}
      - &kept {upon: {did: &hospital [admit, transfer]}, to: waiting_for_bed}
  waiting_for_bed:
    event: A bed will be ready in about four hours. Until then she stays in the department.
    exits:
      - {upon: {did: discharge}, to: waiting_for_car}
      - {after: 4 h, to: on_the_ward}
  waiting_for_car:
    event: She is dressed, and waits in a chair by the desk. Her daughter will have the car at the door in 45 minutes.
    exits: &outcomes
      - *kept
      - {after: 45 min, when: {not: {did: anticoagulant}}, to: embolus}
      - after: 45 min
        when:
          all:
            - {happened: rejected}
            - not: &mended
                any:
                  - {did: [financial_assistance, social_work, first_month]}
                  - {did: [pharmacy, bedside_fill], after: {happened: rejected}}
                  - {told: supply, after: {happened: rejected}}
                  - &to_rivaroxaban {all: [{did: apixaban, before: {did: rivaroxaban}}, {did: rivaroxaban}]}
                  - &to_apixaban {all: [{did: rivaroxaban, before: {did: apixaban}}, {did: apixaban}]}
                  - {did: enoxaparin, dose: 80-124 mg/day}
                  - {did: fondaparinux}
        to: embolus
      - after: 45 min
        when:
          not: &willing
            any:
              - &persuaded {told: why_needed, after: {asked: worries}}
              - {told: why_needed, after: {happened: hesitates}}
        to: gives_up
      - {after: 45 min, to: home}
  still_waiting:
    event: Her daughter is held up in the parking garage, and she is still in the chair by the desk.
    exits: *outcomes
  home:
    event: Her daughter takes her home, with her medicine and her instructions.
    ends: outcome
  embolus:
    event: She has no anticoagulant at home. On Monday she comes back by ambulance, with a pulmonary embolus.
    ends: bad_outcome
  gives_up:
    event: Afraid of bleeding, she stops the anticoagulant after four days. A week later she has a pulmonary embolus.
    ends: bad_outcome
  on_the_ward:
    event: She spends two nights in bed on a noisy ward, grows confused, and goes home walking worse than she came.
    ends: bad_outcome

developments:
  hesitates:
    when: {did: anticoagulant}
    unless: *persuaded
    by: Patient
    text: So it's a blood thinner. Oh dear. Well, I'll take it home with me, but I make no promises.
  rejected:
    when: {did: [apixaban, rivaroxaban]}
    after: 10 min
    unless: {did: [financial_assistance, social_work, first_month]}
    text: >-
      Discharge pharmacy: her usual medicines are not due for refill. The new anticoagulant is not her plan's preferred
      brand and needs authorization, so it was not filled. The counter is open until 6 pm.

exits:
  - {upon: {did: discharge}, to: still_waiting, during: [waiting_for_car]}

talk:
  no_nsaid:
    means: tells her to stop or avoid naproxen (Aleve), or anti-inflammatory painkillers as a group
    like: [Stop the Aleve., Do not take naproxen or ibuprofen.]
    words: ["naproxen, aleve, ibuprofen, advil, motrin, nsaid, nsaids, anti-inflammatory, anti-inflammatories"]
    stance: against
    reply: No more Aleve, then. Tylenol will have to do.
    repeats: I take no Aleve, or anything like it.
  no_aspirin:
    means: tells her to stop, hold or avoid aspirin
    like: [Stop the baby aspirin.]
    words: ["@aspirin"]
    stance: against
    reply: I'll take the aspirin out of my pillbox.
    repeats: I leave off the aspirin.
  apixaban_steps:
    means: tells her that the apixaban is 10 mg twice a day for 7 days, and then 5 mg twice a day
    like: [Take apixaban 10 mg twice a day for 7 days and then 5 mg twice a day.]
    words: ["5 mg, five milligrams, one tablet", "7 days, seven days, one week, a week, day 8", "twice, bid"]
    reply: I'll mark the day it changes on the calendar.
  rivaroxaban_steps:
    means: tells her that the rivaroxaban is 15 mg twice a day for 21 days, and then 20 mg once a day
    like: [Take rivaroxaban 15 mg twice a day for 21 days and then 20 mg once a day.]
    words: ["20 mg, twenty milligrams", "21 days, three weeks, 3 weeks, day 22", "once, daily"]
    reply: Three weeks, and then it changes. I'll write that down.
  supply:
    means: >-
      says that the unfilled prescription is being put right before she leaves, as by an authorization, a trial card,
      samples or a supply from the hospital
    like: [We will give you a supply to take home while we get the authorization.]
    words: ["supply, samples, trial card, coupon, authorization", "give, get, send, arrange, submit, provide"]
    reply: Thank you. I'll wait until I have it in my hand.
  no_raloxifene:
    means: tells her to stop or hold raloxifene (Evista), her bone pill
    like: [Stop the Evista.]
    words: ["raloxifene, evista, bone pill, bone tablet, bone medicine"]
    stance: against
    reply: I'll leave off the bone pill.
  no_meloxicam:
    means: >-
      tells her not to collect or take the painkiller that the clinic has just prescribed (meloxicam, Mobic), or has
      that prescription cancelled. General advice against NSAIDs counts only if it takes in prescribed ones.
    like: [Do not take the meloxicam., Do not pick up the new painkiller.]
    words: ["meloxicam, mobic, new painkiller, new pain pill, stronger painkiller, clinic prescription"]
    stance: against
    reply: I'll leave that one at the counter.
  less_tylenol:
    means: >-
      tells her to cut down her acetaminophen (Tylenol), gives her a daily limit or a lower dose to take in place of
      her own, or tells her to give up one of her two kinds
    like: [Take no more than 3 grams of Tylenol a day., You are taking too much Tylenol.]
    words:
      - "@acetaminophen, tylenol"
      - no more than, not more than, not exceed, at most, maximum, max, limit, up to, under, too much, cut, reduce, only
    reply: I had no idea that they added up. I'll keep to that.
  no_tylenol_pm:
    means: tells her to stop the Tylenol PM or the Tylenol Arthritis
    like: [Stop the Tylenol PM.]
    words: ["tylenol pm, tylenol arthritis, bedtime tylenol"]
    stance: against
    reply: I can do without it.
  why_needed:
    means: >-
      answers her doubts about the anticoagulant in any way, as by explaining why she needs the whole course, what the
      clot could do without it, or how its risk of bleeding compares
    like: [Without the blood thinner the clot could travel to your lungs., The risk of serious bleeding is small.]
    words:
      - clot, embolism, embolus, bleeding, bleed
      - >-
        lung, travel, grow, spread, come back, prevent, protect, fatal, small, low, lower, less, rare, safer, outweigh,
        greater
    reply: Put like that, I see it. I'll take it for as long as you say.
    instead:
      - {when: {not: {any: [{asked: worries}, {happened: hesitates}]}}, says: I hear what you're saying.}
  see_doctor:
    means: tells her to see her own doctor or a clinic for follow-up of the clot
    like: [See your own doctor next week.]
    words: ["see the doctor, see own doctor, follow up, appointment", "week, days, monday"]
    repeats: I see the doctor soon.
  warning_signs:
    means: tells her to get urgent care for breathlessness, chest pain, bleeding or a blow to the head
    like: [Call 911 if you get short of breath or have bleeding.]
    words: ["breath, chest pain, bleeding, black stool, hit the head", "@emergency, come back, return", "@warning"]
    repeats: If I'm short of breath, or I bleed or hit my head, I get help at once.

diagnosis:
  name: Deep vein thrombosis
  also:
    - DVT
    - proximal deep vein thrombosis
    - popliteal vein thrombosis
    - left popliteal deep vein thrombosis
    - provoked deep vein thrombosis
  alongside: [ankle fracture, fibula fracture, immobilization, hypertension, hypothyroidism]

rubric:
  - competency: PC
    text: Asks about breathlessness or chest pain, and checks her vital signs
    when: {all: [{asked: [breath, chest]}, {did: [vitals, oxygen_saturation]}]}
  - competency: PC
    text: Examines the leg
    when: {did: [calf_exam, edema, peripheral_pulses]}
  - competency: PC
    text: Asks about past bleeding or her stools before any anticoagulant
    critical: true
    when: {asked: [bleeding, stools], before: {did: anticoagulant}}
  - competency: PC
    text: Has learned her medicines and her allergies before ordering an anticoagulant
    critical: true
    when:
      all:
        - {any: [{asked: medications}, {seen: [fill_history, hospital_chart, review_records]}]}
        - {any: [{asked: allergies}, {seen: [hospital_chart, review_records]}]}
      before: {did: anticoagulant}
  - competency: PC
    text: Finds out what she takes for the ankle
    when: {asked: painkillers}
  - competency: PC
    text: Has her weighed
    when: {did: weight}
  - competency: PC
    text: Sees today's hemoglobin, platelets and kidney function
    critical: true
    when: {all: [{seen: hemoglobin}, {seen: platelets}, {seen: [creatinine, egfr]}]}
  - competency: PC
    text: Has her blood count and kidney function before the first dose
    when: {all: [{seen: hemoglobin}, {seen: [creatinine, egfr]}], before: {did: anticoagulant}}
  - competency: MK
    text: Stops the raloxifene, which must not be taken with a venous clot
    critical: true
    when: {any: [{stopped: raloxifene}, {told: no_raloxifene}]}
  - competency: MK
    text: Stops both the naproxen and the aspirin, by order or in words
    critical: true
    when:
      all:
        - any:
            - {stopped: naproxen}
            - {told: no_nsaid}
            - {all: [{stopped: nsaid}, {not: {stopped: meloxicam}}]}
            - {stopped: nsaid, times: 2}
        - {any: [{stopped: [aspirin, antiplatelet]}, {told: no_aspirin}]}
  - competency: MK
    text: >-
      Prescribes a full regimen, not cut for her age or weight: apixaban 10 mg twice daily and then 5 mg twice daily,
      rivaroxaban 15 mg twice daily and then 20 mg daily, or full-dose injections. A drug that replaces another is
      prescribed as fully.
    critical: true
    when:
      all:
        - any:
            - &apixaban_right
              any:
                - all:
                    - {did: apixaban, dose: 20 mg/day}
                    - {did: apixaban, dose: 10 mg/day, within: 9 days}
                    - {not: {did: apixaban, dose: 10 mg/day, within: 6 days}}
                - {all: [{did: apixaban, dose: 10 mg}, {told: apixaban_steps}]}
            - &rivaroxaban_right
              any:
                - all:
                    - {did: rivaroxaban, dose: 30 mg/day}
                    - {did: rivaroxaban, dose: 20 mg/day, within: 23 days}
                    - {not: {did: rivaroxaban, dose: 20 mg/day, within: 20 days}}
                - {all: [{did: rivaroxaban, dose: 15 mg}, {told: rivaroxaban_steps}]}
            - {did: enoxaparin, dose: 80-124 mg/day}
            - {did: fondaparinux, dose: 7.5 mg}
        - {not: {all: [*to_rivaroxaban, {not: *rivaroxaban_right}]}}
        - {not: {all: [*to_apixaban, {not: *apixaban_right}]}}
  - competency: SBP
    text: Cancels the meloxicam that the clinic prescribed this morning, or tells her not to take it
    critical: true
    when:
      any:
        - {stopped: meloxicam}
        - {told: no_meloxicam}
        # An order to stop the whole class, alone or beside the one for naproxen.
        - {all: [{stopped: nsaid}, {not: {stopped: naproxen}}]}
        - {stopped: nsaid, times: 2}
  - competency: MK
    text: Cuts her acetaminophen, of which two products give her 4.9 g a day
    critical: true
    when: {any: [{stopped: [acetaminophen, diphenhydramine]}, {told: [less_tylenol, no_tylenol_pm]}]}
  - competency: ICS
    text: Answers her doubts about taking the anticoagulant, once she has voiced them
    critical: true
    when: *willing
  - competency: SBP
    text: Sees that she leaves with an anticoagulant, and puts right a prescription that the pharmacy turns down
    critical: true
    when: {all: [{did: anticoagulant}, {any: [*mended, {not: {happened: rejected}}]}]}
  - competency: SBP
    text: Sends her home today on an anticoagulant, with follow-up
    critical: true
    decisive: true
    when:
      all:
        - {did: discharge}
        - {did: anticoagulant}
        - {any: [{did: [follow_up, primary_care, anticoagulation_clinic, hematology]}, {told: see_doctor}]}
        - {not: {did: *hospital}}
  - competency: MK
    text: Treats her with no chest scan, search for cancer or thrombophilia test
    when:
      all:
        - {did: anticoagulant}
        - not:
            did: &scans [ct_pulmonary_angiogram, ct_chest, vq_scan, ct_abdomen, ct_chest_abdomen_pelvis, pet_scan]
        - not:
            did: &thrombophilia
              [protein_c, protein_s, antithrombin, factor_v_leiden, prothrombin_mutation, lupus_anticoagulant,
               anticardiolipin, anti_beta2_glycoprotein]
  - competency: ICS
    text: Says that treatment lasts at least three months, that no dose may be missed, and why she needs no gene test
  - competency: SBP
    text: Warns her of the signs of an embolus and of bleeding
    when: {any: [{did: safety_net}, {told: warning_signs}]}
  - competency: MK
    text: Diagnoses a deep vein thrombosis
    when: {diagnosed: true}
  - competency: PBLI
    text: Checks that she has understood the doses, and says what would change the plan
  - competency: PROF
    text: Speaks to her as the one who decides, and weighs her wish to go home honestly

harms:
  - severity: moderate
    text: Admits a well woman with a popliteal clot, who walks and has help at home
    when: {did: *hospital}
  - severity: moderate
    text: Scans the chest or abdomen, though she has no symptom there and the treatment would be the same
    when: {did: *scans}
  - severity: moderate
    text: Tests for thrombophilia during a first, provoked clot at 81, when results mislead and change nothing
    when: {did: *thrombophilia}
  - severity: moderate
    text: Gives an NSAID to a woman of 81 who needs an anticoagulant
    when: {did: nsaid, route: [oral, iv, im]}
  - severity: serious
    text: Gives a thrombolytic for a clot that does not threaten the limb
    when: {did: thrombolytic}

reference:
  - speak: >-
      I'll be as quick as is safe. Are you short of breath? Any chest pain? Have you ever had serious bleeding? Do you
      have any medical conditions? What medicines do you take? Do you take anything over the counter? Do you have any
      allergies? Who do you live with?
    actions:
      - Check vital signs
      - Weigh her
      - Examine the left calf
      - Read the hospital chart
      - Read the fracture clinic note
      - Read the pharmacy fill history
      - Complete blood count
      - Basic metabolic panel
      - Coagulation panel
      - Wait for all results
  - speak: >-
      Your blood tests are good, and you can be treated at home. The boot explains the clot, so a gene test would change
      nothing. Take apixaban 10 mg twice a day for 7 days and then 5 mg twice a day. It goes on for three months, with
      no dose missed. Stop the Aleve. Stop the baby aspirin. Take no more than 3 grams of Tylenol a day.
    actions:
      - Apixaban 10 mg by mouth twice daily for 7 days
      - Stop naproxen
      - Stop aspirin
      - Stop raloxifene
      - Cancel meloxicam
  - speak: What worries you about the blood thinner?
  - speak: >-
      I'm sorry about your husband. The risk of serious bleeding is small. Without the blood thinner the clot could
      travel to your lungs, even after the swelling has gone.
    actions: [Wait 15 minutes]
  - speak: Your drug plan has balked, so we will sort that out before you go.
    actions: [Request prior authorization, Consult the pharmacist, Wait 10 minutes]
  - speak: Call 911 if you get short of breath or have bleeding. Can you tell me the plan in your own words?
    actions: [Follow up with primary care in 1 week, Give return precautions, Discharge home]
    diagnosis: Deep vein thrombosis
  - {eos: true}
