"""A lesson as it is declared: its words for any rules, and the cells that it draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
import streamlit as st

from pages.ui import frame
from pages.ui.saved import Kept
from pages.ui.settings import CLASS_SEED, Seed, new_seed
from pig_core import Rules

T = TypeVar("T")

MAX_TRIALS = 100_000
STEPS = (1, 10, 100, 1_000)


class Choice(NamedTuple):
    text: str
    right: bool
    feedback: str


class Quiz(NamedTuple):
    """A question with choices, each of which has its own answer."""

    ask: str
    choices: Sequence[Choice]

    @property
    def options(self) -> range:
        return range(len(self.choices))

    def wording(self, guess: int) -> str:
        return self.choices[guess].text

    def verdict(self, guess: int) -> tuple[bool, str]:
        return self.choices[guess].right, self.choices[guess].feedback


class NumberGuess(NamedTuple):
    """A question whose answer is a whole number."""

    ask: str
    options: range
    verdict: Callable[[int], tuple[bool, str]]

    def wording(self, guess: int) -> str:
        return str(guess)


@dataclass(frozen=True)
class Script:
    """Everything that a lesson says, in Markdown, for one set of rules."""

    question: str
    prediction: Quiz | NumberGuess
    invitation: str
    answer: str
    steps: Sequence[str]
    explain: str
    check: Quiz
    deeper: str


@dataclass(frozen=True)
class Trials:
    seed: Seed
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_TRIALS)] = 0


@dataclass(frozen=True)
class Lab:
    """One student's work on one lesson, under one set of rules."""

    slug: str
    rules: Rules
    guess: int | None = None
    revealed: bool = False

    def kept(self, part: str, kind: Any, default: T) -> Kept[T]:
        rules = self.rules
        code = f"{rules.variant}-{rules.goal}-{rules.sides}-{rules.bust_face}"
        return Kept(f"{self.slug}-{part}-{code}", kind, default)

    def number(self, part: str, highest: int, default: int) -> Kept[int]:
        kind = Annotated[int, msgspec.Meta(ge=1, le=highest)]
        return self.kept(part, kind, min(default, highest))

    @property
    def trials(self) -> Kept[Trials]:
        """The dice so far. A lesson that was skipped to its answer starts with some rolled."""
        shared, count = CLASS_SEED.get(), STEPS[-1] if self.revealed else 0
        if shared is not None:
            return self.kept(f"trials-seed-{shared}", Trials, Trials(shared, count))
        own = st.session_state.setdefault("lesson-seed", new_seed())
        return self.kept("trials", Trials, Trials(own, count))

    def trial_buttons(self, noun: str) -> Trials:
        """Buttons that add trials, from a single one up to the most there can be."""
        kept = self.trials

        def add(step: int) -> None:
            kept.set(replace(kept.get(), count=min(kept.get().count + step, MAX_TRIALS)))

        trials = kept.get()
        labels = {step: f"+{step:,}" for step in STEPS} | {
            1: f"+1 {noun}",
            MAX_TRIALS: f"All {MAX_TRIALS:,}",
        }
        with st.container(horizontal=True, gap="xsmall", key="trials"):
            for step, label in labels.items():
                st.button(
                    label,
                    key=f"add-{step}",
                    on_click=add,
                    args=[step],
                    type="primary" if step == 1 and not trials.count else "secondary",
                    disabled=trials.count == MAX_TRIALS,
                )
            st.button(
                "Fresh dice",
                icon=":material/casino:",
                on_click=lambda: kept.set(replace(kept.get(), seed=new_seed())),
                disabled=not trials.count,
            )
            st.button(
                "Clear",
                type="tertiary",
                on_click=lambda: kept.set(Trials(new_seed())),
                disabled=not trials.count,
            )
        return trials


@dataclass(frozen=True)
class Lesson:
    slug: str  # its address, and the name of its file in pages/lessons
    title: str
    icon: str
    teaser: str
    script: Callable[[Rules], Script]
    experiment: Callable[[Lab], None]  # lays the exact answer on top once the lab is `revealed`
    evidence: Callable[[Lab], None]  # charts that would give the answer away any sooner

    @property
    def page(self) -> st.Page:
        return frame.page(f"lessons/{self.slug}", self.title, self.icon)
