"""Play under a last turn, rounds, a head start and invented dice."""

from dataclasses import replace

import pytest

from pages.play.named_game import NamedGame
from pig_core import Rules, solve
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table
from pig_core.words import percent
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.play.player import cards, frames, move, plain, play
from tests.pages.play.test_friends import _own_server, finish, guest, host, sitting  # noqa: F401
from tests.pig_core.table.any_ending import SPINNER
from tests.pig_core.table.test_moments import played

FRIENDS = Table((Seat(name="Ann"), Seat(name="Bo")))
ONE_ROUND, LAST_TURN = Rules(rounds=1), Rules(goal=10, last_turn=True)


def scripted(rules, script, table=FRIENDS):
    throws = tuple(one.faces for one in played(script, rules, len(table.seats)).moves)
    return Match(rules, table, 1, throws=throws)


def scene(visit):
    return plain(frames(visit)[-1]["scene"])


@pytest.mark.parametrize(
    ("rules", "script", "words", "hold"),
    [
        (
            Rules(rounds=5, head_start=4),
            "1 1 1 1 6",
            "Round 3 of 5 Bo had a head start of 4.",
            "bank 6",
        ),
        (ONE_ROUND, "6 h  2", "Bo’s last turn: 5 more to beat 6.", "and lose"),
        (ONE_ROUND, "6 h  6", "Bo’s last turn: 1 more to beat 6.", "to draw"),
        (ONE_ROUND, "1", "Bo’s last turn: any score wins.", "to draw"),
        (LAST_TURN, "6 6", "After a hold, the round is finished.", "bank 12"),
        (LAST_TURN, "6 6 h  6 6 2", "Goal reached Bo’s last turn: ahead by 2.", "to win!"),
    ],
)
def test_the_board_says_how_near_the_end_is(rules, script, words, hold):
    visit = play(scripted(rules, script))
    assert words in scene(visit)
    assert frames(visit)[-1]["hold"] == hold
    assert "100" not in scene(visit)


def test_a_draw_is_shown_counted_and_can_be_taken_back():
    table = Table((Seat("lamb"), Seat()), real_dice=True)
    visit = move(play(scripted(ONE_ROUND, "6 6 h  6 6", table)), "hold")
    assert "A draw! 12 points each." in scene(visit)
    assert "Next:" not in scene(visit)
    assert frames(visit)[-1]["cue"] == "draw"
    assert "Won 0, lost 0, drew 1" in cards(visit)["lamb"]
    assert "At 0 to 12 on the last turn, you stopped too soon" in plain(visit.text)
    assert "drew" not in cards(move(visit, "undo"))["lamb"]
    assert "Game 2. You start this time." in scene(move(move(visit, "hold"), "again"))


def test_a_game_can_be_won_on_the_computers_pig_out():
    visit = play(scripted(ONE_ROUND, "6 h  2 1", Table()), record={"lamb": (2, 1)})
    board = frames(visit)[-1]
    assert board["announcement"].endswith("lost 2 points. You win with 6 points!")
    assert (board["cue"], "Next: Goat" in scene(visit)) == ("win", True)
    assert "Won 2, lost 1" in cards(visit)["lamb"]


def test_the_coach_knows_the_round():
    rules = Rules(rounds=2)
    visit = play(scripted(rules, "6 h  1  5", Table()), hints=True)
    assert f"{percent(solve(rules).roll_chance(6, 0, 5, round=2))} if you roll" in scene(visit)


def test_a_game_too_long_to_solve_is_played_without_the_coach():
    rules = Rules(faces=["wipe", 1, 100], weights=[1, 100, 100], rounds=20)
    visit = play(Match(rules, Table((Seat("owl"), Seat())), 1), hints=True).unfold("review")
    assert "copies Fox" in visit.text
    assert "The coach knows perfect play for smaller games only." in visit.text
    assert frames(visit)[-1]["open"]


def test_a_real_spinner_is_entered_by_what_it_shows():
    visit = play(Match(SPINNER, replace(FRIENDS, real_dice=True), 1))
    assert 'value="4" data-shows="20"' in visit.component("board")["pad"]
    assert "Ann spun 20." in scene(move(visit, "faces", faces=[4]))
    assert "Wiped out! Ann spun a wipe" in scene(move(visit, "faces", faces=[5]))


def test_a_games_name_is_text_and_shows_only_with_its_rules():
    named = {"named-game": NamedGame(SPINNER, "<b>*Snout*</b>")}
    visit = play(**named, rules=SPINNER)
    assert "&lt;b&gt;*Snout*&lt;/b&gt;" in visit.text
    assert "Snout" not in play(**named).text
    assert "Snout" not in guest(host(**named, rules=SPINNER)).text


def test_a_name_goes_when_its_approval_does():
    visit = play(**{"named-game": NamedGame(SPINNER, "Snout", was_approved=True)}, rules=SPINNER)
    assert "Snout" not in visit.text
    assert "An invented game" in visit.text


def test_an_invented_game_waits_for_the_one_in_progress():
    expect_notice("Next is Snout for 2 players.")
    saved = play(scripted(Rules(), "6 5", Table())).device
    visit = Visit("invent", {"faces": "out,2,20", "name": "Snout"}, saved, opened=True)
    friend = next(label for label in visit.buttons if "friend" in label)
    assert "11 turn total" in scene(visit.click(friend).go("play"))
    assert "Player 1" in scene(visit.click("Start the next game now"))
    assert '<p class="game-name"><bdi>Snout' in visit.text


def test_a_host_chooses_the_rounds_and_friends_play_them_out():
    expect_notice("it has no goal")
    ann = host(rules=Rules(rounds=2, head_start=4))
    bob = guest(ann)
    assert "First to" not in ann.component("seats")["html"]
    ann.press("seats", {"goal": 30}).press("seats", {"rounds": 3}).press("seats", {"start": True})
    finish(ann, bob)
    game = sitting(bob).table.match.game
    assert (game.rules, len(game.turns)) == (Rules(rounds=3, head_start=4), 6)
    assert "Game over" in scene(bob)


@pytest.mark.slow
def test_the_coach_steps_aside_when_real_dice_run_up_a_huge_score():
    rules = Rules(faces=["out", 10, "wipe"], rounds=2)
    table = Table((Seat(), Seat("owl")), real_dice=True)
    visit = play(scripted(rules, "2 " * 400, table), hints=True).unfold("review").unfold("record")
    assert "too high for the coach" in scene(visit)
    move(move(visit, "hold"), "hold")
    assert "You win with 4,000 points!" in plain(frames(move(visit, "computer"))[0]["scene"])
    assert visit.text.count("too high for the coach") >= 2  # as a verdict, and as a review
