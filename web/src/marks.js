// Where a cell's pencil marks stand. Lengths are in cells.
/** @import { Shape } from "./shape.js" */

/**
 * @typedef {object} Arrangement
 * @property {Map<string, {x: number, y: number}>} places The middle of each mark.
 * @property {number} width The room that a mark has.
 * @property {number} height
 * @property {number} font
 */

const LARGEST = 0.3;

/** The rules that are drawn along a cell's edges. A cage also has its sum at the top. */
const AT_THE_EDGES = ["killercage", "difference", "ratio", "xv", "quadruple"];

/** @type {(shape: Shape, hasCorners: boolean) => {top: number, across: number, down: number}} */
function roomIn({ rules }, hasCorners) {
  const side = rules.some((rule) => AT_THE_EDGES.includes(rule)) ? 0.13 : 0.05;
  if (hasCorners) return { top: 0.33, across: 1 - 2 * side, down: 0.34 };
  const top = rules.includes("killercage") ? 0.3 : side;
  return { top, across: 1 - 2 * side, down: 1 - top - side };
}

/**
 * Each digit has a place of its own, where there is room for that. Otherwise the marks close ranks
 * in the centre, in whichever number of columns lets them be largest.
 * @type {(shape: Shape, marks: string, hasCorners?: boolean) => Arrangement}
 */
export function arrange(shape, marks, hasCorners = false) {
  const { top, across, down } = roomIn(shape, hasCorners);
  const isFixed = shape.size <= 9 && !shape.rules.includes("killercage") && !hasCorners;
  const slots = [...(isFixed ? shape.digits : marks)];
  // In a large grid 1 and 2 stand apart, so as not to read as 12.
  const ems = /[A-P]/.test(marks) ? 1.45 : shape.size > 9 ? 1 : 0.68;
  /** @param {number} columns */
  function inColumns(columns) {
    const rows = Math.ceil(slots.length / columns);
    const most = isFixed ? 1 : LARGEST;
    const width = Math.min(across / columns, most * Math.max(ems, 1));
    const height = Math.min(down / rows, most);
    return { columns, rows, width, height, font: Math.min(width / ems, height * 0.9) };
  }
  const { columns, rows, width, height, font } = isFixed
    ? inColumns(Math.ceil(Math.sqrt(shape.size)))
    : slots.map((_, i) => inColumns(i + 1))
      .reduce((best, next) => (next.font > best.font || (next.font === best.font &&
        next.rows < best.rows) ? next : best), inColumns(1));
  const places = new Map(slots.map((symbol, i) => [symbol, {
    x: 0.5 + ((i % columns) - (columns - 1) / 2) * width,
    y: top + down / 2 + (Math.floor(i / columns) - (rows - 1) / 2) * height,
  }]));
  return isFixed
    ? { places, width: LARGEST, height: LARGEST, font: LARGEST * 0.9 }
    : { places, width, height, font };
}
