"""Figures and rules as a student reads them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from zlib import crc32

from pig_core.invented_die import OUT, WIPES
from pig_core.rounding import WHOLE, half_up, round_to_total
from pig_core.rules import Rules
from pig_core.variants import a_face as a_face

MOST_PLACES = 12  # of a decimal


def percent(chance: float | Fraction, decimals: int = 1) -> str:
    """A chance as a percentage. Only a sure thing may read as 0% or 100%."""
    step, shown = 10**-decimals, half_up(100 * chance, decimals)
    if chance > 0 and shown == 0:
        return f"<{step:.{decimals}f}%"
    if chance < 1 and shown == 100:
        return f">{100 - step:.{decimals}f}%"
    return f"{shown:.{decimals}f}%"


def fraction(chance: Fraction) -> str:
    """A chance in its lowest terms: "1/6", "0" or "1"."""
    return f"{chance.numerator:,}" + f"/{chance.denominator:,}" * (chance.denominator > 1)


def decimal(chance: float | Fraction, places: int = 3) -> str:
    """A chance as a decimal: "0.167" or "0.5". Only a sure thing may read as 0 or 1."""
    while 0 < chance < 1 and half_up(chance, places) in (0, 1) and places < MOST_PLACES:
        places += 1
    return f"{half_up(chance, places):.{places}f}".rstrip("0").rstrip(".")


def out_of(part: int, whole: int) -> str:
    """A count, and then its fraction: "1 in 6 (1/6)", or "10 in 36 (10/36)"."""
    return f"{part:,} in {whole:,} ({part:,}/{whole:,})"


def three_ways(chance: float | Fraction) -> str:
    """A probability as a fraction, a decimal and a percentage: "1/6 ≈ 0.167 ≈ 16.7%".

    A float has no fraction.
    """
    as_decimal = decimal(chance)
    as_percent = f"{(100 * Decimal(as_decimal)).normalize():f}%"
    if not isinstance(chance, Fraction):
        return f"{as_decimal} = {as_percent}"
    sign = "=" if (1000 * chance).denominator == 1 else "≈"
    return f" {sign} ".join(dict.fromkeys([fraction(chance), as_decimal, as_percent]))


def shares(chances: Sequence[float | Fraction]) -> list[str]:
    """Chances that make up a whole, as percentages that add up to 100."""
    rounded = round_to_total(chances, WHOLE)
    return [
        percent(part / WHOLE) if 0 < part < WHOLE else _all_or_nothing(chance)
        for chance, part in zip(chances, rounded, strict=True)
    ]


def _all_or_nothing(chance: float | Fraction) -> str:
    if not 0 < chance < 1:
        return percent(chance)
    return "<0.1%" if chance < 0.5 else ">99.9%"


def signed(tenths: int) -> str:
    """Tenths of a percent as percentage points: "+1.2", "−0.3" or "0.0"."""
    return f"{tenths / 10:+.1f}".replace("-", "−") if tenths else "0.0"


def number(value: float | Fraction) -> str:
    """A number to at most two decimals, with none for a whole number."""
    return f"{half_up(value, 2):,.2f}".rstrip("0").rstrip(".")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def ordinal(place: int) -> str:
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def span(numbers: Sequence[int], joiner: str = "or") -> str:
    """Neighbouring numbers: "20", "20 or 21", or "17 to 24"."""
    return listed(numbers, joiner) if len(numbers) < 3 else f"{numbers[0]} to {numbers[-1]}"


def filled(rules: Rules, text: str) -> str:
    """A variant's own words, with the bad face put in."""
    return text.format(bad=rules.bust_face, a_bad=a_face(rules.bust_face))


def pig_out_throw(rules: Rules) -> str:
    """The throw that pigs out, to follow the word "roll": "a 1", or "exactly one 1"."""
    return filled(rules, rules.definition.pigs_out_on)


def wipe_throw(rules: Rules) -> str:
    """The throw that wipes the score, such as "double 1", if any does."""
    return filled(rules, rules.definition.wipes_on)


def dice(rules: Rules) -> str:
    if rules.weights:
        return "one spinner"
    return {1: "one die", 2: "two dice"}.get(rules.dice, f"{rules.dice} dice")


def in_throws(rules: Rules, chance: Fraction) -> str:
    """A chance as a count of equally likely throws: "11 in 36"."""
    throws = len(rules.slices) ** rules.dice
    return f"{chance * throws} in {throws}"


def throws_and_fraction(rules: Rules, chance: Fraction) -> str:
    """A count of equally likely throws, and then its fraction: "11 in 36 (11/36)"."""
    throws = len(rules.slices) ** rules.dice
    return out_of(int(chance * throws), throws)


def rules_name(rules: Rules) -> str:
    """The rules in a few words, with only the house rules that differ from the usual."""
    length = f"for {plural(rules.rounds, 'round')}" if rules.rounds else f"to {rules.goal:,}"
    parts = [f"{rules.title} {length}", *_unusual_dice(rules)]
    if rules.last_turn:
        parts.append("last turn")
    if rules.head_start:
        parts.append(f"head start of {rules.head_start}")
    return ", ".join(parts)


def die_name(rules: Rules) -> str:
    """An invented die in a few words. Its number comes from its faces, and tells it from others."""
    design = ",".join(map(str, [*(rules.faces or ()), *(rules.weights or ())]))
    kind = "spinner" if rules.weights else "die"
    return f"invented {kind} #{1000 + crc32(design.encode()) % 9000}"


def _unusual_dice(rules: Rules) -> list[str]:
    if not rules.is_numbered:
        return [die_name(rules)]
    parts = [f"{rules.sides} sides"] * (rules.sides != Rules().sides)
    if rules.bust_face != Rules().bust_face:
        parts.append(f"{rules.bust_face} pigs out")
    for label, does in [(OUT, "pigs out"), (WIPES, "wipes")]:
        if faces := [face for face, one in enumerate(rules.faces or (), 1) if one == label]:
            in_a_row = faces[-1] - faces[0] < len(faces)
            parts.append(f"{span(faces) if in_a_row else listed(faces, 'or')} {does}")
    return parts


def how_to_win(rules: Rules) -> str:
    """The ending, in a sentence or two."""
    if rules.rounds:
        return f"Everyone has {plural(rules.rounds, 'turn')}. Then the highest score wins."
    if rules.last_turn:
        return f"When a score reaches {rules.goal:,}, finish the round. The highest score wins."
    return f"The first to {rules.goal:,} wins."


def head_start(rules: Rules) -> str:
    """The head start in a sentence, or an empty string if there is none."""
    points = plural(rules.head_start, "point")
    return f"Everyone but the starter begins with {points}." * bool(rules.head_start)
