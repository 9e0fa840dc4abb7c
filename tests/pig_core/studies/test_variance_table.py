from decimal import Decimal

import pytest

from pig_core import Rules
from pig_core.distribution import Distribution
from pig_core.exact.expected_value import threshold_turn
from pig_core.studies.variance_table import added, variance_table


def test_holding_at_20_gives_the_reference_values():
    table = variance_table(threshold_turn(Rules(), 20))
    chances = "0.62454 0.09971 0.09499 0.07419 0.05420 0.03520 0.01717"
    assert [str(row.chance) for row in table.rows] == chances.split()
    found = [float(one) for one in (table.mean, table.variance, table.std)]
    assert found == pytest.approx([8.141794894, 111.071298748, 10.539036899], abs=5e-4)


def test_a_small_table_is_as_worked_by_hand():
    table = variance_table(Distribution({0: 3, 20: 1}))
    assert table.total[1:] == (1, 5, 100)
    assert (table.variance, round(table.std, 3)) == (75, Decimal("8.660"))


@pytest.mark.parametrize("hold", range(1, 41))
def test_rounding_the_chances_does_not_show_in_classic_pigs_answers(hold):
    exact = threshold_turn(Rules(), hold)
    assert f"{variance_table(exact).variance:.2f}" == f"{exact.variance:.2f}"


@pytest.mark.parametrize("most", [2, 13, 25, 26, 27])
def test_a_shortened_table_has_the_same_sums(most):
    table = variance_table(threshold_turn(Rules("big-pig"), 27))
    assert len(table.shortened(most)) == min(most, 26)
    assert added(table.shortened(most)) == table.total
