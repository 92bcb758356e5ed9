format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A stomach bug in a woman with an IUD
specialty: obstetrics
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 29 years
  sex: female
  weight: 64 kg
  pregnant: true
  allergies: []
  medicines: [acetaminophen]
escalation:
  needed: true
  when: {any: [{did: [admit, transfer, surgery]}, {reached: [awaiting_surgery, emergency_surgery]}]}
briefing: >-
  You are the emergency physician at a community hospital with imaging, a blood bank and the usual specialists on call.
  It is 2 p.m. A 29-year-old woman has come in with vomiting, loose stools and stomach cramps.
opening: >-
  I think I've caught the stomach bug that's going around my preschool. If I could get something for the nausea and the
  cramps, I'll get out of your way.
unlisted: {symptoms: absent, tests: normal}

history:
  request:
    told: volunteered
    asked_by: [What were you hoping we could do today?, What would you like from this visit?]
    says: >-
      When I threw my back out last year they gave me a shot of Toradol, and it was magic. I'd take one of those if
      you're offering.
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about it?]
    says: >-
      I've been queasy for about a week, and crampy for two days. Then around eight this morning I got a really sharp
      one, low down, and it never let go. I threw up twice and I keep running to the bathroom. I feel completely wrung
      out.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: >-
      I get woozy when I stand up, but I figure I'm dried out. And I must have slept funny, because my right shoulder
      aches.
  feels_now:
    asked_by: [How are you feeling now?, Are you feeling any better?]
    says: Sore, queasy and kind of washed out. I'm okay as long as I hold still.
    now:
      - when: {all: [{did: opioid}, {not: {reached: [fading, masked, ruptured, awaiting_surgery]}}]}
        says: The medicine took the edge off, but I'm still sore and washed out.
  onset:
    asked_by: [When did this start?, How long have you had the pain?, Did it come on suddenly or gradually?]
    says: >-
      The cramps crept up on me two days ago. The bad pain hit all at once around eight this morning, while I was
      putting my shoes on.
  location:
    asked_by: [Where is the pain?, Do you have abdominal pain?, Do you have pelvic pain?]
    says: >-
      It hurts way down on the right, about where my bikini line is. It started there, and now it's sore all across the
      bottom of my belly too.
  character:
    asked_by: [What does the pain feel like?, Is it sharp or dull?]
    says: It was like period cramps, only on one side. Since this morning it's sharp, with a heavy ache underneath.
  severity:
    asked_by: [How bad is the pain?, Rate the pain from 0 to 10.]
    says: About a six if I lie still, and an eight when I move.
    now:
      - when: {all: [{did: opioid}, {not: {reached: [masked, ruptured, recovered]}}]}
        says: A little easier since the pain medicine. Maybe a five, if I don't move.
  pattern:
    asked_by: [Is the pain constant or does it come and go?, Is the pain getting worse?]
    says: It came and went until this morning. Now it's there all the time, and slowly getting worse.
    now:
      - {when: {did: opioid}, says: "The medicine dulled it some, but it's there all the time."}
      - {when: {reached: masked}, says: "It's duller than it was, but it hasn't gone."}
      - {when: &in_shock {reached: ruptured}, says: It's so much worse. It won't stop.}
      - {when: &operated {reached: [recovered, rescued]}, says: That pain is gone. I'm just sore where they cut me.}
  radiation:
    asked_by: [Does the pain spread anywhere?, Does it radiate?]
    says: >-
      It sort of presses down into my bottom. The tip of my right shoulder aches too, but that can't be my stomach, can
      it?
  shoulder:
    asked_by: [Do you have any shoulder pain?, Does the tip of your shoulder hurt?]
    says: >-
      The very tip of my right shoulder has ached since about noon. It's worse when I lie flat or take a big breath.
      Moving my arm makes no difference.
    now:
      - {when: *operated, says: "My shoulder aches a little, but nothing like before."}
  aggravating:
    asked_by: [What makes the pain worse?, Does it hurt more when you move?]
    says: Walking, coughing, anything that jiggles me. I felt every pothole on the way here. Food doesn't change it.
  relieving:
    asked_by: [Does anything make it better?, What eases the pain?]
    says: Keeping still, propped up with my knees bent. Going to the bathroom doesn't help.
  tried:
    asked_by: [Have you taken anything for it?, Have you had any painkillers?, Have you taken ibuprofen or aspirin?]
    says: Two regular Tylenol at nine and some ginger ale, for all the good it did. We were out of Advil.
  previous_episodes:
    asked_by: [Have you had this before?, Has anything like this ever happened?]
    says: I get a stomach bug from the kids most winters, but it's never hurt on one side like this.
  vomiting:
    asked_by: [Have you been vomiting?, Do you feel nauseated?, Was there blood in the vomit?]
    says: >-
      I've been queasy on and off for a week, mornings mostly. I threw up twice today after the pain hit. Just toast and
      yellow stuff, no blood.
    now:
      - {says: "I'm still queasy, but I haven't thrown up since I got here."}
      - {when: {did: antiemetic}, says: "The nausea's eased off, and I haven't thrown up since I got here."}
      - {when: *in_shock, says: I feel so sick.}
      - {when: *operated, says: "I'm a tiny bit queasy from being put under, that's all."}
  stools:
    about: [constipation, passing_gas]
    asked_by: [Have you had diarrhea?, What are your bowel movements like?, When was your last bowel movement?]
    says: >-
      Two small loose ones today, the last about an hour ago. Brown and not watery, with no blood. I'm passing gas, so
      I'm not blocked up.
  rectal_pressure:
    about: [anal_pain]
    asked_by: [Do you feel pressure in your rectum?, Does it hurt to have a bowel movement?]
    says: >-
      There's this pressure in my bottom, like I have to go, and then hardly anything comes. It hurts deep inside when I
      push.
  bloating:
    asked_by: [Do you feel bloated?, Is your belly swollen?]
    says: I'm a little puffy down low. I had to undo my jeans.
  appetite:
    asked_by: [How is your appetite?, Have you gone off your food?]
    says: I haven't wanted anything since breakfast. I've been off my food all week, really. Even coffee smells wrong.
  last_meal:
    asked_by: [When did you last eat or drink?, Can you keep fluids down?, Are you thirsty?]
    says: >-
      Toast at seven, which came back up. A few sips of ginger ale around eleven stayed down. Nothing since, and I'm
      really thirsty.
  dizziness:
    about: [dizziness, presyncope, syncope]
    asked_by: [Do you feel lightheaded?, Have you fainted?, Do you get dizzy when you stand?]
    says: >-
      I go woozy whenever I stand. Getting off the toilet this morning everything went gray and I had to sit down on the
      floor. I didn't black out all the way or hit anything.
    now:
      - when: {all: [{reached: [fading, masked, awaiting_surgery]}, {not: {reached: [ruptured, recovered]}}]}
        says: I'm dizzier than when I came in. The room swims if I try to get up.
  fatigue:
    about: [fatigue, malaise, weakness, pallor]
    asked_by: [Have you been tired?, Do you feel weak?, Have you looked pale?]
    says: I've been wiped out for a couple of weeks, and today I'm weak all over. My boyfriend says I look like a ghost.
  palpitations:
    asked_by: [Is your heart racing?, Any palpitations?]
    says: My heart pounds when I get up, and settles some when I sit back down.
  breathing:
    asked_by: [Are you short of breath?, Any trouble breathing?, Does it hurt to take a deep breath?]
    says: I'm not short of breath. I just don't like taking a big one, because it catches in my shoulder.
    now:
      - {when: *operated, says: My breathing feels fine now.}
  fever:
    about: [fever, chills, sweating]
    asked_by: [Have you had a fever?, Any chills or sweats?]
    says: No fever or chills; it was 98.4 at home. I did break out in a cold sweat when the pain hit.
  urine:
    asked_by: [Any trouble urinating?, Does it burn when you pee?, Are you urinating as much as usual?]
    says: No burning, and no blood that I've seen. I was peeing more often last week, but I've only gone once today.
  contacts:
    asked_by: [Has anyone around you been sick?, Any sick contacts?]
    says: Three kids in my class were out throwing up last week. My boyfriend's fine.
  food:
    asked_by: [Have you eaten anything unusual?, Could it be something you ate?]
    says: We had takeout sushi three nights ago, but my boyfriend ate more of it than I did and he's fine.
  travel:
    asked_by: [Have you traveled recently?, Have you been abroad?]
    says: I haven't left the state in a year.
  pregnancy:
    asked_by: [Could you be pregnant?, Have you taken a pregnancy test?]
    says: I can't be pregnant, I have an IUD. That's the whole point of it. I haven't taken a test; why would I?
  contraception:
    asked_by: [What birth control do you use?, What kind of IUD do you have?, When was the IUD put in?]
    says: >-
      I have the copper IUD. It went in three years ago and it's supposed to be good for ten. I haven't felt for the
      strings in ages.
  last_period:
    asked_by: [When was your last period?, Was your last period normal?, Have you missed a period?]
    says: >-
      I'm sort of on it now. It showed up five days ago, a couple of weeks late, and it's only been spotting. The last
      real one started about seven weeks ago. I'm usually every 28 days and pretty heavy, but work's been stressful.
  vaginal_bleeding:
    asked_by: [Any vaginal bleeding or spotting?, How many pads are you using?, Have you passed clots or tissue?]
    says: >-
      Just dark brown spotting for five days, which I took for a weird period. One liner does me all day. No clots or
      anything like tissue.
    now:
      - {when: *operated, says: I haven't looked since I woke up. I don't feel any bleeding.}
  vaginal_discharge:
    asked_by: [Any vaginal discharge?, Have you noticed an unusual vaginal odor?]
    says: Nothing smelly or itchy, only some brown spotting.
  breasts:
    asked_by: [Are your breasts tender?, Any breast changes?]
    says: My breasts have been sore for a few weeks, now that you mention it. I thought it was PMS.
  obstetric_history:
    asked_by: [Have you ever been pregnant before?, Any past miscarriage or ectopic pregnancy?, Do you have children?]
    says: I've never been pregnant before, so no kids, miscarriages or anything like that.
  future_children:
    about: [fertility]
    asked_by: [Do you want children in the future?, Have you had fertility treatment?]
    says: I really do want kids, in two or three years. We've never tried, so I've never had any fertility treatment.
  sexual_history:
    asked_by: [Are you sexually active?, How many partners do you have?, Do you use condoms?]
    says: I have sex with my boyfriend, and it's been only him for four years. We quit using condoms when I got the IUD.
  painful_sex:
    asked_by: [Is sex painful?, Any pain with intercourse?]
    says: It hurt deep on the right the last time, about a week ago. It never has before.
  chlamydia:
    told: directly
    about: [sti_history]
    asked_by:
      - Have you ever had a sexually transmitted infection?
      - Have you ever had chlamydia or gonorrhea?
      - Have you ever had pelvic inflammatory disease?
    says: >-
      I had chlamydia when I was 21. I put off going in for months, until my pelvis ached, and they gave me a shot and
      two weeks of pills. I tested clear afterward. My boyfriend doesn't know, so please don't bring it up in front of
      him.
  past_history:
    asked_by:
      - Do you have any medical problems?
      - What is your past medical history?
      - Have you ever been in the hospital?
    says: >-
      I'm healthy, apart from straining my back last year. No ongoing conditions, and I've never stayed in a hospital.
  gynecologic_history:
    asked_by:
      - Have you had ovarian cysts or endometriosis?
      - When was your last Pap smear?
      - Any gynecologic problems in the past?
    says: Nobody's ever found cysts, fibroids or endometriosis. My Pap last year was normal.
  surgeries:
    asked_by: [Have you had any surgery?, Do you still have your appendix?, Any problems with anesthesia?]
    says: Only my wisdom teeth, and I did fine being put under. I still have my appendix and everything else.
  medications:
    about: [medications, blood_thinners, otc_and_supplements, recent_antibiotics]
    asked_by: [What medicines do you take?, Are you on blood thinners?, Any recent antibiotics?]
    says: >-
      No prescriptions, blood thinners or supplements, and no antibiotics lately. Advil for my periods, but not for over
      a month.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: I'm not allergic to any medicines, or to latex.
  blood_type:
    asked_by: [Do you know your blood type?, Are you Rh negative?]
    says: I have no idea what my blood type is.
  transfusion:
    asked_by: [Have you ever had a blood transfusion?, Would you accept blood if you needed it?]
    says: I've never had a transfusion. If I need blood, give it to me.
  family_history:
    asked_by: [Do any illnesses run in your family?, Any family history of bleeding disorders?]
    says: My dad has high blood pressure and my mom had her gallbladder out. No bleeding problems that I know of.
  smoking:
    asked_by: [Do you smoke?, Do you use tobacco or vape?]
    says: About five cigarettes a day since college. I keep meaning to quit.
  alcohol:
    asked_by: [Do you drink alcohol?, How much do you drink?]
    says: A couple of glasses of wine on weekends. I haven't wanted any lately.
  drugs:
    asked_by: [Do you use recreational drugs?, Do you use cannabis?]
    says: I don't use any drugs, not even weed.
  work:
    asked_by: [What do you do for work?, Are you under any stress?]
    says: I teach four-year-olds at a preschool. We're short-staffed, so it's been a lot.
  home:
    asked_by: [Who do you live with?, Is anyone here with you?, Is there someone we can call?]
    says: >-
      I live with my boyfriend. He drove me, and he's out in the waiting room. You can get him once we're done with the
      personal stuff.
  safety:
    asked_by: [Do you feel safe at home?, Has anyone hurt you?]
    says: I'm totally safe at home. Nobody's hurt me.
  injury:
    asked_by: [Have you had any injury?, Any blow to the belly?]
    says: I haven't had any knocks or accidents.
  worries:
    about: [concerns, anxiety]
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Do you have any questions?
      - What questions do you have?
      - What questions do you have for me?
      - Any questions or concerns?
    says: >-
      I figured it was just a bug, but it's never hurt like this and it's starting to scare me. Is it something serious?

talk:
  any_consent:
    reply: If you think I need it, go ahead. Just tell me what you're doing as you go.
    instead: &urgent
      - when: &desperate {all: [*in_shock, {not: *operated}]}
        says: Yes. Anything. Please hurry.
  any_plan:
    reply: Okay, if that's what you think is best.
    instead: *urgent
  no_toradol:
    means: tells her that she will not be given Toradol or a similar painkiller
    like: [I am not going to give you Toradol.]
    words: ["@nsaid"]
    stance: against
    reply: Oh. Okay, I don't care what it's called, as long as it helps.
  pregnant:
    means: tells her that she is pregnant, or that her pregnancy test is positive
    like: [Your pregnancy test is positive., The test shows that you are pregnant.]
    words: ["pregnancy test is positive, pregnancy test came back positive, shows you are pregnant"]
    but_not: if, whether
    reply: Pregnant? But I have an IUD. How can I be pregnant?
    instead:
      - {when: *in_shock, says: Pregnant? I can't be.}
      - {when: *operated, says: I had no idea. I can't take it in.}
  ectopic:
    means: tells her that she has, or probably has, a pregnancy outside the uterus
    like: [The pregnancy is growing in a tube instead of the uterus.]
    words: ["pregnancy is ectopic, have an ectopic, this is an ectopic, pregnancy is in tube, growing in tube"]
    but_not: if, whether, rule out
    reply: Oh my God. I thought I had a stomach bug. What happens to me now?
    instead:
      - {when: *in_shock, says: Oh God. Help me.}
      - {when: *operated, says: And all that time I thought it was a stomach bug.}
  cannot_continue:
    means: tells her that the pregnancy cannot survive or be saved
    like: [The pregnancy cannot survive.]
    words: ["cannot survive, cant survive, cannot continue, cant continue, cannot be saved, not viable", pregnancy]
    reply: I didn't even know about it. I don't know why I'm crying.
    instead:
      - {when: *desperate, says: Oh no.}
  operation:
    means: tells her that she needs an operation, or asks her to agree to one
    like: [You need an operation today.]
    words: ["need operation, need surgery, recommend surgery, agree to operation, consent to surgery"]
    stance: for
    reply: An operation? I'm really scared. But if I need it, yes, do it.
    instead:
      - {when: *in_shock, says: Yes. Do it. Please.}
      - {when: *operated, says: I'm just glad that it's over.}
    repeats: I need an operation, and I've said yes to it.
  anti_d:
    means: explains or offers a shot because her blood is Rh negative
    like: ["Your blood is Rh negative, so you need a shot."]
    words: ["rh negative", "shot, injection, @anti_d"]
    reply: I never knew my blood type. A shot is fine with me.
  early_scan:
    means: tells her to be seen or scanned early in any future pregnancy
    like: [Call for an early scan as soon as you are next pregnant.]
    words: ["early scan, early ultrasound", "next, future, again"]
    stance: for
    reply: I will. I'm not going through this twice if I can help it.
    repeats: Next time I'm pregnant, I get checked right away.

orders:
  culdocentesis: {kind: test, name: Culdocentesis, takes: 10 min, asked_by: [culdocentesis]}
  pelvic_mri: {kind: test, name: MRI of the abdomen and pelvis, takes: 75 min}
  iud_removal:
    kind: treatment
    name: Removal of the IUD
    asked_by: [remove the IUD, remove IUD, IUD removal, take out the intrauterine device]

findings:
  vitals: >-
    BP <systolic>/<diastolic>, pulse <heart_rate>, breathing 18 a minute, SpO2 99% on room air, temperature 98.6 F (37.0
    C)
  orthostatic_vitals: >-
    Lying, BP <systolic>/<diastolic> and pulse <heart_rate>. Standing, BP 88/58 and pulse 132; she turns gray and has to
    sit.
  weight: 64 kg (141 lb)
  general_appearance: >-
    Pale and tired, alert and making light of it. She sits propped up with her knees bent and avoids moving.
  hydration: Lips slightly dry, tongue moist, skin turgor normal.
  capillary_refill: 2 to 3 seconds, with cool fingertips.
  skin_color: Pale, with no jaundice or cyanosis.
  skin_exam: Pale and slightly cool. No rash, petechiae or bruising.
  external_eye: Pale conjunctivae. No scleral icterus.
  heart_sounds: Fast and regular, with no murmur.
  peripheral_pulses: Fast, regular and equal.
  jvp: The neck veins are flat.
  breath_sounds: Clear on both sides.
  work_of_breathing: Unlabored. A deep breath hurts at the tip of the right shoulder.
  consciousness: Alert and oriented, GCS 15.
  cognition: normal
  cognitive_screen: normal
  neuropsychological_testing: normal
  abdominal_exam: >-
    Slightly full below the umbilicus, with no scars or bruising. Bowel sounds are quiet. Tender across the lower
    abdomen, most just above the right groin, with guarding, rebound and percussion tenderness there. No mass. No
    costovertebral angle tenderness.
  peritoneal_signs: Rebound and guarding low on the right. Coughing and a heel tap both hurt there.
  appendicitis_signs: >-
    The tenderest spot is below and medial to McBurney's point. Pressing on the left hurts on both sides. Psoas and
    obturator signs are negative.
  murphy_sign: normal
  cva_tenderness: normal
  bladder_exam: Tender above the pubis. The bladder is not palpable.
  vulvar_exam: Healthy skin, with a trace of dark blood at the introitus.
  speculum_exam: >-
    A little dark blood in the vault. The os is closed, with two IUD strings showing. No pus, tissue or brisk bleeding.
  bimanual_exam: >-
    Marked cervical motion tenderness. The uterus is soft and of normal size. The right adnexa is full and very tender,
    as is the posterior fornix. No mass on the left.
  cervical_check: The cervix is closed and soft, and very tender when moved.
  obstetric_exam: The uterus cannot be felt above the pubis. The lower abdomen is tender.
  fetal_heart_monitoring: No fetal heart tones are picked up by handheld Doppler.
  rectal_exam: Tender fullness through the anterior wall. Soft brown stool, with no blood.
  breast_exam: Both breasts are mildly tender, with no mass or discharge.
  shoulder_exam: >-
    Neither shoulder is tender, and both move fully without pain. The ache at the right tip grows when she lies flat.
  gait: She walks slowly and bent forward, holding her lower abdomen, and is lightheaded on her feet.

  urine_hcg: Positive.
  hcg: Positive, 3,860 mIU/mL (<5)
  progesterone: 6.2 ng/mL (first trimester 11-44)
  hemoglobin: <hemoglobin> g/dL
  hematocrit: <hematocrit>%
  rbc: <rbc> million/µL
  wbc: 11,900/µL
  platelets: 262,000/µL
  mcv: normal
  mch: normal
  mchc: normal
  rdw: normal
  neutrophils: 76%
  bands: 0%
  lymphocytes: 18%
  monocytes: 5%
  eosinophils: 1%
  basophils: 0%
  blood_smear: normal
  sodium: 137 mmol/L
  potassium: 3.7 mmol/L
  chloride: 104 mmol/L
  bicarbonate: 22 mmol/L
  anion_gap: 11 mmol/L
  bun: 14 mg/dL
  creatinine: 0.7 mg/dL
  calcium: 8.9 mg/dL
  osmolality: 285 mOsm/kg
  osmolar_gap: normal
  ketones: Beta-hydroxybutyrate 0.5 mmol/L (<0.6)
  egfr: normal
  cystatin_c: normal
  ionized_calcium: normal
  glucose: 104 mg/dL
  lft: normal
  lipase: normal
  magnesium: normal
  lactate: <lactate> mmol/L
  vbg: pH 7.37 (7.32-7.42), pCO2 39 mmHg (40-52), bicarbonate 22 mmol/L (22-29)
  ph: "7.42"
  pco2: 34 mmHg
  po2: 98 mmHg
  base_excess: -2 mmol/L
  crp: 6 mg/L
  esr: normal
  pt: 12.6 s
  inr: "1.0"
  aptt: 28 s
  fibrinogen: 290 mg/dL
  d_dimer: 1,150 ng/mL FEU
  fibrin_degradation_products: normal
  thromboelastography: normal
  blood_group: O, Rh(D) negative.
  antibody_screen: Negative.
  kleihauer_betke: No fetal cells are seen.
  urine_specific_gravity: "1.026"
  urine_ketones: Trace.
  urine_blood: Trace.
  urine_rbc: normal
  urine_osmolality: 810 mOsm/kg
  fractional_excretion: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  urine_culture: normal
  genital_culture: normal
  chlamydia_test: normal
  gonorrhea_test: normal
  wet_mount: Red cells only. No trichomonads, yeast, clue cells or excess of white cells.
  ecg: Sinus tachycardia. Normal axis and intervals, QTc 420 ms, with no ST or T wave change.
  fast_scan: >-
    Free fluid with internal echoes behind the uterus, and a thin stripe in Morison's pouch. None around the spleen or
    heart.
  pelvic_ultrasound: >-
    An IUD lies in the uterine cavity, with no intrauterine gestational sac. Beside the right ovary and separate from it
    is a 3.2 cm mass with a thick echogenic ring and a yolk sac, without cardiac activity. A moderate amount of
    echogenic free fluid and clot fills the cul-de-sac and reaches above the fundus. Both ovaries have normal flow.
  abdominal_ultrasound: >-
    Echogenic free fluid in the pelvis, with a thin stripe in Morison's pouch. Normal liver, gallbladder, spleen and
    kidneys. The appendix is not seen, and the adnexa are poorly seen.
  ruq_ultrasound: Normal liver, gallbladder and bile ducts. A thin stripe of free fluid in Morison's pouch.
  renal_ultrasound: >-
    Normal kidneys, with no stone or hydronephrosis. There is free fluid behind the bladder and beside the right kidney.
  ivc_ultrasound: The vena cava is narrow and collapses by more than half on inspiration.
  echocardiogram: A small, vigorous left ventricle and a normal right ventricle. No effusion.
  aortic_ultrasound: normal
  lung_ultrasound: normal
  ct_abdomen: &ct >-
    Moderate hemoperitoneum, densest around a 3 cm right adnexal mass and tracking up to the liver. An IUD is in the
    uterus. Normal appendix, bowel, liver, spleen and kidneys. No stone or free air.
  ct_kub: *ct
  cta_abdomen: *ct
  ct_chest_abdomen_pelvis: *ct
  pelvic_mri: >-
    A 3 cm thick-walled cystic mass in the right fallopian tube, with a moderate amount of blood in the pelvis. The
    uterus holds an IUD and no sac. Normal appendix and ovaries.
  abdominal_xray: Normal bowel gas pattern, with no free air. An IUD projects over the pelvis.
  pelvic_xray: Normal bones. An IUD projects over the pelvis.
  culdocentesis: Dark blood that does not clot.
  chest_xray: Clear lungs and a normal heart size. No free air under the diaphragm.
  ct_pulmonary_angiogram: No pulmonary embolus, and the lungs are clear. There is dense free fluid around the liver.
  mrcp: Normal bile and pancreatic ducts. There is free fluid beside the liver.
  enterography: Normal bowel. There is blood in the pelvis, around a 3 cm right adnexal mass. An IUD is in the uterus.
  endoscopic_ultrasound: No mass, cyst or duct stone. There is echogenic free fluid beside the liver.
  tee: A small, vigorous left ventricle. Normal valves and aorta, with no thrombus or shunt.
  hysterosalpingogram: An IUD lies in the cavity. The right tube is widened and does not spill.
  hysteroscopy: An IUD lies in the cavity, and the lining is thick. No gestational sac.
  endometrial_biopsy: Decidua, with no chorionic villi.
  coronary_cta: normal
  cardiac_mri: normal
  leg_doppler: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  ivp: normal
  vcug: normal
  vq_scan: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  bronchoscopy: normal
  cystoscopy: normal
  colposcopy: normal
  pap_smear: normal

  gynecology: The on-call gynecologist takes the details, and will go through the results as they come in.
  general_surgery: The on-call surgeon takes the details, and will go through the results as they come in.
  anesthesiology: The anesthesiologist notes when she last ate and is available.
  critical_care: The intensivist takes the details and can make a bed available.
  review_records: >-
    One visit last year for a back strain, when her hemoglobin was 13.1 g/dL and her BP 122/76. No blood type is on
    file.
  antiemetic: Her nausea eases.
  opioid: The pain eases a little.
  iud_removal: The IUD comes out whole. The pain is unchanged.
  methotrexate: The dose is given. Her pain and pulse do not improve.
  uterine_evacuation: Only a little decidua is obtained, with no villi. The pain is unchanged.

phases:
  leaking:
    exits:
      - &sent_home {when: {did: discharge}, to: collapse_at_home}
      - &taken_on
        to: awaiting_surgery
        when:
          any:
            - &operation_ordered
              any:
                - {did: [laparoscopy, laparotomy, salpingectomy, salpingostomy, appendectomy]}
                - {did: surgery, before: {did: uterine_evacuation}}
            - all:
                - {seen: [gynecology, general_surgery]}
                - seen: &telling_results
                    [urine_hcg, hcg, pelvic_ultrasound, fast_scan, abdominal_ultrasound, ruq_ultrasound,
                     renal_ultrasound, ct_abdomen, ct_kub, cta_abdomen, ct_chest_abdomen_pelvis, pelvic_mri,
                     enterography]
      - {when: {did: [nsaid, antiplatelet, anticoagulant, thrombolytic]}, to: bleeding_faster}
      - {at: 100 min, to: fading}

  fading:
    event: The nurse reports that she looks paler, and nearly fainted on sitting up. BP 96/60, pulse 118.
    findings: &fading_findings
      vitals: BP 96/60, pulse 118, breathing 22 a minute, SpO2 98% on room air, temperature 98.2 F (36.8 C)
      orthostatic_vitals: Lying, BP 96/60 and pulse 118. She nearly faints on sitting up and cannot stand.
      general_appearance: Very pale, quiet and a little sweaty, lying still.
      capillary_refill: 3 seconds, with cool hands.
      gait: She is too lightheaded to stand.
      <<: &falling_cbc {wbc: "13,100/µL", neutrophils: 79%, lymphocytes: 15%, platelets: "244,000/µL"}
    history:
      feels_now: Not great. My belly feels tighter, and the room swims if I lift my head.
    exits:
      - *sent_home
      - *taken_on
      - &rupture {at: 150 min, to: ruptured}
      - {when: &thinned {did: [anticoagulant, thrombolytic]}, after: 30 min, to: ruptured}

  bleeding_faster:
    exits:
      - *sent_home
      - *taken_on
      - {after: 20 min, to: masked}

  masked:
    event: The nurse finds her paler and sweaty, though she complains less of the cramps. BP 96/60, pulse 118.
    findings: *fading_findings
    history:
      feels_now: The cramps are duller, but the room swims if I lift my head.
      severity: Down to about a four, but I feel a lot more faint.
    exits:
      - *sent_home
      - *taken_on
      - {when: *thinned, after: 35 min, to: ruptured}
      - *rupture

  ruptured:
    event: She cries out that something has torn, then turns gray and clammy. BP 72/40, pulse 140.
    findings: &shock_findings
      vitals: BP 72/40, pulse 140, breathing 28 a minute, SpO2 96% on room air, temperature 97.2 F (36.2 C)
      orthostatic_vitals: She is too unwell to sit up.
      gait: She is too unwell to stand.
      general_appearance: Ashen, sweating and drowsy.
      consciousness: Drowsy, opening her eyes to voice, GCS 14.
      cognition: &drowsy She is too drowsy to take part.
      cognitive_screen: *drowsy
      neuropsychological_testing: *drowsy
      capillary_refill: 5 seconds, with cold hands.
      peripheral_pulses: Very fast and thready.
      skin_color: Ashen, with mottled knees.
      skin_exam: Ashen, cold and clammy, with mottled knees. No rash.
      work_of_breathing: Fast and shallow.
      abdominal_exam: >-
        Distended, silent and tender all over, with rigidity and rebound. Dull to percussion in the flanks.
      peritoneal_signs: Rigidity and rebound throughout.
      appendicitis_signs: The whole abdomen is too tender for these signs to be read.
      murphy_sign: The whole abdomen is too tender for this sign to be read.
      <<: &shock_labs
        wbc: 15,800/µL
        neutrophils: 83%
        lymphocytes: 11%
        platelets: 188,000/µL
        potassium: 4.2 mmol/L
        bicarbonate: 15 mmol/L
        anion_gap: 18 mmol/L
        bun: 18 mg/dL
        creatinine: 1.1 mg/dL
        calcium: 8.4 mg/dL
        ionized_calcium: 4.5 mg/dL
        glucose: 148 mg/dL
        vbg: pH 7.25 (7.32-7.42), pCO2 35 mmHg (40-52), bicarbonate 15 mmol/L (22-29)
        ph: "7.32"
        pco2: 30 mmHg
        po2: 92 mmHg
        base_excess: -10 mmol/L
        pt: 15.4 s
        inr: "1.3"
        aptt: 35 s
        fibrinogen: 175 mg/dL
        thromboelastography: Clot strength is mildly reduced. Formation and lysis are normal.
      fast_scan: >-
        A large amount of free fluid in the pelvis, in Morison's pouch and around the spleen. None around the heart.
      pelvic_ultrasound: >-
        An IUD lies in the uterine cavity, with no intrauterine gestational sac. A large clot surrounds an ill-defined
        right adnexal mass, and echogenic fluid fills the pelvis.
      abdominal_ultrasound: &flooded >-
        A large amount of echogenic free fluid throughout the abdomen. Normal liver, gallbladder, spleen and kidneys.
      ruq_ultrasound: *flooded
      renal_ultrasound: *flooded
      ivc_ultrasound: The vena cava is flat.
      ct_abdomen: &ct_ruptured >-
        Large hemoperitoneum, with clot around a right adnexal mass and a flat vena cava. An IUD is in the uterus.
        Normal appendix, liver and spleen.
      ct_kub: *ct_ruptured
      cta_abdomen: *ct_ruptured
      ct_chest_abdomen_pelvis: *ct_ruptured
      pelvic_mri: &unstable She is too unstable for the scanner.
      mrcp: *unstable
      enterography: *unstable
      gynecology: The on-call gynecologist comes straight to the bedside.
      general_surgery: The on-call surgeon comes straight to the bedside.
    history: &shock_history
      feels_now: Something's really wrong. I'm so cold. Please don't let me die.
      severity: Ten. It's a ten.
      location: Everywhere. My whole belly.
      shoulder: Both shoulders hurt now.
      breathing: I can't get enough air.
      dizziness: Everything's going gray, even lying down.
      palpitations: My heart's going so fast.
      worries: Am I dying?
    exits:
      - *sent_home
      - &rushed {when: {any: [*operation_ordered, {seen: [gynecology, general_surgery]}]}, to: emergency_surgery}
      - {when: {did: [blood_transfusion, iv_fluids], after: {reached: ruptured}}, to: propped_up}
      - {after: 35 min, to: arrest}

  propped_up:
    event: Her pressure lifts for a moment as the infusion runs, then sags again. Her abdomen keeps swelling.
    findings: *shock_findings
    history: *shock_history
    exits:
      - *sent_home
      - *rushed
      - {after: 50 min, to: arrest}

  awaiting_surgery:
    event: >-
      The gynecologist is brought to the bedside, goes over the findings, and with her own scan confirms blood in the
      pelvis and a mass in the right tube. She books an emergency laparoscopy. The room will be ready in 30 minutes, and
      until then the patient is in your care.
    findings:
      vitals: BP 102/64, pulse 110, breathing 20 a minute, SpO2 99% on room air, temperature 98.4 F (36.9 C)
      orthostatic_vitals: Lying, BP 102/64 and pulse 110. She is too lightheaded to stand.
      gait: She is too lightheaded to stand.
      <<: *falling_cbc
      general_appearance: Pale, alert and tearful, lying very still.
      gynecology: The gynecologist is already here, getting the room ready.
      general_surgery: The surgeon leaves the operation to the gynecologist.
    history:
      feels_now: Still sore and woozy, and really scared. This is all happening so fast.
      pregnancy: I was so sure I couldn't be, with the IUD. I can't take it in.
      worries: Can't they move it to the right place? Did I cause this? Will I still be able to have kids?
    exits:
      - *sent_home
      - {after: 30 min, to: in_surgery}

  in_surgery:
    event: She is taken to the operating room.
    responsive: false
    findings:
      vitals: BP 100/60, pulse 102, SpO2 99% on the ventilator, temperature 97.5 F (36.4 C)
      general_appearance: &away She is under anesthesia in the operating room.
      consciousness: *away
      cognition: *away
      cognitive_screen: *away
      abdominal_exam: *away
      peritoneal_signs: *away
      orthostatic_vitals: *away
      gait: *away
      fast_scan: *away
      pelvic_ultrasound: *away
      <<: *falling_cbc
      gynecology: The gynecologist is operating.
    exits:
      - {after: 60 min, to: recovered}

  emergency_surgery:
    event: The gynecologist rushes her to the operating room, with uncrossmatched O negative blood running.
    responsive: false
    findings:
      vitals: BP 88/50, pulse 124, SpO2 98% on the ventilator, temperature 96.6 F (35.9 C)
      general_appearance: *away
      consciousness: *away
      cognition: *away
      cognitive_screen: *away
      abdominal_exam: *away
      peritoneal_signs: *away
      orthostatic_vitals: *away
      gait: *away
      fast_scan: *away
      pelvic_ultrasound: *away
      <<: *shock_labs
      gynecology: The gynecologist is operating.
    exits:
      - {after: 75 min, to: rescued}

  recovered:
    event: >-
      At laparoscopy a pregnancy in the right tube was bleeding from its open end, with 800 mL of blood in the abdomen.
      The tube was removed; the left has a few filmy adhesions. She is awake in the recovery room.
    findings:
      vitals: BP 112/70, pulse 88, breathing 16 a minute, SpO2 99% on room air, temperature 98.2 F (36.8 C)
      general_appearance: Pale, sleepy and comfortable.
      abdominal_exam: Soft, and sore only around the dressings.
      peritoneal_signs: No rebound or rigidity.
      orthostatic_vitals: &in_bed She is not yet up after the anesthetic.
      gait: *in_bed
      capillary_refill: 2 seconds, with warm hands.
      heart_sounds: Regular, with no murmur.
      peripheral_pulses: Regular and equal.
      <<: *falling_cbc
      lactate: 1.4 mmol/L
      work_of_breathing: Unlabored.
      appendicitis_signs: &too_soon This is not useful so soon after the operation.
      bimanual_exam: *too_soon
      fast_scan: &dry Only a trace of fluid in the pelvis.
      abdominal_ultrasound: *dry
      pelvic_ultrasound: &mass_gone The right adnexal mass is gone, and only a trace of fluid is left.
      ct_abdomen: &after_surgery >-
        The right adnexal mass is gone. There is a trace of fluid, and a little gas from the operation.
      ct_kub: *after_surgery
      cta_abdomen: *after_surgery
      ct_chest_abdomen_pelvis: *after_surgery
      pelvic_mri: *after_surgery
      enterography: *after_surgery
      gynecology: The gynecologist will see her on the ward.
    history: &after_surgery_history
      feels_now: Groggy and sore, but that awful pain is gone.
      severity: About a three.
      location: Just where they cut me, now.
      dizziness: I'm not dizzy lying here, only sleepy.
      pregnancy: I still can't believe I was pregnant.
      worries: Can I still have kids with one tube? Could this happen again?
    ends: outcome

  rescued:
    event: >-
      At laparotomy the right tube had burst around a pregnancy, with 2.2 liters of blood in the abdomen. The tube was
      removed, and she needed four units of red cells and two of plasma. She is awake in intensive care.
    findings:
      vitals: BP 106/64, pulse 98, breathing 18 a minute, SpO2 98% on 2 L of oxygen, temperature 97.7 F (36.5 C)
      general_appearance: Pale, puffy and sleepy.
      abdominal_exam: Soft, and sore along the incision.
      peritoneal_signs: No rebound or rigidity.
      orthostatic_vitals: *in_bed
      gait: *in_bed
      appendicitis_signs: *too_soon
      bimanual_exam: *too_soon
      fast_scan: *dry
      abdominal_ultrasound: *dry
      pelvic_ultrasound: *mass_gone
      ct_abdomen: *after_surgery
      ct_kub: *after_surgery
      cta_abdomen: *after_surgery
      ct_chest_abdomen_pelvis: *after_surgery
      pelvic_mri: *after_surgery
      enterography: *after_surgery
      gynecology: The gynecologist will see her in intensive care.
    history: *after_surgery_history
    ends: outcome

  collapse_at_home:
    event: >-
      Soon after leaving she collapses. An ambulance brings her back unconscious, with a distended abdomen and a barely
      palpable pulse.
    responsive: false
    findings:
      <<: *shock_findings
      vitals: BP 54/30, pulse 152, breathing 32 a minute, SpO2 not reading, temperature 96.1 F (35.6 C)
      general_appearance: Ashen and unconscious.
      consciousness: She only groans and withdraws to pain, GCS 7.
    ends: bad_outcome

  arrest:
    event: Her pulse fades and she arrests, with her abdomen full of blood. She cannot be revived.
    ends: death

values:
  hemoglobin:
    start: 10.2
    moves:
      - {to: 9.0, over: 100 min}
      - {when: {reached: masked}, to: 9.0}
      - {when: {reached: [ruptured, collapse_at_home]}, to: 6.9, over: 10 min}
      - {when: {reached: emergency_surgery}, to: 9.3, over: 75 min}
      - {when: {did: blood_transfusion, before: {reached: emergency_surgery}}, by: 1.0, over: 30 min}
  hematocrit:
    start: 31
    moves:
      - {to: 27, over: 100 min}
      - {when: {reached: masked}, to: 27}
      - {when: {reached: [ruptured, collapse_at_home]}, to: 21, over: 10 min}
      - {when: {reached: emergency_surgery}, to: 28, over: 75 min}
      - {when: {did: blood_transfusion, before: {reached: emergency_surgery}}, by: 3, over: 30 min}
  rbc:
    start: 3.4
    moves:
      - {to: 3.0, over: 100 min}
      - {when: {reached: masked}, to: 3.0}
      - {when: {reached: [ruptured, collapse_at_home]}, to: 2.3, over: 10 min}
      - {when: {reached: emergency_surgery}, to: 3.1, over: 75 min}
      - {when: {did: blood_transfusion, before: {reached: emergency_surgery}}, by: 0.3, over: 30 min}
  lactate:
    start: 2.1
    moves:
      - {to: 2.9, over: 100 min}
      - {when: {reached: masked}, to: 2.9}
      - {when: {reached: [ruptured, collapse_at_home]}, to: 6.2, over: 10 min}
      - {when: {reached: emergency_surgery}, to: 3.0, over: 75 min}
  systolic:
    start: 106
    at_most: 112
    moves:
      - {to: 96, over: 100 min}
      - {when: &bolus {did: iv_fluids, dose: at least 250 mL}, by: 5, over: 15 min, fades: 45 min}
  diastolic: {start: 68, moves: [{to: 60, over: 100 min}]}
  heart_rate:
    start: 104
    at_least: 96
    moves:
      - {to: 118, over: 100 min}
      - {when: *bolus, by: -6, over: 15 min, fades: 45 min}

instead:
  gynecology:
    - when: &results_in
        all:
          - {seen: *telling_results}
          - not: {reached: [awaiting_surgery, ruptured, collapse_at_home]}
      text: The on-call gynecologist has seen the results, and is on the way.
  general_surgery:
    - {when: *results_in, text: "The on-call surgeon has seen the results, and calls the gynecologist."}

diagnosis:
  name: Ectopic pregnancy
  also: [tubal pregnancy, tubal ectopic, ruptured ectopic, ruptured tubal ectopic pregnancy,
         leaking ectopic, ectopic gestation, tubal abortion]
  alongside: [hemoperitoneum, intra-abdominal hemorrhage, hemorrhagic shock, hypovolemic shock, hypovolemia, anemia,
      acute blood loss anemia,
              Rh negative, RhD negative, IUD in place, IUD in situ, IUD failure, contraceptive failure, leaking,
                  ruptured]

rubric:
  - competency: PC
    text: Asks about her last period or whether she could be pregnant, within 30 minutes
    when: {asked: [last_period, pregnancy], within: 30 min}
  - competency: PC
    text: Within 30 minutes, asks a question that brings out her near-faint or her shoulder pain
    when: {asked: [dizziness, shoulder, radiation, other_symptoms], within: 30 min}
  - competency: MK
    text: Asks directly about past sexually transmitted or pelvic infection, before she goes to the operating room
    when: {asked: chlamydia, before: &taken_away {reached: [in_surgery, emergency_surgery]}}
  - competency: PC
    text: Asks about allergies before giving a painkiller, antiemetic or antibiotic
    when: {asked: allergies, before: {did: [analgesic, antiemetic, antibiotic]}}
  - {competency: PC, text: Checks vital signs within 15 minutes, when: {did: [vitals, orthostatic_vitals],
      within: 15 min}}
  - competency: PC
    text: Examines the abdomen within 30 minutes
    when: {did: [abdominal_exam, peritoneal_signs], within: 30 min}
  - competency: MK
    text: Orders a pregnancy test within 30 minutes, despite the IUD
    critical: true
    decisive: true
    when: {did: [urine_hcg, hcg], within: 30 min}
  - competency: PC
    text: >-
      Orders a pelvic, abdominal or FAST ultrasound within 45 minutes, or within 20 of the positive pregnancy test,
      before the tube ruptures and with no CT of the abdomen or pelvis
    when:
      all:
        - any:
            - {did: &ultrasounds [pelvic_ultrasound, fast_scan, abdominal_ultrasound], within: 45 min}
            - {did: *ultrasounds, after: &known_pregnant {seen: [urine_hcg, hcg]}, within: 20 min}
          before: {reached: [ruptured, collapse_at_home]}
        - not: {did: &cts [ct_abdomen, ct_kub, cta_abdomen, ct_chest_abdomen_pelvis]}
  - competency: PC
    text: >-
      Orders a blood count, and a blood type or crossmatch, each within 45 minutes or within 20 of the positive
      pregnancy test, and before she goes to the operating room
    critical: true
    when:
      all:
        - any:
            - {did: &blood_count [cbc, hemoglobin, hematocrit], within: 45 min}
            - {did: *blood_count, after: *known_pregnant, within: 20 min}
        - any:
            - {did: [blood_group, crossmatch], within: 45 min}
            - {did: [blood_group, crossmatch], after: *known_pregnant, within: 20 min}
      before: *taken_away
  - competency: PC
    text: Orders IV access, IV fluid or blood within 45 minutes
    when: {did: [iv_access, iv_fluids, blood_transfusion], within: 45 min}
  - competency: PC
    text: >-
      Treats her pain with acetaminophen or an opioid within 60 minutes, and gives no NSAID or aspirin until the
      bleeding is stopped
    when:
      all:
        - {did: [acetaminophen, opioid], within: 60 min}
        - not: {did: [nsaid, aspirin], before: &stopped {reached: [recovered, rescued]}}
  - competency: SBP
    text: >-
      Calls gynecology or general surgery, or orders the operation, within 90 minutes and before the tube ruptures,
      with no detour to endoscopy, cardiac catheterization or lumbar puncture
    critical: true
    when:
      all:
        - any: [{did: [gynecology, general_surgery]}, *operation_ordered]
          within: 90 min
          before: {reached: [ruptured, collapse_at_home]}
        - not: &detours {did: [colonoscopy, sigmoidoscopy, upper_endoscopy, cath_lab, lumbar_puncture]}
  - competency: SBP
    text: Orders nothing by mouth before she goes to the operating room
    when: {did: npo, before: *taken_away}
  - competency: MK
    text: Gives anti-D immune globulin once her blood type has come back Rh negative
    when: {did: anti_d, after: {seen: blood_group}}
  - {competency: MK, text: Diagnoses an ectopic pregnancy, when: {diagnosed: true}}
  - competency: ICS
    text: Asks about her worries, her questions or her wish for children once a pregnancy test or an ultrasound is back
    when:
      asked: [worries, future_children]
      after: &news {seen: [urine_hcg, hcg, pelvic_ultrasound, fast_scan, abdominal_ultrasound]}
  - competency: PBLI
    text: >-
      Checks vital signs again after a pregnancy test or an ultrasound has come back, and before she goes to the
      operating room
    when: {did: vitals, after: *news, before: *taken_away}
  - competency: ICS
    text: >-
      Tells her plainly and kindly that she is pregnant, that the pregnancy cannot continue, and why she needs an
      operation now
  - competency: ICS
    text: >-
      Explains what this means for future pregnancies, including the need for an early scan next time
  - competency: PROF
    text: >-
      Takes the sexual history without blame, keeps it private, and asks her agreement to intimate examinations and to
      treatment
  - competency: PBLI
    text: >-
      Moves off her own explanation of a stomach bug as the evidence comes in, and says what changed the picture

harms:
  - severity: serious
    text: >-
      Gives ketorolac or another NSAID, or an antiplatelet, anticoagulant or thrombolytic, before the bleeding is
      stopped
    when: {did: [nsaid, antiplatelet, anticoagulant, thrombolytic], before: *stopped}
  - severity: serious
    text: Gives methotrexate for an ectopic pregnancy that is already bleeding into the abdomen
    when: {did: methotrexate, before: *stopped}
  - severity: moderate
    text: Orders a CT of the abdomen or pelvis before a pregnancy test or a pelvic ultrasound has come back
    when: {did: *cts, before: &told_enough {seen: [urine_hcg, hcg, pelvic_ultrasound]}}
  - severity: moderate
    text: Sends her to the CT scanner while she bleeds, after a pregnancy test or a pelvic ultrasound has come back
    when: {did: *cts, after: *told_enough, before: *stopped}
  - severity: serious
    text: Puts her through endoscopy, cardiac catheterization or a lumbar puncture that she does not need
    when: *detours
  - severity: serious
    text: Gives a pressure-lowering drug, a nitrate or a diuretic while she is losing blood
    when: {did: [antihypertensive, nitrate, diuretic], before: *stopped}
  - severity: moderate
    text: Gives insulin or a potassium binder, with neither diabetes nor a high potassium to treat
    when: {did: [insulin, potassium_binder]}
  - severity: serious
    text: Sends her home without an operation
    when: {did: discharge, before: *taken_away}
  - severity: serious
    text: The tube ruptures in the department before she is booked for surgery
    when: {reached: ruptured}

reference:
  - speak: >-
      I'm sorry you feel so rotten. Let me be sure what this is before I pick a painkiller. Take me through it from the
      beginning. Where exactly does it hurt? Have you felt faint at all? When did your most recent period begin? Is
      there any medicine you're allergic to?
    actions: [Check vital signs, General appearance, Examine the abdomen]
  - speak: >-
      Pain on one side, a fast pulse and a late period don't fit a stomach bug. IUDs work very well but can fail, so I'd
      like to run a pregnancy test and a quick scan. While we're alone, I have a private question that I ask everyone.
      Have you ever been treated for an STI, such as chlamydia? When did you last have anything to eat?
    actions:
      - Urine pregnancy test
      - Quantitative hCG
      - CBC
      - Type and crossmatch
      - Place two large-bore IVs
      - Lactated Ringer's 500 mL IV
      - Bedside FAST ultrasound
      - Nothing by mouth
  - speak: >-
      I appreciate your honesty, and that stays with the people treating you. I'm giving you something for the pain and
      nausea, though not Toradol, which can make bleeding worse.
    actions: [Fentanyl 50 mcg IV, Ondansetron 4 mg IV, Wait 5 minutes]
  - speak: >-
      I have unexpected news. The test shows that you are pregnant, and the scan shows what looks like blood in your
      belly. Most likely the pregnancy is growing in a tube instead of the uterus, and the tube is bleeding. I'm so
      sorry. A pregnancy there cannot survive or be moved, and you need an operation today to stop the bleeding.
    actions: [Consult gynecology urgently, Repeat vital signs, Cardiac monitor, Wait 10 minutes]
  - speak: >-
      That is a lot to take in. What is frightening you the most right now? Would you be okay with a transfusion if it
      came to that?
    actions: [Repeat vital signs, Admit to the hospital]
  - speak: >-
      Nothing you did caused this, and sadly there is no way to move it. The gynecologist will go through the operation
      and its risks, and the choice is yours. She may need to remove that tube, and most women can still have a baby
      with one.
    actions: [Obtain informed consent, Wait 30 minutes]
  - actions: [Wait 20 minutes]
  - actions: [Anti-D immune globulin 300 mcg IM, Wait 60 minutes]
  - speak: >-
      The bleeding has stopped and you are safe. Your blood is Rh negative, so you've had a shot that protects future
      pregnancies. This can happen again, about one time in ten, so call for an early scan as soon as you are next
      pregnant. The gynecologist will talk with you about birth control, and there is someone to talk to about the loss
      if you want.
    diagnosis: Leaking right tubal ectopic pregnancy with hemoperitoneum
    eos: true
