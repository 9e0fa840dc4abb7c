"""The reasons to go on: the next opponent, the verdict, another try and the record."""

import re
from dataclasses import replace
from threading import Event

import pytest

from pages.lessons import samples
from pages.play import coaching, practice, record, verdict
from pig_core import Game, Rules, coach, solve
from pig_core.classroom.work_key import WorkKey
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.play.player import cards, choose, frames, move, plain, play

SHORT = Rules(goal=20)
TIMID = ((2,), (), (1,), (6,), (6,), (6,), ())  # holds at 2, Lamb pigs out, and 18 more wins
BOLD = ((6,), (6,), (6,), (2,), ())
WON = Match(SHORT, Table(), seed=1, throws=TIMID)
ALL_BUT_WON = replace(WON, throws=TIMID[:-1])
LOST = Match(SHORT, Table(), seed=1, throws=((1,), *BOLD))


def scene(visit):
    return plain(frames(visit)[-1]["scene"])


def test_a_win_offers_the_next_opponent_and_a_loss_does_not():
    expect_notice("the game had moved on")
    assert "Next: Goat" in scene(play(WON))
    saved = move(play(WON), "next").storage.values
    assert (saved["match"].game.players, saved["match"].throws) == (("You", "Goat"), ())
    assert saved["table"] == saved["match"].table
    assert "Next:" not in scene(play(LOST))
    assert move(play(ALL_BUT_WON), "next").storage.values["table"] == Table()


def test_nothing_is_locked_and_a_choice_after_the_game_starts_the_next():
    assert choose(play(LOST), "owl").storage.values["match"].game.players == ("You", "Owl")


def test_the_verdict_has_the_exact_cost_of_the_choices():
    best = solve(SHORT)
    cost = best.roll_chance(0, 0, 2) - best.hold_chance(0, 0, 2)
    words = plain(play(WON).text)
    assert float(words.split("Your mistakes cost you ")[1].split()[0]) == pytest.approx(
        100 * cost, abs=0.1
    )
    assert "You were lucky." in words
    assert "At 0 to 0, you stopped too soon, with 2 points." in words


def test_the_verdicts_figures_are_folded():
    shown, folded = play(WON).text.split('<details class="verdict-figures">')
    assert ("percentage points" in shown, "percentage points" in folded) == (False, True)


def test_a_perfect_game_that_was_lost_is_put_down_to_the_dice():
    visit = play(LOST)
    assert "You were unlucky. You played really well!" in visit.text
    assert "Try it again" not in visit.buttons


@pytest.mark.parametrize(
    ("throws", "lesson"),
    [
        ([(4,), ()], "turns"),
        ([(6,)] * 7, "turns"),
        ([(1,), *[(6,)] * 15, (), *[(6,)] * 4, ()], "winning"),  # 24 is too few, 90 behind
    ],
)
def test_the_lesson_is_the_one_that_explains_the_choice(throws, lesson):
    mistakes = coach.review(Game(Rules()).replay(throws)).mistakes
    worst = next(one for one in mistakes if one.move.seat == 0)
    assert verdict.lesson_for(Rules(), worst) == lesson


@pytest.mark.parametrize(
    ("seen", "name"),
    [
        ([], "The risk"),
        (["risk", "thresholds"], "What a turn is worth"),
        (["risk", "turns", "thresholds"], samples.LESSON.title),
    ],
)
def test_a_beginner_is_sent_to_a_first_lesson_by_its_name(seen, name):
    visit = play(LOST, **{WorkKey(slug, "revealed").name: True for slug in seen})
    assert f"Learn more: {name}" in [one.proto.label for one in visit.app.get("page_link")]


@pytest.mark.parametrize("seed", range(3))
def test_the_costliest_choice_is_tried_again_and_nothing_else_changes(seed, monkeypatch):
    monkeypatch.setattr(practice, "new_seed", lambda: seed)
    visit = move(play(ALL_BUT_WON, hints=True), "hold")
    before = dict(visit.device)
    assert visit.click("Try it again").component("board")["hold"] == "bank 2"
    assert "Roll or hold?" in scene(visit)
    assert "Roll!" not in scene(visit)
    assert "Not that one. Rolling was better" in scene(move(visit, "hold"))
    assert "Yes! Rolling was better" in scene(move(visit.click("Try it again"), "roll"))

    visit = Visit("play", saved=visit.device)
    while "Back to my game" not in scene(visit):
        move(visit, "hold" if frames(visit)[-1]["wins"] else "roll")
    assert "Next:" not in scene(visit)
    assert "You win with 20" in scene(move(visit, "again"))
    assert visit.device == before


def test_a_new_game_ends_the_practice():
    visit = choose(play(WON).click("Try it again"), "fox")
    assert "Practice" not in visit.text
    assert "Fox" in scene(visit)


def test_a_loss_is_recorded_once_the_computers_last_turn_has_been_shown():
    visit = play(replace(LOST, throws=LOST.throws[:-1]))
    assert "record" not in visit.device
    assert "Won 0, lost 1" in cards(move(move(visit, "computer"), "computer"))["lamb"]
    assert [one.match for one in visit.storage.values["recent-games"]] == [LOST]


def test_undo_takes_a_game_out_of_the_record_and_hints_mark_it():
    visit = play(replace(ALL_BUT_WON, table=Table(real_dice=True)), hints=True)
    assert [one.hinted for one in move(visit, "hold").storage.values["recent-games"]] == [True]
    assert move(visit, "undo").storage.values["recent-games"] == ()


def test_only_the_latest_games_are_kept():
    earlier = [record.Finished(replace(LOST, deal=deal)) for deal in range(1, 21)]
    kept = move(play(ALL_BUT_WON, **{"recent-games": earlier}), "hold").storage.values
    assert [one.match.deal for one in kept["recent-games"]] == [*range(2, 21), 0]


def test_the_record_follows_choices_and_not_results():
    """Two careless wins, and then two perfect losses."""
    games = [record.Finished(match) for match in (WON, WON, LOST, LOST)]
    others = [record.Finished(WON, hinted=True), record.Finished(Match(Rules(), Table(), 1))]
    saved = {"rules": SHORT, "recent-games": [*games, *others], "record": {"lamb": [3, 2]}}
    visit = play(**saved).unfold("record")
    assert "The choices are getting better." in visit.text
    assert "mistakes cost <b>0.0</b> a game" in visit.text
    assert visit.text.count("--share") == 5
    assert "The choices are getting better." in visit.go("notebook").text


def test_two_people_each_get_a_verdict_and_no_record():
    table = Table((Seat(name="Ann"), Seat(name="Bob")))
    visit = move(play(replace(ALL_BUT_WON, table=table)), "hold")
    assert re.findall(r"(\w+): You were", plain(visit.text)) == ["Ann", "Bob"]
    assert "recent-games" not in visit.device


@pytest.mark.parametrize(("seat", "stake"), [(0, "bank 2"), (1, "bank 3")])
def test_each_of_two_people_can_try_their_costliest_choice_again(seat, stake):
    throws = ((2,), (), (3,), (), (6,), (6,), (6,), ())
    visit = play(Match(SHORT, Table((Seat(), Seat())), seed=1, throws=throws))
    board = visit.click(visit.button("Try it again", seat)).component("board")
    assert (board["seat"], board["hold"]) == (seat, stake)


def test_a_hint_counts_though_it_is_switched_off_before_the_move():
    visit = play(ALL_BUT_WON).set("toggle", "Coach", True).set("toggle", "Coach", False)
    assert [one.hinted for one in move(visit, "hold").storage.values["recent-games"]] == [True]


def test_on_a_classs_dice_the_next_opponent_brings_the_next_games_dice():
    def dice(match):
        return [match._face(match.rules, match._game_key, turn, 0, 0) for turn in range(20)]

    won = replace(WON, class_seed=43)
    again = move(play(won, **{"class-seed": 43}), "again").storage.values["match"]
    visit = move(play(won, **{"class-seed": 43}), "next")
    assert dice(visit.storage.values["match"]) == dice(again) != dice(won)

    visit = Visit("play", {"seed": "43", "goal": "20"}, visit.device, opened=True)
    assert dice(move(visit, "roll").storage.values["match"]) == dice(won)


def test_mystery_asks_for_a_guess_before_its_secret_changes():
    match = replace(WON, table=Table((Seat(), Seat("mystery"))))
    visit = play(match)
    assert "Guess Mystery’s number" in scene(visit)
    visit.set("selectbox", "Your guess", match.secret(1)).click("Guess")
    assert "Guess Mystery’s number" not in scene(visit)


def test_practice_with_hints_goes_on_while_the_coach_is_still_solving(monkeypatch):
    visit = move(play(WON, hints=True).click("Try it again"), "roll")
    solved = Event()
    monkeypatch.setattr(coaching, "solve", lambda _: solved.wait())
    try:
        visit = Visit("home", saved=visit.device)
        visit.waits = False
        assert "⏳" in visit.go("play").text
        assert visit.has("board")
    finally:
        solved.set()
