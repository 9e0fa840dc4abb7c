"""This page's address with a query, and a button that copies it."""

from collections.abc import Mapping
from urllib.parse import urlencode

from pages.ui.components import kit


def show(key: str, query: Mapping[str, object], host: str | None, secret: bool = False) -> None:
    """`host` is the one that other devices need, if there is one. A `secret` link shows as dots."""
    data = {"host": host, "query": urlencode(query), "secret": secret}
    kit.show(__name__, key, data)
