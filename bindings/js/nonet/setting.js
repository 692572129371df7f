// Help with a setter's draft.
import { NonetError } from "./errors.js";
import { known, load, seeded } from "./input.js";
import { partsOf, recordOf } from "./records.js";
import { anyParts, Variant, warned } from "./variant.js";
import { c, Call, textAt, wordsAt } from "./wasm.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Options} Options
 */

/** @typedef {{seed?: number | bigint, index?: number, symmetry?: string}} Seeded */

/**
 * @param {Puzzle} puzzle
 * @param {Options} options
 * @param {(call: Call, puzzle: number, record: number) => number} make
 * @returns {any}
 */
function recordFor(puzzle, options, make) {
  const parts = anyParts(puzzle);
  return Call.run(known(options), (call) => warned(recordOf(call, parts.text,
    (out) => make(call, load(call, parts), out)), parts.warning));
}

/**
 * @param {Puzzle} puzzle
 * @param {Options & Seeded & {level?: string, rules?: string | string[]}} options
 * @param {(call: Call, which: bigint[], puzzle: number) => number} make Gives the new puzzle.
 */
function madeFrom(puzzle, options, make) {
  const { symmetry, level } = options;
  const { which } = seeded(options);
  const parts = anyParts(puzzle);
  return Call.run(options, (call) => {
    call.configure({ symmetry, level, rules: options.rules?.toString() || undefined });
    const made = partsOf(make(call, which, load(call, parts)));
    return new Variant({ parts: { ...made, warning: parts.warning } });
  });
}

/**
 * Finds the digits that each cell has in some solution, or else what conflicts.
 * @param {Puzzle} puzzle
 * @param {Options & {progress?: (share: number) => unknown}} [options] The share is from 0 to 1.
 * @returns {import("./types.js").Prospects}
 */
export function candidates(puzzle, options = {}) {
  const { progress, stop, timeout } = known(options, "progress");
  let share = () => 0;
  const telling = progress && (() => {
    progress(share());
    return !!stop?.();
  });
  return recordFor(puzzle, { timeout, stop: telling ?? stop }, (call, address, out) => {
    const name = call.text("progress");
    share = () => Number(c.nonet_total(call.context, name)) / 1000;
    return c.nonet_puzzle_prospects(call.context, address, out);
  });
}

/**
 * Counts a few solutions, and estimates the number of many.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 * @returns {{puzzle: string, status: "exact" | "estimate" | "limit", count: number,
 *   error_percent: number}}
 */
export function estimate(puzzle, options = {}) {
  return recordFor(puzzle, options,
    (call, ...rest) => c.nonet_puzzle_estimate(call.context, ...rest));
}

/**
 * Removes the clues, and then the cages, lines and dots, that a puzzle does not need.
 * @param {Puzzle} puzzle
 * @param {Options & Seeded} [options]
 * @returns {Variant}
 */
export function minimize(puzzle, options = {}) {
  return madeFrom(puzzle, known(options, "seed", "index", "symmetry"), (call, which, copy) => {
    const verdict = call.check(c.nonet_puzzle_minimize(call.context, ...which, copy));
    if (verdict === 0) throw new NonetError("unsolvable", "the puzzle has no solution");
    if (verdict > 1) throw new NonetError("multiple", "the puzzle has more than one solution");
    return copy;
  });
}

/**
 * Adds a few given digits to a draft, or clues of those `rules`, until it has one solution.
 * @param {Puzzle} draft
 * @param {Options & Seeded & {level?: import("./types.js").Level, rules?: string | string[]}}
 *   [options]
 * @returns {Variant}
 */
export function finish(draft, options = {}) {
  known(options, "seed", "index", "symmetry", "level", "rules");
  return madeFrom(draft, options, (call, which, address) => {
    const made = call.puzzle();
    call.check(c.nonet_puzzle_finish(call.context, ...which, address, made, 0, 0));
    return made;
  });
}

/**
 * Lists the named rules, and what `withRule` takes for each, as an editor needs them.
 * @returns {import("./types.js").RuleUse[]}
 */
export const namedRules = () => Call.run({}, (call) => {
  const out = call.allocate(16);
  const list = [];
  while (c.nonet_rule_at(list.length, out) > 0) {
    const [rule, name, cells, value] = Array.from(wordsAt(out, 4), (text) => textAt(text));
    list.push({ rule, name, cells, value });
  }
  return /** @type {import("./types.js").RuleUse[]} */ (list);
});
