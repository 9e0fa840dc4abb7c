"""What the teacher has the class doing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from pig_core.classroom.deadline import Deadline
from pig_core.classroom.progress import Progress
from pig_core.rules import Rules

Step = Literal["predict", "experiment", "reveal", "explain", "again"]
STEPS: tuple[Step, ...] = get_args(Step)

# A lesson that deals each student a secret spends the start of its experiment on that.
Secrecy = Literal["sealed", "told", "past"]

OWN_PACE = "own-pace"  # the activity of working through `Plan.lessons`
LIVE_GAME = "class"  # and that of the stand-up game
NOT_LESSONS = (OWN_PACE, LIVE_GAME, "play", "our-dice", "lab")  # every other activity is one
LEADS_FOR_HOURS = 2  # after the teacher last led; then the period is over


@dataclass(frozen=True)
class Plan:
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
    progress: Progress = Progress()  # noqa: RUF009 (it is frozen)
    deadlines: tuple[Deadline, ...] = ()  # of lessons that are set, or were when they fell due

    def has_reached(self, step: Step) -> bool:
        return STEPS.index(self.step) >= STEPS.index(step)

    @property
    def revealed(self) -> bool:
        return self.has_reached("reveal")

    @property
    def held_lesson(self) -> str:
        """The lesson that is being led and has yet to be revealed, or an empty string."""
        return "" if self.revealed or self.activity in NOT_LESSONS else self.activity

    def deadline(self, lesson: str) -> Deadline | None:
        return next((one for one in self.deadlines if one.lesson == lesson), None)

    def with_lesson(self, lesson: str, deadline: Deadline | None = None) -> Self:
        """The plan with a lesson set, or with its due date replaced."""
        others = tuple(one for one in self.deadlines if one.lesson != lesson)
        lessons = self.lessons if lesson in self.lessons else (*self.lessons, lesson)
        return replace(self, lessons=lessons, deadlines=(*others, deadline) if deadline else others)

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
        """The plan as the teacher leads by it, which starts a period and records its activity."""
        progress = replace(self.progress, started=self.progress.started or now)
        if self.step != "predict":  # so a lesson that was picked by mistake does not count
            progress = progress.with_taught(self.activity)
        if self.activity == LIVE_GAME:
            progress = replace(progress, needs_new_game=False)
        return replace(self, progress=progress.with_visit(self.activity))

    @property
    def was_sent(self) -> bool:
        """Whether the class has been sent anywhere in this period."""
        return bool(self.activity or self.progress.visited)

    def ended(self, on_paper: str | None = None) -> Self:
        """What is left after a period: no activity, pause or step.

        The period counts if the class was sent anywhere, or was taught `on_paper`. That names the
        activity, or is empty if none was planned.
        """
        if not self.is_on:
            return self
        done = self.progress.with_taught(on_paper or self.activity)
        moving_on = self.was_sent or on_paper is not None
        progress = replace(done, period=done.period + moving_on, started=0, visited=())
        free = replace(self, activity="", step="predict", secret="past", trials=0, paused=False)
        return replace(free, sent=self.sent + 1, progress=progress).with_rules(self.chosen_rules)
