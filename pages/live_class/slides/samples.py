"""A dot for each student's or group's own result, beside the picture of everyone's."""

from collections.abc import Sequence

from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage
from pig_core.words import percent, plural

HEIGHTS = (1_600, 576)  # the same shape at either width
COLUMNS = [3.5, 1]  # the widths of everyone's picture and of the dots


def show(
    name: str,
    results: Sequence[tuple[float, bool]],
    pooled: float | None,
    exact: float | None,
    is_share: bool = True,
    who: str = "student",
) -> None:
    """Draw the dots. Each of the `results` is a value, and whether it is final."""

    def written(value: float) -> str:
        return percent(value) if is_share else f"{value:.2f}"

    data = {
        "name": name,
        "who": who,
        "isShare": is_share,
        "dots": results,
        "pooled": pooled is not None and (pooled, written(pooled)),
        "exact": exact is not None and (exact, written(exact)),
    }
    says = f"{name}. No {who} has a result yet."
    if results:
        low, high = written(min(results)[0]), written(max(results)[0])
        says = f"{name}, for {plural(len(results), who)}: from {low} to {high}."
    picture = Picture("scenes/samples", data, says, HEIGHTS, "live_class")
    stage.show("samples", Stage(f"Each {who}", picture))
