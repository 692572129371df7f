// The clues of a classic draft that may have been miscopied, each as a button that mends it.
/** @import { Candidate } from "../nonet/engine.js" */
import { buttonFor, byId } from "../dom.js";
import { t } from "../language.js";
import { CLASSIC } from "../shape.js";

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
    const clue = grid[CLASSIC.cellNamed(cell)];
    const label = clue === "."
      ? t("{cell}: add {digit}", { cell, digit })
      : t("{cell}: {digit}, not {clue}", { cell, digit, clue });
    return buttonFor({ label, run: () => mend(CLASSIC.cellNamed(cell), String(digit)) });
  }));
  byId("suspect-list").scrollLeft = 0;
}
