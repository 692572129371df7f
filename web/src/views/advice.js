// Hints, checks and the solution, each as a card.
/** @import { App } from "../app.js" */
/** @import { Action } from "../dom.js" */
/** @import { Candidate, Hint, HumanStep as Step } from "../nonet/index.js" */
/** @import { Card } from "./card.js" */
import { plural } from "../dom.js";
import { CELLS, cellNamed, filledCount } from "../grid.js";
import { pagesOf } from "../pages.js";
import { needMarks, pointing, sceneOfPage } from "../scene.js";

/** @typedef {"where" | "technique" | "all"} Reveal */
/**
 * @typedef {object} Host
 * @property {(card: Card) => void} present
 * @property {(edit: () => unknown) => void} move
 * @property {(cell: number) => void} select
 * @property {() => void} editClues
 */

const FAULTS = { multiple: "Several solutions", unsolvable: "No solution" };

/** @type {(candidates: Candidate[]) => [number, string][]} */
const pairs = (candidates) => candidates.map(({ cell, digit }) => [cellNamed(cell), String(digit)]);

export class Advice {
  #app;
  #host;

  /**
   * @param {App} app
   * @param {Host} host
   */
  constructor(app, host) {
    this.#app = app;
    this.#host = host;
  }

  /**
   * Each hint offers a stronger one: where to look, then the technique, then the steps.
   * @param {Reveal} [reveal]
   */
  async hint(reveal = "where") {
    const { subject, proved: position } = this.#app.game;
    const hint = await this.#app.work("Looking for a hint", "hint", subject, { position, reveal });
    if (!hint) return;
    if (hint.status !== "step") {
      this.#host.present(this.#verdict(hint));
    } else if (reveal === "all") {
      this.#showStep(hint.steps, 0);
    } else {
      const more = reveal === "where"
        ? { label: "Name the technique", run: () => this.hint("technique") }
        : { label: "Show me how", run: () => this.hint("all") };
      const title = hint.title ?? "Hint";
      this.#host.present(
        { topic: "hint", title, text: hint.text, overlay: pointing(hint), actions: [more] });
    }
  }

  /** @param {string[] | null} candidates */
  #judge(candidates) {
    const { subject, grid } = this.#app.game;
    const position = { puzzle: grid, candidates };
    return this.#app.work("Checking", "hint", subject, { position, reveal: "where" });
  }

  async check() {
    const hint = await this.#judge(null);
    if (!hint) return;
    const { grid, marks } = this.#app.game;
    const isMarked = CELLS.some((cell) => marks[cell] && grid[cell] === ".");
    this.#host.present(hint.status !== "step" ? this.#verdict(hint) : {
      title: "No mistakes so far",
      text: `${plural(81 - filledCount(grid), "cell")} to go.`,
      tone: "good",
      actions: isMarked ? [{ label: "Check my marks", run: () => this.#checkMarks() }] : [],
    });
  }

  /** For a player who marks every candidate, and so may have struck out the right one. */
  async #checkMarks() {
    const hint = await this.#judge(CELLS.map((cell) => this.#app.game.marksAt(cell)));
    if (!hint) return;
    this.#host.present(hint.status === "mistake"
      ? { title: "Marks that leave out the answer", text: hint.text, overlay: pointing(hint) }
      : { title: "Your marks are sound", text: "Each marked cell has its answer.", tone: "good" });
  }

  async solution() {
    const { game } = this.#app;
    const solved = await this.#app.work("Solving", "solve", game.subject);
    if (!solved) return;
    if (!solved.solution) {
      await this.check();
      return;
    }
    this.#host.present({
      topic: "solution",
      title: solved.status === "unique" ? "The solution" : "One of several solutions",
      text: "Close this to go back to your game.",
      scene: { clues: game.puzzle, grid: solved.solution, entries: game.entries },
    });
  }

  /**
   * The card for a position with no next step.
   * @param {Hint} hint
   * @returns {Card}
   */
  #verdict(hint) {
    const { status, text, mistakes } = hint;
    if (status === "solved" || status === "step") return { title: "Solved", text, tone: "good" };
    /** @type {Card} */
    const card = { title: "", text, tone: "bad", overlay: pointing(hint) };
    if (status !== "mistake") {
      const edit = { label: "Edit the clues", run: () => this.#host.editClues() };
      return { ...card, title: FAULTS[status], actions: [edit] };
    }

    const { game } = this.#app;
    const wrong = mistakes.filter(({ digit }) => digit).map(({ cell }) => cellNamed(cell));
    const run = () => this.#host.move(() => game.erase(...wrong));
    const actions = wrong.length ? [{ label: "Erase the wrong digits", run }] : [];
    return { ...card, title: plural(mistakes.length, "mistake"), actions };
  }

  /** @type {(steps: Step[], index: number) => void} */
  #showStep(steps, index) {
    const { game } = this.#app;
    const pages = steps.flatMap(pagesOf);
    const { step, title, text } = pages[index];
    /** @type {Action[]} */
    const actions = [];
    if (index > 0) actions.push({ label: "Back", run: () => this.#showStep(steps, index - 1) });
    actions.push(index + 1 < pages.length
      ? { label: "Next", run: () => this.#showStep(steps, index + 1) }
      : { label: "Apply", run: () => this.apply(steps) });

    const withMarks = needMarks(steps) || CELLS.some((cell) =>
      game.marksAt(cell) || (game.ruledOut[cell] && game.grid[cell] === "."));
    this.#host.present({
      topic: "hint",
      title: title + (steps.length > 1 ? ` (${steps.indexOf(step) + 1} of ${steps.length})` : ""),
      text,
      scene: sceneOfPage(game.puzzle, pages[index], withMarks),
      actions,
    });
  }

  /** @param {Step[]} steps */
  apply(steps) {
    const placed = pairs(steps.flatMap((step) => step.placed));
    const removed = pairs(steps.flatMap((step) => step.removed));
    if (placed.length) this.#host.select(placed[0][0]);
    this.#host.move(() => this.#app.game.follow(removed, placed));
  }
}
