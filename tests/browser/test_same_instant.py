"""Changes to two parts of a page reach the server in one request, as they can on a slow device."""

from playwright.sync_api import expect

from tests.browser.test_class import start_class


def click_together(student, *controls):
    handles = [one.element_handle() for one in controls]
    student.page.evaluate("controls => controls.forEach((one) => one.click())", handles)


def test_charts_that_are_reached_together_are_both_drawn(student):
    ann = student("thresholds?skip=1")
    ann.page.get_by_text("Go deeper").click()
    expect(ann.page.locator("details").get_by_role("figure")).to_have_count(1)
    ann.settle()
    ann.page.get_by_text("Going first is an advantage").evaluate("one => one.scrollIntoView()")
    expect(ann.page.get_by_role("figure", name="Going first is an advantage")).to_be_visible()
    expect(ann.page.get_by_role("figure", name="Every match-up at once")).to_be_visible()


def test_a_fold_opens_as_an_answer_is_chosen_and_the_next_answer_redraws_no_page(student):
    ann = student("turns?skip=1")
    answer, fold = ann.page.get_by_label("Nothing at all."), ann.page.get_by_text("Go deeper")
    click_together(ann, answer, fold)
    ann.sees("Holding at 20, a turn banks")
    expect(answer).to_be_checked()

    drawn = ann.ready().page.locator("[data-begun]").get_attribute("data-begun")
    ann.page.get_by_label("20 or more.").click()
    ann.settle()
    assert ann.page.locator("[data-begun]").get_attribute("data-begun") == drawn


def test_names_are_hidden_as_a_code_is_asked_for(student, server):
    teacher, _, _ = start_class(student, server, 1)
    teacher.page.get_by_role("link", name="Class list").click()
    teacher.toggle("Show names")
    teacher.page.get_by_placeholder("Type their name").fill("Ann Realname")
    teacher.page.keyboard.press("Enter")
    teacher.settle()
    click_together(
        teacher, teacher.button("Card or merge"), teacher.page.get_by_label("Show names")
    )
    teacher.sees("They type this code")
    expect(teacher.page.locator(".one-card")).not_to_contain_text("Realname")
