"""The rules and scoresheets, as sheets to print."""

from cachetools.func import lru_cache

from pages.ui import markup
from pig_core import Rules
from pig_core.strategies import MAX_PLAYERS
from pig_core.table import examples

ROUNDS, SAMPLE_ROUNDS = 18, 6


@lru_cache(32)
def game_sheets(rules: Rules, players: int) -> dict[str, str]:
    """The HTML of each sheet, by its title."""
    special = examples.special_throws(rules)
    grid = {"rules": rules, "special": special, "players": players, "rounds": ROUNDS}
    sample = examples.sample_game(rules, players, SAMPLE_ROUNDS)
    return {
        "Rules sheet": markup.render(
            "rules/rules_sheet",
            rules=rules,
            most=MAX_PLAYERS,
            basics=examples.basics(rules),
            kinds=examples.kinds_of_throw(rules),
            example=examples.two_turns(rules),
        ),
        "Blank scoresheet": markup.render("rules/paper_scoresheet", sample=None, **grid),
        "Sample scoresheet": markup.render("rules/paper_scoresheet", sample=sample, **grid),
    }
