"""Verdicts on an encounter's events."""
