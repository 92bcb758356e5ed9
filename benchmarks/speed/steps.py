"""`Encounter.step` on the bundled cases, beside the bare time of embedding each turn's sentences and actions."""

import asyncio
import time
from pathlib import Path

import yaml

from bedside import Case, Encounter, Turn, load_cases
from bedside.formats.prose import sentences_of
from bedside.interpreter.offline.embedder import embed

REWORDED = Path(__file__).parents[2] / "tests" / "fixtures" / "reworded"


async def _played(case: Case, turns: list[Turn]) -> tuple[float, list[Turn]]:
    """The CPU time of its steps, and the turns that it lasted for."""
    encounter = Encounter(case)
    seen, played, start = await encounter.reset(), [], time.process_time()
    for turn in turns:
        if not seen.done:
            seen = await encounter.step(turn)
            played.append(turn)
    return time.process_time() - start, played


def time_steps() -> None:
    cases = [case.variant(0) for case in load_cases() if (REWORDED / f"{case.id}.yaml").exists()]
    for case in cases:  # so that what is done once for a case is not put down to the new wording
        asyncio.run(_played(case, case.reference_turns()))
    files = ((REWORDED / f"{case.id}.yaml").read_bytes() for case in cases)
    paths = [[Turn(**turn) for turn in yaml.load(text, yaml.CSafeLoader)] for text in files]
    pairs = list(zip(cases, paths, strict=True))
    # One pass in known wording is so short that a single garbage collection would double its time.
    new, seen = ([asyncio.run(_played(*pair)) for pair in pairs * passes] for passes in (1, 20))
    turns = [turn for _, played in new for turn in played]
    phrases, start = (
        [each for turn in turns for each in (*sentences_of(turn.speak), *turn.actions)],
        time.process_time(),
    )
    for phrase in phrases:
        embed.__wrapped__(phrase)
    bare = time.process_time() - start
    count = len(turns)
    print(f"{count} turns of {len(phrases) / count:.1f} phrases; embedding: {1000 * bare / count:.1f} ms a turn")
    for name, results in ("New wording", new), ("Wording seen before", seen):
        each = sum(seconds for seconds, _ in results) / sum(len(played) for _, played in results)
        print(f"{name}: {1 / each:,.0f} turns a second, {each / (bare / count):.2f} times the embedding")
