"""Visitors take turns, and work that nobody waits for is dropped. Time here is only counted."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from pages.lessons.thresholds.match_up import MatchUp
from pages.ui.server import fair_queue, jobs, queues
from pages.ui.server.fair_queue import FairQueue
from pages.ui.server.jobs import Job
from pages.ui.shell import waiting
from pig_core import Optimal, Rules
from pig_core.cache import costly
from pig_core.studies.experiments import table_chances
from pig_core.studies.piglet import PIGLET
from tests.pages.driver import Visit

PATIENCE = 30  # seconds, before a test is taken to be stuck
SLOW = Rules(goal=200)


class School:
    """Tabs that ask for pieces of work. The clock leaps ahead by as long as each piece takes."""

    def __init__(self, monkeypatch):
        self.queue, self.served, self.tabs, self.leapt = FairQueue(), [], [], 0
        real = fair_queue.monotonic
        monkeypatch.setattr(fair_queue, "monotonic", lambda: real() + self.leapt)
        monkeypatch.setattr(fair_queue, "POLL", 0.01)
        monkeypatch.setattr(fair_queue, "GRACE", 0.3)

    def tab(self, visitor, *pieces):
        waiting = Event()

        def ask():
            for seconds in pieces:
                with self.queue.turn(visitor, waiting.set):
                    self.served.append(visitor)
                    self.leapt += seconds

        self.tabs.append(Thread(target=ask, daemon=True))
        self.tabs[-1].start()
        assert waiting.wait(PATIENCE)

    @contextmanager
    def while_serving(self, visitor, seconds):
        with self.queue.turn(visitor, pytest.fail):
            yield
            self.leapt += seconds
        for tab in self.tabs:
            tab.join(PATIENCE)


@pytest.fixture
def school(monkeypatch):
    return School(monkeypatch)


def test_many_tabs_are_one_visitor(school):
    with school.while_serving("A", 60):
        for _ in range(3):
            school.tab("A", 60)
        school.tab("B", 60)
        school.tab("C", 60)
    assert "".join(school.served) == "BCAAA"


def test_small_pieces_are_not_each_made_to_wait_for_a_long_one(school):
    with school.while_serving("A", 60):
        school.tab("A", 60, 60)
        school.tab("B", 1, 1, 1, 1)
    assert "".join(school.served) == "BBBBAA"


def test_the_server_does_not_idle_between_equals(school, monkeypatch):
    monkeypatch.setattr(fair_queue, "GRACE", 10 * PATIENCE)
    with school.while_serving("A", 0.1):
        school.tab("A", 0.1)
        school.tab("B", 0.01)
    assert "".join(school.served) == "BA"


def test_a_visitor_goes_on_ahead_of_others_for_one_slice(school, monkeypatch):
    monkeypatch.setattr(fair_queue, "SLICE", 10 * PATIENCE)
    in_line, awake = Event(), Event()

    def doze_in_line():
        with school.queue.turn("B", lambda: in_line.set() or awake.wait(PATIENCE)):
            school.served.append("B")

    with ThreadPoolExecutor() as pool:
        with school.while_serving("A", 1):
            pool.submit(doze_in_line)
            assert in_line.wait(PATIENCE)
        with school.while_serving("A", 10 * PATIENCE):
            school.served.append("A")
        with school.queue.turn("A", awake.set):
            school.served.append("A")
    assert "".join(school.served) == "ABA"


def test_whoever_has_had_a_lot_is_not_starved(school):
    with school.while_serving("A", 60):
        school.tab("A", 60)
        school.tab("B", 25, 25, 25, 25)
    assert "".join(school.served) == "BBBAB"


def test_one_calculation_may_call_another():
    queue = FairQueue()
    with queue.turn("A", pytest.fail), queue.turn("A", pytest.fail):
        pass
    with ThreadPoolExecutor() as pool:
        assert pool.submit(queue.turn("B", pytest.fail).__enter__).exception(PATIENCE) is None


def test_one_who_gives_up_holds_nobody_up(school):
    def leave():
        with school.queue.turn("B", lambda: 1 / 0):
            school.served.append("B")

    with school.while_serving("A", 1), ThreadPoolExecutor() as pool:
        assert isinstance(pool.submit(leave).exception(PATIENCE), ZeroDivisionError)
        school.tab("C", 1)
    assert school.served == ["C"]


@pytest.fixture
def done():
    return []


@pytest.fixture
def work(done):
    return costly("exact", 8)(lambda rules: done.append(rules) or rules.goal)


def test_slow_rules_delay_nobody_on_usual_ones(work, monkeypatch):
    monkeypatch.setattr(jobs, "KEEP_ALIVE", 10 * PATIENCE)
    with queues.SLOW_RULES.turn("A", pytest.fail):
        slow, usual = Job("B", lambda: work(SLOW)), Job("B", lambda: work(Rules()))
        assert usual.future.result(PATIENCE) == 100
        assert not slow.future.done()
    assert slow.future.result(PATIENCE) == 200


@pytest.mark.parametrize(
    ("rules", "is_slow"),
    [
        (Rules(rounds=10), False),
        (Rules(rounds=20), True),
        (Rules("two-dice", rounds=5), False),
        (Rules("two-dice", rounds=10), True),
        (Rules(rounds=5, faces=["out", 100, 1, 7]), True),
        (Rules(last_turn=True, faces=["out", 2, 3, 4, 5, "out"]), False),
        (Rules(last_turn=True, faces=["out", 20], weights=[1, 50]), True),
        (Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1]), False),
        (Rules(faces=["out", 1, 1, 1]), True),
    ],
    ids=str,
)
def test_long_invented_games_and_many_rounds_wait_apart(rules, is_slow):
    assert (queues._queue_for("exact", rules) is queues.SLOW_RULES) == is_slow


def match_up(rules):
    def unchanged(_name, _kind, default):
        return SimpleNamespace(get=lambda: default)

    work = SimpleNamespace(rules=rules, revealed=True, item=unchanged, number=unchanged)
    return MatchUp(work)


@pytest.mark.parametrize(
    "ask",
    [
        lambda rules: table_chances(rules, (Optimal(),) * 3),  # a simulation that needs a solve
        lambda rules: match_up(rules).exact(),
    ],
    ids=["table", "thresholds"],
)
def test_one_who_waits_on_slow_rules_holds_nothing_that_others_need(ask, monkeypatch):
    monkeypatch.setattr(jobs, "KEEP_ALIVE", 10 * PATIENCE)
    monkeypatch.setattr(waiting, "with_progress", lambda items: items)
    with queues.SLOW_RULES.turn("A", pytest.fail):
        slow = Job("B", lambda: ask(Rules(goal=13, sides=2)))
        assert not wait([slow.future], 0.3).done
        assert Job("C", lambda: ask(Rules(goal=13))).future.result(PATIENCE)
    assert slow.future.result(PATIENCE)


def test_piglet_does_not_wait_for_slow_rules(work):
    with queues.SLOW_RULES.turn("A", pytest.fail):
        assert Job("B", lambda: work(PIGLET)).future.result(PATIENCE) == 2


def test_a_job_lasts_only_while_a_page_asks_about_it(work, done, monkeypatch):
    monkeypatch.setattr(jobs, "KEEP_ALIVE", 1)
    with queues.SLOW_RULES.turn("A", pytest.fail):
        asked, forgotten = Job("B", lambda: work(SLOW)), Job("C", lambda: work(Rules(goal=199)))
        for _ in range(10 * PATIENCE):
            assert jobs.ended({asked.stamp}) == set()
            if wait([forgotten.future], 0.1).done:
                break
        assert forgotten.was_cancelled
    assert asked.future.result(PATIENCE) == 200
    assert done == [SLOW]


def test_a_page_drops_the_work_for_rules_that_it_has_left(monkeypatch):
    monkeypatch.setattr(jobs, "KEEP_ALIVE", 10 * PATIENCE)
    visit = Visit("home", rules=Rules(goal=193))
    with queues.SLOW_RULES.turn("A", pytest.fail):
        visit.waits = False
        _, job = visit.go("play").app.session_state["ratings"]
        visit.waits = True
        visit.type("Goal", 20)
        wait([job.future], PATIENCE)
        assert job.was_cancelled
