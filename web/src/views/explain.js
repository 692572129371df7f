// A list of steps to leaf through: the whole solution, or all that the player's position offers.
// The two tabs share one panel.
/** @import { App } from "../app.js" */
/** @import { Step } from "../nonet/engine.js" */
/** @import { Page } from "../pages.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Shape } from "../shape.js" */
import { byId, element, enable, onClick, setProse, setText } from "../dom.js";
import { symbolOf, withDigit } from "../grid.js";
import { t } from "../language.js";
import { linesOf, pagesOf } from "../pages.js";
import { needMarks, sceneOfPage } from "../scene.js";
import { portable } from "../shape.js";
import { sentenceOf } from "../words.js";

/**
 * @typedef {object} Listing
 * @property {Step[]} steps
 * @property {{title: string, text: string, grid: string}} [ending] A page after the last step.
 */

/** @type {(shape: Shape, step: Step) => string} */
const gridAfter = (shape, step) => step.placed.reduce(
  (grid, { cell, digit }) => withDigit(grid, shape.cellNamed(cell), symbolOf(digit)), step.grid);

/** What tells a step from others of its kind. @param {Step} step */
function effectOf({ placed, removed }) {
  const [{ cell, digit }] = [...placed, ...removed];
  if (placed.length) return t("{cell} is {digit}", { cell, digit });
  return removed.length > 1
    ? t("{cell} is not {digit}, and {count} more", { cell, digit, count: removed.length - 1 })
    : t("{cell} is not {digit}", { cell, digit });
}

/** @type {(title: string, text: string, tag?: string) => void} */
function tell(title, text, tag = "") {
  setText(byId("step-title"), title);
  setProse("step-text", text);
  setText(byId("step-rating"), tag);
}

class Stepper {
  #app;
  #source;
  #list = byId("step-list", HTMLSelectElement);
  #slider = byId("step-slider", HTMLInputElement);
  /** @type {Listing | undefined} */
  #listing;
  /** @type {Page[]} */
  #pages = [];
  /** The page on show. One past the last is the ending. */
  #index = 0;
  #requests = 0;

  /**
   * @param {App} app
   * @param {{list: () => Promise<Listing | undefined>, apply?: (step: Step) => void}} source
   */
  constructor(app, source) {
    this.#app = app;
    this.#source = source;
    /** @param {() => unknown} action */
    const ifShown = (action) => () => app.view === this && action();
    onClick("step-back", ifShown(() => this.#go(this.#index - 1)));
    onClick("step-next", ifShown(() => this.#go(this.#index + 1)));
    onClick("step-lines", ifShown(() => {
      this.#pages.splice(this.#index, 1, ...linesOf(this.#pages[this.#index]));
      app.draw();
      byId("step-next").focus();
    }));
    onClick("step-retry", ifShown(() => this.enter()));
    onClick("step-apply", ifShown(() => source.apply?.(this.#pages[this.#index].step)));
    for (const control of [this.#list, this.#slider])
      control.addEventListener("input", ifShown(() => this.#goToStep(Number(control.value))));
  }

  reset() {
    this.forgetWords();
    this.#index = 0;
  }

  forgetWords() {
    this.#listing = undefined;
    this.#pages = [];
  }

  async enter() {
    byId("step-retry").hidden = true;
    if (!this.#listing) await this.#fetch();
    if (!this.#listing || this.#app.view !== this) return;
    const { steps, ending } = this.#listing;
    const titles = steps.map((step, i) => t("{number}. {title}: {effect}",
      { number: i + 1, title: step.title, effect: effectOf(step) }));
    if (ending) titles.push(ending.title);
    this.#list.replaceChildren(...titles.map((title, i) =>
      element("option", { value: String(i) }, title)));
    this.#slider.max = String(titles.length - 1);
    this.#go(this.#index);
  }

  async #fetch() {
    tell(t("Working it out…"), "");
    const request = ++this.#requests;
    try {
      this.#listing = await this.#source.list();
    } catch (error) {
      const problem = sentenceOf(error);
      tell(t("No explanation"), this.#app.game.isDraft ? problem
        : t("{problem} Under Play, a hint shows where it goes wrong.", { problem }));
      return;
    }
    this.#pages = this.#listing?.steps.flatMap(pagesOf) ?? [];
    if (this.#listing || request !== this.#requests) return;
    byId("step-retry").hidden = false;
    tell(t("Cancelled"), t("The hardest puzzles take a while to explain."));
  }

  leave() {
    this.#requests++;
    if (this.#source.apply || this.#app.game.isDraft) this.reset(); // the position may change
  }

  get #last() {
    return this.#pages.length - (this.#listing?.ending ? 0 : 1);
  }

  /** @param {number} index */
  #go(index) {
    this.#index = Math.max(Math.min(index, this.#last), 0);
    this.#app.draw();
  }

  /** @param {number} number */
  #goToStep(number) {
    const index = this.#pages.findIndex(({ step }) => step === this.#listing?.steps[number]);
    this.#go(index < 0 ? Infinity : index);
  }

  /** @returns {Scene} */
  draw() {
    const { subject, grid } = this.#app.game;
    const { puzzle: clues, candidates } = subject;
    const { steps = [], ending } = this.#listing ?? {};
    const page = this.#pages.at(this.#index);
    const { apply } = this.#source;
    const withMarks = needMarks(steps) || candidates !== null;
    byId("stepper").hidden = this.#slider.hidden = !steps.length;
    byId("legend").hidden = !needMarks(steps);
    byId("step-apply").hidden = !page || !apply;
    byId("step-lines").hidden = !page || !linesOf(page).length;
    enable("step-back", this.#index > 0);
    enable("step-next", this.#index < this.#last);

    const number = page ? steps.indexOf(page.step) : steps.length;
    this.#list.value = this.#slider.value = String(number);
    if (page) {
      const place = { number: number + 1, count: steps.length };
      tell(page.title, page.text,
        apply ? t("{number} of {count}", place) : t("Step {number} of {count}", place));
      return sceneOfPage(subject, page, withMarks);
    }
    if (ending) tell(ending.title, ending.text);
    return { clues, grid: ending?.grid ?? (apply ? grid : clues) };
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const index = this.#index;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[key];
    if (to !== undefined) this.#go(to);
    return to !== undefined;
  }
}

/** @param {App} app */
export const wholeSolution = (app) => new Stepper(app, {
  async list() {
    const { shape, subject } = app.game;
    const found = await app.work(t("Explaining…"), "explain", portable(subject));
    if (!found) return undefined;
    const { steps, text } = found;
    const last = steps.at(-1);
    const grid = last ? gridAfter(shape, last) : subject.puzzle;
    return { steps, ending: { title: t("Summary"), text, grid } };
  },
});

/** @type {(app: App, apply: (step: Step) => void) => Stepper} */
export const availableSteps = (app, apply) => new Stepper(app, {
  apply,
  async list() {
    const { subject, proved, grid } = app.game;
    const found =
      await app.work(t("Looking for steps…"), "steps", portable(subject), portable(proved));
    if (!found) return undefined;
    const { steps, text } = found;
    return steps.length ? { steps } : { steps, ending: { title: t("No steps"), text, grid } };
  },
});
