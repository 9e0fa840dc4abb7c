"""Games to start an invention from. Each example is unfair, so there is something to mend."""

from pig_core.invented_die import OUT, WIPES
from pig_core.invention.project import Draft

BLANK_DIE = Draft((1, 2, 3, 4, 5, 6))
BLANK_SPINNER = Draft((1, 2, 3, 4), (3, 3, 3, 3), is_spinner=True)

EXAMPLES = {
    "Jackpot": Draft((OUT, 2, 5, 20, WIPES), (4, 8, 6, 1, 1), is_spinner=True, goal=30),
    "Double Trouble": Draft((OUT, 2, 3, 4, 5, OUT), goal=50),
    "Quick Dash": Draft((OUT, 5, 10), (2, 5, 3), is_spinner=True, goal=40),
    "Thunderstorm": Draft((OUT, 3, 3, 5, 5, 8, 12, WIPES), (1,) * 8, ending="rounds"),
}
