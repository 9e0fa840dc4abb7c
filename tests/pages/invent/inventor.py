"""A student who invents a small game, which is quick to solve."""

import re
from urllib.parse import parse_qsl

import msgspec

from pig_core.invention.project import Draft
from tests.pages.driver import Visit

TINY = Draft(("out", 2, 5), (1, 2, 1), is_spinner=True, goal=10)
TILE = re.compile(r'value="(\d+)" data-label="(.*?)"([^>]*)')


def tiles(visit):
    """Each step or card that can be pressed, by its label: where its press goes, and its value."""
    rows = (data for kind, data in visit.controls if kind == "tiles")
    found = ((row["to"], *tile) for row in rows for tile in TILE.findall(row["html"]))
    return {label: (to, int(n)) for to, n, label, rest in found if "aria-disabled" not in rest}


def tap(visit, label):
    return visit.send_to(*tiles(visit)[label])


def make(visit, draft):
    return visit.press("maker", msgspec.to_builtins(draft))


def begin(visit=None, name="Snout", draft=TINY):
    visit = visit.go("invent") if visit else Visit("invent")
    return make(tap(visit, "Blank die"), draft).type("<strong>Name your game", name)


def predict(visit):
    """From step 1, predict that the starter is favoured."""
    return visit.click("Next").press("choices", 0).click("Lock in")


def answer(visit, text):
    return visit.press("card", {"question": visit.component("card")["question"], "text": text})


def study(visit):
    """From step 1 of `TINY` to the exact answer, with one wrong try on the way."""
    answer(answer(predict(visit), "1/3"), "1/4").click("Next question")
    return answer(visit, "2.25").click("Next").click("All 1,000").click("Show the exact answer")


def link(visit):
    """The query of the link in step 5."""
    return dict(parse_qsl(tap(visit, "Play and share").component("copy_link")["query"]))
