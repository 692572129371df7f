"""Rules written as functions, turned into the formulas of the rule "nonet_rules"."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

State = TypeVar("State", bound=Hashable)

_LABEL, _PAIRS, _AUTOMATON = 0, 5, 7
_MOST_STATES = 65536


def _part(kind: int, cells: Sequence[int], arguments: Sequence[int]) -> list[int]:
    return [kind, len(cells), len(arguments), *cells, *arguments]


def label_part(label: str) -> list[int]:
    return _part(_LABEL, [], label.encode())


def machine_part(
    cells: Sequence[int],
    values: range,
    start: State,
    step: Callable[[State, int], State | None],
    accept: Callable[[State], object],
) -> list[int]:
    """Follows only the states that a line of this length reaches."""
    numbers = {start: 0}
    masks: dict[tuple[int, int], int] = {}
    fresh = [start]
    for _ in cells:
        latest, fresh = fresh, []
        for state in latest:
            for bit, value in enumerate(values):
                if (after := step(state, value)) is None:
                    continue
                if after not in numbers:
                    if len(numbers) == _MOST_STATES:
                        raise ValueError(f"the rule takes more than {_MOST_STATES} states")
                    numbers[after] = len(numbers)
                    fresh.append(after)
                ends = numbers[state], numbers[after]
                masks[ends] = masks.get(ends, 0) | 1 << bit
    accepting = [number for state, number in numbers.items() if accept(state)]
    steps = [n for ends, mask in masks.items() for n in (*ends, mask)]
    return _part(_AUTOMATON, cells, [len(accepting), *accepting, *steps])


def pairs_part(cells: Sequence[int], values: range, test: Callable[..., object]) -> list[int]:
    table = [sum(1 << bit for bit, b in enumerate(values) if test(a, b)) for a in values]
    return _part(_PAIRS, cells, table)


def test_part(cells: Sequence[int], values: range, test: Callable[..., object]) -> list[int]:
    """The state is the digits so far, or "passed"."""

    def step(held: tuple[int, ...] | str, value: int) -> tuple[int, ...] | str | None:
        assert isinstance(held, tuple)
        if len(held) + 1 < len(cells):
            return (*held, value)
        return "passed" if test(*held, value) else None

    if len(cells) == 2:
        return pairs_part(cells, values, test)
    start: tuple[int, ...] | str = ()
    return machine_part(cells, values, start, step, lambda state: state == "passed")
