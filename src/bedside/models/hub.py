"""Model files from the Hugging Face Hub, or from its cache when they are already there."""

from pathlib import Path

from bedside.core.errors import InputError


def snapshot(repository: str, patterns: list[str]) -> Path:
    """The folder that holds a file for each pattern. The network is used only if one is missing."""
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(repository, "config.json")
        if isinstance(cached, str) and all(any(Path(cached).parent.glob(pattern)) for pattern in patterns):
            return Path(cached).parent
        return Path(snapshot_download(repository, allow_patterns=[*patterns, "*.json"]))
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise InputError(f"Could not get the model {repository} from the Hugging Face Hub: {reason}") from None
