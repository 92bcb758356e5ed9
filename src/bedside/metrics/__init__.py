"""Turns graded encounters into figures, with their intervals."""
