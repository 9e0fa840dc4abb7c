"""What other browsers lack or do differently, imitated in Chromium."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

WITHOUT_LIGHT_DARK = """
new MutationObserver(() => {
  for (const style of document.querySelectorAll("style"))
    if (style.textContent.includes("light-dark("))
      style.textContent = style.textContent.replaceAll("light-dark(", "unknown(");
}).observe(document, { childList: true, subtree: true });
"""
WITHOUT_ITERATOR_HELPERS = """
for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name];
delete window.Iterator;
"""
TRACK = {"light": "rgb(251, 237, 224)", "dark": "rgb(58, 46, 49)"}


@pytest.mark.parametrize(("system", "chosen"), [("light", "dark"), ("dark", "light")])
def test_colours_follow_the_theme_in_a_browser_without_light_dark(student, system, chosen):
    ann = student("play", before=WITHOUT_LIGHT_DARK, color_scheme=system)
    track = ann.page.locator(".track").first
    expect(track).to_have_css("background-color", TRACK[system])
    ann.page.get_by_test_id("stMainMenuButton").click()
    ann.page.get_by_role("menuitemradio", name=chosen).click()
    expect(track).to_have_css("background-color", TRACK[chosen])


def test_a_sheet_for_paper_keeps_its_light_colours_in_the_dark(student):
    ann = student("teacher", color_scheme="dark")
    ann.page.locator(".previews .sheet").first.evaluate(
        "sheet => sheet.style.color = 'var(--soft-ink)'"
    )
    expect(ann.page.locator(".previews .sheet").first).to_have_css("color", "rgb(107, 85, 75)")


def picture_of(element):
    return Image.open(io.BytesIO(element.screenshot())).convert("L")


def test_a_popover_keeps_its_label_when_firefox_rounds_its_width_down(student):
    button = student("teacher").page.get_by_test_id("stPopoverButton").first
    button.page.evaluate("document.fonts.ready")
    whole, label = picture_of(button), button.get_by_test_id("stMarkdownContainer")

    def looks_whole():
        """Repainting can change a border's shade by 1 in 255."""
        return ImageChops.difference(picture_of(button), whole).getextrema()[1] < 5

    label.evaluate(
        """label => Object.assign(label.style, {
          width: `${label.getBoundingClientRect().width - 0.25}px`, marginRight: "0.25px" })"""
    )
    assert looks_whole()
    label.evaluate("label => (label.style.textOverflow = 'ellipsis')")
    assert not looks_whole()


def test_a_game_can_be_played_in_a_browser_without_iterator_helpers(student):
    ann = student("play", before=WITHOUT_ITERATOR_HELPERS)
    ann.move(ann.roll.click)
