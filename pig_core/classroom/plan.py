"""A class's plan: its current activity, its progress through a route, and its homework."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Literal, Self, get_args

from pig_core.rules import Rules

Step = Literal["predict", "experiment", "reveal", "explain", "again", "practice", "ticket"]
STEPS: tuple[Step, ...] = get_args(Step)
# What a lesson asks of a student besides its experiment. A teacher can switch each off.
Task = Literal["guess", "explanation", "check", "practice", "ticket"]
STEP_OF: dict[Task, Step] = {
    "guess": "predict",
    "explanation": "explain",
    "check": "explain",
    "practice": "practice",
    "ticket": "ticket",
}
CLOSING_TASKS: tuple[Task, ...] = ("practice", "ticket")

# A lesson that deals each student a secret spends the start of its experiment on that.
Secrecy = Literal["sealed", "told", "past"]

OWN_PACE = "own-pace"  # the activity of working through `Plan.lessons`
LIVE_GAME = "class"  # and that of the stand-up game
QUIZ_BEFORE, QUIZ_AFTER = QUIZZES = ("quiz-before", "quiz-after")
INVENT, FAIR = PROJECT = ("invent", "fair")  # inventing a game, and playing each other's
NOT_LESSONS = (OWN_PACE, LIVE_GAME, "play", "our-dice", "lab", "practice", *QUIZZES, *PROJECT)
LEADS_FOR_HOURS = 2  # after the teacher last led; then the period is over


@dataclass(frozen=True)
class Deadline:
    """A set lesson's due date: the end of a day, where the teacher is."""

    lesson: str
    ends: datetime  # the due day's last moment, with its offset from UTC

    @classmethod
    def at_end_of(cls, lesson: str, day: date, zone: tzinfo) -> Self:
        last = datetime.combine(day, datetime.max.time(), zone).replace(fold=1)  # if clocks go back
        return cls(lesson, last.astimezone(timezone(last.utcoffset() or timedelta())))

    def has_passed(self, at: float | None = None) -> bool:
        """Whether the due day was over at that moment, or else is now."""
        return (at or time.time()) > self.ends.timestamp()

    def day_of(self, at: float) -> date:
        """The date at that moment, on the teacher's calendar."""
        return datetime.fromtimestamp(at, self.ends.tzinfo).date()

    def in_words(self, now: float | None = None) -> str:
        """The due day in words, such as "Due tomorrow" or "Was due Mon 4 Jan"."""
        day = self.ends.date()
        days_left = (day - self.day_of(now or time.time())).days
        when = {0: "today", 1: "tomorrow"}.get(days_left, f"{day:%a} {day.day} {day:%b}")
        when += f" {day.year}" * (abs(days_left) > 300)  # which also shows up a mistyped year
        return f"Was due {when}" if days_left < 0 else f"Due {when}"


@dataclass(frozen=True)
class Progress:
    """A class's progress: its route, its period, and what it has been taught."""

    route: str = ""  # the key of the route that it follows, if it follows one
    period: int = 1  # the one that is on, or else the next
    started: float = 0  # when the period began, or 0 between periods
    visited: tuple[str, ...] = ()  # the activities that it has been sent to in this period
    taught: tuple[str, ...] = ()  # those that it has been led through, in any period
    needs_new_game: bool = False  # End period has let go of the stand-up game on the board
    opened: frozenset[tuple[str, Step]] = frozenset()  # the steps of lessons that it was taken to

    def with_visit(self, activity: str) -> Self:
        return replace(self, visited=_moved_last(self.visited, activity))

    def with_taught(self, activity: str) -> Self:
        return replace(self, taught=_moved_last(self.taught, activity))

    def moved_to(self, period: int, to_repeat: Collection[str] = ()) -> Self:
        """The progress at another period. Activities `to_repeat` no longer count as taught."""
        taught = tuple(one for one in self.taught if one not in to_repeat)
        return replace(self, period=period, taught=taught)


def _moved_last(activities: tuple[str, ...], activity: str) -> tuple[str, ...]:
    """The activities, with this one last."""
    return tuple(one for one in activities if one != activity) + (activity,) * bool(activity)


@dataclass(frozen=True)
class QuizPlan:
    """What a class's two quizzes ask: a question on each skill."""

    skills: tuple[str, ...]
    level: int = 1


@dataclass(frozen=True)
class Plan:
    """A class's current activity and its set lessons, stored as JSON in its room's row."""

    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    activity: str = ""  # the address of a page, or `OWN_PACE`
    sent: int = 0  # counts the times that the class was sent somewhere
    step: Step = "predict"
    trials: int = 0  # that each student adds to the pool, or 0 for the lesson's usual number
    paused: bool = False
    lessons: tuple[str, ...] = ()  # the addresses of those to do at one's own pace
    locked: bool = False
    secret: Secrecy = "past"
    next_rules: Rules | None = None  # chosen during an activity, for the next sending
    progress: Progress = Progress()
    deadlines: tuple[Deadline, ...] = ()  # of lessons that are set, or were when they fell due
    asking: int = 0  # the number of the teacher's own question that is on every screen, if one is
    tasks_off: frozenset[tuple[str, Task]] = frozenset()  # each with its lesson
    quiz: QuizPlan | None = None  # None until it is chosen, or first given

    def has_reached(self, step: Step) -> bool:
        return STEPS.index(self.step) >= STEPS.index(step)

    @property
    def revealed(self) -> bool:
        return self.has_reached("reveal")

    @property
    def held_lesson(self) -> str:
        """The lesson that is being led and has yet to be revealed, or an empty string."""
        return "" if self.revealed or self.activity in NOT_LESSONS else self.activity

    @property
    def uses_its_rules(self) -> bool:
        """Whether the activity is played by the class's rules, and not by students' own."""
        return self.activity not in PROJECT

    def is_off(self, lesson: str, task: Task) -> bool:
        return (lesson, task) in self.tasks_off

    def with_task(self, lesson: str, task: Task, is_on: bool) -> Self:
        this = {(lesson, task)}
        return replace(self, tasks_off=self.tasks_off - this if is_on else self.tasks_off | this)

    def tasks_set(self, lesson: str) -> list[Task]:
        """What the class has been asked to do in a lesson: as homework, or by being led to it."""
        is_homework = lesson in self.lessons or self.deadline(lesson) is not None
        return [
            task
            for task, step in STEP_OF.items()
            if (is_homework or (lesson, step) in self.progress.opened)
            and not self.is_off(lesson, task)
        ]

    def deadline(self, lesson: str) -> Deadline | None:
        return next((one for one in self.deadlines if one.lesson == lesson), None)

    def with_lesson(self, lesson: str, deadline: Deadline | None = None) -> Self:
        """The plan with a lesson set, or with its due date replaced."""
        others = tuple(one for one in self.deadlines if one.lesson != lesson)
        lessons = self.lessons if lesson in self.lessons else (*self.lessons, lesson)
        return replace(self, lessons=lessons, deadlines=(*others, deadline) if deadline else others)

    def with_steps_opened(self, lesson: str) -> Self:
        """The plan of a class that has done a whole lesson, which stays in its marks."""
        opened = self.progress.opened | {(lesson, step) for step in STEP_OF.values()}
        return replace(self, progress=replace(self.progress, opened=opened))

    def with_only_lessons(self, lessons: Iterable[str]) -> Self:
        """The plan with this list of lessons. A due date that has passed stays, for the marks."""
        kept = tuple(lessons)
        deadlines = (one for one in self.deadlines if one.lesson in kept or one.has_passed())
        return replace(self, lessons=kept, deadlines=tuple(deadlines))

    @property
    def chosen_rules(self) -> Rules:
        return self.next_rules or self.rules

    def with_rules(self, rules: Rules) -> Self:
        """The plan with a new choice of rules. An activity that is under way keeps its own."""
        if self.activity and rules != self.rules:
            return replace(self, next_rules=rules)
        return replace(self, rules=rules, next_rules=None)

    @property
    def is_on(self) -> bool:
        """Whether a period has begun, and not ended."""
        return bool(self.progress.started or self.activity or self.paused)

    def led(self, now: float) -> Self:
        """The plan once the teacher leads by it, with a period started and its activity noted."""
        progress = replace(self.progress, started=self.progress.started or now)
        if self.step != "predict":  # so a lesson that was picked by mistake does not count
            opened = progress.opened | {(self.activity, self.step)}
            progress = replace(progress.with_taught(self.activity), opened=opened)
        if self.activity in PROJECT:
            progress = replace(progress, opened=progress.opened | {(INVENT, "explain")})
        if self.activity == LIVE_GAME:
            progress = replace(progress, needs_new_game=False)
        return replace(self, progress=progress.with_visit(self.activity))

    def with_fair(self, is_open: bool) -> Self:
        """The plan with the class sent to the games fair, or let go from it."""
        if is_open == (self.activity == FAIR):
            return self
        sent = replace(self, activity=FAIR * is_open, sent=self.sent + 1, paused=False, asking=0)
        return replace(sent, step="predict", secret="past", trials=0)

    @property
    def has_project(self) -> bool:
        """Whether the class has been asked to invent a game, in a period or as homework."""
        return bool(self.tasks_set(INVENT))

    @property
    def was_sent(self) -> bool:
        """Whether the class has been sent anywhere in this period."""
        return bool(self.activity or self.progress.visited)

    def ended(self, on_paper: str | None = None) -> Self:
        """The plan after a period, with no activity, pause or step.

        The period counts if the class was sent anywhere, or was taught `on_paper`. That names the
        activity, or is empty if none was planned.
        """
        if not self.is_on:
            return self
        done = self.progress.with_taught(on_paper or self.activity)
        moving_on = self.was_sent or on_paper is not None
        progress = replace(done, period=done.period + moving_on, started=0, visited=())
        free = replace(self, activity="", step="predict", secret="past", trials=0, paused=False)
        free = replace(free, asking=0, sent=self.sent + 1, progress=progress)
        return free.with_rules(self.chosen_rules)
