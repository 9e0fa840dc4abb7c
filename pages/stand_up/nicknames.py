"""The names in a stand-up game with no devices. A person keeps their score through a respelling."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from pages.ui.components import notice, text_box
from pages.ui.components.buttons import button
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pig_core import PigError
from pig_core.table.nicknames import is_respelling, likely_respellings, read_names
from pig_core.table.stand_up import StandUp

GAME: StoredItem[StandUp | None] = StoredItem("stand-up", StandUp, None)
NAMES = StoredItem("stand-up-names", str, "")


@dataclass(frozen=True)
class NameChange:
    """A name that was removed as another was added, which may be a respelling."""

    old: str
    new: str
    same_person: bool
    moves: int  # that had been made by then


CHANGES = StoredItem[tuple[NameChange, ...]]("stand-up-name-changes", tuple[NameChange, ...], ())


def _read_typed_names() -> tuple[tuple[str, ...] | None, str]:
    """The names in the box, or what is wrong with them. Twins' numbers are written back to it."""
    saved = GAME.get()
    try:
        names = read_names(NAMES.get(), saved.names if saved and saved.events else ())
    except PigError as error:
        return None, str(error)
    if any(name not in NAMES.get() for name in names):
        NAMES.set("\n".join(names))  # so that a twin's number stays with the same twin
    return names, ""


def current_game() -> StandUp:
    """The saved game, with the typed names until it ends and the chosen rules until it begins."""
    before, (names, _) = GAME.get() or StandUp.new(RULES.get()), _read_typed_names()
    if before.over:
        return before
    now = before if names is None else replace(before, names=names)
    if not now.events:
        if CHANGES.get():
            CHANGES.forget()
        return now.with_rules(RULES.get())
    if now.names != before.names:
        waiting = [one for one in CHANGES.get() if one.new in now.names]
        absent = [name for name in before.absent if all(name != one.old for one in waiting)]
        for new, old in likely_respellings(before.names, now.names, absent).items():
            if old in now.absent:  # otherwise they never sat, and have no score to pass on
                change = NameChange(old, new, is_respelling(old, new), len(now.events))
                waiting.append(change)
                now = now.respelt(old, new, change.moves) if change.same_person else now
        CHANGES.set(tuple(waiting))
        GAME.set(now)
    return now


def show_editor() -> None:
    # A new key closes the panel, which would otherwise keep the keyboard from the board.
    uses = st.session_state.get("nicknames-used", 0)
    with st.popover("Add nicknames", icon=":material/groups:", key=f"nicknames-{uses}"):
        text_box.stored(NAMES, "Nicknames, one to a line. The app will keep their scores.", lines=6)
        button("Use them", lambda: st.session_state.update({"nicknames-used": uses + 1}))


def show_notices() -> None:
    """Ask about the changed names one at a time, saying what has been assumed meanwhile."""
    names, problem = _read_typed_names()
    if problem:
        notice.show(f"The nicknames have not changed. {problem}")
    elif (saved := GAME.get()) and saved.over and names != saved.names:
        st.caption("This game is over, so the new nicknames start with the next game.")
    for change in CHANGES.get()[:1]:
        meanwhile = "keeps" if change.same_person else "does not get"
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            notice.show(
                f"Is {change.new} the same person as {change.old}? For now, {change.new} "
                f"{meanwhile} {change.old}'s score."
            )
            with st.container(horizontal=True, gap="xsmall", width="content"):
                for label, same in (("Same person", True), ("Someone new", False)):
                    button(label, partial(_resolve, change, same), key=f"{same}-{hash(change)}")


def _resolve(change: NameChange, same_person: bool) -> None:
    """Record whether a changed name is the same person, and move the score to match."""
    CHANGES.set(tuple(one for one in CHANGES.get() if one != change))
    old, new = (change.old, change.new) if same_person else (change.new, change.old)
    GAME.set(current_game().respelt(old, new, change.moves))
