"""Other sizes and rules."""

import json
import pickle
from xml.etree import ElementTree

import pytest

import nonet
from nonet import Variant

SMALL = "....21....14...."
JIGSAW = "aaab abbb cccd cddd"


def test_text_and_lists_need_no_wrapping():
    rows = [[0, 0, 0, 0], [2, 1, 0, 0], [0, 0, 1, 4], [0, 0, 0, 0]]
    solved = nonet.solve(rows)
    assert solved.puzzle == SMALL
    assert (solved.status, solved.solution) == ("unique", "4321214332141432")
    assert solved.solution.rows[0] == [4, 3, 2, 1]
    assert nonet.solve("....\n21..\n..14\n....").solution == solved.solution
    assert nonet.count(solved) == 1
    assert solved.solution.svg() in solved._repr_html_()


def test_a_short_line_needs_its_size():
    with pytest.raises(nonet.InvalidPuzzleError, match="size=4"):
        nonet.solve(SMALL)
    assert nonet.check(Variant(SMALL, size=4)).minimal


def test_building():
    empty = Variant(size=4)
    caged = empty.with_rule("killercage", "r1c1 r1c2", 3)
    assert (nonet.count(empty), nonet.count(caged)) == (288, 48)
    assert nonet.count(Variant(size=4, rules=["diagonal"])) == 48
    assert nonet.count(empty.with_rule("thermometer", range(4))) == 12
    assert (empty.rules, caged.rules) == ([], ["killercage"])
    assert Variant(size=4, regions=JIGSAW).regions[:5] == [0, 0, 0, 1, 0]
    for fault in [("killer", [0, 1]), ("odd", ["r5c1"]), ("xv", [0, 1], 7)]:
        with pytest.raises(nonet.InvalidPuzzleError):
            empty.with_rule(*fault)
    with pytest.raises(ValueError, match="rules"):
        Variant(rules="killer")


def test_solutions_come_in_order():
    listed = list(nonet.solutions(Variant(size=6), limit=3000))
    assert listed == sorted(set(listed))
    assert len(listed) == 3000


def test_a_broken_rule_is_named():
    solved = nonet.solve(Variant(SMALL, size=4).with_rule("killercage", "r2c1,r2c2", 4))
    assert (solved.breach.rule, solved.breach.cells) == ("killercage", ["r2c1", "r2c2"])


def test_writing_and_pickling():
    puzzle = Variant(size=4, symbols="A-P", regions=JIGSAW).with_rule("even", [0])
    solution = nonet.solve(puzzle).solution
    assert set(solution) == set("ABCD")
    assert Variant(f"{puzzle:link}") == Variant(json.loads(puzzle)) == puzzle
    for original in (puzzle, solution):
        copy = pickle.loads(pickle.dumps(original))
        assert (copy, nonet.solve(copy).solution) == (original, solution)
    with pytest.raises(ValueError, match="cannot hold"):
        f"{puzzle:grid}"


def test_what_is_for_classic_puzzles_refuses_others():
    puzzle = Variant(rules="antiknight")
    for call in (nonet.Grid, nonet.canonical, nonet.read, lambda p: nonet.solve_many([p])):
        with pytest.raises(nonet.InvalidPuzzleError, match="9x9 with antiknight"):
            call(puzzle)
    assert nonet.read(puzzle, variants=True) == [puzzle]


def test_rules_that_were_not_applied_draw_a_warning():
    with pytest.warns(UserWarning, match="'cages' was not applied"):
        nonet.count(json.dumps({"puzzle": "." * 81, "cages": [[0, 1]]}), limit=1)


def test_a_variant_is_drawn_and_described():
    killer = Variant("....21....14....", size=4).with_rule("killercage", "r1c1 r1c2", 7)
    drawn = ElementTree.fromstring(killer._repr_svg_())
    assert [part.text for part in drawn if part.tag.endswith("text")] == list("72114")
    assert any(part.get("stroke-dasharray") for part in drawn)
    assert nonet.solve(killer).solution.svg().count("bold") == 4
    name, rules = killer.describe()
    assert (name, len(rules)) == ("4\u00d74 Killer Sudoku", 2)
    assert killer.describe(lang="zh")[0].endswith("杀手数独")
    with pytest.raises(ValueError, match="lang"):
        killer.describe(lang="xx")
