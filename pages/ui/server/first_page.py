"""A loading message, and a polyfill for old browsers, added to Streamlit's `index.html`.

Both must come before Streamlit starts. Nothing else may rely on this, since some hosts serve that
file themselves.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pages.ui import markup


class LoadingMessage:
    """Middleware that puts `first_page.html` at the start of the page's body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._page = app, GZipMiddleware(self._rewrite)
        self._body = f"<body>{markup.render('ui/server/first_page')}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._page if _opens_a_page(scope) else self._app)(scope, receive, send)

    async def _rewrite(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_html = False

        async def send_rewritten(message: Message) -> None:
            nonlocal is_html
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if is_html := "text/html" in headers.get("content-type", ""):
                    del headers["content-length"]
            elif is_html:
                message["body"] = message.get("body", b"").replace(b"<body>", self._body, 1)
            await send(message)

        # The page must come as plain text, and never as "not modified": our part may have been.
        for name in ("accept-encoding", "if-none-match", "if-modified-since"):
            del MutableHeaders(scope=scope)[name]
        await self._app(scope, receive, send_rewritten)


def _opens_a_page(scope: Scope) -> bool:
    return scope.get("method") == "GET" and "html" in Headers(scope=scope).get("accept", "")
