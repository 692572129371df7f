// Phrases that several parts of the page use.
/** @import { Shape } from "./shape.js" */
import { language, locale, N_, t } from "./language.js";
import { translate } from "./nonet/engine.js";

/** @param {number} number */
export const figures = (number) => number.toLocaleString(locale());

/** @type {(count: number, one: string, several: string) => string} */
export const plural = (count, one, several) =>
  t(count === 1 ? one : several, { count: figures(count) });

/** @param {number} count */
export const cluesText = (count) => plural(count, N_("{count} clue"), N_("{count} clues"));

/** @param {number} days */
export const streakText = (days) =>
  (days ? plural(days, N_("Streak: {count} day."), N_("Streak: {count} days.")) : "");

/** In the order of the puzzles of the day. */
export const LEVELS = new Map([
  ["easy", N_("Easy")], ["medium", N_("Medium")], ["hard", N_("Hard")],
  ["diabolical", N_("Diabolical")],
]);

/** @param {string} level */
export const levelText = (level) => t(LEVELS.get(level) ?? level);

export const FAULTS = { multiple: N_("Several solutions"), unsolvable: N_("No solution") };

/** @param {string} day such as "2026-12-25" */
export const dayText = (day) => (Number.isNaN(Date.parse(day)) ? day : new Date(day)
  .toLocaleDateString(locale(), { month: "long", day: "numeric", timeZone: "UTC" }));

/**
 * An error of the engine's, as a clause in the player's language.
 * @param {unknown} error
 */
export function causeOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  // The package has reworded the command's options, by which the library knows its messages.
  const original = text.replace(/the option (size|box|symbols|rules)/g, "--$1");
  const translated = translate(original, { lang: language });
  return translated === original ? text : translated;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The engine's errors are clauses, and the page's own are sentences.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  const text = causeOf(error);
  return /\p{Sentence_Terminal}$/u.test(text)
    ? text : t("{clause}.", { clause: capitalised(text) });
}

/**
 * What the setter has written under a key of the puzzle.
 * @type {(shape: Shape, key: string) => string}
 */
const noteOf = ({ data }, key) => (typeof data[key] === "string" ? data[key].trim() : "");

/**
 * The puzzle's title, or else the name of its kind, unless that is classic.
 * @param {Shape} shape
 */
export const nameOf = (shape) =>
  noteOf(shape, "title") || (shape.isClassic ? "" : shape.description.name);

/**
 * The rules that the page applies, and any that the setter gives only in words.
 * @param {Shape} shape
 */
export function rulesOf(shape) {
  const { name, rules: [basics, ...own] } = shape.description;
  const [title, author, ruleset] = ["title", "author", "ruleset"].map((key) => noteOf(shape, key));
  const lines = [
    author && t("By {author}", { author }),
    ...own,
    basics,
    ruleset &&
      t("The setter writes (nonet applies only the rules above): {text}", { text: ruleset }),
  ];
  return { title: title || name, text: lines.filter(Boolean).join("\n") };
}
