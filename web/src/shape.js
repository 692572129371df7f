// A puzzle less its clues: its size, its rules and its title. What they mean is asked of the
// library, on the page's own thread, since none of these questions needs a search.
/** @import { Puzzle } from "./grid.js" */
import { plus, SYMBOLS } from "./grid.js";
import { language } from "./language.js";
import { describe, describeCell, svg, Variant, write } from "./nonet/engine.js";

/** @type {Map<string, Shape>} There is one of each, so that they compare by identity. */
const shapes = new Map();

export class Shape {
  #variant;
  /** @type {{peers: number[][], houses: Map<string | null, number[]>} | undefined} */
  #groups;
  /** Each move asks several times. */
  #latest = { grid: "", clashes: new Set() };

  /** @param {string} json from `write`, of a grid with no clues or candidates */
  constructor(json) {
    this.#variant = new Variant(json);
    /** In the form of f-puzzles. @type {Record<string, unknown>} */
    this.data = JSON.parse(json);
    this.size = this.#variant.size;
    this.rules = this.#variant.rules;
    this.isClassic = this.size === 9 && !this.rules.length;
    this.digits = SYMBOLS.slice(0, this.size);
    this.empty = ".".repeat(this.size ** 2);
    this.cells = Array.from(this.empty, (_, cell) => cell);
    this.noMarks = Object.freeze(this.cells.map(() => ""));
  }

  /** @param {number} cell */
  rowOf(cell) {
    return Math.floor(cell / this.size);
  }

  /** @param {number} cell */
  columnOf(cell) {
    return cell % this.size;
  }

  /** @param {number} cell */
  cellName(cell) {
    return `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  }

  /** @param {string} name such as "r4c5" */
  cellNamed(name) {
    const [row, column] = name.slice(1).split("c").map(Number);
    return (row - 1) * this.size + column - 1;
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

/**
 * Throws if the text holds no puzzle.
 * @param {string} text in any form that tells its size
 */
export function shapeOf(text) {
  const known = shapes.get(text);
  if (known) return known;
  const variant = new Variant(text);
  const json = write(variant.withClues(".".repeat(variant.size ** 2)), "fpuzzles");
  const shape = shapes.get(json) ?? new Shape(json);
  shapes.set(json, shape).set(text, shape);
  return shape;
}

/** @param {{size?: number, rules?: string[]}} kind with no rule that needs cells */
export const blankShape = (kind) => shapeOf(write(new Variant(null, kind), "fpuzzles"));

export const CLASSIC = blankShape({ size: 9 });

/**
 * @param {string} text from `write`. The page spells every puzzle in the same symbols.
 * @returns {Puzzle}
 */
export function puzzleIn(text) {
  const json = JSON.stringify({ ...JSON.parse(text), nonet_symbols: undefined });
  const { clues, candidates } = new Variant(json);
  return { shape: shapeOf(json), puzzle: clues, candidates };
}

/** @type {(puzzle: Puzzle, form: "line" | "fpuzzles" | "link") => string} */
export const written = ({ shape, puzzle, candidates }, form) =>
  write(shape.withClues(puzzle, candidates), form);

/** A puzzle or a position, as a worker can be sent it. @param {Puzzle} subject */
export function portable(subject) {
  const { shape, puzzle, candidates } = subject;
  return shape.isClassic ? { puzzle, candidates } : written(subject, "fpuzzles");
}
