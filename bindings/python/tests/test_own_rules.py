"""Rules written as functions. The counts come from trying all 288 grids of size 4."""

import pickle

import pytest

import nonet

LINE = "r1c1 r2c2 r3c3 r4c4"


def test_functions_count_as_brute_force_does() -> None:
    empty = nonet.Grid(size=4)
    diagonals = [[grid.rows[i][i] for i in range(4)] for grid in nonet.solutions(empty)]
    stated = {
        empty.with_test("r1c1 r2c2 r3c3", lambda a, b, c: a * b > 2 * c): (
            lambda d: d[0] * d[1] > 2 * d[2]
        ),
        empty.with_pairs(LINE, lambda a, b: (a + b) % 2, "parity"): (
            lambda d: all((d[i] + d[i + 1]) % 2 for i in range(3))
        ),
        empty.with_machine(LINE, 0, lambda s, d: (s + d) % 5, lambda s: s == 0): (
            lambda d: sum(d) % 5 == 0
        ),
    }
    for puzzle, holds in stated.items():
        expected = sum(map(holds, diagonals))
        assert 0 < expected < 288
        for copy in (puzzle, pickle.loads(pickle.dumps(puzzle)), f"{puzzle:iss}"):
            assert nonet.count(copy) == expected


def test_too_many_states_are_refused() -> None:
    with pytest.raises(ValueError, match="65536 states"):
        nonet.Grid().with_test(range(9), lambda *_: True)
