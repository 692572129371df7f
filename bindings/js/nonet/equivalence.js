// Puzzles that are the same in disguise.
/** @import { Options, Puzzle } from "./types.js" */
import { known, seeded } from "./input.js";
import { CELLS, partsOf } from "./records.js";
import { anyParts, using, Variant } from "./variant.js";
import { bytesAt, c } from "./wasm.js";

/**
 * Disguises a puzzle as a random equivalent one, by the moves that its rules allow.
 * @param {Puzzle} puzzle
 * @param {Options & {seed?: number | bigint, index?: number}} [options]
 * @returns {Variant}
 */
export function shuffle(puzzle, options = {}) {
  const { which } = seeded(known(options, "seed", "index"));
  return using(anyParts(puzzle), (call, address) => {
    const made = call.puzzle();
    call.check(c.nonet_puzzle_shuffle(address, ...which, made));
    return new Variant({ parts: partsOf(made) });
  });
}

/** @param {Puzzle} puzzle */
const fingerprintOf = (puzzle) => using(anyParts(puzzle), (call, address) => {
  const form = call.allocate(CELLS);
  call.check(c.nonet_puzzle_fingerprint(address, 0, form));
  return bytesAt(form, CELLS).join("");
});

/**
 * Keeps the first of each class of equivalent puzzles, unless `against` has one of that class.
 * @template {Puzzle} T
 * @param {Iterable<T>} puzzles
 * @param {Options & {against?: Iterable<Puzzle>}} [options]
 * @returns {T[]}
 */
export function dedupe(puzzles, options = {}) {
  const seen = new Set(Array.from(known(options, "against").against ?? [], fingerprintOf));
  return [...puzzles].filter((puzzle) => {
    const before = seen.size;
    return seen.add(fingerprintOf(puzzle)).size > before;
  });
}
