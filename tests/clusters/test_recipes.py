"""Runs the code in docs/clusters.md, with every worker on this machine."""

import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

import nonet

PAGE = (Path(__file__).parents[2] / "docs/clusters.md").read_text()
RATE, GENERATE, START_DASK, IN_PARTS = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
ON_DASK, PARTS_ON_DASK = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)

# Like ssh, it hands the words after the host to a shell that has none of the caller's variables.
SSH = """#!/bin/sh
echo "$1" >>logins
shift
[ "$1" = -- ] && shift
exec env -i PATH="$PATH" HOME="$PWD" SHELL=/bin/sh sh -c "$*"
"""


def shell(command):
    return subprocess.check_output(command, shell=True, text=True, timeout=120)


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    (tmp_path / "nonet").symlink_to(os.environ["NONET"])
    (tmp_path / "ssh").write_text(SSH)
    (tmp_path / "ssh").chmod(0o755)
    (tmp_path / "hosts").write_text("127.0.0.1\n127.0.0.2\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PARALLEL_HOME", str(tmp_path))
    monkeypatch.setenv("PARALLEL_SSH", str(tmp_path / "ssh"))
    shell("nonet generate --seed 5 -n 600 -o puzzles.txt")


def both_hosts_worked():
    return set(Path("logins").read_text().split()) == set(Path("hosts").read_text().split())


def test_parallel_rates():
    shell(RATE)
    assert Path("ratings.txt").read_text() == shell("nonet rate puzzles.txt")
    assert both_hosts_worked()


def test_parallel_generates():
    shell(GENERATE)
    assert Path("new.txt").read_text() == shell("nonet generate --seed 1 --level hard -n 1000")
    assert both_hosts_worked()


@pytest.fixture(params=["unique", "multiple", "unsolvable"])
def verdict(request):
    """Writes hard.json: a killer, as it was made, with fewer cages, or with a wrong digit."""
    made = nonet.generate(seed=1, rules="killer", level="diabolical")
    puzzle = made.puzzle
    if request.param == "multiple":
        for _ in range(9):
            puzzle = puzzle.without_rule(0)
    if request.param == "unsolvable":
        puzzle = puzzle.with_clues(str(int(made.solution[0]) % 9 + 1) + puzzle.clues[1:])
    Path("hard.json").write_text(str(puzzle))
    assert nonet.solve(puzzle).status == request.param
    return request.param


def test_parallel_shares_one_puzzle(verdict):
    shell(IN_PARTS)
    assert Path("count.txt").read_text() == shell("nonet count --limit none hard.json")
    lines = Path("solutions.txt").read_text().splitlines()
    words = lines[0].split() if lines else ["unsolvable"]
    several = len(lines) > 1 or "multiple" in words
    assert words[:1] + ["multiple"] * several == shell("nonet solve hard.json || true").split()
    assert verdict != "multiple" or both_hosts_worked()


@pytest.fixture
def cluster():
    scheduler, worker = map(shlex.split, START_DASK.splitlines())
    started = [
        subprocess.Popen([sys.executable, "-m", *words]) for words in (scheduler, worker, worker)
    ]
    try:
        from distributed import Client

        deadline = time.monotonic() + 60
        while not Path("cluster.json").exists():
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.1)
        with Client(scheduler_file="cluster.json", set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            yield client
    finally:
        for process in reversed(started):
            process.terminate()
            process.wait(30)


def test_dask(cluster):
    recipe = {}
    exec(ON_DASK, recipe)
    assert len(recipe["ratings"]) == 600
    assert recipe["ratings"] == [nonet.rate(puzzle) for puzzle in recipe["puzzles"]]
    assert recipe["made"] == nonet.generate_many(1000, seed=1, level="hard")
    tasks = cluster.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(tasks) == 2
    assert all(tasks.values())


def test_dask_shares_one_puzzle(cluster, verdict):
    recipe = {}
    exec(PARTS_ON_DASK, recipe)
    assert recipe["count"] == nonet.count(recipe["puzzle"], limit=None)
    assert recipe["smallest"] == nonet.solve(recipe["puzzle"]).solution
    if verdict == "multiple":
        assert all(cluster.run(lambda dask_worker: dask_worker.state.executed_count).values())
