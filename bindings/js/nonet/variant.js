// Puzzles of any size and rules. One is kept as text, and lives in the module only during a call.
/** @import { Checked, Counted, Form, Options, Puzzle, Solved } from "./types.js" */
/** @import { SolveOptions, VariantOptions } from "./types.js" */
import { NonetError, NotClassic } from "./errors.js";
import { cellsOf, known, onlyRecord, recordsOf, refusal } from "./input.js";
import { counted, partsOf, puzzleText, recordOf, VERDICTS } from "./records.js";
import { c, Call } from "./wasm.js";

/** @typedef {import("./records.js").Parts} Parts */

/** @param {string} message */
const invalid = (message) => new NonetError("invalid", message);

/** @type {(cell: string | number, size: number) => number} */
function cellNumber(cell, size) {
  const [, row, column] = /^r(\d+)c(\d+)$/i.exec(String(cell))?.map(Number) ?? [];
  if (row >= 1 && row <= size && column >= 1 && column <= size)
    return (row - 1) * size + column - 1;
  if (typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell < size * size)
    return cell;
  throw invalid(`${cell} is not a cell from r1c1 to r${size}c${size}`);
}

/** @type {(regions: NonNullable<VariantOptions["regions"]>, size: number) => Uint8Array} */
function numbered(regions, size) {
  const items = Array.from(typeof regions === "string" ? regions.replace(/\s/g, "") : regions);
  const labels = items.length === size
    ? items.flatMap((row) => Array.from(/** @type {ArrayLike<unknown>} */ (row)))
    : items;
  /** @type {unknown[]} */
  const kinds = [...new Set(labels.filter((label) => label != null))];
  if (labels.length === size * size && kinds.length <= size)
    return Uint8Array.from(labels, (label) => kinds.indexOf(label));
  throw invalid(`regions needs ${size * size} labels of ${size} kinds, ` +
    `not ${labels.length} of ${kinds.length}`);
}

/**
 * Reads the puzzle into the call, and gives its address.
 * @type {(call: Call, parts: Parts) => number}
 */
export function load(call, { json, symbols }) {
  const puzzle = call.puzzle();
  recordsOf(json, { symbols }, (found) => call.check(c.nonet_puzzle_copy(puzzle, found)));
  return puzzle;
}

/** @type {(cells: import("./input.js").Cells) => Parts} */
const partsOfCells = ({ grid, candidates, parts }) => parts ?? Call.run({}, (call) => {
  const puzzle = call.puzzle();
  call.check(c.nonet_puzzle_from_grid(puzzle, call.copy(grid), call.copy(candidates)));
  return partsOf(puzzle);
});

/** Any puzzle, classic or not. @param {unknown} puzzle */
export function anyParts(puzzle) {
  try {
    return partsOfCells(cellsOf(puzzle));
  } catch (error) {
    if (error instanceof NotClassic) return error.parts;
    throw error;
  }
}

/** @type {(puzzle: unknown, options: VariantOptions) => Parts} */
function readParts(puzzle, { size, symbols, rules }) {
  const side = size ?? 9;
  const given = puzzle ?? JSON.stringify({ grid: Array(side).fill(Array(side).fill({})) });
  const { json, symbols: own } = typeof given === "string" || Array.isArray(given)
    ? { json: typeof given === "string" ? given : JSON.stringify(given), symbols }
    : anyParts(given);
  const record = onlyRecord(json, { size, symbols: symbols ?? own, rules });
  return "grid" in record ? partsOfCells(record) : record.parts;
}

/** A puzzle of any size and rules. It never changes. */
export class Variant {
  /**
   * @param {Puzzle | object | null} [puzzle] Also an f-puzzles object, or none for an empty grid.
   * @param {VariantOptions} [options]
   */
  constructor(puzzle, options = {}) {
    const { size, symbols, rules, regions } = known(options, "size", "symbols", "rules", "regions");
    if (size != null && !(Number.isInteger(size) && size >= 4 && size <= 25))
      throw refusal("size", "an integer from 4 to 25", size);
    let parts = (size ?? symbols ?? rules) == null && puzzle != null
      ? anyParts(puzzle)
      : readParts(puzzle, options);
    if (regions != null) {
      const labels = numbered(regions, parts.size);
      parts = changed(parts, (call, address) =>
        c.nonet_puzzle_fill(call.context, address, 0, 0, call.copy(labels)));
    }
    /** For the package's own use. */
    this.parts = parts;
    /** The number of cells in a row. */
    this.size = parts.size;
    /** The names of its rules, with "regions" first for a jigsaw. */
    this.rules = parts.rules;
  }

  /**
   * Gives this puzzle with one more constraint.
   * @param {string} rule
   * @param {string | ArrayLike<string | number>} [cells] "r1c1", or numbers from 0.
   * @param {...number} values
   */
  withRule(rule, cells = [], ...values) {
    const names = typeof cells === "string" ? cells.match(/[^\s,]+/g) ?? [] : Array.from(cells);
    const places = names.map((cell) => cellNumber(cell, this.size));
    const odd = values.findIndex((value) => value !== (value | 0));
    if (odd >= 0) throw refusal("a value", "an integer", values[odd]);
    const parts = changed(this.parts, (call, address) => {
      /** @param {number[]} list */
      const counts = (list) =>
        [call.copy(new Uint8Array(Int32Array.from(list).buffer)), list.length];
      return c.nonet_puzzle_add(call.context, address, call.text(rule), ...counts(places),
        ...counts(values));
    });
    return new Variant({ parts });
  }

  /** One line of symbols, or a link if it has rules. */
  toString() {
    return this.parts.text;
  }

  toJSON() {
    return this.parts.text;
  }
}

/** @type {(parts: Parts, change: (call: Call, puzzle: number) => number) => Parts} */
function changed(parts, change) {
  return Call.run({}, (call) => {
    const puzzle = load(call, parts);
    call.check(change(call, puzzle));
    return { ...partsOf(puzzle), warning: parts.warning };
  });
}

const FORMS = ["line", "rows", "grid", "fpuzzles", "link"];

/**
 * Writes any puzzle. Its rules are never dropped: "line" is then f-puzzles JSON, and "rows" and
 * "grid" throw.
 * @param {Puzzle} puzzle
 * @param {Form} [form]
 * @returns {string}
 */
export function write(puzzle, form = "line") {
  if (!FORMS.includes(form)) throw refusal("the form", `one of ${FORMS.join(", ")}`, form);
  const parts = anyParts(puzzle);
  return Call.run({}, (call) => puzzleText(load(call, parts), form));
}

/**
 * Gives the classic answer, or else the other one, with any warning from reading the puzzle.
 * @template T
 * @param {Options} options
 * @param {() => T} classic
 * @param {(call: Call, puzzle: number, parts: Parts) => T} other
 */
export function classicOr(options, classic, other) {
  try {
    return classic();
  } catch (error) {
    if (!(error instanceof NotClassic)) throw error;
    const { parts } = error;
    const result = Call.run(options, (call) => other(call, load(call, parts), parts));
    return warned(result, parts.warning);
  }
}

/** @type {<T>(result: T, warning: string | undefined) => T} */
export const warned = (result, warning) =>
  (warning && Object.getPrototypeOf(result) === Object.prototype ? { ...result, warning } : result);

/** @type {(call: Call, puzzle: number, limit: bigint) => string[]} */
export function listVariant(call, puzzle, limit) {
  /** @type {string[]} */
  const found = [];
  call.onSolution = (solution) => found.push(puzzleText(puzzle, "line", solution));
  call.check(c.list_puzzle_solutions(call.context, puzzle, limit));
  return found;
}

/** @type {(call: Call, puzzle: number, parts: Parts, verdict?: number) => Checked} */
export const checkVariant = (call, puzzle, { text }, verdict = -1) =>
  recordOf(call, text, (out) => c.nonet_puzzle_check(call.context, puzzle, verdict, out));

/** @type {(call: Call, puzzle: number, parts: Parts, options: SolveOptions) => Solved} */
export function solveVariant(call, puzzle, parts, { any, method, trace }) {
  if (trace || (method ?? "auto") !== "auto") throw new NotClassic(parts);
  const out = call.allocate(parts.size ** 2);
  const verdict = any ? 0 : call.check(c.nonet_puzzle_solve(call.context, puzzle, out));
  const [solution] = any
    ? listVariant(call, puzzle, 1n)
    : verdict ? [puzzleText(puzzle, "line", out)] : [];
  if (solution) return { puzzle: parts.text, status: any ? "solved" : VERDICTS[verdict], solution };
  const { breach } = checkVariant(call, puzzle, parts, 0);
  return { puzzle: parts.text, status: "unsolvable", solution: null, ...(breach && { breach }) };
}

/** @type {(call: Call, puzzle: number, parts: Parts, limit: bigint) => Counted} */
export const countVariant = (call, puzzle, { text }, limit) =>
  counted(text, call.check(c.nonet_puzzle_solutions(call.context, puzzle, limit, 0, 0)), limit);
