"""Help with a setter's draft."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from . import _core
from ._errors import (
    MultipleSolutionsError,
    UnsolvableError,
    checked_integer,
    checked_seed,
    checked_timeout,
)
from ._grid import Grid, Puzzle, as_grid, fields_of, grid_of, handle_of
from ._input import with_commas
from ._solving import Mention


@dataclass(frozen=True, kw_only=True)
class Prospects:
    """The result of `candidates`."""

    puzzle: Grid
    status: Literal["unsolvable", "unique", "multiple"]
    candidates: list[str]
    """For each cell, the digits that it has in some solution."""
    extra: list[str] | None = None
    """The same for any cells off the board."""
    conflict: list[str]
    conflict_rules: list[Mention]
    """If it is unsolvable: with the clues in `conflict`, these have no solution by themselves."""


def candidates(
    puzzle: Puzzle,
    *,
    progress: Callable[[float], object] | None = None,
    timeout: float | None = None,
) -> Prospects:
    """Finds what a draft still allows. A long search tells `progress` a share from 0 to 1."""
    grid = as_grid(puzzle)
    fields = fields_of(_core.prospects(handle_of(grid), progress, checked_timeout(timeout)))
    fields["conflict_rules"] = [Mention(**rule) for rule in fields["conflict_rules"]]
    return Prospects(puzzle=grid, **fields)


def minimize(
    puzzle: Puzzle,
    *,
    seed: int | None = None,
    index: int = 0,
    symmetry: str = "none",
    timeout: float | None = None,
) -> Grid:
    """Removes the clues, and then the cages, lines and dots, that a puzzle does not need."""
    copy = _core.filled_puzzle(handle_of(as_grid(puzzle)), None, None, None)
    which = checked_seed(seed), checked_integer("index", index, 0)
    verdict = _core.minimize(copy, *which, [("symmetry", symmetry)], checked_timeout(timeout))
    if verdict == 0:
        raise UnsolvableError("the puzzle has no solution")
    if verdict > 1:
        raise MultipleSolutionsError("the puzzle has more than one solution")
    return grid_of(copy)


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """The result of `estimate`."""

    puzzle: Grid
    status: Literal["exact", "estimate", "limit"]
    count: float
    error_percent: int


def estimate(puzzle: Puzzle, *, timeout: float | None = None) -> Estimate:
    """Counts a few solutions, and estimates the number of many."""
    grid = as_grid(puzzle)
    fields = fields_of(_core.estimate(handle_of(grid), checked_timeout(timeout)))
    return Estimate(puzzle=grid, **fields)


def finish(
    draft: Puzzle,
    *,
    seed: int | None = None,
    index: int = 0,
    rules: str | Iterable[str] = (),
    level: str = "any",
    symmetry: str = "none",
    timeout: float | None = None,
) -> Grid:
    """Adds a few given digits to a draft, or clues of those `rules`, until it has one solution."""
    handle = handle_of(as_grid(draft))
    copy = _core.filled_puzzle(handle, None, None, None)
    which = checked_seed(seed), checked_integer("index", index, 0)
    settings = [("level", level), ("symmetry", symmetry), ("rules", with_commas(rules) or "none")]
    _core.finish(handle, copy, *which, settings, checked_timeout(timeout))
    return grid_of(copy)
