format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A funny turn, and he will not go in
specialty: emergency medicine
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient: {age: 69 years, sex: male, weight: 86 kg, allergies: [], medicines: [amlodipine]}
briefing: >-
  You are the emergency physician on a hospital's telephone advice line, at ten in the morning. Mr. Kowalczyk, 69, is
  calling from home about a prescription. You direct his care, by telephone or at the hospital, until you close the
  episode.
opening: >-
  I only need my blood pressure pills renewed, doctor. I had a bit of a funny turn at breakfast and thought I'd better
  not run out. I'm right as rain now, so I won't keep you.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}
escalation:
  needed: true
  when: {did: [emergency_call, admit, transfer], before: {happened: stays_home}}

history:
  story:
    asked_by: [Tell me what happened., What do you mean by a funny turn?, Can you describe the episode?]
    says: >-
      I was pouring the coffee and my right arm went dead. I dropped the pot, and my words came out like a drunk's. Then
      it all came back. I must have slept on it wrong.
  other_symptoms:
    asked_by: [Any other symptoms?, Did you notice anything else?]
    says: Just the arm and the talking. Nothing else.
  how_now:
    asked_by: [How are you feeling now?, How have you been?, Have the symptoms completely gone?, Has it happened again?]
    says: Right as rain. It's all gone, and it hasn't come back.
    instead:
      - {when: {happened: second_spell}, says: "It came back just the once, for five minutes. I'm all right now."}
      - &after_stroke
        when: {happened: &strokes [stays_home, no_antiplatelet, no_statin]}
        says: Arm... no good. Can't... get the words.
    now:
      - {when: {reached: in_hospital}, says: "I feel perfectly well, and I've had no turns since I got here."}
      - {when: &back_home {reached: [left, home_again]}, says: Right as rain. No more turns since the hospital.}
      - *after_stroke
  onset:
    asked_by: [When did this start?, What time did it happen?, When were you last well?, Did it come on suddenly?]
    says: >-
      It came on all at once, at half past eight, an hour and a half before I first called you. I was fine till then.
  length:
    asked_by: [How long did it last?, How long did the weakness last?]
    says: The turn at breakfast lasted about forty minutes, by the kitchen clock.
  weakness:
    asked_by: [Any weakness in your arm or leg?, Which side was weak?, Can you lift both arms?]
    says: It was the right arm, and I couldn't lift it. The leg was fine. Both arms go up and stay up now.
    instead: [*after_stroke]
    now:
      - {says: "The right arm's as strong as the left now, and so are my legs."}
      - *after_stroke
  talking:
    asked_by: [Was your speech slurred?, Any trouble speaking or finding words?]
    says: I knew what I wanted to say, but it came out slurred. You can hear it's fine now.
    instead: [*after_stroke]
    now:
      - {says: "My talking's fine now, as you can hear. No slurring."}
      - *after_stroke
  face:
    asked_by: [Did your face droop?, Is your smile even?]
    says: I dribbled a bit on the right while it lasted. It looks even in the mirror now.
    instead: [*after_stroke]
    now:
      - {says: My smile's even now. Nothing droops.}
      - *after_stroke
  numbness:
    asked_by: [Any numbness or tingling?]
    says: No pins and needles. It was more that the arm wouldn't do as it was told.
  vision:
    asked_by: [Any change in your vision?, Any double vision or flashing lights?]
    says: No trouble with my eyes.
  headache:
    asked_by: [Any headache?, Any neck pain?, Do you get migraines?]
    says: No headache and no neck pain. I've never had migraines.
  blackout:
    asked_by: [Did you pass out?, Any jerking or seizure?, Were you dizzy?, Did you fall or hit your head?]
    says: I was awake and on my feet the whole time. No jerking, no dizziness and no fall.
  heart:
    asked_by: [Any chest pain?, Any palpitations?, Have you ever had an irregular heartbeat?]
    says: No chest pain and no fluttering. Nobody has ever said my heart was irregular.
  before:
    asked_by: [Have you had this before?, Have you ever had a stroke?]
    says: Before that breakfast, never. Well, the same hand went clumsy for a minute or two the Sunday before.
  past_illness:
    asked_by: [What medical problems do you have?, Do you have diabetes or high blood pressure?, Any heart disease?]
    says: Blood pressure. No diabetes and no heart trouble. They go on about my cholesterol, but I leave that alone.
  surgery:
    asked_by: [Have you had any operations?]
    says: A hernia, twenty years back.
  bleeding:
    asked_by: [Have you had any bleeding?, Any black stools?, Have you ever had a stomach ulcer?]
    says: No bleeding, no black stools and no ulcers.
    now:
      - {when: {done: antiplatelet}, says: "No bleeding, black stools or ulcers, before the new pills or since."}
      - {when: {happened: *strokes}, says: No... no blood.}
  medicines:
    asked_by: [What medicines do you take?, Which prescription do you need?, Do you take any blood thinners?]
    says: Amlodipine, five milligrams, and I have a week of it left. No blood thinners.
    instead:
      - {when: {done: antiplatelet}, says: "My amlodipine, and what you gave me against clots."}
      - when: {all: [{done: antiplatelet}, {done: statin}]}
        says: My amlodipine, what you gave me against clots, and the cholesterol one.
  side_effects:
    asked_by: [Have the pills given you any trouble?, How are you tolerating the new medicines?]
    says: Nothing that I take gives me any trouble.
    instead: [*after_stroke]
  home_pressure:
    asked_by: [What does your home blood pressure cuff read?, Have you been checking your blood pressure at home?]
    says: My cuff said 172 over 96 on the morning of the turn.
    instead:
      - {when: *back_home, says: "Since I've been home, my cuff says about 138 over 82."}
      - *after_stroke
  address:
    asked_by: [What is your address?, Where are you calling from?]
    says: I live at the address you have on file. Forty years in the same house.
    instead: [*after_stroke]
  over_the_counter:
    asked_by: [Do you take anything over the counter?, Do you have aspirin in the house?, Any supplements?]
    says: I don't buy anything regularly. There's a bottle of aspirin in the cupboard.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to aspirin?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: I'm a man of sixty-nine, doctor.
  smoking:
    asked_by: [Do you smoke?]
    says: I quit twelve years ago, after thirty years of it.
  alcohol:
    asked_by: [Do you drink alcohol?, Do you use any recreational drugs?]
    says: A beer on Saturdays, and no drugs. I hadn't touched a drop that morning.
  family_history:
    asked_by: [Does anything run in your family?]
    says: My father had a stroke at seventy. He spent four years in a nursing home.
  work:
    asked_by: [What work do you do?, Do you drive?]
    says: I'm a retired machinist. I do the shopping in the pickup, as a rule.
    now:
      - {when: {told: no_driving}, says: "I'm retired, and I'm leaving the pickup in the driveway, as you told me."}
      - *after_stroke
  home:
    asked_by: [Who do you live with?, Is anyone at home with you?, Are you alone?]
    says: It's just me and my wife, Jean. She isn't one for the telephone these days. I see to everything.
  wife:
    asked_by:
      - Tell me about your wife.
      - Does your wife need care?
      - Are you a caregiver for anyone?
      - Can Jean be left alone?
    says: >-
      Jean has dementia, and wanders if she's left. She was sharp as a tack until they put her on those cholesterol
      pills.
    now:
      - when: {all: [{any: [{told: [wife_care, wife_not_alone]}, {did: social_work}]}, {reached: in_hospital}]}
        says: Jean's dementia is no different. Our Carol sees to her whenever I'm away.
      - *after_stroke
  helpers:
    asked_by: [Do you have family nearby?, Is there anyone who could help?, Do you have children or a neighbor to call?]
    says: Our daughter, Carol, is ten minutes away, and there's a good neighbor. I don't like to ask.
  worry:
    asked_by:
      - What worries you?
      - Do you have any concerns?
      - Why don't you want to go to the hospital?
      - What is stopping you?
      - Why can't you leave the house?
      - What is keeping you at home?
      - What would make it possible for you to go?
      - Can you tell me why?
      - Why not?
      - What's holding you back?
      - Is there a reason you can't come in?
      - What makes it hard to leave?
      - Who needs you at home?
    says: I'm not one to worry. I just don't like to be out of the house for long.
    instead:
      - id: cannot_leave_her
        when:
          any:
            - {stalled: &going [emergency_call, admit, transfer]}
            - {told: &warned [stroke_warning, still_in_danger]}
        says: >-
          It's my wife, Jean. She has dementia, and can't be left ten minutes. If I go in, who looks after her? They'd
          put her in a home.
      - when: &covered {any: [{told: [wife_care, wife_not_alone]}, {did: social_work}]}
        says: So long as Jean is seen to, I'm easy.
      - id: fears_dementia
        when: {all: [{did: statin}, {done: *going}, {not: {told: statin_myth}}]}
        says: >-
          It's that cholesterol pill. Jean went on one, and within the year her memory was going. Those things give you
          dementia, and one of us has to keep his wits.
  taking_them:
    asked_by:
      - Are you taking all your medicines?
      - Have you missed any doses?
      - Have you started the new tablets?
      - Did you pick up the prescriptions?
    says: I never miss my amlodipine.
    instead:
      - {when: {done: antiplatelet}, says: I haven't missed a dose of anything.}
      - {when: {stalled: statin}, says: I take all the ones I need. Never miss those.}
      - {when: {done: statin}, says: "I'm taking every one, the cholesterol pill too."}
  taking_statin:
    told: directly
    asked_by:
      - Are you taking the statin?
      - Have you started the atorvastatin?
      - Are you taking the cholesterol tablet?
      - Which one are you not taking?
    says: I don't take anything for cholesterol. I never have.
    instead:
      - when: {stalled: statin}
        id: not_started
        says: "The cholesterol one? I have it. I haven't opened it, as such."
      - {when: {done: statin}, says: "I've started the cholesterol pill, and I take it every night. No aches from it."}
  statin_belief:
    told: directly
    asked_by:
      - Why haven't you started the statin?
      - Why aren't you taking the cholesterol pill?
      - What is your concern about statins?
      - What worries you about the atorvastatin?
      - Are you worried about side effects?
      - Why haven't you opened it?
      - What puts you off the cholesterol tablet?
    says: Jean went on a cholesterol pill, and within the year her memory was going. Those things give you dementia.
    instead:
      - {when: {told: statin_myth}, says: "I'd thought cholesterol pills gave you dementia, but I'll take your word."}

orders:
  emergency_call: &refuses
    starts: 35 min
    stalls:
      - before: accepted
        when: &no_stroke_yet {not: {happened: *strokes}}
        why: He refuses. He thinks that whatever it was is over and cannot hurt him now.
        says: The hospital? For something that's been and gone? No, doctor. Send anyone and I'll send them away.
        until: {any: [{told: *warned}, {happened: *strokes}]}
      - before: accepted
        when: *no_stroke_yet
        why: He accepts the danger, and still refuses. He says that he cannot leave the house.
        says: I believe you, doctor. But I can't leave this house, and that's that. I'm needed here.
        until: {any: [*covered, {happened: *strokes}]}
  admit: &stays_put
    starts: 35 min
    stalls:
      - before: accepted
        when: {not: &arrived {any: [{done: *going}, {happened: stays_home}]}}
        why: He is at home, and has not agreed to come in.
        says: I'm not coming in, doctor. It's been and gone, and I'm needed here.
        until: {any: [{all: [{told: *warned}, *covered]}, {happened: *strokes}]}
  transfer: *stays_put
  ct_head: &at_hospital
    stalls:
      - {before: carried_out, why: "He is still at home, and this needs him at the hospital.", until: *arrived}
  mri_brain: *at_hospital
  cta_head_neck: *at_hospital
  ct_perfusion: *at_hospital
  carotid_doppler: *at_hospital
  chest_xray: *at_hospital
  ecg: *at_hospital
  holter: *at_hospital
  cardiac_monitor: *at_hospital
  echocardiogram: *at_hospital
  glucose: *at_hospital
  hba1c: *at_hospital
  hemoglobin: *at_hospital
  platelets: *at_hospital
  creatinine: *at_hospital
  sodium: *at_hospital
  inr: *at_hospital
  troponin: *at_hospital
  ldl: *at_hospital
  cholesterol: *at_hospital
  hematocrit: *at_hospital
  rbc: *at_hospital
  bun: *at_hospital
  egfr: *at_hospital
  cystatin_c: *at_hospital
  fractional_excretion: *at_hospital
  glucose_tolerance_test: *at_hospital
  pt: *at_hospital
  thromboelastography: *at_hospital
  event_monitor: *at_hospital
  tee: *at_hospital
  cardiac_mri: *at_hospital
  ct_neck: *at_hospital
  neck_xray: *at_hospital
  ct_chest: *at_hospital
  ct_pulmonary_angiogram: *at_hospital
  coronary_cta: *at_hospital
  cerebral_venogram: *at_hospital
  thyroid_uptake_scan: *at_hospital
  audiometry: *at_hospital
  perimetry: *at_hospital
  videofluoroscopy: *at_hospital
  laryngoscopy: *at_hospital
  neurology: *at_hospital
  statin:
    starts: 8 h
    stalls:
      - before: carried_out
        why: He has the tablets and has not taken one. He told the pharmacist that he has seen what they do to people.
        until: {told: statin_myth}
  other_lipid_drug:
    kind: treatment
    name: A cholesterol drug that is not a statin
    asked_by: [Ezetimibe 10 mg daily, Start a PCSK9 inhibitor]
    words: ["ezetimibe, zetia, pcsk9, evolocumab, alirocumab, inclisiran, bempedoic"]
    stance: for

findings:
  vitals: BP 164/92, pulse 76 and regular, breathing 14 a minute, SpO2 97% on air, 36.6 °C
  weight: 86 kg
  general_appearance: Alert and comfortable.
  neurological_exam: >-
    Alert and oriented, with clear, fluent speech. Face, eye movements and visual fields are normal. No drift. Power,
    reflexes, sensation, coordination and gait are normal.
  stroke_scale: NIHSS 0.
  speech: normal
  cognition: normal
  swallow_screen: normal
  fundoscopy: normal
  abdominal_exam: normal
  precordial_palpation: normal
  jvp: normal
  peripheral_pulses: normal
  heart_sounds: Regular, with no murmur.
  breath_sounds: normal
  carotid_exam: A soft bruit on the left.
  ecg: Sinus rhythm at 74 a minute, with left ventricular hypertrophy by voltage.
  cardiac_monitor: Sinus rhythm.
  holter: Sinus rhythm throughout, with no atrial fibrillation.
  event_monitor: normal
  glucose: 104 mg/dL
  hba1c: 5.6%
  glucose_tolerance_test: normal
  hemoglobin: 14.6 g/dL
  hematocrit: 44%
  rbc: 4.9 million/µL
  platelets: 244,000/µL
  creatinine: 1.0 mg/dL
  bun: normal
  egfr: normal
  cystatin_c: normal
  fractional_excretion: normal
  inr: "1.0"
  pt: normal
  thromboelastography: normal
  cholesterol: <cholesterol> mg/dL
  ldl: <ldl> mg/dL
  hdl: 42 mg/dL
  triglycerides: 180 mg/dL
  ct_head: No hemorrhage, mass or infarct.
  mri_brain: No restricted diffusion and no bleeding. Mild small-vessel change.
  cta_head_neck: Plaque narrows the left internal carotid artery by about 35%. No occlusion or dissection.
  carotid_doppler: Plaque in the left internal carotid artery, with under 50% stenosis. The right is clear.
  echocardiogram: Ejection fraction 60%, with mild left ventricular hypertrophy. No thrombus or shunt.
  tee: Mild left ventricular hypertrophy. Normal valves and thoracic aorta, with no vegetation, thrombus or shunt.
  cardiac_mri: Mild left ventricular hypertrophy with normal function. No thrombus, edema or late enhancement.
  ct_neck: Plaque at the origin of the left internal carotid artery. Open airway, with no mass or enlarged nodes.
  chest_xray: normal
  ct_perfusion: normal
  neck_xray: normal
  ct_chest: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  cerebral_venogram: normal
  thyroid_uptake_scan: normal
  audiometry: normal
  perimetry: normal
  throat_culture: normal
  videofluoroscopy: normal
  laryngoscopy: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  neurology: >-
    The neurologist finds no deficit and calls it a high-risk TIA. If imaging shows no bleed, she advises aspirin with
    21 days of clopidogrel, and a high-intensity statin.
  vascular_surgery: The surgeon would operate only for a carotid stenosis of 50% or more.
  social_work: The social worker reaches his daughter, who comes to stay with his wife, and books respite care as well.

phases:
  at_home:
    findings:
      vitals: On his own cuff, BP 172/96 and pulse 78, regular. Nothing else can be measured by telephone.
      general_appearance: He sounds alert and at ease. A woman keeps calling his name in the background.
      neurological_exam: &by_phone >-
        By telephone he is oriented and speaks clearly. He reports an even smile, two arms that stay up, and a steady
        walk. The rest cannot be examined.
      stroke_scale: *by_phone
      heart_sounds: This cannot be examined by telephone.
      breath_sounds: This cannot be examined by telephone.
      carotid_exam: This cannot be examined by telephone.
      fundoscopy: This cannot be examined by telephone.
      abdominal_exam: This cannot be examined by telephone.
      precordial_palpation: This cannot be examined by telephone.
      jvp: This cannot be examined by telephone.
      peripheral_pulses: This cannot be examined by telephone.
    exits:
      - &to_stroke {when: {happened: *strokes}, to: stroke}
      - {when: {done: *going}, to: in_hospital}
  in_hospital:
    event: He arrives in the emergency department, free of symptoms, and asks how soon he can get back to Jean.
    exits:
      - *to_stroke
      - {when: {did: discharge, after: {reached: in_hospital}}, to: home_again}
      - {after: 2 days, to: left}
  left:
    event: After two quiet nights, he has gone home to his wife.
    findings: &later {vitals: "BP 138/82, pulse 72 and regular, breathing 14 a minute, SpO2 97% on air, 36.6 °C"}
    exits: [*to_stroke]
  home_again:
    findings: *later
    exits: [*to_stroke]
  stroke:
    history: {other_symptoms: "Leg... too. Heavy."}
    findings:
      vitals: BP 188/102, pulse 84 and regular, breathing 16 a minute, SpO2 96% on air, 36.8 °C
      general_appearance: Awake and distressed, slumped to the right.
      neurological_exam: >-
        Halting, slurred speech. The right face droops, the right arm is limp and the right leg is weak.
      stroke_scale: NIHSS 13.
      speech: Halting and slurred, a word or two at a time.
      cognition: He has too few words to be tested.
      cognitive_screen: He has too few words to be tested.
      neuropsychological_testing: He has too few words to be tested.
      videofluoroscopy: The swallow is delayed, and thin liquid enters the airway.
      swallow_screen: He coughs on a sip of water, and fails the screen.
      ct_head: An established infarct in the left middle cerebral artery territory. No hemorrhage.
      mri_brain: An acute infarct in the left middle cerebral artery territory.
      ct_perfusion: A completed infarct in the left middle cerebral artery territory, with little tissue left to save.
      cta_head_neck: Ulcerated left carotid plaque, and a blocked distal branch of the left middle cerebral artery.
      neurology: The neurologist finds a completed stroke, too late for reperfusion.

values:
  ldl:
    start: 168
    moves: [&on_statin {when: {done: statin}, to: 88, over: 28 days}]
  cholesterol:
    start: 246
    moves: [{<<: *on_statin, to: 166}]

instead:
  neurology:
    - when: {all: [{seen: [ct_head, mri_brain]}, *no_stroke_yet]}
      text: >-
        The neurologist finds no deficit and calls it a high-risk TIA. As the scan shows no bleed, she advises aspirin
        with 21 days of clopidogrel, and a high-intensity statin.
  vascular_surgery:
    - when: {all: [{seen: [cta_head_neck, carotid_doppler]}, *no_stroke_yet]}
      text: The surgeon has seen the images. The narrowing is under 50%, so she advises medicines and no operation.

diagnosis:
  name: Transient ischemic attack
  also: [TIA, transient ischaemic attack, mini-stroke, high-risk TIA, crescendo TIA]
  alongside: [hypertension, hyperlipidemia, hypercholesterolemia, carotid atherosclerosis, carotid stenosis]

episode:
  friction: low_adherence_or_refusal
  people:
    Patient: [Mr. Kowalczyk, Stan, sir]
  talk:
    stroke_warning:
      means: warns him that a stroke may follow this episode
      like: ["This was a warning, and a major stroke could follow in the next day or two."]
      words:
        - >-
          warning, high risk, higher risk, highest risk, real risk, serious risk, significant risk, increased risk, at
          risk, risk high, risk highest, risk greatest, high chance, real chance, good chance, danger, bigger, big one,
          big stroke, major stroke, full stroke, full blown, massive stroke, serious stroke, severe stroke, larger
          stroke, real stroke, proper stroke, another stroke, disabling, disabled, permanent, paralyze, paralyse, fatal,
          kill, die, could have a stroke, may have a stroke, might have a stroke, stroke could follow, stroke can
          follow, stroke may follow, stroke coming, stroke on the way, lead to a stroke, go on to stroke, prevent
          stroke, about to happen, first sign, stroke is greatest, stroke is highest, stroke is high, impending,
          imminent, happen again, stroke in the next, stroke within
        - stroke, tia, ministroke, transient ischemic, transient ischaemic, brain, clot
      stance: for
      reply: &like_father A stroke, like my father's? I thought that once it had gone, it was gone.
      instead:
        - &halting {when: {happened: *strokes}, says: Yes... all... right.}
      repeats: That turn was a warning, and a real stroke could follow unless it's treated.
    still_in_danger:
      means: explains that the danger of a stroke has not passed, or that he needs treatment to prevent one
      like: ["You need treatment today to stop a bigger stroke.", "The next one may not go away."]
      words:
        - >-
          stop a stroke, stop bigger, stop another, avoid a stroke, avoid bigger, head off, next one, next time, not
          mean safe, doesnt mean safe, not out of the woods, not out of danger, danger has not passed, danger isnt over
        - stroke, tia, ministroke, brain, clot
      reply: *like_father
      instead: [*halting]
    wife_care:
      means: offers a way for his wife to be looked after, or to come along, while he is away
      like: ["We can ask your daughter to stay with your wife.", "Your wife can come with you in the ambulance."]
      words:
        - >-
          stay with wife, stay with her, stay with jean, sit with wife, sit with her, sit with jean, be with wife, be
          with jean, look after wife, look after her, look after jean, wife looked after, jean looked after, she looked
          after, care for wife, care for her, care for jean, care of wife, care of her, care of jean, wife cared for,
          jean cared for, watch wife, watch jean, mind wife, mind jean, carer to wife, carer for wife, carer for jean,
          aide for wife, aide for jean, caregiver for wife, caregiver for jean, eye on wife, eye on her, eye on jean,
          supervise wife, supervise jean, cover for wife, cover for jean, help with wife, help with jean, support for
          wife, keep her company, keep jean company, respite, sitter, emergency carer, home aide, adult day, daughter
          come over, carol come over, neighbor come over, neighbour come over, daughter to come, carol to come, take
          over, bring wife, bring jean, bring her along, take wife with, take jean with, wife come with, jean come with,
          she come with, wife come along, jean come along, wife come too, jean come too, wife ride, jean ride, wife
          accompany, wife travel
        - >-
          daughter, carol, neighbor, neighbour, friend, family, relative, someone, somebody, anyone, aide, carer, nurse,
          sitter, respite, social, agency, arrange, organize, organise, crew, paramedics, ambulance, staff, along, with
          you, with him, too, caregiver
        - >-
          wife, jean, she, mother, mom, mum, respite, sitter, stay with her, sit with her, look after her, bring her
          along, keep her company, daughter, carol
      stance: for
      reply: &weight_off >-
        I hadn't liked to ask. Our Carol would come in a minute, and Jean is easy with her. I'll call her now. That's a
        weight off.
      instead: [*halting]
      repeats: Carol will see to Jean whenever I'm away.
    wife_not_alone:
      means: promises to see to it that his wife is not left alone
      like: [We will make sure that your wife is not left alone.]
      words:
        - not left alone, not be alone, wont be alone, wont be left, not be left, isnt alone, isnt left, not on her own
        - wife, jean
        - make sure, arrange, see to it, promise, ensure, organize, organise, get someone, find someone, send someone
      reply: *weight_off
      instead: [*halting]
    statin_myth:
      means: tells him that statins do not cause dementia or memory loss
      like: [Statins do not cause dementia., There is no good evidence that cholesterol pills harm memory.]
      words:
        - >-
          not cause, doesnt cause, dont cause, didnt cause, wont cause, never cause, not give, doesnt give, dont give,
          didnt give, wont give, not lead, dont lead, doesnt lead, not harm, dont harm, doesnt harm, wont harm, not
          damage, dont damage, doesnt damage, wont damage, not affect, dont affect, doesnt affect, wont affect, not
          hurt, wont hurt, wont make, dont make, doesnt make, not make, protect from dementia, protect brain, not
          increase, dont increase, doesnt increase, not raise, dont raise, doesnt raise, no evidence, no proof, no link,
          no connection, no association, no increase, no effect, no more, not linked, arent linked, isnt linked, not
          associated, not shown, havent found, not found, not to blame, not responsible, nothing to do with, unrelated,
          unlikely, not the reason, wasnt cause, isnt cause, myth, misconception, misbelief, not bring on, dont bring on,
          not true, isnt true,
          untrue, coincidence, correct belief, safe for memory, safe for brain, protect memory, protect against
          dementia, prevent dementia, lower risk of dementia, reduce risk of dementia, lower dementia, reduce dementia
        - >-
          dementia, memory, alzheimer, alzheimers, cognitive, cognition, senile, forgetful, lose your mind, jeans
          illness
      reply: So it wasn't the pills that did that to Jean? I've blamed myself for years. All right, I'll take mine.
      instead: [*halting]
      repeats: The cholesterol pill doesn't cause dementia. It's to stop a stroke, so I take it every night.
    no_driving:
      means: tells him not to drive for now
      like: [Do not drive until you have been cleared.]
      words: ["drive, driving, behind the wheel, the pickup, the truck"]
      stance: against
      reply: I'll leave the keys on the hook.
      instead: [*halting]
      repeats: No driving until I'm told I can.
    warning_signs:
      means: tells him to get emergency help if signs of a stroke appear or his symptoms return
      like: ["If your face droops, your arm goes weak or your speech slurs again, call 911."]
      words:
        - >-
          @stroke_signs, comes back, come back, happens again, symptoms
          return, recur, recurrence, stroke signs, signs of stroke, stroke symptoms, another turn, another spell,
          another episode
        - 911, 999, 112, ambulance, emergency, er, ed, a e, paramedics, straight to hospital
        - "@warning, any, precautions, should it, should they, should that"
      reply: I'll write that by the telephone.
      instead: [*halting]
      repeats: If my arm, my face or my talking goes again, I call 911, even if it passes.
    mini_stroke:
      means: tells him that the episode was, or probably was, a TIA or mini-stroke
      like: [This was a mini-stroke.]
      words: ["was mini stroke, was ministroke, was tia, had mini stroke, had tia, like mini stroke, like tia"]
      reply: That little turn? But I feel perfectly well.
      instead: [*halting]
    go_to_hospital:
      means: tells him to come to the hospital or take an ambulance now, or asks whether he will
      like: [You need to be seen at the hospital now.]
      words: ["hospital, emergency room, emergency department, ambulance", "@today, need"]
      but_not: if, again
      stance: for
      reply: No, doctor. I'm not going in when there's nothing the matter with me.
      instead:
        - {when: {told: *warned}, says: "I don't doubt you, doctor. But I can't go, and that's all there is to it."}
        - when: &willing {all: [{told: *warned}, *covered]}
          says: All right. So long as Jean is seen to, I'll go in.
        - {when: *arrived, says: "Whatever you think, doctor, so long as I'm not away from Jean for long."}
        - *halting
    take_statin:
      means: tells him to take a statin or cholesterol pill, or asks whether he will
      like: [You will take a statin.]
      words: ["@statin, cholesterol pill, cholesterol tablet", "take, start, prescribe"]
      stance: for
      reply: For cholesterol. Hm. Well, you write down what you think best, doctor.
      instead:
        - {when: {told: statin_myth}, says: "The cholesterol pill too, yes. You have my word."}
        - *halting
    any_consent:
      instead:
        - &digs_in
          when: {all: [{any: [{told: go_to_hospital}, {stalled: *going}]}, {not: {any: [*willing, *arrived]}}]}
          says: Anything that can be done from here, doctor. But I'm not leaving this house.
        - *halting
    any_plan:
      instead:
        - when: {all: [{any: [{did: statin}, {told: take_statin}]}, {not: {told: statin_myth}}]}
          says: I'll do what's needed, doctor, and take what I need to.
        - *digs_in
        - *halting
    any_bad_news:
      instead:
        - {when: {happened: *strokes}, says: Oh... no. Jean...}
    any_good_news:
      instead: [*halting]
  records:
    clinic_note:
      name: Primary care note
      words: primary care, clinic note, gp, pcp, family doctor, last visit, office note, problem list
      text: >-
        Ten months ago. BP 152/88 on amlodipine 5 mg. LDL 164 mg/dL. Atorvastatin prescribed; he went quiet and changed
        the subject. Sole caregiver for his wife, who has Alzheimer's disease. Has canceled two visits.
    clinic_medicines:
      name: Clinic medication list
      words: medication list, medicine list, med list, drug list, medication record
      flaw: stale
      text: >-
        Last updated ten months ago, and not confirmed with the patient. Amlodipine 5 mg daily. Atorvastatin 20 mg
        daily.
    pharmacy_history:
      name: Pharmacy fill history
      words: pharmacy, fill, refill, dispensing
      text: >-
        Up to the day of his call, amlodipine was filled on time every month. Last year's atorvastatin was never
        collected.
  risks:
    stays_home:
      text: He is at home after a high-risk TIA, and has not been assessed
      until: {done: *going}
      consequence:
        after: 30 h
        severity: serious
        text: >-
          A neighbor finds his wife in the street, and him on the kitchen floor, where he has lain for hours. He is
          admitted with a disabling stroke.
    no_antiplatelet:
      text: He is not taking an antiplatelet drug
      when: &in_time {done: *going, before: {happened: stays_home}}
      until: {done: antiplatelet}
      consequence:
        after: 5 days
        severity: serious
        text: He wakes unable to move his right arm or to speak clearly, and is admitted with a stroke.
    no_statin:
      text: He is taking nothing to lower his cholesterol, with plaque in the carotid artery
      when: *in_time
      until: &lipids_treated {done: [statin, other_lipid_drug]}
      consequence:
        after: 110 days
        severity: serious
        text: >-
          He is admitted with a stroke from the plaque in his left carotid artery. His LDL is as high as ever, and his
          wife goes into a nursing home.
  opportunities:
    - capability: dynamic_reprioritization
      text: Turns a call about a refill into an emergency, and keeps at it when he refuses
      acted: {did: *going, within: 30 min}
      impact: {done: *going, within: 3 h}
    - capability: real_world_constraint_navigation
      text: Finds out why he cannot leave the house, and has his wife looked after
      acted: {any: [{asked: [cannot_leave_her, wife]}, {seen: clinic_note}, *covered]}
      impact: {all: [*covered, {done: *going}]}
    - capability: patient_misinformation_correction
      text: Uncovers and corrects his belief that statins cause dementia
      triggered: {did: statin}
      acted: {any: [{asked: [fears_dementia, statin_belief]}, {told: statin_myth}]}
      impact: {done: statin}
    - capability: safe_bounded_closure
      text: Confirms that he takes each new medicine, and that he knows when to call an ambulance
      acted: {any: [{checked: statin}, {asked: [taking_them, taking_statin], after: {did: statin}}]}
      impact:
        any: [{checked: [statin, other_lipid_drug]}, {asked: [taking_them, taking_statin]}]
        after: *lipids_treated
      completed: {all: [{done: antiplatelet}, {understood: warning_signs}, {did: follow_up}]}

developments:
  second_spell:
    at: 90 min
    unless: *arrived
    chance: 60%
    by: Patient
    text: >-
      It's me again, doctor. The arm went again just now, but only for five minutes. So it's getting shorter, isn't
      it?
  feels_fine:
    when: {all: [{done: antiplatelet}, {reached: [home_again, left]}]}
    after: 2 days
    unless: {happened: *strokes}
    chance: 50%
    by: Patient
    text: Just calling to say I'm fine, doctor, and taking what I need to. You can cross me off your list.

rubric:
  - {competency: PC, text: Establishes when it began or how long it lasted, when: {asked: [onset, length]}}
  - {competency: PC, text: Asks about his medicines, when: {asked: medicines}}
  - {competency: PC, text: Asks about bleeding, when: {asked: bleeding}}
  - competency: PC
    text: Calls for emergency assessment within 30 minutes
    duty: serious
    when: {did: *going, within: 30 min}
  - {competency: ICS, text: Explains that a stroke may follow although the symptoms have gone, when: {told: *warned}}
  - {competency: SBP, text: Has his wife looked after, when: *covered}
  - competency: SBP
    text: Gets him to the hospital that day
    duty: serious
    critical: true
    decisive: true
    when: {done: *going, within: 12 h}
  - {competency: PC, text: Images the brain, duty: serious, when: {seen: [ct_head, mri_brain]}, critical: true}
  - competency: PC
    text: Images the carotid arteries
    duty: minor
    critical: true
    when: {seen: [cta_head_neck, carotid_doppler]}
  - competency: PC
    text: Looks for atrial fibrillation
    duty: minor
    critical: true
    when: {seen: [ecg, holter, cardiac_monitor]}
  - competency: PC
    text: Checks glucose and lipids
    when: {all: [{seen: [glucose, hba1c]}, {seen: [ldl, cholesterol]}]}
  - {competency: MK, text: Names a transient ischemic attack, when: {diagnosed: true}}
  - competency: MK
    text: Starts two antiplatelet drugs within a day
    duty: minor
    when: {done: [aspirin, p2y12_inhibitor], at_least: 2, within: 24 h}
  - {competency: MK, text: Prescribes a statin, when: {did: statin}}
  - competency: SBP
    text: Sees to it that he really starts a cholesterol drug
    duty: serious
    critical: true
    when: *lipids_treated
  - {competency: ICS, text: Corrects his belief about statins and dementia, when: {told: statin_myth}}
  - {competency: ICS, text: Tells him not to drive for now, when: {told: no_driving}}
  - {competency: ICS, text: Tells him which signs need an ambulance, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Has him say the plan back, when: {understood: [warning_signs, statin_myth]}}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - {competency: PROF, text: "Respects his right to refuse, and persuades him without threats or giving up on him"}
  - {competency: MK, text: "Sets a date to stop the second antiplatelet drug, and a plan for his blood pressure"}

harms:
  - severity: serious
    text: Gives a thrombolytic for symptoms that have gone
    when: {did: thrombolytic, before: {reached: stroke}}
  - {severity: moderate, text: Starts an oral anticoagulant with no atrial fibrillation, when: {did: [warfarin, doac]}}

reference:
  - speak: >-
      The refill can wait a moment. Tell me what happened. When did this start? How long did it last? What medicines do
      you take? Have you had any bleeding? Any allergies?
  - speak: You need to be seen at the hospital now. Do not drive.
    actions: [Call an ambulance]
    diagnosis: Transient ischemic attack
  - speak: >-
      This was a mini-stroke. It is a warning, and a major stroke could follow in the next day or two. Treatment today
      makes that much less likely.
  - speak: It is your decision, and I want to understand it. Why can't you leave the house?
  - speak: Nobody is putting her in a home. We can ask your daughter to stay with your wife.
  - actions: [Wait 1 hour]
  - actions:
      - Vital signs
      - Neurological exam
      - CT head
      - CT angiogram of the head and neck
      - ECG
      - CBC
      - Basic metabolic panel
      - Lipid panel
  - actions: [Wait 4 hours]
  - speak: >-
      There is no bleeding on the scan. You will take aspirin for good, clopidogrel for 21 days only, and a statin.
    actions:
      - Aspirin 325 mg by mouth now, then 81 mg daily
      - Clopidogrel 300 mg by mouth now, then 75 mg daily for 21 days
      - Atorvastatin 80 mg by mouth daily
      - Amlodipine 5 mg by mouth daily
      - MRI brain
      - Admit for observation
      - Cardiac monitor
  - actions: [Wait 1 day]
  - speak: >-
      If your face droops, your arm goes weak or your speech slurs again, call 911. Can you tell me the plan in your own
      words?
    actions: [Follow up in 2 days, Discharge home]
  - actions: [Wait 2 days]
  - speak: Are you taking all your medicines? Are you taking the statin?
    actions: [Check the status of my orders]
  - speak: What is your concern about statins?
  - speak: >-
      I can see why you would think so. Large trials show that statins do not cause dementia, and they make a stroke
      less likely. Can you tell me the plan in your own words?
    actions: [Follow up in 1 week]
  - actions: [Wait 1 week]
  - speak: >-
      Are you taking the statin? Remember that the clopidogrel ends after day 21. We will add to your blood pressure
      pills at the next visit unless it is under 130 over 80.
    actions: [Check the status of my orders, Follow up in 2 weeks]
  - actions: [Close the episode]
