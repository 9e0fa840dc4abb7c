import csv

import pytest
from playwright.sync_api import expect

from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from tests.browser.student import PHONE
from tests.notices import expect_notice


def download(student, button, folder):
    with student.page.expect_download() as arriving:
        student.button(button).click()
    path = folder / arriving.value.suggested_filename
    arriving.value.save_as(path)
    return path


def test_the_grid_is_marked_before_the_count_is_shown(student):
    ann = student("two-dice", PHONE)
    ann.guess(12)
    ann.button("Lock in").click()
    for throw in ("1 and 1", "1 and 2", "3 and 1", "4 and 4", "5 and 5", "5 and 5"):
        ann.page.get_by_role("checkbox", name=throw).click()
    ann.page.wait_for_function(
        "name => localStorage[`pig-lab/1/${name}`] === '[[1,1],[1,2],[3,1],[4,4]]'",
        arg=WorkKey("two-dice", "marks", Rules("two-dice")).name,
    )
    expect(ann.refresh().page.locator("[aria-checked=true]")).to_have_count(4)
    red = ann.page.get_by_role("checkbox", name="pigs out")
    expect(red).to_have_count(0)
    ann.sees("4 and 4 is safe")
    for throw in (
        "4 and 4",
        "2 and 1",
        *(f"1 and {n}" for n in "3456"),
        *(f"{n} and 1" for n in "456"),
    ):
        expect(ann.button("+1,000")).to_have_count(0)
        ann.page.get_by_role("checkbox", name=throw).click()
    expect(ann.goal).to_contain_text("0 of 11")
    expect(ann.button("+1,000")).to_be_in_viewport(ratio=1)
    ann.button("+1,000").click()
    expect(ann.button("Show the exact answer")).to_be_in_viewport(ratio=1)
    ann.button("Show the exact answer").click()
    expect(red).to_have_count(11)
    expect(ann.page.get_by_role("img", name="certain: 11/36 ≈ 0.306 ≈ 30.6%")).to_be_visible()


@pytest.mark.parametrize(
    ("slug", "rows"),
    [
        ("risk", 1000),
        ("turns", 1000),
        ("thresholds", 1000),
        ("samples", 1000),
        ("winning", 2000),
        ("two-dice", 1000),
        ("solver", 21),
    ],
)
def test_an_experiment_downloads_as_a_row_for_each_trial(student, tmp_path, slug, rows):
    ann = student(f"{slug}?skip=1")
    ann.page.locator("summary", has_text="CSV").click()
    with download(ann, "Download CSV", tmp_path).open(encoding="utf-8-sig") as file:
        table = list(csv.DictReader(file))
    assert len(table) == rows
    assert all(float(cell) >= 0 for row in table for cell in row.values())


def test_a_written_strategy_becomes_an_opponent(student):
    expect_notice("Did you mean rolls")
    ann = student("lab?seed=43", saved={"fast": True})
    ann.page.get_by_text("Write the rule").click()
    ann.page.get_by_label("Hold when").fill("Rols ≥ 2")
    ann.button("Test it").click()
    ann.sees("Did you mean rolls?")
    ann.page.get_by_label("Hold when").fill("Rolls ≥ 2")
    ann.button("Test it").click()
    ann.sees("Hold when the number of rolls is at least 2.")
    ann.page.get_by_label("Name it").fill("Twice")
    ann.button("Save").click()
    ann.button("Run the round robin").click()
    ann.sees("Average win rate")
    ann.button("Play against it").click()
    ann.move(ann.hold.click)
    ann.sees("I had 10, and my rule said to hold.")


def test_a_notebook_is_handed_in_and_carried_to_another_device(student, tmp_path):
    words = "</script><img src=x> *Dice* forget"
    ann = student("risk?skip=1")
    ann.button("+100").first.click()
    ann.page.get_by_placeholder("In your own words").fill(words)
    ann.page.get_by_text("It is not.").click()
    ann.sees("All ten rolls must be safe")
    ann.open("notebook").sees(words)

    reader = ann.page.context.browser.new_page(offline=True)
    reader.goto(download(ann, "Download to hand in", tmp_path).as_uri())
    expect(reader.get_by_text(words)).to_be_visible()
    expect(reader.get_by_role("img", name="Simulated")).to_have_count(2)
    expect(reader.locator("script, img")).to_have_count(0)
    reader.close()

    other = student("notebook")
    other.page.locator("input[type=file]").set_input_files(
        download(ann, "Save to a file", tmp_path)
    )
    other.button("Load it").click()
    other.sees("Your work is loaded.")
    other.ready().refresh().sees(words)
    other.sees("100 simulated rolls")
