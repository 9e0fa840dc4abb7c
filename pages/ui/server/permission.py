"""The check of who may start a class or reach the data folder.

With a teachers' password, it is whoever knows that. With none, it is only a browser on the computer
that runs Pig Lab.
"""

import os
import secrets
import time
from collections.abc import Mapping
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

import streamlit as st

from pages.ui.server import network
from pig_core.classroom.database import Database, hashed
from pig_core.classroom.rate_limits import WRONG_PASSWORDS, Caller
from pig_core.errors import NotAllowedError

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")  # how their names begin


def teachers_password() -> str:
    """The teachers' password, or an empty string if none is set."""
    return os.environ.get("PIG_LAB_TEACHER_PASSWORD", "").strip()


def can_ask() -> bool:
    """Whether `require` can let this browser through. If not, show `refusal` and no button."""
    return bool(teachers_password()) or is_own_computer()


def require(database: Database, caller: Caller, password: str, action: str) -> None:
    """Refuse a browser that may not do this. `action` is in words, such as "start a class"."""
    if not can_ask():
        raise NotAllowedError(refusal(action))
    if wanted := teachers_password():
        time.sleep(WRONG_PASSWORDS.delay(database, caller))
        if not secrets.compare_digest(hashed(password.strip()), hashed(wanted)):
            WRONG_PASSWORDS.count(database, caller)
            raise NotAllowedError(
                "That is not the teachers' password. Ask whoever looks after Pig Lab."
            )


def refusal(action: str) -> str:
    """The message for a browser that cannot ask, with what to do instead."""
    return (
        f"To {action}, open {network.own_url()} on the computer that runs Pig Lab. To do it from "
        "here, ask whoever looks after Pig Lab to set a teachers' password."
    )


def is_own_computer() -> bool:
    """Whether this browser is on the computer that runs Pig Lab, with no proxy between."""
    peer = st.context.ip_address or "127.0.0.1"  # Streamlit gives None for that one
    return is_direct_and_local(peer, st.context.headers)


def is_direct_and_local(peer: str, headers: Mapping[str, str]) -> bool:
    """Whether a connection came straight from a browser on this computer.

    No one sign is enough. Anyone can send any `Host`. A proxy on this computer connects from a
    local address, and uvicorn replaces that address with the one in `X-Forwarded-For`. A proxy that
    adds no header shows in the name or port that the browser asked for: in `Host`, or in `Origin`
    if the proxy rewrites `Host`.
    """
    if any(name.lower().startswith(PROXY_HEADERS) for name in headers):
        return False
    host = headers.get("host", "")
    try:
        asked, origin = urlsplit(f"//{host}"), urlsplit(headers.get("origin", f"http://{host}"))
        port = asked.port or (443 if origin.scheme == "https" else 80)
        if origin.netloc != host or port != st.get_option("server.port"):
            return False
        return asked.hostname in _own_names(peer)
    except ValueError:
        return False


def _own_names(peer: str) -> tuple[str, ...]:
    """The names that a browser here uses when it connects from `peer`. Empty if it is not here."""
    address = ip_address(peer)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return network.THIS_COMPUTER
    return tuple(one.host for one in network.addresses() if one.host == str(address))
