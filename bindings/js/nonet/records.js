// Turns the library's records into plain objects, with the names of the command's JSON.
import { NonetError } from "./errors.js";
import { bytesAt, c, Call, nameAt, textAt, wordsAt } from "./wasm.js";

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

/**
 * @typedef {object} Parts A puzzle of any size and rules, outside the module.
 * @property {string} json
 * @property {string} alphabet The symbols of its digits, in order.
 * @property {number} height
 * @property {number} width
 * @property {number} count Of its cells.
 * @property {string} text As the command's JSON has it.
 * @property {number} size
 * @property {string[]} rules
 * @property {string} [warning]
 */

// Nearly every text fits, and so is made only once.
const USUAL_ROOM = 1 << 15;

/** @type {(call: Call, fill: (text: number, room: number) => number, room?: number) => string} */
export function written(call, fill, room = USUAL_ROOM) {
  const text = call.allocate(room);
  const length = call.check(fill(text, room));
  return length < room ? textAt(text) : written(call, fill, length + 1);
}

/** @type {(puzzle: number, form: string, digits?: number) => string} */
export const puzzleText = (puzzle, form, digits = 0) => Call.run({}, (call) => {
  return written(call, (text, room) => {
    const length = c.nonet_puzzle_write(nameAt(form), puzzle, digits, text, room);
    if (length !== -5) return length;
    throw new NonetError("unsupported", `the form ${form} cannot hold this puzzle's rules`);
  }).trimEnd();
});

/** @type {(puzzle: number) => Parts} */
export const partsOf = (puzzle) => Call.run({}, (call) => {
  const size = c.nonet_puzzle_size(puzzle);
  const rules = [];
  for (let name; (name = c.nonet_puzzle_rule(puzzle, rules.length)); ) rules.push(textAt(name));
  const [height, width] = wordsAt(c.nonet_puzzle_board(puzzle), 2);
  const count = c.count_cells(puzzle);
  const digits = call.allocate(count);
  const alphabet = Array.from({ length: size }, (_, i) => {
    bytesAt(digits, count).fill(i + 1);
    return puzzleText(puzzle, "line", digits)[0];
  }).join("");
  const isOwn = rules.some((rule) => ["samurai", "board", "nonet_rules"].includes(rule));
  const json = puzzleText(puzzle, isOwn ? "line" : "fpuzzles");
  return { json, alphabet, text: puzzleText(puzzle, "field"), size, height, width, count, rules };
});

/** @type {(call: Call, puzzle: number, cells: ArrayLike<number>) => string[]} */
export function namesOf(call, puzzle, cells) {
  const [listed, name] = [Array.from(cells), call.allocate(16)];
  return listed.map((cell) => {
    call.check(c.nonet_board_name(c.nonet_puzzle_board(puzzle), cell, name));
    return textAt(name);
  });
}

/** Negative if there is none. @type {(call: Call, puzzle: number, name: unknown) => number} */
export const cellNamed = (call, puzzle, name) =>
  c.nonet_board_find(c.nonet_puzzle_board(puzzle), call.text(String(name)));

/**
 * A step's candidates come with a place for each digit of each cell.
 * @param {{grid: string, candidates: string}} step
 */
function digitsOfPlaces({ grid, candidates }) {
  const size = candidates.length / grid.length;
  return Array.from(grid, (_, i) => candidates.slice(size * i, size * (i + 1)).replaceAll(".", ""));
}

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
  for (const step of record.steps ?? []) step.candidates = digitsOfPlaces(step);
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

/** @type {(count: number, limit: bigint) => "exact" | "limit"} */
export const countStatus = (count, limit) => (count < limit ? "exact" : "limit");

/** @type {(puzzle: string, count: number, limit: bigint) => import("./types.js").Counted} */
export const counted = (puzzle, count, limit) =>
  ({ puzzle, status: countStatus(count, limit), count });

const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** Node would print a getter as "[Getter]". @this {object} */
function asPlain() {
  return { ...this };
}

/**
 * Gives a result whose `puzzle` is made when it is first read.
 * @type {<const T extends object>(make: () => string, fields: T) => {puzzle: string} & T}
 */
export function resultOf(make, fields) {
  /** @type {{text: string} | undefined} */
  let made;
  const result = {
    get puzzle() {
      return (made ??= { text: make() }).text;
    },
    set puzzle(text) {
      made = { text };
    },
  };
  return Object.assign(Object.defineProperty(result, INSPECT, { value: asPlain }), fields);
}
