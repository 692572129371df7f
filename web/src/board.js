// Draws a scene: cells as elements that a screen reader can walk, under the library's drawing of
// the lines and rules, and under the overlay.
/** @import { Scene } from "./scene.js" */
/** @import { Shape } from "./shape.js" */
import { byId, element, onClick, setAttribute, setNumbers, setText } from "./dom.js";
import { numberOf } from "./grid.js";
import { N_, t } from "./language.js";
import { arrange } from "./marks.js";
import { drawOverlay } from "./overlay.js";
import { markKey } from "./scene.js";

/** A cell's side in the library's drawing. */
const UNITS = 40;

/** With smaller cells, a board starts zoomed. */
const SMALLEST_CELL_PX = 15;

const TONES_IN_WORDS = {
  house: "",
  cell: N_("highlighted"),
  second: N_("second highlight"),
  third: N_("third highlight"),
  placed: N_("placed"),
  mistake: N_("mistake"),
};

/** @type {(scene: Scene, cell: number) => string} */
function contentOf({ clues, grid, marks }, cell) {
  const digit = numberOf(grid[cell]);
  if (digit) return clues[cell] === "." ? String(digit) : t("clue {digit}", { digit });
  if (!marks?.[cell]) return t("empty");
  return t("marks {digits}", { digits: [...marks[cell]].map(numberOf).join(" ") });
}

class Cell {
  #digit = element("span", { class: "digit" });
  #marks = element("span", { class: "marks" });
  #shown = "";

  /**
   * @param {Shape} shape
   * @param {number} index
   */
  constructor(shape, index) {
    this.shape = shape;
    this.index = index;
    this.box = element("div", { role: "gridcell", id: shape.cellName(index) },
      this.#digit, this.#marks);
  }

  /** @type {(scene: Scene, chosen: string, peers: Set<number>) => void} */
  draw(scene, chosen, peers) {
    const { box, index: cell, shape } = this;
    const { clues, grid, entries } = scene;
    const states = {
      cell: true,
      clue: clues[cell] !== ".",
      revealed: entries && clues[cell] === "." && entries[cell] !== grid[cell],
      selected: cell === scene.selected,
      cursor: cell === scene.cursor,
      near: peers.has(cell),
      alike: grid[cell] !== "." && grid[cell] === chosen,
      clashing: shape.clashesIn(grid).has(cell),
    };
    const tone = scene.tones?.get(cell);
    const place = { row: shape.rowOf(cell) + 1, column: shape.columnOf(cell) + 1 };
    const words = [t("row {row}, column {column}", place), contentOf(scene, cell),
      states.clashing && t("clashes"), tone && t(TONES_IN_WORDS[tone])];
    const rules = states.selected || states.cursor ? shape.rulesAt(cell) : [];
    setAttribute(box, "class",
      Object.entries(states).flatMap(([state, holds]) => (holds ? state : [])).join(" "));
    setAttribute(box, "data-tone", tone);
    setAttribute(box, "aria-label", words.filter(Boolean).join(", "));
    setAttribute(box, "aria-description", rules.join("; "));
    setAttribute(box, "aria-selected", states.selected ? "true" : "");
    setText(this.#digit, String(numberOf(grid[cell]) || ""));

    const marks = scene.marks?.[cell] ?? "";
    if (marks !== this.#shown) this.#layMarks(marks);
    [...this.#marks.children].forEach((mark, i) => {
      setAttribute(mark, "class", marks[i] === chosen ? "alike" : "");
      setAttribute(mark, "data-tone", scene.markTones?.get(markKey(cell, numberOf(marks[i]))));
    });
  }

  /** @param {string} marks */
  #layMarks(marks) {
    const { places, ...sizes } = arrange(this.shape, marks);
    this.#shown = marks;
    setNumbers(this.#marks, sizes);
    this.#marks.replaceChildren(...[...marks].flatMap((symbol) =>
      [setNumbers(element("i", {}, String(numberOf(symbol))), places.get(symbol) ?? {}), " "]));
  }
}

export class Board {
  #grid = byId("board");
  #onPick;
  /** @type {Shape | undefined} */
  #shape;
  /** @type {Cell[]} */
  #cells = [];
  /** @type {number | undefined} The cell that a zoomed board was last moved to. */
  #followed;
  /** @type {Record<string, number | undefined>} The cells that it could have been moved to. */
  #before = {};

  /** @param {(cell: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    onClick("zoom", () => this.#zoom(byId("zoom").ariaPressed !== "true"));
  }

  focus() {
    this.#grid.focus({ preventScroll: true });
  }

  /** @param {boolean} isOn */
  #zoom(isOn) {
    byId("zoom").ariaPressed = String(isOn);
    byId("frame").classList.toggle("zoomed", isOn);
    this.#reveal();
  }

  /** Scrolls the board alone, and only if the followed cell is out of sight. */
  #reveal() {
    const cell = this.#cells[this.#followed ?? -1];
    if (!cell || byId("zoom").ariaPressed !== "true") return;
    const [seen, box] = [byId("frame"), cell.box].map((part) => part.getBoundingClientRect());
    const slack = box.width / 2;
    /** @type {(start: "left" | "top", end: "right" | "bottom") => number} */
    const shift = (start, end) => (box[start] > seen[start] - slack && box[end] < seen[end] + slack
      ? 0 : (box[start] + box[end] - seen[start] - seen[end]) / 2);
    byId("pane").scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  /** @param {Shape} shape */
  #build(shape) {
    const { size } = shape;
    this.#shape = shape;
    this.#before = {};
    this.#cells = shape.cells.map((cell) => new Cell(shape, cell));
    const boxes = this.#cells.map(({ box }) => box);
    boxes.forEach((box, cell) => {
      // A mouse picks as it goes down. A finger may be about to scroll, so it picks with its tap.
      box.addEventListener("mousedown", () => this.#onPick(cell));
      box.addEventListener("click", () => this.#onPick(cell));
    });
    const lines = shape.cells.slice(0, size);
    this.#grid.replaceChildren(...lines.map((row) =>
      element("div", { role: "row" }, ...boxes.slice(row * size, (row + 1) * size))));
    for (const axis of ["rows", "columns"])
      byId(axis).replaceChildren(...lines.map((line) => element("span", {}, String(line + 1))));

    // The drawing is laid exactly on the cells, and its clues outside the grid overflow it.
    const drawing = /** @type {SVGSVGElement} */ (
      new DOMParser().parseFromString(shape.drawing, "image/svg+xml").firstElementChild);
    const [x, y, width, height] = `${drawing.getAttribute("viewBox")}`.split(" ")
      .map((length) => Number(length) / UNITS);
    const span = Math.max(width, height);
    drawing.setAttribute("viewBox", `0 0 ${size * UNITS} ${size * UNITS}`);
    byId("drawing").replaceChildren(drawing);
    setNumbers(byId("frame"), { size, span, left: (span - width) / 2 - x, top: -y });
    byId("frame").classList.toggle("large", size > 9);
    byId("frame").dataset.rules = shape.rules.join(" ");
    byId("zoom").hidden = shape.isClassic || span < 9;
    this.#zoom(false);
    if (byId("frame").clientWidth / span < SMALLEST_CELL_PX) this.#zoom(true);
  }

  /** @type {(shape: Shape, scene: Scene) => void} */
  draw(shape, scene) {
    if (shape !== this.#shape) this.#build(shape);
    const { selected = scene.cursor, tones = new Map() } = scene;
    const chosen = scene.digit ?? scene.grid[scene.selected ?? -1];
    const peers = new Set(scene.selected === undefined ? [] : shape.peersOf(scene.selected));
    for (const cell of this.#cells) cell.draw(scene, chosen, peers);
    this.#grid.classList.toggle("live", selected !== undefined);
    setAttribute(this.#grid, "aria-activedescendant",
      selected === undefined ? "" : shape.cellName(selected));
    byId("frame").classList.toggle("numbered", !!scene.numbered);
    byId("frame").classList.toggle("solved", !!scene.solved);
    drawOverlay(shape, scene);
    this.#follow(selected, tones);
  }

  /**
   * A zoomed board goes to what a hint points at, or else to the selection, as each changes.
   * @type {(selected: number | undefined, tones: Map<number, string>) => void}
   */
  #follow(selected, tones) {
    const toned = [...tones.keys()];
    const pointed = toned.find((cell) => tones.get(cell) === "placed") ??
      toned.find((cell) => tones.get(cell) !== "house") ?? toned.at(toned.length / 2);
    const moved = Object.entries({ pointed, selected })
      .find(([name, cell]) => cell !== undefined && cell !== this.#before[name]);
    this.#before = { pointed, selected };
    if (!moved) return;
    this.#followed = moved[1];
    this.#reveal();
  }
}
