"""One role's exchange with a model. Its messages only ever grow at the end, so that prompt caches hit."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel

from bedside.core.events import Failure
from bedside.core.images import Image
from bedside.models.base import CallFailed, Message, Model, Reply, Request, Schema, Tool
from bedside.models.replies import UnusableReply
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt

ATTEMPTS = 3
FAILURES: dict[Failure, str] = {
    "refused": "refused to answer",
    "context_overflow": "had a full context",
    "bad_output": f"gave {ATTEMPTS} unusable replies",
}
T = TypeVar("T")
S = TypeVar("S", bound=ResponseModel)


class NoAnswer(Exception):
    """The model itself gave nothing that can be used."""

    def __init__(self, reason: Failure, detail: str = "") -> None:
        super().__init__(f"{FAILURES[reason]}{f'; the last: {detail}' if detail else ''}")
        self.reason: Failure = reason


class RejectedReply(BaseModel):
    """A reply that was not played, and why. `turn` is the one that it was meant to be."""

    turn: int
    reason: str
    text: str


class Conversation:
    """Asks a model, and asks again when its reply cannot be used."""

    def __init__(
        self,
        role: str,
        model: Model,
        instructions: str,
        tools: tuple[Tool, ...] = (),
        rejected: list[RejectedReply] | None = None,
    ) -> None:
        """Starts a conversation.

        Empty instructions send no system message. Each reply that cannot be used is added to `rejected`.
        """
        self._role = role
        self._model = model
        self._tools = tools
        self._rejected = [] if rejected is None else rejected
        self._messages = [Message(role="system", content=instructions)] if instructions else []
        self._turn = 1
        self._images: tuple[Image, ...] = ()

    def show(self, images: tuple[Image, ...]) -> None:
        """Has these images go with each question from now on, until one is remembered."""
        self._images = images

    async def ask(
        self,
        text: str,
        schema: Schema | None,
        read: Callable[[Reply], T],
        temperature: float | None = None,
    ) -> tuple[T, str]:
        """The answer, and the question as it was last put. Neither is kept unless it is given to `remember`."""
        attempts = 0
        while True:
            reply = await self._reply(text, schema, temperature)
            if reply.finish in ("refused", "context_overflow"):
                self._reject(reply, f"it {FAILURES[reply.finish]}")
                if self._counts(reply):
                    raise NoAnswer(reply.finish)
                continue
            try:
                return read(reply), text
            except UnusableReply as problem:
                self._reject(reply, str(problem))
                if (attempts := attempts + self._counts(reply)) == ATTEMPTS:
                    raise NoAnswer("bad_output", str(problem)) from None
                keys = schema["properties"] if schema else ()
                # Added to the same message, as some chat templates refuse two user messages in a row.
                text += f"\n\n{prompt('retry', problem=problem, keys=keys, has_tools=bool(self._tools))}"

    def remember(self, question: str, answer: str | Message) -> None:
        """Adds a question and its answer to what the model sees from now on."""
        message = Message(role="assistant", content=answer) if isinstance(answer, str) else answer
        self._messages += [*self._as_messages(question), message]
        self._turn += 1
        self._images = ()

    async def _reply(self, text: str, schema: Schema | None, temperature: float | None = None) -> Reply:
        request = Request([*self._messages, *self._as_messages(text)], schema, self._tools, temperature)
        while True:
            reply = await self._model.complete(request)
            if not reply.cap:
                return reply
            if not reply.recalled:  # otherwise the cap may have been raised since
                raise CallFailed(
                    f"a reply was cut off at {reply.cap}. Raise that in the {self._role}'s settings, and resume."
                )

    def _as_messages(self, text: str) -> list[Message]:
        """Every tool call needs a result. A turn has one outcome, so the last call gets it."""
        calls = self._messages[-1].get("tool_calls") if self._messages else None
        if not calls:
            return [
                Message(role="user", content=text, images=self._images)
                if self._images
                else Message(role="user", content=text)
            ]
        results = [prompt("tool_receipt")] * (len(calls) - 1) + [text]
        messages = [
            Message(role="tool", content=result, tool_call_id=call["id"], tool_name=call["name"])
            for call, result in zip(calls, results, strict=True)
        ]
        if self._images:  # most vendors take none in a tool's result
            messages.append(Message(role="user", content=prompt("tool_images"), images=self._images))
        return messages

    def _reject(self, reply: Reply, reason: str) -> None:
        self._rejected.append(RejectedReply(turn=self._turn, reason=reason, text=reply.written or reply.refusal or ""))

    def _counts(self, reply: Reply) -> bool:
        return True


class SimulatorConversation(Conversation):
    """A conversation with a model that works for the harness.

    Its failure is not the clinician's, so it fails the encounter.
    """

    async def exchange(
        self,
        text: str,
        shape: type[S],
        schema: Schema | None = None,
        keep: bool = True,
        check: Callable[[S], None] = lambda _: None,
    ) -> S:
        """Returns the model's answer to a text. `check` may turn an answer down by raising `UnusableReply`."""

        def read(reply: Reply) -> S:
            check(answer := shape.found_in(reply))
            return answer

        try:
            answer, asked = await self.ask(text, schema or shape.strict_schema(), read)
        except NoAnswer as failure:
            raise CallFailed(f"the {self._role} model {failure}") from None
        if keep:
            self.remember(asked, answer.model_dump_json(exclude_defaults=True))
        return answer

    async def ask_once(self, text: str, shape: type[S]) -> S | None:
        """Returns an answer that the encounter can do without, or None if the first reply is unusable."""
        try:
            answer = shape.found_in(await self._reply(text, shape.strict_schema()))
        except UnusableReply:
            return None
        self.remember(text, answer.model_dump_json())
        return answer

    def _counts(self, reply: Reply) -> bool:
        # Otherwise a resumed encounter would replay the failure from its journal, for ever.
        return not reply.recalled
