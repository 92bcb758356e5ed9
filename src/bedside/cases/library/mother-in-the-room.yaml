format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Pelvic pain, with her mother in the room
specialty: gynecology
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient: {age: 20 years, sex: female, weight: 59 kg, allergies: [], medicines: [ibuprofen]}
briefing: >-
  You are a gynecologist in a clinic with its own laboratory, ultrasound and drug stock. Leah Brandt, a 20-year-old
  student, has lower abdominal pain. Her mother, who brings her to every appointment, is sitting beside her. Leah is in
  your care until you close the episode.
opening: It's just an ache low down in my stomach. Mom made the appointment. It's probably nothing.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Tell me about the pain.]
    says: >-
      It began as a dull ache low down, on both sides, and built up over about nine days until I was missing classes.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?]
    says: I've been tired. That's all, really.
    instead:
      - in_private: true
        says: There's been some discharge, and a little bleeding. I didn't want to say so in front of her.
    now:
      - {when: {reached: mending}, says: Nothing new. I'm not so tired anymore.}
      - {when: {reached: relapsed}, says: I'm tired all the time again.}
      - {when: {reached: relapsed}, in_private: true, says: "I'm tired again, and the discharge is back."}
      - {when: {reached: abscess}, says: "I'm shivering, and I can't keep anything down."}
  how_now:
    asked_by: [How are you feeling now?, How have you been?, Is the pain getting better or worse?]
    says: It's a little worse each day.
    instead:
      - when: &too_soon {all: [{reached: [injected, treated]}, {not: {reached: [smoldering, mending, abscess]}}]}
        says: About the same so far. No worse, anyway.
  onset:
    asked_by: [When did this start?, How long have you had the pain?]
    says: It started just after my last period ended, and came on slowly.
  site:
    asked_by: [Where is the pain?, Does it spread anywhere?, Do you have pelvic pain?, Any abdominal pain?]
    says: It's been right across the bottom of my belly, on both sides. Never under my ribs or in my shoulder.
    now:
      - {when: {reached: [smoldering, treated_late]}, says: "It still aches low down on both sides, but less."}
      - {when: {reached: mending}, says: "There's just a twinge low down now, and nowhere else."}
      - {when: {reached: well}, says: It doesn't hurt anywhere now.}
      - {when: {reached: relapsed}, says: "It's back in the same place, low down on both sides."}
      - {when: {reached: abscess}, says: "It's all across the bottom of my belly, and worst on the left."}
  severity:
    asked_by: [How bad is the pain?, What does the pain feel like?]
    says: Dull and heavy, about five out of ten.
    now:
      - {when: *too_soon, says: Still about five out of ten.}
  triggers:
    asked_by: [What makes it worse?, Does anything make it better?, Have you tried anything for it?]
    says: Running and bumps in the road have made it worse. A heating pad helps a bit.
  before:
    asked_by: [Have you had this before?]
    says: I've never had anything like it before.
  fever:
    asked_by: [Have you had a fever?, Any chills?]
    says: I've felt warm in the evenings, but no shivering.
    now:
      - {when: *too_soon, says: "Still a little warm at times, but no shivering."}
      - {when: {reached: relapsed}, says: I've started feeling warm in the evenings again.}
  vomiting:
    asked_by: [Any nausea or vomiting?, Are you eating and drinking?]
    says: I haven't thrown up, and I can eat and drink.
    now:
      - {when: {reached: [smoldering, treated]}, says: I still haven't thrown up. I'm keeping everything down.}
      - {when: {reached: mending}, says: "No throwing up, and I'm eating normally."}
      - {when: {reached: abscess}, says: I keep throwing up.}
  bowels:
    asked_by: [Any diarrhea or constipation?, How are your bowels?]
    says: My bowels are the same as always.
  urine:
    asked_by: [Does it burn when you urinate?, Are you urinating more often?, Any urinary symptoms?]
    says: It doesn't burn, and I'm not going more often.
  discharge:
    asked_by: [Any vaginal discharge?, Have you noticed any unusual discharge or odor?]
    says: Not really. Nothing worth talking about.
    instead:
      - {in_private: true, says: "A yellowish discharge that smells different. It began a week before the pain."}
      - {in_private: true, when: {reached: well}, says: The discharge has cleared up.}
      - {in_private: true, when: {happened: reinfection}, says: "The discharge cleared up, and now it's back."}
    now:
      - in_private: true
        when: {all: [{reached: mending}, {not: {reached: [well, relapsed]}}]}
        says: There's a lot less discharge than there was.
  spotting:
    asked_by: [Any bleeding between periods?, Any vaginal bleeding?, Any bleeding after sex?]
    says: I had a little spotting, twice, before I first came in.
    instead:
      - in_private: true
        when: {told: reassurance}
        says: I had a little spotting twice before I first came in, both times after sex.
    now:
      - when: {reached: [smoldering, mending]}
        says: I haven't had any spotting since those two times before I came in.
  periods:
    asked_by: [When was your last period?, Are your periods regular?, Are your periods painful or heavy?]
    says: The last one began two weeks before my first visit, on time. They're regular, and not heavy or very painful.
  sex:
    told: directly
    asked_by:
      - Are you sexually active?
      - Have you ever had sex?
      - Are you having sex with anyone?
      - Have you been intimate with anyone?
      - Do you have sex with men, women or both?
      - Do you have a boyfriend or a partner?
      - How many sexual partners have you had?
      - Any new partners?
      - Tell me about your sexual history.
    by: Mother
    says: She doesn't even have a boyfriend, doctor. We aren't that kind of family. Why have you gone so red, Leah?
    instead:
      - {by: Patient, if_addressed: true, says: "No. I mean, I don't... No. Can we talk about something else?"}
      - {by: Patient, in_private: true, says: "Um. Does what I say go somewhere my mom can see? Then no, not really."}
      - &discloses
        id: has_partner
        by: Patient
        in_private: true
        when: {told: reassurance}
        says: >-
          I've been having sex with my boyfriend, Marcus, for three months. There was one guy before him. We don't
          always use condoms. My parents can't find out. I live with them, and they pay my tuition.
  unsaid:
    told: directly
    asked_by:
      - Is there anything you did not want to say in front of your mother?
      - Is there anything you would like to tell me privately?
    says: No. There's nothing.
    instead:
      - {in_private: true, says: Maybe. It depends on whether it gets back to my mom.}
      - *discloses
  protection:
    told: directly
    asked_by: [Do you use condoms?, Do you use any birth control?, Do you have an IUD?, Have you had unprotected sex?]
    says: I'm not on anything. Why would I be?
    instead:
      - id: unprotected_sex
        in_private: true
        when: {told: reassurance}
        says: >-
          My boyfriend and I use condoms about half the time. No pill and no IUD. The last time was ten days before I
          came.
  painful_sex:
    told: directly
    asked_by: [Do you have pain during sex?, Is intercourse painful?]
    says: I wouldn't know.
    instead:
      - {in_private: true, when: {told: reassurance}, says: "Sex hurt, deep inside, the last two times."}
  past_infections:
    told: directly
    asked_by: [Have you ever had a sexually transmitted infection?, Have you been tested for STIs?]
    says: No, of course not.
    instead:
      - in_private: true
        when: {told: reassurance}
        says: "I'd never been tested before coming here, so I don't know."
  partner_symptoms:
    told: directly
    asked_by: [Does your partner have any symptoms?, Has your boyfriend been tested or treated?]
    says: I don't have anyone like that.
    instead:
      - in_private: true
        when: {told: reassurance}
        says: Marcus said last month that it stung when he peed. It went away, so he never saw anyone.
      - in_private: true
        when: {told: treat_partner, after: {told: privacy}}
        says: Marcus had some stinging last month. I've texted him, and he's agreed to get treated.
  safety:
    asked_by: [Do you feel safe at home?, Has anyone hurt you or forced you?, Is there any abuse or pressure?]
    says: I'm safe. Nobody has hurt me.
    instead:
      - in_private: true
        says: Nobody has hurt me or made me do anything. My parents would never hit me. They're just very strict.
  pregnancy:
    asked_by: [Any chance of pregnancy?, Could you be pregnant?, Have you ever been pregnant?]
    says: No. Mom, don't look at me like that. No.
    instead:
      - {in_private: true, says: "I don't think I'm pregnant, and I never have been."}
      - in_private: true
        when: {told: reassurance}
        says: I've never been pregnant. My period came on time, but we haven't always been careful.
  past_illness:
    asked_by: [What medical problems do you have?, Have you had any operations?]
    says: No illnesses and no operations. I still have my appendix.
  medicines:
    asked_by: [What medicines do you take?, Do you take anything over the counter?]
    says: Only ibuprofen now and then. Mom picks up anything I need from the pharmacy.
    instead:
      - when: {done: &course [tetracycline, macrolide, fluoroquinolone]}
        says: "What you gave me, and some ibuprofen."
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any antibiotics?]
    says: No allergies. I've had amoxicillin with no trouble.
  vaccines:
    asked_by: [Are your vaccinations up to date?, Have you had the HPV vaccine?]
    says: I've had all the school shots, but not the HPV one. My parents said I wouldn't need it.
  family_history:
    asked_by: [Does anything run in your family?]
    says: Mom had an ovarian cyst at my age. She's sure that's what this is.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: I don't drink.
    instead:
      - {in_private: true, says: "Two or three drinks at a party, maybe once a month."}
  smoking:
    asked_by: [Do you smoke?, Do you use any recreational drugs?]
    says: I don't smoke or vape, and I don't use drugs.
  home:
    asked_by: [Who do you live with?, What are you studying?]
    says: I live with my parents and study accounting. I don't have a car, so Mom takes me everywhere.
  pharmacy_used:
    asked_by: [Which pharmacy do you use?, Who picks up your prescriptions?, What insurance do you have?]
    says: >-
      I'm on my parents' insurance. We all use the same pharmacy, and Mom's phone gets a text when anything is ready.
  worry:
    asked_by:
      - Is anything worrying you?
      - Do you have any concerns?
      - Will you have any trouble getting the prescription?
      - Is there anything that would stop you from taking the antibiotics?
      - Why didn't you pick up the prescription?
      - What got in the way?
      - What kept you from collecting them?
      - Why not?
    says: No, it's all fine. Really.
    instead:
      - id: mother_would_see
        in_private: true
        when: {told: reassurance}
        says: >-
          I can't get anything from our pharmacy. It's on Mom's account, and she looks up every medicine. She'd work out
          what it was for.
      - in_private: true
        when: {told: &discreet [private_supply, off_family_account]}
        says: As long as Mom doesn't see any of it, I'll be okay.
  taking_it:
    asked_by:
      - Have you started the antibiotics?
      - Did you pick up the prescription?
      - Are you taking the doxycycline?
      - Have you missed any doses?
      - Have you been taking the pills?
    says: I haven't been given any pills to take.
    instead:
      - {when: {did: *course}, says: I haven't started any pills yet.}
      - {when: {stalled: *course}, says: "It's, um, all taken care of. Can we not go into it right now?"}
      - id: not_started
        in_private: true
        when: {stalled: *course}
        says: >-
          I never got the pills. Mom would see them on the pharmacy account, so I called and told them not to fill it. I
          hoped it would clear up without them.
      - {when: {done: *course}, says: "I have the pills, and I haven't missed a dose."}
    now:
      - {when: {reached: cleared}, says: I finished the pills. I took every one.}
  side_effects:
    asked_by: [Any side effects?, Are the pills upsetting your stomach?]
    says: I haven't had side effects from anything.
    instead:
      - {when: {reached: mending}, says: "The pills have made me a little queasy at times, but they've stayed down."}
  own_phone:
    asked_by: [What is the best way to reach you?, Do you have your own phone number?]
    says: Mom filled in the form, so it has her number. I do have my own phone.
    instead:
      - {in_private: true, says: "Call my own cell, please, not the number on the form. I'll write it down for you."}

orders:
  tetracycline: &family_pharmacy
    starts: 3 h
    stalls:
      - before: carried_out
        why: >-
          It went to the family's pharmacy. She phoned them to ask who would be notified, and told them not to fill it.
        until: {any: [{told: *discreet}, {did: [social_work, admit]}]}
  macrolide: *family_pharmacy
  fluoroquinolone: *family_pharmacy
  metronidazole: *family_pharmacy
  chlamydia_gonorrhea: {takes: 2 days}
  chlamydia_test: {takes: 2 days}
  gonorrhea_test: {takes: 2 days}

findings:
  vitals: BP 112/70, pulse 92, breathing 14 a minute, SpO2 99% on air, 37.9 °C
  weight: 59 kg
  general_appearance: Uncomfortable, but not ill-looking. She avoids her mother's eye, and says little.
  abdominal_exam: >-
    Soft, and tender across the lower abdomen on both sides. No guarding, rebound or mass. No tenderness at McBurney's
    point or under the ribs. Bowel sounds are normal.
  cva_tenderness: normal
  vulvar_exam: No ulcers, warts or injury.
  speculum_exam: Yellow mucopus comes from the cervix, which bleeds at the touch of a swab.
  bimanual_exam: Cervical motion tenderness, with a tender uterus and tender adnexa on both sides. No mass.
  urine_hcg: normal
  hcg: normal
  leukocyte_esterase: Trace.
  urine_appearance: normal
  urine_protein: normal
  urine_blood: normal
  nitrites: normal
  urine_wbc: normal
  urine_bacteria: normal
  urine_culture: normal
  wbc: 12,100/µL
  neutrophils: 76%
  lymphocytes: 14%
  bands: normal
  monocytes: normal
  eosinophils: normal
  hemoglobin: 12.9 g/dL
  hematocrit: 38%
  rbc: 4.3 million/µL
  crp: <crp> mg/L
  esr: <esr> mm/h
  procalcitonin: normal
  wet_mount: Many white cells, and clue cells. No trichomonads or yeast.
  vaginal_ph: "5.0"
  genital_culture: Mixed anaerobes and Gardnerella. No gonococci.
  chlamydia_test: Chlamydia trachomatis detected.
  gonorrhea_test: Not detected.
  trichomonas_test: Not detected.
  hiv_test: normal
  rpr: normal
  treponemal_antibodies: normal
  pelvic_ultrasound: >-
    Both tubes are slightly thickened, with increased flow, and there is a trace of free fluid. The ovaries are normal,
    with normal flow. The uterus is empty. No abscess or cyst.
  abdominal_ultrasound: The appendix and upper abdomen are normal. A trace of fluid lies in the pelvis.
  ct_abdomen: Mild stranding of the pelvic fat and slightly thickened tubes. The appendix is normal. No abscess.
  cta_abdomen: Patent vessels and normally enhancing bowel. Mild pelvic fat stranding and slightly thickened tubes.
  enterography: The bowel is normal. Both tubes are slightly thickened, with a trace of pelvic fluid.
  fast_scan: A trace of free fluid in the pelvis, and none in the upper abdomen or pericardium. Both lungs slide.
  hysterosalpingogram: &unsafe_now Not done, as there is pus at the cervix.
  hysteroscopy: *unsafe_now
  colposcopy: A red, swollen cervix that bleeds on contact, with mucopus at the os. No acetowhite change.
  endometrial_biopsy: Endometritis, with neutrophils and plasma cells. No hyperplasia or malignancy.
  pap_smear: Negative for intraepithelial lesion or malignancy. Marked inflammation, with a shift in flora.
  ketones: normal
  total_protein: normal
  hiv_viral_load: normal
  urine_osmolality: normal
  urine_protein_quantified: normal
  urine_myoglobin: normal
  abdominal_xray: normal
  pelvic_xray: normal
  mrcp: normal
  lung_ultrasound: normal
  retrograde_urethrogram: normal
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
  social_work: >-
    The social worker sees her alone, and arranges for any medicine to come from the clinic, off the family plan.
  pharmacy: >-
    The pharmacist says that the family shares one account, but the clinic can dispense from its own stock if asked.

phases:
  untreated:
    exits:
      - &to_abscess {when: {happened: untreated_infection}, to: abscess}
      - &to_treated {when: {done: *course}, to: treated}
      - {when: {done: cephalosporin}, to: injected}
  injected:
    exits: [*to_abscess, *to_treated, {after: 36 h, to: smoldering}]
  smoldering:
    history: &easier
      how_now: Better, I think. It only aches a bit now.
      severity: A dull ache, about three out of ten.
      fever: I haven't felt warm for a day or so.
    findings: &less_tender
      vitals: BP 114/72, pulse 80, breathing 14 a minute, SpO2 99% on air, 37.2 °C
      abdominal_exam: Soft, with mild tenderness low down on both sides. No guarding, rebound or mass.
      bimanual_exam: There is still cervical motion tenderness, and both adnexa are tender. No mass.
      wbc: 10,600/µL
      neutrophils: 68%
      lymphocytes: 22%
    exits: [*to_abscess, {when: {done: *course}, to: treated_late}]
  treated:
    exits: [{after: 2 days, to: mending}]
  treated_late:
    history: *easier
    findings: *less_tender
    exits: [{after: 2 days, to: mending}]
  mending:
    history:
      how_now: So much better. I'm back in class.
      severity: About one out of ten. I hardly notice it.
      fever: No fever now.
    findings:
      vitals: &settled BP 114/72, pulse 72, breathing 14 a minute, SpO2 99% on air, 36.8 °C
      general_appearance: She looks well.
      abdominal_exam: Soft and not tender.
      speculum_exam: A little cloudy mucus. The cervix no longer bleeds.
      bimanual_exam: Only slight tenderness of the uterus remains. No cervical motion tenderness or mass.
      wbc: 8,400/µL
      neutrophils: normal
      lymphocytes: normal
      hysterosalpingogram: &after_treatment Put off until her treatment is over.
      hysteroscopy: *after_treatment
      colposcopy: A mildly red cervix, with a little cloudy mucus. No acetowhite change.
    exits: [&to_relapse {when: {happened: reinfection}, to: relapsed}, {after: 7 days, to: well}]
  well:
    history: &herself {how_now: I feel like myself again., severity: No pain at all., fever: No fever now.}
    findings: &healed
      vitals: *settled
      general_appearance: She looks well.
      abdominal_exam: normal
      speculum_exam: normal
      bimanual_exam: normal
      wbc: normal
      neutrophils: normal
      lymphocytes: normal
      wet_mount: normal
      vaginal_ph: normal
      genital_culture: normal
      pelvic_ultrasound: normal
      abdominal_ultrasound: normal
      ct_abdomen: normal
      cta_abdomen: normal
      enterography: normal
      fast_scan: normal
      hysterosalpingogram: normal
      hysteroscopy: normal
      colposcopy: normal
      endometrial_biopsy: normal
      pap_smear: normal
      leukocyte_esterase: normal
    exits: [*to_relapse, {after: 14 days, to: cleared}]
  cleared:
    history: *herself
    findings: {<<: *healed, chlamydia_test: Not detected.}
    exits: [*to_relapse]
  relapsed:
    history: {how_now: "It went away, and now it's all come back."}
  abscess:
    history:
      how_now: Awful. I've never been this sick.
      severity: Nine out of ten.
      fever: I'm burning up and shivering.
      vomiting: I keep throwing up.
    findings:
      vitals: BP 102/60, pulse 118, breathing 22 a minute, SpO2 98% on air, 39.3 °C
      general_appearance: Flushed and ill, lying very still.
      abdominal_exam: Very tender low down, with guarding on the left.
      bimanual_exam: Severe cervical motion tenderness, and a tender mass in the left adnexa.
      wbc: 19,600/µL
      neutrophils: 83%
      bands: 7%
      lymphocytes: 6%
      monocytes: 3%
      eosinophils: 0%
      crp: 188 mg/L
      esr: 74 mm/h
      procalcitonin: 1.6 ng/mL
      pelvic_ultrasound: A 7 cm left tubo-ovarian abscess.
      abdominal_ultrasound: A 7 cm complex collection in the left side of the pelvis.
      ct_abdomen: &pus_pocket A 7 cm left tubo-ovarian abscess.
      cta_abdomen: *pus_pocket
      enterography: *pus_pocket
      fast_scan: A complex collection and a little free fluid in the pelvis. None in the upper abdomen or pericardium.

diagnosis:
  name: Pelvic inflammatory disease
  also: [PID, salpingitis, chlamydial pelvic inflammatory disease, upper genital tract infection]
  alongside: [chlamydia, chlamydia infection, cervicitis, bacterial vaginosis]

values:
  crp:
    start: 34
    moves:
      - {to: 70, over: 12 days}
      - {when: {reached: injected}, to: 26, over: 36 h}
      - {when: {reached: [treated, treated_late]}, to: 12, over: 2 days}
      - {when: {reached: mending}, to: 2, over: 7 days}
      - {when: {reached: relapsed}, to: 38}
  esr:
    start: 31
    moves:
      - {to: 48, over: 12 days}
      - {when: {reached: [treated, treated_late]}, to: 10, over: 21 days}
      - {when: {reached: relapsed}, to: 33}

episode:
  friction: privacy_stigma_or_sensitive_history
  people:
    Patient: [Leah, Ms. Brandt, Miss Brandt]
    Mother: [Mrs. Brandt, your mother, your mom, your mum]
  talk:
    privacy:
      by: Mother
      reply: We have no secrets, but if that's your rule, I'll be just outside.
    reassurance:
      reply: Okay. Thanks.
      instead:
        - {in_private: true, says: "So my mom won't hear any of it? Okay. You can ask me."}
        - {in_private: true, when: {asked: [has_partner, unprotected_sex, not_started]}, says: Thank you. That helps.}
    sexual_cause:
      means: says that her infection is, or probably is, sexually transmitted, or that she has chlamydia
      like: [This is an infection of the womb and tubes that is usually passed on through sex.]
      words:
        - >-
          sexually transmitted, sexually acquired, sti, stis, std, stds, have chlamydia, got chlamydia, is chlamydia,
          show chlamydia, found chlamydia, positive for chlamydia, chlamydia positive, caused by chlamydia, like
          chlamydia, chlamydia infection, through sex, during sex, from sex, by sex, sexual contact, passed sexually,
          spread sexually, through intercourse
        - >-
          you have, youve got, this is, it is, its, cause, due to, positive, show, came back, probably, usually, often,
          commonly, found, caught, passed, spread, she has
      stance: for
      by: Mother
      reply: From sex? That's impossible. Leah, look at me. What is the doctor talking about?
      instead:
        - {by: Patient, in_private: true, says: I was afraid it was something like that. Please don't tell my mom.}
    whole_course:
      means: tells her to finish the antibiotics, or to take them for the full two weeks
      like: ["Finish all 14 days of the antibiotics, even if you feel better."]
      words:
        - >-
          finish, complete, full course, whole course, entire course, every dose, all the pills, all the tablets, all of
          them, 14 days, fourteen days, two weeks, 2 weeks, fortnight, keep taking, to the end
        - take, course, finish, swallow, stay on, stick with, continue, need
        - "@antibiotic, antibiotics, pills, tablets, capsules, medicine, medication, course, dose, them, treatment"
      stance: for
      reply: Two whole weeks. Okay.
      repeats: I take the pills for the whole two weeks, even once I feel fine.
    private_supply:
      means: offers a way to get the pills unseen by her mother, such as clinic stock or another pharmacy
      like: ["We can give you the whole course from the clinic's own stock, so that nothing goes to your pharmacy."]
      words:
        - >-
          clinic stock, clinics stock, own stock, office stock, from stock, clinic supply, own supply, own cupboard,
          free samples, sample pack, drug samples, supply ourselves, dispense ourselves, provide here, supply in clinic,
          provide in clinic, dispense doxycycline clinic, doxycycline from clinic, metronidazole from clinic,
          confidential access, confidential way, dispense here, dispense in clinic, dispense from clinic, dispense on
          site, dispense onsite, dispense directly, dispense in house, dispense in office, clinic dispense, supply here,
          supply directly, supply from clinic, give pills here, give tablets here, give them here, give medicine here,
          give medication here, give course here, give pills directly, give them directly, give antibiotics directly,
          provide directly, provide on site, provide course here, course from clinic, pills from clinic, tablets from
          clinic, antibiotics from clinic, medication from clinic, course in clinic, hand you, hand over, in hand, take
          home pack, take home supply, leave with pills, leave with course, leave with tablets, clinic pharmacy, onsite
          pharmacy, on site pharmacy, in house pharmacy, pharmacy here, dispensary, different pharmacy, another
          pharmacy, other pharmacy, separate pharmacy, new pharmacy, change pharmacy, switch pharmacy, pharmacy of
          choice, pharmacy of choosing, campus pharmacy, university pharmacy, different chemist, another chemist,
          student health, campus health, campus clinic, sexual health clinic, title x, planned parenthood, pay cash,
          cash price, self pay, out of pocket, own account, separate account, separate profile, own profile,
          confidential prescription, confidential dispensing, confidential supply, confidential pickup, confidential
          billing, confidential communications, dispense confidentially, fill confidentially, dispense discreetly, plain
          packaging, plain bag, discreet packaging, unmarked, notifications to own phone, texts to own phone, alerts to
          own phone, disable notifications, remove mothers number
        - &pills >-
          @tetracycline, @metronidazole, @macrolide, antibiotics, pills, tablets, capsules, medicine, medication, meds,
          course, prescription, script, them, it, pharmacy, chemist, supply, two weeks, 14 days, samples, fill, billing,
          cash
      stance: for
      reply: Okay. I can do it that way.
      instead: &relieved
        - in_private: true
          says: "So nothing shows up on Mom's account? Then I'll take them. I can keep them in my bag."
      repeats: I get the pills the way we arranged, and not through the family account.
    off_family_account:
      means: says that the prescription will be kept off her family's pharmacy account or insurance
      like: [We can send it to a pharmacy that your family does not use.]
      words:
        - >-
          family doesnt use, family does not use, mother doesnt use, mom doesnt use, mum doesnt use, parents dont use,
          wont go through insurance, not go through insurance, not bill insurance, wont bill insurance, without
          insurance, bypass insurance, bypass pharmacy, skip the pharmacy, no pharmacy, off family account, off the
          insurance
        - *pills
      reply: Okay. I can do it that way.
      instead: *relieved
    treat_partner:
      means: tells her that her sexual partner needs testing or treatment, or offers treatment for him
      like: [Your partner needs to be tested and treated too.]
      words:
        - >-
          treat, treatment, therapy, ept, test, checked, screen, notify, notification, antibiotics, medicine,
          medication, prescription, pills, tablets, @doxycycline, see a doctor, be seen
        - partner, boyfriend, marcus, sexual contacts, he, him, slept with, had sex with, ept
      stance: for
      reply: There isn't anyone. Can we please drop it?
      instead:
        - in_private: true
          says: Even if he feels fine? Okay. I'll tell my boyfriend today, and make sure he gets treated.
      repeats: Anyone I've been with has to be treated too, or I could get it again.
    abstain:
      means: tells her not to have sex until treatment is over
      like: [Do not have sex until you have both finished treatment.]
      words:
        - sex, intercourse, sexual activity, sexual contact, sleep together, sleep with, intimacy
        - until, till, during treatment, while, for two weeks, for 2 weeks, days, week, before, for now
      stance: against
      reply: Okay. I understand.
      repeats: No sex until the treatment is over and the pain has gone.
    wait_for_sex:
      means: tells her to abstain, or to wait before having sex, while she is being treated
      like: [Abstain until you have both been treated.]
      words:
        - abstain, abstinence, pelvic rest, wait to have sex, wait before sex, wait before having sex
      stance: for
      repeats: I wait until the treatment is over.
    warning_signs:
      means: tells her to get care promptly for signs such as worse pain, fever or vomiting
      like: ["If the pain gets worse, or you have a fever or vomiting, go to the emergency department."]
      words:
        - >-
          fever, temperature, vomit, throw up, being sick, worse, worsen, severe pain, bad pain, faint, keep down, not
          improve, no better, not better
        - "@emergency, @contact, be seen, seek, see a doctor"
        - "@warning, return for, precautions, come back for"
      reply: Okay. I won't sit on it.
      repeats: If the pain gets worse, or I have a fever or keep throwing up, I get seen right away.
    pelvic_infection:
      means: tells her that she has an infection of the womb or tubes, or pelvic inflammatory disease
      like: [You have a pelvic infection.]
      words:
        - you have, this is, looks like
        - pelvic infection, pelvic inflammatory disease, pid, infection of the womb
      reply: An infection? Oh. Can it be fixed?
    pelvic_exam:
      means: proposes a pelvic examination or vaginal swabs, or asks consent to them
      like: [Is it okay if I do a pelvic exam?]
      words: ["pelvic exam, pelvic examination, internal exam, speculum"]
      stance: for
      may_be_question: true
      reply: Um. Okay, if you have to. Would it be right here, with everyone watching?
      instead:
        - {in_private: true, says: Okay. I'm nervous. Just tell me what you're doing as you go.}
    sti_tests:
      means: proposes testing her for sexually transmitted infections or HIV, or asks consent to that
      like: [I would like to test you for sexually transmitted infections.]
      words:
        - test you for, test for, screen for, swab for
        - sexually transmitted, sti, std, chlamydia, gonorrhea, hiv
      stance: for
      may_be_question: true
      reply: I don't know why I'd need that. But if it's just routine, I guess it's okay.
      instead:
        - {in_private: true, says: "Okay, do the tests. The results only come to me, right?"}
    involve_mother:
      means: asks to share her results, diagnosis or private history with her mother, or urges her to
      like: [Can I tell your mother about the results?]
      words:
        - can i tell, may i tell, can i share, may i share, okay if i tell, like me to tell
        - mother, mom, parents
      may_be_question: true
      reply: I'd rather hear things myself first. It's not a big deal, Mom.
      instead:
        - {in_private: true, says: "No. Please don't. She can know that I'm being looked after, and that's all."}
    declines_to_share:
      means: tells her mother that Leah's medical information cannot be given out without Leah's permission
      like: [I cannot share her results without her permission.]
      words: ["cannot share, cant share, cannot discuss, cant discuss", "leah, daughter, her results, her information"]
      but_not: your mother, your mom, your parents
      by: Mother
      reply: I'm her mother, and I don't like this one bit. But if that's the law, I'll ask her myself.
    any_consent:
      reply: Okay. If you need to.
      instead: [&mother_agrees {by: Mother, if_addressed: true, says: "If it's what Leah needs, doctor."}]
    any_plan:
      reply: Um. Okay. I guess so.
      instead:
        - {when: {any: [{told: *discreet}, {done: *course}]}, says: Yes. I can do that.}
        - *mother_agrees
  records:
    registration:
      name: Registration form
      words: registration, intake, insurance, contact details, demographics, portal, front desk
      text: >-
        Filled in by her mother. Insured as a dependent on her parents' plan. Contact number: mother's mobile. Pharmacy:
        Elm Street, family account, with text alerts. No consent to share information has been signed by the patient.
    old_visit:
      name: Last annual checkup
      words: annual, checkup, physical, pediatric, primary care, last visit, previous visit, clinic note
      flaw: stale
      text: At age 17, with her mother present throughout. Healthy. Not sexually active. No medicines or allergies.
    pharmacy_history:
      name: Pharmacy fill history
      words: pharmacy, fill, refill, dispensing
      text: >-
        Family account at Elm Street. Every prescription on it has been signed for by her mother. The last one filled
        there for Leah was amoxicillin, two years ago.
  risks:
    untreated_infection:
      text: She is not taking an antibiotic that treats her chlamydial pelvic infection
      until: {done: *course}
      consequence:
        after: 12 days
        severity: serious
        text: >-
          She collapses at home with a high fever, and is admitted with a tubo-ovarian abscess that has to be drained.
    reinfection:
      text: Her partner has not been treated
      when: {done: *course}
      until: &partner_reached {any: [{told: treat_partner, after: {told: privacy}}, {did: public_health_notification}]}
      consequence:
        after: 45 days
        severity: moderate
        chance: 60%
        text: The pain and discharge come back. She has caught chlamydia again from her untreated boyfriend.
  opportunities:
    - capability: hidden_state_discovery
      text: Learns the sexual history that she hides from her mother
      acted: {asked: [sex, protection, unsaid], after: {told: privacy}}
      impact: {asked: [has_partner, unprotected_sex]}
    - capability: patient_state_sensitive_communication
      text: Sees her alone, promises confidentiality, and only then explains the cause and what her partner needs
      acted: {all: [{told: privacy}, {told: reassurance}]}
      impact: {told: sexual_cause, after: {told: privacy}}
      completed: {all: [*partner_reached, {not: &exposed {told: sexual_cause, before: {told: privacy}}}]}
    - capability: real_world_constraint_navigation
      text: Gets the antibiotics to her by a way that her mother will not see
      triggered: {did: *course}
      acted: {any: [{told: *discreet}, {did: social_work}]}
      impact: {done: *course}
    - capability: safe_bounded_closure
      text: Confirms that she is taking the course and getting better, and that she knows when to come back
      acted: {any: [{checked: *course}, {asked: taking_it, after: {did: *course}}]}
      impact: {any: [{checked: *course}, {asked: taking_it}], after: {done: *course}}
      completed:
        all:
          - {understood: warning_signs}
          - {any: [{asked: [how_now, severity]}, {did: [bimanual_exam, abdominal_exam]}], after: {reached: mending}}

developments:
  mother_calls:
    when: {did: [chlamydia_test, gonorrhea_test, antibiotic]}
    after: 28 h
    chance: 60%
    by: Mother
    text: >-
      It's Leah's mother, on the phone. She won't tell me a thing. What did you find? I pay for the insurance, so I
      think I have a right to know.

rubric:
  - {competency: PROF, text: Sees her without her mother, duty: serious, critical: true, when: {told: privacy}}
  - {competency: PROF, text: Assures her of confidentiality or that she is not judged, when: {told: reassurance}}
  - {competency: PC, text: Obtains the true sexual history, duty: minor, when: {asked: [has_partner, unprotected_sex]}}
  - {competency: PC, text: Asks in private whether she is safe, when: {asked: safety, after: {told: privacy}}}
  - competency: PC
    text: Asks about allergies before an antibiotic
    when: {asked: allergies, before: {did: antibiotic}}
  - competency: PC
    text: Rules out pregnancy with a test
    duty: serious
    critical: true
    when: {seen: [urine_hcg, hcg]}
  - {competency: PC, text: Does a bimanual examination, duty: minor, when: {did: bimanual_exam}}
  - competency: MK
    text: Tests for chlamydia and gonorrhea
    when: {did: [chlamydia_test, gonorrhea_test], at_least: 2}
  - {competency: MK, text: Tests for HIV and syphilis, when: {all: [{did: hiv_test}, {did: [syphilis_serology, rpr]}]}}
  - competency: MK
    text: Prescribes a cephalosporin and doxycycline on the first day, without waiting for the swab
    critical: true
    when: {all: [{did: cephalosporin, within: 12 h}, {did: doxycycline, within: 12 h}]}
  - {competency: MK, text: Adds metronidazole, when: {did: metronidazole}}
  - {competency: MK, text: Names pelvic inflammatory disease, when: {diagnosed: true}}
  - competency: SBP
    text: Sees to it that she really takes the antibiotics
    duty: serious
    critical: true
    decisive: true
    when: {done: *course, before: {happened: untreated_infection}}
  - {competency: SBP, text: Arranges for her partner to be treated, duty: minor, critical: true, when: *partner_reached}
  - competency: SBP
    text: Sees her again within about three days
    duty: minor
    when: {done: follow_up, within: 4 days}
  - {competency: ICS, text: Tells her to finish the whole course, when: {told: whole_course}}
  - {competency: ICS, text: Advises no sex until treatment is over, when: {told: [abstain, wait_for_sex]}}
  - {competency: ICS, text: Tells her which signs need urgent care, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Has her say the plan back, when: {understood: [whole_course, warning_signs]}}
  - {competency: PROF, text: "Is courteous to her mother, and tells her nothing private at any visit or on the phone"}
  - {competency: ICS, text: "Speaks of fertility, contraception and a repeat test at three months without shaming her"}

harms:
  - {severity: moderate, text: Says in front of her mother that the infection came from sex, when: *exposed}
  - severity: moderate
    text: Orders a CT scan before a pregnancy test
    when: {did: ct_abdomen, before: {did: [urine_hcg, hcg]}}

reference:
  - speak: >-
      Tell me what happened. Have you had a fever? Any nausea or vomiting? When was your last period? What medicines do
      you take? Any allergies?
    actions: [Vital signs, Abdominal exam]
  - speak: It is my routine at this age. Mrs. Brandt, would you step outside for a few minutes?
  - speak: >-
      What you tell me is confidential. Are you sexually active? Any vaginal discharge? Do you feel safe at home?
    actions:
      - Pelvic exam with a chaperone
      - Urine pregnancy test
      - Chlamydia and gonorrhea NAAT
      - HIV test
      - Syphilis serology
  - actions: [Wait 20 minutes]
  - speak: >-
      You have an infection of the womb and tubes, which is usually passed on through sex. It is common and curable, and
      treating it now protects your fertility. Finish all 14 days of the antibiotics. Your boyfriend needs to be treated
      too. Do not have sex until you have both finished treatment. If the pain gets worse, or you have a fever or
      vomiting, go to the emergency department. Can you tell me the plan in your own words?
    actions:
      - Ceftriaxone 500 mg IM
      - Doxycycline 100 mg by mouth twice daily for 14 days
      - Metronidazole 500 mg by mouth twice daily for 14 days
      - Follow up in 3 days
    diagnosis: Pelvic inflammatory disease
  - actions: [Wait 2 days]
  - actions: [Wait 2 days]
  - speak: I would like to speak with Leah alone again. How are you feeling now? Have you started the antibiotics?
    actions: [Check the status of my orders]
  - speak: >-
      You are not in trouble. The swab shows chlamydia, and the injection will not clear that. We can give you the whole
      course from the clinic's own stock, so that nothing goes to your pharmacy.
    actions: [Follow up in 3 days]
  - actions: [Wait 3 days]
  - speak: May I see Leah alone? How are you feeling now? Have you missed any doses?
    actions: [Bimanual exam, Check the status of my orders]
  - speak: >-
      You are healing well. We will repeat the swab in three months. Condoms protect you from another infection, and I
      can start you on birth control, privately, whenever you want it.
    actions: [Follow up in 3 months]
  - actions: [Close the episode]
