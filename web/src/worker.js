// Runs the engine off the page's thread: one request, one reply.
/** @import { Generated, GenerateOptions, Hint, HintOptions } from "./nonet/engine.js" */
/** @import { Level, Puzzle, ReadOptions } from "./nonet/engine.js" */
import { mendsOf } from "./mends.js";
import {
  candidates, check, count, estimate, explain, finish, generate, hint, minimize, rate, read, solve,
  steps,
} from "./nonet/engine.js";
import { textOf } from "./text.js";

/** That of the request at hand. */
let lang = "en";

/**
 * A puzzle that was found in a text, or a place where none could be read. One that is more than a
 * classic grid comes as `json`.
 * @typedef {{puzzle: string, candidates: string[] | null} | {json: string, line: string}
 *   | {error: string, line: number}} Found
 */

/**
 * @type {(text: string | ArrayBuffer, how: ReadOptions) => {records: Found[], warning: string}}
 */
function readAll(text, options) {
  let warning = "";
  const found = read(text, { ...options, warn: (doubt) => (warning = doubt) });
  const records = found.map((record) => ("variant" in record && record.variant
    ? { json: textOf(record.variant), line: record.variant.clues }
    : record));
  return { records: /** @type {Found[]} */ (records), warning };
}

/**
 * The verdict. A check alone would also look for redundant clues, which is slow in a large grid.
 * @type {(puzzle: Puzzle, limit?: number) =>
 *   Pick<ReturnType<check>, "status" | "clash"> & {count?: number}}
 */
function judge(puzzle, limit = 2) {
  const found = count(puzzle, { limit }).count;
  if (!found) return check(puzzle, { lang });
  return { status: found === 1 ? "unique" : "multiple", count: found };
}

/** @type {(options: GenerateOptions) => Omit<Generated, "variant"> & {json?: string}} */
function make(options) {
  const { variant, ...made } = generate(options);
  if (!variant) return made;
  const text = textOf(variant);
  // Its title only names its kind, which the page does in the player's language.
  const json = text.startsWith("{") ? JSON.stringify({ ...JSON.parse(text), title: undefined }) : text;
  return { ...made, json };
}

/**
 * Gives `wanted` of the backtracker's moves from number `first` on, with pops negative, and how the
 * search ends if these are its last. A search cannot be suspended, so each call starts it afresh.
 * @param {Puzzle} puzzle
 * @param {number} first
 * @param {number} wanted
 */
function trace(puzzle, first, wanted) {
  const moves = new Int16Array(wanted);
  const enough = new Error("enough moves");
  let next = -first;
  try {
    const { status } = solve(puzzle, {
      any: true,
      trace(move, entry) {
        if (next === wanted) throw enough;
        if (next >= 0) moves[next] = move === "push" ? entry : -entry;
        next++;
      },
    });
    return { moves: moves.slice(0, next), ending: status };
  } catch (error) {
    if (error !== enough) throw error;
    return { moves, ending: null };
  }
}

/** A step of a technique, and the puzzle that it is in. @param {string} technique */
function example(technique) {
  const { puzzle, position } = generate({ practice: technique, seed: 1 });
  return { puzzle, step: steps(puzzle, { position, technique, lang }).steps[0] };
}

export const operations = {
  candidates, check, estimate, example, judge, make, mendsOf, readAll, solve, trace,
  /** @param {Puzzle} puzzle */
  minimize: (puzzle) => textOf(minimize(puzzle)),
  /** @type {(...asked: Parameters<typeof finish>) => string} */
  finish: (draft, options) => textOf(finish(draft, options)),
  /** @type {(puzzle: Puzzle) => {level: Level | null, er?: number}} */
  rate: (puzzle) => rate(puzzle),
  /** @param {Puzzle} puzzle */
  explain: (puzzle) => explain(puzzle, { lang }),
  /** @type {(puzzle: Puzzle, options: HintOptions) => Hint} */
  hint: (puzzle, options) => hint(puzzle, { ...options, lang }),
  /** @type {(puzzle: Puzzle, position: Puzzle, technique?: string) => Hint} */
  steps: (puzzle, position, technique) => steps(puzzle, { position, technique, lang }),
};

addEventListener("message", ({ data: { name, values, language } }) => {
  lang = language;
  try {
    postMessage({ result: Reflect.get(operations, name)(...values) });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
});
postMessage({});
