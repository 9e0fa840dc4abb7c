"""A slider of thresholds that keeps a record of the ones that a student has tried."""

from dataclasses import dataclass

from pages.lessons.kit.work import Work
from pages.ui.state.items import StoredItem


@dataclass(frozen=True)
class Tries:
    """The thresholds at which a slider has rested while there were trials to show."""

    work: Work
    slider: StoredItem[int]
    highest: int
    most: int  # that are kept

    @property
    def _has_trials(self) -> bool:
        """Whether there are the student's own trials, or a class's. An example does not count."""
        own, pool = self.work.dice.get(), self.work.pacing.pool
        return bool((own and own.count) or (pool and pool.count))

    @property
    def so_far(self) -> list[int]:
        """The thresholds tried, from the lowest. They include the slider's own."""
        if not self._has_trials:
            return []
        return sorted({*self.work.tried(self.highest, most=self.most), self.slider.get()})

    def slide_to(self, threshold: int) -> None:
        if self._has_trials:
            for one in (self.slider.get(), threshold):
                self.work.tried(self.highest, one, self.most)
        self.slider.set(threshold)
