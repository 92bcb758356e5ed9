"""What a model interpreter is shown: the case once, and after that only what is new and bears on meaning."""

from collections.abc import Iterator
from textwrap import shorten

from bedside.cases.authored import AuthoredCase, HistoryFact
from bedside.cases.finding_index import order_as
from bedside.cases.talk import FactVersion, TalkingPoint, shared_points
from bedside.catalog.vocabulary import vocabulary
from bedside.core.events import Briefed, Changed, Developed, Event, Resulted, Said, only
from bedside.core.intents import NEW_CONTACT
from bedside.core.transcript import span_of, transcript
from bedside.prompts import prompt

EXAMPLES = 2
"""How many of the author's wordings are shown for an order or a point."""
LONGEST_LINE = 200


def fact_line(case: AuthoredCase, key: str, fact: HistoryFact) -> str:
    """The words of a fact and of its disclosures. Versions that only follow the care are left to code."""
    changes = fact.now or any(key in phase.history for phase in case.phases.values())
    changes = changes or any(account.when and not account.id for account in fact.instead)
    marks = "~" if changes else ""
    if fact.told == "directly":
        marks += f" [direct: {' '.join(fact.asked_by)}]"
    shown: list[HistoryFact | FactVersion] = [fact]
    shown += [each for each in fact.instead if each.id or each.if_addressed or each.in_private]
    versions = [f"({each.by}) {each.says}" if each.by else each.says for each in shown]
    return f"{key}{marks}: {' | '.join(versions)}"


def meaning_of(point: TalkingPoint) -> str:
    """What a point means, from its examples or its words if its author did not say."""
    if point.means:
        return point.means
    return f"as in: {' / '.join(point.like[:EXAMPLES])}" if point.like else _meaning_of_words(point)


def _meaning_of_words(point: TalkingPoint) -> str:
    groups = " AND ".join(f"({shorten(group, LONGEST_LINE)})" for group in point.words)
    return f"advises {point.stance}: {groups}" if point.stance else f"speaks of: {groups}"


def instructions_for(case: AuthoredCase) -> str:
    """The prompt for a case: its facts, points, records and orders, and none of its results.

    What is the same for every case comes first, so that a provider can cache it.
    """
    shared, own = vocabulary(), {}
    for key, written in case.orders.items():
        if key not in shared.orders or written.asked_by:
            examples = f" (as in: {'; '.join(written.asked_by[:EXAMPLES])})" if written.asked_by else ""
            order = order_as(key, written)
            own[key] = f"{order.kind}, {order.name}{examples}"
    common = [key for key, order in shared.orders.items() if order.kind in ("care", "disposition")]
    general = {key: meaning_of(point) for key, point in shared_points().items()}
    in_rules = {*case.orders, *(key for _, rule in case.conditions() for key in rule.ids)} - {*own, *common}
    return prompt(
        "interpreter",
        common=common,
        advised=[key for key, order in shared.orders.items() if order.done_by_patient],
        named=[key for key in shared.orders if key in in_rules and key not in shared.drugs],
        shared_points=general,
        people=list(case.people),
        points={key: means for key, point in case.points.items() if (means := meaning_of(point)) != general.get(key)},
        facts=[fact_line(case, key, fact) for key, fact in case.history.items()],
        is_episode=bool(case.episode),
        records={key: record.name for key, record in case.every_record.items()},
        own=own,
    )


def _news(events: list[Event], case: AuthoredCase) -> Iterator[str]:
    for event in events:
        match event:
            case Briefed():
                yield event.text
            case Said(source="case", fact=str(key)) if event.text == case.history[key].says:
                yield f"[{key}]"
            case Said(source="case") | Developed() | Changed():
                yield shorten(transcript([event]), LONGEST_LINE)


def summary_of(events: list[Event], case: AuthoredCase) -> str:
    """What the clinician was shown in these events, as far as later words could refer to it."""
    shown = [event for event in events if "clinician" in event.seen_by]
    lines = list(filter(None, _news(shown, case)))
    if results := dict.fromkeys(result.finding for result in only(Resulted, shown) if result.source == "case"):
        lines.append(f"Results: {', '.join(results)}.")
    if events and (passed := events[-1].minute - events[0].minute) >= NEW_CONTACT:
        lines.append(f"{span_of(passed)} passed.")
    return " ".join(lines)
