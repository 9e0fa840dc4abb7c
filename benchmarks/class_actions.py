"""The server's time for an action in a class, beside an earlier commit's in the same run.

`python -m benchmarks.class_actions [COMMIT]`. Both run at once, so that a slow spell of the machine
is shared. Each is driven by its own simulated students, so import here only names that both have.
"""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import load, students
from benchmarks.students import School, Student

ROOT, RELEASED = Path(__file__).parents[1], "64b5607"
SIZE, SECONDS, ROUNDS = 30, 20, 3


async def playing_school(url: str, size: int) -> School:
    """A class in which each student plays a computer."""
    teacher, tabs = await students.open_room(url, size, guessed=False)
    await students.send(teacher, "Play Pig")
    await students.until_all(tabs, lambda tab: tab.data("board"))
    return School([Student(tab, partial(students.play, tab)) for tab in tabs], [teacher])


KINDS = {
    "Ten trials in a led lesson": students.rooms_school,
    "A move against a computer": playing_school,
    "A move at a table, for each screen": students.tables_school,
}


def cost_in(tree: Path, kind: str) -> float:
    """Milliseconds of the server's processor, for the Pig Lab in this folder."""
    command = [sys.executable, "-P", __file__, "--measure", kind]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return 1000 * float(subprocess.check_output(command, cwd=tree, env=environment))


def compare(commit: str) -> None:
    with TemporaryDirectory() as folder, ThreadPoolExecutor(2) as both:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for kind in KINDS:
            cost, trees = partial(cost_in, kind=kind), (Path(folder), ROOT)
            rounds = [tuple(both.map(cost, trees)) for _ in range(ROUNDS)]
            then, now = map(median, zip(*rounds, strict=True))
            ratios = ", ".join(f"{after / before:.2f}" for before, after in rounds)
            print(f"{kind}: {now:.1f} ms, and {then:.1f} ms at {commit}. Ratios: {ratios}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--measure", kind]:
            with redirect_stdout(sys.stderr):
                measured = asyncio.run(load.measure(kind, KINDS[kind], SIZE, SECONDS))
            print(measured.cost)
        case asked:
            compare(asked[0] if asked else RELEASED)
