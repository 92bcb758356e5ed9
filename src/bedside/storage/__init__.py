"""What is kept on disk of a run: its settings, journal, events and grades, and the migrations between formats."""
