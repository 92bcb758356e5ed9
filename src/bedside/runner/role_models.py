"""Who plays each role in a run: the settings that record it, and the models behind them."""

from bedside.cases.case import Case
from bedside.cases.exams import QuestionFormat
from bedside.cases.study_conditions import PLAIN, StudyCondition
from bedside.catalog import vocabulary
from bedside.clinicians.base import Interface
from bedside.clinicians.factory import ClinicianFactory, clinician_factory
from bedside.clinicians.strategies import Strategy
from bedside.core.errors import InputError
from bedside.core.events import ENGINE_VERSION
from bedside.core.roles import SIMULATED, RoleName
from bedside.core.version import VERSION
from bedside.models.base import Model, cap_in
from bedside.models.routing import open_model, route
from bedside.models.servers import Servers
from bedside.prompts import digests
from bedside.runner.config import Config
from bedside.storage.settings import JudgePanel, Prompt, RunSettings


def one_model(config: Config, role: RoleName, missing: str | None) -> str | None:
    """Returns the name of a role's one model.

    If it has none, raises `InputError` with `missing`, or else returns None.
    """
    models = config.role(role).model
    if models[1:]:
        raise InputError(f"The {role} can have only one model; only judges make a panel.")
    if missing and not models:
        raise InputError(missing)
    return models[0] if models else None


def panel_in(config: Config) -> JudgePanel | None:
    """Returns the config's panel of judges, or None if it names no judge."""
    role = config.role("judge")
    routes = [route(name, config.endpoints) for name in role.model]
    if repeated := [name for name, each in zip(role.model, routes, strict=True) if routes.count(each) > 1]:
        raise InputError(f"{repeated[0]} is named twice as a judge.")
    return JudgePanel(judges=list(role.model), options=role.recorded) if role.model else None


def _simulators(
    config: Config, cases: list[Case], interface: Interface, condition: StudyCondition
) -> dict[RoleName, str]:
    """Returns the model for each simulated role that these cases have."""
    chosen: dict[RoleName, str | None] = {}
    for role in SIMULATED:
        if needing := next((case for case in cases if role in case.narrator_roles), None):
            missing = f"{needing.id} needs a model to play its {role}: add `simulator=MODEL`."
            chosen[role] = one_model(config, role, missing)
    if condition.is_voiced and "patient" not in chosen:
        missing = "A persona or a language needs a model to voice the patient: add `simulator=MODEL`."
        chosen["patient"] = one_model(config, "patient", missing)
    if interface == "chat":
        missing = "The chat interface needs a model to find the orders in each reply: add `interpreter=MODEL`."
        chosen["matcher"] = one_model(config, "matcher", missing)
    elif any(case.is_interpreted for case in cases):
        missing = f"Only a model can interpret {condition.language_name}: add `interpreter=MODEL`."
        chosen["matcher"] = one_model(config, "matcher", None if condition.language in (None, "en") else missing)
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
    form: QuestionFormat = "encounter",
    condition: StudyCondition = PLAIN,
    images: bool = False,
) -> RunSettings:
    """Returns the settings that a run of these cases will record. Raises `InputError` if a role lacks its model."""
    simulators = _simulators(config, cases, interface, condition)
    roles: list[RoleName] = ["clinician", *simulators]
    return RunSettings(
        clinician=one_model(config, "clinician", "Name the model to test with `clinician=MODEL`.") or "",
        seed=seed,
        repeats=repeats,
        limit=limit,
        max_turns=config.max_turns,
        cases={case.id: case.digest for case in cases},
        prompts=digests(),
        vocabulary=vocabulary.digest(),
        engine=ENGINE_VERSION,
        versions=[VERSION],
        simulators=simulators,
        options={role: recorded for role in roles if (recorded := config.role(role).recorded)},
        panel=panel_in(config),
        strategy=strategy,
        interface=interface,
        prompt=prompt,
        as_published=as_published,
        format=form,
        condition=condition,
        images=images and any(case.every_image for case in cases),
    )


class RoleModels:
    """The open models of a run, by role.

    Opening a model checks its name, address and key, so a slip is found before anything is paid for.
    """

    def __init__(self, config: Config) -> None:
        self._config = config
        self._opened: list[Model] = []
        self._servers: Servers = {}
        self.names: list[str] = []
        self.uncapped: list[str] = []
        """The models whose replies have no limit of length that is known to hold."""
        self.new_clinician: ClinicianFactory | None = None
        self.simulators: dict[RoleName, Model] = {}
        self.judges = {name: self._open("judge", name) for name in config.role("judge").model}

    def to_play(self, settings: RunSettings, cases: list[Case]) -> "RoleModels":
        """Opens the clinician and the simulators, and returns itself."""
        self.new_clinician = clinician_factory(settings.setup, cases, lambda name: self._open("clinician", name))
        return self.to_simulate(settings)

    def to_simulate(self, settings: RunSettings) -> "RoleModels":
        """Opens the simulators, and returns itself."""
        self.simulators = {role: self._open(role, name) for role, name in settings.simulators.items()}
        return self

    async def close(self) -> None:
        """Closes every model that was opened."""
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
