// Saved games, in the format of docs/web.md. Each has a key of its own, so opening one game never
// overwrites another, and one that cannot be read is never written to.
import { Game, newId } from "./game.js";

const VERSION = 1;
const PREFIX = "nonet.game.";
const CURRENT = "nonet.current";

/** @typedef {{id: string, text: string, game: Game | null}} Saved Without a game if unreadable. */

/** @type {(pattern: RegExp) => (value: unknown) => boolean} */
const matching = (pattern) => (value) => typeof value === "string" && pattern.test(value);
const isGrid = matching(/^[1-9.]{81}$/);
const isEntry = matching(/^[1-9.]$/);
const isDigits = matching(/^1?2?3?4?5?6?7?8?9?$/);

/** @param {unknown} value */
const isMarks = (value) => Array.isArray(value) && value.length === 81 && value.every(isDigits);

/** @param {unknown} value */
const isChange = (value) => Array.isArray(value) && Number.isInteger(value[0]) &&
  value[0] >= 0 && value[0] < 81 && isEntry(value[1]) && isDigits(value[2]);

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
  undo: isMoves,
  redo: isMoves,
  level: (value) => value === null || typeof value === "string",
  generated: (value) => typeof value === "boolean",
};

/** @param {Record<string, any>} source */
const fieldsOf = (source) =>
  Object.fromEntries(Object.keys(FIELDS).map((name) => [name, source[name]]));

/** @param {Game} game */
export const encode = (game) => JSON.stringify({ version: VERSION, ...fieldsOf(game) });

/** @type {(id: string, text: string) => Game | null} */
export function decode(id, text) {
  try {
    const saved = JSON.parse(text);
    const sound = saved.version === VERSION &&
      Object.entries(FIELDS).every(([name, isValid]) => isValid(saved[name]));
    return sound ? Object.assign(new Game(saved, id), fieldsOf(saved)) : null;
  } catch {
    return null;
  }
}

/**
 * A browser may refuse storage altogether, or run out of it.
 * @template T
 * @param {() => T} access
 */
export function attempt(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string) => Saved} */
function savedAs(key, text) {
  const id = key.slice(PREFIX.length);
  return { id, text, game: decode(id, text) };
}

/** Every saved game, the latest first. */
export const savedGames = () => Object.entries(attempt(() => ({ ...localStorage })) ?? {})
  .filter(([key]) => key.startsWith(PREFIX))
  .map(([key, text]) => savedAs(key, text))
  .sort((a, b) => (b.game?.updated ?? 0) - (a.game?.updated ?? 0));

export const readableGames = () => savedGames().flatMap(({ game }) => game ?? []);

/** The game that this tab had open, or else the latest. */
export function lastGame() {
  const games = readableGames();
  const id = attempt(() => sessionStorage.getItem(CURRENT));
  return games.find((game) => game.id === id) ?? games.at(0);
}

/**
 * Tells whether the game could be saved.
 * @param {Game} game
 */
export const save = (game) => attempt(() => {
  // A later release, in another tab, may have taken this key over.
  const old = localStorage.getItem(PREFIX + game.id);
  if (old !== null && !decode(game.id, old)) game.id = newId();
  game.updated = Date.now();
  localStorage.setItem(PREFIX + game.id, encode(game));
  sessionStorage.setItem(CURRENT, game.id);
  return true;
}) ?? false;

/** @param {string} id */
export const forget = (id) => attempt(() => localStorage.removeItem(PREFIX + id));

/** @param {(game: Game) => void} listener told of each game that another tab saves */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    const game = key?.startsWith(PREFIX) && newValue && savedAs(key, newValue).game;
    if (game) listener(game);
  });
}
