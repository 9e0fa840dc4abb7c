"""No game, and no working, is lost when another game takes its place."""

from dataclasses import replace

import pytest

from pages.ui.state import notebook_file
from tests.pages.invent.inventor import TINY, answer, begin, make, predict, tap, tiles
from tests.pages.live_class.classroom import classroom, with_card
from tests.pages.notebook.test_notebook import upload

OTHER = replace(TINY, faces=("out", 2, 6))
ASKS = "Lock in my prediction"


def has_predicted(visit):
    return ASKS not in tap(visit, "Predict").buttons


def earlier(visit):
    return [game["name"] for game in visit.saved("invention-earlier") or ()]


def test_a_changed_die_has_no_working_and_can_be_put_back():
    visit = make(tap(predict(begin()), "Make it"), OTHER)
    assert not has_predicted(make(visit, replace(OTHER, goal=12)))
    assert has_predicted(tap(visit, "Make it").click("Put it back"))


@pytest.mark.slow
def test_a_change_that_is_undone_finds_its_working_and_leaves_no_copy():
    visit = make(make(tap(predict(begin()), "Make it"), OTHER), TINY)
    assert earlier(visit) == []
    assert has_predicted(visit)


def test_an_example_puts_the_students_game_by_but_is_not_kept_itself():
    visit = tap(begin().click("Start from another"), "Jackpot")
    assert (visit.saved("invention-name"), earlier(visit)) == ("Jackpot", ["Snout"])
    tap(visit.click("Start from another"), "Snout")
    assert (visit.saved("invention")["faces"], earlier(visit)) == (["out", 2, 5], [])


@pytest.mark.slow
def test_a_file_brings_its_game_and_its_working_and_puts_the_devices_by():
    file = notebook_file.pack(notebook_file.portable(predict(begin()).device))
    visit = upload(begin(name="Here", draft=OTHER).go("notebook"), file).click("Load it")
    assert (visit.saved("invention-name"), earlier(visit)) == ("Snout", ["Here"])
    assert has_predicted(visit.go("invent"))


@pytest.mark.slow
def test_a_guests_game_is_offered_after_signing_in_and_then_follows_the_student():
    teacher, _ = classroom()
    ann = teacher.student(saved=predict(begin()).device).go("invent")
    assert "Snout" not in tiles(ann)
    tap(ann, "A game on this device").go("home")
    elsewhere = with_card(teacher.card(ann)).go("invent")
    assert elsewhere.saved("invention-name") == "Snout"
    assert has_predicted(elsewhere)


def test_a_guests_tries_do_not_become_first_tries_in_a_class():
    teacher, _ = classroom()
    ann = teacher.student(saved=answer(predict(begin()), "1/4").device).go("invent")
    assert has_predicted(tap(ann, "A game on this device"))
    assert (ann.component("card")["isOver"], ann.component("card")["typed"]) == (False, "")
