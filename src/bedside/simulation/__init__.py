"""Worlds joined to what they need in order to be played."""
