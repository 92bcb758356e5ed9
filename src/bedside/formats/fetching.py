"""Downloads public benchmarks from their homes. A file is in place only once it is whole, so any run resumes."""

import os
import re
import urllib.request
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from enum import StrEnum
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit

from tenacity import RetryCallState, retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.formats.readers.careloop import FULL_RELEASE
from bedside.formats.readers.medsp1000.manifests import entries_of
from bedside.formats.readers.medsp1000.scenarios import rubric_name

GITHUB = "https://raw.githubusercontent.com"
MEDSP1000_CODE = "MAGIC-AI4Med/MedSP1000/2806984"
MEDSP1000_DATA = "byrLLCC/MedSP1000"
CARELOOP = f"jdh-algo/CareLoop/{FULL_RELEASE}/cases/public_cl120_deidentified_120"
WORKERS = 8
ATTEMPTS = 4
TIMEOUT_SECONDS = 60
LONGEST_WAIT = 60
MAX_BYTES = 100_000_000
_SCENARIO = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class Dataset(StrEnum):
    """The public benchmarks that can be downloaded."""

    MEDSP1000 = "medsp1000"
    AGENTCLINIC = "agentclinic"
    CARELOOP = "careloop"
    CRAFT_MD = "craft-md"


FILES = {
    Dataset.AGENTCLINIC: [
        f"SamuelSchmidgall/AgentClinic/HEAD/agentclinic_{n}_extended.jsonl" for n in ("medqa", "nejm")
    ],
    Dataset.CARELOOP: [f"{CARELOOP}/case_CL120_EHR_{number:03}.json" for number in range(1, 121)],
    Dataset.CRAFT_MD: ["rajpurkarlab/craft-md/HEAD/data/usmle_and_derm_dataset.csv"],
}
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
def _download(home: str, source: str) -> bytes:
    host = urlsplit(home).netloc
    failed = f"Could not get {source} from {host}"
    try:
        with urllib.request.urlopen(f"{home}/{quote(source)}", timeout=TIMEOUT_SECONDS) as response:
            body: bytes = response.read(MAX_BYTES + 1)
    except HTTPError as error:
        if error.code < 500 and error.code != 429:
            raise DownloadFailed(f"{failed}: HTTP {error.code}.") from None
        hint = error.headers.get("Retry-After", "")
        raise _TemporaryFailure(f"{failed}: HTTP {error.code}.", int(hint) if hint.isdecimal() else None) from None
    except (OSError, HTTPException) as error:
        raise _TemporaryFailure(f"{failed}: {getattr(error, 'reason', error)}.") from None
    if len(body) > MAX_BYTES:
        raise DownloadFailed(f"{source} is larger than the limit of {MAX_BYTES:,} bytes.")
    if response.headers.get_content_type() == "text/html":
        raise DownloadFailed(f"{host} sent a web page in place of {source}.")
    if response.length:
        raise _TemporaryFailure(f"{failed}: it was cut off.")
    return body


def _save(source: str, target: Path) -> None:
    home = os.environ.get("BEDSIDE_GITHUB_URL", GITHUB).rstrip("/")
    if not re.fullmatch(r"https?://[!-?A-~]+", home):
        raise InputError(f"BEDSIDE_GITHUB_URL should look like {GITHUB}, with no user or password in it.")
    write_file(target, _download(home, source))


def _from_github(files: dict[str, Path], watch: DownloadObserver) -> None:
    wanted = {source: target for source, target in files.items() if not target.exists()}
    watch(had := len(files) - len(wanted), len(files))
    pool = ThreadPoolExecutor(WORKERS)
    try:
        for done, saved in enumerate(as_completed(pool.submit(_save, *each) for each in wanted.items()), had + 1):
            saved.result()
            watch(done, len(files))
    finally:
        pool.shutdown(cancel_futures=True)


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
        _from_github({source: out / source.rpartition("/")[2] for source in FILES[dataset]}, watch)
        return
    _from_github({f"{MEDSP1000_CODE}/subset.json": out / "subset.json"}, lambda *_: None)
    _from_hub(out, [f"{entry}/*" for entry in _scenarios_in(out / "subset.json")] if subset else None)
    scenarios = _scenarios_in(out / ("subset.json" if subset else "scenario_index.json"))
    rubrics = [f"rubrics/{rubric_name(entry)}" for entry in scenarios]
    _from_github({f"{MEDSP1000_CODE}/{name}": out / name for name in rubrics}, watch)
    if missing := [entry for entry in scenarios if not (out / entry).is_dir()]:
        raise DownloadFailed(
            f"{MEDSP1000_DATA} lacks {len(missing)} of its {len(scenarios)} scenarios: {', '.join(missing)}."
        )
