"""The clinical states of a narrated case. A model lists them once, and code decides whether each move is allowed."""

from collections.abc import Iterable, Sequence

from bedside.core.events import GuardFault, Planned
from bedside.core.turns import Utf8Str
from bedside.models.response_models import ResponseModel
from bedside.simulation.narrated.simulator import CitedLine

MOST_STATES = 30
MOST_CARE = 40
LONGEST_NAME = 200


class ClinicalState(ResponseModel):
    """One state as a model read it from the material. States, care and passages are all numbered from 1."""

    name: Utf8Str = ""
    passages: list[int] = []
    """Those that hold in this state and not throughout."""
    signs: list[CitedLine] = []
    """What anyone in the room would see, such as the monitor."""
    pulse: bool = True
    responsive: bool = True
    feels: Utf8Str = ""
    entry: list[int] = []
    """The passages that say when it begins."""
    follows: list[int] = []
    needs: list[int] = []
    unless: list[int] = []


class StatePlan(ResponseModel):
    """A model's reading of a narrated case: its states, the care that moves them, and giveaways in its briefing."""

    giveaways: list[Utf8Str] = []
    care: list[Utf8Str] = []
    states: list[ClinicalState]


class ClinicalStates:
    """A narrated case's states, which is the present one, and the care that has been given.

    With `in_order`, each state simply follows the one before it, as in MedSP1000's own protocol.
    """

    def __init__(self, plan: StatePlan, passages: int, in_order: bool) -> None:
        self.care = [text[:LONGEST_NAME] for text in plan.care[:MOST_CARE]]
        self.listed: dict[int, ClinicalState] = {}
        self._dropped: list[str] = []
        self._in_order = in_order
        for number, state in enumerate(plan.states[:MOST_STATES] or [ClinicalState()], 1):
            own, entry = (sorted({n for n in some if 1 <= n <= passages}) for some in (state.passages, state.entry))
            changes = {"name": state.name[:LONGEST_NAME], "passages": own, "entry": entry or own}
            # A later state with no passage behind it, or the same as the one before, is the model's invention.
            is_repeat = in_order and number - 1 in self.listed and own == self.listed[number - 1].passages
            if number == 1 or ((entry or own) and not is_repeat):
                self.listed[number] = state.model_copy(update=changes)
            else:
                self._dropped.append(state.name[:LONGEST_NAME])
        self.current = 1
        self.given: list[int] = []
        self._entered = {1: 0}
        """For each state that has begun, how much of `given` came before it last did."""

    @property
    def present(self) -> ClinicalState:
        """The state that the patient is in."""
        return self.listed[self.current]

    def as_event(self) -> Planned:
        """Returns the plan for the encounter's log."""
        return Planned(
            states=tuple((state.name, tuple(state.passages)) for state in self.listed.values()),
            dropped=tuple(self._dropped),
            entries=tuple(map(self.entry_of, self.listed)),
        )

    def entry_of(self, number: int) -> str:
        """Returns when a state may begin, in words."""
        state = self.listed[number]
        if self._in_order or (number == 1 and not state.entry):
            return ""
        parts = [f"by passages {state.entry}"]
        if state.follows:
            parts.append(f"from states {state.follows}")
        parts.append(f"once care {state.needs} is given" if state.needs else "with time")
        if state.unless:
            parts.append(f"unless any of care {state.unless} is given")
        return ", ".join(parts)

    def known_care(self, care: Iterable[int]) -> list[int]:
        """Returns the numbers that are those of some care in the plan."""
        return [number for number in dict.fromkeys(care) if 1 <= number <= len(self.care)]

    def objection(self, number: int, new_care: Sequence[int] = ()) -> str | None:
        """Returns why a state cannot begin now, with `new_care` given as well, or None if it can."""
        if not (state := self.listed.get(number)) or number == self.current:
            return f"{number} is not another of the states"
        given = [*self.given, *new_care]
        if state.follows and self.current not in state.follows:
            return f"state {number} does not follow state {self.current}"
        if lacking := [each for each in state.needs if each not in given]:
            return f"state {number} needs care {lacking[0]}, which has not been given"
        if averted := [each for each in state.unless if each in given]:
            return f"state {number} is averted by care {averted[0]}, which has been given"
        if number in self._entered:
            since = given[self._entered[number] :]
            has_new_cause = set(since) & set(state.needs) if state.needs else since and state.follows
            if not has_new_cause:
                return f"state {number} has been left, and nothing since would bring it back"
        return None

    def next_with_time(self) -> int | None:
        """Returns the state that begins when the clinician lets time pass, or None if the case is over."""
        if self._in_order:
            return min((number for number in self.listed if number > self.current), default=None)
        open_now = [number for number in self.listed if not self.objection(number)]
        # An answer to care comes before what time alone would bring.
        return min(open_now, key=lambda number: not self.listed[number].needs, default=None)

    def enter(self, number: int) -> None:
        """Makes a state the present one."""
        self.current = number
        self._entered[number] = len(self.given)

    def faults(self, cited: Sequence[int], of_the_present: bool) -> dict[GuardFault, str]:
        """Returns the fault, if any, of citing some passages now.

        A result may rest on an earlier state, when it was ordered. What is happening now may not.
        """
        homes = {each: {n for n, state in self.listed.items() if each in state.passages} for each in cited}
        if early := [each for each, states in homes.items() if states and not states & self._entered.keys()]:
            return {"state": f"passage {early[0]} is of a state that has not begun"}
        if of_the_present and homes and all(states and self.current not in states for states in homes.values()):
            return {"state": f"passage {cited[0]} is of an earlier state than {self.current}"}
        return {}
