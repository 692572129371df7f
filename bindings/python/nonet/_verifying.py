"""Judging answers."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, overload

from . import _core
from ._batch import one_by_one
from ._errors import PuzzleError, checked_timeout
from ._grid import Grid, Puzzle, as_grid, fields_of, handle_of
from ._input import encoded
from ._packing import Puzzles, items_of


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The result of `verify`. The status is the first of its five that applies."""

    puzzle: Grid
    status: Literal["unreadable", "changes-clue", "breaks-rule", "incomplete", "correct"]
    right_cells: int | None
    """How many of the empty cells agree with the nearest solution; None if none or over 1,000."""
    empty_cells: int
    fault: str | None
    """The first one."""
    cells: list[str]
    """Those of the fault."""
    wrong_cells: list[str]
    """Those filled otherwise than in the nearest solution. Any other placement is right."""
    grid: str | None
    """What was found in the answer."""


def verify(
    puzzle: Puzzle, answer: object, *, lang: str = "en", timeout: float | None = None
) -> Judgement:
    """Judges an answer: a list or an array of cells, or any text that holds one."""
    grid = as_grid(puzzle)
    members = _core.verify(
        handle_of(grid), _text_of(answer), [("lang", lang)], checked_timeout(timeout)
    )
    return Judgement(puzzle=grid, **fields_of(members))


def _text_of(answer: object) -> bytes:
    if isinstance(answer, bytes | bytearray) and answer and max(answer) < ord(" "):
        answer = list(answer)
    if isinstance(answer, str | bytes | bytearray):
        return encoded(answer)
    return json.dumps(answer, default=_as_list).replace("null", "0").encode()


def _as_list(value: Any) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError(f"an answer is text, a list or an array, not {type(value).__name__}")
    return value.tolist()


@overload
def verify_many(
    puzzles: Puzzles,
    answers: Iterable[object],
    *,
    strict: Literal[True] = ...,
    lang: str = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[Judgement]: ...
@overload
def verify_many(
    puzzles: Puzzles | Iterable[object],
    answers: Iterable[object],
    *,
    strict: Literal[False],
    lang: str = ...,
    jobs: int | None = ...,
    timeout: float | None = ...,
) -> list[Judgement | PuzzleError]: ...
def verify_many(
    puzzles: Any,
    answers: Iterable[object],
    *,
    strict: bool = True,
    lang: str = "en",
    jobs: int | None = 1,
    timeout: float | None = None,
) -> list[Any]:
    """Judges an answer to each puzzle. With `strict=False`, a bad puzzle leaves its exception."""
    if isinstance(answers, str | bytes):
        raise TypeError("expected a list or an array of answers, one for each puzzle")
    items = items_of(puzzles)
    replies = answers.tolist() if hasattr(answers, "tolist") else list(answers)
    if len(replies) != len(items):
        raise ValueError(f"there are {len(items)} puzzles, but {len(replies)} answers")

    def verify_one(index: int, grid: Grid, seconds: float) -> Judgement:
        return verify(grid, replies[index], lang=lang, timeout=seconds)

    return one_by_one(verify_one, items, strict, jobs, timeout)
