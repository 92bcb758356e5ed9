"""Adds a sign-off to a case's file, and leaves every other line of it as its author wrote it."""

import json
import re
import shutil
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from bedside.cases.case import Case, SignOff
from bedside.core.errors import InputError
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.readers.native import open_native, read_native


def _with_entry(document: YamlDocument, entry: str) -> str:
    text = document.path.read_bytes().decode()
    lines, newline = text.splitlines(keepends=True), "\r\n" if "\r\n" in text else "\n"
    if (heading := document.lines.get(("sign_offs",))) is None:
        return f"{text.rstrip()}{newline}{newline}sign_offs:{newline}  - {entry}{newline}"
    first = lines[document.lines.get(("sign_offs", 0), heading) - 1]
    indent = found[1] if (found := re.match(r"( *)- ", first)) else "  "
    return "".join(
        [
            *lines[: heading - 1],
            re.sub(r"\[ *\]", "", lines[heading - 1]).rstrip(),
            f"{newline}{indent}- {entry}{newline}",
            *lines[heading:],
        ]
    )


def sign_off(case: Case, path: Path, name: str) -> SignOff:
    """Records in the YAML file at `path` that `name` has read the case as it stands, and returns that record."""
    document = open_native(path)
    if not (name := " ".join(name.split())) or not name.isprintable():
        raise InputError("`by=` needs the name of whoever has read the case.")
    signed, file = SignOff(by=name, date=date.today(), hash=case.digest), document.path.resolve()
    if any(each.by == name for each in case.signed_by):
        return signed
    entry = f'{{by: {json.dumps(name, ensure_ascii=False)}, date: {signed.date}, hash: "{signed.hash}"}}'
    try:
        with TemporaryDirectory(prefix=".", dir=file.parent) as folder:
            draft = Path(folder, document.path.name)
            draft.write_bytes(_with_entry(document, entry).encode())
            reread = open_native(draft)
            reread.path = document.path  # its images are beside the original
            if signed not in read_native(reread).signed_by:
                raise InputError
            shutil.copymode(file, draft)
            draft.replace(file)
    except InputError:
        raise InputError(
            f"{document.path} is laid out in a way that cannot be added to. Put {entry} under sign_offs."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot write {document.path}: {error.strerror}") from None
    return signed
