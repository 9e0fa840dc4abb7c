"""The controls of a stage. Each gives its data for `controls.js`, and handles its presses."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

Look = Literal["", "primary", "small", "final", "reward"]  # a reward is in the goal's strip


class StageButton(NamedTuple):
    label: str
    action: Callable[[], None]
    look: Look = ""
    enabled: bool = True
    adds: int = 0  # trials, which the stage shows as on their way
    shortcut: str = ""  # a key that presses it, on the projector
    once: bool = False  # the second half of a double click must not press what takes its place

    def to_data(self) -> dict[str, object]:
        fields = {name: value for name, value in self._asdict().items() if name != "action"}
        return {"kind": "button", **fields}

    def handle(self, _: object) -> None:
        self.action()


class Slider(NamedTuple):
    """A slider that the picture follows. Only its resting value is sent, and only to `save` it."""

    label: str
    stops: Sequence[int]
    value: int | None  # None until it is first moved
    save: Callable[[int], None] | None = None
    seat: int = 0  # whose colour it has

    def to_data(self) -> dict[str, object]:
        fields = {"label": self.label, "stops": list(self.stops), "value": self.value}
        return {"kind": "slider", "seat": self.seat, "saved": bool(self.save), **fields}

    def handle(self, value: object) -> None:
        if self.save and isinstance(value, int) and value in self.stops:
            self.save(value)


class Menu(NamedTuple):
    """A choice of one labelled value: a drop-down list, or tabs above the picture."""

    label: str
    options: Mapping[Any, str]
    value: Any
    save: Callable[[Any], None]
    kind: Literal["menu", "tabs"] = "menu"
    suggested: Any = None  # the tab to try next

    def to_data(self) -> dict[str, object]:
        places = {value: place for place, value in enumerate(self.options)}
        return {
            "kind": self.kind,
            "label": self.label,
            "options": list(self.options.values()),
            "value": places[self.value],
            "suggested": places.get(self.suggested),
        }

    def handle(self, place: object) -> None:
        if isinstance(place, int) and place in range(len(self.options)):
            self.save(list(self.options)[place])


class Selection(NamedTuple):
    """Parts of the picture itself, which a tap marks or unmarks. The scene numbers them."""

    options: Sequence[Any]
    marked: Sequence[Any]
    save: Callable[[tuple[Any, ...]], None]

    def to_data(self) -> dict[str, object]:
        places = [place for place, one in enumerate(self.options) if one in self.marked]
        return {"kind": "marks", "value": places}

    def handle(self, places: object) -> None:
        if isinstance(places, Sequence):
            self.save(tuple(one for place, one in enumerate(self.options) if place in places))


Control = StageButton | Slider | Menu | Selection
