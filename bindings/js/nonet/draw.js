// A puzzle of any size and rules as a drawing, and its rules in words.
/** @import { Options, Puzzle, Speaking } from "./types.js" */
import { known, refusal } from "./input.js";
import { cellNamed, written } from "./records.js";
import { anyParts, description, drawing, played, using } from "./variant.js";
import { bytesAt, c } from "./wasm.js";

/**
 * Draws a puzzle with all its rules, as an <svg> element.
 * @param {Puzzle} puzzle
 * @param {Options & {digits?: Puzzle, layer?: boolean}} [options] `digits` are a solution or a
 *   position, shown with the clues set apart. A `layer` has only the lines and rules, for a page to
 *   lay its cells over.
 * @returns {string}
 */
export function svg(puzzle, options = {}) {
  const { digits, layer } = known(options, "digits", "layer");
  const parts = anyParts(puzzle);
  if (layer && digits != null) throw refusal("digits", "left out of a layer", digits);
  const cells = digits == null ? null : using(parts, (call, address) =>
    bytesAt(played(call, address, digits)[0], parts.count).slice());
  return drawing(parts, layer ? "layer" : "picture", cells);
}

/**
 * Gives the name of a puzzle's kind, and a sentence for each of its rules.
 * @param {Puzzle} puzzle
 * @param {Options & Speaking & {digits?: "symbols" | "numbers"}} [options] `digits` tells whether
 *   the reader's board has A, or 10.
 * @returns {{name: string, rules: string[]}}
 */
export function describe(puzzle, options = {}) {
  const { lang, digits } = known(options, "lang", "digits");
  return description(anyParts(puzzle), { lang, digits });
}

/**
 * States the whole puzzle in plain words, as a task for a language model.
 * @param {Puzzle} puzzle
 * @param {Options & Speaking} [options]
 * @returns {string}
 */
export function prompt(puzzle, options = {}) {
  const { lang } = known(options, "lang");
  return using(anyParts(puzzle), (call, address) => {
    call.configure({ lang });
    return written(call, (text, room) => c.nonet_puzzle_prompt(call.context, address, text, room));
  });
}

/**
 * Names each cage, line or dot on a cell, and its region in a jigsaw, as for a screen reader.
 * @param {Puzzle} puzzle
 * @param {string} cell Such as "r4c5".
 * @param {Options & Speaking} [options]
 * @returns {string[]}
 */
export function describeCell(puzzle, cell, options = {}) {
  const { lang } = known(options, "lang");
  return using(anyParts(puzzle), (call, address) => {
    call.configure({ lang });
    const subject = [address, cellNamed(call, address, cell)];
    return written(call, (text, room) =>
      c.nonet_puzzle_describe_cell(call.context, ...subject, text, room)).split("\n").slice(0, -1);
  });
}
