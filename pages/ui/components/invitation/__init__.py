"""Invitations: the link and QR code by which students' devices find this server."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal
from urllib.parse import SplitResult, urlencode, urljoin, urlsplit

import segno
import streamlit as st

from pages.ui import markup
from pages.ui.components import copy_link, notice
from pages.ui.components.buttons import button
from pages.ui.server import network
from pages.ui.server.network import Address
from pages.ui.state.items import StoredItem
from pages.ui.state.links import Link
from pages.ui.state.widgets import control
from pig_core.words import rules_name

PARAMETERS = {"Class": "code", "Table": "table"}  # which carry a code in a link
WHAT_A_LINK_CARRIES = "The link carries these rules and your opponent."
CHOSEN = StoredItem[str]("room-chosen-host", str, "")
LAST_GIVEN = StoredItem[str]("room-last-address", str, "")


def show(page: str, code: str, to: Literal["Class", "Table"] = "Class") -> None:
    """Show a class's or a table's code, with a link and a QR code that join it."""
    _show(page, {PARAMETERS[to]: code}, to=to, code=code, game="")


def show_game(link: Link) -> None:
    """Show a link and a QR code for Home, which switch a device to this game."""
    _show("", link.short_query(), code="", game=rules_name(link.rules))


def _show(page: str, query: Mapping[str, object], **words: str) -> None:
    found = _addresses()
    address = _chosen_address(found)
    link = f"{_url(address)}/{page}?{urlencode(query, safe=',')}"
    markup.show("ui/components/invitation/invitation", link=link, qr=_qr(link), **words)
    if warning := network.warning(address):
        notice.show(warning)
    if address and len(found) > 1:
        labels = {one.host: f"{one.host} ({one.adapter})" for one in found}
        control(
            st.selectbox,
            "If students cannot connect, try another address",
            list(labels),
            format_func=labels.get,
            key="network",
            value=address.host,
            save=_choose_host,
        )
        st.caption("Work that students saved at one address does not show at another.")


def copier(key: str, query: Mapping[str, object], about: str = WHAT_A_LINK_CARRIES) -> None:
    """Draw a button that copies this page's address, as other devices need it, with a query."""
    address = _chosen_address(_addresses())
    copy_link.show(key, query, urlsplit(_url(address)).netloc if address else None, about)


def app_url() -> str:
    """The app's address, as other devices would need it."""
    return _url(_chosen_address(_addresses()))


def warn_if_moved() -> None:
    """Tell the teacher, at the server's own browser, that students have a new address."""
    if _browser_url().hostname not in network.THIS_COMPUTER:
        return
    found = network.addresses()
    address = _chosen_address(found)
    if address is None or (address.virtual and address.host != CHOSEN.get()):
        return  # away from the school's network
    now = _url(address)
    if not LAST_GIVEN.get():  # a new port is a new address for the teacher's browser too
        LAST_GIVEN.set(network.previous_address or now)
    if (before := LAST_GIVEN.get()) == now:
        return
    old = next((one for one in found if _url(one) == before), None)
    markup.show("ui/components/invitation/moved", before=before, now=now, still_works=bool(old))
    with st.container(horizontal=True):
        if old:
            button("Keep the old address", lambda: _choose_host(old.host), kind="primary")
        button("OK", lambda: LAST_GIVEN.set(now), key="seen-moved")


def _browser_url() -> SplitResult:
    """The app's address in this browser.

    `st.context.url` cuts off an ending that is also a page's name, as in `/pig-lab` or
    `http://piglab`, so it only fills in what the request and the settings do not say.
    """
    url = urlsplit(urljoin(st.context.url or "", "."))
    origin = urlsplit(st.context.headers.get("origin", ""))
    base = (st.get_option("server.baseUrlPath") or url.path).strip("/")
    return url._replace(netloc=origin.netloc or url.netloc, path=base)


def _addresses() -> list[Address]:
    """The server's addresses. A browser on another device has already found one that works."""
    host = _browser_url().hostname or ""
    return network.addresses() if host in network.THIS_COMPUTER else [Address(host)]


def _chosen_address(found: list[Address]) -> Address | None:
    return min(found, key=lambda one: one.host != CHOSEN.get(), default=None)


def _url(address: Address | None) -> str:
    home = _browser_url()
    if address and address.host != home.hostname:
        home = home._replace(netloc=f"{address.host}:{home.port}" if home.port else address.host)
    return home.geturl()


def _choose_host(host: str) -> None:
    CHOSEN.set(host)
    LAST_GIVEN.set(_url(Address(host)))


@lru_cache(32)
def _qr(link: str) -> str:
    return segno.make(link, micro=False).png_data_uri(scale=8, border=3)
