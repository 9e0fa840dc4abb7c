"""Streamlit's widgets, showing a value that is stored somewhere else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from pages.ui.state import presses

Widget = Callable[..., Any]

BUTTON_GROUPS = ("segmented_control", "pills")


@dataclass
class _Shown:
    """What a widget has on screen, and how many widgets have had its key before it."""

    value: object
    labels: list[str]
    generation: int = 0


def control(
    widget: Widget,
    label: str,
    *args: Any,
    key: str,
    value: object,
    save: Callable[[Any], None],
    **options: Any,
) -> Any:
    """Draw a Streamlit widget that shows `value`, and passes the user's changes to `save`.

    When the value or the choices change some other way, a new widget takes the old one's place.
    Setting it through session state is not enough: a widget in a closed popover misses the
    change, and a choice whose wording has changed comes back as its old wording.
    """
    has_choices = widget.__name__ in ("radio", "selectbox", *BUTTON_GROUPS)
    choices = list(args[0]) if has_choices else []
    labels = [options.get("format_func", str)(choice) for choice in choices]
    shown = st.session_state.setdefault(f"shown-{key}", _Shown(value, labels))
    if (shown.value, shown.labels) != (value, labels):
        shown = st.session_state[f"shown-{key}"] = _Shown(value, labels, shown.generation + 1)
    full_key = f"{key}--{shown.generation}"

    def save_change() -> None:
        # Once a widget has gone, Streamlit takes its old value in a late request for a change.
        if st.session_state[full_key] != shown.value:
            shown.value = st.session_state[full_key]
            save(shown.value)

    if widget.__name__ in BUTTON_GROUPS:
        options["default"] = value
    elif has_choices:
        options["index"] = choices.index(value) if value in choices else None
    else:
        options["value"] = value
    return widget(
        label, *args, key=full_key, on_change=presses.apply, args=[save_change], **options
    )
