"""The frame of Invent a game, with its first step and its last."""

import re
from dataclasses import replace

import pytest

from pages.ui.server.rooms import rooms
from pig_core import Rules, solve
from pig_core.words import percent
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.invent.inventor import TINY, begin, link, make, predict, study, tap, tiles
from tests.pages.live_class.classroom import classroom
from tests.pages.test_bad_input import spoil_every_press, spoil_saved_work
from tests.pages.wanderer import Wanderer

MARKUP = "<img src=x>"


def test_a_draft_that_is_no_game_is_kept_and_opens_no_other_step():
    visit = begin(draft=replace(TINY, faces=(1, 2, 5)))
    visit = Visit("invent", saved=visit.device)
    assert visit.component("maker")["draft"]["faces"] == [1, 2, 5]
    assert "Make at least one face pig out" in visit.component("maker")["problem"]
    assert list(tiles(visit)) == ["Make it"]
    assert not visit.button("Next").enabled
    assert list(tiles(make(visit, TINY))) == ["Make it", "Predict", "Play and share"]


def test_no_answer_shows_before_the_prediction():
    visit = Visit("invent", invention=TINY, **{"invention-step": 4})
    assert "Lock in my prediction" in visit.buttons
    sheets = tap(visit, "Play and share").component("printer")["sheets"]
    assert len(sheets) == 2
    assert percent(solve(TINY.rules).starter) not in str(sheets) + visit.go("notebook").text


def test_the_report_has_the_working_and_the_answers_and_keeps_a_name_as_text():
    visit = tap(study(begin(name=MARKUP, visit=Visit(name=MARKUP))), "Play and share")
    sheets = visit.component("printer")["sheets"]
    shown = [sheets[-1], visit.go("notebook").text, visit.download("Download to")[1].decode()]
    for html in shown:
        words = " ".join(re.sub(r"<[^>]*>|\*\*|&nbsp;", " ", html).split())
        assert "1/3 ✗, 1/4 ✓" in words
        assert "I predicted The starter" in words
        assert percent(solve(TINY.rules).starter) in words
        wins = re.search(r"1,000 simulated games The starter won (\d+) , .*? (\d+)", words)
        assert sum(map(int, wins.groups())) == 1_000
    assert all("&lt;img src=x&gt;" in html and MARKUP not in html for html in sheets + shown)


def test_the_notebook_leaves_out_a_games_answers_while_the_class_waits_for_one():
    teacher, ann = classroom()
    study(begin(ann))
    answers = ["Holding at", "2.25", percent(solve(TINY.rules).starter)]
    for activity, is_shown in [("turns", False), ("quiz-after", False), ("practice", True)]:
        rooms().lead(teacher.key, lambda plan, now=activity: replace(plan, activity=now))
        text = ann.run().go("notebook").text
        assert "Snout" in text
        assert {one in text for one in answers} == {is_shown}


def test_a_linked_game_says_what_a_copy_of_it_cannot_keep():
    visit = Visit("invent", {"faces": "out,2,5", "goal": "500", "head_start": "9"})
    assert "no head start" in visit.text
    said = re.search(r"your copy has \W*a goal of (\d+)", visit.text)
    assert visit.click("Change this game").saved("invention")["goal"] == int(said[1])
    assert "your copy" not in visit.go("invent", {"faces": "out,2,5", "goal": "10"}).text


def test_a_link_to_the_visitors_own_game_has_their_name_for_it():
    visit = begin(name="Mine")
    query = {name: value for name, value in link(begin()).items() if name != "name"}
    assert "Mine" in visit.go("invent", query).text


def test_a_link_opens_the_game_to_play_and_leaves_the_visitors_own_alone():
    query = link(begin())
    friend = predict(begin(name="Mine", draft=replace(TINY, goal=8)))
    before = dict(friend.device)
    assert "Snout" in friend.go("invent", query).text
    assert friend.device == before
    friend.click("Play the computer")
    assert Rules(**friend.saved("rules")) == TINY.rules
    assert before.items() <= friend.device.items()
    assert Rules(**friend.go("play").go("rules").saved("rules")) == TINY.rules
    assert Rules(**friend.go("risk").saved("rules")) == Rules()


@pytest.mark.slow
def test_changing_a_linked_game_puts_the_visitors_own_by():
    friend = begin(name="Mine", draft=replace(TINY, goal=8))
    friend.go("invent", link(begin())).click("Change this game")
    assert (friend.saved("invention-name"), friend.saved("invention")["goal"]) == ("Snout", 10)
    assert not friend.app.query_params
    assert tap(friend.click("Start from another"), "Mine").saved("invention")["goal"] == 8


@pytest.mark.slow
def test_a_link_with_a_mistake_says_so_above_the_visitors_own_game():
    expect_notice("This link has a mistake")
    visit = Visit("invent", {"faces": "2,3"}, invention=TINY)
    assert "Make at least one face pig out" in visit.notices[0]
    assert visit.has("maker")


def test_in_a_class_a_link_gives_and_shows_only_a_name_that_the_teacher_has_approved():
    teacher, ann = classroom()
    query = link(begin(ann, "Rude"))
    assert "name" not in query
    ann.click("Hand in")
    rooms().inventions.approve(teacher.key, {ann.app.session_state["member"].number: "Rude"})
    assert link(ann.run())["name"] == "Rude"
    assert "Ruder" not in ann.go("invent", query | {"name": "Ruder"}).text
    assert "Play a friend" in ann.buttons


@pytest.mark.slow
@pytest.mark.parametrize("step", ["Make it", "Watch", "Make it fair", "Play and share"])
def test_a_studied_game_survives_any_press_and_any_spoilt_item(step, random):
    ann = Wanderer("Ann", random, "invent", saved=tap(study(begin()), step).device)
    spoil_saved_work(ann, "invent", "notebook")
    for _ in range(20):
        ann.step()
    spoil_every_press(ann)
