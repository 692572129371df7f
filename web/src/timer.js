// The time spent on the open game. It runs while the game is on screen and unsolved.
/** @import { Game } from "./game.js" */
import { byId, onClick, setText } from "./dom.js";
import { t } from "./language.js";
import { recall, remember } from "./memory.js";
import { saveSeconds, secondsOf } from "./storage.js";

const HIDDEN = "nonet.timer-hidden";

// A longer gap between ticks means that the device was asleep.
const LONGEST_TICK_MS = 5000;

/** @param {number} seconds */
export function clockText(seconds) {
  const [h, m, s] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  return (h ? [h, m, s] : [m, s]).map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}

export class Timer {
  /** @type {Game | undefined} */
  #game;
  #seconds = 0;
  #lastTick = performance.now();
  #pause = byId("pause-dialog", HTMLDialogElement);
  #shown = !recall(HIDDEN);

  constructor() {
    setInterval(() => this.#tick(), 1000);
    onClick("pause", () => this.#pause.showModal());
    onClick("timer", () => {
      this.#shown = !this.#shown;
      remember(HIDDEN, this.#shown ? null : "yes");
      this.draw();
    });
  }

  get seconds() {
    return Math.floor(this.#seconds);
  }

  set seconds(seconds) {
    this.#seconds = seconds;
    if (this.#game) saveSeconds(this.#game, seconds);
    this.draw();
  }

  /** Empty if the player has hidden it. */
  get text() {
    return this.#shown ? clockText(this.#seconds) : "";
  }

  /** @param {Game} game */
  watch(game) {
    this.#game = game;
    this.#seconds = secondsOf(game);
    this.#lastTick = performance.now();
    this.draw();
  }

  #tick() {
    const game = this.#game;
    const gap = performance.now() - this.#lastTick;
    this.#lastTick += gap;
    const isAway = document.hidden || this.#pause.open || gap > LONGEST_TICK_MS;
    if (!game || game.isDraft || game.isSolved || isAway) return;
    // Two windows on one game keep the same time, rather than each adding its own.
    this.seconds = Math.max(this.#seconds + gap / 1000, secondsOf(game));
  }

  draw() {
    byId("timer").hidden = byId("pause").hidden = this.#game?.isDraft ?? true;
    byId("timer").title = this.#shown ? t("Hide the timer") : t("Show the timer");
    byId("timer").ariaLabel = `${this.text} ${byId("timer").title}`.trim();
    setText(byId("time"), this.text);
  }
}
