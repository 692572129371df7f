// Help with a setter's draft.
import { NonetError } from "./errors.js";
import { integer, known } from "./input.js";
import { partsOf, recordOf } from "./records.js";
import { anyParts, load, Variant, warned } from "./variant.js";
import { c, Call } from "./wasm.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Options} Options
 */

/**
 * Finds the digits that each cell has in some solution, or else what conflicts.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 * @returns {import("./types.js").Prospects}
 */
export function candidates(puzzle, options = {}) {
  const parts = anyParts(puzzle);
  return Call.run(known(options), (call) => warned(recordOf(call, parts.text,
    (out) => c.nonet_puzzle_prospects(call.context, load(call, parts), out)), parts.warning));
}

/**
 * Removes the clues, and then the cages, lines and dots, that a puzzle does not need.
 * @param {Puzzle} puzzle
 * @param {Options & {seed?: number | bigint, index?: number, symmetry?: string}} [options]
 * @returns {Variant}
 */
export function minimize(puzzle, options = {}) {
  known(options, "seed", "index", "symmetry");
  const { seed = Math.floor(Math.random() * 2 ** 53), index = 0, symmetry } = options;
  const which = [integer("seed", seed, 0, 64), integer("index", index, 0, 53)];
  const parts = anyParts(puzzle);
  return Call.run(options, (call) => {
    call.configure({ symmetry });
    const copy = load(call, parts);
    const verdict = call.check(c.nonet_puzzle_minimize(call.context, ...which, copy));
    if (verdict === 0) throw new NonetError("unsolvable", "the puzzle has no solution");
    if (verdict > 1) throw new NonetError("multiple", "the puzzle has more than one solution");
    return new Variant({ parts: { ...partsOf(copy), warning: parts.warning } });
  });
}
