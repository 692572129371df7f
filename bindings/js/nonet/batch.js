// Many puzzles at a time, on the batch engine.
/** @import { Counted, Invalid, LimitOptions, Options, Puzzle } from "./types.js" */
/** @import { Solved, SolvedBytes } from "./types.js" */
/** @import { Cells, Held } from "./input.js" */
import { NonetError } from "./errors.js";
import { bring, known, limitOf, refusal } from "./input.js";
import { isPlainLine, linesAt, putLines, wordsFor } from "./lines.js";
import { CELLS, clashIn, counted, VERDICTS } from "./records.js";
import { countVariant, solveVariant, warned } from "./variant.js";
import { bytesAt, c, Call, longsAt, masksAt } from "./wasm.js";

// The module's memory never shrinks, so a batch goes through it in parts of this many puzzles.
const PART = 8192;
const ALL_DIGITS = 0x1ff;
// Keeps the place of a puzzle until that is read. Its clues clash, so any search ends at once.
const STAND_IN = "1".repeat(CELLS);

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
    this.grids = call.allocate(wordsFor(room) * 4);
    this.masks = call.allocate(room * CELLS * 2);
    this.solutions = call.allocate(wordsFor(room) * 4);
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

  /**
   * Also gives the puzzles' texts, and at their indices the records of those that the batch
   * engine cannot take.
   * @template T
   * @param {readonly unknown[]} puzzles
   * @param {(call: Call, puzzle: Held) => T} answerOther
   */
  searchPuzzles(puzzles, answerOther) {
    /** @type {(Invalid | T)[]} */
    const others = [];
    /** @type {string[]} */
    const lines = [];
    let marked = false;

    // Starting a reader costs more than solving, so plain lines do without.
    for (const puzzle of puzzles) lines.push(isPlainLine(puzzle) ? puzzle : STAND_IN);
    putLines(lines, this.grids);
    for (let i = 0; i < lines.length; i++) {
      if (lines[i] === puzzles[i]) continue;
      const input = cellsOrRecord(this.call, puzzles[i], answerOther);
      if ("record" in input) {
        others[i] = input.record;
        continue;
      }
      bytesAt(this.grids + i * CELLS, CELLS).set(input.grid);
      if (!input.candidates) continue;
      const masks = masksAt(this.masks, lines.length * CELLS);
      if (!marked) masks.fill(ALL_DIGITS);
      marked = true;
      masks.set(input.candidates, i * CELLS);
    }
    const written = linesAt(this.grids, lines.length);
    /** @param {number} i */
    const textOf = (i) => (lines[i] === STAND_IN || lines[i].includes("0") ? written(i) : lines[i]);
    return { textOf, others, results: this.search(lines.length, marked) };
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
 * A puzzle that is not classic is answered in a call of its own, so that a long batch holds one
 * such puzzle at a time.
 * @type {<T>(batch: Call, puzzle: unknown, answer: (call: Call, puzzle: Held) => T) =>
 *   Cells | {record: T | Invalid}}
 */
const cellsOrRecord = (batch, puzzle, answer) =>
  Call.run({ stop: () => batch.mustStop() && !batch.check(0) }, (call) => {
    let brought;
    try {
      brought = bring(call, puzzle);
    } catch (error) {
      if (!(error instanceof NonetError && error.code === "invalid")) throw error;
      return { record: { status: "invalid", error: error.message } };
    }
    return "grid" in brought ? brought : { record: warned(answer(call, brought), brought.warning) };
  });

/**
 * Gives a record for each puzzle, in order.
 * @template T
 * @param {Call} call
 * @param {readonly Puzzle[]} puzzles
 * @param {bigint | undefined} limit
 * @param {(puzzle: string, result: number, solution: string | null, grid: number) => T} answer
 * @param {(call: Call, puzzle: Held) => T} answerOther
 * @returns {(T | Invalid)[]}
 */
function answerEach(call, puzzles, limit, answer, answerOther) {
  if (!Array.isArray(puzzles)) throw refusal("a batch", "an array or a Uint8Array", puzzles);
  const part = new Part(call, puzzles.length, limit);
  const records = [];
  for (let first = 0; first < puzzles.length; first += PART) {
    const { textOf, others, results } =
      part.searchPuzzles(puzzles.slice(first, first + PART), answerOther);
    const solutionOf = linesAt(part.solutions, results.length);
    for (let i = 0; i < results.length; i++) {
      const solution = !limit && results[i] ? solutionOf(i) : null;
      const grid = part.grids + i * CELLS;
      records.push(others[i] ?? answer(textOf(i), results[i], solution, grid));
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
      return answerEach(call, puzzles, undefined, (puzzle, verdict, solution, grid) => {
        /** @type {Solved} */
        const record = { puzzle, status: VERDICTS[verdict], solution };
        return verdict ? record : { ...record, ...clashIn(call, grid) };
      }, (...subject) => solveVariant(...subject, {}));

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
      return answerEach(call, puzzles, limit, (puzzle, count) => counted(puzzle, count, limit),
        (...subject) => countVariant(...subject, limit));

    const counts = new Float64Array(puzzlesIn(puzzles));
    const part = new Part(call, counts.length, limit);
    for (let first = 0; first < counts.length; first += PART)
      counts.set(part.searchBytes(partOf(puzzles, first)), first);
    return counts;
  });
}
