"""The arithmetic, which knows nothing of runs. docs/statistics.md has the methods and how they were checked."""
