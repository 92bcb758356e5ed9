"""Carries out a run or a grading, with progress, and says how to go on if it stops."""

import asyncio
import os
import re
import shlex
import signal
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import typer

from bedside.cli.progress import progress_display
from bedside.cli.terminal import rare_collections, tell
from bedside.core.errors import InputError
from bedside.formats.loading import LoadedCases
from bedside.metrics.figures import RunReport
from bedside.metrics.run_report import report_on
from bedside.metrics.warnings import SELF_JUDGING
from bedside.models.base import ModelUnavailable
from bedside.runner.budgets import LONGEST_ANSWER, BudgetSpent, calls_at_once
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels
from bedside.runner.runner import JOBS, Executor, LocalExecutor, Runner
from bedside.storage.accounts import Budget
from bedside.storage.folders import writing
from bedside.storage.gradings import Grading
from bedside.storage.records import RunSettings
from bedside.storage.store import RunStore

RUNS = Path("runs")
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class ExecutionOptions(NamedTuple):
    """How a run is carried out. None of it can change a result."""

    max_spend: float | None = None
    max_tokens: int | None = None
    ray: str | None = None


def new_folder(name: str, parent: Path = RUNS) -> Path:
    label = re.sub(r"[^\w.]+", "-", name)[-60:]
    try:
        parent.mkdir(parents=True, exist_ok=True)
        return parent / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-{label}-", dir=parent)).name
    except OSError as error:
        raise InputError(
            f"Cannot make a folder in {parent.absolute()}: {error.strerror}. Choose one with --out."
        ) from None


def _stop(sentence: str, out: Path | None, raised: str | None = None) -> typer.Exit:
    words = ["bedside", *sys.argv[1:]]
    if out and not any(word.partition("=")[0] == "--out" for word in words):
        words += ["--out", str(out)]
    tell(sentence, "yellow")
    tell(f"To resume{f', give a higher {raised} to' if raised else ''}: {shlex.join(words)}")
    return typer.Exit(1)


@contextmanager
def stopping_cleanly(folder: Path, resume_with: Path | None = None) -> Iterator[RunStore]:
    """The run's store, for as long as nothing stops the run."""
    with writing(folder) as store:
        calls_before = 0 if resume_with else store.accounts.usage().calls
        try:
            yield store
        except BudgetSpent as error:
            raise _stop(str(error), resume_with, error.flag) from None
        except ModelUnavailable as error:
            if store.accounts.usage().calls == calls_before and not store.entry.has_begun():
                raise InputError(str(error)) from None  # it is a slip in the command
            raise _stop(str(error), resume_with) from None
        except KeyboardInterrupt:
            raise _stop("Interrupted.", resume_with) from None
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _NO_ROOM:
                raise
            raise _stop(f"Cannot write to {folder} ({error}), so see that its disk has room.", resume_with) from None


def open_accounts(store: RunStore, config: Config, role_models: RoleModels, terms: ExecutionOptions) -> None:
    """A limit stays until another is given, and so does a price unless the config file has one."""
    before, known = store.accounts.budget(), store.accounts.prices()
    dollars = before.dollars if terms.max_spend is None else terms.max_spend
    tokens = before.tokens if terms.max_tokens is None else terms.max_tokens
    prices = config.prices_of([*role_models.names, *store.accounts.models()], known)
    if dollars and (unpriced := [name for name, each in prices.items() if each is None]):
        raise InputError(
            f"--max-spend needs the price of {unpriced[0]}, which is not known. Give it under `prices` in a --config"
            " file, or use --max-tokens."
        )
    store.accounts.keep(Budget(dollars=dollars, tokens=tokens), prices)


def _tell_if_slowed(store: RunStore, role_models: RoleModels, jobs: int) -> None:
    budget, prices = store.accounts.budget(), store.accounts.prices()
    at_once = min((calls_at_once(budget, prices.get(name)) for name in role_models.uncapped), default=jobs)
    if at_once < jobs:
        tell(
            f"The budget allows about {at_once:,.0f} of these calls at once, as a reply could take {LONGEST_ANSWER:,}"
            " tokens. See docs/long-runs.md for how a max_tokens can allow more."
        )


def allow_connections(jobs: int) -> None:
    """The usual limit of 256 or 1,024 open files is less than a large run's connections."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10 * jobs + 200 if hard == resource.RLIM_INFINITY else min(10 * jobs + 200, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _until_stopped(runner: Runner, jobs: int) -> BaseException | None:
    loop = asyncio.get_running_loop()

    def interrupted(number: int, _: object) -> None:
        signal.signal(number, signal.default_int_handler)  # a second one does not wait
        loop.call_soon_threadsafe(runner.interrupt)

    with ExitStack() as stack:
        for number in signal.SIGINT, signal.SIGTERM:
            with suppress(ValueError):  # off the main thread
                stack.callback(signal.signal, number, signal.signal(number, interrupted) or signal.SIG_DFL)
        return await runner.run(jobs)


def drive(
    store: RunStore,
    config: Config,
    role_models: RoleModels,
    gradings: list[Grading],
    terms: ExecutionOptions,
    executor: Executor | None = None,
) -> None:
    settings, jobs, plays = store.settings, config.jobs or JOBS, role_models.new_clinician is not None
    if any(grading.panel.includes(settings.clinician) for grading in gradings if grading.kind == "rubric"):
        tell(f"Warning: {SELF_JUDGING}", "yellow")
    open_accounts(store, config, role_models, terms)
    _tell_if_slowed(store, role_models, jobs)
    allow_connections(jobs)
    executor = executor or LocalExecutor(settings, role_models)
    if terms.ray:
        from bedside.runner.ray_executor import RayExecutor

        executor = RayExecutor(terms.ray, config, settings, plays, jobs)
    with progress_display() as watch, rare_collections():
        if reason := asyncio.run(_until_stopped(Runner(store, executor, plays, gradings, watch), jobs)):
            raise reason


def carry_out(
    config: Config, settings: RunSettings, found: LoadedCases, out: Path | None, terms: ExecutionOptions
) -> RunReport:
    role_models = RoleModels(config).to_play(settings, found.cases)
    out = out or new_folder(settings.clinician, config.runs or RUNS)
    with stopping_cleanly(out, resume_with=out) as store:
        store.begin(settings, found.cases, list(map(str, found.skipped)))
        tell(f"Running {settings.clinician} into {out}")
        if alone := sum(case.narrator_roles == ("environment",) for case in found.cases):
            tell(f"{alone} of these have no patient script and run without a patient; `bedside check` names them.")
        gradings = store.gradings.of_run(settings.panel)
        drive(store, config, role_models, gradings, terms)
        # `bedside grade` may since have added another panel's grading, which this command did not ask for.
        numbers = (n for n, each in enumerate(store.gradings.all("rubric"), 1) if each in gradings)
        return report_on(store, next(numbers, None))
