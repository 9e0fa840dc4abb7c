"""Real browsers behind real nginx, while one of two processes is killed and comes back."""

import csv
import re

import pytest
from playwright.sync_api import expect

from benchmarks.proxy import address
from tests.browser.seeded_streamlit import SEEDED
from tests.browser.student import LAPTOP, PHONE, SCHOOL
from tests.browser.test_course import download
from tests.browser.test_tables import FACES, SEED, all_at, edit, faces, roll
from tests.browser.test_teaching import explanation, key, nickname, open_marks, reaches, send
from tests.server.nginx import name_that_leads_to, two_processes


@pytest.fixture
def proxy(browser):
    with two_processes(command=SEEDED) as running:
        yield running


@pytest.fixture
def arrive(proxy, student):
    """Opens a page in a browser whose usual process is the one given."""

    def on(server, path, size=LAPTOP):
        name = name_that_leads_to(proxy, server)
        cookie = {"name": "pig_lab_browser", "value": name, "domain": SCHOOL, "path": "/"}
        one = student(path, size, proxy, storage_state={"cookies": [cookie]})
        assert is_on(one, server)
        return one

    return on


def is_on(student, server):
    cookies = {one["name"]: one["value"] for one in student.page.context.cookies()}
    return cookies["pig_lab_process"] == address(server.url)


def upload(student, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    student.page.locator("input[type=file]").set_input_files(file)


def test_a_lesson_goes_on_through_the_death_of_each_process(proxy, arrive, tmp_path):
    first, second = proxy.servers
    teacher = arrive(first, "lead")
    teacher.button("Start a class").click()
    link = teacher.text_of(".address")
    ann, bob = arrive(second, link, PHONE), arrive(first, link, PHONE)
    names = [nickname(ann), nickname(bob)]
    send(teacher, "What a turn is worth")
    for one, guess in ((ann, 8), (bob, 20)):
        one.guess(guess)
        one.button("Lock in").click()
    teacher.sees("2 of 2 have guessed")
    key(teacher, "ArrowRight", "votes")
    key(teacher, "ArrowRight", "pool")
    ann.button("All 30").click()
    teacher.sees_trials(30)
    expect(bob.button("All 30")).to_be_visible()

    first.kill()  # the teacher's and Bob's. Nobody refreshes
    bob.button("All 30").click()
    teacher.sees_trials(60)
    assert all(is_on(one, second) for one in (teacher, ann, bob))
    key(teacher, "4", "explain")
    explanation(bob).fill("Forty is too much")
    teacher.sees("1 of 2 has written something")
    explanation(ann).press_sequentially("Half a ")

    first.start()
    second.kill()  # everyone's, by now
    ann.page.keyboard.type("thought, typed as the page moves", delay=100)
    teacher.sees("2 of 2 have written something")
    reaches(teacher, "explain")
    expect(explanation(ann)).to_have_value("Half a thought, typed as the page moves")
    expect(explanation(bob)).to_have_value("Forty is too much")

    second.start()
    marks = open_marks(teacher, "By question")
    marks.page.get_by_role("article", name=names[0]).get_by_role("radio", name="2").click()
    ann.sees("Your teacher gave 2")
    assert all(is_on(one, first) for one in (teacher, ann, bob))
    with download(marks, "CSV", tmp_path).open(encoding="utf-8-sig") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: names.index(row["Nickname"]))
    cells = [{name.partition(": ")[2]: cell for name, cell in row.items()} for row in rows]
    assert [row["Nickname"] for row in rows] == names
    assert [(one["guess"], one["explanation"]) for one in cells] == [
        ("8", "Half a thought, typed as the page moves"),
        ("20", "Forty is too much"),
    ]


def test_a_table_spans_two_processes_and_outlives_one(proxy, arrive):
    first, second = proxy.servers
    ann = arrive(first, "play")
    ann.button("Invite a friend").click()
    code = ann.text_of(".invitation .code")
    bob = arrive(second, ann.text_of(".invitation .address"), PHONE)
    expect(ann.page.locator(".friends-places [data-who]")).to_have_count(2)
    edit(first, "UPDATE tables SET seed = ? WHERE code = ?", SEED, code)
    ann.button(re.compile("^Start$")).click()
    roll(ann)
    all_at([ann, bob], code, 1)

    expect(ann.roll).to_have_attribute("aria-disabled", "false")
    first.process.suspend()  # so that it dies with her roll unread
    roll(ann)
    first.kill()
    all_at([ann, bob], code, 2)
    assert faces(ann) == faces(bob) == [f"Rolled {face}" for face in FACES[:2]]
    first.start()
    ann.hold.click()
    roll(bob)
    all_at([ann, bob], code, 4)


def test_files_reach_the_process_that_a_page_moved_to(proxy, arrive, tmp_path):
    usual, other = proxy.servers
    notebook = arrive(usual, "notebook")
    dice = notebook.new_tab("our-dice")
    dice.page.get_by_text("Upload", exact=True).click()
    upload(dice, "before.csv", b"Die\n4\n2\n6")
    dice.sees("Read 3 rolls")

    usual.kill()
    dice.sees("No rolls yet?")  # a sheet is only ever in its process's memory
    upload(dice, "during.csv", b"Die\n4\n2\n6\n1")
    dice.sees("Read 4 rolls")
    assert b"our-dice-source" in download(notebook, "Save to a file", tmp_path).read_bytes()

    usual.start()
    assert is_on(notebook.new_tab("rules"), other)
    upload(notebook, "mine.json", download(notebook, "Save to a file", tmp_path).read_bytes())
    notebook.button("Load it").click()
    notebook.sees("Your work is loaded.")
