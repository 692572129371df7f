// A worker that does one job at a time. Ending the worker stops any job at once, but another takes
// long to start, so a cancelled job is first given a moment to finish.
import { language, t } from "./language.js";

/** @typedef {typeof import("./worker.js").operations} Operations */
/** @typedef {{request: object, resolve(result: any): void, reject(error: Error): void}} Job */

const GRACE_MS = 100;
const RETRY_MS = 2000;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  #isIdle = false;
  #hasFailed = false;
  /** @type {Job | undefined} The job whose answer is wanted. */
  #wanted;
  /** @type {Job | undefined} The job that the worker is doing. */
  #running;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #grace;

  get busy() {
    return this.#wanted !== undefined;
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
    return new Promise((resolve, reject) => {
      this.#wanted = { request: { name, values, language }, resolve, reject };
      this.#goOn();
    });
  }

  cancel() {
    if (!this.#wanted) return;
    if (this.#wanted === this.#running) this.#grace = setTimeout(() => this.#end(), GRACE_MS);
    this.#wanted.resolve(undefined);
    this.#wanted = undefined;
  }

  #goOn() {
    if (!this.#wanted) return;
    this.#worker ??= this.#start();
    if (!this.#isIdle) return;
    this.#isIdle = false;
    this.#running = this.#wanted;
    this.#worker.postMessage(this.#wanted.request);
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    // Its first message only says that it has started.
    worker.onmessage = ({ data }) => {
      const job = this.#running;
      clearTimeout(this.#grace);
      this.#running = undefined;
      this.#isIdle = true;
      this.#hasFailed = false;
      if (job === this.#wanted) this.#wanted = undefined;
      if ("error" in data) job?.reject(new Error(data.error));
      else job?.resolve(data.result);
      this.#goOn();
    };
    // A browser that is leaving the page fails its workers too, so the first failure is not told.
    worker.onerror = () => {
      if (this.#hasFailed) {
        this.#wanted?.reject(
          new Error(t("The engine could not be loaded. Check your connection, and try again.")));
        this.#wanted = undefined;
      }
      this.#hasFailed = !this.#hasFailed;
      this.#grace = setTimeout(() => this.#end(), this.#hasFailed ? RETRY_MS : 0);
    };
    return worker;
  }

  #end() {
    clearTimeout(this.#grace);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#isIdle = false;
    this.#goOn();
  }
}
