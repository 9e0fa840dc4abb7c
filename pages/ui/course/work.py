"""One student's saved work on one lesson, under one set of rules."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from pages.ui.course import buttons
from pages.ui.course.buttons import Button
from pages.ui.saved import Kept
from pages.ui.settings import CLASS_SEED, Seed, new_seed
from pages.ui.store import store
from pig_core import PigError, Rules

T = TypeVar("T")

MAX_TRIALS, MOST_TRIED = 100_000, 7
READY_MADE = 0  # the seed of the trials that a skipped lesson opens with, played once for everyone


class Dial(NamedTuple):
    """How many trials each button adds, and the most there can be."""

    steps: tuple[int, ...]
    most: int
    uses_dice: bool = True
    opening: int = 0  # trials that are made as soon as the guess is in


DICE = Dial((1, 10, 100, 1_000), MAX_TRIALS)


@dataclass(frozen=True)
class Trials:
    seed: Seed
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_TRIALS)] = 0


def _name(slug: str, part: str, rules: Rules) -> str:
    return f"{slug}-{part}-{rules.variant}-{rules.goal}-{rules.sides}-{rules.bust_face}"


def _among(options: range) -> Any:
    return Annotated[int, msgspec.Meta(ge=options[0], le=options[-1])]


@dataclass(frozen=True)
class Work:
    slug: str
    rules: Rules
    dial: Dial
    guesses: range
    checks: range
    forced: bool | None = None  # whether the answer shows, when a link or the teacher decides that
    in_class: bool = False

    @staticmethod
    def started(slug: str, rules: Rules) -> bool:
        parts = ("guess", "revealed", "explanation", "check")
        return any(_name(slug, part, rules) in store().texts for part in parts)

    def kept(self, part: str, kind: Any, default: T) -> Kept[T]:
        return Kept(_name(self.slug, part, self.rules), kind, default)

    def number(self, part: str, highest: int, default: int) -> Kept[int]:
        return self.kept(part, _among(range(1, highest + 1)), min(default, highest))

    def choice(self, part: str, options: range) -> Kept[int | None]:
        return self.kept(part, _among(options) | None, None)

    @property
    def guess(self) -> Kept[int | None]:
        return self.choice("guess", self.guesses)

    @property
    def check(self) -> Kept[int | None]:
        return self.choice("check", self.checks)

    @property
    def explanation(self) -> Kept[str]:
        return self.kept("explanation", str, "")

    @property
    def opened(self) -> Kept[bool]:
        return self.kept("revealed", bool, False)

    @property
    def revealed(self) -> bool:
        return self.opened.get() if self.forced is None else self.forced

    @property
    def dice(self) -> Kept[Trials]:
        """A lesson skipped to its answer starts with some trials, unless a class pools them."""
        count = min(DICE.steps[-1], self.dial.most) if self.revealed and not self.in_class else 0
        if (shared := CLASS_SEED.get()) is not None:
            return self.kept(f"trials-seed-{shared}", Trials, Trials(shared, count))
        return self.kept("trials", Trials, Trials(READY_MADE, count))

    @cached_property
    def trials(self) -> Trials:
        """As they stood when this `Work` was first asked, so make a new one for each run."""
        trials = self.dice.get()
        return replace(trials, count=min(trials.count, self.dial.most))

    def add_trials(self, more: int) -> None:
        before = self.dice.get()
        begun = before.count and not (self.in_class and before.seed == READY_MADE)
        seed = before.seed if begun or CLASS_SEED.get() is not None else new_seed()
        self.dice.set(Trials(seed, min(before.count + more, self.dial.most)))

    def threshold(self, highest: int, usual: int) -> Kept[int]:
        """A slider that starts at the guess. A class starts at one place, so that it can pool."""
        start = max(usual * 3 // 4, 1) if self.in_class else self.guess.get() or usual
        return self.number("threshold", highest, start)

    def tried(self, highest: int, add: int | None = None) -> list[int]:
        """The thresholds that the slider rested on lately, whose results stay to be compared."""
        kept: Kept[tuple[int, ...]] = self.kept("tried", tuple[int, ...], ())
        if add and add not in kept.get():
            kept.set((*kept.get(), add)[-MOST_TRIED:])
        return sorted({one for one in kept.get()[-MOST_TRIED:] if 1 <= one <= highest})

    def trial_buttons(self, noun: str) -> Trials:
        """Buttons that add trials, from a single one up to the most there can be."""
        dice, most, add = self.dice, self.dial.most, self.add_trials

        def fresh() -> None:
            dice.set(replace(dice.get(), seed=new_seed()))

        count, steps = self.trials.count, self.dial.steps
        suggested = steps[0] if not count else steps[-1] if count < steps[-1] else None
        labels = {step: f"+{step:,}" for step in steps} | {1: f"+1 {noun}", most: f"All {most:,}"}
        row = [
            Button(label, partial(add, step), primary=step == suggested, enabled=count < most)
            for step, label in labels.items()
        ]
        if self.dial.uses_dice:
            row.append(Button("Fresh dice", fresh, enabled=count > 0))
        row.append(Button("Clear", lambda: dice.set(Trials(new_seed())), enabled=count > 0))
        buttons.show("trials", row)
        return self.trials


def rules_worked_under() -> list[Rules]:
    """Every set of rules for which this device has a guess or an explanation."""
    found = {}
    for name in store().texts:
        if parts := re.search(r"-(?:guess|explanation)-([a-z-]+)-(\d{1,4})-(\d\d?)-(\d\d?)$", name):
            try:
                found[Rules(parts[1], *map(int, parts.groups()[1:]))] = True
            except PigError:
                continue
    return list(found)
