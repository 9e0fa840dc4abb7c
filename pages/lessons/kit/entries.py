"""How far a student has got with a lesson, for the notebook, for Home and for their teacher."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pages.lessons.kit import goals
from pages.lessons.kit.lesson import REFUSALS, Findings, Lesson, Quiz, Wording
from pages.lessons.kit.work import Work
from pages.ui.shell import room
from pages.ui.state.attempts import MAX_EXPLANATION, Attempt, attempts
from pages.ui.state.browser_storage import Items
from pages.ui.state.class_folder import folder
from pig_core import Rules


class Entry(NamedTuple):
    """A snapshot of one attempt at a lesson."""

    lesson: Lesson
    rules: Rules
    wording: Wording
    work: Work
    guess: int | None
    missed_guess: bool  # the answer opened first, in a class, where nobody can predict again
    second_guess: int | None
    verdicts: Sequence[str]  # on the lesson's secret, if it has one
    experiment: Work | None  # the largest run of trials
    experimented: bool
    revealed: bool
    explanation: str
    draft: str
    check_answers: tuple[int, ...]  # from the first to the last
    retired_check: int | None

    @property
    def verdict(self) -> str:
        """The verdict that is marked, which no later one replaces."""
        return self.verdicts[0] if self.verdicts else ""

    @property
    def first_check(self) -> int | None:
        return self.check_answers[0] if self.check_answers else None

    @property
    def check(self) -> int | None:
        return self.check_answers[-1] if self.check_answers else None

    @property
    def trials(self) -> int:
        return self.experiment.trials.count if self.experiment else 0

    @property
    def results(self) -> Findings | None:
        return self.lesson.experiment.results(self.experiment) if self.experiment else None

    @property
    def checks(self) -> list[tuple[Quiz, int]]:
        """Each check question that was answered, with its answer. The latest is last."""
        both = [(self.wording.retired_check, self.retired_check), (self.wording.check, self.check)]
        return [(quiz, answer) for quiz, answer in both if quiz and answer is not None]

    @property
    def steps(self) -> dict[str, bool]:
        """Whether each step is done, by its label. A guess that was missed is not asked for."""
        return {
            **({} if self.missed_guess else {"Predicted": self.guess is not None}),
            "Experimented": self.experimented,
            "Explained": self.wording.has_own_words(self.explanation),
            "Checked": any(quiz.choices[answer].right for quiz, answer in self.checks[-1:]),
        }

    @property
    def is_finished(self) -> bool:
        return all(self.steps.values())

    def is_ready(self, quota: int) -> bool:
        """Whether the student has reached the goal of a led class with this quota."""
        return goals.is_ready(self.lesson, self.experiment or self.work, quota)


def rules_tried(lesson: Lesson, copy: Items | None = None) -> dict[Rules, int]:
    """The rules of each current attempt at a lesson, with the number of its saved parts."""
    return {
        attempt.rules: len(keys)
        for attempt, keys in attempts(copy).items()
        if attempt.slug == lesson.slug and not attempt.earlier
    }


def of_lesson(lesson: Lesson, rules: Rules | None = None, copy: Items | None = None) -> list[Entry]:
    """The student's work on a lesson, under these rules or else under any."""
    found = (
        _entry(lesson, attempt, copy)
        for attempt in attempts(copy)
        if attempt.slug == lesson.slug
        and (rules is None or attempt.rules == lesson.rules_taught(rules))
    )
    return [entry for entry in found if entry]


def _entry(lesson: Lesson, attempt: Attempt, copy: Items | None) -> Entry | None:
    try:
        wording = lesson.wording(attempt.rules)
    except REFUSALS:
        return None
    work = replace(lesson.work(attempt.rules, wording, attempt.earlier), copy=copy)
    if room.hides_answer(lesson.slug):  # which another attempt may have opened
        entry = read(lesson, wording, work.with_answer_hidden())
        return entry._replace(check_answers=(), retired_check=None)
    return read(lesson, wording, work)


def read(lesson: Lesson, wording: Wording, work: Work, in_class: bool = False) -> Entry:
    """Take a snapshot of this work. `in_class` says that its `copy` is one that a class keeps."""
    in_class = in_class or (work.copy is None and folder() is not None)
    # The largest experiment counts, whichever seed is in force now. An example never does.
    own = [one for one in work.experiments if one.dice.get() and one.trials.count]
    retired = wording.retired_check
    return Entry(
        lesson,
        work.rules,
        wording,
        work,
        work.guess.get(),
        in_class and work.guess.get() is None and work.opened.get(),
        work.second_guess.get(),
        lesson.experiment.secret.verdicts(work) if lesson.experiment.secret else (),
        max(own, key=lambda one: one.trials.count, default=None),
        goals.has_experimented(lesson, work),
        work.revealed,
        _truncate(work.explanation.get()),
        _truncate(work.draft.get()),
        work.check_answers,
        work.choice("check", retired.options).get() if retired else None,
    )


def _truncate(text: str) -> str:
    if len(text) <= MAX_EXPLANATION:
        return text
    return f"{text[:MAX_EXPLANATION]}… [cut at {MAX_EXPLANATION:,} characters]"
