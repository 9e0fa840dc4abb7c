"""Work belongs to whoever did it, and a link gives everyone the same game."""

import re

from playwright.sync_api import expect

from pig_core.classroom.store import Rooms
from tests.browser.test_class import key_of, start_class, throw
from tests.browser.test_course import download
from tests.notices import expect_notice

# A finished game on the dice of seed 43.
FINISHED = {"rules": {"goal": 10}, "table": {}, "seed": 1, "class_seed": 43}
FINISHED |= {"throws": [[6], [6], []]}


def nickname(student):
    return student.page.get_by_role("heading", name="You are ").inner_text()


def test_the_second_student_is_asked_and_gets_a_nickname_of_their_own(student, server):
    teacher, (ann,), link = start_class(student, server, 1)
    first = nickname(ann)
    code = ann.text_of(".card-code")
    assert nickname(ann.refresh()) == first
    bob = ann.new_tab(link)
    bob.sees(f"Are you {first.removeprefix('You are ')}?")
    assert code not in bob.page.content()
    bob.button("No, I am someone else").dblclick()
    bob.sees("code on your card")  # either tab may be the one to go on with the link
    expect(ann.button("Switch student")).to_have_count(0)
    ann.page.close()
    bob.open(link).button("I am new").dblclick()
    assert nickname(bob) != first
    teacher.sees("1 of 2")


def test_a_press_counts_once_though_the_page_is_refreshed_before_its_receipt(student, server, wifi):
    teacher, (ann,), _ = start_class(student, wifi, 1)
    ann.open("turns").guess(12)
    ann.button("Lock in").click()
    ann.button("+1 turn").click()
    ann.sees_trials(1)
    ann.settle()
    rooms, key = Rooms(server.rooms_file), key_of(teacher)
    wifi.stall("down")
    ann.button("+10").first.click()
    ann.wait_until(lambda: any('"count":11' in item.text for item in rooms.work.of_class(key)))
    wifi.drop()
    ann.page.goto("about:blank")
    wifi.restore()
    ann.open("turns").settle()
    ann.sees_trials(11)


def test_switch_student_hides_the_page_with_the_line_down_and_loses_no_press(student, server, wifi):
    teacher, (ann,), _ = start_class(student, wifi, 1)
    key = key_of(teacher)
    ann.open("turns").guess(12)
    wifi.drop()
    ann.sees("No connection")
    ann.button("Lock in").click()
    ann.button("Switch student").click()
    expect(ann.page.get_by_text("You will be signed out")).to_be_in_viewport(ratio=1)
    wifi.restore()
    ann.sees("Class code, or the code on your card")
    assert [
        item.text for item in Rooms(server.rooms_file).work.of_class(key) if "guess" in item.name
    ] == ["12"]


def test_start_fresh_offers_a_file_and_leaves_nothing_behind(student, tmp_path):
    ann = student("lab")
    ann.page.get_by_label("Name it").fill("Ann's best")
    ann.button("Save").click()
    ann.sees("in your list below")
    other = ann.new_tab("our-dice")
    other.page.get_by_text("Upload", exact=True).click()
    rolls = {"name": "anns.csv", "mimeType": "text/csv", "buffer": b"Die\n4\n2\n6"}
    other.page.locator("input[type=file]").set_input_files(rolls)
    other.sees("Read 3 rolls")

    ann.button("Start fresh").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("strategies")
    assert "Ann's best" in download(ann, "Save to a file", tmp_path).read_text("utf-8")
    ann.button("Erase everything").click()
    ann.sees("Your strategies (0 of")
    expect(ann.page.get_by_label("Name it")).to_have_value("")
    other.sees("Tap the face")
    other.ready().page.get_by_text("Upload", exact=True).click()
    other.sees("choose it again")
    expect(other.page.get_by_text(re.compile("anns.csv|Read 3"))).to_have_count(0)


def test_stand_up_names_can_change_in_mid_round(student):
    expect_notice("Is John the same person")
    saved = {"stand-up-names": "Jonh\nAda\nBo", "stand-up-real-die": True}
    teacher = student("stand-up", saved=saved)
    throw(teacher, "6")
    teacher.button("Jonh").click()
    teacher.sees("2 standing")
    teacher.button("Add nicknames").click()
    teacher.page.get_by_label("Nicknames, one").fill("Zed\nJohn\nAda\nBo")
    teacher.button("Use them").click()
    teacher.sees("3 standing")
    expect(teacher.button("Use them")).to_have_count(0)
    teacher.button("Ada").click()
    teacher.sees("2 standing")
    expect(teacher.page.locator(".crowd button")).to_have_text(["Zed 0", "John 6", "Ada 6", "Bo 0"])


def test_opening_a_seeded_link_starts_its_series_and_a_refresh_does_not(student):
    link = "play?seed=43&goal=10&opponent=lamb"
    saved = {"match": FINISHED, "class-seed": 43, "rules": {"goal": 10}, "table": {"first": 1}}
    ann = student(link, saved=saved | {"fast": True})
    for _ in range(2):
        ann.move(ann.roll.click)
    assert ann.saved("match")["throws"] == [[4], [4]]

    ann = student(link)
    ann.page.evaluate(
        "match => localStorage['pig-lab/1/match'] = JSON.stringify(match)",
        FINISHED | {"throws": [[6], []], "winners": [0, 1], "table": {"real_dice": False}},
    )
    ann.refresh().sees("🏆1")
    expect(ann.button("Start the next game now")).to_have_count(0)


def test_a_double_click_does_not_close_the_question_that_it_opened(student):
    ann = student("notebook", saved={"name": "Ann Lee"})
    ann.button("Not you?").click()
    ann.sees("belongs to")
    ann.page.mouse.click(20, 400)  # the second half lands beside the dialog
    ann.wait_out_a_double_click()
    ann.settle()
    expect(ann.button("Keep my work")).to_be_visible()


def test_two_tabs_and_a_second_device_add_to_one_experiment(student, server):
    _, (ann,), _ = start_class(student, server, 1)
    card = ann.text_of(".card-code")
    ann.open("turns").guess(12)
    ann.button("Lock in").click()
    ann.sees("You said")
    tab = ann.new_tab("turns")
    tab.button("Yes, that's me").click()
    home = student(f"class#card={card}")
    home.sees("You are ")
    screens = [ann, tab, home.open("turns")]
    for count, one in enumerate(screens * 2, 1):
        one.page.bring_to_front()  # a tab behind another gets too few frames to play a turn
        one.button("+1 turn").click()
        for other in screens:
            other.sees_trials(count)
