"""A warning on the page."""

from collections.abc import Iterator
from contextlib import contextmanager

from pages.ui import markup
from pig_core import PigError


def show(text: str) -> None:
    """Draw a warning. Unlike `st.warning` it reads no Markdown, so it can quote a user."""
    markup.show("ui/components/macros:notice", text=text)


@contextmanager
def if_refused() -> Iterator[None]:
    """Catch a `PigError`, and show its reason in place of the rest of this part of the page."""
    try:
        yield
    except PigError as error:
        markup.show("ui/components/macros:notice", text=str(error), cause=type(error).__name__)
