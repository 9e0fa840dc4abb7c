import asyncio
import gzip
import json
import re
from urllib.parse import unquote

import pytest
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from pages.ui.markup import PAGES
from pages.ui.server.first_page import WithAdditions, additions

REST = b"</head><body>" + b"<p>Pig</p>" * 500


def get(app, path, **headers):
    """The headers and the body of the answer to a browser that opens this path."""
    asked = {"accept": "text/html,*/*", **headers}
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in asked.items()]
    request = {"type": "http", "method": "GET", "path": path, "headers": raw}
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(WithAdditions(app)(request, asyncio.Event().wait, send))
    start, *parts = sent
    return dict(start["headers"]), b"".join(part["body"] for part in parts)


@pytest.mark.parametrize(
    ("path", "kind", "added"),
    [
        ("/pig/play", "text/html", True),
        ("/pig/media/hand-in.html", "text/html", False),
        ("/_stcore/health", "text/plain", False),
    ],
    ids=["page", "download", "text"],
)
def test_only_the_apps_own_page_gets_the_scripts(path, kind, added):
    app = GZipMiddleware(Response(b"<head>" + REST, media_type=kind))
    headers, body = get(app, path, accept_encoding="gzip" if added else "")
    page = gzip.decompress(body) if added else body
    scripts, styles = (additions()[tag] * added for tag in (b"<head>", b"<body>"))
    assert page == b"<head>" + scripts + REST.replace(b"<body>", b"<body>" + styles)
    assert int(headers.get(b"content-length", 0)) in (0, len(body))


def test_a_browser_cannot_keep_the_scripts_of_an_older_version(tmp_path):
    (tmp_path / "index.html").write_bytes(b"<head>" + REST)
    app = StaticFiles(directory=tmp_path)
    headers, first = get(app, "/index.html")
    etag, modified = headers[b"etag"].decode(), headers[b"last-modified"].decode()
    assert get(app, "/index.html", if_none_match=etag, if_modified_since=modified)[1] == first


def test_the_import_map_holds_every_module_that_a_script_names():
    head = additions()[b"<head>"]
    modules = json.loads(re.search(rb'"importmap">(.*?)</script>', head)[1])["imports"]
    scripts = "".join(path.read_text("utf-8") for path in PAGES.rglob("*.js"))
    assert {name for _, name in re.findall(r"""(["'`])(#[\w/]+\.js)\1""", scripts)} <= {*modules}
    for name, url in modules.items():
        assert unquote(url.partition(",")[2]).startswith((PAGES / name[1:]).read_text("utf-8"))
