// Puzzles of any size and rules. One is kept as text, and lives in the module only during a call.
/** @import { Checked, Counted, Description, Form, Options, Puzzle, Solved } from "./types.js" */
/** @import { SolveOptions, VariantOptions } from "./types.js" */
/** @import { Cells, Held, Other } from "./input.js" */
import { NonetError } from "./errors.js";
import {
  cellsOrParts, copyOut, jsonOf, known, load, notClassic, onlyRecord, refusal,
} from "./input.js";
import {
  cellNamed, countStatus, namesOf, partsOf, puzzleText, recordOf, resultOf, VERDICTS, written,
} from "./records.js";
import { labelPart, machinePart, pairsPart, testPart } from "./tabulate.js";
import { bytesAt, c, Call, masksAt, textAt, wordsAt } from "./wasm.js";

/** @typedef {import("./records.js").Parts} Parts */

export const MOST_CELLS = 625;
const NO_REGION = 0xff;

/** @param {string} message */
const invalid = (message) => new NonetError("invalid", message);

/** @type {(call: Call, puzzle: number, cell: string | number, parts: Parts) => number} */
function cellNumber(call, puzzle, cell, { count, height, width }) {
  const number = typeof cell === "number" ? cell : cellNamed(call, puzzle, cell);
  if (Number.isInteger(number) && number >= 0 && number < count) return number;
  throw invalid(`${cell} is not a cell from r1c1 to r${height}c${width}`);
}

/** @type {(regions: NonNullable<VariantOptions["regions"]>, parts: Parts) => Uint8Array} */
function numbered(regions, { size, height, count }) {
  const items = Array.from(typeof regions === "string" ? regions.replace(/\s/g, "") : regions);
  const labels = items.length === height
    ? items.flatMap((row) => Array.from(/** @type {ArrayLike<unknown>} */ (row)))
    : items;
  /** @type {unknown[]} */
  const kinds = [...new Set(labels.filter((label) => label != null))];
  if (labels.length === count && kinds.length <= count / size)
    return Uint8Array.from(labels, (label) => kinds.indexOf(label));
  throw invalid(`regions needs ${count} labels of ${count / size} kinds, ` +
    `not ${labels.length} of ${kinds.length}`);
}

/** @type {(found: Cells | Other) => Parts} */
function partsOfFound(found) {
  if (!("grid" in found)) return found.parts;
  return found.parts ?? Call.run({}, (call) => partsOf(loadCells(call, found)));
}

/** Makes a nonet_puzzle of a classic one. @type {(call: Call, cells: Cells) => number} */
export function loadCells(call, { grid, candidates }) {
  const puzzle = call.puzzle();
  call.check(c.nonet_puzzle_from_grid(puzzle, call.copy(grid), call.copy(candidates)));
  return puzzle;
}

/** Any puzzle, classic or not. @param {unknown} puzzle */
export const anyParts = (puzzle) => partsOfFound(cellsOrParts(puzzle));

/** @type {(puzzle: unknown, options: VariantOptions) => Parts} */
function readParts(puzzle, { size, box, symbols, rules }) {
  const side = size ?? (box?.split("x").reduce((area, length) => area * Number(length), 1) || 9);
  const text = puzzle == null ? ".".repeat(side * side)
    : typeof puzzle === "string" ? puzzle
      : Array.isArray(puzzle) ? jsonOf(puzzle) : anyParts(puzzle).json;
  return partsIn(text, { size: puzzle == null ? side : size, box, symbols, rules });
}

/** @type {(text: string, options: Parameters<typeof onlyRecord>[1]) => Parts} */
const partsIn = (text, options) => partsOfFound(onlyRecord(text, options, copyOut));

/** @type {(call: Call, grid: unknown, parts: Parts) => number} */
function copyGrid(call, grid, { alphabet, count }) {
  const digits = typeof grid === "string" ? [...grid].map((at) => `.${alphabet}`.indexOf(at)) : [];
  if (digits.length === count && !digits.includes(-1)) return call.copy(Uint8Array.from(digits));
  throw invalid(`a grid here is ${count} characters of .${alphabet}`);
}

/** @type {(call: Call, candidates: ArrayLike<string> | null, parts: Parts) => number} */
function copyCandidates(call, candidates, { alphabet, count }) {
  const lists = Array.from(candidates ?? Array(count).fill(""));
  const pattern = new RegExp(`^[${alphabet}]*$`);
  if (lists.length !== count || !lists.every((list) => pattern.test(list)))
    throw invalid(`candidates here are ${count} strings of ${alphabet}`);
  const masks = Uint32Array.from(lists, (list) =>
    [...(list || alphabet)].reduce((mask, symbol) => mask | (1 << alphabet.indexOf(symbol)), 0));
  return call.copy(new Uint8Array(masks.buffer));
}

/** @type {(parts: Parts, form: string, digits: Uint8Array | null) => string} */
export const drawing = (parts, form, digits) => using(parts, (call, puzzle) => {
  const subject = [call.text(form), puzzle, call.copy(digits)];
  return written(call, (text, room) => c.nonet_puzzle_svg(...subject, text, room));
});

/** @type {(parts: Parts, settings: Record<string, string | undefined>) => Description} */
export const description = (parts, settings) => using(parts, (call, puzzle) => {
  call.configure(settings);
  const [name, ...rules] = written(call, (text, room) =>
    c.nonet_puzzle_describe(call.context, puzzle, text, room)).trimEnd().split("\n");
  return { name, rules };
});

/** @type {<T>(parts: Parts, work: (call: Call, puzzle: number) => T) => T} */
export const using = (parts, work) => Call.run({}, (call) => work(call, load(call, parts)));

/**
 * @param {Parts} parts
 * @param {string} rule
 * @param {string | ArrayLike<string | number>} cells
 * @param {(places: number[], digits: number[]) => number[]} valuesFor
 * @returns {Variant}
 */
function extended(parts, rule, cells, valuesFor) {
  const names = typeof cells === "string" ? cells.match(/[^\s,]+/g) ?? [] : Array.from(cells);
  const places = using(parts, (call, puzzle) =>
    names.map((cell) => cellNumber(call, puzzle, cell, parts)));
  const lowest = parts.json.includes('"lowest":0') ? 0 : 1;
  const values = valuesFor(places, Array.from({ length: parts.size }, (_, i) => lowest + i));
  return new Variant({
    parts: changed(parts, (call, address) => {
      /** @param {number[]} list */
      const counts = (list) =>
        [call.copy(new Uint8Array(Int32Array.from(list).buffer)), list.length];
      return c.nonet_puzzle_add(call.context, address, call.text(rule), ...counts(places),
        ...counts(values));
    }),
  });
}

/** A puzzle of any size and rules. It never changes. */
export class Variant {
  /**
   * @param {Puzzle | object | null} [puzzle] Also an f-puzzles object, or none for an empty grid.
   * @param {VariantOptions} [options]
   */
  constructor(puzzle, options = {}) {
    const { size, box, symbols, rules, regions } =
      known(options, "size", "box", "symbols", "rules", "regions");
    if (size != null && !(Number.isInteger(size) && size >= 4 && size <= 25))
      throw refusal("size", "an integer from 4 to 25", size);
    let parts = (size ?? box ?? symbols ?? rules) == null && puzzle != null
      ? anyParts(puzzle)
      : readParts(puzzle, options);
    if (regions != null) {
      const labels = numbered(regions, parts);
      parts = changed(parts, (call, address) =>
        c.nonet_puzzle_fill(call.context, address, 0, 0, call.copy(labels)));
    }
    /** For the package's own use. */
    this.parts = parts;
    /** How many digits it has. */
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
    const odd = values.findIndex((value) => value !== (value | 0));
    if (odd >= 0) throw refusal("a value", "an integer", values[odd]);
    return extended(this.parts, rule, cells, () => values);
  }

  /**
   * Adds the rule that `test`, given the digits of these few cells, is true.
   * @param {string | ArrayLike<string | number>} cells
   * @param {(...digits: number[]) => unknown} test
   */
  withTest(cells, test, label = "") {
    return extended(this.parts, "nonet_rules", cells, (places, values) =>
      testPart(places, values, test).concat(labelPart(label)));
  }

  /**
   * Adds the rule that `test` is true of each digit on a line and the next.
   * @param {string | ArrayLike<string | number>} cells
   * @param {(first: number, second: number) => unknown} test
   */
  withPairs(cells, test, label = "") {
    return extended(this.parts, "nonet_rules", cells, (places, values) =>
      pairsPart(places, values, test).concat(labelPart(label)));
  }

  /**
   * Adds a rule that reads a line.
   * @template State
   * @param {string | ArrayLike<string | number>} cells
   * @param {State} start
   * @param {(state: State, digit: number) => State | null | undefined} step Null rejects the line.
   * @param {(state: State) => unknown} [accept]
   */
  withMachine(cells, start, step, accept = () => true, label = "") {
    return extended(this.parts, "nonet_rules", cells, (places, values) =>
      machinePart(places, values, start, step, accept).concat(labelPart(label)));
  }

  /**
   * Gives this puzzle without one of its `constraints`.
   * @param {number} index
   */
  withoutRule(index) {
    if (!this.constraints[index]) throw refusal("the index", "that of a constraint", index);
    const parts = changed(this.parts, (_, puzzle) => c.nonet_puzzle_remove(puzzle, index));
    return new Variant({ parts });
  }

  /**
   * Its cages, lines, dots and rules of the whole grid, as `withRule` takes them.
   * @returns {{rule: string, cells: string[], values: number[]}[]}
   */
  get constraints() {
    return using(this.parts, (call, puzzle) => {
      const out = call.allocate(4 * (4 + MOST_CELLS));
      const list = [];
      while (c.nonet_puzzle_constraint(puzzle, list.length, out) > 0) {
        const [rule, cellCount, valueCount, ...rest] = wordsAt(out, 4 + MOST_CELLS);
        const cells = namesOf(call, puzzle, rest.slice(0, cellCount));
        const values = [...wordsAt(rest[MOST_CELLS], valueCount)];
        list.push({ rule: textAt(rule), cells, values });
      }
      return list;
    });
  }

  /** Each cell's region, from 0, or null. */
  get regions() {
    return using(this.parts, (_, puzzle) =>
      Array.from(bytesAt(c.nonet_puzzle_regions(puzzle), this.parts.count), (region) =>
        (region === NO_REGION ? null : region)));
  }

  /** The digits of each row, with 0 for an empty cell or a place that has none. */
  get rows() {
    const { height, width, count } = this.parts;
    return using(this.parts, (_, puzzle) => {
      const [board, clues] = [c.nonet_puzzle_board(puzzle), c.nonet_puzzle_clues(puzzle)];
      return Array.from({ length: height }, (_row, y) => Array.from({ length: width }, (_cell, x) =>
        bytesAt(clues, count)[c.nonet_board_cell(board, y, x)] ?? 0));
    });
  }

  /** A drawing with all its rules, as an <svg> element. */
  svg() {
    return drawing(this.parts, "picture", null);
  }

  /**
   * The name of its kind, and a sentence for each of its rules.
   * @param {import("./types.js").Speaking} [options]
   */
  describe({ lang } = {}) {
    return description(this.parts, { lang });
  }

  /** One line of symbols, with "." for an empty cell. */
  get clues() {
    return using(this.parts, (_, puzzle) =>
      puzzleText(puzzle, "line", c.nonet_puzzle_clues(puzzle)));
  }

  /** The symbols that each cell allows, or null if no cell is limited. */
  get candidates() {
    return !this.rules.includes("candidates") ? null : using(this.parts, (_call, puzzle) => {
      const alphabet = [...this.parts.alphabet];
      return Array.from(wordsAt(c.nonet_puzzle_candidates(puzzle), this.parts.count), (mask) =>
        alphabet.filter((_, bit) => (mask >> bit) & 1).join(""));
    });
  }

  /**
   * Gives these rules with other clues and candidates. That also serves as a hint's `position`.
   * @param {string} clues
   * @param {ArrayLike<string> | null} [candidates] An empty string does not limit its cell.
   */
  withClues(clues, candidates = null) {
    const parts = changed(this.parts, (call, puzzle) =>
      c.nonet_puzzle_fill(call.context, puzzle, copyGrid(call, clues, this.parts),
        copyCandidates(call, candidates, this.parts), 0));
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
        const names = namesOf(call, puzzle, masksAt(cells, count));
        return { house: house ? textAt(house) : null, cells: names };
      });
    });
  }

  /**
   * Lists the filled cells that break a rule. It does not search, so it suits every move of a game.
   * @param {string} [grid] As `clues`, which is the default.
   */
  clashes(grid = this.clues) {
    return using(this.parts, (call, puzzle) => {
      const digits = copyGrid(call, grid, this.parts);
      const out = call.allocate(2 * grid.length);
      const count = call.check(c.nonet_puzzle_clashes(puzzle, digits, out));
      return namesOf(call, puzzle, masksAt(out, count));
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

/**
 * Brings a position into the call, and gives the addresses of its entries and marks.
 * @type {(call: Call, puzzle: number, position: Puzzle) => number[]}
 */
export function played(call, puzzle, position) {
  const isText = typeof position === "string" || (position instanceof Object &&
    "grid" in position && !("puzzle" in position));
  const parts = isText
    ? partsIn(typeof position === "string" ? position : jsonOf(position), { played: puzzle })
    : anyParts(position);
  if (parts.count !== c.count_cells(puzzle))
    throw refusal("the position's cells", `${c.count_cells(puzzle)}, as the puzzle's`, parts.count);
  const address = load(call, parts);
  return [c.nonet_puzzle_clues(address), c.nonet_puzzle_candidates(address)];
}

const FORMS = ["line", "rows", "grid", "fpuzzles", "link", "iss"];

/**
 * Writes any puzzle. Its rules are never dropped: "line" is then f-puzzles JSON, and "rows" and
 * "grid" throw.
 * @param {Puzzle} puzzle
 * @param {Form} [form]
 * @returns {string}
 */
export function write(puzzle, form = "line") {
  if (!FORMS.includes(form)) throw refusal("the form", `one of ${FORMS.join(", ")}`, form);
  return using(anyParts(puzzle), (_, address) =>
    puzzleText(address, form, form === "link" ? c.nonet_puzzle_solution(address) : 0));
}

/** @type {<T>(result: T, warning: string | undefined) => T} */
export const warned = (result, warning) => (warning &&
  Object.getPrototypeOf(result) === Object.prototype
  ? Object.assign(/** @type {typeof result & object} */ (result), { warning })
  : result);

/** @type {(call: Call, puzzle: number, limit: bigint) => string[]} */
export function listVariant(call, puzzle, limit) {
  /** @type {string[]} */
  const found = [];
  call.onSolution = (solution) => found.push(puzzleText(puzzle, "line", solution));
  call.check(c.list_puzzle_solutions(call.context, puzzle, limit));
  return found;
}

/** @type {(call: Call, puzzle: number, text: string, verdict?: number) => Checked} */
export const checkVariant = (call, puzzle, text, verdict = -1) =>
  recordOf(call, text, (out) => c.nonet_puzzle_check(call.context, puzzle, verdict, out));

/** @type {(call: Call, puzzle: Held, options: SolveOptions) => Solved} */
export function solveVariant(call, { address, text }, { any, method, trace }) {
  if (trace || (method ?? "auto") !== "auto") throw notClassic(partsOf(address));
  const out = call.allocate(c.count_cells(address));
  const verdict = any ? 0 : call.check(c.nonet_puzzle_solve(call.context, address, out));
  const [solution] = any
    ? listVariant(call, address, 1n)
    : verdict ? [puzzleText(address, "line", out)] : [];
  if (solution) return resultOf(text, { status: any ? "solved" : VERDICTS[verdict], solution });
  const { clash } = checkVariant(call, address, "", 0);
  return resultOf(text, { status: "unsolvable", solution: null, ...(clash && { clash }) });
}

/** @type {(call: Call, puzzle: Held, limit: bigint) => Counted} */
export function countVariant(call, { address, text }, limit) {
  const count = call.check(c.nonet_puzzle_solutions(call.context, address, limit, 0, 0));
  return resultOf(text, { status: countStatus(count, limit), count });
}
