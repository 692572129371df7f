import assert from "node:assert/strict";
import { test } from "node:test";
import { describe, prompt, solve, svg, Variant } from "../nonet/index.js";

const small = new Variant("....21....14....", { size: 4 });
const killer = small.withRule("killercage", "r1c1 r1c2", 7);
const texts = (drawing) => [...drawing.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text).join("");

test("a picture has the rules and the clues, or an answer with the clues set apart", () => {
  assert.equal(texts(svg(killer)), "72114");
  const answer = svg(killer, { digits: solve(killer).solution });
  assert.equal(texts(answer), "74321214332141432");
  assert.equal(answer.match(/bold/g).length, 4);
  assert.throws(() => svg(killer, { digits: "1234" }), { code: "invalid" });
});

test("a layer keeps the grid's corner at the origin, and leaves its colours to CSS", () => {
  const layer = svg(killer.withRule("sandwichsum", "r2c1 r2c2 r2c3 r2c4", 0), { layer: true });
  assert.match(layer, /viewBox="-40 0 200 160"/);
  assert.equal(texts(layer), "70");
  assert.doesNotMatch(layer, /="#|<rect|style/);
});

test("a prompt lists the clues", () => {
  assert.match(prompt(killer), /\[killer cage\] .*\n- r\dc\d/);
});

test("rules are described in a language", () => {
  assert.deepEqual(describe(small), {
    name: "4×4 Sudoku",
    rules: ["Fill the grid with the digits 1 to 4 so that none repeats in a row, column or box."],
  });
  assert.equal(describe(new Variant(null, { rules: "windoku" })).name, "Windoku");
  assert.equal(describe(killer, { lang: "zh" }).name, "4×4杀手数独");
});
