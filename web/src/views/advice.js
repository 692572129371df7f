// Hints, checks and the solution, each as a card.
/** @import { App } from "../app.js" */
/** @import { Candidate, Hint, Step } from "../nonet/index.js" */
/** @import { Action, Card } from "./card.js" */
import { plural } from "../dom.js";
import { CELLS, cellNamed, filledCount } from "../grid.js";
import { needMarks, pointing, sceneOfStep } from "../scene.js";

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

  /** @type {(label: string, reveal: Reveal, withMarks: boolean) => Promise<Hint | undefined>} */
  #ask(label, reveal, withMarks) {
    const { game } = this.#app;
    const marks = CELLS.map((cell) => game.marksAt(cell));
    const position = { puzzle: game.grid, candidates: withMarks ? marks : null };
    return this.#app.work(label, "hint", game.subject, { position, reveal });
  }

  /**
   * Each hint offers a stronger one: where to look, then the technique, then the steps.
   * @param {Reveal} [reveal]
   * @param {boolean} [withMarks]
   */
  async hint(reveal = "where", withMarks = true) {
    const hint = await this.#ask("Looking for a hint", reveal, withMarks);
    if (!hint) return;
    if (hint.status !== "step") {
      this.#host.present(this.#verdict(hint, () => this.hint(reveal, false)));
    } else if (reveal === "all") {
      this.#showStep(hint.steps, 0);
    } else {
      const more = reveal === "where"
        ? { label: "Name the technique", run: () => this.hint("technique", withMarks) }
        : { label: "Show me how", run: () => this.hint("all", withMarks) };
      const title = hint.title ?? "Hint";
      this.#host.present(
        { topic: "hint", title, text: hint.text, overlay: pointing(hint), actions: [more] });
    }
  }

  /** @param {boolean} [withMarks] */
  async check(withMarks = true) {
    const hint = await this.#ask("Checking", "where", withMarks);
    if (!hint) return;
    const left = plural(81 - filledCount(this.#app.game.grid), "cell");
    this.#host.present(hint.status === "step"
      ? { title: "No mistakes so far", text: `${left} to go.`, tone: "good" }
      : this.#verdict(hint, () => this.check(false)));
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
   * @param {() => unknown} retryWithoutMarks
   * @returns {Card}
   */
  #verdict(hint, retryWithoutMarks) {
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
    // Many players note only some candidates on purpose, so lost marks need not stand in the way.
    const remedy = wrong.length
      ? { label: "Erase the wrong digits", run: () => this.#host.move(() => game.erase(...wrong)) }
      : { label: "Ignore my marks", run: retryWithoutMarks };
    return { ...card, title: plural(mistakes.length, "mistake"), actions: [remedy] };
  }

  /** @type {(steps: Step[], index: number) => void} */
  #showStep(steps, index) {
    const { game } = this.#app;
    const step = steps[index];
    /** @type {Action[]} */
    const actions = [];
    if (index > 0) actions.push({ label: "Back", run: () => this.#showStep(steps, index - 1) });
    actions.push(index + 1 < steps.length
      ? { label: "Next", run: () => this.#showStep(steps, index + 1) }
      : { label: "Apply", run: () => this.#apply(steps) });

    const withMarks = needMarks(steps) || CELLS.some((cell) => game.marksAt(cell));
    this.#host.present({
      topic: "hint",
      title: step.title + (steps.length > 1 ? ` (${index + 1} of ${steps.length})` : ""),
      text: step.text,
      scene: sceneOfStep(game.puzzle, step, withMarks),
      actions,
    });
  }

  /** @param {Step[]} steps */
  #apply(steps) {
    const placed = pairs(steps.flatMap((step) => step.placed));
    const removed = pairs(steps.flatMap((step) => step.removed));
    if (placed.length) this.#host.select(placed[0][0]);
    this.#host.move(() => this.#app.game.follow(removed, placed));
  }
}
