"""A class's dice on the projector: sealed while students decide, then sorted by what happened."""

from collections.abc import Mapping
from typing import get_args

from pages.lessons.kit.work import Work
from pages.lessons.loaded_die.suspect import Judged, Suspect, dealt
from pages.lessons.loaded_die.wording import count_in_words
from pages.ui.components.stage import Picture, Stage, dice
from pig_core import Rules
from pig_core.studies.loaded_die import Die, Outcome

HEIGHTS = (420, 520)


def has_decided(work: Work) -> bool:
    return dealt(work).verdict is not None


def verdicts(work: Work) -> list[str]:
    """Each verdict in words: on the class's die, and then on the student's own, in order."""
    judged = (*dealt(work).judged, *Suspect(work, is_dealt=False).judged)
    return [_in_words(work.rules, one) for one in judged]


def _in_words(rules: Rules, judged: Judged) -> str:
    die, rolls = Die(rules, judged.trials.seed), judged.trials.count
    truth = f" It was {'loaded' if die.loaded else 'fair'}." if judged.is_known else ""
    said = "Accused it" if judged.accused else "Let it pass"
    return f"{count_in_words(rules, die.count(rolls), rolls)}. {said}.{truth}"


def stage(work: Work, students: Mapping[str, Work], size: int) -> Stage:
    """The projector's stage. A die with no verdict stays sealed: its student can still give one."""
    suspects = {name: dealt(one) for name, one in students.items() if has_decided(one)}
    return _sorted(work, suspects) if work.pacing.secret == "told" else _sealed(len(suspects), size)


def _sealed(decided: int, size: int) -> Stage:
    data, says = {"decided": decided, "size": size}, f"{size} dice, of which {decided} are judged."
    return Stage(
        "Some of you hold a loaded die. Roll yours, and decide. Keep your verdict to yourself!",
        Picture("loaded_die/sealed", data, says, HEIGHTS),
    )


def _sorted(work: Work, suspects: Mapping[str, Suspect]) -> Stage:
    boxes = {
        outcome: [
            (name, one.die.count(one.rolls), one.rolls)
            for name, one in sorted(suspects.items())
            if one.outcome == outcome
        ]
        for outcome in get_args(Outcome)
    }
    bad = dice.die(work.rules, work.rules.bust_face, True)
    fooled = len(boxes["false alarm"]) + len(boxes["missed"])
    says = " ".join(
        f"{outcome.capitalize()}: {', '.join(name for name, *_ in box) or 'nobody'}."
        for outcome, box in boxes.items()
    )
    task = f"The dice fooled {fooled} of {len(suspects)}. Luck can fool the best detective!"
    if not fooled:
        task = "Nobody was fooled this time. Was that skill, or luck?"
    return Stage(
        task if suspects else "Nobody has given a verdict yet.",
        Picture("loaded_die/fooled", {"boxes": boxes, "bad": bad}, says, HEIGHTS),
    )
