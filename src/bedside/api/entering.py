"""One submission to a held-out server, from its start to its scores."""

import hmac
import ipaddress
import json
import logging
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from yarl import URL

from bedside.api.event_loop import run_to_end
from bedside.api.execution import RUNS, execute, new_folder, open_accounts, stopping_cleanly
from bedside.api.planning import RunPlan
from bedside.core.errors import InputError
from bedside.core.words import counted
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels
from bedside.servers.heldout.client import HeldOutClient, HeldOutExecutor
from bedside.servers.heldout.messages import LONGEST_LABEL, EntrantAccount, FinishRequest, Submission, SubmissionRequest
from bedside.storage.entrant_state import SubmissionReceipt
from bedside.storage.settings import RunSettings
from bedside.storage.store import RunStore

LONGEST_PAUSE = 10
NOTHING_BEGUN = "`abandon=` needs the `out=` of a submission that you have begun."
T = TypeVar("T")
log = logging.getLogger(__name__)


def _ask(server: HeldOutClient, method: str, path: str, shape: type[T], body: BaseModel | None = None) -> T:
    async def once() -> T:
        try:
            return await server.ask(method, path, shape, body)
        except CallFailed as error:
            raise ModelUnavailable(str(error)) from None
        finally:
            await server.close()

    return run_to_end(once())


def _is_exposed(url: URL) -> bool:
    with suppress(ValueError):
        return url.scheme == "http" and not ipaddress.ip_address(url.host or "").is_loopback
    return url.scheme == "http" and url.host != "localhost"


def reach(url: str) -> tuple[HeldOutClient, EntrantAccount]:
    """Returns a client for the server at `url`, and what it says of the token's account."""
    server = HeldOutClient(url)
    if _is_exposed(URL(url)):
        log.warning("Warning: your token and your model's words will cross the network unencrypted.")
    try:
        return server, _ask(server, "GET", "account", EntrantAccount)
    except ModelUnavailable as error:
        raise InputError(str(error)) from None


def _label(given: str | None, settings: RunSettings) -> str:
    """Returns the name for the leaderboard, with no folder's path, which would describe the entrant's machine."""
    name = settings.clinician
    name = f"local:{Path(name).name}" if name.startswith("local:") and Path(name[6:]).is_dir() else name
    # The name of a prompt's file is the entrant's own business.
    manner = [each.partition(" ")[0] if each.startswith("prompt ") else each for each in settings.manner]
    usual = (name + (f" ({', '.join(manner)})" if manner else ""))[-LONGEST_LABEL:]
    try:
        return SubmissionRequest(key=SubmissionReceipt().key, label=usual if given is None else given).label
    except ValidationError:
        raise InputError(f"`label=` should be a name of up to {LONGEST_LABEL} characters.") from None


def _submit(server: HeldOutClient, store: RunStore, label: str, settings: RunSettings) -> Submission:
    receipt = store.entry.keep()
    if receipt.submission:  # or another's token would start a second one in this folder
        _ask(server, "GET", f"submissions/{receipt.submission}", Submission)
    player = settings.model_dump_json(include={"clinician", "strategy", "options"})
    if settings.interface != "json" or settings.prompt:
        player += json.dumps([settings.interface, settings.setup.instructions, settings.simulators])
    fingerprint = hmac.new(receipt.secret.encode(), player.encode(), "sha256").hexdigest()
    application = SubmissionRequest(key=receipt.key, label=label, fingerprint=fingerprint, images=settings.images)
    submission = _ask(server, "POST", "submissions", Submission, application)
    store.entry.keep(submission=submission.id)
    return _unless_void(submission, store)


def _unless_void(submission: Submission, store: RunStore) -> Submission:
    if submission.stage == "void":
        store.entry.keep(scorecard=None)
        raise InputError("The server's owner has voided this submission. To start another, choose another `out=`.")
    return submission


def _await_scores(server: HeldOutClient, store: RunStore, submission: Submission, abandon: bool) -> None:
    path, pause = f"submissions/{submission.id}", 0.05
    submission = _ask(server, "POST", f"{path}/finish", Submission, FinishRequest(abandon=abandon))
    if submission.stage == "grading":
        log.info("Waiting for the server to grade it. You can stop, and come back with the same `out=`.")
    while submission.stage == "grading":
        time.sleep(pause := min(1.5 * pause, LONGEST_PAUSE))
        submission = _ask(server, "GET", path, Submission)
    if not (scores := _unless_void(submission, store).scores):
        raise ModelUnavailable("The server could not grade it yet, and will try again. Nothing is lost.")
    store.entry.keep(scorecard=scores.model_dump_json())


def _folder_for(account: EntrantAccount, config: Config, settings: RunSettings) -> Path:
    if not account.submissions_left:
        raise InputError("This token's quota of submissions is spent. To go on with one, give its `out=`.")
    if count := len(account.unfinished):
        raise InputError(
            f"This token has {counted(count, 'unfinished submission')}. Give the `out=` of one to go on with it,"
            " or a new `out=` to spend another."
        )
    return new_folder(settings.clinician, config.runs or RUNS)


def enter(plan: RunPlan, url: str) -> Path:
    """Starts or resumes a submission to the server at `url`, and returns the folder that keeps it."""
    options, config, settings = plan.options, plan.config, plan.settings
    if settings.clinician in ("baseline:reference", "baseline:hurried"):
        raise InputError(f"{settings.clinician} reads each case's answers, and a held-out server keeps those.")
    if options.abandon and not (options.out and options.out.is_dir()):
        raise InputError(NOTHING_BEGUN)
    label = _label(options.label, settings)
    role_models = RoleModels(config).to_play(settings, [])
    server, account = reach(url)
    out = options.out or _folder_for(account, config, settings)
    with stopping_cleanly(out) as store:
        if has_begun := store.entry.has_begun():
            _submit(server, store, label, settings)  # the server refuses another model before this folder is changed
        elif options.abandon:
            raise InputError(NOTHING_BEGUN)
        store.begin(settings, [], [])
        # Before a submission is spent on a budget that cannot be kept.
        open_accounts(store.accounts, config, role_models.names, options)
        submission = _submit(server, store, label, settings)
        store.entry.plan(submission.encounters, set(submission.unfinished))
        if submission.unfinished and not options.abandon:
            left = account.submissions_left if has_begun else account.submissions_left - 1
            log.info(
                f"Playing {submission.encounters:,} encounters as {account.entrant}, who has {left:,} more submissions."
            )
            log.info("This one is kept in %s. Give that as `out=` to go on with it.", out)
            execute(store, config, role_models, [], options, HeldOutExecutor(server, submission.id, store, role_models))
        if options.abandon or not store.ids("pending", "failed"):
            _await_scores(server, store, submission, options.abandon)
    return out
