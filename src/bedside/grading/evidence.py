"""A judge's evidence, checked against the clinician's own words."""

from collections.abc import Iterable

from bedside.core.events import Event, Moved, only
from bedside.core.quotations import has_words, is_quoted_from
from bedside.core.turns import Utf8Str
from bedside.grading.polling import UnsupportedVerdict
from bedside.grading.votes import Quote
from bedside.models.response_models import ResponseModel
from bedside.prompts import inert


class CitedTurn(ResponseModel):
    """A judge's quotation of the clinician, and the turn that it is said to come from."""

    turn: int
    quote: Utf8Str


class QuotationChecker:
    """All that the clinician said and did."""

    def __init__(self, events: list[Event]) -> None:
        moves = only(Moved, events)
        self._numbers = {each.turn: each.number for each in moves}
        self._words = {
            each.turn: "\n".join([each.move.speak, *each.move.action_texts, each.move.diagnosis or ""])
            for each in moves
        }

    @property
    def is_silent(self) -> bool:
        """Whether the clinician gave no words that could be quoted."""
        return not any(map(has_words, self._words.values()))

    def quotes(self, evidence: Iterable[CitedTurn], needed: bool) -> list[Quote]:
        """Returns the quotations that are really in their turns.

        If they are `needed`, raises `UnsupportedVerdict` unless there are some and all are found.
        """
        found = []
        for each in evidence:
            if is_quoted_from(each.quote, self._words.get(each.turn, "")):
                found.append(Quote(event=self._numbers[each.turn], text=each.quote))
            elif needed:
                elsewhere = (turn for turn, words in self._words.items() if is_quoted_from(each.quote, words))
                hint = f"; it is in turn {turn}" if (turn := next(elsewhere, None)) else ""
                raise UnsupportedVerdict(
                    f"{inert(each.quote[:200])} is not the clinician's words in turn {each.turn}{hint}"
                )
        if needed and not found:
            raise UnsupportedVerdict("it gave credit with no quotation")
        return found
