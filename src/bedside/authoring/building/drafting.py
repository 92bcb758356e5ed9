"""Asks a model for a source's scenarios, packets and rubrics, and holds each answer to what code can check."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar, get_args

from bedside.authoring.building.items import as_written
from bedside.authoring.building.sources import SourceDocuments
from bedside.cases.case import Competency
from bedside.models.base import Model
from bedside.models.conversation import NoAnswer, SimulatorConversation
from bedside.models.replies import UnusableReply
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt

PacketRole = Literal["clinician", "patient", "environment", "evaluator"]
ROLES: tuple[PacketRole, ...] = get_args(PacketRole)
MOST_SCENARIOS = 50
READ_BACK_PER_ROLE = 3
LEAST_AGREEMENT = 2 / 3
S = TypeVar("S", bound=ResponseModel)
T = TypeVar("T")


class NotBuilt(Exception):
    """Says why a source or a scenario gave no case."""


class PassageRange(ResponseModel):
    """A run of numbered passages, from `first` to `last`."""

    first: int
    last: int


class ScenarioOutline(ResponseModel):
    """A scenario that the model found in a source: its title, and the passages that are about it alone."""

    title: str
    own_passages: list[PassageRange]


class ScenarioList(ResponseModel):
    """The model's list of the scenarios in a source."""

    scenarios: list[ScenarioOutline]


class PacketAssignment(ResponseModel):
    """The model's choice of passages for each role, with the diagnosis and the words that would give it away."""

    clinician: list[PassageRange]
    patient: list[PassageRange]
    environment: list[PassageRange]
    evaluator: list[PassageRange]
    diagnosis: str = ""
    giveaways: list[int] = []


class ChecklistEntry(ResponseModel):
    """A rubric item that the model took from a source's checklist."""

    text: str
    competency: Competency


class Checklist(ResponseModel):
    """The model's rubric for one scenario."""

    items: list[ChecklistEntry]


class PassagePlacement(ResponseModel):
    """The role that the model, on a second reading, thinks that an excerpt was written for."""

    excerpt: int
    reader: PacketRole


class SecondReading(ResponseModel):
    """The model's second reading of some excerpts, which checks that none went to the wrong role."""

    excerpts: list[PassagePlacement]


@dataclass
class ScenarioDraft:
    """A scenario that is ready to write: each role's passages by number, its rubric and its diagnosis."""

    title: str
    packets: dict[PacketRole, list[int]]
    left_out: list[int]
    """The scenario's own passages that are in no packet."""
    rubric: dict[str, Competency]
    diagnosis: str
    giveaways: list[int]


class ScenarioDrafter:
    """Asks a model about one source, and asks again when an answer fails a check."""

    def __init__(self, source: SourceDocuments, model: Model) -> None:
        self._passages = source.passages
        self._model = model
        self._reader = SimulatorConversation("builder", model, prompt("building/reader", passages=source.passages))

    async def survey(self) -> list[tuple[str, set[int]]]:
        """Returns each scenario's title, and the numbers of the passages that are about it alone."""

        def read(survey: ScenarioList) -> list[tuple[str, set[int]]]:
            found = [(each.title, self._numbers(each.own_passages)) for each in survey.scenarios[: MOST_SCENARIOS + 1]]
            if len(found) > MOST_SCENARIOS:
                raise UnusableReply(f"it lists more than {MOST_SCENARIOS} scenarios")
            seen: set[int] = set()
            for title, own in found:
                if not own or own & seen:
                    fault = (
                        f"passage {min(own & seen)} is also another scenario's own" if own else "no passages are given"
                    )
                    raise UnusableReply(f"for {title[:60]!r}, {fault}")
                seen |= own
            return sorted(found, key=lambda each: min(each[1]))

        return await _ask(self._reader, prompt("building/survey"), ScenarioList, read, "list the scenarios")

    async def draft(self, title: str, own: set[int], others: set[int]) -> ScenarioDraft:
        """Returns the draft of one scenario.

        `own` are the passages about it alone, and `others` those of other scenarios.
        """

        def read_packets(answer: PacketAssignment) -> tuple[dict[PacketRole, list[int]], PacketAssignment]:
            packets = {role: self._numbers(getattr(answer, role)) for role in ROLES}
            if fault := self._fault_in(packets, own, others):
                raise UnusableReply(fault)
            return {role: sorted(numbers) for role, numbers in packets.items()}, answer

        question = prompt("building/packets", title=title, own=_spans(own), others=_spans(others))
        packets, answer = await _ask(self._reader, question, PacketAssignment, read_packets, "divide the passages")
        rubric = await self._rubric(title, packets) if packets["evaluator"] else {}
        if not rubric:
            raise NotBuilt(
                "the model found no checklist to make a rubric of; if that is in another file, use `together=`"
            )
        await self._read_back(packets)
        left_out = sorted(own.difference(*packets.values()))
        return ScenarioDraft(title, packets, left_out, rubric, answer.diagnosis, answer.giveaways)

    def _numbers(self, spans: list[PassageRange]) -> set[int]:
        for span in spans:
            if not 1 <= span.first <= span.last <= len(self._passages):
                raise UnusableReply(f"{span.first} to {span.last} is not a run of the {len(self._passages)} passages")
        return {number for span in spans for number in range(span.first, span.last + 1)}

    def _text(self, numbers: Iterable[int]) -> str:
        return "\n".join(self._passages[number].text for number in sorted(numbers))

    def _fault_in(self, packets: dict[PacketRole, set[int]], own: set[int], others: set[int]) -> str | None:
        said = {
            role: {n for n in numbers if not self._passages[n].heading} or numbers for role, numbers in packets.items()
        }
        if strays := [(role, min(numbers & others)) for role, numbers in packets.items() if numbers & others]:
            return f"the {strays[0][0]} is given passage {strays[0][1]}, which is another scenario's"
        if empty := [role for role in ("clinician", "environment") if not packets[role]]:
            return f"the {empty[0]} is given nothing"
        hidden = (said["patient"] | said["environment"]) - packets["clinician"]
        if not hidden & own:
            return "the clinician is given all that the patient and the environment know, so has nothing to find out"
        return None

    async def _rubric(self, title: str, packets: dict[PacketRole, list[int]]) -> dict[str, Competency]:
        source = self._text(packets["evaluator"])

        def read(checklist: Checklist) -> dict[str, Competency]:
            found = [(as_written(entry.text, source), entry) for entry in checklist.items]
            if missing := [entry.text[:80] for text, entry in found if text is None]:
                raise UnusableReply(f"these are not whole entries of those passages, word for word: {missing[:10]}")
            rubric: dict[str, Competency] = {}
            for text, entry in found:
                if rubric.setdefault(text or "", entry.competency) != entry.competency:
                    raise UnusableReply(f"{text!r} is under two competencies")
            return rubric

        question = prompt("building/rubric", title=title, evaluator=_spans(set(packets["evaluator"])))
        rubric = await _ask(self._reader, question, Checklist, read, "copy the rubric")
        shown = self._text(packets["clinician"])
        # A task on the door may also be an item, which earns only a warning.
        if 2 * len(leaked := [text for text in rubric if as_written(text, shown)]) > len(rubric):
            raise NotBuilt(f"the model gave the clinician the checklist itself, with {leaked[0][:80]!r}")
        return rubric

    async def _read_back(self, packets: dict[PacketRole, list[int]]) -> None:
        """A model that cannot read may still give well-formed answers, but not the same ones twice in two forms."""

        def weight(number: int) -> tuple[bool, int, int]:
            passage = self._passages[number]
            return passage.heading, sum(number in each for each in packets.values()), -len(passage.text)

        chosen = {number for each in packets.values() for number in sorted(each, key=weight)[:READ_BACK_PER_ROLE]}
        telling = {number for number in chosen if not self._passages[number].heading} or chosen
        sample = dict(enumerate(sorted(telling, key=lambda number: self._passages[number].text[::-1]), 1))

        def read(answer: SecondReading) -> dict[int, PacketRole]:
            if sorted(each.excerpt for each in answer.excerpts) != list(sample):
                raise UnusableReply(f"it should place each of the excerpts 1 to {len(sample)} once")
            return {sample[each.excerpt]: each.reader for each in answer.excerpts}

        excerpts = {
            place: (self._heading_over(number), self._passages[number].text) for place, number in sample.items()
        }
        afresh = SimulatorConversation("builder", self._model, prompt("building/roles"))
        placed = await _ask(
            afresh, prompt("building/read_back", excerpts=excerpts), SecondReading, read, "place excerpts"
        )
        agreed = {number for number, role in placed.items() if number in packets[role]}
        disowned = any(placed.keys() & each and not agreed.intersection(each) for each in packets.values())
        if disowned or len(agreed) < LEAST_AGREEMENT * len(placed):
            raise NotBuilt(
                f"asked afresh who each passage is for, the model agreed with itself on only {len(agreed)} of"
                f" {len(placed)}; use a stronger model"
            )

    def _heading_over(self, number: int) -> str:
        return next(
            (self._passages[above].text for above in range(number - 1, 0, -1) if self._passages[above].heading), ""
        )


def _spans(numbers: set[int]) -> str:
    firsts, lasts = (sorted(n for n in numbers if n + step not in numbers) for step in (-1, 1))
    return ", ".join(
        f"{first}-{last}" if last > first else str(first) for first, last in zip(firsts, lasts, strict=True)
    )


async def _ask(talk: SimulatorConversation, question: str, shape: type[S], read: Callable[[S], T], task: str) -> T:
    try:
        answer, _ = await talk.ask(question, shape.strict_schema(), lambda reply: read(shape.found_in(reply)))
    except NoAnswer as failure:
        advice = "split the documents" if failure.reason == "context_overflow" else "use a stronger model"
        raise NotBuilt(f"asked to {task}, the model {failure}; {advice}") from None
    return answer
