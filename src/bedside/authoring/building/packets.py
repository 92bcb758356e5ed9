"""Writes a drafted scenario in MedSP1000's layout."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bedside.authoring.building.drafting import PacketRole, ScenarioDraft
from bedside.authoring.building.items import as_written
from bedside.authoring.building.sources import Passage, SourceDocuments, shown_name
from bedside.cases.case import COMPETENCIES
from bedside.cases.narrated import NarratedCase
from bedside.formats.prose import escaped
from bedside.formats.readers.medsp1000.scenarios import CLINICIAN, ENVIRONMENT, PATIENT, read_scenario
from bedside.grading.giveaways import naming

FILES: dict[PacketRole, str] = {
    "clinician": f"{CLINICIAN[0]}/Instructions.md",
    "patient": f"{PATIENT[0]}/Script.md",
    "environment": f"{ENVIRONMENT[0]}/Findings.md",
    "evaluator": "evaluator/Checklist.md",
}
NOTES = "build-notes.md"


def _markdown(passages: list[Passage]) -> str:
    return "".join(("# " if each.heading else "") + escaped(each.text) + "\n\n" for each in passages)


def _warnings(source: SourceDocuments, draft: ScenarioDraft, case: NarratedCase) -> Iterator[str]:
    for number in draft.packets["clinician"]:
        text = source.passages[number].text
        if (draft.diagnosis and naming(text, draft.diagnosis)) or number in draft.giveaways:
            titled = any(kind == "title" and title in text for kind, title in case.withheld)
            aside = ", in a title that is withheld unless a run is --as-published" if titled else ""
            yield f"the clinician's packet may give away the answer{aside}: {text!r}"
    for item in draft.rubric:
        if as_written(item, case.briefing):
            yield f"the clinician's packet holds the rubric item {item!r}"
    if not draft.packets["patient"]:
        yield "it has no patient script, so it runs without a patient"


def _notes(source: SourceDocuments, draft: ScenarioDraft, warnings: list[str]) -> str:
    def section(title: str, passages: list[Passage]) -> list[Passage]:
        return [Passage("", title, True), *(each._replace(heading=False) for each in passages)] if passages else []

    checklist = [source.passages[number] for number in draft.packets["evaluator"]]
    items = re.compile("|".join(map(re.escape, sorted(draft.rubric, key=len, reverse=True))))
    unused = [each for each in checklist if re.search(r"[^\W\d_]{4}", items.sub("", each.text))]
    return _markdown(
        [
            Passage("", " ".join(draft.title.split()), True),
            *section("Warnings", [Passage("", text, False) for text in (*source.notes, *warnings)]),
            *section(
                "Checklist passages with words that are in no item", [each for each in unused if not each.heading]
            ),
            *section("Passages of this scenario that are in no packet", [source.passages[n] for n in draft.left_out]),
        ]
    )


def write_scenario(
    source: SourceDocuments, draft: ScenarioDraft, folder: Path, rubric_file: Path, model: str
) -> list[str]:
    """Writes a scenario and its rubric, and returns the warnings. Nothing is written unless it reads back as a case."""
    rubric: dict[str, object] = {
        "case_id": source.name,
        "scenario": folder.name,
        "rubric_version": "v1",
        "provenance": f"Copied from {', '.join(map(shown_name, source.files))}, in passages that {model} chose.",
        "built_by": model,
        "source_hash": source.digest,
        **{str(key): [text for text, under in draft.rubric.items() if under == key] for key in COMPETENCIES},
    }
    with TemporaryDirectory(prefix=".", dir=folder.parents[1]) as scratch:
        staged, staged_rubric = Path(scratch, source.name, folder.name), Path(scratch, rubric_file.name)
        for role, name in FILES.items():
            (staged / name).parent.mkdir(parents=True)
            if passages := [source.passages[number] for number in draft.packets[role]]:
                (staged / name).write_text(_markdown(passages), "utf-8")
        staged_rubric.write_text(json.dumps(rubric, ensure_ascii=False, indent=2), "utf-8")
        warnings = list(_warnings(source, draft, read_scenario(staged, [Path(scratch)])))
        (staged / NOTES).write_text(_notes(source, draft, warnings), "utf-8")
        for part, place in (staged_rubric, rubric_file), (staged, folder):
            place.parent.mkdir(exist_ok=True)
            part.replace(place)
    return warnings
