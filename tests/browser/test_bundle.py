"""Our scripts and styles reach a tab whatever serves its first page, and follow an upgrade."""

import shutil
import sys

from playwright.sync_api import expect

from benchmarks.server import ROOT, Server
from tests.browser import seeded_streamlit
from tests.browser.stock_host import stock_host
from tests.browser.test_other_browsers import TRACK
from tests.browser.test_saved_work import explanation

COUNT_LOADS = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"
NEW_STYLE = ".st-key-footer { --upgraded: yes; }"


def test_the_app_works_with_streamlits_own_first_page(student, server):
    with stock_host(server) as host:
        ann = student("play", at=host)
        assert "toArray" not in ann.page.content()
        expect(ann.page.locator(".track").first).to_have_css("background-color", TRACK["light"])
        expect(ann.page.locator("h1")).to_have_css("padding-top", "0px")  # over Streamlit's rule
        ann.move(ann.roll.click)
        ann.open("risk?skip=1").button("+100").first.click()
        ann.sees_trials(100)


def test_a_tab_refreshes_itself_once_for_an_upgrade_and_loses_nothing(student, tmp_path):
    for folder in ("pages", "pig_core", ".streamlit"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    seeded = shutil.copy(seeded_streamlit.__file__, tmp_path)
    with Server([sys.executable, seeded, "run", "app.py"], folder=tmp_path) as server:
        ann = student("risk?skip=1", at=server, before=COUNT_LOADS)
        expect(explanation(ann)).to_be_visible()
        server.kill()
        ann.sees("No connection to Pig Lab")
        ann.button("+100").first.click()
        explanation(ann).press_sequentially("Dice have no memory")
        with (tmp_path / "pages/ui/shell/shell.css").open("a") as sheet:
            sheet.write(NEW_STYLE)
        server.start()
        expect(ann.page.locator(".st-key-footer")).to_have_css("--upgraded", "yes")
        ann.sees("in 100 simulated rolls")
        expect(explanation(ann)).to_have_value("Dice have no memory")
        assert ann.ready().page.evaluate("sessionStorage.loads") == "2"
