// Checks what callers pass in. Text goes through the library's reader, but for lines.js.
/** @import { Options, ReadOptions } from "./types.js" */
/** @import { Parts } from "./records.js" */
import { NonetError } from "./errors.js";
import { CELLS, cellName, partsOf, puzzleText } from "./records.js";
import { bytesAt, c, Call, masksAt, MOST_BYTES, nameAt, textAt, wordAt } from "./wasm.js";

/** @typedef {{grid: Uint8Array, candidates: Uint16Array | null, parts?: Parts,
 *   warning?: string}} Cells */
/** @typedef {{parts: Parts, warning?: string}} Other */
/** @typedef {{address: number, text: () => string, warning?: string}} Held In a call's memory. */

const PIECE = 1 << 16;
const END = { read: 0, written: 0 };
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

/** @param {number} record */
const warningAt = (record) =>
  (c.record_warning(record) ? messageAt(c.record_warning(record)) : undefined);

/**
 * @param {number} record
 * @returns {Cells | Other}
 */
export function copyOut(record) {
  const [grid, puzzle] = [c.record_grid(record), c.record_puzzle(record)];
  const warning = warningAt(record);
  const parts = puzzle ? { ...partsOf(puzzle), warning } : undefined;
  if (parts && !grid) return { parts, warning };
  const marks = c.record_candidates(record);
  const candidates = marks ? masksAt(marks, CELLS).slice() : null;
  return { grid: bytesAt(grid, CELLS).slice(), candidates, parts, warning };
}

/**
 * Puts the text from `start` into the room, as far as it fits.
 * @type {(text: string | Uint8Array, start: number, room: Uint8Array) =>
 *   {read: number, written: number}}
 */
function pour(text, start, room) {
  if (typeof text === "string") return encoder.encodeInto(text.slice(start), room);
  const bytes = text.subarray(start, start + room.length);
  room.set(bytes);
  return { read: bytes.length, written: bytes.length };
}

/**
 * @template T
 * @param {string | Uint8Array} text
 * @param {ReadOptions & {played?: number}} options The text is a position in the puzzle `played`.
 * @param {(record: number) => T} take Is given each nonet_record that holds a puzzle.
 * @returns {({line: number} & ({found: T} | {error: string}))[]}
 */
export const recordsOf = (text, options, take) => Call.run(options, (call) => {
  const room = Math.min(MOST_BYTES * text.length, PIECE);
  const piece = call.allocate(room);
  const next = call.allocate(4);
  const reader = call.record((out) => c.nonet_reader_new(nameAt("any"), out));
  try {
    const { column, warn } = options;
    if (column != null && c.nonet_reader_set(reader, nameAt("column"), call.text(column)) < 0)
      throw refusal("column", "the name of a column", column);
    for (const key of /** @type {const} */ (["size", "box", "symbols", "rules"])) {
      const value = String(options[key] ?? "");
      if (value && c.nonet_reader_set(reader, nameAt(key), call.text(value)) < 0)
        throw refusal(key, SETTINGS[key], value);
    }
    if (options.played) c.nonet_reader_expect_position(reader, options.played);
    const records = [];
    for (let start = 0, size = -1; size !== 0; ) {
      const { read, written } = start < text.length ? pour(text, start, bytesAt(piece, room)) : END;
      start += read;
      size = written;
      call.mustStop();
      call.check(c.nonet_reader_feed(reader, piece, size));
      while (call.check(c.nonet_reader_next(reader, next))) {
        const record = wordAt(next);
        const line = c.record_line(record);
        const problem = c.record_problem(record);
        records.push(problem ? { line, error: messageAt(problem) } : { line, found: take(record) });
      }
    }
    const warning = c.nonet_reader_warning(reader);
    if (warning) warn?.(textAt(warning));
    return records;
  } finally {
    c.nonet_reader_free(reader);
  }
});

/**
 * @template T
 * @param {string} text
 * @param {ReadOptions & {played?: number}} options
 * @param {(record: number) => T} take
 */
export function onlyRecord(text, options, take) {
  const puzzles = recordsOf(text, options, take).map((record) => {
    if ("found" in record) return record.found;
    const place = record.line && /[\r\n]/.test(text.trimEnd()) ? `line ${record.line}: ` : "";
    throw invalid(place + record.error);
  });
  if (puzzles.length === 1) return puzzles[0];
  throw invalid(puzzles.length
    ? `the text holds ${puzzles.length} puzzles, not one; split it with read()`
    : "the text holds no puzzle");
}

/** @type {(text: string) => Cells | Other} */
const fromText = (text) => onlyRecord(text, {}, copyOut);

/** @type {(call: Call, record: number, address?: number) => number} */
function copyInto(call, record, address = call.puzzle()) {
  call.check(c.nonet_puzzle_copy(address, c.record_puzzle(record)));
  return address;
}

/**
 * Reads the puzzle into the call, and gives its address.
 * @type {(call: Call, parts: Parts) => number}
 */
export const load = (call, { json }) => onlyRecord(json, {}, (record) => copyInto(call, record));

/** @param {string} text */
const fieldOf = (text) =>
  onlyRecord(text, {}, (record) => puzzleText(c.record_puzzle(record), "field"));

/**
 * Gives a classic puzzle's cells, or else brings the puzzle into the call. One that comes as text
 * is not written out again unless that is asked for, which takes longer than most searches.
 * @type {(call: Call, puzzle: unknown) => Cells | Held}
 */
export function bring(call, puzzle) {
  let address = 0;
  const brought = puzzleOf(puzzle, (text) => onlyRecord(text, {}, (record) => {
    if (c.record_grid(record)) return copyOut(record);
    address = copyInto(call, record, address || undefined);
    return { address, text: () => fieldOf(text), warning: warningAt(record) };
  }));
  if ("grid" in brought || "address" in brought) return brought;
  const { parts } = brought;
  return { address: load(call, parts), text: () => parts.text, warning: parts.warning };
}

/**
 * @template T
 * @param {ArrayLike<unknown>} list
 * @param {(text: string) => T} read
 * @returns {Cells | T}
 */
function fromList(list, read) {
  const items = Array.from(list, (item) => (isList(item) ? Array.from(item) : item));
  const cells = items.flat();
  const isOtherSize = [144, 256, 369, 625].includes(items.length) || (items.length >= 4 &&
    items.length !== 9 && items.every((row) => isList(row) && row.length === items.length));
  if (isOtherSize || cells.some((cell) => typeof cell === "string"))
    return read(JSON.stringify(items, (_, item) =>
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

/** @type {(parts: Parts) => Cells | Other} */
function fromParts(parts) {
  const isClassic = parts.size === 9 && parts.rules.every((rule) => rule === "candidates");
  return isClassic && parts.alphabet === "123456789" ? fromText(parts.json) : { parts };
}

// What the package's own results hold beside their puzzle. Any other key may be a rule.
const RESULT_KEYS = new Set(`puzzle candidates status solution line warning seed index level count
  clash clues minimal symmetry redundant er ep ed hardest techniques text steps cells houses
  mistakes suspects technique title position right_cells empty_cells fault grid sure best doubtful
  wrong_cells settled confidence straightened`.split(/\s+/));

/** @param {unknown} value */
export const jsonOf = (value) => JSON.stringify(value, (_, item) =>
  (typeof item === "bigint" ? String(item) : isList(item) ? Array.from(item) : item));

/**
 * Takes a puzzle in any form that a caller may give.
 * @template {object} T
 * @param {unknown} puzzle
 * @param {(text: string) => T} read
 * @returns {Cells | Other | T}
 */
function puzzleOf(puzzle, read) {
  if (typeof puzzle === "string") return read(puzzle);
  if (isList(puzzle)) return fromList(puzzle, read);
  if (typeof puzzle === "object" && puzzle) {
    if ("parts" in puzzle) return fromParts(/** @type {Parts} */ (puzzle.parts));
    if ("variant" in puzzle && puzzle.variant instanceof Object)
      return puzzleOf(puzzle.variant, read);
    if ("puzzle" in puzzle) {
      const others = Object.entries(puzzle).filter(([key]) => !RESULT_KEYS.has(key));
      const found = others.length
        ? read(jsonOf({ puzzle: puzzle.puzzle, ...Object.fromEntries(others) }))
        : puzzleOf(puzzle.puzzle, read);
      if (!("grid" in found && "candidates" in puzzle && puzzle.candidates != null)) return found;
      return { ...found, candidates: masksOf(puzzle.candidates, found.grid) };
    }
    if ("grid" in puzzle) return read(jsonOf(puzzle));
    if ("error" in puzzle) throw invalid(String(puzzle.error));
  }
  throw invalid(`a puzzle is text, an array or a record with a puzzle, not ${describe(puzzle)}`);
}

/** @type {(puzzle: unknown) => Cells | Other} */
export const cellsOrParts = (puzzle) => puzzleOf(puzzle, fromText);

/** @type {(parts: Parts) => NonetError} */
export const notClassic = ({ height, width, rules }) =>
  invalid("only classic 9x9 puzzles are taken here, and this one is " +
    `${height}x${width}${rules.length ? ` with ${rules.join(", ")}` : ""}`);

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
