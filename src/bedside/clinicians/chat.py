"""A product that only talks, as the clinician."""

from bedside.clinicians.base import ModelOptions
from bedside.core.turns import MAX_ACTIONS, MAX_QUESTIONS, Observation, Turn
from bedside.interpreter.model.chat import ChatReader
from bedside.models.base import Model, Reply
from bedside.models.conversation import Conversation
from bedside.models.replies import UnusableReply, without_thinking
from bedside.prompts import prompt

LONGEST_REPLY = 12_000
"""Characters. It leaves room in a turn for the actions that are quoted from it."""


def _speech_in(reply: Reply) -> str:
    text = without_thinking(reply.text).strip()
    if not text:
        raise UnusableReply("it held no answer")
    if len(text) > LONGEST_REPLY:
        raise UnusableReply(f"it was longer than {LONGEST_REPLY:,} characters")
    return text


def chat_instructions(options: ModelOptions) -> str:
    """The system message. Plain talk has no reply format to keep, so a user's instructions are all of it."""
    if options.instructions is not None:
        return options.instructions
    return prompt("clinician_chat", instructions=options.role, questions=MAX_QUESTIONS, actions=MAX_ACTIONS)


class ChatClinician:
    """Holds a plain conversation with a model, and has the interpreter's model find the turn in each reply."""

    def __init__(
        self, model: Model, interpreter: Model, options: ModelOptions, temperature: float | None = None
    ) -> None:
        self._conversation = Conversation("clinician", model, chat_instructions(options), rejected=options.rejected)
        self._reader = ChatReader(interpreter)
        self._temperature = temperature

    async def respond(self, seen: Observation) -> Turn:
        """Returns the turn that the model's reply amounts to."""
        self._conversation.show(seen.images)
        speech, asked = await self._conversation.ask(seen.chat, None, _speech_in, self._temperature)
        self._conversation.remember(asked, speech)
        return await self._reader.turn(seen.chat, speech)
