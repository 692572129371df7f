// The saved game and the link are promises: every release must open these fixtures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../bindings/js/nonet/index.js";
import { INKALA } from "../../bindings/js/tests/samples.js";
import { fragmentOf, puzzleOf } from "../site/link.js";
import { decode, encode } from "../site/format.js";
import { CLASSIC, portable } from "../site/shape.js";
import { fixture } from "./fixture.js";

const [saved, killer] = [fixture("game-v2.json"), fixture("game-v3.json")];
const killerLink = fixture("links-v2.txt");
const [plainLink, markedLink] = fixture("links-v1.txt").split("\n");

/** Version 4 adds three kinds of notes, which begin empty. */
function upgraded(old) {
  const none = old.marks.map(() => "");
  const widen = (moves) => moves.map((move) => move.map((change) => [...change, "", "", ""]));
  return {
    ...old, version: 4, corners: none, colours: none, struck: none, undo: widen(old.undo),
    redo: widen(old.redo), helped: old.ruledOut.some(Boolean), earlierSeconds: 0,
  };
}

test("a saved game of version 4 opens, with every kind of note", () => {
  const game = decode("id", fixture("game-v4.json"));
  assert.equal(encode(game), fixture("game-v4.json"));
  assert.deepEqual([game.corners[1], game.colours[2], game.struck[0]], ["2", "3", "14"]);
  game.travel("undo");
  assert.equal(game.struck[0], "");
});

test("a link of version 3 opens", () => {
  const puzzle = puzzleOf(fixture("links-v3.txt"));
  assert.deepEqual([puzzle.shape.rules, puzzle.puzzle[368]], [["samurai"], "9"]);
  assert.equal(fragmentOf(puzzle), fixture("links-v3.txt"));
  assert.throws(() => puzzleOf(fixture("links-v3.txt").slice(0, -1)), /cannot be read/);
  assert.throws(() => puzzleOf(fixture("links-v3.txt").slice(0, -288)), /cut short/);
});

test("a saved game of version 1 opens, with its history", () => {
  const old = fixture("game-v1.json");
  const game = decode("id", encode(decode("id", old)));
  const { version, undo, redo, ...kept } = JSON.parse(old);
  assert.equal(version, 1);
  for (const [key, value] of Object.entries(kept)) assert.deepEqual(game[key], value, key);
  assert.deepEqual([game.undo.length, game.redo.length], [undo.length, redo.length]);
  assert.deepEqual([game.grid, game.marks[1]], [`1${INKALA.slice(1)}`, "49"]);
  game.travel("undo");
  assert.deepEqual([game.grid, game.marks[1]], [INKALA, "149"]);
  game.travel("redo");
  game.travel("redo");
  assert.equal(game.grid, `1${INKALA.slice(1, 80)}4`);
});

test("a saved game of version 2 opens, with what is covered and what is proved", () => {
  const game = decode("id", saved);
  assert.deepEqual(JSON.parse(encode(game)),
    upgraded({ ...JSON.parse(saved), rules: null, isDraft: false }));
  assert.deepEqual([game.marks[1], game.proved.candidates[4], game.day],
    ["49", "12345679", "2026-12-25"]);
  game.erase([0]);
  assert.equal(game.marks[1], "149");
  game.travel("undo");
  game.travel("undo");
  assert.equal(game.proved.candidates[4], "123456789");
});

test("a saved game of version 3 opens, with its rules", () => {
  const game = decode("id", killer);
  assert.deepEqual(JSON.parse(encode(game)), upgraded(JSON.parse(killer)));
  assert.deepEqual([game.shape.rules, game.isDraft, game.marks[1]], [["killercage"], false, "12"]);
  game.travel("undo");
  assert.deepEqual([game.grid, game.marks[1]], [game.shape.empty, "123"]);
  const faults = [
    { rules: null }, { rules: undefined }, { entries: "5".padEnd(16, ".") }, { isDraft: 0 },
    { rules: { ...game.shape.data, clone: [{ cells: ["R1C1"] }] } },
    { undo: [[[16, ".", "", "", ""]]] },
  ];
  for (const fault of faults)
    assert.equal(decode("id", JSON.stringify({ ...JSON.parse(killer), ...fault })), null);
});

test("a puzzle that was being entered in version 2 still is", () => {
  assert.ok(decode("id", JSON.stringify({ ...JSON.parse(saved), puzzle: CLASSIC.empty })).isDraft);
});

test("a damaged or later saved game is not read", () => {
  const faults = [
    { version: 5 }, { puzzle: INKALA.slice(1) }, { entries: null }, { marks: [] },
    { candidates: Array(81).fill("0") }, { undo: [[[81, ".", "", "", ""]]] }, { redo: [[]] },
    { updated: 1e300 }, { level: 3 }, { version: 1 }, { version: 1, undo: null }, { day: "today" },
  ];
  const texts = faults.map((fault) => JSON.stringify({ ...JSON.parse(saved), ...fault }));
  for (const text of [...texts, saved.slice(0, -1), "null", ""])
    assert.equal(decode("id", text), null, text);
});

test("links of version 1 open", () => {
  const candidates = ["129", ...Array(79).fill("123456789"), "48"];
  assert.deepEqual(puzzleOf(plainLink), { shape: CLASSIC, puzzle: INKALA, candidates: null });
  assert.deepEqual(puzzleOf(`${markedLink}&later=1`),
    { shape: CLASSIC, puzzle: INKALA, candidates });
  for (const link of [plainLink, markedLink]) assert.equal(fragmentOf(puzzleOf(link)), link);
});

test("links of version 2 open, also with their escapes undone", () => {
  const puzzle = puzzleOf(killerLink);
  assert.equal(puzzle.shape, decode("id", killer).shape);
  assert.equal(solve(portable(puzzle)).status, "unique");
  assert.deepEqual(puzzleOf(fragmentOf(puzzle)), puzzle);
  assert.equal(puzzleOf(decodeURIComponent(killerLink)).shape, puzzle.shape);
});

test("a damaged or later link is refused with the cause", () => {
  assert.throws(() => puzzleOf(plainLink.slice(0, -1)), /not 81 digits/);
  assert.throws(() => puzzleOf(markedLink.slice(0, -1)), /pencil marks/);
  assert.throws(() => puzzleOf(plainLink.replace("v=1", "v=4")), /later version/);
  for (const length of [4, 14, 100, killerLink.length - 12])
    assert.throws(() => puzzleOf(killerLink.slice(0, length)), /cannot be read/);
  assert.equal(puzzleOf("#top"), null);
});
