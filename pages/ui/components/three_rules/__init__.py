"""The game in three lines, with a picture for each."""

from pages.ui import markup
from pig_core import Rules
from pig_core.table import examples


def show(rules: Rules) -> None:
    markup.show("ui/components/three_rules/three_rules", rules=rules, basics=examples.basics(rules))
