from urllib.parse import parse_qsl

import pytest

from pages.ui.server.rooms import rooms
from pages.ui.state import rules_query
from pig_core import Rules
from pig_core.words import die_name
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom

ONE_OR_SIX = ["out", 2, 3, 4, 5, "out"]
SPINNER = {"faces": ["out", 2, 5, 20, "wipe"], "weights": [4, 8, 6, 1, 1]}


def change_game(rules):
    return Visit("our-dice", rules=rules)  # a quick page


def chosen(visit):
    return visit.storage.values["rules"]


def tick(visit, *changes):
    """Tap faces in one delivery. A negative one is unticked."""
    return visit.press("losing_faces", *({"face": abs(one), "loses": one > 0} for one in changes))


def end(visit, ending):
    return visit.set("button_group", "Ending", ending)


def test_quick_taps_all_count_and_the_last_tick_stays():
    visit = tick(change_game(Rules()), 6, -1, -6)
    assert chosen(visit) == Rules(bust_face=6)
    assert visit.component("losing_faces")["locked"] == {"6": "Tick another face first."}


def test_each_ending_keeps_its_number():
    visit = end(change_game(Rules(goal=50)), "Rounds")
    assert chosen(visit) == Rules(rounds=5)
    end(visit.set("selectbox", "How many", 10), "Last turn")
    assert chosen(visit) == Rules(goal=50, last_turn=True)
    assert chosen(end(visit, "Rounds")) == Rules(rounds=10)


def test_a_goal_that_arrives_after_rounds_were_chosen_is_kept_for_later():
    visit = change_game(Rules())
    box = visit.field("Goal")["to"]
    assert chosen(end(visit, "Rounds").send_to(box, {"text": "30"})) == Rules(rounds=5)
    assert chosen(end(visit, "First to")) == Rules(goal=30)


def test_several_ticks_come_back_after_a_game_that_has_no_place_for_them():
    visit = change_game(Rules(faces=ONE_OR_SIX)).set("button_group", "Game", "two-dice")
    assert chosen(visit) == Rules("two-dice")
    assert not visit.set("button_group", "Game", "doubles-out").has("losing_faces")
    assert chosen(visit.set("button_group", "Game", "pig")) == Rules(faces=ONE_OR_SIX)
    tick(visit.set("button_group", "Game", "big-pig"), 3)
    assert chosen(visit.set("button_group", "Game", "pig")) == Rules(bust_face=3)


def test_a_head_start_is_asked_for_and_stays_below_the_goal():
    expect_notice("The head start must be a whole number from 0 to 99")
    visit = change_game(Rules())
    assert [one["label"] for one in visit.fields] == ["Goal"]
    visit.click("Head start").type("Head start", 40).type("Head start", 100)
    assert "Everyone but the starter begins with 40 points" in visit.text
    assert chosen(visit.type("Goal", 30)) == Rules(goal=30, head_start=29)


@pytest.mark.parametrize("leave", ["Use an ordinary die", "Back to classic"])
def test_an_invented_die_is_shown_and_can_be_put_away_and_brought_back(leave):
    visit = change_game(rules := Rules(**SPINNER))
    assert "8 slices" in visit.text
    assert not visit.has("losing_faces")
    edit = visit.widget("page_link", "Edit it").proto
    assert (edit.page, rules_query.read(dict(parse_qsl(edit.query_string)))) == ("invent", rules)
    assert chosen(visit.click(leave)) == Rules()
    visit.set("button_group", "Game", "big-pig")
    assert chosen(visit.click(f"Back to the {die_name(rules)}")) == rules


def test_a_game_too_large_for_the_coach_says_so():
    visit = change_game(Rules())
    assert "without the coach" not in visit.text
    assert "without the coach" in visit.type("Goal", 500).text
    assert "without the coach" in change_game(Rules("two-dice", sides=20, rounds=20)).text


def test_a_teacher_changes_the_game_of_a_class(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    teacher, ann = classroom()
    end(tick(teacher.send("class"), 6), "Rounds").set("selectbox", "How many", 3).send("class")
    assert chosen(ann.run()) == Rules(rounds=3, faces=ONE_OR_SIX)
    assert rooms().game(ann.storage.values["room-membership"].code).length == 3
