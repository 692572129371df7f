"""Solving, counting and checking one puzzle."""

import html
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from . import _core
from ._errors import DEFAULT_LIMIT, checked_integer, checked_limit, checked_timeout
from ._grid import (
    Grid,
    Puzzle,
    as_grid,
    fields_of,
    grid_of,
    handle_of,
    is_classic,
    make_grid,
    make_grids,
)

_Status: TypeAlias = Literal["unsolvable", "unique", "multiple"]
_STATUSES: tuple[_Status, ...] = ("unsolvable", "unique", "multiple")
_SOLUTIONS_AT_ONCE = 2048
_MOST_PARTS = 10000


@dataclass(frozen=True, kw_only=True)
class Clash:
    """A rule that the clues break. If a digit repeats in a house, it has both of those."""

    cells: list[str]
    digit: int | None
    house: str | None
    rule: str
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Solved:
    """The result of `solve`. Of several solutions, it has the lexicographically smallest."""

    puzzle: Grid
    status: _Status
    solution: Grid | None
    clash: Clash | None

    def _repr_html_(self) -> str:
        fault, grid = self.clash, self.solution or self.puzzle
        caption = f"{self.status}: {fault}" if fault else self.status
        return f"{grid.svg()}<p>{html.escape(caption)}</p>"


@dataclass(frozen=True)
class Mention:
    """One of a puzzle's constraints. `index` is its place, as for `Grid.without_rule`."""

    rule: str
    cells: list[str]
    index: int


@dataclass(frozen=True, kw_only=True)
class Checked:
    """The result of `check`."""

    puzzle: Grid
    status: _Status
    clues: int
    minimal: bool
    symmetry: str
    """"none", or names between commas."""
    redundant: list[str]
    """The clues of which any one could be removed."""
    redundant_rules: list[Mention]
    """Likewise the cages, lines and dots."""
    clash: Clash | None


class Count(int):
    """A number of solutions. If it only reached the limit, it says so, and prints with a "+"."""

    status: Literal["exact", "limit"] = "exact"

    def __repr__(self) -> str:
        return f"{int(self)}{'+' if self.status == 'limit' else ''}"


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> Solved:
    """Solves a puzzle, and tells whether the solution is unique."""
    grid = as_grid(puzzle)
    if not is_classic(grid):
        verdict, cells = _core.solve_puzzle(handle_of(grid), checked_timeout(timeout))
        return Solved(
            puzzle=grid,
            status=_STATUSES[verdict],
            solution=grid_of(handle_of(grid), cells) if verdict else None,
            clash=None if verdict else _checked(grid, verdict, math.inf).clash,
        )
    verdict, cells = _core.solve(bytes(grid), grid._masks, checked_timeout(timeout))
    return Solved(
        puzzle=grid,
        status=_STATUSES[verdict],
        solution=make_grid(cells, clues=grid) if verdict else None,
        clash=check(grid).clash if not verdict and _core.has_clash(bytes(grid)) else None,
    )


def count(
    puzzle: Puzzle, *, limit: int | None = DEFAULT_LIMIT, timeout: float | None = None
) -> Count:
    """Counts the solutions, stopping at `limit` unless that is None."""
    handle, limit = handle_of(as_grid(puzzle)), checked_limit(limit)
    found = Count(_core.puzzle_solutions(handle, limit, bytearray(), checked_timeout(timeout)))
    if found == limit:
        found.status = "limit"
    return found


def solutions(puzzle: Puzzle, *, limit: int | None = None) -> Iterator[Grid]:
    """Yields the solutions in lexicographic order, finding them as they are asked for."""
    found = _solutions_in_order(as_grid(puzzle))
    return found if limit is None else islice(found, checked_limit(limit))


def _solutions_in_order(grid: Grid) -> Iterator[Grid]:
    # The library cannot pause a search, so one with too many solutions is split, until
    # each part's solutions fit in the room and can be sorted.
    cells, parts = len(bytes(grid)), [bytes(grid)]
    room = bytearray(_SOLUTIONS_AT_ONCE * cells)
    while parts:
        part = _core.filled_puzzle(handle_of(grid), parts.pop(), None, None)
        found = _core.puzzle_solutions(part, _SOLUTIONS_AT_ONCE, room, math.inf)
        if found == _SOLUTIONS_AT_ONCE:
            parts += reversed(_pieces(_core.split(part, True, grid.size, math.inf), cells))
        elif is_classic(grid):
            yield from sorted(make_grids(room[: found * cells]), key=str)
        else:
            solved = sorted(_pieces(bytes(room[: found * cells]), cells))
            yield from (grid_of(part, digits) for digits in solved)


def _pieces(joined: bytes, size: int) -> list[bytes]:
    return [joined[start : start + size] for start in range(0, len(joined), size)]


def split(puzzle: Puzzle, parts: int = 64, *, timeout: float | None = None) -> list[Grid]:
    """Cuts a puzzle into at most so many with further clues. Each solution is in exactly one."""
    grid, most = as_grid(puzzle), checked_integer("parts", parts, 1, _MOST_PARTS)
    joined = _core.split(handle_of(grid), False, most, checked_timeout(timeout))
    return [
        grid_of(_core.filled_puzzle(handle_of(grid), clues, None, None))
        for clues in _pieces(joined, len(bytes(grid)))
    ]


def check(puzzle: Puzzle, *, lang: str = "en", timeout: float | None = None) -> Checked:
    """Tells whether a puzzle is sound, minimal and symmetric."""
    return _checked(as_grid(puzzle), -1, checked_timeout(timeout), lang)


def _checked(grid: Grid, verdict: int, timeout: float, lang: str = "en") -> Checked:
    fields = fields_of(_core.check(handle_of(grid), verdict, [("lang", lang)], timeout))
    clash = fields.pop("clash", None)
    fields["redundant_rules"] = [Mention(**rule) for rule in fields["redundant_rules"]]
    return Checked(puzzle=grid, **fields, clash=clash and Clash(**clash))
