import re

import pytest

from pages.ui.shell import room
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
    teacher = Visit("class").click("Start a class")
    code = room.rooms().room(teacher.storage.values["room-key"]).code
    ann = Visit("class", {"code": code}, **{"our-dice-text": "2 2 5"}).go("our-dice")
    ann.press("taps", 1, 4)
    assert "Send to the class" in [button.label for button in ann.app.button]
    ann.set("button_group", "Where", "Example")
    assert "Send to the class" not in [button.label for button in ann.app.button]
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


def is_open(visit):
    return visit.widget("expander", "How it was read").proto.expanded


@pytest.mark.parametrize(
    "sheet",
    [
        "4 6 1 3",
        (SHEETS / "numbered-with-sum.csv").read_text(),
        "Dice in period 3\nName,Die 1,Die 2\nAl,3,5\nBo,6,4\nName,Die 1,Die 2\nCy,2,2\nTotal,11,11",
        tally(1, 0, 2, 1, 1, 1) + "\nTotal,6",
    ],
    ids=range(4),
)
def test_how_it_was_read_is_folded_when_nothing_is_in_doubt(sheet):
    assert not is_open(pasted(sheet))


@pytest.mark.parametrize(
    "sheet",
    [
        "Team,Die 1,Die 2\nOwls,3,5\nFoxes,6,1\nMean Machine,2,4\nBats,1,1",
        "Roll\n3\n5\n2\nAnn rolled a 4\n6",
        "Team,1s,2s,3s,4s,5s,6s\nOwls,9,8,7,9,8,9\nBats,7,9,9,8,9,8\nMean Machine,8,8,9,7,9,9",
    ],
    ids=range(3),
)
def test_it_is_open_when_a_row_that_was_left_out_might_be_rolls(sheet):
    visit = pasted(sheet)
    assert is_open(visit)
    assert re.search(r"Check row [45]\.", visit.text)


def test_it_is_open_for_a_problem_and_until_a_question_is_answered():
    expect_notice("is not a face", "What is in column B")
    assert is_open(pasted("Die\n3\n7\n4"))
    visit = pasted("1,4\n2,6\n3,5\n4,3\n5,6\n6,2")
    assert is_open(visit)
    assert not is_open(visit.set("selectbox", "Column B", "tally"))
