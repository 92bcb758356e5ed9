"""The config file: endpoints, each role's model and settings, and defaults for flags. MedSP1000's loads too."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from bedside.clinicians.factory import is_model
from bedside.core.errors import InputError
from bedside.core.fields import OneOrMore, StrictModel, Text, as_id
from bedside.core.roles import OFFLINE, SIMULATED, RoleName
from bedside.core.yaml_documents import YamlDocument
from bedside.models.addresses import OPENAI_URL, SELF_HOSTED, Api, Endpoint, built_in
from bedside.models.base import LENGTH_SETTINGS
from bedside.models.prices import Price, Rates, list_price
from bedside.models.routing import route

_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^{}]*))?\}")
_ORIGINAL_SECTIONS = {"api", "agents", "simulation", "evaluation", "num_parallel"}
_ORIGINAL_PROVIDERS = ("baichuan", "deepseek", "qwen", "medgemma")
_ORIGINAL_ROLES: dict[RoleName, str] = {
    "clinician": "examinee",
    "patient": "sp",
    "environment": "environment",
    "judge": "evaluator",
}


def _is_amount(value: object) -> bool:
    """Some servers take -1 for no limit, which is passed on as it is."""
    return isinstance(value, int | float) and value >= 0


class RoleConfig(StrictModel):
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


class _Server(StrictModel):
    url: OneOrMore[Text] = ()
    key: str = ""
    api: Annotated[Api | None, BeforeValidator(lambda api: str(as_id(api)).replace("_", "-"))] = None
    timeout_seconds: float = Field(600, gt=0)
    proxy: str | None = None

    @model_validator(mode="after")
    def _has_address(self) -> "_Server":
        if not (self.url or self.api):
            raise ValueError("needs a url, or an api whose usual address it then has")
        return self

    def named(self, name: str) -> Endpoint:
        """The endpoint of that name in our own config file."""
        own = self.endpoint(f"endpoints.{name}.url", f"endpoints.{name}.key")
        api = self.api or ("ollama" if name == "ollama" else None)
        own = replace(own, api=api, is_self_hosted=name in SELF_HOSTED or api == "ollama")
        if self.url:  # a vendor's key from the environment is never sent to another address
            return own
        usual = built_in()[str(as_id(self.api))]
        own = replace(own, urls=usual.urls, url_source=usual.url_source)
        return own if self.key else replace(own, key=usual.key, key_source=usual.key_source, needs_key=usual.needs_key)

    def endpoint(self, url_source: str, key_source: str) -> Endpoint:
        urls = tuple(url.strip() for listed in self.url for url in listed.split(",") if url.strip())
        left = _VARIABLE.search(" ".join([*urls, self.key, self.proxy or ""]))
        return Endpoint(
            urls,
            url_source,
            self.key.strip(),
            key_source,
            timeout_seconds=self.timeout_seconds,
            proxy=self.proxy,
            unset=left[1] if left else None,
        )


class _Own(StrictModel):
    format: Literal["1"] = "1"
    endpoints: dict[str, _Server] = {}
    roles: dict[RoleName, RoleConfig] = {}
    prices: dict[str, Rates] = {}
    jobs: int | None = Field(None, ge=1)
    max_turns: int | None = Field(None, ge=1, le=1000)
    rubrics: Path | None = None
    runs: Path | None = None


class _Agent(BaseModel):
    model: str | None = None


class _Agents(BaseModel):
    default_model: str | None = None
    examinee: _Agent = _Agent()
    sp: _Agent = _Agent()
    environment: _Agent = _Agent()
    evaluator: _Agent = _Agent()


class _Api(BaseModel, extra="allow"):
    base_url: str | None = None
    api_key: str | None = None
    model: str | None = None
    timeout_seconds: float = Field(600, gt=0, allow_inf_nan=False)


class _Simulation(BaseModel):
    output_root: Path | None = None
    max_total_turns: int | None = Field(None, ge=1, le=1000)


class _Proxy(BaseModel):
    url: str | None = None


class _EvaluationSection(BaseModel):
    rubric_dir: Path | None = None


class _Original(BaseModel):
    """Keys that Bedside has no use for are let pass."""

    api: _Api = _Api()
    proxy: _Proxy = _Proxy()
    num_parallel: int | None = Field(None, ge=1)
    simulation: _Simulation = _Simulation()
    agents: _Agents = _Agents()
    evaluation: _EvaluationSection = _EvaluationSection()


@dataclass(repr=False)
class Config:
    endpoints: dict[str, Endpoint] = field(default_factory=dict)
    roles: dict[RoleName, RoleConfig] = field(default_factory=dict)
    jobs: int | None = None
    max_turns: int | None = None
    rubrics: Path | None = None
    runs: Path | None = None
    prices: dict[str, Rates] = field(default_factory=dict)

    def for_elsewhere(self) -> "Config":
        """With this machine's servers and keys, and only those that some role uses."""
        names = (name for role in self.roles.values() for name in role.model if is_model(name) and name != OFFLINE)
        used = [route(name, self.endpoints)[1] for name in names]
        return replace(
            self, endpoints={key: each for key, each in (built_in() | self.endpoints).items() if each in used}
        )

    def prices_of(self, models: Iterable[str], known: Mapping[str, Price] = {}) -> dict[str, Price | None]:
        """Each model's price: the config file's, or else the one that is `known`, or else its list price."""
        return {
            name: self.prices.get(name) or known.get(name) or list_price(*route(name, self.endpoints))
            for name in models
        }

    def role(self, name: RoleName) -> RoleConfig:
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
        """A flag replaces the file's model for a role, and keeps its settings."""
        if chosen := tuple(model for model in models if model is not None):
            for each in (name, *SIMULATED) if name == "simulator" else (name,):
                self.roles[each] = self.roles.get(each, RoleConfig()).model_copy(update={"model": chosen})

    def keep_offline(self) -> None:
        """Keeps a judge from standing in as the interpreter. One that was named stays."""
        if not self.with_judges().role("matcher").model:
            self.choose("matcher", OFFLINE)

    def with_judges(self, *judges: str) -> "Config":
        return replace(self, roles=self.roles | {"judge": self.role("judge").model_copy(update={"model": judges})})

    def hold_steady(self) -> None:
        """With a strategy, the other roles run at temperature 0 unless the file says otherwise."""
        for name in ("simulator", "judge"):
            self.roles[name] = self.roles.get(name, RoleConfig()).over(RoleConfig(temperature=0))


def _expanded(value: Any) -> Any:
    """After parsing, so that a variable's value cannot change the file's structure. One that is unset stays."""
    if isinstance(value, dict):
        inner = {key: _expanded(each) for key, each in value.items()}
        return {key: each for key, each in inner.items() if each not in ("", "~", "null", "Null", "NULL")}
    if isinstance(value, list):
        return list(map(_expanded, value))

    def replacement(found: re.Match[str]) -> str:
        fallback = OPENAI_URL if found[1] == "OPENAI_BASE_URL" else found[0]
        return os.environ.get(found[1]) or (fallback if found[2] is None else found[2])

    return _VARIABLE.sub(replacement, value)


def _from_original(original: _Original) -> Config:
    api, agents = original.api, original.agents
    listed = {key: str(value) for key, value in (api.model_extra or {}).items()}
    shared: dict[str, Any] = {"timeout_seconds": api.timeout_seconds, "proxy": original.proxy.url}
    usual = built_in()["openai"]
    key = api.api_key or ("" if api.base_url else usual.key)
    server = _Server(url=(api.base_url,) if api.base_url else usual.urls, key=key, **shared)
    endpoints = {"openai": server.endpoint("api.base_url", "api.api_key")}
    for name in _ORIGINAL_PROVIDERS:
        if url := listed.get(f"{name}_base_url", "").strip():
            server = _Server(url=(url,), key=listed.get(f"{name}_api_key", ""), **shared)
            endpoints[f"{name}*"] = replace(server.endpoint(f"api.{name}_base_url", f"api.{name}-api-key"), serves=name)
    models = {
        role: getattr(agents, theirs).model or agents.default_model or api.model
        for role, theirs in _ORIGINAL_ROLES.items()
    }
    return Config(
        endpoints,
        {role: RoleConfig(model=(model,)) for role, model in models.items() if model and model.strip()},
        original.num_parallel,
        original.simulation.max_total_turns,
        original.evaluation.rubric_dir,
        original.simulation.output_root,
    )


def read_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    document = YamlDocument(path, "a config file: expected fields such as endpoints and roles")
    data = _expanded(document.data)
    if _ORIGINAL_SECTIONS & set(data):
        if mixed := set(data) & set(_Own.model_fields):
            raise InputError(f"{path}: mixes MedSP1000's sections with Bedside's {min(mixed)}; use one or the other")
        config = _from_original(document.validated(_Original, data))
    else:
        if isinstance(roles := data.get("roles"), dict):  # "judge: NAME" is short for "judge: {model: NAME}"
            data["roles"] = {name: each if isinstance(each, dict) else {"model": each} for name, each in roles.items()}
            for name, role in data["roles"].items():
                if "extra_body" in role:
                    role["extra_body"] = document.as_written(("roles", name, "extra_body"), _expanded)
        own = document.validated(_Own, data)
        endpoints = {name: server.named(name) for name, server in own.endpoints.items()}
        config = Config(endpoints, dict(own.roles), own.jobs, own.max_turns, own.rubrics, own.runs, own.prices)
    settings = [str(config.rubrics), str(config.runs), *(repr(role) for role in config.roles.values())]
    if left := _VARIABLE.search(" ".join(settings)):
        raise InputError(f"{path}: uses ${{{left[1]}}}, which is not set")
    return config
