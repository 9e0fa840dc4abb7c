"""Links that carry the settings to a class."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pages.ui.state import rules_query
from pages.ui.state.settings import CLASS_SEED, MAX_SEED, RULES, TABLE, give_back_rules
from pig_core import Rules
from pig_core.errors import InputError, whole_number
from pig_core.rule_words.recipes import NamedRule
from pig_core.table.seating import CUSTOM, MINE, PERSON, Seat, Table

SEAT_PARAMETERS = {"opponent": "player", "hold": "threshold", "chase": "chase"}
PARAMETERS = (*rules_query.FIELDS, *SEAT_PARAMETERS, "rule", "seed", "first")
STARTERS = ("you", "opponent", "lot", "roll")


@dataclass(frozen=True)
class Link:
    """The settings in an address. With no opponent, it leaves the student's players as they are."""

    rules: Rules
    opponent: Seat | None = None
    seed: int | None = None
    first: str = STARTERS[0]  # who starts, which goes with a seed because the dice depend on it

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Link | None":
        """The settings in a query, None if it has none, or a PigError that names the fault."""
        if not (tidy := rules_query.pick(query, PARAMETERS)):
            return None
        given = {
            name: rules_query.read_value(text)
            for name, text in tidy.items()
            if name not in (*rules_query.FIELDS, "rule")
        }
        seat = {field: given[name] for name, field in SEAT_PARAMETERS.items() if name in given}
        seed = whole_number(given["seed"], "The seed", 0, MAX_SEED) if "seed" in given else None
        base = (
            Seat(MINE, strategy=NamedRule("Challenger", tidy["rule"]))
            if "rule" in tidy
            else Seat(CUSTOM)
        )
        opponent = replace(base, **seat) if seat or "rule" in tidy else None  # type: ignore[arg-type]
        if (first := given.get("first", STARTERS[0])) not in STARTERS:
            raise InputError(f"Who is first must be one of: {', '.join(STARTERS)}.")
        return cls(rules_query.read(tidy) or Rules(), opponent, seed, str(first))

    def query(self) -> dict[str, object]:
        query = rules_query.write(self.rules)
        if self.opponent:
            query["opponent"] = self.opponent.player
            if self.opponent.player == CUSTOM:
                query |= {"hold": self.opponent.threshold, "chase": self.opponent.chase}
            if self.opponent.player == MINE and self.opponent.strategy:
                query["rule"] = self.opponent.strategy.rule
        if self.seed is not None:
            query["seed"] = self.seed
            if self.first != STARTERS[0]:
                query["first"] = self.first
        return query

    def short_query(self) -> dict[str, object]:
        """The query without its defaults, to be typed. It keeps `game`, or it could be empty."""
        usual = Link(Rules()).query()
        query = self.query()
        return {
            name: one for name, one in query.items() if name == "game" or one != usual.get(name)
        }

    @classmethod
    def of_settings(cls) -> "Link":
        """The link that would give another browser this one's settings."""
        table = TABLE.get()
        opponent = next((seat for seat in table.seats if seat.player != PERSON), Seat())
        first = str(table.first)
        if isinstance(table.first, int):
            first = (
                "you" if [table.first] == table.people[:1] or len(table.seats) > 2 else "opponent"
            )
        shared = Link(
            RULES.get(), opponent if len(table.seats) == 2 else None, CLASS_SEED.get(), first
        )
        # Reading it back drops what a link does not carry, such as a name.
        return cls.read({name: str(value) for name, value in shared.query().items()}) or shared

    def apply(self) -> None:
        give_back_rules()
        RULES.set(self.rules)
        CLASS_SEED.set(self.seed)
        table = TABLE.get()
        if self.opponent and (
            self.seed is not None or self.opponent != Link.of_settings().opponent
        ):
            table = _with_opponent(table.resized(2), self.opponent)
        if self.seed is not None:
            you = next(iter(table.people), 0)
            seats = {"you": you, "opponent": (you + 1) % len(table.seats)}
            table = replace(table, first=seats.get(self.first, self.first))  # type: ignore[arg-type]
        if table != TABLE.get():
            TABLE.set(table)


def _with_opponent(table: Table, opponent: Seat) -> Table:
    """The table with a person facing this opponent. Whoever stays keeps their name."""
    you, other = table.seats[next(iter(table.people), 0)], table.seats[1]
    stays = replace(other, name="") == opponent and table.people[:1] != [1]
    return replace(
        table, seats=(you if you.player == PERSON else Seat(), other if stays else opponent)
    )
