"""The server's half of the watcher, with sockets that are only queues."""

import asyncio
import threading
from dataclasses import replace

import pytest
from starlette.websockets import WebSocket

from pages.ui.server import watch_socket
from pages.ui.server.jobs import Job
from pig_core import Rules
from pig_core.classroom.changes import NEVER_CURRENT


@pytest.fixture(autouse=True)
def _alone(monkeypatch, tmp_path):
    monkeypatch.setattr(watch_socket, "POLL_INTERVAL", 0.01)
    monkeypatch.setattr(watch_socket, "_poller", watch_socket.Poller())
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))


@pytest.fixture
def queries(monkeypatch):
    """The thread of each query for stale stamps."""
    threads, stale = [], watch_socket.rooms().stale

    def noting(stamps):
        threads.append(threading.current_thread())
        return stale(stamps)

    monkeypatch.setattr(watch_socket.rooms(), "stale", noting)
    return threads


class Browser:
    def __init__(self, *stamps):
        self._out, self._in = asyncio.Queue(), asyncio.Queue()
        socket = WebSocket({"type": "websocket"}, self._out.get, self._in.put)
        self.serving = asyncio.create_task(watch_socket.ROUTE.endpoint(socket))
        self.send("connect")
        self.send(text=" ".join(stamps))

    def send(self, kind="receive", **content):
        self._out.put_nowait({"type": f"websocket.{kind}", **content})

    async def answer(self):
        return await asyncio.wait_for(self._in.get(), 20)

    async def stale(self):
        while "text" not in (message := await self.answer()):
            pass
        return message["text"]


def new_room():
    key = watch_socket.rooms().create(Rules())
    return key, watch_socket.rooms().room(key).stamp


def lock(key):
    watch_socket.rooms().change(key, lambda plan: replace(plan, locked=True))


def test_stale_stamps_are_reported_once_and_one_to_a_look(queries):
    key, fresh = new_room()

    async def visit():
        browser = Browser("old", fresh, "older")
        heard = {await browser.stale(): len(queries) for _ in range(2)}
        assert heard.keys() == {"old", "older"}
        assert heard["old"] != heard["older"]
        lock(key)
        assert await browser.stale() == fresh
        browser.send("disconnect")
        await asyncio.wait_for(browser.serving, 20)

    asyncio.run(visit())


def test_a_room_full_of_sockets_shares_its_queries_off_the_event_loop(queries, monkeypatch):
    key, stamp = new_room()
    monkeypatch.setattr(watch_socket, "POLL_INTERVAL", 0.2)

    async def visit():
        browsers = [Browser(stamp) for _ in range(250)]
        for one in browsers:
            await one.answer()
        lock(key)
        queries.clear()
        assert {await one.stale() for one in browsers} == {stamp}

    asyncio.run(visit())
    assert len(queries) <= 5
    assert threading.main_thread() not in queries


def test_slow_work_is_heard_of_without_the_database(queries):
    async def visit():
        gates = threading.Event(), threading.Event()
        stamps = [Job("Ann", gate.wait).stamp for gate in gates]
        browser = Browser(*stamps)
        for gate, stamp in zip(gates, stamps, strict=True):
            gate.set()
            assert await browser.stale() == stamp

    asyncio.run(visit())
    assert queries == []


def test_a_page_is_drawn_again_when_a_damaged_file_is_mended():
    path = watch_socket.rooms().database.path
    path.write_bytes(b"scribble" * 999)

    async def visit():
        browser = Browser(NEVER_CURRENT, "job-over")
        assert await browser.stale() == "job-over"
        path.unlink()
        assert await browser.stale() == NEVER_CURRENT

    asyncio.run(visit())


def test_a_binary_frame_is_ignored():
    key, stamp = new_room()

    async def visit():
        browser = Browser(stamp)
        browser.send(bytes=b"\xff\x00")
        lock(key)
        assert await browser.stale() == stamp

    asyncio.run(visit())
