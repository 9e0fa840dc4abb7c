"""Work from outside a class, which reaches it only when the student hands it in."""

from collections.abc import Mapping

from pages.ui.shell import keeping, room
from pages.ui.state import class_strategies
from pages.ui.state.attempts import Attempt, attempts
from pages.ui.state.browser_storage import PRIVATE, BrowserStorage, storage
from pages.ui.state.settings import STRATEGIES
from pig_core.written_rule.recipes import NamedRule


def lessons() -> list[Attempt]:
    """Those with something that the class's own attempt lacks. Handing in replaces nothing."""
    code = keeping.class_code()
    return [
        attempt
        for attempt, parts in attempts().items()
        if code and attempt.lacked_in(code).intersection(parts) - {"revealed"}
        if not (room.leading(attempt.slug) or attempt.slug.startswith(PRIVATE))
    ]


def strategies() -> list[NamedRule]:
    theirs = {one.rule for one in class_strategies.made_in(keeping.class_code()).get()}
    return [one for one in STRATEGIES.get() if one.rule not in theirs]


def hand_in(attempt: Attempt) -> None:
    if attempt in lessons():
        attempt.move_to(keeping.class_code())


def hand_in_everything() -> None:
    for attempt in lessons():
        hand_in(attempt)
    if code := keeping.class_code():
        class_strategies.add(code, strategies())


def apart_from_the_class(items: Mapping[str, str]) -> dict[str, str]:
    """A file's items, renamed so that they neither replace nor pass for work done in this class."""
    code, loaded = member.room.code if (member := room.member()) else "", dict(items)
    in_file = BrowserStorage(texts=dict(items))
    for attempt in [one for one in attempts(in_file) if code and one.room == code]:
        names = list(map(attempt.item_name, attempt.parts(in_file)))
        if any(storage().texts.get(name) != items[name] for name in names):
            spare = f"-in-{attempt.spare_room(in_file)}-"
            loaded |= {name.replace(f"-in-{code}-", spare): loaded.pop(name) for name in names}
    return loaded
