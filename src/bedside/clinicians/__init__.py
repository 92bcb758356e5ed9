"""Whoever is under test: a model, a user's own agent or a baseline."""
