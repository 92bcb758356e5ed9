"""HTML pages. Every value is escaped, and a page's policy lets only Bedside's own style and scripts run."""

import base64
import hashlib
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bedside.core.images import without_marks
from bedside.core.transcript import printable

IMAGE_LABEL = 4
"""How many letters of its id tell an image from the others on a case's page."""
_LOADER = PackageLoader("bedside.reporting", "html")


@cache
def _asset(name: str) -> Markup:
    return Markup(_LOADER.get_source(_TEMPLATES, name)[0])


def _shown(value: object) -> object:
    if type(value) is not str:
        return value
    text = without_marks(value, lambda key, reading: f"[image {key[:IMAGE_LABEL]}] {reading or ''}")
    return printable(text.replace("\r\n", "\n"))


_TEMPLATES = Environment(
    loader=_LOADER,
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=_shown,
)
_TEMPLATES.globals |= {"asset": _asset, "image_label": IMAGE_LABEL}


@cache
def policy() -> str:
    """Returns the content security policy that allows Bedside's own style and scripts, by their hashes."""

    def hashes(extension: str) -> str:
        digests = (hashlib.sha256(_asset(name).encode()).digest() for name in _TEMPLATES.list_templates([extension]))
        return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)

    return f"default-src 'none'; img-src data:; style-src {hashes('css')}; script-src {hashes('js')}; base-uri 'none'"


def page(name: str, **values: object) -> str:
    """Returns the page of this name, filled in with `values`."""
    return _TEMPLATES.get_template(f"{name}.html").render(values)
