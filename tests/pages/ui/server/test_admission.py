"""Guessing and flooding are slowed, and never shut out a real teacher or class."""

import time

import pytest

from pages.ui.server import admission, permission
from pig_core import PigError, Rules
from pig_core.classroom.access import Key
from pig_core.classroom.rate_limits import Caller
from pig_core.classroom.store import Rooms

SCHOOL, HOME = "192.0.2.7", "192.0.2.8"


class Server:
    """Each request finds the rooms afresh, as another process would. Waits are only noted."""

    def __init__(self, path):
        self.path, self.now, self.waited = path, time.time(), 0

    def wait(self, seconds):
        self.waited += seconds

    @property
    def rooms(self):
        return Rooms(self.path)

    def start(self, who, key, password="", address=SCHOOL):
        caller, self.waited = Caller(who, address), 0
        return admission.start_class(self.rooms, caller, Rules(), key, password).code

    def join(self, who, code, token="", address=SCHOOL):
        self.waited = 0
        admission.join_class(self.rooms, Caller(who, address), code, token or who)


@pytest.fixture
def server(tmp_path, monkeypatch):
    made = Server(tmp_path / "rooms.sqlite3")
    monkeypatch.setattr(time, "time", lambda: made.now)
    monkeypatch.setattr(time, "sleep", made.wait)
    return made


def test_guessing_codes_is_slowed_without_locking_out_the_class(server):
    code = server.start("teacher", "key")
    for guess in range(40):
        with pytest.raises(PigError, match="No class"):
            server.join(f"guesser {guess // 8}", "WRONG")
        assert server.waited == 0
    with pytest.raises(PigError, match="Wait a minute"):
        server.join("guesser 0", code)
    server.join("classmate", code)
    assert server.waited == 2
    server.join("other", code, address=HOME)
    assert server.waited == 0
    server.now += 61
    server.join("guesser 0", code)
    assert server.waited == 0


@pytest.mark.slow
def test_a_flood_of_rooms_neither_stops_a_teacher_nor_costs_a_class(server):
    prepared = server.start("early teacher", "early key")
    for number in range(600):
        server.start(f"flooder {number // 10}", f"flood {number}")
    with pytest.raises(PigError, match="a lot of new classes"):
        server.start("flooder 0", "one more")
    assert server.start("teacher", "key")
    assert server.waited == 2
    assert server.rooms.room(Key("early key", prepared))


@pytest.mark.slow
def test_a_whole_room_joins_from_one_address_without_waiting(server):
    code = server.start("teacher", "key")
    for number in range(250):
        server.join(f"student {number}", code)
        assert server.waited == 0


def test_one_tab_cannot_join_over_and_over(server):
    code = server.start("teacher", "key")
    for number in range(10):
        server.join("flooder", code, f"token {number}")
    with pytest.raises(PigError, match="a lot of joins"):
        server.join("flooder", code, "one more")


def test_guessing_the_password_is_slowed_without_locking_out_teachers(server, monkeypatch):
    monkeypatch.setenv("PIG_LAB_TEACHER_PASSWORD", "Gloucester Old Spot")
    for guesser in ("first", "second"):
        for guess in ("", "gloucester old spot", "Gloucester", "🐷\ud800", "x" * 100_000):
            with pytest.raises(PigError, match="not the teachers' password"):
                server.start(guesser, "key", guess)
    with pytest.raises(PigError, match="Wait a minute"):
        server.start("first", "key", "Gloucester Old Spot")
    assert server.rooms.teachers.classes("key") == []
    assert server.start("teacher", "key", "Gloucester Old Spot ")
    assert server.waited == 2


def test_with_no_password_set_another_computer_starts_no_class(server, monkeypatch):
    monkeypatch.setattr(permission, "is_own_computer", lambda: False)
    with pytest.raises(PigError, match="on the computer that runs Pig Lab"):
        server.start("stranger", "key", "any password")
    assert server.rooms.teachers.classes("key") == []


def test_guessing_keys_is_slowed_without_locking_out_teachers(server):
    server.start("teacher", key := "C" * 20)
    for guess in range(10):
        with pytest.raises(PigError, match="No teacher"):
            admission.check_teacher_key(server.rooms, Caller(f"{guess // 5}", SCHOOL), "B" * 20)
    with pytest.raises(PigError, match="Wait a minute"):
        admission.check_teacher_key(server.rooms, Caller("0", SCHOOL), key)
    admission.check_teacher_key(server.rooms, Caller("teacher", SCHOOL), key)
    assert server.waited == 2


def test_an_address_gets_120_guesses_at_cards_in_a_minute_however_many_tabs_it_opens(server):
    for tab in range(120):
        with pytest.raises(PigError, match="No card"):
            server.join(f"tab {tab}", "B" * 9)
    with pytest.raises(PigError, match="Wait a minute"):
        server.join("another tab", "B" * 9)
    with pytest.raises(PigError, match="No card"):
        server.join("another tab", "B" * 9, address=HOME)


def test_an_address_is_stored_only_as_a_hash_and_not_for_long(server):
    code = server.start("teacher", "key", address=HOME)
    assert HOME.encode() not in server.path.read_bytes()
    assert b"new classes" in server.path.read_bytes()
    server.now += 61
    server.join("student", code)
    assert b"new classes" not in server.path.read_bytes()


def test_wrong_codes_for_tables_and_classes_share_one_limit(server):
    table = admission.open_table(server.rooms, Caller("host", SCHOOL), Rules(), "host")
    guesser = Caller("guesser", SCHOOL)
    for _ in range(4):
        with pytest.raises(PigError, match="No class"):
            server.join("guesser", "WRONG")
        with pytest.raises(PigError, match="No table"):
            admission.join_table(server.rooms, guesser, "BBBBBBB", "guesser")
    with pytest.raises(PigError, match="Wait a minute"):
        admission.join_table(server.rooms, guesser, table, "guesser")
    admission.join_table(server.rooms, Caller("friend", SCHOOL), table, "friend")
    assert len(server.rooms.tables.view(table, "host").table.people) == 2


def test_one_session_cannot_open_tables_without_end(server):
    for number in range(6):
        admission.open_table(server.rooms, Caller("one", SCHOOL), Rules(), f"token {number}")
    with pytest.raises(PigError, match="a lot of new tables"):
        admission.open_table(server.rooms, Caller("one", SCHOOL), Rules(), "another token")
