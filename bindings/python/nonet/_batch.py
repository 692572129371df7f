"""Solving and counting many puzzles at once."""

import enum
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, overload

from . import _core
from ._errors import DEFAULT_LIMIT, InvalidPuzzleError, checked_limit, checked_timeout, naming_place
from ._grid import CELLS, MASKS, Array, Grid, Puzzle, as_grid, bad_cell, encoded, make_lines

_Solutions = TypeVar("_Solutions")
_Verdicts = TypeVar("_Verdicts")
_Puzzles: TypeAlias = Array | memoryview | Iterable[Puzzle]
_NO_MARKS = MASKS.pack(*[0x1FF] * CELLS)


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


@dataclass
class _Packed:
    """Puzzles as the library takes them, and how to make room for results of their kind."""

    grids: Any
    shape: tuple[int, ...]
    allocate: Callable[[tuple[int, ...], str], Any]
    masks: bytes = b""
    listed: bool = False


@overload
def solve_many(puzzles: Array | memoryview, *, timeout: float | None = None) -> Batch[Any, Any]: ...
@overload
def solve_many(
    puzzles: Iterable[Puzzle], *, timeout: float | None = None
) -> Batch[list[str | None], list[Verdict]]: ...
def solve_many(puzzles: _Puzzles, *, timeout: float | None = None) -> Batch[Any, Any]:
    """Solves a list of puzzles, or an (n, 81) or (n, 9, 9) array of integers.

    A list gives lists: the solutions as plain strings, with None for none. An array gives
    arrays: the solutions in its shape, with zeros for none. A contiguous uint8 array is not
    copied, and must not change during the call.
    """
    packed = _pack(puzzles)
    solved = packed.allocate(packed.shape, "B")
    verdicts = _search(packed, Verdict.MULTIPLE, solved, timeout)
    if not packed.listed:
        return Batch(solutions=solved, verdicts=verdicts)
    members, numbers = list(Verdict), verdicts.tolist()
    found = zip(make_lines(solved.tobytes()), numbers, strict=True)
    return Batch(
        solutions=[line if number else None for line, number in found],
        verdicts=[members[number] for number in numbers],
    )


@overload
def count_many(
    puzzles: Array | memoryview, *, limit: int | None = ..., timeout: float | None = None
) -> Any: ...
@overload
def count_many(
    puzzles: Iterable[Puzzle], *, limit: int | None = ..., timeout: float | None = None
) -> list[int]: ...
def count_many(
    puzzles: _Puzzles, *, limit: int | None = DEFAULT_LIMIT, timeout: float | None = None
) -> Any:
    """Counts the solutions of puzzles given as for `solve_many`, as a list or an int64 array.

    A count that equals `limit` means that many or more.
    """
    packed = _pack(puzzles)
    counts = _search(packed, checked_limit(limit), bytearray(), timeout)
    return counts.tolist() if packed.listed else counts


def _search(packed: _Packed, limit: int, solved: Any, timeout: float | None) -> Any:
    results = packed.allocate(packed.shape[:1], "q")
    seconds = checked_timeout(timeout)
    good = _core.search_many(packed.grids, packed.masks, limit, solved, results, seconds)
    if good < len(results):
        cells = memoryview(packed.grids).cast("B")
        index = next(i for i in range(good * CELLS, len(cells)) if cells[i] > 9)
        raise _bad_cell_in_batch(index, cells[index])
    return results


def _new_view(shape: tuple[int, ...], code: str) -> memoryview:
    # A view cannot be cast to an empty shape, but it can be sliced to one.
    roomy = [max(shape[0], 1), *shape[1:]]
    room = bytearray(math.prod(roomy) * (8 if code == "q" else 1))
    return memoryview(room).cast(code, roomy)[: shape[0]]


def _pack(puzzles: Any) -> _Packed:
    if isinstance(puzzles, str | bytes | bytearray):
        raise TypeError("expected a list or an array of puzzles; nonet.read() splits a text")
    if isinstance(puzzles, memoryview):
        return _pack_view(puzzles)
    if not hasattr(puzzles, "__array__"):
        return _pack_list(list(puzzles))

    import numpy

    array = numpy.asarray(puzzles)
    if array.dtype.kind in "OSTU":
        return _pack_list(array.tolist())
    if array.dtype.kind not in "iu":
        raise TypeError(f"an array of puzzles holds integers, not {array.dtype}")
    _check_shape(array.shape)
    # Narrowing would wrap 256 round to an empty cell.
    if array.dtype != numpy.uint8 and array.size and (array.min() < 0 or array.max() > 9):
        index = int(numpy.argmax((array < 0) | (array > 9)))
        raise _bad_cell_in_batch(index, int(array.flat[index]))
    return _Packed(numpy.ascontiguousarray(array, numpy.uint8), array.shape, numpy.empty)


def _pack_view(view: memoryview) -> _Packed:
    if view.format.lstrip("@=<>") != "B":
        raise TypeError(f"a memoryview of puzzles has the format 'B', not {view.format!r}")
    shape = view.shape or ()
    _check_shape(shape)
    return _Packed(view if view.c_contiguous else view.tobytes(), shape, _new_view)


def _check_shape(shape: tuple[int, ...]) -> None:
    if shape[1:] not in ((CELLS,), (9, 9)):
        raise InvalidPuzzleError(f"an array of puzzles is (n, 81) or (n, 9, 9), not {shape}")


def _bad_cell_in_batch(index: int, value: int) -> InvalidPuzzleError:
    return InvalidPuzzleError(f"puzzles[{index // CELLS}]: {bad_cell(index % CELLS, value)}")


def _pack_list(puzzles: list[Any]) -> _Packed:
    shape = (len(puzzles), CELLS)
    if (cells := _read_together(puzzles)) is not None:
        return _Packed(cells, shape, _new_view, listed=True)
    grids = []
    for index, puzzle in enumerate(puzzles):
        with naming_place(f"puzzles[{index}]"):
            grids.append(as_grid(puzzle))
    marked = any(grid._masks for grid in grids)
    masks = b"".join(grid._masks or _NO_MARKS for grid in grids) if marked else b""
    return _Packed(b"".join(map(bytes, grids)), shape, _new_view, masks, listed=True)


def _read_together(puzzles: list[Any]) -> bytearray | None:
    """Reads plain lines of 81 cells as one text, which is far quicker than one at a time."""
    kinds = set(map(type, puzzles))
    if not kinds or not kinds <= {str, Grid}:
        return None
    if Grid in kinds and any(getattr(puzzle, "_masks", None) for puzzle in puzzles):
        return None
    lines = list(map(str.rstrip, puzzles))
    text = encoded("\n".join(lines))
    if set(map(len, lines)) != {CELLS} or len(text.translate(None, b".0123456789")) >= len(lines):
        return None
    cells, notes, _ = _core.read(text, None)
    return None if notes else cells
