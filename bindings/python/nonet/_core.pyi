"""The extension. A grid is 81 bytes, masks are 81 native uint16, and ratings are in tenths."""

from typing import Any, Literal, TypeAlias

_Masks: TypeAlias = bytes | None
_Buffer: TypeAlias = Any  # C-contiguous

# exceeded, er, ep, ed, level, hardest, the steps of each technique
RawRating: TypeAlias = tuple[int, int, int, int, Any, str | None, list[tuple[str, int]]]
# technique, title, rating, text, placed, removed, cells, houses, pattern, links, grid, masks
RawStep: TypeAlias = tuple[
    str, str, int, str, bytes, bytes, bytes, bytes, bytes, bytes, bytes, bytes
]
# status, text, cells, houses, mistakes, technique, title, steps
RawAdvice: TypeAlias = tuple[
    Literal["step", "mistake", "solved", "multiple", "unsolvable"],
    str,
    bytes,
    bytes,
    bytes,
    str | None,
    str | None,
    list[RawStep],
]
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

def find_clash(grid: bytes, /) -> tuple[int, int, int] | None: ...
def symmetries(grid: bytes, /) -> list[str]: ...
def redundant_clues(grid: bytes, masks: _Masks, /) -> bytes: ...
def canon(grid: bytes, /) -> bytes: ...
def rate(grid: bytes, masks: _Masks, max: int, timeout: float, /) -> RawRating: ...
def explain(
    grid: bytes, masks: _Masks, timeout: float, /
) -> tuple[RawRating, str, list[RawStep]]: ...
def hint(
    grid: bytes, masks: _Masks, entries: bytes | None, marks: _Masks, reveal: int, timeout: float, /
) -> RawAdvice: ...
def generate(
    settings: list[tuple[str, str]], seed: int, first: int, room: bytearray, timeout: float, /
) -> None:
    """Fills the first half of the room with puzzles, and the second with their solutions."""

def read(text: bytes, column: str | None, /) -> tuple[bytearray, list[_Note], str | None]:
    """Returns a grid for each record, notes on those with marks or a problem, and any warning."""

def write(grid: bytes, masks: _Masks, form: str, /) -> str | None:
    """Returns None if there is no such form, or it cannot hold this puzzle."""

def svg(grid: bytes, masks: _Masks, clues: bytes | None, /) -> str: ...
