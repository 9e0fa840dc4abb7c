"""How far a student has got with a lesson, for the notebook and for Home."""

from typing import NamedTuple

from pages.lessons.kit.lesson import REFUSALS, Lesson, Quiz, Results, Wording
from pages.lessons.kit.work import MAX_EXPLANATION, Work
from pages.ui.state.attempts import Attempt, attempts
from pig_core import Rules


class Entry(NamedTuple):
    lesson: Lesson
    rules: Rules
    in_class: bool
    wording: Wording
    guess: int | None
    experiment: Work | None
    revealed: bool
    explanation: str
    draft: str
    check: int | None
    retired_check: int | None

    @property
    def results(self) -> Results | None:
        return self.lesson.results(self.experiment) if self.experiment else None

    @property
    def checks(self) -> list[tuple[Quiz, int]]:
        """Each check question that was answered, with its answer. The latest is last."""
        both = [(self.wording.retired_check, self.retired_check), (self.wording.check, self.check)]
        return [(quiz, answer) for quiz, answer in both if quiz and answer is not None]

    @property
    def steps(self) -> dict[str, bool]:
        return {
            "Predicted": self.guess is not None,
            "Experimented": self.experiment is not None,
            "Explained": bool(self.explanation.strip()),
            "Checked": any(quiz.choices[answer].right for quiz, answer in self.checks[-1:]),
        }


def of_lesson(lesson: Lesson, rules: Rules | None = None) -> list[Entry]:
    """The student's work on a lesson, in any class, under these rules or else under any."""
    found = (
        _entry(lesson, attempt)
        for attempt in attempts()
        if attempt.slug == lesson.slug and (rules is None or attempt.rules == lesson.about(rules))
    )
    return [entry for entry in found if entry]


def _entry(lesson: Lesson, attempt: Attempt) -> Entry | None:
    try:
        wording = lesson.wording(attempt.rules)
    except REFUSALS:
        return None
    work = lesson.work(attempt.rules, wording, attempt.room)
    # Their largest experiment, whichever seed is in force now. Example trials are nobody's.
    own = [one for one in work.experiments if one.trials.count and not one.shows_example]
    retired = wording.retired_check
    return Entry(
        lesson,
        attempt.rules,
        bool(attempt.room),
        wording,
        work.guess.get(),
        max(own, key=lambda one: one.trials.count, default=None),
        work.revealed,
        _cut(work.explanation.get()),
        _cut(work.draft.get()),
        work.check.get(),
        work.choice("check", retired.options).get() if retired else None,
    )


def _cut(text: str) -> str:
    if len(text) <= MAX_EXPLANATION:
        return text
    return f"{text[:MAX_EXPLANATION]}… [cut at {MAX_EXPLANATION:,} characters]"
