from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import copy_context
from threading import Barrier
from time import sleep

import pytest

from pig_core import Rules
from pig_core.cache import around_costly, costly
from pig_core.errors import TooLargeError


def test_a_class_asking_at_once_gets_one_calculation():
    calls, gate = [], Barrier(8)

    @costly("exact", 2)
    def slow(rules):
        calls.append(rules.goal)
        sleep(0.05)  # the slow work, during which the others arrive
        return [rules]

    def ask(_):
        gate.wait()
        return slow(Rules(goal=10))

    with ThreadPoolExecutor(8) as pool:
        assert len({id(answer) for answer in pool.map(ask, range(8))}) == 1
    for goal in (20, 30, 10):
        slow(Rules(goal=goal))
    assert calls == [10, 20, 30, 10]  # the cache is bounded, so the first had gone


def test_a_refusal_is_found_once_and_keeps_its_cause():
    calls = []

    @costly("exact", 2)
    def hopeless(rules):
        calls.append(rules)
        raise TooLargeError("Too long.")

    for _ in range(2):
        with pytest.raises(TooLargeError, match="Too long"):
            hopeless(Rules())
    assert len(calls) == 1


def test_only_a_result_that_is_not_known_takes_a_turn():
    turns, goal = [], costly("simulation", 2)(lambda rules: rules.goal)

    def ask_twice():
        around_costly.set(lambda *about: turns.append(about) or nullcontext())
        return goal(Rules()), goal(Rules())

    assert copy_context().run(ask_twice) == (100, 100)
    assert turns == [("simulation", Rules())]
