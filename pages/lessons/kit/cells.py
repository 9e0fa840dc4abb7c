"""A lesson on screen: question, predict, experiment, exact answer, explain."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.lessons.kit import scroll, tools
from pages.lessons.kit.lesson import REFUSALS, Lesson, NumberGuess, Quiz, Wording
from pages.lessons.kit.work import MAX_EXPLANATION, Work
from pages.ui.components import buttons, choices, notice, text_box
from pages.ui.components.buttons import Button
from pages.ui.shell import layout, navigation, room, waiting
from pages.ui.shell.fragments import fragment
from pages.ui.state.attempts import latest_room
from pages.ui.state.settings import RULES
from pages.ui.undocumented.containers import Container
from pig_core import PigError, Rules
from pig_core.classroom.rooms.store import Plan
from pig_core.errors import InputError
from pig_core.rules import MAX_EXACT_GOAL

SKIP_PARAMETER = "skip"


def _cell(title: str) -> Container:
    cell = st.container(key=f"cell-{title.split()[0].lower()}")
    cell.header(title, anchor=False)
    return cell


def show(lesson: Lesson, following: Lesson | None) -> None:
    layout.heading(f"{lesson.icon} {lesson.title}")
    rules = RULES.get()
    try:
        with waiting.spinner("Working out the exact answers…"):
            wording = lesson.wording(rules)
    except REFUSALS as error:
        st.info(f"{error} Change the rules to take this lesson.", icon=":material/info:")
        goal = MAX_EXACT_GOAL if not rules.solvable else 2 * rules.goal
        if not rules.solvable or goal < Rules().goal:
            st.button(f"Use a goal of {goal}", on_click=RULES.set, args=[replace(rules, goal=goal)])
        st.button("Use classic Pig", on_click=RULES.set, args=[Rules()])
        _next(following)
        return
    plan = room.leading(lesson.slug, rules)
    work = _work(lesson, rules, wording, plan)
    guess, prediction = work.guess.get(), wording.prediction
    if plan and guess is not None:
        room.share(
            room.topic("guess", plan), room.Guess(guess, prediction.label(guess)), final=True
        )
    if plan and plan.revealed and not work.opened.get():
        work.opened.set(True)  # so that it stays open once the class moves on

    skipped = guess is None and work.revealed
    st.markdown(wording.question + (f" **{prediction.ask}**" if skipped else ""))
    if not skipped:
        with _cell("Predict"):
            if guess is None:
                _predict(prediction, work)
                return
            st.markdown(f"{prediction.ask} You said: **{prediction.label(guess)}**")

    with _cell("Experiment"):
        st.markdown(wording.invitation)
        _experiment(lesson, work, plan, _outline(lesson, work))
        if st.session_state.pop("just-guessed", False):
            scroll.show()
    if not work.revealed:
        return
    with _cell("Exact answer"):
        _exact(work, wording)
        lesson.evidence(work)
        _deeper(lesson, work, wording)
    with _cell("Explain"):
        _explain(work, wording)
    with st.container(horizontal=True, vertical_alignment="center", key="onward"):
        _next(following)
        if not plan:  # a class's first prediction is final
            st.button(
                "Predict again",
                type="tertiary",
                on_click=_restart,
                args=[work],
                help="Hides the answer and clears your guess. What you wrote is kept.",
            )


def _work(lesson: Lesson, rules: Rules, wording: Wording, plan: Plan | None) -> Work:
    """A class gets a new attempt, which stays on the page once the student has begun it."""
    latest, member = latest_room(lesson.slug, lesson.about(rules)), room.member()
    if not (plan and member):
        skip = True if SKIP_PARAMETER in st.query_params else None
        return replace(lesson.work(rules, wording, latest.get()), forced=skip)
    code = member.room.code
    work = replace(lesson.work(rules, wording, code), forced=plan.revealed, in_class=True)
    if latest.get() != code and (plan.revealed or work.guess.get() is not None):
        latest.set(code)
    return work


def _outline(lesson: Lesson, work: Work) -> object:
    """All that the cells below the experiment show of it."""
    return work.revealed and [lesson.follows(work)]


@fragment()
def _experiment(lesson: Lesson, work: Work, plan: Plan | None, outline: object) -> None:
    work = replace(work)  # a fragment keeps its arguments between runs
    if _outline(lesson, work) != outline:
        st.rerun()
    if results := lesson.experiment(work):
        tools.show(lesson.slug, results)
        if plan and results.sample and not work.shows_example:
            room.share(room.topic("experiment", plan), results.sample, results.sample.setting)
    if work.revealed:
        return
    if plan:
        st.caption("Your teacher will reveal the exact answer.")
    else:
        label = "Show the exact answer" if results else "Skip"
        enough = work.trials.count >= work.trial_steps.steps[-1]
        buttons.show(work.opened.name, [Button(label, partial(work.opened.set, True), enough)])


@fragment()
def _predict(question: Quiz | NumberGuess, work: Work) -> None:
    if work.guess.get() is not None or work.revealed:
        st.rerun()
    options, refusal = question.options, f"refused-{work.guess.name}"
    picked, typed = work.choice("picked", options), work.item("typed", str, "")

    def chosen() -> int:
        if isinstance(question, NumberGuess) and typed.get():
            return text_box.whole_number(typed.get(), "Your guess", options)
        if isinstance(question, Quiz) and (place := picked.get()) is not None:
            return place
        raise InputError(f"Choose {hint} first. Any guess is fine!")

    def lock_in() -> None:
        try:
            guess = chosen()
        except PigError as error:
            st.session_state[refusal] = str(error)
            return
        if work.guess.get() is None:
            work.guess.set(guess)
            if work.in_class:  # even if the class has just moved on
                latest_room(work.attempt.slug, work.rules).set(work.attempt.room)
            picked.forget()
            typed.forget()
            st.session_state["just-guessed"] = True

    if isinstance(question, Quiz):
        hint = "an answer"
        choices.show(picked, question.ask, [one.text for one in question.choices])
    else:
        hint = f"a number from {options[0]} to {options[-1]}"
        text_box.stored(typed, question.ask, lock_in, placeholder=hint.capitalize(), numeric=True)
    row = [Button("Lock in my guess", lock_in, primary=True)]
    if work.forced is None:
        row.append(Button("Skip", partial(work.opened.set, True)))
    buttons.show(work.guess.name, row)
    if problem := st.session_state.pop(refusal, None):
        notice.show(problem)


def _exact(work: Work, wording: Wording) -> None:
    with st.container(key="answer"):
        st.markdown(wording.answer)
    if (guess := work.guess.get()) is not None:
        right, verdict = wording.prediction.verdict(guess)
        feedback(right, f"You said: **{wording.prediction.label(guess)}**  \n{verdict}")
    st.markdown("\n".join(f"{number}. {step}" for number, step in enumerate(wording.steps, 1)))


def _deeper(lesson: Lesson, work: Work, wording: Wording) -> None:
    if panel := layout.fold("Go deeper", "functions", key=f"deeper-{lesson.slug}"):
        with panel:
            st.markdown(wording.deeper)
            if lesson.deeper:
                lesson.deeper(work)


@fragment()
def _explain(work: Work, wording: Wording) -> None:
    text_box.stored(
        work.explanation,
        wording.explain,
        lines=4,
        most=MAX_EXPLANATION,
        placeholder="In your own words…",
    )
    check = wording.check
    chosen = choices.show(work.check, check.ask, [one.text for one in check.choices])
    if chosen is not None:
        feedback(*check.verdict(chosen))


def feedback(right: bool, text: str) -> None:
    if right:
        st.success(text, icon=":material/check_circle:")
    else:
        st.info(text, icon=":material/lightbulb:")


def _next(following: Lesson | None) -> None:
    if following:
        st.page_link(navigation.page(following.slug), label=f"Next: {following.title}")
    else:
        st.page_link(navigation.page("lab"), label="Next: build a strategy of your own")


def _restart(work: Work) -> None:
    work.guess.forget()
    work.opened.forget()
    for experiment in work.experiments:
        experiment.dice.forget()
    st.query_params.pop(SKIP_PARAMETER, None)
