import asyncio
import gzip

import pytest
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from pages.ui import markup
from pages.ui.server.first_page import LoadingMessage

REST = b"</head><body>" + b"<p>Pig</p>" * 500


def get(app, path, **headers):
    """The headers and the body of the answer to a browser that opens this path."""
    asked = {"accept": "text/html,*/*", **headers}
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in asked.items()]
    request = {"type": "http", "method": "GET", "path": path, "headers": raw}
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(LoadingMessage(app)(request, asyncio.Event().wait, send))
    start, *parts = sent
    return dict(start["headers"]), b"".join(part["body"] for part in parts)


@pytest.mark.parametrize(
    ("path", "kind", "added"),
    [
        ("/pig/play", "text/html", True),
        ("/pig/media/class.csv", "text/csv", False),
        ("/_stcore/health", "text/plain", False),
    ],
    ids=["page", "download", "text"],
)
def test_only_the_apps_own_page_gets_the_loading_message(path, kind, added):
    app = GZipMiddleware(Response(b"<head>" + REST, media_type=kind))
    headers, body = get(app, path, accept_encoding="gzip" if added else "")
    page = gzip.decompress(body) if added else body
    message = markup.render("ui/server/first_page").encode() * added
    assert page == b"<head>" + REST.replace(b"<body>", b"<body>" + message)
    assert int(headers.get(b"content-length", 0)) in (0, len(body))


def test_a_browser_cannot_keep_the_page_of_an_older_version(tmp_path):
    (tmp_path / "index.html").write_bytes(b"<head>" + REST)
    app = StaticFiles(directory=tmp_path)
    headers, first = get(app, "/index.html")
    etag, modified = headers[b"etag"].decode(), headers[b"last-modified"].decode()
    assert get(app, "/index.html", if_none_match=etag, if_modified_since=modified)[1] == first
