"""The stage for one die: roll it, judge it, compare it with fair dice, and learn the truth."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pages.lessons.kit import trials
from pages.lessons.loaded_die import wording
from pages.lessons.loaded_die.suspect import STEPS, Suspect
from pages.ui.components.stage import Picture, Stage, dice, reel
from pages.ui.components.stage.controls import StageButton
from pig_core.studies.loaded_die import FAIR_DICE, LEVEL, most_rolls, p_value, tests
from pig_core.words import percent, plural

TRUTHS = {
    "caught": ("It was loaded.", "You caught it!"),
    "missed": ("It was loaded.", "It got away: a miss."),
    "cleared": ("It was fair.", "You were right!"),
    "false alarm": ("It was fair.", "That was a false alarm."),
}


def stage(suspect: Suspect, onward: Callable[[], None]) -> Stage:
    """The stage for this die, before or after its verdict. `onward` goes to the many cases."""
    verdict = suspect.verdict
    return _compared(suspect, verdict.accused, onward) if verdict else _rolling(suspect)


def _roll_buttons(suspect: Suspect) -> dict[str, StageButton]:
    usual = trials.buttons(suspect.rolling, "roll")

    def roll(add: Callable[[], None]) -> None:
        suspect.ensure_die_chosen()
        add()

    adding = {f"roll-{step}": usual[f"add-{step}"] for step in STEPS}
    return {name: add._replace(action=partial(roll, add.action)) for name, add in adding.items()}


def _rolling(suspect: Suspect) -> Stage:
    rules, rolls, bad = suspect.work.rules, suspect.rolls, suspect.work.rules.bust_face
    faces = suspect.die.faces(rolls)
    drawn = [dice.die(rules, face, face == bad) for face in range(1, rules.sides + 1)]

    def tally(count: int) -> list[int]:
        return [int(n) for n in np.bincount(faces[:count] - 1, minlength=rules.sides)]

    def watch(watched: range) -> list[object]:
        return [{"dice": [drawn[faces[roll] - 1]]} for roll in watched]

    verdicts = {
        name: StageButton(label, partial(suspect.decide, accuse), "final", rolls > 0, once=True)
        for name, label, accuse in [("pass", "Let it pass", False), ("accuse", "Accuse it", True)]
    }
    says = "No rolls yet."
    if rolls:
        counted = wording.count_in_words(rules, suspect.die.count(rolls), rolls)
        says = f"Rolled {faces[-1]}. {counted}."
    return Stage(
        "Is your die loaded? Roll it until you can decide.",
        Picture("loaded_die/rolls", {"faces": drawn}, says),
        _roll_buttons(suspect) | verdicts,
        trials.reel(suspect.rolling, suspect.part, tally, watch),
        f"That is all {rolls:,} rolls. Time to decide!"
        if rolls == most_rolls(rules)
        else f"About half of the dice are loaded. Their {bad} comes up "
        f"{wording.often(rules, True)}, not {wording.often(rules, False)}. Your verdict is final.",
    )


def _compared(suspect: Suspect, accused: bool, onward: Callable[[], None]) -> Stage:
    rules, rolls, die = suspect.work.rules, suspect.rolls, suspect.die
    count, fair = die.count(rolls), die.fair_counts(rolls)
    exact, as_many = p_value(rules, rolls, count), int((fair >= count).sum())
    verdict = "You accused it." if accused else "You let it pass."
    truth = TRUTHS[suspect.outcome] if suspect.outcome and suspect.is_known else None
    data = {
        "bad": dice.die(rules, rules.bust_face, True),
        "rolls": rolls,
        "yours": count,
        "dice": FAIR_DICE,
        "ends": (min(int(fair.min()), count), max(int(fair.max()), count)),
        "pValue": percent(exact),
        "verdict": verdict,
        "truth": truth and {"words": truth, "outcome": suspect.outcome},
    }
    says = (
        f"Your die: {wording.count_in_words(rules, count, rolls)}. {verdict} Of {FAIR_DICE:,} "
        f"simulated fair dice, {as_many:,} had {count} or more. That share estimates the p-value, "
        f"which is exactly {percent(exact)}."
    )
    is_low = count >= tests(rules)[rolls].critical
    rule = (
        f"The {LEVEL:.0%} rule accuses a die if its p-value is {LEVEL:.0%} or less. "
        f"So it would {'accuse' if is_low else 'not accuse'} yours."
    )
    return Stage(
        f"Could a fair die do that? Here are {FAIR_DICE:,}, with {plural(rolls, 'roll')} each.",
        Picture("loaded_die/fair_dice", data, " ".join([says, *(truth or ())])),
        _what_next(suspect, onward),
        reel.make_reel(
            f"fair dice, {die.seed}", 0, FAIR_DICE, lambda some: trials.piles(fair[:some])
        ),
        rule + " Your teacher will reveal the truth." * suspect.is_sealed,
    )


def _what_next(suspect: Suspect, onward: Callable[[], None]) -> dict[str, StageButton]:
    many = StageButton("Judge many dice", onward, "primary", once=True)
    if suspect.is_sealed:
        return {"onward": many}
    if suspect.is_known:
        return {"another": StageButton("Another die", suspect.swap, once=True), "onward": many}
    return {"truth": StageButton("Was it loaded?", suspect.open, "primary", once=True)}
