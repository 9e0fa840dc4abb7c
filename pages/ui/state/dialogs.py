"""The one dialog that is open. Streamlit refuses a second, and closes one that a run leaves out.

So a page draws its dialog on every run, for as long as `subject` gives something.
"""

from collections.abc import Callable
from typing import Any, Literal

import streamlit as st

OPEN = "open-dialog"  # in session state: its name and its subject


def dialog(
    title: str, width: Literal["small", "medium"] = "small"
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """`st.dialog`, which only its buttons close. The second half of a double click would too."""
    return st.dialog(title, width=width, dismissible=False)


def ask(name: str, about: object = True) -> None:
    """Open a dialog, in place of any other."""
    st.session_state[OPEN] = name, about


def subject(name: str) -> Any:
    """What this dialog asks about, or None if it is not open."""
    opened, about = st.session_state.get(OPEN, ("", None))
    return about if opened == name else None


def close() -> None:
    st.session_state.pop(OPEN, None)
