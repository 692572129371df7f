// The grid's geometry. A grid is 81 characters with "." for empty, and marks are strings: "129".

/** @typedef {{puzzle: string, candidates: string[] | null}} Puzzle */

export const DIGITS = "123456789";
export const EMPTY = ".".repeat(81);
export const CELLS = Array.from(EMPTY, (_, cell) => cell);
export const NO_MARKS = Object.freeze(CELLS.map(() => ""));

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;
/** @param {number} cell */
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);

/** @type {Record<string, (cell: number) => number>} */
const HOUSE_KINDS = { row: rowOf, column: columnOf, box: boxOf };

export const PEERS = CELLS.map((cell) => CELLS.filter((other) =>
  other !== cell && Object.values(HOUSE_KINDS).some((of) => of(other) === of(cell))));

/** @param {number} cell */
export const cellName = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** @param {string} name such as "r4c5" */
export const cellNamed = (name) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

/** @param {string} name such as "box 5" */
export function cellsOfHouse(name) {
  const [kind, number] = name.split(" ");
  return CELLS.filter((cell) => HOUSE_KINDS[kind](cell) === Number(number) - 1);
}

/** @param {string} grid */
export const filledCount = (grid) => grid.replaceAll(".", "").length;

/** @type {(grid: string, cell: number) => boolean} */
export const clashes = (grid, cell) =>
  grid[cell] !== "." && PEERS[cell].some((peer) => grid[peer] === grid[cell]);

/** @type {(grid: string, cell: number, digit: string) => string} */
export const withDigit = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);

/** @type {(keep: (digit: string) => boolean) => string} */
export const digitsWhere = (keep) => [...DIGITS].filter(keep).join("");

/** @type {(digits: string, more: string) => string} */
export const plus = (digits, more) => digitsWhere((digit) => (digits + more).includes(digit));

/** @type {(digits: string, fewer: string) => string} */
export const minus = (digits, fewer) =>
  digitsWhere((digit) => digits.includes(digit) && !fewer.includes(digit));

/** The digits that a cell's peers hold. @type {(grid: string, cell: number) => string} */
export const seenFrom = (grid, cell) =>
  digitsWhere((digit) => PEERS[cell].some((peer) => grid[peer] === digit));

/** @type {(a: Puzzle, b: Puzzle) => boolean} */
export const samePuzzle = (a, b) =>
  a.puzzle === b.puzzle && String(a.candidates) === String(b.candidates);
