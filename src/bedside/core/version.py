"""The version of Bedside, which each run records."""

VERSION = "0.2.0.dev0"
FIRST_VERSION = "0.1.0"
"""The version behind a run that records none."""
