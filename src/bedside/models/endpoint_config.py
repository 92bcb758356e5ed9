"""How a config file describes a server."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from bedside.core.fields import OneOrMore, StrictModel, Text, as_id
from bedside.models.addresses import SELF_HOSTED, Api, Endpoint, built_in

VARIABLE = re.compile(r"\$\{(\w+)(?::-([^{}]*))?\}")
"""An environment variable, as ${NAME} or ${NAME:-default}."""


class EndpointConfig(StrictModel):
    """A server as a config file describes it."""

    url: OneOrMore[Text] = ()
    key: str = ""
    api: Annotated[Api | None, BeforeValidator(lambda api: str(as_id(api)).replace("_", "-"))] = None
    timeout_seconds: float = Field(600, gt=0)
    proxy: str | None = None

    @model_validator(mode="after")
    def _has_address(self) -> "EndpointConfig":
        if not (self.url or self.api):
            raise ValueError("needs a url, or an api whose usual address it then has")
        return self

    def named(self, name: str) -> Endpoint:
        """Returns the endpoint that has this name under `endpoints`."""
        own = self.endpoint(f"endpoints.{name}.url", f"endpoints.{name}.key")
        api = self.api or ("ollama" if name == "ollama" else None)
        own = replace(own, api=api, is_self_hosted=name in SELF_HOSTED or api == "ollama")
        if self.url:  # a vendor's key from the environment is never sent to another address
            return own
        usual = built_in()[str(as_id(self.api))]
        own = replace(own, urls=usual.urls, url_source=usual.url_source)
        return own if self.key else replace(own, key=usual.key, key_source=usual.key_source, needs_key=usual.needs_key)

    def endpoint(self, url_source: str, key_source: str) -> Endpoint:
        """Returns the endpoint. The two sources say where its address and key were set, for error messages."""
        urls = tuple(url.strip() for listed in self.url for url in listed.split(",") if url.strip())
        left = VARIABLE.search(" ".join([*urls, self.key, self.proxy or ""]))
        return Endpoint(
            urls,
            url_source,
            self.key.strip(),
            key_source,
            timeout_seconds=self.timeout_seconds,
            proxy=self.proxy,
            unset=left[1] if left else None,
        )
