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
from pages.ui.state.attempts import attempts
from pages.ui.state.browser_storage import Items
from pages.ui.state.settings import STRATEGIES
from pig_core import Rules
from pig_core.classroom.access import Key, Room
from pig_core.classroom.work_key import LAB, key_named
from pig_core.rule_words.recipes import NamedRule


@dataclass
class Folder:
    """One student's items. They came from a browser, so they are checked as any saved item is."""

    copy: Items = field(default_factory=Items)
    changed: dict[str, float] = field(default_factory=dict)  # when, by lesson

    def attempts(self, lesson: Lesson) -> dict[Rules, int]:
        """The rules that they have tried a lesson under, with how many parts each has."""
        found = attempts(self.copy).items()
        return {
            one.rules: len(parts)
            for one, parts in found
            if one.slug == lesson.slug and not one.earlier
        }

    def entry(self, lesson: Lesson, wording: Wording, rules: Rules) -> Entry:
        work = replace(lesson.work(rules, wording), copy=self.copy)
        return entries.read(lesson, wording, work)


def folders(key: Key, lesson: Lesson | None = None) -> dict[int, Folder]:
    """By student, for those who have any work: in one lesson, or else all of it."""
    found: dict[int, Folder] = defaultdict(Folder)
    for item in rooms().work.of_class(key, lesson.slug if lesson else ""):
        folder = found[item.student]
        folder.copy.texts[item.name] = item.text
        if (named := key_named(item.name)) and named.lesson != LAB:
            folder.changed[named.lesson] = max(item.at, folder.changed.get(named.lesson, 0))
    return dict(found)


class Portfolio(NamedTuple):
    entries: Mapping[str, Entry]  # by lesson
    changed: Mapping[str, float]
    strategies: Sequence[NamedRule]


NOTHING = Portfolio({}, {}, ())


def portfolios(key: Key, room: Room, lessons: Sequence[Lesson]) -> dict[int, Portfolio]:
    """By student. Of attempts under several rules the furthest counts, unless it is being led."""
    plan = room.plan

    @cache
    def wording(lesson: Lesson, rules: Rules) -> Wording | None:
        try:
            return lesson.wording(rules)
        except REFUSALS:
            return None

    def furthest(folder: Folder, lesson: Lesson) -> Entry | None:
        tried, usual = folder.attempts(lesson), lesson.rules_taught(plan.rules)

        def rank(rules: Rules) -> tuple[bool, int, bool]:
            return rules == usual and plan.activity == lesson.slug, tried[rules], rules == usual

        for rules in sorted(tried, key=rank, reverse=True):  # each wording may take seconds
            if words := wording(lesson, rules):
                return folder.entry(lesson, words, rules)
        return None

    return {
        student: Portfolio(
            {lesson.slug: entry for lesson in lessons if (entry := furthest(folder, lesson))},
            folder.changed,
            replace(STRATEGIES, copy=folder.copy).get(),
        )
        for student, folder in folders(key).items()
    }
