"""The `bedside` command. Exit status: 0 done, 1 incomplete, 2 bad input."""

import sys

import typer

from bedside.cli import (
    build,
    cases,
    check,
    demo,
    export,
    fetch,
    grade,
    play,
    replay,
    report,
    review,
    run,
    serve,
    suite,
    token,
)
from bedside.cli.terminal import tell
from bedside.core.errors import InputError

app = typer.Typer(
    help="Put a model in front of a simulated patient and measure its care. A research tool, never medical advice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks could show a key
    rich_markup_mode=None,
)
for command in (
    demo.demo,
    run.run,
    grade.grade,
    report.report,
    review.review,
    replay.replay,
    export.export,
    check.check,
    play.play,
    fetch.fetch,
    build.build,
    serve.serve,
):
    app.command()(command)
app.add_typer(cases.app, name="cases")
app.add_typer(token.app, name="token")
app.add_typer(suite.app, name="suite")


def main() -> None:
    try:
        app(prog_name="bedside")
    except InputError as error:
        tell(str(error), "red")
        sys.exit(2)
