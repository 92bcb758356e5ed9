"""Finds cases in files and folders, whatever their format."""

import os
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case, Split
from bedside.cases.exams import ExamCase
from bedside.core.documents import Document
from bedside.core.errors import InputError
from bedside.core.fields import as_id, did_you_mean
from bedside.core.files import PathLike
from bedside.formats.reader import LoadProblem, Reader, ReadOptions, reader_for, readers
from bedside.formats.readers.medsp1000 import manifests
from bedside.formats.readers.native import read_native

LIBRARY = Path(__file__).parents[1] / "cases" / "library"


@dataclass
class LoadedCases:
    """The cases that were found, and the problems of those that could not be loaded."""

    cases: list[Case] = field(default_factory=list)
    skipped: list[LoadProblem] = field(default_factory=list)
    """The records and scenarios that cannot be run, among others that can."""
    broken: list[LoadProblem] = field(default_factory=list)
    """The files that cannot be read at all."""
    documents: dict[str, Document] = field(default_factory=dict)
    """By id, the fields behind each case that was given in Bedside's own format."""

    @property
    def written(self) -> dict[str, AuthoredCase]:
        """The cases that were given in Bedside's own format, which `check` can prove."""
        return {case.id: case for case in self.cases if isinstance(case, AuthoredCase) and case.id in self.documents}

    def as_exams(self, with_choices: bool) -> "LoadedCases":
        """Returns the cases as exam questions. One that has no diagnosis is skipped."""
        exams = {case.id: ExamCase.of(case, with_choices) for case in self.cases}
        lacking = [LoadProblem(key, "has no diagnosis to ask for") for key, exam in exams.items() if not exam]
        return LoadedCases([exam for exam in exams.values() if exam], [*self.skipped, *lacking])

    def without(self, reason: Callable[[Case], str | None]) -> "LoadedCases":
        """Returns these cases, with each for which there is a `reason` skipped."""
        reasons = {case.id: reason(case) for case in self.cases}
        skipped = [*self.skipped, *(LoadProblem(key, why) for key, why in reasons.items() if why)]
        return replace(self, cases=[case for case in self.cases if not reasons[case.id]], skipped=skipped)

    def on_side(self, split: Split | None) -> "LoadedCases":
        """Returns the cases of one split, or all for None. A case with no mark counts as train."""
        if not (cases := [case for case in self.cases if split in (None, case.split or "train")]) and self.cases:
            raise InputError(f"None of these cases is on the {split} side. A case is marked with `split: {split}`.")
        return replace(self, cases=cases)

    def matching(self, tags: Collection[str], specialties: Collection[str]) -> "LoadedCases":
        """Returns the cases that have one of these tags and one of these specialties. An empty list selects all."""
        cases = self.cases
        for setting, wanted, labels_of in ("tag", tags, _tags_of), ("specialty", specialties, _specialty_of):
            known = {label for case in self.cases for label in labels_of(case)}
            labels = {str(as_id(label)) for label in wanted}
            if unknown := sorted(labels - known):
                listed = ", ".join(sorted(known)) or "none"
                raise InputError(f"No case has the {setting} {unknown[0]!r}. These cases have: {listed}.")
            cases = [case for case in cases if not labels or labels & labels_of(case)]
        if self.cases and not cases:
            raise InputError("No case has both one of those tags and one of those specialties.")
        return replace(self, cases=cases)

    def twin_of(self, case: Case) -> Case | None:
        """Returns a case's twin, or None. A twin that was not loaded is looked for beside its case's file."""
        if not case.twin or case.twin in self._by_id or case.id not in self.documents:
            return self._by_id.get(case.twin or "")
        beside = _Collector(None)
        for file in self.documents[case.id].path.parent.iterdir():
            if file.stem == case.twin and file.suffix.lower() in (".yaml", ".yml"):
                beside.add(file)
        return beside.found._by_id.get(case.twin)

    @cached_property
    def _by_id(self) -> dict[str, Case]:
        return {case.id: case for case in self.cases}

    def whole(self) -> "LoadedCases":
        """Returns these cases if every file could be read, and otherwise raises `InputError`."""
        if self.broken:
            raise InputError(self.broken[0].message)
        return self


def _tags_of(case: Case) -> set[str]:
    return set(case.tags)


def _specialty_of(case: Case) -> set[str]:
    return {str(as_id(case.specialty))} if case.specialty else set()


def _walk(top: Path) -> Iterator[tuple[Path, Reader]]:
    """Yields each file and folder below `top` that a reader recognises, with that reader."""
    seen = set()
    for parent, folders, files in os.walk(top, followlinks=True):
        here = Path(parent)
        if here.resolve() in seen:
            folders.clear()
        elif reader := reader_for(here):
            folders.clear()
            yield here, reader
        else:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in files:
                if not name.startswith(".") and (reader := reader_for(here / name)):
                    yield here / name, reader
        seen.add(here.resolve())


def _sources(path: Path) -> list[tuple[Path, Reader]]:
    if not os.path.exists(path):  # noqa: PTH110, as Path.exists raises on a name that is too long
        return _sources(bundled_file(str(path), f"{path}: no such file, folder or bundled case"))
    known = ", ".join(sorted({suffix for reader in readers() for suffix in reader.suffixes}))
    if path.is_dir():
        if not (found := sorted(_walk(path), key=lambda source: source[0])):
            raise InputError(f"{path}: holds no case files and no scenario folders; Bedside reads {known}")
        return found
    # The user named this file, so a reader that does not recognise it should still say what is wrong with it.
    by_suffix = [reader for reader in readers() if path.suffix.lower() in reader.suffixes]
    if not (reader := reader_for(path) or next(reversed(by_suffix), None)):
        raise InputError(f"{path}: not a case file; Bedside reads {known}")
    return [(path, reader)]


def bundled_file(case_id: str, problem: str) -> Path:
    """Returns the file of a bundled case. If there is none, raises `InputError` with `problem` and a suggestion."""
    files = {file.stem: file for file in LIBRARY.glob("*.yaml")}
    if case_id not in files:
        raise InputError(problem + did_you_mean(case_id[:100], files))
    return files[case_id]


class _Collector:
    def __init__(self, rubrics: Path | None) -> None:
        if rubrics and not rubrics.is_dir():
            raise InputError(f"{rubrics}: no such folder of rubrics")
        self.found = LoadedCases()
        self._rubrics = rubrics
        self._read: set[Path] = set()
        self._homes: dict[str, str] = {}

    def add(self, path: Path) -> None:
        if path.suffix.lower() == ".json" and path.is_file() and not reader_for(path):
            self.add_manifest(path, [])
            return
        for source, reader in _sources(path):
            self._add_source(source, reader, near=[path, path.absolute().parent])

    def add_manifest(self, manifest: Path, datasets: list[Path]) -> None:
        for entry in dict.fromkeys(manifests.entries_of(manifest)):
            try:
                sources = _sources(manifests.locate(entry, manifest, datasets))
            except InputError as error:
                self.found.skipped.append(LoadProblem(entry, str(error)))
                continue
            for source, reader in sources:
                self._add_source(source, reader, near=[*datasets, manifest.parent])

    def _add_source(self, source: Path, reader: Reader, near: list[Path]) -> None:
        if source.resolve() in self._read:
            return
        self._read.add(source.resolve())
        try:
            cases = list(self._cases_in(source, reader, near))
        except InputError as error:
            self.found.broken.append(LoadProblem(str(source), str(error)))
            return
        for case in cases:
            self.add_case(case, str(source))

    def add_case(self, case: Case, source: str) -> None:
        if home := self._homes.get(case.id):
            self.found.broken.append(
                LoadProblem(source, f"{source}: the case id {case.id!r} is already used by {home}")
            )
        else:
            self._homes[case.id] = source
            self.found.cases.append(case)

    def _cases_in(self, source: Path, reader: Reader, near: list[Path]) -> Iterator[Case]:
        for each in reader.read(source, ReadOptions(self._rubrics, near)):
            if isinstance(each, LoadProblem):
                self.found.skipped.append(each)
            elif isinstance(each, Case):
                yield each
            else:
                document = each if isinstance(each, Document) else Document(source, each)
                case = read_native(document)
                self.found.documents.setdefault(case.id, document)
                yield case


def _keep_twins_together(found: LoadedCases) -> None:
    """A twin with no mark takes the other's. A model that has trained on one knows half of the other."""
    marks: dict[str, Split] = {}
    for case in found.cases:
        if twin := found.twin_of(case):
            for split in filter(None, [case.split, twin.split]):
                if {marks.setdefault(key, split) for key in (case.id, twin.id)} != {split}:
                    document = found.documents.get(case.id) or Document(Path(case.id), {})
                    message = f"{case.id} and its twin {twin.id} must be on one side: both train, or both test"
                    found.broken.append(LoadProblem(str(document.path), document.located(("split",), message)))
    found.cases = [
        each.model_copy(update={"split": marks[each.id]}) if each.id in marks else each for each in found.cases
    ]


def collect(
    sources: Iterable[PathLike | Case], rubrics: Path | None = None, manifest: Path | None = None
) -> LoadedCases:
    """Returns the cases in files and folders, with any that are given as they are, and what could not be loaded.

    No sources means the bundled library. With a manifest, the sources are where its scenarios are to be found.
    """
    collector = _Collector(rubrics)
    given = [each if isinstance(each, Case) else Path(each) for each in sources]
    if manifest:
        folders = [each for each in given if isinstance(each, Path) and each.is_dir()]
        if strays := [each.id if isinstance(each, Case) else each for each in given if each not in folders]:
            raise InputError(f"{strays[0]}: not a folder in which to find the scenarios of {manifest}")
        collector.add_manifest(manifest, folders)
    else:
        for each in given or [LIBRARY]:
            if isinstance(each, Case):
                collector.add_case(each, "the cases given")
            else:
                collector.add(each)
    _keep_twins_together(collector.found)
    return collector.found


def load(paths: Iterable[PathLike], rubrics: PathLike | None = None) -> LoadedCases:
    """Returns the cases at these paths, with a Python warning for each that is skipped."""
    found = collect(paths, Path(rubrics) if rubrics else None).whole()
    for problem in found.skipped:
        warnings.warn(f"skipped {problem}", stacklevel=3)
    return found


def load_cases(*paths: PathLike, rubrics: PathLike | None = None) -> list[Case]:
    """The cases in these files and folders, in file order, or the bundled library if none is named.

    A broken file raises `InputError`. A broken line or row, or a scenario that cannot be run, is left out
    with a warning.
    """
    return load(paths, rubrics).cases
