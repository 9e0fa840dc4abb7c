from collections import Counter
from statistics import fmean, pstdev

import pytest

from pig_core import HoldAt, Rules, simulate_turns
from tests.pages.driver import Visit
from tests.pages.lessons.test_stages import EACH_GAME, SEED, csv_rows, experiment, watched
from tests.pages.live_class.classroom import classroom


def piles(tally):
    first, counts = tally["piles"]
    return {pile: count for pile, count in enumerate(counts, first) if count}


def samples(count, size):
    turns = simulate_turns(Rules(), HoldAt(20), 100 * count, SEED)
    return turns.reshape(count, 100)[:, :size].tolist()


@EACH_GAME
def test_each_watched_sample_lands_in_its_pile_and_in_the_csv(rules):
    visit = experiment("averages", rules).use("size", 30).click("+10")
    totals = [sum(sample["turns"][:30]) for sample in watched(visit)]
    each = visit.stage["picture"]["stops"]["30"]["each"]
    assert piles(visit.tally) == Counter(int(total / each + 0.5) for total in totals)
    assert totals == [total for _, _, total, _ in csv_rows(visit, "averages")]


def test_every_stop_of_the_slider_has_the_same_samples_cut_to_its_size():
    stops = experiment("averages").click("+100").stage["picture"]["stops"]
    assert (min(map(int, stops)), max(map(int, stops))) == (1, 100)
    for size, stop in stops.items():
        means = [fmean(sample) for sample in samples(100, int(size))]
        assert float(stop["tally"]["sd"]) == pytest.approx(pstdev(means), abs=0.0051)
    assert set(piles(stops["1"]["tally"])) <= {0, *range(20, 26)}


def test_the_exact_shape_comes_first_and_then_the_curve():
    visit = experiment("averages")
    assert "Add the normal curve" not in visit.buttons
    picture = visit.reveal().stage["picture"]
    exact = {size: stop["exact"] for size, stop in picture["stops"].items()}
    assert (picture["size"], picture["curve"]) == (30, False)
    assert piles(exact["1"])[0] == 0.6245
    assert [(exact[n]["sd"], exact[n]["fit"]) for n in ("5", "10", "30", "100")] == [
        ("4.71", "poor"),
        ("3.33", "rough"),
        ("1.92", "good"),
        ("1.05", "good"),
    ]
    add = {"control": "curve"}
    assert visit.press("stage", add, add).stage["picture"]["curve"]  # a double click


def test_the_marked_intervals_are_those_that_miss():
    visit = experiment("averages").reveal()
    stops = visit.stages[1]["picture"]["stops"]
    for size, error, coverage in [(5, 4.7132, "96.1%"), (30, 1.9242, "94.8%")]:
        means = [fmean(sample) for sample in samples(100, size)]
        misses = [n for n, mean in enumerate(means) if abs(mean - 8.1418) > 1.96 * error]
        assert misses
        assert (stops[str(size)]["misses"], stops[str(size)]["coverage"]) == (misses, coverage)


def test_another_hundred_are_new_and_survive_a_refresh():
    visit = Visit("averages").click("Skip")
    first, pile = visit.stages[1]["picture"], visit.tally
    second = visit.click("Another 100").stages[1]["picture"]
    assert (second != first, visit.tally) == (True, pile)
    assert Visit("averages", saved=visit.device).stages[1]["picture"] == second


def test_the_projector_follows_the_reasoning():
    teacher, _ = classroom()
    teacher.send("averages")
    shown = [teacher.slide(name).stage["picture"] for name in ("answer", "why-1", "why-2", "why-3")]
    assert [(one["size"], one["curve"]) for one in shown] == [
        (30, False),
        (2, False),
        (100, False),
        (5, True),
    ]
    assert "of 100 simulated intervals" in teacher.slide("why-4").stage["says"]
