// What a setter's stroke, the cells picked in order and a value as typed, makes of a shape.
/** @import { RuleUse } from "./nonet/engine.js" */
/** @import { Shape } from "./shape.js" */
import { numberOf } from "./grid.js";
import { N_, t } from "./language.js";

/**
 * @typedef {object} Gesture
 * @property {string} help
 * @property {number} [most] How many cells complete it.
 * @property {boolean} [isUnordered]
 * @property {boolean} [spansDrags]
 * @property {(shape: Shape, picked: number[]) => number[] | undefined} cellsOf None if unfinished.
 */

/** @type {(fewest: number) => Gesture["cellsOf"]} */
const atLeast = (fewest) => (_, picked) => (picked.length >= fewest ? picked : undefined);

/**
 * The whole line through a cell, from the edge behind it.
 * @type {(shape: Shape, cell: number, down: number, right: number) => number[]}
 */
function ray(shape, cell, down, right) {
  const { side } = shape;
  const steps = Array.from({ length: 2 * side }, (_, i) => i - side);
  return steps.map((far) => [shape.rowOf(cell) + far * down, shape.columnOf(cell) + far * right])
    .filter((place) => place.every((line) => line >= 0 && line < side))
    .map(([row, column]) => shape.places[row * side + column]);
}

/** @type {(slant: number) => Gesture["cellsOf"]} 1 for a row or column, and 2 for a diagonal. */
const rayOf = (slant) => (shape, [first, second]) => {
  const [down, right] = [shape.rowOf, shape.columnOf].map((lineOf) => {
    const line = lineOf.call(shape, first);
    const inwards = Number(line === 0) - Number(line === shape.side - 1);
    return second === undefined ? inwards : Math.sign(lineOf.call(shape, second) - line);
  });
  return Math.abs(down) + Math.abs(right) === slant ? ray(shape, first, down, right) : undefined;
};

/** @type {Record<RuleUse["cells"] | "region", Gesture>} */
export const GESTURES = {
  none: { help: N_("This rule is for the whole grid."), most: 0, cellsOf: () => undefined },
  one: { help: N_("Tap a cell."), most: 1, cellsOf: atLeast(1) },
  pair: { help: N_("Drag from one cell to the next, or tap both."), most: 2, cellsOf: atLeast(2) },
  set: { help: N_("Drag over its cells, or tap each."), isUnordered: true, cellsOf: atLeast(1) },
  line: { help: N_("Drag along it from its start, or tap each cell."), cellsOf: atLeast(2) },
  arrow: { help: N_("Drag from the bulb to the tip. The value is the bulb's length, if over 1."),
    cellsOf: atLeast(2) },
  row: { help: N_("Drag inwards from the cell beside the clue."), most: 2, cellsOf: rayOf(1) },
  diagonal: { help: N_("Drag along the diagonal, from the cell beside the clue."), most: 2,
    cellsOf: rayOf(2) },
  clone: { help: N_("Pick the cells of one part, and then those of its copy in the same order."),
    spansDrags: true, cellsOf: (_, picked) => (picked.length % 2 ? undefined : picked) },
  parts: { help: N_("Drag along each part in turn. A second tap on a cell also ends a part."),
    spansDrags: true, cellsOf: atLeast(1) },
  region: { help: N_("Pick all the cells of one region."), isUnordered: true, spansDrags: true,
    cellsOf: (shape, picked) => (picked.length === shape.size ? picked : undefined) },
};

/**
 * Gives undefined if a value is needed and there is none, and throws if the text is no value.
 * @type {(use: RuleUse, text: string, size: number) => number[] | undefined}
 */
export function valuesOf({ value }, text, size) {
  const typed = text.normalize("NFKC").trim().toUpperCase();
  if (value === "none") return [];
  if (value === "xv") return [/[V5]$/.test(typed) ? 5 : 10];
  if (!typed) return value === "optional" ? [] : undefined;
  if (value !== "digits" && /^\d{1,9}$/.test(typed)) return [Number(typed)];
  const digits = (size > 9 ? typed.match(/\d+|[^\s,]/g) : typed.match(/[^\s,]/g)) ?? [];
  if (value === "digits") return digits.map((digit) => Number(digit) || numberOf(digit));
  throw new Error(t("The value should be a whole number."));
}

/** @type {(use: RuleUse, values: number[]) => string} */
export const textOfValues = ({ value }, values) =>
  (value === "xv" ? values.map((sum) => (sum === 5 ? "V" : "X")) : values).join(" ");

/**
 * The cells take over the region that has most of them, and its other cells are left in none.
 * @type {(shape: Shape, cells: number[]) => Shape}
 */
export function withRegion(shape, cells) {
  const { regions } = shape;
  /** @param {number} region */
  const claim = (region) => cells.filter((cell) => regions[cell] === region).length -
    regions.filter((each) => each === region).length / regions.length;
  const [taken] = shape.cells.slice(0, regions.length / shape.size)
    .sort((one, other) => claim(other) - claim(one));
  return shape.withRegions(regions.map((region, cell) =>
    (cells.includes(cell) ? taken : region === taken ? null : region)));
}
