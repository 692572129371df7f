// Hints, checks and the solution, each as a card.
/** @import { App } from "../app.js" */
/** @import { Candidate, Hint, Step } from "../nonet/engine.js" */
/** @import { Page } from "../pages.js" */
/** @import { Card } from "./card.js" */
import { filledCount, symbolOf } from "../grid.js";
import { N_, t } from "../language.js";
import { linesOf, pagesOf } from "../pages.js";
import { needMarks, pointing, sceneOfPage } from "../scene.js";
import { portable } from "../shape.js";
import { update } from "../storage.js";
import { FAULTS, plural } from "../words.js";

/** @typedef {"where" | "technique" | "all"} Reveal */
/**
 * @typedef {object} Host
 * @property {(card: Card | null) => void} present
 * @property {(edit: () => unknown) => void} move
 * @property {(cell: number) => void} select
 * @property {() => void} editClues
 * @property {() => void} refresh
 */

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
    const { shape, subject, proved } = this.#app.game;
    const hint = await this.#app.work(t("Looking for a hint…"), "hint", portable(subject),
      { position: portable(proved), reveal });
    if (!hint) return;
    if (hint.status !== "step") {
      this.#host.present(this.#verdict(hint));
    } else if (reveal === "all") {
      this.showSteps(hint.steps.slice(0, hint.shown));
    } else {
      const more = reveal === "where"
        ? { label: t("Name the technique"), run: () => this.hint("technique") }
        : { label: t("Show me how"), run: () => this.hint("all") };
      const title = hint.title ?? t("Hint");
      this.#host.present(
        { topic: "hint", title, text: hint.text, overlay: pointing(shape, hint), actions: [more] });
    }
  }

  /** @param {string[] | null} candidates */
  #judge(candidates) {
    const { shape, subject, grid } = this.#app.game;
    const position = portable({ shape, puzzle: grid, candidates });
    return this.#app.work(t("Checking…"), "hint", portable(subject),
      { position, reveal: "where", mistakesOnly: true });
  }

  async check() {
    const hint = await this.#judge(null);
    if (!hint) return;
    const { grid, marks } = this.#app.game;
    const isMarked = marks.some((digits, cell) => digits && grid[cell] === ".");
    this.#host.present(hint.status !== "step" ? this.#verdict(hint) : {
      title: t("No mistakes so far"),
      text: plural(grid.length - filledCount(grid),
        N_("{count} cell to go."), N_("{count} cells to go.")),
      tone: "good",
      actions: isMarked ? [{ label: t("Check my marks"), run: () => this.#checkMarks() }] : [],
    });
  }

  /** For a player who marks every candidate, and so may have struck out the right one. */
  async #checkMarks() {
    const { game } = this.#app;
    const hint = await this.#judge(game.shownMarks);
    if (!hint) return;
    this.#host.present(hint.status === "mistake"
      ? { title: t("Marks that leave out the answer"), text: hint.text,
        overlay: pointing(game.shape, hint) }
      : { title: t("Your marks are sound"), text: t("Each marked cell has its answer."),
        tone: "good" });
  }

  async solution() {
    const { game } = this.#app;
    const solved = await this.#app.work(t("Solving…"), "solve", portable(game.subject));
    if (!solved) return;
    if (!solved.solution) {
      await this.check();
      return;
    }
    if (!game.isSolved) update(game, () => (game.helped = true));
    this.#host.present({
      topic: "solution",
      title: solved.status === "unique" ? t("The solution") : t("One of several solutions"),
      text: t("Close this to go back to your game."),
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
    const { game } = this.#app;
    if (status === "solved" || status === "step") return { title: t("Solved"), text, tone: "good" };
    /** @type {Card} */
    const card = { title: "", text, tone: "bad", overlay: pointing(game.shape, hint) };
    if (status !== "mistake") {
      const edit = { label: t("Edit the clues"), run: () => this.#host.editClues() };
      return { ...card, title: t(FAULTS[status]), actions: [edit] };
    }

    const wrong = mistakes.flatMap(({ cell, digit }) => (digit ? game.shape.cellNamed(cell) : []));
    const run = () => this.#host.move(() => game.erase(wrong));
    const actions = wrong.length ? [{ label: t("Erase the wrong digits"), run }] : [];
    const title = plural(mistakes.length, N_("{count} mistake"), N_("{count} mistakes"));
    return { ...card, title, actions };
  }

  /** @type {(steps: Step[], index?: number, pages?: Page[]) => void} */
  showSteps(steps, index = 0, pages = steps.flatMap(pagesOf)) {
    const { game } = this.#app;
    const { step, title, text } = pages[index];
    const lines = linesOf(pages[index]);
    /** @type {(to: number, among?: Page[]) => () => void} */
    const go = (to, among = pages) => () => this.showSteps(steps, to, among);
    // A step builds on those before it.
    const apply = () => this.apply(steps.slice(0, steps.indexOf(step) + 1));
    const next = pages.at(index + 1);
    const walk = [...pages.slice(0, index), ...lines, ...pages.slice(index + 1)];
    const actions = [
      index > 0 ? { label: t("Previous"), run: go(index - 1) } : [],
      lines.length ? { label: t("Line by line"), run: go(index, walk) } : [],
      next && next.step !== step
        ? { label: step === steps[0] ? t("Apply this") : t("Apply so far"), run: apply } : [],
      next ? { label: t("Next"), run: go(index + 1) } : { label: t("Apply"), run: apply },
    ].flat();

    const withMarks = needMarks(steps) || game.shape.cells.some((cell) =>
      game.marksAt(cell) || (game.ruledOut[cell] && game.grid[cell] === "."));
    this.#host.present({
      topic: "hint",
      title: steps.length === 1 ? title : t("{title} ({number} of {count})",
        { title, number: steps.indexOf(step) + 1, count: steps.length }),
      text,
      scene: sceneOfPage(game, pages[index], withMarks),
      actions,
    });
  }

  /** @param {Step[]} steps */
  apply(steps) {
    const { shape } = this.#app.game;
    /** @type {(candidates: Candidate[]) => [number, string][]} */
    const pairs = (candidates) =>
      candidates.map(({ cell, digit }) => [shape.cellNamed(cell), symbolOf(digit)]);
    const placed = pairs(steps.flatMap((step) => step.placed));
    const removed = pairs(steps.flatMap((step) => step.removed));
    if (placed.length) this.#host.select(placed[0][0]);
    this.#host.move(() => this.#app.game.follow(removed, placed));
  }
}
