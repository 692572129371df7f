// Turns the library's records into plain objects, with the names of the command's JSON.
import { bytesAt, c, Call, textAt, wordsAt } from "./wasm.js";

export const CELLS = 81;

const decoder = new TextDecoder();
const characters = new Uint8Array(CELLS);

/** @param {Uint8Array} cells */
export function gridText(cells) {
  for (let i = 0; i < CELLS; i++) characters[i] = cells[i] ? 0x30 + cells[i] : 0x2e;
  return decoder.decode(characters);
}

/** @param {number} address */
export const gridAt = (address) => gridText(bytesAt(address, CELLS));

const DIGITS_OF_MASK = Array.from({ length: 512 }, (_, mask) =>
  [..."123456789"].filter((_digit, bit) => (mask >> bit) & 1).join(""));

/** @param {Uint16Array} masks */
export const candidateTexts = (masks) => Array.from(masks, (mask) => DIGITS_OF_MASK[mask]);

/** @param {number} cell */
export const cellName = (cell) => Call.run({}, (call) => {
  const name = call.allocate(16);
  call.check(c.nonet_cell_name(9, cell, name));
  return textAt(name);
});

/** A step's candidates come as nine places to a cell. @param {string} places */
const digitsOfPlaces = (places) =>
  Array.from({ length: CELLS }, (_, i) => places.slice(9 * i, 9 * i + 9).replaceAll(".", ""));

/**
 * Makes a record of the library's, and gives it as an object.
 * @param {Call} call
 * @param {string} puzzle
 * @param {(out: number) => number} make
 * @returns {any}
 */
export function recordOf(call, puzzle, make) {
  const out = call.allocate(4);
  call.check(make(out));
  const count = call.check(c.nonet_json(call.context, 1, out));
  const texts = Array.from(wordsAt(wordsAt(out, 1)[0], 2 * count), textAt);
  /** @type {Record<string, any>} */
  const record = { puzzle };
  for (let i = 0; i < count; i++) record[texts[2 * i]] = JSON.parse(texts[2 * i + 1]);
  for (const step of record.steps ?? []) step.candidates = digitsOfPlaces(step.candidates);
  return record;
}

/** @type {(call: Call, grid: number) => {clash?: import("./types.js").Clash}} */
export function clashIn(call, grid) {
  const out = call.allocate(12);
  if (!call.check(c.nonet_find_clash(grid, out, out + 4, out + 8))) return {};
  const { clash } = recordOf(call, "", (found) => c.nonet_check(call.context, grid, 0, -1, found));
  return { clash };
}

/** @type {import("./types.js").Verdict[]} */
export const VERDICTS = ["unsolvable", "unique", "multiple"];

/** @type {(puzzle: string, count: number, limit: bigint) => import("./types.js").Counted} */
export const counted = (puzzle, count, limit) =>
  ({ puzzle, status: count < limit ? "exact" : "limit", count });
