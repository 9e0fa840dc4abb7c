"""An experiment's goal: the one that a student is working toward, and the record of it."""

from pages.lessons.kit.lesson import Lesson
from pages.lessons.kit.work import GoalRecord, Work
from pages.ui.components.stage.goal import Goal, GoalPart, is_achieved
from pig_core.words import plural


def own(lesson: Lesson, work: Work) -> Goal:
    """The lesson's goal. A part that was once achieved stays so, and an example never counts."""
    ticked = (work.goal_record.get() or GoalRecord()).parts
    parts = lesson.experiment.goal(work.with_answer_hidden())
    return [
        part._replace(done=part.needed) if place in ticked else part
        for place, part in enumerate(parts)
    ]


def for_class(lesson: Lesson, work: Work, quota: int) -> Goal:
    """The goal of a led class: the parts that need few trials, and then its quota of them."""
    if not (pooling := lesson.experiment.pooling):
        return own(lesson, work)
    words = f"Do {plural(quota, pooling.trial)} for the class"
    pooled = GoalPart(words, work.with_answer_hidden().trials.count, quota)
    return [*(part for part in own(lesson, work) if part.in_class), pooled]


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
        with_class = quota > 0 and is_achieved(for_class(lesson, work, quota))
        parts = tuple(place for place, part in enumerate(goal) if part.is_achieved)
        now = GoalRecord(parts, before.experimented or with_class or _suffices(goal))
    if now != before:
        work.goal_record.set(now)


def _suffices(goal: Goal) -> bool:
    return is_achieved(goal) or any(part.is_experiment and part.is_achieved for part in goal)


def _predates_goals(work: Work) -> bool:
    """Whether the work has trials but no record, which every first trial starts."""
    if work.goal_record.get():
        return False
    return any((dice := one.dice.get()) and dice.count for one in work.experiments)
