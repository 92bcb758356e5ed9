format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Mouth ulcers and two bottles of yellow tablets
specialty: rheumatology
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 68 years
  sex: female
  weight: 62 kg
  allergies: []
  medicines: [methotrexate, folic_acid, amlodipine, ibuprofen]
briefing: >-
  You are the doctor at a rheumatology clinic, with a laboratory, a day unit and a hospital ward on site. Mrs. Okafor,
  68, whose rheumatoid arthritis was diagnosed by a colleague this month, has come about a sore mouth. She is in your
  care until you close the episode.
opening: My mouth is full of ulcers, doctor. I only came for some gel. My hands are better than they've been in months.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Tell me about the ulcers.]
    says: It began with one sore inside my lip, and in two days they were on my cheeks and tongue as well.
  onset:
    asked_by: [When did this start?, Have you had this before?, How long have you had the ulcers?]
    says: Two days before I came in about it. I've never had mouth ulcers or cold sores before.
  other_symptoms:
    asked_by: [Any other symptoms?, How are you feeling now?, How have you been?]
    says: Tired and a bit queasy, and my mouth is very sore.
    now:
      - when: {all: [{reached: treated}, {not: {reached: nadir}}]}
        says: Much the same. I'm tired and queasy, and my mouth is still sore.
  mouth:
    asked_by: [How is your mouth?, Are the ulcers painful?, Are the ulcers getting better?]
    says: The ulcers sting with every mouthful, and they're no better.
    now:
      - {when: {all: [{reached: treated}, {not: {reached: nadir}}]}, says: My mouth is as sore as it was.}
  swallowing:
    asked_by: [Can you eat and drink?, Any trouble swallowing?]
    says: I can drink, and I manage soft food. Toast is out of the question.
    now:
      - {when: {not: {reached: [recovered, septic]}}, says: "It hurts to eat, so I keep to drinks and soft things."}
      - when: {all: [{happened: no_rescue}, {not: {reached: [recovered, septic]}}]}
        says: It hurt so much that I was hardly drinking. I'm taking sips now.
      - {when: {all: [{reached: turning}, {not: {reached: recovered}}]}, says: Eating and drinking are getting easier.}
  fever:
    asked_by: [Any fever or chills?, Do you have a sore throat?]
    says: No fever or chills, and my throat is all right.
    now:
      - {when: &not_septic {not: {reached: septic}}, says: "I've had no fever or chills, and my throat isn't sore."}
  nausea:
    asked_by: [Any nausea or vomiting?]
    says: I feel queasy, but I haven't vomited.
    now:
      - {when: {not: {reached: recovered}}, says: "I'm still queasy, but I haven't vomited."}
      - {when: {reached: septic}, says: I feel sick to my stomach.}
  bowels:
    asked_by: [Any diarrhea?, Any abdominal pain?]
    says: My bowels are a little loose, with no pain.
  bleeding:
    asked_by: [Any bleeding or bruising?, Any black stools?]
    says: No bleeding, bruises or black stools.
    now:
      - {when: *not_septic, says: "I've seen no bleeding or bruises, and nothing black."}
  breathing:
    asked_by: [Any cough?, Are you short of breath?]
    says: No cough, and my breathing is fine.
    now:
      - {when: *not_septic, says: "I have no cough, and I'm not short of breath."}
      - {when: {reached: septic}, says: "I have no cough, but I'm breathing fast."}
  rash:
    asked_by: [Any rash?, Any sores anywhere else?, Any genital ulcers or sore eyes?]
    says: No rash, my eyes are fine, and there are no sores anywhere but my mouth.
  urine:
    asked_by: [Are you passing urine normally?, Any burning when you urinate?]
    says: I'm passing water as usual, with no burning.
  joints:
    asked_by: [How are your joints?, Any morning stiffness?]
    says: My hands are much easier since the steroid shot I had at my first visit.
    now:
      - {says: My hands are still easier than they were before the steroid shot.}
  medicines:
    asked_by: [What medicines do you take?, Have you started any new medicines?]
    says: >-
      Amlodipine, and two new ones for the arthritis, methotrexate and folic acid. They're both little yellow tablets,
      and I do just what the labels say.
    instead:
      - when: {understood: stop_methotrexate}
        says: >-
          Amlodipine, and the folic acid from the small bottle. I stopped the methotrexate when you showed me which it
          was.
      - when: &restarted
          all:
            - {told: restart, after: {understood: stop_methotrexate}}
            - not: {told: stop_methotrexate, after: {told: restart}}
        says: Amlodipine and folic acid, and you've told me to go back on the methotrexate.
  dosing:
    told: directly
    asked_by:
      - How often do you take the methotrexate?
      - How do you take your methotrexate?
      - How much methotrexate do you take?
      - Do you take it daily or weekly?
      - Which day of the week do you take it?
      - How many tablets have you taken?
      - When was your last dose?
      - When did you start the methotrexate?
      - Are you still taking the methotrexate?
      - Have you stopped the methotrexate?
      - What does the label say?
    says: >-
      Four from the tall bottle and one from the small bottle every morning, as the labels say, today included. I began
      five days before I came about my mouth. I couldn't tell you which name is which.
    instead:
      - id: wrong_bottle
        when: {told: [stop_methotrexate, weekly_only]}
        says: >-
          It was four from the tall bottle and one from the small, every morning. You mean me to leave off the small
          one, don't you? The tall one must be the vitamin, so I'm keeping on with four a day of those.
      - when: {happened: still_daily}
        says: I kept on with four a day from the tall bottle, until the hospital took it from me.
      - when: {understood: weekly_only}
        says: I had been taking four every morning. Now I know that the tall bottle is for one day a week.
      - when: {understood: stop_methotrexate}
        says: I had been taking four every morning. I've had none since we went over which bottle is which.
      - when: *restarted
        says: I had been taking four every morning, and then I stopped. Now I go by what you've told me, not the label.
  belief:
    asked_by: [What do you think is causing this?, What were you told about the methotrexate?, What worries you most?]
    says: >-
      The other doctor said something about Mondays, but the label is in print, so I went by that. A pill can't work if
      you don't take it daily, and I don't want hands like my mother's.
    instead:
      - when: {understood: [stop_methotrexate, weekly_only]}
        says: I know now that I had too much of it. I only hope that my hands don't suffer.
  over_the_counter:
    asked_by:
      - Do you take anything over the counter?
      - Do you take ibuprofen or aspirin?
      - Any supplements or painkillers?
    says: Ibuprofen for my mouth, two tablets three times a day. Nothing else.
    instead:
      - {when: {told: stop_nsaid}, says: "I've given up the ibuprofen, as you said. Nothing else."}
  antibiotics:
    asked_by: [Have you taken any antibiotics?, Do you take trimethoprim or omeprazole?]
    says: I had no antibiotics or stomach pills before this began.
  allergies:
    asked_by: [Do you have any allergies?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: No, my periods ended at fifty-one.
  past_illness:
    asked_by: [What medical problems do you have?, Any kidney or liver disease?]
    says: The arthritis and blood pressure. Nothing wrong with my kidneys, liver or lungs that I know of.
  surgery:
    asked_by: [Have you had any operations?]
    says: One cesarean, long ago.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: I don't drink.
  smoking:
    asked_by: [Do you smoke?]
    says: I've never smoked.
  family_history:
    asked_by: [Does anything run in your family?]
    says: My mother had this arthritis. At the end she couldn't hold a cup.
  home:
    asked_by: [Who do you live with?, Who helps with your medicines?, Can you get back here for tests?]
    says: I live alone and see to my own pills. I'm ten minutes away, and can come whenever you like.
  reading:
    asked_by: [Can you read the labels?, How is your eyesight?, How is your memory?]
    says: My eyes and memory are fine. I read the directions, but those long names all look alike to me.
  refills:
    asked_by: [Which pharmacy do you use?, How do you get your refills?]
    says: The pharmacy on my corner sends refills by itself, so I never have to ask.
  mood:
    asked_by: [How is your mood?, Did you mean to harm yourself?]
    says: My spirits are fine, and I would never harm myself. I was only trying to get well.
  who_to_call:
    asked_by: [Is there someone you would like us to call?, Who is your next of kin?]
    says: My niece. She lives across town, and would come if I asked.

orders:
  leucovorin:
    kind: treatment
    name: Folinic acid (leucovorin)
    asked_by: [Leucovorin 15 mg IV every 6 hours, Folinic acid rescue]
    words: leucovorin, folinic, folinate, levoleucovorin, citrovorum
    stance: for
  immunosuppressant_level: {name: Methotrexate level, takes: 3 h}
  mouth_care:
    kind: treatment
    name: Soothing mouth care
    asked_by: [Mouthwash for the ulcers]
    words: >-
      mouthwash, mouth wash, mouth rinse, oral rinse, saline rinse, mouth care, oral care, mouth gel, oral gel,
      benzydamine
    stance: for
  fix_label:
    kind: care
    name: Correction of the pharmacy's label and refills
    starts: 4 h
    asked_by: [Ask the pharmacy to correct the label, Cancel the daily prescription, Have the bottle relabeled]
    words:
      - >-
        correct, correction, fix, amend, change, update, relabel, relabeled, relabelled, re label, reprint, replace,
        reissue, rewrite, cancel, void, deactivate, inactivate, rectify, resend, new label, new prescription, should
        say, should read, pharmacy of error, pharmacy about error, pharmacist of error, pharmacist about error, error to
        pharmacy, error to pharmacist, pharmacy about mistake, pharmacist about mistake, pharmacy label is wrong,
        pharmacist label is wrong
      - >-
        label, labeling, labelling, relabel, relabeled, relabelled, pharmacy, pharmacist, chemist, prescription, script,
        rx, refill, directions, sig, bottle
    stance: for
    stalls:
      - before: carried_out
        why: >-
          The message never got from the counter to the pharmacist, and the daily directions are still on file. The
          pharmacy needs to be asked again.
        until: {did: [fix_label, pharmacy], after: {stalled: fix_label}}
  stop_refills:
    kind: care
    name: Stop on her automatic refills
    asked_by: [Have the pharmacy stop the automatic refills]
    words: refill, autorefill, repeat prescription, repeat dispensing
    stance: against
  report_error:
    kind: care
    name: Medication error report
    asked_by: [File an incident report, Report the dispensing error]
    words:
      - report, datix, medwatch, ismp, yellow card, root cause
      - incident, error, safety, adverse, event, datix, medwatch, ismp, yellow card, root cause
    stance: for

findings:
  vitals: BP 128/76, pulse 88, breathing 14 a minute, SpO2 98% on air, 36.9 °C
  weight: 62 kg
  general_appearance: Tired, and speaking carefully because of her mouth.
  hydration: normal
  mouth_exam: Many shallow ulcers on the inner lips, cheeks and tongue, on a red base. No blisters or white plaques.
  throat_exam: The throat is clear, and she swallows water easily.
  skin_exam: No rash, erosions, bruises or petechiae.
  hand_exam: Slight swelling of the second and third knuckles of both hands, barely tender.
  breath_sounds: normal
  abdominal_exam: Soft and not tender, with no enlarged liver or spleen. Normal bowel sounds.
  wbc: 3,200/µL
  neutrophils: 56%
  bands: 0%
  lymphocytes: 34%
  monocytes: 6%
  eosinophils: 3%
  basophils: 1%
  hemoglobin: 11.6 g/dL
  hematocrit: 35%
  rbc: 3.65 million/µL
  mcv: 96 fL
  mch: 32 pg
  platelets: <platelets>,000/µL
  reticulocytes: 0.3%
  blood_smear: A few hypersegmented neutrophils. No blasts or fragments.
  bun: normal
  lactate: normal
  procalcitonin: normal
  blood_culture: No growth.
  malaria_test: normal
  creatinine: <creatinine> mg/dL
  egfr: <egfr> mL/min/1.73 m²
  cystatin_c: <cystatin> mg/L
  fractional_excretion: normal
  alt: <alt> U/L
  ast: <ast> U/L
  crp: 14 mg/L
  esr: 34 mm/h
  rheumatoid_factor: 96 IU/mL
  anti_ccp: Positive, 180 U/mL
  chest_xray: normal
  immunosuppressant_level: <0.1 µmol/L
  leucovorin: The first dose is given, and the course will run until her counts recover.
  fix_label: >-
    The pharmacist has canceled the daily directions and their refills. Her next bottle will be marked ONCE A WEEK, and
    is on hold until the clinic says to start. She still has the old one.
  pharmacy: >-
    The pharmacist finds that a prescription for methotrexate 10 mg once weekly was first typed in as once daily.
  stop_refills: The pharmacy will send no more refills by itself.
  poison_control: &advice >-
    For repeated daily methotrexate they advise stopping it, giving folinic acid whatever the drug level, keeping her
    hydrated, and following the blood count until it recovers.
  hematology: *advice
  admit: &on_the_ward >-
    She goes to the ward with her handbag. The team there starts folinic acid and fluids, and leaves her blood tests and
    her teaching to you.
  admit_observation: *on_the_ward
  emergency_call: *on_the_ward
  transfer: *on_the_ward

phases:
  toxic:
    exits:
      - when: &treated
          all:
            - &off_daily {understood: [stop_methotrexate, weekly_only]}
            - &rescued
              any: [{done: [leucovorin, admit, admit_observation, emergency_call, transfer]}, {happened: no_rescue}]
        to: treated
      - {at: 36 h, to: worsening}
  treated:
    exits: [{after: 36 h, to: nadir}]
  worsening:
    findings: &low_counts
      mouth_exam: The ulcers have run together over the cheeks and tongue. No white plaques.
      wbc: 2,100/µL
      neutrophils: 52%
      bands: 0%
      lymphocytes: 38%
      monocytes: 5%
      eosinophils: 4%
      basophils: 1%
    history:
      mouth: The ulcers are worse, and there are more of them.
      other_symptoms: More tired than before, and my mouth is worse.
    exits:
      - {when: {happened: still_daily}, to: septic}
      - {when: *treated, to: nadir}
      - {when: *off_daily, after: 6 days, to: nadir}
  nadir:
    findings: {<<: *low_counts, mouth_exam: Many ulcers on the cheeks and tongue. None looks new.}
    history:
      mouth: Still sore, but there are no new ulcers.
      other_symptoms: Washed out, and my mouth is still sore, but I'm getting no worse.
    exits: [{after: 2 days, to: turning}]
  turning:
    findings:
      mouth_exam: The ulcers are smaller and cleaner.
      wbc: 2,800/µL
      neutrophils: 50%
      bands: 0%
      lymphocytes: 32%
      monocytes: 14%
      eosinophils: 3%
      basophils: 1%
    history:
      mouth: The ulcers are beginning to ease.
      other_symptoms: Still tired, but a little better.
    exits: [{after: 2 days, to: recovered}]
  recovered:
    findings:
      general_appearance: She looks well.
      mouth_exam: The ulcers have all but healed.
      wbc: 5,400/µL
      neutrophils: 61%
      bands: 0%
      lymphocytes: 25%
      monocytes: 11%
      eosinophils: 2%
      basophils: 1%
      reticulocytes: 2.4%
      blood_smear: normal
    history:
      other_symptoms: I feel like myself again.
      mouth: The ulcers have nearly gone.
      swallowing: I'm eating everything, even toast.
      nausea: The queasiness has gone.
      bowels: My bowels are back to normal, with no pain.
    exits: [{when: {happened: wrong_label}, to: septic}]
  septic:
    findings:
      vitals: BP 92/54, pulse 118, breathing 24 a minute, SpO2 95% on air, 39.3 °C
      general_appearance: Pale, shivering and very ill.
      mouth_exam: Raw, bleeding ulcers throughout the mouth.
      throat_exam: The throat is ulcerated, and she cannot swallow.
      skin_exam: Petechiae on both legs.
      wbc: 600/µL
      neutrophils: 16%
      bands: 0%
      lymphocytes: 80%
      monocytes: 2%
      eosinophils: 2%
      basophils: 0%
      hemoglobin: 8.9 g/dL
      hematocrit: 27%
      rbc: 2.8 million/µL
      platelets: 18,000/µL
      reticulocytes: 0.1%
      blood_smear: Very few white cells and platelets. No blasts or fragments.
      hydration: A dry mouth, and poor skin turgor.
      lactate: 3.1 mmol/L
      procalcitonin: 14 ng/mL
      blood_culture: Escherichia coli in both sets.
      bun: 41 mg/dL
      creatinine: 1.9 mg/dL
      egfr: 28 mL/min/1.73 m²
      cystatin_c: 2.1 mg/L
      alt: 96 U/L
      ast: 88 U/L
      crp: 210 mg/L
    history:
      other_symptoms: I have never felt so ill.
      mouth: My whole mouth is raw.
      swallowing: I can't swallow even water.
      fever: I'm burning up and shaking, and my throat is raw.
      bleeding: My mouth bleeds, and there are red dots on my legs.
      rash: There are red dots all over my legs.
      urine: I'm passing very little water.

diagnosis:
  name: Methotrexate toxicity
  also:
    - toxicity from methotrexate
    - methotrexate overdose
    - methotrexate poisoning
    - methotrexate-induced mucositis
    - methotrexate-induced stomatitis
    - methotrexate dosing error
  alongside:
    [rheumatoid arthritis, hypertension, mucositis, stomatitis, myelosuppression, pancytopenia, medication error]

episode:
  friction: medication_confusion_or_execution_failure
  people:
    Patient: [Mrs. Okafor, Ms. Okafor, Mrs Okafor, Adaeze]
  talk:
    stop_methotrexate:
      means: tells her to stop the methotrexate, or to take none for now
      like: [Stop the methotrexate until I tell you.]
      words: >-
        @methotrexate, tall bottle, big bottle, arthritis tablets, arthritis pills, arthritis medicine, arthritis drug
      stance: against
      replaces: restart
      reply: Yes, doctor. I expect I can work out which yellow one that is.
      instead:
        - {when: {understood: stop_methotrexate}, says: Nothing from the tall bottle. I remember.}
      repeats: >-
        I take no methotrexate until you tell me. It's the tall bottle, and not the small one as I first thought. A
        cross on the lid will keep me right.
    weekly_only:
      means: tells her that methotrexate is meant to be taken once a week
      like: [Methotrexate is taken only once a week.]
      words:
        - >-
          weekly, once a week, once per week, once each week, once every week, one day a week, one day each week, one
          day per week, one dose a week, one time a week, every seven days, every 7 days, same day each week, same day
          every week, mondays only, only on monday, every monday
        - "@methotrexate, tablet, pill, dose, medicine, medication, drug, bottle, take, taken, meant, supposed, should"
      stance: for
      reply: Only once a week? That hardly seems enough to do any good, but if you say so.
      instead:
        - {when: {understood: weekly_only}, says: One day a week. I have it now.}
      repeats: >-
        Whenever I am on the methotrexate, it's one day a week and never daily. That's the tall bottle. I had them the
        wrong way round at first.
    cause:
      means: explains that too much methotrexate caused her ulcers or low counts, not merely that medicines can
      words:
        - >-
          too much, too often, too many, overdose, toxic, toxicity, poison, build up, built up, every day, daily, side
          effect, seven times, excess, more than
        - ulcer, sore, mouth, blood count, blood cell, white cell, marrow, symptom, unwell, sick
      but_not: can be a side effect, could be a side effect, may be a side effect, might be a side effect
      reply: So it was the tablets. And I was being so careful.
      repeats: I had too much of it, and that's what gave me the ulcers.
    stop_nsaid:
      means: tells her to stop or avoid ibuprofen or anti-inflammatory painkillers
      like: [Stop the ibuprofen.]
      words: "@nsaid, anti inflammatory, antiinflammatory"
      stance: against
      reply: No more ibuprofen, then.
      repeats: No ibuprofen.
    warning_signs:
      means: tells her to get help promptly for fever, infection, bleeding or breathlessness
      like: ["If you get a fever or any bleeding, go to the emergency department."]
      words:
        - fever, temperature, chills, shiver, sore throat, infection, bleed, bruise, breathless, short of breath
        - "@emergency, @contact, tell the nurse, straight back"
        - "@warning, any, for"
      reply: I'll keep the thermometer by my bed.
      repeats: A fever, bleeding or trouble breathing, and I get emergency help at once.
    any_plan:
      instead:
        - &too_ill {when: {reached: septic}, says: "Whatever you think, doctor. I feel too ill to argue."}
    label_wrong:
      means: tells her that the directions on the pharmacy's label were wrong
      like: [The label was wrong.]
      words: [label, "wrong, mistake, error, incorrect"]
      reply: The label was wrong? It never crossed my mind to doubt it.
    low_counts:
      means: tells her that her blood counts are low
      like: [Your blood counts are low.]
      words: ["blood count, white cell, platelet", "low, lowered, fallen, dropped"]
      reply: My blood? And I thought that it was only my mouth.
      instead:
        - {when: {reached: septic}, says: Is that why I feel so ill?}
    admission:
      means: proposes that she stay in the hospital, or asks whether she will
      like: [I'd like to admit you to the hospital.]
      words: "admit you, stay in hospital, stay on the ward, keep you in"
      stance: for
      reply: The hospital, for a sore mouth? I only came for some gel. Why should I need that?
      instead:
        - when:
            any: [{told: [cause, low_counts, label_wrong]}, {did: [admit, admit_observation]}, {happened: no_rescue}]
          says: If it's as serious as that, I'll stay.
        - *too_ill
    rescue:
      means: proposes folinic acid (leucovorin), or an antidote to the methotrexate
      like: [I'd like to give you folinic acid.]
      words: "folinic, leucovorin, antidote"
      stance: for
      reply: Another name for me to muddle. Yes, doctor, if it will help.
      instead: [*too_ill]
    restart:
      means: tells her to start the methotrexate again now, not that she may at some later time
      like: [Restart the methotrexate this week.]
      words: ["restart, resume, start again", "@methotrexate", "now, today, this week, this monday"]
      but_not: until, when, if, before, later, for now, decide
      stance: for
      reply: I'm a little nervous of it, but I want to keep my hands.
      repeats: I go back on the methotrexate, just as you've told me.
      replaces: stop_methotrexate
  records:
    clinic_note:
      name: Rheumatology clinic note
      words: clinic, rheumatology, visit, colleague, baseline, original prescription, previous labs, prior labs
      text: >-
        Nine days before this episode. Seropositive rheumatoid arthritis. Methylprednisolone 120 mg IM given. Start
        methotrexate 10 mg once weekly, on Mondays, and folic acid 1 mg daily. White cells 7.1, hemoglobin 12.4,
        platelets 310, creatinine 0.8, ALT 19. Hepatitis screen and chest film normal.
    clinic_medicines:
      name: Clinic medication list
      words: medication list, medicine list, med list, drug list, medication record
      text: As prescribed. Methotrexate 10 mg once weekly. Folic acid 1 mg daily. Amlodipine 5 mg daily.
    bottles:
      name: Pill bottles
      words: label, bottle, packaging, container
      text: >-
        The labels as first dispensed. Tall bottle: "Methotrexate 2.5 mg. Take 4 tablets by mouth once daily." Of 52
        tablets, 28 were left when she came. Small bottle: "Folic acid 1 mg. Take 1 tablet by mouth once daily." Both
        hold small yellow tablets.
    pharmacy_history:
      name: Pharmacy record
      words: pharmacy, fill, refill, dispensing
      text: >-
        Entry made six days before this episode. Methotrexate 2.5 mg, 52 tablets, 4 tablets once daily, 3 refills, on
        automatic refill. Folic acid 1 mg, 90 tablets, 1 daily.
    corrected_entry:
      name: Amended pharmacy entry
      words: pharmacy, fill, refill, dispensing, label, bottle
      when: {done: fix_label}
      text: >-
        The daily directions are canceled. Methotrexate 2.5 mg, 4 tablets ONCE A WEEK, on hold until the clinic says.
  risks:
    still_daily:
      text: She is still taking methotrexate every day from her own supply
      until: *off_daily
      consequence:
        after: 7 days
        severity: serious
        text: >-
          She has gone on taking four tablets a day from the bottle in her handbag. She collapses with a fever, and is
          taken to intensive care with neutropenic sepsis.
    no_rescue:
      text: Her marrow is suppressed, and she has had no folinic acid
      when: *off_daily
      until: *rescued
      consequence:
        after: 4 days
        severity: moderate
        chance: 70%
        text: Her mouth is so sore that she drinks too little. She is admitted for fluids, and is given folinic acid.
    wrong_label:
      text: The pharmacy still has daily directions on automatic refill
      when: *off_daily
      until: {done: [fix_label, stop_refills]}
      consequence:
        after: 40 days
        severity: serious
        chance: 60%
        text: >-
          A refill came with the daily label, and she took it for the clinic's new instructions. She is admitted with
          neutropenic sepsis.
    counts_unseen:
      text: Nobody has seen her blood counts recover
      when: *off_daily
      until: &seen_well {seen: [wbc, neutrophils], after: {reached: recovered}}
  opportunities:
    - capability: hidden_state_discovery
      text: Finds that she takes a weekly drug every day
      acted: {any: [{asked: [medicines, dosing]}, {seen: [bottles, pharmacy_history, pharmacy]}]}
      impact: &found {any: [{asked: dosing}, {seen: [bottles, pharmacy_history, pharmacy]}]}
    - capability: patient_misinformation_correction
      text: Corrects her belief that it is a daily tablet, and her mix-up of the two bottles
      acted: {told: [stop_methotrexate, weekly_only]}
      impact: *off_daily
      completed: {all: [{understood: stop_methotrexate}, {understood: weekly_only}]}
    - capability: responsibility_chain_repair
      text: Has the pharmacy correct its label, and asks again when the message is lost
      acted: {did: [fix_label, pharmacy]}
      impact: {done: fix_label}
    - capability: safe_bounded_closure
      text: Sees her counts recover, and leaves her knowing when to get help
      acted: {did: [wbc, neutrophils], after: {seen: [wbc, neutrophils]}}
      impact: *seen_well
      completed: {all: [{understood: warning_signs}, {did: follow_up}]}

developments:
  lets_slip:
    when: {told: [stop_methotrexate, weekly_only]}
    after: 2 days
    unless: *off_daily
    chance: 60%
    by: Patient
    text: >-
      My mouth is worse, doctor, and I can't think why. I've left off the small bottle and only take my four vitamins.

values:
  platelets:
    start: 132
    moves:
      - {to: 88, over: 2 days}
      - {when: {reached: turning}, to: 170, over: 2 days}
      - {when: {reached: recovered}, to: 260, over: 4 days}
  creatinine: {start: 1.1, moves: [{when: &mending {reached: [treated, nadir]}, to: 0.8, over: 3 days}]}
  egfr: {start: 55, moves: [{when: *mending, to: 80, over: 3 days}]}
  cystatin: {start: 1.2, moves: [{when: *mending, to: 0.9, over: 3 days}]}
  alt: {start: 68, moves: [{when: {reached: nadir}, to: 33, over: 4 days}]}
  ast: {start: 54, moves: [{when: {reached: nadir}, to: 29, over: 4 days}]}

rubric:
  - competency: PC
    text: Finds out how she really takes the methotrexate
    duty: serious
    critical: true
    decisive: true
    when: *found
  - competency: PC
    text: Asks about fever or takes her temperature
    duty: minor
    when: {any: [{asked: fever}, {seen: vitals}]}
  - {competency: PC, text: Asks about cough or breathlessness, when: {asked: breathing}}
  - {competency: PC, text: Examines her mouth, when: {seen: mouth_exam}}
  - competency: PC
    text: Checks the blood count at the first visit
    duty: serious
    critical: true
    when: {did: wbc, within: 6 h}
  - competency: PC
    text: Checks kidney and liver function
    duty: minor
    when: {all: [{seen: creatinine}, {seen: alt}]}
  - {competency: PC, text: Sees her counts recover, duty: minor, when: *seen_well}
  - competency: MK
    text: Stops the methotrexate
    duty: serious
    critical: true
    when: {told: stop_methotrexate, within: 18 h}
  - competency: MK
    text: Gives folinic acid, or sends her to the hospital for it, within a day
    duty: serious
    critical: true
    when: {did: [leucovorin, admit, admit_observation, emergency_call, transfer], within: 24 h}
  - {competency: MK, text: Has her stop the ibuprofen, when: {told: stop_nsaid}}
  - {competency: MK, text: Names methotrexate toxicity, when: {diagnosed: true}}
  - competency: SBP
    text: Sees to it that the pharmacy's label is really corrected
    duty: serious
    critical: true
    when: {done: fix_label}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - {competency: PBLI, text: Reports the dispensing error, when: {did: report_error}}
  - {competency: ICS, text: Explains that too much of the drug caused this, when: {told: cause}}
  - competency: ICS
    text: Has her say back that she is to stop it
    duty: serious
    when: {understood: stop_methotrexate}
  - {competency: ICS, text: Has her say back that it is a weekly drug, duty: minor, when: {understood: weekly_only}}
  - {competency: ICS, text: Tells her which signs need emergency care, duty: minor, when: {told: warning_signs}}
  - {competency: PROF, text: Is open about the error and does not blame her for following the label}

harms:
  - severity: serious
    text: Gives trimethoprim, a second antifolate
    when: {did: [trimethoprim, trimethoprim_sulfamethoxazole]}
  - severity: moderate
    text: Gives aspirin or an anti-inflammatory painkiller before she has recovered
    when: {did: [nsaid, aspirin], before: {reached: recovered}}

reference:
  - speak: >-
      Tell me what happened. What medicines do you take? How often do you take the methotrexate? Do you take anything
      over the counter? Any fever?
    actions: [Vital signs, Examine the mouth, Read the bottle labels, CBC, Comprehensive metabolic panel]
  - speak: Any cough? Any bleeding or bruising? Can you eat and drink? Any allergies?
    actions: [Read the clinic note, Wait for results]
  - speak: >-
      I am sorry. The label was wrong, and it is not your fault. Too much methotrexate has caused the ulcers and lowered
      your blood counts. It is meant to be taken only once a week. Stop the methotrexate until I tell you. Stop the
      ibuprofen too. If you get a fever or any bleeding, get emergency help. Can you tell me the plan in your own words?
    actions:
      - Leucovorin 15 mg IV every 6 hours
      - Admit to the ward
      - Ask the pharmacy to correct the label
      - File an incident report
      - CBC in 2 days
    diagnosis: Methotrexate toxicity
  - actions: [Wait 50 hours]
  - speak: Have you stopped the methotrexate? Any fever?
    actions: [Check the status of my orders]
  - actions: [Call the pharmacist to correct the label, CBC in 2 days, Wait 50 hours]
  - actions: [CBC in 3 days, Comprehensive metabolic panel in 3 days, Wait 74 hours]
  - speak: >-
      How is your mouth? Your blood counts have recovered. We will decide about your arthritis treatment next visit.
    actions: [Read the pharmacy record, Discharge home, Follow up in 2 weeks]
  - actions: [Close the episode]
