# The checker. Run this cell: you need not read it.
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from copy import deepcopy
from io import StringIO
from math import isclose, isfinite, sqrt
from numbers import Real
from statistics import fmean, stdev
from typing import Any

LUCK = 5  # standard errors. Luck goes further than this about once in a million tries
Function = Callable[..., Any]
Slips = Mapping[Any, str]  # wrong answers that are easy to get, and what to say to each


class NotYetError(Exception):
    """What to tell someone whose answer is not right yet."""


def compare(what: str, simulated: float, exact: float, standard_error: float) -> None:
    """Say whether luck can explain the gap between a simulated figure and the exact one."""
    print(f"{what}: simulated {simulated:.4f}, exact {exact:.4f}")
    if abs(simulated - exact) <= LUCK * standard_error:
        print("✅ They agree. Luck can explain the gap.")
    else:
        print("❌ They disagree by more than luck can explain. Are both doing the same experiment?")


def challenge(hint: str) -> Callable[[Function], Function]:
    """Turn a test into a check that prints what it found, and never stops the notebook."""

    def decorate(test: Function) -> Function:
        def check(function: Function) -> None:
            try:
                praise = test(function)
            except NotYetError as problem:
                print(f"⏳ Not yet. {problem}\nHint: {hint}")
            else:
                print(f"✅ Solved! {praise}")

        return check

    return decorate


def written(function: Function, arguments: tuple[Any, ...]) -> str:
    return f"{getattr(function, '__name__', function)}({', '.join(map(repr, arguments))})"


def short(value: Any) -> str:
    return f"{value:.10g}" if isinstance(value, float) else repr(value)


def call(function: Function, *arguments: Any) -> Any:
    try:
        with redirect_stdout(StringIO()):  # or one print, run many times, would fill the screen
            answer = function(*deepcopy(arguments))
    except Exception as error:
        why = f"{type(error).__name__}: {error}"
        raise NotYetError(
            f"{written(function, arguments)} stopped with {why}. "
            "Run that call in a new cell to see where."
        ) from error
    if answer is None or answer is ...:
        raise NotYetError(f"{written(function, arguments)} has no answer. Does it return one?")
    return answer.item() if hasattr(answer, "item") and not answer.shape else answer  # from NumPy


def same(answer: Any, right: Any) -> bool:
    if isinstance(right, Mapping):
        return isinstance(answer, Mapping) and all(
            same(answer.get(key, 0), right.get(key, 0)) for key in {*answer, *right}
        )
    return isinstance(answer, Real) and isclose(answer, right, abs_tol=1e-9)


def expect(function: Function, *arguments: Any, gives: Any, slips: Slips | None = None) -> None:
    """Check that one call gives the right answer."""
    if not same(answer := call(function, *arguments), gives):
        advice = "".join(f" {say}" for wrong, say in (slips or {}).items() if same(answer, wrong))
        raise NotYetError(
            f"{written(function, arguments)} gives {short(answer)}, "
            f"but it should give {short(gives)}.{advice}"
        )


def expect_average(
    function: Function, *arguments: Any, of: float, runs: int = 20_000, slips: Slips | None = None
) -> None:
    """A random function's answers must average the right figure, give or take luck."""
    name = written(function, arguments)
    answers = [call(function, *arguments) for _ in range(runs)]
    if odd := [one for one in answers if not (isinstance(one, Real) and isfinite(one))]:
        raise NotYetError(f"{name} gives {odd[0]!r}. It should give a number, or True or False.")
    if len(set(answers)) == 1:
        raise NotYetError(f"{name} gives {answers[0]} every time. The dice should make it vary.")
    mean, margin = fmean(answers), LUCK * stdev(map(float, answers)) / sqrt(runs)
    if not abs(mean - of) <= margin:
        near = (say for wrong, say in (slips or {}).items() if abs(mean - wrong) <= margin)
        found = (
            f"is True {mean:.1%} of the time, but the exact chance is {of:.1%}"
            if isinstance(answers[0], bool)
            else f"averages {mean:.3f}, but the exact mean is {of:.3f}"
        )
        raise NotYetError(f"In {runs:,} runs, {name} {found}. {next(near, '')}".strip())
