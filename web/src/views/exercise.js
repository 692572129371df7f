// A practice in progress: what its technique is, and whether the player has found it.
/** @import { App } from "../app.js" */
/** @import { Game } from "../game.js" */
/** @import { Candidate, Step } from "../nonet/engine.js" */
/** @import { Advice, Host } from "./advice.js" */
/** @import { Card } from "./card.js" */
import { Engine } from "../engine.js";
import { minus, numberOf } from "../grid.js";
import { t } from "../language.js";
import { pagesOf } from "../pages.js";
import { practise } from "../practice.js";
import { lessonName, setRecord } from "../records.js";
import { needMarks, sceneOfPage } from "../scene.js";
import { CLASSIC, portable } from "../shape.js";
import { COURSE, lessonOf, techniqueTitle } from "../techniques.js";

/** @param {Candidate} candidate */
const keyOf = ({ cell, digit }) => `${cell} ${digit}`;

/** The digits entered, and the marks removed, since the practice began. @param {Game} game */
function workIn(game) {
  const { beginning, shape } = game;
  /** @type {(digitsAt: (cell: number) => string) => string[]} */
  const keys = (digitsAt) => shape.cells.flatMap((cell) => [...digitsAt(cell)]
    .map((digit) => keyOf({ cell: shape.cellName(cell), digit: numberOf(digit) })));
  return {
    placed: keys((cell) => minus(game.entries[cell], `.${beginning.entries[cell]}`)),
    removed: keys((cell) => minus(beginning.marks[cell], game.marks[cell] + game.covered[cell])),
  };
}

export class Exercise {
  #app;
  #host;
  #advice;
  /** Its own, since a move must not cancel it. */
  #engine = new Engine();
  /** @type {Step[]} Each use of the technique at the beginning. */
  #steps = [];

  /**
   * @param {App} app
   * @param {Host} host
   * @param {Advice} advice
   */
  constructor(app, host, advice) {
    this.#app = app;
    this.#host = host;
    this.#advice = advice;
  }

  /** Another game is open, or another language in use. */
  async prepare() {
    const { game } = this.#app;
    this.#steps = [];
    this.#engine.cancel();
    if (!game.practice || !lessonOf(game.practice)) return;
    const found = await this.#engine.run("steps", portable(game.subject),
      portable(game.beginning.proved), game.practice);
    if (!found) return;
    this.#steps = found.steps;
    this.#host.refresh();
  }

  /** @returns {Card | null} Nothing once the player has played on. */
  get card() {
    const { game } = this.#app;
    const lesson = lessonOf(game.practice ?? "");
    if (!lesson) return null;
    const { placed, removed } = workIn(game);
    const show = { label: t("Show me"), run: () => this.#show() };
    if (!placed.length && !removed.length) {
      const example = { label: t("Example"), run: () => this.#showExample(lesson.name) };
      const title = t("Practice: {technique}", { technique: techniqueTitle(lesson.name) });
      return { title, text: t(lesson.idea), actions: [show, example] };
    }
    if (!this.#steps.length) return null;

    /** @type {(done: string[], kind: "placed" | "removed") => boolean} */
    const follows = (done, kind) => done.every((key) =>
      this.#steps.some((step) => step[kind].map(keyOf).includes(key)));
    const found = this.#steps.find((step) => (step.placed.length
      ? step.placed.every((each) => placed.includes(keyOf(each)))
      : step.removed.every((each) => removed.includes(keyOf(each)))));
    if (!follows(placed, "placed") || !follows(removed, "removed")) {
      if (game.helped || placed.length > (found ? 0 : 1)) return null;
      const text = t("{technique} does not give that here. Undo it, and look again.",
        { technique: techniqueTitle(lesson.name) });
      return { title: t("Not this one"), text, tone: "bad", actions: [show] };
    }
    if (found) return this.#success(lesson, found);
    const text = t("The same pattern removes more.");
    return { title: t("Right so far"), text, tone: "good", actions: [show] };
  }

  /** @type {(lesson: (typeof COURSE)[number], step: Step) => Card} */
  #success(lesson, step) {
    const app = this.#app;
    const { helped } = app.game;
    if (!helped) setRecord(lessonName(lesson.name), app.timer.seconds);
    const following = COURSE.at(COURSE.indexOf(lesson) + 1);
    const actions = [
      following ? { label: t("Next technique"), run: () => practise(app, following.name) } : [],
      { label: t("Another"), run: () => practise(app, lesson.name) },
    ].flat();
    return helped
      ? { title: t("Now find one yourself"), actions }
      : { title: t("You found it"), text: step.text, tone: "good", actions };
  }

  #show() {
    if (this.#steps.length) this.#advice.showSteps(this.#steps.slice(0, 1));
  }

  /** Draws the technique in another puzzle, always the same one. @param {string} technique */
  async #showExample(technique) {
    const found = await this.#app.work(t("Looking for a position…"), "example", technique);
    if (!found) return;
    const { puzzle, step } = found;
    const page = { ...pagesOf(step)[0], links: step.links };
    this.#host.present({
      topic: "example",
      title: t("An example, in another puzzle"),
      text: step.text,
      scene: sceneOfPage({ shape: CLASSIC, puzzle }, page, needMarks([step])),
      actions: [{ label: t("Now I try"), run: () => this.#host.present(this.card) }],
    });
  }
}
