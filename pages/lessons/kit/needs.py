"""What a lesson needs of the game, and so which rules it is taught with."""

from dataclasses import dataclass, replace

from pig_core import Rules
from pig_core.words import rules_name


@dataclass(frozen=True)
class Needs:
    """A lesson's needs. Each is taught as a classic race with numbered dice.

    So no ending or head start is part of the name that work is saved under, and a change of
    those alone hides none of it.
    """

    whole_games: bool = False  # otherwise its figures hold whatever the ending
    variant: str = ""  # that it always plays, with just one bad face

    def rules_taught(self, chosen: Rules) -> Rules:
        race = chosen.as_classic_race()
        if not race.is_numbered:
            race = race.with_ordinary_die()
        elif race.faces and (self.variant or _has_one_bad_face(race)):
            bad = min(face for (face,), effect in race.throws.items() if effect.pigs_out)
            race = replace(race, faces=None, bust_face=bad)
        return replace(race, variant=self.variant or race.variant)

    def is_same_game(self, before: Rules, chosen: Rules) -> bool:
        """Whether work begun under `before` carries on. Rounds have no goal, so any one fits."""
        if chosen.rounds:
            chosen = chosen.with_ending(before.goal)
        return self.rules_taught(before) == self.rules_taught(chosen)

    def game_name(self, chosen: Rules) -> str:
        """The name of the game taught. Without whole games, it keeps the chosen ending."""
        taught = self.rules_taught(chosen)
        if not self.whole_games:
            ending = taught.with_ending(
                chosen.goal, last_turn=chosen.last_turn, rounds=chosen.rounds
            )
            taught = replace(ending, head_start=chosen.head_start)
        return rules_name(taught)

    def note(self, chosen: Rules, taught: Rules | None = None) -> str:
        """A sentence for each part of the chosen game that is set aside, if any is."""
        taught, said = taught or self.rules_taught(chosen), []
        if self.whole_games and not chosen.is_classic_race:
            said.append(f"needs the classic race: all start on 0, and first to {taught.goal} wins")
        if not chosen.is_numbered:
            dice = "an ordinary die" if taught.dice == 1 else "ordinary dice"
            said.append(f"uses {dice}, not your invented {'spinner' if chosen.weights else 'die'}")
        elif self.variant and chosen.faces and not _has_one_bad_face(chosen):
            said.append(f"needs just one bad face, so it uses the {taught.bust_face}")
        return " ".join(f"{'It' if n else 'This lesson'} {one}." for n, one in enumerate(said))


ONE_TURN, WHOLE_GAMES = Needs(), Needs(whole_games=True)
ONE_DIE, TWO_DICE = Needs(variant="pig"), Needs(variant="two-dice")


def _has_one_bad_face(rules: Rules) -> bool:
    return rules.odds.risk * rules.sides == 1 and not rules.odds.wipe
