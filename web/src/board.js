// Draws a scene: cells as elements that a screen reader can walk, under the overlay.
/** @import { Scene } from "./scene.js" */
import { byId, element, setAttribute, setText } from "./dom.js";
import { CELLS, cellName, clashes, columnOf, DIGITS, PEERS, rowOf } from "./grid.js";
import { drawOverlay } from "./overlay.js";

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

const TONES_IN_WORDS = {
  house: "",
  cell: "highlighted",
  second: "second highlight",
  third: "third highlight",
  placed: "placed",
  mistake: "mistake",
};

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
    const { selected = scene.cursor } = scene;
    for (const cell of CELLS) this.#drawCell(scene, cell);
    this.#grid.classList.toggle("live", selected !== undefined);
    setAttribute(this.#grid, "aria-activedescendant",
      selected === undefined ? "" : cellName(selected));
    byId("frame").classList.toggle("numbered", !!scene.numbered);
    byId("frame").classList.toggle("solved", !!scene.solved);
    drawOverlay(scene);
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
