"""Reads a config file that was written for MedSP1000's own harness."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from bedside.core.documents import Document
from bedside.core.roles import RoleName
from bedside.models.addresses import Endpoint, built_in
from bedside.models.endpoint_config import EndpointConfig

SECTIONS = {"api", "agents", "simulation", "evaluation", "num_parallel"}
"""A config file with any of these is in MedSP1000's dialect."""
_PROVIDERS = ("baichuan", "deepseek", "qwen", "medgemma")
_ROLES: dict[RoleName, str] = {
    "clinician": "examinee",
    "patient": "sp",
    "environment": "environment",
    "judge": "evaluator",
}


class DialectSettings(NamedTuple):
    """What a MedSP1000 config file sets, in Bedside's terms."""

    endpoints: dict[str, Endpoint]
    models: dict[RoleName, str]
    jobs: int | None
    max_turns: int | None
    rubrics: Path | None
    runs: Path | None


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
    """A MedSP1000 config file. Keys that Bedside has no use for are ignored."""

    api: _Api = _Api()
    proxy: _Proxy = _Proxy()
    num_parallel: int | None = Field(None, ge=1)
    simulation: _Simulation = _Simulation()
    agents: _Agents = _Agents()
    evaluation: _EvaluationSection = _EvaluationSection()


def read_dialect(document: Document, data: dict[str, Any]) -> DialectSettings:
    """Returns the settings in a MedSP1000 config file. `data` is the document's, with variables filled in."""
    original = document.validated(_Original, data)
    api, agents = original.api, original.agents
    listed = {key: str(value) for key, value in (api.model_extra or {}).items()}
    shared: dict[str, Any] = {"timeout_seconds": api.timeout_seconds, "proxy": original.proxy.url}
    usual = built_in()["openai"]
    key = api.api_key or ("" if api.base_url else usual.key)
    server = EndpointConfig(url=(api.base_url,) if api.base_url else usual.urls, key=key, **shared)
    endpoints = {"openai": server.endpoint("api.base_url", "api.api_key")}
    for name in _PROVIDERS:
        if url := listed.get(f"{name}_base_url", "").strip():
            server = EndpointConfig(url=(url,), key=listed.get(f"{name}_api_key", ""), **shared)
            endpoints[f"{name}*"] = replace(server.endpoint(f"api.{name}_base_url", f"api.{name}-api-key"), serves=name)
    models = {
        role: getattr(agents, theirs).model or agents.default_model or api.model for role, theirs in _ROLES.items()
    }
    return DialectSettings(
        endpoints,
        {role: model for role, model in models.items() if model and model.strip()},
        original.num_parallel,
        original.simulation.max_total_turns,
        original.evaluation.rubric_dir,
        original.simulation.output_root,
    )
