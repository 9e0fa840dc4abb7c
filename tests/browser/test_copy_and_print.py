"""What is copied, printed or downloaded is what was last chosen, however late the server is."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_course import download

PRINT_SPY = "window.print = () => (window.printed = document.querySelector('.paper').innerHTML)"


class LateServer:
    """Keeps what the browser says from the server, between `pause` and `resume`."""

    def __init__(self, student):
        self._student, self._held = student, None
        student.page.route_web_socket(re.compile("_stcore/stream"), self._connect)
        student.refresh()

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        socket.on_message(self._pass_on)

    def _pass_on(self, frame):
        (self._server.send if self._held is None else self._held.append)(frame)

    def pause(self):
        self._held = []

    def hear_one(self):
        self._server.send(self._held.pop(0))

    def resume(self):
        self._student.wait_out_a_double_click()  # by when the last click has been sent
        while self._held:
            self.hear_one()
        self._held = None


def change_game(student):
    student.button("Change game").click()
    expect(student.page.get_by_label("Link to this page")).to_be_visible()
    return student.ready().page.get_by_role("dialog")


def by_button(student):
    student.button("Copy link").click()


def by_keys(student):
    student.page.get_by_label("Link to this page").select_text()
    student.page.keyboard.press("ControlOrMeta+c")


@pytest.mark.parametrize("copy", [by_button, by_keys])
def test_a_link_is_copied_with_the_game_and_the_switch_just_chosen(student, copy):
    teacher = student("play")
    server, panel = LateServer(teacher), change_game(teacher)
    server.pause()
    panel.get_by_text("Big Pig").click()
    panel.get_by_text("Same dice for the whole class").click()
    server.hear_one()
    teacher.sees("Big Pig to 100")
    copy(teacher.ready())
    server.resume()
    teacher.sees("Copied!")
    assert re.search("game=big-pig.*seed=", teacher.clipboard())


def test_a_page_that_has_caught_up_copies_without_asking_the_server(student):
    teacher = student("play")
    server = LateServer(teacher)
    change_game(teacher)
    by_button(teacher)
    teacher.sees("Copied!")
    teacher.sees("Copy link")
    server.pause()
    by_button(teacher)
    teacher.sees("Copied!")


def test_sheets_are_printed_for_the_players_just_chosen(student):
    teacher = student("rules", before=PRINT_SPY)
    server, paper = LateServer(teacher), teacher.page.locator(".paper")
    before = paper.inner_html()
    server.pause()
    teacher.choose("Players on the scoresheet", "7")
    teacher.button("Print").click()
    server.resume()
    assert before != teacher.page.wait_for_function("window.printed").json_value()
    assert teacher.ready().page.evaluate("window.printed") == paper.inner_html()


def test_a_download_is_of_the_game_just_chosen(student, tmp_path):
    ann = student("risk?skip=1")
    server = LateServer(ann)
    ann.page.get_by_text("Python, CSV and Jupyter").click()
    before = download(ann, "Download CSV", tmp_path).read_text()
    panel = change_game(ann)
    server.pause()
    panel.get_by_text("Big Pig").click()
    ann.page.keyboard.press("Escape")
    with ann.page.expect_download() as arriving:
        ann.button("Download CSV").click()
        server.resume()
    assert arriving.value.path().read_text() != before


def test_the_python_can_be_copied_on_plain_http(student):
    ann = student("risk?skip=1")
    ann.page.get_by_text("Python, CSV and Jupyter").click()
    code = ann.page.locator(".stCode")
    code.hover()
    code.get_by_role("button").click()
    assert not ann.page.evaluate("isSecureContext")
    assert ann.clipboard().strip() == code.locator("code").text_content().strip()
