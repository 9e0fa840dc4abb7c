"""What a student waits for, in real Chromium: `python -m benchmarks.browser`."""

import shutil
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.server import BARE, ROOT, Server

CLICKS = 40
PROBES = ROOT / "benchmarks" / "probes.js"


def _open(browser: Browser, address: str, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=PROBES)
    page.goto(address)
    page.locator(ready).first.wait_for()
    page.wait_for_load_state("networkidle")
    return page


def click_to_change(
    browser: Browser, address: str, button: str, *results: list[str]
) -> list[float]:
    page = _open(browser, address, button)
    times = []
    for _ in range(CLICKS):
        page.wait_for_timeout(600)  # past the guard against double clicks
        times.append(page.evaluate("parts => timeClick(...parts)", [button, results]))
    page.close()
    return [median(each) for each in zip(*times, strict=True)]


def megabytes(browser: Browser, address: str) -> tuple[float, float]:
    """What a first visit to a page with a chart downloads, and how large that is unpacked."""
    page = _open(browser, address, ".chart-to-come")
    page.locator(".chart-to-come").evaluate("one => one.scrollIntoView()")
    page.locator(".js-plotly-plot svg").first.wait_for()
    sent, unpacked = page.evaluate("downloaded()")
    page.close()
    return sent / 10**6, unpacked / 10**6


def main(browser: Browser) -> None:
    with Server(BARE) as server:
        (bare,) = click_to_change(
            browser, server.url, ".stButton button", [".stMarkdown", "innerHTML"]
        )
    with Server() as server:
        address = f"{server.url}/play?opponent=person"
        die, saved = [".scene", "innerHTML"], [".board", "data-at"]
        times = click_to_change(browser, address, "[data-move=roll]", die, saved)
        for what, taken in zip(["new die", "the server's confirmation"], times, strict=True):
            print(
                f"Click to {what}: {taken:.0f} ms against {bare:.0f} ms: {taken / bare:.2f} times"
            )
        sent, unpacked = megabytes(browser, f"{server.url}/turns?skip=1")
        print(f"A cold page with a chart: {sent:.2f} MB against {unpacked:.2f} MB uncompressed")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=shutil.which("chromium")))
