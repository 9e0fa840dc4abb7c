"""Time and memory at ten times the usual size: `python -m benchmarks.growth`."""

import tracemalloc
from collections.abc import Callable
from functools import partial

from threadpoolctl import threadpool_limits

import pig_core as pig
from benchmarks.engine import seconds

SEATS = [pig.HoldAt(25), pig.HoldAt(20)]


def sheet(rolls: int) -> Callable[[], object]:
    rows = (f"Table {row % 8},{1 + row % 6},{1 + row * row % 5}\n" for row in range(rolls // 2))
    return partial(pig.read_rolls, "Group,Die 1,Die 2\n" + "".join(rows))


WORK: dict[str, Callable[[int], Callable[[], object]]] = {
    "turns": lambda size: partial(pig.simulate_turns, pig.Rules(), SEATS[0], size),
    "games": lambda size: partial(pig.simulate_games, pig.Rules(), SEATS, size),
    "rolls in a sheet": sheet,
}


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 10**6


if __name__ == "__main__":
    threadpool_limits(1)  # so that results compare across machines
    for name, make in WORK.items():
        usual, large = make(100_000), make(1_000_000)
        times = [seconds(work, runs=3) for work in (usual, large)]
        peaks = [peak_megabytes(work) for work in (usual, large)]
        print(
            f"100,000 and 1,000,000 {name}: {times[0]:.3f} and {times[1]:.2f} s "
            f"({times[1] / times[0]:.1f} times), {peaks[0]:.1f} and {peaks[1]:.1f} MB "
            f"({peaks[1] / peaks[0]:.1f} times)"
        )
