"""A teacher's actions on one class."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pages.teacher import class_route
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pig_core import Rules
from pig_core.classroom.access import Key, Role, Room
from pig_core.classroom.plan import QUIZZES, Plan


@dataclass(frozen=True)
class Teacher:
    """A teacher's key to a class, and that class as it was drawn.

    A press acts on this class, whatever another tab has opened.
    """

    key: Key
    room: Room
    role: Role = "owner"

    @property
    def rules(self) -> "ClassRules":
        return ClassRules(self)

    def act(self, action: Callable[..., object], *args: Any) -> None:
        """Call `action` with the key, and show any refusal at the top of the page."""
        with notice.deferred(room.NEWS):
            action(self.key, *args)

    def button(
        self, label: str, action: Callable[..., object], *args: Any, key: str = "", **look: Any
    ) -> None:
        """Draw a button that `act`s. Its key names the class, so a late press reaches no other."""
        key = f"{key or label}-{self.room.code}"
        button(label, lambda: self.act(action, *args), key=key, **look)

    def change_plan(self, change: Callable[[Plan], Plan]) -> None:
        self.act(rooms().change, change)

    def update_activity(self, **changes: Any) -> None:
        """Set fields of the plan, unless the class has been sent on since it was drawn."""
        seen = self.room.plan.sent
        self.act(rooms().lead, lambda plan: replace(plan, **changes) if plan.sent == seen else plan)

    def send(self, activity: str, rules: Rules) -> None:
        """Send the class to an activity. If it is there already, only fetch the stragglers."""
        plan = self.room.plan
        for_stragglers = (plan.activity, plan.rules) == (activity, rules)
        start: dict[str, object] = {"step": "predict", "secret": "past", "trials": 0}
        start = {} if for_stragglers else start
        if activity in QUIZZES:  # so that both ask the same, though the route may change
            start["quiz"] = class_route.quiz(plan)
        self.update_activity(
            activity=activity, rules=rules, sent=plan.sent + 1, paused=False, asking=0, **start
        )


@dataclass(frozen=True)
class ClassRules:
    """The rules that Change game has chosen for a class."""

    teacher: Teacher

    def get(self) -> Rules:
        return rooms().room(self.teacher.key).plan.chosen_rules

    def set(self, value: Rules) -> None:
        self.teacher.change_plan(lambda plan: plan.with_rules(value))
