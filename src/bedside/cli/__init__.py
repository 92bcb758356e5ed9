"""The `bedside` command. Exit status: 0 done, 1 incomplete, 2 bad input."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bedside.core.version import VERSION

COMMANDS = {
    "demo": "Compare four scripted clinicians and write a report, with no API key.",
    "run": "Put a clinician through cases, and report on its care.",
    "grade": "Have judges grade a stored run, without playing it again.",
    "report": "Show the scores of stored runs, and compare them.",
    "show": "Show one encounter of a stored run, and its marks.",
    "review": "Have clinicians grade, sign off and take cases in a browser.",
    "replay": "Play a stored run again from its journal, calling no model.",
    "export": "Write a run's encounters and verdicts to a file.",
    "check": "Say which cases can be run, and prove those written in YAML.",
    "play": "Take a case yourself, and then see the marked rubric.",
    "fetch": "Download a public benchmark from its home.",
    "build": "Turn teaching documents into narrated cases.",
    "compile": "Turn narrated cases into authored ones, which code plays.",
    "serve": "Serve a private suite, and give entrants only their scores.",
    "cases": "List cases, start or copy one, or sign one off.",
    "token": "Let entrants use a held-out server.",
    "suite": "What only a held-out server's owner may see and do.",
}
"""Each is the module of that name in this package, which has a function of that name or else a Typer `app`."""


class _LazyGroup(TyperGroup):
    """Imports only the command that is asked for, so that `bedside --help` is quick."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            self.commands = dict.fromkeys(COMMANDS, self)  # from which a misspelt name gets its suggestion
            return None
        module = import_module(f"bedside.cli.{cmd_name}")
        holder = typer.Typer(rich_markup_mode=None, add_completion=False)
        if hasattr(module, "app"):
            holder.add_typer(module.app, name=cmd_name)
            return typer.main.get_group(holder).commands[cmd_name]
        holder.command(cmd_name, cls=getattr(module, "COMMAND_CLASS", None))(getattr(module, cmd_name))
        return typer.main.get_command(holder)

    def invoke(self, ctx: Any) -> Any:
        from bedside.cli.terminal import showing_the_log, tell
        from bedside.core.errors import InputError

        try:
            with showing_the_log():
                return super().invoke(ctx)
        except InputError as error:
            tell(str(error), "red")
            raise typer.Exit(2) from None


app = typer.Typer(
    cls=_LazyGroup,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks could show a key
    rich_markup_mode=None,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"bedside {VERSION}")
        raise typer.Exit


@app.callback()
def _bedside(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Put a model in front of a simulated patient and measure its care. A research tool, never medical advice."""


def main() -> None:
    """Runs the command that is in `sys.argv`, and exits with its status."""
    app(prog_name="bedside")
