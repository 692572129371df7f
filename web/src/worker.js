// Runs the engine off the page's thread: one request, one reply.
/** @import { Puzzle } from "./grid.js" */
/** @import { Hint, HintOptions, HumanStep } from "./nonet/index.js" */
import { check, explain, generate, hint, rate, read, solve, steps } from "./nonet/index.js";

/** @param {string | ArrayBuffer} text */
function readAll(text) {
  let warning = "";
  const records = read(text, { warn: (message) => (warning = message) });
  return { records, warning };
}

/**
 * Gives `count` of the backtracker's moves from number `first` on, with pops negative, and how the
 * search ends if these are its last. A search cannot be suspended, so each call starts it afresh.
 * @param {Puzzle} puzzle
 * @param {number} first
 * @param {number} count
 */
function trace(puzzle, first, count) {
  const moves = new Int16Array(count);
  const enough = new Error("enough moves");
  let next = -first;
  try {
    const { status } = solve(puzzle, {
      any: true,
      trace(move, entry) {
        if (next === count) throw enough;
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

/** @typedef {Omit<Hint, "steps"> & {steps: HumanStep[]}} HumanHint */

export const operations = {
  check, generate, rate, readAll, solve, trace,
  /** @param {Puzzle} puzzle */
  explain: (puzzle) => explain(puzzle, { style: "human" }),
  /** @type {(puzzle: Puzzle, options: HintOptions) => HumanHint} */
  hint: (puzzle, options) =>
    /** @type {HumanHint} */ (hint(puzzle, { ...options, style: "human" })),
  /** @type {(puzzle: Puzzle, position: Puzzle) => HumanHint} */
  steps: (puzzle, position) => /** @type {HumanHint} */ (steps(puzzle, { position })),
};

addEventListener("message", ({ data: { name, values } }) => {
  try {
    postMessage({ result: Reflect.get(operations, name)(...values) });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
});
