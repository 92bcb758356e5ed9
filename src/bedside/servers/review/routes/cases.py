"""The routes by which a person reads a case, comments on it, and signs it off."""

from fastapi import APIRouter, Response
from starlette.exceptions import HTTPException

from bedside.authoring.presentation import CaseLinks, untreated_course
from bedside.cases.authored import AuthoredCase
from bedside.cases.case import COMPETENCY_NAMES, Case
from bedside.cases.narrated import NarratedCase
from bedside.interpreter.offline.background import background_of
from bedside.reporting.rule_text import RuleWriter, label_of, length_text
from bedside.servers.review.access import CurrentPerson
from bedside.servers.review.comments import LONGEST_COMMENT, WHOLE_CASE
from bedside.servers.review.routes.responses import NOT_YOURS, FormField, redirect, review_page
from bedside.servers.review.signoff import CaseSignoff, SignableCase
from bedside.servers.review.team import ReviewTeam


async def _template_for(case: Case) -> tuple[str, dict[str, object]]:
    """Returns the page for a kind of case, and what only that page needs."""
    if isinstance(case, AuthoredCase):
        course = await untreated_course(case)
        values = {"writer": RuleWriter(case), "links": CaseLinks(case), "background": background_of(case)}
        return "authored", values | {"untreated": course}
    if isinstance(case, NarratedCase):
        return "narrated", {}
    return "any", {"own_fields": case.model_dump_json(exclude=set(Case.model_fields), indent=2)}


def case_routes(signoff: CaseSignoff, team: ReviewTeam) -> APIRouter:
    """Returns the routes for reading and signing cases."""
    routes = APIRouter()

    def entry_at(key: str) -> SignableCase:
        if key not in signoff.cases:
            raise HTTPException(404, NOT_YOURS)
        return signoff.cases[key]

    @routes.get("/cases")
    async def cases(person: CurrentPerson) -> Response:
        return review_page("cases", person, signoff=signoff)

    @routes.get("/cases/{key}")
    async def case(person: CurrentPerson, key: str) -> Response:
        entry = entry_at(key)
        team.show(person, entry.case.source_case)
        kind, values = await _template_for(entry.case)
        values |= {"key": key, "entry": entry, "case": entry.case, "digest": entry.case.digest}
        values |= {"comments": signoff.comments.on(entry.case.id), "longest_comment": LONGEST_COMMENT}
        values |= {"competencies": COMPETENCY_NAMES, "label_of": label_of, "length_text": length_text}
        return review_page(f"case/{kind}", person, 200, **values)

    @routes.post("/cases/{key}")
    async def sign(person: CurrentPerson, key: str) -> Response:
        await signoff.sign(entry_at(key), person)
        return redirect(f"/cases/{key}#sign")

    @routes.post("/cases/{key}/comments")
    async def comment(
        person: CurrentPerson, key: str, text: FormField = "", part: FormField = WHOLE_CASE, changes: FormField = ""
    ) -> Response:
        signoff.comment(entry_at(key), person, part, text, asks_for_changes=bool(changes))
        return redirect(f"/cases/{key}#{'sign' if part == WHOLE_CASE else part}")

    return routes
