"""What the notebook says about each lesson, and the page that a student hands in."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from plotly.offline import get_plotlyjs

from pages.ui import markup
from pages.ui.course.chart_table import as_table
from pages.ui.course.lesson import Lesson, Results, Script
from pages.ui.course.work import Work
from pig_core import PigError, Rules


class Entry(NamedTuple):
    lesson: Lesson
    rules: Rules
    script: Script
    guess: int | None
    results: Results | None
    revealed: bool
    explanation: str
    check: int | None

    @property
    def steps(self) -> dict[str, bool]:
        return {
            "Predicted": self.guess is not None,
            "Experimented": self.results is not None,
            "Explained": bool(self.explanation.strip()),
            "Checked": self.check is not None and self.script.check.choices[self.check].right,
        }


def of_lesson(lesson: Lesson, every: Sequence[Rules]) -> list[Entry]:
    """The student's work on a lesson, under each of these rules."""
    found = (_entry(lesson, rules) for rules in dict.fromkeys(map(lesson.about, every)))
    return [entry for entry in found if entry]


def _entry(lesson: Lesson, rules: Rules) -> Entry | None:
    """None for a lesson that has not been started under these rules."""
    if not Work.started(lesson.slug, rules):
        return None
    try:
        script = lesson.script(rules)
    except PigError:
        return None
    work = lesson.work(rules, script)
    results = lesson.results(work) if work.trials.count else None
    guess, check = work.guess.get(), work.check.get()
    return Entry(
        lesson, rules, script, guess, results, work.revealed, work.explanation.get(), check
    )


@cache
def _plotly() -> str:
    script: str = get_plotlyjs()
    return script


def hand_in(entries: Sequence[Entry], **values: object) -> str:
    """One file, which needs no network: it carries its own styles and its own copy of Plotly."""
    return markup.render(
        "hand_in",
        entries=entries,
        as_table=as_table,
        css=(markup.WEB / "standalone" / "hand_in.css").read_text("utf-8"),
        script=(markup.WEB / "standalone" / "hand_in.js").read_text("utf-8"),
        plotly=_plotly(),
        **values,
    )
