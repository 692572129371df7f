"""The human coach, for puzzles of any size and rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from . import _core
from ._errors import checked_integer, checked_seed, checked_timeout, naming_place
from ._grid import Grid, Puzzle, fields_of, make_grid, make_marked_grid
from ._steps import Claim, Hint, Level, Link, Step, hint_of, with_candidates
from ._variant import Variant, as_any, handle_of, make_variant

Settings: TypeAlias = list[tuple[str, str]]
_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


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
class Node(Claim):
    """That one of some cells holds one of some digits, or that none does."""

    cells: list[str]
    digits: list[int]


@dataclass(frozen=True, kw_only=True)
class Inference(Link):
    """A link with its cause, and the house, set or rule that it goes by."""

    from_: Node
    to: Node
    depth: int
    cause: str
    via: Part | None


@dataclass(frozen=True, kw_only=True)
class HumanStep(Step):
    """A step in the human style. Its rating is the weight of its technique."""

    links: list[Inference]  # type: ignore[assignment]
    branching: bool
    parts: list[Part]
    brief: str | None
    """For a single, "r4c5=7 (box 5)"."""
    eureka: str | None
    candidates: list[str]
    """Those of each cell before the step, such as "129", with A to P for 10 to 25."""


@dataclass(frozen=True, kw_only=True)
class Grade:
    """The result of `rate` for a puzzle that is not classic."""

    puzzle: Grid
    status: Literal["unique", "stuck"]
    level: Level | None
    """None for a classic puzzle, whose level `rate` gives."""
    hardest: str | None


@dataclass(frozen=True, kw_only=True)
class Lesson(Grade):
    """The result of `explain` in the human style."""

    steps: list[HumanStep]
    text: str


@dataclass(frozen=True, kw_only=True)
class Practice:
    """A puzzle, and a position in it with pencil marks."""

    puzzle: Grid
    position: Grid
    seed: int
    index: int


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
    grid = as_any(puzzle)
    members = _core.list_steps(
        handle_of(grid),
        _played(position, grid),
        None if technique is None else _names(technique),
        coach_settings(without, notes, lang),
        checked_timeout(timeout),
    )
    return hint_of(grid, _with_steps(members, grid))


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


def explain_for_people(grid: Grid, settings: Settings, timeout: float | None) -> Lesson:
    members = _core.lesson(handle_of(grid), settings, checked_timeout(timeout))
    return Lesson(puzzle=grid, **_with_steps(members, grid))


def hint_for_people(
    grid: Grid,
    position: Puzzle | None,
    goal: tuple[str | None, bool, int],
    settings: Settings,
    timeout: float | None,
) -> Hint:
    """`goal` is a cell, whether to give one step only, and how much to reveal."""
    members = _core.coach_hint(
        handle_of(grid),
        _played(position, grid),
        *goal,
        settings,
        checked_timeout(timeout),
    )
    return hint_of(grid, _with_steps(members, grid))


def _names(names: str | Iterable[str]) -> str:
    return names if isinstance(names, str) else ",".join(names)


def coach_settings(without: str | Iterable[str] | None, notes: bool, lang: str) -> Settings:
    return [("without", _names(without or ())), ("notes", "yes" if notes else "no"), ("lang", lang)]


def _played(position: Puzzle | None, puzzle: Grid) -> "_core.Handle":
    if position is None:
        return handle_of(puzzle)
    with naming_place("position"):
        if isinstance(puzzle, Variant) and not isinstance(position, Grid):
            return handle_of(Variant(position, size=puzzle.size))
        return handle_of(as_any(position))


def _with_steps(members: "_core.Members", puzzle: Grid) -> dict[str, Any]:
    fields = fields_of(members)
    return fields | {"steps": [_step(step, puzzle) for step in fields["steps"]]}


def _inference(link: dict[str, Any]) -> Inference:
    via = link.pop("via", None)
    start, end = Node(**link.pop("from")), Node(**link.pop("to"))
    return Inference(from_=start, to=end, via=via and Part(**via), **link)


def _step(fields: dict[str, Any], puzzle: Grid) -> HumanStep:
    line, places = fields["grid"], fields["candidates"]
    size = len(places) // len(line)
    if isinstance(puzzle, Variant):
        digits = bytes(map(_SYMBOLS.index, line))
        fields["grid"] = make_variant(_core.filled_puzzle(puzzle._handle, digits, None))
    else:
        fields["grid"] = make_marked_grid(line, places, puzzle)
    fields["candidates"] = [
        places[at : at + size].replace(".", "") for at in range(0, len(places), size)
    ]
    fields["links"] = [_inference(link) for link in fields["links"]]
    fields["parts"] = [Part(**part) for part in fields["parts"]]
    return HumanStep(**with_candidates(fields))
