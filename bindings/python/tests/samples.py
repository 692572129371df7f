"""Puzzles for the tests, and the command to compare answers with."""

import json
import os
import subprocess

# Arto Inkala, 2010.
INKALA = "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.."
SOLUTION = "145327698839654127672918543496185372218473956753296481367542819984761235521839764"
EMPTY = "." * 81
CLASHING = "5.......5" + "." * 72
UNSOLVABLE = "2" + INKALA[1:]
SEVERAL = INKALA.replace("5", ".", 1)
# Needs chains, but is quick to rate.
TRICKY = "7..5...6..3......58.1....9.6....7..2...3.9.....3.4.97......4..1.7..3..5..4...8..."

CELLS = [int(cell) for cell in INKALA.replace(".", "0")]
ROWS = [CELLS[start : start + 9] for start in range(0, 81, 9)]


def command(*arguments):
    done = subprocess.run([os.environ["NONET"], *arguments], stdout=subprocess.PIPE, text=True)
    return done.stdout


def command_json(*arguments):
    return [json.loads(line) for line in command(*arguments, "--format", "json").splitlines()]
