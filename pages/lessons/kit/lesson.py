"""A lesson as it is declared: the source of its page, notebook entry, plan, worksheet and key."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from pages.lessons.kit.needs import ONE_TURN, Needs
from pages.lessons.kit.terms import GlossaryTerm, NamedIdea
from pages.lessons.kit.work import DICE, Questions, TrialSteps, Work
from pages.ui import markup
from pages.ui.charts import Chart
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.goal import Goal
from pages.ui.state.attempts import Attempt
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.practice import writing
from pig_core.studies.pooling import Play

REFUSALS = (TooLargeError, UnsuitableRulesError)  # how `wording` turns down some rules


def folder(slug: str) -> str:
    """The name of a lesson's folder, from its address."""
    return slug.replace("-", "_")


class WrongIdea(NamedTuple):
    """A common misconception, and how a teacher can answer it."""

    said: str  # by a student
    reply: str  # what to ask them back


class Choice(NamedTuple):
    """One answer to a `Quiz`."""

    text: str
    right: bool
    feedback: str
    idea: WrongIdea | None = None  # what choosing it shows, if it is wrong


class Quiz(NamedTuple):
    """A multiple-choice question, with feedback for each choice."""

    ask: str
    choices: Sequence[Choice]

    @property
    def options(self) -> range:
        return range(len(self.choices))

    def label(self, guess: int) -> str:
        return self.choices[guess].text

    def verdict(self, guess: int) -> tuple[bool, str]:
        return self.choices[guess].right, self.choices[guess].feedback

    def idea(self, guess: int) -> WrongIdea | None:
        return None if self.choices[guess].right else self.choices[guess].idea


class NumberGuess(NamedTuple):
    """A question whose answer is a whole number."""

    ask: str
    options: range
    verdict: Callable[[int], tuple[bool, str]]
    ideas: Mapping[range, WrongIdea]  # the wrong guesses that point to one

    def label(self, guess: int) -> str:
        return str(guess)

    def idea(self, guess: int) -> WrongIdea | None:
        shown = (idea for guesses, idea in self.ideas.items() if guess in guesses)
        return None if self.verdict(guess)[0] else next(shown, None)


class Exercise(NamedTuple):
    """A question for paper, with its answer."""

    ask: str
    answer: str


class Sheet(NamedTuple):
    """A worksheet's experiment: a table to fill in, and a graph to draw of its last column."""

    task: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[float]]  # by the first cell, the rest as the key has them
    explain: Exercise | None = None  # for paper, if the lesson's own question gives the answer away
    most: float = inf  # that the last column can be
    template: str = ""  # of anything that it needs above the table


@dataclass(frozen=True)
class Wording:
    """Everything that a lesson says, in Markdown, for one set of rules."""

    question: str
    picture: Picture  # of the question. It follows the slider `guess`, if there is one
    terms: Sequence[GlossaryTerm]
    prediction: Quiz | NumberGuess
    answer: str
    steps: Sequence[str]
    explain: str
    starters: Sequence[str]  # for the student's sentences
    model_explanation: str
    check: Quiz
    deeper: str
    sheet: Sheet
    exercises: Sequence[Exercise]  # for the worksheet, and for those who finish first
    exit_ticket: Exercise  # the same idea, away from Pig
    challenge: str  # to try on the stage while others finish. It gives no answer away
    names: Sequence[NamedIdea] = ()  # what it has shown, named with the exact answer
    retired_check: Quiz | None = None  # the one that `check` replaced, for the notebook

    def has_own_words(self, explanation: str) -> bool:
        """Whether an explanation has any word that its sentence starters do not."""
        return writing.has_own_words(explanation, self.starters)


class Findings(NamedTuple):
    """What a student's experiment has given so far."""

    finding: str
    charts: Callable[[], Sequence[Chart]]  # for Go deeper, and for handing in
    columns: Sequence[str]
    rows: Callable[[], Iterable[Sequence[object]]]  # one for each trial
    python: str  # a program against the public API
    prints: str  # the figure in the finding that the program also arrives at


class Measure(NamedTuple):
    """One figure from a run of trials, so that students' runs can be set side by side."""

    name: str
    outcomes: Play  # the figure is their mean
    exact: Callable[[], float]
    is_share: bool = True


class Pooling(NamedTuple):
    """How a class does the experiment together."""

    trial: str  # what one is called
    usual: int  # trials for each student, until the teacher sets a number
    measure: Callable[[Work], Measure]  # it follows the stage's controls


class Secret(NamedTuple):
    """A hidden fact that each student of a class is dealt, and judges before it is told."""

    name: str  # in the marks and the notebook
    titles: tuple[str, str, str]  # of the slides for deciding, for the truth, and for the pool
    has_decided: Callable[[Work], bool]
    verdicts: Callable[[Work], Sequence[str]]  # in words, with the truth if the student knows it
    # The first two slides, from the projector's work, each student's by nickname, and a headcount.
    stage: Callable[[Work, Mapping[str, Work], int], Stage]


class Teaching(NamedTuple):
    """The teacher's notes on a lesson."""

    aims: Sequence[str]
    skills: Sequence[str]  # the keys of those that it ends by practising
    standards: Sequence[str]
    wrong_ideas: Sequence[WrongIdea]
    starter: str
    extension: str


class Experiment(NamedTuple):
    """A lesson's Experiment cell. Its functions return descriptions, and draw nothing."""

    stage: Callable[[Work], Stage]
    results: Callable[[Work], Findings]  # needs at least one trial
    # What to achieve before the reveal. It only reads, and its parts depend only on the rules.
    goal: Callable[[Work], Goal]
    pooling: Pooling | None = None  # if dice make students' results differ
    secret: Secret | None = None
    trial_steps: TrialSteps = DICE


class Reveal(NamedTuple):
    """The pictures that go with a lesson's exact answer."""

    # Sets the projector's controls to suit the answer (0), or one of its steps (from 1).
    illustrate: Callable[[Work, int], None]
    deeper: Callable[[Work], None]  # draws the charts of Go deeper
    stage: Callable[[Work], Stage] | None = None  # something to handle, under the answer
    is_tried: Callable[[Work], bool] | None = None  # if finishing needs that stage to be used
    stage_from: int = 1  # the first of the answer's steps that the projector shows it for
    chart: Callable[[Work], None] | None = None  # draws a chart under that
    # Controls that the goal moves away from the question, which the reveal puts back.
    resets: Callable[[Work], Sequence[StoredItem[int]]] = lambda _: ()
    # What these use of the experiment, so that they are redrawn when it changes.
    depends_on: Callable[[Work], object] = lambda _: None


@dataclass(frozen=True, eq=False)
class Lesson:
    """All that a lesson's folder declares."""

    slug: str  # its address
    title: str
    icon: str
    teaser: str
    teaching: Teaching
    wording: Callable[[Rules], Wording]  # it is given the rules taught
    experiment: Experiment
    reveal: Reveal
    needs: Needs = ONE_TURN
    fixed_game: str = ""  # the name of a game that it plays whatever the rules

    def __post_init__(self) -> None:
        """Cache the wording: a whole class reads the same words, and their figures are slow."""
        cached = lru_cache(32)(self.wording)
        object.__setattr__(self, "wording", lambda rules: cached(self.rules_taught(rules)))

    def rules_taught(self, rules: Rules) -> Rules:
        """The rules that it plays, and saves work under, when these are in force."""
        return self.needs.rules_taught(rules)

    def work(self, rules: Rules, wording: Wording, earlier: int = 0) -> Work:
        """The current user's work on this lesson, or an `earlier` attempt at it."""
        attempt = Attempt(self.slug, self.rules_taught(rules), earlier)
        check_part = "check-2" if wording.retired_check else "check"
        questions = Questions(wording.prediction.options, wording.check.options, check_part)
        return Work(attempt, questions, self.experiment.trial_steps)

    def game_name(self, rules: Rules) -> str:
        """The name of the game that it teaches when these rules are in force."""
        return self.fixed_game or self.needs.game_name(rules)

    def note(self, rules: Rules, taught: Rules | None = None) -> str:
        """What it sets aside of these rules, in words, if anything."""
        return "" if self.fixed_game else self.needs.note(rules, taught)

    @property
    def label(self) -> str:
        return f"{self.icon} {self.title}"

    @property
    def picture(self) -> str:
        """The address of a small picture of it, which `picture.html` in its folder draws."""
        return markup.image("lessons/kit/macros:picture", folder=folder(self.slug))
