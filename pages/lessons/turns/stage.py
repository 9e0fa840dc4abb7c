"""What the stages show: turns dropping into piles, and the see-saw of one more roll."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache, partial
from math import ceil, floor

from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.tries import Tries
from pages.lessons.kit.work import Work
from pages.lessons.turns.wording import MOST_STOPS, highest_threshold, stops
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.components.stage.controls import Slider
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.exact.expected_value import balance_point, best_for_points, threshold_turn, turn_alone
from pig_core.studies.experiments import count_points, turn_counts, turn_dice, turns_played
from pig_core.studies.outcomes import banked, groups
from pig_core.studies.targets import average_to_reach
from pig_core.variants import Faces
from pig_core.words import listed, number, plural

WOBBLE = "Luck moves these. Press “All” to be more sure."
TURNS_NEEDED, TRIES_NEEDED = 1_000, 4
MOST_PILES = 70
TALLEST_STACK, MOST_COINS = 7, 30  # on the see-saw: over one die, and over all the safe ones


def threshold(work: Work) -> StoredItem[int]:
    return work.threshold(highest_threshold(work.rules), balance_point(work.rules))


def _tries(work: Work) -> Tries:
    return Tries(work, threshold(work), highest_threshold(work.rules), MOST_STOPS)


def goal(work: Work) -> Goal:
    rules, trials_so_far, tried = turn_alone(work.rules), work.trials, _tries(work).so_far
    hunt = GoalPart("Find one of the best averages", False)
    if trials_so_far.count >= TURNS_NEEDED:
        averages = {
            hold: float(turns_played(rules, hold, trials_so_far.count, trials_so_far.seed).mean())
            for hold in stops(work.rules, *tried)
        }
        target = average_to_reach(averages.values())
        is_found = any(round(averages[hold], 2) >= target for hold in tried)
        hunt = GoalPart(f"Find an average of {number(target)} or more", is_found)
    return [
        GoalPart(f"Play {TURNS_NEEDED:,} turns", trials_so_far.count, TURNS_NEEDED),
        GoalPart(f"Play, then drag to {TRIES_NEEDED} numbers", len(tried), TRIES_NEEDED, True),
        hunt,
    ]


@lru_cache(1024)
def _span(rules: Rules, hold: int) -> tuple[int, int]:
    """Where the number line ends, and how many scores share a pile."""
    end = max(hold, balance_point(rules)) + max(rules.odds.gains)
    return end, ceil(end / MOST_PILES)


def _pile(points: int, each: int) -> int:
    return ceil(points / each) * each


def _piles(weights: Mapping[int, float], each: int) -> list[tuple[int, float]]:
    if each == 1:
        return list(weights.items())
    piles: dict[int, float] = defaultdict(int)
    for points, weight in weights.items():
        piles[_pile(points, each)] += weight
    return list(piles.items())


def _tally(rules: Rules, hold: int, counts: Mapping[int, int]) -> dict[str, object]:
    mean = sum(points * count for points, count in counts.items()) / max(sum(counts.values()), 1)
    return {"piles": _piles(counts, _span(rules, hold)[1]), "average": f"{mean:.2f}"}


def measure(work: Work) -> Measure:
    rules, hold = turn_alone(work.rules), threshold(work).get()
    return Measure(
        f"Average, holding at {hold}",
        partial(turns_played, rules, hold),
        lambda: threshold_turn(rules, hold).mean,
        is_share=False,
    )


@lru_cache(1024)
def _exact(rules: Rules, hold: int) -> dict[str, object]:
    turn = threshold_turn(rules, hold)
    piles = [(points, round(p, 5)) for points, p in _piles(turn, _span(rules, hold)[1])]
    return {"piles": piles, "average": f"{turn.mean:.2f}"}


def turns(work: Work) -> Stage:
    rules, pool, count = turn_alone(work.rules), work.pool, work.pool.count
    tries, revealed = _tries(work), work.revealed
    hold, tried = tries.slider.get(), tries.so_far
    best = [balance_point(rules)] * revealed  # sooner, an odd stop would give it away
    holds = stops(work.rules, hold, work.guess.get() or hold, *tried, *best)
    seen: list[list[Faces]] = []

    def watch(watched: range) -> list[object]:
        seen.extend(pool.watch(watched, partial(turn_dice, rules, hold)))
        return [
            {
                "throws": [(dice.throw(rules, faces), rules.effect(*faces).gain) for faces in turn],
                "banked": banked(rules, turn),
                "pile": _pile(banked(rules, turn), _span(rules, hold)[1]),
            }
            for turn in seen
        ]

    points = pool.outcomes(partial(turns_played, rules, hold))
    played = trials.reel(work, hold, lambda n: _tally(rules, hold, count_points(points[:n])), watch)
    every = {
        stop: {
            "span": _span(rules, stop),
            "tally": _tally(rules, stop, counts),
            "exact": revealed and _exact(rules, stop),
        }
        for stop, counts in turn_counts(rules, holds, pool).items()
    }
    says = "No turns yet."
    if seen:
        says = (
            f"Last turn: {', '.join(map(listed, seen[-1]))}. You got {banked(rules, seen[-1])}. "
            f"Holding at {hold} averaged {points.mean():.2f} in "
            f"{plural(count, 'simulated turn')}."
        )
    wobbles = work.trial_steps.steps[-1] <= count < work.trial_steps.most
    data = {"hold": hold, "dice": rules.dice, "stops": every, "tried": tried}
    return Stage(
        "Roll until you have {hold}, then hold. Drag to find the best average.",
        Picture("turns/piles", data, says, (400, 400)),
        {"hold": Slider("Hold at", holds, hold, tries.slide_to), **trials.buttons(work, "turn")},
        played,
        WOBBLE * (wobbles and len(tried) >= TRIES_NEEDED and not revealed),
    )


def see_saw(work: Work) -> Stage:
    rules = work.rules
    safe = [group for group in groups(rules) if not group.pigs_out]
    bad = [group for group in groups(rules) if group.pigs_out]
    ways = sum(len(group.throws) for group in bad)
    below, above = floor(rules.odds.balance), ceil(rules.odds.balance)
    totals, stacks = stops(rules, 0, below, above), [sum(group.gains) for group in safe]
    data = {
        "safe": [dice.label(rules, group) | {"wins": sum(group.gains)} for group in safe],
        "bad": [dice.label(rules, group) for group in bad],
        "ways": ways,
        "win": sum(stacks),
        "lose": {total: total * ways for total in totals},
        "coin": max(ceil(max(stacks) / TALLEST_STACK), ceil(sum(stacks) / MOST_COINS)),
    }
    return Stage(
        f"One more roll? {len(rules.throws):,} things can happen. "
        + ("Make both sides the same." if below == above else "Find where the see-saw tips."),
        Picture("turns/see_saw", data, "A see-saw.", (370, 300)),
        {"total": Slider("You have", totals, totals[len(totals) // 4])},
    )


def illustrate(work: Work, _: int) -> None:
    threshold(work).set(best_for_points(work.rules)[0])
