"""Everyone's answers to one question, grouped by the wrong idea that their choices show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import WrongIdea
from pages.marks.gradebook import LessonMark, StudentMarks
from pages.practice import after_lesson
from pig_core import practice
from pig_core.classroom.marks import Writing
from pig_core.practice import SKILLS

RIGHT, OTHER, NO_IDEA = "Right", "Other answers", "No wrong idea shown"
ANSWERED = "Answers"
QUESTIONS = ("Explanation", "Exit ticket", "Guess", "First check", "Asked again", "Practice")
EXPLANATION, TICKET, GUESS, FIRST_CHECK, ASKED_AGAIN, PRACTICE = QUESTIONS
WRITTEN: dict[str, Writing] = {EXPLANATION: "explanation", TICKET: "ticket"}

Group = WrongIdea | practice.WrongIdea | str  # an idea has what was `said`, and a `reply`


class Answer(NamedTuple):
    row: StudentMarks
    mark: LessonMark
    text: str


class GroupedAnswers(NamedTuple):
    ask: str  # as most of them were asked it, since that can depend on the rules
    model: str  # the answer to that, if it is a written one
    groups: list[tuple[Group, list[Answer]]]  # the commonest wrong idea first
    missing: list[StudentMarks]


def answers(rows: Sequence[StudentMarks], slug: str, question: str) -> GroupedAnswers:
    groups: dict[Group, list[Answer]] = defaultdict(list)
    missing, asked = [], []
    for row in rows:
        mark = row.marks[slug]
        if mark.entry and (given := dict.fromkeys(_answers(mark, mark.entry, question))):
            asked.append(_asked(mark.entry, question))
            for group, text in given:
                groups[group].append(Answer(row, mark, text))
        else:
            missing.append(row)
    ranked = sorted(
        groups.items(), key=lambda one: (isinstance(one[0], str), one[0] == RIGHT, -len(one[1]))
    )
    ask, model = max(asked, key=asked.count, default=("", ""))
    return GroupedAnswers(ask, model, ranked, missing)


def _asked(entry: Entry, question: str) -> tuple[str, str]:
    """The words of a question, and of its model answer if it has one."""
    wording = entry.wording
    return {
        EXPLANATION: (wording.explain, wording.model_explanation),
        TICKET: wording.exit_ticket,
        FIRST_CHECK: (wording.check.ask, ""),
        PRACTICE: ("First tries at the practice questions", ""),
    }.get(question, (wording.prediction.ask, ""))


def _answers(mark: LessonMark, entry: Entry, question: str) -> Iterator[tuple[Group, str]]:
    """The group and the words of each of a student's answers."""
    if part := WRITTEN.get(question):
        feedback = mark.feedback[part]
        if entry.writing(part) or feedback.read or feedback.projected:
            yield ANSWERED if part == "ticket" else mark.idea or NO_IDEA, entry.writing(part)
    elif question == PRACTICE:
        topics = after_lesson.topics(entry.lesson.teaching.skills)
        for verdict, (skill, _) in zip(entry.practice, topics, strict=True):
            if verdict:
                yield RIGHT if verdict.right else verdict.mistake or OTHER, SKILLS[skill].title
    else:
        asked = entry.wording.check if question == FIRST_CHECK else entry.wording.prediction
        given = {
            GUESS: entry.guess,
            FIRST_CHECK: entry.first_check,
            ASKED_AGAIN: entry.second_guess,
        }
        if (chosen := given[question]) is not None:
            group = RIGHT if asked.verdict(chosen)[0] else asked.idea(chosen) or OTHER
            yield group, asked.label(chosen)
