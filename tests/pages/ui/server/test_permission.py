"""Which connections count as the computer that runs Pig Lab."""

import pytest
from streamlit.testing.v1.util import patch_config_options

from pages.ui.server import network
from pages.ui.server.permission import is_direct_and_local

LAPTOP, CHROMEBOOK = "192.0.2.20", "192.0.2.77"


@pytest.fixture(autouse=True)
def _laptop(monkeypatch):
    monkeypatch.setattr(network, "addresses", lambda: [network.Address(LAPTOP)])
    with patch_config_options({"server.port": 8501}):
        yield


def opening(host, **more):
    """The headers of a browser's websocket."""
    named = {name.replace("_", "-"): value for name, value in more.items()}
    return {"host": host, "origin": f"http://{host}"} | named


@pytest.mark.parametrize(
    ("peer", "host"),
    [
        ("127.0.0.1", "localhost:8501"),
        ("::1", "localhost:8501"),
        ("::1", "[::1]:8501"),
        ("::ffff:127.0.0.1", "127.0.0.1:8501"),
        (LAPTOP, f"{LAPTOP}:8501"),
        (f"::ffff:{LAPTOP}", f"{LAPTOP}:8501"),
    ],
)
def test_a_browser_on_this_computer_is_known_at_any_of_its_addresses(peer, host):
    assert is_direct_and_local(peer, opening(host))


@pytest.mark.parametrize("host", [f"{LAPTOP}:8501", "localhost:8501", f"{CHROMEBOOK}:8501"])
def test_another_device_is_not_whatever_it_asks_for(host):
    assert not is_direct_and_local(CHROMEBOOK, opening(host))


@pytest.mark.parametrize(
    "headers",
    [
        opening("localhost:8501", x_forwarded_for="127.0.0.1"),
        opening("localhost:8501", X_Forwarded_Proto="https"),
        opening("localhost:8501", x_real_ip=CHROMEBOOK),
        opening("localhost:8501", forwarded=f"for={CHROMEBOOK}"),
        opening("localhost:8501", via="1.1 proxy"),
        opening("school.test:8501"),  # these add no header
        opening(f"{LAPTOP}:8501"),
        opening("localhost"),
        opening("localhost:8080"),
        opening("127.0.0.1:8501", origin="http://school.test"),
    ],
)
def test_a_proxy_on_this_computer_is_not(headers):
    assert not is_direct_and_local("127.0.0.1", headers)


@pytest.mark.parametrize(
    ("peer", "headers"),
    [
        ("127.0.0.1", {}),  # as when the browser has just gone
        ("127.0.0.1", opening("localhost:pig")),
        ("127.0.0.1", opening("[")),
        ("unknown", opening("localhost:8501")),
    ],
)
def test_nonsense_is_not(peer, headers):
    assert not is_direct_and_local(peer, headers)
