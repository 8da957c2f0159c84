"""forge as a process that keeps running, and the project that it watches."""

import io
import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from PIL import Image

from tests.check.village import Project
from tests.support import ROOT

PATIENCE_SECONDS = 90  # only a failing test waits this long
RED, BLUE = (200, 30, 30, 255), (30, 30, 200, 255)
POSTER_CELL = (12, 8)


def eventually(look):
    """The first true result of `look`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return found


def png_of(colour, size=(8, 8)):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()


def village(folder):
    """The checker's village, with a poster whose art is a file."""
    project = Project(folder).unpinned().write("art/poster.png", png_of(RED))
    project.add(
        """
        sheets: {poster: {image: ../art/poster.png}}
        tiles: {poster: {kind: prop, art: poster/0}}
        """
    )
    return project.edit("B: bush,", "B: bush, P: poster,").draw("P", POSTER_CELL)


class Running:
    def __init__(self, process):
        self.process = process
        self.output = ""
        self._reader = Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self.output += line

    def says(self, pattern):
        def look():
            assert self._reader.is_alive(), self.output
            return re.search(pattern, self.output)

        return eventually(look)

    def stop(self):
        self.process.kill()
        self._reader.join()
        assert "Traceback" not in self.output


class Server(Running):
    @property
    def address(self):
        return self.says(r"Open (\S+) ")[1]

    @property
    def port(self):
        return int(self.address.rstrip("/").rpartition(":")[2])

    def ask(self, path, method="GET", body=None, **headers):
        """The response, with its body as `content`."""
        with closing(HTTPConnection("127.0.0.1", self.port, PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.content = response.read()
            return response

    def json(self, path):
        return json.loads(self.ask(path).content)

    @property
    def errors(self):
        return self.json("/forge/status.json")["errors"]


@contextmanager
def running(*arguments, kind=Running, cwd=ROOT):
    command = [sys.executable, "-m", "forge", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(
        command, cwd=cwd, env=os.environ | {"PYTHONPATH": str(ROOT)}, **pipes
    ) as process:
        started = kind(process)
        try:
            yield started
        finally:
            started.stop()


@contextmanager
def served(folder, port=0, *options):
    with running("serve", folder, "--port", port, *options, kind=Server) as server:
        server.says("Ctrl-C stops")
        yield server


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """The address of a folder on a plain web host."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=folder)) as host:
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()
