"""The main journeys with no mouse. The focus always shows and is never lost, and axe checks
each new state on the way, on a light laptop and a dark phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import Keyboard
from tests.browser.student import PATIENCE
from tests.browser.test_teaching import explanation
from tests.notices import expect_notice


@pytest.fixture
def typist(student):
    def arrive(path, **options):
        one = student(path, **options)
        return one, Keyboard(one)

    return arrive


def link(student, name):
    return student.page.get_by_role("link", name=name).first


def radio(student):
    return student.page.get_by_role("radio").first


def play_to_the_end(*players):
    """Each holds after one roll, by tabbing to the buttons."""

    def is_over_after_their_moves():
        for keys in players:
            player = keys.student
            if player.roll.and_(player.page.locator("[aria-disabled=false]")).count():
                at_stake = player.hold.locator("small").text_content() != "bank 0"
                keyboard = keys.tab_to(player.hold if at_stake else player.roll)
                player.move(lambda keyboard=keyboard: keyboard.press("Enter"))
        return players[0].page.locator("[data-move=again]").count()

    players[0].student.wait_until(is_over_after_their_moves, patience=5 * PATIENCE)
    for keys in players:
        keys.sees("Play again")


def test_a_lesson_from_prediction_to_explanation(typist):
    expect_notice("Choose an answer first")
    ann, keys = typist("")
    keys.use(link(ann, "Start the lessons"), then="Lock in")
    keys.use("Lock in", then="Choose an answer first").check()
    keys.tab_to(radio(ann)).press("ArrowDown")
    keys.use("Lock in", then="You said")
    keys.use("+1,000", then="in 1,000 simulated rolls")
    ann.page.keyboard.press("Enter")  # the button keeps the focus
    keys.sees("in 2,000 simulated rolls").check()
    keys.use("After 5 safe rolls", then="Goal reached")
    keys.use("Show the exact answer", then="Compare with a model")
    expect(ann.page.get_by_role("heading", name="Exact answer")).to_be_focused()
    expect(ann.page.locator(".st-key-answer")).to_be_in_viewport(ratio=0.9)
    keys.tab_to(explanation(ann)).type("Dice have no memory.")
    keys.use("Compare with a model", then="A model answer")
    keys.use(radio(ann), key="ArrowUp", then="Yes! Your turn total grows").check()
    keys.use(link(ann, "Next:"), then="most points on average")
    expect(ann.page.get_by_role("heading", level=1)).to_be_focused()
    ann.open("notebook").sees("1 of 8 lessons finished")
    keys.use("Start fresh", then="This erases all").check()
    keys.use("Keep my work", then="1 of 8 lessons finished")


def test_a_statistics_lesson(typist):
    ann, keys = typist("loaded-die")
    keys.tab_to(ann.page.get_by_role("slider")).press("End")
    keys.use("Lock in", then="You said")
    keys.use("+50", then="in 50 rolls")
    keys.use("Accuse it", then="Was it loaded?").check()
    keys.use("Was it loaded?", then=re.compile("You caught it|a false alarm")).check()
    keys.use("Judge many dice", then="+100")
    keys.use("+100", then="In 100 simulated pairs")
    keys.use(ann.page.get_by_role("slider"), key="End", then="accuse from 62").check()
    keys.use("Show the exact answer", then="Compare with a model")


def test_a_game(typist):
    ann, keys = typist("play?goal=8")
    keys.use("Settings", then="Fast computer")
    keys.tab()
    expect(ann.page.get_by_role("dialog").get_by_role("switch").first).to_be_focused()
    keys.tab_to(ann.page.get_by_label("Fast computer")).press("Space")
    keys.check()
    ann.page.keyboard.press("Escape")
    expect(ann.button("Settings")).to_be_focused()
    play_to_the_end(keys)
    keys.check().use("Play again", then="🏆")
    keys.use("Change game", then="Same dice for the whole class").check()


def test_a_shared_table(typist):
    ann, host = typist("play?goal=8")
    host.use("Invite a friend", then="Add a computer").check()
    bob, guest = typist("")
    guest.tab_to(bob.page.get_by_label("Class, card or table code")).type(
        ann.text_of(".invitation .code") + "\n"
    )
    guest.sees("Waiting for").check()
    ann.sees("2 players")
    host.use(ann.button(re.compile("^Start$")), then="Roll")
    guest.sees("Roll").check()
    play_to_the_end(host, guest)
    host.check()
    guest.use("Leave", then="Your own game").use("Leave the table", then="Invite a friend")


def send(teacher, keys, activity):
    keys.tab_to(teacher.page.get_by_role("combobox", name="What next?")).type(activity)
    expect(teacher.page.get_by_role("option")).to_have_count(1)
    teacher.page.keyboard.press("Enter")
    keys.tab_to(teacher.button("Send everyone")).press("Enter")
    expect(teacher.page.locator(".remote .title").first).to_contain_text(activity)
    expect(teacher.page.locator("button:focus")).to_have_text("Send everyone")


def test_leading_a_class_joining_it_and_marking(typist):
    teacher, leader = typist("lead")
    leader.use("Start a class", then="Class code")
    ann, keys = typist("class")
    keys.tab_to(ann.page.get_by_label("Class code")).type(teacher.text_of(".code"))
    keys.use("Join", then="You are in!").check()
    keys.use("Switch student", then="you will need your code").check()
    keys.use("Stay signed in", then="You are in!")
    leader.check()

    send(teacher, leader, "What a turn")
    keys.sees("Or type it").tab_to(ann.page.get_by_label("Or type it")).type("12\n")
    keys.sees("Your guess is in").check()
    leader.use("2 Experiment", then="Each student")
    keys.use("All 30", then="in 30 simulated turns").check()
    leader.use("4 Explain", then="written something")
    expect(explanation(ann)).to_be_in_viewport()  # the page scrolls there by itself
    keys.tab_to(explanation(ann)).type("Too much")
    leader.use("Pause screens", then="Unpause screens")
    keys.sees("Eyes up!").check()
    leader.use("Unpause screens", then="Pause screens")
    expect(explanation(ann)).to_be_focused()
    ann.page.keyboard.type(" to lose")
    keys.use(radio(ann), key="Space", then=re.compile("Not yet|Yes!"))

    page = teacher.page
    leader.use(link(teacher, "Marks"), then="Download marks")
    leader.use(page.get_by_label("Show names and writing"), key="Space", then="Too much to lose")
    leader.check().tab_to(page.get_by_role("radio", name="Grid")).press("ArrowRight")
    leader.use(page.get_by_role("radio", name="By question"), key="Space", then="Project")
    leader.use(page.get_by_role("radio", name="Not marked"), key="2", then="Saved")
    leader.tab_to(page.get_by_label("Comment")).type("Say why\n")
    keys.sees("Say why").check()
    leader.check().tab_to(page.get_by_role("radio", name="By question"))
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    leader.use(page.get_by_role("radio", name="Strategies"), key="Space", then="Tournament").check()

    leader.use(link(teacher, "Console"), then="Send everyone")
    send(teacher, leader, "stand-up")
    keys.sees("Stand up!").check()
    send(teacher, leader, "Play at tables")
    keys.sees("Table 1").check()


def test_the_lab(typist):
    expect_notice("A number or a name is missing")
    ann, keys = typist("", saved={"rules": {"goal": 40}})
    keys.use("Activities", then="Strategy lab")
    keys.use(ann.page.get_by_role("menuitem", name="Strategy lab"), then="Watch it play")
    keys.tab_to(ann.page.get_by_role("slider").first)
    for _ in range(4):
        ann.page.keyboard.press("ArrowRight")
    keys.sees("Hold at 9 points").check()
    keys.tab_to(ann.page.get_by_label("Name it")).type("Bold\n")
    keys.sees("It is in your list")
    keys.use("Run the round robin", then="Place").check()
    keys.use("Watch it play", then="Back to the lab").check()
    keys.use("Back to the lab", then="Watch it play")
    keys.use("Edit a copy", then="Hold when")
    keys.tab_to(ann.page.get_by_label("Hold when")).type(" or or")
    keys.use("Test it", then="Fix the rule").check()
    keys.use("Delete", then="Yes, delete it").use("Yes, delete it", then="Save a strategy")
