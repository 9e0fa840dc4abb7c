import re

import pytest

from pig_core import Rules
from tests.fixtures import FIXTURES
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom
from tests.pig_core.sheets.test_misread import MISREAD

SHEETS = FIXTURES / "sheets"


def pasted(text, **items):
    return Visit("our-dice", **{"our-dice-source": "Paste", "our-dice-text": text}, **items)


def states(visit):
    """Whether each row, column and cell that can be tapped is counted."""
    found = re.findall(r'data-address="(\w+)" value="\w+" aria-pressed="(\w+)"', visit.text)
    return {address: state == "true" for address, state in found}


def tap(visit, address):
    role = re.search(rf'data-address="{address}" value="(\w+)"', visit.text)[1]
    return visit.press("sheet", {"address": address, "role": role})


def accept(visit):
    return visit.press("sheet", {"accept": re.search('data-accept="(.*?)"', visit.text)[1].split()})


def face_counts(visit):
    table = re.search('class="face-counts".*</table>', visit.text, re.DOTALL)
    return table and [int(cell) for cell in re.findall(r"<td>(\d+)</td>", table[0])]


def test_the_sheet_is_shown_as_read_and_then_counted_and_tested():
    visit = pasted((SHEETS / "numbered-with-sum.csv").read_text())
    for words in ["numbering", "a total", "6 rolls", "Read 12 rolls", "**4 times** in 12 rolls"]:
        assert words in visit.text
    assert [states(visit)[at] for at in ("A2", "B2", "C2", "D2")] == [False, True, True, False]
    assert face_counts(visit) == [4, 4, 2, 2, 0, 0, 12]


def test_tapped_rolls_are_counted_in_a_table_too():
    assert face_counts(Visit("our-dice").press("taps", 6, 6, 1)) == [1, 0, 0, 0, 0, 2, 3]


def test_there_is_no_verdict_until_a_question_is_answered_and_the_answer_is_kept():
    visit = pasted((SHEETS / "unaccounted/which-die.csv").read_text())
    assert "What is in column B" in visit.text
    assert "Accept the 7 lit rolls" in visit.text
    assert not visit.charts
    assert not face_counts(visit)
    assert face_counts(accept(visit)) == [1, 1, 0, 1, 2, 2, 7]
    assert "Read 7 rolls" in Visit("our-dice", saved=visit.storage.texts).text
    assert "What is in column B" in visit.type("Type", "Name,Die,Roll\nAl,2,4\nBo,1,6").text


def test_a_tap_changes_a_row_a_column_or_a_cell_and_can_be_undone():
    visit = pasted("Name,Die 1,Die 2\nAl,3,5\nBo,6,4\nCy,2,2\nMean,4,4")
    assert face_counts(visit) == [0, 2, 1, 1, 1, 1, 6]
    assert face_counts(tap(visit, "3")) == [0, 2, 1, 0, 1, 0, 4]
    assert face_counts(tap(visit, "C")) == [0, 1, 1, 0, 0, 0, 2]
    assert face_counts(tap(visit, "C3")) == [0, 1, 1, 1, 0, 0, 3]
    assert "your choice" not in visit.text.partition("<tfoot>")[2].partition("</tfoot>")[0]
    assert face_counts(tap(visit, "5")) == [0, 1, 1, 2, 0, 0, 4]
    assert face_counts(visit.press("sheet", {"reset": True})) == [0, 2, 1, 1, 1, 1, 6]


def test_taps_outlast_a_new_last_line_and_any_other_edit_says_that_they_are_gone():
    visit = tap(pasted("Ann: 3 5 2\nBen: 6 1 4"), "2")
    assert "Read 5 rolls" in visit.type("Type", "Ann: 3 5 2\nBen: 6 1 4\nCy: 2 2").text
    assert "no longer apply" not in visit.text
    assert "Read 6 rolls" in visit.type("Type", "Ann: 3 5 5\nBen: 6 1 4").text
    assert "no longer apply" in visit.text


def test_marks_in_doubt_can_be_read_as_typed():
    visit = pasted("1 |||| ||\n2 ||\n6 |")
    assert "Accept the 10 lit rolls" in visit.text
    address = re.search(r'data-marks="(\w+)"', visit.text)[1]
    assert "Read 9 rolls" in visit.press("sheet", {"address": address, "role": "tally"}).text


def test_one_answer_says_whether_it_is_a_tally():
    visit = pasted("1,4\n2,6\n3,5\n4,3\n5,6\n6,2")
    assert "No, they are rolls" in visit.text
    assert "Read 6 rolls" in visit.press("sheet", {"layout": "rolls"}).text
    assert "Read 26 rolls, from a tally" in visit.press("sheet", {"layout": "tally"}).text
    assert "cannot be replayed" in visit.text
    assert "There is no tally here" in pasted("4\n4\n6").press("sheet", {"layout": "tally"}).text


def test_a_tally_that_misses_its_total_is_read_only_when_the_teacher_says_so():
    visit = pasted((MISREAD / "blank-count.csv").read_text())
    assert "no count in row 2" in visit.text
    assert "Read 40 rolls" not in visit.text
    assert "Read 40 rolls" in accept(visit).text


def test_a_long_sheet_shows_the_rows_that_were_singled_out():
    rows = ["3,5", "6,1"] * 350
    visit = pasted("\n".join(["Red,Blue", *rows, "4,9", *rows]))
    assert states(visit)["B702"] is False
    assert "more rows" in visit.text


@pytest.mark.parametrize("rules", [Rules(), Rules("big-pig")], ids=str)
def test_a_workbook_with_groups(rules):
    visit = Visit("our-dice", rules=rules).set("button_group", "Where", "Upload")
    visit.set(
        "file_uploader", "A CSV", ("x.xlsx", (SHEETS / "second-sheet.xlsx").read_bytes(), "x/x")
    )
    assert "χ² = 4.60" in visit.unfold("chi-squared").text
    assert "Groups side by side" in visit.text


def test_a_bad_cell_stays_text():
    text = pasted("Name,Die\nAl,3\n<i>Bo,<b>*4*\nCy,4").text
    assert "&lt;b&gt;*4*" in text
    assert "<i>" not in text


def test_a_large_sheet_with_many_groups():
    text = pasted("Name,Roll\n" + "".join(f"Pupil {n},1\nPupil {n},4\n" for n in range(2000)))
    assert "**2,000 times** in 4,000 rolls" in text.text
    assert text.charts[1]["data"][0]["x"][-1].startswith("The other 1,970")


@pytest.mark.parametrize(("variant", "says_why"), [("pig", False), ("doubles-out", True)])
def test_it_says_why_it_follows_a_face_that_is_not_bad(variant, says_why):
    text = pasted("1 2 3 4 5 6 1 2", rules=Rules(variant)).text
    assert "The 1 came up **2 times**" in text
    assert ("No face is bad here" in text) == says_why


def test_the_example_is_one_tap_away_says_it_is_simulated_and_compares_two_dice():
    visit = Visit("our-dice").click("See an example")
    for words in ["simulated by the computer", "a loaded die", "odd one out", "Groups side by"]:
        assert words in visit.text
    assert "Our dice" not in {trace["name"] for chart in visit.charts for trace in chart["data"]}
    fair = visit.set("button_group", "Which die", "Fair die")
    assert "luck alone could easily" in fair.text
    assert "odd one out" not in fair.text
    before = fair.charts
    assert fair.click("Roll again").charts != before


@pytest.mark.parametrize("rules", [Rules(sides=2), Rules("two-dice", sides=20)], ids=str)
def test_the_example_uses_the_die_in_force(rules):
    visit = Visit("our-dice", rules=rules).click("See an example")
    assert len(visit.charts[0]["data"][0]["x"]) == rules.sides


def test_the_example_leaves_a_students_rolls_alone_and_cannot_be_sent():
    _, ann = classroom()
    ann.go("our-dice").set("button_group", "Where", "Paste")
    ann.type(ann.fields[-1]["label"], "2 2 5")
    ann.set("button_group", "Where", "Tap").press("taps", 1, 4)
    assert "Send to the class" in ann.buttons
    ann.set("button_group", "Where", "Example")
    assert "Send to the class" not in ann.buttons
    assert "in 2 rolls" in ann.set("button_group", "Where", "Tap").text
    assert "in 3 rolls" in ann.set("button_group", "Where", "Paste").text


def tally(*counts):
    return "Face,Count\n" + "\n".join(f"{face},{n}" for face, n in enumerate(counts, 1))


@pytest.mark.parametrize(
    ("counts", "face", "label"),
    [((16, 17, 15, 40, 16, 16), 4, "Too many 4s"), ((24, 2, 23, 24, 23, 24), 2, "Too few 2s")],
)
def test_the_odd_face_is_named_and_marked(counts, face, label):
    visit = pasted(tally(*counts))
    assert (
        f"**The {face} is the odd one out.** It came up **{counts[face - 1]} times** in 120 rolls, "
        "where a fair die would give about 20."
    ) in visit.text
    (note,) = visit.charts[0]["layout"]["annotations"]
    assert (note["x"], note["text"]) == (face, f"<b>{label}</b>")
    striped = [one["x"] for one in visit.charts[0]["data"] if "pattern" in one["marker"]]
    assert striped == [[face]]


def test_unevenness_that_is_spread_names_no_face():
    visit = pasted(tally(40, 40, 10, 10, 10, 10))
    assert "That is rare. No one face is clearly the cause." in visit.text
    assert "annotations" not in visit.charts[0]["layout"]


def test_every_losing_face_is_followed():
    visit = pasted("1 2 3 4 5 6 6 2", rules=Rules(faces=["out", 2, 3, 4, 5, "out"]))
    assert "The 1 and 6 came up **3 times** in 8 rolls" in visit.text
    assert "a fair die gives 33.3%" in visit.text


def test_an_ordinary_die_stands_in_for_an_invented_one():
    visit = pasted("1 2 3 4 5 6 6 2", rules=Rules(faces=["out", 7], weights=[1, 3]))
    assert "This page uses ordinary dice" in visit.text
    assert face_counts(visit) == [1, 2, 1, 1, 1, 2, 8]
