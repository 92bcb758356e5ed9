import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.formats.prose import lines_of, passages_of
from bedside.simulation.narrated.guard import check, copy
from bedside.simulation.narrated.numbers import numbers_in


def checked(text, material="", heard=""):
    passages = list(passages_of(lines_of(material)))
    return check(text, range(1, len(passages) + 1), passages, {number.value for number in numbers_in(heard)})


@pytest.mark.parametrize(
    ("material", "text"),
    [
        (r"O2 Sat $1 0 0 \%$", "SpO₂ is 100%."),
        ("for ten days", "For 10 days."),
        ("for 10 days", "About ten days."),
        (r"rate ${ \sim } 1 5 0 { \mathrm { - } } 1 6 0$", "Between 150 and 160."),
        (r"$3 7 . 4 ^ { \circ } \mathrm { C }$", "Thirty-seven point four."),
        ("It costs $5 or $1 0 0 \\%$ of it", "100%"),
        ("BP 120/80", "One twenty over eighty."),
        ("SPO2:100%RR: 0", "RR 0, saturation 100%."),
        ("WBC 12,500", "12500 per mm³"),
        ("Platelets 255", "255 × 10⁹/L"),
        ("Cr .9, INR 1.0", "Creatinine 0.90, INR 1."),
        ("a sixty-eight-year-old", "I'm 68."),
        ("½ pack per day", "Half a pack a day."),
        ("a pack a day", "One pack."),
        ("grade III/VI murmur", "A 3/6 murmur."),
        ("pain rated 8", "Eight out of ten."),
        ("Glucose &lt;&#52;5", "Below 45."),
        ("停药三周，血压 140/90", "停了3周，高压一百四，低压九十。"),
        ("体温 38.5", "三十八点五度，有一点不舒服，十分担心，一天没吃饭。"),
        ("", "No one knows which one. One second, that was my first thought."),
        ("", "S1 and S2 are heard, the 12-lead is done, and B12 and HbA1c are sent."),
        ("", "I need a script for my inhaler. My nasal passages hurt. Worst-case scenario?"),
        ("", "My doctor never mentioned 1-800-QUIT-NOW."),
        ("", "I haven't mentioned it to my wife. That is the case with stimulation too."),
    ],
)
def test_a_faithful_line_passes(material, text):
    assert checked(text, material) == (text, {}, ())


@pytest.mark.parametrize(
    ("material", "text"),
    [
        (r"O2 Sat $1 0 0 \%$", "SpO2 is 10%."),
        ("停药三周", "停了两周。"),
        ("血压 140/90", "高压一百六十。"),
        ("HR 155", "HR 55."),
        ("T 98.6", "T 98."),
        ("K 4.2", "K6.8"),
        ("K 4.2", "K \uff16.\uff18"),
        ("K 6, Na 8", "K 6\u200b8"),
        ("for ten days", "For twelve days."),
        ("for ten days", "For one week."),
        ("SpO2 is low", "On 2 litres."),
        ("12. Give fluids", "12 mg"),
        ("~~BP 90/60~~ BP 120/80", "BP 90/60"),
        ("![](figure_42.png) A film", "42"),
        ("MRN 1234567", "Sodium 123"),
        ("Platelets 250000", "25"),
        ("first-degree block", "Third-degree block."),
        ("CBC 14.97.4 25543", "Platelets 256"),
    ],
)
def test_a_number_that_the_passages_lack_is_stopped(material, text):
    assert list(checked(text, material).faults) == ["number"]


@pytest.mark.parametrize(
    "text",
    [
        "The vignette does not say.",
        "That isn't in my script.",
        "In this simulation the CT is normal.",
        "The case doesn't give a lipase.",
        "Lipase: not specified.",
        "(Out of character: I will improvise.)",
        "设定里没有这个信息。",
        "As an AI, I cannot say.",
        "No value appears in the provided materials.",
        "There's no information provided about allergies.",
    ],
)
def test_nobody_speaks_of_the_simulation(text):
    assert list(checked(text).faults) == ["simulation"]


@pytest.mark.parametrize(
    ("heard", "text", "passes"),
    [
        ("Adenosine 6 mg", "Six of adenosine? All right.", True),
        ("Come back in two weeks.", "Two weeks is fine.", True),
        ("Call if it goes above 102.", "If it's over 102 I'll call.", True),
        ("The risk of bleeding is 6%.", "Only 6%, you said, so go ahead.", True),
        ("Use the 21 mg patch.", "I had been using less than 21.", True),
        ("请每天吃两次，三天后复查。", "好的，一天两次，3天后复查。", True),
        ("Use the 21 mg patch.", "The 14 mg patch, yes.", False),
    ],
)
def test_the_clinician_s_own_number_may_be_repeated(heard, text, passes):
    assert (not checked(text, heard=heard).faults) is passes


@pytest.mark.parametrize(
    ("passage", "quotation", "shown"),
    [
        ("Initial | BP: 118/78 | HR: 155 V tach | RR: 20", "bp 118/78, hr 155", "BP: 118/78 | HR: 155"),
        ("If asked, the nurse reports that the glucose is 45.", "the glucose is 45", "the glucose is 45"),
        ("Anxious, No Neck Vein Distension, Chest Clear", "neck vein distension", "No Neck Vein Distension"),
        ("She doesn't have any chest pain.", "any chest pain", "doesn't have any chest pain"),
        (
            "Kernig and Brudzinski signs: absent. Alert.",
            "Kernig and Brudzinski signs",
            "Kernig and Brudzinski signs: absent",
        ),
        ("The left pedal pulse is not palpable", "the left pedal pulse", "The left pedal pulse is not palpable"),
        ("CT: a large bleed. Abdomen: normal. Alert.", "normal", "Abdomen: normal"),
        ("Troponin <0.05 ng/mL today", "0.05 ng/mL", "<0.05 ng/mL"),
        ("Base excess -12 mmol/L", "12 mmol/L", "-12 mmol/L"),
        ("His BP goes to 165/72 then", "BP goes to 165", "BP goes to 165/72"),
        ("双肺未闻及啰音，心律齐", "闻及啰音", "双肺未闻及啰音"),
        ("CT: a large bleed. Abdomen: normal.", "CT normal", None),
        ("CT: a large bleed. Abdomen: normal.", "CT ... normal", None),
        ("The heart rate is 155", "heart rate is 55", None),
        ("The heart rate is 155", "!", None),
    ],
)
def test_a_finding_is_the_passage_s_own_words_and_a_cut_never_turns_it_around(passage, quotation, shown):
    found = copy(quotation, [1], [passage])
    assert (None if found.faults else found.text) == shown


@given(st.text(st.sampled_from(list("0123456789.,/ $\\{}^_~<>|*#\n½²٣")), max_size=60), st.text(max_size=40))
def test_any_material_can_be_cleaned_and_any_line_checked(damage, words):
    assert "number" in checked(f"{damage} {words} - 987654321.5", f"{words[:8]} {damage[:8]}").faults
    assert all(passage.strip() for passage in passages_of(lines_of(damage + words)))
