"""A die that a student has been handed, as it is saved: its rolls, and their verdict on it."""

from dataclasses import dataclass, replace
from itertools import count

from pages.lessons.kit import dealing
from pages.lessons.kit.work import DiceKey, Trials, TrialSteps, Work
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import Seed, new_seed
from pig_core.errors import NotAllowedError
from pig_core.studies.loaded_die import Die, Outcome, most_rolls, next_in_class, outcome

STEPS = (1, 10, 50)  # rolls, that each button adds
MOST_EARLIER = 100  # dice whose verdicts are kept, from the first


@dataclass(frozen=True)
class DieVerdict:
    """A student's verdict on a die, as it is saved."""

    seed: Seed  # of the die that it is about, since saved items can be parted
    accused: bool
    opened: bool = False  # whether the student has asked for the truth


@dataclass(frozen=True)
class Judged:
    """A die that has had its verdict."""

    trials: Trials
    accused: bool
    is_known: bool  # whether the student had seen the truth


@dataclass(frozen=True)
class Suspect:
    """A die under test: the one that the class dealt, or the student's own."""

    work: Work
    is_dealt: bool  # a class deals one die. Any later ones are the student's own

    @property
    def part(self) -> str:
        return "dealt" if self.is_dealt else "own"

    @property
    def rolling(self) -> Work:
        """The work, with this die's rolls as its trials."""
        steps = TrialSteps(STEPS, most_rolls(self.work.rules))
        return replace(
            self.work.with_answer_hidden(), dice_key=DiceKey(self.part), trial_steps=steps
        )

    @property
    def rolls(self) -> int:
        return self.rolling.trials.count

    @property
    def die(self) -> Die:
        return Die(self.work.rules, self.rolling.trials.seed)

    @property
    def _saved_verdict(self) -> StoredItem[DieVerdict | None]:
        return self.work.item(f"{self.part}-verdict", DieVerdict, None)

    @property
    def verdict(self) -> DieVerdict | None:
        saved = self._saved_verdict.get()
        return saved if saved and self.rolls and saved.seed == self.die.seed else None

    @property
    def outcome(self) -> Outcome | None:
        return outcome(self.die.loaded, verdict.accused) if (verdict := self.verdict) else None

    @property
    def is_sealed(self) -> bool:
        """Whether the truth waits for the teacher."""
        return self.work.pacing.step == "predict" or self.work.pacing.secret == "sealed"

    @property
    def is_known(self) -> bool:
        """Whether the student may see the truth."""
        if self.is_sealed or not (verdict := self.verdict):
            return False
        return verdict.opened or (self.is_dealt and (self.work.is_led or self.work.revealed))

    @property
    def earlier(self) -> StoredItem[tuple[Judged, ...]]:
        return self.work.item(f"{self.part}-earlier", tuple[Judged, ...], ())

    @property
    def judged(self) -> tuple[Judged, ...]:
        """The dice that this one replaced, oldest first, and then this one if it has a verdict."""
        earlier = self.earlier.get()[:MOST_EARLIER]
        if verdict := self.verdict:
            return (*earlier, Judged(self.rolling.trials, verdict.accused, self.is_known))
        return earlier

    def ensure_die_chosen(self) -> None:
        """Choose the die at its first roll. Raises `NotAllowedError` once it has a verdict."""
        if self.verdict:
            raise NotAllowedError("You have given your verdict, so that roll did not count.")
        if (dice := self.rolling.dice).get() is None:
            seed = dealing.dealt_seed(self.rolling, self._deal) if self.is_dealt else new_seed()
            dice.set(Trials(seed))

    def _deal(self, seeds: list[int]) -> int:
        rules = self.work.rules
        fresh = (Die(rules, new_seed()) for _ in count())
        return next_in_class([Die(rules, seed) for seed in seeds], fresh).seed

    def decide(self, accuse: bool) -> None:
        if self.rolls and not self.verdict:
            self._saved_verdict.set(DieVerdict(self.die.seed, accuse))

    def open(self) -> None:
        if verdict := self.verdict:
            self._saved_verdict.set(replace(verdict, opened=True))

    def swap(self) -> None:
        """Take a new die of the student's own. The verdict on their last one is kept."""
        if self.is_known:
            own = Suspect(self.work, is_dealt=False)
            if own.verdict:
                own.earlier.set(own.judged[:MOST_EARLIER])
            own.rolling.dice.set(Trials(new_seed()))
            if self.is_dealt:
                _has_swapped(self).set(True)


def dealt(work: Work) -> Suspect:
    return Suspect(work, is_dealt=True)


def _has_swapped(suspect: Suspect) -> StoredItem[bool]:
    return suspect.work.item(f"{suspect.part}-swapped", bool, False)


def current(work: Work) -> Suspect:
    """The die that the student is testing. A class's comes first, even for a latecomer."""
    first = dealt(work)
    if first.is_sealed or ((work.is_led or first.rolls) and not _has_swapped(first).get()):
        return first
    return Suspect(work, is_dealt=False)
