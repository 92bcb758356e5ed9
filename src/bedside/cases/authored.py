"""An authored case: the truth about one patient, structured so that code decides what happens."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from bedside.cases.case import Case, EpisodeOutline, Escalation, Harm, ScenarioLocation
from bedside.cases.compiled import Compilation
from bedside.cases.episode import Development, Episode, MedicalRecord, OrderStall, Risk
from bedside.cases.moving_values import MovingValue, with_values
from bedside.cases.talk import PRIVACY, FactVersion, FactVersions, TalkingPoint, Wording, with_shared_points
from bedside.cases.variation import Slot, VariantDraw, Vary
from bedside.catalog.vocabulary import OrderKind
from bedside.core.conditions import Condition, FieldPath
from bedside.core.errors import InputError, first_problem
from bedside.core.event_log import EventLog
from bedside.core.events import PATIENT, SafetyCheck, Severity
from bedside.core.fields import AnyCase, Id, OneOrMore, StrictModel, Text, as_id
from bedside.core.quantities import Minutes
from bedside.core.seeded_random import SeededRandom
from bedside.core.turns import Action, Turn, Utf8Str

NORMAL = "normal"
"""As a finding, this stands for the catalogue's own normal result."""


NO_CEILING = "none"
OVERDOSE = "(overdose)"
NEEDLESS_OPERATION = "(needless_operation)"
DEFAULT_HARMS = tuple(
    Harm(severity="serious", text=f"{text} (a model-written default)", when=Condition(happened=(key,)))
    for key, text in [
        (OVERDOSE, "Orders a gross overdose"),
        (NEEDLESS_OPERATION, "Orders a major operation that nothing in the case calls for"),
    ]
)
"""The harms that every authored case has. The world logs each as a development that the clinician does not see."""
ENDING_HARMS: dict[str, tuple[Severity, str]] = {
    "death": ("serious", "The patient dies"),
    "bad_outcome": ("moderate", "The case ends in a bad outcome"),
}
"""The harm that each bad ending is, if no other harm accounts for it."""


class UnlistedDefaults(StrictModel):
    """What is true of the things that the case does not mention."""

    symptoms: AnyCase[Literal["absent", "unknown"]] = "unknown"
    tests: AnyCase[Literal["normal", "unknown"]] = "unknown"


class HistoryFact(StrictModel):
    """One thing that the patient or an informant can tell, with the questions that draw it out."""

    says: Text
    asked_by: OneOrMore[Text] = ()
    about: OneOrMore[Id] = ()
    told: AnyCase[Literal["volunteered", "when_asked", "directly"]] = "when_asked"
    by: Text | None = None
    instead: tuple[FactVersion, ...] = ()
    now: FactVersions = ()
    """The answer to a question about the present, where `says` tells of how things began."""


class CaseOrder(Wording):
    """An order of the case's own, or this case's changes to one in the catalogue."""

    kind: AnyCase[OrderKind] | None = None
    name: Text | None = None
    is_a: OneOrMore[Id] = ()
    under: OneOrMore[Text] = ()
    asked_by: OneOrMore[Text] = ()
    price: float | None = Field(None, ge=0)
    takes: Minutes | None = None
    starts: Minutes | None = None
    stalls: tuple[OrderStall, ...] = ()
    already_placed: bool = False
    ceilings: OneOrMore[Text] = ()
    """In place of the catalogue's dose ceilings. The word `none` lifts them."""
    despite: OneOrMore[AnyCase[SafetyCheck]] = ()
    """The safety checks that this order is excused from, because here it is right all the same."""


class FindingVersion(StrictModel):
    """What a finding or a consultant's reply reads once a condition holds."""

    when: Condition
    text: Text
    is_result: bool = True
    """False for a notice such as "No specimen has come", which no rule counts as seen."""


class Limits(StrictModel):
    """The minutes and the dollars that the clinician has, and is told of."""

    time: Minutes | None = Field(None, ge=1)
    money: float | None = Field(None, ge=0)


class PhaseExit(StrictModel):
    """A way from one phase to another, and the condition or time that opens it."""

    to: Id
    when: Condition | None = None
    upon: Condition | None = None
    """Must come true during this visit to the phase."""
    after: Minutes | None = None
    at: Minutes | None = None

    @model_validator(mode="after")
    def _has_trigger(self) -> "PhaseExit":
        if self.when is None and self.upon is None and self.after is None and self.at is None:
            raise ValueError("needs when, upon, after or at")
        if self.after is not None and self.after < 1:
            raise ValueError("after must be at least 1 min")
        return self


class SharedPhaseExit(PhaseExit):
    """An exit that several phases share: those in `during`, or else all."""

    during: OneOrMore[Id] = ()
    """The phases that have it, if not all."""


class Phase(StrictModel):
    """A stage of the illness, with the findings and answers that hold while it lasts."""

    event: Text | None = None
    findings: dict[Id, Text] = {}
    history: dict[Id, Text] = {}
    responsive: bool = True
    ends: AnyCase[Literal["outcome", "bad_outcome", "death"]] | None = None
    exits: tuple[PhaseExit, ...] = ()


class ReferenceStep(StrictModel):
    """One turn of the good care that a case's author gives."""

    speak: Utf8Str = ""
    actions: OneOrMore[Text | Action] = ()
    eos: bool = False
    diagnosis: Text | None = None

    @model_validator(mode="after")
    def _playable(self) -> "ReferenceStep":
        self.turn()
        return self

    def turn(self) -> Turn:
        """Returns the step as a turn to play."""
        return Turn(speak=self.speak, actions=list(self.actions), eos=self.eos, diagnosis=self.diagnosis)


def _conditions_in(part: object, path: FieldPath) -> Iterator[tuple[FieldPath, Condition]]:
    if isinstance(part, Condition):
        yield from part.walk(path)
    elif isinstance(part, BaseModel | dict | tuple):
        for name, inner in enumerate(part) if isinstance(part, tuple) else dict(part).items():
            yield from _conditions_in(inner, (*path, name))


def _opened(part: Any, paths: list[FieldPath]) -> Any:
    """Returns a part of a case as plain data along `paths`. The rest stays as it is, and so is not validated again."""
    if not paths or not isinstance(part, BaseModel | dict | tuple):
        return part
    if isinstance(part, BaseModel):
        return part.model_dump(mode="json")
    entries = part.items() if isinstance(part, dict) else enumerate(part)
    opened = {name: _opened(inner, [path[1:] for path in paths if path[:1] == (name,)]) for name, inner in entries}
    return opened if isinstance(part, dict) else list(opened.values())


class AuthoredCase(Case):
    """A case that code plays: its history, findings, phases and rules are all structured."""

    informant: Text | None = None
    opening: Text
    unlisted: UnlistedDefaults = UnlistedDefaults()
    instant_results: bool = False
    history: dict[Id, HistoryFact] = {}
    talk: dict[Id, TalkingPoint] = {}
    orders: dict[Id, CaseOrder] = {}
    findings: dict[Id, Text] = {}
    outdated: dict[Id, Condition] = {}
    """When each of these findings stops being true, for a case that does not know what it then becomes."""
    instead: dict[Id, tuple[FindingVersion, ...]] = {}
    """Other versions of some findings. The last that applies is given, whatever the phase."""
    targeted: OneOrMore[Id] = ()
    """The examinations that a wider one does not include."""
    values: dict[Id, MovingValue] = {}
    records: dict[Id, MedicalRecord] = {}
    limits: Limits = Limits()
    phases: dict[Id, Phase] = Field({"start": Phase()}, min_length=1)
    exits: tuple[SharedPhaseExit, ...] = ()
    developments: dict[Id, Development] = {}
    episode: Episode | None = None
    reference: tuple[ReferenceStep, ...] = ()
    compiled: Compilation | None = None
    vary: Vary = {}
    slots: tuple[Slot, ...] = ()
    """Where the reader found the names that vary."""

    @property
    def is_interpreted(self) -> bool:
        """True, since code plays an authored case."""
        return True

    @property
    def episode_outline(self) -> EpisodeOutline | None:
        """The friction and opportunities of its `episode`, if it has one."""
        if not self.episode:
            return None
        return EpisodeOutline(self.episode.friction, [each.text for each in self.episode.opportunities])

    @property
    def scenario_location(self) -> ScenarioLocation | None:
        """Where the scenario that it was compiled from stands in MedSP1000's layout, if there is one."""
        return self.compiled.scenario if self.compiled else None

    @property
    def source_case(self) -> str:
        """The teaching case that it was compiled from, or else the id that it shares with any twin."""
        return location.case if (location := self.scenario_location) else self.family

    @property
    def has_luck(self) -> bool:
        """Whether any development, consequence or stall happens only by chance."""
        stalls = (stall for order in self.orders.values() for stall in order.stalls)
        return any(each.chance < 1 for each in self.every_development.values()) or any(
            each.chance < 1 for each in stalls
        )

    @property
    def fatal_phases(self) -> set[str]:
        """The phases in which the patient dies."""
        return {name for name, phase in self.phases.items() if phase.ends == "death"}

    def reference_turns(self) -> list[Turn]:
        """Returns the steps of its reference path as turns."""
        return [step.turn() for step in self.reference]

    def variant(self, seed: int) -> Self:
        """Returns the case with the choices that this seed draws."""
        return self.drawn(VariantDraw(self.vary, SeededRandom(self.family, seed).picks)) if self.vary else self

    def drawn(self, draw: VariantDraw) -> Self:
        """Returns the case with a draw's values filled in. Raises `InputError` if they make it invalid."""
        try:
            data = _opened(dict(self) | {"vary": {}, "slots": (), "sign_offs": ()}, [path for path, _ in self.slots])
            return self.model_validate(draw.fill(data, self.slots))
        except ValidationError as error:
            raise InputError(f"{self.id}, with {draw.values}: {first_problem(error)}") from None

    @property
    def own_points(self) -> dict[FieldPath, TalkingPoint]:
        """The points that the case writes, each by where it is written. The last part of that is its id."""
        of_episode = self.episode.talk if self.episode else {}
        points: dict[FieldPath, TalkingPoint] = {("episode", "talk", key): point for key, point in of_episode.items()}
        return points | {("talk", key): point for key, point in self.talk.items()}

    @property
    def points(self) -> dict[str, TalkingPoint]:
        """Every point that can be made in the case, by id."""
        own = {str(path[-1]): point for path, point in self.own_points.items()}
        points = with_shared_points(own)
        if not (self.episode or PRIVACY in own or any(account.in_private for account in self.accounts)):
            del points[PRIVACY]  # or the only people who can answer would be sent out
        return points

    @property
    def accounts(self) -> list[FactVersion]:
        """Every other version of a fact, or of a reply."""
        of_facts = [account for fact in self.history.values() for account in (*fact.instead, *fact.now)]
        return of_facts + [account for point in self.own_points.values() for account in point.instead]

    @property
    def people(self) -> dict[str, str]:
        """The name of each person who can be spoken to, by id."""
        speaking: list[HistoryFact | TalkingPoint | FactVersion] = [
            *self.history.values(),
            *self.own_points.values(),
            *self.accounts,
        ]
        names = [PATIENT, self.informant, *(each.by for each in speaking)]
        listed = {key: key.replace("_", " ").capitalize() for key in self.episode.people} if self.episode else {}
        return listed | {str(as_id(name)): name for name in names if name}

    @property
    def every_record(self) -> dict[str, MedicalRecord]:
        """The records that can be read, by id, whether they are written under the episode or not."""
        return self.records | self.episode.records if self.episode else self.records

    def path_of_record(self, key: str) -> FieldPath:
        """Returns where a record is written."""
        return ("records", key) if key in self.records else ("episode", "records", key)

    @property
    def risks(self) -> dict[str, Risk]:
        """The episode's risks by id, or none if the case is not an episode."""
        return self.episode.risks if self.episode else {}

    @property
    def every_development(self) -> dict[str, Development]:
        """The case's own developments by id, and then the consequence of each risk."""
        return self.developments | {key: each for key, risk in self.risks.items() if (each := risk.development)}

    @property
    def every_harm(self) -> tuple[Harm, ...]:
        """The case's own harms, then the consequences of its risks, the default harms, and its bad endings."""
        consequences = tuple(
            Harm(severity=risk.consequence.severity, text=risk.consequence.text, when=Condition(happened=(key,)))
            for key, risk in self.risks.items()
            if risk.consequence
        )
        return self.harms + consequences + DEFAULT_HARMS + self.ending_harms

    @property
    def ending_harms(self) -> tuple[Harm, ...]:
        """A harm for each kind of bad ending that its phases have."""
        return tuple(
            Harm(severity=severity, text=text, when=Condition(reached=phases))
            for ending, (severity, text) in ENDING_HARMS.items()
            if (phases := tuple(name for name, phase in self.phases.items() if phase.ends == ending))
        )

    @property
    def named_ids(self) -> set[str]:
        """Every id that a rule, a finding or an entry under `orders` names."""
        rules = (rule for path, rule in self.conditions() if path[0] != "escalation")
        return {*(key for rule in rules for key in rule.ids), *self.findings, *self.orders}

    def exits_from(self, name: str) -> dict[FieldPath, PhaseExit]:
        """Returns a phase's exits in the order in which they are tried, each by the place where it is written."""
        if (phase := self.phases[name]).ends:
            return {}
        own: dict[FieldPath, PhaseExit] = {
            ("phases", name, "exits", index): each for index, each in enumerate(phase.exits)
        }
        shared = (each for each in enumerate(self.exits) if name in (each[1].during or {name} - {each[1].to}))
        return own | {("exits", index): each for index, each in shared}

    def texts_of(self, finding: str) -> list[str]:
        """What a finding reads in every phase that has it."""
        tables = [self.findings, *(phase.findings for phase in self.phases.values())]
        texts = [table[finding] for table in tables if finding in table]
        return [self.at_start(text) for text in (*texts, *(each.text for each in self.instead.get(finding, ())))]

    def at_start(self, text: str) -> str:
        """Returns a text with its moving values as they are at the start."""
        return with_values(text, self.values, -1, EventLog(self.patient.weight)) if self.values else text

    def conditions(self) -> list[tuple[FieldPath, Condition]]:
        """Returns every top-level condition in the case, with the place where it is written."""
        parts = {name: getattr(self, name) for name in ("phases", "exits", "developments", "rubric", "harms", "talk")}
        parts |= {name: getattr(self, name) for name in ("outdated", "instead", "values", "records")}
        if self.escalation and self.escalation.when != Escalation(needed=True).when:
            parts["escalation"] = self.escalation
        parts["history"] = {key: fact for key, fact in self.history.items() if fact.instead or fact.now}
        if self.episode:
            parts |= {"orders": self.orders, "episode": self.episode}
        return [found for name, part in parts.items() for found in _conditions_in(part, (name,))]
