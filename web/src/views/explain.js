// The whole solution, step by step.
/** @import { App } from "../app.js" */
/** @import { Explanation, Step } from "../nonet/index.js" */
/** @import { Scene } from "../scene.js" */
import { byId, element, enable, onClick, setProse, setText } from "../dom.js";
import { cellNamed, withDigit } from "../grid.js";
import { sentenceOf } from "../notice.js";
import { needMarks, sceneOfStep } from "../scene.js";

/** @param {Step} step */
const gridAfter = (step) => step.placed.reduce(
  (grid, { cell, digit }) => withDigit(grid, cellNamed(cell), String(digit)), step.grid);

/** @type {(title: string, text: string, tag?: string) => void} */
function tell(title, text, tag = "") {
  setText(byId("step-title"), title);
  setProse("step-text", text);
  setText(byId("step-rating"), tag);
}

export class ExplainView {
  #app;
  #list = byId("step-list", HTMLSelectElement);
  #slider = byId("step-slider", HTMLInputElement);
  /** @type {Explanation | undefined} */
  #explanation;
  /** The step on show. One past the last is the summary. */
  #index = 0;
  #requests = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    onClick("step-back", () => this.#go(this.#index - 1));
    onClick("step-next", () => this.#go(this.#index + 1));
    onClick("step-retry", () => this.enter());
    for (const control of [this.#list, this.#slider])
      control.addEventListener("input", () => this.#go(Number(control.value)));
  }

  reset() {
    this.#explanation = undefined;
  }

  async enter() {
    if (this.#explanation) return;
    byId("step-retry").hidden = true;
    tell("Working it out…", "");
    const request = ++this.#requests;
    try {
      this.#explanation = await this.#app.work("Explaining", "explain", this.#app.game.subject);
    } catch (error) {
      tell("No explanation", `${sentenceOf(error)} Under Play, a hint shows where it goes wrong.`);
      return;
    }
    if (request !== this.#requests) return;
    if (!this.#explanation) {
      byId("step-retry").hidden = false;
      tell("Cancelled", "The hardest puzzles take a while to explain.");
      return;
    }
    const titles = this.#explanation.steps.map(({ title, rating }, i) =>
      `${i + 1}. ${title} (${rating.toFixed(1)})`);
    this.#list.replaceChildren(...[...titles, "Summary"].map((title, i) =>
      element("option", { value: String(i) }, title)));
    this.#slider.max = String(titles.length);
    this.#go(0);
  }

  leave() {}

  /** @param {number} index */
  #go(index) {
    this.#index = Math.min(Math.max(index, 0), this.#explanation?.steps.length ?? 0);
    this.#list.value = this.#slider.value = String(this.#index);
    this.#app.draw();
  }

  /** @returns {Scene} */
  draw() {
    const clues = this.#app.game.puzzle;
    const explanation = this.#explanation;
    const step = explanation?.steps[this.#index];
    byId("stepper").hidden = this.#slider.hidden = !explanation;
    byId("legend").hidden = !explanation || !needMarks(explanation.steps);
    if (!explanation) return { clues, grid: clues };

    const { steps, text } = explanation;
    enable("step-back", this.#index > 0);
    enable("step-next", step !== undefined);
    if (step) {
      tell(step.title, step.text, `Step ${this.#index + 1} of ${steps.length}`);
      return sceneOfStep(clues, step, needMarks(steps) || this.#app.game.candidates !== null);
    }
    tell("Summary", text);
    const last = steps.at(-1);
    return { clues, grid: last ? gridAfter(last) : clues };
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const index = this.#index;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[key];
    if (to !== undefined) this.#go(to);
    return to !== undefined;
  }
}
