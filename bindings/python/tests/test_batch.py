"""solve_many and count_many, and how long calls share the interpreter."""

import os
import re
import signal
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest
from samples import CELLS, CLASHING, EMPTY, INKALA, ROWS, SEVERAL, SOLUTION, UNSOLVABLE

import nonet
from nonet import Grid, InvalidPuzzleError

PUZZLES = [INKALA, SEVERAL, UNSOLVABLE, CLASHING, SOLUTION, EMPTY] * 20
SOLUTIONS = [nonet.solve(puzzle).solution for puzzle in PUZZLES]
VERDICTS = [1, 2, 0, 0, 1, 2] * 20
COUNTS = [nonet.count(puzzle, limit=500) for puzzle in PUZZLES]
ARRAY = numpy.array([Grid(puzzle).rows for puzzle in PUZZLES], numpy.uint8)


@pytest.mark.parametrize(
    "form", [str, Grid, lambda p: p + "\n", lambda p: Grid(p).rows, lambda p: f"{Grid(p):grid}"]
)
def test_lists(form):
    batch = nonet.solve_many(map(form, PUZZLES))
    assert (batch.solutions, batch.verdicts) == (SOLUTIONS, VERDICTS)
    assert nonet.count_many(map(form, PUZZLES), limit=500) == COUNTS


@pytest.mark.parametrize(
    "array",
    [
        ARRAY,
        ARRAY.reshape(-1, 81),
        ARRAY.astype(numpy.int64),
        ARRAY.astype(">u2"),
        numpy.asfortranarray(ARRAY),
        numpy.repeat(ARRAY, 2, axis=0)[::2],
        memoryview(ARRAY.tobytes()).cast("B", (len(ARRAY), 81)),
        memoryview(numpy.asfortranarray(ARRAY)),
    ],
)
def test_arrays(array):
    batch = nonet.solve_many(array)
    assert type(batch.solutions) is type(batch.verdicts) is type(array)
    assert batch.solutions.shape == array.shape
    assert batch.solutions.tobytes() == b"".join(bytes(Grid(s or EMPTY)) for s in SOLUTIONS)
    assert batch.verdicts.tolist() == VERDICTS
    assert nonet.count_many(array, limit=500).tolist() == COUNTS


def test_a_batch_of_several_parts():
    puzzles = [Grid(SOLUTION), Grid(CLASHING), Grid(EMPTY, SOLUTION[::-1])] * 22_000
    batch = nonet.solve_many(puzzles)
    assert batch.solutions == [SOLUTION, None, SOLUTION[::-1]] * 22_000
    assert nonet.count_many(puzzles) == batch.verdicts == [1, 0, 1] * 22_000


def test_an_array_of_strings_is_a_list():
    for kind in str, bytes, object:
        assert nonet.solve_many(numpy.array(PUZZLES, kind)).solutions == SOLUTIONS


def test_no_puzzles():
    assert nonet.solve_many([]).solutions == nonet.count_many([]) == []
    assert nonet.solve_many(ARRAY[:0].astype(int)).solutions.shape == (0, 9, 9)
    assert len(nonet.count_many(memoryview(ARRAY)[:0])) == 0


def test_contiguous_bytes_are_not_copied():
    array = numpy.tile(ARRAY[4], (20_000, 1, 1))
    tracemalloc.start()
    nonet.count_many(array)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < array.nbytes / 5


@pytest.mark.parametrize(("kind", "value"), [("u1", 10), ("i1", -1), ("i8", 256), ("u8", 2**40)])
@pytest.mark.parametrize("index", [0, 65_536])
def test_a_bad_cell_is_named(kind, value, index):
    array = numpy.tile(ARRAY[4], (index + 2, 1, 1)).astype(kind)
    array[index, 8, 2] = value
    with pytest.raises(InvalidPuzzleError, match=rf"puzzles\[{index}\]: r9c3 holds {value};"):
        nonet.solve_many(array)


@pytest.mark.parametrize(
    ("puzzles", "error", "cause"),
    [
        ([INKALA, INKALA[1:]], InvalidPuzzleError, "puzzles[1]: "),
        ([INKALA, ""], InvalidPuzzleError, "puzzles[1]: "),
        ([INKALA, "#" + INKALA[1:]], InvalidPuzzleError, "puzzles[1]: "),
        ([INKALA, f"{INKALA}\n{INKALA}"], InvalidPuzzleError, "puzzles[1]: "),
        ([INKALA, None], TypeError, "puzzles[1]: "),
        (INKALA, TypeError, "nonet.read()"),
        (numpy.array(ROWS), InvalidPuzzleError, "not (9, 9)"),
        (numpy.array(CELLS), InvalidPuzzleError, "not (81,)"),
        (ARRAY.astype(float), TypeError, "not float64"),
        (memoryview(ARRAY.astype("i4")), TypeError, "not 'i'"),
    ],
)
def test_refusals(puzzles, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        nonet.solve_many(puzzles)


ENDLESS = [
    lambda **options: nonet.count(EMPTY, limit=None, **options),
    lambda **options: nonet.count_many(ARRAY, limit=None, **options),
    lambda **options: nonet.generate(seed=1, clues=17, **options),
]


@pytest.mark.parametrize("endless", ENDLESS)
def test_ctrl_c_from_another_thread(endless):
    """That thread can only run because the GIL is released."""
    ctrl_c = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
    start = time.monotonic()
    try:
        with pytest.raises(KeyboardInterrupt):
            ctrl_c.start()
            endless(timeout=60)
    finally:
        ctrl_c.cancel()
    assert time.monotonic() - start < 59


@pytest.mark.parametrize("endless", ENDLESS)
def test_timeouts(endless):
    with pytest.raises(TimeoutError):
        endless(timeout=0.02)


def test_ctrl_c_while_reading():
    """Signals that wait for the end of a call count as one."""
    calls = []

    def interrupt_the_third_time(*_):
        calls.append(None)
        if len(calls) == 3:
            raise KeyboardInterrupt

    text = b"a title, and then no puzzle for a long time\n" * 1_000_000
    before = signal.signal(signal.SIGALRM, interrupt_the_third_time)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
            nonet.read(text)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_a_signal_handler_may_call_the_package():
    seen = []
    before = signal.signal(signal.SIGALRM, lambda *_: seen.append(nonet.solve(INKALA).solution))
    signal.setitimer(signal.ITIMER_REAL, 0.01)
    with pytest.raises(TimeoutError):
        ENDLESS[0](timeout=0.25)
    signal.signal(signal.SIGALRM, before)
    assert seen == [SOLUTION]


def test_threads():
    with ThreadPoolExecutor(4) as pool:
        assert all(b.solutions == SOLUTIONS for b in pool.map(nonet.solve_many, [PUZZLES] * 8))
