"""A teacher's actions on one class."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pages.lessons import LESSONS
from pages.lessons.kit.lesson import Lesson
from pages.teacher import class_route
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pig_core import Rules
from pig_core.classroom.access import Key, Role, Room
from pig_core.classroom.plan import QUIZZES, Plan
from pig_core.classroom.work_key import key_named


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
        plan, chosen = self.room.plan, rules
        lesson = next((one for one in LESSONS if one.slug == activity), None)
        carries_on = False  # with a lesson, under rules that differ only in what it sets aside
        if lesson and activity != plan.activity:
            rules = self._rules_begun(lesson, chosen)
        elif lesson and (carries_on := lesson.needs.is_same_game(plan.rules, rules)):
            is_taught_alike = lesson.rules_taught(rules) == lesson.rules_taught(plan.rules)
            rules = rules if is_taught_alike else plan.rules  # since rounds have no goal
        for_stragglers = carries_on or (plan.activity, plan.rules) == (activity, rules)
        start: dict[str, object] = {"step": "predict", "secret": "past", "trials": 0}
        start = {} if for_stragglers else start
        if rules != chosen:
            start["next_rules"] = chosen
        if activity in QUIZZES:  # so that both ask the same, though the route may change
            start["quiz"] = class_route.quiz(plan)
        self.update_activity(
            activity=activity, rules=rules, sent=plan.sent + 1, paused=False, asking=0, **start
        )

    def _rules_begun(self, lesson: Lesson, chosen: Rules) -> Rules:
        """The chosen rules, or under rounds the race that most of the class began a lesson in."""
        if not chosen.rounds:
            return chosen
        keys = (key_named(item.name) for item in rooms().work.of_class(self.key))
        begun = Counter(key.rules for key in keys if key and key.lesson == lesson.slug)
        same = (one for one, _ in begun.most_common() if lesson.needs.is_same_game(one, chosen))
        kept = next(same, lesson.rules_taught(chosen))
        return chosen if kept == lesson.rules_taught(chosen) else kept


@dataclass(frozen=True)
class ClassRules:
    """The rules that Change game has chosen for a class."""

    teacher: Teacher

    def get(self) -> Rules:
        return rooms().room(self.teacher.key).plan.chosen_rules

    def set(self, value: Rules) -> None:
        self.teacher.change_plan(lambda plan: plan.with_rules(value))
