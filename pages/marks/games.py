"""The class's invented games in Marks: marking them, and getting them ready for the fair."""

from collections.abc import Sequence
from typing import get_args
from zlib import crc32

import msgspec

from pages.invent import picture
from pages.marks.gradebook import StudentMarks
from pages.ui import markup
from pages.ui.components import form, text_box
from pages.ui.server.rooms import rooms
from pig_core.classroom import marks, rubric
from pig_core.classroom.access import Key
from pig_core.classroom.inventions import Display
from pig_core.classroom.plan import FAIR, INVENT, Plan
from pig_core.errors import InputError
from pig_core.invention import fairness

TASKS = ("Mark them", "Games fair")
MARK_THEM, GAMES_FAIR = TASKS
DECISIONS: dict[Display, str] = {"named": "Show", "nameless": "No name", "hidden": "Hide"}


def html(rows: Sequence[StudentMarks], plan: Plan, task: str, show_names: bool) -> str:
    """One of the `TASKS`. Whatever a student typed is left out unless `show_names`."""
    games = [(row, game) for row in rows if (game := row.invention.game)]
    values = {"rows": rows, "games": games, "plan": plan, "show_names": show_names}
    values |= {"slug": INVENT, "draw": picture.html, "describe": picture.describe}
    if task == GAMES_FAIR:
        new = {row.student.number: g.work.project.name for row, g in games if g.display == "new"}
        return markup.render(
            "marks/fair",
            is_open=plan.activity == FAIR,
            new=new,
            new_as_json=msgspec.json.encode(new if show_names else {}).decode(),
            decisions=DECISIONS,
            checksum=lambda name: crc32(name.encode()),
            **values,
        )
    return markup.render(
        "marks/games",
        rubric=rubric,
        fairness=fairness,
        full_score=marks.FULL_SCORE,
        most=marks.MAX_COMMENT,
        **values,
    )


def apply(key: Key, change: form.Change) -> bool:
    """Carry out a change, if it was made in this view. Return whether it was."""
    if change.lesson != INVENT:
        return False
    book, student = rooms().inventions, change.student
    match change.field:
        case "comment":
            rooms().marks.give_feedback(key, student, INVENT, comment=change.text)
        case "score" | "risk" | "worth" | "fairness":
            scores = range(marks.FULL_SCORE + 1)
            score = text_box.read_number(change.text, "A mark", scores) if change.text else None
            part = rubric.EXPLANATION if change.field == "score" else change.field
            book.score(key, student, change.read, part, score)
        case "display":
            for decision in get_args(Display):
                if decision == change.value:
                    book.decide(key, student, text_box.well_formed(change.read), decision)
        case "approve":
            book.approve(key, _names(change.read))
        case "open":
            book.approve(key, _names(change.read))
            rooms().lead(key, lambda plan: plan.with_fair(True))
        case "close":
            rooms().change(key, lambda plan: plan.with_fair(False))
    return True


def _names(text: str) -> dict[int, str]:
    """The names that were on the teacher's screen, by student."""
    try:
        return msgspec.json.decode(text_box.well_formed(text), type=dict[int, str])
    except msgspec.DecodeError:
        raise InputError("That press did not count. Refresh the page, and try again.") from None
