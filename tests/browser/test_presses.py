"""Every press counts once, or the student is told, however brisk they are and whatever the wifi."""

import re

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.server import Server
from pages.ui.state.class_folder import SignIn
from pig_core.classroom.work_key import WorkKey
from tests.browser.seeded_streamlit import SEEDED
from tests.browser.student import PATIENCE, PHONE
from tests.browser.test_class import start_class, throw
from tests.browser.test_saved_work import explanation
from tests.browser.wifi import Wifi
from tests.notices import allow_notice

NO_CONNECTION = "No connection to Pig Lab"
FRIENDS = {"table": {"seats": [{}, {}], "real_dice": True}}


def comes_to_hold(student, name, part, value):
    read = "([name, part]) => JSON.stringify(JSON.parse(localStorage[name] ?? '{}')[part])"
    wanted = f"([name, part, value]) => ({read})([name, part]) === JSON.stringify(value)"
    student.page.wait_for_function(wanted, arg=[f"pig-lab/1/{name}", part, value])


def test_faces_typed_briskly_through_holds_and_pig_outs(student, wifi):
    ann = student("play", at=wifi, saved=FRIENDS)
    expect(ann.button("Threw 4")).to_be_visible()
    ann.page.keyboard.type("445h3162h2", delay=40)
    comes_to_hold(ann, "match", "throws", [[4], [4], [5], [], [3], [1], [6], [2], [], [2]])


def test_a_face_straight_after_the_turn_changes(student):
    ann = student("play", saved=FRIENDS)
    expect(ann.button("Threw 4")).to_be_visible()
    ann.page.keyboard.press("1")
    ann.sees("Pig out!")
    ann.page.keyboard.press("5")
    comes_to_hold(ann, "match", "throws", [[1], [5]])


def test_a_face_that_cannot_count_is_said_not_to(student):
    allow_notice("That 5 did not count")  # by the server, unless the board already knows
    ann = student("play?opponent=owl", saved={"table": {"real_dice": True}})
    expect(ann.button("Threw 4")).to_be_visible()
    ann.page.keyboard.press("7")
    ann.sees("This die has no 7")
    ann.page.keyboard.type("15")
    ann.sees("That 5 did not count")


def test_faces_on_the_projector_stay_out_of_the_rounds(student, wifi):
    teacher = student("stand-up", at=wifi, saved={"stand-up-real-die": True})
    teacher.choose("Rounds", "3 rounds")
    teacher.sees("Round 1 of 3")
    teacher.page.keyboard.type("44125e6", delay=40)
    teacher.sees("Round 3 of 3")
    events = teacher.saved("stand-up")["events"]
    assert [one["faces"] for one in events] == [[4], [4], [1], [2], [5], [], [6]]
    expect(teacher.page.get_by_role("combobox", name="Rounds")).to_have_value("3 rounds")


def test_brisk_presses_add_up(student, wifi):
    ann = student("risk", at=wifi, saved={WorkKey("risk", "guess").name: 0})
    ann.page.get_by_role("button", name="+10", exact=True).click(click_count=12)
    ann.sees("in 120 simulated rolls")


@pytest.mark.animated
def test_a_lesson_and_a_game_on_slow_wifi_that_keeps_dropping(student, wifi):
    ann = student("turns?seed=43", PHONE, wifi)

    def as_it_drops(act, *ways):
        wifi.stall(*ways)
        act()
        ann.wait_until(wifi.has_lost_something)
        wifi.drop()
        ann.sees(NO_CONNECTION)
        wifi.restore()
        expect(ann.page.get_by_text(NO_CONNECTION)).to_have_count(0)

    ann.guess(12)
    as_it_drops(ann.button("Lock in").click)
    ann.sees("You said: 12")
    as_it_drops(ann.button("+100").first.click, "down")  # it arrives, and its answer does not
    as_it_drops(ann.button("+100").first.click)
    ann.sees("in 200 simulated turns")
    ann.button("All 100,000").click()
    ann.sees_trials(100_000)
    ann.try_thresholds(5, 30, 20)
    ann.button("Show the exact answer").click()

    explanation(ann).press_sequentially("More to ")
    with ann.until_streamlit_says("Connection error"):
        wifi.drop()
        ann.sees(NO_CONNECTION)
        ann.page.keyboard.type("lose ")
    wifi.restore()
    expect(ann.page.get_by_text(NO_CONNECTION)).to_have_count(0)
    ann.page.keyboard.type("each roll")
    expect(explanation(ann)).to_have_value("More to lose each roll")

    ann.open("play")
    as_it_drops(ann.roll.click)
    comes_to_hold(ann, "match", "throws", [[4]])
    expect(ann.dice).to_have_count(1)
    ann.open("notebook").sees("in 100,000 simulated turns")
    ann.sees("More to lose each roll")


def test_a_silent_stall_is_noticed_and_mended(student, server, wifi):
    teacher, _, link = start_class(student, server, 0)
    ann = student(link.rpartition("/")[2], at=wifi)
    ann.sees("You are in!")
    sign_in = SignIn(ann.saved("room-membership")["code"], ann.saved("room-token"))
    ann.open("play?seed=43")
    expect(ann.roll).to_be_visible()
    ann.page.wait_for_load_state("networkidle")
    wifi.stall()
    ann.sees(NO_CONNECTION)  # with nothing pressed
    ann.roll.click()
    wifi.restore()
    comes_to_hold(ann, sign_in.unsent_name("match"), "throws", [[4]])
    expect(ann.page.get_by_text(NO_CONNECTION)).to_have_count(0)
    teacher.button("Send everyone").click()
    ann.sees("is a 1 more likely")


def test_a_stall_that_catches_the_watcher_connecting_is_mended_too(student, server, wifi):
    teacher, _, link = start_class(student, server, 0)
    ann = student("", at=wifi)
    wifi.lose_next_handshake()
    ann.page.get_by_label("Class, card or table code").fill(link.rpartition("=")[2])
    ann.button("Join").click()
    ann.sees("You are in!")
    assert wifi.lost_handshake.wait(PATIENCE / 1000)
    wifi.stall()
    ann.sees(NO_CONNECTION)
    wifi.restore()
    expect(ann.page.get_by_text(NO_CONNECTION)).to_have_count(0)
    teacher.button("Send everyone").click()
    ann.sees("is a 1 more likely")


@pytest.mark.parametrize("mishap", ["refresh", "restart"])
def test_a_first_roll_that_was_shown_but_not_heard_still_stands(student, mishap):
    with Server(SEEDED) as server, Wifi(server) as wifi:
        ann = student("play?opponent=person", at=wifi)
        expect(ann.roll).to_be_enabled()
        wifi.stall()
        ann.roll.click()
        face = int(ann.dice.get_attribute("aria-label").split()[1])
        if mishap == "restart":
            server.kill()
            server.start()
        wifi.drop()
        wifi.restore()
        if mishap == "refresh":
            ann.refresh()
        comes_to_hold(ann, "match", "throws", [[face]])


def test_a_box_keeps_the_focus_through_a_restart(student, own_server):
    ann = student("risk?skip=1", at=own_server)
    ann.reach_chart()
    expect(ann.page.locator(".js-plotly-plot")).to_be_visible()
    explanation(ann).press_sequentially("No ")
    with ann.awaiting_a_new_page():
        own_server.kill()
        ann.sees(NO_CONNECTION)
        own_server.start()
        expect(ann.page.get_by_text(NO_CONNECTION)).to_have_count(0)
    expect(explanation(ann)).to_be_focused()
    ann.page.keyboard.type("memory")
    expect(explanation(ann)).to_have_value("No memory")


def test_sit_is_sent_again(student, server, wifi):
    teacher, _, link = start_class(student, server, 1)
    ann = student(link.rpartition("/")[2], PHONE, wifi)
    teacher.choose("What next?", "stand-up")
    teacher.button("Send everyone").click()
    teacher.page.get_by_text("I am throwing real dice").click()
    expect(teacher.button("Threw 5")).to_be_visible()
    throw(teacher, "5")
    ann.sees("Sit to bank 5")
    wifi.drop()
    ann.button("Sit").click()
    wifi.restore()
    ann.sees("You sat, and banked 5.")
    expect(ann.page.locator(".seat [role=status]")).to_be_empty()


def test_a_form_whose_button_was_lost_is_named(student, wifi):
    teacher = student("lead", at=wifi)
    wifi.stall()
    teacher.button("Sign in").click()
    wifi.drop()
    wifi.restore()
    teacher.sees("“Sign in” may not have counted")


def test_a_button_pressed_with_no_connection_counts_when_it_returns(student, wifi):
    ann = student("rules?goal=50", at=wifi)
    ann.button("Change game").click()
    expect(ann.button("Back to classic Pig")).to_be_visible()
    wifi.drop()
    ann.sees(NO_CONNECTION)
    ann.button("Back to classic Pig").click()
    wifi.restore()
    comes_to_hold(ann, "rules", "goal", 100)


def test_a_button_that_an_earlier_session_may_have_acted_on_is_named(student, wifi):
    ann = student("rules", at=wifi)
    wifi.stall("down")
    ann.button("Start fresh").click()
    wifi.drop()
    wifi.restore()
    ann.refresh().sees("“Start fresh” may not have counted")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_a_button_pressed_with_no_connection_does_not_wait_for_the_next_session(student, wifi):
    ann = student("rules", at=wifi)
    wifi.drop()
    ann.sees(NO_CONNECTION)
    ann.button("Start fresh").click()
    ann.page.goto("about:blank")
    wifi.restore()
    ann.open("rules").sees("“Start fresh” may not have counted")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_work_cannot_be_erased_while_its_file_is_on_the_way(student, wifi):
    ann = student("rules", at=wifi, saved={"name": "Ann"})
    ann.button("Start fresh").click()
    expect(ann.button("Erase everything")).to_be_visible()
    ann.settle()
    with ann.page.expect_download() as file:
        wifi.drop()
        ann.sees(NO_CONNECTION)
        ann.button("Save to a file").click()
        ann.button("Erase everything").click()
        ann.sees("“Save to a file” is still waiting")
        wifi.restore()
    assert "Ann" in file.value.path().read_text()
    assert ann.saved("name") == "Ann"


@pytest.mark.parametrize("gap", [0, 150, 300])
def test_double_clicks_in_the_lab(student, gap):
    shelf = [{"name": name, "rule": "rolls >= 3"} for name in ("First", "Second")]
    ann = student("lab", saved={"strategies": shelf})

    def double_click(name):
        ann.button(name).hover()
        for count, pause in [(1, gap), (2, 0)]:
            ann.page.mouse.down(click_count=count)
            ann.page.mouse.up(click_count=count)
            ann.page.wait_for_timeout(pause)  # the speed of the hand is what is tested
        ann.settle()

    ann.page.get_by_label("Name it").fill("Third")
    double_click("Save")
    ann.sees("in your list below")
    expect(ann.page.get_by_text("already have")).to_have_count(0)
    ann.choose("Choose one", "First")
    ann.ready().button("Delete").click()
    double_click("Yes, delete it")
    assert [one["name"] for one in ann.saved("strategies")] == ["Second", "Third"]


@pytest.mark.parametrize("kept", [0, 12], ids=["blank", "cut-short"])
def test_a_page_that_did_not_arrive_mends_itself(student, kept):
    ann, left = student(""), [None]

    def lose_the_rest_of_one_page(socket):
        def pass_on(frame):
            message = ForwardMsg.FromString(frame)
            if left[0] is not None and message.WhichOneof("type") in ("delta", "ref_hash"):
                left[0] -= 1
                if left[0] < 0:
                    return
            if message.WhichOneof("type") == "script_finished":
                left[0] = None
            socket.send(frame)

        socket.connect_to_server().on_message(pass_on)

    ann.page.route_web_socket(re.compile("_stcore/stream"), lose_the_rest_of_one_page)
    ann.refresh()
    left[0] = kept
    ann.page.get_by_role("link", name="Plans and sheets").last.click()
    ann.sees("Print the pack")


def test_a_whole_page_is_left_in_peace(student):
    ann = student("risk?skip=1", clock=True)
    ann.button("+100").first.click()
    ann.sees("in 100 simulated rolls")
    drawn = ann.ready().page.locator("[data-begun]").get_attribute("data-begun")
    ann.page.clock.run_for(5000)
    assert ann.ready().page.locator("[data-begun]").get_attribute("data-begun") == drawn


def test_faces_typed_briskly_in_a_live_game(student, wifi):
    teacher = student("lead", at=wifi, saved={"stand-up-real-die": True})
    teacher.button("Start a class").click()
    teacher.choose("What next?", "stand-up")
    teacher.button("Send everyone").click()
    expect(teacher.button("Threw 5")).to_be_visible()
    teacher.page.keyboard.type("4413u56", delay=40)
    teacher.sees("Round 2 of 5")
    teacher.sees("The total is 11")


def test_lock_in_takes_the_answer_on_screen(student, wifi):
    ann = student("risk", at=wifi)
    first, second = ann.page.get_by_role("radio").first, ann.page.get_by_role("radio").nth(1)
    first.check()
    ann.wait_until_saved(WorkKey("risk", "picked").name)
    wifi.stall()
    second.check()
    ann.button("Lock in").click()
    wifi.restore()
    ann.refresh().sees("You said")
    assert ann.saved(WorkKey("risk", "guess").name) == 1
