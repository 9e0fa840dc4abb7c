"""Cache headers that keep downloads, such as a backup, out of every cache."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pages.ui.undocumented.server import DOWNLOADS_PATH


class NeverCached:
    """Middleware that sends each download with `Cache-Control: no-store`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "no-store"
            await send(message)

        is_download = DOWNLOADS_PATH in scope.get("path", "")
        await self._app(scope, receive, send_uncached if is_download else send)
