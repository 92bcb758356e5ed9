"""The routes of a held-out server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Path, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.security import HTTPBearer

from bedside.core.errors import first_problem
from bedside.core.turns import Observation, Turn
from bedside.servers.heldout.auth import LARGEST_BODY, TokenAuth, refusal
from bedside.servers.heldout.leaderboard import board_page
from bedside.servers.heldout.messages import (
    HEX_ID,
    MOST_NUMBER,
    AbandonRequest,
    EncounterHistory,
    EntrantAccount,
    ErrorBody,
    FinishRequest,
    Leaderboard,
    RequestRefused,
    Submission,
    SubmissionRequest,
)
from bedside.servers.heldout.service import HeldOutService
from bedside.servers.heldout.store import Entrant
from bedside.servers.heldout.submissions import ServerFailure, SubmissionRecord

REFUSALS = {
    400: "The body cannot be read.",
    401: "The token is missing, unknown or revoked.",
    403: "The token's submissions are spent.",
    404: "This token has no such submission or encounter.",
    409: "That does not fit what has happened so far, as with a turn that is out of order.",
    410: "The submission is closed.",
    411: "The request does not state its length.",
    413: f"The body is over {LARGEST_BODY:,} bytes.",
    422: "The path or body is not as described.",
    429: "Too many requests. Retry-After says how long to wait.",
    503: "The server could not play that. Nothing has happened.",
}
DESCRIPTION = """Start a submission, open each of its encounters and send turns until an observation is `done`. Then
finish the submission, and ask for it until it has scores. Every request can safely be sent twice."""


async def _host(request: Request) -> HeldOutService:
    service: HeldOutService = request.app.state.service
    return service


async def _entrant(request: Request) -> Entrant:
    entrant: Entrant = request.state.entrant
    return entrant


CurrentService = Annotated[HeldOutService, Depends(_host)]
CurrentEntrant = Annotated[Entrant, Depends(_entrant)]
PathNumber = Annotated[int, Path(ge=1, le=MOST_NUMBER)]


async def _own(
    submission: Annotated[str, Path(pattern=HEX_ID)], service: CurrentService, entrant: CurrentEntrant
) -> SubmissionRecord:
    return service.find(entrant, submission)


OwnSubmission = Annotated[SubmissionRecord, Depends(_own)]
_described: dict[int | str, Any] = {
    status: {"model": ErrorBody, "description": text} for status, text in REFUSALS.items()
}
public = APIRouter()
# The gate has checked the token. This only says so in the description.
private = APIRouter(prefix="/v1", dependencies=[Depends(HTTPBearer())], responses=_described)


@public.get("/", response_class=HTMLResponse)
async def leaderboard_page(service: CurrentService) -> str:
    """Returns the leaderboard as a page."""
    return board_page(service.leaderboard())


@public.get("/v1/leaderboard")
async def leaderboard(service: CurrentService) -> Leaderboard:
    """Returns each suite's hash, and every submission that was ever begun."""
    return service.leaderboard()


@private.get("/account")
async def account(service: CurrentService, entrant: CurrentEntrant) -> EntrantAccount:
    """Returns the token's quotas and unfinished submissions, and the suite that is served."""
    return service.account(entrant)


@private.post("/submissions")
async def start_submission(
    application: SubmissionRequest, service: CurrentService, entrant: CurrentEntrant
) -> Submission:
    """Spends one of the quota, unless the key has been sent before."""
    return service.apply(entrant, application)


@private.get("/submissions/{submission}")
async def get_submission(record: OwnSubmission, service: CurrentService) -> Submission:
    """Returns a submission's stage, its unfinished encounters and, once it is graded, its scores."""
    return service.shown(record)


@private.put("/submissions/{submission}/encounters/{encounter}")
async def open_encounter(record: OwnSubmission, encounter: PathNumber, service: CurrentService) -> EncounterHistory:
    """Starts it, or gives it as far as it has come. It never starts again."""
    with service.playing(record, encounter) as opened:
        return await opened.open(encounter)


@private.put("/submissions/{submission}/encounters/{encounter}/turns/{number}")
async def take_turn(
    record: OwnSubmission, encounter: PathNumber, number: PathNumber, turn: Turn, service: CurrentService
) -> Observation:
    """Turns are numbered from 1. One that is sent again gets the same answer, and is not played twice."""
    with service.playing(record, encounter, ServerFailure.ON_TURN) as opened:
        return await opened.step(encounter, number, turn)


@private.post("/submissions/{submission}/encounters/{encounter}/abandon", status_code=204)
async def abandon_encounter(
    record: OwnSubmission, encounter: PathNumber, leaving: AbandonRequest, service: CurrentService
) -> None:
    """Ends an encounter, which then counts as it stands."""
    with service.playing(record, encounter) as opened:
        await opened.leave(encounter, leaving.reason)


@private.post("/submissions/{submission}/finish")
async def finish_submission(record: OwnSubmission, finishing: FinishRequest, service: CurrentService) -> Submission:
    """Closes it, and has it graded."""
    return service.shown(service.finish(record, finishing.abandon))


async def _refused(_: Request, error: Any) -> Response:
    if isinstance(error, RequestRefused):
        return refusal(error.status, str(error))
    return refusal(422, first_problem(error)[:300])


def held_out_app(service: HeldOutService) -> FastAPI:
    """Returns the ASGI app of a held-out server."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as tasks:
            keeping = tasks.create_task(service.expire_and_grade())
            yield
            keeping.cancel()

    app = FastAPI(
        title="Bedside held-out server",
        version="1",
        description=DESCRIPTION,
        docs_url=None,  # both of these load scripts from elsewhere
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        exception_handlers={RequestRefused: _refused, RequestValidationError: _refused},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.middleware("http")(TokenAuth(service.state))
    app.include_router(public)
    app.include_router(private)
    return app
