import re
from typing import get_args
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from pages.ui import markup
from pages.ui.characters.expressions import Mood, moods
from pig_core import Rules
from pig_core.table.seating import PLAYERS
from tests.pig_core.table.test_moments import played

FOLDER = markup.PAGES / "ui" / "characters"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("", "calm calm calm"),
        ("5 4", "calm calm calm"),
        ("5 5", "worried calm calm"),
        ("5 5 5 4", "worried calm calm"),
        ("1 5 5 5 5", "calm sweating calm"),
        ("5 " * 20, "happy sweating sweating"),
        ("1", "sad calm calm"),
        ("5 1", "sad shocked shocked"),
        ("5 h", "happy calm calm"),
        ("5 5 5 5 5 h", "proud shocked shocked"),
        ("5 5 5 5 5 h  6 6 6 6 6 h", "worried proud worried"),
        ("5 " * 20 + "h", "happy sad sad"),
    ],
)
def test_everyone_reacts(script, expected):
    assert moods(played(script, players=3)) == expected.split()


def test_moods_follow_the_rules():
    assert moods(played("5 5", Rules(goal=20))) == ["sweating", "calm"]
    assert moods(played("5 5 5 5", Rules(sides=12))) == ["calm", "calm"]
    assert moods(played("34 h 12 11", Rules("two-dice"))) == ["shocked", "shocked"]


def test_every_player_and_mood_is_styled():
    css = (FOLDER / "face.css").read_text("utf-8")
    assert set(re.findall(r'data-player="(\w+)"', css)) <= set(PLAYERS)
    assert set(re.findall(r'data-mood="(\w+)"', css)) == set(get_args(Mood))
    named = {FOLDER / name for name in re.findall(r'url\("(.+?)"\)', css)}
    assert named == set(FOLDER.rglob("*.svg"))


def test_the_drawings_travel_inside_the_style_sheet():
    assert '.svg")' not in markup.styles()
    sent = re.findall(r'url\("data:image/svg\+xml,([^"]+)"\)', markup.styles())
    grids = [ElementTree.fromstring(unquote(one)).get("viewBox") for one in sent]
    assert grids.count("-60 -60 120 120") == len(list(FOLDER.rglob("*.svg")))
    assert sum(map(len, sent)) < 20_000
