// A puzzle less its clues: its size, its rules and its title. What they mean is asked of the
// library, on the page's own thread, since none of these questions needs a search.
/** @import { Puzzle } from "./grid.js" */
import { plus, SYMBOLS } from "./grid.js";
import { language, t } from "./language.js";
import { attempt } from "./memory.js";
import { describe, describeCell, svg, Variant, write } from "./nonet/engine.js";
import { isOneGrid, textOf } from "./text.js";

/** @type {Map<string, Shape>} There is one of each, so that they compare by identity. */
const shapes = new Map();

/** The keys under which a setter writes words. */
export const WORD_KEYS = ["title", "author", "ruleset"];

/** @type {(text: string) => Record<string, any> | null} In the form of f-puzzles. */
const dataIn = (text) => (text.startsWith("{") ? JSON.parse(text) : null);

/**
 * @typedef {object} Constraint
 * @property {string} rule
 * @property {number[]} cells
 * @property {number[]} values
 * @property {{label?: string, cells?: string[]}} [part] A rule of the setter's own, as in JSON.
 */

export class Shape {
  #variant;
  #placeOf;
  /** @type {Constraint[] | undefined} */
  #constraints;
  /** @type {{peers: number[][], houses: Map<string | null, number[]>} | undefined} */
  #groups;
  /** Each move asks several times. */
  #latest = { grid: "", clashes: new Set() };

  /** @param {string} text from `textOf`, of a grid with no clues or candidates */
  constructor(text) {
    this.text = text;
    this.#variant = new Variant(text);
    this.data = dataIn(text) ?? {};
    this.size = this.#variant.size;
    this.rules = this.#variant.rules;
    this.isClassic = this.size === 9 && !this.rules.length;
    this.digits = SYMBOLS.slice(0, this.size);
    this.isOneGrid = isOneGrid(this.#variant);
    const { rows } = this.#variant.withClues("1".repeat(this.#variant.clues.length));
    /** The board lies in a square of this many cells to a side. */
    this.side = Math.max(rows.length, rows[0].length);
    const squares = Array.from({ length: this.side ** 2 }, (_, place) => place);
    this.#placeOf = squares.filter((at) => rows[Math.floor(at / this.side)]?.[at % this.side]);
    /** The cell in each place of that square, or -1. */
    this.places = squares.map((place) => this.#placeOf.indexOf(place));
    this.empty = ".".repeat(this.#placeOf.length);
    this.cells = Array.from(this.empty, (_, cell) => cell);
    /** Shapes with the same digits and cells share this. */
    this.board = `${this.size} ${this.side} ${this.#placeOf}`;
    this.hasWords = WORD_KEYS.some((key) => key in this.data);
    this.noMarks = Object.freeze(this.cells.map(() => ""));
  }

  /** @param {number} cell */
  rowOf(cell) {
    return Math.floor(this.#placeOf[cell] / this.side);
  }

  /** @param {number} cell */
  columnOf(cell) {
    return this.#placeOf[cell] % this.side;
  }

  /** @param {number} cell */
  cellName(cell) {
    return `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  }

  /** @param {string} name such as "r4c5" */
  cellNamed(name) {
    const [row, column] = name.slice(1).split("c").map(Number);
    return this.places[(row - 1) * this.side + column - 1];
  }

  /**
   * The next cell in a direction, across gaps and round the edges.
   * @type {(cell: number, rows: number, columns: number) => number}
   */
  beside(cell, rows, columns) {
    const { side } = this;
    for (let far = 1; ; far++) {
      const row = (this.rowOf(cell) + far * rows + side) % side;
      const found = this.places[row * side + ((this.columnOf(cell) + far * columns + side) % side)];
      if (found >= 0) return found;
    }
  }

  /** @returns {Constraint[]} */
  get constraints() {
    const parts = [...this.data.nonet_rules ?? []];
    return this.#constraints ??= this.#variant.constraints.map(({ rule, cells, values }) => ({
      rule,
      cells: cells.map((name) => this.cellNamed(name)),
      values,
      part: rule === "nonet_rules" ? parts.shift() : undefined,
    }));
  }

  /** The cages that have a sum. */
  get cages() {
    return this.constraints.filter(({ rule, values }) => rule === "killercage" && values[0] > 0)
      .map(({ cells, values }) => ({ sum: values[0], cells }));
  }

  /** Each cell's, from 0, or null. */
  get regions() {
    return this.#variant.regions;
  }

  /**
   * This and the next four throw if the result is no puzzle.
   * @type {(rule: string, cells: number[], values: number[]) => Shape}
   */
  withConstraint(rule, cells, values) {
    return shapeOf(textOf(this.#variant.withRule(rule, cells, ...values)));
  }

  /** @param {number} index among its `constraints` */
  without(index) {
    return shapeOf(textOf(this.#variant.withoutRule(index)));
  }

  /** @param {(number | null)[]} regions */
  withRegions(regions) {
    return shapeOf(textOf(new Variant(this.#variant, { regions })));
  }

  /** @param {object} keys of its JSON */
  withData(keys) {
    const data = dataIn(this.text) ?? dataIn(write(this.#variant, "fpuzzles"));
    return shapeOf(JSON.stringify({ ...data, ...keys }));
  }

  /** @param {object} part */
  withOwnRule(part) {
    return this.withData({ nonet_rules: [...this.data.nonet_rules ?? [], part] });
  }

  /** A jigsaw's regions, which a sentence can only call by their numbers. */
  get namedRegions() {
    if (!this.rules.includes("regions")) return [];
    return [...(this.#groups ??= this.#findGroups()).houses].flatMap(([name, cells]) => {
      const number = /^(?:box|region) (\d+)$/.exec(name ?? "")?.[1];
      return number ? { number, cells } : [];
    });
  }

  /** The places of a rule's constraints among its own, or -1. @param {string} rule */
  #indexesOf(rule) {
    const own = this.#variant.constraints.map((each) => JSON.stringify(each));
    const blank = attempt(() => new Variant(null, { size: this.size, rules: [rule] }));
    return blank?.constraints.map((each) => own.indexOf(JSON.stringify(each))) ?? [-1];
  }

  /** @param {string} rule of the whole grid, as the reader names it */
  obeys(rule) {
    return !this.#indexesOf(rule).includes(-1);
  }

  /**
   * The same with other rules of the whole grid. Throws if they do not fit it.
   * @type {(added: string[], dropped: string[]) => Shape}
   */
  withRules(added, dropped) {
    const kept = dropped.flatMap((rule) => this.#indexesOf(rule)).sort((a, b) => b - a)
      .reduce((variant, index) => variant.withoutRule(index), this.#variant);
    return shapeOf(textOf(new Variant(textOf(kept), { rules: added })));
  }

  #findGroups() {
    const groups = this.#variant.groups().map(({ house, cells }) =>
      ({ house, cells: cells.map((name) => this.cellNamed(name)) }));
    const seen = this.cells.map(() => new Set());
    for (const { cells } of groups)
      for (const cell of cells) cells.forEach((other) => other !== cell && seen[cell].add(other));
    const houses = new Map(groups.map(({ house, cells }) => [house, cells]));
    return { peers: seen.map((peers) => [...peers]), houses };
  }

  /** The cells that cannot hold the same digit. @param {number} cell */
  peersOf(cell) {
    return (this.#groups ??= this.#findGroups()).peers[cell];
  }

  /** @param {string} name as a step has it, such as "box 5" */
  cellsOfHouse(name) {
    return (this.#groups ??= this.#findGroups()).houses.get(name) ?? [];
  }

  /** The digits that a cell's peers hold. @type {(grid: string, cell: number) => string} */
  seenFrom(grid, cell) {
    return plus("", this.peersOf(cell).map((peer) => grid[peer]).join("").replaceAll(".", ""));
  }

  /** The filled cells that break a rule. @type {(grid: string) => Set<number>} */
  clashesIn(grid) {
    if (grid !== this.#latest.grid) {
      const cells = this.#variant.clashes(grid).map((name) => this.cellNamed(name));
      this.#latest = { grid, clashes: new Set(cells) };
    }
    return this.#latest.clashes;
  }

  /** The lines and the rules, as SVG. */
  get drawing() {
    return svg(this.#variant, { layer: true });
  }

  /** The name of its kind, and a sentence for each rule. */
  get description() {
    return describe(this.#variant, { lang: language, digits: "numbers" });
  }

  /** What the drawing shows of a cell, in words. @param {number} cell */
  rulesAt(cell) {
    if (!this.rules.length) return [];
    return describeCell(this.#variant, this.cellName(cell), { lang: language });
  }

  /** @type {(clues: string, candidates: string[] | null) => Variant} */
  withClues(clues, candidates) {
    return this.#variant.withClues(clues, candidates);
  }
}

/** @param {Variant} variant */
function refuseUnplayable(variant) {
  const data = dataIn(textOf(variant)) ?? {};
  if (data.nonet_extra || data.nonet_board?.lowest === 0)
    throw new Error(t("The page cannot play a puzzle with the digit 0, or cells off the board."));
  if (data.fogofwar || data.foglight)
    throw new Error(t("The page cannot play a puzzle with fog: it would show the hidden clues."));
  if (variant.rules.includes("nonet_rules") && !attempt(() => svg(variant, { layer: true })))
    throw new Error(t("The page cannot draw a rule with a choice (Or), or 100 kinds of own rule."));
}

/**
 * Throws if the text holds no puzzle.
 * @param {string} text in any form that tells its size
 */
export function shapeOf(text) {
  const known = shapes.get(text);
  if (known) return known;
  const variant = new Variant(text);
  refuseUnplayable(variant);
  const blank = textOf(variant.withClues(".".repeat(variant.clues.length)));
  const shape = shapes.get(blank) ?? new Shape(blank);
  shapes.set(blank, shape).set(text, shape);
  return shape;
}

/** @param {{size?: number, rules?: string[]}} kind with no rule that needs cells */
export const blankShape = (kind) => shapeOf(textOf(new Variant(null, kind)));

export const CLASSIC = blankShape({ size: 9 });

/**
 * @param {string} text from `textOf`. The page spells every puzzle in the same symbols.
 * @returns {Puzzle}
 */
export function puzzleIn(text) {
  const data = dataIn(text);
  const respelt = data ? JSON.stringify({ ...data, nonet_symbols: undefined }) : text;
  const { clues, candidates } = new Variant(respelt);
  return { shape: shapeOf(respelt), puzzle: clues, candidates };
}

/** @type {(puzzle: Puzzle, form?: "line" | "link") => string} Without a form, it tells its size. */
export function written({ shape, puzzle, candidates }, form) {
  const variant = shape.withClues(puzzle, candidates);
  return form ? write(variant, form) : textOf(variant);
}

/** A puzzle or a position, as a worker can be sent it. @param {Puzzle} subject */
export function portable(subject) {
  const { shape, puzzle, candidates } = subject;
  return shape.isClassic ? { puzzle, candidates } : written(subject);
}
