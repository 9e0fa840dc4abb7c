"""An hour for a computing club, in the Jupyter notebook of What a turn is worth.

The code on its sheets is read from that notebook and its solutions.
"""

import re

from pages.lessons import thresholds, turns
from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.teacher.guide import Guide, TimedStep, dice_for_pairs
from pages.ui import markup
from pig_core import HoldAt, Rules, turns_to_goal
from pig_core.errors import UnsuitableRulesError
from pig_core.exact.expected_value import threshold_turn
from pig_core.studies.fairness import replay

MINUTES, HOLD = 60, 20
TRACES = [(4, 6, 3, 5, 2, 1), (6, 6, 5, 1, 4, 3), (5, 6, 6, 2, 6, 3)]  # faces, to follow by hand
CHALLENGES = ("expected_value", "turns_to_reach", "pig_out_chance")
NEEDED = (0, 2, 3)  # points, for which the last challenge can be worked on paper


def _source_of(file: str, name: str) -> str:
    """A function's source in a Markdown file. It ends at a blank line, or with its block."""
    text = (markup.PAGES / "lessons" / "turns" / file).read_text("utf-8")
    (source,) = re.findall(rf"^def {name}\(.*?(?=\n\n|\n```)", text, re.DOTALL | re.MULTILINE)
    return str(source)


def _figures(rules: Rules) -> dict[str, object]:
    return {
        "hold": HOLD,
        "play_turn": _source_of("notebook.md", "play_turn"),
        "solutions": {name: _source_of("solutions.md", name) for name in CHALLENGES},
        "traces": {faces: replay(rules, faces, HOLD)[0] for faces in TRACES},
        "with_bug": replay(rules, TRACES[0], HOLD + 1)[0],
        "turn": threshold_turn(rules, HOLD),
        "turns": turns_to_goal(rules, HoldAt(HOLD)).mean,
        "pig_outs": {some: some and threshold_turn(rules, some)[0] for some in NEEDED},
    }


def guide(rules: Rules) -> Guide:
    if rules != Rules():
        raise UnsuitableRulesError("The notebooks play classic Pig.")
    return Guide(
        rules=rules,
        minutes=MINUTES,
        aims=[
            "Trace, run and change a simulation in Python.",
            "Test a random program against an exact answer, and see what a test can miss.",
        ],
        topics=["loops and functions", "Monte Carlo simulation", "testing", "recursion"],
        standards=["7.SP.C.8", "HSS-MD.A.2"],
        devices="A computer with Jupyter for each pair",
        beforehand="Each computer needs Python 3.11 or later, and a copy of the Pig Lab folder. In "
        'that folder, run `pip install ".[jupyter]"`, and then `jupyter lab`. With no internet, '
        "follow `docs/notebooks.md`. Students should have met `while` and `def`.",
        starter=TimedStep(
            8,
            "Starter",
            f"Each student writes steps for one turn that holds at {HOLD}. A partner follows them "
            "like a robot, with a real die. Where did the robot get stuck?",
            needs=dice_for_pairs(rules),
        ),
        steps=[
            TimedStep(5, "Trace", "Hand out the worksheet. With screens off, pairs do part 1."),
            TimedStep(
                9,
                "Run",
                f"Pairs open *{turns.LESSON.title}* under Lessons, guess, and press **+1**. Under "
                "**Get the Jupyter notebook**, they download it. If Chrome blocks it, choose "
                "**Keep**. They move it to the folder where Jupyter started, open it, "
                "choose **Run → Run All Cells**, and fill in part 2.",
            ),
            TimedStep(
                6, "Break it", "Pairs plant the bug of part 3. Why does one check still pass?"
            ),
            TimedStep(
                19,
                "Challenges",
                "Pairs take the three challenges in order, planning each in part 4, and swap the "
                "keyboard after each. The notebook checks their code and gives hints. Two in the "
                "hour is good going.",
            ),
            TimedStep(
                5,
                "Show",
                "Project two pairs' code for one challenge. What differs? Which of the three "
                "functions give the same answer every time, and why?",
                answer="The first and the last: they add up chances, and roll no dice.",
            ),
        ],
        extension=f"Pairs start the notebook of *{thresholds.LESSON.title}*.",
        challenge=f"Download the notebook of *{thresholds.LESSON.title}*, and try its last "
        "challenge: a strategy that beats every threshold.",
        exit_ticket=Exercise(
            ask="A program flips a fair coin 10,000 times, and counts 5,038 heads. The standard "
            "error is 50. Does that show a bug? Does it show that there is none?",
            answer="Neither. A gap of 38 is under one standard error, so luck explains it. But a "
            "program that only alternates heads and tails would pass too.",
        ),
        wrong_ideas=[
            WrongIdea("Our mean is not theirs, so one is wrong.", "Run yours again. Is it equal?"),
            WrongIdea("The check passed, so the code is right.", "Did it pass with the bug in?"),
            WrongIdea("I changed it, but nothing changed.", "Did you run that cell again?"),
        ],
        live="",
        worksheet="club",
        figures=_figures(rules),
    )
