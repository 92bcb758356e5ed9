"""Reads one MedSP1000 scenario, with its frozen rubric, as a narrated case."""

import csv
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bedside.cases.case import COMPETENCIES, RubricItem, ScenarioLocation
from bedside.cases.narrated import NarratedCase
from bedside.core.errors import InputError, first_problem
from bedside.core.events import Giveaway
from bedside.core.files import read_json, read_text
from bedside.core.images import MOST_IN_A_CASE, SUFFIXES, Image, read_image
from bedside.formats.prose import TextLine, lines_of, passages_of
from bedside.formats.reader import LoadProblem, Reader, ReadOptions, reader_for
from bedside.formats.readers.medsp1000.titles import without_titles
from bedside.formats.tables import labelled

CLINICIAN = ("examinee",)
PATIENT = ("sp_actor", "sp")
ENVIRONMENT = ("environment_controller", "environment")
TEXT_SUFFIXES = {".md", ".markdown", ".txt", ".json", ".yaml", ".yml", ".csv", ".tsv", ".html", ".xml", ""}
MAX_ROLE_BYTES = 2_000_000
MAX_RUBRIC_BYTES = 1_000_000
RUBRIC_LEVELS = 4
"""How far above a scenario its rubrics folder may be: in it, in its case, in the dataset, or beside that."""
NOT_SHOWN = "It is an image, which cannot be shown."
NO_BRIEFING = "You are given no background."
PROVENANCE = "MedSP1000 (Liang et al. 2026), from teaching material by MedEdPORTAL's authors."


def scenario_id(folder: Path) -> str:
    """Returns a scenario's id, which is the last two parts of its folder's path."""
    # Not resolved, as a folder goes by the name that it was reached under.
    return "/".join(Path(os.path.abspath(folder)).parts[-2:])  # noqa: PTH100


def _csv_rows(text: str) -> list[list[str]]:
    """Splits at the separator that divides the most lines. A comma comes last, as it may be a decimal point."""
    readings = [list(csv.reader(text.splitlines(keepends=True), delimiter=separator)) for separator in "\t;,"]
    return max(readings, key=lambda rows: sum(len(row) > 1 for row in rows))


def _lines(file: Path) -> list[TextLine]:
    text = read_text(file, MAX_ROLE_BYTES)
    if file.suffix.lower() not in (".csv", ".tsv"):
        return lines_of(text)
    try:
        return lines_of("\n\n".join(labelled(_csv_rows(text))))
    except csv.Error as error:
        raise InputError(f"{file}: {error}") from None


def _material(folder: Path, names: tuple[str, ...], unread: list[str]) -> dict[Path, list[TextLine]]:
    """Returns the lines of each text file of one role, and adds its other files to `unread`."""
    homes = {each.name.lower(): each for each in folder.iterdir() if each.is_dir()}
    for home in (homes[name] for name in names if name in homes):
        files = [
            file
            for file in sorted(home.rglob("*"))
            if not file.is_dir() and not any(part.startswith(".") for part in file.relative_to(home).parts)
        ]
        unread += [file.relative_to(folder).as_posix() for file in files if file.suffix.lower() not in TEXT_SUFFIXES]
        files = [file for file in files if file.suffix.lower() in TEXT_SUFFIXES]
        if sum(file.stat().st_size for file in files) > MAX_ROLE_BYTES:
            raise InputError(f"{home}: holds more than the limit of {MAX_ROLE_BYTES:,} bytes of text")
        if material := {file: lines for file in files if (lines := _lines(file))}:
            return material
    return {}


def _images(folder: Path, unread: list[str]) -> dict[str, Image]:
    """Returns the images among the environment's unread files, by their paths."""
    found: dict[str, Image] = {}
    for name in unread:
        is_picture = name.partition("/")[0].lower() in ENVIRONMENT and name.lower().endswith(SUFFIXES)
        if is_picture and len(found) < MOST_IN_A_CASE:
            with suppress(InputError):  # it stays among the unread files, which the report names
                found[name] = read_image(folder / name)
    return found


def _passages(material: dict[Path, list[TextLine]]) -> tuple[str, ...]:
    return tuple(passage for lines in material.values() for passage in passages_of(lines))


def _rubric(file: Path) -> tuple[list[RubricItem], dict[str, str]]:
    """Returns a rubric file's items, and its other fields."""
    record: Any = read_json(file, MAX_RUBRIC_BYTES)
    if not isinstance(record, dict):
        raise InputError(f"{file}: not a rubric: expected an object with the lists {', '.join(COMPETENCIES)}")
    items = []
    for key, texts in record.items():
        competency = key.strip().upper()
        if competency not in COMPETENCIES:
            if isinstance(texts, list) and texts and not key.startswith("_"):
                raise InputError(f"{file}: {key[:40]!r} is not one of {', '.join(COMPETENCIES)}")
        elif texts is not None:
            if not isinstance(texts, list) or not all(isinstance(text, str) and not text.isdigit() for text in texts):
                raise InputError(f"{file}: {key} should be a list of texts")
            items += [RubricItem(competency=competency, text=text) for text in texts if text.strip()]
    if not items:
        raise InputError(f"{file}: the rubric lists no items")
    about = {key.lower(): str(value) for key, value in record.items() if value and not isinstance(value, list)}
    return sorted(items, key=lambda item: COMPETENCIES.index(item.competency)), about


def rubric_name(scenario: str) -> str:
    """Returns the name of the rubric file for a scenario's id."""
    return f"{scenario.replace('/', '_')}.json"


def _read(folder: Path, rubric_folders: list[Path]) -> NarratedCase:
    case, name = scenario_id(folder).rsplit("/", 1)
    wanted = rubric_name(scenario_id(folder))
    file = next((home / wanted for home in rubric_folders if (home / wanted).is_file()), None)
    if file is None:
        where = f"in {rubric_folders[0]}" if rubric_folders else "nearby; name its folder with `rubrics=`"
        raise InputError(f"there is no rubric {wanted} {where}")
    items, about = _rubric(file)

    unread: list[str] = []
    brief, script, environment = (_material(folder, names, unread) for names in (CLINICIAN, PATIENT, ENVIRONMENT))
    images = _images(folder, unread)
    unread = [name for name in unread if name not in images]
    pictured = tuple(f"The image {Path(name).stem}: {image.mark(NOT_SHOWN)}" for name, image in images.items())
    for names, material in (CLINICIAN, brief), (PATIENT, script), (ENVIRONMENT, environment):
        if not material and (own := [file for file in unread if file.partition("/")[0].lower() in names]):
            raise InputError(
                f"{folder}: all that its role has is {', '.join(own)}, which is not text; save it as Markdown"
            )
    if not brief:
        raise InputError(f"{folder} has no text in {CLINICIAN[0]}/")
    shown, published = [], []
    withheld: list[tuple[Giveaway, str]] = []
    for source, lines in brief.items():
        kept, titles = without_titles(lines, source.stem)
        shown.append("\n".join(kept))
        published.append("\n".join([f"File: {source.name}", *(line.text for line in lines)]))
        withheld.append(("file_name", source.name))
        withheld += [("title", title) for title in titles]
    briefing = "\n\n".join(filter(None, shown)) or NO_BRIEFING
    return NarratedCase(
        id=f"{case}/{name}",
        title=next((text for kind, text in withheld if kind == "title"), None),
        provenance=about.get("provenance", "").strip() or PROVENANCE,
        scenario=ScenarioLocation(case=case, name=name, rubric_version=about.get("rubric_version")),
        briefing=briefing,
        published_briefing="\n\n".join(published),
        withheld=tuple(withheld),
        script=_passages(script),
        # With no material of its own, the environment knows what the clinician was told.
        environment=(_passages(environment) or tuple(passages_of(list(map(TextLine, briefing.splitlines())))))
        + pictured,
        images={image.id: image for image in images.values()},
        unread=tuple(unread),
        rubric=tuple(items),
    )


def read_scenario(folder: Path, rubric_folders: list[Path]) -> NarratedCase:
    """Returns the scenario in a folder. Raises `InputError` if it cannot be both played and graded."""
    try:
        return _read(folder, rubric_folders)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    except ValidationError as error:
        raise InputError(first_problem(error)) from None


def _rubric_folders(scenario: Path, options: ReadOptions) -> list[Path]:
    if options.rubrics:
        return [options.rubrics]
    above = [scenario.joinpath(*[".."] * level) for level in range(RUBRIC_LEVELS)]
    homes = [Path(os.path.normpath(folder / "rubrics")) for folder in [*above, *options.near]]
    return [home for home in homes if home.is_dir()]


class ScenarioReader(Reader):
    """Reads a MedSP1000 scenario: a folder with a subfolder of text for each role."""

    def recognises(self, path: Path) -> bool:
        """Returns whether a folder has a role's subfolder, or else is named as a scenario and holds no case file."""
        if not path.is_dir():
            return False
        entries = list(path.iterdir())
        if {CLINICIAN[0], PATIENT[0], ENVIRONMENT[0]} & {each.name.lower() for each in entries if each.is_dir()}:
            return True
        is_named_so = re.fullmatch(r"scenario\d+", path.absolute().name, re.I)
        return bool(is_named_so) and not any(reader_for(each) for each in entries if each.is_file())

    def read(self, path: Path, options: ReadOptions) -> list[NarratedCase | LoadProblem]:
        """Returns the scenario, or why it cannot be run. One such scenario does not stop a dataset's others."""
        try:
            return [read_scenario(path, _rubric_folders(path, options))]
        except InputError as error:
            return [LoadProblem(scenario_id(path), str(error))]
