"""Everyone's answers to one question, grouped by the wrong idea that their choices show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import NumberGuess, Quiz, WrongIdea
from pages.marks.book import Mark, Row

RIGHT, OTHER, NO_IDEA = "Right", "Other answers", "No wrong idea shown"
EXPLANATION = "Explanation"


class Choosing(NamedTuple):
    """A question that is answered by a choice."""

    question: Callable[[Entry], Quiz | NumberGuess]
    answer: Callable[[Entry], int | None]


CHOOSING = {
    "Guess": Choosing(lambda one: one.wording.prediction, lambda one: one.guess),
    "First check": Choosing(lambda one: one.wording.check, lambda one: one.first_check),
    "Asked again": Choosing(lambda one: one.wording.prediction, lambda one: one.second_guess),
}
QUESTIONS = (EXPLANATION, *CHOOSING)


class Answer(NamedTuple):
    row: Row
    mark: Mark
    text: str


class Answers(NamedTuple):
    ask: str  # as most of them were asked it, since that can depend on the rules
    groups: list[tuple[WrongIdea | str, list[Answer]]]  # the commonest wrong idea first
    missing: list[Row]


def answers(rows: Sequence[Row], slug: str, question: str) -> Answers:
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
    return Answers(max(asked, key=asked.count, default=""), ranked, missing)


def _answer(mark: Mark, question: str) -> tuple[str, WrongIdea | str, str] | None:
    """What was asked, the answer's group, and its words."""
    if (entry := mark.entry) is None:
        return None
    if question == EXPLANATION:
        if not (mark.explanation or mark.feedback.read or mark.feedback.projected):
            return None
        return entry.wording.explain, mark.idea or NO_IDEA, mark.explanation
    asked, chosen = CHOOSING[question].question(entry), CHOOSING[question].answer(entry)
    if chosen is None:
        return None
    group = RIGHT if asked.verdict(chosen)[0] else asked.idea(chosen) or OTHER
    return asked.ask, group, asked.label(chosen)
