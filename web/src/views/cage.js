// The combinations of digits that make a cage's sum, for the player to strike out.
/** @import { Game } from "../game.js" */
/** @import { Card } from "./card.js" */
import { element } from "../dom.js";
import { numberOf, symbolOf } from "../grid.js";
import { t } from "../language.js";

/** No cage of a 9x9 has more than 12. */
const MOST_LISTED = 60;

/**
 * Each set of `count` digits from `lowest` to `highest` that adds up to `sum`.
 * @type {(sum: number, count: number, lowest: number, highest: number) => Generator<string>}
 */
function* combinations(sum, count, lowest, highest) {
  const spread = (count * (count - 1)) / 2;
  if (sum < count * lowest + spread || sum > count * highest - spread) return;
  if (!count) yield "";
  for (let digit = lowest; count && digit <= highest; digit++) {
    for (const rest of combinations(sum - digit, count - 1, digit + 1, highest))
      yield symbolOf(digit) + rest;
  }
}

/** @type {(game: Game, cell: number, move: (edit: () => unknown) => void) => Card} */
export function cageCard(game, cell, move) {
  const { shape, grid } = game;
  const cage = shape.cages.find(({ cells }) => cells.includes(cell));
  if (!cage) return { topic: "cage", title: t("Select a cell in a cage with a sum") };
  const { sum, cells } = cage;
  const title = t("{sum} in {count} cells", { sum, count: cells.length });
  const placed = cells.map((each) => grid[each]).filter((digit) => digit !== ".");
  const listed = [];
  for (const digits of combinations(sum, cells.length, 1, shape.size)) {
    if (placed.every((digit) => digits.includes(digit))) listed.push(digits);
    if (listed.length > MOST_LISTED)
      return { topic: "cage", title, text: t("There are too many combinations to list.") };
  }
  const chips = listed.map((digits) => {
    const isStruck = game.struck[cells[0]].split(" ").includes(digits);
    const chip = element("button", { "aria-pressed": String(isStruck) },
      [...digits].map(numberOf).join(shape.size > 9 ? "+" : ""));
    chip.addEventListener("click", () => move(() => game.strike(cells[0], digits)));
    return chip;
  });
  const text = chips.length ? "" : t("No combination has the digits that are in it.");
  return { topic: "cage", title, text, chips };
}
