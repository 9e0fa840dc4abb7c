"""The work that a class keeps, as its teacher reads it: for the projector, and for marks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from pages.lessons.kit import entries
from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import REFUSALS, Lesson, Wording
from pages.ui.server.rooms import rooms
from pages.ui.state.attempts import Attempt, attempts
from pages.ui.state.browser_storage import Items
from pages.ui.state.settings import STRATEGIES
from pig_core import Rules
from pig_core.classroom.access import Key, Room
from pig_core.classroom.plan import Plan
from pig_core.classroom.work_key import LAB, PRACTICE, WorkKey, key_named
from pig_core.rule_words.recipes import NamedRule


@dataclass
class StudentItems:
    """One student's items. They came from a browser, so each is validated when it is read."""

    copy: Items = field(default_factory=Items)
    changed: dict[str, float] = field(default_factory=dict)  # when, by lesson

    @cached_property
    def begun(self) -> dict[Attempt, list[WorkKey]]:
        return attempts(self.copy)

    def entry(self, lesson: Lesson, wording: Wording, rules: Rules, plan: Plan) -> Entry:
        work = replace(lesson.work(rules, wording), copy=self.copy)
        return entries.read(lesson, wording, work, plan)


def by_student(key: Key, slug: str = "") -> dict[int, StudentItems]:
    """The items of each student who has any work: in one lesson or quiz, or else in all."""
    found: dict[int, StudentItems] = defaultdict(StudentItems)
    for item in rooms().work.of_class(key, slug):
        items = found[item.student]
        items.copy.texts[item.name] = item.text
        if (named := key_named(item.name)) and named.lesson != LAB:
            about = named.topic if named.lesson == PRACTICE else named.lesson
            items.changed[about] = max(item.at, items.changed.get(about, 0))
    return dict(found)


class Portfolio(NamedTuple):
    """One student's work on every lesson, and their saved strategies."""

    entries: Mapping[str, Entry]  # by lesson
    changed: Mapping[str, float]
    strategies: Sequence[NamedRule]
    items: Items


NOTHING = Portfolio({}, {}, (), Items())


def portfolios(key: Key, room: Room, lessons: Sequence[Lesson]) -> dict[int, Portfolio]:
    """Each student's portfolio.

    Of a lesson's attempts the furthest counts, or while it is led the one under the class's rules.
    """
    plan = room.plan

    @cache
    def wording(lesson: Lesson, rules: Rules) -> Wording | None:
        try:
            return lesson.wording(rules)
        except REFUSALS:
            return None

    def furthest(items: StudentItems, lesson: Lesson) -> Entry | None:
        tried, usual = entries.rules_tried(lesson, items.begun), lesson.rules_taught(plan.rules)

        def rank(rules: Rules) -> tuple[bool, int, bool]:
            return rules == usual and plan.activity == lesson.slug, tried[rules], rules == usual

        for rules in sorted(tried, key=rank, reverse=True):  # each wording may take seconds
            if words := wording(lesson, rules):
                return items.entry(lesson, words, rules, plan)
        return None

    def portfolio(items: StudentItems) -> Portfolio:
        found = {lesson.slug: entry for lesson in lessons if (entry := furthest(items, lesson))}
        strategies = replace(STRATEGIES, copy=items.copy).get()
        return Portfolio(found, items.changed, strategies, items.copy)

    return {student: portfolio(items) for student, items in by_student(key).items()}
