"""Making puzzles."""

import os
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import _core
from ._errors import checked_integer, checked_timeout
from ._grid import CELLS, Grid, make_grids
from ._logic import Level

_Symmetry: TypeAlias = Literal[
    "none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal"
]


@dataclass(frozen=True, kw_only=True)
class Generated:
    """A new puzzle. Its seed and index, with the same options, always give it again."""

    puzzle: Grid
    solution: Grid
    seed: int
    index: int

    def _repr_svg_(self) -> str:
        return self.puzzle.svg()


def generate(
    *,
    seed: int | None = None,
    index: int = 0,
    level: Level | None = None,
    rating: float | tuple[float, float] | str | None = None,
    technique: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: _Symmetry | None = None,
    full: bool = False,
    timeout: float | None = None,
) -> Generated:
    """Makes a puzzle with one solution: number `index` of the seed, which is random by default.

    `rating` and `clues` are one value or a range. With `technique`, the solution needs that one
    and nothing harder. `full` makes a solved grid. Rare requests can take very long.
    """
    return generate_many(
        1,
        seed=seed,
        skip=checked_integer("index", index, 0),
        level=level,
        rating=rating,
        technique=technique,
        clues=clues,
        symmetry=symmetry,
        full=full,
        timeout=timeout,
    )[0]


def generate_many(
    count: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    level: Level | None = None,
    rating: float | tuple[float, float] | str | None = None,
    technique: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: _Symmetry | None = None,
    full: bool = False,
    timeout: float | None = None,
) -> list[Generated]:
    """Makes `count` puzzles as `generate` does, from index `skip` on, but several times faster."""
    count, skip = checked_integer("count", count, 0), checked_integer("skip", skip, 0)
    # A random seed has 53 bits, so that it survives any reader of JSON.
    seed = int.from_bytes(os.urandom(8)) >> 11 if seed is None else seed
    seed = checked_integer("seed", seed, 0, 2**64 - 1)
    wanted = {
        "level": level,
        "rating": rating,
        "technique": technique,
        "clues": clues,
        "symmetry": symmetry,
        "full": "yes" if full else None,
    }
    settings = [(key, _setting(value)) for key, value in wanted.items() if value is not None]
    room = bytearray(2 * count * CELLS)
    _core.generate(settings, seed, skip, room, checked_timeout(timeout))
    grids = make_grids(room)
    return [
        Generated(puzzle=grids[i], solution=grids[count + i], seed=seed, index=skip + i)
        for i in range(count)
    ]


def _setting(value: object) -> str:
    if isinstance(value, tuple | list):
        return "-".join(map(_setting, value))
    return f"{value:g}" if isinstance(value, float) else str(value)
