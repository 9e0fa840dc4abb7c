"""The words and the working that are written on a tree."""

from collections.abc import Sequence

from pig_core.studies.trees import AT_LEAST_ONE, EXACTLY_ONE, Path, Tree


def try_name(tree: Tree) -> str:
    return "tile" if tree.is_bag else "roll"


def path_name(tree: Tree, path: Path, joiner: str = ", then ") -> str:
    """A path in words, such as "1, then safe"."""
    return joiner.join(str(tree.rules.bust_face) if is_bad else "safe" for is_bad in path)


def event_name(tree: Tree, ends: Sequence[Path]) -> str:
    how_many = {tuple(EXACTLY_ONE): "Exactly one", tuple(AT_LEAST_ONE): "At least one"}
    return f"{how_many[tuple(ends)]} {tree.rules.bust_face}"


def multiplied(tree: Tree, end: Path) -> str:
    """The working for one path, such as "1/6 × 5/6"."""
    return " × ".join(map(str, tree.along(end)))


def added(tree: Tree, ends: Sequence[Path]) -> str:
    """The working for some paths, with its result, such as "5/36 + 5/36 = 10/36"."""
    return f"{' + '.join(str(tree.chance(end)) for end in ends)} = {tree.total(ends)}"
