from dataclasses import replace

import pytest

from pages.play import playing
from pig_core import Rules, solve
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER
from pig_core.table.seating import Seat, Table
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import Visit

BEGUN = Match(Rules(), Table(), seed=1, throws=((6,), (6,), ()))
FINISHED = Match(Rules(goal=10), Table(), seed=1, throws=((6,), (6,), (3,), ()))


def play(match=None, **items):
    if match:
        items |= {"match": match, "rules": match.rules, "table": match.table}
    return Visit("play", **items)


def caption(visit, level):
    return visit.widget("radio", "Your opponent").proto.captions[[*LADDER, "custom"].index(level)]


def test_it_opens_ready_to_roll_with_each_levels_strength():
    visit = play()
    board = visit.component("board")
    assert (board["open"], board["hold"], board["computerIn"]) == (True, "bank 0", None)
    strengths = [caption(visit, level) for level in ("goat", "fox", "owl")]
    assert strengths == [f"Strength {rate}%" for rate in (46.0, 49.5, 50.0)]
    assert visit.storage.texts == {}


def test_tuning_changes_the_strength():
    visit = play().set("radio", "Your opponent", "custom").set("slider", "Robot holds at", 25)
    assert caption(visit, "custom") == "Strength 47.9%"
    visit.set("slider", "Chase", 3)
    assert caption(visit, "custom") != "Strength 47.9%"


def test_new_settings_wait_for_the_next_game():
    expect_notice("your unfinished game")
    visit = play(BEGUN).type("Goal", 50).set("radio", "Your opponent", "owl")
    assert "unfinished game of Pig to 100" in visit.text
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
        "board", {"move": move, "at": at or playing.token(match), "faces": [6]}
    )
    assert visit.storage.values["match"] == match
    assert ("did not count" in "".join(visit.toasts)) == (move != "computer")


def test_the_coach_is_off_until_asked():
    match = replace(BEGUN, throws=((6,),))
    visit = play(match)
    assert "chance to win" not in visit.text.lower()
    visit.set("toggle", "Coach's hints", True).set("toggle", "Win chance bar", True)
    roll, hold = solve(Rules()).win_chance(0, 0, 6), 1 - solve(Rules()).win_chance(0, 6)
    assert f"Roll! Your chance to win is {roll:.1%} if you roll and {hold:.1%} if" in visit.text
    assert f"<b>{1 - roll:.1%}</b>" in visit.text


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
    assert "Guess" not in [button.label for button in visit.app.button]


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
