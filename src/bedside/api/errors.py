"""How a run that has begun says that it stopped. What it had done is kept, and the same call resumes it."""

from pathlib import Path


class RunStopped(RuntimeError):
    """A run stopped early, as its budget was spent, a model could not be reached or its disk was full.

    `folder` holds the run. `limit` is "max_spend" or "max_tokens" if that must be raised before it can go on.
    """

    def __init__(self, reason: str, folder: Path, limit: str | None = None) -> None:
        higher = f" and a higher `{limit}=`" if limit else ""
        super().__init__(f"{reason} The run is kept in {folder}. To resume, call again with that folder{higher}.")
        self.reason = reason
        self.folder = folder
        self.limit = limit


class RunInterrupted(KeyboardInterrupt):
    """The user interrupted a run, which `folder` holds."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"The run is kept in {folder}. To resume, call again with that folder.")
        self.folder = folder
