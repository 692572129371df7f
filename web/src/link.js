// Links to puzzles, in the formats of docs/web.md. All is in the fragment, which no server sees.
/** @import { Puzzle } from "./grid.js" */
import { t } from "./language.js";
import { Variant } from "./nonet/engine.js";
import { CLASSIC, puzzleIn, written } from "./shape.js";
import { textOf } from "./text.js";
import { causeOf } from "./words.js";

const SUDOKUPAD = "https://sudokupad.app/fpuzzles";

/** @param {string} digit */
const bitOf = (digit) => 1 << (Number(digit) - 1);

/** @param {string} digits */
const hexOf = (digits) =>
  [...digits].reduce((mask, digit) => mask | bitOf(digit), 0).toString(16).padStart(3, "0");

/** @param {string} hex */
const digitsOf = (hex) =>
  [...CLASSIC.digits].filter((digit) => parseInt(hex, 16) & bitOf(digit)).join("");

/**
 * Version 1 serves wherever it can, since every release opens it. Its empty cells are zeros,
 * because chat programs cut dots off the end of a link.
 * @param {Puzzle} subject
 */
export function fragmentOf(subject) {
  const { shape, puzzle, candidates } = subject;
  if (!shape.isOneGrid) {
    const text = written(subject).replace(/^[.\d]+$/, (line) => line.replaceAll(".", "0"));
    return `#v=3&${new URLSearchParams({ text })}`;
  }
  if (shape !== CLASSIC) return `#v=2&fpuzzles=${written(subject, "link").slice(SUDOKUPAD.length)}`;
  return `#v=1&puzzle=${puzzle.replaceAll(".", "0")}` +
    (candidates ? `&candidates=${candidates.map(hexOf).join("")}` : "");
}

/** @type {(fields: URLSearchParams) => Puzzle} */
function fromVersion1(fields) {
  const [cells, masks] = ["puzzle", "candidates"].map((key) => fields.get(key));
  if (!cells || !/^\d{81}$/.test(cells))
    throw new Error(t("This link's puzzle is not 81 digits; it may have been cut short."));
  if (masks !== null && !/^([01][\da-f]{2}){81}$/.test(masks))
    throw new Error(t("This link's pencil marks are damaged; it may have been cut short."));
  const candidates = masks?.match(/.../g)?.map(digitsOf) ?? null;
  return { shape: CLASSIC, puzzle: cells.replaceAll("0", "."), candidates };
}

/** @param {string} text */
function readLinked(text) {
  try {
    return puzzleIn(textOf(new Variant(text)));
  } catch (cause) {
    const reason = causeOf(cause);
    throw new Error(t("This link's puzzle cannot be read: {reason}.", { reason }), { cause });
  }
}

/** @type {(fields: URLSearchParams) => Puzzle} */
function fromVersion2(fields) {
  // A program that has decoded the link's escapes leaves plus signs, which then read as spaces.
  const packed = encodeURIComponent(fields.get("fpuzzles")?.replaceAll(" ", "+") ?? "");
  return readLinked(SUDOKUPAD + packed);
}

/** @type {(fields: URLSearchParams) => Puzzle} */
function fromVersion3(fields) {
  const puzzle = readLinked(fields.get("text") ?? "");
  // The beginning of a samurai's line could pass for a smaller puzzle.
  if (puzzle.shape.isOneGrid) throw new Error(t("This link has been cut short."));
  return puzzle;
}

const READERS = new Map([["1", fromVersion1], ["2", fromVersion2], ["3", fromVersion3]]);

/**
 * Gives null for a fragment that is not ours, and throws for one that cannot be read.
 * @param {string} fragment
 */
export function puzzleOf(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!["v", "puzzle", "fpuzzles"].some((key) => fields.has(key))) return null;
  const version = fields.get("v");
  if (version === null) throw new Error(t("This link has no version."));
  const read = READERS.get(version);
  if (!read) throw new Error(t("This link needs a later version of the page."));
  return read(fields);
}
