"""nonet, a Sudoku engine: solve, count, rate, explain and generate puzzles.

A puzzle is text in any form that nonet reads, a list of cells or rows, or an array.

>>> solve(generate(seed=1)).status
'unique'
"""

from . import _core
from ._batch import Batch, Verdict, count_many, rate_many, solve_many
from ._coaching import Explanation, Practice, explain, hint, practice, steps
from ._equivalence import canonical, canonical_many, dedupe, shuffle
from ._errors import InvalidPuzzleError, MultipleSolutionsError, PuzzleError, UnsolvableError
from ._generating import Generated, GeneratedArrays, generate, generate_many
from ._grid import Constraint, Grid, Group, Puzzle
from ._rating import Rating, rate
from ._reading import read
from ._scanning import Reading, scan
from ._setting import Estimate, Prospects, candidates, estimate, finish, minimize
from ._solving import Checked, Clash, Count, Mention, Solved, check, count, solutions, solve, split
from ._steps import Candidate, Claim, Hint, Level, Link, Mistake, Part, Step
from ._tracing import Move, trace
from ._verifying import Judgement, verify, verify_many

Variant = Grid
__version__: str = _core.version
__all__ = [
    "Batch",
    "Candidate",
    "Checked",
    "Claim",
    "Clash",
    "Constraint",
    "Count",
    "Estimate",
    "Explanation",
    "Generated",
    "GeneratedArrays",
    "Grid",
    "Group",
    "Hint",
    "InvalidPuzzleError",
    "Judgement",
    "Level",
    "Link",
    "Mention",
    "Mistake",
    "Move",
    "MultipleSolutionsError",
    "Part",
    "Practice",
    "Prospects",
    "Puzzle",
    "PuzzleError",
    "Rating",
    "Reading",
    "Solved",
    "Step",
    "UnsolvableError",
    "Variant",
    "Verdict",
    "candidates",
    "canonical",
    "canonical_many",
    "check",
    "count",
    "count_many",
    "dedupe",
    "estimate",
    "explain",
    "finish",
    "generate",
    "generate_many",
    "hint",
    "minimize",
    "practice",
    "rate",
    "rate_many",
    "read",
    "scan",
    "shuffle",
    "solutions",
    "solve",
    "solve_many",
    "split",
    "steps",
    "trace",
    "verify",
    "verify_many",
]

# Pickles and tracebacks then name nonet.Grid, and not a private module that may move.
for _name in set(__all__) - {"Level", "Puzzle"}:
    globals()[_name].__module__ = __name__
