import assert from "node:assert/strict";
import { test } from "node:test";
import { count, generate, hint, NonetError, rate, read, solve } from "../nonet/index.js";
import { candidatesOf, digitsOf, EMPTY, INKALA, rowsOf, SOLUTION } from "./samples.js";

const digits = digitsOf(INKALA);

test("a puzzle may be text, an array or a record", () => {
  const forms = [
    INKALA,
    rowsOf(digits).map((row) => row.join(" ")).join("\r\n"),
    JSON.stringify(rowsOf(digits)),
    digits,
    digits.map((digit) => digit || null),
    Uint8Array.from(digits),
    Float64Array.from(digits),
    rowsOf(digits),
    rowsOf(Int32Array.from(digits)),
    rowsOf(INKALA),
    rowsOf([...INKALA]),
    rowsOf(digits.map((digit) => digit || "")),
    { puzzle: rowsOf(digits) },
    { puzzle: EMPTY, candidates: candidatesOf(INKALA) },
    read(INKALA)[0],
  ];
  for (const form of forms) assert.equal(solve(form).solution, SOLUTION, JSON.stringify(form));
});

test("a bad puzzle is refused with the place and the cause", () => {
  const withCell = (value) => digits.map((digit, i) => (i === 11 ? value : digit));
  const cases = [
    [INKALA.slice(1), /80/],
    [`# title\n${INKALA.slice(1)}`, /^line 2: /],
    [`${INKALA}\n${INKALA}`, /2 puzzles/],
    ["", /no puzzle/],
    [digits.slice(1), /80 items/],
    [withCell(10), /r2c3 holds 10/],
    [withCell(256), /r2c3 holds 256/],
    [withCell(1.5), /r2c3 holds 1.5/],
    [withCell(NaN), /r2c3 holds NaN/],
    [withCell(true), /r2c3 holds true/],
    [withCell("12"), /./],
    [rowsOf(digits).map((row, i) => (i === 3 ? row.slice(1) : row)), /row 4/],
    [{ puzzle: EMPTY, candidates: ["1"] }, /81 strings/],
    [{ puzzle: EMPTY, candidates: Array(81).fill(511) }, /r1c1 are 511/],
    [read(INKALA.slice(1))[0], /80/],
    [undefined, /not undefined/],
  ];
  for (const [puzzle, message] of cases)
    assert.throws(() => solve(puzzle), { name: "NonetError", code: "invalid", message });
});

test("a bad option is refused, never ignored", () => {
  const cases = [
    [() => count(INKALA, { limt: 2 }), /unknown option 'limt'/],
    [() => count(INKALA, 2), /options must be an object/],
    [() => count(INKALA, { limit: 0 }), /limit/],
    [() => count(INKALA, { timeout: "1s" }), /timeout/],
    [() => solve(INKALA, { method: "guess" }), /guess/],
    [() => solve(INKALA, { method: "auto", trace() {} }), /trace/],
    [() => rate(INKALA, { max: 72 }), /max/],
    [() => hint(INKALA, { reveal: "some" }), /reveal/],
    [() => generate({ seed: -1 }), /seed/],
    [() => generate({ seed: 2 ** 60 }), /seed/],
    [() => generate({ seed: 2n ** 64n }), /seed/],
    [() => generate({ level: "evil" }), /evil/],
    [() => generate({ clues: 16 }), /17/],
    [() => read(42), /string or bytes/],
  ];
  for (const [call, message] of cases) assert.throws(call, { code: "argument", message });
  assert.throws(cases[0][0], NonetError);
});

test("read keeps a bad record in its place", () => {
  const records = read(`${INKALA}\n${INKALA.slice(1)}\n${SOLUTION}`);
  assert.deepEqual(records.map(({ status, line }) => [status, line]),
    [["read", 1], ["invalid", 2], ["read", 3]]);
  assert.equal(records[2].puzzle, SOLUTION);
});

test("read takes a file's bytes, of any length", () => {
  const bytes = Buffer.from(`\ufeff${`${INKALA}\r\n`.repeat(2000)}`, "utf16le");
  for (const source of [bytes, Uint8Array.from(bytes).buffer])
    assert.deepEqual(read(source).map(({ puzzle }) => puzzle), Array(2000).fill(INKALA));
});

test("read passes on pencil marks, a column's name and a warning", () => {
  const sukaku = candidatesOf(INKALA)
    .map((allowed) => "123456789".replace(/./g, (d) => (allowed.includes(d) ? d : "."))).join("");
  assert.deepEqual(read(sukaku)[0].candidates, candidatesOf(INKALA));
  assert.equal(read(`a,b\n${EMPTY},${INKALA}\n`, { column: "b" })[0].puzzle, INKALA);

  const warnings = [];
  read(`3\n${INKALA}\n`, { warn: (message) => warnings.push(message) });
  assert.match(warnings.join(), /3/);
});
