"""Turns a narrated case into an authored one. A model drafts it, and code holds the draft to its source."""
