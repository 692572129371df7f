// Many puzzles at a time, on the batch engine.
/** @import { Counted, Invalid, LimitOptions, Options, Puzzle } from "./types.js" */
/** @import { Solved, SolvedBytes } from "./types.js" */
/** @import { Cells } from "./input.js" */
import { NonetError } from "./errors.js";
import { cellsOf, known, limitOf, recordsOf, refusal } from "./input.js";
import { CELLS, clashIn, counted, gridAt, gridText, VERDICTS } from "./records.js";
import { bytesAt, c, Call, longsAt, masksAt } from "./wasm.js";

// The module's memory never shrinks, so a batch goes through it in parts of this many puzzles.
const PART = 8192;
const ALL_DIGITS = 0x1ff;

/** The module's room for one part of a batch, which is solved, or else counted up to a limit. */
class Part {
  /**
   * @param {Call} call
   * @param {number} total puzzles in the batch
   * @param {bigint} [limit]
   */
  constructor(call, total, limit) {
    const room = Math.min(total, PART);
    this.call = call;
    this.limit = limit;
    this.grids = call.allocate(room * CELLS);
    this.masks = call.allocate(room * CELLS * 2);
    this.solutions = call.allocate(room * CELLS);
    this.results = call.allocate(room * 8);
  }

  /** @type {(n: number, marked: boolean) => Float64Array} Gives the verdicts or counts. */
  search(n, marked) {
    const batch = [this.call.context, n, this.grids, marked ? this.masks : 0];
    this.call.mustStop();
    this.call.check(this.limit
      ? c.nonet_count_many(...batch, this.limit, 0, this.results)
      : c.nonet_solve_many(...batch, this.solutions, this.results));
    const longs = longsAt(this.results, n);
    const numbers = new Float64Array(n);
    for (let i = 0; i < n; i++) numbers[i] = Number(longs[i]);
    return numbers;
  }

  /** @param {Uint8Array} grids */
  searchBytes(grids) {
    bytesAt(this.grids, grids.length).set(grids);
    return this.search(grids.length / CELLS, false);
  }

  /** @param {Cells[]} puzzles */
  searchCells(puzzles) {
    const marked = puzzles.some(({ candidates }) => candidates);
    const grids = bytesAt(this.grids, puzzles.length * CELLS);
    const masks = masksAt(this.masks, puzzles.length * CELLS);
    if (marked) masks.fill(ALL_DIGITS);
    puzzles.forEach(({ grid, candidates }, i) => {
      grids.set(grid, i * CELLS);
      if (candidates) masks.set(candidates, i * CELLS);
    });
    return this.search(puzzles.length, marked);
  }
}

/** @param {Uint8Array} bytes */
function puzzlesIn(bytes) {
  if (bytes.length % CELLS === 0) return bytes.length / CELLS;
  throw new NonetError("invalid", `a batch is 81 bytes for each puzzle, not ${bytes.length} in all`);
}

/** @type {(bytes: Uint8Array, first: number) => Uint8Array} */
const partOf = (bytes, first) => bytes.subarray(first * CELLS, (first + PART) * CELLS);

/**
 * @param {unknown} puzzle
 * @returns {Cells | Invalid}
 */
function cellsOrInvalid(puzzle) {
  try {
    return cellsOf(puzzle);
  } catch (error) {
    if (!(error instanceof NonetError && error.code === "invalid")) throw error;
    return { status: "invalid", error: error.message };
  }
}

/** @param {unknown} puzzle */
const isPlainLine = (puzzle) => typeof puzzle === "string" && /^[\d.]{81}$/.test(puzzle);

/**
 * Starting a reader costs more than solving, so plain lines, which cannot run together, share one.
 * @param {unknown[]} puzzles
 */
function cellsOfEach(puzzles) {
  const records = puzzles.every(isPlainLine) ? recordsOf(puzzles.join("\n")) : [];
  const cells = records.filter((record) => "grid" in record);
  return cells.length === puzzles.length ? cells : puzzles.map(cellsOrInvalid);
}

/**
 * Gives a record for each puzzle, in order.
 * @template T
 * @param {Call} call
 * @param {readonly Puzzle[]} puzzles
 * @param {bigint | undefined} limit
 * @param {(puzzle: string, result: number, part: Part, offset: number) => T} answer
 * @returns {(T | Invalid)[]}
 */
function answerEach(call, puzzles, limit, answer) {
  if (!Array.isArray(puzzles)) throw refusal("a batch", "an array or a Uint8Array", puzzles);
  const part = new Part(call, puzzles.length, limit);
  const records = [];
  for (let first = 0; first < puzzles.length; first += PART) {
    const inputs = cellsOfEach([...puzzles.slice(first, first + PART)]);
    const results = part.searchCells(inputs.filter((input) => "grid" in input));
    let next = 0;
    for (const input of inputs) {
      if ("grid" in input) {
        records.push(answer(gridText(input.grid), results[next], part, next * CELLS));
        next++;
      } else {
        records.push(input);
      }
    }
  }
  return records;
}

/**
 * Solves each puzzle as `solve` does. One that cannot be read does not fail the others.
 * @overload
 * @param {readonly Puzzle[]} puzzles
 * @param {Options} [options]
 * @returns {(Solved | Invalid)[]}
 */
/**
 * Solves grids of 81 bytes each, with 0 for an empty cell. This is the fastest way.
 * @overload
 * @param {Uint8Array} puzzles
 * @param {Options} [options]
 * @returns {SolvedBytes}
 */
/**
 * @param {readonly Puzzle[] | Uint8Array} puzzles
 * @param {Options} [options]
 * @returns {(Solved | Invalid)[] | SolvedBytes}
 */
export function solveMany(puzzles, options = {}) {
  return Call.run(known(options), (call) => {
    if (!(puzzles instanceof Uint8Array))
      return answerEach(call, puzzles, undefined, (puzzle, verdict, part, offset) => ({
        puzzle,
        status: VERDICTS[verdict],
        solution: verdict ? gridAt(part.solutions + offset) : null,
        ...(verdict ? {} : clashIn(call, part.grids + offset)),
      }));

    const verdicts = new Int8Array(puzzlesIn(puzzles));
    const solutions = new Uint8Array(puzzles.length);
    const part = new Part(call, verdicts.length);
    for (let first = 0; first < verdicts.length; first += PART) {
      const grids = partOf(puzzles, first);
      verdicts.set(part.searchBytes(grids), first);
      solutions.set(bytesAt(part.solutions, grids.length), first * CELLS);
    }
    return { verdicts, solutions };
  });
}

/**
 * Counts each puzzle's solutions as `count` does. One that cannot be read does not fail the others.
 * @overload
 * @param {readonly Puzzle[]} puzzles
 * @param {LimitOptions} [options]
 * @returns {(Counted | Invalid)[]}
 */
/**
 * Counts the solutions of grids of 81 bytes each. A grid with a cell above 9 gets a negative count.
 * @overload
 * @param {Uint8Array} puzzles
 * @param {LimitOptions} [options]
 * @returns {Float64Array}
 */
/**
 * @param {readonly Puzzle[] | Uint8Array} puzzles
 * @param {LimitOptions} [options]
 * @returns {(Counted | Invalid)[] | Float64Array}
 */
export function countMany(puzzles, options = {}) {
  return Call.run(known(options, "limit"), (call) => {
    const limit = limitOf(options.limit);
    if (!(puzzles instanceof Uint8Array))
      return answerEach(call, puzzles, limit, (puzzle, count) => counted(puzzle, count, limit));

    const counts = new Float64Array(puzzlesIn(puzzles));
    const part = new Part(call, counts.length, limit);
    for (let first = 0; first < counts.length; first += PART)
      counts.set(part.searchBytes(partOf(puzzles, first)), first);
    return counts;
  });
}
