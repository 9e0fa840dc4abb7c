"""Changes to the dice that always leave a game which can be played.

With one losing face, rules are always given by `bust_face`, since saved work is filed under them.
"""

from collections.abc import Collection
from dataclasses import replace

from pig_core.invented_die import OUT, WIPES
from pig_core.rules import Rules


def is_invented(rules: Rules) -> bool:
    """Whether the die is more than an ordinary one on which some faces pig out."""
    return not rules.is_numbered or WIPES in (rules.faces or ())


def losing_faces(rules: Rules) -> tuple[int, ...]:
    """The bad face, or each face that ends a turn. A game such as Doubles Out has none."""
    if rules.faces:
        return tuple(face for face, label in enumerate(rules.faces, 1) if isinstance(label, str))
    return (rules.bust_face,) if rules.definition.has_bad_face else ()


def takes_several(rules: Rules) -> bool:
    """Whether more than one face may lose."""
    return rules.variant == "pig" and rules.sides > 2


def with_losing_faces(rules: Rules, losing: Collection[int]) -> Rules:
    """The rules with ordinary dice that lose on these faces, or on as many of them as can."""
    every = range(1, rules.sides + 1)
    most = rules.sides - 1 if takes_several(rules) else 1
    kept = [face for face in every if face in losing][:most] or [rules.sides]
    faces = [OUT if face in kept else face for face in every] if len(kept) > 1 else None
    return replace(rules, bust_face=kept[0], faces=faces, weights=None)


def with_face_ticked(rules: Rules, face: int, loses: bool) -> Rules:
    """The rules with one face changed, unless that would leave none to lose or none to score."""
    now = set(losing_faces(rules))
    wanted = now - {face} if not loses else now | {face} if takes_several(rules) else {face}
    if is_invented(rules) or not 0 < len(wanted) < rules.sides or not 1 <= face <= rules.sides:
        return rules
    return with_losing_faces(rules, wanted)


def with_real_dice(rules: Rules) -> Rules:
    """The rules with dice that a class has in its cupboard: the usual die for an invented one."""
    return rules if rules.is_numbered else rules.with_ordinary_die()


def with_sides(rules: Rules, sides: int) -> Rules:
    resized = replace(rules.with_ordinary_die(), sides=sides, bust_face=1)
    return with_losing_faces(resized, losing_faces(with_real_dice(rules)))


def with_variant(rules: Rules, variant: str) -> Rules:
    """Another game of the family, with the same ending and as much of the dice as it can use."""
    rules = with_real_dice(rules)
    changed = replace(rules, variant=variant, faces=None)
    return with_losing_faces(changed, losing_faces(rules) or [Rules.bust_face])


def has_same_dice(one: Rules, other: Rules) -> bool:
    """Whether two sets of rules differ at most in their ending and head start."""
    return one.as_classic_race().with_ending() == other.as_classic_race().with_ending()
