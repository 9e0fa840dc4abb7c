"""Time and memory as the size and the shape of the work change: `python -m benchmarks.growth`."""

import random
import tracemalloc
from collections.abc import Callable
from functools import partial
from time import process_time
from timeit import repeat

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


def wide_against_tall() -> None:
    """Compare the CPU time for the same rolls in 500 columns and in 5."""
    faces, times = random.Random(1).choices("123456", k=200_000), []
    for width in (500, 5):
        text = "\n".join(",".join(faces[at : at + width]) for at in range(0, len(faces), width))
        times.append(min(repeat(partial(pig.read_rolls, text), timer=process_time, number=1)))
    wide, tall = times
    print(f"200,000 rolls, 500 and 5 wide: {wide:.2f} and {tall:.2f} s ({wide / tall:.1f} times)")
    if wide > 10 * tall:
        raise SystemExit("A wide sheet takes over ten times as long as a tall one.")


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
    wide_against_tall()
