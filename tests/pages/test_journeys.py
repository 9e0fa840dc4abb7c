"""Random journeys through the whole app. None may fail, or lose what a student wrote."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from streamlit.proto.WidgetStates_pb2 import WidgetState

from pages.ui.state import notebook_file
from pages.ui.state.links import PARAMETERS, Link
from pig_core import PigError, Rules
from pig_core.variants import VARIANTS
from tests.notices import ANY_THAT_LEAVES_THE_PAGE_WHOLE, allow_notice
from tests.pages.driver import PAGES, Visit
from tests.pages.ui.state.test_saved_work import VERSION_1

MARKUP = "<img src=x>*[a](b)*"
PANELS = ["table", "review", "record", "scoresheet", "edge", "manage", "chi-squared"]
MOVES = ["roll", "hold", "computer", "undo", "faces", "again", "next"]
DIARY = "risk-explanation-big-pig-999-19-7"  # under rules that no journey reaches
WRITING = "explanation|guess|strategies|match|record|name|text|stand-up"
ERASERS = ("Start fresh", "Erase everything")

rules = some.builds(
    lambda variant, goal, sides, face: Rules(variant, goal, sides, 1 + face % sides),
    some.sampled_from(list(VARIANTS)),
    some.sampled_from([2, 3, 10, 30, 50, 100, 201, 1000]),
    some.sampled_from([2, 3, 4, 6, 6, 20]),
    some.integers(0, 19),
)
words = some.sampled_from(
    [MARKUP, "", " ", "{{7*7}}", "=1+1", "محمد", "3 4 1 6", "12", "rolls / 0 > 2"]
)
links = some.dictionaries(
    some.sampled_from([*PARAMETERS, "skip", "code", "key", "Goal ", "other"]),
    words | some.sampled_from(["1", "7", "30", "-1", "owl", "mine", "custom", "two-dice", "²"]),
    max_size=3,
)
picks = some.integers(0, 999)
junk = some.sampled_from([None, -1, 0, 7, 10**30, 1.5, "", MARKUP, [], [[]], [0], {}, True])


def damaged(value, pick, scrap):
    """The same JSON with one part, at any depth, replaced."""
    if not value or not isinstance(value, dict | list) or pick % 5 == 0:
        return scrap
    place = list(value if isinstance(value, dict) else range(len(value)))[pick % len(value)]
    value[place] = damaged(value[place], pick // 3, scrap)
    return value


class Journey(RuleBasedStateMachine):
    @initialize(rules=rules, page=some.sampled_from(PAGES), returning=some.booleans())
    def arrive(self, rules, page, returning):
        allow_notice(ANY_THAT_LEAVES_THE_PAGE_WHOLE)
        saved = (VERSION_1 if returning else {}) | {DIARY: '"Keep me"'}
        self.history = [(page, {"skip": "1"})]
        self.visit = Visit(*self.history[-1], saved=saved, rules=rules)

    def pick(self, pick, *kinds):
        found = [one for kind in kinds for one in self.visit.app.get(kind) if not one.disabled]
        found = [one for one in found if one.label not in ERASERS]
        return found[pick % len(found)] if found else None

    @rule(page=some.sampled_from(PAGES), query=links)
    def follow_a_link(self, page, query):
        self.history.append((page, query))
        self.visit.go(page, query)

    @rule()
    def go_back(self):
        self.history[1:] = self.history[1:-1]
        self.visit.go(*self.history[-1])

    @rule()
    def refresh(self):
        before = dict(self.visit.device)
        self.visit = Visit(self.history[-1][0], saved=before)
        written = {name: text for name, text in before.items() if re.search(WRITING, name)}
        assert written.items() <= self.visit.device.items()

    @rule(rules=rules)
    def change_the_rules(self, rules):
        self.visit = Visit(self.history[-1][0], saved=self.visit.device, rules=rules)

    @rule(pick=picks, where=picks, scrap=junk)
    def damage_saved_work(self, pick, where, scrap):
        texts = {"rules": "{}"} | self.visit.device
        names = sorted(texts.keys() - {DIARY})
        name = names[pick % len(names)]
        texts[name] = json.dumps(damaged(json.loads(texts[name]), where, scrap))
        self.visit = Visit(self.history[-1][0], saved=texts)

    @rule(pick=picks)
    def click(self, pick):
        if button := self.pick(pick, "button"):
            button.click()
            self.visit.run()

    @rule(pick=picks, choice=picks)
    def choose(self, pick, choice):
        if widget := self.pick(pick, "radio", "selectbox"):
            option = widget.options[choice % len(widget.options)]
            self.visit.run(WidgetState(id=widget.id, string_value=option))

    @rule(pick=picks, number=picks)
    def slide(self, pick, number):
        if widget := self.pick(pick, "slider"):
            widget.set_value(int(widget.min + number % (widget.max - widget.min + 1)))
            self.visit.run()

    @rule(pick=picks, number=picks)
    def use_a_stage(self, pick, number):
        found = [one for stage in self.visit.stages for one in stage["controls"].items()]
        if found := [(name, one) for name, one in found if one["kind"] != "button"]:
            name, control = found[pick % len(found)]
            values = control.get("stops") or control.get("options") or [[], [0, number % 4]]
            self.visit.use(name, values[number % len(values)])

    @rule()
    def go_deeper(self):
        self.visit.unfold(f"deeper-{self.history[-1][0]}").reach_charts()

    @rule(pick=picks)
    def switch(self, pick):
        if widget := self.pick(pick, "toggle"):
            widget.set_value(not widget.value)
            self.visit.run()

    @rule(pick=picks, text=words)
    def write(self, pick, text):
        if fields := self.visit.fields:
            self.visit.type(fields[pick % len(fields)]["label"], text, enter=pick % 2 == 0)

    @rule(panel=some.sampled_from(PANELS))
    def unfold(self, panel):
        self.visit.unfold(panel)

    @rule(moves=some.lists(some.sampled_from(MOVES)))
    def play(self, moves):
        for move in moves[:6] if self.visit.has("board") else ():
            board = self.visit.component("board")
            press = {"move": move, "faces": [2], "at": [board, *board.get("later", ())][-1]["at"]}
            self.visit.press("board", press)

    @rule(pick=picks)
    def press(self, pick):
        if labels := [label for label in self.visit.buttons if not label.startswith("All ")]:
            self.visit.click(labels[pick % len(labels)])

    @rule(choice=some.integers(0, 4))
    def answer(self, choice):
        if self.visit.has("choices"):
            self.visit.press("choices", choice)

    @invariant()
    def writing_is_kept_and_stays_text(self):
        assert self.visit.device[DIARY] == '"Keep me"'
        assert self.visit.device == self.visit.storage.texts  # every write reached the browser
        boards = [self.visit.component("board")["scene"]] if self.visit.has("board") else []
        assert not re.search("<img src=x", "".join([self.visit.text, *boards]))


TestJourney = Journey.TestCase
TestJourney.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=20)


@settings(max_examples=10 * settings().max_examples)
@given(links | some.dictionaries(some.sampled_from(PARAMETERS), some.text()))
def test_any_link_is_read_or_refused_in_words(query):
    try:
        link = Link.read(query)
    except PigError:
        return
    assert (
        link is None or Link.read({k: str(v) for k, v in link.query().items()}).rules == link.rules
    )


@given(some.sampled_from(sorted(VERSION_1)), picks, junk, some.sampled_from(PAGES))
def test_a_file_with_a_good_checksum_and_a_bad_item_opens(name, where, scrap, page):
    allow_notice(ANY_THAT_LEAVES_THE_PAGE_WHOLE)
    bad = {name: json.dumps(damaged(json.loads(VERSION_1[name]), where, scrap))}
    visit = Visit(page, saved=notebook_file.unpack(notebook_file.pack(VERSION_1 | bad)))
    assert visit.storage.damaged.keys() <= {name}
