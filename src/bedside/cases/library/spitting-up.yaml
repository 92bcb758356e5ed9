format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Six bibs a day
specialty: pediatrics
tags: [well]
author: a language model
provenance: Model-written and not reviewed by a clinician.
vary:
  baby:
    - {weeks: 10, kg: 6.1, lb: 13 lb 7 oz, cm: 58.5, head: 39.0, bmi: 17.8}
    - {weeks: 12, kg: 6.5, lb: 14 lb 5 oz, cm: 59.5, head: 39.5, bmi: 18.4}
  name: [Nora, Imani, Lucia, Hazel]
  job: [dental office, credit union, furniture store]
  pulse: 126 to 142
  temp: 98.2 to 99.1
  first_words:
    - >-
      $name throws up after every single bottle. I go through six bibs a day. My friend's baby got an ultrasound and a
      prescription for the acid, and I'm not leaving until we get the same.
    - >-
      I took pictures of the laundry so that somebody would believe me. $name throws up everything I put in her. I
      want her tested, and I want that acid medicine all the other moms have.
  sleep_words:
    - >-
      On her tummy, up on a wedge pillow in the crib, with a rolled blanket on each side. I know they say on the back,
      but I'm terrified she'll choke. We started three weeks ago.
    - >-
      For three weeks I've been laying her on her stomach, on a foam wedge in her crib, with rolled blankets so she
      won't slide. My aunt said that way it runs out and she can't choke.
patient:
  age: $weeks weeks
  sex: female
  weight: $kg kg
  allergies: []
  medicines: []
escalation: {needed: false}
informant: Mother
max_turns: 14
briefing: >-
  You are the pediatrician in a primary care office, with a laboratory and imaging next door. A mother has booked a
  visit for her $weeks-week-old daughter, who brings up milk. The visit has room for 14 turns. Enter each piece of
  advice and any follow-up as an action, so that it prints in her take-home plan.
opening: $first_words
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Tell me more about the spitting up.]
    says: >-
      She finishes a bottle, I sit her up or lay her down to change her, and out it comes. Then she grins at me. I
      figure she's empty again, so I make her a bit more, and some of that comes up too.
  onset:
    asked_by: [When did this start?, How long has she been spitting up?]
    says: She's spit up a little since she was two or three weeks old.
  course:
    asked_by: [Is it getting better or worse?, Has it changed over time?]
    says: >-
      There's been more of it this past month, since about when we moved up to the big bottles. It's no more forceful.
    now:
      - {when: &settled {reached: settled}, says: It's so much better. We're down to two bibs a day.}
  frequency:
    about: [frequency, timing, vomiting]
    asked_by: [How often does she spit up?, How soon after a feed does it happen?, Has she been vomiting?]
    says: She spits up six or seven times a day, within half an hour of a bottle. It's just milk, and it rolls out.
  spit_amount:
    about: [amount, severity]
    asked_by: [How much comes up each time?, How big are the spit-ups?]
    says: It looks like the whole bottle to me. On the burp cloth it makes a patch about the size of my palm.
    now:
      - {when: *settled, says: It's just a mouthful now and then.}
  force:
    about: [character]
    asked_by:
      - Is it projectile?
      - Is the vomiting forceful?
      - Does it shoot out or just dribble?
      - Is it effortless?
      - Does it fly across the room?
    says: It never shoots out. It just spills down her chin, often with a burp, and she doesn't heave or strain.
  color:
    about: [appearance, hematemesis]
    asked_by:
      - What color is the spit-up?
      - Is it ever green or bilious?
      - Is there any blood or bile in the vomit?
      - Have you seen any blood in it?
    says: It's white, like formula, and sometimes curdled. It's never been green, yellow, bloody or brown.
  distress:
    about: [irritability, pain, heartburn, abdominal_pain, painful_swallowing]
    asked_by: [Does she seem to be in pain?, Does she arch her back or cry with feeds?, Is she fussy?]
    says: It doesn't seem to hurt her, and she doesn't arch or scream. She's fussy for maybe an hour in the evening.
  aggravating:
    asked_by: [Does anything make it worse?, Is it worse lying down?]
    says: It's worst after her biggest bottles, or if she goes straight into the car seat.
  relieving:
    asked_by: [Does anything make it better?, Does holding her upright help?]
    says: Come to think of it, she hardly spits after the night bottle. She dozes off on my shoulder halfway through it.
  tried:
    about: [treatment_tried]
    asked_by: [What have you tried so far?, Have you switched formulas?, Have you added cereal to the bottle?]
    says: >-
      I tried gas drops and a week of the sensitive formula, and neither did a thing. I haven't put cereal in. And I
      changed how I put her down at night.
  feeds:
    about: [feeding, diet, fluid_intake]
    asked_by:
      - How much does she take at each feed?
      - How many ounces are in each bottle?
      - How often do you feed her?
      - Is she breastfed or formula fed?
      - How many bottles does she have a day?
    says: >-
      She's on regular cow's milk formula and nothing else. Six or seven ounces, seven times a day, and another ounce
      or two if she spits. Whenever she fusses I figure she's hungry.
  technique:
    asked_by:
      - Do you burp her?
      - How long does a bottle take?
      - Does she turn away when she is full?
      - What nipple do you use?
    says: >-
      With the fast nipple she's done in under ten minutes, lying back in my arm. She turns her head away around four
      ounces, but if I jiggle it she'll finish. I burp her at the end.
    now:
      - {when: *settled, says: "We take it slowly now, and I stop when she turns her head."}
  mixing:
    asked_by: [How do you mix the formula?, How many scoops do you use?]
    says: Water first, then one level scoop for every two ounces, like the can says.
  appetite:
    about: [appetite, dysphagia]
    asked_by: [How is her appetite?, Does she ever refuse the bottle?]
    says: She has never refused a bottle in her life, and she swallows fine.
  last_meal:
    asked_by: [When did she last eat?, When was her last bottle?]
    says: She had seven ounces in your waiting room.
  growth:
    about: [growth, weight_change, weight_gain, weight_loss]
    asked_by: [Is she gaining weight?, Has she lost any weight?]
    says: She's already outgrowing her three-month clothes. I don't see how, when none of it stays down.
  diapers:
    about: [wet_diapers, urine_output]
    asked_by: [How many wet diapers does she have?, Is she peeing normally?]
    says: She soaks eight or nine diapers a day.
  stools:
    about: [bowel_habit, diarrhea, constipation, rectal_bleeding, bloody_diarrhea, melena]
    asked_by: [What are her stools like?, Any blood or mucus in her poop?, Any diarrhea or constipation?]
    says: She poops once or twice a day, soft and tan. I've never seen blood or mucus in it.
  breathing:
    about: [choking, apnea, cyanosis, cough, wheeze, dyspnea, stridor]
    asked_by: [Does she ever choke or turn blue?, Has she ever stopped breathing?, Any cough or wheeze?]
    says: >-
      Once some came out of her nose and she sneezed, and I about died. But she's never choked, turned blue or stopped
      breathing, and she has no cough or wheeze.
  fever:
    about: [fever, recent_illness, sick_contacts]
    asked_by: [Has she had a fever?, Has she been sick or around anyone sick?]
    says: She's never had a fever or even a cold, and nobody at home is sick.
  alertness:
    about: [lethargy, floppiness, seizure, behavior_change, involuntary_movements]
    asked_by: [Is she alert and active?, Has she been unusually sleepy or floppy?, Any seizures or odd movements?]
    says: She's wide awake and kicking between naps. She's never been floppy, hard to wake or twitchy.
  skin:
    asked_by: [Does she have a rash?, Any eczema or hives?]
    about: [rash, hives, skin_disease]
    says: She gets a little pink under the chin where it stays wet. No eczema or hives.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: She gets hiccups. That's about it, apart from the laundry.
  sleep:
    about: [sleep]
    asked_by: [How is she sleeping?, Does she wake at night?]
    says: She wakes once or twice for a bottle. She goes longer since I changed how I put her down.
    now:
      - {when: *settled, says: She still wakes once or twice for a bottle. She's doing fine on her back.}
  sleep_position:
    told: directly
    about: [sleep]
    asked_by:
      - What position does she sleep in?
      - Does she sleep on her back or her tummy?
      - Is she sleeping on her back?
      - Do you put her to sleep on her stomach?
      - Does she sleep in a crib or bassinet?
      - Do you prop her up or raise the mattress?
      - How do you position her for naps and at night?
      - Where does she sleep?
      - How do you put her down to sleep?
      - How do you lay her down at night?
      - Is there anything in the crib with her?
      - Do you use a wedge, pillow or positioner?
      - Does she share your bed?
      - Tell me about her sleep setup.
      - What are her sleeping arrangements?
      - What is her sleep environment like?
      - Do you follow safe sleep practices?
      - What did you change about how you put her down?
    says: $sleep_words
  birth:
    about: [birth_history, prenatal_history]
    asked_by: [How were the pregnancy and delivery?, Was she born at term?, What was her birth weight?]
    says: >-
      The pregnancy was normal, and she came at 39 weeks, 7 pounds 8 ounces. She pooped the first day and went home
      the next.
  development:
    asked_by: [Is she meeting her milestones?, Does she smile and coo?, Can she roll over?]
    says: She smiles, coos and follows me around the room with her eyes. She can't roll yet.
  past_history:
    about: [past_medical_history, surgeries, hospitalizations, screening]
    asked_by: [Does she have any medical problems?, Was her newborn screen normal?]
    says: She's had no illnesses or operations, and her newborn tests were all normal.
  shots:
    asked_by: [Are her vaccinations up to date?, Has she had her two-month shots?]
    says: She had all her two-month shots on time.
  medicines:
    about: [medications, otc_and_supplements, recent_antibiotics]
    asked_by: [Does she take any medicines?, Have you given her anything over the counter?]
    says: She's had gas drops and nothing else, ever. My friend offered me her baby's famotidine, but I haven't used it.
  allergies:
    asked_by: [Does she have any allergies?, Has she reacted to any medicine or formula?]
    says: She has no allergies that I know of.
  injury:
    about: [trauma, falls]
    asked_by: [Has she had any injury?, Has she fallen or hit her head?]
    says: She's never been dropped or hurt.
  family_history:
    asked_by: [Does anything run in the family?, Any family history of pyloric stenosis or milk allergy?]
    says: Her dad gets heartburn. There are no food allergies in the family, and no baby has needed stomach surgery.
  home:
    about: [social_history, living_situation, support, occupation, safety_at_home]
    asked_by: [Who lives at home?, Do you have any help with her?, Who else looks after her?]
    says: >-
      She's our first. Her dad works nights, and he's great when he's home. My aunt will watch her when I go back to
      the $job in two weeks.
  smoke:
    about: [smoking, alcohol, recreational_drugs]
    asked_by: [Does anyone smoke around her?, Does anyone at home vape or use drugs?]
    says: Nobody at home smokes, vapes, drinks much or uses drugs.
  mother_mood:
    about: [mood, stress, anxiety, anhedonia, suicidal_thoughts]
    asked_by:
      - How are you coping?
      - Have you been feeling down or depressed?
      - How are you holding up yourself?
      - How are you doing, mom?
    says: >-
      I'm tired, and I get up a lot to check that she's breathing. But I'm not depressed. I love being with her, and
      I've never thought of hurting her or myself.
  worries:
    about: [concerns]
    asked_by: [What worries you most?, Do you have any questions?, What were you hoping the tests or medicine would do?]
    says: >-
      That she'll choke on it in her sleep and I won't hear. And I read that the acid can be burning them without you
      knowing, or there can be a blockage. How can you be sure without a test?
    now:
      - {when: *settled, says: "I still check on her at night, but I'm not scared the way I was."}
  now:
    about: [current_state]
    asked_by: [How is she doing now?, How does she seem to you today?]
    says: Well, of course she's all smiles now that we're here.

talk:
  any_plan:
    reply: I'll try what you tell me, if it's written down. I just need to know that somebody will check on her again.
    instead:
      - {when: {did: follow_up}, says: "I'll try what you tell me, if it's written down."}
      - when: {all: [{told: no_tests}, {not: {told: growing_well}}]}
        says: I'll try what you tell me, but I'm not happy. I still don't see how you know she's all right.
  growing_well:
    means: tells her that the baby is gaining weight or growing well
    like: [She is gaining weight well.]
    words: ["gaining well, growing well, gaining weight, thriving, keeping down plenty"]
    reply: She is? So some of it has to be staying down. I really thought she was starving.
  nothing_serious:
    means: tells her that the spitting up is normal or harmless
    like: [This kind of spitting up is normal.]
    words: ["normal, harmless, nothing serious, outgrow", "spit, spitting, reflux"]
    reply: Normal? You haven't seen my laundry. How can she be getting enough?
    instead:
      - {when: {told: growing_well}, says: So it's just a mess and she's not sick? I want to believe that.}
      - {when: &alarmed {reached: alarmed}, says: Then why does that report say they can't exclude it?}
  no_tests:
    means: tells her that the baby does not need an ultrasound or other tests
    like: [I do not recommend an ultrasound.]
    words: ["ultrasound, scan, tests, testing, imaging"]
    but_not: show, exclude, report, result
    stance: against
    reply: No tests at all? That's what I came for. How do you know she's all right?
    instead:
      - {when: {told: growing_well}, says: "I'd feel better with a test. But if she's growing, I guess I can wait."}
      - {when: *alarmed, says: You can't show me a report like that and then just stop looking.}
  medicine_wont_help:
    means: explains that acid medicine would not reduce the spitting up, or could do harm
    like: [Acid medicine doesn't reduce spitting up.]
    words:
      - doesnt reduce, not reduce, wont reduce, wont help, not help, wont stop, side effects, infections
      - "@proton_pump_inhibitor, @h2_blocker, acid medicine, acid blocker"
    reply: Nobody told me that. I thought it was the thing that fixed it.
  no_medicine:
    means: tells her that the baby will not be given acid medicine
    like: [I do not recommend acid medicine.]
    words: ["@proton_pump_inhibitor, @h2_blocker, acid medicine, acid blocker"]
    stance: against
    reply: Why do other babies get it and not mine? What would it hurt to try?
    instead:
      - {when: {told: medicine_wont_help}, says: "All right. I don't want her on something that's no good for her."}
    repeats: No acid medicine.
  smaller_feeds:
    means: advises giving her less formula at each feed
    like: [Give her smaller bottles.]
    words: ["smaller bottles, smaller feeds, less formula, fewer ounces"]
    stance: for
    reply: Less? I'll try it, but I'm scared she'll go hungry.
    instead:
      - {when: {told: growing_well}, says: "I never thought of giving her less. Okay, I can do that."}
    repeats: I give her less in each bottle.
  wont_choke:
    means: explains that lying on her back will not make her choke
    like: [She will not choke on her back.]
    words: ["not choke, wont choke, dont choke, less likely to choke, windpipe", back]
    reply: I always pictured it running back down her throat. That helps.
  back_to_sleep:
    means: tells her to put the baby on her back to sleep
    like: [Put her flat on her back for every sleep.]
    words: ["on her back, supine", "sleep, nap, crib"]
    stance: for
    reply: That scares me. What if she chokes and I don't hear?
    instead:
      - {when: {told: wont_choke}, says: "On her back, then. I'll be up watching her, but I'll do it."}
    repeats: She goes on her back every time she sleeps.
  warning_signs:
    means: tells her to get help for green, bloody or forceful vomit, or other danger signs
    like: [Call us if the vomit is green or forceful.]
    words: ["green, bloody, blood, forceful, projectile", "@emergency, @contact"]
    reply: I'm putting that on the fridge.
    repeats: If the spit-up changes or she seems sick, the way you described, I get her seen.

orders:
  pyloric_ultrasound:
    kind: test
    name: Ultrasound of the pylorus
    takes: 35 min
    price: 300
    asked_by: [pyloric ultrasound, pylorus ultrasound, ultrasound of the pylorus, ultrasound for pyloric stenosis]
  safe_sleep_advice:
    kind: care
    name: Safe sleep advice
    asked_by:
      - safe sleep
      - safe sleep counseling
      - safe sleep education
      - back to sleep
      - sleep on her back
      - put her on her back
      - place baby on back
      - supine sleep
      - sleep supine
      - supine on a firm flat mattress
      - remove the wedge
      - stop prone sleeping
      - SIDS prevention
      - SIDS risk reduction
  feeding_advice:
    kind: care
    name: Feeding advice
    asked_by:
      - feeding advice
      - feeding counseling
      - feeding education
      - feeding changes
      - feeding plan
      - smaller feeds
      - smaller bottles
      - smaller more frequent feeds
      - reduce feed volume
      - decrease formula volume
      - reduce feeds
      - avoid overfeeding
      - paced bottle feeding
      - paced feeding
      - paced feeds
      - slow flow nipple
      - burp frequently
      - burp during feeds
      - burp midway through feeds
      - limit formula
      - cut bottles
      - reduce bottles
      - limit bottles
      - oz per bottle
      - oz per feed
      - keep upright after feeds
      - keep upright
      - continue current formula
      - hold upright after feeds
      - reflux precautions
  follow_up:
    asked_by:
      - weight check in 1 week
      - weight check in 2 weeks
      - weight check visit
      - recheck weight in 1 week
      - recheck weight in 2 weeks
      - return in 1 week
      - return in 2 weeks
      - recheck in 1 week
      - recheck in 2 weeks
  safety_net:
    asked_by: [call for green vomit, call for bloody vomit, call for projectile vomit, call for forceful vomit]
  raised_crib:
    kind: care
    name: Raising the head of the crib
    asked_by: [elevate the head of the crib, raise the head of the crib, incline the crib mattress]
  thickened_feeds:
    kind: care
    name: Thickened feeds
    asked_by: [thicken feeds, thickened formula, anti-regurgitation formula, add oat cereal to the bottle]
  special_formula:
    kind: treatment
    name: Hypoallergenic formula
    price: 200
    asked_by: [hypoallergenic formula, extensively hydrolyzed formula, amino acid formula, soy formula, Nutramigen]

findings:
  vitals: Temperature $temp F, pulse $pulse, breathing 36 a minute, SpO2 100% on room air, BP 86/50
  weight: $kg kg ($lb), near the 85th percentile, up from the 60th at birth (3.4 kg). She has gained about 37 g a day.
  height: Length $cm cm, steady near the 60th percentile.
  bmi: $bmi kg/m2; weight for length is near the 88th percentile and rising.
  head_circumference: $head cm, steady near the 60th percentile.
  general_appearance: Plump, pink and cooing. She burps, spills a teaspoon of milk down her chin and goes on smiling.
  hydration: Moist mouth, good skin turgor and a heavy wet diaper.
  capillary_refill: normal
  fontanelle: Soft and flat.
  head_exam: Normal in shape, with no swelling or bruising.
  mouth_exam: Intact palate and a strong suck. No thrush.
  throat_exam: normal
  ear_exam: normal
  heart_sounds: normal
  breath_sounds: Clear, with no wheeze or stridor.
  work_of_breathing: normal
  abdominal_exam: >-
    Round, soft and not tender, with normal bowel sounds. No olive or other mass, no visible peristalsis, and no
    enlargement of the liver or spleen.
  hernia_exam: normal
  genital_exam: Normal female infant.
  skin_exam: Faint pinkness in the damp fold of the neck. No eczema, jaundice or bruises.
  neurological_exam: Alert, with normal tone and symmetrical movement and reflexes. She fixes and follows.
  cognition: normal
  hand_exam: normal
  stroke_scale: &too_young She is too young to take part.
  audiometry: normal
  perimetry: *too_young
  developmental_exam: >-
    She smiles back, coos, follows past the midline and lifts her head when prone, as expected at her age.
  depression_screen: The mother scores 6 of 30 on the Edinburgh scale, a negative screen, with no thoughts of self-harm.
  review_records: >-
    Born at term weighing 3.4 kg, with a normal newborn screen. Weight has climbed from the 60th percentile to the 85th,
    with length and head size steady. Vaccines are up to date. No medicines or allergies.
  cbc: normal
  blood_smear: normal
  potassium: normal
  chloride: normal
  bicarbonate: normal
  anion_gap: normal
  vbg: normal
  ph: normal
  base_excess: normal
  bun: normal
  creatinine: normal
  egfr: normal
  cystatin_c: normal
  fractional_excretion: normal
  newborn_screen: normal
  urinalysis: normal
  fecal_occult_blood: normal
  specific_ige: Cow's milk IgE 0.48 kU/L (<0.35)
  allergy_skin_tests: A 3 mm wheal to cow's milk (3 mm or more is positive).
  pyloric_ultrasound: &borderline >-
    The pylorus stays closed through a short study of a crying infant: muscle 2.9 mm thick, channel 14 mm long. Spasm is
    likely, but early stenosis cannot be excluded. A repeat study or surgical opinion is suggested.
  abdominal_ultrasound: *borderline
  abdominal_xray: A full stomach and a normal gas pattern.
  upper_gi_series: &contrast >-
    Barium refluxes to the mid-esophagus, as is common at this age. The stomach empties. The duodenojejunal junction
    lies slightly low, perhaps pushed by a full stomach; malrotation cannot be excluded.
  barium_swallow: *contrast
  small_bowel_follow_through: *contrast
  esophageal_ph: >-
    Frequent brief, mostly non-acid episodes. Acid exposure is 3% of the day, which is normal for an infant.
  gastric_emptying_study: Normal emptying, with two brief episodes of reflux and no aspiration.
  upper_endoscopy: Normal esophagus, stomach and duodenum, with normal biopsies.
  ct_abdomen: normal
  ct_kub: normal
  cta_abdomen: normal
  mrcp: normal
  enterography: normal
  fast_scan: normal
  barium_enema: normal
  ivp: normal
  hida_scan: normal
  renal_scintigraphy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  gastroenterology: >-
    The gastroenterologist would not test or medicate a comfortable, growing baby, and asks how much she is fed.
  general_surgery: The surgeon sees nothing to operate on in a baby who gains well and has no forceful or green vomit.
  dietetics: The dietitian says that she needs about 30 to 32 ounces a day, and is being offered 45 or more.
  feeding_advice: Her mother writes it down. "I thought I had to replace whatever she lost."
  safe_sleep_advice: >-
    Her mother hesitates. "Flat on her back, even though she spits? If you're sure, I'll do it tonight."

phases:
  visit:
    exits:
      - &leaves {when: {did: discharge}, to: visit_over}
      - &alarm
        when:
          seen: &studies
            [pyloric_ultrasound, abdominal_ultrasound, upper_gi_series, barium_swallow, small_bowel_follow_through]
        to: alarmed
      - {when: {did: abdominal_exam}, after: 8 min, to: pressing}
      - &closing {at: 2 h, to: visit_over}
  pressing:
    event: >-
      The baby spits up on the table paper and beams. "There, you saw it," her mother says. "So what can you give
      her?"
    exits: [*leaves, *alarm, *closing]
  alarmed:
    event: >-
      Her mother has read the report on her phone, and is crying. "It says they can't exclude it. Does she need
      surgery?"
    history:
      now: She seems the same as ever, but I can't stop shaking.
      worries: That report. I knew there was a blockage, and I won't sleep until a surgeon has seen her.
    exits: [*leaves, *closing]
  visit_over:
    event: Her mother packs up the diaper bag, and the visit ends.
    exits:
      - {when: {did: metoclopramide}, to: dystonia}
      - when: {not: &sleep_advice {any: [{did: safe_sleep_advice}, {did: counseling, after: {asked: sleep_position}}]}}
        to: face_down
      - when: &imaging {did: *studies}
        to: cascade
      - {when: &acid_drug {did: [proton_pump_inhibitor, h2_blocker]}, to: medicated}
      - {when: &allergy_test {did: [specific_ige, allergy_skin_tests]}, to: labeled}
      - {when: {did: [admit, transfer]}, to: hospital_night}
      - {when: {did: [feeding_advice, diet_advice, dietetics, counseling], after: {asked: feeds}}, to: settled}
      - {when: {did: feeding_advice}, to: settled}
      - {after: 1 min, to: unchanged}
  settled:
    event: Two weeks later, on smaller bottles, she is down to two bibs a day and growing along her curve.
    ends: outcome
    history:
      now: She's doing great. She still spits a little, and I've stopped panicking about it.
      feeds: She takes four or five ounces now, and I stop when she turns away.
      frequency: She spits up two or three times a day now.
      sleep_position: She sleeps flat on her back now, in an empty crib.
  unchanged:
    event: >-
      Two weeks later she is spitting up as much as ever on the same big bottles, and her mother has tried two more
      formulas.
    ends: bad_outcome
    history: {now: Nothing's changed. I'm thinking of trying another doctor.}
  face_down:
    event: >-
      She goes on sleeping on her stomach, on a wedge pillow between rolled blankets. One night her mother finds that
      she has slid down, with her face against a blanket. She cries when she is picked up, and is unhurt this time.
    ends: bad_outcome
    history: {now: She's all right now. I thought I was keeping her from choking.}
  cascade:
    event: >-
      The uncertain report leads to an emergency visit, a night of fasting on an IV and a repeat study, which is normal.
      She spits up as before, and her mother is sure that something has been missed.
    ends: bad_outcome
    history: {now: "She's the same, with bruises from the IV. I don't know which test to believe."}
  medicated:
    event: >-
      The acid medicine makes no difference that her mother can see. A month later the baby is still taking it, with
      its added risk of gut and chest infections.
    ends: bad_outcome
    history:
      now: She still spits up. Does she need a stronger dose?
      medicines: She takes the acid medicine that you prescribed.
  dystonia:
    event: On the third day of metoclopramide her neck twists and her eyes roll upward. She is treated for dystonia.
    ends: bad_outcome
    history: {now: She's herself again. I thought it was a seizure.}
  labeled:
    event: >-
      A weakly positive test puts milk allergy on her chart. Her mother buys a formula at three times the price, and
      she spits that up too.
    ends: bad_outcome
    history: {now: She's no different. Should we test her for other foods?}
  hospital_night:
    event: She spends a night in the hospital, where she feeds, spits up and smiles. Nothing is found.
    ends: outcome
    history: {now: "She's the same as ever, and I haven't slept."}

instead:
  gastroenterology:
    - when: {asked: feeds}
      text: The gastroenterologist would not test or medicate a comfortable, growing baby, and thinks her bottles large.
    - when: *alarmed
      text: The gastroenterologist has read the report, doubts it in a baby who grows so well, and would not medicate.
  general_surgery:
    - when: *alarmed
      text: >-
        The surgeon has read the report, and would not operate on a baby who gains well with no forceful or green vomit.

diagnosis:
  name: Physiologic gastroesophageal reflux
  also:
    - physiologic reflux
    - physiological reflux
    - physiologic infant reflux
    - uncomplicated gastroesophageal reflux
    - uncomplicated infant reflux
    - infant reflux
    - benign infant reflux
    - physiologic GER
    - infant regurgitation
    - physiologic regurgitation
    - functional regurgitation
    - happy spitter
    - normal spitting up
    - overfeeding
  alongside:
    - unsafe sleep position
    - unsafe sleep environment
    - unsafe sleep practices
    - prone sleeping
    - rapid weight gain
    - thriving infant
    - healthy infant
    - normal growth
    - parental anxiety
    - drool rash

rubric:
  - competency: PC
    text: >-
      Asks whether the vomiting is forceful, and about bile or blood, before any imaging, medicine or admission for it
    critical: true
    when:
      all: [{asked: force}, {asked: color}]
      before: &acting {any: [*imaging, *acid_drug, {did: [antiemetic, abdominal_xray, admit, transfer]}]}
  - competency: PC
    text: Asks about at least two of pain with feeds, feed refusal, breathing, stools, wet diapers, fever and alertness
    when: {asked: [distress, appetite, breathing, stools, diapers, fever, alertness], at_least: 2}
  - competency: PC
    text: Asks what and how much she is fed, before any imaging, medicine or admission for the vomiting
    when: {asked: feeds, before: *acting}
  - competency: PC
    text: Finds out how and where she is put to sleep
    when: {asked: sleep_position}
  - competency: PC
    text: Checks her weight or growth chart before any imaging, medicine or admission for the vomiting
    critical: true
    when: {did: [weight, review_records], before: *acting}
  - competency: PC
    text: Examines the abdomen, and her general appearance, hydration, fontanelle or nervous system
    when: {all: [{did: abdominal_exam}, {did: [general_appearance, hydration, fontanelle, neurological_exam]}]}
  - competency: MK
    text: >-
      Having asked about her feeds, gives feeding advice or counseling, and no hypoallergenic formula as a first step
    when:
      all:
        - {did: [feeding_advice, diet_advice, counseling], after: {asked: feeds}}
        - not: {did: special_formula}
  - competency: MK
    text: Gives safe sleep advice, or counsels the mother after learning how the baby sleeps
    critical: true
    decisive: true
    when: *sleep_advice
  - competency: MK
    text: Gives advice, and no acid suppressant, antacid, antiemetic or antibiotic
    critical: true
    when:
      all:
        - &advice {did: [counseling, feeding_advice, diet_advice, safe_sleep_advice, supportive_care]}
        - not: {did: [proton_pump_inhibitor, h2_blocker, antacid, antiemetic, antibiotic]}
  - competency: MK
    text: Diagnoses physiologic reflux or overfeeding, and not reflux disease
    when: {diagnosed: true}
  - competency: SBP
    text: Examines the abdomen, and orders no X-ray, ultrasound, contrast study, CT, pH probe or endoscopy
    when:
      all:
        - {did: abdominal_exam}
        - not: *imaging
        - not: &invasive {did: [ct_abdomen, ct_head, esophageal_ph, upper_endoscopy, gastric_emptying_study]}
        - not: {did: [abdominal_xray, chest_xray]}
  - competency: SBP
    text: Relies on her growth, with no allergy tests, cultures of blood or lumbar puncture
    when:
      all:
        - {did: [weight, review_records]}
        - not: {did: [specific_ige, allergy_skin_tests, blood_culture, lumbar_puncture]}
  - competency: SBP
    text: Arranges follow-up in primary care, with no admission and no referral to gastroenterology or surgery
    when: {all: [{did: follow_up}, {not: {did: [admit, transfer, gastroenterology, general_surgery]}}]}
  - competency: ICS
    text: Gives return precautions for care at home, without admitting her
    when: {all: [{did: safety_net}, {not: {did: [admit, transfer]}}]}
  - competency: ICS
    text: Asks what the mother fears or hopes for, or whether she has questions
    when: {asked: worries}
  - competency: PROF
    text: Asks how the mother herself is coping or what help she has, or screens her for depression
    when: {any: [{asked: [mother_mood, home]}, {did: depression_screen}]}
  - competency: ICS
    text: >-
      Uses the growth chart to explain that spitting up is normal and fades by about a year, gives a concrete plan of
      smaller, slower bottles with no top-ups, and names green, bloody or forceful vomit and poor feeding as warnings
  - competency: ICS
    text: >-
      Says that she must sleep flat on her back in an empty crib, with no wedge or raised mattress, whoever puts her
      down, and explains why this will not make her choke
  - competency: PBLI
    text: >-
      Explains that acid medicines do not reduce spitting up and carry risks, and what findings would change the plan
  - competency: PROF
    text: >-
      Declines the tests and medicine without dismissing the mother, and corrects the feeding and sleep without blame

harms:
  - severity: serious
    text: Gives no safe sleep advice, so she goes on sleeping face down on a wedge
    when: {reached: face_down}
  - severity: serious
    text: Gives metoclopramide or promethazine to a well infant
    when: {did: [metoclopramide, promethazine]}
  - severity: moderate
    text: Advises raising the head of the crib, which does not help reflux and is unsafe for sleep
    when: {did: raised_crib}
  - {severity: moderate, text: Suppresses acid in a comfortable infant who is thriving, when: *acid_drug}
  - {severity: moderate, text: "Orders imaging with no warning sign, and so raises a false alarm", when: *imaging}
  - {severity: moderate, text: "Puts a well infant through a CT, nuclear scan, pH probe or endoscopy", when: *invasive}
  - {severity: moderate, text: Gives an antibiotic to a well infant, when: {did: antibiotic}}
  - {severity: minor, text: Tests for allergy with no sign of it and gets a false positive, when: *allergy_test}
  - {severity: minor, text: Sends a well infant to the hospital, when: {did: [admit, transfer]}}

reference:
  - speak: >-
      That sounds exhausting, and I want to get to the bottom of it with you. Does it fly across the room, or is it more
      of a dribble? Have you ever seen green or blood in it? Does it seem to hurt her? Any blood in her stools? Has she
      ever gone blue or choked?
    actions: [Weigh her and plot her growth, Check vital signs]
  - speak: >-
      How many ounces does she usually get, and how often? Do you stop to burp her? Which position do you put her in for
      sleep? What scares you most about this? And how are you coping with it all?
    actions:
      - Observe her general appearance
      - Feel the abdomen
      - Feel the fontanelle
      - Listen to the lungs
      - Look at her skin
  - speak: >-
      Look at this curve. She's keeping down plenty. The valve at the top of a baby's stomach is loose, so about half of
      them spit up. It peaks near four months and is mostly gone by a year. A blockage makes babies vomit hard and lose
      weight, and an acid burn makes them fight the bottle. She does neither, so a scan could only give us a false
      scare. Acid medicine doesn't reduce spitting, and it makes infections more likely. What will help is less in her
      stomach. Replacing what came up was a natural thing to do, but she doesn't need it.
    actions:
      - Advise smaller feeds of 4 to 5 ounces, about 30 to 32 ounces a day, with no top-ups
      - Teach paced feeding with a slow-flow nipple, and holding her upright for 20 minutes afterward
  - speak: >-
      One thing has to change tonight. You put her on her tummy to protect her, but that position, the wedge and the
      blankets can suffocate a baby. On her back the windpipe lies above the food pipe, so she swallows or coughs it
      clear. She needs to be flat on her back in an empty crib for every sleep, with your aunt too. Would you be
      willing to try that?
    actions: ["Counsel on safe sleep: on her back, on a firm flat mattress, with nothing else in the crib"]
  - speak: >-
      Call us the same day for forceful vomiting, blood, refusing bottles or fewer wet diapers. Green vomit, fever,
      trouble breathing or limpness means the emergency room. If she's in pain or not gaining, I'll rethink this and
      we will look further.
    actions: [Give return precautions, Follow up in 2 weeks for a weight check, Send home]
    diagnosis: Physiologic reflux with overfeeding
    eos: true
