// A picture beside its reading, with a field for each cell.
/** @import { Scanned } from "../nonet/index.js" */
import { element, setAttribute, setNumbers, setText } from "../dom.js";
import { WHOLE_GRID_RULES } from "../kind.js";
import { N_, t } from "../language.js";
import { causeOf, plural, sentenceOf } from "../words.js";
import { Reading } from "./reading.js";

/** In the order of a cell's neighbours. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const SIDES = ["top", "right", "bottom", "left"];

/** What can be mended: its name, and how. */
const MENDS = {
  digits: [N_("Digits"), ""],
  entries: [N_("Entries"), N_("Tap a digit to make it a clue, or your own entry.")],
  walls: [N_("Walls"), N_("Tap a side to add or remove it, or press Shift and an arrow.")],
  fences: [N_("Cages"), N_("Tap a side to add or remove it, or press Shift and an arrow.")],
  sums: [N_("Sums"), N_("Type each cage's sum in one of its cells.")],
};

/** @param {Scanned} scanned */
function pictureOf({ straightened: { width, height, data } }) {
  const canvas = Object.assign(element("canvas"), { width, height });
  const colours = new ImageData(width, height);
  colours.data.fill(255);
  data.forEach((grey, i) => colours.data.fill(grey, 4 * i, 4 * i + 3));
  canvas.getContext("2d")?.putImageData(colours, 0, 0);
  canvas.role = "img";
  canvas.ariaLabel = t("The grid in your picture");
  return canvas;
}

/** @param {Scanned} scanned */
function adviceOn({ sure, variant, text, doubtful, settled }) {
  const marked = doubtful.length + settled.length;
  if (!marked && text) return t("Check every cell: nonet {doubt}.", { doubt: causeOf(text) });
  if (!marked) return t("Every cell was clear. Change any that is wrong.");
  if (!sure && !variant && !doubtful.length)
    return t("Check every cell: nonet {doubt}.", { doubt: causeOf(text) });
  const cells = plural(marked, N_("{count} marked cell"), N_("{count} marked cells"));
  return t(sure || variant
    ? N_("Unclear, but settled so that there is one solution: {cells}. Compare with the picture.")
    : N_("Could not be read: {cells}. Compare with the picture."), { cells });
}

/** The text also names unclear entries, and the cells of other sizes. */
const markOf = (/** @type {Scanned} */ { doubtful, settled, text }, /** @type {string} */ name) =>
  (settled.includes(name) ? "settled"
    : doubtful.includes(name) || text.split(/\W/).includes(name) ? "doubtful" : "");

export class Form {
  #scanned;
  /** @type {keyof MENDS} */
  #mode = "digits";
  #cells;
  #advice = element("p", { class: "aside", role: "status" });

  /** @param {Scanned} scanned */
  constructor(scanned) {
    this.#scanned = scanned;
    this.reading = new Reading(scanned);
    const { cells, size } = this.reading.blank;
    this.#cells = cells.map((cell) => this.#cellFor(cell));
    const grid = element("div", { "class": "reading", "role": "group", "aria-label": t("The reading") },
      ...this.#cells.map(({ box }) => box));
    this.parts = [this.#advice,
      element("div", { class: "pair" }, pictureOf(scanned), setNumbers(grid, { size })),
      element("div", { class: "kind" }, ...this.#modes(), ...this.#markingChoice())];
    this.#draw();
  }

  #modes() {
    return Object.entries(MENDS).map(([mode, [title]]) => {
      const choice = element("input", { type: "radio", name: "mend" });
      choice.checked = mode === this.#mode;
      choice.addEventListener("change", () => {
        this.#mode = /** @type {keyof MENDS} */ (mode);
        this.#draw();
      });
      return element("label", {}, choice, t(title));
    });
  }

  /** A marking's rule is never guessed. */
  #markingChoice() {
    const { reading } = this;
    if (!reading.marking) return [];
    const choice = element("input", { type: "checkbox" });
    choice.addEventListener("change", () => {
      reading.obeysMarking = choice.checked;
      this.#draw();
    });
    const rule = reading.marking.split(",")
      .map((name) => t(Reflect.get(WHOLE_GRID_RULES, name) ?? name)).join(", ");
    return [element("label", { class: "marking" }, choice, t("Apply the rule: {rule}", { rule }))];
  }

  /** @param {number} cell */
  #cellFor(cell) {
    const mark = markOf(this.#scanned, this.reading.blank.cellName(cell));
    const field = element("input",
      { inputmode: "numeric", autocomplete: "off", tabindex: mark || cell === 0 ? "0" : "-1" });
    const sum = element("span");
    const box = element("div", { "data-mark": mark }, field, sum);
    field.addEventListener("focus", () => field.readOnly || field.select());
    field.addEventListener("input", () => this.#write(cell, field.value.normalize("NFKC")));
    field.addEventListener("keydown", (event) => {
      const side = ARROWS.indexOf(event.key);
      if (side < 0 && event.key !== " ") return;
      event.preventDefault();
      if (side < 0 || event.shiftKey) this.#mend(cell, side);
      else this.#cells[this.reading.neighboursOf(cell)[side]]?.field.focus();
    });
    box.addEventListener("click", ({ clientX: x, clientY: y }) => {
      const { top, right, bottom, left } = box.getBoundingClientRect();
      const distances = [y - top, right - x, bottom - y, x - left];
      this.#mend(cell, distances.indexOf(Math.min(...distances)));
    });
    return { box, field, sum, mark };
  }

  /** @type {(cell: number, text: string) => void} */
  #write(cell, text) {
    const { digits, sums, blank } = this.reading;
    const figures = text.replace(/\D/g, "");
    if (this.#mode === "sums") sums[cell] = Number(figures.slice(-3));
    else digits[cell] = [figures.slice(-2), figures.slice(-1)].map(Number)
      .find((digit) => digit <= blank.size) ?? 0;
    this.#draw();
  }

  /** @type {(cell: number, side: number) => void} */
  #mend(cell, side) {
    const [{ reading }, mode] = [this, this.#mode];
    if (mode === "entries") reading.isEntry[cell] = !reading.isEntry[cell];
    else if (mode === "digits" || mode === "sums") return;
    else reading.toggle(mode, cell, reading.neighboursOf(cell)[side] ?? -1);
    this.#draw();
  }

  /** Tells whether the reading makes a puzzle. If not, it says why. */
  get isSound() {
    return !this.#advice.hasAttribute("data-problem");
  }

  #draw() {
    const [{ reading }, mode] = [this, this.#mode];
    let clashes = new Set();
    let problem = "";
    try {
      clashes = reading.shape.clashesIn(reading.grid());
    } catch (error) {
      problem = sentenceOf(error);
    }
    setText(this.#advice, problem || t(MENDS[mode][1]) || adviceOn(this.#scanned));
    this.#advice.toggleAttribute("data-problem", problem !== "");
    this.#cells.forEach(({ box, field, sum, mark }, cell) => {
      const value = String(reading[mode === "sums" ? "sums" : "digits"][cell] || "");
      const isEntry = reading.isEntry[cell] && mode !== "sums";
      if (field.value !== value) field.value = value;
      field.readOnly = mode !== "digits" && mode !== "sums";
      field.ariaInvalid = String(clashes.has(cell) && mode !== "sums");
      field.ariaLabel = [reading.blank.cellName(cell), isEntry && t("your entry"),
        mark && (mark === "settled" ? t("settled") : t("doubtful"))].filter(Boolean).join(", ");
      field.classList.toggle("entry", isEntry);
      setText(sum, mode === "sums" ? "" : String(reading.sums[cell] || ""));
      for (const border of /** @type {const} */ (["walls", "fences"])) {
        const around = reading.neighboursOf(cell).map((other) => reading.has(border, cell, other));
        setAttribute(box, `data-${border}`, SIDES.filter((_, side) => around[side]).join(" "));
      }
    });
  }
}
