"""The teacher's pack, made from the lessons' own declarations."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pages.ui import markup
from pages.ui.lesson import Lesson, Script
from pig_core import Rules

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


def plan(lesson: Lesson, script: Script) -> list[Part]:
    parts = [
        (8, "Starter", lesson.teaching.starter),
        (
            4,
            "Predict",
            "Students open the lesson, and guess alone. Ask for a few reasons. "
            f"{script.question} *{script.prediction.ask}*",
        ),
        (
            10,
            "Experiment",
            f"{script.invitation} Neighbours compare, and record results on the worksheet.",
        ),
        (8, "Exact answer", f"Reveal it together, and go through the steps. {script.answer}"),
        (8, "Explain", f"Students finish the worksheet, and write in the app. *{script.explain}*"),
        (7, "Go further", lesson.teaching.extension),
    ]
    ends = accumulate(minutes for minutes, _, _ in parts)
    return [
        Part(end - minutes, end, *rest) for end, (minutes, *rest) in zip(ends, parts, strict=True)
    ]


def routes(lessons: Sequence[Lesson]) -> dict[int, list[list[Lesson]]]:
    """For each length of unit, the lessons of each period."""
    lengths = sorted({length for lesson in lessons for length in lesson.teaching.periods})
    return {
        length: [
            [lesson for lesson in lessons if lesson.teaching.periods.get(length) == period]
            for period in range(1, length + 1)
        ]
        for length in lengths
    }


def page(template: str, lesson: Lesson, script: Script, rules: Rules, key: bool = False) -> str:
    values = {"lesson": lesson, "script": script, "rules": rules, "key": key}
    return markup.render(template, plan=plan(lesson, script), standards=STANDARDS, **values)


def sheets(lesson: Lesson, script: Script, rules: Rules) -> dict[str, str]:
    pages = [("worksheet", False), ("worksheet", True), ("plan_sheet", False)]
    return {
        sheet: page(template, lesson, script, rules, key)
        for sheet, (template, key) in zip(SHEETS, pages, strict=True)
    }
