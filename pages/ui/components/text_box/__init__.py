"""A text box, whose text counts without Enter.

Streamlit's own boxes keep their text to themselves until they lose the focus, stop working while
the connection is down, and ignore a paste that is too long.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack

import streamlit as st

from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.errors import InputError


class Options(TypedDict, total=False):
    """How a box looks and behaves."""

    placeholder: str
    lines: int  # with more than one, Enter starts a new line
    width: int | None  # pixels
    most: int  # characters. More can be typed, and the box says that they will not be used
    numeric: bool  # a phone offers its digits
    starters: Sequence[str]  # beginnings of sentences, each with a button that adds it
    focus: bool  # it takes the keyboard when it appears, with its text selected
    eager: bool  # the server is also sent the text whenever the typing pauses


@dataclass(frozen=True)
class Typed:
    """A box's press: its text, and whether Enter sent it."""

    text: str
    enter: bool = False


@dataclass(frozen=True)
class _Outcome:
    """What was typed, and what the value was afterwards. The text stays until that changes."""

    text: str
    value: str
    problem: str


def stored(
    item: StoredItem[str],
    label: str,
    on_enter: Callable[[], None] | None = None,
    on_edit: Callable[[], None] = lambda: None,
    **options: Unpack[Options],
) -> str:
    """Draw a box for a saved text, which the browser saves at each keystroke, even offline."""

    def save(typed: Typed) -> None:
        item.set(well_formed(typed.text))
        if typed.enter and on_enter:
            on_enter()
        else:
            on_edit()

    _show(
        item.name, label, save, text=item.get(), item=item.home.browser_name(item.name), **options
    )
    return item.get()[: options.get("most")]


def setting(
    key: str,
    label: str,
    read: Callable[[], object],
    save: Callable[[str], None],
    **options: Unpack[Options],
) -> None:
    """Draw a box for part of a setting. `save` may refuse the text with a `PigError`."""
    outcomes: dict[str, _Outcome] = st.session_state.setdefault("typed", {})

    def change(typed: Typed) -> None:
        text = well_formed(typed.text)
        try:
            save(text[: options.get("most")])
        except PigError as error:
            outcomes[key] = _Outcome(text, str(read()), str(error))
            raise  # the box may have closed, so it is also said on the page
        outcomes[key] = _Outcome(text, str(read()), "")

    now = str(read())
    if key not in outcomes or outcomes[key].value != now:
        outcomes[key] = _Outcome(now, now, "")
    _show(key, label, change, text=outcomes[key].text, problem=outcomes[key].problem, **options)


def read_number(text: str, what: str, options: range) -> int:
    """A typed number, however it was spaced, or a `PigError` that gives the range."""
    tidy = "".join(unicodedata.normalize("NFKC", text[:100]).split())
    found = re.fullmatch(r"\+?(\d+|\d{1,3}(?:,\d{3})+)(?:\.0{0,2})?", tidy)
    if not found or (number := int(found[1].replace(",", ""))) not in options:
        raise InputError(f"{what} must be a whole number from {options[0]:,} to {options[-1]:,}.")
    return number


def _show(key: str, label: str, save: Callable[[Typed], None], **data: object) -> None:
    width = data.pop("width", None)
    with st.container(width=width if isinstance(width, int) else "stretch"):
        data |= {"label": markup.inline(label)}
        kit.show_control(__name__, f"field-{key}", data, Typed, save)


def well_formed(text: str) -> str:
    """The text with "?" for any half of an emoji, which a browser can hold but JSON cannot."""
    return text.encode(errors="replace").decode()
