"""What Jupyter is given for a game or a distribution."""

import doctest
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as some

import pig_core as pig
from pig_core.display import MOST_BARS, bars
from pig_core.distribution import Distribution
from tests.pig_core import oracle


def words(element):
    return " ".join("".join(element.itertext()).split())


def shown(value):
    """Its sentence, and then each row of its tables."""
    root = ElementTree.fromstring(value._repr_html_())
    rows = [[words(cell) for cell in row if words(cell)] for row in root.iterfind(".//tbody/tr")]
    return words(root.find("p")), rows


def test_a_game_shows_its_scores_and_turns():
    game = pig.Game(players=["Ann", "Bob"]).roll(5).roll(1).roll(4).roll(6).hold().roll(3)
    assert shown(game) == (
        "Pig to 100. To play: Ann, with a turn total of 3.",
        [
            ["Ann", "0"],
            ["Bob", "10"],
            ["1", "Ann", "5 1", "Pigged out, and lost 5"],
            ["2", "Bob", "4 6", "Held 10"],
            ["3", "Ann", "3", "3 so far"],
        ],
    )


def test_a_finished_game_names_its_winner():
    game = pig.Game(pig.Rules(goal=5), ["Ann", "Bob"]).roll(6).hold()
    assert shown(game)[0] == "Pig to 5. Winner: Ann."


@given(oracle.games())
def test_any_game_shows_its_scores(game):
    assert [int(row[1]) for row in shown(game)[1][:2]] == list(game.scores)


def test_a_name_stays_text():
    name = "<img src=x onerror=alert(1)> & {{ 1 }}"
    sentence, rows = shown(pig.Game(players=[name, "Bob"]).roll(2))
    assert name in sentence
    assert rows[0][0] == rows[2][1] == name


def test_a_long_game_shows_only_its_end():
    _, rows = shown(pig.Game().replay([(1,)] * 500 + [(2,)] * 500))
    assert [row[0] for row in rows[2:]] == ["496", "497", "498", "499", "500", "501"]
    assert rows[-1][2:] == ["…" + " 2" * 12, "1000 so far"]


def test_a_distribution_shows_each_chance():
    sentence, rows = shown(pig.turn_distribution(pig.Rules(), pig.HoldAt(20)))
    assert sentence == "Mean 8.14, standard deviation 10.54"
    assert (len(rows), rows[0], rows[-1]) == (7, ["0", "62.45%"], ["25", "1.72%"])


def test_a_huge_distribution_stays_small():
    turns = pig.turns_to_goal(pig.Rules(goal=150), pig.HoldAt(150))
    assert len(turns) > 30_000
    assert len(turns._repr_html_()) + len(repr(turns)) < 6_000
    assert shown(turns)[1][-1][0].endswith(f" to {max(turns):,}")


@given(some.dictionaries(some.integers(-50, 5_000), some.floats(1e-9, 1), min_size=20))
def test_bars_count_every_outcome_once(weights):
    distribution = Distribution(weights)
    found = bars(distribution)
    assert len(found) <= MOST_BARS
    assert sum(bar.chance for bar in found) == pytest.approx(1)
    for low, high, chance in found:
        inside = [distribution[outcome] for outcome in weights if low <= outcome <= high]
        assert chance == pytest.approx(sum(inside))


def test_printing_a_result_says_how_it_stands():
    game = pig.Game(pig.Rules(goal=10), ["Ann", "Bob"]).roll(5).hold().roll(6)
    assert repr(game) == "<Game of Pig to 10: Ann 5, Bob 0. Bob to play, with a turn total of 6>"
    assert repr(game.roll(4).hold()) == "<Game of Pig to 10: Ann 5, Bob 10. Bob has won>"
    assert re.fullmatch(r"Review\(luck=\(.+\), given_away=\([^=]+\)\)", repr(pig.review(game)))
    assert repr(pig.solve(pig.Rules())) == "<Solution of Pig to 100: the starter wins 53.06%>"


def test_the_package_help_has_every_public_name_and_a_true_example():
    assert set(pig.__all__) - set(re.findall(r"\w+", pig.__doc__)) == set()
    assert doctest.testmod(pig) == (0, 3)


def test_text_takes_the_colour_of_the_theme():
    html = pig.Game().roll(2)._repr_html_() + Distribution({1: 1})._repr_html_()
    assert not re.search(r"(?<!background-)color:", html)


def test_the_engine_loads_no_templates_until_it_draws():
    program = "import sys, pig_core; sys.exit('jinja2' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_game_of_rounds_is_drawn_with_its_round_its_faces_and_a_draw():
    game = pig.Game(pig.Rules(rounds=1, faces=["out", 20]), ["Ann", "Bo"])
    assert "Round 1 of 1" in game._repr_html_()
    html = game.roll(20).roll("out").hold()._repr_html_()
    assert "A draw: <bdi>Ann</bdi> and <bdi>Bo</bdi>." in html
    assert ">20</span>" in html
    assert ">out</span>" in html
