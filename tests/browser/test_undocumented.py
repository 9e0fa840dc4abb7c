"""These fail if Streamlit's page changes under `pages/ui/undocumented`."""

import re

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.server import ROOT
from pages.ui.undocumented.server import DOWNLOADS_PATH
from pig_core import Rules
from pig_core.classroom.store import Rooms
from tests.browser.student import ALL_DRAWN, PHONE
from tests.browser.test_class import start_class
from tests.browser.test_everyone import BUSY
from tests.browser.test_presses import NO_CONNECTION
from tests.notices import expect_notice

# The selectors of a style sheet that match nothing, leaving out states that come and go.
UNMATCHED = """text => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  const selectors = (rule) =>
    rule.selectorText?.split(/, (?![^(]*\\))/) ?? [...rule.cssRules].flatMap(selectors);
  const element = (selector) => selector.replace(/::before|::after|:focus-visible|:empty/, "");
  return selectors(sheet).filter((selector) => !document.querySelector(element(selector)));
}"""


def in_a_run_that_never_ends(student):
    def pass_on_until_it_is_running(socket):
        def pass_on(frame):
            if not stuck:
                socket.send(frame)
            if clicked and ForwardMsg.FromString(frame).session_status_changed.script_is_running:
                stuck.append(True)

        socket.connect_to_server().on_message(pass_on)

    clicked, stuck = False, []
    student.page.route_web_socket(re.compile("_stcore/stream"), pass_on_until_it_is_running)
    student.refresh()
    clicked = True
    student.button("Start fresh").click()
    expect(student.page.get_by_label("Running...")).to_be_attached()
    return student


def test_every_selector_finds_a_part_of_the_page(student, server):
    expect_notice("your unfinished game", "This link has a mistake")
    sheet = (ROOT / "pages/ui/undocumented/streamlit.css").read_text("utf-8")
    unmatched = []

    def look(one):
        one.page.wait_for_function(ALL_DRAWN)  # one of them is never `ready`
        unmatched.append(set(one.page.evaluate(UNMATCHED, sheet)))

    ann = student("", PHONE, saved=BUSY, before="window.print = () => {}")
    look(ann)
    for path in ("play?goal=150", "rules?goal=none", "lab", "teacher", "risk?skip=1"):
        look(ann.open(path))
    ann.reach_chart()
    expect(ann.page.locator(".js-plotly-plot")).to_be_visible()
    ann.page.get_by_text("Python, CSV and Jupyter").click()
    expect(ann.page.locator(".stCode .comment").first).to_be_attached()
    look(ann)
    ann.open("notebook").button("Print or save as PDF").click()
    expect(ann.page.locator("iframe.unseen")).to_be_attached()
    look(ann)

    host = student("play")
    host.button("Invite a friend").click()
    expect(host.page.locator(".friends-heading")).to_be_visible()
    look(host)

    teacher, _, link = start_class(student, server, 0)
    look(student(link))
    look(teacher)
    teacher.button("Send everyone").click()
    teacher.button("Code").click()
    expect(teacher.page.get_by_role("dialog").locator(".invitation")).to_be_visible()
    look(teacher)
    look(teacher.open("marks"))
    look(in_a_run_that_never_ends(student("")))
    assert set.intersection(*unmatched) == {'[data-testid="stSkillsNudge"]'}


def test_streamlits_connection_error_is_closed(student, wifi):
    ann = student("", at=wifi)
    with ann.until_streamlit_says("Connection error"):
        wifi.drop()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    ann.sees(NO_CONNECTION)


def test_a_quiet_line_is_not_taken_for_a_dead_one(student):
    ann = student("")
    ann.page.evaluate(
        """() => {
          const { send } = WebSocket.prototype;
          WebSocket.prototype.send = function (message) {
            this.addEventListener("message", () => (window.answered = true));
            send.call(this, message);
          };
        }"""
    )
    drawn = ann.page.locator("[data-begun]").get_attribute("data-begun")
    ann.page.wait_for_function("window.answered", timeout=30_000)
    ann.wait_for_a_frame()
    assert ann.ready().page.locator("[data-begun]").get_attribute("data-begun") == drawn


def test_a_double_click_leaves_a_popover_open(student):
    ann = student("play")
    ann.button("Change game").dblclick()
    ann.wait_out_a_double_click()
    ann.settle()
    ann.sees("Same dice for the whole class")


def test_the_menu_on_a_phone_is_plain_links(student):
    page = student("", PHONE).page
    page.get_by_test_id("stExpandSidebarButton").click()
    menu = page.get_by_test_id("stSidebar")
    expect(menu.get_by_role("link", name="Strategy lab")).to_be_visible()
    expect(menu.get_by_role("listitem")).to_have_count(0)


def test_a_download_is_served_from_where_we_expect(student, server):
    """Check the backup, the only file that Streamlit serves, and that no cache may keep it."""
    mine = Rooms(server.rooms_file).create(Rules())
    teacher = student("lead", saved={"room-teacher": mine.secret})
    teacher.page.get_by_text("Back up and restore").click()
    with teacher.page.expect_download() as started:
        teacher.button("Download a backup").click()
    assert DOWNLOADS_PATH in started.value.url
    asking = "async url => (await fetch(url)).headers.get('cache-control')"
    assert teacher.page.evaluate(asking, started.value.url) == "no-store"


def test_a_part_whose_script_was_lost_says_what_to_do(student):
    expect_notice("dynamically imported module", "This part did not load")
    ann = student("")
    ann.page.route("**/PlotlyChart.*.js", lambda route: route.abort())
    ann.open("risk?skip=1").reach_chart()
    ann.sees("This part did not load. Refresh the page to get it.")
    expect(ann.page.get_by_text("TypeError")).to_have_count(0)
    ann.page.unroute_all()
    ann.open("risk?skip=1").reach_chart()
    expect(ann.page.locator(".js-plotly-plot").first).to_be_visible()
