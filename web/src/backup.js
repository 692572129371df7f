// Every game and record as one file, in the format of docs/web.md, which another browser can open.
import { t } from "./language.js";
import { attempt } from "./memory.js";
import { allRecords, setRecord } from "./records.js";
import { adopt, savedGames, secondsOf } from "./storage.js";

const VERSION = 1;

/** Browsers store about 5 million characters. */
const LARGEST_MB = 50;

export const backup = () => JSON.stringify({
  nonet_backup: VERSION,
  games: savedGames().map(({ id, text }) => ({ id, text, seconds: secondsOf({ id }) })),
  records: allRecords(),
});

/** @param {unknown} value */
const isSeconds = (value) => typeof value === "number" && value >= 0;

/** @param {any} game */
const isGame = (game) =>
  typeof game?.id === "string" && typeof game.text === "string" && isSeconds(game.seconds);

/**
 * Adds what is not here yet, and replaces nothing. Gives the number of games added, or throws.
 * @param {File} file
 */
export async function restore(file) {
  if (file.size > LARGEST_MB * 1e6)
    throw new Error(t("A backup has at most {size} MB.", { size: LARGEST_MB }));
  const text = await file.text();
  const { nonet_backup: version, games, records } = attempt(() => JSON.parse(text)) ?? {};
  if (version > VERSION) throw new Error(t("This backup needs a later version of the page."));
  if (version !== VERSION || !Array.isArray(games) || !games.every(isGame) || !records)
    throw new Error(t("This file is not a backup of games, or is damaged."));
  const known = new Set(savedGames().map((saved) => saved.text));
  const fresh = games.filter((game) => !known.has(game.text));
  const stored = [
    ...fresh.map((game) => adopt(game.id, game.text, game.seconds)),
    ...Object.entries(records).map(([name, time]) => !isSeconds(time) || setRecord(name, time)),
  ];
  if (stored.includes(false))
    throw new Error(t("There is no room for all of the backup. Delete some games, and try again."));
  return fresh.length;
}
