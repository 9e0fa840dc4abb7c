import csv
import json
import re
from itertools import count

import pytest
from scipy import stats

from pages.marks.download import marks_csv
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from pig_core.studies.loaded_die import Die
from pig_core.words import plural
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.lessons.test_stages import EACH_GAME, csv_rows, experiment, watched
from tests.pages.live_class.classroom import classroom, everything_sent_to, nickname

OWN = WorkKey("loaded-die", "own").name


def holding(loaded):
    """A student who is about to roll a die of this kind."""
    die = next(die for seed in count(1) if (die := Die(Rules(), seed)).loaded == loaded)
    return Visit("loaded-die", **{OWN: {"seed": die.seed}}).guess(50), die


def dealt(student):
    return Die(Rules(), student.saved(WorkKey("loaded-die", "dealt").name)["seed"])


def class_with_dice(size):
    teacher, first = classroom()
    students = [first, *(teacher.student() for _ in range(size - 1))]
    teacher.send("loaded-die", "secret")
    for student in students:
        student.run().go("loaded-die").guess(50).click("+50")
    return teacher, students


@pytest.mark.parametrize(
    ("loaded", "verdict", "truth"),
    [
        (True, "Accuse it", "It was loaded. You caught it!"),
        (True, "Let it pass", "It was loaded. It got away: a miss."),
        (False, "Accuse it", "It was fair. That was a false alarm."),
        (False, "Let it pass", "It was fair. You were right!"),
    ],
)
def test_the_truth_comes_only_after_the_verdict_and_the_p_value(loaded, verdict, truth):
    visit, _ = holding(loaded)
    assert "It was" not in everything_sent_to(visit.click("+50").click(verdict))
    assert truth in visit.click("Was it loaded?").stage["says"]
    assert truth in Visit("loaded-die", saved=visit.device).stage["says"]


def test_the_result_lands_among_fair_dice_that_were_rolled_as_often():
    visit, die = holding(loaded=True)
    faces = [roll["dice"][0]["face"] for roll in watched(visit.click("+50").click("+10"))]
    assert faces == die.faces(60)[50:].tolist()
    ones = visit.tally[0]
    picture, (lowest, piles) = visit.click("Accuse it").stage["picture"], visit.tally
    exact, as_many = stats.binom.sf(ones - 1, 60, 1 / 6), sum(piles[max(ones - lowest, 0) :])
    assert (picture["yours"], picture["rolls"], sum(piles)) == (ones, 60, 1000)
    assert picture["pValue"] == f"{exact:.1%}"
    assert f"{as_many} had {ones} or more" in visit.stage["says"]
    assert stats.binomtest(as_many, 1000, exact).pvalue > 0.001


def test_a_verdict_needs_a_roll_and_is_final():
    expect_notice("that roll did not count")
    visit, _ = holding(loaded=False)
    assert "+10" in visit.press("stage", {"control": "accuse"}).buttons
    hurried = [{"control": name} for name in ("roll-10", "accuse", "pass", "roll-50")]
    picture = visit.press("stage", *hurried).stage["picture"]
    assert (picture["verdict"], picture["rolls"]) == ("You accused it.", 10)


def test_rolling_stops_at_the_longest_test():
    visit, _ = holding(loaded=False)
    assert sum(visit.press("stage", *[{"control": "roll-50"}] * 7).tally) == 300
    assert "That is all 300 rolls" in visit.stage["note"]


def test_another_die_is_a_new_one():
    visit, die = holding(loaded=True)
    visit.click("+10").click("Accuse it").click("Was it loaded?").click("Another die")
    assert sum(visit.tally) == 0
    assert json.loads(visit.device[OWN])["seed"] != die.seed
    assert "It was" not in everything_sent_to(visit.click("+1 ").click("Let it pass"))


def judge(visit, rolls, verdict):
    """Roll the die in hand, judge it and learn the truth. Gives the notebook's words for that."""
    ones = visit.click(f"+{rolls}").tally[0]
    truth = re.search(r"It was \w+\.", visit.click(verdict).click("Was it").stage["says"])[0]
    said = verdict.replace("Accuse", "Accused")
    return f"The 1 came up {plural(ones, 'time')} in {rolls} rolls. {said}. {truth}"


def test_every_verdict_stays_in_the_notebook_after_another_die():
    visit = Visit("loaded-die").guess(50)
    first = judge(visit, 10, "Accuse it")
    assert first in Visit("notebook", saved=visit.click("Another die").device).text
    second = judge(visit, 50, "Let it pass")
    notebook = visit.press("stage", *[{"control": "another"}] * 2).go("notebook").text
    assert (notebook.count(first), notebook.count(second)) == (1, 1)
    assert notebook.index(first) < notebook.index(second)


def test_a_verdict_outlasts_predicting_again():
    visit = Visit("loaded-die").guess(50)
    verdict = judge(visit, 10, "Accuse it")
    assert verdict in visit.reveal().click("Predict again").go("notebook").text


def test_the_marks_keep_the_first_verdict_and_a_dealt_die_replaces_none():
    teacher, ann = classroom()
    first = judge(ann.go("loaded-die").guess(50), 10, "Accuse it")
    second = judge(ann.click("Another die"), 50, "Let it pass")
    assert first in teacher.marks(lesson="loaded-die")
    teacher.send("loaded-die", "secret")
    ann.run().go("loaded-die").click("+1 ").click("Accuse it")
    teacher.slide("truth")
    ann.run().click("Another die")
    teacher.slide("answer")
    notebook = ann.run().go("notebook").text
    assert [said in notebook for said in (first, second, "in 1 roll. Accused it")] == [True] * 3


@EACH_GAME
def test_the_watched_pairs_are_those_in_the_csv(rules):
    visit = experiment("loaded-die", rules).click("+10")
    stage, pairs = visit.stage["picture"], watched(visit)
    rolls, critical = stage["rolls"], stage["stops"][str(stage["rolls"])]["critical"]
    counts = [[sum(roll < rolls for roll in die) for die in pair["bad"]] for pair in pairs]
    expected = [[*pair, *(int(one >= critical) for one in pair)] for pair in counts]
    assert [row[2:] for row in csv_rows(visit, "loaded-die")] == expected


def test_the_reveal_turns_to_the_many_cases_and_shows_power_for_every_number_of_rolls():
    visit = Visit("loaded-die").guess(95).click("+10").reveal()
    cases, power = (stage["picture"] for stage in visit.stages)
    assert [one["accused"] for one in cases["stops"]["120"]["exact"]] == ["3.7%", "69.6%"]
    assert (len(power["byRolls"]), power["byRolls"][29]) == (300, [10, 0.0197, 0.1966])
    assert visit.use("view", "Your die").stage["picture"]["rolls"] == 20


def test_a_class_learns_who_was_fooled_only_when_the_teacher_shows_it():
    teacher, students = class_with_dice(4)
    *deciders, slow = students
    assert sum(dealt(student).loaded for student in students) == 2
    for student in deciders:
        assert "Was it loaded?" not in student.click("Accuse it").buttons
    assert teacher.run().stage["picture"] == {"decided": 3, "size": 4}
    assert not any("It was" in everything_sent_to(one.run()) for one in students)
    marks = teacher.marks()
    assert [marks.count(said) for said in ("Still deciding", "Decided", "It was")] == [1, 3, 0]

    boxes = teacher.slide("truth").stage["picture"]["boxes"]
    for outcome, loaded in [("caught", True), ("false alarm", False)]:
        holders = [one for one in deciders if dealt(one).loaded == loaded]
        assert boxes[outcome] == sorted(
            [nickname(one), dealt(one).count(50), 50] for one in holders
        )
        assert {one.run().stage["picture"]["truth"]["outcome"] for one in holders} == {outcome}
    assert not any("43.1%" in everything_sent_to(one.run()) for one in students)
    assert nickname(slow) not in everything_sent_to(teacher)
    assert "It was" in slow.run().click("Let it pass").stage["says"]
    assert nickname(slow) in teacher.run().stage["says"]


def test_a_dealt_die_survives_a_refresh_and_cannot_be_swapped_before_the_reveal():
    teacher, (ann,) = class_with_dice(1)
    die, tally = dealt(ann), ann.tally
    again = Visit("loaded-die", saved=ann.device)
    assert (dealt(again), again.tally) == (die, tally)
    assert "Another die" not in again.click("Accuse it").buttons

    teacher.slide("truth")
    again.run().click("Another die").click("+10").click("Let it pass")
    boxes = teacher.run().stage["picture"]["boxes"]
    assert boxes["caught"] + boxes["false alarm"] == [[nickname(ann), die.count(50), 50]]


def test_students_follow_the_teacher_from_their_own_dice_to_the_pairs_and_back():
    teacher, (ann,) = class_with_dice(1)
    assert (ann.stage["goal"]["words"], ann.stage["goal"]["ticks"]) == (
        "Give a verdict on your die",
        [False],
    )
    ann.click("Accuse it")
    teacher.slide("pool")
    assert ann.run().stage["goal"]["words"] == "Do 100 pairs for the class"
    assert teacher.send("loaded-die").component("remote")["slide"] == "pool"
    teacher.slide("secret")
    assert "Your teacher will reveal the truth" in ann.run().stage["note"]


def test_the_verdict_is_in_the_marks_and_the_notebook_with_the_truth_once_it_is_known():
    teacher, (ann,) = class_with_dice(1)
    die = dealt(ann)
    verdict = f"The 1 came up {plural(die.count(50), 'time')} in 50 rolls. Let it pass."
    notebook = ann.click("Let it pass").go("notebook").text
    assert (verdict in notebook, "It was" in notebook) == (True, False)

    teacher.slide("answer")
    verdict += f" It was {'loaded' if die.loaded else 'fair'}."
    assert verdict in ann.go("loaded-die").go("notebook").text
    assert verdict in teacher.marks()
    (row,) = csv.DictReader(marks_csv(teacher.key).decode("utf-8-sig").splitlines())
    assert row["The loaded die: own die"] == verdict


def test_a_verdict_does_not_pass_to_another_die():
    visit, _ = holding(loaded=True)
    visit.click("+10").click("Accuse it").click("Was it loaded?")
    parted = {name: text for name, text in visit.device.items() if name != OWN}
    assert "Accuse it" in Visit("loaded-die", saved=parted).click("+1 ").buttons


def test_a_latecomer_is_dealt_a_die_even_after_the_truth_is_told():
    teacher, _ = class_with_dice(1)
    late = teacher.slide("truth").student().go("loaded-die")
    late.guess(50).click("+50").click("Accuse it")
    assert nickname(late) in teacher.run().stage["says"]


def test_handing_in_work_from_another_class_does_not_bring_its_die():
    before, (ann,) = class_with_dice(1)
    ann.click("Accuse it")
    before.slide("answer")
    ann.run()
    kept = before.kept  # as a notebook file would bring it
    teacher, _ = classroom()
    ann = teacher.student(saved=kept).go("loaded-die").click("Hand it in and carry on")
    assert teacher.send("loaded-die", "secret").stage["picture"]["decided"] == 0
    assert "Accuse it" in ann.run().go("loaded-die").click("+10").buttons
