"""Finds the actions and the diagnosis in a reply that is only talk."""

from pydantic import ValidationError

from bedside.core.errors import first_problem
from bedside.core.quotations import is_quoted_from
from bedside.core.turns import Turn, Utf8Str
from bedside.models.base import Model
from bedside.models.conversation import SimulatorConversation
from bedside.models.replies import UnusableReply
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt

LONGEST_SHOWN = 80


class _Quotations(ResponseModel):
    actions: list[Utf8Str]
    diagnosis: Utf8Str = ""
    finished: bool = False

    def turn(self, speech: str) -> Turn:
        actions = [action for action in self.actions if action.strip()]
        diagnosis = " ".join(self.diagnosis.replace("...", " ").split())
        return Turn(speak=speech, actions=[*actions], eos=self.finished, diagnosis=diagnosis or None)


class ChatReader:
    """Has a model pick out a turn's parts, as quotations that code checks, so that it can add no care of its own.

    The model sees what the clinician saw, and nothing else of the case.
    """

    def __init__(self, model: Model) -> None:
        self._simulation = SimulatorConversation("matcher", model, prompt("chat_reader"))
        self._replies: list[str] = []

    async def turn(self, shown: str, reply: str) -> Turn:
        """The turn that a reply amounts to. All of the reply is its speech."""
        self._replies.append(reply)
        asked = prompt("chat_reader_turn", shown=shown, reply=reply)
        return (await self._simulation.exchange(asked, _Quotations, check=self._check)).turn(reply)

    def _check(self, found: _Quotations) -> None:
        try:
            turn = found.turn(self._replies[-1])
        except ValidationError as error:
            raise UnusableReply(f"{first_problem(error)}, so quote less") from None
        said = "\n".join(self._replies)
        for quotation in filter(None, [*turn.action_texts, found.diagnosis.strip()]):
            if not is_quoted_from(quotation, said):
                raise UnusableReply(f"{quotation[:LONGEST_SHOWN]!r} is not in the clinician's exact words")
