// Turns the library's records into plain objects, with the names of the command's JSON.
/** @import { Candidate, Clash, Explanation, Hint, Level, Link, Rating, Step } from "./types.js" */
import { bytesAt, c, masksAt, textAt, wordsAt } from "./wasm.js";

export const CELLS = 81;

const decoder = new TextDecoder();
const characters = new Uint8Array(CELLS);

/** @param {Uint8Array} cells */
export function gridText(cells) {
  for (let i = 0; i < CELLS; i++) characters[i] = cells[i] ? 0x30 + cells[i] : 0x2e;
  return decoder.decode(characters);
}

/** @param {number} address */
export const gridAt = (address) => gridText(bytesAt(address, CELLS));

const DIGITS_OF_MASK = Array.from({ length: 512 }, (_, mask) =>
  [..."123456789"].filter((_digit, bit) => (mask >> bit) & 1).join(""));

/** @param {Uint16Array} masks */
export const candidateTexts = (masks) => Array.from(masks, (mask) => DIGITS_OF_MASK[mask]);

/** @param {number} cell */
export const cellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** @param {number} house */
const houseName = (house) =>
  `${["row", "column", "box"][Math.floor(house / 9)]} ${(house % 9) + 1}`;

/** @param {number} address */
const optionalText = (address) => (address ? textAt(address) : null);

/** @type {(address: number, count: number) => string[]} */
export const cellsAt = (address, count) => Array.from(bytesAt(address, count), cellName);

/** @type {(address: number, count: number) => string[]} */
const housesAt = (address, count) => Array.from(bytesAt(address, count), houseName);

/**
 * @param {number} address
 * @returns {Candidate}
 */
function candidateAt(address) {
  const [cell, digit] = bytesAt(address, 2);
  return { cell: cellName(cell), digit };
}

/** @type {(address: number, count: number) => Candidate[]} */
const candidatesAt = (address, length) =>
  Array.from({ length }, (_, i) => candidateAt(address + 2 * i));

/**
 * @param {number} address
 * @returns {Link}
 */
function linkAt(address) {
  const [fromTrue, toTrue] = bytesAt(address + 4, 2);
  return {
    from: { ...candidateAt(address), true: fromTrue === 1 },
    to: { ...candidateAt(address + 2), true: toTrue === 1 },
    branch: masksAt(address + 6, 1)[0],
  };
}

/**
 * @param {number} step
 * @returns {Step}
 */
const stepAt = (step) => ({
  technique: textAt(c.step_technique(step)),
  title: textAt(c.step_title(step)),
  rating: c.step_rating(step) / 10,
  text: textAt(c.step_text(step)),
  placed: candidatesAt(c.step_placed(step), c.step_placed_count(step)),
  removed: candidatesAt(c.step_removed(step), c.step_removed_count(step)),
  cells: cellsAt(c.step_cells(step), c.step_cell_count(step)),
  houses: housesAt(c.step_houses(step), c.step_house_count(step)),
  pattern: candidatesAt(c.step_pattern(step), c.step_pattern_count(step)),
  links: Array.from({ length: c.step_link_count(step) }, (_, i) =>
    linkAt(c.step_links(step) + 8 * i)),
  grid: gridAt(c.step_grid(step)),
  candidates: candidateTexts(masksAt(c.step_candidates(step), CELLS)),
});

/** @type {(address: number, count: number) => Step[]} */
const stepsAt = (address, count) => Array.from(wordsAt(address, count), stepAt);

/** @type {(rating: number, puzzle: string) => Rating} */
export function ratingAt(rating, puzzle) {
  /** @type {Record<string, number>} */
  const techniques = {};
  wordsAt(c.rating_counts(rating), c.rating_technique_count(rating)).forEach((count, index) => {
    if (count) techniques[textAt(c.technique_name(c.nonet_technique_at(index)))] = count;
  });
  return {
    puzzle,
    status: c.rating_exceeded(rating) ? "exceeded" : "unique",
    er: c.rating_er(rating) / 10,
    ep: c.rating_ep(rating) / 10,
    ed: c.rating_ed(rating) / 10,
    level: /** @type {Level | null} */ (optionalText(c.rating_level(rating))),
    hardest: optionalText(c.rating_hardest(rating)),
    techniques,
  };
}

/** @type {(explanation: number, puzzle: string) => Explanation} */
export const explanationAt = (explanation, puzzle) => ({
  ...ratingAt(c.explanation_rating(explanation), puzzle),
  text: textAt(c.explanation_text(explanation)),
  steps: stepsAt(c.explanation_steps(explanation), c.explanation_step_count(explanation)),
});

/** @type {(advice: number, puzzle: string) => Hint} */
export const hintAt = (advice, puzzle) => ({
  puzzle,
  status: /** @type {Hint["status"]} */ (textAt(c.advice_status(advice))),
  text: textAt(c.advice_text(advice)),
  cells: cellsAt(c.advice_cells(advice), c.advice_cell_count(advice)),
  houses: housesAt(c.advice_houses(advice), c.advice_house_count(advice)),
  mistakes: candidatesAt(c.advice_mistakes(advice), c.advice_mistake_count(advice))
    .map(({ cell, digit }) => ({ cell, digit: digit || null })),
  technique: optionalText(c.advice_technique(advice)),
  title: optionalText(c.advice_title(advice)),
  steps: stepsAt(c.advice_steps(advice), c.advice_step_count(advice)),
});

/** @type {(call: import("./wasm.js").Call, grid: number) => {clash?: Clash}} */
export function clashIn(call, grid) {
  const out = call.allocate(12);
  if (!call.check(c.nonet_find_clash(grid, out, out + 4, out + 8))) return {};
  const [first, second, house] = wordsAt(out, 3);
  const digit = bytesAt(grid, CELLS)[first];
  return { clash: { cells: [first, second].map(cellName), digit, house: houseName(house) } };
}

const ROTATE180 = 1;
const ROTATE90 = 2;

/** @param {number} grid */
export function symmetryOf(grid) {
  let symmetries = c.nonet_symmetries(grid);
  if (symmetries & ROTATE90) symmetries &= ~ROTATE180; // the half turn goes without saying
  const names = [];
  do {
    const first = symmetries & -symmetries;
    names.push(textAt(c.nonet_symmetry_name(first)));
    symmetries -= first;
  } while (symmetries);
  return names.join(",");
}

/** @type {import("./types.js").Verdict[]} */
export const VERDICTS = ["unsolvable", "unique", "multiple"];

/** @type {(puzzle: string, count: number, limit: bigint) => import("./types.js").Counted} */
export const counted = (puzzle, count, limit) =>
  ({ puzzle, status: count < limit ? "exact" : "limit", count });
