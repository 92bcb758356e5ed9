"""Reads a list of MedSP1000 scenarios: a JSON array of paths, or an object with one under `scenarios`."""

from glob import escape
from pathlib import Path

from bedside.core.errors import InputError
from bedside.core.files import read_json

MAX_BYTES = 5_000_000


def entries_of(manifest: Path) -> list[str]:
    """Returns the scenario paths that a manifest lists. Raises `InputError` if the file is not one."""
    listing = read_json(manifest, MAX_BYTES)
    if isinstance(listing, dict):
        listing = {key.lower(): value for key, value in listing.items()}.get("scenarios")
    if not isinstance(listing, list) or not all(isinstance(entry, str) and not entry.isdigit() for entry in listing):
        raise InputError(f'{manifest}: not a manifest: expected a list of scenario paths, or one under "scenarios"')
    if not (entries := [entry.strip().replace("\\", "/").rstrip("/") for entry in listing if entry.strip()]):
        raise InputError(f"{manifest}: lists no scenarios")
    return entries


def locate(entry: str, manifest: Path, datasets: list[Path]) -> Path:
    """Returns the folder that a manifest's entry names.

    A manifest made on another machine holds that machine's paths, so its last two parts are tried too.
    """
    tail = "/".join(entry.split("/")[-2:])
    roots = datasets or [manifest.parent, Path()]
    try:
        as_written = [] if datasets and Path(entry).is_absolute() else [root / entry for root in roots]
        if found := next((each for each in [*as_written, *(root / tail for root in roots)] if each.is_dir()), None):
            return found
        below = sorted(each for root in datasets or [manifest.parent] for each in root.glob(f"*/{escape(tail)}"))
    except (OSError, ValueError):
        raise InputError(f"{manifest} lists it, but it is not a path") from None
    if len(below) > 1:
        raise InputError(f"{manifest} lists it, and it could be {below[0]} or {below[1]}")
    if not below:
        raise InputError(f"{manifest} lists it, but there is no such folder in {roots[0]}")
    return below[0]
