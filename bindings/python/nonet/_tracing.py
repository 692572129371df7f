"""Following the textbook backtracker."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from . import _core
from ._grid import Grid, Puzzle, as_classic
from ._input import cell_name

_METHODS = ("backtrack", "singles")
_FIRST_MOVES = 1 << 14


@dataclass(frozen=True, kw_only=True)
class Move:
    """The backtracker places a digit, or takes the latest back."""

    move: Literal["push", "pop"]
    entry: int
    """What is on its stack: row * 100 + column * 10 + digit, with row and column from 0."""
    cell: str
    digit: int


def trace(
    puzzle: Puzzle, *, method: Literal["backtrack", "singles"] = "backtrack"
) -> Iterator[Move]:
    """Yields the backtracker's moves, up to its first solution, as they are asked for.

    With "singles" it first fills the cells that have one candidate, which are not moves.
    """
    if method not in _METHODS:
        raise ValueError(f"unknown method {method!r}; choose from {', '.join(_METHODS)}")
    return _moves(as_classic(puzzle), method)


def _moves(grid: Grid, method: str) -> Iterator[Move]:
    # The library cannot pause a search, so each round starts again and goes twice as far.
    done = 0
    while True:
        room = memoryview(bytearray(2 * max(done, _FIRST_MOVES))).cast("h")
        count = _core.trace(bytes(grid), grid._masks, method, done, room)
        yield from map(_move, room[:count])
        if count < len(room):
            return
        done += count


@cache
def _move(signed_entry: int) -> Move:
    entry = abs(signed_entry)
    cell = cell_name(entry // 100 * 9 + entry // 10 % 10)
    return Move(
        move="push" if signed_entry > 0 else "pop", entry=entry, cell=cell, digit=entry % 10
    )
