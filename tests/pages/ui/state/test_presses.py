"""The server's half of counting each press once, and of reading what was typed."""

from base64 import b64decode

import pytest
import streamlit as st

from pages.lessons.kit.work import Work
from pages.ui.components import text_box
from pages.ui.components.buttons import button, download_button
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom.work_key import WorkKey
from pig_core.errors import StorageError
from tests.notices import expect_notice
from tests.pages.driver import Found, Visit
from tests.pages.live_class.classroom import classroom

STAGE, TEN_MORE = WorkKey("risk", "stage").name, {"control": "add-10"}


def presses(*numbers, to=STAGE, value=TEN_MORE):
    return [{"number": number, "to": to, "value": value} for number in numbers]


def experimenting():
    return Visit("risk", **{WorkKey("risk", "guess").name: 0})


def test_a_press_that_is_sent_again_counts_once():
    visit = experimenting().deliver(presses(1, 2)).deliver(presses(1, 2, 3)).deliver(presses(3))
    assert "in 30 simulated rolls" in visit.text
    assert visit.component("receipt")["acknowledged"] == 3


def test_presses_that_waited_through_an_upgrade_count():
    visit = Visit("turns")
    typed = presses(1, to="field-turns-typed-pig-100-6-1", value={"text": "12"})
    visit.deliver(typed + presses(2, to="turns-guess-pig-100-6-1", value=0))
    visit.deliver(presses(3, to="turns-stage-pig-100-6-1"))
    assert visit.saved(WorkKey("turns", "guess").name) == 12
    assert "in 10 simulated turns" in visit.text


def test_a_press_counts_after_its_page_has_gone():
    visit = experimenting().go("notebook").deliver(presses(1))
    assert "in 10 simulated rolls" in visit.text


@pytest.mark.parametrize(
    "bad", [presses(1, to="nowhere"), presses(1, value=[]), presses(1, value={"control": "x"})]
)
def test_a_press_that_cannot_count_says_so_and_holds_up_no_other(bad):
    expect_notice("did not count")
    visit = experimenting().deliver(bad + presses(2))
    assert "did not count" in visit.refusals[0]
    assert "in 10 simulated rolls" in visit.text


def test_a_press_that_streamlit_cuts_short_counts_once(monkeypatch):
    add, interruptions = Work.add_trials, [st.rerun]

    def add_and_be_interrupted(work, more):
        add(work, more)
        if interruptions:
            interruptions.pop()()

    monkeypatch.setattr(Work, "add_trials", add_and_be_interrupted)
    assert "in 10 simulated rolls" in experimenting().deliver(presses(1)).text
    assert not interruptions


def test_a_press_counts_though_its_button_has_changed_meanwhile():
    visit = Visit("risk").guess(0)
    suggested = visit.button("+1 ")
    assert visit.click(suggested).stage["controls"]["add-1"]["look"] == ""
    assert "in 2 simulated rolls" in visit.click(suggested).text


def press_on_a_page(monkeypatch, draw):
    """A visit to a page that is only what `draw` draws."""
    monkeypatch.setattr("pages.ui.shell.frame._show", lambda _: draw())
    return Visit()


def name_and_button(greeted):
    name = text_box.stored(StoredItem("name", str, ""), "Name")
    if name != "Nobody":
        button("Greet", lambda: greeted.append(name), enabled=name != "Not yet")


def typing(name):
    return Found("", True, "field-name", {"text": name})


def test_a_button_acts_on_what_was_typed_just_before_it(monkeypatch):
    greeted = []
    visit = press_on_a_page(monkeypatch, lambda: name_and_button(greeted))
    visit.click(typing("Ann"), "Greet", typing("Bob"), "Greet", typing("Cy"))
    assert (greeted, visit.saved("name")) == (["Ann", "Bob"], "Cy")


@pytest.mark.parametrize(("name", "why"), [("Nobody", "has gone"), ("Not yet", "is switched off")])
def test_a_button_that_the_typing_has_taken_away_does_not_act(monkeypatch, name, why):
    expect_notice(why)
    greeted = []
    visit = press_on_a_page(monkeypatch, lambda: name_and_button(greeted))
    visit.click(typing(name), "Greet", typing("Cy"))
    assert (greeted, visit.saved("name")) == ([], "Cy")


def test_a_buttons_press_that_is_sent_again_counts_once(monkeypatch):
    greeted = []
    visit = press_on_a_page(monkeypatch, lambda: name_and_button(greeted))
    again = [{"number": 1, "to": visit.button("Greet").to, "value": 0, "needsPage": True}]
    visit.deliver(again).deliver(again)
    assert greeted == [""]


def test_a_press_that_has_waited_does_not_reach_the_same_button_in_another_lesson():
    expect_notice("has gone")
    visit = Visit("turns").guess(12).click("+10").reveal()
    pressed = visit.go("risk").guess(0).click("+10").reveal().button("Predict again")
    assert visit.go("turns").click(pressed).saved(WorkKey("turns", "guess").name) == 12


def test_a_press_that_has_waited_does_not_reach_another_class():
    expect_notice("has gone")
    teacher, _ = classroom()
    pressed = teacher.run().button("Pause screens")
    teacher.my_classes().click("Start a class").console().click(pressed)
    assert "Pause screens" in teacher.buttons


def test_a_second_dialog_takes_the_place_of_the_first():
    teacher, _ = classroom()
    teacher.my_classes().click("Sign out", "Start fresh")
    assert "Erase everything" in teacher.buttons
    assert "Stay signed in" not in teacher.buttons


def test_a_file_has_the_last_typing_and_is_made_once_and_then_forgotten(monkeypatch):
    made = []

    def page():
        name = text_box.stored(StoredItem("name", str, ""), "Name")
        download_button("Save", lambda: made.append(name) or f"By {name}", "a.txt", "text/plain")

    visit = press_on_a_page(monkeypatch, page).click(typing("Zoë"), "Save").run()
    assert b64decode(visit.component("buttons")["download"]["base64"]).decode() == "By Zoë"
    assert visit.type("Name", "Al").component("buttons")["download"]["base64"] is None
    assert made == ["Zoë"]


def test_a_file_that_cannot_be_made_is_explained_and_leaves_the_page_whole(monkeypatch):
    def refuse():
        raise StorageError("The marks could not be read.")

    expect_notice("The marks could not be read")
    visit = press_on_a_page(monkeypatch, lambda: download_button("Save", refuse, "a", "text/csv"))
    assert "Save" in visit.click("Save").downloads


def test_live_throws_whose_receipt_was_lost_do_not_count_again():
    expect_notice("had moved on")
    teacher, _ = classroom()
    teacher.set("selectbox", "What next", "class").click("Send everyone")
    throws = [{"move": "faces", "faces": [4], "at": at} for at in ("0", "1", None)]
    teacher.press("board", *throws)
    again = Visit("lead", {"class": teacher.code}, teacher.device).press("board", *throws)
    assert "The total is 8." in again.component("board")["announcement"]


@pytest.mark.parametrize(
    "text", ["1000", " 1 000 ", "1,000", "1000.0", "+1000", "\uff11\uff10\uff10\uff10", "01000"]
)
def test_a_number_however_it_is_typed(text):
    assert text_box.read_number(text, "The goal", range(2, 1001)) == 1000


@pytest.mark.parametrize("text", ["", "5000", "1", "-50", "2.5", "1.000", "2,5", "5O", "9" * 9999])
def test_anything_else_is_told_the_range(text):
    with pytest.raises(PigError, match="from 2 to 1,000"):
        text_box.read_number(text, "The goal", range(2, 1001))


def test_a_refused_goal_stays_in_its_box_until_the_goal_changes():
    expect_notice("The goal must be")
    visit = Visit("play", {"goal": "50"}).type("Goal", "5000")
    assert visit.field("Goal")["text"] == "5000"
    assert "from 2 to 1,000" in visit.field("Goal")["problem"]
    visit.click("Back to classic")
    assert (visit.field("Goal")["text"], visit.field("Goal")["problem"]) == ("100", "")


def test_half_an_emoji_can_be_saved():
    assert Visit("notebook").type("Your name", "Al\ud83d").device["name"] == '"Al?"'


def test_a_second_press_of_join_is_not_kept_for_later():
    _, ann = classroom()
    bob = Visit("class").type("Class code", ann.storage.values["room-membership"].code)
    bob.send_to("join", 0).send_to("join", 0)
    assert "You are in!" in bob.text
    assert "Type your code" not in bob.switch_student().click("Sign out").text


def test_a_press_from_a_component_that_has_just_gone_counts_when_sent_again():
    visit = experimenting()
    row = visit.id_of("stage")
    visit.go("notebook").deliver(presses(1), by=row)
    assert "in 10 simulated rolls" in visit.deliver(presses(1)).text
