"""The projector's bar: its steps, Next and Pause, and the keys that press them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pages.live_class.slides import Slide
from pages.ui.components import kit
from pig_core.errors import NotAllowedError
from pig_core.words import plural

QUOTAS = (1, 5, 10, 20, 30, 50, 100, 200, 500, 1_000)


class Quota(NamedTuple):
    trial: str  # what one is called
    each: int


@dataclass(frozen=True)
class _Press:
    """It says where to be, not how to move, so that a repeat changes nothing."""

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
    lead: Callable[..., None],
) -> None:
    """`lead` takes changes to the class's plan."""

    def press(pressed: _Press) -> None:
        if pressed.paused is not None:
            lead(paused=pressed.paused)
        elif pressed.trials in QUOTAS:
            lead(trials=pressed.trials)
        elif slide := next((one for one in slides if one.name == pressed.slide), None):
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
    kit.show_control(__name__, f"remote-{key}", data, _Press, press)
