"""The work that a class keeps, as its teacher reads it: for the projector, and for marks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from pages.lessons.kit import entries
from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import REFUSALS, Lesson, Wording
from pages.ui.server.rooms import rooms
from pages.ui.state.browser_storage import Items
from pages.ui.state.settings import STRATEGIES
from pig_core import Rules
from pig_core.classroom.access import Key, Room
from pig_core.classroom.work_key import LAB, key_named
from pig_core.rule_words.recipes import NamedRule


@dataclass
class StudentItems:
    """One student's items. They came from a browser, so each is validated when it is read."""

    copy: Items = field(default_factory=Items)
    changed: dict[str, float] = field(default_factory=dict)  # when, by lesson

    def entry(self, lesson: Lesson, wording: Wording, rules: Rules) -> Entry:
        work = replace(lesson.work(rules, wording), copy=self.copy)
        return entries.read(lesson, wording, work, in_class=True)


def by_student(key: Key, lesson: Lesson | None = None) -> dict[int, StudentItems]:
    """The items of each student who has any work: in one lesson, or else in all."""
    found: dict[int, StudentItems] = defaultdict(StudentItems)
    for item in rooms().work.of_class(key, lesson.slug if lesson else ""):
        items = found[item.student]
        items.copy.texts[item.name] = item.text
        if (named := key_named(item.name)) and named.lesson != LAB:
            items.changed[named.lesson] = max(item.at, items.changed.get(named.lesson, 0))
    return dict(found)


class Portfolio(NamedTuple):
    """One student's work on every lesson, and their saved strategies."""

    entries: Mapping[str, Entry]  # by lesson
    changed: Mapping[str, float]
    strategies: Sequence[NamedRule]


NOTHING = Portfolio({}, {}, ())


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
        tried, usual = entries.rules_tried(lesson, items.copy), lesson.rules_taught(plan.rules)

        def rank(rules: Rules) -> tuple[bool, int, bool]:
            return rules == usual and plan.activity == lesson.slug, tried[rules], rules == usual

        for rules in sorted(tried, key=rank, reverse=True):  # each wording may take seconds
            if words := wording(lesson, rules):
                return items.entry(lesson, words, rules)
        return None

    return {
        student: Portfolio(
            {lesson.slug: entry for lesson in lessons if (entry := furthest(items, lesson))},
            items.changed,
            replace(STRATEGIES, copy=items.copy).get(),
        )
        for student, items in by_student(key).items()
    }
