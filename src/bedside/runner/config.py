"""The config file: endpoints, each role's model and settings, and defaults for a run."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, model_validator

from bedside.clinicians.factory import is_model
from bedside.core.errors import InputError
from bedside.core.fields import OneOrMore, StrictModel, Text
from bedside.core.roles import OFFLINE, SIMULATED, RoleName
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.readers.medsp1000 import config as medsp1000
from bedside.models.addresses import OPENAI_URL, Endpoint, built_in
from bedside.models.base import LENGTH_SETTINGS
from bedside.models.endpoint_config import VARIABLE, EndpointConfig
from bedside.models.prices import Price, Rates, list_price
from bedside.models.routing import route


def _is_amount(value: object) -> bool:
    """Returns whether a value is a number from 0 up. Some servers take -1 for no limit, which is passed on as it is."""
    return isinstance(value, int | float) and value >= 0


class RoleConfig(StrictModel):
    """The model for one role, or the models of a panel, and the settings that are sent with each request."""

    model: OneOrMore[Text] = ()
    temperature: float | None = Field(None, ge=0)
    top_p: float | None = Field(None, gt=0, le=1)
    max_tokens: int | None = Field(None, ge=1)
    max_completion_tokens: int | None = Field(None, ge=1)
    reasoning_effort: Text | None = None
    seed: int | None = None
    extra_body: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _with_settings_of_extra_body(cls, fields: Any) -> Any:
        """One that a server may refuse, or that may have to be raised, is treated alike wherever it was written."""
        if not (isinstance(fields, dict) and isinstance(extra := fields.get("extra_body"), dict)):
            return fields
        moved = {name: extra[name] for name in ("temperature", *LENGTH_SETTINGS) if _is_amount(extra.get(name))}
        return moved | fields | {"extra_body": {name: value for name, value in extra.items() if name not in moved}}

    def over(self, other: "RoleConfig") -> "RoleConfig":
        """Returns `other` with each setting that this one has laid over it."""
        return other.model_copy(update=self.model_dump(exclude_defaults=True))

    @property
    def options(self) -> dict[str, Any]:
        """What goes in each request."""
        return self.model_dump(exclude={"model", "extra_body"}, exclude_none=True) | {"extra_body": self.extra_body}

    @property
    def recorded(self) -> dict[str, Any]:
        """What a run stores. An extra body might hold a secret, so it is only a hash."""
        digest = hashlib.sha256(json.dumps(self.extra_body, sort_keys=True).encode()).hexdigest()[:16]
        hashed = {"extra_body": digest} if self.extra_body else {}
        return self.model_dump(exclude={"model", "extra_body"}, exclude_none=True) | hashed


class _ConfigFile(StrictModel):
    format: Literal["1"] = "1"
    endpoints: dict[str, EndpointConfig] = {}
    roles: dict[RoleName | Literal["interpreter"], RoleConfig] = {}
    prices: dict[str, Rates] = {}
    jobs: int | None = Field(None, ge=1)
    max_turns: int | None = Field(None, ge=1, le=1000)
    rubrics: Path | None = None
    runs: Path | None = None


@dataclass(repr=False)
class Config:
    """The endpoints, the roles and the defaults that a config file gives, with any changes that a caller has made."""

    endpoints: dict[str, Endpoint] = field(default_factory=dict)
    roles: dict[RoleName, RoleConfig] = field(default_factory=dict)
    jobs: int | None = None
    max_turns: int | None = None
    rubrics: Path | None = None
    runs: Path | None = None
    prices: dict[str, Rates] = field(default_factory=dict)

    def for_elsewhere(self) -> "Config":
        """Returns a copy for another machine, with this one's servers and keys, and only those that some role uses."""
        names = (name for role in self.roles.values() for name in role.model if is_model(name) and name != OFFLINE)
        used = [route(name, self.endpoints)[1] for name in names]
        return replace(
            self, endpoints={key: each for key, each in (built_in() | self.endpoints).items() if each in used}
        )

    def prices_of(self, models: Iterable[str], known: Mapping[str, Price] = {}) -> dict[str, Price | None]:
        """Returns each model's price: the config file's, or else the one that is `known`, or else its list price."""
        return {
            name: self.prices.get(name) or known.get(name) or list_price(*route(name, self.endpoints))
            for name in models
        }

    def role(self, name: RoleName) -> RoleConfig:
        """Returns a role's settings.

        A simulated role falls back on the simulator's, and the interpreter then on the first judge's.
        """
        own = self.roles.get(name, RoleConfig())
        if name not in SIMULATED:
            return own
        role, judge = own.over(self.role("simulator")), self.role("judge")
        if name == "matcher" and role.model == (OFFLINE,):
            return RoleConfig()
        if name == "matcher" and not role.model and judge.model:
            return own.over(judge.model_copy(update={"model": judge.model[:1]}))
        return role

    def choose(self, name: RoleName, *models: str | None) -> None:
        """Replaces the file's model for a role, and keeps its settings. None changes nothing."""
        if chosen := tuple(model for model in models if model is not None):
            for each in (name, *SIMULATED) if name == "simulator" else (name,):
                self.roles[each] = self.roles.get(each, RoleConfig()).model_copy(update={"model": chosen})

    def keep_offline(self) -> None:
        """Keeps a judge from standing in as the interpreter. One that was named stays."""
        if not self.with_judges().role("matcher").model:
            self.choose("matcher", OFFLINE)

    def with_judges(self, *judges: str) -> "Config":
        """Returns a copy with these judges, or with none."""
        return replace(self, roles=self.roles | {"judge": self.role("judge").model_copy(update={"model": judges})})

    def use_temperature_zero(self) -> None:
        """Sets the simulators and judges to temperature 0, unless the file says otherwise, as a run with a strategy
        does.
        """
        for name in ("simulator", "judge"):
            self.roles[name] = self.roles.get(name, RoleConfig()).over(RoleConfig(temperature=0))


def _expanded(value: Any) -> Any:
    """Fills in environment variables, leaving any that is unset.

    It is done after parsing, so that none can change the file's structure.
    """
    if isinstance(value, dict):
        inner = {key: _expanded(each) for key, each in value.items()}
        return {key: each for key, each in inner.items() if each not in ("", "~", "null", "Null", "NULL")}
    if isinstance(value, list):
        return list(map(_expanded, value))

    def replacement(found: re.Match[str]) -> str:
        fallback = OPENAI_URL if found[1] == "OPENAI_BASE_URL" else found[0]
        return os.environ.get(found[1]) or (fallback if found[2] is None else found[2])

    return VARIABLE.sub(replacement, value)


def read_config(path: Path | None) -> Config:
    """Returns the config in a YAML file, in Bedside's dialect or MedSP1000's, or an empty one for None."""
    if path is None:
        return Config()
    document = YamlDocument(path, "a config file: expected fields such as endpoints and roles")
    data = _expanded(document.data)
    if medsp1000.SECTIONS & set(data):
        if mixed := set(data) & set(_ConfigFile.model_fields):
            raise InputError(f"{path}: mixes MedSP1000's sections with Bedside's {min(mixed)}; use one or the other")
        dialect = medsp1000.read_dialect(document, data)
        models = {role: RoleConfig(model=(model,)) for role, model in dialect.models.items()}
        config = Config(dialect.endpoints, models, dialect.jobs, dialect.max_turns, dialect.rubrics, dialect.runs)
    else:
        if isinstance(roles := data.get("roles"), dict):  # "judge: NAME" is short for "judge: {model: NAME}"
            data["roles"] = {name: each if isinstance(each, dict) else {"model": each} for name, each in roles.items()}
            for name, role in data["roles"].items():
                if "extra_body" in role:
                    role["extra_body"] = document.as_written(("roles", name, "extra_body"), _expanded)
        own = document.validated(_ConfigFile, data)
        endpoints = {name: server.named(name) for name, server in own.endpoints.items()}
        if {"interpreter", "matcher"} <= own.roles.keys():
            raise InputError(f"{path}: the roles interpreter and matcher are the same; keep one")
        by_role: dict[RoleName, RoleConfig] = {
            "matcher" if name == "interpreter" else name: role for name, role in own.roles.items()
        }
        config = Config(endpoints, by_role, own.jobs, own.max_turns, own.rubrics, own.runs, own.prices)
    settings = [str(config.rubrics), str(config.runs), *(repr(role) for role in config.roles.values())]
    if left := VARIABLE.search(" ".join(settings)):
        raise InputError(f"{path}: uses ${{{left[1]}}}, which is not set")
    return config
