// Drawing a draft's cages, lines, dots and regions. The tools come from the library's rules.
/** @import { App } from "../app.js" */
/** @import { Picking } from "../board.js" */
/** @import { RuleUse } from "../nonet/engine.js" */
/** @import { Shape } from "../shape.js" */
/** @import { Template } from "./own-rule.js" */
import { buttonFor, byId, element, enable, onClick, setText } from "../dom.js";
import { locale, N_, t } from "../language.js";
import { namedRules } from "../nonet/engine.js";
import { GESTURES, textOfValues, valuesOf, withRegion } from "../strokes.js";
import { capitalised, causeOf, sentenceOf } from "../words.js";
import { askForRule } from "./own-rule.js";

/** @typedef {Omit<RuleUse, "cells"> & {cells: keyof GESTURES}} Tool */
/**
 * One clue as it is being drawn or changed. All of that is one move.
 * @typedef {object} Stroke
 * @property {Shape} base The shape without the clue.
 * @property {Shape} made The shape as the stroke last left it.
 * @property {number[]} picked
 * @property {boolean} takesTaps Or else a tap starts another.
 * @property {boolean} [hasMove]
 * @property {boolean} [wasDragged] to its last cell
 */

/** @type {Tool} */
const REGIONS = { rule: "regions", name: N_("Jigsaw region"), cells: "region", value: "none" };
/** @type {Tool} */
const OWN = { rule: "nonet_rules", name: N_("A rule of your own"), cells: "line", value: "none" };

/** @type {Tool[]} */
const TOOLS = [REGIONS, OWN, ...namedRules()];

/** @param {Tool} tool */
const titleOf = (tool) =>
  capitalised(tool === REGIONS || tool === OWN ? t(tool.name) : causeOf(tool.name));

/** @param {string} rule */
export const titleOfRule = (rule) => titleOf(TOOLS.find((tool) => tool.rule === rule) ?? OWN);

export class Pen {
  #app;
  #move;
  #list = byId("tool", HTMLSelectElement);
  #value = byId("tool-value", HTMLInputElement);
  /** @type {Stroke | undefined} */
  #stroke;
  /** @type {Template | undefined} */
  #template;
  #problem = "";
  /** The next figure that is typed on the board replaces the value. */
  #isValueOld = false;
  /** What the list of clues was made for. @type {unknown[]} */
  #listed = [];

  /**
   * @param {App} app
   * @param {(edit: () => unknown) => void} move
   * @param {() => void} onTool called when the setter takes up a tool
   */
  constructor(app, move, onTool) {
    this.#app = app;
    this.#move = move;
    this.#list.addEventListener("change", () => {
      this.#value.value = "";
      this.lift();
      if (this.tool) onTool();
      app.draw();
    });
    this.#value.addEventListener("input", () => this.#apply());
    this.#value.addEventListener("keydown", ({ key }) => key === "Enter" && this.#done());
    onClick("tool-done", () => this.#done());
    onClick("tool-rule", () => this.#askForRule());
    onClick("tool-switch", () => this.#switchRule());
  }

  /** None while the keys write digits. */
  get tool() {
    return this.#app.game.isDraft ? TOOLS.find(({ rule }) => rule === this.#list.value) : undefined;
  }

  get picked() {
    return this.#stroke?.picked ?? [];
  }

  reset() {
    this.#list.value = this.#value.value = "";
    this.#template = undefined;
    this.lift();
  }

  listTools() {
    const { value } = this.#list;
    /** @param {Tool} tool */
    const optionFor = (tool) => new Option(titleOf(tool), tool.rule);
    /** @type {(label: string, isOfGrid: boolean) => HTMLElement} */
    const group = (label, isOfGrid) => element("optgroup", { label }, ...TOOLS.slice(2)
      .filter(({ cells }) => (cells === "none") === isOfGrid).map(optionFor)
      .sort((one, other) => one.text.localeCompare(other.text, locale())));
    this.#list.replaceChildren(new Option(t("Given digits"), ""), optionFor(REGIONS), optionFor(OWN),
      group(t("Cages, lines and dots"), false), group(t("Rules of the whole grid"), true));
    this.#list.value = value;
    this.#listed = [];
  }

  /** Ends the stroke. A sum belongs to one clue, but the kind of a dot or a line is kept. */
  lift() {
    const { cells = "", value = "" } = this.tool ?? {};
    const keepsValue = ["pair", "line"].includes(cells) && value !== "needed";
    if (this.#stroke && !keepsValue) this.#value.value = "";
    this.#stroke = undefined;
    this.#problem = "";
    this.#isValueOld = true;
  }

  #done() {
    this.lift();
    this.#app.draw();
    this.#app.board.focus();
  }

  async #askForRule() {
    this.#template = await askForRule(this.#app.game.shape) ?? this.#template;
    this.#apply();
    this.#app.board.focus();
  }

  #switchRule() {
    const { game, game: { shape } } = this.#app;
    const rules = [this.#list.value];
    this.#attempt(() => {
      const other = shape.obeys(rules[0]) ? shape.withRules([], rules) : shape.withRules(rules, []);
      this.#move(() => game.reshape(other));
    });
  }

  /** @param {() => void} action */
  #attempt(action) {
    this.#problem = "";
    try {
      action();
    } catch (error) {
      this.#problem = sentenceOf(error);
    }
    this.#app.draw();
  }

  /** @type {(cell: number, how: Picking) => void} */
  pick(cell, how) {
    const { tool, picked } = this;
    if (!tool || tool.cells === "none") return;
    const { isUnordered, spansDrags, cellsOf, most = Infinity } = GESTURES[tool.cells];
    const stroke = this.#stroke;
    if (!stroke || (how !== "extend" && how !== "toggle" && !stroke.takesTaps)) {
      this.#begin(tool, cell);
    } else if (tool.cells === "parts") {
      if (how !== "extend" && stroke.wasDragged) picked.push(picked[picked.length - 1]);
      if (how !== "extend" || cell !== picked.at(-1)) picked.push(cell);
      stroke.wasDragged = how === "extend";
    } else if (how === "extend" && !isUnordered && cell === picked.at(-2)) {
      picked.pop();
    } else if (isUnordered || spansDrags ? picked.includes(cell) : cell === picked.at(-1)) {
      if (how === "tap" || how === "toggle") picked.splice(picked.lastIndexOf(cell), 1);
    } else if (picked.length < (tool === REGIONS ? stroke.base.size : most)) {
      picked.push(cell);
    }
    if (!this.#stroke) return;
    const isWhole = this.picked.length >= most ||
      ((most === 2 || tool === REGIONS) && cellsOf(this.#stroke.base, this.picked) !== undefined);
    if (isWhole || (how === "extend" && !spansDrags)) this.#stroke.takesTaps = false;
    this.#apply();
  }

  /** Cages, and marks in a cell, seldom overlap, so a tap on one chooses it. */
  #begin(/** @type {Tool} */ tool, /** @type {number} */ cell) {
    const { shape } = this.#app.game;
    const isAlone = tool.cells === "one" || (tool.cells === "set" && tool.value === "optional");
    const index = shape.constraints.findLastIndex(({ rule, cells }) =>
      isAlone && rule === tool.rule && cells.includes(cell));
    this.lift();
    if (index >= 0) this.#choose(index, false);
    else this.#stroke = { base: shape, made: shape, picked: [cell], takesTaps: true };
  }

  /** Takes up a clue that is there. @type {(index: number, takesTaps: boolean) => void} */
  #choose(index, takesTaps) {
    const { shape } = this.#app.game;
    const { rule, cells, values, part } = shape.constraints[index];
    this.lift();
    this.#list.value = rule;
    const tool = /** @type {RuleUse} */ (this.tool);
    const { most } = GESTURES[tool.cells];
    this.#value.value = part ? "" : textOfValues(tool, values);
    if (part) this.#template = "cells" in part ? (names) => ({ ...part, cells: names }) : undefined;
    const picked = part?.cells?.map((name) => shape.cellNamed(name)) ?? cells.slice(0, most);
    const base = shape.without(index);
    this.#stroke = { base, made: shape, picked, takesTaps: takesTaps && !most };
  }

  /** @type {(tool: Tool, stroke: Stroke) => Shape | undefined} None while it is unfinished. */
  #shapeFor(tool, { base, picked }) {
    const cells = picked.length ? GESTURES[tool.cells].cellsOf(base, picked) : undefined;
    if (!cells) return undefined;
    if (tool === REGIONS) return withRegion(base, cells);
    const names = cells.map((cell) => base.cellName(cell));
    if (tool === OWN) return this.#template && base.withOwnRule(this.#template(names));
    const values = valuesOf(/** @type {RuleUse} */ (tool), this.#value.value, base.size);
    const twin = base.constraints.findIndex((old) => old.rule === tool.rule &&
      String(old.cells.toSorted()) === String(cells.toSorted()) &&
      (tool.cells === "pair" || old.cells[0] === cells[0]));
    const cleared = twin < 0 ? base : base.without(twin);
    return values && cleared.withConstraint(tool.rule, cells, values);
  }

  #apply() {
    const [{ tool }, stroke] = [this, this.#stroke];
    this.#attempt(() => {
      if (!tool || !stroke) return;
      const isKept = tool === OWN && !this.#template;
      this.#commit(stroke, this.#shapeFor(tool, stroke) ?? (isKept ? stroke.made : stroke.base));
    });
  }

  /** @type {(stroke: Stroke, shape: Shape) => void} */
  #commit(stroke, shape) {
    if (shape === stroke.made) return;
    stroke.made = shape;
    this.#move(() => (stroke.hasMove = this.#app.game.reshape(shape, stroke.hasMove)));
  }

  /** Deletes the clue in hand, or else the last one on a cell. @param {number} cell */
  erase(cell) {
    const { game, game: { shape } } = this.#app;
    const index = shape.constraints.findLastIndex(({ cells }) => cells.includes(cell));
    const base = this.#stroke?.base ?? (index < 0 ? shape : shape.without(index));
    this.lift();
    this.#move(() => game.reshape(base));
  }

  /**
   * Gives what a key does while a tool is in hand.
   * @type {(key: string, cell: number) => (() => void) | undefined}
   */
  actionOf(key, cell) {
    const takesValue = this.tool?.value !== "none";
    if (key === " ") return () => this.pick(cell, "tap");
    if (key === "Enter" || key === "Escape") return () => this.#done();
    if (key === "Delete" || (key === "Backspace" && !this.#value.value))
      return () => this.erase(cell);
    if (key !== "Backspace" && !/^[\dxv,]$/i.test(key)) return undefined;
    return () => {
      const old = this.#isValueOld || this.tool?.value === "xv" ? "" : this.#value.value;
      if (takesValue)
        this.#value.value = key === "Backspace" ? this.#value.value.slice(0, -1) : old + key;
      this.#isValueOld = false;
      this.#apply();
    };
  }

  /** @param {Tool} tool */
  #helpFor(tool) {
    const { regions, size } = this.#app.game.shape;
    const loose = regions.filter((region) => region === null).length;
    const { picked } = this;
    if (tool === OWN && !this.#template) return t("Press Rule to state it, and draw its cells.");
    if (tool === REGIONS && picked.length % size)
      return t("{number} of {count}", { number: picked.length, count: size });
    if (tool === REGIONS && loose) return t("Cells in no region: {count}.", { count: loose });
    const lacksValue = ["needed", "digits"].includes(tool.value) && !this.#value.value.trim() &&
      picked.length > 0 && GESTURES[tool.cells].cellsOf(this.#app.game.shape, picked);
    return lacksValue ? t("Now type its value.") : t(GESTURES[tool.cells].help);
  }

  /** @param {number} cell the selected one */
  draw(cell) {
    const { shape, isDraft } = this.#app.game;
    if (this.#stroke && this.#stroke.made !== shape) this.lift(); // as after Undo
    const { tool } = this;
    const isOfGrid = tool?.cells === "none";
    byId("pen").hidden = byId("clue-list").hidden = !isDraft;
    byId("digits").hidden = tool !== undefined;
    this.#value.hidden = !tool || tool.value === "none";
    this.#value.placeholder = tool?.value === "xv" ? "X" : t("Value");
    byId("tool-rule").hidden = tool !== OWN;
    byId("tool-done").hidden = !tool || isOfGrid;
    byId("tool-switch").hidden = !isOfGrid;
    enable("tool-done", this.#stroke !== undefined);
    if (isOfGrid) setText(byId("tool-switch"), shape.obeys(tool.rule) ? t("Remove") : t("Add"));
    byId("tool-help").hidden = !tool;
    byId("tool-help").classList.toggle("problem", this.#problem !== "");
    setText(byId("tool-help"), this.#problem || (tool ? this.#helpFor(tool) : ""));
    if (isDraft) this.#listClues(shape, cell);
  }

  /** @type {(shape: Shape, cell: number) => void} */
  #listClues(shape, cell) {
    if (this.#listed[0] === shape && this.#listed[1] === cell) return;
    this.#listed = [shape, cell];
    byId("clue-list").replaceChildren(...shape.constraints.flatMap((clue, index) => {
      const tool = /** @type {RuleUse} */ (TOOLS.find(({ rule }) => rule === clue.rule));
      if (!clue.cells.includes(cell)) return [];
      const detail = clue.part ? clue.part.label ?? "" : textOfValues(tool, clue.values);
      const run = () => {
        this.#choose(index, true);
        this.#app.draw();
        this.#app.board.focus();
      };
      return buttonFor({ label: `${titleOf(tool)} ${detail}`.trim(), run });
    }));
  }
}
