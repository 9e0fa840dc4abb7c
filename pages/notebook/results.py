"""A student's notebook entries, each with the results of its experiment."""

from collections.abc import Sequence
from typing import NamedTuple

from pages.lessons import LESSONS
from pages.lessons.kit import entries
from pages.lessons.kit.entries import Entry
from pages.ui.charts import Chart
from pages.ui.shell import room, waiting
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import folder, my_work
from pig_core.classroom.work_key import key_named


class EntryResults(NamedTuple):
    entry: Entry
    trials: int = 0
    finding: str = ""
    charts: Sequence[Chart] = ()


def of_every_attempt() -> list[EntryResults]:
    """A student's attempts, and then any that a guest left on the device, as they may be theirs.

    They are cached until the work changes, so that typing a name runs no experiment again.
    """
    places = [None, storage()] if folder() else [None]
    work = [{n: t for n, t in (one or my_work()).texts.items() if key_named(n)} for one in places]
    return waiting.remembered(
        "notebook",
        (work, [room.hides_answer(lesson.slug) for lesson in LESSONS]),
        lambda: [
            _with_results(entry)
            for lesson in LESSONS
            for copy in places
            for entry in entries.of_lesson(lesson, copy=copy)
        ],
    )


def _with_results(entry: Entry) -> EntryResults:
    if entry.experiment and (results := entry.results):
        return EntryResults(entry, entry.experiment.trials.count, results.finding, results.charts())
    return EntryResults(entry)
