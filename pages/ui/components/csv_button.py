"""A button that downloads a table."""

from collections.abc import Callable

import streamlit as st


def show(name: str, make: Callable[[], str | bytes], label: str = "Download CSV") -> None:
    """The file is made only when it is asked for, and the page is not redrawn."""
    st.download_button(
        label, make, f"pig-{name}.csv", "text/csv", icon=":material/download:", on_click="ignore"
    )
