"""The one way in which reading an action fails."""

from bedside.core.events import MatchOutcome

TOO_BROAD = "It is too broad. Name each examination or test, and its site."


class UnclearAction(Exception):
    """An action cannot be read with certainty. The message tells the clinician why."""

    def __init__(self, reason: str, outcome: MatchOutcome = "not_understood", quotes: bool = False) -> None:
        """Takes the reason to give the clinician. `quotes` says that the reason holds words of the action."""
        super().__init__(reason)
        self.outcome: MatchOutcome = outcome
        self.quotes = quotes


class UnknownName(UnclearAction):
    """A typed action names nothing that the case or the catalogue has."""
