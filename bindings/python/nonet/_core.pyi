"""The extension. A grid is 81 bytes, masks are 81 native uint16, and ratings are in tenths."""

from typing import Any, TypeAlias

_Masks: TypeAlias = bytes | None
_Buffer: TypeAlias = Any  # C-contiguous

# each key of a record, with its value as JSON
Members: TypeAlias = list[tuple[str, str]]
# the record's index, its masks, its problem, its line
_Note: TypeAlias = tuple[int, _Masks, str | None, int]

version: str

def solve(grid: bytes, masks: _Masks, timeout: float, /) -> tuple[int, bytes]: ...
def count(grid: bytes, masks: _Masks, limit: int, timeout: float, /) -> int: ...
def solutions(grid: bytes, masks: _Masks, room: bytearray, /) -> int:
    """Stores as many solutions as fit, and returns how many."""

def search_many(
    grids: _Buffer, masks: bytes, limit: int, solved: _Buffer, results: _Buffer, timeout: float, /
) -> int:
    """Solves, or counts if `solved` is empty. `results` are int64, and `masks` may be empty.

    Returns how many puzzles come before the first with a cell out of range.
    """

def has_clash(grid: bytes, /) -> bool: ...
def split(grid: bytes, /) -> bytes:
    """Returns grids that share out its solutions, in the order of those."""

def canon(grid: bytes, /) -> bytes: ...
def check(grid: bytes, masks: _Masks, /) -> Members: ...
def rate(grid: bytes, masks: _Masks, max: int, timeout: float, /) -> Members: ...
def explain(grid: bytes, masks: _Masks, timeout: float, /) -> Members: ...
def hint(
    grid: bytes,
    masks: _Masks,
    entries: bytes | None,
    marks: _Masks,
    reveal: int,
    settings: list[tuple[str, str]],
    timeout: float,
    /,
) -> Members: ...
def generate(
    settings: list[tuple[str, str]], seed: int, first: int, room: bytearray, timeout: float, /
) -> None:
    """Fills the first half of the room with puzzles, and the second with their solutions."""

def read(text: bytes, column: str | None, /) -> tuple[bytearray, list[_Note], str | None]:
    """Returns a grid for each record, notes on those with marks or a problem, and any warning."""

def write(grid: bytes, masks: _Masks, form: str, /) -> str | None:
    """Returns None if there is no such form, or it cannot hold this puzzle."""

def cell_name(size: int, cell: int, /) -> str: ...
def svg(grid: bytes, masks: _Masks, clues: bytes | None, /) -> str: ...
