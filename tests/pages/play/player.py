"""A student at Play, without a browser."""

import re
from html import unescape

from tests.pages.driver import Visit


def play(match=None, **items):
    if match:
        items |= {"match": match, "rules": match.rules, "table": match.table}
    return Visit("play", **items)


def frames(visit):
    board = visit.component("board")
    return [board, *board.get("later", ())]


def move(visit, kind, **more):
    """Press once the computer's moves have all been shown."""
    return visit.press("board", {"move": kind, "at": frames(visit)[-1]["at"], **more})


def plain(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def cards(visit):
    """The words on each opponent's card, by player."""
    labels = visit.component("choices")["html"].split("<label>")[1:]
    return {re.search(r'data-player="(\w+)"', one)[1]: plain(one) for one in labels}


def choose(visit, player):
    return visit.press("choices", list(cards(visit)).index(player))
