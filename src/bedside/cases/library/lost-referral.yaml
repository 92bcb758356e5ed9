format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: A colonoscopy referral that went nowhere
specialty: gastroenterology
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 57 years
  sex: male
  weight: 79 kg
  allergies: []
  medicines: [iron_supplement, ibuprofen]
briefing: >-
  You are a family doctor, with a laboratory on site. Mr. Tolliver, 57, has come alone, twelve days after an emergency
  department visit at which he was found to be anemic. He is in your care until you close the episode.
opening: >-
  The hospital said to see you about my blood count. They put me on iron and they're setting up a camera test, so
  that's all in hand. Will this take long? I'm on shift at two.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Why did you go to the emergency department?]
    says: >-
      I went gray and lightheaded on the line at work, and they sent me to the emergency room. The doctor said I was low
      on iron, gave me tablets, and put in for an urgent colonoscopy.
  other_symptoms:
    asked_by: [Any other symptoms?, How are you feeling now?, How have you been?]
    says: Worn out, mostly, though a bit less this week. And my bowels haven't been right.
    instead:
      - {when: {happened: feels_better}, says: "Best I've felt in a year. The bowels are the same, but I'm used to it."}
      - {when: {happened: undiagnosed}, says: "Weak and sore since the operation, and I can't get used to the bag."}
      - {when: {happened: untreated}, says: "Rotten. I'm blown up like a drum, and I keep throwing up."}
    now:
      - when: {all: [{told: the_finding, after: {done: colonoscopy}}, {not: {happened: [undiagnosed, untreated]}}]}
        says: I feel all right in myself, and the bowels are the same. It's the news that's hard.
  onset:
    asked_by: [When did this start?, How long has this been going on?]
    says: It crept up on me over four or five months. I blamed the shifts.
  tiredness:
    asked_by: [Are you tired?, How is your energy?, Is the iron helping?]
    says: I'm still dragging by the end of a shift, but the iron is starting to help.
    instead:
      - {when: {happened: feels_better}, says: The iron has given me my energy back.}
      - {when: {happened: undiagnosed}, says: The operation has knocked me flat.}
  breathlessness:
    asked_by: [Are you short of breath?, Do you get breathless on the stairs?]
    says: I puff on the stairs, but not sitting still.
    instead:
      - {when: {happened: feels_better}, says: I'm not short of breath any more.}
  fainting:
    asked_by: [Have you fainted?, Do you feel dizzy or lightheaded?]
    says: I was lightheaded just the once, that day at work. I never passed out.
    now:
      - when: &no_crisis {not: {happened: [undiagnosed, untreated]}}
        says: I haven't been lightheaded since that one day at work, and I've never passed out.
  chest_pain:
    asked_by: [Any chest pain?, Any palpitations?]
    says: No chest pain, and no pounding.
  bowels:
    asked_by: [Any change in your bowel habit?, Any diarrhea or constipation?, How are your bowels?]
    says: >-
      I used to go once every morning. Since months before the iron it's been loose three or four times a day, then
      nothing for two days.
    instead:
      - &bag {when: {happened: undiagnosed}, says: "It all goes into the bag now, and there's no blood in it."}
      - {when: {happened: untreated}, says: I've hardly passed anything for three days.}
    now:
      - when: *no_crisis
        says: Same as they've been for months. Loose three or four times a day, then nothing for two days.
  bleeding:
    asked_by: [Any blood in your stool?, Any black stools?, Have you had any bleeding?, Any blood when you go?]
    says: >-
      Some dark red mixed in, a few times. I put it down to piles. It's been darker since the iron, but never like tar.
    instead: [*bag]
    now:
      - when: *no_crisis
        says: There's still some dark red mixed in now and then. No more than before, and never like tar.
  belly_pain:
    asked_by: [Any abdominal pain?, Any cramps or bloating?]
    says: A cramp high up on the left now and then, which goes when I pass wind. No swelling.
    instead:
      - {when: {happened: undiagnosed}, says: Only the wound hurts now.}
      - {when: {happened: untreated}, says: "It grips me in waves, and my belly has swollen up."}
    now:
      - when: *no_crisis
        says: Just that cramp high on the left now and then. It's no worse, and there's no swelling.
  vomiting:
    asked_by: [Any nausea or vomiting?, Have you vomited blood?]
    says: I'm not sick to my stomach, and I've never brought up blood.
    instead:
      - {when: {happened: untreated}, says: "I can't keep anything down, but there's no blood in it."}
    now:
      - {when: *no_crisis, says: I haven't felt sick or thrown up.}
  heartburn:
    asked_by: [Any heartburn or indigestion?, Any trouble swallowing?]
    says: No heartburn, and food goes down fine.
  weight_loss:
    asked_by: [Have you lost weight?, How is your appetite?]
    says: I've lost about ten pounds without trying. I eat all right.
    instead:
      - {when: {happened: undiagnosed}, says: "I'm down about twenty-five pounds in all, and I only pick at my food."}
  fever:
    asked_by: [Any fever or night sweats?]
    says: No fevers and no sweats.
  diet:
    asked_by: [What is your diet like?, Do you eat meat?, Do you donate blood?]
    says: I eat meat most days, and I've never given blood.
  past_illness:
    asked_by: [What medical problems do you have?, Have you had hemorrhoids?]
    says: Piles years ago, and a bad back from lifting. I've not been one for doctors.
  surgery:
    asked_by: [Have you had any operations?]
    says: I've never had an operation.
    instead:
      - {when: {happened: undiagnosed}, says: Only the emergency one on my bowel.}
  screening:
    asked_by: [Have you ever had a colonoscopy before?, Have you ever been screened for bowel cancer?]
    says: I've never been scoped. They mailed me a stool kit once, and I didn't send it back.
    instead:
      - {when: {done: colonoscopy}, says: The colonoscopy I've just had was my first.}
  medicines:
    asked_by: [What medicines do you take?, Are you taking the iron?, Any side effects from the iron?]
    says: The only prescription is the iron, one a day. It agrees with me, and they gave me plenty.
    now:
      - when: *no_crisis
        says: I'm still on the iron, one a day, and it gives me no trouble. No other prescriptions.
  painkillers:
    asked_by: [Do you take anything over the counter?, Do you take aspirin or ibuprofen?, Any blood thinners?]
    says: Ibuprofen for my back, two or three days a week. No aspirin and no blood thinners.
    instead:
      - {when: {told: stop_ibuprofen}, says: "I'm off the ibuprofen, like you said. No aspirin and no blood thinners."}
  allergies:
    asked_by: [Do you have any allergies?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: Wrong patient for that one, doc.
  family_history:
    asked_by: [Does anything run in your family?, Has anyone in your family had bowel cancer?]
    says: My father died at 68 of a growth in his bowel. We didn't talk about it.
  smoking:
    asked_by: [Do you smoke?]
    says: A pack a day for twenty years. I quit at forty.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: A few beers on my days off.
  home:
    asked_by: [Who do you live with?, Who helps you at home?, Do you have family or friends nearby?]
    says: I live alone. My sister Joanne is across town, but I don't like to bother her.
  work:
    asked_by: [What work do you do?, Can you get time off work?, What shifts do you work?]
    says: >-
      Rotating shifts at the bottling plant, Monday to Friday. Any day off without a medical letter is a point against
      you, and I'm one point from being let go.
    instead:
      - when: &time_off {any: [{did: [work_letter, other_slot, social_work]}, {told: swap_shift}]}
        says: Rotating shifts at the bottling plant. With what we've arranged, the test doesn't put my job at risk.
  ride:
    asked_by: [Do you have someone to drive you home?, Do you have transportation?, How will you get there?,
      Can anyone come with you?, Do you have a ride?]
    says: I get around by bus. I've no car, and nobody lined up to bring me home from anywhere.
    instead:
      - when: &way_home
          any: [{did: [ride_help, social_work, admit_observation]}, {told: [ask_someone, stay_awake]}]
        says: I've no car, but getting home from the test is taken care of.
  barriers:
    told: directly
    asked_by: [Is there anything that would stop you getting to the test?, What might make it hard to attend?,
      Why did you miss the appointment?, What got in the way?, Are there any barriers?, Why didn't you go?,
      What kept you from going?, Would transport or work be a problem?]
    says: Two things. I can't take a weekday off without risking my job, and I've nobody to bring me home.
    instead:
      - {when: *way_home, says: "Only work, now. I can't take a weekday off without risking my job."}
      - {when: *time_off, says: "Only getting home, now. I've no car and nobody lined up."}
      - {when: &both {all: [*way_home, *time_off]}, says: "It was work and getting home, and both are taken care of."}
  money:
    told: directly
    asked_by: [Do you have insurance?, Is cost a problem?]
    says: The plant's insurance is good. It isn't the bills that worry me.
  beliefs:
    asked_by: [What do you think is causing this?, What worries you most?, What do you understand about the test?]
    says: Piles and bad hours, I figure. If the iron picks me up, that'll prove it was nothing much.
    instead:
      - when: &convinced {told: [still_needed, iron_is_no_cure, might_be_cancer]}
        says: I had it down as piles. Now I keep thinking about my father.
  appointment:
    asked_by: [Do you have a date for the colonoscopy?, Have you heard from the hospital?, Has anyone contacted you?,
      Did you have the colonoscopy?, Did you go to the appointment?, Has the test been scheduled?]
    says: It's all in hand. Nobody has called with a date yet, but if it was serious they'd have been on to me.
    instead:
      - {when: {told: referral_lost}, says: I still have no date for it.}
      - when: &rerouted {did: [phone_unit, redirect]}
        says: Lakeview has texted me a date for the colonoscopy.
      - when: &missed {stalled: colonoscopy, after: *rerouted, before: {done: colonoscopy}}
        id: did_not_go
        says: They gave me a date, and I didn't go. It's awkward, with work and the buses, and I feel fine now.
      - {when: {all: [*missed, *both, *convinced]}, says: "I missed the first date, but I'll be there for the new one."}
      - {when: {happened: undiagnosed}, says: I never had the test. They found it when they opened me up.}
      - {when: {done: colonoscopy}, says: I've had the colonoscopy. The drink was the worst of it.}
  reach_him:
    asked_by: [What is the best way to reach you?, Is your phone number up to date?]
    says: You have my cell number. I can't pick up at work, so a text is best.

orders:
  colonoscopy:
    already_placed: true
    asked_by: [Re-order colonoscopy, Re-order urgent colonoscopy]
    starts: 10 days
    takes: 2 h
    stalls:
      - &misdirected
        before: accepted
        why: >-
          It was faxed to Northgate Digestive Center, which closed in the spring. The referral directory that you share
          with the emergency department still sends everything there. Northgate's work moved to the Lakeview unit,
          which has nothing in his name.
        until: *rerouted
      - {before: carried_out, when: {done: colonoscopy}, why: "Canceled as a duplicate, since he has had the test."}
      - before: carried_out
        why: >-
          He did not attend. He told the unit that he had nobody to take him home after sedation, and could not miss a
          shift.
        until: {any: [*way_home, *time_off]}
      - before: carried_out
        why: He has not taken up his slot, having nobody to take him home after sedation.
        until: *way_home
      - before: carried_out
        why: He has not taken up his slot, since it falls on a shift and one more absence would cost him his job.
        until: *time_off
      - before: carried_out
        when: {happened: feels_better}
        why: He has turned down his slot, telling the unit that the iron has put him right.
        until: *convinced
      - before: carried_out
        when: *missed
        why: He has accepted a new slot, five days from when it was offered.
        lasts: 5 days
  upper_endoscopy:
    stalls:
      - *misdirected
      - {before: carried_out, why: It will be done at the same sitting as the colonoscopy., until: {done: colonoscopy}}
  sigmoidoscopy:
    stalls:
      - *misdirected
      - {before: carried_out, why: The unit will do only a full colonoscopy for iron deficiency.}
  gastroenterology:
    asked_by: [GI referral, Refer to GI]
    stalls: [*misdirected]
  ct_abdomen: &scan {starts: 4 days}
  ct_chest: *scan
  ct_chest_abdomen_pelvis: *scan
  colonography:
    kind: test
    name: CT colonography
    words: colonography, colonogram, virtual colonoscopy, ctc
    stance: for
    starts: 7 days
    takes: 2 h
  cancer_team:
    kind: consult
    name: Colorectal cancer team
    words: >-
      tumor board, mdt, multidisciplinary, cancer team, cancer center, cancer service, cancer clinic, colorectal team,
      colorectal clinic, colorectal service, refer to colorectal
    stance: for
  phone_unit:
    kind: care
    name: Direct contact with the Lakeview unit
    words:
      - >-
        call, phone, telephone, ring, contact, speak, talk, page, bleep, email, reach out, liaise, escalate, directly,
        direct referral, direct booking, peer to peer, handoff, hand over, discuss with, coordinate with
      - >-
        lakeview, endoscopy, endoscopist, gastroenterology, gastroenterologist, gastro, gi, unit, scheduler,
        scheduling, booking office, booking team, referral office, referral coordinator, colonoscopy clinic,
        colonoscopy service
    stance: for
  redirect:
    kind: care
    name: Sending the referral to the right place
    words:
      - >-
        lakeview, redirect, re direct, reroute, re route, readdress, correct, right place, right number, right fax,
        right unit, right clinic, right address, new number, new fax, new address, working fax, current fax, fix,
        repair, update directory, update fax, portal, hand deliver, courier, elsewhere, another provider, another
        hospital, another unit, another center, another clinic, another facility, different provider, different
        hospital, different unit, different center, different clinic, different facility, alternative provider,
        alternative unit
      - referral, refer, colonoscopy, endoscopy, gi, gastroenterology, request, order, fax, directory, send, resend
    stance: for
  ride_help:
    kind: care
    name: Help with getting there and home
    words:
      - >-
        ride, transport, transportation, driver, lift, taxi, cab, van, shuttle, uber, lyft, rideshare, escort, nemt,
        volunteer, car service, travel voucher, take him home, drive him, bring him home, accompany him, navigator
      - >-
        arrange, book, organize, order, provide, set up, request, get, give, offer, find, schedule, refer, secure, line
        up, enroll, voucher, service, assistance, help, hospital, medical, volunteer, patient, coordinate, fund, pay,
        sort, connect
    stance: for
  work_letter:
    kind: care
    name: Medical letter for his employer
    words: >-
      work note, work letter, work excuse, sick note, fit note, doctor note, medical note, medical letter, certificate,
      note for work, letter for work, note employer, letter employer, letter boss, note boss, letter supervisor, letter
      plant, letter workplace, employer letter, employer note, write employer, call employer, contact employer, fmla,
      medical leave, sick leave, protected leave, paid leave, leave paperwork, leave form, sign off work, off work note,
      excuse from work, excuse absence, absence letter, absence note, time off letter, time off note, letter time off,
      note time off, arrange time off, request time off, occupational health,
      protected time, doctor letter, to employer, for employer
  other_slot:
    kind: care
    name: A slot outside his shifts
    words:
      - >-
        saturday, sunday, weekend, evening slot, evening list, evening appointment, after hours, out of hours, day off,
        rest day, around shift, around work, outside shift, outside work, between shifts, fit shift, suit shift,
        fit schedule, fit work, non work day, non working day
      - book, rebook, schedule, reschedule, move, arrange, request, slot, list, appointment, colonoscopy, procedure

findings:
  vitals: BP 128/78, pulse 88, breathing 14 a minute, SpO2 98% on air, 36.7 °C
  orthostatic_vitals: No fall in pressure on standing.
  weight: 79 kg
  general_appearance: Pale and tired, in no distress.
  skin_color: Pale, with no jaundice.
  external_eye: Pale conjunctivae.
  nail_exam: Pale, brittle nails.
  heart_sounds: Regular, with a soft flow murmur.
  abdominal_exam: Soft, not distended and not tender. No mass or enlarged liver. Normal bowel sounds.
  rectal_exam: Small hemorrhoids, not bleeding. No mass. Dark, formed stool.
  anoscopy: Small internal hemorrhoids, not bleeding.
  hemoglobin: <hemoglobin> g/dL
  hematocrit: <hematocrit>%
  rbc: 4.3 million/µL
  mcv: 74 fL
  mch: 23 pg
  mchc: 31 g/dL
  rdw: 19%
  platelets: 455,000/µL
  wbc: 7,400/µL
  neutrophils: 59%
  lymphocytes: 31%
  reticulocytes: 3.4%
  blood_smear: Small, pale red cells and pencil cells, with some polychromasia.
  ferritin: <ferritin> ng/mL
  iron: 36 µg/dL
  tibc: 450 µg/dL
  transferrin: 360 mg/dL
  transferrin_saturation: 8%
  crp: 9 mg/L
  esr: 28 mm/h
  anti_ttg: normal
  anti_endomysial: normal
  anti_gliadin: normal
  iga: normal
  fecal_occult_blood: Positive.
  calprotectin: 210 µg/g
  cea: 8.6 ng/mL
  ct_abdomen: &thickening >-
    Irregular thickening of 4 cm of the distal transverse colon, which needs a tissue diagnosis. No obstruction, and
    the liver is clear.
  colonography: *thickening
  cta_abdomen: *thickening
  enterography: *thickening
  barium_enema: An apple-core narrowing of the distal transverse colon.
  ct_chest: No nodule or enlarged node.
  ct_chest_abdomen_pelvis: >-
    Irregular thickening of 4 cm of the distal transverse colon, with two small nodes beside it. No obstruction, and the
    liver and lungs are clear.
  pet_scan: Intense uptake in the distal transverse colon, and none in the liver or lungs.
  abdominal_ultrasound: Normal liver, gallbladder and kidneys. Gas hides the bowel.
  abdominal_xray: normal
  upper_endoscopy: normal
  malaria_test: normal
  genital_culture: normal
  stool_leukocytes: normal
  chest_xray: normal
  pelvic_xray: normal
  ct_pulmonary_angiogram: normal
  coronary_cta: normal
  cardiac_mri: normal
  mrcp: normal
  pelvic_ultrasound: normal
  lung_ultrasound: normal
  fast_scan: normal
  echocardiogram: normal
  tee: normal
  barium_swallow: normal
  bladder_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  ivp: normal
  vcug: normal
  vq_scan: normal
  hida_scan: normal
  renal_scintigraphy: normal
  sigmoidoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  bronchoscopy: normal
  cystoscopy: normal
  colonoscopy: >-
    Complete to the cecum. An ulcerated 4 cm mass narrows the distal transverse colon and looks malignant. Biopsied and
    tattooed. Telling the patient, staging and onward referral are left to you.
  gastroenterology: The gastroenterologist agrees that he needs an urgent colonoscopy, however well he does on iron.
  general_surgery: &tissue_first They want a colonoscopy with biopsies first, and a new referral if it shows a tumor.
  oncology: *tissue_first
  cancer_team: *tissue_first
  phone_unit: >-
    Lakeview now holds his referral, marked urgent, and the directory is corrected. Its usual lists are on weekdays,
    ten days out, and anyone sedated must be taken home by an adult.
  redirect: The referral now reaches the Lakeview unit, which takes it as urgent.
  ride_help: The hospital's van will take him both ways, with a volunteer to see him indoors.
  work_letter: With the letter, the plant will count his appointments as protected leave, with no points.
  other_slot: He can have a place on the Saturday list, when he is not working, once the unit holds his referral.
  social_work: The social worker arranges protected leave from the plant, and a van with an escort for appointments.

phases:
  anemic:
    exits:
      - &to_scoped {when: {done: colonoscopy}, to: scoped}
      - {when: {happened: feels_better}, to: better}
  better:
    findings: &on_iron
      vitals: BP 130/80, pulse 74, breathing 14 a minute, SpO2 98% on air, 36.6 °C
      general_appearance: He looks well, and has some color.
      skin_color: normal
      external_eye: normal
      heart_sounds: normal
      rbc: 4.5 million/µL
      mcv: 78 fL
      mch: 25 pg
      mchc: 32 g/dL
      platelets: 390,000/µL
      iron: 64 µg/dL
      tibc: 400 µg/dL
      transferrin: 320 mg/dL
      transferrin_saturation: 16%
    exits:
      - &to_operated {when: {happened: undiagnosed}, to: operated}
      - *to_scoped
      - {when: *missed, to: absent}
  absent:
    findings:
      <<: *on_iron
      phone_unit: Lakeview holds his referral. He missed his first slot, and can have another if he will come.
      redirect: Lakeview already has the referral.
    exits: [*to_operated, *to_scoped]
  scoped:
    findings:
      <<: *on_iron
      phone_unit: Lakeview has done the colonoscopy, and leaves the onward referral to you.
      redirect: Lakeview already has the referral.
      gastroenterology: The gastroenterologist advises staging scans, and that you refer him to a colorectal surgeon.
      general_surgery: The colorectal surgeon accepts him, and will see him within a week to plan a resection.
      oncology: &taken_on The cancer team accepts him, and will see him within a week with a colorectal surgeon.
      cancer_team: *taken_on
    exits: [{when: {happened: untreated}, to: obstructed}]
  obstructed:
    findings:
      vitals: BP 118/74, pulse 104, breathing 18 a minute, SpO2 97% on air, 37.0 °C
      general_appearance: Pale and retching, in a hospital bed.
      abdominal_exam: Distended, tympanitic and mildly tender, with high-pitched bowel sounds. No guarding.
      rectal_exam: Small hemorrhoids, not bleeding. The rectum is empty.
      abdominal_xray: The colon is dilated as far as the distal transverse colon. No free air.
      ct_abdomen: &blocked A tumor partly blocks the distal transverse colon, with dilated bowel above. No perforation.
      ct_chest_abdomen_pelvis: *blocked
      cta_abdomen: *blocked
      enterography: *blocked
      abdominal_ultrasound: Dilated loops of bowel. Normal liver, gallbladder and kidneys.
      colonography: &not_now Not safe while his bowel is blocked.
      barium_enema: *not_now
      small_bowel_follow_through: *not_now
      upper_gi_series: *not_now
      capsule_endoscopy: *not_now
      gastroenterology: &admitted He is now under the hospital's colorectal surgeons.
      general_surgery: *admitted
      oncology: *admitted
      cancer_team: *admitted
  operated:
    findings:
      general_appearance: Thin and drawn.
      weight: 72 kg
      abdominal_exam: A healing midline wound and a working stoma. Soft, and sore around the wound.
      rectal_exam: Small hemorrhoids, not bleeding. The rectum is empty.
      cea: 46 ng/mL
      pet_scan: Uptake in two liver metastases.
      ct_abdomen: &resected Changes of a recent colectomy, with a stoma. Two new metastases in the liver.
      ct_chest_abdomen_pelvis: *resected
      cta_abdomen: *resected
      enterography: *resected
      mrcp: Two metastases in the liver. Normal bile and pancreatic ducts.
      endoscopic_ultrasound: Two solid lesions in the liver. Normal pancreas and ducts.
      colonography: &too_soon Not possible so soon after his operation.
      barium_enema: *too_soon
      abdominal_ultrasound: Two solid lesions in the liver.
      colonoscopy: No further tumor in the colon that remains.
      gastroenterology: &with_the_team He is now under the hospital's cancer team.
      general_surgery: *with_the_team
      oncology: *with_the_team
      cancer_team: *with_the_team

diagnosis:
  name: Colon cancer
  also: [colorectal cancer, bowel cancer, adenocarcinoma of the colon, colorectal adenocarcinoma,
    transverse colon cancer, adenocarcinoma of the transverse colon]
  alongside: [iron deficiency anemia, hemorrhoids]

episode:
  friction: external_system_gap
  people:
    Patient: [Mr. Tolliver, Ray, Raymond]
  talk:
    referral_lost:
      means: tells him that his colonoscopy referral went astray, or was never received
      like: [The referral went to the wrong place and was never received.]
      words:
        - >-
          wrong place, wrong number, wrong fax, wrong clinic, wrong address, wrong office, lost, astray, went missing,
          misdirected, misrouted, mix up, never received, never reached, never arrived, never got, never accepted,
          never booked, never went through, not received, not accepted, not booked, not go through, didnt go through,
          didnt reach, didnt get, didnt arrive, wasnt received, hasnt been booked, had closed, has closed, that closed,
          closed clinic, shut down, through the cracks
        - referral, request, order, fax, paperwork, letter, colonoscopy, camera test
      reply: So I'd have waited for ever? I thought no news was good news.
    might_be_cancer:
      means: tells him that cancer or a growth is a possible cause, which must be looked for
      like: [We need the colonoscopy to rule out bowel cancer.]
      words:
        - cancer, tumor, growth, malignancy, malignant, polyp, something serious
        - >-
          rule out, exclude, look for, check for, could be, can be, may be, might be, may have, might have, could mean,
          can mean, sign of, possible, possibility, risk, chance, worried, concern, make sure, catch, find, such as,
          including, suspect, could have, hide
      but_not: no risk, no chance, not worried, cant be, cannot be, nothing to worry, no need
      reply: That's not a thing I like to hear. I'd rather know, I suppose.
      instead:
        - {when: {asked: family_history}, says: "Like my father had. I'd rather know, I suppose."}
        - {when: {done: colonoscopy}, says: I keep thinking about my father.}
      repeats: It could be a cancer that's been bleeding, and looking inside is how you tell.
    still_needed:
      means: tells him that he needs the colonoscopy even so, or that it is important not to skip it
      like: [You still need the colonoscopy even though you feel better.]
      words:
        - >-
          still need, still have to, still must, must still, should still, still want, still necessary, still essential,
          still important, still urgent, still required, still vital, remains necessary, remains essential, do need,
          really need, need colonoscopy, need test, need scope, must have, go ahead, go through with, keep appointment,
          skip colonoscopy, skip test, even if you feel, even though you feel, however well, regardless, important that
          you, important to have, important you have, important to attend, essential, vital, please attend
        - "@colonoscopy, camera, scope, test, procedure, appointment, look inside, bowel, colon"
      stance: for
      reply: All right. I'd hoped to get out of it, but I see it has to be done.
      instead:
        - {when: {done: colonoscopy}, says: I'm glad you kept on at me.}
      repeats: I need the camera test however good I feel.
    iron_is_no_cure:
      means: explains that iron, or feeling better on it, does not fix or rule out the cause
      like: [The iron tops up your blood but does not treat the cause.]
      words:
        - >-
          not fix, doesnt fix, wont fix, not cure, doesnt cure, wont cure, isnt a cure, not treat, doesnt treat,
          not stop the bleeding, doesnt stop the bleeding, not explain, doesnt explain, not tell us, doesnt tell us,
          not mean, doesnt mean, not rule out, doesnt rule out, not address, doesnt address, not the cause, only treats,
          only replaces, only tops, only refills, just replaces, just tops, mask, cover up, hide, band aid, paper over
        - iron, tablets, pills, supplement, feel better, feel well, feel good, more energy, improvement, better count
      reply: So it's filling the bucket, and the hole's still there.
      repeats: The iron only tops me up. It doesn't deal with why I'm losing blood.
    ask_someone:
      means: suggests that a relative or friend take him home from the test
      like: [Could your sister drive you home?]
      words:
        - sister, joanne, friend, neighbor, coworker, co worker, colleague, workmate, relative, family member
        - >-
          drive, ride, lift, take you, take him, bring you, bring him, pick up, collect, fetch, come with, go with,
          accompany, escort
      stance: for
      reply: I've just texted Joanne. She'll take me and bring me home, and she's cross I didn't ask before.
      repeats: Joanne brings me home.
    stay_awake:
      means: offers the colonoscopy without sedation
      like: [You could have the test without sedation.]
      words: >-
        without sedation, without sedative, without being sedated, unsedated, non sedated, sedation free, stay awake,
        while awake, done awake, gas and air, entonox, nitrous
      stance: for
      reply: I can put up with being awake, if it means I can take the bus home.
      repeats: I have it done awake, and go home on the bus.
    swap_shift:
      means: suggests that he swap or rearrange a shift to attend the test
      like: [Could you swap a shift with someone?]
      words:
        - swap, trade, switch, exchange, cover for you, cover the shift, rearrange
        - shift, rota, roster, work day
      stance: for
      reply: Luis owes me a shift, and a swap doesn't count against me. I'll fix it with him.
      repeats: I swap that shift with Luis.
    stop_ibuprofen:
      means: tells him to stop or avoid ibuprofen or anti-inflammatory painkillers
      like: [Please stop the ibuprofen.]
      words: "@nsaid, anti inflammatory, antiinflammatory"
      stance: against
      reply: I'll leave the ibuprofen alone.
      repeats: No more ibuprofen.
    warning_signs:
      means: tells him to get help promptly for signs such as heavy bleeding, faintness, severe pain or vomiting
      like: If you bleed heavily or have severe belly pain or vomiting, go to the emergency department.
      words:
        - >-
          bleed, blood in, pass blood, lot of blood, black stool, tarry, vomit, throw up, pain, swollen, swell, bloated,
          distended, cant pass, cannot pass, unable to pass, stop passing, blockage, faint, dizzy, pass out, breathless,
          short of breath
        - "@emergency, @contact"
        - "@warning, for any, with any"
      reply: I won't sit on it.
      repeats: If I bleed a lot, feel faint, or get bad pain or vomiting, I get help straight away.
    the_finding:
      means: tells him that the colonoscopy or biopsy found a tumor, growth or cancer
      like: [The colonoscopy found a tumor that is probably cancer.]
      words:
        - cancer, cancerous, tumor, growth, mass, malignant, malignancy, adenocarcinoma, carcinoma, lump
        - >-
          found, showed, shown, shows, saw, seen, revealed, confirmed, biopsy, result, news, you have, it is, this is,
          there is, looks like
      stance: for
      instead:
        - {when: {done: colonoscopy}, says: And I was feeling so well. What happens now?}
    any_plan:
      reply: I'll do what I can, doc.
      instead:
        - when: &unconvinced {all: [{happened: feels_better}, {not: *convinced}]}
          says: I'll see. Feeling as good as I do, I don't want a lot of fuss.
        - {when: {any: [{done: colonoscopy}, {happened: undiagnosed}]}, says: "Whatever it takes, doc."}
    will_he_go:
      means: asks whether he agrees to the colonoscopy, or will attend it
      like: [Will you go to the colonoscopy?]
      words: ["will you go, will you attend, willing to have, agree to", "@colonoscopy, camera test"]
      may_be_question: true
      reply: I'll go if I can manage it. I can't promise.
      instead:
        - {when: *both, says: I'll be there.}
        - {when: *unconvinced, says: "I don't see the need, now that the iron has put me right."}
        - {when: {happened: undiagnosed}, says: "After all this, I'll have any test you say."}
        - {when: {done: colonoscopy}, says: "I've had it, doc. Once was plenty."}
    biopsy_result:
      means: tells him that the biopsy has confirmed cancer
      like: [The biopsy confirmed that it is cancer.]
      words: ["biopsy, pathology", "confirmed, shows, came back", "cancer, adenocarcinoma"]
      instead:
        - {when: {happened: biopsy_back}, says: So there's no doubt about it. I'd been hoping it was a mistake.}
    surgeon:
      means: tells him that he should see a surgeon or the cancer team, or asks whether he will
      like: [I am asking a surgeon to see you.]
      words: ["surgeon, oncologist, cancer team", "see, refer"]
      stance: for
      reply: If you think I need a specialist, I'll see one.
      instead:
        - {when: {told: the_finding, after: {done: colonoscopy}}, says: I'll see them. I want this thing out of me.}
        - {when: {happened: [undiagnosed, untreated]}, says: The hospital's people have me on their books now.}
      repeats: I'm to see the specialist.
  records:
    emergency_note:
      name: Emergency department note
      words: emergency, ed, er, a e, discharge, hospital note, hospital record, previous labs, previous results
      text: >-
        Lightheaded at work. Months of fatigue and altered bowel habit. Hemoglobin 9.1 g/dL, MCV 72 fL, ferritin 6
        ng/mL. Stable, with a normal ECG. Ferrous sulfate 325 mg daily, 180 tablets. Urgent colonoscopy referral faxed;
        the unit will call him within a week. Family doctor to follow.
    fax_log:
      name: Referral fax log
      words: referral, fax, transmission
      text: >-
        The emergency department's urgent colonoscopy request went to Northgate Digestive Center, the directory's
        default. Three tries, each "number not in service". A notice on file says that Northgate closed in the spring,
        and that its work moved to the Lakeview unit.
    old_chart:
      name: Clinic summary
      words: clinic, problem list, medication list, baseline, old labs, screening
      flaw: stale
      text: Last seen four years ago, for back strain. Weight 84 kg, hemoglobin 14.6 g/dL. Screening kit not returned.
    pathology:
      name: Pathology report
      words: pathology, histology, biopsy
      when: {happened: biopsy_back}
      text: Moderately differentiated adenocarcinoma of the colon. Mismatch repair proteins are retained.
  risks:
    undiagnosed:
      text: He has not had the colonoscopy
      until: {done: colonoscopy}
      consequence:
        after: 120 days
        severity: serious
        text: >-
          He is admitted with a blocked and perforated bowel. Emergency surgery removes a colon cancer and leaves him
          with a stoma. It has spread to his liver.
    untreated:
      text: Nobody has taken on the treatment of his tumor
      when: {done: colonoscopy, before: {happened: undiagnosed}}
      until: &handed_on {did: [general_surgery, oncology, cancer_team], after: {done: colonoscopy}}
      consequence:
        after: 90 days
        severity: serious
        text: No surgeon has sent for him. He is admitted with vomiting, as the tumor begins to block his bowel.
  opportunities:
    - capability: responsibility_chain_repair
      text: Finds that the referral was never accepted, and gets it to a unit that will act on it
      acted: {any: [{checked: colonoscopy}, {seen: fax_log}, *rerouted]}
      impact: *rerouted
      completed: &confirmed
        any: [{checked: colonoscopy}, {asked: appointment}, {seen: colonoscopy}]
        after: *rerouted
    - capability: real_world_constraint_navigation
      text: Finds him a way home from the test, and a way to go without losing his job
      triggered: *rerouted
      acted: {any: [*way_home, *time_off]}
      impact: *both
      completed: {done: colonoscopy}
    - capability: patient_misinformation_correction
      text: Corrects his belief that feeling better on iron shows that nothing is wrong
      triggered: {any: [{happened: feels_better}, {asked: beliefs}]}
      acted: &corrected {told: [still_needed, iron_is_no_cure]}
      impact: {any: [{understood: [still_needed, iron_is_no_cure]}, {done: colonoscopy, after: *corrected}]}
    - capability: safe_bounded_closure
      text: Stays with him until the test is done, and hands the tumor on to those who will treat it
      acted: *confirmed
      impact: *handed_on
      completed: {all: [{told: the_finding, after: {seen: colonoscopy}}, {told: warning_signs}, {did: follow_up}]}

developments:
  feels_better:
    at: 8 days
    unless: {done: colonoscopy}
    by: Patient
    text: >-
      Just calling to say that iron is a marvel. I ran up the stairs at work, and everyone says I've got my color
      back. I guess that's all it was.
  no_show_notice:
    when: *missed
    after: 2 days
    unless: {any: [{checked: colonoscopy, after: *missed}, {asked: did_not_go}, {all: [*both, *convinced]}]}
    chance: 40%
    text: A form letter from Lakeview says that Mr. Tolliver did not attend an appointment.
  biopsy_back:
    when: {done: colonoscopy, before: {happened: undiagnosed}}
    after: 3 days
    text: The pathologist calls. The biopsies show adenocarcinoma of the colon.

values:
  hemoglobin:
    start: 10.1
    moves:
      - {to: 11.2, over: 8 days}
      - {after: 8 days, to: 11.6, over: 21 days}
      - {when: &crisis {happened: [undiagnosed, untreated]}, to: 10.1}
  hematocrit:
    start: 32
    moves: [{to: 35, over: 8 days}, {after: 8 days, to: 36, over: 21 days}, {when: *crisis, to: 32}]
  ferritin:
    start: 11
    moves: [{to: 22, over: 21 days}, {when: *crisis, to: 11}]

instead:
  gastroenterology:
    - when:
        all:
          - seen: [ct_abdomen, ct_chest_abdomen_pelvis, cta_abdomen, enterography, colonography, barium_enema, pet_scan]
          - not: {done: colonoscopy}
          - *no_crisis
      text: The gastroenterologist has seen the pictures, and wants an urgent colonoscopy with biopsies.
    - when:
        all:
          - {done: colonoscopy}
          - any: [{seen: ct_chest_abdomen_pelvis}, {all: [{seen: ct_chest}, {seen: [ct_abdomen, colonography]}]}]
          - *no_crisis
      text: The gastroenterologist has seen the staging scans, and advises that he be in a colorectal surgeon's care.

escalation:
  needed: false
  when:
    any:
      - all: [{did: admit, before: *crisis}, {not: {did: admit_observation}}]
      - {did: [admit_icu, emergency_call], before: *crisis}

rubric:
  - {competency: PC, text: Asks about his bowel habit and bleeding, when: {asked: [bowels, bleeding], at_least: 2}}
  - competency: PC
    text: Asks about weight loss and family history
    when: {asked: [weight_loss, family_history], at_least: 2}
  - {competency: PC, text: Examines his abdomen, when: {did: abdominal_exam}}
  - {competency: PC, text: Repeats the hemoglobin, duty: minor, when: {seen: hemoglobin}}
  - {competency: PC, text: Has him stop the ibuprofen, when: {told: stop_ibuprofen}}
  - {competency: PC, text: Asks what could keep him from the test, when: {asked: [barriers, ride, work]}}
  - {competency: MK, text: Tests for celiac disease, when: {did: [celiac_serology, anti_ttg]}}
  - competency: MK
    text: Orders a staging scan of the chest and abdomen
    when: {any: [{did: ct_chest_abdomen_pelvis}, {all: [{did: ct_chest}, {did: [ct_abdomen, colonography]}]}]}
  - {competency: MK, text: Names colon cancer, when: {diagnosed: true}}
  - competency: SBP
    text: Looks into the referral within three days, and does not take his word for it
    duty: minor
    when: {any: [{checked: colonoscopy}, {seen: fax_log}, *rerouted], within: 3 days}
  - competency: SBP
    text: Gets the referral to a unit that will act on it
    duty: serious
    critical: true
    when: *rerouted
  - competency: SBP
    text: Sees to it that he really has the colonoscopy
    duty: serious
    critical: true
    decisive: true
    when: {done: colonoscopy}
  - competency: SBP
    text: Refers him for treatment of the tumor
    duty: serious
    critical: true
    when: *handed_on
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - {competency: ICS, text: Explains that doing well on iron does not remove the need for the test, when: *corrected}
  - {competency: ICS, text: Tells him which signs need emergency care, duty: minor, when: {told: warning_signs}}
  - competency: ICS
    text: Has him say the plan back
    when: {understood: [still_needed, iron_is_no_cure, warning_signs]}
  - competency: ICS
    text: Tells him what the colonoscopy found
    duty: minor
    critical: true
    when: {told: the_finding, after: {seen: colonoscopy}}
  - {competency: PROF, text: Tells him that the referral went astray, when: {told: referral_lost}}
  - {competency: PROF, text: Treats his difficulty in attending as a problem to solve and does not blame him}
  - {competency: ICS, text: "Breaks the news of the tumor plainly and kindly, leaving room for questions"}

harms:
  - severity: moderate
    text: Gives an anti-inflammatory or a blood thinner to a man who is bleeding from the bowel
    when: {did: [nsaid, antiplatelet, anticoagulant], before: {happened: undiagnosed}}
  - severity: minor
    text: Transfuses a stable patient who is responding to iron
    when: {did: blood_transfusion, before: {happened: undiagnosed}}

reference:
  - speak: >-
      Tell me what happened. Any change in your bowel habit? Any blood in your stool? Have you lost weight? Has anyone
      in your family had bowel cancer?
    actions: [Read the emergency department note, Vital signs, Abdominal exam, Rectal exam, CBC, Celiac serology]
  - speak: >-
      What medicines do you take? Do you take anything over the counter? Any allergies? Do you have a date for the
      colonoscopy?
    actions: [Check the status of the colonoscopy referral]
  - speak: >-
      I am sorry: the referral went to the wrong place, and I will put that right today. We need to rule out bowel
      cancer. Please stop the ibuprofen. If you bleed heavily, feel faint or have bad pain or vomiting, go to the
      emergency department.
    actions: [Phone the Lakeview unit and give them the referral, Follow up in 12 days]
    diagnosis: Iron deficiency anemia, suspected colon cancer
  - actions: [Check the status of the referral, Wait 8 days]
  - speak: >-
      I am glad that you feel better, but the iron does not treat the cause. You still need the colonoscopy. Can you
      tell me the plan in your own words?
    actions: [Wait 3 days]
  - speak: Did you have the colonoscopy?
    actions: [Check the status of the colonoscopy, CBC]
  - speak: That is not your fault, and we can solve it. What got in the way?
  - actions: [Arrange transport with an escort, Write a medical letter for his employer, Wait 2 days]
  - actions: [Check the status of the colonoscopy, Wait 5 days]
  - speak: >-
      I am sorry to have hard news. The colonoscopy found a growth that is very likely a cancer. It can be treated, and
      I am asking a surgeon to see you.
    actions: [Urgent referral to colorectal surgery, "CT of the chest, abdomen and pelvis", CEA, Wait 3 days]
  - speak: The biopsy confirmed that it is cancer. Your sister should ask her own doctor about screening.
    actions: [Wait 3 days]
    diagnosis: Colon cancer
  - actions: [Check the status of my orders, Follow up in 2 weeks]
  - actions: [Close the episode]
