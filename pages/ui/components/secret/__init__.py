"""A secret that shows as dots, since the screen may be a projector, with Show and Copy buttons."""

from pages.ui.components import kit


def show(key: str, name: str, text: str) -> None:
    """Draw a secret. `name` says what it is, such as "key" or "link"."""
    kit.show(__name__, key, {"name": name, "text": text})
