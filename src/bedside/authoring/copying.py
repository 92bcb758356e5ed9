"""Copies a bundled case for an author to edit."""

import json
from pathlib import Path

from bedside.authoring.schema import SCHEMA_FILE
from bedside.formats.case_images import image_fields
from bedside.formats.loading import bundled_file
from bedside.formats.readers.native import open_native

NOT_COPIED = ("id", "twin", "sign_offs")
"""These tie a case to its original. A copy takes its id from its file's name."""


def copies_of(case_id: str, file: Path) -> dict[Path, str]:
    """Returns the text to write at `file`. A case that has a twin needs it, so that is copied beside it."""
    original = bundled_file(case_id, f"There is no bundled case {case_id!r}")
    if not (twin := open_native(original).data.get("twin")):
        return {file: _copied(original, None)}
    twin_file = file.with_stem(f"{file.stem}-twin")
    return {file: _copied(original, twin_file.stem), twin_file: _copied(original.with_stem(twin), file.stem)}


def _copied(original: Path, twin: str | None) -> str:
    """Works on the lines, so that the author's comments and layout are kept."""
    starts = {line: path[0] for path, line in open_native(original).lines.items() if len(path) == 1}
    lines, field = [f"# yaml-language-server: $schema={SCHEMA_FILE}"], None
    for number, line in enumerate(original.read_text("utf-8").splitlines(), 1):
        field = starts.get(number, field)
        if starts.get(number) == "twin":
            lines.append(f"twin: {json.dumps(twin, ensure_ascii=False)}")
        elif field not in NOT_COPIED or not line.strip():
            lines.append(line)
    return "\n".join([*lines, ""])


def images_of(case_id: str, folder: Path) -> dict[Path, bytes]:
    """Returns the images that a copy of a bundled case needs in its folder."""
    original = bundled_file(case_id, f"There is no bundled case {case_id!r}")
    names = (part["image"] for _, part, _ in image_fields(open_native(original).data))
    return {folder / name: (original.parent / name).read_bytes() for name in names}
