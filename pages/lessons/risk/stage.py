"""What the stages show: rolls falling into piles, and a crowd of pigs thinning."""

import numpy as np

from pages.lessons.kit import rolling, trials
from pages.lessons.kit.stage import Picture, Stage, dice
from pages.lessons.kit.stage.controls import Menu, Slider
from pages.lessons.kit.work import Work
from pages.lessons.risk.wording import STREAK, longest_turn
from pig_core import Rules
from pig_core.studies.outcomes import group_numbers, groups
from pig_core.studies.streaks import survival
from pig_core.words import in_throws, percent, plural

VIEWS = {"every": "Every roll", "streak": f"After {STREAK} safe rolls"}
ENOUGH = 100  # rolls, after which the second view is suggested


def rolls(work: Work) -> Stage:
    rules, run, view = work.rules, rolling.run(work), work.one_of("view", list(VIEWS))
    streak, piles = STREAK * (view.get() == "streak"), groups(rules)
    counts, landed = run.follows_streak(streak), np.take(group_numbers(rules), run.throws)

    def tally(rolls: int) -> list[int]:
        return [int(n) for n in np.bincount(landed[:rolls][counts[:rolls]], minlength=len(piles))]

    def trial(roll: int) -> dict[str, object]:
        *before, last = (dice.throw(rules, faces) for faces in run.faces(roll - streak, roll + 1))
        pile = {"pile": int(landed[roll]), "counts": bool(counts[roll])}
        return {"dice": last, "before": before, **pile}

    data = {
        "dice": rules.dice,
        "streak": streak,
        "groups": [dice.label(rules, pile) for pile in piles],
        "chances": work.revealed and [len(pile.throws) / len(rules.throws) for pile in piles],
        "exact": work.revealed and f"exact: {in_throws(rules, rules.odds.risk)} pig out",
    }
    says = rolling.says(run)
    if streak and work.trials.count:
        says += (
            f" {plural(int(counts.sum()), 'roll')} came after {STREAK} safe ones, and "
            f"{(counts & run.pigged_out).sum():,} of those pigged out."
        )
    suggested = "streak" if work.trials.count >= ENOUGH and not (streak or work.revealed) else None
    return Stage(
        f"Now count only rolls after {STREAK} safe rolls. Do the piles change?"
        if streak
        else "Roll! Which pile is tallest? Does it stay that way?",
        Picture("risk/rolls", data, says),
        {
            "view": Menu("Rolls to count", VIEWS, view.get(), view.set, "tabs", suggested),
            **trials.buttons(work, "roll"),
        },
        trials.reel(work, streak, tally, lambda watched: [trial(roll) for roll in watched]),
    )


def crowd(rules: Rules) -> Stage:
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
