"""A die that a student has been handed, as it is saved: its rolls, and their verdict on it."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from pages.lessons.kit import dealing
from pages.lessons.kit.work import Trials, TrialSteps, Work
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import new_seed
from pig_core.errors import NotAllowedError
from pig_core.studies.loaded_die import Die, Outcome, most_rolls, next_in_class, outcome

STEPS = (1, 10, 50)  # rolls, that each button adds


@dataclass(frozen=True)
class Suspect:
    work: Work
    part: Literal["dealt", "own"]  # a class deals one die. After that, the student helps themself

    @property
    def rolling(self) -> Work:
        """The work, with this die's rolls as its trials."""
        steps = TrialSteps(STEPS, most_rolls(self.work.rules))
        return replace(self.work, dice_part=self.part, trial_steps=steps, forced=False)

    @property
    def rolls(self) -> int:
        return self.rolling.trials.count

    @property
    def die(self) -> Die:
        return Die(self.work.rules, self.rolling.trials.seed)

    @property
    def accused(self) -> StoredItem[bool | None]:
        return self.work.item(f"{self.part}-accused", bool | None, None)

    @property
    def outcome(self) -> Outcome | None:
        """Once there is a verdict."""
        accused = self.accused.get()
        return outcome(self.die.loaded, accused) if self.rolls and accused is not None else None

    @property
    def is_sealed(self) -> bool:
        """Whether the truth waits for the teacher."""
        return bool(self.work.step) and not self.work.revealed

    @property
    def opened(self) -> StoredItem[bool]:
        return self.work.item(f"{self.part}-opened", bool, False)

    @property
    def is_known(self) -> bool:
        """Whether the student may see the truth."""
        is_told = self.opened.get() or (self.part == "dealt" and self.work.revealed)
        return self.outcome is not None and is_told and not self.is_sealed

    def pick_up(self) -> None:
        """Before each roll. A die is chosen only at its first."""
        if self.outcome:
            raise NotAllowedError("You have given your verdict, so that roll did not count.")
        if (dice := self.rolling.dice).get() is None:
            is_dealt = self.part == "dealt"
            dice.set(Trials(dealing.seed(self.rolling, self._deal) if is_dealt else new_seed()))

    def _deal(self, seeds: list[int]) -> int:
        rules = self.work.rules
        fresh = (Die(rules, new_seed()) for _ in count())
        return next_in_class([Die(rules, seed) for seed in seeds], fresh).seed

    def decide(self, accuse: bool) -> None:
        if self.rolls and not self.outcome:
            self.accused.set(accuse)

    def swap(self) -> None:
        """For another die."""
        if self.is_known:
            own = Suspect(self.work, "own")
            own.rolling.dice.set(Trials(new_seed()))
            own.accused.forget()
            own.opened.forget()
            _has_swapped(self.work).set(bool(Suspect(self.work, "dealt").rolls))


def _has_swapped(work: Work) -> StoredItem[bool]:
    """Whether the student has finished with the die that their class dealt them."""
    return work.item("swapped", bool, False)


def in_hand(work: Work) -> Suspect:
    dealt = Suspect(work, "dealt")
    if dealt.is_sealed or (dealt.rolls and not _has_swapped(work).get()):
        return dealt
    return Suspect(work, "own")
