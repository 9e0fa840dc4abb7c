"""Which pages may open a websocket, in a real process whose address lookups are stubbed."""

import socket
import sys
from collections.abc import Iterator
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.server import Server
from tests.server.stubbed_lookup import LOOKED_UP

COMMAND = (sys.executable, "-m", "tests.server.stubbed_lookup", "run", "app.py")
EACH_SOCKET = pytest.mark.parametrize("path", ["_stcore/stream", "watch"])


@pytest.fixture(scope="module")
def server() -> Iterator[Server]:
    named = [
        "--server.corsAllowedOrigins=https://listed.test",
        "--browser.serverAddress=named.test",
    ]
    with Server([*COMMAND, "--server.baseUrlPath=pig", *named]) as running:
        yield running


def is_accepted(server: Server, path: str, origin: str | None, host: str) -> bool:
    """Whether the handshake succeeds. `host` is only a header: the socket goes to `server`."""
    (looked_up := server.data / LOOKED_UP).unlink(missing_ok=True)
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as line:
        try:
            with connect(f"ws://{host}/pig/{path}", sock=line, origin=origin, open_timeout=60):
                accepted = True
        except InvalidStatus as refusal:
            accepted = refusal.response.status_code != 403
    assert not looked_up.exists(), "Streamlit would have asked an outside host."
    return accepted


@EACH_SOCKET
@pytest.mark.parametrize(
    "origin",
    [
        "https://other.test",
        "https://school.test.other.test",
        "http://school.test:8080",
        "null",
        "",
        "http://[",
        "//listed.test",  # Streamlit finds no host name in this
    ],
)
def test_another_sites_page_is_refused_with_no_lookup(server, path, origin):
    assert not is_accepted(server, path, origin, "school.test")


@EACH_SOCKET
@pytest.mark.parametrize(
    ("origin", "host"),
    [
        ("http://school.test:8501", "school.test:8501"),
        ("https://school.test", "school.test"),  # behind a proxy that passes Host
        ("https://listed.test", "127.0.0.1:8501"),  # and behind one that does not
        ("https://named.test", "127.0.0.1:8501"),
        (None, "school.test"),
    ],
)
def test_our_own_page_is_accepted_with_no_lookup(server, path, origin, host):
    assert is_accepted(server, path, origin, host)
