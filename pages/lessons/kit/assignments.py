"""A lesson that the teacher has set: the game that it stays on, and when it is finished."""

import streamlit as st

from pages.lessons.kit import entries
from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import Lesson
from pages.ui.server.rooms import rooms
from pages.ui.shell import room, sync
from pages.ui.state.attempts import attempts
from pages.ui.state.settings import RULES
from pig_core import Rules


def rules_for(lesson: Lesson) -> Rules:
    """The rules for a lesson's page.

    A set lesson stays on the game that it was begun with. Otherwise a student could open the
    answer for a goal of 101, and then make their guess for a goal of 100. Under rounds, which have
    no goal, any lesson keeps the goal that it was begun with.
    """
    chosen = RULES.get()
    if room.leading(lesson.slug) or not (chosen.rounds or room.is_set(lesson.slug)):
        return chosen
    begun = entries.rules_tried(lesson, attempts())
    if lesson.rules_taught(chosen) in begun:
        return chosen
    same = [rules for rules in begun if lesson.needs.is_same_game(rules, chosen)]
    kept = same or (begun if room.is_set(lesson.slug) else ())
    return max(kept, key=begun.__getitem__, default=chosen)


def game_name(lesson: Lesson) -> str:
    """The name of the game on a lesson's page."""
    rules, chosen = rules_for(lesson), RULES.get()
    fits = not lesson.needs.whole_games and lesson.needs.is_same_game(rules, chosen)
    return lesson.game_name(chosen if fits else rules)


def note_if_finished(entry: Entry) -> None:
    """Record when the student first finished the lesson, since it may be given a due date."""
    member, noted = room.member(), st.session_state.setdefault("finishes-noted", set())
    slug = entry.lesson.slug
    if not member or member.consent != "yes" or (member.number, slug) in noted:
        return
    if entry.is_finished and sync.send_now():  # first, since the time is that of the class's copy
        rooms().conduct.note_finished(member.room.code, room.TOKEN.get(), slug)
        noted.add((member.number, slug))
