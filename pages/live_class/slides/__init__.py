"""What the projector shows of each activity."""

from collections.abc import Callable
from typing import NamedTuple

from pig_core.classroom.plan import Plan, Secrecy, Step


class Slide(NamedTuple):
    """One screen of the projector."""

    name: str
    title: str  # as in "Next: Show the votes"
    draw: Callable[[], None]
    step: Step = "predict"  # that the students are on meanwhile
    tab: str = ""  # the label of the tab that starts here, if one does
    on_arrival: Callable[[], None] = lambda: None
    secret: Secrecy = "past"

    def matches(self, plan: Plan) -> bool:
        """Whether the class is at this slide's step."""
        return (self.step, self.secret) == (plan.step, plan.secret)
