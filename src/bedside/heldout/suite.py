"""The cases that are served, and the hash that commits the owner to them."""

import hashlib
import json
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.cases.loading import Collection
from bedside.errors import InputError
from bedside.heldout.messages import Terms
from bedside.heldout.state import State
from bedside.runs.cast import settings_for
from bedside.runs.config import Config
from bedside.runs.records import Settings

COMMITTED = {"max_turns", "prompts", "vocabulary", "engine", "simulators", "options", "panel"}


class Suite(NamedTuple):
    cases: list[Case]
    settings: Settings
    terms: Terms


def commit_to(found: Collection, config: Config, state: State) -> Suite:
    """The salt keeps anyone from testing a guess at the cases against the hash."""
    retired = state.retired_sources()
    cases = sorted((case for case in found.cases if case.source_case not in retired), key=lambda case: case.id)
    if not cases:
        raise InputError("Every one of these cases is retired.")
    config.roles.pop("clinician", None)
    config.choose("clinician", "entrant")
    settings = settings_for(config, cases)
    sealed = {
        "format": 1,
        "salt": state.salt(),
        **settings.model_dump(mode="json", include=COMMITTED),
        "cases": {case.id: json.loads(case.content) for case in cases},
    }
    content = json.dumps(sealed, indent=1).encode()
    terms = Terms(
        hash=hashlib.sha256(content).hexdigest(),
        encounters=len(cases),
        open_cases=sum(case.split == "train" for case in cases),
        simulators=settings.simulators,
        judges=settings.panel.judges if settings.panel else [],
        max_turns=settings.max_turns,
    )
    try:
        for folder in ("suites", "submissions"):
            (state.folder / folder).mkdir(0o700, exist_ok=True)
        (state.folder / "suites" / f"{terms.hash}.json").write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot write to {state.folder}: {error.strerror}") from None
    state.keep_suite(terms, {case.id: case.source_case for case in cases})
    return Suite(cases, settings, terms)
