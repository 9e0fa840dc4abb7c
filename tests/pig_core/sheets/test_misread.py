"""Sheets that are easy to misread. Each must be read rightly, or get a question."""

import json
import random

import pytest

from pig_core import PigError, read_rolls
from pig_core.sheets.grids import grids
from tests.pig_core.sheets.class_sheets import saved
from tests.pig_core.sheets.test_reader import SHEETS, counts

MISREAD = SHEETS / "misread"
EXPECTED = json.loads((MISREAD / "expected.json").read_text())
THROWS = [(3, 5), (2, 2), (6, 1), (4, 6), (6, 6), (1, 2), (5, 3), (4, 4), (2, 6), (3, 1)]
BOTH = [3, 4, 3, 3, 2, 5]
FIRST = [1, 2, 2, 2, 1, 2]
WORDS = ["", "one", "two", "three", "four", "five", "six"]


def sheet(headings, row, throws=THROWS):
    """A row for each throw of two dice."""
    return saved([headings.split(",")] * bool(headings) + [row(*throw) for throw in throws])


def refusal(data, **options):
    with pytest.raises(PigError) as caught:
        read_rolls(data, **options)
    return str(caught.value)


@pytest.mark.parametrize("separator", [None, ";", "\t", "xlsx"])
@pytest.mark.parametrize("name", EXPECTED)
def test_the_misread_sheets(name, separator):
    data, expected = (MISREAD / name).read_bytes(), EXPECTED[name]
    if separator:
        data = saved(grids(data)[""].rows.values(), separator)
    if "error_names" in expected:
        assert all(words in refusal(data).lower() for words in expected["error_names"])
        return
    if "answers" in expected:
        assert "What is in column B?" in refusal(data)
    options = {"sides": expected.get("sides", 6), "columns": expected.get("answers")}
    assert counts(data, **options) == expected["counts"]


@pytest.mark.parametrize(
    ("headings", "row", "expected"),
    [
        ("Die 1,Die 2,Roll", lambda a, b: [a, b, f"({a}, {b})"], BOTH),
        ("Result,Red,Blue", lambda a, b: [f"{a}-{b}", a, b], BOTH),
        ("Roll,Red die,Blue die", lambda a, b: [f"{a}{b}", a, b], BOTH),
        ("Red,Blue,Together", lambda a, b: [a, b, f"{max(a, b)} and {min(a, b)}"], BOTH),
        ("Lancer,Dé 1,Dé 2", lambda a, b: [f"{a}+{b}", a, b], BOTH),
        ("Worp,Rood,Blauw,Som", lambda a, b: [f"{a} {b}", a, b, a + b], BOTH),
        ("Die 1,Dice,Die 2", lambda a, b: [a, " ⚀⚁⚂⚃⚄⚅"[a] + " ⚀⚁⚂⚃⚄⚅"[b], b], BOTH),
        ("", lambda a, b: [f"{a}, {b}", a, b], BOTH),
        ("Rolls,Rolls in order", lambda a, b: [f"{a} {b}", f"{min(a, b)} {max(a, b)}"], BOTH),
        ("Die 1,Die 2,Higher die,Lower die", lambda a, b: [a, b, max(a, b), min(a, b)], BOTH),
        ("Result,Die 1,Die 2", lambda a, b: [a + b, a, b], BOTH),
        ("Rood,Blauw,Punten", lambda a, b: [a, b, 0 if 1 in (a, b) else a + b], BOTH),
        ("Red,Blue,Double", lambda a, b: [a, b, int(a == b)], BOTH),
        ("", lambda a, b: [a, b, int(a == b)], BOTH),
        ("Die 1,Die 2,Rolled a six?", lambda a, b: [a, b, int(6 in (a, b))], BOTH),
        ("Die 1,Die 2,Two ones", lambda a, b: [a, b, "yes" if a == b == 1 else "no"], BOTH),
        ("Die 1,Die 2,Number of evens", lambda a, b: [a, b, 2 - a % 2 - b % 2], BOTH),
        ("Würfel 1,Würfel 2,Anzahl Sechsen", lambda a, b: [a, b, (a, b).count(6)], BOTH),
        ("Result,Pig count", lambda a, b: [a, int(a == 1)], FIRST),
        ("Points,Total", lambda a, b: [f"{a}+{b}", a + b], BOTH),
        ("Total,Banked", lambda a, b: [a + b, f"{a} {b}"], BOTH),
        ("Turn score,Summe", lambda a, b: [f"{a}, {b}", a + b], BOTH),
    ],
)
def test_each_roll_counts_once_whatever_is_beside_it(headings, row, expected):
    assert counts(sheet(headings, row)) == expected


@pytest.mark.parametrize(
    ("headings", "row", "answers", "expected"),
    [
        ("Rolls,First roll", lambda a, b: [f"{a} {b}", a], {"B": "unused"}, BOTH),
        ("Roll,Result", lambda a, b: [a, a], {"B": "unused"}, FIRST),
        ("Face,Face in words", lambda a, b: [a, WORDS[a]], {"B": "unused"}, FIRST),
        ("Red,Blue,Hoogste", lambda a, b: [a, b, max(a, b)], {"C": "unused"}, BOTH),
        ("Red,Blue,Verschil", lambda a, b: [a, b, abs(a - b)], {"C": "unused"}, BOTH),
        ("Red,Blue,Midden", lambda a, b: [a, b, f"{(a + b) / 2:g}"], {"C": "unused"}, BOTH),
        ("Wish,Real", lambda a, b: [b, a], {"A": "unused"}, FIRST),
        ("Ann,Bob", lambda a, b: [a, b], {"B": "rolls"}, BOTH),
    ],
)
def test_a_column_that_may_be_of_another_kind_gets_a_question(headings, row, answers, expected):
    assert "column" in refusal(sheet(headings, row))
    assert counts(sheet(headings, row), columns=answers) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1=9; 2=7; 3=12; 4=8; 5=10; 6=4", [9, 7, 12, 8, 10, 4]),
        ("1:9 2:7 3:12 4:8 5:10 6:4", [9, 7, 12, 8, 10, 4]),
        ("1-9, 2-7, 3-12, 4-8, 5-10, 6-4", [9, 7, 12, 8, 10, 4]),
        ("1 (9), 2 (7), 3 (12), 4 (8), 5 (10), 6 (4)", [9, 7, 12, 8, 10, 4]),
        ("1: 9 | 2: 7 | 3: 12\n4: 8 | 5: 10 | 6: 4", [9, 7, 12, 8, 10, 4]),
        ("Counter({3: 12, 5: 10, 1: 9, 4: 8, 2: 7, 6: 4})", [9, 7, 12, 8, 10, 4]),
        ('{"1": 9, "2": 7, "3": 12, "4": 8, "5": 10, "6": 4}', [9, 7, 12, 8, 10, 4]),
        ('{\n "1": 9,\n "2": 7,\n "3": 12,\n "5": 10,\n "6": 4\n}', [9, 7, 12, 0, 10, 4]),
        ("Period 3\n1: 9, 2: 7, 3: 12, 4: 8, 5: 10, 6: 4, total: 50", [9, 7, 12, 8, 10, 4]),
        ("1: 9, 2: 7, 3: 12, 5: 10, 6: 4", [9, 7, 12, 0, 10, 4]),
        ("ones: 3, twos: 2, threes: 1, fours: 2, fives: 1, sixes: 4", [3, 2, 1, 2, 1, 4]),
        ("We got 3 ones, 2 twos, 1 fours and 4 sixes.", [3, 2, 0, 1, 0, 4]),
        ("1s 3, 2s 2, 3s 1, 4s 2, 5s 1, 6s 4", [3, 2, 1, 2, 1, 4]),
        ("1: |||, 2: ||, 3: |, 4: ||, 5: |, 6: ||||", [3, 2, 1, 2, 1, 4]),
        ("Table 1: 1: 9, 2: 7, 6: 4\nTable 2: 1: 8, 3: 2, 6: 1", [17, 7, 2, 0, 0, 5]),
        ("1 9, 2 7, 3 12, 4 8, 5 10, 6 4", [9, 7, 12, 8, 10, 4]),
        ("[(1, 9), (2, 7), (3, 12), (4, 8), (5, 10), (6, 4)]", [9, 7, 12, 8, 10, 4]),
        ("one 9, two 7, three 12, four 8, five 10, six 4", [9, 7, 12, 8, 10, 4]),
        ("1 ||||\n2 |||\n3 ||\n5 |\n6 ||", [4, 3, 2, 0, 1, 2]),
        ("1: 9\n2: 7\n3: 12\n5: 10\n6: 4", [9, 7, 12, 0, 10, 4]),
        ("2,7\n3,12\n4,1\n6,4", [0, 7, 12, 1, 0, 4]),
        ("1) 9\n2) 7\n3) 12\n5) 10\n6) 4", [9, 7, 12, 0, 10, 4]),
        ("1 -> 9 times\n2 -> 7 times\n3 -> 12 times\n6 -> 4 times", [9, 7, 12, 0, 0, 4]),
        ("1s: 5\n2s: 3\n5s: 2\n6s: 4", [5, 3, 0, 0, 2, 4]),
        ("5 ones\n3 twos\n4 sixes", [5, 3, 0, 0, 0, 4]),
        ("Ogen;Aantal\n1;9\n2;7\n3;12\n5;10\n6;4\nTotaal;42", [9, 7, 12, 0, 10, 4]),
        ("Augen;Anzahl\n1;5\n2;3\n3;4\n5;2\n6;4", [5, 3, 4, 0, 2, 4]),
        ("Group,1s,2s,3s,5s,6s\nA,5,3,4,2,4", [5, 3, 4, 0, 2, 4]),
        ("Face,1,2,3,5,6\nCount,5,3,4,2,4", [5, 3, 4, 0, 2, 4]),
        ("1s,2s,3s,4s,5s,Total\n3,1,2,2,1,9", [3, 1, 2, 2, 1, 0]),
        ("0,count\n3,12\n5,10\n1,9\n2,7\n6,4", [9, 7, 12, 0, 10, 4]),
        (
            "3    12\n5    10\n1     9\n2     7\n6     4\nName: count, dtype: int64",
            [9, 7, 12, 0, 10, 4],
        ),
    ],
)
def test_a_tally_however_it_is_typed(text, expected):
    assert counts(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *(
            "\n".join(form.format(*pair) for pair in [(1, 5), (2, 3), (3, 4), (5, 2), (6, 4)])
            for form in [
                "{},{}",
                "{}\t{}",
                "{} {}",
                "{}-{}",
                "{} = {}",
                "{}:{}",
                "{}) {}",
                "{}. {}",
            ]
        ),
        "Ogen,Aantal\n1,5\n2,3\n3,4\n5,2\n6,4",
        "Number,Rolled\n1,5\n2,3\n3,4\n5,2\n6,4",
        "one,5\ntwo,3\nthree,4\nfive,2\nsix,4",
        "6,4\n5,2\n3,4\n2,3\n1,5",
        "1,5\n3,4\n6,4\n2,3\n5,2",
        "1,2,3,5,6\n5,3,4,2,4",
        "1: 5, 2: 3, 3: 4, 5: 2, 6: 4",
    ],
)
def test_small_counts_that_leave_out_a_face_get_one_question(text):
    assert "tallies" in refusal(text)
    assert counts(text, columns={"B": "tally"}) == [5, 3, 4, 0, 2, 4]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Face,Count\n1,\n2,7\n3,9\n4,8\n5,6\n6,10\nTotal,48", "no count in row 2"),
        ("Face,Count\n1,8\n2,7\n3,-\n4,8\n5,6\n6,10\n,48", "no count in row 4"),
        (
            "Face,Count\n1,8\n2,7\n3,9\n4,8\n5,6\n6,1\nTotal,48",
            "add up to 39, but row 8, column B says 48",
        ),
        ("Face,Count\n1,8\n2,7\n3,9\n5,6\n6,10\nTotal,48", "add up to 40"),
        ("Ogen;Aantal\n1;8\n2;\n3;9\n4;8\n5;6\n6;10\nTotaal;48", "no count in row 3"),
        ("Face,Count\n1,n/a\n2,7\n3,9\n4,8\n5,6\n6,10", "“n/a” in row 2"),
        ("1: n/a\n2: 7\n3: 9\n4: 8\n5: 6\n6: 10\nTotal: 48", "no count in row 1"),
        ("1: 8, 2: 7, 3: 9, 5: 6, 6: 10, total: 48", "add up to 40"),
        (
            "Group,1s,2s,3s,4s,5s,6s,Rolls\nA,3,1,2,2,1,3,12\nB,1,,2,4,2,1,12",
            "“2s”) right? There is no count in row 3",
        ),
        ("1s,2s,3s,4s,5s,6s,Total\n3,,2,2,1,3,12", "no count in row 2"),
        (
            "Group,1s,2s,3s,4s,5s,6s\nA,3,1,2,2,1,3\nB,1,,2,4,2,1\nTotal,4,3,4,6,3,4",
            "no count in row 3",
        ),
        (
            "Group,1s,2s,3s,4s,5s,6s\nA,3,1,2,2,1,3\nB,1,,2,4,2,1\nAlle,4,3,4,6,3,4",
            "except in column C",
        ),
        (
            "Face,Al,Bo,Total\n1,4,1,5\n2,1,,2\n3,5,1,6\n4,3,4,7\n5,1,1,2\n6,2,1,3",
            "no count in row 3",
        ),
        ("Face,Al,Bo,Both\n1,4,1,5\n2,1,,2\n3,5,1,6\n4,3,1,4\n5,1,1,2\n6,2,1,3", "except in row 3"),
        ("Face,Tally,Frequency\n1,2,2\n2,3,4\n3,1,1\n4,5,5\n5,1,1\n6,2,2", "except in row 3"),
        ("Face,Tally,Frequency\n1,||,2\n2,|||,\n3,|,1\n4,||,2\n5,|,1\n6,||,2", "except in row 3"),
        ("Total rolls: 30\nFace,Count\n1,\n2,7\n3,9\n6,10", "row 1 (“Total rolls: 30”) allows"),
        ("Face,Count\n1,\n2,7\n3,9\n6,10\nTotal = 30 rolls", "no count in row 2"),
        ("Face,Count,Percent\n1,,13%\n2,7,23%\n3,9,30%\n6,10,33%", "no count in row 2"),
        ("Face,Count,Cumulative\n1,8,8\n2,,15\n3,9,24\n6,10,34", "no count in row 3"),
        ("Face,1,2,3,4,5,6,Totaal\nAantal,,7,9,8,6,10,48", "no count in row 2"),
        ("Rolls,Die 1,Die 2\n3 5,3,5\n2 2,2,2\n6 1,,", "except in row 4"),
        ("Die 1,Die 2,Sum\n3,5,8\n2,,4\n6,1,7\n4,6,10", "no roll in row 3"),
        ("Name,Roll\nAl,3\nBo,n/a\nCy,5\nTotal,12", "Is row 3 (“Bo”) right?"),
        ("Rolls,Die 1,Die 2\n3 5,3,5\n2 2,2,2\n6 1,6,4\n4 6,4,6\n1 2,1,2", "except in row 4"),
    ],
)
def test_a_sheet_that_disagrees_with_itself_names_the_row(text, words):
    assert words in refusal(text)


def test_a_few_numbered_throws_with_a_flag_are_no_tally():
    text = "Throw,Red,Blue,Number of doubles\n1,3,5,0\n2,2,2,1\n3,6,1,0\n4,4,6,0"
    assert counts(text) == [1, 2, 1, 1, 1, 2]


@pytest.mark.parametrize("extra", [sum, lambda dice: int(dice[0] == dice[1])])
def test_six_numbered_throws_are_not_made_a_tally_by_a_sum_or_flags(extra):
    text = saved([[n, *dice, extra(dice)] for n, dice in enumerate(THROWS[:6], 1)])
    assert "tallies or numbered rolls" in refusal(text)
    assert counts(text, columns={"B": "rolls"}) == [2, 3, 1, 1, 1, 4]


def test_a_tally_for_each_group_in_turn_gets_a_question():
    text = "A,1,5\nA,2,3\nA,3,4\nA,5,2\nA,6,4\nB,1,2\nB,2,3\nB,4,4\nB,5,2\nB,6,1"
    assert "What is in column C?" in refusal(text)
    assert counts(text, accept=True) == [7, 6, 4, 4, 4, 5]


def test_rolls_under_a_typed_tally_are_not_taken_for_a_note():
    assert "row" in refusal("Ann: 1: 9, 2: 7, 3: 12, 4: 8, 5: 10, 6: 4\nBob: 3 4")


def test_a_total_settles_what_a_missing_count_means():
    text = "Face,Count\n1,n/a\n2,7\n3,9\n4,8\n5,6\n6,10\n"
    assert "row 2" in refusal(text)
    for total in ("Total,40", "Total of the spots,163"):
        assert counts(text + total) == [0, 7, 9, 8, 6, 10]
    assert counts(text + "Total,48", columns={"B": "tally"}) == [0, 7, 9, 8, 6, 10]


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        (",0\n0,4\n1,2", "42"),
        ("0\n4\n2\n6", "426"),
        ("0,1\n3,5\n2,2", "3522"),
        (",0,1\n7,3,5\n2,2,2\n11,6,1", "352261"),
        (",0,1\n1,3,5\n4,2,2\n2,6,1", "352261"),
        (",0,1,2\n0,3,5,8\n1,2,2,4\n2,6,1,7", "352261"),
        (",0,1,Sum\n0,3,5,8\n1,2,2,4", "3522"),
        (",0,1,2,3,4,5\n0,3,5,1,1,2,6", "351126"),
        (",0,1,2,3,4,5,6\n0,3,5,1,1,2,6,6", "3511266"),
        (",Unnamed: 0,0\n0,0,4\n1,1,2\n2,2,6", "426"),
        (",roll\n3,4\n8,2\n5,6", "426"),
        (",0E+00,1E+00\n9E+00,3E+00,5E+00\n1E+01,2E+00,2E+00", "3522"),
        ("0,1\n1,4\n2,6", "146"),
        ("   red  blue\n0    3     5\n1    2     2", "3522"),
        ("0    4\n1    2\n2    6\ndtype: int64", "426"),
        ('"","V1","V2"\n"1",3,5\n"2",2,2', "3522"),
    ],
)
def test_row_and_column_numbers_are_not_rolls(text, faces):
    assert counts(text) == [faces.count(face) for face in "123456"]


@pytest.mark.parametrize(
    ("headings", "row", "letter", "expected"),
    [
        ("Points", lambda a, b: [a], "A", FIRST),
        ("Points,Total", lambda a, b: [a, 10 * a], "A", FIRST),
        ("Name,Points", lambda a, b: ["Al", f"{a}, {b}"], "B", BOTH),
        ("Name,Total", lambda a, b: ["Al", f"{a}+{b}"], "B", BOTH),
        ("Name,Notes", lambda a, b: ["Al", f"{a} {b}"], "B", BOTH),
    ],
)
def test_rolls_under_another_heading_get_a_question(headings, row, letter, expected):
    assert f"What is in column {letter}" in refusal(sheet(headings, row))
    assert counts(sheet(headings, row), columns={letter: "rolls"}) == expected


def test_a_column_that_the_sums_leave_out_gets_a_question():
    text = sheet("Red,Blue,Sum,Luck", lambda a, b: [a, b, a + b, (a * 2 + b) % 5 + 1])
    assert "column D (“Luck”)?" in refusal(text)


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("3 0 7 0", [3, 10, 7, 10]),
        ("0\n3\n0\n7", [10, 3, 10, 7]),
        (",0\n0,0\n1,7\n2,3", [10, 7, 3]),
        ('Turn,Rolls\n1,"0, 4"\n2,"9, 0, 1"', [10, 4, 9, 10, 1]),
        ("Die 1,Die 2,Sum\n0,4,14\n3,0,13", [10, 4, 3, 10]),
        ("Face,Count\n0,2\n1,1\n7,1", [10, 10, 1, 7]),
        ("Face,0,1,2,3,4,5,6,7,8,9\nCount,2,1,0,0,0,0,0,1,0,0", [10, 10, 1, 7]),
        ("Face,1,2,3,4,5,6,7,8,9,0\nCount,1,0,0,0,0,0,1,0,0,2", [10, 10, 1, 7]),
        ("Roll,Pig\n3,0\n0,0\n1,1\n7,0\n9,0\n2,0", [3, 10, 1, 7, 9, 2]),
    ],
)
def test_a_ten_sided_die_shows_zero_for_ten(text, faces):
    assert counts(text, sides=10) == [faces.count(face) for face in range(1, 11)]


def test_a_zero_beside_tens_gets_a_question():
    assert "a ten? The sheet has 10s too" in refusal("Roll 1,Roll 2\n10,4\n1,0", sides=10)


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("2,1\n3,5\n4,6\n5,7\n6,12\n7,9\n8,8\n9,6\n10,5\n11,5\n12,2", 6),
        ("Roll,Frequency\n3,5\n4,6\n6,12\n7,9\n9,6\n11,5", 6),
        ("Sum,Rolled\n2,1\n3,2\n4,2\n5,4\n6,5\n7,6\n8,3", 6),
        ("Outcome,Al,Bo\n3,1,2\n5,2,2\n9,4,3\n10,5,6\n14,2,1\n17,1,1", 6),
        ("Ogen;Aantal\n2;1\n3;2\n4;4\n5;8\n6;3\n7;2\n8;1", 4),
        ("Number,Count\n1,0\n2,1\n3,2\n4,4\n5,4\n6,5\n7,6\n8,3\n12,1", 6),
        ("roll,count\n7,9\n6,8\n8,5\n4,3\n11,2", 6),
        ("2,3,4,5,6,7,8,9,10,11,12\n1,2,3,4,5,6,5,4,3,2,1", 6),
        ("Score,2,3,4,5,6,7,8,9,10,11,12\nCount,1,2,3,4,5,6,5,4,3,2,1", 6),
        ("2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 10: 3", 6),
        ("2: 1\n3: 2\n4: 3\n5: 4\n6: 5\n7: 6\n8: 5\n10: 3", 6),
    ],
)
def test_a_tally_of_sums_is_called_one(text, sides):
    assert any(words in refusal(text, sides=sides) for words in ("only sums", "tally of"))
    assert "sums" in refusal(text, sides=sides)


def test_numbers_that_only_look_like_a_list_of_sums():
    samples = "".join(f"\n{n},{min(n - 1, 1)},1,1,1,1,2" for n in range(1, 11))
    assert counts("Sample,One,Two,Three,Four,Five,Six" + samples) == [9, 10, 10, 10, 10, 20]
    rising = "Ann,Bob,Sum,Cy\n1,2,3,4\n3,2,5,1\n2,6,8,6\n6,5,11,2"
    assert counts(rising, columns={"D": "rolls"}) == [2, 4, 1, 1, 1, 3]


def test_a_tally_of_sums_beside_the_dice_is_left_out():
    rows = [
        [a, b, "", n + 2, [a + b for a, b in THROWS].count(n + 2)]
        for n, (a, b) in enumerate(THROWS)
    ]
    assert counts(saved([["Die 1", "Die 2", "", "Result", "Count"], *rows])) == BOTH


@pytest.mark.parametrize(
    ("text", "answers", "faces"),
    [
        ("Name,Roll,How many tries\nAl,3,2\nBo,5,1\nCy,2,4", {"C": "unused"}, "352"),
        (
            "Die 1,Die 2,Count\n3,5,2\n2,2,4\n6,1,1\n4,5,3",
            {"A": "rolls", "C": "unused"},
            "35226145",
        ),
        ("Name,1,2,3,4,5,6,Extra\nAl,3,1,2,2,1,3,5", {"H": "rolls"}, "3122135"),
        ("1: 4, 2: 6, 3: 5, 4: 3, 5: 6, 6: 2", {"B": "rolls"}, "465362"),
    ],
)
def test_an_answer_drops_no_other_column(text, answers, faces):
    assert "What is in" in refusal(text)
    assert counts(text, columns=answers) == [faces.count(face) for face in "123456"]


def test_an_answer_about_a_repeat_neither_doubles_nor_loses_rolls():
    text = sheet("Rolls,Die 1,Die 2", lambda a, b: [f"{a} {b}", a, b])
    assert "column B (“Die 1”) and column C" in refusal(text, columns={"A": "rolls"})
    assert "What is in column A" in refusal(text, columns={"B": "unused"})
    assert counts(text, columns={"A": "rolls", "B": "unused", "C": "unused"}) == BOTH


def test_an_answer_does_not_turn_a_slip_into_two_rolls():
    assert "“12” in row 3" in refusal("Score\n3\n12\n4", columns={"A": "rolls"})


EXTRAS = {
    "Rolls": lambda dice: ", ".join(map(str, dice)),
    "Somma": sum,
    "Total": sum,
    "Top die": max,
    "All sixes": lambda dice: int(set(dice) == {6}),
    "Even": lambda dice: 1 - sum(dice) % 2,
}


@pytest.mark.parametrize("seed", range(60))
def test_dice_among_any_extra_columns_in_any_order(seed):
    chance = random.Random(seed)
    sides, dice = chance.choice([4, 6, 8, 12, 20]), chance.choice([2, 3])
    throws = [chance.choices(range(1, sides + 1), k=dice) for _ in range(chance.randint(20, 60))]
    heading = chance.choice(["Die {}", "Würfel {}", "kostka{}"])
    columns = [[heading.format(n + 1), *(throw[n] for throw in throws)] for n in range(dice)]
    for name in chance.sample(sorted(EXTRAS), 3):
        columns.insert(chance.randint(0, len(columns)), [name, *map(EXTRAS[name], throws)])
    data = saved(list(zip(*columns, strict=True)), chance.choice([",", ";", "\t", "xlsx"]))
    rolled = [face for throw in throws for face in throw]
    unused = {"ABCDEF"[n]: "unused" for n, one in enumerate(columns) if one[0] == "Top die"}
    assert counts(data, sides=sides, columns=unused) == [
        rolled.count(face) for face in range(1, sides + 1)
    ]


@pytest.mark.parametrize("title", ["Our dice,\n,\n", "# Saved on Monday\n# By table 2\n"])
def test_a_title_above_the_headings_that_pandas_gives(title):
    assert counts(title + (MISREAD / "pandas-series.csv").read_text()) == [2, 2, 1, 2, 2, 3]


def test_rolls_with_no_name_are_not_headings():
    assert counts(",Red,Blue,Green\n,1,2,3\nAl,6,6,5", rows={3: "rolls"}) == [1, 1, 1, 0, 1, 2]


@pytest.mark.parametrize("headings", ["Number,Frequency", "Roll,Tally,Count", "Face,Ann,Bob"])
def test_a_tally_that_is_not_filled_in_is_not_one_roll_of_each_face(headings):
    blank = headings + "".join(f"\n{face}," for face in range(1, 7))
    assert "no rolls" in refusal(blank)
    assert counts(blank, columns={"A": "rolls"}) == [1] * 6


def test_a_count_with_no_face_is_named():
    tally = "Number,Frequency\n,9\n2,11\n3,10\n4,13\n5,11\n6,6"
    assert refusal(tally) == "The count in row 2 is not for a face from 1 to 6."
