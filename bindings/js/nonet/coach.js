// Explaining and hinting, for puzzles of any size and rules.
/** @import { CoachOptions, Explanation, Hint, HintOptions } from "./types.js" */
/** @import { Puzzle, StepsOptions } from "./types.js" */
import { cellsOrParts, known, load, refusal } from "./input.js";
import { cellNamed, gridText, recordOf } from "./records.js";
import { loadCells, played, warned } from "./variant.js";
import { c, Call, textAt, wordsAt } from "./wasm.js";

const REVEALS = ["where", "technique", "all"];
const [NEXT_DIGIT, ONE_STEP, MISTAKES_ONLY] = [-1, -2, -3];

/**
 * Brings any puzzle into the call.
 * @param {Call} call
 * @param {unknown} puzzle
 * @returns {{address: number, text: string, warning?: string}}
 */
function loaded(call, puzzle) {
  const found = cellsOrParts(puzzle);
  if (!("grid" in found)) return { address: load(call, found.parts), ...found.parts };
  return { address: loadCells(call, found), text: gridText(found.grid), warning: found.warning };
}

/**
 * @param {Puzzle} puzzle
 * @param {HintOptions} options
 * @param {(call: Call, puzzle: number, position: number[], out: number) => number} ask
 */
function advice(puzzle, options, ask) {
  const { style, without, notes, position } = options;
  return Call.run(options, (call) => {
    const { address, text, warning } = loaded(call, puzzle);
    const [marks, names] = [notes ? "yes" : undefined, without?.toString()];
    call.configure({ style, without: names, notes: marks, drafts: "yes" });
    const entries = position == null ? [0, 0] : played(call, address, position);
    return warned(recordOf(call, text, (out) => ask(call, address, entries, out)), warning);
  });
}

/**
 * Solves a puzzle by a short path, with the patterns that players know. A draft goes as far as
 * logic does. With the style "rating", a classic puzzle gets the steps that its rating is made of.
 * @param {Puzzle} puzzle
 * @param {CoachOptions} [options]
 * @returns {Explanation}
 */
export const explain = (puzzle, options = {}) =>
  advice(puzzle, known(options, "style", "without", "lang"), (call, address, _, out) =>
    c.nonet_puzzle_explain(call.context, address, out));

/**
 * Points at the player's mistakes, or else gives the easiest way to the next digit.
 * @param {Puzzle} puzzle
 * @param {HintOptions} [options]
 * @returns {Hint}
 */
export function hint(puzzle, options = {}) {
  const { reveal = "all", cell, oneStep, mistakesOnly } = known(options,
    "position", "reveal", "notes", "style", "without", "cell", "oneStep", "mistakesOnly", "lang");
  if (mistakesOnly && (cell != null || oneStep))
    throw refusal("mistakesOnly", "left out with cell or oneStep", mistakesOnly);
  if (!REVEALS.includes(reveal)) throw refusal("reveal", "where, technique or all", reveal);
  return advice(puzzle, options, (call, address, position, out) => {
    const chosen = cell == null ? null : cellNamed(call, address, cell);
    const [height, width] = wordsAt(c.nonet_puzzle_board(address), 2);
    if (chosen != null && (chosen < 0 || oneStep))
      throw refusal("cell", oneStep ? "left out with oneStep" : `r1c1 to r${height}c${width}`, cell);
    const goal = chosen ?? (mistakesOnly ? MISTAKES_ONLY : oneStep ? ONE_STEP : NEXT_DIGIT);
    const rest = [...position, goal, REVEALS.indexOf(reveal)];
    return c.nonet_puzzle_hint(call.context, address, ...rest, out);
  });
}

/**
 * Lists the steps that a position offers, easiest first, or else its mistakes.
 * @param {Puzzle} puzzle
 * @param {StepsOptions} [options]
 * @returns {Hint}
 */
export function steps(puzzle, options = {}) {
  const { technique } = known(options, "position", "technique", "without", "notes", "lang");
  return advice(puzzle, options, (call, address, position, out) => {
    const names = technique == null ? 0 : call.text(`${technique}`);
    return c.nonet_puzzle_steps(call.context, address, ...position, names, out);
  });
}

/**
 * Lists the names of the human coach's techniques, easiest first.
 * @returns {string[]}
 */
export const coachTechniques = () => Call.run({}, (call) => {
  const [key, names] = [call.text("practice"), /** @type {string[]} */ ([])];
  for (let name; (name = c.nonet_choice(key, names.length)); ) names.push(textAt(name));
  return names;
});
