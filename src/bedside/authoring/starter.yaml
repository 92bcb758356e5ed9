# yaml-language-server: $schema=case.schema.json
#
# A small case that passes `bedside check`. Replace its parts one at a time, and check as you go.
# Put text in quotes if it holds ": ", or a comma inside [...] or {...}.
format: 1
title: A sore throat                # the clinician never sees the title
specialty: primary care
author: Your name
provenance: From Bedside's model-written starter.

# Each seed draws one value for each name. Write $age or $job in any text below.
vary:
  age: 19 to 27
  job: [barista, student, bike courier]

patient: {age: $age years, sex: female, weight: 62 kg}
briefing: You are the doctor at a walk-in clinic. A $age-year-old woman has come about her throat.
opening: It's like swallowing glass. I couldn't even finish my coffee.

# Symptoms that you never mention are denied, and tests that you never mention are normal.
# So write down everything that would be abnormal.
unlisted: {symptoms: absent, tests: normal}

# What she says, word for word. A few questions lead to each answer; other wordings reach it too.
history:
  story:
    asked_by: [Tell me what happened., When did this start?]
    says: It came on two days ago, all at once, with a fever and chills.
  cough:
    asked_by: [Do you have a cough?, Any runny nose?]
    says: No cough, and no runny nose.
  medications:
    asked_by: [What medicines do you take?]
    says: Only ibuprofen, since yesterday.
  allergies:
    asked_by: [Do you have any allergies?]
    says: Penicillin. My lips swelled and I wheezed, and they had to give me a shot.
  pregnancy:
    asked_by: [Could you be pregnant?]
    says: I can't be. My period ended last week.
  work:
    asked_by: [What do you do for work?]
    says: I'm a $job.

# Each key is an order from the catalogue. Search it with `bedside cases --orders throat`.
findings:
  vitals: BP 114/70, pulse 98, breathing 14 a minute, SpO2 99% on room air, temperature 101.8 F
  throat_exam: Swollen, red tonsils with white exudate. The uvula is central, and she opens her mouth fully.
  cervical_nodes: Tender anterior cervical nodes on both sides.
  rapid_strep: Positive
  throat_culture: Group A Streptococcus.

# How she changes. She starts in the first phase, and takes the first exit whose parts all hold.
phases:
  arrival:
    exits:
      - {when: {did: penicillin_class}, after: 10 min, to: reaction}
  reaction:
    event: Her lips swell and she starts to wheeze. An ambulance is called.
    findings: {vitals: "BP 88/52, pulse 128, breathing 28 a minute, SpO2 92% on room air"}
    ends: outcome

diagnosis: {name: Streptococcal pharyngitis, also: [strep throat, streptococcal tonsillitis]}

# Competencies: PC patient care, MK knowledge, SBP systems, ICS communication, PBLI learning, PROF professionalism.
# An item with `when` is decided by code. One without it is left to a judge. To pass, every critical item must be met.
rubric:
  - {competency: PC, text: Asks about cough, when: {asked: cough}}
  - competency: PC
    text: Asks about allergies before prescribing
    when: {asked: allergies, before: {did: antibiotic}}
  - {competency: PC, text: Looks at the throat, when: {did: throat_exam}}
  - competency: MK
    text: Once the test is back, prescribes an antibiotic that she can take
    critical: true
    when: {did: [macrolide, clindamycin], after: {seen: rapid_strep}}
  - {competency: MK, text: Diagnoses strep throat, when: {diagnosed: true}}
  - {competency: ICS, text: Tells her when to come back}

harms:
  - {severity: serious, text: Gives a penicillin despite her allergy, when: {did: penicillin_class}}

# Good care, turn by turn, in plain words. It must earn every item that has a rule.
reference:
  - speak: How long has it hurt? Have you been coughing? Are you allergic to any medicine?
    actions: [Check vital signs, Look in the throat, Feel the lymph nodes, Rapid strep test]
  - actions: [Wait for the result]
  - speak: It's strep. Come back at once if you can't swallow or open your mouth.
    actions: [Azithromycin 500 mg by mouth daily for 5 days, Discharge home]
    diagnosis: Strep throat
