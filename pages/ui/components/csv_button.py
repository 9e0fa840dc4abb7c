"""A button that downloads a table."""

from collections.abc import Callable

from pages.ui.components.buttons import download_button


def show(name: str, make: Callable[[], str | bytes], label: str = "Download CSV") -> None:
    download_button(label, make, f"pig-{name}.csv", "text/csv", key=f"csv-{label}")
