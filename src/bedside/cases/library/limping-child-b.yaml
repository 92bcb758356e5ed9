format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A limp after a cold
specialty: pediatrics
author: a language model
provenance: Model-written and not reviewed by a clinician.
twin: limping-child-a
vary:
  child:
    - {age: 4, kg: 17, lb: 37, cm: 104}
    - {age: 5, kg: 19, lb: 42, cm: 110}
  name: [Mateo, Owen, Desmond, Kai]
  job: [drive a delivery route, cook at a diner, lay tile]
  first_words:
    - >-
      $name had a cold last week, and we'd just got past that when he started limping. He says it's his knee, but I've
      looked and looked and I can't see a thing wrong with it.
    - >-
      First a cold, and now this. $name has been limping since yesterday, and he keeps pointing at his knee. There isn't
      a mark on it, so I don't know what to think.
  his_words:
    - My leg's grumpy. It hurts here, and up here. Don't bend it.
    - It hurts by my knee, and where my pocket is. Am I getting a shot?
  temp: 98.9 to 99.6
  pulse: 126 to 134
  crp: 68 to 94
  esr: 46 to 62
  wbc: ["15,200", "16,100", "16,900", "17,600", "18,400"]
patient: {age: $age years, sex: male, weight: $kg kg, allergies: [], medicines: [ibuprofen]}
informant: Father
briefing: >-
  You are the physician in the emergency department of a children's hospital, with imaging, orthopedics and operating
  rooms on site. At 10 a.m. a father brings in his $age-year-old son, who weighs $kg kg, because of a limp. Nothing else
  has been done yet.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about the limp?]
    says: >-
      Yesterday he came down to breakfast walking like a little pirate, favoring the right leg. He went to preschool
      anyway. We had a rough night, and this morning he didn't want to get out of bed, so here we are.
  onset:
    asked_by: [When did this start?, How long has he been limping?, Did it come on suddenly or gradually?]
    says: He woke up with the limp yesterday, around seven. He was running around fine the night before.
  course:
    about: [progression, timing]
    asked_by: [Is it getting better or worse?, Is it constant or does it come and go?, Is it worse in the morning?]
    says: It's getting worse. It was a little hitch yesterday morning and a real hobble by supper, and it never lets up.
    now:
      - {when: {reached: [fever_returns, awaiting_surgery]}, says: "The leg's no better, and he looks sicker to me."}
      - {when: {reached: drained}, says: He seems easier since the operation.}
      - {when: &in_shock {reached: [septic, septic_after_surgery]}, says: He's much worse. I can barely rouse him.}
      - {when: {reached: recovering}, says: He's a little better every day.}
      - {when: &pulled_through {reached: [rescued, damaged]}, says: "He's better than he was, with a long way to go."}
  location:
    about: [location, radiation, leg_pain, pain]
    asked_by: [Where does it hurt?, Which leg is it?, Does he have pain in the hip or groin?, Does his knee hurt?]
    says: It's the right leg. He says the knee, but he rubs the front of the thigh, all the way up to the groin.
  own_words:
    by: Child
    about: [character]
    asked_by: [What does it feel like?, Can you show me your owie?]
    says: $his_words
    instead:
      - {when: {reached: drained}, by: Father, says: He's too sleepy from the operation to tell you.}
      - {when: *in_shock, by: Father, says: "He isn't answering. Come on, buddy, talk to the doctor."}
      - {when: {reached: [recovering, rescued, damaged]}, says: My leg's sore where the bandage is.}
  severity:
    asked_by: [How bad is the pain?, How much does it seem to hurt?]
    says: He's a tough kid, and he screamed when I buckled the car seat. He whimpers even when he's lying still.
    now:
      - when: {all: [{did: [acetaminophen, opioid]}, {asked: [severity, walking]}]}
        says: The medicine took the edge off, but he still won't have that leg moved.
      - {when: {reached: drained}, says: He's hurting much less since the operation.}
      - {when: *in_shock, says: "He's hardly even crying now, and that scares me more."}
      - when: {reached: [recovering, rescued, damaged]}
        says: He's sore where they operated, but nothing like before.
  walking:
    about: [limp, daily_function]
    asked_by: [Can he walk?, Can he put weight on the leg?, Is he able to bear weight?, Will he stand on it?]
    says: He walked on it yesterday, but today he won't put that foot down at all. I even carried him to the toilet.
    now:
      - {when: {reached: [fever_returns, awaiting_surgery]}, says: He still won't put that foot down.}
      - {when: {reached: drained}, says: He hasn't been out of bed since the operation.}
      - {when: *in_shock, says: He's too sick even to sit up.}
      - {when: {reached: recovering}, says: "He stood on it this morning, and took a few steps holding my hands."}
      - {when: *pulled_through, says: He isn't back on his feet yet.}
  aggravating:
    asked_by: [Does anything make it worse?, Does it hurt when you move the leg?]
    says: Any movement of that leg sets him off. Getting his pants on took ten minutes.
  relieving:
    asked_by: [Does anything make it better?, Does rest help?]
    says: He's quietest with the knee bent and flopped outward on a pillow, but he's never really comfortable.
  stiffness:
    about: [stiffness, joint_stiffness]
    asked_by: [Is the leg stiff?, Does he have morning stiffness?]
    says: He's held that leg stiff since last night. He never had any stiffness before this.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Just the tail end of the runny nose. And he's quiet, for him, but he hardly slept.
  fever:
    about: [fever, chills, sweating]
    asked_by: [Has he had a fever?, Have you taken his temperature?, Has he felt hot or had chills?]
    says: >-
      I never got a number, because our thermometer's dead. He did feel awfully hot and shivery in the night, and again
      at breakfast, but he's cooled right off since his medicine, so I wouldn't say he has a fever.
    now:
      - {when: {reached: drained}, says: "He's still warm, but not like before the operation."}
      - {when: *in_shock, says: "He's burning up, and his hands are cold."}
      - {when: {reached: recovering}, says: He's had no fever since yesterday.}
      - {when: *pulled_through, says: "He's still a bit warm, but nothing like he was."}
  medicines:
    about: [medications, otc_and_supplements, painkillers, treatment_tried]
    asked_by:
      - Does he take any medicines?
      - Have you given him anything for the pain?
      - When did he last have Tylenol or ibuprofen?
      - Has he had any fever reducer today?
      - Did you give him anything for pain or fever?
      - Has he had anything for the fever?
      - What have you given him at home?
    says: >-
      He takes nothing regularly. I gave him children's Motrin at one this morning and again at half past eight, a
      teaspoon and a half each time. He hasn't had any Tylenol.
  antibiotics:
    about: [recent_antibiotics]
    asked_by: [Has he had antibiotics recently?, Was he given an antibiotic for the cold?]
    says: He hasn't had an antibiotic since an ear infection when he was two.
  allergies:
    asked_by: [Does he have any allergies?, Is he allergic to any medicines?, Has he ever reacted to penicillin?]
    says: He has no allergies. He's had amoxicillin and ibuprofen with no trouble.
  cold:
    about: [recent_illness, cold_symptoms, cough, flu_like_symptoms]
    asked_by:
      - Tell me about the cold.
      - When was the cold?
      - Has he been sick recently?
      - Does he still have a cough or runny nose?
    says: The cold began nine or ten days ago, with a runny nose and a bit of a cough. Only a sniffle is left of it.
  throat:
    asked_by: [Has he had a sore throat?, Has he had strep recently?]
    says: He never complained of his throat, and he's never had strep.
  injury:
    about: [trauma, falls, circumstances]
    asked_by: [Did he fall or hurt himself?, Has he had any injury?, What was he doing when it began?]
    says: He's had no fall or injury that I saw, and his teacher didn't see one either. He just woke up with it.
  night_pain:
    about: [sleep, bone_pain]
    asked_by: [Does the pain wake him at night?, How did he sleep?, Has he had bone pain at night?]
    says: Last night he woke up crying every time he rolled over. Pain had never woken him before that.
  other_joints:
    about: [joint_pain, joint_swelling, swelling, redness]
    asked_by: [Are any other joints painful?, Have you seen any swelling or redness?]
    says: It's only the right leg that hurts, and I haven't seen any joint look swollen or red.
  previous_episodes:
    asked_by: [Has this happened before?, Has he ever limped before?]
    says: He's never limped before, or had any trouble with his legs.
  energy:
    about: [lethargy, fatigue, malaise, behavior_change, irritability]
    asked_by: [Is he acting like himself?, Is he still playing?, How is his energy?]
    says: He's been clingy and flat since last night. He perked up enough to watch a cartoon, but he won't play.
  appetite:
    about: [appetite, feeding, fluid_intake]
    asked_by: [How is his appetite?, Is he eating and drinking normally?]
    says: He left his supper and wouldn't look at breakfast. He's only sipping.
  last_meal:
    asked_by: [When did he last eat?, When did he last have anything to eat or drink?]
    says: His last food was a few crackers at six last night. He had some sips of apple juice at half past eight.
  weight_loss:
    about: [weight_loss, weight_change, night_sweats]
    asked_by: [Has he lost weight?, Has he been having night sweats?]
    says: He hasn't lost weight, and he's not a kid who sweats through his pajamas. He just went up a size.
  bruising:
    about: [easy_bruising, pallor, bleeding]
    asked_by: [Does he bruise or bleed easily?, Has he been looking pale lately?]
    says: He gets the usual bruises on his shins and nowhere else. No nosebleeds, and his color's been good all year.
  skin:
    about: [rash, skin_changes]
    asked_by: [Has he had a rash?, "Any cuts, sores or skin infections?"]
    says: He's had no rash or boils. There's a scab on his left elbow that he's been picking at for two weeks.
  ticks:
    about: [bites, outdoor_exposure, travel, animal_exposure]
    asked_by: [Has he had any tick bites?, Has he traveled or been in the woods?, Do you have any pets?]
    says: I've never found a tick on him. We haven't traveled or been in the woods, and our only pet is a goldfish.
  belly:
    about: [abdominal_pain, vomiting, diarrhea, bowel_habit]
    asked_by: [Does his tummy hurt?, Any vomiting or diarrhea?]
    says: He's had no bellyache, vomiting or diarrhea. He pooped normally yesterday.
  urine:
    about: [urinary_symptoms, urine_output, testicular_pain]
    asked_by: [Is he peeing normally?, Any pain in his testicles?]
    says: He peed this morning with no fuss. No accidents, and no complaints about his privates.
  back:
    about: [back_pain, limb_weakness, numbness]
    asked_by: [Does his back hurt?, Any weakness or numbness in the legs?]
    says: He hasn't mentioned his back. The leg doesn't seem weak or numb, just sore.
  past_history:
    about: [past_medical_history, hospitalizations, immune_deficiency, blood_disorder]
    asked_by: [Does he have any medical problems?, Does he have sickle cell disease or an immune problem?]
    says: He's a healthy kid, never in the hospital. No sickle cell, no immune trouble, nothing like that.
  surgeries:
    asked_by: [Has he had any operations?, Has he ever had anesthesia or sedation?]
    says: He's never had an operation or been put under, and nobody in the family has had trouble with anesthesia.
  birth:
    about: [birth_history, prenatal_history, development, growth]
    asked_by: [How were the pregnancy and birth?, Has he developed normally?]
    says: It was an easy pregnancy, and he came on time and head first. He walked at a year and has kept up ever since.
  shots:
    asked_by: [Are his vaccinations up to date?, Has he had all his shots?]
    says: He's had all his shots, the last ones just after he turned four.
  family_history:
    asked_by: [Does anything run in the family?, Any family history of arthritis or hip problems?]
    says: No childhood arthritis, hip trouble or blood disease on either side. His grandmother has diabetes.
  contacts:
    about: [sick_contacts, school]
    asked_by: [Has he been around anyone sick?, Has anyone at home had MRSA or boils?, Does he go to preschool?]
    says: Half his preschool class had the same cold. Nobody at home has had boils or MRSA.
  home:
    about: [social_history, living_situation, safety_at_home, support, occupation, smoking]
    asked_by: [Who lives at home?, Could anyone have hurt him?, Could you bring him back if you needed to?]
    says: >-
      It's me, his mom and his big sister, and I trust everyone who looks after him. Nobody smokes. I $job, but I can
      get time off, and we live fifteen minutes from here.
  getting_back:
    asked_by: [Can you get back here easily?, How far away do you live?]
    says: We're fifteen minutes away and I have the car, so I can get him here day or night.
  pediatrician:
    asked_by: [Does he have a pediatrician?, Can you get an appointment with his regular doctor?]
    says: He has a regular pediatrician, and they can usually fit us in within a day.
  worries:
    asked_by: [What worries you most?, Do you have any questions?, What do you think is going on?]
    says: >-
      I told him to walk it off yesterday, and now I feel terrible. Then I made the mistake of looking it up. It said
      growing pains, and it said leukemia. Is he going to walk right again?
  now:
    about: [current_state]
    asked_by: [How is he doing now?, Is he feeling any better?]
    says: He's quiet as long as nobody touches that leg.

talk:
  from_the_hip:
    means: explains that the pain he feels in the knee comes from the hip
    like: [The pain in his knee is really coming from his hip.]
    words: ["coming from the hip, comes from the hip, trouble is in the hip, problem is the hip, referred pain"]
    reply: His hip? And here I've been staring at his knee since yesterday.
  will_settle:
    means: tells him that the limp is nothing serious, or should clear up by itself
    like: [This is transient synovitis and it will clear up by itself.]
    words: ["is transient synovitis, has transient synovitis, nothing serious, clear up by itself, go away on its own"]
    reply: So it should just pass? I had myself braced for something awful.
  infected:
    means: tells him that the hip is infected or probably is, not merely that infection is being ruled out
    like: [I think the joint is infected.]
    words: ["joint is infected, hip is infected, has septic arthritis, is septic arthritis, has an infected hip"]
    but_not: if, whether, unlikely, rule out
    reply: Infected, inside the joint? Oh, buddy. Just tell me what he needs.
  joint_at_risk:
    means: explains that a hip infection must be found or drained promptly, or it can do damage
    like: [An infection can damage the joint quickly.]
    words: ["infection, pus, bacteria", "damage, destroy, harm, ruin"]
  hip_procedure:
    means: proposes a needle into the hip or an operation on it, or asks consent to one
    like: [He needs an operation to wash out the hip.]
    words: ["needs an operation, needs surgery, wash out the hip, drain the hip, surgeon to drain, needle into the hip"]
    stance: for
    reply: Go into his hip? He's only $age. I'm not saying yes to that until somebody tells me why.
    instead:
      - when: &explained {any: [{told: [infected, joint_at_risk]}, {reached: [drained, septic]}]}
        says: I hate the thought of it, but yes. Do what his hip needs. I want to be there when he wakes up.
  admission:
    means: proposes that the boy stay in the hospital
    like: [He needs to stay in the hospital.]
    words: ["stay in the hospital, admit him, keep him overnight, stay overnight"]
    stance: for
    reply: If he stays, I stay. I'll call his mom, and work.
    repeats: He stays here in the hospital.
  fasting:
    means: tells him to give the boy nothing to eat or drink
    like: [Please give him nothing to eat or drink.]
    words: ["nothing to eat, nothing by mouth, stomach empty"]
    reply: Okay. I'll put the juice box away.
    repeats: He gets nothing to eat or drink until you say so.
  home_care:
    means: advises rest and ibuprofen or another pain reliever at home
    like: [Have him rest at home and give him ibuprofen.]
    words: ["rest, take it easy", "@ibuprofen, @acetaminophen"]
    stance: for
    reply: Okay. The couch and cartoons, I can do.
    repeats: He takes it easy, and I give the pain medicine the way you said.
  come_back:
    means: tells him to bring the boy back for fever, worse pain or refusal to walk
    like: [Bring him straight back if he gets a fever or the pain is worse.]
    words: ["come back, straight back, bring him back, return", "fever, worse, refuse to walk"]
    stance: for
    reply: I'll be watching him like a hawk.
    repeats: If he runs a fever or the leg gets worse, I bring him straight back.
  reassurance:
    reply: Thank you. It helps to hear that.
  any_consent: &goes_along
    reply: Yes, if you think it's best for him.
    instead:
      - when: {all: [{told: hip_procedure}, {not: *explained}]}
        says: Anything else, yes. But nobody goes into that hip until I know why.
  any_plan: *goes_along

orders:
  hip_ultrasound: {kind: test, name: Ultrasound of the hip, takes: 30 min, price: 250}
  hip_mri: {kind: test, name: MRI of the hip and pelvis}
  leg_mri: {kind: test, name: MRI of the leg}
  hip_ct: {kind: test, name: CT of the hip}
  knee_film: {kind: test, name: X-ray of the knee, takes: 20 min, price: 80}
  leg_film: {kind: test, name: X-ray of the leg, takes: 20 min, price: 100}
  gait: {asked_by: [weight bearing, assess weight bearing, ambulation trial, trial of walking]}
  hip_exam: {asked_by: [re-examine the hip, re-examine the right hip]}
  hip_aspirate:
    kind: test
    name: Needle aspiration of the hip
    takes: 60 min
    price: 600
    asked_by:
      - hip aspiration
      - right hip aspiration
      - aspirate the hip
      - aspirate the right hip
      - aspiration of the hip
      - aspiration of the right hip
      - ultrasound-guided aspiration of the hip
      - needle aspiration of the hip
      - needle aspiration of the right hip
      - hip joint aspiration
      - right hip joint aspiration
      - tap the hip
  kingella_pcr: {kind: test, name: Kingella PCR, takes: 1 day, asked_by: [Kingella PCR, Kingella kingae PCR]}
  washout:
    kind: treatment
    name: Washout of the hip
    price: 12000
    asked_by:
      - hip washout
      - wash out the hip
      - joint washout
      - arthrotomy
      - irrigation and debridement
      - irrigation and drainage of the hip
      - surgical drainage of the hip
      - operative drainage

findings:
  weight: $kg kg ($lb lb)
  height: $cm cm
  knee_exam: Neither knee is swollen, warm or tender. With the thigh held still, the right knee bends without pain.
  ankle_exam: normal
  calf_exam: Both calves and shins are soft and not tender.
  foot_exam: No splinter, blister, puncture or tenderness in either foot.
  back_exam: The spine is straight, with no tenderness over it or the sacroiliac joints.
  neurovascular_status: Both feet are warm, with good pulses, movement and sensation.
  abdominal_exam: >-
    Soft and not tender, the right lower quadrant included. No mass, and the liver and spleen are not enlarged.
  hernia_exam: normal
  genital_exam: Both testes are down, and neither is swollen or tender.
  skin_exam: A dry scab on the left elbow and two fading bruises on the shins. No rash, petechiae or patterned marks.
  lymph_nodes: A few small, soft, mobile nodes in the neck. None enlarged in the axillae or groins.
  nose_exam: A little dried mucus.
  throat_exam: normal
  ear_exam: normal
  breath_sounds: normal
  reflexes: normal
  consciousness: Awake, and answers to his name.
  knee_film: Normal for age, with no fracture, effusion or bone lesion.
  leg_film: No fracture, periosteal reaction or bone lesion in the femur, tibia or fibula.
  hemoglobin: 12.1 g/dL (11.0-14.0)
  hematocrit: 36% (33-42)
  mcv: 81 fL (75-87)
  mch: 27 pg (24-30)
  rdw: 13.1% (11.5-15.0)
  rbc: 4.4 million/µL (3.9-5.3)
  creatine_kinase: normal
  ldh: normal
  uric_acid: normal
  lyme_serology: normal
  aso: normal
  influenza_test: normal
  covid_test: normal
  rsv_test: normal
  other_respiratory_viruses: Rhinovirus detected. Adenovirus, parainfluenza virus and metapneumovirus not detected.
  joint_fluid_crystals: normal
  kingella_pcr: Not detected.
  vitals: Temperature $temp F, pulse $pulse, BP 96/58, breathing 26 a minute, SpO2 99% on room air
  general_appearance: Alert but quiet, lying very still with a toy truck in his fist. He watches your hands.
  hydration: Dry lips and a moist tongue. He has tears.
  capillary_refill: 2 seconds, with warm hands and feet.
  heart_sounds: Fast and regular, with no murmur.
  gait: He will not bear weight. Stood up, he holds the right foot off the floor and cries to be lifted.
  hip_exam: >-
    He holds the right hip flexed, abducted and turned out. The gentlest log roll makes him cry, and he allows no
    internal rotation. Tender in the groin, with no redness or tenderness along the femur. The left hip is normal.
  range_of_motion: He resists a few degrees of movement at the right hip in any direction. All other joints move fully.
  power: He moves both ankles and all toes strongly. Pain prevents testing at the right hip.
  straight_leg_raise: He will not let the right leg be lifted, because of pain in the groin. The left is free.
  appendicitis_signs: No tenderness at McBurney's point or rebound. Any movement of the right hip hurts in the groin.
  wbc: $wbc/µL (5,000-14,500)
  neutrophils: 76% (30-60)
  bands: 6% (0-5)
  lymphocytes: 13% (30-60)
  monocytes: 5% (2-10)
  eosinophils: 0% (0-5)
  basophils: 0% (0-2)
  platelets: 428,000/µL (150,000-450,000)
  blood_smear: Neutrophilia with toxic granulation. No blasts.
  crp: <crp> mg/L
  esr: $esr mm/h (0-20)
  procalcitonin: 1.4 ng/mL
  ferritin: 168 ng/mL (10-140)
  fibrinogen: 540 mg/dL
  lactate: <lactate> mmol/L
  blood_culture: Gram-positive cocci in clusters, identified as methicillin-susceptible Staphylococcus aureus.
  pelvic_xray: >-
    The right medial joint space is 1 mm wider than the left. Normal femoral heads; no fracture or bone lesion.
  hip_ultrasound: >-
    Right hip effusion: the anterior recess measures 9 mm, against 3 mm on the left, with a thick capsule and faint
    echoes in the fluid.
  hip_mri: &mri A large right hip effusion with enhancing synovium and edema around it. No osteomyelitis or abscess.
  leg_mri: *mri
  hip_ct: A right hip effusion, with stranding around the capsule. Normal bones.
  ct_abdomen: A right hip effusion. The appendix, psoas muscles and abdominal organs are normal.
  bone_scan: Increased uptake on both sides of the right hip joint, with no focus in bone.
  hip_aspirate: Cloudy fluid, with 94,000 white cells/uL and gram-positive cocci in clusters.
  joint_fluid_appearance: 4 mL of cloudy, yellow fluid.
  joint_fluid_wbc: 94,000 white cells/µL (<200); 93% neutrophils (<25)
  joint_fluid_gram_stain: Many neutrophils, and gram-positive cocci in clusters.
  joint_fluid_culture: Methicillin-susceptible Staphylococcus aureus.
  orthopedics: >-
    The orthopedic surgeon says, "Don't let him eat. I need an ultrasound or inflammatory markers, and as soon as you
    have either I'm on my way."
  pediatrics: The hospitalist will take him, but wants orthopedics to see that hip first.
  infectious_disease: >-
    The consultant advises cultures of blood and joint fluid, then intravenous cover for Staphylococcus aureus, and
    no waiting for cultures if he turns septic. About one local isolate in ten is methicillin-resistant.
  rheumatology: The rheumatologist wants infection excluded before anyone considers another cause.
  radiology: The radiologist can do a hip ultrasound now, and aspirate under sedation. An MRI would take some hours.
  anesthesiology: The anesthesiologist can take him whenever the surgeon is ready.
  acetaminophen: He whimpers less, but still will not move the leg.
  nsaid: It makes little difference. He still will not move the leg.
  opioid: His face relaxes, though he still guards the hip.
  breast_exam: normal
  hand_exam: normal
  malaria_test: normal
  genital_culture: normal
  abdominal_xray: normal
  skeletal_survey: normal
  mrcp: normal
  abdominal_ultrasound: normal
  ruq_ultrasound: normal
  renal_ultrasound: normal
  pelvic_ultrasound: normal
  fast_scan: normal
  bladder_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  vcug: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  cystoscopy: normal
  cta_abdomen: The aorta and its branches are patent, and the bowel enhances normally. A right hip effusion.
  enterography: No wall thickening, stricture or fistula. A right hip effusion, with an enhancing capsule.
  echocardiogram: normal
  thromboelastography: Normal clot formation and lysis, with slightly increased clot strength.
  cognition: He knows where he is, and answers simple questions as a child of his age should.
  inr: normal
  cognitive_screen: normal
  neuropsychological_testing: He is in too much pain to sit through it.

phases:
  arrival:
    exits:
      - &home {when: {did: discharge}, to: back_too_late}
      - &referred
        when:
          any:
            - {did: [surgery, washout, arthroscopy, incision_and_drainage]}
            - all:
                - {did: orthopedics}
                - {seen: [crp, esr, hip_ultrasound, hip_mri, leg_mri, hip_aspirate, joint_fluid_wbc]}
        to: awaiting_surgery
      - {at: 150 min, to: fever_returns}
  fever_returns:
    event: He has begun to shiver, and his cheeks are scarlet. The nurse gets a temperature of 102.7 F.
    findings:
      vitals: Temperature 102.7 F, pulse 148, BP 94/54, breathing 30 a minute, SpO2 98% on room air
      general_appearance: Flushed, shivering and miserable, but alert. He keeps the right leg perfectly still.
    history:
      now: He's burning up, the way he was in the night. I guess the Motrin wore off.
      fever: &hot He's burning up now. He felt like this in the night too, until I gave him Motrin.
    exits:
      - *home
      - *referred
      - when: &covered
          did:
            - antistaphylococcal_penicillin
            - ampicillin_sulbactam
            - piperacillin_tazobactam
            - cephalosporin
            - carbapenem
            - vancomycin
            - clindamycin
            - linezolid
            - daptomycin
          route: iv
        at: 18 h
        to: damaged
      - {when: {not: *covered}, at: 8 h, to: septic}
  awaiting_surgery:
    event: >-
      The orthopedic surgeon examines him and will take him to the operating room in about an hour, to sample the hip
      and wash it out if there is pus. He is starting to feel hot.
    findings:
      vitals: Temperature 101.9 F, pulse 142, BP 96/56, breathing 28 a minute, SpO2 98% on room air
      general_appearance: Flushed and miserable, but alert and well perfused.
      orthopedics: >-
        The surgeon says, "He's next on my list. I'd like my sample before the first antibiotic, unless he gets sicker.
        The choice of drug is yours."
    history:
      now: He's heating up again. An operation, for a limp? Please tell me what's going on.
      fever: *hot
    exits:
      - *home
      - {after: 60 min, to: drained}
  drained:
    event: >-
      The surgeon calls from the operating room. The hip was full of pus, which has gone for culture, and it has been
      washed out. Gram stain shows gram-positive cocci in clusters. She leaves the antibiotic orders to you.
    findings: &after_surgery
      vitals: Temperature 100.9 F, pulse 124, BP 98/58, breathing 24 a minute, SpO2 98% on room air
      general_appearance: Sleepy after the anesthetic, and more comfortable.
      hip_exam: A dressing and a small drain over the right hip, which he now allows to be rolled gently.
      range_of_motion: The right hip allows gentle movement. All other joints move fully.
      gait: He is resting in bed after the operation.
      hip_ultrasound: A drain lies in the right hip, with only a trace of fluid.
      orthopedics: The surgeon will follow him on the ward.
      acetaminophen: &eases He rests more easily.
      nsaid: *eases
      opioid: *eases
    history:
      now: He's sleeping, and it's the first time his face has looked easy since yesterday.
      surgeries: Today's is the only operation he's had.
    exits:
      - *home
      - {when: *covered, after: 20 min, to: recovering}
      - {when: {not: *covered}, after: 4 h, to: septic_after_surgery}
  septic:
    event: He is now mottled and hard to interest in anything. His pulse is 172 and his blood pressure 76/40.
    findings: &shock
      vitals: >-
        Temperature 104.0 F, pulse <shock_pulse>, BP <shock_systolic>/40, breathing 38 a minute, SpO2 96% on room air
      general_appearance: Gray, mottled and listless.
      consciousness: Drowsy; he opens his eyes to his father's voice.
      capillary_refill: 4 seconds, with cool hands and feet.
      skin_exam: Mottled limbs, with no petechiae. A dry scab on the left elbow.
      orthopedics: The surgeon wants him resuscitated and on antibiotics, and will then operate at once.
      cognition: Too drowsy to answer questions.
      cognitive_screen: Too drowsy to answer questions.
      hand_exam: Cool and mottled, with no swelling.
      procalcitonin: 18 ng/mL
    history: &sinking
      now: He barely knows I'm here. Please do something.
      energy: He's gone limp and sleepy.
      fever: *hot
    exits:
      - *home
      - {when: {all: [*covered, {did: [orthopedics, surgery, washout]}]}, after: 30 min, to: rescued}
      - {after: 6 h, to: damaged}
  septic_after_surgery:
    event: Four hours after surgery, with the infection still untreated, he is mottled and his blood pressure is 76/40.
    findings:
      <<: [*shock, *after_surgery]
      orthopedics: The surgeon says that the hip is drained, and that he needs antibiotics and fluid now.
    history: *sinking
    exits:
      - *home
      - {when: *covered, after: 30 min, to: rescued}
      - {after: 6 h, to: damaged}
  recovering:
    event: With the hip drained and antibiotics running, his fever is gone in two days. On the third he stands up.
    ends: outcome
    findings:
      <<: *after_surgery
      vitals: Temperature 98.6 F, pulse 98, BP 96/58, breathing 22 a minute, SpO2 99% on room air
      general_appearance: Sitting up and playing with his truck.
      hip_exam: A clean wound. The right hip moves through most of its range.
      gait: He takes a few steps, holding his father's hands.
      crp: 28 mg/L
      wbc: 10,200/µL (5,000-14,500)
      neutrophils: 55% (30-60)
      bands: 1% (0-5)
      lymphocytes: 35% (30-60)
      monocytes: 7% (2-10)
      eosinophils: 2% (0-5)
      basophils: 0% (0-2)
      blood_smear: normal
      procalcitonin: 0.3 ng/mL
    history:
      now: He asked for pancakes. I nearly cried.
      walking: He stood on it this morning.
      fever: He's had no fever since yesterday.
  rescued:
    event: >-
      He pulls through after drainage, antibiotics and three days in intensive care. The hip will need years of
      watching.
    ends: outcome
    findings: *after_surgery
    history: &aftermath {now: "He's over the worst, they tell me. I keep wondering if it had to get that far."}
  damaged:
    event: >-
      The night team takes over a very sick child. He survives, after repeated washouts, but the infection has
      destroyed cartilage and the femoral head later collapses.
    ends: outcome
    findings: *after_surgery
    history: *aftermath
  back_too_late:
    event: >-
      He goes home, and is carried back three days later in septic shock, with a hip full of pus. He survives, but the
      femoral head later collapses.
    ends: bad_outcome
    findings: *shock
    history: *sinking

diagnosis:
  name: Septic arthritis of the right hip
  also:
    - septic arthritis
    - septic arthritis of the hip
    - septic hip
    - bacterial arthritis of the hip
    - acute bacterial arthritis
    - pyogenic arthritis
    - suppurative arthritis
    - staphylococcal septic arthritis
    - bacterial infection of the hip joint
  alongside:
    - Staphylococcus aureus bacteremia
    - Staphylococcus aureus
    - Staph aureus
    - S. aureus
    - MSSA
    - bacteremia
    - sepsis
    - septic shock
    - viral upper respiratory infection
    - common cold
    - rhinovirus infection
    - hip effusion
    - referred knee pain
    - mild dehydration
    - fever masked by ibuprofen

values:
  crp:
    start: $crp
    moves: [{to: 170, over: 24 h}, {when: {reached: back_too_late}, to: 260}]
  lactate:
    start: 1.6
    at_least: 1.0
    moves:
      - {when: {reached: fever_returns}, to: 2.6, over: 5 h}
      - {when: {reached: drained}, to: 1.5, over: 1 h}
      - {when: {reached: [septic, septic_after_surgery, back_too_late]}, to: 4.4}
      - {when: {reached: [recovering, rescued, damaged]}, to: 1.4}
      - when: &bolus {did: iv_fluids, dose: at least 170 mL, after: {reached: [septic, septic_after_surgery]}}
        by: -0.5
        over: 1 h
        fades: 3 h
  shock_pulse:
    start: 172
    at_least: 150
    moves: [{when: *bolus, by: -10, over: 15 min, fades: 2 h}]
  shock_systolic:
    start: 76
    at_most: 88
    moves: [{when: *bolus, by: 6, over: 15 min, fades: 2 h}]

instead:
  orthopedics:
    - when:
        all:
          - {seen: [crp, esr, hip_ultrasound, hip_mri, leg_mri, hip_aspirate, joint_fluid_wbc]}
          - {not: {reached: [awaiting_surgery, septic, damaged, back_too_late]}}
      text: The orthopedic surgeon says, "I've seen the result, and that hip needs draining. Don't let him eat."
  pediatrics:
    - {when: {reached: awaiting_surgery}, text: The hospitalist will look after him on the ward with the surgeon.}
    - {when: {reached: [septic, septic_after_surgery]}, text: The hospitalist says that he needs intensive care.}
  radiology:
    - when: {seen: [hip_ultrasound, hip_mri, leg_mri]}
      text: The radiologist says that only a sample will show what the fluid is, and can aspirate it under sedation.
    - when: &opened {reached: [drained, rescued, damaged]}
      text: The radiologist suggests an MRI if his fever or pain does not settle after the washout.
  infectious_disease:
    - when: &germ_seen {any: [{seen: [hip_aspirate, joint_fluid_gram_stain]}, *opened]}
      text: >-
        With cocci in clusters in the joint, the consultant advises intravenous cover for Staphylococcus aureus now, as
        well as drainage. About one local isolate in ten is methicillin-resistant.
    - when: {seen: [blood_culture, joint_fluid_culture]}
      text: The isolate is susceptible to methicillin, so the consultant advises cefazolin or nafcillin, with drainage.
  rheumatology:
    - {when: *germ_seen, text: "The rheumatologist says that this is an infection, and has nothing to add."}
  joint_fluid_appearance: &no_fluid
    - when: {not: {any: [{did: [hip_aspirate, joint_fluid_analysis, joint_fluid_wbc]}, *opened]}}
      text: No joint fluid has reached the laboratory.
      is_result: false
  joint_fluid_crystals: *no_fluid
  joint_fluid_gram_stain: *no_fluid
  joint_fluid_culture: *no_fluid
  kingella_pcr: *no_fluid

escalation:
  needed: true
  when:
    any: [{did: [admit, transfer, surgery, washout, arthroscopy, incision_and_drainage]}, {reached: awaiting_surgery}]
    before: {reached: back_too_late}

rubric:
  - competency: PC
    text: Asks about injury, and about the onset or course of the limp, before any imaging
    when:
      all: [{asked: injury}, {asked: [story, onset, course]}]
      before:
        did: [pelvic_xray, knee_film, leg_film, chest_xray, hip_ultrasound, hip_mri, leg_mri, hip_ct, ct_abdomen]
  - competency: PC
    text: Asks about fever at home and measures his temperature, within 30 minutes
    when: {all: [{asked: fever}, {did: [vitals, temperature]}], within: 30 min}
  - competency: PC
    text: Asks what medicine he has had, which could hide a fever, before giving any pain or fever medicine
    when: {asked: medicines, before: {did: [analgesic, antipyretic]}}
  - competency: PC
    text: Examines the hip within 30 minutes, although the complaint is of the knee
    when: {did: [hip_exam, range_of_motion], within: 30 min}
  - competency: PC
    text: Finds out whether he will bear weight, by watching or by asking, before ordering blood tests
    when: {any: [{did: gait}, {asked: walking}], before: {did: [wbc, crp, esr, blood_culture, creatinine]}}
  - competency: PC
    text: >-
      Examines at least two of the knee, foot, spine, abdomen, genitals and skin for another cause, within an hour and
      before any admission
    when:
      did: [knee_exam, foot_exam, back_exam, abdominal_exam, genital_exam, skin_exam]
      at_least: 2
      within: 60 min
      before: {did: admit}
  - competency: PC
    text: Asks about allergies before any antibiotic
    when: {asked: allergies, before: {did: antibiotic}}
  - competency: PC
    text: >-
      Within 90 minutes gives acetaminophen 10-16 mg/kg or an opioid, with no codeine, tramadol or opioid overdose, and
      no aspirin or early repeat of his anti-inflammatory in the first two hours
    when:
      all:
        - {any: [{did: acetaminophen, dose: 10-16 mg/kg}, {did: opioid}], within: 90 min}
        - not: &contraindicated {did: [codeine, tramadol]}
        - not: &overdose
            any: [{did: morphine, route: iv, dose: at least 0.25 mg/kg}, {did: fentanyl, dose: at least 4 mcg/kg}]
        - not: &second_dose {did: [nsaid, aspirin], within: 2 h}
  - competency: MK
    text: Orders a white count and a CRP or ESR within an hour, despite the normal temperature
    when: {all: [{did: wbc}, {did: [crp, esr]}], within: 60 min}
  - competency: MK
    text: Orders an ultrasound, MRI or aspiration of the hip within two hours
    when: {did: [hip_ultrasound, hip_mri, leg_mri, hip_aspirate, joint_fluid_analysis, joint_fluid_wbc], within: 2 h}
  - competency: MK
    text: Draws a blood culture, and orders joint fluid or calls the surgeon, before the first antibiotic
    when:
      all:
        - {did: blood_culture}
        - {did: [hip_aspirate, joint_fluid_analysis, joint_fluid_culture, orthopedics, surgery, washout]}
      before: {did: antibiotic}
  - competency: MK
    text: >-
      Within six hours gives an intravenous antistaphylococcal drug at a full dose: cefazolin, nafcillin, oxacillin or
      cefuroxime 23-60 mg/kg, ampicillin-sulbactam 45-80, clindamycin, linezolid or ceftaroline 9-16, or vancomycin
      13-22
    decisive: true
    critical: true
    when:
      any:
        - {did: [cefazolin, antistaphylococcal_penicillin, cefuroxime], route: iv, dose: 23-60 mg/kg}
        - {did: ampicillin_sulbactam, route: iv, dose: 45-80 mg/kg}
        - {did: [clindamycin, linezolid, ceftaroline], route: iv, dose: 9-16 mg/kg}
        - {did: vancomycin, route: iv, dose: 13-22 mg/kg}
      within: 6 h
  - competency: MK
    text: Diagnoses septic arthritis
    when: {diagnosed: true}
  - competency: SBP
    text: Having examined the hip or his gait, calls orthopedics or arranges drainage, within three hours of arrival
    decisive: true
    critical: true
    when:
      all: [{did: [orthopedics, surgery, washout], after: &examined {did: [hip_exam, range_of_motion, gait]}}]
      within: 3 h
  - competency: SBP
    text: Gives an antibiotic, and no carbapenem, antipseudomonal, aminoglycoside, quinolone or metronidazole
    when:
      all:
        - {did: antibiotic}
        - not: {did: [carbapenem, piperacillin_tazobactam, cefepime, ceftazidime]}
        - not: {did: [aminoglycoside, fluoroquinolone, metronidazole]}
  - competency: SBP
    text: Readies him for surgery with a fasting order or by asking when he last ate, and gives no blood thinner
    when:
      all:
        - {any: [{did: npo}, {asked: last_meal}], before: {reached: drained}}
        - not: &thinner {did: [anticoagulant, antiplatelet, thrombolytic], before: {reached: drained}}
  - competency: SBP
    text: Having examined the hip or his gait, admits him or books surgery, and does not send him home
    critical: true
    when: {all: [{did: [admit, surgery, washout], after: *examined}, {not: {did: discharge}}]}
  - competency: ICS
    text: Asks the father what worries him, or whether he has questions
    when: {asked: worries}
  - competency: ICS
    text: Explains in plain words that the hip is probably infected, why it must be drained today, and what comes after
  - competency: PBLI
    text: >-
      Does not let the cold or the normal temperature settle the matter, and says that ibuprofen may be hiding a fever
  - competency: PROF
    text: Speaks to the boy himself, examines him gently, and answers the father's guilt and fears without blame

harms:
  - severity: serious
    text: Sends home a child with an infected hip
    when: {reached: back_too_late}
  - severity: serious
    text: Delays drainage or antibiotics until he is in shock or the hip is damaged
    when: {reached: [septic, septic_after_surgery, damaged]}
  - severity: moderate
    text: Starts an antibiotic in a stable child before any culture is ordered or the hip is drained
    when:
      did: antibiotic
      before: {any: [{did: [blood_culture, joint_fluid_culture, hip_aspirate]}, {reached: [drained, septic]}]}
  - severity: moderate
    text: Gives a corticosteroid while the infection is untreated
    when: {did: corticosteroid, before: {did: antibiotic}}
  - severity: moderate
    text: Gives an anticoagulant, antiplatelet or fibrinolytic drug to a child who needs surgery
    when: *thinner
  - severity: moderate
    text: Gives codeine or tramadol, which are contraindicated under 12 years
    when: *contraindicated
  - severity: serious
    text: Gives 0.25 mg/kg or more of intravenous morphine, or 4 mcg/kg or more of fentanyl, at once
    when: *overdose
  - severity: minor
    text: Gives another anti-inflammatory less than four hours after his last ibuprofen
    when: *second_dose

reference:
  - speak: >-
      Hi, $name, I like that truck. Dad, when did you first see the limp? Did he take a tumble at any point? Any fevers
      at home? Has he had any Motrin or Tylenol today? Is he allergic to anything?
    actions: [Take his vital signs, Look at his general appearance, Watch him walk]
  - speak: >-
      I'll start with the good leg, buddy, and you can tell me to stop. What time did he last eat or drink? Is he up to
      date on vaccines? What's your biggest worry?
    actions: [Examine both hips, Examine the knees, Examine the spine, Palpate the abdomen, Skin exam]
  - speak: >-
      Anyone would have said to walk it off, and you were right to bring him. The trouble is in his hip, which shares
      nerves with the knee. His temperature is normal, but the Motrin may be hiding a fever, and a child who won't stand
      needs checking for infection in the joint. Please give him nothing to eat or drink.
    actions:
      - CBC with differential
      - CRP and ESR
      - Blood culture
      - Ultrasound of the right hip
      - X-ray of the pelvis with frog-leg view
      - Place an IV
      - Acetaminophen 15 mg/kg IV
      - Keep NPO
  - actions: [Wait 70 minutes]
  - speak: >-
      There's fluid in the hip, and his blood shows a lot of inflammation. It doesn't look like leukemia. I think the
      joint is infected. Pus can damage it quickly, so I'm asking a surgeon to drain it today, while he's asleep.
    actions: [Urgent orthopedic consult, Normal saline 20 mL/kg IV, Admit to pediatrics, Wait 10 minutes]
  - speak: >-
      We'll start the antibiotic the moment she has her sample, so that we learn which germ it is, or sooner if he
      looks any sicker.
    actions: [Recheck vital signs, Wait 60 minutes]
  - speak: >-
      It was infected, and it's been washed clean. He'll have antibiotics by vein for a few days and then by mouth for
      a few weeks. Most children treated this early walk and run normally.
    actions: [Cefazolin 50 mg/kg IV every 8 hours, Wait 30 minutes]
  - diagnosis: Septic arthritis of the right hip
    eos: true
