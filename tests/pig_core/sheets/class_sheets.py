"""Sheets built from known rolls, with what classes add to them."""

import csv
import io
from collections import Counter
from itertools import accumulate
from statistics import fmean

import openpyxl

FACES = range(1, 7)
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed Park", "Fay", "Gus", "Hana Lee", "Ivo", "José", "Kit", "Lou"]
GUESSES = ["Prediction", "Guess", "Theoretical", "Expected", "Ideal", "We thought", "Voorspelling"]
PLURALS = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]
TITLES = [["Our dice"], ["Class 7B"], ["Name: Ann"], ["Period 3 results"], ["Date: 4/5/2026"]]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def saved(rows, separator=","):
    if separator == "xlsx":
        return workbook(Dice=rows)
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _rolled(chance, size):
    return chance.choices(FACES, chance.choice([[1] * 6, [1, 1, 1, 1, 1, 3]]), k=size)


def _tallied(rolls):
    return [rolls.count(face) for face in FACES]


def _bundles(count):
    return " ".join(["|||||"] * (count // 5) + ["|" * (count % 5)]).strip()


def _some(chance, extras, most):
    return chance.sample(extras, chance.randint(0, most))


def table_of_rolls(chance, most):
    """A row for each student, and a column for each die."""
    dice = chance.randint(1, 3)
    throws = [_rolled(chance, dice) for _ in range(chance.randint(5, 12))]
    heading = chance.choice(["Die {}", "Roll {}", "Throw {}", "Würfel {}"])
    columns = [[heading.format(n + 1), *(throw[n] for throw in throws)] for n in range(dice)]
    rolls = [face for throw in throws for face in throw]
    extras = [
        ["Trial", *range(1, len(throws) + 1)],
        [chance.choice(GUESSES), *_rolled(chance, len(throws))],
        [
            chance.choice(["Which die?", "Table", "House"]),
            *chance.choices([1, 2, 3], k=len(throws)),
        ],
        [chance.choice(["Sum", "Both", "Together"]), *map(sum, throws)],
        [chance.choice(["Highest", "Top die", "Big one"]), *map(max, throws)],
        ["Six?", *(int(6 in throw) for throw in throws)],
        ["As rolled", *(" ".join(map(str, throw)) for throw in throws)],
        ["When", *(f"2026-03-{day + 1:02}" for day in range(len(throws)))],
    ]
    below = [
        [[chance.choice(["Total", "All of us", "Sum"]), *(sum(c[1:]) for c in columns)]],
        [[chance.choice(["Mean", "Average"]), *(round(fmean(c[1:]), 1) for c in columns)]],
        [[label, count] for label, count in zip(PLURALS, _tallied(rolls), strict=True)],
        [[], ["Face", "Count"], *zip(FACES, _tallied(rolls), strict=True)],
    ]
    columns = [["Name", *NAMES[: len(throws)]], *columns, *_some(chance, extras, most)]
    summary = [row for rows in _some(chance, below, most // 2) for row in rows]
    return [*zip(*columns, strict=True), *summary], rolls


def tally(chance, most):
    """Counts for one group or several, down the page or across it."""
    groups = [
        _rolled(chance, chance.choice([12, 30, 60, 600])) for _ in range(chance.randint(1, 3))
    ]
    rolls = [face for group in groups for face in group]
    counts, size = _tallied(rolls), len(rolls)
    lines = [[f"Group {n}", *_tallied(group)] for n, group in enumerate(groups, 1)]
    if len(groups) == 1:
        lines[0][0] = chance.choice(["Count", "Frequency", "Actual", "Experimental", "Ours"])
    extras = [
        [chance.choice(GUESSES), *[size // 6] * 6],
        [chance.choice(GUESSES), *_tallied(_rolled(chance, size))],
        [
            chance.choice(["%", "In every 100", "Per cent"]),
            *(round(100 * n / size) for n in counts),
        ],
        [chance.choice(["Fraction", "Chance"]), *(round(n / size, 3) for n in counts)],
        [chance.choice(["Score x Frequency", "fx"]), *(f * n for f, n in enumerate(counts, 1))],
        [chance.choice(["Cumulative", "So far"]), *accumulate(counts)],
        [chance.choice(["Total", "Everyone"]), *counts],
    ]
    for extra in _some(chance, extras, most):
        lines.insert(chance.randint(0, len(lines)), extra)
    if size <= 60 and chance.random() < 0.3:
        lines[0][1:] = [_bundles(n) if isinstance(n, int) else n for n in lines[0][1:]]
    faces = chance.choice([FACES, PLURALS, [f"{face}s" for face in FACES]])
    rows = [[chance.choice(["Face", "Number", "Score", "Outcome"]), *faces], *lines]
    return rows if chance.random() < 0.5 else list(zip(*rows, strict=True)), rolls


def typed_rolls(chance, most):
    """A line for each student, as they type it."""
    lines = [_rolled(chance, chance.randint(4, 8)) for _ in range(chance.randint(1, 4))]
    form = chance.choice(
        ["{rolls}", "{name}: {rolls}", "{name} {rolls}", "Table {n} - {rolls}", "{name}\n{rolls}"]
    )
    gap = chance.choice([" ", ", ", ",", " + "])
    ending = chance.choice(["", " = {}", " ({})", " total {}"]) if most else ""
    typed = [
        form.format(name=NAMES[n], n=n + 1, rolls=gap.join(map(str, line)))
        + ending.format(sum(line))
        for n, line in enumerate(lines)
    ]
    rolls = [face for line in lines for face in line]
    extras = [
        f"{chance.choice(['Guess', 'My bet', 'Lucky'])}: {chance.choice(FACES)}",
        f"{chance.choice(['Sorted', 'In order'])}: {' '.join(map(str, sorted(rolls)))}",
        f"Most common: {Counter(rolls).most_common(1)[0][0]}",
        f"Total: {sum(rolls)}",
        ", ".join(f"{face}s: {count}" for face, count in zip(FACES, _tallied(rolls), strict=True)),
    ]
    return "\n".join(typed + _some(chance, extras, most)), rolls


def typed_tally(chance, most):
    rolls = _rolled(chance, chance.choice([12, 30, 60]))
    form = chance.choice(["{0}: {1}", "{0} - {1}", "{0}s = {1}", "{0} {2}", "{0}: {2}", "{1} {3}"])
    gap = "\n" if "{2}" in form else chance.choice(["\n", ", "])
    counts = zip(FACES, _tallied(rolls), PLURALS, strict=True)
    typed = gap.join(form.format(face, n, _bundles(n), word.lower()) for face, n, word in counts)
    extras = [f"Total: {len(rolls)}", f"Guess: {chance.choice(FACES)}", "I think it is fair"]
    return "\n".join([typed, *_some(chance, extras, most)]), rolls


def class_sheet(chance, most_extras):
    """A sheet's text or bytes, and its count of each face."""
    build = chance.choice([table_of_rolls, tally, typed_rolls, typed_tally])
    sheet, rolls = build(chance, most_extras)
    title = _some(chance, TITLES, most_extras)
    if isinstance(sheet, str):
        return "\n".join([*(line for [line] in title), sheet]), _tallied(rolls)
    return saved([*title, *sheet], chance.choice([",", ",", ";", "\t", "xlsx"])), _tallied(rolls)
