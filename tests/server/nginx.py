"""Asking nginx which process it has chosen for a browser."""

import os
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie

import pytest

from benchmarks.proxy import NGINX, Proxy, address


def two_processes(**options):
    if NGINX is None:
        give_up = pytest.fail if os.environ.get("PIG_LAB_NEED_NGINX") else pytest.skip
        give_up("nginx is not installed.")
    return Proxy(2, **options)


def cookies_given(proxy, **cookies):
    """To a page that has these, as it connects."""
    sent = "; ".join(f"{name}={value}" for name, value in cookies.items())
    with closing(HTTPConnection(address(proxy.url))) as connection:
        connection.request("GET", "/_stcore/health", headers={"Cookie": sent})
        answer = connection.getresponse()
    assert answer.status == 200
    given = SimpleCookie("; ".join(answer.headers.get_all("Set-Cookie")))
    return {name: one.value for name, one in given.items()}


def process_for(proxy, **cookies):
    chosen = cookies_given(proxy, **cookies)["pig_lab_process"]
    (server,) = (one for one in proxy.servers if address(one.url) == chosen)
    return server


def name_that_leads_to(proxy, server):
    """A browser's name, for which this is the usual process."""
    names = map(str, range(100))
    return next(name for name in names if process_for(proxy, pig_lab_browser=name) is server)
