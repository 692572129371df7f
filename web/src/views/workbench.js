// What a setter asks of a draft with one tap, each as a card; and its title, author and words.
/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../grid.js" */
/** @import { Level } from "../nonet/engine.js" */
/** @import { Card } from "./card.js" */
import { byId, element, onClick } from "../dom.js";
import { filledCount } from "../grid.js";
import { MARKS } from "../kind.js";
import { N_, t } from "../language.js";
import { portable, puzzleIn, WORD_KEYS } from "../shape.js";
import { FAULTS, LEVELS, plural, sentenceOf } from "../words.js";
import { cluesNamed, cluesShaded } from "./survey.js";

/** @typedef {{present(card: Card | null): void, move(edit: () => unknown): void}} Host */

const ADDITIONS = [["", N_("Given digits")], ...Object.entries(MARKS)];

class Workbench {
  #app;
  #host;
  #wishes = { rules: "", level: "" };

  /**
   * @param {App} app
   * @param {Host} host
   */
  constructor(app, host) {
    this.#app = app;
    this.#host = host;
    onClick("path", () => {
      app.show("explain");
      scrollTo(0, 0);
    });
    onClick("back-to-draft", () => {
      app.show("play");
      app.board.focus();
    });
    onClick("needless", () => this.#needless());
    onClick("finish", () => this.#finish());
    this.#offerWords();
  }

  #offerWords() {
    const dialog = byId("words-dialog", HTMLDialogElement);
    const fields = WORD_KEYS.map((key) => /** @type {HTMLInputElement} */ (byId(`words-${key}`)));
    onClick("words", () => {
      fields.forEach((field, i) => (field.value = this.#app.game.shape.data[WORD_KEYS[i]] ?? ""));
      dialog.showModal();
    });
    dialog.addEventListener("close", () => {
      const { game } = this.#app;
      const notes = WORD_KEYS.map((key, i) => [key, fields[i].value.trim() || undefined]);
      this.#host.move(() => game.reshape(game.shape.withData(Object.fromEntries(notes))));
    });
  }

  /** @param {Puzzle} puzzle */
  #adopt({ shape, puzzle }) {
    const { game } = this.#app;
    this.#host.move(() => game.replace(puzzle, game.marks, shape));
  }

  async #needless() {
    const { subject, shape } = this.#app.game;
    const found = await this.#app.work(t("Checking…"), "check", portable(subject));
    if (!found) return;
    const { status, redundant: cells, redundant_rules: rules } = found;
    const run = async () => {
      const lesser = await this.#app.work(t("Checking…"), "minimize", portable(subject));
      if (lesser) this.#adopt(puzzleIn(lesser));
    };
    /** @type {Card} */
    const card = status !== "unique"
      ? { title: t(FAULTS[status]), text: t("Only a puzzle with one solution has needless clues.") }
      : !cells.length && !rules.length
        ? { title: t("Every clue is needed"), tone: "good" }
        : {
          title: plural(cells.length + rules.length,
            N_("{count} needless clue"), N_("{count} needless clues")),
          text: t("Any one of these could go: {clues}.", { clues: cluesNamed(cells, rules) }),
          overlay: { tones: cluesShaded(shape, cells, rules, "cell") },
          actions: [{ label: t("Remove as many as can go"), run }],
        };
    this.#host.present({ ...card, topic: "bench" });
  }

  /** @type {(key: "rules" | "level", label: string, choices: string[][]) => HTMLElement} */
  #chooser(key, label, choices) {
    const list = element("select", { "aria-label": label },
      ...choices.map(([value, title]) => new Option(t(title), value)));
    list.value = this.#wishes[key];
    list.addEventListener("change", () => {
      this.#wishes[key] = list.value;
      this.#finish();
    });
    return list;
  }

  async #finish() {
    const { subject } = this.#app.game;
    const { rules, level } = /** @type {{rules: string, level: Level | ""}} */ (this.#wishes);
    const again = { label: t("Another way"), run: () => this.#finish() };
    /** @param {Partial<Card>} card */
    const present = (card) => this.#host.present({
      title: t("A way to finish"),
      topic: "bench",
      chips: [this.#chooser("rules", t("What to add"), ADDITIONS),
        this.#chooser("level", t("Level"), [["", N_("Any level")], ...LEVELS])],
      ...card,
    });
    try {
      const text = await this.#app.work(t("Finishing…"), "finish", portable(subject),
        { rules, level: level || undefined });
      if (!text) return;
      const made = puzzleIn(text);
      const { shape, puzzle } = made;
      const digits = filledCount(puzzle) - filledCount(subject.puzzle);
      const others = shape.constraints.length - subject.shape.constraints.length;
      present({
        text: digits + others
          ? t("Given digits added: {digits}. Other clues added: {others}.", { digits, others })
          : t("It has one solution already."),
        scene: { shape, clues: subject.puzzle, grid: puzzle, entries: shape.empty },
        actions: digits + others ? [again, { label: t("Use this"), run: () => this.#adopt(made) }] : [],
      });
    } catch (error) {
      present({ text: sentenceOf(error), tone: "bad" });
    }
  }
}

/** @type {(app: App, host: Host) => unknown} */
export const setUpWorkbench = (app, host) => new Workbench(app, host);
