"""A warning on the page."""

from collections.abc import Iterator
from contextlib import contextmanager

from pages.ui import markup
from pig_core import PigError


def show(text: str) -> None:
    """Unlike `st.warning` it reads no Markdown, so it can quote what a user typed."""
    markup.show("ui/components/notice/notice", text=text, cause="")


@contextmanager
def if_refused() -> Iterator[None]:
    """The last resort: a refusal stops this part of the page, and its reason is shown instead."""
    try:
        yield
    except PigError as error:
        markup.show("ui/components/notice/notice", text=str(error), cause=type(error).__name__)
