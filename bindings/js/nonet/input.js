// Checks what callers pass in. Text goes through the library's reader, but for lines.js.
/** @import { Options, ReadOptions } from "./types.js" */
/** @import { Parts } from "./records.js" */
import { NonetError, NotClassic } from "./errors.js";
import { CELLS, cellName, partsOf } from "./records.js";
import { bytesAt, c, Call, masksAt, textAt, wordsAt } from "./wasm.js";

/** @typedef {{grid: Uint8Array, candidates: Uint16Array | null, parts?: Parts,
 *   warning?: string}} Cells */
/** @typedef {{parts: Parts, warning?: string}} Other */
/** @typedef {{line: number} & (Cells | Other | {error: string})} Found */

const PIECE = 1 << 16;
const SETTINGS = {
  size: "an integer from 4 to 25",
  box: "rows and columns such as 3x2",
  symbols: "1-G, 0-F, A-P or the letters in order",
  rules: "any of latin, samurai, diagonal, windoku, antiknight, antiking, nonconsecutive and disjoint",
};
const encoder = new TextEncoder();

/** @param {string} message */
const invalid = (message) => new NonetError("invalid", message);

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" && value ? "an object" : String(value);
}

/** @type {(name: string, wanted: string, value: unknown) => NonetError} */
export const refusal = (name, wanted, value) =>
  new NonetError("argument", `${name} must be ${wanted}, not ${describe(value)}`);

/** @type {(value: unknown) => value is ArrayLike<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * Refuses options that a function does not have, so that a misspelt one is not ignored.
 * @template {Options} T
 * @param {T} options
 * @param {(keyof T)[]} own those beside `timeout` and `stop`
 */
export function known(options, ...own) {
  if (typeof options !== "object" || !options) throw refusal("options", "an object", options);
  const keys = [...own, "timeout", "stop"];
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown !== undefined)
    throw new NonetError("argument", `unknown option '${unknown}'; choose ${keys.join(", ")}`);
  const { timeout } = options;
  if (timeout != null && !(typeof timeout === "number" && timeout >= 0))
    throw refusal("timeout", "a number of milliseconds", timeout);
  return options;
}

/** @type {(name: string, value: number | bigint, least: number, bits: number) => bigint} */
export function integer(name, value, least, bits) {
  const exact = typeof value === "bigint" || Number.isSafeInteger(value);
  if (exact && value >= least && value < 2 ** bits) return BigInt(value);
  throw refusal(name, `an integer from ${least} to 2^${bits} - 1`, value);
}

/**
 * The seed, random unless given, and the index. `which` has both as the library takes them.
 * @param {{seed?: number | bigint, index?: number}} options
 */
export function seeded({ seed = Math.floor(Math.random() * 2 ** 53), index = 0 }) {
  return { seed, index, which: [integer("seed", seed, 0, 64), integer("index", index, 0, 53)] };
}

/** The reader names the command's options. @param {number} address */
const messageAt = (address) => textAt(address).replace(/--(size|box|symbols|rules)/g, "the option $1");

/**
 * @param {number} record
 * @returns {Found}
 */
function foundAt(record) {
  const line = c.record_line(record);
  const grid = c.record_grid(record);
  const [problem, puzzle] = [c.record_problem(record), c.record_puzzle(record)];
  if (problem) return { line, error: messageAt(problem) };
  const warning = c.record_warning(record) ? messageAt(c.record_warning(record)) : undefined;
  const parts = puzzle ? { ...partsOf(puzzle), warning } : undefined;
  if (parts && !grid) return { line, parts, warning };
  const marks = c.record_candidates(record);
  const candidates = marks ? masksAt(marks, CELLS).slice() : null;
  return { line, grid: bytesAt(grid, CELLS).slice(), candidates, parts, warning };
}

/**
 * @param {string | Uint8Array} text
 * @param {ReadOptions & {played?: number}} [options] The text is a position in the puzzle `played`.
 * @param {(puzzle: number) => void} [take] Is given each record's nonet_puzzle instead.
 * @returns {Found[]}
 */
export function recordsOf(text, options = {}, take) {
  const bytes = typeof text === "string" ? encoder.encode(text) : text;
  return Call.run(options, (call) => {
    const piece = call.allocate(Math.min(bytes.length, PIECE));
    const next = call.allocate(4);
    const reader = call.record((out) => c.nonet_reader_new(call.text("any"), out));
    try {
      const { column, warn } = options;
      if (column != null && c.nonet_reader_set(reader, call.text("column"), call.text(column)) < 0)
        throw refusal("column", "the name of a column", column);
      for (const key of /** @type {const} */ (["size", "box", "symbols", "rules"])) {
        const value = String(options[key] ?? "");
        if (value && c.nonet_reader_set(reader, call.text(key), call.text(value)) < 0)
          throw refusal(key, SETTINGS[key], value);
      }
      if (options.played) c.nonet_reader_expect_position(reader, options.played);
      const records = [];
      for (let start = 0, size = -1; size !== 0; start += size) {
        size = Math.min(bytes.length - start, PIECE);
        bytesAt(piece, size).set(bytes.subarray(start, start + size));
        call.mustStop();
        call.check(c.nonet_reader_feed(reader, piece, size));
        while (call.check(c.nonet_reader_next(reader, next))) {
          if (take) take(c.record_puzzle(wordsAt(next, 1)[0]));
          else records.push(foundAt(wordsAt(next, 1)[0]));
        }
      }
      const warning = c.nonet_reader_warning(reader);
      if (warning) warn?.(textAt(warning));
      return records;
    } finally {
      c.nonet_reader_free(reader);
    }
  });
}

/**
 * @param {string} text
 * @param {ReadOptions & {played?: number}} [options]
 */
export function onlyRecord(text, options) {
  const records = recordsOf(text, options);
  const cells = records.map((record) => {
    if (!("error" in record)) return record;
    const place = record.line && /[\r\n]/.test(text.trimEnd()) ? `line ${record.line}: ` : "";
    throw invalid(place + record.error);
  });
  if (cells.length === 1) return cells[0];
  throw invalid(cells.length
    ? `the text holds ${cells.length} puzzles, not one; split it with read()`
    : "the text holds no puzzle");
}

/** @type {(text: string) => Cells} */
function fromText(text) {
  const record = onlyRecord(text);
  if ("grid" in record) return record;
  throw new NotClassic(record.parts);
}

/**
 * @param {ArrayLike<unknown>} list
 * @returns {Cells}
 */
function fromList(list) {
  const items = Array.from(list, (item) => (isList(item) ? Array.from(item) : item));
  const cells = items.flat();
  const isOtherSize = [144, 256, 369, 625].includes(items.length) || (items.length >= 4 &&
    items.length !== 9 && items.every((row) => isList(row) && row.length === items.length));
  if (isOtherSize || cells.some((cell) => typeof cell === "string"))
    return fromText(JSON.stringify(items, (_, item) =>
      typeof item === "number" && !Number.isFinite(item) ? String(item) : item));

  const nested = items.some(isList);
  if (items.length !== (nested ? 9 : CELLS))
    throw invalid(`a puzzle is 81 cells or 9 rows of 9, but this array has ${items.length} items`);
  const odd = nested ? items.findIndex((row) => !isList(row) || row.length !== 9) : -1;
  if (odd >= 0) throw invalid(`row ${odd + 1} is not an array of 9 cells`);
  const grid = Uint8Array.from(cells, (cell, i) => {
    const digit = cell ?? 0;
    if (typeof digit === "number" && Number.isInteger(digit) && digit >= 0 && digit <= 9)
      return digit;
    throw invalid(`${cellName(i)} holds ${describe(cell)}; a cell is 0 to 9`);
  });
  return { grid, candidates: null };
}

/**
 * A filled cell is usually left unmarked, which must not rule out its digit.
 * @type {(candidates: unknown, grid: Uint8Array) => Uint16Array}
 */
function masksOf(candidates, grid) {
  if (!isList(candidates) || candidates.length !== CELLS)
    throw invalid("candidates must be an array of 81 strings of digits");
  return Uint16Array.from(candidates, (digits, i) => {
    if (typeof digits === "string" && /^[1-9]*$/.test(digits))
      return [...(digits || (grid[i] ? String(grid[i]) : ""))]
        .reduce((mask, digit) => mask | (1 << (Number(digit) - 1)), 0);
    throw invalid(`the candidates of ${cellName(i)} are ${describe(digits)}; write them as "129"`);
  });
}

/** @type {(parts: Parts) => Cells} */
function fromParts(parts) {
  const isClassic = parts.size === 9 && parts.rules.every((rule) => rule === "candidates");
  if (isClassic && parts.alphabet === "123456789") return fromText(parts.json);
  throw new NotClassic(parts);
}

// What the package's own results hold beside their puzzle. Any other key may be a rule.
const RESULT_KEYS = new Set(`puzzle candidates status solution line warning seed index level count
  clash clues minimal symmetry redundant er ep ed hardest techniques text steps cells houses
  mistakes suspects technique title position right_cells empty_cells fault grid sure best doubtful
  wrong_cells settled confidence straightened`.split(/\s+/));

/** @param {unknown} value */
export const jsonOf = (value) => JSON.stringify(value, (_, item) =>
  (typeof item === "bigint" ? String(item) : isList(item) ? Array.from(item) : item));

/** @type {(record: {puzzle: unknown}) => Cells} */
function fromRecord(record) {
  const others = Object.entries(record).filter(([key]) => !RESULT_KEYS.has(key));
  if (others.length === 0) return cellsOf(record.puzzle);
  return fromText(jsonOf({ puzzle: record.puzzle, ...Object.fromEntries(others) }));
}

/**
 * @param {unknown} puzzle
 * @returns {Cells}
 */
export function cellsOf(puzzle) {
  if (typeof puzzle === "string") return fromText(puzzle);
  if (isList(puzzle)) return fromList(puzzle);
  if (typeof puzzle === "object" && puzzle) {
    if ("parts" in puzzle) return fromParts(/** @type {Parts} */ (puzzle.parts));
    if ("variant" in puzzle && puzzle.variant instanceof Object)
      return cellsOf(puzzle.variant);
    if ("puzzle" in puzzle) {
      const cells = fromRecord(puzzle);
      const marked = "candidates" in puzzle && puzzle.candidates != null;
      return marked ? { ...cells, candidates: masksOf(puzzle.candidates, cells.grid) } : cells;
    }
    if ("grid" in puzzle) return fromText(jsonOf(puzzle));
    if ("error" in puzzle) throw invalid(String(puzzle.error));
  }
  throw invalid(`a puzzle is text, an array or a record with a puzzle, not ${describe(puzzle)}`);
}

/** @type {(cells: unknown) => string} */
const cellsText = (cells) =>
  isList(cells) ? `[${Array.from(cells, cellsText)}]` : String(cells || 0);

/** An answer as the text that the library judges. @param {unknown} answer */
export function answerBytes(answer) {
  if (answer === null || isList(answer)) return encoder.encode(cellsText(answer));
  if (typeof answer === "string") return encoder.encode(answer);
  throw refusal("the answer", "text or an array", answer);
}

const DEFAULT_LIMIT = 1_000_000;
const NO_LIMIT = 2n ** 63n - 1n;

/** @param {number | undefined} limit */
export const limitOf = (limit = DEFAULT_LIMIT) =>
  limit === Infinity ? NO_LIMIT : integer("limit", limit, 1, 53);
