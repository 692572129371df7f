"""Rating, explaining and hinting. Ratings are on the scale of Sudoku Explainer 1.2.1."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, overload

from . import _core
from ._coaching import Grade, Lesson, coach_settings, explain_for_people, hint_for_people
from ._errors import checked_timeout, naming_place
from ._grid import Grid, Puzzle, as_grid, fields_of, make_marked_grid
from ._steps import Claim, Hint, Level, Link, Step, hint_of, with_candidates
from ._variant import Variant, as_any

_Names: TypeAlias = str | Iterable[str]
_Style: TypeAlias = Literal["human", "rating"] | None
_REVEALS = ("where", "technique", "all")


@dataclass(frozen=True, kw_only=True)
class Rating:
    """The result of `rate`. If it exceeded `max`, the figures cover only the steps so far."""

    puzzle: Grid
    status: Literal["unique", "exceeded"]
    er: float
    """The hardest step."""
    ep: float
    """The hardest step up to the first placement."""
    ed: float
    """The first step."""
    level: Level | None
    hardest: str | None
    """The technique of the hardest step."""
    techniques: dict[str, int]
    """The number of steps of each technique that was used."""


@dataclass(frozen=True, kw_only=True)
class Explanation(Rating):
    """The result of `explain`: a rating, with the steps that it is made of and a summary."""

    steps: list[Step]
    text: str


def _is_for_people(grid: Grid, style: _Style, asks_for_it: bool) -> bool:
    if style not in (None, "human", "rating"):
        raise ValueError(f"unknown style {style!r}; choose human or rating")
    if style == "rating" and asks_for_it:
        raise ValueError("without, cell and one_step go with the human style")
    return style == "human" or asks_for_it or (style is None and _is_variant(grid))


def _is_variant(grid: Grid) -> bool:
    return isinstance(grid, Variant) and (grid.size != 9 or bool({*grid.rules} - {"candidates"}))


@overload
def rate(  # type: ignore[misc]
    puzzle: Variant, *, timeout: float | None = None
) -> Grade: ...
@overload
def rate(puzzle: Puzzle, *, max: float | None = None, timeout: float | None = None) -> Rating: ...
def rate(
    puzzle: Puzzle, *, max: float | None = None, timeout: float | None = None
) -> Rating | Grade:
    """Rates a puzzle that has one solution, stopping once the rating is known to exceed `max`.

    One that is not classic gets only a level and its hardest technique, from the human coach.
    """
    if max is not None and not 1 <= max <= 20:
        raise ValueError(f"max must be a rating from 1.0 to 20.0, not {max!r}")
    grid, tenths = as_any(puzzle), math.floor(round((max or 0) * 10, 4))
    if _is_variant(grid):
        path = explain_for_people(grid, [], timeout)
        return Grade(puzzle=grid, status=path.status, level=path.level, hardest=path.hardest)
    grid = as_grid(grid)
    members = _core.rate(bytes(grid), grid._masks, tenths, checked_timeout(timeout))
    return Rating(puzzle=grid, **fields_of(members))


@overload
def explain(  # type: ignore[misc]
    puzzle: Variant, *, lang: str = "en", timeout: float | None = None
) -> Lesson: ...
@overload
def explain(
    puzzle: Puzzle,
    *,
    style: Literal["rating"] | None = None,
    lang: str = "en",
    timeout: float | None = None,
) -> Explanation: ...
@overload
def explain(
    puzzle: Puzzle,
    *,
    style: Literal["human"],
    without: _Names | None = None,
    lang: str = "en",
    timeout: float | None = None,
) -> Lesson: ...
@overload
def explain(
    puzzle: Puzzle, *, without: _Names, lang: str = "en", timeout: float | None = None
) -> Lesson: ...
def explain(
    puzzle: Puzzle,
    *,
    style: _Style = None,
    without: _Names | None = None,
    lang: str = "en",
    timeout: float | None = None,
) -> Explanation | Lesson:
    """Solves a puzzle that has one solution step by step.

    The human style takes a short path by the patterns that players know, `without` some if you
    wish. The default for a classic puzzle is the steps that its rating is made of.
    """
    grid, settings = as_any(puzzle), coach_settings(without, False, lang)
    if _is_for_people(grid, style, without is not None):
        return explain_for_people(grid, settings, timeout)
    grid = as_grid(grid)
    members = _core.explain(bytes(grid), grid._masks, settings, checked_timeout(timeout))
    return Explanation(puzzle=grid, **_with_steps(members, grid))


def hint(
    puzzle: Puzzle,
    position: Puzzle | None = None,
    *,
    reveal: Literal["where", "technique", "all"] = "all",
    notes: bool = False,
    style: _Style = None,
    without: _Names | None = None,
    cell: str | None = None,
    one_step: bool = False,
    lang: str = "en",
    timeout: float | None = None,
) -> Hint:
    """Points at a player's mistakes, or else gives the easiest way to the next digit.

    `position` holds the player's digits, with or without the clues, and any pencil marks. With
    `notes`, the marks may be partial: they are neither checked nor built on. In the human style
    it can also lead to the digit of a `cell`, or give `one_step` only.
    """
    if reveal not in _REVEALS:
        raise ValueError(f"unknown reveal {reveal!r}; choose from {', '.join(_REVEALS)}")
    grid, settings = as_any(puzzle), coach_settings(without, notes, lang)
    if _is_for_people(grid, style, without is not None or cell is not None or one_step):
        goal = cell, one_step, _REVEALS.index(reveal)
        return hint_for_people(grid, position, goal, settings, timeout)
    grid = as_grid(grid)
    with naming_place("position"):
        played = None if position is None else as_grid(position)
    members = _core.hint(
        bytes(grid),
        grid._masks,
        bytes(played) if played else None,
        played._masks if played else None,
        _REVEALS.index(reveal),
        settings,
        checked_timeout(timeout),
    )
    return hint_of(grid, _with_steps(members, grid))


def _with_steps(members: "_core.Members", puzzle: Grid) -> dict[str, Any]:
    fields = fields_of(members)
    return fields | {"steps": [_step(step, puzzle) for step in fields["steps"]]}


def _step(fields: dict[str, Any], puzzle: Grid) -> Step:
    fields["links"] = [
        Link(from_=Claim(**link["from"]), to=Claim(**link["to"]), branch=link["branch"])
        for link in fields["links"]
    ]
    fields["grid"] = make_marked_grid(fields["grid"], fields.pop("candidates"), puzzle)
    return Step(**with_candidates(fields))
