from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom


def test_rolls_and_strategies_reach_the_teacher():
    teacher, ann = classroom()
    ann.go("our-dice").set("button_group", "Where", "Paste").type("Type", "1 1 2 6")
    assert "Sent!" in ann.click("Send to the class").click("Send to the class").text
    assert (
        "**2 times** in 4 rolls"
        in teacher.go("our-dice").set("button_group", "Where", "My class").text
    )

    bob = Visit("class", {"code": ann.storage.values["room-membership"].code})
    for student in (ann, bob):
        assert "Entered!" in student.go("lab").click("Enter the class").text
    assert teacher.send("lab", "table").text.count("50.00%") == 2
    assert teacher.send("our-dice").stage["picture"]["counts"] == [2, 1, 0, 0, 0, 1]
    assert "each making 4 rolls" in teacher.slide("fair").text


def test_wrong_codes_and_keys():
    expect_notice("No class has that code", "does not open any class")
    assert "No class has that code" in Visit("class", {"code": "<b>bbbbb"}).text
    assert "does not open any class" in Visit("class", {"key": "guess"}).text


def test_a_folder_that_cannot_be_used_spoils_nothing_else(monkeypatch, tmp_path):
    expect_notice("Classes cannot be saved", "cannot be found")
    _, ann = classroom()
    (tmp_path / "file").touch()
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "file" / "folder"))
    assert "full or read-only" in Visit("lead").click("Start a class").text
    assert ann.go("play").component("board")["open"]
    assert ann.storage.values["room-membership"]  # she is still in the class when it comes back


def test_a_class_starts_on_one_threshold_whatever_it_guessed():
    teacher, ann = classroom()
    bob = Visit("class", {"code": ann.storage.values["room-membership"].code})
    teacher.send("turns", "pool")
    for student, guess in [(ann, 12), (bob, 25)]:
        assert student.run().go("turns").guess(guess).stage["controls"]["hold"]["value"] == 15


def test_a_student_on_other_rules_is_told():
    expect_notice("will not join theirs", "these were not sent")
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
    ann.run().press("sit_button", ann.component("sit_button")["at"])
    teacher.click("Let them roam").click("Send everyone")
    assert "You sat, and banked 4" in ann.run().text
    teacher.press("board", {"move": "undo", "at": teacher.component("board")["at"]})
    assert "took back the last move" in ann.run().text


def test_example_trials_never_reach_the_pool():
    teacher, ann = classroom()
    ann.go("turns").click("Skip")
    assert teacher.send("turns", "answer").stage["reel"]["frames"][-1][0] == 0
    assert ann.run().go("turns").stage["reel"]["frames"][-1][0] == 0
