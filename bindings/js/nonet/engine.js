// All of nonet but the picture reader.
// Every function is synchronous, and throws a NonetError if it fails.
import { explain } from "./coach.js";
import { NonetError } from "./errors.js";
import {
  answerBytes, bring, copyOut, known, limitOf, load, notClassic, recordsOf, refusal,
} from "./input.js";
import {
  candidateTexts, CELLS, clashIn, counted, gridAt, gridText, partsOf, recordOf, VERDICTS,
} from "./records.js";
import {
  checkVariant, countVariant, listVariant, solveVariant, Variant, warned,
} from "./variant.js";
import { c, Call, textAt, wordsAt } from "./wasm.js";

export { coachTechniques, explain, hint, steps } from "./coach.js";
export { countMany, solveMany } from "./batch.js";
export { describe, describeCell, prompt, svg } from "./draw.js";
export { dedupe, shuffle } from "./equivalence.js";
export { generate, generateMany } from "./generate.js";
export { translate } from "./language.js";
export { candidates, estimate, finish, minimize, namedRules } from "./setting.js";
export { write } from "./variant.js";
export { NonetError, Variant };

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Level} Level
 * @typedef {import("./types.js").RuleUse} RuleUse
 * @typedef {import("./types.js").Options} Options
 * @typedef {import("./types.js").ReadOptions} ReadOptions
 * @typedef {import("./types.js").SolveOptions} SolveOptions
 * @typedef {import("./types.js").LimitOptions} LimitOptions
 * @typedef {import("./types.js").RateOptions} RateOptions
 * @typedef {import("./types.js").HintOptions} HintOptions
 * @typedef {import("./types.js").GenerateOptions} GenerateOptions
 * @typedef {import("./types.js").VariantOptions} VariantOptions
 * @typedef {import("./types.js").VariantRecord} VariantRecord
 * @typedef {import("./types.js").ReadRecord} ReadRecord
 * @typedef {import("./types.js").Invalid} Invalid
 * @typedef {import("./types.js").Solved} Solved
 * @typedef {import("./types.js").SolvedBytes} SolvedBytes
 * @typedef {import("./types.js").Counted} Counted
 * @typedef {import("./types.js").Checked} Checked
 * @typedef {import("./types.js").Prospects} Prospects
 * @typedef {import("./types.js").Judgement} Judgement
 * @typedef {import("./types.js").Technique} Technique
 * @typedef {import("./types.js").Rating} Rating
 * @typedef {import("./types.js").Candidate} Candidate
 * @typedef {import("./types.js").Link} Link
 * @typedef {import("./types.js").Step} Step
 * @typedef {import("./types.js").Explanation} Explanation
 * @typedef {import("./types.js").Hint} Hint
 * @typedef {import("./types.js").CoachOptions} CoachOptions
 * @typedef {import("./types.js").StepsOptions} StepsOptions
 * @typedef {import("./types.js").Part} Part
 * @typedef {import("./types.js").Grade} Grade
 * @typedef {import("./types.js").Generated} Generated
 * @typedef {import("./types.js").Pixels} Pixels
 * @typedef {import("./types.js").Scanned} Scanned
 */

/** The version of the engine. */
export const version = textAt(c.nonet_version());

/**
 * Answers a puzzle in one way if it is classic, and else in the other, with any warning from
 * reading it. `subject` is the context, the grid and the candidates, with which most of the
 * library's functions begin.
 * @template T
 * @param {Puzzle} puzzle
 * @param {SolveOptions} options
 * @param {(call: Call, subject: number[], text: string) => T} classic
 * @param {(call: Call, puzzle: import("./input.js").Held) => T} other
 */
const withPuzzle = (puzzle, options, classic, other) => Call.run(options, (call) => {
  const brought = bring(call, puzzle);
  if ("address" in brought) return warned(other(call, brought), brought.warning);
  const { grid, candidates, warning } = brought;
  const subject = [call.context, call.copy(grid), call.copy(candidates)];
  return warned(classic(call, subject, gridText(grid)), warning);
});

/**
 * Finds every puzzle in a text or a file's bytes, in any form that nonet reads. A record that
 * cannot be read keeps its place, with the line and the cause.
 * @param {string | Uint8Array | ArrayBuffer} text
 * @param {ReadOptions} [options]
 * @returns {(ReadRecord | VariantRecord)[]}
 */
export function read(text, options = {}) {
  const source = text instanceof ArrayBuffer ? new Uint8Array(text) : text;
  if (typeof source !== "string" && !(source instanceof Uint8Array))
    throw refusal("the text", "a string or bytes", text);
  const { variants = true, warn } =
    known(options, "column", "warn", "variants", "size", "box", "symbols", "rules");
  return recordsOf(source, options, copyOut).map((result) => {
    const { line } = result;
    if ("error" in result) return { status: "invalid", error: result.error, line };
    const record = result.found;
    if (!("grid" in record) && !variants)
      return { status: "invalid", error: notClassic(record.parts).message, line };
    if (record.warning) warn?.(`line ${line}: ${record.warning}`);
    if (!("grid" in record))
      return { status: "variant", puzzle: record.parts.text, variant: new Variant(record), line };
    const candidates = record.candidates && candidateTexts(record.candidates);
    const notes = variants && record.parts && { variant: new Variant(record) };
    return { status: "read", puzzle: gridText(record.grid), candidates, line, ...notes };
  });
}

/**
 * Solves a puzzle, and tells whether the solution is unique.
 * @param {Puzzle} puzzle
 * @param {SolveOptions} [options]
 * @returns {Solved}
 */
export function solve(puzzle, options = {}) {
  const { method, any, trace } = known(options, "method", "any", "trace");
  if (trace && method === "auto") throw refusal("with trace, method", "a backtracker", method);
  return withPuzzle(puzzle, options, /** @returns {Solved} */ (call, subject, text) => {
    call.configure({ method: method ?? (trace && "backtrack") });
    const out = call.allocate(CELLS);
    const found = call.check(any
      ? c.nonet_count(...subject, 1n, out)
      : c.nonet_solve(...subject, out));
    if (found)
      return { puzzle: text, status: any ? "solved" : VERDICTS[found], solution: gridAt(out) };
    return { puzzle: text, status: "unsolvable", solution: null, ...clashIn(call, subject[1]) };
  }, (call, held) => solveVariant(call, held, options));
}

/**
 * Counts the solutions, up to `limit`: 1,000,000 unless given, and it may be Infinity.
 * @param {Puzzle} puzzle
 * @param {LimitOptions} [options]
 * @returns {Counted}
 */
export function count(puzzle, options = {}) {
  const limit = limitOf(known(options, "limit").limit);
  return withPuzzle(puzzle, options,
    (call, subject, text) => counted(text, call.check(c.nonet_count(...subject, limit, 0)), limit),
    (call, held) => countVariant(call, held, limit));
}

const MOST_SOLUTIONS = 100_000;

/**
 * Lists up to `limit` solutions, in no particular order. Without a limit it lists them all, or
 * throws if there are over 100,000.
 * @param {Puzzle} puzzle
 * @param {LimitOptions} [options]
 * @returns {string[]}
 */
export function solutions(puzzle, options = {}) {
  const { limit } = known(options, "limit");
  const most = limitOf(limit ?? MOST_SOLUTIONS + 1);
  const found = withPuzzle(puzzle, options, (call, subject) => {
    /** @type {string[]} */
    const grids = [];
    call.onSolution = (solution) => grids.push(gridAt(solution));
    call.check(c.list_solutions(...subject, most));
    return grids;
  }, (call, { address }) => listVariant(call, address, most));
  if (limit == null && found.length > MOST_SOLUTIONS)
    throw new NonetError("argument", `there are over ${MOST_SOLUTIONS} solutions; give a limit`);
  return found;
}

/**
 * Tells whether a puzzle is sound, minimal and symmetric.
 * @param {Puzzle} puzzle
 * @param {Options & import("./types.js").Speaking} [options]
 * @returns {Checked}
 */
export function check(puzzle, options = {}) {
  return withPuzzle(puzzle, known(options, "lang"),
    (call, subject, text) => recordOf(call, text, (out) => c.nonet_check(...subject, -1, out)),
    (call, { address }) => {
      // A rule's `index` is its place in a Variant's constraints, which writing puts in order.
      const parts = partsOf(address);
      return checkVariant(call, load(call, parts), parts.text);
    });
}

/**
 * Judges an answer: an array of cells or of rows, or any text that holds one.
 * @param {Puzzle} puzzle
 * @param {string | ArrayLike<unknown> | null} answer
 * @param {Options & import("./types.js").Speaking} [options]
 * @returns {Judgement}
 */
export function verify(puzzle, answer, options = {}) {
  const reply = answerBytes(answer);
  known(options, "lang");
  /** @type {(call: Call, address: number, text: string) => Judgement} */
  const judge = (call, address, text) => recordOf(call, text, (out) =>
    c.nonet_verify(call.context, address, 0, call.copy(reply), reply.length, out));
  return withPuzzle(puzzle, options, (call, [, grid, candidates], text) => {
    const address = call.puzzle();
    call.check(c.nonet_puzzle_from_grid(address, grid, candidates));
    return judge(call, address, text);
  }, (call, { address, text }) => judge(call, address, text()));
}

/**
 * Lists the techniques of the rating, in the order that they are tried.
 * @returns {Technique[]}
 */
export function techniques() {
  const list = [];
  for (let address; (address = c.nonet_technique_at(list.length)); ) {
    const [name, title, lowest, highest] = wordsAt(address, 4);
    const texts = { name: textAt(name), title: textAt(title) };
    list.push({ ...texts, lowest: lowest / 10, highest: highest / 10 });
  }
  return list;
}

/**
 * Gives a puzzle that is not classic a level, by the human coach.
 * @overload
 * @param {Variant} puzzle
 * @param {Options} [options]
 * @returns {Grade}
 */
/**
 * Rates a puzzle that has one solution, stopping once the rating is known to exceed `max`.
 * @overload
 * @param {Puzzle} puzzle
 * @param {RateOptions} [options]
 * @returns {Rating}
 */
/**
 * @param {Puzzle} puzzle
 * @param {RateOptions} [options]
 * @returns {Rating | Grade}
 */
export function rate(puzzle, options = {}) {
  const { max } = known(options, "max");
  if (max != null && !(typeof max === "number" && max >= 1 && max <= 20))
    throw refusal("max", "a rating from 1.0 to 20.0", max);
  const tenths = Math.floor((max ?? 0) * 10 + 1e-6);
  return withPuzzle(puzzle, options, (call, subject, text) =>
    recordOf(call, text, (out) => c.nonet_rate(...subject, tenths, out)), () => {
    const { timeout, stop } = options;
    const { puzzle: text, status, level, hardest } = explain(puzzle, { timeout, stop });
    if (status === "multiple") throw new NonetError(status, "the puzzle has more than one solution");
    return { puzzle: text, status, level, hardest };
  });
}

/**
 * Gives the minlex form of any grid. Two grids are equivalent exactly if their forms are equal.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function canonical(puzzle) {
  return withPuzzle(puzzle, {}, (call, [context, grid]) => {
    call.check(c.nonet_canon(context, grid, grid));
    return gridAt(grid);
  }, (_, { address }) => {
    throw notClassic(partsOf(address));
  });
}
