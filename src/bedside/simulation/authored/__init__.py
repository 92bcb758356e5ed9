"""A world in which code, and no model, decides what happens."""
