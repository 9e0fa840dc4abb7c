"""Simulated games, as a stage races them."""

from pages.ui.components.stage.lanes import MOST_ROUNDS, races
from pig_core.simulation import Turn


def test_a_head_start_counts_even_if_its_player_never_moves():
    (race,) = races([[Turn(0, 5, 5, False)]], head_start=5)
    assert (race["won"], race["drawn"]) == (False, True)


def test_a_very_long_game_skips_rounds_but_keeps_its_end():
    turns = [Turn(number % 2, 1, number, False) for number in range(1001)]
    (race,) = races([turns])
    assert len(race["turns"]) <= 2 * MOST_ROUNDS
    assert (race["turns"][-2:], race["won"]) == (turns[-2:], True)
