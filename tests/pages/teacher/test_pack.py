import re
from html import unescape
from itertools import product
from statistics import mean

import pytest

from pages.lessons import LESSONS
from pages.teacher import pack, periods, quiz
from pages.teacher.routes import BY_KEY, ROUTES, TOPICS
from pages.ui import markup
from pig_core import Rules
from pig_core.classroom.rubric import RUBRIC
from pig_core.practice import SKILLS
from tests.pages.teacher.test_periods import every_route

ANSWERS = {  # to each lesson's prediction
    "risk": r"1 in 6|16\.7|is the same",
    "turns": r"(?i)(hold|holding|best) (at|is) 2[01]|8\.14",
    "thresholds": r"25 wins|51\.2|[Hh]olding at 25",
    "samples": r"34\.8|\b35\b",
    "winning": r"\b46\b",
    "two-dice": r"\b11 (of|in)\b|30\.6|25/36",
    "trees": r"\b10 in 36|10/36|27\.8",
    "solver": r"4/7|\b57\b",
    "averages": r"\bbell\b|☑|1\.92|(?i:normal curve)",
    "loaded-die": r"\b43\b",
}


def plain(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", re.sub("</(t[dh]|p)>", " ", html))).split())


def sheets(period):
    return {page.name: plain(page.html()) for page in pack.for_period(period)}


def homework(rules):
    return sheets(periods.of_route(ROUTES[0], rules)[0])


@every_route
def test_the_teachers_pages_come_first_and_the_rest_have_no_answers(route):
    pages, first_to_copy = pack.for_route(route, periods.of_route(route, Rules()))
    assert f"Copy pages {first_to_copy} to {len(pages)}." in pages[0]
    for number, html in enumerate(pages, 1):
        assert f"page {number}<" in html
        assert ("Do not copy" in html) == (number < first_to_copy)
        assert number < first_to_copy or not re.search('written">[^<]', html)
        assert "**" not in html


@every_route
def test_the_cover_gives_the_right_page_for_every_sheet(route):
    pages, _ = pack.for_route(route, periods.of_route(route, Rules()))
    listed = []
    for period, row in enumerate(pages[0].split("<tr>")[2:], 1):
        for name, number in re.findall(r"<span>([\w ]+) <b>(\d+)</b>", row):
            page = plain(pages[int(number) - 1])
            assert f"period {period} ·" in page
            assert ("Do not copy" in page) == (name == "Plan" or name.endswith("key"))
            listed.append(int(number))
    assert sorted(listed) == list(range(2, len(pages) + 1))


@pytest.mark.parametrize(("key", "skills", "mark"), [("younger-3", 5, 13), ("older-8", 10, 34)])
def test_a_units_pack_names_its_skills_and_its_mark_and_has_both_quizzes(key, skills, mark):
    route = BY_KEY[key]
    cover, quiz_key, *rest = map(plain, pack.for_route(route, periods.of_route(route, Rules()))[0])
    assert f"It teaches {skills} of the 10 probability skills" in cover
    assert f"a mark out of {mark}" in cover
    assert [skill for skill in SKILLS if f"☑ {SKILLS[skill].title}" in cover] == route.skills
    before, after = quiz.on_paper(route).values()
    assert [one.skill for one in before] == [one.skill for one in after] == route.skills
    for title, questions in [("Quiz before", before), ("Quiz after", after)]:
        paper = " ".join(page for page in rest if page.startswith(title))
        assert all(plain(markup.inline(one.ask)) in paper for one in questions)
        assert all(one.answer_words in quiz_key for one in questions)
    assert all(word in " ".join(rest) for word in ("probability", "outcome", "1/6"))


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.slug)
def test_tickets_ask_and_only_the_plan_answers(topic):
    period = periods.single(topic, Rules())
    ask, answer = (plain(markup.inline(text)) for text in period.guide.exit_ticket)
    printed = sheets(period)
    assert printed["Exit tickets"].count(f"Name {ask}") == 6
    assert [name for name, text in printed.items() if answer in text] == ["Plan"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_worksheet_keeps_its_predictions_answer_for_the_key(lesson):
    period, slug = periods.single(lesson, Rules()), lesson.slug
    printed = sheets(period)
    assert re.search(ANSWERS[slug], printed["Answer key"])
    assert not re.search(ANSWERS[slug], printed["Worksheet"])
    assert all(column in printed["Worksheet"] for column in period.guide.wording.sheet.columns)


def test_the_homework_and_its_key_give_away_no_later_prediction():
    printed = homework(Rules())
    for slug in ANSWERS.keys() - {"risk"}:  # which never comes after it
        assert not re.search(ANSWERS[slug], printed["Homework"] + printed["Homework key"])


def test_the_homework_is_classic_pig_and_its_key_agrees_with_brute_force():
    classic, odd = homework(Rules()), homework(Rules("big-pig", 60, 8, 3))
    assert all(classic[name] == odd[name] for name in ("Homework", "Homework key"))
    assert "This is classic Pig" in odd["Homework"]
    turns = list(product(range(1, 7), repeat=4))
    left = [20 * mean(1 not in turn[:rolls] for turn in turns) for rolls in (1, 2, 3, 4)]
    assert " ".join(f"{count:.1f}" for count in left) in odd["Homework key"]
    assert f"is {mean(sum(turn) * (1 not in turn) for turn in turns):.2f}," in odd["Homework key"]


@pytest.mark.parametrize(
    ("slug", "answers", "only_in_the_app"),
    [
        ("risk", "still 1 in 6", "you are wrong"),  # no friend has made a claim
        ("turns", "Above 20", "I lose 40"),  # the sheet names no turn total
        ("averages", "bell", "lies between them"),  # it asks how the pile changes
    ],
)
def test_a_key_answers_the_question_on_the_sheet(slug, answers, only_in_the_app):
    period = periods.single(next(one for one in LESSONS if one.slug == slug), Rules())
    explained = sheets(period)["Answer key"].partition("5. Explain")[2].partition("In the app")[0]
    assert only_in_the_app in period.guide.wording.model_explanation
    assert (answers in explained, only_in_the_app in explained) == (True, False)


def test_the_projects_pack_has_the_rubric_and_the_exact_figures():
    route = BY_KEY["younger-project"]
    pages, first_to_copy = pack.for_route(route, periods.of_route(route, Rules(goal=50)))
    kept, copied = (
        plain("".join(some)) for some in (pages[: first_to_copy - 1], pages[first_to_copy - 1 :])
    )
    assert all(level in copied for one in RUBRIC.values() for level in one.levels)
    for figure in ("wins 53.1%", "a head start of 4 gives 50.2%", "now wins 45.6%"):
        assert figure in kept
    assert "%" not in copied.replace("49% to 51%", "").replace("is %.", "")
