"""The practice page."""

from html import unescape

import pytest

from pages.practice import meters
from pages.ui.state import notebook_file
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import everything_sent_to
from tests.pages.notebook.test_notebook import upload
from tests.pages.practice.solving import answer, asked, slip, solve


def practise(skill="one-event", level=1, saved=None):
    return Visit("practice", {"skill": skill, "level": str(level)}, saved)


def reply(visit):
    return unescape(visit.component("card")["reply"])


def tries(visit, skill="one-event"):
    return visit.saved(meters.item(skill).name)["in_hand"][-1]["typed"]


def overview(saved):
    return Visit("practice", saved=saved).component("picker")["html"]


def test_two_first_time_answers_fill_a_level_and_lead_to_the_next():
    visit = Visit("practice")
    assert "Start: One event" in visit.component("picker")["html"]
    first = asked(visit.press("picker", {"skill": "one-event", "level": 1}))
    assert "You win a star" in reply(solve(visit))
    assert asked(visit.click("Next question")).seed != first.seed
    assert "Level 1 is full" in reply(solve(visit))
    assert asked(visit.click("On to level 2")).level == 2
    html = visit.press("picker", {"skill": ""}).component("picker")["html"]
    assert "<b>2</b> of 60" in html
    assert "Carry on: Not, and adding to 1" in html


def test_each_student_has_their_own_numbers_which_a_refresh_keeps():
    ann, bob = practise(), practise()
    assert asked(ann).seed != asked(bob).seed
    again = Visit("practice", {"skill": "One-Event "}, slip(ann).device)
    assert (asked(again), reply(again)) == (asked(ann), reply(ann))


def test_a_known_mistake_has_its_own_reply_and_a_later_answer_wins_only_half_a_star():
    visit = practise()
    assert asked(visit).wrong_words[0][1].hint in reply(slip(visit))
    assert "half a star" in reply(solve(visit))
    assert "<b>0</b> of 60" in overview(visit.device)


def test_what_cannot_be_read_or_was_tried_before_costs_no_try():
    visit = practise()
    for text, problem in [("idk", "digits"), ("3:5", "ratio"), ("9" * 500, "long"), ("\ud83d", "")]:
        card = answer(visit, text).component("card")
        assert card["problem"]
        assert problem in card["problem"]
        assert (card["reply"], card["actions"]) == ("", [])
    assert "tried that" in slip(slip(visit)).component("card")["problem"]
    assert len(tries(visit)) == 1


def test_double_presses_count_once():
    visit = practise()
    answer(visit, "0.001", "0.002")
    assert tries(visit) == ["0.001"]
    onward = solve(visit).button("Next question")
    second = asked(visit.click(onward))
    assert asked(visit.click(onward, onward)) == second
    assert tries(visit) == []


@pytest.mark.parametrize("ending", ["asks", "runs out"])
def test_the_answer_is_not_sent_until_the_question_is_over(ending):
    visit = practise("tree", 2)
    question = asked(visit)
    assert "▶ Show me" not in visit.buttons
    assert str(question.seed) not in str(visit.component("card"))
    answer(visit, "0.001").click("▶ Show me")
    assert [bar["words"] for bar in visit.stage["picture"]["bars"]] == ["You said: 0.001"]
    sent = str(visit.controls) + everything_sent_to(visit)
    assert question.answer_words not in sent
    assert question.working[:30] not in unescape(sent)
    visit.click("See the") if ending == "asks" else answer(answer(visit, "0.002"), "0.003")
    assert question.working in reply(visit)
    assert visit.stage["picture"]["bars"][-1]["words"] == f"Exact: {question.answer_words}"
    assert "star" not in reply(solve(visit))


def test_show_me_runs_again_and_closes():
    visit = slip(practise()).click("▶ Show me")
    run = visit.stage["reel"]["run"]
    assert visit.click("Run it again").stage["reel"]["run"] != run
    assert not visit.click("Try again").stages
    visit.click("▶ Show me").press("picker", {"skill": ""})
    assert not visit.press("picker", {"skill": "one-event", "level": 1}).stages
    assert not solve(visit).click("▶ Show me").click("Next question").stages


def test_the_last_choice_left_cannot_be_tried():
    visit = practise("worth", 2)
    wrong = [one for one in asked(visit).choices if one != asked(visit).answer_words]
    card = answer(answer(visit, wrong[0]), wrong[1]).component("card")
    assert (card["isOver"], card["ruledOut"]) == (True, wrong)


def test_a_link_with_a_mistake_says_so_and_still_opens():
    expect_notice("The skill must be one-event", "The level must be 1, 2 or 3")
    assert not practise("<b>pigs").has("card")
    assert asked(practise("tree", 9)).level == 1


def test_the_notebook_shows_the_stars_and_an_older_file_takes_none_away():
    visit = solve(practise())
    older = notebook_file.pack(visit.device)
    solve(visit.click("Next question")).go("notebook")
    upload(visit, older).click("Load it")
    assert "2 of 6 stars" in visit.text
    handed_in = visit.download("Download to hand in")[1].decode()
    assert "One event</th><td>★★</td><td>☆☆</td>" in handed_in
    assert "<b>0</b> of 60" in overview(visit.click("Start fresh").click("Erase").device)
