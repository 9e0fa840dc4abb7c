"""The server's start-up and shutdown, and its messages to the teacher in the terminal."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPConnection, HTTPException
from textwrap import fill

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pages.ui.server import network, tuning
from pages.ui.server.rooms import rooms
from pages.ui.undocumented import windows
from pages.ui.undocumented.server import ports_passed_over, url_at
from pig_core.errors import StorageError

USUAL_PORT = 8501
HEADER = "Pig-Lab-Address"
TIMEOUT = 10  # seconds; the first Pig Lab may be busy, or still starting
SWEEP_INTERVAL = 3600  # seconds
FILES_PER_STUDENT = 12  # five in a room, and more while a browser fetches scripts


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    """Set the process up, once Streamlit has a port and before it serves anyone."""
    taken = ports_passed_over(USUAL_PORT)
    if running := next(filter(None, map(_pig_lab_at, taken)), None):
        _print(f"Pig Lab is already running. Open {running}")
        os._exit(1)  # Starlette would print a traceback for SystemExit
    tuning.tune()
    windows.keep_listening(asyncio.get_running_loop())
    if (files := tuning.raise_open_file_limit()) and files < 1024:
        _print(
            f"This computer lets Pig Lab open only {files} files at once, which is enough for "
            f"about {round(files // FILES_PER_STUDENT, -1)} students. Ask your IT staff to raise "
            "its open-file limit."
        )
    if taken:
        _print(
            f"Something else on this computer is using port {USUAL_PORT}, so Pig Lab has another "
            "address this time. To get back to work saved at the usual one, close that program "
            "and start Pig Lab again."
        )
    print_addresses()
    sweeping = asyncio.create_task(_sweep_forever())
    yield
    sweeping.cancel()
    _print("Pig Lab has stopped. You can close this window.")


async def _sweep_forever() -> None:
    """Age the classes, and erase what is too old: now, and then every hour."""
    while True:
        with suppress(StorageError):  # which the terminal has been told of
            await asyncio.to_thread(rooms().expiry.sweep)
        await asyncio.sleep(SWEEP_INTERVAL)


def print_addresses() -> None:
    """Print where the teacher and the students open Pig Lab, with any warning."""
    best = next(iter(network.addresses()), None)
    _print("Pig Lab is running.")
    _print(f"On this computer, open  {network.own_url()}")
    if best:
        _print(f"Students open           {url_at(best.host)}")
    if warning := network.warning(best):
        _print(warning)
    elif best:
        network.save_address(url_at(best.host))
        _print("They must be on the same network. The Plans and sheets page has a QR code.")
        if network.previous_address not in (None, "", url_at(best.host)):
            _print(
                f"The students' address has changed. Last time it was {network.previous_address} "
                "and their saved work will not show at the new one. Open Pig Lab on this computer "
                "to see what to do."
            )
    _print("Locked out of your classes? Paste this line into a second terminal window:")
    print(f"\n    {network.recovery_command()}", flush=True)
    _print("Leave this window open while you use Pig Lab. To stop, press Ctrl+C.")


def _print(text: str) -> None:
    lines = fill(text, 78, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    print(f"\n{lines}", flush=True)


def _pig_lab_at(port: int) -> str | None:
    """The address of the Pig Lab that has this port of this computer, if one does."""
    connection = HTTPConnection(network.own_host(), port, timeout=TIMEOUT)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", ROUTE.path)
        return connection.getresponse().getheader(HEADER)
    return None


async def _identify(_request: Request) -> Response:
    """Tell a second start that this port is Pig Lab's."""
    return Response(headers={HEADER: network.own_url()})


ROUTE = Route("/is-pig-lab", _identify)  # outside any server.baseUrlPath
