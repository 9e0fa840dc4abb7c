"""The end of a run, as the tab hears of it."""

from pages.ui.components import kit
from pages.ui.state import presses
from pages.ui.state.browser_storage import storage


def show(name: str, **more: int) -> None:
    """The presses heard, and all the writes, because an earlier run may have been cut short."""
    browser = storage()
    data = {"session": browser.session, "writes": browser.writes, "heard": presses.inbox().heard}
    kit.show(__name__, f"receipt-{name}", data | more)
