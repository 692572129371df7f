// The clues of a classic draft that may have been miscopied, each as a button that mends it.
/** @import { Mend } from "../mends.js" */
import { buttonFor, byId } from "../dom.js";
import { symbolOf, withDigit } from "../grid.js";
import { t } from "../language.js";
import { CLASSIC } from "../shape.js";

/** @type {Mend[] | undefined} */
let shown;

/** @type {(mend: Mend, grid: string) => string} */
function labelOf({ cell, digit, from }, grid) {
  const clue = grid[CLASSIC.cellNamed(cell)];
  if (from) return t("{from}: move {digit} to {cell}", { from, digit, cell });
  if (!digit) return t("{cell}: remove {clue}", { cell, clue });
  return clue === "."
    ? t("{cell}: add {digit}", { cell, digit })
    : t("{cell}: {digit}, not {clue}", { cell, digit, clue });
}

/** @type {(mend: Mend, grid: string) => string} */
const mended = ({ cell, digit, from = cell }, grid) => withDigit(
  withDigit(grid, CLASSIC.cellNamed(from), "."), CLASSIC.cellNamed(cell), symbolOf(digit) || ".");

/**
 * @param {Mend[]} suspects
 * @param {string} grid
 * @param {(grid: string) => void} take
 */
export function showSuspects(suspects, grid, take) {
  if (suspects === shown) return;
  shown = suspects;
  byId("suspects").classList.toggle("none", !suspects.length);
  byId("suspect-list").replaceChildren(...suspects.map((mend) =>
    buttonFor({ label: labelOf(mend, grid), run: () => take(mended(mend, grid)) })));
  byId("suspect-list").scrollLeft = 0;
}
