"""`run` and `grade`: the two functions that call models."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from bedside.api.execution import RUNS, execute, new_folder, stopping_cleanly
from bedside.api.options import GradeOptions
from bedside.api.planning import CaseSource, RunPlan, plan_run
from bedside.api.stored_runs import Run
from bedside.core.errors import InputError
from bedside.core.files import PathLike
from bedside.core.words import counted
from bedside.runner.config import read_config
from bedside.runner.role_models import RoleModels, panel_in
from bedside.storage.folders import reading

log = logging.getLogger(__name__)


def run(
    *cases: CaseSource | Iterable[CaseSource],
    clinician: str | None = None,
    judge: str | Sequence[str] | None = None,
    out: PathLike | None = None,
    **settings: Any,
) -> Run:
    """Puts a clinician through cases, and returns the stored run. The same call resumes it.

    Args:
        cases: Files, folders, bundled ids, `Case` objects or lists of these, or else one held-out server's URL.
            None at all means the bundled library.
        clinician: The model to test, such as "gpt-5", "anthropic:NAME" or "baseline:reference".
        judge: The model that grades the items which have no rule. A list makes a panel.
        out: The run's folder. By default it is a new one under `runs`.
        settings: Any flag of `bedside run`, with underscores for its hyphens.
            Other models: `simulator`, `interpreter`, `patient`, `environment`, and `config` for a config file.
            The clinician: `interface`, `prompt` (a file), `strategy`, `candidates`, `experts`, `rounds`.
            Which cases: `tag`, `specialty`, `split`, `limit`, `rubrics`, `case_file`.
            How they are played: `format`, `repeats`, `seed`, `max_turns`, `as_published`, `images`.
            Who the patient seems to be: `persona` (a name or a file), `language`, `bias`.
            How the work is done: `jobs`, `max_spend`, `max_tokens`, `ray`, and `progress=False` to show none.
            On a held-out server: `label`, `abandon`.

    Raises:
        InputError: A file or a setting is wrong, or the very first call to a model was refused or not answered.
        RunStopped: The budget was spent, a model could not be reached, or the disk was full.

    An encounter that a server's fault ruins raises nothing. It has the status "failed", and is in no figure.
    """
    plan = plan_run(cases, {"clinician": clinician, "judge": judge, "out": out, **settings})
    if plan.server:
        from bedside.api.entering import enter  # few runs need the held-out client

        return Run(enter(plan, plan.server))
    return _play(plan)


def _play(plan: RunPlan) -> Run:
    options, config, settings, found, _ = plan
    role_models = RoleModels(config).to_play(settings, found.cases)
    out = options.out or new_folder(settings.clinician, config.runs or RUNS)
    with stopping_cleanly(out) as store:
        store.begin(settings, found.cases, [str(problem) for problem in found.skipped])
        log.info("Running %s into %s", settings.clinician, out)
        if alone := sum(case.lacks_patient for case in found.cases):
            log.info("%d of these have no patient script and run without a patient; `bedside check` names them.", alone)
        gradings = store.gradings.of_run(settings.panel)
        execute(store, config, role_models, gradings, options)
        if failed := store.ids("failed"):
            log.warning(
                "%s failed, which no figure counts. Resume the run to try again.", counted(len(failed), "encounter")
            )
        # Another panel may have graded the run since, and this call did not ask for that one.
        numbers = [number for number, each in enumerate(store.gradings.all("rubric"), 1) if each in gradings]
        return Run(out, numbers[0] if numbers else None)


def grade(folder: PathLike, judge: str | Sequence[str] | None = None, **settings: Any) -> Run:
    """Has judges grade a stored run without playing it again, and returns the run. Earlier grades are kept.

    Args:
        folder: A `Run`, or its folder.
        judge: The judge's model. A list makes a panel.
        settings: Any flag of `bedside grade`, with underscores for its hyphens: `audit`, `all_items`, `config`,
            `jobs`, `max_spend`, `max_tokens` and `ray`. `progress=False` shows no progress.

    Raises:
        InputError: The folder or a setting is wrong.
        RunStopped: The budget was spent, a judge could not be reached, or the disk was full.
    """
    options, path = GradeOptions.checked({"judge": judge, **settings}), Path(folder)
    config = read_config(options.config)
    config.choose("judge", *options.judge)
    config.jobs = options.jobs or config.jobs
    with reading(path) as store:
        played, last = store.settings, store.grading()
    if played.strategy:
        config.use_temperature_zero()
    if not (panel := panel_in(config)):
        hint = f" The last was {' + '.join(last.panel.judges)}." if last else ""
        raise InputError(f"Name a judge with `judge=MODEL`.{hint}")
    if options.audit and played.format != "encounter":
        raise InputError(f"{path} holds exam questions, in which nothing was interpreted or simulated.")
    panel.all_items = options.all_items
    role_models = RoleModels(config)
    with stopping_cleanly(path, is_grading=True) as store:
        gradings = [store.gradings.start_or_resume("audit" if options.audit else "rubric", panel)]
        if options.audit and (not last or (last.panel == panel and store.gradings.awaiting(last))):
            gradings.append(store.gradings.start_or_resume("rubric", panel))
        log.info("%s %s with %s", "Auditing" if options.audit else "Grading", path, panel)
        execute(store, config, role_models, gradings, options)
    return Run(path)
