"""What the review's routes take and answer with."""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from bedside.reporting.html import page
from bedside.servers.review.team import Person

FormField = Annotated[str, Form()]
NOT_YOURS = "There is nothing of yours at this address."


def review_page(name: str, person: Person, status: int = 200, **values: object) -> Response:
    """Returns one of the review's pages, filled in for a person."""
    return HTMLResponse(page(f"review/{name}", person=person, **values), status)


def redirect(path: str) -> Response:
    """Returns the answer to a form, which sends the browser on so that a reload sends nothing again."""
    return RedirectResponse(path, 303)
