"""Grids, and how each kind of input becomes one. All text goes through the library's reader."""

import io
import json
import math
import numbers
import os
import re
import struct
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeAlias, TypeGuard

from . import _core
from ._errors import InvalidPuzzleError, NotClassicError

CELLS = 81
MASKS = struct.Struct(f"{CELLS}H")
_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")
_TO_CELLS = bytes.maketrans(b".123456789", bytes(range(10)))
_TO_BITS = str.maketrans(".123456789", "0111111111")
_FORMS = ("line", "sdm", "rows", "grid", "sdk", "opensudoku", "marks", "sukaku")
_WHOLE_FORMS = ("fpuzzles", "link")


class Array(Protocol):
    """A numpy array, or something that numpy can view as one."""

    def __array__(self) -> Any: ...


class _HasPuzzle(Protocol):
    @property
    def puzzle(self) -> "Grid": ...


_Cell: TypeAlias = int | str | None
Puzzle: TypeAlias = str | bytes | Sequence[_Cell] | Sequence[Sequence[_Cell]] | Array | _HasPuzzle
"""Text in any form that nonet reads, 81 cells, nine rows of nine, or a result with a `puzzle`."""


class Grid(str):
    """A puzzle or a solution: a string of 81 characters, with "." for an empty cell.

    It also carries any pencil marks, and draws itself in Jupyter. `format(grid, form)` writes it
    as "line", "sdm", "rows", "grid", "sdk", "opensudoku", "marks", "sukaku", "fpuzzles" or "link".
    """

    _masks: bytes | None = None
    _handle: "_core.Handle | None" = None  # only a Variant has one
    _clues: str | None = None  # the puzzle that this grid fills in, for drawing

    def __new__(
        cls, puzzle: Puzzle, candidates: Sequence[Iterable[int | str]] | None = None
    ) -> "Grid":
        """`candidates` gives the digits that each of the 81 cells allows, as "129" or {1, 2, 9}."""
        cells, masks = _cells_of(puzzle)
        return make_grid(cells, masks if candidates is None else _masks_of(candidates, cells))

    @property
    def rows(self) -> list[list[int]]:
        """Nine lists of nine digits, with 0 for an empty cell."""
        cells = bytes(self)
        return [list(cells[start : start + 9]) for start in range(0, CELLS, 9)]

    @property
    def candidates(self) -> tuple[str, ...] | None:
        """The digits that each cell allows, such as "129", or None if there are no marks."""
        if self._masks is None:
            return None
        return tuple(
            "".join(digit for bit, digit in enumerate("123456789") if mask >> bit & 1)
            for mask in MASKS.unpack(self._masks)
        )

    def svg(self) -> str:
        """A drawing, as an <svg> element."""
        clues = self._clues.encode().translate(_TO_CELLS) if self._clues else None
        return _core.svg(bytes(self), self._masks, clues)

    _repr_svg_ = svg

    def __bytes__(self) -> bytes:
        """The 81 cells as numbers from 0 to 9."""
        return self.encode().translate(_TO_CELLS)

    def __format__(self, spec: str) -> str:
        if not (len(spec) > 1 and spec.isalpha()):
            return super().__format__(spec)
        if spec in _WHOLE_FORMS:
            return str(
                _core.write_puzzle(_core.classic_puzzle(bytes(self), self._masks), spec, None)
            )
        text = _core.write(bytes(self), self._masks, spec)
        if text is not None:
            return text.removesuffix("\n")
        if spec in _FORMS:
            raise ValueError(f"the form {spec!r} cannot hold this puzzle")
        raise ValueError(f"unknown form {spec!r}; choose from {', '.join(_FORMS + _WHOLE_FORMS)}")

    def __repr__(self) -> str:
        marks = f", {self.candidates}" if self._masks else ""
        return f"Grid({super().__repr__()}{marks})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Grid) and self._masks != other._masks:
            return False
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        if isinstance(other, Grid) and self._masks != other._masks:
            return True
        return super().__ne__(other)

    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles by the public constructor, so that later releases can load it."""
        return Grid, (str(self), self.candidates), self._clues and {"_clues": self._clues}


def make_grid(
    cells: bytes | bytearray, masks: bytes | None = None, clues: str | None = None
) -> Grid:
    grid = str.__new__(Grid, cells.translate(_TO_TEXT), "ascii")
    if masks:
        grid._masks = masks
    if clues:
        grid._clues = str(clues)
    return grid


def make_lines(cells: bytes | bytearray) -> list[str]:
    text = cells.translate(_TO_TEXT).decode()
    return [text[start : start + CELLS] for start in range(0, len(text), CELLS)]


def make_grids(cells: bytes | bytearray) -> list[Grid]:
    return [str.__new__(Grid, line) for line in make_lines(cells)]


def make_marked_grid(line: str, places: str, clues: str) -> Grid:
    """From the library's JSON, where the candidates are nine places to a cell."""
    bits = places.translate(_TO_BITS)
    masks = MASKS.pack(*[int(bits[at : at + 9][::-1], 2) for at in range(0, len(bits), 9)])
    return make_grid(line.encode().translate(_TO_CELLS), masks, clues)


def fields_of(members: "_core.Members") -> dict[str, Any]:
    return {key: json.loads(value) for key, value in members}


def as_grid(puzzle: Puzzle) -> Grid:
    return puzzle if isinstance(puzzle, Grid) and not puzzle._handle else Grid(puzzle)


def cell_name(cell: int) -> str:
    return _core.cell_name(9, cell)


def bad_cell(cell: int, value: object) -> str:
    return f"{cell_name(cell)} holds {value!r}; a cell is 0 to 9"


def encoded(text: str | bytes | bytearray) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else bytes(text)


def _cells_of(puzzle: object) -> tuple[bytes, bytes | None]:
    if isinstance(puzzle, Grid) and puzzle._handle:
        return _read_one(encoded(f"{puzzle:fpuzzles}"))
    if isinstance(puzzle, Grid):
        return bytes(puzzle), puzzle._masks
    if isinstance(puzzle, bytes | bytearray) and len(puzzle) == CELLS and max(puzzle) <= 9:
        return bytes(puzzle), None
    if isinstance(puzzle, str | bytes | bytearray):
        return _read_one(encoded(puzzle))
    if isinstance(inner := getattr(puzzle, "puzzle", None), Grid):
        return _cells_of(inner)
    if _is_list(items := _plain(puzzle)):
        return _from_list([_plain(item) for item in items])
    advice = "; see nonet.read()" if isinstance(puzzle, os.PathLike | io.IOBase) else ""
    raise TypeError(f"a puzzle is text, a list or an array, not {type(puzzle).__name__}{advice}")


def _plain(value: Any) -> object:
    """Turns an array, or one of numpy's scalars, into lists and numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return value.__array__().tolist() if hasattr(value, "__array__") else value


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, Sequence) and not isinstance(value, str)


def in_python_terms(message: str) -> str:
    """The reader names the command's options."""
    return re.sub(
        r"--(size|symbols|rules)( (?=[0-9]))?", lambda m: m[1] + "=" * bool(m[2]), message
    )


def read_one(
    text: bytes, settings: dict[str, str] | None = None, *, warns: bool = True
) -> tuple[bytes, bytes | None, "_core.Handle | None"]:
    """The cells and masks of a classic puzzle, or else empty cells; and any handle."""
    cells, notes, _ = _core.read(text, settings)
    for _, _, problem, line, *_ in notes:
        if problem:
            place = f"line {line}: " if line and len(text.rstrip().splitlines()) > 1 else ""
            error = InvalidPuzzleError(place + in_python_terms(problem))
            if "--" in problem and settings is None:
                error.add_note("nonet.Variant() takes size and symbols.")
            raise error
    if len(cells) != CELLS:
        raise InvalidPuzzleError(
            f"the text holds {len(cells) // CELLS} puzzles, not one; see nonet.read()"
        )
    if not notes:
        return bytes(cells), None, None
    _, masks, _, _, handle, is_classic, warning = notes[0]
    if warning and warns:
        warnings.warn(in_python_terms(warning), stacklevel=2)
    return bytes(cells) if is_classic else b"", masks, handle


def _read_one(text: bytes) -> tuple[bytes, bytes | None]:
    cells, masks, handle = read_one(text)
    if handle and not cells:
        raise NotClassicError(handle)
    return cells, masks


def square_rows(puzzle: object) -> str | None:
    """Rows, or a square number of cells, as text for the reader."""
    items = _plain(puzzle)
    rows = [_plain(item) for item in items] if _is_list(items) else []
    size = math.isqrt(len(rows))
    if 4 <= len(rows) <= 25 and all(isinstance(r, str) and len(r) >= len(rows) for r in rows):
        return "\n".join(map(str, rows))
    if size >= 4 and size * size == len(rows) and not any(map(_is_list, rows)):
        rows = [rows[start : start + size] for start in range(0, len(rows), size)]
    if len(rows) >= 4 and all(_is_list(row) and len(row) == len(rows) for row in rows):
        return json.dumps(rows, default=str)
    return None


def _from_list(items: list[object]) -> tuple[bytes, bytes | None]:
    is_surely_square = len(items) in (144, 256, 625) or isinstance(items and items[0], Sequence)
    if len(items) not in (9, CELLS) and is_surely_square and (text := square_rows(items)):
        return _read_one(encoded(text))
    if len(items) not in (9, CELLS):
        raise InvalidPuzzleError(f"a puzzle is 9 rows or 81 cells, not {len(items)}")
    if len(items) == CELLS:
        return _from_cells(items)
    if all(isinstance(row, str) for row in items):
        return _read_one(encoded("\n".join(str(row).rstrip("\r\n") for row in items)))
    cells: list[object] = []
    for number, row in enumerate(items, 1):
        if not _is_list(row) or len(row) != 9:
            raise InvalidPuzzleError(f"row {number} is not a list of 9 cells: {row!r}")
        cells += row
    return _from_cells(cells)


def _from_cells(values: list[object]) -> tuple[bytes, bytes | None]:
    cells: list[Any] = []
    for cell, value in enumerate(values):
        if isinstance(value, int | numbers.Integral) and 0 <= int(value) <= 9:
            cells.append(int(value))
        elif isinstance(value, float):
            raise InvalidPuzzleError(f"{cell_name(cell)} holds the float {value}, not an integer")
        elif value is None or isinstance(value, str):
            cells.append(value or 0)
        else:
            raise InvalidPuzzleError(bad_cell(cell, value))
    if not any(isinstance(value, str) for value in cells):
        return bytes(cells), None
    try:
        return _read_one(json.dumps([cells[at : at + 9] for at in range(0, CELLS, 9)]).encode())
    except InvalidPuzzleError:
        # The reader speaks of a text that the caller never saw.
        for cell, value in enumerate(cells):
            if str(value) not in set(".0123456789"):
                raise InvalidPuzzleError(bad_cell(cell, value)) from None
        raise


def _masks_of(candidates: Sequence[Iterable[int | str]], cells: bytes) -> bytes:
    if len(candidates) != CELLS:
        raise InvalidPuzzleError(f"candidates are needed for 81 cells, not {len(candidates)}")
    bits = {str(digit): 1 << (digit - 1) for digit in range(1, 10)}
    masks = []
    for cell, digits in enumerate(candidates):
        try:
            mask = sum({bits[str(digit)] for digit in digits})
        except (KeyError, TypeError):
            raise InvalidPuzzleError(
                f"the candidates of {cell_name(cell)} are {digits!r}; write them as '129'"
            ) from None
        # A filled cell is usually left unmarked, which must not rule out its digit.
        masks.append(mask or bits.get(str(cells[cell]), 0))
    return MASKS.pack(*masks)
