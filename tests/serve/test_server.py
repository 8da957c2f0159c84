"""What `forge serve` answers, and to whom."""

import json
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from forge.project import build_project
from forge.serve.live import Live
from forge.serve.watch import Rebuild
from tests.serve.running import PATIENCE_SECONDS, eventually, served
from tests.support import forge


def test_the_bundle_is_at_the_root(steady_server, steady_project):
    built = {file.name: file.read_bytes() for file in steady_project.out.iterdir()}
    assert {"town.json", "town.png"} < built.keys()
    assert {name: steady_server.ask(f"/{name}?v=2").content for name in built} == built


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/", "text/html"), ("/town.png", "image/png"), ("/forge/web/forge.js", "text/javascript")],
)
def test_files_have_their_type_and_are_never_cached(steady_server, path, kind):
    head = steady_server.ask(path, "HEAD")
    assert head.headers.get_content_type() == kind
    assert head.headers["Cache-Control"] == "no-store"
    assert int(head.headers["Content-Length"]) == len(steady_server.ask(path).content)


def test_it_listens_on_loopback_only(steady_server):
    # The printed address is the one that the socket reports.
    assert steady_server.address == f"http://127.0.0.1:{steady_server.port}/"


@pytest.mark.parametrize("path", ["/", "/town.json", "/forge/status.json", "/forge/events"])
@pytest.mark.parametrize(
    "host", ["example.test", "localhost.example.test", "127.0.0.1.example.test:8040", ""]
)
def test_a_foreign_host_is_refused(steady_server, host, path):
    answer = steady_server.ask(path, Host=host)
    assert answer.status == 403
    assert answer.content == b"forge answers only to localhost and 127.0.0.1.\n"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9000", "127.0.0.1:8040"])
def test_its_own_names_are_accepted(steady_server, host):
    assert steady_server.ask("/town.json", Host=host).status == 200


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://localhost:5173", True),
        ("https://127.0.0.1", True),
        ("http://[::1]:8080", True),
        ("http://example.test", False),
        ("http://localhost.example.test", False),
        ("null", False),
    ],
)
def test_only_a_game_on_this_machine_may_read_across_ports(steady_server, origin, allowed):
    headers = steady_server.ask("/town.json", Origin=origin).headers
    assert headers["Access-Control-Allow-Origin"] == (origin if allowed else None)


def test_only_the_page_and_the_bundle_are_served(steady_server, steady_project):
    paths = [
        "/recipes/kit.yaml",
        "/art/poster.png",
        "/out/town.json",
        "/../village/town/town.yaml",
        "/%2e%2e/village/town/town.yaml",
        "/" + (steady_project.folder / "town/town.yaml").as_uri().removeprefix("file://"),
        "/forge/",
        "/forge/../server.py",
        "/%00%ff",
    ]
    assert {path: steady_server.ask(path).status for path in paths} == dict.fromkeys(paths, 404)
    assert steady_server.ask("/town.json", "PUT").status == 501


def test_only_the_servers_own_page_edits_and_only_under_edit(project, steady_server):
    def post(server, **headers):
        request = {"type": "Paint", "map": "town", "cells": [[0, 0]], "symbol": "B"}
        letter = {"build": server.json("/forge/status.json")["build"], "request": request}
        own = {"Origin": server.address.rstrip("/"), "Content-Type": "application/json"}
        sent = {name: value for name, value in (own | headers).items() if value}
        return server.ask("/forge/edit", "POST", json.dumps(letter), **sent).status

    file = project.folder / "town/town.yaml"
    before = file.read_bytes()
    assert post(steady_server) == 501
    with served(project.folder, 0, "--edit") as server:
        for origin in ("http://example.test", "http://127.0.0.1:1", "null", None):
            assert post(server, Origin=origin) == 403
        assert post(server, Origin="http://example.test", Host="example.test") == 403
        assert post(server, **{"Content-Type": "text/plain"}) == 415
        assert file.read_bytes() == before
        assert server.ask("/").headers["Content-Security-Policy"] == "frame-ancestors 'none'"
        assert post(server) == 200
        assert file.read_bytes() == before.replace(b"..............", b"B.............", 1)


def test_a_static_copy_cannot_edit(steady_project, tmp_path):
    result = forge("serve", steady_project.folder, "--static", tmp_path, "--edit")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_a_busy_port(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = forge("serve", project.folder, "--port", port)
    assert result.exit_code == 1
    assert f"cannot listen on port {port}: another program is using it" in result.stderr
    assert "--port 0" in result.stderr


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("build", "--watch")])
def test_a_folder_with_no_project_is_not_watched(tmp_path, command):
    result = forge(*command, tmp_path)
    assert result.exit_code == 1
    assert "error[no-recipes]" in result.stderr


def test_a_project_that_is_broken_from_the_start(project):
    with served(project.edit("style: cottage", "style: cotage").folder) as server:
        assert server.ask("/").status == 200
        assert server.ask("/town.json").status == 503
        assert [error["position"]["file"] for error in server.errors] == ["town/town.yaml"]
        project.edit("cotage", "cottage")
        eventually(lambda: server.ask("/town.json").status == 200)
    assert not project.out.exists()


def test_an_early_request_waits_for_the_first_build(project):
    live, build = Live(project.folder), build_project(project.folder)
    with ThreadPoolExecutor() as threads:
        answer = threads.submit(live.read, "town.json")
        wait([answer], 0.1)
        live.publish(Rebuild(build, 0))
        assert answer.result() == build.files["town.json"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_stops_it_while_a_page_listens(project):
    # A test run that was started in the background ignores Ctrl-C, and would hand that down.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with (
        served(project.folder) as server,
        socket.create_connection(("127.0.0.1", server.port)) as page,
    ):
        page.sendall(b"GET /forge/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert page.recv(12) == b"HTTP/1.1 200"
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE_SECONDS) == 0
