"""A stand-up game's or a tournament's result stays as it was announced."""

import csv
import io
import json
from dataclasses import replace

import pytest

from pages.marks import download
from pages.ui.server.rooms import rooms
from pig_core import PigError
from pig_core.classroom.marks import ENTRY
from tests.notices import expect_notice
from tests.pages.live_class.classroom import Teacher, classroom, nickname, with_card


def column(teacher, title):
    lines = csv.DictReader(io.StringIO(download.marks_csv(teacher.key).decode("utf-8-sig")))
    return {line["Nickname"]: line[title] for line in lines}


def sign_in_of(student):
    return student.saved("room-membership")["code"], student.saved("room-token")


def number(student):
    return student.app.session_state["member"].number


@pytest.fixture
def finished_game():
    """A game of one round, which Ann wins with 9. Bob has 4, and Cy has nothing."""
    teacher, ann = classroom()
    students = [ann, teacher.student(), teacher.student()]
    first, second, _ = names = list(map(nickname, students))
    teacher.send("class")
    rooms().play(
        teacher.key,
        lambda game: (
            replace(game, length=1).roll((4,)).sit([second]).roll((5,)).sit([first]).roll((1,))
        ),
    )
    return teacher, students, dict(zip(names, "940", strict=True))


def test_nobody_who_comes_or_goes_changes_a_finished_game(finished_game):
    teacher, (ann, bob, _), scores = finished_game
    winner = nickname(ann)
    rooms().sign_ins.sign_out(*sign_in_of(ann))
    late = teacher.student()
    assert "2nd <small>of 3</small>" in bob.run().text
    assert "You win" not in bob.text
    assert "You can play in the next game" in late.text
    assert winner in teacher.run().component("board")["scene"].partition("wins with 9")[0]
    assert column(teacher, "Stand-up score") == scores | {nickname(late): ""}


def test_the_marks_keep_a_finished_game_until_another_finishes(finished_game):
    teacher, _, scores = finished_game
    teacher.run().click("New game")
    rooms().play(teacher.key, lambda game: game.roll((6,)))
    assert column(teacher, "Stand-up score") == scores
    rooms().play(teacher.key, lambda game: game.end_round())
    assert column(teacher, "Stand-up score") == dict.fromkeys(scores, "6")
    rooms().end_period(teacher.key)
    assert column(teacher, "Stand-up score") == dict.fromkeys(scores, "6")


def test_a_student_keeps_their_score_through_a_game_that_they_miss(finished_game):
    teacher, (ann, _, _), scores = finished_game
    absent = nickname(ann)
    rooms().sign_ins.sign_out(*sign_in_of(ann))
    teacher.run().click("New game")
    rooms().play(teacher.key, lambda game: game.roll((6,)).end_round())
    assert column(teacher, "Stand-up score") == dict.fromkeys(scores, "6") | {absent: "9"}
    assert "<td>9</td>" in teacher.marks("Strategies")
    assert "Stand-up score 9" in teacher.tool("list").component("form")["html"]


def test_the_winner_takes_the_stage_from_the_last_roll(finished_game):
    teacher, _, _ = finished_game
    stage = teacher.run().component("board")["scene"].partition("crowd")[0]
    assert ("wins with 9" in stage, "pigged" in stage, "Pig out!" in stage) == (True, False, True)


@pytest.mark.parametrize("new_game", [False, True])
def test_removing_the_winner_erases_their_nickname_and_promotes_nobody(finished_game, new_game):
    teacher, (ann, bob, _), scores = finished_game
    if new_game:
        teacher.run().click("New game")
    rooms().register.remove(teacher.key, [number(ann)])
    assert nickname(ann).encode() not in rooms().database.path.read_bytes()
    assert column(teacher, "Stand-up score").items() < scores.items()
    assert new_game or "2nd <small>of 3</small>" in bob.run().text


def test_a_leaver_keeps_what_they_banked_and_no_round_waits_for_them():
    teacher, ann = classroom()
    bob, card = teacher.student(), teacher.card(ann)
    teacher.send("class")
    rooms().play(teacher.key, lambda game: game.roll((4,)).end_round().roll((6,)))
    bob.run().press("sit_button", bob.component("sit_button")["at"])
    rooms().sign_ins.sign_out(*sign_in_of(ann))
    assert rooms().game(teacher.code).current is None
    assert "(away) <b>4</b>" in teacher.run().component("board")["scene"]
    assert "Your score <b>4</b>" in with_card(card).text


@pytest.fixture
def played():
    """A tournament at its podium. Cy has not entered."""
    teacher, ann = classroom()
    students = [ann, teacher.student(), teacher.student()]
    teacher.send("lab")
    for student, hold in zip(students, (5, 10), strict=False):
        student.run().go("lab").set("slider", "Hold at", hold).click("Enter the class")
        assert "Entered!" in student.text
    students[2].run().go("lab")
    teacher.slide("podium")
    return teacher, students, rooms().marks.tournament(teacher.key)


def test_a_late_entry_is_refused_and_the_podium_stays(played):
    teacher, (_, _, cy), result = played
    cy.click("Enter the class")  # on a page that has not heard yet
    assert "Entries are closed" in cy.text
    assert "Entered!" not in cy.text
    with pytest.raises(PigError, match="Entries are closed"):
        rooms().share(*sign_in_of(cy), ENTRY, json.dumps("hold at 25"))
    assert "Entries are closed" in teacher.slide("entries").text
    refreshed = Teacher("lead", {"class": teacher.code}, teacher.device)
    assert nickname(cy) not in refreshed.slide("podium").text
    rooms().marks.record(teacher.key, replace(result, placings=()))  # as a slower tab would
    assert rooms().marks.tournament(teacher.key) == result


def test_an_entry_is_refused_while_the_tournament_is_being_worked_out(played):
    teacher, (_, _, cy), _ = played
    rooms().marks.open_entries(teacher.key)
    assert len(rooms().marks.close_entries(teacher.key)) == 2
    with pytest.raises(PigError, match="Entries are closed"):
        rooms().share(*sign_in_of(cy), ENTRY, json.dumps("hold at 25"))


def test_a_new_tournament_keeps_the_last_result_until_it_has_its_own(played):
    teacher, (_, _, cy), _ = played
    places = column(teacher, "Tournament place")
    teacher.slide("entries").click("Open the entries")
    assert "Entered!" in cy.run().click("Enter the class").text
    assert column(teacher, "Tournament place") == places
    teacher.slide("podium")
    assert sorted(column(teacher, "Tournament place").values()) == ["1", "2", "3"]


def test_removing_the_champion_promotes_nobody(played):
    teacher, students, result = played
    champion, second = result.placings
    going = [number(one) for one in students if nickname(one) == champion.nickname]
    rooms().register.remove(teacher.key, going)
    podium = teacher.run().slide("entries").slide("podium").text
    assert (champion.nickname in podium, "🥇" in podium, "🥈" in podium) == (False, False, True)
    assert rooms().marks.tournament(teacher.key).placings == (second,)


def test_too_few_entries_close_nothing():
    expect_notice("at least two entries")
    teacher, ann = classroom()
    teacher.send("lab", "final")
    assert "Entered!" in ann.run().go("lab").click("Enter the class").text
