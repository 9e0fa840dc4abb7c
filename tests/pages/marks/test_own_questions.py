"""The teacher's own questions in Marks, and in its download."""

import re
from types import SimpleNamespace

import pytest

from pages.marks import own_questions
from pages.ui.components.form import Change
from pages.ui.server.rooms import rooms
from pig_core.classroom.own_question import OwnQuestion
from tests.pig_core.classroom.school import marked_class


@pytest.fixture
def key(monkeypatch, tmp_path):
    """A class of three, of whom two have answered a question of each kind. The last is open."""
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    key = marked_class(rooms(), tokens=("ann", "bob", "cy"))
    asked = {
        OwnQuestion("Why <i>?"): ("<script>", "=1+1"),
        OwnQuestion("What chance?", "number"): ("50%", "1/2"),
        OwnQuestion("Fair?", "choice", ("Yes", "7")): ("7", "7"),
    }
    for number, (question, answers) in enumerate(asked.items(), 1):
        rooms().questions.ask(key, question)
        for token, answer in zip(("ann", "bob"), answers, strict=True):
            rooms().questions.answer(key.code, token, number, answer)
    return key


def html(key, number, show_names=True):
    everyone = rooms().everyone(key)
    rows = [SimpleNamespace(student=one, name="", is_absent=False) for one in everyone]
    return own_questions.html(key, rows, show_names, number)


def groups(text):
    return re.findall(r"<h3>(.*?) <small>(\d+) student", text)


def test_students_are_grouped_by_their_answer(key):
    assert groups(html(key, 2, show_names=False)) == [("50%", "2"), ("No answer", "1")]
    assert groups(html(key, 3)) == [("Yes", "0"), ("7", "2"), ("No answer", "1")]


def test_writing_and_an_open_question_are_not_sent_until_names_are_shown(key):
    for number in (1, 3):
        assert groups(html(key, number, False)) == [("Answered", "2"), ("No answer", "1")]
    assert "script" not in html(key, 1, False)
    assert re.search("Why &lt;i&gt;.*&lt;script&gt;", html(key, 1), re.DOTALL)


def test_an_answer_can_be_kept_off_the_projector_before_any_is_shown(key):
    lesson = re.search('data-lesson="(.*?)"', html(key, 1))[1]
    assert not own_questions.apply(key, Change(1, "projected", False, "risk"))
    assert own_questions.apply(key, Change(2, "projected", False, lesson))
    rooms().questions.show_answers(key, 1)
    answers = rooms().questions.one(key, 1).answers.values()
    assert [one.display for one in answers] == ["shown", "hidden"]
    assert html(key, 1).count(" checked") == 1


def test_the_download_has_numbers_as_numbers_and_choices_as_words(key):
    columns = own_questions.columns(key)
    assert re.fullmatch(r"Question 2 \(\d+ \w+ \d{4}\): What chance\?", columns[1].heading)
    cells = [{1: "<script>", 2: "=1+1"}, {1: 0.5, 2: 0.5}, {1: "7", 2: "7"}]
    assert [one.cells for one in columns] == cells
