// A picture's reading, in a form that can be mended a cell or a side at a time.
/** @import { Puzzle } from "../grid.js" */
/** @import { Scanned } from "../nonet/index.js" */
import { symbolOf } from "../grid.js";
import { t } from "../language.js";
import { Variant } from "../nonet/engine.js";
import { blankShape, shapeOf } from "../shape.js";
import { textOf } from "../text.js";

/** @typedef {"walls" | "fences"} Border Of regions, or of cages. */

/** @type {(cell: number, other: number) => string} */
const sideBetween = (cell, other) => `${Math.min(cell, other)} ${Math.max(cell, other)}`;

export class Reading {
  /** @type {Record<Border, Set<string>>} */
  #borders;
  /** Whether the rule that a marking usually means is to be applied. */
  obeysMarking = false;

  /** @param {Scanned} scanned */
  constructor(scanned) {
    const size = Math.sqrt(scanned.entries.length);
    const variant = new Variant(scanned.line, { size });
    const { regions } = variant;
    const { cages } = shapeOf(textOf(variant));
    const clues = variant.rows.flat();
    this.blank = blankShape({ size });
    this.marking = scanned.missing_rules;
    this.digits = clues.map((clue, cell) => clue || scanned.entries[cell]);
    this.isEntry = clues.map((clue, cell) => !clue && scanned.entries[cell] > 0);
    /** A cage's sum is in any one of its cells, and the others have 0. */
    this.sums = clues.map((_, cell) => cages.find(({ cells }) => cells[0] === cell)?.sum ?? 0);
    this.#borders = {
      walls: this.#sidesAround((cell) => regions[cell]),
      fences: this.#sidesAround((cell) => cages.find(({ cells }) => cells.includes(cell))),
    };
  }

  /** The cells above, to the right, below and to the left, or -1. @param {number} cell */
  neighboursOf(cell) {
    const { size } = this.blank;
    const column = cell % size;
    return [cell - size, column < size - 1 ? cell + 1 : -1, cell + size, column ? cell - 1 : -1]
      .map((other) => (other >= 0 && other < size * size ? other : -1));
  }

  /** @param {(cell: number) => unknown} partOf */
  #sidesAround(partOf) {
    return new Set(this.blank.cells.flatMap((cell) => this.neighboursOf(cell)
      .filter((other) => other >= 0 && partOf(other) !== partOf(cell))
      .map((other) => sideBetween(cell, other))));
  }

  /** @type {(border: Border, cell: number, other: number) => boolean} */
  has(border, cell, other) {
    const sides = this.#borders[border];
    return other < 0 ? sides.size > 0 : sides.has(sideBetween(cell, other));
  }

  /** @type {(border: Border, cell: number, other: number) => void} */
  toggle(border, cell, other) {
    const side = sideBetween(cell, other);
    if (other >= 0 && !this.#borders[border].delete(side)) this.#borders[border].add(side);
  }

  /** @param {Border} border */
  #enclosedBy(border) {
    const left = new Set(this.blank.cells);
    const parts = [];
    for (const first of left) {
      const part = new Set([first]);
      for (const cell of part) {
        left.delete(cell);
        for (const other of this.neighboursOf(cell))
          if (other >= 0 && !this.has(border, cell, other)) part.add(other);
      }
      parts.push([...part]);
    }
    return parts;
  }

  /** @param {(cell: number) => boolean} [isWanted] */
  grid(isWanted = () => true) {
    return this.digits.map((digit, cell) => (isWanted(cell) && symbolOf(digit)) || ".").join("");
  }

  /** Throws if the walls or the cages make no sense. */
  get shape() {
    const { blank } = this;
    const regions = this.#enclosedBy("walls");
    const misfit = regions.find(({ length }) => length !== blank.size);
    if (misfit) {
      throw new Error(t("The region at {cell} has {count} cells, and needs {size}.",
        { cell: blank.cellName(misfit[0]), count: misfit.length, size: blank.size }));
    }
    const cages = this.#borders.fences.size ? this.#enclosedBy("fences") : [];
    const killercage = cages.map((cells) => {
      const [sum, second] = cells.map((cell) => this.sums[cell]).filter(Boolean);
      if (sum && !second) return { cells: cells.map((cell) => blank.cellName(cell)), value: sum };
      throw new Error(t("The cage at {cell} needs one sum.", { cell: blank.cellName(cells[0]) }));
    });
    const { regions: usual } = blank;
    const areUsual = regions.every((cells) => cells.every((at) => usual[at] === usual[cells[0]]));
    const walled = areUsual ? blank : blank.withRegions(
      blank.cells.map((cell) => regions.findIndex((cells) => cells.includes(cell))));
    const rules = this.obeysMarking && this.marking ? this.marking.split(",") : [];
    return walled.withData({ killercage }).withRules(rules, []);
  }

  /** @returns {{puzzle: Puzzle, entries: string}} */
  get position() {
    const puzzle = this.grid((cell) => !this.isEntry[cell]);
    const entries = this.grid((cell) => this.isEntry[cell]);
    return { puzzle: { shape: this.shape, puzzle, candidates: null }, entries };
  }
}
