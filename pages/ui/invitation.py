"""How students' devices find this server."""

from collections.abc import Mapping
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlencode, urljoin, urlsplit

import ifaddr
import segno
import streamlit as st

from pages.ui import markup

THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, likeliest first. Nothing is sent to find them."""
    found = {
        ip_address(ip.ip)
        for card in ifaddr.get_adapters()
        for ip in card.ips
        if isinstance(ip.ip, str)
    }
    usable = [one for one in found if not (one.is_loopback or one.is_link_local)]
    # 172.x is most often a virtual network, such as Docker's, that students cannot reach.
    return sorted(map(str, usable), key=lambda one: (one.startswith("172."), one))


def addresses(page: str, listening_on: str | None) -> list[str]:
    """This page's address as other devices would type it. Empty if they cannot reach it."""
    url = urlsplit(page)._replace(query="", fragment="")
    if url.hostname not in THIS_COMPUTER:
        return [url.geturl()]
    hosts = [] if listening_on in THIS_COMPUTER else network_addresses()
    return [
        url._replace(netloc=f"{host}:{url.port}" if url.port else host).geturl() for host in hosts
    ]


def show(page: str = "", code: str = "") -> None:
    """A link and a QR code for one of the app's pages, which other devices can open."""
    here = urljoin(st.context.url or "http://localhost/", page or ".")
    found, chosen = (
        addresses(here, st.get_option("server.address")),
        st.session_state.get("network"),
    )
    link = (chosen if chosen in found else next(iter(found), here)) + f"?code={code}" * bool(code)
    markup.show("invitation", code=code, link=link, qr=_qr(link))
    if not found:
        markup.notice(
            "Only this computer can open that link. Connect it to the school's network, and "
            "start Pig Lab without --server.address."
        )
    if len(found) > 1:
        st.selectbox("If students cannot connect, try another address", found, key="network")


def copier(key: str, query: Mapping[str, object], secret: bool = False) -> None:
    """A button that copies this page's address, as other devices would need it, with a query."""
    found = addresses(st.context.url or "http://localhost/", st.get_option("server.address"))
    data = {"host": urlsplit(found[0]).netloc if found else None, "query": urlencode(query)}
    markup.component("link")(key=key, data=data | {"secret": secret})


@lru_cache(32)
def _qr(link: str) -> str:
    return segno.make(link, micro=False).png_data_uri(scale=8, border=3)
