"""The settings that a run stores, and which changes to them bar a resume."""

import hashlib
import re
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from bedside.cases.exams import QuestionFormat
from bedside.cases.study_conditions import PLAIN, StudyCondition
from bedside.clinicians.base import Interface
from bedside.clinicians.factory import ClinicianSetup
from bedside.clinicians.strategies import Strategy
from bedside.core.roles import OFFLINE, SIMULATED, RoleName
from bedside.models.base import LENGTH_SETTINGS


def names_of(model: str) -> set[str]:
    """Returns a model's name with and without its endpoint. What follows the colon in `qwen3:8b` is no model's name."""
    rest = model.lower().partition(":")[2]
    return {model.lower(), *([rest] if rest[:1].isalpha() and rest != "latest" else [])}


def same_model(one: str, other: str) -> bool:
    """Returns whether two names are of one model, whoever serves it and whichever day's snapshot it is."""

    def bare(model: str) -> set[str]:
        return {re.sub(r"^.*/|-(?:\d{4}-?\d\d-?\d\d|latest)$", "", name) or name for name in names_of(model)}

    return bool(bare(one) & bare(other))


class JudgePanel(BaseModel):
    """The models that grade together, and their settings."""

    judges: list[str]
    options: dict[str, Any] = {}
    all_items: bool = False
    """Whether it also votes on the items that rules decide, so that the two can be compared."""

    def __str__(self) -> str:
        options = ", ".join(f"{name} {value}" for name, value in self.options.items())
        return " + ".join(self.judges) + (f" with {options}" if options else "")

    def carries_on(self, earlier: "JudgePanel") -> bool:
        """Whether it is the same panel, or has only been given room for longer replies."""
        is_same = (self.judges, self.all_items) == (earlier.judges, earlier.all_items)
        return is_same and _differs_only_by_higher_cap(earlier.options, self.options)

    def includes(self, model: str) -> bool:
        """Returns whether one of the judges is this model."""
        return any(same_model(judge, model) for judge in self.judges)


class Prompt(BaseModel):
    """A user's instructions for the clinician. `name` is that of their file, and changes nothing."""

    name: str
    text: str

    @property
    def digest(self) -> str:
        """A short hash of the text."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:8]

    def __str__(self) -> str:
        return f"{self.name} {self.digest}"


class RunSettings(BaseModel):
    """All that could change a result. A run resumes only if these are the same."""

    clinician: str
    seed: int
    repeats: int
    limit: int | None
    max_turns: int | None
    cases: dict[str, str]
    """Each case's hash, by id."""
    prompts: dict[str, str]
    vocabulary: str
    engine: int = 1
    """The version of the rules by which turns are read and played. Runs of the first did not record it."""
    versions: list[str] = []
    """Each version of Bedside that has played some of the run. Version 0.1.0 did not record itself."""
    simulators: dict[RoleName, str] = {}
    options: dict[RoleName, dict[str, Any]] = {}
    panel: JudgePanel | None = None
    strategy: Strategy | None = None
    interface: Interface = "json"
    prompt: Prompt | None = None
    as_published: bool = False
    condition: StudyCondition = PLAIN
    images: bool = False
    """Whether the clinician is offered images in place of their readings."""
    format: QuestionFormat = "encounter"
    entrant: str | None = None
    """On a held-out server, who sent the turns. `clinician` is then only their word."""
    remote: bool = False
    """Whether this is the entrant's own record of that."""

    @property
    def setup(self) -> ClinicianSetup:
        """Who is tested, and how."""
        return ClinicianSetup(self.clinician, self.strategy, self.interface, self.prompt.text if self.prompt else None)

    @property
    def manner(self) -> list[str]:
        """What sets this clinician apart from the same model run plainly, in a few words each."""
        given = [self.strategy, self.interface != "json" and self.interface, self.prompt and f"prompt {self.prompt}"]
        return [str(each) for each in given if each]

    def differences(self, other: "RunSettings", settled: Collection[str]) -> list[str]:
        """Returns, in words, each change that bars a resume.

        Of the simulators and judges, only those in `settled` count.
        """
        if other.remote and not self.remote:
            return ["it was not played on a held-out server"]
        names = (
            "clinician",
            "interface",
            "format",
            "seed",
            "repeats",
            "limit",
            "max_turns",
            "strategy",
            "as_published",
            "images",
        )
        found = [
            f"`{name}=` was {_shown(mine)} and is now {_shown(theirs)}"
            for name in names
            if (mine := getattr(self, name)) != (theirs := getattr(other, name))
        ]
        for name, old in self.condition:
            if old != (new := getattr(other.condition, name)):
                was, is_now = (_shown(getattr(each, "name", each)) for each in (old, new))
                found.append(f"`{name}=` was {was} and " + ("has changed" if was == is_now else f"is now {is_now}"))
        if self.setup.instructions != other.setup.instructions:
            found.append(f"`prompt=` was {_shown(self.prompt)} and is now {_shown(other.prompt)}")
        roles: list[RoleName] = ["clinician", *(role for role in SIMULATED if role in settled)]
        for role in roles:
            if self.simulators.get(role) != other.simulators.get(role):
                found.append(_changed_simulator(role, self.simulators.get(role), other.simulators.get(role)))
            mine, theirs = self.options.get(role), other.options.get(role)
            if not _differs_only_by_higher_cap(mine or {}, theirs or {}):
                found.append(f"the {role}'s settings were {_shown(mine)} and are now {_shown(theirs)}")
        if "judge" in settled and self.panel and not (other.panel and other.panel.carries_on(self.panel)):
            found.append(f"`judge=` was {self.panel} and is now {_shown(other.panel)} (`bedside grade` changes judges)")
        for what, before, now in ("case", self.cases, other.cases), ("prompt", self.prompts, other.prompts):
            changed = [key for key in before | now if before.get(key) != now.get(key)]
            if what == "prompt":
                changed = [key for key in changed if key in before]  # a later release may bring more
            if changed:
                verb = "is new" if changed[0] not in before else "is gone" if changed[0] not in now else "has changed"
                more = f" (and {len(changed) - 1} more differ)" if changed[1:] else ""
                found.append(f"the {what} {changed[0]} {verb}{more}")
        if self.engine != other.engine:
            found.insert(
                0, f"it was played by engine {self.engine}, and this one, {other.engine}, reads turns differently"
            )
        if self.vocabulary != other.vocabulary:
            found.append("this version of Bedside has a different catalogue")
        return found


def _differs_only_by_higher_cap(before: dict[str, Any], now: dict[str, Any]) -> bool:
    """Returns whether settings are the same but for a higher cap.

    A reply that reached the old cap failed its encounter, so no score depends on it.
    """
    raised = {name: now[name] for name in LENGTH_SETTINGS if name in now and now[name] >= before.get(name, 0)}
    return before | raised == now


def _changed_simulator(role: RoleName, before: str | None, now: str | None) -> str:
    if role == "matcher":
        return f"`interpreter=` was {before or OFFLINE} and is now {now or OFFLINE}"
    return f"`simulator=`, as the {role}, was {_shown(before)} and is now {_shown(now)}"


def _shown(value: object) -> str:
    return "not given" if value is None or value is False else "given" if value is True else str(value)
