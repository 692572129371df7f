import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import * as nonet from "../nonet/index.js";
import {
  candidatesOf, CLASHING, digitsOf, EMPTY, INKALA, MULTIPLE, SOLUTION,
} from "./samples.js";

const COMMAND = process.env.NONET ?? "build/nonet";
const command = (...words) => JSON.parse(spawnSync(COMMAND, [...words, "-f", "json"]).stdout);
const HARD = nonet.generate({ seed: 1, rating: [6.6, 7.4] }).puzzle;

/** The command leaves out some keys that have no value, and a record here may hold more. */
function assertCovers(ours, theirs, path = "") {
  if (typeof theirs !== "object" || theirs === null) return assert.equal(ours, theirs, path);
  if (Array.isArray(theirs)) assert.equal(ours.length, theirs.length, path);
  for (const key of Object.keys(theirs)) assertCovers(ours[key], theirs[key], `${path}.${key}`);
}

test("records have the names and values of the command's JSON", () => {
  for (const puzzle of [INKALA, MULTIPLE, CLASHING, SOLUTION])
    for (const name of ["solve", "count", "check"])
      assertCovers(nonet[name](puzzle), command(name, puzzle), name);
  for (const name of ["rate", "explain", "hint"])
    assertCovers(nonet[name](HARD), command(name, HARD), name);
  assertCovers(nonet.rate(HARD, { max: 3 }), command("rate", "--max", "3", HARD), "rate --max");
  assert.equal(`${nonet.canonical(HARD)}\n`, String(execFileSync(COMMAND, ["canon", HARD])));
});

test("count and solutions agree, and say when a limit cuts them short", () => {
  const all = nonet.solutions(MULTIPLE);
  assert.deepEqual(nonet.count(MULTIPLE, { limit: Infinity }),
    { puzzle: MULTIPLE, status: "exact", count: new Set(all).size });
  assert.equal(nonet.solve(MULTIPLE).solution, all.sort()[0]);
  assert.equal(nonet.count(EMPTY, { limit: 5 }).status, "limit");
  assert.equal(nonet.solutions(EMPTY, { limit: 5 }).length, 5);
  assert.throws(() => nonet.solutions(EMPTY), /give a limit/);
});

test("trace follows the backtracker, whose setting ends with the call", () => {
  const moves = { push: [], pop: [] };
  const trace = (move, entry) => moves[move].push(entry);
  const solved = nonet.solve(INKALA, { any: true, trace });
  assert.deepEqual(solved, { puzzle: INKALA, status: "solved", solution: SOLUTION });
  assert.deepEqual([moves.push.length, moves.pop.length, moves.push[1]], [10007, 9949, 12]);

  // Peter Norvig's grid without a solution, on which the backtracker would never finish.
  const grid = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
  assert.equal(nonet.solve(grid, { timeout: 10_000 }).status, "unsolvable");
});

test("a timeout, a stop or a callback's exception ends a call, and the next one works", () => {
  const endless = (options) => () => nonet.count(EMPTY, { limit: Infinity, ...options });
  assert.throws(endless({ timeout: 10 }), { code: "timeout" });
  assert.throws(endless({ stop: () => true }), { code: "stopped" });
  assert.throws(() => nonet.generate({ clues: 17, timeout: 10 }), { code: "timeout" });
  assert.throws(() => nonet.solveMany([INKALA], { timeout: 0 }), { code: "timeout" });
  const trace = () => assert.fail("from the callback");
  for (let i = 0; i < 300; i++)
    assert.throws(() => nonet.solve(INKALA, { trace }), /from the callback/);
  assert.equal(nonet.solve(INKALA).solution, SOLUTION);
});

test("a callback may call nonet", () => {
  const inner = [];
  const stop = () => inner.push(nonet.count(MULTIPLE).count) === 3;
  assert.throws(() => nonet.count(EMPTY, { limit: Infinity, stop }), { code: "stopped" });
  assert.deepEqual(inner, Array(3).fill(nonet.count(MULTIPLE).count));
});

test("a draft is explained but not rated, and a broken puzzle is neither", () => {
  for (const draft of [MULTIPLE, new nonet.Variant(null, { size: 4 })]) {
    assert.throws(() => nonet.rate(draft), { code: "multiple" });
    const { status, level } = nonet.explain(draft);
    assert.deepEqual([status, level], ["multiple", null]);
  }
  for (const call of [nonet.rate, nonet.explain])
    assert.throws(() => call(CLASHING), { code: "unsolvable" });
});

test("a disguise is seen through, and a draft is finished with cages", () => {
  const killer = nonet.finish(new nonet.Variant(null, { size: 6 }), { rules: "killer", seed: 1 });
  assert.deepEqual([killer.rules, nonet.count(killer).count], [["killercage"], 1]);
  const disguised = [HARD, killer].map((puzzle) => nonet.shuffle(puzzle, { seed: 2 }));
  assert.notEqual(String(disguised[0]), HARD);
  assert.deepEqual(nonet.dedupe([HARD, killer, ...disguised]), [HARD, killer]);
  assert.deepEqual(nonet.dedupe(disguised, { against: [HARD] }), [disguised[1]]);
});

test("a search for candidates tells its progress", () => {
  const shares = [];
  nonet.candidates(new nonet.Variant(null, { size: 12 }), { progress: (at) => shares.push(at) });
  assert.deepEqual(shares, [...shares].sort((a, b) => a - b));
  assert.ok(shares.at(-1) > 0 && shares.at(-1) < 1);
});

test("an explanation's steps lead from the puzzle to the solution", () => {
  const { steps } = nonet.explain(HARD);
  const { solution } = nonet.solve(HARD);
  const index = (cell) => (cell[1] - 1) * 9 + (cell[3] - 1);
  const grid = [...HARD];
  for (const step of steps) {
    assert.equal(step.grid, grid.join(""));
    for (const { cell, digit } of [...step.removed, ...step.links.map((link) => link.to)])
      assert.ok(step.candidates[index(cell)].includes(digit));
    for (const { cell, digit } of step.placed) grid[index(cell)] = digit;
  }
  assert.equal(grid.join(""), solution);
  assert.ok(steps.some((step) => step.links.length > 2));
});

test("a hint finds wrong digits and lost marks, and hides what was not asked for", () => {
  const marks = Array(81).fill("");
  marks[1] = "29";
  const { status, mistakes } =
    nonet.hint(INKALA, { position: { puzzle: `2${EMPTY.slice(1)}`, candidates: marks } });
  assert.equal(status, "mistake");
  assert.deepEqual(mistakes, [{ cell: "r1c1", digit: 2 }, { cell: "r1c2", digit: null }]);

  const nudge = nonet.hint(INKALA, { reveal: "where" });
  assert.deepEqual([nudge.status, nudge.technique, nudge.steps], ["step", null, []]);
  assert.equal(nonet.hint(INKALA, { position: SOLUTION }).status, "solved");
});

test("generate obeys its options, which end with the call", () => {
  const plain = nonet.generate({ seed: 2n ** 64n - 1n });
  const options = { seed: 5, level: "medium", clues: [28, 32], symmetry: "mirror" };
  const made = nonet.generateMany(3, options);
  assert.deepEqual(nonet.generate({ ...options, index: 2 }), made[2]);
  for (const record of made) {
    const { status, clues, symmetry } = nonet.check(record);
    assert.deepEqual([status, symmetry, nonet.rate(record).level], ["unique", "mirror", "medium"]);
    assert.ok(clues >= 28 && clues <= 32);
    assert.equal(nonet.solve(record).solution, record.solution);
  }
  assert.deepEqual(nonet.generate({ seed: plain.seed }), plain);
  assert.match(nonet.generate({ full: true }).puzzle, /^[1-9]{81}$/);
  assert.notEqual(nonet.generate().puzzle, nonet.generate().puzzle);
});

test("a batch answers as single calls do, and a bad puzzle does not fail it", () => {
  const good = [INKALA, CLASHING, { puzzle: EMPTY, candidates: candidatesOf(INKALA) }, MULTIPLE];
  for (const [many, one] of [[nonet.solveMany, nonet.solve], [nonet.countMany, nonet.count]]) {
    const [bad, ...rest] = many([INKALA.slice(1), ...good]);
    assert.equal(bad.status, "invalid");
    assert.deepEqual(rest, good.map((puzzle) => one(puzzle)));
    assert.deepEqual(many([]), []);
    assert.throws(() => many(INKALA), { code: "argument" });
    assert.throws(() => many(new Uint8Array(80)), { code: "invalid" });
  }
});

test("a batch takes lines of 81 characters as single calls do", () => {
  const lines = [..."0./:*x \n\u012e\u0131"].map((blank) => INKALA.replaceAll(".", blank));
  const single = (line) => {
    try {
      return nonet.solve(line);
    } catch (error) {
      return { status: "invalid", error: error.message };
    }
  };
  const batch = [...lines, "1".repeat(81), SOLUTION];
  assert.deepEqual(nonet.solveMany(batch), batch.map(single));
});

test("a batch larger than one part keeps its order", () => {
  const kinds = [INKALA, CLASHING, MULTIPLE];
  const grids = Array.from({ length: 8200 }, (_, i) => kinds[i % 3]);
  const singles = kinds.map((grid) => nonet.solve(grid));
  assert.deepEqual(nonet.solveMany(grids), grids.map((_, i) => singles[i % 3]));

  const bytes = Uint8Array.from(digitsOf(grids.join("")));
  bytes[bytes.length - 1] = 10;
  const expected = [...grids.slice(1).map((_, i) => [1, 0, 2][i % 3]), -2];
  const { verdicts, solutions } = nonet.solveMany(bytes);
  assert.deepEqual([...verdicts], expected);
  assert.deepEqual([...nonet.countMany(bytes, { limit: 2 })], expected);
  assert.equal(solutions.subarray(8196 * 81, 8197 * 81).join(""), SOLUTION);
});
