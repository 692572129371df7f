// Texts in the browser's storage, which may be full or off.

/**
 * Gives undefined if the browser refuses.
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

/** Gives null if nothing is stored, and undefined without storage. @param {string} key */
export const recall = (key) => attempt(() => localStorage.getItem(key));

/** Tells whether it could be stored. @type {(key: string, text: string | null) => boolean} */
export const remember = (key, text) => attempt(() => {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  return true;
}) ?? false;

/**
 * The texts whose keys begin so, by the rest of the key.
 * @type {(prefix: string) => [name: string, text: string][]}
 */
export const recallAll = (prefix) => Object.entries(attempt(() => ({ ...localStorage })) ?? {})
  .filter(([key]) => key.startsWith(prefix))
  .map(([key, text]) => [key.slice(prefix.length), text]);

let hasAsked = false;

/** Asks the browser not to evict what is stored. Some ask the player, so this waits for a move. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
