from hypothesis import given

from pig_core import Rules
from pig_core.table import examples
from tests.pig_core import oracle


@given(oracle.rules(max_goal=100, max_sides=20))
def test_the_examples_fit_any_rules(rules):
    kinds = examples.kinds_of_throw(rules)
    assert sum(kind.ways for kind in kinds) == rules.sides**rules.dice
    assert sum(kind.ways for kind in kinds if kind.effect.pigs_out) == rules.odds.risk * len(
        rules.throws
    )
    assert [turn[-1].held for turn in examples.two_turns(rules).turns] == [False, True]
    assert len(examples.worked_turn(rules).turns) == 1


def test_a_sample_game_is_short_even_if_a_pig_out_hardly_ever_comes():
    gentle = Rules(goal=1000, faces=["out", *[1] * 19], weights=[1, *[100] * 19])
    game = examples.sample_game(gentle, players=3, rounds=6)
    assert len(game.turns) == 18
    assert max(map(len, game.turns)) == 5
