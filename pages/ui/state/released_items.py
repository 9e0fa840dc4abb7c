"""Renaming the items of version 1 of saved work, in a browser or a notebook file."""

from collections import defaultdict
from dataclasses import replace

from pages.ui.state.attempts import Attempt
from pages.ui.state.browser_storage import Items
from pages.ui.state.class_folder import SignIn
from pages.ui.state.settings import STRATEGIES
from pig_core.classroom.released_names import read_name, strategies_name
from pig_core.classroom.work_key import WorkKey


def upgrade(items: Items, owner: SignIn | None = None) -> None:
    """Give lesson work its `WorkKey`.

    The attempt that a lesson's page showed stays there, and any others become earlier attempts.
    Work in the class of its `owner` is left for them to send, in case that class lacks any.
    """
    by_room: dict[tuple[Attempt, str], dict[WorkKey, str]] = defaultdict(dict)
    shown: dict[Attempt, object] = {}
    for name, text in list(items.texts.items()):
        if (read := read_name(name)) is None or items.is_damaged(name):
            continue
        if read.key.part == "class":
            shown[Attempt.of(read.key)] = text.strip('"')
        elif owner and read.room == owner.code and not read.key.projector:
            items.write(owner.unsent_name(read.key.name), text)
        else:
            by_room[Attempt.of(read.key), read.room][read.key] = text
        items.write(name, None)

    def order(found: tuple[Attempt, str]) -> tuple[bool, str]:
        return found[1] != shown.get(found[0], ""), found[1]

    for attempt, room in sorted(by_room, key=order):
        is_shown = attempt.projector or (
            room in ("", shown.get(attempt)) and not attempt.texts(items)
        )
        earlier = 0 if is_shown else attempt.unused(items).earlier
        for key, text in by_room[attempt, room].items():
            items.write(replace(key, earlier=earlier).name, text)
    _upgrade_class_items(items, owner)


def _upgrade_class_items(items: Items, owner: SignIn | None) -> None:
    """Move the owner's name and strategies. Other classes' are on the device's shelf already."""
    if owner:
        _remove_saved_strategy(items, strategies_name(owner.code))
        renamed = {
            strategies_name(owner.code): STRATEGIES.name,
            "room-feedback-seen": "feedback-seen",
            "name": "name",
        }
        for old in renamed.keys() & items.texts.keys():
            items.write(owner.unsent_name(renamed[old]), items.texts[old])
            items.write(old, None)
    for name in list(items.texts):
        if name.startswith((strategies_name(""), "room-feedback-seen", "room-student")):
            items.write(name, None)


def _remove_saved_strategy(items: Items, name: str) -> None:
    shelf = replace(STRATEGIES, copy=items)
    if theirs := replace(shelf, name=name).get():
        shelf.set(tuple(one for one in shelf.get() if one not in theirs))
