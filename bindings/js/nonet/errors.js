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
