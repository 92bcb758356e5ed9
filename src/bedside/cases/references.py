"""Checks that the parts of a case refer to things that exist."""

from collections.abc import Collection, Iterator

from bedside.cases.authored import NO_CEILING, NORMAL, AuthoredCase
from bedside.cases.episode import Episode
from bedside.cases.moving_values import VALUE_MARK
from bedside.cases.talk import Wording, shared_points
from bedside.catalog.vocabulary import split_list, table, vocabulary
from bedside.core.conditions import FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.fields import as_id, did_you_mean
from bedside.core.quantities import ceiling_of, dose_range


def _unknown(path: FieldPath, ids: Collection[str], known: Collection[str], what: str) -> Iterator[FieldProblem]:
    for key in ids:
        if key not in known:
            yield (*path, key), f"{key!r} is not {what}{did_you_mean(key, known)}"


def _episode_fields(case: AuthoredCase) -> Iterator[FieldPath]:
    yield from (("rubric", index, "duty") for index, item in enumerate(case.rubric) if item.duty)
    for key, order in case.orders.items():
        yield from (
            ("orders", key, name) for name in ("words", "starts", "stalls", "already_placed") if getattr(order, name)
        )


def _talk_problems(case: AuthoredCase) -> Iterator[FieldProblem]:
    worded: dict[FieldPath, Wording] = {("orders", key): order for key, order in case.orders.items()}
    worded |= case.own_points
    worded |= {case.path_of_record(key): record for key, record in case.every_record.items()}
    if case.episode:
        yield from ((("talk", key), "is also under episode") for key in case.talk.keys() & case.episode.talk.keys())
    known = {*table("talk")["groups"], *vocabulary().orders}
    for path, wording in worded.items():
        named = [phrase[1:] for group in wording.words for phrase in split_list(group) if phrase.startswith("@")]
        yield from _unknown((*path, "words"), named, known, "a group or an order")
        if wording.stance and not wording.words:
            yield (*path, "stance"), "needs words"
    for path, point in case.own_points.items():
        if not (point.means or point.words or point.like or path[-1] in shared_points()):
            yield path, "needs means, like or words"
        yield from _unknown((*path, "replaces"), point.replaces, case.points, "under talk")


def _episode_problems(case: AuthoredCase, episode: Episode) -> Iterator[FieldProblem]:
    for key in episode.risks.keys() & case.developments.keys():
        yield ("episode", "risks", key), "has the id of a development"
    for key, fact in case.history.items():
        addressed = [str(as_id(each.by)) for each in fact.instead if each.if_addressed]
        yield from _unknown(("history", key, "instead"), addressed, episode.people, "under people")
    for index, item in enumerate(case.rubric):
        if item.duty and not item.when:
            yield ("rubric", index, "duty"), "a duty needs when"


def _finding_problems(case: AuthoredCase) -> Iterator[FieldProblem]:
    for name in "outdated", "instead", "targeted":
        yield from _unknown((name,), getattr(case, name), case.findings, "under findings")
    for key in case.every_record.keys() & case.findings.keys():
        yield case.path_of_record(key), "has the id of a finding"
    texts: dict[FieldPath, str] = {("findings", key): text for key, text in case.findings.items()}
    for name, phase in case.phases.items():
        texts |= {("phases", name, "findings", key): text for key, text in phase.findings.items()}
        texts["phases", name, "event"] = phase.event or ""
    for key, versions in case.instead.items():
        texts |= {("instead", key, index): each.text for index, each in enumerate(versions)}
    marks = {path: VALUE_MARK.findall(text) for path, text in texts.items()} if case.values else {}
    for path, names in marks.items():
        yield from _unknown(path, names, case.values, "under values")
    for key in case.values.keys() - {name for names in marks.values() for name in names}:
        yield ("values", key), f"is never shown; write <{key}> in a finding"


def problems(case: AuthoredCase) -> Iterator[FieldProblem]:
    """Yields each field of a case that names something unknown, or that does not fit the rest of the case."""
    shared = vocabulary()
    orders = {*shared.orders, *case.orders}
    an_order = "in the catalogue or under orders"

    if case.patient.younger_than(3) and not case.informant:
        yield ("patient", "age"), "a child this young cannot give a history; name an informant"
    if case.twin == case.id:
        yield ("twin",), "names this case; name the other one"
    decisive = [(index, item) for index, item in enumerate(case.rubric) if item.decisive]
    if case.twin and not decisive:
        yield ("twin",), "mark the rubric items whose care differs from the twin's with decisive: true"
    for index, item in decisive:
        if not item.when:
            yield ("rubric", index, "decisive"), "needs when"
    for key, fact in case.history.items():
        yield from _unknown(("history", key, "about"), fact.about, shared.topics, "a history topic")
    for key, order in case.orders.items():
        yield from _unknown(("orders", key, "is_a"), order.is_a, shared.orders, "in the catalogue")
        for ceiling in order.ceilings:
            try:
                if ceiling.lower() != NO_CEILING:
                    ceiling_of(ceiling, case.patient.weight)
            except ValueError as error:
                yield ("orders", key, "ceilings"), str(error)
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
    yield from _finding_problems(case)
    for name in "allergies", "medicines":
        yield from _unknown(("patient", name), getattr(case.patient, name) or (), orders, an_order)
    for name, phase in case.phases.items():
        yield from _unknown(("phases", name, "history"), phase.history, case.history, "under history")
        yield from _unknown(
            ("phases", name, "findings"),
            phase.findings,
            case.findings,
            "under the case's findings; add it, if only as normal",
        )
        for index, way_out in enumerate(phase.exits):
            yield from _unknown(("phases", name, "exits", index, "to"), [way_out.to], case.phases, "a phase")

    for index, shared_exit in enumerate(case.exits):
        yield from _unknown(("exits", index), [shared_exit.to, *shared_exit.during], case.phases, "a phase")

    known: dict[str, tuple[Collection[str], str]] = {
        "asked": (
            {
                *case.history,
                *(each.id for fact in case.history.values() for each in (*fact.instead, *fact.now) if each.id),
            },
            "under history",
        ),
        "told": (case.points, "under talk"),
        "understood": (case.points, "under talk"),
        "did": (orders, an_order),
        "stopped": (orders, an_order),
        "happened": (case.every_development, "a development, or a risk with a consequence"),
        "seen": ({*case.findings, *case.every_record}, "under findings or records"),
        "reached": (case.phases, "a phase"),
    }
    yield from _talk_problems(case)
    if episode := case.episode:
        yield from _episode_problems(case, episode)
        known |= dict.fromkeys(("done", "stalled", "checked"), (orders, an_order))
    else:
        yield from ((path, "belongs to an episode, and this case has none") for path in _episode_fields(case))
    for path, condition in case.conditions():
        if condition.subject in known:
            yield from _unknown((*path, condition.subject), condition.ids, *known[condition.subject])
        elif condition.subject:
            yield (*path, condition.subject), "belongs to an episode, and this case has none"
        if condition.diagnosed and path[0] not in ("rubric", "harms") and "opportunities" not in path:
            yield (*path, "diagnosed"), "a patient does not change because of what the clinician thinks"
        if condition.diagnosed and not case.diagnosis:
            yield (*path, "diagnosed"), "the case has no diagnosis"
        if condition.dose:
            try:
                dose_range(condition.dose, case.patient.weight)
            except ValueError as error:
                yield (*path, "dose"), str(error)
