"""Work from outside a class, which reaches it only when the student hands it in."""

from contextlib import suppress
from dataclasses import replace

from pages.ui.shell import room
from pages.ui.state.attempts import ANSWERS, Attempt, attempts
from pages.ui.state.browser_storage import Items, storage
from pages.ui.state.class_folder import my_work
from pages.ui.state.settings import STRATEGIES
from pig_core.classroom.work_key import LAB, PRACTICE, WorkKey, key_named
from pig_core.errors import TooLargeError
from pig_core.rule_words.recipes import NamedRule, merged


def can_hand_in() -> bool:
    return (member := room.member()) is not None and member.consent == "yes"


def lessons(source: Items) -> list[Attempt]:
    """The attempts with an answer that the student's own lacks, except at a lesson being led."""
    return [
        attempt
        for attempt in (attempts(source) if can_hand_in() else ())
        if not room.leading(attempt.slug)
        and any(key.part in ANSWERS for key in _lacking(attempt, source))
    ]


def strategies(source: Items) -> list[NamedRule]:
    mine = {one.rule for one in STRATEGIES.get()}
    offered = replace(STRATEGIES, copy=source).get() if can_hand_in() else ()
    return [one for one in offered if one.rule not in mine]


def achievements(source: Items) -> list[str]:
    """The names of the missions, skills' meters and records of games that the student lacks."""
    offered = source.texts if can_hand_in() else ()
    return [name for name in offered if _is_achievement(name) and name not in my_work().texts]


def hand_in(attempt: Attempt, source: Items) -> None:
    """Move each answer that the student's own attempt lacks, with all its parts."""
    if attempt in lessons(source):
        for key, text in _lacking(attempt, source).items():
            my_work().write(replace(key, earlier=0).name, text)
            source.write(key.name, None)


def hand_in_everything(source: Items) -> None:
    """Move all that the student lacks. It replaces nothing."""
    if new := strategies(source):
        STRATEGIES.set(merged(STRATEGIES.get(), tuple(new)))  # first, as it may be refused
        shelf = replace(STRATEGIES, copy=source)
        shelf.set(tuple(one for one in shelf.get() if one not in new))
    for attempt in lessons(source):
        hand_in(attempt, source)
    for name in achievements(source):
        my_work().write(name, source.texts[name])
        source.write(name, None)


def leave_on_device(unwanted: Items) -> None:
    """Keep for the guest the work that a class may not, or cannot, take."""
    for attempt in attempts(unwanted):
        spare = attempt.unused(storage())
        for key, text in attempt.texts(unwanted).items():
            storage().write(replace(key, earlier=spare.earlier).name, text)
    for name in unwanted.texts.keys() - storage().texts.keys():
        if key_named(name) is None or _is_achievement(name):
            storage().write(name, unwanted.texts[name])
    shelf, theirs = replace(STRATEGIES, copy=storage()), replace(STRATEGIES, copy=unwanted).get()
    if theirs:
        with suppress(TooLargeError):
            shelf.set(merged(shelf.get(), theirs))


def _is_achievement(name: str) -> bool:
    """Whether an item may change hands. First tries may not, since a guest can make many."""
    if (key := key_named(name)) is None:
        return name in ("record", "recent-games")
    return key.lesson == LAB or (key.lesson, key.part) == (PRACTICE, "meter")


def _lacking(attempt: Attempt, source: Items) -> dict[WorkKey, str]:
    """The parts of each answer that the student's own attempt lacks.

    A dealt die is never one. Nor is a set lesson's opened answer, or its check, which is marked.
    """
    taken = {*(key.answer for key in attempt._replace(earlier=0).texts()), ("dealt", None)}
    if room.is_set(attempt.slug):
        taken |= {("revealed", None), ("check", None)}
    return {key: text for key, text in attempt.texts(source).items() if key.answer not in taken}
