"""The lessons' glossary: a few special words, each with a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from pages.ui import markup


class GlossaryTerm(NamedTuple):
    word: str
    meaning: str

    @property
    def picture(self) -> str:
        return markup.image("lessons/kit/term_pictures", word=self.word)


PIG_OUT = GlossaryTerm("pig out", "lose the points of this turn")
TURN_TOTAL = GlossaryTerm("turn total", "your points so far in this turn")
HOLD = GlossaryTerm("hold", "stop, and keep your turn total")
THRESHOLD = GlossaryTerm("threshold", "the number where you hold")
AVERAGE = GlossaryTerm("average", "all the points, shared out equally")
CONTEST = GlossaryTerm("contest", "many games. Who wins more of them?")
POSITION = GlossaryTerm("position", "both scores, and the turn total")
SAMPLE = GlossaryTerm("sample", "n turns, taken together")
MEAN = GlossaryTerm("mean", "their total, divided by n")
SD = GlossaryTerm("SD", "standard deviation: how spread out a pile is")
LOADED = GlossaryTerm("loaded", "made to land on one face too often")
FALSE_ALARM = GlossaryTerm("false alarm", "a fair die is accused")
MISS = GlossaryTerm("miss", "a loaded die gets away")
SIMULATED = GlossaryTerm("simulated", "the computer rolls the dice")


def show(terms: Sequence[GlossaryTerm]) -> None:
    markup.show("lessons/kit/macros:glossary", terms=terms)
