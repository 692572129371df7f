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
    assert (solved.clash.rule, solved.clash.cells) == ("killercage", ["r2c1", "r2c2"])


def test_writing_and_pickling():
    puzzle = Variant(size=4, symbols="A-P", regions=JIGSAW).with_rule("even", [0])
    solution = nonet.solve(puzzle).solution
    assert set(solution) == set("ABCD")
    assert Variant(f"{puzzle:link}") == Variant(json.loads(str(puzzle))) == puzzle
    assert (len(puzzle), puzzle[:2], set(puzzle)) == (16, "..", {"."})
    for original in (puzzle, solution):
        copy = pickle.loads(pickle.dumps(original))
        assert (copy, nonet.solve(copy).solution) == (original, solution)
    with pytest.raises(ValueError, match="cannot hold"):
        f"{puzzle:grid}"


def test_what_is_for_classic_puzzles_refuses_others():
    puzzle = Variant(rules="antiknight")
    for call in (nonet.canonical, lambda p: nonet.read(p, variants=False)):
        with pytest.raises(nonet.InvalidPuzzleError, match="9x9 with antiknight"):
            call(puzzle)
    assert nonet.read(puzzle) == [puzzle]


def test_batches_take_any_puzzle():
    small, classic = Variant(SMALL, size=4), nonet.generate(seed=1)
    puzzles = [small, classic.puzzle, small.with_rule("killercage", "r2c1 r2c2", 4)]
    batch = nonet.solve_many(puzzles, jobs=2)
    assert batch.solutions == ["4321214332141432", classic.solution, None]
    assert nonet.count_many([Variant(size=4), *puzzles]) == [288, 1, 1, 0]


def test_rules_beside_a_puzzle_are_applied_or_refused():
    with pytest.raises(nonet.InvalidPuzzleError, match="cages"):
        nonet.count({"puzzle": "." * 81, "cages": [[0, 1]]}, limit=1)
    assert nonet.Grid({"puzzle": "." * 81, "rules": "diagonal"}).rules == ["diagonal+", "diagonal-"]


def test_constraints_are_listed_and_removed():
    puzzle = Variant(size=4).with_rule("odd", "r1c1").with_rule("killercage", "r1c1 r1c2", 3)
    (cage,) = puzzle.without_rule(0).constraints
    assert cage == nonet.Constraint(rule="killercage", cells=["r1c1", "r1c2"], values=[3])
    assert puzzle.clashes("2" + "." * 15) == ["r1c1"]
    assert puzzle.groups()[0] == nonet.Group(house="row 1", cells=["r1c1", "r1c2", "r1c3", "r1c4"])
    assert puzzle.with_clues("." * 16, ["13", *[""] * 15]).candidates[:2] == ("13", "1234")


def test_a_samurai():
    empty = nonet.Grid(rules="samurai")
    solution = nonet.solve(empty.with_clues("5" + "." * 368)).solution
    assert (len(solution), solution[0], solution.rows[0][9:12]) == (369, "5", [0, 0, 0])
    assert nonet.hint("." + solution[1:]).steps[0].placed == [nonet.Candidate(cell="r1c1", digit=5)]
    assert pickle.loads(pickle.dumps(solution)) == solution == nonet.Grid(solution.rows)


def test_a_position_has_the_entries_of_f_puzzles_and_its_puzzles_symbols():
    puzzle = Variant("....BA....AD....", size=4, symbols="A-P")
    played = json.loads(f"{puzzle:fpuzzles}")
    played["grid"][0][0] = {"value": 3}
    for position in (played, "C..............."):
        assert nonet.hint(puzzle, position).mistakes == [nonet.Mistake(cell="r1c1", digit=3)]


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


def test_variants_are_disguised_and_found_again():
    made = [one.puzzle for one in nonet.generate_many(3, seed=1, rules="sandwich")]
    disguised = [nonet.shuffle(puzzle, seed=2, index=i) for i, puzzle in enumerate(made)]
    assert disguised != made
    assert nonet.dedupe(made + disguised) == made
    assert nonet.dedupe(disguised, against=made) == []
    assert "[sandwich sum]" in made[0].prompt()


@pytest.mark.parametrize(
    "puzzle",
    [
        nonet.Grid("123456" + "." * 30, size=6, rules="diagonal"),
        nonet.Grid("." * 18 + nonet.generate(seed=1).solution[18:]),
        nonet.Grid("." * 27 + nonet.generate(seed=1).solution[27:], ["1234"] + ["123456789"] * 80),
    ],
)
def test_parts_share_out_the_solutions(puzzle):
    parts = nonet.split(puzzle, 12)
    assert 1 < len(parts) <= 12
    found = [bytes(solution) for part in parts for solution in nonet.solutions(part)]
    assert sorted(found) == [bytes(solution) for solution in nonet.solutions(puzzle)]
    assert len(found) == nonet.count(puzzle)
    with pytest.raises(ValueError, match="parts"):
        nonet.split(puzzle, 0)
