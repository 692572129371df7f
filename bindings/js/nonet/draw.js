// A puzzle of any size and rules as a drawing, and its rules in words.
/** @import { Options, Puzzle, Speaking } from "./types.js" */
import { known, refusal } from "./input.js";
import { anyParts, load, Variant } from "./variant.js";
import { bytesAt, c, Call, textAt } from "./wasm.js";

/** @type {(call: Call, write: (text: number, size: number) => number) => string} */
function written(call, write) {
  const size = call.check(write(0, 0)) + 1;
  const text = call.allocate(size);
  call.check(write(text, size));
  return textAt(text);
}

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
  const { size, symbols } = parts;
  if (layer && digits != null) throw refusal("digits", "left out of a layer", digits);
  const filled = digits == null ? null : new Variant(digits, { size, symbols }).parts;
  return Call.run({}, (call) => {
    const [form, drawn] = [call.text(layer ? "layer" : "picture"), load(call, parts)];
    const cells = filled && bytesAt(c.nonet_puzzle_clues(load(call, filled)), size * size).slice();
    const shown = call.copy(cells);
    return written(call, (text, room) => c.nonet_puzzle_svg(form, drawn, shown, text, room));
  });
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
  const parts = anyParts(puzzle);
  return Call.run({}, (call) => {
    call.configure({ lang, digits });
    const described = load(call, parts);
    const [name, ...rules] = written(call, (text, room) =>
      c.nonet_puzzle_describe(call.context, described, text, room)).trimEnd().split("\n");
    return { name, rules };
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
  const parts = anyParts(puzzle);
  return Call.run({}, (call) => {
    call.configure({ lang });
    const subject = [load(call, parts), c.nonet_parse_cell(parts.size, call.text(cell))];
    return written(call, (text, room) =>
      c.nonet_puzzle_describe_cell(call.context, ...subject, text, room)).split("\n").slice(0, -1);
  });
}
