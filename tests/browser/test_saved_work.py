import pytest
from playwright.sync_api import expect

from tests.notices import expect_notice

BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
FILL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def explanation(student):
    return student.page.get_by_placeholder("In your own words")


def test_work_survives_a_page_change_a_refresh_and_a_restart(student, own_server):
    ann = student("risk?seed=43", at=own_server)  # a deep link, as the very first request
    ann.page.get_by_text("It must come soon!").click()
    ann.button("Lock in").click()
    ann.button("+1,000").dblclick()
    ann.button("After 5 safe rolls").click()
    ann.button("Show the exact answer").click()
    explanation(ann).press_sequentially("No memory")
    ann.refresh()  # while still typing
    expect(explanation(ann)).to_have_value("No memory")
    explanation(ann).fill("Dice forget")
    ann.page.get_by_role("link", name="Play").click()
    ann.move(ann.roll.click)
    ann.page.go_back()
    expect(explanation(ann)).to_have_value("Dice forget")
    ann.page.go_forward()
    expect(ann.dice).to_have_count(1)

    with ann.awaiting_a_new_page():
        own_server.kill()
        app = ann.page.locator(".stApp")
        expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
        own_server.start()
        expect(app).to_have_attribute("data-test-connection-state", "CONNECTED", timeout=90_000)
    ann.move(ann.roll.click)  # the first click counts, with no refresh
    expect(ann.dice).to_have_count(2)
    ann.open("risk").sees("More likely. It must come soon!")
    expect(explanation(ann)).to_have_value("Dice forget")


def test_two_tabs_keep_each_others_answers(student):
    one = student("risk?skip=1")
    two = one.new_tab("risk?skip=1")
    explanation(one).fill("From the first tab")
    explanation(one).blur()
    two.page.get_by_text("Ten rolls are as safe as one").click()
    two.sees("All ten rolls must be safe")
    for tab in (one, two, one.refresh()):
        expect(explanation(tab)).to_have_value("From the first tab")
        tab.sees("All ten rolls must be safe")


@pytest.mark.parametrize("fault", [BLOCK, FILL], ids=["blocked", "full"])
def test_storage_that_cannot_be_used(student, fault):
    expect_notice("will not let Pig Lab save")
    ann = student("play?seed=43", before=fault)
    for _ in range(2):
        ann.move(ann.roll.click)
    expect(ann.dice).to_have_count(2)
    ann.sees("will not let Pig Lab save")


def test_damaged_storage(student):
    expect_notice("Some saved work was damaged")
    ann = student("play?seed=43", saved={"match": {"throws": "oops"}})
    ann.sees("Some saved work was damaged")
    ann.move(ann.roll.click)
    ann.button("OK").click()
    expect(ann.page.get_by_text("damaged")).to_have_count(0)
    expect(ann.refresh().dice).to_have_count(1)


def test_start_fresh_asks_first_and_clears_every_tab(student):
    ann = student("play?seed=43")
    ann.move(ann.roll.click)
    other = ann.new_tab("play")
    ann.button("Start fresh").click()
    ann.button("Keep my work").click()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    assert ann.saved("match")
    visitor = ann.page.evaluate("localStorage['pig-lab/visitor']")
    ann.button("Start fresh").click()
    ann.button("Erase everything").click()
    for tab in (ann, other):
        expect(tab.dice).to_have_count(0)
    left = ann.refresh().page.evaluate("({ ...localStorage })")
    assert [name for name in left if name.startswith("pig-lab")] == ["pig-lab/visitor"]
    assert left["pig-lab/visitor"] != visitor
