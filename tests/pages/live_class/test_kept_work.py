"""A class has the one copy of a signed-in student's work."""

import pytest

from pages.ui.server.rooms import rooms
from pages.ui.state import notebook_file
from pig_core.classroom.work_key import WorkKey, lesson_of
from pig_core.rule_words.recipes import NamedRule
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom, nickname, with_card
from tests.pages.notebook.test_notebook import upload
from tests.pages.play.player import frames, move

KEPT = "Your class keeps your work. Your teacher can read it"
GUESS, TRIALS = WorkKey("turns", "guess").name, WorkKey("risk", "trials").name


def do_the_risk(student, words):
    student.go("risk").guess(0).click("+10").reveal().press("choices", 0)
    return student.type("A friend says", words)


def save_strategy(student, name):
    return student.go("lab").type("Name it", name, enter=True)


def explanation(student):
    return student.go("risk").field("A friend says")["text"]


def typed_but_not_sent(student, words):
    """The browser's storage, when the line dropped as the student typed."""
    return student.device | {student.go("risk").field("A friend says")["item"]: f'"{words}"'}


def test_nothing_is_stored_outside_a_class(folder):
    save_strategy(do_the_risk(Visit(), "Alone"), "Mine").go("marks")
    assert list(folder.glob("rooms*")) == []


def test_a_student_is_told_once_what_is_kept_even_when_sent_straight_to_a_lesson():
    teacher, _ = classroom()
    late = Visit("risk", saved=teacher.send("risk").student().device)
    assert KEPT in late.text
    assert KEPT not in Visit("risk", saved=late.click("OK").device).text


def test_the_browser_holds_none_of_what_was_sent():
    teacher, ann = classroom()
    save_strategy(do_the_risk(ann, "In class"), "Classy")
    assert "In class" in str(teacher.kept)
    assert "Classy" in teacher.kept["strategies"]
    assert "In class" not in str(ann.device)
    assert "Classy" not in str(Visit(saved=ann.device).device)


def test_a_card_opens_the_same_work_on_a_second_device_and_both_go_on():
    teacher, school = classroom()
    save_strategy(do_the_risk(school, "First try"), "Bold")
    home = with_card(teacher.card(school), strategies=[NamedRule("The guest's", "rolls > 2")])
    assert (nickname(home), explanation(home)) == (nickname(school), "First try")
    assert [one["name"] for one in home.saved("strategies")] == ["Bold"]
    school.go("risk")
    before = school.stage["reel"]["frames"][-1][0]
    home.type("A friend says", "Second try").click("+100")
    assert f"in {before + 110:,} simulated rolls" in school.click("+10").text
    assert explanation(school) == "Second try"
    assert len(rooms().everyone(teacher.key)) == 1
    assert "guest" not in str(teacher.kept)


def test_a_game_follows_a_student_who_has_switched_device():
    teacher, ann = classroom()
    card = teacher.card(ann)
    first = move(with_card(card).go("play"), "roll")
    match = first.saved("match")
    first.switch_student()
    assert with_card(card).saved("match") == match
    assert match["throws"]


def test_a_name_for_handing_in_reaches_no_other_device():
    teacher, ann = classroom()
    Visit(saved=ann.go("notebook").type("Your name", "Ann Lee").device)
    assert with_card(teacher.card(ann)).saved("name") is None


def test_typing_that_outlasts_the_period_reaches_its_writer_and_nobody_else():
    teacher, ann = classroom()
    device = typed_but_not_sent(do_the_risk(ann, "Begun"), "Finished at the bell")
    card = teacher.card(ann)
    rooms().end_period(teacher.key)
    bob = teacher.student(saved=device)
    assert "the bell" not in str(bob.device) + bob.go("notebook").text
    assert explanation(with_card(card)) == "Finished at the bell"


def test_old_typing_does_not_replace_what_was_written_since_on_another_device():
    teacher, ann = classroom()
    device = typed_but_not_sent(do_the_risk(ann, "Begun"), "Monday")
    home = with_card(teacher.card(ann)).go("risk").type("A friend says", "Tuesday")
    assert explanation(Visit(saved=device)) == explanation(home) == "Tuesday"


def test_a_press_that_the_class_has_stored_does_not_count_again_after_a_crash():
    _, ann = classroom()
    ann.go("risk").guess(0)
    before, to = ann.device, ann.stage["to"]
    press = {"number": 50, "id": "abc", "to": to, "value": {"control": "add-10"}}
    ann.deliver([press])  # and its receipt is lost
    again = Visit("risk", saved=before).deliver([press, press | {"number": 51, "id": "def"}])
    assert again.saved(TRIALS)["count"] == 20


@pytest.mark.parametrize("page", ["class", "risk"])
def test_earlier_work_is_sent_only_when_handed_in(page):
    teacher, _ = classroom()
    ann = teacher.student(saved=save_strategy(do_the_risk(Visit(), "Earlier"), "Old one").device)
    assert "Earlier" in ann.go("notebook").text
    assert "Lock in my guess" in ann.go("risk").buttons
    assert "Earlier" not in str(teacher.kept)
    assert "Old one" not in str(teacher.kept)
    ann.go(page).click("Hand i")
    assert "Earlier" in teacher.marks(lesson="risk", showing=True)
    assert ("Old one" in str(teacher.kept)) == (page == "class")
    assert ann.go("notebook").text.count("Earlier") == 1


def test_handing_in_does_not_pair_an_old_draft_or_answer_with_the_classs():
    teacher, _ = classroom()
    earlier = do_the_risk(Visit(), "Old idea").click("Compare").press("choices", 2)
    ann = teacher.student(saved=earlier.device).go("risk", {"skip": "1"})
    ann.type("A friend says", "In class").press("choices", 1).click("Hand it in")
    parts = ("guess", "trials", "view", "goal", "revealed", "explanation", "check")
    kept = {name for name in teacher.kept if lesson_of(name) == "risk"}
    assert kept == {WorkKey("risk", part).name for part in parts}
    assert "This device has earlier work" not in ann.text
    assert "Old idea" in ann.go("notebook").text


def test_work_that_could_not_be_sent_is_said_so_and_sent_later(monkeypatch):
    expect_notice("has not reached your teacher")
    teacher, ann = classroom()
    with monkeypatch.context() as full:
        full.setattr("pig_core.classroom.work.MAX_ITEMS", 0)
        assert "You said: **12**" in ann.go("turns").guess(12).text
    assert teacher.kept == {}
    Visit("home", saved=ann.device)
    assert teacher.kept == {GUESS: "12"}


def test_work_that_a_class_has_no_room_for_stays_on_the_device(monkeypatch):
    expect_notice("has not reached your teacher")
    _, ann = classroom()
    monkeypatch.setattr("pig_core.classroom.work.MAX_ITEMS", 0)
    ann.go("turns").guess(12).switch_student().click("Sign out")
    assert "<dd>12</dd>" in ann.go("notebook").text


def test_a_first_guess_cannot_be_changed_from_the_browser():
    teacher, ann = classroom()
    unsent = ann.go("turns").guess(12).app.session_state["class-folder"].browser_name(GUESS)
    assert "You said: **12**" in Visit("turns", saved=ann.device | {unsent: "20"}).text
    assert teacher.kept[GUESS] == "12"


def test_a_loaded_file_adds_to_what_the_class_keeps_and_replaces_nothing():
    teacher, ann = classroom()
    guest = save_strategy(do_the_risk(Visit(), "From the file"), "Filed").go("turns").guess(9)
    do_the_risk(ann, "In class").go("notebook")
    upload(ann, notebook_file.pack(notebook_file.portable(guest.device))).click("Load it")
    assert (teacher.kept[GUESS], explanation(ann)) == ("9", "In class")
    assert "Filed" in teacher.kept["strategies"]
    assert "From the file" not in str(ann.device)


def test_a_second_device_hears_of_a_change_and_the_first_is_not_disturbed():
    teacher, school = classroom()
    home = with_card(teacher.card(do_the_risk(school, "Short"))).go("risk")
    stamps = [one.app.session_state["member"].stamp for one in (school, home)]
    home.type("A friend says", "Much longer")
    assert rooms().stale(stamps) == {stamps[0]}


def test_what_waited_on_one_device_does_not_replace_what_another_sent_since():
    teacher, school = classroom()
    school.go("lab").type("Name it", "Monday")
    Visit(saved=with_card(teacher.card(school)).go("lab").type("Name it", "Tuesday").device)
    assert Visit(saved=school.run().device).saved("lab-name") == "Tuesday"


def test_a_game_counts_once_though_its_last_receipt_is_lost_and_then_reaches_the_class():
    allow_notice("had moved on")  # a hold with nothing to bank
    teacher, ann = classroom()
    ann.go("play", {"goal": "20"}).app.query_params.clear()
    for number in range(100, 400):
        value = {"move": "roll" if number % 5 else "hold", "at": frames(ann)[-1]["at"]}
        press = {"number": number, "id": f"p{number}", "to": ann.component("board")["to"]}
        before = ann.device
        if ann.deliver([press | {"value": value}]).saved("record"):
            break
    again = Visit("play", saved=before).deliver([press | {"value": value}]).run()
    assert again.saved("match") == ann.saved("match")
    assert with_card(teacher.card(ann)).saved("record") == ann.saved("record") is not None


def test_typing_that_arrives_as_the_tab_is_about_to_reload_is_still_its_writers(monkeypatch):
    teacher, ann = classroom()
    box = do_the_risk(ann, "Begun").field("A friend says")["to"]
    rooms().end_period(teacher.key)
    monkeypatch.setattr(ann, "_load", lambda page: ann)
    ann.run().send_to(box, {"text": "Last words"})
    assert "Last words" not in Visit("notebook", saved=ann.device).text
    assert "Last words" in str(teacher.kept)


def test_loading_a_file_while_the_class_is_missing_deletes_none_of_its_work(folder):
    expect_notice("cannot be found")
    teacher, ann = classroom()
    file = notebook_file.pack(do_the_risk(Visit(), "A longer one, from a file").device)
    do_the_risk(ann, "Mine").go("notebook")
    kept, moved = teacher.kept, (folder / "rooms.sqlite3").rename(folder / "away")
    upload(ann, file).click("Load it")
    moved.rename(folder / "rooms.sqlite3")
    assert (explanation(Visit(saved=ann.device)), teacher.kept) == ("Mine", kept)
