"""Rating, explaining and hinting. Ratings are on the scale of Sudoku Explainer 1.2.1."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from . import _core
from ._errors import checked_timeout, naming_place
from ._grid import Grid, Puzzle, as_grid, fields_of, make_marked_grid

Level: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]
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
class Candidate:
    """A digit in a cell."""

    cell: str
    digit: int


@dataclass(frozen=True, kw_only=True)
class Claim(Candidate):
    """That a cell holds a digit, or that it does not."""

    true: bool


@dataclass(frozen=True, kw_only=True)
class Link:
    """One claim of a chain follows from another, in one of the step's cases."""

    from_: Claim
    to: Claim
    branch: int


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction: what follows, and the pattern that justifies it."""

    technique: str
    """A name that never changes: "forcing-chain"."""
    title: str
    """What players call this very shape: "W-Wing"."""
    rating: float
    text: str
    placed: list[Candidate]
    removed: list[Candidate]
    cells: list[str]
    houses: list[str]
    pattern: list[Candidate]
    links: list[Link]
    grid: Grid
    """The position before the step, with its candidates."""


@dataclass(frozen=True, kw_only=True)
class Explanation(Rating):
    """The result of `explain`: a rating, with the steps that it is made of and a summary."""

    steps: list[Step]
    text: str


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A player's wrong digit, or None where the cell's marks have lost the right one."""

    cell: str
    digit: int | None


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The result of `hint`. It holds nothing that `reveal` hides."""

    puzzle: Grid
    status: Literal["step", "mistake", "solved", "multiple", "unsolvable"]
    text: str
    """What to tell the player, before any steps."""
    cells: list[str]
    houses: list[str]
    mistakes: list[Mistake]
    technique: str | None
    title: str | None
    steps: list[Step]
    """The last places a digit, and needs all those before it."""
    suspects: list[Candidate] = field(default_factory=list)
    """Each single clue, added or changed, that would mend a broken puzzle, likeliest first."""


def rate(puzzle: Puzzle, *, max: float | None = None, timeout: float | None = None) -> Rating:
    """Rates a puzzle that has one solution, stopping once the rating is known to exceed `max`."""
    if max is not None and not 1 <= max <= 20:
        raise ValueError(f"max must be a rating from 1.0 to 20.0, not {max!r}")
    grid, tenths = as_grid(puzzle), math.floor(round((max or 0) * 10, 4))
    members = _core.rate(bytes(grid), grid._masks, tenths, checked_timeout(timeout))
    return Rating(puzzle=grid, **fields_of(members))


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> Explanation:
    """Solves a puzzle that has one solution step by step, as a player would, and rates it."""
    grid = as_grid(puzzle)
    members = _core.explain(bytes(grid), grid._masks, checked_timeout(timeout))
    return Explanation(puzzle=grid, **_with_classes(fields_of(members), grid))


def hint(
    puzzle: Puzzle,
    position: Puzzle | None = None,
    *,
    reveal: Literal["where", "technique", "all"] = "all",
    notes: bool = False,
    timeout: float | None = None,
) -> Hint:
    """Points at a player's mistakes, or else gives the easiest way to the next digit.

    `position` holds the player's digits, with or without the clues, and any pencil marks. With
    `notes`, the marks may be partial: they are neither checked nor built on.
    """
    if reveal not in _REVEALS:
        raise ValueError(f"unknown reveal {reveal!r}; choose from {', '.join(_REVEALS)}")
    grid = as_grid(puzzle)
    with naming_place("position"):
        played = None if position is None else as_grid(position)
    members = _core.hint(
        bytes(grid),
        grid._masks,
        bytes(played) if played else None,
        played._masks if played else None,
        _REVEALS.index(reveal),
        [("notes", "yes" if notes else "no")],
        checked_timeout(timeout),
    )
    return Hint(puzzle=grid, **_with_classes(fields_of(members), grid))


def _with_classes(fields: dict[str, Any], puzzle: Grid) -> dict[str, Any]:
    if "mistakes" in fields:
        fields["mistakes"] = [Mistake(**mistake) for mistake in fields["mistakes"]]
        fields["suspects"] = [Candidate(**suspect) for suspect in fields["suspects"]]
    return fields | {"steps": [_step(step, puzzle) for step in fields["steps"]]}


def _step(fields: dict[str, Any], puzzle: Grid) -> Step:
    for key in ("placed", "removed", "pattern"):
        fields[key] = [Candidate(**candidate) for candidate in fields[key]]
    fields["links"] = [
        Link(from_=Claim(**link["from"]), to=Claim(**link["to"]), branch=link["branch"])
        for link in fields["links"]
    ]
    fields["grid"] = make_marked_grid(fields["grid"], fields.pop("candidates"), puzzle)
    return Step(**fields)
