// Puzzles of any size and rules. One is kept as text, and lives in the module only during a call.
/** @import { Checked, Counted, Form, Options, Puzzle, Solved } from "./types.js" */
/** @import { SolveOptions, VariantOptions } from "./types.js" */
import { NonetError, NotClassic } from "./errors.js";
import { cellsOf, known, onlyRecord, recordsOf, refusal } from "./input.js";
import { counted, partsOf, puzzleText, recordOf, VERDICTS } from "./records.js";
import { c, Call, masksAt, textAt, wordsAt } from "./wasm.js";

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

/** The symbols of a puzzle's digits, in order. @type {(call: Call, puzzle: number) => string} */
function alphabetOf(call, puzzle) {
  const size = c.nonet_puzzle_size(puzzle);
  const digits = Uint8Array.from({ length: size * size }, (_, cell) => (cell % size) + 1);
  return puzzleText(puzzle, "line", call.copy(digits)).slice(0, size);
}

/** @type {(call: Call, grid: unknown, alphabet: string) => number} */
function copyGrid(call, grid, alphabet) {
  const count = alphabet.length ** 2;
  const digits = typeof grid === "string" ? [...grid].map((at) => `.${alphabet}`.indexOf(at)) : [];
  if (digits.length === count && !digits.includes(-1)) return call.copy(Uint8Array.from(digits));
  throw invalid(`a grid here is ${count} characters of .${alphabet}`);
}

/** @type {(call: Call, candidates: ArrayLike<string> | null, alphabet: string) => number} */
function copyCandidates(call, candidates, alphabet) {
  const lists = Array.from(candidates ?? Array(alphabet.length ** 2).fill(""));
  const pattern = new RegExp(`^[${alphabet}]*$`);
  if (lists.length !== alphabet.length ** 2 || !lists.every((list) => pattern.test(list)))
    throw invalid(`candidates here are ${alphabet.length ** 2} strings of ${alphabet}`);
  const masks = Uint32Array.from(lists, (list) =>
    [...(list || alphabet)].reduce((mask, symbol) => mask | (1 << alphabet.indexOf(symbol)), 0));
  return call.copy(new Uint8Array(masks.buffer));
}

/** @type {(address: number, count: number, size: number) => string[]} */
const cellsAt = (address, count, size) => Array.from(masksAt(address, count), (cell) =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`);

/** @type {<T>(parts: Parts, work: (call: Call, puzzle: number) => T) => T} */
const using = (parts, work) => Call.run({}, (call) => work(call, load(call, parts)));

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

  /** One line of symbols, with "." for an empty cell. */
  get clues() {
    return using(this.parts, (_, puzzle) =>
      puzzleText(puzzle, "line", c.nonet_puzzle_clues(puzzle)));
  }

  /** The symbols that each cell allows, or null if no cell is limited. */
  get candidates() {
    return !this.rules.includes("candidates") ? null : using(this.parts, (call, puzzle) => {
      const alphabet = [...alphabetOf(call, puzzle)];
      return Array.from(wordsAt(c.nonet_puzzle_candidates(puzzle), this.size ** 2), (mask) =>
        alphabet.filter((_, bit) => (mask >> bit) & 1).join(""));
    });
  }

  /**
   * Gives these rules with other clues and candidates. That also serves as a hint's `position`.
   * @param {string} clues
   * @param {ArrayLike<string> | null} [candidates] An empty string does not limit its cell.
   */
  withClues(clues, candidates = null) {
    const parts = changed(this.parts, (call, puzzle) => {
      const alphabet = alphabetOf(call, puzzle);
      return c.nonet_puzzle_fill(call.context, puzzle, copyGrid(call, clues, alphabet),
        copyCandidates(call, candidates, alphabet), 0);
    });
    return new Variant({ parts });
  }

  /**
   * Lists each set of cells whose digits must differ, with the name that a step may give it.
   * @returns {{house: string | null, cells: string[]}[]}
   */
  groups() {
    return using(this.parts, (call, puzzle) => {
      const out = call.allocate(4);
      const length = call.check(c.nonet_puzzle_groups(call.context, puzzle, out));
      return Array.from({ length }, (_, i) => {
        const [, house, , cells, count] = wordsAt(wordsAt(out, 1)[0] + 28 * i, 5);
        return { house: house ? textAt(house) : null, cells: cellsAt(cells, count, this.size) };
      });
    });
  }

  /**
   * Lists the filled cells that break a rule. It does not search, so it suits every move of a game.
   * @param {string} [grid] As `clues`, which is the default.
   */
  clashes(grid = this.clues) {
    return using(this.parts, (call, puzzle) => {
      const digits = copyGrid(call, grid, alphabetOf(call, puzzle));
      const out = call.allocate(2 * grid.length);
      return cellsAt(out, call.check(c.nonet_puzzle_clashes(puzzle, digits, out)), this.size);
    });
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
  return using(parts, (call, puzzle) => {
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
  return using(anyParts(puzzle), (_, address) => puzzleText(address, form));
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
