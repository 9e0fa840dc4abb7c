"""Show me's stage, for every kind of question."""

from itertools import product

import msgspec
import pytest

from pages.practice import show_me
from pages.practice.answers import Answers
from pages.ui.components.kit import to_json_value
from pig_core.practice import LEVELS, SKILLS, question
from tests.sweeps import sweep


def stage_after(skill, level, seed, *typed):
    return show_me.describe(Answers(skill, level, seed, typed), seed, watched=3, controls={})


@pytest.mark.parametrize("seed", sweep(range(30), sample=[0]))
def test_a_thousand_trials_land_near_the_exact_answer(seed):
    for skill, level in product(SKILLS, LEVELS):
        asked = question(skill, level, seed)
        stage = stage_after(skill, level, seed, asked.answer_words)
        data, frames = stage.picture.data, stage.reel.frames
        assert [frame.trials for frame in frames if frame.trial] == [1, 2, 3]
        assert all(sum(frame.tally["piles"]) == frame.trials for frame in frames)
        assert frames[-1].trials == 1_000
        assert frames[-1].tally["share"] == pytest.approx(data["bars"][-1]["share"], abs=0.07)
        if not asked.choices:
            assert data["bars"][0]["share"] == pytest.approx(data["bars"][-1]["share"], abs=0.005)
        assert len(msgspec.json.encode([data, frames], enc_hook=to_json_value)) < 60_000


@pytest.mark.parametrize("skill", ["one-event", "two-things", "streak", "not-put-back", "worth"])
def test_a_go_points_at_a_piece_that_shows_its_result(skill):
    stage = stage_after(skill, 2, 1, question(skill, 2, 1).answer_words)
    data = stage.picture.data
    for frame in stage.reel.frames[1:]:
        for device, go in zip(data["uses"], frame.tally["last"]["goes"], strict=True):
            pieces = data["devices"][device]["pieces"]
            [hit] = [piece for piece in pieces if piece["from"] < go["aim"] < piece["to"]]
            assert (hit["label"], hit["colour"]) == (go["label"], go["colour"])


@pytest.mark.parametrize(
    ("typed", "words", "share"),
    [
        ("1/16", "1/16 ≈ 0.063", 0.0625),
        ("1%", "1% = 0.01", 0.01),
        ("0,01", "0,01", 0.01),
        ("5/4", "5/4 = 1.25 (off the scale)", 1),
    ],
)
def test_the_students_answer_is_put_on_the_scale(typed, words, share):
    bar = stage_after("one-event", 1, 1, typed).picture.data["bars"][0]
    assert (bar["words"], bar["share"]) == (f"You said: {words}", share)
