"""The review's routes. All are async, so that they share one thread with the databases."""

import re
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Form, Request, Response, UploadFile
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from bedside.core.errors import InputError, first_problem
from bedside.core.events import Briefed, only
from bedside.core.turns import Turn
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.reporting.html import page
from bedside.reporting.timeline import timeline
from bedside.servers.review.access import CurrentPerson, LinkAuth, asking, refusal
from bedside.servers.review.grading_tasks import LONGEST_NOTE, GradingTask, GradingTasks, ReviewerAnswer, keep, mark_of
from bedside.servers.review.human_play import HumanPlay, step_of
from bedside.servers.review.sheets import SheetFormat, sheet_for, take_sheet
from bedside.servers.review.signoff import CaseSignoff, SignableCase, outline_of
from bedside.servers.review.team import Person, ReviewTeam

Field = Annotated[str, Form()]
NOT_YOURS = "There is nothing of yours at this address."
MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


def _page(name: str, person: Person, status: int = 200, **values: object) -> Response:
    return HTMLResponse(page(f"review/{name}", person=person, **values), status)


def _to(path: str) -> Response:
    return RedirectResponse(path, 303)


def _grading(grading_tasks: GradingTasks) -> APIRouter:
    routes = APIRouter()

    def own(person: Person, key: str) -> GradingTask:
        if not (task := grading_tasks.task(person, key)):
            raise HTTPException(404, NOT_YOURS)
        return task

    @routes.get("/grade")
    async def next_encounter(person: CurrentPerson, after: str = "") -> Response:
        left = [task.id for task in grading_tasks.tasks(person) if not task.is_done and task.id != after]
        return _to(f"/grade/{min(left, key=lambda key: key < after)}" if left else "/")

    @routes.get("/grade/{key}")
    async def encounter(person: CurrentPerson, key: str) -> Response:
        blinded, keys = grading_tasks.blinded(own(person, key)), [task.id for task in grading_tasks.tasks(person)]
        return _page(
            "grade", person, blinded=blinded, place=keys.index(key) + 1, of=len(keys), longest_note=LONGEST_NOTE
        )

    @routes.post("/grade/{key}")
    async def mark(person: CurrentPerson, key: str, question: Field, request: Request) -> Response:
        task, form = own(person, key), await request.form()  # where a blank field differs from a missing one
        choice, cited, note = (str(form[name]).strip() if name in form else None for name in ReviewerAnswer._fields[1:])
        if cited and not re.fullmatch(r"[0-9]{1,6}(?: [0-9]{1,6})*", cited):
            raise InputError("evidence should be the numbers of lines")
        lines = None if cited is None else tuple(map(int, cited.split()))
        if made := mark_of(task, grading_tasks.blinded(task), ReviewerAnswer(question, choice, lines, note)):
            keep([(task, made)])
        return Response(status_code=204)

    @routes.get("/sheet.{kind}")
    async def download(person: CurrentPerson, kind: SheetFormat) -> Response:
        headers = {"Content-Disposition": f'attachment; filename="grades.{kind}"'}
        return Response(sheet_for(grading_tasks, person, kind), headers=headers, media_type=MEDIA[kind])

    @routes.post("/sheet")
    async def upload(person: CurrentPerson, sheet: UploadFile) -> Response:
        count = take_sheet(grading_tasks, [person], sheet.filename or "The sheet", await sheet.read())
        return _page("message", person, message=f"Saved {count:,} new or changed answers from your sheet.")

    return routes


def _reading(signoff: CaseSignoff, team: ReviewTeam) -> APIRouter:
    routes = APIRouter()

    def shelved(key: str) -> SignableCase:
        if key not in signoff.cases:
            raise HTTPException(404, NOT_YOURS)
        return signoff.cases[key]

    @routes.get("/cases")
    async def cases(person: CurrentPerson) -> Response:
        return _page("cases", person, cases=signoff.cases)

    @routes.get("/cases/{key}")
    async def case(person: CurrentPerson, key: str) -> Response:
        team.show(person, (found := shelved(key)).case.source_case)
        return _page("case", person, shelved=found, outline=outline_of(found.case))

    @routes.post("/cases/{key}")
    async def sign(person: CurrentPerson, key: str) -> Response:
        await signoff.sign(shelved(key), person)
        return _to(f"/cases/{key}#sign")

    return routes


def _playing(human_play: HumanPlay) -> APIRouter:
    routes = APIRouter()

    async def shown(person: Person, status: int = 200, problem: str = "", **draft: str) -> Response:
        visit = await human_play.session(person)
        if not (events := visit.encounter.events if visit else human_play.last_played(person)):
            return _to("/")
        open_visit = visit if visit and not visit.seen.done else None
        entries = timeline(events, with_readings=not open_visit)  # a model under test is not shown them either
        values = {"entries": entries, "rules": only(Briefed, events)[0].rules, "visit": open_visit}
        values["step"] = open_visit and step_of(open_visit)
        return _page(
            "play", person, status, **values, problem=problem, draft=draft, unseen=len(human_play.unseen(person))
        )

    @routes.get("/play")
    async def play(person: CurrentPerson) -> Response:
        return await shown(person)

    @routes.post("/play/start")
    async def start(person: CurrentPerson) -> Response:
        human_play.start(person)
        return _to("/play")

    @routes.post("/play")
    async def take_turn(
        person: CurrentPerson,
        step: Field,
        speak: Field = "",
        actions: Field = "",
        diagnosis: Field = "",
        eos: Field = "",
    ) -> Response:
        draft = {"speak": speak, "actions": actions, "diagnosis": diagnosis}
        orders = [line.strip() for line in actions.splitlines() if line.strip()]
        try:
            turn = Turn(speak=speak.strip(), actions=orders, diagnosis=diagnosis.strip() or None, eos=bool(eos))
            if turn != Turn():  # a slip of the keys costs no turn
                await human_play.session(person, step, turn)
        except ValidationError as error:
            return await shown(person, 400, f"Not sent: {first_problem(error)}.", **draft)
        except (CallFailed, ModelUnavailable):  # their messages name models and servers
            return await shown(person, 502, "The simulator did not answer. Send your turn again.", **draft)
        return _to("/play")

    @routes.post("/play/end")
    async def end(person: CurrentPerson, step: Field) -> Response:
        await human_play.session(person, step)
        return _to("/play")

    return routes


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
    for routes in _grading(grading_tasks), _reading(signoff, team):
        app.include_router(routes, dependencies=[Depends(unless_playing)])
    app.include_router(_playing(human_play))

    @app.get("/")
    async def home(person: CurrentPerson) -> Response:
        return _page(
            "home",
            person,
            tasks=list(grading_tasks.tasks(person)),
            cases=len(signoff.cases),
            signed=sum(person.name in each.signed for each in signoff.cases.values()),
            playing=human_play.is_playing(person),
            played=sum(record.status == "scored" for record in human_play.records(person)),
            unseen=len(human_play.unseen(person)),
        )

    return app
