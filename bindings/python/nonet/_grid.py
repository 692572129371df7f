"""The one class of puzzles and solutions, of any size and rules."""

import json
import re
import struct
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, SupportsIndex, TypeAlias

from . import _core, _tabulating
from ._errors import InvalidPuzzleError, checked_integer
from ._input import (
    CELLS,
    Found,
    cell_number,
    found_in,
    masks_of,
    numbered_regions,
    reader_settings,
)

MASKS = struct.Struct(f"{CELLS}H")
_DIGITS = "123456789"
_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")
_TO_CELLS = bytes.maketrans(b".123456789", bytes(range(10)))
_CLASSIC_FORMS = ("line", "sdm", "rows", "grid", "sdk", "opensudoku", "marks", "sukaku")
_WHOLE_FORMS = ("fpuzzles", "link", "iss")
_LARGEST_INT = 2**31 - 1


class Array(Protocol):
    """A numpy array, or something that numpy can view as one."""

    def __array__(self) -> Any: ...


class _HasPuzzle(Protocol):
    @property
    def puzzle(self) -> "Grid": ...


_Cell: TypeAlias = int | str | None
Puzzle: TypeAlias = (
    str
    | bytes
    | Sequence[_Cell]
    | Sequence[Sequence[_Cell]]
    | Mapping[str, Any]
    | Array
    | _HasPuzzle
)
"""Text in any form that nonet reads, cells, rows, a dict of JSON, or a result with a `puzzle`."""


@dataclass(frozen=True, kw_only=True)
class Constraint:
    """A cage, line, dot or rule of the whole grid, as `with_rule` takes it."""

    rule: str
    cells: list[str]
    values: list[int]


@dataclass(frozen=True, kw_only=True)
class Group:
    """Cells whose digits must differ, with the name that a step may give them."""

    house: str | None
    cells: list[str]


class Grid(str):
    """A puzzle or a solution, of any size and rules. It never changes, and draws itself in Jupyter.

    Its length, items and slices are those of its cells: a symbol each, or "." if empty. As text, a
    puzzle with rules is a line of JSON, so that writing it out loses none.
    """

    _masks: bytes | None = None  # of a classic grid
    _handle: "_core.Handle | None" = None  # unless it is only a classic grid
    _line: str | None = None  # its cells, if it is not classic
    _clues: str | None = None  # the classic puzzle that this grid fills in, for drawing
    _unsolved: "_core.Handle | None" = None  # likewise for any other

    def __new__(
        cls,
        puzzle: Puzzle | None = None,
        candidates: Sequence[Iterable[int | str]] | None = None,
        *,
        size: int | None = None,
        box: str | None = None,
        symbols: str | None = None,
        rules: str | Iterable[str] = (),
        regions: Iterable[object] | None = None,
    ) -> "Grid":
        """Without a puzzle the grid is empty.

        `candidates` gives the digits that each cell allows, as "129" or {1, 2, 9}. `rules` are
        those that need no cells, such as "diagonal". `regions` has a label for each cell, or None
        for a cell in no region.
        """
        settings = reader_settings(size, box, symbols, rules)
        if puzzle is None:
            sides = re.fullmatch("([0-9]{1,2})x([0-9]{1,2})", box or "")
            side = size or (int(sides[1]) * int(sides[2]) if sides else 9)
            puzzle = "." * side * side
            settings = {"size": str(side), **settings}
        inner = getattr(puzzle, "puzzle", puzzle)
        if isinstance(inner, Grid) and not settings:
            grid = inner
        else:
            source = inner._whole_text() if isinstance(inner, Grid) else puzzle
            grid = grid_found(found_in(source, settings))
        if regions is not None:
            numbers = numbered_regions(regions, grid.size, len(bytes(grid)))
            grid = grid_of(_core.filled_puzzle(handle_of(grid), None, None, numbers))
        return grid if candidates is None else grid._marked(bytes(grid), candidates)

    @property
    def size(self) -> int:
        """How many digits it has."""
        return _core.puzzle_parts(handle_of(self))[0]

    @property
    def rules(self) -> list[str]:
        """The names of its rules, with "regions" first for a jigsaw."""
        return _core.puzzle_parts(handle_of(self))[3]

    @property
    def regions(self) -> list[int | None]:
        """Each cell's region, from 0."""
        return [None if n < 0 else n for n in array("b", _core.puzzle_parts(handle_of(self))[2])]

    @property
    def clues(self) -> str:
        """One line of symbols, with "." for an empty cell."""
        return self._line or str(self)

    @property
    def rows(self) -> list[list[int]]:
        """A list of digits for each row, with 0 for an empty cell or a place that has none."""
        if self._line is None:
            return [list(bytes(self)[start : start + 9]) for start in range(0, CELLS, 9)]
        height, width, names = _core.puzzle_board(handle_of(self))
        digits = dict(zip(names, bytes(self), strict=True))
        return [[digits.get(f"r{y + 1}c{x + 1}", 0) for x in range(width)] for y in range(height)]

    @property
    def candidates(self) -> tuple[str, ...] | None:
        """The digits that each cell allows, such as "129", or None if there are no marks."""
        if self._masks:
            masks: Iterable[int] = MASKS.unpack(self._masks)
        elif self._line and "candidates" in self.rules:
            masks = array("I", _core.puzzle_masks(handle_of(self)))
        else:
            return None
        alphabet = self._alphabet()
        return tuple("".join(s for bit, s in enumerate(alphabet) if m >> bit & 1) for m in masks)

    @property
    def constraints(self) -> list[Constraint]:
        """Its cages, lines, dots and rules of the whole grid, as `with_rule` takes them."""
        return [
            Constraint(rule=rule, cells=self._named("i", cells), values=list(array("i", values)))
            for rule, cells, values in _core.puzzle_constraints(handle_of(self))
        ]

    def with_rule(self, rule: str, cells: Iterable[str | int] = (), *values: int) -> "Grid":
        """Gives this puzzle with one more constraint. Cells are "r1c1", or numbers from 0."""
        places = array("i", self._places(cells))
        least = -_LARGEST_INT if rule == "nonet_rules" else 0
        numbers = array("i", [checked_integer("a value", n, least, _LARGEST_INT) for n in values])
        return grid_of(_core.puzzle_with_rule(handle_of(self), rule, bytes(places), bytes(numbers)))

    def with_test(
        self, cells: Iterable[str | int], test: Callable[..., object], label: str = ""
    ) -> "Grid":
        """Adds the rule that `test`, given the digits of these few cells, is true."""
        return self._with_part(
            _tabulating.test_part(self._places(cells), self._values(), test), label
        )

    def with_pairs(
        self, cells: Iterable[str | int], test: Callable[[int, int], object], label: str = ""
    ) -> "Grid":
        """Adds the rule that `test` is true of each digit on a line and the next."""
        return self._with_part(
            _tabulating.pairs_part(self._places(cells), self._values(), test), label
        )

    def with_machine(
        self,
        cells: Iterable[str | int],
        start: _tabulating.State,
        step: Callable[[_tabulating.State, int], _tabulating.State | None],
        accept: Callable[[_tabulating.State], object] = lambda _: True,
        label: str = "",
    ) -> "Grid":
        """Adds a rule that reads a line. `step` gives the next state, or None to reject."""
        part = _tabulating.machine_part(self._places(cells), self._values(), start, step, accept)
        return self._with_part(part, label)

    def without_rule(self, index: int) -> "Grid":
        """Gives this puzzle without one of its `constraints`."""
        place = checked_integer("index", index, 0, _LARGEST_INT)
        return grid_of(_core.puzzle_without_rule(handle_of(self), place))

    def with_clues(
        self, clues: str, candidates: Sequence[Iterable[int | str]] | None = None
    ) -> "Grid":
        """Gives these rules with other clues and candidates. An empty string limits no cell."""
        cells = self._digits(clues)
        lists = [""] * len(cells) if candidates is None else candidates
        marked = self._marked(cells, [own or self._alphabet() for own in lists])
        return grid_of(handle_of(marked))

    def groups(self) -> list[Group]:
        """Lists each set of cells whose digits must differ."""
        groups = _core.puzzle_groups(handle_of(self))
        return [Group(house=house, cells=self._named("H", cells)) for house, cells in groups]

    def clashes(self, grid: str | None = None) -> list[str]:
        """Lists the filled cells of `grid`, or of the clues, that break a rule, with no search."""
        digits = bytes(self) if grid is None else self._digits(grid)
        return self._named("H", _core.puzzle_clashes(handle_of(self), digits))

    def svg(self) -> str:
        """A drawing with all its rules, as an <svg> element. A solution's clues are set apart."""
        if self._line is None:
            clues = self._clues.encode().translate(_TO_CELLS) if self._clues else None
            return _core.svg(bytes(self), self._masks, clues)
        digits = bytes(self) if self._unsolved else None
        drawing = _core.draw_puzzle(self._unsolved or handle_of(self), "picture", digits)
        if drawing is None:
            raise ValueError("extra cells cannot be drawn")
        return drawing

    _repr_svg_ = svg

    def describe(self, *, lang: str = "en") -> tuple[str, list[str]]:
        """The name of its kind, such as "Killer Sudoku", and a sentence for each of its rules."""
        name, *rules = _core.describe_puzzle(handle_of(self), lang).decode().splitlines()
        return name, rules

    def prompt(self, *, lang: str = "en") -> str:
        """The whole puzzle in plain words, as a task for a language model."""
        return _core.describe_puzzle(handle_of(self), lang, True).decode()

    def __len__(self) -> int:
        return len(self._line) if self._line else CELLS

    def __getitem__(self, place: SupportsIndex | slice) -> str:
        return self._line[place] if self._line else str.__getitem__(self, place)

    def __iter__(self) -> Iterator[str]:
        return iter(self.clues)

    def __bytes__(self) -> bytes:
        """A number for each cell, with 0 for an empty one."""
        if self._line:
            return _core.puzzle_parts(handle_of(self))[1]
        return self.encode().translate(_TO_CELLS)

    def __format__(self, spec: str) -> str:
        if not (len(spec) > 1 and spec.isalpha()):
            return super().__format__(spec)
        if spec not in _CLASSIC_FORMS + _WHOLE_FORMS:
            forms = ", ".join(_CLASSIC_FORMS + _WHOLE_FORMS)
            raise ValueError(f"unknown form {spec!r}; choose from {forms}")
        if self._line is None and spec in _CLASSIC_FORMS:
            text = _core.write(bytes(self), self._masks, spec)
        else:
            is_bare = self._unsolved and spec not in _WHOLE_FORMS
            text = _core.write_puzzle(handle_of(self), spec, bytes(self) if is_bare else None)
        if text is None:
            raise ValueError(f"the form {spec!r} cannot hold this puzzle")
        return text.removesuffix("\n")

    def __repr__(self) -> str:
        marks = f", {self.candidates}" if self._masks else ""
        return f"Grid({super().__repr__()}{f', size={self.size}' if self._line else marks})"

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
        """Pickles by names that stay, so that later releases can load it."""
        if self._handle:
            from ._variant import _restore

            return _restore, (self._whole_text(), "", self._unsolved is not None)
        return Grid, (str(self), self.candidates), self._clues and {"_clues": self._clues}

    def _whole_text(self) -> str:
        handle = handle_of(self)
        return str(
            _core.write_puzzle(handle, "fpuzzles", None) or _core.write_puzzle(handle, "line", None)
        )

    def _places(self, cells: Iterable[str | int]) -> list[int]:
        listed = re.findall(r"[^\s,]+", cells) if isinstance(cells, str) else cells
        names = self._names()
        return [cell_number(cell, names) for cell in listed]

    def _values(self) -> range:
        lowest = int('"lowest":0' not in self._whole_text())
        return range(lowest, lowest + self.size)

    def _with_part(self, part: list[int], label: str) -> "Grid":
        return self.with_rule("nonet_rules", (), *part, *_tabulating.label_part(label))

    def _names(self) -> list[str]:
        return _core.puzzle_board(handle_of(self))[2]

    def _named(self, code: str, cells: bytes) -> list[str]:
        names = self._names()
        return [names[cell] for cell in array(code, cells)]

    def _alphabet(self) -> str:
        if self._line is None:
            return _DIGITS
        count = len(bytes(self))
        return "".join(
            str(_core.write_puzzle(handle_of(self), "line", bytes([digit]) * count))[0]
            for digit in range(1, self.size + 1)
        )

    def _digits(self, line: str) -> bytes:
        symbols, count = "." + self._alphabet(), len(bytes(self))
        if len(line) != count or not set(line) <= set(symbols):
            raise InvalidPuzzleError(f"a grid here is {count} characters of {symbols}")
        return bytes(map(symbols.index, line))

    def _marked(self, cells: bytes, candidates: Sequence[Iterable[int | str]]) -> "Grid":
        listed = masks_of(candidates, self._alphabet(), self._names())
        # A filled cell is usually left unmarked, which must not rule out its digit.
        masks = [mask or 1 << digit >> 1 for mask, digit in zip(listed, cells, strict=True)]
        if not self._handle:
            return make_grid(cells, MASKS.pack(*masks))
        return grid_of(_core.filled_puzzle(self._handle, cells, bytes(array("I", masks)), None))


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


def grid_of(handle: "_core.Handle", solution: bytes | None = None) -> Grid:
    size, clues, _, rules = _core.puzzle_parts(handle)
    line = str(_core.write_puzzle(handle, "line", solution or clues))
    is_spelt_plainly = _core.write_puzzle(handle, "line", bytes([1]) * len(clues)) == "1" * CELLS
    if size == 9 and is_spelt_plainly and set(rules) <= {"candidates"}:
        if solution:
            return make_grid(solution, clues=clues.translate(_TO_TEXT).decode())
        grid = make_grid(
            clues, MASKS.pack(*array("I", _core.puzzle_masks(handle))) if rules else None
        )
    else:
        grid = str.__new__(Grid, line if solution else _core.write_puzzle(handle, "line", None))
        grid._line = line
    grid._handle = _core.filled_puzzle(handle, solution, None, None) if solution else handle
    grid._unsolved = handle if solution else None
    return grid


def position_in(puzzle: Grid, line: str, places: str) -> Grid:
    """From the library's JSON, where the candidates have a place for each digit of each cell."""
    size, bits = len(places) // len(line), re.sub("[^.]", "1", places).replace(".", "0")
    masks = [int(bits[at : at + size][::-1], 2) for at in range(0, len(bits), size)]
    if is_classic(puzzle):
        return make_grid(line.encode().translate(_TO_CELLS), MASKS.pack(*masks), puzzle)
    marks = bytes(array("I", masks))
    return grid_of(_core.filled_puzzle(handle_of(puzzle), puzzle._digits(line), marks, None))


def grid_found(found: Found) -> Grid:
    return grid_of(found.handle) if found.handle else make_grid(found.cells, found.masks)


def handle_of(grid: Grid) -> "_core.Handle":
    return grid._handle or _core.classic_puzzle(bytes(grid), grid._masks)


def is_classic(grid: Grid) -> bool:
    """Whether its 81 digits and their masks say all. A classic puzzle in letters is not."""
    return grid._line is None


def as_grid(puzzle: Puzzle) -> Grid:
    if puzzle is None:
        raise TypeError("a puzzle is text, a list or an array, not NoneType")
    return puzzle if isinstance(puzzle, Grid) else Grid(puzzle)


def not_classic(grid: Grid) -> str:
    height, width, _ = _core.puzzle_board(handle_of(grid))
    kind = f"{height}x{width}" + (f" with {', '.join(grid.rules)}" if grid.rules else "")
    return f"only classic 9x9 puzzles are taken here, and this one is {kind}"


def as_classic(puzzle: Puzzle) -> Grid:
    """For what has no meaning beyond the classic rules, such as the minlex form."""
    grid = as_grid(puzzle)
    if is_classic(grid):
        return grid
    if grid.size != 9 or set(grid.rules) - {"candidates"}:
        raise InvalidPuzzleError(not_classic(grid))
    masks = array("I", _core.puzzle_masks(handle_of(grid)))
    return make_grid(bytes(grid), MASKS.pack(*masks) if grid.rules else None)


def fields_of(members: "_core.Members") -> dict[str, Any]:
    return {key: json.loads(value) for key, value in members}
