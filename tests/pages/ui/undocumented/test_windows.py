"""Python's own accept loop for Windows, run anywhere over an imitation of the system's part."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import pytest

from pages.ui.undocumented import windows


async def serve(listener, winerror):
    """One connection fails as it is accepted. Gives how many times the next was waited for."""
    loop, waits = asyncio.get_running_loop(), []

    def accept(_):
        waits.append(loop.create_future())
        if len(waits) == 1:
            error = OSError(22, "The connection failed")
            error.winerror = winerror
            waits[0].set_exception(error)
            loop.call_exception_handler({"message": "Never retrieved", "exception": error})
        return waits[-1]

    loop._proactor, loop._accept_futures = SimpleNamespace(accept=accept), {}
    windows.keep_listening(loop)
    BaseProactorEventLoop._start_serving(loop, asyncio.Protocol, listener)
    for _ in range(10):
        await asyncio.sleep(0)
    return len(waits), listener.fileno() != -1


@pytest.mark.parametrize(("winerror", "goes_on"), [(64, True), (10054, True), (6, False)])
def test_a_student_who_drops_out_while_connecting_stops_nobody_else(caplog, winerror, goes_on):
    with socket.socket() as listener:
        assert asyncio.run(serve(listener, winerror)) == ((2, True) if goes_on else (1, False))
    assert bool(caplog.records) != goes_on  # only a real fault reaches the terminal
