"""Figures and rules as a student reads them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

from pig_core.rounding import WHOLE, round_to_total
from pig_core.rules import Rules

MOST_PLACES = 12  # of a decimal


def percent(chance: float | Fraction, decimals: int = 1) -> str:
    """A chance as a percentage. Only a sure thing may read as 0% or 100%."""
    step = 10**-decimals
    if 0 < chance * 100 < step / 2:
        return f"<{step:.{decimals}f}%"
    if 0 < (1 - chance) * 100 < step / 2:
        return f">{100 - step:.{decimals}f}%"
    return f"{float(chance):.{decimals}%}"


def fraction(chance: Fraction) -> str:
    """A chance in its lowest terms: "1/6", "0" or "1"."""
    return f"{chance.numerator:,}" + f"/{chance.denominator:,}" * (chance.denominator > 1)


def decimal(chance: float | Fraction, places: int = 3) -> str:
    """A chance as a decimal: "0.167" or "0.5". Only a sure thing may read as 0 or 1."""
    while 0 < chance < 1 and round(float(chance), places) in (0, 1) and places < MOST_PLACES:
        places += 1
    return f"{float(chance):.{places}f}".rstrip("0").rstrip(".")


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
    return f"{float(value):,.2f}".rstrip("0").rstrip(".")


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


def a_face(face: int) -> str:
    return f"an {face}" if face in (8, 11, 18) else f"a {face}"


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
    return {1: "one die", 2: "two dice"}.get(rules.dice, f"{rules.dice} dice")


def in_throws(rules: Rules, chance: Fraction) -> str:
    """A chance as a count of equally likely throws: "11 in 36"."""
    throws = rules.sides**rules.dice
    return f"{chance * throws} in {throws}"


def throws_and_fraction(rules: Rules, chance: Fraction) -> str:
    """A count of equally likely throws, and then its fraction: "11 in 36 (11/36)"."""
    throws = rules.sides**rules.dice
    return out_of(int(chance * throws), throws)


def rules_name(rules: Rules) -> str:
    """The rules in a few words, with only the house rules that differ from the usual."""
    usual, parts = Rules(), [f"{rules.title} to {rules.goal:,}"]
    if rules.sides != usual.sides:
        parts.append(f"{rules.sides} sides")
    if rules.bust_face != usual.bust_face:
        parts.append(f"{rules.bust_face} pigs out")
    return ", ".join(parts)
