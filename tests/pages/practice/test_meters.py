"""A skill's meter."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pages.practice.answers import Answers
from pages.practice.meters import STARS_A_LEVEL, Meter
from pig_core.practice import LEVELS, question

HISTORIES = st.lists(st.tuples(st.sampled_from(LEVELS), st.sampled_from(["✓", "✗✓", "✗"])))


def answered(level, seed, marks):
    right = question("tree", level, seed).answer_words
    return Answers("tree", level, seed, tuple(right if one == "✓" else "1" for one in marks))


@given(HISTORIES)
def test_whole_stars_count_first_time_answers_in_a_record_that_stays_small(history):
    meter = Meter()
    for seed, (level, marks) in enumerate(history):
        before, answers = meter.stars(level), answered(level, seed, marks)
        meter = meter.holding(answers).credited(answers).credited(answers)
        assert meter.stars(level) >= before
    for level in LEVELS:
        assert int(meter.stars(level)) == min(history.count((level, "✓")), STARS_A_LEVEL)
    saved = msgspec.json.encode(meter)
    assert msgspec.json.decode(saved, type=Meter) == meter
    assert len(saved) < 1_500


def test_a_saved_answer_is_judged_again():
    assert Meter((answered(1, 5, "✗"), Answers("tree", 1, 6, ("idk",)))).stars(1) == 0


def test_a_record_of_a_question_that_does_not_exist_is_damaged():
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode('{"skill": "pigs", "level": 1, "seed": 1}', type=Answers)
