"""The statistics lessons are easy to find, and lie off the way through the course."""

from playwright.sync_api import expect

from tests.browser.student import LAPTOP


def test_the_menu_keeps_the_statistics_lessons_apart_and_they_lead_on_to_our_dice(student):
    ann = student("", LAPTOP)
    listed = ann.page.get_by_test_id("stTopNavDropdownLink")
    averages = listed.filter(has_text="Averages")
    ann.page.get_by_role("banner").get_by_text("Lessons", exact=True).first.click()
    expect(listed).to_have_count(7)
    expect(averages).to_have_count(0)
    ann.page.keyboard.press("Escape")
    ann.page.get_by_role("banner").get_by_text("Statistics (ages 16+)").first.click()
    averages.click()
    for here, following in [("Averages", "The loaded die"), ("The loaded die", "Our dice")]:
        expect(ann.page.get_by_role("heading", level=1)).to_contain_text(here)
        ann.ready().button("Skip").click()
        ann.page.get_by_role("link", name=f"Next: {following}").click()
    ann.sees("Are your dice fair?")
