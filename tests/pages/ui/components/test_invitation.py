"""The address that students are given. The network is imitated, so nothing is sent."""

import errno
import io
import re
import socket
from contextlib import redirect_stdout
from html import unescape
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import ifaddr
import pytest
import streamlit as st
from streamlit import config
from streamlit.runtime.context import ContextProxy
from streamlit.runtime.context_util import maybe_trim_page_path
from streamlit.testing.v1.util import patch_config_options

from pages.ui.server import network, startup
from pages.ui.state.notebook_file import portable
from pig_core import Rules
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import Visit

WIFI, CABLE = ("wlan0", "172.20.4.9"), ("eth0", "192.168.1.20")
DOCKER, VPN = ("docker0", "172.17.0.1"), ("utun4", "10.8.0.2")


@pytest.fixture
def connect(monkeypatch, tmp_path):
    """Gives the laptop its network adapters. The first has the default route."""
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    monkeypatch.setattr(network, "previous_address", None)
    monkeypatch.setattr(st, "get_option", lambda name: config.get_option(name))  # to be patched

    def to(*cards, routed=True):
        class Unsent(socket.socket):
            def connect(self, _):
                if not (cards and routed):
                    raise OSError(errno.ENETUNREACH, "Network is unreachable")

            def getsockname(self):
                return cards[0][1], 0

        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("::1", 0, 0), 64, "")])
            for name, ip in sorted([*cards, ("lo", "127.0.0.1"), ("en5", "169.254.3.3")])
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        sockets = SimpleNamespace(**vars(socket) | {"socket": Unsent})
        monkeypatch.setattr(network, "socket", sockets)

    return to


@pytest.fixture(autouse=True)
def browse(monkeypatch):
    """Sets the address in the browser, which reaches the app as Streamlit would pass it on."""
    pages = SimpleNamespace(get_pages=lambda: {"": {"url_pathname": "lab"}})

    def at(origin, path=""):
        url = maybe_trim_page_path(origin + path, pages) + "/teacher"
        monkeypatch.setattr(ContextProxy, "url", url)
        monkeypatch.setattr(ContextProxy, "headers", {"origin": origin})

    at("http://localhost:8501")
    return at


def shown(visit):
    """The address, less the query of classic Pig."""
    return re.search(r'class="address">(.*?)<', visit.text)[1].removesuffix("?game=pig")


def copied(visit):
    return visit.run().component("copy_link")["host"]


def start():
    with redirect_stdout(io.StringIO()) as terminal:
        startup.print_addresses()
    return " ".join(terminal.getvalue().split())


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ([WIFI, CABLE, DOCKER, VPN], WIFI),
        ([CABLE, WIFI, ("odd0", "10.0.0.1")], CABLE),
        ([VPN, WIFI, DOCKER], WIFI),  # this VPN has taken the default route
        ([("Cisco AnyConnect Virtual Miniport Adapter", "10.8.0.2"), CABLE], CABLE),
        (
            [("Hyper-V Virtual Ethernet Adapter", CABLE[1]), ("VirtualBox", "10.0.2.1")],
            CABLE,  # Windows can put the real network behind a virtual adapter
        ),
    ],
)
def test_the_code_the_links_and_the_terminal_give_the_real_network(connect, cards, best):
    allow_notice("a VPN or a virtual network")
    connect(*cards)
    teacher = Visit("teacher")
    assert shown(teacher) == f"http://{best[1]}:8501/"
    assert copied(teacher) == f"{best[1]}:8501"
    assert f"Students open http://{best[1]}:8501 " in start()


def test_a_network_with_no_way_out_still_serves_a_class(connect):
    connect(DOCKER, WIFI, routed=False)
    assert shown(Visit("teacher")) == f"http://{WIFI[1]}:8501/"


@pytest.mark.parametrize(
    ("cards", "warning"), [([], "the school's network"), ([DOCKER], "a VPN or a virtual network")]
)
def test_the_teacher_is_told_when_students_cannot_connect(connect, cards, warning):
    expect_notice(warning)
    connect(*cards, routed=False)
    assert warning in Visit("teacher").text.replace("&#39;", "'")
    assert warning in start()


@pytest.mark.parametrize(("listening", "host"), [("127.0.0.1", None), (CABLE[1], CABLE[1])])
def test_only_an_address_that_the_server_listens_on_is_given(connect, listening, host):
    connect(WIFI, CABLE)
    with patch_config_options({"server.address": listening}):
        assert copied(Visit("play")) == (host and f"{host}:8501")


def test_the_teachers_choice_holds_on_every_page_and_after_a_refresh(connect):
    expect_notice("address has changed")
    connect(WIFI, CABLE)
    teacher = Visit("teacher").set("selectbox", "If students cannot connect", CABLE[1])
    assert "has changed" not in teacher.text
    again = Visit("play", saved=teacher.device)
    assert copied(again) == f"{CABLE[1]}:8501"
    assert shown(again.go("lead").click("Start a class")).startswith(
        f"http://{CABLE[1]}:8501/class?code="
    )
    assert CABLE[1] not in str(portable(again.device))

    connect(WIFI)
    assert shown(Visit("teacher", saved=teacher.device)) == f"http://{WIFI[1]}:8501/"


@pytest.mark.parametrize(
    ("origin", "base", "link"),
    [
        ("http://localhost:8501", "pig-lab", f"http://{WIFI[1]}:8501/pig-lab/"),
        ("http://0.0.0.0:8501", "", f"http://{WIFI[1]}:8501/"),
        ("https://school.example", "/maths/pig-lab/", "https://school.example/maths/pig-lab/"),
        ("http://piglab", "", "http://piglab/"),
    ],
)
def test_an_address_that_ends_like_a_page_keeps_its_end(connect, browse, origin, base, link):
    connect(WIFI)
    browse(origin, "/" + base.strip("/"))
    with patch_config_options({"server.baseUrlPath": base}):
        assert shown(Visit("teacher")) == link


def test_the_teacher_hears_of_a_new_address_until_she_has_read_it(connect):
    expect_notice("address has changed")
    connect(WIFI)
    first = Visit()
    assert "has changed" not in first.text
    connect(CABLE)
    later = Visit("play", saved=Visit(saved=first.device).device)
    assert f"from http://{WIFI[1]}:8501 to http://{CABLE[1]}:8501" in later.text
    assert "Save to a file" in later.text
    assert "has changed" not in Visit(saved=later.click("OK").device).text


def test_the_old_address_is_offered_while_it_still_works(connect):
    expect_notice("address has changed")
    connect(WIFI)
    saved = Visit().device
    connect(CABLE, WIFI)
    teacher = Visit("teacher", saved=saved).click("Keep the old address")
    assert shown(teacher) == f"http://{WIFI[1]}:8501/"
    assert "has changed" not in teacher.text


def test_a_new_port_is_told_to_the_teacher_and_not_to_students(connect, browse):
    expect_notice("address has changed")
    connect(WIFI)
    assert "has changed" not in start()
    with patch_config_options({"browser.serverPort": 8502}):
        assert f"Last time it was http://{WIFI[1]}:8501" in start()
    browse("http://localhost:8502")  # where her browser has nothing saved
    assert f"from http://{WIFI[1]}:8501 to http://{WIFI[1]}:8502" in Visit().text
    browse(f"http://{WIFI[1]}:8502")
    student = Visit()
    assert "has changed" not in student.text
    assert student.device == {}


def test_a_start_away_from_school_is_not_a_change_of_address(connect):
    said = []
    for cards in ([WIFI], [], [DOCKER], [WIFI], [CABLE], [CABLE]):
        connect(*cards)
        said.append("has changed" in start())
    assert said == [False, False, False, False, True, False]


def test_a_data_folder_that_cannot_be_used_does_not_stop_a_start(connect, tmp_path):
    connect(WIFI)
    (tmp_path / "last-address.txt").write_bytes(b"\xff\x00")
    assert "has changed" not in start()
    (tmp_path / "last-address.txt").unlink()
    (tmp_path / "last-address.txt").mkdir()
    assert "Students open" in start()


@pytest.mark.parametrize(
    ("rules", "seed", "query"),
    [
        (Rules(), None, "game=pig"),
        (Rules("big-pig", 50), None, "game=big-pig&goal=50"),
        (Rules(sides=8, bust_face=2), 43, "game=pig&sides=8&bust=2&seed=43"),
    ],
)
def test_the_address_puts_students_on_the_teachers_game(connect, rules, seed, query):
    connect(WIFI)
    teacher = Visit("teacher", rules=rules, **{"class-seed": seed})
    link = unescape(re.search(r'class="address">(.*?)<', teacher.text)[1])
    assert urlsplit(link).query == query
    ann = Visit("home", dict(parse_qsl(query)), rules=Rules("doubles-out"))
    assert (ann.storage.values["rules"], ann.saved("class-seed")) == (rules, seed)
