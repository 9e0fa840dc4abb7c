"""Change game, from classic Pig to a textbook's rules and on to another device."""

import re

from playwright.sync_api import expect

from tests.browser.student import PHONE


def test_a_textbook_game_is_chosen_on_a_phone_and_shared(student):
    teacher = student("rules", PHONE)
    teacher.button("Change game").click()
    panel = teacher.page.get_by_role("dialog")
    one, six = (panel.get_by_role("checkbox", name=face, exact=True) for face in "16")
    expect(teacher.button("Copy link")).to_be_in_viewport(ratio=1)

    one.click()
    teacher.sees("Tick another face first.")
    expect(one).to_be_checked()
    six.press("Space")
    teacher.sees("Pig to 100, 1 or 6 pigs out")
    expect(six).to_be_focused()

    panel.get_by_text("Rounds", exact=True).click()
    teacher.sees("Everyone has 5 turns.")
    teacher.button("Head start").click()
    expect(panel.get_by_label("Head start")).to_be_focused()
    teacher.page.keyboard.type("4")
    teacher.button("Copy link").click()
    teacher.sees("Copied!")
    link = teacher.clipboard()
    assert "rounds=5&head_start=4&faces=out,2,3,4,5,out" in link

    expect(student(link).page.locator(".three-rules").first).to_contain_text(
        re.compile(r"a 1 or a 6.*After 5 turns each.*begins with 4 points", re.DOTALL)
    )
