// New puzzles: a random one of a level, or the one of the day.
/** @import { App } from "./app.js" */
/** @import { Level } from "./nonet/index.js" */
import { byId, onClick, setText } from "./dom.js";
import { Game } from "./game.js";
import { readableGames } from "./storage.js";

/** @type {Level[]} The place of each is the index of its puzzle of the day. */
const LEVELS = ["easy", "medium", "hard", "diabolical"];

const days = new Intl.DateTimeFormat("en", { month: "long", day: "numeric", timeZone: "UTC" });

/** @param {string} day such as "2026-12-25" */
export const dayText = (day) => (Number.isNaN(Date.parse(day)) ? day : days.format(new Date(day)));

/** The date on the player's own calendar. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(app: App, level: Level, day?: string | null) => Promise<void>} */
export async function newGame(app, level, day = null) {
  const which = day ? { seed: Number(day.replaceAll("-", "")), index: LEVELS.indexOf(level) } : {};
  const made =
    await app.work("Making a puzzle", "generate", { level, symmetry: "rotate180", ...which });
  if (!made) return;
  const game = new Game({ puzzle: made.puzzle, candidates: null });
  app.openInstead(Object.assign(game, { level, generated: true, day }));
  app.board.focus();
}

/** @param {App} app */
export function setUpNewGames(app) {
  const dialog = byId("new-dialog", HTMLDialogElement);
  const dailies = byId("dailies").querySelectorAll("button");
  let day = today();
  onClick("new", () => {
    day = today();
    setText(byId("day"), dayText(day));
    const solved = readableGames().filter((game) => game.day === day && game.isSolved);
    for (const button of dailies)
      button.classList.toggle("done", solved.some(({ level }) => level === button.value));
    dialog.showModal();
  });
  for (const button of [...byId("levels").querySelectorAll("button"), ...dailies]) {
    button.addEventListener("click", () => {
      dialog.close();
      newGame(app, /** @type {Level} */ (button.value), button.closest("#dailies") && day);
    });
  }
}
