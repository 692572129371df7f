"""How each kind of input becomes cells or a handle. All text goes through the library's reader."""

import io
import json
import math
import numbers
import os
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeGuard

from . import _core
from ._errors import InvalidPuzzleError, checked_integer

CELLS = 81
_NO_REGION = 0xFF


class Found(NamedTuple):
    """A classic puzzle has cells. One that is more than those and its masks has a handle."""

    cells: bytes
    masks: bytes | None = None
    handle: "_core.Handle | None" = None


def cell_name(cell: int) -> str:
    return _core.cell_name(9, cell)


def bad_cell(cell: int, value: object) -> str:
    return f"{cell_name(cell)} holds {value!r}; a cell is 0 to 9"


def encoded(text: str | bytes | bytearray) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else bytes(text)


def with_commas(names: str | Iterable[str]) -> str:
    return names if isinstance(names, str) else ",".join(names)


def reader_settings(
    size: int | None, box: str | None, symbols: str | None, rules: str | Iterable[str]
) -> dict[str, str]:
    settings = {
        "size": "" if size is None else str(checked_integer("size", size, 4, 25)),
        "box": box or "",
        "symbols": symbols or "",
        "rules": with_commas(rules),
    }
    return {key: value for key, value in settings.items() if value}


def found_in(
    puzzle: object, settings: dict[str, str], played: "_core.Handle | None" = None
) -> Found:
    """With `played`, it is a position in that puzzle."""
    if isinstance(puzzle, bytes | bytearray) and puzzle and max(puzzle) < ord("\t") + 1:
        puzzle = list(puzzle)
    if isinstance(puzzle, Mapping):
        puzzle = json.dumps(dict(puzzle), default=_plain)
    if isinstance(puzzle, str | bytes | bytearray):
        return read_one(encoded(puzzle), settings, played)
    if not _is_list(items := _plain(puzzle)):
        advice = "; see nonet.read()" if isinstance(puzzle, os.PathLike | io.IOBase) else ""
        raise TypeError(
            f"a puzzle is text, a list or an array, not {type(puzzle).__name__}{advice}"
        )
    rows = [_plain(item) for item in items]
    if len(rows) in (9, CELLS) and not settings:
        return _from_classic_list(rows)
    if len(rows) == 369 or (text := _square_rows(rows, bool(settings or played))) is None:
        if len(rows) not in (21, 369):
            raise InvalidPuzzleError(f"a puzzle is 9 rows or 81 cells, not {len(rows)}")
        lines = rows if len(rows) == 21 else [rows]
        text = "\n".join(
            "".join(str(cell or 0) for cell in line) if _is_list(line) else str(line)
            for line in lines
        )
    return read_one(encoded(text), settings, played)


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
        r"--(size|box|symbols|rules)( (?=[0-9]))?", lambda m: m[1] + "=" * bool(m[2]), message
    )


def read_one(
    text: bytes,
    settings: dict[str, str] | None = None,
    played: "_core.Handle | None" = None,
    *,
    warns: bool = True,
) -> Found:
    cells, notes, _ = _core.read(text, settings, *([played] if played else []))
    for _, _, problem, line, *_ in notes:
        if problem:
            place = f"line {line}: " if line and len(text.rstrip().splitlines()) > 1 else ""
            error = InvalidPuzzleError(place + in_python_terms(problem))
            if "--" in problem and not settings:
                error.add_note("nonet.Grid() takes size, box and symbols.")
            raise error
    if len(cells) != CELLS:
        raise InvalidPuzzleError(
            f"the text holds {len(cells) // CELLS} puzzles, not one; see nonet.read()"
        )
    if not notes:
        return Found(bytes(cells))
    _, masks, _, _, handle, is_classic, warning = notes[0]
    if warning and warns:
        warnings.warn(in_python_terms(warning), stacklevel=2)
    return Found(bytes(cells) if is_classic else b"", masks, handle)


def _square_rows(rows: list[object], knows_size: bool) -> str | None:
    """Rows, or a square number of cells, as text for the reader."""
    size = math.isqrt(len(rows))
    if 4 <= len(rows) <= 25 and all(isinstance(r, str) and len(r) >= len(rows) for r in rows):
        return "\n".join(map(str, rows))
    is_flat = size >= 4 and size * size == len(rows) and not any(map(_is_list, rows))
    if is_flat and (knows_size or size in (12, 16, 25)):
        rows = [rows[start : start + size] for start in range(0, len(rows), size)]
    if len(rows) >= 4 and all(_is_list(row) and len(row) == len(rows) for row in rows):
        return json.dumps(rows, default=str)
    return None


def _from_classic_list(items: list[object]) -> Found:
    if len(items) == CELLS:
        return _from_cells(items)
    if all(isinstance(row, str) for row in items):
        return read_one(encoded("\n".join(str(row).rstrip("\r\n") for row in items)))
    cells: list[object] = []
    for number, row in enumerate(items, 1):
        if not _is_list(row) or len(row) != 9:
            raise InvalidPuzzleError(f"row {number} is not a list of 9 cells: {row!r}")
        cells += row
    return _from_cells(cells)


def _from_cells(values: list[object]) -> Found:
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
        return Found(bytes(cells))
    try:
        return read_one(json.dumps([cells[at : at + 9] for at in range(0, CELLS, 9)]).encode())
    except InvalidPuzzleError:
        # The reader speaks of a text that the caller never saw.
        for cell, value in enumerate(cells):
            if str(value) not in set(".0123456789"):
                raise InvalidPuzzleError(bad_cell(cell, value)) from None
        raise


def masks_of(
    candidates: Sequence[Iterable[int | str]], alphabet: str, names: list[str]
) -> list[int]:
    if len(candidates) != len(names):
        raise InvalidPuzzleError(
            f"candidates are needed for {len(names)} cells, not {len(candidates)}"
        )
    bits = {symbol: 1 << place for place, symbol in enumerate(alphabet)}
    masks = []
    for name, digits in zip(names, candidates, strict=True):
        try:
            masks.append(sum({bits[str(digit)] for digit in digits}))
        except (KeyError, TypeError):
            raise InvalidPuzzleError(
                f"the candidates of {name} are {digits!r}; write them as '129'"
            ) from None
    return masks


def cell_number(cell: str | int, names: list[str]) -> int:
    if not isinstance(cell, str):
        return checked_integer("a cell", cell, 0, len(names) - 1)
    if cell.lower() not in names:
        raise InvalidPuzzleError(f"{cell!r} is not a cell from {names[0]} to {names[-1]}")
    return names.index(cell.lower())


def numbered_regions(regions: Iterable[object], size: int, count: int) -> bytes:
    labels: list[Any] = list("".join(regions.split()) if isinstance(regions, str) else regions)
    if len(labels) < count and all(isinstance(row, Iterable) for row in labels):
        labels = [label for row in labels for label in row]
    kinds = dict.fromkeys(label for label in labels if label is not None)
    numbers = {label: number for number, label in enumerate(kinds)}
    if len(labels) != count or len(numbers) > count // size:
        raise InvalidPuzzleError(
            f"regions needs {count} labels of {count // size} kinds,"
            f" not {len(labels)} of {len(numbers)}"
        )
    return bytes(numbers.get(label, _NO_REGION) for label in labels)
