"""The teacher's pack, made from the lessons' own declarations."""

from collections.abc import Sequence
from itertools import accumulate, count
from math import ceil
from typing import NamedTuple

from pages.lessons.kit.lesson import Lesson, Sheet, Wording
from pages.ui import markup
from pig_core import Rules

PERIOD, GAME, LAB = 45, 9, 15  # minutes
MOST_MARKS = 7  # up the side of a graph
SHEETS = ("Worksheet", "Answer key", "Lesson plan")
STANDARDS = {
    "7.SP.A.2": "how samples vary",
    "7.SP.C.5": "a chance is a number from 0 to 1",
    "7.SP.C.6": "chance as long-run frequency",
    "7.SP.C.7": "probability models against data",
    "7.SP.C.8": "compound events",
    "HSS-CP.A.2": "independence",
    "HSS-CP.A.5": "independence in everyday words",
    "HSS-IC.A.2": "whether data fit a model",
    "HSS-MD.A.2": "expected value",
    "HSS-MD.A.3": "a distribution from theory",
    "HSS-MD.B.5": "weighing outcomes by expected value",
    "HSS-MD.B.7": "analysing strategies",
}


class Part(NamedTuple):
    start: int
    end: int
    name: str
    text: str


def plan(lesson: Lesson, wording: Wording) -> list[Part]:
    asked = f"“{wording.question} {wording.prediction.ask}”"
    parts = [
        (8, "Starter", lesson.teaching.starter),
        (4, "Predict", f"Students guess alone. Ask for a few reasons. They read: {asked}"),
        (10, "Experiment", f"Neighbours compare and record results. “{wording.sheet.task}”"),
        (8, "Exact answer", f"Reveal it together, and go through the steps. “{wording.answer}”"),
        (8, "Explain", f"Students finish the worksheet, and write in the app. “{wording.explain}”"),
        (7, "Go further", lesson.teaching.extension),
    ]
    ends = accumulate(minutes for minutes, _, _ in parts)
    return [
        Part(end - minutes, end, *rest) for end, (minutes, *rest) in zip(ends, parts, strict=True)
    ]


def routes(lessons: Sequence[Lesson]) -> dict[int, list[dict[str, int]]]:
    """For each length of unit, what each period holds, with the minutes for each part."""
    lengths = sorted({length for lesson in lessons for length in lesson.teaching.periods})
    return {
        length: [_period(lessons, length, period) for period in range(1, length + 1)]
        for length in lengths
    }


def _period(lessons: Sequence[Lesson], length: int, period: int) -> dict[str, int]:
    titles = [lesson.title for lesson in lessons if lesson.teaching.periods.get(length) == period]
    game = {"A game of Pig": GAME} if period == 1 else {}
    lab = {"The strategy lab": LAB} if 1 < period == length else {}
    each, spare = divmod(PERIOD - sum((game | lab).values()), len(titles))
    return game | {title: each + (place < spare) for place, title in enumerate(titles)} | lab


def graph_marks(sheet: Sheet) -> list[float]:
    """Round numbers up the side of a worksheet's graph, with room for lucky results too."""
    highest = 1.5 * max(1, *(row[-1] for row in sheet.rows.values()))
    steps = (size * 10**power for power in count(-1) for size in (2, 5, 10))
    step = next(step for step in steps if highest <= MOST_MARKS * step)
    return [mark * step for mark in range(ceil(highest / step) + 1)]


def page(template: str, lesson: Lesson, wording: Wording, rules: Rules, key: bool = False) -> str:
    values = {"lesson": lesson, "wording": wording, "rules": lesson.about(rules), "key": key}
    values |= {"plan": plan(lesson, wording), "marks": graph_marks(wording.sheet)}
    return markup.render(template, standards=STANDARDS, **values)


def sheets(lesson: Lesson, wording: Wording, rules: Rules) -> dict[str, str]:
    pages = [
        ("teacher/worksheet", False),
        ("teacher/worksheet", True),
        ("teacher/plan_sheet", False),
    ]
    return {
        sheet: page(template, lesson, wording, rules, key)
        for sheet, (template, key) in zip(SHEETS, pages, strict=True)
    }
