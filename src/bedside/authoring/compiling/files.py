"""Writes a compiled case as YAML that a person can read and edit."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from bedside.authoring.compiling.assembly import AssembledCase
from bedside.authoring.compiling.drafting import NotCompiled
from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.formats.readers.native import open_native, read_native

HEADER = """\
# Compiled from prose by a model. Before you sign it, read `supplied` and `unused` under `compiled`, at the end.
# You may edit this file: `bedside compile` never writes over it.
"""
LINE_WIDTH = 120


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> Any:
        """Keeps a list of passages' numbers on one line."""
        are_numbers = all(isinstance(each, int) for each in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=are_numbers)


_Dumper.add_representer(list, _Dumper.represent_list)


def file_name(case_id: str) -> str:
    """Returns the name of the file for a compiled case."""
    return re.sub(r"[^\w.-]+", "_", case_id).lstrip(".") + ".yaml"


def write_case(result: AssembledCase, file: Path) -> None:
    """Writes a case that has passed its checks, once its text is known to read back as that very case."""
    text = HEADER + yaml.dump(result.fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=LINE_WIDTH)
    try:
        with TemporaryDirectory() as folder:
            write_file(draft := Path(folder, file.name), text)
            if read_native(open_native(draft)) != result.case:
                raise NotCompiled("its YAML does not read back as the same case")
    except InputError as error:
        raise NotCompiled(f"its YAML does not read back: {str(error).partition(': ')[2]}") from None
    write_file(file, text, replace=False)
