import asyncio

import pytest
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response

from pages.ui.server.polyfill import SCRIPT, Polyfilled

BODY = b"<p>Pig</p>" * 500


@pytest.mark.parametrize(
    ("path", "kind", "added"),
    [
        ("/pig/play", "text/html", SCRIPT),
        ("/pig/media/hand-in.html", "text/html", b""),
        ("/_stcore/health", "text/plain", b""),
    ],
    ids=["page", "download", "text"],
)
def test_only_the_apps_own_page_gets_the_script(path, kind, added):
    headers = [(b"accept", b"text/html,*/*")] + [(b"accept-encoding", b"gzip")] * bool(added)
    request, sent = {"type": "http", "method": "GET", "path": path, "headers": headers}, []

    async def send(message):
        sent.append(message)

    asyncio.run(Polyfilled(GZipMiddleware(Response(BODY, media_type=kind)))(request, None, send))
    start, *parts = sent
    assert b"".join(part["body"] for part in parts) == BODY + added
    assert int(dict(start["headers"]).get(b"content-length", 0)) in (0, len(BODY + added))
