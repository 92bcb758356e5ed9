"""Builds each source's scenarios into a folder. Calls are journalled, so the same command resumes."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Literal, NamedTuple

from bedside.authoring.building.drafting import NotBuilt, ScenarioDrafter
from bedside.authoring.building.packets import write_scenario
from bedside.authoring.building.sources import SourceDocuments
from bedside.core.errors import InputError
from bedside.core.files import read_json
from bedside.formats.readers.medsp1000.scenarios import MAX_RUBRIC_BYTES, rubric_name
from bedside.models.base import CallFailed, Model, ModelUnavailable
from bedside.models.concurrency import in_workers
from bedside.runner.budgets import BudgetLimiter
from bedside.storage.journal import CALLS, DOLLARS, ESTIMATES, Journal, JournalledModel

STATE_FILE = ".build.sqlite"
MIGRATIONS = {2: CALLS + ESTIMATES, 3: DOLLARS}


class BuildMessage(NamedTuple):
    """One line of a build's output. `kind` says whether a scenario was built, kept, warned of or failed."""

    kind: Literal["built", "kept", "warning", "failed"]
    message: str


class ScenarioBuilder:
    """Turns source documents into scenario folders, with a model whose calls are journalled."""

    def __init__(self, out: Path, state: sqlite3.Connection, model: Model, name: str) -> None:
        self._out = out
        self._limiter, self._recalled = BudgetLimiter(Journal(state)), Journal(state).recall(0)
        self._model = model
        self._name = name
        self._converting = asyncio.Lock()

    async def build(self, sources: list[SourceDocuments], jobs: int, show: Callable[[BuildMessage], None]) -> None:
        """Builds the sources, `jobs` at a time, and passes each outcome to `show`."""

        async def build_one(source: SourceDocuments) -> None:
            try:
                async for outcome in self._scenarios(source):
                    show(outcome)
            except (NotBuilt, InputError, CallFailed) as failure:
                show(BuildMessage("failed", f"{source.name}: {failure}"))
            except ModelUnavailable as error:
                self._limiter.stop(error)
                await self._limiter.quiet()  # the calls in flight are being paid for
                raise

        try:
            await in_workers(build_one, sources, jobs)
        finally:
            await self._model.close()

    def _rubric_of(self, folder: Path) -> Path:
        return self._out / "rubrics" / rubric_name(f"{folder.parent.name}/{folder.name}")

    def _refuse_to_mix(self, source: SourceDocuments) -> None:
        """A rubric is frozen, and another reading might number the scenarios differently."""
        for folder in (self._out / source.name).glob("scenario*"):
            rubric = read_json(self._rubric_of(folder), MAX_RUBRIC_BYTES)
            made = rubric if isinstance(rubric, dict) else {}
            if (made.get("source_hash"), made.get("built_by")) != (source.digest, self._name):
                cause = f"by {made.get('built_by')}" if made.get("source_hash") == source.digest else "from other text"
                raise NotBuilt(f"{folder.parent} was built {cause}, and is kept; remove it to build it again")

    async def _scenarios(self, source: SourceDocuments) -> AsyncIterator[BuildMessage]:
        async with self._converting:
            await asyncio.to_thread(source.read)
        for message in source.notes:
            yield BuildMessage("warning", f"{source.name}: {message}")
        self._refuse_to_mix(source)
        occasion = f"{source.name}.{self._name}"
        drafter = ScenarioDrafter(
            source, JournalledModel(self._model, self._limiter, self._recalled, 0, "builder", self._name, occasion)
        )
        if not (outlines := await drafter.survey()):
            raise NotBuilt("the model found no encounter with a patient in it")
        everyone = {number for _, own in outlines for number in own}
        for number, (title, own) in enumerate(outlines, 1):
            folder = self._out / source.name / f"scenario{number}"
            label = f"{source.name}/{folder.name}"
            if folder.exists():
                yield BuildMessage("kept", f"{label}: {title}")
                continue
            try:
                draft = await drafter.draft(title, own, everyone - own)
                warnings = write_scenario(source, draft, folder, self._rubric_of(folder), self._name)
            except (NotBuilt, InputError, CallFailed) as failure:
                yield BuildMessage("failed", f"{label}: {failure}")
                continue
            sizes = ", ".join(f"{role} {len(numbers)}" for role, numbers in draft.packets.items())
            yield BuildMessage("built", f"{label}: {title} ({len(draft.rubric)} items; passages: {sizes})")
            for warning in warnings:
                yield BuildMessage("warning", f"{label}: {warning}")
