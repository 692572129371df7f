"""The records of steps and hints, in either style."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ._grid import Grid

Level: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]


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


def with_candidates(step: dict[str, Any]) -> dict[str, Any]:
    keys = ("placed", "removed", "pattern")
    return step | {key: [Candidate(**candidate) for candidate in step[key]] for key in keys}


def hint_of(puzzle: Grid, fields: dict[str, Any]) -> Hint:
    fields["mistakes"] = [Mistake(**mistake) for mistake in fields["mistakes"]]
    fields["suspects"] = [Candidate(**suspect) for suspect in fields["suspects"]]
    return Hint(puzzle=puzzle, **fields)
