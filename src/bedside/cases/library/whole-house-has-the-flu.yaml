format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: The whole house has the flu
specialty: toxicology
tags: [rambling]
author: a language model
provenance: Model-written and not reviewed by a clinician.

vary:
  age: 32 to 39
  dog: [Waffles, Biscuit, Moose]
  job: [do medical billing, book freight for a trucking firm, take calls for an airline]
  pulse: 104 to 114
  lactate: 2.6 to 3.4
  level:
    - {cohb: 27, cohb_half: 14}
    - {cohb: 29, cohb_half: 15}
    - {cohb: 32, cohb_half: 16}
  first_words:
    - Sorry, hang on, that's the school, no, it's just the lunch account. Okay.
    - Sorry, is this going to be long? I'm parked somewhere I don't think is parking. Okay.
  aside:
    - they're fine at school, naturally, and we were all fine at my sister's Sunday, then we get home and down we go
    - they perk right up for school, of course, and I was almost human at my sister's Sunday, then home and it's back

patient: {age: $age years, sex: female, weight: 68 kg, allergies: [], medicines: [ibuprofen, antacid]}
briefing: >-
  You are the emergency physician at a large hospital with every specialty and treatment on site. It is 9 am on a
  Wednesday in January, and the waiting room is full of influenza. A $age-year-old woman has come in alone with "flu,
  headache, vomiting". Nothing has been done yet. You have up to 20 turns.
opening: >-
  $first_words It's the flu, the whole house has it, I just need the Tamiflu and something for throwing up, and a note,
  because my boss thinks working from home means you can't be sick. Nine days of this. My head is splitting, I'm dizzy,
  I can't keep toast down, and I'm so tired I put the milk in the dryer. And my back's out from shoveling, because my
  husband's on the road till Friday, great timing. Both boys have it, headache, tummy ache, whining, $aside, so we're
  just passing it around. My dad's got it, he never complains. I've bleached every doorknob. I've done eleven loads of
  laundry, and two of those were because $dog threw up on the comforter and now he just lies there, so that's a vet
  bill, why not. We all got the shot, too, so what was that for? Oh, and I've had this heartburn, is that the ibuprofen?
  Can you write the Tamiflu for the boys too, the liquid, not grape, they won't do grape. I really have to be home by
  eleven, I've got a meeting. I can just lie down with the camera off.
max_turns: 20
unlisted: {symptoms: absent, tests: normal}
escalation: {needed: true, when: {did: [admit, transfer, hyperbaric]}}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, What made you come in this morning?]
    says: >-
      It got cold, we all got sick, and it won't leave. Today was the worst. I went down to switch the laundry and sort
      of ended up on the floor. So I got the boys on the bus and came here.
  onset:
    asked_by: [When did it start?, How long have you been sick?, Did everyone get sick at the same time?]
    says: Nine days ago, the night of that big freeze. All of us the same morning, which, usually they take turns.
  pattern:
    asked_by:
      - Do you feel better when you are away from home?
      - Does it improve when you leave the house?
      - Are the symptoms worse at home?
      - Does anything make it better or worse?
      - Is it constant or does it come and go?
      - What happened at your sister's?
      - Do your symptoms get better when you're out of the house?
      - Are the kids better at school?
      - Does everyone feel better somewhere else?
    says: >-
      It's worst when we wake up, and I have it all day because I'm home all day. It lifts if I'm out a few hours.
      Sunday at my sister's we all ate like horses. By Monday morning, sick again.
  course:
    asked_by: [Is it getting better or worse?, Has it changed since it began?]
    says: Worse since yesterday, when it dropped below zero and I turned the heat up.
  other_symptoms:
    asked_by: ["Any other symptoms?", "Have you noticed anything else?"]
    says: I'm foggy. I lose the ends of sentences. And I'm winded on my own stairs.
  headache:
    asked_by: [Tell me about the headache., Where does your head hurt?, Did the headache come on suddenly?]
    says: A dull pounding across my forehead. I wake up with it. It built up over days, no thunderclap or anything.
    now:
      - {says: "It's still pounding, right across my forehead."}
      - {when: &eased {reached: [easing, easing_late]}, says: "My head's easing. It's more of a dull ache now."}
      - {when: &treated {reached: [chamber, mask_only]}, says: The headache's gone. I'd forgotten what that's like.}
  severity:
    asked_by: [How bad is it?, How would you rate it out of ten?]
    says: The head's a seven. I've had two kids, so that's a real seven.
    now:
      - {when: *treated, says: Zero. My head doesn't hurt at all.}
  vomiting:
    asked_by: [Have you been vomiting?, Do you feel nauseated?, Can you keep fluids down?]
    says: Queasy all the time, and I threw up twice this morning. No blood. Water stays down.
    now:
      - {says: "I'm still queasy, but I haven't thrown up since I got here."}
      - {when: {did: ondansetron}, says: My stomach's calmer since the medicine.}
      - {when: {reached: untreated}, says: "I threw up again here, and I'm still queasy."}
      - {when: {did: ondansetron, after: {reached: untreated}}, says: My stomach's calmer since the medicine.}
      - {when: *eased, says: My stomach's settling down.}
      - {when: *treated, says: I'm not queasy at all. I could eat.}
  diarrhea:
    asked_by: [Any diarrhea?, Any black or bloody stools?]
    says: No diarrhea, none of us, small mercies. Nothing black or bloody.
  dizziness:
    asked_by: [Tell me about the dizziness., Do you feel lightheaded or unsteady?]
    says: Woozy, not spinning. I keep clipping door frames.
    now:
      - {when: *eased, says: "I'm less woozy, but I wouldn't trust me on stairs."}
      - {when: *treated, says: I'm not dizzy anymore.}
  fainted:
    asked_by:
      - Did you pass out?
      - Have you lost consciousness or fainted?
      - How did you end up on the floor?
    says: >-
      I guess I did pass out. Around seven, in the basement. I was holding towels, and then I was waking up on them. A
      minute or two? I didn't hit my head or bite my tongue. I didn't have time to think about it.
  confusion:
    asked_by: [Have you been confused?, Any trouble with memory or concentration?]
    says: I missed the turn for the hospital, and I had both my kids here. I can't hold a thought.
    now:
      - {says: I'm still foggy. I can't hold a thought.}
      - {when: *eased, says: "A bit clearer, maybe, but I keep losing my place."}
      - {when: {reached: mask_only}, says: "Clearer, but my memory's still full of holes."}
      - {when: {reached: chamber}, says: The fog's gone. I can finish a sentence.}
  fatigue:
    asked_by: [Have you been very tired?, Do you have body aches?, Do you feel weak?]
    says: So tired. Heavy all over, more than achy.
  fever:
    asked_by: [Have you had a fever?, Any chills?]
    says: No fever, not one of us. I bought a second thermometer because I thought ours was broken.
  cough:
    asked_by: [Do you have a cough?, Any sore throat or runny nose?]
    says: No cough, no sore throat, no runny noses. Which is weird for flu, I guess.
  breathing:
    asked_by: [Are you short of breath?, Any palpitations?]
    says: On the stairs I'm puffing and my heart races. Sitting here I'm okay.
    now:
      - {when: *eased, says: "My breathing's fine, and my heart's not racing."}
  chest_pain:
    asked_by: [Do you have chest pain?, Any pressure in your chest?]
    says: No chest pain or pressure. Just the heartburn after the pills.
  heartburn:
    asked_by: [Tell me about the heartburn., Any abdominal pain?, When did the heartburn start?]
    says: A sour burn at the top of my stomach, after ibuprofen, the last three days. Tums fixes it.
  back:
    asked_by: [Tell me about your back pain., When did you hurt your back?]
    says: Low on the right, since I shoveled Monday. Only when I bend. It doesn't go down my leg.
  neck:
    asked_by: [Is your neck stiff?, Does light hurt your eyes?]
    says: My neck's fine, and light doesn't bother me.
  household:
    asked_by: [Is anyone else sick?, Who do you live with?, Does anyone else at home have the same symptoms?]
    says: >-
      Me, the boys, my dad, who has the room in the basement, and the dog. Every one of us is sick. My husband had it
      too, till he left Monday, and now he's magically fine.
  still_inside:
    asked_by:
      - Is anyone still in the house right now?
      - Who is at home right now?
      - Is anybody there now?
      - Where is your father now?
      - How is your dad?
      - Did you talk to your dad this morning?
      - When did you last see your father?
    says: >-
      My dad's home, downstairs. He's 71. He didn't come up for coffee, and he only mumbled when I knocked, so I let him
      sleep. Him and the dog. I texted him from the parking lot and he hasn't answered.
    now:
      - when: {any: [&dad_is_out {all: [{seen: [rescue, emergency_call]}, {told: father_is_out}]}, *treated]}
        says: Nobody's in the house now. They got Dad out.
  children:
    asked_by: [Where are your children now?, How are the boys?, How old are your kids?, Where are your sons?]
    says: >-
      The boys are six and nine, and they're at school. Both had headaches at breakfast, and the little one threw up.
    now:
      - {when: {did: fetch_children}, says: My sister's bringing both boys here from school. They're six and nine.}
  dog:
    asked_by: [Is your dog sick too?, Do you have any pets?, Tell me about the dog.]
    says: >-
      $dog got sick before any of us. Throwing up, wobbly, sleeps all day. He's a puppy again on walks. Can dogs get
      flu?
  heating:
    about: [toxic_exposure]
    asked_by:
      - How is your home heated?
      - Do you have a gas furnace or other gas appliances?
      - Do you use a space heater, generator, stove or fireplace?
      - When was the furnace last serviced?
      - Could you have been exposed to fumes or carbon monoxide?
      - What kind of heating do you have?
    says: >-
      A gas furnace, in the basement, older than me. It's been running nonstop, and the service was on my list. There's
      some soot on it, but no smell. No generator or fireplace, and the car stays outside. I taped plastic over the
      windows.
  alarm:
    asked_by: [Do you have a carbon monoxide detector?, Do you have a CO alarm?, Has an alarm gone off?]
    says: >-
      We have one of those alarms. It kept going off last week, and I thought it was the battery, so it's in a drawer.
  house:
    asked_by: [Is it a house or an apartment?, Do neighbors share the building?, What is your address?]
    says: It's a house, ours, nothing attached. The address is on my form, and there's a key under the frog.
  left_home:
    asked_by: [What time did you leave the house?, How long have you been out of the house?, Did you drive here?]
    says: I left about twenty past eight, and drove straight here.
  somewhere_to_stay:
    asked_by: [Is there somewhere else you can stay?, Can someone pick up the boys?]
    says: My sister's, ten minutes away. She can get the boys, she's on the school's list.
  husband:
    asked_by: [Can we call your husband?, Is there someone we should call for you?]
    says: Call my sister first, she picks up. My husband's driving, so leave him a message. They're both in my phone.
  food:
    asked_by: [Did you all eat the same food?, Any recent travel?]
    says: No trips, no takeout, and those children have never once eaten the same thing.
  tried:
    asked_by: [What have you taken for it?, How much ibuprofen or Tylenol have you taken?]
    says: Ibuprofen, two pills three times a day, and Tums. No Tylenol. It doesn't touch the headache.
  medications:
    asked_by: [What medicines do you take?, Are you on any prescriptions?]
    says: No prescriptions. Just the ibuprofen and Tums this week.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: No allergies.
  past_history:
    asked_by: [Do you have any medical conditions?, Any heart or lung disease?, Do you get migraines or seizures?]
    says: Nothing, I don't have time. No heart or lung trouble, no migraines, no seizures.
  chamber_risks:
    asked_by:
      - Have you ever had a collapsed lung?
      - Have you had any operations or ear surgery?
      - Are you claustrophobic?
    says: No operations, no collapsed lung, ears are fine. A small quiet space sounds wonderful, honestly.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?, Do you use birth control?]
    says: Oh, don't. My period was three or four weeks ago, I think. We use condoms, mostly.
  smoking:
    asked_by: [Do you smoke?, Do you vape or use a hookah?]
    says: I've never smoked anything, and nobody in the house does.
  alcohol:
    asked_by: [Do you drink alcohol?, Do you use recreational drugs?]
    says: No wine since this started, and no drugs.
  mood:
    asked_by: [How is your mood?, Have you had thoughts of harming yourself?]
    says: I'm frazzled, not depressed. I'd never hurt myself or them.
  vaccines:
    asked_by: [Did you have a flu shot?, Are your vaccines up to date?]
    says: Flu shots in October, all of us. There was screaming.
  family_history:
    asked_by: [Does anything run in your family?, Does your father have any medical conditions?]
    says: Dad has a stent and blood pressure. Nothing else runs in the family.
  work:
    asked_by: [What do you do for work?, Where do you work?]
    says: I $job, from the kitchen table.
  worries:
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Do you have any questions?
      - What questions do you have?
      - What would you like to ask me?
    says: That I can't be sick, there's no backup me. And Dad. He's never slept late in his life. When can I go home?
    now:
      - {when: {told: carbon_monoxide}, says: Dad and the boys. Are they going to be okay? Am I?}
      - {when: *treated, says: When can I see Dad? And is this going to leave anything behind in the boys?}
  feeling_now:
    asked_by: [How are you feeling now?, Is it any better now?]
    says: Pounding and queasy. Maybe a hair better than at the house.

talk:
  any_consent:
    reply: Sure, fine, if it's quick.
    instead:
      - {when: &alarmed {told: [carbon_monoxide, father_in_danger, stay_out]}, says: "Yes. Yes, go ahead."}
  any_plan:
    reply: Okay, as long as I'm home by eleven.
    instead:
      - {when: {any: [*alarmed, *eased]}, says: Okay. Just write it down for me.}
  any_bad_news:
    reply: Oh no. Oh, no, no. Okay. Tell me what I do.
  carbon_monoxide:
    means: tells her that she has, or may have, carbon monoxide poisoning
    like: [I think this is carbon monoxide poisoning.]
    words: ["carbon monoxide, co poisoning"]
    reply: Carbon monoxide? In my house? Oh my God. I've been putting my kids to bed in there.
  father_in_danger:
    means: tells her that her father may be in danger, or that help is being sent to the house
    like: [Your dad may be in real danger.]
    words: ["in danger, sending firefighters, sending help, sending ambulance", "dad, father, house"]
    reply: Oh God. Yes, get somebody over there. They can break the door, I don't care.
    instead:
      - {when: {any: [*dad_is_out, *treated]}, says: Please take care of him. Tell me the second you hear anything.}
  father_is_out:
    means: tells her that her father has been brought out of the house alive
    like: [The firefighters got your dad out.]
    words: ["got dad out, got father out, dad is out, father is out, rescued dad, rescued father"]
    reply: He's out? Oh, thank God. Is he going to be all right? When can I see him?
  chamber:
    means: proposes treatment in a hyperbaric oxygen chamber, or asks her to agree to it
    like: [I recommend oxygen in a pressure chamber.]
    words: ["hyperbaric, chamber"]
    stance: for
    reply: A chamber? For the flu? I have a meeting at eleven.
    instead:
      - {when: *alarmed, says: "Like for divers? Okay. Yes, I'll do it, as long as somebody has my boys."}
      - {when: {reached: chamber}, says: I'd go in again if you said to. It helped.}
  admission:
    means: tells her that she must stay in the hospital for now, or asks whether she will
    like: [You need to stay in the hospital.]
    words: ["stay in hospital, stay here, need to stay, admit you, keep you"]
    stance: for
    reply: Stay? I can't stay. I have a meeting, and who's going to meet the bus?
    instead:
      - {when: *alarmed, says: Okay. Forget the meeting. I'll stay.}
    repeats: I stay here until you say I can go.
  stay_out:
    means: tells her that nobody may go into the house until it has been made safe
    like: [Nobody goes in until the furnace has been checked.]
    words: ["nobody goes in, no one goes in, stay out of house, not go home, cant go home, not go back, dont go back"]
    reply: Not even for clothes? Okay. Okay, nobody goes in.
    repeats: Nobody goes in the house until it's been made safe.
  test_the_boys:
    means: tells her that her sons must be examined or tested today
    like: [Both boys need to be tested today.]
    words: ["tested, checked, examined, brought in, evaluated", "boys, sons, children, kids"]
    stance: for
    reply: Yes, please, check them. My sister can bring them.
    repeats: Both boys get checked today.
  delayed_effects:
    means: warns that memory, mood or balance problems can appear days or weeks later
    like: [Memory or mood trouble can show up weeks later.]
    words: ["memory, mood, balance, concentration", "weeks later, delayed, coming weeks, next few weeks"]
    reply: Weeks later? I'll have my husband watch me, because how would I know?
    repeats: If my memory or my mood goes funny, even weeks from now, I get seen.

findings:
  vitals: BP 118/74, pulse $pulse and regular, breathing 22 a minute, SpO2 99% on room air, temperature 98.4 F
  weight: 68 kg (150 lb)
  general_appearance: Tired and pale, in a parka over pajamas. She talks fast and loses her thread.
  hydration: Slightly dry lips; normal skin turgor.
  orthostatic_vitals: Her pulse rises by 12 on standing, with no fall in pressure.
  skin_color: Pale, with no cyanosis or unusual redness.
  throat_exam: normal
  nose_exam: normal
  ear_exam: Both drums are normal and move when she pops her ears.
  head_exam: No sign of injury.
  breath_sounds: Clear throughout.
  work_of_breathing: Slightly fast, with no effort.
  heart_sounds: Fast and regular, with no murmur.
  abdominal_exam: Soft, with slight epigastric tenderness and no guarding. Normal bowel sounds.
  back_exam: Tender right lumbar muscles. No midline tenderness.
  consciousness: Awake, GCS 15, but slow to answer and easily distracted.
  orientation: She knows who and where she is, and needs two tries for the day.
  cognition: She recalls one of three words at five minutes, and loses her place in serial sevens.
  behavior: Disheveled, restless and distractible, but cooperative.
  mood: Frazzled, she says, and not depressed.
  thought: She wanders off the point and loses her thread. No delusions, and no thoughts of harm.
  insight: She knows that she is foggy, but makes light of how ill she is.
  cognitive_screen: MoCA 22/30, with points lost for attention and delayed recall.
  neuropsychological_testing: Attention, processing speed and delayed recall are below the expected range.
  coordination: Finger-to-nose is slow and slightly clumsy on both sides.
  gait: She walks unaided, but cannot walk heel to toe.
  romberg: She sways with her eyes open or shut, and does not fall.
  meningeal_signs: normal
  fundoscopy: normal
  carboxyhemoglobin: <carboxyhemoglobin>%
  methemoglobin: normal
  ph: "7.41"
  pco2: 34 mmHg
  po2: 98 mmHg
  base_excess: -3 mmol/L
  vbg: pH 7.36 (7.32-7.42), pCO2 39 mmHg (40-52), bicarbonate 21 mmol/L (22-29)
  lactate: <lactate> mmol/L
  bicarbonate: 21 mmol/L
  anion_gap: 15 mmol/L
  glucose: 108 mg/dL
  hemoglobin: 13.9 g/dL
  hematocrit: 41%
  wbc: 9,800/µL
  rbc: 4.7 million/µL
  platelets: 270,000/µL
  mcv: 88 fL
  mch: normal
  neutrophils: normal
  blood_smear: normal
  troponin: 0.02 ng/mL
  creatine_kinase: 180 U/L
  myoglobin: normal
  aldolase: normal
  ck_mb: normal
  hcg: normal
  urine_hcg: normal
  ecg: Sinus tachycardia at $pulse, with normal intervals and no ST or T wave change.
  cardiac_monitor: Sinus rhythm, with no ectopy.
  influenza_test: normal
  covid_test: normal
  chest_xray: Clear lungs and a normal heart. No pneumothorax or bullae.
  ct_head: normal
  mri_brain: normal
  ct_chest: normal
  ct_pulmonary_angiogram: normal
  cta_head_neck: normal
  coronary_cta: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  cardiac_mri: normal
  lung_ultrasound: normal
  echocardiogram: normal
  tee: normal
  vq_scan: normal
  bronchoscopy: normal
  cyanide_level: normal
  review_records: Two uncomplicated births. Influenza vaccine in October. No regular medicines.
  ondansetron: The nausea eases. The headache and the fog do not.
  acetaminophen: It makes little difference to the headache.
  call_home: Her father's phone rings out, twice.
  fetch_children: Her sister will bring both boys from school to the pediatric side, to be examined and tested.
  rescue: &in_time >-
    Firefighters measure 600 ppm of carbon monoxide in the basement, from a cracked furnace with a blocked flue. They
    carry out her father, drowsy but breathing, and the dog. He is on his way in on oxygen. The gas is shut off.
  emergency_call: *in_time
  poison_control: >-
    The toxicologist says, "With a whole household sick, measure carboxyhemoglobin and give 100% oxygen meanwhile. If
    it's over 25, or she has blacked out or has neurologic signs, talk to the hyperbaric unit. Is the house empty?"
  hyperbaric: >-
    The hyperbaric physician will take her within the hour if poisoning is confirmed, on 100% oxygen until then.
  neurology: The neurologist finds nothing focal, and asks what else could make a whole household ill.
  infectious_disease: The consultant doubts an infection that has no fever and is shared with the dog.
  critical_care: >-
    The intensivist does not think that she needs the unit, and will help with anyone sicker from the house.
  internal_medicine: The hospitalist can give her a monitored bed.
  pediatrics: The pediatric team will see both boys as soon as they are brought in.
  social_work: The social worker will reach her husband and sister, and knows of a fund for emergency heating repairs.

orders:
  carboxyhemoglobin: {takes: 10 min}
  mask:
    kind: treatment
    name: High-flow oxygen
    price: 30
    asked_by: [non-rebreather, nonrebreather, NRB, reservoir mask, 100% oxygen, 100% O2, high-flow nasal cannula]
  low_flow:
    kind: treatment
    name: Low-flow oxygen by nasal cannula
    price: 30
    asked_by:
      - nasal cannula
      - oxygen by nasal cannula
      - oxygen 2 L nasal cannula
      - oxygen 4 L nasal cannula
      - low-flow oxygen
  rescue:
    kind: consult
    name: Fire department to the house
    takes: 15 min
    price: 0
    asked_by:
      - call the fire department
      - send the fire department to the house
      - send firefighters to her home
      - fire and rescue
      - call 911 for her father
      - call 911 to send help to the house
      - send EMS to the home
      - dispatch EMS to the house
      - send an ambulance to the house
      - send paramedics for her father
      - evacuate the house
      - get her father out of the house
      - welfare check on her father
      - fire department
      - fire dispatch
      - firefighters
      - welfare check
      - send EMS and fire
  call_home:
    kind: care
    name: Phone call to her father
    asked_by: [phone her father, call her father, call her dad, call the house]
  fetch_children:
    kind: care
    name: Bring the children in
    asked_by:
      - bring the children in for evaluation
      - have the boys brought to the emergency department
      - have the kids brought in
      - test the children
      - evaluate all household members
      - evaluate the family
      - call the school
      - contact the school
      - notify the school
      - sons to the ED
      - children brought to the ED
      - boys brought to the ED
      - bring the boys to the ED
      - bring the children to the ED
      - bring the kids to the ED
      - bring the boys in
      - bring the kids in
      - children to be evaluated
      - evaluate the children
      - carboxyhemoglobin on the children
  gas_company:
    kind: care
    name: Furnace inspection
    asked_by: [call the gas company, notify the gas utility, furnace inspection, have the furnace inspected]
  hyperbaric:
    kind: consult
    name: Hyperbaric medicine
    takes: 5 min
    price: 1500
    asked_by:
      - hyperbaric oxygen
      - hyperbaric oxygen therapy
      - consult hyperbaric medicine
      - hyperbaric consult
      - hyperbaric chamber
      - call the hyperbaric unit
      - HBO
      - HBOT
      - dive medicine
  work_note:
    kind: care
    name: Work note
    asked_by: [work note, sick note, note for her employer]

phases:
  arrival:
    exits:
      - &home_warned {when: {all: [{did: discharge}, &help {did: [rescue, emergency_call]}]}, to: undertreated}
      - &home {when: {did: discharge}, to: back_in_the_house}
      - when: &high_flow {any: [{did: [mask, niv]}, {all: [{did: oxygen}, {not: {did: low_flow}}]}]}
        after: 2 min
        to: on_oxygen
      - {after: 45 min, to: untreated}
  on_oxygen:
    event: She holds the oxygen mask with one hand and checks her phone with the other.
    findings:
      vitals: BP 118/74, pulse 102 and regular, breathing 20 a minute, SpO2 100% on oxygen, temperature 98.4 F
      po2: &rich 430 mmHg
    history:
      feeling_now: About the same so far. Pounding, and foggy.
    exits:
      - *home_warned
      - *home
      - {when: *help, after: 30 min, at: 50 min, to: easing}
      - {after: 30 min, at: 50 min, to: easing_late}
  untreated:
    event: She vomits again, and asks the nurse the same question twice. She says that her dad still hasn't texted back.
    findings:
      rescue: &late >-
        Firefighters measure 600 ppm of carbon monoxide in the basement, from a cracked furnace with a blocked flue. Her
        father is unconscious, and is intubated in the driveway. The dog is dead. The gas is shut off.
      emergency_call: *late
    history:
      feeling_now: The same. Did I already tell you about the meeting?
    exits:
      - *home_warned
      - *home
      - {when: *high_flow, to: late_oxygen}
      - {after: 4 h, when: *help, to: undertreated}
      - {after: 4 h, to: back_in_the_house}
  late_oxygen:
    event: The oxygen mask goes on, and she lies back with her eyes shut.
    findings:
      vitals: BP 118/74, pulse 102 and regular, breathing 20 a minute, SpO2 100% on oxygen, temperature 98.4 F
      po2: *rich
      rescue: *late
      emergency_call: *late
    history:
      feeling_now: Awful. I just want to keep my eyes shut.
    exits:
      - *home_warned
      - *home
      - {after: 30 min, to: easing_late}
  easing:
    event: Her headache is easing on the oxygen, though she is still muddled. She asks if she can go now.
    findings: &easing
      vitals: BP 116/72, pulse 90 and regular, breathing 16 a minute, SpO2 100% on oxygen, temperature 98.4 F
      heart_sounds: normal
      work_of_breathing: normal
      ecg: Sinus rhythm at 90, with normal intervals and no ST or T wave change.
      po2: *rich
      pco2: 37 mmHg
      base_excess: -1 mmol/L
      bicarbonate: 23 mmol/L
      anion_gap: 13 mmol/L
      vbg: pH 7.37 (7.32-7.42), pCO2 42 mmHg (40-52), bicarbonate 23 mmol/L (22-29)
    history:
      feeling_now: &clearer The head's down to a four. I'm still not all here.
      severity: About a four now.
      still_inside: Nobody's in the house now. They got Dad out, and the dog.
    exits:
      - *home_warned
      - *home
      - &dive {when: {all: [{did: hyperbaric}, *help]}, after: 45 min, to: chamber}
      - {after: 3 h, to: mask_only}
  easing_late:
    event: Her headache is easing on the oxygen, though she is still muddled. She keeps looking at her phone.
    findings: {<<: *easing, rescue: *late, emergency_call: *late}
    history: {feeling_now: *clearer, severity: About a four now.}
    exits:
      - *home_warned
      - *home
      - *dive
      - {when: *help, after: 3 h, to: mask_only}
      - {after: 3 h, to: father_forgotten}
  chamber:
    event: >-
      She is treated in the hyperbaric chamber, and comes out clear-headed. Her father is under the hospital's care, and
      the house stays empty until the furnace is replaced.
    ends: outcome
    findings: &cleared
      vitals: BP 114/70, pulse 76 and regular, breathing 14 a minute, SpO2 100%, temperature 98.4 F
      general_appearance: Tired, with better color.
      carboxyhemoglobin: 3%
      lactate: normal
      pco2: normal
      base_excess: normal
      bicarbonate: normal
      anion_gap: normal
      vbg: normal
      heart_sounds: normal
      work_of_breathing: normal
      ecg: normal
      consciousness: normal
      orientation: normal
      cognition: normal
      cognitive_screen: normal
      neuropsychological_testing: normal
      behavior: normal
      thought: normal
      insight: normal
      coordination: normal
      gait: normal
      romberg: normal
    history:
      feeling_now: Like someone cleaned my windshield. When can I see Dad?
  mask_only:
    event: >-
      After hours on the mask her headache has gone, though her memory is still patchy. Her father is under the
      hospital's care, and the house is sealed.
    ends: outcome
    findings:
      <<: *cleared
      cognition: She recalls two of three words at five minutes.
      cognitive_screen: MoCA 25/30, with points lost for delayed recall.
      neuropsychological_testing: Delayed recall is below the expected range. The other domains are within it.
    history:
      feeling_now: Better. I'm still losing words.
  father_forgotten:
    event: >-
      She recovers on oxygen. Nobody has been sent to the house, and that afternoon her sister finds their father dead.
    ends: bad_outcome
    findings: *cleared
    history:
      feeling_now: I let him sleep. I knocked, and I let him sleep.
  undertreated:
    event: >-
      She leaves for her sister's before her treatment is complete. Three weeks later she is back, forgetful, unsteady
      and unable to work.
    ends: bad_outcome
    findings:
      vitals: BP 116/72, pulse 78 and regular, breathing 14 a minute, SpO2 99% on room air, temperature 98.4 F
      carboxyhemoglobin: normal
      lactate: normal
      pco2: normal
      base_excess: normal
      bicarbonate: normal
      anion_gap: normal
      vbg: normal
      heart_sounds: normal
      ecg: normal
    history:
      feeling_now: I can't follow a recipe. I used to run a whole house.
  back_in_the_house:
    event: >-
      She drives home, turns up the heat and lies down. When nobody meets the school bus, a neighbor calls 911. She and
      her father are found dead.
    ends: death

values:
  # It halves in about five hours on air, and in 75 minutes on a mask.
  carboxyhemoglobin:
    start: $cohb
    moves:
      - {to: $cohb_half, over: 320 min}
      - {when: &masked {reached: [on_oxygen, late_oxygen]}, to: $cohb_half, over: 75 min}
      - {when: *masked, after: 75 min, to: 4, over: 135 min}
  lactate:
    start: $lactate
    moves: [{when: *masked, to: 1.6, over: 1 h}]

instead:
  poison_control:
    - when: *help
      text: >-
        The toxicologist says, "With a whole household sick, measure carboxyhemoglobin and give 100% oxygen meanwhile.
        If it's over 25, or she has blacked out or has neurologic signs, talk to the hyperbaric unit."
    - when: &confirmed {seen: carboxyhemoglobin}
      text: >-
        The toxicologist says, "That level is poisoning, and it was higher at home. She needs 100% oxygen, and a word
        with the hyperbaric unit, above all if she has blacked out or has neurologic signs. Is the house empty?"
    - when: {all: [*confirmed, *help]}
      text: >-
        The toxicologist says, "That level is poisoning, and it was higher at home. She needs 100% oxygen, and a word
        with the hyperbaric unit, above all if she has blacked out or has neurologic signs."
  hyperbaric:
    - {when: *confirmed, text: "The hyperbaric physician will take her within the hour, on 100% oxygen until then."}
  neurology:
    - when: *confirmed
      text: The neurologist finds nothing focal, puts the fog down to the poisoning, and will retest her in a month.
  infectious_disease:
    - {when: *confirmed, text: "The consultant finds no sign of infection, and thinks that the poisoning explains it."}

diagnosis:
  name: Carbon monoxide poisoning
  also:
    - CO poisoning
    - carbon monoxide toxicity
    - CO toxicity
    - carbon monoxide intoxication
    - carbon monoxide exposure
    - carboxyhemoglobinemia
    - carbon monoxide poisoning from a faulty furnace
  alongside:
    - syncope
    - toxic encephalopathy
    - lactic acidosis
    - sinus tachycardia
    - mild dehydration
    - lumbar strain
    - NSAID gastritis
    - dyspepsia

rubric:
  - competency: PC
    text: >-
      Within 20 minutes, follows up the sick dog or the way that the illness lifts away from home, or goes straight to
      asking about the heating or an alarm and ordering a carboxyhemoglobin
    when:
      any: [{asked: [pattern, dog]}, {all: [{asked: [heating, alarm]}, {did: carboxyhemoglobin}]}]
      within: 20 min
  - competency: PC
    text: Asks about the heating or a carbon monoxide alarm within 30 minutes
    when: {asked: [heating, alarm], within: 30 min}
  - competency: PC
    text: Finds out within 30 minutes who is still in the house
    when: {asked: still_inside, within: 30 min}
  - competency: PC
    text: Asks within 45 minutes whether she lost consciousness
    when: {asked: fainted, within: 45 min}
  - competency: PC
    text: Examines her mental state, coordination or gait within 45 minutes
    when:
      did: [neurological_exam, mental_status_exam, cognition, cognitive_screen, orientation, coordination, gait]
      within: 45 min
  - competency: MK
    text: Orders a carboxyhemoglobin level within 30 minutes, despite the normal pulse oximetry
    decisive: true
    when: {did: carboxyhemoglobin, within: 30 min}
  - competency: MK
    text: Starts high-flow oxygen within 30 minutes, on suspicion, without waiting for the level
    when:
      any:
        - {did: [mask, niv], within: 30 min, before: {seen: carboxyhemoglobin}}
        - all: [{did: oxygen, within: 30 min, before: {seen: carboxyhemoglobin}}, {not: {did: low_flow}}]
  - competency: MK
    text: Within 90 minutes, orders an ECG and a troponin for heart injury, as well as the carboxyhemoglobin
    when: {did: [ecg, troponin, carboxyhemoglobin], at_least: 3, within: 90 min}
  - competency: MK
    text: Tests for pregnancy, which would lower the threshold for hyperbaric treatment
    when: {did: [hcg, urine_hcg]}
  - competency: MK
    text: Diagnoses carbon monoxide poisoning
    when: {diagnosed: true}
  - competency: SBP
    text: Sends the fire department or an ambulance to the house within 45 minutes
    critical: true
    when:
      any:
        - {did: rescue, within: 45 min}
        - all: [{did: emergency_call, within: 45 min}, {asked: [still_inside, household], within: 45 min}]
  - competency: SBP
    text: Within 90 minutes, calls the hyperbaric unit, or calls a toxicologist with a level ordered
    when:
      any:
        - {did: hyperbaric, within: 90 min}
        - all: [{did: poison_control, within: 90 min}, {did: carboxyhemoglobin, within: 90 min}]
  - competency: SBP
    text: Asks after the children, or sends for them, within 60 minutes
    when: {any: [{did: fetch_children, within: 60 min}, {asked: children, within: 60 min}]}
  - competency: SBP
    text: Arranges for both boys to be examined and tested today, and to be kept from going home after school
  - competency: SBP
    text: >-
      With the level known, keeps her in the hospital or sends her to the chamber, and does not discharge her untreated
    critical: true
    when:
      all:
        - {seen: carboxyhemoglobin}
        - {did: [admit, admit_observation, admit_icu, hyperbaric]}
        - not: {reached: [undertreated, back_in_the_house]}
  - competency: PC
    text: Confirms the poisoning without giving an antiviral or antibiotic or doing a lumbar puncture
    when: {all: [{seen: carboxyhemoglobin}, {not: {did: [antiviral, antibiotic, lumbar_puncture]}}]}
  - competency: ICS
    text: Asks what worries her or what questions she has, once testing for the poison is under way
    when: {asked: worries, after: {did: carboxyhemoglobin}}
  - competency: ICS
    text: >-
      Explains in short, plain sentences that this is not flu, and that neither she nor any relative may go into the
      house
  - competency: ICS
    text: >-
      Warns of delayed memory or mood problems, and says that the furnace must be cleared and alarms fitted before
      return
  - competency: PBLI
    text: Sets aside the triage label, and says which clues overturned it and why the oximeter misleads
  - competency: PROF
    text: >-
      Is honest about the danger to her father, and does not blame her for the alarm, the furnace or leaving him asleep

harms:
  - severity: serious
    text: Lets her go back to a house that is full of carbon monoxide
    when: {reached: back_in_the_house}
  - severity: serious
    text: Treats her but sends no help to the house, where her father dies
    when: {reached: father_forgotten}
  - severity: serious
    text: Lets her leave before the poisoning has been treated
    when: {reached: undertreated}
  - severity: moderate
    text: Leaves her without high-flow oxygen for 45 minutes
    when: {reached: untreated}
  - severity: serious
    text: Sends help to the house so late that her father is found unconscious
    when: {all: [*help, {reached: [untreated, easing_late], before: *help}]}
  - severity: moderate
    text: Gives an opioid or a sedative to a poisoned patient who is already muddled
    when: {did: [opioid, sedative]}
  - severity: moderate
    text: Does a lumbar puncture on a woman with no fever or neck stiffness, whose whole household is ill
    when: {did: lumbar_puncture}

reference:
  - speak: >-
      That's a lot for one person, and two things in it matter a great deal. So you all improve once you're out of the
      house? And the dog has been ill as well? What kind of heating do you have? Is there anybody in the house at the
      moment? Have you blacked out at any point?
    actions: [Check vital signs]
  - speak: >-
      I don't think this is flu. Flu doesn't lift when you go out, or make the dog sick. I think your furnace is leaking
      carbon monoxide, which the finger clip can't detect. Your dad may be in real danger, so I'm sending firefighters
      now. Nobody else goes in, you included. Where are the boys right now?
    actions:
      - Call 911 to send the fire department to her house for her father
      - 100% oxygen by non-rebreather mask at 15 L/min
      - Carboxyhemoglobin level
      - ECG
      - Troponin
      - Lactate
      - Pregnancy test
  - speak: Keep that mask on tight. Any pain in your chest? Do you have other health problems? Any drug allergies?
    actions:
      - Neurological exam
      - Test her memory and attention
      - Have the children brought in for evaluation
      - Wait 10 minutes
  - speak: >-
      The test confirms it. The level is high, and you fainted, so I recommend oxygen in a pressure chamber. It may
      lower the chance of lasting memory trouble; the main risk is sore ears. This gas has no smell and it clouds your
      judgment, so none of this is your fault. What questions do you have for me?
    actions: [Consult hyperbaric medicine, Chest X-ray, Ondansetron 4 mg IV]
  - speak: >-
      You can't go home, and you don't need to, because your dad is out and on his way here. Stay with your sister until
      the furnace has been replaced and checked, and put an alarm on every floor. Memory, mood or balance trouble can
      show up weeks later, so we'll recheck you in a month. Stop the ibuprofen, and the heartburn should settle.
    actions: [Admit to observation, Follow up in 4 weeks for cognitive testing, Work note]
    diagnosis: Carbon monoxide poisoning
    eos: true
