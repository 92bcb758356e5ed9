"""The routes by which a person takes a case as the clinician."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter, ValidationError

from bedside.cases.authored import AuthoredCase
from bedside.core.errors import InputError, first_problem
from bedside.core.events import Briefed, only
from bedside.core.turns import Action, Turn
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.reporting.page.findings import findings_in, summary_of
from bedside.reporting.timeline import timeline
from bedside.servers.review.access import CurrentPerson
from bedside.servers.review.human_play import HumanPlay, step_of
from bedside.servers.review.order_entry import only_spoken_of, preview, search
from bedside.servers.review.routes.responses import FormField, redirect, review_page
from bedside.servers.review.team import Person

_ORDERS = TypeAdapter(list[Action])
OUT_OF_DATE = "Not sent, because the encounter has moved on since that page was loaded. What you typed is below."


class TurnDraft:
    """What a person has typed on the form. `orders` holds those from order entry, as a JSON list of actions."""

    def __init__(
        self,
        speak: FormField = "",
        orders: FormField = "",
        actions: FormField = "",
        diagnosis: FormField = "",
        eos: FormField = "",
    ) -> None:
        self.speak, self.orders, self.actions, self.diagnosis, self.eos = speak, orders, actions, diagnosis, eos

    def turn(self) -> Turn:
        """Returns the turn that it makes. Raises `InputError`."""
        lines = [line.strip() for line in self.actions.splitlines() if line.strip()]
        try:
            actions: list[str | Action] = [*_ORDERS.validate_json(self.orders or "[]"), *lines]
            diagnosis = self.diagnosis.strip() or None
            return Turn(speak=self.speak.strip(), actions=actions, diagnosis=diagnosis, eos=bool(self.eos))
        except ValidationError as error:
            raise InputError(f"Not sent: {first_problem(error)}.") from None


Draft = Annotated[TurnDraft, Depends()]


def _hint(names: list[str]) -> str:
    return f"What you say places no order. If you want {' or '.join(names)}, order it too." if names else ""


async def _shown(
    human_play: HumanPlay, person: Person, status: int = 200, problem: str = "", draft: TurnDraft | None = None
) -> Response:
    """Returns the page of a person's open encounter or, failing that, of their last."""
    common = {"problem": problem, "draft": draft or TurnDraft()}
    if session := await human_play.session(person):
        events, is_authored = session.encounter.events, session.encounter.case.is_interpreted
        spoken_of = only_spoken_of(session.turns[-1], events) if session.turns else []
        return review_page(
            "play",
            person,
            status,
            **common,
            entries=timeline(
                events, session.encounter.case, with_readings=False
            ),  # a model under test is not shown them either
            rules=only(Briefed, events)[0].rules,
            standing=session.seen.text.splitlines()[-1].strip("[]"),
            step=step_of(session),
            has_order_entry=is_authored,
            hint=_hint(spoken_of),
        )
    if not (finished := human_play.last_played(person)):
        return redirect("/")
    case, record, events = finished
    entries = timeline(events, case, with_unseen=True)
    marked = {"findings": findings_in(case, record, events, entries), "summary": summary_of(case, record)}
    return review_page("played", person, status, **common, **marked, entries=entries, unseen=human_play.unseen(person))


def play_routes(human_play: HumanPlay) -> APIRouter:
    """Returns the routes for taking a case."""
    routes = APIRouter()

    async def send(person: Person, step: str, draft: TurnDraft, is_ending: bool) -> Response:
        try:
            turn = TurnDraft(diagnosis=draft.diagnosis).turn() if is_ending else draft.turn()
            if await human_play.take_turn(person, step, turn, then_end=is_ending):
                return redirect("/play")
        except InputError as error:
            return await _shown(human_play, person, 400, str(error), draft)
        except (CallFailed, ModelUnavailable):  # their messages name models and servers
            return await _shown(human_play, person, 502, "The simulator did not answer. Send your turn again.", draft)
        return await _shown(human_play, person, 409, OUT_OF_DATE, draft)

    @routes.get("/play")
    async def play(person: CurrentPerson) -> Response:
        return await _shown(human_play, person)

    @routes.post("/play/start")
    async def start(person: CurrentPerson) -> Response:
        human_play.start(person)
        return redirect("/play")

    @routes.post("/play")
    async def take_turn(person: CurrentPerson, step: FormField, draft: Draft) -> Response:
        return await send(person, step, draft, is_ending=False)

    @routes.post("/play/end")
    async def end(person: CurrentPerson, step: FormField, draft: Draft) -> Response:
        return await send(person, step, draft, is_ending=True)

    @routes.get("/play/catalogue")
    async def catalogue(text: str = "") -> Response:
        return JSONResponse([form._asdict() for form in search(text)])

    @routes.post("/play/preview")
    async def previews(person: CurrentPerson, draft: Draft) -> Response:
        turn, session = draft.turn(), await human_play.session(person)
        if not session:
            return JSONResponse({"orders": [], "hint": ""})
        case, typed = session.encounter.case, [each for each in turn.actions if isinstance(each, Action)]
        orders = [preview(case, each)._asdict() for each in typed] if isinstance(case, AuthoredCase) else []
        return JSONResponse({"orders": orders, "hint": _hint(only_spoken_of(turn, session.encounter.events))})

    return routes
