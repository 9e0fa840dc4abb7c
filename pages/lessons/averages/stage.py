"""What the stages show: the means of samples dropping into piles, and a hundred intervals."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import numpy as np

from pages.lessons.averages.wording import FEW, MANY, fit
from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import Slider, StageButton
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.components.stage.reel import make_reel
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import Seed, new_seed
from pig_core.studies.averages import (
    LARGEST,
    SIZES,
    SampleMean,
    sample_means,
    samples_played,
    totals_by_size,
)
from pig_core.turns import Floats, Ints
from pig_core.words import percent, plural

ENOUGH = 100  # samples, after which the slider is pointed out
INTERVALS = 100
SIZE_LABEL = "Turns, n"


def size(work: Work) -> StoredItem[int]:
    """The sample size, which the reveal moves to the one that the question asked about."""
    if work.revealed:
        return work.one_of("size-after", (MANY, *SIZES))
    return work.one_of("size", (FEW, *SIZES))


def _curve(work: Work) -> StoredItem[bool]:
    return work.item("curve", bool, False)


def _curve_button(curve: StoredItem[bool]) -> StageButton:
    if curve.get():
        return StageButton("Hide the normal curve", partial(curve.set, False))
    return StageButton("Add the normal curve", partial(curve.set, True), "primary")


def _from_first(piles: Sequence[float]) -> tuple[int, Sequence[float]]:
    """The number of the first pile with anything in it, and the piles from there to the last."""
    filled = [number for number, pile in enumerate(piles) if pile] or [0]
    return filled[0], piles[filled[0] : filled[-1] + 1]


def _tally(mean: SampleMean, totals: Ints) -> dict[str, object]:
    means = totals / mean.size if len(totals) else np.zeros(1)
    piles = trials.piles(mean.pile(totals))
    return {"piles": piles, "mean": f"{means.mean():.2f}", "sd": f"{means.std():.2f}"}


def _exact(mean: SampleMean) -> dict[str, object]:
    return {
        "piles": _from_first(mean.pile_chances.round(4).tolist()),
        "mean": f"{mean.normal.mean:.2f}",
        "sd": f"{mean.normal.stdev:.2f}",
        "fit": fit(mean),
        "error": f"{100 * mean.normal_error:.1f}",
    }


def measure(work: Work) -> Measure:
    rules, turns = work.rules, size(work).get()

    def outcomes(samples: int, seed: int) -> Floats:
        found: Floats = samples_played(rules, samples, seed)[:, :turns].mean(axis=1)
        return found

    def exact() -> float:
        return sample_means(rules)[turns].normal.mean

    return Measure("Mean of the means", outcomes, exact, is_share=False)


def goal(work: Work) -> Goal:
    """Build a pile, and then squeeze it as narrow as the question's samples make it."""
    samples = work.pool.outcomes(partial(samples_played, work.rules))
    turns = max(work.one_of(part, (FEW, *SIZES)).get() for part in ("size", "size-after"))
    target = ceil(10 * sample_means(work.rules)[MANY].normal.stdev + 0.5) / 10
    is_narrow = len(samples) >= ENOUGH and samples[:, :turns].mean(axis=1).std() < target
    return [
        GoalPart("Build a pile of means", len(samples), ENOUGH),
        GoalPart(f"Squeeze its SD below {target:g}", bool(is_narrow)),
    ]


def means(work: Work) -> Stage:
    every, chosen, curve = sample_means(work.rules), size(work), _curve(work)
    samples = work.pool.outcomes(partial(samples_played, work.rules))
    turns, totals, count = chosen.get(), totals_by_size(samples), len(samples)
    stops = {
        n: {
            "each": mean.totals_in_a_pile,
            "tally": _tally(mean, totals[n]),
            "exact": work.revealed and _exact(mean),
        }
        for n, mean in every.items()
    }
    says = "No samples yet."
    if count:
        says = (
            f"The last sample of {plural(turns, 'turn')} had a mean of "
            f"{totals[turns][-1] / turns:.2f}. The pile has {plural(count, 'simulated mean')}, "
            f"with an SD of {(totals[turns] / turns).std():.2f}."
        )
    data = {"size": turns, "end": max(every[1].turn), "stops": stops, "curve": curve.get()}
    return Stage(
        f"Drag n from 1 to {LARGEST}. What happens to the pile?"
        if count >= ENOUGH
        else "Play n turns, and drop their mean into the pile.",
        Picture("averages/means", data, says),
        {
            "size": Slider(SIZE_LABEL, SIZES, turns, chosen.set),
            **trials.buttons(work, "sample"),
            **({"curve": _curve_button(curve)} if work.revealed else {}),
        },
        trials.reel(
            work,
            turns,
            tally=lambda some: _tally(every[turns], totals[turns][:some]),
            watch=lambda watched: [{"turns": samples[one].tolist()} for one in watched],
        ),
    )


def intervals(work: Work) -> Stage:
    """The stage of 100 confidence intervals, at first from the student's own first samples."""
    every, dice = sample_means(work.rules), work.item("intervals", Seed, work.trials.seed)
    totals = totals_by_size(samples_played(work.rules, INTERVALS, dice.get()))
    stops = {
        n: {
            "totals": totals[n].tolist(),
            "misses": np.flatnonzero(~mean.catches(totals[n])).tolist(),
            "margin": mean.margin,
            "coverage": percent(mean.coverage),
        }
        for n, mean in every.items()
    }
    data = {"truth": every[1].normal.mean, "end": max(every[1].turn), "stops": stops}
    caught = every[MANY].catches(totals[MANY]).sum()
    return Stage(
        "Each sample makes a 95% interval. How many catch the true mean?",
        Picture(
            "averages/intervals",
            data,
            f"With {MANY} turns each, {caught} of {INTERVALS} simulated intervals catch it.",
        ),
        {
            "size": Slider(SIZE_LABEL, SIZES, MANY),
            "again": StageButton(f"Another {INTERVALS}", lambda: dice.set(new_seed()), "primary"),
        },
        make_reel(str(dice.get()), 0, INTERVALS, lambda _: None),
    )


def illustrate(work: Work, number: int) -> None:
    size(work).set({1: 2, 2: LARGEST, 3: FEW}.get(number, MANY))
    _curve(work).set(number == 3)
