// A worker that does one job at a time. Cancelling ends the worker, which stops any job at once.

/** @typedef {typeof import("./worker.js").operations} Operations */

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(() => void) | undefined} */
  #abandon;

  get busy() {
    return this.#abandon !== undefined;
  }

  /**
   * Starts a job in place of any other. Gives undefined if it is cancelled.
   * @template {keyof Operations} Name
   * @param {Name} name
   * @param {Parameters<Operations[Name]>} values
   * @returns {Promise<ReturnType<Operations[Name]> | undefined>}
   */
  run(name, ...values) {
    this.cancel();
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#abandon = () => resolve(undefined);
      worker.onmessage = ({ data }) => {
        this.#abandon = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      // A script that fails has a message. One that never arrived has none.
      worker.onerror = ({ message }) => {
        reject(new Error(message
          ? "the engine could not start. It needs a browser with WebAssembly SIMD"
          : "the engine could not be loaded. Check your connection, and try again"));
        this.cancel();
      };
      worker.postMessage({ name, values });
    });
  }

  cancel() {
    if (!this.#abandon || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#abandon();
    this.#worker = this.#abandon = undefined;
  }
}
