"""How a command puts an app on a port."""

import asyncio
import ipaddress
import logging
import socket
from contextlib import suppress
from typing import Annotated, Any

import typer

from bedside.core.errors import InputError

HostName = Annotated[str, typer.Option("--host", help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")]
SECONDS_TO_STOP = 5


def listen(host: str, port: int) -> socket.socket:
    """Returns a socket that listens at this address. Raises `InputError` if it cannot."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port.") from None
    # asyncio does this only for sockets of its own making. Without it each answer's body waits 40 ms for its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    """Returns whether only this machine can reach a socket."""
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    """Returns the URL at which a socket can be reached."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    name = socket.gethostname() if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    return f"http://{name}:{port}"


def serve_until_stopped(app: Any, listener: socket.socket) -> None:
    """Serves an ASGI app on a socket until the user presses Ctrl-C."""
    import uvicorn

    # An access log would hold reviewers' links.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, server_header=False, timeout_graceful_shutdown=SECONDS_TO_STOP
    )
    # A request that the stop cuts short is no fault, and its client sends it again.
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
