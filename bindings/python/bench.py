"""bench.py LIBRARY PUZZLES...: the speed of solve_many beside the C library's own.

The library is called through ctypes, once for the whole batch. For "C" its results go to memory
that is used again and again, and for "C to new memory" to new arrays, as solve_many's do. Each
figure is the best of several runs, taken in turn.
"""

import ctypes
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy

import nonet

RUNS = 7
LEAST_SECONDS = 0.1


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_c(library: ctypes.CDLL, grids: Any, reuse: bool = True) -> Callable[[], object]:
    context = ctypes.c_void_p()
    library.nonet_context_new(b"9x9", ctypes.byref(context))
    n = ctypes.c_size_t(len(grids))

    def new_room() -> tuple[Any, Any]:
        return numpy.empty_like(grids).ctypes, numpy.empty(len(grids), numpy.int64).ctypes

    room = new_room() if reuse else None
    return lambda: library.nonet_solve_many(context, n, grids.ctypes, None, *(room or new_room()))


def compare(library: ctypes.CDLL, path: Path) -> None:
    strings = [str(grid) for grid in nonet.read(path)]
    grids = numpy.array([nonet.Grid(string).rows for string in strings], numpy.uint8)
    copies = 1 + int(LEAST_SECONDS / seconds(in_c(library, grids)))
    strings, grids = strings * copies, numpy.tile(grids, (copies, 1, 1))

    ways = {
        "C": in_c(library, grids),
        "C to new memory": in_c(library, grids, reuse=False),
        "array": lambda: nonet.solve_many(grids),
        "strings": lambda: nonet.solve_many(strings),
    }
    runs = [{name: seconds(work) for name, work in ways.items()} for _ in range(RUNS)]
    best = {name: min(run[name] for run in runs) for name in ways}
    figures = (f"{way} {len(grids) / t:,.0f}/s ({best['C'] / t:.0%})" for way, t in best.items())
    print(f"{path.name}, {len(grids):,} puzzles: {', '.join(figures)}")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit("usage: make python-bench PUZZLES='FILE...'")
    for name in sys.argv[2:]:
        compare(ctypes.CDLL(sys.argv[1]), Path(name))
