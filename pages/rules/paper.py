"""The rules and scoresheets, as sheets to print."""

from cachetools.func import lru_cache

from pages.invent import picture
from pages.ui import markup
from pages.ui.components import rules_sheet
from pig_core import Rules
from pig_core.game import Position
from pig_core.table import examples

ROUNDS, SAMPLE_ROUNDS = 18, 6


@lru_cache(32)
def game_sheets(rules: Rules, players: int) -> dict[str, str]:
    """The HTML of each sheet, by its title."""
    special = examples.special_throws(rules)
    start = Position.start(rules, players).scores
    grid = {"rules": rules, "special": special, "start": start, "rounds": rules.rounds or ROUNDS}
    sample = examples.sample_game(rules, players, SAMPLE_ROUNDS)
    drawn = picture.html(rules) if rules.weights else None
    return {
        "Rules sheet": rules_sheet.html(rules, picture=drawn),
        "Blank scoresheet": markup.render("rules/paper_scoresheet", sample=None, **grid),
        "Sample scoresheet": markup.render("rules/paper_scoresheet", sample=sample, **grid),
    }
