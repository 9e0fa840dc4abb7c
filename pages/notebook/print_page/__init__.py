"""Prints a whole web page of our making, in place of the app's."""

from secrets import token_hex

from pages.ui.components import kit


def show(html: str) -> None:
    """It prints once for each time that it is drawn."""
    kit.show(__name__, "print-page", {"html": html, "request": token_hex(4)})
