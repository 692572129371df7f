// The slips of copying that would explain a broken classic puzzle. It runs in the worker.
import { withDigit } from "./grid.js";
import { count, hint } from "./nonet/engine.js";

/**
 * Puts `digit` in `cell`, or with 0 empties it. A clue that is moved also leaves `from`.
 * @typedef {{cell: string, digit: number, from?: string}} Mend
 */

/** @param {number} cell */
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** Where a clue belongs if the eye has slipped by a cell or a row. @param {number} cell */
const around = (cell) =>
  [cell - 9, cell + 9, cell % 9 > 0 ? cell - 1 : -1, cell % 9 < 8 ? cell + 1 : -1];

/** Moves come first, since few work by chance. @type {(puzzle: string) => Mend[]} */
function misplaced(puzzle) {
  /** @param {string} grid */
  const isSound = (grid) => count(grid, { limit: 2 }).count === 1;
  const clues = [...puzzle].flatMap((digit, cell) =>
    (digit === "." ? [] : { digit, cell, rest: withDigit(puzzle, cell, ".") }));
  return [
    ...clues.flatMap(({ digit, cell, rest }) => around(cell)
      .filter((to) => puzzle[to] === "." && isSound(withDigit(rest, to, digit)))
      .map((to) => ({ cell: nameOf(to), digit: Number(digit), from: nameOf(cell) }))),
    ...clues.filter(({ rest }) => isSound(rest))
      .map(({ cell }) => ({ cell: nameOf(cell), digit: 0 })),
  ];
}

/** @type {(subject: {puzzle: string, candidates: string[] | null}) => Mend[]} */
export function mendsOf(subject) {
  const changes = hint(subject, { reveal: "where" }).suspects;
  const others = subject.candidates ? [] : misplaced(subject.puzzle);
  // The engine ranks its own by symmetry, so its likeliest keeps the lead.
  return [...changes.slice(0, 1), ...others, ...changes.slice(1)];
}
