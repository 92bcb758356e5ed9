"""One module for each case format. Each has a `READER`, by which the registry finds it."""
