"""The receipt that ends a run: the presses done or refused, and what the browser must save."""

from pages.ui.components import kit
from pages.ui.state import presses
from pages.ui.state.browser_storage import storage


def show(name: str, **more: int) -> None:
    """Send a receipt. It has all the writes, because an earlier run may have been cut short."""
    browser, box = storage(), presses.inbox()
    data = {"session": browser.session, "writes": browser.writes, **more}
    data |= {"acknowledged": box.acknowledged, "refused": box.refused, "reasons": box.reasons}
    kit.show(__name__, f"receipt-{name}", data)
