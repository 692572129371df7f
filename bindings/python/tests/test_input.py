"""What is taken as a puzzle, what is refused, and how a grid behaves."""

import array
import io
import json
import pickle
import re
from xml.etree import ElementTree

import numpy
import pytest
from samples import CELLS, EMPTY, INKALA, ROWS, SOLUTION, TRICKY

import nonet
from nonet import Grid, InvalidPuzzleError

LINES = [INKALA[start : start + 9] for start in range(0, 81, 9)]
MARKS = [digit + "1" for digit in SOLUTION]


@pytest.mark.parametrize(
    "puzzle",
    [
        INKALA,
        INKALA.replace(".", "0") + "\r\n",
        INKALA.encode(),
        format(Grid(INKALA), "grid"),
        json.dumps(ROWS),
        LINES,
        [line + "\n" for line in LINES],
        list(INKALA),
        [list(line) for line in LINES],
        [[cell or None for cell in row] for row in ROWS],
        [[str(cell or "") for cell in row] for row in ROWS],
        CELLS,
        ROWS,
        tuple(map(tuple, ROWS)),
        bytes(CELLS),
        array.array("i", CELLS),
        numpy.array(CELLS, numpy.uint8),
        numpy.asfortranarray(ROWS),
        list(numpy.array(ROWS)),
        [list(row) for row in numpy.array(ROWS)],
        numpy.array([list(line) for line in LINES]),
        nonet.check(INKALA),
    ],
    ids=lambda puzzle: type(puzzle).__name__,
)
def test_forms_of_one_puzzle(puzzle):
    assert Grid(puzzle) == INKALA


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("", "no puzzle"),
        (INKALA[:-1], "80"),
        (f"{INKALA}\n{INKALA}", "2 puzzles"),
        (f"{INKALA}\n{INKALA[1:]}\n", "line 2: "),
        (CELLS[1:], "9 rows or 81 cells, not 80"),
        ([*ROWS[:4], ROWS[4][1:], *ROWS[5:]], "row 5 is not a list of 9"),
        ([*CELLS[:-1], 10], "r9c9 holds 10"),
        ([-1, *CELLS[1:]], "r1c1 holds -1"),
        ([256, *CELLS[1:]], "r1c1 holds 256"),
        ([0.5, *CELLS[1:]], "r1c1 holds the float 0.5"),
        ([*INKALA[:-1], "q"], "r9c9 holds 'q'"),
        ([*INKALA[:-1], "10"], "r9c9 holds '10'"),
        (numpy.zeros((2, 81), int), "not 2"),
    ],
)
def test_refusals_name_the_cause(puzzle, cause):
    with pytest.raises(InvalidPuzzleError, match=re.escape(cause)):
        nonet.solve(puzzle)


@pytest.mark.parametrize("puzzle", ["\ud800" * 81, b"\xff" * 81, "\0" * 81, ["q"] * 81])
def test_rubbish_is_refused(puzzle):
    with pytest.raises(InvalidPuzzleError):
        nonet.solve(puzzle)


@pytest.mark.parametrize("puzzle", [None, 5, set(range(9))])
def test_other_types_are_refused(puzzle):
    with pytest.raises(TypeError, match="a puzzle is text, a list or an array"):
        nonet.solve(puzzle)


def test_a_grid_is_a_string_with_cells():
    grid = Grid(ROWS)
    assert (grid.rows, bytes(grid), grid.candidates) == (ROWS, bytes(CELLS), None)
    assert json.dumps(grid) == json.dumps(INKALA)
    assert (f"{grid}", f"{grid:.4s}", repr(grid)) == (INKALA, "..53", f"Grid('{INKALA}')")
    assert grid in {INKALA}
    with pytest.raises(ValueError, match="unknown form 'tiles'"):
        format(grid, "tiles")


@pytest.mark.parametrize("form", ["line", "rows", "grid", "sdk", "sukaku", "marks"])
def test_what_is_written_is_read(form):
    assert nonet.solve(format(Grid(INKALA), form)).solution == SOLUTION


def test_pencil_marks_are_kept_and_obeyed():
    grid = Grid(EMPTY, MARKS)
    assert grid.candidates[:3] == ("1", "14", "15")
    assert grid == Grid(EMPTY, [set(map(int, digits)) for digits in MARKS])
    assert grid != Grid(EMPTY)
    assert len({grid, Grid(EMPTY)}) == 2
    assert eval(repr(grid)) == grid
    assert nonet.solve(grid).solution == SOLUTION
    assert nonet.solve(format(grid, "sukaku")).solution == SOLUTION
    with pytest.raises(InvalidPuzzleError, match="r9c9 are '10'"):
        Grid(EMPTY, [*MARKS[:-1], "10"])


def test_filled_cells_need_no_marks():
    grid = Grid(INKALA, ["123456789" if cell == "." else "" for cell in INKALA])
    assert nonet.solve(grid).solution == SOLUTION


def test_pickles_use_only_public_names():
    results = [nonet.solve(Grid(EMPTY, MARKS)), nonet.count(EMPTY, limit=3), nonet.explain(TRICKY)]
    stored = pickle.dumps(results)
    solved, count, _ = loaded = pickle.loads(stored)
    assert b"nonet._" not in stored
    assert loaded == results
    assert (count.status, solved.solution.svg()) == ("limit", results[0].solution.svg())


def test_grids_draw_themselves():
    solved = nonet.solve(INKALA)
    assert ElementTree.fromstring(solved.puzzle._repr_svg_()).tag.endswith("svg")
    assert solved.solution._repr_svg_() in solved._repr_html_()
    assert solved.solution.svg() != Grid(SOLUTION).svg(), "the clues are set apart"


def test_read_takes_text_and_files(tmp_path):
    text = f"name,quiz,answer\nInkala,{INKALA},{SOLUTION}\n"
    path = tmp_path / "table.csv"
    path.write_text(text, encoding="utf-16")
    for source in text, text.encode(), io.StringIO(text), io.BytesIO(text.encode()), path:
        assert nonet.read(source) == [INKALA]
    assert nonet.read(text, column="answer") == [SOLUTION]
    with pytest.raises(InvalidPuzzleError, match="riddle"):
        nonet.read(text, column="riddle")
    with pytest.raises(InvalidPuzzleError) as refusal:
        nonet.read("table.csv")
    assert "pathlib.Path" in refusal.value.__notes__[0]


def test_read_names_the_bad_record_or_keeps_its_place(tmp_path):
    path = tmp_path / "three.txt"
    path.write_text(f"{INKALA}\n{INKALA[1:]}\n{SOLUTION}\n")
    with pytest.raises(InvalidPuzzleError, match=r"three\.txt:2: "):
        nonet.read(path)
    first, second, third = nonet.read(path, strict=False)
    assert (first, type(second), third) == (INKALA, InvalidPuzzleError, SOLUTION)


def test_read_passes_on_a_doubt():
    with pytest.warns(UserWarning, match="3"):
        assert nonet.read(f"3\n{INKALA}\n{INKALA}\n") == [INKALA] * 2
