"""How the server process is set up, so that one computer can serve a school."""

import gc

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from threadpoolctl import threadpool_limits


def tune() -> None:
    threadpool_limits(1)  # NumPy's extra threads would spin on cores that other students need
    gc.set_threshold(10_000)  # by default a busy server stops for a full collection every 3 s


class Compressed:
    """Gzips Streamlit's own scripts, which it sends raw, once for all the browsers that ask."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._zipping = app, GZipMiddleware(app, compresslevel=6)
        self._sent: dict[str, list[Message]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        _, is_script, name = scope.get("path", "").rpartition("/static/js/")
        plain_get = scope.get("method") == "GET" and b"range" not in headers
        if not (is_script and plain_get and b"gzip" in headers.get(b"accept-encoding", b"")):
            await self._app(scope, receive, send)
            return

        async def record(message: Message) -> None:
            messages.append(message)

        if not (messages := self._sent.get(name, [])):
            await self._zipping(scope, receive, record)
            if messages[0]["status"] == 200:  # a script's name changes whenever its content does
                self._sent[name] = messages
        for message in messages:
            await send(message)
