"""Who is asking. It stands before every route, so that none can forget it."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from bedside.reporting.html import page
from bedside.servers.guards import headers, too_large
from bedside.servers.review.team import Person, ReviewTeam

ENTRANCE = "/enter/"
LARGEST_FORM = 300_000
LARGEST_SHEET = 20_000_000
COOKIE_DAYS = 90


def refusal(status: int, message: str, person: Person | None = None) -> Response:
    """Returns the page that refuses a request."""
    return HTMLResponse(page("review/message", person=person, message=message), status)


class LinkAuth:
    """Middleware that admits only those who have come by their own link."""

    def __init__(self, team: ReviewTeam, secure: bool, port: int) -> None:
        self._team = team
        self._secure = secure
        self._cookie = f"bedside-review-{port}"  # a browser sends a host's cookies to all of its ports

    async def __call__(self, request: Request, onward: Callable[[Request], Awaitable[Response]]) -> Response:
        """Refuses a request, or passes it on with its person."""
        response = self._answer_here(request) or await onward(request)
        response.headers.update(headers())
        return response

    def _answer_here(self, request: Request) -> Response | None:
        path: str = request.scope["path"]
        entering = path.startswith(ENTRANCE)
        token = path.removeprefix(ENTRANCE) if entering else request.cookies.get(self._cookie, "")
        if not (person := self._team.holder_of(token)):
            return refusal(401, "Open the personal link that you were sent. If it no longer works, ask for a new one.")
        if entering:
            response = RedirectResponse("/", 303)
            response.set_cookie(self._cookie, token, COOKIE_DAYS * 86400, httponly=True, secure=self._secure)
            return response
        if found := too_large(request.headers, LARGEST_SHEET if path == "/sheet" else LARGEST_FORM):
            return refusal(*found, person)
        request.state.person = person
        return None


async def asking(request: Request) -> Person:
    """Returns the person behind a request. A request that changes anything must carry their form key."""
    person: Person = request.state.person
    if request.method != "GET":
        key = str((await request.form()).get("form_key", ""))
        if not hmac.compare_digest(key.encode(), person.form_key.encode()):
            raise HTTPException(403, "That page is out of date, or was not sent to you. Load it again.")
    return person


CurrentPerson = Annotated[Person, Depends(asking)]
