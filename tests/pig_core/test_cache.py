from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from time import sleep

from pig_core.cache import shared


def test_a_class_asking_at_once_gets_one_calculation():
    calls, gate = [], Barrier(8)

    @shared(2)
    def slow(key):
        calls.append(key)
        sleep(0.05)
        return [key]

    def ask(_):
        gate.wait()
        return slow("a")

    with ThreadPoolExecutor(8) as pool:
        assert len({id(answer) for answer in pool.map(ask, range(8))}) == 1
    for key in "bca":
        slow(key)
    assert calls == ["a", "b", "c", "a"]  # the cache is bounded, so "a" had gone
