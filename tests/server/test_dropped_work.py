"""Only a real server stops a run, so only here can a run be seen to leave its queue."""

import asyncio

import pytest

from benchmarks.client import Tab
from benchmarks.server import STREAMLIT, Server


async def queue_reaches(url, length):
    async with asyncio.timeout(30):
        while True:
            tab = await Tab(url).open("")
            await tab.close()
            if tab.text == str(length):
                return True
            await asyncio.sleep(0.1)


async def wait_and_leave(url, leave):
    ann = Tab(url)
    opening = asyncio.create_task(ann.open("?wait=1"))
    joined = await queue_reaches(url, 1)
    opening.cancel()
    await leave(ann)
    left = await queue_reaches(url, 0)
    await ann.close()
    return joined and left


@pytest.fixture(scope="module")
def server():
    with Server((*STREAMLIT, "tests/server/stuck_queue.py")) as running:
        yield running


@pytest.mark.parametrize("leave", [Tab.close, Tab._send], ids=["closes", "moves on"])
def test_work_is_dropped_when_its_tab_closes_or_moves_on(server, leave):
    assert asyncio.run(wait_and_leave(server.url, leave))
