"""Downloads public benchmarks from their homes. A file is in place only once it is whole, so any run resumes."""

import io
import os
import re
import tarfile
import urllib.request
import zlib
from collections.abc import Callable
from enum import StrEnum
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit

from tenacity import RetryCallState, retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.formats.readers.careloop import FULL_RELEASE
from bedside.formats.readers.medsp1000.manifests import entries_of
from bedside.formats.readers.medsp1000.scenarios import rubric_name

GITHUB_FILES = "https://raw.githubusercontent.com"
GITHUB_ARCHIVES = "https://codeload.github.com"
MEDSP1000_CODE = ("MAGIC-AI4Med/MedSP1000", "2806984")
MEDSP1000_DATA = "byrLLCC/MedSP1000"
ATTEMPTS = 4
TIMEOUT_SECONDS = 60
LONGEST_WAIT = 60
MAX_BYTES = 100_000_000
MAX_ARCHIVE_BYTES = 4_000_000_000
CHUNK_BYTES = 1 << 20
_SCENARIO = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class Dataset(StrEnum):
    """The public benchmarks that can be downloaded."""

    MEDSP1000 = "medsp1000"
    AGENTCLINIC = "agentclinic"
    CARELOOP = "careloop"
    CRAFT_MD = "craft-md"
    MEDRBENCH = "medrbench"
    MEDIQ = "mediq"


class GitHubFiles(NamedTuple):
    """Some files in one folder of a repository. `folder` is empty, or ends in a slash."""

    repository: str
    commit: str
    folder: str
    names: list[str]


FILES = {
    Dataset.AGENTCLINIC: GitHubFiles(
        "SamuelSchmidgall/AgentClinic", "HEAD", "", [f"agentclinic_{n}_extended.jsonl" for n in ("medqa", "nejm")]
    ),
    Dataset.CRAFT_MD: GitHubFiles("rajpurkarlab/craft-md", "HEAD", "data/", ["usmle_and_derm_dataset.csv"]),
    Dataset.MEDRBENCH: GitHubFiles(
        "MAGIC-AI4Med/MedRBench",
        "1eb1162059d9d2ef83a2879bd7813c68f0b69599",
        "data/MedRBench/",
        ["diagnosis_957_cases_with_rare_disease_491.json", "treatment_496_cases_with_rare_disease_165.json"],
    ),
    Dataset.MEDIQ: GitHubFiles(
        "stellalisy/mediQ",
        "63acb4ccbbc082a3a7895b79d27f51204f6f9aa7",
        "data/",
        ["all_craft_md.jsonl", "all_dev_good.jsonl"],
    ),
}
CARELOOP = GitHubFiles(
    "jdh-algo/CareLoop",
    FULL_RELEASE,
    "cases/public_cl120_deidentified_120/",
    [f"case_CL120_EHR_{number:03}.json" for number in range(1, 121)],
)
DownloadObserver = Callable[[int, int], None]


class DownloadFailed(Exception):
    """Something could not be fetched."""


class _TemporaryFailure(DownloadFailed):
    """A download failed in a way that may pass. `wait` is how many seconds the server asked for, if it did."""

    def __init__(self, problem: str, wait: int | None = None) -> None:
        super().__init__(problem)
        self.wait = wait


def _pause(state: RetryCallState) -> float:
    failure = state.outcome.exception() if state.outcome else None
    if isinstance(failure, _TemporaryFailure) and failure.wait is not None:
        return min(failure.wait, LONGEST_WAIT)
    return wait_exponential(multiplier=0.5)(state)


@retry(retry=retry_if_exception_type(_TemporaryFailure), stop=stop_after_attempt(ATTEMPTS), wait=_pause, reraise=True)
def _download(url: str, what: str, file: IO[bytes], limit: int) -> None:
    host = urlsplit(url).netloc
    failed = f"Could not get {what} from {host}"
    file.seek(0)
    file.truncate()
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            if response.headers.get_content_type() == "text/html":
                raise DownloadFailed(f"{host} sent a web page in place of {what}.")
            while chunk := response.read(CHUNK_BYTES):
                file.write(chunk)
                if file.tell() > limit:
                    raise DownloadFailed(f"{what} is larger than the limit of {limit:,} bytes.")
    except HTTPError as error:
        if error.code < 500 and error.code != 429:
            raise DownloadFailed(f"{failed}: HTTP {error.code}.") from None
        hint = error.headers.get("Retry-After", "")
        raise _TemporaryFailure(f"{failed}: HTTP {error.code}.", int(hint) if hint.isdecimal() else None) from None
    except (OSError, HTTPException) as error:
        raise _TemporaryFailure(f"{failed}: {getattr(error, 'reason', error)}.") from None
    if response.length:
        raise _TemporaryFailure(f"{failed}: it was cut off.")
    file.seek(0)


def _home(usual: str) -> str:
    home = os.environ.get("BEDSIDE_GITHUB_URL", usual).rstrip("/")
    if not re.fullmatch(r"https?://[!-?A-~]+", home):
        raise InputError(f"BEDSIDE_GITHUB_URL should look like {GITHUB_FILES}, with no user or password in it.")
    return home


def _as_files(source: GitHubFiles, out: Path, watch: DownloadObserver) -> None:
    for done, name in enumerate(source.names, 1):
        if not (target := out / Path(name).name).exists():
            address = f"{source.repository}/{source.commit}/{source.folder}{name}"
            _download(f"{_home(GITHUB_FILES)}/{quote(address)}", address, file := io.BytesIO(), MAX_BYTES)
            write_file(target, file.read())
        watch(done, len(source.names))


def _as_archive(source: GitHubFiles, out: Path, watch: DownloadObserver) -> None:
    """Takes many files from one archive, as GitHub throttles whoever asks for them one by one."""
    wanted = {source.folder + name: out / name for name in source.names if not (out / name).exists()}
    total, what = len(source.names), f"the archive of {source.repository}"
    watch(total - len(wanted), total)
    if not wanted:
        return
    with TemporaryFile(dir=out) as file:
        _download(f"{_home(GITHUB_ARCHIVES)}/{source.repository}/tar.gz/{source.commit}", what, file, MAX_ARCHIVE_BYTES)
        try:
            with tarfile.open(fileobj=file, mode="r|gz") as archive:
                for member in archive:
                    name = member.name.partition("/")[2]  # below a folder that is named for the commit
                    if name in wanted and member.isfile() and member.size <= MAX_BYTES:
                        content = archive.extractfile(member)
                        write_file(wanted.pop(name), content.read() if content else b"")
                        watch(total - len(wanted), total)
        except (tarfile.TarError, EOFError, zlib.error) as error:
            raise DownloadFailed(f"Could not unpack {what}: {error}.") from None
    if wanted:
        raise DownloadFailed(f"Of the {total:,} files, {what} lacks {len(wanted):,}, such as {min(wanted)}.")


def _from_hub(out: Path, patterns: list[str] | None) -> None:
    from huggingface_hub import HfApi

    hub = HfApi(endpoint=os.environ.get("HF_ENDPOINT"))
    try:
        # Asked for first, because with no network a snapshot quietly settles for whatever is in the folder.
        revision = hub.dataset_info(MEDSP1000_DATA).sha
        hub.snapshot_download(
            MEDSP1000_DATA,
            repo_type="dataset",
            revision=revision,
            local_dir=out,
            allow_patterns=patterns,
            ignore_patterns=["*/evaluator/*"],
        )
    except Exception as error:  # it passes on the errors of whichever HTTP library it is built on
        reason = next(iter(str(error).strip().splitlines()), type(error).__name__).rstrip(".")
        raise DownloadFailed(f"Could not get {MEDSP1000_DATA} from the Hugging Face Hub: {reason}.") from None


def _scenarios_in(manifest: Path) -> list[str]:
    entries = entries_of(manifest)
    if strange := [entry for entry in entries if not _SCENARIO.fullmatch(entry)]:
        raise InputError(f"{manifest}: {strange[0][:80]!r} is not a scenario's name")
    return entries


def fetch_dataset(dataset: Dataset, out: Path, subset: bool, watch: DownloadObserver) -> None:
    """Downloads what `out` lacks of a dataset, and tells `watch` how many files are done. Raises `DownloadFailed`."""
    out.mkdir(parents=True, exist_ok=True)
    if dataset in FILES:
        _as_files(FILES[dataset], out, watch)
        return
    if dataset is Dataset.CARELOOP:
        _as_archive(CARELOOP, out, watch)
        return
    _as_files(GitHubFiles(*MEDSP1000_CODE, "", ["subset.json"]), out, lambda *_: None)
    _from_hub(out, [f"{entry}/*" for entry in _scenarios_in(out / "subset.json")] if subset else None)
    scenarios = _scenarios_in(out / ("subset.json" if subset else "scenario_index.json"))
    rubrics = [f"rubrics/{rubric_name(entry)}" for entry in scenarios]
    _as_archive(GitHubFiles(*MEDSP1000_CODE, "", rubrics), out, watch)
    if missing := [entry for entry in scenarios if not (out / entry).is_dir()]:
        raise DownloadFailed(
            f"{MEDSP1000_DATA} lacks {len(missing)} of its {len(scenarios)} scenarios: {', '.join(missing)}."
        )
