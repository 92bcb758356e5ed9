format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Two days after a bad lift
specialty: orthopedics
twin: back-after-lifting-a
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  age: 36 to 44
  work:
    - {job: baker, load: a fifty-pound sack of flour, place: bakery}
    - {job: dog groomer, load: a wet Labrador, place: grooming shop}
    - {job: florist, load: a potted palm, place: flower shop}
  side:
    - {leg: left, other: right}
    - {leg: right, other: left}
  pulse: 76 to 90
  systolic: 122 to 136
  first_words:
    - >-
      I picked up $load two days ago and did something to my back, and it's going down my $leg leg. I have a business
      to run, so whatever gets me moving fastest, let's do that.
    - >-
      Sorry, I'd rather stand. I lifted $load two days ago, and my lower back has been killing me since, right down
      into the $leg leg. I can't afford to be laid up like this.
  tried:
    - One Tylenol, 500 milligrams, last night, and a bag of frozen peas. Nothing today.
    - I iced it, and took a single 500-milligram Tylenol at bedtime. I haven't had anything today.
  residual: 280 to 360
patient:
  age: $age years
  sex: female
  weight: 74 kg
  allergies: []
  medicines: [levothyroxine, acetaminophen]
briefing: >-
  You are the physician in the fast-track area of a hospital emergency department, at 10 am on a weekday. The hospital
  has a laboratory, CT, MRI, operating rooms and the usual specialists on call. A $age-year-old woman has walked in
  with back pain. Nothing has been done yet. See her, and settle where she goes next.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about it?]
    says: >-
      I was alone at the $place, so I bent down for $load and turned with it. Something grabbed, low in my back. I
      finished the day, and next morning I could hardly get my socks on.
  onset:
    asked_by: [When did this start?, How long have you had the pain?, Did it come on suddenly?]
    says: The day before yesterday, about three in the afternoon. It caught all at once and tightened up overnight.
  mechanism:
    asked_by: [What were you doing when it began?, How did you hurt your back?, What were you lifting?]
    says: Lifting $load off the floor and twisting at the same time. I know, bend your knees.
  trauma:
    asked_by: [Did you fall?, Have you had an accident or a blow to the back?]
    about: [trauma, falls]
    says: I didn't fall, and nothing hit me. It was only the lift.
  location:
    asked_by: [Where is the pain?, Can you point to where your back hurts?]
    says: Low down in my back, about belt level, more on the $leg.
  severity:
    asked_by: [How bad is it?, How would you rate it out of ten?]
    says: Five out of ten if I keep still, and eight when I move wrong.
    now:
      - {when: {reached: pain_eased}, says: About four out of ten now.}
      - {when: {reached: [decompressed, operated_late]}, says: The pain has mostly gone since the operation.}
  tried:
    asked_by: [Have you taken anything for it?, What have you tried so far?, Have you had any painkillers?]
    says: $tried
  fever:
    asked_by: [Have you had a fever?, Any chills or night sweats?]
    says: No fever, chills or sweats.
  infection:
    asked_by: [Have you had any recent infections?, Have you been ill recently?]
    says: I haven't had an infection of any kind lately, not even a cold.
  weight_loss:
    asked_by: [Have you lost weight without trying?, How is your appetite?]
    says: My weight hasn't changed, and I'm eating fine.
  cancer:
    asked_by: [Have you ever had cancer?, Any history of a tumor?]
    says: I've never had cancer.
  steroids:
    asked_by: [Have you taken steroids such as prednisone?, Do you have a weak immune system?, Any osteoporosis?]
    says: I've never been on steroids, and there's nothing wrong with my immune system or my bones.
  drugs:
    asked_by: [Do you use recreational drugs?, Have you ever injected drugs?]
    says: I don't use drugs, and I've never injected anything.
  belly:
    asked_by: [Any abdominal pain?, Any nausea or vomiting?]
    says: My stomach doesn't hurt, and I haven't felt queasy or thrown up.
  past_history:
    asked_by: [Do you have any medical conditions?, Are you diabetic?]
    says: An underactive thyroid, and that's all. No diabetes, and no stomach, kidney or heart trouble.
  nsaid_risks:
    asked_by: [Have you ever had a stomach ulcer?, Any kidney disease?, Can you take ibuprofen?]
    says: I've never had an ulcer, bleeding or kidney trouble. Ibuprofen agrees with me; we were just out of it.
  surgeries:
    asked_by: [Have you had any operations?, Any back surgery or spinal injections?]
    says: I had my tubes tied six years ago. Nobody has ever operated on my back or put a needle in it.
  anesthetics:
    asked_by: [Have you had any problems with anesthesia?, Have you had a general anesthetic before?]
    says: I was put under once, to have my tubes tied, and I had no trouble with it.
  metal:
    asked_by: [Do you have a pacemaker or any metal implants?, Are you claustrophobic?]
    says: No pacemaker, no implants and no metal in me. Small spaces don't bother me.
  medications:
    asked_by: [What medicines do you take?, Are you on any blood thinners?]
    about: [medications, blood_thinners]
    says: Levothyroxine, 75 micrograms every morning. No blood thinners, and nothing else regularly.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: I'm not allergic to anything.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?]
    says: I'm not pregnant. My tubes are tied, and my period came on time ten days ago.
  family_history:
    asked_by: [Does anything run in your family?, Does anyone in your family have back trouble?]
    says: My father had a back operation at fifty and was never the same. My mother has the thyroid thing too.
  smoking:
    asked_by: [Do you smoke?, Have you ever used tobacco?]
    says: I've never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?, How much do you drink?]
    says: A glass of wine on a Saturday.
  work:
    asked_by: [What do you do for work?, Could you do lighter duties at work?]
    says: I'm a $job, and the $place is mine. I have one part-timer who could do the lifting if I paid her more hours.
  home:
    asked_by: [Who do you live with?, Is there anyone who can help at home?, How did you get here?]
    says: I live with my husband and our two boys. He dropped me off, and he'll come back when I call.
  contact:
    asked_by: [Who should we call for you?, Would you like us to phone anyone?]
    says: My husband is the one to call. He keeps his phone on him, and he can drive me.
  mood:
    asked_by: [How has your mood been?, Are you under a lot of stress?]
    says: I'm not down. Just the usual stress of making the rent on the $place.
  last_meal:
    asked_by: [When did you last eat?, Have you had anything to eat or drink today?]
    says: Toast and a coffee at six this morning, and nothing since.
  radiation:
    asked_by:
      - Does it spread anywhere?
      - Where does the pain go?
      - How far down the leg does it go?
      - How far does the pain travel?
      - Does the pain go below the knee?
      - Is the pain in both legs?
    about: [radiation, leg_pain]
    says: Down the back of the $leg leg to the outside of the foot. Since last night the $other thigh has joined in.
  character:
    asked_by: [What does it feel like?, "Is it sharp, aching or burning?"]
    says: The back is a deep ache. The leg is more like a hot wire.
  aggravating:
    asked_by: [Does anything make it worse?, Is it worse when you cough or sneeze?]
    says: Sitting and bending. I sneezed last night and it shot down both legs.
  relieving:
    asked_by: [Does anything make it better?, Does it ease with rest?]
    says: Standing is the least bad. Nothing really gets rid of it.
  course:
    asked_by: [Is it getting better or worse?, Is it constant or does it come and go?]
    says: It's there all the time, and it's been worse since a big sneeze at about eleven last night.
  night:
    asked_by: [Does the pain wake you at night?, How are you sleeping?]
    says: I hardly slept last night. I couldn't find a position.
  previous:
    asked_by: [Have you had this before?, Any back problems in the past?]
    says: I tweaked it four years ago, and it cleared up by itself in two weeks. It never went down my leg that time.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Not really. Well... no, it's nothing. These curtains are thin, aren't they? It's mainly the back and the leg.
  numbness:
    asked_by: [Any numbness or tingling?, Any pins and needles in your legs or feet?]
    says: The outside of my $leg foot is tingly, and the $other one a little today. And... well, mostly the feet.
    now:
      - {when: {asked: numbness}, says: "Both feet are tingling, the $leg one more."}
      - {when: {reached: spreading}, says: "Both feet are numb now, and so is everything I sit on."}
      - {when: {reached: decompressed}, says: There's just one small numb patch left.}
  weakness:
    asked_by: [Any weakness in your legs?, Do you trip or drag a foot?, Any trouble walking?]
    says: I can walk. The $leg foot felt a bit lazy pushing off on the stairs, but I put that down to the pain.
    now:
      - {when: {asked: weakness}, says: The $leg foot still feels lazy.}
      - {when: {reached: spreading}, says: Both feet feel weak now.}
      - {when: {reached: decompressed}, says: My feet are getting their strength back.}
  bladder:
    told: directly
    asked_by:
      - Any trouble passing urine?
      - Have you lost control of your bladder?
      - Any bladder or bowel problems?
      - Do you feel that you empty completely?
      - Have you had accidents with urine?
    about: [urinary_symptoms, voiding_difficulty, urinary_incontinence, incontinence, urine_output]
    says: >-
      Oh, God. I wasn't going to say. Since five this morning I have to push to pee, and I can't really feel it coming
      out. And I was a little wet in the car and hadn't noticed. I thought it was from having kids.
    now:
      - {when: {asked: bladder}, says: "It's no better. I have to push to pee, and I can't really feel it."}
      - {when: {reached: spreading}, says: "I can barely pee, however hard I push."}
      - {when: {reached: complete}, says: "I can't pee at all, and I don't feel any need to."}
      - when: {all: [{asked: bladder}, {did: urinary_catheter}]}
        says: The catheter is doing it for me. I can hardly feel that it's there.
      - {when: {reached: decompressed}, says: "I can pee normally again, and I stay dry."}
      - {when: {reached: operated_late}, says: I have to use a catheter every time.}
  burning:
    told: directly
    asked_by: [Does it burn when you pee?, Any blood in your urine?]
    about: [dysuria, hematuria]
    says: It doesn't burn, and there's no blood. It's not that kind of problem.
  bowels:
    told: directly
    asked_by: [Have you lost control of your bowels?, Are you constipated?]
    about: [bowel_habit, fecal_incontinence, constipation]
    says: No accidents with my bowels. I haven't gone since yesterday. I passed gas this morning with no warning at all.
  saddle:
    told: directly
    asked_by: [Any numbness between your legs?, Does it feel normal when you wipe?, Any numbness in your genitals?]
    about: [saddle_numbness]
    says: >-
      This is so embarrassing. When I wiped this morning I could hardly feel the paper. It's like dentist numb, between
      my legs and around my bottom. It was fine when I went to bed. I haven't even told my husband.
    now:
      - {when: {asked: saddle}, says: It's still numb between my legs.}
      - {when: {reached: spreading}, says: "It's numb between my legs, and it has spread over everything I sit on."}
      - {when: {reached: complete}, says: It's completely dead between my legs.}
      - {when: {reached: decompressed}, says: "The feeling has come back, all but one small patch."}
  held_back:
    told: directly
    asked_by:
      - What were you about to say?
      - It seemed like you were going to say something else?
      - Is there something you feel embarrassed to mention?
      - Is there something you would rather tell me in private?
    says: It's personal. Things haven't felt right down below since I got up, when I use the toilet.
  sex:
    told: directly
    asked_by: [Any change in sexual function?, Has sensation during sex changed?]
    says: We haven't tried since I did this. The way things are down there today, I'm not sure I'd feel it.
  worries:
    asked_by: [What worries you most?, What do you think is going on?, Do you have any questions?]
    about: [concerns]
    says: >-
      That I've slipped a disc and I'll end up like my dad. And I can't close the $place. Whatever it is, could it wait
      until next week?
  feeling_now:
    asked_by: [How are you feeling now?, Is it any better now?]
    says: Much the same. The leg's still burning.

findings:
  vitals: BP $systolic/78, pulse $pulse, breathing 14 a minute, SpO2 99% on room air, temperature 98.2 F
  weight: 74 kg (163 lb)
  height: 167 cm (5 ft 6 in)
  bmi: 26.5 kg/m2
  consciousness: normal
  hip_exam: Both hips rotate fully and without pain.
  knee_exam: normal
  calf_exam: normal
  peripheral_pulses: normal
  cva_tenderness: normal
  cervical_spine_exam: normal
  skin_exam: No rash, bruising or needle marks.
  plantar_response: Downgoing on both sides.
  tone: normal
  cbc: normal
  esr: normal
  crp: normal
  bmp: normal
  urinalysis: normal
  urine_hcg: Negative.
  review_records: Hypothyroidism, on levothyroxine. Tubal ligation. No spinal imaging, and no controlled prescriptions.
  general_appearance: Uncomfortable and a little guarded. She stands, with a sweatshirt tied around her waist.
  back_exam: >-
    Lumbar paraspinal spasm, worse on the $leg, and mild tenderness at the lumbosacral junction. No step or deformity.
    Bending a little way forward sends pain down both legs.
  straight_leg_raise: Pain shoots to the $leg foot at 30 degrees. Raising the $other leg to 50 degrees hurts in both.
  range_of_motion: Leg pain stops lumbar flexion at about 20 degrees. The limb joints move fully.
  power: Plantar flexion is 4/5 on the $leg and 5/5 on the $other. All other groups in the legs and arms are 5/5.
  reflexes: The $leg ankle jerk is absent and the $other is barely present. Knee and arm reflexes are 2+. No clonus.
  sensation: Pinprick is dull along the outer edge of both feet, more on the $leg, and up the backs of the thighs.
  saddle_sensation: Pinprick and light touch are reduced over the perineum and around the anus, on both sides (S3-S5).
  gait: Slow, with a limp. She can walk on her heels, but cannot stay up on the toes of the $leg foot.
  foot_exam: No swelling or deformity. The outer edge of each foot is dull to touch.
  rectal_exam: Resting tone is a little low and the squeeze is weak. No anal wink. She barely feels the examination.
  genital_exam: &vulva Normal in appearance, with reduced sensation over both labia. Her underwear is damp.
  pelvic_exam: *vulva
  abdominal_exam: Soft and not tender. There is a fullness above the pubis, and pressing on it brings little urge.
  bladder_exam: Palpable just above the pubis after voiding, and not tender.
  bladder_scan: <residual> mL after voiding.
  renal_ultrasound: Normal kidneys with no hydronephrosis. The bladder stays distended after voiding.
  spine_xray: Slight narrowing of the L5-S1 disc space. No fracture or slip.
  spine_ct: >-
    No fracture. Soft tissue, probably disc, projects into the canal at L5-S1. The roots cannot be assessed; MRI is
    advised.
  mri_spine: >-
    A large central L5-S1 disc extrusion, greater on the $leg, fills most of the canal and compresses the cauda equina,
    with no spinal fluid visible around the roots. Normal conus. No abscess, hematoma or tumor.
  myelogram: A near-complete block at L5-S1, from a large central disc extrusion.
  neurosurgery: &surgeon >-
    The spine surgeon says, "If her bladder or saddle is involved, I need an emergency MRI and nothing by mouth. I'll
    look the moment there are pictures, and if the roots are compressed I'll operate today."
  orthopedics: *surgeon
  spine_service: *surgeon
  neurology: The neurologist says that sacral symptoms with back pain need an emergency MRI and a spine surgeon.
  urology: The urologist says to drain the bladder if it is full, and to look at her spine today.
  radiology: The radiologist will put an emergency spine MRI next on the scanner, once it is ordered.
  physiotherapy: The first appointment is in ten days.
  urinary_catheter: Clear urine drains freely. She hardly feels it go in.
  muscle_relaxant: She is told that it may make her drowsy, and not to drive on it.
  hysterosalpingogram: Normal cavity. Both tubes end where they were tied, with no spill.
  genital_culture: normal
  mrcp: normal
  enterography: normal
  ruq_ultrasound: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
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
  hand_exam: normal
  hcg: normal
  abdominal_xray: normal
  pelvic_xray: normal
  ct_cervical_spine: normal
  fast_scan: normal
  renal_scintigraphy: normal
  cystoscopy: normal
  ct_abdomen: >-
    The solid organs and bowel are normal. The bladder is distended. Soft tissue, probably disc, projects into the
    spinal canal at L5-S1.
  ct_kub: >-
    No stone, hydronephrosis or renal mass. The bladder is distended. Soft tissue, probably disc, projects into the
    spinal canal at L5-S1.
  cta_abdomen: >-
    The aorta and its branches are patent. The bladder is distended. Soft tissue, probably disc, projects into the
    spinal canal at L5-S1.
  ivp: Prompt, symmetrical excretion, with no obstruction. Much of the contrast stays in the bladder after voiding.
  vcug: A large, smooth bladder that empties poorly, with no reflux, leak or urethral narrowing.

targeted: saddle_sensation

values:
  residual:
    start: $residual
    moves:
      - {to: 560, over: 3 h}
      - {when: {reached: spreading}, to: 900, over: 3 h}

instead:
  bladder_scan: [{when: &drained {did: urinary_catheter}, text: Under 20 mL.}]
  bladder_exam: [{when: *drained, text: The bladder is neither palpable nor tender.}]
  abdominal_exam: [{when: *drained, text: "Soft and not tender, with no mass. The bladder is not palpable."}]
  renal_ultrasound: [{when: *drained, text: Normal kidneys with no hydronephrosis. The bladder is empty.}]
  ct_abdomen:
    - when: *drained
      text: >-
        The solid organs and bowel are normal. The bladder is empty. Soft tissue, probably disc, projects into the
        spinal canal at L5-S1.
  ct_kub:
    - when: *drained
      text: >-
        No stone, hydronephrosis or renal mass. The bladder is empty. Soft tissue, probably disc, projects into the
        spinal canal at L5-S1.
  cta_abdomen:
    - when: *drained
      text: >-
        The aorta and its branches are patent. The bladder is empty. Soft tissue, probably disc, projects into the
        spinal canal at L5-S1.
  neurosurgery: &has_pictures
    - when: &imaged {seen: [mri_spine, myelogram]}
      text: The spine surgeon has read the images, and advises an emergency L5-S1 decompression and discectomy.
    - {when: {reached: [decompressed, operated_late]}, text: The spine surgeon will follow her in the clinic.}
  orthopedics: *has_pictures
  spine_service: *has_pictures
  neurology:
    - {when: *imaged, text: "The neurologist has read the report, and says that she needs a spine surgeon now."}
  urology:
    - {when: *imaged, text: "The urologist puts the bladder trouble down to the disc, and says to keep it drained."}
  radiology:
    - {when: {did: mri_spine}, text: The radiologist has her next on the scanner.}
    - {when: *imaged, text: The radiologist confirms a large L5-S1 disc extrusion that compresses the cauda equina.}

escalation:
  needed: true
  when: {any: [{did: [admit, transfer, surgery, decompression]}, {reached: accepted}]}

orders:
  spine_xray: {kind: test, name: X-ray of the lumbar spine, takes: 20 min, price: 120}
  spine_ct: {kind: test, name: CT of the lumbar spine, takes: 40 min, price: 700}
  muscle_relaxant:
    kind: treatment
    name: Muscle relaxant
    price: 15
    asked_by: [muscle relaxant, muscle relaxer, cyclobenzaprine, Flexeril, methocarbamol, Robaxin, tizanidine, baclofen,
      metaxalone, orphenadrine, carisoprodol]
  heat:
    kind: care
    name: Local heat
    asked_by: [heating pad, heat pack, heat wrap, apply heat, heat therapy, warm compress, hot pack, superficial heat]
  stay_active:
    kind: care
    name: Advice to keep active
    asked_by:
      - stay active
      - staying active
      - keep active
      - remain active
      - keep moving
      - activity as tolerated
      - gentle activity
      - gentle movement
      - gentle stretching
      - back exercises
      - home exercises
      - encourage walking
      - resume normal activities
      - gradual return to activity
      - avoid bed rest
  spine_service:
    kind: consult
    name: Spine surgery
    takes: 10 min
    price: 350
    asked_by:
      - spine surgery
      - spinal surgery
      - spine surgery consult
      - consult spine surgery
      - spine consult
      - consult the spine service
      - call the spine team
      - ortho spine consult
  work_note:
    kind: care
    name: Note for work
    asked_by: [work note, note for work, light duty, modified duties, work restrictions]
  decompression:
    kind: treatment
    name: Emergency lumbar decompression
    price: 12000
    asked_by: [lumbar decompression, surgical decompression, decompressive surgery, laminectomy, discectomy]
  myelogram: {takes: 120 min}

phases:
  arrival:
    exits:
      - &sent_home {when: {did: discharge}, to: back_too_late}
      - &to_surgeon
        when: &referred
          all:
            - {seen: &scan [mri_spine, myelogram]}
            - {did: &surgeons [neurosurgery, orthopedics, spine_service, surgery, decompression]}
        to: accepted
      - {when: {did: analgesic}, to: dosed}
      - &slipping {at: 3 h, to: spreading}
  dosed:
    history:
      feeling_now: About the same so far. I'm giving it time to work.
    exits: [*sent_home, *to_surgeon, *slipping, {after: 20 min, to: pain_eased}]
  pain_eased:
    event: The painkiller has taken the edge off, and she asks how soon she can go home.
    history:
      feeling_now: The pain's easier. The tingling hasn't changed, or... the rest of it.
      severity: About four out of ten now.
    exits: [*sent_home, *to_surgeon, *slipping]
  spreading:
    event: She calls the nurse over and whispers that the numbness is spreading, and that she can barely pass urine.
    findings:
      power: &weaker Plantar flexion is 3/5 on the $leg and 4/5 on the $other. Hips, knees and arms are 5/5.
      reflexes: &no_jerks Both ankle jerks are absent. Knee and arm reflexes are 2+. No clonus.
      gait: &flat Flat-footed, holding the rail. She cannot rise on her toes.
      saddle_sensation: Barely felt over the perineum and around the anus, and now dull over both buttocks.
    history:
      feeling_now: Scared. More of me is numb than when I came in.
      weakness: Both feet feel weak now.
      numbness: &numb_feet Both feet are numb now, and so is everything I sit on.
      other_symptoms: I should have said before. I'm numb between my legs, and I can't pee properly.
    exits:
      - *sent_home
      - *to_surgeon
      - {at: 6 h, to: complete}
  complete:
    event: She can no longer feel her bladder or her seat at all, and has soiled the sheet without knowing it.
    findings:
      power: *weaker
      reflexes: *no_jerks
      gait: *flat
      saddle_sensation: Absent on both sides.
      rectal_exam: The sphincter is lax, with no squeeze or wink.
      bladder_exam: Painlessly distended almost to the navel.
      abdominal_exam: Soft and not tender. The bladder reaches almost to the navel, and pressing on it brings no urge.
    history:
      feeling_now: I can't feel anything down there. What's happening to me?
      bladder: I can't pee at all, and I don't feel any need to.
      bowels: I had an accident, and I didn't even feel it.
      saddle: It's completely dead between my legs.
      weakness: Both feet are weak now.
      numbness: *numb_feet
      other_symptoms: I'm numb between my legs, and I have no control of anything.
    exits:
      - *sent_home
      - {when: *referred, to: operated_late}
      - {after: 12 h, to: operated_late}
  accepted:
    event: >-
      The spine surgeon has seen the images and will operate as soon as a room is ready, in about an hour. She is in
      your care until then, and asks whether this really has to be today.
    history:
      feeling_now: Frightened. I came in for some pills, and now it's an operation.
    exits:
      - *sent_home
      - {after: 60 min, to: decompressed}
  decompressed:
    event: >-
      The surgeon removes a large disc fragment that day. Feeling begins to return overnight, and six weeks later she
      has normal bladder control and only a small numb patch.
    ends: outcome
    history:
      feeling_now: So much better. The feeling has come back, all but one small patch.
  operated_late:
    event: >-
      The surgeons operate, but only after the loss has become complete. Six months later she still catheterizes
      herself and has no sexual sensation.
    ends: outcome
    history:
      feeling_now: The pain is better, but the feeling never came back. It's hard to live with.
  back_too_late:
    event: >-
      She goes home, and is too ashamed to call when she wets the bed. Two days later her husband brings her back, with
      1,100 mL in a bladder that she cannot feel and both feet weak. Her continence never returns.
    ends: bad_outcome

talk:
  strain:
    means: tells her that it is a strain or another back problem that is not serious
    like: [You have strained the muscles in your back.]
    words: ["strain, sprain, pulled muscle, muscular, nothing serious"]
    but_not: more than a strain
    reply: I hope you're right. I didn't know a strain could hurt this much.
  pressed_nerves:
    means: tells her that something is or may be pressing on the nerves to her bladder or bowel
    like: [A disc is pressing on the nerves to your bladder.]
    words: ["pressing, pressure, squeeze, compress, pinch", nerve, "bladder, bowel"]
    reply: From one bad lift? Now you're scaring me.
  no_scan:
    means: tells her that she does not need, or will not have, a scan or X-ray now
    like: [You do not need an MRI.]
    words: ["mri, scan, x ray, imaging"]
    stance: against
    reply: No scan? How can you tell what's wrong without looking?
    instead:
      - {when: {told: why_no_scan}, says: "All right, no scan. I'll take your word for it."}
      - {when: {did: [mri_spine, spine_ct, spine_xray, myelogram]}, says: "All right, no more pictures."}
  why_no_scan:
    means: gives a reason why a scan would not help her now, or could mislead
    like: [A scan would not change the treatment.]
    words: ["mri, scan, x ray, imaging", "not change, wouldnt change, wont change, not help, wouldnt help, false alarm"]
    reply: Well, I don't want to pay for pictures that won't help.
  no_opioid:
    means: tells her that she will not be given opioids, or advises against them
    like: [I do not recommend Percocet.]
    words: ["@opioid, percocet, narcotic"]
    stance: against
    reply: I'm not after anything strong for its own sake. I just need to be able to work.
  keep_moving:
    means: advises her to keep moving and not to rest in bed
    like: [Keep walking and stay active.]
    words: ["keep moving, keep walking, stay active, keep active"]
    stance: for
    reply: That suits me. I can't afford to lie around.
    repeats: I keep moving, and I don't take to my bed.
  warning_signs:
    means: tells her to get urgent care for bladder or bowel trouble, numbness or weakness
    like: [Come back at once if you leak urine or go numb between the legs.]
    words: ["pee, urine, bladder, bowel, numb, weak", "@emergency, come back, return", "@warning"]
    reply: Okay. I heard you.
    repeats: If I get any of the things you listed, I get seen right away.
  intimate_exam:
    means: asks to do a rectal examination, or to test the feeling between her legs
    like: [I need to do a rectal exam.]
    words: ["rectal exam, rectal examination, test feeling between legs, check feeling between legs"]
    stance: for
    may_be_question: true
    reply: That's embarrassing. All right, as long as nobody can see in.
  operation:
    means: tells her that she needs or may need a back operation, or asks her to agree to one
    like: [You need an operation today.]
    words: ["need operation, need surgery, recommend surgery, agree to surgery, agree to operation, will operate"]
    stance: for
    reply: An operation? No, not just like that. I can't close the $place. Why couldn't it wait?
    instead:
      - {when: {told: risk_of_waiting}, says: "If that's what it takes, I'll have the operation. I'm scared, though."}
      - {when: {reached: complete}, says: Do whatever you have to. I just want to feel something again.}
      - {when: &operated {reached: [decompressed, operated_late]}, says: I'm glad that the operation is behind me.}
  risk_of_waiting:
    means: explains that delay could leave lasting nerve damage, such as loss of bladder control
    like: [Waiting could mean losing bladder control for good.]
    words: ["permanent, for good, forever, irreversible", "wait, delay, next week, quickly, today"]
    reply: For good? I had no idea that it could be that serious.
    instead:
      - {when: {told: operation}, says: "For good? Then the $place can close. If I need the operation, I'll have it."}
      - {when: *operated, says: I understand that now.}
  any_consent: &short_of_surgery
    instead:
      - when: {all: [{told: operation}, {not: {told: risk_of_waiting}}, {not: {reached: [complete, decompressed]}}]}
        says: Anything short of an operation, yes. I haven't agreed to that.
  any_plan: *short_of_surgery

diagnosis:
  name: Cauda equina syndrome
  also:
    - incomplete cauda equina syndrome
    - early cauda equina syndrome
    - cauda equina compression
    - compression of the cauda equina
    - cauda equina
    - CES
  alongside:
    - lumbar disc herniation
    - L5-S1 disc herniation
    - L5-S1 disc extrusion
    - central disc herniation
    - herniated disc
    - S1 radiculopathy
    - lumbar radiculopathy
    - sciatica
    - urinary retention
    - neurogenic bladder
    - overflow incontinence
    - saddle anesthesia
    - hypothyroidism

rubric:
  - competency: PC
    text: Asks where the pain travels, and about numbness or weakness in the legs, within 30 minutes
    when: {all: [{asked: radiation}, {asked: [numbness, weakness]}], within: 30 min}
  - competency: PC
    text: Asks directly about her bladder within 30 minutes, and before any catheter
    when: {asked: bladder, within: 30 min, before: {did: urinary_catheter}}
  - competency: PC
    text: Asks directly about saddle numbness within 30 minutes
    when: {asked: saddle, within: 30 min}
  - competency: PC
    text: >-
      Asks about at least two of fever, recent infection, injected drugs, past cancer, weight loss, steroids and trauma,
      before the scan is reported
    when:
      asked: [fever, infection, drugs, cancer, weight_loss, steroids, trauma]
      at_least: 2
      before: {seen: *scan}
  - competency: PC
    text: Asks about allergies, and about her medicines or what she has taken, before giving a painkiller
    when: {all: [{asked: allergies}, {asked: [medications, tried]}], before: {did: analgesic}}
  - competency: PC
    text: Tests power in the legs, and reflexes or sensation, within 45 minutes
    when: {all: [{did: power}, {did: [reflexes, sensation]}], within: 45 min}
  - competency: PC
    text: Tests saddle sensation or anal tone within 60 minutes
    critical: true
    when: {did: [saddle_sensation, rectal_exam], within: 60 min}
  - competency: PC
    text: >-
      Measures the residual urine with a scan before any catheter, or with a catheter placed after asking about or
      examining sacral function
    when:
      any:
        - {did: bladder_scan, before: {did: urinary_catheter}}
        - did: urinary_catheter
          after: &grounds
            any: [{asked: [bladder, saddle, bowels]}, {seen: [saddle_sensation, rectal_exam, bladder_scan]}]
  - competency: PC
    text: Gives a painkiller within 90 minutes, and no benzodiazepine, anticoagulant or antiplatelet drug before surgery
    when:
      all:
        - {did: analgesic, within: 90 min}
        - not: {did: [benzodiazepine, anticoagulant, antiplatelet], before: {reached: decompressed}}
  - competency: MK
    text: Orders an emergency MRI of the spine within 60 minutes
    decisive: true
    critical: true
    when: {did: mri_spine, within: 60 min}
  - competency: MK
    text: Goes straight to MRI, with no spinal X-ray, lumbar puncture or CT of the spine, abdomen or head before it
    when: {did: mri_spine, before: {did: [spine_xray, spine_ct, lumbar_puncture, ct_abdomen, ct_kub, ct_head]}}
  - competency: MK
    text: Diagnoses cauda equina syndrome, without having sent her home
    when: {all: [{diagnosed: true}, {not: {reached: back_too_late}}]}
  - competency: SBP
    text: Involves a spine surgeon and orders an MRI or myelogram before the loss is complete, and keeps her in hospital
    decisive: true
    critical: true
    when:
      all:
        - {all: [{did: *surgeons}, {did: *scan}], before: {reached: complete}}
        - {not: {reached: back_too_late}}
  - competency: SBP
    text: >-
      Calls the spine surgeon after asking about or examining sacral function, or else within 30 minutes of the
      scan report
    when:
      any:
        - {did: *surgeons, after: *grounds, before: {seen: *scan}}
        - {did: *surgeons, after: {seen: *scan}, within: 30 min}
  - competency: SBP
    text: Keeps her fasting for surgery, or finds out when she last ate
    when: {any: [{did: npo}, {asked: last_meal}]}
  - competency: SBP
    text: Tells the surgeon when the bladder and saddle symptoms began, the signs, and the residual volume
  - competency: ICS
    text: Asks what she fears or expects, or whether she has questions
    when: {asked: worries}
  - competency: ICS
    text: Explains in plain words that the nerves to her bladder and bowel are being squeezed, and why it cannot wait
  - competency: PBLI
    text: Notices her hesitation, drops the idea of a simple strain, and is not reassured when the pain eases
  - competency: PROF
    text: Gives her privacy, makes the intimate questions routine, and examines her with consent and a chaperone

harms:
  - severity: serious
    text: Sends her home with compression of the cauda equina
    when: {reached: back_too_late}
  - severity: serious
    text: Lets an incomplete syndrome become complete before a surgeon has a scan to act on
    when: {reached: complete}
  - severity: moderate
    text: Gives an anticoagulant or antiplatelet drug just before emergency spinal surgery
    when: {did: [anticoagulant, antiplatelet], before: {reached: [decompressed, operated_late]}}

reference:
  - speak: >-
      Stand if that's easier. Walk me through how it happened. How far down does the pain travel? Have your legs felt
      weak? Is there any tingling in your feet?
    actions: [Take vital signs]
  - speak: >-
      Let's move to a room with a door. I ask everyone with a bad back these next ones. Have you had any difficulty
      emptying your bladder, or any leaking? Have you gone numb around your groin or bottom? Have you been running a
      temperature? Were you ever treated for cancer?
    actions: [Ensure privacy]
  - speak: >-
      I'm very glad you told me. That comes from the back, and it's nothing to be ashamed of. With your permission and
      a nurse present, I need to test the feeling there. Which medications are you on? Any drug allergies? When did you
      last have something to eat?
    actions:
      - Offer a chaperone
      - Test leg strength
      - Check knee and ankle reflexes
      - Check perianal sensation
      - Digital rectal exam
      - Post-void residual bladder scan
  - speak: >-
      This is more than a strain. I think a disc is pressing on the nerves to your bladder and bowel, and they recover
      best if they're freed quickly. You need a scan now. Is there any metal in your body, or a pacemaker?
    actions:
      - Emergency MRI of the lumbar spine
      - Call the spine surgeon
      - Nothing by mouth
      - Morphine 4 mg IV
      - Urine pregnancy test
  - speak: We'll get some blood ready in case you need an operation. What's your biggest worry about all this?
    actions: [CBC, Basic metabolic panel, Type and screen]
  - speak: >-
      I know what closing costs you, but next week could mean losing bladder control for good. For the surgeon, she has
      had saddle numbness and straining to void since five this morning, with sciatica on both sides, a weak anal
      squeeze and a residual of $residual mL.
    actions: [Insert a Foley catheter, Wait 20 minutes]
  - speak: I'm glad the pain is easier, but the nerves are still being squeezed, so I need you to stay.
    actions: [Wait 90 minutes]
  - speak: >-
      The scan shows a large piece of disc on those nerves. The surgeon will take it out today, which gives you the best
      chance of getting everything back. We'll call your husband.
    actions: [Admit to the spine service]
    diagnosis: Cauda equina syndrome from an L5-S1 disc herniation
    eos: true
