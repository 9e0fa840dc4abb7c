import asyncio
import gzip
import random

import pytest
from starlette.staticfiles import StaticFiles

from pages.ui.server.serving import Compressed


async def fetch(app, leaves_after):
    request = {
        "type": "http",
        "method": "GET",
        "path": "/static/js/chart.js",
        "headers": [(b"accept-encoding", b"gzip")],
    }
    parts = []

    async def receive():
        await asyncio.sleep(leaves_after)
        return {"type": "http.disconnect"}

    async def send(message):
        parts.append(message.get("body", b""))

    await app(request, receive, send)
    return b"".join(parts)


@pytest.mark.parametrize("seconds", [0, 0.02])
def test_a_browser_that_leaves_early_does_not_spoil_a_script_for_the_next(tmp_path, seconds):
    script = random.Random(1).randbytes(3_000_000)
    (tmp_path / "static/js").mkdir(parents=True)
    (tmp_path / "static/js/chart.js").write_bytes(script)
    app = Compressed(StaticFiles(directory=tmp_path))
    asyncio.run(fetch(app, leaves_after=seconds))
    assert gzip.decompress(asyncio.run(fetch(app, leaves_after=60))) == script
