"""Where servers are, which API each speaks, and the keys to them."""

import os
import re
from dataclasses import dataclass, field
from typing import Literal

from bedside.core.errors import InputError

Api = Literal["openai", "openai-responses", "anthropic", "google", "vertex", "azure", "bedrock", "ollama"]
"""A wire format. `openai` is chat completions."""
OPENAI_URL = "https://api.openai.com/v1"
ANTHROPIC_URL = "https://api.anthropic.com"
GEMINI_URL = "https://generativelanguage.googleapis.com"
SELF_HOSTED = ("ollama", "vllm", "llamacpp")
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
    """A named service: its addresses, its key and its API."""

    urls: tuple[str, ...]
    """Used in rotation."""
    url_source: str
    key: str
    key_source: str
    """The variable or setting that the key comes from. Messages name this, and never show the key."""
    needs_key: bool = False
    api: Api | None = None
    """None is chat completions, unless the server turns out to be Ollama."""
    is_self_hosted: bool = False
    """Whether it is a program that people run themselves, and so costs nothing."""
    timeout_seconds: float = 600
    proxy: str | None = None
    serves: str | None = None
    """Plain model names that start with this are sent here."""
    unset: str | None = None
    """A variable that its settings use and the environment lacks. That matters only once the endpoint is used."""
    account: tuple[tuple[str, str], ...] = field(default_factory=_account)

    def without_secrets(self, text: str) -> str:
        """Returns the text with the key hidden, and any token from the address's path or query, as a server may quote
        them.
        """
        tokens = (part for url in self.urls for part in re.split(r"[/?&=]", _SERVER.sub("", url)) if len(part) > 7)
        for secret in filter(None, [self.key, *tokens]):
            text = text.replace(secret, "[secret]")
        return text

    @property
    def keeps_to_cap(self) -> bool:
        """Whether `max_tokens` is known to bound a reply. Some compatible services leave thinking out of it."""
        return self.api not in (None, "openai") or self.is_self_hosted or self.urls == (OPENAI_URL,)

    @property
    def address(self) -> str:
        """The servers' names for messages, without a path or query, which may hold a token."""
        return " or ".join(found[0] for url in self.urls if (found := _SERVER.match(url)))

    def check(self, model: str) -> None:
        """Raises `InputError` if the address or the key that `model` needs is missing or malformed."""
        if self.unset:
            raise InputError(f"{self.unset} is not set, and the config file's endpoint for {model} uses it.")
        if self.urls == ("",):
            raise InputError(f"{self.url_source} is not set, and {model} needs it.")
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


def _variable(*names: str) -> tuple[str, str]:
    """The value and the name of the first of these that is set. With none, no value and the first name."""
    values = ((os.environ.get(name, "").strip(), name) for name in names)
    return next((each for each in values if each[0]), ("", names[0]))


def _compatible(name: str, url: str, api: Api | None = None) -> Endpoint:
    key, key_source = _variable(f"{name.upper()}_API_KEY")
    is_own = name in SELF_HOSTED
    return Endpoint((url,), f"The address of {name}", key, key_source, not is_own, api, is_own)


def _vendor(api: Api | None, usual_url: str, urls: list[str], keys: list[str], needs_key: bool = True) -> Endpoint:
    """Returns a vendor's endpoint. `urls` and `keys` name the environment variables that its own library reads."""
    (url, url_source), (key, key_source) = _variable(*urls), _variable(*keys)
    return Endpoint((url or usual_url,), url_source, key, key_source, needs_key, api)


def _vertex() -> Endpoint:
    location = _variable("GOOGLE_CLOUD_LOCATION")[0] or "global"
    hosts = {"global": "aiplatform", "us": "aiplatform.us.rep", "eu": "aiplatform.eu.rep"}
    url = f"https://{hosts.get(location, f'{location}-aiplatform')}.googleapis.com"
    # A key is for express mode, which has no project. With a project, the credentials are Google Cloud's usual ones.
    if _variable("GOOGLE_CLOUD_PROJECT", "GOOGLE_APPLICATION_CREDENTIALS")[0] or not _variable("GOOGLE_API_KEY")[0]:
        own = _variable("GOOGLE_VERTEX_BASE_URL")[0]
        return Endpoint((own or url,), "GOOGLE_VERTEX_BASE_URL", "", "GOOGLE_APPLICATION_CREDENTIALS", api="vertex")
    return _vendor("vertex", url, ["GOOGLE_VERTEX_BASE_URL"], ["GOOGLE_API_KEY"])


def _bedrock() -> Endpoint:
    region = _variable("AWS_REGION", "AWS_DEFAULT_REGION")[0]
    own, own_source = _variable("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL")
    url = own or (f"https://bedrock-runtime.{region}.amazonaws.com" if region else "")
    key, key_source = _variable("AWS_BEARER_TOKEN_BEDROCK")
    key_source = key_source if key else "AWS_ACCESS_KEY_ID, AWS_PROFILE or AWS_BEARER_TOKEN_BEDROCK"
    return Endpoint((url,), own_source if own else "AWS_REGION", key, key_source, api="bedrock")


def built_in() -> dict[str, Endpoint]:
    """The endpoints that need no config file, by the prefix of a model's name, as the environment sets them."""
    is_openai = not _variable("OPENAI_BASE_URL")[0]
    prefers_vertex = _variable("GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_GENAI_USE_VERTEXAI")[0].lower() in ("1", "true")
    gemini = _vendor("google", GEMINI_URL, ["GOOGLE_GEMINI_BASE_URL"], ["GOOGLE_API_KEY", "GEMINI_API_KEY"])
    return {
        "openai": _vendor(None, OPENAI_URL, ["OPENAI_BASE_URL"], ["OPENAI_API_KEY"], is_openai),
        "openai_responses": _vendor("openai-responses", OPENAI_URL, ["OPENAI_BASE_URL"], ["OPENAI_API_KEY"], is_openai),
        "anthropic": _vendor(
            "anthropic", ANTHROPIC_URL, ["ANTHROPIC_BASE_URL"], ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"]
        ),
        "google": _vertex() if prefers_vertex else gemini,
        "vertex": _vertex(),
        "azure": _vendor(
            "azure", "", ["AZURE_OPENAI_ENDPOINT"], ["AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"], needs_key=False
        ),
        "bedrock": _bedrock(),
        "deepseek": _compatible("deepseek", "https://api.deepseek.com"),
        "dashscope": _compatible("dashscope", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"),
        "openrouter": _compatible("openrouter", "https://openrouter.ai/api/v1"),
        "ollama": _compatible("ollama", "http://localhost:11434/v1", "ollama"),
        "vllm": _compatible("vllm", "http://localhost:8000/v1"),
        "llamacpp": _compatible("llamacpp", "http://localhost:8080/v1"),
    }
