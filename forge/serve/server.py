"""Hands a `Live` site to browsers on this machine."""

import errno
import re
import socket
import sys
from collections.abc import Callable, Iterator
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
_EDIT_PATH = "/forge/edit"
_LONGEST_EDIT_BYTES = 32 * 2**20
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

EditReply = Callable[[bytes], tuple[HTTPStatus, bytes]]


@contextmanager
def serving(live: Live, port: int, edit: EditReply | None = None) -> Iterator[str]:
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
        server.live, server.edit = live, edit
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
    edit: EditReply | None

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

    def do_POST(self) -> None:
        host, length = self.headers.get("Host", ""), self.headers.get("Content-Length", "")
        self.close_connection = True  # a refused body is left unread
        if self.path != _EDIT_PATH or self.server.edit is None:
            self._answer(HTTPStatus.NOT_IMPLEMENTED, b"Only `forge serve --edit` takes edits.\n")
        # A browser names the page's origin, and no script can change that. Games on other ports
        # may read, but not write.
        elif not _OWN_HOST.fullmatch(host) or self.headers.get("Origin") != f"http://{host}":
            self._answer(HTTPStatus.FORBIDDEN, b"Only the page that forge serves may edit.\n")
        elif self.headers.get_content_type() != _TYPES[".json"]:
            self._answer(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, b"An edit is JSON.\n")
        elif not re.fullmatch("[0-9]{1,9}", length) or int(length) > _LONGEST_EDIT_BYTES:
            self._answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, b"This is too long for an edit.\n")
        else:
            self._answer(*self.server.edit(self.rfile.read(int(length))), _TYPES[".json"])

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for builds, not for requests."""

    def _answer(self, status: HTTPStatus, content: bytes, kind: str = _PLAIN) -> None:
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(content))})
        if self.command != "HEAD":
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
        if self.server.edit:  # or another site could lay the page under its own buttons
            self.send_header("Content-Security-Policy", "frame-ancestors 'none'")
        if self.close_connection:
            self.send_header("Connection", "close")
        if _OWN_ORIGIN.fullmatch(origin := self.headers.get("Origin", "")):  # a local game
            self.send_header("Access-Control-Allow-Origin", origin)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
