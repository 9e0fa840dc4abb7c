"""The lessons on a cheap Chromebook and a school's line: `python -m benchmarks.chromebook`.

Follow that with some lessons' addresses to measure only those.
"""

import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser import PROBES
from benchmarks.server import BARE, Server
from benchmarks.students import guesses
from pages.lessons import LESSONS
from pig_core import Rules

SLOWER, BITS_A_SECOND, ROUND_TRIP_MS = 4, 5_000_000, 20
REPEATS = 3  # each figure is their median
STAGE = ".lesson-stage svg g"


@contextmanager
def first_visit(
    browser: Browser, url: str, path: str, saved: Mapping[str, object]
) -> Iterator[Page]:
    """With nothing in the browser's cache."""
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


def seconds_until(page: Page, selector: str) -> float:
    return float(page.evaluate("timeShown", selector)) / 1000


def bare_seconds(browser: Browser, url: str) -> float:
    with first_visit(browser, url, "", {}) as page:
        return seconds_until(page, ".stButton button")


def arrival(browser: Browser, url: str, slug: str) -> tuple[float, float]:
    """The seconds until the stage shows, and the megabytes of all that the screen then fetches."""
    with first_visit(browser, url, slug, guesses(Rules())) as page:
        seconds = seconds_until(page, STAGE)
        page.wait_for_load_state("networkidle")
        return seconds, page.evaluate("downloaded()")[0] / 10**6


def motion(browser: Browser, url: str, slug: str) -> str:
    """With the answer open, when there is most to draw."""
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


def main(browser: Browser, slugs: list[str]) -> None:
    with Server(BARE) as bare, Server() as server:
        for lesson in (one for one in LESSONS if one.slug in slugs or not slugs):
            arrival(browser, server.url, lesson.slug)  # so that the server has its answers
            baselines, arrivals = [], []
            for _ in range(REPEATS):
                baselines.append(bare_seconds(browser, bare.url))
                arrivals.append(arrival(browser, server.url, lesson.slug))
            baseline, (seconds, megabytes) = median(baselines), sorted(arrivals)[REPEATS // 2]
            print(
                f"/{lesson.slug}: stage in {seconds:.1f} s against {baseline:.1f} s: "
                f"{seconds / baseline:.2f} times, {megabytes:.2f} MB. "
                f"Frames a second: {motion(browser, server.url, lesson.slug)}",
                flush=True,
            )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=shutil.which("chromium")), sys.argv[1:])
