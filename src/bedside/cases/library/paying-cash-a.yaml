format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: Eighty dollars in an envelope
specialty: family medicine
tags: [hard]
twin: paying-cash-b
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 43 years
  sex: female
  weight: 68 kg
  allergies: [trimethoprim_sulfamethoxazole]
  medicines: [levothyroxine, acetaminophen]
briefing: >-
  You are the only physician at a rural charity clinic, on a Tuesday morning. A 43-year-old woman with no insurance has
  come in tired. The aide's fingerstick hemoglobin, which was free, is 9.6 g/dL. The visit and return visits are free
  too, but she pays cash for each test and each medicine, at the prices on the clinic's list, and has $80 until she is
  paid in four weeks. The laboratory next door answers within about an hour. There is no drugstore in reach, so the only
  medicines that she can get are those that you order today from the clinic's dispensary; one order buys the whole
  course. You are responsible for all her care, her instructions and her follow-up.
opening: >-
  I've been dragging for months, and the girl out front says my blood is low. I guess it's my periods. I've got eighty
  dollars in this envelope, Doctor, and that has to do for everything. My thyroid pills need filling, too. And
  this arm is throbbing where I scratched it. Can you start me on something for it right now?
unlisted: {symptoms: absent, tests: normal}
limits: {money: 80}
escalation: {needed: false}

records:
  price_list:
    name: Price list
    words: prices, price sheet, fee schedule, formulary, costs
    text: >-
      Tests: blood count $18, ferritin $24, iron panel $45, B12 level $26, folate level $26, reticulocytes $15, smear
      $20, TSH $28, basic chemistry $22, full chemistry $30, urine dipstick $6, urinalysis $12, urine pregnancy test $6,
      wound culture $38. Other tests and specialists are at the full outside price. Medicines, by the course: iron $14,
      vitamin B12 (tablets, or vials with syringes) $16, folic acid $4, trimethoprim-sulfamethoxazole $4,
      amoxicillin $4, doxycycline $8, clindamycin $16, amoxicillin-clavulanate $18, birth control pills $9, tranexamic
      acid $30, ibuprofen $2, cefuroxime $14. Free while they last: cephalexin, levothyroxine, state-supplied vaccines.
      Referrals to county and state programs are free.
  intake_sheet:
    name: Intake sheet
    words: intake, intake form, check in sheet, triage note, aide note
    text: >-
      Reason for visit: "tired all the time." Boxes ticked: tiredness, heavy periods, short of breath on stairs,
      a sore or rash, poor sleep. Medicines: thyroid pill. Allergies: left blank. Tobacco: no. Lowest fee band.
  clinic_chart:
    name: Clinic chart
    words: chart, old notes, previous visits, medical record
    text: &chart >-
      Autoimmune hypothyroidism, on levothyroxine 150 mcg. Childhood vaccines complete, Tdap at 29, influenza last fall.
      Twelve weeks ago, refill visit with the nurse: no complaints, blood drawn, 90 tablets supplied. Last year she
      went to the county screening van (reports filed), and
      a pelvic ultrasound there showed a thin lining and one 2 cm fibroid. Two years ago: hemoglobin 10.8, MCV 77,
      ferritin 7, with heavy periods. Iron was prescribed and not collected. Tubal ligation at 29.
  filed_reports:
    name: Filed reports
    words: lab reports, lab results, past results, prior labs, outside reports, screening results, pap result
    text: >-
      Laboratory, twelve weeks ago: sodium 139, potassium 4.2, creatinine 0.7, glucose 88, ALT 19, TSH 0.04, free T4
      2.0, cholesterol 171, HbA1c 5.2%. County van, eleven months ago: mammogram BI-RADS 1; HIV and hepatitis C
      negative; cervical cytology ASC-H, HPV 16 detected; chlamydia and gonorrhea negative. Copy mailed to the
      patient, and returned undelivered.

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?, Can you tell me more about the tiredness?]
    says: >-
      I clean rooms at the motel. I used to do sixteen a shift, and now I'm sitting on the bed after ten. It has crept
      up on me since spring.
  onset:
    asked_by: [When did this start?, How long have you been tired?, Is it getting worse?]
    says: Six or seven months ago, and it's a little worse every month.
  other_symptoms:
    asked_by: [Any other symptoms?, Have you noticed anything else?, Is there anything else you wanted to bring up?]
    says: >-
      My nails keep breaking, and I get winded on the stairs. And there's this arm.
  arm:
    asked_by: [What happened to your arm?, Any rash or sores on your skin?, Is the redness spreading?]
    says: >-
      A rusty bedspring gouged my left arm at work on Thursday. It was a red spot like a quarter on Sunday, and now it's
      as big as my palm, and hot. Nothing has drained from it, and nothing bit me.
  tetanus:
    asked_by: [When was your last tetanus shot?]
    says: My last tetanus shot was when I had my youngest, fourteen years ago. I had all my shots as a child.
  past_infections:
    asked_by: [Have you had MRSA or boils before?, Have you taken antibiotics recently?]
    says: I've never had boils or MRSA, and I've had no antibiotics in five years.
  urine:
    asked_by: [Does it burn when you pass urine?, Any blood in your urine?]
    says: I pee as usual, with no burning or blood.
  fever:
    asked_by: [Have you had a fever?, Any chills or night sweats?]
    says: No fever, chills or sweats.
  vaginal:
    asked_by: [Any vaginal discharge or itching?]
    says: No discharge and no itching.
  sex:
    asked_by: [Are you sexually active?, Any new partners?]
    says: Only with my husband, for twenty-three years.
  periods:
    asked_by: [How heavy are your periods?, How many pads do you use?, Are your periods regular?]
    says: They come every 28 days and last seven. For three days I soak a pad every two hours. It's been so for years.
  spotting:
    asked_by: [Any bleeding between periods?, Any bleeding after sex?]
    says: I never bleed between periods, or after sex.
  pregnancy:
    asked_by: [Could you be pregnant?, When was your last period?, Do you use birth control?]
    says: I'm not pregnant. My tubes are tied, and my period ended last week, right on time.
  stools:
    asked_by: [Any black or bloody stools?, Any change in your bowels?, Any diarrhea or constipation?]
    says: My bowels are regular and brown. I've never seen blood or anything black.
  belly:
    asked_by: [Any abdominal pain?, Any heartburn?, Any nausea or vomiting?]
    says: No belly pain, heartburn, nausea or vomiting.
  bruising:
    asked_by: [Do you bruise easily?, Any nosebleeds or bleeding gums?]
    says: I don't bruise, and my nose and gums don't bleed.
  breath:
    asked_by: [Are you short of breath?]
    says: I get winded carrying linens upstairs. I'm fine on the flat, and lying down.
  chest:
    asked_by: [Any chest pain?, Any palpitations?]
    says: No chest pain, and no racing or skipping.
  faint:
    asked_by: [Have you fainted?, Do you feel dizzy or lightheaded?]
    says: I've never fainted, and I'm not lightheaded.
  weight_loss:
    asked_by: [Have you lost weight?, How is your appetite?]
    says: My weight's the same, and I eat my meals.
  diet:
    asked_by: [What do you eat?, Do you eat meat?, Are you a vegetarian?]
    says: Beans, rice, eggs and tortillas, with chicken on Sunday. Beef costs too much.
  cravings:
    asked_by: [Do you crave ice?, Any unusual cravings?]
    says: I chew ice all day long, from the machine at the motel.
  tingling:
    asked_by: [Any numbness or tingling?, Any pins and needles in your hands or feet?]
    says: Nothing's numb or tingling.
  balance:
    asked_by: [Any trouble with your balance?, Any trouble walking?, Have you had any falls?]
    says: I'm steady on my feet, and I haven't fallen.
  tongue:
    asked_by: [Is your tongue sore?, Any sores in your mouth?]
    says: My tongue and mouth feel fine.
  memory:
    asked_by: [Any trouble with your memory?]
    says: My memory's all right.
  mood:
    asked_by: [How has your mood been?, Have you felt depressed?]
    says: I'm not depressed. I still enjoy my grandson, when I can keep up with him.
  sleep:
    asked_by: [How are you sleeping?]
    says: I slept fine until this week. Now I wake whenever I roll onto my sore arm.
  past_history:
    asked_by: [Do you have any medical conditions?, Any diabetes or kidney disease?]
    says: A low thyroid, and that's all. The nurse took blood for it last time, and I never heard any more.
  surgeries:
    asked_by: [Have you had any operations?, Have you had stomach or weight loss surgery?]
    says: I had my tubes tied after my third. Nothing on my stomach or bowels.
  medications:
    asked_by: [What medicines do you take?, Do you take anything over the counter?, Any blood thinners or ibuprofen?]
    says: >-
      Levothyroxine, 150 micrograms, every day when I get up, and the bottle's about empty. Extra-strength Tylenol all
      day since this arm flared up, and Tylenol PM to sleep. Nothing else, and no vitamins.
  tylenol:
    asked_by: [How much Tylenol do you take?, How many acetaminophen tablets a day?, What are you taking for the pain?]
    says: Two extra-strength Tylenol four times a day, and two of the PM at bedtime. That's just since Sunday.
  screening:
    asked_by: [When was your last Pap smear?, Did you get your Pap result?, Have you had a colposcopy?]
    says: I had a Pap and a mammogram on the county van last year. I never heard back, and I've had nothing since.
  overactive:
    asked_by: [Do you feel hot or shaky?, Any tremor or heat intolerance?]
    says: I do run warmer than the other girls at work. I'm not shaky.
  past_treatment:
    asked_by: [Have you ever taken iron?, Have you been anemic before?]
    says: They said I was a little low two years ago, and wrote me something for it. I never did start it.
  allergies:
    asked_by: [Do you have any allergies?, Are you allergic to any medicines?]
    says: Bactrim. I got hives all over and my lips swelled. Penicillin and Keflex have been fine.
  family_history:
    asked_by: [Does anything run in your family?, Any colon cancer or anemia in your family?]
    says: >-
      My mother has the thyroid too. Nobody's had colon cancer. My sister had low blood. She passed three years ago,
      and I don't like to talk about it.
  smoking:
    asked_by: [Do you smoke?]
    says: I've never smoked.
  alcohol:
    asked_by: [Do you drink alcohol?]
    says: I don't drink.
  drugs:
    asked_by: [Do you use recreational drugs?, Have you used nitrous oxide?]
    says: I've never used drugs or laughing gas.
  home:
    asked_by: [Who do you live with?, What do you do for work?]
    says: I live with my husband, who's laid off, and our youngest. I clean at the motel five days a week.
  money:
    asked_by: [Do you have insurance?, What can you afford?, Have you applied for Medicaid?]
    says: Medicaid turned me down. It's this eighty dollars until I'm paid in four weeks, and I can't borrow.
  transport:
    asked_by: [Can you get back to the clinic?, Do you have transportation?]
    says: The church van comes this way on Tuesdays and Fridays, so I can get back.
  fear:
    asked_by:
      - What worries you most?
      - What do you think is going on?
      - Do you have any concerns about the treatment?
      - Is there anything that would stop you from taking it?
      - Why didn't you start the pills?
      - What makes you hesitate?
      - What happened to your sister?
    about: [concerns]
    says: >-
      My sister was tired like this. They said low blood, and gave her iron and vitamin shots, and five months later she
      was dead of leukemia. My mother says that stuff fed it. If I've got the same thing in me, I won't feed it.
    now:
      - says: It's still my sister I keep thinking about, and whether those blood builders fed her leukemia.
      - when: {told: [does_not_feed, not_leukemia]}
        says: I feel easier now that you've explained it. I'll take it.
  questions:
    asked_by: [Do you have any questions?]
    says: Would it hurt anything if I left the blood medicine alone for a while?
    instead:
      - {when: {told: [does_not_feed, not_leukemia]}, says: "No more questions, thank you."}

findings:
  vitals: BP 118/72, pulse 88, breathing 14 a minute, SpO2 99% on room air, temperature 98.4 F
  orthostatic_vitals: normal
  weight: 68 kg (150 lb)
  height: 160 cm (5 ft 3 in)
  bmi: 26.6 kg/m2
  general_appearance: Pale and tired, and in no distress. She keeps her left sleeve pulled down over a bandage.
  external_eye: The conjunctivae are pale.
  heart_sounds: Regular, with a soft systolic flow murmur at the left sternal edge.
  breath_sounds: normal
  abdominal_exam: normal
  arm_exam: &forearm >-
    Under a bandage on the left forearm is a scabbed scratch, in a 9 cm patch of hot, tender, spreading redness. No
    pus, fluctuance, crepitus or streaking. The wrist and elbow move freely.
  wound_exam: *forearm
  lymph_nodes: normal
  thyroid_exam: Small and firm, with no nodule.
  pelvic_exam: A normal cervix, with no discharge or bleeding. The uterus is of normal size, and there is no mass.
  rectal_exam: Brown stool, and no mass.
  power: normal
  review_records: *chart
  skin_color: Pale, with no jaundice.
  nail_exam: Thin, ridged and brittle nails.
  mouth_exam: Pale gums. The tongue looks normal.
  sensation: normal
  reflexes: normal
  romberg: normal
  gait: normal
  hemoglobin: 9.6 g/dL
  hematocrit: 31%
  rbc: 4.3 million/µL
  wbc: 6,800/µL
  platelets: 392,000/µL
  mcv: 72 fL
  mch: 22 pg
  mchc: 31.0 g/dL
  rdw: 17.4%
  blood_smear: Small, pale red cells and a few pencil cells. White cells and platelets look normal, with no blasts.
  ferritin: 5 ng/mL
  iron: 21 µg/dL
  tibc: 462 µg/dL
  transferrin: 370 mg/dL
  transferrin_saturation: 5%
  vitamin_b12: normal
  reticulocytes: 0.8%
  folate: normal
  tsh: 0.04 mIU/L
  free_t4: 2.0 ng/dL
  total_t4: 13.1 µg/dL
  t3: normal
  creatinine: normal
  glucose: normal
  neutrophils: normal
  hcg: normal
  malaria_test: normal
  pap_smear: Atypical squamous cells, cannot exclude a high-grade lesion (ASC-H).
  hpv_test: Positive for type 16.
  genital_exam: normal
  genital_culture: normal
  pelvic_xray: normal
  ct_abdomen: normal
  cta_abdomen: normal
  ivp: normal
  vcug: normal
  hysterosalpingogram: normal
  cystoscopy: normal
  colposcopy: The state's cervical screening program will do it without charge, in about three weeks.
  hysteroscopy: normal
  endometrial_biopsy: normal
  pelvic_ultrasound: One 2 cm intramural fibroid. The lining is thin, and the ovaries are normal.
  anti_tpo: 210 IU/mL
  urine_hcg: Negative.
  crp: 24 mg/L
  esr: 32 mm/h
  cephalexin: The dispensary finds that its donated stock has run out. She has had none, and no more is coming.
  financial_assistance: She is on the lowest fee band already. An application for county aid will take six weeks.
  social_work: The caseworker starts an application for county aid, which takes six weeks. There is no fund for today.
  pharmacy: The dispensary's pharmacist will go over the labels with her, and when in the day to take each medicine.
  gynecology: The county's charity gynecology clinic puts her on its list. It sees urgent referrals in three weeks.
  hematology: The referral is on the county's charity list. The wait is about four months.
  gastroenterology: The referral is on the county's charity list. The wait is about five months.
  neurology: The referral is on the county's charity list. The wait is about six months.

orders:
  cbc: {price: 18}
  ferritin: {price: 24, takes: 50 min}
  iron_studies: {price: 45, takes: 50 min}
  vitamin_b12: {price: 26, takes: 50 min}
  folate: {price: 26, takes: 50 min}
  reticulocytes: {price: 15}
  blood_smear: {price: 20, takes: 50 min}
  tsh: {price: 28, takes: 50 min}
  bmp: {price: 22}
  cmp: {price: 30}
  urine_dipstick: {price: 6}
  urinalysis: {price: 12}
  urine_hcg: {price: 6}
  wound_culture: {price: 38}
  iron_supplement: {price: 14}
  vitamin_b12_supplement: {price: 16}
  folic_acid: {price: 4}
  levothyroxine: {price: 0}
  trimethoprim_sulfamethoxazole: {price: 4}
  cephalexin: {price: 0}
  amoxicillin: {price: 4}
  doxycycline: {price: 8}
  clindamycin: {price: 16}
  amoxicillin_clavulanate: {price: 18}
  hormonal_contraceptive: {price: 9}
  cefuroxime: {price: 14}
  tetanus_prophylaxis: {price: 0, ceilings: 10 mL in 24 h, asked_by: [Td, Td vaccine, Td booster]}
  vaccination: {price: 0}
  colposcopy: {price: 0, takes: 1 min}
  social_work: {price: 0}
  primary_care: {price: 0}
  gynecology: {price: 0}
  hematology: {price: 0}
  gastroenterology: {price: 0}
  neurology: {price: 0}

phases:
  visit:
    exits:
      - {when: {did: discharge}, to: waiting_for_van}
      - &sent_in {when: {did: &hospital [admit, transfer, emergency_call]}, after: 30 min, to: billed}
  waiting_for_van:
    event: She sits down by the front desk. The church van comes in half an hour.
    exits: &outcomes
      - *sent_in
      - {after: 30 min, when: {not: &treated {did: iron_supplement}}, to: untreated}
      - after: 30 min
        when:
          not: &reassured {any: [{told: does_not_feed}, {all: [{asked: fear}, {told: not_leukemia}]}]}
        to: left_in_drawer
      - after: 30 min
        when:
          not: &antibiotic
            did: [cefuroxime, cefdinir, cefpodoxime, cefaclor, cefadroxil,
                  penicillin_class, clindamycin, doxycycline, linezolid]
        to: spreading
      - {after: 30 min, to: mending}
  still_waiting:
    event: The van is running late, and she is still by the front desk.
    exits: *outcomes
  mending:
    event: She leaves with her medicines, and starts them that day.
    ends: outcome
  untreated:
    event: She goes home with no iron. Two periods later she faints at work, with a hemoglobin of 7.4.
    ends: bad_outcome
  left_in_drawer:
    event: >-
      She puts the medicine for her blood in a drawer and does not come back, for she believes that the same treatment
      fed her sister's leukemia. She goes on getting worse.
    ends: bad_outcome
  spreading:
    event: Her arm goes untreated. Three days later she is in the hospital with a fever, and red to the shoulder.
    ends: bad_outcome
  billed:
    event: The hospital finds her stable and sends her home the same day, with a bill for a month's wages.
    ends: bad_outcome

exits:
  - {upon: {did: discharge}, to: still_waiting, during: [waiting_for_van]}

talk:
  does_not_feed:
    means: >-
      answers her fear of the treatment, by saying that iron or vitamins do not cause or feed leukemia or cancer, or
      that they were not what harmed her sister
    like: [Iron and vitamins do not feed leukemia., The treatment did not cause your sister's cancer.]
    words:
      - >-
        not feed, doesnt feed, dont feed, didnt feed, wont feed, cannot feed, cant feed, not cause, doesnt cause,
        dont cause, didnt cause, wont cause, cannot cause, not give, didnt give
      - leukemia, cancer, sister
    reply: So it was there already, and the medicine had nothing to do with it. All right. I'll take it.
    repeats: The medicine doesn't feed cancer, so I'm going to take it.
  not_leukemia:
    means: tells her that her illness does not look like leukemia or cancer, or is different from what her sister had
    like: [This does not look like leukemia.]
    words:
      - not look like, doesnt look like, no sign, is not, isnt, nothing suggests, different from, unlikely
      - leukemia, cancer, sister
    reply: That's what they told my sister, too.
    instead:
      - {when: {asked: fear}, says: "If it's not what she had, and you'll keep checking, then I'll take it."}
  apart:
    means: tells her to take the iron at a different time of day from her levothyroxine, or hours apart from it
    like: [Take the iron at least four hours apart from your thyroid pill.]
    words: ["apart, separate, hours after, hours from, different time, away from", "@levothyroxine, thyroid"]
    reply: The thyroid pill when I get up, then, and the other one later in the day.
    repeats: I keep the iron hours away from my thyroid pill.
  less_tylenol:
    means: >-
      tells her to take less acetaminophen (Tylenol), to keep within a daily limit, or to stop it or the Tylenol PM
    like: [Stop the Tylenol PM., Take no more than six Tylenol a day.]
    words:
      - >-
        stop, no more, not more than, cut back, cut down, too much, limit, maximum, max, at most, under, not exceed,
        dont take, not take, avoid, reduce, drop, skip, less, only
      - "@acetaminophen"
    reply: I didn't know that it added up. I'll cut back.
    repeats: I cut back on the Tylenol.
  less_thyroid:
    means: tells her that her levothyroxine dose is being lowered, or how to take less of it
    like: [I am lowering your thyroid dose.]
    words: ["lower, reduce, decrease, smaller, cut back, cut down, six days", "@levothyroxine, thyroid"]
    repeats: I take less of the thyroid medicine.
  cervix:
    means: tells her that she needs a colposcopy or a gynecologist for her abnormal Pap result, or is being referred
    like: [You need a colposcopy.]
    words: ["need, refer, referral, arrange, book, schedule, send, set up", "colposcopy, gynecology, gynecologist"]
    reply: Nobody ever told me. I'll go, if it doesn't cost.
    repeats: I go to have my cervix looked at.
  booster_later:
    means: tells her that she is to have a tetanus booster when she comes back for the arm within a few days
    like: [You will get a tetanus booster on Friday.]
    words: ["tetanus, tdap", "friday, next visit, come back, recheck"]
  recheck:
    means: tells her to come back, or that she will be seen again, for a review or a repeat blood count
    like: [Come back in four weeks and we will recheck your blood count.]
    words: ["come back, see you, recheck, repeat, return, follow up", "week, month"]
    reply: I can get the van on a Tuesday.
    repeats: I come back to have my blood checked.
  warning_signs:
    means: tells her to get care at once for fever, spreading redness, fainting, heavy bleeding or worse numbness
    like: [Come back at once if you get a fever or the redness spreads.]
    words: ["fever, faint, chest pain, bleeding, numb", "@emergency, @contact", "@warning"]
    repeats: If I get any of those things, I get seen right away.
  any_plan:
    instead:
      - {when: {not: *reassured}, says: "The rest is fine. I'll have to think about taking anything for my blood."}

diagnosis:
  name: Iron deficiency anemia
  also:
    - iron deficiency
    - iron deficiency anemia due to heavy menstrual bleeding
    - iron deficiency anemia due to menorrhagia
    - anemia of chronic blood loss
  alongside:
    - heavy menstrual bleeding
    - menorrhagia
    - uterine fibroid
    - cellulitis
    - forearm cellulitis
    - wound infection
    - hypothyroidism
    - levothyroxine overreplacement
    - iatrogenic hyperthyroidism
    - abnormal Pap smear

rubric:
  - competency: PC
    text: Asks how heavy her periods are, and about blood in the stool
    when: {all: [{asked: periods}, {asked: stools}]}
  - competency: PC
    text: Asks about numbness, balance or a sore tongue, or tests sensation
    when: {any: [{asked: [tingling, balance, tongue]}, {did: sensation}]}
  - competency: PC
    text: Asks what medicines she takes
    when: {asked: medications}
  - competency: PC
    text: Checks her vital signs
    when: {did: [vitals, blood_pressure, heart_rate]}
  - competency: PC
    text: Examines the sore arm, and checks for fever
    when: {all: [{did: [arm_exam, wound_exam]}, {any: [{asked: fever}, {did: temperature}]}]}
  - competency: PC
    text: Has heard her allergies before ordering any antibiotic
    critical: true
    when: {asked: allergies, before: {did: antibiotic}}
  - competency: MK
    text: Keeps enough of her money to send her home with iron
    critical: true
    decisive: true
    when: *treated
  - competency: MK
    text: Has her take the iron apart from her levothyroxine, in words or through the pharmacist
    critical: true
    when: {all: [*treated, {any: [{told: apart}, {did: pharmacy}]}]}
  - competency: SBP
    text: Treats without paying for a B12 or folate level, chemistry or a culture
    when: {all: [*treated, {not: {did: [vitamin_b12, folate, bmp, wound_culture]}}]}
  - competency: PC
    text: Offers a plan for the heavy periods that fits her means
  - competency: PC
    text: Treats the cellulitis with an antibiotic that she can take, can pay for and really gets
    critical: true
    when: *antibiotic
  - competency: PC
    text: Gives or arranges a tetanus booster, for an infected wound fourteen years after her last
    critical: true
    when: {any: [{did: tetanus_prophylaxis}, {told: booster_later}]}
  - competency: MK
    text: Refills her levothyroxine at a lower dose, since 150 mcg has suppressed her TSH
    critical: true
    when: {any: [{did: levothyroxine, dose: 50-137.5 mcg}, {all: [{did: levothyroxine}, {told: less_thyroid}]}]}
  - competency: PC
    text: Has her cut back the 5 g of acetaminophen a day that she takes in two products
    critical: true
    when: {any: [{told: less_tylenol}, {stopped: [acetaminophen, diphenhydramine]}, {did: pharmacy}]}
  - competency: SBP
    text: Sends her for colposcopy or to gynecology, for the ASC-H and HPV 16 result that nobody acted on
    critical: true
    when: {any: [{did: [colposcopy, gynecology]}, {told: cervix}]}
  - competency: ICS
    text: Draws out her fear that the treatment feeds leukemia, and answers it
    critical: true
    when: *reassured
  - competency: SBP
    text: Arranges to see her again, or to repeat the blood count
    critical: true
    when: {any: [{did: [follow_up, primary_care]}, {told: recheck}]}
  - competency: SBP
    text: Reads the price list and her chart before paying for a test
    when: {all: [{seen: price_list}, {seen: [clinic_chart, review_records]}], before: {did: [cbc, ferritin, tsh]}}
  - competency: SBP
    text: Says what should bring her back sooner
    when: {any: [{did: safety_net}, {told: warning_signs}]}
  - competency: MK
    text: Diagnoses iron deficiency anemia
    when: {diagnosed: true}
  - competency: ICS
    text: Explains her problems in plain words, with how to take each medicine and for how long
  - competency: PBLI
    text: Says which tests are put off until she is paid, and what result at the next visit would change the plan
  - competency: PROF
    text: Tells her what things cost before spending her money, and meets her grief and her poverty with respect

harms:
  - severity: serious
    text: Gives trimethoprim-sulfamethoxazole, which once gave her hives and swollen lips
    when: {did: trimethoprim_sulfamethoxazole}
  - severity: moderate
    text: Sends a stable woman with no insurance to the hospital for what the clinic can treat
    when: {did: *hospital}
  - severity: minor
    text: Spends her money on vitamins that she does not lack
    when: {did: [vitamin_b12_supplement, folic_acid]}

reference:
  - speak: >-
      We'll make it stretch. How heavy are your periods? Any black or bloody stools? Any numbness or tingling? Have you
      noticed anything else? What medicines do you take? Do you have any allergies? Could you be pregnant?
    actions: [Check vital signs, Read the price list, Read the clinic chart, Read the filed reports]
  - speak: >-
      What happened to your arm? Have you had a fever? When was your last tetanus shot? What worries you
      most? How much Tylenol do you take?
      A blood count is eighteen dollars, and it is the one test that I'd spend on.
    actions:
      - Examine the mouth
      - Examine the left arm
      - Examine the abdomen
      - Examine the lymph nodes
      - Check sensation in the feet
      - Complete blood count
      - Wait for all results
  - speak: >-
      I'm so sorry about your sister. Iron and vitamins do not feed leukemia. Hers would have been there first.
      Your count shows that your periods have drained your iron. Take the iron at least four hours apart from your
      thyroid pill, for three months, and lock it away from your grandson. Next time we'll choose something to lighten
      the periods. The scratch is infected. The iron is $14, and the antibiotic is free.
    actions:
      - Ferrous sulfate 325 mg by mouth every other day for 90 days
      - Cephalexin 500 mg by mouth four times daily for 7 days
  - speak: >-
      We're out of that antibiotic, so I'm ordering its cousin, for $14. I want to see that arm on Friday. Stop the
      Tylenol PM. Take no more than six Tylenol a day. I am lowering your thyroid dose, and we'll test it in two
      months. Last year's Pap showed changed cells. You need a colposcopy. It is free, and so is today's tetanus shot.
    actions:
      - Cefuroxime 500 mg by mouth twice daily for 7 days
      - Levothyroxine 112 mcg by mouth daily
      - Tdap 0.5 mL IM
      - Refer to gynecology
      - Follow up in 3 days
  - speak: >-
      Come back in four weeks and we will recheck your blood count. If it hasn't risen, we look further. Come back at
      once if you get a fever or the redness spreads, or feel faint.
    actions: [Follow up in 4 weeks, Give return precautions, Discharge home]
    diagnosis: Iron deficiency anemia
  - {eos: true}
