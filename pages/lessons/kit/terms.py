"""The lessons' glossary: a few special words, each with a picture.

A lesson's `terms` help to read its question. Its `names` are for ideas that it has just shown.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pages.ui import markup


class GlossaryTerm(NamedTuple):
    word: str
    meaning: str

    @property
    def picture(self) -> str:
        return markup.image("lessons/kit/term_pictures", word=self.word)


class NamedIdea(NamedTuple):
    """A term that a lesson names once it has shown the idea, with the lesson's own example."""

    term: GlossaryTerm
    example: str  # in Markdown
    on_scale: Fraction | float | None = None  # a probability to mark on a scale from 0 to 1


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

PROBABILITY = GlossaryTerm("probability", "how likely something is, from 0 to 1")
OUTCOME = GlossaryTerm("outcome", "one thing that can happen")
SAMPLE_SPACE = GlossaryTerm("sample space", "all the outcomes, in a list or a grid")
EXPERIMENTAL = GlossaryTerm(
    "experimental probability", "how often it happened, out of all your tries"
)
THEORETICAL = GlossaryTerm("theoretical probability", "worked out exactly, with no experiment")
INDEPENDENT = GlossaryTerm("independent", "one result does not change the next one's probability")
DEPENDENT = GlossaryTerm("dependent", "one result changes the next one's probability")
TREE_DIAGRAM = GlossaryTerm("tree diagram", "a branch for each outcome, one step after another")
STANDARD_ERROR = GlossaryTerm("standard error", "the SD of the means of many samples")
POWER = GlossaryTerm("power", "the probability that a test finds a real effect")
EXPECTED_VALUE = GlossaryTerm("expected value", "the average that you get in the long run")


def show(terms: Sequence[GlossaryTerm]) -> None:
    markup.show("lessons/kit/macros:glossary", terms=terms)


def show_named(names: Sequence[NamedIdea]) -> None:
    if names:
        markup.show("lessons/kit/names:cards", names=names)
