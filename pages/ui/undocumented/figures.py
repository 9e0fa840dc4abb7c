"""What we need to know of how Streamlit draws a Plotly figure."""

from typing import Any

import plotly.graph_objects as go


class UncheckedFigure(go.Figure):  # type: ignore[misc]
    """A figure that skips Plotly's validation, which costs more than the page. Tests validate it.

    Streamlit trusts a `go.Figure`, and asks it only for `to_dict`.
    Pinned by test_a_figure_reaches_the_browser_unchecked.
    """

    def __init__(self, plain: dict[str, Any]) -> None:
        self._plain = plain

    def to_dict(self) -> dict[str, Any]:
        themed = self._plain["layout"] | {"template": {"layout": {}}}  # Streamlit fills this in
        return self._plain | {"layout": themed}
