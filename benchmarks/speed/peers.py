"""What Bedside is timed beside. This runs in an environment of its own, which has Inspect AI and the OpenAI SDK.

python peers.py inspect SCENARIOS LOGS JOBS TURNS | python peers.py sdk CALLS JOBS
"""

import asyncio
import json
import sys
from pathlib import Path


def with_inspect(scenarios: str, logs: str, jobs: str, turns: str) -> None:
    """The same three conversations, with no guard, schema or grading."""
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
    from inspect_ai.solver import solver

    async def ask(model, messages, text):
        messages.append(ChatMessageUser(content=text))
        output = await model.generate(messages)
        messages.append(output.message)
        return json.loads(output.completion)

    @solver
    def encounter():
        async def solve(state, generate):
            actor, room = (get_model(role=role, required=True) for role in ("actor", "room"))
            patient, ward = ([ChatMessageSystem(content=state.metadata[role])] for role in ("actor", "room"))
            seen, state.messages = state.input_text, [ChatMessageSystem(content="You are the clinician.")]
            for _ in range(int(turns)):
                turn = await ask(get_model(), state.messages, seen)
                said = await ask(actor, patient, turn["speak"])
                found = await ask(room, ward, "\n".join(turn["actions"]))
                lines = [*said["lines"], *(line for action in found["actions"] for line in action["findings"])]
                seen = "\n".join(line["text"] for line in lines)
            return state

        return solve

    def sample(folder):
        brief, actor, room = (
            (folder / role / "notes.md").read_text() for role in ("examinee", "sp_actor", "environment_controller")
        )
        return Sample(input=brief, metadata={"actor": actor, "room": room})

    (log,) = eval(
        Task(dataset=list(map(sample, Path(scenarios).glob("*/scenario1"))), solver=encounter()),
        model="openai-api/bench/doctor",
        model_roles={role: f"openai-api/bench/{role}" for role in ("actor", "room")},
        max_connections=int(jobs),
        max_samples=int(jobs),
        log_dir=logs,
        display="none",
    )
    if log.status != "success":
        sys.exit(str(log.error))


async def with_sdk(calls: str, jobs: str) -> None:
    from openai import AsyncOpenAI

    client, left = AsyncOpenAI(), iter(range(int(calls)))

    async def worker():
        for number in left:
            await client.chat.completions.create(
                model="doctor", messages=[{"role": "user", "content": f"Call {number}"}]
            )

    await asyncio.gather(*(worker() for _ in range(int(jobs))))


if __name__ == "__main__":
    if sys.argv[1] == "inspect":
        with_inspect(*sys.argv[2:])
    else:
        asyncio.run(with_sdk(*sys.argv[2:]))
