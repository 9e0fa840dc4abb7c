"""Pages run without a browser, through Streamlit's AppTest."""

import json
import re
from base64 import b64decode
from html import unescape
from pathlib import Path
from typing import NamedTuple

import msgspec
import plotly.graph_objects as go
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from benchmarks.client import data_of
from pages.lessons import LESSONS
from pages.ui.state.browser_storage import EVERYTHING, RESTART, BrowserStorage, Snapshot
from pages.ui.state.class_folder import UNSENT
from tests.notices import this_test
from tests.pages.lessons.achieving import open_trials, reach_goal

ENTRY = Path(__file__).parents[1] / "entry.py"
NOTICE = re.compile(r'class="notice[^>]*?(?:data-stopped-by="(\w+)")?>(.*)', re.DOTALL)
FEEDBACK = ":material/lightbulb:"  # the icon on a reply to a student's answer
ARRIVAL = ("opened", "arrived", "fragment", "spare_token")  # as in a `Snapshot`
PAGES = [
    *("home", "play", "rules", "lab", "notebook", "class", "stand-up", "our-dice", "teacher"),
    *("lead", "marks", "practice", "invent", "fair", "quiz-before", "quiz-after"),
    *(lesson.slug for lesson in LESSONS),
]


class Found(NamedTuple):
    """A button on a page, and the press that it sends."""

    label: str
    enabled: bool
    to: str | None
    value: object
    needs_page: bool = False


class Visit:
    """One visit to a page, by a browser that has `saved` work."""

    unfolded_at_first = ("rules-control",)

    def __init__(self, page="home", query=None, saved=None, **items):
        how = {name: items.pop(name) for name in ARRIVAL if name in items}
        texts = {name: msgspec.json.encode(value).decode() for name, value in items.items()}
        self.device = (saved or {}) | texts  # what the browser holds
        self.waits = True  # for work in the background
        self.unfolded = list(self.unfolded_at_first)
        self._load(page, query, **how)

    def _load(self, page, query=None, **how):
        self.storage, self._applied, self._presses = BrowserStorage(), 0, 0
        self._refused = 0
        self.storage.load(Snapshot(dict(self.device), **how))
        self.app = AppTest.from_file(str(ENTRY), default_timeout=60)
        self.app.session_state["storage"] = self.storage
        return self.go(page, query)

    def run(self, *changes):
        for key in self.unfolded:
            self.app.session_state[key] = True
        states = self.app._tree.get_widget_states()
        kept = [one for one in states.widgets if one.id not in {new.id for new in changes}]
        states = WidgetStates(widgets=[*kept, *changes])
        self.app._run(states)  # the public `run` cannot press anything in a component
        while self.waits and "⏳" in self.text:  # a browser would ask again
            self.app.run()
        assert len(self.app.exception) == 0, "The page crashed. Its traceback is in the output."
        self._read_refusals()
        unexpected = this_test.unexpected(self.notices)
        assert not unexpected, f"Use `expect_notice` if these are meant: {unexpected}"
        for chart in self.charts:
            go.Figure(chart)  # the app leaves it to the tests to check its figures
        for sent in self._components("receipt"):
            self._carry_out(data_of(sent)["writes"])
        if RESTART in self.storage.writes:
            return self._load(json.loads(self.device.pop(RESTART, "null")) or self._page)
        return self

    def _read_refusals(self):
        """Those that are new in this run."""
        self.refusals = []
        for receipt in self._data("receipt"):
            if (news := receipt["refused"] - self._refused) > 0:
                self.refusals, self._refused = receipt["reasons"][-news:], receipt["refused"]

    def _carry_out(self, writes):
        for name, (number, text) in sorted(writes.items(), key=lambda write: write[1][0]):
            if number > self._applied:
                self._applied = number
                items = {} if name == EVERYTHING else self.device | {name: text}
                self.device = {name: text for name, text in items.items() if text is not None}

    def go(self, page, query=None):
        self._page = page
        self.app._page_hash = calc_hash(page)  # the public `switch_page` knows only files
        self.app.context["url"] = f"http://school.test/{page}"
        self.app.query_params.update(query or {})
        if query:  # a link is opened
            self.storage.link_is_spent = False
        return self.run()

    def widget(self, kind, label):
        if not any(one.label.startswith(label) for one in self.app.get(kind)):
            self.run()  # a popover closes when the page changes
        return next(one for one in self.app.get(kind) if one.label.startswith(label))

    def _all_buttons(self):
        for row in self._data("buttons"):
            for place, (label, _, enabled, *_) in enumerate(row["buttons"]):
                yield Found(label, enabled, row["to"], place, "needsPage" in row)
        for stage in self.stages:
            for name, control in stage["controls"].items():
                if control["kind"] == "button":
                    press = {"control": name}
                    yield Found(control["label"], control["enabled"], stage["to"], press)
        for card in self._data("card"):
            for label, _ in card["actions"]:
                press = {"question": card["question"], "action": label}
                yield Found(label, True, card["to"], press)
        for one in self.app.button:  # of a form
            yield Found(one.label, not one.disabled, None, one)

    def button(self, label, nth=0):
        """The button whose label begins so. It can be pressed later, as if on a slow line."""
        if not any(one.startswith(label) for one in self.buttons):
            self.run()  # a popover closes when the page changes
        return [one for one in self._all_buttons() if one.label.startswith(label)][nth]

    def click(self, *buttons):
        """Press buttons in one delivery. Each is a label, or what `button` gave."""
        found = [self.button(one) if isinstance(one, str) else one for one in buttons]
        if found[0].to is None:
            found[0].value.click()
            return self.run()
        return self.deliver([self._numbered(one.to, one.value, one.needs_page) for one in found])

    def download(self, label):
        """Press a download button. Gives the file's name and its bytes."""
        self.click(button := self.button(label))
        file = next(row["download"] for row in self._data("buttons") if row["to"] == button.to)
        return file["name"], b64decode(file["base64"])

    def switch_student(self):
        return self.press("switch_student", False)

    def press(self, component, *values):
        return self.send_to(self.component(component)["to"], *values)

    def use(self, control, value):
        """Set one of a stage's controls. A menu's value is the text of an option."""
        stage = next(one for one in self.stages if control in one["controls"])
        if options := stage["controls"][control].get("options"):
            value = options.index(value)
        return self.send_to(stage["to"], {"control": control, "value": value})

    def to_trials(self):
        open_trials(self)
        return self

    def reach_goal(self):
        reach_goal(self, self._page)
        return self

    def reveal(self):
        """Reach the lesson's goal, and open its exact answer."""
        return self.reach_goal().click("Show the exact answer")

    def reach_charts(self):
        """Scroll past every placeholder."""
        while self.has("chart"):
            self.press("chart", True)
        return self

    def field(self, label):
        if not any(one["label"].startswith(label) for one in self._data("text_box")):
            self.run()  # a popover closes when the page changes
        return next(one for one in self._data("text_box") if one["label"].startswith(label))

    def type(self, label, text, enter=False):
        return self.send_to(self.field(label)["to"], {"text": str(text), "enter": enter})

    def guess(self, value):
        if self.has("choices"):
            self.press("choices", value)
        else:
            self.send_to(self._data("text_box")[-1]["to"], {"text": str(value)})
        return self.click("Lock in")

    def send_to(self, to, *values):
        needs_page = any(data["to"] == to and "needsPage" in data for _, data in self.controls)
        return self.deliver([self._numbered(to, one, needs_page) for one in values])

    def _numbered(self, to, value, needs_page):
        self._presses += 1
        return {"number": self._presses, "to": to, "value": value, "needsPage": needs_page}

    def id_of(self, component):
        return self._components(component)[0].id

    def deliver(self, presses, by=None):
        name = f"$$STREAMLIT_INTERNAL_KEY_{by or self.id_of('tab')}__events"
        value = {"session": self.storage.session, "presses": presses}
        events = json.dumps([{"event": "presses", "value": value}])
        return self.run(WidgetState(id=name, json_trigger_value=events))

    def unfold(self, key):
        self.unfolded.append(key)
        return self.run()

    def set(self, kind, label, value):
        self.widget(kind, label).set_value(value)
        return self.run()

    def _components(self, name):
        found = (one.proto for one in self.app.get("bidi_component"))
        return [one for one in found if one.component_name == f"pig_{name}"]

    def has(self, component):
        return bool(self._components(component))

    def component(self, name):
        return self._data(name)[0]

    def _data(self, name):
        return [data_of(one) for one in self._components(name)]

    @property
    def work(self):
        """The items of whoever is here: the device's, and any signed-in student's."""
        folder = self.app.session_state.get("class-folder")
        own = {name: text for name, text in self.device.items() if not name.startswith(UNSENT)}
        return own | (folder.texts if folder else {})

    def saved(self, name):
        return json.loads(self.work.get(name, "null"))

    @property
    def controls(self):
        """Each of our components that takes presses: its name and its data."""
        found = (one.proto for one in self.app.get("bidi_component"))
        with_data = (one for one in found if one.WhichOneof("data"))
        named = ((one.component_name.removeprefix("pig_"), data_of(one)) for one in with_data)
        return [(name, data) for name, data in named if "to" in data]

    @property
    def fields(self):
        return self._data("text_box")

    @property
    def buttons(self):
        return [one.label for one in self._all_buttons()]

    @property
    def downloads(self):
        return [row["buttons"][0][0] for row in self._data("buttons") if "download" in row]

    @property
    def stages(self):
        return self._data("stage")

    @property
    def stage(self):
        return self.stages[0]

    @property
    def tally(self):
        """What the stage counts, once it has played every trial."""
        return self.stage["reel"]["frames"][-1][1]

    @property
    def notices(self):
        boxes = [*self.app.error, *self.app.warning, *self.app.info]
        ours = [found for one in self.app.get("html") for found in NOTICE.findall(one.proto.body)]
        return [
            *self.refusals,
            *(one.value for one in self.app.toast),
            *(box.value for box in boxes if box.icon != FEEDBACK),
            *(f"Stopped by {cause}: " * bool(cause) + unescape(text) for cause, text in ours),
        ]

    @property
    def charts(self):
        return [json.loads(chart.proto.spec) for chart in self.app.get("plotly_chart")]

    @property
    def text(self):
        kinds = ("title", "header", "markdown", "caption", "success", "info", "warning", "error")
        words = [one.value for kind in kinds for one in self.app.main.get(kind)]
        html = [re.sub("</?strong>", "**", one.proto.body) for one in self.app.main.get("html")]
        staged = [stage[part] for stage in self.stages for part in ("task", "says", "note")]
        sheets = [sheet["html"] for sheet in self._data("sheet")]
        return "\n".join(words + html + staged + sheets)
