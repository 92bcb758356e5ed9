"""What a model's tokens cost."""

from datetime import datetime

from pydantic import Field, TypeAdapter
from yarl import URL

from bedside.core.fields import StrictModel
from bedside.models.addresses import Endpoint
from bedside.models.base import Tokens

MILLION = 1_000_000
SELLERS = {
    "openai-responses": "openai",
    "anthropic": "anthropic",
    "google": "google",
    "vertex": "google",
    "azure": "azure",
    "bedrock": "aws",
}
"""Whose prices hold for a vendor's own API at an address that is not known, such as a gateway's."""
RESOLD_AT_LIST_PRICE = ("openai", "anthropic")
OPEN_WEIGHTS = ("gpt-oss", "gemma")
"""Models in those vendors' lists that anyone can serve, so that at such an address their price is unknown."""


class Rates(StrictModel):
    """A model's prices, in US dollars for a million tokens.

    Cache reads and writes with no price of their own cost as any input.
    """

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)
    cache_write: float | None = Field(None, ge=0)

    def of(self, tokens: Tokens, at: datetime) -> float:
        """The dollars for one call. These rates are the same at any time."""
        tokens = _consistent(tokens)
        fresh = tokens.input - tokens.cached - tokens.cache_write
        read = tokens.cached * (self.input if self.cached is None else self.cached)
        written = tokens.cache_write * (self.input if self.cache_write is None else self.cache_write)
        return (fresh * self.input + read + written + tokens.output * self.output) / MILLION


class ListPrice(StrictModel):
    """A model in one seller's list in genai-prices, whose rates may depend on the hour and on a prompt's length."""

    seller: str
    model: str

    def of(self, tokens: Tokens, at: datetime) -> float:
        """The dollars for one call that is made at that time."""
        from genai_prices import Usage, calc_price

        tokens = _consistent(tokens)
        usage = Usage(
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            cache_read_tokens=tokens.cached,
            cache_write_tokens=tokens.cache_write,
        )
        return float(calc_price(usage, self.model, provider_id=self.seller, genai_request_timestamp=at).total_price)


Price = Rates | ListPrice
PRICE: TypeAdapter[Price] = TypeAdapter(Price)
FREE = Rates(input=0, output=0)


def _consistent(tokens: Tokens) -> Tokens:
    """A server may report more cached tokens than it read."""
    cached = min(tokens.cached, tokens.input)
    return tokens._replace(cached=cached, cache_write=min(tokens.cache_write, tokens.input - cached))


def _price_at(url: str, model: str, endpoint: Endpoint) -> Price | None:
    from genai_prices.data_snapshot import get_snapshot

    lists = get_snapshot()
    try:
        seller = lists.find_provider(None, None, url).id
    except LookupError:
        # Ollama passes calls on to its own cloud too, which is paid for by the month.
        is_cloud = model.endswith("cloud") or URL(url).host == "ollama.com"
        if endpoint.is_self_hosted and not is_cloud:
            return FREE
        if endpoint.api not in SELLERS or model.lower().startswith(OPEN_WEIGHTS):
            return None
        seller = SELLERS[endpoint.api]
    try:
        listed = lists.find_provider_model(model, None, seller, None)[1]
    except LookupError:
        return None
    # genai-prices also looks in other sellers' lists, which is right only for a model that is resold at its own price.
    own = (lists.find_provider(None, each, None).models for each in (seller, *RESOLD_AT_LIST_PRICE))
    is_sold = any(listed is each for models in own for each in models)
    return ListPrice(seller=seller, model=model) if is_sold and listed.prices else None


def list_price(model: str, endpoint: Endpoint | None) -> Price | None:
    """The price of whoever serves a model, and never another seller's. None if it is unknown."""
    if endpoint is None:
        return FREE
    prices = [_price_at(url, model, endpoint) for url in endpoint.urls]
    return prices[0] if prices and all(price == prices[0] for price in prices) else None
