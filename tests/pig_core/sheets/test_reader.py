import csv
import io
import json
import random
import zipfile
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import PigError, read_rolls
from pig_core.sheets.grids import grids
from tests.fixtures import FIXTURES
from tests.pig_core.sheets.class_sheets import workbook

SHEETS = FIXTURES / "sheets"
EXPECTED = json.loads((SHEETS / "expected.json").read_text())
GOOD = [name for name, result in EXPECTED.items() if "counts" in result]


def counts(data, **options):
    return list(read_rolls(data, **options).counts.values())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_sample_sheets(name):
    data = (SHEETS / name).read_bytes()
    if name in GOOD:
        assert counts(data) == EXPECTED[name]["counts"]
        return
    with pytest.raises(PigError) as caught:
        read_rolls(data)
    assert all(words in str(caught.value).lower() for words in EXPECTED[name]["error_names"])


@pytest.mark.slow
@settings(max_examples=400)
@given(
    some.sampled_from([name for name in GOOD if name != "typed.txt"]),  # which has no columns
    some.sampled_from([",", ";", "\t", "|", "xlsx"]),
    some.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    some.sampled_from(["\n", "\r\n", "\r"]),
    some.sampled_from(
        [[], [["Class 7B, dice totals (3 March)"], []], [["Pig"], ["Ms Lee, period 3"]], [[], []]]
    ),
    some.sampled_from([str, str.upper, " {} ".format]),
    some.booleans(),
)
def test_a_sheet_reads_the_same_however_it_is_saved(
    name, separator, encoding, end, title, style, gaps
):
    *_, grid = grids((SHEETS / name).read_bytes()).values()
    rows = [list(map(style, row)) for row in grid.rows.values()]
    rows = title + [one for row in rows for one in ([row, []] if gaps else [row])]
    text = io.StringIO()
    if separator != "xlsx":
        csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    data = workbook(Dice=rows) if separator == "xlsx" else text.getvalue().encode(encoding)
    assert counts(data) == EXPECTED[name]["counts"]


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("3", "3"),
        ("3,1,4,1,5", "31415"),
        ("1 2 3 4 5 6", "123456"),
        ("three\nOne\nsix", "316"),
        ("Die\n⚂\n⚀ ⚅", "316"),
        ("Die\n3.0\n1.0\nn/a\n6.0", "316"),
        ("1) 4\n2) 4\n3) 6", "446"),
        ("Ann: 3 4 5\nBob: 2, 2", "34522"),
        ("Roll 1: 4\nRoll 2: 6", "46"),
        ("Roll,Result\n1,6\n2,6", "66"),
        ("Trial,Outcome\n1,4\n2,4\n3,6\n4,1\n5,1\n6,2", "446112"),
        ("Lancer;Valeur\n1;4\n2;4\n3;6\n4;1", "4461"),
        ("Roll Red Blue Sum\n1 1 2 3\n2 3 3 6", "1233"),
        ("Die 1  Die 2  Total\n1      2      3\n3      3      6", "1233"),
        ("Die1,Die2,Mean\n2,4,3\n1,1,1", "2411"),
        ("Group,Time,Roll\n1,2,5\n1,3,6\n2,4,6", "566"),
        ("Name,Age,Roll #,Number rolled\nAl,6,1,2\nBo,5,2,2", "22"),
        ("Name,1,2,3,4\nAl,6,6,5,1\nBo,2,2,2,1", "66512221"),
        ("Teacher,Ms Lee\nPeriod,3\n\nRed,Blue\n4,5", "45"),
        ("Die\n4\nDie\n5\nRolled by the blue table", "45"),
        ("Turn,Dice,Banked\n1,535,13\n2,21,0\n3,6645,21", "535216645"),
        ("Face,1,2,3,4,5,6\nCount,1,1,1,1,1,2", "1234566"),
        ("Team,Ones,Twos,Threes,Fours,Fives,Sixes\nA,2,0,1,0,0,1", "1136"),
        ("Team,One,Two,Three,Four,Five,Six\nA,2,1,1,1,1,1", "1123456"),
        ("Score,Tally,Frequency\n1,||,2\n2,|,1\n6,|||,3", "112666"),
        ("Number rolled,Tally\none,||\nsix,卌", "1166666"),
        (
            "Face,Red team,Blue team,Total\n1,1,1,2\n2,1,0,1\n3,0,0,0\n4,0,0,0\n5,0,0,0\n6,0,1,1",
            "1126",
        ),
        ("1,0\n2,7\n3,0\n4,0\n5,0\n6,1", "22222226"),
        (
            "Timestamp,Score,Name,What number did you get?\n3/11/2026 9:10:05,0 / 1,Al,4\n"
            "3/11/2026 9:10:09,1 / 1,Bo,6",
            "46",
        ),
        (
            "Timestamp,Table number,How many 1s?,How many 2s?,How many 3s?,How many 4s?,"
            "How many 5s?,How many 6s?\n3/11/2026 9:10,1,2,3,1,4,1,1\n3/11/2026 9:10,2,1,1,2,2,3,"
            "3",
            "111222233344444455556666",
        ),
        (
            "Outcome,Observed,Expected\n1,4,5\n2,6,5\n3,5,5\n4,3,5\n5,6,5\n6,6,5",
            "111122222233333444555555666666",
        ),
        ("Face,Tally\n1,xxx\n2,xx\n3,x\n4,\n5,xx\n6,x", "111223556"),
        (
            "Group,1s,2s,3s,4s,5s,6s\nA,3,1,2,2,1,3\nB,1,2,2,4,2,1\n,4,3,4,6,3,4",
            "111122233334444445556666",
        ),
        (
            "Group,1s,2s,3s,4s,5s,6s\nA,3,1,2,2,1,3\nB,1,2,2,4,2,1\nWhole class,4,3,4,6,3,4\n"
            "Expected,4,4,4,4,4,4",
            "111122233334444445556666",
        ),
        ("Face,1,2,3,4,5,6\nTally,||,|,|,|||,|,||\nFrequency,2,1,1,3,1,2", "1123444566"),
        (
            "Face,1,2,3,4,5,6\nFrequency,2,1,1,3,1,2\nProbability,0.2,0.1,0.1,0.3,0.1,0.2",
            "1123444566",
        ),
        ("Face,1,2,3,4,5,6\nTotal,2,1,1,3,1,2", "1123444566"),
        ("Wurf;Würfel 1;Würfel 2;Augensumme\n1;1;2;3\n2;3;3;6", "1233"),
        ("Roll 1,4\nRoll 2,6\nRoll 3,1", "461"),
        ("Group A\nRoll,Result\n1,4\n2,6\n3,1\n\nGroup B\nRoll,Result\n1,2\n2,2\n3,5", "461225"),
        ("Group 1\n3 4 5 1\nGroup 2\n6 6 2 1", "34516621"),
        ("Table 1 3 4 5 1\nTable 2 6 6 2 1", "34516621"),
        ("A,B\n1,2\n2,1\n1,1\nTotal,\n4,4", "122111"),
        ("Rolls\n3\n4\n5\nMean\n4", "345"),
        (
            "Turn,Roll 1,Roll 2,Roll 3,Turn score,Game score\n1,2,3,,5,5\n2,4,1,,0,5\n3,1,,,0,5",
            "23411",
        ),
        ("Turn,Rolls,Score\n1,5+3+5,13\n2,2+1,0", "53521"),
        ("(3,4) (6,1) (2,2)", "346122"),
        ("Period 3\n4\n5\n1", "451"),
        ("Dice experiment\n3/4/26\n4 5 1 2", "4512"),
        ("1:15,3\n1:16,4\n1:21,2", "342"),
        ("| Roll | Result |\n|---|---|\n| 1 | 4 |\n| 2 | 6 |\n| 3 | 1 |", "461"),
        ("Group,Face,Count\nA,1,2\nA,2,3\nA,6,1\nB,1,1\nB,2,1\nB,6,4", "111222266666"),
        ("Face,Count\n1,4\n2,6\n3,5\n4,3\n5,6\n6,2\n,26", "11112222223333344455555566"),
        (
            "Face,Al,Bo,Both\n1,4,1,5\n2,1,1,2\n3,5,1,6\n4,0,1,1\n5,1,0,1\n6,0,1,1",
            "1111122333333456",
        ),
        ("Face,Tally,Frequency\n1,2,2\n2,,0\n3,1,1\n4,1,1\n5,1,1\n6,1,1", "113456"),
        ("Student number,Dice roll number,Outcome\n1,1,4\n1,2,4\n2,1,1\n2,2,5", "4415"),
        ("Name,Roll 1,Roll 2,Best roll\nAl,4,2,4\nBo,2,5,5", "4225"),
        ("Roll,Die\n2,6\n3,6\n4,1\n5,1\n6,1", "66111"),
        ("Roll,Die\n2,6\n3,6\n4,1\n1,1\n2,1\n3,5\n4,5", "6611155"),
        ("Count,Face\n2,1\n1,2\n1,5\n4,Total", "1125"),
        ("Name,Roll\nAl,absent\nBo,3", "3"),
        ("Name:,Al,Period:,3\n\nRoll,Result\n1,4\n2,5", "45"),
        ("Name,Roll\n,1,2,3,4\nAl,2,6,1,1", "2611"),
        ("Trial,1,2,3,4,5,6\nResult,4,4,2,6,1,3", "442613"),
        ("Name,Dice type,Roll\nAl,6,4\nBo,6,2", "42"),
        ("Sum,Blue die,Red die,Roll\n3,2,1,1\n9,3,6,2\n4,2,2,3", "213622"),
        ("Number of rolls,30\nFace,Count\n1,9\n6,21", "1" * 9 + "6" * 21),
        ("3.000e+00\n1.000e+00", "31"),
    ],
)
def test_other_shapes(text, faces):
    assert counts(text) == [faces.count(face) for face in "123456"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,4\n2,6\n3,5\n4,3\n5,6\n6,2", "tallies or numbered rolls"),
        ("Group,1,2,3,4,5,6\nA,3,1,2,2,1,3", "tallies or numbered rolls"),
        ("Turn,Rolls,Points\n1,3,12\n2,1,0", "how many rolls"),
        ("Roll,How sure?\n4,5\n6,2", "column B (“How sure?”)"),
        ("Title\n\nDie\n3\n12\n4", "“12” in row 5"),
        ("Die\n3\nfuor\n4", "row 3 (“fuor”)"),
        ("3\nfuor\n4", "row 2 (“fuor”)"),
        ("Die\n3\n2.5\n4", "“2.5” in row 3"),
        ("Die\n3\n-2\n4", "“-2” in row 3"),
        ("Die\n3\n0\n4", "“0” in row 3"),
        ("3 4 5 9 1", "“9” in row 1"),
        ("Roll\n7\n9\n4\n11", "sums of two dice"),
        ("Face,Count\n1,4\n2,lots\n3,1", "“lots” in row 3"),
        ("Face,Count\n1,4\n2,1\n7,1", "row 4, column B is not for a face"),
        ("Face,Count\n1,999999\n2,2", "1,000,000"),
        ("Face,Rolls\n1,4\n2,6\n3,5\n4,3\n5,6\n6,2", "tallies or numbered rolls"),
        ("1: 4\n2: 6\n3: 5\n4: 3\n5: 6\n6: 2", "tallies or numbered rolls"),
        ("Face,Tally\n1,111\n2,11\n3,1111\n4,1\n5,11\n6,111", "tally marks"),
        (
            "#,Roll,,Face,Count\n1,4,,1,1\n2,6,,2,2\n3,1,,3,0\n4,2,,4,1\n5,2,,5,1\n6,5,,6,2\n7,6,"
            ",,",
            "another table",
        ),
        ("Max,Sam\n3,4\n5,1", "column B (“Sam”)"),
        ("Name,Rolls until a 1\nAl,3\nBo,5\nCy,2", "does not say rolls"),
        ("Name,Roll\nAl,fuor\nBo,3\nCy,4", "“Al fuor” could be a roll"),
        ("Roll,Die\n1,\n2,\n3,\n4,", "no rolls"),
        ("Die,Roll\n1,4\n1,5\n1,2\n2,6\n2,6\n2,3", "too orderly"),
        ("3,4,5,fuor", "“fuor” in row 1, column D"),
        ("2 2 fuor 5\n3 4 5 1\n1 1 2 3", "“fuor” in row 1"),
        ("Name,Roll\nAl,3\nBo,4\nCy,5\n,4", "What is in row 5?"),
        ("1s,2s,3s,4s,5s\n3,1,2,2,1", "Did 6 never come up?"),
        ("Group,Sixes,Rolls\nA,2,6\nB,1,6", "column B (“Sixes”)"),
        ("Name,Roll,How many tries\nAl,3,2\nBo,5,1\nCy,2,4", "column C (“How many tries”)"),
        ("Roll\n#REF!\n3", "“#REF!” in row 2"),
        ("4,1\n4,2\n6,3\n1,4", "too orderly"),
        ("", "no rolls"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a CSV"),
        (b"PK\x03\x04 and then nothing", "damaged"),
        (None, "bytes of a file"),
    ],
)
def test_questions_and_mistakes(text, words):
    with pytest.raises(PigError) as caught:
        read_rolls(text)
    assert words in str(caught.value)


def test_a_question_can_be_answered_either_way():
    text = "1,4\n2,6\n3,5\n4,3\n5,6\n6,2"
    assert counts(text, columns={"B": "tally"}) == [4, 6, 5, 3, 6, 2]
    assert counts(text, columns={"B": "rolls"}) == [0, 1, 1, 1, 1, 2]


def test_a_workbook_with_two_sheets_of_rolls():
    data = workbook(Monday=[["Die"], [3]], Tuesday=[["Die"], [4]])
    with pytest.raises(PigError, match="“Monday” or “Tuesday”"):
        read_rolls(data)
    assert counts(data, sheet="Tuesday") == [0, 0, 0, 1, 0, 0]


def test_a_workbook_with_dates_and_formulas():
    when = datetime(2026, 3, 4, 1, 5)
    rows = [["Dice lab"], [], ["When", "At", "Red", "Blue", "Sum"]]
    rows += [[when, when.time(), 1, 2, "=C4+D4"], [when, when.time(), 3.0, 3.0, "=C5+D5"]]
    assert counts(workbook(Dice=rows)) == [1, 1, 2, 0, 0, 0]


def test_groups_and_order():
    groups = read_rolls((SHEETS / "column-per-group.tsv").read_bytes()).groups
    assert (list(groups), groups["Table B"].order) == (
        ["Table A", "Table B", "Équipe C"],
        [1, 5, 3, 5, 4],
    )
    assert read_rolls((SHEETS / "turn-log.csv").read_bytes()).groups["Everyone"].order[:5] == [
        5,
        3,
        5,
        2,
        1,
    ]
    assert read_rolls((SHEETS / "tally-across.csv").read_bytes()).groups["B"].order is None


def test_a_bigger_die_has_no_runs_of_digits():
    assert read_rolls("12 20 1", sides=20).groups["Everyone"].order == [12, 20, 1]
    with pytest.raises(PigError, match="1234"):
        read_rolls("1234", sides=20)


@pytest.mark.slow
@pytest.mark.parametrize("gap", ["", ",", "\n"], ids=["run", "row", "column"])
def test_a_million_rolls_and_no_more(gap):
    assert sum(counts(gap.join("3615" * 250_000))) == 1_000_000
    with pytest.raises(PigError, match="1,000,000"):
        read_rolls(gap.join("3615" * 250_000 + "2"))


@pytest.mark.parametrize("width", [5, 500])
def test_a_wide_sheet_is_counted_in_full_like_a_tall_one(width):
    faces = random.Random(1).choices("123456", k=10_000)
    text = "\n".join(",".join(faces[at : at + width]) for at in range(0, len(faces), width))
    assert counts(text) == list(map(faces.count, "123456"))


def test_size_limits():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/big.xml", " " * 11_000_000)
    for data in (b" " * 11_000_000, packed.getvalue()):
        with pytest.raises(PigError, match="10 MB"):
            read_rolls(data)


def test_a_small_workbook_cannot_stand_for_a_huge_one():
    far_off = [{"XFD": 3}] * 300
    with pytest.raises(PigError, match="10 MB"):
        read_rolls(workbook(A=far_off, B=far_off, C=far_off))
    with pytest.raises(PigError, match="200 sheets"):
        read_rolls(workbook(**{f"Day {day}": [] for day in range(201)}))


@settings(max_examples=500)
@given(
    some.one_of(
        some.binary(max_size=40),
        some.lists(
            some.sampled_from(
                [*'0123467,;\t\n\n\n |":.²', "Die", "Face", "Count", "Total", "1s", "Group"]
            ),
            max_size=30,
        ).map("".join),
    )
)
def test_anything_is_read_or_refused_in_words(data):
    with suppress(PigError):
        assert sum(counts(data)) > 0


@pytest.mark.parametrize(
    "heading", ["Year 7 dice rolls", "Dice results week 2", "What did you roll this time?", "Day 1"]
)
def test_a_heading_may_name_the_occasion(heading):
    assert counts(f"Name,{heading}\nAl,3\nBo,1") == [1, 0, 1, 0, 0, 0]


def test_a_students_column_is_not_dropped_for_its_slips():
    with pytest.raises(PigError, match="Not all of its numbers"):
        read_rolls("Al,Bo,Cy\n4,7,3\n2,8,4\n3,9,1\n4,2,2")
