"""Who plays each role in a run: the settings that record it, and the models behind them."""

from bedside.cases import vocabulary
from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.exams import Format
from bedside.cases.narrated import NarratedCase
from bedside.clinicians.base import Interface
from bedside.clinicians.names import Staffing, staffing
from bedside.clinicians.strategies import Strategy
from bedside.errors import InputError
from bedside.events import ENGINE_VERSION
from bedside.models.base import Model, cap_in
from bedside.models.names import open_model, route
from bedside.models.servers import Servers
from bedside.prompts import digests
from bedside.runs.config import Config, RoleName
from bedside.runs.records import Panel, Prompt, Settings


def one_model(config: Config, role: RoleName, missing: str | None) -> str | None:
    models = config.role(role).model
    if models[1:]:
        raise InputError(f"The {role} can have only one model; only judges make a panel.")
    if missing and not models:
        raise InputError(missing)
    return models[0] if models else None


def panel_in(config: Config) -> Panel | None:
    role = config.role("judge")
    routes = [route(name, config.endpoints) for name in role.model]
    if repeated := [name for name, each in zip(role.model, routes, strict=True) if routes.count(each) > 1]:
        raise InputError(f"{repeated[0]} is named twice as a judge.")
    return Panel(judges=list(role.model), options=role.recorded) if role.model else None


def _simulators(config: Config, cases: list[Case], interface: Interface) -> dict[RoleName, str]:
    """Only the roles that these cases have."""
    narrated = [case for case in cases if isinstance(case, NarratedCase)]
    needing: dict[RoleName, list[NarratedCase]] = {
        "patient": [case for case in narrated if case.script],
        "environment": narrated,
    }
    chosen = {
        role: one_model(config, role, f"{some[0].id} needs a model to play its {role}: add --simulator MODEL.")
        for role, some in needing.items()
        if some
    }
    if interface == "chat":
        missing = "The chat interface needs a model to find the orders in each reply: add --interpreter MODEL."
        chosen["matcher"] = one_model(config, "matcher", missing)
    elif any(isinstance(case, AuthoredCase) for case in cases):
        chosen["matcher"] = one_model(config, "matcher", None)
    return {role: model for role, model in chosen.items() if model is not None}


def settings_for(
    config: Config,
    cases: list[Case],
    *,
    seed: int = 0,
    repeats: int = 1,
    limit: int | None = None,
    strategy: Strategy | None = None,
    interface: Interface = "json",
    prompt: Prompt | None = None,
    as_published: bool = False,
    form: Format = "encounter",
) -> Settings:
    simulators = _simulators(config, cases, interface)
    roles: list[RoleName] = ["clinician", *simulators]
    return Settings(
        clinician=one_model(config, "clinician", "Name the model to test with --clinician MODEL.") or "",
        seed=seed,
        repeats=repeats,
        limit=limit,
        max_turns=config.max_turns,
        cases={case.id: case.digest for case in cases},
        prompts=digests(),
        vocabulary=vocabulary.digest(),
        engine=ENGINE_VERSION,
        simulators=simulators,
        options={role: recorded for role in roles if (recorded := config.role(role).recorded)},
        panel=panel_in(config),
        strategy=strategy,
        interface=interface,
        prompt=prompt,
        as_published=as_published,
        format=form,
    )


class Cast:
    """Opening a model checks its name, address and key, so a slip is found before anything is paid for."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._opened: list[Model] = []
        self._servers: Servers = {}
        self.names: list[str] = []
        self.uncapped: list[str] = []
        """The models whose replies have no limit of length that is known to hold."""
        self.staff: Staffing | None = None
        self.simulators: dict[RoleName, Model] = {}
        self.judges = {name: self._open("judge", name) for name in config.role("judge").model}

    def to_play(self, settings: Settings, cases: list[Case]) -> "Cast":
        self.staff = staffing(settings.setup, cases, lambda name: self._open("clinician", name))
        return self.to_simulate(settings)

    def to_simulate(self, settings: Settings) -> "Cast":
        self.simulators = {role: self._open(role, name) for role, name in settings.simulators.items()}
        return self

    async def close(self) -> None:
        for model in self._opened:
            await model.close()

    def _open(self, role: RoleName, name: str) -> Model:
        own = self._config.role(role)
        self._opened.append(open_model(name, self._config.endpoints, own.options, self._servers))
        endpoint = route(name, self._config.endpoints)[1]
        if endpoint and not (endpoint.keeps_to_cap and cap_in(own.options)):
            self.uncapped.append(name)
        self.names.append(name)
        return self._opened[-1]
