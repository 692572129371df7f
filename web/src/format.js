// A saved game as text, in the format of docs/web.md.
/** @import { Shape } from "./shape.js" */
import { Game } from "./game.js";
import { CLASSIC, shapeOf } from "./shape.js";

const VERSION = 3;

/** @typedef {(value: unknown) => boolean} Test */

/** @type {(pattern: string) => Test} */
function matching(pattern) {
  const whole = new RegExp(`^${pattern}$`);
  return (value) => typeof value === "string" && whole.test(value);
}

/** @type {(isValid: Test) => Test} */
const orNull = (isValid) => (value) => value === null || isValid(value);

/** @type {(type: string) => Test} */
const ofType = (type) => (value) => typeof value === type;

/** What is saved beside the rules, and what each must be. @param {Shape} shape */
function fieldsFor({ digits, cells }) {
  const isGrid = matching(`[.${digits}]{${cells.length}}`);
  const isEntry = matching(`[.${digits}]`);
  const isDigits = matching(digits.replace(/./g, "$&?"));
  /** @type {Test} */
  const isMarks = (value) =>
    Array.isArray(value) && value.length === cells.length && value.every(isDigits);
  /** @type {Test} */
  const isChange = (value) => Array.isArray(value) && value.length === 5 &&
    Number.isInteger(value[0]) && value[0] in cells && isEntry(value[1]) &&
    value.slice(2).every(isDigits);
  /** @type {Test} */
  const isMoves = (value) => Array.isArray(value) &&
    value.every((move) => Array.isArray(move) && move.length && move.every(isChange));
  /** @type {Test} */
  const isTime = (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime());
  return Object.entries({
    updated: isTime,
    isDraft: ofType("boolean"),
    puzzle: isGrid,
    candidates: orNull(isMarks),
    entries: isGrid,
    marks: isMarks,
    covered: isMarks,
    ruledOut: isMarks,
    undo: isMoves,
    redo: isMoves,
    level: orNull(ofType("string")),
    generated: ofType("boolean"),
    day: orNull(matching("\\d{4}-\\d\\d-\\d\\d")),
    practice: orNull(ofType("string")),
  });
}

/** @param {any} saved */
function fromVersion1(saved) {
  /** @param {unknown[][][]} moves */
  const widen = (moves) => moves.map((move) => move.map((change) => [...change, "", ""]));
  return {
    ...saved,
    version: 2,
    covered: [...CLASSIC.noMarks],
    ruledOut: [...CLASSIC.noMarks],
    undo: widen(saved.undo),
    redo: widen(saved.redo),
    day: null,
    practice: null,
  };
}

/** @param {any} saved */
const fromVersion2 = (saved) => ({
  ...saved,
  version: 3,
  rules: null,
  isDraft: saved.puzzle === CLASSIC.empty && !saved.candidates,
});

/** @type {(shape: Shape, source: Record<string, any>) => object} */
const fieldsOf = (shape, source) =>
  Object.fromEntries(fieldsFor(shape).map(([name]) => [name, source[name]]));

/** @param {Game} game */
export function encode(game) {
  const rules = game.shape === CLASSIC ? null : game.shape.data;
  return JSON.stringify({ version: VERSION, rules, ...fieldsOf(game.shape, game) });
}

/** @type {(id: string, text: string) => Game | null} */
export function decode(id, text) {
  try {
    let saved = JSON.parse(text);
    if (saved.version === 1) saved = fromVersion1(saved);
    if (saved.version === 2) saved = fromVersion2(saved);
    if (saved.version !== VERSION) return null;
    const shape = saved.rules === null ? CLASSIC : shapeOf(JSON.stringify(saved.rules));
    if (!fieldsFor(shape).every(([name, isValid]) => isValid(saved[name]))) return null;
    return Object.assign(new Game({ ...saved, shape }, id), fieldsOf(shape, saved));
  } catch {
    return null;
  }
}
