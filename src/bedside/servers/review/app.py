"""The review's app: its routes behind one gate, its home page, and its refusals."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from bedside.core.errors import InputError
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.servers.review.access import CurrentPerson, LinkAuth, asking, refusal
from bedside.servers.review.grading_tasks import GradingTasks
from bedside.servers.review.human_play import HumanPlay
from bedside.servers.review.routes.cases import case_routes
from bedside.servers.review.routes.grading import grading_routes
from bedside.servers.review.routes.play import play_routes
from bedside.servers.review.routes.responses import NOT_YOURS, review_page
from bedside.servers.review.signoff import CaseSignoff
from bedside.servers.review.team import ReviewTeam


async def _explain(request: Request, error: Exception) -> Response:
    person = getattr(request.state, "person", None)
    match error:
        case HTTPException():
            return refusal(error.status_code, NOT_YOURS if error.status_code == 404 else error.detail, person)
        case InputError():
            return refusal(400, str(error), person)
        case RequestValidationError():
            return refusal(400, "That request was not understood. Go back, and load the page again.", person)
    return refusal(503, "The server could not do that just now. Try again.", person)


def review_app(
    team: ReviewTeam, grading_tasks: GradingTasks, signoff: CaseSignoff, human_play: HumanPlay, gate: LinkAuth
) -> FastAPI:
    """Returns the ASGI app of a review: grading, adjudication, sign-off and play."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await human_play.role_models.close()

    async def unless_playing(person: CurrentPerson, request: Request) -> None:
        if request.method == "GET" and human_play.is_playing(person):
            raise HTTPException(409, "Finish the case that you are taking first, as this page could give it away.")

    app = FastAPI(openapi_url=None, lifespan=lifespan, dependencies=[Depends(asking)])
    app.middleware("http")(gate)
    for kind in HTTPException, InputError, RequestValidationError, sqlite3.Error, CallFailed, ModelUnavailable:
        app.add_exception_handler(kind, _explain)
    for routes in grading_routes(grading_tasks), case_routes(signoff, team):
        app.include_router(routes, dependencies=[Depends(unless_playing)])
    app.include_router(play_routes(human_play))

    @app.get("/")
    async def home(person: CurrentPerson) -> Response:
        return review_page(
            "home",
            person,
            tasks=list(grading_tasks.tasks(person)),
            cases=len(signoff.cases),
            signed=sum(person.name in each.signed for each in signoff.cases.values()),
            playing=human_play.is_playing(person),
            played=sum(record.status == "scored" for record in human_play.records(person)),
            unavailable=bool(human_play.unavailable),
            unseen=len(human_play.unseen(person)),
        )

    return app
