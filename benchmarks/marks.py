"""How long a teacher waits for marks and for the pool: `python -m benchmarks.marks`."""

import json
import shutil
from collections.abc import Callable
from statistics import median
from time import monotonic

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks import made_up_class
from benchmarks.server import Server
from pages.lessons import LESSONS
from pig_core import Rules
from pig_core.classroom.access import Key
from pig_core.classroom.plan import Plan
from pig_core.classroom.store import Rooms

SIZES = (0, 30, 250)  # the first is the baseline
REPEATS = 5
PATIENCE = 120  # seconds


def seconds(action: Callable[[], object], result: Locator) -> float:
    start = monotonic()
    action()
    while not result.first.is_visible():  # since `wait_for` soon looks only twice a second
        assert monotonic() < start + PATIENCE
        result.page.wait_for_timeout(20)
    return monotonic() - start


def open_marks(page: Page, url: str, key: Key, size: int) -> float:
    """Time opening Marks from the class's page, in a new session, which has nothing cached."""
    page.add_init_script(f"localStorage['pig-lab/1/room-teacher'] = '{json.dumps(key.secret)}'")
    page.goto(f"{url}/lead?class={key.code}")
    page.get_by_text("joined").wait_for()
    page.wait_for_timeout(1000)
    last = (
        page.locator(".marks tbody tr").nth(size - 1) if size else page.get_by_text("no students")
    )
    return seconds(page.get_by_role("link", name="Marks").click, last)


def download(page: Page) -> float:
    start = monotonic()
    with page.expect_download() as coming:
        page.get_by_role("button", name="Download marks").click()
    coming.value.path()
    return monotonic() - start


def open_pools(page: Page, rooms: Rooms, key: Key) -> dict[str, float]:
    page.get_by_role("link", name="Console").click()
    taken: dict[str, float] = {}
    for lesson in (one for one in LESSONS if one.experiment.pooling):
        plan = Plan(activity=lesson.slug, sent=len(taken) + 1)
        rooms.change(key, lambda _, plan=plan: plan)  # type: ignore[misc]
        page.locator(".remote .title").get_by_text(lesson.title).wait_for()
        page.wait_for_timeout(1000)
        step = page.get_by_role("button", name="2 Experiment").click
        if lesson.experiment.secret:  # whose slides come before the pool
            for title in lesson.experiment.secret.titles[1:]:
                step()
                page.wait_for_timeout(1000)
                step = page.get_by_role("button", name=f"{title} →").click
        taken[lesson.slug] = seconds(step, page.get_by_text("Each student", exact=True))
    return taken


def main(browser: Browser) -> None:
    baseline = 0.0
    for size in SIZES:
        with Server() as server, browser.new_context() as context:
            rooms, page = Rooms(server.rooms_file), context.new_page()
            page.set_default_timeout(60_000)
            made_up_class.fill(rooms, key := rooms.create(Rules()), size, LESSONS)
            first, *later = (open_marks(page, server.url, key, size) for _ in range(1 + REPEATS))
            baseline = baseline or median(later)
            print(
                f"{size} students: marks in {median(later):.2f} s ({median(later) / baseline:.1f} "
                f"times an empty class), or {first:.2f} s on a new server. "
                f"The download takes {download(page):.2f} s"
            )
            pools = {slug: round(taken, 1) for slug, taken in open_pools(page, rooms, key).items()}
            print(f"  Seconds to open each pool, with no trial cached: {json.dumps(pools)}")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=shutil.which("chromium")))
