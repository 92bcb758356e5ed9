"""Carries out a run or a grading: its folder, its budget, its progress, and a clean stop."""

import logging
import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from bedside.api.errors import RunInterrupted, RunStopped
from bedside.api.event_loop import run_to_end
from bedside.api.options import ExecutionOptions
from bedside.api.progress import progress_display
from bedside.core.errors import InputError
from bedside.core.garbage_collection import rare_collections
from bedside.metrics.warnings import SELF_JUDGING
from bedside.models.base import ModelUnavailable
from bedside.runner.budgets import LONGEST_ANSWER, BudgetSpent, calls_at_once
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels
from bedside.runner.runner import JOBS, Executor, LocalExecutor, Runner
from bedside.storage.accounts import Budget, SpendStore
from bedside.storage.folders import writing
from bedside.storage.gradings import Grading
from bedside.storage.store import RunStore

RUNS = Path("runs")
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


log = logging.getLogger(__name__)


def new_folder(name: str, parent: Path = RUNS) -> Path:
    """Makes and returns a new folder under `parent`, named by the time and by `name`."""
    label = re.sub(r"[^\w.]+", "-", name)[-60:]
    try:
        parent.mkdir(parents=True, exist_ok=True)
        return parent / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-{label}-", dir=parent)).name
    except OSError as error:
        raise InputError(
            f"Cannot make a folder in {parent.absolute()}: {error.strerror}. Choose one with `out=`."
        ) from None


@contextmanager
def stopping_cleanly(folder: Path, is_grading: bool = False) -> Iterator[RunStore]:
    """Yields the run's store, and turns whatever stops the run into `RunStopped` or `RunInterrupted`."""
    with writing(folder) as store:
        calls_before = store.accounts.usage().calls if is_grading else 0
        try:
            yield store
        except BudgetSpent as error:
            raise RunStopped(str(error), folder, error.setting) from None
        except ModelUnavailable as error:
            if store.accounts.usage().calls == calls_before and not store.entry.has_begun():
                raise InputError(str(error)) from None  # nothing has answered yet, so a setting is at fault
            raise RunStopped(str(error), folder) from None
        except KeyboardInterrupt:
            raise RunInterrupted(folder) from None
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _NO_ROOM:
                raise
            raise RunStopped(f"Cannot write to {folder} ({error}), so see that its disk has room.", folder) from None


def open_accounts(accounts: SpendStore, config: Config, models: list[str], options: ExecutionOptions) -> None:
    """Stores the run's limits and prices. Each stays as it was until the options or the config file give another."""
    before, known = accounts.budget(), accounts.prices()
    dollars = before.dollars if options.max_spend is None else options.max_spend
    tokens = before.tokens if options.max_tokens is None else options.max_tokens
    prices = config.prices_of([*models, *accounts.models()], known)
    if dollars and (unpriced := [name for name, each in prices.items() if each is None]):
        raise InputError(
            f"`max_spend=` needs the price of {unpriced[0]}, which is not known. Give it under `prices` in a"
            " `config=` file, or use `max_tokens=`."
        )
    accounts.keep(Budget(dollars=dollars, tokens=tokens), prices)


def _tell_if_slowed(store: RunStore, role_models: RoleModels, jobs: int) -> None:
    budget, prices = store.accounts.budget(), store.accounts.prices()
    at_once = min((calls_at_once(budget, prices.get(name)) for name in role_models.uncapped), default=jobs)
    if at_once < jobs:
        log.warning(
            f"The budget allows about {at_once:,.0f} of these calls at once, as a reply could take {LONGEST_ANSWER:,}"
            " tokens. See docs/long-runs.md for how a max_tokens can allow more."
        )


def allow_connections(jobs: int) -> None:
    """Raises the limit of open files, as the usual 256 or 1,024 is less than a large run's connections."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10 * jobs + 200 if hard == resource.RLIM_INFINITY else min(10 * jobs + 200, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def execute(
    store: RunStore,
    config: Config,
    role_models: RoleModels,
    gradings: list[Grading],
    options: ExecutionOptions,
    executor: Executor | None = None,
) -> None:
    """Plays what is unplayed, if `role_models` has a clinician, and finishes `gradings`. Raises what stops it."""
    settings, jobs = store.settings, config.jobs or JOBS
    plays = role_models.new_clinician is not None
    if any(grading.panel.includes(settings.clinician) for grading in gradings if grading.kind == "rubric"):
        log.warning("Warning: %s", SELF_JUDGING)
    open_accounts(store.accounts, config, role_models.names, options)
    _tell_if_slowed(store, role_models, jobs)
    allow_connections(jobs)
    executor = executor or LocalExecutor(settings, role_models)
    if options.ray:
        from bedside.runner.ray_executor import RayExecutor

        executor = RayExecutor(options.ray, config, settings, plays, jobs)
    with progress_display(options.progress) as watch, rare_collections():
        runner = Runner(store, executor, plays, gradings, watch)
        if reason := run_to_end(runner.run(jobs), runner.interrupt):
            raise reason
