"""The clinical states of a narrated case. A model says what they are, once; code alone moves between them."""

from collections.abc import Sequence

from bedside.core.events import GuardFault
from bedside.core.turns import Utf8Str
from bedside.models.response_models import ResponseModel

MOST_STATES = 30


class _State(ResponseModel):
    name: Utf8Str = ""
    passages: list[int] = []


class StatePlan(ResponseModel):
    """A model's list of a narrated case's states."""

    states: list[_State]


class ClinicalStates:
    """A narrated case's states in order, and which is the present one."""

    def __init__(self, plan: StatePlan, passages: int) -> None:
        self.listed: list[tuple[str, tuple[int, ...]]] = []
        self.dropped: list[str] = []
        for state in plan.states[:MOST_STATES]:
            own = tuple(sorted({number for number in state.passages if 1 <= number <= passages}))
            # A later state with no passage behind it, or the same as the one before, is the model's invention.
            if not self.listed or (own and own != self.listed[-1][1]):
                self.listed.append((state.name[:100], own))
            else:
                self.dropped.append(state.name[:100])
        self.listed = self.listed or [("", ())]
        self.current = 1

    @property
    def any_left(self) -> bool:
        """Whether a state follows the present one."""
        return self.current < len(self.listed)

    def faults(self, cited: Sequence[int], state: int, of_the_present: bool) -> dict[GuardFault, str]:
        """Returns the fault, if any, of citing passages in this state.

        A result may rest on an earlier state, when it was ordered. What is happening now may not.
        """
        homes = {number: [place for place, (_, own) in enumerate(self.listed, 1) if number in own] for number in cited}
        if early := [number for number, places in homes.items() if places and places[0] > state]:
            return {"state": f"passage {early[0]} is of a later state than {state}"}
        if of_the_present and homes and all(places and state not in places for places in homes.values()):
            return {"state": f"passage {cited[0]} is of an earlier state than {state}"}
        return {}
