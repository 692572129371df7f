"""Solving, counting and rating many puzzles at once."""

import enum
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, overload

from . import _core
from ._errors import DEFAULT_LIMIT, PuzzleError, checked_limit, naming_place
from ._grid import MASKS, Array, Grid, Puzzle, as_grid, grid_of, handle_of, make_lines
from ._jobs import in_parts
from ._packing import Packed, Puzzles, items_of, pack, read_each, rows_of
from ._rating import Rating, rate

_Solutions = TypeVar("_Solutions")
_Verdicts = TypeVar("_Verdicts")
_Result = TypeVar("_Result")
_INVALID = -2  # as the library and JavaScript have it


class Verdict(enum.IntEnum):
    """How many solutions a puzzle has, counting no further than two."""

    UNSOLVABLE = 0
    UNIQUE = 1
    MULTIPLE = 2


@dataclass(frozen=True, kw_only=True, eq=False)
class Batch(Generic[_Solutions, _Verdicts]):
    """The result of `solve_many`: a solution and a verdict for each puzzle, in their order."""

    solutions: _Solutions
    verdicts: _Verdicts


@overload
def solve_many(
    puzzles: Array | memoryview,
    *,
    strict: bool = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> Batch[Any, Any]: ...
@overload
def solve_many(
    puzzles: Iterable[Puzzle],
    *,
    strict: Literal[True] = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> Batch[list[str | None], list[Verdict]]: ...
@overload
def solve_many(
    puzzles: Iterable[object],
    *,
    strict: Literal[False],
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> Batch[list[str | None], list[Verdict | PuzzleError]]: ...
def solve_many(
    puzzles: Any, *, strict: bool = True, jobs: int | None = 1, timeout: float | None = None
) -> Batch[Any, Any]:
    """Solves a list of puzzles, or an (n, 81) or (n, 9, 9) array of integers.

    A list gives lists: the solutions as plain strings, with None for none. An array gives
    arrays: the solutions in its shape, with zeros for none. A contiguous uint8 array is not
    copied, and must not change during the call.

    With `strict=False`, the verdict of a bad puzzle is its exception, or -2 in an array.
    `jobs` is the number of threads, or None for every core.
    """
    packed = pack(puzzles, strict, as_grid)
    solved = packed.allocate(packed.shape, "B")
    verdicts, others = _search(packed, Verdict.MULTIPLE, solved, jobs, timeout)
    if packed.items is None:
        return Batch(solutions=solved, verdicts=verdicts)
    members, numbers = list(Verdict), verdicts.tolist()
    found = zip(make_lines(solved.tobytes()), numbers, strict=True)
    return Batch(
        solutions=[
            others.get(i, line) if number > 0 else None for i, (line, number) in enumerate(found)
        ],
        verdicts=packed.with_errors([members[number] for number in numbers]),
    )


@overload
def count_many(
    puzzles: Array | memoryview,
    *,
    limit: int | None = ...,
    strict: bool = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> Any: ...
@overload
def count_many(
    puzzles: Iterable[Puzzle],
    *,
    limit: int | None = ...,
    strict: Literal[True] = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[int]: ...
@overload
def count_many(
    puzzles: Iterable[object],
    *,
    limit: int | None = ...,
    strict: Literal[False],
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[int | PuzzleError]: ...
def count_many(
    puzzles: Any,
    *,
    limit: int | None = DEFAULT_LIMIT,
    strict: bool = True,
    jobs: int | None = 1,
    timeout: float | None = None,
) -> Any:
    """Counts the solutions of puzzles given as for `solve_many`, as a list or an int64 array.

    A count that equals `limit` means that many or more.
    """
    packed = pack(puzzles, strict, as_grid)
    counts, _ = _search(packed, checked_limit(limit), bytearray(), jobs, timeout)
    return counts if packed.items is None else packed.with_errors(counts.tolist())


def _search(
    packed: Packed, limit: int, solved: Any, jobs: int | None, timeout: float | None
) -> tuple[Any, dict[int, str]]:
    """Gives the verdicts or counts, and the solutions of the puzzles that are not classic."""
    others = {}
    results = packed.allocate(packed.shape[:1], "q")

    def search(part: range, seconds_left: Callable[[], float]) -> None:
        puzzles = rows_of(packed.grids, part), rows_of(packed.masks, part, MASKS.size)
        places = rows_of(solved, part), rows_of(results, part, results.itemsize)
        _core.search_many(*puzzles, limit, *places, seconds_left())
        for index in (index for index in packed.others if index in part):
            handle = handle_of(packed.others[index])
            if solved:
                results[index], cells = _core.solve_puzzle(handle, seconds_left())
                others[index] = grid_of(handle, cells).clues
            else:
                results[index] = _core.puzzle_solutions(handle, limit, bytearray(), seconds_left())

    in_parts(search, len(packed), jobs, timeout)
    for index in packed.errors:
        results[index] = _INVALID
    return results, others


@overload
def rate_many(
    puzzles: Puzzles,
    *,
    max: float | None = ...,
    strict: Literal[True] = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[Rating]: ...
@overload
def rate_many(
    puzzles: Puzzles | Iterable[object],
    *,
    max: float | None = ...,
    strict: Literal[False],
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[Rating | PuzzleError]: ...
def rate_many(
    puzzles: Any,
    *,
    max: float | None = None,
    strict: bool = True,
    jobs: int | None = 1,
    timeout: float | None = None,
) -> list[Any]:
    """Rates puzzles given as for `solve_many`.

    With `strict=False`, one that is bad or lacks a single solution leaves its exception.
    """

    def rate_one(_: int, grid: Grid, seconds: float) -> Rating:
        return rate(grid, max=max, timeout=seconds)

    return one_by_one(rate_one, items_of(puzzles), strict, jobs, timeout)


def one_by_one(
    answer: Callable[[int, Grid, float], _Result],
    items: list[Any],
    strict: bool,
    jobs: int | None,
    timeout: float | None,
) -> list[_Result | PuzzleError]:
    """For the operations that the library has no batch of."""
    grids = read_each(items, as_grid, strict)

    def attempt(index: int, seconds: float) -> _Result | PuzzleError:
        if isinstance(grid := grids[index], PuzzleError):
            return grid
        try:
            with naming_place(f"puzzles[{index}]"):
                return answer(index, grid, seconds)
        except PuzzleError as error:
            if strict:
                raise
            return error

    parts = in_parts(
        lambda part, left: [attempt(i, left()) for i in part], len(grids), jobs, timeout
    )
    return [result for part in parts for result in part]
