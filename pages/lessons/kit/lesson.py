"""A lesson as it is declared: the source of its page, notebook entry, plan, worksheet and key."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pages.lessons.kit.work import DICE, TrialSteps, Work
from pages.ui.charts import Chart
from pages.ui.state.attempts import Attempt
from pig_core import Rules
from pig_core.distribution import Sample
from pig_core.errors import TooLargeError, UnsuitableRulesError

REFUSALS = (TooLargeError, UnsuitableRulesError)  # how `wording` turns down some rules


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

    def label(self, guess: int) -> str:
        return self.choices[guess].text

    def verdict(self, guess: int) -> tuple[bool, str]:
        return self.choices[guess].right, self.choices[guess].feedback


class NumberGuess(NamedTuple):
    """A question whose answer is a whole number."""

    ask: str
    options: range
    verdict: Callable[[int], tuple[bool, str]]

    def label(self, guess: int) -> str:
        return str(guess)


def out_of_100(ask: str, chance: float) -> NumberGuess:
    """A chance, asked for as a count out of 100."""

    def verdict(guess: int) -> tuple[bool, str]:
        if (miss := guess - round(100 * chance)) == 0:
            return True, "Spot on!"
        near = abs(miss) <= 3
        how = "Very close!" if near else "It is fewer than that." if miss > 0 else "It is more."
        return near, f"{how} The answer is about {round(100 * chance)} in 100."

    return NumberGuess(ask, range(101), verdict)


class Exercise(NamedTuple):
    ask: str
    answer: str


@dataclass(frozen=True)
class Wording:
    """Everything that a lesson says, in Markdown, for one set of rules."""

    question: str
    prediction: Quiz | NumberGuess
    invitation: str
    answer: str
    steps: Sequence[str]
    explain: str
    model_explanation: str  # for the teacher's key
    check: Quiz
    deeper: str
    exercises: Sequence[Exercise]  # for the worksheet


class Results(NamedTuple):
    """What a student's experiment has given so far."""

    finding: str
    charts: Sequence[Chart]
    columns: Sequence[str]
    rows: Callable[[], Iterable[Sequence[object]]]  # one for each trial
    python: str  # a program against the public API
    prints: str  # the figure in the finding that the program also arrives at
    sample: Sample | None = None  # for a class to pool


class WrongIdea(NamedTuple):
    said: str  # by a student
    reply: str  # what to ask them back


class Teaching(NamedTuple):
    aims: Sequence[str]
    standards: Sequence[str]
    wrong_ideas: Sequence[WrongIdea]
    starter: str
    extension: str
    periods: Mapping[int, int]  # for a route of so many periods, the one that this belongs in


@dataclass(frozen=True, eq=False)
class Lesson:
    slug: str  # its address
    title: str
    icon: str
    teaser: str
    teaching: Teaching
    wording: Callable[[Rules], Wording]
    results: Callable[[Work], Results]  # draws nothing, and needs at least one trial
    experiment: Callable[[Work], Results | None]  # the controls, and the results on screen
    evidence: Callable[[Work], None]  # what would give the answer away any sooner
    deeper: Callable[[Work], None] | None = None
    follows: Callable[[Work], object] = lambda _: None  # what `evidence` uses of the experiment
    trial_steps: TrialSteps = DICE
    about: Callable[[Rules], Rules] = lambda rules: rules  # for a lesson on one particular game
    paper: str = ""  # a template for the worksheet's experiment, if it needs its own

    def work(self, rules: Rules, wording: Wording, room: str = "") -> Work:
        guesses, checks = wording.prediction.options, wording.check.options
        return Work(Attempt(self.slug, self.about(rules), room), self.trial_steps, guesses, checks)
