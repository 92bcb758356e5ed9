"""The words that Bedside itself says to a model, kept as template files."""

import hashlib
import json
import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

# What chat templates use to start a message or end reasoning: <|im_start|>, </think>, [INST] and their like.
_MARKER = re.compile(r"<(?=[|｜/<\[a-zA-Z])|\[(?=/?[A-Z_]{3,}\])")


def inert(value: object) -> str:
    """Returns a value as one line of JSON, so that the text inside cannot pose as a part of the prompt."""
    line = " ".join(json.dumps(value, ensure_ascii=False).splitlines())
    return _MARKER.sub("‹", line)


_LOADER = PackageLoader("bedside", "prompts")
_TEMPLATES = Environment(loader=_LOADER, undefined=StrictUndefined, auto_reload=False, trim_blocks=True)
_TEMPLATES.filters["inert"] = inert


def prompt(name: str, **values: object) -> str:
    """Returns the template of this name, filled in with `values`."""
    return _TEMPLATES.get_template(f"{name}.jinja").render(values).strip()


@cache
def digests() -> dict[str, str]:
    """Returns a short hash of each template by name, which a run records."""
    return {
        name.removesuffix(".jinja"): hashlib.sha256(_LOADER.get_source(_TEMPLATES, name)[0].encode()).hexdigest()[:16]
        for name in _TEMPLATES.list_templates(extensions=["jinja"])
    }
