// New puzzles: a random one of a size, rules and level, or the one of the day.
/** @import { App } from "./app.js" */
/** @import { Kind } from "./kind.js" */
/** @import { Level } from "./nonet/engine.js" */
import { dailyRequest, dayFrom } from "./daily.js";
import { byId, onClick, setText } from "./dom.js";
import { Game } from "./game.js";
import { ALL_RULES, KindChooser } from "./kind.js";
import { t } from "./language.js";
import { recall, remember } from "./memory.js";
import { dailyName, solvedDailies, streak } from "./records.js";
import { CLASSIC, puzzleIn } from "./shape.js";
import { update } from "./storage.js";
import { causeOf, dayText, streakText } from "./words.js";

// The size and the rules that were last chosen, between commas.
const KIND = "nonet.kind";

/** @type {Record<string, (kind: Kind & {size: number}) => boolean>} When a rule can be had. */
const FITS = {
  samurai: ({ size }) => size === 9,
  windoku: ({ size }) => Number.isInteger(Math.sqrt(size)),
  disjoint: ({ size, rules }) =>
    !rules.includes("jigsaw") && [2, 3, 5].some((side) => side < size && size % side === 0),
  antiking: ({ size }) => size > 4,
  nonconsecutive: ({ size }) => size > 4,
};

const IN_A_SAMURAI = ["samurai", "odd-even", "quadruple"];

/** @type {Record<string, number>} Smaller grids seldom or never need such steps. */
const SMALLEST_SIZE = { easy: 4, medium: 6, hard: 6, diabolical: 7 };

/** @type {(app: App, level: Level, which?: Partial<Kind> & {day?: string}) => Promise<void>} */
export async function newGame(app, level, { day, ...kind } = {}) {
  const made = await app.work(t("Making a puzzle…"), "make",
    day ? dailyRequest(day, level) : { level, symmetry: "rotate180", ...kind });
  if (!made) return;
  const game = new Game(
    made.json ? puzzleIn(made.json) : { shape: CLASSIC, puzzle: made.puzzle, candidates: null });
  app.openPuzzle(Object.assign(game, { level, generated: true }));
  // The game may be one that came by a link.
  if (day) update(app.game, () => Object.assign(app.game, { level, day }));
  app.board.focus();
}

/** @param {App} app */
export function setUpNewGames(app) {
  const dialog = byId("new-dialog", HTMLDialogElement);
  const dailies = byId("dailies").querySelectorAll("button");
  const chooser = new KindChooser("new", ALL_RULES);
  const variants = byId("variant-levels").querySelectorAll("button");
  let day = dayFrom(0);
  function noteKind() {
    const { size = 9 } = chooser.kind;
    chooser.restrict((rule, { rules }) => (FITS[rule]?.({ size, rules }) ?? true) &&
      (!rules.includes("samurai") || IN_A_SAMURAI.includes(rule)));
    for (const button of variants) button.disabled = size < SMALLEST_SIZE[button.value];
    setText(byId("new-problem"), "");
    remember(KIND, [size, ...chooser.kind.rules].join());
  }
  dialog.addEventListener("change", noteKind);
  onClick("new", () => {
    const [size, ...rules] = (recall(KIND) ?? "").split(",");
    chooser.kind = { size: Number(size) || 9, rules };
    noteKind();
    day = dayFrom(0);
    setText(byId("dailies-title"), t("Puzzle of the day, {day}", { day: dayText(day) }));
    setText(byId("streak"), streakText(streak()));
    const solved = solvedDailies();
    for (const button of dailies)
      button.classList.toggle("done", solved.includes(dailyName({ day, level: button.value })));
    dialog.showModal();
  });
  for (const button of [...byId("levels").querySelectorAll("button"), ...dailies, ...variants]) {
    button.addEventListener("click", () => {
      dialog.close();
      const kind = button.closest("#variant-levels") ? chooser.kind : {};
      const which = button.closest("#dailies") ? { day } : kind;
      newGame(app, /** @type {Level} */ (button.value), which).catch((error) => {
        const reason = causeOf(error);
        dialog.showModal();
        setText(byId("new-problem"), t("That puzzle cannot be made: {reason}.", { reason }));
        byId("new-problem").scrollIntoView({ block: "nearest" });
      });
    });
  }
}
