"""Lines such as "Name: Ann" say whose sheet it is. They are neither headings nor rolls."""

import pytest

from pig_core import PigError, read_rolls
from pig_core.sheets.ledger import Choices, Place, Reason
from pig_core.sheets.reader import analyse_sheets

FIELDS = [
    "Name: Ann",
    "NAMES : Zoë and Mary-Jo",
    "Teacher: Ms. O'Neill",
    "Class 7B",
    "year 8c",
    "Class: 7B",
    "Period: 3",
    "Date: 4 May",
    "Date: 4/5",
    "Name: Ann   Class: 7B   Date: 4/5/2026",
    "Name: Ann\nAge: 12\n",
]
LAYOUTS = [
    "2\n4\n6\n1\n1\n5",
    "Roll\n2\n4\n6\n1\n1\n5",
    "2 4 6 1 1 5",
    "2, 4, 6, 1, 1, 5",
    "246115",
    "2 4\n6 1\n1 5",
    "Red,Blue\n2,4\n6,1\n1,5",
    "Ann: 2 4 6\nBob: 1 1 5",
    "Face Count\n1 2\n2 1\n3 0\n4 1\n5 1\n6 1",
]
COUNTS = {1: 2, 2: 1, 3: 0, 4: 1, 5: 1, 6: 1}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("field", FIELDS)
def test_a_field_above_or_below_changes_nothing(field, layout):
    assert read_rolls(layout).counts == COUNTS
    assert read_rolls(f"{field}\n{layout}") == read_rolls(layout)
    assert read_rolls(f"{layout}\n{field}") == read_rolls(layout)


@pytest.mark.parametrize(
    "text",
    [
        "Name:,Ann,\n2,4,6\n1,1,5",
        "Name:\tAnn\n2\t4\n6\t1\n1\t5",
        "Name,Ann\nRoll,\n2,\n4,\n6,\n1,\n1,\n5,",
    ],
)
def test_a_field_in_two_cells(text):
    assert read_rolls(text).counts == COUNTS


def test_fields_between_the_rolls_are_listed_as_left_out():
    text = "Name: Ann\n2 4 6\nName: Bob\n1 1 5"
    assert read_rolls(text).together.order == [2, 4, 6, 1, 1, 5]
    ledger = analyse_sheets(text, 6, None, Choices())[""].table.ledger
    assert [row for row in (1, 2, 3, 4) if ledger.why(Place(row)) == Reason.NOTE] == [1, 3]


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("Player: 4\nTeacher: 5\nPlayer: 2", {"Player": [4, 2], "Teacher": [5]}),
        ("Player: four\nTeacher: five", {"Player": [4], "Teacher": [5]}),
        ("Class: 4\nTeacher: 5\nClass: 2", {"Class": [4, 2], "Teacher": [5]}),
        ("Class: 2 4 6\nTeacher: 1 5", {"Class": [2, 4, 6], "Teacher": [1, 5]}),
        ("Class 7B,Class 7C\n2,4\n6,1", {"Class 7B": [2, 6], "Class 7C": [4, 1]}),
        ("Class,Roll\nClass 7B,\n,2\nClass 7C,\n,4", {"Class 7B": [2], "Class 7C": [4]}),
        ("Group:,Roll\n3,4\n5,2", {"3": [4], "5": [2]}),
    ],
)
def test_rolls_and_headings_that_look_like_fields(text, groups):
    found = read_rolls(text, accept=True).groups
    assert {name: group.order for name, group in found.items()} == groups


def test_a_mistyped_list_is_not_passed_over_as_a_field():
    with pytest.raises(PigError, match="fuor"):
        read_rolls("Ann: 2 4 6\nBob: 1 1 5\nTeacher: 3 fuor 5")
