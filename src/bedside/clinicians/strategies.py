"""Test-time compute: clinicians that make several calls of a model clinician for each turn."""

from collections.abc import Awaitable, Iterable
from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, create_model

from bedside.clinicians.base import Clinician
from bedside.clinicians.model import ModelClinician, S
from bedside.core.turns import Observation, Turn, Utf8Str
from bedside.models.concurrency import together
from bedside.models.conversation import NoAnswer
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt

EXPLORING = 0.8
DECIDING = 0.0
T = TypeVar("T")


class _Specialties(ResponseModel):
    specialties: list[Utf8Str] = Field(min_length=1)


class _Opinion(ResponseModel):
    opinion: Utf8Str


class _Vote(ResponseModel):
    objection: Utf8Str = ""
    agree: bool


class _Selection(ResponseModel):
    reason: Utf8Str = ""
    choice: str


@cache
def _choice_among(names: tuple[str, ...]) -> type[_Selection]:
    one_of: Any = Literal[names]
    return create_model("Choice", __base__=_Selection, choice=(one_of, ...))


async def _unless_failed(call: Awaitable[T]) -> T | NoAnswer:
    try:
        return await call
    except NoAnswer as failure:
        return failure


async def _each(calls: Iterable[Awaitable[T]]) -> list[T | NoAnswer]:
    """One sub-call that the model cannot answer does not end its turn."""
    return await together(map(_unless_failed, calls))


class BestOfN:
    """A clinician that drafts several turns, and has the same model pick one."""

    def __init__(self, inner: ModelClinician, candidates: int) -> None:
        self._inner = inner
        self._candidates = candidates

    async def respond(self, seen: Observation) -> Turn:
        """Returns the best of the drafts that could be read."""
        self._inner.begin(seen)
        drafts = await _each(self._inner.draft(seen.text, EXPLORING) for _ in range(self._candidates))
        turns = [draft for draft in drafts if isinstance(draft, Turn)]
        if not turns:
            raise next(draft for draft in drafts if isinstance(draft, NoAnswer))
        return self._inner.take(seen.text, await self._best(seen, turns) if turns[1:] else turns[0])

    async def _best(self, seen: Observation, turns: list[Turn]) -> Turn:
        named = {f"candidate {number}": turn for number, turn in enumerate(turns, 1)}
        question = prompt("strategies/select", seen=seen.text, turns=named)
        answer = await _unless_failed(self._inner.consider(question, _choice_among(tuple(named)), DECIDING))
        return turns[0] if isinstance(answer, NoAnswer) else named[answer.choice]


class ExpertPanel:
    """A clinician that has one model play several specialists, and merges their opinions, as MedAgents does."""

    def __init__(self, inner: ModelClinician, experts: int, rounds: int) -> None:
        self._inner = inner
        self._experts = experts
        self._rounds = rounds
        self._specialties: list[str] = []

    async def respond(self, seen: Observation) -> Turn:
        """Returns the panel's turn, after its rounds of review."""
        self._inner.begin(seen)
        self._specialties = self._specialties or await self._convene(seen)
        opinions = await self._poll("opinion", _Opinion, EXPLORING, seen=seen.text)
        turn = await self._inner.draft(prompt("strategies/synthesis", seen=seen.text, opinions=opinions), DECIDING)
        for _ in range(self._rounds):
            votes = await self._poll("vote", _Vote, DECIDING, seen=seen.text, turn=turn)
            if not (dissent := [(specialty, vote) for specialty, vote in votes if not vote.agree]):
                break
            question = prompt("strategies/revision", seen=seen.text, turn=turn, dissent=dissent)
            revised = await _unless_failed(self._inner.draft(question, DECIDING))
            turn = turn if isinstance(revised, NoAnswer) else revised
        return self._inner.take(seen.text, turn)

    async def _convene(self, seen: Observation) -> list[str]:
        question = prompt("strategies/specialties", seen=seen.text, experts=self._experts)
        named = (await self._inner.consider(question, _Specialties, DECIDING)).specialties
        # The panel is always the size that was asked for, or its cost would not compare between models.
        return [named[place % len(named)] for place in range(self._experts)]

    async def _poll(self, step: str, shape: type[S], temperature: float, **values: object) -> list[tuple[str, S]]:
        questions = (prompt(f"strategies/{step}", specialty=specialty, **values) for specialty in self._specialties)
        answers = await _each(self._inner.consider(question, shape, temperature) for question in questions)
        return [(who, said) for who, said in zip(self._specialties, answers, strict=True) if isinstance(said, shape)]


class Strategy(BaseModel):
    """A way to spend test-time compute, with its sizes."""

    name: Literal["single", "bon", "medagents"]
    candidates: int = 5
    experts: int = 5
    rounds: int = 1

    def __str__(self) -> str:
        sizes = {"bon": f" of {self.candidates}", "medagents": f" of {self.experts} experts, {self.rounds} rounds"}
        return self.name + sizes.get(self.name, "")

    @property
    def most_calls_a_turn(self) -> int:
        """The most model calls that one turn can take, apart from repairs."""
        panel = self.experts + 1 + self.rounds * (self.experts + 1)
        return {"single": 1, "bon": self.candidates + (self.candidates > 1), "medagents": panel}[self.name]

    def around(self, inner: ModelClinician) -> Clinician:
        """The clinician that makes this strategy's calls of a model clinician."""
        if self.name == "bon":
            return BestOfN(inner, self.candidates)
        return ExpertPanel(inner, self.experts, self.rounds) if self.name == "medagents" else inner
