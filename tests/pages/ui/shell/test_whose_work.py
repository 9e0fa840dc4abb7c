"""Work belongs to whoever did it, and a link gives everyone the same game."""

from dataclasses import replace

import pytest

from pages.play import playing
from pages.ui.state import notebook_file
from pages.ui.state.links import Link
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom
from tests.pages.notebook.test_notebook import upload
from tests.pages.play.player import choose, move

SEEDED = {"seed": "43", "opponent": "lamb"}
FIRST_GAME = Match(Rules(), Table(), seed=1, class_seed=43)
WON = ((6,),) * 17 + ((),)


@pytest.mark.parametrize(
    ("during", "after"),
    [({"seed": "1"}, {"seed": "2"}), ({}, {"seed": "2"}), ({"seed": "1"}, {"goal": "100"})],
)
def test_my_experiment_is_the_one_that_i_ran(during, after):
    visit = Visit("risk", during).guess(0).click("+10")
    assert "in 10 simulated rolls" in Visit("notebook", after, saved=visit.device).text


@pytest.mark.parametrize("page", ["risk", "thresholds", "solver"])
def test_example_trials_are_nobodys(page):
    visit = Visit(page).click("Skip")
    assert "This is an example" in visit.text
    assert "Not experimented" in Visit("notebook", saved=visit.device).text
    assert "an example" not in visit.click("+1 ").text
    assert "✓ Experimented" in Visit("notebook", saved=visit.reach_goal().device).text


def test_each_class_gets_a_new_guess_and_keeps_its_own():
    first, ann = classroom()
    first.send("turns", "pool").press("remote", {"trials": 100})
    ann.run().go("turns").guess(12).click("All 100")

    second, _ = classroom()
    second.send("turns", "pool")
    ann.go("class", {"code": second.code}).go("turns")
    assert second.run().stage["reel"]["frames"][-1][0] == 0
    ann.guess(30).click("+10")
    assert second.run().stage["reel"]["frames"][-1][0] == 10
    assert second.slide("votes").stage["picture"]["rounds"] == [["1 vote", [30]]]

    second.click("Let them roam")
    assert "You said: **30**" in ann.run().text
    assert ("12" in first.kept.values(), "<dd>12</dd>" in ann.go("notebook").text) == (True, False)


@pytest.mark.parametrize(
    ("items", "greeting"),
    [
        ({"name": "<Ann>"}, "Welcome back, <b><bdi>&lt;Ann&gt;"),
        ({WorkKey("risk", "guess").name: 0}, "Your work from last time is here"),
        ({"fast": True}, None),
    ],
)
def test_someone_who_arrives_is_asked_whose_work_it_is(items, greeting):
    visit = Visit("play", arrived=True, **items)
    if greeting:
        assert greeting in visit.text
        visit.click("That's me")
    assert "Welcome back" not in visit.text


def test_start_fresh_erases_a_teachers_key_too():
    teacher, _ = classroom()
    teacher.go("notebook").type("Your name", "Ms Lee").click("Start fresh")
    teacher.set("checkbox", "Sign the teacher out anyway", True)
    assert teacher.click("Erase everything").device == {}


def test_a_press_from_the_last_page_does_not_undo_being_sent_on(monkeypatch):
    monkeypatch.setattr("pages.ui.shell.following.STRAGGLE", 600)
    teacher, ann = classroom()
    ann.go("play")
    teacher.click("Send everyone")
    assert "The risk" in ann.run().go("play").text
    assert "My notebook" in ann.go("notebook").text


def test_a_pasted_link_joins_as_its_code_does():
    teacher, ann = classroom()
    link = f"http://192.0.2.7:8501/class?code={ann.storage.values['room-membership'].code} "
    bob = Visit("class")
    bob.type("Class code", link)
    assert "You are in!" in bob.click("Join").text
    assert "2 joined" in teacher.run().text


def test_a_name_leaves_the_seat_with_its_owner():
    visit = Visit("play", table=Table((Seat(name="Ann"), Seat(name="Bob"))))
    choose(visit, "goat")
    assert visit.storage.values["table"].names == ("Ann", "Goat")


@pytest.mark.parametrize(
    "items",
    [
        {},
        {"match": replace(FIRST_GAME, throws=WON)},
        {"match": replace(FIRST_GAME, winners=(0,), deal=1)},
        {"table": Table(first=1)},
        {"table": Table(first="lot", real_dice=True)},
        {"table": Table((Seat("lamb"), Seat(name="Ann")))},
    ],
)
def test_a_seeded_link_gives_everyone_the_same_dice(items):
    visit = Visit("play", SEEDED, opened=True, **{"class-seed": 43}, **items)
    match = move(move(visit, "roll"), "roll").storage.values["match"]
    assert (match.throws, match.first) == (((4,), (4,)), 0)


def test_an_unfinished_later_game_is_offered_the_links_game_but_not_on_a_refresh():
    expect_notice("your unfinished game")
    items = {"match": replace(FIRST_GAME, winners=(0, 1), throws=((5,),)), "class-seed": 43}
    assert "unfinished game" not in Visit("play", SEEDED, **items).text
    visit = Visit("play", SEEDED, opened=True, **items)
    visit = Visit("play", SEEDED, saved=visit.device).click("Start the next game now")
    assert move(visit, "roll").storage.values["match"].winners == ()


@pytest.mark.parametrize("first", [0, 1, "lot", "roll"])
def test_a_seeded_link_carries_who_starts(first):
    teacher = Visit("play", table=Table(first=first), **{"class-seed": 43})
    query = dict(
        part.split("=") for part in teacher.run().component("copy_link")["query"].split("&")
    )
    assert Link.read(query).seed == 43
    ann = Visit("play", query, table=Table(first="lot" if first != "lot" else 0))
    assert ann.storage.values["table"].first == first


def test_real_dice_cannot_undo_what_the_app_threw():
    expect_notice("the game had moved on")
    visit = Visit("play", {"seed": "43", "opponent": "person"})
    for _ in range(3):
        move(visit, "roll")
    assert not visit.set("toggle", "Real dice", True).component("board")["canUndo"]
    move(move(move(visit, "faces", faces=[5]), "undo"), "undo")
    assert visit.storage.values["match"].throws == ((4,), (4,), (1,))


def test_a_link_by_way_of_home_names_the_game_on_the_board():
    expect_notice("your unfinished game")
    match = Match(Rules(), Table(), seed=1, throws=((6,),))
    visit = Visit("home", {"game": "big-pig"}, match=match).go("play")
    assert "This game: Pig to 100</b><br>Next: Big Pig to 100" in visit.text
    drawn = [str(one.proto) for one in visit.app.main if one.type in ("html", "bidi_component")]
    places = [[words in one for one in drawn].index(True) for words in ("unfinished", "pig_board")]
    assert places == sorted(places)
    assert visit.component("board")["at"] == playing.position(match)


def test_a_guess_that_arrives_as_the_class_moves_on_stays_on_the_page():
    teacher, ann = classroom()
    teacher.set("selectbox", "What next", "turns").click("Send everyone")
    ann.run().go("turns").type("Or type it", 12)
    teacher.click("Let them roam")
    assert "You said: **12**" in ann.click("Lock in").text


def test_predicting_again_forgets_the_experiment_of_every_seed():
    visit = Visit("risk", {"seed": "1"}).guess(0).click("+100").reveal()
    visit = Visit("risk", {"seed": "2"}, visit.device).click("Predict again")
    assert "in 10 simulated rolls" in visit.guess(1).click("+10").go("notebook").text


def test_a_refresh_of_a_seeded_link_leaves_real_dice_on():
    visit = Visit("play", SEEDED, opened=True).set("toggle", "Real dice", True)
    assert Visit("play", SEEDED, visit.device).component("board")["pad"]


def test_a_revealed_lesson_keeps_its_guess_and_its_answer():
    teacher, ann = classroom()
    teacher.set("selectbox", "What next", "turns").click("Send everyone")
    ann.run().go("turns").guess(12)
    teacher.slide("explain").click("Send everyone")
    assert "Exact answer" in ann.run().text
    assert "Predict again" not in ann.buttons


@pytest.mark.parametrize(("name", "warned"), [("Ann", True), ("Bob", False), ("", False)])
def test_loading_another_students_file_says_so(name, warned):
    allow_notice("would mix the two")
    visit = upload(Visit("notebook", name=name), notebook_file.pack({"name": '"Bob"'}))
    assert ("would mix the two" in visit.text) == warned
