// What the board shows, and how the engine's steps and hints become that.
/** @import { Candidate, Hint, Step } from "./nonet/engine.js" */
/** @import { Link, Page } from "./pages.js" */
/** @import { Shape } from "./shape.js" */
import { symbolOf, SYMBOLS } from "./grid.js";

/** @typedef {"house" | "cell" | "second" | "third" | "placed" | "mistake"} CellTone */
/** @typedef {"pattern" | "special" | "false" | "placed" | "removed"} MarkTone */
/**
 * @typedef {object} Scene
 * @property {string} clues
 * @property {string} grid The clues and all other digits.
 * @property {readonly string[]} [marks]
 * @property {number} [selected] The cell that takes the player's digits, if any does.
 * @property {Set<number>} [others] The cells that are selected with it.
 * @property {string[]} [corners]
 * @property {string[]} [colours]
 * @property {number} [cursor] The same, but only outlined, so as not to hide a step's colours.
 * @property {string} [digit] The digit to pick out everywhere, if not the selected one.
 * @property {string} [entries] If given, any other digit but a clue is shown as revealed.
 * @property {Map<number, CellTone>} [tones]
 * @property {Map<number, MarkTone>} [markTones] By markKey.
 * @property {string[]} [houses]
 * @property {Link[]} [links]
 * @property {boolean} [numbered] Show the numbers of the rows and columns.
 * @property {boolean} [solved]
 * @property {Shape} [shape] If it is not the game's.
 * @property {"current" | "stale"} [survey] The marks are what a draft's solutions allow.
 */

/** @type {(cell: number, digit: number) => number} */
export const markKey = (cell, digit) => cell * SYMBOLS.length + digit;

/**
 * @param {Shape} shape
 * @param {{houses: string[], cells: string[]}} at
 * @param {CellTone} tone
 * @returns {Map<number, CellTone>}
 */
function tonesOf(shape, { houses, cells }, tone) {
  const tones = new Map();
  for (const cell of houses.flatMap((house) => shape.cellsOfHouse(house))) tones.set(cell, "house");
  for (const cell of cells) tones.set(shape.cellNamed(cell), tone);
  return tones;
}

const CHIEF_SUSPECTS = 3;

/**
 * Points at the cells that may have been miscopied, and most strongly at the likeliest.
 * @param {Shape} shape
 * @param {Candidate[]} suspects
 * @returns {Partial<Scene>}
 */
export function suspecting(shape, suspects) {
  const cells = [...new Set(suspects.map(({ cell }) => shape.cellNamed(cell)))];
  const tones = new Map();
  cells.forEach((cell, rank) => tones.set(cell, rank < CHIEF_SUSPECTS ? "cell" : "house"));
  return { tones, numbered: cells.length > 0 };
}

/**
 * What a hint without steps adds to the player's own position.
 * @param {Shape} shape
 * @param {Hint} hint
 * @returns {Partial<Scene>}
 */
export function pointing(shape, hint) {
  if (hint.suspects.length) return suspecting(shape, hint.suspects);
  const tone = ["mistake", "unsolvable"].includes(hint.status) ? "mistake" : "cell";
  return { tones: tonesOf(shape, hint, tone), houses: hint.houses, numbered: true };
}

/**
 * Whether these steps can only be followed with the candidates on show.
 * @param {Step[]} steps
 */
export const needMarks = (steps) =>
  steps.some(({ removed, links }) => removed.length || links.length);

/** @type {(part: {cells: string[], digits: number[]}) => Candidate[]} */
export const candidatesOf = ({ cells, digits }) =>
  cells.flatMap((cell) => digits.map((digit) => ({ cell, digit })));

/** @type {Record<string, CellTone>} The roles whose cells stand apart. */
const CELL_ROLES = {
  "pivot": "second",
  "crossing": "second",
  "bridge": "second",
  "other-colour": "second",
  "second": "third",
  "box": "third",
};

/** The roles whose candidates do. */
const SPECIAL_ROLES = ["fin", "extra", "other-colour", "restricted"];

/**
 * @param {Shape} shape
 * @param {Page} page
 */
function backgroundOf(shape, { step, links, standing }) {
  const isChain = links.length + standing.length > 0;
  // A chain passes through many houses, and a branch uses only part of its step's pattern.
  const houses = isChain ? [] : step.houses;
  const cells = isChain
    ? links.flatMap(({ from, to }) => [from, to]).flatMap((claim) => claim.cells)
    : step.cells;
  const tones = tonesOf(shape, { houses, cells }, "cell");
  /** @type {(names: string[], tone?: CellTone) => void} */
  const shade = (names, tone) =>
    names.forEach((name) => tone && tones.set(shape.cellNamed(name), tone));
  for (const part of step.parts) shade(part.cells, CELL_ROLES[part.role]);
  links.filter(({ cause }) => cause === "set")
    .forEach(({ via }, i) => shade(via?.cells ?? [], i % 2 ? "third" : "second"));
  // Every candidate of a cage or line is in its pattern, which would hide those that matter.
  const pattern = step.parts[0]?.role === "rule"
    ? step.parts.slice(1).flatMap(candidatesOf)
    : step.pattern;
  return { tones, houses, pattern: isChain ? [] : pattern };
}

/**
 * @param {{shape: Shape, puzzle: string}} game
 * @param {Page} page
 * @param {boolean} withMarks
 * @returns {Scene}
 */
export function sceneOfPage({ shape, puzzle: clues }, page, withMarks) {
  const { step, links, standing } = page;
  const { tones, houses, pattern } = backgroundOf(shape, page);
  const grid = [...step.grid];
  /** @type {Map<number, MarkTone>} */
  const markTones = new Map();
  /** @type {(candidates: Candidate[], tone: MarkTone) => void} */
  const paint = (candidates, tone) => candidates.forEach(({ cell, digit }) =>
    markTones.set(markKey(shape.cellNamed(cell), digit), tone));

  const claims = [...standing, ...links.flatMap((link) => [link.from, link.to])];
  /** @param {string[]} roles */
  const playing = (roles) =>
    step.parts.filter(({ role }) => roles.includes(role)).flatMap(candidatesOf);
  paint(pattern, "pattern");
  paint(claims.filter((claim) => !claim.true).flatMap(candidatesOf), "false");
  paint(claims.filter((claim) => claim.true).flatMap(candidatesOf), "pattern");
  paint(playing(["colour"]), "pattern");
  paint(playing(SPECIAL_ROLES), "special");
  const { removed = [], placed = [] } = page.isUnfinished ? {} : step;
  paint(removed, "removed");
  paint(placed, "placed");
  for (const { cell, digit } of placed) {
    tones.set(shape.cellNamed(cell), "placed");
    if (!withMarks) grid[shape.cellNamed(cell)] = symbolOf(digit);
  }
  return {
    clues,
    grid: grid.join(""),
    marks: grid.map((digit, cell) => (withMarks && digit === "." ? step.candidates[cell] : "")),
    digit: step.technique === "hidden-single" ? symbolOf(step.placed[0].digit) : undefined,
    tones,
    markTones,
    houses,
    links,
    numbered: true,
  };
}
