"""What the stages show: rolls falling into piles, and a crowd of pigs thinning."""

import numpy as np

from pages.lessons.kit import rolling, trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.lessons.risk.wording import STREAK, longest_turn
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.components.stage.controls import Menu, Slider
from pages.ui.state.items import StoredItem
from pig_core.studies.outcomes import group_numbers, groups
from pig_core.studies.streaks import Run, survival
from pig_core.variants import Faces
from pig_core.words import in_throws, percent, plural

VIEWS = {"every": "Every roll", "streak": f"After {STREAK} safe rolls"}
ENOUGH = 100  # rolls, after which the second view is suggested


def _view(work: Work) -> StoredItem[str]:
    return work.one_of("view", list(VIEWS))


def measure(work: Work) -> Measure:
    return rolling.measure(work, STREAK * (_view(work).get() == "streak"))


def rolls(work: Work) -> Stage:
    rules, thrown, view = work.rules, rolling.throws(work), _view(work)
    streak, piles = STREAK * (view.get() == "streak"), groups(rules)
    landed = np.take(group_numbers(rules), thrown)
    counts = work.pool.outcomes(lambda rolls, seed: Run(rules, rolls, seed).follows_streak(streak))
    counts = counts.astype(bool)

    def tally(rolls: int) -> list[int]:
        return [int(n) for n in np.bincount(landed[:rolls][counts[:rolls]], minlength=len(piles))]

    def replay(some: range, seed: int) -> list[list[Faces]]:
        run = Run(rules, some.stop, seed)
        return [run.faces(roll - streak, roll + 1) for roll in some]

    def trial(roll: int, lately: list[Faces]) -> dict[str, object]:
        *before, last = (dice.throw(rules, faces) for faces in lately)
        pile = {"pile": int(landed[roll]), "counts": bool(counts[roll])}
        return {"dice": last, "before": before, **pile}

    def watch(watched: range) -> list[object]:
        return list(map(trial, watched, work.pool.watch(watched, replay)))

    data = {
        "dice": rules.dice,
        "streak": streak,
        "groups": [dice.label(rules, pile) for pile in piles],
        "chances": work.revealed and [len(pile.throws) / len(rules.throws) for pile in piles],
        "exact": work.revealed and f"exact: {in_throws(rules, rules.odds.risk)} pig out",
    }
    says = rolling.says(rules, thrown)
    if streak and len(thrown):
        says += (
            f" {plural(int(counts.sum()), 'roll')} came after {STREAK} safe ones, and "
            f"{rolling.pigged_out(rules, thrown)[counts].sum():,} of those pigged out."
        )
    suggested = "streak" if len(thrown) >= ENOUGH and not (streak or work.revealed) else None
    return Stage(
        f"Now count only rolls after {STREAK} safe rolls. Do the piles change?"
        if streak
        else "Roll! Which pile is tallest? Does it stay that way?",
        Picture("risk/rolls", data, says),
        {
            "view": Menu("Rolls to count", VIEWS, view.get(), view.set, "tabs", suggested),
            **trials.buttons(work, "roll"),
        },
        trials.reel(work, streak, tally, watch),
    )


def crowd(work: Work) -> Stage:
    rules = work.rules
    stops = range(longest_turn(rules) + 1)
    chances = [survival(rules, rolls) for rolls in stops]
    data = {
        "left": [round(100 * chance) for chance in chances],
        "chances": [percent(chance) for chance in chances],
        "risk": in_throws(rules, rules.odds.risk),
    }
    return Stage(
        "100 pigs roll again and again. Drag. How many are still safe?",
        Picture("risk/crowd", data, "A crowd of 100 pigs.", (330, 400)),
        {"rolls": Slider("Rolls", stops, 0)},
    )


def illustrate(work: Work, number: int) -> None:
    _view(work).set("streak" if number == 2 else "every")
