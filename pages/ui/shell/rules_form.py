"""The controls inside Change game: the dice, the ending and a head start."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

import streamlit as st

from pages.ui import markup
from pages.ui.components import losing_faces, text_box
from pages.ui.components.buttons import button
from pages.ui.components.losing_faces import Tick
from pages.ui.shell import navigation
from pages.ui.state import presses, rules_query
from pages.ui.state.widgets import control
from pig_core import Rules, words
from pig_core.endings import EndingName
from pig_core.rules import MAX_GOAL, MAX_ROUNDS, MAX_SIDES, USUAL_GOAL
from pig_core.solver import can_solve
from pig_core.table import house_rules
from pig_core.variants import VARIANTS

ENDINGS = {"first-to": "First to", "last-turn": "Last turn", "rounds": "Rounds"}
NOTE_WIDTH = 440  # pixels. A longer line would widen the panel, and so move it
BOX = 76  # pixels wide, so that a row fits a phone
SET_ASIDE = "rules-set-aside"  # in session state
OFFER_HEAD_START = "offer-head-start"
TOO_LARGE = (
    "This game is too large to solve. You can still play, but without the coach, the perfect "
    "player or exact win rates."
)


class RulesSetting(Protocol):
    """Where chosen rules are kept: in this browser, or with a class."""

    def get(self) -> Rules: ...
    def set(self, value: Rules, /) -> None: ...


@dataclass
class _SetAside:
    """Choices that the rules in force have no place for, kept in case the user switches back."""

    goal: int = USUAL_GOAL
    rounds: int = 5
    losing: tuple[int, ...] = ()
    invented: Rules | None = None
    offers_head_start: bool = False


def show(setting: RulesSetting) -> None:
    """Draw the controls. Each change starts from the rules as they are when it arrives."""
    rules = setting.get()
    with st.container(gap="xsmall", key="rules-form"):
        if house_rules.is_invented(rules):
            _show_invented_die(setting, rules)
        else:
            _show_ordinary_dice(setting, rules)
        _show_ending(setting, rules)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            _show_head_start(setting, rules)
            if rules != Rules():
                button("Back to classic Pig", partial(_reset, setting))
        st.caption(_explanation(rules), width=NOTE_WIDTH)


def _explanation(rules: Rules) -> str:
    """What a special ending means, and whether the game is too large for the coach."""
    sentences = [
        words.how_to_win(rules) * rules.ending.can_tie,
        words.head_start(rules),
        TOO_LARGE * (not can_solve(rules)),
    ]
    return " ".join(filter(None, sentences)) or "Nothing is lost: games and answers are kept."


def _aside() -> _SetAside:
    aside: _SetAside = st.session_state.setdefault(SET_ASIDE, _SetAside())
    return aside


def _reset(setting: RulesSetting) -> None:
    rules = setting.get()
    invented = rules if house_rules.is_invented(rules) else _aside().invented
    st.session_state[SET_ASIDE] = _SetAside(invented=invented)
    setting.set(Rules())


def _show_ordinary_dice(setting: RulesSetting, rules: Rules) -> None:
    def set_variant(variant: str) -> None:
        before, aside = setting.get(), _aside()
        losing = house_rules.losing_faces(before)
        if losing and (before.variant == "pig" or losing != aside.losing[:1]):
            aside.losing = losing
        after = house_rules.with_variant(before, variant)
        setting.set(house_rules.with_losing_faces(after, aside.losing or [after.bust_face]))

    def tick(one: Tick) -> None:
        setting.set(house_rules.with_face_ticked(setting.get(), one.face, one.loses))

    def restore(invented: Rules) -> None:
        pig = house_rules.with_variant(setting.get(), invented.variant)
        setting.set(replace(pig, faces=invented.faces, weights=invented.weights))

    control(
        st.pills,
        "Game",
        VARIANTS,
        format_func=lambda name: VARIANTS[name].title,
        required=True,
        key="rules-variant",
        value=rules.variant,
        save=set_variant,
    )
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        control(
            st.selectbox,
            "Sides",
            range(2, MAX_SIDES + 1),
            width=BOX,
            key="sides",
            value=rules.sides,
            save=lambda sides: setting.set(house_rules.with_sides(setting.get(), sides)),
        )
        if house_rules.losing_faces(rules):
            losing_faces.show(rules, tick)
    if invented := _aside().invented:
        label = f"Back to the {words.die_name(invented)}"
        button(label, partial(restore, invented), kind="tertiary", icon="undo")


def _show_invented_die(setting: RulesSetting, rules: Rules) -> None:
    def put_away() -> None:
        _aside().invented = setting.get()
        setting.set(setting.get().with_ordinary_die())

    markup.show("ui/shell/macros:invented_die", rules=rules)
    with st.container(horizontal=True, vertical_alignment="center"):
        query = {name: str(value) for name, value in rules_query.write(rules).items()}
        invent = navigation.page("invent")
        st.page_link(invent, label="Edit it", icon=":material/edit:", query_params=query)
        button("Use an ordinary die", put_away)


def _show_ending(setting: RulesSetting, rules: Rules) -> None:
    def set_ending(ending: EndingName) -> None:
        before, aside = setting.get(), _aside()
        if before.rounds:
            aside.rounds = before.rounds
        else:
            aside.goal = before.goal
        setting.set(before.with_ending_named(ending, aside.goal, aside.rounds))

    def set_goal(text: str) -> None:
        _aside().goal = goal = text_box.read_number(text, "The goal", range(2, MAX_GOAL + 1))
        if not (before := setting.get()).rounds:
            setting.set(before.with_ending(goal, last_turn=before.last_turn))

    def goal() -> int:
        return _aside().goal if setting.get().rounds else setting.get().goal

    with st.container(horizontal=True, gap="xsmall"):
        control(
            st.segmented_control,
            "Ending",
            ENDINGS,
            required=True,
            key="rules-ending",
            format_func=ENDINGS.__getitem__,
            value=rules.ending.kind,
            save=set_ending,
        )
        if rules.rounds:
            control(
                st.selectbox,
                "How many",
                range(1, MAX_ROUNDS + 1),
                width=BOX,
                key="rules-rounds",
                value=rules.rounds,
                save=lambda rounds: setting.set(setting.get().with_ending(rounds=rounds)),
            )
        else:
            text_box.setting("goal", "Goal", goal, set_goal, numeric=True, width=BOX)


def _show_head_start(setting: RulesSetting, rules: Rules) -> None:
    def offer() -> None:
        _aside().offers_head_start = True

    def save(text: str) -> None:
        allowed = range(setting.get().most_head_start + 1)
        points = text_box.read_number(text.strip() or "0", "The head start", allowed)
        setting.set(replace(setting.get(), head_start=points))
        offer()  # so that the box stays at 0

    if rules.head_start or _aside().offers_head_start:
        text_box.setting(
            "head-start",
            "Head start",
            lambda: setting.get().head_start,
            save,
            numeric=True,
            width=BOX,
            focus=presses.just_pressed(OFFER_HEAD_START),
        )
    else:
        button("Head start", offer, key=OFFER_HEAD_START, kind="tertiary", icon="add")
