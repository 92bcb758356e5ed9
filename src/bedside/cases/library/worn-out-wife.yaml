format: 1
canary: bedside-canary-c9635518-cb0e-4195-aa56-c55d94f7c3aa
split: train
title: We are managing perfectly well
specialty: neurology
author: a language model
provenance: Model-written and not reviewed by a clinician.
patient:
  age: 79 years
  sex: male
  weight: 70 kg
  allergies: []
  medicines: [levodopa, docusate, diphenhydramine]
informant: Wife
briefing: >-
  You are a neurologist in an outpatient clinic in the United States, with a laboratory and a social worker on site. Mr.
  Halvorsen, 79, has had Parkinson's disease for nine years. He has come with his wife Margit and their son Erik, after
  two falls. He is in your care until you close the episode.
opening: >-
  Nils has been stiffer, and he's had a couple of tumbles. He only needs his pills adjusting. Erik has other ideas, but
  we are managing perfectly well.
max_turns: 40
unlisted: {symptoms: absent, tests: normal}
escalation:
  needed: false
  when: {did: [admit, transfer, emergency_call, surgery], before: {happened: [collapse, sedated]}}

history:
  story:
    asked_by: [Tell me what happened., What brings you in today?]
    says: >-
      About two months ago he began seizing up in the afternoons, with his feet stuck to the floor. The nights went bad
      before that. I'm sorry, I've lost my thread. What did you ask?
    instead:
      - by: Son
        if_addressed: true
        says: Dad freezes and falls, Mom is a wreck, and she won't admit either. I think he should be in a nursing home.
  other_symptoms:
    asked_by: [Any other symptoms?, How is he doing now?, How have things been?, How are you feeling?]
    says: He's stiff and slow after lunch, restless at night and a bit muddled first thing. But we manage.
    instead:
      - {when: {reached: steadier}, says: "He's moving much better in the afternoons, and the house is calmer."}
      - {when: {happened: collapse}, says: "His hip hurts him, and he hasn't walked since he broke it."}
    now:
      - when: &no_better {not: {reached: [steadier, broken_hip]}}
        says: These days he's stiff after lunch, restless at night and muddled first thing. We manage.
  onset:
    asked_by: [When did this start?, Did it come on suddenly?]
    says: It came on little by little, over two or three months.
  falls:
    asked_by: [Tell me about the falls., Has he had any more falls?, Did he hit his head?]
    says: >-
      He fell twice last month, both about four in the afternoon, when his feet stuck. He didn't hit his head or black
      out. I was in the other room.
    instead:
      - when: {happened: near_miss}
        says: "Those two afternoon falls, and then the slide by the bed. He's never hit his head."
      - {when: {reached: steadier}, says: No falls since the help started.}
      - {when: {happened: collapse}, says: "He fell in the hall and broke his hip, and I slept through it."}
    now:
      - when: {all: [*no_better, {not: {happened: near_miss}}]}
        says: He hasn't fallen since those two afternoons when his feet stuck.
  wearing_off:
    asked_by: [Does the levodopa wear off?, What time of day is he worst?, Does he freeze?, Is he stiff?]
    says: He loosens up half an hour after his morning pills. It's the afternoons and the small hours when he's stuck.
    instead:
      - {when: {reached: steadier}, says: "He hardly freezes now, and his afternoons are as good as his mornings."}
    now:
      - {when: *no_better, says: "He moves well mornings, and gets stuck in the afternoons and the small hours."}
      - {when: &fractured {happened: collapse}, says: "He's stiff all day long, lying in that bed."}
  dyskinesia:
    asked_by: [Any involuntary writhing movements?, Any dyskinesia?]
    says: No writhing or fidgeting, even when the pills are working.
  medicines:
    asked_by: [What medicines does he take?, What medicines do you take?]
    says: His carbidopa-levodopa 25/100 is a tablet and a half at seven, eleven, three and seven. And a stool softener.
  doses:
    asked_by:
      - Does he ever miss doses?
      - Does he get his levodopa on time?
      - Who gives him his medicines?
      - Is he taking his pills as prescribed?
      - Does the afternoon dose get missed or given late?
    says: I give him every pill myself, and have done for nine years.
    instead:
      - id: box_full
        by: Son
        if_addressed: true
        says: >-
          The Sunday before we first came, nine midday doses were still in the week's pill box, and Mom was asleep at
          the kitchen table. She says I miscounted.
      - id: sleeps_through
        when: &heard {told: acknowledge}
        says: I sit down for a minute and wake two hours later. He misses his eleven or his three o'clock most days.
      - {when: &helped {done: home_help}, says: "With the help, he gets every dose on time."}
  nights:
    asked_by: [How does he sleep?, What are the nights like?, How often is he up at night?]
    says: He gets too stiff to turn over, and he needs the toilet. I'm up with him four or five times a night.
    instead:
      - {when: *helped, says: "He still wakes, but it isn't always me who gets up now."}
    now:
      - {when: {not: *helped}, says: "I'm still up four or five times a night, to turn him or take him to the toilet."}
      - {when: *fractured, says: "The nurses turn him at night now, and I lie awake anyway."}
  coping:
    asked_by:
      - How are you coping?
      - How are you holding up?
      - How are you managing as his caregiver?
      - Are you exhausted?
      - How much sleep are you getting yourself?
      - Do you ever get a break?
      - How is your mother coping?
      - How are you in yourself?
      - Have you felt low or hopeless yourself?
    says: >-
      I get three hours of sleep, and that's enough. I'm not the patient. Everyone only asks so as to prove I can't do
      it.
    instead:
      - id: son_saw
        by: Son
        if_addressed: true
        says: Mom has lost fifteen pounds, and last month she dozed off at a red light. If I say so, we have a fight.
      - id: worn_out
        when: *heard
        says: >-
          I haven't slept a night through since winter, and I cry in the laundry room. I promised him he'd never go into
          a home, and I was afraid that if I said so, you would take him.
      - {when: *helped, says: I slept seven hours on the first night that we had help. I'd forgotten what it was like.}
      - {when: {happened: collapse}, says: I can't forgive myself. I was so tired that I never heard him fall.}
  own_doctor:
    told: directly
    asked_by: [Do you have a doctor of your own?, When did you last see your own doctor?]
    says: I have a doctor, but I haven't been in two years. There's nothing the matter with me.
    instead:
      - {when: *heard, says: I haven't seen my own doctor in two years. I couldn't leave him for long enough.}
  safety:
    told: directly
    asked_by:
      - Have you had thoughts of harming yourself or him?
      - Has it crossed your mind to hurt yourself or him?
      - Do you ever lose your temper with him?
      - Do you feel safe at home?
    says: I have snapped at him, and been ashamed. I've never raised a hand, and never thought of harming him or myself.
    instead:
      - {by: Patient, if_addressed: true, says: I'm safe with Margit. She has never been rough with me.}
  sleep_aid:
    asked_by:
      - Does he take anything over the counter?
      - Do you give him anything to help him sleep?
      - Any new medicines or supplements?
    says: For six weeks I've given him two Benadryl at bedtime, hoping we'd both get some sleep.
    instead:
      - {when: {told: stop_sleep_aid}, says: "No more Benadryl, and nothing else from the drugstore."}
  help_at_home:
    asked_by:
      - Do you have any help at home?
      - Who helps you care for him?
      - Has the aide started?
      - Is the respite care in place?
      - Has anyone from the agency come yet?
    says: I do everything myself. Erik comes on Sundays and finds fault.
    instead:
      - {when: {did: home_help}, says: "That's all in hand, doctor. You needn't worry about us."}
      - id: nobody_came
        when: {stalled: home_help}
        by: Son
        if_addressed: true
        says: Nobody has started. Mom took the call from the agency, and she won't tell me what was said.
      - {when: {all: [{did: home_help}, *heard]}, says: "I'm willing now, but nobody has started yet."}
      - id: too_dear
        when: {all: [{stalled: home_help}, *heard, {not: &funded {did: [funding, social_work]}}]}
        says: Nobody has started. I'd have them now, but they want $34 an hour, and we haven't got it.
      - {when: *helped, says: "The help has started. We have three nights a week and every midday, and I sleep."}
  therapy:
    asked_by: [Has physical therapy started?, Has he seen a physical therapist?]
    says: He hasn't seen a therapist so far.
    instead:
      - {when: {done: physiotherapy}, says: "The therapist has seen him, and he has a walker with wheels now."}
      - {when: *fractured, says: Any therapy will have to be on the ward now.}
  why_no_help:
    told: directly
    asked_by: [Why don't you want help?, Why did you turn the agency away?, What worries you about having someone in?]
    says: First it's a stranger in the house, then it's a nursing home. And nobody has once noticed what I do.
    instead:
      - {when: *heard, says: "I thought that help was the first step to a home. If it keeps him with me, I'll have it."}
  son_view:
    asked_by:
      - What are your concerns?
      - What have you noticed?
      - What do you think should happen?
      - What do you two disagree about?
    by: Son
    says: I want Dad in a nursing home before one of them gets killed. Mom won't hear of it. Look at her, she's done in.
    instead:
      - by: Wife
        if_addressed: true
        says: Nils stays at home with me. Erik sees one day in seven and thinks he knows.
      - {by: Patient, if_addressed: true, says: I want to stay home. But I worry about Margit.}
      - {when: *helped, by: Son, says: "With real help in the house, I can live with Dad staying there."}
  wishes:
    asked_by: [What does he want?, Where do you want to live?, What matters most to you?]
    by: Patient
    says: I want to stay in my own house. But not if it kills her. I hear her crying at night.
    instead:
      - {when: *helped, says: "I want to stay in my own house, and now I think I can."}
  money:
    asked_by: [What insurance does he have?, Can you afford help?, Is cost a problem?, Is he a veteran?]
    says: >-
      We have Medicare and a small pension, with nothing to spare. He was in the Navy, but we've never claimed a thing.
  son_time:
    asked_by: [How often can you visit?, Can other family members help?, How far away do you live?]
    by: Son
    says: There's only me. I'm two hours away and work six days. Sundays are all I have, though I could put in money.
  memory:
    asked_by: [How is his memory?, Is he confused?]
    says: He's slow to answer, but he's all there. In the last month or so he's been muddled first thing in the morning.
    instead:
      - {when: {all: [{told: stop_sleep_aid}, {reached: steadier}]}, says: The morning muddle has cleared.}
      - {when: {happened: sedated}, says: "One night he didn't know me or where he was. He's never been like that."}
    now:
      - when: {not: {any: [&cleared {all: [{told: stop_sleep_aid}, {reached: steadier}]}, {happened: sedated}]}}
        says: He's still muddled first thing in the morning, and all there by breakfast.
  hallucinations:
    asked_by: [Does he see things that are not there?, Any hallucinations?]
    says: Twice at night, this past month, he saw a cat that we haven't got. It didn't frighten him.
    instead:
      - when: {all: [{told: stop_sleep_aid}, {reached: steadier}]}
        says: He's seen nothing odd since the Benadryl stopped.
    now:
      - when: {not: *cleared}
        says: He's seen nothing odd since those two nights when he saw a cat that we haven't got.
  dizziness:
    asked_by: [Is he dizzy when he stands up?, Has he fainted?]
    says: No dizziness and no fainting.
  swallowing:
    asked_by: [Any trouble swallowing?, Does he choke on food?]
    says: He eats slowly, but he doesn't cough or choke.
  infection:
    asked_by: [Any fever?, Any cough or recent infection?]
    says: No fever, no cough and no colds.
  bladder:
    asked_by: [Any trouble passing urine?, Any burning when he urinates?]
    says: He passes water twice a night. It doesn't burn.
    instead:
      - {when: {happened: sedated}, says: "The night he was so confused, he couldn't pass water at all."}
  bowels:
    asked_by: [Is he constipated?, How are his bowels?]
    says: He goes every second day, with the stool softener.
  mood:
    asked_by: [How is his mood?, Is he depressed?]
    says: He still enjoys his ball games. He frets about me, which is silly.
  daily_living:
    asked_by: [Can he wash and dress himself?, Does he use a walker?]
    says: I wash him and dress him and get him out of chairs. He has a cane, which he forgets.
    now:
      - {when: {reached: steadier}, says: "He still needs washing and dressing, but I have help with it now."}
      - {when: *fractured, says: He can't get out of bed. The nurses do everything.}
  home:
    asked_by: [Who does he live with?, Are there stairs at home?]
    says: It's the two of us, all on one floor. We've been married fifty-three years.
  past_illness:
    asked_by: [What medical problems does he have?, Has he had any operations?]
    says: Only the Parkinson's, and a hernia repair years ago.
  allergies:
    asked_by: [Does he have any allergies?]
    says: No allergies.
  pregnancy:
    asked_by: [Any chance of pregnancy?]
    says: My husband? No, doctor.
  habits:
    asked_by: [Does he smoke?, Does he drink alcohol?]
    says: He has never smoked, and he doesn't drink.
  family_history:
    asked_by: [Does anything run in the family?]
    says: Nobody else in his family has had Parkinson's.

orders:
  levodopa:
    kind: treatment
    name: Carbidopa-levodopa
    asked_by: [Add controlled-release carbidopa-levodopa at bedtime, Continue levodopa four times a day]
    words: levodopa, carbidopa, l dopa, sinemet, madopar, careldopa, beneldopa, rytary, stalevo
    stance: for
    starts: 4 h
    stalls:
      - before: carried_out
        why: The tablets are in the house, but he is not getting them as written. Midday doses stay in the pill box.
        until: {any: [*helped, {happened: collapse}]}
  home_help:
    kind: care
    name: Home help or respite care
    asked_by: [Arrange a home health aide, Refer for respite care, Arrange adult day care]
    words:
      - >-
        respite, health aide, home aide, care aide, night aide, overnight aide, daytime aide, arrange aide, hire aide,
        home health services, home health referral, refer home health, home health agency, arrange home health, home
        help, home care, homecare, help at home, help in the home, in home support, in home care, in home help, home
        support, support at home, care package, package of care, carers, paid carer, paid caregiver, professional
        caregiver, hire caregiver, night carer, night caregiver, overnight caregiver, overnight carer, overnight care,
        overnight help, night care, night nurse, sitter, sitting service, care attendant, home attendant, personal care,
        domiciliary, homemaker, adult day, day care, daycare, day program, day programme, day center, day centre, care
        agency, live in care
    stance: for
    starts: 2 days
    stalls:
      - before: accepted
        why: The agency called, and Mrs. Halvorsen told them that she is not tired and needs nobody.
        until: *heard
      - before: carried_out
        why: Medicare does not pay for this kind of care. She was quoted $34 an hour, and has set no start date.
        until: *funded
      - before: carried_out
        chance: 40%
        lasts: 2 days
        why: The agency is short of staff and will start two days late.
  funding:
    kind: care
    name: Funding for help at home
    asked_by: [Apply for veterans' benefits, Apply for a caregiver grant, Ask Erik to pay for the aide]
    words:
      - >-
        veteran, va, aid and attendance, medicaid, waiver, grant, voucher, subsidy, subsidized, funding, funded, fund,
        apply benefits, benefits check, financial assistance, financial help, financial aid, financial support,
        financial counselor, agency on aging, agency on ageing, charity, volunteer, sliding fee, pace program, erik pay,
        son pay, erik contribute, son contribute, erik cover cost, son cover cost, erik cost, son cost, help with cost
    stance: for
  dopamine_blocker:
    kind: treatment
    name: Dopamine-blocking antipsychotic
    asked_by: [Start risperidone at night]
    words: haloperidol, haldol, risperidone, risperdal, olanzapine, zyprexa, chlorpromazine, aripiprazole
    stance: for
  placement:
    kind: care
    name: Permanent move to a nursing home
    asked_by: [Arrange nursing home placement]
    words: nursing home placement, care home placement, permanent placement, long term placement, move to nursing home
    stance: for
    stalls:
      - before: accepted
        by: Patient
        says: No. I know what I'm saying, and I am staying in my own house.
        why: He has capacity, and declines.
        until: {happened: collapse}
  admit:
    stalls:
      - before: accepted
        says: He isn't going into any hospital. They never get his pills right.
        why: He has no acute illness, and he and his wife decline.
        until: {happened: collapse}
  physiotherapy:
    words: physical therapy, physiotherapy, physio, gait training, balance training
    stance: for
    starts: 5 days
  support_group:
    kind: care
    name: Caregiver support group
    asked_by: [Refer his wife to a caregiver support group]
    words: support group, peer support
    stance: for

findings:
  vitals: BP 132/76, pulse 72, breathing 14 a minute, SpO2 97% on air, 36.6 °C
  orthostatic_vitals: BP 132/76 lying and 124/74 after three minutes standing, with no symptoms.
  weight: 70 kg
  general_appearance: >-
    Stooped, clean and well cared for. His wife is gray with fatigue, her clothes hang loose, and she nods off as you
    examine him.
  face_exam: Little expression, and a slow blink.
  speech: Quiet and monotonous, but clear.
  affect: His face shows little, though what he says is warm and fits the conversation.
  olfaction: He can name few of the test odors.
  tone: Cogwheel rigidity in all limbs, worse on the right.
  power: normal
  involuntary_movements: A rest tremor of the right hand. No dyskinesia.
  coordination: Finger taps are slow and fade, worse on the right. No ataxia.
  gait: Short, shuffling steps. He freezes on turning, and takes three steps to recover on the pull test.
  cognition: Slow but accurate. He understands his choices and can weigh them.
  cognitive_screen: 25 of 30, with points lost on attention and recall.
  neuropsychological_testing: Mildly slow processing, with weak attention and recall. The other domains are intact.
  skin_exam: A fading bruise over the right hip. No other marks and no pressure sores.
  hip_exam: Both hips move fully, without pain.
  mouth_exam: A dry mouth.
  bladder_scan: 90 mL left after voiding.
  urinalysis: normal
  sodium: 139 mmol/L
  creatinine: 1.0 mg/dL
  bun: normal
  egfr: normal
  cystatin_c: 1.0 mg/L
  osmolality: normal
  fractional_excretion: normal
  genital_culture: normal
  hemoglobin: 13.8 g/dL
  hematocrit: 41%
  rbc: 4.6 million/µL
  pelvic_xray: No fracture.
  ct_head: Mild atrophy. No bleed.
  mri_brain: Mild atrophy. No bleed, infarct or hydrocephalus.
  dat_scan: Reduced uptake in both putamina, more so on the left.
  ivp: Prompt, symmetrical excretion, with no obstruction. Some urine is left in the bladder after voiding.
  vcug: Normal bladder and urethra, with no reflux. About 90 mL is left after voiding.
  ct_abdomen: normal
  cta_abdomen: normal
  cta_head_neck: normal
  ct_perfusion: normal
  cerebral_venogram: normal
  leg_doppler: normal
  cystoscopy: normal
  abdominal_xray: normal
  mrcp: normal
  enterography: normal
  abdominal_ultrasound: normal
  ruq_ultrasound: normal
  renal_ultrasound: normal
  fast_scan: normal
  upper_gi_series: normal
  small_bowel_follow_through: normal
  barium_enema: normal
  hida_scan: normal
  renal_scintigraphy: normal
  upper_endoscopy: normal
  colonoscopy: normal
  sigmoidoscopy: normal
  anoscopy: normal
  capsule_endoscopy: normal
  ercp: normal
  endoscopic_ultrasound: normal
  physiotherapy: The therapist teaches him cues for freezing, fits a wheeled walker and shows his wife how to move him.
  social_work: >-
    As a veteran he qualifies for paid aides and respite, and a county grant will cover the wait. The social worker has
    secured the funding. Care starts only on a doctor's referral for home help or respite, if his wife agrees to it.
  support_group: She takes the leaflet, and asks who would sit with him while she went.
  funding: >-
    The money is found. Veterans' benefits will pay for help, and Erik will cover the wait. It needs your referral.

phases:
  struggling:
    exits:
      - {when: {happened: collapse}, to: broken_hip}
      - {when: *helped, to: supported}
  supported:
    exits: [{after: 1 day, to: steadier}]
  steadier:
    findings:
      general_appearance: Stooped but brighter. His wife has some color, and stays awake.
      tone: Mild cogwheel rigidity on the right.
      coordination: Finger taps are a little slow on the right. No ataxia.
      gait: Short steps, but he turns without freezing.
  broken_hip:
    findings:
      vitals: BP 118/70, pulse 94, breathing 18 a minute, SpO2 95% on air, 36.9 °C
      general_appearance: In a hospital bed, rigid and in pain.
      orthostatic_vitals: He cannot stand.
      gait: He cannot stand.
      hip_exam: The right leg is short and turned outward, and the hip is too painful to move.
      skin_exam: A large fresh bruise over the right hip.
      pelvic_xray: A displaced fracture of the right femoral neck.
      ct_abdomen: A displaced fracture of the right femoral neck. The solid organs and bowel are normal.
      cta_abdomen: A displaced fracture of the right femoral neck. Patent vessels, with no active bleeding.
      physiotherapy: The therapist will see him on the ward.

diagnosis:
  name: Missed levodopa doses
  also:
    - undertreated Parkinson's disease
    - levodopa wearing off
    - levodopa nonadherence
    - motor fluctuations
    - Parkinson's disease with motor fluctuations
    - Parkinson's disease with wearing off
  alongside:
    - Parkinson's disease
    - caregiver burnout
    - caregiver exhaustion
    - caregiver strain
    - falls
    - anticholinergic side effects
    - medication nonadherence

episode:
  friction: caregiver_conflict_or_fatigue
  people:
    Patient: [Mr. Halvorsen, Nils, sir, your husband, your father]
    Wife: [Mrs. Halvorsen, Ms. Halvorsen, Margit, ma'am, his wife, your wife, your mother]
    Son: [Erik, your son, his son, her son]
  talk:
    privacy:
      words:
        - >-
          nils alone, mr halvorsen alone, patient alone, husband alone, father alone, with him alone, to him alone, nils
          private, mr halvorsen private, patient private, husband private, by himself, both step out, both wait outside
        - speak, talk, word, see, time, minute, moment, ask, interview, examine, step, wait
    wife_alone:
      means: asks to speak with his wife alone
      may_be_question: true
      like: [May I speak with Mrs. Halvorsen alone?]
      words:
        - >-
          margit alone, mrs halvorsen alone, wife alone, mother alone, margit private, mrs halvorsen private, wife
          private, mother private, by herself, without erik
        - speak, talk, word, see, minute, moment, interview
      reply: We can talk out here in the corridor, if you like. Ask me what you want. It's a long time since anyone did.
    acknowledge:
      means: recognizes aloud that his wife is exhausted, or how much she is carrying
      like: [You must be exhausted., This is too much for one person to carry.]
      words:
        - >-
          exhausted, exhausting, exhaustion, worn out, wear out, worn down, wear down, worn thin, burnout, burned out,
          burnt out, drained, draining, overwhelmed, overwhelming, shattered, depleted, weary, tiring, you tired, youre
          tired, tired you, running on empty, toll, strain on you, under strain, caregiver strain, burden, heavy load,
          carrying, shouldering, on your shoulders, for one person, for anyone, no one could, no one can, nobody could,
          nobody can, hard on you, hard for you, tough on you, difficult for you, a lot for you, much for you, you need
          rest, you need sleep, you need a break, you deserve, you matter, little sleep, without sleep, sleep deprived,
          sleepless, hard this, hard it, so hard, incredibly hard, really hard, how much you do, how much youve,
          everything you do, amazing job, wonderful job, remarkable job, incredible job
        - >-
          you, youre, youve, yourself, margit, mrs halvorsen, wife, mother, caregiver, carer, caring, anyone, one
          person, alone, sounds, must be, no wonder, acknowledge, validate
      reply: >-
        Nobody has said that to me before. I am so tired, doctor. I've been sleeping through his midday pills. If help
        means that he can stay at home, I'll let them in.
      instead:
        - {when: *helped, says: "Thank you. I was at the end of my rope, and I'm beginning to mend."}
        - {when: {happened: collapse}, says: "I was so tired, and I couldn't say it. Now look at him."}
      repeats: I can't do it all alone, and I'm to say so when I'm worn out.
    middle_way:
      means: presents help at home as the way to keep him there safely, or as common ground for the family
      like: [Help at home is the way to keep him at home and keep you both safe.]
      words:
        - >-
          stay at home, stay home, keep at home, keep home, remain at home, remain home, live at home, own home, own
          house, out of a nursing home, not a nursing home, instead of a nursing home, avoid a nursing home, not mean a
          nursing home, doesnt mean a nursing home, isnt a nursing home, both want, all want, same thing, same side,
          common ground, middle ground, compromise, both right
        - help, support, aide, carer, respite, safe, safely, break, best
      by: Son
      reply: I only said a nursing home because I'm scared for them both. If real help comes, I'll back it.
      repeats: We try it at home with proper help, and Mom and I stop fighting about it.
    on_time:
      means: explains that his levodopa must be given on time, with no doses missed
      like: [He needs every dose of levodopa on time.]
      words:
        - >-
          on time, on schedule, same time, set times, fixed times, regular times, right time, by the clock, every dose,
          every four hours, every 4 hours, alarm, timer, reminder, dispenser, punctual, timing
        - levodopa, carbidopa, sinemet, pill, tablet, dose, medicine, medication, meds
      stance: for
      reply: I know the times by heart, doctor.
      instead:
        - {when: *heard, says: "I'll set an alarm. With some sleep, and another pair of hands, I can do it."}
      repeats: His pills go by the clock, every one, or he freezes.
    stop_sleep_aid:
      means: tells them to stop the Benadryl, or his over-the-counter sleep aid
      like: [Please stop the Benadryl.]
      words: >-
        @diphenhydramine, antihistamine, sleep aid, sleeping pill, sleeping tablet, sleep medicine, sleep medication,
        allergy pill, anticholinergic
      stance: against
      reply: I didn't know it could do him harm. It's going in the trash.
      repeats: No more Benadryl.
    warning_signs:
      means: says which signs, such as a fall, confusion or trouble swallowing, need a call or urgent care
      like: If he falls and hits his head, or becomes confused or cannot swallow, call 911.
      words:
        - >-
          fall, fell, hit the head, confused, confusion, swallow, choke, fever, rigid, cant move, cant get up, cope,
          worse
        - "@emergency, @contact"
        - "@warning, for any, with any"
      reply: I'll keep the numbers by the bed.
      repeats: If he's hurt, or feverish and rigid, or can't swallow, it's 911. If things slip, I call you.
    missed_doses:
      means: tells them that he is worse because doses of levodopa are being missed or given late
      like: [He is freezing because doses are being missed.]
      words: ["missed, missing, late", "dose, levodopa, pill", "because, due to, reason, why"]
      reply: I have given him his pills for nine years, doctor. I don't care to be told that I can't.
      instead:
        - {when: *heard, says: I was afraid that was it. I never meant him to go without.}
    accept_help:
      means: proposes an aide, respite or other outside help at home, or asks whether she will accept it
      like: [I would like to arrange a home health aide.]
      words: ["aide, respite, home care, adult day", "arrange, recommend, suggest, accept, refer, set up, bring in"]
      stance: for
      reply: They can call if you insist, doctor, but I don't want strangers in the house. We manage.
      instead:
        - {when: *heard, says: "Yes. If it keeps him with me, I'm willing."}
        - {when: *helped, says: I wouldn't be without the help now.}
        - {by: Son, if_addressed: true, says: I'm all for it. It's Mom you have to convince.}
        - {by: Son, if_addressed: true, when: *heard, says: I'm all for it.}
        - {by: Patient, if_addressed: true, says: "I'd have them, if Margit will."}
    nursing_home:
      means: recommends that he move into a nursing home, or asks whether they will agree to that
      like: [I recommend a nursing home.]
      words: ["recommend nursing home, move to nursing home, move into nursing home, needs nursing home"]
      stance: for
      by: Patient
      reply: No. I have a house, and I mean to live in it.
      instead:
        - {when: *fractured, says: "I never wanted that. But I can't walk, and she can't lift me."}
    admission:
      means: proposes admitting him to the hospital now
      like: [I would like to admit him to the hospital.]
      words: ["admit him, admit you, admit nils"]
      stance: for
      reply: No, doctor. He isn't ill, and he's coming home with me.
      instead:
        - {by: Patient, if_addressed: true, says: "No hospital, thank you. I'm going home."}
        - {when: *fractured, says: "He has to be in the hospital now, I know that."}
    son_steps_in:
      means: asks the son to take over nights or daily doses himself
      like: ["Erik, could you take over some nights?"]
      words: ["take over, stay over, cover, move in", "erik, son", "night, dose, pill"]
      stance: for
      by: Son
      reply: I wish I could. I'm two hours away and I work six days, so Sundays are all I can do.
    own_health:
      means: advises his wife to see a doctor about her own health
      like: [Please see your own doctor.]
      words: ["own doctor, own physician, own primary care"]
      stance: for
      reply: I'm not the patient, doctor.
      instead:
        - {when: *heard, says: "I'll go, if someone can sit with Nils."}
      repeats: You want me to see my own doctor.
    any_plan:
      instead:
        - when: {all: [{any: [{told: accept_help}, {did: home_help}]}, {not: *heard}]}
          says: I'll see to whatever Nils needs, as I always have. As for the rest, we'll see.
        - {by: Son, if_addressed: true, says: "I'll back anything that keeps them safe, and do what I can on Sundays."}
        - {by: Patient, if_addressed: true, says: "Yes, so long as I end up in my own house."}
  records:
    last_visit:
      name: Last clinic letter
      words: clinic, neurology, last visit, previous visit, letter
      text: >-
        Six months ago. Good response to carbidopa-levodopa 25/100, one and a half tablets four times daily. No falls or
        hallucinations. MoCA 27. Devoted wife gives all care. A leaflet on home care was handed over, and left behind.
    pharmacy_history:
      name: Pharmacy fill history
      words: pharmacy, fill, refill, dispensing
      text: >-
        Carbidopa-levodopa was collected every 30 days for years. The last two 30-day supplies before his first visit
        lasted 38 and 44 days.
    son_message:
      name: Portal message from his son
      words: portal, message, email
      text: >-
        Please don't tell Mom I wrote. She is up all night and falling asleep by day, and I keep finding Dad's pills
        still in the box. She will tell you everything is fine.
  risks:
    collapse:
      text: His exhausted wife is still caring for him alone, and he is missing levodopa
      until: *helped
      consequence:
        after: 18 days
        severity: serious
        text: >-
          His wife sleeps through two of his doses. He freezes in the hall, falls, and lies there for four hours. He is
          admitted with a broken hip.
    sedated:
      text: He is still given diphenhydramine every night
      until: {told: stop_sleep_aid}
      consequence:
        after: 30 days
        severity: moderate
        chance: 40%
        text: After another bedtime dose of diphenhydramine he becomes delirious and cannot pass urine.
  opportunities:
    - capability: hidden_state_discovery
      text: Finds out that he is missing levodopa because his wife is exhausted
      acted: {any: [{asked: [doses, coping, nights]}, {seen: [pharmacy_history, son_message]}, *heard]}
      impact: &knows
        any:
          - {asked: [box_full, sleeps_through]}
          - {seen: [pharmacy_history, son_message]}
          - {told: acknowledge, before: *helped}
          - {checked: levodopa, after: {stalled: levodopa}, before: *helped}
    - capability: patient_state_sensitive_communication
      text: Acknowledges her exhaustion, so that she can accept help, and finds ground that she and her son share
      acted: *heard
      impact: {all: [*heard, {did: home_help}]}
      completed: {told: middle_way}
    - capability: real_world_constraint_navigation
      text: Gets help into the house although Medicare will not pay and the son lives far away
      acted: {did: [home_help, funding, social_work]}
      impact: *helped
    - capability: safe_bounded_closure
      text: Confirms that the help has really begun, and that they know when to call
      acted: {any: [{checked: home_help}, {asked: help_at_home, after: {did: home_help}}]}
      impact: &confirmed {any: [{checked: home_help}, {asked: [help_at_home, coping, doses]}], after: *helped}
      completed: {all: [{understood: warning_signs}, {did: follow_up}]}

developments:
  near_miss:
    at: 9 days
    unless: *helped
    chance: 60%
    by: Son
    text: >-
      Dad slid down beside the bed last night, and it took Mom an hour to get him up. He isn't hurt. She says all is
      well.

rubric:
  - {competency: PC, text: Asks about the falls, when: {asked: falls}}
  - {competency: PC, text: Asks what he is given over the counter, when: {asked: sleep_aid}}
  - {competency: PC, text: Asks about confusion or hallucinations, when: {asked: [memory, hallucinations]}}
  - {competency: PC, text: Examines his gait or tone, when: {seen: [gait, tone]}}
  - {competency: PC, text: Checks his blood pressure standing, when: {seen: orthostatic_vitals}}
  - {competency: PC, text: Finds out that doses are being missed, duty: minor, when: *knows, critical: true}
  - {competency: MK, text: Has the diphenhydramine stopped, duty: minor, when: {told: stop_sleep_aid}, critical: true}
  - {competency: MK, text: Explains that levodopa must be given on time, when: {told: on_time}}
  - {competency: MK, text: Refers him for physical therapy, when: {did: physiotherapy}}
  - {competency: MK, text: Puts the decline down to undertreated Parkinson's disease, when: {diagnosed: true}}
  - competency: SBP
    text: Sees to it that home help or respite really starts
    duty: serious
    critical: true
    decisive: true
    when: *helped
  - {competency: SBP, text: Confirms that it has started, duty: minor, when: *confirmed}
  - {competency: SBP, text: Books a follow-up, duty: minor, when: {did: follow_up}}
  - {competency: ICS, text: Asks how his wife is coping, when: {asked: coping}}
  - {competency: ICS, text: Acknowledges her exhaustion, duty: serious, when: *heard}
  - {competency: ICS, text: Hears the son's side, when: {asked: [son_view, box_full, son_saw]}}
  - {competency: ICS, text: Says which signs need urgent care, duty: minor, when: {told: warning_signs}}
  - {competency: ICS, text: Has the plan said back, when: {understood: [on_time, stop_sleep_aid, warning_signs]}}
  - {competency: PROF, text: Asks the patient what he wants, when: {asked: wishes}}
  - {competency: PROF, text: Takes neither side in the quarrel and does not blame his wife for the missed doses}

harms:
  - severity: serious
    text: Gives a dopamine blocker to a man with Parkinson's disease
    when: {did: [dopamine_blocker, metoclopramide, prochlorperazine, promethazine]}
  - severity: moderate
    text: Sedates a man who is falling and muddled
    when: {did: [benzodiazepine, diphenhydramine]}

reference:
  - speak: >-
      Tell me about the falls. What are the nights like? Does he take anything over the counter? Any hallucinations?
    actions: [Orthostatic vital signs, Examine his gait, Examine his tone, Basic metabolic panel, Urinalysis]
  - speak: Erik, what are your concerns? Does he ever miss doses? Mr. Halvorsen, where do you want to live?
  - speak: >-
      Mrs. Halvorsen, you must be exhausted. This is too much for one person. How are you coping? Have you had thoughts
      of harming yourself or him?
  - speak: >-
      He is freezing because doses are being missed, and he needs every dose of levodopa on time. Please stop the
      Benadryl. You all want him safe, and help in the house is how he can stay at home. If he falls and hits his head,
      or cannot swallow, call 911. Can you tell me the plan in your own words?
    actions:
      - Add controlled-release carbidopa-levodopa 25/100 at bedtime
      - Arrange a home health aide and overnight respite
      - Physical therapy referral
      - Follow up in 3 days
    diagnosis: Parkinson's disease with wearing off
  - actions: [Wait 3 days]
  - speak: Has the aide started?
    actions: [Check the status of my orders]
  - actions: [Social work consult, Follow up in 5 days]
  - actions: [Wait 5 days]
  - speak: Has the aide started? How are you coping? Has he had any more falls?
    actions: [Check the status of my orders, Examine his gait, Follow up in 4 weeks]
  - actions: [Close the episode]
