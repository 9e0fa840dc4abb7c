"""What every variant, ending and kind of die must do. A made-up variant shows that any may join."""

import re
from dataclasses import replace

import pytest

import pig_core as pig
from pages.lessons import LESSONS, solver, winning
from pages.live_class import activities as class_activities
from pages.rules import paper
from pages.teacher import pack, periods
from pages.teacher.activities import ACTIVITIES
from pages.ui import markup
from pages.ui.state.attempts import Attempt
from pages.ui.state.links import Link
from pig_core import Rules, variants, words
from pig_core.table import examples
from pig_core.variants import VARIANTS, Case, Variant
from tests.pages.driver import PAGES, Visit
from tests.pages.lessons.test_lessons import SLUGS, run_snippet
from tests.pages.live_class.classroom import classroom
from tests.pages.play.player import plain
from tests.pig_core import oracle
from tests.sweeps import sweep

MADE_UP = {
    "three-dice": Variant(
        "Three-Dice Pig",
        dice=3,
        scoring={
            Case("One or two {bad}s", lambda faces, bad: faces.count(bad) in (1, 2)): (
                variants.LOSE_TURN
            ),
            Case("Triple {bad}", lambda faces, bad: faces.count(bad) == 3): variants.LOSE_SCORE,
            variants.NO_BAD: variants.ADD_SUM,
        },
        pigs_out_on="at least one {bad}",
        wipes_on="triple {bad}",
    )
}
SPINNER = {"faces": ["out", 2, 5, 20, "wipe"], "weights": [4, 8, 6, 1, 1]}
GAMES = {  # None is a plain race to 100, so a page that says so has ignored the rules
    "last-turn": Rules(goal=40, last_turn=True),
    "rounds": Rules(rounds=3),
    "two-faces": Rules(goal=40, head_start=4, faces=["out", 2, 3, 4, 5, "out"]),
    "spinner": Rules(goal=40, **SPINNER),
    "everything": Rules(rounds=2, head_start=4, **SPINNER),
}
RACE = re.compile(
    r"(?i)first to (?:a score of )?(\d+)|(?:Pig|Dice|Out) to (\d+)\b(?![^.<\n]*last turn)"
)


@pytest.fixture(params=[*VARIANTS, *MADE_UP])
def rules(request, monkeypatch):
    """House rules, so that a "1" left in the words shows up."""
    if request.param in MADE_UP:
        monkeypatch.setitem(VARIANTS, request.param, MADE_UP[request.param])
    return Rules(request.param, goal=75, sides=5, bust_face=4)


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_every_throw_fits_one_line_of_its_scoring(rules, sides):
    rules = replace(rules, sides=sides, bust_face=2)
    for faces in rules.throws:
        assert sum(case.fits(faces, rules.bust_face) for case in rules.definition.scoring) == 1
    assert 0 < rules.odds.risk < 1
    assert sum(kind.ways for kind in examples.kinds_of_throw(rules)) == sides**rules.dice


def test_it_has_words_for_just_what_it_does(rules):
    assert bool(words.wipe_throw(rules)) == bool(rules.odds.wipe)
    faces = range(1, rules.sides + 1)
    tables = {tuple(rules.definition.effect(one, bad) for one in rules.throws) for bad in faces}
    assert rules.definition.has_bad_face == (len(tables) > 1)
    assert ("4" in words.pig_out_throw(rules)) == rules.definition.has_bad_face
    for throw, effect in rules.throws.items():
        assert any(rules.to_blame(throw, face) for face in throw) == effect.pigs_out


def test_its_exact_answers_agree_with_brute_force_and_with_its_dice(rules):
    rules, seats = replace(rules, goal=14), [pig.HoldAt(5), pig.Optimal()]
    exact = pig.win_chances(rules, seats)
    assert exact == pytest.approx(oracle.win_chances(rules, seats), abs=1e-9)
    wins = pig.simulate_games(rules, seats, 10_000, seed=1).wins
    assert wins[0] / 10_000 == pytest.approx(exact[0], abs=0.02)  # four standard errors


def test_links_and_saved_work_carry_it(rules):
    query = {name: str(value) for name, value in Link(rules).query().items()}
    assert Link.read(query).rules == rules
    written = {Attempt("risk", rules).item_name("explanation"): "My own words"}
    assert "My own words" in Visit("notebook", **written).text


def test_the_rules_sheet_says_what_each_kind_of_throw_does(rules):
    sheet = paper.game_sheets(rules, 2)["Rules sheet"]
    rows = re.findall(r'<th scope="row">(.*?)</th>.*?"Dice: (.*?)"(.*?)</tr>', sheet, re.DOTALL)
    for name, shown, rest in rows:
        faces = tuple(map(int, shown.split(" and ")))
        effect, said = rules.effect(*faces), plain(f"<{rest}")
        assert name == words.filled(rules, rules.definition.case(faces, rules.bust_face).name)
        assert ("Your turn ends" in said, "your score" in said) == (effect.pigs_out, effect.wipes)
        assert effect.pigs_out or re.search(rf"\b{effect.gain}\. Roll again", said)
    assert len(rows) == len(rules.definition.scoring)
    assert f"You need {words.dice(rules)} with 5 sides" in sheet
    assert f"Roll {words.pig_out_throw(rules)} and you pig out" in plain(sheet)


@pytest.mark.parametrize("page", PAGES)
def test_every_page_serves_it(rules, page, capsys):
    visit = Visit(page, {"skip": "1"}, rules=rules)
    has_own_games = page in ("lead", "invent", "fair")
    has_none = page in ("practice", "quiz-before", "quiz-after")
    assert rules.title in visit.text or has_own_games or has_none
    assert not re.search(r"\{\w*bad\}", visit.text)
    if page in (lesson.slug for lesson in LESSONS):
        assert "Explain" in [one.value for one in visit.app.header]
        assert run_snippet(visit.unfold(f"tools-{page}"), capsys)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_every_lesson_has_sheets_for_it(rules, lesson):
    wording = lesson.wording(rules)
    pages = {page.name: page for page in pack.for_period(periods.single(lesson, rules))}
    key = plain(pages["Answer key"].html())
    assert plain(markup.inline(wording.answer)) in key
    assert lesson.game_name(rules) in key
    assert any(choice.right for choice in wording.check.choices)


def test_it_can_be_played_with_the_apps_dice_and_with_real_ones(rules):
    visit = Visit("play", rules=rules)
    visit.press("board", {"move": "roll", "at": visit.component("board")["at"]})
    assert len(visit.storage.values["match"].throws[0]) == rules.dice

    faces, effect = max(rules.throws.items(), key=lambda throw: throw[1].gain)
    visit = Visit("play", rules=rules).set("toggle", "Real dice", True)
    visit.press("board", {"move": "faces", "faces": faces, "at": visit.component("board")["at"]})
    assert visit.storage.values["match"].game.turn_total == effect.gain


def test_classic_pig_is_taught_whole_beside_it(rules):
    visit = Visit("two-dice", {"skip": "1"}).unfold("deeper-two-dice").reach_charts()
    assert "Explain" in [one.value for one in visit.app.header]
    assert f">{rules.title}</th>" in visit.text
    assert [one["name"] for one in visit.charts[-1]["data"]].count(rules.title) == 1
    in_force = Rules("two-dice" if rules.variant == "pig" else "pig")
    assert f"<h3>{rules.title}</h3>" in Visit("rules", rules=in_force).text


def test_the_rules_of_a_game_in_which_every_pig_out_wipes(monkeypatch):
    scoring = {variants.THE_BAD: variants.LOSE_SCORE, variants.OTHER_FACE: variants.ADD_FACE}
    monkeypatch.setitem(VARIANTS, "harsh", Variant("Harsh Pig", 1, scoring, "{a_bad}", "{a_bad}"))
    text = Visit("rules", rules=Rules("harsh", goal=20)).text
    assert "Only if you roll a 1.</dd>" in text


def test_no_lesson_asks_it_to_test_a_claim_about_another_game(rules):
    assert "8% behind" in winning.LESSON.wording(Rules()).deeper
    assert "8% behind" not in winning.LESSON.wording(rules).deeper
    assert "This lesson uses **two dice**" in Visit("two-dice", rules=rules).text


def races_named(html):
    """The goal of each race that a text speaks of."""
    return {int(first or named) for first, named in RACE.findall(re.sub(r"</?b>|\*", "", html))}


def races_in(rules, topic=None):
    """The goals that may be named: that of a race in force, and that of a lesson's own game."""
    goals = set() if rules.ending.can_tie else {rules.goal}
    if topic is solver.LESSON:
        goals.add(2)  # Piglet's
    return goals | {topic.rules_taught(rules).goal} if topic in LESSONS else goals


@pytest.mark.parametrize("game", sweep(GAMES, sample=["everything"]))
@pytest.mark.parametrize(
    "page", sweep([one for one in PAGES if one not in SLUGS], sample=["home", "play", "rules"])
)
def test_every_page_names_only_the_ending_in_force(page, game):
    rules = GAMES[game]
    visit = Visit(page, rules=rules)
    drawn = [data.get("scene", "") for _, data in visit.controls]
    sheets = visit.component("printer")["sheets"] if page == "rules" else []
    if page not in ("invent", "teacher"):  # which have a game of their own, and the lessons' sheets
        assert races_named("\n".join([visit.text, *drawn, *sheets])) <= races_in(rules)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_every_lesson_names_the_game_that_it_teaches_instead(lesson, game, capsys):
    rules = GAMES[game]
    visit = Visit(lesson.slug, {"skip": "1"}, rules=rules)
    assert "Explain" in [one.value for one in visit.app.header]
    assert lesson.game_name(rules) in visit.text
    assert ("This lesson:" in visit.text) == (lesson.game_name(rules) != words.rules_name(rules))
    assert races_named(visit.text) <= races_in(rules, lesson)
    assert run_snippet(visit.unfold(f"tools-{lesson.slug}"), capsys)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("topic", [*LESSONS, *ACTIVITIES], ids=lambda topic: topic.slug)
def test_every_period_has_sheets_under_it(topic, game):
    rules = GAMES[game]
    for page in pack.for_period(periods.single(topic, rules)):
        assert races_named(page.html()) <= races_in(rules, topic), page.name


@pytest.mark.slow
@pytest.mark.parametrize("game", ["last-turn", "everything"])
@pytest.mark.parametrize("activity", class_activities.ACTIVITIES)
def test_a_class_can_be_sent_to_every_activity_under_it(activity, game, tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    teacher, ann = classroom(rules=GAMES[game])
    teacher.send(activity)
    assert words.rules_name(GAMES[game]) in teacher.text
    assert (
        ann.run().go(activity if activity in PAGES else "class").storage.values["rules"]
        == (GAMES[game])
    )


@pytest.mark.parametrize("game", sweep(GAMES, sample=["everything"]))
def test_a_link_to_it_is_remembered(game):
    rules = GAMES[game]
    query = {name: str(value) for name, value in Link(rules).short_query().items()}
    assert words.rules_name(rules) in Visit("home", saved=Visit("home", query).device).text


def test_a_race_is_noticed_however_it_is_named():
    assert races_named("First to a <b>score</b> of 7. **First to 8**. Big Pig to 9") == {7, 8, 9}
    assert not races_named("Pig to 40, 1 or 6 pigs out, last turn")
