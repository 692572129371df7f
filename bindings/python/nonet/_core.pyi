"""The extension. A grid is 81 bytes, masks are 81 native uint16, and ratings are in tenths."""

from typing import Any, TypeAlias

_Masks: TypeAlias = bytes | None
_Settings: TypeAlias = list[tuple[str, str]]
_Buffer: TypeAlias = Any  # C-contiguous

# each key of a record, with its value as JSON
Members: TypeAlias = list[tuple[str, str]]
# the record's index, masks, problem, line and puzzle, whether it is classic, and its warning
_Note: TypeAlias = tuple[int, _Masks, str | None, int, Handle | None, bool, str | None]

class Handle:
    """A puzzle of any size and rules, which never changes. This name exists only for types."""

version: str
most_pixels: int

def solve(grid: bytes, masks: _Masks, timeout: float, /) -> tuple[int, bytes]: ...
def search_many(
    grids: _Buffer, masks: _Buffer, limit: int, solved: _Buffer, results: _Buffer, timeout: float, /
) -> None:
    """Solves, or counts if `solved` is empty. `results` are int64, and `masks` may be empty."""

def trace(grid: bytes, masks: _Masks, method: str, skip: int, room: _Buffer, /) -> int:
    """Stores the moves after `skip` that fit, as int16 negated for a pop, and counts them."""

def stop_when(flag: list[bool], /) -> None:
    """Makes this thread's calls raise KeyboardInterrupt once the list is not empty."""

def has_clash(grid: bytes, /) -> bool: ...
def split(puzzle: Handle, in_order: bool, most: int, timeout: float, /) -> bytes:
    """Returns the clues of each part, joined."""

def canon(grids: _Buffer, forms: _Buffer, timeout: float, /) -> None: ...
def shuffle(grid: bytes, masks: _Masks, seed: int, index: int, /) -> tuple[bytes, _Masks]: ...
def verify(puzzle: Handle, answer: bytes, settings: _Settings, timeout: float, /) -> Members: ...
def check(puzzle: Handle, verdict: int, settings: _Settings, timeout: float, /) -> Members: ...
def prospects(puzzle: Handle, progress: object, timeout: float, /) -> Members: ...
def estimate(puzzle: Handle, timeout: float, /) -> Members: ...
def finish(
    draft: Handle, copy: Handle, seed: int, index: int, settings: _Settings, timeout: float, /
) -> None: ...
def minimize(copy: Handle, seed: int, index: int, settings: _Settings, timeout: float, /) -> int:
    """Changes the puzzle, and gives its verdict."""

def rate(grid: bytes, masks: _Masks, max: int, timeout: float, /) -> Members: ...
def explain(puzzle: Handle, settings: _Settings, timeout: float, /) -> Members: ...
def hint(
    puzzle: Handle,
    position: Handle,
    cell: str | None,
    one_step: bool,
    mistakes_only: bool,
    reveal: int,
    settings: _Settings,
    timeout: float,
    /,
) -> Members: ...
def list_steps(
    puzzle: Handle,
    position: Handle,
    techniques: str | None,
    settings: _Settings,
    timeout: float,
    /,
) -> Members: ...
def practice(name: str, seed: int, index: int, timeout: float, /) -> tuple[bytes, bytes, bytes]:
    """Returns a puzzle, and a position's entries and masks."""

def scan(pixels: bytes, width: int, height: int, channels: int, timeout: float, /) -> Members: ...
def generate_variants(
    settings: _Settings, seed: int, first: int, count: int, timeout: float, /
) -> list[tuple[Handle, bytes, Any]]: ...
def generate(
    settings: _Settings,
    seed: int,
    first: int,
    puzzles: _Buffer,
    solutions: _Buffer,
    timeout: float,
    /,
) -> None: ...
def read(
    text: bytes, settings: dict[str, str] | None, played: Handle = ..., /
) -> tuple[bytearray, list[_Note], str | None]:
    """Returns a grid for each record, notes on those that are more, and any warning.

    With `played`, the text is a position in that puzzle.
    """

def write(grid: bytes, masks: _Masks, form: str, /) -> str | None:
    """Returns None if there is no such form, or it cannot hold this puzzle."""

def cell_name(size: int, cell: int, /) -> str: ...
def svg(grid: bytes, masks: _Masks, clues: bytes | None, /) -> str: ...
def classic_puzzle(grid: bytes, masks: _Masks, /) -> Handle: ...
def filled_puzzle(
    puzzle: Handle, clues: bytes | None, masks: bytes | None, regions: bytes | None, /
) -> Handle:
    """These masks are native uint32."""

def puzzle_with_rule(puzzle: Handle, rule: str, cells: bytes, values: bytes, /) -> Handle:
    """The cells and the values are native ints."""

def puzzle_parts(puzzle: Handle, /) -> tuple[int, bytes, bytes, list[str]]:
    """Returns its size, clues, regions and rules."""

def puzzle_masks(puzzle: Handle, /) -> bytes: ...
def puzzle_board(puzzle: Handle, /) -> tuple[int, int, list[str]]:
    """Returns how many rows and columns it has, and the names of its cells."""

def puzzle_constraints(puzzle: Handle, /) -> list[tuple[str, bytes, bytes]]: ...
def puzzle_without_rule(puzzle: Handle, index: int, /) -> Handle: ...
def puzzle_groups(puzzle: Handle, /) -> list[tuple[str | None, bytes]]:
    """The cells are native uint16, here and in the next."""

def puzzle_clashes(puzzle: Handle, digits: bytes, /) -> bytes: ...
def write_puzzle(puzzle: Handle, form: str, digits: bytes | None, /) -> str | None: ...
def draw_puzzle(puzzle: Handle, form: str, digits: bytes | None, /) -> str: ...
def describe_puzzle(puzzle: Handle, lang: str, as_prompt: bool = ..., /) -> bytes: ...
def shuffle_puzzle(puzzle: Handle, seed: int, index: int, /) -> Handle: ...
def fingerprint(puzzle: Handle, exact: bool, /) -> bytes: ...
def solve_puzzle(puzzle: Handle, timeout: float, /) -> tuple[int, bytes]: ...
def puzzle_solutions(puzzle: Handle, limit: int, room: bytearray, timeout: float, /) -> int:
    """Counts the solutions, and stores those that fit."""
