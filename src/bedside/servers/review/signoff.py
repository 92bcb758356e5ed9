"""The cases that reviewers may read and sign off: those of the runs, and any files that were named."""

import asyncio
import hashlib
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from bedside.authoring.diagram import in_words
from bedside.authoring.proof import flaws_in, proofs_of
from bedside.authoring.signing import sign_off
from bedside.cases.case import Case, SignOff
from bedside.cases.exams import ExamCase
from bedside.core.conditions import Condition
from bedside.core.errors import InputError
from bedside.core.quantities import YEAR
from bedside.core.transcript import span_of
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.loading import LoadedCases, collect
from bedside.servers.review.team import Person
from bedside.storage.store import RunStore

NOT_CONTENT = {"format", "sign_offs", "split", "canary", "slots", "published_briefing"}


@dataclass
class SignableCase:
    """A case that can be signed off, the runs and the file that hold it, and who has signed it."""

    case: Case
    stores: list[RunStore] = field(default_factory=list)
    file: Path | None = None
    signed: dict[str, SignOff] = field(default_factory=dict)


def _for_reading(value: object, dumped: Any) -> object:
    """Returns a part of a case for a page, from it and from its stored form, which has the units and leaves out the
    defaults.
    """
    if isinstance(value, Condition):
        return in_words(value).replace("_", " ")
    if isinstance(dumped, dict):
        parts = value if isinstance(value, dict) else vars(value)
        return {key.replace("_", " ").capitalize(): _for_reading(parts[key], each) for key, each in dumped.items()}
    if isinstance(value, tuple | list):
        inner = list(map(_for_reading, value, dumped))
        return " · ".join(map(str, inner)) if all(isinstance(each, str) and len(each) < 60 for each in inner) else inner
    if isinstance(value, float) and str(dumped).endswith(" min"):
        return f"{value / YEAR:.3g} years" if value >= YEAR else f"{value:g} min" if value < 60 else span_of(value)
    return "yes" if value is True else "no" if value is False else str(dumped)


def outline_of(case: Case) -> object:
    """Returns the whole of a case for a page, since a sign-off covers all of it."""
    return _for_reading(case, case.model_dump(mode="json", exclude=NOT_CONTENT, exclude_defaults=True))


def _proven(file: Path, shown: Case) -> LoadedCases:
    found = collect([file]).whole()
    if found.cases[0].digest != shown.digest:
        raise InputError("This case has been edited since the review began. Ask for the review to be started again.")
    if flaws := list(flaws_in(found, dict(proofs_of(found)))):
        raise InputError(
            f"Not signed, as the case fails {len(flaws)} of its checks. Its author can run `bedside check`."
        )
    return found


class CaseSignoff:
    """Lists the cases that reviewers can read, and records their sign-offs."""

    def __init__(self, stores: list[RunStore], named: LoadedCases) -> None:
        self.cases: dict[str, SignableCase] = {}
        for case in named.cases:
            document = named.documents.get(case.id)
            self._entry_for(case).file = document.path if isinstance(document, YamlDocument) else None
        for store in stores:
            for key in store.settings.cases:
                self._entry_for(store.case_named(key)).stores.append(store)

    async def sign(self, entry: SignableCase, person: Person) -> None:
        """Records a person's sign-off in the case's file, if it passes its checks, and in each run that holds it."""
        case = entry.case
        if entry.file:
            await asyncio.to_thread(_proven, entry.file, case)
            current = collect([entry.file]).whole()  # another may have signed while it was being proven
            sign_off(current.cases[0], entry.file, person.name)
        elif not entry.stores:
            raise InputError("This case is in no run and no YAML file, so a sign-off has nowhere to be kept.")
        signed = entry.signed.get(person.name) or SignOff(by=person.name, date=date.today(), hash=case.digest)
        for store in entry.stores:
            store.sign(case.id, signed)
        entry.signed[person.name] = signed

    def _entry_for(self, stored: Case) -> SignableCase:
        case = stored.source if isinstance(stored, ExamCase) else stored
        key = hashlib.sha256(f"{case.id} {case.digest}".encode()).hexdigest()[:16]
        entry = self.cases.setdefault(key, SignableCase(case))
        entry.signed |= {each.by: each for each in stored.signed_by}
        return entry
