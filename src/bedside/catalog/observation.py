"""What anyone at the bedside can tell with no help from the case: whether there is a pulse, and a response."""

PULSE_CHECKS = ("peripheral_pulses", "carotid_exam")
OBSERVATIONS = (*PULSE_CHECKS, "heart_rate", "consciousness", "general_appearance", "cardiac_monitor")
"""The catalogue's orders that look only at what is plain to see."""


def pulse_text(has_pulse: bool) -> str:
    """Returns the result of a pulse check. It claims nothing of the limbs, where a case may have none."""
    return "A central pulse is present." if has_pulse else "There is no pulse."


def response_text(is_responsive: bool) -> str:
    """Returns the result of a check for a response."""
    return "The patient responds." if is_responsive else "The patient does not respond."
