"""Digs the JSON object out of a reply, past reasoning, fences and prose."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

import json_repair

from bedside.models.base import Reply

LONGEST_ANSWER = 100_000
LONGEST_REPAIRED = 20_000
MOST_STARTS = 200
THINKING_ENDS = re.compile(r"</think(?:ing)?>", re.I)
THINKING_STARTS = re.compile(r"<think(?:ing)?>", re.I)
OPENS_WITH_OBJECT = re.compile(r"\s*(?:```\w*\s*)?\{")
OBJECT_STARTS = re.compile(r"""\{\s*["']?\w+["']?\s*:""")


class UnusableReply(Exception):
    """The message is put to the model, so that it can do better."""


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if conflicts := [key for key, value in pairs if found[key] != value]:
        raise UnusableReply(f"it gave the key {conflicts[0][:40]!r} twice")
    return found


def objects_in(text: str) -> Iterator[dict[str, Any]]:
    """Yields each well-formed JSON object in a text that is not inside another."""
    decoder, end = json.JSONDecoder(strict=False, object_pairs_hook=_once_each), 0
    for start in islice(OBJECT_STARTS.finditer(text), MOST_STARTS):
        if start.start() >= end:
            try:
                found, end = decoder.raw_decode(text, start.start())
            except (ValueError, RecursionError):
                continue
            yield found


def _repaired(text: str) -> Any:
    start, end = OBJECT_STARTS.search(text), text.rfind("}")
    # With no closing brace the reply was cut off, and a repair would make up the rest of it.
    if not start or not start.start() < end < start.start() + LONGEST_REPAIRED:
        return None
    try:
        return json_repair.loads(text[start.start() : end + 1])
    except (ValueError, RecursionError):
        return None


def _is_json(text: str) -> bool:
    """Returns whether a text is JSON with a tag inside it. A "<think>" there is only quoted."""
    try:
        return "<" in text and bool(json.loads(text))
    except (ValueError, RecursionError):
        return False


def without_thinking(text: str) -> str:
    """Returns a reply without its thinking, which may come before or after the answer, and may lack its opening or
    closing tag.
    """
    *thoughts, rest = THINKING_ENDS.split(text)
    outside = [halves[0] for thought in thoughts if len(halves := THINKING_STARTS.split(thought)) > 1]
    return "".join([*outside, THINKING_STARTS.split(rest)[0]])


def object_in(reply: Reply, keys: Collection[str]) -> dict[str, Any]:
    """The object that has one of the keys, with its keys in lower case.

    What follows an opening answer, such as imagined later turns, is left out. After prose, one of several objects
    could as well be a draft as the answer, so such a reply is unusable.
    """
    if reply.finish == "length":
        raise UnusableReply("it was cut off at the length limit")
    text = reply.text if _is_json(reply.text) else without_thinking(reply.text)
    if not text.strip():
        raise UnusableReply("it held no answer")
    if len(text) > LONGEST_ANSWER:
        raise UnusableReply("it was too long")

    def fitting(found: list[Any]) -> list[dict[str, Any]]:
        lowered = [{key.lower(): value for key, value in each.items()} for each in found if isinstance(each, dict)]
        return [each for each in lowered if set(keys) & set(each)]

    if found := fitting(list(objects_in(text))) or fitting([_repaired(text)]):
        if any(each != found[0] for each in found) and not OPENS_WITH_OBJECT.match(text):
            raise UnusableReply("it held several objects, and should hold one")
        return found[0]
    raise UnusableReply(f"it held no JSON object with the keys {', '.join(keys)}")
