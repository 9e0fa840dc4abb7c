"""What every component is made with. `kit.js` is the browser's half; see docs/components.md.

A component is a package. Its folder has its script, and any HTML, under the folder's own name.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from pages.ui import markup
from pages.ui.state import presses

T = TypeVar("T")

LOADER = (files(__name__) / "loader.js").read_text("utf-8")


@cache
def component(package: str) -> ComponentRenderer:
    """Call the result with a `key` and any `data`, to draw a component that takes no presses."""
    folder, name = files(package), package.rpartition(".")[2]
    html_file = folder / f"{name}.html"
    html = html_file.read_text("utf-8") if html_file.is_file() else ""
    script = f"#{package.removeprefix('pages.').replace('.', '/')}/{name}.js"
    return st.components.v2.component(
        f"pig_{name}",
        html=markup.render("ui/components/kit/wrapper", html=html, script=script),
        js=LOADER,
        isolate_styles=False,
    )


def show_control(
    package: str, key: str, data: Mapping[str, object], kind: type[T], on_press: Callable[[T], None]
) -> None:
    """Draw a component, whose presses are values of this `kind`. `key` names what they act on."""
    address = {"to": key, "heard": presses.listen(key, kind, on_press)}
    component(package)(key=key, data={**data, **address}, on_presses_change=presses.receiver(key))
