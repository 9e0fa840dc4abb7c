"""Adds `polyfill.js` to Streamlit's page, which is otherwise blank in older browsers."""

from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SCRIPT = b"<script>%b</script>" % Path(__file__).with_suffix(".js").read_bytes()


class Polyfilled:
    """The script goes last. Streamlit's own is a module, so it waits for the end of the page."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        opening = scope.get("method") == "GET" and "html" in Headers(scope=scope).get("accept", "")
        if not opening or "/media/" in scope["path"]:  # downloads, which may be HTML too
            await self._app(scope, receive, send)
            return
        extra = b""

        async def add_script(message: Message) -> None:
            nonlocal extra
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if message["status"] == 200 and "text/html" in headers.get("content-type", ""):
                    extra = SCRIPT
                    del headers["content-length"]
            elif not message.get("more_body"):
                message["body"] = message.get("body", b"") + extra
            await send(message)

        del MutableHeaders(scope=scope)["accept-encoding"]
        await self._app(scope, receive, add_script)
