from dataclasses import replace

import pytest

from pages.play import playing
from pig_core import Rules, solve
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER
from pig_core.table.seating import Seat, Table
from tests.notices import allow_notice, expect_notice
from tests.pages.play.player import cards, choose, frames, move, plain, play

BEGUN = Match(Rules(), Table(), seed=1, throws=((6,), (6,), ()))
FINISHED = Match(Rules(goal=10), Table(), seed=1, throws=((6,), (6,), (3,), ()))


def test_it_opens_ready_to_roll():
    visit = play()
    board = visit.component("board")
    assert (board["open"], board["hold"], board["later"]) == (True, "bank 0", [])
    assert visit.storage.texts == {}


def test_levels_show_stars_and_their_exact_strength_on_request():
    visit = play()
    assert [cards(visit)[level].count("★") for level in LADDER] == [1, 2, 3, 4, 5]
    assert "%" not in "".join(cards(visit).values())
    shown = cards(visit.set("toggle", "Exact strengths", True))
    strengths = [shown[level].split("Strength ")[1] for level in ("goat", "fox", "owl")]
    assert strengths == ["46.0%", "49.5%", "50.0%"]
    assert "Owl against Owl wins half" in visit.text


def test_the_robots_stars_and_win_rate_follow_its_sliders():
    visit = choose(play(), "custom").set("slider", "Robot holds at", 25)
    assert "against Owl is <b>47.9%</b>" in visit.text
    assert cards(visit)["custom"].count("★") == 3  # between Goat and Fox
    assert "47.9%" not in visit.set("slider", "Chase", 3).text
    assert cards(visit.set("slider", "Robot holds at", 1))["custom"].count("★") == 1


def test_the_computers_whole_turn_comes_at_once_and_counts_when_it_has_been_shown():
    visit = play(BEGUN)
    *thinking, last = frames(visit)
    assert len(thinking) > 1
    assert [one["open"] for one in (*thinking, last)] == [False] * len(thinking) + [True]
    assert all(one["pause"] >= 1000 for one in frames(visit)[1:])
    assert visit.storage.values["match"] == BEGUN
    assert playing.position(move(visit, "computer").storage.values["match"]) == last["at"]


def test_a_roll_counts_though_word_of_the_computers_turn_was_lost():
    *_, turn_over = BEGUN.computer_moves()
    assert move(play(BEGUN), "roll").storage.values["match"] == turn_over.roll()


def test_a_game_between_computers_comes_a_few_whole_turns_at_a_time():
    match = Match(Rules(), Table((Seat("goat"), Seat("fox"))), seed=1)
    visit, messages = play(match), 0
    while visit.component("board")["later"]:
        assert move(visit, "computer").storage.values["match"].game.turn_total == 0
        messages += 1
    assert visit.storage.values["match"].game == match.played_out(1000)
    assert 1 < messages <= 1 + len(visit.storage.values["match"].throws) / 20


def test_new_settings_wait_for_the_next_game():
    expect_notice("your unfinished game")
    visit = choose(play(BEGUN).type("Goal", 50), "owl")
    assert "game of Pig to 100 against Lamb. Next is Pig to 50 against Owl." in visit.text
    assert "<b>12</b>" in visit.component("board")["scene"]
    scene = visit.click("Start the next game now").component("board")["scene"]
    assert "First to 50" in scene
    assert "Owl" in scene


def test_new_settings_replace_a_game_that_nobody_has_touched():
    visit = play().type("Goal", 50)
    assert "First to 50" in visit.component("board")["scene"]


@pytest.mark.parametrize(
    ("match", "move", "at"),
    [
        (BEGUN, "roll", None),  # it is the computer's turn
        (BEGUN, "hold", None),
        (BEGUN, "again", None),
        (BEGUN, "undo", None),  # only real dice can be taken back
        (BEGUN, "computer", "an earlier position"),
        (replace(BEGUN, throws=()), "computer", None),
        (replace(BEGUN, throws=()), "faces", None),
        (FINISHED, "roll", None),
        (FINISHED, "computer", None),
    ],
)
def test_presses_out_of_place_do_nothing(match, move, at):
    allow_notice("the game had moved on")
    visit = play(match).press(
        "board", {"move": move, "at": at or playing.position(match), "faces": [6]}
    )
    assert visit.storage.values["match"] == match
    assert ("did not count" in "".join(visit.refusals)) == (move != "computer")


def test_the_coach_is_off_until_asked():
    match = replace(BEGUN, throws=((6,),))
    visit = play(match)
    assert "chance to win" not in visit.component("board")["scene"]
    visit.set("toggle", "Coach's hints", True).set("toggle", "Win chance bar", True)
    roll, hold = solve(Rules()).win_chance(0, 0, 6), 1 - solve(Rules()).win_chance(0, 6)
    scene = plain(visit.component("board")["scene"])
    assert f"Roll! Your chance to win is {roll:.1%} if you roll and {hold:.1%} if" in scene
    assert f"{1 - roll:.1%} Lamb" in scene


def test_the_review_names_the_costliest_choice():
    visit = play(FINISHED)
    visit.app.session_state["review"] = True
    assert "rolled with a turn total of 12" in visit.run().text
    assert visit.charts[0]["data"][0]["y"][-1] == 1


@pytest.mark.parametrize(
    ("rules", "table", "reason"),
    [
        (Rules(goal=1000), Table((Seat(), Seat("owl"))), "goals up to 200"),
        (Rules(), Table((Seat(), Seat(), Seat("owl"))), "two players only"),
    ],
)
def test_what_cannot_be_had_is_explained_and_the_game_goes_on(rules, table, reason):
    visit = play(rules=rules, table=table, hints=True)
    assert reason in visit.text
    assert visit.component("board")["open"]


@pytest.mark.parametrize(
    ("last", "words"), [("goat", ["exact", "28.9%", "21.4%"]), ("fox", ["Simulated, from 10,000"])]
)
def test_chances_at_a_bigger_table(last, words):
    visit = play(table=Table((Seat(), Seat(), Seat("goat"), Seat(last))))
    visit.app.session_state["edge"] = True
    text = visit.run().text
    assert all(word in text for word in words)


def test_a_mystery_is_guessed_once():
    match = Match(Rules(), Table((Seat(), Seat("mystery"))), seed=1)
    visit = play(match).set("selectbox", "Your guess", match.secret(1))
    assert f"holds at {match.secret(1)}" not in visit.text
    assert f"Yes! It holds at {match.secret(1)}" in visit.click("Guess").text
    assert "Guess" not in visit.buttons


def test_names_stay_text():
    table = Table((Seat(name="<img src=x>"), Seat(name="<b>{{7*7}}")))
    visit = play(replace(FINISHED, table=table))
    visit.app.session_state["review"] = True
    shown = visit.run().text + visit.component("board")["scene"] + str(visit.charts)
    assert "&lt;img src=x&gt;" in shown
    assert "<img" not in shown
    assert "<b>{{" not in shown


def test_a_game_between_computers_is_not_thrown_away_either():
    expect_notice("your unfinished game")
    match = Match(Rules(), Table((Seat("goat"), Seat("fox"))), seed=1).computer_move()
    assert "unfinished game of Pig to 100" in play(match).type("Goal", 50).text


def test_a_guess_is_judged_by_the_moves_seen_when_it_was_made():
    expect_notice("It holds at 10")
    match = Match(Rules(), Table((Seat(), Seat("mystery")), first=1), seed=1)
    guesses = {"mystery-guesses": {"1.0.1": {"threshold": 35, "moves": 1}}}
    visit = play(replace(match, throws=((6,),) * 5 + ((),)), **guesses)
    assert "Your guess, 35, fitted" in visit.text


def test_an_opponent_chosen_in_the_middle_of_a_game_can_be_played_from_beside_the_cards():
    expect_notice("your unfinished game")
    visit = choose(play(BEGUN), "fox").click("End this game and play")
    assert visit.storage.values["match"].game.players == ("You", "Fox")


def test_a_hold_with_nothing_is_a_pass_and_gets_no_praise():
    scene = move(play(), "hold").component("board")["scene"]
    assert "You passed." in scene
    assert "bubble" not in scene
