"""Indexes a case's findings by the catalogue ids that lead to them."""

from collections.abc import Iterator

from bedside.cases.authored import NORMAL, AuthoredCase, CaseOrder
from bedside.cases.finding_index import FindingEntries, FindingEntry, order_as
from bedside.catalog.sites import exams_of, in_specimen
from bedside.catalog.vocabulary import vocabulary
from bedside.core.quantities import without_doses
from bedside.core.shared_cache import SharedCache
from bedside.core.words import words
from bedside.interpreter.offline.lexicon import telling
from bedside.interpreter.offline.names import names_in, orders_of, share
from bedside.interpreter.offline.pieces import cut, order_lexicon
from bedside.interpreter.offline.topics import places_in, tags_of
from bedside.interpreter.timing import normalized

_MEMO = SharedCache()


def index_of(case: AuthoredCase) -> FindingEntries:
    """Reads the names and texts of a case's findings."""
    texts = {key: tuple(case.texts_of(key)) for key in case.findings}
    entries = [_MEMO(_entry, key, case.orders.get(key), texts[key]) for key in texts]
    told = [case.briefing, *(phase.event or "" for phase in case.phases.values())]
    told += [text for each in texts.values() for text in each]
    named = frozenset().union(*(_MEMO(_orders_named, text) for text in told))
    return FindingEntries(entries, tags_of(case.briefing).places | tags_of(case.opening).places, named)


def _orders_named(text: str) -> frozenset[str]:
    return frozenset(key for span in order_lexicon().scan(without_doses(text)) for key in span.ids("order"))


def _read_name(entry: FindingEntry, headings: tuple[str, ...], name: str) -> None:
    """A name such as "Urinalysis: WBC" places nothing, so words that are not known are let pass."""
    is_exam = entry.kind == "exam"
    # Among examinations, a name such as "Motor" or "General" is short for "Motor exam".
    parts = [cut(normalized(text), order_lexicon()) for text in (*headings, f"{name} exam" if is_exam else name)]
    pieces = [(piece, part is parts[-1]) for part in parts for piece in part]
    named = [names_in(piece, ("exam", "test") if is_exam else ("test", "exam")) for piece, _ in pieces]
    has_own_name = [bool(names.orders or names.modalities) for names in named]
    share(named, backward=len(parts) == 1 or not is_exam)
    specimen = None
    for (piece, in_name), names, is_named in zip(pieces, named, has_own_name, strict=True):
        if not is_exam:
            names.signs = names.signs if names.modalities else []
        # Above a CT, "Brain imaging" would borrow its modality and pass for a CT itself.
        if in_name or is_exam or is_named:
            (entry.answers if in_name else entry.under).update(orders_of(names, specimen, is_exam))
        specimen = specimen if in_name and specimen else names.specimen or specimen
        entry.side = piece.side or entry.side


def _mentioned(entry: FindingEntry, text: str) -> Iterator[str]:
    shared = vocabulary()
    known = [shared.order(key) for key in sorted(entry.answers or entry.under)]
    specimen = next((order.specimen for order in known if order.specimen), None)
    for span in order_lexicon().scan(without_doses(text)):
        alike = [key for key in span.ids("order") if shared.order(key).kind == entry.kind]
        if entry.kind == "exam":
            yield from (*alike, *span.ids("sign"))
            yield from (key for place in span.ids("place") for key in exams_of("examine", place))
        elif specimen or not known:
            yield from (in_specimen(key, specimen) if specimen else key for key in alike)


def _entry(key: str, written: CaseOrder | None, texts: tuple[str, ...]) -> FindingEntry:
    order, text = order_as(key, written), "\n".join(texts)
    own = key not in vocabulary().orders
    normal = not own and {each.lower() for each in texts} == {NORMAL}
    entry = FindingEntry(key, order.kind, own, normal, telling(words(f"{order.name} {text}")), places_in(text))
    if not order.gives_result:
        return entry
    if own and written:
        _read_name(entry, written.under, written.name or key)
        if written.asked_by or written.words:  # the author has said how it is reached
            entry.resembles, entry.answers, entry.under = entry.answers, set(), set()
            return entry
    else:
        entry.answers.add(key)
    entry.mentions = set(_mentioned(entry, text))
    return entry
