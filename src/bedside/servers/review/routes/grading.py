"""The routes by which a person grades encounters, on a page or in a sheet."""

import re

from fastapi import APIRouter, Request, Response, UploadFile
from starlette.exceptions import HTTPException

from bedside.core.errors import InputError
from bedside.grading.people import moot_when
from bedside.servers.review.access import CurrentPerson
from bedside.servers.review.grading_tasks import (
    LONGEST_NOTE,
    GradingTask,
    GradingTasks,
    ReviewerAnswer,
    check_not_moot,
    is_news,
    keep,
    mark_of,
)
from bedside.servers.review.returned_sheets import take_sheet
from bedside.servers.review.routes.responses import NOT_YOURS, FormField, redirect, review_page
from bedside.servers.review.sheets import SheetFormat, sheet_for
from bedside.servers.review.team import Person

MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


async def _answer_in(request: Request, question: str) -> ReviewerAnswer:
    form = await request.form()  # where a blank field differs from a missing one
    choice, cited, note = (str(form[name]).strip() if name in form else None for name in ReviewerAnswer._fields[1:])
    if cited and not re.fullmatch(r"[0-9]{1,6}(?: [0-9]{1,6})*", cited):
        raise InputError("evidence should be the numbers of lines")
    return ReviewerAnswer(question, choice, None if cited is None else tuple(map(int, cited.split())), note)


def grading_routes(grading_tasks: GradingTasks) -> APIRouter:
    """Returns the routes for grading and adjudication."""
    routes = APIRouter()

    def own(person: Person, key: str) -> GradingTask:
        if not (task := grading_tasks.task(person, key)):
            raise HTTPException(404, NOT_YOURS)
        return task

    @routes.get("/grade")
    async def next_encounter(person: CurrentPerson, after: str = "") -> Response:
        left = [task.id for task in grading_tasks.tasks(person) if not task.is_done and task.id != after]
        return redirect(f"/grade/{min(left, key=lambda key: key < after)}" if left else "/")

    @routes.get("/grade/{key}")
    async def encounter(person: CurrentPerson, key: str) -> Response:
        blinded = grading_tasks.blinded(own(person, key))
        keys = sorted({key, *(task.id for task in grading_tasks.tasks(person))})
        values = {"blinded": blinded, "place": keys.index(key) + 1, "of": len(keys)}
        return review_page("grade", person, 200, **values, longest_note=LONGEST_NOTE, moot_when=moot_when)

    @routes.post("/grade/{key}")
    async def mark(person: CurrentPerson, key: str, question: FormField, request: Request) -> Response:
        answer = await _answer_in(request, question)
        task = own(person, key)
        blinded = grading_tasks.blinded(task)
        made = mark_of(task, blinded, answer)
        check_not_moot(answer, blinded, {key: each.choice for key, each in blinded.own.items()})
        # An adjudicator who repeats their own verdict overrules a colleague's later one.
        if is_news(made, blinded) or (answer.choice and question in blinded.settled_by_others):
            keep([(task, made)])
        return Response(status_code=204)

    @routes.get("/sheet.{kind}")
    async def download(person: CurrentPerson, kind: SheetFormat) -> Response:
        headers = {"Content-Disposition": f'attachment; filename="grades.{kind}"'}
        return Response(sheet_for(grading_tasks, person, kind), headers=headers, media_type=MEDIA[kind])

    @routes.post("/sheet")
    async def upload(person: CurrentPerson, sheet: UploadFile) -> Response:
        receipt = take_sheet(grading_tasks, [person], sheet.filename or "The sheet", await sheet.read())
        return review_page("message", person, message=str(receipt))

    return routes
