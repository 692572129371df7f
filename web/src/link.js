// Links to puzzles, in the format of docs/web.md. All is in the fragment, which no server sees.
/** @import { Puzzle } from "./grid.js" */
import { digitsWhere } from "./grid.js";

const VERSION = "1";

/** @param {string} digit */
const bitOf = (digit) => 1 << (Number(digit) - 1);

/** @param {string} digits */
const hexOf = (digits) =>
  [...digits].reduce((mask, digit) => mask | bitOf(digit), 0).toString(16).padStart(3, "0");

/** @param {string} hex */
const digitsOf = (hex) => digitsWhere((digit) => (parseInt(hex, 16) & bitOf(digit)) !== 0);

/**
 * Empty cells are zeros, because chat programs cut dots off the end of a link.
 * @param {Puzzle} puzzle
 */
export const fragmentOf = ({ puzzle, candidates }) =>
  `#v=${VERSION}&puzzle=${puzzle.replaceAll(".", "0")}` +
  (candidates ? `&candidates=${candidates.map(hexOf).join("")}` : "");

/**
 * Gives null for a fragment that is not ours, and throws for one that cannot be read.
 * @param {string} fragment
 * @returns {Puzzle | null}
 */
export function puzzleOf(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [version, cells, masks] = ["v", "puzzle", "candidates"].map((key) => fields.get(key));
  if (version === null && cells === null) return null;
  if (version === null) throw new Error("this link has no version");
  if (version !== VERSION) throw new Error("this link needs a later version of the page");
  if (!cells || !/^\d{81}$/.test(cells))
    throw new Error("this link's puzzle is not 81 digits; it may have been cut short");
  if (masks !== null && !/^([01][\da-f]{2}){81}$/.test(masks))
    throw new Error("this link's pencil marks are damaged; it may have been cut short");
  const candidates = masks?.match(/.../g)?.map(digitsOf) ?? null;
  return { puzzle: cells.replaceAll("0", "."), candidates };
}
