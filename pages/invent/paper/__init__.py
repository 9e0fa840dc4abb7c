"""An invented game on paper: its rules, and a spinner or a die to cut out."""

from pages.invent import picture
from pages.ui import markup
from pages.ui.components import rules_sheet
from pig_core.invention.project import Project

SHOP_DICE = (4, 6, 8, 10, 12, 20)  # by their numbers of sides


def sheets(project: Project) -> dict[str, str]:
    """The HTML of each sheet, by its title."""
    rules, name = project.rules, project.name
    if rules.weights:
        wheel = picture.svg(rules, to_cut_out=True)
        says = picture.describe(rules)
        cut_out = markup.render("invent/paper/spinner", name=name, wheel=wheel, says=says)
    else:
        in_shops = rules.sides in SHOP_DICE
        cut_out = markup.render("invent/paper/die", name=name, rules=rules, in_shops=in_shops)
    return {
        "Rules": rules_sheet.html(rules, name, picture.html(rules)),
        f"{'Spinner' if rules.weights else 'Die'} to cut out": cut_out,
    }
