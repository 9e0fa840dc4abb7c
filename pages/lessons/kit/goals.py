"""An experiment's goal: the one that a student is working toward, and the record of it."""

from collections.abc import Callable
from dataclasses import replace

from pages.lessons.kit.lesson import Lesson
from pages.lessons.kit.work import GoalRecord, Work
from pages.ui.components.stage.goal import Goal, GoalPart, is_achieved
from pages.ui.state.browser_storage import Items
from pig_core.words import plural


def own(lesson: Lesson, work: Work) -> Goal:
    """The lesson's goal, as far as this student has got."""
    return progress(lesson.experiment.goal, work)


def progress(goal: Callable[[Work], Goal], work: Work) -> Goal:
    """A goal's parts. One that was once achieved stays so, and an example never counts."""
    return _with_ticks(goal(work.with_answer_hidden()), work)


def _with_ticks(goal: Goal, work: Work) -> Goal:
    ticked = (work.goal_record.get() or GoalRecord()).parts
    return [
        part._replace(done=part.needed) if place in ticked else part
        for place, part in enumerate(goal)
    ]


def for_class(lesson: Lesson, work: Work, quota: int) -> Goal:
    """The goal of a led class: the parts that need few trials, and then its quota of them."""
    return _shortened(own(lesson, work), lesson, work, quota)


def is_ready(lesson: Lesson, work: Work, quota: int) -> bool:
    """Whether a led class's goal is reached. It goes by the saved ticks, and replays no trial."""
    untouched = lesson.experiment.goal(replace(work.with_answer_hidden(), copy=Items()))
    return is_achieved(_shortened(_with_ticks(untouched, work), lesson, work, quota))


def _shortened(goal: Goal, lesson: Lesson, work: Work, quota: int) -> Goal:
    if not (pooling := lesson.experiment.pooling):
        return goal
    words = f"Do {plural(quota, pooling.trial)} for the class"
    pooled = GoalPart(words, work.with_answer_hidden().trials.count, quota)
    return [*(part for part in goal if part.in_class), pooled]


def has_experimented(lesson: Lesson, work: Work) -> bool:
    """Whether the experiment is done. Work from before there were goals needs only a trial."""
    if saved := work.goal_record.get():
        return saved.experimented
    return _predates_goals(work) or _suffices(own(lesson, work))


def record(lesson: Lesson, work: Work, quota: int = 0) -> None:
    """Save what has been achieved so far. `quota` is that of a led class."""
    before, goal = work.goal_record.get() or GoalRecord(), own(lesson, work)
    if _predates_goals(work) and (work.opened.get() or work.explanation.get()):
        now = GoalRecord(tuple(range(len(goal))), experimented=True)
    else:
        with_class = quota > 0 and is_achieved(_shortened(goal, lesson, work, quota))
        parts = tuple(place for place, part in enumerate(goal) if part.is_achieved)
        now = GoalRecord(parts, before.experimented or with_class or _suffices(goal))
    if now != before:
        work.goal_record.set(now)


def reveal(lesson: Lesson, work: Work) -> None:
    """Open the exact answer, with the stage back at the setting that the question asked about."""
    for item in lesson.reveal.resets(work):
        item.forget()
    work.opened.set(True)


def _suffices(goal: Goal) -> bool:
    return is_achieved(goal) or any(part.is_experiment and part.is_achieved for part in goal)


def _predates_goals(work: Work) -> bool:
    """Whether the work has trials but no record, which every first trial starts."""
    if work.goal_record.get():
        return False
    return any((dice := one.dice.get()) and dice.count for one in work.experiments)
