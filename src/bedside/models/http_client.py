"""Our HTTP client: the connections to one server, and one attempt at a request."""

import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore
from yarl import URL

from bedside.models.addresses import Endpoint
from bedside.models.base import AttemptFailed

CONNECT_SECONDS = 10
LONGEST_REPLY = 100_000_000
"""Bytes. A streamed reply takes about 300 for each token."""
LONGEST_HINT = 24 * 3600


class HttpResponse(NamedTuple):
    """A server's answer. `hint` is how many seconds it asks the caller to wait."""

    status: int
    body: bytes
    hint: float | None
    """The seconds that the server asks to be left alone for."""


def hint_in(headers: Mapping[str, str]) -> float | None:
    """The seconds that a server's headers ask to be left alone for."""
    after, readings = headers.get("retry-after", ""), []
    with suppress(ValueError):
        readings.append(float(headers.get("retry-after-ms", "")) / 1000)
    with suppress(ValueError):
        readings.append(float(after))
    with suppress(ValueError, OverflowError):
        readings.append(parsedate_to_datetime(after).timestamp() - time.time())
    return next((min(seconds, LONGEST_HINT) for seconds in readings if seconds > 0), None)


class HttpClient:
    """Sends requests to one server, and keeps its connections open between them."""

    def __init__(self, url: str, endpoint: Endpoint) -> None:
        self._base = base = URL(url)
        self._url = lru_cache(4)(lambda path: base.with_path(f"{base.path.rstrip('/')}/{path}", keep_query=True))
        self._endpoint = endpoint
        # Looked up once, where aiohttp's `trust_env` would do it in a thread for every request.
        proxies = {} if proxy_bypass(base.host_port_subcomponent or "") else getproxies()
        self._proxy = endpoint.proxy or proxies.get(base.scheme) or proxies.get("all")
        self._session: aiohttp.ClientSession | None = None

    async def send(self, method: str, path: str, body: bytes | None) -> HttpResponse:
        """Sends one request, and returns the answer whatever its status. Raises `AttemptFailed` if none comes."""
        session = self._session = self._session or self._new_session()
        try:
            async with session.request(method, self._url(path), data=body, proxy=self._proxy) as response:
                read = bytearray()
                while chunk := await response.content.readany():
                    read += chunk
                    if len(read) > LONGEST_REPLY:
                        raise AttemptFailed("garbled", f"sent more than the limit of {LONGEST_REPLY:,} bytes.")
                hint = None if response.status == 200 else hint_in(response.headers)
                return HttpResponse(response.status, bytes(read), hint)
        # The errors' own words are left out, as they quote the whole address.
        except aiohttp.ClientSSLError:
            raise AttemptFailed(
                "unreachable", "could not be reached: TLS failed, or its certificate is not trusted."
            ) from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError, ValueError):
            raise AttemptFailed("unreachable", "could not be reached.") from None
        except TimeoutError:
            raise AttemptFailed("timeout", f"did not answer in {self._endpoint.timeout_seconds:g} seconds.") from None
        except aiohttp.ClientError:
            raise AttemptFailed("dropped", "dropped the connection.") from None

    async def close(self) -> None:
        """Closes the connections. A later request opens new ones."""
        if session := self._session:
            self._session = None
            await session.close()

    def _new_session(self) -> aiohttp.ClientSession:
        headers = {"Authorization": f"Bearer {self._endpoint.key or 'none'}", "Content-Type": "application/json"}
        if self._base.host == "api.openai.com" or self._endpoint.key_source == "OPENAI_API_KEY":
            headers |= dict(self._endpoint.account)
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
            headers=headers,
            timeout=aiohttp.ClientTimeout(self._endpoint.timeout_seconds, sock_connect=CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
