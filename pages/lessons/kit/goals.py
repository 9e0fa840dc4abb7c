"""An experiment's goal: the one that a student is working toward, and the record of it."""

from dataclasses import replace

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
    """Whether a goal has been achieved. Work from before there were goals needs only a trial."""
    if record := work.goal_record.get():
        return record.achieved
    return _predates_goals(work) or is_achieved(own(lesson, work))


def _predates_goals(work: Work) -> bool:
    """Whether it has trials but no record, which a first trial now starts."""
    saved = (one.dice.get() for one in work.experiments)
    return work.goal_record.get() is None and any(dice and dice.count for dice in saved)


def record(lesson: Lesson, work: Work, quota: int = 0) -> None:
    """Save what has been achieved so far. `quota` is that of a led class."""
    before, goal = work.goal_record.get() or GoalRecord(), own(lesson, work)
    if not before.achieved and _predates_goals(work) and _was_past_experiment(work):
        work.goal_record.set(GoalRecord(tuple(range(len(goal))), achieved=True))
        return
    parts = tuple(place for place, part in enumerate(goal) if part.is_achieved)
    with_class = quota > 0 and is_achieved(for_class(lesson, work, quota))
    now = replace(before, parts=parts, achieved=before.achieved or with_class or is_achieved(goal))
    if now != before:
        work.goal_record.set(now)


def _was_past_experiment(work: Work) -> bool:
    return work.opened.get() or bool(work.explanation.get())
