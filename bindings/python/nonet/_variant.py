"""Puzzles of any size and rules."""

import json
import re
from array import array
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from . import _core
from ._errors import InvalidPuzzleError, NotClassicError, checked_integer
from ._grid import Grid, Puzzle, as_grid, encoded, read_one, square_rows

Symbols: TypeAlias = Literal["1-G", "0-F", "A-P"]
_SYMBOLS: dict[str, Symbols] = {"1": "1-G", "0": "0-F", "A": "A-P"}
_FORMS = ("line", "rows", "grid", "fpuzzles", "link")
_NO_REGION = 0xFF
_LARGEST_INT = 2**31 - 1


class Variant(Grid):
    """A puzzle of any size and rules, or a solution of one. It never changes.

    As a string it is one symbol for each cell, or f-puzzles JSON if it is a puzzle with rules.
    `format(variant, form)` writes it as "line", "rows", "grid", "fpuzzles" or "link".
    """

    _handle: "_core.Handle"
    _unsolved: "_core.Handle"  # the puzzle that a solution fills in, for drawing
    _is_solution: bool

    def __new__(
        cls,
        puzzle: Puzzle | Mapping[str, Any] | None = None,
        *,
        size: int | None = None,
        symbols: Symbols | None = None,
        rules: str | Iterable[str] = (),
        regions: Iterable[object] | None = None,
    ) -> "Variant":
        """`puzzle` is text, rows, cells or an f-puzzles dict; without one the grid is empty.

        `rules` are those that need no cells, such as "diagonal". `regions` has a label for each
        cell, or None for a cell in no region.
        """
        settings = reader_settings(size, symbols, rules)
        if puzzle is None:
            puzzle = {"grid": [[{}] * (size or 9)] * (size or 9)}
        elif isinstance(getattr(puzzle, "puzzle", None), Grid):
            puzzle = as_any(puzzle)  # type: ignore[arg-type]
        if isinstance(puzzle, Grid):
            settings = {"symbols": _symbols_of(handle_of(puzzle)), **settings}
            puzzle = str(_core.write_puzzle(handle_of(puzzle), "fpuzzles", None))
        elif isinstance(puzzle, Mapping):
            puzzle = json.dumps(dict(puzzle))
        elif not isinstance(puzzle, str | bytes | bytearray):
            puzzle = square_rows(puzzle) or str(as_grid(puzzle))
        cells, masks, handle = read_one(encoded(puzzle), settings)
        handle = handle or _core.classic_puzzle(cells, masks)
        if regions is not None:
            handle = _core.filled_puzzle(handle, None, _numbered(regions, handle))
        return make_variant(handle)

    def with_rule(self, rule: str, cells: Iterable[str | int] = (), *values: int) -> "Variant":
        """Gives this puzzle with one more constraint. Cells are "r1c1", or numbers from 0."""
        names = re.findall(r"[^\s,]+", cells) if isinstance(cells, str) else cells
        places = array("i", [_cell_number(cell, self.size) for cell in names])
        numbers = array("i", [checked_integer("a value", n, 0, _LARGEST_INT) for n in values])
        return make_variant(
            _core.puzzle_with_rule(self._handle, rule, bytes(places), bytes(numbers))
        )

    @property
    def size(self) -> int:
        """The number of cells in a row."""
        return _core.puzzle_parts(self._handle)[0]

    @property
    def rules(self) -> list[str]:
        """The names of its rules, with "regions" first for a jigsaw."""
        return _core.puzzle_parts(self._handle)[3]

    @property
    def regions(self) -> list[int | None]:
        """Each cell's region, from 0."""
        return [None if n == _NO_REGION else n for n in _core.puzzle_parts(self._handle)[2]]

    @property
    def rows(self) -> list[list[int]]:
        """A list of digits for each row, with 0 for an empty cell."""
        cells, size = bytes(self), self.size
        return [list(cells[start : start + size]) for start in range(0, len(cells), size)]

    def svg(self) -> str:
        """A drawing with all its rules, as an <svg> element. A solution's clues are set apart."""
        digits = bytes(self) if self._is_solution else None
        return _core.draw_puzzle(self._unsolved, "picture", digits)

    _repr_svg_ = svg

    def describe(self, *, lang: str = "en") -> tuple[str, list[str]]:
        """The name of its kind, such as "Killer Sudoku", and a sentence for each of its rules."""
        name, *rules = _core.describe_puzzle(self._unsolved, lang).decode().splitlines()
        return name, rules

    def __bytes__(self) -> bytes:
        """A number for each cell, with 0 for an empty one."""
        return _core.puzzle_parts(self._handle)[1]

    def __format__(self, spec: str) -> str:
        if not (len(spec) > 1 and spec.isalpha()):
            return super().__format__(spec)
        is_bare = self._is_solution and spec not in ("fpuzzles", "link")
        text = _core.write_puzzle(self._handle, spec, bytes(self) if is_bare else None)
        if text is not None:
            return text
        if spec in _FORMS:
            raise ValueError(f"the form {spec!r} cannot hold this puzzle's rules")
        raise ValueError(f"unknown form {spec!r}; choose from {', '.join(_FORMS)}")

    def __repr__(self) -> str:
        return f"Variant({str(self)!r}, size={self.size})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (f"{self:fpuzzles}", _symbols_of(self._handle), self._is_solution)


def _restore(text: str, symbols: Symbols, is_solution: bool) -> Variant:
    """Pickles name this function, so it keeps its place and its arguments."""
    handle = read_one(encoded(text), {"symbols": symbols}, warns=False)[2]
    assert handle
    return make_variant(handle, _core.puzzle_parts(handle)[1] if is_solution else None)


def make_variant(handle: "_core.Handle", solution: bytes | None = None) -> Variant:
    variant = str.__new__(Variant, _core.write_puzzle(handle, "line", solution))
    variant._handle = _core.filled_puzzle(handle, solution, None) if solution else handle
    variant._unsolved = handle
    variant._is_solution = solution is not None
    return variant


def as_any(puzzle: Puzzle) -> Grid:
    """As `as_grid`, but what is not classic becomes a Variant."""
    inner = getattr(puzzle, "puzzle", puzzle)
    if isinstance(inner, Variant):
        return inner
    try:
        return as_grid(puzzle)
    except NotClassicError as error:
        return make_variant(error.handle)


def handle_of(grid: Grid) -> "_core.Handle":
    if isinstance(grid, Variant):
        return grid._handle
    return _core.classic_puzzle(bytes(grid), grid._masks)


def reader_settings(
    size: int | None, symbols: Symbols | None, rules: str | Iterable[str]
) -> dict[str, str]:
    settings = {
        "size": "" if size is None else str(checked_integer("size", size, 4, 25)),
        "symbols": symbols or "",
        "rules": rules if isinstance(rules, str) else ",".join(rules),
    }
    return {key: value for key, value in settings.items() if value}


def _symbols_of(handle: "_core.Handle") -> Symbols:
    ones = bytes([1]) * len(_core.puzzle_parts(handle)[1])
    return _SYMBOLS[str(_core.write_puzzle(handle, "line", ones))[0]]


def _cell_number(cell: str | int, size: int) -> int:
    if not isinstance(cell, str):
        return checked_integer("a cell", cell, 0, size * size - 1)
    place = re.fullmatch(r"r([0-9]{1,2})c([0-9]{1,2})", cell, re.IGNORECASE)
    if not place or not all(1 <= int(part) <= size for part in place.groups()):
        raise InvalidPuzzleError(f"{cell!r} is not a cell from r1c1 to r{size}c{size}")
    return (int(place[1]) - 1) * size + int(place[2]) - 1


def _numbered(regions: Iterable[object], handle: "_core.Handle") -> bytes:
    size = _core.puzzle_parts(handle)[0]
    labels: list[Any] = list("".join(regions.split()) if isinstance(regions, str) else regions)
    if len(labels) == size and all(isinstance(row, Iterable) for row in labels):
        labels = [label for row in labels for label in row]
    kinds = dict.fromkeys(label for label in labels if label is not None)
    numbers = {label: number for number, label in enumerate(kinds)}
    if len(labels) != size * size or len(numbers) > size:
        raise InvalidPuzzleError(
            f"regions needs {size * size} labels of {size} kinds,"
            f" not {len(labels)} of {len(numbers)}"
        )
    return bytes(numbers.get(label, _NO_REGION) for label in labels)
