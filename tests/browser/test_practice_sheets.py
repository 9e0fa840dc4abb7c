"""Practice questions on paper."""

import io

from pypdf import PdfReader

from pages.practice import sheets
from pig_core.practice import LEVELS, SKILLS, question

SEEDS = 15
SPILLING = """(paper, html) => {
  paper.innerHTML = html;
  return document.fonts.ready.then(() => [...paper.querySelectorAll("section")].filter(section => {
    const room = section.getBoundingClientRect();
    return [...section.querySelectorAll(".asked > *, .slips, .question-picture > *")]
      .map(part => part.getBoundingClientRect())
      .some(box => box.top < room.top || box.bottom > room.bottom || box.right > room.right + 1);
  }).map(section => section.innerText));
}"""


def test_every_kind_of_question_fits_its_place_on_a_sheet_and_on_a_key(student):
    page = student("teacher").page
    page.emulate_media(media="print")
    for level in LEVELS:
        asked = [question(skill, level, seed) for seed in range(SEEDS) for skill in SKILLS]
        printed = sheets.of_questions(asked, "Probability practice", version="A")
        html = "".join(printed.sheets + printed.keys)
        assert page.locator(".paper").evaluate(SPILLING, html) == []
    page.locator(".paper").evaluate(SPILLING, "".join(printed.sheets[:2] + printed.keys[:2]))
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 4
