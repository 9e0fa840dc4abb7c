"""When a set lesson is due: the end of a day, where the teacher is."""

import time
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Self


@dataclass(frozen=True)
class Deadline:
    lesson: str
    ends: datetime  # the due day's last moment, with its offset from UTC

    @classmethod
    def at_end_of(cls, lesson: str, day: date, zone: tzinfo) -> Self:
        last = datetime.combine(day, datetime.max.time(), zone).replace(fold=1)  # if clocks go back
        return cls(lesson, last.astimezone(timezone(last.utcoffset() or timedelta())))

    def has_passed(self, at: float | None = None) -> bool:
        """Whether the due day was over at that moment, or else is now."""
        return (at or time.time()) > self.ends.timestamp()

    def day_of(self, at: float) -> date:
        """The date at that moment, on the teacher's calendar."""
        return datetime.fromtimestamp(at, self.ends.tzinfo).date()

    def in_words(self, now: float | None = None) -> str:
        """The due day in words, such as "Due tomorrow" or "Was due Mon 4 Jan"."""
        day = self.ends.date()
        days_left = (day - self.day_of(now or time.time())).days
        when = {0: "today", 1: "tomorrow"}.get(days_left, f"{day:%a} {day.day} {day:%b}")
        when += f" {day.year}" * (abs(days_left) > 300)  # which also shows up a mistyped year
        return f"Was due {when}" if days_left < 0 else f"Due {when}"
