"""Turns what a clinician says and does into intents."""
