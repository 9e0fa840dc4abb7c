"""Every page on a cheap Chromebook and a school's line: `python -m benchmarks.chromebook`.

Follow that with some addresses to measure only those.
"""

import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.browser import PROBES
from benchmarks.server import BARE, Server
from benchmarks.students import guesses
from pages.lessons import LESSONS
from pig_core import Rules

SLOWER, BITS_A_SECOND, ROUND_TRIP_MS = 4, 5_000_000, 20
REPEATS = 3  # each figure is their median
BARE_EVERY = 5  # pages
STAGE = ".lesson-stage svg g"
ADDS = ".presses button:has-text('+')"  # the buttons that add trials, from fewest to most
BEFORE_THE_ANSWER = ("thresholds", "trees")  # these lessons draw something else until then
SHOWN_SKILLS = ("one-event", "two-things", "not-put-back")
READY = {  # what a visitor to each page uses first
    "": ".st-key-ways-in a p",
    "play": ".board [data-move=roll]",
    "rules": ".three-rules",
    "practice": ".skill-tiles button",
    "class": ".field input",
    "lead": ".stFormSubmitButton button p",
    "marks": ".stPageLink a p",
    "lab": ".stSlider",
    "notebook": ".field input",
    "stand-up": ".board [data-move=roll]",
    "our-dice": ".taps .button",
    "teacher": ".printer > .primary",
    **{lesson.slug: STAGE for lesson in LESSONS},
    "turns?guessed": STAGE,
    "thresholds?skip=1": STAGE,
}


@contextmanager
def first_visit(
    browser: Browser, url: str, path: str, saved: Mapping[str, object]
) -> Iterator[Page]:
    """Open a page in a throttled browser with an empty cache."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{url}/_stcore/health")
        items = {f"pig-lab/1/{name}": json.dumps(value) for name, value in saved.items()}
        page.evaluate("items => Object.assign(localStorage, items)", items)
        page.evaluate("sessionStorage['pig-lab/touched'] = Date.now()")
        page.add_init_script(path=PROBES)
        tools, speed = context.new_cdp_session(page), BITS_A_SECOND / 8
        line = {"latency": ROUND_TRIP_MS, "downloadThroughput": speed, "uploadThroughput": speed}
        tools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        page.goto(f"{url}/{path}", wait_until="commit")
        yield page


class Arrival(NamedTuple):
    usable: float  # seconds, until the page's first control shows
    word: float  # until there is anything to read
    blank: float  # the longest time after that with nothing to read
    megabytes: float  # of all that the screen fetches


def arrival(browser: Browser, url: str, path: str, ready: str) -> Arrival:
    """Time a first visit. A lesson opens at its question, or with `?guessed` at its experiment."""
    with first_visit(browser, url, path, guesses(Rules()) if "guessed" in path else {}) as page:
        usable, word, blank = (one / 1000 for one in page.evaluate("timeArrival", ready))
        page.wait_for_load_state("networkidle")
        return Arrival(usable, word, blank, page.evaluate("downloaded()")[0] / 10**6)


def motion(browser: Browser, url: str, path: str) -> str:
    """Measure the frame rates of every stage on a lesson's page, once its guess is made."""
    with first_visit(browser, url, path, guesses(Rules())) as page:
        page.locator(STAGE).first.wait_for()
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(3000)
        said = []
        for stage in page.locator(".lesson-stage", has=page.locator(ADDS)).all():
            _bring_into_view(stage.locator(ADDS).last)
            for name, button in (
                ("watch", stage.locator(ADDS).first),
                ("pour", stage.locator(ADDS).last),
            ):
                rates = [button.evaluate("button => timePour(button)") for _ in range(REPEATS)]
                said.append(f"{name} {median(rates):.0f}")
        for slider in page.locator(".lesson-stage input").all():
            _bring_into_view(slider)
            drags = sorted(slider.evaluate("slider => timeDrag(slider)") for _ in range(REPEATS))
            rate, messages = drags[REPEATS // 2]
            said.append(f"drag {rate:.0f} ({messages} messages)")
        return ", ".join(said)


def show_me(browser: Browser, url: str, skill: str) -> float:
    """Measure the frame rate of a practice question's trials."""
    with first_visit(browser, url, f"practice?skill={skill}&level=1", {}) as page:
        page.locator(".question-card .typing input").fill("1/2")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Show me").click()
        again = page.get_by_role("button", name="Run it again")
        page.locator(".lesson-stage[data-trials='1000']").wait_for()
        _bring_into_view(again)
        return float(median(again.evaluate("button => timePour(button)") for _ in range(REPEATS)))


def _bring_into_view(control: Locator) -> None:
    control.evaluate("one => one.closest('.card').scrollIntoView({block: 'end'})")
    control.page.wait_for_timeout(1000)


def main(browser: Browser, paths: list[str]) -> None:
    with Server(BARE) as bare, Server() as server:
        baselines: list[Arrival] = []
        arrivals: dict[str, list[Arrival]] = {path: [] for path in paths}
        for _ in range(REPEATS):
            for number, path in enumerate(paths):
                if number % BARE_EVERY == 0:
                    baselines.append(arrival(browser, bare.url, "", ".stButton button"))
                arrivals[path].append(arrival(browser, server.url, path, READY[path]))
        baseline = Arrival(*map(median, zip(*baselines, strict=True)))
        for name, visits in {"A bare page": baselines, **arrivals}.items():
            usable, word, _, megabytes = map(median, zip(*visits, strict=True))
            print(
                f"{name or 'Home'}: usable in {usable:.1f} s, or {usable / baseline.usable:.2f} "
                f"times. A word in {word:.1f} s, then blank for "
                f"{max(one.blank for one in visits):.1f} s at most. {megabytes:.2f} MB",
                flush=True,
            )
        for slug in (lesson.slug for lesson in LESSONS if lesson.slug in paths):
            for path in [*[slug] * (slug in BEFORE_THE_ANSWER), f"{slug}?skip=1"]:
                print(f"{path}, frames a second: {motion(browser, server.url, path)}", flush=True)
        for skill in SHOWN_SKILLS if "practice" in paths else ():
            rate = show_me(browser, server.url, skill)
            print(f"Show me, {skill}, frames a second: {rate:.0f}", flush=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(
            playwright.chromium.launch(executable_path=shutil.which("chromium")),
            sys.argv[1:] or [*READY],
        )
