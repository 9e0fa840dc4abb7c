"""What the stage shows: Piglet's positions, and the chances flowing between them."""

from dataclasses import replace
from functools import partial

from pages.lessons.kit import goals, trials
from pages.lessons.kit.work import Work
from pages.lessons.solver.wording import START
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import StageButton
from pages.ui.components.stage.goal import Goal, GoalPart
from pig_core import solve
from pig_core.studies.piglet import (
    HEADS,
    PIGLET,
    PLACES,
    TAILS,
    Place,
    after_flip,
    settled,
    steps,
)
from pig_core.words import percent, plural

FIRST_STEP = {  # the bottom box's new guess, in percent, with the reply to it if it is wrong
    50: "That is only tails. Half of the time you get heads, and win.",
    75: "",
    100: "That is only heads. Half of the time you get tails.",
    150: "A probability is never more than 100%. You get heads or tails, and not both.",
}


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


def goal(work: Work) -> Goal:
    count = work.trials.count
    return [
        GoalPart("Work out the first step yourself", count > 0),
        GoalPart("Get every box to settle", sum(settled(steps(count)[-1])), len(PLACES)),
    ]


def experiment(work: Work) -> Stage:
    shown = _flow(work)
    has_begun = work.revealed or goals.progress(goal, work)[0].is_achieved
    return shown if has_begun else _first_step(work, shown)


def _first_step(work: Work, shown: Stage) -> Stage:
    """The stage with a question in place of its buttons. The right answer takes the step."""
    tried = work.one_of("first-step", (0, *FIRST_STEP))
    step = shown.controls["add-1"]

    def answer(guess: int) -> None:
        tried.set(guess)
        if not (FIRST_STEP[guess] or replace(work).trials.count):  # one press may follow another
            step.handle(None)

    return replace(
        shown,
        task="Heads gives the bottom box 100%. Tails gives it 50%. What is its new guess?",
        picture=shown.picture._replace(data={**shown.picture.data, "asked": len(PLACES) - 1}),
        controls={
            f"guess-{guess}": StageButton(f"{guess}%", partial(answer, guess), once=True)
            for guess in FIRST_STEP
        },
        note=FIRST_STEP.get(tried.get())
        or "Each box guesses your probability of winning. They all start at 50%.",
    )


def _flow(work: Work) -> Stage:
    count, history = work.trials.count, steps(work.trials.count)

    def tally(step: int) -> dict[str, object]:
        return {
            "guesses": [(chance, percent(chance)) for chance in history[step].values()],
            "settled": settled(history[step]),
            "path": [chances[START] for chances in history[: step + 1]],
        }

    data = {
        "positions": [_position(place, work.revealed) for place in PLACES],
        "exact": work.revealed and solve(PIGLET).win_chance(*START),
    }
    guess = percent(history[-1][START])
    return Stage(
        "Each box guesses your probability of winning. Step until they settle.",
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
