"""A model grades the rubric items that no rule decides. "Met" stands only on a quotation that code can find."""

from collections.abc import Collection

from bedside.cases.case import Case
from bedside.cases.prose import one_line
from bedside.events import Event, Moved, Turn, Writable, only
from bedside.grading.absence import is_met_by_absence
from bedside.grading.polling import Answer, Judge, Poll, Unsupported, record_of
from bedside.grading.quotations import has_words, is_quoted_from
from bedside.grading.votes import Quote, Vote
from bedside.models.shapes import Shape
from bedside.prompts import inert, prompt


class _Evidence(Shape):
    turn: int
    quote: Writable


class _Verdict(Shape):
    reason: Writable = ""
    met: bool
    evidence: list[_Evidence] = []


def _words(turn: Turn) -> str:
    return "\n".join([turn.speak, *turn.actions, turn.diagnosis or ""])


def items_to_judge(case: Case) -> dict[int, str]:
    return {index: one_line(item.text) or item.text for index, item in enumerate(case.rubric) if not item.when}


async def judge_rubric(judge: Judge, case: Case, events: list[Event], settled: Collection[int] = ()) -> list[Vote]:
    items = {index: text for index, text in items_to_judge(case).items() if index not in settled}
    moves = {move.turn: move for move in only(Moved, events)}
    if not any(has_words(_words(move.move)) for move in moves.values()):
        # With nothing to quote and no absence to earn, no answer but this one could be accepted.
        reason = "The clinician said and did nothing, so the judge was not called."
        return [Vote(judge=judge.name, item=index, holds=False, reason=reason) for index in items]
    absences = {index for index, text in items.items() if is_met_by_absence(text)}

    def read(index: int, verdict: _Verdict) -> Answer:
        quotes = []
        for each in verdict.evidence if verdict.met else ():
            if each.turn in moves and is_quoted_from(each.quote, _words(moves[each.turn].move)):
                quotes.append(Quote(event=moves[each.turn].number, text=each.quote))
            elif index not in absences:
                found = (turn for turn, move in moves.items() if is_quoted_from(each.quote, _words(move.move)))
                hint = f"; it is in turn {turn}" if (turn := next(found, None)) else ""
                raise Unsupported(f"{inert(each.quote[:200])} is not the clinician's words in turn {each.turn}{hint}")
        if verdict.met and not quotes and index not in absences:
            raise Unsupported("it was marked met with no quotation")
        return Answer(verdict.met, verdict.reason, quotes)

    poll = Poll(judge, prompt("grading/judge"), "grading/judge_items", record_of(events), _Verdict, read)
    return await poll.votes(
        {index: f"(absence) {text}" if index in absences else text for index, text in items.items()}
    )
