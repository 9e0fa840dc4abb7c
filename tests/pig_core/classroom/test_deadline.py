from datetime import date, datetime
from zoneinfo import ZoneInfo

import msgspec
import pytest

from pig_core.classroom.plan import Deadline


def moment(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("zone", "day", "midnight"),
    [
        ("Pacific/Auckland", date(2027, 1, 8), "2027-01-08T11:00Z"),
        ("America/Los_Angeles", date(2027, 1, 8), "2027-01-09T08:00Z"),
        ("Europe/London", date(2027, 3, 28), "2027-03-28T23:00Z"),  # the clocks went forward
        ("America/Santiago", date(2027, 4, 3), "2027-04-04T04:00Z"),  # 23:00 comes twice
    ],
)
def test_the_due_day_ends_at_the_teachers_midnight(zone, day, midnight):
    stored = msgspec.json.encode(Deadline.at_end_of("risk", day, ZoneInfo(zone)))
    deadline, end = msgspec.json.decode(stored, type=Deadline), moment(midnight)
    assert (deadline.has_passed(end - 1), deadline.has_passed(end)) == (False, True)
    assert deadline.in_words(end - 1) == "Due today"
    assert deadline.in_words(end).startswith("Was due")


def test_a_deadline_in_words():
    deadline = Deadline.at_end_of("risk", date(2027, 1, 8), ZoneInfo("Asia/Tokyo"))
    said = [deadline.in_words(moment(f"2027-01-0{day}T08:00+09:00")) for day in (6, 7, 8, 9)]
    assert said == ["Due Fri 8 Jan", "Due tomorrow", "Due today", "Was due Fri 8 Jan"]
