"""What each stage is given to draw. tests/browser/test_stages.py watches it being drawn."""

import json
from collections import Counter

import pytest

import pig_core as pig
from pages.lessons import LESSONS
from pages.ui.components.stage import reel
from pages.ui.state.settings import CLASS_SEED
from pig_core import HoldAt, Rules
from pig_core.classroom.work_key import WorkKey
from tests.pages.driver import Visit

SEED = 5
EACH_GAME = pytest.mark.parametrize(
    "rules", [Rules(), Rules("two-dice", 60), Rules("big-pig", 110, 8, 3)], ids=str
)


def experiment(slug, rules=None, guess=2):
    visit = Visit(slug, rules=rules or Rules(), **{CLASS_SEED.name: SEED})
    return visit.guess(guess).to_trials()


def watched(visit):
    return [trial for _, _, trial in visit.stage["reel"]["frames"][1:]]


def csv_rows(visit, slug):
    _, file = visit.unfold(f"tools-{slug}").download("Download CSV")
    return [[json.loads(cell) for cell in row.split(",")] for row in file.decode().splitlines()[1:]]


def test_a_few_trials_are_watched_and_many_are_poured():
    def film(since, count):
        return reel.make_reel("", since, count, lambda n: n, lambda some: [f"#{n}" for n in some])

    assert film(3, 5).frames == [(3, 3, None), (4, 4, "#3"), (5, 5, "#4")]
    assert film(5, 5).frames == [(5, 5, "#4")]
    frames = film(5, 1005).frames
    assert (frames[0], frames[-1]) == ((5, 5, None), (1005, 1005, "#1004"))
    assert not any(frame.trial for frame in frames[:-1])


@pytest.mark.slow
@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_the_largest_experiment_is_sent_as_counts(slug):
    visit = experiment(slug)
    if slug == "thresholds":  # whose All waits for the goal
        visit.reach_goal()
    assert len(json.dumps(visit.click("All ").stage)) < 30_000


def test_presses_that_arrive_together_are_all_watched():
    visit = experiment("risk").press("stage", {"control": "add-1"}, {"control": "add-10"})
    assert [count for count, _, _ in visit.stage["reel"]["frames"]] == list(range(12))


@EACH_GAME
@pytest.mark.parametrize("slug", ["risk", "two-dice"])
def test_the_watched_dice_are_those_in_the_csv(slug, rules):
    visit = experiment(slug, rules).click("+100").click("+10")
    dice = [[die["face"] for die in trial["dice"]] for trial in watched(visit)]
    assert dice == [row[1:-1] for row in csv_rows(visit, slug)[100:]]


def test_the_piles_after_a_streak_count_only_those_rolls():
    visit = experiment("risk").click("+1,000")
    faces = [face for _, face, _ in csv_rows(visit, "risk")]
    assert visit.tally == [faces.count(face) for face in range(1, 7)]
    after = [face for n, face in enumerate(faces) if n >= 5 and 1 not in faces[n - 5 : n]]
    assert visit.use("view", "After 5 safe rolls").tally == [after.count(n) for n in range(1, 7)]


@EACH_GAME
def test_each_watched_turn_lands_in_its_pile(rules):
    visit = experiment("turns", rules, guess=14).click("+10")
    turns, rows = watched(visit), csv_rows(visit, "turns")
    assert [turn["banked"] for turn in turns] == [points for _, _, points in rows]
    assert dict(visit.tally["piles"]) == Counter(turn["pile"] for turn in turns)


def test_every_stop_of_the_turns_slider_has_its_own_simulated_turns():
    visit = experiment("turns", guess=5).click("+1,000").use("hold", 20)
    picture, seed = (
        visit.stage["picture"],
        visit.storage.values[WorkKey("turns", "trials", seed=5).name].seed,
    )
    assert picture["tried"] == [5, 20]
    assert list(picture["stops"]) == [str(hold) for hold in range(1, 41)]
    for hold, stop in picture["stops"].items():
        points = pig.simulate_turns(Rules(), HoldAt(int(hold)), 1000, seed)
        assert dict(stop["tally"]["piles"]) == Counter(points.tolist())


@pytest.mark.parametrize(("rules", "level"), [(Rules(), 20), (Rules(sides=8), 35)])
def test_the_see_saw_is_level_at_the_best_threshold(rules, level):
    see_saw = Visit("turns", {"skip": "1"}, rules=rules).stages[1]["picture"]
    assert [total for total, lost in see_saw["lose"].items() if lost == see_saw["win"]] == [
        str(level)
    ]


def test_the_student_picks_the_pair_and_the_length_of_a_contest():
    visit = Visit("samples", {"skip": "1"}).use("pair", "25 against 10").use("length", "30 games")
    wins = Counter(contest["games"].count("1") for contest in watched(visit.click("+10")))
    lowest, piles = visit.tally
    assert {won: n for won, n in enumerate(piles, lowest) if n} == wins
    assert "Each was 30 games of 25 against 10" in visit.text


def test_the_solver_marks_the_puzzles():
    visit, verdicts = Visit("winning").guess(40), []
    for _ in range(4):
        verdicts.append(visit.click("Roll").click("Hold").stage["picture"]["answer"]["right"])
        visit.press("stage", {"control": "next"})
    assert sorted(verdicts) == [False, False, True, True]
    assert "+1 game" in visit.click("Now race").buttons


def test_perfect_play_is_raced_by_the_threshold_that_the_words_name():
    visit = experiment("winning", Rules(sides=8)).click("+10")
    assert "Pink always holds at 35" in visit.text
    banked = [t[1] for race in watched(visit) for t in race["turns"][:-1] if not (t[0] or t[3])]
    assert 35 <= min(banked) <= max(banked) < 35 + 8


def test_piglets_boxes_end_on_their_fractions():
    positions = Visit("solver", {"skip": "1"}).stage["picture"]["positions"]
    assert sorted(one["exact"] for one in positions) == [
        f"{p:.1%}" for p in (2 / 5, 4 / 7, 3 / 5, 2 / 3, 5 / 7, 4 / 5)
    ]


def test_each_check_of_piglet_has_coins_of_its_own_and_a_margin():
    visit = Visit("solver", {"skip": "1"}).unfold("deeper-solver")
    texts = {visit.click("Check it").text for _ in range(6)}
    assert len(texts) > 1
    assert all("give or take 1.0" in text for text in texts)


def test_clear_goes_back_to_the_dice_that_a_class_shares():
    visit = experiment("risk").click("+100")
    first = visit.tally
    assert visit.click("Fresh dice").click("Clear").click("+100").tally == first


def test_all_the_contests_are_no_more_than_the_button_says():
    visit = (
        experiment("samples")
        .click("+100")
        .use("length", "1,000 games")
        .click("+10")
        .click("All 1,000")
    )
    assert visit.use("length", "10 games").stage["reel"]["frames"][-1][0] == 1000


def test_a_slider_that_skips_thresholds_does_not_single_out_the_best():
    visit = experiment("turns", Rules("big-pig"))
    assert 27 not in visit.stage["controls"]["hold"]["stops"]
    assert 27 in visit.reveal().stage["controls"]["hold"]["stops"]
    assert "Find where the see-saw tips" in visit.text
