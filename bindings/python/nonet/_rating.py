"""Ratings, on the scale of Sudoku Explainer 1.2.1."""

import math
from dataclasses import dataclass
from typing import Literal

from . import _core
from ._errors import checked_timeout
from ._grid import Grid, Puzzle, as_classic, as_grid, fields_of, handle_of, is_classic
from ._steps import Level


@dataclass(frozen=True, kw_only=True)
class Rating:
    """The result of `rate`. If it exceeded `max`, the figures cover only the steps so far.

    The scale is for classic puzzles. Any other gets its level and its hardest technique from
    `explain`, and None for the figures.
    """

    puzzle: Grid
    status: Literal["unique", "exceeded", "stuck"]
    er: float | None
    """The hardest step."""
    ep: float | None
    """The hardest step up to the first placement."""
    ed: float | None
    """The first step."""
    level: Level | None
    hardest: str | None
    """The technique of the hardest step."""
    techniques: dict[str, int]
    """The number of steps of each technique that was used."""


def rate(puzzle: Puzzle, *, max: float | None = None, timeout: float | None = None) -> Rating:
    """Rates a puzzle that has one solution, stopping once the rating is known to exceed `max`."""
    if max is not None and not 1 <= max <= 20:
        raise ValueError(f"max must be a rating from 1.0 to 20.0, not {max!r}")
    grid, tenths = as_grid(puzzle), math.floor(round((max or 0) * 10, 4))
    if is_classic(grid) or (grid.size == 9 and set(grid.rules) <= {"candidates"}):
        classic = as_classic(grid)
        members = _core.rate(bytes(classic), classic._masks, tenths, checked_timeout(timeout))
    else:
        members = _core.explain(handle_of(grid), [], checked_timeout(timeout))
        members = [(key, value) for key, value in members if key not in ("text", "steps")]
    return Rating(puzzle=grid, **fields_of(members))
