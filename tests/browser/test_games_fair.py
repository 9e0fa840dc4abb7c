"""Two students hand in their games, the teacher marks them, and one plays the other's."""

from playwright.sync_api import expect

from tests.browser.access import faults_in
from tests.browser.student import LAPTOP, PHONE
from tests.browser.test_class import start_class
from tests.browser.test_teaching import all_that_reaches, open_marks, send


def hand_in(student, example, name):
    student.button(example).click()
    student.page.get_by_label("Name").fill(name)
    student.button("Play and share").click()
    student.button("Hand in").dblclick()
    student.sees("Your teacher has this version")


def test_games_are_handed_in_marked_and_played_at_the_fair(student, server):
    teacher, (ann, bob), _ = start_class(student, server, 2)
    reaching_ann = all_that_reaches(ann)
    send(teacher, "Invent a game")
    hand_in(ann, "Quick Dash", "<b>Dash</b>")
    hand_in(bob, "Jackpot", "Rude word")
    teacher.sees("2 games")

    marks = open_marks(teacher, "Games")
    marks.sees("Rude word")
    marks.page.keyboard.type("11")
    marks.sees("All marked")
    ann.sees("Your mark:")
    marks.faults += faults_in([("dark", LAPTOP)], marks)

    marks.page.get_by_role("radio", name="Games fair").click()
    marks.page.get_by_role("article").filter(has_text="Rude").get_by_label("No name").check()
    marks.button("Approve 1 new name and open the fair").click()
    teacher.sees("<b>Dash</b>")
    ann.sees("Game 2")
    ann.faults += faults_in([("light", PHONE)], ann)

    bob.page.get_by_role("group", name="<b>Dash</b>").get_by_role("button").first.dblclick()
    bob.move(bob.roll.click)
    bob.sees("<b>Dash</b>")
    bob.page.get_by_role("link", name="Games fair").first.click()
    bob.sees("Tried")
    marks.button("Close the fair").click()
    bob.sees("The fair is closed")
    bob.page.get_by_role("link", name="My own game").click()
    bob.sees("Your teacher has this version")
    expect(bob.page.get_by_text("Rude word").first).to_be_visible()
    assert "Rude" not in str(reaching_ann)
