import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as some

from pages.ui.state import notebook_file
from pig_core import PigError, Rules
from pig_core.rule_words.recipes import NamedRule
from tests.fixtures import FIXTURES
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.ui.state.test_saved_work import RENAMED, VERSION_1

FILE_1 = (FIXTURES / "notebook-1.json").read_bytes()


def test_the_notebook_sets_each_prediction_beside_what_happened():
    text = Visit("notebook", saved=VERSION_1).text
    for words in [
        "More likely. It must come soon!",
        "111 simulated rolls",
        "1 in 6",
        "Dice have no memory.",
        "Bold",
        "Lamb",
    ]:
        assert words in text
    assert "11 of the 36" not in text  # that answer has not been opened yet


def test_the_notebook_finds_answers_under_other_rules():
    visit = Visit("notebook", saved=VERSION_1, rules=Rules("big-pig"))
    assert "More likely. It must come soon!" in visit.text
    assert "<b>Pig to 100</b>" in visit.text


def upload(visit, data):
    return visit.set("file_uploader", "Load", ("notebook.json", data, "application/json"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_loads_whole(encoding):
    visit = Visit("notebook", strategies=[NamedRule("Mine", "rolls > 2")])
    upload(visit, FILE_1.decode().replace("\n", "\r\n").encode(encoding)).click("Load it")
    assert "Dice have no memory." in visit.text
    assert [one["name"] for one in json.loads(visit.storage.texts.pop("strategies"))] == [
        "Mine",
        "Bold",
    ]
    assert visit.storage.texts.items() <= RENAMED.items()
    assert len(visit.storage.texts) == len(VERSION_1) - 1


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" ", "is empty"),
        (b"<html>", "not a Pig Lab notebook"),
        (b'{"format": "other", "version": 1}', "not a Pig Lab notebook"),
        (b"[" * 100_000, "not a Pig Lab notebook"),
        (FILE_1[:900], "damaged"),
        (FILE_1.replace(b"no memory", b"a memory"), "damaged"),
        (FILE_1.replace(b'"version": 1', b'"version": 3'), "newer Pig Lab"),
        (b"x" * 5_000_001, "5 MB at most"),
    ],
    ids=range(8),
)
def test_a_wrong_file_changes_nothing_and_says_why(data, why):
    expect_notice("Nothing was changed")
    visit = upload(Visit("notebook", name="Ann"), data)
    assert why in visit.text
    assert visit.storage.texts == {"name": '"Ann"'}


@given(some.integers(0, len(FILE_1) - 1), some.binary(max_size=3))
def test_no_damage_to_a_file_goes_unnoticed(place, junk):
    try:
        items = notebook_file.unpack(FILE_1[:place] + junk + FILE_1[place + 1 :])
    except PigError:
        return
    assert items == RENAMED


def test_a_file_cannot_replace_a_teachers_keys_or_erase_the_device():
    file = notebook_file.pack({"*": "1", "room-key": '"other"', "fast": "true"})
    visit = upload(Visit("notebook", name="Ann"), file).click("Load it")
    assert set(visit.storage.texts) == {"name", "fast", "strategies"}


def explained(guess, words):
    visit = Visit("risk").guess(guess).click("+10").reveal()
    return visit.type("A friend says", words)


def load(visit, other):
    file = notebook_file.pack(notebook_file.portable(other.device))
    return upload(visit.go("notebook"), file).click("Load it")


def lesson_items(visit):
    return {name: text for name, text in visit.device.items() if re.match("risk-(?!in-)", name)}


def test_a_loaded_attempt_takes_no_part_from_the_devices_which_is_set_aside_whole():
    here = explained(0, "Old idea").click("Compare").type("A friend says", "Old, revised")
    there = explained(1, "From the file").press("choices", 1)
    load(here.press("choices", 0, 2), there)
    assert lesson_items(here) == lesson_items(there)
    loaded, old = sorted(here.text.split('class="entry"')[1:], key=lambda text: "Old" in text)
    assert ("From the file" in loaded, "First draft" in loaded) == (True, False)
    assert [words in old for words in ("Old idea", "Old, revised", "an earlier try")] == [True] * 3
    assert load(here, there).text.count('class="entry"') == 2


def test_work_carried_home_and_back_is_still_one_attempt():
    school = explained(0, "Begun")
    home = load(Visit(), school).go("risk").click("+100").type("A friend says", "Finished")
    assert lesson_items(load(school, home)) == lesson_items(home)
    assert school.text.count('class="entry"') == 1


def test_a_file_with_nothing_new_leaves_a_lesson_as_it_is():
    visit = explained(0, "Begun")
    earlier = Visit(saved=visit.device)
    before = lesson_items(visit.click("Compare").press("choices", 1))
    assert lesson_items(load(visit, earlier)) == before
    assert visit.text.count('class="entry"') == 1


def test_the_uploader_states_the_size_that_is_taken():
    stated = Visit("notebook").widget("file_uploader", "Load").proto.max_upload_size_mb
    assert stated * 10**6 == notebook_file.MAX_BYTES


def bars(visit):
    return [one.proto.text.strip("*") for one in visit.app.get("progress")]


def lessons_listed(visit):
    return {one.proto.page for one in visit.app.get("page_link")}


def test_the_statistics_lessons_show_once_one_is_begun_and_are_counted_apart():
    visit = Visit("risk").guess(1).go("notebook")
    assert bars(visit) == ["0 of 8 lessons finished"]
    assert not lessons_listed(visit) & {"averages", "loaded-die"}

    visit.go("averages").guess(2).click("+10").reveal()
    visit.type("No single turn", "Luck cancels.").press("choices", 1).go("notebook")
    assert bars(visit) == ["0 of 8 lessons finished", "1 of 2 statistics lessons finished"]
    assert lessons_listed(visit) >= {"averages", "loaded-die"}
    assert "Luck cancels." in visit.text


def test_an_older_file_does_not_erase_what_was_written_since():
    visit = explained(0, "Begun")
    earlier = Visit(saved=visit.device)
    load(visit.click("+100").type("A friend says", "Finished at last"), earlier)
    assert "Finished at last" in visit.text
