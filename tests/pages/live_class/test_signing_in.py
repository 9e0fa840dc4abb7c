"""A device changes hands, and each child keeps one row and their own work."""

import time

import pytest

from pages.ui.server.rooms import rooms
from pig_core.classroom.sign_ins import IDLE_MINUTES
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom, everything_sent_to, nickname, with_card
from tests.pages.live_class.test_kept_work import do_the_risk, explanation, save_strategy


def is_signed_in(visit):
    return visit.app.session_state["member"] is not None


def rows(teacher):
    return len(rooms().everyone(teacher.key))


def test_a_walk_in_is_shown_a_code_that_works_however_it_is_typed():
    teacher, ann = classroom()
    card = teacher.card(ann)
    assert f"{card[:3]}-{card[3:6]}-{card[6:]}" in ann.text
    for typed in (
        card.lower(),
        f" {card[:3]} {card[3:6]}-{card[6:]}",
        f"http://a/class#card={card}",
    ):
        again = Visit("class").type("Class code", typed, enter=True)
        assert nickname(again) == nickname(ann)
        assert card[:3] + "-" not in everything_sent_to(again)  # which the next child could read
    assert rows(teacher) == 1


def test_switching_student_leaves_nothing_to_be_seen_and_erases_nothing():
    teacher, device = classroom()
    card, name = teacher.card(device), nickname(device)
    save_strategy(do_the_risk(device, "My secret"), "Anns rule").go("notebook")
    device.type("Your name", "Ann Lee").switch_student().click("Sign out")
    assert "Join a class" in device.text
    seen = "".join(everything_sent_to(device.go(page)) for page in ("notebook", "lab", "risk"))
    assert not [one for one in ("My secret", "Anns rule", "Ann Lee", name, card) if one in seen]
    assert explanation(with_card(card, saved=device.device)) == "My secret"
    assert rows(teacher) == 1


def test_the_class_code_makes_no_second_row_for_someone_who_may_be_coming_back():
    teacher, ann = classroom()
    card = teacher.card(ann)
    rooms().end_period(teacher.key)
    back = Visit("class", {"code": teacher.code}, saved=ann.device)
    assert (is_signed_in(back), rows(teacher)) == (False, 1)
    assert nickname(back.type("The code on your card", card).click("Join")) == nickname(ann)
    newcomer = Visit("class", {"code": teacher.code}).click("I am new")
    assert (nickname(newcomer) != nickname(ann), rows(teacher)) == (True, 2)


def test_a_join_whose_answer_was_lost_makes_one_student():
    teacher, _ = classroom()
    for _ in range(2):
        assert is_signed_in(Visit("class", {"code": teacher.code}, spare_token="this tab's"))
    assert rows(teacher) == 2


@pytest.mark.parametrize("how", [{"query": "code"}, {"arrived": True}])
def test_whoever_sits_down_at_a_signed_in_device_is_asked_before_seeing_anything(how):
    teacher, ann = classroom()
    do_the_risk(ann, "Private")
    options = {"query": {"code": teacher.code}} if "query" in how else how
    device = Visit("class", saved=ann.device, **options)
    asked = Visit("notebook", saved=device.device)  # a refresh does not get past it
    assert f"Are you {nickname(ann)}?" in asked.text
    assert "Private" not in everything_sent_to(asked)
    assert "Private" in asked.click("Yes, that's me").text
    assert not is_signed_in(device.click("No, I am someone else"))
    assert ("I am new to this class" in device.buttons) == ("query" in how)


@pytest.mark.parametrize("left_on", ["paused", "risk", "class"])
@pytest.mark.parametrize("by_card", [False, True])
def test_a_link_or_card_for_another_class_wins(left_on, by_card):
    last, device = classroom()
    if left_on == "paused":
        last.click("Pause screens")
    else:
        last.send(left_on)
    teacher, bob = classroom()
    saved = device.run().device
    device = with_card(teacher.card(bob), saved=saved) if by_card else teacher.student(saved=saved)
    assert device.app.session_state["member"].room.code == teacher.code
    device.go("turns").guess(12)
    assert (list(teacher.kept.values()), "12" in last.kept.values()) == (["12"], False)
    assert rooms().students(last.key) == []


def test_switch_student_is_in_reach_on_a_paused_screen():
    teacher, ann = classroom()
    device = with_card(teacher.card(ann))
    teacher.click("Pause screens")
    assert "Eyes up" in device.go("play").text
    assert "Join a class" in device.switch_student().text


@pytest.mark.parametrize("ends", ["by the teacher", "by itself"])
@pytest.mark.parametrize("is_own", [False, True])
def test_a_sign_in_ends_with_the_period_unless_the_device_is_their_own(ends, is_own, monkeypatch):
    teacher, ann = classroom()
    if is_own:
        ann.set("checkbox", "This device is my own", True)
    stamp = ann.app.session_state["member"].stamp
    assert not rooms().stale([stamp])
    if ends == "by the teacher":
        rooms().end_period(teacher.key)
    else:
        later = time.time() + IDLE_MINUTES * 60 + 2
        monkeypatch.setattr(time, "time", lambda: later)
    assert is_own or rooms().stale([stamp])  # so a page that was left open clears itself
    assert rooms().students(teacher.key) == []
    assert is_signed_in(ann.go("notebook")) == is_own
    assert ("The period is over" in ann.text) != is_own


def test_a_student_who_keeps_working_stays_signed_in(monkeypatch):
    _, ann = classroom()
    start = time.time()
    for minutes in (30, 60, 90):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: start + 60 * minutes)
        assert is_signed_in(ann.run())


def test_a_replaced_card_stops_and_so_does_its_device():
    expect_notice("No card has that code")
    teacher, ann = classroom()
    old, number = teacher.card(ann), ann.app.session_state["member"].number
    rooms().register.replace_card(teacher.key, number)
    new = teacher.card(ann)
    assert "You have a new card" in ann.run().text
    assert (is_signed_in(with_card(old)), is_signed_in(with_card(new))) == (False, True)


def test_a_students_link_never_opens_the_console_nor_leaves_it_in_reach():
    teacher, _ = classroom()
    child = Visit("class", {"code": teacher.code}, saved=teacher.device)
    assert "Send everyone" not in child.buttons
    assert not is_signed_in(child)
    child.set("checkbox", "Sign the teacher out anyway", True)
    assert is_signed_in(child.click("Join as a student"))
    assert teacher.key.secret not in str(child.device)


def test_two_idle_tabs_do_not_keep_each_other_signed_in(monkeypatch):
    _, ann = classroom()
    start = time.time()
    monkeypatch.setattr(time, "time", lambda: start + 600)
    tabs = [ann, Visit("notebook", saved=ann.device)]
    for minutes in range(10, 70):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: start + 60 * minutes)
        for tab in filter(is_signed_in, tabs):
            if rooms().stale([tab.app.session_state["member"].stamp]):
                tab.run()
    assert not any(map(is_signed_in, tabs))


def test_scanning_ones_own_card_changes_nothing():
    teacher, ann = classroom()
    ann.set("checkbox", "This device is my own", True)
    assert with_card(teacher.card(ann), saved=ann.device).app.session_state["member"].own_device


def test_someone_who_has_not_said_who_they_are_gets_no_code_and_cannot_keep_the_sign_in():
    teacher, ann = classroom()
    device = Visit("class", saved=ann.device, arrived=True)
    assert not device.app.checkbox
    assert "in this browser only" not in device.text
    assert not is_signed_in(device.switch_student())
    assert teacher.card(ann)[:3] + "-" not in everything_sent_to(device)
