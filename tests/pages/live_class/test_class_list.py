"""The Class list: adding names, cards, merging and removing, and what each screen is sent."""

import re

import pytest

from pages.ui.server.rooms import rooms
from pig_core.classroom.codes import in_threes
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import PAGES, Visit
from tests.pages.live_class.classroom import Teacher, everything_sent_to, nickname, with_card

SHEET = "No.\tSurname\tFirst name\tForm\n1\tRealname\tAnn\t7A\n\n2\tRealname\tBen\t7A\n"


@pytest.fixture
def teacher():
    return Teacher("lead").click("Start a class")


@pytest.fixture
def listed(teacher):
    """The teacher, back at the list, once Ann and Ben are on it."""
    return teacher.tool("list").type("Paste", SHEET).click("Add 2").click("Back to the list")


def cards(teacher):
    return rooms().register.cards(teacher.key)


def names(teacher):
    return [card.name for card in cards(teacher)]


def open_row(teacher, card):
    return teacher.press("form", {"student": card.student, "field": "open"})


def printed(teacher):
    return "".join(teacher.component("printer")["sheets"])


def test_a_list_is_shown_as_it_was_read_before_anything_is_added(teacher):
    expect_notice("its button has gone")
    teacher.tool("list").type("Paste", SHEET)
    assert re.search("Rows left out.*Surname.*Ann Realname.*Ben Realname", teacher.text, re.DOTALL)
    assert names(teacher) == []
    assert "Realname" not in str(teacher.device)
    again = teacher.button("Add 2 students")
    teacher.click(again).click(again)
    assert names(teacher) == ["Ann Realname", "Ben Realname"]
    assert teacher.component("printer")["label"] == "Print 2 cards"


def test_the_first_student_to_join_does_not_close_the_box_on_pasted_names(teacher):
    teacher.tool("list")
    teacher.student()
    teacher.type("Paste", SHEET).click("Add 2")
    assert names(teacher)[-2:] == ["Ann Realname", "Ben Realname"]


def test_the_teacher_can_choose_another_reading(teacher):
    teacher.tool("list").type("Paste", "Lee\tMorgan\nFox\tAmy")
    teacher.set("selectbox", "Not right", "2 names: Morgan Lee, Amy Fox").click("Add 2")
    assert names(teacher) == ["Morgan Lee", "Amy Fox"]


def test_a_list_pasted_again_adds_and_prints_only_its_newcomers(listed):
    listed.click("Add names").type("Paste", SHEET + "3\tFox\tCy\t7A")
    assert "2 already in the class" in listed.text
    listed.click("Add 1 student")
    assert names(listed) == ["Ann Realname", "Ben Realname", "Cy Fox"]
    assert ("Cy Fox" in printed(listed), "Ann" in printed(listed)) == (True, False)


def test_two_tabs_that_add_one_list_add_it_once(teacher):
    other = Visit("lead", {"class": teacher.code, "tab": "list"}, teacher.device)
    for tab in (teacher.tool("list"), other):
        tab.type("Paste", SHEET)
    for tab in (teacher, other):
        tab.click("Add 2")
    assert len(names(teacher)) == 2


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("Sam Lee\n" * 300, "holds 250 students, and this would make 300"),
        ("Ann\n" + "Long" * 30, "80 characters at most. Shorten “LongLong"),
        ("1\n2", "no names here"),
    ],
    ids=["too many", "too long", "none"],
)
def test_a_list_that_cannot_be_added_says_why_and_keeps_its_text(teacher, text, sentence):
    expect_notice(sentence)
    teacher.tool("list").type("Paste", text)
    assert teacher.field("Paste")["text"] == text
    assert not any(label.startswith("Add") for label in teacher.buttons)


def test_a_name_is_only_ever_text(teacher):
    teacher.tool("list").type("Paste", "<img src=x>*Ann*")
    shown = teacher.text + printed(teacher.click("Add 1"))
    teacher.click("Back to the list").set("toggle", "Show names", True)
    shown += teacher.component("form")["html"] + open_row(teacher, cards(teacher)[0]).text
    assert ("<img src=x" in shown, shown.count("&lt;img src=x")) == (False, 4)


def test_it_always_opens_with_no_name_or_code_sent(listed):
    secrets = "|".join(f"Realname|{card.code}|{in_threes(card.code)}" for card in cards(listed))
    assert not re.search(secrets, everything_sent_to(listed))
    assert "Ann Realname" in everything_sent_to(listed.set("toggle", "Show names", True))
    ann, ben = cards(listed)
    sent = everything_sent_to(open_row(listed, ann))
    assert (in_threes(ann.code) in sent, in_threes(ben.code) in sent) == (True, False)
    assert not re.search(secrets, everything_sent_to(listed.console()))
    assert not re.search(secrets, everything_sent_to(listed.tool("list")))


def test_no_students_browser_is_sent_a_real_name(listed):
    allow_notice("Stopped by")
    first, second = cards(listed)
    ann, walk_in = with_card(first.code), listed.student()
    rooms().register.merge(listed.key, second.student, cards(listed)[-1].student)
    listed.send("class")
    for student in (ann, walk_in):
        for page in PAGES:
            assert "Realname" not in everything_sent_to(student.go(page))
        student.go("lead", {"class": listed.code, "tab": "list"})
        assert "Realname" not in everything_sent_to(student)


def test_a_lost_card_is_replaced_once_and_the_work_stays(listed):
    expect_notice("No card has that code", "its button has gone")
    allow_notice("You have a new card")
    old = cards(listed)[0]
    ann = with_card(old.code).go("risk").guess(1)
    again = open_row(listed, old).button("Replace the card")
    new = cards(listed.click(again))[0]
    assert in_threes(new.code) in listed.click(again).text
    assert "You have a new card" in ann.go("class").text
    with_card(old.code)
    assert (nickname(with_card(new.code)), new.lessons) == (old.nickname, 1)


def test_a_child_who_forgot_their_card_is_named_merged_and_carries_on(listed):
    expect_notice("its button has gone")
    ann = listed.student().go("risk").guess(1)
    on_list, _, walk_in = cards(listed)
    listed.run().set("toggle", "Show names", True)
    listed.press("form", {"student": walk_in.student, "field": "name", "value": " ann  realname"})
    assert f"Same name as {on_list.nickname}" in listed.component("form")["html"]
    again = open_row(listed, walk_in).button("Merge them")
    listed.click(again).click(again)
    assert cards(listed)[0] == on_list._replace(lessons=1, walked_in=True)
    assert (len(cards(listed)), nickname(ann.run())) == (2, on_list.nickname)
    assert "Just the same." in listed.marks(lesson="risk")


def test_a_merge_is_offered_that_keeps_the_printed_card_but_never_of_two_listed_namesakes(teacher):
    teacher.student()
    rooms().register.rename(teacher.key, cards(teacher)[0].student, "Ann Lee")
    rooms().register.add(teacher.key, ["Ann Lee", "Sam Hill", "Sam Hill"])
    walk_in, on_list, sam, _ = cards(teacher)
    assert open_row(teacher.tool("list"), walk_in).widget("radio", "Keep").value == on_list.nickname
    assert not open_row(teacher.click("Back to the list"), sam).app.radio


def test_the_order_of_a_hidden_list_does_not_say_whose_each_nickname_is(teacher):
    rooms().register.add(teacher.key, list("ABCDEFGHIJKLMNOPQRST"))
    shown = re.findall('"row">(.*?)<', teacher.tool("list").component("form")["html"])
    assert shown == sorted(card.nickname for card in cards(teacher))


def test_nobody_is_removed_until_the_teacher_agrees_and_a_second_press_takes_nobody_else(listed):
    expect_notice("its button has gone")
    ann, ben = cards(listed)
    listed.click("Remove students").set("multiselect", "Students", [ann.nickname])
    assert not listed.button("Remove 1").enabled
    again = listed.set("checkbox", "Erase", True).button("Remove 1")
    listed.click(again).click("Remove students").set("multiselect", "Students", [ben.nickname])
    assert cards(listed.click(again)) == [ben]
    assert not listed.button("Remove 1").enabled


def test_a_removed_student_is_told_and_is_named_nowhere(teacher):
    allow_notice("off the class list")
    ann, bob = teacher.student(), teacher.student()
    nicknames = [nickname(ann), nickname(bob)]
    teacher.send("class")
    rooms().play(teacher.key, lambda game: game.roll((5,)).sit(nicknames[:1]).end_round())
    teacher.tool("list").click("Remove students").set("multiselect", "Students", nicknames[:1])
    teacher.set("checkbox", "Erase", True).click("Remove 1").console()
    shown = teacher.text + teacher.component("board")["scene"]
    assert [one in shown for one in nicknames] == [False, True]
    assert "off the class list" in ann.run().text


def test_a_flood_is_cleared_and_spares_the_earlier_and_the_named(teacher):
    expect_notice("This class is full")
    early = nickname(teacher.student())
    rooms().register.add(teacher.key, [""] * 248 + ["Ann Realname"])
    teacher.console().tool("list").click("Remove students")
    teacher.set("selectbox", "Too many joined", f"2. {cards(teacher)[1].nickname}")
    teacher.set("checkbox", "Erase", True).click("Remove 248")
    assert [card.name or card.nickname for card in cards(teacher)] == [early, "Ann Realname"]


def test_the_absent_are_counted_during_a_period_and_nobody_is_after_it(listed):
    ann = with_card(cards(listed)[0].code)
    assert "1 of 2 joined" in listed.send("risk").text
    ann.run().go("risk").guess(1)
    assert "1 of 1</b> has guessed" in listed.run().text
    grid = listed.marks(lesson="risk")
    assert (grid.count("(not here)"), "<b>1</b> not here" in grid) == (1, True)
    rooms().end_period(listed.key)
    assert "not here" not in listed.marks(lesson="risk")


def test_my_classes_offers_the_cards_that_students_lack_until_they_are_printed(listed):
    ann, ben = cards(listed)
    with_card(ann.code)
    walk_in = nickname(listed.student())
    listed.my_classes().click("Print cards for 2 students")
    sheet = printed(listed)
    assert (ann.nickname in sheet, ben.nickname in sheet, walk_in in sheet) == (False, True, True)
    listed.my_classes().click("Print cards for 2 students").press("printer", True)
    assert "Print cards" not in str(listed.my_classes().buttons)
    rooms().register.replace_card(listed.key, ann.student)
    assert ann.nickname in printed(listed.run().click("Print cards for 1 student"))


def test_a_note_beside_a_name_is_left_off_its_card_unless_the_teacher_keeps_it(teacher):
    teacher.tool("list").type("Paste", "Tom Fox\nBen Lee\nAmy Jones (SEN)")
    assert re.search(r"Notes left out.*\(SEN\)", teacher.text)
    teacher.click("Add 3").click("Back to the list").click("Add names").type("Paste", "Sam (B)")
    teacher.set("selectbox", "Not right", "1 name, with their notes: Sam (B)").click("Add 1")
    assert names(teacher)[2:] == ["Amy Jones", "Sam (B)"]
