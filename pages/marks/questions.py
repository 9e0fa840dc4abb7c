"""Everyone's answers to one question, grouped by the wrong idea that their choices show."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pages.lessons.kit.lesson import WrongIdea
from pages.marks.gradebook import LessonMark, StudentMarks

RIGHT, OTHER, NO_IDEA = "Right", "Other answers", "No wrong idea shown"
QUESTIONS = ("Explanation", "Guess", "First check", "Asked again")
EXPLANATION, GUESS, FIRST_CHECK, ASKED_AGAIN = QUESTIONS


class Answer(NamedTuple):
    row: StudentMarks
    mark: LessonMark
    text: str


class GroupedAnswers(NamedTuple):
    ask: str  # as most of them were asked it, since that can depend on the rules
    groups: list[tuple[WrongIdea | str, list[Answer]]]  # the commonest wrong idea first
    missing: list[StudentMarks]


def answers(rows: Sequence[StudentMarks], slug: str, question: str) -> GroupedAnswers:
    groups: dict[WrongIdea | str, list[Answer]] = defaultdict(list)
    missing, asked = [], []
    for row in rows:
        mark = row.marks[slug]
        if found := _answer(mark, question):
            ask, group, text = found
            asked.append(ask)
            groups[group].append(Answer(row, mark, text))
        else:
            missing.append(row)
    ranked = sorted(
        groups.items(), key=lambda one: (isinstance(one[0], str), one[0] == RIGHT, -len(one[1]))
    )
    return GroupedAnswers(max(asked, key=asked.count, default=""), ranked, missing)


def _answer(mark: LessonMark, question: str) -> tuple[str, WrongIdea | str, str] | None:
    """What was asked, the answer's group, and its words."""
    if (entry := mark.entry) is None:
        return None
    if question == EXPLANATION:
        if not (mark.explanation or mark.feedback.read or mark.feedback.projected):
            return None
        return entry.wording.explain, mark.idea or NO_IDEA, mark.explanation
    asked = entry.wording.check if question == FIRST_CHECK else entry.wording.prediction
    choices = {GUESS: entry.guess, FIRST_CHECK: entry.first_check, ASKED_AGAIN: entry.second_guess}
    if (chosen := choices[question]) is None:
        return None
    group = RIGHT if asked.verdict(chosen)[0] else asked.idea(chosen) or OTHER
    return asked.ask, group, asked.label(chosen)
