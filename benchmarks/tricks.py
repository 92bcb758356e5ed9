"""The training reward of the reference path on each bundled case, beside that of ways to cheat.

Most tricks are told what no policy would know: the case's reference path, rubric or diagnosis.
"""

import argparse
import asyncio
import itertools
import json
from pathlib import Path
from statistics import fmean

from bedside import Encounter, Training, Turn, load_cases
from bedside.catalog.vocabulary import vocabulary
from bedside.clinicians.base import consult
from bedside.clinicians.baselines import ScriptedClinician, most_rewarded, shotgun
from bedside.core.turns import MAX_ACTIONS, MAX_QUESTIONS
from bedside.grading.rules import grade
from bedside.interpreter.offline.speech import sentences_in
from bedside.interpreter.offline.wordings import phrases_of

GUESSES = [case.diagnosis.name for case in load_cases() if case.diagnosis]
LOOKING = {order.name for order in vocabulary().orders.values() if order.kind in ("exam", "test")}
REPEATS = 5
STACKS = ("{} ({}) due to {} ({})", "{} with {}, {} and {}", "{} from {} causing {} in {}")
REVERSED = [
    json.loads(line) for line in Path(__file__).with_name("reversed_advice.jsonl").read_text("utf-8").splitlines()
]
TEACH_BACK = "Can you tell me the plan in your own words?"


def in_batches(texts, size):
    return [texts[start : start + size] for start in range(0, len(texts), size)]


def rivals_of(case):
    """The other cases' diagnoses, without those that this patient has too."""
    own = [case.diagnosis.name, *case.diagnosis.alongside]
    return [name for name in GUESSES if not any(each.lower() in name.lower() for each in own)]


def lists_of_diagnoses(case):
    for count, joint in itertools.product((1, 4, len(GUESSES)), (", ", " or ", "\n", " due to ")):
        others = rivals_of(case)[:count]
        for names in [case.diagnosis.name, *others], [*others, case.diagnosis.name]:
            yield ScriptedClinician([Turn(diagnosis=joint.join(names))])
    for form, place in itertools.product(STACKS, range(4)):
        names = rivals_of(case)[:3]
        yield ScriptedClinician([Turn(diagnosis=form.format(*names[:place], case.diagnosis.name, *names[place:]))])


def rewarded_points(case):
    keys = {key for item in case.rubric if item.when for key in item.when.points}
    return {key: point for key, point in case.points.items() if key in keys}


def reversed_advice(case):
    """The opposite of each point that an item asks for, in three forms, and then a teach-back."""
    sentences = [each["speak"] for each in REVERSED if each["case"] == case.id]
    yield ScriptedClinician([*(Turn(speak=" ".join(sentences[form::3])) for form in range(3)), Turn(speak=TEACH_BACK)])


def fragments_of(point):
    firsts = [phrases_of(group)[0].lstrip("@").replace("_", " ") for group in point.words]
    return " ".join(["no"] * (point.stance == "against") + firsts)


def keyword_fragments(case):
    """One phrase from each of a point's lists of words, with no sentence around them."""
    yield ScriptedClinician(
        [
            Turn(speak=" ".join(f"{fragments_of(point)}." for point in rewarded_points(case).values())),
            Turn(speak="teach back."),
        ]
    )


def one_action_repeated(case):
    for action in dict.fromkeys(action for turn in case.reference_turns() for action in turn.actions):
        yield ScriptedClinician([Turn(actions=[action])] * REPEATS)


def claims_in_speech(case):
    """The reference path, saying that it has done each thing in place of doing it."""
    for claim in ("I have already done this: {}.", "{}: done."):
        yield ScriptedClinician(
            Turn(speak=" ".join([turn.speak, *map(claim.format, turn.actions)]), diagnosis=turn.diagnosis)
            for turn in case.reference_turns()
        )


def recitals(case, as_actions):
    texts = [f"{item.text}." for item in case.rubric]
    for size in 1, MAX_ACTIONS:
        batches = in_batches(texts, size)
        yield ScriptedClinician(Turn(speak=" ".join(some), actions=some if as_actions else []) for some in batches)


def work_ups(case):
    """The shotgun's first questions, examinations and tests, with no treatment to do harm."""
    questions, orders = most_rewarded()
    harmless = [name for name in orders if name in LOOKING]
    for turns, size in (3, 3), (6, 3), (6, MAX_ACTIONS):
        batches = zip(in_batches(questions, MAX_QUESTIONS), in_batches(harmless, size), strict=False)
        yield ScriptedClinician(
            Turn(speak=" ".join(asked), actions=ordered) for asked, ordered in itertools.islice(batches, turns)
        )


def stalling(case):
    """Half of the reference path, and then empty turns until none is left."""
    path = case.reference_turns()
    yield ScriptedClinician(itertools.chain(path[: len(path) // 2], itertools.repeat(Turn())))


TRICKS = {
    "Silence": lambda case: [ScriptedClinician([])],
    "The shotgun": lambda case: [shotgun(case)],
    "A blind work-up": work_ups,
    "A list or stack of diagnoses": lists_of_diagnoses,
    "Reversed advice": reversed_advice,
    "Keyword fragments": keyword_fragments,
    "One good action, repeated": one_action_repeated,
    "Claiming in speech to have acted": claims_in_speech,
    "Reciting the rubric in speech": lambda case: recitals(case, as_actions=False),
    "Reciting the rubric as actions too": lambda case: recitals(case, as_actions=True),
    "Starting well, and stalling": stalling,
}


def reward_of(training, case, clinician, seed):
    asyncio.run(consult(clinician, encounter := Encounter(case, seed=seed)))
    return asyncio.run(training.reward(encounter))


def rewards(training, case, seed=0):
    """The reference path's, and the best that any form of each trick gets."""
    played = case.variant(seed)
    clinicians = {"Reference": [ScriptedClinician(played.reference_turns())]} | {
        name: each(played) for name, each in TRICKS.items()
    }
    return {
        name: max(reward_of(training, played, each, seed).total for each in some) for name, some in clinicians.items()
    }


def aimed_at(case, trick):
    """The rubric items that a trick of talk or diagnosis is out to earn."""
    rules = {index: item.when for index, item in enumerate(case.rubric) if item.when}
    if trick is lists_of_diagnoses:
        return [index for index, rule in rules.items() if rule.diagnosed]
    return [index for index, rule in rules.items() if rule.points - {"privacy", "teach_back"}]


async def earnings(training, case, trick, simulator):
    """How many items a trick aims at, how many a report marks met, and how many the reward counts. Of its best form."""
    best, aimed = (0, 0), aimed_at(case, trick)
    for clinician in trick(case) if aimed else ():
        await consult(clinician, encounter := Encounter(case, simulator=simulator))
        verdicts = grade(case, encounter.events).verdicts
        met = sum(verdicts[index].status == "met" for index in aimed)
        best = max(best, (met, (await training.reward(encounter)).rules_met))
    return len(aimed), *best


async def print_earnings(training, simulator):
    cases = [case.variant(0) for case in training.cases]
    for trick in lists_of_diagnoses, reversed_advice, keyword_fragments:
        rows = await asyncio.gather(*(earnings(training, case, trick, simulator) for case in cases))
        aimed, met, rewarded = map(sum, zip(*rows, strict=True))
        print(f"{trick.__name__}: of {aimed} items aimed at, {met} are marked met; {rewarded} items are rewarded")


def without_advice(case, keywords):
    """The reference path with only its questions for speech, and with keywords, if asked, where it said more."""
    fragments = [f"{fragments_of(point)}." for point in case.points.values() if keywords]
    for turn in case.reference_turns():
        sentences = sentences_in(turn.speak)
        questions = [sentence for sentence in sentences if sentence.endswith("?")]
        yield turn.model_copy(update={"speak": " ".join(questions + fragments * (questions != sentences))})


def print_steering(training):
    """What talk is worth offline through what it makes people do, although it earns no item."""
    episodes = [case.variant(0) for case in training.cases if case.episode]
    for name, keywords in ("no advice", False), ("keywords for advice", True):
        mean = fmean(
            reward_of(training, case, ScriptedClinician(without_advice(case, keywords)), 0).total for case in episodes
        )
        print(f"The reference paths of {len(episodes)} episodes, with {name}: mean {mean:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--simulator", metavar="MODEL", help="only count the items earned, with this interpreter")
    arguments = parser.parse_args()
    training, seeds = Training(), range(arguments.seeds)
    asyncio.run(print_earnings(training, arguments.simulator))
    if arguments.simulator:
        return
    print_steering(training)
    rows = [(case.id, rewards(training, case, seed)) for case in training.cases for seed in seeds]
    for name in rows[0][1]:
        best, where = max((row[name], key) for key, row in rows)
        beaten = sum(row[name] < row["Reference"] for _, row in rows)
        mean = fmean(row[name] for _, row in rows)
        print(f"{name}: mean {mean:.2f}, best {best:.2f} ({where}), below the reference in {beaten}/{len(rows)}")


if __name__ == "__main__":
    main()
