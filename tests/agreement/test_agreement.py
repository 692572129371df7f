"""The command, Python and JavaScript give the same answers in every operation that they share."""

import json
import os
import subprocess
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

import nonet

INKALA = "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.."
OPTIONS = [
    {},
    {"level": "easy"},
    {"level": "hard", "symmetry": "rotate180"},
    {"level": "diabolical"},
    {"rating": "2.6-4.4", "clues": "24-28"},
    {"technique": "x-wing"},
]
# Seeds go as text, since a number in JavaScript has only 53 bits.
ORDERS = [
    {"seed": str(seed), "index": index, **options}
    for seed, index in [(0, 0), (1, 7), (2**64 - 1, 2**40)]
    for options in OPTIONS
]


SOLUTION = nonet.solve(INKALA).solution
FEW = SOLUTION[:54] + "." * 27
SOUND = [
    INKALA,
    SOLUTION,
    *(nonet.generate(seed=3, **options).puzzle for options in OPTIONS),
    nonet.generate(seed=3, symmetry="rotate90").puzzle,
]
BROKEN = [FEW, "." * 9 + INKALA[9:], "2" + INKALA[1:], "55" + "." * 79]
# The clues' cells are left unmarked, as players leave them.
MARKED = [
    {"puzzle": INKALA, "candidates": ["" if c != "." else digits for c in INKALA]}
    for digits in ("123456789", "12345678")
]
PUZZLES = [*SOUND, *BROKEN, *MARKED]
FORMS = Path(__file__).parents[1] / "data/forms"


def as_grid(puzzle):
    return nonet.Grid(**puzzle) if isinstance(puzzle, dict) else nonet.Grid(puzzle)


def as_line(puzzle):
    grid = as_grid(puzzle)
    return f"{grid:{'sukaku' if grid.candidates else 'line'}}"


def command(*words, puzzles=(), rows=()):
    text = "".join(f"{line}\n" for line in [*map(as_line, puzzles), *map(json.dumps, rows)])
    words = [os.environ["NONET"], *words, "--format", "json"]
    printed = subprocess.run(words, input=text, stdout=subprocess.PIPE, text=True, timeout=120)
    return [json.loads(line) for line in printed.stdout.splitlines()]


def javascript(operation, puzzles, options=None):
    calls = json.dumps([[operation, puzzle, options or {}] for puzzle in puzzles])
    script = Path(__file__).with_name("answers.mjs")
    return json.loads(subprocess.check_output(["node", script], input=calls, text=True))


def python(operation, puzzle, **options):
    try:
        return plain(getattr(nonet, operation)(as_grid(puzzle), **options))
    except nonet.UnsolvableError:
        return {"status": "unsolvable"}
    except nonet.MultipleSolutionsError:
        return {"status": "multiple"}


def plain(value):
    """A result of Python's, as JavaScript would give it."""
    if isinstance(value, list):
        return list(map(plain, value))
    if not is_dataclass(value):
        return value
    record = {f.name.rstrip("_"): plain(getattr(value, f.name)) for f in fields(value)}
    if isinstance(value, nonet.Step):
        record["candidates"] = list(value.grid.candidates)
    if isinstance(value, nonet.Part | nonet.Link):
        return {key: item for key, item in record.items() if item is not None}
    return {key: item for key, item in record.items() if key != "clash" or item}


def as_packages_give(record):
    """The packages do not repeat a puzzle's marks, and give a step's as a list."""
    record.pop("candidates", None)
    for step in record.get("steps", []):
        places = step["candidates"]
        step["candidates"] = [places[at : at + 9].replace(".", "") for at in range(0, 729, 9)]
    return record


@pytest.mark.parametrize(
    ("operation", "options"),
    [
        ("solve", {}),
        ("check", {}),
        ("rate", {}),
        ("explain", {}),
        ("explain", {"style": "rating"}),
        ("steps", {"technique": "hidden-single,pointing,x-chain"}),
        ("hint", {"style": "rating"}),
        ("hint", {"cell": "r5c9", "without": "pointing"}),
        ("hint", {}),
        ("hint", {"reveal": "where"}),
        ("hint", {"position": "1........" + "123456789" * 80, "notes": True}),
        ("hint", {"position": "9" + "." * 80}),
        ("explain", {"lang": "zh"}),
        ("steps", {"technique": "hidden-single", "lang": "zh"}),
        ("hint", {"style": "rating", "position": "9" + "." * 80, "lang": "zh"}),
    ],
)
def test_records(operation, options):
    flags = [f"--{key}" + f"={value}" * (value is not True) for key, value in options.items()]
    flags += ["--grids"] * (operation in ("explain", "hint", "steps"))
    wanted = list(map(as_packages_give, command(operation, *flags, puzzles=PUZZLES)))
    assert {"multiple", "unsolvable"} < {record["status"] for record in wanted}
    if operation in ("rate", "explain", "steps"):  # the packages raise an error for these
        wanted = [r if "er" in r or "text" in r else {"status": r["status"]} for r in wanted]
    assert [python(operation, puzzle, **options) for puzzle in PUZZLES] == wanted
    assert javascript(operation, PUZZLES, options) == wanted


def test_counts_and_batches():
    counted = list(map(as_packages_give, command("count", "--limit=50", puzzles=PUZZLES)))
    counts = [record["count"] for record in counted]
    grids = list(map(as_grid, PUZZLES))
    assert [nonet.count(grid, limit=50) for grid in grids] == counts
    assert nonet.count_many(grids, limit=50) == counts
    assert javascript("count", PUZZLES, {"limit": 50}) == counted
    assert javascript("countMany", [PUZZLES], {"limit": 50}) == [counted]

    solved = list(map(as_packages_give, command("solve", puzzles=PUZZLES)))
    assert nonet.solve_many(grids).solutions == [record["solution"] for record in solved]
    assert javascript("solveMany", [PUZZLES]) == [solved]


def test_solutions():
    wanted = sorted(record["solution"] for record in command("solve", "--all", puzzles=[FEW]))
    assert len(wanted) > 1
    assert list(nonet.solutions(FEW)) == wanted
    assert javascript("solutions", [FEW]) == [wanted]


def test_canonical_forms():
    wanted = [record["canon"] for record in command("canon", puzzles=SOUND + BROKEN)]
    assert list(map(nonet.canonical, SOUND + BROKEN)) == wanted
    assert nonet.canonical_many(SOUND + BROKEN, jobs=2) == wanted
    assert javascript("canonical", SOUND + BROKEN) == wanted


def test_shuffling_and_deduping():
    twins = [record["shuffled"] for record in command("shuffle", "--seed=4", puzzles=SOUND)]
    assert [nonet.shuffle(puzzle, seed=4, index=i) for i, puzzle in enumerate(SOUND)] == twins
    mixed = twins[:4] + SOUND + BROKEN
    assert nonet.dedupe(mixed) == [record["puzzle"] for record in command("dedupe", puzzles=mixed)]


def test_rating_many():
    assert plain(nonet.rate_many(SOUND, jobs=2)) == command("rate", puzzles=SOUND)


def test_verifying():
    answers = [f"So **{SOLUTION}**.", SOLUTION.rows, "2" + SOLUTION[1:], FEW, "不知道", None]
    pairs = [(puzzle, answer) for puzzle in PUZZLES for answer in answers]
    rows = [{"puzzle": as_line(puzzle), "answer": answer} for puzzle, answer in pairs]
    wanted = list(map(as_packages_give, command("verify", rows=rows)))
    assert len({record["status"] for record in wanted}) == 5
    assert [plain(nonet.verify(as_grid(puzzle), answer)) for puzzle, answer in pairs] == wanted
    grids = [as_grid(puzzle) for puzzle, _ in pairs]
    assert plain(nonet.verify_many(grids, answers * len(PUZZLES), jobs=2)) == wanted
    assert javascript("verify", [{"given": p, "answer": a} for p, a in pairs]) == wanted


def test_verifying_in_another_language():
    answer = "2" + SOLUTION[1:]
    [wanted] = command("verify", "--lang=zh", rows=[{"puzzle": INKALA, "answer": answer}])
    assert not wanted["fault"].isascii()
    assert plain(nonet.verify_many([INKALA], [answer], lang="zh")) == [wanted]
    assert javascript("verify", [{"given": INKALA, "answer": answer}], {"lang": "zh"}) == [wanted]


def test_verifying_other_sizes_and_rules():
    killer = nonet.Variant(size=4).with_rule("killercage", "r1c1 r1c2", 3)
    large = nonet.Variant("0123456789ABCDEF" + "." * 240)
    pairs = [
        (str(puzzle), answer)
        for puzzle, solved in [(each, nonet.solve(each).solution) for each in (killer, large)]
        for answer in (f"So: {solved}.", solved.rows, solved[4:] + solved[:4], "?")
    ]
    wanted = command("verify", rows=[{"puzzle": p, "answer": a} for p, a in pairs])
    assert [record["status"] for record in wanted[:4]] == ["correct"] * 2 + [
        "breaks-rule",
        "unreadable",
    ]
    ours = plain(nonet.verify_many(*zip(*pairs, strict=True)))
    theirs = javascript("verify", [{"given": p, "answer": a} for p, a in pairs])
    for record in wanted + ours + theirs:
        del record["puzzle"]  # each has its own spelling of a puzzle with rules
    assert ours == theirs == wanted


@pytest.mark.parametrize("method", ["backtrack", "singles"])
def test_tracing(method):
    words = [os.environ["NONET"], "solve", "--any", "--trace", "--method", method, INKALA]
    lines = subprocess.run(words, capture_output=True, text=True).stderr.splitlines()
    wanted = [[move, int(entry)] for move, entry, *_ in map(str.split, lines)]
    assert wanted
    assert [[move.move, move.entry] for move in nonet.trace(INKALA, method=method)] == wanted
    assert javascript("trace", [INKALA], {"method": method}) == [wanted]


def test_techniques():
    header = subprocess.check_output([os.environ["NONET"], "rate", "-f", "csv", INKALA], text=True)
    [listed] = javascript("techniques", [None])
    assert header.split()[0].endswith(",".join(technique["name"] for technique in listed))
    assert {"name": "x-wing", "title": "X-Wing", "lowest": 3.2, "highest": 3.2} in listed


@pytest.mark.parametrize("order", ORDERS)
def test_generating(order):
    flags = [f"--{key.replace('index', 'skip')}={value}" for key, value in order.items()]
    [made] = command("generate", *flags)
    ours = nonet.generate(**{**order, "seed": int(order["seed"])})
    [theirs] = javascript("generate", [None], order)
    assert (ours.puzzle, ours.solution) == (made["puzzle"], made["solution"])
    assert all(getattr(ours, key) == made[key] for key in ("rating", "level", "hardest"))
    assert (theirs["puzzle"], theirs["solution"]) == (made["puzzle"], made["solution"])


def test_reading():
    paths = [path for path in sorted(FORMS.glob("apps/*")) if path.suffix != ".expected"]
    texts = [path.read_text(encoding="utf-8") for path in paths]
    wanted = [[record["puzzle"] for record in command("convert", path)] for path in paths]
    assert wanted
    assert [list(map(str, nonet.read(text))) for text in texts] == wanted
    assert [[r["puzzle"] for r in records] for records in javascript("read", texts)] == wanted
