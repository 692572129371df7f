"""Making puzzles."""

import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias, overload

from . import _core
from ._errors import checked_integer, checked_seed
from ._grid import Grid, grid_of, make_grids
from ._input import CELLS, with_commas
from ._jobs import in_parts
from ._packing import rows_of
from ._rating import Rating, rate
from ._steps import Level

_Symmetry: TypeAlias = Literal[
    "none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal"
]


@dataclass(frozen=True, kw_only=True)
class Generated:
    """A new puzzle. Its seed and index, with the same options, always give it again."""

    puzzle: Grid
    solution: Grid
    seed: int
    index: int

    @cached_property
    def _rated(self) -> Rating | None:
        """Rating takes longer than generating, so it waits until it is asked for."""
        return rate(self.puzzle) if self.puzzle != self.solution else None

    @property
    def rating(self) -> float | None:
        """That of the hardest step. This and the next two are None for a full grid."""
        return self._rated.er if self._rated else None

    @property
    def level(self) -> Level | None:
        return self._rated.level if self._rated else None

    @property
    def hardest(self) -> str | None:
        return self._rated.hardest if self._rated else None

    def _repr_svg_(self) -> str:
        return self.puzzle.svg()


@dataclass(frozen=True, kw_only=True)
class _GeneratedVariant(Generated):
    """It is made to a level, and has no rating."""

    _level: Level | None

    @cached_property
    def _rated(self) -> Rating | None:
        return rate(self.puzzle) if self._level else None

    @property
    def rating(self) -> None:
        return None

    @property
    def level(self) -> Level | None:
        return self._level


@dataclass(frozen=True, kw_only=True, eq=False)
class GeneratedArrays:
    """New puzzles and their solutions, as (n, 81) numpy arrays of uint8 with 0 for empty."""

    puzzles: Any
    solutions: Any
    seed: int
    skip: int


def generate(
    *,
    seed: int | None = None,
    index: int = 0,
    size: int | None = None,
    rules: str | Iterable[str] = (),
    level: Level | None = None,
    rating: float | tuple[float, float] | str | None = None,
    technique: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: _Symmetry | None = None,
    pattern: str | Iterable[str] | None = None,
    full: bool = False,
    timeout: float | None = None,
) -> Generated:
    """Makes a puzzle with one solution: number `index` of the seed, which is random by default.

    `rating` and `clues` are one value or a range. With `technique`, the solution needs that one
    and nothing harder. `full` makes a solved grid. Rare requests can take very long.
    `pattern` draws where the clues go: 81 cells or 9 rows, with x for a clue and a dot for none.
    With a `size` or `rules`, such as "killer,diagonal", it makes a puzzle of that kind.
    """
    return generate_many(
        1,
        seed=seed,
        skip=checked_integer("index", index, 0),
        size=size,
        rules=rules,
        level=level,
        rating=rating,
        technique=technique,
        clues=clues,
        symmetry=symmetry,
        pattern=pattern,
        full=full,
        timeout=timeout,
    )[0]


@overload
def generate_many(
    count: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    size: int | None = None,
    rules: str | Iterable[str] = (),
    level: Level | None = None,
    rating: float | tuple[float, float] | str | None = None,
    technique: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: _Symmetry | None = None,
    pattern: str | Iterable[str] | None = None,
    full: bool = False,
    as_array: Literal[False] = False,
    jobs: int | None = 1,
    timeout: float | None = None,
) -> list[Generated]: ...
@overload
def generate_many(
    count: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    size: int | None = None,
    rules: str | Iterable[str] = (),
    level: Level | None = None,
    rating: float | tuple[float, float] | str | None = None,
    technique: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: _Symmetry | None = None,
    pattern: str | Iterable[str] | None = None,
    full: bool = False,
    as_array: Literal[True],
    jobs: int | None = 1,
    timeout: float | None = None,
) -> GeneratedArrays: ...
def generate_many(
    count: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    size: int | None = None,
    rules: str | Iterable[str] = (),
    level: Level | None = None,
    rating: float | tuple[float, float] | str | None = None,
    technique: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: _Symmetry | None = None,
    pattern: str | Iterable[str] | None = None,
    full: bool = False,
    as_array: bool = False,
    jobs: int | None = 1,
    timeout: float | None = None,
) -> list[Generated] | GeneratedArrays:
    """Makes `count` puzzles as `generate` does, from index `skip` on, but several times faster.

    `as_array` needs numpy. The number of threads, `jobs`, never changes the puzzles.
    """
    count, skip = checked_integer("count", count, 0), checked_integer("skip", skip, 0)
    chosen_seed = checked_seed(seed)
    listed = with_commas(rules) or "none"
    side = 9 if size is None else checked_integer("size", size, 4, 25)
    wanted = {
        "size": side,
        "rules": listed,
        "pattern": pattern if pattern is None or isinstance(pattern, str) else "\n".join(pattern),
        "level": level,
        "rating": rating,
        "technique": technique,
        "clues": clues,
        "symmetry": symmetry,
        "full": "yes" if full else None,
    }
    settings = [(key, _setting(value)) for key, value in wanted.items() if value is not None]
    if (side, listed) != (9, "none"):
        if as_array:
            raise ValueError("as_array holds only classic 9x9 puzzles")
        return _variants(settings, chosen_seed, range(skip, skip + count), jobs, timeout)
    puzzles, solutions = (
        _new_rows(count) if as_array else bytearray(count * CELLS) for _ in range(2)
    )

    def fill(part: range, seconds_left: Callable[[], float]) -> None:
        places = rows_of(puzzles, part), rows_of(solutions, part)
        _core.generate(settings, chosen_seed, skip + part.start, *places, seconds_left())

    in_parts(fill, count, jobs, timeout)
    if as_array:
        return GeneratedArrays(puzzles=puzzles, solutions=solutions, seed=chosen_seed, skip=skip)
    pairs = zip(make_grids(puzzles), make_grids(solutions), strict=True)
    return [
        Generated(puzzle=puzzle, solution=solution, seed=chosen_seed, index=index)
        for index, (puzzle, solution) in enumerate(pairs, skip)
    ]


def _variants(
    settings: list[tuple[str, str]],
    seed: int,
    indices: range,
    jobs: int | None,
    timeout: float | None,
) -> list[Generated]:
    def make(part: range, seconds_left: Callable[[], float]) -> list[Generated]:
        first = indices.start + part.start
        made = _core.generate_variants(settings, seed, first, len(part), seconds_left())
        return [
            _GeneratedVariant(
                puzzle=grid_of(handle),
                solution=grid_of(handle, solution),
                seed=seed,
                index=index,
                _level=level,
            )
            for index, (handle, solution, level) in enumerate(made, first)
        ]

    puzzles = [made for part in in_parts(make, len(indices), jobs, timeout) for made in part]
    if repeats := len(puzzles) - len({str(made.puzzle) for made in puzzles}):
        warnings.warn(f"{repeats} of these repeat an earlier one; see dedupe", stacklevel=3)
    return puzzles


def _new_rows(count: int) -> Any:
    import numpy

    return numpy.empty((count, CELLS), numpy.uint8)


def _setting(value: object) -> str:
    if isinstance(value, tuple | list):
        return "-".join(map(_setting, value))
    return f"{value:g}" if isinstance(value, float) else str(value)
