"""The words that Bedside itself says to a model, kept as template files."""

import hashlib
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

_LOADER = PackageLoader("bedside", "prompts")
_TEMPLATES = Environment(loader=_LOADER, undefined=StrictUndefined, auto_reload=False, trim_blocks=True)


def prompt(name: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{name}.jinja").render(values).strip()


@cache
def digests() -> dict[str, str]:
    return {
        name.removesuffix(".jinja"): hashlib.sha256(_LOADER.get_source(_TEMPLATES, name)[0].encode()).hexdigest()[:16]
        for name in _TEMPLATES.list_templates(extensions=["jinja"])
    }
