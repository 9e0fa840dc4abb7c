"""Saved items, and the widgets that edit them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import msgspec
import streamlit as st

from pages.ui.store import store

T = TypeVar("T")
Widget = Callable[..., Any]


@dataclass
class _Shown:
    """What a widget has on screen, and how many widgets have had its key before it."""

    value: object
    labels: list[str]
    generation: int = 0


def control(
    widget: Widget,
    label: str,
    *args: Any,
    key: str,
    value: object,
    save: Callable[[Any], None],
    **options: Any,
) -> Any:
    """Draw a Streamlit widget that shows `value`, and passes the user's changes to `save`.

    When the value or the choices change some other way, a new widget takes the old one's place.
    Setting it through session state is not enough: a widget in a closed popover misses the
    change, and a choice whose wording has changed comes back as its old wording.
    """
    has_choices = widget.__name__ in ("radio", "selectbox", "segmented_control")
    choices = list(args[0]) if has_choices else []
    labels = [options.get("format_func", str)(choice) for choice in choices]
    shown = st.session_state.setdefault(f"shown-{key}", _Shown(value, labels))
    if (shown.value, shown.labels) != (value, labels):
        shown.value, shown.labels, shown.generation = value, labels, shown.generation + 1
    full_key = f"{key}--{shown.generation}"

    def changed() -> None:
        shown.value = st.session_state[full_key]
        save(shown.value)

    if widget.__name__ == "segmented_control":
        options["default"] = value
    elif has_choices:
        options["index"] = choices.index(value) if value in choices else None
    else:
        options["value"] = value
    return widget(label, *args, key=full_key, on_change=changed, **options)


@dataclass(frozen=True)
class Kept(Generic[T]):
    """One saved item. What is missing or does not fit `kind` reads as `default`."""

    name: str
    kind: Any
    default: T

    def get(self) -> T:
        kept = store()
        if self.name not in kept.values:
            kept.values[self.name] = kept.decode(self.name, self.kind)
        value: T = kept.values[self.name]
        return self.default if value is msgspec.UNSET else value

    def set(self, value: T) -> None:
        store().write(self.name, msgspec.json.encode(value).decode())
        store().values[self.name] = value

    def forget(self) -> None:
        store().write(self.name, None)

    def control(
        self, widget: Widget, label: str, *args: Any, part: str | None = None, **options: Any
    ) -> Any:
        """Draw a widget that edits this item, or one field of it."""

        def save(value: Any) -> None:
            whole: Any = self.get()
            self.set(value if part is None else replace(whole, **{part: value}))

        key = f"kept-{self.name}" if part is None else f"{self.name}-{part}"
        value = self.get() if part is None else getattr(self.get(), part)
        return control(widget, label, *args, key=key, value=value, save=save, **options)
