import pytest

from pig_core import Rules
from tests.fixtures import FIXTURES
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pig_core.classroom.sheets.test_misread import MISREAD


def test_saying_that_a_column_is_no_tally_brings_back_the_dice():
    expect_notice("What is in column A")
    visit = pasted("Die 1,Die 2,Count\n3,5,2\n2,2,4\n6,1,1\n4,5,3")
    assert "What is in" in visit.text
    text = visit.set("selectbox", "Column C", "unused").text
    assert "Read 8 rolls" in text
    assert text.count("✓ Rolls") == 2


def test_one_answer_settles_a_row_of_tallies_and_can_be_changed():
    expect_notice("What is in column B")
    visit = pasted("Group,1,2,3,4,5,6\nA,3,1,2,2,1,3")
    assert "Read 12 rolls" in visit.set("selectbox", "Column B", "tally").text
    assert "Read 6 rolls" in visit.set("selectbox", "Column B", "rolls").text


def test_a_tally_that_misses_its_total_is_read_only_when_the_teacher_says_so():
    expect_notice("Is column B")
    visit = pasted((MISREAD / "blank-count.csv").read_text())
    assert "Row 2 has no count" in visit.text
    assert "Read 40 rolls" not in visit.text
    assert "Read 40 rolls" in visit.set("selectbox", "Column B", "tally").text


SHEETS = FIXTURES / "sheets"


def pasted(text, **items):
    return Visit("our-dice", **{"our-dice-source": "Paste", "our-dice-text": text}, **items)


def test_rolls_are_shown_as_read_and_then_tested():
    text = pasted((SHEETS / "numbered-with-sum.csv").read_text()).text
    for words in [
        "it numbers the rows",
        "it is a sum",
        "Read 12 rolls",
        "**4 times** in 12 rolls",
        "10,000 classes",
    ]:
        assert words in text


def test_the_teacher_answers_a_question_about_a_column():
    expect_notice("What is in column B")
    visit = pasted("1,4\n2,6\n3,5\n4,3\n5,6\n6,2")
    assert "What is in column B?" in visit.text
    assert not visit.charts
    assert "Read 26 rolls" in visit.set("selectbox", "Column B", "tally").text
    assert "Read 26 rolls" in Visit("our-dice", saved=visit.storage.texts).text
    assert "cannot be replayed" in visit.text


@pytest.mark.parametrize("rules", [Rules(), Rules("big-pig")], ids=str)
def test_a_workbook_with_groups(rules):
    visit = Visit("our-dice", rules=rules).set("button_group", "Where", "Upload")
    visit.set(
        "file_uploader", "A CSV", ("x.xlsx", (SHEETS / "second-sheet.xlsx").read_bytes(), "x/x")
    )
    assert "χ² = 4.60" in visit.unfold("chi-squared").text
    assert "Groups side by side" in visit.text


def test_a_bad_cell_stays_text():
    expect_notice("is not a face")
    assert "“&lt;b&gt;*7*” in row 3" in pasted("Die\n3\n<b>*7*\n4").text


def test_a_large_sheet_with_many_groups():
    text = pasted("Name,Roll\n" + "".join(f"Pupil {n},1\nPupil {n},4\n" for n in range(2000)))
    assert "**2,000 times** in 4,000 rolls" in text.text
    assert text.charts[1]["data"][0]["x"][-1].startswith("The other 1,970")


@pytest.mark.parametrize(("variant", "says_why"), [("pig", False), ("doubles-out", True)])
def test_it_says_why_it_follows_a_face_that_is_not_bad(variant, says_why):
    text = pasted("1 2 3 4 5 6 1 2", rules=Rules(variant)).text
    assert "The 1 came up **2 times**" in text
    assert ("No face is bad here" in text) == says_why
