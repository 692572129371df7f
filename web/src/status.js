// The line above the board: whether the puzzle is unique, and how it rates. It has a worker of its
// own, so that a long rating never holds up a hint.
/** @import { Puzzle } from "./grid.js" */
/** @import { Checked } from "./nonet/index.js" */
import { byId, capitalized, onClick, plural, setAttribute, setText } from "./dom.js";
import { Engine } from "./engine.js";
import { EMPTY, samePuzzle } from "./grid.js";

const BEYOND_SCALE = 20;

/** @type {(level: string, verdict: string, ...facts: string[]) => void} */
function show(level, verdict, ...facts) {
  setAttribute(byId("verdict"), "data-level", level);
  setText(byId("verdict"), verdict);
  setText(byId("facts"), facts.join(" · "));
}

/** @param {"Stop" | "Rate" | ""} action */
function offer(action) {
  const button = byId("rating-toggle");
  button.hidden = !action;
  button.textContent = action === "Stop" ? "Stop rating" : "Rate";
  button.classList.toggle("waiting", action === "Stop");
}

/** @param {Checked} checked */
function showFault({ status, clues, clash }) {
  if (status === "multiple") show(status, "Several solutions", plural(clues, "clue"));
  else if (clash) show(status, "No solution", `two ${clash.digit}s in ${clash.house}`);
  else show(status, "No solution", plural(clues, "clue"));
}

export class Status {
  #engine = new Engine();
  /** @type {Puzzle | undefined} */
  #subject;
  #onLevel;
  /** @type {string | null} */
  level = null;

  /** @param {() => void} onLevel called when `level` has been found */
  constructor(onLevel) {
    this.#onLevel = onLevel;
    onClick("rating-toggle", () => {
      if (!this.#engine.busy) return this.#subject && this.#examine(this.#subject);
      this.#engine.cancel();
      return offer("Rate");
    });
  }

  /** @param {Puzzle} subject */
  watch(subject) {
    if (this.#subject && samePuzzle(this.#subject, subject)) return;
    this.#subject = subject;
    this.#examine(subject);
  }

  /** @param {Puzzle} subject */
  async #examine(subject) {
    this.level = null;
    this.#engine.cancel();
    offer("");
    if (subject.puzzle === EMPTY && !subject.candidates) {
      show("", "Empty grid", "type the clues, or paste them");
      return;
    }
    const checked = await this.#engine.run("check", subject);
    if (!checked) return;
    if (checked.status !== "unique") {
      showFault(checked);
      return;
    }
    show("", "One solution", plural(checked.clues, "clue"));
    offer("Stop");
    const rating = await this.#engine.run("rate", subject);
    if (!rating?.level) return;
    offer("");
    const score = rating.er < BEYOND_SCALE ? rating.er.toFixed(1) : "beyond the scale";
    show(rating.level, `${capitalized(rating.level)} ${score}`, "one solution",
      plural(checked.clues, "clue"));
    this.level = rating.level;
    this.#onLevel();
  }
}
