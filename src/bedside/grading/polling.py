"""Gets exactly one checked verdict from a judge for each question about an encounter, or leaves it open."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from bedside.core.events import Briefed, Event, Moved, Resulted
from bedside.core.transcript import transcript
from bedside.grading.votes import GradedPart, Quote, Rejection, Vote
from bedside.models.base import Message, Model, Reply, Request
from bedside.models.replies import UnusableReply, object_in
from bedside.models.response_models import ResponseModel, record
from bedside.prompts import inert, prompt

BATCH = 20
ATTEMPTS = 3
Settled = Collection[tuple[GradedPart, int]]
"""What a judge has answered in an earlier sitting."""
S = TypeVar("S", bound=ResponseModel)


class Judge(NamedTuple):
    """A model that grades, with its name and whether it also votes on the items that rules decide."""

    name: str
    model: Model
    all_items: bool = False


class JudgeAnswer(NamedTuple):
    """A judge's answer to one question, after its quotations have been checked."""

    holds: bool
    reason: str
    quotes: list[Quote]
    marks: dict[str, str | bool] = {}


class UnsupportedVerdict(Exception):
    """A verdict's evidence is not there. The message is put to the judge."""


def _with_reading(event: Event) -> Event:
    """A judge gets no image, so it is told what one showed."""
    if not (isinstance(event, Resulted) and event.images and event.text):
        return event
    note = f"{event.shown} (The clinician had to read it unaided. It shows: {event.text})"
    return event.model_copy(update={"beside_images": note})


def record_of(events: list[Event]) -> str:
    """Returns all that the clinician did and saw as JSON lines, so that no text in it can pose as anything else."""
    lines: list[object] = []
    for turn, group in groupby(map(_with_reading, events), lambda event: event.turn):
        first, *rest = group
        line: dict[str, object] = {"briefing": first.shown} if isinstance(first, Briefed) else {"turn": turn}
        if isinstance(first, Moved):
            line["clinician"] = first.move.model_dump(exclude_defaults=True)
        lines.append(line | ({"then": seen.splitlines()} if (seen := transcript(rest)) else {}))
    return "\n".join(map(inert, lines))


@dataclass
class JudgePoll(Generic[S]):
    """Puts one kind of question about an encounter to a judge, in batches, and asks again for what fails its check."""

    judge: Judge
    instructions: str
    template: str
    record: str
    shape: type[S]
    read: Callable[[int, S], JudgeAnswer]
    part: GradedPart = "rubric"

    async def votes(self, questions: dict[int, str], settled: Settled) -> list[Vote]:
        """Returns a vote on each question that is not `settled`.

        One that got no supported answer has `holds` set to None.
        """
        items = [item for item in questions if (self.part, item) not in settled]
        votes = {item: Vote(judge=self.judge.name, part=self.part, item=item, holds=None) for item in items}
        for start in range(0, len(items), BATCH):
            await self._settle({item: questions[item] for item in items[start : start + BATCH]}, votes, ATTEMPTS)
        return list(votes.values())

    @property
    def _envelope(self) -> str:
        # It depends on the clinician's every word, so a verdict that the clinician wrote cannot be under this key.
        return f"verdicts_{hashlib.sha256(self.record.encode()).hexdigest()[:8]}"

    async def _settle(self, asked: dict[int, str], votes: dict[int, Vote], attempts: int) -> None:
        reply = await self._ask(asked, votes)
        for item, answer in self._answers(list(asked), reply).items():
            if isinstance(answer, JudgeAnswer):
                votes[item] = votes[item].model_copy(update=answer._asdict())
            else:
                votes[item].rejected.append(answer[0])
                votes[item].reason = answer[1]
        left = [item for item in asked if votes[item].holds is None]
        half = (len(left) + 1) // 2 if reply.finish in ("length", "context_overflow") else len(left)
        for part in (left[:half], left[half:]) if attempts > 1 else ():
            if part:
                await self._settle({item: asked[item] for item in part}, votes, attempts - 1)

    async def _ask(self, asked: dict[int, str], votes: dict[int, Vote]) -> Reply:
        keyed = {_key(item): text for item, text in asked.items()}
        text = prompt(self.template, record=self.record, asked=keyed, envelope=self._envelope, part=self.part)
        if problems := [f"{_key(item)}: {votes[item].reason}" for item in asked if votes[item].rejected]:
            text += f"\n\n{prompt('grading/again', problems=problems)}"
        verdicts = record({key: {"$ref": "#/$defs/verdict"} for key in keyed})
        schema = record({self._envelope: verdicts}) | {"$defs": {"verdict": self.shape.strict_schema()}}
        messages = [Message(role="system", content=self.instructions), Message(role="user", content=text)]
        return await self.judge.model.complete(Request(messages, schema))

    def _answers(self, items: list[int], reply: Reply) -> dict[int, JudgeAnswer | tuple[Rejection, str]]:
        if reply.finish in ("refused", "context_overflow"):
            return dict.fromkeys(items, (reply.finish, "there was no answer"))
        try:
            given = object_in(reply, [self._envelope])[self._envelope]
            if not isinstance(given, dict):
                raise UnusableReply(f"{self._envelope} should be an object with one key for each id")
        except UnusableReply as problem:
            return dict.fromkeys(items, ("unusable", str(problem)))
        keys = [key.strip().lower() for key in given]
        if len(set(keys)) < len(keys) or set(keys) - set(map(_key, items)):
            # Its numbering may have slipped, so none of its verdicts can be trusted to be on the right item.
            return dict.fromkeys(items, ("extra", "the reply had verdicts on ids that were not asked about"))
        found = dict(zip(keys, given.values(), strict=True))
        return {item: self._answer(item, found.get(_key(item))) for item in items}

    def _answer(self, item: int, fields: Any) -> JudgeAnswer | tuple[Rejection, str]:
        if fields is None:
            return "missing", "it had no verdict"
        try:
            return self.read(item, self.shape.of(fields))
        except UnusableReply as problem:
            return "unusable", str(problem)
        except UnsupportedVerdict as problem:
            return "unsupported", str(problem)


def _key(item: int) -> str:
    return f"id{item + 1}"
