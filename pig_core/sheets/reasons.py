"""Why part of a sheet is not counted, and why part of it needs a question."""

from enum import Enum

from pig_core.sheets.labels import Meaning

RECORD_EACH_DIE = "A sum does not say which faces came up, so record each die."


class Reason(Enum):
    CHOSEN = "your choice"
    HEADINGS = "headings"
    BLANK = "blank"
    NOTE = "a title or a note"
    NAMES = "names"
    WORDS = "words"
    FACES = "the faces"
    NUMBERING = "numbering"
    ABOUT = "not about the rolls"
    GUESS = "a guess or example"
    TOTAL = "a total"
    WORKED_OUT = "worked out"
    REPEAT = "the same rolls again"
    NOT_FACES = "not faces of this die"
    NOT_COUNTS = "not counts"
    YES_OR_NO = "0 for no, 1 for yes"
    SUMS = "a tally of sums"
    BLANK_TALLY = "a tally with no counts"


NOT_ROLLED = {
    Meaning.GUESS: Reason.GUESS,
    Meaning.SUM: Reason.TOTAL,
    Meaning.WORKED_OUT: Reason.WORKED_OUT,
    Meaning.ABOUT: Reason.ABOUT,
    Meaning.NUMBERING: Reason.NUMBERING,
}


class Doubt(Enum):
    """A question. `{places}` are the rows, columns or cells that it is about."""

    TALLY_OR_ROLLS = "What is in {places}? As they stand, these could be tallies or numbered rolls."
    OTHER_KIND = "What is in {places}? It may not be the same kind of thing as {other}."
    NAME_OR_FIGURE = "What is in {places}? The label could be a name, or mean something else."
    MAYBE_ROLLS = "What is in {places}? The heading does not say rolls, but these could be some."
    HOW_MANY = "What is in {places}? These could be faces, or points, or how many rolls there were."
    NOT_RANDOM = "What is in {places}? Its numbers are too orderly, or too low, to look like rolls."
    FOLLOWS = "What is in {places}? It could be rolls, or be worked out from the others."
    LIKE_A_GUESS = "What is in {places}? Its counts are so even that it could be a guess."
    FEW_FACES = "What is in {places}? Not all of its numbers are faces of this die."
    IN_WORDS = "Are there rolls in {places}? “{text}” could be a roll, or a name or a note."
    OTHER_TABLE = "What is in {places}? It looks like another table, perhaps of the same rolls."
    OTHER_DIE = "Should {places} count? “{text}” may be another kind of die."
    HIDDEN = "Should {places} count? The workbook hides it."
    ONES_AS_MARKS = "Are the 1s in {places} tally marks, as in “{text}”?"
    FOUR_MARKS = "Does a bundle of four marks in {places} stand for five, as in “{text}”?"
    ZERO_AND_TEN = "Is a 0 in {places} a ten? The sheet has 10s too."
    NO_TOP_FACE = "Did {sides} never come up? The tally stops at {places}."
    NOT_A_FACE = "“{text}” in {places} is not a face from 1 to {sides}."
    MAYBE_SUMS = f"{NOT_A_FACE} Are these sums of two dice? {RECORD_EACH_DIE}"
    SPOILT = "“{text}” in {places} has lost its rolls. In the spreadsheet, type them with spaces."
    NOT_A_COUNT = "“{text}” in {at} is not a count."
    NO_FACE = "The count in {places} is not for a face from 1 to {sides}."
    NO_COUNT = "Is {places} right? There is no count in {gap}, though {other} allows for one."
    DIFFERS = "Is {places} right? It matches {other}, except in {gap}."
    NO_ROLL = "Is {places} right? There is no roll in {gap}, but the sum in {other} counts one."
    WRONG_TOTAL = "Is {places} right? The counts add up to {found}, but {other} says {stated}."
