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

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser import PROBES
from benchmarks.server import BARE, Server
from benchmarks.students import guesses
from pages.lessons import LESSONS
from pig_core import Rules

SLOWER, BITS_A_SECOND, ROUND_TRIP_MS = 4, 5_000_000, 20
REPEATS = 3  # each figure is their median
BARE_EVERY = 5  # pages
STAGE = ".lesson-stage svg g"
READY = {  # what a visitor to each page uses first
    "": ".st-key-ways-in a p",
    "play": ".board [data-move=roll]",
    "rules": ".three-rules",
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


def motion(browser: Browser, url: str, slug: str) -> str:
    """Measure a lesson's frame rates with its answer open, when there is most to draw."""
    with first_visit(browser, url, f"{slug}?skip=1", guesses(Rules())) as page:
        page.locator(STAGE).first.wait_for()
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(3000)
        most = page.locator(".presses button", has_text="+").last
        pours = [most.evaluate("button => timePour(button)") for _ in range(REPEATS)]
        said = f"pour {median(pours):.0f}"
        for slider in page.locator(".lesson-stage input").all():
            slider.evaluate("one => one.closest('.card').scrollIntoView({block: 'end'})")
            page.wait_for_timeout(1000)
            drags = sorted(slider.evaluate("slider => timeDrag(slider)") for _ in range(REPEATS))
            rate, messages = drags[REPEATS // 2]
            said += f", drag {rate:.0f} ({messages} messages)"
        return said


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
            print(f"{slug}, frames a second: {motion(browser, server.url, slug)}", flush=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(
            playwright.chromium.launch(executable_path=shutil.which("chromium")),
            sys.argv[1:] or [*READY],
        )
