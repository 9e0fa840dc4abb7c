"""How far a student has got with a lesson, for the notebook, for Home and for their teacher."""

from collections.abc import Collection, Mapping, Sequence, Sized
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from pages.lessons.kit import goals
from pages.lessons.kit.lesson import REFUSALS, Findings, Lesson, Quiz, Wording
from pages.lessons.kit.work import Work
from pages.practice import after_lesson
from pages.ui.shell import room
from pages.ui.state.attempts import MAX_EXPLANATION, Attempt, attempts
from pages.ui.state.browser_storage import Items
from pig_core import Rules
from pig_core.classroom.marks import Writing
from pig_core.classroom.plan import CLOSING_TASKS, STEP_OF, Plan, Task
from pig_core.practice import Verdict


class Milestone(StrEnum):
    """A step toward finishing a lesson, whose value is its label."""

    PREDICTED = "Predicted"
    EXPERIMENTED = "Experimented"
    FOLLOWED_UP = "Second experiment"
    EXPLAINED = "Explained"
    CHECKED = "Checked"
    PRACTISED = "Practised"
    TICKET = "Exit ticket"


class Entry(NamedTuple):
    """A snapshot of one attempt at a lesson."""

    lesson: Lesson
    rules: Rules
    wording: Wording
    work: Work
    needed: Collection[Task]  # to finish, besides the experiment
    guess: int | None
    second_guess: int | None
    verdicts: Sequence[str]  # on the lesson's secret, if it has one
    experiment: Work | None  # the largest run of trials
    experimented: bool
    revealed: bool
    explanation: str
    draft: str
    check_answers: tuple[int, ...]  # from the first to the last
    retired_check: int | None
    practice: Sequence[Verdict | None]  # on the first try at each closing question
    ticket: str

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
    def steps(self) -> dict[Milestone, bool]:
        """Whether each step that is needed is done."""
        steps: dict[Task | None, tuple[Milestone, bool]] = {
            "guess": (Milestone.PREDICTED, self.guess is not None),
            None: (Milestone.EXPERIMENTED, self.experimented),
            "explanation": (Milestone.EXPLAINED, self.is_explained),
            "check": (Milestone.CHECKED, self.is_checked),
            "practice": (Milestone.PRACTISED, all(self.practice)),
            "ticket": (Milestone.TICKET, bool(self.ticket.strip())),
        }
        needed = dict(step for task, step in steps.items() if task is None or task in self.needed)
        if is_tried := self.lesson.reveal.is_tried:
            needed[Milestone.FOLLOWED_UP] = is_tried(self.work)
        return {step: needed[step] for step in Milestone if step in needed}

    def writing(self, part: Writing) -> str:
        return (self.ticket if part == "ticket" else self.explanation).strip()

    @property
    def is_explained(self) -> bool:
        return self.wording.has_own_words(self.explanation)

    @property
    def is_right_first_time(self) -> bool:
        """Whether the check was right first time, as noted then or else as this attempt shows."""
        if (noted := self.work.first_check_right.get()) is not None:
            return noted
        if self.first_check is None:
            return self.is_checked
        return self.wording.check.choices[self.first_check].right

    @property
    def is_checked(self) -> bool:
        return any(quiz.choices[answer].right for quiz, answer in self.checks[-1:])

    @property
    def is_finished(self) -> bool:
        return all(self.steps.values())

    def is_ready(self, quota: int) -> bool:
        """Whether the student has reached the goal of a led class with this quota."""
        return goals.is_ready(self.lesson, self.experiment or self.work, quota)


def rules_tried(lesson: Lesson, begun: Mapping[Attempt, Sized]) -> dict[Rules, int]:
    """The rules of each current attempt at a lesson, with the number of its saved parts."""
    return {
        attempt.rules: len(keys)
        for attempt, keys in begun.items()
        if attempt.slug == lesson.slug and not attempt.earlier
    }


def of_lesson(lesson: Lesson, rules: Rules | None = None, copy: Items | None = None) -> list[Entry]:
    """The student's work on a lesson, under these rules or else under any."""
    found = (
        _entry(lesson, attempt, copy)
        for attempt in attempts(copy)
        if attempt.slug == lesson.slug
        and (rules is None or lesson.needs.is_same_game(attempt.rules, rules))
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


def read(lesson: Lesson, wording: Wording, work: Work, plan: Plan | None = None) -> Entry:
    """Take a snapshot of this work. `plan` is that of the class which keeps its `copy`."""
    if work.copy is None and (member := room.member()):
        plan = member.room.plan
    # The largest experiment counts, whichever seed is in force now. An example never does.
    own = [one for one in work.experiments if one.dice.get() and one.trials.count]
    retired = wording.retired_check
    return Entry(
        lesson,
        work.rules,
        wording,
        work,
        _needed(work, plan),
        work.guess.get(),
        work.second_guess.get(),
        lesson.experiment.secret.verdicts(work) if lesson.experiment.secret else (),
        max(own, key=lambda one: one.trials.count, default=None),
        goals.has_experimented(lesson, work),
        work.revealed,
        _truncate(work.explanation.get()),
        _truncate(work.draft.get()),
        work.check_answers,
        work.choice("check", retired.options).get() if retired else None,
        after_lesson.first_attempts(lesson.slug, lesson.teaching.skills, work.copy),
        _truncate(work.ticket.get()),
    )


def _needed(work: Work, plan: Plan | None) -> list[Task]:
    """The tasks that finishing needs. The closing ones are needed only if a class was set them."""
    slug, usual = work.attempt.slug, [task for task in STEP_OF if task not in CLOSING_TASKS]
    if plan is None:
        return usual
    if work.guess.get() is None and work.opened.get():  # in a class, nobody can predict again
        usual.remove("guess")
    closing = (task for task in CLOSING_TASKS if task in plan.tasks_set(slug))
    return [task for task in (*usual, *closing) if not plan.is_off(slug, task)]


def _truncate(text: str) -> str:
    if len(text) <= MAX_EXPLANATION:
        return text
    return f"{text[:MAX_EXPLANATION]}… [cut at {MAX_EXPLANATION:,} characters]"
