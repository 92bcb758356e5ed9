"""Bedside inside other harnesses. Each module needs its own extra."""
