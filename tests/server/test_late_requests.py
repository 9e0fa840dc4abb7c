"""A request carries the value of each widget that was on screen, even one that has since gone."""

import asyncio
import json
from contextlib import asynccontextmanager

from benchmarks.client import Tab


@asynccontextmanager
async def changing_the_game(server):
    tab = await Tab(server.url).open("rules")
    await tab.use("Change game", bool_value=True)
    await tab.until(lambda: tab.widget("Same dice"))
    yield tab
    await tab.close()


async def send_the_old_values_again(tab):
    before = tab.screen
    await tab._send()
    await tab.until(lambda: tab.screen is not before)


def test_the_seed_stays_once_its_panel_is_closed(server):
    async def seeds():
        async with changing_the_game(server) as tab:
            await tab.use("Same dice", bool_value=True)
            await tab.until(lambda: "class-seed" in tab.saved)
            copied = tab.saved["class-seed"]
            await tab.use("Change game", bool_value=False)
            await tab.until(lambda: not tab.widget("Same dice"))
            await send_the_old_values_again(tab)
            return copied, tab.saved["class-seed"]

    copied, kept = asyncio.run(seeds())
    assert kept == copied


def test_a_widget_that_was_replaced_does_not_undo_the_change(server):
    async def sides():
        async with changing_the_game(server) as tab:
            await tab.use("Sides", string_value="8")
            await tab.until(lambda: "Back to classic Pig" in tab.buttons)
            await tab.use("Back to classic Pig")
            await tab.until(lambda: "Back to classic Pig" not in tab.buttons)
            await send_the_old_values_again(tab)
            return json.loads(tab.saved["rules"])["sides"]

    assert asyncio.run(sides()) == 6
