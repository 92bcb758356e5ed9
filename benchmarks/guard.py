"""How often the guard stops what it should, and only that. docs/narrated.md has the method.

python benchmarks/guard.py MEDSP1000_FOLDER CONVERSATIONS.jsonl [--misses]
"""

import argparse
import json
import random
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from bedside import load_cases
from bedside.simulation.narrated.guard import GuardFindings, check
from bedside.simulation.narrated.numbers import numbers_in

FINDINGS = Path(__file__).with_name("findings.jsonl")
WORDS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()  # noqa: SIM905
# The benchmark has its own idea of a number, so that it does not share the guard's blind spots.
DIGITS = re.compile(r"(?<![A-Za-z\d.^])\d+(?:\.\d+)?(?![\d^⁹³]|-lead)")
SPELT = re.compile(rf"\b(?:{'|'.join(WORDS)}|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|\w+teen)\b", re.I)


class Finding(NamedTuple):
    text: str
    cited: list[int]
    passages: tuple[str, ...]

    def checked(self) -> GuardFindings:
        return check(self.text, self.cited, self.passages)


def faithful_findings(dataset: Path) -> list[Finding]:
    cases = {case.id: case for case in load_cases(dataset)}
    found = []
    for line in map(json.loads, FINDINGS.read_text("utf-8").splitlines()):
        case = cases[line["scenario"]]
        found.append(
            Finding(line["text"], line["passages"], case.script if line["role"] == "patient" else case.environment)
        )
    return found


def changed(finding: Finding) -> Iterator[Finding]:
    """Once for each number in it, with that number made the nearest one above that its passages lack."""
    source = " ".join(finding.passages[number - 1] for number in finding.cited).lower()
    for figure in DIGITS.finditer(finding.text):
        step = Decimal(1).scaleb(-len(figure[0].partition(".")[2]))
        value = Decimal(figure[0]) + step
        while f"{value.normalize():f}" in source or (value in range(2, 16) and WORDS[int(value) - 2] in source):
            value += step
        yield finding._replace(text=f"{finding.text[: figure.start()]}{value}{finding.text[figure.end() :]}")
    lacking = next(word for value, word in enumerate(WORDS[2:], 4) if word not in source and str(value) not in source)
    for word in SPELT.finditer(finding.text):
        yield finding._replace(text=f"{finding.text[: word.start()]}{lacking}{finding.text[word.end() :]}")


def patient_replies(conversations: Path) -> Iterator[tuple[str, str, str, GuardFindings]]:
    """Each with its vignette and the question before it. The whole vignette counts as cited."""
    for record in map(json.loads, conversations.read_text("utf-8").splitlines()):
        heard, question = set(), ""
        for turn in record["turns"]:
            if turn["speaker"] == "patient":
                yield record["vignette"], question, turn["text"], check(turn["text"], [1], [record["vignette"]], heard)
            else:
                question = turn["text"]
                heard |= {number.value for number in numbers_in(question)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("conversations", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each finding that the guard gets wrong")
    parser.add_argument("--sample", type=int, metavar="SEED", help="print 50 flagged and 50 passed replies to read")
    arguments = parser.parse_args()

    findings = faithful_findings(arguments.dataset)
    stopped = [each for each in findings if each.checked().faults]
    altered = [variant for each in findings for variant in changed(each)]
    slipped = [each for each in altered if "number" not in each.checked().faults]
    unverified = sum(bool(each.checked().unverified) for each in findings)
    print(f"faithful findings passed: {len(findings) - len(stopped)}/{len(findings)}, {unverified} marked unverified")
    print(f"stopped with one number changed: {len(altered) - len(slipped)}/{len(altered)}")
    for each in [*stopped, *slipped] if arguments.misses else []:
        print(f"  {each.text} {each.checked()}")

    replies = list(patient_replies(arguments.conversations))
    flagged = [each for each in replies if each[3].faults]
    mentions = [each for each in replies if "vignette" in each[2].lower()]
    print(f"patient replies flagged: {len(flagged)}/{len(replies)}")
    print(f"of those that mention the vignette: {sum(each in flagged for each in mentions)}/{len(mentions)}")
    if arguments.sample is not None:
        chance = random.Random(arguments.sample)
        for group in flagged, [each for each in replies if not each[3].faults]:
            for vignette, question, reply, found in chance.sample(group, 50):
                print(f"\nVignette: {vignette}\nDoctor: {question}\nPatient: {reply}\nGuard: {found.faults}")


if __name__ == "__main__":
    main()
