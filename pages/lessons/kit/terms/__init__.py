"""The few special words that the lessons use, each with a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from pages.ui import markup


class Term(NamedTuple):
    word: str
    meaning: str

    @property
    def picture(self) -> str:
        return markup.image("lessons/kit/terms/pictures", word=self.word)


PIG_OUT = Term("pig out", "lose the points of this turn")
TURN_TOTAL = Term("turn total", "your points so far in this turn")
HOLD = Term("hold", "stop, and keep your turn total")
THRESHOLD = Term("threshold", "the number where you hold")
AVERAGE = Term("average", "all the points, shared out equally")
CONTEST = Term("contest", "many games. Who wins more of them?")
POSITION = Term("position", "both scores, and the turn total")
SAMPLE = Term("sample", "n turns, taken together")
MEAN = Term("mean", "their total, divided by n")
SD = Term("SD", "standard deviation: how spread out a pile is")
LOADED = Term("loaded", "made to land on one face too often")
FALSE_ALARM = Term("false alarm", "a fair die is accused")
MISS = Term("miss", "a loaded die gets away")
SIMULATED = Term("simulated", "the computer rolls the dice")


def show(terms: Sequence[Term]) -> None:
    markup.show("lessons/kit/terms/terms", terms=terms)
