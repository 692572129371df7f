"""Sharing a batch between threads. The library releases the GIL, so they run side by side."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

from . import _core
from ._errors import checked_integer, checked_timeout

_Result = TypeVar("_Result")
_PARTS_PER_JOB = 8  # so that one slow part leaves the other threads something to do


def in_parts(
    work: Callable[[range, Callable[[], float]], _Result],
    count: int,
    jobs: int | None,
    timeout: float | None,
) -> list[_Result]:
    """Gives `work` consecutive ranges of indices, and a way to ask for the seconds that are left.

    If parts fail, the error is that of the first, as it would be with one thread.
    """
    jobs = _usable_cores() if jobs is None else checked_integer("jobs", jobs, 1, 1024)
    deadline = time.monotonic() + checked_timeout(timeout)

    def seconds_left() -> float:
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError(f"no answer within {timeout} seconds")
        return left

    if jobs == 1 or count < 2:
        return [work(range(count), seconds_left)]

    from concurrent.futures import ThreadPoolExecutor  # it takes longer to import than nonet

    size = -(-count // (jobs * _PARTS_PER_JOB))
    parts = [range(count)[start : start + size] for start in range(0, count, size)]
    given_up: list[bool] = []
    with ThreadPoolExecutor(jobs, initializer=_core.stop_when, initargs=(given_up,)) as pool:
        try:
            return list(pool.map(lambda part: work(part, seconds_left), parts))
        finally:
            # Only the main thread hears Ctrl-C, and the others may be deep in a search.
            given_up.append(True)
            deadline = 0


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
