"""A real `bedside review` on loopback, and a person's session with it."""

import csv
import html
import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx

from stage import exported

TEAM = ("--reviewer", "First", "--reviewer", "Second", "--adjudicator", "Third")


class Serving:
    def __init__(self, *arguments):
        command = [sys.executable, "-m", "bedside", "review", "--port", "0", *map(str, arguments)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.links, said = {}, ""
        while "Send each person" not in (line := self.process.stdout.readline()):
            assert line, said
            said += line
            self.links |= dict(re.findall(r"^(.+) \(.*\): (http\S+)", line))
        self.url = httpx.URL(next(iter(self.links.values()))).copy_with(path="/")

    def kill(self):
        """What it has logged since it started."""
        self.process.kill()
        return self.process.communicate()[0]


class Session:
    def __init__(self, serving, name):
        self.client = httpx.Client(base_url=serving.url, follow_redirects=True, trust_env=False, timeout=60)
        self.get = self.client.get
        self.get(serving.links[name])
        pages = (self.get(path).text for path in ("/", "/play"))
        self.key = next((found[1] for text in pages if (found := re.search(r'form_key" value="(\w+)', text))), "")

    def post(self, path, files=None, **fields):
        return self.client.post(path, data={"form_key": self.key} | fields, files=files)

    def links(self, page="/", under="/grade/"):
        return re.findall(rf'href="({under}\w+)"', self.get(page).text)

    def questions(self, path):
        """Each one's choices, by key."""
        blocks = self.get(path).text.split('data-question="')[1:]
        return {block.split('"')[0]: re.findall(r'<button value="(\w+)"', block) for block in blocks}

    def text(self, path):
        return html.unescape(self.get(path).text)

    def take_turn(self, **fields):
        return self.post("/play", step=re.search(r'name="step" value="(.+?)"', self.text("/play"))[1], **fields)


def rows_of(path):
    return list(csv.DictReader(io.StringIO(Path(path).read_text("utf-8-sig"))))


def fill(path, verdict_for, **dialect):
    rows = [row | (verdict_for(row) if row["question"] else {}) for row in rows_of(path)]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], **dialect)
        writer.writeheader()
        writer.writerows(rows)


def sheets(cli, *arguments, out="sheets"):
    shutil.rmtree(out, ignore_errors=True)
    done = cli("review", *arguments, "--sheets-out", out, "--sheet-format", "csv")
    assert done.status == 0, done.err
    return {file.stem: file for file in Path(out).glob("*")}


def marks_in(cli):
    return [(mark["choice"], mark["evidence"], mark["note"]) for mark in exported(cli)[0]["marks"]]
