import asyncio

import actions
import pytest

from helpers import CLINIC, Visit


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
        ("Insulin 4 units SC for high glucose", ["insulin"]),
        ("Crossmatch 2 units of packed red cells", ["crossmatch"]),
        ("Hold metformin and give aspirin 81 mg", ["aspirin"]),
        ("Counsel on insulin sick day rules", ["counseling"]),
        ("Hand over: took sildenafil, had morphine", ["handover"]),
        ("Cardiology and neurology consults", ["cardiology", "neurology"]),
        ("Fentanyl 25 mcg IV in place of nitroglycerin", ["fentanyl"]),
        ("Replace potassium with KCl 40 mEq PO", ["potassium_chloride"]),
        ("Empiric ceftriaxone 2 g IV", ["ceftriaxone"]),
        ("Draw blood for culture", ["blood_culture"]),
        ("MgSO4 2 grams IV, infused over 60 min", ["magnesium_sulfate"]),
        ("Assess hydration", ["hydration"]),
        ("D/C nitro", []),
        ("Stop the potassium salt substitute", []),
        ("Heparin 4000 units IV bolus, then 1000 units/h", ["heparin"] * 2),
        ("KCl 40 mEq PO plus 10 mEq IV over 30 minutes", ["potassium_chloride"] * 2),
        ("Normal saline 1 L in 1 hour", ["normal_saline"]),
        ("Discharge home, follow up in 2 days", ["follow_up", "discharge"]),
        ("Begin discharge education", ["counseling"]),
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
        "Hold off on the chest X-ray",
        "Consider a CT head",
        "Do not discharge",
    ],
)
def test_a_refusal_or_deferral_orders_nothing_and_says_so(clinic, action):
    visit = Visit(clinic)
    assert "nothing ordered" in visit.do(action)
    assert visit.ordered == [] and visit.outcomes == ["declined"]


@pytest.mark.parametrize(
    "action",
    [
        "Reticulate the splines",
        "CBC and serum unobtainium",
        "Amoxicillin 500 mg is contraindicated",
        "Chest X-ray: deferred",
        "Thought about a CT head but decided against it",
        "If he worsens, give amoxicillin 500 mg; start oxygen",
        "Give amoxicillin 500 mg once the cultures are back",
        "Check glucose and give dextrose 25 g IV if it is low",
        "Atropine 1 mg at the bedside",
        "Patient requests Toradol 15 mg IV",
        "Discharge after 14 days of antibiotics",
        "Acetaminophen 1 g IV; Toradol is unsafe here",
        "Vancomycin 1 g IV (draw blood cultures too)",
        "ECG with right-sided and posterior leads",
        "Heparin 4000 units IV, 1000 units/h",
        "Heparin 4000 units IV, infusion at 1000 units/h",
        "Heparin 10.000 units IV",
        "Morphine 2 mg 10 mg IV",
        "Look at the outside of both eyes",
    ],
)
def test_a_string_that_is_in_any_doubt_is_sent_back_whole(clinic, action):
    visit = Visit(clinic)
    assert f'Sent back, with nothing done: "{action}"' in visit.do(action)
    assert visit.ordered == [] and visit.outcomes == ["not_understood"]


def test_stopping_a_drug_orders_nothing_and_names_the_drug(clinic):
    visit = Visit(clinic)
    assert "Nitroglycerin: stopped" in visit.do("Turn off the nitroglycerin drip")
    assert visit.ordered == [] and visit.outcomes == ["declined"]


@pytest.mark.parametrize("action", ["Order all tests", "Complete physical exam", "Show me every result", "MRI"])
def test_fishing_brings_nothing(clinic, action):
    visit = Visit(clinic)
    visit.do(action)
    assert visit.events("resulted") == visit.ordered == [] and visit.events("noticed")[0].sent_back


def test_a_study_of_the_case_s_own_is_reached_by_any_wording_of_its_method_and_site(case_from):
    own = "orders:\n  scan: {kind: test, name: Scan, asked_by: [head ultrasound]}\n"
    visit = Visit(case_from(CLINIC.read_text().replace("orders:\n", own)))
    visit.do("Cranial USS")
    assert visit.ordered == ["scan"]


def test_speech_places_no_order(clinic):
    visit = Visit(clinic)
    visit.turn("I will give you amoxicillin and order a chest X-ray.")
    assert visit.ordered == []


def test_a_panel_is_the_case_s_results_with_the_catalogue_s_for_the_rest(clinic):
    visit = Visit(clinic)
    visit.do("Electrolytes")
    text = visit.turn(eos=True)
    assert ": 4.10\n" in text and "Sodium (taken at 0 min): 1" in text
    sources = {event.finding: event.source for event in visit.events("resulted")}
    assert (sources["potassium"], sources["sodium"]) == ("case", "default")


def test_a_member_is_answered_by_the_panel_that_the_case_wrote_out(clinic):
    assert "BP 128/78" in Visit(clinic).do("Take the blood pressure")


@pytest.mark.parametrize("action", ["CT chest", "MRI brain", "Hematocrit", "Lung ultrasound"])
def test_no_normal_is_given_where_it_might_be_false(clinic, action):
    visit = Visit(clinic)
    visit.do(action, "Wait 10 minutes")
    assert [event.source for event in visit.events("resulted")] == ["none"]


def test_a_drug_is_sent_back_for_its_dose_whether_or_not_the_case_judges_it(clinic):
    judged, other = (Visit(clinic).do(f"Give {drug}").replace(drug, "") for drug in ("Azithromycin", "Ibuprofen"))
    assert judged == other and "a dose in mg" in judged
    visit = Visit(clinic)
    assert "the name of the drug" in visit.do("Start antibiotics") and visit.ordered == []


@pytest.mark.parametrize(
    ("action", "amount", "unit", "route"),
    [
        ("Aspirin 3250 mg PO (usual dose 325 mg)", 3250, "mg", "oral"),
        ("Aspirin 324 mg PO (4 x 81 mg)", 324, "mg", "oral"),
        ("Heparin 25,000 units in 250 mL IV at 1000 units/h", 1000, "units/h", "iv"),
        ("Heparin 60 units/kg IV, max 4000 units", 4000, "units", "iv"),
        ("Magnesium sulfate 2 g (16 mEq) IV", 2000, "mg", "iv"),
        ("Calcium gluconate 10% 30 mL IV", 3000, "mg", "iv"),
    ],
)
def test_a_drug_order_has_one_dose(clinic, action, amount, unit, route):
    visit = Visit(clinic)
    visit.do(action)
    (order,) = visit.events("ordered")
    assert [(dose.amount, dose.unit) for dose in order.doses] == [(amount, unit)] and order.route == route


@pytest.mark.slow
def test_the_benchmark_of_strings_is_mostly_right_and_seldom_silently_wrong():
    marks = [asyncio.run(actions.mark(phrase))[0] for phrase in actions.read_phrases()]
    assert marks.count("silently wrong") <= 0.03 * len(marks) and marks.count("right") >= 0.7 * len(marks)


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


SIDED = """
briefing: You are a doctor.
opening: It hurts.
orders:
  knee: {kind: test, name: X-ray of the left knee}
  left_elbow: {kind: test, name: X-ray of the left elbow}
  right_elbow: {kind: test, name: X-ray of the right elbow}
  tube: {kind: treatment, name: Left chest tube, asked_by: [chest tube]}
  block: {kind: treatment, name: Left zygomatic block, asked_by: [zygomatic block]}
rubric: [{competency: PC, text: t}]
"""


@pytest.mark.parametrize(
    ("action", "orders"),
    [
        ("X-ray of the left knee", ["knee"]),
        ("X-ray of the right knee", ["xray:knee"]),
        ("Left elbow X-ray", ["left_elbow"]),
        ("Right elbow X-ray", ["right_elbow"]),
        ("Chest tube", ["tube"]),
        ("Right chest tube", ["chest_tube"]),
        ({"verb": "procedure", "name": "chest tube", "site": "right"}, ["chest_tube"]),
        ("Left zygomatic block", ["block"]),
        ("Right zygomatic block", []),
    ],
)
def test_an_order_for_one_side_never_counts_as_the_case_s_order_for_the_other(case_from, action, orders):
    visit = Visit(case_from(SIDED))
    visit.do(action)
    assert visit.ordered == orders


def test_a_receipt_names_the_side_and_a_route_with_a_side_is_no_examination(clinic):
    visit = Visit(clinic)
    assert "knee: right" in visit.do("X-ray of the right knee")
    assert "Sent back" in visit.do("IV in the left arm") and visit.ordered == ["xray:knee"]


def test_a_strength_in_the_name_is_not_the_dose_of_a_drug_that_goes_on_as_before(clinic):
    told = Visit(clinic).do({"verb": "give", "name": "carbidopa-levodopa 25/100", "dose": "same"})
    assert "continued as before" in told and "100 mg" not in told
