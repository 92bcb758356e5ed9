"""Compiles narrated cases into a folder, within a budget. Calls are journalled, so the same call resumes."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from bedside.api.errors import RunInterrupted, RunStopped
from bedside.api.event_loop import run_to_end
from bedside.api.execution import open_accounts
from bedside.api.options import ExecutionOptions
from bedside.authoring.compiling.drafting import NotCompiled, compile_case, instructions, source_text
from bedside.authoring.compiling.files import file_name, write_case
from bedside.authoring.compiling.source import numbered_passages
from bedside.cases.compiled import Compilation
from bedside.cases.narrated import NarratedCase
from bedside.core.errors import InputError
from bedside.formats.readers.native import open_native, read_native
from bedside.models.base import CallFailed, Model, ModelUnavailable, Tokens
from bedside.models.concurrency import in_workers
from bedside.models.routing import open_model
from bedside.runner.budgets import CHARACTERS_A_TOKEN, BudgetLimiter, BudgetSpent, Expense
from bedside.runner.config import Config
from bedside.runner.estimate import Estimate
from bedside.runner.runner import GRACE_SECONDS, JOBS
from bedside.storage.accounts import ACCOUNTS, SpendStore, Usage
from bedside.storage.databases import locked_database
from bedside.storage.journal import CALLS, DOLLARS, ESTIMATES, Journal, JournalledModel

STATE_FILE = ".compile.sqlite"
MIGRATIONS = {1: f"{CALLS}; {ACCOUNTS}; {ESTIMATES}; {DOLLARS}"}
TYPICAL_REPAIRS = 2
DRAFT_CHARACTERS = 4000
"""With as many again as its source has, a guess at the length of a first draft."""
log = logging.getLogger(__name__)


class CompileOutcome(NamedTuple):
    """What became of one case. `record` is that of a case which was written now."""

    case: str
    kind: Literal["compiled", "kept", "failed"]
    message: str
    record: Compilation | None = None


def target_files(cases: list[NarratedCase], out: Path) -> dict[str, Path]:
    """Returns each case's file by its id. Raises `InputError` if two would share one."""
    owners: dict[str, str] = {}
    for case in cases:
        if (other := owners.setdefault(file_name(case.id).casefold(), case.id)) != case.id:
            raise InputError(f"{other} and {case.id} would both be written to {file_name(case.id)}. Rename one.")
    return {case.id: out / file_name(case.id) for case in cases}


def estimate_compiling(cases: list[NarratedCase], config: Config, model: str) -> Estimate:
    """Returns a rough estimate for a draft, a review and two repairs of each case. No call is made."""
    total, shared = Estimate(), len(instructions())
    for case in cases:
        source = len(source_text(case, numbered_passages(case)))
        draft = DRAFT_CHARACTERS + source
        read = (shared + source) + TYPICAL_REPAIRS * (shared + source + draft) + (source + draft)
        total.calls += 2 + TYPICAL_REPAIRS
        total.input_tokens += read // CHARACTERS_A_TOKEN
        total.output_tokens += draft * 3 // 2 // CHARACTERS_A_TOKEN
    if total.calls and (price := config.prices_of([model])[model]):
        mean = Tokens(total.input_tokens // total.calls, total.output_tokens // total.calls)
        total.price = total.calls * price.of(mean, datetime.now(UTC))
    return total


def _kept(case: NarratedCase, file: Path) -> CompileOutcome:
    with suppress(InputError):  # an edit may be under way, and `check` names its faults
        record = read_native(open_native(file)).compiled
        if not record or record.source_hash != case.digest:
            return CompileOutcome(
                case.id, "kept", f"{file} is not of this source as it stands; remove it to compile again"
            )
    return CompileOutcome(case.id, "kept", f"{file} is there already")


class _Compiler:
    def __init__(self, journal: Journal, limiter: BudgetLimiter, model: Model, name: str, rounds: int) -> None:
        self._journal, self._limiter = journal, limiter
        self._model, self._name, self._rounds = model, name, rounds
        self._interrupted = asyncio.Event()

    def interrupt(self) -> None:
        self._limiter.stop(KeyboardInterrupt())
        self._interrupted.set()

    async def _outcome(self, case: NarratedCase, file: Path) -> CompileOutcome:
        if file.exists():
            return _kept(case, file)
        key = int(hashlib.sha256(case.id.encode()).hexdigest()[:12], 16)
        model = JournalledModel(
            self._model, self._limiter, self._journal.recall(key), key, "compiler", self._name, self._name
        )
        try:
            write_case(result := await compile_case(case, model, self._name, self._rounds), file)
        except (NotCompiled, CallFailed) as failure:
            return CompileOutcome(case.id, "failed", str(failure))
        return CompileOutcome(case.id, "compiled", str(file), result.case.compiled if result.case else None)

    async def run(
        self, cases: list[NarratedCase], files: dict[str, Path], jobs: int, show: Callable[[CompileOutcome], None]
    ) -> BaseException | None:
        """Compiles the cases, and returns what stopped that, if anything did before each had its outcome."""
        left = {case.id for case in cases}

        async def work(case: NarratedCase) -> None:
            try:
                show(await self._outcome(case, files[case.id]))
                left.discard(case.id)
            except (ModelUnavailable, InputError) as error:
                self._limiter.stop(error)

        try:
            await self._limiter.until_stopped(in_workers(work, cases, jobs), self._interrupted, GRACE_SECONDS)
        finally:
            await self._model.close()
        return self._limiter.reason if left else None


def compile_cases(
    cases: list[NarratedCase],
    out: Path,
    config: Config,
    name: str,
    rounds: int,
    options: ExecutionOptions,
    show: Callable[[CompileOutcome], None],
) -> Usage:
    """Compiles each case that `out` lacks with the model `name`, and returns all that this folder has spent.

    Raises `RunStopped` if the budget is spent or the model cannot be reached.
    """
    files, model = target_files(cases, out), open_model(name, config.endpoints, config.role("builder").options)
    with locked_database(out / STATE_FILE, MIGRATIONS, "compile") as db:
        journal, accounts = Journal(db), SpendStore(db)
        open_accounts(accounts, config, [name], options)
        before = accounts.usage()
        limiter = BudgetLimiter(
            journal, accounts.budget(), accounts.prices(), Expense(before.tokens, before.dollars or 0)
        )
        compiler = _Compiler(journal, limiter, model, name, rounds)
        reason = run_to_end(compiler.run(cases, files, options.jobs or config.jobs or JOBS, show), compiler.interrupt)
        for caveat in journal.caveats():
            log.warning("Warning: %s", caveat)
        usage = accounts.usage()
    if isinstance(reason, KeyboardInterrupt):
        raise RunInterrupted(out)
    if isinstance(reason, BudgetSpent):
        raise RunStopped(str(reason), out, reason.setting)
    if reason and not usage.calls:  # nothing has answered yet, so a setting is at fault
        raise InputError(str(reason))
    if reason:
        raise RunStopped(str(reason), out)
    return usage
