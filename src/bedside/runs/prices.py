"""What a model's tokens cost."""

from contextlib import suppress

from pydantic import Field

from bedside.cases.fields import Strict

MILLION = 1_000_000
_PROBE = 1000  # well below the length at which some prices rise


class Rates(Strict):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)

    def of(self, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> float:
        """Cached tokens are a part of the input."""
        cached = 0 if self.cached is None else min(cached_tokens, input_tokens)
        return (
            (input_tokens - cached) * self.input + cached * (self.cached or 0) + output_tokens * self.output
        ) / MILLION


def list_price(model: str, address: str | None = None) -> Rates | None:
    from genai_prices import Usage, calc_price

    probes = {
        "input": Usage(input_tokens=_PROBE),
        "output": Usage(output_tokens=_PROBE),
        "cached": Usage(input_tokens=_PROBE, cache_read_tokens=_PROBE),
    }
    for provider in [{"provider_api_url": address}, {}] if address else [{}]:
        with suppress(LookupError):
            prices = {kind: calc_price(usage, model, **provider).total_price for kind, usage in probes.items()}  # type: ignore[call-overload]
            return Rates(**{kind: float(price * MILLION / _PROBE) for kind, price in prices.items()})
    return None
