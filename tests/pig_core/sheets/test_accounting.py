"""Every number is counted, left out for a reason, or asked about. None is quietly wrong."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import PigError, read_rolls
from pig_core.sheets import cells
from pig_core.sheets.ledger import Choices, Place, Reason
from pig_core.sheets.reader import analyse_sheets
from tests.pig_core.sheets.class_sheets import class_sheet, workbook
from tests.pig_core.sheets.test_misread import refusal
from tests.pig_core.sheets.test_reader import SHEETS, counts

UNACCOUNTED = SHEETS / "unaccounted"
EXPECTED = json.loads((UNACCOUNTED / "expected.json").read_text())
LOADED = [7, 8, 7, 9, 8, 21]


def tally_of(faces):
    return [faces.count(face) for face in "123456"]


def right_or_asked(data, expected):
    try:
        found = counts(data)
    except PigError:
        return "asked"
    assert found == expected
    return "right"


@pytest.mark.parametrize("name", EXPECTED)
def test_the_unaccounted_sheets(name):
    data, expected = (UNACCOUNTED / name).read_bytes(), EXPECTED[name]
    if "error_names" in expected:
        assert "“4.61325E+11” in row 2" in refusal(data)
    elif name == "misspelt-first-roll.txt":
        assert "row 1 (“fiev”)" in refusal(data)
    else:
        assert right_or_asked(data, expected["counts"]) == "right" or expected["or_asks"]
        assert counts(data, accept=True) == expected["counts"]


@settings(max_examples=600)
@given(some.integers(0, 2**32))
def test_whatever_a_class_adds_the_counts_are_right_or_there_is_a_question(seed):
    right_or_asked(*class_sheet(random.Random(seed), most_extras=3))


def test_few_sheets_with_nothing_added_get_a_question():
    sheets = (class_sheet(random.Random(seed), most_extras=0) for seed in range(300))
    assert Counter(right_or_asked(*sheet) for sheet in sheets)["asked"] <= 15


@settings(max_examples=200)
@given(some.integers(0, 2**32))
def test_every_number_has_a_ruling_and_the_parts_add_up(seed):
    data, _ = class_sheet(random.Random(seed), most_extras=3)
    [found] = analyse_sheets(data, 6, None, Choices()).values()
    for row, record in found.table.rows.items():
        for at, cell in enumerate(record):
            ruling = found.table.ledger.get(Place(row, at))
            if cells.kind(cell) in (cells.Kind.NUMBERS, cells.Kind.MARKS):
                assert ruling.role != "unused" or ruling.why not in (None, Reason.BLANK)
    size = found.rolls.together.size
    assert sum(found.row_sizes.values()) == sum(found.column_sizes.values()) == size


@settings(max_examples=200)
@given(some.integers(0, 2**32), some.data())
def test_any_answers_can_be_followed(seed, drawn):
    data, _ = class_sheet(random.Random(seed), most_extras=3)
    role = some.sampled_from(["rolls", "tally", "marks", "faces", "group", "unused"])
    address = some.from_regex(r"[A-D]|[0-4]|[A-D][1-4]", fullmatch=True)
    with suppress(PigError):
        told = drawn.draw(some.dictionaries(address, role, max_size=3))
        roles = {Place.parse(address): role for address, role in told.items()}
        [found] = analyse_sheets(data, 6, None, Choices(roles)).values()
        assert found.rolls.together.size == sum(found.row_sizes.values())
        assert all(map(found.question, found.table.ledger.questions))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1: ||||| |||\n2: ||||| |||||\n3: |\n4:\n5: ||\n6: |", [8, 10, 1, 0, 2, 1]),
        ("1 IIIII II\n2 III\n3 I\n4 II\n5 I\n6 IIII", [7, 3, 1, 2, 1, 4]),
        ("1 - ||||/ ||\n2 - |||\n3 - |\n4 - ||\n5 -\n6 - |", [7, 3, 1, 2, 0, 1]),
        ("1 ***\n2 **\n3 *\n4 *\n5 **\n6 *", [3, 2, 1, 1, 2, 1]),
        ("1 ||||| || 7\n2 ||| 3\n3 || 2\n4 | 1\n5 | 1\n6 || 2", [7, 3, 2, 1, 1, 2]),
        ("Face,Tally\nOnes,|||\nTwos,\nSixes,卌 |", [3, 0, 0, 0, 0, 6]),
        ("Number,Guess,Total\n1,9,7\n2,9,8\n3,9,7\n4,9,9\n5,12,8\n6,12,21", LOADED),
        ("Total,Number\n7,1\n8,2\n7,3\n9,4\n8,5\n21,6", LOADED),
        ("x,f,xf\n1,7,7\n2,8,16\n3,7,21\n4,9,36\n5,8,40\n6,21,126", LOADED),
        ("Face,1,2,3,4,5,6\nOurs,7,8,7,9,8,21\nOut of 100,12,13,12,15,13,35", LOADED),
        ("8 ones, 7 twos, 26 sixes\nTotal: 41\nI think it is fair", [8, 7, 0, 0, 0, 26]),
        ("no sixes, two fives and a one", tally_of("551")),
        ("6 - 3 times, 5 - 2 times", tally_of("66655")),
        ("3, 2 = 5\n1, 3 = 4", tally_of("3213")),
        ("3 2 -> 5\n1 3 (4)\n1 1 total 2", tally_of("321311")),
        ("We rolled 3, 5, 2, 6 and 1.", tally_of("35261")),
        ("Ann Lee 3, 5\nBen 6, 1", tally_of("3561")),
        ("Ann\n3\n5\nBen\n6\n1", tally_of("3561")),
        ("Roll\n3\nAnn rolled a 4\n6", tally_of("346")),
        ("Die 1,Die 2\n1,5\n2,3\n3,6\n1,2\n2,2\n3,4\n4,1", tally_of("15233612223441")),
        ("Guesses\nAnn: 6 6 3\nBen: 1 2 3\nResults\nAnn: 3 5 2\nBen: 6 1 4", tally_of("352614")),
        ("Guess\nFace,Count\n1,9\n6,9\nResults\nFace,Count\n1,7\n6,11", [7, 0, 0, 0, 0, 11]),
        ("Face,Tally\n1,HHT III\n2,HHT HHT II\n6,II", [8, 12, 0, 0, 0, 2]),
        ("Number 1: 8 times\nNumber 6: 2 times", [8, 0, 0, 0, 0, 2]),
        ("Name,Roll 1,Roll 2\ne.g.,1,2\nAnn,3,5\nBen,6,1", tally_of("3561")),
        ("Name,Roll\nKid R,1\nKid S,4\nKid T,2", tally_of("142")),
        ("Rolls (5): 5 2 4 6 2", tally_of("52462")),
        ("My guesses\n3 3 4\nMy rolls\n5 2 4", tally_of("524")),
        ("Name,Roll\nAnn,3\nMax,4\nBen,2\nCy,1", tally_of("3421")),
    ],
)
def test_other_forms_that_need_no_question(text, expected):
    assert counts(text) == expected


@pytest.mark.parametrize(
    ("text", "place", "expected"),
    [
        ("Face,1,2,3,4,5,6\nFair,10,10,10,10,10,10\nOurs,7,8,7,9,8,21", "row 2", LOADED),
        ("Name,1s,2s,3s,4s,5s,6s\nAnn,7,8,7,9,8,21\nWe thought,9,8,9,12,9,13", "row 3", LOADED),
        ("Face,After 8,After 20\n1,3,7\n2,4,8\n6,1,5", "column B", [7, 8, 0, 0, 0, 5]),
        ("3 5 2 2\nMost common 2\nLeast common 3", "row 2", tally_of("3522")),
        ("5 2 4 6 2\nEvens: 2 4 6 2", "row 2", tally_of("52462")),
        ("5 2 4 6 2\n2 2 4 5 6", "row 2", tally_of("52462")),
        ("Ann: 3 5 2 2\nHunch: 6", "row 2", tally_of("3522")),
        ("6 3 6 2\n2s: 1, 3s: 1, 6s: 2", "row 2", tally_of("6362")),
        ("5,3,5\n6,6,2\n4,1,4", "column A", tally_of("356214")),
        ("3 5 2\n6 2 4\n1 4 3", "column C", tally_of("356214")),
        ("Name,Die,Roll\nAnn,2,4\nBen,1,6", "column B", tally_of("46")),
        ("Sides,Roll\n4,3\n6,5\n6,2", "row 2", tally_of("52")),
        ("Try,Kind,Result\n1,guess,3\n1,roll,5", "row 2", tally_of("5")),
        ("Name,R1,R2\nAl,1,2\nBo,2,3\nBoth,3,5", "row 4", tally_of("1223")),
        ("Team,Die 1,Die 2\nOwls,3,5\nMean Machine,2,4", "row 3", tally_of("3524")),
        ("Name,Roll\nAnn,3\nDay,4\nBest,2\nCy,1", "row 3", tally_of("3421")),
        ("Roll\n3\nAnn got a 4 next\n6", "row 3", tally_of("346")),
        ('Roll\n3\n"2,5"\n3/4\n5', "row 3", tally_of("35")),
        ("Name,Roll\nAnn,4\nPredictor,3\nBest,2", "row 4", tally_of("432")),
        (
            "Name,A,B\nAl,1,5\nBo,4,2\nCy,2,2\nDi,3,6\nMax,4,6\nMin,1,2",
            "row 6",
            tally_of("15422236"),
        ),
        ("Name,1s,2s,6s\nAl,7,9,4\nBo,8,5,7\nBo,8,5,7", "row 4", [15, 14, 0, 0, 0, 11]),
        ("3 5 2 6 6 1\nSixes: 2", "row 2", tally_of("352661")),
        ("7,8,7,9,8,21", "tallies or numbered rolls", LOADED),
        ("Ann: 4 1 4\nTurn: 3 5 6", "row 2", tally_of("414356")),
        ("Class: 4\nTeacher: 5\nClass: 2", "row 1", tally_of("452")),
        ("1 |||| ||||\n2 ||\n6 |||| |", "column B", [9, 2, 0, 0, 0, 6]),
    ],
)
def test_other_forms_that_get_a_question_with_the_right_reading_ready(text, place, expected):
    assert place in refusal(text)
    assert counts(text, accept=True) == expected


def test_it_can_be_told_about_rows_and_cells():
    text = "Face,1,2,3,4,5,6\nHunch,12,8,10,11,9,10\nReal,7,8,7,9,8,21"
    assert "row 3 (“Real”)" in refusal(text)
    assert counts(text, rows={2: "unused"}) == LOADED
    assert counts(text, rows={3: "tally"}) == [19, 16, 17, 20, 17, 31]
    assert counts(text, rows={2: "unused"}, cells={"g3": "unused"}) == [7, 8, 7, 9, 8, 0]
    assert counts("3 5\nGuess: 6", rows={2: "rolls"}, accept=True) == tally_of("356")
    assert counts("Die\n3\n7\n4", cells={"A3": "unused"}) == tally_of("34")


@pytest.mark.parametrize(
    "told", [{"rows": {"?": "unused"}}, {"columns": {"B": ["dice"]}}, {"columns": {2: "unused"}}]
)
def test_an_answer_that_makes_no_sense_is_refused(told):
    assert "can be rolls, tally" in refusal("3 4", **told)


def test_names_on_lines_of_their_own_name_the_groups():
    groups = read_rolls((UNACCOUNTED / "names-above-rolls.txt").read_bytes()).groups
    assert {name: one.order for name, one in groups.items()} == {"Ann": [3, 5, 2], "Ben": [6, 1, 4]}


def test_answers_about_a_tally_never_turn_it_into_rolls():
    assert "no rolls" in refusal("Face,Count\n1,4\n2,6\n3,5\n6,2", columns={"B": "unused"})
    told = {"B": "faces", "A": "tally"}
    assert counts("A,B\n4,3\n2,1\n5,2\n1,6", columns=told) == [2, 5, 4, 0, 0, 1]
    assert "Which faces" in refusal("Die 1,Die 2\n4,2\n3,3\n6,1", columns={"B": "tally"})


def test_a_cell_that_is_chosen_as_it_was_changes_nothing():
    text = "Face,Count\n1,4\n2,6\n6,2\nTotal,12"
    assert read_rolls(text, cells={"B2": "tally"}) == read_rolls(text)
    assert "tallies or" in refusal("1,4\n2,6\n3,5\n4,3\n5,6\n6,2", cells={"B2": "tally"})


def test_no_sheet_of_a_workbook_that_may_have_rolls_is_passed_over():
    data = workbook(P1=[["Roll"], [4]], P2=[["Points"], [1], [5]], P3=[["Roll"], [7]], P4=[["Hi"]])
    assert "“P1”, “P2” or “P3”?" in refusal(data)


def test_marks_that_cannot_be_read_are_not_passed_over():
    assert "column B" in refusal("Face,Tally\n1,V III\n2,V II\n6,V I")
