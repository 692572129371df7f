/**
 * @typedef {"argument" | "invalid" | "memory" | "stopped" | "timeout" | "unsupported"
 *   | "unsolvable" | "multiple"} ErrorCode
 */

/** A call that has no answer. `code` tells the kind of failure, and `message` its cause. */
export class NonetError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "NonetError";
    this.code = code;
  }
}

/** The call takes only classic puzzles. One that takes any catches this, for its parts. */
export class NotClassic extends NonetError {
  /** @param {import("./records.js").Parts} parts */
  constructor(parts) {
    const { height, width, rules } = parts;
    super("invalid", "only classic 9x9 puzzles are taken here, and this one is " +
      `${height}x${width}${rules.length ? ` with ${rules.join(", ")}` : ""}`);
    this.parts = parts;
  }
}
