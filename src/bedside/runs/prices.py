"""What a model's calls cost at list price."""

from bedside.runs.records import Spend


def price_of(model: str, spend: Spend, address: str | None = None) -> float | None:
    """In US dollars. None if the price, or any call's tokens, are not known."""
    from genai_prices import Usage, calc_price

    if spend.calls_without_usage or not spend.calls:
        return None
    # For the mean call, as some prices rise with the length of one prompt.
    read, written, cached = (
        round((tokens or 0) / spend.calls) for tokens in (spend.input_tokens, spend.output_tokens, spend.cached_tokens)
    )
    usage = Usage(input_tokens=read, output_tokens=written, cache_read_tokens=min(cached, read))
    for provider in [{"provider_api_url": address}, {}] if address else [{}]:
        try:
            return float(calc_price(usage, model, **provider).total_price) * spend.calls  # type: ignore[call-overload]
        except LookupError:
            continue
    return None
