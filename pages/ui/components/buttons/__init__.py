"""Buttons. A click is a numbered press, which counts once. That of an `st.button` can be lost."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple
from zlib import crc32

import streamlit as st

from pages.ui.components import kit
from pages.ui.state import presses
from pig_core.errors import NotAllowedError

Kind = Literal["primary", "secondary", "tertiary"]


class Button(NamedTuple):
    """One button of a row."""

    label: str
    action: Callable[[], object]
    primary: bool = False
    enabled: bool = True


def show(key: str, buttons: Sequence[Button]) -> None:
    """Draw a row of buttons whose actions look up the state that they change.

    Its presses can pile up, and count even after the page has gone. They redraw only its fragment.
    """

    def press(place: int) -> None:  # by place, since a label can change while a press is on its way
        if place not in range(len(buttons)):
            raise NotAllowedError(presses.BUTTON_GONE)
        buttons[place].action()

    shown = [(one.label, "primary" if one.primary else "", one.enabled) for one in buttons]
    kit.show_control(__name__, key, {"buttons": shown}, int, press)


def button(
    label: str,
    action: Callable[[], object] = lambda: None,
    *,
    key: str = "",
    kind: Kind = "secondary",
    icon: str = "",
    tooltip: str = "",
    enabled: bool = True,
    stretch: bool = False,
) -> None:
    """Draw a button whose action may use what the page was drawn from.

    The action runs once the page has been drawn with all earlier typing and presses, if the button
    is still there and enabled. Then the whole page is redrawn. `icon` names a Material symbol.
    """

    def press(_place: int) -> None:
        if not enabled:
            raise NotAllowedError("That press did not count, because its button is switched off.")
        action()

    data = {"buttons": [(label, kind, enabled, icon, tooltip)]}
    kit.show_control(__name__, key or _key(label), data, int, press, stretch, needs_page=True)


def download_button(
    label: str,
    make: Callable[[], str | bytes],
    file_name: str,
    mime: str,
    *,
    key: str = "",
    kind: Kind = "secondary",
    icon: str = "download",
    stretch: bool = False,
) -> None:
    """Draw a button that downloads a file, which is made after every earlier change.

    The file travels with the page, until the browser is known to have it.
    """
    key = key or _key(label)
    slot = f"file-{key}"

    def press(_place: int) -> None:
        st.session_state.pop(slot, None)  # in case `make` refuses
        made = make()
        file = made.encode() if isinstance(made, str) else made
        st.session_state[slot] = b64encode(file).decode()

    if not presses.just_pressed(key):
        st.session_state.pop(slot, None)
    download = {"name": file_name, "mime": mime, "base64": st.session_state.get(slot)}
    data = {"buttons": [(label, kind, True, icon)], "download": download}
    kit.show_control(__name__, key, data, int, press, stretch, needs_page=True)


def large_download_button(
    label: str, make: Callable[[], str | bytes], file_name: str, mime: str
) -> None:
    """Draw Streamlit's download button, for a file that can exceed `server.maxMessageSize`."""
    icon = ":material/download:"
    st.download_button(label, make, file_name, mime, icon=icon, on_click="ignore")  # noqa: TID251


def submit_button(label: str, action: Callable[[], object], *, kind: Kind = "primary") -> None:
    """Draw the button of an `st.form`, for a password, which must not wait in the browser's outbox.

    The action reads the form's widgets from the session state, by their keys.
    """
    st.form_submit_button(label, type=kind, on_click=presses.apply, args=[action])  # noqa: TID251


def _key(label: str) -> str:
    return f"button-{crc32(label.encode())}"
