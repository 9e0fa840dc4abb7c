"""A page names the game that it shows, even when that is not the one chosen under Change game."""

import re

import pytest

from pages.lessons import LESSONS, solver, two_dice
from pages.teacher import pack, periods
from pages.ui.state.attempts import Attempt
from pig_core import Rules
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom
from tests.pages.play.test_friends import guest, host

BIG_PIG = Rules("big-pig")
OTHER_GAMES = {
    "two-dice": "Two-Dice Pig to 100",
    "trees": "Pig to 100",
    "loaded-die": "Pig to 100",
    "solver": "Piglet",
}


@pytest.fixture(autouse=True)
def _own_server(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))


def named(visit):
    """The lines beside Change game."""
    lines = re.search(r'class="in-force.*?>(.*?)</p>', visit.text)[1]
    return re.sub("</?b>", "", lines).split("<br>")


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_a_lesson_is_headed_by_its_own_game(slug):
    lines = ["Big Pig to 100"]
    if slug in OTHER_GAMES:
        lines = [f"This lesson: {OTHER_GAMES[slug]}", "Your game: Big Pig to 100"]
    assert named(Visit(slug, rules=BIG_PIG)) == lines


def test_two_dice_names_its_game_wherever_its_question_and_answer_go():
    wording = two_dice.LESSON.wording(BIG_PIG)
    assert "Two-Dice Pig" in wording.question
    assert "Two-Dice Pig" in wording.answer


def test_piglet_is_not_called_big_pig_in_the_notebook_or_on_paper():
    written = {Attempt("solver", BIG_PIG).item_name("explanation"): "It settles"}
    assert "<b>Piglet</b>" in Visit("notebook", **written).text
    for page in pack.for_period(periods.single(solver.LESSON, BIG_PIG)):
        assert "/solver · Piglet" in page.html()


def test_the_projector_names_the_game_on_its_slides():
    teacher, _ = classroom(rules=BIG_PIG)
    assert named(teacher.send("risk")) == ["Big Pig to 100"]
    teacher.type("Goal", 50).run()
    assert named(teacher) == ["On screen: Big Pig to 100", "Your game: Big Pig to 50"]
    assert named(teacher.send("two-dice"))[0] == "On screen: Two-Dice Pig to 50"


def test_a_stand_up_game_that_carries_on_is_named_on_every_screen():
    teacher, ann = classroom()
    board = teacher.send("class").component("board")
    teacher.press("board", {"move": "roll", "at": board["at"]})
    teacher.set("button_group", "Game", "big-pig").send("class")
    assert named(teacher) == ["On screen: Pig to 100", "Your game: Big Pig to 100"]
    assert named(ann.run()) == ["This game: Pig to 100", "Next: Big Pig to 100"]


def test_a_guest_reads_the_rules_of_their_table_and_can_still_read_their_own():
    bob = guest(host(rules=BIG_PIG)).go("rules")
    assert "How to play Big Pig" in bob.text
    assert named(bob) == ["Your table: Big Pig to 100", "On your own: Pig to 100"]
    assert "Big Pig to 100" in bob.component("printer")["sheets"][0]
    assert "How to play Pig" in bob.set("button_group", "Rules for", "My own game").text
    assert named(bob) == ["Pig to 100"]
