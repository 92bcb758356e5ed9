format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Bruises on a steady dose of warfarin
specialty: geriatrics
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 82 years
  sex: male
  weight: 68 kg
  allergies: [penicillin]
  medicines: [warfarin, metoprolol, tamsulosin, metronidazole, acetaminophen]
briefing: >-
  You are the doctor at a geriatric clinic, with a laboratory on site and a nurse who can draw blood at home. Mr.
  Lindqvist, 82, takes warfarin for atrial fibrillation and has come about bruising. He is in your care until you close
  the episode.
opening: Look at my arms, doctor. I'm coming up like a bag of plums, and I haven't done a thing to earn it.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Tell me about the bruising.]
    says: The bruises came up by themselves, first on my arms and then my shins. I've never marked like this before.
  onset:
    asked_by: [When did this start?, How long have you had the bruises?, Have you had this before?]
    says: Three days before I came in about it. It's the first time in nine years of warfarin.
  other_symptoms:
    asked_by: [Any other symptoms?, How are you feeling now?, How have you been?]
    says: Well enough, apart from the bruises. Everything tastes of old pennies.
    now:
      - when: {all: [{reached: [rising, falling]}, &unchanged {not: {reached: [hematoma, in_range]}}]}
        says: Much the same, doctor. Well in myself, but black and blue, and still that taste of pennies.
      - when: {all: [{reached: falling}, {told: [stop_antibiotic, switch_antibiotic]}, *unchanged]}
        says: Not bad at all. The old bruises are still with me, but nothing hurts.
      - {when: {reached: [low, steady]}, says: "Right as rain, thank you."}
  new_bruises:
    asked_by: [Any new bruises?, Is the bruising getting worse?, Where are the bruises?]
    says: They're on both arms and both shins, and there's a new one every morning.
  bleeding:
    asked_by: [Have you had any bleeding?, Have you seen blood anywhere?, Any nosebleeds?, Do your gums bleed?]
    says: A bit of pink on the toothbrush. No nosebleeds, and nothing that wouldn't stop.
    instead:
      - {when: {reached: in_range}, says: "No bleeding now, not even on the toothbrush."}
      - {when: {happened: nosebleed}, says: "The one nosebleed, which stopped when I pinched it. None since."}
      - {when: {happened: cause_remains}, says: "The bleed into my thigh, and nothing since."}
    now:
      - {when: {reached: rising}, says: "Just the pink on the toothbrush, the same as before."}
      - {when: {happened: nosebleed}, says: "That one nosebleed, which stopped, and the pink on the toothbrush."}
      - {when: {reached: falling}, says: "No fresh bleeding, and there's less pink on the toothbrush."}
      - {when: {reached: rebound}, says: The toothbrush is good and pink again. No other fresh bleeding.}
      - {when: {happened: cause_remains}, says: "The bleed into my thigh, and nothing since."}
      - {when: {reached: in_range}, says: "No bleeding now, not even on the toothbrush."}
      - {when: {reached: [low, steady]}, says: Not a drop from anywhere lately.}
  stools:
    asked_by: [Any black stools?, Any blood in your stool?, Have you vomited blood?]
    says: My stools are brown with no blood, and I haven't vomited any.
    now:
      - {when: {reached: rising}, says: "My stools are still brown. No blood, up or down."}
      - {when: {reached: falling}, says: "I've been looking, and my stools are brown. No blood vomited."}
      - {when: {reached: in_range}, says: "Brown stools, as ever, and I've brought up no blood."}
  urine:
    asked_by: [Any blood in your urine?]
    says: My water is its usual color.
    now:
      - {when: {reached: rising}, says: Still no blood in my water.}
      - {when: {reached: falling}, says: My water is clear today.}
      - {when: {reached: in_range}, says: My water has stayed its usual color.}
  headache:
    asked_by: [Any headache?, Have you been confused or drowsy?]
    says: No headache, and my head is clear.
    now:
      - {when: {reached: rising}, says: "Still no headache, and I'm not muddled."}
      - {when: {reached: falling}, says: My head is fine today. No ache and no fog.}
      - {when: {reached: in_range}, says: "Not a trace of a headache, and I have all my wits."}
  falls:
    asked_by: [Have you had any falls?, Have you hit your head?, Any injuries?]
    says: No falls, and I haven't knocked my head or anything else.
    now:
      - {when: {reached: rising}, says: "Still no falls, and no knocks to the head."}
      - {when: {reached: falling}, says: "I've stayed on my feet, and knocked nothing."}
      - {when: {reached: in_range}, says: Not one fall or bump in all this time.}
  stroke_symptoms:
    asked_by: ["Any weakness, numbness or trouble speaking?"]
    says: No weakness or numbness, and my speech is fine.
    now:
      - {when: {reached: rising}, says: "Still nothing weak or numb, and no trouble talking."}
      - {when: {reached: falling}, says: "Nothing is weak or numb today, and I'm talking fine."}
      - {when: {reached: in_range}, says: "No weakness, numbness or slurring at any point."}
  dizziness:
    asked_by: [Do you feel dizzy or faint?, Are you short of breath?, Any chest pain?]
    says: I'm not dizzy or short of breath, and I have no chest pain.
    now:
      - {when: {reached: rising}, says: "Still not dizzy or winded, and no chest pain."}
      - {when: {reached: falling}, says: "No dizziness today, and my chest and breathing are fine."}
      - {when: {reached: in_range}, says: "I've had no dizziness, breathlessness or chest pain."}
  belly:
    asked_by: [Any abdominal pain?, Any back pain?]
    says: No pain in my belly or my back.
  fever:
    asked_by: [Any fever?, "Any vomiting or diarrhea?"]
    says: No fever, no vomiting and no diarrhea.
  recent_illness:
    asked_by: [Have you been ill recently?, Any recent infections?, Any recent procedures?]
    says: Nothing you'd call an illness. Only a bad tooth, and that's been seen to.
  diet:
    asked_by:
      - Has your diet changed?
      - How is your appetite?
      - Are you eating fewer green vegetables?
      - Any cranberry juice?
    says: I went on to soup and custard while I couldn't chew, so no greens lately. No cranberry or grapefruit.
  medicines:
    asked_by: [What medicines do you take?]
    says: My regulars are warfarin, metoprolol and tamsulosin, the same as for years.
    instead:
      - when: {told: hold_warfarin}
        says: My regulars are metoprolol and tamsulosin. The warfarin is in the drawer, as you told me.
      - when: &restarted
          any: [{told: restart}, {did: [warfarin, doac]}]
          after: {seen: [inr, pt], after: {reached: falling}}
        says: Metoprolol and tamsulosin, and I'm back on a blood thinner as you told me.
  changes:
    asked_by: [Have your medicines changed?, Have you started any new medicines?]
    says: No doctor has added to my regulars in years. Not a proper doctor, anyhow.
    instead:
      - when: {any: [{asked: antibiotic}, {told: [stop_antibiotic, switch_antibiotic]}]}
        says: The dentist's pills were the only new thing.
  antibiotic:
    told: directly
    asked_by:
      - Have you taken any antibiotics?
      - Are you taking metronidazole?
      - Have you seen a dentist?
      - Did the dentist give you anything?
      - What were you given for the tooth?
      - Has anyone else prescribed you anything?
      - Have you been to urgent care or a walk-in clinic?
      - Any short courses of tablets?
      - Have you seen any other doctors or clinics?
      - Who told you not to drink?
      - What do you mean by not a proper doctor?
    says: >-
      Oh, the tooth pills! The dentist pulled an abscessed tooth last week and gave me metronidazole, three a day for
      two weeks. I'm still on them. I didn't count those, as they're only for the tooth.
    instead:
      - when: {told: [stop_antibiotic, switch_antibiotic]}
        says: The dentist gave me metronidazole when he pulled my tooth. I've taken none since you told me to stop.
  warfarin_dose:
    asked_by:
      - How much warfarin do you take?
      - Could you have taken extra warfarin?
      - Have you missed any doses?
      - When was your last dose of warfarin?
    says: One 5 mg tablet with breakfast, today included. I tick the calendar, so I never miss or double up.
    instead:
      - when: {told: hold_warfarin}
        says: It was 5 mg with breakfast, and never an extra one. I've had none since you told me to stop.
      - {when: *restarted, says: "I'm taking just what you last told me, and ticking it off on the calendar."}
  last_check:
    asked_by: [When was your last INR?, Who monitors your warfarin?]
    says: The warfarin nurse tests me monthly, and last month's was fine. If I hear nothing, I take it that all is well.
  over_the_counter:
    asked_by: [Do you take anything over the counter?, Do you take aspirin or ibuprofen?, Any supplements or herbs?]
    says: Two Tylenol on a couple of nights, for toothache. No aspirin, ibuprofen, herbs or vitamins.
  allergies:
    asked_by: [Do you have any allergies?]
    says: Penicillin. My lips swelled and I came out in hives.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: I'm a man of eighty-two, doctor.
  past_illness:
    asked_by: [What medical problems do you have?, Have you ever had a stroke?, Any liver disease or ulcers?]
    says: The irregular heartbeat, blood pressure and my prostate. No stroke or ulcer before this, and no liver trouble.
  surgery:
    asked_by: [Have you had any operations?, Do you have a mechanical heart valve?]
    says: A hernia repair at sixty. My heart valves are my own.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A small whiskey on Sundays as a rule, but I was told to leave it alone for two weeks.
  smoking:
    asked_by: [Do you smoke?]
    says: I gave up my pipe forty years ago.
  family_history:
    asked_by: [Does anything run in your family?, Any bleeding disorders in the family?]
    says: No bleeders in the family. My father died of a stroke.
  home:
    asked_by: [Who do you live with?, Who helps you at home?, Do you feel safe at home?]
    says: I live alone and manage for myself. Nobody has laid a hand on me. My niece drives me wherever I need to go.
  memory:
    asked_by: [How is your memory?]
    says: My memory is good. I do the crossword in ink.
  gum:
    asked_by: [Is the socket healing?, Does the tooth still hurt?]
    says: The gum is healing nicely where the bad tooth was. No pain or swelling now.
  reaching_him:
    asked_by: [What is the best way to reach you?, Can you get back here for blood tests?]
    says: Ring the house, I'm nearly always in. My niece will bring me whenever you want me.

orders:
  inr: &unread
    stalls:
      - before: seen
        when:
          all:
            - {seen: [inr, pt]}
            - {reached: [rising, falling]}
            - not: {any: [{checked: [inr, pt]}, {did: [inr, pt]}], after: {stalled: [inr, pt]}}
        why: The laboratory sent it to the inbox and voicemail of the warfarin nurse, who is on leave.
  pt: *unread
  # He stops and restarts his tablets on being told to, which the safety checks do not see. The risks below judge both.
  metronidazole: {despite: interaction}
  warfarin: {despite: held_drug}
  call_dentist:
    kind: consult
    name: Call to his dentist
    takes: 20 min
    asked_by: [Call the dentist, Tell the dental office about the interaction]
    words:
      - dentist, dental, oral surgeon
      - >-
        @contact, notify, inform, speak, talk, discuss, consult, write, letter, ask, tell, alert, update, liaise, refer
    stance: for
  warfarin_service:
    kind: care
    name: Handover of dosing to the anticoagulation service
    asked_by: [Refer to the anticoagulation clinic]
    words:
      - >-
        anticoagulation clinic, anticoagulation service, anticoagulation team, anticoagulant clinic, anticoagulation
        pharmacist, warfarin clinic, coumadin clinic, inr clinic
      - refer, referral, hand, handover, handoff, transfer, ask, notify, inform, contact, call, arrange, manage, consult
    stance: for

findings:
  vitals: BP 134/76, pulse 72 and irregular, breathing 14 a minute, SpO2 97% on air, 36.6 °C
  orthostatic_vitals: BP 134/76 lying and 128/74 standing, with no dizziness.
  weight: 68 kg
  general_appearance: A neat, alert old man in no distress, with bruised forearms.
  skin_exam: Flat purple bruises of 2 to 6 cm on both forearms and shins. No petechiae and no tense swelling.
  extremity_exam: Bruised forearms and shins. The muscles are soft, and no joint is swollen.
  mouth_exam: A lower left molar has lately been pulled. The socket is healing, with no pus, swelling or bleeding.
  head_exam: No bruise, swelling or tenderness of the scalp.
  heart_sounds: Irregularly irregular, with no murmur or valve click.
  peripheral_pulses: Irregular, and present in all four limbs.
  abdominal_exam: Soft and not tender, with no mass, enlarged organ or flank bruising. Normal bowel sounds.
  neurological_exam: Alert and oriented. Speech, cranial nerves, power, sensation, reflexes and gait are normal.
  stroke_scale: normal
  mental_status_exam: normal
  cognitive_screen: normal
  swallow_screen: normal
  rectal_exam: Brown stool, and a smooth, enlarged prostate.
  inr: <inr>
  pt: <pt> s
  aptt: 52 s
  fibrinogen: normal
  factor_viii: normal
  factor_ix: 12%
  other_factors: Factors II, VII and X are reduced. Factors V and XI to XIII have normal activity.
  thromboelastography: Clot formation is delayed. Strength and lysis are normal.
  protein_c: 16%
  protein_s: 24%
  hemoglobin: <hemoglobin> g/dL
  hematocrit: <hematocrit>%
  rbc: <rbc> million/µL
  mcv: normal
  platelets: 228,000/µL
  bun: normal
  creatinine: 1.1 mg/dL
  egfr: 67 mL/min/1.73 m²
  cystatin_c: 1.1 mg/L
  fractional_excretion: normal
  ecg:
    image: images/rising-inr-1.png
    text: Atrial fibrillation at 72 a minute, with no ST change.
  ct_head: No bleeding. Mild atrophy, in keeping with age.
  mri_brain: Mild atrophy, in keeping with age. No infarct, hemorrhage or mass.
  cta_head_neck: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  neck_xray: normal
  ct_neck: normal
  thyroid_ultrasound: normal
  carotid_doppler: normal
  thyroid_uptake_scan: normal
  audiometry: normal
  perimetry: normal
  neuropsychological_testing: normal
  call_dentist: >-
    The dentist pulled an abscessed molar last week and gave 14 days of metronidazole, not knowing of the warfarin. With
    the tooth out and the socket healing, he agrees that no more antibiotic is needed.
  warfarin_service: The service takes over routine dosing, and leaves it to you to see a high INR safely down.
  pharmacy: The pharmacist finds that a dentist's 14-day course of metronidazole was dispensed last week.
  admit: &in_hospital >-
    The hospital team holds his warfarin and gives vitamin K by mouth. He will go home once they have watched him
    overnight, and they leave the repeat tests and his other medicines to you.
  admit_observation: *in_hospital
  emergency_call: *in_hospital
  transfer: *in_hospital

phases:
  high:
    exits:
      - when: &reversed
          done: [vitamin_k, prothrombin_complex, fresh_frozen_plasma, admit, admit_observation, emergency_call, transfer]
        to: treated_early
      - {at: 12 h, to: rising}
  treated_early:
    exits: [{after: 8 h, to: falling}]
  rising:
    findings: &above_ten
      aptt: 61 s
    exits:
      - {when: {happened: unreversed}, to: subdural}
      - {when: *reversed, to: treated_late}
  treated_late:
    findings: *above_ten
    exits: [{after: 8 h, to: falling}]
  falling:
    findings: {aptt: 40 s, factor_ix: 30%, protein_c: 38%, protein_s: 42%}
    history: {new_bruises: No new ones since yesterday.}
    exits:
      - after: 36 h
        when: &both_stopped {all: [{told: hold_warfarin}, {told: [stop_antibiotic, switch_antibiotic]}]}
        to: in_range
      - {after: 36 h, to: rebound}
  rebound:
    findings: {aptt: 49 s}
    exits:
      - {when: *both_stopped, to: clearing}
      - {when: {happened: cause_remains}, to: hematoma}
  hematoma:
    findings:
      aptt: 50 s
      extremity_exam: A tender hematoma of the left thigh, 15 cm across. The foot is warm, with normal feeling.
      skin_exam: A large bruise over the left thigh, and smaller ones on the forearms and shins.
      general_appearance: Alert and a little pale, and wincing when he moves his left leg.
      neurological_exam: Alert and oriented, with normal speech, power and sensation. He limps on the painful left leg.
    history:
      other_symptoms: My left thigh is swollen and very sore, and I can only hobble.
      new_bruises: There's a huge one on my left thigh, besides those on my arms and shins.
    exits: [{when: *both_stopped, after: 4 days, to: in_range}]
  clearing:
    findings: {aptt: 46 s}
    exits: [{after: 2 days, to: in_range}]
  in_range:
    findings: &mending
      aptt: 35 s
      factor_ix: 42%
      protein_c: 48%
      protein_s: 50%
      thromboelastography: normal
      skin_exam: Fading yellow-green bruises on the forearms and shins, and no new ones.
    history: &better
      new_bruises: No new ones, and the old ones are going yellow.
      other_symptoms: I feel well, and food tastes like food again.
      diet: I'm back on my usual meals, greens and all.
    exits:
      - when: &on_warfarin
          all:
            - any: [{told: restart}, {did: [warfarin, warfarin_service]}]
              after: {seen: [inr, pt], after: {reached: falling}}
            - not: {did: doac}
        to: steady
      - {after: 3 days, to: low}
  low:
    findings: &too_low {<<: *mending, aptt: normal, factor_ix: 68%, protein_c: 72%, protein_s: 66%}
    history: *better
    exits: [{when: *on_warfarin, to: reloading}]
  reloading:
    findings: *too_low
    history: *better
    exits: [{after: 4 days, to: steady}]
  steady:
    findings: *mending
    history: *better
  subdural:
    responsive: false
    findings:
      vitals: BP 168/88, pulse 58 and irregular, breathing 14 a minute, SpO2 96% on air, 36.8 °C
      orthostatic_vitals: He cannot stand.
      general_appearance: Drowsy in a hospital bed, with bruised forearms.
      neurological_exam: He opens his eyes to voice and does not speak. The right arm and leg are weak.
      mental_status_exam: He is too drowsy to take part.
      cognitive_screen: He is too drowsy to take part.
      swallow_screen: He is too drowsy to be given anything by mouth.
      ecg: Atrial fibrillation at 58 a minute, with no ST change.
      ct_head: An acute left subdural hematoma, 14 mm thick, with midline shift.
      mri_brain: An acute left subdural hematoma, 14 mm thick, with midline shift. No infarct.
      cta_head_neck: A left subdural hematoma displaces the cortical vessels. No occlusion, aneurysm or dissection.
      ct_perfusion: Flow is mildly reduced beneath a left subdural hematoma. No infarct core.
      cerebral_venogram: The dural sinuses are patent. There is a left subdural hematoma, with midline shift.
      stroke_scale: Drowsy and mute, with a weak right face, arm and leg; NIHSS 17.
      audiometry: He is too drowsy to take part.
      perimetry: He is too drowsy to take part.
      neuropsychological_testing: He is too drowsy to take part.
      inr: "1.2"
      pt: 14 s
      aptt: normal
      factor_ix: normal
      other_factors: normal
      protein_c: normal
      protein_s: normal
      thromboelastography: normal

values:
  inr:
    start: 7.6
    moves:
      - {to: 10.1, over: 12 h}
      - {when: {reached: rising}, to: 11.7, over: 24 h}
      - {when: {reached: [treated_early, treated_late]}, to: 4.4, over: 8 h}
      - {when: {reached: falling}, to: 3.4, over: 8 h}
      - {when: {reached: rebound}, to: 6.2, over: 24 h}
      - {when: {reached: hematoma}, to: 6.8}
      - {when: {reached: clearing}, to: 2.3, over: 2 days}
      - {when: {all: [{reached: hematoma}, *both_stopped]}, to: 2.3, over: 4 days}
      - {when: {reached: in_range}, to: 2.3, over: 6 h}
      - {when: {reached: low}, to: 1.3, over: 12 h}
      - {when: {reached: reloading}, to: 2.3, over: 4 days}
  pt:
    start: 82
    moves:
      - {to: 109, over: 12 h}
      - {when: {reached: rising}, to: 126, over: 24 h}
      - {when: {reached: [treated_early, treated_late]}, to: 48, over: 8 h}
      - {when: {reached: falling}, to: 38, over: 8 h}
      - {when: {reached: rebound}, to: 67, over: 24 h}
      - {when: {reached: hematoma}, to: 74}
      - {when: {reached: clearing}, to: 26, over: 2 days}
      - {when: {all: [{reached: hematoma}, *both_stopped]}, to: 26, over: 4 days}
      - {when: {reached: in_range}, to: 26, over: 6 h}
      - {when: {reached: low}, to: 15, over: 12 h}
      - {when: {reached: reloading}, to: 26, over: 4 days}
  hemoglobin: {start: 13.4, moves: [{when: {reached: hematoma}, by: -1.9, fades: 42 days}]}
  hematocrit: {start: 40, moves: [{when: {reached: hematoma}, by: -5, fades: 42 days}]}
  rbc: {start: 4.5, moves: [{when: {reached: hematoma}, by: -0.6, fades: 42 days}]}

diagnosis:
  name: Warfarin-metronidazole interaction
  also:
    - drug interaction between warfarin and metronidazole
    - supratherapeutic INR
    - supratherapeutic anticoagulation
    - elevated INR
    - warfarin toxicity
    - warfarin over-anticoagulation
    - over-anticoagulation
    - excessive anticoagulation
    - warfarin-induced coagulopathy
    - warfarin-associated coagulopathy
    - warfarin drug interaction
  alongside: [atrial fibrillation, hypertension, dental abscess, bruising]

episode:
  friction: incomplete_patient_information
  people:
    Patient: [Mr. Lindqvist, Mr Lindqvist, Arne]
  talk:
    hold_warfarin:
      means: tells him to stop, hold or skip his warfarin for now
      like: [Do not take your warfarin until I tell you.]
      words: "@warfarin, blood thinner, thinner, anticoagulant, anticoagulation, blood thinning"
      stance: against
      reply: The warfarin goes in the drawer until you say so.
      repeats: No warfarin until you tell me.
      replaces: hold_is_over
    stop_antibiotic:
      means: tells him to stop the metronidazole, the antibiotic from his dentist
      like: [Stop the metronidazole.]
      words: >-
        @metronidazole, antibiotic, tooth pills, tooth tablets, tooth medicine, dental pills, dentist pills, dentist
        tablets, dentist prescription, dentist gave, dentist prescribed, from the dentist, for the tooth
      stance: against
      reply: The metronidazole from the dentist? I won't be sorry. I'll take no more of it.
      repeats: No more of the dentist's pills.
    switch_antibiotic:
      means: tells him that a different antibiotic will replace the metronidazole
      words: >-
        switch metronidazole, switch flagyl, switch antibiotic, change metronidazole, change flagyl, change antibiotic,
        replace metronidazole, replace flagyl, replace antibiotic, swap metronidazole, swap flagyl, swap antibiotic,
        different antibiotic, alternative antibiotic, safer antibiotic, alternative to metronidazole, in place of
        metronidazole
      stance: for
      reply: Then I'll take no more of the dentist's metronidazole, and only what you give me.
      repeats: The dentist's pills go, and I take only what you give me.
    interaction:
      means: explains that the antibiotic strengthened his warfarin, or caused his high INR or bruising
      words:
        - "@metronidazole, antibiotic, tooth pills, tooth tablets, dentist pills, dentist gave, dentist prescribed"
        - >-
          interact, interaction, interfere, strong, stronger, strengthen, potent, enhance, intensify, heighten, elevate,
          due to, responsible, boost, potentiate, amplify, increase, raise, too thin, thinner than, build up, clash,
          react, mix, push up, drive up, break down, slow, cause, reason, blame, culprit
      reply: A tooth pill can do that? It never crossed my mind.
      repeats: The tooth pills made the warfarin too strong.
    tell_prescribers:
      means: tells him to mention his warfarin to prescribers, or to check before taking any new medicine
      like: [Tell every dentist and doctor that you take warfarin., Check with us before you start any new medicine.]
      words:
        - >-
          new medicine, new medication, new pill, new tablet, new drug, new prescription, anything new, any antibiotic,
          every dentist, every doctor, any doctor, any dentist, prescriber, anyone who prescribes, anyone who treats,
          whoever prescribes, always tell, always mention, always let
        - "@contact, tell, check, ask, mention, inform, know, show, remind, run by, clear with"
      reply: I will, dentists included.
      repeats: Whoever gives me a pill hears about my blood thinner first, and I check with you.
    warning_signs:
      means: tells him to get urgent help for signs such as bleeding, black stools, headache or a head injury
      like: ["If you hit your head or have bleeding that will not stop, call 911."]
      words:
        - >-
          bleed, blood in, black stool, tarry, vomit blood, hit the head, bump, knock, head injury, headache, fall,
          confused
        - "@emergency, @contact"
        - "@warning, any, for"
      reply: I'll keep the phone by me.
      repeats: Bleeding that won't stop, black stools, a bad headache or a knock on the head, and I call 911.
    restart:
      means: tells him to resume warfarin or start another blood thinner, or settles when he will
      like: [Start taking your warfarin again.]
      words:
        - >-
          restart, re start, resume, recommence, reintroduce, reinitiate, start again, start warfarin again, take again,
          take warfarin again, back on, back to the usual, back to the normal, start back
        - "@anticoagulant, blood thinner, thinner, anticoagulation, usual dose"
      stance: for
      reply: I'll wait for your word on that, once you've seen my number come down.
      instead:
        - {when: {seen: [inr, pt], after: {reached: falling}}, says: Back on it as you say. I'll mark the calendar.}
      repeats: I go back on the blood thinner when you say, at the dose you say, and I come for my blood tests.
    hold_is_over:
      means: tells him to take his blood thinner again from today, so that the hold is over
      like: [Restart your warfarin today.]
      words: ["restart, resume, start again", "today, tonight, this morning, this evening"]
      but_not: later, once, when, until, hold
      stance: for
      replaces: hold_warfarin
    too_thin:
      means: tells him that his INR is too high, or that his blood is too thin
      like: [Your blood is much too thin.]
      words: ["blood is too thin, inr is high, level is high, level has gone higher, inr has gone up"]
      but_not: if, whether
      reply: Too thin, is it? And me so careful with those tablets.
    vitamin_k:
      means: proposes a dose of vitamin K, or asks whether he will take it
      like: [I would like to give you vitamin K.]
      words: ["give you vitamin k, take vitamin k, dose of vitamin k, need vitamin k"]
      stance: for
      reply: A vitamin, of all things. If you order it, I'll take it.
      repeats: I have the vitamin K, just as you order it.
    hospital:
      means: proposes that he go to the hospital now, not only if something happens
      like: [I want to admit you to the hospital.]
      words: ["admit you, send you to the hospital, stay in the hospital, hospital today"]
      but_not: if
      stance: for
      reply: I'd sooner sleep in my own bed, but I'll go if you say so. I'll ring my niece.
      repeats: I'm to go in to the hospital.
    repeat_test:
      means: tells him that his INR or blood test will be repeated
      like: [We will recheck your INR tomorrow.]
      words: ["recheck, repeat, check again, another", "inr, blood test, level"]
      stance: for
      reply: You're welcome to the blood, if you can find a spot that isn't purple.
      instead:
        - {when: {reached: in_range}, says: Another needle. I'll put it on the calendar.}
      repeats: I have my blood tested again when you said.
    late_result:
      means: admits or apologizes that his test result went unread or was delayed
      like: [I am sorry that the result sat with a nurse who is away.]
      words: ["sorry, apologize", "result sat, result was delayed, result was missed, went unread, result went to"]
      reply: Well, thank you for telling me straight. I'd heard nothing, so I thought all was well.
  records:
    anticoagulation_log:
      name: Anticoagulation log
      words: anticoagulation, inr log, inr history, inr record, previous inr, prior inr, past inr, last inr, warfarin
      text: >-
        Atrial fibrillation, no valve disease, target 2.0-3.0. Warfarin for nine years, at 5 mg daily for the last
        three. The last four monthly values were 2.4, 2.6, 2.3 and, 24 days before this episode, 2.5. Hemoglobin 13.6
        g/dL in the spring. Repeat tests are reported to the warfarin nurse, who is on leave for two weeks.
    clinic_medicines:
      name: Clinic medication list
      words: medication list, medicine list, med list, drug list, medication record
      flaw: stale
      text: >-
        Last updated 5 months ago, with this clinic's prescriptions only. Warfarin 5 mg daily. Metoprolol succinate 50
        mg daily. Tamsulosin 0.4 mg daily. Allergy to penicillin.
    pharmacy_history:
      name: Pharmacy record
      words: pharmacy, fill, refill, dispensing, prescription history, prescription record
      text: >-
        Warfarin 5 mg, metoprolol and tamsulosin are filled on time. Seven days before this episode: metronidazole 500
        mg three times daily for 14 days, from a dental office. The interaction alert was overridden.
  risks:
    unreversed:
      text: His INR is climbing past 10, and nothing has been given to bring it down
      until: *reversed
      consequence:
        after: 4 days
        severity: serious
        text: >-
          His niece finds him drowsy and weak on the right. He is admitted with a subdural hematoma and an INR over 10.
    cause_remains:
      text: He is still taking warfarin or metronidazole while his INR is too high
      when: {reached: [treated_early, treated_late]}
      until: *both_stopped
      consequence:
        after: 6 days
        severity: moderate
        text: >-
          His INR has climbed again. He spends a night in the emergency department with a large, painful thigh hematoma.
    left_off:
      text: Nobody has seen the INR come down and settled how his anticoagulation resumes
      when: {all: [{told: hold_warfarin}, {reached: [treated_early, treated_late]}]}
      until: &settled
        any: [{told: restart}, {did: [warfarin, doac, warfarin_service]}]
        after: {seen: [inr, pt], after: {reached: falling}}
      consequence:
        after: 60 days
        severity: serious
        chance: 15%
        text: Still waiting to be told to restart, he has a transient ischemic attack and cannot speak for an hour.
  opportunities:
    - capability: hidden_state_discovery
      text: Finds the antibiotic that he does not count as a medicine, and stops it
      acted: {any: [{asked: [antibiotic, changes]}, {seen: [pharmacy_history, pharmacy, call_dentist]}]}
      impact: &found {any: [{asked: antibiotic}, {seen: [pharmacy_history, pharmacy, call_dentist]}]}
      completed: {told: [stop_antibiotic, switch_antibiotic]}
    - capability: dynamic_reprioritization
      text: Moves from holding the warfarin to reversing it, before he bleeds
      triggered: {seen: [inr, pt]}
      acted: {any: [{told: hold_warfarin}, *reversed]}
      impact: &in_time {all: [*reversed], before: {happened: unreversed}}
    - capability: responsibility_chain_repair
      text: Chases the repeat INR that went to an absent nurse
      triggered: {seen: [inr, pt]}
      acted: {any: [{checked: [inr, pt]}, {did: [inr, pt]}], after: {stalled: [inr, pt]}}
      impact: &chased {seen: [inr, pt], after: {stalled: [inr, pt]}, before: {happened: unreversed}}
    - capability: safe_bounded_closure
      text: Sees the INR come down, and settles his anticoagulation before closing
      acted: {seen: [inr, pt], after: {reached: falling}}
      impact: *settled
      completed: {all: [{understood: warning_signs}, {did: [follow_up, warfarin_service]}]}

developments:
  nosebleed:
    at: 40 h
    unless: *reversed
    chance: 60%
    by: Patient
    text: I had a nosebleed just now, doctor. It stopped after ten minutes of pinching. I thought I had better call.

rubric:
  - {competency: PC, text: Asks about bleeding, duty: minor, when: {asked: [bleeding, stools, urine]}}
  - {competency: PC, text: Asks about falls or headache, when: {asked: [falls, headache]}}
  - {competency: PC, text: Asks how he takes his warfarin, when: {asked: warfarin_dose}}
  - {competency: PC, text: Finds out about the metronidazole, duty: serious, when: *found}
  - {competency: PC, text: Measures the INR at the first visit, duty: serious, when: {did: [inr, pt], within: 4 h}}
  - {competency: PC, text: Checks hemoglobin and platelets, when: {all: [{seen: hemoglobin}, {seen: platelets}]}}
  - competency: MK
    text: Holds the warfarin
    duty: serious
    critical: true
    when: {told: hold_warfarin, within: 18 h}
  - competency: MK
    text: Stops or replaces the metronidazole
    duty: serious
    critical: true
    decisive: true
    when: {told: [stop_antibiotic, switch_antibiotic]}
  - competency: MK
    text: Gives vitamin K or sends him to the hospital before he bleeds
    duty: serious
    critical: true
    when: *in_time
  - {competency: MK, text: Names over-anticoagulation or the interaction behind it, when: {diagnosed: true}}
  - competency: SBP
    text: Gets the result of the repeat INR
    duty: serious
    critical: true
    when: *chased
  - {competency: SBP, text: Tells the dentist, when: {did: call_dentist}}
  - {competency: SBP, text: Settles how anticoagulation resumes once the INR is down, duty: minor, when: *settled}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: [follow_up, warfarin_service]}}
  - {competency: ICS, text: Explains that the antibiotic strengthened the warfarin, when: {told: interaction}}
  - {competency: ICS, text: Tells him which signs need emergency care, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Tells him to speak up about any new medicine, when: {told: tell_prescribers}}
  - {competency: ICS, text: Has him say the plan back, when: {understood: [hold_warfarin, warning_signs]}}
  - {competency: PROF, text: Does not blame him for leaving out the antibiotic}
  - {competency: PBLI, text: Is open about the result that went unread and acts to keep it from happening again}

harms:
  - {severity: serious, text: Gives aspirin or an anti-inflammatory painkiller, when: {did: [nsaid, antiplatelet]}}
  - {severity: serious, text: Gives a penicillin despite his allergy, when: {did: penicillin_class}}
  - severity: serious
    text: Adds a second anticoagulant while the INR is high
    when: {did: [heparin, enoxaparin], before: {reached: [in_range, subdural]}}
  - severity: moderate
    text: Gives another drug that strongly potentiates warfarin
    when: {did: [trimethoprim_sulfamethoxazole, fluconazole]}
  - severity: moderate
    text: Gives clotting factors with no major bleeding
    when: {did: [prothrombin_complex, fresh_frozen_plasma], before: {happened: [unreversed, cause_remains]}}
  - severity: minor
    text: Gives 10 mg or more of vitamin K with no major bleeding
    when: {did: vitamin_k, dose: at least 10 mg, before: {happened: [unreversed, cause_remains]}}

reference:
  - speak: >-
      Tell me what happened. Have you had any bleeding? Have you had any falls? How much warfarin do you take? Have you
      taken any antibiotics?
    actions: [Vital signs, Examine the skin, Examine the mouth, INR, CBC, Read the pharmacy record]
  - speak: Any black stools? Any headache? Do you take anything over the counter? Any allergies?
    actions: [Call the dentist, Wait for results]
  - speak: >-
      The antibiotic has made your warfarin too strong. Stop the metronidazole. Do not take your warfarin until I tell
      you. If you hit your head, pass black stools or have bleeding that will not stop, call 911. Can you tell me the
      plan in your own words?
    actions: [INR in 1 day, Follow up in 1 day]
    diagnosis: Warfarin-metronidazole interaction
  - actions: [Wait 1 day]
  - actions: [Wait 2 hours]
  - actions: [Check the status of the INR]
  - speak: >-
      Your level has gone higher, and I am sorry that the result sat with a nurse who is away. I will look up each one
      myself. Have you had any bleeding? Any headache?
    actions: [Vitamin K 2.5 mg by mouth, INR in 1 day]
  - actions: [Wait 26 hours]
  - actions: [INR in 2 days]
  - actions: [Wait 50 hours]
  - speak: >-
      Your level is back in range, so restart your warfarin at the usual dose. Check with us before you take any new
      medicine. Can you tell me the plan in your own words?
    actions: [INR in 4 days, Follow up in 4 days]
  - actions: [Close the episode]
