"""Reading any number of puzzles from a text or a file."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, Protocol, TypeAlias, overload

from . import _core
from ._errors import InvalidPuzzleError
from ._grid import Grid, grid_of, make_grids, not_classic
from ._input import encoded, in_python_terms, reader_settings


class _File(Protocol):
    def read(self) -> str | bytes: ...


_Source: TypeAlias = str | bytes | os.PathLike[str] | _File


@overload
def read(
    source: _Source,
    *,
    column: str | None = None,
    strict: Literal[True] = True,
    variants: bool = True,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
    rules: str | Iterable[str] = (),
) -> list[Grid]: ...
@overload
def read(
    source: _Source,
    *,
    column: str | None = None,
    strict: Literal[False],
    variants: bool = True,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
    rules: str | Iterable[str] = (),
) -> list[Grid | InvalidPuzzleError]: ...
def read(
    source: _Source,
    *,
    column: str | None = None,
    strict: bool = True,
    variants: bool = True,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
    rules: str | Iterable[str] = (),
) -> list[Grid] | list[Grid | InvalidPuzzleError]:
    """Finds every puzzle in a text, an open file or a `Path`, in any form that nonet reads.

    A string is the text itself, never a file's name. `column` names the column or JSON key that
    holds the puzzles. A record that cannot be read raises InvalidPuzzleError, or with
    `strict=False` leaves that exception in its place in the list.

    With `variants=False`, so does a puzzle that is not classic.
    """
    name, text = _contents(source)
    settings = reader_settings(size, box, symbols, rules)
    cells, notes, doubt = _core.read(
        text, settings | ({} if column is None else {"column": column})
    )
    grids = make_grids(cells)
    records: list[Grid | InvalidPuzzleError] = list(grids)
    for index, masks, problem, line, handle, is_classic, warning in notes:
        grids[index]._masks = masks
        if handle:
            records[index] = grid = grid_of(handle)
            problem = None if variants or is_classic else not_classic(grid)
        if problem:
            error = InvalidPuzzleError(_place(name, line) + in_python_terms(problem))
            records[index] = error
            if isinstance(source, str) and source and "\n" not in source and not handle:
                error.add_note("If this is the name of a file, pass it as a pathlib.Path.")
            if strict:
                raise error
        elif warning:
            warnings.warn(_place(name, line) + in_python_terms(warning), stacklevel=2)
    if doubt:
        warnings.warn(_place(name, 0) + doubt, stacklevel=2)
    return records


def _contents(source: _Source) -> tuple[str | None, bytes]:
    """The name for messages, if there is one, and the text."""
    if isinstance(source, str | bytes | bytearray):
        return None, encoded(source)
    if isinstance(source, os.PathLike):
        return os.fspath(source), Path(source).read_bytes()
    if not hasattr(source, "read"):
        raise TypeError(f"read() takes text, a Path or an open file, not {type(source).__name__}")
    name = getattr(source, "name", None)
    return name if isinstance(name, str) else None, encoded(source.read())


def _place(name: str | None, line: int) -> str:
    if name:
        return f"{name}:{line}: " if line else f"{name}: "
    return f"line {line}: " if line else ""
