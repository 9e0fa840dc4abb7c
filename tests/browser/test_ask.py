"""Ask the class, with a teacher and two students in real browsers."""

from playwright.sync_api import expect

from tests.browser.access import OPPOSITE_LOOKS, faults, faults_in
from tests.browser.test_class import start_class
from tests.browser.test_teaching import explanation, key, reaches, send

SCROLLED = "one => one.getBoundingClientRect().top"
FOCUS_AT_ONCE = """() => {
  window.scrolledWhileTyping = false;
  Element.prototype.scrollIntoView = () =>
    (scrolledWhileTyping ||= document.activeElement.matches("textarea"));
  new MutationObserver(() => document.querySelector("textarea")?.focus())
    .observe(document.body, { attributes: true, childList: true, subtree: true });
}"""


def ask(teacher, text, kind):
    teacher.button("Ask the class").click()
    teacher.page.get_by_label("Your question").fill(text)
    teacher.page.get_by_role("dialog").get_by_text(kind, exact=True).click()
    teacher.faults += faults(teacher)
    teacher.button("Put it on every screen").dblclick()
    reaches(teacher, "question")


def answer(student, text):
    student.page.get_by_label("Your answer").fill(text)
    student.button("Send").dblclick()
    student.sees("Your teacher has your answer")


def test_a_question_comes_and_goes_in_the_middle_of_a_sentence(student, server):
    teacher, (ann,), link = start_class(student, server, 1)
    send(teacher, "The risk")
    teacher.page.locator(".remote").get_by_role("button", name="Explain").click()
    teacher.button("Code").click()
    teacher.button("Lock the room").click()  # which makes the row of controls its widest
    teacher.button("Unlock the room").wait_for()
    tops = [teacher.button(one).bounding_box()["y"] for one in ("Ask the class", "End period")]
    assert tops[0] == tops[1]
    teacher.button("Unlock the room").click()
    teacher.page.keyboard.press("Escape")
    explanation(ann).press_sequentially("Half a sen")
    place = explanation(ann).evaluate(SCROLLED)

    ask(teacher, "Why is <b>that</b>?", "Words")
    answer(ann, "It has no memory")
    bob = student(link)
    answer(bob, "Something rude")
    bob.faults += faults_in(OPPOSITE_LOOKS, bob)
    teacher.sees("2 of 2 have answered")
    key(teacher, "PageDown", "answers")
    teacher.page.locator(".wall > div", has_text="rude").locator("label").dblclick()
    expect(teacher.page.get_by_text("Something rude")).to_have_count(0)
    teacher.sees("It has no memory")
    teacher.faults += faults(teacher)
    teacher.button("Close the question").dblclick()

    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    expect(explanation(ann)).to_be_focused()
    assert explanation(ann).evaluate(SCROLLED) == place
    ann.page.keyboard.type("tence")
    expect(explanation(ann)).to_have_value("Half a sentence")

    teacher.wait_out_a_double_click()
    ask(teacher, "What chance?", "A number")
    answer(ann, "0,5")
    bob.page.get_by_label("Your answer").fill("1/6")
    bob.refresh().page.get_by_label("Your answer").press("Enter")
    key(teacher, "PageDown", "answers")
    teacher.sees("Median: 0.3333")
    teacher.faults += faults(teacher)


def test_a_dialog_that_forgets_where_it_took_the_focus_from_still_gives_it_back(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    send(teacher, "The risk")
    teacher.page.locator(".remote").get_by_role("button", name="Explain").click()
    explanation(ann).press_sequentially("Half a sen")
    explanation(ann).blur()  # as it is when a dialog blinks and opens again
    ask(teacher, "Why?", "Words")
    answer(ann, "It has no memory")
    key(teacher, "PageDown", "answers")
    teacher.button("Close the question").click()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    expect(explanation(ann)).to_be_focused()


def test_the_page_stays_still_for_a_student_who_reaches_the_box_before_it_scrolls(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    send(teacher, "The risk")
    ann.ready().page.evaluate(FOCUS_AT_ONCE)
    teacher.page.locator(".remote").get_by_role("button", name="Explain").click()
    expect(explanation(ann)).to_be_focused()
    ann.page.wait_for_timeout(1_000)  # past the stage's first two tries
    assert ann.page.evaluate("scrolledWhileTyping") is False
