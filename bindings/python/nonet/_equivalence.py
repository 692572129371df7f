"""Puzzles that are the same but for renamed digits and rearranged rows and columns."""

import warnings
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar, overload

from . import _core
from ._errors import PuzzleError, checked_integer, checked_seed, naming_place
from ._grid import (
    Array,
    Grid,
    Puzzle,
    as_classic,
    as_grid,
    grid_of,
    handle_of,
    make_grid,
    make_grids,
)
from ._input import CELLS
from ._jobs import in_parts
from ._packing import Packed, Puzzles, pack, rows_of

_Item = TypeVar("_Item")
_MARKS_LEFT_OUT = "the pencil marks are left out of the canonical form"


def canonical(puzzle: Puzzle) -> Grid:
    """Gives the minlex form of any grid, which is the same for exactly the equivalent grids."""
    grid, form = as_classic(puzzle), bytearray(CELLS)
    if grid._masks:
        warnings.warn(_MARKS_LEFT_OUT, stacklevel=2)
    _core.canon(bytes(grid), form, float("inf"))
    return make_grid(form)


@overload
def canonical_many(
    puzzles: Array | memoryview,
    *,
    strict: bool = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> Any: ...
@overload
def canonical_many(
    puzzles: Iterable[Puzzle],
    *,
    strict: Literal[True] = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[Grid]: ...
@overload
def canonical_many(
    puzzles: Iterable[object],
    *,
    strict: Literal[False],
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[Grid | PuzzleError]: ...
def canonical_many(
    puzzles: Any, *, strict: bool = True, jobs: int | None = 1, timeout: float | None = None
) -> Any:
    """Gives the minlex forms of puzzles given as for `solve_many`, as a list or an array.

    With `strict=False`, a bad puzzle leaves its exception in a list, or cells of 255 in an array.
    """
    packed = pack(puzzles, strict)
    if packed.masks:
        warnings.warn(_MARKS_LEFT_OUT, stacklevel=2)
    forms = _forms(packed, jobs, timeout)
    if packed.items is not None:
        return packed.with_errors(make_grids(forms.tobytes()))
    for index in packed.errors:
        rows_of(forms, range(index, index + 1))[:] = b"\xff" * CELLS
    return forms


def _forms(packed: Packed, jobs: int | None, timeout: float | None) -> Any:
    forms = packed.allocate(packed.shape, "B")

    def fill(part: range, seconds_left: Callable[[], float]) -> None:
        _core.canon(rows_of(packed.grids, part), rows_of(forms, part), seconds_left())

    in_parts(fill, len(packed), jobs, timeout)
    return forms


def _variant_in(item: Any) -> Grid | None:
    """None for a classic puzzle, and for a bad one, which `pack` reports."""
    if isinstance(item, str) and len(item) == CELLS and not isinstance(item, Grid):
        return None
    try:
        grid = as_grid(item)
    except (PuzzleError, TypeError):
        return None
    return grid if grid.size != 9 or set(grid.rules) - {"candidates"} else None


def _comparable(puzzles: Any, strict: bool, jobs: int | None) -> tuple[Packed, dict[int, bytes]]:
    """The forms by index, without those of bad puzzles and of classic ones with pencil marks."""
    if isinstance(puzzles, str | bytes | bytearray | memoryview) or hasattr(puzzles, "__array__"):
        packed = pack(puzzles, strict)
        return packed, _minlex_forms(packed, jobs)
    items = list(puzzles)
    variants = {i: grid for i, item in enumerate(items) if (grid := _variant_in(item))}
    packed = pack(["." * CELLS if i in variants else item for i, item in enumerate(items)], strict)
    packed.items = items
    prints = {i: _core.fingerprint(handle_of(grid), False) for i, grid in variants.items()}
    return packed, _minlex_forms(packed, jobs) | prints


def _minlex_forms(packed: Packed, jobs: int | None) -> dict[int, bytes]:
    forms = _forms(packed, jobs, None).tobytes()
    indices = [index for index in range(len(packed)) if index not in packed.errors]
    plain = [index for index in indices if not packed.has_marks(index)]
    if len(plain) < len(indices):
        warnings.warn("puzzles with pencil marks cannot be compared, so they stay", stacklevel=4)
    return {index: forms[index * CELLS : (index + 1) * CELLS] for index in plain}


@overload
def dedupe(
    puzzles: Array | memoryview,
    *,
    against: Puzzles = ...,
    strict: bool = ...,
    jobs: int | None = ...,
) -> Any: ...
@overload
def dedupe(
    puzzles: Iterable[_Item], *, against: Puzzles = ..., strict: bool = ..., jobs: int | None = ...
) -> list[_Item]: ...
def dedupe(
    puzzles: Any, *, against: Puzzles = (), strict: bool = True, jobs: int | None = 1
) -> Any:
    """Keeps the first of each class of equivalent puzzles, unless `against` has one of that class.

    A list gives a list of its own items, and an array an array. With `strict=False` bad puzzles
    are dropped, but one in `against` still raises: it might be the very leak that is sought.
    """
    with naming_place("against"):
        seen = set(_comparable(against, True, jobs)[1].values())
    packed, forms = _comparable(puzzles, strict, jobs)
    dropped = set(packed.errors)
    for index, form in forms.items():
        if form in seen:
            dropped.add(index)
        seen.add(form)
    kept = [index for index in range(len(packed)) if index not in dropped]
    if packed.items is not None:
        return [packed.items[index] for index in kept]
    rows = packed.allocate((len(kept), *packed.shape[1:]), "B")
    cells = rows_of(packed.grids, range(len(packed)))
    rows_of(rows, range(len(kept)))[:] = b"".join(cells[i * CELLS : (i + 1) * CELLS] for i in kept)
    return rows


def shuffle(puzzle: Puzzle, *, seed: int | None = None, index: int = 0) -> Grid:
    """Disguises a puzzle as a random equivalent one.

    The rearrangement depends on the seed and the index alone, so a solution can be made to match.
    """
    index = checked_integer("index", index, 0)
    if variant := _variant_in(puzzle):
        return grid_of(_core.shuffle_puzzle(handle_of(variant), checked_seed(seed), index))
    grid = as_classic(puzzle)
    return make_grid(*_core.shuffle(bytes(grid), grid._masks, checked_seed(seed), index))
