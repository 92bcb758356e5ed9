"""Lets a later command find the server that is running a review, so that people can be changed while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.storage.databases import lock_on

FILE_NAME = "serving.json"
_USE = "review server"


class RunningServer(BaseModel):
    """Where a review is served, and the runs and cases that its server was started with."""

    url: str
    paths: list[str]


@contextmanager
def announced(state: Path, url: str, paths: list[str]) -> Iterator[None]:
    """Holds a review's state folder for one server. The lock goes with its process, however that ends."""
    with lock_on(state, _USE):
        write_file(state / FILE_NAME, RunningServer(url=url, paths=paths).model_dump_json())
        yield


def running_server(state: Path) -> RunningServer | None:
    """Returns the server that holds a review's state folder, or None."""
    try:
        with lock_on(state, _USE):
            return None
    except InputError:
        return RunningServer.model_validate_json((state / FILE_NAME).read_bytes())
