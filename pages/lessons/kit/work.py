"""One student's saved work on one lesson, under one set of rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

import msgspec

from pages.ui.state.attempts import JUDGED, WRITING, Attempt
from pages.ui.state.browser_storage import Items
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import CLASS_SEED, Seed, new_seed
from pig_core import Rules
from pig_core.classroom.plan import Plan, Secrecy, Step
from pig_core.classroom.work_key import PRACTICE, WorkKey
from pig_core.studies.pooling import Pool

T = TypeVar("T")

MAX_TRIALS = 100_000
MOST_TRIED = 7  # thresholds whose results stay to be compared
MOST_ANSWERS = 20  # earlier answers to the check that are kept
MOST_POOLED = 1_000  # trials from any one person
EXAMPLE_SEED = 0  # fixed, so that the example trials are played once for everyone


class TrialSteps(NamedTuple):
    """How many trials each button adds, and the most there can be."""

    steps: tuple[int, ...]
    most: int
    uses_dice: bool = True

    def up_to(self, most: int) -> "TrialSteps":
        """These steps, with a lower limit."""
        return self._replace(
            steps=tuple(step for step in self.steps if step < most or step == 1), most=most
        )


DICE = TrialSteps((1, 10, 100, 1_000), MAX_TRIALS)


@dataclass(frozen=True)
class Trials:
    """An experiment as it is saved. Its seed replays every trial."""

    seed: Seed
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_TRIALS)] = 0


@dataclass(frozen=True)
class GoalRecord:
    """What has been achieved of an experiment's goal, as it is saved."""

    parts: tuple[int, ...] = ()  # by their places in the lesson's own goal
    experimented: bool = False  # enough of that goal, or of a led class's, to finish the lesson


class DiceKey(NamedTuple):
    """Which of an attempt's experiments some `Trials` are saved as."""

    part: str
    seed: int | None = None  # the seed in the link that it was opened by


class Questions(NamedTuple):
    """The answers that a lesson's questions allow. A saved answer is validated against them."""

    guesses: range
    checks: range
    check_part: str  # names the check's item: a question that replaces another is saved beside it


class Pacing(NamedTuple):
    """What the teacher, a link or the projector decides about a lesson. It is not saved work."""

    revealed: bool | None = None  # None leaves that to the student
    step: Step | None = None  # where the teacher has got to, if they are leading this lesson
    secret: Secrecy = "past"
    pool: Pool | None = None  # the class's trials, which the projector's stage shows

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(plan.revealed, plan.step, plan.secret)


SELF_PACED = Pacing()


@cache
def _int_in(options: range) -> Any:
    return Annotated[int, msgspec.Meta(ge=options[0], le=options[-1])]


@dataclass(frozen=True)
class Work:
    """The saved items of one attempt at a lesson, and the actions that change them."""

    attempt: Attempt  # names the items
    questions: Questions
    trial_steps: TrialSteps
    pacing: Pacing = SELF_PACED
    copy: Items | None = None  # holds the items, if they are not those of whoever is here
    dice_key: DiceKey | None = None  # the experiment to show, if not the one for the seed in force

    @property
    def is_led(self) -> bool:
        """Whether the teacher is leading a class through this lesson."""
        return self.pacing.step is not None

    def with_pool(self, pool: Pool) -> Self:
        return replace(self, pacing=self.pacing._replace(pool=pool))

    def with_answer_hidden(self) -> Self:
        return replace(self, pacing=self.pacing._replace(revealed=False))

    @property
    def rules(self) -> Rules:
        return self.attempt.rules

    def item(self, part: str, kind: Any, default: T) -> StoredItem[T]:
        """The saved item for one part of this attempt."""
        return StoredItem(self.attempt.item_name(part), kind, default, self.copy)

    def number(self, part: str, highest: int, default: int) -> StoredItem[int]:
        """An item for a whole number from 1 to `highest`."""
        return self.item(part, _int_in(range(1, highest + 1)), min(default, highest))

    def one_of(self, part: str, options: Sequence[T]) -> StoredItem[T]:
        """An item for one of the options, which is the first until another is chosen."""
        return self.item(part, Literal[tuple(options)], options[0])

    def choice(self, part: str, options: range) -> StoredItem[int | None]:
        """An item for an answer, which is None until it is given."""
        return self.item(part, _int_in(options) | None, None)

    @property
    def guess(self) -> StoredItem[int | None]:
        return self.choice("guess", self.questions.guesses)

    @property
    def second_guess(self) -> StoredItem[int | None]:
        """The guess made when the teacher asks the question again."""
        return self.choice("again", self.questions.guesses)

    @property
    def check(self) -> StoredItem[int | None]:
        """The latest answer to the check question."""
        return self.choice(self.questions.check_part, self.questions.checks)

    @property
    def _earlier_checks(self) -> StoredItem[tuple[int, ...]]:
        kind = tuple[_int_in(self.questions.checks), ...]  # type: ignore[misc, valid-type]
        return self.item(f"{self.questions.check_part}-earlier", kind, ())

    @property
    def check_answers(self) -> tuple[int, ...]:
        """Every answer to the check question, oldest first."""
        return () if (last := self.check.get()) is None else (*self._earlier_checks.get(), last)

    @property
    def first_check_right(self) -> StoredItem[bool | None]:
        """Whether the first check was right. It is for the mark, and one item serves all rules."""
        key = WorkKey(PRACTICE, "first-check", topic=self.attempt.slug)
        return StoredItem(key.name, bool, None, self.copy)

    def answer_check(self, answer: int) -> None:
        if before := self.check_answers:
            if answer == before[-1]:
                return
            self._earlier_checks.set(before[:MOST_ANSWERS])
        self.check.set(answer)

    @property
    def explanation(self) -> StoredItem[str]:
        return self.item("explanation", str, "")

    @property
    def draft(self) -> StoredItem[str]:
        """The explanation as it stood when the student opened the model answer."""
        return self.item("draft", str, "")

    @property
    def ticket(self) -> StoredItem[str]:
        """The answer to the exit ticket."""
        return self.item("ticket", str, "")

    @property
    def opened(self) -> StoredItem[bool]:
        """Whether the student has opened the exact answer, as it is saved."""
        return self.item("revealed", bool, False)

    @property
    def goal_record(self) -> StoredItem[GoalRecord | None]:
        return self.item("goal", GoalRecord, None)

    @property
    def revealed(self) -> bool:
        """Whether the exact answer shows now."""
        return self.opened.get() if self.pacing.revealed is None else self.pacing.revealed

    @property
    def _shared_seed(self) -> int | None:
        """The seed that a link shares. A led class ignores it, since its dice must differ."""
        return None if self.is_led else CLASS_SEED.get()

    def _no_trials(self) -> Trials:
        return Trials(new_seed() if self._shared_seed is None else self._shared_seed)

    @property
    def dice(self) -> StoredItem[Trials | None]:
        """The student's own experiment. Each seed that a link shares has one of its own."""
        part, seed = self.dice_key or DiceKey("trials", self._shared_seed)
        key = self.attempt.key(part, seed)
        return StoredItem(key.name, Trials, None, self.copy)

    @cached_property
    def trials(self) -> Trials:
        """The trials to show: once the answer shows, an example until the student runs their own.

        They are cached, so make a new `Work` for each run of the page.
        """
        if (trials := self.dice.get()) is None:
            example = DICE.steps[-1] if self.revealed and not self.is_led else 0
            trials = Trials(self._shared_seed or EXAMPLE_SEED, example)
        return Trials(trials.seed, min(trials.count, self.trial_steps.most))

    @property
    def pool(self) -> Pool:
        """The trials for the stage to show."""
        return self.pacing.pool or Pool.of({self.trials.seed: self.trials.count})

    @property
    def shows_example(self) -> bool:
        """Whether the trials are an example, and not the student's own."""
        return self.dice.get() is None and self.trials.count > 0

    @property
    def experiments(self) -> list[Self]:
        """This work, once for each seed that the student has run an experiment with."""
        keys = (key for key in self.attempt.texts(self.copy) if key.part == "trials")
        return [replace(self, dice_key=DiceKey(key.part, key.seed)) for key in keys]

    def add_trials(self, more: int) -> None:
        if self.goal_record.get() is None:
            self.goal_record.set(GoalRecord())
        before = self.dice.get() or self._no_trials()
        self.dice.set(replace(before, count=min(before.count + more, MAX_TRIALS)))

    def clear(self) -> None:
        self.dice.set(self._no_trials())

    def threshold(self, highest: int, usual: int) -> StoredItem[int]:
        """The item for a threshold's slider.

        It starts at the guess. In a led class, or with no guess, it starts away from the answer.
        """
        away = max(usual * 3 // 4, 1)
        start = away if self.is_led else self.guess.get() or (usual if self.revealed else away)
        return self.number("threshold", highest, start)

    def tried(self, highest: int, add: int | None = None, most: int = MOST_TRIED) -> list[int]:
        """The thresholds that the slider rested on lately, after saving `add` among them."""
        recent: StoredItem[tuple[int, ...]] = self.item("tried", tuple[int, ...], ())
        if add and add not in recent.get():
            recent.set((*recent.get(), add)[-most:])
        return sorted({one for one in recent.get()[-most:] if 1 <= one <= highest})

    def restart(self) -> None:
        """Go back to the prediction, and reset every control. Writing and final answers stay."""
        for key in self.attempt.texts():
            if not key.part.startswith((*WRITING, *JUDGED, "check")):
                StoredItem(key.name, Any, None).forget()
