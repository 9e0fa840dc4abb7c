"""What the stage shows: Piglet's positions, and the chances flowing between them."""

from pages.lessons.kit import trials
from pages.lessons.kit.work import Work
from pages.lessons.solver.wording import START
from pages.ui.components.stage import Picture, Stage
from pig_core import solve
from pig_core.studies.piglet import (
    HEADS,
    PIGLET,
    PLACES,
    TAILS,
    Place,
    after_flip,
    steps,
)
from pig_core.words import percent, plural


def _position(place: Place, revealed: bool) -> dict[str, object]:
    heads, tails = (after_flip(place, side) for side in (HEADS, TAILS))
    return {
        "place": place,
        "heads": heads and PLACES.index(heads),
        "tails": tails and PLACES.index(tails),
        "exact": revealed and percent(solve(PIGLET).win_chance(*place)),
    }


def _worked_example(before: dict[Place, float], now: dict[Place, float]) -> str:
    """A note on how the last step made the bottom guess, where heads wins and tails swaps sides."""
    last = PLACES[-1]
    return (
        f"Look at the bottom box. Heads gave it 100%. Tails gave it {percent(1 - before[last])}. "
        f"The middle is {percent(now[last])}."
    )


def flow(work: Work) -> Stage:
    count, history = work.trials.count, steps(work.trials.count)

    def tally(step: int) -> dict[str, object]:
        return {
            "guesses": [(chance, percent(chance)) for chance in history[step].values()],
            "path": [chances[START] for chances in history[: step + 1]],
        }

    data = {
        "positions": [_position(place, work.revealed) for place in PLACES],
        "exact": work.revealed and solve(PIGLET).win_chance(*START),
    }
    guess = percent(history[-1][START])
    return Stage(
        "Each box guesses your chance to win. Take steps. Watch the guesses settle.",
        Picture("solver/flow", data, f"After {plural(count, 'step')}, the starter has {guess}."),
        trials.buttons(work, "step"),
        trials.reel(work, "", tally, lambda watched: [{"step": step} for step in watched]),
        _worked_example(*history[-2:])
        if count
        else "We know nothing yet. So every guess starts at 50%.",
    )


def illustrate(work: Work, number: int) -> None:
    work.clear()
    work.add_trials({1: 0, 2: 1}.get(number, work.trial_steps.most))
