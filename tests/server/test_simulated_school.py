"""The load client drives the real server, fragments and all. Nothing here is timed."""

import asyncio
import json

import pytest

from benchmarks import students
from benchmarks.client import Tab
from benchmarks.server import Server
from pig_core import Rules
from pig_core.classroom.rooms import table_rows
from pig_core.classroom.rooms.store import Rooms


async def a_school_day(url):
    school = await students.whole_school(url, 8)
    for _ in range(3):
        await asyncio.gather(*(student.act() for student in school.students))
    projector = school.others[-1]
    await projector.until(lambda: "in 60 simulated turns" in projector.text)
    player, _, _, learner, *_ = (student.tab for student in school.students)
    saved = json.loads(player.saved["match"]), json.loads(learner.saved["risk-trials-pig-100-6-1"])
    await students.change_rules(learner, Rules("big-pig"))
    await school.close()
    return saved


def test_every_action_takes_effect_and_is_saved():
    with Server() as server:
        match, trials = asyncio.run(a_school_day(server.url))
    assert (len(match["throws"]), trials["count"]) == (3, 30)


async def clicks_with_news_close_behind(url, clicks):
    teacher, (tab,) = await students.open_room(url, 1)
    await students.send_everyone(teacher, [tab], "What a turn is worth")
    trials = tab.data("stage")["to"].replace("-stage-", "-trials-")
    for click in range(clicks):
        before = tab.saved.get(trials)
        await tab.use("+10")
        await asyncio.sleep(click % 10 / 2000)
        await tab.trigger("watcher", "stale", tab.data("watcher")["stamp"])
        await tab.until(lambda before=before: tab.saved.get(trials) != before, patience=20)
        await asyncio.sleep(0.1)
    await asyncio.gather(teacher.close(), tab.close())
    return json.loads(tab.saved[trials])["count"]


def test_news_from_the_room_does_not_cancel_a_click():
    with Server() as server:
        assert asyncio.run(clicks_with_news_close_behind(server.url, 40)) == 400


async def moves_at_tables(url, moves):
    school = await students.tables_school(url, 5)
    for _ in range(moves):
        await asyncio.gather(*(table.act() for table in school.students))
    await school.close()


def test_every_move_at_a_table_reaches_its_players_and_is_kept():
    with Server() as server:
        asyncio.run(moves_at_tables(server.url, 12))
        with Rooms(server.rooms_file).database.transaction(writes=False) as db:
            tables = [row.table for row in table_rows.select(db, "room IS NOT NULL")]
    assert [(len(one.people), one.by_people) for one in tables] == [
        (3, (True,) * 12),
        (2, (True,) * 12),
    ]


async def left_over_at_each_step(url, guessed, slides, monkeypatch):
    """What each run of a fragment no longer drew, and how many whole pages there were."""
    teacher, (tab,) = await students.open_room(url, 1, guessed)
    await students.send(teacher, students.LED_LESSON)
    await tab.until(lambda: "Predict" in tab.text)
    left_over, pages, begin, end = [], [], Tab._begin, Tab._end

    def note_beginning(fragments):
        pages.append(not fragments)
        begin(tab, fragments)

    def note_end(unsent):
        left_over.extend(() if pages[-1] else tab._outdated)
        end(tab, unsent)

    monkeypatch.setattr(tab, "_begin", note_beginning)
    monkeypatch.setattr(tab, "_end", note_end)
    for slide in slides:
        stamp = tab.data("watcher")["stamp"]
        await students.lead(teacher, slide=slide)
        await tab.until(lambda stamp=stamp: tab.data("watcher")["stamp"] != stamp)
    await asyncio.gather(teacher.close(), tab.close())
    return left_over, sum(pages)


@pytest.mark.parametrize(
    ("guessed", "slides", "pages"),
    [
        (True, ["pool", "answer", "explain"], 0),
        (True, ["answer", "pool", "explain", "again", "explain"], 5),
        (False, ["pool", "answer"], 2),
    ],
)
def test_a_step_that_takes_anything_off_the_screen_redraws_the_whole_page(
    guessed, slides, pages, monkeypatch
):
    with Server() as server:
        found = asyncio.run(left_over_at_each_step(server.url, guessed, slides, monkeypatch))
    assert found == ([], pages)
