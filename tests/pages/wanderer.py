"""A user who does whatever the page offers, and likes best what they have not tried yet."""

import json
import re
from collections import Counter
from functools import partial
from html import unescape
from itertools import count

from streamlit.proto.WidgetStates_pb2 import WidgetState

from pages.ui.state.links import PARAMETERS
from tests.pages.driver import PAGES, Visit

MARKUP, HALF_AN_EMOJI = "<img src=x>*[a](b)*", "\ud83d"
WORDS = [MARKUP, "", " ", "{{7*7}}", "=1+1", "محمد", "3 4 1 6", "rolls / 0 > 2", "hold at 9"]
NUMBERS = ["1", "2", "12", "20", " 3 ", "-1", "²", "999999"]
LINK_NAMES = [*PARAMETERS, "skip", "code", "key", "table", "Goal ", "other"]
LINK_VALUES = [*WORDS, *NUMBERS, "owl", "mine", "custom", "two-dice", "BBBBBB", "BBBBBBB"]
SCRAPS = [None, -1, 0, 7, 10**30, 1.5, "", MARKUP, [], [[]], [0], [7, 7], {}, True]
WRITING = "explanation|draft|guess|strategies|match|record|name|text|stand-up|mission|verdict"
ERASERS = ("Start fresh", "Not you?", "Switch student")
MOST_STEPS = 600


def damaged(value, random):
    """A copy of some JSON, with one part, at any depth, replaced."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.2:
        return random.choice(SCRAPS)
    place = random.choice(list(value if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[place] = damaged(value[place], random)
    return copy


def steps(at_least, until):
    for number in count():
        if number >= at_least and until():
            return
        assert number < MOST_STEPS, "The journey never reached what it was meant to try."
        yield number


# What each component's script could send, given its data. Each press comes with a name for it.


def _board(data, user):
    frame = [data, *data.get("later", ())][-1]
    moves = ["computer"] * ("later" in data) + ["undo"] * data["canUndo"]
    moves += re.findall(r'data-move="(\w+)"', frame["scene"])
    moves += ["faces" if data["pad"] else "roll"] * 3 + ["hold"]
    for place, move in enumerate(moves):
        faces = user.random.choices([1, 2, 3], k=data["dice"]) * (move == "faces")
        yield f"{move} {place}", {"move": move, "at": frame["at"], "faces": faces}
    for name in re.findall(r'<button[^>]* value="([^"]*)"', frame["scene"]):
        for move in ("sit", "stand"):
            yield move, {"move": move, "at": frame["at"], "name": unescape(name)}


def _buttons(data, _user):
    if "download" not in data:  # `offers` has those
        yield from ((one[0], place) for place, one in enumerate(data["buttons"]) if one[2])


def _stage(data, user):
    for name, control in data["controls"].items():
        if control["kind"] == "button":
            if control["enabled"] and control["adds"] <= 1_000:
                yield control["label"], {"control": name}
        elif control["kind"] == "marks":
            yield name, {"control": name, "value": user.random.sample(range(9), 3)}
            sides = len(data["picture"]["edges"])
            ones = sorted({*range(sides), *range(0, sides**2, sides)})
            yield f"{name} with a 1", {"control": name, "value": ones}
        else:
            values = control.get("stops") or range(len(control["options"]))
            yield name, {"control": name, "value": user.random.choice(values)}


def _text_box(data, user):
    if data.get("lines", 1) > 1:
        yield f"{data['label']} signed", {"text": f"{user.name} wrote {MARKUP}"}
    text = user.random.choice([*(NUMBERS if data.get("numeric") else WORDS), HALF_AN_EMOJI])
    yield data["label"], {"text": text, "enter": user.random.random() < 0.5}


def _remote(data, user):
    yield "slide", {"slide": user.random.choice(data["slides"])["name"]}
    yield "pause", {"paused": not data["paused"]}
    for trials, _ in data["quotas"][:3]:
        yield "quota", {"trials": trials}


def _form(data, user):
    values = {
        "name": f"Realname {MARKUP}",
        "comment": MARKUP + HALF_AN_EMOJI,
        "open": "",
        **dict.fromkeys(["score", "risk", "worth", "fairness"], "2"),
        "display": user.random.choice(["named", "nameless", "hidden"]),
    }
    for student, card in re.findall(r'(?s)student="(\d+)"(.*?)(?=data-student|$)', data["html"]):
        lesson = "".join(re.findall(r'data-lesson="(.*?)"', card))
        read = unescape("".join(re.findall('data-read="([^"]*)"', card)[:1]))
        about = {"student": int(student), "lesson": lesson, "read": read}
        for field in dict.fromkeys(re.findall(r' name="(\w+)', card)):
            yield field, about | {"field": field, "value": values.get(field, True)}


def _seats(data, user):
    for press in map(json.loads, re.findall("data-press='(.*?)'", data["html"])):
        yield next(iter(press)), press


def _card(data, user):
    about = {"question": data["question"]}
    yield "answer", about | {"text": user.random.choice(data["choices"] or [*WORDS, "1/2", "3"])}
    for label, _ in data["actions"]:
        yield label, about | {"action": label}


def _picker(data, _user):
    for skill, level in re.findall(r'data-skill="(.*?)"(?: data-level="(.)")?', data["html"]):
        yield skill, {"skill": skill, "level": int(level or 0)}


def _maker(data, user):
    faces = user.random.choices(["out", "wipe", 1, 5, 100], k=user.random.choice([2, 5, 20]))
    weights = user.random.choices([1, 3, 100], k=len(faces))
    yield "faces", data["draft"] | {"faces": faces, "weights": weights}
    yield "spinner", data["draft"] | {"is_spinner": not data["draft"]["is_spinner"]}
    ending = user.random.choice(["first-to", "last-turn", "rounds"])
    length = {"goal": user.random.choice([2, 20]), "rounds": user.random.choice([1, 2])}
    yield "ending", data["draft"] | {"ending": ending, **length}


def _tiles(data, _user):
    for place, label, rest in re.findall(r'value="(\d+)" data-label="(.*?)"([^>]*)', data["html"]):
        if "aria-disabled" not in rest:
            yield label, int(place)


PRESSES = {
    "maker": _maker,
    "tiles": _tiles,
    "card": _card,
    "picker": _picker,
    "board": _board,
    "stage": _stage,
    "text_box": _text_box,
    "remote": _remote,
    "form": _form,
    "stalls": lambda data, _: [
        (against, {"game": int(game), "against": against})
        for against, game in re.findall(r'name="(\w+)" value="(\d+)"', data["html"])
    ],
    "seats": _seats,
    "buttons": _buttons,
    "choices": lambda data, user: [
        (data["to"], user.random.randrange(data["html"].count("<input")))
    ],
    "chart": lambda data, _: [(data["to"], True)],
    "losing_faces": lambda _, user: [
        ("tick", {"face": user.random.randint(1, 7), "loses": user.random.random() < 0.7})
    ],
    "printer": lambda *_: [("print", True)],
    "sit_button": lambda data, _: [("sit", data["at"])],
    "sheet": lambda data, _: [
        (address, {"address": address, "role": role})
        for address, role in re.findall(r'data-address="(\w+)" value="(\w+)"', data["html"])[:9]
    ],
    "switch_student": lambda *_: [("Switch student", False)],
    "tab": lambda *_: [],  # its one press is empty
    "take_over": lambda data, _: [("go on", (data["offer"] or {}).get("press"))],
    "taps": lambda data, user: [(f"tap {n}", user.random.choice([1, 2, None])) for n in range(3)],
}


class Wanderer(Visit):
    """Each step is printed, so a failure comes with the way that led to it."""

    unfolded_at_first = ()
    address = None  # the query that a refresh keeps

    def __init__(self, name, random, page, query=None, avoids=(), **items):
        self.name, self.random, self.avoids = name, random, [*ERASERS, *avoids]
        self.tried = Counter()
        super().__init__(page, query, **items)

    def go(self, page, query=None):
        print(f"{self.name} opens {page} {query or ''}")
        self.page = page
        self.app.query_params.clear()
        return super().go(page, query)

    def run(self, *changes):
        super().run(*changes)
        assert self.device == self.storage.texts, "A write did not reach the browser."
        drawn = [data.get(part, "") for _, data in self.controls for part in ("html", "scene")]
        assert "<img src=x" not in "".join([self.text, *drawn]), "Text was drawn as HTML."
        return self

    def refresh(self, saved=None):
        """With `saved`, as if the browser had held that."""
        print(f"{self.name} refreshes")
        before = self.work
        super().__init__(self.page, self.address, saved or dict(self.device))
        if not saved:
            written = {name: text for name, text in before.items() if re.search(WRITING, name)}
            assert written.items() <= self.work.items(), "A refresh lost some work."
        return self

    def follow_any_link(self):
        names = self.random.sample(LINK_NAMES, self.random.randrange(3))
        query = {name: self.random.choice(LINK_VALUES) for name in names}
        return self.go(self.random.choice(PAGES), query)

    def damage(self, names):
        """Come back to find these items spoilt."""
        bad = {name: json.dumps(damaged(self.saved(name), self.random)) for name in names}
        print(f"{self.name} has {bad}")
        return self.refresh(self.device | bad)

    def step(self):
        offers = [one for one in self.offers() if not one[1].startswith(tuple(self.avoids))]
        if not offers:
            return self.run()
        weights = [1 / (1 + self.tried[kind, label]) ** 3 for kind, label, _ in offers]
        [(kind, label, act)] = self.random.choices(offers, weights)
        print(f"{self.name} uses {kind} “{label}” {getattr(act, 'args', '')!a:.200}")
        self.tried[kind, label] += 1
        act()
        return self

    def step_until(self, reached):
        for _ in steps(0, reached):
            self.step()

    def has_tried(self, label):
        return any(label == tried for _, tried in self.tried)

    def presses(self):
        for kind, data in self.controls:
            for label, value in PRESSES[kind](data, self):
                yield kind, label, data["to"], value

    def offers(self):
        """All that can be done on the page: what kind of thing, its label, and doing it."""
        for kind, label, to, value in self.presses():
            yield kind, label, partial(self.send_to, to, value)
        for label in self.downloads:
            yield "download", label, partial(self._download, label)
        for part in self.app.main:
            if getattr(part, "disabled", False):
                continue
            if part.type in ("expander", "popover") and part.key not in (None, *self.unfolded):
                yield "fold", part.key, partial(self.unfold, part.key)
            elif part.type == "tab_container" and part.key:
                yield "tabs", part.key, partial(self._open_a_tab, part)
            elif state := self._new_state(part):
                yield part.type, part.label, partial(self.run, WidgetState(id=part.id, **state))

    def _new_state(self, widget):
        """As a browser would send it."""
        match widget.type:
            case "button":
                return {"trigger_value": True}
            case "toggle" | "checkbox":
                return {"bool_value": not widget.value}
            case "radio" | "selectbox" if widget.options:
                return {"string_value": self.random.choice(widget.options)}
            case "button_group" | "multiselect" if widget.options:
                return {"string_array_value": {"data": [self.random.choice(widget.options)]}}
            case "slider":
                value = self.random.randint(int(widget.min), int(widget.max))
                return {"double_array_value": {"data": [value]}}
        return None

    def _open_a_tab(self, tabs):
        self.app.session_state[tabs.key] = self.random.choice(tabs.tabs).label
        self.run()

    def download_everything(self):
        for label in self.downloads:
            self._download(label)
        return self

    def _download(self, label):
        if label not in self.run().downloads:  # the teacher has moved the class on
            return
        text = self.download(label)[1].decode(errors="replace")
        assert text
        assert not (text.lower().startswith("<!doctype") and "<img src=x" in text)
