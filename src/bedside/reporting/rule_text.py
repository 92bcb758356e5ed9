"""A case's rules in plain English. Each is a sentence, or a heading over a list, so that it has only one reading."""

from collections.abc import Iterator
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase, PhaseExit
from bedside.cases.compiled import dotted
from bedside.cases.finding_index import order_as
from bedside.catalog.vocabulary import vocabulary
from bedside.core.conditions import Condition
from bedside.core.quantities import YEAR
from bedside.core.transcript import span_of

SUBJECTS = {
    "asked": "the clinician asks, and is told, about {}",
    "did": "the clinician orders {}",
    "stopped": "the clinician stops or holds {}",
    "seen": "the clinician has seen the result of {}",
    "reached": "the patient enters the stage {}",
    "told": "the clinician makes the point {}",
    "understood": "the patient or family, when asked to, repeat back {}",
    "done": "an order for {} is really carried out",
    "stalled": "an order for {} is held up",
    "checked": "the clinician checks on the order for {}",
    "happened": "the event {} happens",
}
ROUTES = {"oral": "by mouth", "iv": "IV", "im": "IM"}


class Name(NamedTuple):
    """The name of something in a case. `part` is the field that describes it, joined by dots, if there is one."""

    text: str
    part: str = ""

    def __str__(self) -> str:
        return f"“{self.text}”"


Sentence = list[str | Name]


class RuleText(NamedTuple):
    """A sentence. If it ends in a colon, its `parts` follow. `timing` narrows all that it says."""

    sentence: Sentence
    parts: tuple["RuleText", ...] = ()
    timing: tuple["RuleText", ...] = ()

    def __str__(self) -> str:
        """Returns the rule on one line, with brackets where a page has indentation."""
        text = "".join(map(str, self.sentence))
        if self.parts:
            text += f" [{'; '.join(map(str, self.parts))}]"
        return f"{text} ({'; '.join(map(str, self.timing))})" if self.timing else text


def length_text(minutes: float) -> str:
    """Returns a length of time in the units that suit it, from seconds to years."""
    if minutes >= YEAR:
        return f"{minutes / YEAR:.3g} years"
    return f"{minutes:g} min" if minutes < 60 else span_of(minutes)


def label_of(key: str) -> str:
    """Returns an id as words."""
    return key.replace("_", " ").capitalize()


def _listed(names: list[Name], last_joint: str) -> Iterator[str | Name]:
    for place, name in enumerate(names):
        if place:
            yield f" {last_joint} " if place == len(names) - 1 else ", "
        yield name


def manner_of(condition: Condition) -> dict[str, str]:
    """Returns the words for how a drug must be given, by the qualifier that they stand for."""
    words = {}
    if condition.dose:
        words["dose"] = (
            f"in doses that add up to {condition.dose}" if condition.total else f"in a dose of {condition.dose}"
        )
    if condition.route:
        words["route"] = f"given {' or '.join(ROUTES.get(route, route) for route in condition.route)}"
    if condition.infusion is not None:
        words["infusion"] = "as an infusion" if condition.infusion else "not as an infusion"
    return words


class RuleWriter:
    """Puts the conditions of one case into words."""

    def __init__(self, case: AuthoredCase) -> None:
        self._case = case

    def order_name(self, key: str) -> str:
        """Returns the name of an order or a finding, as the clinician is shown it."""
        case = self._case
        if key not in case.orders and key not in vocabulary().orders and ":" not in key:
            return label_of(key)
        entry = order_as(key, case.orders.get(key))
        return f"{entry.name} (any)" if entry.is_class else entry.name

    def name(self, subject: str | None, key: str) -> Name:
        """Returns the name of what an id stands for, when it follows this subject."""
        case = self._case
        if subject == "asked":
            facts = (
                name for name, fact in case.history.items() if key in (each.id for each in fact.instead + fact.now)
            )
            return Name(label_of(key), f"history.{next(facts, key)}")
        if subject in ("told", "understood"):
            part = next((".".join(map(str, path)) for path in case.own_points if path[-1] == key), "")
            return Name(case.points[key].means or label_of(key), part)
        if subject == "reached":
            return Name(label_of(key), f"phases.{key}")
        if subject == "happened":
            if risk := case.risks.get(key):
                return Name((risk.consequence or risk).text.rstrip("."), f"episode.risks.{key}")
            return Name(label_of(key), f"developments.{key}" if key in case.developments else "")
        if key in case.every_record:
            return Name(case.every_record[key].name, dotted(case.path_of_record(key)))
        is_own_order = key in case.orders and (subject != "seen" or key not in case.findings)
        part = f"orders.{key}" if is_own_order else f"findings.{key}" if key in case.findings else ""
        return Name(self.order_name(key), part)

    def text(self, condition: Condition) -> RuleText:
        """Returns a condition in words."""
        if condition.not_:
            return self._about(condition.not_, "it never happens that {}", "this never happens:")
        timing = tuple(self.timing(condition).values())
        if not (inner := condition.all or condition.any):
            return RuleText(self._sentence(condition), timing=timing)
        parts = tuple(map(self.text, inner))
        if len(parts) == 1 and not (timing and (parts[0].timing or inner[0].not_)):
            return parts[0]._replace(timing=parts[0].timing + timing)
        count = "one" if condition.at_least == 1 else condition.at_least
        return RuleText(["all of these hold:" if condition.all else f"at least {count} of these hold:"], parts, timing)

    def exit_text(self, way_out: PhaseExit) -> RuleText:
        """Returns in words all that must hold for an exit to be taken."""
        when = way_out.when
        conditions = () if not when else when.all if when.all and not self.timing(when) else (when,)
        parts = list(map(self.text, conditions))
        if way_out.upon:
            parts.append(self._about(way_out.upon, "during this stage, {}", "this happens during this stage:"))
        if way_out.after is not None:
            since = "since then" if way_out.upon else "in this stage"
            parts.append(RuleText([f"{length_text(way_out.after)} have passed {since}"]))
        if way_out.at is not None:
            parts.append(RuleText([f"{length_text(way_out.at)} have passed since the start"]))
        return RuleText(["all of these hold:"], tuple(parts)) if parts[1:] else parts[0]

    def timing(self, condition: Condition) -> dict[str, RuleText]:
        """Returns the words for a condition's limits of time, by the qualifier that they stand for."""
        words = {}
        within = "" if condition.within is None else f"within {length_text(condition.within)} "
        if condition.after:
            words["after"] = self._about(condition.after, f"only {within}after {{}}", f"only {within}after this:")
        elif within:
            words["within"] = RuleText([f"only {within}of the start"])
        if condition.before:
            words["before"] = self._about(
                condition.before, "only before {} (if that ever happens)", "only before this (if it ever happens):"
            )
        return words

    def _about(self, condition: Condition, sentence: str, heading: str) -> RuleText:
        """Returns a rule within a `sentence` or, if it has clauses of its own, under a `heading`."""
        inner = self.text(condition)
        if inner.parts or inner.timing or condition.not_:
            return RuleText([heading], (inner,))
        opening, closing = sentence.split("{}")
        return RuleText([opening, *inner.sentence, closing])

    def _sentence(self, condition: Condition) -> Sentence:
        if not condition.subject:
            return ["the clinician's last diagnosis is right"]
        opening, closing = SUBJECTS[condition.subject].split("{}")
        names = [self.name(condition.subject, key) for key in condition.ids]
        if condition.at_least == 1:
            listed = list(_listed(names, "or"))
        elif condition.at_least == len(names):
            listed = ["both " if len(names) == 2 else "all of ", *_listed(names, "and")]
        else:
            listed = [f"at least {condition.at_least} of ", *_listed(names, "and")]
        details = list(manner_of(condition).values())
        if condition.times > 1:
            details.append(f"{condition.times} times or more")
        return [opening, *listed, closing, *(f", {detail}" for detail in details)]
