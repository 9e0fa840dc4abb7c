"""A student's lessons with their results, worked out while the page is being drawn.

A download is made later, on a thread that cannot see what this browser has saved.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pages.lessons import LESSONS
from pages.lessons.kit import entries
from pages.lessons.kit.entries import Entry
from pages.ui.charts import Chart
from pages.ui.shell import owner, room, waiting
from pages.ui.state.browser_storage import storage


class Gathered(NamedTuple):
    entry: Entry
    trials: int = 0
    finding: str = ""
    charts: Sequence[Chart] = ()


def lessons() -> list[Gathered]:
    """Kept until the work changes, so that typing a name plays no experiment again."""
    work = {name: text for name, text in storage().texts.items() if name != owner.NAME.name}
    return waiting.remembered(
        "notebook",
        (work, [room.holds_answer(lesson.slug) for lesson in LESSONS]),
        lambda: [_gather(entry) for lesson in LESSONS for entry in entries.of_lesson(lesson)],
    )


def _gather(entry: Entry) -> Gathered:
    if entry.experiment and (results := entry.results):
        return Gathered(entry, entry.experiment.trials.count, results.finding, results.charts())
    return Gathered(entry)
