"""Where OpenAI-compatible servers are, and the keys to them."""

import os
import re
from dataclasses import dataclass, field

from bedside.errors import InputError

OPENAI_URL = "https://api.openai.com/v1"
_SERVER = re.compile(
    r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:(?:[1-5]?\d{1,4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?(?=[/?]|$)",
    re.ASCII,
)


def _account() -> tuple[tuple[str, str], ...]:
    """The headers that say whom OpenAI is to bill."""
    names = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
    return tuple((header, value) for header, name in names.items() if (value := os.environ.get(name, "").strip()))


@dataclass(frozen=True, repr=False)
class Endpoint:
    urls: tuple[str, ...]
    """Used in rotation."""
    url_source: str
    key: str
    key_source: str
    """The variable or setting that the key comes from. Messages name this, and never show the key."""
    needs_key: bool = False
    timeout_seconds: float = 600
    proxy: str | None = None
    serves: str | None = None
    """Plain model names that start with this are sent here."""
    unset: str | None = None
    """A variable that its settings use and the environment lacks. That matters only once the endpoint is used."""
    account: tuple[tuple[str, str], ...] = field(default_factory=_account)

    def without_secrets(self, text: str) -> str:
        """A server may quote the key, or a token in the address's path or query."""
        tokens = (part for url in self.urls for part in re.split(r"[/?&=]", _SERVER.sub("", url)) if len(part) > 7)
        for secret in filter(None, [self.key, *tokens]):
            text = text.replace(secret, "[secret]")
        return text

    @property
    def address(self) -> str:
        """The servers' names for messages, without a path or query, which may hold a token."""
        return " or ".join(found[0] for url in self.urls if (found := _SERVER.match(url)))

    def check(self, model: str) -> None:
        if self.unset:
            raise InputError(f"{self.unset} is not set, and the config file's endpoint for {model} uses it.")
        if not self.urls or not all(_SERVER.match(url) and url.isprintable() for url in self.urls):
            raise InputError(
                f"{self.url_source} should look like http://localhost:8000/v1, with no user or password in it."
            )
        if self.proxy and not (_SERVER.fullmatch(re.sub(r"(?<=//)[^/@\s]*@|/$", "", self.proxy))):
            raise InputError("The config file's proxy should look like http://proxy.example.org:3128.")
        if self.needs_key and not self.key:
            raise InputError(f"{self.key_source} is not set, and {model} at {self.address} needs it.")
        if not (self.key.isascii() and self.key.isprintable()):
            raise InputError(f"{self.key_source} holds characters that no key has.")


def built_in() -> dict[str, Endpoint]:
    own = os.environ.get("OPENAI_BASE_URL", "").strip()
    table = {
        "openai": (own or OPENAI_URL, not own),
        "deepseek": ("https://api.deepseek.com", True),
        "dashscope": ("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", True),
        "openrouter": ("https://openrouter.ai/api/v1", True),
        "ollama": ("http://localhost:11434/v1", False),
        "vllm": ("http://localhost:8000/v1", False),
        "llamacpp": ("http://localhost:8080/v1", False),
    }
    variables = {name: f"{name.upper()}_API_KEY" for name in table}
    return {
        name: Endpoint((url,), "OPENAI_BASE_URL", os.environ.get(variables[name], "").strip(), variables[name], needed)
        for name, (url, needed) in table.items()
    }
