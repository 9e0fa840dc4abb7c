"""What every component is made with. `kit.js` is the browser's half.

A component is a package. Its folder has its script, and any HTML, under the folder's own name.
docs/programming/components.md has a recipe.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
import numpy as np
import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from pages.ui import markup
from pages.ui.components.kit import bundle
from pages.ui.state import presses

T = TypeVar("T")


@cache
def _registered(package: str) -> ComponentRenderer:
    folder, name = files(package), package.rpartition(".")[2]
    html_file = folder / f"{name}.html"
    html = html_file.read_text("utf-8") if html_file.is_file() else ""
    script = f"#{package.removeprefix('pages.').replace('.', '/')}/{name}.js"
    return st.components.v2.component(
        f"pig_{name}",
        html=markup.render("ui/components/macros:wrapper", html=html, script=script),
        js=bundle.script("loader.js"),
        isolate_styles=False,
    )


def to_json_value(value: object) -> object:
    """Convert a NumPy number, or a template's `Markup`, to a value that JSON has."""
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, str):
        return str.__str__(value)
    raise TypeError(f"A component cannot be sent a {type(value).__name__}.")


def show(package: str, key: str, data: object, **options: Any) -> Any:
    """Draw a component that takes no presses. The `options` are Streamlit's.

    The data goes as one text, since Streamlit is much slower at encoding anything else.
    """
    text = msgspec.json.encode(data, enc_hook=to_json_value).decode()
    return _registered(package)(key=key, data=text, **options)


def show_control(
    package: str,
    key: str,
    data: Mapping[str, object],
    kind: type[T],
    on_press: Callable[[T], object],
    stretch: bool = True,
    needs_page: bool = False,
) -> None:
    """Draw a component, whose presses are values of this `kind`. `key` names what they act on.

    With `needs_page`, a press waits for the page to be drawn with every earlier change.
    """
    to = presses.on_this_page(key) if needs_page else key
    data = {**data, "to": to, "acknowledged": presses.listen(to, kind, on_press, needs_page)}
    data |= {"needsPage": True} if needs_page else {}
    width = "stretch" if stretch else "content"
    show(package, key, data, width=width, on_presses_change=presses.receiver(key))
