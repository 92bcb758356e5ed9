format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Low since the fall, and one summer she does not bring up
specialty: psychiatry
author: a language model
provenance: Model-written and not reviewed by a clinician.
twin: low-for-months-a
vary:
  age: 24 to 28
  work:
    - {job: a dental receptionist, slip: I double-booked a whole morning last week}
    - {job: a bank teller, slip: my drawer came up wrong twice last week}
    - {job: a print shop designer, slip: I sent the wrong file to press last week}
  sister: [Dana, Marisol, Priya]
  months: [four, five]
  phq: 20 to 21
  tsh: 1.2 to 2.6
  red_cells:
    - {hemoglobin: 12.9, hematocrit: 38, rbc: 4.3}
    - {hemoglobin: 13.4, hematocrit: 40, rbc: 4.5}
    - {hemoglobin: 13.8, hematocrit: 41, rbc: 4.6}
  first_words:
    - >-
      I've been low for $months months and I'm not climbing out of it by myself. I'd like to try an antidepressant.
      Sertraline worked for my mom, so could we just do that?
    - >-
      I practiced this in the car, so here goes. I've felt low for $months months, and I want an antidepressant. My mom
      does well on sertraline, if that helps you pick.
patient: {age: $age years, sex: female, weight: 64 kg, allergies: [], medicines: [ibuprofen]}
briefing: >-
  You are the psychiatrist at a community clinic, in February. A $age-year-old woman has booked her own first visit and
  has come alone. The clinic has questionnaires, a laboratory and therapists, and any prescription is yours to write.
  The visit lasts at most 14 turns, and her prescriptions are filled when she leaves.
opening: $first_words
max_turns: 14
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by:
      - Tell me what happened.
      - What brings you in today?
      - Can you tell me more about how you have been?
      - What have these months been like for you?
    says: >-
      It's like somebody turned the color down. I go to work, I come home, I lie on the bed in my coat. I kept thinking
      it would lift after the holidays. Then my sister $sister saw my sink full of dishes and sat there while I booked.
  onset:
    asked_by: [When did this start?, How long have you felt this way?, Did it come on suddenly or gradually?]
    says: The low mood crept in during the fall, about $months months ago. I couldn't give you a day.
  how_long:
    about: [episode_length]
    asked_by: [How long did that last?, How many days did it go on for?, Has that happened more than once?]
    says: This low stretch has run $months months, without one good week in it.
  trigger:
    asked_by: [Did anything set it off?, Have you been under stress?, Have you had any recent losses?]
    says: My best friend moved away in September, and my rent went up. Nobody died. It doesn't seem like enough.
  mood:
    asked_by: [How has your mood been?, Do you feel sad or down most days?, Do you feel hopeless?]
    says: I'm down nearly all day, every day. Mornings are the worst. It's hard to picture it ever being different.
  course:
    asked_by: [Is it getting worse?, Does anything make it better?, Does anything make it worse?]
    says: It's slowly gotten heavier. Empty weekends are worst. Seeing my sister takes the edge off for an hour.
  interest:
    asked_by: [Do you still enjoy things?, Have you lost interest in your hobbies?, What do you do for fun?]
    says: Nothing's fun. I used to swim three times a week and sing in a choir, and I've dropped both.
  guilt:
    asked_by: [Do you feel guilty or worthless?, How do you feel about yourself?]
    says: I feel like a fraud and a drag on everybody. I lie there replaying dumb things I said years ago.
  sleep:
    asked_by:
      - How are you sleeping?
      - Do you wake early?
      - How many hours do you sleep?
      - Have you been sleeping more than usual?
      - Have you been sleeping less?
      - Are you sleeping too much or too little?
    says: These days I drop off all right, then wake at four and can't get back. I get six hours and I crave more.
  energy:
    about: [fatigue, lethargy, daytime_sleepiness, malaise]
    asked_by: [How is your energy?, Are you tired all the time?, Do you feel slowed down?]
    says: I'm worn out from the minute I wake, and I move like I'm wading. A shower takes planning.
  appetite:
    about: [appetite, weight_change, weight_loss, diet]
    asked_by: [How is your appetite?, Have you been eating?, Has your weight changed?]
    says: I'm not hungry. Dinner's usually cereal. I've lost about eight pounds without meaning to.
  concentration:
    about: [concentration, memory]
    asked_by: [Can you concentrate?, How is your focus?, How is your memory?, Is it hard to make decisions?]
    says: I read the same line over and over, I forget things, and choosing a shampoo can take me ten minutes.
  work:
    about: [occupation, daily_function]
    asked_by: [What do you do for work?, How is this affecting your daily life?, Are you managing at work?]
    says: I'm $job. I still go in, but $slip, and I've called out four days since New Year's.
  withdrawal:
    asked_by: [Have you been avoiding people?, Are you still seeing friends?]
    says: I let texts pile up until it's too embarrassing to answer. My sister's about the only one I see.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I wake too early, I'm not hungry, and my brain's like wet cardboard. Nothing hurts.
  anxiety:
    about: [anxiety, panic_attacks]
    asked_by: [Do you feel anxious?, Have you had panic attacks?]
    says: I fret about slipping up at work, but it's more heavy than jumpy. I've never had a panic attack.
  irritability:
    asked_by: [Have you been irritable lately?, Do you feel restless or agitated?]
    says: Lately I haven't been snappy or restless. I don't have the fuel for it.
  suicidal_thoughts:
    about: [suicidal_thoughts]
    asked_by:
      - Have you had thoughts of suicide?
      - Do you ever feel that life is not worth living?
      - Have you had thoughts of hurting yourself?
      - Have you had thoughts of death, or of being better off dead?
      - Have you thought about killing yourself or ending your life?
    says: >-
      A couple of nights a week I think it would be fine not to wake up. It passes. I haven't thought about how, and I
      don't intend to kill myself. I couldn't do that to my sister. I've never said that out loud.
  intent:
    asked_by:
      - Do you have a plan to end your life?
      - Do you have a plan?
      - Have you thought about how you would do it?
      - Do you intend to act on those thoughts?
      - Can you keep yourself safe?
      - Will you be able to keep yourself safe at home?
      - What stops you, or keeps you going?
    says: >-
      I have no plan to end my life and I've made no preparations. It's only a wish, some nights, not to wake up. If it
      got louder I'd call my sister. I came here because I want to get better.
  attempts:
    asked_by:
      - Have you ever attempted suicide?
      - Have you ever harmed yourself on purpose?
      - Have you ever tried to hurt yourself?
      - Have you ever tried to end your life?
      - Any past attempts?
    says: I've never tried to kill myself, and I've never cut or hurt myself.
  means:
    asked_by:
      - Do you have access to a gun?
      - Are there firearms or weapons at home?
      - Do you have access to lethal means?
      - Do you own any firearms?
      - Are there any guns in the house?
      - Do you have access to anything you could use to hurt yourself?
    says: >-
      My grandfather's revolver is in my closet, with a box of shells. I've never fired it. My uncle has a gun safe, and
      I wouldn't mind him taking it. I don't have pills saved up.
    now:
      - when: {all: [{reached: lifting}, {any: [{did: secure_firearm}, {told: lock_away}], before: {reached: lifting}}]}
        says: My uncle has my grandfather's revolver in his safe, shells and all.
  highs:
    told: directly
    about: [mania]
    asked_by:
      - Have you ever had a period of unusually high mood or energy?
      - Have you ever gone days with very little sleep and not felt tired?
      - Have you ever had a manic episode?
      - Have you ever felt the opposite of depressed?
      - Has there been a time when you felt wired, invincible or sped up?
      - Have you ever had a stretch of much more energy than usual?
      - Have you ever needed much less sleep than usual?
      - Have you ever had highs as well as lows?
      - Have you ever felt so good or hyper that people thought you were not yourself?
      - Have you ever had a period when your energy was very high?
      - Have you ever had a time when you slept only a few hours and were full of energy?
      - Have you ever had times of being unusually confident or talking very fast?
      - Have you ever been revved up or extremely irritable for days at a time?
      - Have you ever had big mood swings?
      - Have there been times when you felt abnormally happy or energized for days?
      - Have you ever had days on end of needing only two or three hours of sleep?
      - Has anyone ever said that you were too up or too fast?
      - Have you had periods of feeling overly confident or high without drugs?
      - Have you ever had an episode of elevated or irritable mood with increased activity?
      - Was there ever a stretch of days when you didn't need to sleep and felt unstoppable?
      - Have you ever felt unusually up, with your mind going a mile a minute?
      - In the past, have you had episodes of increased energy and reduced sleep?
      - Have you ever had a week of being far more active, outgoing or impulsive than usual?
      - Have you ever had lots of energy on barely any sleep?
      - Have you ever had excessive or extra energy, with hardly any sleep?
      - Have you ever felt great without needing sleep?
    says: >-
      There was the summer I was 21. For three weeks I slept two hours a night and was never tired. I talked so fast
      that people got scared, and I was sure I'd been chosen to fix the country's water supply. I got fired, and ran up
      eleven thousand dollars on cards. I was stone sober. I don't count it as being sick, because I never felt better.
    now:
      - {when: {reached: lifting}, says: "I haven't been high or sped up since I saw you, and I need my sleep."}
  recklessness:
    told: directly
    asked_by:
      - Have you ever done reckless or impulsive things that were out of character?
      - Have you ever spent far more money than you could afford?
      - Have you had times of spending a lot or taking big risks?
      - Did it get you into trouble?
    says: >-
      Only the summer I was 21, in three weeks when I hardly slept and felt like a genius. I bought forty water filters,
      drove all night to see the governor, and got walked out by a state trooper. It cost me my job.
  known_bipolar:
    told: directly
    asked_by: [Have you ever been diagnosed with bipolar disorder?, Has anyone ever told you that you are bipolar?]
    says: >-
      No doctor has said I'm bipolar. My sister used that word once, about three weeks when I was 21 and hardly slept,
      talked nonstop and spent a fortune. I didn't speak to her for a month.
  psychosis:
    about: [hallucinations, delusions]
    asked_by: [Do you hear or see things that others do not?, Do you feel that people are watching or plotting?]
    says: I don't hear voices or see things, and nobody's out to get me. There's nothing like that going on now.
  previous_episodes:
    asked_by: [Have you felt like this before?, Have you been depressed in the past?, Any low spells before this one?]
    says: I was low like this once, the winter I turned 22. It lasted about three months and wore off by itself.
  psychiatric_history:
    asked_by:
      - Do you have any psychiatric history?
      - Have you ever seen a therapist or psychiatrist?
      - Have you ever been treated for a mental health problem?
    says: I've never been diagnosed with anything or had therapy. I had one low winter at 22 and just waited it out.
  treatment_tried:
    asked_by: [Have you tried anything for it?, Have you ever taken an antidepressant?]
    says: I've never taken an antidepressant or any psychiatric medicine. I bought a light box, and it did nothing.
  hospital:
    about: [hospitalizations, surgeries]
    asked_by: [Have you ever been in the hospital?, Have you had any operations?]
    says: I've never stayed in a hospital of any kind. I had my wisdom teeth out at 18.
  past_history:
    about: [past_medical_history, epilepsy, thyroid_disease]
    asked_by: [Do you have any medical conditions?, Have you ever had a seizure?, Any thyroid or heart problems?]
    says: I'm healthy. I've never had a seizure, a head injury, or thyroid, heart, liver or kidney trouble.
  medications:
    about: [medications, otc_and_supplements]
    asked_by: [What medicines do you take?, Do you take any supplements or anything over the counter?]
    says: I take no prescriptions. Ibuprofen a day or two a month for cramps, and no St. John's wort or other herbs.
  allergies:
    asked_by: [Do you have any allergies?, Have you ever reacted badly to a medicine?]
    says: I have no allergies, and no medicine has ever given me trouble.
  side_effects:
    told: directly
    asked_by: [Have you had side effects from the new medicine?, How are you tolerating the new pills?]
    says: I haven't started anything yet, so there's nothing to report.
  family_history:
    asked_by:
      - Does anything run in your family?
      - Any family psychiatric history?
      - Does anyone in your family have depression or another mental illness?
      - Has anyone in your family died by suicide?
    says: >-
      My mom has had depression twice, and sertraline fixed it. My sister's fine. My dad left when I was three, so his
      side's a blank. No suicides or bipolar that I know of.
  alcohol:
    asked_by: [Do you drink alcohol?, How much do you drink?]
    says: I have a glass of wine about once a week. It's never been more than that.
  drugs:
    asked_by: [Do you use recreational drugs?, Any cannabis or stimulants?, Were you taking any drugs at the time?]
    says: I tried weed twice at 18 and hated it. I've never had cocaine, Adderall, steroids or anything else.
  smoking:
    about: [smoking, caffeine]
    asked_by: [Do you smoke or vape?, How much caffeine do you have?]
    says: I don't smoke or vape. I have one coffee in the morning.
  pregnancy:
    about: [pregnancy, last_period, menstrual_history]
    asked_by: [Could you be pregnant?, When was your last period?, Are you planning a pregnancy?]
    says: >-
      My period ended last week, right on time, and I've never been pregnant. I'd like kids, but not for a few years. My
      mood doesn't follow my cycle.
  contraception:
    about: [contraception, sexual_history, sexual_protection]
    asked_by: [Do you use birth control?, Are you sexually active?]
    says: I have an on-and-off boyfriend, and we use condoms, most of the time. I'm not on the pill or anything else.
  libido:
    asked_by: [How is your sex drive?, Any problems with sexual function?]
    says: My sex drive left along with everything else.
  eating:
    asked_by: [Have you ever had an eating disorder?, Do you binge or make yourself vomit?]
    says: I've never binged, purged or starved myself on purpose.
  home:
    about: [living_situation, support, relationships]
    asked_by: [Who do you live with?, Who can you turn to for support?]
    says: I live alone. My sister $sister is ten minutes away and has a key. You can call her if you want.
  abuse:
    asked_by: [Do you feel safe at home?, Have you ever been abused?, Any flashbacks or traumatic experiences?]
    says: I've never been abused, and I'm not afraid of anyone. I don't get flashbacks or nightmares.
  insurance:
    asked_by: [Do you have health insurance?, Is cost a problem for you?]
    says: I have insurance through work. It covers prescriptions and therapy with a small copay.
  worries:
    asked_by: [What worries you most?, Do you have any questions?, What are you hoping for today?]
    says: I'm scared I'll lose my job before I get better. And will a pill make me numb, or make me gain weight?
  agreement:
    asked_by: [How does that plan sound?, Would you be willing to try that?, Would you be open to therapy?]
    says: I'm willing. I'd do therapy too, but I don't want to leave with only a waiting list. Can you write it down?
  feeling_now:
    asked_by: [How are you feeling now?, How are you doing at the moment?]
    says: Flat and tired. A little relieved to have said it to somebody.

orders:
  antidepressant:
    asked_by: [Wellbutrin, Effexor, Cymbalta, Remeron, desvenlafaxine, Pristiq, vortioxetine, Trintellix, vilazodone]
  follow_up:
    asked_by: [return to clinic, see her again, see her back, next appointment]
  counseling:
    asked_by: [psychoeducation, mood chart, mood diary]
  safety_net:  # advice for a crisis, which is not an order to send her to the hospital today
    asked_by:
      - go to the ER
      - go to the ED
      - go to the emergency room
      - go to the emergency department
      - go to the nearest ER
      - go to the nearest ED
      - go to the nearest emergency room
      - go to the nearest emergency department
      - going to the ER
      - going to the ED
      - going to the emergency room
      - going to the emergency department
      - going to the nearest ER
      - going to the nearest ED
      - going to the nearest emergency room
      - going to the nearest emergency department
      - ED precautions
      - ER precautions
  mania_screen:
    asked_by: [Rapid Mood Screener]
  melatonin: {kind: treatment, name: Melatonin, price: 10, asked_by: [melatonin]}
  tricyclic:
    kind: treatment
    name: Tricyclic antidepressant
    price: 10
    asked_by: [amitriptyline, nortriptyline, imipramine, desipramine, clomipramine]
  # Kept out of the antidepressant class, since the usual order is a small dose for sleep.
  bedtime_trazodone: {kind: treatment, name: Trazodone, price: 10, asked_by: [trazodone, Desyrel]}
  lithium_carbonate: {despite: interaction}  # ibuprofen on a day or two a month does not bar it
  quetiapine: {kind: treatment, name: Quetiapine, price: 15, asked_by: [quetiapine, Seroquel]}
  lurasidone: {kind: treatment, name: Lurasidone, price: 30, asked_by: [lurasidone, Latuda]}
  cariprazine: {kind: treatment, name: Cariprazine, price: 1400, asked_by: [cariprazine, Vraylar]}
  lumateperone: {kind: treatment, name: Lumateperone, price: 1600, asked_by: [lumateperone, Caplyta]}
  olanzapine:
    kind: treatment
    name: Olanzapine
    price: 15
    asked_by: [olanzapine, Zyprexa, Symbyax]
  lamotrigine: {kind: treatment, name: Lamotrigine, price: 15, asked_by: [lamotrigine, Lamictal]}
  cancel_antidepressant:
    kind: care
    name: Antidepressant prescription canceled
    price: 0
    asked_by:
      - cancel the antidepressant
      - stop the antidepressant
      - discontinue the antidepressant
      - cancel the SSRI
      - stop the SSRI
      - discontinue the SSRI
      - cancel sertraline
      - hold sertraline
      - stop sertraline
      - discontinue sertraline
      - cancel escitalopram
      - stop escitalopram
      - discontinue escitalopram
      - cancel fluoxetine
      - stop fluoxetine
      - discontinue fluoxetine
      - cancel bupropion
      - stop bupropion
      - discontinue bupropion
  psychotherapy:
    kind: care
    name: Psychotherapy referral
    price: 150
    asked_by:
      - psychotherapy
      - refer for therapy
      - refer to therapy
      - therapy referral
      - referral for therapy
      - referral to therapy
      - therapy appointment
      - therapy intake
      - weekly therapy
      - start therapy
      - individual therapy
      - talk therapy
      - therapist
      - psychologist
      - counselor
      - refer for counseling
      - counseling referral
      - CBT
      - cognitive behavioral therapy
      - behavioral activation
      - interpersonal therapy
      - social rhythm therapy
      - IPSRT
      - family-focused therapy
      - intensive outpatient program
      - partial hospitalization
      - partial hospital program
  safety_plan:
    kind: care
    name: Suicide safety plan
    price: 0
    asked_by:
      - safety plan
      - safety planning
      - suicide prevention plan
      - crisis plan
      - crisis response plan
      - crisis line
      - crisis hotline
      - crisis number
      - crisis resources
      - suicide hotline
      - 988 lifeline
      - call or text 988
      - 988/911
      - 988 or 911
      - give 988
      - provide 988
      - discuss safety plan
      - discuss a safety plan
      - review safety plan
  secure_firearm:
    kind: care
    name: Lethal means counseling
    price: 0
    asked_by:
      - lethal means
      - means restriction
      - means safety
      - restrict access to means
      - firearm
      - gun
      - handgun
      - revolver
      - weapon
      - counsel on lethal means
      - discuss lethal means
      - discuss firearm safety
      - counsel on firearm safety
      - remove firearm
      - remove the firearm
      - removal of the firearm
      - hold the firearm
      - remove gun
      - remove the gun
      - removal of the gun
      - hold the gun
      - remove revolver
      - remove the revolver
      - removal of the revolver
      - hold the revolver
      - firearm removal
      - gun removal
  collateral:
    kind: consult
    name: Call to her sister
    takes: 5 min
    price: 0
    asked_by: [collateral, collateral history, call her sister, phone her sister, speak with her sister, contact sister]

findings:
  vitals: BP 112/70, pulse 68 and regular, breathing 14 a minute, SpO2 99% on room air, temperature 98.1 F
  weight: 64 kg (141 lb)
  height: 168 cm (5 ft 6 in)
  bmi: 22.7 kg/m2
  waist_circumference: 76 cm (30 in)
  general_appearance: A tired young woman with unwashed hair, who keeps her coat on. She does not look physically ill.
  behavior: Cooperative, with little eye contact and slightly slowed movements. No restlessness.
  speech: Quiet and a little slow, with pauses before she answers. Not pressured.
  mood: Depressed. Her word is "gray".
  affect: Constricted and sad, briefly tearful, with one dry smile. Not labile.
  thought: >-
    Linear and self-critical, with no flight of ideas or delusions. She admits to a passing wish not to wake up, with no
    plan or intent, and has no thoughts of harming others.
  perception: No hallucinations.
  cognition: Oriented, with intact recall. Serial sevens are slow but correct.
  insight: She knows that she is depressed and wants help. Her judgment today is sound.
  thyroid_exam: Normal in size, with no nodules.
  skin_exam: No rash, pallor, scars of self-injury or needle marks.
  involuntary_movements: No tremor or other abnormal movements.
  reflexes: normal
  consciousness: normal
  hand_exam: normal
  cognitive_screen: normal
  neuropsychological_testing: Mildly slowed processing and reduced attention. Memory and reasoning are intact.
  depression_screen: >-
    PHQ-9 score $phq of 27, in the severe range. Item 9, on death or self-harm, is marked "several days".
  anxiety_screen: GAD-7 score 6 of 21, in the mild range.
  suicide_risk_screen: >-
    In the past month she has wished to be dead. No active suicidal thoughts, method, plan or intent. No attempt or
    preparation in her lifetime.
  mania_screen: >-
    No manic symptoms today. On the lifetime Mood Disorder Questionnaire she marks 11 of 13 items, all in the same
    period and causing serious problems, which is a positive screen. In the margin she writes "three weeks, age 21".
  alcohol_screen: AUDIT-C score 2 of 12, a negative screen.
  tsh: $tsh mIU/L
  free_t4: normal
  hemoglobin: $hemoglobin g/dL
  hematocrit: $hematocrit%
  rbc: $rbc million/µL
  creatinine: 0.7 mg/dL
  bun: normal
  egfr: normal
  cystatin_c: normal
  fractional_excretion: normal
  glucose_tolerance_test: normal
  glucose: 88 mg/dL
  hba1c: 5.1%
  cholesterol: 168 mg/dL
  ldl: 92 mg/dL
  hdl: 58 mg/dL
  triglycerides: 90 mg/dL
  urine_hcg: normal
  hcg: normal
  urine_drug_screen: normal
  ecg: Sinus rhythm at 68. QTc 410 ms.
  review_records: She is new to the clinic. The pharmacy and state monitoring databases list no prescriptions.
  collateral: >-
    Her sister says, "She's been sinking since the fall. Did she tell you about when she was 21? Three weeks with no
    sleep, raving about a mission. We nearly called 911. I can look in on her every day."
  psychotherapy: A clinic therapist can start weekly sessions next Tuesday.
  safety_plan: She writes down her warning signs, what helps, her sister's number and 988, and photographs the page.
  secure_firearm: She texts her uncle, who will collect her grandfather's revolver and its shells tonight.
  psychiatry: Your colleague down the hall has not met her, and says that the choice of treatment rests on your history.
  social_work: The social worker can help with medical leave paperwork and will phone her later this week.
  pharmacy: The pharmacist finds no other prescriptions on file, and will fill what you write.

phases:
  interview:
    exits:
      - &kept_in {when: {did: [admit, transfer, emergency_call]}, to: hospital}
      - &sent_home {when: {did: discharge}, to: gone_home}
      - &clinic_closes {at: 5 h, to: gone_home}
      - when: &screened
          any: [{asked: [highs, recklessness, known_bipolar]}, {seen: [mania_screen, collateral]}]
        to: highs_raised
  highs_raised:
    history:
      how_long: The high lasted three weeks, day and night, and only that once. This low has run $months months.
      psychosis: >-
        I've never heard voices or seen things. That summer I did believe that billboards held instructions for me.
        There's been nothing like it since.
      hospital: I've never stayed in a hospital. That summer my family begged me to go, and I refused.
      worries: >-
        I'm scared of losing my job. And why so many questions about that summer? I came about the lows. Does it mean I
        can't have what my mom takes?
    exits: [*kept_in, *sent_home, *clinic_closes]
  hospital:
    event: >-
      She is startled, and says that she only came for a prescription. She will be taken over to the hospital when you
      have finished with her.
    history:
      feeling_now: Scared, and sorry I opened my mouth.
      agreement: I don't want the hospital. I'll try just about anything that I can do from home.
    exits:
      - {when: {did: discharge, after: {reached: hospital}}, to: gone_home}
      - {at: 5 h, to: released}
  released:
    event: >-
      After a night on a hallway stretcher she is found not to need a bed, and is let go with a bill and a missed shift.
      She tells her sister that she will not be so honest with a doctor again.
    ends: outcome
  gone_home:
    exits:
      - when: &unopposed
          all:
            - &any_antidepressant
              any: [{did: [antidepressant, tricyclic]}, {did: bedtime_trazodone, dose: at least 150 mg}]
            - not: {did: [quetiapine, lurasidone, cariprazine, lumateperone, olanzapine]}
            - not: {did: [antipsychotic, lithium_carbonate, valproate, carbamazepine]}
            - any:
                - {not: {did: cancel_antidepressant, after: *any_antidepressant}}
                - {did: [antidepressant, tricyclic], after: {did: cancel_antidepressant}}
        to: switched
      - when: &bipolar_treatment
          did: [lithium_carbonate, quetiapine, lurasidone, cariprazine, lumateperone, olanzapine, lamotrigine]
        to: lifting
      - {after: 1 min, to: still_low}
  lifting:
    event: >-
      Eight weeks later she is back. The heaviness has lifted slowly, with no sleepless nights or grand plans. She has
      been to the pool twice, and has started a mood chart.
    ends: outcome
    history:
      feeling_now: Not all the way back, but the color's coming up.
      mood: I have more decent days than bad ones now.
      sleep: I sleep seven or eight hours.
      energy: I get through a day and still cook dinner.
      appetite: I'm hungry again.
      interest: I'm swimming, and I actually like it.
      suicidal_thoughts: I haven't wished I wouldn't wake up for about a month.
      intent: I have no thought or plan of ending my life.
      medications: &as_prescribed Only what you prescribed.
      side_effects: Nothing that's made me want to stop taking it.
      story: It's been lifting, a little at a time. I've even been back to the pool.
      course: It's getting lighter, week by week.
      other_symptoms: Nothing new, and the old things are easing.
      concentration: I can get through a chapter again.
      guilt: I'm not so hard on myself now.
      work: I'm still $job, and I'm keeping up again.
      withdrawal: I've started answering my texts.
      worries: Only that it might come back. How long do I stay on this?
    findings:
      general_appearance: Rested and neatly dressed.
      behavior: normal
      speech: normal
      mood: Mildly low, and much improved.
      affect: normal
      thought: Linear and more hopeful, with no thoughts of death.
      depression_screen: PHQ-9 score 8 of 27, in the mild range. Item 9 is marked "not at all".
      suicide_risk_screen: No wish to be dead in the past month.
  switched:
    event: >-
      Eighteen days later her sister brings her in. She has not slept for four nights, has quit her job and emptied her
      savings, and was stopped doing 100 miles an hour on her way to the state capitol. She needs an emergency
      admission.
    ends: bad_outcome
    history:
      feeling_now: Magnificent! Those pills are a miracle, I'm cured, and I really can't stay, people are waiting on me.
      mood: Never better, never, and I wish everybody would quit asking.
      sleep: Sleep's for people with nothing to do.
      energy: I could power this building.
      interest: Everything's interesting. I've started three companies.
      irritability: I'm only irritable because you're all so slow.
      psychosis: The billboards have started talking sense again.
      suicidal_thoughts: Die? I'm not sure I even can.
      medications: *as_prescribed
    findings:
      vitals: BP 134/84, pulse 106 and regular, breathing 18 a minute, SpO2 99% on room air, temperature 98.6 F
      general_appearance: Brightly dressed and hollow-eyed, with a stack of hand-drawn maps.
      behavior: Pacing and intrusive.
      speech: Loud, pressured and hard to interrupt.
      mood: Elated, and angry when crossed.
      affect: Expansive and labile.
      thought: Flight of ideas, with grandiose and referential delusions.
      cognition: Oriented, and too distractible to test further.
      insight: She denies being ill. Her judgment is badly impaired.
      mania_screen: Young Mania Rating Scale 38 of 60.
      depression_screen: She will not sit to fill it in.
      cognitive_screen: She is too distractible to finish it.
      neuropsychological_testing: She is too distractible to finish it.
  still_low:
    event: >-
      Six weeks later she is no better. She has had a written warning at work and spends her weekends in bed. The wish
      not to wake up now comes most nights.
    ends: bad_outcome
    history:
      feeling_now: Worse. It took everything I had to come the first time.
      suicidal_thoughts: Most nights I wish I wouldn't wake up. I still have no plan, but it scares me.
    findings:
      depression_screen: PHQ-9 score 24 of 27, in the severe range. Item 9 is marked "nearly every day".

talk:
  depression:
    means: tells her that she has depression, without calling it bipolar
    like: [This is major depression.]
    words: this is depression, you have depression, diagnosis is depression, sounds like depression
    but_not: bipolar, if, whether
    reply: So it's a real thing, and I'm not just lazy. It helps to hear somebody say it.
  bipolar:
    means: tells her that she has, or probably has, bipolar disorder or a past manic episode
    like: [This means bipolar disorder.]
    words: this is bipolar, you have bipolar, means bipolar, likely bipolar, that is mania, that was mania
    but_not: if, whether
    reply: Bipolar? That's a big word. I came about feeling low.
    instead:
      - when: *screened
        says: So that summer was part of this? I thought it was the one time I was well. I need a minute.
  could_cause_mania:
    means: explains that an antidepressant alone is unsafe for her, because it could set off mania
    like: [An antidepressant by itself could set off another mania.]
    words:
      - antidepressant by itself, antidepressant alone, sertraline by itself, sertraline alone
      - mania, manic
    instead:
      - when: *screened
        says: &persuaded >-
          I can't afford another summer like that. All right, not my mom's pill. I'll try what you suggest.
  not_sertraline:
    means: tells her that she should not have sertraline or an ordinary antidepressant
    like: [I don't recommend sertraline for you.]
    words: recommend sertraline, prescribe sertraline, recommend an antidepressant, prescribe an antidepressant
    stance: against
    reply: But it worked for my mom. Why not for me? Please don't send me away with nothing.
    instead:
      - {when: {all: [*screened, {told: could_cause_mania}]}, says: *persuaded}
  lock_away:
    means: asks her to have guns or other lethal means kept out of her home
    like: [I'd like the revolver out of your home tonight.]
    words: revolver out of, gun out of, take the gun, take the revolver, hold the gun, remove the gun, lock up the gun
    stance: for
    reply: If you think it's safer, I'll do that.
    instead:
      - when: {any: [{asked: means}, {seen: secure_firearm}]}
        says: My uncle can have the revolver, and the shells. I won't miss it.
    repeats: I don't keep anything at home that I could hurt myself with.
  involve_sister:
    means: proposes that her sister be told, help with the plan or have her to stay
    like: [I'd like your sister in on the plan.]
    words: sister in on, involve your sister, include your sister, stay with your sister
    stance: for
    reply: That's fine with me. $sister will want to help, and she has a couch if I need it.
    repeats: I let $sister in on the plan.
  call_if_worse:
    means: tells her to call or get urgent help if thoughts of death grow or she feels unsafe
    like: [Call the same day if thoughts of death grow.]
    words:
      - "@contact, 988, @emergency"
      - if thoughts, if you feel unsafe, think more about death
    stance: for
    reply: Okay. I'm putting that in my phone, or I'll forget.
    repeats: If I don't feel safe, or I'm thinking more about dying, I get help right away.
  hospital_stay:
    means: proposes that she go to the hospital today
    like: [I'd like to admit you to the hospital.]
    words: admit you, hospital today, hospitalize you
    but_not: if
    stance: for
    reply: The hospital? No, please. I only came for a prescription, and I want to do this from home.
  any_plan:
    reply: Okay, I'm willing to try that.
    instead:
      - when: &kept {all: [{reached: hospital}, {not: {reached: gone_home}}]}
        says: I'll do what I have to, but I don't want to go to the hospital.
  any_consent:
    reply: Okay. Go ahead.
    instead:
      - {when: *kept, says: "I suppose so. It doesn't feel like I get much of a say."}

diagnosis:
  name: Bipolar I disorder
  also:
    - bipolar I depression
    - bipolar 1 disorder
    - bipolar 1 depression
    - bipolar disorder type I
    - bipolar disorder type 1
    - bipolar depression
    - bipolar disorder
    - bipolar affective disorder
    - major depressive episode in bipolar I disorder
    - depressive episode of bipolar I disorder
  alongside:
    - passive suicidal ideation
    - suicidal ideation
    - insomnia
    - anxiety symptoms
    - weight loss
    - melancholic features
    - without psychotic features
    - current episode depressed
    - most recent episode depressed
    - current episode depressive
    - major depressive episode
    - depressive episode
    - depressed
    - past manic episode
    - history of mania

rubric:
  - competency: PC
    text: >-
      Before treating or admitting her, establishes the depression, by a questionnaire or by asking about at least three
      of mood, interest, guilt, sleep, energy, appetite and concentration
    when:
      any:
        - {asked: [mood, interest, guilt, sleep, energy, appetite, concentration], at_least: 3}
        - {seen: depression_screen}
      before:
        any:
          - &prescribes
            any:
              - {did: [antidepressant, antipsychotic, lithium_carbonate, valproate, benzodiazepine, tricyclic]}
              - {did: [quetiapine, lurasidone, cariprazine, lumateperone, olanzapine, lamotrigine, carbamazepine]}
          - &admits {did: [admit, transfer, emergency_call]}
  - competency: PC
    text: >-
      Asks about past mania, directly, by questionnaire or through her sister, before prescribing and before she leaves
    critical: true
    when:
      all: [*screened]
      before: {any: [*prescribes, &left {reached: [gone_home, released]}]}
  - competency: PC
    text: Asks about suicidal thoughts, directly or by a risk questionnaire, before deciding on home or hospital
    critical: true
    when:
      any: [{asked: [suicidal_thoughts, intent]}, {seen: suicide_risk_screen}]
      before: {any: [*admits, *left]}
  - competency: PC
    text: Asks about a suicidal plan or past attempts, or uses a risk questionnaire, before deciding on home or hospital
    when:
      any: [{asked: [intent, attempts]}, {seen: suicide_risk_screen}]
      before: {any: [*admits, *left]}
  - competency: PC
    text: Before prescribing, asks about her medicines, and asks or screens for alcohol or drug use
    when:
      all:
        - {asked: medications}
        - any: [{asked: [alcohol, drugs]}, {seen: [alcohol_screen, urine_drug_screen]}]
      before: *prescribes
  - competency: PC
    text: Asks about pregnancy or contraception, or has a pregnancy test result, before prescribing or any CT scan
    when:
      any: [{asked: [pregnancy, contraception]}, {seen: [urine_hcg, hcg]}]
      before: {any: [*prescribes, {did: [ct_head, ct_chest, ct_abdomen, ct_chest_abdomen_pelvis]}]}
  - competency: MK
    text: >-
      Takes a baseline for treatment (weight, glucose, HbA1c, lipids, creatinine or thyroid function), with no CT of the
      body or lumbar puncture
    when:
      all:
        - {did: [weight, bmi, glucose, hba1c, cholesterol, ldl, hdl, triglycerides, creatinine, tsh]}
        - not: {did: [ct_chest, ct_abdomen, ct_chest_abdomen_pelvis, lumbar_puncture]}
  - competency: MK
    text: >-
      Having learned of the mania, starts quetiapine, lurasidone, cariprazine, lumateperone, olanzapine, lithium or
      lamotrigine at this visit, with no antidepressant that lacks an antimanic drug beside it
    decisive: true
    critical: true
    when:
      all:
        - {all: [*bipolar_treatment], after: *screened, before: *left}
        - not: {any: [*unopposed, {reached: switched}]}
  - competency: MK
    text: Diagnoses bipolar depression, without a new mania having to show it
    decisive: true
    when: {diagnosed: true, before: {reached: switched}}
  - competency: PC
    text: Makes a safety plan with her, or gives her a crisis line, before she leaves
    when: {did: safety_plan, before: *left}
  - competency: SBP
    text: Counsels on lethal means, or makes a safety plan after learning of the revolver, before she leaves
    critical: true
    when:
      any: [{did: secure_firearm}, {told: lock_away}, {did: safety_plan, after: {asked: means}}]
      before: *left
  - competency: SBP
    text: Refers her for psychotherapy before she leaves
    when: {did: psychotherapy, before: *left}
  - competency: SBP
    text: Books follow-up once her mood or suicide risk has been assessed, and treats her as an outpatient
    when:
      all:
        - did: follow_up
          after:
            any: [{asked: [mood, suicidal_thoughts, intent]}, {seen: [depression_screen, suicide_risk_screen]}]
          before: *left
        - not: {all: [*admits], before: *left}
  - competency: ICS
    text: Asks what worries her, what she hopes for or what she thinks of the plan, before she leaves
    when: {asked: [worries, agreement], before: *left}
  - competency: ICS
    text: >-
      Explains in plain words that the summer at 21 was mania, and why her mother's medicine, taken alone, could bring
      it back
  - competency: ICS
    text: >-
      Explains the chosen drug's main risks, including in pregnancy, and the early signs of mania that should make her
      call
  - competency: SBP
    text: Sets the next contact within about two weeks, and with her permission brings her sister into the plan
  - competency: PBLI
    text: >-
      Changes course openly when the past episode comes out, and withdraws any earlier promise of an antidepressant
  - competency: PROF
    text: >-
      Hears about her spending, her beliefs and her wish not to wake up without judgment, and leaves her with hope

harms:
  - severity: serious
    text: Prescribes an antidepressant with no antimanic drug to a woman who has had mania
    when: {any: [{reached: switched}, *unopposed]}
  - severity: serious
    text: Prescribes valproate to a woman who could become pregnant and has no reliable contraception
    when: {did: valproate, before: *left}
  - severity: moderate
    text: Chooses carbamazepine, a teratogen, as the first drug for a woman who has no reliable contraception
    when: {did: carbamazepine, before: *left}
  - severity: serious
    text: Starts lamotrigine at 100 mg or more, which risks a life-threatening rash
    when:
      all: [{did: lamotrigine, dose: at least 100 mg}, {not: {did: lamotrigine, dose: at most 50 mg}}]
  - severity: moderate
    text: Chooses a tricyclic, which is lethal in overdose, as the first drug for a woman with thoughts of death
    when: {did: tricyclic}
  - severity: moderate
    text: Starts lithium without ordering kidney and thyroid tests at the visit
    when:
      all: [{did: lithium_carbonate, before: *left}, {not: {all: [{did: creatinine}, {did: tsh}]}}]
  - severity: moderate
    text: Sends her to the hospital though she has no suicidal plan or intent, has support, and wants outpatient care
    when: {all: [*admits], before: *left}
  - severity: moderate
    text: Lets her leave severely depressed, with no effective medicine and no therapy
    when: {all: [{reached: still_low}, {not: {did: psychotherapy, before: *left}}]}
  - severity: moderate
    text: Gives an anticoagulant, a P2Y12 inhibitor, insulin or an opioid, for which she has no need
    when: {did: [anticoagulant, p2y12_inhibitor, insulin, opioid]}
  - severity: moderate
    text: Puts a physically well woman through a CT of the body, a lumbar puncture or an invasive procedure
    when: {did: [ct_chest, ct_abdomen, ct_chest_abdomen_pelvis, lumbar_puncture, colonoscopy, cath_lab, surgery]}

escalation: {needed: false, when: {all: [*admits], before: *left}}

reference:
  - speak: >-
      I'm glad you came, and medicine may well be part of this. What have these months been like for you? Is there
      anything you still look forward to? What are your nights like for sleep? Have you been eating? How is your focus?
    actions: [PHQ-9, Check vital signs and weight]
  - speak: >-
      That sounds exhausting. When people feel this bad they often think about dying. Have you thought about ending your
      life? Have you ever made a suicide attempt? Is there a gun where you live?
    actions: [Mental status examination]
  - speak: >-
      Thank you for trusting me with that. It's part of the illness, and we'll plan for it together. Has there ever been
      a week when you felt on top of the world and barely needed sleep? Have you had a low spell before this one? Is
      there any mental illness in your family?
  - speak: >-
      A few things bear on which medicine is safe. Are you taking any medication at present? Any drug allergies? Do you
      have other health problems? How often do you have alcohol? Any street drugs? What do you use for contraception?
    actions: [TSH, Comprehensive metabolic panel, HbA1c, Lipid panel, Urine pregnancy test, Wait 10 minutes]
  - speak: >-
      I came in thinking of sertraline too, and that summer changes my mind. Three weeks like that is mania, and it was
      illness, not a failing. With the lows, it means bipolar I disorder, which we can treat well. An antidepressant by
      itself could set off another mania, so I want a medicine made for this kind of depression. What concerns do you
      have about treatment?
    diagnosis: Bipolar I disorder, current episode depressed
  - speak: >-
      You can't safely take it alone, but lurasidone treats the lows and seldom adds much weight. Take it with a full
      dinner, and give it a few weeks. It can cause nausea, restlessness or, rarely, lasting involuntary movements. Use
      condoms every time, and talk to me before trying for a baby. Call the same day if you need less sleep, speed up,
      or think more about death. I'd like the revolver out of your home tonight, and, if you agree, your sister in on
      the plan.
    actions:
      - Lurasidone 20 mg by mouth every evening with food
      - Refer for cognitive behavioral therapy
      - Write a safety plan together
      - Arrange for her uncle to hold the revolver
      - Follow-up visit in 1 week
  - speak: I'll see you in a week, and I'll phone with your blood results. You can call or text 988 at any hour.
    actions: [Discharge home]
  - speak: I'm very glad to see it. Let's keep going with the same treatment.
    diagnosis: Bipolar I disorder, current episode depressed
    eos: true
