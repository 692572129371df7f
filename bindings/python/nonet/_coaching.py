"""Explaining and hinting, for puzzles of any size and rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import _core
from ._errors import checked_integer, checked_seed, checked_timeout, naming_place
from ._grid import Grid, Puzzle, as_grid, grid_found, handle_of, make_grid
from ._input import found_in, with_commas
from ._steps import Hint, Level, Step, hint_of, with_steps

_Names: TypeAlias = str | Iterable[str]
_Style: TypeAlias = Literal["human", "rating"] | None
_REVEALS = ("where", "technique", "all")


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The result of `explain`. It is stuck if the techniques in use do not fill the grid."""

    puzzle: Grid
    status: Literal["unique", "stuck", "multiple"]
    er: float | None
    """These three are a classic puzzle's rating, as from `rate`."""
    ep: float | None
    ed: float | None
    level: Level | None
    hardest: str | None
    """The technique of the hardest of these steps."""
    techniques: dict[str, int]
    """How many of these steps each technique has."""
    steps: list[Step]
    text: str


@dataclass(frozen=True, kw_only=True)
class Practice:
    """A puzzle, and a position in it with pencil marks."""

    puzzle: Grid
    position: Grid
    seed: int
    index: int


def explain(
    puzzle: Puzzle,
    *,
    style: _Style = None,
    without: _Names | None = None,
    lang: str = "en",
    timeout: float | None = None,
) -> Explanation:
    """Solves a puzzle step by step. A draft with several solutions goes as far as logic does.

    It takes a short path by the patterns that players know, `without` some if you wish. With
    `style="rating"`, a classic puzzle gets the steps that its rating is made of.
    """
    grid, settings = as_grid(puzzle), _settings(style, without, False, lang)
    members = _core.explain(handle_of(grid), settings, checked_timeout(timeout))
    return Explanation(puzzle=grid, **with_steps(members, grid))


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
    mistakes_only: bool = False,
    lang: str = "en",
    timeout: float | None = None,
) -> Hint:
    """Points at a player's mistakes, or else gives the easiest way to the next digit.

    `position` holds the player's digits, with or without the clues, and any pencil marks. With
    `notes`, the marks may be partial: they are neither checked nor built on. It can also
    lead to the digit of a `cell`, give `one_step` only, or look for `mistakes_only`.
    """
    if mistakes_only and (cell is not None or one_step):
        raise ValueError("mistakes_only goes without cell and one_step")
    if reveal not in _REVEALS:
        raise ValueError(f"unknown reveal {reveal!r}; choose from {', '.join(_REVEALS)}")
    grid = as_grid(puzzle)
    members = _core.hint(
        handle_of(grid),
        _played(position, grid),
        cell,
        one_step,
        mistakes_only,
        _REVEALS.index(reveal),
        _settings(style, without, notes, lang),
        checked_timeout(timeout),
    )
    return hint_of(members, grid)


def steps(
    puzzle: Puzzle,
    position: Puzzle | None = None,
    *,
    technique: str | Iterable[str] | None = None,
    without: str | Iterable[str] = (),
    notes: bool = False,
    lang: str = "en",
    timeout: float | None = None,
) -> Hint:
    """Lists the steps that a position offers, easiest first, or else its mistakes."""
    grid = as_grid(puzzle)
    members = _core.list_steps(
        handle_of(grid),
        _played(position, grid),
        None if technique is None else with_commas(technique),
        _settings(None, without, notes, lang),
        checked_timeout(timeout),
    )
    return hint_of(members, grid)


def practice(
    technique: str, *, seed: int | None = None, index: int = 0, timeout: float | None = None
) -> Practice:
    """Makes a classic puzzle and a position in it from which `technique` is the easiest way on."""
    chosen, index = checked_seed(seed), checked_integer("index", index, 0)
    clues, entries, marks = _core.practice(technique, chosen, index, checked_timeout(timeout))
    puzzle = make_grid(clues, None)
    return Practice(
        puzzle=puzzle, position=make_grid(entries, marks, puzzle), seed=chosen, index=index
    )


def _settings(
    style: _Style, without: _Names | None, notes: bool, lang: str
) -> list[tuple[str, str]]:
    return [
        ("style", style or "human"),
        ("without", with_commas(without or ())),
        ("notes", "yes" if notes else "no"),
        ("drafts", "yes"),
        ("lang", lang),
    ]


def _played(position: Puzzle | None, puzzle: Grid) -> "_core.Handle":
    inner = getattr(position, "puzzle", position)
    if inner is None or isinstance(inner, Grid):
        return handle_of(puzzle if inner is None else inner)
    with naming_place("position"):
        return handle_of(grid_found(found_in(position, {}, handle_of(puzzle))))
