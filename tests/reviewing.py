"""A real `bedside review` on loopback, and a person's session with it."""

import html
import re
import subprocess
import sys

import httpx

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
