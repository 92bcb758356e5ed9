"""Reads the actions that only look: at records, at earlier results, or at what has become of orders."""

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.cases.talk import Wording
from bedside.core.intents import CheckOrders, Intent, Order, Read
from bedside.core.words import words
from bedside.interpreter.errors import UnclearAction
from bedside.interpreter.offline.lexicon import telling, word_set
from bedside.interpreter.offline.names import NamedOrders, names_in, orders_of
from bedside.interpreter.offline.pieces import ActionFragment
from bedside.interpreter.offline.wordings import Recogniser

REVIEW_RECORDS = "review_records"
MOST_LINES_FOR_A_WORD = 2


class RecordReader:
    """What there is to read in one case. Reading does nothing to the patient, so its words need not all be known."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex) -> None:
        self._case = case
        self._finding_index = finding_index
        self._records = {
            key: (Recogniser(record, (record.name, *record.like)), Recogniser(Wording(words=(record.name,)), ()))
            for key, record in case.every_record.items()
        }

    def named_in(self, text: str, by_name_only: bool = False) -> tuple[str, ...]:
        """The records that a text names. With `by_name_only`, the author's other words for one do not count."""
        named = tuple(key for key, (_, by_name) in self._records.items() if by_name.finds(text))
        worded = (key for key, (by_words, _) in self._records.items() if not by_name_only and by_words.finds(text))
        return tuple(dict.fromkeys([*named, *worded]))

    def read(self, clause: list[ActionFragment]) -> list[Intent]:
        """The intents of a clause that looks something up, or none if it does not."""
        head, text = clause[0], " ".join(piece.text for piece in clause)
        named = [names_in(piece, ("test", "exam", "consult", "care")) for piece in clause]
        keys = [key for names in named for key in orders_of(names, None, examining=False)]
        tests = tuple(key for key in keys if self._finding_index.order(key).kind == "test")
        said = {word.stem for word in words(head.text)}
        # The laboratory is no consultant, so "call the lab to check on it" is only a check.
        calls_to_ask = head.verb == "consult" and not named[0].orders and any(each.verb == "status" for each in clause)
        if (
            head.verb == "status"
            or calls_to_ask
            or "status of" in head.text.lower()
            or (head.verb in ("read", "measure") and not keys and said & {"status", "order"})
        ):
            # "Check if he has a fever" is an examination, and must not pass for a check on an order.
            if any(names.signs or names.places for names in named) and not (self._case.episode or tests):
                return []
            return [CheckOrders(), *([Read(results=tests)] if tests and not self._case.episode else [])]

        cues = {cue for piece in clause for cue in piece.ids("cue")}
        opening = head.spans[0].ids("cue") if head.spans else []
        reads = head.verb == "read" or (REVIEW_RECORDS in head.ids("order") and head.verb != "consult")
        if not (reads or {"fetch", "old"} & set(opening) or (not head.verb and self._is_name(head))):
            return []
        if not (tests or "papers" in cues) and any(names.places for names in named):  # "the outside of the eye"
            cues -= {"old"}
        on_paper = bool(cues & {"old", "papers"}) or bool({REVIEW_RECORDS, "documentation", "letter"} & set(keys))
        may_be_record = reads or on_paper or not keys or "result" in said or self.named_in(text, by_name_only=True)
        if may_be_record and (records := self.named_in(text)):
            return [Read(records=records)]
        if on_paper and (reads or "old" in cues or not tests):
            if not (self._case.episode or self._records):
                return [Order(REVIEW_RECORDS)]
            return [Read(), Read(results=tests)] if tests else [Read()]
        if tests and (reads or "result" in said):
            return [Read(results=tests)]
        if "result" in said and not keys:
            return [CheckOrders()]
        if reads and not keys:
            raise UnclearAction("It names nothing that can be read.")
        return []

    def _is_name(self, piece: ActionFragment) -> bool:
        records = self._case.every_record.values()
        return any(word_set(record.name) == word_set(piece.text) for record in records)

    def findings_named_by(self, piece: ActionFragment, names: NamedOrders) -> list[str]:
        """The examinations whose findings use the words that the catalogue lacks, which are then accounted for."""
        stems = telling(words(" ".join(names.unread)))
        if not stems or not (piece.verb == "measure" or names.modalities):
            return []
        lines = [entry.key for entry in self._finding_index.entries if entry.kind == "exam" and stems <= entry.stems]
        if not 0 < len(lines) <= MOST_LINES_FOR_A_WORD or len(stems) < len(names.unread):
            return []
        names.unread = []
        return lines
