// Making puzzles.
/** @import { Generated, GenerateOptions, Level } from "./types.js" */
import { NonetError } from "./errors.js";
import { integer, known, seeded } from "./input.js";
import { candidateTexts, CELLS, gridAt, partsOf, puzzleText } from "./records.js";
import { MOST_CELLS, Variant } from "./variant.js";
import { c, Call, masksAt, textAt, wordsAt } from "./wasm.js";

/** @type {(value: string | number | readonly (string | number)[] | undefined, joint: string) =>
 *   string | number | undefined} */
const joined = (value, joint) => (typeof value === "object" ? value?.join(joint) : value);

/**
 * Makes a puzzle with one solution. The same seed, index and options always give the same puzzle.
 * @param {GenerateOptions} [options]
 * @returns {Generated}
 */
export function generate(options = {}) {
  return generateMany(1, options)[0];
}

/**
 * Makes `n` puzzles as `generate` does, from `index` on. Classic ones come several times faster so.
 * @param {number} n
 * @param {GenerateOptions} [options]
 * @returns {Generated[]}
 */
export function generateMany(n, options = {}) {
  integer("the number of puzzles", n, 0, 24);
  known(options, "seed", "index", "level", "rating", "technique", "clues", "symmetry", "full",
    "practice", "size", "rules", "pattern");
  const { size, practice } = options;
  const { seed, index, which } = seeded(options);
  const rules = joined(options.rules, ",") || "none";
  const isClassic = Number(size ?? 9) === 9 && rules === "none";
  if (practice != null && !isClassic)
    throw new NonetError("argument", "practice is for classic 9x9 puzzles alone");
  return Call.run(options, (call) => {
    call.configure({
      ...(!isClassic && { size, rules }),
      level: options.level,
      rating: joined(options.rating, "-"),
      technique: options.technique,
      clues: joined(options.clues, "-"),
      symmetry: options.symmetry,
      full: options.full ? "yes" : undefined,
      pattern: joined(options.pattern, "\n"),
    });
    const made = isClassic ? makeClassic(call, n, which, practice) : makeVariants(call, n, which);
    return made.map((puzzle, i) => ({ ...puzzle, seed, index: index + i }));
  });
}

/** @typedef {Omit<Generated, "seed" | "index">} Made */

/** @type {(call: Call, n: number, which: bigint[], practice?: string) => Made[]} */
function makeClassic(call, n, [seed, first], practice) {
  const [puzzles, solved] = [call.allocate(n * CELLS), call.allocate(n * CELLS)];
  if (practice == null) call.check(c.nonet_generate(call.context, seed, first, n, puzzles, solved));
  /** @param {number} i */
  const exercise = (i) => {
    const grid = puzzles + i * CELLS;
    const [entries, marks] = [call.allocate(CELLS), call.allocate(2 * CELLS)];
    call.check(c.nonet_practice(call.context, call.text(`${practice}`), seed, first + BigInt(i),
      grid, entries, marks));
    call.check(c.nonet_solve(call.context, grid, 0, solved + i * CELLS));
    const candidates = candidateTexts(masksAt(marks, CELLS));
    return { position: { puzzle: gridAt(entries), candidates } };
  };
  return Array.from({ length: n }, (_, i) => ({
    ...(practice != null && exercise(i)),
    puzzle: gridAt(puzzles + i * CELLS),
    solution: gridAt(solved + i * CELLS),
  }));
}

/** @type {(call: Call, n: number, which: bigint[]) => Made[]} */
function makeVariants(call, n, [seed, first]) {
  const [puzzle, solution, out] = [call.puzzle(), call.allocate(MOST_CELLS), call.allocate(4)];
  call.check(c.nonet_puzzle_generate(call.context, seed, first, 0, 0, 0));
  return Array.from({ length: n }, (_, i) => {
    call.check(
      c.nonet_puzzle_generate(call.context, seed, first + BigInt(i), puzzle, solution, out));
    const [level] = wordsAt(out, 1);
    const variant = new Variant({ parts: partsOf(puzzle) });
    return {
      puzzle: String(variant),
      solution: puzzleText(puzzle, "line", solution),
      variant,
      level: level ? /** @type {Level} */ (textAt(level)) : null,
    };
  });
}
