"""Checks that the parts of a case refer to things that exist."""

from collections.abc import Collection, Iterator

from rapidfuzz import process

from bedside.cases.authored import NORMAL, AuthoredCase
from bedside.cases.conditions import FieldPath
from bedside.cases.documents import Problem
from bedside.cases.quantities import dose_range
from bedside.cases.vocabulary import vocabulary


def did_you_mean(word: str, known: Collection[str]) -> str:
    nearest = process.extractOne(word, sorted(known), score_cutoff=75)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def _unknown(path: FieldPath, ids: Collection[str], known: Collection[str], what: str) -> Iterator[Problem]:
    for key in ids:
        if key not in known:
            yield (*path, key), f"{key!r} is not {what}{did_you_mean(key, known)}"


def problems(case: AuthoredCase) -> Iterator[Problem]:
    shared = vocabulary()
    orders = {*shared.orders, *case.orders}
    an_order = "in the catalogue or under orders"

    if case.patient.younger_than(3) and not case.informant:
        yield ("patient", "age"), "a child this young cannot give a history; name an informant"
    for key, fact in case.history.items():
        yield from _unknown(("history", key, "about"), fact.about, shared.topics, "a history topic")
    for key, order in case.orders.items():
        if key not in shared.orders and not (order.kind and order.name):
            yield (
                ("orders", key),
                f"needs a kind and a name, as it is not in the catalogue{did_you_mean(key, shared.orders)}",
            )

    tables = {("findings",): case.findings} | {
        ("phases", name, "findings"): phase.findings for name, phase in case.phases.items()
    }
    for where, findings in tables.items():
        yield from _unknown(where, findings, orders, an_order)
        for key, text in findings.items():
            if text.lower() == NORMAL and key in shared.orders:
                entry = shared.orders[key]
                if not (
                    entry.normal
                    or all(
                        shared.orders[part].normal for part in shared.members(key) if not shared.orders[part].members
                    )
                ):
                    yield (*where, key), "the catalogue has no normal result for this; write one out"
    for name, phase in case.phases.items():
        yield from _unknown(("phases", name, "history"), phase.history, case.history, "under history")
        yield from _unknown(
            ("phases", name, "findings"), phase.findings, case.findings, "under the case's own findings"
        )
        for index, way_out in enumerate(phase.exits):
            yield from _unknown(("phases", name, "exits", index, "to"), [way_out.to], case.phases, "a phase")

    for path, condition in case.conditions():
        yield from _unknown((*path, "asked"), condition.asked, case.history, "under history")
        yield from _unknown((*path, "did"), condition.did, orders, an_order)
        yield from _unknown((*path, "seen"), condition.seen, case.findings, "under findings")
        yield from _unknown((*path, "reached"), condition.reached, case.phases, "a phase")
        if condition.diagnosed and path[0] == "phases":
            yield (*path, "diagnosed"), "a patient does not change because of what the clinician thinks"
        if condition.diagnosed and not case.diagnosis:
            yield (*path, "diagnosed"), "the case has no diagnosis"
        if condition.dose:
            try:
                dose_range(condition.dose, case.patient.weight)
            except ValueError as error:
                yield (*path, "dose"), str(error)
