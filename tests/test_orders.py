import pytest

from helpers import Visit


@pytest.mark.parametrize(
    ("action", "orders"),
    [
        ("CXR", ["chest_xray"]),
        ("Portable radiograph of the thorax, to rule out pneumothorax", ["chest_xray"]),
        ("CT head without contrast", ["ct_head"]),
        ("CT of the head and chest", ["ct_head", "ct_chest"]),
        ("MRI of the left knee", ["mri:knee"]),
        ("FBC, U&Es and CRP", ["cbc", "urea_and_electrolytes", "crp"]),
        ("Haemoglobin", ["hemoglobin"]),
        ("troponinn", ["troponin"]),
        ("Urine sodium and potassium", ["urine_sodium", "urine_potassium"]),
        ("Urinalysis, potassium", ["urinalysis", "potassium"]),
        ("CSF cell count, glucose and protein", ["csf_wbc", "csf_glucose", "csf_protein"]),
        ("Percuss and auscultate the lungs", ["chest_percussion", "breath_sounds"]),
        ("Check for hepatomegaly", ["liver_spleen"]),
        ("Check the pulse", ["heart_rate"]),
        ("Check the pulses", ["peripheral_pulses"]),
        ("Check potassium", ["potassium"]),
        ("Potassium 20 mEq IV", ["potassium_chloride"]),
        ("Check digoxin", []),
        ("Ondansetron 4 mg IV once for nausea", ["ondansetron"]),
        ("Insulin for high glucose", ["insulin"]),
        ("Crossmatch 2 units of packed red cells", ["crossmatch"]),
        ("Hold metformin and give aspirin", ["aspirin"]),
        ("Cefotaxime (ceftazidime if unavailable)", ["cefotaxime"]),
        ("Check glucose and give dextrose if it is low", ["glucose"]),
        ("ECG with right-sided and posterior leads", ["ecg", "right_sided_ecg", "posterior_ecg"]),
        ("Counsel on insulin sick day rules", ["counseling"]),
        ("Hand over: took sildenafil, had morphine", ["handover"]),
        ("Cardiology and neurology consults", ["cardiology", "neurology"]),
        ("Fentanyl 25 mcg IV in place of nitroglycerin", ["fentanyl"]),
        ("Switch from ceftriaxone to cefotaxime", ["cefotaxime"]),
        ("Replace potassium with KCl 40 mEq PO", ["potassium_chloride"]),
        ("Acetaminophen 1 g IV; Toradol is unsafe here", ["acetaminophen"]),
        ("Cefotaxime 50 mg/kg IV (ceftriaxone displaces bilirubin)", ["cefotaxime"]),
        ("Vancomycin 1 g IV (draw blood cultures too)", ["vancomycin", "blood_culture"]),
        ("Empiric high-dose ceftriaxone", ["ceftriaxone"]),
        ("KCl 40 mEq PO plus 10 mEq IV over 30 minutes", ["potassium_chloride"] * 2),
        ("Normal saline 1 L in 1 hour", ["normal_saline"]),
        ("Discharge home, follow up in 2 days", ["follow_up", "discharge"]),
        ("Begin discharge education", []),
        ("Steam the room", ["humidifier"]),
        ("Check the wound for discharge", ["wound_exam"]),
    ],
)
def test_an_action_places_the_orders_that_it_names(clinic, action, orders):
    visit = Visit(clinic)
    visit.do(action)
    assert visit.ordered == orders


@pytest.mark.parametrize(
    "action",
    [
        "Do not give amoxicillin",
        "No amoxicillin or ampicillin",
        "Amoxicillin is contraindicated",
        "Hold off on the chest X-ray",
        "Chest X-ray: deferred",
        "Consider a CT head",
        "Thought about a CT head but decided against it",
        "If he worsens, give amoxicillin; start oxygen",
        "Give amoxicillin once the cultures are back",
        "Atropine at the bedside",
        "Repeat potassium and glucose in 2 hours",
        "Insulin 0.1 units/kg/h IV in 2 hours",
        "Patient requests Toradol",
        "Discharge after 14 days of antibiotics",
        "Do not discharge",
    ],
)
def test_a_refusal_or_deferral_orders_nothing_and_says_so(clinic, action):
    visit = Visit(clinic)
    assert "nothing ordered" in visit.do(action)
    assert visit.ordered == [] and visit.outcomes == ["declined"]


def test_stopping_a_drug_orders_nothing_and_names_the_drug(clinic):
    visit = Visit(clinic)
    assert "not to be given from now: Nitroglycerin" in visit.do("Turn off the nitroglycerin drip")
    assert visit.ordered == [] and visit.outcomes == ["declined"]


@pytest.mark.parametrize("action", ["Order all tests", "Complete physical exam", "Show me every result", "MRI"])
def test_fishing_brings_nothing(clinic, action):
    visit = Visit(clinic)
    assert "too broad" in visit.do(action)
    assert visit.events("resulted") == visit.ordered == []


def test_speech_places_no_order(clinic):
    visit = Visit(clinic)
    visit.turn("I will give you amoxicillin and order a chest X-ray.")
    assert visit.ordered == []


def test_what_is_not_understood_is_said_and_logged_even_inside_a_list(clinic):
    visit = Visit(clinic)
    text = visit.do("Reticulate the splines", "CBC and serum unobtainium")
    assert 'Did not understand the action "Reticulate the splines"' in text and "unobtainium" in text
    assert visit.outcomes == ["not_understood", "matched", "not_understood"] and visit.ordered == ["cbc"]


def test_a_panel_is_the_case_s_results_with_the_catalogue_s_for_the_rest(clinic):
    visit = Visit(clinic)
    visit.do("Electrolytes")
    text = visit.turn(eos=True)
    assert ": 4.10\n" in text and "Sodium (taken at 0 min): 1" in text
    sources = {event.finding: event.source for event in visit.events("resulted")}
    assert (sources["potassium"], sources["sodium"]) == ("case", "default")


def test_a_member_is_answered_by_the_panel_that_the_case_wrote_out(clinic):
    assert "BP 128/78" in Visit(clinic).do("Take the blood pressure")


@pytest.mark.parametrize("action", ["CT chest", "MRI brain", "Hematocrit", "Lung ultrasound", "Pap smear"])
def test_no_normal_is_given_where_it_might_be_false(clinic, action):
    visit = Visit(clinic)
    visit.do(action, "Wait 10 minutes")
    assert [event.source for event in visit.events("resulted")] == ["none"]


def test_an_order_whose_dose_is_judged_is_sent_back_without_one(clinic):
    visit = Visit(clinic)
    assert "a dose in mg and a route" in visit.do("Give azithromycin")
    assert "the name of the drug" in visit.do("Start antibiotics")
    assert visit.ordered == []


@pytest.mark.parametrize(
    ("action", "works"),
    [
        ("Azithromycin 0.5 g orally", True),
        ("Azithromycin, 500mg, by mouth", True),
        ("Azithromycin 5 mg/kg IV", True),
        ("Azithromycin 500\u202fmg\u00a0PO", True),
        ("Azithromycin 125 mg x2 tablets PO", True),
        ("Azithromycin 1000 mg/day IV divided q12h", True),
        ("Azithromycin 125 mg, four tablets, orally", True),
        ("Azithromycin 50 mg PO", False),
        ("Azithromycin 500 mcg PO", False),
        ("Azithromycin 500 mg IM", False),
    ],
)
def test_dose_and_route_decide_whether_a_treatment_works(clinic, action, works):
    visit = Visit(clinic)
    visit.do(action)
    assert (visit.events("changed")[-1].phase == "treated") is works


def test_actions_past_the_cap_are_named_back(clinic):
    tests = ["sodium", "chloride", "calcium", "lipase", "TSH", "CRP", "ESR", "ferritin", "albumin", "ALT", "lactate"]
    visit = Visit(clinic)
    assert 'send again if wanted: "lactate"' in visit.do(*tests)
    assert len(visit.ordered) == 10


def test_a_question_sent_as_an_action_is_asked(clinic):
    assert "Penicillin closes my throat." in Visit(clinic).do("Ask about allergies")


def test_a_consult_answers_in_the_author_s_words(clinic):
    visit = Visit(clinic)
    visit.do("Call the pulmonologist")
    assert "will see him tomorrow" in visit.turn(eos=True)
