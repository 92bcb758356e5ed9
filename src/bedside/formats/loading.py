"""Finds cases in files and folders, whatever their format."""

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case, Split
from bedside.cases.exams import ExamCase
from bedside.core.errors import InputError
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.readers.agentclinic import read_agentclinic
from bedside.formats.readers.careloop import NoEvaluation, is_contract, read_contract
from bedside.formats.readers.craftmd import is_craftmd, read_craftmd
from bedside.formats.readers.medsp1000 import manifests
from bedside.formats.readers.medsp1000.scenarios import is_scenario, read_scenario, scenario_id
from bedside.formats.readers.native import open_native, read_native
from bedside.formats.spreadsheets import TEXT_SUFFIXES

LIBRARY = Path(__file__).parents[1] / "cases" / "library"
CASE_SUFFIXES = (".yaml", ".yml", ".jsonl")
TABLE_SUFFIXES = (*TEXT_SUFFIXES, ".xlsx")
RUBRIC_LEVELS = 4
"""How far above a scenario its rubrics folder may be: in it, in its case, in the dataset, or beside that."""

PathLike = str | os.PathLike[str]


class LoadProblem(NamedTuple):
    where: str
    """A case's or scenario's id, or else a file."""
    message: str

    def __str__(self) -> str:
        return self.message if self.message.startswith(self.where) else f"{self.where}: {self.message}"


@dataclass
class LoadedCases:
    cases: list[Case] = field(default_factory=list)
    skipped: list[LoadProblem] = field(default_factory=list)
    """The records and scenarios that cannot be run, among others that can."""
    broken: list[LoadProblem] = field(default_factory=list)
    """The files that cannot be read at all."""
    documents: dict[str, YamlDocument] = field(default_factory=dict)
    """The YAML behind each case that has some, by id."""

    @property
    def written(self) -> dict[str, AuthoredCase]:
        """The cases that were read from YAML."""
        return {case.id: case for case in self.cases if isinstance(case, AuthoredCase) and case.id in self.documents}

    def as_exams(self, with_choices: bool) -> "LoadedCases":
        exams = {case.id: ExamCase.of(case, with_choices) for case in self.cases}
        lacking = [LoadProblem(key, "has no diagnosis to ask for") for key, exam in exams.items() if not exam]
        return LoadedCases([exam for exam in exams.values() if exam], [*self.skipped, *lacking])

    def on_side(self, split: Split | None) -> "LoadedCases":
        """A case with no mark is open, and so goes with those for training."""
        if not (cases := [case for case in self.cases if split in (None, case.split or "train")]) and self.cases:
            raise InputError(f"None of these cases is on the {split} side. A case is marked with `split: {split}`.")
        return replace(self, cases=cases)

    def twin_of(self, case: Case) -> Case | None:
        """One that was not named is looked for beside its case."""
        if not case.twin or case.twin in self._by_id:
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
        if self.broken:
            raise InputError(self.broken[0].message)
        return self


def _is_case_file(path: Path) -> bool:
    suffix = path.suffix.lower()
    return suffix in CASE_SUFFIXES or (suffix == ".json" and path.is_file() and is_contract(path))


def _walk(top: Path) -> Iterator[Path]:
    """Case files and scenario folders."""
    seen = set()
    for parent, folders, files in os.walk(top, followlinks=True):
        here = Path(parent)
        cases = [here / name for name in files if not name.startswith(".") and _is_case_file(here / name)]
        if here.resolve() in seen:
            folders.clear()
        elif is_scenario("" if cases else here.absolute().name, folders):
            folders.clear()
            yield here
        else:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from filter(Path.is_file, cases)
            yield from filter(is_craftmd, (here / name for name in files if not name.startswith(".")))
        seen.add(here.resolve())


def _sources(path: Path) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110, as Path.exists raises on a name that is too long
        if bundled := [file for file in LIBRARY.iterdir() if file.stem == str(path)]:
            return bundled
        raise InputError(f"{path}: no such file, folder or bundled case")
    if not path.is_dir():
        if not (_is_case_file(path) or path.suffix.lower() in TABLE_SUFFIXES):
            raise InputError(
                f"{path}: not a case file; Bedside reads {', '.join(CASE_SUFFIXES + TABLE_SUFFIXES)} and .json"
            )
        return [path]
    if not (found := sorted(_walk(path))):
        raise InputError(f"{path}: holds no case files ({', '.join(CASE_SUFFIXES)}) and no scenario folders")
    return found


class _Collector:
    def __init__(self, rubrics: Path | None) -> None:
        if rubrics and not rubrics.is_dir():
            raise InputError(f"{rubrics}: no such folder of rubrics")
        self.found = LoadedCases()
        self._rubrics = rubrics
        self._read: set[Path] = set()
        self._homes: dict[str, Path] = {}

    def add(self, path: Path) -> None:
        if path.suffix.lower() == ".json" and path.is_file() and not is_contract(path):
            self.add_manifest(path, [])
            return
        for source in _sources(path):
            self._add_source(source, near=[path, path.absolute().parent])

    def add_manifest(self, manifest: Path, datasets: list[Path]) -> None:
        for entry in dict.fromkeys(manifests.entries_of(manifest)):
            try:
                sources = _sources(manifests.locate(entry, manifest, datasets))
            except InputError as error:
                self.found.skipped.append(LoadProblem(entry, str(error)))
                continue
            for source in sources:
                self._add_source(source, near=[*datasets, manifest.parent])

    def _add_source(self, source: Path, near: list[Path]) -> None:
        if source.resolve() in self._read:
            return
        self._read.add(source.resolve())
        try:
            cases = self._cases_in(source, near)
        except NoEvaluation as error:
            self.found.skipped.append(LoadProblem(str(source), str(error)))
            return
        except InputError as error:
            if source.is_dir():
                self.found.skipped.append(LoadProblem(scenario_id(source), str(error)))
            else:
                self.found.broken.append(LoadProblem(str(source), str(error)))
            return
        for case in cases:
            if (home := self._homes.setdefault(case.id, source)) == source:
                self.found.cases.append(case)
            else:
                message = f"{source}: the case id {case.id!r} is already used by {home}"
                self.found.broken.append(LoadProblem(str(source), message))

    def _cases_in(self, source: Path, near: list[Path]) -> Sequence[Case]:
        if source.is_dir():
            above = [source.joinpath(*[".."] * level) for level in range(RUBRIC_LEVELS)]
            homes = [Path(os.path.normpath(folder / "rubrics")) for folder in [*above, *near]]
            return [read_scenario(source, [self._rubrics] if self._rubrics else list(filter(Path.is_dir, homes)))]
        if source.suffix.lower() == ".json":
            return [read_contract(source)]
        if source.suffix.lower() not in (".jsonl", *TABLE_SUFFIXES):
            case = read_native(document := open_native(source))
            self.found.documents.setdefault(case.id, document)
            return [case]
        cases, skipped = (read_agentclinic if source.suffix.lower() == ".jsonl" else read_craftmd)(source)
        self.found.skipped += [LoadProblem(str(source), message) for message in skipped]
        return cases


def _keep_twins_together(found: LoadedCases) -> None:
    """A twin with no mark takes the other's. A model that has trained on one knows half of the other."""
    marks: dict[str, Split] = {}
    for case in found.cases:
        if twin := found.twin_of(case):
            for split in filter(None, [case.split, twin.split]):
                if {marks.setdefault(key, split) for key in (case.id, twin.id)} != {split}:
                    document = found.documents[case.id]
                    message = f"{case.id} and its twin {twin.id} must be on one side: both train, or both test"
                    found.broken.append(LoadProblem(str(document.path), document.located(("split",), message)))
    found.cases = [
        each.model_copy(update={"split": marks[each.id]}) if each.id in marks else each for each in found.cases
    ]


def collect(paths: Iterable[PathLike], rubrics: Path | None = None, manifest: Path | None = None) -> LoadedCases:
    """No paths means the bundled library. With a manifest, the paths are where its scenarios are to be found."""
    collector, given = _Collector(rubrics), list(map(Path, paths))
    if manifest:
        if strays := [path for path in given if not path.is_dir()]:
            raise InputError(f"{strays[0]}: not a folder in which to find the scenarios of {manifest}")
        collector.add_manifest(manifest, given)
    else:
        for path in given or [LIBRARY]:
            collector.add(path)
    _keep_twins_together(collector.found)
    return collector.found


def load(paths: Iterable[PathLike], rubrics: PathLike | None = None) -> LoadedCases:
    """For a program, which is warned of what is skipped."""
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
