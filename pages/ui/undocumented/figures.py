"""What we need to know of how Streamlit draws a Plotly figure."""

from pathlib import Path
from typing import Any

import plotly.graph_objects as go
import streamlit as st

# A script for a frame, which would otherwise have to carry megabytes of Plotly to be printed.
# Pinned by test_the_notebook_prints_with_its_charts.
BORROW_PLOTLY = Path(__file__).with_name("borrow_plotly.js").read_text("utf-8")


class UncheckedFigure(go.Figure):  # type: ignore[misc]
    """Skips Plotly's validation, which costs more than the rest of a page. Tests validate instead.

    Streamlit trusts a `go.Figure`, and asks it only for `to_dict`.
    Pinned by test_a_figure_reaches_the_browser_unchecked.
    """

    def __init__(self, plain: dict[str, Any]) -> None:
        self._plain = plain

    def to_dict(self) -> dict[str, Any]:
        themed = self._plain["layout"] | {"template": {"layout": {}}}  # Streamlit fills this in
        return self._plain | {"layout": themed}


def load_plotly() -> None:
    """Draw an empty chart, since the browser fetches Plotly only for a page that has one.

    Pinned by test_the_notebook_prints_with_its_charts.
    """
    st.plotly_chart(UncheckedFigure({"data": [], "layout": {}}), alt="Empty")
