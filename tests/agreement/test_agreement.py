"""C, Python and JavaScript give the same solutions, ratings and generated puzzles."""

import json
import os
import subprocess
from dataclasses import asdict
from pathlib import Path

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


def output(*command, text=""):
    return subprocess.check_output(command, input=text, text=True, timeout=120)


def command_json(name, puzzles):
    lines = subprocess.run(
        [os.environ["NONET"], name, "--format", "json"],
        input="\n".join(puzzles),
        stdout=subprocess.PIPE,
        text=True,
    ).stdout.splitlines()
    return [json.loads(line) for line in lines]


def essence(answers):
    return {
        "solved": [(s["status"], s.get("solution")) for s in answers["solved"]],
        "rated": [(r["er"], r["ep"], r["ed"], r["level"], r["hardest"]) for r in answers["rated"]],
        "made": answers["made"],
    }


def test_the_three_agree():
    flags = [[f"--{k.replace('index', 'skip')}={v}" for k, v in order.items()] for order in ORDERS]
    made = [output(os.environ["NONET"], "generate", *words).strip() for words in flags]
    sound = [INKALA, *made]
    puzzles = [*sound, "." * 81, "." * 9 + INKALA[9:], "2" + INKALA[1:], "55" + "." * 79]

    c = {"solved": command_json("solve", puzzles), "rated": command_json("rate", sound)}
    c["made"] = made
    python = {
        "solved": [asdict(nonet.solve(puzzle)) for puzzle in puzzles],
        "rated": [asdict(nonet.rate(puzzle)) for puzzle in sound],
        "made": [nonet.generate(**{**o, "seed": int(o["seed"])}).puzzle for o in ORDERS],
    }
    request = json.dumps({"puzzles": puzzles, "orders": ORDERS})
    javascript = json.loads(output("node", Path(__file__).with_name("answers.mjs"), text=request))

    assert {answer["status"] for answer in c["solved"]} == {"unique", "multiple", "unsolvable"}
    assert essence(python) == essence(c)
    assert essence(javascript) == essence(c)
