"""The load client drives the real server, fragments and all. Nothing here is timed."""

import asyncio
import json
import re

import pytest

from benchmarks import students
from benchmarks.server import Server
from pig_core import Rules
from pig_core.classroom import schema, table_rows
from pig_core.classroom.access import Key
from pig_core.classroom.store import Rooms
from pig_core.classroom.work_key import WorkKey


async def a_school_day(url):
    """How many throws and trials were saved after each round of actions."""
    school = await students.whole_school(url, 8)
    player, _, _, learner, *_ = (student.tab for student in school.students)
    throws, trials = [], []
    for _ in range(3):
        await asyncio.gather(*(student.act() for student in school.students))
        throws.append(len(json.loads(player.saved["match"])["throws"]))
        trials.append(json.loads(learner.saved[WorkKey("risk", "trials").name])["count"])
    projector = school.others[-1]
    await projector.until(lambda: "in 60 simulated turns" in projector.text)
    await students.change_rules(learner, Rules("big-pig"))
    await school.close()
    return throws, trials


def test_every_action_takes_effect_and_is_saved(server):
    (first, second, third), trials = asyncio.run(a_school_day(server.url))
    assert 1 == first < second < third  # after a pig out, one action is the computer's whole turn
    assert trials == [10, 20, 30]


async def clicks_with_news_close_behind(server, clicks):
    teacher, (tab,) = await students.open_room(server.url, 1)
    await students.send_everyone(teacher, [tab], "What a turn is worth")
    for click in range(clicks):
        before = tab.data("stage")["says"]
        await tab.use("+10")
        await asyncio.sleep(click % 10 / 2000)
        await tab.trigger("watcher", "stale", tab.data("watcher")["stamp"])
        await tab.until(lambda before=before: tab.data("stage")["says"] != before, patience=20)
        await asyncio.sleep(0.1)  # a student's pace, at which each click begins a run of its own
    await asyncio.gather(teacher.close(), tab.close())
    code = json.loads(tab.saved["room-membership"])["code"]
    kept = Rooms(server.rooms_file).work.of_class(
        Key(json.loads(teacher.saved["room-teacher"]), code)
    )
    (trials,) = (one.text for one in kept if one.name == WorkKey("turns", "trials").name)
    return json.loads(trials)["count"]


def test_news_from_the_room_does_not_cancel_a_click(server):
    assert asyncio.run(clicks_with_news_close_behind(server, 40)) == 400


async def moves_at_tables(url, moves):
    school = await students.tables_school(url, 5)
    for _ in range(moves):
        await asyncio.gather(*(table.act() for table in school.students))
    await school.close()


def test_every_move_at_a_table_reaches_its_players_and_is_kept():
    with Server() as server:  # which has no other tables
        asyncio.run(moves_at_tables(server.url, 12))
        with Rooms(server.rooms_file).database.transaction(writes=False) as db:
            tables = [row.table for row in table_rows.where(db, schema.tables.c.room.is_not(None))]
    assert [(len(one.people), one.by_people) for one in tables] == [
        (3, (True,) * 12),
        (2, (True,) * 12),
    ]


def contents(tab):
    kinds = [getattr(one.proto, "component_name", one.kind) for one in tab.screen]
    shown = [kind for kind in kinds if kind != "pig_receipt"]
    return shown, tab.text.replace(page_mark(tab), ""), tab.buttons


def page_mark(tab):
    """It changes with every whole page."""
    return re.search(r'data-begun="\d+"', tab.text)[0]


async def check_each_step(url, guessed, slides):
    teacher, (tab,) = await students.open_room(url, 1, guessed)
    await students.send(teacher, students.LED_LESSON)
    await tab.until(lambda: "Predict" in tab.text)
    for slide in slides:
        stamp, page = tab.data("watcher")["stamp"], page_mark(tab)
        await students.lead(teacher, slide=slide)
        await tab.until(lambda stamp=stamp: tab.data("watcher")["stamp"] != stamp)
        assert page_mark(tab) == page
        after_the_step = contents(tab)
        await tab.report()
        await tab.until(lambda page=page: page_mark(tab) != page)
        assert after_the_step == contents(tab)
    await asyncio.gather(teacher.close(), tab.close())


@pytest.mark.parametrize("guessed", [True, False])
def test_any_step_redraws_only_the_lesson_and_shows_what_a_whole_page_would(server, guessed):
    slides = ["pool", "answer", "explain", "again", "explain", "pool", "explain", "answer"]
    asyncio.run(check_each_step(server.url, guessed, slides))
