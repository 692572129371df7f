"""The command, Python and JavaScript give the same answers for other sizes and rules."""

import json
import re
from pathlib import Path

import pytest
from test_agreement import command, javascript, plain

import nonet

PAGE = (Path(__file__).parents[2] / "docs/variants.md").read_text(encoding="utf-8")
GRID = [[{}] * 4] * 3 + [[{"value": 1, "given": True}, {"value": 2, "given": True}, {}, {}]]
# Every example of a rule in the manual, on a grid with two clues.
OBJECTS = [
    {"size": 4, "grid": GRID, **json.loads(f"{{{member}}}")}
    for member in re.findall(r'^\| !\[.*`(".*)` \|$', PAGE, re.MULTILINE)
]


def as_json_has_it(result):
    record = {key: value for key, value in plain(result).items() if (key, value) != ("extra", None)}
    return record | {"puzzle": f"{result.puzzle:link}"}


@pytest.mark.parametrize("operation", ["solve", "check", "candidates"])
def test_records(operation):
    wanted = command(operation, rows=OBJECTS)
    assert len(wanted) > 20
    assert any("clash" in record or record.get("conflict") for record in wanted)
    call = getattr(nonet, operation)
    assert [as_json_has_it(call(nonet.Variant(puzzle))) for puzzle in OBJECTS] == wanted
    assert javascript(operation, OBJECTS) == wanted


def test_counts():
    wanted = command("count", rows=OBJECTS)
    assert [nonet.count(json.dumps(p)) for p in OBJECTS] == [record["count"] for record in wanted]
    assert javascript("count", OBJECTS) == wanted


def test_splitting():
    wanted = [record["part"] for record in command("split", "--parts", "7", rows=OBJECTS)]
    assert len(wanted) > 2 * len(OBJECTS)
    assert [f"{part:link}" for puzzle in OBJECTS for part in nonet.split(puzzle, 7)] == wanted


@pytest.mark.parametrize(
    "options",
    [
        {"size": 6, "level": "easy"},
        {"size": 16, "clues": "130-140", "level": "easy"},
        {"size": 12, "rules": "jigsaw"},
        {"rules": "killer,diagonal", "level": "hard", "symmetry": "rotate180"},
        {"rules": "thermo,arrow", "level": "diabolical"},
        {"rules": "kropki"},
        {"size": 8, "rules": "antiknight,nonconsecutive"},
        {"pattern": "x.." * 3 + ".x." * 3 + "..x" * 3 + "xx......x..xx....x....xx.x." * 2},
    ],
)
def test_generating(options):
    order = {"seed": str(2**64 - 1), "index": 2**40, **options}
    flags = [f"--{key.replace('index', 'skip')}={value}" for key, value in order.items()]
    [made] = command("generate", *flags)
    ours = nonet.generate(**{**order, "seed": int(order["seed"])})
    [theirs] = javascript("generate", [None], order)
    assert (f"{ours.puzzle:link}" if "rules" in options else ours.puzzle) == made["puzzle"]
    assert all(
        getattr(ours, key) == made[key] for key in ("solution", "rating", "level", "hardest")
    )
    assert (theirs["puzzle"], theirs["solution"]) == (made["puzzle"], made["solution"])


def test_setting():
    draft = {"size": 6, "grid": [[{}] * 6] * 6, "renban": [{"lines": [["R1C1", "R2C2", "R3C3"]]}]}
    (wanted,) = command("count", "--estimate", rows=[draft])
    assert as_json_has_it(nonet.estimate(draft)) == wanted
    assert javascript("estimate", [draft]) == [wanted]
    finished = nonet.finish(draft, seed=1, level="easy")
    (wanted,) = command("minimize", "--seed", "1", rows=[json.loads(str(finished))])
    assert f"{nonet.minimize(finished, seed=1):link}" == wanted["minimized"]
