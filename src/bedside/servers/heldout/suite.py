"""The cases that are served, and the hash that commits the owner to them."""

import hashlib
import json
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.core.errors import InputError
from bedside.formats.loading import LoadedCases
from bedside.runner.config import Config
from bedside.runner.role_models import settings_for
from bedside.servers.heldout.messages import SuiteTerms
from bedside.servers.heldout.store import ServerStore
from bedside.storage.settings import RunSettings

COMMITTED = {"max_turns", "prompts", "vocabulary", "engine", "simulators", "options", "panel"}


class Suite(NamedTuple):
    """The cases that a server offers, the settings that they are played with, and the terms that it publishes."""

    cases: list[Case]
    settings: RunSettings
    terms: SuiteTerms


def commit_to(found: LoadedCases, config: Config, state: ServerStore) -> Suite:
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
    terms = SuiteTerms(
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
