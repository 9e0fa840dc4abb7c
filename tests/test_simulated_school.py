"""The load client drives the real server, fragments and all. Nothing here is timed."""

import asyncio
import json

from benchmarks import students
from benchmarks.server import Server
from pig_core import Rules


async def a_school_day(url):
    crowd, (teacher,) = await students.school(url, 6)
    for _ in range(3):
        await asyncio.gather(*(student.act() for student in crowd))
    await teacher.until(lambda: "in 60 trials" in teacher.text)
    player, learner = crowd[0].tab, crowd[1].tab
    saved = json.loads(player.saved["match"]), json.loads(learner.saved["risk-trials-pig-100-6-1"])
    await students.change_rules(learner, Rules("big-pig"))
    await asyncio.gather(teacher.close(), *(student.tab.close() for student in crowd))
    return saved


def test_every_action_takes_effect_and_is_saved():
    with Server() as server:
        match, trials = asyncio.run(a_school_day(server.url))
    assert (len(match["throws"]), trials["count"]) == (3, 30)
