// Saved games, which every tab shares. Each has a key of its own, and is only ever written by
// `update`, which first takes in what other tabs have done to it.
/** @import { Game } from "./game.js" */
import { decode, encode } from "./format.js";
import { newId } from "./game.js";
import { attempt, recall, recallAll, remember } from "./memory.js";

const PREFIX = "nonet.game.";
const TIME = "nonet.time.";
const CURRENT = "nonet.current";

/** @typedef {{id: string, text: string, game: Game | null}} Saved Without a game if unreadable. */
/** @typedef {"same" | "changed" | "deleted"} News What other tabs have done to a game. */

/** @type {WeakMap<Game, string>} What storage held when this tab last read or wrote the game. */
const seen = new WeakMap();
/** @type {Map<string, Game>} Games with changes that storage has refused. */
const unsaved = new Map();

/** @type {(id: string, text: string) => Saved} */
function savedAs(id, text) {
  const game = decode(id, text);
  if (game) seen.set(game, text);
  return { id, text, game };
}

/** Every game, the latest first. */
export function savedGames() {
  const stored = recallAll(PREFIX).map(([id, text]) => savedAs(id, text))
    .filter(({ id }) => !unsaved.has(id));
  const held = unsavedGames().map((game) => ({ id: game.id, text: encode(game), game }));
  return [...stored, ...held].sort((a, b) => (b.game?.updated ?? 0) - (a.game?.updated ?? 0));
}

export const readableGames = () => savedGames().flatMap(({ game }) => game ?? []);
export const unsavedGames = () => [...unsaved.values()];

/** The game that this tab had open, or else that which any tab opened last. */
export function lastGame() {
  const games = readableGames();
  const ids = [attempt(() => sessionStorage.getItem(CURRENT)), recall(CURRENT)];
  return ids.flatMap((id) => games.filter((game) => game.id === id)).at(0) ?? games.at(0);
}

/** @param {Game} game */
export function markCurrent(game) {
  attempt(() => sessionStorage.setItem(CURRENT, game.id));
  remember(CURRENT, game.id);
}

/** @param {Game | null} game */
const positionOf = (game) =>
  JSON.stringify([game?.shape.text, game?.entries, game?.marks, game?.undo, game?.redo]);

/**
 * Brings a game up to date with storage.
 * @param {Game} game
 * @returns {News}
 */
export function catchUp(game) {
  const text = recall(PREFIX + game.id);
  if (text === undefined || text === (seen.get(game) ?? null)) return "same";
  const stored = text === null ? null : decode(game.id, text);
  const hasOwnChanges = unsaved.delete(game.id);
  if (hasOwnChanges || (text !== null && !stored)) {
    // Both tabs have moves, or a later release has taken the key over. This one goes on as a copy.
    game.id = newId();
    seen.delete(game);
    if (hasOwnChanges) unsaved.set(game.id, game);
    return "same";
  }
  if (text === null) return "deleted";
  const moved = positionOf(stored) !== positionOf(game);
  seen.set(Object.assign(game, stored), text);
  return moved ? "changed" : "same";
}

/**
 * Edits the latest state of a game and saves it, unless it has been deleted.
 * @param {Game} game
 * @param {() => unknown} [edit] Without it, a game that is already saved is not written.
 */
export function update(game, edit) {
  const news = catchUp(game);
  if (news === "deleted" || (!edit && seen.has(game) && !unsaved.has(game.id))) return news;
  edit?.();
  game.updated = Date.now();
  const text = encode(game);
  if (remember(PREFIX + game.id, text)) {
    seen.set(game, text);
    unsaved.delete(game.id);
  } else {
    unsaved.set(game.id, game);
  }
  return news;
}

/**
 * Deletes a game, and gives a function that brings it back and tells whether there was room.
 * @param {string} id
 */
export function forget(id) {
  const held = unsaved.get(id);
  const items = [PREFIX + id, TIME + id].map((key) => ({ key, text: recall(key) }));
  unsaved.delete(id);
  for (const { key } of items) remember(key, null);
  return () => {
    if (held) unsaved.set(id, held);
    return items.every(({ key, text }) => !text || recall(key) || remember(key, text));
  };
}

/**
 * Adds a game from elsewhere beside those that are here. Tells whether there was room.
 * @type {(id: string, text: string, seconds: number) => boolean}
 */
export function adopt(id, text, seconds) {
  const game = { id: recall(PREFIX + id) ? newId() : id };
  if (!remember(PREFIX + game.id, text)) return false;
  saveSeconds(game, seconds);
  return true;
}

/**
 * The time spent on a game has its own key, so that a ticking clock never writes over a move.
 * @param {{id: string}} game
 */
export const secondsOf = (game) => Math.max(Number(recall(TIME + game.id)) || 0, 0);

/** @type {(game: {id: string}, seconds: number) => void} */
export function saveSeconds(game, seconds) {
  if (recall(PREFIX + game.id)) remember(TIME + game.id, String(Math.floor(seconds)));
}

/** @param {() => void} listener told when another tab may have saved or deleted a game */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && listener());
  // A page that was frozen, or that the Back button restores, has missed those events.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
