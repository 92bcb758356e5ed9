"""What both of Bedside's servers do about every request."""

from collections.abc import Mapping

from bedside.reporting.html import policy


def headers() -> dict[str, str]:
    """Returns the security headers that every response carries."""
    return {
        "Content-Security-Policy": f"{policy()}; connect-src 'self'; form-action 'self'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def too_large(sent: Mapping[str, str], limit: int) -> tuple[int, str] | None:
    """The status and words of a refusal, from the headers alone."""
    if "transfer-encoding" in sent:
        return 411, "A request must state its length."
    if int(sent.get("content-length", 0)) > limit:
        return 413, f"That is larger than the limit of {limit:,} bytes. Nothing was saved."
    return None
