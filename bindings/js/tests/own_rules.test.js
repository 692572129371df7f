// Rules written as functions. The counts come from trying all 288 grids of size 4.
import assert from "node:assert/strict";
import test from "node:test";
import { count, Variant } from "../nonet/index.js";

test("a rule is a function", () => {
  const [empty, line] = [new Variant(null, { size: 4 }), "r1c1 r2c2 r3c3 r4c4"];
  assert.equal(count(empty.withTest("r1c1 r2c2 r3c3", (a, b, c) => a * b > 2 * c)).count, 132);
  assert.equal(count(empty.withPairs(line, (a, b) => (a + b) % 2, "parity")).count, 64);
  const fives = empty.withMachine(line, 0, (sum, digit) => (sum + digit) % 5, (sum) => sum === 0);
  assert.equal(count(fives).count, 64);
});
