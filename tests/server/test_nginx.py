"""The settings in deploy/nginx.conf: who goes to which process, and whose address is counted."""

import asyncio
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from http.client import HTTPConnection

import pytest

from benchmarks import client
from benchmarks.client import Tab
from benchmarks.proxy import address, cookie_for
from pig_core.classroom.database import Database
from pig_core.classroom.rate_limits import DELAY, WRONG_CODES, Caller
from tests.server.nginx import cookies_given, name_that_leads_to, process_for, two_processes

SCHOOL = "127.0.0.2"  # not nginx's own address


@pytest.fixture(scope="module")
def proxy():
    with two_processes() as running:
        yield running


def test_browsers_at_one_address_are_shared_out_and_each_stays_put(proxy):
    newcomers = [cookies_given(proxy) for _ in range(200)]
    shares = Counter(one["pig_lab_process"] for one in newcomers)
    assert min(shares[address(server.url)] for server in proxy.servers) > 50
    for one in newcomers:
        next_morning = process_for(proxy, pig_lab_browser=one["pig_lab_browser"])
        assert address(next_morning.url) == one["pig_lab_process"]


def test_a_browser_that_had_to_move_stays_until_its_cookie_lapses(proxy):
    usual, other = proxy.servers
    cookies = {"pig_lab_browser": name_that_leads_to(proxy, usual)}
    cookies |= cookies_given(proxy, **cookies)
    usual.kill()
    cookies |= cookies_given(proxy, **cookies)
    usual.start()
    assert process_for(proxy, **cookies) is other
    del cookies["pig_lab_process"]
    assert process_for(proxy, **cookies) is usual


def test_a_cookie_can_name_only_a_listed_process(proxy):
    """One that is no longer listed, say. Here it is nginx itself, which would go round for ever."""
    usual = proxy.servers[0]
    name = name_that_leads_to(proxy, usual)
    assert process_for(proxy, pig_lab_browser=name, pig_lab_process=address(proxy.url)) is usual


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_tries_on_each_process_count_once_against_the_visitors_own_address(proxy, monkeypatch):
    monkeypatch.setattr(client, "connect", partial(client.connect, local_addr=(SCHOOL, 0)))

    async def guess(server):
        tab = Tab(proxy.url)
        tab.cookie = cookie_for(server)
        await tab.open("class?code=BBBBBB")
        await tab.until(lambda: "No class has that code" in tab.text)
        await tab.close()

    async def guess_twice_on_each():
        await asyncio.gather(*map(guess, proxy.servers * 2))

    def delay(allowed, at):
        limit = replace(WRONG_CODES, per_address=allowed)
        return limit.delay(Database(proxy.servers[0].rooms_file), Caller("a new tab", at))

    asyncio.run(guess_twice_on_each())
    assert (delay(4, SCHOOL), delay(5, SCHOOL), delay(1, "127.0.0.3")) == (DELAY, 0, 0)


def test_with_no_password_a_class_starts_only_from_a_direct_connection():
    async def start(url):
        tab = await Tab(url).open("lead")
        if may := "Start a class" in tab.buttons:
            await tab.use("Start a class")
            await tab.until(lambda: "0 joined" in tab.text)
        await tab.close()
        return may

    with two_processes(password="") as proxy:
        assert asyncio.run(start(proxy.servers[0].url))
        assert not asyncio.run(start(proxy.url))


def test_a_private_link_reaches_no_log_whatever_goes_wrong():
    link = "/class?key=a-secret-key"

    def status(path, **headers):
        with closing(HTTPConnection(address(proxy.url))) as connection:
            connection.request("GET", path, headers={"Referer": proxy.url + link, **headers})
            return connection.getresponse().status

    with two_processes() as proxy:
        first, second = proxy.servers
        assert status(link) == 200
        assert status(link, **{"Content-Length": str(10**9)}) == 413
        first.kill()
        assert status(link, Cookie=cookie_for(first)) == 200
        second.kill()
        assert (status(link), status("/_stcore/health")) == (502, 502)
        status("/")  # a request is logged after its answer, and so before the next
        logs = {log.name: log.read_text() for log in proxy.folder.glob("*.log")}
    assert {"access.log", "error.log"} <= logs.keys()
    assert [name for name, text in logs.items() if "secret" in text] == []
    assert f"status=200 process={address(first.url)} : " in logs["pig-lab.log"]
    assert "status=502" in logs["pig-lab.log"]
