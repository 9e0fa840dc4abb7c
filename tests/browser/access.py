"""What is wrong with a page for a screen reader, a phone or a keyboard."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.student import LAPTOP, PHONE

AXE, FOCUS = Axe().axe_script, Path(__file__).with_name("focus.js").read_text("utf-8")
RUN_AXE = "only => axe.run({resultTypes: ['violations'], ...only}).then(all => all.violations)"
COLOURS_ONLY = {"runOnly": ["color-contrast", "link-in-text-block"]}
EVERY_LOOK = [("dark", PHONE), ("light", PHONE), ("dark", LAPTOP), ("light", LAPTOP)]
OPPOSITE_LOOKS = [EVERY_LOOK[0], EVERY_LOOK[-1]]
TOO_WIDE = "all => all.some(one => one.scrollWidth > one.clientWidth)"
TOO_TALL = "all => all.filter(b => b.scrollHeight > b.offsetHeight + 2).map(b => b.innerText)"
AT_REST = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    for (const one of document.getAnimations()) if (one instanceof CSSTransition) one.finish();
}"""
UNDRAWN = ".lesson-stage:not([data-trials])"
MOST_STOPS = 150


def faults(student, rules=None):
    """Of the page as it looks now."""
    page = student.ready().page
    expect(page.locator(".stSkeleton, .stPlotlyChart:not(:has(svg))")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    page.evaluate(AT_REST)
    found = [
        f"{problem['id']} at {node['html'][:200]}"
        for problem in page.evaluate(RUN_AXE, rules)
        for node in problem["nodes"]
        if problem["impact"] in ("serious", "critical")
    ]
    if page.locator("html, .stMain").evaluate_all(TOO_WIDE):
        found.append("it scrolls sideways")
    spilt = page.locator("button:visible").evaluate_all(TOO_TALL)
    found += [f"{label!r} spills out of its button" for label in spilt]
    return [f"{page.url}: {fault}" for fault in found]


def faults_in(looks, student):
    """The page is left in the last of the looks. At a size seen before, only colours differ."""
    found, sizes = [], []
    for scheme, size in looks:
        student.page.set_viewport_size(size)
        student.page.emulate_media(color_scheme=scheme)
        expect(student.page.locator(".stApp")).to_have_css("color-scheme", scheme)
        new = faults(student, COLOURS_ONLY if size in sizes else None)
        found += [f"{scheme}, {size['width']} wide, {fault}" for fault in new]
        sizes.append(size)
    return found


class Keyboard:
    """Someone with no mouse. What goes wrong for them is added to the student's `faults`."""

    def __init__(self, student):
        self.student, self.page = student, student.page

    def tab(self, key="Tab"):
        if not self.page.evaluate("'focusFaults' in window"):
            self.page.evaluate(f"() => {{{FOCUS}}}")
        self.page.keyboard.press(key)
        found = self.page.evaluate("focusFaults()")
        self.student.faults += [f"{self.page.url}: {fault}" for fault in found]

    def tab_to(self, target):
        expect(target).to_be_attached()
        self.student.ready()
        expect(self.page.locator(UNDRAWN)).to_have_count(0)  # each pushes the rest down as it draws
        for _ in range(MOST_STOPS):
            place = target.evaluate("one => document.activeElement.compareDocumentPosition(one)")
            if place == 0:
                return self.page.keyboard
            self.tab("Shift+Tab" if place & 2 else "Tab")  # 2 is DOCUMENT_POSITION_PRECEDING
        pytest.fail(f"Tab never reaches {target}")

    def use(self, target, then, key="Enter"):
        """Press it, or the button of that name, and wait for these words."""
        self.tab_to(self.student.button(target).first if isinstance(target, str) else target)
        self.page.keyboard.press(key)
        return self.sees(then)

    def sees(self, text):
        """However the page has changed, the focus must still be somewhere on it."""
        self.student.sees(text)
        self.student.ready()
        expect(self.page.locator("body :focus"), "The focus was lost").to_be_attached()
        return self

    def check(self):
        self.student.faults += faults_in(OPPOSITE_LOOKS, self.student)
        return self
