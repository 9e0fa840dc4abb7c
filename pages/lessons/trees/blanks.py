"""The blanks of a tree to fill in. Each offers its answer among the mistakes that students make."""

from collections.abc import Sequence
from typing import NamedTuple

from pages.lessons.trees import labels
from pig_core.studies.trees import AT_LEAST_ONE, BRANCHES, ENDS, EXACTLY_ONE, Chance, Path, Tree
from pig_core.words import a_face, plural

MOST_CHOICES = 4
GIVEN = BRANCHES[0]  # is written in already, as an example


class Offer(NamedTuple):
    """A fraction that can be put in a blank, and the reply to it."""

    chance: Chance
    reply: str


class Blank(NamedTuple):
    ask: str
    right: Offer
    mistakes: Sequence[Offer]  # the likeliest first
    branch: Path | None = None  # that it is written on
    ends: Sequence[Path] = ()  # or else the one that it multiplies out, or those that it adds

    @property
    def offers(self) -> list[Offer]:
        """The fractions to choose from, smallest first. No two are equal."""
        distinct = {one.chance.value: one for one in reversed([self.right, *self.mistakes])}
        kept = [one for one in [self.right, *self.mistakes] if distinct[one.chance.value] is one]
        return sorted(kept[:MOST_CHOICES], key=lambda one: one.chance.value)


def of_tree(tree: Tree) -> list[Blank]:
    """A tree's blanks, in the order that they are filled: branches, paths, and then events."""
    return [
        *(_branch(tree, path) for path in BRANCHES if path != GIVEN),
        *(_end(tree, path) for path in ENDS),
        _exactly_one(tree),
        _at_least_one(tree),
    ]


def _branch(tree: Tree, path: Path) -> Blank:
    right, sides, bad = tree.branch(path), tree.rules.sides, a_face(tree.rules.bust_face)
    thing, kind = "tile" if tree.is_bag else "face", bad if path[-1] else "safe"
    others, is_second = right.out_of - right.ways, len(path) > 1
    ask = f"What is the probability that the first {labels.try_name(tree)} is {kind}?"
    if is_second:
        first = f"The first {labels.try_name(tree)} was {bad if path[0] else 'safe'}."
        ask = f"{first} What is the probability that the second is {kind}?"
    counted = f"{right.ways} of the {plural(right.out_of, thing)}"
    reason = f"Yes! {counted} {'is' if right.ways == 1 else 'are'} {kind}."
    mistakes = []
    if is_second and tree.is_bag:
        as_before = Tree(tree.rules).branch(path)
        gone = f"The {tree.rules.bust_face}" if path[0] else "One safe tile"
        mistakes = [
            Offer(as_before, f"That was the full bag. {gone} has gone. Count what is left."),
            Offer(Chance(right.ways, sides), f"There are not {sides} tiles now. One has gone."),
        ]
    elif is_second:
        reason += " The die has not changed."
        forgets = "A die cannot remember. It still has all its faces."
        mistakes = [Offer(Tree(tree.rules, is_bag=True).branch(path), forgets)]
    mistakes += [
        Offer(Chance(others, right.out_of), f"That is the other branch. Count what is {kind}."),
        Offer(Chance(1, 2), f"There are two branches, but they are not equal. Count the {thing}s."),
        Offer(Chance(1, 1), f"That would be certain. Is every {thing} {kind}?"),
    ]
    return Blank(ask, Offer(right, reason), mistakes, branch=path)


def _end(tree: Tree, path: Path) -> Blank:
    (first, second), right = tree.along(path), tree.chance(path)
    start = tree.outcomes * first.value
    tops, total = first.ways + second.ways, (first.value + second.value) * tree.outcomes
    only_some = "Only some of the pigs on the first branch take the second."
    mistakes = [
        Offer(
            Chance(tops, first.out_of) if not tree.is_bag else Chance(int(total), tree.outcomes),
            f"You added. {only_some} So multiply.",
        ),
        Offer(Chance(tops, tree.outcomes), "You added the tops. Multiply them too."),
        Offer(second, f"That is only the last branch. Find {second} of {first}."),
        Offer(Chance(1, len(ENDS)), "There are four pens, but they do not fill equally. Multiply."),
        Offer(Chance(right.ways, first.out_of), "You multiplied the tops. Do the bottoms too."),
    ]
    reason = (
        f"Yes! Of {tree.outcomes} pigs, {start} take the first branch. "
        f"{second} of those is {right.ways}."
    )
    ask = f"What is the probability of the whole path “{labels.path_name(tree, path)}”?"
    return Blank(ask, Offer(right, reason), mistakes, ends=[path])


def _exactly_one(tree: Tree) -> Blank:
    one, other = map(tree.chance, EXACTLY_ONE)
    bad, together = tree.rules.bust_face, "Put the pigs of both pens together."
    mistakes = [
        Offer(one, f"That is only one path. The {bad} can come first or second."),
        Offer(
            Chance(one.ways * other.ways, tree.outcomes**2),
            f"You multiplied. No pig takes both paths. {together}",
        ),
        Offer(
            Chance(one.ways + other.ways, 2 * tree.outcomes),
            f"You added the bottoms too. It is still out of {tree.outcomes} pigs.",
        ),
        Offer(tree.total(AT_LEAST_ONE), f"That counts the pigs with two {bad}s as well."),
        Offer(Chance(1, 2), "It is two of the four pens, but the pens are not equal. Add them."),
    ]
    reason = f"Yes! Two paths lead there, so add: {labels.added(tree, EXACTLY_ONE)}."
    right = Offer(tree.total(EXACTLY_ONE), reason)
    return Blank(
        f"What is the probability of exactly one {bad}?", right, mistakes, ends=EXACTLY_ONE
    )


def _at_least_one(tree: Tree) -> Blank:
    bad, sides, none = tree.rules.bust_face, tree.rules.sides, tree.chance(ENDS[-1])
    mistakes = [
        Offer(Chance(2, sides), f"1/{sides} + 1/{sides} counts two {bad}s twice. Add the pens."),
        Offer(tree.total(EXACTLY_ONE), f"Nearly! Two {bad}s count as well."),
        Offer(none, f"That is the chance of no {bad} at all. You want the other three pens."),
        Offer(Chance(3, 4), "It is three of the four pens, but the pens are not equal. Add them."),
        Offer(tree.branch(GIVEN), f"That is only the first {labels.try_name(tree)}."),
    ]
    right = Offer(tree.total(AT_LEAST_ONE), f"Yes! It is also 1 − {none}: all but the last pen.")
    return Blank(
        f"What is the probability of at least one {bad}?", right, mistakes, ends=AT_LEAST_ONE
    )
