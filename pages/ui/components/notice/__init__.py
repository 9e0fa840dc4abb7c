"""A warning on the page."""

from pages.ui import markup


def show(text: str) -> None:
    """Unlike `st.warning` it reads no Markdown, so it can quote what a user typed."""
    markup.show("ui/components/notice/notice", text=text)
