"""Each operation on one puzzle, mostly against the command's JSON."""

from dataclasses import asdict
from importlib.metadata import version
from itertools import islice

import pytest
from samples import (
    CLASHING,
    EMPTY,
    INKALA,
    SEVERAL,
    SOLUTION,
    TRICKY,
    UNSOLVABLE,
    command,
    command_json,
)

import nonet

ALL_KINDS = [INKALA, "1" + INKALA[1:], SEVERAL, UNSOLVABLE, CLASHING, SOLUTION, EMPTY]


def assert_covers(ours, theirs):
    """Every key of the command's JSON is a field of the result, with the same value."""
    if isinstance(theirs, dict):
        for key, value in theirs.items():
            assert_covers(ours["from_" if key == "from" else key], value)
    elif isinstance(theirs, list):
        for mine, value in zip(ours, theirs, strict=True):
            assert_covers(mine, value)
    else:
        assert ours == theirs


def assert_as_command(result, *arguments):
    (record,) = command_json(*arguments)
    assert_covers(asdict(result), record)


def test_version():
    assert command("--version").split() == ["nonet", nonet.__version__]
    assert version("nonet") == nonet.__version__


@pytest.mark.parametrize("puzzle", ALL_KINDS)
def test_as_the_command(puzzle):
    assert_as_command(nonet.solve(puzzle), "solve", puzzle)
    assert_as_command(nonet.check(puzzle), "check", puzzle)
    assert_as_command(nonet.hint(puzzle), "hint", puzzle)
    assert f"{nonet.count(puzzle, limit=5000)}\n" == command("count", "--limit=5000", puzzle)
    assert f"{nonet.canonical(puzzle)}\n" == command("canon", puzzle)


@pytest.mark.parametrize("puzzle", [TRICKY, SOLUTION, "." + SOLUTION[1:]])
def test_logic_as_the_command(puzzle):
    assert_as_command(nonet.rate(puzzle), "rate", puzzle)
    assert_as_command(nonet.explain(puzzle), "explain", puzzle)


def test_a_count_tells_of_its_limit():
    assert (nonet.count(EMPTY), nonet.count(EMPTY).status) == (1_000_000, "limit")
    assert nonet.count(INKALA, limit=None).status == "exact"


def test_solutions_come_whole_and_in_order():
    puzzle = SEVERAL.replace("8", ".", 2)
    found = list(nonet.solutions(puzzle))
    assert len(found) > 2048, "the search is split"
    assert found == sorted(command("solve", "--all", puzzle).split())
    assert list(nonet.solutions(puzzle, limit=3)) == found[:3]
    assert list(nonet.solutions(CLASHING)) == []
    assert list(islice(nonet.solutions(EMPTY), 1)) == [nonet.solve(EMPTY).solution]


def test_a_draft_is_explained_but_not_rated():
    with pytest.raises(nonet.MultipleSolutionsError, match="more than one solution"):
        nonet.rate(SEVERAL)
    explanation = nonet.explain(SEVERAL)
    assert (explanation.status, explanation.level) == ("multiple", None)
    assert "several solutions" in explanation.text


@pytest.mark.parametrize("operation", [nonet.rate, nonet.explain])
def test_logic_needs_a_solution(operation):
    with pytest.raises(nonet.UnsolvableError, match=r"no solution$"):
        operation(UNSOLVABLE)
    with pytest.raises(nonet.UnsolvableError, match="r1c1 and r1c9 are both 5 in row 1"):
        operation(CLASHING)


def test_rating_stops_at_max():
    whole = nonet.rate(TRICKY)
    assert nonet.rate(TRICKY, max=whole.er) == whole
    assert nonet.rate(TRICKY, max=whole.er - 0.1).status == "exceeded"


def test_steps_fill_the_grid():
    grid = nonet.Grid(TRICKY).rows
    for step in nonet.explain(TRICKY).steps:
        assert step.grid.rows == grid
        for placed in step.placed:
            grid[int(placed.cell[1]) - 1][int(placed.cell[3]) - 1] = placed.digit
    assert nonet.Grid(grid) == nonet.solve(TRICKY).solution


def test_hints_follow_the_position():
    def mistakes(position):
        return [(wrong.cell, wrong.digit) for wrong in nonet.hint(INKALA, position).mistakes]

    assert mistakes(UNSOLVABLE) == [("r1c1", 2)]
    assert mistakes(nonet.Grid(INKALA, ["26"] + [""] * 80)) == [("r1c1", None)]
    assert nonet.hint(INKALA, SOLUTION).status == "solved"
    shown = [nonet.hint(INKALA, reveal=reveal) for reveal in ("where", "technique", "all")]
    assert [(bool(hint.technique), bool(hint.steps)) for hint in shown] == [
        (False, False),
        (True, False),
        (True, True),
    ]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"level": "hard", "symmetry": "mirror"}, "--level hard --symmetry mirror"),
        ({"rating": (2, 4.4), "clues": (24, 30)}, "--rating 2.0-4.4 --clues 24-30"),
        ({"rating": 0.1 * 23, "clues": 26}, "--rating 2.3 --clues 26"),
        ({"technique": "x-wing"}, "--technique x-wing"),
        ({"full": True}, "--full"),
    ],
)
def test_generating_as_the_command(options, flags):
    records = command_json("generate", "--seed=9", "--skip=4", "-n3", *flags.split())
    made = nonet.generate_many(3, seed=9, skip=4, **options)
    assert_covers(records, [asdict(one) for one in made])
    assert nonet.generate(seed=9, index=6, **options) == made[2]


def test_a_random_seed_is_told():
    first, second = nonet.generate(), nonet.generate()
    assert first.puzzle != second.puzzle
    assert nonet.generate(seed=first.seed) == first


def test_canonical_warns_of_marks():
    with pytest.warns(UserWarning, match="pencil marks"):
        assert nonet.canonical(nonet.Grid(EMPTY, ["12"] * 81)) == EMPTY


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: nonet.count(INKALA, limit=0), ValueError, "limit must be from 1"),
        (lambda: nonet.count(INKALA, limit=2**64 + 1), ValueError, "limit must be from 1"),
        (lambda: nonet.solutions(INKALA, limit=1.5), TypeError, "limit must be an integer"),
        (lambda: nonet.solve(INKALA, timeout=0), ValueError, "timeout must be"),
        (lambda: nonet.rate(INKALA, max=72), ValueError, "max must be"),
        (lambda: nonet.hint(INKALA, reveal="some"), ValueError, "unknown reveal 'some'"),
        (lambda: nonet.hint(INKALA, [0]), nonet.InvalidPuzzleError, "position: "),
        (lambda: nonet.generate(seed=-1), ValueError, "seed must be from 0"),
        (lambda: nonet.generate(level="tough"), ValueError, "tough"),
        (lambda: nonet.generate(level="é" * 300), ValueError, "level"),
        (lambda: nonet.generate(clues=16), ValueError, "17"),
        (lambda: nonet.generate_many(-1), ValueError, "count must be from 0"),
    ],
)
def test_bad_arguments(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
