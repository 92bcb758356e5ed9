"""Carries out a run: the config, the models in each role, the budget, and the executors that do the work."""
