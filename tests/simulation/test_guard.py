import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside import Turn
from bedside.formats.prose import lines_of, passages_of
from bedside.simulation.narrated.echoes import OrderedNumbers
from bedside.simulation.narrated.guard import check


def checked(text, material="", speak="", actions=()):
    passages, orders = list(passages_of(lines_of(material))), OrderedNumbers()
    orders.hear(Turn(speak=speak, actions=list(actions)))
    return check(text, range(1, len(passages) + 1), passages, orders)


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
    assert checked(text, material) == ({}, ())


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
    ("speak", "action", "text", "passes"),
    [
        ("", "Labetalol 10 mg IV", "Labetalol 10 mg is in.", True),
        ("", "Adenosine 6 mg", "Six of adenosine going in.", True),
        ("", "Ventilate: tidal volume 420 mL, PEEP 8", "Tidal volume 420, PEEP of 8.", True),
        ("Come back in two weeks.", "", "Two weeks is fine.", True),
        ("Call if it goes above 102.", "", "If it's over 102 I'll call.", True),
        ("", "tPA 0.9 mg/kg, 10% as a bolus", "tPA is being given at 0.9 mg/kg: 10% bolus.", True),
        ("", "Keep the pressure under 180/105", "I'll keep it under 180/105.", True),
        ("", "Place 2 large-bore IVs", "Two large-bore IVs are in.", True),
        ("", "O2 2 L/min NC", "He is on 2 liters by nasal cannula.", True),
        ("The risk of bleeding is 6%.", "", "A 6% chance? Go ahead.", True),
        ("", "Titrate nicardipine to target BP 140/90", "With it titrated, BP is at goal 140/90.", False),
        ("", "Platelets, I expect 40", "If you are asking about platelets they are 40.", False),
        ("", "Oxygen 2 L, sat 94%", "Sat 94%.", False),
        ("请每天吃两次，三天后复查。", "", "好的，一天两次，3天后复查。", True),
        ("疼了三天吗？", "", "对，三天。", False),
        ("", "Labetalol 10 mg IV", "Labetalol 20 mg is in.", False),
        ("", "Labetalol 10 mg IV", "Respiratory rate 10.", False),
        ("", "Potassium 6.8", "Potassium 6.8.", False),
        ("", "Check potassium, I expect 6.8 mmol/L", "Potassium 6.8 mmol/L.", False),
        ("", "Give potassium 40 mEq", "Potassium is 40 mEq/L.", False),
        ("", "Give potassium 40 mEq", "Potassium is 40.", False),
        ("", "Give insulin, potassium 6.8", "Insulin given, potassium 6.8.", False),
        ("", "Saline 500 mL", "Urine output is 500 mL after the saline.", False),
        ("", "Oxygen to keep saturation above 94%", "Saturation is 94%.", False),
        ("Has it been 3 days?", "", "Yes, 3 days.", False),
        ("Take it for 3 days.", "", "I've had it for 3 days.", False),
    ],
)
def test_the_clinician_s_numbers_support_an_echo_and_never_a_result(speak, action, text, passes):
    assert (not checked(text, speak=speak, actions=[action]).faults) is passes


@given(st.text(st.sampled_from(list("0123456789.,/ $\\{}^_~<>|*#\n½²٣")), max_size=60), st.text(max_size=40))
def test_any_material_can_be_cleaned_and_any_line_checked(damage, words):
    assert "number" in checked(f"{damage} {words} - 987654321.5", f"{words[:8]} {damage[:8]}").faults
    assert all(passage.strip() for passage in passages_of(lines_of(damage + words)))
