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
    record = plain(result)
    return record | {"puzzle": f"{result.puzzle:link}"}


@pytest.mark.parametrize("operation", ["solve", "check"])
def test_records(operation):
    wanted = command(operation, rows=OBJECTS)
    assert len(wanted) > 20
    assert any("breach" in record for record in wanted)
    call = getattr(nonet, operation)
    assert [as_json_has_it(call(nonet.Variant(puzzle))) for puzzle in OBJECTS] == wanted
    assert javascript(operation, OBJECTS) == wanted


def test_counts():
    wanted = command("count", rows=OBJECTS)
    assert [nonet.count(json.dumps(p)) for p in OBJECTS] == [record["count"] for record in wanted]
    assert javascript("count", OBJECTS) == wanted
