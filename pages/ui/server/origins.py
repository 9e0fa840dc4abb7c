"""An origin check that refuses any websocket opened by another site's page.

Streamlit has a check of its own. But before it refuses, it asks an outside host for this machine's
address, and everyone waits. So we let through only what it accepts without asking.
"""

from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class SameOriginOnly:
    """Middleware that checks the origin of each websocket, before any route sees it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_foreign = scope["type"] == "websocket" and not _is_allowed_origin(Headers(scope=scope))
        answer = WebSocketClose(WS_1008_POLICY_VIOLATION) if is_foreign else self._app
        await answer(scope, receive, send)


def _is_allowed_origin(headers: Headers) -> bool:
    """Whether the origin is the host that was asked for, or one that Streamlit's settings name."""
    origin = headers.get("origin")
    if origin is None or not st.get_option("server.enableCORS"):  # only a browser sends one
        return True
    named = [*st.get_option("server.corsAllowedOrigins"), st.get_option("browser.serverAddress")]
    try:
        if urlsplit(origin).netloc == headers.get("host"):
            return True
        return _hostname(origin) in {_hostname(one.strip()) for one in named} - {None}
    except ValueError:
        return False


def _hostname(address: str) -> str | None:
    return urlsplit(address if "://" in address else f"//{address}").hostname
