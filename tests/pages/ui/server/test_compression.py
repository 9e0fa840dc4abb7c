import asyncio
import gzip
import re
from unittest.mock import Mock
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from starlette.datastructures import Headers
from starlette.responses import Response

from benchmarks.server import PIG_LAB, Server
from pages.ui.server.compression import GzippedScripts

SCRIPT = b"roll();" * 100_000


@pytest.fixture
def app(tmp_path):
    (tmp_path / "chart.js").write_bytes(SCRIPT)
    return GzippedScripts(Response(b"Streamlit"), tmp_path)


async def fetch(app, path="/static/js/chart.js", accepts=b"gzip, deflate", method="GET"):
    headers, sent = [(b"accept-encoding", accepts)], asyncio.Queue()
    await app({"type": "http", "method": method, "path": path, "headers": headers}, None, sent.put)
    return Headers(raw=sent.get_nowait()["headers"]), sent.get_nowait()["body"]


def test_a_proxy_cannot_take_one_encoding_for_the_other(app):
    zipped, small = asyncio.run(fetch(app))
    plain, large = asyncio.run(fetch(app, accepts=b"identity"))
    assert gzip.decompress(small) == large == SCRIPT
    assert (zipped["content-encoding"], plain.get("content-encoding")) == ("gzip", None)
    for headers in (zipped, plain):
        assert headers["vary"] == "Accept-Encoding"
        assert "immutable" in headers["cache-control"]
        assert "etag" not in headers


def test_a_class_shares_one_compression_even_if_the_first_to_ask_leaves(app, monkeypatch):
    monkeypatch.setattr(gzip, "compress", Mock(wraps=gzip.compress))

    async def arrive():
        first, *others = (asyncio.create_task(fetch(app)) for _ in range(30))
        await asyncio.sleep(0)
        first.cancel()
        return [*await asyncio.gather(*others), await fetch(app)]

    assert {gzip.decompress(body) for _, body in asyncio.run(arrive())} == {SCRIPT}
    assert gzip.compress.call_count == 1


def test_a_failed_read_is_tried_again(app, tmp_path):
    (tmp_path / "chart.js").unlink()
    with pytest.raises(FileNotFoundError):
        asyncio.run(fetch(app))
    (tmp_path / "chart.js").write_bytes(SCRIPT)
    assert gzip.decompress(asyncio.run(fetch(app))[1]) == SCRIPT


@pytest.mark.parametrize(
    "other", [{"path": "/static/js/no.js"}, {"path": "/play/static/js/chart.js"}, {"method": "PUT"}]
)
def test_anything_else_is_left_to_streamlit(app, other):
    assert asyncio.run(fetch(app, **other))[1] == b"Streamlit"


def test_streamlits_own_script_is_gzipped_under_a_base_path():
    get = build_opener(ProxyHandler({})).open
    with Server([*PIG_LAB, "--server.baseUrlPath=pig"]) as server:
        with get(f"{server.url}/pig/") as page:
            script = re.search(r'/static/js/index[^"]+', page.read().decode())[0]
        address = f"{server.url}/pig{script}"
        with (
            get(Request(address, headers={"Accept-Encoding": "gzip"})) as zipped,
            get(address) as raw,
        ):
            assert gzip.decompress(zipped.read()) == raw.read()
