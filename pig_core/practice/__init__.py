"""Practice questions about spinners, bags and cards, and their exact answers.

>>> asked = question("one-event", level=1, seed=7)
>>> asked.judge(asked.answer_words).right
True
"""

from pig_core.practice.ideas import WRONG_IDEAS, WrongIdea
from pig_core.practice.questions import Question, Verdict
from pig_core.practice.reading import MOST_CHARACTERS
from pig_core.practice.skills import LEVEL_NAMES, LEVELS, SKILLS, Skill, question
from pig_core.practice.trials import MOST_TRIALS, Trials

__all__ = [
    "LEVELS",
    "LEVEL_NAMES",
    "MOST_CHARACTERS",
    "MOST_TRIALS",
    "SKILLS",
    "WRONG_IDEAS",
    "Question",
    "Skill",
    "Trials",
    "Verdict",
    "WrongIdea",
    "question",
]
