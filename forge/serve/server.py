"""Hands a `Live` site to browsers on this machine."""

import errno
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote

from forge.diagnostics import Diagnostic, Failure
from forge.serve.live import Live
from forge.serve.site import INDEX_FILE

_LOOPBACK = "127.0.0.1"
_EVENTS_PATH = "forge/events"
# Any port: a forwarded one differs from ours, and it is the name that a hostile site controls.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_OWN_ORIGIN = re.compile(f"https?://{_OWN_HOST.pattern}", re.IGNORECASE)
_HEARTBEAT_SECONDS = 15
# Not `mimetypes`: on Windows it reads the registry, where .js is often text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_PLAIN = "text/plain; charset=utf-8"


@contextmanager
def serving(live: Live, port: int) -> Iterator[str]:
    """Answers requests in the background while the block runs. Gives the page's address."""
    try:
        server = _Server((_LOOPBACK, port), _Handler)
    except OSError as fault:
        busy = fault.errno == errno.EADDRINUSE
        cause = "another program is using it" if busy else fault.strerror
        hint = "choose another with --port N, or any free one with --port 0"
        message = f"cannot listen on port {port}: {cause}"
        raise Failure(Diagnostic("error", "port-unavailable", message, hint=hint)) from None
    with server:
        server.live = live
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            host, port = server.socket.getsockname()
            yield f"http://{host}:{port}/"
        finally:
            live.close()
            server.shutdown()


class _Server(ThreadingTCPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    daemon_threads = True
    request_queue_size = socket.SOMAXCONN
    live: Live

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def do_GET(self) -> None:
        live = self.server.live
        path = unquote(self.path.partition("?")[0]).removeprefix("/") or INDEX_FILE
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self._answer(HTTPStatus.FORBIDDEN, b"forge answers only to localhost and 127.0.0.1.\n")
        elif path == _EVENTS_PATH:
            self._stream_events(live)
        elif (content := live.read(path)) is not None:
            self._answer(HTTPStatus.OK, content, _TYPES.get(PurePosixPath(path).suffix, _PLAIN))
        elif not live.has_town:
            self._answer(HTTPStatus.SERVICE_UNAVAILABLE, b"The project has not built yet.\n")
        else:
            self._answer(HTTPStatus.NOT_FOUND, b"This is not part of the page or the bundle.\n")

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for builds, not for requests."""

    def _answer(self, status: HTTPStatus, content: bytes, kind: str = _PLAIN) -> None:
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(content))})
        if self.command == "GET":
            self.wfile.write(content)

    def _stream_events(self, live: Live) -> None:
        self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream", "Connection": "close"})
        if self.command == "GET":
            self.wfile.write(b"retry: 1000\n\n")
            for status in live.statuses(_HEARTBEAT_SECONDS):
                self.wfile.write(b"data: %s\n\n" % status if status else b":\n\n")

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-site")
        self.send_header("Vary", "Origin")
        if _OWN_ORIGIN.fullmatch(origin := self.headers.get("Origin", "")):  # a local game
            self.send_header("Access-Control-Allow-Origin", origin)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
