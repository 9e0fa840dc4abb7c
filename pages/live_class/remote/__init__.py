"""The projector's remote control: a bar with the steps, Next and Pause, and their keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pages.live_class.slides import Slide
from pages.ui.components import kit
from pig_core.errors import NotAllowedError
from pig_core.words import plural

QUOTAS = (1, 5, 10, 20, 30, 50, 100, 200, 500, 1_000)


class Quota(NamedTuple):
    """How many trials each student does."""

    trial: str  # what one is called
    each: int


@dataclass(frozen=True)
class _Command:
    """A slide to show or a setting to take. It is absolute, so a repeat changes nothing."""

    slide: str | None = None
    paused: bool | None = None
    trials: int | None = None


def show(
    key: str,
    title: str,
    slides: Sequence[Slide],
    now: Slide,
    paused: bool,
    quota: Quota | None,
    go: Callable[[Slide], None],
    update_activity: Callable[..., None],
) -> None:
    """Draw the bar. `go` moves to a slide, and `update_activity` sets fields of the plan."""

    def press(command: _Command) -> None:
        if command.paused is not None:
            update_activity(paused=command.paused)
        elif command.trials in QUOTAS:
            update_activity(trials=command.trials)
        elif slide := next((one for one in slides if one.name == command.slide), None):
            go(slide)
        else:
            raise NotAllowedError("That press did not count, because its slide has gone.")

    data = {
        "title": title,
        "slides": [{"name": one.name, "title": one.title, "tab": one.tab} for one in slides],
        "slide": now.name,
        "paused": paused,
        "trials": quota and quota.each,
        "quotas": [(one, plural(one, quota.trial)) for one in QUOTAS] if quota else [],
    }
    kit.show_control(__name__, f"remote-{key}", data, _Command, press)
