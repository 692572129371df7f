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

/** With smaller cells, a board zooms by itself: at once, or when it first has marks. */
const SMALLEST_CELL_PX = 18;
const SMALLEST_MARKED_CELL_PX = 26;

/**
 * A tap selects one cell, and with Shift or Ctrl toggles it. A drag starts at one and extends.
 * @typedef {"tap" | "toggle" | "start" | "extend"} Picking
 */

/** A slice for each colour. @param {string} colours */
function paintOf(colours) {
  const slices = [...colours].map((colour, i) =>
    `var(--colour-${colour}) 0 ${(100 * (i + 1)) / colours.length}%`);
  return colours && `conic-gradient(from 30deg, ${slices.join()})`;
}

/** An ink that the style sheet does not name is the library's, or darker. @param {string} svg */
const themed = (svg) => svg.replace(/(var\(--nonet-[\w-]+, ?)(#\w+)\)/g,
  "$1light-dark($2, color-mix(in srgb, $2 42%, #000)))");

const TONES_IN_WORDS = {
  house: "",
  cell: N_("highlighted"),
  second: N_("second highlight"),
  third: N_("third highlight"),
  placed: N_("placed"),
  mistake: N_("mistake"),
};

/** @param {string} digits */
const spaced = (digits) => [...digits].map(numberOf).join(" ");

/** @type {(scene: Scene, cell: number) => string} */
function contentOf({ clues, grid, marks }, cell) {
  const digit = numberOf(grid[cell]);
  if (digit) return clues[cell] === "." ? String(digit) : t("clue {digit}", { digit });
  if (!marks?.[cell]) return t("empty");
  return t("marks {digits}", { digits: spaced(marks[cell]) });
}

class Cell {
  #digit = element("span", { class: "digit" });
  #marks = element("span", { class: "marks" });
  #corners = element("span", { class: "corners" });
  #shown = "";

  /**
   * @param {Shape} shape
   * @param {number} index
   */
  constructor(shape, index) {
    this.index = index;
    this.box = element("div", { role: "gridcell", id: shape.cellName(index) },
      this.#digit, this.#marks, this.#corners);
  }

  /** @type {(shape: Shape, scene: Scene, chosen: string, peers: Set<number>) => void} */
  draw(shape, scene, chosen, peers) {
    const { box, index: cell } = this;
    const { clues, grid, entries } = scene;
    const states = {
      cell: true,
      clue: clues[cell] !== ".",
      revealed: entries && clues[cell] === "." && entries[cell] !== grid[cell],
      selected: cell === scene.selected || scene.others?.has(cell),
      painted: scene.colours?.[cell],
      cursor: cell === scene.cursor,
      near: peers.has(cell),
      alike: grid[cell] !== "." && grid[cell] === chosen,
      clashing: shape.clashesIn(grid).has(cell),
    };
    const tone = scene.tones?.get(cell);
    const place = { row: shape.rowOf(cell) + 1, column: shape.columnOf(cell) + 1 };
    const [corners, colours] = [scene.corners?.[cell] ?? "", scene.colours?.[cell] ?? ""];
    const words = [t("row {row}, column {column}", place), contentOf(scene, cell),
      corners && t("corner marks {digits}", { digits: spaced(corners) }),
      colours && t("colours {digits}", { digits: spaced(colours) }),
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
    box.style.backgroundImage = tone ? "" : paintOf(colours);
    const shown = `${marks} ${corners} ${shape.rules}`;
    if (shown !== this.#shown) this.#layMarks(shape, marks, corners);
    this.#shown = shown;
    [...this.#marks.children].forEach((mark, i) => {
      setAttribute(mark, "class", marks[i] === chosen ? "alike" : "");
      setAttribute(mark, "data-tone", scene.markTones?.get(markKey(cell, numberOf(marks[i]))));
    });
  }

  /** @type {(shape: Shape, marks: string, corners: string) => void} */
  #layMarks(shape, marks, corners) {
    const { places, ...sizes } = arrange(shape, marks, corners !== "");
    const above = Math.max(2, Math.floor(corners.length / 2));
    const rows = corners ? [corners.slice(0, above), corners.slice(above)] : [];
    this.#corners.replaceChildren(...rows.map((row) => element("span", {},
      ...[...row].map((symbol) => element("b", { "data-digit": String(numberOf(symbol)) })))));
    setNumbers(this.#marks, sizes);
    this.#marks.replaceChildren(...[...marks].flatMap((symbol) =>
      [setNumbers(element("i", {}, String(numberOf(symbol))), places.get(symbol) ?? {}), " "]));
  }
}

export class Board {
  #grid = byId("board");
  /** @type {Shape | undefined} */
  #shape;
  /** @type {Cell[]} */
  #cells = [];
  /** @type {number | undefined} The cell that a zoomed board was last moved to. */
  #followed;
  /** @type {Record<string, number | undefined>} The cells that it could have been moved to. */
  #before = {};
  #span = 0;
  #hasShownMarks = false;

  /** @param {(cell: number, how: Picking) => void} onPick */
  constructor(onPick) {
    this.#listen(onPick);
    onClick("zoom", () => this.#zoom(byId("zoom").ariaPressed !== "true"));
  }

  /** @param {(cell: number, how: Picking) => void} onPick */
  #listen(onPick) {
    /** @param {EventTarget | null} target */
    const cellOf = (target) =>
      this.#cells.findIndex(({ box }) => target instanceof Node && box.contains(target));
    /** @param {MouseEvent} event */
    function tap({ target, shiftKey, ctrlKey, metaKey, button }) {
      const cell = cellOf(target);
      if (cell >= 0 && !button) onPick(cell, shiftKey || ctrlKey || metaKey ? "toggle" : "tap");
    }
    /** @type {{cell: number, isPicked: boolean} | undefined} Where a drag has got to. */
    let drag;
    let isPressed = false;
    // A mouse picks as it goes down. A finger may be about to scroll, so it picks with its tap,
    // which ends in the same event. A screen reader may send the click alone.
    this.#grid.addEventListener("mousedown", (event) => {
      isPressed = true;
      tap(event);
    });
    this.#grid.addEventListener("click", (event) => {
      if (!isPressed) tap(event);
      isPressed = false;
    });
    this.#grid.addEventListener("pointerdown", ({ target, pointerType }) =>
      (drag = { cell: cellOf(target), isPicked: pointerType === "mouse" }));
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => (drag = undefined));
    this.#grid.addEventListener("pointermove", ({ clientX: x, clientY: y, buttons }) => {
      if (!drag || drag.cell < 0 || buttons !== 1) return;
      const cell = cellOf(document.elementFromPoint(x, y));
      if (cell < 0 || cell === drag.cell) return;
      // Only a cell's middle counts, so that a drag can be diagonal and a tap unsteady.
      const { left, top, width } = this.#cells[cell].box.getBoundingClientRect();
      if (Math.hypot(x - left - width / 2, y - top - width / 2) > 0.45 * width) return;
      if (!drag.isPicked) onPick(drag.cell, "start");
      drag = { cell, isPicked: true };
      onPick(cell, "extend");
    });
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
    const { side: size } = shape;
    this.#before = {};
    this.#cells = shape.cells.map((cell) => new Cell(shape, cell));
    const boxes = shape.places.map((cell) =>
      this.#cells[cell]?.box ?? element("div", { role: "gridcell", class: "gap" }));
    const lines = shape.cells.slice(0, size);
    this.#grid.replaceChildren(...lines.map((row) =>
      element("div", { role: "row" }, ...boxes.slice(row * size, (row + 1) * size))));
    for (const axis of ["rows", "columns"])
      byId(axis).replaceChildren(...lines.map((line) => element("span", {}, String(line + 1))));
  }

  /**
   * The drawing is laid exactly on the cells, and its clues outside the grid overflow it.
   * @param {Shape} shape
   */
  #layDrawing(shape) {
    const { side: size } = shape;
    const drawing = /** @type {SVGSVGElement} */ (
      new DOMParser().parseFromString(themed(shape.drawing), "image/svg+xml").firstElementChild);
    const [x, y, width, height] = `${drawing.getAttribute("viewBox")}`.split(" ")
      .map((length) => Number(length) / UNITS);
    const span = Math.max(width, height);
    drawing.setAttribute("viewBox", `0 0 ${size * UNITS} ${size * UNITS}`);
    byId("drawing").replaceChildren(drawing);
    setNumbers(byId("frame"), { size, span, left: (span - width) / 2 - x, top: -y });
    byId("frame").classList.toggle("large", shape.size > 9);
    byId("frame").dataset.rules = shape.rules.join(" ");
    byId("zoom").hidden = shape.isClassic || span < 9;
    this.#span = span;
  }

  /** A setter's stroke changes the shape, and must not lose the cells under the finger. */
  #take(/** @type {Shape} */ shape) {
    const isNewBoard = shape.board !== this.#shape?.board;
    this.#shape = shape;
    if (isNewBoard) this.#build(shape);
    this.#layDrawing(shape);
    if (!isNewBoard && !byId("zoom").hidden) return;
    this.#zoom(false);
    this.#hasShownMarks = false;
    this.#zoomIfUnder(SMALLEST_CELL_PX);
  }

  /** @param {number} pixels to a cell */
  #zoomIfUnder(pixels) {
    if (!byId("zoom").hidden && byId("frame").clientWidth / this.#span < pixels) this.#zoom(true);
  }

  /** @type {(shape: Shape, scene: Scene) => void} */
  draw(shape, scene) {
    if (shape !== this.#shape) this.#take(shape);
    const { selected = scene.cursor, tones = new Map() } = scene;
    const chosen = scene.digit ?? scene.grid[scene.selected ?? -1];
    const peers = new Set(
      scene.selected === undefined || scene.others?.size ? [] : shape.peersOf(scene.selected));
    for (const cell of this.#cells) cell.draw(shape, scene, chosen, peers);
    this.#grid.classList.toggle("live", selected !== undefined);
    setAttribute(this.#grid, "aria-activedescendant",
      selected === undefined ? "" : shape.cellName(selected));
    byId("frame").classList.toggle("numbered", !!scene.numbered);
    byId("frame").classList.toggle("solved", !!scene.solved);
    setAttribute(this.#grid, "data-survey", scene.survey);
    drawOverlay(shape, scene);
    this.#follow(selected, tones);
    if (this.#hasShownMarks || scene.survey || !scene.marks?.some(Boolean)) return;
    this.#hasShownMarks = true;
    this.#zoomIfUnder(SMALLEST_MARKED_CELL_PX);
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
