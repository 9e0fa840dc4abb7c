"""Random journeys: alone, in a class and at a shared table. wanderer.py checks every step.

Each goes on until it has reached what it is meant to try, and fails if it cannot.
"""

from dataclasses import replace

import pytest

from pages.lessons import LESSONS
from pages.live_class.activities import ACTIVITIES, OUR_DICE, TOURNAMENT
from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.classroom import table_rows
from pig_core.classroom.access import Key
from pig_core.classroom.own_question import KINDS, OwnQuestion
from pig_core.classroom.work_key import WorkKey, key_named
from pig_core.variants import VARIANTS
from tests.notices import allow_notice
from tests.pages.driver import PAGES, Visit
from tests.pages.live_class.classroom import everything_sent_to
from tests.pages.ui.state.test_saved_work import VERSION_1
from tests.pages.wanderer import ERASERS, Wanderer, steps
from tests.sweeps import sweep

LESSON_AT = {lesson.slug: lesson for lesson in LESSONS}
UNREACHED = Rules("big-pig", 999, 19, 7)  # by any journey
DIARY = WorkKey("risk", "explanation", UNREACHED).name
RULES_PANEL = "rules-control"
# What would end a class, or take it off its slide.
DERAILERS = (
    *("slide", "Send everyone", "Let them roam", "Deal", "In ", "End period", "New tourn"),
    *("open", "close"),  # the games fair
)
ASKERS = ("Ask the class", "Close the question")
PROJECTORS_REFUSALS = ("needs at least two entries", "Stopped by (UnsuitableRules|TooLarge)Error")
DICE = (
    {},
    {"faces": ["out", 2, 3, 4, 5, "out"]},
    {"faces": ["wipe", 100]},
    {"faces": ["out", 2, 5, 20, "wipe"], "weights": [4, 8, 6, 1, 1]},
)
SENT_BY = {TOURNAMENT: "Enter the class tournament", OUR_DICE: "Send to the class"}


def any_rules(random):
    sides = random.choice([2, 3, 4, 6, 6, 20])
    goal = random.choice([2, 3, 10, 30, 50, 100, 201, 1000])
    rules = Rules(random.choice(list(VARIANTS)), goal, sides, random.randint(1, sides))
    if rules.dice == 1 or random.random() < 0.2:
        rules = replace(rules, variant="pig", **random.choice(DICE))
    rules = replace(rules, head_start=min(random.choice([0, 0, 4, 200]), rules.most_head_start))
    rounds = rules.with_ending(rounds=random.choice([1, 5, 20]))
    return random.choice([rules, rules, rules.with_ending(goal, last_turn=True), rounds])


def wrote(user):
    return {name: text for name, text in user.work.items() if part_of(name) == "explanation"}


def part_of(name):
    return key.part if (key := key_named(name)) else None


def test_the_journeys_know_every_page():
    assert {page or "home" for page in Visit().app.session_state["pages"]} == set(PAGES)


@pytest.mark.parametrize("page", sweep(PAGES, sample=["play", "lab", "risk"]))
def test_alone_under_any_rules(page, random):
    if page == "lead":
        allow_notice(*PROJECTORS_REFUSALS)
    saved = random.choice([VERSION_1, {}]) | {DIARY: '"Keep me"'}
    ann = Wanderer("Ann", random, page, saved=saved, rules=any_rules(random))
    for _ in range(25):
        match random.randrange(12):
            case 0:
                ann.refresh()
            case 1:
                ann.follow_any_link().step().go(page, {"skip": "1"})
            case 2:
                ann.damage([random.choice(sorted(ann.device.keys() - {DIARY}) or ["rules"])])
            case _:
                ann.step()
        assert ann.device[DIARY] == '"Keep me"'


@pytest.mark.parametrize("slug", sweep(LESSON_AT, sample=["turns"]))
def test_a_lesson_keeps_its_answer_until_asked_and_reaches_the_notebook(slug, random):
    ann = Wanderer("Ann", random, slug, avoids=[RULES_PANEL, "Skip", "Predict again"])
    answer = LESSON_AT[slug].wording(Rules()).answer
    for _ in steps(20, until=lambda: "Ann wrote" in str(wrote(ann))):
        ann.step()
        assert (answer in ann.text) == ann.has_tried("Show the exact answer")
    assert "Ann wrote" in ann.refresh().go("notebook").text
    ann.download_everything()


class Class:
    """A teacher, with the marks in another tab, and two students."""

    def __init__(self, random, rules):
        allow_notice(*PROJECTORS_REFUSALS)
        self.random = random
        self.teacher = Wanderer("Teacher", random, "lead", rules=rules).click("Start a class")
        self.code = self.teacher.app.session_state["class"]
        self.key, mine = Key(self.teacher.saved("room-teacher"), self.code), {"class": self.code}
        self.teacher.address = mine
        self.marker = Wanderer("Marker", random, "marks", mine, saved=self.teacher.device)
        self.marker.address = mine
        self.students = [self.join(name, self.code) for name in ("Ann", "Bob")]
        self.guesses = {}

    def join(self, name, code):
        return Wanderer(name, self.random, "class", {"code": code})

    @property
    def everyone(self):
        return [self.teacher, self.marker, *self.students]

    @property
    def plan(self):
        return rooms().room(self.key).plan

    def send(self, activity):
        """Gives the page that the students go to."""
        self.teacher.set("selectbox", "What next", activity).click("Send everyone")
        return self.plan.activity if self.plan.activity in PAGES else "class"

    def avoid(self, *labels):
        for one in self.everyone:
            one.avoids = [*ERASERS, *labels]

    def step(self, page):
        """Whoever acts may be looking at a page that is out of date."""
        one = self.random.choice([*self.everyone, *self.students])
        match self.random.randrange(10):
            case 0:
                one.refresh()
            case 1 if one in self.students:
                one.go(self.random.choice(PAGES), {"skip": "1"})
            case _ if one in self.students and one.page != page:
                one.run().go(page).step()
            case 2 | 3 | 4 | 5:
                one.run().step()
            case _:
                one.step()
        return one

    def check_what_is_private(self):
        assert "Realname" not in everything_sent_to(self.teacher), "A name is on the projector."
        for one, other in (self.students, self.students[::-1]):
            sent = everything_sent_to(one)
            assert [
                s for s in (self.key.secret, "Realname", f"{other.name} wrote") if s in sent
            ] == []

    def kept(self, student):
        number = student.app.session_state["member"].number
        everyones = rooms().work.of_class(self.key)
        return {item.name: item.text for item in everyones if item.student == number}

    def check_what_is_kept(self):
        for one in self.students:
            kept = self.kept(one)
            assert wrote(one).items() <= kept.items(), "Writing did not reach the class."
            for name in (name for name in kept if part_of(name) == "guess"):
                first = self.guesses.setdefault((one.name, name), kept[name])
                assert one.work[name] == kept[name] == first, "A guess was changed."

    def move_to_a_new_device(self):
        old = self.students.pop()
        number = old.app.session_state["member"].number
        (card,) = (one for one in rooms().register.cards(self.key) if one.student == number)
        new = self.join(old.name, card.code)
        assert wrote(new) == wrote(old)
        new.avoids = old.avoids
        self.students.append(new)


@pytest.mark.parametrize("activity", sweep(ACTIVITIES, sample=["risk"]))
def test_a_class_through_every_slide(activity, random):
    rules = Rules() if activity in LESSON_AT else Rules(goal=10)
    room = Class(random, rules)
    teacher = room.teacher
    room.avoid(*DERAILERS, *ASKERS, RULES_PANEL, "pause", "Name it")
    page = room.send(activity)
    answer = LESSON_AT[activity].wording(rules).answer if activity in LESSON_AT else None
    for one in room.students if activity in SENT_BY else ():
        one.run().go(page).step_until(lambda one=one: one.has_tried(SENT_BY[activity]))
    slides, revealed = teacher.run().component("remote")["slides"], False
    for slide in slides:
        teacher.run().press("remote", {"slide": slide["name"]})
        revealed |= room.plan.revealed
        for _ in range((6 if slide["tab"] else 1) if answer else 40 // len(slides)):
            one = room.step(page)
            assert revealed or not answer or answer not in one.text, "The answer was given away."
            room.check_what_is_private()
            room.check_what_is_kept()
        if answer and slide["name"] == "explain":
            write_and_be_marked(room, activity, answer)
    room.move_to_a_new_device()

    room.avoid()
    for _ in range(15):
        room.step(page)


@pytest.mark.parametrize("kind", sweep(KINDS, sample=[]))
def test_a_class_that_is_asked_a_question(kind, random):
    room = Class(random, Rules())
    room.avoid(*DERAILERS, *ASKERS, RULES_PANEL, "pause", "Switch student")
    page = room.send("risk")
    rooms().questions.ask(room.key, OwnQuestion.typed("Why?", kind, "Yes\nNo"))
    for slide in ("question", "answers"):
        room.teacher.run().press("remote", {"slide": slide})
        for _ in range(30):
            room.step(page)
            room.check_what_is_private()
    assert room.plan.asking == 1
    room.avoid()
    for _ in range(20):
        room.step(page)


def write_and_be_marked(room, slug, answer):
    ann = room.students[-1].run().go(slug)
    ann.step_until(lambda: f"{ann.name} wrote" in str(wrote(ann)))
    assert answer in ann.text
    room.check_what_is_kept()
    marker = room.marker.refresh().set("button_group", "View", "By question")
    marker.set("toggle", "Show names", True).set("selectbox", "Lesson", slug)
    for _, _, to, value in list(marker.presses()):
        marker.send_to(to, value)
    assert "Your teacher gave 2" in ann.run().text
    assert "An explanation" in str(room.teacher.run().component("remote")["slides"])


@pytest.mark.parametrize("variant", sweep(VARIANTS, sample=["pig"]))
def test_friends_at_a_table(variant, random):
    avoids = [*ERASERS, "goal", RULES_PANEL]
    host = Wanderer("Ann", random, "play", avoids=avoids, rules=Rules(variant, 10))
    code = host.click("Invite a friend").saved("room-table")
    friends = [host, *(Wanderer(n, random, "play", {"table": code}, avoids) for n in ("Bo", "Cy"))]

    def table():
        with rooms().database.transaction(writes=False) as db:
            return table_rows.find(db, code).table

    winners = set()
    for _ in steps(40, until=lambda: winners - {None}):
        before, one = table(), random.choice(friends)
        if one.saved("room-table") != code:
            one.go("play", {"table": code})
            continue
        one.avoids = [*avoids, *["Leave"] * (len(before.here) < 2)]  # or the table would close
        match random.randrange(6):
            case 0:
                one.refresh()
            case 1 | 2:
                one.step()  # on a page that may be out of date
            case _:
                one.run().step()
        after = table()
        if before.playing and after.match and after.move_id.game == before.move_id.game:
            made = before.match.throws
            assert after.match.throws[: len(made)] == made, "A move was rewritten."
            winners.add(after.match.game.winner)
        if one.saved("room-table") == code and one.has("board"):
            board = one.component("board")
            frames = [board, *board["later"]]
            assert frames[-1]["at"] == f"{code}.{after.move_id.game}.{after.move_id.moves}"
            assert not any(frame["rolled"] for frame in frames), "A throw was sent early."
