"""The rules of a game on one printed page. The Rules page shows parts of it too."""

from markupsafe import Markup

from pages.ui import markup
from pig_core import Rules
from pig_core.strategies import MAX_PLAYERS
from pig_core.table import examples


def html(rules: Rules, name: str = "", picture: Markup | None = None) -> str:
    """The sheet, for `printer`. An invented game has its own `name`, and a `picture` of its die."""
    return markup.render(
        "ui/components/rules_sheet/rules_sheet",
        rules=rules,
        name=name or rules.title,
        picture=picture,
        most=MAX_PLAYERS,
        basics=examples.basics(rules),
        kinds=examples.kinds_of_throw(rules),
        example=examples.two_turns(rules),
    )
