import os
import shutil
from pathlib import Path
from zlib import crc32

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import STREAMLIT, Server
from tests.browser.seeded_streamlit import COOKIE, SEEDED
from tests.browser.student import LAPTOP, PATIENCE, SCHOOL, Student
from tests.browser.wifi import Wifi
from tests.notices import this_test

# The shell is the same engine with no window, which would be a third of the cost of a first page.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1",
    "--disable-gpu",
    "--font-render-hinting=none",  # or the shell's text is wider than a real browser's
    "--js-flags=--max-opt=1 --min-semi-space-size=32",  # no page lives long enough to repay more
]

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")  # while Playwright is open, no other test can use asyncio.run
def browser():
    with sync_playwright() as playwright:
        names = [os.environ.get("PIG_LAB_BROWSER", ""), *CHROMIUMS]
        paths = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
        found = next((path for path in paths if Path(path).exists()), None)
        if found is None:
            give_up = pytest.fail if os.environ.get("PIG_LAB_NEED_BROWSER") else pytest.skip
            give_up("No Chromium found. Run `playwright install chromium`, or set PIG_LAB_BROWSER.")
        yield playwright.chromium.launch(executable_path=found, args=FLAGS)


@pytest.fixture(scope="package")
def server(browser):
    with Server(SEEDED) as running:
        yield running


@pytest.fixture(scope="package")
def prefixed_server(browser):
    """A server whose pages are under /pig-lab, which ends like the address of the lab."""
    with Server([*SEEDED, "--server.baseUrlPath=pig-lab"]) as running:
        yield running


@pytest.fixture(scope="package")
def probed(browser):
    """A server with the probe component below every page."""
    with Server((*STREAMLIT, "tests/browser/probe/serve.py")) as running:
        yield running


@pytest.fixture
def own_server(browser):
    """A server that a test may kill."""
    with Server(SEEDED) as running:
        yield running


@pytest.fixture
def wifi(server):
    with Wifi(server, delay=0.1) as proxy:
        yield proxy


@pytest.fixture
def student(browser, server, request):
    """Opens pages, each in a browser of its own. Afterwards, none may have misbehaved.

    Each has the same dice every time, and asks for reduced motion unless the test is `animated`.
    """
    students = []
    motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"

    def arrive(path, size=LAPTOP, at=server, before=None, saved=None, clock=False, **options):
        context = browser.new_context(viewport=size, **{"reduced_motion": motion} | options)
        seed = f"{crc32(request.node.nodeid.encode())}-{len(students)}"
        context.add_cookies([{"name": COOKIE, "value": seed, "domain": SCHOOL, "path": "/"}])
        if clock:  # which runs as usual, until `page.clock` moves it on
            context.clock.install()
        if before:
            context.add_init_script(before)
        students.append(Student(context.new_page(), at.url.replace("127.0.0.1", SCHOOL), saved))
        return students[-1].open(path)

    yield arrive
    faults = [fault for one in students for fault in one.faults]
    for one in students:
        one.page.context.close()
    assert faults == []
    unexpected = this_test.unexpected([notice for one in students for notice in one.notices])
    assert not unexpected, f"Use `expect_notice` if these are meant: {unexpected}"
