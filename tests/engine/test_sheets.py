import csv
import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import PigError, read_rolls
from pig_core.classroom.grids import grids

SHEETS = Path(__file__).parents[1] / "fixtures/sheets"
EXPECTED = json.loads((SHEETS / "expected.json").read_text())
GOOD = [name for name, result in EXPECTED.items() if "counts" in result]


def counts(data, **options):
    return list(read_rolls(data, **options).counts.values())


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_the_sample_sheets(name):
    data = (SHEETS / name).read_bytes()
    if name in GOOD:
        assert counts(data) == EXPECTED[name]["counts"]
        return
    with pytest.raises(PigError) as caught:
        read_rolls(data)
    assert all(words in str(caught.value).lower() for words in EXPECTED[name]["error_names"])


@settings(max_examples=400)
@given(
    some.sampled_from(GOOD),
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
    rows = [
        list(map(style, row.cells))
        for row in list(grids((SHEETS / name).read_bytes()).values())[-1]
    ]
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
        ("1,4\n2,4\n3,6\n4,1\n5,1", "44611"),
        ("1 4\n2 4\n3 6\n4 1\n5 1", "44611"),
        ("Roll,Result\n1,6\n2,6", "66"),
        ("Trial,Outcome\n1,4\n2,4\n3,6\n4,1\n5,1\n6,2", "446112"),
        ("Lancer;Valeur\n1;4\n2;4\n3;6\n4;1", "4461"),
        ("Roll Red Blue Sum\n1 1 2 3\n2 3 3 6", "1233"),
        ("Die 1  Die 2  Total\n1      2      3\n3      3      6", "1233"),
        ("a,b,c\n1,2,3\n3,3,6\n2,2,4", "123322"),
        ("Die1,Die2,Mean\n2,4,3\n1,1,1", "2411"),
        ("Group,Time,Roll\n1,2,5\n1,3,6\n2,4,6", "566"),
        ("Name,Age,Roll #,Number rolled\nAl,6,1,2\nBo,5,2,2", "22"),
        ("Ann,Bob\n3,4\n5,6\nMean,5", "3456"),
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
    ],
)
def test_other_shapes(text, faces):
    assert counts(text) == [faces.count(face) for face in "123456"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,4\n2,6\n3,5\n4,3\n5,6\n6,2", "tallies or numbered rolls"),
        ("Group,1,2,3,4,5,6\nA,3,1,2,2,1,3", "faces with tallies below"),
        ("Turn,Rolls,Points\n1,3,12\n2,1,0", "how many rolls"),
        ("Roll,How sure?\n4,5\n6,2", "column B (“How sure?”)"),
        ("Title\n\nDie\n3\n12\n4", "“12” in row 5"),
        ("Die\n3\nfuor\n4", "“fuor” in row 3"),
        ("3\nfuor\n4", "“fuor” in row 2"),
        ("Die\n3\n2.5\n4", "“2.5” in row 3"),
        ("Die\n3\n-2\n4", "“-2” in row 3"),
        ("Die\n3\n0\n4", "“0” in row 3"),
        ("3 4 5 9 1", "“9” in row 1"),
        ("Roll\n7\n9\n4\n11", "sums of two dice"),
        ("Face,Count\n1,4\n2,lots\n3,1", "“lots” in row 3"),
        ("Face,Count\n1,4\n2,1\n7,1", "“7” in row 4"),
        ("Face,Count\n1,999999\n2,2", "1,000,000"),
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


@pytest.mark.parametrize("gap", ["", ",", "\n"], ids=["run", "row", "column"])
def test_a_million_rolls_and_no_more(gap):
    assert sum(counts(gap.join("3615" * 250_000))) == 1_000_000
    with pytest.raises(PigError, match="1,000,000"):
        read_rolls(gap.join("3615" * 250_000 + "2"))


def test_size_limits():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/big.xml", " " * 11_000_000)
    for data in (b" " * 11_000_000, packed.getvalue()):
        with pytest.raises(PigError, match="10 MB"):
            read_rolls(data)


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
