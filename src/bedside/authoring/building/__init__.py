"""Turns teaching documents into narrated cases. A model chooses passages, and code copies them."""
