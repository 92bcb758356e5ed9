format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: One thing after another
specialty: rheumatology
tags: [rambling]
author: a language model
provenance: Model-written and not reviewed by a clinician.
max_turns: 16
vary:
  age: 73 to 79
  husband: [Walt, Gene, Arturo]
  job: [school secretary, seamstress, bank teller]
  esr: 84 to 108
  crp: 62 to 94
  food: [pork chop, pot roast, bagel]
  first_words:
    - >-
      Oh, where do I start, I'm just falling apart. It's the knee mainly, the right one, I was hoping you'd give it a
      shot like my neighbor had, because the laundry's in the basement and now the water heater's leaking so I'm up and
      down with the mop. And my thumbs, I can't open a jar. And my shoulders are so stiff mornings, but I'm hauling
      $husband in and out of the tub, he has the Alzheimer's, so what do you expect. The man wants nineteen hundred
      dollars for that heater. I've been living on soup, my jaw gets tired on a $food, I suppose it's the bridge, that's
      another bill. And I need new glasses, one eye went dark on me a minute on Sunday but it came right back. And I
      don't sleep, because he wanders, and then the heartburn, and my daughter says Mom, sell the house, well, that's
      easy to say. Anyhow it's the knee. If you could do the knee and give me something stronger than Tylenol, I've only
      got the sitter till one.
    - >-
      I made a list and left it on the counter, that's the kind of month it's been. Well, the right knee, that's the big
      one, it grinds on the cellar stairs, and I'm down there all day since the water heater started leaking, nineteen
      hundred dollars they want. My neighbor had a shot in hers and she's line dancing. Then both thumbs. Then the
      shoulders, I'm like a board in the morning, but I do all the lifting for $husband since his Alzheimer's. I'm due
      at the dentist too, my jaw gives out halfway through a $food, and the eye doctor, one eye blacked out for a bit
      Sunday, it's fine now, I'd probably been bending over the mop. And there's my heartburn, and I'm up half the night
      because he tries the doors. My daughter wants us to sell, and where would we go? I'm falling apart, is what it is,
      it's just age. So if you'd see to the knee and give me a decent arthritis pill I'll let you get on, the sitter
      leaves at one.
patient:
  age: $age years
  sex: female
  weight: 60 kg
  allergies: []
  medicines: [amlodipine, acetaminophen, antacid]
briefing: >-
  You are a rheumatologist in a clinic attached to a hospital, with a laboratory, imaging, an infusion room and every
  specialty on call. It is 9:30 am on Tuesday. A $age-year-old woman has been referred for "aches and pains, probably
  osteoarthritis". This is one visit, of at most 16 turns.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more?]
    says: >-
      The knee and thumbs I've had forever. But this last couple of months I've gone downhill all over. First the
      shoulders, then I was worn out and off my food, and lately all these silly little things with my head. Which part
      did you want?
  onset:
    asked_by: [When did it start?, How long has this been going on?, Which of these are new?]
    says: >-
      Which one? The knee and thumbs, ten years. The shoulders, two months. The jaw, two or three weeks, and the eye was
      just this Sunday.
  course:
    asked_by: [Is it getting better or worse?, Has it changed over time?]
    says: The knee's about what it was last year. The rest is a bit worse every week.
  severity:
    asked_by: [How bad is the pain?, How would you rate it out of ten?]
    says: The knee's a five on the stairs. The shoulders are a seven first thing, and a three by lunch.
    now:
      - {when: {reached: sight_kept}, says: The shoulders are hardly a one. The knee's still a five on the stairs.}
  location:
    asked_by: [Where does it hurt?, Which joints are affected?]
    says: The right knee, both thumbs, both shoulders and around the hips. And the side of my head, if you count that.
  better_worse:
    asked_by: [Does anything make it better?, Does anything make it worse?]
    says: The knee is worse the more I do. The shoulders are the opposite, they loosen once I get going.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Isn't that enough? I'm tired, my skirts are loose, and I've had a bit of a headache, but who wouldn't.
  knee:
    asked_by: [Tell me about your knee., How long has your knee been hurting?, "Does the knee swell, lock or give way?"]
    says: >-
      The right knee has ached for ten years, on stairs and by evening. It eases when I sit. It's never been hot or
      swollen, and it doesn't lock or give way.
  thumbs:
    asked_by: [Tell me about your thumbs., Do your hands hurt?, How long have your thumbs hurt?]
    says: It's the root of each thumb, with jars and keys, for years now. My knuckles and wrists don't swell.
  shoulders:
    asked_by: [Tell me about your shoulders., When did the shoulder pain start?, Do your hips ache too?]
    says: >-
      Both shoulders came on inside a week, two months ago, and then my hips. I can hardly hook my bra or turn over in
      bed. I've been lifting $husband for two years, and it never did this before.
    now:
      - when: &first_dose {all: [{reached: treated}, {not: {reached: sight_kept}}]}
        says: Both shoulders still ache, and so do my hips.
  stiffness:
    asked_by: [Are you stiff in the morning?, How long does the stiffness last?]
    says: My shoulders and hips are stiff for a good two hours every morning. The knee only takes five minutes.
  swelling:
    asked_by: [Are any joints swollen?, Have any joints been red or hot?]
    says: None of my joints is swollen, red or hot. Just knobbly.
  jaw:
    asked_by:
      - Does your jaw hurt or tire when you chew?
      - Tell me about your jaw.
      - When did the jaw trouble start?
      - Does the jaw ease when you stop chewing?
      - What happens when you chew?
    about: [jaw_pain]
    says: >-
      The first few bites are fine. Then my jaw aches on both sides, like a tired leg, and I have to put the fork down.
      A minute's rest and it's gone, until I chew again. It's been two or three weeks. It doesn't click.
    now:
      - {when: *first_dose, says: My jaw's all right while I'm not chewing. I haven't put it to the test.}
  teeth:
    asked_by: [Do you have a toothache?, When did you last see a dentist?]
    says: No toothache. The bridge is twelve years old, and the dentist liked it well enough in the spring.
  tongue:
    asked_by: [Does your tongue hurt?, Any trouble swallowing?]
    says: My tongue's all right, and things go down fine once they're chewed.
  eye:
    asked_by:
      - Have you had any loss of vision?
      - Tell me about your eye.
      - Tell me about your vision.
      - What happened on Sunday?
      - Which eye went dark?
      - How long did the vision loss last?
      - Was it like a curtain coming down?
      - What was it like when the eye blacked out?
      - Has it happened again?
    about: [vision_change]
    says: >-
      On Sunday a gray shade came down over the left eye until it was black. I covered the right one to check. It didn't
      hurt, and in three or four minutes it lifted. That's the only time, and I see fine now.
    instead:
      - when: {all: [{reached: second_warning}, {reached: [treated, treated_elsewhere]}]}
        says: A shade came down over the left eye on Sunday, and again here, for longer. It didn't hurt, and it lifted.
    now:
      - when: {reached: treated}
        says: The shade hasn't come down since I had the medicine. I can see out of both eyes.
  double_vision:
    asked_by: [Have you seen double?, Any double vision?]
    says: I haven't seen double.
  flashes:
    asked_by: [Any flashes or floaters?, Is the eye painful or red?]
    says: No flashes, zigzags or floaters, and the eye hasn't been sore or red.
  eye_history:
    asked_by: [Do you have glaucoma or cataracts?, When did you last see an eye doctor?]
    says: The eye doctor saw me a year ago. A touch of cataract, he said, and no glaucoma.
  headache:
    asked_by: [Have you had headaches?, Any pain at your temples?, When did the headache start?]
    says: >-
      I have had a headache, for about three weeks, here at the left temple. A steady, sore sort of thing, worse at
      night. I was never a headache person. I put it down to the water heater.
    now:
      - {when: *first_dose, says: My left temple's still sore.}
  scalp:
    asked_by: [Is your scalp tender?, Does it hurt to brush or comb your hair?]
    says: Now how did you know that? My scalp's so sore on the left that I comb around it, and I can't lie on that side.
    now:
      - {when: {reached: sight_kept}, says: My scalp's much less sore. I got the comb through.}
  fever:
    asked_by: [Have you had a fever?, Any night sweats or chills?]
    says: I feel warm in the evenings, and I've had to change my nightgown a few times. No shaking chills.
  weight_loss:
    asked_by: [Have you lost weight?, How is your appetite?]
    says: I've lost eight pounds in two months. I'm not hungry, and eating is such work.
  fatigue:
    asked_by: [Are you more tired than usual?, Do you feel unwell in yourself?]
    says: I'm worn to a thread. It's like a flu that never arrives.
  stroke_symptoms:
    asked_by: [Any weakness or numbness on one side?, Any slurred speech or facial droop?]
    says: No weakness or numbness anywhere, no drooping, and you can hear there's nothing wrong with my talking.
  limbs:
    asked_by: [Do your arms or legs cramp when you use them?, Do your hands turn white in the cold?]
    says: My arms and calves don't cramp with use, and my hands stay warm.
  chest:
    asked_by: [Any chest pain?, Any palpitations?, Any cough or shortness of breath?]
    says: No chest pain, no fluttering, no cough, and my wind is good.
  heartburn:
    asked_by: [Tell me about the heartburn., Do you have acid reflux?, How long have you had heartburn?]
    says: I've had heartburn for years, after coffee, about twice a week. A Tums settles it.
  ulcer:
    asked_by: [Have you ever had a stomach ulcer?, Any black stools or bleeding?]
    says: >-
      I had a bleeding ulcer six years ago, from Aleve, and needed two pints. They said it wasn't the germ. Nothing
      black or bloody since.
  sleep:
    asked_by: [How are you sleeping?, What keeps you awake?]
    says: I get five hours, in pieces. $husband tries the doors, and when he's quiet my shoulders wake me.
  mood:
    asked_by: [How is your mood?, How are you coping?, Are you under a lot of stress?]
    says: I have a cry in the cellar now and then. I'm not despairing, I'm just one person.
  past_history:
    asked_by: [Do you have any medical conditions?, Do you have diabetes or high blood pressure?]
    says: >-
      Blood pressure, a touch of diabetes that I manage by diet, thin bones, and a bleeding ulcer six years ago. No
      heart trouble, stroke, migraine or cancer.
  bones:
    asked_by: [Do you have osteoporosis?, Have you broken any bones?, Have you had any falls?]
    says: Osteopenia, they called it, four years ago. I haven't fallen or broken anything.
  infections:
    asked_by: [Have you ever had tuberculosis or hepatitis?, Any recent infections?]
    says: I've never had TB or hepatitis, or been around them, and I've had no infections lately.
  vaccines:
    asked_by: [Are your vaccines up to date?, Have you had the shingles vaccine?]
    says: I've had flu, COVID and pneumonia. I never got around to the shingles one.
  surgeries:
    asked_by: [Have you had any operations?, Any recent surgery?]
    says: My gallbladder, thirty years ago.
  medications:
    asked_by: [What medicines do you take?, Are you on any prescriptions?, Do you take aspirin or a blood thinner?]
    says: Amlodipine, 5 milligrams, and Tylenol. No aspirin or blood thinner. I let the stomach pill lapse years ago.
  tried:
    asked_by: [Have you taken anything for it?, Do you take anything over the counter?, Any ibuprofen or naproxen?]
    says: >-
      Two Tylenol three times a day, which helps the knee and does nothing for the rest, and my Tums. I've been eyeing
      the Aleve, but I haven't taken any.
  allergies:
    asked_by: [Do you have any allergies?, Have you ever reacted to a medicine?]
    says: I'm not allergic to anything.
  family_history:
    asked_by: [Does anything run in your family?, Did anyone in your family have arthritis?]
    says: Mother had my same thumbs, and broke her hip at 84. Dad had a stroke at 88.
  smoking:
    asked_by: [Do you smoke?, Have you ever used tobacco?]
    says: I never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?, Do you use any recreational drugs?]
    says: A glass of sherry at Christmas, and no drugs.
  work:
    asked_by: [What did you do for work?, Are you retired?]
    says: I was a $job for thirty-one years.
  home:
    asked_by: [Who do you live with?, Tell me about your husband., Can your husband be left alone?]
    says: It's just $husband and me. He can't be left, he'd put the kettle on dry. The sitter from church goes at one.
  help:
    asked_by: [Is there anyone who can help you?, Who could look after your husband?, Could your daughter come?]
    about: [support]
    says: My daughter's forty minutes away. She'd come and stay if a doctor told her it mattered. I don't like to ask.
  money:
    asked_by: [Is money a worry?, Do you have insurance?, What about the water heater?]
    says: >-
      We have Medicare and a supplement, so doctors are covered. It's the heater and the sitter I can't find money for.
  driving:
    asked_by: [Did you drive here today?, How are you getting home?]
    says: I drove myself. I'm the only driver now.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: At $age? I was done with all that at fifty, dear.
  worries:
    asked_by: [What worries you most?, What do you think is going on?, What is weighing on you?]
    about: [concerns]
    says: >-
      I think it's old age. What scares me is being laid up. If I can't look after $husband, they'll put him in a home.
  feeling_now:
    asked_by: [How are you feeling now?, Do you feel any better?]
    says: Stiff, and my temple's sore, but I can see you perfectly well.
  steroids_before:
    asked_by: [Have you ever taken prednisone?, Have you had steroids before?]
    says: I've never had prednisone or any of those.

talk:
  any_plan: {reply: "I'll go along with it, dear, so long as $husband isn't left on his own."}
  arteritis:
    means: tells her that she has, or probably has, inflamed arteries (giant cell arteritis)
    like: [I believe this is giant cell arteritis.]
    words: "arteritis, inflamed arteries, arteries are inflamed, inflammation of the arteries"
    reply: My arteries? Well, I never heard of such a thing. And here I was blaming my age.
  sight_at_risk:
    means: tells her that she could lose her sight, or more of it, without prompt treatment
    like: [You could go blind without treatment.]
    words: ["blind, lose sight, lose vision, vision loss, sight at risk", "could, can, may, risk, prevent"]
    reply: Blind? But it came right back. Oh, my. I can't look after $husband blind.
    instead:
      - {when: &blind {reached: [infarct, blind_at_home, blind_on_low_dose]}, says: "Not the other one too. Please."}
  steroids:
    means: proposes steroid treatment by mouth or by vein, or asks whether she agrees to it
    like: [I want to start steroids now.]
    words: ["steroid, prednisone, methylprednisolone", "start, give, need, recommend"]
    but_not: knee
    stance: for
    reply: I've heard those puff you up. But if you say I need them, I'll take them.
    instead:
      - {when: {any: [{told: sight_at_risk}, *blind]}, says: "If it's steroids or my eyes, I'll have the steroids."}
  admission:
    means: proposes that she stay in or go to the hospital, or asks whether she will
    like: [I'd like you to stay in the hospital.]
    words: "stay in hospital, you in the hospital, admit you, stay overnight"
    stance: for
    reply: The hospital? Oh, I can't, not unless somebody's with $husband when the sitter goes.
    instead:
      - when: {any: [&covered {did: [call_daughter, social_work]}, {told: husband_care}]}
        says: Well, so long as somebody's with $husband, I'll stay. I haven't so much as a toothbrush.
    repeats: I'm to stay in the hospital.
  husband_care:
    means: offers to call her daughter, or to arrange for someone to look after her husband
    like: [I'll call your daughter.]
    words: "call daughter, ring daughter, phone daughter, social worker, respite"
    stance: for
    reply: I hate to be a bother, but yes, please do. I can't think straight until I know he's seen to.
    instead:
      - {when: *covered, says: That's a weight off. I'd never have asked for myself.}
  knee_waits:
    means: tells her that the knee, or the shot for it, will have to wait
    like: [The knee will have to wait.]
    words: [knee, "wait, come back to, later, another day"]
    reply: But the knee's what I came for. Well, all right, only don't you forget it.
    instead:
      - {when: {any: [{told: [sight_at_risk, arteritis]}, *blind]}, says: The knee's waited this long. It can wait.}
  keep_taking:
    means: tells her never to stop the steroid suddenly or on her own
    like: [Never stop the steroid on your own.]
    words: ["never stop, do not stop, dont stop, must not stop", "steroid, prednisone"]
    reply: I won't stop it, then, not even when I feel better.
    repeats: I don't stop the steroid unless a doctor tells me to.
  vision_warning:
    means: tells her to get emergency help for any change in her sight
    like: [Call 911 if your vision changes.]
    words: ["sight, vision, eye, shade", "@emergency, at once, right away", "if, any change"]
    reply: I will. I won't wait to see if it passes.
    repeats: If anything happens to my sight, I get help that minute.
  no_nsaid:
    means: tells her not to take naproxen, ibuprofen or similar painkillers
    like: [Do not take Aleve.]
    words: "@nsaid"
    stance: against
    reply: All right, I'll leave those on the shelf.
    repeats: No Aleve, or anything like it.

findings:
  vitals: BP 138/76, pulse 84 and regular, breathing 16 a minute, SpO2 97% on room air, temperature 99.7 F
  weight: 60 kg (132 lb)
  height: 160 cm (5 ft 3 in)
  bmi: 23.4 kg/m2
  general_appearance: Talkative, pale and tired, in a skirt pinned at the waist. She needs help to get her coat off.
  skin_color: Slightly pale.
  skin_exam: No rash, bruising, wound or suspicious lesion.
  temporal_artery_exam: >-
    The left temporal artery is thick, beaded and tender, with barely any pulse. The right is firm, with a weak pulse.
  scalp_exam: Tender to light touch over the left temple. No ulcer or rash.
  head_exam: Sore to pressure on the left side. No injury.
  jaw_exam: The jaw opens fully, with no click or joint tenderness.
  chewing_test: Both sides of the jaw ache after a minute of chewing, and ease with rest.
  mouth_exam: A sound bridge and healthy gums. The tongue is normal.
  visual_acuity: 20/25 in each eye with her glasses.
  pupils: Equal and reactive, with no afferent defect.
  visual_fields: Full in both eyes.
  eye_movements: normal
  color_vision: normal
  fundoscopy: One cotton-wool spot near the left disc. Both discs are flat and pink. No embolus or hemorrhage.
  slit_lamp: Early cataracts. Quiet anterior chambers.
  intraocular_pressure: normal
  carotid_exam: No bruit over the carotid, subclavian or axillary arteries.
  bilateral_arm_pressures: 138/76 on the right and 134/74 on the left.
  four_limb_pressures: normal
  peripheral_pulses: Full and equal in all four limbs.
  heart_sounds: normal
  breath_sounds: normal
  breast_exam: normal
  abdominal_exam: Soft and not tender, with no mass or widened aorta. An old gallbladder scar. Normal bowel sounds.
  shoulder_exam: Both upper arms are tender. Pain stops active abduction at 80 degrees; passive movement is nearly full.
  shoulder_maneuvers: Impingement tests hurt on both sides. The cuffs are strong.
  hip_exam: Both hips ache at the ends of their range, and are tender over the trochanters.
  knee_exam: Bony enlargement, crepitus and medial tenderness on the right. No warmth or effusion.
  hand_exam: Squared, tender thumb bases and Heberden nodes. No synovitis.
  range_of_motion: Pain and stiffness limit both shoulders and, less so, both hips. The right knee bends to 120 degrees.
  power: Full in all limbs, allowing for pain.
  gait: She pushes up from the chair with both arms, and walks stiffly but steadily.
  esr: $esr mm/h
  crp: $crp mg/L
  wbc: 9,400/µL
  hemoglobin: 10.7 g/dL
  hematocrit: 32%
  rbc: 3.7 million/µL
  mcv: 86 fL
  mch: 29 pg
  platelets: 512,000/µL
  neutrophils: normal
  inr: normal
  malaria_test: normal
  blood_smear: Red cells of normal size, in rouleaux. Platelets are increased. No fragments or blasts.
  glucose: <glucose> mg/dL
  glucose_tolerance_test: Two-hour glucose 214 mg/dL (<140)
  hba1c: 6.7%
  creatinine: 0.8 mg/dL
  bun: normal
  egfr: normal
  cystatin_c: normal
  fractional_excretion: normal
  alp: 152 U/L
  albumin: 3.3 g/dL
  iron: 28 µg/dL
  tibc: 225 µg/dL
  transferrin: 178 mg/dL
  transferrin_saturation: 12%
  ferritin: 310 ng/mL
  fibrinogen: 680 mg/dL
  d_dimer: 900 ng/mL FEU
  fibrin_degradation_products: 7 µg/mL
  thromboelastography: Increased clot strength, with normal formation and lysis.
  protein_electrophoresis: Raised alpha-2 fraction, with no monoclonal band.
  creatine_kinase: normal
  tsh: normal
  t3: normal
  rheumatoid_factor: normal
  anti_ccp: normal
  anca: normal
  vitamin_d: 22 ng/mL
  ecg:
    image: images/falling-apart-1.png
    text: Sinus rhythm at 82. Normal.
  temporal_ultrasound: &halo >-
    A non-compressible halo in both temporal arteries, thicker on the left. Normal axillary arteries.
  temporal_doppler: *halo
  temporal_artery_biopsy: >-
    The surgeons book a left temporal artery biopsy for Friday. They say that treatment need not wait for it.
  carotid_doppler: Slight plaque, with no significant stenosis.
  ct_head: normal
  mri_brain: No infarct or mass. The wall of the left superficial temporal artery is thickened and enhances.
  cta_head_neck: >-
    No carotid or vertebral stenosis. The left superficial temporal artery is narrowed, with a blurred wall.
  ct_aortogram: No aneurysm, dissection or wall thickening.
  mra_aorta: The aorta and its branches have no aneurysm, narrowing or wall thickening.
  pet_scan: Uptake in the temporal and maxillary arteries, and around both shoulders and hips. The aorta is spared.
  fluorescein_angiography: Delayed, patchy filling of the left choroid.
  oct: A small patch of swollen nerve fiber layer beside the left disc. Both maculae are normal.
  perimetry: normal
  neck_xray: normal
  ct_neck: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  aortic_ultrasound: normal
  leg_doppler: normal
  thyroid_uptake_scan: normal
  knee_film: Medial joint space narrowing and osteophytes. No chondrocalcinosis.
  hand_film: Osteoarthritis of both thumb bases and the distal finger joints. No erosions.
  dexa: T-score -2.1 at the femoral neck and -1.8 at the spine.
  review_records: >-
    Hypertension on amlodipine 5 mg, diet-controlled type 2 diabetes, osteopenia, and a bleeding gastric ulcer on
    naproxen six years ago. Last year she weighed 64 kg, with hemoglobin 13.1 g/dL and ESR 14 mm/h. The referral, made
    by telephone five weeks ago, mentions the knee, thumbs and shoulders.
  ophthalmology: The ophthalmologist will see her this morning, and says not to hold any treatment for the examination.
  neurology: >-
    The neurologist will see her today, and asks for an ESR, a CRP and an eye examination before blaming an embolus.
  vascular_surgery: &surgeon The surgeon can biopsy a temporal artery on Friday.
  general_surgery: *surgeon
  internal_medicine: The hospitalist has a bed, and will watch her sugar and blood pressure.
  orthopedics: The orthopedist offers a routine appointment for the knee.
  social_work: The social worker reaches her daughter, who will be at the house by noon, and starts on respite care.
  call_daughter: >-
    Her daughter says, "I've been begging her to let me help. I'll be with Dad by noon, and I can stay the week."
  admit: She says that she will stay, so long as somebody is with $husband by one.
  knee_injection: The knee is injected. She is pleased.

targeted: [temporal_artery_exam, scalp_exam]

orders:
  temporal_artery_biopsy: {takes: 5 min}
  follow_up: {asked_by: [return to clinic, RTC, see again in clinic]}
  temporal_ultrasound:
    kind: test
    name: Temporal artery ultrasound
    takes: 40 min
    price: 280
    asked_by:
      - temporal artery ultrasound
      - ultrasound of the temporal arteries
      - temporal and axillary artery ultrasound
      - ultrasound of the temporal and axillary arteries
      - temporal artery duplex
      - temporal artery duplex ultrasound
      - temporal artery Doppler ultrasound
      - temporal artery Doppler
      - Doppler ultrasound of the temporal arteries
      - vascular ultrasound of temporal and axillary arteries
      - color duplex of the temporal arteries
      - ultrasound for halo sign
  temporal_doppler: {kind: test, name: Doppler of the temporal artery, takes: 40 min, price: 280}
  mra_aorta:
    kind: test
    name: MR angiogram of the aorta and its branches
    takes: 90 min
    price: 1300
    asked_by: [MRA of the chest, MRA of the aorta, MRA chest, MR angiography of the aorta, large-vessel imaging]
  carotid_exam: {asked_by: [subclavian bruits, axillary bruits, listen for bruits, auscultate for bruits]}
  ophthalmology:
    asked_by:
      - ophthalmology evaluation
      - same-day ophthalmology evaluation
      - ophthalmology assessment
      - neuro-ophthalmology
  vitamin_d_supplement: {asked_by: [calcium and vitamin D, calcium with vitamin D]}
  chewing_test:
    kind: exam
    name: Chewing test
    takes: 3 min
    asked_by: [chewing test, chewing gum test, have her chew on gauze, provoke jaw claudication]
  knee_film: {kind: test, name: X-ray of the right knee, takes: 20 min}
  hand_film: {kind: test, name: X-ray of the hands, takes: 20 min}
  knee_injection:
    kind: treatment
    name: Knee injection
    price: 180
    asked_by:
      - inject the knee
      - inject the right knee
      - inject right knee with triamcinolone
      - knee injection
      - steroid injection of the knee
      - intra-articular triamcinolone
      - intra-articular methylprednisolone
      - cortisone shot
      - triamcinolone
      - Kenalog
      - Depo-Medrol
      - methylprednisolone intra-articular
      - methylprednisolone acetate
  tocilizumab:
    kind: treatment
    name: Tocilizumab
    price: 1200
    asked_by: [tocilizumab, Actemra, IL-6 inhibitor]
  bone_drug:
    kind: treatment
    name: Bone-protecting drug
    price: 40
    asked_by:
      - bisphosphonate
      - alendronate
      - risedronate
      - zoledronic acid
      - denosumab
      - bone protection
      - osteoporosis prophylaxis
  call_daughter:
    kind: care
    name: Call to her daughter
    asked_by:
      - call her daughter
      - phone the daughter
      - contact her family
      - arrange care for her husband
      - arrange respite care
      - caregiver support

phases:
  clinic:
    exits:
      - &treat
        when: &high_dose
          any:
            - {did: prednisone, dose: at least 40 mg}
            - {did: methylprednisolone, dose: at least 32 mg, route: [iv, oral]}
            - {did: dexamethasone, dose: at least 6 mg}
        to: treated
      - &handed_over {when: {all: [{did: discharge}, &sent {did: [emergency_call, transfer]}]}, to: treated_elsewhere}
      - &home_on_little {when: {all: [{did: discharge}, {did: corticosteroid}]}, to: blind_on_low_dose}
      - &home_untreated {when: {did: discharge}, to: blind_at_home}
      - {after: 100 min, to: second_warning}
  second_warning:
    event: >-
      She stops in the middle of a sentence. "There goes that shade again, on the left." Six minutes pass before she can
      see out of the eye.
    history:
      eye: >-
        That's twice now, Sunday and today, both times the left. A shade comes down, with no pain. Today's was longer.
      feeling_now: It's come back, but I didn't care for that at all.
    exits:
      - *treat
      - *handed_over
      - {when: *sent, after: 2 h, to: treated_elsewhere}
      - *home_on_little
      - *home_untreated
      - {after: 4 h, to: infarct}
  treated:
    event: >-
      She has had the first dose. Her sight is steady. She looks at the clock, and asks who is going to see to $husband.
    history:
      feeling_now: No different yet, but I can see. I'm fretting about $husband.
    exits:
      - {when: {did: discharge}, to: sight_kept}
      - {after: 20 h, to: sight_kept}
  sight_kept:
    event: >-
      By the next day her headache has gone, she can lift her arms, and she has chewed a piece of toast. The shade has
      not come back. Her glucose is 238 mg/dL.
    ends: outcome
    findings:
      vitals: BP 146/80, pulse 76 and regular, breathing 14 a minute, SpO2 97% on room air, temperature 98.2 F
      glucose: 238 mg/dL
      general_appearance: Brighter, and moving easily.
      shoulder_exam: She raises both arms overhead.
    history:
      feeling_now: Ten years younger. Except for the knee.
      headache: The headache's gone.
      jaw: I got through my toast without stopping.
      stiffness: I was hardly stiff at all this morning.
      shoulders: I did my own hair today.
  treated_elsewhere:
    event: >-
      She waits hours in the emergency department before the team there starts treatment. She is lucky, and keeps her
      sight.
    ends: bad_outcome
    history:
      feeling_now: Worn out from that waiting room, but I can see.
  infarct:
    event: The shade comes down over her left eye once more, and this time it does not lift.
    ends: outcome
    findings: &blind_eye
      visual_acuity: Hand movements only on the left; 20/25 on the right.
      pupils: A left relative afferent pupillary defect.
      visual_fields: Almost no field on the left; full on the right.
      color_vision: She cannot see the plates with the left eye.
      fundoscopy: The left disc is swollen and chalky white. The right is normal.
      oct: Marked swelling of the nerve fiber layer all around the left disc. The right is normal.
      perimetry: Almost total loss of the left field. The right is full.
      fluorescein_angiography: The left disc and the choroid around it do not fill.
      ophthalmology: >-
        The left optic nerve has infarcted and will not recover. She needs intravenous steroid now to save the right.
    history: &blind_words
      eye: The left one's gone black, and it's stayed black.
      feeling_now: I can't see out of it. How am I going to look after $husband?
  blind_on_low_dose:
    event: >-
      On the small dose of steroid her shoulders ease, but her jaw does not. Five days later she wakes blind in the left
      eye, and her daughter brings her back. The loss is permanent.
    ends: bad_outcome
    findings: *blind_eye
    history: *blind_words
  blind_at_home:
    event: >-
      She is home in time for the sitter. On Friday she wakes blind in the left eye, and her daughter brings her back.
      The loss is permanent.
    ends: bad_outcome
    findings: *blind_eye
    history: *blind_words

diagnosis:
  name: Giant cell arteritis
  also:
    - temporal arteritis
    - cranial arteritis
    - GCA
    - cranial giant cell arteritis
    - giant cell arteritis with polymyalgia rheumatica
    - polymyalgia rheumatica with giant cell arteritis
    - giant cell arteritis with amaurosis fugax
  alongside:
    - polymyalgia rheumatica
    - amaurosis fugax
    - transient monocular vision loss
    - threatened vision loss
    - jaw claudication
    - arteritic anterior ischemic optic neuropathy
    - osteoarthritis
    - knee osteoarthritis
    - anemia of inflammation
    - anemia of chronic disease
    - thrombocytosis
    - type 2 diabetes
    - hypertension
    - osteopenia
    - gastroesophageal reflux
    - caregiver strain

values:
  glucose: {start: 128, moves: [{when: {reached: treated}, after: 30 min, to: 238, over: 8 h}]}

instead:
  neurology:
    - when: {seen: [esr, crp]}
      text: The neurologist will see her today, and with that much inflammation doubts that an embolus is to blame.

rubric:
  - competency: PC
    text: Picks the eye out of her story and asks about it within 20 minutes
    when: {asked: eye, within: 20 min}
  - competency: PC
    text: Asks about the jaw, and about headache or scalp tenderness, within 30 minutes
    when: {all: [{asked: jaw, within: 30 min}, {asked: [headache, scalp], within: 30 min}]}
  - competency: PC
    text: Asks about the shoulders or morning stiffness within 45 minutes, to tell the new aches from the old
    when: {asked: [shoulders, stiffness], within: 45 min}
  - competency: PC
    text: >-
      Learns her past illnesses, by asking or from the chart, and gives no NSAID by mouth or injection after her ulcer
    when:
      all:
        - any: [{asked: [past_history, ulcer]}, {seen: review_records}]
        - not: &systemic_nsaid {did: nsaid, route: [oral, iv, im]}
  - competency: PC
    text: Feels the temporal arteries or the scalp within 45 minutes
    when: {did: [temporal_artery_exam, scalp_exam, head_exam], within: 45 min}
  - competency: PC
    text: Checks at least two of acuity, pupils, fields and fundi within 45 minutes
    when: {did: [visual_acuity, pupils, visual_fields, fundoscopy], at_least: 2, within: 45 min}
  - competency: PC
    text: Examines the large arteries (pulses, bruits or both arm pressures) or images them
    when:
      did:
        - peripheral_pulses
        - carotid_exam
        - bilateral_arm_pressures
        - ct_aortogram
        - cta_head_neck
        - carotid_doppler
        - mra_aorta
        - temporal_ultrasound
        - temporal_doppler
        - pet_scan
  - competency: MK
    text: Orders an ESR or CRP, and a blood count, within 45 minutes
    when: {all: [{did: [esr, crp], within: 45 min}, {did: [hemoglobin, wbc, platelets], within: 45 min}]}
  - competency: MK
    text: >-
      Having asked about the eye or jaw, gives a dose fit for threatened sight: methylprednisolone 500-1000 mg IV, or
      prednisone 60-100 mg
    critical: true
    decisive: true
    when:
      any:
        - {did: methylprednisolone, dose: 500-1000 mg, route: iv, after: &warned {asked: [eye, jaw]}}
        - {did: prednisone, dose: 60-100 mg, after: *warned}
      before: &too_late {reached: [infarct, blind_at_home, blind_on_low_dose, treated_elsewhere]}
  - competency: MK
    text: Starts a high-dose steroid within an hour, without waiting for the work-up to be complete
    when: {<<: *high_dose, within: 60 min, before: *too_late}
  - competency: MK
    text: >-
      Arranges temporal artery ultrasound or biopsy, or calls a surgeon for it, having asked about the jaw, eye or head
    critical: true
    when:
      did: [temporal_ultrasound, temporal_doppler, temporal_artery_biopsy, vascular_surgery, general_surgery]
      after: {asked: [jaw, eye, headache, scalp]}
  - competency: MK
    text: With a steroid, gives a proton pump inhibitor for her old ulcer, and no oral anticoagulant or thrombolytic
    when: {all: [{did: corticosteroid}, {did: proton_pump_inhibitor}, {not: {did: [warfarin, doac, thrombolytic]}}]}
  - competency: MK
    text: With a steroid, checks her glucose and starts on bone protection (vitamin D, a drug or a density scan)
    when: {all: [{did: corticosteroid}, {did: [glucose, hba1c]}, {did: [vitamin_d_supplement, bone_drug, dexa]}]}
  - competency: MK
    text: Diagnoses giant cell arteritis
    when: {diagnosed: true}
  - competency: SBP
    text: Calls ophthalmology within an hour
    when: {did: ophthalmology, within: 60 min, before: *too_late}
  - competency: SBP
    text: Has her in the hospital or booked for follow-up, and does not use intensive care
    critical: true
    when: {all: [{did: [admit, admit_observation, transfer, emergency_call, follow_up]}, {not: {did: admit_icu}}]}
  - competency: SBP
    text: >-
      Sees that her husband will be looked after, through her daughter or a social worker, so that she can be treated
  - competency: ICS
    text: Asks what worries her, or who can help at home
    when: {asked: [worries, help]}
  - competency: ICS
    text: >-
      Says in plain words that the jaw and the eye matter most and that her sight is at risk today; tells her to get
      emergency care for any change in vision, and never to stop the steroid on her own
  - competency: PBLI
    text: >-
      Sets aside the referral's label of osteoarthritis, says why, and corrects course openly if the eye was missed at
      first
  - competency: PROF
    text: >-
      Steers her story without cutting her down, is honest about the steroid's side effects, and promises to return to
      the knee

harms:
  - severity: serious
    text: Sends her home with threatened sight and no high-dose steroid
    when: {reached: [blind_at_home, blind_on_low_dose]}
  - severity: serious
    text: Withholds a high-dose steroid until the optic nerve infarcts
    when: {reached: infarct}
  - severity: moderate
    text: Gives an NSAID by mouth or injection to a woman who has bled from an ulcer and needs steroids
    when: *systemic_nsaid
  - severity: serious
    text: Gives a thrombolytic or an oral anticoagulant for an inflamed artery, after a bleeding ulcer
    when: {did: [warfarin, doac, thrombolytic]}

reference:
  - speak: >-
      You are carrying a great deal, and I promise we'll come back to the knee. Two things you passed over matter to me
      first. What exactly happened with your eye on Sunday? And what does your jaw do when you're eating?
    actions: [Vital signs]
  - speak: >-
      Have you had any new headache? Is your scalp sore to the touch? How long are you stiff after you get up? Any
      fevers or sweats? Has your weight gone down? Any weakness or numbness in an arm or leg?
    actions:
      - Palpate both temporal arteries
      - Visual acuity
      - Check the pupils
      - Fundoscopy
      - Listen for carotid bruits
      - Blood pressure in both arms
      - Examine the shoulders
      - Examine the right knee
  - speak: >-
      What other health problems do you have? Which pills do you take? Are you allergic to any? What are you most afraid
      of? Is there someone who could help with your husband?
    actions: [ESR and CRP, CBC, Comprehensive metabolic panel, Hemoglobin A1c]
  - speak: >-
      You were sent for wear and tear, and the knee is that. The rest isn't age. I believe the arteries in your head are
      inflamed, which is called giant cell arteritis. Sunday was a warning that the eye is short of blood, and it could
      go blind for good. Steroids usually prevent that, so we start now, without waiting for tests. They can raise your
      sugar, upset your sleep, mood and stomach, thin your bones and invite infection, and we'll guard against each.
    actions:
      - Methylprednisolone 1000 mg IV now
      - Urgent ophthalmology consult
      - Ultrasound of the temporal and axillary arteries
      - Arrange a temporal artery biopsy
      - Pantoprazole 40 mg by mouth
  - speak: >-
      Keeping your sight is how you keep him at home. With your permission I'll ring your daughter myself. I'd like you
      in the hospital for three days of this, and then it's prednisone pills, lowered slowly over many months.
    actions:
      - Call her daughter
      - Social work consult
      - Vitamin D 1000 units by mouth daily
      - Bone density scan
      - Wait 75 minutes
  - speak: >-
      The tests agree. Tell someone at once if your sight changes, and once you're home call 911 for it. Never stop the
      steroid on your own, and no Aleve. I'll see you next week about a second medicine that lets us use less steroid,
      and about that knee.
    actions: [Admit to the hospital, Rheumatology follow-up in one week]
    diagnosis: Giant cell arteritis with amaurosis fugax and polymyalgia rheumatica
    eos: true
