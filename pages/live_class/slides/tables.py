"""The slides for Play: the rules, the class at its tables, and where it held."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import median_low

import streamlit as st

from pages.lessons import turns
from pages.live_class import dealing
from pages.live_class.slides import Slide
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.buttons import button
from pages.ui.components.stage import Picture, Stage
from pages.ui.server.rooms import rooms
from pages.ui.shell import room, waiting
from pages.ui.shell.fragments import fragment
from pig_core.classroom.deals import DealtTable, recent_holds
from pig_core.table import examples
from pig_core.table.shared import STAND_IN
from pig_core.table.track import track_length
from pig_core.words import plural

HEIGHTS = (355, 400)
ACROSS = range(3, 8)  # tables in a row. With more, no name could be read, so the rest scroll
CARD_WIDTH, CARD_TOP, CARD_LINE = 12, 2.25, 1.52  # in ems, as `tables.css` has them, with the gaps
SLIDE_SHAPE = 2.6  # the width of the room for the tables, over its height


def slides(teacher: Teacher) -> list[Slide]:
    holds = Slide("holds", "Where did we hold?", partial(_holds, teacher))
    if (deal := dealing.current_deal(teacher)) is not None:
        return [Slide("tables", "The tables", partial(_tables, teacher, deal)), holds]
    rules = Slide("rules", "The rules", partial(_rules, teacher))
    has_held = recent_holds(_dealt_tables(teacher), teacher.room.plan.rules)
    return [rules, holds] if has_held else [rules]


def _dealt_tables(teacher: Teacher, deal: int | None = None) -> list[DealtTable]:
    deals = rooms().deals
    version = (teacher.key, deal, deals.version(teacher.key))
    return waiting.remembered("dealt-tables", version, partial(deals.tables, teacher.key, deal))


def _rules(teacher: Teacher) -> None:
    rules = teacher.room.plan.rules
    markup.show("live_class/slides/macros:play", rules=rules, basics=examples.basics(rules))
    with st.container(horizontal=True, horizontal_alignment="center", key="slide-buttons"):
        dealing.deal_button(teacher)


def _tables(teacher: Teacher, deal: int) -> None:
    _scores(teacher, deal)
    with st.container(horizontal=True, horizontal_alignment="center", key="slide-buttons"):
        dealing.deal_again_button(teacher, deal)


@fragment(every=room.POLL)
def _scores(teacher: Teacher, deal: int) -> None:
    tables = _dealt_tables(teacher, deal)
    width, height = _best_grid_size(
        [len(one.games[-1].game.players) + len(one.now.waiting) for one in tables]
    )
    markup.show(
        "live_class/slides/tables",
        tables=tables,
        finished=sum(played.game.is_over for one in tables for played in one.games),
        stand_in=STAND_IN,
        track_length=track_length,
        width=width,
        height=height,
    )


def _best_grid_size(lines: Sequence[int]) -> tuple[float, float]:
    """The width and height in ems of the grid of cards that allows the largest text."""

    def size(across: int) -> tuple[float, float]:
        rows = [max(lines[first : first + across]) for first in range(0, len(lines), across)]
        return across * CARD_WIDTH, len(rows) * CARD_TOP + sum(rows) * CARD_LINE

    return min(map(size, ACROSS), key=lambda grid: max(grid[0], SLIDE_SHAPE * grid[1]))


def _holds(teacher: Teacher) -> None:
    markup.show("live_class/slides/macros:ask", ask="Where did we hold? Who was right?")
    _holds_chart(teacher)
    send = partial(teacher.send, turns.LESSON.slug, teacher.room.plan.rules)
    with st.container(horizontal=True, horizontal_alignment="center", key="slide-buttons"):
        button(f"Find out: {turns.LESSON.title}", send, kind="primary")


@fragment(every=room.POLL)
def _holds_chart(teacher: Teacher) -> None:
    """Draw where the class held. The best place to hold is for the lesson to reveal."""
    holds = recent_holds(_dealt_tables(teacher), teacher.room.plan.rules)
    counts = sorted(Counter(holds).items())
    middle = median_low(holds) if holds else None
    title = f"We chose to hold {plural(len(holds), 'time')}" if holds else "Nobody has held yet"
    says = f"{title}. " + ", ".join(f"{count} at {total}" for total, count in counts)
    data = {"title": title, "counts": counts, "middle": middle}
    picture = Picture("scenes/holds", data, says, HEIGHTS, "live_class")
    note = "Computers' holds are left out, and so is the hold that ends a game."
    stage.show("holds", Stage("", picture, note=note))
