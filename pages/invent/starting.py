"""The games to start from: a blank, an example, or an earlier one of the student's own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import streamlit as st
from markupsafe import Markup

from pages.invent import picture, shelf, tiles, work
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import folder
from pig_core import Rules
from pig_core.classroom.invention_items import BLANKS, MOST_KEPT, READY_MADE, NamedDraft
from pig_core.invention.project import Draft, tidy_name

IS_OPEN = "choosing-a-start"  # in session state


class Card(NamedTuple):
    title: str
    picture: Markup
    note: str
    action: Callable[[], None]


def is_open() -> bool:
    return not work.has_begun() or st.session_state.get(IS_OPEN, False)


def set_open(opened: bool) -> None:
    st.session_state[IS_OPEN] = opened


def show() -> None:
    if not work.has_begun():
        _show_earlier_games()
        _show_new_games()
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        button("Back to my game", partial(set_open, False), icon="arrow_back")
        st.caption("If you pick another, yours goes under **My earlier games**, below.")
    _show_new_games()
    _show_earlier_games()


def _show_new_games() -> None:
    st.header("Pick one to start from", anchor=False)
    st.write("You can change everything. Then find out if your game is fair.")
    blanks = [
        _card(one, f"Blank {'spinner' if one.draft.is_spinner else 'die'}", "Make it your own")
        for one in BLANKS
    ]
    _show_cards("starts", [*blanks, *map(_card, READY_MADE)])


def _show_earlier_games() -> None:
    if earlier := [*map(_card, shelf.EARLIER.get()), *_guests_game()]:
        st.header("My earlier games", anchor=False)
        _show_cards("earlier-games", earlier)
        st.caption(
            f"Up to {MOST_KEPT} games stay here, each with its working. "
            "Those with no prediction make way first."
        )


def _guests_game() -> list[Card]:
    """A game that was made on this device before the student signed in.

    It may be someone else's, so its name, which no teacher has seen, is not shown.
    """
    guests = shelf.in_hand(storage()) if folder() else None
    if guests is None or guests in (shelf.in_hand(), *shelf.EARLIER.get()):
        return []
    card = _card(guests, "A game on this device", "Made before you signed in")

    def take() -> None:
        shelf.adopt(storage())
        card.action()

    return [card._replace(action=take)]


def _card(game: NamedDraft, title: str = "", note: str = "") -> Card:
    return Card(
        title or tidy_name(game.name),
        picture.html(game.draft),
        note or _ending(game.draft),
        partial(shelf.start_from, game),
    )


def _ending(draft: Draft) -> Markup:
    """A draft's ending in words. Its own die may not make a game yet, so another stands in."""
    return Markup(markup.render("invent/macros:ending", rules=draft.with_its_ending(Rules())))


def _show_cards(key: str, cards: Sequence[Card]) -> None:
    def pick(card: Card) -> None:
        card.action()
        set_open(False)

    html = markup.render("invent/macros:cards", cards=cards)
    tiles.show(key, html, [partial(pick, card) for card in cards])
