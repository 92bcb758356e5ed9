"""Reads the image files that a case's findings and records name."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bedside.core.conditions import FieldPath
from bedside.core.documents import Document
from bedside.core.errors import InputError
from bedside.core.images import MOST_IN_A_CASE, Image, read_image

FINDINGS = (("findings", "*"), ("phases", "*", "findings", "*"))
WITH_TEXT = (("records", "*"), ("episode", "records", "*"), ("instead", "*", "*"))
"""Where `image` may stand: as a finding's only field but `text`, or beside the other fields of what has a `text`."""


def _parts_at(part: Any, pattern: tuple[str, ...], path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    if not pattern:
        yield path, part
    elif isinstance(part, dict | list):
        for name, inner in part.items() if isinstance(part, dict) else enumerate(part):
            if pattern[0] in ("*", name):
                yield from _parts_at(inner, pattern[1:], (*path, name))


def image_fields(data: dict[str, Any]) -> Iterator[tuple[FieldPath, dict[str, Any], bool]]:
    """Yields the place and fields of each part of a case that names an image, and whether it is a finding."""
    for pattern in (*FINDINGS, *WITH_TEXT):
        for path, part in _parts_at(data, pattern):
            if isinstance(part, dict) and "image" in part:
                yield path, part, pattern in FINDINGS


def _replaced(part: Any, path: FieldPath, value: Any) -> Any:
    if not path:
        return value
    copy = part.copy()
    copy[path[0]] = _replaced(part[path[0]], path[1:], value)
    return copy


def _file_named(name: object, folder: Path) -> Path:
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise InputError("should be the name of a file")
    file = folder / name.strip().replace("\\", "/")
    # Or a case from someone else could have any picture on this machine sent to a vendor.
    if not file.resolve().is_relative_to(folder.resolve()):
        raise InputError("should be a file in the case's own folder, or below it")
    return file


def with_images(document: Document, data: dict[str, Any]) -> dict[str, Any]:
    """Returns a case's fields with its images read, and a mark in the text of each part that has one."""
    images: dict[Path, Image] = {}
    for path, part, is_finding in list(image_fields(data)):
        try:
            if (file := _file_named(part["image"], document.path.parent)) not in images:
                if len(images) == MOST_IN_A_CASE:
                    raise InputError(f"is one more than the limit of {MOST_IN_A_CASE} images in a case")
                images[file] = read_image(file)
        except InputError as error:
            raise document.error([((*path, "image"), str(error))]) from None
        rest = {name: value for name, value in part.items() if name not in ("image", "text")}
        if is_finding and rest:
            raise document.error([((*path, min(rest)), "is not a field here")])
        if not isinstance(reading := part.get("text") or "", str):
            raise document.error([((*path, "text"), "should be text")])
        mark = images[file].mark(reading.strip() or None)
        data = _replaced(data, path, mark if is_finding else rest | {"text": mark})
    return data | {"images": {image.id: image for image in images.values()}} if images else data
