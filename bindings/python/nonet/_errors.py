"""The package's exceptions, and checks of plain arguments."""

import math
import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import _core

NO_LIMIT = 2**63 - 1
DEFAULT_LIMIT = 1_000_000


class PuzzleError(ValueError):
    """Something is wrong with a puzzle."""


class InvalidPuzzleError(PuzzleError):
    """The input is not a puzzle. The message gives the place and the cause."""


class NotClassicError(InvalidPuzzleError):
    """The call takes only classic puzzles. One that takes any catches this, for its handle."""

    def __init__(self, handle: "_core.Handle") -> None:
        size, _, _, rules = _core.puzzle_parts(handle)
        kind = f"{size}x{size}" + (f" with {', '.join(rules)}" if rules else "")
        super().__init__(f"only classic 9x9 puzzles are taken here, and this one is {kind}")
        self.handle = handle

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidPuzzleError, self.args


class UnsolvableError(PuzzleError):
    """The call needs one solution, and there is none."""


class MultipleSolutionsError(PuzzleError):
    """The call needs one solution, and there are several."""


@contextmanager
def naming_place(place: str) -> Iterator[None]:
    """Says which of several inputs is at fault."""
    try:
        yield
    except (PuzzleError, TypeError) as error:
        kind = InvalidPuzzleError if isinstance(error, InvalidPuzzleError) else type(error)
        raise kind(f"{place}: {error}") from None


def checked_integer(name: str, value: int, least: int, most: int = NO_LIMIT) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def checked_limit(limit: int | None) -> int:
    return NO_LIMIT if limit is None else checked_integer("limit", limit, 1)


def checked_seed(seed: int | None) -> int:
    # A random seed has 53 bits, so that it survives any reader of JSON.
    seed = int.from_bytes(os.urandom(8)) >> 11 if seed is None else seed
    return checked_integer("seed", seed, 0, 2**64 - 1)


def checked_timeout(timeout: float | None) -> float:
    if timeout is None:
        return math.inf
    if not timeout > 0:
        raise ValueError(f"timeout must be a number of seconds above 0, not {timeout!r}")
    return timeout
