import assert from "node:assert/strict";
import test from "node:test";

import { coachTechniques, explain, generate, hint, rate, steps, Variant } from "../nonet/index.js";

const X_WING = "..............1.32.82.931..8...57....1..3.....45....67..3.194.........216...4...3";

test("the human style takes only the steps that are needed", () => {
  const hard = (path) => path.steps.filter((step) => !step.brief).map((step) => step.technique);
  assert.deepEqual(hard(explain(X_WING, { style: "human" })), ["x-wing"]);
  assert.ok(!hard(explain(X_WING, { without: ["x-wing"] })).includes("x-wing"));
  assert.equal(explain(X_WING).er, 3.2);
  assert.throws(() => explain(X_WING, { without: "x-wings" }), /unknown technique 'x-wings'/);
});

test("a hint leads to a chosen cell", () => {
  const { placed } = hint(X_WING, { cell: "r5c9" }).steps.at(-1);
  assert.deepEqual(placed, [{ cell: "r5c9", digit: 5 }]);
  assert.throws(() => hint(X_WING, { cell: "r0c1" }), /r1c1 to r9c9/);
});

test("a position for practice has its technique as the easiest step", () => {
  assert.ok(coachTechniques().includes("skyscraper"));
  const { puzzle, position } = generate({ practice: "skyscraper", seed: 1 });
  assert.equal(steps(puzzle, { position }).steps[0].technique, "skyscraper");
  assert.equal(hint(puzzle, { position, oneStep: true }).steps.length, 1);
  assert.equal(hint(puzzle, { position, mistakesOnly: true }).steps.length, 0);
});

test("other sizes are explained and given a level", () => {
  const small = new Variant("1..4.4..2..3.3..", { size: 4 }).withRule("killercage", "r1c2 r1c3", 5)
    .withRule("odd", "r2c3");
  const path = explain(small);
  assert.equal(path.steps[0].candidates.length, 16);
  assert.equal(rate(small).level, path.level);
  assert.equal(hint(small, { position: ".3.............." }).status, "mistake");
});
