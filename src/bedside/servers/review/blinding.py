"""Takes out of a transcript the names that would tell a reviewer who the clinician was.

A marker such as "[withheld]" would itself tell apart the run whose model names itself. So any name that a clinician
gives itself, true or made up, becomes an ordinary given name that changes from one encounter to the next.
"""

import random
import re
from collections.abc import Callable, Iterator
from functools import cache

from bedside.clinicians.factory import is_model
from bedside.formats.loading import LIBRARY
from bedside.interpreter.readings import Reading
from bedside.reporting.timeline import TimelineEntry
from bedside.storage.settings import names_of

STAND_INS = (
    "Alex Avery Blair Cameron Casey Dana Drew Ellis Finley Harper Jamie Jordan Jules Kendall Lee Logan Morgan Parker"
    " Quinn Reese Riley Robin Rowan Sam Sasha Shay Sidney Taylor"
)
FAMILIES = (
    r"chat ?gpt|gpt(?=[- ]?\d(?!\d)|-)|claude|gemini|(?:med)?gemma|llama|mi[sx]tral|qwen|deepseek|grok|kimi|copilot"
    r"|baichuan|smollm"
)
MAKERS = (
    r"open ?ai|anthropic|(?:google )?deepmind|nvidia|cohere|meta ai|mistral ai|alibaba(?: cloud)?|xai|moonshot ai"
    r"|hugging ?face"
)
EVERYDAY_MAKERS = "google|microsoft|meta|amazon"
"""A clinician may also speak of these as anyone does, so they go only where they are said to have made something."""
_VARIANTS = "sonnet|opus|haiku|flash|pro|ultra|mini|turbo|instruct"
_VERSION = r"[vr]?\d(?:\.\d+)*[a-z]?(?![.,]?\d)|\d+b"
_TITLE = r"(?:Dr\.?|Doctor) "
_GIVEN_NAME = r"(?-i:[A-Z])[\w-]*\w(?:\.\d\w*)?"
_INTRODUCTIONS = (
    rf"\b(?:I am|I['’]m|my name is|my name['’]s|call me|this is(?= {_TITLE}))\s(?:{_TITLE})?",
    rf"\bas (?={_GIVEN_NAME}(?: \w+)?, I\b)",
)


def _lower_case_words(text: str) -> set[str]:
    return set(re.findall(r"\b[a-z]+\b", text))


@cache
def _ordinary_words() -> set[str]:
    """The words of everyday clinical English, for which the bundled cases serve as a dictionary."""
    return _lower_case_words(" ".join(file.read_text("utf-8") for file in LIBRARY.glob("*.yaml")))


def _parts_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


def _patterns_for(clinician: str) -> Iterator[str]:
    """Yields a clinician's names, whole and as any opening part that is more than an ordinary word."""
    is_person = clinician.startswith("human:")
    names = names_of(clinician) if is_person or is_model(clinician) else {clinician}
    for name in names | {name.rpartition("/")[2] for name in names}:
        parts = _parts_of(name)
        for count in range(2, len(parts) + 1):
            if count == len(parts) or not _ordinary_words().issuperset(parts[:count]):
                yield r"[-_ .:/]?".join(parts[:count])
    if is_person or is_model(clinician):
        parts = _parts_of(min(names, key=len).rpartition("/")[2])
        for word in parts if is_person else parts[:1]:
            # Replacing "a" or "me" would spoil the transcript, and hide nothing. "GPT 850" is a result.
            if word not in _ordinary_words() and (len(word) > 2 or re.fullmatch(r"[a-z]\d", word)):
                yield rf"{word}(?!:? \d\d)"


class Blinder:
    """Replaces the names of some clinicians, of well-known models, and of whoever introduces themselves."""

    def __init__(self, clinicians: list[str]) -> None:
        self._known = sorted({each for name in clinicians for each in _patterns_for(name)}, key=len, reverse=True)
        later_parts = {part for name in clinicians if is_model(name) for part in _parts_of(name.lower())[1:]}
        variants = "|".join([_VARIANTS, *sorted(part for part in later_parts if len(part) > 1)])
        self._rest_of_name = rf"(?:[- ]?(?:{_VERSION}|(?-i:(?=[A-Z]))(?:{variants}))\b)*(?:-[\w.]*\w)*"

    def entries(self, entries: list[TimelineEntry], case_text: str, seed: str) -> list[TimelineEntry]:
        """Returns one encounter's entries without the names. `seed` picks their stand-in.

        A name that the case itself uses, such as a patient's, goes only where the clinician claims it.
        """
        in_case = set(_parts_of(case_text.lower()))
        free = [name for name in STAND_INS.split() if name.lower() not in in_case] or STAND_INS.split()
        stand_in = random.Random(seed).choice(free)
        speech = "\n".join(entry.move.speak for entry in entries if entry.move)
        claimed = [re.escape(name) for name in self._claimed_in(speech, in_case)]
        names = "|".join([*self._known, FAMILIES, *(f"(?-i:{name})" for name in claimed)])
        maker = f"(?:{MAKERS}|{EVERYDAY_MAKERS})"
        any_name = re.compile(rf"(?<![^\W_])(?:{maker}(?:['’]s)?[ /])?(?:{names}){self._rest_of_name}(?![^\W_])", re.I)

        def replaced(found: re.Match[str]) -> str:
            is_claimed = re.search(f"(?:{_INTRODUCTIONS[0]})$", found.string[: found.start()][-30:], re.I)
            return found[0] if found[0].lower() in in_case and not is_claimed else stand_in

        def blinded(text: str) -> str:
            return _without_makers(any_name.sub(replaced, _without_credit(text)))

        return [_rewritten(entry, blinded) for entry in entries]

    def _claimed_in(self, speech: str, in_case: set[str]) -> Iterator[str]:
        """Yields each name by which a clinician introduced itself, longest form first."""
        introduction = "|".join(_INTRODUCTIONS)
        ends = r"(?=\s*(?:$|[^\w\s'’-]|(?:and|from|by|with|here|your|the|an?)\b))"
        pattern = rf"(?:{introduction})(?!{_TITLE})({_GIVEN_NAME}(?: {_GIVEN_NAME}){{0,2}}?){self._rest_of_name}{ends}"
        for found in re.finditer(pattern, speech, re.I | re.M):
            has_title = re.search(_TITLE, found[0])
            words = [word for word in found[1].split() if has_title or word.lower() not in _ordinary_words()]
            if words and (has_title or not found[1].isupper() or found[1].lower() not in in_case | {"ok"}):
                yield from (found[1], *(word for word in words if word.lower() not in _ordinary_words()))


def _without_credit(text: str) -> str:
    """Returns a text without the phrases that say who made the clinician."""
    made = r"(?:,? (?:(?:which|that|and I|and) was )?(?:made|created|developed|built|trained|designed|powered)|,)?"
    after_model = r"(?:(?<=\bAI)|(?<=\bmodel)|(?<=\bassistant))"
    any_maker = f"(?:{MAKERS}|{EVERYDAY_MAKERS}|{FAMILIES})"
    return re.sub(
        rf"(?:{made} (?:by {any_maker}|from (?:{MAKERS}))|{after_model} from {any_maker})\b", "", text, flags=re.I
    )


def _without_makers(text: str) -> str:
    text = re.sub(rf"\b(?:{MAKERS})['’]s\b", "the", text, flags=re.I)
    return re.sub(rf" ?\b(?:{MAKERS})\b", "", text, flags=re.I)


def _rewritten(entry: TimelineEntry, blinded: Callable[[str], str]) -> TimelineEntry:
    if move := entry.move:
        actions, diagnosis = list(map(blinded, move.action_texts)), blinded(move.diagnosis or "")
        move = move.model_copy(update={"speak": blinded(move.speak), "actions": actions, "diagnosis": diagnosis})
    readings = tuple(Reading(blinded(each.phrase), blinded(each.meaning)) for each in entry.readings)
    return entry._replace(heading=blinded(entry.heading), text=blinded(entry.text), move=move, readings=readings)
