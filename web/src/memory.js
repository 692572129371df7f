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
