"""What a data set needs: batches on threads, bad items, equivalence, traces and scores."""

import itertools
import os
import pickle
import signal
import threading
import time

import numpy
import pytest

import nonet

INKALA = "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.."
SOLUTION = nonet.solve(INKALA).solution
EMPTY = "." * 81
MADE = nonet.generate_many(40, seed=5)
ARRAYS = nonet.generate_many(40, seed=5, as_array=True, jobs=3)


def test_generating_arrays_and_ratings():
    assert ARRAYS.puzzles.shape == ARRAYS.solutions.shape == (40, 81)
    assert [bytes(row) for row in ARRAYS.puzzles] == [bytes(made.puzzle) for made in MADE]
    assert [bytes(row) for row in ARRAYS.solutions] == [bytes(made.solution) for made in MADE]
    assert nonet.generate_many(30, seed=5, skip=10, jobs=None) == MADE[10:]
    assert nonet.generate_many(0, as_array=True, jobs=2).puzzles.shape == (0, 81)
    rated = nonet.rate(MADE[0])
    assert (MADE[0].rating, MADE[0].level, MADE[0].hardest) == (
        rated.er,
        rated.level,
        rated.hardest,
    )
    assert pickle.loads(pickle.dumps(MADE[0])) == MADE[0]
    assert nonet.generate(full=True).rating is None


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("puzzles", [MADE, ARRAYS.puzzles, memoryview(ARRAYS.puzzles)])
def test_batches_equal_single_calls(puzzles, jobs):
    def grids(rows):
        return [nonet.Grid(row) for row in (rows if isinstance(rows, list) else rows.tolist())]

    assert grids(nonet.solve_many(puzzles, jobs=jobs).solutions) == [m.solution for m in MADE]
    assert list(nonet.count_many(puzzles, jobs=jobs)) == [1] * 40
    assert nonet.rate_many(puzzles, jobs=jobs) == list(map(nonet.rate, MADE))
    assert grids(nonet.canonical_many(puzzles, jobs=jobs)) == list(map(nonet.canonical, MADE))
    assert grids(nonet.dedupe(puzzles, against=MADE[3:], jobs=jobs)) == grids(MADE[:3])
    judged = nonet.verify_many(puzzles, ARRAYS.solutions, jobs=jobs)
    assert [judgement.status for judgement in judged] == ["correct"] * 40


def test_empty_batches():
    for puzzles in ([], ARRAYS.puzzles[:0]):
        assert nonet.rate_many(puzzles) == nonet.verify_many(puzzles, []) == []
        assert len(nonet.canonical_many(puzzles)) == len(nonet.dedupe(puzzles, jobs=2)) == 0


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("bad", ["123", None, float("nan"), nonet.InvalidPuzzleError("earlier")])
def test_a_bad_item_fails_alone(bad, jobs):
    puzzles, options = [INKALA, bad, INKALA], {"strict": False, "jobs": jobs}
    assert nonet.solve_many(puzzles, **options).solutions == [SOLUTION, None, SOLUTION]
    for first, error, last in [
        nonet.solve_many(puzzles, **options).verdicts,
        nonet.count_many(puzzles, **options),
        nonet.rate_many(puzzles, **options),
        nonet.canonical_many(puzzles, **options),
        nonet.verify_many(puzzles, [SOLUTION] * 3, **options),
    ]:
        assert first == last
        assert isinstance(error, nonet.InvalidPuzzleError)
        assert str(error).count("puzzles[1]: ") == 1
    assert nonet.dedupe(puzzles, **options) == [INKALA]
    with pytest.raises((nonet.InvalidPuzzleError, TypeError), match=r"against: puzzles\[1\]"):
        nonet.dedupe([INKALA], against=puzzles, **options)


@pytest.mark.parametrize(("kind", "value"), [("uint8", 10), ("int64", 256), ("int8", -1)])
def test_a_bad_row_fails_alone(kind, value):
    rows = ARRAYS.puzzles[:3].astype(kind)
    rows[1, 4] = value
    batch = nonet.solve_many(rows, strict=False)
    assert batch.verdicts.tolist() == [1, -2, 1]
    assert not batch.solutions[1].any()
    assert (nonet.canonical_many(rows, strict=False)[1] == 255).all()
    assert f"r1c5 holds {value}" in str(nonet.rate_many(rows, strict=False)[1])
    assert rows[1, 4] == value


def test_ratings_need_one_solution():
    assert isinstance(nonet.rate_many([EMPTY], strict=False)[0], nonet.MultipleSolutionsError)
    with pytest.raises(nonet.MultipleSolutionsError, match=r"^puzzles\[1\]"):
        nonet.rate_many([MADE[0], EMPTY, "55" + EMPTY[2:]], jobs=3)
    assert nonet.rate_many([INKALA], max=2)[0].status == "exceeded"


def test_threads_obey_timeouts_and_ctrl_c():
    started, threads = time.monotonic(), threading.active_count()
    with pytest.raises(TimeoutError):
        nonet.count_many([EMPTY] * 40, limit=None, jobs=2, timeout=0.05)
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        nonet.count_many([EMPTY] * 40, limit=None, jobs=2, timeout=60)
    timer.join()
    assert time.monotonic() - started < 30
    assert threading.active_count() == threads
    with pytest.raises(ValueError, match="jobs"):
        nonet.solve_many([], jobs=0)


def test_shuffling_and_deduping():
    twin = nonet.shuffle(INKALA, seed=1, index=2)
    assert twin != INKALA
    assert nonet.solve(twin).solution == nonet.shuffle(SOLUTION, seed=1, index=2)
    assert nonet.dedupe([MADE[0], INKALA, twin, MADE[0].puzzle]) == [MADE[0], INKALA]
    marked = nonet.Grid(INKALA, ["12"] * 81)
    assert {len(digits) for digits in nonet.shuffle(marked).candidates} == {2}
    with pytest.warns(UserWarning, match="pencil marks"):
        assert nonet.dedupe([INKALA, marked, twin]) == [INKALA, marked]


def test_tracing():
    moves = list(nonet.trace(INKALA))
    assert moves[0] == nonet.Move(move="push", entry=1, cell="r1c1", digit=1)
    assert len(moves) == 10_007 + 9_949
    assert list(nonet.trace(SOLUTION)) == []
    slow = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
    assert len(list(itertools.islice(nonet.trace(slow), 100_000))) == 100_000
    with pytest.raises(ValueError, match="auto"):
        nonet.trace(INKALA, method="auto")


def test_answers_of_every_kind():
    rows = nonet.Grid(SOLUTION).rows
    for answer in (
        f"So: **{SOLUTION}**.",
        rows,
        numpy.array(rows),
        bytes(SOLUTION),
        tuple(SOLUTION),
    ):
        assert nonet.verify(INKALA, answer).status == "correct"
    for answer in (None, float("nan"), "", rows[1:]):
        assert nonet.verify(INKALA, answer).status == "unreadable"
    rows[0][0] = None
    judged = nonet.verify(INKALA, rows)
    assert (judged.status, judged.right_cells, judged.cells) == ("incomplete", 57, ["r1c1"])
    with pytest.raises(ValueError, match="1 puzzles, but 2 answers"):
        nonet.verify_many([INKALA], ["", ""])
