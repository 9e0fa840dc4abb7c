"""A component that prints a whole web page, in place of the app's."""

from secrets import token_hex

from pages.ui.components import kit


def show(html: str) -> None:
    """Print this page, once for each call."""
    kit.show(__name__, "print-page", {"html": html, "request": token_hex(4)})
