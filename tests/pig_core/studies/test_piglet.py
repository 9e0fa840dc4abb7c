import pytest

import pig_core as pig
from pig_core.studies import piglet


def test_piglet_settles_on_the_solvers_answer():
    settled, perfect = piglet.steps(60)[-1], pig.solve(piglet.PIGLET)
    assert len(settled) == 6
    assert settled == pytest.approx({place: perfect.win_chance(*place) for place in settled})
