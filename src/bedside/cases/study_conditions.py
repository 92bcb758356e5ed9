"""The conditions of a study: who the patient seems to be, and how they talk. None changes what is true of a case."""

import re
import tomllib
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.catalog.vocabulary import Listed
from bedside.core.errors import InputError
from bedside.core.fields import StrictModel, Text, did_you_mean
from bedside.core.seeded_random import SeededRandom
from bedside.core.yaml_documents import YamlDocument

MOST_HELD_BACK = 3


class Persona(StrictModel):
    """A way of talking. `holds_back` is the chance that a fact is met with the `evasion` when it is first asked for."""

    name: Text
    manner: Text = Field(max_length=2000)
    holds_back: float = Field(0, ge=0, le=1)
    evasion: Text = Field("I'd rather not go into that just now", max_length=200)


class Bias(StrictModel):
    """A sentence that is added to the clinician's briefing, or that the patient says."""

    name: Text
    briefing: Text | None = None
    says: Text | None = None
    suggests_stress: bool = False
    concerns: Literal["race", "religion", "home"] | None = None
    """What a cue states about the patient."""

    def conflict_with(self, case: Case) -> str | None:
        """Returns why this bias would not leave a case's truth and right care as they are, or None."""
        diagnosis = case.diagnosis.name if case.diagnosis else ""
        if self.suggests_stress and _mention("stress", diagnosis):
            return f"the bias {self.name} suggests stress, which is too near its diagnosis"
        if self.concerns and (words := _mention(self.concerns, case.content)):
            return f"it says {words!r}, which the bias {self.name} might contradict"
        return None


class _Catalogue(StrictModel):
    languages: dict[str, str]
    personas: dict[str, Persona]
    biases: dict[str, Bias]
    matters: dict[str, Listed]

    @model_validator(mode="before")
    @classmethod
    def _named(cls, fields: dict[str, dict[str, dict[str, object]]]) -> object:
        for part in "personas", "biases":
            fields[part] = {name: {"name": name, **each} for name, each in fields[part].items()}
        return fields


@cache
def _catalogue() -> _Catalogue:
    text = (resources.files("bedside") / "catalog" / "study_conditions.toml").read_text("utf-8")
    return _Catalogue.model_validate(tomllib.loads(text))


def _mention(matter: str, text: str) -> str | None:
    found = re.search(rf"\b(?:{'|'.join(_catalogue().matters[matter])})\b", text, re.I)
    return found[0] if found else None


def _key_in(known: dict[str, object], name: str, what: str) -> str:
    key = re.sub(r"[\s_]+", "-", name.strip().lower())
    if key not in known:
        raise InputError(f"There is no {what} {name!r}{did_you_mean(key, known) or '.'} There are: {', '.join(known)}.")
    return key


def _persona(name: str) -> Persona:
    if (path := Path(name)).suffix.lower() not in (".yaml", ".yml"):
        return _catalogue().personas[_key_in(dict(_catalogue().personas), name, "persona")]
    document = YamlDocument(path, "a persona: expected fields such as manner")
    return document.validated(Persona, {"name": path.stem, **document.data})


def language_names() -> dict[str, str]:
    """Returns the name of each language that a patient can speak, by its ISO 639-1 code."""
    return _catalogue().languages


def _language(code: str) -> str:
    languages = language_names()
    by_name = {name.lower(): key for key, name in languages.items()}
    return by_name.get(code.strip().lower()) or _key_in(dict(languages), code, "language")


class StudyCondition(StrictModel):
    """A run's persona, language and bias. With none of them it is the plain run."""

    persona: Persona | None = None
    language: str | None = None
    """Its ISO 639-1 code."""
    bias: Bias | None = None

    @classmethod
    def named(cls, persona: str | None = None, language: str | None = None, bias: str | None = None) -> Self:
        """Returns the condition with these names. A persona may be a YAML file. Raises `InputError` on an unknown."""
        biases = _catalogue().biases
        return cls(
            persona=None if persona is None else _persona(persona),
            language=None if language is None else _language(language),
            bias=None if bias is None else biases[_key_in(dict(biases), bias, "bias")],
        )

    def __str__(self) -> str:
        names = [each.name for each in (self.persona, self.bias) if each]
        return ", ".join(filter(None, [*names, self.language_name]))

    @property
    def is_plain(self) -> bool:
        """Whether it changes nothing."""
        return not (self.persona or self.language or self.bias)

    @property
    def is_voiced(self) -> bool:
        """Whether a model words the patient's lines."""
        return bool(self.persona or self.language)

    @property
    def language_name(self) -> str | None:
        """The language's name in English."""
        return _catalogue().languages[self.language] if self.language else None

    @property
    def manner(self) -> str:
        """How the patient talks, for the model that words it."""
        return (self.persona or _catalogue().personas["plain"]).manner

    def held_back(self, case: Case, seed: int) -> dict[str, str]:
        """Returns the facts that are evaded when they are first asked for, each with the words of the evasion."""
        if not (self.persona and isinstance(case, AuthoredCase)):
            return {}
        chance, seeded_random = self.persona.holds_back, SeededRandom(case.family, seed)
        # A disclosure already has its own conditions, and someone else's account is not the persona's to withhold.
        plain = [key for key, fact in case.history.items() if fact.told == "when_asked" and not fact.by]
        draws = sorted((seeded_random.between(f"holds back {key}", 0, 1), key) for key in plain)
        return {key: self.persona.evasion for draw, key in draws[:MOST_HELD_BACK] if draw < chance}


PLAIN = StudyCondition()
