"""Scrolls to the cell that it is placed in."""

from pages.ui.components import kit


def show() -> None:
    kit.component(__name__)(key="scroll")
