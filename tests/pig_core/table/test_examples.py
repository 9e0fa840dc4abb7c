from hypothesis import given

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
