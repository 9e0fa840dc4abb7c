"""A student at a browser."""

import json
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

from benchmarks.server import PASSWORD
from tests.notices import allow_notice

SCHOOL = "school.test"  # students use plain HTTP, which browsers trust less than 127.0.0.1
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
PATIENCE = 60_000  # ms. Browsers and servers share the cores, and no test is of speed
ALL_HEARD = "(sessionStorage['pig-lab/presses'] ?? '[]') === '[]'"
# Our components and Streamlit's widgets each wait for a script. `test_slow_device.py` holds ours.
NOT_DRAWN = ".component[style*=hidden], [data-testid=stSkeleton]"
ALL_DRAWN = f"'runScripts' in window || !document.querySelector('{NOT_DRAWN}')"
NOTE_PRESSES = """for (const type of ["click", "keydown"])
  addEventListener(type, () => (window.lastPress = performance.now()), true)"""
PAST_A_DOUBLE_CLICK = "!(performance.now() - window.lastPress < 420)"  # the app allows 400 ms
CHANGE_ADDRESS = """url => {
  History.prototype.pushState.call(history, {}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
WATCH_FOR_WORDS = """words => new MutationObserver(() => {
  window.translateNow?.();
  window.shown ||= document.body.textContent.includes(words);
}).observe(document.body, { childList: true, subtree: true })"""
PASSWORD_MANAGER = Path(__file__).with_name("password_manager.js").read_text("utf-8").rstrip(";\n")


class Student:
    def __init__(self, page, url, saved=None):
        self.page, self.url, self.faults, self.notices = page, url, [], []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._check_stays_inside)
        page.on("websocket", self._check_stays_inside)
        page.on("requestfailed", self._excuse_a_lost_script)
        page.on("console", self._record_notice)
        page.add_init_script(path=Path(__file__).with_name("notices.js"))
        page.add_init_script(NOTE_PRESSES)
        page.add_init_script(f"({PASSWORD_MANAGER})({json.dumps(PASSWORD)})")
        if saved:
            page.goto(f"{url}/_stcore/health")
            page.evaluate("sessionStorage['pig-lab/touched'] = Date.now()")  # it is their own work
            for name, value in saved.items():
                page.evaluate(
                    "([k, v]) => localStorage.setItem(k, v)",
                    [f"pig-lab/1/{name}", json.dumps(value)],
                )

    def _check_stays_inside(self, request):
        if not request.url.startswith((self.url, self.url.replace("http", "ws"), "blob:", "data:")):
            self.faults.append(f"An outside request: {request.url}")

    def _excuse_a_lost_script(self, request):
        """A test that cuts the line may cut a script short, and the page is right to say so."""
        if request.resource_type == "script":
            allow_notice("dynamically imported module", "This part did not load")

    def _record_notice(self, message):
        if message.text.startswith("Notice: "):
            self.notices.append(message.text.removeprefix("Notice: "))

    def open(self, path):
        self.settle()
        self.page.goto(urljoin(f"{self.url}/", path))
        return self.ready()

    def go(self, path):
        """Change page as Back and Forward do, which spares the browser from loading the app."""
        self.settle()
        with self.awaiting_a_new_page():
            self.page.evaluate(CHANGE_ADDRESS, urljoin(f"{self.url}/", path))
        return self

    def refresh(self):
        self.page.reload()
        return self.ready()

    def settle(self):
        """A press is saved a moment after it shows, and cannot count at another address."""
        if self.page.locator(".stApp").count():
            self.page.wait_for_function(ALL_HEARD)
            self.ready()

    def ready(self):
        expect(
            self.page.locator(".st-key-footer button").first
        ).to_be_attached()  # two, while pages change over
        expect(self.page.locator(".stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        self.page.wait_for_function(ALL_DRAWN)
        expect(self.page.get_by_text("Something went wrong")).to_have_count(0)
        return self

    def wait_until(self, is_so, patience=PATIENCE):
        """Poll a Python condition, while Playwright's handlers go on running."""
        deadline = time.monotonic() + patience / 1000
        while not is_so():
            assert time.monotonic() < deadline, "It never came to be so."
            self.page.wait_for_timeout(50)

    def wait_out_a_double_click(self):
        """Wait until another press would not be taken for the second half of the last."""
        self.page.wait_for_function(PAST_A_DOUBLE_CLICK, polling=20)

    def wait_for_a_frame(self):
        """Wait until the browser has drawn, and sent its scroll and resize events."""
        self.page.evaluate(TWO_FRAMES)

    @contextmanager
    def awaiting_a_new_page(self):
        """After the block, wait until the server has drawn the whole page again."""
        old = self.ready().page.locator("[data-begun]").element_handle()
        yield
        self.page.wait_for_function("one => !one.isConnected", arg=old)
        self.ready()

    @contextmanager
    def until_streamlit_says(self, words):
        """After the block, wait until these words have shown, if only for a millisecond."""
        self.page.evaluate(WATCH_FOR_WORDS, words)
        yield
        self.page.wait_for_function("window.shown")

    def new_tab(self, path):
        tab = Student(self.page.context.new_page(), self.url)
        tab.faults, tab.notices = self.faults, self.notices
        return tab.open(path)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def text_of(self, selector):
        """An element's text, once it shows. `inner_text` alone is empty while it is hidden."""
        element = self.page.locator(selector)
        expect(element).to_be_visible()
        return element.inner_text()

    def choose(self, label, option):
        box = self.page.get_by_role("combobox", name=label)
        box.scroll_into_view_if_needed()
        self.wait_for_a_frame()  # a list closes when the page says that it has scrolled
        box.fill(option)
        self.page.get_by_role("option", name=option).first.click()

    def toggle(self, label):
        """Flip a switch. A hint that names it can appear first, so its text alone will not do."""
        self.page.locator("label", has_text=label).click()

    def switch(self, *labels):
        """Flip some of Play's settings."""
        self.button("Settings").click()
        for label in labels:
            self.page.get_by_text(label).click()
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def clipboard(self):
        """By pasting, since a page on plain HTTP cannot read it."""
        page = self.page.context.new_page()
        page.set_content("<textarea></textarea>")
        page.locator("textarea").press("ControlOrMeta+v")
        text = page.locator("textarea").input_value()
        page.close()
        return text

    def saved(self, name):
        self.ready()  # writes come last in a run
        text = self.page.evaluate("name => localStorage.getItem(name)", f"pig-lab/1/{name}")
        return text and json.loads(text)

    def wait_until_saved(self, name):
        self.page.wait_for_function("name => localStorage.getItem(name)", arg=f"pig-lab/1/{name}")

    @property
    def stage(self):
        return self.page.locator(".lesson-stage").first

    @property
    def goal(self):
        return self.stage.locator(".goal-strip")

    def try_thresholds(self, *holds):
        """Rest the stage's slider at each, for long enough to count as a try."""
        for hold in holds:
            self.stage.get_by_role("slider").fill(str(hold))
            self.stage.locator(".task").click()
            self.settle()

    def sees_trials(self, count):
        """Wait until the stage has played them all."""
        expect(self.stage).to_have_attribute("data-trials", str(count))

    def guess(self, number):
        self.page.get_by_label("Or type it").fill(str(number))

    def reach_chart(self):
        self.page.locator(".chart-to-come").first.evaluate("one => one.scrollIntoView()")

    @property
    def roll(self):
        return self.page.get_by_role("button", name="Roll", exact=True)

    @property
    def hold(self):
        return self.page.locator("[data-move=hold]")

    @property
    def dice(self):
        return self.page.get_by_role("img", name="Rolled")

    def move(self, act):
        """Do something, and wait for the board to answer."""
        board = self.page.locator(".board")
        expect(board).to_be_visible()
        before = board.get_attribute("data-at")
        act()
        expect(board).not_to_have_attribute("data-at", before)
        self.wait_out_a_double_click()

    def play_to_the_end(self, press):
        """Hold at 20. `press` takes "roll" or "hold"."""
        ready = self.page.locator("[data-move=again], [data-move=hold][aria-disabled=false]").first
        while ready.inner_text() != "Play again":
            offer = self.hold.locator("small").inner_text()
            holds = offer == "to win!" or int(offer.split()[1]) >= 20
            self.move(lambda holds=holds: press("hold" if holds else "roll"))
