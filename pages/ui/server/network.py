"""How browsers reach this computer: its addresses now and last time, and with or without TLS."""

import os
import re
import shlex
import shutil
import socket
import sys
import sysconfig
from contextlib import suppress
from ipaddress import ip_address
from subprocess import list2cmdline
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import streamlit as st

from pages.ui.undocumented.server import url_at
from pig_core.classroom.database import default_path
from pig_core.classroom.teachers import USUAL_ADDRESS

EVERY_ADDRESS = (None, "", "0.0.0.0", "::")
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
EXAMPLE_HOST = "203.0.113.1"  # reserved for examples, so only the default route leads there

# What VPNs, containers and virtual machines call their adapters: Linux and macOS, then Windows.
VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|gpd|cscotun|zt|br-|bridge\d{3}|veth|virbr|lx[cd]br|podman|vmnet|vbox)"
    r"|docker|vpn|virtual|tunnel|wireguard|wintun|tailscale|zerotier|nordlynx|warp",
    re.IGNORECASE,
)

NO_NETWORK = "Students cannot connect yet. Connect this computer to the school's network."
ONLY_HERE = (
    "Only this computer can connect, or a proxy on it, because Pig Lab was started with "
    "--server.address."
)
LOOKS_VIRTUAL = (
    "That address seems to belong to a VPN or a virtual network, which students may not reach. "
    "Is this computer on the school's network?"
)

previous_address: str | None = None  # the students' address at the start before this one


class Address(NamedTuple):
    """An address of this computer, and the name of its network adapter."""

    host: str
    adapter: str = ""

    @property
    def virtual(self) -> bool:
        return bool(VIRTUAL.search(self.adapter))


def addresses() -> list[Address]:
    """The addresses at which other devices might reach this server, likeliest first."""
    listening = st.get_option("server.address")
    if listening not in EVERY_ADDRESS:
        return [] if listening in THIS_COMPUTER else [Address(listening)]
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_routable(ip.ip)  # IPv6 is too long to type
    ]
    # A VPN often takes over the default route, so the kind of adapter counts first.
    routed = _default_route_address() if len(found) > 1 else None
    return sorted(found, key=lambda one: (one.virtual, one.host != routed, one.host))


def own_host() -> str:
    """The name by which this computer reaches its own server."""
    listening: str = st.get_option("server.address")
    return "localhost" if listening in (*EVERY_ADDRESS, "127.0.0.1") else listening


def own_url() -> str:
    """The address to open on this computer."""
    return url_at(f"[{own_host()}]" if ":" in own_host() else own_host())


def recovery_command() -> str:
    """The command that lets this computer's owner back in to its classes, from any terminal."""
    words = [shutil.which("pig-lab", path=sysconfig.get_path("scripts")) or "pig-lab"]
    words += ["classes", "link"] + ["--address", own_url()] * (own_url() != USUAL_ADDRESS)
    folder = os.environ.get("PIG_LAB_DATA") and str(default_path().parent.resolve())
    if sys.platform == "win32":  # in Command Prompt
        return f'set "PIG_LAB_DATA={folder}" && ' * bool(folder) + list2cmdline(words)
    return shlex.join(["env", f"PIG_LAB_DATA={folder}"] * bool(folder) + words)


def _is_routable(host: str) -> bool:
    return not (ip_address(host).is_loopback or ip_address(host).is_link_local)


def _default_route_address() -> str | None:
    """This computer's address on the default route. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((EXAMPLE_HOST, 9))
        return str(probe.getsockname()[0])
    return None


def warning(address: Address | None) -> str:
    """The reason that students may not reach this address, or an empty string."""
    if address:
        return LOOKS_VIRTUAL if address.virtual else ""
    return ONLY_HERE if st.get_option("server.address") in THIS_COMPUTER else NO_NETWORK


def save_address(url: str) -> None:
    """Save the students' address in the data folder, and read the last into `previous_address`."""
    global previous_address
    path = default_path().with_name("last-address.txt")
    with suppress(OSError, UnicodeError):
        previous_address = path.read_text("utf-8").strip()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.write_text(url, "utf-8")


def is_plain_http() -> bool:
    """Whether this page has no padlock, so that Chrome warns about most kinds of download."""
    here = urlsplit(st.context.url or "")
    return here.scheme == "http" and here.hostname not in THIS_COMPUTER
