import re

import pytest

from pig_core import Rules
from pig_core.rule_words.recipes import NamedRule, Recipe
from tests.notices import expect_notice
from tests.pages.driver import Visit


def watching(goal=30, **items):
    visit = Visit("lab", rules=Rules(goal=goal), **{"lab-recipe": Recipe(9)}, **items)
    return visit.click("Watch it play")


def match(visit):
    return visit.app.session_state["lab-watch-match"]


def to_the_end(visit):
    """As a browser does: it plays what was sent, and says how far it has got."""
    while later := visit.component("board")["later"]:
        visit.press("board", {"move": "computer", "at": later[-1]["at"]})
    return visit.component("board")["at"]


def test_it_plays_by_its_rule_against_the_next_mission_and_saves_nothing():
    visit = watching(goal=100)
    before = dict(visit.device)
    assert "So far" not in visit.text
    to_the_end(visit)
    game = match(visit).game
    assert game.players == ("My rule", "Lamb")
    for move in (one for one in game.moves if one.seat == 0):
        total = move.before.turn_total
        assert move.held == (total >= 9 or move.before.score + total >= 100)
    assert f"won <b>{1 - game.winner} of 1 game</b>" in visit.text
    assert visit.device == before
    assert "Next: Beat Lamb" in visit.click("Back to the lab").text


def test_a_double_press_watches_one_more_game_and_the_start_passes_on():
    visit = watching()
    again = {"move": "again", "at": to_the_end(visit)}
    visit.press("board", again, again)
    assert (match(visit).deal, match(visit).first, match(visit).throws) == (1, 1, ())


def test_another_opponent_starts_a_new_series_and_a_saved_strategy_has_its_name():
    visit = watching(strategies=[NamedRule("<Nine>", Recipe(9).rule(Rules()))])
    to_the_end(visit)
    visit.set("button_group", "Against", "owl")
    assert match(visit).game.players == ("<Nine>", "Owl")
    assert "&lt;Nine&gt;" in visit.component("board")["scene"]
    assert "So far" not in visit.text
    assert "in 100</b> against Owl" in visit.text


def test_it_can_be_watched_where_there_is_no_win_rate():
    expect_notice("too many positions")
    visit = watching(goal=500)
    assert visit.component("board")["later"]
    assert "long run" not in visit.text


def test_coming_back_from_another_page_shows_the_editor():
    visit = watching().go("rules").go("lab")
    assert not visit.has("board")
    assert "It wins" in visit.text


@pytest.mark.parametrize("computers", [True, False])
@pytest.mark.parametrize("detour", ["watching", "another page"])
def test_the_round_robin_and_the_chosen_strategy_are_still_there_afterwards(computers, detour):
    shelf = [NamedRule("Shy", "hold at 8"), NamedRule("Bold", "hold at 25")]
    visit = Visit("lab", rules=Rules(goal=30), strategies=shelf)
    visit.set("selectbox", "Choose one", shelf[0]).set("toggle", "Let the computers", computers)
    standings = re.search(
        '<table class="facts standings.*?</table>', visit.click("Run the").text, re.S
    )[0]
    if detour == "watching":
        visit.click("Watch it play").click("Back to the lab")
    else:
        visit.go("rules").go("lab")
    assert standings in visit.text
    assert visit.widget("selectbox", "Choose one").value == shelf[0]
