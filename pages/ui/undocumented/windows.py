"""A repair to asyncio on Windows, where one aborted connection closes the listening socket.

See https://github.com/python/cpython/issues/93821. The usual cure is another kind of event loop,
but Streamlit has started this one before it imports the app, so this patches its private proactor.
Pinned by test_a_student_who_drops_out_while_connecting_stops_nobody_else.
"""

import asyncio
from socket import socket
from typing import Any

# The other end has gone: name deleted, timed out, aborted (twice), reset, and not connected.
HUNG_UP = (64, 121, 1236, 10053, 10054, 10057)


def keep_listening(loop: asyncio.AbstractEventLoop) -> None:
    """Wait for the next connection when one is aborted. Other systems' loops already do."""
    proactor = getattr(loop, "_proactor", None)
    if proactor is None:
        return
    accept = proactor.accept

    async def accept_next(listener: socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError as error:
                if not _hung_up(error):
                    raise

    proactor.accept = lambda listener: loop.create_task(accept_next(listener))
    loop.set_exception_handler(_log_real_faults)


def _hung_up(error: object) -> bool:
    return getattr(error, "winerror", None) in HUNG_UP


def _log_real_faults(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _hung_up(context.get("exception")):
        loop.default_exception_handler(context)
