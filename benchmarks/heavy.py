"""The heaviest things that the limits let one student ask for."""

from collections.abc import Awaitable, Callable

from benchmarks.client import Tab
from benchmarks.students import click
from pig_core.classroom.work_key import WorkKey
from pig_core.rule_words.recipes import MAX_SAVED
from pig_core.rules import MAX_EXACT_GOAL


async def _visit(url: str, address: str, button: str, proof: str, **saved: object) -> None:
    tab = await Tab(url, **saved).open(address)
    if button:
        await click(tab, button)
    if proof not in tab.text:
        raise RuntimeError(f"/{address} does not show “{proof}”.")
    await tab.close()


async def games(url: str) -> None:
    against_owl = {WorkKey("thresholds", "opponent").name: "owl"}
    await _visit(url, "thresholds?skip=1", "All 100,000", "100,000 simulated games", **against_owl)


async def solving(url: str) -> None:
    address = f"lab?game=two-dice&goal={MAX_EXACT_GOAL}&sides=20"
    rule = {"lab-mode": "write", "lab-rule": "turn_total > 200 + opponent or rolls > 9"}
    await _visit(url, address, "", "against Owl.", **rule)


async def round_robin(url: str) -> None:
    rules = (f"turn_total > {n} + opponent / 9 or rolls > 9" for n in range(MAX_SAVED))
    shelf = [{"name": str(n), "rule": rule} for n, rule in enumerate(rules)]
    await _visit(url, "lab", "Run the round robin", "Average win rate", strategies=shelf)


async def ten_seats(url: str) -> None:
    seats = [{"player": "fox"}, *[{"player": "custom", "threshold": 120}] * 9]
    tab = await Tab(url, table={"seats": seats}).open("play?game=two-dice&goal=120&sides=3")
    await tab.use("Who has the best chance?", bool_value=True)
    await tab.until(lambda: "Simulated, from" in tab.text or "too long" in tab.text)
    await tab.close()


async def sheet(url: str) -> None:
    tab = await Tab(url, **{"our-dice-source": "Paste"}).open("our-dice")
    await tab.type("Type your rolls", "3\n6\n1\n5\n" * 250_000)
    await tab.until(lambda: "in 1,000,000 rolls" in tab.text)
    await tab.close()


REQUESTS: dict[str, Callable[[str], Awaitable[None]]] = {
    "100,000 games against Owl at nine thresholds": games,
    "The lab at the highest goal": solving,
    "A round robin of 40": round_robin,
    "The chances at a table of ten, in very long games": ten_seats,
    "A sheet of a million rolls": sheet,
}
