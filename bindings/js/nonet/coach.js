// The human coach, for puzzles of any size and rules.
/** @import { CoachOptions, Hint, HintOptions, Puzzle, StepsOptions } from "./types.js" */
import { NotClassic } from "./errors.js";
import { cellsOf, known, refusal } from "./input.js";
import { gridText, recordOf } from "./records.js";
import { load, Variant, warned } from "./variant.js";
import { c, Call, textAt } from "./wasm.js";

const [NEXT_DIGIT, ONE_STEP] = [-1, -2];

/**
 * Brings any puzzle into the call.
 * @param {Call} call
 * @param {unknown} puzzle
 * @returns {{address: number, text: string, warning?: string}}
 */
function loaded(call, puzzle) {
  try {
    const { grid, candidates, warning } = cellsOf(puzzle);
    const address = call.puzzle();
    call.check(c.nonet_puzzle_from_grid(address, call.copy(grid), call.copy(candidates)));
    return { address, text: gridText(grid), warning };
  } catch (error) {
    if (!(error instanceof NotClassic)) throw error;
    return { address: load(call, error.parts), ...error.parts };
  }
}

/**
 * The addresses of a position's entries and marks.
 * @type {(call: Call, position: Puzzle | undefined, size: number) => number[]}
 */
function played(call, position, size) {
  if (position == null) return [0, 0];
  const needsSize = size !== 9 && typeof position === "string";
  const { address } = loaded(call, needsSize ? new Variant(position, { size }) : position);
  if (c.nonet_puzzle_size(address) !== size)
    throw refusal("the position's size", `${size}, as the puzzle's`, c.nonet_puzzle_size(address));
  return [c.nonet_puzzle_clues(address), c.nonet_puzzle_candidates(address)];
}

/**
 * @param {Puzzle} puzzle
 * @param {HintOptions} options
 * @param {(call: Call, puzzle: number, size: number) => (out: number) => number} prepare
 */
function lesson(puzzle, options, prepare) {
  return Call.run(options, (call) => {
    const { address, text, warning } = loaded(call, puzzle);
    call.configure({
      without: options.without?.toString(),
      notes: options.notes ? "yes" : undefined,
    });
    const make = prepare(call, address, c.nonet_puzzle_size(address));
    return warned(recordOf(call, text, make), warning);
  });
}

/**
 * Answers in the style that the options ask for, or that the puzzle needs.
 * @template T
 * @param {HintOptions} options
 * @param {() => T} rated
 * @param {() => T} human
 */
export function inStyle({ style, without, cell, oneStep }, rated, human) {
  const needsHuman = without != null || cell != null || oneStep;
  if (style != null && style !== "human" && (style !== "rating" || needsHuman))
    throw refusal("style", needsHuman ? "human, for these options" : "human or rating", style);
  if (style === "human" || needsHuman) return human();
  try {
    return rated();
  } catch (error) {
    if (error instanceof NotClassic && style == null) return human();
    throw error;
  }
}

/** @type {(puzzle: Puzzle, options: CoachOptions) => any} */
export const explainForPeople = (puzzle, options) =>
  lesson(puzzle, options, (call, address) => (out) =>
    c.nonet_puzzle_explain(call.context, address, out));

/** @type {(puzzle: Puzzle, options: HintOptions, reveal: number) => Hint} */
export const hintForPeople = (puzzle, options, reveal) =>
  lesson(puzzle, options, (call, address, size) => {
    const { position, cell, oneStep } = options;
    const chosen = cell == null ? null : c.nonet_parse_cell(size, call.text(String(cell)));
    if (chosen != null && (chosen < 0 || oneStep))
      throw refusal("cell", oneStep ? "left out with oneStep" : `r1c1 to r${size}c${size}`, cell);
    const goal = chosen ?? (oneStep ? ONE_STEP : NEXT_DIGIT);
    const rest = [...played(call, position, size), goal, reveal];
    return (out) => c.nonet_puzzle_hint(call.context, address, ...rest, out);
  });

/**
 * Lists the steps that a position offers, easiest first, or else its mistakes.
 * @param {Puzzle} puzzle
 * @param {StepsOptions} [options]
 * @returns {Hint}
 */
export function steps(puzzle, options = {}) {
  const { position, technique } =
    known(options, "position", "technique", "without", "notes", "lang");
  return lesson(puzzle, options, (call, address, size) => {
    const names = technique == null ? 0 : call.text(`${technique}`);
    const rest = [...played(call, position, size), names];
    return (out) => c.nonet_puzzle_steps(call.context, address, ...rest, out);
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
