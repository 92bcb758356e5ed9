"""Routine check-ups that are generated from a health record, with no model."""
