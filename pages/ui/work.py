"""One student's saved work on one lesson, under one set of rules."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
import streamlit as st

from pages.ui.saved import Kept
from pages.ui.settings import CLASS_SEED, Seed, new_seed
from pages.ui.store import store
from pig_core import PigError, Rules

T = TypeVar("T")

MAX_TRIALS = 100_000
FIRST_SEED: Kept[int | None] = Kept("lesson-seed", Seed, None)


class Dial(NamedTuple):
    """How many trials each button adds, and the most there can be."""

    steps: tuple[int, ...]
    most: int
    uses_dice: bool = True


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
    forced: bool | None  # whether the answer shows, when a link or the teacher decides that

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
        """A lesson that was skipped to its answer starts with some trials made."""
        shared, count = CLASS_SEED.get(), min(DICE.steps[-1], self.dial.most) * self.revealed
        if shared is not None:
            return self.kept(f"trials-seed-{shared}", Trials, Trials(shared, count))
        if (own := FIRST_SEED.get()) is None:
            FIRST_SEED.set(own := new_seed())
        return self.kept("trials", Trials, Trials(own, count))

    @property
    def has_own_trials(self) -> bool:
        """Whether the student ran any, rather than being shown some ready-made."""
        return self.dice.name in store().texts

    @property
    def trials(self) -> Trials:
        trials = self.dice.get()
        return replace(trials, count=min(trials.count, self.dial.most))

    def trial_buttons(self, noun: str) -> Trials:
        """Buttons that add trials, from a single one up to the most there can be."""
        dice, most = self.dice, self.dial.most

        def add(step: int) -> None:
            dice.set(replace(dice.get(), count=min(dice.get().count + step, most)))

        count = self.trials.count
        labels = {step: f"+{step:,}" for step in self.dial.steps}
        with st.container(horizontal=True, gap="xsmall", key="trials"):
            for step, label in (labels | {1: f"+1 {noun}", most: f"All {most:,}"}).items():
                st.button(
                    label,
                    key=f"add-{step}",
                    on_click=add,
                    args=[step],
                    type="primary" if step == 1 and not count else "secondary",
                    disabled=count == most,
                )
            if self.dial.uses_dice:
                st.button(
                    "Fresh dice",
                    icon=":material/casino:",
                    on_click=lambda: dice.set(replace(dice.get(), seed=new_seed())),
                    disabled=not count,
                )
            st.button(
                "Clear",
                type="tertiary",
                on_click=lambda: dice.set(Trials(new_seed())),
                disabled=not count,
            )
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
