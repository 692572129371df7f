// The clues of a draft that may have been miscopied, each as a button that mends it.
/** @import { Candidate } from "../nonet/index.js" */
import { buttonFor, byId } from "../dom.js";
import { cellNamed } from "../grid.js";

/** @type {Candidate[] | undefined} */
let shown;

/**
 * @param {Candidate[]} suspects
 * @param {string} grid
 * @param {(cell: number, digit: string) => void} mend
 */
export function showSuspects(suspects, grid, mend) {
  if (suspects === shown) return;
  shown = suspects;
  byId("suspects").classList.toggle("none", !suspects.length);
  byId("suspect-list").replaceChildren(...suspects.map(({ cell, digit }) => {
    const clue = grid[cellNamed(cell)];
    const label = clue === "." ? `${cell}: add ${digit}` : `${cell}: ${digit}, not ${clue}`;
    return buttonFor({ label, run: () => mend(cellNamed(cell), String(digit)) });
  }));
  byId("suspect-list").scrollLeft = 0;
}
