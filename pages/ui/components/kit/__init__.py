"""What every component is made with.

A component is a package. Its folder has its script, and any HTML under the folder's own name.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from pages.ui.state import presses

T = TypeVar("T")


@cache
def component(package: str) -> ComponentRenderer:
    """Several scripts are joined into one module, in the order of their names."""
    folder, name = files(package), package.rpartition(".")[2]
    texts = {one.name: one for one in folder.iterdir()}
    html = texts.get(f"{name}.html")
    return st.components.v2.component(
        f"pig_{name}",
        html=html.read_text("utf-8") if html else None,
        js="\n".join(texts[one].read_text("utf-8") for one in sorted(texts) if one.endswith(".js")),
        isolate_styles=False,
    )


def show_control(
    package: str, key: str, data: Mapping[str, object], kind: type[T], on_press: Callable[[T], None]
) -> None:
    """Draw a component, whose presses are values of this `kind`. `key` names what they act on."""
    address = {"to": key, "heard": presses.listen(key, kind, on_press)}
    component(package)(key=key, data={**data, **address}, on_presses_change=presses.receiver(key))
