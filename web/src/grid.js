// Grids and marks as text. A grid has a symbol for each cell, with "." for empty, and marks are
// strings of rising symbols: "129".
/** @import { Shape } from "./shape.js" */

/** @typedef {{shape: Shape, puzzle: string, candidates: string[] | null}} Puzzle */

/** They rise in the order of their character codes. */
export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export const symbolOf = (digit) => SYMBOLS[digit - 1] ?? "";

/** Players see numbers, since sums and the engine's sentences have them. @param {string} symbol */
export const numberOf = (symbol) => SYMBOLS.indexOf(symbol) + 1;

/** @param {string} grid */
export const filledCount = (grid) => grid.replaceAll(".", "").length;

/** @type {(grid: string, cell: number, digit: string) => string} */
export const withDigit = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);

/** @type {(digits: string, more: string) => string} */
export const plus = (digits, more) => [...new Set(digits + more)].sort().join("");

/** @type {(digits: string, fewer: string) => string} */
export const minus = (digits, fewer) =>
  [...digits].filter((digit) => !fewer.includes(digit)).join("");

/** @type {(a: Puzzle, b: Puzzle) => boolean} */
export const samePuzzle = (a, b) =>
  a.shape === b.shape && a.puzzle === b.puzzle && String(a.candidates) === String(b.candidates);

/** The digits that also stand for a colour. */
export const COLOURS = SYMBOLS.slice(0, 9);
