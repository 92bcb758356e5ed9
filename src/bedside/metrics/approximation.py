"""How far the offline interpreter can be trusted. docs/interpreter.md has the method."""

from bedside.core.events import ENGINE_VERSION

PHRASES = 153
SILENTLY_WRONG = 22
"""Of a frontier model's phrases in `benchmarks/speech.py`. A test holds this to what the benchmark gives."""


def approximation(engine: int) -> str:
    """What to say beside a score that was played with no model interpreter."""
    if engine != ENGINE_VERSION:
        return "no model interpreter; an earlier offline one read the turns"
    rate = f"{SILENTLY_WRONG / PHRASES:.0%} ({SILENTLY_WRONG}/{PHRASES})"
    return f"no model interpreter; offline code silently misreads {rate} of hard phrases"
