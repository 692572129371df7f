// The end of a game: its time, the best time and the streak.
/** @import { App } from "../app.js" */
/** @import { Game } from "../game.js" */
import { dailyRequest, dayFrom } from "../daily.js";
import { Engine } from "../engine.js";
import { t } from "../language.js";
import { bestName, dailyName, recordOf, setRecord, streak } from "../records.js";
import { update } from "../storage.js";
import { clockText } from "../timer.js";
import { LEVELS, streakText } from "../words.js";

const engine = new Engine();

/**
 * A puzzle of the day may have come by link or paper, and from across midnight.
 * @param {Game} game
 */
async function recogniseDaily(game) {
  for (const day of [0, -1, 1].map(dayFrom)) {
    for (const level of game.level ? [game.level] : LEVELS.keys()) {
      const made = await engine.run("make", dailyRequest(day, level));
      if (!made) return;
      if (made.puzzle !== game.puzzle) continue;
      update(game, () => Object.assign(game, { day, level }));
      return;
    }
  }
}

/** @param {Game} game */
const isTimed = ({ level, helped, practice }) => level && !helped && !practice;

/** Notes that the open game has just been solved. @param {App} app */
export async function recordFinish({ game, timer: { seconds } }) {
  if (isTimed(game) && seconds) setRecord(bestName(game), seconds);
  if (game.shape.isClassic && !game.generated && !game.day) await recogniseDaily(game);
  if (game.day) setRecord(dailyName(game), seconds);
}

/** @param {App} app */
export function finishText({ game, timer: { text: time, seconds } }) {
  const best = recordOf(bestName(game));
  const lines = [time ? t("It took {time}.", { time }) : t("Every rule is met.")];
  if (time && best < Infinity) {
    lines.push(isTimed(game) && best === seconds
      ? t("That is your best time at this level.")
      : t("Your best at this level is {time}.", { time: clockText(best) }));
  }
  return [...lines, game.day && streakText(streak())].filter(Boolean).join("\n");
}
