"""The records of steps and hints, in either style."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from . import _core
from ._grid import Grid, fields_of, position_in

Level: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A digit in a cell."""

    cell: str
    digit: int


@dataclass(frozen=True, kw_only=True)
class Part:
    """Something that a step's argument speaks of."""

    role: str
    cells: list[str]
    digits: list[int]
    house: str | None = None
    rule: str | None = None
    sum: int | None = None


@dataclass(frozen=True, kw_only=True)
class Claim(Candidate):
    """That one of some cells holds one of some digits, or that none does. Most have one of each."""

    true: bool
    cells: list[str]
    digits: list[int]


@dataclass(frozen=True, kw_only=True)
class Link:
    """One claim of a chain follows from another, in one of the step's cases."""

    from_: Claim
    to: Claim
    branch: int
    depth: int
    cause: str
    via: Part | None
    """The house, set or rule that it goes by."""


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
    branching: bool
    parts: list[Part]
    brief: str | None
    """For a single, "r4c5=7 (box 5)"."""
    eureka: str | None
    grid: Grid
    """The position before the step, with its candidates."""
    candidates: list[str]
    """Those of each cell there, such as "129"."""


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
    shown: int
    """How many of them fit on a screen. The text speaks of those."""
    suspects: list[Candidate] = field(default_factory=list)
    """Each single clue, added or changed, that would mend a broken puzzle, likeliest first."""


def _link(link: dict[str, Any]) -> Link:
    via = link.pop("via", None)
    start, end = Claim(**link.pop("from")), Claim(**link.pop("to"))
    return Link(from_=start, to=end, via=via and Part(**via), **link)


def _step(fields: dict[str, Any], puzzle: Grid) -> Step:
    line, places = fields["grid"], fields["candidates"]
    size = len(places) // len(line)
    fields["candidates"] = [
        places[at : at + size].replace(".", "") for at in range(0, len(places), size)
    ]
    fields["grid"] = position_in(puzzle, line, places)
    fields["links"] = [_link(link) for link in fields["links"]]
    fields["parts"] = [Part(**part) for part in fields["parts"]]
    for key in ("placed", "removed", "pattern"):
        fields[key] = [Candidate(**candidate) for candidate in fields[key]]
    return Step(**fields)


def with_steps(members: "_core.Members", puzzle: Grid) -> dict[str, Any]:
    fields = fields_of(members)
    return fields | {"steps": [_step(step, puzzle) for step in fields["steps"]]}


def hint_of(members: "_core.Members", puzzle: Grid) -> Hint:
    fields = with_steps(members, puzzle)
    fields["mistakes"] = [Mistake(**mistake) for mistake in fields["mistakes"]]
    fields["suspects"] = [Candidate(**suspect) for suspect in fields["suspects"]]
    return Hint(puzzle=puzzle, **fields)
