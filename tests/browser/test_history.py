"""Back and Forward go where they should, however late the pages come."""

import re

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.test_saved_work import explanation
from tests.notices import allow_notice

HEADINGS = {"rules": "How to play", "lab": "Strategy lab", "risk": "The risk"}


class LatePages:
    """Holds back what the server says, until `release`."""

    def __init__(self, student):
        self._student, self._held = student, None
        student.page.route_web_socket(re.compile("_stcore/stream"), self._connect)
        student.refresh()

    def _connect(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, frame):
        (self._socket.send if self._held is None else self._held.append)(frame)

    def hold_the_answer_to(self, act):
        self._held = self._held or []
        before = self._pages_held()
        act()
        self._student.wait_until(lambda: self._pages_held() > before)

    def _pages_held(self):
        messages = map(ForwardMsg.FromString, self._held)
        ends = [one.script_finished for one in messages if one.HasField("script_finished")]
        return ends.count(ForwardMsg.FINISHED_SUCCESSFULLY)

    def lose_the_answer_to(self, act):
        earlier = list(self._held)
        self.hold_the_answer_to(act)
        self._held = earlier

    def release(self):
        while self._held:
            self._socket.send(self._held.pop(0))
        self._held = None

    def garble(self):
        self._socket.send("Streamlit reads only bytes")


def is_at(student, path):
    expect(student.page.get_by_role("heading", level=1).first).to_contain_text(HEADINGS[path])
    expect(student.ready().page).to_have_url(f"{student.url}/{path}")


def steps_through(student, step, *paths):
    for path in paths:
        step()
        is_at(student, path)


def visit(student, menu, path):
    student.page.get_by_role("navigation").get_by_role("button", name=menu).click()
    student.page.get_by_text(HEADINGS[path]).last.click()
    is_at(student, path)


@pytest.fixture
def third_page(student):
    ann = student("rules")
    pages = LatePages(ann)
    visit(ann, "Activities", "lab")
    visit(ann, "Lessons", "risk")
    return ann, pages


def test_back_while_the_page_is_being_redrawn(third_page):
    ann, pages = third_page
    ann.page.evaluate("window.samePage = true")
    pages.hold_the_answer_to(ann.button("Skip").click)
    pages.hold_the_answer_to(ann.page.go_back)
    pages.release()
    is_at(ann, "lab")
    assert ann.page.evaluate("window.samePage")
    steps_through(ann, ann.page.go_back, "rules")
    steps_through(ann, ann.page.go_forward, "lab", "risk")


def test_back_twice_before_a_page_comes(third_page):
    ann, pages = third_page
    for _ in range(2):
        pages.hold_the_answer_to(ann.page.go_back)
    pages.release()
    is_at(ann, "rules")
    steps_through(ann, ann.page.go_forward, "lab", "risk")


def test_a_link_after_back_adds_to_the_history(third_page):
    ann, _ = third_page
    steps_through(ann, ann.page.go_back, "lab", "rules")
    visit(ann, "Lessons", "risk")
    steps_through(ann, ann.page.go_back, "rules")


def test_a_connection_that_breaks_after_back_comes_back_on_the_page_asked_for(third_page):
    allow_notice("before the page reloaded did not count")  # Skip, if its receipt is not yet read
    ann, pages = third_page
    pages.hold_the_answer_to(ann.button("Skip").click)
    pages.lose_the_answer_to(ann.page.go_back)
    pages.release()
    expect(ann.page).to_have_url(f"{ann.url}/risk")
    with ann.page.expect_event("load"):
        pages.garble()
    is_at(ann, "lab")


def test_a_page_that_streamlit_gives_up_on_refreshes_itself_once(student):
    ann = student("risk?skip=1", clock=True)
    pages = LatePages(ann)
    explanation(ann).press_sequentially("No memory")
    with ann.page.expect_event("load"):
        pages.garble()
    expect(explanation(ann.ready())).to_have_value("No memory")

    ann.page.evaluate("window.samePage = true")
    pages.garble()
    ann.sees("Refresh the page to carry on")
    ann.page.clock.run_for(5000)
    assert ann.page.evaluate("window.samePage")
