"""Two real server processes, and the `pig-lab classes` command, on one data folder."""

import asyncio
import os
import re
import subprocess
import sys

import pytest

from benchmarks import students
from benchmarks.client import Tab
from benchmarks.server import ROOT, Server

PATIENCE = 60  # seconds


@pytest.fixture(scope="module")
def servers():
    with Server() as first, Server(data=first.data) as second:
        yield first, second


def classes(server, *words):
    command = [sys.executable, "-c", "from pig_core.cli import main; main()", "classes", *words]
    settings = os.environ | {"PIG_LAB_DATA": str(server.data)}
    return subprocess.check_output(command, cwd=ROOT, env=settings, text=True)


async def sees(tab, words):
    await tab.until(lambda: words in tab.text, PATIENCE)


async def teacher_and_student(first, second):
    teacher, _ = await students.open_room(first.url, 0)
    code = re.findall(r"code=(\w+)", teacher.text)[0]
    ann = await Tab(second.url).open(f"class?code={code}")
    await sees(teacher, "1 joined")
    return teacher, ann, code


def test_a_student_on_one_server_hears_a_teacher_on_the_other(servers):
    async def lesson():
        teacher, ann, _ = await teacher_and_student(*servers)
        async with asyncio.timeout(PATIENCE):
            await students.send_everyone(teacher, [ann], "stand-up")
            await students.press(teacher, "roll")
            await ann.until(
                lambda: str(ann.data("sit_button")["at"]) == teacher.data("board")["at"]
            )
        await asyncio.gather(teacher.close(), ann.close())

    asyncio.run(lesson())


def test_browsers_hear_of_a_new_link_and_a_deletion_from_the_terminal(servers):
    async def day():
        teacher, ann, code = await teacher_and_student(*servers)
        said = await asyncio.to_thread(classes, servers[0], "link", code)
        await sees(teacher, "was given a new link")
        laptop = await Tab(servers[1].url).open(re.search(r"lead#link=\S+", said)[0])
        await sees(laptop, "1 joined")
        await asyncio.to_thread(classes, servers[0], "delete", code, "--yes")
        await ann.until(lambda: "has ended" in ann.saved.get("room-farewell", ""), PATIENCE)
        await sees(laptop, "was deleted")
        await asyncio.gather(teacher.close(), ann.close(), laptop.close())

    asyncio.run(day())
