// The puzzle of the day, which depends only on the date and the level.
import { LEVELS } from "./words.js";

/** A date on the player's own calendar. @param {number} days after today */
export function dayFrom(days) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString().slice(0, 10);
}

/** What to ask of the generator. @type {(day: string, level: string) => object} */
export const dailyRequest = (day, level) => ({
  level,
  symmetry: "rotate180",
  seed: Number(day.replaceAll("-", "")),
  index: [...LEVELS.keys()].indexOf(level),
});
