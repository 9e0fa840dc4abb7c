"""The teacher's side of a class at its tables."""

import json
from collections import Counter

from pages.ui.server.rooms import rooms
from pig_core import Rules
from tests.notices import expect_notice
from tests.pages.live_class.classroom import Teacher, classroom, nickname


def dealt_class(size, **items):
    teacher = Teacher("lead", **items).click("Start a class")
    tokens = [f"student {number}" for number in range(size)]
    names = [rooms().sign_ins.walk_in(teacher.code, token).nickname for token in tokens]
    return teacher.click("Deal into tables"), dict(zip(names, tokens, strict=True))


def on_screen(teacher):
    deal = rooms().deals.in_force(teacher.key)
    return [one.now for one in rooms().deals.tables(teacher.key, deal)]


def finish(teacher, tokens, hold_at):
    """Play out the first student's game. Gives the holds that did not win it."""
    first, held = next(iter(tokens.values())), []
    code = rooms().deals.my_table(teacher.code, first)
    while (table := rooms().tables.view(code, first).table).playing:
        at = table.match.game.position
        holds = at.turn_total >= hold_at
        held += [at.turn_total] * (holds and at.score + at.turn_total < table.rules.goal)
        rooms().tables.move(code, tokens[table.people[table.awaited].name], holds, table.move_id)
    return held


def test_one_press_deals_everyone_under_the_teachers_rules_and_sends_them_to_play():
    teacher, student = classroom()
    teacher.type("Goal", 30, enter=True).click("Deal into tables")
    assert [table.rules for table in on_screen(teacher)] == [Rules(goal=30)]
    assert all(words in teacher.text for words in ["Table 1", nickname(student), "Goat"])
    assert teacher.widget("selectbox", "What next").value == "tables"
    assert json.loads(student.run().device["rules"])["goal"] == 30
    assert rooms().room(teacher.key).plan.activity == "play"
    assert "Table 1" in student.go("play").text


def test_an_empty_class_is_not_dealt():
    expect_notice("nobody to deal")
    teacher = Teacher("lead").click("Start a class").click("Deal into tables")
    assert not rooms().room(teacher.key).plan.activity


def test_a_press_from_a_page_drawn_before_the_deal_does_not_deal_again():
    teacher, _ = classroom()
    other_tab = Teacher("lead", {"class": teacher.code}, saved=teacher.device)
    teacher.click("Deal into tables")
    other_tab.click("Deal into tables")
    assert len(rooms().deals.tables(teacher.key)) == 1


def test_the_projector_follows_the_games_and_shows_a_latecomer():
    teacher, tokens = dealt_class(7, rules=Rules(goal=20))
    assert all(name in teacher.text for name in tokens)
    assert "0 games finished" in teacher.text
    finish(teacher, tokens, hold_at=8)
    late = rooms().sign_ins.walk_in(teacher.code, "late").nickname
    rooms().deals.my_table(teacher.code, "late")
    text = teacher.run().text
    assert "1 game finished" in text
    assert f"{late}</span><small>next game" in text
    assert text.count("★") == 1


def test_sending_them_again_keeps_the_games_and_dealing_again_does_not():
    teacher, tokens = dealt_class(8, rules=Rules(goal=20))
    finish(teacher, tokens, hold_at=8)
    before = on_screen(teacher)
    assert on_screen(teacher.click("Send everyone")) == before
    teacher.click("In twos")
    assert [len(table.people) for table in on_screen(teacher)] == [2] * 4
    assert "0 games finished" in teacher.text


def test_the_holds_lead_to_the_lesson_and_do_not_give_its_answer():
    teacher, tokens = dealt_class(1)
    assert "Nobody has held yet" in teacher.slide("holds").text
    held = finish(teacher, tokens, hold_at=2)  # against Goat, which holds at 20
    assert teacher.run().stage["picture"]["counts"] == sorted(map(list, Counter(held).items()))
    assert "20" not in teacher.stage["says"].partition(".")[2]

    plan = rooms().room(teacher.click("Find out").key).plan
    assert (plan.activity, plan.step) == ("turns", "predict")
    assert f"hold {len(held)} times" in teacher.send("play", "holds").text


def test_dealt_tables_play_the_classs_rounds_and_the_slide_shows_a_draw():
    rules = Rules(rounds=2, faces=["out", 2, 20], weights=[1, 2, 1])
    teacher, tokens = dealt_class(3, rules=rules)
    assert [table.rules for table in on_screen(teacher)] == [rules]
    assert "Game 1, round 1" in teacher.text
    finish(teacher, tokens, hold_at=0)
    assert "Game 1, a draw" in teacher.run().text
    assert teacher.text.count('aria-label="drew"') == 3
