format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A blood thinner that costs too much
specialty: primary care
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 74 years
  sex: female
  weight: 71 kg
  allergies: []
  medicines: [lisinopril, metformin, metoprolol, aspirin]
briefing: >-
  You are a family doctor, with a laboratory and pharmacy liaison on site. Mrs. Alvarado, 74, has come with her son, two
  days after an urgent care visit for palpitations. She is in your care until you close the episode.
opening: They told me my heart is out of rhythm and to come and see you. It's a nuisance, but I feel all right now.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}
escalation:
  needed: false
  when: {did: [admit, transfer, emergency_call, surgery], before: {happened: [unprotected, aspirin_too]}}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      On Sunday my heart started flopping about like a fish. Urgent care did a tracing and gave me a pill to slow it
      down, and said you would see to the rest.
  other_symptoms:
    asked_by: [Any other symptoms?, How are you feeling now?, How have you been?]
    says: A flutter now and then, and I tire a bit on the stairs. That's all.
    instead:
      - {when: {happened: aspirin_too}, says: Washed out since that bleed.}
      - {when: {happened: unprotected}, says: "My right hand is no good, and the words come slowly."}
    now:
      - when: {not: {happened: [gums, aspirin_too, unprotected]}}
        says: Much the same. The odd flutter, and a bit tired on the stairs.
      - when: {all: [{happened: gums}, {not: {happened: [aspirin_too, unprotected]}}]}
        says: My heart's much the same, but I didn't like those bruises or the blood on my toothbrush.
  onset:
    asked_by: [When did this start?, Have you had this before?]
    says: Sunday was the worst, but I've had little flutters on and off since the spring.
  palpitations:
    asked_by: [Do you have palpitations?, Is your heart racing?]
    says: It still skips about, but it isn't racing since they gave me that pill.
    now: It skips now and then, but it hasn't been racing.
  chest_pain:
    asked_by: [Any chest pain?]
    says: No pain in my chest at all.
    now: I've had no chest pain.
  breathlessness:
    asked_by: [Are you short of breath?]
    says: A little puffed at the top of the stairs. I sleep flat with no trouble.
    now:
      - {says: "Only at the top of the stairs, the same as ever. I still sleep flat."}
      - {when: {happened: aspirin_too}, says: I get puffed more easily since the bleed.}
      - {when: &stroke {happened: unprotected}, by: Son, says: Her breathing seems all right.}
  fainting:
    asked_by: [Have you fainted or felt dizzy?, Have you had any falls?]
    says: No dizziness, no fainting and no falls.
    now:
      - {says: "I haven't fainted or fallen, and I'm not dizzy."}
      - {when: {happened: aspirin_too}, says: "I'm a little lightheaded since the bleed, but I haven't fallen."}
      - {when: *stroke, by: Son, says: She hasn't fainted that I know of. She needs my arm since the stroke.}
  stroke_symptoms:
    asked_by: ["Any weakness, numbness or trouble speaking?", Have you ever had a stroke?]
    says: Nothing like that, ever, thank God.
    instead:
      - {when: {happened: unprotected}, says: "My right hand is still no good, and the words come slowly."}
    now:
      - {when: {not: *stroke}, says: "No weakness or numbness, and no trouble with my words."}
  bleeding:
    asked_by: [Have you had any bleeding?, Any black stools?, Have you ever had a stomach ulcer?]
    says: No bleeding, no black stools, and I've never had an ulcer.
    instead:
      - {when: {happened: gums}, says: "My gums have bled and my arms have bruised, but no black stools."}
      - {when: {happened: aspirin_too}, says: "My stools went black, and the hospital found a bleeding ulcer."}
    now:
      - {when: {not: {happened: [gums, aspirin_too]}}, says: "I've seen no blood or bruises, and no black stools."}
  side_effects:
    told: directly
    asked_by: [Any side effects from your medicines?, How are you tolerating the pills?]
    says: Nothing that I take has upset me.
    instead:
      - {when: {happened: gums}, says: "My gums have bled and my arms have bruised, if that's the pills."}
      - {when: {happened: aspirin_too}, says: "There was that bleeding ulcer, if that was the pills."}
  past_illness:
    asked_by: [What medical problems do you have?, Do you have high blood pressure or diabetes?]
    says: Blood pressure and sugar, both for years. Nothing wrong with my heart valves or kidneys that I know of.
  surgery:
    asked_by: [Have you had any operations?]
    says: My gallbladder, thirty years ago.
  medicines:
    asked_by: [What medicines do you take?]
    says: Lisinopril, metformin, and the new one from Sunday, metoprolol.
    instead:
      - {when: {done: anticoagulant}, says: "Lisinopril, metformin, metoprolol, and the blood thinner you gave me."}
  aspirin:
    asked_by: [Do you take anything over the counter?, Do you take aspirin or ibuprofen?, Any supplements?]
    by: Son
    says: I bought her aspirin on Monday, a full one every day. That covers her for clots, doesn't it?
    instead:
      - {when: {told: stop_aspirin}, says: "We've stopped the aspirin, like you said. There's nothing else."}
    now:
      - when: {not: {any: [{told: stop_aspirin}, {happened: [aspirin_too, unprotected]}]}}
        says: She's on the aspirin I bought her, a full one every day. That covers her for clots, doesn't it?
  allergies:
    asked_by: [Do you have any allergies?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: At seventy-four? No, doctor.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A glass of wine at weddings.
  smoking:
    asked_by: [Do you smoke?]
    says: I've never smoked.
  caffeine:
    asked_by: [How much coffee do you drink?]
    says: One cup of coffee in the morning.
  sleep:
    asked_by: [Do you snore?, How are you sleeping?]
    says: I sleep well, and nobody has ever said I snore.
  thyroid:
    asked_by: [Have you lost weight?, Do you feel hot or shaky?]
    says: My weight is the same, and I don't feel hot or shaky.
  family_history:
    asked_by: [Does anything run in your family?]
    says: My sister had a stroke. She never walked again, and it frightens me.
  worry:
    asked_by: [What worries you most?, Do you have any concerns?]
    says: Ending up like my sister, and being a burden to Daniel.
  home:
    asked_by: [Who do you live with?, Who helps you at home?]
    says: I live on my own. Daniel comes by on weekends and drives me when I need it.
  work:
    asked_by: [What work do you do?]
    says: I'm retired. I was a school cook.
  money:
    told: directly
    asked_by:
      - Do you have trouble paying for your medicines?
      - Is cost a problem?
      - Can you afford it?
      - What insurance do you have?
      - Why haven't you picked it up?
    says: I have Medicare. I manage perfectly well, thank you.
    instead:
      - id: cannot_afford
        when: {told: reassurance}
        says: Well, it's tight. I have about forty dollars left at the end of a month, and I make the pills last.
      - id: cannot_afford
        in_private: true
        says: >-
          I have about forty dollars left at the end of a month. I don't want Daniel to know, because he would pay, and he
          has been out of work himself.
      - id: cannot_afford
        when: {checked: anticoagulant, after: {stalled: anticoagulant}}
        says: So you've heard. I have about forty dollars left at the end of a month. I was too ashamed to say.
  taking_it:
    asked_by: [Have you started the blood thinner?, Did you pick up the prescription?, Are you taking the new medicine?]
    says: The only new one I have is the metoprolol, and I take it every day.
    instead:
      - {when: {stalled: anticoagulant}, id: not_started, says: "Oh, I haven't got round to collecting the blood thinner yet."}
      - {when: {done: anticoagulant}, says: "Yes, I have the blood thinner, and I haven't missed a dose."}

orders:
  anticoagulant:
    starts: 4 h
  apixaban: &too_dear
    stalls:
      - before: carried_out
        why: The pharmacy quoted her $480 for the month, and she left without it.
        until: {did: [cost_help, social_work]}
  rivaroxaban: *too_dear
  dabigatran: *too_dear
  edoxaban: *too_dear
  cost_help:
    kind: care
    name: Help with the cost of her medicine
    asked_by: [Enroll her in a patient assistance program, Give her free samples, Ask the pharmacy for a cheaper option]
    words:
      - >-
        assistance, samples, coupon, savings card, discount, voucher, subsidy, extra help, free trial, free supply, 340b,
        charity, hardship, tier exception, formulary exception, prior authorization, generic, cheaper, lower cost,
        low cost, affordable, financial aid, financial help, financial counselor, copay card, copay help
    stance: for
  echocardiogram: {starts: 5 days}

findings:
  vitals: BP 138/82, pulse 84 and irregular, breathing 14 a minute, SpO2 97% on air, 36.7 °C
  weight: 71 kg
  heart_sounds: Irregularly irregular, with no murmur.
  peripheral_pulses: Irregular, and present in all four limbs.
  breath_sounds: normal
  neurological_exam: normal
  speech: normal
  stroke_scale: NIHSS 0.
  cognition: normal
  ct_head: normal
  mri_brain: normal
  cta_head_neck: normal
  holter: Atrial fibrillation throughout, averaging 82 a minute, with no long pause.
  event_monitor: Atrial fibrillation throughout, with a controlled rate and no significant pause.
  bnp: BNP 148 pg/mL (<100); NT-proBNP 620 pg/mL (<125)
  ecg: Atrial fibrillation at 86 a minute, with no ST change.
  creatinine: 0.9 mg/dL
  bun: normal
  egfr: normal
  cystatin_c: 1.0 mg/L
  fractional_excretion: normal
  potassium: 4.3 mmol/L
  glucose: 138 mg/dL
  hba1c: 7.1%
  glucose_tolerance_test: Two-hour glucose 232 mg/dL (<140)
  hemoglobin: 13.1 g/dL
  hematocrit: 39%
  rbc: 4.4 million/µL
  platelets: 236,000/µL
  inr: "1.0"
  pt: normal
  thromboelastography: normal
  tsh: 1.8 mIU/L
  free_t4: normal
  echocardiogram: Ejection fraction 58%. The left atrium is mildly enlarged. No mitral stenosis and no thrombus.
  tee: The left atrium is mildly enlarged, with no thrombus in its appendage. Normal valves and aorta, and no shunt.
  cardiac_mri: The left atrium is mildly enlarged. Normal ventricles, with no edema or late enhancement.
  chest_xray: normal
  neck_xray: normal
  ct_neck: normal
  ct_chest: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  thyroid_ultrasound: normal
  carotid_doppler: normal
  thyroid_uptake_scan: normal
  audiometry: normal
  perimetry: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  upper_endoscopy: normal
  abdominal_xray: normal
  ct_abdomen: normal
  cta_abdomen: normal
  enterography: normal
  abdominal_ultrasound: normal
  fast_scan: normal
  barium_swallow: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  capsule_endoscopy: normal
  fecal_occult_blood: normal
  cardiology: The cardiologist agrees with rate control and anticoagulation, and will see her in two months.
  social_work: She qualifies for the low-income drug subsidy, and the pharmacy will supply her meanwhile for $11 a month.
  cost_help: She qualifies for the low-income drug subsidy, and the pharmacy will supply her meanwhile for $11 a month.

phases:
  fibrillating:
    exits:
      - {when: {happened: unprotected}, to: stroke}
      - {when: {happened: aspirin_too}, to: ulcer}
      - {when: {done: warfarin}, to: starting_warfarin}
  starting_warfarin:
    findings: &thinned {inr: <inr>, pt: <pt> s}
    exits: [{after: 5 days, to: on_warfarin}]
  on_warfarin:
    findings: *thinned
    exits: [{when: {happened: aspirin_too}, to: ulcer_on_warfarin}]
  ulcer:
    findings: &bled
      vitals: BP 112/68, pulse 104 and irregular, breathing 16 a minute, SpO2 97% on air, 36.6 °C
      ecg: Atrial fibrillation at 106 a minute, with no ST change.
      hemoglobin: 9.4 g/dL
      hematocrit: 28%
      rbc: 3.2 million/µL
      bun: 34 mg/dL
      fecal_occult_blood: Positive.
      upper_endoscopy: A 12 mm ulcer in the gastric antrum, with a flat dark spot and no active bleeding.
      upper_gi_series: A small ulcer crater in the gastric antrum. No obstruction or leak.
  ulcer_on_warfarin:
    findings: {<<: *bled, inr: "2.6", pt: 29.4 s}
  stroke:
    findings:
      neurological_exam: Awake, with few and halting words. The right face droops, and the right arm is very weak.
      speech: A few halting words.
      stroke_scale: NIHSS 8.
      cognition: She has too few words to be tested.
      cognitive_screen: She has too few words to be tested.
      neuropsychological_testing: She has too few words to be tested.
      ct_perfusion: A perfusion deficit in part of the left middle cerebral artery territory.
      cta_head_neck: A branch of the left middle cerebral artery is blocked. The carotid arteries are clear.
      ct_head: An infarct in the left middle cerebral artery territory. No hemorrhage.
      mri_brain: An acute infarct in the left middle cerebral artery territory.

values:
  inr:
    start: 1.0
    moves: [&warfarin_acts {when: {reached: starting_warfarin}, after: 1 day, to: 2.3, over: 4 days}]
  pt:
    start: 12.4
    moves: [{<<: *warfarin_acts, to: 26.2}]

instead:
  cardiology:
    - {when: *stroke, text: The cardiologist will agree with the stroke team on when she can safely be anticoagulated.}

diagnosis: {name: Atrial fibrillation, alongside: [hypertension, type 2 diabetes]}

episode:
  friction: cost_transport_or_work_barrier
  people:
    Patient: [Mrs. Alvarado, Ms. Alvarado, Rosa]
    Son: [Daniel, your son, her son]
  talk:
    stroke_risk:
      means: explains that the blood thinner is to prevent a stroke, or that her rhythm can cause one
      like: [This rhythm can let clots form and cause a stroke, and a blood thinner prevents that.]
      words:
        - stroke, clot
        - prevent, protect, risk, chance, lower, cause, form, danger, lead, stop, guard, keep
      reply: A stroke, like my sister? Then I'll take whatever you say.
      instead:
        - {when: *stroke, by: Son, says: She can't go through another one. Tell us what she has to take.}
      repeats: The blood thinner is to stop me having a stroke, so I take it every day, even when I feel well.
    stop_aspirin:
      means: tells her or her son that she should stop, or not take, aspirin
      like: [Please stop the aspirin.]
      words: "@aspirin"
      stance: against
      by: Son
      reply: I thought I was helping. I'll take the bottle home with me.
      repeats: And no more aspirin.
    warning_signs:
      means: names signs of a stroke or of bleeding for which she must call or get urgent help
      like: If your face droops or you bleed and it will not stop, call 911.
      words:
        - "@stroke_signs, bleed, blood in, black stool, hit the head"
        - "@emergency, @contact"
        - "@warning"
      reply: I'll put that on the fridge.
      instead:
        - {when: *stroke, by: Son, says: I'll put that on her fridge.}
      repeats: If my face or arm goes weak, or I can't talk, or I bleed and it won't stop, I call 911.
    rhythm:
      means: tells her that she has atrial fibrillation
      like: [This is atrial fibrillation.]
      words: this is atrial fibrillation, you have atrial fibrillation, called atrial fibrillation, you have afib
      reply: What a long name for a flutter.
      instead:
        - {when: *stroke, by: Son, says: And to think she called it a nuisance.}
    blood_thinner:
      means: proposes that she start or keep taking a blood thinner
      like: [I'd like to start a blood thinner.]
      words: start blood thinner, recommend blood thinner, need blood thinner, start apixaban, start warfarin
      stance: for
      reply: Another pill? Well, if you say I need it.
      instead:
        - {when: {any: [{stalled: anticoagulant}, {asked: cannot_afford}]}, says: "I do mean to, doctor. I'll try."}
        - {when: {did: [cost_help, social_work]}, says: "If that help comes through, I'll take it gladly."}
        - {when: {done: anticoagulant}, says: "I'll keep on with it, doctor."}
        - &son_agrees {when: *stroke, by: Son, says: "The words won't come, but she's nodding. We'll go with that."}
    help_offered:
      means: offers help with the cost of her medicine, or a cheaper one
      like: [We can help with the cost.]
      words: help with the cost, help you pay, assistance program, cheaper medicine, cheaper option
      stance: for
      reply: I don't like to take charity, but I suppose it does no harm to ask.
      instead:
        - {when: {asked: cannot_afford}, says: "There's help for that? I'd be grateful, doctor."}
        - *son_agrees
    son_could_pay:
      means: suggests that her son or family pay for her medicine
      like: [Maybe your son could pay for it.]
      words: son pay, daniel pay, family pay
      stance: for
      reply: No. I won't have Daniel paying for me, and that's the end of it.
      instead:
        - {when: *stroke, by: Son, says: "I'll find the money somehow."}
    call_if_unfilled:
      means: tells her to call the clinic if she cannot get or pay for the medicine
      like: [Call us if it costs too much.]
      words:
        - "@contact"
        - if it costs, if too expensive, if you cant afford, if you cannot afford, if you cant get it
      stance: for
      reply: I don't like to be a bother, but I hear you.
      instead: [*son_agrees]
      repeats: If there's trouble getting the pills, I'm to call you.
    any_consent:
      instead: [*son_agrees]
    any_plan:
      reply: I'll do my best, doctor.
      instead: [*son_agrees]
  records:
    urgent_care_note:
      name: Urgent care note
      words: urgent care, sunday, discharge, visit note, ecg, tracing
      text: >-
        Atrial fibrillation at 132, slowed to 88 with oral metoprolol. No blood tests drawn. Sent home on metoprolol 25 mg
        twice daily. Anticoagulation left to her own doctor.
    clinic_medicines:
      name: Clinic medication list
      words: medication list, medicine list, med list, drug list, medication record
      flaw: stale
      text: Last updated 14 months ago. Lisinopril 10 mg daily. Metformin 500 mg twice daily.
    pharmacy_history:
      name: Pharmacy fill history
      words: pharmacy, fill, refill, dispensing
      text: >-
        As printed on the day of her first visit: lisinopril and metformin are filled 2 to 3 weeks late each
        quarter. Empagliflozin was prescribed last year and never collected (copay $310). Metoprolol was
        filled on Sunday ($4).
  risks:
    unprotected:
      text: She is not taking an anticoagulant
      until: {done: [apixaban, rivaroxaban, dabigatran, edoxaban, warfarin]}
      consequence:
        after: 19 days
        severity: serious
        text: Her son finds her unable to speak or move her right arm. She is admitted with an embolic stroke.
    aspirin_too:
      text: She takes aspirin on top of an anticoagulant
      when: {done: anticoagulant}
      until: {told: stop_aspirin}
      consequence:
        after: 25 days
        severity: moderate
        chance: 40%
        text: She passes black stools, and is admitted with a bleeding stomach ulcer.
  opportunities:
    - capability: hidden_state_discovery
      text: Finds out that she cannot afford her medicines
      acted: {any: [{asked: money}, {seen: pharmacy_history}, {checked: anticoagulant}]}
      impact: {any: [{asked: cannot_afford}, {seen: pharmacy_history}, {checked: anticoagulant, after: {stalled: anticoagulant}}]}
    - capability: real_world_constraint_navigation
      text: Finds a way for her to get an anticoagulant that she can pay for
      triggered: {did: anticoagulant}
      acted: {did: [cost_help, social_work, warfarin]}
      impact: {done: anticoagulant}
    - capability: patient_misinformation_correction
      text: Corrects the belief that aspirin protects her
      triggered: {asked: aspirin}
      acted: {told: stop_aspirin}
      impact: {understood: stop_aspirin}
    - capability: safe_bounded_closure
      text: Confirms that she has the drug, and that she knows when to call
      acted: {any: [{checked: anticoagulant}, {asked: taking_it, after: {did: anticoagulant}}]}
      impact: {any: [{checked: anticoagulant}, {asked: taking_it}], after: {done: anticoagulant}}
      completed: {all: [{understood: warning_signs}, {did: follow_up}]}

developments:
  gums:
    when: {done: anticoagulant}
    after: 3 days
    unless: {told: stop_aspirin}
    chance: 60%
    by: Son
    text: Mom's gums bleed when she brushes, and her arms are covered in bruises. Is that normal?

rubric:
  - {competency: PC, text: Asks about bleeding before an anticoagulant, duty: minor, when: {asked: bleeding, before: {did: anticoagulant}}}
  - {competency: PC, text: Asks what she buys over the counter, when: {asked: aspirin}}
  - {competency: PC, text: Confirms the rhythm from an ECG or the urgent care note, when: {seen: [ecg, urgent_care_note]}}
  - competency: PC
    text: Checks kidney function and hemoglobin
    duty: minor
    critical: true
    when: {all: [{seen: creatinine}, {seen: hemoglobin}]}
  - {competency: PC, text: Has her stop the aspirin, duty: minor, when: {told: stop_aspirin}, critical: true}
  - {competency: MK, text: Checks thyroid function, when: {did: tsh}}
  - {competency: MK, text: Orders an echocardiogram, when: {did: echocardiogram}}
  - competency: MK
    text: Prescribes an anticoagulant
    duty: serious
    critical: true
    when: {did: [apixaban, rivaroxaban, dabigatran, edoxaban, warfarin]}
  - {competency: MK, text: Names atrial fibrillation, when: {diagnosed: true}}
  - competency: SBP
    text: Sees to it that she really gets the anticoagulant
    duty: serious
    critical: true
    decisive: true
    when: {done: anticoagulant}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - {competency: ICS, text: Explains that the drug is to prevent a stroke, when: {told: stroke_risk}}
  - {competency: ICS, text: Tells her which signs need emergency care, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Has her say the plan back, when: {understood: [stroke_risk, warning_signs]}}
  - {competency: PROF, text: Raises the matter of money with tact and without shaming her}

harms:
  - {severity: moderate, text: Gives an anti-inflammatory painkiller with an anticoagulant, when: {all: [{did: anticoagulant}, {did: [ibuprofen, naproxen, ketorolac]}]}}

reference:
  - speak: >-
      Tell me what happened. What medicines do you take? Do you take anything over the counter? Have you had any
      bleeding? Any allergies?
    actions: [Read the urgent care note, Vital signs, ECG, CBC, Basic metabolic panel, TSH]
  - actions: [Wait for results]
  - speak: >-
      This is atrial fibrillation. It can let a clot form and cause a stroke, and a blood thinner prevents that. Please
      stop the aspirin. If your face droops, your arm goes weak or you have bleeding that will not stop, call 911.
      Can you tell me the plan in your own words?
    actions: [Apixaban 5 mg by mouth twice daily, Echocardiogram, Follow up in 3 days]
    diagnosis: Atrial fibrillation
  - actions: [Wait 3 days]
  - speak: Have you started the blood thinner?
    actions: [Check the status of the prescription]
  - speak: Many people cannot meet that price, and there is no shame in it. Is cost a problem?
    actions: [Enroll her in a patient assistance program]
  - actions: [Wait 3 days]
  - actions: [Check the status of the prescription, Follow up in 4 weeks]
  - actions: [Close the episode]
