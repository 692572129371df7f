// What a draft still allows, or else what conflicts in it. It has a worker of its own, so that
// neither a count nor a rating holds it up.
/** @import { App } from "../app.js" */
/** @import { Operations } from "../engine.js" */
/** @import { Puzzle } from "../grid.js" */
/** @import { CellTone, Scene } from "../scene.js" */
/** @import { Shape } from "../shape.js" */
import { byId, onClick, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { numberOf, samePuzzle } from "../grid.js";
import { locale, t } from "../language.js";
import { recall, remember } from "../memory.js";
import { markKey } from "../scene.js";
import { portable } from "../shape.js";
import { titleOfRule } from "./pen.js";

// The id of the draft whose candidates are shown. In one that is being copied they would spoil it.
const SURVEYED = "nonet.surveyed";

/** @typedef {{rule: string, cells: string[]}} Mention */

/** @type {(cells: string[], rules: Mention[]) => string} */
export const cluesNamed = (cells, rules) => new Intl.ListFormat(locale()).format([
  ...rules.map(({ rule, cells: [cell] }) =>
    (cell ? t("{rule} at {cell}", { rule: titleOfRule(rule), cell }) : titleOfRule(rule))),
  ...cells]);

/** @type {(shape: Shape, cells: string[], rules: Mention[], tone: CellTone) => Scene["tones"]} */
export const cluesShaded = (shape, cells, rules, tone) => new Map(
  [...cells, ...rules.flatMap((rule) => rule.cells)].map((cell) => [shape.cellNamed(cell), tone]));

export class Survey {
  #app;
  #engine = new Engine();
  #isOn = false;
  /** @type {Puzzle | undefined} */
  #asked;
  /** @type {{subject: Puzzle} & ReturnType<Operations["candidates"]> | undefined} */
  #found;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    onClick("possible", () => this.turn(!this.#isOn));
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.#isOn = isOn;
    remember(SURVEYED, isOn ? this.#app.game.id : null);
    this.#app.status.counts = isOn;
    this.#app.status.retell();
    this.#app.draw();
  }

  /** @param {boolean} goesOn The draft is taking the place of another. */
  reset(goesOn) {
    const { game, status } = this.#app;
    this.#isOn = game.isDraft && ((goesOn && this.#isOn) || recall(SURVEYED) === game.id);
    status.counts = this.#isOn;
    if (this.#isOn) remember(SURVEYED, game.id);
    this.#found = this.#asked = undefined;
    this.#engine.cancel();
  }

  /** @param {Puzzle} subject */
  async #ask(subject) {
    this.#asked = subject;
    const found = await this.#engine.run("candidates", portable(subject));
    if (!found) return;
    this.#found = { ...found, subject };
    this.#app.draw();
  }

  /**
   * Gives what to show on the draft. The last answer stays, faded, until the next comes.
   * @param {boolean} showsOwnMarks
   * @returns {Partial<Scene>}
   */
  draw(showsOwnMarks) {
    const { subject, isDraft, grid, shape } = this.#app.game;
    byId("possible").hidden = !isDraft;
    byId("possible").ariaPressed = String(this.#isOn);
    if (this.#isOn && !(this.#asked && samePuzzle(this.#asked, subject))) this.#ask(subject);
    const found = this.#isOn ? this.#found : undefined;
    const isCurrent = found !== undefined && samePuzzle(found.subject, subject);
    const isBroken = isCurrent && found.status === "unsolvable";
    const clues = isBroken ? cluesNamed(found.conflict, found.conflict_rules) : "";
    setText(byId("conflict"), clues && t("No solution has all of these: {clues}.", { clues }));
    if (isBroken) return { tones: cluesShaded(shape, found.conflict, found.conflict_rules, "mistake") };
    if (!found || showsOwnMarks) return {};
    const marks = found.candidates.map((digits, cell) => (grid[cell] === "." ? digits : ""));
    return {
      marks,
      markTones: new Map(marks.flatMap((digits, cell) =>
        (digits.length === 1 ? [[markKey(cell, numberOf(digits)), "placed"]] : []))),
      survey: isCurrent ? "current" : "stale",
    };
  }
}
