"""Fuzzing of all that the pages read. Each input is understood, or is refused in words.

Sheets and written rules are fuzzed beside their own tests, in tests/pig_core.
"""

import json
import sqlite3
import unicodedata
from contextlib import closing, suppress

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as some

from pages.lessons import LESSONS
from pages.live_class.activities import ACTIVITIES
from pages.marks.filters import VIEWS
from pages.ui.components.text_box import read_number
from pages.ui.server.rooms import rooms
from pages.ui.state import notebook_file
from pages.ui.state.attempts import Attempt, attempts
from pages.ui.state.browser_storage import BrowserStorage
from pages.ui.state.links import PARAMETERS, Link
from pig_core import PigError, Rules
from pig_core.classroom import codes
from pig_core.classroom.admin import Admin
from pig_core.classroom.plan import Plan
from pig_core.table.nicknames import read_names
from pig_core.table.shared import SharedTable
from pig_core.table.stand_up import StandUp
from tests.notices import allow_notice
from tests.pages.driver import PAGES
from tests.pages.test_journeys import RULES_PANEL, Class
from tests.pages.ui.state.test_saved_work import RENAMED, VERSION_1
from tests.pages.wanderer import LINK_NAMES, LINK_VALUES, MARKUP, SCRAPS, Wanderer, damaged
from tests.pig_core import oracle
from tests.sweeps import sweep

many = settings(max_examples=5 * settings().max_examples)
json_values = some.recursive(
    some.sampled_from(SCRAPS) | some.text(max_size=5),
    lambda inner: some.lists(inner, max_size=3) | some.dictionaries(some.text(), inner, max_size=3),
    max_leaves=4,
)


def text_of(*pieces):
    return some.lists(some.sampled_from(pieces) | some.characters(), max_size=8).map("".join)


@many
@given(
    some.dictionaries(some.sampled_from(LINK_NAMES), some.sampled_from(LINK_VALUES), max_size=3)
    | some.dictionaries(some.sampled_from(PARAMETERS), some.text())
)
def test_a_link_that_is_read_can_be_shared_again(query):
    try:
        link = Link.read(query)
    except PigError:
        return
    if link:
        again = Link.read({name: str(value) for name, value in link.query().items()})
        assert (again.rules, again.seed) == (link.rules, link.seed)


@many
@given(text_of(*"0123456789,. +-", "000", "e3", "²", "½", "٣", "\N{FULLWIDTH DIGIT ONE}"))
@example("1²")
@example("1 2")
def test_a_typed_number_is_the_number_that_python_would_read(text):
    with suppress(PigError):
        number = read_number(text, "It", range(10**9))
        assert number == float(
            unicodedata.normalize("NFKC", "".join(text.split())).replace(",", "")
        )


@many
@given(text_of("Al", "Bo", "Al (2)", *",;\t\n\n ", "x" * 20))
def test_nicknames_are_distinct_and_read_back_as_they_are_shown(text):
    try:
        names = read_names(text)
    except PigError:
        return
    assert len(set(names)) == len(names)
    if len(names) > 1:  # a lone line is parted at its commas
        assert read_names("\n".join(names)) == names


@many
@given(
    some.sampled_from([codes.LENGTH, codes.TABLE_LENGTH, codes.CARD_LENGTH]).flatmap(
        lambda size: some.text(codes.ALPHABET, min_size=size, max_size=size)
    ),
    some.sampled_from(["", " ", "-", "\u00a0", "\u200b"]),
    some.sampled_from([str.lower, str.title]),
    some.sampled_from(["{}", " {}.\n", "school.test/class?code={}", "/play?a=1&table={}&b=2#c"]),
)
def test_a_code_is_found_however_it_is_typed(code, gap, case, around):
    assert codes.tidy_code(around.format(case(gap.join(code)))) == code


def test_a_near_miss_of_a_code_or_a_private_link_opens_nothing(random):
    room = Class(random, Rules())
    table = Wanderer("Cy", random, "play").click("Invite a friend").saved("room-table")
    card = rooms().register.cards(room.key)[0].code
    link = Admin(rooms().database.path).link_to_one(room.code)
    for page, name, secret in [
        ("class", "code", room.code),
        ("class", "code", card),
        ("class", "key", link),
        ("play", "table", table),
    ]:
        for wrong in (secret[:-1], f"{secret}ß", f"{secret[1:]}%", "\0", MARKUP):
            stranger = Wanderer("Stranger", random, page, {name: wrong})
            assert stranger.notices
            assert not stranger.device.keys() & {"room-teacher", "room-membership", "room-table"}


@many
@given(oracle.rules(), some.sampled_from(LESSONS), some.integers(0, 9), some.text())
def test_an_items_name_gives_back_its_attempt_among_any_others(rules, lesson, earlier, other):
    attempt = Attempt(lesson.slug, rules, earlier)
    name = attempt.item_name("guess")
    found = attempts(BrowserStorage(texts=dict.fromkeys([name, other, name + other], "0")))
    assert found[attempt] == [attempt.key("guess")]


@many
@given(some.sampled_from(["format", "version", "items", "checksum"]), json_values)
def test_a_notebook_file_with_any_part_replaced_is_the_same_or_is_refused(part, value):
    file = json.loads(notebook_file.pack(VERSION_1)) | {part: value}
    with suppress(PigError):
        assert notebook_file.unpack(json.dumps(file).encode()) == RENAMED


def spoil_every_press(user):
    """Each press that the page offers, with each part of it replaced by each scrap in turn."""
    for (to, _), value in {(to, name): value for _, name, to, value in user.presses()}.items():
        parts = value if isinstance(value, dict) else ()
        spoilt = [*SCRAPS, *(value | {part: scrap} for part in parts for scrap in SCRAPS)]
        user.random.shuffle(spoilt)
        print(f"{user.name} spoils {value} for {to}")
        user.send_to(to, *spoilt)


def spoil_saved_work(user, *pages):
    """A few items at a time, until each has had its turn."""
    whole = dict(user.device)
    names = user.random.sample(sorted(whole), len(whole))
    for start in range(0, len(names), 3):
        user.device = dict(whole)
        user.damage(spoilt := names[start : start + 3])
        for page in pages:
            user.go(page)
        assert user.storage.damaged.keys() <= {*spoilt}


@pytest.mark.parametrize("page", sweep(PAGES, sample=["play", "our-dice", "risk"]))
def test_spoilt_presses_and_saved_work_on_each_page(page, random):
    ann = Wanderer("Ann", random, page, {"skip": "1"}, [RULES_PANEL], rules=Rules(goal=40))
    for _ in range(12):
        ann.step()
    spoil_every_press(ann)
    spoil_saved_work(ann, "notebook", page)


def test_spoilt_work_from_the_first_release_opens_from_a_file(random):
    ann = Wanderer("Ann", random, "play", saved=notebook_file.unpack(notebook_file.pack(VERSION_1)))
    spoil_saved_work(ann, "notebook", "lab", "stand-up", "play")


@pytest.mark.parametrize("activity", sweep(ACTIVITIES, sample=["turns"]))
def test_spoilt_presses_and_work_in_a_class(activity, random):
    """What a student's browser holds reaches the projector and the marks."""
    room = Class(random, Rules(goal=40))
    room.avoid(RULES_PANEL, "Yes, leave")
    page, (ann, bob) = room.send(activity), room.students
    slides = [slide["name"] for slide in room.teacher.component("remote")["slides"]]
    room.teacher.press("remote", {"slide": "explain" if "explain" in slides else slides[0]})
    for _ in range(8):
        ann.run().go(page).step()
    spoil_every_press(ann)
    bob.run().go(page)
    lesson_work = [name for name in ann.device if f"-in-{room.code}-" in name]
    bob.refresh(bob.device | {n: json.dumps(damaged(ann.saved(n), random)) for n in lesson_work})
    for slide in slides:
        room.teacher.press("remote", {"slide": slide})
    spoil_every_press(room.teacher)
    marker = room.marker.refresh().set("toggle", "Show names", True).download_everything()
    spoil_every_press(marker.set("button_group", "View", random.choice(VIEWS[1:])))


@pytest.mark.parametrize(
    ("activity", "table", "column", "kind"),
    [
        ("turns", "rooms", "plan", Plan),
        ("class", "rooms", "game", StandUp),
        ("tables", "tables", "state", SharedTable),
    ],
)
def test_a_row_that_cannot_be_read_is_called_damaged(activity, table, column, kind, random):
    """Only the server writes these, so one that can be read is trusted."""
    allow_notice("Stopped by StorageError")
    room = Class(random, Rules())
    page = room.send(activity)
    with closing(sqlite3.connect(rooms().database.path, isolation_level=None)) as db:
        [(whole,)] = db.execute(f"SELECT {column} FROM {table}")
        for _ in range(10):
            spoilt = json.dumps(damaged(json.loads(whole), random))
            with suppress(msgspec.DecodeError):
                msgspec.json.decode(spoilt, type=kind)
                continue
            db.execute(f"UPDATE {table} SET {column} = ?", [spoilt.encode()])
            everyone = [room.teacher.run(), room.marker.run(), room.students[0].run().go(page)]
            assert "is damaged" in str([one.notices for one in everyone]), spoilt
