"""The strategy lab, the notebook and the teacher's pack."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as some

from pages.lessons import LESSONS
from pages.teacher import pack
from pages.ui.state import notebook_file
from pig_core import PigError, Rules
from pig_core.written_rule.recipes import Saved
from tests.screens.driver import Visit
from tests.screens.test_saved_work import VERSION_1

FILE_1 = (Path(__file__).parents[1] / "fixtures/notebook-1.json").read_bytes()


def test_a_built_strategy_reads_back_and_is_judged():
    visit = Visit("lab").set("slider", "Hold at", 25)
    assert all(
        words in visit.text for words in ["Hold at 25 points.", "turn_total &gt;= 25", "51.2%"]
    )
    assert [metric.value for metric in visit.app.metric] == ["8.00", "4.2 in 100"]
    assert visit.charts[0]["data"][0]["type"] == "heatmap"


def test_a_mistake_is_marked_and_the_text_is_kept():
    visit = Visit("lab").set("button_group", "How to", "write").type("Hold", "<b>scor > 3")
    assert "&lt;<mark>b</mark>&gt;scor" in visit.text
    assert visit.field("Hold")["text"] == "<b>scor > 3"


def test_saving_playing_against_and_deleting():
    visit = Visit("lab")
    assert "Give the strategy a name" in visit.click("Save").text
    visit.type("Name it", " *Bold*  <i> ")
    assert "*Bold* &lt;i&gt;" in visit.click("Save").text
    assert "already have" in visit.set("slider", "Hold at", 30).click("Save").text
    assert "*Bold* &lt;i&gt;" in visit.click("Play against it").component("board")["scene"]
    assert "(0 of 40)" in visit.go("lab").click("Yes, delete").text
    assert "Hold when the turn total is at least 15" in visit.go("play").text


def test_a_round_robin_of_forty():
    shelf = [Saved(f"At {n}", f"turn_total >= {n}") for n in range(1, 41)]
    text = (
        Visit("lab", strategies=shelf).set("toggle", "Let the", False).click("Run the round").text
    )
    table = text[text.index("Average win rate") :]
    assert table.count("<tr>") == 40
    assert table.count("39 (tie)") == 2  # no roll scores 1, so holding at 1 and at 2 are the same


def test_the_lab_with_a_goal_too_high_to_solve():
    visit = Visit("lab", rules=Rules(goal=500))
    assert visit.app.metric[0].value == "7.85"
    assert "highest goal for that is 200" in visit.text


def test_the_notebook_sets_each_prediction_beside_what_happened():
    text = Visit("notebook", saved=VERSION_1).text
    for words in [
        "It is due!",
        "111 simulated rolls",
        "1 in 6",
        "Dice have no memory.",
        "Bold",
        "Lamb",
    ]:
        assert words in text
    assert "11 of the 36" not in text  # that answer has not been opened yet


def test_the_notebook_finds_answers_under_other_rules():
    visit = Visit("notebook", saved=VERSION_1, rules=Rules("big-pig"))
    assert "It is due!" in visit.text
    assert "<b>Pig to 100</b>" in visit.text


def upload(visit, data):
    return visit.set("file_uploader", "Load", ("notebook.json", data, "application/json"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_loads_whole(encoding):
    visit = Visit("notebook", strategies=[Saved("Mine", "rolls > 2")])
    upload(visit, FILE_1.decode().replace("\n", "\r\n").encode(encoding)).click("Load it")
    assert "Dice have no memory." in visit.text
    assert [one["name"] for one in json.loads(visit.store.texts.pop("strategies"))] == [
        "Mine",
        "Bold",
    ]
    assert visit.store.texts.items() <= VERSION_1.items()
    assert len(visit.store.texts) == len(VERSION_1) - 1


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" ", "is empty"),
        (b"<html>", "not a Pig Lab notebook"),
        (b'{"format": "other", "version": 1}', "not a Pig Lab notebook"),
        (b"[" * 100_000, "not a Pig Lab notebook"),
        (FILE_1[:900], "damaged"),
        (FILE_1.replace(b"no memory", b"a memory"), "damaged"),
        (FILE_1.replace(b'"version": 1', b'"version": 2'), "newer Pig Lab"),
        (b"x" * 5_000_001, "5 MB at most"),
    ],
    ids=range(8),
)
def test_a_wrong_file_changes_nothing_and_says_why(data, why):
    visit = upload(Visit("notebook", name="Ann"), data)
    assert why in visit.text
    assert visit.store.texts == {"name": '"Ann"'}


@given(some.integers(0, len(FILE_1) - 1), some.binary(max_size=3))
def test_no_damage_to_a_file_goes_unnoticed(place, junk):
    try:
        items = notebook_file.unpack(FILE_1[:place] + junk + FILE_1[place + 1 :])
    except PigError:
        return
    assert items == VERSION_1


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_each_lesson_has_a_plan_a_worksheet_and_a_key(number):
    visit = Visit("teacher", rules=Rules("big-pig", 60, 8, 3))
    visit.set("selectbox", "Lesson", f"{number + 1}. {LESSONS[number].title}")
    visit.set("button_group", "Sheets", list(pack.SHEETS))
    worksheet, key, plan = visit.component("printer")["sheets"]
    assert 'class="written"' not in worksheet
    assert key.count('class="written"') >= 8
    assert "45 minutes" in plan
    assert "**" not in worksheet + key + plan


def test_the_key_follows_the_rules():
    keys = [
        Visit("teacher", rules=rules)
        .set("button_group", "Sheets", ["Answer key"])
        .component("printer")["sheets"][0]
        for rules in (Rules(), Rules("two-dice"))
    ]
    assert ["(5/6)³ = 57.9%" in key for key in keys] == [True, False]
    assert "(25/36)³ = 33.5%" in keys[1]


def test_the_routes_fill_every_period_and_the_longest_has_every_lesson():
    routes = pack.routes(LESSONS)
    assert list(routes) == [1, 3, 5]
    assert {sum(period.values()) for route in routes.values() for period in route} == {45}
    assert {one.title for one in LESSONS} <= {title for period in routes[5] for title in period}
    assert {code for one in LESSONS for code in one.teaching.standards} == set(pack.STANDARDS)


def test_a_file_cannot_replace_a_teachers_keys_or_erase_the_device():
    file = notebook_file.pack({"*": "1", "room-key": '"other"', "fast": "true"})
    visit = upload(Visit("notebook", name="Ann"), file).click("Load it")
    assert set(visit.store.texts) == {"name", "fast", "strategies"}
