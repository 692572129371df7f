// Draws a scene: cells as elements that a screen reader can walk, and houses and links over them.
/** @import { Candidate, Link } from "./nonet/index.js" */
/** @import { Scene } from "./scene.js" */
import { byId, element, setAttribute, setText } from "./dom.js";
import {
  CELLS, cellName, cellNamed, cellsOfHouse, clashes, columnOf, DIGITS, PEERS, rowOf,
} from "./grid.js";

// In the overlay's units. The marks' places match .marks in board.css.
const CELL = 100;
const MARK = 30;
const LINKS_IN_A_CROWD = 24;

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string} house */
function outline(house) {
  const { 0: first, 8: last } = cellsOfHouse(house);
  return shape("rect", {
    x: columnOf(first) * CELL,
    y: rowOf(first) * CELL,
    width: (columnOf(last) - columnOf(first) + 1) * CELL,
    height: (rowOf(last) - rowOf(first) + 1) * CELL,
  });
}

/** @typedef {{x: number, y: number}} Point */

/** @type {(candidate: Candidate) => Point} */
const centreOf = ({ cell, digit }) => ({
  x: (columnOf(cellNamed(cell)) + 0.5) * CELL + (((digit - 1) % 3) - 1) * MARK,
  y: (rowOf(cellNamed(cell)) + 0.5) * CELL + (Math.floor((digit - 1) / 3) - 1) * MARK,
});

/**
 * Where an arrow that heads for `towards` leaves the mark at `centre`.
 * @type {(centre: Point, towards: Point) => string}
 */
function rim(centre, towards) {
  const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
  const part = (0.6 * MARK) / Math.hypot(dx, dy);
  return `${centre.x + dx * part} ${centre.y + dy * part}`;
}

/**
 * Arrows bow towards the middle of their cells, away from the grid's lines and the other marks.
 * @param {Link} link
 */
function arrow(link) {
  const [from, to] = [centreOf(link.from), centreOf(link.to)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const inwards = Math.sign(((from.y % CELL) - CELL / 2) * dx - ((from.x % CELL) - CELL / 2) * dy);
  const bow = (inwards || 1) * Math.min(0.2, MARK / Math.hypot(dx, dy));
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  return shape("path", {
    d: `M${rim(from, bend)} Q${bend.x} ${bend.y} ${rim(to, bend)}`,
    class: link.to.true ? "strong" : "weak",
  });
}

/** @param {Scene} scene */
const chosenDigit = ({ digit, grid, selected }) =>
  digit ?? (selected === undefined ? "." : grid[selected]);

/** @type {(scene: Scene, cell: number) => Record<string, boolean>} */
function statesOf(scene, cell) {
  const { clues, grid, selected, entries } = scene;
  return {
    cell: true,
    clue: clues[cell] !== ".",
    revealed: !!entries && clues[cell] === "." && entries[cell] !== grid[cell],
    selected: cell === selected,
    cursor: cell === scene.cursor,
    near: selected !== undefined && PEERS[selected].includes(cell),
    alike: grid[cell] !== "." && grid[cell] === chosenDigit(scene),
    clashing: clashes(grid, cell),
  };
}

const TONES_IN_WORDS = { house: "", cell: "highlighted", placed: "placed", mistake: "mistake" };

/** @type {(scene: Scene, cell: number, states: Record<string, boolean>) => string} */
function describe({ grid, marks, tones }, cell, states) {
  const empty = marks?.[cell] ? `marks ${[...marks[cell]].join(" ")}` : "empty";
  const tone = tones?.get(cell);
  return [
    `row ${rowOf(cell) + 1}`,
    `column ${columnOf(cell) + 1}`,
    grid[cell] === "." ? empty : `${states.clue ? "clue " : ""}${grid[cell]}`,
    states.clashing && "clashes",
    tone && TONES_IN_WORDS[tone],
  ].filter(Boolean).join(", ");
}

export class Board {
  #grid = byId("board");
  #cells = CELLS.map((cell) => {
    const digit = element("span", { class: "digit" });
    const marks = Array.from(DIGITS, () => element("i"));
    const box = element("div", { role: "gridcell", id: cellName(cell) },
      digit, element("span", { class: "marks" }, ...marks));
    return { box, digit, marks };
  });

  /** @param {(cell: number) => void} onPick */
  constructor(onPick) {
    const boxes = this.#cells.map(({ box }) => box);
    boxes.forEach((box, cell) => {
      // A mouse picks as it goes down. A finger may be about to scroll, so it picks with its tap.
      box.addEventListener("mousedown", () => onPick(cell));
      box.addEventListener("click", () => onPick(cell));
    });
    [...DIGITS].forEach((number, row) => {
      this.#grid.append(element("div", { role: "row" }, ...boxes.slice(row * 9, row * 9 + 9)));
      byId("rows").append(element("span", {}, number));
      byId("columns").append(element("span", {}, number));
    });
  }

  focus() {
    this.#grid.focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { selected = scene.cursor, houses = [], links = [] } = scene;
    for (const cell of CELLS) this.#drawCell(scene, cell);
    this.#grid.classList.toggle("live", selected !== undefined);
    setAttribute(this.#grid, "aria-activedescendant",
      selected === undefined ? "" : cellName(selected));
    byId("frame").classList.toggle("numbered", !!scene.numbered);
    byId("frame").classList.toggle("solved", !!scene.solved);
    byId("houses", SVGGElement).replaceChildren(...houses.map(outline));
    // Within a cell there is no room for an arrow, and the marks' colours tell the story.
    const arrows = links.filter((link) => link.from.cell !== link.to.cell).map(arrow);
    byId("links", SVGGElement).replaceChildren(...arrows);
    byId("links", SVGGElement).classList.toggle("crowded", arrows.length >= LINKS_IN_A_CROWD);
  }

  /** @type {(scene: Scene, cell: number) => void} */
  #drawCell(scene, cell) {
    const { box, digit, marks } = this.#cells[cell];
    const states = statesOf(scene, cell);
    setAttribute(box, "class", Object.keys(states).filter((state) => states[state]).join(" "));
    setAttribute(box, "data-tone", scene.tones?.get(cell));
    setAttribute(box, "aria-label", describe(scene, cell, states));
    setAttribute(box, "aria-selected", states.selected ? "true" : "");
    setText(digit, scene.grid[cell].replace(".", ""));

    const chosen = chosenDigit(scene);
    marks.forEach((mark, i) => {
      const shown = scene.marks?.[cell].includes(DIGITS[i]);
      setText(mark, shown ? DIGITS[i] : "");
      setAttribute(mark, "class", shown && DIGITS[i] === chosen ? "alike" : "");
      setAttribute(mark, "data-tone", shown ? scene.markTones?.get(cell * 10 + i + 1) : "");
    });
  }
}
