"""The fair's games as cards, each with a button for each way to play it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from pages.invent import picture
from pages.play.named_game import Opponent
from pages.ui import markup
from pages.ui.components import kit
from pig_core.classroom.inventions import Exhibit


@dataclass(frozen=True)
class Choice:
    game: int  # its number
    against: Opponent


def show(games: Sequence[Exhibit], tried: Collection[str], play: Callable[[Choice], None]) -> None:
    html = markup.render("invent/fair/macros:stalls", games=games, tried=tried, draw=picture.html)
    kit.show_control(__name__, "fair-stalls", {"html": html}, Choice, play)
