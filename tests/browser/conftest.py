import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import Server
from tests.browser.student import LAPTOP, PATIENCE, SCHOOL, Student
from tests.browser.wifi import Wifi
from tests.notices import this_test

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")  # while Playwright is open, no other test can use asyncio.run
def browser():
    with sync_playwright() as playwright:
        names = [
            os.environ.get("PIG_LAB_BROWSER", ""),
            "chromium",
            "chromium-browser",
            "google-chrome",
        ]
        paths = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
        found = next((path for path in paths if Path(path).exists()), None)
        if found is None:
            give_up = pytest.fail if os.environ.get("PIG_LAB_NEED_BROWSER") else pytest.skip
            give_up("No Chromium found. Run `playwright install chromium`, or set PIG_LAB_BROWSER.")
        yield playwright.chromium.launch(
            executable_path=found, args=[f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1"]
        )


@pytest.fixture(scope="package")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture
def wifi(server):
    with Wifi(server, delay=0.1) as proxy:
        yield proxy


@pytest.fixture
def student(browser, server):
    """Opens pages, each in a browser of its own. Afterwards, none may have misbehaved."""
    students = []

    def arrive(path, size=LAPTOP, at=server, before=None, saved=None, **options):
        context = browser.new_context(viewport=size, **options)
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
