"""One role's exchange with a model. Its messages only ever grow at the end, so that prompt caches hit."""

from collections.abc import Callable
from typing import TypeVar

from bedside.events import Failure
from bedside.models.base import CallFailed, Message, Model, Reply, Schema
from bedside.models.replies import UnusableReply
from bedside.models.shapes import Shape
from bedside.prompts import prompt

ATTEMPTS = 3
FAILURES: dict[Failure, str] = {
    "refused": "refused to answer",
    "context_overflow": "had a full context",
    "bad_output": f"gave {ATTEMPTS} unusable replies",
}
T = TypeVar("T")
S = TypeVar("S", bound=Shape)


class NoAnswer(Exception):
    def __init__(self, reason: Failure, detail: str = "") -> None:
        super().__init__(f"{FAILURES[reason]}{f'; the last: {detail}' if detail else ''}")
        self.reason: Failure = reason


class Conversation:
    def __init__(self, model: Model, instructions: str) -> None:
        self._model = model
        self._messages = [Message(role="system", content=instructions)]

    async def ask(
        self,
        text: str,
        schema: Schema,
        read: Callable[[Reply], T],
        temperature: float | None = None,
    ) -> tuple[T, str]:
        """The answer, and the question as it was last put. Neither is kept unless it is given to `remember`."""
        attempts = 0
        while True:
            asking = [*self._messages, Message(role="user", content=text)]
            reply = await self._model.complete(asking, schema, temperature)
            if reply.cap and reply.recalled:  # the cap may have been raised since
                continue
            if reply.cap:
                raise CallFailed(f"a reply was cut off at {reply.cap}. Raise that in the role's settings, and resume.")
            if reply.finish in ("refused", "context_overflow"):
                if self._counts(reply):
                    raise NoAnswer(reply.finish)
                continue
            try:
                return read(reply), text
            except UnusableReply as problem:
                if (attempts := attempts + self._counts(reply)) == ATTEMPTS:
                    raise NoAnswer("bad_output", str(problem)) from None
                # Added to the same message, as some chat templates refuse two user messages in a row.
                text += f"\n\n{prompt('retry', problem=problem, keys=schema['properties'])}"

    def remember(self, question: str, answer: str) -> None:
        self._messages += [Message(role="user", content=question), Message(role="assistant", content=answer)]

    def _counts(self, reply: Reply) -> bool:
        return True


class Simulation(Conversation):
    """With a model that works for the harness. Its failure is not the clinician's, so it fails the encounter."""

    def __init__(self, role: str, model: Model, instructions: str) -> None:
        super().__init__(model, instructions)
        self._role = role

    async def exchange(self, text: str, shape: type[S], schema: Schema | None = None, keep: bool = True) -> S:
        try:
            answer, asked = await self.ask(text, schema or shape.strict_schema(), shape.found_in)
        except NoAnswer as failure:
            raise CallFailed(f"the {self._role} model {failure}") from None
        if keep:
            self.remember(asked, answer.model_dump_json())
        return answer

    async def ask_once(self, text: str, shape: type[S]) -> S | None:
        """For an answer that the encounter can do without."""
        asking = [*self._messages, Message(role="user", content=text)]
        try:
            answer = shape.found_in(await self._model.complete(asking, shape.strict_schema()))
        except UnusableReply:
            return None
        self.remember(text, answer.model_dump_json())
        return answer

    def _counts(self, reply: Reply) -> bool:
        # Otherwise a resumed encounter would replay the failure from its journal, for ever.
        return not reply.recalled
