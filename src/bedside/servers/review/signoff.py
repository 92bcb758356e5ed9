"""The cases that reviewers may read and sign off: those of the runs, and any files that were named."""

import asyncio
import hashlib
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from bedside.authoring.presentation import has_part
from bedside.authoring.proof import flaws_in, proofs_of
from bedside.authoring.signing import sign_off
from bedside.cases.case import Case, SignOff
from bedside.cases.exams import ExamCase
from bedside.core.errors import InputError
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.loading import LoadedCases, collect
from bedside.servers.review.comments import LONGEST_COMMENT, WHOLE_CASE, CaseComment, CommentStore
from bedside.servers.review.team import Person
from bedside.storage.store import RunStore


@dataclass
class SignableCase:
    """A case that can be signed off, the runs and the file that hold it, and who has signed it."""

    case: Case
    stores: list[RunStore] = field(default_factory=list)
    file: Path | None = None
    signed: dict[str, SignOff] = field(default_factory=dict)
    signed_in_file: set[str] = field(default_factory=set)
    """Those whose sign-off stands in `file`."""

    def awaits(self, name: str) -> bool:
        """Returns whether a person's sign-off has yet to be written to some place that keeps one."""
        return name not in (self.signed_in_file if self.file else self.signed)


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
    """Lists the cases that reviewers can read, and records their sign-offs and comments."""

    def __init__(self, stores: list[RunStore], named: LoadedCases, comments: CommentStore) -> None:
        self.comments = comments
        self.cases: dict[str, SignableCase] = {}
        for case in named.cases:
            entry, document = self._entry_for(case), named.documents.get(case.id)
            if isinstance(document, YamlDocument):
                entry.file, entry.signed_in_file = document.path, {each.by for each in case.signed_by}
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
            entry.signed_in_file.add(person.name)
        elif not entry.stores:
            raise InputError("This case is in no run and no YAML file, so a sign-off has nowhere to be kept.")
        signed = entry.signed.get(person.name) or SignOff(by=person.name, date=date.today(), hash=case.digest)
        for store in entry.stores:
            store.sign(case.id, signed)
        entry.signed[person.name] = signed

    def comment(self, entry: SignableCase, person: Person, part: str, text: str, asks_for_changes: bool) -> None:
        """Records a comment on one part of a case. Raises `InputError`."""
        case, text = entry.case, text.replace("\r\n", "\n").strip()
        if not 0 < len(text) <= LONGEST_COMMENT:
            raise InputError(f"A comment needs some text, and may hold at most {LONGEST_COMMENT:,} characters.")
        if part != WHOLE_CASE and not has_part(case, part):
            raise InputError("The case has no such part.")
        about = {"by": person.name, "date": date.today(), "hash": case.digest, "part": part}
        self.comments.add(
            case.id, CaseComment.model_validate(about | {"text": text, "asks_for_changes": asks_for_changes})
        )

    def changes_asked_by(self, entry: SignableCase) -> list[str]:
        """Returns those who have asked for changes to a case as it stands, and have not signed it."""
        requests = [each for each in self.comments.on(entry.case.id) if each.asks_for_changes]
        names = dict.fromkeys(each.by for each in requests if each.hash == entry.case.digest)
        return [name for name in names if name not in entry.signed]

    def _entry_for(self, stored: Case) -> SignableCase:
        case = stored.source if isinstance(stored, ExamCase) else stored
        key = hashlib.sha256(f"{case.id} {case.digest}".encode()).hexdigest()[:16]
        entry = self.cases.setdefault(key, SignableCase(case))
        entry.signed |= {each.by: each for each in stored.signed_by}
        return entry
