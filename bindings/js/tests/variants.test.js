// Other sizes and rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import {
  canonical, check, count, countMany, hint, read, solutions, solve, solveMany, Variant, write,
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

test("a result whose link is written late is a plain object all the same", () => {
  const variant = new Variant(null, { size: 4 }).withRule("killercage", "r1c1 r1c2", 3);
  const expected = { puzzle: String(variant), status: "exact", count: 48 };
  for (const puzzle of [write(variant), JSON.parse(write(variant)), String(variant), variant]) {
    const [first, cloned, printed, changed] = countMany(Array(4).fill(puzzle));
    count(SOLUTION.replace(/..../g, "$&\n"));
    assert.deepEqual(first, expected);
    assert.deepEqual(structuredClone(cloned), expected);
    assert.equal(inspect(printed), inspect(expected));
    assert.equal(JSON.stringify(count(puzzle)), JSON.stringify(expected));
    changed.puzzle = "mine";
    assert.deepEqual(changed, { ...expected, puzzle: "mine" });
  }
});

test("long text crosses in pieces, and comes back whole", () => {
  const title = "é数😀".repeat(10_000);
  const puzzle = { ...JSON.parse(write(new Variant(SMALL, { size: 4 }), "fpuzzles")), title };
  assert.equal(JSON.parse(write(puzzle, "fpuzzles")).title, title);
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

test("a redundant rule's index is that of the Variant, in whatever order the text has it", () => {
  const { size, grid } = JSON.parse(write(new Variant(SMALL, { size: 4 }), "fpuzzles"));
  const rules = [["odd", [{ cell: "R1C2" }]], ["killercage", [{ cells: ["R1C1"], value: "4" }]]];
  for (const order of [rules, [...rules].reverse()]) {
    const puzzle = { size, grid, ...Object.fromEntries(order) };
    const names = check(puzzle).redundant_rules.map(({ index, rule }) => [index, rule]);
    assert.deepEqual(names, new Variant(puzzle).constraints.map(({ rule }, i) => [i, rule]));
    assert.equal(names.length, 2);
  }
});

test("a broken rule is named", () => {
  const broken = new Variant(SMALL, { size: 4 }).withRule("killercage", "r2c1,r2c2", 4);
  assert.deepEqual(check(broken).clash.cells, ["r2c1", "r2c2"]);
  assert.equal(solve(broken).clash.rule, "killercage");
});

test("rules survive writing, and are refused where they cannot be kept", () => {
  const puzzle = new Variant(null, { rules: "antiknight" });
  const json = write(puzzle, "fpuzzles");
  assert.equal(write(write(JSON.parse(json), "link")), json);
  assert.throws(() => write(puzzle, "grid"), /cannot hold/);
  assert.throws(() => canonical(puzzle), /9x9 with antiknight/);
  assert.equal(solveMany([puzzle])[0].status, "multiple");
  assert.match(read(json, { variants: false })[0].error, /antiknight/);
  assert.equal(write(read(json)[0]), json);
});

test("rules that cannot be applied are refused", () => {
  const record = { puzzle: ".".repeat(81), cages: [[0, 1]] };
  for (const puzzle of [record, JSON.stringify(record)])
    assert.throws(() => count(puzzle), /'cages' seems to hold/);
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
  assert.equal(new Variant(write(hex, "fpuzzles")).clues.slice(0, 3), ".0.");
  assert.throws(() => caged.withClues(SMALL.replace("2", "5")), /16 characters of \.1234/);
  assert.throws(() => caged.withClues(SMALL, ["1"]), /16 strings of 1234/);
});

test("batches take any puzzle, and rules beside a puzzle are applied or refused", () => {
  const small = new Variant("....21....14....", { size: 4 });
  assert.equal(solveMany([small, ".".repeat(81)])[0].solution, "4321214332141432");
  const puzzle = ".".repeat(81);
  assert.deepEqual(new Variant({ puzzle, rules: "antiking" }).rules, ["antiking"]);
  const killercage = [{ cells: ["R1C1", "R1C2"], value: "3" }];
  assert.throws(() => solve({ puzzle, killercage }), /killercage/);
});

test("constraints are listed and removed", () => {
  const puzzle = new Variant(null, { size: 4 }).withRule("odd", "r1c1")
    .withRule("killercage", "r1c1 r1c2", 3);
  assert.deepEqual(puzzle.withoutRule(puzzle.constraints.findIndex(({ rule }) => rule === "odd"))
    .constraints,
    [{ rule: "killercage", cells: ["r1c1", "r1c2"], values: [3] }]);
  assert.equal(puzzle.describe().name, "4×4 Killer Odd-Even Sudoku");
});

test("a samurai is solved and hinted", () => {
  const { solution } = solve(new Variant(null, { rules: "samurai" }), { any: true });
  assert.deepEqual(new Variant(solution).rows[0].slice(9, 12), [0, 0, 0]);
  assert.equal(hint(`${solution.slice(0, -1)}.`).steps[0].placed[0].cell, "r21c21");
});

test("a position has the entries of f-puzzles, and its puzzle's symbols", () => {
  const puzzle = new Variant("....BA....AD....", { size: 4, symbols: "A-P" });
  const played = JSON.parse(write(puzzle, "fpuzzles"));
  played.grid[0][0] = { value: 3 };
  for (const position of [played, "C..............."])
    assert.deepEqual(hint(puzzle, { position }).mistakes, [{ cell: "r1c1", digit: 3 }]);
});
