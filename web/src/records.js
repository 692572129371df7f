// What the player has achieved. It outlasts the games, and each fact has a key of its own, so that
// two tabs never write over each other.
/** @import { Game } from "./game.js" */
import { dayFrom } from "./daily.js";
import { recall, recallAll, remember } from "./memory.js";
import { readableGames } from "./storage.js";

const PREFIX = "nonet.record.";

/** Each is a number of seconds. */
export const allRecords = () =>
  Object.fromEntries(recallAll(PREFIX).map(([name, text]) => [name, Number(text)]));

/** @param {string} name */
export const recordOf = (name) => Number(recall(PREFIX + name) ?? Infinity);

/** Keeps the shorter time. @type {(name: string, seconds: number) => boolean} */
export const setRecord = (name, seconds) =>
  seconds >= recordOf(name) || remember(PREFIX + name, String(Math.floor(seconds)));

/** @param {Game} game */
export const bestName = ({ level, shape }) => `best.${[level, shape.size, ...shape.rules]}`;

/** @param {{day: string | null, level: string | null}} game */
export const dailyName = ({ day, level }) => `daily.${day}.${level}`;

/** @param {string} technique */
export const lessonName = (technique) => `lesson.${technique}`;

/** The names of the puzzles of the day that have been solved. */
export const solvedDailies = () => [
  ...Object.keys(allRecords()).filter((name) => name.startsWith("daily.")),
  ...readableGames().filter((game) => game.day && game.isSolved).map(dailyName),
];

/** The days in a row whose puzzle has been solved. Today's may still be to come. */
export function streak() {
  const days = new Set(solvedDailies().map((name) => name.split(".")[1]));
  const last = days.has(dayFrom(0)) ? 0 : -1;
  let length = 0;
  while (days.has(dayFrom(last - length))) length++;
  return length;
}
