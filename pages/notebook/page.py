"""The notebook's page: a student's work to read, to hand in, or to take to another device."""

from collections.abc import Sequence
from datetime import date

import streamlit as st

from pages.invent import picture, report, shelf
from pages.invent.report import Report
from pages.lessons import COURSE, STATISTICS
from pages.lessons.kit.lesson import Lesson
from pages.notebook import hand_in, results
from pages.notebook.results import EntryResults
from pages.play.record import RECORD, game_costs, unhinted_trend
from pages.practice import meters
from pages.ui import markup
from pages.ui.characters import record_title
from pages.ui.components import notice, text_box
from pages.ui.components.buttons import button
from pages.ui.shell import class_notices, earlier_work, layout, navigation, owner, room
from pages.ui.state import notebook_file
from pages.ui.state.browser_storage import Items
from pages.ui.state.class_folder import folder
from pages.ui.state.settings import RULES, STRATEGIES
from pig_core.invention.project import INVENTION
from pig_core.practice import SKILLS

LOAD_PROBLEM = "load-problem"  # in session state
REPLACES = (
    "The file's lessons and game will replace this device's. If you answered or wrote more in a "
    "lesson here, that stays in your notebook. So do your strategies and inventions."
)
ADDS = "The file's lessons will go in your notebook, on this device only. It replaces nothing."
HANDS_IN = (
    "Loading this hands it in to your class. It adds the answers and strategies that you lack, "
    "and replaces nothing. A lesson that your teacher is leading is left out."
)


def show() -> None:
    layout.heading("📓 My notebook")
    rules = RULES.get()
    everything, trend = results.of_every_attempt(), unhinted_trend(game_costs(rules))
    begun = [one for one in everything if not one.entry.work.copy]
    record = [
        (key.partition(":")[0], record_title(key), *tally)
        for key, tally in RECORD.get().items()
        if any(tally)
    ]
    takes_statistics = any(one.entry.lesson in STATISTICS for one in everything)
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        progress = [_show_progress(COURSE, "lessons", begun)]
        if takes_statistics:
            progress.append(_show_progress(STATISTICS, "statistics lessons", begun))

    row = st.container(horizontal=True, vertical_alignment="bottom")
    with row:
        name = text_box.stored(
            owner.NAME,
            "Your name, for handing in",
            most=owner.MAX_NAME,
            placeholder="First and last name",
            width=260,
        )
    shown = {"rules": rules, "strategies": STRATEGIES.get(), "record": record, "trend": trend}
    stars = {"meters": meters.of_every_skill(), "skills": SKILLS}
    invention = report.of_my_game()
    extras = {"progress": progress, "day": date.today(), "invention": _for_file(invention)}
    hand_in.show(row, name, begun, shown | stars | extras)
    if name.strip():
        with row:  # last, so that the buttons stay put under a click that follows the typing
            owner.not_you()

    _show_entries(COURSE, everything)
    if takes_statistics:
        st.header("Statistics", anchor=False)
        _show_entries(STATISTICS, everything)
    _show_skills()
    if invention:
        _show_invention(invention)
    if STRATEGIES.get() or record:
        markup.show("notebook/macros:strategies_and_games", **shown)
    _show_save_and_load(name)


def _show_progress(lessons: Sequence[Lesson], called: str, begun: Sequence[EntryResults]) -> str:
    """Draw a progress bar, and return its label."""
    done = {one.entry.lesson for one in begun if all(one.entry.steps.values())}
    finished = len(done.intersection(lessons))
    words = f"{finished} of {len(lessons)} {called} finished"
    st.progress(finished / len(lessons), f"**{words}**")
    return words


def _show_entries(lessons: Sequence[Lesson], begun: Sequence[EntryResults]) -> None:
    """Draw a box for each lesson with something to read, and then a link to each of the rest."""
    to_do = []
    for number, lesson in enumerate(lessons, 1):
        page, label = navigation.page(lesson.slug), f"{number}. {lesson.title}"
        found = [one for one in begun if one.entry.lesson is lesson]
        if not (found or any(slug == lesson.slug for slug, _ in room.feedback())):
            to_do.append((page, label))
            continue
        with st.container(border=True, gap="xsmall", key=f"lesson-{lesson.slug}"):
            st.page_link(page, label=f"**{label}**")
            for one in found:
                markup.show("notebook/entry", entry=one.entry, finding=one.finding)
            class_notices.show_feedback(lesson.slug)
            class_notices.show_feedback(lesson.slug, part="ticket")
    if to_do:
        with st.container(key=f"strip-to-do-{lessons[0].slug}"):
            st.markdown("**Not started.** Take a lesson, and your answers will show here.")
            with st.container(horizontal=True):
                for page, label in to_do:
                    st.page_link(page, label=label)


def _show_skills() -> None:
    every = meters.of_every_skill()
    stars = meters.total(every.values())
    with st.container(border=True, gap="xsmall", key="lesson-practice"):
        label = f"**Practice:** {stars} of {meters.MOST_STARS} stars"
        st.page_link(navigation.page("practice"), label=label)
        if stars:
            markup.show("practice/macros:meter_list", meters=every, skills=SKILLS)


def _show_invention(invention: Report) -> None:
    with st.container(border=True, gap="xsmall", key="lesson-invention"):
        st.page_link(navigation.page("invent"), label="**Invent a game**")
        body = report.body(invention, picture.html(invention.project.rules))
        markup.show("notebook/macros:invention", name=invention.project.name, body=body)


def _for_file(invention: Report | None) -> str:
    """The invention's part of the hand-in file, which allows no image."""
    if invention is None:
        return ""
    body = report.body(invention, picture.svg(invention.project.rules))
    return markup.render("notebook/macros:invention", name=invention.project.name, body=body)


def _show_save_and_load(name: str) -> None:
    st.header("Take your work to another device", anchor=False)
    save, load = st.columns(2, gap="large")
    with save:
        st.write("Save everything to a file: answers, strategies, and the game you are playing.")
        owner.save_button("notebook")
        st.caption(
            "Your class keeps your work too. Your card opens it on any device."
            if earlier_work.can_hand_in()
            else "Safari and iPads can erase your work after a week away, so save it first."
        )
    with load:
        loads = st.session_state.setdefault("loads", 0)
        upload = st.file_uploader(
            "Load a saved file", key=f"upload-{loads}", max_upload_size=notebook_file.MAX_MEGABYTES
        )
        if upload:
            with notice.deferred(LOAD_PROBLEM):
                items = notebook_file.unpack(upload.getvalue())
                st.write(HANDS_IN if earlier_work.can_hand_in() else ADDS if folder() else REPLACES)
                mine, theirs = name.strip(), notebook_file.name_in(items)[: owner.MAX_NAME]
                if mine and theirs and mine != theirs:
                    notice.show(
                        f"This file is {theirs}'s, and this browser has {mine}'s work. Loading "
                        "it would mix the two. To keep them apart, press "
                        f"{'Switch student' if folder() else 'Start fresh'} first."
                    )
                button("Load it", lambda: _load(items), kind="primary")
            if problem := st.session_state.pop(LOAD_PROBLEM, ""):
                st.warning(f"{problem} Nothing was changed.")
        elif loads:
            st.success("Your work is loaded.")


def _load(items: dict[str, str]) -> None:
    with notice.deferred(LOAD_PROBLEM):
        if earlier_work.can_hand_in():
            earlier_work.hand_in_everything(Items(dict(items)))
            shelf.adopt(Items(items))
        elif folder():
            earlier_work.leave_on_device(Items(items))
        else:
            notebook_file.load({n: t for n, t in items.items() if not n.startswith(INVENTION)})
            shelf.adopt(Items(items))
        st.session_state.loads += 1
