// A saved game as text, in the format of docs/web.md.
import { Game } from "./game.js";
import { NO_MARKS } from "./grid.js";

const VERSION = 2;

/** @type {(pattern: RegExp) => (value: unknown) => boolean} */
const matching = (pattern) => (value) => typeof value === "string" && pattern.test(value);
const isGrid = matching(/^[1-9.]{81}$/);
const isEntry = matching(/^[1-9.]$/);
const isDigits = matching(/^1?2?3?4?5?6?7?8?9?$/);
const isDate = matching(/^\d{4}-\d\d-\d\d$/);

/** @param {unknown} value */
const isMarks = (value) => Array.isArray(value) && value.length === 81 && value.every(isDigits);

/** @param {unknown} value */
const isChange = (value) => Array.isArray(value) && value.length === 5 &&
  Number.isInteger(value[0]) && value[0] >= 0 && value[0] < 81 && isEntry(value[1]) &&
  value.slice(2).every(isDigits);

/** @param {unknown} value */
const isMoves = (value) => Array.isArray(value) &&
  value.every((move) => Array.isArray(move) && move.length && move.every(isChange));

/** @type {Record<string, (value: unknown) => boolean>} What is saved, and what each must be. */
const FIELDS = {
  updated: (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime()),
  puzzle: isGrid,
  candidates: (value) => value === null || isMarks(value),
  entries: isGrid,
  marks: isMarks,
  covered: isMarks,
  ruledOut: isMarks,
  undo: isMoves,
  redo: isMoves,
  level: (value) => value === null || typeof value === "string",
  generated: (value) => typeof value === "boolean",
  day: (value) => value === null || isDate(value),
  practice: (value) => value === null || typeof value === "string",
};

/** @param {any} saved */
function fromVersion1(saved) {
  /** @param {unknown[][][]} moves */
  const widen = (moves) => moves.map((move) => move.map((change) => [...change, "", ""]));
  return {
    ...saved,
    version: 2,
    covered: [...NO_MARKS],
    ruledOut: [...NO_MARKS],
    undo: widen(saved.undo),
    redo: widen(saved.redo),
    day: null,
    practice: null,
  };
}

/** @param {Record<string, any>} source */
const fieldsOf = (source) =>
  Object.fromEntries(Object.keys(FIELDS).map((name) => [name, source[name]]));

/** @param {Game} game */
export const encode = (game) => JSON.stringify({ version: VERSION, ...fieldsOf(game) });

/** @type {(id: string, text: string) => Game | null} */
export function decode(id, text) {
  try {
    let saved = JSON.parse(text);
    if (saved.version === 1) saved = fromVersion1(saved);
    const sound = saved.version === VERSION &&
      Object.entries(FIELDS).every(([name, isValid]) => isValid(saved[name]));
    return sound ? Object.assign(new Game(saved, id), fieldsOf(saved)) : null;
  } catch {
    return null;
  }
}
