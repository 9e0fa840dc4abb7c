"""A class's browsers fetch the app's scripts for the first time: `python -m benchmarks.scripts`."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.server import BARE, PIG_LAB, STREAMLIT, Server

BROWSERS = 30
CONNECTIONS = 6  # that a browser opens to one host
SERVERS = {
    "Pig Lab": PIG_LAB,
    "Streamlit alone": BARE,
    "Starlette's GZipMiddleware": (*STREAMLIT, "benchmarks/gzipped.py"),
}


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # for each browser


def scripts_of_a_chart_page() -> list[str]:
    with Server() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        paths = []
        page.on("request", lambda request: paths.append(urlsplit(request.url).path))
        page.goto(f"{server.url}/turns?skip=1")
        page.locator(".chart-to-come").evaluate("one => one.scrollIntoView()")
        page.locator(".js-plotly-plot svg").first.wait_for()
        page.wait_for_load_state("networkidle")
    return sorted({path for path in paths if path.startswith("/static/js/")})


def download(server: Server, paths: list[str]) -> int:
    """The bytes that one connection receives. On plain HTTP, a browser offers no Brotli."""
    size = 0
    with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
        for path in paths:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip, deflate"})
            response = connection.getresponse()
            if "javascript" not in response.getheader("Content-Type", ""):
                raise SystemExit(f"{path} did not come back as a script.")
            size += len(response.read())
    return size


def class_arrives(server: Server, paths: list[str]) -> Cost:
    shares = [paths[first::CONNECTIONS] for first in range(CONNECTIONS)] * BROWSERS
    start, cpu = perf_counter(), server.cpu_seconds
    with ThreadPoolExecutor(len(shares)) as pool:
        size = sum(pool.map(partial(download, server), shares))
    return Cost(perf_counter() - start, server.cpu_seconds - cpu, size / BROWSERS / 10**6)


def main() -> None:
    paths = scripts_of_a_chart_page()
    print(f"{BROWSERS} browsers fetch {len(paths)} scripts each.")
    for name, command in SERVERS.items():
        with Server(command) as server:
            for which in ("its first class", "the next class"):
                seconds, cpu, megabytes = class_arrives(server, paths)
                print(f"{name}, {which}: {seconds:.2f} s, {cpu:.2f} s of CPU, {megabytes:.2f} MB")


if __name__ == "__main__":
    main()
