"""Dice that a class deals, so that each student's can depend on what the others hold."""

from collections.abc import Callable
from dataclasses import replace

import msgspec

from pages.lessons.kit.work import Trials, Work
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.browser_storage import Items


def dealt_seed(work: Work, choose: Callable[[list[int]], int]) -> int:
    """The student's seed for `work.dice`, dealt once. `choose` picks it, given the others'."""

    def seeds(texts: list[str]) -> list[int]:
        """The dealt seeds, validated, since they have been through browsers."""
        copies = (Items({work.dice.name: text}) for text in texts)
        return [one.seed for copy in copies if (one := replace(work.dice, copy=copy).get())]

    def deal(others: list[str]) -> str:
        return msgspec.json.encode(Trials(choose(seeds(others)))).decode()

    if (held := room.sign_in()) is None:
        return choose([])
    own = rooms().work.deal(*held, work.dice.name, deal)
    return next(iter(seeds([own])), None) or choose([])
