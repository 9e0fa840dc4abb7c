"""Adds to the page that a browser first opens: our scripts, our styles, and a word while it loads.

So no later redrawing has to carry them.

A module is named by `#` and its path under `pages/`, and an import map holds its whole text. That
takes no request, so a module cannot be slow, or fail, apart from the page.
"""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pages.ui import markup
from pages.ui.undocumented.server import DOWNLOADS_PATH


def modules() -> dict[str, Path]:
    found = (path.relative_to(markup.PAGES) for path in sorted(markup.PAGES.rglob("*.js")))
    in_app = (path for path in found if "standalone" not in path.parts)
    return {f"#{path.as_posix()}": markup.PAGES / path for path in in_app}


@cache
def additions() -> dict[bytes, bytes]:
    """What goes after each of these tags.

    The scripts go first, because older browsers ignore an import map that follows a module. The
    styles go in the body, so that they overrule those that Streamlit adds to the head.
    """
    urls = {name: _data_url(path) for name, path in modules().items()}
    polyfill = Path(__file__).with_name("polyfill.js").read_text("utf-8")
    return {
        b"<body>": markup.render("ui/server/first_body", styles=markup.styles()).encode(),
        b"<head>": markup.render("ui/server/first_head", modules=urls, polyfill=polyfill).encode(),
    }


def _data_url(path: Path) -> str:
    """`sourceURL` keeps the file's name in the browser's debugger."""
    script = f"{path.read_text('utf-8')}//# sourceURL={path.parent.name}/{path.name}"
    return f"data:text/javascript,{quote(script, safe=' ()[]{},.:;=/')}"


class WithAdditions:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._page = app, GZipMiddleware(self._add_tags, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._page if _opens_a_page(scope) else self._app)(scope, receive, send)

    async def _add_tags(self, scope: Scope, receive: Receive, send: Send) -> None:
        extra: dict[bytes, bytes] = {}

        async def send_with_tags(message: Message) -> None:
            nonlocal extra
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if message["status"] == 200 and "text/html" in headers.get("content-type", ""):
                    extra = additions()
                    del headers["content-length"]
            else:
                for tag, added in extra.items():
                    message["body"] = message.get("body", b"").replace(tag, tag + added, 1)
            await send(message)

        # The page must come as plain text, and never as "not modified": our scripts may have been.
        for name in ("accept-encoding", "if-none-match", "if-modified-since"):
            del MutableHeaders(scope=scope)[name]
        await self._app(scope, receive, send_with_tags)


def _opens_a_page(scope: Scope) -> bool:
    wants_html = scope.get("method") == "GET" and "html" in Headers(scope=scope).get("accept", "")
    return wants_html and DOWNLOADS_PATH not in scope["path"]  # a download may be HTML too
