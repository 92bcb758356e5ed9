"""Runs the command line, for `python -m bedside`."""

from bedside.cli import main

main()
