"""`StoredItem`: a typed handle on one saved value."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

import msgspec

from pages.ui.state.browser_storage import Items
from pages.ui.state.class_folder import home_of
from pages.ui.state.widgets import Widget, control

T = TypeVar("T")


@dataclass(frozen=True)
class StoredItem(Generic[T]):
    """One saved item. What is missing or does not fit `kind` reads as `default`."""

    name: str
    kind: Any
    default: T
    copy: Items | None = field(default=None, compare=False)  # to use in place of its usual home

    @property
    def home(self) -> Items:
        return self.copy or home_of(self.name)

    def get(self) -> T:
        home = self.home
        if self.name not in home.values:
            home.values[self.name] = home.decode(self.name, self.kind)
        value: T = home.values[self.name]
        return self.default if value is msgspec.UNSET else value

    def set(self, value: T) -> None:
        home = self.home
        home.write(self.name, msgspec.json.encode(value).decode())
        home.values[self.name] = value

    def forget(self) -> None:
        self.home.write(self.name, None)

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
