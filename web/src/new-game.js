// New puzzles: a random one of a size, rules and level, or the one of the day.
/** @import { App } from "./app.js" */
/** @import { Kind } from "./kind.js" */
/** @import { Level } from "./nonet/engine.js" */
import { byId, onClick, setText } from "./dom.js";
import { Game } from "./game.js";
import { ALL_RULES, KindChooser } from "./kind.js";
import { t } from "./language.js";
import { recall, remember } from "./memory.js";
import { CLASSIC, puzzleIn } from "./shape.js";
import { readableGames } from "./storage.js";
import { dayText, LEVELS } from "./words.js";

// The size and the rules that were last chosen, between commas.
const KIND = "nonet.kind";

/** The date on the player's own calendar. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(app: App, level: Level, which?: Partial<Kind> & {day?: string}) => Promise<void>} */
export async function newGame(app, level, { day, ...kind } = {}) {
  const daily =
    day && { seed: Number(day.replaceAll("-", "")), index: [...LEVELS.keys()].indexOf(level) };
  const made = await app.work(t("Making a puzzle…"), "make",
    { level, symmetry: "rotate180", ...kind, ...daily });
  if (!made) return;
  const game = new Game(
    made.json ? puzzleIn(made.json) : { shape: CLASSIC, puzzle: made.puzzle, candidates: null });
  app.openInstead(Object.assign(game, { level, generated: true, day: day ?? null }));
  app.board.focus();
}

/** @param {App} app */
export function setUpNewGames(app) {
  const dialog = byId("new-dialog", HTMLDialogElement);
  const dailies = byId("dailies").querySelectorAll("button");
  const chooser = new KindChooser("new", ALL_RULES);
  let day = today();
  function noteKind() {
    const { size, rules } = chooser.kind;
    byId("levels").classList.toggle("unrated", size !== 9 || rules.length > 0);
    setText(byId("new-problem"), "");
    remember(KIND, [size, ...rules].join());
  }
  dialog.addEventListener("change", noteKind);
  onClick("new", () => {
    const [size, ...rules] = (recall(KIND) ?? "").split(",");
    chooser.kind = { size: Number(size) || 9, rules };
    noteKind();
    day = today();
    setText(byId("dailies-title"), t("Puzzle of the day, {day}", { day: dayText(day) }));
    const solved = readableGames().filter((game) => game.day === day && game.isSolved);
    for (const button of dailies)
      button.classList.toggle("done", solved.some(({ level }) => level === button.value));
    dialog.showModal();
  });
  for (const button of [...byId("levels").querySelectorAll("button"), ...dailies]) {
    button.addEventListener("click", () => {
      dialog.close();
      const which = button.closest("#dailies") ? { day } : chooser.kind;
      newGame(app, /** @type {Level} */ (button.value), which).catch(({ message: reason }) => {
        dialog.showModal();
        setText(byId("new-problem"), t("That puzzle cannot be made: {reason}.", { reason }));
      });
    });
  }
}
