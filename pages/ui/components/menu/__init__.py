"""Makes Streamlit's menu read properly in a screen reader."""

from pages.ui.components import kit


def show() -> None:
    kit.component(__name__)(key="menu")
