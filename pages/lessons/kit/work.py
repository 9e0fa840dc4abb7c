"""One student's saved work on one lesson, under one set of rules, alone or in one class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

import msgspec

from pages.ui.state.attempts import Attempt, attempts
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import CLASS_SEED, Seed, new_seed
from pig_core import Rules

T = TypeVar("T")

MAX_TRIALS, MOST_TRIED = 100_000, 7
MAX_EXPLANATION = 2_000  # characters
READY_MADE = 0  # the seed of the example trials, which are played once for everyone


class TrialSteps(NamedTuple):
    """How many trials each button adds, and the most there can be."""

    steps: tuple[int, ...]
    most: int
    uses_dice: bool = True


DICE = TrialSteps((1, 10, 100, 1_000), MAX_TRIALS)


@dataclass(frozen=True)
class Trials:
    seed: Seed
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_TRIALS)] = 0


def _no_trials() -> Trials:
    shared = CLASS_SEED.get()
    return Trials(new_seed() if shared is None else shared)


def _among(options: range) -> Any:
    return Annotated[int, msgspec.Meta(ge=options[0], le=options[-1])]


@dataclass(frozen=True)
class Work:
    attempt: Attempt
    trial_steps: TrialSteps
    guesses: range
    checks: range
    check_part: str = "check"  # a question that replaces another is saved beside it
    forced: bool | None = None  # whether the answer shows, when a link or the teacher decides that
    in_class: bool = False
    dice_part: str = ""  # the experiment to show, if not the one for the seed in force

    @property
    def rules(self) -> Rules:
        return self.attempt.rules

    def item(self, part: str, kind: Any, default: T) -> StoredItem[T]:
        return StoredItem(self.attempt.item_name(part), kind, default)

    def number(self, part: str, highest: int, default: int) -> StoredItem[int]:
        return self.item(part, _among(range(1, highest + 1)), min(default, highest))

    def one_of(self, part: str, options: Sequence[T]) -> StoredItem[T]:
        """The first of the options, until another is chosen."""
        return self.item(part, Literal[tuple(options)], options[0])

    def choice(self, part: str, options: range) -> StoredItem[int | None]:
        return self.item(part, _among(options) | None, None)

    @property
    def guess(self) -> StoredItem[int | None]:
        return self.choice("guess", self.guesses)

    @property
    def check(self) -> StoredItem[int | None]:
        return self.choice(self.check_part, self.checks)

    @property
    def explanation(self) -> StoredItem[str]:
        return self.item("explanation", str, "")

    @property
    def draft(self) -> StoredItem[str]:
        """The explanation as it stood when the student opened the model answer."""
        return self.item("draft", str, "")

    @property
    def opened(self) -> StoredItem[bool]:
        return self.item("revealed", bool, False)

    @property
    def revealed(self) -> bool:
        return self.opened.get() if self.forced is None else self.forced

    @property
    def dice(self) -> StoredItem[Trials | None]:
        """The student's own experiment. Each seed that a class shares has one of its own."""
        shared = CLASS_SEED.get()
        usual = "trials" if shared is None else f"trials-seed-{shared}"
        return self.item(self.dice_part or usual, Trials, None)

    @cached_property
    def trials(self) -> Trials:
        """As they stood when this `Work` was first asked, so make a new one for each run.

        Once the answer shows, example trials stand in until the student runs their own.
        """
        example = DICE.steps[-1] if self.revealed and not self.in_class else 0
        trials = self.dice.get() or Trials(CLASS_SEED.get() or READY_MADE, example)
        return replace(trials, count=min(trials.count, self.trial_steps.most))

    @property
    def shows_example(self) -> bool:
        return self.dice.get() is None and self.trials.count > 0

    @property
    def experiments(self) -> list[Self]:
        """This work, once for each seed that the student has run an experiment with."""
        parts = attempts().get(self.attempt, [])
        return [replace(self, dice_part=part) for part in parts if part.startswith("trials")]

    def add_trials(self, more: int) -> None:
        before = self.dice.get() or _no_trials()
        self.dice.set(replace(before, count=min(before.count + more, self.trial_steps.most)))

    def clear(self) -> None:
        self.dice.set(_no_trials())

    def threshold(self, highest: int, usual: int) -> StoredItem[int]:
        """A slider that starts at the guess. A class starts at one place, so that it can pool."""
        start = max(usual * 3 // 4, 1) if self.in_class else self.guess.get() or usual
        return self.number("threshold", highest, start)

    def tried(self, highest: int, add: int | None = None, most: int = MOST_TRIED) -> list[int]:
        """The thresholds that the slider rested on lately, whose results stay to be compared."""
        recent: StoredItem[tuple[int, ...]] = self.item("tried", tuple[int, ...], ())
        if add and add not in recent.get():
            recent.set((*recent.get(), add)[-most:])
        return sorted({one for one in recent.get()[-most:] if 1 <= one <= highest})

    def restart(self) -> None:
        """Back to the prediction, with every control as new. What the student wrote stays."""
        for part in self.attempt.parts():
            if not part.startswith(("explanation", "draft", "check", "class")):
                self.item(part, Any, None).forget()
