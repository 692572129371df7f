// A saved game as text, in the format of docs/web.md.
/** @import { Shape } from "./shape.js" */
import { Game, NOTES, SHAPE } from "./game.js";
import { CLASSIC, shapeOf } from "./shape.js";

const VERSION = 4;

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
  const isNote = NOTES.map((kind) => (kind === "struck" ? matching(`[ ${digits}]*`) : isDigits));
  /** @type {(isValid: Test) => Test} */
  const inEachCell = (isValid) => (value) =>
    Array.isArray(value) && value.length === cells.length && value.every(isValid);
  /** @type {Test} */
  const isChange = (value) => Array.isArray(value) && value.length === 2 + NOTES.length &&
    Number.isInteger(value[0]) && value[0] in cells && isEntry(value[1]) &&
    isNote.every((isValid, i) => isValid(value[2 + i]));
  /** @type {Test} */
  const isShape = (value) =>
    Array.isArray(value) && value[0] === SHAPE && ofType("string")(value[1]);
  /** @type {Test} */
  const isMoves = (value) => Array.isArray(value) && value.every((move) => Array.isArray(move) &&
    move.length && move.every((change) => isChange(change) || isShape(change)));
  /** @type {Test} */
  const isTime = (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime());
  return Object.entries({
    updated: isTime,
    isDraft: ofType("boolean"),
    puzzle: isGrid,
    candidates: orNull(inEachCell(isDigits)),
    entries: isGrid,
    ...Object.fromEntries(NOTES.map((kind, i) => [kind, inEachCell(isNote[i])])),
    undo: isMoves,
    redo: isMoves,
    level: orNull(ofType("string")),
    generated: ofType("boolean"),
    helped: ofType("boolean"),
    earlierSeconds: ofType("number"),
    day: orNull(matching("\\d{4}-\\d\\d-\\d\\d")),
    practice: orNull(ofType("string")),
  });
}

/**
 * Gives a saved game, and each of its moves, more kinds of notes, all empty.
 * @type {(saved: any, ...kinds: string[]) => object}
 */
function withNotes(saved, ...kinds) {
  /** @param {unknown[][][]} moves */
  const widen = (moves) =>
    moves.map((move) => move.map((change) => [...change, ...kinds.map(() => "")]));
  const notes = Object.fromEntries(kinds.map((kind) => [kind, saved.marks.map(() => "")]));
  return { ...saved, ...notes, undo: widen(saved.undo), redo: widen(saved.redo) };
}

/** @param {any} saved */
const fromVersion1 = (saved) =>
  ({ ...withNotes(saved, "covered", "ruledOut"), version: 2, day: null, practice: null });

/** @param {any} saved */
const fromVersion2 = (saved) => ({
  ...saved,
  version: 3,
  rules: null,
  isDraft: saved.puzzle === CLASSIC.empty && !saved.candidates,
});

/** @param {any} saved */
const fromVersion3 = (saved) => ({
  ...withNotes(saved, "corners", "colours", "struck"),
  version: 4,
  helped: saved.ruledOut.some(Boolean),
  earlierSeconds: 0,
});

/** @type {(shape: Shape, source: Record<string, any>) => object} */
const fieldsOf = (shape, source) =>
  Object.fromEntries(fieldsFor(shape).map(([name]) => [name, source[name]]));

/** @param {Game} game */
export function encode(game) {
  const { data, text } = game.shape;
  const rules = game.shape === CLASSIC ? null : "grid" in data ? data : text;
  return JSON.stringify({ version: VERSION, rules, ...fieldsOf(game.shape, game) });
}

/** @type {(id: string, text: string) => Game | null} */
export function decode(id, text) {
  try {
    let saved = JSON.parse(text);
    if (saved.version === 1) saved = fromVersion1(saved);
    if (saved.version === 2) saved = fromVersion2(saved);
    if (saved.version === 3) saved = fromVersion3(saved);
    if (saved.version !== VERSION) return null;
    const { rules } = saved;
    const shape =
      rules === null ? CLASSIC : shapeOf(typeof rules === "string" ? rules : JSON.stringify(rules));
    if (!fieldsFor(shape).every(([name, isValid]) => isValid(saved[name]))) return null;
    return Object.assign(new Game({ ...saved, shape }, id), fieldsOf(shape, saved));
  } catch {
    return null;
  }
}
