"""How each kind of batch becomes the rows of 81 bytes that the library takes."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from . import _core
from ._errors import InvalidPuzzleError, PuzzleError, naming_place
from ._grid import MASKS, Array, Grid, Puzzle, as_classic, is_classic, make_grid
from ._input import CELLS, bad_cell, encoded

Puzzles: TypeAlias = Array | memoryview | Iterable[Puzzle]
_NO_MARKS = MASKS.pack(*[0x1FF] * CELLS)
_STAND_IN = bytes([1] * CELLS)  # for a bad puzzle: every search ends at once


@dataclass
class Packed:
    """Puzzles as the library takes them, and how to make room for results of their kind."""

    grids: Any
    shape: tuple[int, ...]
    allocate: Callable[[tuple[int, ...], str], Any]
    masks: bytes = b""
    items: list[Any] | None = None
    """The puzzles as they were given, unless that was as numbers."""
    errors: dict[int, PuzzleError] = field(default_factory=dict)
    others: dict[int, Grid] = field(default_factory=dict)
    """Those that are not classic."""

    def __len__(self) -> int:
        return self.shape[0]

    def has_marks(self, index: int) -> bool:
        return self.masks[index * MASKS.size : (index + 1) * MASKS.size] not in (b"", _NO_MARKS)

    def with_errors(self, results: list[Any]) -> list[Any]:
        for index, error in self.errors.items():
            results[index] = error
        return results


def rows_of(array: Any, part: range, size: int = CELLS) -> memoryview:
    """The bytes of some rows of a contiguous array, each of `size` bytes."""
    view = memoryview(array)
    flat = view.cast("B") if view.nbytes else memoryview(bytearray())
    return flat[part.start * size : part.stop * size]


def items_of(puzzles: Any) -> list[Any]:
    if isinstance(puzzles, str | bytes | bytearray):
        raise TypeError("expected a list or an array of puzzles; nonet.read() splits a text")
    array = puzzles.__array__() if hasattr(puzzles, "__array__") else puzzles
    return list(array.tolist() if hasattr(array, "tolist") else array)


def read_each(
    items: list[Any], read: Callable[[Any], Grid], strict: bool
) -> list[Grid | PuzzleError]:
    grids: list[Grid | PuzzleError] = []
    for index, item in enumerate(items):
        try:
            with naming_place(f"puzzles[{index}]"):
                if isinstance(item, PuzzleError):  # as left by an earlier strict=False
                    raise InvalidPuzzleError(item)
                grids.append(read(item))
        except (InvalidPuzzleError, TypeError) as error:
            if strict:
                raise
            grids.append(InvalidPuzzleError(*error.args))
    return grids


def pack(puzzles: Any, strict: bool, read: Callable[[Any], Grid] = as_classic) -> Packed:
    """Unless `strict`, a bad puzzle is noted in `errors`, and a harmless grid stands in for it."""
    if isinstance(puzzles, memoryview):
        return _pack_view(puzzles, strict)
    if not hasattr(puzzles, "__array__"):
        return _pack_list(items_of(puzzles), strict, read)

    import numpy

    array = numpy.asarray(puzzles)
    if array.dtype.kind in "OSTU":
        return _pack_list(array.tolist(), strict, read)
    if array.dtype.kind not in "iu":
        raise TypeError(f"an array of puzzles holds integers, not {array.dtype}")
    _check_shape(array.shape)
    packed = Packed(numpy.ascontiguousarray(array, numpy.uint8), array.shape, numpy.empty)
    # The original is checked, since narrowing wraps 256 round to an empty cell.
    if array.size and (array.max() > 9 or (array.dtype.kind == "i" and array.min() < 0)):
        rows = array.reshape(-1, CELLS)
        bad = numpy.flatnonzero(((rows < 0) | (rows > 9)).any(axis=1)).tolist()
        _set_aside(packed, ((index, rows[index].tolist()) for index in bad), strict)
    return packed


def _new_view(shape: tuple[int, ...], code: str) -> memoryview:
    # A view cannot be cast to an empty shape, but it can be sliced to one.
    roomy = [max(shape[0], 1), *shape[1:]]
    room = bytearray(math.prod(roomy) * (8 if code == "q" else 1))
    return memoryview(room).cast(code, roomy)[: shape[0]]


def _pack_view(view: memoryview, strict: bool) -> Packed:
    if view.format.lstrip("@=<>") != "B":
        raise TypeError(f"a memoryview of puzzles has the format 'B', not {view.format!r}")
    shape = view.shape or ()
    _check_shape(shape)
    cells = view.tobytes()
    packed = Packed(cells, shape, _new_view)
    if cells.translate(None, bytes(range(10))):
        rows = enumerate(cells[start : start + CELLS] for start in range(0, len(cells), CELLS))
        _set_aside(packed, ((index, row) for index, row in rows if max(row) > 9), strict)
    return packed


def _check_shape(shape: tuple[int, ...]) -> None:
    if shape[1:] not in ((CELLS,), (9, 9)):
        raise InvalidPuzzleError(f"an array of puzzles is (n, 81) or (n, 9, 9), not {shape}")


def _set_aside(packed: Packed, bad_rows: Iterable[tuple[int, Iterable[int]]], strict: bool) -> None:
    for index, row in bad_rows:
        cell, value = next((cell, value) for cell, value in enumerate(row) if not 0 <= value <= 9)
        packed.errors[index] = InvalidPuzzleError(f"puzzles[{index}]: {bad_cell(cell, value)}")
        if strict:
            raise packed.errors[index]
    packed.grids = bytearray(rows_of(packed.grids, range(len(packed))))
    for index in packed.errors:
        packed.grids[index * CELLS : (index + 1) * CELLS] = _STAND_IN


def _pack_list(puzzles: list[Any], strict: bool, read_one: Callable[[Any], Grid]) -> Packed:
    packed = Packed(_read_together(puzzles), (len(puzzles), CELLS), _new_view, items=puzzles)
    if packed.grids is not None:
        return packed
    read = read_each(puzzles, read_one, strict)
    packed.errors = {i: item for i, item in enumerate(read) if isinstance(item, PuzzleError)}
    grids = [item if isinstance(item, Grid) else make_grid(_STAND_IN) for item in read]
    packed.others = {i: grid for i, grid in enumerate(grids) if not is_classic(grid)}
    for index in packed.others:
        grids[index] = make_grid(_STAND_IN)
    if any(grid._masks for grid in grids):
        packed.masks = b"".join(grid._masks or _NO_MARKS for grid in grids)
    packed.grids = b"".join(map(bytes, grids))
    return packed


def _read_together(puzzles: list[Any]) -> bytearray | None:
    """Reads plain lines of 81 cells as one text, which is far quicker than one at a time."""
    kinds = set(map(type, puzzles))
    if not kinds or not kinds <= {str, Grid}:
        return None
    if Grid in kinds and any(type(p) is Grid and (p._masks or p._line) for p in puzzles):
        return None
    lines = list(map(str.rstrip, puzzles))
    text = encoded("\n".join(lines))
    if set(map(len, lines)) != {CELLS} or len(text.translate(None, b".0123456789")) >= len(lines):
        return None
    cells, notes, _ = _core.read(text, None)
    return None if notes else cells
