"""What a server's error means. Servers agree on few codes, so their words are read too."""

import re
from collections.abc import Collection

from bedside.models.providers.base import Cause, ErrorResponse

REFUSAL = re.compile(
    r"content[_ ](filter|policy|management)|invalid_prompt|data_?inspection_?failed|exists risk"
    r"|requires moderation|input was flagged|(bio|cyber)_policy",
    re.I,
)
OVERFLOW = re.compile(
    r"context[_ ](length|size|window)|prompt is too long|range of input length"
    r"|input token count.{0,40}exceeds",
    re.I,
)
NO_SCHEMA = re.compile(r"response[_ ]format|json[_ ]?(schema|object|mode)|structured output", re.I)
UNSUPPORTED = re.compile(r"unsupported|not support|deprecated", re.I)
NO_MODEL = re.compile(r"model.{0,80}(not[_ ]found|not exist|not supported)|(unknown|invalid|not a valid) model", re.I)
NO_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit|insufficient (balance|credit)", re.I)
NEVER_FITS = re.compile(r"request too large", re.I)


def cause_of(error: ErrorResponse, address: str, sent: Collection[Cause]) -> Cause:
    """The cause of an error. `sent` says whether the request had a temperature, and a schema, to object to."""
    status, text = error.status, error.body
    # DashScope also says "insufficient_quota" of a passing throttle.
    if status == 402 or (status in (200, 400, 429) and NO_CREDIT.search(text) and "aliyuncs" not in address):
        return "no_credit"
    # With no status to go by, words such as "the content filter is down" would pass for a refusal.
    if (status in (400, 403) and REFUSAL.search(text)) or (status == 200 and REFUSAL.search(error.code)):
        return "refusal"
    if error.cause:
        return error.cause
    if status == 200:
        return "server_error" if error.said else "garbled"
    if status in (400, 413) and OVERFLOW.search(text):
        return "overflow"
    if status in (400, 422) and "temperature" in sent and "temperature" in text and UNSUPPORTED.search(text):
        return "temperature"
    if status in (400, 422) and "schema" in sent and NO_SCHEMA.search(text):
        return "schema"
    if status in (401, 403):
        return "key"
    if status == 404 or (status == 400 and NO_MODEL.search(text)):
        return "no_model"
    if status == 429 and not NEVER_FITS.search(text):
        return "rate_limit"
    return "server_error" if status >= 500 or status in (408, 409) else "other"


def rejects_images(error: ErrorResponse, cause: Cause) -> bool:
    """Returns whether an error on a request with a new image may be for the image, so that text is worth a try.

    Each server has its own words for that, so any plain rejection counts. llama.cpp answers with a 500.
    """
    return cause in ("other", "no_model") or (cause == "server_error" and "image" in error.body.lower())
