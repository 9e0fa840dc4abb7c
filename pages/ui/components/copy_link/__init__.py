"""This page's address with a query, and a button that copies it."""

from collections.abc import Mapping
from urllib.parse import urlencode

from pages.ui.components import kit


def show(key: str, query: Mapping[str, object], host: str | None, about: str) -> None:
    """Draw the link and its button. `host` is the one that other devices need, if there is one."""
    data = {"host": host, "query": urlencode(query, safe=","), "about": about}
    kit.show(__name__, key, data)
