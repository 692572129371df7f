"""The package's exceptions, and checks of plain arguments."""

import math
import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager

NO_LIMIT = 2**63 - 1
DEFAULT_LIMIT = 1_000_000


class PuzzleError(ValueError):
    """Something is wrong with a puzzle."""


class InvalidPuzzleError(PuzzleError):
    """The input is not a puzzle. The message gives the place and the cause."""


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
        raise type(error)(f"{place}: {error}") from None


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
