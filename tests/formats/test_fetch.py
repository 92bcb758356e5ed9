import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest

from helpers import OSCE
from stage import PROSE, WARD

COMMIT = "a" * 40
NAMES = ["one/scenario1", "two/scenario3"]
ON_HUB = {"scenario_index.json": json.dumps(NAMES).encode()} | {
    f"{name}/{file.relative_to(PROSE / WARD).as_posix()}": file.read_bytes()
    for name in NAMES
    for file in (PROSE / WARD).glob("*/*")
}


ARCHIVED = [
    *(f"rubrics/{name.replace('/', '_')}.json" for name in [*NAMES, "gone/scenario1"]),
    *(f"cases/public_cl120_deidentified_120/case_CL120_EHR_{number:03}.json" for number in range(1, 121)),
    "README.md",
    "../../outside.json",
]


def archive_of(names):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz", dereference=True) as archive:
        for name in names:
            archive.add(next((PROSE / "rubrics").iterdir()), f"repository-{COMMIT}/{name}")
    return packed.getvalue()


class Homes(BaseHTTPRequestHandler):
    """GitHub's raw files and archives, and as much of the Hugging Face Hub's API as a download uses."""

    def body(self, path):
        if path.startswith("/api/datasets/") and "/tree/" in path:
            listed = [{"type": "file", "path": name, "size": len(data), "oid": COMMIT} for name, data in ON_HUB.items()]
            return json.dumps(listed).encode()
        if path.startswith("/api/datasets/"):
            return json.dumps({"id": "x", "sha": COMMIT, "siblings": [{"rfilename": name} for name in ON_HUB]}).encode()
        if path.startswith("/datasets/"):
            return ON_HUB[path.partition(f"{COMMIT}/")[2]]
        if path.endswith("subset.json"):
            return json.dumps({"scenarios": self.server.subset}).encode()
        return archive_of(self.server.archived) if "/tar.gz/" in path else OSCE.read_bytes()

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        body, fault = self.body(path), self.server.fault(path)
        if self.command == "GET":
            self.server.sent.append(path)
        self.send_response(fault if isinstance(fault, int) else 200)
        self.send_header("Content-Type", "text/html" if fault == "page" else "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha1(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("Retry-After", "0")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def homes(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Homes) as running:
        running.sent, running.fault, running.subset = [], lambda _: None, NAMES[1:]
        running.archived = ARCHIVED
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        for variable in ("BEDSIDE_GITHUB_URL", "HF_ENDPOINT"):
            monkeypatch.setenv(variable, f"http://127.0.0.1:{running.server_port}")
        yield running
        running.shutdown()


def test_medsp1000_comes_ready_to_run_as_a_subset_and_then_whole(cli, homes):
    result = cli("fetch", "medsp1000", "--subset")
    assert (result.status, result.out) == (0, "data/medsp1000\n") and "1/1 files" in result.err
    assert "1 of 1 cases can be run" in cli("check", "data/medsp1000").out
    assert cli("fetch", "medsp1000").status == 0 and "2 of 2 cases can be run" in cli("check", "data/medsp1000").out
    files = [path for path in homes.sent if not path.startswith("/api/")]
    assert len(set(files)) == 2 * 3 + 2 + 1 and len(files) == len(set(files)) + 1  # the archive, for each command


@pytest.mark.parametrize(
    ("name", "count"), [("agentclinic", 2), ("careloop", 120), ("craft-md", 1), ("medrbench", 2), ("mediq", 2)]
)
def test_the_others_come_from_github(cli, homes, tmp_path, name, count):
    assert cli("fetch", name, "--out", "here").status == 0 and len(list((tmp_path / "here").iterdir())) == count
    assert cli("fetch", name, "--subset").status == 2


@pytest.mark.parametrize(("fault", "message"), [(404, "HTTP 404"), (503, "HTTP 503"), ("page", "a web page")])
def test_a_failed_download_keeps_what_came_and_resumes(cli, homes, tmp_path, fault, message):
    homes.fault = lambda path: fault if "nejm" in path else None
    result = cli("fetch", "agentclinic")
    assert result.status == 1 and message in result.err and len(list(tmp_path.glob("data/agentclinic/*"))) == 1
    homes.fault, homes.sent = lambda _: None, []
    assert cli("fetch", "agentclinic").status == 0 and len(homes.sent) == 1


def test_many_files_come_in_one_archive_and_one_that_it_lacks_is_named(cli, homes, tmp_path):
    homes.archived = [name for name in ARCHIVED if not name.endswith("120.json")]
    homes.fault = lambda _: None if homes.sent else "cut"
    result = cli("fetch", "careloop")
    assert result.status == 1 and "lacks 1, such as" in result.err and len(homes.sent) == 2
    assert len([file for file in tmp_path.rglob("*") if file.is_file()]) == 119
    homes.archived, homes.sent, homes.fault = ARCHIVED, [], lambda _: None
    assert cli("fetch", "careloop").status == cli("fetch", "careloop").status == 0 and len(homes.sent) == 1


@pytest.mark.parametrize("fault", ["cut", 429])
def test_a_passing_fault_is_retried_and_no_part_of_a_file_is_kept(cli, homes, tmp_path, fault):
    homes.fault = lambda _: None if homes.sent else fault
    assert cli("fetch", "craft-md").status == 0 and len(homes.sent) == 2
    assert next(tmp_path.glob("data/craft-md/*")).read_bytes() == OSCE.read_bytes()


def test_a_hub_that_fails_is_named_and_a_listing_cannot_lead_outside_the_folder(cli, homes):
    homes.fault = lambda path: 404 if path.startswith("/api/") else None
    result = cli("fetch", "medsp1000")
    assert result.status == 1 and "Hugging Face Hub" in result.err
    homes.subset = ["../../outside"]
    assert "is not a scenario's name" in cli("fetch", "medsp1000", "--subset", "--out", "other").err


def test_a_listed_scenario_that_the_hub_lacks_is_named(cli, homes):
    homes.subset = [NAMES[0], "gone/scenario1"]
    result = cli("fetch", "medsp1000", "--subset")
    assert result.status == 1 and "gone/scenario1" in result.err
