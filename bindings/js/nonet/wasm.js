// The engine's WebAssembly module, and the memory and callbacks of one call into it.
import { binary } from "./binary.js";
import { NonetError } from "./errors.js";
import { ERRORS, start } from "./module.js";

/** @type {Map<number, Call>} The calls under way, by context: a callback may start another. */
const calls = new Map();

/** @param {number} context */
const callOf = (context) => /** @type {Call} */ (calls.get(context));

const host = {
  /** @param {number} context */
  stop: (context) => callOf(context).mustStop(),
  /** @type {(context: number, move: number, entry: number) => void} */
  trace(context, move, entry) {
    const call = callOf(context);
    call.guard(() => call.options.trace?.(move ? "pop" : "push", entry));
  },
  /** @type {(context: number, solution: number) => boolean} */
  solution(context, solution) {
    const call = callOf(context);
    return call.guard(() => call.onSolution?.(solution));
  },
};

export const { c, bytesAt, masksAt, wordsAt, wordAt, longsAt, textAt } = start(binary, host);

const encoder = new TextEncoder();
/** Of UTF-8, for one unit of a string. */
export const MOST_BYTES = 3;

/** @param {number} size */
function allocate(size) {
  const block = c.malloc(size || 1) >>> 0;
  if (!block) throw new NonetError("memory", "out of memory");
  return block;
}

/** @type {(text: string, blockOf: (size: number) => number) => number} */
function putText(text, blockOf) {
  const size = MOST_BYTES * text.length + 1;
  const block = blockOf(size);
  encoder.encodeInto(`${text}\0`, bytesAt(block, size));
  return block;
}

/** @type {Map<string, number>} */
const names = new Map();

/** Gives the address of one of the package's own few words, which is kept. @param {string} name */
export function nameAt(name) {
  if (!names.has(name)) names.set(name, putText(name, allocate));
  return /** @type {number} */ (names.get(name));
}

/** The memory and the context that one operation borrows. */
export class Call {
  /** @type {number[]} */
  #blocks = [];
  /** @type {number[]} */
  #puzzles = [];
  /** @type {{error: unknown} | undefined} Why a callback ended the call. */
  #ended;
  #deadline;
  #configured = false;
  /** @type {((address: number) => void) | undefined} */
  onSolution;

  /** @type {number[]} Contexts with the default settings, kept for their workspaces. */
  static #idle = [];

  /** @param {import("./types.js").SolveOptions} options */
  constructor(options) {
    this.options = options;
    this.#deadline = options.timeout == null ? 0 : performance.now() + options.timeout;
    this.context = Call.#idle.pop() ?? this.record((out) =>
      c.nonet_context_new(this.text("9x9"), out));
    calls.set(this.context, this);
    const stoppable = this.#deadline || options.stop || options.trace;
    c.listen(this.context, stoppable ? 1 : 0, options.trace ? 1 : 0);
  }

  /**
   * @template T
   * @param {import("./types.js").SolveOptions & import("./types.js").Speaking} options
   * @param {(call: Call) => T} work
   * @returns {T}
   */
  static run(options, work) {
    const call = new Call(options);
    try {
      if (options.lang != null) call.configure({ lang: options.lang });
      return work(call);
    } finally {
      call.#release();
    }
  }

  #release() {
    for (const block of this.#blocks) c.free(block);
    for (const puzzle of this.#puzzles) c.nonet_puzzle_free(puzzle);
    calls.delete(this.context);
    if (this.#configured) c.nonet_context_free(this.context);
    else Call.#idle.push(this.context);
  }

  /** @param {number} size */
  allocate(size) {
    const block = allocate(size);
    this.#blocks.push(block);
    return block;
  }

  /** An empty nonet_puzzle. */
  puzzle() {
    const puzzle = this.record((out) => c.nonet_puzzle_new(9, out));
    this.#puzzles.push(puzzle);
    return puzzle;
  }

  /**
   * Copies an array into the module, and gives its address, or NULL for no array.
   * @param {Uint8Array | Uint16Array | null} array
   */
  copy(array) {
    if (!array) return 0;
    const block = this.allocate(array.byteLength);
    (array instanceof Uint16Array ? masksAt : bytesAt)(block, array.length).set(array);
    return block;
  }

  /** @param {string} text */
  text(text) {
    return putText(`${text}`, (size) => this.allocate(size));
  }

  /** @param {Record<string, string | number | undefined>} settings for nonet_set */
  configure(settings) {
    for (const [key, value] of Object.entries(settings)) {
      if (value == null) continue;
      this.#configured = true;
      this.check(c.nonet_set(this.context, this.text(key), this.text(String(value))));
    }
  }

  /**
   * Passes a function's result through, or throws its error.
   * @param {number | bigint} result
   */
  check(result) {
    if (this.#ended) throw this.#ended.error;
    const number = Number(result);
    if (number >= 0) return number;
    const code = ERRORS[-1 - number];
    // The reader has no context, so for its one failure the context's message may be an old one.
    const message = code === "memory" ? c.nonet_strerror(number) : c.nonet_message(this.context);
    throw new NonetError(code, textAt(message));
  }

  /**
   * Gives the address that a function stores through its last argument.
   * @param {(out: number) => number} make
   * @returns {number}
   */
  record(make) {
    const out = this.allocate(4);
    this.check(make(out));
    return wordAt(out);
  }

  /**
   * Runs a callback, and tells whether the call must end. What it throws is kept for `check`:
   * thrown through the C frames, it would leak their memory and stack.
   * @param {() => void} callback
   */
  guard(callback) {
    try {
      if (!this.#ended) callback();
    } catch (error) {
      this.#ended = { error };
    }
    return this.#ended !== undefined;
  }

  mustStop() {
    return this.guard(() => {
      if (this.#deadline && performance.now() >= this.#deadline)
        throw new NonetError("timeout", `no answer within ${this.options.timeout} ms`);
      if (this.options.stop?.())
        throw new NonetError("stopped", "stopped before there was an answer");
    });
  }
}
