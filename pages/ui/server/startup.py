"""What happens as the server starts, and what the terminal tells the teacher."""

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
PATIENCE = 10  # seconds; the first Pig Lab may be busy, or still starting
SWEEP_EVERY = 3600  # seconds
FILES_PER_STUDENT = 12  # five in a room, and more while a browser fetches scripts


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    """Streamlit runs this once it has a port, and before it serves anyone."""
    taken = ports_passed_over(USUAL_PORT)
    if running := next(filter(None, map(_pig_lab_at, taken)), None):
        _say(f"Pig Lab is already running. Open {running}")
        os._exit(1)  # Starlette would print a traceback for SystemExit
    tuning.tune()
    windows.keep_listening(asyncio.get_running_loop())
    if (files := tuning.raise_open_file_limit()) and files < 1024:
        _say(
            f"This computer lets Pig Lab open only {files} files at once, which is enough for "
            f"about {round(files // FILES_PER_STUDENT, -1)} students. Ask your IT staff to raise "
            "its open-file limit."
        )
    if taken:
        _say(
            f"Something else on this computer is using port {USUAL_PORT}, so Pig Lab has another "
            "address this time. To get back to work saved at the usual one, close that program "
            "and start Pig Lab again."
        )
    say_what_to_open()
    sweeping = asyncio.create_task(_keep_sweeping())
    yield
    sweeping.cancel()
    _say("Pig Lab has stopped. You can close this window.")


async def _keep_sweeping() -> None:
    """Age the classes, and erase what is too old: now, and then every hour."""
    while True:
        with suppress(StorageError):  # which the terminal has been told of
            await asyncio.to_thread(rooms().expiry.sweep)
        await asyncio.sleep(SWEEP_EVERY)


def say_what_to_open() -> None:
    best = next(iter(network.addresses()), None)
    _say("Pig Lab is running.")
    _say(f"On this computer, open  {network.own_url()}")
    if best:
        _say(f"Students open           {url_at(best.host)}")
    if warning := network.warning(best):
        _say(warning)
    elif best:
        network.record_start(url_at(best.host))
        _say("They must be on the same network. The Plans and sheets page has a QR code.")
        if network.address_before not in (None, "", url_at(best.host)):
            _say(
                f"The students' address has changed. Last time it was {network.address_before} "
                "and their saved work will not show at the new one. Open Pig Lab on this computer "
                "to see what to do."
            )
    _say("Locked out of your classes? Paste this line into a second terminal window:")
    print(f"\n    {network.way_back_in()}", flush=True)
    _say("Leave this window open while you use Pig Lab. To stop, press Ctrl+C.")


def _say(text: str) -> None:
    lines = fill(text, 78, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    print(f"\n{lines}", flush=True)


def _pig_lab_at(port: int) -> str | None:
    """The address of the Pig Lab that has this port of this computer, if one does."""
    connection = HTTPConnection(network.own_host(), port, timeout=PATIENCE)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", ROUTE.path)
        return connection.getresponse().getheader(HEADER)
    return None


async def _identify(_request: Request) -> Response:
    return Response(headers={HEADER: network.own_url()})


ROUTE = Route("/is-pig-lab", _identify)  # outside any server.baseUrlPath
