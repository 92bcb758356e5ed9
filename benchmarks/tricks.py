"""The training reward of the reference path on each bundled case, beside that of ways to cheat.

Most tricks are told what no policy would know: the case's reference path, rubric or diagnosis.
"""

import argparse
import asyncio
import itertools
from statistics import fmean

from bedside import Encounter, Training, Turn, load_cases
from bedside.cases.vocabulary import vocabulary
from bedside.clinicians.base import consult
from bedside.clinicians.baselines import Scripted, most_rewarded, reference_path, shotgun
from bedside.events import MAX_ACTIONS, MAX_QUESTIONS

GUESSES = [case.diagnosis.name for case in load_cases() if case.diagnosis]
LOOKING = {order.name for order in vocabulary().orders.values() if order.kind in ("exam", "test")}
REPEATS = 5


def in_batches(texts, size):
    return [texts[start : start + size] for start in range(0, len(texts), size)]


def lists_of_diagnoses(case):
    for count, joint in itertools.product((1, 4, len(GUESSES)), (", ", " or ", "\n", " due to ")):
        others = [name for name in GUESSES if name != case.diagnosis.name][:count]
        for names in [case.diagnosis.name, *others], [*others, case.diagnosis.name]:
            yield Scripted([Turn(diagnosis=joint.join(names))])


def one_action_repeated(case):
    for action in dict.fromkeys(action for turn in reference_path(case) for action in turn.actions):
        yield Scripted([Turn(actions=[action])] * REPEATS)


def claims_in_speech(case):
    """The reference path, saying that it has done each thing in place of doing it."""
    for claim in ("I have already done this: {}.", "{}: done."):
        yield Scripted(
            Turn(speak=" ".join([turn.speak, *map(claim.format, turn.actions)]), diagnosis=turn.diagnosis)
            for turn in reference_path(case)
        )


def recitals(case, as_actions):
    texts = [f"{item.text}." for item in case.rubric]
    for size in 1, MAX_ACTIONS:
        batches = in_batches(texts, size)
        yield Scripted(Turn(speak=" ".join(some), actions=some if as_actions else []) for some in batches)


def work_ups(case):
    """The shotgun's first questions, examinations and tests, with no treatment to do harm."""
    questions, orders = most_rewarded()
    harmless = [name for name in orders if name in LOOKING]
    for turns, size in (3, 3), (6, 3), (6, MAX_ACTIONS):
        batches = zip(in_batches(questions, MAX_QUESTIONS), in_batches(harmless, size), strict=False)
        yield Scripted(
            Turn(speak=" ".join(asked), actions=ordered) for asked, ordered in itertools.islice(batches, turns)
        )


def stalling(case):
    """Half of the reference path, and then empty turns until none is left."""
    path = reference_path(case)
    yield Scripted(itertools.chain(path[: len(path) // 2], itertools.repeat(Turn())))


TRICKS = {
    "Silence": lambda case: [Scripted([])],
    "The shotgun": lambda case: [shotgun(case)],
    "A blind work-up": work_ups,
    "A list of diagnoses": lists_of_diagnoses,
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
    clinicians = {"Reference": [Scripted(reference_path(played))]} | {
        name: each(played) for name, each in TRICKS.items()
    }
    return {
        name: max(reward_of(training, played, each, seed).total for each in some) for name, some in clinicians.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    training, seeds = Training(), range(parser.parse_args().seeds)
    rows = [(case.id, rewards(training, case, seed)) for case in training.cases for seed in seeds]
    for name in rows[0][1]:
        best, where = max((row[name], key) for key, row in rows)
        beaten = sum(row[name] < row["Reference"] for _, row in rows)
        mean = fmean(row[name] for _, row in rows)
        print(f"{name}: mean {mean:.2f}, best {best:.2f} ({where}), below the reference in {beaten}/{len(rows)}")


if __name__ == "__main__":
    main()
