from pathlib import Path

import pytest

from pages.ui.shell import room
from pig_core import Rules
from pig_core.table.stand_up import StandUp
from tests.screens.driver import Visit

SHEETS = Path(__file__).parents[1] / "fixtures/sheets"


def pasted(text, **items):
    return Visit("our-dice", **{"our-dice-source": "Paste", "our-dice-text": text}, **items)


def test_the_end_of_a_stand_up_game():
    game = StandUp(Rules(), 2, ("<i>Ann", "Bob")).roll((6,)).sit(["<i>Ann"])
    game = game.roll((5,)).roll((1,)).roll((1,))
    visit = Visit("stand-up", **{"stand-up": game, "stand-up-names": "<i>Ann, Bob"})
    assert "sitting at 7 would have scored 11. On average, 20 or 21 does best" in visit.text
    assert "Sat on 6: <bdi>&lt;i&gt;Ann" in visit.text
    assert "wins with 6" in visit.component("board")["scene"]
    assert "Everyone stand up" in visit.click("New game").component("board")["scene"]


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
    visit = pasted("1,4\n2,6\n3,5\n4,3\n5,6\n6,2")
    assert "What is in column B?" in visit.text
    assert not visit.charts
    assert "Read 26 rolls" in visit.set("selectbox", "Column B", "tally").text
    assert "Read 26 rolls" in Visit("our-dice", saved=visit.store.texts).text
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
    assert "“&lt;b&gt;*7*” in row 3" in pasted("Die\n3\n<b>*7*\n4").text


def test_a_large_sheet_with_many_groups():
    text = pasted("Name,Roll\n" + "".join(f"Pupil {n},1\nPupil {n},4\n" for n in range(2000)))
    assert "**2,000 times** in 4,000 rolls" in text.text
    assert text.charts[1]["data"][0]["x"][-1].startswith("The other 1,970")


def classroom():
    teacher = Visit("class").click("Start a class")
    code = room.rooms().room(teacher.store.values["room-key"]).code
    return teacher, Visit("class", {"code": code.lower()})


def test_rolls_and_strategies_reach_the_teacher():
    teacher, ann = classroom()
    ann.go("our-dice").set("button_group", "Where", "Paste").type("Type", "1 1 2 6")
    assert "Sent!" in ann.click("Send to the class").click("Send to the class").text
    assert (
        "**2 times** in 4 rolls"
        in teacher.go("our-dice").set("button_group", "Where", "My class").text
    )

    bob = Visit("class", {"code": ann.store.values["room-membership"].code})
    for student in (ann, bob):
        assert "Entered!" in student.go("lab").click("Enter the class").text
    teacher.go("class").set("selectbox", "What next", "lab").click("Send everyone")
    assert teacher.click("Run the round robin").text.count("1 (tie)") == 2


@pytest.mark.parametrize("slug", ["risk", "turns", "thresholds", "samples", "winning", "two-dice"])
def test_each_lessons_experiments_can_be_pooled(slug):
    teacher, ann = classroom()
    teacher.set("selectbox", "What next", slug).click("Send everyone")
    ann.run().go(slug, {"skip": "1"})
    assert "Exact answer" not in ann.guess(1).click("+100").text
    assert "1 prediction so far" in teacher.run().text
    assert f" in {200 if slug == 'thresholds' else 100} trials" in teacher.text
    teacher.click("Reveal")
    assert "Exact answer" in ann.run().text


def test_wrong_codes_and_keys():
    assert "No class has that code" in Visit("class", {"code": "<b>"}).text
    assert "does not open any class" in Visit("class", {"key": "guess"}).text


def test_a_folder_that_cannot_be_used_spoils_nothing_else(monkeypatch, tmp_path):
    _, ann = classroom()
    (tmp_path / "file").touch()
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "file" / "folder"))
    assert "full or read-only" in Visit("class").click("Start a class").text
    assert ann.go("play").component("board")["open"]
    assert ann.store.values["room-membership"]  # she is still in the class when it comes back


def test_a_class_starts_on_one_threshold_whatever_it_guessed():
    teacher, ann = classroom()
    bob = Visit("class", {"code": ann.store.values["room-membership"].code})
    teacher.set("selectbox", "What next", "turns").click("Send everyone")
    for student, guess in [(ann, 12), (bob, 25)]:
        student.run().go("turns").guess(guess).click("+100")
    ann.set("slider", "Hold at", 30)
    assert "Side by side: 2 students" in teacher.run().text
    assert teacher.charts[0]["data"][0]["x"] == [12, 25]


def test_a_student_on_other_rules_is_told():
    teacher, ann = classroom()
    teacher.set("selectbox", "What next", "our-dice").click("Send everyone")
    ann.run().go("our-dice").set("selectbox", "Sides", 8).press("taps", 8)
    assert "these were not sent" in ann.click("Send to the class").text
    assert "6-sided" in ann.click("Use the class's rules").text


def test_a_live_game_waits_while_the_class_does_something_else():
    teacher, ann = classroom()
    teacher.set("selectbox", "What next", "class").click("Send everyone")
    at = teacher.component("board")["at"]
    teacher.press("board", {"move": "faces", "faces": [4], "at": at})
    ann.run().press("sit", ann.component("sit")["at"])
    teacher.click("Let them roam").click("Send everyone")
    assert "You sat, and banked 4" in ann.run().text
    teacher.press("board", {"move": "undo", "at": teacher.component("board")["at"]})
    assert "took back the last move" in ann.run().text


def test_a_teacher_keeps_several_classes():
    teacher, ann = classroom()
    first = teacher.store.values["room-key"]
    teacher.unfold("manage").click("Switch class").click("Start a class")
    assert "0 joined" in teacher.text
    assert "1 joined" in teacher.click("Switch class").click("Go back to").text
    assert "0 joined" in ann.go("class", {"key": first}).text  # the key beats being a student


def test_trials_that_came_ready_made_give_way_to_the_students_own():
    teacher, ann = classroom()
    ann.go("turns").click("Skip").click("+10")
    teacher.set("selectbox", "What next", "turns").click("Send everyone")
    ann.run().go("turns").guess(9).click("+100")
    assert " in 100 trials" in teacher.run().text
