"""My classes says how long each class is kept."""

import time
from datetime import date

import pytest

from pages.ui.server.rooms import rooms
from pages.ui.shell.clock import format_date
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom

DAY = 86_400


@pytest.mark.parametrize("page", ["marks", "lead"])
def test_a_warning_stays_until_the_class_is_opened(monkeypatch, tmp_path, page):
    expect_notice("will be erased after")
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    teacher, _ = classroom()
    start = time.time()
    until = format_date(date.fromtimestamp(start + 550 * DAY))
    assert f"Kept until {until}" in Visit("lead", saved=teacher.device).text
    for days in range(0, 500, 20):
        monkeypatch.setattr(time, "time", lambda days=days: start + days * DAY)
        rooms().expiry.sweep()
    for _ in range(2):
        assert f"will be erased after {until}" in Visit("lead", saved=teacher.device).text
    Visit(page, {"class": teacher.code}, teacher.device)
    later = format_date(date.fromtimestamp(time.time() + 550 * DAY))
    assert f"Kept until {later}" in Visit("lead", saved=teacher.device).text
