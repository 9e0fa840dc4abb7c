"""Has our styles follow Streamlit's light or dark theme."""

from pages.ui.components import kit


def show() -> None:
    kit.component(__name__)(key="theme")
