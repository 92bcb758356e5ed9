"""A verifiers environment over authored cases. The only model in it is the one that is trained."""

from collections.abc import Iterator
from functools import cache
from typing import Self

import verifiers.v1 as vf
from pydantic import Field, model_validator

from bedside.cases.case import Case
from bedside.clinicians.base import consult
from bedside.clinicians.model import ModelClinician, json_instructions
from bedside.core.errors import InputError
from bedside.core.events import Ended, only
from bedside.integrations.training import Training, TrainingSettings
from bedside.models.base import NO_OBSERVER, CallFailed, CallObserver, Reply, Request
from bedside.simulation.encounter import Encounter


@cache
def _loaded(paths: tuple[str, ...], settings: TrainingSettings) -> tuple[Training, dict[str, Case]]:
    training = Training(*paths, **dict(settings))
    return training, {case.id: case for case in training.cases}


class BedsideConfig(vf.TasksetConfig, TrainingSettings):
    """The taskset's settings: its cases, their variants, and the weights of the reward."""

    cases: list[str] = []
    """Files, folders or bundled ids. None means the bundled library."""
    seed: int = Field(0, ge=0)
    variants: int = Field(1, ge=1)
    """Tasks for each case, with seeds from `seed` up. All rollouts of one task meet the same variant."""
    max_turns: int | None = Field(None, ge=1, le=1000)
    """In place of each case's own limit."""

    @model_validator(mode="after")
    def _loadable(self) -> Self:
        self.loaded()  # here, a test case or a broken file is reported as any other wrong setting is
        return self

    def loaded(self) -> tuple[Training, dict[str, Case]]:
        """Returns the `Training` for these settings, and its cases by id."""
        settings = TrainingSettings(**{name: getattr(self, name) for name in TrainingSettings.model_fields})
        return _loaded(tuple(self.cases), settings)


class BedsideData(vf.TaskData):
    """What is stored with each rollout. It holds nothing that the clinician has to find out."""

    case: str
    case_hash: str
    seed: int
    canary: str | None = None


class BedsideTask(vf.Task[BedsideData, vf.State, vf.TaskConfig]):
    """One case at one seed."""


class BedsideTaskset(vf.Taskset[BedsideTask, BedsideConfig]):
    """The tasks for some cases, with one for each variant of each."""

    def load(self) -> Iterator[BedsideTask]:
        """Yields each case at each seed."""
        config = self.config
        hashes = {case.id: case.digest for case in config.loaded()[0].cases}
        if pictured := [key for key, case in config.loaded()[1].items() if case.needs_images]:
            raise InputError(f"{pictured[0]} has an image with no text, and this environment gives only text.")
        for seed in range(config.seed, config.seed + config.variants):
            for key, case in config.loaded()[1].items():
                own = {"case": key, "case_hash": hashes[key], "seed": seed, "canary": case.canary}
                data = BedsideData(id=f"{key}/{seed}", name=key, system_prompt=json_instructions(typed=True), **own)
                yield BedsideTask(data, config.task)


class _Policy:
    """The interaction keeps the conversation, since a trainer needs the very tokens that were sampled."""

    def __init__(self, interaction: vf.Interaction) -> None:
        self._interaction = interaction

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        segment, trace = await self._interaction.turn(request.messages[-1]["content"]), self._interaction.trace
        if trace.errors or trace.is_timeout:
            raise CallFailed
        if segment.terminated:  # it has met one of its limits on tokens or turns
            return Reply(finish="context_overflow")
        return Reply(text=segment.last_reply, finish="length" if trace.calls[-1].finish_reason == "length" else "stop")

    async def close(self) -> None: ...


class BedsideEnvConfig(vf.EnvConfig):
    """The environment's settings, with the agent that plays the clinician."""

    # The defaults of verifiers would start a shell agent in a vendor's cloud.
    clinician: vf.AgentConfig = vf.AgentConfig(harness={"id": "null"}, runtime={"type": "subprocess"})


class BedsideEnv(vf.Env[BedsideEnvConfig]):
    """Plays a task's encounter with the model that is trained, and records its reward."""

    async def run(self, task: BedsideTask, agents: vf.Agents) -> None:
        """Plays one rollout, and records the reward and its parts."""
        training, cases = self.taskset.config.loaded()
        encounter = Encounter(cases[task.data.case], seed=task.data.seed, max_turns=self.taskset.config.max_turns)
        async with agents.clinician.interaction(task) as interaction:
            try:
                await consult(ModelClinician(_Policy(interaction)), encounter)
            except CallFailed:
                return  # the trace has the server's error, and a fault that is not the policy's earns no reward
        parts = (await training.reward(encounter))._asdict()
        interaction.trace.record_reward("care", parts.pop("total"))
        interaction.trace.record_metrics(parts)
        interaction.trace.info["ending"] = only(Ended, encounter.events)[0].reason
