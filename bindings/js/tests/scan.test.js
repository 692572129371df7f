// Reading pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { scan, solve } from "../nonet/index.js";
import { INKALA, SOLUTION } from "./samples.js";

const size = { width: 360, height: 360 };
const grey = (name) => gunzipSync(
  readFileSync(new URL(`../../../tests/data/pictures/${name}.grey.gz`, import.meta.url)));

test("grey and RGBA are read alike, and a sure reading is a puzzle", () => {
  const data = Uint8ClampedArray.from([...grey("photo")].flatMap((g) => [g, g, g, 255]));
  const [reading, ...others] = scan({ ...size, data });
  assert.deepEqual([reading.sure, reading.puzzle, others], [true, INKALA, []]);
  assert.equal(solve(reading).solution, SOLUTION);
  assert.deepEqual(scan({ ...size, data: grey("photo") }), [reading]);
  const { width, height, data: seen } = reading.straightened;
  assert.equal(seen.length, width * height);
});

test("a doubtful reading is no puzzle", () => {
  const [reading] = scan({ ...size, data: grey("written") });
  assert.deepEqual([reading.puzzle, reading.best, reading.doubtful], [null, INKALA, ["r1c2"]]);
  assert.throws(() => solve(reading), { code: "invalid" });
});

test("a blank picture has no readings, and what is no picture is refused", () => {
  assert.deepEqual(scan({ ...size, data: new Uint8Array(360 * 360) }), []);
  for (const bad of [null, "a.png", { ...size, data: new Uint8Array(9) }, { data: grey("photo") }])
    assert.throws(() => scan(bad), { code: "argument" });
});
