"""How far a class has got: its route, its period, and what it has been taught."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Progress:
    route: str = ""  # the key of the route that it follows, if it follows one
    period: int = 1  # the one that is on, or else the next
    started: float = 0  # when the period began, or 0 between periods
    visited: tuple[str, ...] = ()  # the activities that it has been sent to in this period
    taught: tuple[str, ...] = ()  # those that it has been led through, in any period
    needs_new_game: bool = False  # End period has let go of the stand-up game on the board

    def with_visit(self, activity: str) -> Self:
        return replace(self, visited=_with(self.visited, activity))

    def with_taught(self, activity: str) -> Self:
        return replace(self, taught=_with(self.taught, activity))

    def moved_to(self, period: int, to_repeat: Collection[str] = ()) -> Self:
        """Repeat or skip periods. Activities `to_repeat` no longer count as taught."""
        taught = tuple(one for one in self.taught if one not in to_repeat)
        return replace(self, period=period, taught=taught)


def _with(activities: tuple[str, ...], activity: str) -> tuple[str, ...]:
    """The activities, with this one last."""
    return tuple(one for one in activities if one != activity) + (activity,) * bool(activity)
