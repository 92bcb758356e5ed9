"""`bedside replay`."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bedside.api.progress import bar_display
from bedside.catalog import vocabulary
from bedside.cli.options import AsJson
from bedside.cli.terminal import show, show_json
from bedside.core.events import ENGINE_VERSION
from bedside.prompts import digests
from bedside.reporting.layout import plain
from bedside.runner.replay import ReplayDifference, Replayer
from bedside.storage.folders import reading
from bedside.storage.settings import RunSettings
from bedside.storage.store import RunStore

MOST_SHOWN = 10


async def _differences(store: RunStore) -> tuple[int, list[ReplayDifference]]:
    replayer, found = Replayer(store), []
    records = [record for record in store.records() if record.grade]
    with bar_display() as advance:
        for done, record in enumerate(records, 1):
            found.append(await replayer.difference(record))
            advance(f"{done}/{len(records)} replayed", done, len(records))
    return len(records), list(filter(None, found))


def _lines(settings: RunSettings, count: int, differences: list[ReplayDifference]) -> Iterator[str]:
    for each in differences[:MOST_SHOWN]:
        event = "" if each.event is None else f", event {each.event}"
        yield f"{each.case}, seed {each.seed}, turn {each.turn}{event}: {each.what}"
        yield from [f"  stored:   {each.stored}", f"  replayed: {each.replayed}"] if each.stored else []
    more = " --json lists every difference." if len(differences) > MOST_SHOWN else ""
    yield f"{count - len(differences)} of {count} played encounters give the same events and rule verdicts.{more}"
    changed = [f"the prompt {name}" for name, digest in settings.prompts.items() if digests().get(name) != digest]
    if settings.vocabulary != vocabulary.digest():
        changed.append("the catalogue")
    if settings.engine != ENGINE_VERSION:
        changed.append("the engine that reads turns")
    if differences and changed:
        yield f"Since the run, Bedside has changed {', '.join(changed)}."


def replay(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    as_json: AsJson = False,
) -> None:
    """Play a stored run again from its journal, calling no model, and show where it first differs."""
    with reading(folder) as store:
        settings, (count, differences) = store.settings, asyncio.run(_differences(store))
    if as_json:
        show_json({"replayed": count, "differences": [each._asdict() for each in differences]})
    else:
        show(map(plain, _lines(settings, count, differences)), wrap=False)
    raise typer.Exit(1 if differences or not count else 0)
