// Starts one of the package's WebAssembly modules, which are embedded as base64.

// libc's snprintf is linked with its streams, which the library never uses.
const unsupported = () => 52; // ENOSYS
const wasi = { fd_close: unsupported, fd_seek: unsupported, fd_write: unsupported };
const decoder = new TextDecoder();

/** @type {import("./errors.js").ErrorCode[]} From NONET_ERROR_ARGUMENT (-1) downwards. */
export const ERRORS = [
  "argument", "invalid", "memory", "stopped", "unsupported", "unsolvable", "multiple",
];

/**
 * @param {string} binary
 * @param {WebAssembly.ModuleImports} host
 */
export function start(binary, host) {
  const characters = atob(binary);
  const code = new Uint8Array(characters.length);
  for (let i = 0; i < code.length; i++) code[i] = characters.charCodeAt(i);
  const { exports } =
    new WebAssembly.Instance(new WebAssembly.Module(code), { host, wasi_snapshot_preview1: wasi });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const c = /** @type {Record<string, (...values: (number | bigint)[]) => number>} */ (exports);
  c._initialize();

  // A view lasts only until the next call into the module, which may grow its memory.
  return {
    /** The functions of nonet.h and the glue. An int64_t is a bigint, and all else is a number. */
    c,
    /** @type {(address: number, count: number) => Uint8Array} */
    bytesAt: (address, count) => new Uint8Array(memory.buffer, address, count),
    /** @type {(address: number, count: number) => Uint16Array} */
    masksAt: (address, count) => new Uint16Array(memory.buffer, address, count),
    /** @type {(address: number, count: number) => Uint32Array} */
    wordsAt: (address, count) => new Uint32Array(memory.buffer, address, count),
    /** @type {(address: number) => number} */
    wordAt: (address) => new Uint32Array(memory.buffer, address, 1)[0],
    /** @type {(address: number, count: number) => BigInt64Array} */
    longsAt: (address, count) => new BigInt64Array(memory.buffer, address, count),
    /** @param {number} address of a C string */
    textAt(address) {
      const rest = new Uint8Array(memory.buffer, address);
      return decoder.decode(rest.subarray(0, rest.indexOf(0)));
    },
  };
}
