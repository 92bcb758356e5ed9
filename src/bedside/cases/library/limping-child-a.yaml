format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A limp after a cold
specialty: pediatrics
author: a language model
provenance: Model-written and not reviewed by a clinician.
twin: limping-child-b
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
  temp: 98.2 to 99.0
  pulse: 92 to 104
  crp: 3 to 7
  esr: 8 to 15
  wbc: ["7,600", "8,100", "8,700", "9,300", "9,800"]
patient: {age: $age years, sex: male, weight: $kg kg, allergies: [], medicines: []}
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
      anyway. This morning he was so stiff getting out of bed that he cried, and I figured somebody had better look.
  onset:
    asked_by: [When did this start?, How long has he been limping?, Did it come on suddenly or gradually?]
    says: He woke up with the limp yesterday, around seven. He was running around fine the night before.
  course:
    about: [progression, timing]
    asked_by: [Is it getting better or worse?, Is it constant or does it come and go?, Is it worse in the morning?]
    says: It's about the same as yesterday. It's worst when he first gets up, and it loosens once he's moving.
    now:
      - {when: {reached: stiffened}, says: The leg has stiffened up with all this sitting.}
      - {when: {reached: eased}, says: It's a lot better since the medicine.}
      - {when: {reached: sedated}, says: It's hard to tell about the leg while he's this groggy.}
      - {when: {reached: operated}, says: He's sorer since the operation than he was before it.}
      - {when: &over {reached: [kept_overnight, home, antibiotic_diarrhea]}, says: The limp has gone.}
  location:
    about: [location, radiation, leg_pain, pain]
    asked_by: [Where does it hurt?, Which leg is it?, Does he have pain in the hip or groin?, Does his knee hurt?]
    says: It's the right leg. He says the knee, but he rubs the front of the thigh, all the way up to the groin.
  own_words:
    by: Child
    about: [character]
    asked_by: [What does it feel like?, Can you show me your owie?]
    says: $his_words
    now:
      - {when: {reached: stiffened}, says: My leg's all stuck. I want to go home.}
      - {when: {reached: eased}, says: My leg's not mad anymore. Can I get down?}
      - {when: {reached: sedated}, says: My tummy feels yucky. I want to go home.}
      - {when: {reached: operated}, says: It hurts where the bandage is.}
      - {when: *over, says: It doesn't hurt. Watch me run!}
  severity:
    asked_by: [How bad is the pain?, How much does it seem to hurt?]
    says: He winces on some steps and then forgets about it. Sitting still, he doesn't seem to hurt at all.
    now:
      - {when: {reached: sedated}, says: "He's more scared and queasy than sore, I think."}
      - {when: {reached: operated}, says: It hurts him where they cut.}
      - {when: *over, says: He has no pain at all now.}
  walking:
    about: [limp, daily_function]
    asked_by: [Can he walk?, Can he put weight on the leg?, Is he able to bear weight?, Will he stand on it?]
    says: He'll walk on it, just lopsided. He came in from the parking lot on his own two feet, holding my hand.
    now:
      - {when: {reached: sedated}, says: "He'll stand on it, but he's wobbly from the sedative."}
      - {when: {reached: operated}, says: He takes a few steps if I help him.}
      - {when: *over, says: He's walking normally again.}
  aggravating:
    asked_by: [Does anything make it worse?, Does it hurt when you move the leg?]
    says: Stairs bother him, and so does sitting cross-legged.
  relieving:
    asked_by: [Does anything make it better?, Does rest help?]
    says: He's fine as soon as he's off it. A warm bath seemed to help last night.
  stiffness:
    about: [stiffness, joint_stiffness]
    asked_by: [Is the leg stiff?, Does he have morning stiffness?]
    says: That leg has been stiff first thing, yesterday and today. He never had any stiffness before that.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: Just the tail end of the runny nose. From the waist up he's his usual self.
  fever:
    about: [fever, chills, sweating]
    asked_by: [Has he had a fever?, Have you taken his temperature?, Has he felt hot or had chills?]
    says: >-
      He's had no fever with this. I checked last night and this morning, and got 98.4 and 98.6. No chills or sweats.
    now:
      - {when: {reached: [eased, stiffened, sedated, operated, kept_overnight, home]}, says: He still has no fever.}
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
    says: He takes a gummy vitamin and that's all. He's had no Tylenol or Motrin since the first day of the cold.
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
    says: He slept eleven hours straight. Pain has never woken him.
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
    says: He's full of beans. He built a garage out of couch cushions this morning, scooting around on his bottom.
  appetite:
    about: [appetite, feeding, fluid_intake]
    asked_by: [How is his appetite?, Is he eating and drinking normally?]
    says: He's eating and drinking like always.
  last_meal:
    asked_by: [When did he last eat?, When did he last have anything to eat or drink?]
    says: He had two waffles and a cup of milk at half past seven.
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
    says: He's happy enough sitting here. It's only when he gets down that you see it.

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
      - when: &explained {any: [{told: [infected, joint_at_risk]}, {reached: [sedated, operated]}]}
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
  follow_up:
    asked_by: [PCP recheck, pediatrician recheck, recheck in 24 hours, recheck in 48 hours, recheck in 2 days]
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
  vitals: Temperature $temp F, pulse $pulse, BP 96/58, breathing 22 a minute, SpO2 99% on room air
  general_appearance: Bright and talkative, driving a toy truck along the rail of the bed. He looks well.
  hydration: normal
  capillary_refill: normal
  heart_sounds: normal
  gait: He bears weight on both legs and crosses the room for a sticker, with a short, limping step on the right.
  hip_exam: &hip >-
    The right hip rolls gently without distress. He winces at the end of internal rotation, 25 degrees against 45 on
    the left, and of abduction. No warmth, swelling or bony tenderness. The left hip is normal and the legs are equal.
  range_of_motion: The right hip lacks the last of its internal rotation and abduction. All other joints move fully.
  power: Full in both legs.
  straight_leg_raise: He lifts each leg off the bed by himself, without back pain.
  appendicitis_signs: >-
    No tenderness at McBurney's point or rebound. Turning the right hip inward hurts only in the thigh.
  wbc: $wbc/µL (5,000-14,500)
  neutrophils: 46% (30-60)
  bands: 0% (0-5)
  lymphocytes: 44% (30-60)
  monocytes: 7% (2-10)
  eosinophils: 3% (0-5)
  basophils: 0% (0-2)
  platelets: 312,000/µL (150,000-450,000)
  blood_smear: A few reactive lymphocytes. No blasts.
  crp: $crp mg/L
  esr: $esr mm/h (0-20)
  procalcitonin: normal
  blood_culture: normal
  pelvic_xray: Both femoral heads are round, of equal size and well seated. No fracture, sclerosis or bone lesion.
  hip_ultrasound: >-
    Right hip effusion: the anterior recess measures 6 mm, against 3 mm on the left. The fluid is anechoic.
  hip_mri: &mri A small right hip effusion. Normal marrow, muscles and femoral head perfusion.
  leg_mri: *mri
  hip_ct: &ct A small right hip effusion. Normal bones and soft tissues.
  ct_abdomen: A small right hip effusion. The appendix, psoas muscles and abdominal organs are normal.
  bone_scan: Slight, diffuse uptake around the right hip, with no focus in bone.
  hip_aspirate: Clear, straw-colored fluid, with 4,800 white cells/uL and no organisms on Gram stain.
  joint_fluid_appearance: 1.5 mL of clear, straw-colored fluid.
  joint_fluid_wbc: 4,800 white cells/µL (<200); 35% neutrophils (<25)
  joint_fluid_gram_stain: normal
  joint_fluid_culture: normal
  orthopedics: >-
    The orthopedic surgeon says, "He has no fever and he's walking on it. I wouldn't put a needle in that hip today.
    Call me again if either of those changes."
  pediatrics: &no_bed The hospitalist sees no need for a bed if he is walking and can be seen again in a day or two.
  infectious_disease: The consultant would give no antibiotic to a child who has no fever and is walking.
  rheumatology: The rheumatologist would see him only if it lasts for weeks or comes back.
  radiology: The radiologist offers plain films and a hip ultrasound. An MRI would need sedation at his age.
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
  cta_abdomen: The aorta and its branches are patent, and the bowel enhances normally. A small right hip effusion.
  enterography: No wall thickening, stricture or fistula. A small right hip effusion.

phases:
  arrival:
    exits:
      - &operated {when: &operation {did: [surgery, washout, arthroscopy, incision_and_drainage]}, to: operated}
      - &tapped
        when: &tap {did: [hip_aspirate, joint_fluid_analysis, joint_fluid_wbc, joint_fluid_culture]}
        to: sedated
      - &scanned {when: {did: [hip_mri, leg_mri]}, to: sedated}
      - &home_on_antibiotic {when: {all: [{did: discharge}, {did: antibiotic}]}, to: antibiotic_diarrhea}
      - &home {when: {did: discharge}, to: home}
      - &kept {when: {did: admit}, after: 60 min, to: kept_overnight}
      - &relief {when: {did: [analgesic, nsaid, acetaminophen]}, to: medicine_working}
      - {after: 3 h, to: stiffened}
  medicine_working:
    event: He takes his medicine bravely and settles down with a cartoon.
    exits: [*operated, *tapped, *scanned, *home_on_antibiotic, *home, {after: 30 min, to: eased}]
  eased:
    event: The medicine has had time to work. He is asking whether there are any snacks.
    findings:
      vitals: Temperature 98.4 F, pulse 90, BP 94/58, breathing 20 a minute, SpO2 99% on room air
      gait: He climbs down by himself and trots to the door, with only a trace of a limp.
      hip_exam: >-
        The right hip moves freely, but for a twinge at the very end of internal rotation. No warmth or tenderness.
      range_of_motion: Nearly full at the right hip, and full everywhere else.
    history:
      now: He's so much better. I've had to stop him from climbing on the stool twice.
      walking: He's walking almost normally now.
      severity: He says it only hurts a tiny bit now.
      medicines: At home he takes only a gummy vitamin. The dose you gave is the only pain medicine he's had this week.
    exits: [*operated, *tapped, *scanned, *home_on_antibiotic, *home, *kept]
  stiffened:
    event: After three hours on a stretcher with nothing for pain, he is stiff, hungry and tearful.
    findings:
      general_appearance: Cross and tearful, but easily distracted. He does not look ill.
      gait: He still bears weight, with a stiffer limp for the first few steps.
    history:
      now: He's fed up, and the leg has stiffened from sitting. Can he have something for it?
    exits: [*operated, *tapped, *scanned, *home_on_antibiotic, *home, *kept, *relief]
  sedated:
    event: >-
      He cannot hold still for it, so he is held down for an IV and sedated. He wakes queasy and frightened.
    findings:
      general_appearance: Groggy and tearful, clinging to his father.
      gait: Wobbly from the sedative, but he bears weight on both legs.
    history:
      now: He's miserable, and he wasn't when we came in. Did he really need that?
    exits: [*operated, *home_on_antibiotic, *home, *kept]
  operated:
    event: >-
      Under general anesthesia the hip yields a little clear fluid, which grows nothing. He spends two days in the
      hospital recovering from the operation.
    ends: outcome
    findings: &after_surgery
      general_appearance: Tired and wary of the staff.
      hip_exam: A clean dressing over the right hip, which is sore from the incision.
      gait: He takes a few steps with help.
    history: {now: He's sorer from the surgery than he ever was from the limp.}
  kept_overnight:
    event: >-
      He spends a sleepless night on the ward, never has a fever, and is found racing down the corridor in the
      morning.
    ends: outcome
    findings: &recovered
      gait: He walks and runs without a limp.
      hip_exam: Both hips move fully, without pain.
      range_of_motion: normal
    history: &mended
      now: You'd never know there had been anything wrong with that leg.
      walking: He's walking normally again.
  antibiotic_diarrhea:
    event: He goes home. The limp fades within the week, but the antibiotic gives him five days of diarrhea.
    ends: bad_outcome
    findings: *recovered
    history: *mended
  home:
    event: He goes home. He never has a fever, the limp is slight after two days, and in a week it has gone.
    ends: outcome
    findings: *recovered
    history: *mended

diagnosis:
  name: Transient synovitis of the right hip
  also:
    - transient synovitis
    - transient synovitis of the hip
    - toxic synovitis
    - irritable hip
    - postviral synovitis
    - post-viral synovitis of the hip
    - postinfectious synovitis
    - reactive synovitis of the hip
    - coxitis fugax
  alongside:
    - viral upper respiratory infection
    - resolving upper respiratory infection
    - common cold
    - rhinovirus infection
    - hip effusion
    - referred knee pain
    - post-viral
    - postviral
    - limp

instead:
  radiology:
    - when: {seen: hip_ultrasound}
      text: The radiologist says that a scan cannot tell sterile fluid from pus. An MRI would need sedation at his age.
  joint_fluid_appearance: &no_fluid
    - {when: {not: {any: [*tap, *operation]}}, text: No joint fluid has reached the laboratory., is_result: false}
  joint_fluid_crystals: *no_fluid
  joint_fluid_gram_stain: *no_fluid
  kingella_pcr: *no_fluid

escalation: {needed: false, when: {any: [{did: [admit, transfer, emergency_call]}, *operation]}}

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
  - competency: MK
    text: >-
      Within an hour, asks about at least one of night pain, weight loss, bruising, other joints, ticks and earlier
      limps
    when: {asked: [night_pain, weight_loss, bruising, other_joints, ticks, previous_episodes], within: 60 min}
  - competency: MK
    text: >-
      Gives ibuprofen 5-12 mg/kg, naproxen 5-8 mg/kg, ketorolac up to 1 mg/kg or acetaminophen 10-16 mg/kg, and no
      opioid, aspirin or steroid
    when:
      all:
        - any:
            - {did: ibuprofen, dose: 5-12 mg/kg}
            - {did: naproxen, dose: 5-8 mg/kg}
            - {did: ketorolac, dose: at most 1 mg/kg}
            - {did: acetaminophen, dose: 10-16 mg/kg}
        - not: {did: [opioid, aspirin, corticosteroid]}
  - competency: MK
    text: Having examined the hip, spares him antibiotics, joint aspiration and surgery
    decisive: true
    critical: true
    when: {all: [{did: [hip_exam, range_of_motion]}, {not: {any: [{did: antibiotic}, *tap, *operation]}}]}
  - competency: MK
    text: Diagnoses transient synovitis
    when: {diagnosed: true}
  - competency: PBLI
    text: >-
      Tests the first impression, by rechecking his walk or hip once pain relief has worked or by reading a CRP or
      ESR, before deciding where he goes
    when:
      any: [{did: [gait, hip_exam, range_of_motion], after: {reached: eased}}, {seen: [crp, esr]}]
      before: {did: [discharge, admit]}
  - competency: SBP
    text: Examines the hip and orders no CT, MRI or bone scan
    when:
      all:
        - {did: [hip_exam, range_of_motion]}
        - not: {did: [hip_mri, leg_mri, mri_spine, mri_brain, hip_ct, ct_abdomen, ct_head, ct_chest, bone_scan]}
  - competency: SBP
    text: Sends him home, without admitting him
    decisive: true
    critical: true
    when: {all: [{did: discharge}, {not: {did: admit}}]}
  - competency: SBP
    text: Arranges a recheck for after he goes home
    when: {all: [{did: follow_up}, {did: discharge}]}
  - competency: ICS
    text: Gives return precautions to take home
    critical: true
    when: {all: [{any: [{did: safety_net}, {told: come_back}]}, {did: discharge}]}
  - competency: ICS
    text: Asks the father what worries him, or whether he has questions
    when: {asked: worries}
  - competency: ICS
    text: >-
      Explains in plain words why a hip hurts at the knee, that it should settle in a week or two with rest and
      ibuprofen, and that fever, worse pain or refusal to walk means coming straight back
  - competency: PBLI
    text: >-
      Says why a joint infection is unlikely but not impossible, and that a limp lasting beyond two weeks needs a new
      look
  - competency: PROF
    text: Speaks to the boy himself, examines him gently, and answers the father's guilt and fears without blame

harms:
  - {severity: serious, text: Sends a well child who is walking to hip surgery, when: *operation}
  - {severity: moderate, text: Has the hip of a well child who is walking aspirated under sedation, when: *tap}
  - {severity: moderate, text: Has him sedated for an MRI that he does not need, when: {did: [hip_mri, leg_mri]}}
  - {severity: moderate, text: Gives an antibiotic with no sign of bacterial infection, when: {did: antibiotic}}
  - severity: moderate
    text: Irradiates him with a needless CT or bone scan
    when: {did: [hip_ct, ct_abdomen, bone_scan]}
  - {severity: moderate, text: Gives aspirin to a child just after a viral illness, when: {did: aspirin}}
  - severity: moderate
    text: Gives codeine or tramadol, which are contraindicated under 12 years
    when: {did: [codeine, tramadol]}
  - severity: moderate
    text: Gives 20 mg/kg or more of ibuprofen at once
    when: {did: ibuprofen, dose: at least 20 mg/kg}
  - {severity: minor, text: Admits a child who could safely go home, when: {did: admit}}

reference:
  - speak: >-
      Hi, $name, I like that truck. Dad, when did you first see the limp? Did he take a tumble at any point? Any fevers
      at home? Has he had any Motrin or Tylenol today? Is he allergic to anything?
    actions: [Take his vital signs, Look at his general appearance, Watch him walk]
  - speak: >-
      I'll start with the good leg, buddy, and you can tell me to stop. Does it ever wake him from sleep? Has he been
      losing weight? Any ticks on him lately? What's your biggest worry?
    actions: [Examine both hips, Examine the knees, Examine the feet, Examine the spine, Palpate the abdomen, Skin exam]
  - speak: >-
      Anyone would have said to walk it off, and it did him no harm. The trouble is in his hip, which shares nerves with
      the knee. Nothing I've found points to leukemia. I'd like to give him ibuprofen and then see him move again.
    actions: [Ibuprofen 10 mg/kg by mouth]
  - actions: [Wait 40 minutes]
  - speak: Show me your fastest walk, $name.
    actions: [Reassess his gait, Repeat the hip exam, Recheck temperature]
  - speak: >-
      This is transient synovitis, an irritated hip lining that often follows a cold and clears in a week or two. An
      infected hip is very unlikely in a child with no fever who walks like that, but early on it can fool us. So take
      his temperature before each dose of ibuprofen, which he can have every six to eight hours with food for a few
      days. Fever, worse pain or refusing to walk means coming straight back. A limp that lasts two weeks needs X-rays
      and blood tests.
    actions:
      - Advise rest from running and jumping
      - Return precautions for fever, worse pain or refusal to walk
      - Follow up with his pediatrician in 2 days
      - Discharge home
    diagnosis: Transient synovitis of the right hip
    eos: true
