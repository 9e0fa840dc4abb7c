"""Half a throw belongs to one position, and every Undo counts."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import PHONE
from tests.browser.test_presses import comes_to_hold

FRIENDS = {"seats": [{}, {}], "real_dice": True}
TWO_DICE = {"variant": "two-dice"}
DROPPED = "That 6 was not a whole throw"


def at_the_pad(student, path="play", rules=TWO_DICE, table=FRIENDS, saved=None, **options):
    saved = {"rules": rules, "table": table, "stand-up-real-die": True} | (saved or {})
    player = student(path, saved=saved, **options)
    expect(player.button("Threw 4")).to_be_visible()
    return player


def lit(player):
    return player.page.locator(".pad [aria-pressed=true]")


def test_a_stray_face_is_not_passed_on_by_hold(student, wifi):
    ann = at_the_pad(student, at=wifi)
    ann.page.keyboard.type("456h23")
    ann.settle()
    assert ann.saved("match")["throws"] == [[4, 5], [], [2, 3]]
    ann.sees(DROPPED)


def test_a_stray_digit_is_not_passed_on_by_hold(student):
    ann = at_the_pad(student, rules={"sides": 20})
    ann.page.keyboard.type("4\n1h2\n")
    ann.settle()
    assert ann.saved("match")["throws"] == [[4], [], [2]]


def test_a_stray_face_does_not_wait_out_the_computers_turn(student, wifi):
    ann = at_the_pad(student, table={"real_dice": True}, at=wifi)
    ann.page.keyboard.type("416")
    ann.sees("Lamb rolled")
    assert lit(ann).count() == 0


@pytest.mark.parametrize("path", ["play", "stand-up"])
def test_a_stray_face_does_not_survive_a_new_game(student, path):
    ann = at_the_pad(student, path)
    ann.move(lambda: ann.page.keyboard.type("456"))
    assert lit(ann).count() == 1
    ann.button("New game").click()
    ann.move(ann.button("End this game").click)
    assert lit(ann).count() == 0
    ann.sees(DROPPED)


def test_a_stray_face_does_not_survive_a_new_opponent(student):
    ann = at_the_pad(student, table={"real_dice": True})
    ann.button("Threw 6").click()
    ann.page.get_by_role("radio", name="Fox").click()
    expect(ann.page.locator(".lanes")).to_contain_text("Fox")
    assert lit(ann).count() == 0


def test_a_stray_face_does_not_survive_a_sit(student):
    teacher = at_the_pad(student, "stand-up", saved={"stand-up-names": "Ann\nBob"})
    teacher.move(lambda: teacher.page.keyboard.type("456"))
    teacher.button("Ann").click()
    assert lit(teacher).count() == 0


def test_a_double_click_on_the_second_face_starts_no_throw(student):
    ann = at_the_pad(student)
    ann.button("Threw 4").click()
    ann.button("Threw 5").dblclick()
    assert lit(ann).count() == 0


def test_faces_typed_ahead_of_the_server_keep_their_pairs(student, wifi):
    ann = at_the_pad(student, at=wifi)
    ann.move(lambda: ann.page.keyboard.type("456"))
    ann.page.keyboard.type("2")
    comes_to_hold(ann, "match", "throws", [[4, 5], [6, 2]])


def test_a_digit_or_a_hold_can_be_taken_back_and_made_again_at_once(student):
    ann = at_the_pad(student, rules={"sides": 20})
    for key in ("1", "Backspace", "4", "Enter", "h", "u", "h"):
        ann.page.keyboard.press(key)
    comes_to_hold(ann, "match", "throws", [[4], []])


@pytest.mark.parametrize("how", ["keys", "clicks"])
def test_each_quick_undo_counts(student, wifi, how):
    ann = at_the_pad(student, at=wifi)
    ann.page.keyboard.type("2345562")
    ann.settle()
    if how == "keys":
        ann.page.keyboard.type("uuu")
    else:
        ann.button("Undo").click(click_count=3)
    ann.settle()
    assert ann.saved("match")["throws"] == [[2, 3]]


@pytest.mark.parametrize("sides", [6, 20])
@pytest.mark.parametrize("coached", [False, True])
def test_the_pad_and_hold_are_on_a_phones_first_screen(student, sides, coached):
    saved = {"hints": coached, "live-chance": coached}
    ann = at_the_pad(
        student, rules=TWO_DICE | {"sides": sides, "goal": 30}, saved=saved, size=PHONE
    )
    if coached:
        expect(ann.page.locator(".odds")).to_be_attached()
    for part in (ann.page.locator(".pad"), ann.hold):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= PHONE["height"]


def test_the_pad_leaves_the_coach_in_view_on_a_phone(student):
    ann = at_the_pad(student, size=PHONE, saved={"hints": True, "live-chance": True})
    hint = ann.page.locator(".hint").bounding_box()
    assert hint["y"] + hint["height"] <= ann.page.locator(".pad").bounding_box()["y"]
