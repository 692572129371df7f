// Other sizes and rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  canonical, check, count, read, solutions, solve, solveMany, Variant, write,
} from "../nonet/index.js";

const SMALL = "....21....14....";
const SOLUTION = "4321214332141432";

test("text and arrays need no wrapping, unless a line is short", () => {
  const solved = { puzzle: SMALL, status: "unique", solution: SOLUTION };
  assert.deepEqual(solve([[0, 0, 0, 0], [2, 1, 0, 0], [0, 0, 1, 4], [0, 0, 0, 0]]), solved);
  assert.deepEqual(solve("....\n21..\n..14\n...."), solved);
  assert.throws(() => solve(SMALL), /option size 4/);
  assert.deepEqual(solutions(new Variant(SMALL, { size: 4 })), [SOLUTION]);
});

test("a puzzle is built by calls", () => {
  const empty = new Variant(null, { size: 4 });
  const caged = empty.withRule("killercage", "r1c1 r1c2", 3);
  assert.deepEqual([empty, caged].map((puzzle) => count(puzzle).count), [288, 48]);
  assert.equal(count(new Variant(null, { size: 4, rules: ["diagonal"] })).count, 48);
  assert.deepEqual(new Variant(caged, { regions: "aaab acbb ccdb cddd" }).rules,
    ["regions", "killercage"]);
  assert.throws(() => empty.withRule("killer", [0]), /unknown rule 'killer'/);
  assert.throws(() => empty.withRule("odd", ["r5c1"]), /r5c1 is not a cell/);
});

test("a broken rule is named", () => {
  const broken = new Variant(SMALL, { size: 4 }).withRule("killercage", "r2c1,r2c2", 4);
  assert.deepEqual(check(broken).breach.cells, ["r2c1", "r2c2"]);
  assert.equal(solve(broken).breach.rule, "killercage");
});

test("rules survive writing, and are refused where they cannot be kept", () => {
  const puzzle = new Variant(null, { rules: "antiknight" });
  const json = write(puzzle, "fpuzzles");
  assert.equal(write(write(JSON.parse(json), "link")), json);
  assert.throws(() => write(puzzle, "grid"), /cannot hold/);
  assert.throws(() => canonical(puzzle), /9x9 with antiknight/);
  assert.match(solveMany([puzzle])[0].error, /antiknight/);
  assert.match(read(json)[0].error, /antiknight/);
  assert.equal(write(read(json, { variants: true })[0]), json);
});

test("rules that were not applied draw a warning", () => {
  const record = { puzzle: ".".repeat(81), cages: [[0, 1]] };
  for (const puzzle of [record, JSON.stringify(record)])
    assert.match(count(puzzle, { limit: 1 }).warning, /'cages' was not applied/);
});

test("a variant gives what a board needs, in its own symbols", () => {
  const caged = new Variant(SMALL, { size: 4 }).withRule("killercage", "r1c1 r1c2", 7);
  assert.deepEqual([caged.clues, caged.candidates, caged.clashes()], [SMALL, null, []]);
  assert.deepEqual(caged.clashes(`41${SMALL.slice(2)}`), ["r1c1", "r1c2", "r2c2"]);
  assert.deepEqual(caged.groups().slice(-2), [
    { house: "box 4", cells: ["r3c3", "r3c4", "r4c3", "r4c4"] },
    { house: null, cells: ["r1c1", "r1c2"] },
  ]);
  const marks = ["0F", ...Array(255).fill("")];
  const hex = new Variant(null, { size: 16, symbols: "0-F" }).withClues(".0".padEnd(256, "."), marks);
  assert.deepEqual(hex.candidates.slice(0, 2), ["0F", "0123456789ABCDEF"]);
  assert.equal(new Variant(write(hex, "fpuzzles")).clues.slice(0, 3), ".1.");
  assert.throws(() => caged.withClues(SMALL.replace("2", "5")), /16 characters of \.1234/);
  assert.throws(() => caged.withClues(SMALL, ["1"]), /16 strings of 1234/);
});
