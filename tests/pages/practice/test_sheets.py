"""Practice sheets, and the teacher's panel for printing them."""

import re
from html import unescape

from pages.practice import sheets
from pages.practice.sheets.panel import ORDER
from pages.teacher.page import TABS
from pig_core.practice import SKILLS, sets
from tests.notices import expect_notice
from tests.pages.driver import Visit


class Panel(Visit):
    def __init__(self, **details):
        super().__init__("teacher", **details)

    def run(self, *changes):
        self.app.session_state["teacher-tab"] = TABS[2]
        return super().run(*changes)

    def choose(self, label, value):
        return self.set("button_group", label, value)

    @property
    def pages(self):
        return self.component("printer")["sheets"]


def text_of(pages):
    return unescape(re.sub("<[^>]+>", "", "".join(pages)))


def test_the_key_has_what_the_sheet_keeps_back():
    printed = sheets.pages(list(SKILLS), 2, 9, "Quiz <1>", first_sheet=7, first_key=3)
    assert len(printed.sheets) == len(printed.keys) == sheets.page_count(len(SKILLS)) == 2
    sheet, key = text_of(printed.sheets), text_of(printed.keys)
    for asked in sets.versions(list(SKILLS), 2, 9, len(SKILLS))[0]:
        assert asked.ask.replace("**", "") in sheet
        assert all(f"☐ {choice}" in sheet for choice in asked.choices)
        kept_back = [asked.working, *(idea.said for _, idea in asked.wrong_words)]
        assert all(words in key and words not in sheet for words in kept_back)
        assert asked.answer_words in key
    assert "Key: Quiz <1>" in key
    assert re.findall(r"page (\d+)", sheet + key) == ["7", "8", "3", "4"]


def test_a_teacher_prints_versions_and_can_print_a_lost_key_again():
    panel = Panel().choose("Skills", ["tree"]).choose("Questions", 5).choose("Versions", 3)
    first = panel.pages
    headings = [
        re.search(r"(Key: )?Practice: A tree\s+Version (.)", text_of([one])) for one in first
    ]
    assert [found.groups("") for found in headings] == [
        (key, letter) for key in ("", "Key: ") for letter in "ABC"
    ]
    assert set(panel.click("New numbers").pages).isdisjoint(first)
    next_day = Panel(saved=panel.device)
    assert next_day.pages == panel.pages
    assert next_day.type("Set number", 1).choose("Print", "Keys").pages == first[3:]


def test_odd_choices_are_explained():
    panel = Panel(**{ORDER.name: {"chosen": ["pigs"], "count": 7}})
    assert len(panel.pages) == 8
    assert "Left out: Two things at once; A tree" in panel.choose("Questions", 5).text
    expect_notice("from 1 to 9,999")
    assert "set 1" in panel.type("Set number", "soon").pages[0]
