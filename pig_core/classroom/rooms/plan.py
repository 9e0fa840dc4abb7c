"""What the teacher has the class doing."""

from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from pig_core.rules import Rules

Step = Literal["predict", "experiment", "reveal", "explain", "again"]
STEPS: tuple[Step, ...] = get_args(Step)

# A lesson that deals each student a secret spends the start of its experiment on that.
Secrecy = Literal["sealed", "told", "past"]

OWN_PACE = "own-pace"  # the activity of working through `Plan.lessons`
LEADS_FOR_HOURS = 2  # after the teacher last led; then students are free to roam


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

    def has_reached(self, step: Step) -> bool:
        return STEPS.index(self.step) >= STEPS.index(step)

    @property
    def revealed(self) -> bool:
        return self.has_reached("reveal")

    def unattended(self) -> Self:
        """What is left of it once the teacher has gone home."""
        return replace(self, activity=OWN_PACE if self.activity == OWN_PACE else "", paused=False)
