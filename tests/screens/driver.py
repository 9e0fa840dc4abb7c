"""Pages run without a browser, through Streamlit's AppTest."""

import json
from pathlib import Path

import msgspec
from streamlit.testing.v1 import AppTest

from pages.ui.store import Snapshot, Store

ENTRY = Path(__file__).parents[1] / "entry.py"


class Visit:
    """One visit to a page, by a browser that has `saved` work."""

    def __init__(self, page="home", query=None, saved=None, **items):
        texts = {name: msgspec.json.encode(value).decode() for name, value in items.items()}
        self.store = Store()
        self.store.load(Snapshot((saved or {}) | texts))
        self.app = AppTest.from_file(str(ENTRY), default_timeout=60)
        self.app.session_state["store"] = self.store
        self.run()
        self.go(page, query)

    def run(self):
        self.app.run()
        assert [error.message for error in self.app.exception] == []
        return self

    def go(self, page, query=None):
        self.app.switch_page(f"../pages/{page}.py")
        self.app.query_params.update(query or {})
        return self.run()

    def widget(self, kind, label):
        return next(one for one in self.app.get(kind) if one.label.startswith(label))

    def click(self, label):
        self.widget("button", label).click()
        return self.run()

    def set(self, kind, label, value):
        self.widget(kind, label).set_value(value)
        return self.run()

    def component(self, name):
        found = (one.proto for one in self.app.get("bidi_component"))
        return json.loads(next(one.json for one in found if one.component_name == f"pig_{name}"))

    @property
    def charts(self):
        return [json.loads(chart.proto.spec) for chart in self.app.get("plotly_chart")]

    @property
    def text(self):
        kinds = ("title", "header", "markdown", "caption", "success", "info", "warning", "error")
        words = [one.value for kind in kinds for one in self.app.main.get(kind)]
        return "\n".join(words + [one.proto.body for one in self.app.main.get("html")])
