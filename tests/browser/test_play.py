import re

import pytest
from playwright.sync_api import expect

from tests.browser.student import LAPTOP, PHONE

pytestmark = pytest.mark.animated

# With this seed the student rolls 4, 4, 1. Lamb rolls 5, 5, 4 and holds. The student then rolls 6.
KNOWN_DICE = "play?seed=43"


def test_a_whole_game_with_the_mouse(student):
    ann = student("play?seed=23&opponent=chick", saved={"fast": True})
    ann.play_to_the_end(lambda move: (ann.hold if move == "hold" else ann.roll).click())
    ann.sees(re.compile(r"You win with 1\d\d points!"))
    expect(ann.page.locator(".confetti i").first).to_be_attached()
    ann.sees("Won 1, lost 0")
    expect(ann.roll).to_be_hidden()
    finished = ann.saved("match")
    ann.page.keyboard.press("r")
    ann.page.get_by_text("Game review").click()
    ann.sees("mattered most")
    with ann.page.expect_download() as download:
        ann.button("Download CSV").click()
    assert download.value.path().read_text("utf-8-sig").count("\n") == len(finished["throws"]) + 1
    assert ann.saved("match") == finished

    ann.button("Play again").click()
    ann.sees("Game 2. Chick starts this time.")
    ann.refresh().sees("Won 1, lost 0")


def test_a_game_of_big_pig_against_perfect_play_by_keyboard(student):
    ann = student("play?game=big-pig&goal=30&opponent=owl&seed=1", saved={"fast": True})
    ann.play_to_the_end(lambda move: ann.page.keyboard.press(move[0]))
    ann.sees(re.compile(r"wins? with \d+ points"))


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_turn_is_easy_to_follow_and_the_buttons_stay_put(student, size):
    ann = student(KNOWN_DICE, size)
    news = ann.page.locator(".board [role=status]")

    def places():
        for part in (ann.roll, ann.hold, ann.page.locator(".big")):
            expect(part).to_be_in_viewport(ratio=1)
        return ann.roll.bounding_box(), ann.hold.bounding_box()

    start = places()
    ann.page.evaluate(
        "tumbles = 0;"
        "addEventListener('animationstart', e => tumbles += e.target.matches('.big .die'))"
    )
    for _ in range(2):
        ann.move(ann.roll.click)
    assert ann.page.evaluate("tumbles") == 2
    expect(ann.page.get_by_role("img", name="Rolled 4")).to_have_count(2)
    expect(ann.hold).to_have_accessible_name("Hold bank 8")
    expect(news).to_have_text("You rolled 4. Turn total 8.")
    assert places() == start

    ann.move(ann.roll.click)
    expect(ann.page.get_by_role("img", name="Rolled 1")).to_be_visible()
    expect(news).to_contain_text("Pig out! You rolled 1 and lost 8 points.")
    assert places() == start

    expect(news).to_contain_text("Lamb held and banked 14 points.")
    expect(ann.roll).to_have_attribute("aria-disabled", "false")
    ann.move(ann.roll.click)
    assert places() == start
    ann.page.get_by_text("Scoresheet").click()
    expect(ann.page.get_by_role("img", name="Dice: 5, 5, 4")).to_be_visible()
    ann.sees("I always stop at 12 or more, and I had 14.")
    ann.sees("lost 8")


def test_a_double_click_rolls_once(student):
    ann = student(KNOWN_DICE)
    ann.roll.dblclick(delay=90)
    ann.settle()
    expect(ann.dice).to_have_count(1)


def test_a_held_key_rolls_once(student):
    ann = student(KNOWN_DICE)
    ann.roll.focus()
    for key in ("r", "Enter"):
        for _ in range(3):
            ann.page.keyboard.down(key)
            ann.wait_out_a_double_click()
            ann.settle()
        ann.page.keyboard.up(key)
    expect(ann.dice).to_have_count(2)


def test_a_late_click_does_not_land_on_the_next_players_turn(student):
    ann = student("play?seed=43&opponent=person")
    for _ in range(2):
        ann.move(ann.roll.click)
    # One Hold comes before the server passes the turn on, and the other just after.
    ann.page.evaluate(
        """() => {
            const press = move => document.querySelector(`[data-move=${move}]`).click();
            press("roll");
            press("hold");
            const due = performance.now() + 380; // too late to be half of a double click
            const holdAgain = () => { press("hold"); window.late = true };
            new MutationObserver(() => setTimeout(holdAgain, due - performance.now()))
                .observe(document.querySelector(".board"), { attributeFilter: ["data-at"] });
        }"""
    )
    ann.sees("Pig out!")
    ann.page.wait_for_function("window.late")
    ann.settle()
    assert ann.saved("match")["throws"] == [[4], [4], [1]]


def test_real_dice_with_undo_and_the_coach(student):
    ann = student("play?game=two-dice&goal=10&opponent=goat")
    ann.switch("Real dice", "Coach's hints")
    ann.button("Threw 6").click()
    ann.move(ann.button("Threw 5").click)
    ann.sees("Hold! Your chance to win is")
    expect(ann.hold).to_have_accessible_name("Hold to win!")
    ann.move(ann.hold.click)
    ann.sees("Won 1, lost 0")
    ann.move(ann.button("Undo").click)
    expect(ann.dice).to_have_count(2)
    expect(ann.page.get_by_text("Won 1")).to_have_count(0)


def test_ten_seats_fit_a_phone_and_names_stay_text(student):
    ann = student("play", PHONE)
    ann.page.get_by_text("Players and who starts").click()
    ann.choose("Number of players", "10")
    name = ann.page.get_by_label("Name for seat 3")
    name.press_sequentially("<i>Rhea</i> *محمد*")
    name.press("Enter")
    expect(ann.page.locator(".lane").nth(2)).to_contain_text("<i>Rhea</i> *محمد*")
    ann.choose("Who starts", "<i>Rhea</i>")
    ann.sees("<i>Rhea</i> *محمد* starts.")
    assert ann.saved("match") is None  # the R and the H went into the name, not to the board

    ann.refresh()
    for part in (ann.page.locator(".lanes"), ann.roll, ann.hold):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_copied_link_gives_another_student_the_same_game(student):
    teacher = student("play")
    teacher.page.get_by_role("radio", name="Fox").click()
    teacher.button("Change game").click()
    expect(teacher.page.get_by_label("Goal")).to_have_value("100")
    teacher.page.get_by_text("Big Pig").click()
    teacher.page.get_by_text("Same dice for the whole class").click()
    expect(teacher.page.get_by_label("Link to this page")).to_have_value(
        re.compile("big-pig.*seed")
    )
    teacher.button("Copy link").click()
    teacher.sees("Copied!")
    link = teacher.clipboard()
    teacher.page.keyboard.press("Escape")

    ann = student(link)
    for one in (teacher, ann):
        one.move(one.roll.click)
    assert ann.saved("match")["throws"][0] == teacher.saved("match")["throws"][0]
    assert (ann.saved("rules"), ann.saved("table")) == (
        teacher.saved("rules"),
        teacher.saved("table"),
    )


def test_the_board_does_not_wait_for_the_strengths(student):
    ann = student("play?game=two-dice&goal=199&sides=20", saved={"exact-strengths": True})
    ann.move(ann.roll.click)
    ann.sees("Working out the exact figures")
    expect(ann.page.get_by_text("Strength 50.0%").first).to_be_visible(timeout=90_000)


def test_a_roll_shows_at_once_and_cannot_be_dodged_on_a_bad_network(student):
    ann = student(KNOWN_DICE)
    for _ in range(2):
        ann.move(ann.roll.click)
    ann.page.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = () => { WebSocket.prototype.send = send };
        }"""
    )
    ann.roll.click()  # this one is lost
    ann.sees("Pig out!")
    ann.settle()
    expect(ann.hold).to_have_attribute("aria-disabled", "false")
    ann.move(ann.hold.click)
    assert ann.saved("match")["throws"][:3] == [[4], [4], [1]]


def test_five_rounds_to_a_result_and_a_draw_on_a_real_spinner(student):
    ann = student("play?rounds=5&seed=23&opponent=chick", saved={"fast": True})
    ann.sees("Round 1 of 5")
    ready = ann.page.locator("[data-move=again], [data-move=hold][aria-disabled=false]").first
    for number in range(1, 6):
        ann.sees(f"Round {number} of 5")
        expect(ready).to_be_visible()
        ann.move(ann.hold.click)
    ann.sees(re.compile(r"Chick wins with \d+ points!"))
    ann.sees("Won 0, lost 1")

    friends = {"seats": [{"name": "Ann"}, {"name": "Bo"}], "real_dice": True}
    spinner = {"rounds": 1, "faces": ["out", 2, 20], "weights": [1, 2, 1]}
    bo = student("play", PHONE, saved={"table": friends, "rules": spinner})
    bo.move(bo.button("Threw 20").click)
    bo.move(bo.hold.click)
    bo.sees("Bo’s last turn: 21 more to beat 20.")
    bo.move(lambda: bo.page.keyboard.type("20\n"))
    expect(bo.hold).to_have_accessible_name("Hold to draw")
    bo.move(bo.hold.click)
    bo.sees("A draw! 20 points each.")
    bo.move(bo.button("Undo").click)
    bo.move(lambda: bo.page.keyboard.press("p"))
    bo.sees("Ann wins with 20 points!")
